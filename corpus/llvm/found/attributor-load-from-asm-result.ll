; A load through a pointer that inline assembly returns crashes the pass.
; blame: attributor-cgscc
; report: https://github.com/llvm/llvm-project/issues/165708
; crash: 22
; ok: 19
; passes: attributor-cgscc
@g1 = global [1 x i8] zeroinitializer, align 4

define void @f() {
entry:
  %v1 = call ptr asm sideeffect "", "=r,0"(ptr @g1)
  %v2 = load i8, ptr %v1, align 4
  ret void
}
