; passes: instcombine
; Conversions.

define i16 @repeated_cast(i4 %x) {
  %a = zext i4 %x to i8
  %r = sext i8 %a to i16
  ret i16 %r
}

define i8 @trunc_of_extension(i4 %x) {
  %a = sext i4 %x to i16
  %r = trunc i16 %a to i8
  ret i8 %r
}

define i4 @narrow_expression(i4 %x, i4 %y) {
  %a = zext i4 %x to i8
  %b = sext i4 %y to i8
  %c = mul nsw i8 %a, %b
  %r = trunc i8 %c to i4
  ret i4 %r
}

define i4 @zext_of_trunc(i4 %x) {
  %a = trunc i4 %x to i2
  %r = zext i2 %a to i4
  ret i4 %r
}

define i8 @sext_of_trunc(i4 %x) {
  %a = ashr i4 %x, 2
  %b = trunc i4 %a to i2
  %r = sext i2 %b to i8
  ret i8 %r
}

define i8 @sext_of_natural(i4 %x) {
  %a = and i4 %x, 5
  %r = sext i4 %a to i8
  ret i8 %r
}

define half @convert_natural(i4 %x) {
  %a = and i4 %x, 5
  %r = sitofp i4 %a to half
  ret half %r
}

define half @convert_extended(i4 %x) {
  %a = sext i4 %x to i8
  %r = sitofp i8 %a to half
  ret half %r
}

define i8 @integer_through_float(i4 %x) {
  %a = sitofp i4 %x to half
  %r = fptoui half %a to i8
  ret i8 %r
}

define i8 @infer_non_negative(i4 %x) {
  %a = and i4 %x, 5
  %r = zext i4 %a to i8
  ret i8 %r
}
