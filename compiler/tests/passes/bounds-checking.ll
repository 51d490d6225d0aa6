; passes: bounds-checking
target triple = "aarch64-unknown-linux-gnu"

@table = global { i8, [4 x i16] } zeroinitializer
@replaceable = weak global i8 0

declare ptr @malloc(i64)

define i16 @check_bounds(i8 %index) {
  %p = getelementptr { i8, [4 x i16] }, ptr @table, i64 0, i32 1, i8 %index
  %r = load i16, ptr %p
  ret i16 %r
}

define void @a_pointer_that_walks(i8 %size, i8 %count) {
entry:
  %bytes = zext i8 %size to i64
  %start = call ptr @malloc(i64 %bytes)
  br label %loop
loop:
  %p = phi ptr [ %start, %entry ], [ %next, %loop ]
  %left = phi i8 [ %count, %entry ], [ %fewer, %loop ]
  store i8 0, ptr %p
  %next = getelementptr inbounds i8, ptr %p, i64 1
  %fewer = sub i8 %left, 1
  %again = icmp ne i8 %fewer, 0
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

define void @a_range_that_may_be_empty(i1 %which, i8 %offset, i8 %length) {
  %slot = alloca [6 x i8]
  %base = select i1 %which, ptr %slot, ptr @table
  %p = getelementptr inbounds i8, ptr %base, i8 %offset
  call void @llvm.memset.p0.i8(ptr %p, i8 1, i8 %length, i1 false)
  ret void
}

define void @left_alone(ptr %unknown, i1 %which, i8 %index) {
  %within = getelementptr i8, ptr @table, i64 9
  store i8 0, ptr %within
  %either = select i1 %which, ptr %unknown, ptr @table
  store i8 0, ptr %either
  %weak = getelementptr i8, ptr @replaceable, i8 %index
  store i8 0, ptr %weak
  %device = getelementptr i8, ptr @table, i8 %index
  store volatile i8 0, ptr %device
  ret void
}
