; The multiples of an induction's step get its `nsw`, although they overflow where it doesn't.
; blame: loop-vectorize
; report: none found
; miscompile: 22
; ok: 14 19
; passes: loop-vectorize
; entry: f
; input: i8 63
@g1 = global [6 x i8] zeroinitializer, align 1

define void @f(i8 %x) {
entry:
  br label %b1

b1:
  %v1 = phi i8 [ 3, %entry ], [ %v5, %b1 ]
  %v2 = phi i8 [ 63, %entry ], [ %v4, %b1 ]
  %v3 = getelementptr i8, ptr @g1, i8 %v1
  store i8 %v2, ptr %v3, align 1
  %v4 = sub nsw i8 %v2, %x
  %v5 = add i8 %v1, -1
  %v6 = icmp ne i8 %v1, 0
  br i1 %v6, label %b1, label %b2

b2:
  ret void
}
