; An `or disjoint` moves to wider lanes, and its poison spreads.
; blame: vector-combine
; report: https://github.com/llvm/llvm-project/issues/199783
; miscompile: 22
; ok: 19
; passes: vector-combine
; entry: f
; input: <2 x i32> <i32 3, i32 3>
define <4 x i16> @f(<2 x i32> %x) {
entry:
  %v1 = bitcast <2 x i32> %x to <4 x i16>
  %v2 = or disjoint <4 x i16> %v1, <i16 -3, i16 -3, i16 -3, i16 -3>
  ret <4 x i16> %v2
}
