; The check of the trip count branches on a poison bound that an early exit never reaches.
; blame: loop-vectorize
; report: none found
; miscompile: 22
; ok: 14 19
; passes: loop-vectorize
; entry: f
; input: i8 poison, double 0.000000e+00
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

@g1 = global [27 x double] zeroinitializer, align 8

define void @f(i8 %x, double %y) {
entry:
  %v1 = and i8 %x, 16
  br label %b1

b1:
  %v2 = phi i8 [ 0, %entry ], [ %v6, %b3 ]
  %v3 = getelementptr double, ptr @g1, i8 %v2
  %v4 = load double, ptr %v3, align 4
  %v5 = fcmp ule double %v4, %y
  br i1 %v5, label %b2, label %b3

b2:
  ret void

b3:
  %v6 = add i8 %v2, 1
  %v7 = icmp ult i8 %v6, %v1
  br i1 %v7, label %b1, label %b4

b4:
  ret void
}
