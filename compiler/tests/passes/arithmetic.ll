; passes: instcombine
; Addition, multiplication and division.

define i1 @constant_to_the_right(i4 %x) {
  %r = icmp slt i4 3, %x
  ret i1 %r
}

define i1 @bool_arithmetic(i1 %a, i1 %b) {
  %r = sub nsw i1 %a, %b
  ret i1 %r
}

define i4 @combine_constants(i4 %x) {
  %a = add nsw i4 %x, 2
  %r = add nsw i4 %a, 3
  ret i4 %r
}

define i4 @constants_that_overflow_lose_nsw(i4 %x) {
  %a = add nsw i4 %x, 6
  %r = add nsw i4 %a, 5
  ret i4 %r
}

define i4 @add_to_itself(i4 %x) {
  %r = add nsw i4 %x, %x
  ret i4 %r
}

define i4 @add_negation(i4 %x, i4 %y) {
  %a = sub i4 0, %y
  %r = add nuw i4 %a, %x
  ret i4 %r
}

define i4 @add_to_difference(i4 %x) {
  %a = xor i4 %x, -1
  %r = add i4 %a, 3
  ret i4 %r
}

define i4 @add_sign_bit(i4 %x) {
  %r = add i4 %x, -8
  ret i4 %r
}

define i4 @add_disjoint(i4 %x) {
  %a = shl i4 %x, 2
  %r = add i4 %a, 3
  ret i4 %r
}

define i4 @sub_constant(i4 %x) {
  %r = sub nuw nsw i4 %x, 3
  ret i4 %r
}

define i4 @sub_from_all_ones(i4 %x) {
  %r = sub i4 -1, %x
  ret i4 %r
}

define i4 @sub_difference(i4 %x, i4 %y) {
  %a = sub i4 %x, %y
  %r = sub nsw i4 0, %a
  ret i4 %r
}

define i4 @sub_offset(i4 %x) {
  %a = add i4 %x, 2
  %r = sub i4 7, %a
  ret i4 %r
}

define i4 @sub_common_term(i4 %x, i4 %y, i4 %z) {
  %a = add i4 %y, %x
  %b = add i4 %x, %z
  %r = sub i4 %a, %b
  ret i4 %r
}

define i4 @common_factor(i4 %x) {
  %a = shl i4 %x, 2
  %r = sub i4 %a, %x
  ret i4 %r
}

define i4 @mul_by_minus_one(i4 %x) {
  %r = mul nuw nsw i4 %x, -1
  ret i4 %r
}

define i4 @mul_negations(i4 %x) {
  %a = sub i4 0, %x
  %r = mul nsw i4 %a, 3
  ret i4 %r
}

define i4 @mul_shifted(i4 %x) {
  %a = shl i4 %x, 1
  %r = mul i4 %a, 3
  ret i4 %r
}

define i4 @mul_power_of_two(i4 %x) {
  %r = mul nuw nsw i4 %x, -8
  ret i4 %r
}

define i4 @unsigned_by_power_of_two(i4 %x, i4 %y) {
  %a = shl i4 1, %y
  %r = urem i4 %x, %a
  ret i4 %r
}

define i8 @narrow_division(i4 %x) {
  %a = zext i4 %x to i8
  %r = udiv i8 %a, 5
  ret i8 %r
}

define i4 @repeated_udiv(i4 %x) {
  %a = udiv i4 %x, 3
  %r = udiv i4 %a, 3
  ret i4 %r
}

define i4 @sdiv_by_minus_one(i4 %x) {
  %r = sdiv i4 %x, -1
  ret i4 %r
}

define i4 @exact_sdiv_by_power_of_two(i4 %x) {
  %r = sdiv exact i4 %x, 4
  ret i4 %r
}

define i4 @signed_division_of_naturals(i4 %x) {
  %a = lshr i4 %x, 1
  %r = srem i4 %a, 3
  ret i4 %r
}

define i4 @nested_extreme(i4 %x) {
  %a = call i4 @llvm.umin.i4(i4 %x, i4 7)
  %r = call i4 @llvm.umin.i4(i4 %a, i4 3)
  ret i4 %r
}

define i4 @abs_of_negation(i4 %x) {
  %a = sub i4 0, %x
  %r = call i4 @llvm.abs.i4(i4 %a, i1 false)
  ret i4 %r
}

define i4 @unused_overflow_bit(i4 %x, i4 %y) {
  %a = call { i4, i1 } @llvm.smul.with.overflow.i4(i4 %x, i4 %y)
  %r = extractvalue { i4, i1 } %a, 0
  ret i4 %r
}

define i4 @infer_no_wrap(i4 %x) {
  %a = and i4 %x, 3
  %r = add i4 %a, 3
  ret i4 %r
}
