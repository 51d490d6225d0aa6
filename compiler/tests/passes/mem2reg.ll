; passes: mem2reg
; Stack slots that become values, and one that escapes.

define i4 @promote_slot(i1 %c, i4 %x, i4 %y) {
  %p = alloca i4
  store i4 %x, ptr %p
  br i1 %c, label %a, label %b
a:
  store i4 %y, ptr %p
  br label %b
b:
  %r = load i4, ptr %p
  ret i4 %r
}

define i4 @address_held_in_a_slot(i4 %x) {
  %p = alloca i4
  %q = alloca ptr
  store ptr %p, ptr %q
  %a = load ptr, ptr %q
  store i4 %x, ptr %a
  %r = load i4, ptr %p
  ret i4 %r
}

define i8 @partial_access_stays(i16 %x) {
  %p = alloca i16
  store i16 %x, ptr %p
  %r = load i8, ptr %p
  ret i8 %r
}
