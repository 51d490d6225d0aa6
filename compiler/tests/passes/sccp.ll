; passes: sccp
; Constants around loops and through dead edges.

define i4 @replace_by_constant(i4 %x) {
entry:
  br label %loop
loop:
  %i = phi i4 [ 0, %entry ], [ %next, %loop ]
  %a = phi i4 [ 1, %entry ], [ %b, %loop ]
  %b = mul i4 %a, %a
  %next = add i4 %i, 1
  %c = icmp ult i4 %next, %x
  br i1 %c, label %loop, label %exit
exit:
  %r = add i4 %b, %i
  ret i4 %r
}

define i4 @drop_dead_edges(i4 %x) {
entry:
  %c = icmp ult i4 2, 3
  br i1 %c, label %a, label %b
a:
  br label %b
b:
  %r = phi i4 [ %x, %entry ], [ 5, %a ]
  ret i4 %r
}
