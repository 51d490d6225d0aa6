; passes: instcombine
; Integer rules that need no new instruction.

define i4 @fold_constants() {
  %r = mul nsw i4 3, -2
  ret i4 %r
}

define i4 @poison_operand(i4 %x) {
  %r = add i4 %x, poison
  ret i4 %r
}

define i4 @cast_round_trip(i4 %x) {
  %a = sext i4 %x to i8
  %r = trunc i8 %a to i4
  ret i4 %r
}

define i4 @freeze_of_defined(i4 noundef %x) {
  %a = add i4 %x, 3
  %r = freeze i4 %a
  ret i4 %r
}

define ptr @gep_without_offset(ptr %p) {
  %r = getelementptr inbounds [2 x i8], ptr %p, i64 0, i64 0
  ret ptr %r
}

define i4 @transparent_hint(i4 %x) {
  %r = call i4 @llvm.expect.i4(i4 %x, i4 1)
  ret i4 %r
}

define i4 @identity_operand(i4 %x) {
  %r = and i4 -1, %x
  ret i4 %r
}

define i4 @absorbing_operand(i4 %x) {
  %r = srem i4 %x, -1
  ret i4 %r
}

define i4 @same_operands(i4 %x) {
  %r = sdiv i4 %x, %x
  ret i4 %r
}

define i4 @undef_operand(i4 %x) {
  %r = or i4 %x, undef
  ret i4 %r
}

define i4 @division_by_zero(i4 %x, i1 %c) {
  br i1 %c, label %bad, label %good
bad:
  %a = udiv i4 %x, 0
  ret i4 %a
good:
  %r = add i4 %x, 1
  ret i4 %r
}

define i4 @oversized_shift(i4 %x, i4 %y) {
  %a = or i4 %y, 4
  %r = shl i4 %x, %a
  ret i4 %r
}

define i4 @shift_round_trip(i4 %x, i4 %y) {
  %a = shl nsw i4 %x, %y
  %r = ashr i4 %a, %y
  ret i4 %r
}

define i4 @complementary_operands(i4 %x) {
  %a = xor i4 %x, -1
  %r = add i4 %a, %x
  ret i4 %r
}

define i4 @cancelling_operand(i4 %x, i4 %y) {
  %a = sub i4 %y, %x
  %r = sub i4 %y, %a
  ret i4 %r
}

define i4 @absorption(i4 %x, i4 %y) {
  %a = or i4 %y, %x
  %r = and i4 %a, %x
  ret i4 %r
}

define i4 @redundant_mask(i4 %x) {
  %a = lshr i4 %x, 2
  %r = and i4 %a, 7
  ret i4 %r
}

define i4 @product_round_trip(i4 %x, i4 %y) {
  %a = mul nsw i4 %x, %y
  %r = sdiv i4 %a, %y
  ret i4 %r
}

define i4 @small_dividend(i4 %x) {
  %a = and i4 %x, 3
  %r = urem i4 %a, 5
  ret i4 %r
}

define i4 @known_result(i4 %x) {
  %a = shl i4 %x, 2
  %r = and i4 %a, 3
  ret i4 %r
}

define i4 @decided_extreme(i4 %x) {
  %a = and i4 %x, 3
  %r = call i4 @llvm.smin.i4(i4 %a, i4 5)
  ret i4 %r
}

define i4 @repeated_intrinsic(i4 %x) {
  %a = call i4 @llvm.bitreverse.i4(i4 %x)
  %r = call i4 @llvm.bitreverse.i4(i4 %a)
  ret i4 %r
}

define i4 @neutral_argument(i4 %x, i4 %y) {
  %r = call i4 @llvm.fshr.i4(i4 %x, i4 %y, i4 4)
  ret i4 %r
}
