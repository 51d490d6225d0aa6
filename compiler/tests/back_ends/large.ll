; Values whose code would be too long if it grew with the square of their size.

define i700 @product(i700 %a, i700 %b) {
  %r = mul i700 %a, %b
  ret i700 %r
}

define i64 @widest(i64 %x) {
  %wide = sext i64 %x to i65536
  %moved = shl i65536 %wide, 65470
  %top = lshr i65536 %moved, 65472
  %r = trunc i65536 %top to i64
  ret i64 %r
}

define i7 @most_lanes(i7 %x) {
  %lanes = insertelement <9000 x i7> zeroinitializer, i7 %x, i32 8996
  %bits = bitcast <9000 x i7> %lanes to i63000
  %others = bitcast i63000 %bits to <21000 x i3>
  %lane = extractelement <21000 x i3> %others, i32 20991
  %r = zext i3 %lane to i7
  ret i7 %r
}

; A variable of more than 16 bytes that states no alignment gets 16.
@before_unaligned = global i8 1
@unaligned = global [17 x i8] c"abcdefghijklmnopq"

define i4 @low_address_bits() {
  %r = ptrtoint ptr @unaligned to i4
  ret i4 %r
}
