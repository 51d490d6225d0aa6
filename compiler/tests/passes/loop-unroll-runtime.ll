; passes: loop-unroll,instsimplify

@a = global [20 x i32] [i32 -9, i32 5, i32 -4, i32 10, i32 1, i32 -8, i32 6, i32 -3, i32 11, i32 2, i32 -7, i32 7, i32 -2, i32 12, i32 3, i32 -6, i32 8, i32 -1, i32 13, i32 4]
@b = global [20 x i32] zeroinitializer

define i32 @unroll_with_remainder(i8 %n, i32 %start) {
entry:
  %low = and i8 %n, 15
  %count = zext i8 %low to i64
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ %start, %entry ], [ %more, %loop ]
  %x.at = getelementptr inbounds i32, ptr @a, i64 %i
  %x = load i32, ptr %x.at
  %triple = mul i32 %sum, 3
  %more = add i32 %triple, %x
  %next = add nuw nsw i64 %i, 1
  %again = icmp ult i64 %next, %count
  br i1 %again, label %loop, label %exit
exit:
  ret i32 %more
}

define i8 @even_step_down(i8 %from, i8 %to) {
entry:
  br label %loop
loop:
  %i = phi i8 [ %from, %entry ], [ %next, %loop ]
  %sum = phi i8 [ 0, %entry ], [ %more, %loop ]
  %more = xor i8 %sum, %i
  %next = add nsw i8 %i, -2
  %again = icmp sge i8 %next, %to
  br i1 %again, label %loop, label %exit
exit:
  ret i8 %more
}

define i8 @may_wrap(i8 %to) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i8 [ 0, %entry ], [ %more, %loop ]
  %more = xor i8 %sum, %i
  %next = add i8 %i, 3
  %again = icmp ult i8 %next, %to
  br i1 %again, label %loop, label %exit
exit:
  ret i8 %more
}

define i8 @side_exit(i8 %n, i8 %wanted) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %square = mul i8 %i, %i
  %found = icmp eq i8 %square, %wanted
  br i1 %found, label %exit, label %latch
latch:
  %next = add i8 %i, 1
  %again = icmp ne i8 %next, %n
  br i1 %again, label %loop, label %exit
exit:
  %r = phi i8 [ %i, %loop ], [ %square, %latch ]
  ret i8 %r
}
