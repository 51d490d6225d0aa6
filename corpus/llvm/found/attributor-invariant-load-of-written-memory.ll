; A load gets `!invariant.load` although its memory is written.
; blame: attributor-cgscc
; report: https://github.com/llvm/llvm-project/issues/147706
; miscompile: 22
; ok: 19
; passes: attributor-cgscc
; entry: f
; input: ptr @g1
@g1 = global i8 0, align 1

define void @f(ptr %x) {
entry:
  %v1 = getelementptr i8, ptr %x, i64 0
  %v2 = load i8, ptr %v1, align 1
  store i8 %v2, ptr @g1, align 1
  ret void
}
