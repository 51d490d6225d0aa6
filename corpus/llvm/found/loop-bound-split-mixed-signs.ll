; A loop is split as if an unsigned test were signed.
; blame: loop-bound-split
; report: none found
; miscompile: 14 19 22
; passes: loop(loop-bound-split)
; entry: f
; input:
@g1 = global i8 0, align 16

define void @f() {
entry:
  br label %b1

b1:
  %v1 = phi i8 [ 0, %entry ], [ %v4, %b4 ]
  %v2 = icmp ule i8 %v1, 0
  br i1 %v2, label %b2, label %b3

b2:
  br label %b4

b3:
  br label %b4

b4:
  %v3 = phi i8 [ 1, %b2 ], [ 0, %b3 ]
  store i8 %v3, ptr @g1, align 16
  %v4 = add i8 %v1, 1
  %v5 = icmp slt i8 %v4, 0
  br i1 %v5, label %b1, label %b5

b5:
  ret void
}
