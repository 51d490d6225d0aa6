; passes: instcombine
; Comparisons, selects and phis that need no new instruction.

define i1 @compare_with_itself(i4 %x) {
  %r = icmp sle i4 %x, %x
  ret i1 %r
}

define i1 @compare_ranges(i4 %x) {
  %a = srem i4 %x, 3
  %r = icmp sgt i4 %a, 2
  ret i1 %r
}

define i1 @compare_bits(i4 %x) {
  %a = or i4 %x, 1
  %r = icmp eq i4 %a, 4
  ret i1 %r
}

define i1 @compare_bool(i1 %c) {
  %a = zext i1 %c to i4
  %r = icmp ne i4 %a, 0
  ret i1 %r
}

define i1 @compare_with_bound(i4 %x, i4 %y) {
  %a = and i4 %x, %y
  %r = icmp uge i4 %x, %a
  ret i1 %r
}

define i1 @compare_non_null() {
  %p = alloca i8
  %r = icmp eq ptr %p, null
  ret i1 %r
}

define i1 @compare_after_branch(i4 %x) {
  %c = icmp ult i4 %x, 3
  br i1 %c, label %small, label %large
large:
  ret i1 false
small:
  %r = icmp slt i4 %x, 5
  ret i1 %r
}

define i1 @implied_condition(i4 %x) {
  %a = icmp ult i4 %x, 3
  %b = icmp ne i4 %x, 6
  %r = select i1 %a, i1 %b, i1 false
  ret i1 %r
}

define i4 @select_decided(i4 %x, i4 %y) {
  %r = select i1 true, i4 %x, i4 %y
  ret i4 %r
}

define i4 @select_same_arms(i1 %c, i4 %x) {
  %r = select i1 %c, i4 %x, i4 %x
  ret i4 %r
}

define i4 @select_undefined_arm(i1 %c, i4 noundef %x) {
  %r = select i1 %c, i4 undef, i4 %x
  ret i4 %r
}

define i1 @select_of_condition(i1 %c) {
  %r = select i1 %c, i1 true, i1 false
  ret i1 %r
}

define i4 @select_on_equal_arms(i4 %x, i4 %y) {
  %c = icmp eq i4 %x, %y
  %r = select i1 %c, i4 %x, i4 %y
  ret i4 %r
}

define i4 @phi_of_one_value(i1 %c, i4 %x) {
entry:
  br i1 %c, label %a, label %b
a:
  br label %b
b:
  %r = phi i4 [ %x, %entry ], [ poison, %a ]
  ret i4 %r
}

define i4 @duplicate_phi(i1 %c, i4 %x, i4 %y) {
entry:
  br i1 %c, label %a, label %b
a:
  br label %b
b:
  %p = phi i4 [ %x, %entry ], [ %y, %a ]
  %q = phi i4 [ %x, %entry ], [ %y, %a ]
  %r = mul i4 %p, %q
  ret i4 %r
}
