; passes: tailcallelim
; Calls in last position.

declare void @use(ptr)

define i8 @recursion_to_loop(i8 %n) {
entry:
  %done = icmp eq i8 %n, 0
  br i1 %done, label %exit, label %again
again:
  %less = sub i8 %n, 1
  %rest = call i8 @recursion_to_loop(i8 %less)
  %sum = add nuw i8 %n, %rest
  br label %exit
exit:
  %r = phi i8 [ 5, %entry ], [ %sum, %again ]
  ret i8 %r
}

define void @mark_tail_call(ptr %p) {
  call void @use(ptr %p)
  ret void
}

define void @the_callee_uses_the_frame() {
  %slot = alloca i8
  call void @use(ptr %slot)
  ret void
}

define i8 @private_slot(i4 %n, i8 %sum) {
entry:
  %table = alloca [2 x i8]
  store i16 1027, ptr %table, align 1
  %done = icmp eq i4 %n, 0
  br i1 %done, label %exit, label %more
more:
  %index = and i4 %n, 1
  %cell = getelementptr i8, ptr %table, i4 %index
  %term = load i8, ptr %cell
  %total = add i8 %sum, %term
  %less = add i4 %n, -1
  %r = call i8 @private_slot(i4 %less, i8 %total)
  ret i8 %r
exit:
  ret i8 %sum
}
