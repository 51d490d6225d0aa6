; A store is hoisted above an inner loop that never ends.
; blame: licm
; report: none found
; miscompile: 14 19 22
; passes: loop-mssa(licm)
; entry: f
; input:
define void @f() {
entry:
  br label %b1

b1:
  br label %b2

b2:
  br i1 true, label %b2, label %b3

b3:
  store i8 0, ptr null, align 1
  br label %b1
}
