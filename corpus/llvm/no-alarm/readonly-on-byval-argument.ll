; `readonly` on a `byval` argument speaks of the original, and the callee may still write its copy.
; ok: 22
; passes: attributor-light
; entry: f
; input:
@g1 = global [12 x i8] zeroinitializer, align 1

define void @f1(ptr byval([8 x i8]) %x) {
entry:
  store i8 0, ptr %x, align 1
  ret void
}

define void @f() {
entry:
  tail call void @f1(ptr byval([8 x i8]) @g1)
  ret void
}
