; An argument gets `nonnull` although only its `nuw` offset is not null.
; blame: attributor-cgscc
; report: none found
; miscompile: 19 22
; passes: attributor-cgscc
; entry: f
; input: ptr null
@g1 = global ptr null

define void @f(ptr %x) {
entry:
  %v1 = getelementptr nuw i8, ptr %x, i64 1
  call void @f1(ptr %v1)
  ret void
}

define void @f1(ptr %x) {
entry:
  store ptr %x, ptr @g1, align 8
  ret void
}
