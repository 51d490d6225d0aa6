; The check for overlap branches on a poison pointer that the loop never uses.
; blame: loop-vectorize
; report: none found
; miscompile: 22
; ok: 14 19
; passes: loop-vectorize
; entry: f
; input: ptr poison
@g1 = global [1 x i8] zeroinitializer, align 8

define void @f(ptr %x) {
entry:
  br label %b1

b1:
  %v1 = phi i8 [ 0, %entry ], [ %v3, %b4 ]
  switch i8 1, label %b2 [
    i8 0, label %b3
  ]

b2:
  store i8 0, ptr @g1, align 8
  br label %b4

b3:
  %v2 = load i8, ptr %x, align 1
  br label %b4

b4:
  %v3 = add i8 %v1, 1
  %v4 = icmp ugt i8 %v3, 0
  br i1 %v4, label %b1, label %b5, !llvm.loop !0

b5:
  ret void
}

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
