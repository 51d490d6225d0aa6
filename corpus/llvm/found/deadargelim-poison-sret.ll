; An unused `sret` argument becomes poison, although it must be a valid pointer.
; blame: deadargelim
; report: none found
; miscompile: 14 19 22
; passes: deadargelim
; entry: f
; input:
@g1 = global <8 x i64> zeroinitializer, align 64

define void @f1(ptr sret({ i8, i8, i64 }) %x) local_unnamed_addr {
entry:
  ret void
}

define void @f() {
entry:
  call void @f1(ptr sret({ i8, i8, i64 }) @g1)
  ret void
}
