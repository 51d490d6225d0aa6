; passes: instcombine
; Shifts and logic.

define i4 @repeated_shift(i4 %x) {
  %a = ashr i4 %x, 2
  %r = ashr i4 %a, 3
  ret i4 %r
}

define i4 @opposite_shifts(i4 %x) {
  %a = shl i4 %x, 2
  %r = lshr i4 %a, 1
  ret i4 %r
}

define i4 @shifted_product(i4 %x) {
  %a = mul i4 %x, 3
  %r = shl nuw i4 %a, 1
  ret i4 %r
}

define i4 @ashr_of_natural(i4 %x, i4 %y) {
  %a = and i4 %x, 7
  %r = ashr exact i4 %a, %y
  ret i4 %r
}

define i8 @shifts_as_sext(i4 %x) {
  %a = zext i4 %x to i8
  %b = shl i8 %a, 4
  %r = ashr i8 %b, 4
  ret i8 %r
}

define i8 @lshr_of_zext(i4 %x) {
  %a = zext i4 %x to i8
  %r = lshr i8 %a, 2
  ret i8 %r
}

define i4 @funnel_shift(i4 %x, i4 %y) {
  %a = shl i4 %x, 1
  %b = lshr i4 %y, 3
  %r = or i4 %b, %a
  ret i4 %r
}

define i4 @funnel_amount(i4 %x, i4 %y) {
  %r = call i4 @llvm.fshr.i4(i4 %x, i4 %y, i4 5)
  ret i4 %r
}

define i1 @not_of_compare(i4 %x, i4 %y) {
  %a = icmp slt i4 %x, %y
  %r = xor i1 %a, true
  ret i1 %r
}

define i4 @not_of_sum(i4 %x) {
  %a = add i4 %x, 3
  %r = xor i4 %a, -1
  ret i4 %r
}

define i4 @xor_of_and_and_or(i4 %x, i4 %y) {
  %a = and i4 %x, %y
  %b = or i4 %y, %x
  %r = xor i4 %b, %a
  ret i4 %r
}

define i4 @de_morgan(i4 %x, i4 %y) {
  %a = xor i4 %x, -1
  %b = xor i4 %y, -1
  %r = or disjoint i4 %a, %b
  ret i4 %r
}

define i4 @complement_under_operand(i4 %x, i4 %y) {
  %a = xor i4 %x, -1
  %b = or i4 %a, %y
  %r = and i4 %x, %b
  ret i4 %r
}

define i4 @masked_away_constant(i4 %x) {
  %a = add i4 %x, 4
  %r = and i4 %a, 3
  ret i4 %r
}

define i8 @masked_sext(i4 %x) {
  %a = sext i4 %x to i8
  %r = and i8 %a, 13
  ret i8 %r
}

define i4 @common_mask(i4 %x) {
  %a = and i4 %x, 1
  %b = and i4 %x, 4
  %r = or i4 %a, %b
  ret i4 %r
}

define i8 @logic_of_extensions(i4 %x, i4 %y) {
  %a = sext i4 %x to i8
  %b = sext i4 %y to i8
  %r = xor i8 %a, %b
  ret i8 %r
}

define i1 @join_compares_of_same_operands(i4 %x, i4 %y) {
  %a = icmp slt i4 %x, %y
  %b = icmp eq i4 %y, %x
  %r = or i1 %a, %b
  ret i1 %r
}

define i1 @join_range_tests(i4 %x) {
  %a = icmp sgt i4 %x, 1
  %b = icmp slt i4 %x, 6
  %r = select i1 %a, i1 %b, i1 false
  ret i1 %r
}

define i1 @join_zero_tests(i4 %x, i4 %y) {
  %a = icmp eq i4 %x, 0
  %b = icmp eq i4 %y, 0
  %r = and i1 %a, %b
  ret i1 %r
}

define i4 @infer_exact(i4 %x, i4 %y) {
  %a = and i4 %x, 12
  %r = ashr i4 %a, 2
  ret i4 %r
}

define i4 @infer_disjoint(i4 %x) {
  %a = and i4 %x, 12
  %r = or i4 %a, 1
  ret i4 %r
}

define i32 @swapped_bytes(i32 %x) {
  %a = shl i32 %x, 24
  %m = and i32 %x, 65280
  %b = shl i32 %m, 8
  %s = lshr i32 %x, 8
  %c = and i32 %s, 65280
  %d = lshr i32 %x, 24
  %ab = or i32 %a, %b
  %abc = or i32 %ab, %c
  %r = or i32 %abc, %d
  ret i32 %r
}
