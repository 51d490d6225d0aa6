; passes: instcombine
; Addresses, stores and constant memory.

define ptr @gep_to_byte_offset(ptr %p) {
  %r = getelementptr inbounds [3 x i16], ptr %p, i64 0, i64 1
  ret ptr %r
}

define ptr @repeated_gep(ptr %p) {
  %a = getelementptr i8, ptr %p, i64 3
  %r = getelementptr inbounds i8, ptr %a, i64 -1
  ret ptr %r
}

define i4 @write_to_unread_slot(i4 %x) {
  %p = alloca i4
  store i4 %x, ptr %p
  %r = add i4 %x, 1
  ret i4 %r
}

define i4 @empty_transfer(ptr %p, i4 %x) {
  call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 0, i1 false)
  %r = add i4 %x, 1
  ret i4 %r
}

define i32 @load_across_elements() {
  %r = load i32, ptr getelementptr (i8, ptr @table, i64 1), align 1
  ret i32 %r
}

define i4 @erase_dead(i4 %x) {
  %a = mul i4 %x, %x
  %r = add i4 %x, 1
  ret i4 %r
}

@table = constant [3 x i16] [i16 258, i16 772, i16 1286]
