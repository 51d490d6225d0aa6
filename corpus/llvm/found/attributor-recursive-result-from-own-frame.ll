; The result of a recursive call is replaced by the value that the caller itself computed.
; blame: attributor-cgscc
; report: none found
; miscompile: 19 22
; passes: attributor-cgscc
; entry: f
; input:
@g1 = global ptr @f1

define internal i16 @f1(i8 zeroext %x, [3 x i8] %y, ptr %z) {
entry:
  %v1 = zext i8 %x to i16
  %v2 = icmp eq i8 %x, 0
  br i1 %v2, label %b2, label %b1

b1:
  %v3 = call i16 @f1(i8 zeroext 0, [3 x i8] %y, ptr %z)
  ret i16 %v3

b2:
  ret i16 %v1
}

define i16 @f() {
entry:
  %v1 = load ptr, ptr @g1, align 8
  %v2 = call i16 %v1(i8 zeroext 1, [3 x i8] zeroinitializer, ptr null)
  ret i16 %v2
}
