; A search for the last match takes in poison that a later iteration replaces.
; blame: loop-vectorize
; report: none found
; miscompile: 22
; passes: loop-vectorize
; opt: -force-vector-interleave=2
; entry: f
; input:
@g1 = global [5 x i8] c"\7F\01\FF\0E\80", align 1

define i8 @f() {
entry:
  br label %b1

b1:
  %v1 = phi i8 [ 0, %entry ], [ %v6, %b1 ]
  %v2 = phi i8 [ 2, %entry ], [ %v7, %b1 ]
  %v3 = getelementptr i8, ptr @g1, i8 %v2
  %v4 = load i8, ptr %v3, align 1
  %v5 = icmp samesign sgt i8 0, %v4
  %v6 = select i1 %v5, i8 %v1, i8 %v2
  %v7 = add i8 %v2, -2
  %v8 = icmp eq i8 %v2, 0
  br i1 %v8, label %b2, label %b1

b2:
  ret i8 %v6
}
