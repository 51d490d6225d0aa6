; A reversed masked load has an `inbounds` address before its object.
; blame: loop-vectorize
; report: https://github.com/llvm/llvm-project/pull/120730
; fixed: 20
; miscompile: 14 19
; ok: 22
; passes: loop-vectorize
; entry: f
; input:
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@g1 = global [4 x i64] zeroinitializer, align 8

define i64 @f() local_unnamed_addr #0 {
entry:
  br label %b1

b1:
  %v1 = phi i64 [ %v5, %b1 ], [ 0, %entry ]
  %v2 = phi i64 [ %v6, %b1 ], [ 2, %entry ]
  %v3 = getelementptr inbounds i64, ptr @g1, i64 %v2
  %v4 = load i64, ptr %v3, align 8
  %v5 = add i64 %v4, %v1
  %v6 = add i64 %v2, -1
  %v7 = icmp eq i64 %v2, 0
  br i1 %v7, label %b2, label %b1

b2:
  ret i64 %v5
}

attributes #0 = { "target-cpu"="skylake-avx512" }
