; A branch ahead of the loop tests a poison bound that the loop never reaches.
; blame: irce
; report: https://github.com/llvm/llvm-project/issues/57523
; miscompile: 14 19 22
; passes: irce
; entry: f
; input: i8 0, i8 poison
define void @f(i8 %x, i8 %y) {
entry:
  %v1 = and i8 %y, 1
  %v2 = add i8 %v1, 1
  br label %b1

b1:
  %v3 = phi i8 [ 0, %entry ], [ %v5, %b2 ]
  %v4 = icmp slt i8 %v3, %x
  br i1 %v4, label %b2, label %b3

b2:
  %v5 = add i8 %v3, 1
  %v6 = icmp ne i8 %v5, %v2
  br i1 %v6, label %b1, label %b3

b3:
  ret void
}
