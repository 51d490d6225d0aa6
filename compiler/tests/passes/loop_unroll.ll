; passes: loop-unroll
; Loops with constant trip counts.

@a = global i8 0
@b = global i8 0

define void @unroll_fully() {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %x = load i8, ptr @a
  %y = add i8 %x, %i
  store i8 %y, ptr @a
  %next = add i8 %i, 1
  %more = icmp slt i8 %next, 3
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @unroll_partially() {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %x = load i8, ptr @a
  %y = add i8 %x, %i
  store i8 %y, ptr @a
  %next = add i8 %i, 1
  %more = icmp slt i8 %next, 99
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
