; A `bitcast` moves before a shuffle although the lanes don't divide each other.
; blame: vector-combine
; report: none found
; miscompile: 14 19 22
; passes: vector-combine
; entry: f
; input: <3 x i16> <i16 0, i16 poison, i16 0>
define i24 @f(<3 x i16> %x) {
entry:
  %v1 = shufflevector <3 x i16> %x, <3 x i16> poison, <3 x i32> zeroinitializer
  %v2 = bitcast <3 x i16> %v1 to <2 x i24>
  %v3 = extractelement <2 x i24> %v2, i64 0
  ret i24 %v3
}
