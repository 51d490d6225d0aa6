; passes: instcombine
; Integer comparisons.

define i1 @canonical_bound(i4 %x) {
  %r = icmp ule i4 %x, 0
  ret i1 %r
}

define i1 @compare_bool_with_false(i1 %c) {
  %r = icmp eq i1 %c, false
  ret i1 %r
}

define i1 @compare_offset(i4 %x) {
  %a = add nsw i4 %x, 2
  %r = icmp slt i4 %a, 5
  ret i1 %r
}

define i1 @compare_invertible(i4 %x) {
  %a = xor i4 %x, 5
  %r = icmp ne i4 %a, 3
  ret i1 %r
}

define i1 @compare_difference(i4 %x, i4 %y) {
  %a = sub i4 %x, %y
  %r = icmp eq i4 %a, 0
  ret i1 %r
}

define i1 @compare_common_operand(i4 %x, i4 %y, i4 %z) {
  %a = add nsw i4 %x, %y
  %b = add nsw i4 %z, %x
  %r = icmp slt i4 %a, %b
  ret i1 %r
}

define i1 @compare_complements(i4 %x) {
  %a = xor i4 %x, -1
  %r = icmp slt i4 %a, 3
  ret i1 %r
}

define i1 @compare_extended(i4 %x, i4 %y) {
  %a = zext i4 %x to i8
  %b = zext i4 %y to i8
  %r = icmp sgt i8 %a, %b
  ret i1 %r
}

define i1 @compare_single_bit(i4 %x) {
  %a = and i4 %x, 4
  %r = icmp eq i4 %a, 4
  ret i1 %r
}

define i1 @compare_quotient(i4 %x) {
  %a = udiv i4 %x, 3
  %r = icmp ult i4 %a, 2
  ret i1 %r
}

define i1 @compare_intrinsic_with_zero(i4 %x) {
  %a = call i4 @llvm.ctpop.i4(i4 %x)
  %r = icmp eq i4 %a, 0
  ret i1 %r
}

define i1 @compare_naturals(i4 %x, i4 %y) {
  %a = and i4 %x, 7
  %b = and i4 %y, 5
  %r = icmp slt i4 %a, %b
  ret i1 %r
}
