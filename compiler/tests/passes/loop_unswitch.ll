; passes: simple-loop-unswitch<nontrivial>
; A branch that no iteration changes.

@a = global i8 0
@b = global i8 0

define void @unswitch_branch(i1 %c) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  br i1 %c, label %then, label %latch
then:
  %x = load i8, ptr @a
  %y = add i8 %x, %i
  store i8 %y, ptr @a
  br label %latch
latch:
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 5
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define i8 @one_case_at_a_time(i2 %mode, i4 %n) {
entry:
  br label %loop
loop:
  %i = phi i4 [ 0, %entry ], [ %next, %latch ]
  %s = phi i8 [ 1, %entry ], [ %t, %latch ]
  switch i2 %mode, label %latch [ i2 1, label %triple  i2 2, label %latch ]
triple:
  %m = mul i8 %s, 3
  br label %latch
latch:
  %t = phi i8 [ %s, %loop ], [ %s, %loop ], [ %m, %triple ]
  %next = add i4 %i, 1
  %again = icmp ult i4 %next, %n
  br i1 %again, label %loop, label %exit
exit:
  ret i8 %t
}
