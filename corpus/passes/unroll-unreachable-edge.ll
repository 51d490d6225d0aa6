; passes: loop-unroll
; Unreachable code branches into the middle of the loop, but not into its copies.

define i8 @f(i8 %x) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  br label %latch
dead:
  br label %latch
latch:
  %v = phi i8 [ %x, %loop ], [ 0, %dead ]
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 2
  br i1 %more, label %loop, label %exit
exit:
  ret i8 %v
}
