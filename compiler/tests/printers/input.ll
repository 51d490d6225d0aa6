@table = constant [3 x i32] [i32 1, i32 2, i32 3]

define i32 @f(ptr noalias %p, i64 %n, i8 %k) {
entry:
  br label %outer
outer:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  br label %inner
inner:
  %j = phi i64 [ 0, %outer ], [ %j.next, %inner ]
  %from = getelementptr i32, ptr @table, i64 %j
  %x = load i32, ptr %from
  %to = getelementptr i32, ptr %p, i64 %j
  store i32 %x, ptr %to
  %j.next = add nuw i64 %j, 1
  %again = icmp ult i64 %j.next, 3
  br i1 %again, label %inner, label %latch
latch:
  store i32 0, ptr %p
  %i.next = add nsw i64 %i, 2
  %more = icmp slt i64 %i.next, %n
  br i1 %more, label %outer, label %choose
choose:
  %0 = and i8 %k, 12
  switch i8 %0, label %done [ i8 4, label %stuck ]
stuck:
  br label %stuck
done:
  %r = call i32 @g()
  ret i32 %r
}

define i32 @g() {
  %r = call i32 @g()
  ret i32 %r
}
