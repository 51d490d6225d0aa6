; A call of a function that loops for ever on this argument is deleted.
; blame: attributor-cgscc
; report: none found
; miscompile: 14 19 22
; passes: attributor-cgscc
; entry: f
; input:
define void @f() {
entry:
  call void @f1(i1 true)
  ret void
}

define void @f1(i1 %x) {
entry:
  br i1 %x, label %b1, label %b2

b1:
  br label %b1

b2:
  ret void
}
