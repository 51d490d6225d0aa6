; passes: loop-rotate
; A test moves to the bottom, past phis that swap.

define i8 @rotate_loop(i8 %n, i8 %x) {
entry:
  br label %test
test:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %a = phi i8 [ %x, %entry ], [ %b, %body ]
  %b = phi i8 [ 7, %entry ], [ %a, %body ]
  %more = icmp ult i8 %i, %n
  br i1 %more, label %body, label %exit
body:
  %next = add i8 %i, 1
  br label %test
exit:
  ret i8 %a
}
