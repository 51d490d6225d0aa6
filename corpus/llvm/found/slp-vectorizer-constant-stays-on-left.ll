; `add 0, x` joins a shift with its constant still on the left, and gives zero.
; blame: slp-vectorizer
; report: https://github.com/llvm/llvm-project/pull/185230
; miscompile: 22
; ok: 14 19
; passes: slp-vectorizer
; entry: f
; input: i8 1, i8 0, i8 0
define <2 x i8> @f(i8 %x, i8 %y, i8 %z) {
entry:
  %v1 = ashr i8 %y, %z
  %v2 = add i8 0, %x
  %v3 = insertelement <2 x i8> zeroinitializer, i8 %v1, i32 1
  %v4 = insertelement <2 x i8> %v3, i8 %v2, i32 0
  ret <2 x i8> %v4
}
