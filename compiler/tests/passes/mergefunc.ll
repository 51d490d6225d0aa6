; passes: mergefunc

define i8 @square(i8 %x) {
  %y = mul i8 %x, %x
  %z = add i8 %y, 1
  ret i8 %z
}

define internal i8 @local(i8 %x) {
  %y = mul i8 %x, %x
  %z = add i8 %y, 1
  ret i8 %z
}

define i8 @visible(i8 %x) {
  %y = mul i8 %x, %x
  %z = add i8 %y, 1
  ret i8 %z
}

define i8 @triple(i8 %x) {
  %y = mul i8 %x, 3
  %z = add i8 %y, 1
  ret i8 %z
}

define i8 @flagged(i8 %x) {
  %y = mul nsw i8 %x, %x
  %z = add i8 %y, 1
  ret i8 %z
}

define i8 @replace_equal_function(i8 %x) {
  %a = call i8 @square(i8 %x)
  %b = call i8 @local(i8 %a)
  ret i8 %b
}

define i1 @call_equal_function(i8 %x) {
  %a = call i8 @square(i8 %x)
  %b = call i8 @visible(i8 %a)
  %same = icmp eq i8 %a, %b
  ret i1 %same
}

define i4 @loop_one(i4 %n) {
entry:
  br label %loop
loop:
  %i = phi i4 [ 0, %entry ], [ %next, %loop ]
  %next = add i4 %i, 3
  %again = icmp ne i4 %next, %n
  br i1 %again, label %loop, label %exit, !llvm.loop !90
exit:
  ret i4 %i
}

define i4 @loop_two(i4 %n) {
entry:
  br label %loop
loop:
  %i = phi i4 [ 0, %entry ], [ %next, %loop ]
  %next = add i4 %i, 3
  %again = icmp ne i4 %next, %n
  br i1 %again, label %loop, label %exit, !llvm.loop !91
exit:
  ret i4 %i
}

!90 = distinct !{!90, !92}
!91 = distinct !{!91, !92}
!92 = !{!"llvm.loop.mustprogress"}
