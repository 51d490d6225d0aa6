; passes: instcombine

define i8 @widen_masked_expression(i4 %a, i8 %x) {
  %low = trunc i8 %x to i4
  %sum = add i4 %a, %low
  %masked = and i4 %sum, 7
  %r = zext i4 %masked to i8
  ret i8 %r
}

define i4 @mask_under_mask(i4 %x, i4 %y) {
  %low = and i4 %y, 7
  %sum = sub i4 %x, %low
  %r = and i4 %sum, 2
  ret i4 %r
}
