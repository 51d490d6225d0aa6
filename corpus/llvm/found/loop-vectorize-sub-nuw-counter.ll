; A counter that goes down by `sub nuw` becomes an `add nuw`.
; blame: loop-vectorize
; report: none found
; miscompile: 22
; ok: 14 19
; passes: loop-vectorize
; entry: f
; input:
@g1 = global i8 0, align 4

define void @f() {
entry:
  br label %b1

b1:
  %v1 = phi i8 [ -1, %entry ], [ %v3, %b3 ]
  %v2 = icmp ule i8 %v1, 0
  br i1 %v2, label %b2, label %b3

b2:
  store i8 0, ptr @g1, align 4
  br label %b3

b3:
  %v3 = sub nuw i8 %v1, 1
  %v4 = icmp ugt i8 %v3, 0
  br i1 %v4, label %b1, label %b4

b4:
  ret void
}
