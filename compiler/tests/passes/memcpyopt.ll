; passes: memcpyopt
; Copies and fills.

@a = global [4 x i8] c"abcd"
@b = global [4 x i8] zeroinitializer
@c = global [4 x i8] zeroinitializer

define void @erase_idle_transfer() {
  call void @llvm.memmove.p0.p0.i64(ptr @a, ptr @a, i64 4, i1 false)
  ret void
}

define void @move_to_copy() {
  call void @llvm.memmove.p0.p0.i64(ptr @b, ptr @a, i64 4, i1 false)
  ret void
}

define void @copy_from_origin() {
  call void @llvm.memcpy.p0.p0.i64(ptr @b, ptr @a, i64 4, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr @c, ptr @b, i64 2, i1 false)
  ret void
}

define void @the_origin_has_changed() {
  call void @llvm.memcpy.p0.p0.i64(ptr @b, ptr @a, i64 4, i1 false)
  store i8 0, ptr @a
  call void @llvm.memcpy.p0.p0.i64(ptr @c, ptr @b, i64 4, i1 false)
  ret void
}

define void @stores_to_memset(ptr %p) {
  store i8 7, ptr %p
  %p1 = getelementptr i8, ptr %p, i64 1
  store i8 7, ptr %p1
  %p2 = getelementptr i8, ptr %p, i64 2
  store i8 7, ptr %p2
  %p3 = getelementptr i8, ptr %p, i64 3
  store i8 7, ptr %p3
  %p4 = getelementptr i8, ptr %p, i64 4
  store i8 7, ptr %p4
  %p5 = getelementptr i8, ptr %p, i64 5
  store i8 7, ptr %p5
  %p6 = getelementptr i8, ptr %p, i64 6
  store i8 7, ptr %p6
  %p7 = getelementptr i8, ptr %p, i64 7
  store i8 7, ptr %p7
  ret void
}
