; passes: tsan
target triple = "x86_64-unknown-linux-gnu"

@table = constant i32 5

define void @start_thread_runtime() {
  ret void
}

define i32 @trace_access(ptr %p, ptr %q) sanitize_thread {
  %private = alloca i32
  store i32 1, ptr %private
  %constant = load i32, ptr @table
  %overwritten = load i32, ptr %p
  store i32 %constant, ptr %p
  %odd = load i24, ptr %q, align 1
  ret i32 %overwritten
}

define i1 @delegate_atomic(ptr %p) {
  %old = atomicrmw add ptr %p, i8 1 release
  fence acquire
  %pair = cmpxchg ptr %p, i8 %old, i8 2 seq_cst monotonic
  %done = extractvalue { i8, i1 } %pair, 1
  ret i1 %done
}

declare void @may_throw()

define void @trace_frame() {
  call void @may_throw()
  ret void
}
