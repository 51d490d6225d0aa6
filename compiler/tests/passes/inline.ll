; passes: inline
; Calls that are inlined, and those that are not.

define i4 @inline_call(i4 %x) {
  %r = call i4 @magnitude(i4 %x)
  ret i4 %r
}

define i8 @erase_inlined_function(i8 %x) {
  %p = alloca i8
  store i8 %x, ptr %p
  %a = call i8 @increment_copy(ptr byval(i8) %p)
  %b = load i8, ptr %p
  %r = mul i8 %a, %b
  ret i8 %r
}

define i4 @weak_callee_stays(i4 %x) {
  %r = call i4 @replaceable(i4 %x)
  ret i4 %r
}

define i4 @magnitude(i4 %x) {
  %c = icmp slt i4 %x, 0
  br i1 %c, label %negative, label %positive
negative:
  %n = sub i4 0, %x
  ret i4 %n
positive:
  ret i4 %x
}

define internal i8 @increment_copy(ptr byval(i8) %p) {
  %a = load i8, ptr %p
  %b = add i8 %a, 1
  store i8 %b, ptr %p
  ret i8 %b
}

define weak i4 @replaceable(i4 %x) {
  ret i4 %x
}

define i8 @plain_helper(i8 %x) "target-features"="+neon" {
  ret i8 %x
}

define i8 @needs_crc(i8 %x) "target-features"="+neon,+crc" {
  ret i8 %x
}

define i8 @forced_despite_crc(i8 %x) alwaysinline "target-features"="+neon,+crc" {
  ret i8 %x
}

define i8 @without_builtins(i8 %x) "no-builtins" {
  ret i8 %x
}

define i8 @options_are_kept(i8 %x) "target-features"="+neon,+aes" {
  %a = call i8 @plain_helper(i8 %x)
  %b = call i8 @needs_crc(i8 %a)
  %c = call i8 @forced_despite_crc(i8 %b)
  %d = call i8 @without_builtins(i8 %c)
  ret i8 %d
}
