; A loop exits at once although its inner loop never ends.
; blame: indvars
; report: https://github.com/llvm/llvm-project/issues/183906
; miscompile: 14 19 22
; passes: loop(indvars)
; entry: f
; input: i8 0, i8 0, i1 false
define void @f(i8 %x, i8 %y, i1 %z) {
entry:
  br label %b1

b1:
  %v1 = phi i8 [ %x, %entry ], [ %v2, %b2 ]
  %v2 = add i8 %v1, 1
  %v3 = icmp eq i8 %y, %v2
  br i1 %v3, label %b3, label %b2

b2:
  br i1 %z, label %b1, label %b2

b3:
  ret void
}
