; passes: simplifycfg
; Blocks, branches and switches.

define i4 @cut_after_undefined(i1 %c, i4 %x, i4 %y) {
  br i1 %c, label %a, label %b
a:
  store i4 %x, ptr null
  ret i4 %y
b:
  %r = add i4 %x, 1
  ret i4 %r
}

define i4 @fold_known_branch(i4 %x) {
  %c = icmp ult i4 %x, 2
  br i1 %c, label %a, label %b
a:
  %q = udiv i4 7, %x
  %d = icmp ugt i4 %x, 5
  br i1 %d, label %b, label %e
b:
  ret i4 0
e:
  %r = add i4 %q, 1
  ret i4 %r
}

define i4 @fold_same_targets(i1 %c, i4 %x) {
  br i1 %c, label %a, label %a
a:
  %r = add i4 %x, 1
  ret i4 %r
}

define i4 @avoid_unreachable(i1 %c, i4 %x) {
  br i1 %c, label %a, label %b
a:
  unreachable
b:
  %r = add i4 %x, 1
  ret i4 %r
}

define i4 @drop_default_cases(i4 %x) {
  switch i4 %x, label %a [ i4 1, label %a i4 2, label %b ]
a:
  ret i4 0
b:
  %r = add i4 %x, 1
  ret i4 %r
}

define i4 @switch_to_branch(i4 %x) {
  switch i4 %x, label %a [ i4 2, label %b ]
a:
  ret i4 0
b:
  %r = add i4 %x, 1
  ret i4 %r
}

define i4 @merge_with_successor(i4 %x) {
  br label %a
a:
  %r = add i4 %x, 1
  ret i4 %r
}

define i4 @bypass_empty_block(i4 %x) {
entry:
  switch i4 %x, label %a [ i4 1, label %f i4 2, label %e ]
a:
  br label %b
e:
  br label %b
f:
  ret i4 1
b:
  %r = phi i4 [ 2, %a ], [ 3, %e ]
  ret i4 %r
}

define i4 @thread_known_phi(i1 %c, i4 %x, i4 %y) {
entry:
  br i1 %c, label %a, label %b
a:
  %q = udiv i4 %x, %y
  %d = icmp eq i4 %q, 1
  br label %b
b:
  %p = phi i1 [ true, %entry ], [ %d, %a ]
  br i1 %p, label %e, label %f
e:
  ret i4 0
f:
  %r = add i4 %x, 1
  ret i4 %r
}

define i4 @branch_to_select(i1 %c, i4 %x) {
entry:
  br i1 %c, label %a, label %b
a:
  %y = add nsw i4 %x, 1
  br label %b
b:
  %r = phi i4 [ %x, %entry ], [ %y, %a ]
  ret i4 %r
}

define i4 @division_is_not_speculated(i1 %c, i4 %x, i4 %y) {
entry:
  br i1 %c, label %a, label %b
a:
  %q = sdiv i4 %x, %y
  br label %b
b:
  %r = phi i4 [ %x, %entry ], [ %q, %a ]
  ret i4 %r
}

define i4 @merge_conditions(i1 %c, i4 %x) {
  br i1 %c, label %a, label %b
a:
  %d = icmp eq i4 %x, 3
  br i1 %d, label %b, label %e
b:
  ret i4 0
e:
  %r = add i4 %x, 1
  ret i4 %r
}

define i4 @erase_unreachable(i4 %x) {
entry:
  br label %b
a:
  %y = add i4 %y, 1
  br label %b
b:
  %r = phi i4 [ %x, %entry ], [ %y, %a ]
  ret i4 %r
}

define i4 @erase_dead(i4 %x) {
  %c = icmp eq i4 %x, 0
  br i1 %c, label %a, label %a
a:
  %r = add i4 %x, 1
  ret i4 %r
}
