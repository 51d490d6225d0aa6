; An `and` of vectors becomes an `and` of one integer, which spreads a poison lane.
; blame: instcombine
; report: none found
; miscompile: 19 22
; ok: 14
; passes: instcombine
; entry: f
; input: i64 0, <4 x half> <half poison, half 0xH0000, half 0xH0000, half 0xH0000>
define <4 x half> @f(i64 %x, <4 x half> %y) {
entry:
  %v1 = bitcast i64 %x to <4 x half>
  %v2 = bitcast <4 x half> %y to <4 x i16>
  %v3 = bitcast <4 x half> %v1 to <4 x i16>
  %v4 = and <4 x i16> %v2, %v3
  %v5 = bitcast <4 x i16> %v4 to <4 x half>
  ret <4 x half> %v5
}
