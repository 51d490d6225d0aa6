; `noundef` is inferred for a result that `range` makes poison.
; blame: attributor-cgscc
; report: https://github.com/llvm/llvm-project/issues/88026
; miscompile: 19 22
; passes: attributor-cgscc
; entry: f
; input:
define range(i8 1, 0) i8 @f() {
entry:
  ret i8 0
}
