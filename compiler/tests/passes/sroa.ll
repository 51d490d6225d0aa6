; passes: sroa
; Slots that break into scalars, and parts that must stay in memory.

define i8 @split_slot(i8 %x, i8 %y) {
  %pair = alloca { i8, i8 }
  %second = getelementptr i8, ptr %pair, i64 1
  store i8 %x, ptr %pair
  store i8 %y, ptr %second
  %r = load i8, ptr %second
  ret i8 %r
}

define i16 @unpack_aggregate_access({ i8, i16 } %x) {
  %pair = alloca { i8, i16 }
  store { i8, i16 } %x, ptr %pair
  %second = getelementptr i8, ptr %pair, i64 2
  %r = load i16, ptr %second
  ret i16 %r
}

define i32 @a_union_is_pieced_together(float %x, i8 %y) {
  %slot = alloca float
  store float %x, ptr %slot
  %byte = getelementptr i8, ptr %slot, i64 1
  store i8 %y, ptr %byte
  %r = load i32, ptr %slot
  ret i32 %r
}

define void @a_filled_slot_is_copied_out(ptr %p, i16 %x) {
  %slot = alloca [4 x i16]
  call void @llvm.memset.p0.i64(ptr %slot, i8 1, i64 8, i1 false)
  store i16 %x, ptr %slot
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %slot, i64 8, i1 false)
  ret void
}

define i16 @bytes_that_pass_through_stay_bytes(ptr %p, ptr %q) {
  %slot = alloca i16
  call void @llvm.memcpy.p0.p0.i64(ptr %slot, ptr %p, i64 2, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %q, ptr %slot, i64 2, i1 false)
  %r = load i16, ptr %slot
  ret i16 %r
}
