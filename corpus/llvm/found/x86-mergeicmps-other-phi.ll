; Two comparisons are merged although a second `phi` tells which of them failed.
; blame: mergeicmps
; report: none found
; miscompile: 19 22
; ok: 14
; llc: -mtriple=x86_64-unknown-linux-gnu -O2
; entry: f
; input:
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@g1 = global [2 x i32] zeroinitializer, align 4
@g2 = global [9 x i8] c"\00\00\00\80\00\00\00\00\00", align 4

define i32 @f() {
entry:
  %v1 = getelementptr i32, ptr @g1, i64 1
  %v2 = getelementptr i32, ptr @g2, i64 1
  %v3 = load i32, ptr %v1, align 4
  %v4 = load i32, ptr %v2, align 4
  %v5 = icmp eq i32 %v3, %v4
  br i1 %v5, label %b1, label %b2

b1:
  %v6 = load i32, ptr @g1, align 4
  %v7 = load i32, ptr @g2, align 4
  %v8 = icmp eq i32 %v7, %v6
  br label %b2

b2:
  %v9 = phi i1 [ %v8, %b1 ], [ false, %entry ]
  %v10 = phi ptr [ @g2, %entry ], [ @g1, %b1 ]
  %v11 = load i32, ptr %v10, align 4
  ret i32 %v11
}
