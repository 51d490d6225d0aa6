; passes: early-cse
; Redundant computations, loads and stores.

define i4 @simplify(i4 %x) {
  %r = add i4 %x, 0
  ret i4 %r
}

define i4 @reuse_expression(i4 %x, i4 %y) {
  %a = add nsw i4 %x, %y
  %b = add i4 %y, %x
  %r = mul i4 %a, %b
  ret i4 %r
}

define i8 @forward_memory(ptr %p, i8 %x) {
  store i8 %x, ptr %p
  %r = load i8, ptr %p
  ret i8 %r
}

define i8 @a_store_may_alias(ptr %p, ptr %q, i8 %x) {
  store i8 %x, ptr %p
  store i8 0, ptr %q
  %r = load i8, ptr %p
  ret i8 %r
}

define i4 @use_known_condition(i1 %c) {
  br i1 %c, label %a, label %b
a:
  ret i4 3
b:
  %r = zext i1 %c to i4
  ret i4 %r
}

define i8 @erase_store_of_contents(ptr %p) {
  %x = load i8, ptr %p
  store i8 %x, ptr %p
  %r = add i8 %x, 1
  ret i8 %r
}

define i8 @erase_overwritten_store(ptr %p, i8 %x) {
  store i8 1, ptr %p
  store i8 %x, ptr %p
  %r = add i8 %x, 1
  ret i8 %r
}
