; passes: reassociate
; Trees of one operation.

define i4 @regroup_operands(i4 %a, i4 %b) {
  %x = add nsw i4 %a, 1
  %y = sub i4 %b, %a
  %z = add i4 %x, %y
  %r = add i4 %z, 2
  ret i4 %r
}

define i4 @invariant_operands_go_first(i4 %a, i4 %b) {
entry:
  br label %loop
loop:
  %i = phi i4 [ 0, %entry ], [ %next, %loop ]
  %x = mul i4 %i, %a
  %r = mul i4 %x, %b
  %next = add nuw i4 %i, 1
  %more = icmp ult i4 %next, 4
  br i1 %more, label %loop, label %exit
exit:
  ret i4 %r
}
