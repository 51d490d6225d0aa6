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
