define i8 @mask(i8 %x, i8 %y) {
  %differing = xor i8 %x, %y
  %low = and i8 %differing, 15
  ret i8 %low
}
