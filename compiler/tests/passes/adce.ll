; passes: adce
; Values and branches that only each other need.

define i8 @erase_needless_values(i8 %n) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i8 [ 0, %entry ], [ %more, %loop ]
  %more = add i8 %sum, %i
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, %n
  br i1 %again, label %loop, label %exit
exit:
  ret i8 %n
}

define i8 @erase_needless_branch(i1 %c, i8 %x) {
entry:
  br i1 %c, label %then, label %join
then:
  %y = udiv i8 1, %x
  br label %join
join:
  %unused = phi i8 [ 0, %entry ], [ %y, %then ]
  ret i8 %x
}
