; Two runs that end alike differ in a fence.
; passes: function-attrs
; entry: f
; input:
define void @f() {
entry:
  %v1 = freeze i1 poison
  br i1 %v1, label %b1, label %b2

b1:
  ret void

b2:
  fence acq_rel
  ret void
}
