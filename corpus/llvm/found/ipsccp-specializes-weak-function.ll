; A `weak` function is specialized although the linker may replace it.
; blame: ipsccp
; report: https://github.com/llvm/llvm-project/pull/204314
; miscompile: 22
; ok: 19
; passes: ipsccp
; opt: -force-specialization
; entry: f
; input: where @f1 is replaced
define weak i8 @f1(i8 %x) {
entry:
  ret i8 %x
}

define void @f() {
entry:
  %v1 = call i8 @f1(i8 0)
  ret void
}
