; Forwarding a store through a wide integer spreads a poison lane.
; blame: gvn
; report: https://github.com/llvm/llvm-project/issues/209935
; miscompile: 19 22
; ok: 14
; passes: gvn
; entry: f
; input:
define i8 @f() {
entry:
  %v1 = alloca [4 x i8], align 1
  store <2 x i8> <i8 poison, i8 0>, ptr %v1, align 1
  %v2 = getelementptr i8, ptr %v1, i64 1
  %v3 = load i8, ptr %v2, align 1
  ret i8 %v3
}
