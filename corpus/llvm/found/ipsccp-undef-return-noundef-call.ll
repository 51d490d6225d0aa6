; A return becomes `undef`, and the call keeps `noundef`.
; blame: ipsccp
; report: none found
; fixed: 17
; miscompile: 14
; ok: 19 22
; passes: ipsccp
; entry: f
; input:
define internal i8 @f1(i8 %x) {
entry:
  ret i8 %x
}

define void @f() {
entry:
  %v1 = call noundef i8 @f1(i8 0)
  ret void
}
