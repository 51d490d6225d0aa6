; An unused argument becomes `undef` while the call marks it `dereferenceable`.
; blame: attributor
; report: none found
; miscompile: 19 22
; passes: attributor
; entry: f
; input:
@g1 = global { i8, [1 x i8] } zeroinitializer, align 4
@g2 = global [1 x i8] zeroinitializer, align 1

define void @f1(ptr %x, ...) {
entry:
  store i8 0, ptr %x, align 2
  ret void
}

define void @f2(ptr %x, ...) {
entry:
  call void (ptr, ...) @f1(ptr @g1, double 0.000000e+00)
  ret void
}

define void @f() {
entry:
  call void (ptr, ...) @f2(ptr @g2, i8 0)
  ret void
}
