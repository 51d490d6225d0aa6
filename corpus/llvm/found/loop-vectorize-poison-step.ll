; A poison step reaches the first value of an induction, which never adds it.
; blame: loop-vectorize
; report: none found
; miscompile: 14 19 22
; passes: loop-vectorize
; entry: f
; input:
@g1 = global [4 x i8] zeroinitializer, align 32

define void @f() {
entry:
  br label %b1

b1:
  %v1 = phi i8 [ 1, %entry ], [ %v5, %b1 ]
  %v2 = phi i8 [ 0, %entry ], [ %v4, %b1 ]
  %v3 = getelementptr i8, ptr @g1, i8 %v1
  store i8 %v2, ptr %v3, align 1
  %v4 = add i8 %v2, poison
  %v5 = add i8 %v1, 1
  %v6 = trunc i8 %v5 to i1
  br i1 %v6, label %b2, label %b1

b2:
  ret void
}
