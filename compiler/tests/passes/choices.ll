; passes: instcombine
; Selects, phis and branches.

define i4 @select_on_not(i1 %c, i4 %x, i4 %y) {
  %a = xor i1 %c, true
  %r = select i1 %a, i4 %x, i4 %y
  ret i4 %r
}

define i4 @select_nested(i1 %c, i4 %x, i4 %y) {
  %a = select i1 %c, i4 %x, i4 1
  %r = select i1 %c, i4 %a, i4 %y
  ret i4 %r
}

define i1 @select_to_logic(i1 %a, i1 noundef %b) {
  %r = select i1 %a, i1 %b, i1 false
  ret i1 %r
}

define i1 @select_keeps_poison_out(i1 %a, i1 %b) {
  %r = select i1 %a, i1 %b, i1 false
  ret i1 %r
}

define i4 @select_to_extension(i1 %c) {
  %r = select i1 %c, i4 0, i4 -1
  ret i4 %r
}

define i4 @select_to_extreme(i4 %x, i4 %y) {
  %c = icmp ugt i4 %x, %y
  %r = select i1 %c, i4 %y, i4 %x
  ret i4 %r
}

define i4 @select_to_abs(i4 %x) {
  %c = icmp sgt i4 %x, -1
  %n = sub nsw i4 0, %x
  %r = select i1 %c, i4 %x, i4 %n
  ret i4 %r
}

define i4 @select_common_operand(i1 %c, i4 %x, i4 %y) {
  %a = add nsw i4 %x, 1
  %b = add i4 %x, %y
  %r = select i1 %c, i4 %a, i4 %b
  ret i4 %r
}

define i4 @operation_into_select(i1 %c) {
  %a = select i1 %c, i4 2, i4 5
  %r = mul i4 %a, 3
  ret i4 %r
}

define i4 @operation_into_phi(i1 %c) {
entry:
  br i1 %c, label %a, label %b
a:
  br label %b
b:
  %p = phi i4 [ 1, %entry ], [ 2, %a ]
  %r = mul i4 %p, 3
  ret i4 %r
}

define i8 @phi_of_casts(i1 %c, i4 %x, i4 %y) {
entry:
  %w = zext i4 %x to i8
  br i1 %c, label %a, label %b
a:
  %v = zext i4 %y to i8
  br label %b
b:
  %r = phi i8 [ %w, %entry ], [ %v, %a ]
  ret i8 %r
}

define i4 @branch_on_not(i1 %c, i4 %x) {
  %n = xor i1 %c, true
  br i1 %n, label %a, label %b
a:
  ret i4 1
b:
  %r = add i4 %x, 1
  ret i4 %r
}
