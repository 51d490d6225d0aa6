; passes: asan<use-after-scope;no-use-after-return>
target triple = "aarch64-unknown-linux-gnu"

@numbers = global [3 x i32] [i32 1, i32 2, i32 3]
@listed = global i8 0, section "list"

define void @start_runtime(ptr %unchecked) {
  store i8 0, ptr %unchecked
  ret void
}

define i32 @guard_global() sanitize_address {
  %last = load i32, ptr getelementptr (i8, ptr @numbers, i64 8)
  ret i32 %last
}

define void @check_access(ptr %p, ptr %q) sanitize_address {
  %x = load i16, ptr %p
  store i16 %x, ptr %p
  store i64 0, ptr %q
  call void @llvm.memmove.p0.p0.i64(ptr %p, ptr %q, i64 2, i1 false)
  ret void
}

define i8 @guard_frame(i2 %index, ptr byval([4 x i8]) %copy) sanitize_address {
  %harmless = alloca i8
  %scoped = alloca i8
  store i8 1, ptr %harmless
  call void @llvm.lifetime.start.p0(ptr %scoped)
  %p = getelementptr i8, ptr %copy, i2 %index
  %r = load i8, ptr %p
  call void @llvm.lifetime.end.p0(ptr %scoped)
  ret i8 %r
}

define void @guard_dynamic_allocas(i8 %count) sanitize_address {
  %saved = call ptr @llvm.stacksave.p0()
  %row = alloca i16, i8 %count
  call void @llvm.stackrestore.p0(ptr %saved)
  ret void
}

define i8 @the_frame_ends_before_a_tail_call(i2 %index, ptr %p) sanitize_address {
  %slot = alloca [2 x i8]
  call void @start_runtime(ptr %slot)
  %r = musttail call i8 @last(i2 %index, ptr %p)
  ret i8 %r
}

define i8 @last(i2 %index, ptr %p) {
  ret i8 0
}
