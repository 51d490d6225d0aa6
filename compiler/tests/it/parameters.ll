target triple = "aarch64-linux-gnu"

@a = global i8 0
@b = global i8 0
@array = global [96 x i32] zeroinitializer

declare void @event()

define internal i1 @is_small(i8 %x) {
  %r = icmp ult i8 %x, 5
  ret i1 %r
}

define i8 @diamond(i1 %c, i8 %x) {
entry:
  br i1 %c, label %then, label %join
then:
  %y = mul i8 %x, 2
  br label %join
join:
  %r = phi i8 [ %y, %then ], [ %x, %entry ]
  ret i8 %r
}

define void @common_start(i1 %c, i8 %x) {
  br i1 %c, label %then, label %else
then:
  %first = udiv i8 9, %x
  store i8 %first, ptr @a
  ret void
else:
  %second = udiv i8 9, %x
  store i8 %second, ptr @b
  ret void
}

define void @two_conditions(i1 %c, i8 %x) {
  br i1 %c, label %second, label %end
second:
  %y = xor i8 %x, 5
  %d = icmp ult i8 %y, 9
  br i1 %d, label %both, label %end
both:
  call void @event()
  br label %end
end:
  ret void
}

define void @range(i8 %x) {
  switch i8 %x, label %end [ i8 1, label %hit  i8 2, label %hit  i8 3, label %hit ]
hit:
  call void @event()
  br label %end
end:
  ret void
}

define void @shared_preheader(i1 %c) {
  br i1 %c, label %first, label %preheader
first:
  call void @event()
  br label %preheader
preheader:
  br label %loop
loop:
  %i = phi i8 [ 0, %preheader ], [ %next, %loop ]
  store i8 %i, ptr @a
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, 3
  br i1 %again, label %loop, label %end
end:
  ret void
}

define i8 @unrelated_store(i8 %x, i1 %c) {
  store i8 %x, ptr @a
  store i8 1, ptr @b
  br i1 %c, label %then, label %else
then:
  %r = load i8, ptr @a
  ret i8 %r
else:
  ret i8 0
}

define void @guarded(i1 %c, i8 %x) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  br i1 %c, label %then, label %latch
then:
  %square = mul i8 %x, %x
  store volatile i8 %square, ptr @a
  br label %latch
latch:
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, 3
  br i1 %again, label %loop, label %end
end:
  ret void
}

define void @invariant_exit(i1 %c) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  br i1 %c, label %end, label %latch
latch:
  store i8 %i, ptr @a
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, 3
  br i1 %again, label %loop, label %end
end:
  ret void
}

define void @fill(i32 %x) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr @array, i32 %i
  %y = add i32 %x, %i
  store i32 %y, ptr %p
  %next = add nuw nsw i32 %i, 1
  %again = icmp ult i32 %next, 96
  br i1 %again, label %loop, label %end
end:
  ret void
}

define void @calling_test(i8 %start) {
entry:
  br label %loop
loop:
  %i = phi i8 [ %start, %entry ], [ %next, %body ]
  %again = call i1 @is_small(i8 %i)
  br i1 %again, label %body, label %end
body:
  %next = add i8 %i, 1
  br label %loop
end:
  ret void
}
