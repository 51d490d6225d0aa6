; passes: loop(loop-instsimplify)
; The form that the loop adaptor sets up.

define i4 @close_value(i4 %x) {
entry:
  br label %loop
loop:
  %i = phi i4 [ 0, %entry ], [ %next, %loop ]
  %same = add i4 %i, 0
  %next = add i4 %i, 1
  %c = icmp ult i4 %next, %x
  br i1 %c, label %loop, label %exit
exit:
  %r = mul i4 %same, 3
  ret i4 %r
}

define i4 @add_preheader(i1 %d, i4 %x) {
entry:
  br i1 %d, label %loop, label %out
out:
  ret i4 0
loop:
  %i = phi i4 [ 0, %entry ], [ %next, %loop ]
  %next = add i4 %i, 1
  %c = icmp ult i4 %next, %x
  br i1 %c, label %loop, label %exit
exit:
  %r = add i4 %x, 1
  ret i4 %r
}

define i4 @dedicate_exit(i1 %d, i4 %x) {
entry:
  br i1 %d, label %loop, label %exit
loop:
  %i = phi i4 [ 0, %entry ], [ %next, %loop ]
  %next = add i4 %i, 1
  %c = icmp ult i4 %next, %x
  br i1 %c, label %loop, label %exit
exit:
  %r = phi i4 [ 7, %entry ], [ %i, %loop ]
  ret i4 %r
}

define i4 @merge_latches(i4 %x) {
entry:
  br label %loop
loop:
  %i = phi i4 [ 0, %entry ], [ %next, %loop ], [ 9, %skip ]
  %next = add i4 %i, 1
  %c = icmp ult i4 %i, 3
  br i1 %c, label %loop, label %skip
skip:
  %d = icmp eq i4 %i, %x
  %e = icmp ult i4 %i, 9
  %f = and i1 %d, %e
  br i1 %f, label %loop, label %exit
exit:
  %r = add i4 %i, 1
  ret i4 %r
}
