; A `sub nuw` becomes an `add nuw` of the negated constant.
; blame: slp-vectorizer
; report: https://github.com/llvm/llvm-project/issues/209023
; miscompile: 22
; ok: 14 19
; passes: slp-vectorizer
; opt: -slp-threshold=-1000
; entry: f
; input: i8 0
define i8 @f(i8 %x) {
entry:
  %v1 = add nuw i8 0, %x
  %v2 = sub nuw i8 1, 1
  %v3 = add i8 %v2, %v1
  ret i8 %v3
}
