; A counter of one bit was taken to go up, and got `nsw`.
; passes: loop(indvars)
; entry: f
; input: i1 false
define void @f(i1 %x) {
entry:
  br label %b1

b1:
  %v1 = phi i1 [ false, %entry ], [ %v2, %b1 ]
  %v2 = add i1 %v1, true
  %v3 = icmp sge i1 %v2, %x
  br i1 %v3, label %b2, label %b1

b2:
  ret void
}
