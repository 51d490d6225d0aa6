; passes: ipsccp,deadargelim
; Parameters and results of functions whose callers are all known.

define internal i8 @scale(i8 %x, i8 %factor) {
  %r = mul i8 %x, %factor
  ret i8 %r
}

define i8 @use_constant_parameter(i8 %x) {
  %r = call i8 @scale(i8 %x, i8 3)
  ret i8 %r
}

define internal i8 @countdown(i8 %n, i8 %kept) {
  %done = icmp eq i8 %n, 0
  br i1 %done, label %stop, label %again
stop:
  ret i8 %kept
again:
  %less = sub i8 %n, 1
  %r = call i8 @countdown(i8 %less, i8 %kept)
  ret i8 %r
}

define i8 @use_constant_result(i8 %n) {
  %r = call i8 @countdown(i8 %n, i8 7)
  ret i8 %r
}

define internal i8 @second(i8 noundef %unused, i8 returned %x) {
  ret i8 %x
}

define i8 @drop_parameter(i8 %x) {
  %r = call i8 @second(i8 noundef %x, i8 %x)
  ret i8 %r
}

define internal noundef i8 @put(ptr %p, i8 returned %x) {
  store i8 %x, ptr %p
  ret i8 %x
}

define void @drop_result(ptr %p, i8 %x) {
  %r = call i8 @put(ptr %p, i8 %x)
  ret void
}
