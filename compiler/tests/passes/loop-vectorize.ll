; passes: loop-vectorize,instsimplify

@a = global [20 x i32] [i32 -9, i32 5, i32 -4, i32 10, i32 1, i32 -8, i32 6, i32 -3, i32 11, i32 2, i32 -7, i32 7, i32 -2, i32 12, i32 3, i32 -6, i32 8, i32 -1, i32 13, i32 4]
@b = global [20 x i32] zeroinitializer

define i32 @vectorize_loop(i8 %n, i32 %k) {
entry:
  %low = and i8 %n, 15
  %count = zext i8 %low to i64
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr inbounds i32, ptr @a, i64 %i
  %x = load i32, ptr %x.at
  %lane = trunc i64 %i to i32
  %y = mul i32 %x, %k
  %z = add i32 %y, %lane
  %to = getelementptr inbounds i32, ptr @b, i64 %i
  store i32 %z, ptr %to
  %next = add nuw nsw i64 %i, 1
  %again = icmp ult i64 %next, %count
  br i1 %again, label %loop, label %exit
exit:
  ret i32 %z
}

define i32 @vectorize_reduction(i8 %n, i32 %start) {
entry:
  %low = and i8 %n, 15
  %count = zext i8 %low to i64
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ %start, %entry ], [ %more, %loop ]
  %x.at = getelementptr inbounds i32, ptr @a, i64 %i
  %x = load i32, ptr %x.at
  %more = sub nsw i32 %sum, %x
  %next = add nuw nsw i64 %i, 1
  %again = icmp ult i64 %next, %count
  br i1 %again, label %loop, label %exit
exit:
  ret i32 %more
}

define i32 @conditional_maximum(i8 %n, i32 %start) {
entry:
  %low = and i8 %n, 15
  %count = zext i8 %low to i64
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ %start, %entry ], [ %more, %loop ]
  %x.at = getelementptr inbounds i32, ptr @a, i64 %i
  %x = load i32, ptr %x.at
  %odd = trunc i32 %x to i1
  %most = call i32 @llvm.smax.i32(i32 %sum, i32 %x)
  %more = select i1 %odd, i32 %most, i32 %sum
  %next = add nuw nsw i64 %i, 1
  %again = icmp ult i64 %next, %count
  br i1 %again, label %loop, label %exit
exit:
  ret i32 %more
}

define float @floats_keep_their_order(i8 %n, float %start) {
entry:
  %low = and i8 %n, 15
  %count = zext i8 %low to i64
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi float [ %start, %entry ], [ %more, %loop ]
  %x.at = getelementptr inbounds i32, ptr @a, i64 %i
  %x = load i32, ptr %x.at
  %y = sitofp i32 %x to float
  %z = fmul float %y, 1.25
  %more = fadd float %sum, %z
  %next = add nuw nsw i64 %i, 1
  %again = icmp ult i64 %next, %count
  br i1 %again, label %loop, label %exit
exit:
  ret float %more
}

define void @vectorize_with_alias_checks(i8 %n, i2 %shift, i1 %same) {
entry:
  %low = and i8 %n, 15
  %count = zext i8 %low to i64
  %offset = zext i2 %shift to i64
  %array = select i1 %same, ptr @a, ptr @b
  %target = getelementptr i32, ptr %array, i64 %offset
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr inbounds i32, ptr @a, i64 %i
  %x = load i32, ptr %x.at
  %y = add i32 %x, 1
  %to = getelementptr inbounds i32, ptr %target, i64 %i
  store i32 %y, ptr %to
  %next = add nuw nsw i64 %i, 1
  %again = icmp ult i64 %next, %count
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

define void @backwards(i8 %n) {
entry:
  %low = and i8 %n, 15
  %count = zext i8 %low to i64
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr inbounds i32, ptr @a, i64 %i
  %x = load i32, ptr %x.at
  %back = sub nsw i64 19, %i
  %to = getelementptr inbounds i32, ptr @b, i64 %back
  store i32 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %again = icmp ult i64 %next, %count
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

define void @four_lanes_apart(i8 %n) {
entry:
  %low = and i8 %n, 15
  %count = zext i8 %low to i64
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr inbounds i32, ptr @a, i64 %i
  %x = load i32, ptr %x.at
  %ahead = add i64 %i, 4
  %y = add i32 %x, 1
  %to = getelementptr inbounds i32, ptr @a, i64 %ahead
  store i32 %y, ptr %to
  %next = add nuw nsw i64 %i, 1
  %again = icmp ult i64 %next, %count
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

define void @each_feeds_the_next(i8 %n) {
entry:
  %low = and i8 %n, 15
  %count = zext i8 %low to i64
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr inbounds i32, ptr @a, i64 %i
  %x = load i32, ptr %x.at
  %ahead = add i64 %i, 1
  %y = add i32 %x, 1
  %to = getelementptr inbounds i32, ptr @a, i64 %ahead
  store i32 %y, ptr %to
  %next = add nuw nsw i64 %i, 1
  %again = icmp ult i64 %next, %count
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

define void @running_sum_is_stored(i8 %n, i32 %start) {
entry:
  %low = and i8 %n, 15
  %count = zext i8 %low to i64
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ %start, %entry ], [ %more, %loop ]
  %x.at = getelementptr inbounds i32, ptr @a, i64 %i
  %x = load i32, ptr %x.at
  %more = add i32 %sum, %x
  %to = getelementptr inbounds i32, ptr @b, i64 %i
  store i32 %more, ptr %to
  %next = add nuw nsw i64 %i, 1
  %again = icmp ult i64 %next, %count
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

define i32 @previous_element(i8 %n, i32 %start) {
entry:
  %low = and i8 %n, 15
  %count = zext i8 %low to i64
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %previous = phi i32 [ %start, %entry ], [ %x, %loop ]
  %twice = shl i32 %previous, 1
  %from = getelementptr inbounds i32, ptr @a, i64 %i
  %x = load i32, ptr %from
  %difference = sub i32 %x, %twice
  %to = getelementptr inbounds i32, ptr @b, i64 %i
  store i32 %difference, ptr %to
  %next = add nuw nsw i64 %i, 1
  %again = icmp ult i64 %next, %count
  br i1 %again, label %loop, label %exit
exit:
  ret i32 %previous
}
