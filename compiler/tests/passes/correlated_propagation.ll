; passes: correlated-propagation
; What a branch shows about a value.

define i1 @decide_from_branches(i8 %x) {
  %c = icmp ult i8 %x, 10
  br i1 %c, label %then, label %else
then:
  %r = icmp slt i8 %x, 20
  ret i1 %r
else:
  ret i1 false
}

define i8 @make_unsigned(i8 %x) {
  %c = icmp sgt i8 %x, 0
  br i1 %c, label %then, label %else
then:
  %r = sdiv i8 %x, 4
  ret i8 %r
else:
  ret i8 0
}

define i8 @it_may_be_negative(i8 %x) {
  %c = icmp slt i8 %x, 9
  br i1 %c, label %then, label %else
then:
  %r = sdiv i8 %x, 4
  ret i8 %r
else:
  ret i8 0
}

define i8 @drop_small_remainder(i8 %x) {
  %c = icmp ult i8 %x, 10
  br i1 %c, label %then, label %else
then:
  %r = urem i8 %x, 10
  ret i8 %r
else:
  ret i8 0
}

define i8 @prove_no_wrap(i8 %x) {
  %c = icmp ult i8 %x, 200
  br i1 %c, label %then, label %else
then:
  %r = add i8 %x, 56
  ret i8 %r
else:
  ret i8 0
}
