; passes: loop-deletion
; Loops without effects.

define void @erase_idle_loop(i8 %n) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 1
  %more = icmp slt i8 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @it_may_never_end(i2 %n) {
entry:
  br label %loop
loop:
  %i = phi i2 [ 0, %entry ], [ %next, %loop ]
  %next = add i2 %i, 2
  %more = icmp ne i2 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
