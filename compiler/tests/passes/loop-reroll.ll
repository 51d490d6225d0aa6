; passes: loop-reroll

@a = global [20 x i32] [i32 -9, i32 5, i32 -4, i32 10, i32 1, i32 -8, i32 6, i32 -3, i32 11, i32 2, i32 -7, i32 7, i32 -2, i32 12, i32 3, i32 -6, i32 8, i32 -1, i32 13, i32 4]
@b = global [20 x i32] zeroinitializer

define void @reroll_loop(i8 %n, i32 %k) {
entry:
  %low = and i8 %n, 15
  %count = zext i8 %low to i64
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr inbounds i32, ptr @a, i64 %i
  %x = load i32, ptr %x.at
  %y = add nsw i32 %x, %k
  %to = getelementptr inbounds i32, ptr @b, i64 %i
  store i32 %y, ptr %to
  %j = or disjoint i64 %i, 1
  %u.at = getelementptr inbounds i32, ptr @a, i64 %j
  %u = load i32, ptr %u.at
  %v = add i32 %k, %u
  %to2 = getelementptr inbounds i32, ptr @b, i64 %j
  store i32 %v, ptr %to2
  %next = add nuw nsw i64 %i, 2
  %again = icmp ult i64 %next, %count
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

define i32 @sum_of_three(i32 %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ %start, %entry ], [ %more, %loop ]
  %x.at = getelementptr inbounds i32, ptr @a, i64 %i
  %x = load i32, ptr %x.at
  %one = add i32 %sum, %x
  %j = add i64 %i, 1
  %y.at = getelementptr inbounds i32, ptr @a, i64 %j
  %y = load i32, ptr %y.at
  %two = add i32 %one, %y
  %k = add i64 %i, 2
  %z.at = getelementptr inbounds i32, ptr @a, i64 %k
  %z = load i32, ptr %z.at
  %more = add i32 %two, %z
  %next = add nuw nsw i64 %i, 3
  %again = icmp ult i64 %next, 18
  br i1 %again, label %loop, label %exit
exit:
  ret i32 %more
}

define void @copies_differ(i8 %n) {
entry:
  %low = and i8 %n, 15
  %count = zext i8 %low to i64
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %to = getelementptr inbounds i32, ptr @b, i64 %i
  store i32 1, ptr %to
  %j = add i64 %i, 1
  %to2 = getelementptr inbounds i32, ptr @b, i64 %j
  store i32 2, ptr %to2
  %next = add nuw nsw i64 %i, 2
  %again = icmp ult i64 %next, %count
  br i1 %again, label %loop, label %exit
exit:
  ret void
}
