; A vector's `nsw` lands on an existing scalar operation.
; blame: vector-combine
; report: https://github.com/llvm/llvm-project/issues/192607
; passes: vector-combine
; miscompile: 22
; ok: 14 19
; input: i16 32767
; expected: -32760   got: poison

@sink = global <4 x i16> zeroinitializer
define i16 @f(i16 %v) {
  %up = add i16 %v, 9
  %vec = insertelement <4 x i16> zeroinitializer, i16 %up, i32 2
  %same = add nsw <4 x i16> %vec, zeroinitializer
  store <4 x i16> %same, ptr @sink
  ret i16 %up
}
