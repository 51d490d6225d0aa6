; The `memcmp` gives poison, as the comparison did, and the result goes unused.
; ok: 22
; passes: mergeicmps
; entry: f
; input:
target datalayout = "E-m:e-p:32:32-p1:64:64-p2:128:128:128:64-p3:16:16-i64:64-n32"
target triple = "powerpc-unknown-linux-gnu"

@g1 = global <{ [23 x i8], [1 x i8], [12 x i8] }> <{ [23 x i8] zeroinitializer, [1 x i8] poison, [12 x i8] zeroinitializer }>, align 32

define void @f() {
entry:
  %v1 = getelementptr i32, ptr @g1, i64 3
  %v2 = load i32, ptr %v1, align 4
  %v3 = icmp eq i32 %v2, %v2
  br i1 %v3, label %b1, label %b2

b1:
  %v4 = getelementptr i32, ptr @g1, i64 4
  %v5 = load i64, ptr %v4, align 4
  %v6 = icmp eq i64 %v5, %v5
  br label %b2

b2:
  %v7 = phi i1 [ %v6, %b1 ], [ false, %entry ]
  ret void
}
