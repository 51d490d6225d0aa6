; Cases that irhound has grown, packed by ci/pack-corpus. docs/guidance.md tells how to grow them anew.
;===
; llc: -mtriple=aarch64-unknown-linux-gnu
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i32 @f() {
entry:
ret i32 0
}
;---
; entry: f
define i64 @f() {
entry:
ret i64 7
}
;---
; entry: f
define i16 @f() {
entry:
ret i16 -1
}
;---
; entry: f
define i128 @f() {
entry:
ret i128 0
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
ret i1 %x
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
ret i8 %x
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
ret i32 %x
}
;---
; entry: f
define i37 @f(i37 %x) {
entry:
ret i37 %x
}
;---
; entry: f
define i128 @f(i128 %x) {
entry:
ret i128 %x
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = icmp uge i7 0, 0
ret i1 %v1
}
;---
; entry: f
define <2 x i1> @f() {
entry:
ret <2 x i1> zeroinitializer
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = and i8 %x, 1
ret i8 %v1
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = sub i8 0, %x
ret i8 %v1
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = or i64 %x, 0
ret i64 %v1
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = shl i32 1, %x
ret i32 %v1
}
;---
; entry: f
define i1 @f(i64 %x) {
entry:
%v1 = trunc i64 %x to i1
ret i1 %v1
}
;---
; entry: f
define i64 @f(i8 %x) {
entry:
%v1 = zext i8 %x to i64
ret i64 %v1
}
;---
; entry: f
define i1 @f(i128 %x) {
entry:
%v1 = icmp ule i128 %x, -1
ret i1 %v1
}
;---
; entry: f
define i128 @f(i8 %x) {
entry:
%v1 = zext i8 %x to i128
ret i128 %v1
}
;---
; entry: f
define i32 @f(i32 noundef %x) {
entry:
%v1 = or i32 %x, 1
ret i32 %v1
}
;---
; entry: f
define i128 @f(i32 %x) {
entry:
%v1 = sext i32 %x to i128
ret i128 %v1
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = udiv i64 %x, 67108864
ret i64 %v1
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = icmp sgt i32 %x, 16777217
ret i1 %v1
}
;---
; entry: f
define { i128, i128 } @f({ i128, i128 } %x) {
entry:
ret { i128, i128 } %x
}
;---
; entry: f
define i128 @f(i128 %x, i128 %y) {
entry:
%v1 = or i128 %y, %x
ret i128 %v1
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = icmp sgt i32 2147483640, -2147483641
ret i1 %v1
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = or disjoint i32 %x, -70392084
ret i32 %v1
}
;---
; entry: f
define i1 @f(float %x) {
entry:
%v1 = fcmp ord float %x, 1.650000e+01
ret i1 %v1
}
;---
; entry: f
define i64 @f() {
entry:
%v1 = and i16 0, 7
%v2 = sext i16 %v1 to i64
ret i64 %v2
}
;---
; entry: f
define i1 @f(double %x) {
entry:
%v1 = fcmp ord double %x, 0.000000e+00
ret i1 %v1
}
;---
; entry: f
define i1 @f(i8 %x) {
entry:
%v1 = add i8 8, -1
%v2 = icmp ugt i8 %v1, %x
ret i1 %v2
}
;---
; entry: f
define i128 @f(<2 x i64> %x) {
entry:
%v1 = bitcast <2 x i64> %x to i128
ret i128 %v1
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = urem i64 -88, %x
%v2 = or i64 %v1, %x
ret i64 %v2
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = add i32 %x, 1
%v2 = icmp ugt i32 %v1, %x
ret i1 %v2
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = add i8 %x, %y
%v2 = add i8 %x, %v1
ret i8 %v2
}
;---
; entry: f
define <2 x i16> @f(i32 %x) {
entry:
%v1 = bitcast i32 %x to <2 x i16>
ret <2 x i16> %v1
}
;---
; entry: f
define i64 @f(i12 %x) {
entry:
%v1 = and i12 %x, 3
%v2 = zext i12 %v1 to i64
ret i64 %v2
}
;---
; entry: f
define i64 @f(i16 %x) {
entry:
%v1 = add i16 0, %x
%v2 = sext i16 %v1 to i64
ret i64 %v2
}
;---
; entry: f
define i63 @f(i13 %x) {
entry:
%v1 = sext i13 %x to i63
%v2 = sub i63 11, %v1
ret i63 %v2
}
;---
; entry: f
define void @f(i1 %x) {
entry:
br label %b1
b1:
br i1 %x, label %b1, label %b2
b2:
ret void
}
;---
; entry: f
define i8 @f() {
entry:
%v1 = alloca i8, align 16
%v2 = load i8, ptr %v1, align 16
ret i8 %v2
}
;---
; entry: f
define i128 @f(i32 %x) {
entry:
%v1 = sext i32 %x to i128
%v2 = add i128 %v1, %v1
ret i128 %v2
}
;---
; entry: f
define <2 x i64> @f(<2 x i8> %x) {
entry:
%v1 = sext <2 x i8> %x to <2 x i64>
ret <2 x i64> %v1
}
;---
; entry: f
define i32 @f(i8 noundef %x) {
entry:
%v1 = urem i8 %x, 16
%v2 = sext i8 %v1 to i32
ret i32 %v2
}
;---
; entry: f
define ptr @f(ptr %x, i64 %y) {
entry:
%v1 = getelementptr nusw i32, ptr %x, i64 %y
ret ptr %v1
}
;---
; entry: f
@g1 = global i128 0, align 16
define i32 @f() {
entry:
store i128 0, ptr @g1, align 16
ret i32 1
}
;---
; entry: f
@g1 = global i128 0, align 16
define i64 @f() {
entry:
store i128 0, ptr @g1, align 16
ret i64 0
}
;---
; entry: f
@g1 = global i8 0, align 1
define void @f(i8 %x) {
entry:
store i8 %x, ptr @g1, align 1
ret void
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = freeze i8 0
%v2 = and i8 %v1, 7
%v3 = icmp eq i8 %v2, 0
ret i1 %v3
}
;---
; entry: f
define i8 @f(i8 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b1, label %b2
b2:
ret i8 %x
}
;---
; entry: f
define i1 @f(i1 noundef %x) {
entry:
br i1 %x, label %b1, label %b2
b1:
ret i1 %x
b2:
ret i1 false
}
;---
; entry: f
define i16 @f() {
entry:
%v1 = alloca [8 x i16], align 16
store i16 -1, ptr %v1, align 2
ret i16 -1
}
;---
; entry: f
@g1 = global i1 false, align 1
define void @f(i1 %x) {
entry:
store i1 %x, ptr @g1, align 1
ret void
}
;---
; entry: f
define i64 @f(i64 %x, i1 %y) {
entry:
br i1 %y, label %b2, label %b1
b1:
br label %b2
b2:
ret i64 %x
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = shl i8 %x, 1
%v2 = shl i8 %v1, 0
%v3 = add i8 %v2, %v1
ret i8 %v3
}
;---
; entry: f
define i17 @f(i17 %x) {
entry:
%v1 = uitofp i17 %x to float
%v2 = fptosi float %v1 to i17
ret i17 %v2
}
;---
; entry: f
define <2 x i16> @f() {
entry:
%v1 = mul <2 x i16> zeroinitializer, <i16 -1, i16 -1>
ret <2 x i16> %v1
}
;---
; entry: f
define <2 x i2> @f(<2 x i2> %x) {
entry:
%v1 = insertelement <2 x i2> %x, i2 0, i32 0
ret <2 x i2> %v1
}
;---
; entry: f
define <4 x i8> @f(<4 x double> %x) {
entry:
%v1 = fptosi <4 x double> %x to <4 x i8>
ret <4 x i8> %v1
}
;---
; entry: f
define <8 x i8> @f(<8 x i8> %x) {
entry:
%v1 = insertelement <8 x i8> %x, i8 0, i64 4
ret <8 x i8> %v1
}
;---
; entry: f
define i128 @f() {
entry:
%v1 = alloca [2 x i128], align 16
store i128 1, ptr %v1, align 16
ret i128 1
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = icmp ne i8 %y, %x
%v2 = select i1 %v1, i8 %y, i8 3
ret i8 %v2
}
;---
; entry: f
define i1 @f(i64 %x) {
entry:
%v1 = icmp uge i64 %x, %x
br i1 %v1, label %b1, label %b1
b1:
ret i1 false
}
;---
; entry: f
define i8 @f(<8 x i8> %x) {
entry:
%v1 = extractelement <8 x i8> %x, i32 2
%v2 = freeze i8 %v1
ret i8 %v2
}
;---
; entry: f
@g1 = global i128 0, align 16
define i128 @f(i128 %x) {
entry:
store i128 %x, ptr @g1, align 16
ret i128 0
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = mul i64 %x, 0
%v2 = sub i64 %v1, 102
%v3 = mul i64 %v2, 1
ret i64 %v3
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = lshr i16 0, 0
%v2 = icmp uge i16 %v1, 9423
%v3 = add i1 false, %v2
ret i1 %v3
}
;---
; entry: f
@g1 = global i128 0, align 16
define i32 @f(i128 %x) {
entry:
store i128 %x, ptr @g1, align 16
ret i32 65542
}
;---
; entry: f
define void @f(i1 %x) {
entry:
br i1 %x, label %b1, label %b2
b1:
br label %b3
b2:
ret void
b3:
br label %b3
}
;---
; entry: f
define <2 x i1> @f(<2 x i1> %x, i1 %y) {
entry:
%v1 = insertelement <2 x i1> %x, i1 %y, i32 0
ret <2 x i1> %v1
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = select i1 true, i32 1, i32 1
%v2 = icmp samesign sgt i32 %v1, %x
ret i1 %v2
}
;---
; entry: f
define <4 x i1> @f(<4 x i8> %x) {
entry:
%v1 = icmp ule <4 x i8> %x, <i8 1, i8 -128, i8 -55, i8 1>
ret <4 x i1> %v1
}
;---
; entry: f
define i1 @f(i64 range(i64 -8, -140737488355328) %x) {
entry:
%v1 = icmp ule i64 %x, -3940245406997959753
ret i1 %v1
}
;---
; entry: f
define i16 @f(i32 %x) {
entry:
%v1 = sub nuw i32 %x, 4
%v2 = trunc i32 %v1 to i16
%v3 = lshr i16 %v2, 12
ret i16 %v3
}
;---
; entry: f
define void @f(i8 %x) {
entry:
br label %b1
b1:
%v1 = trunc i8 %x to i1
br i1 %v1, label %b1, label %b2
b2:
ret void
}
;---
; entry: f
define weak_odr [2 x float] @f1([2 x float] %x) {
entry:
ret [2 x float] %x
}
define i8 @f(i8 %x) {
entry:
ret i8 %x
}
;---
; entry: f
define i1 @f(i12 %x, i12 %y) {
entry:
%v1 = icmp ne i12 %y, 0
%v2 = icmp ne i12 %x, 0
%v3 = or i1 %v1, %v2
ret i1 %v3
}
;---
; entry: f
define <1 x i16> @f(<1 x i16> %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b1, label %b2
b2:
ret <1 x i16> %x
}
;---
; entry: f
define i128 @f(i64 %x) {
entry:
%v1 = sext i64 %x to i128
%v2 = xor i128 %v1, %v1
%v3 = xor i128 %v2, %v1
ret i128 %v3
}
;---
; entry: f
define i8 @f() {
entry:
%v1 = alloca i8, align 16
store i8 2, ptr %v1, align 16
store i8 0, ptr %v1, align 16
ret i8 0
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
br label %b1
b1:
%v1 = icmp ule i64 %x, 15
br i1 %v1, label %b1, label %b2
b2:
ret i64 0
}
;---
; entry: f
define i8 @f1(i8 signext %x) #0 {
entry:
ret i8 %x
}
define i1 @f(i1 %x) {
entry:
ret i1 %x
}
attributes #0 = { noinline }
;---
; entry: f
define i1 @f(i13 %x, i1 %y) {
entry:
br i1 %y, label %b2, label %b1
b1:
%v1 = icmp eq i13 %x, 1
ret i1 %v1
b2:
ret i1 false
}
;---
; entry: f
define i1 @f(i13 %x, i1 %y) {
entry:
br i1 %y, label %b2, label %b1
b1:
%v1 = trunc i13 %x to i1
ret i1 %v1
b2:
ret i1 false
}
;---
; entry: f
define i64 @f() {
entry:
%v1 = shl i128 0, 64
%v2 = or i128 6148914691236517205, %v1
%v3 = trunc i128 %v2 to i64
ret i64 %v3
}
;---
; entry: f
define i1 @f(i8 %x, i8 %y) {
entry:
%v1 = icmp samesign eq i8 %x, 2
%v2 = icmp sgt i8 %y, -1
%v3 = add i1 %v2, %v1
ret i1 %v3
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = add i32 %x, 1
%v2 = icmp ugt i32 %v1, %x
%v3 = select i1 %v2, i32 %v1, i32 0
ret i32 %v3
}
;---
; entry: f
define i1 @f(i8 %x) {
entry:
%v1 = lshr i8 %x, %x
%v2 = lshr i8 %v1, 7
%v3 = xor i8 0, %v2
%v4 = icmp ule i8 %v3, 2
ret i1 %v4
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = freeze i64 %x
%v2 = sub i64 %v1, 1
%v3 = add nsw i64 %v2, 9223372036854775807
ret i64 %v3
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = shl i32 1, %x
%v2 = mul i32 %x, %v1
%v3 = add i32 %v2, %v1
%v4 = and i32 %v3, 1
ret i32 %v4
}
;---
; entry: f
define i37 @f(i37 %x) {
entry:
%v1 = call i37 @llvm.umin.i37(i37 %x, i37 262143)
ret i37 %v1
}
declare i37 @llvm.umin.i37(i37, i37)
;---
; entry: f
define i8 @f(half %x) {
entry:
%v1 = call i8 @llvm.fptoui.sat.i8.f16(half %x)
ret i8 %v1
}
declare i8 @llvm.fptoui.sat.i8.f16(half)
;---
; entry: f
define <2 x i16> @f(i32 %x) {
entry:
%v1 = bitcast i32 %x to <2 x i16>
%v2 = mul <2 x i16> %v1, <i16 -1, i16 -1>
ret <2 x i16> %v2
}
;---
; entry: f
define i37 @f(i37 %x) {
entry:
%v1 = call i37 @llvm.smax.i37(i37 %x, i37 -262144)
ret i37 %v1
}
declare i37 @llvm.smax.i37(i37, i37)
;---
; entry: f
define <2 x i1> @f(i1 %x) {
entry:
br i1 %x, label %b1, label %b2
b1:
ret <2 x i1> zeroinitializer
b2:
ret <2 x i1> zeroinitializer
}
;---
; entry: f
define <8 x i16> @f(<8 x i16> %x, i1 %y) {
entry:
br i1 %y, label %b2, label %b1
b1:
ret <8 x i16> zeroinitializer
b2:
ret <8 x i16> %x
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = call i8 @llvm.bitreverse.i8(i8 %x)
%v2 = and i8 %v1, %x
ret i8 %v2
}
declare i8 @llvm.bitreverse.i8(i8)
;---
; entry: f
define <2 x i64> @f(<2 x i64> %x) {
entry:
%v1 = and <2 x i64> %x, <i64 -9223372036854775808, i64 -9223372036854775808>
ret <2 x i64> %v1
}
;---
; entry: f
define i128 @f(i32 %x) {
entry:
%v1 = zext i32 %x to i128
%v2 = icmp sle i128 %v1, %v1
%v3 = select i1 %v2, i128 3, i128 %v1
ret i128 %v3
}
;---
; entry: f
define void @f(i8 %x) {
entry:
br label %b1
b1:
%v1 = add i8 %x, -1
%v2 = icmp ugt i8 %v1, 0
br i1 %v2, label %b1, label %b2
b2:
ret void
}
;---
; entry: f
define void @f(i8 %x) {
entry:
br label %b1
b1:
%v1 = add i8 %x, -1
%v2 = icmp ugt i8 %v1, 1
br i1 %v2, label %b1, label %b2
b2:
ret void
}
;---
; entry: f
@g1 = global i8 0, align 1
define i8 @f(i8 %x, i8 %y, i8 %z) {
entry:
store i8 %y, ptr @g1, align 1
%v1 = add nuw nsw i8 %z, %x
ret i8 %v1
}
;---
; entry: f
define void @f() {
entry:
%v1 = alloca [8 x i16], align 16
%v2 = getelementptr i16, ptr %v1, i64 7
store i16 -1, ptr %v2, align 2
ret void
}
;---
; entry: f
define void @f(i8 %x) {
entry:
br label %b1
b1:
%v1 = add i8 %x, -1
%v2 = icmp ugt i8 %v1, %x
br i1 %v2, label %b1, label %b2
b2:
ret void
}
;---
; entry: f
define i32 @f(ptr align 4 noundef %x) {
entry:
%v1 = getelementptr inbounds i32, ptr %x, i64 0
%v2 = load i32, ptr %v1, align 4
ret i32 %v2
}
;---
; entry: f
define i64 @f() {
entry:
br i1 false, label %b2, label %b1, !prof !0
b1:
br label %b2
b2:
ret i64 0
}
!0 = !{!"branch_weights", i32 0, i32 3}
;---
; entry: f
define void @f(i1 %x) {
entry:
br i1 %x, label %b2, label %b1
b1:
ret void
b2:
br i1 %x, label %b4, label %b3
b3:
br label %b4
b4:
ret void
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.sadd.sat.i32(i32 %x, i32 -16777216)
ret i32 %v1
}
declare i32 @llvm.sadd.sat.i32(i32, i32)
;---
; entry: f
define i8 @f(i8 %x) {
entry:
br label %b1
b1:
%v1 = icmp ugt i8 0, 1
br i1 %v1, label %b1, label %b2
b2:
%v2 = phi i8 [ %x, %b1 ]
ret i8 %v2
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = and i32 0, -2147483647
%v2 = urem i32 %v1, 90
%v3 = trunc i32 %v2 to i16
%v4 = zext i16 %v3 to i32
ret i32 %v4
}
;---
; entry: f
define double @f(double %x) {
entry:
%v1 = fcmp ord double %x, 0.000000e+00
%v2 = select i1 %v1, double 0.000000e+00, double %x
ret double %v2
}
;---
; entry: f
define i13 @f(i13 %x, i1 %y) {
entry:
br i1 %y, label %b2, label %b1
b1:
br label %b2
b2:
%v1 = phi i13 [ %x, %b1 ], [ 5, %entry ]
ret i13 %v1
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = icmp ugt i32 65542, 65533
br i1 %v1, label %b1, label %b2
b1:
%v2 = add i32 65542, -1
ret i32 %v2
b2:
ret i32 0
}
;---
define i32 @f() {
entry:
%v1 = alloca i32, align 4
br label %b1
b1:
%v2 = phi i32 [ 26, %entry ], [ 0, %b1 ]
store i32 %v2, ptr %v1, align 4
br label %b1
}
;---
; entry: f
define <8 x i8> @f(<8 x i8> %x) {
entry:
%v1 = extractelement <8 x i8> %x, i32 2
%v2 = insertelement <8 x i8> %x, i8 %v1, i64 4
ret <8 x i8> %v2
}
;---
; entry: f
define internal i8 @f1(i8 noundef %x, i8 %y) {
entry:
ret i8 %x
}
define i32 @f(i8 %x) {
entry:
%v1 = call i8 @f1(i8 noundef %x, i8 %x)
ret i32 0
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = trunc i64 %x to i1
br i1 %v1, label %b2, label %b1
b1:
ret i64 %x
b2:
%v2 = phi i64 [ 7, %entry ]
ret i64 %v2
}
;---
; entry: f
define <4 x i4> @f(<4 x i8> %x, ptr %y) {
entry:
%v1 = extractelement <4 x i8> %x, i64 1
store i8 %v1, ptr %y, align 1
ret <4 x i4> zeroinitializer
}
;---
; entry: f
define <1 x i16> @f() {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
%v1 = phi <1 x i16> [ zeroinitializer, %b1 ]
ret <1 x i16> %v1
}
;---
define i32 @f() {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b3, !prof !0
b2:
br label %b3
b3:
br label %b1
}
!0 = !{!"branch_weights", i32 0, i32 3}
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f(i32 %x) {
entry:
%v1 = mul i32 %x, 0
%v2 = icmp ule i32 %x, -9000
store i32 %v1, ptr @g1, align 4
ret i1 %v2
}
;---
; entry: f
define i1 @f() {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
%v1 = add nuw nsw i8 0, 1
%v2 = icmp samesign ult i8 %v1, 0
ret i1 %v2
}
;---
; entry: f
define i1 @f(i1 %x, i1 %y) {
entry:
br i1 %y, label %b2, label %b1
b1:
ret i1 %x
b2:
br i1 %y, label %b4, label %b3
b3:
br label %b4
b4:
ret i1 false
}
;---
; entry: f
@g1 = global i128 0, align 16
define void @f(i64 range(i64 0, -4097) %x) {
entry:
%v1 = zext i64 %x to i128
store i128 %v1, ptr @g1, align 16
ret void
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = icmp samesign uge i7 0, 0
br i1 %v1, label %b1, label %b2
b1:
ret i1 false
b2:
%v2 = trunc i32 %x to i1
ret i1 %v2
}
;---
; entry: f
define i64 @f(i64 %x, i1 %y) {
entry:
br i1 %y, label %b2, label %b1, !prof !0
b1:
br label %b2
b2:
ret i64 %x
}
!0 = !{!"branch_weights", i32 0, i32 3}
;---
; entry: f
define void @f() {
entry:
%v1 = alloca [4 x i128], align 16
%v2 = getelementptr inbounds i128, ptr %v1, i64 1
store i128 0, ptr %v2, align 16
ret void
}
;---
; entry: f
define void @f(i1 %x, i1 %y) {
entry:
br i1 %y, label %b3, label %b1
b1:
br i1 %x, label %b4, label %b2
b2:
br label %b4
b3:
br label %b4
b4:
ret void
}
;---
; entry: f
define i128 @f(i128 %x, i1 %y) {
entry:
br i1 %y, label %b2, label %b1
b1:
ret i128 0
b2:
br i1 %y, label %b4, label %b3
b3:
ret i128 %x
b4:
ret i128 0
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = or i32 10, %x
%v2 = add i32 %v1, -1024
%v3 = icmp ugt i32 %x, 4097
%v4 = select i1 %v3, i32 2, i32 %v2
ret i32 %v4
}
;---
; entry: f
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = icmp eq i1 %y, %x
%v2 = and i1 %y, false
%v3 = xor i1 %y, false
%v4 = select i1 %v1, i1 %v3, i1 %v2
ret i1 %v4
}
;---
; entry: f
define i16 @f(i8 %x) {
entry:
%v1 = shl i8 %x, 0
%v2 = add i8 %v1, %x
%v3 = zext i8 %v2 to i16
%v4 = zext i8 0 to i16
%v5 = add i16 %v3, %v4
ret i16 %v5
}
;---
; entry: f
define void @f() {
entry:
%v1 = alloca [8 x i16], align 16
call void @llvm.lifetime.start.p0(ptr %v1)
ret void
}
declare void @llvm.lifetime.start.p0(ptr)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = uitofp i1 %x to double
%v2 = sitofp i1 %x to double
%v3 = fdiv double %v1, %v2
%v4 = fptoui double %v3 to i1
ret i1 %v4
}
;---
; entry: f
define void @f(i13 %x) {
entry:
%v1 = and i13 %x, 7
%v2 = icmp eq i13 %v1, 0
br i1 %v2, label %b2, label %b1
b1:
br label %b3
b2:
br label %b3
b3:
ret void
}
;---
; entry: f
@g1 = global float 0.000000e+00, align 4
define void @f(float %x) {
entry:
%v1 = fdiv nnan float %x, 1.120000e+02
store float %v1, ptr @g1, align 4
ret void
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y, i8 %z) {
entry:
br label %b1
b1:
%v1 = icmp ugt i8 %y, %x
br i1 %v1, label %b1, label %b2
b2:
%v2 = phi i8 [ %z, %b1 ]
ret i8 %v2
}
;---
; entry: f
define void @f(i8 %x) {
entry:
%v1 = add i8 %x, 7
br label %b1
b1:
%v2 = add i8 0, -1
%v3 = icmp ugt i8 %v2, %v1
br i1 %v3, label %b1, label %b2
b2:
ret void
}
;---
; entry: f
define i64 @f() {
entry:
%v1 = call i64 @llvm.ctpop.i64(i64 0)
%v2 = icmp ugt i64 %v1, 0
%v3 = sext i1 %v2 to i64
ret i64 %v3
}
declare i64 @llvm.ctpop.i64(i64)
;---
; entry: f
@g1 = global [20 x i16] zeroinitializer, align 2
define i16 @f() {
entry:
%v1 = getelementptr i16, ptr @g1, i64 13
%v2 = load i16, ptr %v1, align 2
ret i16 %v2
}
;---
; entry: f
define i32 @f(i32 %x, i1 %y, i1 %z) {
entry:
br label %b1
b1:
br i1 %z, label %b1, label %b2
b2:
br label %b3
b3:
br i1 %y, label %b3, label %b4
b4:
ret i32 %x
}
;---
; entry: f
define i64 @f(i64 %x, i1 %y, i1 %z) {
entry:
br label %b1
b1:
br label %b2
b2:
br i1 %z, label %b2, label %b3
b3:
br i1 %y, label %b1, label %b4
b4:
ret i64 %x
}
;---
; entry: f
define <1 x i16> @f(<1 x i16> %x) {
entry:
%v1 = call <1 x i16> @llvm.bswap.v1i16(<1 x i16> %x)
ret <1 x i16> %v1
}
declare <1 x i16> @llvm.bswap.v1i16(<1 x i16>)
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = and i32 %x, 8192
%v2 = icmp eq i32 %v1, 0
%v3 = sub i32 %y, 262144
%v4 = select i1 %v2, i32 %y, i32 %v3
ret i32 %v4
}
;---
; entry: f
define i2 @f(i2 %x, i2 %y, i1 %z) {
entry:
br i1 %z, label %b1, label %b2
b1:
%v1 = mul i2 %y, 1
%v2 = shl i2 %v1, 1
ret i2 %v2
b2:
%v3 = or i2 %x, %y
ret i2 %v3
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
br label %b1
b1:
%v1 = add i8 %x, -1
%v2 = icmp ugt i8 %v1, 0
br i1 %v2, label %b1, label %b2
b2:
%v3 = phi i8 [ %x, %b1 ]
ret i8 %v3
}
;---
; entry: f
define void @f(i64 %x, i16 %y) {
entry:
%v1 = alloca [4 x i64], align 16
%v2 = getelementptr inbounds i64, ptr %v1, i16 %y
store i64 %x, ptr %v2, align 8
ret void
}
;---
; entry: f
define i1 @f(i16 noundef %x) {
entry:
%v1 = mul nuw i16 %x, 1
%v2 = icmp uge i16 %v1, 256
%v3 = icmp eq i16 %v1, -1
%v4 = select i1 %v2, i1 true, i1 %v3
ret i1 %v4
}
;---
; entry: f
@g1 = global i128 0, align 16
define i128 @f(i128 %x, i64 %y) {
entry:
%v1 = sext i64 %y to i128
%v2 = xor i128 %x, %v1
store i128 0, ptr @g1, align 16
ret i128 %v2
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = add i8 %x, %x
%v2 = and i8 %v1, 7
br label %b1
b1:
%v3 = icmp ugt i8 %y, %v2
br i1 %v3, label %b1, label %b2
b2:
ret i8 %x
}
;---
; entry: f
define void @f(i64 %x) {
entry:
%v1 = trunc i64 %x to i1
br i1 %v1, label %b2, label %b1, !prof !0
b1:
ret void
b2:
ret void
}
!0 = !{!"branch_weights", i32 0, i32 3}
;---
; entry: f
@g1 = global [16 x i32] zeroinitializer, align 4
define i32 @f(i64 %x) {
entry:
%v1 = getelementptr i32, ptr @g1, i64 %x
%v2 = load i32, ptr %v1, align 4
ret i32 %v2
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = call i64 @llvm.ctpop.i64(i64 %x)
%v2 = icmp ugt i64 %v1, 0
%v3 = sext i1 %v2 to i64
ret i64 %v3
}
declare i64 @llvm.ctpop.i64(i64)
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = sdiv i8 %x, %y
%v2 = zext i8 %v1 to i64
%v3 = zext i8 %y to i64
%v4 = and i64 %v2, %v3
%v5 = trunc i64 %v4 to i8
ret i8 %v5
}
;---
; entry: f
define internal i8 @f1() {
entry:
ret i8 0
}
define void @f() {
entry:
%v1 = alloca [4 x i128], align 16
store i128 0, ptr %v1, align 16
%v2 = call i8 @f1()
ret void
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = call range(i64 0, 8589934590) i64 @llvm.ssub.sat.i64(i64 %y, i64 %x)
ret i64 %v1
}
declare i64 @llvm.ssub.sat.i64(i64, i64)
;---
; entry: f
define void @f(i1 %x, i1 %y) {
entry:
br label %b1
b1:
br label %b2
b2:
br i1 %y, label %b3, label %b4
b3:
br label %b2
b4:
br i1 %x, label %b1, label %b5
b5:
ret void
}
;---
; entry: f
define i128 @f(i64 %x) {
entry:
%v1 = and i64 %x, %x
%v2 = trunc i64 %x to i1
br i1 %v2, label %b2, label %b1
b1:
%v3 = zext i64 %v1 to i128
ret i128 %v3
b2:
ret i128 0
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = and i8 %x, 7
br label %b1
b1:
%v2 = icmp ugt i8 0, %v1
br i1 %v2, label %b1, label %b2
b2:
%v3 = phi i8 [ %y, %b1 ]
ret i8 %v3
}
;---
; entry: f
define i32 @f(i1 %x, i32 %y) {
entry:
%v1 = icmp uge i32 %y, -1
%v2 = zext i1 %v1 to i32
br i1 %x, label %b1, label %b2
b1:
br label %b3
b2:
ret i32 %v2
b3:
br label %b3
}
;---
; entry: f
define i128 @f(i64 %x) {
entry:
%v1 = icmp uge i64 %x, %x
br i1 %v1, label %b2, label %b1
b1:
%v2 = zext i64 %x to i128
%v3 = shl i128 %v2, 64
ret i128 %v3
b2:
ret i128 0
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = lshr i16 %x, 0
%v2 = call i16 @llvm.clmul.i16(i16 %x, i16 %v1)
%v3 = or i16 %v2, %x
ret i16 %v3
}
declare i16 @llvm.clmul.i16(i16, i16)
;---
; entry: f
define i8 @f(<4 x i8> %x) {
entry:
%v1 = bitcast <4 x i8> %x to <8 x i4>
%v2 = extractelement <8 x i4> %v1, i64 7
%v3 = sext i4 %v2 to i8
%v4 = mul i8 %v3, %v3
ret i8 %v4
}
;---
; entry: f
define i32 @f(i1 %x, i128 %y) {
entry:
%v1 = icmp ule i128 %y, -1
%v2 = and i1 %x, %v1
%v3 = sext i16 12 to i32
%v4 = sext i1 %v2 to i32
%v5 = add i32 %v3, %v4
ret i32 %v5
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = icmp sgt i64 %x, -1
%v2 = select i1 %v1, i64 %x, i64 %x
%v3 = lshr i64 %v2, 1
%v4 = and i64 %v3, 127
%v5 = ashr i64 %v4, 1
ret i64 %v5
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = call i32 @llvm.scmp.i32.i8(i8 %x, i8 %x)
%v2 = or i32 %v1, %v1
%v3 = trunc i32 %v2 to i8
ret i8 %v3
}
declare i32 @llvm.scmp.i32.i8(i8, i8)
;---
; entry: f
define void @f1(i8 signext %x) #0 {
entry:
%v1 = sub i8 %x, 1
call void @f1(i8 signext %v1)
ret void
}
define i32 @f(i32 %x) {
entry:
ret i32 %x
}
attributes #0 = { optsize }
;---
; entry: f
define <2 x i1> @f(<2 x i1> %x, i1 noundef %y) {
entry:
br i1 %y, label %b1, label %b2
b1:
%v1 = insertelement <2 x i1> %x, i1 %y, i32 0
ret <2 x i1> %v1
b2:
ret <2 x i1> %x
}
;---
; entry: f
define <3 x i32> @f(<3 x i32> %x, i1 %y) {
entry:
br label %b1
b1:
br label %b2
b2:
br i1 false, label %b2, label %b3
b3:
br i1 %y, label %b1, label %b4
b4:
ret <3 x i32> %x
}
;---
; entry: f
define float @f(ptr nonnull %x, i1 %y) {
entry:
%v1 = getelementptr inbounds float, ptr %x, i64 1
%v2 = sitofp i1 %y to float
store float %v2, ptr %v1, align 4
ret float %v2
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = icmp samesign uge i7 0, 0
br i1 %v1, label %b1, label %b2
b1:
%v2 = or disjoint i32 0, -70392084
ret i32 %v2
b2:
%v3 = or i32 0, 0
ret i32 %v3
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = icmp sgt i32 %x, 16777217
%v2 = icmp eq i32 %x, 33554433
%v3 = and i1 %v1, %v2
%v4 = sext i1 %v3 to i32
%v5 = add i32 1, %v4
ret i32 %v5
}
;---
; entry: f
define <2 x i1> @f(<2 x i1> %x, i1 noundef %y, <2 x i1> %z) {
entry:
br i1 %y, label %b1, label %b2
b1:
ret <2 x i1> %z
b2:
%v1 = phi <2 x i1> [ %x, %entry ]
ret <2 x i1> %v1
}
;---
; entry: f
define void @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ 8, %entry ], [ %v2, %b1 ]
%v2 = add i8 %v1, -1
%v3 = icmp ugt i8 %v2, 1
br i1 %v3, label %b1, label %b2
b2:
ret void
}
;---
; entry: f
define i8 @f1(i8 %x) {
entry:
%v1 = icmp eq i8 %x, 0
br i1 %v1, label %b2, label %b1
b1:
%v2 = sub i8 %x, 1
ret i8 %v2
b2:
ret i8 0
}
define i32 @f(i32 %x) {
entry:
ret i32 %x
}
;---
; entry: f
define i128 @f(i128 %x, i128 noundef %y) {
entry:
%v1 = icmp ugt i32 65542, 65533
br i1 %v1, label %b1, label %b2
b1:
ret i128 %y
b2:
%v2 = phi i128 [ %x, %entry ]
ret i128 %v2
}
;---
; entry: f
define i32 @f(i1 %x, i1 %y, i32 %z) {
entry:
br label %b1
b1:
br i1 %x, label %b2, label %b3
b2:
br label %b4
b3:
ret i32 %z
b4:
br i1 %y, label %b4, label %b5
b5:
br label %b1
}
;---
; entry: f
define i32 @f(i32 %x, i1 %y, i1 %z) {
entry:
br label %b1
b1:
br label %b2
b2:
br i1 %z, label %b3, label %b4
b3:
br label %b2
b4:
br i1 %y, label %b1, label %b5
b5:
ret i32 %x
}
;---
; entry: f
define i64 @f(i16 %x) {
entry:
%v1 = alloca [8 x i16], align 16
%v2 = getelementptr nusw i16, ptr %v1, i64 7
store i16 -1, ptr %v2, align 2
%v3 = zext i16 %x to i64
ret i64 %v3
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y, i8 %z) {
entry:
br label %b1
b1:
%v1 = sub i8 %y, %x
%v2 = icmp ugt i8 0, %z
br i1 %v2, label %b1, label %b2
b2:
%v3 = phi i8 [ %v1, %b1 ]
ret i8 %v3
}
;---
; entry: f
define void @f(i13 %x, i1 %y) {
entry:
br i1 %y, label %b4, label %b1
b1:
%v1 = icmp eq i13 %x, 1
br i1 %v1, label %b3, label %b2
b2:
br label %b4
b3:
br label %b4
b4:
ret void
}
;---
; entry: f
define { i128, i128 } @f(i64 %x) {
entry:
%v1 = zext i64 %x to i128
%v2 = mul i128 %v1, %v1
%v3 = insertvalue { i128, i128 } zeroinitializer, i128 %v2, 0
ret { i128, i128 } %v3
}
;---
; entry: f
@g1 = global [4 x i8] zeroinitializer, align 1
define <2 x i8> @f(i8 %x, <2 x i8> %y) {
entry:
store i8 %x, ptr @g1, align 1
%v1 = sub <2 x i8> %y, <i8 0, i8 1>
ret <2 x i8> %v1
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = call i8 @llvm.bitreverse.i8(i8 %x)
%v2 = and i8 %v1, %x
%v3 = add i8 %v2, %x
%v4 = and i8 %v3, 7
ret i8 %v4
}
declare i8 @llvm.bitreverse.i8(i8)
;---
; entry: f
define i8 @f(i8 %x, i8 %y, i8 %z) {
entry:
br label %b1
b1:
%v1 = add i8 %x, -1
%v2 = icmp ugt i8 %v1, %z
br i1 %v2, label %b1, label %b2
b2:
%v3 = phi i8 [ %y, %b1 ]
ret i8 %v3
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = mul i32 %x, 2
%v2 = add i32 %v1, -2147483648
%v3 = add i32 %x, %v2
%v4 = icmp ugt i32 %v3, %x
%v5 = select i1 %v4, i32 %v3, i32 0
ret i32 %v5
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y, i8 %z) {
entry:
br label %b1
b1:
%v1 = sub i8 %y, %x
%v2 = icmp ugt i8 %v1, %z
br i1 %v2, label %b1, label %b2
b2:
%v3 = phi i8 [ %v1, %b1 ]
ret i8 %v3
}
;---
; entry: f
define i32 @f(i32 %x, i128 %y) {
entry:
%v1 = sext i32 %x to i128
%v2 = icmp uge i128 %y, -1
%v3 = icmp ule i128 %v1, -1
%v4 = add i1 %v2, %v3
%v5 = sext i1 %v4 to i32
ret i32 %v5
}
;---
; entry: f
define i32 @f(i32 %x, i32 noundef %y) {
entry:
%v1 = icmp sgt i32 %x, 16777217
%v2 = and i1 %v1, %v1
%v3 = or i32 %y, 1
%v4 = sext i1 %v2 to i32
%v5 = add i32 %v3, %v4
ret i32 %v5
}
;---
; entry: f
define float @f() {
entry:
%v1 = call contract afn float @llvm.maximumnum.f32(float 6.553600e+04, float 1.275000e+02)
ret float %v1
}
declare float @llvm.maximumnum.f32(float, float)
;---
; entry: f
define i32 @f(i64 %x, i32 %y) {
entry:
%v1 = icmp sle i64 %x, 3
br i1 %v1, label %b2, label %b1
b1:
br label %b2
b2:
br i1 %v1, label %b4, label %b3
b3:
br label %b4
b4:
ret i32 %y
}
;---
; entry: f
define void @f(i8 %x) {
entry:
br label %b1
b1:
%v1 = phi i8 [ 8, %entry ], [ %v2, %b1 ]
%v2 = add i8 %v1, -1
%v3 = icmp ugt i8 %v2, %x
br i1 %v3, label %b1, label %b2
b2:
ret void
}
;---
; entry: f
define i2 @f(i2 %x, i2 %y, i1 %z) {
entry:
br i1 %z, label %b1, label %b2
b1:
%v1 = mul i2 %y, 1
%v2 = shl i2 %v1, 1
ret i2 %v2
b2:
%v3 = or i2 %x, %y
%v4 = shl i2 %v3, 0
ret i2 %v4
}
;---
; entry: f
define void @f() {
entry:
%v1 = alloca [4 x i64], align 16
call void @llvm.memset.p0.i64(ptr %v1, i8 0, i64 32, i1 false)
ret void
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define <2 x i1> @f(i1 %x) {
entry:
br i1 %x, label %b2, label %b1
b1:
ret <2 x i1> zeroinitializer
b2:
br i1 %x, label %b3, label %b4
b3:
br label %b4
b4:
ret <2 x i1> zeroinitializer
}
;---
; entry: f
define <2 x i1> @f(i1 %x, <2 x i1> %y, <2 x i1> %z) {
entry:
br i1 %x, label %b2, label %b1
b1:
br label %b2
b2:
br i1 %x, label %b3, label %b4
b3:
ret <2 x i1> %y
b4:
ret <2 x i1> %z
}
;---
; entry: f
define half @f(half %x) {
entry:
%v1 = fcmp oeq half %x, 0xH4E40
%v2 = fadd half %x, %x
%v3 = fmul half %v2, 0xHC400
%v4 = fmul half 0xHC400, %v2
%v5 = fadd half %v4, %v3
ret half %v5
}
;---
; entry: f
define i64 @f() {
entry:
%v1 = alloca [4 x i64], align 16
%v2 = getelementptr inbounds i64, ptr %v1, i16 0
%v3 = load i64, ptr %v2, align 8, !range !0
ret i64 %v3
}
!0 = !{i64 0, i64 1}
;---
; entry: f
define <2 x i1> @f(<2 x i1> %x, i1 noundef %y) {
entry:
br i1 %y, label %b2, label %b1
b1:
br label %b2
b2:
%v1 = phi <2 x i1> [ %x, %entry ], [ zeroinitializer, %b1 ]
ret <2 x i1> %v1
}
;---
; entry: f
define <2 x i1> @f(i1 noundef %x, <2 x i1> %y) {
entry:
br i1 %x, label %b1, label %b2
b1:
br label %b2
b2:
%v1 = phi <2 x i1> [ zeroinitializer, %entry ], [ %y, %b1 ]
ret <2 x i1> %v1
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = icmp ne i64 %y, %x
br i1 %v1, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v2 = phi i64 [ %y, %b1 ], [ %x, %b2 ]
ret i64 %v2
}
;---
; entry: f
define <2 x i2> @f(<2 x i64> %x, <2 x i2> %y) {
entry:
%v1 = extractelement <2 x i64> %x, i32 0
%v2 = trunc i64 %v1 to i2
%v3 = insertelement <2 x i2> %y, i2 %v2, i32 0
ret <2 x i2> %v3
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = or i8 %x, %y
%v2 = sdiv i8 %v1, %y
%v3 = zext i8 %v2 to i64
%v4 = zext i8 %y to i64
%v5 = and i64 %v3, %v4
%v6 = trunc i64 %v5 to i8
ret i8 %v6
}
;---
; entry: f
define i63 @f(i13 %x, i63 %y, i1 %z) {
entry:
br i1 %z, label %b2, label %b1
b1:
%v1 = trunc i13 %x to i1
br i1 %v1, label %b3, label %b4
b2:
br label %b4
b3:
br label %b4
b4:
ret i63 %y
}
;---
; entry: f
define void @f() {
entry:
%v1 = alloca [8 x i8], align 1
call void @llvm.memset.p0.i64(ptr align 1 %v1, i8 5, i64 6, i1 false)
ret void
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define <1 x i16> @f(<1 x i16> %x) {
entry:
%v1 = call <1 x i16> @llvm.bswap.v1i16(<1 x i16> %x)
%v2 = or <1 x i16> %v1, %x
ret <1 x i16> %v2
}
declare <1 x i16> @llvm.bswap.v1i16(<1 x i16>)
;---
; entry: f
define i32 @f() {
entry:
%v1 = icmp sgt i32 2147483640, -2147483641
br i1 %v1, label %b1, label %b2
b1:
%v2 = add i32 2147483640, 1
ret i32 %v2
b2:
%v3 = phi i32 [ 0, %entry ]
ret i32 %v3
}
;---
; entry: f
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
br i1 %x, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
ret i32 0
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 2}
;---
; entry: f
define i33 @f(i13 %x, i33 %y) {
entry:
%v1 = icmp eq i33 %y, %y
%v2 = zext nneg i13 %x to i32
%v3 = select i1 %v1, i33 1, i33 1
%v4 = sext i32 %v2 to i33
%v5 = xor i33 %v3, %v4
ret i33 %v5
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = trunc i64 %x to i1
br i1 %v1, label %b2, label %b1
b1:
%v2 = trunc i128 0 to i64
br label %b2
b2:
%v3 = phi i64 [ 7, %entry ], [ %v2, %b1 ]
ret i64 %v3
}
;---
; entry: f
define i8 @f(ptr align 4 %x, i1 %y) {
entry:
%v1 = select i1 %y, ptr %x, ptr %x
%v2 = getelementptr nusw i32, ptr %v1, i64 1
%v3 = sext i8 0 to i32
store i32 %v3, ptr %v2, align 4
ret i8 0
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = icmp uge i64 0, %x
br i1 %v1, label %b2, label %b1
b1:
%v2 = sext i1 false to i64
br label %b2
b2:
%v3 = phi i64 [ 7, %entry ], [ %v2, %b1 ]
ret i64 %v3
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = call i8 @llvm.smax.i8(i8 %x, i8 -8)
%v2 = call i8 @llvm.smin.i8(i8 %v1, i8 7)
ret i8 %v2
}
declare i8 @llvm.smax.i8(i8, i8)
declare i8 @llvm.smin.i8(i8, i8)
;---
; entry: f
define void @f(i64 %x) {
entry:
%v1 = and i64 %x, %x
%v2 = icmp uge i64 %v1, %x
br i1 %v2, label %b2, label %b1
b1:
ret void
b2:
br i1 %v2, label %b4, label %b3
b3:
br label %b4
b4:
ret void
}
;---
; entry: f
define weak_odr i17 @f1(i17 zeroext %x) {
entry:
%v1 = or i17 -32768, %x
ret i17 %v1
}
define [2 x float] @f() {
entry:
%v1 = call i17 @f1(i17 zeroext -65536)
ret [2 x float] zeroinitializer
}
;---
; entry: f
define <2 x i1> @f(<2 x i8> %x) {
entry:
%v1 = and <2 x i8> %x, <i8 1, i8 126>
%v2 = shl <2 x i8> <i8 -1, i8 -1>, %x
%v3 = xor <2 x i8> %v1, %v2
%v4 = icmp ugt <2 x i8> %v3, %v1
ret <2 x i1> %v4
}
;---
; entry: f
define <4 x i1> @f(<4 x i8> noundef range(i8 1, 0) %x, ptr dereferenceable(1) noundef noalias %y) {
entry:
store i8 0, ptr %y, align 1
%v1 = icmp ne <4 x i8> %x, zeroinitializer
ret <4 x i1> %v1
}
;---
; entry: f
define i32 @f1(i8 %x) {
entry:
%v1 = icmp eq i8 %x, 0
br i1 %v1, label %b2, label %b1
b1:
%v2 = call i32 @f1(i8 0)
ret i32 %v2
b2:
ret i32 -1365399084
}
define i32 @f(i32 %x) {
entry:
ret i32 %x
}
;---
; entry: f
define i8 @f(ptr align 4 %x, i8 %y, i1 %z) {
entry:
%v1 = lshr i8 %y, 7
%v2 = xor i8 %v1, 0
%v3 = select i1 %z, ptr %x, ptr %x
%v4 = sext i8 %v2 to i32
store i32 %v4, ptr %v3, align 4
ret i8 %v2
}
;---
; entry: f
define void @f() {
entry:
%v1 = add i8 0, 7
br label %b1
b1:
%v2 = phi i8 [ 8, %entry ], [ %v3, %b1 ]
%v3 = add i8 %v2, -1
%v4 = icmp ugt i8 %v3, %v1
br i1 %v4, label %b1, label %b2
b2:
ret void
}
;---
; entry: f
define void @f() {
entry:
%v1 = add i8 1, 7
br label %b1
b1:
%v2 = phi i8 [ 8, %entry ], [ %v3, %b1 ]
%v3 = add i8 %v2, -1
%v4 = icmp ugt i8 %v3, %v1
br i1 %v4, label %b1, label %b2
b2:
ret void
}
;---
; entry: f
define void @f() {
entry:
%v1 = and i8 1, 7
br label %b1
b1:
%v2 = phi i8 [ 8, %entry ], [ %v3, %b1 ]
%v3 = add i8 %v2, -1
%v4 = icmp ugt i8 %v3, %v1
br i1 %v4, label %b1, label %b2
b2:
ret void
}
;---
; entry: f
define void @f(i13 %x) {
entry:
%v1 = icmp eq i13 %x, 0
br i1 %v1, label %b3, label %b1
b1:
%v2 = icmp eq i13 %x, 1
br i1 %v2, label %b4, label %b2
b2:
br label %b4
b3:
br label %b4
b4:
ret void
}
;---
; entry: f
define <2 x i16> @f() {
entry:
%v1 = icmp ne i64 9223372036854775792, -9223372036854775800
br i1 %v1, label %b1, label %b2
b1:
ret <2 x i16> <i16 -138, i16 -138>
b2:
ret <2 x i16> zeroinitializer
}
;---
; entry: f
define i32 @f(i32 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
ret i32 %x
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 2}
;---
; entry: f
define i48 @f(<6 x float> %x) {
entry:
%v1 = fptosi <6 x float> %x to <6 x i48>
%v2 = extractelement <6 x i48> %v1, i64 2
%v3 = extractelement <6 x i48> %v1, i64 4
%v4 = or i48 %v2, %v3
ret i48 %v4
}
;---
; entry: f
define i64 @f(i64 %x, i16 %y, i32 %z) {
entry:
%v1 = alloca [4 x i64], align 16
%v2 = getelementptr inbounds i64, ptr %v1, i16 %y
store i64 %x, ptr %v2, align 8
%v3 = zext i32 %z to i64
ret i64 %v3
}
;---
; entry: f
define i8 @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ 8, %entry ], [ %v2, %b1 ]
%v2 = add i8 %v1, -1
%v3 = icmp ugt i8 %v2, 0
br i1 %v3, label %b1, label %b2
b2:
%v4 = phi i8 [ 0, %b1 ]
ret i8 %v4
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y, i8 %z) {
entry:
br label %b1
b1:
%v1 = sub i8 %x, %y
%v2 = sub i8 %z, %v1
%v3 = icmp ugt i8 %v2, 0
br i1 %v3, label %b1, label %b2
b2:
%v4 = phi i8 [ %v2, %b1 ]
ret i8 %v4
}
;---
; entry: f
define i37 @f(i37 %x) {
entry:
%v1 = icmp eq i37 0, %x
%v2 = zext i1 %v1 to i37
%v3 = mul i37 %v2, %v2
%v4 = call i37 @llvm.cttz.i37(i37 %v3, i1 false)
ret i37 %v4
}
declare i37 @llvm.cttz.i37(i37, i1)
;---
; entry: f
@g1 = global [2 x float] zeroinitializer, align 4
define i8 @f() {
entry:
%v1 = icmp samesign slt i8 0, 0
%v2 = select i1 %v1, i8 0, i8 0
store [2 x float] zeroinitializer, ptr @g1, align 4
ret i8 %v2
}
;---
; entry: f
define i128 @f(i128 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
ret i128 %x
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 2}
;---
; entry: f
define i64 @f(i64 %x, i1 %y) {
entry:
br i1 %y, label %b2, label %b1
b1:
%v1 = call i64 @llvm.ctpop.i64(i64 %x)
ret i64 %v1
b2:
%v2 = phi i64 [ 7, %entry ]
ret i64 %v2
}
declare i64 @llvm.ctpop.i64(i64)
;---
; entry: f
define void @f(i8 %x) {
entry:
%v1 = add i8 %x, 7
br label %b1
b1:
%v2 = phi i8 [ 8, %entry ], [ %v3, %b1 ]
%v3 = add i8 %v2, -1
%v4 = icmp ugt i8 %v3, %v1
br i1 %v4, label %b1, label %b2
b2:
ret void
}
;---
; entry: f
define void @f(i8 %x) {
entry:
%v1 = and i8 %x, 7
br label %b1
b1:
%v2 = phi i8 [ 8, %entry ], [ %v3, %b1 ]
%v3 = add i8 %v2, -1
%v4 = icmp ugt i8 %v3, %v1
br i1 %v4, label %b1, label %b2
b2:
ret void
}
;---
; entry: f
@g1 = global i1 false, align 1
define i32 @f(i32 %x) {
entry:
%v1 = urem i32 %x, 90
%v2 = trunc i32 %v1 to i16
%v3 = zext i16 %v2 to i32
%v4 = add i32 %v3, 0
store i1 false, ptr @g1, align 1
ret i32 %v4
}
;---
; entry: f
define i64 @f() {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
%v1 = call i8 @llvm.scmp.i8.i16(i16 0, i16 -1)
%v2 = zext i8 %v1 to i64
ret i64 %v2
}
declare i8 @llvm.scmp.i8.i16(i16, i16)
;---
; entry: f
define i8 @f(i32 %x, ptr %y) {
entry:
%v1 = and i32 %x, 3
%v2 = getelementptr inbounds i8, ptr %y, i32 %v1
%v3 = load i8, ptr %v2, align 1
%v4 = and i8 %v3, %v3
store i8 %v4, ptr %v2, align 1
ret i8 %v4
}
;---
; entry: f
define void @f(i16 %x) {
entry:
%v1 = alloca [4 x i64], align 16
%v2 = and i16 %x, 3
%v3 = getelementptr inbounds i64, ptr %v1, i16 %v2
%v4 = zext i16 %v2 to i64
store i64 %v4, ptr %v3, align 8
ret void
}
;---
; entry: f
define ptr @f(i16 %x) {
entry:
%v1 = alloca [8 x i16], align 16
store i16 -1, ptr %v1, align 2
%v2 = and i16 %x, 7
%v3 = zext i16 %v2 to i64
%v4 = getelementptr inbounds i16, ptr %v1, i64 %v3
ret ptr %v4
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = sub i32 %x, 262144
switch i32 %v1, label %b1 [
i32 262144, label %b2
i32 262148, label %b3
]
b1:
br label %b4
b2:
br label %b4
b3:
br label %b4
b4:
ret i32 -2147483648
}
;---
; entry: f
define <4 x i4> @f(<4 x i8> noundef range(i8 1, 0) %x, ptr dereferenceable(1) noundef noalias %y) {
entry:
%v1 = extractelement <4 x i8> %x, i64 1
store i8 %v1, ptr %y, align 1
ret <4 x i4> zeroinitializer
}
;---
; entry: f
define <4 x i4> @f(<4 x i8> noundef range(i8 1, 0) %x, ptr dereferenceable(1) noundef noalias %y, <4 x i4> %z) {
entry:
%v1 = extractelement <4 x i8> %x, i64 1
store i8 %v1, ptr %y, align 1
ret <4 x i4> %z
}
;---
; entry: f
define i32 @f1(i1 %x) #0 {
entry:
br i1 %x, label %b2, label %b1
b1:
%v1 = call i32 @f1(i1 false)
ret i32 %v1
b2:
ret i32 -1365399084
}
define i32 @f(i32 %x) {
entry:
ret i32 %x
}
attributes #0 = { optsize }
;---
; entry: f
@g1 = global i128 0, align 16
define i128 @f(i128 %x) {
entry:
%v1 = icmp ugt i32 1, 65533
br i1 %v1, label %b1, label %b2
b1:
%v2 = or i128 0, %x
ret i128 %v2
b2:
store i128 %x, ptr @g1, align 16
ret i128 0
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = call i8 @llvm.smin.i8(i8 %x, i8 7)
%v2 = trunc nsw i8 %v1 to i4
%v3 = sext i4 %v2 to i8
%v4 = xor i8 0, %v3
%v5 = sub i8 %v4, %x
ret i8 %v5
}
declare i8 @llvm.smin.i8(i8, i8)
;---
; entry: f
define void @f(i13 %x) {
entry:
%v1 = icmp eq i13 %x, 0
br i1 %v1, label %b3, label %b1
b1:
%v2 = icmp eq i13 %x, 1
br i1 %v2, label %b4, label %b2
b2:
ret void
b3:
br label %b5
b4:
br label %b5
b5:
ret void
}
;---
; entry: f
@g1 = global i16 0, align 2
define half @f(i16 %x, half %y) {
entry:
%v1 = and i16 %x, 1
%v2 = add i16 %x, %v1
%v3 = and i16 %v2, 0
%v4 = fsub ninf nsz half %y, %y
store i16 %v3, ptr @g1, align 2
ret half %v4
}
;---
; entry: f
define i64 @f(ptr noundef %x) {
entry:
%v1 = getelementptr inbounds i8, ptr %x, i64 15
store i8 0, ptr %v1, align 1
%v2 = getelementptr inbounds i64, ptr %x, i64 1
%v3 = load i64, ptr %v2, align 8
ret i64 %v3
}
;---
; entry: f
@g1 = global i128 0, align 16
define i128 @f(i128 %x) {
entry:
%v1 = icmp ugt i32 65542, 65533
br i1 %v1, label %b1, label %b2
b1:
%v2 = or i128 0, %x
ret i128 %v2
b2:
store i128 0, ptr @g1, align 16
ret i128 0
}
;---
; entry: f
define internal i8 @f1() {
entry:
%v1 = and i8 0, 7
%v2 = icmp eq i8 %v1, 0
br i1 %v2, label %b2, label %b1
b1:
%v3 = call i8 @f1()
ret i8 0
b2:
ret i8 0
}
define i32 @f() {
entry:
%v1 = call i8 @f1()
ret i32 0
}
;---
; entry: f
@g1 = global i128 0, align 16
define void @f(i128 %x) {
entry:
%v1 = icmp ugt i32 1, 65533
br i1 %v1, label %b1, label %b2
b1:
ret void
b2:
%v2 = phi i128 [ %x, %entry ]
store i128 %v2, ptr @g1, align 16
ret void
}
;---
; entry: f
define i32 @f() {
entry:
br label %b1
b1:
%v1 = icmp ugt i32 1, 65533
br i1 %v1, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
ret i32 0
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 2}
;---
; entry: f
define i8 @f(i8 %x, ptr dereferenceable(32) align 4 nonnull %y) {
entry:
%v1 = mul i8 %x, %x
%v2 = getelementptr nusw float, ptr %y, i64 2
%v3 = uitofp i8 %v1 to float
store float %v3, ptr %v2, align 4
ret i8 %v1
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = call i1 @llvm.smax.i1(i1 true, i1 false)
%v2 = call i1 @llvm.bitreverse.i1(i1 %v1)
%v3 = add i1 %v1, %v2
ret i1 %v3
}
declare i1 @llvm.bitreverse.i1(i1)
declare i1 @llvm.smax.i1(i1, i1)
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
br label %b1
b1:
%v1 = phi i8 [ %x, %entry ], [ %v2, %b1 ]
%v2 = sub i8 %v1, %v1
%v3 = trunc i8 %y to i1
br i1 %v3, label %b1, label %b2
b2:
%v4 = phi i8 [ %v2, %b1 ]
ret i8 %v4
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
br label %b1
b1:
%v1 = phi i8 [ %x, %entry ], [ %v2, %b1 ]
%v2 = sub i8 %v1, %x
%v3 = icmp ugt i8 -1, %y
br i1 %v3, label %b1, label %b2
b2:
%v4 = phi i8 [ %v2, %b1 ]
ret i8 %v4
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = icmp uge i16 1, 9423
%v2 = call i16 @llvm.clmul.i16(i16 0, i16 1)
%v3 = or i16 %v2, 0
%v4 = icmp ult i16 %v2, %v3
%v5 = add i1 %v4, %v1
ret i1 %v5
}
declare i16 @llvm.clmul.i16(i16, i16)
;---
; entry: f
define i32 @f(ptr dereferenceable(32) align 4 noalias %x, i16 range(i16 1, 0) %y) {
entry:
%v1 = sext i16 %y to i64
%v2 = getelementptr inbounds nuw i32, ptr %x, i64 %v1
%v3 = load i32, ptr %v2, align 4
ret i32 %v3
}
;---
; entry: f
define void @f(i64 %x, i32 %y) {
entry:
%v1 = alloca [4 x i64], align 16
store i64 %x, ptr %v1, align 8
%v2 = zext i32 %y to i64
%v3 = getelementptr nuw i64, ptr %v1, i64 %v2
store i64 -1, ptr %v3, align 8
ret void
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = alloca [8 x i16], align 16
store i16 -1, ptr %v1, align 2
%v2 = zext i16 %x to i64
%v3 = getelementptr inbounds i16, ptr %v1, i64 %v2
%v4 = load i16, ptr %v3, align 2
ret i16 %v4
}
;---
; entry: f
define i32 @f1() #0 {
entry:
%v1 = icmp eq i8 7, 0
br i1 %v1, label %b2, label %b1
b1:
%v2 = call i32 @f1()
ret i32 %v2
b2:
ret i32 -1365399084
}
define i32 @f(i32 %x) {
entry:
ret i32 %x
}
attributes #0 = { optsize }
;---
; entry: f
define i64 @f(i1 %x, i1 %y, i64 %z, i1 %w) {
entry:
br label %b1
b1:
br i1 %x, label %b2, label %b3
b2:
br label %b4
b3:
ret i64 0
b4:
br i1 %y, label %b4, label %b5
b5:
br i1 %w, label %b1, label %b6
b6:
ret i64 %z
}
;---
; entry: f
@g1 = global [20 x i16] zeroinitializer, align 2
define i16 @f(i1 %x) {
entry:
br label %b1
b1:
br i1 %x, label %b1, label %b2
b2:
%v1 = getelementptr i16, ptr @g1, i64 13
%v2 = load i16, ptr %v1, align 2
ret i16 %v2
}
;---
; entry: f
@g1 = global i128 0, align 16
define void @f(i128 %x) {
entry:
%v1 = icmp ugt i32 65542, 65533
br i1 %v1, label %b1, label %b2
b1:
ret void
b2:
%v2 = phi i128 [ %x, %entry ]
store i128 %v2, ptr @g1, align 16
ret void
}
;---
; entry: f
define i1 @f(i64 %x) {
entry:
%v1 = trunc i64 %x to i1
br i1 %v1, label %b2, label %b1
b1:
%v2 = call i64 @llvm.ctpop.i64(i64 %x)
%v3 = icmp ugt i64 %v2, 0
ret i1 %v3
b2:
ret i1 false
}
declare i64 @llvm.ctpop.i64(i64)
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
switch i32 %y, label %b1 [
i32 262144, label %b2
i32 262148, label %b3
i32 262152, label %b4
]
b1:
br label %b5
b2:
br label %b5
b3:
br label %b5
b4:
br label %b5
b5:
ret i32 %x
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = trunc i64 %x to i1
br i1 %v1, label %b2, label %b1, !prof !0
b1:
ret i64 0
b2:
%v2 = phi i64 [ %x, %entry ]
%v3 = or i64 %v2, 0
ret i64 %v3
}
!0 = !{!"branch_weights", i32 0, i32 3}
;---
; entry: f
define internal i32 @f1(i64 %x) #0 {
entry:
ret i32 0
}
define i8 @f2(i64 %x, i8 signext %y) #0 {
entry:
%v1 = tail call i32 @f1(i64 %x)
ret i8 %y
}
define i1 @f(i1 %x) {
entry:
ret i1 %x
}
attributes #0 = { noinline }
;---
; entry: f
define <2 x i1> @f(<2 x i64> %x) {
entry:
%v1 = and <2 x i64> %x, <i64 -9223372036854775808, i64 -9223372036854775808>
%v2 = icmp ne <2 x i64> %v1, <i64 -9223372036854775808, i64 -9223372036854775808>
ret <2 x i1> %v2
}
;---
; entry: f
@g1 = global [4 x i8] zeroinitializer, align 1
define i8 @f(i64 %x) {
entry:
%v1 = getelementptr i8, ptr @g1, i64 %x
%v2 = load i8, ptr %v1, align 1
%v3 = add nuw nsw i8 %v2, 15
store i8 %v3, ptr %v1, align 1
ret i8 16
}
;---
; entry: f
define i32 @f(i32 %x, i1 %y, i1 %z, i1 %w) {
entry:
br label %b1
b1:
br label %b2
b2:
br i1 %w, label %b3, label %b4
b3:
br label %b2
b4:
br i1 %z, label %b1, label %b5
b5:
br i1 %y, label %b5, label %b6
b6:
ret i32 %x
}
;---
; entry: f
@g1 = global [20 x i16] zeroinitializer, align 2
define i64 @f(i64 %x) {
entry:
%v1 = getelementptr i16, ptr @g1, i64 13
%v2 = load i16, ptr %v1, align 2
%v3 = add i16 %v2, %v2
store i16 %v3, ptr %v1, align 2
ret i64 %x
}
;---
; entry: f
@g1 = global i128 0, align 16
define i128 @f(i128 %x) {
entry:
%v1 = icmp ugt i32 65542, 65533
br i1 %v1, label %b1, label %b2
b1:
ret i128 %x
b2:
%v2 = phi i128 [ %x, %entry ]
store i128 %v2, ptr @g1, align 16
ret i128 0
}
;---
; entry: f
define i8 @f(ptr dereferenceable(4) align 16 noalias %x, i12 %y) {
entry:
%v1 = zext i12 %y to i64
%v2 = getelementptr inbounds i8, ptr %x, i64 %v1
%v3 = trunc nuw nsw i12 %y to i8
store i8 %v3, ptr %v2, align 1
ret i8 %v3
}
;---
; entry: f
define <2 x i1> @f(i1 %x) {
entry:
br i1 %x, label %b1, label %b2
b1:
%v1 = insertelement <2 x i1> zeroinitializer, i1 %x, i32 0
br label %b2
b2:
%v2 = phi <2 x i1> [ zeroinitializer, %entry ], [ %v1, %b1 ]
ret <2 x i1> %v2
}
;---
; entry: f
define i64 @f(ptr noundef %x, i64 %y) {
entry:
%v1 = udiv i64 %y, 67108864
%v2 = trunc i64 %v1 to i8
store i8 %v2, ptr %x, align 1
%v3 = getelementptr inbounds i64, ptr %x, i64 1
%v4 = load i64, ptr %v3, align 8
ret i64 %v4
}
;---
; entry: f
define void @f1(i8 signext %x) #0 {
entry:
%v1 = icmp eq i8 7, 0
br i1 %v1, label %b2, label %b1
b1:
call void @f1(i8 signext %x)
ret void
b2:
ret void
}
define i32 @f(i32 %x) {
entry:
ret i32 %x
}
attributes #0 = { optsize }
;---
; entry: f
@g1 = global i128 0, align 16
define void @f(i64 %x) {
entry:
call void @llvm.assume(i1 true)
%v1 = sext i64 %x to i128
call void @llvm.assume(i1 true)
store i128 %v1, ptr @g1, align 16
ret void
}
declare void @llvm.assume(i1)
;---
; entry: f
@g1 = global i16 0, align 2
define i64 @f(i16 %x, i64 %y, i64 %z) {
entry:
br label %b1
b1:
store i16 %x, ptr @g1, align 2
%v1 = add nuw nsw i64 %y, 1
%v2 = icmp ule i64 %v1, 15
br i1 %v2, label %b1, label %b2
b2:
ret i64 %z
}
;---
; entry: f
define half @f(i8 %x) {
entry:
br label %b1
b1:
%v1 = add i8 %x, 7
%v2 = icmp ne i8 %v1, 16
br i1 %v2, label %b1, label %b2, !llvm.loop !0
b2:
ret half 0xH5040
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 4}
;---
; entry: f
define i1 @f(i16 %x) {
entry:
%v1 = icmp uge i16 %x, 9423
%v2 = call i16 @llvm.clmul.i16(i16 %x, i16 %x)
%v3 = or i16 %v2, %x
%v4 = icmp ult i16 %v2, %v3
%v5 = add i1 %v4, %v1
ret i1 %v5
}
declare i16 @llvm.clmul.i16(i16, i16)
;---
; entry: f
define void @f() {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
br label %b3
b3:
br i1 false, label %b3, label %b4, !llvm.loop !0
b4:
ret void
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 2}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = call i16 @llvm.ushl.sat.i16(i16 32766, i16 %x)
%v2 = sub i16 16, %x
%v3 = shl i16 %v1, %x
%v4 = lshr i16 %v1, %v2
%v5 = or i16 %v4, %v3
ret i16 %v5
}
declare i16 @llvm.ushl.sat.i16(i16, i16)
;---
; entry: f
define i8 @f(i8 %x) {
entry:
br label %b1
b1:
%v1 = phi i8 [ %x, %entry ], [ %v3, %b1 ]
%v2 = sub i8 1, %x
%v3 = sub i8 %v1, %v2
%v4 = icmp ugt i8 1, %x
br i1 %v4, label %b1, label %b2
b2:
%v5 = phi i8 [ %v3, %b1 ]
ret i8 %v5
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
br label %b1
b1:
%v1 = phi i8 [ %x, %entry ], [ %v2, %b1 ]
%v2 = sub i8 %v1, 0
%v3 = add i8 %x, -1
%v4 = icmp ugt i8 %v3, %x
br i1 %v4, label %b1, label %b2
b2:
%v5 = phi i8 [ %v2, %b1 ]
ret i8 %v5
}
;---
; entry: f
define void @f(i1 %x, i1 %y, i1 %z) {
entry:
br label %b1
b1:
br label %b2
b2:
br i1 %z, label %b3, label %b4
b3:
br label %b2
b4:
br i1 %y, label %b1, label %b5
b5:
br label %b6
b6:
br i1 %x, label %b6, label %b7
b7:
ret void
}
;---
; entry: f
define <8 x i16> @f(<8 x i8> %x, i8 %y) {
entry:
%v1 = icmp eq i8 %y, 0
br i1 %v1, label %b2, label %b1
b1:
ret <8 x i16> zeroinitializer
b2:
%v2 = icmp uge <8 x i8> %x, %x
%v3 = zext <8 x i1> %v2 to <8 x i16>
ret <8 x i16> %v3
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = alloca [8 x i16], align 16
store i16 -1, ptr %v1, align 2
%v2 = and i16 %x, 7
%v3 = zext i16 %v2 to i64
%v4 = getelementptr i16, ptr %v1, i64 %v3
%v5 = load i16, ptr %v4, align 2
ret i16 %v5
}
;---
; entry: f
define <4 x i8> @f(<4 x i8> %x) {
entry:
%v1 = icmp ule <4 x i8> %x, <i8 1, i8 -128, i8 -55, i8 1>
%v2 = select <4 x i1> %v1, <4 x i8> <i8 -128, i8 -128, i8 -128, i8 -128>, <4 x i8> <i8 64, i8 -127, i8 1, i8 64>
ret <4 x i8> %v2
}
;---
; entry: f
define i64 @f() {
entry:
%v1 = alloca [4 x i64], align 16
call void @llvm.memset.p0.i64(ptr %v1, i8 0, i64 32, i1 false)
%v2 = and i32 0, 3
%v3 = zext i32 %v2 to i64
ret i64 %v3
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define i64 @f() {
entry:
%v1 = trunc i64 0 to i1
br i1 %v1, label %b2, label %b1, !prof !0
b1:
%v2 = or i64 0, 1
ret i64 %v2
b2:
%v3 = phi i64 [ 0, %entry ]
%v4 = or i64 %v3, 0
ret i64 %v4
}
!0 = !{!"branch_weights", i32 0, i32 3}
;---
; entry: f
@g1 = global float 0.000000e+00, align 4
define void @f(float %x, float %y) {
entry:
%v1 = fneg ninf nsz contract afn float %y
%v2 = fadd float %v1, %x
%v3 = fneg nnan ninf nsz float %v2
store float %v3, ptr @g1, align 4
ret void
}
;---
; entry: f
define <4 x i3> @f(i9 %x) {
entry:
%v1 = icmp samesign sle i9 %x, 2
%v2 = sext i1 %v1 to i3
%v3 = insertelement <4 x i3> <i3 -3, i3 -1, i3 -1, i3 -2>, i3 %v2, i64 3
%v4 = insertelement <4 x i3> %v3, i3 %v2, i64 0
ret <4 x i3> %v4
}
;---
; entry: f
@g1 = global i128 0, align 16
define i128 @f(i128 %x, i128 %y, i128 %z) {
entry:
%v1 = icmp ugt i32 65542, 65533
br i1 %v1, label %b1, label %b2
b1:
%v2 = or i128 %y, %x
ret i128 %v2
b2:
store i128 %z, ptr @g1, align 16
ret i128 0
}
;---
; entry: f
define <4 x i8> @f(<4 x i8> noundef range(i8 1, 0) %x, ptr dereferenceable(1) noundef noalias %y) {
entry:
%v1 = extractelement <4 x i8> %x, i64 1
store i8 %v1, ptr %y, align 1
%v2 = or <4 x i8> %x, zeroinitializer
ret <4 x i8> %v2
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = add i32 %x, %x
%v2 = icmp samesign sgt i32 %v1, -32768
%v3 = select i1 %v2, i32 %v1, i32 -32768
%v4 = call i32 @llvm.umin.i32(i32 %v3, i32 32767)
ret i32 %v4
}
declare i32 @llvm.umin.i32(i32, i32)
;---
; entry: f
@g1 = global i32 0, align 4
define void @f(ptr %x) {
entry:
%v1 = and i16 0, 7
%v2 = sext i16 %v1 to i64
%v3 = getelementptr inbounds nuw i32, ptr %x, i64 %v2
%v4 = load i32, ptr %v3, align 4
store i32 %v4, ptr @g1, align 4
ret void
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = call i8 @llvm.ctpop.i8(i8 %x)
%v2 = icmp slt i8 %y, %v1
%v3 = icmp eq i8 %y, %v1
%v4 = select i1 %v2, i8 2, i8 -49
%v5 = select i1 %v3, i8 %v1, i8 %v4
ret i8 %v5
}
declare i8 @llvm.ctpop.i8(i8)
;---
; entry: f
define half @f(half %x) {
entry:
%v1 = call half @llvm.maximum.f16(half %x, half 0xH0000)
%v2 = call nnan half @llvm.nearbyint.f16(half %v1)
ret half %v2
}
declare half @llvm.maximum.f16(half, half)
declare half @llvm.nearbyint.f16(half)
;---
; entry: f
define i13 @f(i13 %x) {
entry:
%v1 = icmp eq i13 %x, 0
br i1 %v1, label %b3, label %b1
b1:
%v2 = icmp eq i13 %x, 1
br i1 %v2, label %b4, label %b2
b2:
%v3 = trunc i63 1 to i13
ret i13 %v3
b3:
br label %b5
b4:
br label %b5
b5:
ret i13 0
}
;---
; entry: f
define i32 @f(i32 %x, i1 %y, i1 %z, i1 %w) {
entry:
br label %b1
b1:
br label %b2
b2:
br i1 %w, label %b3, label %b4
b3:
br label %b2
b4:
br i1 %z, label %b1, label %b5
b5:
br label %b6
b6:
br i1 %y, label %b6, label %b7
b7:
ret i32 %x
}
;---
; entry: f
define i64 @f(i16 %x) {
entry:
%v1 = alloca [4 x i64], align 16
call void @llvm.memset.p0.i64(ptr %v1, i8 0, i64 32, i1 false)
%v2 = and i16 %x, 3
%v3 = zext i16 %v2 to i64
ret i64 %v3
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define void @f() {
entry:
%v1 = alloca [4 x i64], align 16
%v2 = getelementptr inbounds i64, ptr %v1, i16 3
%v3 = load i64, ptr %v2, align 8, !range !0
%v4 = lshr i64 %v3, 1
store i64 %v4, ptr %v2, align 8
ret void
}
!0 = !{i64 0, i64 1}
;---
; entry: f
define i63 @f(i13 %x, i1 %y) {
entry:
br i1 %y, label %b2, label %b1
b1:
br label %b2
b2:
%v1 = phi i13 [ %x, %b1 ], [ 5, %entry ]
%v2 = phi i63 [ 11, %b1 ], [ 65536, %entry ]
%v3 = sext i13 %v1 to i63
%v4 = sub i63 %v2, %v3
ret i63 %v4
}
;---
; entry: f
define internal i8 @f1(i8 noundef %x) {
entry:
%v1 = icmp eq i8 0, 0
br i1 %v1, label %b2, label %b1
b1:
%v2 = call i8 @f1(i8 noundef 127)
ret i8 0
b2:
ret i8 %x
}
define i32 @f(i8 %x) {
entry:
%v1 = call i8 @f1(i8 noundef %x)
ret i32 0
}
;---
; entry: f
define <4 x i8> @f(<4 x i8> %x) {
entry:
%v1 = icmp samesign ule <4 x i8> %x, <i8 1, i8 -128, i8 -55, i8 1>
%v2 = select <4 x i1> %v1, <4 x i8> <i8 -128, i8 -128, i8 -128, i8 -128>, <4 x i8> <i8 64, i8 -127, i8 1, i8 64>
ret <4 x i8> %v2
}
;---
; entry: f
define i8 @f(i16 %x) {
entry:
%v1 = icmp sgt i16 %x, -128
%v2 = select i1 %v1, i16 %x, i16 -128
%v3 = call i16 @llvm.smin.i16(i16 %v2, i16 127)
%v4 = trunc i16 %v3 to i8
%v5 = add i8 %v4, 1
ret i8 %v5
}
declare i16 @llvm.smin.i16(i16, i16)
;---
; entry: f
@g1 = global float 0.000000e+00, align 4
define i1 @f(float %x, float %y, i1 %z) {
entry:
%v1 = fcmp olt float %y, 0x4000CCCCC0000000
%v2 = fdiv nnan float %x, 1.120000e+02
%v3 = xor i1 %v1, %z
store float %v2, ptr @g1, align 4
ret i1 %v3
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = lshr i16 0, 0
%v2 = icmp uge i16 %v1, 9423
%v3 = call i16 @llvm.clmul.i16(i16 0, i16 %v1)
%v4 = or i16 %v3, 0
%v5 = icmp ult i16 %v3, %v4
%v6 = add i1 %v5, %v2
ret i1 %v6
}
declare i16 @llvm.clmul.i16(i16, i16)
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = zext i1 false to i3
%v2 = alloca [4 x i64], align 8
%v3 = trunc nuw nsw i3 %v1 to i2
%v4 = getelementptr inbounds i64, ptr %v2, i64 2
store i64 %x, ptr %v4, align 8
%v5 = zext i2 %v3 to i64
ret i64 %v5
}
;---
; entry: f
define i8 @f(ptr noundef %x) {
entry:
%v1 = load i8, ptr %x, align 2
%v2 = getelementptr i8, ptr %x, i64 1
call void @llvm.memset.p0.i64(ptr align 1 %v2, i8 7, i64 1, i1 false)
ret i8 %v1
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
@g1 = global [4 x i8] zeroinitializer, align 1
define <2 x i8> @f() {
entry:
%v1 = sub nuw nsw i8 2, 2
%v2 = sext i8 %v1 to i64
%v3 = getelementptr inbounds nuw i8, ptr @g1, i64 %v2
store i8 0, ptr %v3, align 1
ret <2 x i8> zeroinitializer
}
;---
; entry: f
@g1 = global i8 0, align 1
@g2 = global i4 0, align 1
define [1 x i64] @f(i8 %x, i8 %y) {
entry:
%v1 = or i8 %x, %y
%v2 = insertvalue [1 x i64] [i64 2], i64 0, 0
store i8 %v1, ptr @g1, align 1
store i4 0, ptr @g2, align 1
ret [1 x i64] %v2
}
;---
; entry: f
define <2 x i64> @f(i8 %x, <2 x i64> %y) {
entry:
br label %b1
b1:
%v1 = phi i8 [ 2, %entry ], [ %v2, %b1 ]
%v2 = add i8 %v1, -1
%v3 = icmp ne i8 %v2, %x
br i1 %v3, label %b1, label %b2
b2:
%v4 = phi <2 x i64> [ %y, %b1 ]
ret <2 x i64> %v4
}
;---
; entry: f
define <2 x i1> @f(<2 x i1> %x, i1 noundef %y, <2 x i1> %z) {
entry:
br i1 %y, label %b2, label %b1
b1:
%v1 = extractelement <2 x i1> %x, i64 1
%v2 = insertelement <2 x i1> zeroinitializer, i1 %v1, i64 1
ret <2 x i1> %v2
b2:
ret <2 x i1> %z
}
;---
; entry: f
@g1 = global i128 0, align 16
define i128 @f(i128 %x) {
entry:
%v1 = icmp ugt i32 65542, 65533
br i1 %v1, label %b1, label %b2
b1:
%v2 = or i128 0, %x
ret i128 %v2
b2:
%v3 = phi i128 [ %x, %entry ]
store i128 %v3, ptr @g1, align 16
ret i128 0
}
;---
; entry: f
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
br i1 %x, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
ret i32 0
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 2}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global i128 0, align 16
define i32 @f(i128 noundef range(i128 0, -10) %x) {
entry:
%v1 = icmp ugt i32 65542, 65533
br i1 %v1, label %b1, label %b2
b1:
%v2 = add i32 65542, -1
ret i32 %v2
b2:
store i128 %x, ptr @g1, align 16
ret i32 65542
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
br label %b1
b1:
%v1 = phi i8 [ %x, %entry ], [ %v3, %b1 ]
%v2 = sub i8 0, 1
%v3 = sub i8 %v1, %v2
%v4 = add i8 1, -1
%v5 = icmp ugt i8 %v4, 0
br i1 %v5, label %b1, label %b2
b2:
%v6 = phi i8 [ %v3, %b1 ]
ret i8 %v6
}
;---
; entry: f
define i32 @f(ptr align 4 noundef %x, i32 %y) {
entry:
%v1 = and i32 %y, 3
%v2 = sext i32 %v1 to i64
%v3 = getelementptr inbounds i32, ptr %x, i64 %v2
%v4 = load i32, ptr %v3, align 4
%v5 = zext i1 false to i32
%v6 = xor i32 %v4, %v5
ret i32 %v6
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = icmp ugt i64 %y, 87
br i1 %v1, label %b2, label %b1, !prof !0
b1:
%v2 = urem i64 -88, %y
br label %b2
b2:
%v3 = phi i64 [ %x, %entry ], [ %v2, %b1 ]
ret i64 %v3
}
!0 = !{!"branch_weights", i32 0, i32 3}
;---
; entry: f
define i128 @f(<2 x i128> %x) {
entry:
%v1 = call <2 x i128> @llvm.smax.v2i128(<2 x i128> %x, <2 x i128> <i128 67108863, i128 7>)
%v2 = extractelement <2 x i128> %v1, i64 0
ret i128 %v2
}
declare <2 x i128> @llvm.smax.v2i128(<2 x i128>, <2 x i128>)
;---
; entry: f
define i13 @f(i13 %x) {
entry:
%v1 = icmp eq i13 %x, 0
br i1 %v1, label %b2, label %b1
b1:
%v2 = icmp eq i13 %x, 1
br i1 %v2, label %b3, label %b4
b2:
br label %b4
b3:
br label %b4
b4:
%v3 = phi i13 [ 5, %b2 ], [ %x, %b3 ], [ 1, %b1 ]
ret i13 %v3
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = lshr i64 %x, 0
%v2 = insertelement <4 x i64> poison, i64 %v1, i32 0
%v3 = shufflevector <4 x i64> %v2, <4 x i64> poison, <4 x i32> zeroinitializer
%v4 = extractelement <4 x i64> %v3, i64 %y
ret i64 %v4
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
br label %b1
b1:
%v1 = phi i8 [ %x, %entry ], [ %v3, %b1 ]
%v2 = sub i8 0, %x
%v3 = sub i8 %v1, %v2
%v4 = add i8 %x, -1
%v5 = icmp ugt i8 %v4, 0
br i1 %v5, label %b1, label %b2
b2:
%v6 = phi i8 [ %v3, %b1 ]
ret i8 %v6
}
;---
; entry: f
define i64 @f(i1 %x, i64 %y) {
entry:
%v1 = alloca [8 x i64], align 8
br label %b1
b1:
br i1 %x, label %b1, label %b2
b2:
call void @llvm.memset.p0.i64(ptr %v1, i8 -1, i64 64, i1 false)
ret i64 %y
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = icmp slt i64 0, %x
%v2 = select i1 %v1, i64 0, i64 %x
%v3 = trunc i64 %x to i1
br i1 %v3, label %b2, label %b1, !prof !0
b1:
%v4 = or i64 %v2, 1
ret i64 %v4
b2:
ret i64 0
}
!0 = !{!"branch_weights", i32 0, i32 3}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
br label %b1
b1:
%v1 = phi i8 [ %x, %entry ], [ %v3, %b1 ]
%v2 = add i8 1, %x
%v3 = sub i8 %v1, %v2
%v4 = add i8 %x, -1
%v5 = icmp ugt i8 %v4, %x
br i1 %v5, label %b1, label %b2
b2:
%v6 = phi i8 [ %v3, %b1 ]
ret i8 %v6
}
;---
; entry: f
@g1 = global i128 0, align 16
define i128 @f(i128 %x, i128 %y) {
entry:
%v1 = icmp ugt i32 1, 65533
br i1 %v1, label %b1, label %b2
b1:
%v2 = or i128 %y, %x
ret i128 %v2
b2:
%v3 = phi i128 [ %x, %entry ]
store i128 %v3, ptr @g1, align 16
ret i128 0
}
;---
; entry: f
@g1 = global i128 0, align 16
define i128 @f(i64 %x) {
entry:
call void @llvm.assume(i1 true)
call void @llvm.assume(i1 true)
%v1 = add i64 %x, -2
%v2 = sext i64 %v1 to i128
store i128 0, ptr @g1, align 16
ret i128 %v2
}
declare void @llvm.assume(i1)
;---
; entry: f
define i8 @f(i8 %x) {
entry:
br label %b1
b1:
%v1 = phi i8 [ %x, %entry ], [ %v4, %b1 ]
%v2 = and i8 0, -53
%v3 = sub i8 %v2, %x
%v4 = sub i8 %v1, %v3
%v5 = icmp ugt i8 %v4, 0
br i1 %v5, label %b1, label %b2
b2:
%v6 = phi i8 [ %v4, %b1 ]
ret i8 %v6
}
;---
; entry: f
define i128 @f(i128 %x) {
entry:
%v1 = icmp ugt i32 65542, 65533
br i1 %v1, label %b1, label %b2
b1:
%v2 = call i128 @llvm.smin.i128(i128 %x, i128 0)
ret i128 %v2
b2:
%v3 = phi i128 [ %x, %entry ]
ret i128 %v3
}
declare i128 @llvm.smin.i128(i128, i128)
;---
; entry: f
define <4 x double> @f(<4 x double> %x) {
entry:
%v1 = shufflevector <4 x double> %x, <4 x double> <double 1.200000e+01, double -0.000000e+00, double 0xFFF0000000000000, double 3.500000e+01>, <4 x i32> <i32 7, i32 7, i32 3, i32 1>
ret <4 x double> %v1
}
;---
; entry: f
define i32 @f(i32 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
ret i32 %x
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 2}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = add i8 0, %y
br label %b1
b1:
%v2 = and i8 %v1, -53
%v3 = sub i8 %v2, 0
%v4 = sub i8 0, %v3
%v5 = add i8 0, -1
%v6 = icmp ugt i8 %v5, %x
br i1 %v6, label %b1, label %b2
b2:
%v7 = phi i8 [ %v4, %b1 ]
ret i8 %v7
}
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f(ptr %x) {
entry:
%v1 = getelementptr inbounds nuw i32, ptr %x, i64 0
%v2 = load i32, ptr %v1, align 4
%v3 = getelementptr i32, ptr %x, i64 2
%v4 = icmp ult ptr %v1, %v3
store i32 %v2, ptr @g1, align 4
ret i1 %v4
}
;---
; entry: f
define i13 @f(i13 %x) {
entry:
%v1 = freeze i13 %x
%v2 = and i13 %v1, 7
%v3 = icmp eq i13 %v2, 0
br i1 %v3, label %b3, label %b1
b1:
%v4 = icmp eq i13 %v2, 1
br i1 %v4, label %b4, label %b2
b2:
ret i13 %x
b3:
br label %b5
b4:
br label %b5
b5:
ret i13 0
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = select i1 false, i64 0, i64 %x
%v2 = icmp ugt i64 %v1, 87
br i1 %v2, label %b2, label %b1, !prof !0
b1:
br label %b2
b2:
%v3 = phi i64 [ %x, %entry ], [ -88, %b1 ]
ret i64 %v3
}
!0 = !{!"branch_weights", i32 0, i32 3}
;---
; entry: f
@g1 = global i1 false, align 1
define i32 @f(i32 %x) {
entry:
%v1 = add i32 %x, 1
%v2 = icmp ugt i32 %v1, %x
%v3 = select i1 %v2, i32 %v1, i32 0
%v4 = sub i1 false, %v2
%v5 = and i32 %v3, 1
%v6 = add i32 0, %v5
store i1 %v4, ptr @g1, align 1
ret i32 %v6
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
br label %b1
b1:
%v1 = phi i8 [ %x, %entry ], [ %v3, %b1 ]
%v2 = phi i8 [ 8, %entry ], [ %y, %b1 ]
%v3 = sub i8 %v1, %v2
%v4 = icmp ugt i8 %y, 0
br i1 %v4, label %b1, label %b2
b2:
%v5 = phi i8 [ %v3, %b1 ]
ret i8 %v5
}
;---
; entry: f
define internal void @f1(i8 noundef %x, i8 %y) {
entry:
%v1 = icmp eq i8 %y, 0
br i1 %v1, label %b2, label %b1
b1:
call void @f1(i8 noundef 127, i8 -128)
ret void
b2:
ret void
}
define i32 @f(i8 %x) {
entry:
call void @f1(i8 noundef %x, i8 %x)
ret i32 0
}
;---
; entry: f
define void @f() {
entry:
%v1 = alloca [4 x i64], align 16
%v2 = getelementptr inbounds nuw i8, ptr %v1, i64 8
call void @llvm.memmove.p0.p0.i64(ptr align 8 %v2, ptr %v1, i64 24, i1 false)
ret void
}
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
;---
; entry: f
define half @f(half %x, i1 %y) {
entry:
br label %b1
b1:
br label %b2
b2:
%v1 = icmp ult i8 0, 0
br i1 %v1, label %b2, label %b3
b3:
br i1 %y, label %b1, label %b4
b4:
%v2 = call half @llvm.sqrt.f16(half %x)
ret half %v2
}
declare half @llvm.sqrt.f16(half)
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = sub i8 %y, 127
%v2 = icmp samesign sgt i8 %v1, %y
%v3 = or i8 %x, 127
%v4 = xor i1 false, true
call void @llvm.assume(i1 %v4)
%v5 = sext i1 %v2 to i8
%v6 = sub i8 %v3, %v5
ret i8 %v6
}
declare void @llvm.assume(i1)
;---
; entry: f
define void @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ -5, %entry ], [ %v2, %b1 ]
%v2 = add i8 %v1, 7
%v3 = icmp ne i8 %v2, 16
br i1 %v3, label %b1, label %b2, !llvm.loop !0
b2:
ret void
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 4}
;---
; entry: f
define i13 @f(i13 %x, i13 %y) {
entry:
%v1 = icmp eq i13 %x, 0
br i1 %v1, label %b3, label %b1
b1:
%v2 = icmp eq i13 %x, 1
br i1 %v2, label %b4, label %b2
b2:
br label %b4
b3:
br label %b4
b4:
%v3 = phi i13 [ 5, %b3 ], [ %y, %b2 ], [ %x, %b1 ]
ret i13 %v3
}
;---
; entry: f
define i32 @f1(i8 signext %x, i8 %y) #0 {
entry:
%v1 = icmp eq i8 %x, 0
br i1 %v1, label %b2, label %b1
b1:
%v2 = call i32 @f1(i8 signext %y, i8 0)
ret i32 %v2
b2:
ret i32 -1365399084
}
define i32 @f(i32 %x) {
entry:
ret i32 %x
}
attributes #0 = { optsize }
;---
; entry: f
@g1 = global i32 0, align 4
define i32 @f1() {
entry:
ret i32 -1365399084
}
define i8 @f(ptr dereferenceable(1) align 16 %x, i32 %y) {
entry:
%v1 = and i32 %y, 0
%v2 = load i8, ptr %x, align 16
%v3 = call i32 @f1()
store i32 %v1, ptr @g1, align 4
ret i8 %v2
}
;---
; entry: f
define internal void @f1(i32 %x) #0 {
entry:
%v1 = and i32 %x, 7
%v2 = icmp eq i32 %v1, 0
br i1 %v2, label %b2, label %b1
b1:
tail call void @f1(i32 0)
ret void
b2:
ret void
}
define i8 @f() {
entry:
call void @f1(i32 0)
ret i8 0
}
attributes #0 = { optsize }
;---
; entry: f
define <2 x i64> @f(i8 %x) {
entry:
%v1 = and i8 %x, 1
br label %b1
b1:
%v2 = phi i8 [ 2, %entry ], [ %v3, %b1 ]
%v3 = add i8 %v2, -1
%v4 = icmp ne i8 %v3, %v1
br i1 %v4, label %b1, label %b2
b2:
%v5 = phi <2 x i64> [ zeroinitializer, %b1 ]
ret <2 x i64> %v5
}
;---
; entry: f
define <8 x i1> @f(<8 x i1> %x, i1 %y) {
entry:
br i1 %y, label %b2, label %b1
b1:
br label %b3
b2:
br label %b3
b3:
%v1 = icmp eq <8 x i8> <i8 0, i8 -1, i8 -128, i8 1, i8 15, i8 -128, i8 16, i8 1>, zeroinitializer
%v2 = and <8 x i1> %x, %v1
ret <8 x i1> %v2
}
;---
; entry: f
define i128 @f(i8 %x) {
entry:
%v1 = alloca [4 x i128], align 16
store i128 0, ptr %v1, align 16
call void @llvm.memset.p0.i64(ptr align 16 %v1, i8 %x, i64 16, i1 false)
%v2 = sext i8 %x to i128
ret i128 %v2
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define i128 @f(i8 %x, i128 %y) {
entry:
%v1 = alloca [2 x i128], align 16
call void @llvm.memset.p0.i64(ptr align 16 %v1, i8 %x, i64 16, i1 false)
%v2 = sext i8 %x to i128
%v3 = add i128 %y, %v2
ret i128 %v3
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define i32 @f() {
entry:
br label %b1
b1:
%v1 = phi i32 [ 65542, %entry ], [ 0, %b2 ]
%v2 = icmp ugt i32 %v1, 65533
br i1 %v2, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
ret i32 0
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 2}
;---
; entry: f
define i32 @f() {
entry:
br label %b1
b1:
%v1 = phi i32 [ 65542, %entry ], [ 1, %b2 ]
%v2 = icmp ugt i32 %v1, 65533
br i1 %v2, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
ret i32 0
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 2}
;---
; entry: f
@g1 = global [4 x i8] zeroinitializer, align 1
define <2 x i8> @f(i8 %x, i8 %y) {
entry:
%v1 = sext i8 %x to i64
%v2 = getelementptr inbounds nuw i8, ptr @g1, i64 %v1
store i8 %y, ptr %v2, align 1
%v3 = sub <2 x i8> <i8 2, i8 2>, <i8 0, i8 1>
ret <2 x i8> %v3
}
;---
; entry: f
define <2 x i64> @f(i8 %x, <2 x i64> %y) {
entry:
%v1 = add i8 %x, 1
br label %b1
b1:
%v2 = phi i8 [ 2, %entry ], [ %v3, %b1 ]
%v3 = add i8 %v2, -1
%v4 = icmp ne i8 %v3, %v1
br i1 %v4, label %b1, label %b2
b2:
%v5 = phi <2 x i64> [ %y, %b1 ]
ret <2 x i64> %v5
}
;---
; entry: f
define i63 @f(i13 %x, i63 %y) {
entry:
%v1 = icmp eq i13 %x, 0
br i1 %v1, label %b2, label %b1
b1:
%v2 = icmp eq i13 %x, 1
br i1 %v2, label %b3, label %b4
b2:
br label %b4
b3:
br label %b4
b4:
%v3 = phi i63 [ 65536, %b2 ], [ 11, %b3 ], [ %y, %b1 ]
ret i63 %v3
}
;---
; entry: f
@g1 = global [2 x float] zeroinitializer, align 4
define weak_odr i17 @f1(i17 zeroext %x) {
entry:
%v1 = or i17 -32768, %x
ret i17 %v1
}
define i8 @f() {
entry:
%v1 = call i17 @f1(i17 zeroext -65536)
store [2 x float] zeroinitializer, ptr @g1, align 4
ret i8 1
}
;---
; entry: f
define i32 @f() {
entry:
br label %b1
b1:
%v1 = phi i32 [ 65542, %entry ], [ 0, %b2 ]
%v2 = icmp ugt i32 %v1, 65533
br i1 %v2, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
ret i32 %v1
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 2}
;---
; entry: f
define void @f(i16 %x, i64 %y) {
entry:
%v1 = alloca [4 x i64], align 16
store i64 %y, ptr %v1, align 8
%v2 = zext i16 %x to i32
%v3 = add i32 %v2, 3
%v4 = zext i32 %v3 to i64
%v5 = getelementptr nuw i64, ptr %v1, i64 %v4
store i64 -1, ptr %v5, align 8
ret void
}
;---
; entry: f
define <4 x i32> @f(<4 x i32> %x) {
entry:
%v1 = extractelement <4 x i32> %x, i64 1
%v2 = insertelement <4 x i32> poison, i32 %v1, i32 0
%v3 = shufflevector <4 x i32> %v2, <4 x i32> poison, <4 x i32> zeroinitializer
%v4 = xor <4 x i32> %v3, %v3
ret <4 x i32> %v4
}
;---
; entry: f
define i128 @f() {
entry:
%v1 = icmp ugt i32 65542, 65533
br i1 %v1, label %b1, label %b2
b1:
%v2 = or i128 0, 0
%v3 = call i128 @llvm.smin.i128(i128 0, i128 %v2)
ret i128 %v3
b2:
%v4 = phi i128 [ 0, %entry ]
ret i128 %v4
}
declare i128 @llvm.smin.i128(i128, i128)
;---
; entry: f
define i64 @f(i64 %x, i64 %y, i1 %z) {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
br label %b3
b3:
br label %b4
b4:
%v1 = add i64 %x, -1
%v2 = icmp sge i64 %v1, 0
br i1 %v2, label %b4, label %b5
b5:
br i1 %z, label %b3, label %b6
b6:
ret i64 %y
}
;---
; entry: f
define i8 @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ 0, %entry ], [ %v3, %b1 ]
%v2 = phi i8 [ 8, %entry ], [ %v4, %b1 ]
%v3 = sub i8 %v1, -53
%v4 = add i8 %v2, -1
%v5 = icmp ugt i8 %v4, 1
br i1 %v5, label %b1, label %b2
b2:
%v6 = phi i8 [ %v3, %b1 ]
ret i8 %v6
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = sub i8 1, 68
%v2 = add i8 %v1, %x
%v3 = call i8 @llvm.cttz.i8(i8 %v2, i1 false)
%v4 = call i8 @llvm.ushl.sat.i8(i8 %v3, i8 %v2)
%v5 = or i8 %v4, 68
ret i8 %v5
}
declare i8 @llvm.cttz.i8(i8, i1)
declare i8 @llvm.ushl.sat.i8(i8, i8)
;---
; entry: f
define i64 @f(i16 %x) {
entry:
%v1 = alloca [4 x i64], align 16
%v2 = and i16 %x, 3
%v3 = getelementptr inbounds i64, ptr %v1, i16 %v2
%v4 = load i64, ptr %v3, align 8, !range !0
%v5 = lshr i64 %v4, 1
store i64 %v5, ptr %v3, align 8
ret i64 24
}
!0 = !{i64 0, i64 1}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = and i8 0, 7
br label %b1
b1:
%v2 = phi i8 [ %x, %entry ], [ %v4, %b1 ]
%v3 = sub i8 0, 1
%v4 = sub i8 %v2, %v3
%v5 = add i8 1, -1
%v6 = icmp ugt i8 %v5, %v1
br i1 %v6, label %b1, label %b2
b2:
%v7 = phi i8 [ %v4, %b1 ]
ret i8 %v7
}
;---
; entry: f
@g1 = global i32 0, align 4
define i32 @f(i32 %x) {
entry:
%v1 = alloca i32, align 4
%v2 = sub nsw i32 %x, %x
store i32 %v2, ptr %v1, align 4
%v3 = add i32 26, -1
store i32 %v3, ptr @g1, align 4
%v4 = load i32, ptr @g1, align 4
%v5 = shl nuw i32 %v4, 23
ret i32 %v5
}
;---
; entry: f
@g1 = global i8 0, align 1
@g2 = global i4 0, align 1
define [1 x i64] @f(i8 %x, i8 %y) {
entry:
%v1 = add i8 %x, %y
%v2 = zext i8 %v1 to i64
%v3 = insertvalue [1 x i64] [i64 2], i64 %v2, 0
store i8 0, ptr @g1, align 1
store i4 0, ptr @g2, align 1
ret [1 x i64] %v3
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
br label %b1
b1:
%v1 = phi i32 [ 65542, %entry ], [ 0, %b2 ]
%v2 = icmp ugt i32 %v1, 65533
br i1 %v2, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
ret i32 %x
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 2}
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = icmp ugt i64 %y, 87
br i1 %v1, label %b2, label %b1, !prof !0
b1:
%v2 = urem i64 -88, %y
br label %b2
b2:
%v3 = phi i64 [ %x, %entry ], [ %v2, %b1 ]
%v4 = or i64 %v3, %y
ret i64 %v4
}
!0 = !{!"branch_weights", i32 0, i32 3}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
br label %b1
b1:
%v1 = phi i8 [ %x, %entry ], [ %v4, %b1 ]
%v2 = and i8 0, -53
%v3 = sub i8 %v2, 1
%v4 = sub i8 %v1, %v3
%v5 = add i8 1, -1
%v6 = icmp ugt i8 %v5, 0
br i1 %v6, label %b1, label %b2
b2:
%v7 = phi i8 [ %v4, %b1 ]
ret i8 %v7
}
;---
; entry: f
define <8 x i1> @f(i1 %x, i1 %y, <8 x i1> %z, i1 %w) {
entry:
br i1 %x, label %b3, label %b1
b1:
br i1 %w, label %b4, label %b2
b2:
br label %b5
b3:
br label %b5
b4:
br label %b5
b5:
br label %b6
b6:
br i1 %y, label %b7, label %b8
b7:
br label %b6
b8:
ret <8 x i1> %z
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
br label %b1
b1:
%v1 = phi i8 [ %x, %entry ], [ %v3, %b1 ]
%v2 = phi i8 [ 8, %entry ], [ %v4, %b1 ]
%v3 = sub i8 %v1, 8
%v4 = add i8 %v2, -1
%v5 = icmp ugt i8 %v4, %x
br i1 %v5, label %b1, label %b2
b2:
%v6 = phi i8 [ %v3, %b1 ]
ret i8 %v6
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
br label %b1
b1:
%v1 = phi i8 [ %x, %entry ], [ %v3, %b1 ]
%v2 = phi i8 [ 8, %entry ], [ %v4, %b1 ]
%v3 = sub i8 %v1, %v2
%v4 = add i8 %v2, -1
%v5 = icmp ugt i8 %v4, 0
br i1 %v5, label %b1, label %b2
b2:
%v6 = phi i8 [ %v3, %b1 ]
ret i8 %v6
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
br label %b1
b1:
%v1 = phi i8 [ %x, %entry ], [ %v3, %b1 ]
%v2 = phi i8 [ 8, %entry ], [ %v4, %b1 ]
%v3 = sub i8 %v1, -53
%v4 = add i8 %v2, -1
%v5 = icmp ugt i8 %v4, 1
br i1 %v5, label %b1, label %b2
b2:
%v6 = phi i8 [ %v3, %b1 ]
ret i8 %v6
}
;---
; entry: f
define weak_odr [2 x float] @f1(i17 signext %x) {
entry:
%v1 = sitofp i17 %x to float
%v2 = insertvalue [2 x float] [float -0.000000e+00, float 5.000000e-01], float %v1, 0
ret [2 x float] %v2
}
define i8 @f() {
entry:
%v1 = call [2 x float] @f1(i17 signext 12)
ret i8 0
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = trunc i64 %x to i1
br i1 %v1, label %b2, label %b1
b1:
%v2 = call i64 @llvm.ctpop.i64(i64 %x)
%v3 = icmp ugt i64 %v2, 0
%v4 = sext i1 %v3 to i64
ret i64 %v4
b2:
%v5 = phi i64 [ 7, %entry ]
ret i64 %v5
}
declare i64 @llvm.ctpop.i64(i64)
;---
; entry: f
define i8 @f() {
entry:
%v1 = alloca i8, align 16
store i8 2, ptr %v1, align 16
store i8 0, ptr %v1, align 16
%v2 = call i8 @llvm.smax.i8(i8 -8, i8 -8)
%v3 = call i8 @llvm.smin.i8(i8 %v2, i8 7)
ret i8 %v3
}
declare i8 @llvm.smax.i8(i8, i8)
declare i8 @llvm.smin.i8(i8, i8)
;---
; entry: f
define i8 @f(i8 %x) {
entry:
br label %b1
b1:
%v1 = phi i8 [ %x, %entry ], [ %v4, %b1 ]
%v2 = and i8 %x, -53
%v3 = sub i8 %v2, %x
%v4 = sub i8 %v1, %v3
%v5 = add i8 %x, -1
%v6 = icmp ugt i8 %v5, %x
br i1 %v6, label %b1, label %b2
b2:
%v7 = phi i8 [ %v4, %b1 ]
ret i8 %v7
}
;---
; entry: f
define float @f(float %x) {
entry:
%v1 = call nnan ninf float @llvm.minnum.f32(float %x, float 0x43E0000000000000)
%v2 = call nnan ninf float @llvm.roundeven.f32(float %v1)
ret float %v2
}
declare float @llvm.minnum.f32(float, float)
declare float @llvm.roundeven.f32(float)
;---
; entry: f
define i13 @f(i13 %x, i13 %y) {
entry:
%v1 = icmp eq i13 %x, 0
br i1 %v1, label %b3, label %b1
b1:
%v2 = icmp eq i13 %x, 1
br i1 %v2, label %b4, label %b2
b2:
br label %b5
b3:
br label %b5
b4:
br label %b5
b5:
%v3 = phi i13 [ 5, %b3 ], [ %x, %b4 ], [ %y, %b2 ]
ret i13 %v3
}
;---
; entry: f
define void @f(i64 %x, i16 %y, i32 %z) {
entry:
%v1 = alloca [4 x i64], align 16
%v2 = getelementptr inbounds i64, ptr %v1, i16 %y
store i64 %x, ptr %v2, align 8
%v3 = zext i32 %z to i64
%v4 = getelementptr nuw i64, ptr %v1, i64 %v3
store i64 -1, ptr %v4, align 8
ret void
}
;---
; entry: f
@g1 = global i8 0, align 1
define void @f(i8 %x) {
entry:
br label %b1
b1:
store i8 %x, ptr @g1, align 1
%v1 = add i8 %x, 7
%v2 = icmp ne i8 %v1, 16
br i1 %v2, label %b1, label %b2, !llvm.loop !0
b2:
ret void
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 4}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = add i8 %y, %y
%v2 = add i8 %v1, %y
br label %b1
b1:
%v3 = and i8 %v2, -53
%v4 = sub i8 %v3, 0
%v5 = sub i8 0, %v4
%v6 = add i8 0, -1
%v7 = icmp ugt i8 %v6, %x
br i1 %v7, label %b1, label %b2
b2:
%v8 = phi i8 [ %v5, %b1 ]
ret i8 %v8
}
;---
; entry: f
define internal range(i32 1, -1) i32 @f1() {
entry:
%v1 = sext i8 0 to i32
%v2 = icmp eq i8 0, 0
br i1 %v2, label %b2, label %b1
b1:
%v3 = call range(i32 1, -1) i32 @f1()
ret i32 %v3
b2:
ret i32 %v1
}
define i32 @f() {
entry:
%v1 = call range(i32 1, -1) i32 @f1()
ret i32 0
}
;---
; entry: f
define <2 x i1> @f(<2 x i1> %x, i1 noundef %y) {
entry:
br i1 %y, label %b2, label %b1
b1:
%v1 = extractelement <2 x i1> %x, i64 1
%v2 = insertelement <2 x i1> zeroinitializer, i1 %v1, i64 1
ret <2 x i1> %v2
b2:
%v3 = insertelement <2 x i1> %x, i1 %y, i32 0
ret <2 x i1> %v3
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = select i1 false, i64 0, i64 %x
%v2 = icmp ugt i64 %v1, 87
br i1 %v2, label %b2, label %b1, !prof !0
b1:
%v3 = urem i64 -88, 0
br label %b2
b2:
%v4 = phi i64 [ %x, %entry ], [ %v3, %b1 ]
ret i64 %v4
}
!0 = !{!"branch_weights", i32 0, i32 3}
;---
; entry: f
@g1 = global i128 0, align 16
define i32 @f() {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
%v1 = phi i32 [ 0, %b1 ]
store i128 0, ptr @g1, align 16
ret i32 %v1
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 2}
;---
; entry: f
define weak_odr [2 x float] @f1(i17 signext %x) {
entry:
%v1 = sitofp i17 %x to float
%v2 = insertvalue [2 x float] [float -0.000000e+00, float 5.000000e-01], float %v1, 0
ret [2 x float] %v2
}
define i8 @f(i8 %x) {
entry:
%v1 = call [2 x float] @f1(i17 signext 12)
ret i8 %x
}
;---
; entry: f
@g1 = global i128 0, align 16
define i32 @f() {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
%v1 = phi i128 [ 0, %b1 ]
store i128 %v1, ptr @g1, align 16
ret i32 0
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 2}
;---
; entry: f
@g1 = internal constant [4 x i128] [i128 8, i128 -217, i128 7, i128 -195], align 16
define void @f() {
entry:
%v1 = alloca [4 x i128], align 16
call void @llvm.memcpy.p0.p0.i64(ptr %v1, ptr @g1, i64 64, i1 false)
ret void
}
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
;---
; entry: f
define i64 @f(i64 range(i64 0, 10) %x, i64 noundef %y) {
entry:
%v1 = icmp samesign eq i64 %y, -9223372036854775808
call void @llvm.assume(i1 %v1)
%v2 = trunc i64 %x to i32
%v3 = icmp slt i32 %v2, 0
%v4 = select i1 %v3, i64 %y, i64 %x
ret i64 %v4
}
declare void @llvm.assume(i1)
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
br label %b1
b1:
%v1 = phi i8 [ %x, %entry ], [ %v3, %b1 ]
%v2 = phi i8 [ 8, %entry ], [ %v4, %b1 ]
%v3 = sub i8 %v1, %x
%v4 = add i8 %v2, -1
%v5 = icmp ugt i8 %v4, %y
br i1 %v5, label %b1, label %b2
b2:
%v6 = phi i8 [ %v3, %b1 ]
ret i8 %v6
}
;---
; entry: f
define i128 @f(i128 %x, i32 %y) {
entry:
br label %b1
b1:
%v1 = phi i32 [ 65542, %entry ], [ %y, %b2 ]
%v2 = icmp ugt i32 %v1, 65533
br i1 %v2, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
ret i128 %x
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 2}
;---
; entry: f
@g1 = global i32 0, align 4
define ptr @f(ptr %x) {
entry:
%v1 = getelementptr inbounds nuw i32, ptr %x, i64 0
%v2 = load i32, ptr %v1, align 4
%v3 = and i16 0, 7
%v4 = sext i16 %v3 to i64
%v5 = getelementptr nusw i32, ptr %x, i64 %v4
store i32 %v2, ptr @g1, align 4
ret ptr %v5
}
;---
; entry: f
@g1 = internal constant [4 x i128] [i128 8, i128 -217, i128 7, i128 -195], align 16
define i128 @f() {
entry:
%v1 = alloca [4 x i128], align 16
call void @llvm.memcpy.p0.p0.i64(ptr %v1, ptr @g1, i64 64, i1 false)
ret i128 0
}
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
;---
; entry: f
define i32 @f(i16 %x) {
entry:
%v1 = alloca [4 x i64], align 16
call void @llvm.memset.p0.i64(ptr %v1, i8 0, i64 32, i1 false)
%v2 = and i16 %x, 3
%v3 = getelementptr i64, ptr %v1, i16 %v2
store i64 1, ptr %v3, align 8
ret i32 3
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define i8 @f() {
entry:
%v1 = and i8 0, 7
br label %b1
b1:
%v2 = phi i8 [ 0, %entry ], [ %v5, %b1 ]
%v3 = and i8 0, -53
%v4 = sub i8 %v3, 1
%v5 = sub i8 %v2, %v4
%v6 = add i8 1, -1
%v7 = icmp ugt i8 %v6, %v1
br i1 %v7, label %b1, label %b2
b2:
%v8 = phi i8 [ %v5, %b1 ]
ret i8 %v8
}
;---
; entry: f
define internal signext i8 @f1(i32 %x) #0 {
entry:
%v1 = icmp eq i32 %x, 0
br i1 %v1, label %b2, label %b1
b1:
%v2 = tail call signext i8 @f1(i32 %x)
ret i8 %v2
b2:
ret i8 127
}
define void @f(i32 %x) {
entry:
%v1 = call signext i8 @f1(i32 %x)
ret void
}
attributes #0 = { optsize }
;---
; entry: f
@g1 = global [28 x i64] zeroinitializer, align 8
define i16 @f(i16 %x) {
entry:
%v1 = getelementptr nuw i8, ptr @g1, i64 0
call void @llvm.memmove.p0.p0.i64(ptr %v1, ptr @g1, i64 224, i1 false)
%v2 = freeze i16 %x
ret i16 %v2
}
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
;---
; entry: f
define i63 @f(i13 %x, i13 %y) {
entry:
%v1 = icmp eq i13 %x, 0
br i1 %v1, label %b3, label %b1
b1:
%v2 = icmp eq i13 %x, 1
br i1 %v2, label %b4, label %b2
b2:
br label %b4
b3:
br label %b4
b4:
%v3 = phi i13 [ 5, %b3 ], [ %y, %b2 ], [ %x, %b1 ]
%v4 = sext i13 %v3 to i63
ret i63 %v4
}
;---
; entry: f
define void @f() {
entry:
%v1 = alloca [4 x i64], align 16
call void @llvm.memset.p0.i64(ptr %v1, i8 0, i64 32, i1 false)
%v2 = and i16 0, 3
%v3 = getelementptr inbounds i64, ptr %v1, i16 %v2
store i64 1, ptr %v3, align 8
ret void
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define i32 @f() {
entry:
br label %b1
b1:
%v1 = phi i32 [ 65542, %entry ], [ %v3, %b2 ]
%v2 = icmp ugt i32 %v1, 65533
br i1 %v2, label %b2, label %b3
b2:
%v3 = add i32 %v1, -1
br label %b1, !llvm.loop !0
b3:
ret i32 0
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 2}
;---
; entry: f
define internal i8 @f1() {
entry:
ret i8 0
}
define i128 @f() {
entry:
%v1 = alloca [4 x i128], align 16
store i128 0, ptr %v1, align 16
%v2 = call i8 @f1()
%v3 = getelementptr inbounds nuw i128, ptr %v1, i64 1
%v4 = load i128, ptr %v3, align 16
%v5 = add i128 %v4, %v4
ret i128 %v5
}
;---
; entry: f
define i63 @f(i13 %x, i63 %y) {
entry:
%v1 = icmp eq i13 %x, 0
br i1 %v1, label %b4, label %b1
b1:
%v2 = icmp eq i13 %x, 1
br i1 %v2, label %b3, label %b2
b2:
br label %b4
b3:
br label %b4
b4:
%v3 = phi i63 [ 11, %b3 ], [ %y, %b2 ], [ 65536, %entry ]
%v4 = sub i63 %v3, 0
ret i63 %v4
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = call i8 @llvm.smax.i8(i8 %x, i8 -8)
%v2 = call i8 @llvm.smin.i8(i8 %v1, i8 7)
%v3 = trunc nsw i8 %v2 to i4
%v4 = sext i4 %v3 to i8
%v5 = xor i8 0, %v4
%v6 = sub i8 %v5, %x
ret i8 %v6
}
declare i8 @llvm.smax.i8(i8, i8)
declare i8 @llvm.smin.i8(i8, i8)
;---
; entry: f
@g1 = global [4 x i8] zeroinitializer, align 1
define <2 x i8> @f(i8 %x, i8 %y, i8 %z) {
entry:
br label %b1
b1:
store i8 %x, ptr @g1, align 1
%v1 = add i8 %y, -1
%v2 = icmp ne i8 %v1, %z
br i1 %v2, label %b1, label %b2
b2:
%v3 = phi <2 x i8> [ zeroinitializer, %b1 ]
ret <2 x i8> %v3
}
;---
; entry: f
define <2 x i1> @f(i1 noundef %x, <2 x i1> %y) {
entry:
br i1 %x, label %b2, label %b1
b1:
ret <2 x i1> zeroinitializer
b2:
%v1 = phi <2 x i1> [ zeroinitializer, %entry ]
br i1 %x, label %b3, label %b4
b3:
br label %b4
b4:
%v2 = phi <2 x i1> [ %v1, %b2 ], [ %y, %b3 ]
ret <2 x i1> %v2
}
;---
; entry: f
define i32 @f() {
entry:
br label %b1
b1:
%v1 = phi i32 [ 65542, %entry ], [ %v3, %b2 ]
%v2 = icmp ugt i32 %v1, 65533
br i1 %v2, label %b2, label %b3
b2:
%v3 = add i32 %v1, -1
br label %b1, !llvm.loop !0
b3:
ret i32 %v1
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 2}
;---
; entry: f
define i32 @f(i32 %x, i32 %y, i32 %z) {
entry:
switch i32 %z, label %b1 [
i32 262144, label %b2
i32 262148, label %b4
i32 262152, label %b3
]
b1:
br label %b4
b2:
br label %b4
b3:
br label %b4
b4:
%v1 = phi i32 [ %x, %b1 ], [ %y, %b2 ], [ -2147483648, %b3 ], [ 0, %entry ]
ret i32 %v1
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y, i32 %z) {
entry:
switch i32 %z, label %b1 [
i32 262144, label %b4
i32 262148, label %b2
i32 262152, label %b3
]
b1:
br label %b4
b2:
br label %b4
b3:
br label %b4
b4:
%v1 = phi i32 [ %y, %b1 ], [ 0, %b2 ], [ -2147483648, %b3 ], [ %x, %entry ]
ret i32 %v1
}
;---
; entry: f
define i32 @f(i1 %x, i1 %y, i1 %z, i1 %w) {
entry:
br label %b1
b1:
br label %b2
b2:
br i1 %w, label %b3, label %b2
b3:
br i1 %z, label %b4, label %b1
b4:
br label %b5
b5:
br i1 %x, label %b6, label %b9
b6:
br i1 %y, label %b8, label %b7
b7:
br label %b8
b8:
br label %b5
b9:
ret i32 2
}
;---
; entry: f
define <4 x i8> @f(<4 x double> %x, <4 x i8> %y, <4 x i8> %z) {
entry:
%v1 = fptosi <4 x double> %x to <4 x i8>
%v2 = icmp ne <4 x i8> %z, <i8 1, i8 1, i8 1, i8 1>
%v3 = add <4 x i8> %y, %v1
%v4 = sub <4 x i8> %y, %v1
%v5 = select <4 x i1> %v2, <4 x i8> %v4, <4 x i8> %v3
ret <4 x i8> %v5
}
;---
; entry: f
define i64 @f(i16 %x) {
entry:
%v1 = alloca [4 x i64], align 16
call void @llvm.memset.p0.i64(ptr %v1, i8 0, i64 32, i1 false)
%v2 = and i16 %x, 3
%v3 = getelementptr inbounds i64, ptr %v1, i16 %v2
store i64 1, ptr %v3, align 8
ret i64 24
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define i8 @f() {
entry:
%v1 = alloca [8 x i8], align 1
call void @llvm.memset.p0.i64(ptr align 1 %v1, i8 5, i64 6, i1 false)
%v2 = getelementptr inbounds nuw i8, ptr %v1, i8 0
%v3 = load i8, ptr %v2, align 1
%v4 = sub i8 %v3, 0
ret i8 %v4
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = add i8 0, 0
br label %b1
b1:
%v2 = phi i8 [ %x, %entry ], [ %v5, %b1 ]
%v3 = and i8 %v1, -53
%v4 = sub i8 %v3, %x
%v5 = sub i8 %v2, %v4
%v6 = add i8 %x, -1
%v7 = icmp ugt i8 %v6, %x
br i1 %v7, label %b1, label %b2
b2:
%v8 = phi i8 [ %v5, %b1 ]
ret i8 %v8
}
;---
; entry: f
define { i128, i128 } @f(i8 %x) {
entry:
%v1 = add i8 %x, %x
%v2 = insertvalue { i128, i128 } zeroinitializer, i128 0, 0
%v3 = icmp ule i8 %v1, %x
%v4 = select i1 %v3, { i128, i128 } %v2, { i128, i128 } zeroinitializer
%v5 = insertvalue { i128, i128 } %v4, i128 0, 0
ret { i128, i128 } %v5
}
;---
; entry: f
@g1 = global i128 0, align 16
define i128 @f() {
entry:
call void @llvm.assume(i1 true)
call void @llvm.assume(i1 true)
%v1 = add i64 0, -2
%v2 = zext i64 0 to i128
%v3 = sext i64 %v1 to i128
%v4 = xor i128 %v2, %v3
store i128 0, ptr @g1, align 16
ret i128 %v4
}
declare void @llvm.assume(i1)
;---
; entry: f
@g1 = global i2 0, align 1
define i1 @f(i2 %x) {
entry:
%v1 = call { i2, i1 } @llvm.uadd.with.overflow.i2(i2 %x, i2 -2)
%v2 = extractvalue { i2, i1 } %v1, 0
%v3 = extractvalue { i2, i1 } %v1, 1
store i2 %v2, ptr @g1, align 1
ret i1 %v3
}
declare { i2, i1 } @llvm.uadd.with.overflow.i2(i2, i2)
;---
; entry: f
@g1 = global [20 x i16] zeroinitializer, align 2
@g2 = global i16 0, align 2
define i64 @f(i64 %x, i1 %y) {
entry:
br label %b1
b1:
%v1 = getelementptr inbounds i16, ptr @g1, i64 0
%v2 = load i16, ptr %v1, align 2
store i16 %v2, ptr @g2, align 2
br i1 %y, label %b1, label %b2
b2:
ret i64 %x
}
;---
; entry: f
@g1 = global i8 0, align 1
define i8 @f(i8 %x) {
entry:
br label %b1
b1:
store i8 %x, ptr @g1, align 1
%v1 = add i8 %x, 7
%v2 = icmp ne i8 %v1, 16
br i1 %v2, label %b1, label %b2, !llvm.loop !0
b2:
%v3 = and i8 1, 7
ret i8 %v3
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 4}
;---
; entry: f
@g1 = global i8 0, align 1
define void @f(i1 %x) {
entry:
br label %b1
b1:
%v1 = phi i8 [ -5, %entry ], [ %v2, %b1 ]
store i8 %v1, ptr @g1, align 1
%v2 = add i8 %v1, 7
br i1 %x, label %b1, label %b2, !llvm.loop !0
b2:
ret void
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 4}
;---
; entry: f
define <2 x i32> @f(<2 x i16> %x) {
entry:
br label %b1
b1:
%v1 = phi i64 [ 9223372036854775792, %entry ], [ %v3, %b2 ]
%v2 = icmp ne i64 %v1, -9223372036854775800
br i1 %v2, label %b2, label %b3
b2:
%v3 = add i64 %v1, 2
br label %b1
b3:
%v4 = sext <2 x i16> %x to <2 x i32>
ret <2 x i32> %v4
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
br label %b1
b1:
%v1 = phi i8 [ %x, %entry ], [ %v4, %b1 ]
%v2 = phi i8 [ 8, %entry ], [ %v5, %b1 ]
%v3 = sub i8 %v1, %v2
%v4 = sub i8 %v1, %v3
%v5 = add i8 %v2, -1
%v6 = icmp ugt i8 %v5, %x
br i1 %v6, label %b1, label %b2
b2:
%v7 = phi i8 [ %v4, %b1 ]
ret i8 %v7
}
;---
; entry: f
define i32 @f(i1 %x, i1 %y, i32 %z) {
entry:
br label %b1
b1:
br i1 %y, label %b2, label %b3, !prof !0
b2:
br label %b3
b3:
br i1 %x, label %b1, label %b4, !llvm.loop !1
b4:
ret i32 %z
}
!0 = !{!"branch_weights", i32 0, i32 3}
!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.interleave.count", i32 4}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = add i8 %y, 7
br label %b1
b1:
%v2 = phi i8 [ %x, %entry ], [ %v4, %b1 ]
%v3 = phi i8 [ 8, %entry ], [ %v5, %b1 ]
%v4 = sub i8 %v2, 1
%v5 = add i8 %v3, -1
%v6 = icmp ugt i8 %v5, %v1
br i1 %v6, label %b1, label %b2
b2:
%v7 = phi i8 [ %v4, %b1 ]
ret i8 %v7
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = and i8 0, 0
%v2 = add i8 %v1, 0
br label %b1
b1:
%v3 = phi i8 [ %x, %entry ], [ %v6, %b1 ]
%v4 = and i8 %v2, -53
%v5 = sub i8 %v4, %x
%v6 = sub i8 %v3, %v5
%v7 = icmp ugt i8 %y, %x
br i1 %v7, label %b1, label %b2
b2:
%v8 = phi i8 [ %v6, %b1 ]
ret i8 %v8
}
;---
; entry: f
@g1 = global i128 0, align 16
define i32 @f(i128 %x, i1 %y, i32 %z) {
entry:
br label %b1
b1:
br i1 %y, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
%v1 = phi i32 [ %z, %b1 ]
store i128 %x, ptr @g1, align 16
ret i32 %v1
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 2}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = select i1 false, i64 0, i64 %x
%v2 = icmp ugt i64 %v1, 87
br i1 %v2, label %b2, label %b1, !prof !0
b1:
%v3 = urem i64 -88, 0
br label %b2
b2:
%v4 = phi i64 [ %x, %entry ], [ %v3, %b1 ]
%v5 = or i64 %v4, %v1
ret i64 %v5
}
!0 = !{!"branch_weights", i32 0, i32 3}
;---
; entry: f
define half @f(i1 %x, half %y, i1 %z) {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2, !llvm.loop !0
b2:
br label %b3
b3:
br label %b4
b4:
br i1 %z, label %b4, label %b5
b5:
br i1 %x, label %b3, label %b6
b6:
ret half %y
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 4}
;---
; entry: f
define i37 @f(i37 %x, i37 %y) {
entry:
%v1 = call i37 @llvm.umin.i37(i37 %x, i37 262143)
%v2 = trunc i37 %v1 to i19
%v3 = call i37 @llvm.cttz.i37(i37 %y, i1 false)
%v4 = sext i19 %v2 to i37
%v5 = xor i37 %v3, %v4
ret i37 %v5
}
declare i37 @llvm.cttz.i37(i37, i1)
declare i37 @llvm.umin.i37(i37, i37)
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = call i8 @llvm.cttz.i8(i8 %x, i1 false)
%v2 = call i8 @llvm.smax.i8(i8 %v1, i8 %x)
%v3 = call i8 @llvm.ushl.sat.i8(i8 %v2, i8 %x)
%v4 = or i8 %v3, 68
ret i8 %v4
}
declare i8 @llvm.cttz.i8(i8, i1)
declare i8 @llvm.smax.i8(i8, i8)
declare i8 @llvm.ushl.sat.i8(i8, i8)
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = add i8 %x, %y
br label %b1
b1:
%v2 = phi i8 [ %x, %entry ], [ %v4, %b1 ]
%v3 = phi i8 [ 8, %entry ], [ %v5, %b1 ]
%v4 = sub i8 %v2, %v1
%v5 = add i8 %v3, -1
%v6 = icmp ugt i8 %v5, %x
br i1 %v6, label %b1, label %b2
b2:
%v7 = phi i8 [ %v4, %b1 ]
ret i8 %v7
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = add i8 1, %y
br label %b1
b1:
%v2 = phi i8 [ %x, %entry ], [ %v5, %b1 ]
%v3 = and i8 %v1, -53
%v4 = sub i8 %v3, %x
%v5 = sub i8 %v2, %v4
%v6 = add i8 %x, -1
%v7 = icmp ugt i8 %v6, %x
br i1 %v7, label %b1, label %b2
b2:
%v8 = phi i8 [ %v5, %b1 ]
ret i8 %v8
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = and i8 1, %y
br label %b1
b1:
%v2 = phi i8 [ %x, %entry ], [ %v5, %b1 ]
%v3 = and i8 %v1, -53
%v4 = sub i8 %v3, %x
%v5 = sub i8 %v2, %v4
%v6 = add i8 %x, -1
%v7 = icmp ugt i8 %v6, %x
br i1 %v7, label %b1, label %b2
b2:
%v8 = phi i8 [ %v5, %b1 ]
ret i8 %v8
}
;---
; entry: f
@g1 = global [4 x i8] zeroinitializer, align 1
define i8 @f(i64 %x, i8 %y, i1 %z) {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1, !range !0
%v2 = getelementptr inbounds nuw i8, ptr @g1, i64 %x
store i8 %v1, ptr %v2, align 1
br i1 %z, label %b1, label %b2
b2:
ret i8 %y
}
!0 = !{i8 0, i8 1}
;---
; entry: f
define i32 @f(i32 %x, i32 %y, i32 %z) {
entry:
switch i32 %z, label %b1 [
i32 262144, label %b2
i32 262148, label %b3
i32 262152, label %b4
]
b1:
br label %b5
b2:
br label %b5
b3:
br label %b5
b4:
br label %b5
b5:
%v1 = phi i32 [ %x, %b1 ], [ %y, %b2 ], [ 0, %b3 ], [ -2147483648, %b4 ]
ret i32 %v1
}
;---
; entry: f
define <8 x i8> @f(<8 x i8> %x) {
entry:
%v1 = and i8 0, 7
%v2 = icmp eq i8 %v1, 0
br i1 %v2, label %b2, label %b1
b1:
%v3 = icmp eq i8 %v1, 2
br i1 %v3, label %b3, label %b4
b2:
br label %b4
b3:
br label %b4
b4:
%v4 = phi <8 x i8> [ %x, %b2 ], [ %x, %b3 ], [ zeroinitializer, %b1 ]
ret <8 x i8> %v4
}
;---
; entry: f
define i1 @f(i8 %x, i1 %y, i8 %z) {
entry:
br i1 %y, label %b2, label %b1
b1:
%v1 = icmp eq i8 %z, 2
ret i1 %v1
b2:
%v2 = and i8 0, 1
%v3 = add i8 %v2, 1
br label %b3
b3:
%v4 = phi i8 [ 0, %b2 ], [ %x, %b4 ]
%v5 = icmp ne i8 %v4, %v3
br i1 %v5, label %b4, label %b5
b4:
br label %b3
b5:
ret i1 false
}
;---
; entry: f
define i32 @f(i32 noundef %x, <4 x i32> %y) {
entry:
%v1 = extractelement <4 x i32> %y, i64 1
%v2 = extractelement <4 x i32> %y, i64 2
%v3 = icmp sgt i32 %v1, 16777217
%v4 = icmp eq i32 %v2, 33554433
%v5 = and i1 %v3, %v4
%v6 = or i32 %x, 1
%v7 = sext i1 %v5 to i32
%v8 = add i32 %v6, %v7
ret i32 %v8
}
;---
; entry: f
@g1 = global <4 x i8> zeroinitializer, align 4
define <4 x i4> @f(<4 x i8> noundef range(i8 1, 0) %x, ptr dereferenceable(1) noundef noalias %y) {
entry:
%v1 = extractelement <4 x i8> %x, i64 1
store i8 %v1, ptr %y, align 1
store <4 x i8> zeroinitializer, ptr @g1, align 4
ret <4 x i4> zeroinitializer
}
;---
; entry: f
define void @f(i1 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b2, label %b1, !llvm.loop !0
b2:
br label %b3
b3:
br i1 %x, label %b4, label %b5
b4:
br label %b3
b5:
ret void
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
define <8 x i8> @f(<8 x i8> %x) {
entry:
%v1 = and i8 1, 7
%v2 = icmp eq i8 %v1, 0
br i1 %v2, label %b4, label %b1
b1:
%v3 = icmp eq i8 %v1, 2
br i1 %v3, label %b3, label %b2
b2:
br label %b4
b3:
br label %b4
b4:
%v4 = phi <8 x i8> [ %x, %b3 ], [ zeroinitializer, %b2 ], [ %x, %entry ]
ret <8 x i8> %v4
}
;---
; entry: f
define i8 @f(i1 %x) {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2, !llvm.loop !0
b2:
br label %b3
b3:
br label %b4
b4:
%v1 = icmp ult i8 0, 0
br i1 %v1, label %b4, label %b5
b5:
br i1 %x, label %b3, label %b6
b6:
ret i8 127
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 4}
;---
; entry: f
define <2 x i1> @f(i1 noundef %x) {
entry:
br i1 %x, label %b2, label %b1
b1:
%v1 = insertelement <2 x i1> zeroinitializer, i1 true, i64 1
ret <2 x i1> %v1
b2:
br i1 %x, label %b3, label %b4
b3:
%v2 = insertelement <2 x i1> zeroinitializer, i1 %x, i32 0
ret <2 x i1> %v2
b4:
ret <2 x i1> zeroinitializer
}
;---
; entry: f
define i63 @f(i13 %x) {
entry:
%v1 = icmp eq i13 %x, 0
br i1 %v1, label %b3, label %b1
b1:
%v2 = icmp eq i13 %x, 1
br i1 %v2, label %b4, label %b2
b2:
%v3 = sext i1 false to i63
ret i63 %v3
b3:
br label %b5
b4:
br label %b5
b5:
%v4 = phi i13 [ 5, %b3 ], [ %x, %b4 ]
%v5 = zext i13 %v4 to i63
ret i63 %v5
}
;---
; entry: f
define void @f(i1 %x, i1 %y, i1 %z, i1 %w) {
entry:
br i1 %w, label %b2, label %b1
b1:
br label %b3
b2:
br label %b3
b3:
br label %b4
b4:
br label %b5
b5:
br i1 %z, label %b6, label %b7
b6:
br label %b5
b7:
br i1 %y, label %b4, label %b8
b8:
br label %b9
b9:
br i1 %x, label %b9, label %b10
b10:
ret void
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y, i1 %z) {
entry:
%v1 = alloca i32, align 4
store i32 26, ptr %v1, align 4
%v2 = load i32, ptr %v1, align 4
%v3 = sub nsw i32 %v2, %v2
store i32 %v3, ptr %v1, align 4
br i1 %z, label %b1, label %b2, !prof !0
b1:
ret i32 %y
b2:
ret i32 %x
}
!0 = !{!"branch_weights", i32 0, i32 3}
;---
; entry: f
define i63 @f(i13 %x, i13 %y) {
entry:
%v1 = icmp eq i13 %x, 0
br i1 %v1, label %b4, label %b1
b1:
%v2 = icmp eq i13 %x, 1
br i1 %v2, label %b3, label %b2
b2:
br label %b4
b3:
br label %b4
b4:
%v3 = phi i13 [ %x, %b3 ], [ %y, %b2 ], [ 5, %entry ]
%v4 = sext i13 %v3 to i63
%v5 = sub i63 0, %v4
ret i63 %v5
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y, i8 %z) {
entry:
br label %b1
b1:
%v1 = phi i8 [ %x, %entry ], [ %v4, %b1 ]
%v2 = phi i8 [ 8, %entry ], [ %v5, %b1 ]
%v3 = sub i8 %z, %v2
%v4 = sub i8 %v1, %v3
%v5 = add i8 %v2, -1
%v6 = icmp ugt i8 %v5, %y
br i1 %v6, label %b1, label %b2
b2:
%v7 = phi i8 [ %v4, %b1 ]
ret i8 %v7
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = select i1 false, i64 %y, i64 %x
%v2 = icmp ugt i64 %v1, 87
br i1 %v2, label %b2, label %b1, !prof !0
b1:
%v3 = urem i64 -88, %y
br label %b2
b2:
%v4 = phi i64 [ %x, %entry ], [ %v3, %b1 ]
%v5 = or i64 %v4, %v1
ret i64 %v5
}
!0 = !{!"branch_weights", i32 0, i32 3}
;---
; entry: f
@g1 = global [2 x float] zeroinitializer, align 4
define weak_odr i17 @f1(i17 zeroext %x) {
entry:
ret i17 %x
}
define i8 @f(i8 %x) {
entry:
%v1 = call i17 @f1(i17 zeroext -65536)
%v2 = icmp samesign slt i8 %x, 0
%v3 = select i1 %v2, i8 %x, i8 0
store [2 x float] zeroinitializer, ptr @g1, align 4
ret i8 %v3
}
;---
; entry: f
define void @f(i8 %x) {
entry:
%v1 = alloca [4 x i128], align 16
%v2 = alloca [2 x i128], align 16
store i128 0, ptr %v1, align 16
%v3 = getelementptr nusw i8, ptr %v2, i64 16
call void @llvm.memset.p0.i64(ptr align 16 %v3, i8 %x, i64 16, i1 false)
ret void
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define internal i8 @f1(i8 %x, i8 %y, i8 signext %z, i8 %w) {
entry:
%v1 = add i8 %w, %x
%v2 = call i8 @llvm.ctlz.i8(i8 %v1, i1 true)
ret i8 %v2
}
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = add nuw i8 %y, -4
%v2 = tail call i8 @f1(i8 %v1, i8 %y, i8 signext -8, i8 %x)
ret i8 %v2
}
declare i8 @llvm.ctlz.i8(i8, i1)
;---
; entry: f
@g1 = internal constant [4 x i128] [i128 8, i128 -217, i128 7, i128 -195], align 16
define i128 @f(i8 %x) {
entry:
%v1 = alloca [4 x i128], align 16
call void @llvm.memcpy.p0.p0.i64(ptr %v1, ptr @g1, i64 64, i1 false)
%v2 = zext i8 %x to i128
ret i128 %v2
}
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
;---
; entry: f
define void @f(i32 %x) {
entry:
%v1 = alloca [4 x i64], align 16
call void @llvm.memset.p0.i64(ptr %v1, i8 0, i64 32, i1 false)
%v2 = and i32 %x, 3
%v3 = zext i32 %v2 to i64
%v4 = getelementptr nuw i64, ptr %v1, i64 %v3
store i64 -1, ptr %v4, align 8
ret void
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define i32 @f() {
entry:
br label %b1
b1:
%v1 = phi i32 [ 65542, %entry ], [ %v3, %b2 ]
%v2 = icmp ugt i32 %v1, 65533
br i1 %v2, label %b2, label %b3
b2:
%v3 = add i32 %v1, -1
br label %b1, !llvm.loop !0
b3:
%v4 = phi i32 [ %v1, %b1 ]
ret i32 %v4
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 2}
;---
; entry: f
define i32 @f(i1 %x, i32 %y) {
entry:
%v1 = alloca i32, align 4
br label %b1
b1:
%v2 = phi i32 [ 26, %entry ], [ %y, %b1 ]
store i32 %v2, ptr %v1, align 4
br i1 %x, label %b1, label %b2, !llvm.loop !0
b2:
%v3 = phi i32 [ %y, %b1 ]
ret i32 %v3
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 4}
;---
; entry: f
define void @f(i8 %x) {
entry:
%v1 = alloca [2 x i128], align 16
store i128 1, ptr %v1, align 16
%v2 = getelementptr inbounds i128, ptr %v1, i64 1
store i128 1, ptr %v2, align 16
call void @llvm.memset.p0.i64(ptr align 16 %v2, i8 %x, i64 16, i1 false)
ret void
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
@g1 = global i8 0, align 1
define void @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ -5, %entry ], [ %v2, %b1 ]
store i8 %v1, ptr @g1, align 1
%v2 = add i8 %v1, 7
%v3 = trunc i8 %v1 to i1
br i1 %v3, label %b1, label %b2, !llvm.loop !0
b2:
ret void
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 4}
;---
; entry: f
define internal range(i32 1, -1) i32 @f1(i8 noundef %x) {
entry:
%v1 = sext i8 %x to i32
%v2 = icmp eq i8 0, 0
br i1 %v2, label %b2, label %b1
b1:
%v3 = call range(i32 1, -1) i32 @f1(i8 noundef 127)
ret i32 %v3
b2:
ret i32 %v1
}
define i32 @f() {
entry:
%v1 = call range(i32 1, -1) i32 @f1(i8 noundef 0)
ret i32 0
}
;---
; entry: f
define <4 x i8> @f(<4 x double> %x, <4 x i8> %y) {
entry:
%v1 = icmp ule <4 x i8> %y, <i8 1, i8 -128, i8 -55, i8 1>
%v2 = select <4 x i1> %v1, <4 x i8> <i8 -128, i8 -128, i8 -128, i8 -128>, <4 x i8> <i8 64, i8 -127, i8 1, i8 64>
%v3 = fptosi <4 x double> %x to <4 x i8>
%v4 = sub <4 x i8> %v2, %v3
ret <4 x i8> %v4
}
;---
; entry: f
@g1 = global i17 0, align 4
@g2 = global i17 0, align 4
@g3 = global float 0.000000e+00, align 4
define weak_odr [2 x float] @f1() {
entry:
store i17 0, ptr @g1, align 4
store i17 0, ptr @g2, align 4
store float 0.000000e+00, ptr @g3, align 4
ret [2 x float] zeroinitializer
}
define i8 @f(i8 %x) {
entry:
ret i8 %x
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
br label %b1
b1:
%v1 = icmp sgt i32 %x, -2147483641
br i1 %v1, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
%v2 = phi i32 [ %y, %b1 ]
ret i32 %v2
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 2}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
define <2 x i16> @f(<2 x i16> %x, <2 x i16> %y) {
entry:
%v1 = call <2 x i16> @llvm.cttz.v2i16(<2 x i16> %y, i1 true)
%v2 = extractelement <2 x i16> %v1, i64 1
%v3 = insertelement <2 x i16> <i16 3, i16 3>, i16 %v2, i32 1
%v4 = add <2 x i16> %v3, %x
ret <2 x i16> %v4
}
declare <2 x i16> @llvm.cttz.v2i16(<2 x i16>, i1)
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f(ptr %x, i16 %y) {
entry:
%v1 = sext i16 %y to i64
%v2 = getelementptr inbounds nuw i32, ptr %x, i64 %v1
%v3 = load i32, ptr %v2, align 4
%v4 = sext i16 %y to i64
%v5 = getelementptr nusw i32, ptr %x, i64 %v4
%v6 = icmp ult ptr %v5, %x
store i32 %v3, ptr @g1, align 4
ret i1 %v6
}
;---
; entry: f
define <8 x i8> @f(<8 x i8> %x, i8 %y) {
entry:
%v1 = insertelement <8 x i8> %x, i8 0, i64 4
%v2 = and i8 %y, 7
%v3 = icmp eq i8 %v2, 0
br i1 %v3, label %b3, label %b1
b1:
br i1 false, label %b4, label %b2
b2:
br label %b4
b3:
br label %b4
b4:
%v4 = phi <8 x i8> [ %x, %b3 ], [ %v1, %b2 ], [ %x, %b1 ]
ret <8 x i8> %v4
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = add i8 0, %y
br label %b1
b1:
%v2 = phi i8 [ %x, %entry ], [ %v5, %b1 ]
%v3 = phi i8 [ 8, %entry ], [ %v6, %b1 ]
%v4 = sub i8 %v1, %v3
%v5 = sub i8 %v2, %v4
%v6 = add i8 %v3, -1
%v7 = icmp ugt i8 %v6, %x
br i1 %v7, label %b1, label %b2
b2:
%v8 = phi i8 [ %v5, %b1 ]
ret i8 %v8
}
;---
; entry: f
@g1 = global [20 x i16] zeroinitializer, align 2
define <1 x i64> @f() {
entry:
%v1 = getelementptr i16, ptr @g1, i64 13
%v2 = load i16, ptr %v1, align 2
%v3 = add i16 %v2, %v2
store i16 %v3, ptr %v1, align 2
%v4 = zext nneg i16 %v3 to i64
%v5 = insertelement <1 x i64> zeroinitializer, i64 %v4, i32 0
ret <1 x i64> %v5
}
;---
; entry: f
@g1 = global [4 x i8] zeroinitializer, align 1
define <2 x i8> @f(i8 %x, i8 %y, i8 %z) {
entry:
br label %b1
b1:
store i8 %x, ptr @g1, align 1
%v1 = sub <2 x i8> zeroinitializer, <i8 0, i8 1>
%v2 = add i8 %y, -1
%v3 = icmp ne i8 %v2, %z
br i1 %v3, label %b1, label %b2
b2:
%v4 = phi <2 x i8> [ %v1, %b1 ]
ret <2 x i8> %v4
}
;---
; entry: f
define internal range(i32 1, -1) i32 @f1(i8 %x, i8 %y) {
entry:
%v1 = icmp eq i8 %y, 0
br i1 %v1, label %b2, label %b1
b1:
%v2 = sub i8 %x, 1
%v3 = call range(i32 1, -1) i32 @f1(i8 %v2, i8 -128)
ret i32 %v3
b2:
ret i32 1
}
define i32 @f(i8 %x, i32 %y) {
entry:
%v1 = call range(i32 1, -1) i32 @f1(i8 14, i8 %x)
ret i32 %y
}
;---
; entry: f
@g1 = global [28 x i64] zeroinitializer, align 8
define i64 @f() {
entry:
%v1 = alloca [4 x i64], align 16
%v2 = getelementptr nuw i8, ptr @g1, i64 0
call void @llvm.memmove.p0.p0.i64(ptr %v2, ptr @g1, i64 224, i1 false)
%v3 = load i64, ptr %v1, align 16
ret i64 %v3
}
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
;---
; entry: f
define <8 x i8> @f(<8 x i8> %x) {
entry:
%v1 = freeze i8 0
%v2 = and i8 %v1, 7
%v3 = icmp eq i8 %v2, 0
br i1 %v3, label %b4, label %b1
b1:
%v4 = icmp eq i8 %v2, 2
br i1 %v4, label %b3, label %b2
b2:
br label %b4
b3:
br label %b4
b4:
%v5 = phi <8 x i8> [ %x, %b3 ], [ zeroinitializer, %b2 ], [ %x, %entry ]
ret <8 x i8> %v5
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = sext i32 %x to i128
%v2 = add i128 %v1, %v1
%v3 = icmp uge i128 %v2, -1
%v4 = icmp ule i128 %v1, -1
%v5 = and i1 %v3, %v4
%v6 = sub nuw i32 %x, 4
%v7 = trunc i32 %v6 to i16
%v8 = lshr i16 %v7, 12
%v9 = sext i16 %v8 to i32
%v10 = sext i1 %v5 to i32
%v11 = add i32 %v9, %v10
ret i32 %v11
}
;---
; entry: f
define { i8, i1 } @f(half %x, half %y) {
entry:
%v1 = call i8 @llvm.fptoui.sat.i8.f16(half %y)
%v2 = call i8 @llvm.fptoui.sat.i8.f16(half %x)
%v3 = call { i8, i1 } @llvm.umul.with.overflow.i8(i8 %v2, i8 %v1)
ret { i8, i1 } %v3
}
declare i8 @llvm.fptoui.sat.i8.f16(half)
declare { i8, i1 } @llvm.umul.with.overflow.i8(i8, i8)
;---
define i32 @f(i32 %x, i1 %y) {
entry:
%v1 = alloca i32, align 4
br label %b1
b1:
%v2 = phi i32 [ 26, %entry ], [ %x, %b3 ]
store i32 %v2, ptr %v1, align 4
%v3 = load i32, ptr %v1, align 4
store i32 %v3, ptr %v1, align 4
br i1 %y, label %b2, label %b3, !prof !0
b2:
br label %b3
b3:
br label %b1
}
!0 = !{!"branch_weights", i32 0, i32 3}
;---
; entry: f
define i63 @f(i13 %x, i1 %y, i13 %z, i63 %w) {
entry:
br i1 %y, label %b3, label %b1
b1:
br i1 %y, label %b4, label %b2
b2:
br label %b4
b3:
br label %b4
b4:
%v1 = phi i13 [ 5, %b3 ], [ %z, %b2 ], [ %x, %b1 ]
%v2 = phi i63 [ 65536, %b3 ], [ %w, %b2 ], [ 11, %b1 ]
%v3 = sext i13 %v1 to i63
%v4 = sub i63 %v2, %v3
ret i63 %v4
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y, i8 %z) {
entry:
%v1 = add i8 %y, %y
%v2 = add i8 %v1, %y
br label %b1
b1:
%v3 = phi i8 [ %x, %entry ], [ %v6, %b1 ]
%v4 = phi i8 [ 8, %entry ], [ %z, %b1 ]
%v5 = sub i8 %v2, %v4
%v6 = sub i8 %v3, %v5
%v7 = icmp ugt i8 %z, %x
br i1 %v7, label %b1, label %b2
b2:
%v8 = phi i8 [ %v6, %b1 ]
ret i8 %v8
}
;---
; entry: f
@g1 = global <4 x double> zeroinitializer, align 32
define void @f(<4 x double> %x) {
entry:
%v1 = shufflevector <4 x double> %x, <4 x double> <double 1.200000e+01, double -0.000000e+00, double 0xFFF0000000000000, double 3.500000e+01>, <4 x i32> <i32 7, i32 7, i32 3, i32 1>
store <4 x double> %v1, ptr @g1, align 32
ret void
}
;---
; entry: f
@g1 = global i32 0, align 4
define ptr @f(ptr %x) {
entry:
%v1 = and i16 0, 7
%v2 = sext i16 %v1 to i64
%v3 = getelementptr inbounds nuw i32, ptr %x, i64 %v2
%v4 = load i32, ptr %v3, align 4
%v5 = and i16 0, 7
%v6 = sext i16 %v5 to i64
%v7 = getelementptr nusw i32, ptr %x, i64 %v6
store i32 %v4, ptr @g1, align 4
ret ptr %v7
}
;---
; entry: f
@g1 = global [2 x float] zeroinitializer, align 4
define weak_odr [2 x float] @f1([2 x float] %x) {
entry:
ret [2 x float] %x
}
define i8 @f() {
entry:
%v1 = call [2 x float] @f1([2 x float] zeroinitializer)
%v2 = icmp samesign sgt i8 -1, -1
%v3 = select i1 %v2, i8 -1, i8 -1
store [2 x float] %v1, ptr @g1, align 4
ret i8 %v3
}
;---
@g1 = global i32 0, align 4
@g2 = global i1 false, align 1
define i8 @f() {
entry:
%v1 = alloca i32, align 4
br label %b1
b1:
br i1 false, label %b2, label %b3, !prof !0
b2:
ret i8 0
b3:
%v2 = load i32, ptr %v1, align 4
store i32 %v2, ptr @g1, align 4
store i1 false, ptr @g2, align 1
br label %b1
}
!0 = !{!"branch_weights", i32 0, i32 3}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = add i8 %y, %x
%v2 = call i8 @llvm.cttz.i8(i8 %v1, i1 false)
%v3 = call i8 @llvm.smax.i8(i8 %v2, i8 %v1)
%v4 = call i8 @llvm.ushl.sat.i8(i8 %v3, i8 %v1)
%v5 = or i8 %v4, 68
ret i8 %v5
}
declare i8 @llvm.cttz.i8(i8, i1)
declare i8 @llvm.smax.i8(i8, i8)
declare i8 @llvm.ushl.sat.i8(i8, i8)
;---
; entry: f
@g1 = global <4 x i8> zeroinitializer, align 4
define void @f(<4 x i8> %x, ptr %y, <4 x i8> %z) {
entry:
%v1 = extractelement <4 x i8> %x, i64 1
store i8 %v1, ptr %y, align 1
%v2 = icmp ne <4 x i8> %x, zeroinitializer
%v3 = select <4 x i1> %v2, <4 x i8> zeroinitializer, <4 x i8> %z
store <4 x i8> %v3, ptr @g1, align 4
ret void
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = alloca i32, align 4
br label %b1
b1:
%v2 = phi i32 [ 26, %entry ], [ %x, %b3 ]
store i32 %v2, ptr %v1, align 4
%v3 = load i32, ptr %v1, align 4
%v4 = icmp ule i32 %v3, 9
br i1 %v4, label %b2, label %b3, !prof !0
b2:
ret i32 %y
b3:
br label %b1
}
!0 = !{!"branch_weights", i32 0, i32 3}
;---
define i32 @f(i32 %x, i32 %y) {
entry:
br label %b1
b1:
%v1 = phi i32 [ 2147483640, %entry ], [ %y, %b2 ]
%v2 = icmp sgt i32 %v1, -2147483641
br i1 %v2, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
ret i32 %x
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 2}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global i8 0, align 1
define i12 @f(ptr %x, i12 %y) {
entry:
%v1 = zext i12 %y to i64
%v2 = getelementptr inbounds i8, ptr %x, i64 %v1
store i8 0, ptr %v2, align 1
store i8 0, ptr @g1, align 1
call void @llvm.memcpy.p0.p0.i64(ptr @g1, ptr %x, i64 1, i1 false)
ret i12 %y
}
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
;---
; entry: f
define i128 @f() {
entry:
%v1 = alloca [4 x i128], align 16
%v2 = alloca [2 x i128], align 16
store i128 0, ptr %v1, align 16
%v3 = getelementptr nusw i8, ptr %v2, i64 16
call void @llvm.memset.p0.i64(ptr align 16 %v3, i8 0, i64 16, i1 false)
%v4 = sext i8 0 to i128
ret i128 %v4
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;===
; llc: -mtriple=aarch64-unknown-linux-gnu -O0 -global-isel -global-isel-abort=0
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i16 @f() {
entry:
ret i16 -4096
}
;---
define i8 @f() {
entry:
br label %b1
b1:
br label %b1
}
;---
; entry: f
define i16 @f() {
entry:
%v1 = add i16 0, -1
ret i16 %v1
}
;---
; entry: f
define <8 x i8> @f() {
entry:
ret <8 x i8> zeroinitializer
}
;---
; entry: f
define <16 x i1> @f(<16 x i1> %x) {
entry:
ret <16 x i1> %x
}
;---
; entry: f
define <2 x i64> @f() {
entry:
ret <2 x i64> zeroinitializer
}
;---
; entry: f
define <4 x i16> @f() {
entry:
ret <4 x i16> zeroinitializer
}
;---
; entry: f
define <2 x float> @f() {
entry:
ret <2 x float> zeroinitializer
}
;---
; entry: f
define i16 @f(i1 %x) {
entry:
%v1 = sext i1 %x to i16
ret i16 %v1
}
;---
define float @f() {
entry:
%v1 = fadd float 0.000000e+00, 0.000000e+00
ret float %v1
}
;---
; entry: f
define i5 @f() {
entry:
br i1 false, label %b2, label %b1
b1:
br label %b2
b2:
ret i5 0
}
;---
; entry: f
define i64 @f(i1 %x) {
entry:
%v1 = sext i1 %x to i64
%v2 = shl i64 %v1, %v1
ret i64 %v2
}
;---
; entry: f
define i16 @f(<2 x i16> %x) {
entry:
%v1 = extractelement <2 x i16> %x, i32 0
ret i16 %v1
}
;---
; entry: f
define <4 x i16> @f(<4 x i64> %x) {
entry:
%v1 = trunc <4 x i64> %x to <4 x i16>
ret <4 x i16> %v1
}
;---
; entry: f
define <4 x float> @f(<4 x i8> %x) {
entry:
%v1 = sitofp <4 x i8> %x to <4 x float>
ret <4 x float> %v1
}
;---
; entry: f
define <4 x float> @f() {
entry:
%v1 = uitofp <4 x i8> zeroinitializer to <4 x float>
ret <4 x float> %v1
}
;---
; entry: f
define i8 @f(i8 noundef range(i8 -8, -1) %x) {
entry:
%v1 = and i8 %x, -128
%v2 = or i8 %v1, 26
ret i8 %v2
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = icmp ule i8 %x, 30
%v2 = mul i8 %x, 4
%v3 = select i1 %v1, i8 %v2, i8 %x
ret i8 %v3
}
;---
; entry: f
define { i16, i16 } @f(i16 %x) {
entry:
%v1 = insertvalue { i16, i16 } zeroinitializer, i16 %x, 0
ret { i16, i16 } %v1
}
;---
; entry: f
define i64 @f() {
entry:
%v1 = alloca i8, align 1
store i8 8, ptr %v1, align 1
%v2 = ptrtoint ptr %v1 to i64
ret i64 %v2
}
;---
; entry: f
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = icmp ne i1 %y, %x
%v2 = mul nuw nsw i1 %v1, false
%v3 = freeze i1 %v2
ret i1 %v3
}
;---
; entry: f
define i32 @f(i32 %x, float %y) {
entry:
%v1 = ashr i32 %x, 31
%v2 = fptosi float %y to i32
%v3 = add i32 %v2, %v1
ret i32 %v3
}
;---
; entry: f
define i8 @f(i16 %x) {
entry:
%v1 = call i8 @llvm.scmp.i8.i16(i16 %x, i16 %x)
ret i8 %v1
}
declare i8 @llvm.scmp.i8.i16(i16, i16)
;---
; entry: f
define <6 x i16> @f(<6 x i16> %x) {
entry:
%v1 = mul <6 x i16> %x, <i16 -1, i16 -1, i16 -1, i16 -1, i16 -1, i16 -1>
ret <6 x i16> %v1
}
;---
; entry: f
define float @f() {
entry:
%v1 = call ninf float @llvm.fabs.f32(float 0.000000e+00)
ret float %v1
}
declare float @llvm.fabs.f32(float)
;---
; entry: f
define void @f(i1 %x) {
entry:
br i1 %x, label %b1, label %b2, !prof !0
b1:
unreachable
b2:
ret void
}
!0 = !{!"branch_weights", i32 3, i32 0}
;---
; entry: f
define i5 @f(i1 %x) {
entry:
br i1 %x, label %b2, label %b1
b1:
br label %b2
b2:
br i1 %x, label %b3, label %b4
b3:
br label %b4
b4:
ret i5 0
}
;---
define float @f() #0 {
entry:
br i1 poison, label %b2, label %b1
b1:
ret float 0.000000e+00
b2:
ret float -1.000000e+00
}
attributes #0 = { alwaysinline }
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = zext i8 0 to i64
%v2 = and i64 %v1, 4
%v3 = icmp samesign ugt i64 %v2, -128
%v4 = add i1 %v3, %x
ret i1 %v4
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.smul.fix.sat.i32(i32 %x, i32 %x, i32 0)
ret i32 %v1
}
declare i32 @llvm.smul.fix.sat.i32(i32, i32, i32)
;---
; entry: f
define i1 @f() {
entry:
%v1 = zext i8 0 to i64
%v2 = zext nneg i8 0 to i64
%v3 = or i64 %v1, %v2
%v4 = icmp sgt i64 %v3, 255
%v5 = add i1 false, %v4
ret i1 %v5
}
;---
; entry: f
define <4 x i64> @f() {
entry:
%v1 = shufflevector <4 x i64> zeroinitializer, <4 x i64> zeroinitializer, <4 x i32> <i32 4, i32 2, i32 0, i32 7>
ret <4 x i64> %v1
}
;---
; entry: f
define i64 @f(ptr dereferenceable(4) noundef %x) {
entry:
%v1 = getelementptr i8, ptr %x, i64 1
%v2 = trunc i64 0 to i8
store i8 %v2, ptr %v1, align 1
ret i64 -32
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
switch i32 %x, label %b1 [
i32 3, label %b2
i32 12, label %b1
i32 7, label %b1
]
b1:
br label %b3
b2:
br label %b3
b3:
ret i32 %y
}
;---
; entry: f
define <2 x i1> @f(<2 x i1> %x) {
entry:
%v1 = xor <2 x i1> %x, %x
%v2 = extractelement <2 x i1> %x, i64 1
%v3 = insertelement <2 x i1> %v1, i1 %v2, i32 0
ret <2 x i1> %v3
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = fcmp oeq float 0.000000e+00, -5.000000e-01
%v2 = fcmp oge float 0.000000e+00, 0x7FF8000000000000
%v3 = select i1 %v1, i1 %v2, i1 false
ret i1 %v3
}
;---
; entry: f
define i1 @f(i1 %x, ptr dereferenceable(16) nonnull noundef %y) {
entry:
%v1 = getelementptr nusw i8, ptr %y, i16 0
%v2 = sext i1 %x to i8
store i8 %v2, ptr %v1, align 1
ret i1 %x
}
;---
; entry: f
define i5 @f(i5 %x) {
entry:
br i1 false, label %b2, label %b1
b1:
%v1 = icmp ult i5 %x, 5
%v2 = sext i1 %v1 to i5
br label %b2
b2:
%v3 = phi i5 [ 3, %entry ], [ %v2, %b1 ]
ret i5 %v3
}
;---
; entry: f
define i32 @f(i32 %x, i8 %y) {
entry:
br label %b1
b1:
%v1 = phi i8 [ 13, %entry ], [ %y, %b2 ]
%v2 = icmp sge i8 %v1, 0
br i1 %v2, label %b2, label %b3
b2:
br label %b1
b3:
ret i32 %x
}
;---
; entry: f
define i64 @f() {
entry:
%v1 = icmp ugt <8 x i16> zeroinitializer, zeroinitializer
%v2 = extractelement <8 x i1> %v1, i64 1
%v3 = zext i1 %v2 to i16
%v4 = zext i16 %v3 to i64
ret i64 %v4
}
;---
; entry: f
define i8 @f(ptr nonnull noundef %x) {
entry:
%v1 = getelementptr inbounds i8, ptr %x, i64 3
%v2 = load i8, ptr %v1, align 1
%v3 = and i8 %v2, 2
store i8 %v3, ptr %v1, align 1
ret i8 %v2
}
;---
; entry: f
define i8 @f(ptr noundef %x) {
entry:
%v1 = getelementptr inbounds nuw i16, ptr %x, i64 1
store i16 -4096, ptr %v1, align 2
%v2 = icmp ne i8 0, 1
%v3 = select i1 %v2, i8 0, i8 0
ret i8 %v3
}
;---
; entry: f
define <2 x i65> @f(<2 x i65> %x, <2 x i65> %y) {
entry:
br i1 false, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v1 = phi <2 x i65> [ %y, %b1 ], [ %x, %b2 ]
ret <2 x i65> %v1
}
;---
; entry: f
define i128 @f(i32 %x, i32 %y) {
entry:
%v1 = zext i32 %y to i64
%v2 = select i1 false, i32 %x, i32 %x
%v3 = zext i32 %v2 to i128
%v4 = zext i64 %v1 to i128
%v5 = add i128 %v3, %v4
ret i128 %v5
}
;---
; entry: f
define i1 @f(<4 x i64> noundef %x) {
entry:
%v1 = extractelement <4 x i64> %x, i64 1
%v2 = zext i64 %v1 to i128
%v3 = sub i128 %v2, -18446744073709551616
%v4 = icmp sge i128 %v3, 9223372036854775807
ret i1 %v4
}
;---
; entry: f
define i31 @f(ptr nonnull %x, <8 x i31> %y) {
entry:
%v1 = load <8 x i32>, ptr %x, align 4
%v2 = xor <8 x i32> %v1, %v1
store <8 x i32> %v2, ptr %x, align 4
%v3 = extractelement <8 x i31> %y, i32 4
ret i31 %v3
}
;---
; entry: f
@g1 = global <2 x i26> zeroinitializer, align 8
define void @f(<2 x i24> %x) {
entry:
%v1 = lshr <2 x i24> %x, <i24 1, i24 1>
%v2 = sext <2 x i24> %v1 to <2 x i26>
store <2 x i26> %v2, ptr @g1, align 8
ret void
}
;---
; entry: f
@g1 = global [28 x i16] zeroinitializer, align 2
define i16 @f() {
entry:
%v1 = zext i16 0 to i64
%v2 = getelementptr inbounds nuw i16, ptr @g1, i64 %v1
store i16 0, ptr %v2, align 2
%v3 = add i16 0, -1
ret i16 %v3
}
;---
; entry: f
define <2 x i1> @f(<2 x i50> %x) {
entry:
%v1 = and <2 x i50> %x, <i50 31, i50 31>
%v2 = ashr <2 x i50> <i50 0, i50 3>, %v1
%v3 = ashr <2 x i50> %v2, <i50 0, i50 3>
%v4 = icmp eq <2 x i50> %v2, %v3
ret <2 x i1> %v4
}
;---
; entry: f
define i5 @f(i9 %x) {
entry:
%v1 = call i9 @llvm.umax.i9(i9 %x, i9 0)
%v2 = call i9 @llvm.smin.i9(i9 %v1, i9 31)
%v3 = trunc i9 %v2 to i5
ret i5 %v3
}
declare i9 @llvm.smin.i9(i9, i9)
declare i9 @llvm.umax.i9(i9, i9)
;---
; entry: f
@g1 = global i32 0, align 4
define <4 x float> @f(<4 x float> %x, i32 %y) {
entry:
%v1 = add i32 %y, 127333782
%v2 = fadd <4 x float> %x, %x
%v3 = fadd <4 x float> %v2, %x
store i32 %v1, ptr @g1, align 4
ret <4 x float> %v3
}
;---
; entry: f
define <2 x i8> @f(i8 range(i8 1, 0) %x) {
entry:
%v1 = insertelement <2 x i8> <i8 -1, i8 -1>, i8 %x, i32 1
%v2 = shl <2 x i8> %v1, <i8 1, i8 1>
%v3 = lshr <2 x i8> %v1, <i8 7, i8 7>
%v4 = or <2 x i8> %v2, %v3
ret <2 x i8> %v4
}
;---
; entry: f
define i128 @f(i128 %x) {
entry:
%v1 = icmp slt i128 %x, -42535295865117307932921825928971026432
%v2 = zext i1 %v1 to i128
%v3 = icmp samesign eq i128 %x, 7000000000
%v4 = zext nneg i1 %v3 to i128
%v5 = add i128 %v2, %v4
ret i128 %v5
}
;---
; entry: f
define float @f(i32 range(i32 2, 10) %x) {
entry:
%v1 = uitofp i32 %x to float
%v2 = call float @llvm.ldexp.f32.i32(float %v1, i32 %x)
%v3 = fneg float %v2
%v4 = fneg float %v3
ret float %v4
}
declare float @llvm.ldexp.f32.i32(float, i32)
;---
; entry: f
@g1 = global <2 x i64> zeroinitializer, align 16
define <2 x float> @f() {
entry:
%v1 = add <2 x i64> zeroinitializer, <i64 -4611686018427387904, i64 -4611686018427387904>
store <2 x i64> %v1, ptr @g1, align 16
ret <2 x float> zeroinitializer
}
;---
@g1 = global <2 x i8> zeroinitializer, align 2
@g2 = global <2 x float> zeroinitializer, align 8
define i32 @f(<2 x i8> %x, <2 x float> %y) {
entry:
br label %b1
b1:
store <2 x i8> %x, ptr @g1, align 2
store <2 x float> %y, ptr @g2, align 8
br label %b1
}
;---
; entry: f
define <1 x i1> @f(<1 x i8> %x, <1 x i8> %y) {
entry:
%v1 = icmp ne <1 x i8> %y, <i8 127>
%v2 = icmp samesign slt <1 x i1> %v1, <i1 true>
%v3 = ashr <1 x i8> %x, <i8 1>
%v4 = icmp slt <1 x i8> %v3, %x
%v5 = xor <1 x i1> %v4, %v2
ret <1 x i1> %v5
}
;---
; entry: f
define float @f(<2 x i8> %x) {
entry:
%v1 = extractelement <2 x i8> %x, i64 1
%v2 = sitofp i8 %v1 to float
%v3 = call float @llvm.fabs.f32(float %v2)
%v4 = call ninf float @llvm.fabs.f32(float %v3)
ret float %v4
}
declare float @llvm.fabs.f32(float)
;---
; entry: f
define void @f(i1 %x, i64 %y) {
entry:
br label %b1
b1:
switch i64 %y, label %b2 [
i64 0, label %b3
i64 1, label %b5
i64 3, label %b4
i64 5, label %b5
]
b2:
br label %b5
b3:
br label %b5
b4:
br label %b5
b5:
br i1 %x, label %b6, label %b1
b6:
ret void
}
;---
; entry: f
define i16 @f(i16 %x, i1 %y) {
entry:
%v1 = shl nuw nsw i16 0, 0
%v2 = select i1 %y, i1 %y, i1 false
%v3 = call i16 @llvm.usub.sat.i16(i16 %v1, i16 %x)
%v4 = sext i1 %v2 to i16
%v5 = xor i16 %v3, %v4
ret i16 %v5
}
declare i16 @llvm.usub.sat.i16(i16, i16)
;---
; entry: f
@g1 = global i8 0, align 1
define i1 @f(i8 %x) {
entry:
%v1 = call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %x, i8 %x)
%v2 = extractvalue { i8, i1 } %v1, 0
%v3 = extractvalue { i8, i1 } %v1, 1
store i8 %v2, ptr @g1, align 1
ret i1 %v3
}
declare { i8, i1 } @llvm.uadd.with.overflow.i8(i8, i8)
;---
; entry: f
@g1 = private unnamed_addr constant [3 x i8] c"10\00", align 1
declare i32 @abs(i32)
declare i64 @strtoul(ptr, ptr, i32)
define i1 @f(i1 noundef %x, i1 %y) {
entry:
%v1 = sext i1 %x to i32
%v2 = ashr i32 %v1, 1
%v3 = call i32 @abs(i32 %v2)
%v4 = call i64 @strtoul(ptr @g1, ptr null, i32 16)
ret i1 %y
}
;---
; entry: f
define <2 x i8> @f1(i32 %x) #0 {
entry:
%v1 = trunc i32 %x to i8
%v2 = insertelement <2 x i8> poison, i8 %v1, i32 0
%v3 = shufflevector <2 x i8> %v2, <2 x i8> poison, <2 x i32> zeroinitializer
ret <2 x i8> %v3
}
define <2 x i64> @f() {
entry:
ret <2 x i64> zeroinitializer
}
attributes #0 = { noinline }
;---
; entry: f
declare void @use.i32(i32)
define void @f(i32 %x, i1 %y) {
entry:
%v1 = call i32 @llvm.smul.fix.sat.i32(i32 %x, i32 %x, i32 0)
%v2 = select i1 %y, i32 %v1, i32 2
%v3 = icmp sgt i32 %v2, 0
%v4 = select i1 %v3, i32 %v2, i32 0
tail call void @use.i32(i32 %v4)
ret void
}
declare i32 @llvm.smul.fix.sat.i32(i32, i32, i32)
;---
; entry: f
define i64 @f(ptr dereferenceable(4) noundef %x, i64 %y) {
entry:
switch i64 0, label %b1 [
i64 -1, label %b2
i64 18, label %b3
i64 20, label %b3
]
b1:
br label %b4
b2:
br label %b4
b3:
%v1 = trunc i64 0 to i8
store i8 %v1, ptr %x, align 1
br label %b4
b4:
%v2 = phi i64 [ 0, %b1 ], [ %y, %b2 ], [ -32, %b3 ]
ret i64 %v2
}
;---
; entry: f
define internal void @f1(i1 zeroext %x) #0 {
entry:
ret void
}
define i32 @f(i32 %x, i1 %y, i32 %z) {
entry:
br label %b1
b1:
%v1 = phi i32 [ 0, %entry ], [ %z, %b1 ]
%v2 = icmp sle i32 %v1, -1
tail call void @f1(i1 zeroext %v2)
br i1 %y, label %b2, label %b1
b2:
ret i32 %x
}
attributes #0 = { alwaysinline mustprogress }
;===
; llc: -mtriple=aarch64-unknown-linux-gnu -O0 -global-isel -global-isel-abort=0 -mcpu=cortex-a520ae -mattr=+apple-a14,-sve -enable-machine-outliner
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i64 @f(i1 %x) {
entry:
%v1 = sext i1 %x to i64
%v2 = shl i64 %v1, %v1
ret i64 %v2
}
;---
; entry: f
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = icmp ne i1 %y, %x
%v2 = mul nuw nsw i1 %v1, false
%v3 = freeze i1 %v2
ret i1 %v3
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = and i64 %x, 1048576
%v2 = mul i64 -562949953421312, %v1
%v3 = and i64 %v2, 0
ret i64 %v3
}
;---
; entry: f
define i7 @f(i7 %x) {
entry:
%v1 = insertvalue { i7, i7 } zeroinitializer, i7 %x, 1
%v2 = extractvalue { i7, i7 } %v1, 1
ret i7 %v2
}
;---
; entry: f
@g1 = global float 0.000000e+00, align 4
define void @f(float %x) {
entry:
%v1 = fmul float %x, 0.000000e+00
store float %v1, ptr @g1, align 4
ret void
}
;---
; entry: f
define <8 x i8> @f(i8 %x) {
entry:
%v1 = insertelement <8 x i8> <i8 120, i8 120, i8 120, i8 120, i8 120, i8 120, i8 120, i8 120>, i8 %x, i64 2
%v2 = insertelement <8 x i8> %v1, i8 -32, i32 2
ret <8 x i8> %v2
}
;---
; entry: f
define <2 x i8> @f(i8 range(i8 1, 0) %x) {
entry:
%v1 = insertelement <2 x i8> <i8 -1, i8 -1>, i8 %x, i32 1
%v2 = shl <2 x i8> %v1, <i8 1, i8 1>
%v3 = lshr <2 x i8> %v1, <i8 7, i8 7>
%v4 = or <2 x i8> %v2, %v3
ret <2 x i8> %v4
}
;===
; llc: -mtriple=aarch64-unknown-linux-gnu -O0 -global-isel=0 -fast-isel=0
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define void @f() {
entry:
ret void
}
;---
; entry: f
define i1 @f() {
entry:
ret i1 false
}
;---
; entry: f
define i5 @f(i5 %x) {
entry:
ret i5 %x
}
;---
define double @f() {
entry:
ret double 0.000000e+00
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
ret i32 %x
}
;---
; entry: f
define half @f() {
entry:
ret half 0xH0000
}
;---
; entry: f
define i64 @f() {
entry:
ret i64 1431655765
}
;---
define i32 @f() {
entry:
br label %b1
b1:
br label %b1
}
;---
; entry: f
define half @f(half %x) {
entry:
ret half %x
}
;---
; entry: f
define i128 @f(i128 %x) {
entry:
ret i128 %x
}
;---
define <16 x i1> @f(<16 x i1> %x) {
entry:
ret <16 x i1> %x
}
;---
define i8 @f(i8 %x) {
entry:
%v1 = and i8 %x, 15
ret i8 %v1
}
;---
; entry: f
define double @f(double %x) {
entry:
ret double %x
}
;---
; entry: f
define float @f() {
entry:
ret float -2.500000e+00
}
;---
; entry: f
define double @f() {
entry:
ret double 0.000000e+00
}
;---
; entry: f
define <2 x i2> @f() {
entry:
ret <2 x i2> <i2 1, i2 1>
}
;---
; entry: f
define <2 x i4> @f() {
entry:
ret <2 x i4> <i4 -5, i4 7>
}
;---
; entry: f
define <7 x i8> @f(<7 x i8> %x) {
entry:
ret <7 x i8> %x
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = icmp slt i8 2, 1
ret i1 %v1
}
;---
; entry: f
define <2 x i1> @f() {
entry:
ret <2 x i1> zeroinitializer
}
;---
; entry: f
define <2 x i4> @f() {
entry:
ret <2 x i4> zeroinitializer
}
;---
; entry: f
define <4 x i8> @f() {
entry:
ret <4 x i8> zeroinitializer
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = icmp slt i64 0, 8
ret i1 %v1
}
;---
; entry: f
define i37 @f() {
entry:
%v1 = xor i37 0, -102
ret i37 %v1
}
;---
; entry: f
define <6 x i32> @f(<6 x i32> %x) {
entry:
ret <6 x i32> %x
}
;---
; entry: f
define <6 x i64> @f(<6 x i64> %x) {
entry:
ret <6 x i64> %x
}
;---
; entry: f
define i2 @f(i2 %x) {
entry:
%v1 = ashr i2 %x, 1
ret i2 %v1
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = add i8 %x, -2
ret i8 %v1
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = xor i8 %x, -1
ret i8 %v1
}
;---
; entry: f
define i9 @f(i9 %x) {
entry:
%v1 = xor i9 %x, %x
ret i9 %v1
}
;---
; entry: f
define <6 x i32> @f() {
entry:
ret <6 x i32> zeroinitializer
}
;---
; entry: f
define i96 @f(i96 %x) {
entry:
%v1 = or i96 %x, 1
ret i96 %v1
}
;---
; entry: f
define i24 @f(i24 %x) {
entry:
%v1 = shl i24 1, %x
ret i24 %v1
}
;---
; entry: f
define i37 @f(i37 %x) {
entry:
%v1 = freeze i37 %x
ret i37 %v1
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = mul i64 %x, 1
ret i64 %v1
}
;---
; entry: f
define i8 @f(i1 %x) {
entry:
%v1 = sext i1 %x to i8
ret i8 %v1
}
;---
; entry: f
define i8 @f(i1 %x) {
entry:
%v1 = zext i1 %x to i8
ret i8 %v1
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = mul i32 %x, %x
ret i32 %v1
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = udiv i32 0, %x
ret i32 %v1
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = udiv i32 1, %x
ret i32 %v1
}
;---
define i32 @f(float %x) {
entry:
%v1 = bitcast float %x to i32
ret i32 %v1
}
;---
; entry: f
define i1 @f(i64 %x) {
entry:
%v1 = icmp ne i64 0, %x
ret i1 %v1
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = urem i64 %x, 20
ret i64 %v1
}
;---
; entry: f
define i96 @f(i96 %x) {
entry:
%v1 = udiv i96 %x, %x
ret i96 %v1
}
;---
; entry: f
define i1 @f(i16 %x) {
entry:
%v1 = icmp sle i16 %x, 8
ret i1 %v1
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = icmp ult i1 %x, true
ret i1 %v1
}
;---
; entry: f
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = and i1 %y, %x
ret i1 %v1
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = icmp eq i32 %x, -24
ret i1 %v1
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = icmp ugt i32 %x, 510
ret i1 %v1
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = urem i16 %x, -14471
ret i16 %v1
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = sub nuw nsw i1 %x, true
ret i1 %v1
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = xor i16 %y, %x
ret i16 %v1
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = and i32 %x, 1073741824
ret i32 %v1
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = mul i64 %x, %y
ret i64 %v1
}
;---
; entry: f
define double @f() {
entry:
%v1 = bitcast i64 0 to double
ret double %v1
}
;---
; entry: f
define double @f() {
entry:
%v1 = bitcast i64 1 to double
ret double %v1
}
;---
; entry: f
define i1 @f(i24 %x) {
entry:
%v1 = icmp sgt i24 %x, -8388608
ret i1 %v1
}
;---
; entry: f
define i8 @f(double %x) {
entry:
%v1 = fptoui double %x to i8
ret i8 %v1
}
;---
; entry: f
define float @f(i1 %x) {
entry:
%v1 = sitofp i1 %x to float
ret float %v1
}
;---
; entry: f
define i1 @f(i16 %x) {
entry:
%v1 = icmp samesign eq i16 %x, 0
ret i1 %v1
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = icmp sle i32 %x, 2147483647
ret i1 %v1
}
;---
; entry: f
define i32 @f(ptr %x) {
entry:
%v1 = load i32, ptr %x, align 16
ret i32 %v1
}
;---
; entry: f
define double @f(i2 %x) {
entry:
%v1 = uitofp i2 %x to double
ret double %v1
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = add i8 %x, %x
%v2 = add i8 %x, %v1
ret i8 %v2
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = add i8 %x, -2
%v2 = add i8 -40, %v1
ret i8 %v2
}
;---
; entry: f
define i1 @f(i8 range(i8 0, -127) %x) {
entry:
%v1 = icmp sge i8 %x, 16
ret i1 %v1
}
;---
; entry: f
define i1 @f(i9 %x) {
entry:
%v1 = xor i9 %x, %x
%v2 = icmp ne i9 %v1, 1
ret i1 %v2
}
;---
; entry: f
define i5 @f(i9 %x) {
entry:
%v1 = trunc i9 %x to i5
%v2 = sub i5 0, %v1
ret i5 %v2
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = or i64 %x, 1
%v2 = ashr i64 %v1, 63
ret i64 %v2
}
;---
; entry: f
define i96 @f(i96 %x) {
entry:
%v1 = or i96 %x, 1
%v2 = udiv i96 %x, %v1
ret i96 %v2
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = xor i1 %x, %x
%v2 = icmp uge i1 %v1, %x
ret i1 %v2
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = and i32 %x, 11
%v2 = xor i32 %v1, %x
ret i32 %v2
}
;---
; entry: f
define i8 @f(<8 x i8> %x) {
entry:
%v1 = extractelement <8 x i8> %x, i64 4
ret i8 %v1
}
;---
; entry: f
define void @f(ptr align 8 nonnull %x) {
entry:
store i64 0, ptr %x, align 1
ret void
}
;---
define <16 x float> @f(<16 x float> %x) {
entry:
%v1 = fneg <16 x float> %x
ret <16 x float> %v1
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = and i32 %x, 32
%v2 = icmp ne i32 %v1, 0
ret i1 %v2
}
;---
; entry: f
define i18 @f(i9 %x) {
entry:
%v1 = xor i9 %x, %x
%v2 = sext i9 %v1 to i18
ret i18 %v2
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = add i32 %x, 1
%v2 = icmp ult i32 %v1, 10
ret i1 %v2
}
;---
; entry: f
define i1 @f(i8 %x) {
entry:
%v1 = add i8 -40, %x
%v2 = icmp uge i8 %v1, 120
ret i1 %v2
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = xor i32 %x, %x
%v2 = icmp eq i32 %v1, -24
ret i1 %v2
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = fcmp oeq double 0.000000e+00, 0x7FEFFFFFFFFFFFFF
ret i1 %v1
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = icmp eq i1 %x, false
%v2 = mul i1 %v1, true
ret i1 %v2
}
;---
; entry: f
define i16 @f(i1 %x) {
entry:
%v1 = sext i1 %x to i8
%v2 = sext i8 %v1 to i16
ret i16 %v2
}
;---
; entry: f
define i32 @f() {
entry:
br i1 false, label %b2, label %b1
b1:
br label %b2
b2:
ret i32 0
}
;---
; entry: f
define i9 @f(i9 %x) {
entry:
%v1 = sext i9 %x to i18
%v2 = trunc i18 %v1 to i9
ret i9 %v2
}
;---
; entry: f
define i37 @f(i37 %x, i37 %y) {
entry:
%v1 = and i37 -3, %y
%v2 = or i37 %v1, %x
ret i37 %v2
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = icmp slt i64 %x, 8
%v2 = sext i1 %v1 to i64
ret i64 %v2
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = trunc i64 %x to i1
%v2 = sext i1 %v1 to i64
ret i64 %v2
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = fcmp nnan ninf olt float -2.500000e+00, 6.500000e+00
ret i1 %v1
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = mul i64 %x, %y
%v2 = add i64 %x, %v1
ret i64 %v2
}
;---
define float @f() {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b1
b2:
ret float 0.000000e+00
}
;---
; entry: f
define <2 x i2> @f() {
entry:
%v1 = insertelement <2 x i2> poison, i2 0, i32 0
ret <2 x i2> %v1
}
;---
; entry: f
define i1 @f(i64 %x, i64 %y) {
entry:
%v1 = xor i64 %x, %y
%v2 = trunc i64 %v1 to i1
ret i1 %v2
}
;---
; entry: f
define i16 @f(i1 %x, i16 %y) {
entry:
%v1 = zext i1 %x to i16
%v2 = xor i16 %y, %v1
ret i16 %v2
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = and i32 %x, 257
%v2 = mul i32 %v1, -2147483648
ret i32 %v2
}
;---
; entry: f
define <8 x i8> @f(<8 x i8> %x, <8 x i8> %y) {
entry:
%v1 = sub <8 x i8> %y, %x
ret <8 x i8> %v1
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = mul i32 %x, -2147483648
%v2 = add nsw i32 %v1, %x
ret i32 %v2
}
;---
; entry: f
define <2 x i64> @f(<2 x i64> %x) {
entry:
%v1 = xor <2 x i64> %x, <i64 9, i64 1>
ret <2 x i64> %v1
}
;---
; entry: f
define <2 x i32> @f(<2 x i32> %x) {
entry:
%v1 = lshr <2 x i32> %x, <i32 1, i32 1>
ret <2 x i32> %v1
}
;---
; entry: f
define <4 x i1> @f(<4 x i8> %x, <4 x i8> %y) {
entry:
%v1 = icmp eq <4 x i8> %x, %y
ret <4 x i1> %v1
}
;---
; entry: f
define <6 x i32> @f(<6 x i32> %x, <6 x i32> %y) {
entry:
%v1 = or <6 x i32> %y, %x
ret <6 x i32> %v1
}
;---
; entry: f
define <2 x i1> @f(i1 %x) {
entry:
%v1 = insertelement <2 x i1> poison, i1 %x, i32 0
ret <2 x i1> %v1
}
;---
; entry: f
define <2 x i2> @f(i2 %x) {
entry:
%v1 = insertelement <2 x i2> poison, i2 %x, i32 0
ret <2 x i2> %v1
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = or i32 %x, -2147483648
%v2 = and i32 %v1, -2147483648
ret i32 %v2
}
;---
define <16 x float> @f(<16 x float> %x) {
entry:
%v1 = fsub <16 x float> zeroinitializer, %x
ret <16 x float> %v1
}
;---
define i64 @f() {
entry:
%v1 = zext i1 true to i64
br i1 true, label %b2, label %b1
b1:
ret i64 0
b2:
ret i64 %v1
}
;---
; entry: f
define <6 x i64> @f(<6 x float> %x) {
entry:
%v1 = fptoui <6 x float> %x to <6 x i64>
ret <6 x i64> %v1
}
;---
; entry: f
define double @f(i16 %x) {
entry:
%v1 = sitofp i16 %x to double
%v2 = fadd double %v1, %v1
ret double %v2
}
;---
; entry: f
define float @f() {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
ret float -5.000000e-01
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = call i8 @llvm.ctpop.i8(i8 %x)
ret i8 %v1
}
declare i8 @llvm.ctpop.i8(i8)
;---
; entry: f
define <3 x i31> @f(<3 x i31> %x) {
entry:
%v1 = add <3 x i31> %x, <i31 1, i31 1, i31 1>
ret <3 x i31> %v1
}
;---
; entry: f
define <6 x i32> @f(i32 %x) {
entry:
%v1 = insertelement <6 x i32> poison, i32 %x, i32 0
ret <6 x i32> %v1
}
;---
define <16 x i32> @f(<16 x i32> %x) {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b1
b2:
ret <16 x i32> %x
}
;---
; entry: f
define <2 x i32> @f(<2 x i32> %x) {
entry:
%v1 = add <2 x i32> %x, <i32 65537, i32 65537>
ret <2 x i32> %v1
}
;---
; entry: f
define float @f(i1 %x) {
entry:
br label %b1
b1:
br i1 %x, label %b1, label %b2
b2:
ret float -5.000000e-01
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = icmp ugt i8 %x, %x
%v2 = sext i1 %v1 to i8
%v3 = or i8 %v2, 2
ret i8 %v3
}
;---
; entry: f
define void @f(i1 %x) {
entry:
br label %b1
b1:
br i1 %x, label %b2, label %b3
b2:
br label %b1
b3:
ret void
}
;---
@g1 = global i32 0, align 4
define i64 @f(i32 %x) {
entry:
br label %b1
b1:
store i32 %x, ptr @g1, align 4
br label %b1
}
;---
; entry: f
define i8 @f(i16 %x) {
entry:
%v1 = trunc nuw i16 %x to i8
%v2 = or i8 %v1, 2
%v3 = xor i8 %v2, -3
ret i8 %v3
}
;---
; entry: f
define i9 @f(i9 %x) {
entry:
%v1 = extractvalue { i9, i9 } zeroinitializer, 0
%v2 = xor i9 %x, %v1
ret i9 %v2
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
switch i8 %y, label %b2 [
i8 0, label %b1
]
b1:
br label %b2
b2:
ret i8 %x
}
;---
; entry: f
define <2 x i2> @f(<2 x i2> %x) {
entry:
br i1 false, label %b2, label %b1
b1:
br label %b2
b2:
ret <2 x i2> %x
}
;---
; entry: f
define <2 x i4> @f(<2 x i4> %x) {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
ret <2 x i4> %x
}
;---
; entry: f
define <4 x i64> @f(<4 x i64> %x) {
entry:
%v1 = xor <4 x i64> %x, <i64 1, i64 1, i64 1, i64 1>
ret <4 x i64> %v1
}
;---
; entry: f
define i16 @f(i1 %x) {
entry:
%v1 = sext i1 %x to i8
%v2 = sext i8 %v1 to i16
%v3 = or i16 32767, %v2
ret i16 %v3
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = trunc i32 %x to i1
%v2 = zext i1 %v1 to i32
%v3 = sub i32 0, %v2
ret i32 %v3
}
;---
; entry: f
define i37 @f(i37 %x, i37 %y) {
entry:
%v1 = xor i37 %y, -3
%v2 = and i37 -3, %v1
%v3 = or i37 %v2, %x
ret i37 %v3
}
;---
; entry: f
define i16 @f() {
entry:
%v1 = shl i16 0, 15
%v2 = select i1 false, i16 0, i16 %v1
%v3 = xor i16 %v2, 0
ret i16 %v3
}
;---
; entry: f
define i24 @f(i24 %x) {
entry:
%v1 = shl i24 1, %x
%v2 = icmp eq i24 %v1, 8388606
%v3 = sext i1 %v2 to i24
ret i24 %v3
}
;---
; entry: f
define half @f(half %x) {
entry:
%v1 = call half @llvm.fabs.f16(half %x)
ret half %v1
}
declare half @llvm.fabs.f16(half)
;---
; entry: f
define i64 @f(ptr align 8 nonnull %x) {
entry:
store i64 0, ptr %x, align 1
%v1 = load i64, ptr %x, align 8
ret i64 %v1
}
;---
; entry: f
define half @f(half %x) {
entry:
%v1 = fcmp oeq half %x, 0xH0001
%v2 = select i1 %v1, half 0xH0001, half %x
ret half %v2
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = call i8 @llvm.uadd.sat.i8(i8 %x, i8 5)
ret i8 %v1
}
declare i8 @llvm.uadd.sat.i8(i8, i8)
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = add i8 -40, %x
%v2 = icmp uge i8 %v1, 120
%v3 = select i1 %v2, i8 %v1, i8 %x
ret i8 %v3
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = and i32 %x, 1073741824
%v2 = and i32 %y, 31
%v3 = ashr i32 %v1, %v2
ret i32 %v3
}
;---
define i1 @f(float %x) {
entry:
%v1 = bitcast float %x to i32
%v2 = and i32 %v1, 134217727
%v3 = icmp samesign ne i32 2, %v2
ret i1 %v3
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = icmp eq i1 %x, false
%v2 = mul i1 %v1, true
%v3 = select i1 %v1, i1 %v2, i1 %v1
ret i1 %v3
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = call i16 @llvm.umin.i16(i16 %x, i16 %x)
ret i16 %v1
}
declare i16 @llvm.umin.i16(i16, i16)
;---
; entry: f
define i2 @f() {
entry:
br i1 false, label %b1, label %b3
b1:
br i1 false, label %b2, label %b3
b2:
br label %b3
b3:
ret i2 0
}
;---
; entry: f
define i1 @f(i9 %x) {
entry:
%v1 = mul i9 %x, %x
%v2 = and i9 %v1, 3
%v3 = icmp eq i9 %v2, 2
%v4 = xor i1 %v3, true
ret i1 %v4
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = xor i64 %x, 1
%v2 = and i64 %v1, 7
%v3 = mul i64 %x, %v2
%v4 = and i64 %v3, 3
ret i64 %v4
}
;---
; entry: f
define void @f() {
entry:
br label %b1
b1:
%v1 = icmp ne i8 0, 0
br i1 %v1, label %b2, label %b3
b2:
br label %b1
b3:
ret void
}
;---
; entry: f
define <2 x i16> @f(<4 x i8> %x) {
entry:
%v1 = bitcast <4 x i8> %x to <2 x i16>
%v2 = xor <2 x i16> %v1, %v1
ret <2 x i16> %v2
}
;---
; entry: f
define <6 x i32> @f(<6 x i32> %x) {
entry:
%v1 = and <6 x i32> <i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>, %x
ret <6 x i32> %v1
}
;---
; entry: f
define i128 @f() {
entry:
%v1 = icmp samesign ne i128 0, 0
%v2 = zext i1 %v1 to i128
%v3 = mul nuw nsw i128 0, %v2
ret i128 %v3
}
;---
; entry: f
define <2 x i1> @f(<2 x i64> range(i64 2, 2147483648) %x) {
entry:
%v1 = icmp sge <2 x i64> %x, zeroinitializer
ret <2 x i1> %v1
}
;---
; entry: f
define i12 @f(i12 %x) {
entry:
%v1 = xor i12 2, %x
%v2 = shl i12 %v1, 11
%v3 = lshr i12 %v1, 11
%v4 = or i12 %v2, %v3
ret i12 %v4
}
;---
; entry: f
define i16 @f() {
entry:
%v1 = icmp samesign eq i16 0, -32766
%v2 = add i16 0, 15
%v3 = select i1 %v1, i16 0, i16 %v2
ret i16 %v3
}
;---
; entry: f
define i2 @f(i2 %x) {
entry:
%v1 = call range(i2 0, 1) i2 @llvm.cttz.i2(i2 %x, i1 false)
ret i2 %v1
}
declare i2 @llvm.cttz.i2(i2, i1)
;---
; entry: f
define <2 x i32> @f(<2 x i32> %x) {
entry:
%v1 = shufflevector <2 x i32> %x, <2 x i32> %x, <2 x i32> <i32 0, i32 2>
ret <2 x i32> %v1
}
;---
; entry: f
define <6 x double> @f(<6 x double> %x) {
entry:
%v1 = insertelement <6 x double> %x, double 0.000000e+00, i32 0
ret <6 x double> %v1
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.sadd.sat.i32(i32 %x, i32 %x)
ret i32 %v1
}
declare i32 @llvm.sadd.sat.i32(i32, i32)
;---
; entry: f
define <2 x i2> @f() {
entry:
%v1 = shufflevector <2 x i2> zeroinitializer, <2 x i2> poison, <2 x i32> zeroinitializer
ret <2 x i2> %v1
}
;---
; entry: f
define <7 x i64> @f() {
entry:
ret <7 x i64> <i64 0, i64 -9223372036854775808, i64 0, i64 -1, i64 1, i64 -7978687424778219017, i64 178>
}
;---
; entry: f
define weak i32 @f1() #0 {
entry:
ret i32 0
}
define float @f(float %x) {
entry:
ret float %x
}
attributes #0 = { noinline mustprogress }
;---
; entry: f
define float @f(float %x) {
entry:
%v1 = call nnan ninf float @llvm.fabs.f32(float %x)
ret float %v1
}
declare float @llvm.fabs.f32(float)
;---
; entry: f
define float @f(float %x) {
entry:
%v1 = call nnan ninf float @llvm.sqrt.f32(float %x)
ret float %v1
}
declare float @llvm.sqrt.f32(float)
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = call i16 @llvm.fshr.i16(i16 0, i16 %x, i16 0)
ret i16 %v1
}
declare i16 @llvm.fshr.i16(i16, i16, i16)
;---
; entry: f
define i16 @f(i16 %x, i16 %y, i16 %z) {
entry:
%v1 = icmp uge i16 %x, %y
br i1 %v1, label %b1, label %b2
b1:
br label %b2
b2:
ret i16 %z
}
;---
; entry: f
define i24 @f(i24 %x) {
entry:
%v1 = xor i24 1, -1
%v2 = xor i24 %x, -1
%v3 = icmp ult i24 %v1, %v2
%v4 = sext i1 %v3 to i24
ret i24 %v4
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = or i8 %x, 1
%v2 = sub i8 0, %v1
%v3 = icmp eq i8 %v1, 0
%v4 = select i1 %v3, i8 %v1, i8 %v2
ret i8 %v4
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.fshr.i32(i32 %x, i32 %x, i32 %x)
ret i32 %v1
}
declare i32 @llvm.fshr.i32(i32, i32, i32)
;---
; entry: f
define i64 @f(float %x) {
entry:
%v1 = fptoui float %x to i64
%v2 = icmp eq i64 %v1, %v1
%v3 = select i1 %v2, i64 %v1, i64 %v1
ret i64 %v3
}
;---
; entry: f
define <2 x i64> @f(<2 x i64> %x) {
entry:
%v1 = xor <2 x i64> %x, <i64 9, i64 1>
%v2 = and <2 x i64> %v1, <i64 1, i64 1>
ret <2 x i64> %v2
}
;---
; entry: f
define <4 x i16> @f(<4 x i16> %x) {
entry:
%v1 = or <4 x i16> %x, %x
%v2 = or <4 x i16> <i16 7, i16 7, i16 7, i16 7>, %v1
ret <4 x i16> %v2
}
;---
; entry: f
define i16 @f(i1 %x) {
entry:
%v1 = or i16 32767, 1
%v2 = shl i16 1, 15
%v3 = select i1 %x, i16 1, i16 %v2
%v4 = xor i16 %v3, %v1
ret i16 %v4
}
;---
; entry: f
define i1 @f(double %x) {
entry:
%v1 = call i1 @llvm.is.fpclass.f64(double %x, i32 24)
ret i1 %v1
}
declare i1 @llvm.is.fpclass.f64(double, i32)
;---
; entry: f
define i1 @f(double %x) {
entry:
%v1 = call i1 @llvm.is.fpclass.f64(double %x, i32 652)
ret i1 %v1
}
declare i1 @llvm.is.fpclass.f64(double, i32)
;---
; entry: f
define i50 @f(i50 noundef %x) {
entry:
%v1 = lshr i50 -63614497466002, %x
%v2 = lshr i50 -63614497466002, %x
%v3 = add i50 %v2, %v1
ret i50 %v3
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = call i8 @llvm.uadd.sat.i8(i8 %x, i8 5)
%v2 = add i8 %v1, 127
ret i8 %v2
}
declare i8 @llvm.uadd.sat.i8(i8, i8)
;---
; entry: f
define i16 @f(i16 %x, i1 %y, i16 %z) {
entry:
%v1 = or disjoint i16 %z, %x
%v2 = xor i16 %z, %x
%v3 = select i1 %y, i16 %v2, i16 %v1
ret i16 %v3
}
;---
; entry: f
define i32 @f() {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
br label %b3
b3:
br i1 false, label %b3, label %b4
b4:
ret i32 0
}
;---
; entry: f
define i8 @f(i1 %x) {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b4
b2:
br i1 %x, label %b3, label %b1
b3:
br label %b1
b4:
ret i8 0
}
;---
; entry: f
define void @f() {
entry:
%v1 = alloca i8, align 1
call void @llvm.lifetime.start.p0(ptr %v1)
ret void
}
declare void @llvm.lifetime.start.p0(ptr)
;---
; entry: f
@g1 = global <4 x i8> zeroinitializer, align 4
define double @f(<4 x i8> %x) {
entry:
store <4 x i8> %x, ptr @g1, align 4
ret double 1.280000e+02
}
;---
; entry: f
@g1 = internal global [2 x i64] [i64 -9223372036854775808, i64 -2], align 8
define i64 @f() {
entry:
%v1 = load i64, ptr @g1, align 8
ret i64 %v1
}
;---
; entry: f
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = select i1 %y, i1 %x, i1 %y
%v2 = add i1 %y, true
%v3 = or i1 %v2, true
%v4 = add i1 %v3, %v1
ret i1 %v4
}
;---
; entry: f
define i1 @f(i64 %x) {
entry:
%v1 = icmp ugt i64 %x, %x
%v2 = select i1 %v1, i64 9223372036854775807, i64 %x
%v3 = icmp ult i64 %v2, 4
ret i1 %v3
}
;---
; entry: f
@g1 = global <4 x i8> zeroinitializer, align 4
define double @f(<4 x i8> %x, double %y) {
entry:
store <4 x i8> %x, ptr @g1, align 4
ret double %y
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = call i16 @llvm.fshr.i16(i16 %y, i16 %x, i16 %y)
ret i16 %v1
}
declare i16 @llvm.fshr.i16(i16, i16, i16)
;---
; entry: f
define i8 @f() {
entry:
switch i8 0, label %b1 [
i8 0, label %b2
i8 1, label %b3
]
b1:
br label %b4
b2:
br label %b4
b3:
br label %b4
b4:
ret i8 0
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = icmp sle i16 %x, 8
%v2 = sub i16 8, %x
%v3 = select i1 %v1, i16 %v2, i16 %x
%v4 = and i16 %v3, %v2
ret i16 %v4
}
;---
; entry: f
define i64 @f(i32 %x, i8 %y) {
entry:
%v1 = icmp ugt i8 %y, %y
%v2 = sext i32 %x to i64
%v3 = sext i1 %v1 to i64
%v4 = xor i64 %v2, %v3
ret i64 %v4
}
;---
; entry: f
define i8 @f(ptr dereferenceable(8) %x) {
entry:
%v1 = getelementptr inbounds i8, ptr %x, i64 6
%v2 = load volatile i8, ptr %v1, align 1
ret i8 %v2
}
;---
; entry: f
define i64 @f(i64 %x, i1 %y, i64 %z) {
entry:
%v1 = icmp ne i64 %x, %x
%v2 = or i1 %y, %v1
%v3 = sext i1 %v2 to i64
%v4 = add i64 %z, %v3
ret i64 %v4
}
;---
; entry: f
define i115 @f(i65 %x, i65 %y) {
entry:
%v1 = xor i65 %y, 13
%v2 = zext i65 %x to i115
%v3 = zext i65 %v1 to i115
%v4 = add i115 %v2, %v3
ret i115 %v4
}
;---
; entry: f
define i16 @f(i16 %x, i1 %y) {
entry:
%v1 = icmp ult i1 %y, true
br i1 %v1, label %b2, label %b1
b1:
%v2 = or i16 %x, %x
ret i16 %v2
b2:
ret i16 32767
}
;---
; entry: f
define <6 x i32> @f() {
entry:
%v1 = srem <6 x i32> zeroinitializer, <i32 -65536, i32 3, i32 -2147483648, i32 5000, i32 16, i32 -256>
ret <6 x i32> %v1
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = sext i1 %x to i8
%v2 = sext i8 %v1 to i16
%v3 = xor i16 %v2, 32767
%v4 = icmp samesign eq i16 %v3, -32766
ret i1 %v4
}
;---
; entry: f
define i16 @f(i1 %x) {
entry:
%v1 = sext i1 %x to i8
%v2 = sext i8 %v1 to i16
%v3 = shl i16 %v2, 15
%v4 = select i1 false, i16 %v2, i16 %v3
ret i16 %v4
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = add i16 %x, 3
%v2 = xor i16 %v1, -1
%v3 = and i16 %v2, 32767
%v4 = or i16 %v3, 1
%v5 = srem i16 3, %v4
ret i16 %v5
}
;---
; entry: f
define i16 @f(i1 %x, i16 %y) {
entry:
%v1 = or i16 32767, %y
%v2 = shl i16 %y, 15
%v3 = select i1 %x, i16 %y, i16 %v2
%v4 = xor i16 %v3, %v1
ret i16 %v4
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = and i32 %x, 32
%v2 = icmp ne i32 %v1, 0
%v3 = select i1 %v2, i32 %y, i32 1
%v4 = sub i32 %v3, 1
ret i32 %v4
}
;---
; entry: f
define <7 x i64> @f(i1 %x, <7 x i64> %y) {
entry:
br i1 %x, label %b1, label %b3
b1:
br i1 %x, label %b3, label %b2
b2:
br label %b3
b3:
ret <7 x i64> %y
}
;---
; entry: f
define [1 x i16] @f(i32 %x) {
entry:
%v1 = sext i32 %x to i64
%v2 = trunc i64 %v1 to i16
%v3 = insertvalue [1 x i16] [i16 3], i16 %v2, 0
ret [1 x i16] %v3
}
;---
; entry: f
define void @f(ptr %x) {
entry:
call void @llvm.memset.p0.i64(ptr %x, i8 0, i64 128, i1 false)
ret void
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define i16 @f(i1 %x, i1 %y) {
entry:
%v1 = sext i1 %x to i8
%v2 = sext i8 %v1 to i16
%v3 = shl i16 %v2, 15
%v4 = select i1 %y, i16 %v2, i16 %v3
ret i16 %v4
}
;---
; entry: f
define i64 @f(<2 x i64> %x) {
entry:
%v1 = alloca [2 x i64], align 16
%v2 = extractelement <2 x i64> %x, i64 0
store i64 %v2, ptr %v1, align 16
ret i64 %v2
}
;---
; entry: f
@g1 = global [32 x i8] zeroinitializer
define void @f(i64 %x) {
entry:
%v1 = getelementptr inbounds i8, ptr @g1, i64 %x
store i8 0, ptr %v1, align 1
ret void
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = call i16 @llvm.fshr.i16(i16 0, i16 %x, i16 0)
%v2 = sub i16 1, %v1
ret i16 %v2
}
declare i16 @llvm.fshr.i16(i16, i16, i16)
;---
@g1 = global i8 0, align 1
define void @f() {
entry:
store i8 0, ptr @g1, align 1
%v1 = getelementptr inbounds i8, ptr @g1, i32 -2
store i8 0, ptr %v1, align 1
ret void
}
;---
; entry: f
define i24 @f(i24 %x) {
entry:
%v1 = shl i24 1, %x
%v2 = xor i24 %v1, -1
%v3 = xor i24 %x, -1
%v4 = icmp ult i24 %v2, %v3
%v5 = sext i1 %v4 to i24
ret i24 %v5
}
;---
; entry: f
define i64 @f(i1 %x) {
entry:
%v1 = icmp slt i64 0, 8
%v2 = sext i1 %v1 to i64
%v3 = and i64 %v2, 0
%v4 = sext i1 %x to i64
%v5 = sub i64 %v3, %v4
ret i64 %v5
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = or i8 %x, 1
%v2 = icmp eq i8 %v1, 0
%v3 = select i1 %v2, i8 %v1, i8 %x
%v4 = freeze i8 %v3
%v5 = and i8 %v3, %v4
ret i8 %v5
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = sub i8 0, %x
%v2 = icmp eq i8 %x, 0
%v3 = select i1 %v2, i8 %x, i8 %v1
%v4 = freeze i8 %v3
%v5 = and i8 %v3, %v4
ret i8 %v5
}
;---
; entry: f
define i16 @f(i1 %x) {
entry:
%v1 = sext i1 %x to i8
%v2 = sext i8 %v1 to i16
%v3 = xor i16 %v2, 32767
%v4 = shl i16 %v2, 15
%v5 = xor i16 %v4, %v3
ret i16 %v5
}
;---
; entry: f
@g1 = global i32 0, align 4
define i32 @f(i32 %x) {
entry:
%v1 = alloca ptr, align 8
store ptr @g1, ptr %v1, align 8
%v2 = load ptr, ptr %v1, align 8
ret i32 %x
}
;---
; entry: f
define <6 x i32> @f(<6 x i32> %x) {
entry:
%v1 = xor <6 x i32> %x, <i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1>
%v2 = or <6 x i32> %x, %v1
ret <6 x i32> %v2
}
;---
; entry: f
define i5 @f(i9 %x) {
entry:
%v1 = trunc i9 %x to i5
%v2 = sub i5 0, %v1
%v3 = call i5 @llvm.abs.i5(i5 %v2, i1 false)
ret i5 %v3
}
declare i5 @llvm.abs.i5(i5, i1)
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
switch i8 %y, label %b1 [
i8 0, label %b2
i8 1, label %b3
]
b1:
br label %b4
b2:
br label %b4
b3:
br label %b4
b4:
ret i8 %x
}
;---
define i1 @f(i1 %x, i1 %y) {
entry:
br i1 %y, label %b1, label %b4
b1:
br i1 true, label %b2, label %b2
b2:
br i1 undef, label %b4, label %b3
b3:
unreachable
b4:
ret i1 %x
}
;---
; entry: f
define void @f() {
entry:
br i1 false, label %b1, label %b2
b1:
br label %b5
b2:
br i1 false, label %b3, label %b4
b3:
br label %b4
b4:
br label %b5
b5:
ret void
}
;---
; entry: f
define void @f() {
entry:
br i1 false, label %b1, label %b2
b1:
br label %b5
b2:
br i1 false, label %b4, label %b3
b3:
br label %b4
b4:
br label %b5
b5:
ret void
}
;---
; entry: f
define half @f(half %x) {
entry:
%v1 = call noundef nofpclass(zero) half @llvm.maxnum.f16(half %x, half %x)
ret half %v1
}
declare half @llvm.maxnum.f16(half, half)
;---
; entry: f
define i32 @f(<3 x i31> %x) {
entry:
%v1 = add <3 x i31> %x, <i31 1, i31 1, i31 1>
%v2 = extractelement <3 x i31> %v1, i64 0
%v3 = sext i31 %v2 to i32
ret i32 %v3
}
;---
; entry: f
define i1 @f(i24 %x, i24 %y) {
entry:
%v1 = icmp sgt i24 %x, -8388608
br i1 %v1, label %b1, label %b2
b1:
ret i1 false
b2:
%v2 = icmp eq i24 %y, 8388606
ret i1 %v2
}
;---
; entry: f
define <8 x i8> @f(i1 %x) {
entry:
br label %b1
b1:
br i1 %x, label %b2, label %b3
b2:
br label %b1
b3:
%v1 = phi <8 x i8> [ zeroinitializer, %b1 ]
ret <8 x i8> %v1
}
;---
; entry: f
define i64 @f(<4 x i64> %x) {
entry:
%v1 = xor <4 x i64> %x, <i64 1, i64 1, i64 1, i64 1>
%v2 = extractelement <4 x i64> %v1, i32 2
%v3 = xor i64 1, %v2
ret i64 %v3
}
;---
; entry: f
@g1 = global { i64, i32, i8, i64 } zeroinitializer, align 8
define i8 @f({ i64, i32, i8, i64 } %x) {
entry:
store { i64, i32, i8, i64 } %x, ptr @g1, align 8
ret i8 0
}
;---
; entry: f
define <4 x i8> @f(<4 x i8> %x, <4 x i8> %y) {
entry:
%v1 = icmp eq <4 x i8> %x, %y
%v2 = select <4 x i1> %v1, <4 x i8> %y, <4 x i8> zeroinitializer
ret <4 x i8> %v2
}
;---
; entry: f
define i8 @f() {
entry:
%v1 = and i8 0, 7
switch i8 %v1, label %b1 [
i8 0, label %b2
i8 1, label %b3
]
b1:
br label %b4
b2:
br label %b4
b3:
br label %b4
b4:
ret i8 0
}
;---
; entry: f
define <6 x i32> @f(<6 x i32> %x) {
entry:
%v1 = xor <6 x i32> %x, <i32 1834437129, i32 65536, i32 2147483647, i32 -626093037, i32 -16384, i32 32768>
ret <6 x i32> %v1
}
;---
; entry: f
define void @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ 0, %entry ], [ 0, %b2 ]
%v2 = icmp ne i8 %v1, 0
br i1 %v2, label %b2, label %b3
b2:
br label %b1
b3:
ret void
}
;---
; entry: f
define void @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ 1, %entry ], [ 5, %b2 ]
%v2 = icmp ne i8 %v1, 1
br i1 %v2, label %b2, label %b3
b2:
br label %b1
b3:
ret void
}
;---
; entry: f
@g1 = global i64 0, align 8
define void @f(i64 %x) {
entry:
%v1 = or i64 %x, 1
%v2 = ashr i64 %v1, 63
%v3 = sub i64 %v2, 524287
store i64 %v3, ptr @g1, align 8
ret void
}
;---
; entry: f
@g1 = internal global [2 x i64] [i64 -9223372036854775808, i64 -2], align 8
define i64 @f() {
entry:
%v1 = load i64, ptr @g1, align 8
%v2 = add i64 %v1, %v1
ret i64 %v2
}
;---
; entry: f
@g1 = internal global [2 x i64] [i64 -9223372036854775808, i64 -2], align 8
define i64 @f() {
entry:
%v1 = load i64, ptr @g1, align 8
%v2 = lshr i64 %v1, 62
ret i64 %v2
}
;---
; entry: f
define i1 @f(i9 %x) {
entry:
%v1 = xor i9 %x, %x
%v2 = icmp ne i9 %v1, 1
%v3 = or i9 %v1, %x
%v4 = icmp uge i9 %v3, -153
%v5 = select i1 %v2, i1 true, i1 %v4
ret i1 %v5
}
;---
; entry: f
define i128 @f(i64 %x) {
entry:
%v1 = zext i64 %x to i128
%v2 = mul nuw i128 %v1, -72057594037927936
%v3 = icmp sge i128 %v2, %v1
%v4 = zext i1 %v3 to i128
ret i128 %v4
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = icmp sle i16 %x, 8
%v2 = add i16 8, %x
%v3 = select i1 %v1, i16 %v2, i16 %x
%v4 = and i16 %v3, %v2
%v5 = and i16 %v4, %v2
ret i16 %v5
}
;---
; entry: f
define i24 @f(i24 %x, i24 %y) {
entry:
%v1 = shl i24 1, %x
%v2 = icmp eq i24 %v1, 8388606
br i1 %v2, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
ret i24 %y
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = xor i32 %x, %x
%v2 = icmp eq i32 %v1, -24
%v3 = and i32 %x, %x
%v4 = mul i32 %x, %x
%v5 = select i1 %v2, i32 %v4, i32 %v3
ret i32 %v5
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = xor i32 %x, %y
%v2 = and i32 %v1, 67108865
%v3 = add i32 %v2, 2
%v4 = sext i1 false to i32
%v5 = xor i32 %v3, %v4
ret i32 %v5
}
;---
; entry: f
@g1 = global i8 0, align 1
declare void @use.i8(i8)
define void @f(i8 %x) {
entry:
%v1 = xor i8 %x, 0
store i8 %v1, ptr @g1, align 1
tail call void @use.i8(i8 %x)
ret void
}
;---
; entry: f
define double @f(i16 %x) {
entry:
%v1 = uitofp i16 %x to double
%v2 = fcmp ord double %v1, 0.000000e+00
%v3 = select i1 %v2, double %v1, double 0.000000e+00
ret double %v3
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = icmp eq i1 %x, false
%v2 = select i1 %v1, i1 false, i1 %v1
%v3 = add i1 %v1, true
%v4 = or i1 %v3, true
%v5 = add i1 %v4, %v2
ret i1 %v5
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = icmp sle i16 %x, 8
%v2 = add i16 8, %x
%v3 = and i16 1, %v2
%v4 = and i16 %v3, %v2
%v5 = select i1 %v1, i16 %v4, i16 -8000
ret i16 %v5
}
;---
; entry: f
define <2 x i2> @f() {
entry:
%v1 = insertelement <2 x i2> poison, i2 0, i32 0
%v2 = shufflevector <2 x i2> %v1, <2 x i2> poison, <2 x i32> zeroinitializer
ret <2 x i2> %v2
}
;---
; entry: f
define i32 @f(i32 %x, i1 %y) {
entry:
%v1 = xor i1 %y, %y
%v2 = icmp uge i1 %v1, %y
%v3 = add nsw i32 1, %x
br i1 %v2, label %b2, label %b1
b1:
br label %b2
b2:
ret i32 %v3
}
;---
; entry: f
define <4 x i8> @f(<4 x i8> %x) {
entry:
br i1 false, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v1 = phi <4 x i8> [ %x, %b1 ], [ %x, %b2 ]
ret <4 x i8> %v1
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = icmp ugt i32 %x, 510
%v2 = and i32 %y, 67108865
%v3 = add i32 %v2, 2
%v4 = sext i1 %v1 to i32
%v5 = xor i32 %v3, %v4
ret i32 %v5
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = icmp ne i64 %y, %x
%v2 = sext i1 %v1 to i64
%v3 = icmp slt i64 %y, 8
%v4 = sext i1 %v3 to i64
%v5 = and i64 %v4, %v2
ret i64 %v5
}
;---
; entry: f
define <2 x i32> @f(<2 x i32> %x) {
entry:
%v1 = lshr <2 x i32> %x, <i32 1, i32 1>
%v2 = shufflevector <2 x i32> %x, <2 x i32> %v1, <2 x i32> <i32 0, i32 2>
ret <2 x i32> %v2
}
;---
; entry: f
define i1 @f(i9 %x, i9 %y) {
entry:
%v1 = xor i9 %x, %x
%v2 = icmp ne i9 %v1, 1
%v3 = or i9 %v1, %y
%v4 = icmp uge i9 %v3, -153
%v5 = select i1 %v2, i1 true, i1 %v4
ret i1 %v5
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y, i1 %z) {
entry:
%v1 = select i1 %z, i16 %y, i16 %x
%v2 = and i16 %v1, %y
%v3 = and i16 %v2, %y
%v4 = select i1 %z, i16 %v3, i16 -8000
ret i16 %v4
}
;---
; entry: f
define i64 @f(i64 %x, ptr align 8 nonnull %y) {
entry:
store i64 %x, ptr %y, align 1
%v1 = load i64, ptr %y, align 8
%v2 = add i64 %x, %v1
%v3 = add nuw i64 %v2, 1
ret i64 %v3
}
;---
; entry: f
define internal i32 @f1(i32 %x) #0 {
entry:
%v1 = trunc i32 %x to i16
%v2 = zext i16 %v1 to i32
ret i32 %v2
}
define ptr @f() {
entry:
ret ptr @f1
}
attributes #0 = { noinline }
;---
; entry: f
define void @f(i1 %x) {
entry:
br label %b1
b1:
br i1 %x, label %b1, label %b2, !llvm.loop !0
b2:
ret void
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 2}
;---
; entry: f
@g1 = global i8 0, align 1
declare void @use.i8(i8)
define i1 @f(i8 %x) {
entry:
%v1 = and i1 false, false
store i8 0, ptr @g1, align 1
tail call void @use.i8(i8 %x)
ret i1 %v1
}
;---
; entry: f
define double @f() {
entry:
br i1 false, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v1 = phi double [ 0.000000e+00, %b1 ], [ 1.280000e+02, %b2 ]
ret double %v1
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = call i16 @llvm.fshr.i16(i16 %y, i16 %x, i16 %y)
%v2 = or disjoint i16 %v1, %y
ret i16 %v2
}
declare i16 @llvm.fshr.i16(i16, i16, i16)
;---
; entry: f
define i32 @f(i32 %x, i1 %y, i1 %z) {
entry:
br label %b1
b1:
br i1 %z, label %b2, label %b5
b2:
br label %b3
b3:
br i1 %y, label %b4, label %b3
b4:
br label %b1
b5:
ret i32 %x
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = add nuw nsw i64 %x, %y
%v2 = icmp ult i64 %x, 4
%v3 = trunc i64 %v1 to i1
%v4 = or i1 %v2, %v3
%v5 = sext i1 %v4 to i64
ret i64 %v5
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = icmp samesign eq i8 %x, %x
%v2 = select i1 %v1, i8 %x, i8 2
%v3 = icmp samesign sgt i8 %v2, 127
%v4 = select i1 %v3, i8 %v2, i8 %x
ret i8 %v4
}
;---
; entry: f
define <2 x float> @f(<2 x float> %x) {
entry:
%v1 = fsub nnan <2 x float> %x, <float -3.276800e+04, float -3.276800e+04>
%v2 = frem nnan <2 x float> %v1, %x
ret <2 x float> %v2
}
;---
; entry: f
@g1 = global [32 x i8] zeroinitializer
define void @f(i64 %x) {
entry:
%v1 = add i64 %x, 3
%v2 = getelementptr inbounds i8, ptr @g1, i64 %v1
store i8 0, ptr %v2, align 1
ret void
}
;---
; entry: f
@g1 = global [32 x i8] zeroinitializer
define void @f(i64 %x) {
entry:
%v1 = and i64 %x, 3
%v2 = getelementptr inbounds i8, ptr @g1, i64 %v1
store i8 0, ptr %v2, align 1
ret void
}
;---
; entry: f
define <2 x i1> @f(i1 %x) {
entry:
%v1 = insertelement <2 x i1> poison, i1 %x, i32 0
%v2 = shufflevector <2 x i1> %v1, <2 x i1> poison, <2 x i32> zeroinitializer
ret <2 x i1> %v2
}
;---
; entry: f
define <6 x i32> @f() {
entry:
%v1 = insertelement <6 x i32> poison, i32 0, i32 0
%v2 = shufflevector <6 x i32> %v1, <6 x i32> poison, <6 x i32> zeroinitializer
ret <6 x i32> %v2
}
;---
; entry: f
define void @f() {
entry:
br i1 false, label %b1, label %b2
b1:
br label %b6
b2:
br i1 false, label %b3, label %b4
b3:
br label %b5
b4:
br label %b5
b5:
br label %b6
b6:
ret void
}
;---
; entry: f
@g1 = global [12 x i32] zeroinitializer, align 4
define i32 @f() {
entry:
%v1 = add i32 0, 2
%v2 = getelementptr i32, ptr @g1, i32 %v1
%v3 = load i32, ptr %v2, align 4
ret i32 %v3
}
;---
; entry: f
define double @f(double %x, i1 %y) {
entry:
br i1 %y, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v1 = phi double [ %x, %b1 ], [ 1.280000e+02, %b2 ]
ret double %v1
}
;---
; entry: f
define i64 @f(i64 %x, ptr align 8 nonnull %y) {
entry:
store i64 %x, ptr %y, align 1
%v1 = load i64, ptr %y, align 8
%v2 = add i64 %x, %v1
store i64 2, ptr %y, align 8
ret i64 %v2
}
;---
; entry: f
define i8 @f(double %x) {
entry:
%v1 = fptoui double %x to i8
%v2 = xor i8 %v1, -57
%v3 = and i8 %v2, 7
switch i8 %v3, label %b2 [
i8 0, label %b1
]
b1:
br label %b2
b2:
ret i8 %v1
}
;---
; entry: f
define i8 @f(i8 %x, i1 %y) {
entry:
%v1 = add i8 %x, -2
%v2 = add i8 -40, %v1
%v3 = select i1 %y, i8 %v2, i8 %x
%v4 = icmp ne i8 %v3, -5
%v5 = select i1 %v4, i8 %x, i8 5
ret i8 %v5
}
;---
; entry: f
define <2 x i32> @f(<2 x i32> %x) {
entry:
%v1 = shufflevector <2 x i32> %x, <2 x i32> %x, <2 x i32> <i32 0, i32 2>
%v2 = mul <2 x i32> %v1, <i32 65537, i32 65537>
ret <2 x i32> %v2
}
;---
; entry: f
define <2 x i8> @f(<2 x i8> %x) {
entry:
%v1 = and <2 x i8> %x, %x
%v2 = xor <2 x i8> %v1, %x
%v3 = shufflevector <2 x i8> %v2, <2 x i8> %v1, <2 x i32> <i32 0, i32 2>
ret <2 x i8> %v3
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = alloca [2 x i64], align 16
%v2 = getelementptr inbounds nuw i64, ptr %v1, i64 %x
%v3 = load i64, ptr %v2, align 8
%v4 = xor i64 0, %v3
ret i64 %v4
}
;---
; entry: f
define i64 @f(i32 %x) {
entry:
%v1 = udiv i32 0, %x
%v2 = icmp samesign uge i32 %v1, %x
%v3 = zext i1 %v2 to i64
%v4 = shl i64 %v3, 32
%v5 = or disjoint i64 1431655765, %v4
ret i64 %v5
}
;---
; entry: f
define i64 @f(i32 %x) {
entry:
%v1 = udiv i32 1, %x
%v2 = icmp samesign uge i32 %v1, %x
%v3 = zext i1 %v2 to i64
%v4 = shl i64 %v3, 32
%v5 = or disjoint i64 1431655765, %v4
ret i64 %v5
}
;---
; entry: f
define { i37, i1 } @f(i37 %x) {
entry:
%v1 = call { i37, i1 } @llvm.usub.with.overflow.i37(i37 0, i37 %x)
ret { i37, i1 } %v1
}
declare { i37, i1 } @llvm.usub.with.overflow.i37(i37, i37)
;---
; entry: f
define <2 x i4> @f(<2 x double> %x) {
entry:
%v1 = call <2 x i4> @llvm.fptosi.sat.v2i4.v2f64(<2 x double> %x)
ret <2 x i4> %v1
}
declare <2 x i4> @llvm.fptosi.sat.v2i4.v2f64(<2 x double>)
;---
; entry: f
define <7 x i8> @f(<7 x i8> %x, <7 x i8> %y) {
entry:
%v1 = call <7 x i8> @llvm.smin.v7i8(<7 x i8> %y, <7 x i8> %x)
ret <7 x i8> %v1
}
declare <7 x i8> @llvm.smin.v7i8(<7 x i8>, <7 x i8>)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = and i32 %x, 1073741824
%v2 = ashr i32 %v1, 31
%v3 = add i32 %v2, 0
%v4 = xor i32 %v3, 0
%v5 = and i32 %v4, 67108865
%v6 = add i32 %v5, 2
ret i32 %v6
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = icmp ne i64 0, %x
%v2 = sext i1 %v1 to i64
%v3 = icmp slt i64 0, 8
%v4 = sext i1 %v3 to i64
%v5 = and i64 %v4, %v2
%v6 = sub i64 %v5, %v4
ret i64 %v6
}
;---
; entry: f
define void @f(<8 x i8> %x, i8 %y) {
entry:
%v1 = extractelement <8 x i8> %x, i64 4
br label %b1
b1:
%v2 = icmp ne i8 %y, %v1
br i1 %v2, label %b2, label %b3
b2:
br label %b1
b3:
ret void
}
;---
; entry: f
define <6 x double> @f(<6 x double> %x) {
entry:
%v1 = shufflevector <6 x double> %x, <6 x double> zeroinitializer, <6 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4>
ret <6 x double> %v1
}
;---
; entry: f
define void @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ 0, %entry ], [ %v3, %b2 ]
%v2 = icmp ne i8 %v1, 0
br i1 %v2, label %b2, label %b3
b2:
%v3 = add i8 %v1, 5
br label %b1
b3:
ret void
}
;---
; entry: f
define void @f() {
entry:
%v1 = alloca [16 x i32], align 4
call void @llvm.memset.p0.i64(ptr align 4 %v1, i8 -3, i64 64, i1 false)
ret void
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
@g1 = global [16 x i8] zeroinitializer, align 1
define i8 @f() {
entry:
%v1 = getelementptr inbounds i8, ptr getelementptr inbounds nuw (i8, ptr @g1, i32 8), i32 -1
store i8 0, ptr %v1, align 1
ret i8 0
}
;---
define i64 @f(i64 %x, i1 %y, i64 %z, i1 %w) {
entry:
br i1 %w, label %b5, label %b1
b1:
br i1 %y, label %b2, label %b4
b2:
br i1 undef, label %b4, label %b3
b3:
unreachable
b4:
ret i64 %x
b5:
ret i64 %z
}
;---
; entry: f
define <2 x i2> @f(i1 %x, <2 x i2> %y) {
entry:
br i1 %x, label %b2, label %b1
b1:
br label %b2
b2:
%v1 = shufflevector <2 x i2> %y, <2 x i2> poison, <2 x i32> zeroinitializer
ret <2 x i2> %v1
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = icmp eq i1 %x, false
%v2 = mul i1 %v1, true
%v3 = select i1 %v1, i1 %v2, i1 %v1
%v4 = add i1 %v1, true
%v5 = or i1 %v4, true
%v6 = add i1 %v5, %v3
ret i1 %v6
}
;---
; entry: f
define <2 x i2> @f(<2 x i2> %x, i2 %y) {
entry:
%v1 = icmp slt i2 %y, 0
br i1 %v1, label %b2, label %b1
b1:
br label %b2
b2:
br i1 %v1, label %b3, label %b4
b3:
br label %b4
b4:
ret <2 x i2> %x
}
;---
; entry: f
define i32 @f(i32 %x, i1 %y) {
entry:
%v1 = icmp uge i1 %y, %y
%v2 = add nsw i32 1, %x
br i1 %v1, label %b2, label %b1
b1:
br label %b2
b2:
%v3 = phi i32 [ %v2, %entry ], [ 0, %b1 ]
ret i32 %v3
}
;---
; entry: f
define internal i8 @f1(i8 zeroext %x, <2 x i8> %y) #0 {
entry:
ret i8 2
}
define i8 @f() {
entry:
%v1 = call i8 @f1(i8 zeroext 3, <2 x i8> <i8 16, i8 1>)
ret i8 %v1
}
attributes #0 = { noinline }
;---
@g1 = global [16 x i8] zeroinitializer, align 1
define void @f() {
entry:
%v1 = getelementptr inbounds i8, ptr getelementptr inbounds nuw (i8, ptr @g1, i32 8), i32 -1
store i8 0, ptr %v1, align 1
ret void
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = icmp ult i64 %x, 4
%v2 = trunc i64 %y to i1
%v3 = or i1 %v1, %v2
%v4 = sext i1 %v2 to i64
%v5 = sext i1 %v3 to i64
%v6 = sub i64 %v4, %v5
ret i64 %v6
}
;---
; entry: f
@g1 = global double 0.000000e+00, align 8
define void @f(double %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b2, label %b3
b2:
store double %x, ptr @g1, align 8
br label %b1
b3:
ret void
}
;---
; entry: f
define double @f(double %x, double %y) {
entry:
%v1 = fneg double %y
%v2 = bitcast double %x to i64
%v3 = xor i64 %v2, -2
%v4 = bitcast i64 %v3 to double
%v5 = fadd double %v4, %v1
ret double %v5
}
;---
; entry: f
define i64 @f(i32 %x, i32 %y) {
entry:
%v1 = mul nsw i32 %x, %x
%v2 = icmp uge i32 %y, %x
%v3 = select i1 %v2, i32 -2147483648, i32 %v1
%v4 = zext i32 %v3 to i64
%v5 = shl i64 %v4, 32
ret i64 %v5
}
;---
; entry: f
@g1 = internal global [2 x i64] [i64 -9223372036854775808, i64 -2], align 8
define void @f(i64 %x) {
entry:
%v1 = getelementptr inbounds i64, ptr @g1, i64 1
store i64 %x, ptr %v1, align 1
ret void
}
;---
; entry: f
define <4 x i8> @f(<4 x i8> %x) {
entry:
%v1 = shufflevector <4 x i8> %x, <4 x i8> poison, <4 x i32> <i32 1, i32 1, i32 0, i32 0>
%v2 = lshr <4 x i8> %v1, <i8 2, i8 2, i8 2, i8 2>
ret <4 x i8> %v2
}
;---
; entry: f
define i2 @f(i2 %x) {
entry:
%v1 = fcmp nnan ninf olt float -2.500000e+00, 6.500000e+00
br i1 %v1, label %b1, label %b2
b1:
ret i2 0
b2:
%v2 = phi i2 [ %x, %entry ]
%v3 = ashr i2 %v2, 1
ret i2 %v3
}
;---
; entry: f
define i32 @f(double %x, i1 %y) {
entry:
br i1 %y, label %b1, label %b2
b1:
%v1 = call i32 @llvm.fptoui.sat.i32.f64(double %x)
ret i32 %v1
b2:
ret i32 0
}
declare i32 @llvm.fptoui.sat.i32.f64(double)
;---
; entry: f
define i64 @f(i32 %x) {
entry:
%v1 = trunc i32 %x to i1
%v2 = select i1 %v1, i32 -2147483648, i32 1
%v3 = zext i32 %v2 to i64
%v4 = shl i64 %v3, 32
%v5 = or disjoint i64 1431655765, %v4
ret i64 %v5
}
;---
; entry: f
@g1 = global half 0xH0000, align 2
define i1 @f(i1 %x) {
entry:
%v1 = sitofp i1 %x to double
%v2 = fptrunc double %v1 to half
%v3 = udiv exact i1 %x, true
store half %v2, ptr @g1, align 2
ret i1 %v3
}
;---
; entry: f
define i16 @f(i1 %x) {
entry:
%v1 = sext i1 %x to i8
%v2 = sext i8 %v1 to i16
%v3 = or i16 32767, %v2
%v4 = add i16 %v2, 15
%v5 = select i1 false, i16 %v2, i16 %v4
%v6 = xor i16 %v5, %v3
ret i16 %v6
}
;---
; entry: f
define i16 @f(i1 %x) {
entry:
%v1 = sext i1 %x to i8
%v2 = sext i8 %v1 to i16
%v3 = or i16 32767, %v2
%v4 = shl i16 %v2, 15
%v5 = select i1 false, i16 %v2, i16 %v4
%v6 = xor i16 %v5, %v3
ret i16 %v6
}
;---
; entry: f
define i64 @f(<4 x i64> %x) {
entry:
%v1 = extractelement <4 x i64> %x, i32 2
%v2 = icmp eq i64 %v1, 1
%v3 = xor i64 1, %v1
%v4 = add nuw i64 %v1, 1
%v5 = select i1 %v2, i64 %v3, i64 %v4
ret i64 %v5
}
;---
; entry: f
define i1 @f(i16 %x, i16 %y) {
entry:
%v1 = call i16 @llvm.fshr.i16(i16 %y, i16 %x, i16 %y)
%v2 = add i16 %v1, 1
%v3 = icmp samesign ne i16 %v2, 0
ret i1 %v3
}
declare i16 @llvm.fshr.i16(i16, i16, i16)
;---
; entry: f
@g1 = global <4 x i8> zeroinitializer, align 4
define i8 @f(i8 %x, <4 x i8> %y) {
entry:
%v1 = insertelement <4 x i8> %y, i8 %x, i64 2
%v2 = or i8 %x, 3
store <4 x i8> %v1, ptr @g1, align 4
ret i8 %v2
}
;---
; entry: f
@g1 = global i16 0, align 2
define i32 @f(i32 %x) {
entry:
%v1 = add nsw i32 %x, %x
%v2 = xor i32 -41, %v1
store i16 0, ptr @g1, align 2
%v3 = add nuw nsw i32 %v2, 14
%v4 = xor i32 %x, %v3
ret i32 %v4
}
;---
; entry: f
@g1 = global i8 0, align 1
declare void @use.i8(i8)
define i1 @f(i8 %x, i1 %y) {
entry:
%v1 = xor i8 -1, 0
store i8 %v1, ptr @g1, align 1
tail call void @use.i8(i8 %x)
call void @use.i8(i8 0)
ret i1 %y
}
;---
; entry: f
define i8 @f(double %x) {
entry:
%v1 = fptoui double %x to i8
%v2 = and i8 %v1, 7
switch i8 %v2, label %b1 [
i8 0, label %b2
]
b1:
br label %b2
b2:
%v3 = phi i8 [ %v1, %b1 ], [ %v1, %entry ]
ret i8 %v3
}
;---
; entry: f
define { i37, i1 } @f() {
entry:
%v1 = xor i37 0, -102
%v2 = call { i37, i1 } @llvm.usub.with.overflow.i37(i37 0, i37 %v1)
ret { i37, i1 } %v2
}
declare { i37, i1 } @llvm.usub.with.overflow.i37(i37, i37)
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = ashr exact i64 -4712540881176616263, 13
%v2 = shl i64 -1, %v1
%v3 = call i64 @llvm.ssub.sat.i64(i64 %x, i64 %v2)
ret i64 %v3
}
declare i64 @llvm.ssub.sat.i64(i64, i64)
;---
; entry: f
define internal i8 @f1(<2 x i8> %x, <2 x i8> %y) #0 {
entry:
ret i8 2
}
define i8 @f() {
entry:
%v1 = call i8 @f1(<2 x i8> <i8 16, i8 1>, <2 x i8> <i8 -3, i8 -3>)
ret i8 %v1
}
attributes #0 = { noinline }
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = trunc i32 %x to i1
%v2 = and i32 %y, 32
%v3 = icmp ne i32 %v2, 0
%v4 = select i1 %v3, i32 0, i32 1
%v5 = zext i1 %v1 to i32
%v6 = sub i32 %v4, %v5
ret i32 %v6
}
;---
define float @f(float %x) {
entry:
br label %b1
b1:
%v1 = icmp eq i32 0, 0
br i1 %v1, label %b2, label %b1
b2:
%v2 = fmul nnan ninf float %x, 0x41E0000000000000
%v3 = fsub nsz float -2.800000e+01, %v2
ret float %v3
}
;---
; entry: f
define <2 x i1> @f() {
entry:
%v1 = insertelement <2 x i1> poison, i1 false, i32 0
%v2 = shufflevector <2 x i1> %v1, <2 x i1> poison, <2 x i32> zeroinitializer
%v3 = sub <2 x i1> %v1, %v2
ret <2 x i1> %v3
}
;---
; entry: f
define i16 @f(i1 %x) {
entry:
%v1 = sext i1 %x to i8
%v2 = sext i8 %v1 to i16
%v3 = xor i16 %v2, 32767
%v4 = icmp eq i16 %v3, -32766
%v5 = add i16 %v2, 15
%v6 = select i1 %v4, i16 %v2, i16 %v5
ret i16 %v6
}
;---
; entry: f
define i64 @f(i32 %x) {
entry:
%v1 = icmp samesign uge i32 0, %x
%v2 = select i1 %v1, i32 -2147483648, i32 0
%v3 = zext i32 %v2 to i64
%v4 = shl i64 %v3, 32
%v5 = or disjoint i64 1431655765, %v4
ret i64 %v5
}
;---
; entry: f
define i64 @f(i32 %x) {
entry:
%v1 = icmp samesign uge i32 0, %x
%v2 = select i1 %v1, i32 -2147483648, i32 1
%v3 = zext i32 %v2 to i64
%v4 = shl i64 %v3, 32
%v5 = or disjoint i64 1431655765, %v4
ret i64 %v5
}
;---
; entry: f
define void @f(ptr dereferenceable(8) %x) {
entry:
%v1 = getelementptr inbounds i8, ptr %x, i64 6
%v2 = load volatile i8, ptr %v1, align 1
%v3 = or disjoint i8 %v2, 3
store i8 %v3, ptr %v1, align 1
ret void
}
;---
; entry: f
@g1 = global i16 0, align 2
define i32 @f(i16 %x, i32 %y) {
entry:
br label %b1
b1:
store i16 %x, ptr @g1, align 2
%v1 = add i32 %y, -7
%v2 = icmp ne i32 %v1, -7
br i1 %v2, label %b1, label %b2
b2:
ret i32 0
}
;---
; entry: f
define i8 @f(i64 %x) {
entry:
%v1 = add nuw nsw i64 %x, 1
%v2 = call i32 @llvm.ucmp.i32.i64(i64 %v1, i64 %x)
%v3 = trunc i32 %v2 to i8
%v4 = or i8 %v3, %v3
ret i8 %v4
}
declare i32 @llvm.ucmp.i32.i64(i64, i64)
;---
; entry: f
define i8 @f1() {
entry:
ret i8 0
}
define double @f(double %x) {
entry:
%v1 = fptrunc ninf nsz double %x to half
%v2 = fpext half %v1 to double
%v3 = fmul nnan ninf nsz double %v2, 1.000000e+00
ret double %v3
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = icmp sle i16 %x, 8
%v2 = add i16 8, %x
%v3 = select i1 %v1, i16 %v2, i16 %x
%v4 = and i16 %v3, %v2
%v5 = and i16 %v4, %v2
%v6 = select i1 %v1, i16 %v5, i16 -8000
ret i16 %v6
}
;---
; entry: f
define internal i32 @f1(i32 %x) #0 {
entry:
%v1 = trunc i32 %x to i16
%v2 = zext i16 %v1 to i32
ret i32 %v2
}
define i32 @f() {
entry:
%v1 = tail call i32 @f1(i32 undef)
ret i32 %v1
}
attributes #0 = { noinline }
;---
; entry: f
define void @f(ptr %x) {
entry:
%v1 = getelementptr i8, ptr %x, i64 0
call void @llvm.memmove.p0.p0.i64(ptr align 16 %x, ptr %v1, i64 4, i1 false)
ret void
}
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
;---
; entry: f
define i16 @f(i16 %x, i1 %y, i1 %z) {
entry:
%v1 = and i1 %z, %y
%v2 = or disjoint i16 %x, %x
%v3 = xor i16 %x, %x
%v4 = select i1 %v1, i16 %v3, i16 %v2
%v5 = zext i1 %v1 to i16
%v6 = sub i16 %v4, %v5
ret i16 %v6
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y, i32 %z) {
entry:
%v1 = trunc i32 %x to i1
%v2 = and i32 %y, 32
%v3 = icmp ne i32 %v2, 0
%v4 = select i1 %v3, i32 %z, i32 1
%v5 = zext i1 %v1 to i32
%v6 = sub i32 %v4, %v5
ret i32 %v6
}
;---
define <16 x i1> @f(<16 x float> %x) {
entry:
%v1 = fneg <16 x float> %x
%v2 = call <16 x i1> @llvm.is.fpclass.v16f32(<16 x float> %v1, i32 439)
ret <16 x i1> %v2
}
declare <16 x i1> @llvm.is.fpclass.v16f32(<16 x float>, i32)
;---
; entry: f
@g1 = global float 0.000000e+00, align 4
define i32 @f(i32 %x, float %y) {
entry:
%v1 = fadd ninf float 0x43F0000000000000, %y
%v2 = ashr i32 %x, 2
%v3 = mul i32 %v2, %x
store float %v1, ptr @g1, align 4
ret i32 %v3
}
;---
; entry: f
define double @f() {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b3
b2:
br label %b1
b3:
%v1 = uitofp i8 0 to float
%v2 = fpext float %v1 to double
%v3 = fdiv double %v2, 0x41EFFFFFFE000000
ret double %v3
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = add i64 %x, 0
%v2 = call i64 @llvm.fshr.i64(i64 %v1, i64 %v1, i64 %v1)
%v3 = call i64 @llvm.fshr.i64(i64 %v2, i64 %v2, i64 3)
ret i64 %v3
}
declare i64 @llvm.fshr.i64(i64, i64, i64)
;---
; entry: f
define <2 x i1> @f(<2 x double> %x) {
entry:
%v1 = call <2 x i4> @llvm.fptosi.sat.v2i4.v2f64(<2 x double> %x)
%v2 = icmp ule <2 x i4> %v1, %v1
ret <2 x i1> %v2
}
declare <2 x i4> @llvm.fptosi.sat.v2i4.v2f64(<2 x double>)
;---
; entry: f
define <6 x i32> @f(<6 x i32> %x) {
entry:
%v1 = and <6 x i32> <i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>, %x
%v2 = srem <6 x i32> %v1, <i32 -65536, i32 3, i32 -2147483648, i32 5000, i32 16, i32 -256>
ret <6 x i32> %v2
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y, i16 %z, i1 %w) {
entry:
%v1 = xor i16 %z, %y
%v2 = select i1 false, i16 %v1, i16 %x
%v3 = zext i1 %w to i16
%v4 = sub i16 %v2, %v3
%v5 = zext i1 %w to i16
%v6 = xor i16 %v4, %v5
ret i16 %v6
}
;---
; entry: f
define weak i32 @f1(i96 %x, i1 %y) #0 {
entry:
br i1 %y, label %b2, label %b1
b1:
br label %b2
b2:
%v1 = trunc nsw i96 %x to i32
ret i32 %v1
}
define i64 @f() {
entry:
ret i64 0
}
attributes #0 = { noinline mustprogress }
;---
; entry: f
define <6 x i32> @f(ptr %x) {
entry:
%v1 = load i32, ptr %x, align 16
%v2 = insertelement <6 x i32> <i32 -2147483647, i32 30, i32 -30, i32 8, i32 -30, i32 0>, i32 %v1, i64 2
%v3 = and <6 x i32> %v2, %v2
ret <6 x i32> %v3
}
;---
; entry: f
define <7 x i64> @f() {
entry:
ret <7 x i64> <i64 3113285916772509564, i64 3113285916772509564, i64 3113285916772509564, i64 3113285916772509564, i64 3113285916772509564, i64 3113285916772509564, i64 3113285916772509564>
}
;---
; entry: f
define double @f(i16 %x) {
entry:
%v1 = uitofp i16 %x to double
%v2 = select i1 false, double %v1, double 0.000000e+00
%v3 = bitcast double %v2 to i64
%v4 = xor i64 %v3, %v3
%v5 = bitcast i64 %v4 to double
ret double %v5
}
;---
; entry: f
define i64 @f(i16 %x) {
entry:
%v1 = uitofp i16 %x to double
%v2 = fcmp ord double %v1, 0.000000e+00
%v3 = select i1 %v2, double %v1, double 0.000000e+00
%v4 = bitcast double %v3 to i64
%v5 = xor i64 %v4, %v4
ret i64 %v5
}
;---
; entry: f
@g1 = internal global [2 x i64] [i64 -9223372036854775808, i64 -2], align 8
define i64 @f() {
entry:
%v1 = load i64, ptr @g1, align 8
%v2 = lshr i64 %v1, 62
%v3 = lshr i64 1, 59
store i64 %v2, ptr @g1, align 8
ret i64 %v3
}
;---
; entry: f
@g1 = global [20 x i64] zeroinitializer, align 8
define i64 @f() {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
%v1 = getelementptr inbounds i64, ptr @g1, i64 0
%v2 = load i64, ptr %v1, align 8
ret i64 %v2
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.fshr.i32(i32 %x, i32 %x, i32 %x)
%v2 = mul nsw i32 %v1, %x
%v3 = udiv i32 %v2, %x
%v4 = icmp samesign uge i32 %v3, %v1
ret i1 %v4
}
declare i32 @llvm.fshr.i32(i32, i32, i32)
;---
; entry: f
define i8 @f(i8 %x, i8 %y, i1 noundef %z) {
entry:
br i1 %z, label %b2, label %b1
b1:
%v1 = lshr i8 %x, %y
%v2 = call noundef i8 @llvm.uadd.sat.i8(i8 %v1, i8 1)
ret i8 %v2
b2:
ret i8 %y
}
declare i8 @llvm.uadd.sat.i8(i8, i8)
;---
; entry: f
declare void @use.float(float)
define i8 @f() {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b3
b2:
br label %b1
b3:
%v1 = uitofp i8 0 to float
tail call void @use.float(float %v1)
%v2 = add nsw i8 0, 1
ret i8 %v2
}
;---
; entry: f
define i8 @f1() {
entry:
ret i8 0
}
define i8 @f(double %x) {
entry:
%v1 = fmul nnan ninf nsz double %x, 1.000000e+00
%v2 = fcmp oeq double %v1, 0x7FEFFFFFFFFFFFFF
%v3 = zext i1 %v2 to i8
%v4 = tail call i8 @f1()
ret i8 %v4
}
;---
; entry: f
@g1 = global i32 0, align 4
define i31 @f({ i8, i32, [4 x i64] } %x, <3 x i31> %y) {
entry:
%v1 = extractvalue { i8, i32, [4 x i64] } %x, 1
%v2 = extractelement <3 x i31> %y, i32 0
store i32 %v1, ptr @g1, align 4
ret i31 %v2
}
;---
; entry: f
define void @f(i8 %x) {
entry:
%v1 = call noundef range(i8 2, 1) i8 @llvm.abs.i8(i8 %x, i1 false)
%v2 = icmp sge i8 %v1, 2
call void @llvm.assume(i1 %v2)
ret void
}
declare i8 @llvm.abs.i8(i8, i1)
declare void @llvm.assume(i1)
;---
; entry: f
define void @f(i1 %x, i1 %y, i1 %z) {
entry:
br label %b1
b1:
br i1 %z, label %b1, label %b2
b2:
br label %b3
b3:
br i1 %y, label %b4, label %b5
b4:
br label %b3
b5:
br i1 %x, label %b6, label %b7
b6:
br label %b7
b7:
ret void
}
;---
; entry: f
@g1 = global double 0.000000e+00, align 8
define i2 @f(i2 %x, double %y, i1 %z) {
entry:
br label %b1
b1:
br i1 %z, label %b2, label %b3
b2:
store double %y, ptr @g1, align 8
br label %b1
b3:
%v1 = phi i2 [ %x, %b1 ]
ret i2 %v1
}
;---
; entry: f
define i2 @f(i2 %x, float %y) {
entry:
br label %b1
b1:
%v1 = phi ninf float [ -2.500000e+00, %entry ], [ %y, %b2 ]
%v2 = fcmp nnan ninf olt float %v1, 6.500000e+00
br i1 %v2, label %b2, label %b3
b2:
br label %b1
b3:
ret i2 %x
}
;---
; entry: f
@g1 = global [32 x i8] zeroinitializer
@g2 = private unnamed_addr constant [4 x i8] c"abd\00", align 1
declare ptr @stpncpy(ptr, ptr, i64)
define i64 @f(i64 %x) {
entry:
%v1 = call ptr @stpncpy(ptr @g1, ptr @g2, i64 0)
ret i64 %x
}
;---
; entry: f
define <2 x i1> @f(i64 %x) {
entry:
%v1 = and i64 0, 15
%v2 = add i64 %v1, 1
%v3 = call <2 x i1> @llvm.get.active.lane.mask.v2i1.i64(i64 %x, i64 %v2)
ret <2 x i1> %v3
}
declare <2 x i1> @llvm.get.active.lane.mask.v2i1.i64(i64, i64)
;---
; entry: f
define <4 x i8> @f(<4 x i8> %x, <4 x i8> %y) {
entry:
%v1 = shufflevector <4 x i1> zeroinitializer, <4 x i1> poison, <4 x i32> <i32 1, i32 2, i32 poison, i32 0>
%v2 = select <4 x i1> %v1, <4 x i8> %x, <4 x i8> %y
ret <4 x i8> %v2
}
;---
; entry: f
define i96 @f(ptr %x, i96 %y) {
entry:
%v1 = add i96 %y, 1
%v2 = udiv i96 %y, %v1
call void @llvm.memset.p0.i64(ptr %x, i8 0, i64 128, i1 false)
%v3 = and i96 %v2, %y
ret i96 %v3
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = icmp sle i32 %x, 2147483647
%v2 = select i1 %v1, i1 true, i1 false
%v3 = trunc i32 %y to i1
%v4 = select i1 %v3, i32 0, i32 0
%v5 = zext i1 %v2 to i32
%v6 = sub i32 %v4, %v5
ret i32 %v6
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y, i64 %z, i1 %w) {
entry:
%v1 = icmp ne i64 %z, %z
%v2 = or i1 %w, %v1
%v3 = icmp ne i64 %y, %x
%v4 = sext i1 %v3 to i64
%v5 = add i64 %x, %v4
%v6 = sext i1 %v2 to i64
%v7 = add i64 %v5, %v6
ret i64 %v7
}
;---
; entry: f
define i1 @f(i2 %x) {
entry:
%v1 = insertelement <2 x i2> poison, i2 %x, i32 0
%v2 = shufflevector <2 x i2> %v1, <2 x i2> poison, <2 x i32> zeroinitializer
%v3 = extractelement <2 x i2> %v2, i32 0
%v4 = icmp slt i2 %v3, 0
ret i1 %v4
}
;---
; entry: f
define weak i32 @f1() #0 {
entry:
ret i32 0
}
define void @f() {
entry:
%v1 = alloca i8, align 1
call void @llvm.lifetime.start.p0(ptr %v1)
ret void
}
declare void @llvm.lifetime.start.p0(ptr)
attributes #0 = { noinline mustprogress }
;---
define void @f() {
entry:
%v1 = alloca [8 x i32], align 4
br label %b1
b1:
br i1 false, label %b2, label %b1
b2:
call void @llvm.memset.p0.i64(ptr align 4 %v1, i8 15, i64 32, i1 true)
ret void
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
@g1 = global i64 0, align 8
define half @f(i64 noundef %x) {
entry:
%v1 = uitofp nneg i64 %x to half
%v2 = icmp ne i64 %x, 1
%v3 = select i1 %v2, i64 %x, i64 1
%v4 = fmul half %v1, 0xH7C00
store i64 %v3, ptr @g1, align 8
ret half %v4
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = and i32 %x, 1073741824
%v2 = add i32 %v1, 31
%v3 = add i32 %v2, 0
%v4 = xor i32 %v3, 0
%v5 = and i32 %v4, 67108865
%v6 = add i32 %v5, 2
%v7 = sext i1 true to i32
%v8 = xor i32 %v6, %v7
ret i32 %v8
}
;---
; entry: f
@g1 = global <6 x double> zeroinitializer, align 64
define <6 x i32> @f(<6 x double> %x, <6 x i32> %y) {
entry:
%v1 = insertelement <6 x double> %x, double 0.000000e+00, i32 0
store <6 x double> %v1, ptr @g1, align 64
ret <6 x i32> %y
}
;---
; entry: f
define i17 @f(i17 %x, ptr align 4 nonnull %y) {
entry:
%v1 = getelementptr inbounds i32, ptr %y, i64 3
store i32 0, ptr %v1, align 4
%v2 = call i17 @llvm.ushl.sat.i17(i17 0, i17 %x)
ret i17 %v2
}
declare i17 @llvm.ushl.sat.i17(i17, i17)
;---
; entry: f
define <6 x i32> @f(<6 x i32> %x) {
entry:
%v1 = and <6 x i32> <i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>, %x
%v2 = xor <6 x i32> %v1, <i32 1834437129, i32 65536, i32 2147483647, i32 -626093037, i32 -16384, i32 32768>
ret <6 x i32> %v2
}
;---
; entry: f
define double @f(double %x, i1 %y) {
entry:
br i1 %y, label %b1, label %b2
b1:
%v1 = call nnan ninf double @llvm.ldexp.f64.i32(double %x, i32 1)
ret double %v1
b2:
ret double 0.000000e+00
}
declare double @llvm.ldexp.f64.i32(double, i32)
;---
; entry: f
define internal range(i8 -8, 0) i8 @f1(i8 zeroext %x) {
entry:
ret i8 %x
}
define i8 @f(i8 range(i8 0, 15) %x, i8 noundef %y) {
entry:
%v1 = add i8 %y, 29
%v2 = call range(i8 -8, 0) i8 @f1(i8 zeroext %x)
%v3 = add i8 %v2, %v1
ret i8 %v3
}
;---
; entry: f
@g1 = global i32 0, align 4
define half @f(half %x) {
entry:
%v1 = fptoui half %x to i32
%v2 = fcmp oeq half %x, 0xH0001
%v3 = select i1 %v2, half 0xH0001, half %x
store i32 %v1, ptr @g1, align 4
%v4 = fadd half %v3, 0xH0000
ret half %v4
}
;---
define i8 @f(i8 %x, i8 %y) {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
br i1 undef, label %b5, label %b3
b3:
br label %b4
b4:
br label %b4
b5:
%v1 = call i8 @llvm.smin.i8(i8 %y, i8 %x)
ret i8 %v1
}
declare i8 @llvm.smin.i8(i8, i8)
;---
; entry: f
@g1 = global <2 x i1> zeroinitializer, align 1
define <2 x i1> @f(i1 %x) {
entry:
%v1 = alloca i8, align 1
%v2 = zext i1 %x to i8
store i8 %v2, ptr %v1, align 1
store <2 x i1> zeroinitializer, ptr @g1, align 1
ret <2 x i1> zeroinitializer
}
;---
; entry: f
@g1 = global [32 x i8] zeroinitializer
define void @f(i64 %x) {
entry:
%v1 = icmp eq i64 %x, 0
%v2 = select i1 %v1, i64 0, i64 %x
%v3 = add i64 %v2, 3
%v4 = getelementptr inbounds i8, ptr @g1, i64 %v3
store i8 0, ptr %v4, align 1
ret void
}
;---
; entry: f
define <2 x i8> @f(ptr dereferenceable(8) %x) {
entry:
%v1 = getelementptr inbounds i8, ptr %x, i64 6
store i8 0, ptr %v1, align 1
%v2 = insertelement <2 x i8> <i8 7, i8 6>, i8 0, i32 0
%v3 = or <2 x i8> %v2, <i8 4, i8 4>
ret <2 x i8> %v3
}
;---
@g1 = global [16 x i32] zeroinitializer, align 4
define i64 @f(i32 %x, i16 %y) {
entry:
br label %b1
b1:
%v1 = add i16 %y, 2
%v2 = zext i16 %v1 to i64
%v3 = getelementptr inbounds nuw i32, ptr @g1, i64 %v2
store i32 %x, ptr %v3, align 4
br label %b1
}
;---
; entry: f
@g1 = internal global [2 x i64] [i64 -9223372036854775808, i64 -2], align 8
define i64 @f() {
entry:
%v1 = load i64, ptr @g1, align 8
%v2 = getelementptr i64, ptr @g1, i64 1
%v3 = load i64, ptr %v2, align 8
%v4 = add i64 %v3, %v1
ret i64 %v4
}
;---
; entry: f
@g1 = internal global [2 x i64] [i64 -9223372036854775808, i64 -2], align 8
define void @f() {
entry:
%v1 = lshr i64 1, 59
store i64 1, ptr @g1, align 8
%v2 = getelementptr inbounds i64, ptr @g1, i64 1
store i64 %v1, ptr %v2, align 1
ret void
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = icmp ult i64 %x, 4
%v2 = or i1 %v1, %v1
%v3 = sext i1 %v1 to i64
%v4 = icmp slt i64 %y, 8
%v5 = sext i1 %v4 to i64
%v6 = and i64 %v5, %v3
%v7 = sext i1 %v2 to i64
%v8 = sub i64 %v6, %v7
ret i64 %v8
}
;---
; entry: f
define <2 x i4> @f(i9 %x, <2 x i4> %y) {
entry:
%v1 = trunc i9 %x to i4
%v2 = insertelement <2 x i4> poison, i4 %v1, i32 0
%v3 = shufflevector <2 x i4> %v2, <2 x i4> poison, <2 x i32> zeroinitializer
%v4 = sub <2 x i4> %y, %v3
ret <2 x i4> %v4
}
;---
; entry: f
define i16 @f(i16 %x, i1 %y, i16 %z) {
entry:
%v1 = call i16 @llvm.umin.i16(i16 %x, i16 %x)
%v2 = select i1 %y, i16 %v1, i16 3
%v3 = and i16 %z, 32767
%v4 = or i16 %v3, 1
%v5 = srem i16 %v2, %v4
ret i16 %v5
}
declare i16 @llvm.umin.i16(i16, i16)
;---
; entry: f
define void @f(i1 %x, i1 %y, i1 %z) {
entry:
br label %b1
b1:
br i1 %z, label %b2, label %b5
b2:
br label %b3
b3:
br i1 %y, label %b4, label %b3
b4:
br label %b1
b5:
br i1 %x, label %b6, label %b7
b6:
br label %b8
b7:
br label %b8
b8:
ret void
}
;---
; entry: f
define internal double @f1(i8 zeroext %x) {
entry:
%v1 = sitofp i8 %x to double
ret double %v1
}
define i8 @f(i8 range(i8 0, 15) %x, i8 noundef %y) {
entry:
%v1 = add i8 %y, 29
%v2 = call double @f1(i8 zeroext %x)
%v3 = add i8 0, %v1
ret i8 %v3
}
;---
; entry: f
@g1 = global <6 x i32> zeroinitializer, align 32
define void @f() {
entry:
%v1 = call <6 x i32> @llvm.bitreverse.v6i32(<6 x i32> zeroinitializer)
store <6 x i32> %v1, ptr @g1, align 32
ret void
}
declare <6 x i32> @llvm.bitreverse.v6i32(<6 x i32>)
;---
; entry: f
define half @f(half %x) {
entry:
%v1 = call half @llvm.fabs.f16(half %x)
%v2 = fadd half %v1, %x
%v3 = fcmp oeq half %v1, 0xH0001
%v4 = select i1 %v3, half 0xH0001, half %v1
%v5 = fadd half %v4, %v2
ret half %v5
}
declare half @llvm.fabs.f16(half)
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = trunc i64 1 to i1
%v2 = icmp ne i64 %y, %x
%v3 = sext i1 %v2 to i64
%v4 = icmp slt i64 %y, 8
%v5 = sext i1 %v4 to i64
%v6 = and i64 %v5, %v3
%v7 = sext i1 %v1 to i64
%v8 = sub i64 %v6, %v7
ret i64 %v8
}
;---
define i64 @f(i64 %x, i1 %y, i1 %z) {
entry:
br label %b1
b1:
br i1 %z, label %b2, label %b3
b2:
br label %b4
b3:
br label %b4
b4:
br i1 %y, label %b1, label %b5, !llvm.loop !0
b5:
ret i64 %x
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 2}
;---
; entry: f
define <2 x i1> @f(<2 x double> %x) {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
br label %b3
b3:
br i1 false, label %b3, label %b4
b4:
%v1 = fcmp ule <2 x double> %x, <double 4.000000e+24, double 4.000000e+24>
ret <2 x i1> %v1
}
;---
; entry: f
@g1 = global <4 x i8> zeroinitializer, align 4
define i8 @f(<4 x i8> %x, <4 x i8> %y) {
entry:
%v1 = extractelement <4 x i8> %y, i64 2
%v2 = insertelement <4 x i8> %x, i8 %v1, i64 2
%v3 = or i8 %v1, 3
store <4 x i8> %v2, ptr @g1, align 4
ret i8 %v3
}
;---
; entry: f
define <2 x i32> @f(<2 x i32> %x) {
entry:
%v1 = shufflevector <2 x i32> %x, <2 x i32> %x, <2 x i32> <i32 0, i32 2>
%v2 = lshr <2 x i32> %v1, <i32 4, i32 4>
%v3 = shufflevector <2 x i32> %v2, <2 x i32> %x, <2 x i32> <i32 1, i32 1>
ret <2 x i32> %v3
}
;---
; entry: f
define void @f() {
entry:
%v1 = alloca ptr, align 8
%v2 = alloca [16 x i32], align 4
call void @llvm.memset.p0.i64(ptr align 4 %v2, i8 -3, i64 64, i1 false)
store ptr %v2, ptr %v1, align 8
ret void
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
@g1 = global i8 0, align 1
define i37 @f(i37 %x, i8 %y, i37 %z) {
entry:
%v1 = call i8 @llvm.ctpop.i8(i8 %y)
%v2 = sub i37 %x, %z
store i8 %v1, ptr @g1, align 1
%v3 = zext i8 %y to i37
%v4 = add i37 %v2, %v3
ret i37 %v4
}
declare i8 @llvm.ctpop.i8(i8)
;---
; entry: f
@g1 = global i9 0, align 2
define i1 @f() {
entry:
%v1 = extractvalue { i9, i9 } zeroinitializer, 0
%v2 = icmp ne i9 %v1, 1
%v3 = or i9 %v1, %v1
%v4 = icmp uge i9 %v3, -153
%v5 = select i1 %v2, i1 true, i1 %v4
store i9 0, ptr @g1, align 2
ret i1 %v5
}
;---
; entry: f
@g1 = global [32 x i8] zeroinitializer
@g2 = private unnamed_addr constant [4 x i8] c"abd\00", align 1
declare ptr @stpncpy(ptr, ptr, i64)
define i1 @f() {
entry:
%v1 = call ptr @stpncpy(ptr @g1, ptr @g2, i64 0)
%v2 = icmp eq ptr %v1, null
ret i1 %v2
}
;---
; entry: f
@g1 = global float 0.000000e+00, align 4
define i9 @f(float %x, i9 %y, float %z) {
entry:
%v1 = fdiv float %x, %z
%v2 = insertvalue { i9, i9 } zeroinitializer, i9 %y, 0
%v3 = extractvalue { i9, i9 } %v2, 0
store float %v1, ptr @g1, align 4
ret i9 %v3
}
;---
; entry: f
@g1 = global [4 x i32] zeroinitializer, align 4
define i16 @f(i16 %x, i1 noundef %y) {
entry:
%v1 = xor i16 %x, %x
%v2 = xor i16 %v1, %v1
%v3 = getelementptr inbounds i8, ptr @g1, i64 3
%v4 = zext i1 %y to i8
store i8 %v4, ptr %v3, align 1
ret i16 %v2
}
;---
; entry: f
define <6 x i32> @f(i32 %x) {
entry:
%v1 = and i32 %x, 11
%v2 = add i32 %x, 11
%v3 = add i32 %v2, %v1
%v4 = insertelement <6 x i32> poison, i32 %v3, i32 0
%v5 = shufflevector <6 x i32> %v4, <6 x i32> poison, <6 x i32> zeroinitializer
ret <6 x i32> %v5
}
;---
; entry: f
define <7 x i8> @f(<7 x i8> %x, <7 x i8> %y) {
entry:
%v1 = call <7 x i8> @llvm.smin.v7i8(<7 x i8> %y, <7 x i8> %x)
%v2 = xor <7 x i8> %v1, <i8 9, i8 9, i8 9, i8 9, i8 9, i8 9, i8 9>
ret <7 x i8> %v2
}
declare <7 x i8> @llvm.smin.v7i8(<7 x i8>, <7 x i8>)
;---
; entry: f
@g1 = global double 0.000000e+00, align 8
define i8 @f(i8 range(i8 0, 15) %x, i8 noundef %y) {
entry:
%v1 = add i8 %y, 29
%v2 = sitofp i8 %x to double
%v3 = fmul double %v2, 5.000000e+00
store double %v3, ptr @g1, align 8
%v4 = add i8 %x, %v1
ret i8 %v4
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.fshr.i32(i32 %x, i32 %x, i32 -2147483647)
%v2 = call i32 @llvm.fshr.i32(i32 %v1, i32 %v1, i32 2147483647)
%v3 = mul i32 %v2, 0
%v4 = add i32 %v3, 0
ret i32 %v4
}
declare i32 @llvm.fshr.i32(i32, i32, i32)
;---
; entry: f
define i16 @f(i16 %x, i1 %y, i1 %z, i16 %w, i1 %a4) {
entry:
%v1 = or disjoint i16 %w, %x
%v2 = xor i16 %w, %x
%v3 = select i1 %y, i16 %v2, i16 %v1
%v4 = zext i1 %z to i16
%v5 = sub i16 %v3, %v4
%v6 = zext i1 %a4 to i16
%v7 = xor i16 %v5, %v6
ret i16 %v7
}
;---
; entry: f
define i8 @f() {
entry:
%v1 = fcmp oeq double 0.000000e+00, 0x7FEFFFFFFFFFFFFF
%v2 = zext i1 %v1 to i8
%v3 = icmp samesign eq i8 %v2, %v2
%v4 = select i1 %v3, i8 %v2, i8 2
%v5 = icmp samesign sgt i8 %v4, 127
%v6 = select i1 %v5, i8 %v4, i8 %v2
ret i8 %v6
}
;---
; entry: f
define void @f(i8 %x) {
entry:
%v1 = alloca [2 x i8], align 16
store i8 %x, ptr %v1, align 16
%v2 = getelementptr inbounds i8, ptr %v1, i64 1
store i8 -2, ptr %v2, align 1, !tbaa !0
ret void
}
!0 = !{!1, !1, i64 0}
!1 = !{!"i8", !2, i64 0}
!2 = !{!"types"}
;---
; entry: f
@g1 = global [2 x i32] zeroinitializer, align 4
define i64 @f(i9 %x) {
entry:
%v1 = icmp eq i9 %x, 2
%v2 = xor i1 %v1, true
call void @llvm.assume(i1 %v2)
%v3 = load i32, ptr @g1, align 4
%v4 = sext i32 %v3 to i64
ret i64 %v4
}
declare void @llvm.assume(i1)
;---
; entry: f
define i16 @f(i16 %x, i1 %y) {
entry:
%v1 = call i16 @llvm.fshr.i16(i16 0, i16 %x, i16 0)
%v2 = sub i16 1, %v1
%v3 = or disjoint i16 %v1, %v2
%v4 = xor i16 %v1, %v2
%v5 = select i1 %y, i16 %v4, i16 %v3
ret i16 %v5
}
declare i16 @llvm.fshr.i16(i16, i16, i16)
;---
; entry: f
@g1 = global <4 x i8> zeroinitializer, align 4
define void @f(<4 x i8> %x) {
entry:
%v1 = add <4 x i8> %x, zeroinitializer
%v2 = extractelement <4 x i8> %x, i64 2
%v3 = insertelement <4 x i8> %v1, i8 %v2, i64 2
store <4 x i8> %v3, ptr @g1, align 4
ret void
}
;---
; entry: f
define <2 x i4> @f(<2 x i4> %x) {
entry:
br label %b1
b1:
%v1 = phi i32 [ 0, %entry ], [ %v2, %b1 ]
%v2 = add i32 %v1, 1
%v3 = icmp ult i32 %v2, 10
br i1 %v3, label %b1, label %b2
b2:
%v4 = phi <2 x i4> [ %x, %b1 ]
%v5 = sub <2 x i4> %v4, %x
ret <2 x i4> %v5
}
;---
; entry: f
define <6 x i1> @f(<6 x i32> %x) {
entry:
%v1 = and <6 x i32> <i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>, %x
%v2 = icmp ule <6 x i32> %v1, <i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647>
ret <6 x i1> %v2
}
;---
; entry: f
define double @f(i16 %x) {
entry:
%v1 = uitofp i16 %x to double
%v2 = fcmp ord double %v1, 0.000000e+00
%v3 = select i1 %v2, double %v1, double 0.000000e+00
%v4 = bitcast double %v3 to i64
%v5 = xor i64 %v4, %v4
%v6 = bitcast i64 %v5 to double
ret double %v6
}
;---
; entry: f
define <4 x i8> @f(<4 x i8> %x, <4 x i8> %y) {
entry:
%v1 = icmp eq <4 x i8> %x, %y
%v2 = shufflevector <4 x i1> %v1, <4 x i1> poison, <4 x i32> <i32 1, i32 2, i32 poison, i32 0>
%v3 = select <4 x i1> %v2, <4 x i8> %y, <4 x i8> zeroinitializer
ret <4 x i8> %v3
}
;---
; entry: f
@g1 = internal global [2 x i64] [i64 -9223372036854775808, i64 -2], align 8
define i64 @f() {
entry:
%v1 = getelementptr i64, ptr @g1, i64 1
%v2 = load i64, ptr %v1, align 8
%v3 = add i64 %v2, 0
%v4 = lshr i64 %v3, 59
store i64 %v3, ptr @g1, align 8
ret i64 %v4
}
;---
; entry: f
define i37 @f(i37 %x, i37 %y) {
entry:
%v1 = call { i37, i1 } @llvm.usub.with.overflow.i37(i37 %y, i37 %x)
%v2 = extractvalue { i37, i1 } %v1, 1
%v3 = zext i1 %v2 to i37
%v4 = add i37 0, %v3
ret i37 %v4
}
declare { i37, i1 } @llvm.usub.with.overflow.i37(i37, i37)
;---
; entry: f
define <2 x i8> @f(ptr dereferenceable(8) %x) {
entry:
%v1 = load volatile i8, ptr %x, align 1
%v2 = or disjoint i8 %v1, 3
store i8 %v2, ptr %x, align 1
%v3 = insertelement <2 x i8> <i8 7, i8 6>, i8 %v2, i32 0
%v4 = or <2 x i8> %v3, <i8 4, i8 4>
ret <2 x i8> %v4
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = and i32 %x, %x
%v2 = select i1 false, i32 %x, i32 %v1
%v3 = sitofp i32 %v2 to double
%v4 = call noundef double @llvm.fabs.f64(double %v3)
%v5 = fcmp oge double %v4, 3.200000e+01
ret i1 %v5
}
declare double @llvm.fabs.f64(double)
;---
; entry: f
define <4 x i8> @f(<4 x i8> %x, <4 x i1> %y) {
entry:
%v1 = select <4 x i1> %y, <4 x i8> %x, <4 x i8> zeroinitializer
%v2 = add <4 x i8> %v1, zeroinitializer
%v3 = extractelement <4 x i8> %v1, i64 2
%v4 = insertelement <4 x i8> %v2, i8 %v3, i64 2
ret <4 x i8> %v4
}
;---
; entry: f
define <6 x i32> @f(ptr %x) {
entry:
%v1 = load i32, ptr %x, align 16
%v2 = insertelement <6 x i32> <i32 -2147483647, i32 30, i32 -30, i32 8, i32 -30, i32 0>, i32 %v1, i64 2
%v3 = xor <6 x i32> %v2, <i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1>
ret <6 x i32> %v3
}
;---
; entry: f
@g1 = global i8 0, align 1
define i37 @f(i37 %x, i8 %y, i37 %z) {
entry:
%v1 = call i8 @llvm.sadd.sat.i8(i8 %y, i8 %y)
%v2 = sub i37 %x, %z
store i8 %y, ptr @g1, align 1
%v3 = zext i8 %v1 to i37
%v4 = add i37 %v2, %v3
ret i37 %v4
}
declare i8 @llvm.sadd.sat.i8(i8, i8)
;---
; entry: f
define void @f(i2 %x) {
entry:
%v1 = insertelement <2 x i2> poison, i2 %x, i32 0
%v2 = shufflevector <2 x i2> %v1, <2 x i2> poison, <2 x i32> zeroinitializer
%v3 = extractelement <2 x i2> %v2, i32 0
%v4 = icmp slt i2 %v3, 0
br i1 %v4, label %b1, label %b1
b1:
ret void
}
;---
; entry: f
define i37 @f(i37 %x) {
entry:
%v1 = call { i37, i1 } @llvm.usub.with.overflow.i37(i37 0, i37 0)
%v2 = extractvalue { i37, i1 } %v1, 0
%v3 = xor i37 %v2, -3
%v4 = and i37 1, %v3
%v5 = or i37 %v4, %x
ret i37 %v5
}
declare { i37, i1 } @llvm.usub.with.overflow.i37(i37, i37)
;---
define i8 @f(i8 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
br label %b3
b3:
br i1 undef, label %b7, label %b4
b4:
br label %b5
b5:
br i1 %y, label %b5, label %b6
b6:
br i1 %y, label %b7, label %b3
b7:
%v1 = phi i8 [ 0, %b3 ], [ %x, %b6 ]
ret i8 %v1
}
;---
; entry: f
define <7 x i8> @f() {
entry:
%v1 = xor <7 x i8> zeroinitializer, <i8 9, i8 9, i8 9, i8 9, i8 9, i8 9, i8 9>
%v2 = xor <7 x i8> zeroinitializer, <i8 9, i8 9, i8 9, i8 9, i8 9, i8 9, i8 9>
%v3 = select <7 x i1> zeroinitializer, <7 x i8> %v1, <7 x i8> %v2
ret <7 x i8> %v3
}
;---
; entry: f
@g1 = global <4 x i8> zeroinitializer, align 4
define void @f() {
entry:
%v1 = add <4 x i8> zeroinitializer, zeroinitializer
%v2 = extractelement <4 x i8> zeroinitializer, i64 2
%v3 = insertelement <4 x i8> %v1, i8 %v2, i64 2
store <4 x i8> %v3, ptr @g1, align 4
ret void
}
;---
; entry: f
@g1 = global i16 0, align 2
define i32 @f(i32 %x, i16 %y, i32 %z, i32 %w) {
entry:
br label %b1
b1:
store i16 %y, ptr @g1, align 2
%v1 = xor i32 %w, %x
%v2 = add i32 %z, -7
%v3 = icmp ne i32 %v2, -7
br i1 %v3, label %b1, label %b2
b2:
%v4 = phi i32 [ %v1, %b1 ]
ret i32 %v4
}
;---
; entry: f
define <2 x i1> @f(i1 %x, <2 x i1> %y) {
entry:
%v1 = zext i1 %x to i64
%v2 = and i64 %v1, 15
%v3 = call <2 x i1> @llvm.get.active.lane.mask.v2i1.i64(i64 15, i64 %v2)
%v4 = sub <2 x i1> %v3, %y
ret <2 x i1> %v4
}
declare <2 x i1> @llvm.get.active.lane.mask.v2i1.i64(i64, i64)
;---
; entry: f
define double @f(double %x) {
entry:
br i1 false, label %b1, label %b2
b1:
%v1 = fsub nnan double %x, 1.660625e+02
%v2 = call double @llvm.maximum.f64(double %v1, double 1.000000e+00)
ret double %v2
b2:
ret double 0.000000e+00
}
declare double @llvm.maximum.f64(double, double)
;---
; entry: f
define i32 @f(<2 x i32> %x) {
entry:
%v1 = lshr <2 x i32> %x, <i32 4, i32 4>
%v2 = shufflevector <2 x i32> %v1, <2 x i32> %x, <2 x i32> <i32 1, i32 1>
%v3 = extractelement <2 x i32> %v2, i32 1
%v4 = extractelement <2 x i32> %x, i64 0
%v5 = add nuw nsw i32 %v3, %v4
ret i32 %v5
}
;---
; entry: f
define <6 x i32> @f(<6 x i32> %x) {
entry:
%v1 = xor <6 x i32> %x, <i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1>
%v2 = or <6 x i32> %x, %v1
%v3 = and <6 x i32> %x, %v2
%v4 = srem <6 x i32> %v3, <i32 -65536, i32 3, i32 -2147483648, i32 5000, i32 16, i32 -256>
ret <6 x i32> %v4
}
;---
; entry: f
define void @f() {
entry:
%v1 = insertelement <2 x i2> poison, i2 0, i32 0
%v2 = shufflevector <2 x i2> %v1, <2 x i2> poison, <2 x i32> zeroinitializer
%v3 = extractelement <2 x i2> %v2, i32 0
%v4 = icmp slt i2 %v3, 0
br i1 %v4, label %b1, label %b2
b1:
br label %b2
b2:
ret void
}
;---
@g1 = linkonce_odr global [16 x i32] zeroinitializer, align 4
@g2 = global [16 x i32] zeroinitializer, align 4
define i64 @f(i64 %x) {
entry:
br label %b1
b1:
%v1 = load i32, ptr @g1, align 4
%v2 = getelementptr inbounds nuw i32, ptr @g2, i64 %x
store i32 %v1, ptr %v2, align 4
br label %b1
}
;---
; entry: f
@g1 = global [12 x i32] zeroinitializer, align 4
define float @f(i32 %x) {
entry:
br label %b1
b1:
%v1 = phi i32 [ 0, %entry ], [ %x, %b1 ]
%v2 = getelementptr inbounds i32, ptr @g1, i32 %v1
store i32 %x, ptr %v2, align 4
br i1 false, label %b1, label %b2
b2:
ret float -5.000000e-01
}
;---
; entry: f
define <6 x i32> @f(i32 %x) {
entry:
%v1 = and i32 %x, 11
%v2 = and i32 %x, 11
%v3 = add i32 %v2, %v1
%v4 = insertelement <6 x i32> poison, i32 %v3, i32 0
%v5 = call <6 x i32> @llvm.bitreverse.v6i32(<6 x i32> %v4)
ret <6 x i32> %v5
}
declare <6 x i32> @llvm.bitreverse.v6i32(<6 x i32>)
;---
; entry: f
@g1 = global <6 x i32> zeroinitializer, align 32
define void @f() {
entry:
%v1 = insertelement <6 x i32> poison, i32 0, i32 0
%v2 = call <6 x i32> @llvm.bitreverse.v6i32(<6 x i32> %v1)
store <6 x i32> %v2, ptr @g1, align 32
ret void
}
declare <6 x i32> @llvm.bitreverse.v6i32(<6 x i32>)
;---
declare i32 @memcmp(ptr, ptr, i64)
define i1 @f() {
entry:
%v1 = alloca [8 x i32], align 4
call void @llvm.memset.p0.i64(ptr align 4 %v1, i8 15, i64 32, i1 true)
%v2 = call i32 @memcmp(ptr %v1, ptr %v1, i64 21)
%v3 = icmp eq i32 %v2, 0
ret i1 %v3
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
@g1 = global float 0.000000e+00, align 4
@g2 = global float 0.000000e+00, align 4
define i1 @f(i1 %x, i1 %y, float %z) {
entry:
%v1 = and i1 %y, false
%v2 = sitofp i1 %v1 to float
%v3 = sub nuw nsw i1 %x, true
store float %v2, ptr @g1, align 4
store float %z, ptr @g2, align 4
ret i1 %v3
}
;---
; entry: f
define <4 x i8> @f(<4 x i8> %x, <4 x i8> %y, <4 x i8> %z) {
entry:
%v1 = icmp eq <4 x i8> %x, %y
%v2 = shufflevector <4 x i1> %v1, <4 x i1> poison, <4 x i32> <i32 1, i32 2, i32 poison, i32 0>
%v3 = select <4 x i1> %v2, <4 x i8> %y, <4 x i8> %z
%v4 = add <4 x i8> %v3, %z
ret <4 x i8> %v4
}
;---
; entry: f
define i37 @f(i37 %x, i37 %y, i37 %z) {
entry:
%v1 = call { i37, i1 } @llvm.usub.with.overflow.i37(i37 %z, i37 %x)
%v2 = extractvalue { i37, i1 } %v1, 0
%v3 = xor i37 %v2, -3
%v4 = and i37 -3, %v3
%v5 = or i37 %v4, %y
ret i37 %v5
}
declare { i37, i1 } @llvm.usub.with.overflow.i37(i37, i37)
;---
; entry: f
define weak i32 @f1() #0 {
entry:
ret i32 0
}
declare double @trunc(double)
define float @f() {
entry:
%v1 = alloca i8, align 1
store i8 65, ptr %v1, align 1
%v2 = uitofp i8 22 to double
%v3 = call double @trunc(double %v2)
ret float 0.000000e+00
}
attributes #0 = { noinline mustprogress }
;---
; entry: f
@g1 = global double 0.000000e+00, align 8
define void @f(double %x, i1 %y) {
entry:
br i1 %y, label %b1, label %b2
b1:
%v1 = call nnan ninf double @llvm.ldexp.f64.i32(double %x, i32 1)
store double %v1, ptr @g1, align 8
ret void
b2:
ret void
}
declare double @llvm.ldexp.f64.i32(double, i32)
;---
; entry: f
define <6 x i32> @f() {
entry:
%v1 = insertelement <6 x i32> poison, i32 0, i32 0
%v2 = shufflevector <6 x i32> %v1, <6 x i32> poison, <6 x i32> zeroinitializer
%v3 = call <6 x i32> @llvm.bitreverse.v6i32(<6 x i32> %v2)
ret <6 x i32> %v3
}
declare <6 x i32> @llvm.bitreverse.v6i32(<6 x i32>)
;---
; entry: f
declare void @use.float(float)
define i8 @f(double %x) {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b3
b2:
br label %b1
b3:
%v1 = fdiv double %x, 0x41EFFFFFFE000000
%v2 = fptrunc nnan ninf double %v1 to float
tail call void @use.float(float %v2)
%v3 = add nsw i8 0, 1
ret i8 %v3
}
;---
; entry: f
define double @f(double %x, i32 noundef %y) {
entry:
%v1 = call nnan ninf noundef double @llvm.fabs.f64(double %x)
%v2 = icmp ule i32 %y, 2048
%v3 = select i1 %v2, double 3.400000e+01, double 0xC1F0000000100000
%v4 = fadd double %v3, %v1
ret double %v4
}
declare double @llvm.fabs.f64(double)
;---
; entry: f
define internal i8 @f1(i8 zeroext %x, <2 x i8> %y, <2 x i8> %z, <2 x i8> %w) #0 {
entry:
%v1 = and i8 %x, 7
ret i8 %v1
}
define void @f() {
entry:
%v1 = call i8 @f1(i8 zeroext 3, <2 x i8> <i8 16, i8 1>, <2 x i8> zeroinitializer, <2 x i8> <i8 -3, i8 -3>)
ret void
}
attributes #0 = { noinline }
;---
; entry: f
define <2 x i4> @f(<2 x double> %x) {
entry:
%v1 = call <2 x i4> @llvm.fptosi.sat.v2i4.v2f64(<2 x double> %x)
%v2 = icmp ule <2 x i4> %v1, %v1
%v3 = select <2 x i1> %v2, <2 x i4> <i4 -1, i4 -1>, <2 x i4> <i4 1, i4 1>
ret <2 x i4> %v3
}
declare <2 x i4> @llvm.fptosi.sat.v2i4.v2f64(<2 x double>)
;---
; entry: f
@g1 = global { i64, i32, i8, i64 } zeroinitializer, align 8
define i8 @f(i8 %x, { i64, i32, i8, i64 } %y, i1 %z) {
entry:
%v1 = add i8 -40, 0
%v2 = select i1 %z, i8 %v1, i8 %x
%v3 = icmp ne i8 %v2, -5
%v4 = select i1 %v3, i8 %x, i8 5
store { i64, i32, i8, i64 } %y, ptr @g1, align 8
ret i8 %v4
}
;---
; entry: f
@g1 = global { i64, i32, i8, i64 } zeroinitializer, align 8
define i8 @f(i8 %x, { i64, i32, i8, i64 } %y) {
entry:
%v1 = add i8 -40, %x
%v2 = icmp uge i8 %v1, 120
%v3 = select i1 %v2, { i64, i32, i8, i64 } %y, { i64, i32, i8, i64 } %y
store { i64, i32, i8, i64 } %v3, ptr @g1, align 8
ret i8 %x
}
;---
; entry: f
define <2 x i4> @f(<2 x i4> %x, i32 %y) {
entry:
br label %b1
b1:
%v1 = add i32 %y, 1
%v2 = icmp ult i32 %v1, 10
br i1 %v2, label %b1, label %b2
b2:
%v3 = phi <2 x i4> [ %x, %b1 ]
%v4 = extractelement <2 x i4> %v3, i64 0
%v5 = insertelement <2 x i4> <i4 1, i4 1>, i4 %v4, i32 1
ret <2 x i4> %v5
}
;---
; entry: f
define <6 x i64> @f(<6 x float> %x) {
entry:
%v1 = fptoui <6 x float> %x to <6 x i64>
%v2 = lshr <6 x i64> %v1, <i64 63, i64 63, i64 63, i64 63, i64 63, i64 63>
%v3 = lshr <6 x i64> %v2, <i64 60, i64 60, i64 60, i64 60, i64 60, i64 60>
%v4 = and <6 x i64> %v3, zeroinitializer
ret <6 x i64> %v4
}
;---
; entry: f
define <6 x i32> @f(i32 %x) {
entry:
%v1 = insertelement <6 x i32> poison, i32 %x, i32 0
%v2 = shufflevector <6 x i32> %v1, <6 x i32> poison, <6 x i32> zeroinitializer
%v3 = call <6 x i32> @llvm.bitreverse.v6i32(<6 x i32> %v2)
ret <6 x i32> %v3
}
declare <6 x i32> @llvm.bitreverse.v6i32(<6 x i32>)
;---
; entry: f
@g1 = global float 0.000000e+00, align 4
define void @f(float %x, i1 %y) {
entry:
%v1 = fdiv float %x, %x
%v2 = call float @llvm.minimum.f32(float %v1, float %x)
br i1 %y, label %b2, label %b1
b1:
store float %v2, ptr @g1, align 4
ret void
b2:
ret void
}
declare float @llvm.minimum.f32(float, float)
;---
; entry: f
define { i37, i1 } @f(i37 %x, i37 %y) {
entry:
%v1 = call { i37, i1 } @llvm.usub.with.overflow.i37(i37 %y, i37 %x)
%v2 = extractvalue { i37, i1 } %v1, 0
%v3 = call { i37, i1 } @llvm.usub.with.overflow.i37(i37 %y, i37 %v2)
ret { i37, i1 } %v3
}
declare { i37, i1 } @llvm.usub.with.overflow.i37(i37, i37)
;---
; entry: f
@g1 = global i8 0, align 1
declare void @use.i8(i8)
define i1 @f(i8 %x, double %y) {
entry:
%v1 = xor i8 %x, -1
%v2 = xor i8 %v1, 0
%v3 = call i1 @llvm.is.fpclass.f64(double %y, i32 652)
store i8 %v2, ptr @g1, align 1
tail call void @use.i8(i8 %x)
ret i1 %v3
}
declare i1 @llvm.is.fpclass.f64(double, i32)
;---
; entry: f
declare void @use.float(float)
define i8 @f(i8 %x, i2 %y, float %z) {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b3
b2:
br label %b1
b3:
%v1 = mul i2 0, 0
%v2 = sext i2 %v1 to i8
%v3 = sext i2 %y to i8
%v4 = xor i8 %x, %v3
tail call void @use.float(float %z)
%v5 = add i8 %v2, %v4
ret i8 %v5
}
;---
; entry: f
@g1 = global <4 x i8> zeroinitializer, align 4
define double @f(<4 x i8> %x) {
entry:
br i1 false, label %b1, label %b2
b1:
br label %b2
b2:
%v1 = phi <4 x i8> [ %x, %b1 ], [ %x, %entry ]
%v2 = phi double [ 0.000000e+00, %b1 ], [ 1.280000e+02, %entry ]
store <4 x i8> %v1, ptr @g1, align 4
ret double %v2
}
;---
; entry: f
@g1 = global <6 x i32> zeroinitializer, align 32
define <6 x i32> @f(<6 x i32> %x) {
entry:
%v1 = insertelement <6 x i32> <i32 700, i32 700, i32 700, i32 700, i32 700, i32 700>, i32 0, i32 3
%v2 = xor <6 x i32> %v1, %v1
store <6 x i32> %x, ptr @g1, align 32
%v3 = sub <6 x i32> %v2, %v2
ret <6 x i32> %v3
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = call i16 @llvm.fshr.i16(i16 0, i16 %x, i16 0)
%v2 = sub i16 1, %v1
%v3 = add i16 %v1, %v2
%v4 = icmp samesign ne i16 %v3, 0
%v5 = or disjoint i16 %v1, %v2
%v6 = xor i16 %v1, %v2
%v7 = select i1 %v4, i16 %v6, i16 %v5
ret i16 %v7
}
declare i16 @llvm.fshr.i16(i16, i16, i16)
;---
@g1 = global [16 x i8] zeroinitializer, align 1
define i32 @f() {
entry:
br label %b1
b1:
%v1 = phi ptr [ getelementptr inbounds nuw (i8, ptr @g1, i32 8), %entry ], [ %v3, %b1 ]
%v2 = getelementptr inbounds i8, ptr %v1, i32 -1
store i8 0, ptr %v2, align 1
%v3 = getelementptr inbounds i8, ptr %v1, i32 -4
br label %b1
}
;---
@g1 = global [16 x i8] zeroinitializer, align 1
define i32 @f() {
entry:
br label %b1
b1:
%v1 = phi ptr [ getelementptr inbounds nuw (i8, ptr @g1, i32 8), %entry ], [ %v3, %b1 ]
%v2 = getelementptr inbounds i8, ptr %v1, i32 -4
store i8 0, ptr %v2, align 1
%v3 = getelementptr inbounds i8, ptr %v1, i32 -4
br label %b1
}
;---
; entry: f
@g1 = global <4 x i8> zeroinitializer, align 4
define void @f(<4 x i8> %x, <4 x i1> %y) {
entry:
%v1 = select <4 x i1> %y, <4 x i8> %x, <4 x i8> zeroinitializer
%v2 = extractelement <4 x i8> %v1, i64 2
%v3 = insertelement <4 x i8> zeroinitializer, i8 %v2, i64 2
store <4 x i8> %v3, ptr @g1, align 4
ret void
}
;---
; entry: f
@g1 = global i1 false, align 1
define internal i32 @f1(i32 %x) #0 {
entry:
%v1 = trunc i32 %x to i16
%v2 = zext i16 %v1 to i32
%v3 = icmp samesign ne i32 %v2, %x
store i1 %v3, ptr @g1, align 1
ret i32 %v2
}
define ptr @f() {
entry:
%v1 = tail call i32 @f1(i32 undef)
ret ptr @f1
}
attributes #0 = { noinline }
;---
; entry: f
define i37 @f(i37 %x, i37 %y) {
entry:
%v1 = extractvalue { i37, i1 } zeroinitializer, 0
%v2 = call { i37, i1 } @llvm.usub.with.overflow.i37(i37 %y, i37 %v1)
%v3 = extractvalue { i37, i1 } %v2, 0
%v4 = xor i37 %v3, -3
%v5 = or i37 %v4, %x
ret i37 %v5
}
declare { i37, i1 } @llvm.usub.with.overflow.i37(i37, i37)
;---
; entry: f
declare void @use.float(float)
define i32 @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ 0, %entry ], [ %v1, %b1 ]
%v2 = uitofp i8 %v1 to float
%v3 = fpext float %v2 to double
%v4 = fdiv double %v3, 0x41EFFFFFFE000000
%v5 = fptrunc nnan ninf double %v4 to float
tail call void @use.float(float %v5)
br label %b1
}
;---
; entry: f
@g1 = global [32 x i8] zeroinitializer
define void @f(i64 %x) {
entry:
%v1 = call i64 @llvm.fshr.i64(i64 %x, i64 %x, i64 %x)
%v2 = select i1 true, i64 %v1, i64 1
%v3 = and i64 %v2, 3
%v4 = getelementptr inbounds i8, ptr @g1, i64 %v3
store i8 0, ptr %v4, align 1
ret void
}
declare i64 @llvm.fshr.i64(i64, i64, i64)
;---
; entry: f
@g1 = global i96 0, align 16
define i128 @f(ptr %x) {
entry:
%v1 = or i96 0, 1
%v2 = udiv i96 0, %v1
call void @llvm.memset.p0.i64(ptr %x, i8 0, i64 128, i1 false)
%v3 = and i96 %v2, 0
%v4 = zext nneg i8 127 to i128
store i96 %v3, ptr @g1, align 16
ret i128 %v4
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define [4 x i16] @f(i64 %x, [4 x i16] %y) {
entry:
%v1 = insertelement <4 x i64> <i64 9223372036854775807, i64 9223372036854775807, i64 9223372036854775807, i64 poison>, i64 %x, i64 3
%v2 = extractelement <4 x i64> %v1, i32 1
%v3 = trunc i64 %v2 to i16
%v4 = insertvalue [4 x i16] %y, i16 %v3, 1
ret [4 x i16] %v4
}
;---
; entry: f
@g1 = global <6 x i32> zeroinitializer, align 32
define void @f() {
entry:
%v1 = shufflevector <6 x i32> poison, <6 x i32> poison, <6 x i32> zeroinitializer
%v2 = call <6 x i32> @llvm.bitreverse.v6i32(<6 x i32> %v1)
store <6 x i32> %v2, ptr @g1, align 32
ret void
}
declare <6 x i32> @llvm.bitreverse.v6i32(<6 x i32>)
;---
; entry: f
@g1 = global <4 x i8> zeroinitializer, align 4
define double @f(<4 x i8> %x, double %y) {
entry:
br i1 false, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v1 = phi <4 x i8> [ %x, %b1 ], [ %x, %b2 ]
%v2 = phi double [ %y, %b1 ], [ 1.280000e+02, %b2 ]
store <4 x i8> %v1, ptr @g1, align 4
ret double %v2
}
;---
; entry: f
@g1 = global <6 x double> zeroinitializer, align 64
define void @f(ptr %x) {
entry:
%v1 = getelementptr i8, ptr %x, i64 0
call void @llvm.memmove.p0.p0.i64(ptr align 16 %x, ptr %v1, i64 4, i1 false)
store <6 x double> zeroinitializer, ptr @g1, align 64
ret void
}
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
;---
; entry: f
@g1 = global <6 x i32> zeroinitializer, align 32
define <6 x i32> @f(<6 x i32> %x, <6 x i32> %y) {
entry:
%v1 = insertelement <6 x i32> <i32 700, i32 700, i32 700, i32 700, i32 700, i32 700>, i32 0, i32 3
%v2 = xor <6 x i32> %v1, %v1
store <6 x i32> %y, ptr @g1, align 32
%v3 = sub <6 x i32> %x, %v2
ret <6 x i32> %v3
}
;---
; entry: f
@g1 = internal global [2 x i64] [i64 -9223372036854775808, i64 -2], align 8
define <7 x i64> @f(i64 %x, i64 %y, i1 %z, <7 x i64> %w) {
entry:
store i64 %y, ptr @g1, align 8
%v1 = getelementptr inbounds i64, ptr @g1, i64 1
store i64 %x, ptr %v1, align 1
br i1 %z, label %b2, label %b1
b1:
br label %b2
b2:
ret <7 x i64> %w
}
;---
; entry: f
define weak i32 @f1(i32 %x, i1 %y, i96 %z) #0 {
entry:
switch i96 %z, label %b2 [
i96 1, label %b1
i96 2, label %b2
i96 3, label %b2
i96 4, label %b2
]
b1:
br label %b2
b2:
br i1 %y, label %b4, label %b3
b3:
br label %b4
b4:
ret i32 %x
}
define i64 @f(i64 %x) {
entry:
ret i64 %x
}
attributes #0 = { noinline mustprogress }
;---
; entry: f
@g1 = global <2 x i7> zeroinitializer, align 2
@g2 = global float 0.000000e+00, align 4
define void @f(float %x, <2 x i7> %y) {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
br label %b3
b3:
br i1 false, label %b3, label %b4
b4:
store <2 x i7> %y, ptr @g1, align 2
store float %x, ptr @g2, align 4
ret void
}
;---
; entry: f
@g1 = global <4 x i8> zeroinitializer, align 4
define void @f(<4 x i8> %x, <4 x i8> %y) {
entry:
%v1 = select <4 x i1> zeroinitializer, <4 x i8> %x, <4 x i8> %y
%v2 = add <4 x i8> %v1, %y
%v3 = extractelement <4 x i8> %v1, i64 2
%v4 = insertelement <4 x i8> %v2, i8 %v3, i64 2
store <4 x i8> %v4, ptr @g1, align 4
ret void
}
;---
; entry: f
@g1 = global i96 0, align 16
define i128 @f(ptr %x, i96 %y) {
entry:
%v1 = or i96 %y, 1
%v2 = udiv i96 %y, %v1
call void @llvm.memset.p0.i64(ptr %x, i8 0, i64 128, i1 false)
%v3 = and i96 %v2, %y
%v4 = zext nneg i8 127 to i128
store i96 %v3, ptr @g1, align 16
ret i128 %v4
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define i96 @f(i96 %x, i96 %y, i1 %z) {
entry:
br label %b1
b1:
br i1 %z, label %b2, label %b1, !llvm.loop !0
b2:
switch i96 %y, label %b3 [
i96 1, label %b4
i96 2, label %b3
i96 3, label %b3
i96 4, label %b3
]
b3:
br label %b5
b4:
br label %b5
b5:
ret i96 %x
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 2}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = select i1 false, i32 %x, i32 %x
%v2 = sitofp i32 %v1 to double
%v3 = fcmp une double %v2, 0x7FF0000000000000
%v4 = call noundef double @llvm.fabs.f64(double %v2)
%v5 = fcmp oge double %v4, 3.200000e+01
%v6 = select i1 %v3, i1 %v5, i1 false
ret i1 %v6
}
declare double @llvm.fabs.f64(double)
;---
; entry: f
define <6 x i32> @f(<6 x i1> %x, <6 x i32> %y) {
entry:
%v1 = srem <6 x i32> %y, <i32 -65536, i32 3, i32 -2147483648, i32 5000, i32 16, i32 -256>
%v2 = xor <6 x i32> %y, <i32 1834437129, i32 65536, i32 2147483647, i32 -626093037, i32 -16384, i32 32768>
%v3 = select <6 x i1> %x, <6 x i32> %v1, <6 x i32> %v2
ret <6 x i32> %v3
}
;---
; entry: f
@g1 = global i8 0, align 1
define i37 @f(i37 %x, i8 %y) {
entry:
%v1 = call i8 @llvm.ctpop.i8(i8 %y)
%v2 = call i8 @llvm.sadd.sat.i8(i8 %v1, i8 %v1)
%v3 = sub i37 %x, 0
store i8 %v1, ptr @g1, align 1
%v4 = zext i8 %v2 to i37
%v5 = add i37 %v3, %v4
ret i37 %v5
}
declare i8 @llvm.ctpop.i8(i8)
declare i8 @llvm.sadd.sat.i8(i8, i8)
;---
; entry: f
define i64 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.fshr.i32(i32 %x, i32 %x, i32 %x)
%v2 = udiv i32 1, %x
%v3 = icmp samesign uge i32 %v2, %v1
%v4 = select i1 %v3, i32 -2147483648, i32 1
%v5 = zext i32 %v4 to i64
%v6 = shl i64 %v5, 32
%v7 = or disjoint i64 1431655765, %v6
ret i64 %v7
}
declare i32 @llvm.fshr.i32(i32, i32, i32)
;---
; entry: f
@g1 = global i9 0, align 2
define i1 @f(i9 %x) {
entry:
%v1 = extractvalue { i9, i9 } zeroinitializer, 0
%v2 = xor i9 %x, %v1
%v3 = sext i9 %x to i18
%v4 = trunc i18 %v3 to i9
%v5 = icmp ne i9 %v1, 1
%v6 = or i9 %v1, %v2
%v7 = icmp uge i9 %v6, -153
%v8 = select i1 %v5, i1 true, i1 %v7
store i9 %v4, ptr @g1, align 2
ret i1 %v8
}
;---
declare i32 @memcmp(ptr, ptr, i64)
define float @f(float %x) {
entry:
%v1 = alloca [8 x i32], align 4
br label %b1
b1:
br i1 false, label %b2, label %b1
b2:
call void @llvm.memset.p0.i64(ptr align 4 %v1, i8 15, i64 32, i1 true)
%v2 = call i32 @memcmp(ptr %v1, ptr %v1, i64 21)
ret float %x
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define void @f(i8 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b1, label %b2, !llvm.loop !0
b2:
switch i8 %x, label %b3 [
i8 2, label %b4
i8 3, label %b5
i8 4, label %b6
]
b3:
br label %b7
b4:
br label %b7
b5:
br label %b7
b6:
br label %b7
b7:
ret void
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 2}
;===
; llc: -mtriple=aarch64-unknown-linux-gnu -O0 -global-isel=0 -fast-isel=0 -relocation-model=pic
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define <2 x float> @f(<2 x float> %x) {
entry:
%v1 = fsub nnan <2 x float> %x, <float -3.276800e+04, float -3.276800e+04>
%v2 = frem nnan <2 x float> %v1, %x
ret <2 x float> %v2
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = insertvalue { i9, i9 } zeroinitializer, i9 0, 0
%v2 = extractvalue { i9, i9 } %v1, 0
%v3 = icmp ne i9 %v2, 1
%v4 = select i1 %v3, i1 true, i1 false
ret i1 %v4
}
;---
; entry: f
define i96 @f(ptr dereferenceable(128) noalias %x, i96 %y) {
entry:
%v1 = or i96 %y, 1
%v2 = udiv i96 %y, %v1
call void @llvm.memset.p0.i64(ptr %x, i8 0, i64 128, i1 false)
%v3 = and i96 %v2, %y
ret i96 %v3
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define i16 @f(i1 %x) {
entry:
%v1 = sext i1 %x to i8
%v2 = sext i8 %v1 to i16
%v3 = xor i16 %v2, 32767
%v4 = icmp samesign eq i16 %v3, -32766
%v5 = or i16 32767, %v2
%v6 = shl i16 %v2, 15
%v7 = select i1 %v4, i16 %v2, i16 %v6
%v8 = xor i16 %v7, %v5
ret i16 %v8
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = alloca ptr, align 8
%v2 = alloca [16 x i32], align 4
call void @llvm.memset.p0.i64(ptr align 4 %v2, i8 -3, i64 64, i1 false)
store ptr %v2, ptr %v1, align 8
%v3 = xor i1 false, true
ret i1 %v3
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;===
; llc: -mtriple=aarch64-unknown-linux-gnu -O2 -global-isel -global-isel-abort=0 -aarch64-stress-ccmp
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define <4 x i1> @f(<4 x i8> %x) {
entry:
%v1 = sub <4 x i8> <i8 126, i8 126, i8 -1, i8 127>, %x
%v2 = zext <4 x i8> %x to <4 x i16>
%v3 = zext nneg <4 x i8> %v1 to <4 x i16>
%v4 = icmp ne <4 x i16> %v2, %v3
%v5 = icmp samesign ne <4 x i16> %v2, %v3
%v6 = add <4 x i1> %v5, %v4
ret <4 x i1> %v6
}
;===
; llc: -mtriple=aarch64-unknown-linux-gnu -O3 -mcpu=cortex-x4 -mattr=-sve
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = add i8 %x, %y
%v2 = add i8 %x, %v1
ret i8 %v2
}
;---
; entry: f
define i16 @f() {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
ret i16 0
}
;---
; entry: f
define i64 @f(i8 %x, i8 %y) {
entry:
%v1 = add i8 %x, %y
%v2 = zext i8 %v1 to i64
ret i64 %v2
}
;---
; entry: f
define i16 @f(i16 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b1, label %b2
b2:
ret i16 %x
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = shl i8 %x, 1
%v2 = shl i8 %v1, 0
%v3 = add i8 %v2, %v1
ret i8 %v3
}
;---
; entry: f
define i64 @f() {
entry:
%v1 = add i64 0, 0
%v2 = sext i16 1 to i64
%v3 = xor i64 %v2, %v1
ret i64 %v3
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = icmp ne i8 %y, %x
%v2 = select i1 %v1, i8 %y, i8 3
ret i8 %v2
}
;---
; entry: f
define i128 @f(i64 %x) {
entry:
%v1 = sext i64 %x to i128
%v2 = xor i128 %v1, %v1
%v3 = xor i128 %v2, %v1
ret i128 %v3
}
;---
; entry: f
define i33 @f() {
entry:
%v1 = select i1 false, i33 1, i33 0
%v2 = sext i32 0 to i33
%v3 = xor i33 %v1, %v2
ret i33 %v3
}
;---
; entry: f
define i1 @f(i8 %x, i8 %y) {
entry:
%v1 = icmp samesign eq i8 %x, 2
%v2 = icmp sgt i8 %y, -1
%v3 = add i1 %v2, %v1
ret i1 %v3
}
;---
; entry: f
define i33 @f(i33 %x) {
entry:
%v1 = icmp eq i33 %x, %x
%v2 = sdiv i33 16, %x
%v3 = select i1 %v1, i33 1, i33 %v2
ret i33 %v3
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = freeze i64 %x
%v2 = sub i64 %v1, 1
%v3 = add nsw i64 %v2, 9223372036854775807
ret i64 %v3
}
;---
; entry: f
define i8 @f() {
entry:
%v1 = call i8 @llvm.fptoui.sat.i8.f16(half 0xH0000)
ret i8 %v1
}
declare i8 @llvm.fptoui.sat.i8.f16(half)
;---
; entry: f
@g1 = global i8 0, align 1
define half @f(half %x) {
entry:
store i8 -5, ptr @g1, align 1
%v1 = fmul half %x, 0xH5040
ret half %v1
}
;---
; entry: f
define i128 @f(i32 %x) {
entry:
%v1 = zext i32 %x to i128
%v2 = icmp sle i128 %v1, %v1
%v3 = select i1 %v2, i128 3, i128 %v1
ret i128 %v3
}
;---
; entry: f
define internal void @f1(i8 %x, i8 %y, i8 %z) {
entry:
ret void
}
define i32 @f(i8 %x) {
entry:
call void @f1(i8 14, i8 %x, i8 %x)
ret i32 0
}
;---
; entry: f
define i1 @f(i13 %x) {
entry:
%v1 = icmp eq i13 %x, 0
br i1 %v1, label %b2, label %b1
b1:
%v2 = icmp eq i13 %x, 1
ret i1 %v2
b2:
ret i1 false
}
;---
; entry: f
define i13 @f(i13 %x, i1 %y) {
entry:
br i1 %y, label %b2, label %b1
b1:
br label %b2
b2:
%v1 = phi i13 [ %x, %b1 ], [ 5, %entry ]
ret i13 %v1
}
;---
; entry: f
define i32 @f(i32 %x, i1 %y, i1 %z) {
entry:
%v1 = and i1 %z, %y
%v2 = or i32 %x, 1
%v3 = sext i1 %v1 to i32
%v4 = add i32 %v2, %v3
ret i32 %v4
}
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f(i32 %x) {
entry:
%v1 = mul i32 %x, 0
%v2 = icmp ule i32 %x, -9000
store i32 %v1, ptr @g1, align 4
ret i1 %v2
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = or i32 10, %x
%v2 = add i32 %v1, -1024
%v3 = icmp ugt i32 %x, 4097
%v4 = select i1 %v3, i32 2, i32 %v2
ret i32 %v4
}
;---
; entry: f
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = icmp eq i1 %y, %x
%v2 = and i1 %y, false
%v3 = xor i1 %y, false
%v4 = select i1 %v1, i1 %v3, i1 %v2
ret i1 %v4
}
;---
; entry: f
@g1 = global i1 false, align 1
define double @f(i12 %x, i12 %y) {
entry:
%v1 = icmp uge i12 %y, %x
store i1 %v1, ptr @g1, align 1
ret double 0.000000e+00
}
;---
; entry: f
define i8 @f(i16 %x) {
entry:
%v1 = sext i1 true to i16
%v2 = icmp eq i16 %v1, %x
%v3 = add i8 0, 0
%v4 = sext i1 %v2 to i8
%v5 = xor i8 %v3, %v4
ret i8 %v5
}
;---
; entry: f
define i1 @f(float %x) {
entry:
%v1 = fcmp ord float %x, 1.650000e+01
%v2 = shl i1 %v1, false
%v3 = lshr i1 %v2, false
%v4 = shl nsw i1 %v3, false
ret i1 %v4
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = icmp ne i12 0, 0
%v2 = icmp ne i12 0, 0
%v3 = or i1 %v1, %v2
%v4 = sitofp i1 %v3 to double
%v5 = fcmp uge double %v4, %v4
ret i1 %v5
}
;---
; entry: f
define i1 @f(i16 noundef %x) {
entry:
%v1 = mul nuw i16 %x, 1
%v2 = icmp uge i16 %v1, 256
%v3 = icmp eq i16 %v1, -1
%v4 = select i1 %v2, i1 true, i1 %v3
ret i1 %v4
}
;---
; entry: f
define weak_odr i17 @f1(i17 zeroext %x) {
entry:
%v1 = or i17 -32768, %x
ret i17 %v1
}
define i8 @f(i8 %x) {
entry:
%v1 = call i17 @f1(i17 zeroext -65536)
ret i8 %x
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = icmp sgt i64 %x, -1
%v2 = select i1 %v1, i64 %x, i64 %x
%v3 = lshr i64 %v2, 1
%v4 = and i64 %v3, 127
%v5 = ashr i64 %v4, 1
ret i64 %v5
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = call i32 @llvm.scmp.i32.i8(i8 %x, i8 %x)
%v2 = or i32 %v1, %v1
%v3 = trunc i32 %v2 to i8
ret i8 %v3
}
declare i32 @llvm.scmp.i32.i8(i8, i8)
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = icmp slt i64 %y, %x
%v2 = select i1 %v1, i64 %y, i64 %x
%v3 = or i64 %v2, 1
%v4 = urem i64 -88, %v3
%v5 = or i64 %v4, %v2
ret i64 %v5
}
;---
; entry: f
define i8 @f() {
entry:
%v1 = and i8 0, 3
%v2 = icmp eq i8 %v1, 3
%v3 = xor i1 %v2, true
call void @llvm.assume(i1 %v3)
%v4 = sub i8 0, 0
ret i8 %v4
}
declare void @llvm.assume(i1)
;---
; entry: f
@g1 = global i8 0, align 1
@g2 = global i4 0, align 1
define void @f(i8 %x, i8 %y) {
entry:
%v1 = or i8 %x, %y
store i8 %v1, ptr @g1, align 1
store i4 0, ptr @g2, align 1
ret void
}
;---
; entry: f
define half @f(half %x) {
entry:
%v1 = fcmp oeq half %x, 0xH4E40
%v2 = fadd half %x, %x
%v3 = fmul half %v2, 0xHC400
%v4 = fmul half 0xHC400, %v2
%v5 = fadd half %v4, %v3
ret half %v5
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = icmp uge i64 0, %x
br i1 %v1, label %b2, label %b1
b1:
%v2 = sext i1 false to i64
br label %b2
b2:
%v3 = phi i64 [ 7, %entry ], [ %v2, %b1 ]
ret i64 %v3
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = icmp eq i8 %x, 3
%v2 = xor i1 %v1, true
call void @llvm.assume(i1 %v2)
%v3 = sext i1 false to i8
%v4 = sub i8 0, %v3
ret i8 %v4
}
declare void @llvm.assume(i1)
;---
; entry: f
define <2 x i1> @f(<2 x i8> %x) {
entry:
%v1 = and <2 x i8> %x, <i8 1, i8 126>
%v2 = shl <2 x i8> <i8 -1, i8 -1>, %x
%v3 = xor <2 x i8> %v1, %v2
%v4 = icmp ugt <2 x i8> %v3, %v1
ret <2 x i1> %v4
}
;---
; entry: f
define i48 @f(<6 x float> %x) {
entry:
%v1 = fptosi <6 x float> %x to <6 x i48>
%v2 = extractelement <6 x i48> %v1, i64 2
%v3 = extractelement <6 x i48> %v1, i64 4
%v4 = or i48 %v2, %v3
ret i48 %v4
}
;---
; entry: f
define i8 @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ 8, %entry ], [ %v2, %b1 ]
%v2 = add i8 %v1, -1
%v3 = icmp ugt i8 %v2, 0
br i1 %v3, label %b1, label %b2
b2:
%v4 = phi i8 [ 0, %b1 ]
ret i8 %v4
}
;---
; entry: f
@g1 = global i16 0, align 2
define i16 @f() {
entry:
%v1 = alloca [4 x i16], align 16
%v2 = getelementptr i16, ptr %v1, i64 2
%v3 = load i16, ptr %v2, align 4
store i16 0, ptr @g1, align 2
ret i16 %v3
}
;---
; entry: f
@g1 = global i8 0, align 1
@g2 = global i4 0, align 1
define [1 x i64] @f() {
entry:
%v1 = insertvalue [1 x i64] [i64 2], i64 0, 0
store i8 0, ptr @g1, align 1
store i4 0, ptr @g2, align 1
ret [1 x i64] %v1
}
;---
; entry: f
define i8 @f() {
entry:
%v1 = and i8 0, 3
%v2 = icmp eq i8 %v1, 3
%v3 = xor i1 %v2, true
call void @llvm.assume(i1 %v3)
%v4 = sext i1 false to i8
%v5 = sub i8 0, %v4
ret i8 %v5
}
declare void @llvm.assume(i1)
;---
; entry: f
@g1 = global i128 0, align 16
define i128 @f(i128 %x) {
entry:
%v1 = icmp ugt i32 1, 65533
br i1 %v1, label %b1, label %b2
b1:
%v2 = or i128 0, %x
ret i128 %v2
b2:
store i128 %x, ptr @g1, align 16
ret i128 0
}
;---
; entry: f
define <6 x i4> @f() {
entry:
%v1 = alloca i32, align 4
store i32 26, ptr %v1, align 4
%v2 = load i32, ptr %v1, align 4
%v3 = sub nsw i32 %v2, %v2
store i32 %v3, ptr %v1, align 4
ret <6 x i4> zeroinitializer
}
;---
; entry: f
@g1 = global i128 0, align 16
define i128 @f(i128 %x) {
entry:
%v1 = icmp ugt i32 65542, 65533
br i1 %v1, label %b1, label %b2
b1:
%v2 = or i128 0, %x
ret i128 %v2
b2:
store i128 0, ptr @g1, align 16
ret i128 0
}
;---
; entry: f
define i32 @f() {
entry:
br label %b1
b1:
%v1 = icmp ugt i32 1, 65533
br i1 %v1, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
ret i32 0
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 2}
;---
; entry: f
@g1 = global i128 0, align 16
define i128 @f(i128 %x) {
entry:
%v1 = icmp ugt i32 65542, 65533
br i1 %v1, label %b1, label %b2
b1:
ret i128 %x
b2:
%v2 = phi i128 [ %x, %entry ]
store i128 %v2, ptr @g1, align 16
ret i128 0
}
;---
; entry: f
define i1 @f(i16 %x) {
entry:
%v1 = icmp uge i16 %x, 9423
%v2 = call i16 @llvm.clmul.i16(i16 %x, i16 %x)
%v3 = or i16 %v2, %x
%v4 = icmp ult i16 %v2, %v3
%v5 = add i1 %v4, %v1
ret i1 %v5
}
declare i16 @llvm.clmul.i16(i16, i16)
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = call i8 @llvm.smax.i8(i8 %x, i8 %y)
%v2 = call i8 @llvm.ushl.sat.i8(i8 %v1, i8 %y)
%v3 = or i8 %v2, 68
ret i8 %v3
}
declare i8 @llvm.smax.i8(i8, i8)
declare i8 @llvm.ushl.sat.i8(i8, i8)
;---
; entry: f
define <4 x i3> @f(i9 %x) {
entry:
%v1 = icmp samesign sle i9 %x, 2
%v2 = sext i1 %v1 to i3
%v3 = insertelement <4 x i3> <i3 -3, i3 -1, i3 -1, i3 -2>, i3 %v2, i64 3
%v4 = insertelement <4 x i3> %v3, i3 %v2, i64 0
ret <4 x i3> %v4
}
;---
; entry: f
define i8 @f(i8 range(i8 1, -13) %x, i8 %y) {
entry:
%v1 = lshr i8 %y, 7
%v2 = icmp slt i8 %x, 1
%v3 = select i1 %v2, i8 %x, i8 %v1
%v4 = icmp sge i8 %v3, %y
call void @llvm.assume(i1 %v4)
ret i8 %v1
}
declare void @llvm.assume(i1)
;---
; entry: f
define internal void @f1(i8 %x, i8 %y) {
entry:
%v1 = icmp eq i8 %y, 0
br i1 %v1, label %b2, label %b1
b1:
call void @f1(i8 127, i8 -128)
ret void
b2:
ret void
}
define i32 @f(i8 %x) {
entry:
call void @f1(i8 %x, i8 %x)
ret i32 0
}
;---
; entry: f
@g1 = global i128 0, align 16
define i128 @f(i128 %x, i128 %y, i128 %z) {
entry:
%v1 = icmp ugt i32 65542, 65533
br i1 %v1, label %b1, label %b2
b1:
%v2 = or i128 %y, %x
ret i128 %v2
b2:
store i128 %z, ptr @g1, align 16
ret i128 0
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = add i32 %x, %x
%v2 = icmp samesign sgt i32 %v1, -32768
%v3 = select i1 %v2, i32 %v1, i32 -32768
%v4 = call i32 @llvm.umin.i32(i32 %v3, i32 32767)
ret i32 %v4
}
declare i32 @llvm.umin.i32(i32, i32)
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = call i8 @llvm.ctpop.i8(i8 %x)
%v2 = icmp slt i8 %y, %v1
%v3 = icmp eq i8 %y, %v1
%v4 = select i1 %v2, i8 2, i8 -49
%v5 = select i1 %v3, i8 %v1, i8 %v4
ret i8 %v5
}
declare i8 @llvm.ctpop.i8(i8)
;---
; entry: f
define i63 @f(i13 %x, i1 %y) {
entry:
br i1 %y, label %b2, label %b1
b1:
br label %b2
b2:
%v1 = phi i13 [ %x, %b1 ], [ 5, %entry ]
%v2 = phi i63 [ 11, %b1 ], [ 65536, %entry ]
%v3 = sext i13 %v1 to i63
%v4 = sub i63 %v2, %v3
ret i63 %v4
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y, i32 %z) {
entry:
switch i32 %z, label %b1 [
i32 262144, label %b2
i32 262148, label %b3
]
b1:
br label %b4
b2:
br label %b4
b3:
br label %b4
b4:
%v1 = phi i32 [ %x, %b1 ], [ %y, %b2 ], [ 0, %b3 ]
ret i32 %v1
}
;---
; entry: f
define i8 @f(ptr noundef %x) {
entry:
%v1 = load i8, ptr %x, align 2
%v2 = getelementptr i8, ptr %x, i64 1
call void @llvm.memset.p0.i64(ptr align 1 %v2, i8 7, i64 1, i1 false)
ret i8 %v1
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define i32 @f() {
entry:
br label %b1
b1:
%v1 = icmp ugt i32 1, 65533
br i1 %v1, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
%v2 = phi i32 [ 1, %b1 ]
ret i32 %v2
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 2}
;---
; entry: f
define <2 x i1> @f(<2 x i1> %x, i1 noundef %y, <2 x i1> %z) {
entry:
br i1 %y, label %b2, label %b1
b1:
%v1 = extractelement <2 x i1> %x, i64 1
%v2 = insertelement <2 x i1> zeroinitializer, i1 %v1, i64 1
ret <2 x i1> %v2
b2:
ret <2 x i1> %z
}
;---
; entry: f
@g1 = global i8 0, align 1
@g2 = global i4 0, align 1
define [1 x i64] @f(i8 %x, i8 %y) {
entry:
%v1 = zext i8 %x to i64
%v2 = insertvalue [1 x i64] [i64 2], i64 %v1, 0
store i8 %y, ptr @g1, align 1
store i4 0, ptr @g2, align 1
ret [1 x i64] %v2
}
;---
; entry: f
@g1 = global i8 0, align 1
define i12 @f(ptr %x, i12 %y) {
entry:
%v1 = zext i12 %y to i64
%v2 = getelementptr inbounds i8, ptr %x, i64 %v1
%v3 = trunc nuw nsw i12 %y to i8
store i8 %v3, ptr %v2, align 1
store i8 %v3, ptr @g1, align 1
ret i12 %y
}
;---
; entry: f
define i128 @f(<2 x i128> %x) {
entry:
%v1 = call <2 x i128> @llvm.smax.v2i128(<2 x i128> %x, <2 x i128> <i128 67108863, i128 7>)
%v2 = extractelement <2 x i128> %v1, i64 0
ret i128 %v2
}
declare <2 x i128> @llvm.smax.v2i128(<2 x i128>, <2 x i128>)
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = lshr i64 %x, 0
%v2 = insertelement <4 x i64> poison, i64 %v1, i32 0
%v3 = shufflevector <4 x i64> %v2, <4 x i64> poison, <4 x i32> zeroinitializer
%v4 = extractelement <4 x i64> %v3, i64 %y
ret i64 %v4
}
;---
; entry: f
define internal void @f1(i8 %x, i8 %y) {
entry:
%v1 = icmp eq i8 0, 0
br i1 %v1, label %b2, label %b1
b1:
%v2 = sub i8 %x, 1
call void @f1(i8 %v2, i8 127)
ret void
b2:
ret void
}
define i32 @f(i8 %x) {
entry:
call void @f1(i8 14, i8 %x)
ret i32 0
}
;---
; entry: f
define <4 x double> @f(<4 x double> %x) {
entry:
%v1 = shufflevector <4 x double> %x, <4 x double> <double 1.200000e+01, double -0.000000e+00, double 0xFFF0000000000000, double 3.500000e+01>, <4 x i32> <i32 7, i32 7, i32 3, i32 1>
ret <4 x double> %v1
}
;---
; entry: f
define i32 @f(i32 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
ret i32 %x
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 2}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global i1 false, align 1
define i32 @f(i32 %x) {
entry:
%v1 = add i32 %x, 1
%v2 = icmp ugt i32 %v1, %x
%v3 = select i1 %v2, i32 %v1, i32 0
%v4 = sub i1 false, %v2
%v5 = and i32 %v3, 1
%v6 = add i32 0, %v5
store i1 %v4, ptr @g1, align 1
ret i32 %v6
}
;---
; entry: f
define i63 @f(i13 %x) {
entry:
%v1 = icmp eq i13 %x, 0
br i1 %v1, label %b4, label %b1
b1:
br i1 false, label %b3, label %b2
b2:
br label %b4
b3:
br label %b4
b4:
%v2 = phi i13 [ %x, %b3 ], [ 1, %b2 ], [ 5, %entry ]
%v3 = sext i13 %v2 to i63
ret i63 %v3
}
;---
; entry: f
define i8 @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ 8, %entry ], [ %v5, %b1 ]
%v2 = and i8 1, -53
%v3 = sub i8 %v2, %v1
%v4 = sub i8 0, %v3
%v5 = add i8 %v1, -1
%v6 = icmp ugt i8 %v5, 0
br i1 %v6, label %b1, label %b2
b2:
%v7 = phi i8 [ %v4, %b1 ]
ret i8 %v7
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
br label %b1
b1:
%v1 = phi i32 [ 65542, %entry ], [ %x, %b2 ]
%v2 = icmp ugt i32 %v1, 65533
br i1 %v2, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
ret i32 0
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 2}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
br label %b1
b1:
%v1 = phi i32 [ 65542, %entry ], [ %x, %b2 ]
%v2 = icmp ugt i32 %v1, 65533
br i1 %v2, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
ret i32 %v1
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 2}
;---
; entry: f
@g1 = global i1 false, align 1
define i32 @f(i32 %x) {
entry:
%v1 = add i32 %x, -2147483648
%v2 = icmp ugt i32 %v1, %x
%v3 = select i1 %v2, i32 %v1, i32 0
%v4 = sub nuw i1 false, %v2
%v5 = and i32 %v3, %v1
%v6 = add i32 0, %v5
store i1 %v4, ptr @g1, align 1
ret i32 %v6
}
;---
; entry: f
@g1 = global i64 0, align 8
define <2 x i1> @f() {
entry:
%v1 = fcmp olt <2 x float> zeroinitializer, <float 3.800000e+01, float 0x42374876E0000000>
%v2 = select <2 x i1> zeroinitializer, <2 x i1> %v1, <2 x i1> zeroinitializer
store i64 0, ptr @g1, align 8
ret <2 x i1> %v2
}
;---
; entry: f
@g1 = internal constant [4 x i128] [i128 8, i128 -217, i128 7, i128 -195], align 16
define void @f() {
entry:
%v1 = alloca [4 x i128], align 16
call void @llvm.memcpy.p0.p0.i64(ptr %v1, ptr @g1, i64 64, i1 false)
ret void
}
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
;---
; entry: f
define internal signext i8 @f1(i32 %x, i8 range(i8 1, 126) zeroext %y) #0 {
entry:
ret i8 127
}
define i8 @f(i8 noundef %x) {
entry:
%v1 = urem i8 %x, 16
%v2 = sext i8 %v1 to i32
%v3 = call signext i8 @f1(i32 %v2, i8 range(i8 1, 126) zeroext 0)
ret i8 %v3
}
attributes #0 = { optsize }
;---
; entry: f
define i32 @f(i32 %x, i32 %y, i32 %z) {
entry:
switch i32 %z, label %b1 [
i32 262144, label %b2
i32 262148, label %b4
i32 262152, label %b3
]
b1:
br label %b4
b2:
br label %b4
b3:
br label %b4
b4:
%v1 = phi i32 [ %x, %b1 ], [ %y, %b2 ], [ -2147483648, %b3 ], [ 0, %entry ]
ret i32 %v1
}
;---
; entry: f
@g1 = global i8 0, align 1
@g2 = global i4 0, align 1
define [1 x i64] @f(i8 %x, i8 %y) {
entry:
%v1 = or i8 %x, %y
%v2 = add i8 %x, %y
%v3 = zext i8 %v2 to i64
%v4 = insertvalue [1 x i64] [i64 2], i64 %v3, 0
store i8 %v1, ptr @g1, align 1
store i4 0, ptr @g2, align 1
ret [1 x i64] %v4
}
;---
; entry: f
@g1 = global [20 x i16] zeroinitializer, align 2
@g2 = global i16 0, align 2
define i64 @f(i64 %x, i1 %y) {
entry:
br label %b1
b1:
%v1 = getelementptr inbounds i16, ptr @g1, i64 0
%v2 = load i16, ptr %v1, align 2
store i16 %v2, ptr @g2, align 2
br i1 %y, label %b1, label %b2
b2:
ret i64 %x
}
;---
; entry: f
define i32 @f(i32 %x, <4 x i32> %y) {
entry:
%v1 = extractelement <4 x i32> %y, i64 1
%v2 = extractelement <4 x i32> %y, i64 2
%v3 = icmp sgt i32 %v1, 16777217
%v4 = icmp eq i32 %v2, 33554433
%v5 = and i1 %v3, %v4
%v6 = or i32 %x, 1
%v7 = sext i1 %v5 to i32
%v8 = add i32 %v6, %v7
ret i32 %v8
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y, i32 %z) {
entry:
switch i32 %z, label %b1 [
i32 262144, label %b2
i32 262148, label %b3
i32 262152, label %b4
]
b1:
br label %b5
b2:
br label %b5
b3:
br label %b5
b4:
br label %b5
b5:
%v1 = phi i32 [ %x, %b1 ], [ %y, %b2 ], [ 0, %b3 ], [ -2147483648, %b4 ]
ret i32 %v1
}
;---
; entry: f
define <8 x i8> @f(<8 x i8> %x) {
entry:
%v1 = and i8 0, 7
%v2 = icmp eq i8 %v1, 0
br i1 %v2, label %b2, label %b1
b1:
%v3 = icmp eq i8 %v1, 2
br i1 %v3, label %b3, label %b4
b2:
br label %b4
b3:
br label %b4
b4:
%v4 = phi <8 x i8> [ %x, %b2 ], [ %x, %b3 ], [ zeroinitializer, %b1 ]
ret <8 x i8> %v4
}
;---
; entry: f
@g1 = global i1 false, align 1
define double @f() {
entry:
%v1 = icmp uge i12 0, 0
%v2 = icmp ne i12 0, 0
%v3 = icmp ne i12 0, 0
%v4 = or i1 %v2, %v3
%v5 = sitofp i1 %v4 to double
%v6 = fcmp uge double %v5, %v5
%v7 = select i1 %v6, double %v5, double %v5
store i1 %v1, ptr @g1, align 1
ret double %v7
}
;---
; entry: f
define i63 @f(i13 %x) {
entry:
%v1 = icmp eq i13 %x, 0
br i1 %v1, label %b3, label %b1
b1:
%v2 = icmp eq i13 %x, 1
br i1 %v2, label %b4, label %b2
b2:
%v3 = sext i1 false to i63
ret i63 %v3
b3:
br label %b5
b4:
br label %b5
b5:
%v4 = phi i13 [ 5, %b3 ], [ %x, %b4 ]
%v5 = zext i13 %v4 to i63
ret i63 %v5
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = add i8 %y, %x
%v2 = call i8 @llvm.cttz.i8(i8 %v1, i1 false)
%v3 = call i8 @llvm.smax.i8(i8 %v2, i8 %v1)
%v4 = call i8 @llvm.ushl.sat.i8(i8 %v3, i8 %v1)
ret i8 %v4
}
declare i8 @llvm.cttz.i8(i8, i1)
declare i8 @llvm.smax.i8(i8, i8)
declare i8 @llvm.ushl.sat.i8(i8, i8)
;---
; entry: f
define internal i8 @f1(i8 %x, i8 %y, i8 signext %z, i8 %w) {
entry:
%v1 = add i8 %w, %x
%v2 = call i8 @llvm.ctlz.i8(i8 %v1, i1 true)
ret i8 %v2
}
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = add nuw i8 %y, -4
%v2 = tail call i8 @f1(i8 %v1, i8 %y, i8 signext -8, i8 %x)
ret i8 %v2
}
declare i8 @llvm.ctlz.i8(i8, i1)
;---
@g1 = global i32 0, align 4
@g2 = global i1 false, align 1
define i32 @f(i32 %x) {
entry:
%v1 = alloca i32, align 4
br label %b1
b1:
%v2 = icmp sgt i32 %x, 6
%v3 = sub nsw i32 0, 0
store i32 %v3, ptr %v1, align 4
%v4 = load i32, ptr %v1, align 4
store i32 %v4, ptr @g1, align 4
store i1 %v2, ptr @g2, align 1
br label %b1
}
;---
; entry: f
@g1 = global [20 x i16] zeroinitializer, align 2
@g2 = global i16 0, align 2
define i64 @f(i64 %x, i1 %y) {
entry:
br label %b1
b1:
%v1 = add nsw i64 0, 3
%v2 = getelementptr inbounds i16, ptr @g1, i64 %v1
%v3 = load i16, ptr %v2, align 2
store i16 %v3, ptr @g2, align 2
br i1 %y, label %b1, label %b2
b2:
ret i64 %x
}
;---
; entry: f
define <2 x i16> @f(<2 x i16> %x, <2 x i16> %y) {
entry:
%v1 = call <2 x i16> @llvm.cttz.v2i16(<2 x i16> %y, i1 true)
%v2 = extractelement <2 x i16> %v1, i64 1
%v3 = insertelement <2 x i16> <i16 3, i16 3>, i16 %v2, i32 1
%v4 = add <2 x i16> %v3, %x
ret <2 x i16> %v4
}
declare <2 x i16> @llvm.cttz.v2i16(<2 x i16>, i1)
;---
@g1 = global i32 0, align 4
@g2 = global i1 false, align 1
define i32 @f() {
entry:
%v1 = alloca i32, align 4
br label %b1
b1:
%v2 = load i32, ptr %v1, align 4
%v3 = sub nsw i32 %v2, %v2
store i32 %v3, ptr %v1, align 4
%v4 = load i32, ptr %v1, align 4
store i32 %v4, ptr @g1, align 4
store i1 false, ptr @g2, align 1
br label %b1
}
;---
define i32 @f(i32 %x, i32 %y) {
entry:
br label %b1
b1:
%v1 = phi i32 [ 2147483640, %entry ], [ %y, %b2 ]
%v2 = icmp sgt i32 %v1, -2147483641
br i1 %v2, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
ret i32 %x
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 2}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;===
; llc: -mtriple=aarch64-unknown-linux-gnu -global-isel -global-isel-abort=0
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i64 @f() {
entry:
ret i64 0
}
;---
; entry: f
define void @f() {
entry:
ret void
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
ret i1 %x
}
;---
; entry: f
define i65 @f(i65 %x) {
entry:
ret i65 %x
}
;---
define i64 @f() {
entry:
br label %b1
b1:
br label %b1
}
;---
; entry: f
define i128 @f(i128 %x) {
entry:
ret i128 %x
}
;---
; entry: f
define float @f() {
entry:
ret float -6.000000e+00
}
;---
; entry: f
define <4 x i1> @f(<4 x i1> %x) {
entry:
ret <4 x i1> %x
}
;---
; entry: f
define i64 @f() {
entry:
%v1 = ashr i64 4, 63
ret i64 %v1
}
;---
; entry: f
define <4 x i1> @f() {
entry:
ret <4 x i1> zeroinitializer
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = icmp ne i128 1, 1
ret i1 %v1
}
;---
; entry: f
define <8 x i32> @f(<8 x i32> %x) {
entry:
ret <8 x i32> %x
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = icmp ne i16 0, -16
ret i1 %v1
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = lshr i1 true, false
ret i1 %v1
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = and i32 1, %x
ret i32 %v1
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = shl i64 %x, 63
ret i64 %v1
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = icmp ne i32 1, %x
ret i1 %v1
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = icmp sgt i32 %x, 1
ret i1 %v1
}
;---
; entry: f
define i16 @f(i8 %x) {
entry:
%v1 = sext i8 %x to i16
ret i16 %v1
}
;---
; entry: f
define i32 @f(i1 %x) {
entry:
%v1 = sext i1 %x to i32
ret i32 %v1
}
;---
; entry: f
define i8 @f(i64 %x) {
entry:
%v1 = trunc i64 %x to i8
ret i8 %v1
}
;---
; entry: f
define i1 @f(i16 %x) {
entry:
%v1 = icmp sge i16 %x, 32766
ret i1 %v1
}
;---
; entry: f
define half @f() {
entry:
%v1 = fsub half 0xH0000, 0xH0000
ret half %v1
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = fcmp ole half 0xH0000, 0xH7C00
ret i1 %v1
}
;---
; entry: f
define void @f1() {
entry:
ret void
}
define void @f() {
entry:
ret void
}
;---
define double @f() {
entry:
%v1 = fpext float 0.000000e+00 to double
ret double %v1
}
;---
; entry: f
define i1 @f(half %x) {
entry:
%v1 = fcmp ole half %x, 0xH7C00
ret i1 %v1
}
;---
; entry: f
define <4 x i12> @f() {
entry:
ret <4 x i12> <i12 15, i12 15, i12 15, i12 15>
}
;---
; entry: f
define i1 @f(i8 %x) {
entry:
%v1 = shl i8 %x, 5
%v2 = icmp eq i8 %v1, %x
ret i1 %v2
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = and i32 1, 0
%v2 = icmp ne i32 %v1, %x
ret i1 %v2
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = shl i64 %x, 63
%v2 = ashr i64 %v1, 16
ret i64 %v2
}
;---
; entry: f
declare void @use.i64(i64)
define void @f() {
entry:
call void @use.i64(i64 0)
ret void
}
;---
; entry: f
define i12 @f(<4 x i12> %x) {
entry:
%v1 = extractelement <4 x i12> %x, i32 3
ret i12 %v1
}
;---
; entry: f
define i128 @f(i128 noundef %x) {
entry:
%v1 = sub i128 9007199254740990, %x
ret i128 %v1
}
;---
define i64 @f(i64 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b2, label %b1
b2:
ret i64 %x
}
;---
; entry: f
define void @f(ptr dereferenceable(32) %x) {
entry:
store i64 0, ptr %x, align 16
ret void
}
;---
; entry: f
define double @f(<2 x i32> %x) {
entry:
%v1 = bitcast <2 x i32> %x to double
ret double %v1
}
;---
; entry: f
define i1 @f(i8 %x) {
entry:
%v1 = sext i8 %x to i16
%v2 = icmp ult i16 %v1, %v1
ret i1 %v2
}
;---
; entry: f
define i32 @f(i8 %x) {
entry:
%v1 = zext nneg i8 %x to i32
%v2 = sub i32 0, %v1
ret i32 %v2
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = and i32 %x, 20000
%v2 = icmp uge i32 %v1, %v1
ret i1 %v2
}
;---
; entry: f
define i32 @f(i64 %x) {
entry:
%v1 = trunc i64 %x to i8
%v2 = sext i8 %v1 to i32
ret i32 %v2
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
br i1 false, label %b2, label %b1
b1:
ret i8 %x
b2:
ret i8 -128
}
;---
; entry: f
define i64 @f() {
entry:
%v1 = and i64 0, 9223372036854775807
%v2 = or i64 %v1, 1
ret i64 %v2
}
;---
; entry: f
define i1 @f(half %x) {
entry:
%v1 = fcmp ole half %x, 0xH7C00
%v2 = or i1 %v1, %v1
ret i1 %v2
}
;---
; entry: f
define i1 @f(i64 %x) {
entry:
%v1 = zext i64 %x to i128
%v2 = icmp ne i128 %v1, %v1
ret i1 %v2
}
;---
; entry: f
define i7 @f(i50 %x) {
entry:
%v1 = trunc i50 %x to i7
%v2 = lshr exact i7 -23, %v1
ret i7 %v2
}
;---
; entry: f
define void @f1() {
entry:
ret void
}
define i16 @f(i16 %x) {
entry:
call void @f1()
ret i16 0
}
;---
; entry: f
define i1 @f(i64 %x, i64 %y) {
entry:
%v1 = add i64 %x, %y
%v2 = icmp eq i64 %v1, %y
ret i1 %v2
}
;---
; entry: f
define i63 @f(i1 %x) {
entry:
%v1 = zext i1 %x to i63
%v2 = xor i63 %v1, 2147483647
ret i63 %v2
}
;---
; entry: f
define double @f() {
entry:
%v1 = fsub nnan nsz double 0.000000e+00, 1.000000e+00
ret double %v1
}
;---
; entry: f
define <8 x i6> @f(<4 x i12> %x) {
entry:
%v1 = bitcast <4 x i12> %x to <8 x i6>
ret <8 x i6> %v1
}
;---
; entry: f
define i2 @f(i2 %x, i1 %y) {
entry:
br i1 %y, label %b2, label %b1
b1:
br label %b2
b2:
ret i2 %x
}
;---
; entry: f
define <4 x i1> @f() {
entry:
%v1 = insertelement <4 x i1> poison, i1 true, i32 0
ret <4 x i1> %v1
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = sdiv i64 0, 8432769165003053100
%v2 = icmp sgt i64 %v1, 2
ret i1 %v2
}
;---
; entry: f
define i64 @f(i64 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b1, label %b2
b2:
ret i64 %x
}
;---
; entry: f
define zeroext i16 @f1(i16 zeroext %x) {
entry:
ret i16 %x
}
define i16 @f(i16 %x) {
entry:
ret i16 %x
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = mul nsw i32 %y, %x
%v2 = sub i32 2147483646, %v1
ret i32 %v2
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = and i16 %x, 2
%v2 = xor i16 %v1, %v1
%v3 = xor i16 %v2, 16
ret i16 %v3
}
;---
; entry: f
define i32 @f(i8 %x) {
entry:
%v1 = zext i8 %x to i32
%v2 = add i32 %v1, 2
%v3 = sub i32 0, %v2
ret i32 %v3
}
;---
; entry: f
define void @f(i1 %x) {
entry:
br label %b1
b1:
br i1 %x, label %b3, label %b2
b2:
br label %b1
b3:
ret void
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = and i16 %y, %x
%v2 = lshr i16 %v1, 2
%v3 = ashr i16 %v2, 1
ret i16 %v3
}
;---
; entry: f
define void @f(i16 %x) {
entry:
%v1 = icmp eq i16 %x, 8190
br i1 %v1, label %b1, label %b2
b1:
ret void
b2:
ret void
}
;---
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
br i1 %x, label %b2, label %b3
b2:
br label %b1
b3:
br label %b4
b4:
br label %b4
}
;---
; entry: f
define i128 @f(i64 %x) {
entry:
%v1 = sext i64 %x to i128
%v2 = lshr i128 %v1, 62
%v3 = lshr i128 %v2, 71
ret i128 %v3
}
;---
; entry: f
define i64 @f() {
entry:
%v1 = call i64 @llvm.ctlz.i64(i64 0, i1 false)
ret i64 %v1
}
declare i64 @llvm.ctlz.i64(i64, i1)
;---
; entry: f
define i256 @f(i65 %x) {
entry:
%v1 = lshr exact i65 %x, 21
%v2 = zext i65 %v1 to i256
%v3 = xor i256 %v2, 2
ret i256 %v3
}
;---
; entry: f
@g1 = global i32 0, align 4
define i32 @f() {
entry:
store i32 65538, ptr @g1, align 4
%v1 = add i32 65538, -1
ret i32 %v1
}
;---
; entry: f
define i32 @f(i9 %x) {
entry:
%v1 = xor i9 %x, %x
%v2 = sitofp i9 %v1 to double
%v3 = fptosi double %v2 to i32
ret i32 %v3
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = call i32 @llvm.abs.i32(i32 -14996074, i1 true)
ret i32 %v1
}
declare i32 @llvm.abs.i32(i32, i1)
;---
define i64 @f(i64 %x, i1 %y) {
entry:
br i1 %y, label %b2, label %b1
b1:
br i1 %y, label %b3, label %b2
b2:
br label %b1
b3:
ret i64 %x
}
;---
; entry: f
define <2 x i16> @f() {
entry:
%v1 = and i32 0, 31
%v2 = lshr i32 0, %v1
%v3 = bitcast i32 %v2 to <2 x i16>
ret <2 x i16> %v3
}
;---
; entry: f
define i1 @f(i64 %x) {
entry:
%v1 = zext i64 %x to i128
%v2 = udiv exact i128 %v1, 114
%v3 = icmp ne i128 %v2, %v2
ret i1 %v3
}
;---
; entry: f
define i2 @f() {
entry:
br i1 false, label %b1, label %b1
b1:
br i1 false, label %b3, label %b2
b2:
br label %b3
b3:
ret i2 0
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = icmp eq i16 %y, 8190
br i1 %v1, label %b1, label %b2
b1:
ret i16 %x
b2:
ret i16 0
}
;---
; entry: f
define i16 @f1(i16 %x) {
entry:
%v1 = lshr i16 %x, 8
ret i16 %v1
}
define i16 @f() {
entry:
%v1 = call i16 @f1(i16 1)
ret i16 0
}
;---
; entry: f
define i64 @f() {
entry:
%v1 = zext i32 0 to i64
%v2 = mul nsw i64 0, %v1
%v3 = mul i64 %v1, 0
%v4 = sub i64 %v3, %v2
ret i64 %v4
}
;---
; entry: f
define i64 @f(i8 %x) {
entry:
%v1 = sub nuw nsw i8 %x, 0
%v2 = sitofp i8 %v1 to double
%v3 = fptosi double %v2 to i64
ret i64 %v3
}
;---
; entry: f
define i2 @f(i1 %x) {
entry:
br i1 %x, label %b2, label %b1
b1:
br label %b2
b2:
%v1 = phi i2 [ 1, %entry ], [ 0, %b1 ]
ret i2 %v1
}
;---
; entry: f
define <8 x i6> @f(i1 %x, <8 x i6> %y) {
entry:
br i1 %x, label %b2, label %b1
b1:
ret <8 x i6> %y
b2:
ret <8 x i6> zeroinitializer
}
;---
; entry: f
define double @f() {
entry:
%v1 = call double @llvm.cos.f64(double 0.000000e+00)
ret double %v1
}
declare double @llvm.cos.f64(double)
;---
@g1 = global [32 x float] zeroinitializer, align 4
define void @f() {
entry:
%v1 = alloca ptr, align 8
store ptr @g1, ptr %v1, align 8
ret void
}
;---
; entry: f
define <2 x float> @f() {
entry:
%v1 = fsub <2 x float> <float 1.800000e+01, float 1.800000e+01>, zeroinitializer
ret <2 x float> %v1
}
;---
; entry: f
define i32 @f(<3 x i32> %x, i1 %y) {
entry:
%v1 = extractelement <3 x i32> %x, i64 2
%v2 = select i1 %y, i32 %v1, i32 %v1
ret i32 %v2
}
;---
; entry: f
define i32 @f(i8 %x) {
entry:
%v1 = zext i8 %x to i32
%v2 = lshr i32 %v1, 31
%v3 = shl i32 %v2, 8
%v4 = and i32 %v3, 65535
ret i32 %v4
}
;---
; entry: f
define i8 @f() {
entry:
br i1 false, label %b4, label %b1
b1:
br i1 false, label %b2, label %b3
b2:
ret i8 0
b3:
ret i8 0
b4:
ret i8 0
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = icmp sgt i8 %x, 40
br i1 %v1, label %b1, label %b2
b1:
ret i8 %x
b2:
%v2 = urem i8 %x, 0
ret i8 %v2
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = add i32 %x, %x
%v2 = icmp ugt i32 %v1, 2
%v3 = icmp ule i32 %v1, 1
%v4 = and i1 %v2, %v3
ret i1 %v4
}
;---
; entry: f
define i1 @f(i64 %x) {
entry:
%v1 = add i64 %x, 4294967296
%v2 = sdiv i64 %v1, 8432769165003053100
%v3 = icmp sgt i64 %v2, 2
ret i1 %v3
}
;---
; entry: f
define i8 @f(i8 %x, i1 %y) {
entry:
%v1 = sitofp i1 %y to double
%v2 = fdiv nsz double %v1, 0.000000e+00
%v3 = ashr i8 %x, 6
ret i8 %v3
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 2)
ret i32 %v1
}
declare i32 @llvm.fshl.i32(i32, i32, i32)
;---
; entry: f
define i64 @f(i64 %x) {
entry:
br label %b1
b1:
%v1 = add i64 0, 5
%v2 = icmp ugt i64 %v1, 55
br i1 %v2, label %b1, label %b2
b2:
ret i64 %x
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = mul nuw nsw i64 %y, 1
%v2 = add i64 %v1, %v1
%v3 = select i1 false, i64 %x, i64 %v2
ret i64 %v3
}
;---
; entry: f
define i1 @f(i8 %x) {
entry:
%v1 = icmp ult i16 0, 0
br i1 %v1, label %b2, label %b1
b1:
%v2 = icmp sgt i8 %x, 40
ret i1 %v2
b2:
ret i1 false
}
;---
; entry: f
define i128 @f(i128 noundef %x) {
entry:
%v1 = sub i128 9007199254740990, %x
%v2 = or i128 %v1, 1
%v3 = udiv i128 -90000000, %v2
ret i128 %v3
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = icmp sgt i8 %x, 40
br i1 %v1, label %b1, label %b2
b1:
ret i8 0
b2:
%v2 = urem i8 %x, %y
ret i8 %v2
}
;---
; entry: f
define i8 @f1(i8 %x, i1 %y) {
entry:
br i1 %y, label %b1, label %b2
b1:
br label %b2
b2:
ret i8 %x
}
define i64 @f(i64 %x) {
entry:
ret i64 %x
}
;---
; entry: f
define <2 x i16> @f(<2 x i16> %x) {
entry:
%v1 = lshr <2 x i16> %x, <i16 5, i16 5>
%v2 = lshr <2 x i16> %v1, <i16 11, i16 11>
ret <2 x i16> %v2
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
br i1 false, label %b2, label %b1
b1:
%v1 = add i32 %x, 0
ret i32 %v1
b2:
%v2 = phi i32 [ 0, %entry ]
ret i32 %v2
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = extractelement <4 x i12> zeroinitializer, i32 3
%v2 = trunc nuw i12 %v1 to i2
%v3 = icmp uge i2 %v2, %v2
ret i1 %v3
}
;---
; entry: f
define <2 x i32> @f(<2 x i32> %x) {
entry:
%v1 = shufflevector <2 x i32> %x, <2 x i32> zeroinitializer, <2 x i32> <i32 2, i32 2>
ret <2 x i32> %v1
}
;---
; entry: f
@g1 = global <4 x i12> zeroinitializer, align 8
define i2 @f() {
entry:
store <4 x i12> <i12 15, i12 15, i12 15, i12 15>, ptr @g1, align 8
ret i2 1
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = lshr i32 %x, 1
%v2 = call i32 @llvm.umin.i32(i32 %v1, i32 30)
ret i32 %v2
}
declare i32 @llvm.umin.i32(i32, i32)
;---
; entry: f
@g1 = global i63 0, align 8
@g2 = global i16 0, align 2
define void @f() {
entry:
store i63 1, ptr @g1, align 8
store i16 0, ptr @g2, align 2
ret void
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = icmp eq i1 %x, %x
%v2 = and i1 %x, true
%v3 = icmp eq i1 %v2, false
%v4 = select i1 %v1, i1 true, i1 %v3
ret i1 %v4
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = sub nuw i32 0, %x
%v2 = icmp eq i32 %x, 0
%v3 = select i1 %v2, i32 %v1, i32 %x
%v4 = icmp slt i32 %v3, 1
ret i1 %v4
}
;---
; entry: f
define void @f() {
entry:
%v1 = alloca [4 x i64], align 8
call void @llvm.lifetime.start.p0(ptr %v1)
ret void
}
declare void @llvm.lifetime.start.p0(ptr)
;---
; entry: f
define <4 x i32> @f() {
entry:
%v1 = shufflevector <4 x i32> zeroinitializer, <4 x i32> poison, <4 x i32> <i32 1, i32 0, i32 0, i32 0>
ret <4 x i32> %v1
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = srem i32 %x, -2147483648
%v2 = trunc i32 %v1 to i16
%v3 = zext i16 %v2 to i32
%v4 = icmp sgt i32 %v3, %v1
ret i1 %v4
}
;---
; entry: f
define i8 @f(i8 %x, i1 %y, i1 %z) {
entry:
br i1 %z, label %b4, label %b1
b1:
br i1 %y, label %b2, label %b3
b2:
ret i8 %x
b3:
ret i8 %x
b4:
ret i8 -128
}
;---
define i32 @f(float %x) {
entry:
%v1 = call i32 @llvm.fptoui.sat.i32.f32(float %x)
%v2 = shl i32 %v1, 65536
ret i32 %v2
}
declare i32 @llvm.fptoui.sat.i32.f32(float)
;---
; entry: f
define float @f(float %x) {
entry:
%v1 = fadd float %x, %x
%v2 = fdiv float %v1, 0.000000e+00
%v3 = fmul float %v1, %v2
%v4 = fneg float %v3
ret float %v4
}
;---
declare double @rint(double)
define i64 @f() {
entry:
%v1 = fpext float 0.000000e+00 to double
%v2 = tail call double @rint(double %v1)
br label %b1
b1:
br label %b1
}
;---
; entry: f
@g1 = global [4 x i16] zeroinitializer, align 2
define i16 @f() {
entry:
%v1 = getelementptr i16, ptr @g1, i64 2
%v2 = load i16, ptr %v1, align 2
ret i16 %v2
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y, i16 %z) {
entry:
%v1 = icmp eq i16 %z, 8190
br i1 %v1, label %b1, label %b2
b1:
ret i16 %x
b2:
%v2 = urem i16 %x, %y
ret i16 %v2
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y, i1 %z, i1 %w) {
entry:
br i1 %w, label %b4, label %b1
b1:
br i1 %z, label %b2, label %b3
b2:
ret i8 %x
b3:
ret i8 %y
b4:
ret i8 -128
}
;---
; entry: f
define i1 @f(i32 %x, i32 %y) {
entry:
%v1 = icmp samesign eq i32 %x, -2147483648
%v2 = and i32 %x, %y
%v3 = icmp eq i32 %v2, %v2
%v4 = or i1 %v1, %v3
ret i1 %v4
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = sub i1 %x, poison
%v2 = shl i1 %v1, false
%v3 = icmp slt i1 %v2, true
%v4 = or i1 %v3, false
%v5 = sub i1 %v4, true
ret i1 %v5
}
;---
; entry: f
declare i64 @get.i64.reads.any(i64) #0
define float @f() {
entry:
%v1 = call i64 @get.i64.reads.any(i64 0)
ret float 0.000000e+00
}
attributes #0 = { memory(read) }
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = and i1 %x, false
%v2 = shl i1 %v1, false
%v3 = call i1 @llvm.abs.i1(i1 %v2, i1 true)
ret i1 %v3
}
declare i1 @llvm.abs.i1(i1, i1)
;---
; entry: f
define i16 @f(i8 %x) {
entry:
%v1 = zext nneg i8 %x to i16
%v2 = mul i16 %v1, 768
%v3 = shl i16 %v2, 0
%v4 = lshr exact i16 %v2, 0
%v5 = xor i16 %v4, %v3
ret i16 %v5
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = sub i32 %x, %y
%v2 = and i32 %v1, 15
%v3 = sub i32 %v2, %y
%v4 = sext i1 false to i32
%v5 = add i32 %v3, %v4
ret i32 %v5
}
;---
define i128 @f(i128 %x) #0 {
entry:
%v1 = and i128 %x, 7
ret i128 %v1
}
define i128 @f1(i32 %x) {
entry:
%v1 = zext i32 %x to i128
ret i128 %v1
}
attributes #0 = { alwaysinline }
;---
; entry: f
@g1 = private unnamed_addr constant [4 x i32] [i32 50, i32 -2147483647, i32 14, i32 101], align 4
define i32 @f() {
entry:
%v1 = load i32, ptr @g1, align 4
ret i32 %v1
}
;---
; entry: f
define { i8, i1 } @f() {
entry:
%v1 = call { i8, i1 } @llvm.umul.with.overflow.i8(i8 0, i8 3)
ret { i8, i1 } %v1
}
declare { i8, i1 } @llvm.umul.with.overflow.i8(i8, i8)
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = and i64 %x, -9223372036854775807
%v2 = call i64 @llvm.expect.i64(i64 %v1, i64 0)
ret i64 %v2
}
declare i64 @llvm.expect.i64(i64, i64)
;---
; entry: f
define i64 @f(ptr nonnull noalias %x, i64 %y) {
entry:
%v1 = getelementptr inbounds i8, ptr %x, i64 3
%v2 = trunc i64 %y to i32
store i32 %v2, ptr %v1, align 1
ret i64 %y
}
;---
; entry: f
define void @f(i1 %x) {
entry:
br label %b1
b1:
br i1 %x, label %b3, label %b2
b2:
br label %b1
b3:
%v1 = alloca [2 x i32], align 4
store i32 1, ptr %v1, align 4
ret void
}
;---
; entry: f
define <4 x i12> @f(<4 x i12> %x, i1 %y) {
entry:
br i1 %y, label %b2, label %b1
b1:
ret <4 x i12> zeroinitializer
b2:
%v1 = phi <4 x i12> [ %x, %entry ]
ret <4 x i12> %v1
}
;---
; entry: f
define i8 @f(i8 %x, i1 %y) {
entry:
br i1 %y, label %b4, label %b1
b1:
%v1 = icmp sgt i8 %x, 40
br i1 %v1, label %b2, label %b3
b2:
ret i8 %x
b3:
ret i8 %x
b4:
ret i8 -128
}
;---
; entry: f
define i8 @f(i8 %x, i1 %y, i1 %z) {
entry:
br i1 %z, label %b5, label %b1
b1:
br i1 %y, label %b2, label %b3
b2:
br label %b4
b3:
br label %b4
b4:
ret i8 %x
b5:
ret i8 -128
}
;---
; entry: f
declare void @use.i64(i64)
define i64 @f(i64 %x) {
entry:
br label %b1
b1:
call void @use.i64(i64 %x)
%v1 = trunc i64 -20 to i1
br i1 %v1, label %b1, label %b2
b2:
ret i64 0
}
;---
; entry: f
define i8 @f(double nofpclass(zero) %x) {
entry:
%v1 = call i8 @llvm.fptosi.sat.i8.f64(double %x)
%v2 = sub i8 %v1, %v1
ret i8 %v2
}
declare i8 @llvm.fptosi.sat.i8.f64(double)
;---
; entry: f
define <4 x i1> @f() {
entry:
%v1 = insertelement <4 x i1> poison, i1 true, i32 0
%v2 = shufflevector <4 x i1> %v1, <4 x i1> poison, <4 x i32> zeroinitializer
ret <4 x i1> %v2
}
;---
; entry: f
define i1 @f(i8 %x, i8 %y) {
entry:
%v1 = sext i8 %y to i16
%v2 = icmp ult i16 %v1, %v1
br i1 %v2, label %b2, label %b1
b1:
%v3 = icmp sgt i8 %x, 40
ret i1 %v3
b2:
ret i1 false
}
;---
; entry: f
define i128 @f() {
entry:
%v1 = call i32 @llvm.abs.i32(i32 -14996074, i1 true)
%v2 = zext i32 %v1 to i128
%v3 = shl i128 %v2, 64
ret i128 %v3
}
declare i32 @llvm.abs.i32(i32, i1)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = add i32 %x, %x
%v2 = mul i32 %v1, -1740950513
%v3 = call i32 @llvm.smax.i32(i32 %v2, i32 0)
ret i32 %v3
}
declare i32 @llvm.smax.i32(i32, i32)
;---
; entry: f
define <4 x i12> @f(<4 x i12> %x) {
entry:
%v1 = shufflevector <4 x i12> %x, <4 x i12> <i12 -2, i12 -2047, i12 0, i12 0>, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
ret <4 x i12> %v1
}
;---
; entry: f
define i64 @f() {
entry:
br label %b1
b1:
%v1 = phi i64 [ -20, %entry ], [ %v2, %b1 ]
%v2 = add i64 %v1, 5
%v3 = trunc i64 %v1 to i1
br i1 %v3, label %b1, label %b2
b2:
ret i64 0
}
;---
; entry: f
define i1 @f(i64 %x, i1 %y) {
entry:
br i1 %y, label %b1, label %b2
b1:
%v1 = udiv exact i128 0, 114
%v2 = icmp ne i128 %v1, %v1
ret i1 %v2
b2:
%v3 = icmp sgt i64 %x, 2
ret i1 %v3
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y, i16 %z) {
entry:
%v1 = icmp eq i16 %z, 8190
br i1 %v1, label %b1, label %b2
b1:
%v2 = ashr i16 2, 1
ret i16 %v2
b2:
%v3 = urem i16 %x, %y
ret i16 %v3
}
;---
; entry: f
define i32 @f(i9 %x) {
entry:
%v1 = sitofp i9 %x to double
%v2 = fcmp une double %v1, %v1
%v3 = fptosi double %v1 to i32
%v4 = sext i1 %v2 to i32
%v5 = add i32 %v3, %v4
ret i32 %v5
}
;---
; entry: f
define i8 @f(i8 %x, i1 %y) {
entry:
%v1 = select i1 %y, i8 %x, i8 %x
%v2 = mul i8 %v1, %x
%v3 = sub i8 0, %v2
%v4 = icmp eq i8 %v2, 0
%v5 = select i1 %v4, i8 %v2, i8 %v3
ret i8 %v5
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = ashr i1 %x, %x
%v2 = and i1 %x, %v1
%v3 = shl i1 %v2, false
%v4 = call i1 @llvm.abs.i1(i1 %v3, i1 true)
ret i1 %v4
}
declare i1 @llvm.abs.i1(i1, i1)
;---
; entry: f
define void @f(i16 %x) {
entry:
%v1 = alloca [2 x i16], align 2
%v2 = getelementptr inbounds i8, ptr %v1, i64 2
store i16 %x, ptr %v2, align 1
store i16 0, ptr %v1, align 2
ret void
}
;---
; entry: f
define i128 @f(i64 %x) {
entry:
%v1 = zext i64 %x to i128
%v2 = shl i128 %v1, 64
%v3 = ashr i128 %v2, 64
%v4 = icmp ne i128 %v3, %v1
%v5 = select i1 %v4, i128 8, i128 %v2
ret i128 %v5
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = srem i64 %y, -32
%v2 = icmp ule i64 %v1, %x
%v3 = add i64 %v1, -17
%v4 = add i64 %v1, %v3
%v5 = select i1 %v2, i64 %v4, i64 %v3
ret i64 %v5
}
;---
; entry: f
define { i64, i1 } @f(i64 %x) {
entry:
%v1 = call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 0, i64 %x)
ret { i64, i1 } %v1
}
declare { i64, i1 } @llvm.sadd.with.overflow.i64(i64, i64)
;---
; entry: f
define void @f1() {
entry:
ret void
}
define void @f(i16 %x) {
entry:
%v1 = shufflevector <4 x i16> zeroinitializer, <4 x i16> poison, <4 x i32> zeroinitializer
call void @f1()
ret void
}
;---
; entry: f
declare i64 @get.i64.reads.any(i64) #0
define half @f(half %x) {
entry:
%v1 = call i64 @get.i64.reads.any(i64 0)
%v2 = fdiv half %x, 0xH0000
ret half %v2
}
attributes #0 = { memory(read) }
;---
define i128 @f(i128 %x, i1 %y) #0 {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
br i1 %y, label %b4, label %b3
b3:
ret i128 %x
b4:
ret i128 -32769
}
attributes #0 = { alwaysinline }
;---
define i1 @f(i128 %x) #0 {
entry:
%v1 = and i128 %x, 7
%v2 = icmp eq i128 %v1, 0
ret i1 %v2
}
define i128 @f1(i32 %x) {
entry:
%v1 = zext i32 %x to i128
ret i128 %v1
}
attributes #0 = { alwaysinline }
;---
; entry: f
@g1 = global i1 false, align 1
define i16 @f() {
entry:
%v1 = lshr i16 0, 8
%v2 = icmp eq i16 %v1, 0
%v3 = icmp eq i16 0, 0
%v4 = and i1 %v2, %v3
store i1 %v4, ptr @g1, align 1
ret i16 %v1
}
;---
; entry: f
define void @f() {
entry:
%v1 = alloca [4 x i64], align 8
call void @llvm.memset.p0.i64(ptr align 8 %v1, i8 1, i64 32, i1 false)
ret void
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define void @f(i16 %x) {
entry:
%v1 = alloca [2 x i16], align 2
store i16 %x, ptr %v1, align 1
%v2 = load i16, ptr %v1, align 2
%v3 = shl i16 %v2, 1
store i16 %v3, ptr %v1, align 2
ret void
}
;---
; entry: f
@g1 = global <4 x i8> zeroinitializer, align 4
define i8 @f(i8 %x) {
entry:
%v1 = insertelement <4 x i8> <i8 0, i8 40, i8 -64, i8 1>, i8 0, i32 1
store <4 x i8> %v1, ptr @g1, align 4
ret i8 %x
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = alloca [2 x i16], align 2
%v2 = ashr i16 %x, 15
store i16 %v2, ptr %v1, align 2
store i16 %x, ptr %v1, align 1
%v3 = load i16, ptr %v1, align 2
ret i16 %v3
}
;---
; entry: f
define <6 x i32> @f(<6 x i64> %x) {
entry:
%v1 = add <6 x i64> %x, %x
%v2 = trunc <6 x i64> %x to <6 x i32>
%v3 = trunc <6 x i64> %v1 to <6 x i32>
%v4 = sub <6 x i32> %v3, %v2
ret <6 x i32> %v4
}
;---
; entry: f
define i1 @f(i64 %x, i1 %y) {
entry:
br i1 %y, label %b1, label %b2
b1:
ret i1 true
b2:
%v1 = add i64 %x, 4294967296
%v2 = sdiv i64 %v1, 8432769165003053100
%v3 = icmp sgt i64 %v2, 2
ret i1 %v3
}
;---
; entry: f
define { i64, i1 } @f(i64 %x, i64 %y) {
entry:
%v1 = call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %y, i64 %x)
ret { i64, i1 } %v1
}
declare { i64, i1 } @llvm.sadd.with.overflow.i64(i64, i64)
;---
; entry: f
@g1 = global [4 x i16] zeroinitializer, align 2
define i16 @f(i16 %x) {
entry:
%v1 = zext i16 0 to i64
%v2 = getelementptr inbounds i16, ptr @g1, i64 %v1
store i16 0, ptr %v2, align 1
ret i16 %x
}
;---
; entry: f
define <4 x i8> @f(i8 %x) {
entry:
%v1 = icmp sgt i8 %x, 40
br i1 %v1, label %b1, label %b2
b1:
ret <4 x i8> zeroinitializer
b2:
%v2 = insertelement <4 x i8> poison, i8 1, i32 0
ret <4 x i8> %v2
}
;---
; entry: f
declare void @use.i64(i64)
define i64 @f() {
entry:
br label %b1
b1:
%v1 = phi i64 [ -20, %entry ], [ %v3, %b1 ]
%v2 = shl i64 0, %v1
call void @use.i64(i64 %v2)
%v3 = add i64 %v1, 5
br label %b1
}
;---
; entry: f
define i1 @f1(i16 %x) {
entry:
%v1 = lshr i16 %x, 8
%v2 = icmp eq i16 %v1, 0
%v3 = icmp eq i16 %x, 0
%v4 = and i1 %v2, %v3
ret i1 %v4
}
define i16 @f() {
entry:
%v1 = call i1 @f1(i16 1)
ret i16 0
}
;---
; entry: f
define i64 @f() {
entry:
br label %b1
b1:
%v1 = phi i32 [ 27, %entry ], [ %v3, %b2 ]
%v2 = icmp eq i32 %v1, -39
br i1 %v2, label %b3, label %b2
b2:
%v3 = add i32 %v1, -3
br label %b1
b3:
ret i64 0
}
;---
; entry: f
define i8 @f1() #0 {
entry:
ret i8 0
}
define signext i8 @f2(i8 %x) #1 {
entry:
ret i8 %x
}
define i8 @f() {
entry:
ret i8 0
}
attributes #0 = { noinline mustprogress }
attributes #1 = { mustprogress }
;---
; entry: f
define <4 x i8> @f(<4 x i8> %x, i1 %y) {
entry:
br i1 true, label %b4, label %b1
b1:
br i1 %y, label %b2, label %b3
b2:
ret <4 x i8> zeroinitializer
b3:
ret <4 x i8> %x
b4:
ret <4 x i8> zeroinitializer
}
;---
; entry: f
define i32 @f(i8 %x) {
entry:
%v1 = zext i8 %x to i32
%v2 = add i32 %v1, %v1
%v3 = add i32 %v2, 2
%v4 = lshr i32 %v1, 31
%v5 = shl i32 %v4, 8
%v6 = and i32 %v5, 65535
%v7 = sub i32 %v6, %v3
ret i32 %v7
}
;---
; entry: f
@g1 = global [8 x i8] zeroinitializer, align 16
define i32 @f() {
entry:
%v1 = load i32, ptr @g1, align 16
%v2 = call i32 @llvm.umax.i32(i32 %v1, i32 %v1)
ret i32 %v2
}
declare i32 @llvm.umax.i32(i32, i32)
;---
; entry: f
@g1 = global double 0.000000e+00, align 8
define void @f() {
entry:
%v1 = call double @llvm.sqrt.f64(double 0.000000e+00)
store double %v1, ptr @g1, align 8
ret void
}
declare double @llvm.sqrt.f64(double)
;---
; entry: f
define i32 @f() {
entry:
%v1 = icmp eq i32 27, -39
br i1 %v1, label %b2, label %b1
b1:
%v2 = or i32 0, 1
%v3 = udiv i32 0, %v2
%v4 = add i32 0, %v3
ret i32 %v4
b2:
%v5 = phi i32 [ 0, %entry ]
ret i32 %v5
}
;---
; entry: f
@g1 = global i32 0, align 4
define i32 @f(i32 %x) {
entry:
br label %b1
b1:
store i32 %x, ptr @g1, align 4
%v1 = add i32 %x, -1
%v2 = icmp ne i32 %v1, 65528
br i1 %v2, label %b1, label %b2
b2:
ret i32 %v1
}
;---
; entry: f
@g1 = global double 0.000000e+00, align 8
define i25 @f(double %x, double %y) {
entry:
%v1 = fneg double %y
%v2 = fptosi double %x to i25
%v3 = freeze i25 %v2
store double %v1, ptr @g1, align 8
ret i25 %v3
}
;---
; entry: f
define i64 @f(ptr dereferenceable(32) align 16 nonnull %x) {
entry:
store i64 0, ptr %x, align 8
%v1 = getelementptr inbounds i64, ptr %x, i64 3
%v2 = add i64 0, 0
store i64 %v2, ptr %v1, align 8
ret i64 0
}
;---
; entry: f
define void @f(i16 %x) {
entry:
%v1 = alloca [2 x i16], align 2
%v2 = ashr i16 %x, 15
store i16 %v2, ptr %v1, align 2
%v3 = getelementptr inbounds i8, ptr %v1, i64 2
store i16 %x, ptr %v3, align 1
ret void
}
;---
; entry: f
define <4 x i8> @f(<4 x i8> %x, i1 %y, i1 %z) {
entry:
br i1 %z, label %b4, label %b1
b1:
br i1 %y, label %b2, label %b3
b2:
ret <4 x i8> zeroinitializer
b3:
ret <4 x i8> %x
b4:
ret <4 x i8> zeroinitializer
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = icmp ult i16 1, 1
br i1 %v1, label %b4, label %b1
b1:
%v2 = icmp sgt i8 %x, 40
br i1 %v2, label %b2, label %b3
b2:
ret i8 0
b3:
%v3 = urem i8 %x, 0
ret i8 %v3
b4:
ret i8 0
}
;---
; entry: f
define <4 x i8> @f(i8 %x, i8 %y) {
entry:
%v1 = urem i8 %x, %y
%v2 = insertelement <4 x i8> poison, i8 %v1, i32 0
%v3 = shufflevector <4 x i8> %v2, <4 x i8> poison, <4 x i32> zeroinitializer
ret <4 x i8> %v3
}
;---
; entry: f
@g1 = global i32 0, align 4
define i32 @f(i32 %x, i1 %y) {
entry:
br label %b1
b1:
store i32 %x, ptr @g1, align 4
%v1 = add i32 %x, -1
br i1 %y, label %b1, label %b2
b2:
%v2 = phi i32 [ %v1, %b1 ]
ret i32 %v2
}
;---
; entry: f
define i64 @f(ptr dereferenceable(32) %x) {
entry:
%v1 = getelementptr nusw i64, ptr %x, i64 3
%v2 = load i64, ptr %v1, align 8
store i64 0, ptr %x, align 16
%v3 = or i64 %v2, -9223372036854775808
ret i64 %v3
}
;---
define i32 @f(float %x) {
entry:
%v1 = call i32 @llvm.fptoui.sat.i32.f32(float %x)
%v2 = shl nuw nsw i32 %v1, %v1
%v3 = and i32 %v2, 2147483647
%v4 = or i32 %v3, 1
ret i32 %v4
}
declare i32 @llvm.fptoui.sat.i32.f32(float)
;---
; entry: f
@g1 = global <4 x i8> zeroinitializer, align 4
define void @f(i8 %x) {
entry:
%v1 = icmp sgt i8 %x, 40
br i1 %v1, label %b1, label %b2
b1:
ret void
b2:
store <4 x i8> zeroinitializer, ptr @g1, align 4
ret void
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
call void @llvm.assume(i1 true)
%v1 = sub nsw i1 false, true
%v2 = add nuw nsw i32 %x, 1
%v3 = sext i1 %v1 to i32
%v4 = xor i32 %v2, %v3
ret i32 %v4
}
declare void @llvm.assume(i1)
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = icmp ult i16 0, 0
br i1 %v1, label %b4, label %b1
b1:
%v2 = icmp sgt i8 %x, 40
br i1 %v2, label %b2, label %b3
b2:
ret i8 %x
b3:
%v3 = urem i8 %x, 0
ret i8 %v3
b4:
ret i8 -128
}
;---
; entry: f
define i1 @f(i64 %x) {
entry:
%v1 = sext i64 %x to i128
%v2 = mul nuw nsw i128 %v1, %v1
%v3 = icmp sge i128 %v2, 97696280235969343096054864326387301205
%v4 = icmp eq i128 %v2, %v2
%v5 = and i1 %v3, %v4
ret i1 %v5
}
;---
; entry: f
define void @f(ptr noundef %x, ptr dereferenceable(4) nonnull noundef %y) {
entry:
call void @llvm.memcpy.p0.p0.i64(ptr %x, ptr %y, i64 4, i1 false)
ret void
}
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
;---
; entry: f
declare i64 @get.i64.reads.any(i64) #0
define i1 @f() {
entry:
%v1 = call i64 @get.i64.reads.any(i64 0)
%v2 = fdiv half 0xH0000, 0xH0000
%v3 = fcmp olt half %v2, 0xH505A
ret i1 %v3
}
attributes #0 = { memory(read) }
;---
; entry: f
define <16 x i33> @f(<16 x i33> %x) {
entry:
%v1 = extractelement <16 x i33> %x, i32 7
%v2 = trunc i33 %v1 to i16
%v3 = icmp ule i16 %v2, poison
%v4 = select i1 %v3, <16 x i33> %x, <16 x i33> %x
ret <16 x i33> %v4
}
;---
; entry: f
define i32 @f() {
entry:
br label %b1
b1:
%v1 = phi i32 [ 65538, %entry ], [ %v2, %b1 ]
%v2 = add i32 %v1, -1
%v3 = icmp ne i32 %v2, 65528
br i1 %v3, label %b1, label %b2
b2:
%v4 = phi i32 [ %v2, %b1 ]
ret i32 %v4
}
;---
; entry: f
define <4 x i12> @f(<4 x i12> %x) {
entry:
%v1 = icmp uge i2 0, 0
br i1 %v1, label %b1, label %b2
b1:
br label %b2
b2:
%v2 = phi <4 x i12> [ <i12 15, i12 15, i12 15, i12 15>, %entry ], [ %x, %b1 ]
ret <4 x i12> %v2
}
;---
define i64 @f(i1 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b2, label %b1
b2:
br i1 true, label %b4, label %b3
b3:
br i1 true, label %b5, label %b4
b4:
br label %b3
b5:
br i1 %x, label %b6, label %b6
b6:
unreachable
}
;---
; entry: f
@g1 = private unnamed_addr constant [4 x i32] [i32 50, i32 -2147483647, i32 14, i32 101], align 4
define i32 @f() {
entry:
%v1 = getelementptr inbounds i32, ptr @g1, i64 0
%v2 = load i32, ptr %v1, align 4
ret i32 %v2
}
;---
; entry: f
define i1 @f(i64 %x, i1 %y) {
entry:
br i1 %y, label %b1, label %b2
b1:
%v1 = icmp ne i128 1, 1
ret i1 %v1
b2:
%v2 = add i64 %x, 4294967296
%v3 = sdiv i64 %v2, 8432769165003053100
%v4 = icmp sgt i64 %v3, 2
ret i1 %v4
}
;---
; entry: f
@g1 = global [32 x i8] zeroinitializer
@g2 = private unnamed_addr constant [5 x i8] c" -17\00", align 1
declare ptr @strcat(ptr, ptr)
define i1 @f(i1 %x) {
entry:
%v1 = tail call ptr @strcat(ptr @g1, ptr @g2)
ret i1 %x
}
;---
; entry: f
declare void @use.i64(i64)
define i64 @f() {
entry:
br label %b1
b1:
%v1 = phi i64 [ -20, %entry ], [ %v4, %b1 ]
%v2 = ashr i64 %v1, 63
%v3 = shl i64 0, %v2
call void @use.i64(i64 %v3)
%v4 = add i64 %v1, 5
br label %b1
}
;---
; entry: f
define i1 @f(i1 %x, i1 %y) {
entry:
br i1 %y, label %b1, label %b2
b1:
br label %b3
b2:
%v1 = sdiv i64 0, 8432769165003053100
%v2 = icmp sgt i64 %v1, 2
br label %b3
b3:
%v3 = phi i1 [ %x, %b1 ], [ %v2, %b2 ]
ret i1 %v3
}
;---
; entry: f
define void @f(i1 %x) {
entry:
br label %b1
b1:
br i1 %x, label %b3, label %b2
b2:
br label %b1
b3:
%v1 = alloca [2 x i32], align 4
%v2 = getelementptr i32, ptr %v1, i64 1
store i32 674606164, ptr %v2, align 4
ret void
}
;---
; entry: f
@g1 = global i32 0, align 4
define void @f(i1 %x) {
entry:
br label %b1
b1:
%v1 = phi i32 [ 65538, %entry ], [ %v2, %b1 ]
store i32 %v1, ptr @g1, align 4
%v2 = add i32 %v1, -1
br i1 %x, label %b1, label %b2
b2:
ret void
}
;---
; entry: f
define <4 x i8> @f() {
entry:
%v1 = icmp ult i16 0, 0
br i1 %v1, label %b2, label %b1
b1:
%v2 = shufflevector <4 x i8> poison, <4 x i8> poison, <4 x i32> zeroinitializer
ret <4 x i8> %v2
b2:
ret <4 x i8> zeroinitializer
}
;---
; entry: f
@g1 = global float 0.000000e+00, align 4
define i128 @f(i64 %x, i1 %y) {
entry:
%v1 = sitofp i1 %y to float
%v2 = fadd float %v1, 0x7FF8000000000000
%v3 = zext i64 %x to i128
store float %v2, ptr @g1, align 4
ret i128 %v3
}
;---
; entry: f
@g1 = global i32 0, align 4
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
%v1 = phi i32 [ 65538, %entry ], [ %v2, %b1 ]
store i32 %v1, ptr @g1, align 4
%v2 = add i32 %v1, -1
br i1 %x, label %b1, label %b2
b2:
ret i32 %v2
}
;---
; entry: f
define <4 x i32> @f() {
entry:
%v1 = shufflevector <4 x i32> poison, <4 x i32> poison, <4 x i32> zeroinitializer
%v2 = shufflevector <4 x i32> %v1, <4 x i32> poison, <4 x i32> <i32 1, i32 0, i32 0, i32 0>
ret <4 x i32> %v2
}
;---
; entry: f
@g1 = global [4 x i64] zeroinitializer, align 16
define i64 @f(i64 noundef %x) {
entry:
%v1 = getelementptr i8, ptr @g1, i64 12
%v2 = load i16, ptr %v1, align 4
%v3 = xor i16 %v2, 1
store i16 %v3, ptr %v1, align 4
ret i64 %x
}
;---
; entry: f
define <4 x i8> @f(i8 %x, i8 %y) {
entry:
%v1 = icmp sgt i8 %x, 40
br i1 %v1, label %b1, label %b2
b1:
ret <4 x i8> zeroinitializer
b2:
%v2 = urem i8 %x, %y
%v3 = insertelement <4 x i8> poison, i8 %v2, i32 0
ret <4 x i8> %v3
}
;---
; entry: f
define void @f1() {
entry:
ret void
}
define void @f(i16 %x) {
entry:
%v1 = insertelement <4 x i16> poison, i16 0, i32 0
%v2 = shufflevector <4 x i16> %v1, <4 x i16> poison, <4 x i32> zeroinitializer
call void @f1()
ret void
}
;---
; entry: f
define i16 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.smax.i32(i32 %x, i32 0)
%v2 = icmp slt i32 %v1, 65535
%v3 = select i1 %v2, i32 %v1, i32 65535
%v4 = trunc nsw i32 %v3 to i16
ret i16 %v4
}
declare i32 @llvm.smax.i32(i32, i32)
;---
; entry: f
@g1 = global i32 0, align 4
define i32 @f(i32 %x) {
entry:
br label %b1
b1:
%v1 = phi i32 [ 65538, %entry ], [ %x, %b1 ]
store i32 %v1, ptr @g1, align 4
%v2 = icmp ne i32 %x, 65528
br i1 %v2, label %b1, label %b2
b2:
ret i32 0
}
;---
; entry: f
define i1 @f(i8 noundef %x) {
entry:
%v1 = call { i8, i1 } @llvm.umul.with.overflow.i8(i8 %x, i8 3)
%v2 = extractvalue { i8, i1 } %v1, 0
%v3 = icmp eq i8 %v2, 6
ret i1 %v3
}
declare { i8, i1 } @llvm.umul.with.overflow.i8(i8, i8)
;---
define void @f() {
entry:
br label %b1
b1:
br label %b2
b2:
br i1 false, label %b2, label %b3
b3:
br i1 undef, label %b5, label %b4
b4:
br i1 undef, label %b6, label %b5
b5:
br label %b4
b6:
br i1 false, label %b1, label %b7
b7:
ret void
}
;---
; entry: f
@g1 = global <2 x i16> zeroinitializer, align 4
define <2 x i64> @f(<2 x i16> %x, <2 x i64> %y, <2 x i16> %z) {
entry:
%v1 = or <2 x i16> %z, %x
%v2 = and <2 x i64> %y, %y
store <2 x i16> %v1, ptr @g1, align 4
ret <2 x i64> %v2
}
;---
; entry: f
define i64 @f(ptr dereferenceable(32) %x) {
entry:
%v1 = getelementptr nusw i64, ptr %x, i64 3
%v2 = load i64, ptr %v1, align 8
store i64 0, ptr %x, align 16
%v3 = or i64 %v2, -9223372036854775808
%v4 = xor i64 %v3, 1
ret i64 %v4
}
;---
; entry: f
@g1 = global <4 x i8> zeroinitializer, align 4
define i8 @f() {
entry:
%v1 = sext i8 0 to i16
%v2 = icmp ult i16 %v1, %v1
br i1 %v2, label %b2, label %b1
b1:
store <4 x i8> zeroinitializer, ptr @g1, align 4
ret i8 0
b2:
ret i8 -128
}
;---
; entry: f
define internal fastcc i32 @f1(i32 %x) {
entry:
ret i32 0
}
define i32 @f(ptr dereferenceable(4) noundef %x, i32 %y) {
entry:
%v1 = or i32 0, 900000
store i32 %v1, ptr %x, align 16
%v2 = tail call fastcc i32 @f1(i32 %y)
ret i32 %v2
}
;---
; entry: f
@g1 = global i128 0, align 16
define i64 @f(i64 %x) {
entry:
%v1 = zext i64 %x to i128
%v2 = xor i64 9223372036854775807, -1
%v3 = and i64 %v2, 9223372036854775807
%v4 = and i64 %v3, %v3
store i128 %v1, ptr @g1, align 16
ret i64 %v4
}
;---
; entry: f
define <4 x i6> @f(<4 x i12> %x) {
entry:
%v1 = bitcast <4 x i12> %x to <8 x i6>
%v2 = insertelement <8 x i6> %v1, i6 0, i64 4
%v3 = shufflevector <8 x i6> %v2, <8 x i6> poison, <4 x i32> <i32 2, i32 2, i32 2, i32 2>
ret <4 x i6> %v3
}
;---
; entry: f
@g1 = global i16 0, align 2
define i1 @f(i16 %x) {
entry:
%v1 = icmp slt i16 %x, 216
%v2 = select i1 %v1, i1 false, i1 %v1
%v3 = and i16 %x, %x
%v4 = icmp ult i16 %x, 216
store i16 %v3, ptr @g1, align 2
%v5 = sub i1 %v4, %v2
ret i1 %v5
}
;---
; entry: f
define i128 @f(i64 %x) {
entry:
%v1 = call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 0, i64 %x)
%v2 = extractvalue { i64, i1 } %v1, 0
%v3 = sext i64 %v2 to i128
ret i128 %v3
}
declare { i64, i1 } @llvm.sadd.with.overflow.i64(i64, i64)
;---
; entry: f
@g1 = global <4 x i8> zeroinitializer, align 4
define i8 @f(i8 %x) {
entry:
%v1 = sext i8 0 to i16
%v2 = icmp ult i16 %v1, %v1
br i1 %v2, label %b2, label %b1
b1:
store <4 x i8> zeroinitializer, ptr @g1, align 4
ret i8 %x
b2:
ret i8 -128
}
;---
; entry: f
@g1 = private unnamed_addr constant [4 x i32] [i32 50, i32 -2147483647, i32 14, i32 101], align 4
define i32 @f() {
entry:
%v1 = and i64 0, 3
%v2 = getelementptr inbounds i32, ptr @g1, i64 %v1
%v3 = load i32, ptr %v2, align 4
ret i32 %v3
}
;---
define i64 @f(i64 %x, i1 %y) {
entry:
br label %b1
b1:
br label %b2
b2:
br i1 false, label %b2, label %b3
b3:
br i1 undef, label %b5, label %b4
b4:
br i1 undef, label %b6, label %b5
b5:
br label %b4
b6:
br i1 %y, label %b1, label %b7
b7:
ret i64 %x
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y, i64 %z) {
entry:
%v1 = call i64 @llvm.ctlz.i64(i64 %x, i1 false)
%v2 = sub i64 1, %v1
%v3 = icmp ugt i64 %v2, 1
br i1 %v3, label %b1, label %b2
b1:
ret i64 %z
b2:
ret i64 %y
}
declare i64 @llvm.ctlz.i64(i64, i1)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 2)
%v2 = call i32 @llvm.fshr.i32(i32 %v1, i32 7, i32 2147483647)
ret i32 %v2
}
declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i32 @llvm.fshr.i32(i32, i32, i32)
;---
; entry: f
define void @f(ptr dereferenceable(32) %x) {
entry:
%v1 = load i64, ptr %x, align 8
store i64 0, ptr %x, align 16
%v2 = or i64 %v1, -9223372036854775808
%v3 = getelementptr inbounds i64, ptr %x, i64 1
store i64 %v2, ptr %v3, align 8
ret void
}
;---
; entry: f
define i32 @f(ptr dereferenceable(64) align 16 nonnull noundef noalias %x, i1 %y) {
entry:
%v1 = sext i1 %y to i32
store i32 %v1, ptr %x, align 8
%v2 = srem i32 %v1, -2147483648
%v3 = trunc i32 %v2 to i16
%v4 = zext i16 %v3 to i32
ret i32 %v4
}
;---
; entry: f
define i64 @f() {
entry:
%v1 = icmp ugt i64 1, 1
br i1 %v1, label %b1, label %b2
b1:
%v2 = add nuw i64 1, 0
ret i64 %v2
b2:
%v3 = add nuw i64 1, 0
%v4 = call i64 @llvm.cttz.i64(i64 %v3, i1 false)
ret i64 %v4
}
declare i64 @llvm.cttz.i64(i64, i1)
;---
; entry: f
@g1 = private unnamed_addr constant [4 x i32] [i32 50, i32 -2147483647, i32 14, i32 101], align 4
define i32 @f(i64 %x) {
entry:
%v1 = and i64 %x, 3
%v2 = getelementptr inbounds i32, ptr @g1, i64 %v1
%v3 = load i32, ptr %v2, align 4
ret i32 %v3
}
;---
; entry: f
define <8 x i32> @f(i32 %x) {
entry:
%v1 = sub nuw i32 %x, -1
%v2 = add i32 %v1, -900000000
%v3 = insertelement <8 x i32> <i32 -1, i32 2147483647, i32 1, i32 1, i32 -2147483647, i32 234, i32 -2147483648, i32 0>, i32 %v2, i32 0
ret <8 x i32> %v3
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y, i16 %z) {
entry:
%v1 = icmp eq i16 %z, 8190
br i1 %v1, label %b1, label %b2
b1:
%v2 = and i16 %y, %x
%v3 = lshr i16 %v2, 2
%v4 = ashr i16 %v3, 1
ret i16 %v4
b2:
%v5 = and i16 %z, 1
%v6 = lshr i16 %v5, 0
ret i16 %v6
}
;---
; entry: f
@g1 = global <4 x i8> zeroinitializer, align 4
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = icmp sgt i8 %x, 40
br i1 %v1, label %b1, label %b2
b1:
%v2 = add nuw nsw i8 %y, 96
ret i8 %v2
b2:
store <4 x i8> zeroinitializer, ptr @g1, align 4
ret i8 %x
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = insertvalue { i16, i16 } zeroinitializer, i16 %y, 1
%v2 = icmp sle i16 %x, -32767
%v3 = select i1 %v2, { i16, i16 } %v1, { i16, i16 } zeroinitializer
%v4 = extractvalue { i16, i16 } %v3, 0
ret i16 %v4
}
;---
; entry: f
define i8 @f(ptr noundef %x) {
entry:
call void @llvm.memmove.p0.p0.i64(ptr %x, ptr %x, i64 4, i1 false)
%v1 = getelementptr nuw i8, ptr %x, i64 1
%v2 = load i8, ptr %v1, align 1
ret i8 %v2
}
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
;---
; entry: f
define half @f1() #0 {
entry:
ret half 0xH0000
}
define i128 @f2() #0 {
entry:
ret i128 0
}
define i128 @f(i128 noundef %x, half nofpclass(inf) %y) {
entry:
%v1 = tail call half @f1()
%v2 = call i128 @f2()
ret i128 %v2
}
attributes #0 = { optsize }
;---
; entry: f
define i37 @f() {
entry:
%v1 = fneg float 0.000000e+00
%v2 = call i37 @llvm.fptosi.sat.i37.f32(float %v1)
%v3 = call i37 @llvm.cttz.i37(i37 %v2, i1 false)
ret i37 %v3
}
declare i37 @llvm.cttz.i37(i37, i1)
declare i37 @llvm.fptosi.sat.i37.f32(float)
;---
; entry: f
@g1 = global <4 x i12> zeroinitializer, align 8
define i2 @f(<4 x i12> %x) {
entry:
%v1 = shufflevector <4 x i12> %x, <4 x i12> <i12 -2, i12 -2047, i12 0, i12 0>, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
store <4 x i12> %v1, ptr @g1, align 8
ret i2 1
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = alloca [4 x i64], align 8
%v2 = icmp sge i64 %x, %x
%v3 = select i1 %v2, i64 -1, i64 %x
call void @llvm.memset.p0.i64(ptr %v1, i8 1, i64 32, i1 false)
ret i64 %v3
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
@g1 = global [4 x i64] zeroinitializer, align 8
define i64 @f(i64 %x) {
entry:
store i64 13, ptr getelementptr inbounds nuw (i64, ptr @g1, i64 3), align 8
%v1 = sdiv i64 %x, -9223372036854775808
%v2 = sdiv i64 %x, %x
%v3 = add i64 %v1, %v2
ret i64 %v3
}
;---
; entry: f
@g1 = global [4 x i16] zeroinitializer, align 2
define i16 @f(i16 %x) {
entry:
%v1 = load i16, ptr @g1, align 2
%v2 = and i16 %v1, 3
%v3 = zext i16 %v2 to i64
%v4 = getelementptr inbounds i16, ptr @g1, i64 %v3
store i16 %v1, ptr %v4, align 1
ret i16 %x
}
;---
; entry: f
@g1 = global i32 0, align 4
define <3 x i64> @f(<3 x i64> %x, i64 %y) {
entry:
%v1 = trunc i64 %y to i32
%v2 = shufflevector <3 x i64> %x, <3 x i64> <i64 2, i64 2, i64 2>, <3 x i32> <i32 2, i32 3, i32 4>
store i32 %v1, ptr @g1, align 4
ret <3 x i64> %v2
}
;---
; entry: f
define internal fastcc i1 @f1(i64 noundef %x) #0 {
entry:
ret i1 true
}
define i64 @f(i32 %x) {
entry:
%v1 = zext nneg i32 %x to i64
%v2 = and i64 %v1, 11
%v3 = tail call fastcc i1 @f1(i64 noundef %v2)
ret i64 0
}
attributes #0 = { noinline mustprogress }
;---
; entry: f
@g1 = global <4 x i8> zeroinitializer, align 4
define i8 @f(i8 %x, i8 %y, i1 %z, i1 %w) {
entry:
br i1 %w, label %b4, label %b1
b1:
br i1 %z, label %b2, label %b3
b2:
ret i8 %y
b3:
store <4 x i8> zeroinitializer, ptr @g1, align 4
ret i8 %x
b4:
ret i8 -128
}
;---
@g1 = global [32 x float] zeroinitializer, align 4
define i32 @f(float %x) {
entry:
br label %b1
b1:
%v1 = phi i64 [ 0, %entry ], [ %v2, %b1 ]
%v2 = sub i64 29, %v1
%v3 = getelementptr inbounds nuw float, ptr @g1, i64 %v2
store float %x, ptr %v3, align 4
br label %b1
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = add i32 1, 0
%v2 = icmp ne i32 %x, %v1
%v3 = and i32 0, 2147483647
%v4 = sub i32 %x, %v3
%v5 = and i32 %v4, 15
%v6 = sext i1 %v2 to i32
%v7 = sub i32 %v5, %v6
%v8 = sext i1 false to i32
%v9 = add i32 %v7, %v8
ret i32 %v9
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = call noundef i32 @llvm.smin.i32(i32 %x, i32 -227)
%v2 = add nuw nsw i32 %v1, %y
%v3 = icmp uge i32 %x, 65536
%v4 = select i1 %v3, i32 %x, i32 50
%v5 = sub i32 %v4, %v2
ret i32 %v5
}
declare i32 @llvm.smin.i32(i32, i32)
;---
; entry: f
define void @f(i8 %x, ptr noundef %y, i8 range(i8 -8, -1) %z) {
entry:
%v1 = icmp uge i8 %x, %z
%v2 = select i1 %v1, i64 2, i64 2
call void @llvm.memset.p0.i64(ptr align 1 %y, i8 %z, i64 %v2, i1 false)
ret void
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
@g1 = global i1 false, align 1
define i1 @f(i32 %x) {
entry:
%v1 = icmp samesign slt i32 %x, 7
%v2 = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 %x)
%v3 = icmp samesign ult i32 %v2, 7
store i1 %v1, ptr @g1, align 1
ret i1 %v3
}
declare i32 @llvm.fshl.i32(i32, i32, i32)
;---
; entry: f
define <6 x i64> @f() {
entry:
%v1 = sub <6 x i32> zeroinitializer, zeroinitializer
%v2 = and <6 x i32> %v1, <i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647>
%v3 = zext <6 x i32> %v2 to <6 x i64>
ret <6 x i64> %v3
}
;---
; entry: f
@g1 = global <4 x i8> zeroinitializer, align 4
define i8 @f(i8 %x) {
entry:
%v1 = icmp ult i16 0, 0
br i1 %v1, label %b2, label %b1
b1:
%v2 = insertelement <4 x i8> <i8 0, i8 40, i8 -64, i8 1>, i8 0, i32 1
store <4 x i8> %v2, ptr @g1, align 4
ret i8 %x
b2:
ret i8 -128
}
;---
; entry: f
define void @f(<3 x i64> noundef range(i64 -8, 1) %x) {
entry:
%v1 = extractelement <3 x i64> %x, i64 0
switch i64 %v1, label %b1 [
i64 2, label %b2
i64 19, label %b3
i64 36, label %b3
i64 53, label %b1
]
b1:
br label %b4
b2:
br label %b4
b3:
br label %b4
b4:
ret void
}
;---
@g1 = linkonce_odr global [8 x i64] zeroinitializer, align 8
define i64 @f(i63 %x) {
entry:
%v1 = zext nneg i63 %x to i64
store i64 %v1, ptr @g1, align 1
%v2 = trunc i64 %v1 to i1
br label %b1
b1:
br i1 %v2, label %b2, label %b1
b2:
%v3 = select i1 %v2, i64 16, i64 16
ret i64 %v3
}
;---
; entry: f
@g1 = global i1 false, align 1
define i8 @f(i8 noundef %x, i8 %y) {
entry:
%v1 = icmp eq i8 %y, 6
%v2 = select i1 %v1, i8 2, i8 %x
%v3 = call i8 @llvm.smin.i8(i8 %y, i8 %v2)
%v4 = sub i8 %v3, %y
store i1 true, ptr @g1, align 1
ret i8 %v4
}
declare i8 @llvm.smin.i8(i8, i8)
;---
; entry: f
define internal fastcc noundef i64 @f1(i64 noundef %x) #0 {
entry:
ret i64 %x
}
define i64 @f(i32 %x) {
entry:
%v1 = zext nneg i32 %x to i64
%v2 = and i64 %v1, 11
%v3 = tail call fastcc noundef i64 @f1(i64 noundef %v2)
ret i64 %v3
}
attributes #0 = { noinline mustprogress }
;---
; entry: f
define i1 @f(i64 %x, i1 %y) {
entry:
br i1 %y, label %b1, label %b2
b1:
%v1 = zext i64 %x to i128
%v2 = icmp ne i128 %v1, %v1
br label %b3
b2:
%v3 = sdiv i64 0, 8432769165003053100
%v4 = icmp sgt i64 %v3, 2
br label %b3
b3:
%v5 = phi i1 [ %v2, %b1 ], [ %v4, %b2 ]
ret i1 %v5
}
;---
define void @f(i1 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b1, label %b2, !llvm.loop !0
b2:
br label %b3
b3:
br i1 undef, label %b5, label %b4
b4:
br label %b3
b5:
br i1 %x, label %b1, label %b6
b6:
ret void
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 2}
;---
; entry: f
define i1 @f(i64 %x, i1 %y) {
entry:
br i1 %y, label %b1, label %b2
b1:
%v1 = icmp ne i128 1, 1
br label %b3
b2:
%v2 = add i64 %x, 4294967296
%v3 = sdiv i64 %v2, 8432769165003053100
%v4 = icmp sgt i64 %v3, 2
br label %b3
b3:
%v5 = phi i1 [ %v1, %b1 ], [ %v4, %b2 ]
ret i1 %v5
}
;---
; entry: f
define <4 x i32> @f() {
entry:
%v1 = shufflevector <4 x i32> zeroinitializer, <4 x i32> poison, <4 x i32> <i32 1, i32 0, i32 0, i32 0>
%v2 = extractelement <4 x i32> %v1, i32 3
%v3 = insertelement <4 x i32> <i32 2, i32 4194303, i32 2, i32 212>, i32 %v2, i32 2
ret <4 x i32> %v3
}
;---
; entry: f
define i1 @f(i16 %x, i16 %y) {
entry:
%v1 = icmp ne i16 %x, -16
%v2 = select i1 %v1, i16 %x, i16 %x
%v3 = select i1 %v1, i16 %x, i16 %x
%v4 = icmp slt i16 %v2, 8
%v5 = select i1 %v4, i16 %v2, i16 %v3
%v6 = or i16 %y, 1
%v7 = sdiv i16 %v5, %v6
%v8 = icmp sle i16 %v7, 0
ret i1 %v8
}
;---
; entry: f
define i32 @f(<8 x i32> %x, i32 %y) {
entry:
%v1 = shufflevector <8 x i32> %x, <8 x i32> %x, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
%v2 = extractelement <8 x i32> %v1, i32 %y
%v3 = extractelement <8 x i32> %x, i64 3
%v4 = lshr i32 %v2, %v3
ret i32 %v4
}
;---
; entry: f
define i8 @f1() #0 {
entry:
ret i8 0
}
define signext i8 @f2(i8 signext %x) #1 {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b3
b2:
br label %b1
b3:
ret i8 %x
}
define i8 @f() {
entry:
ret i8 0
}
attributes #0 = { noinline mustprogress }
attributes #1 = { mustprogress }
;---
; entry: f
@g1 = global half 0xH0000, align 2
define i128 @f1(i128 noundef %x, half noundef %y) #0 {
entry:
%v1 = fsub half %y, %y
%v2 = or i128 %x, 1
%v3 = add i128 -90000000, %v2
store half %v1, ptr @g1, align 2
ret i128 %v3
}
define void @f() {
entry:
ret void
}
attributes #0 = { optsize }
;---
; entry: f
declare void @use.i16(i16)
define i64 @f(i32 %x, i16 %y, i1 %z, i32 %w) {
entry:
br label %b1
b1:
br i1 %z, label %b3, label %b2
b2:
br label %b1
b3:
%v1 = alloca [2 x i32], align 4
store i32 %w, ptr %v1, align 4
tail call void @use.i16(i16 %y)
%v2 = sext i32 %x to i64
ret i64 %v2
}
;---
define i128 @f(i128 %x, i1 %y) #0 {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
br i1 %y, label %b4, label %b3
b3:
%v1 = and i128 0, %x
ret i128 %v1
b4:
ret i128 -32769
}
define i128 @f1(i32 %x) {
entry:
%v1 = zext i32 %x to i128
ret i128 %v1
}
attributes #0 = { alwaysinline }
;---
; entry: f
define void @f(i32 %x) {
entry:
%v1 = alloca [2 x i32], align 4
store i32 15, ptr %v1, align 4, !tbaa !0
%v2 = getelementptr inbounds i32, ptr %v1, i64 1
store i32 %x, ptr %v2, align 4
ret void
}
!0 = !{!1, !1, i64 0}
!1 = !{!"i32", !2, i64 0}
!2 = !{!"i8", !3, i64 0}
!3 = !{!"types"}
;---
; entry: f
define void @f(ptr dereferenceable(32) %x) {
entry:
%v1 = getelementptr nusw i64, ptr %x, i64 3
%v2 = load i64, ptr %v1, align 8
store i64 0, ptr %x, align 16
%v3 = or i64 %v2, -9223372036854775808
%v4 = getelementptr inbounds i64, ptr %x, i64 1
store i64 %v3, ptr %v4, align 8
ret void
}
;---
; entry: f
define <4 x i8> @f(i8 %x) {
entry:
%v1 = icmp ult i16 1, 1
br i1 %v1, label %b4, label %b1
b1:
%v2 = icmp sgt i8 %x, 40
br i1 %v2, label %b2, label %b3
b2:
ret <4 x i8> zeroinitializer
b3:
%v3 = insertelement <4 x i8> poison, i8 1, i32 0
ret <4 x i8> %v3
b4:
ret <4 x i8> zeroinitializer
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 2)
%v2 = call i32 @llvm.fshr.i32(i32 %v1, i32 7, i32 2147483647)
%v3 = and i32 %v2, %v1
%v4 = icmp eq i32 %v3, %v3
ret i1 %v4
}
declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i32 @llvm.fshr.i32(i32, i32, i32)
;---
; entry: f
define internal fastcc i1 @f1(i64 noundef %x) #0 {
entry:
%v1 = icmp samesign sle i64 %x, 1
%v2 = icmp uge i64 %x, -2
%v3 = select i1 %v1, i1 true, i1 %v2
ret i1 %v3
}
define i64 @f() {
entry:
%v1 = tail call fastcc i1 @f1(i64 noundef 0)
ret i64 0
}
attributes #0 = { noinline mustprogress }
;---
; entry: f
@g1 = global <4 x i12> zeroinitializer, align 8
define <8 x i6> @f(<4 x i12> %x, i1 %y) {
entry:
br i1 %y, label %b2, label %b1
b1:
%v1 = bitcast <4 x i12> %x to <8 x i6>
ret <8 x i6> %v1
b2:
%v2 = phi <4 x i12> [ %x, %entry ]
store <4 x i12> %v2, ptr @g1, align 8
ret <8 x i6> zeroinitializer
}
;---
; entry: f
define <6 x i64> @f(<6 x i64> %x) {
entry:
%v1 = trunc <6 x i64> %x to <6 x i32>
%v2 = sub <6 x i32> %v1, %v1
%v3 = and <6 x i32> %v2, <i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647>
%v4 = zext <6 x i32> %v3 to <6 x i64>
ret <6 x i64> %v4
}
;---
; entry: f
define i32 @f() {
entry:
br label %b1
b1:
%v1 = phi i32 [ 65538, %entry ], [ %v3, %b1 ]
%v2 = icmp eq i32 %v1, 536870912
%v3 = add i32 %v1, -1
%v4 = icmp ne i32 %v3, 65528
br i1 %v4, label %b1, label %b2
b2:
%v5 = phi i32 [ %v3, %b1 ]
%v6 = sext i1 %v2 to i32
%v7 = xor i32 %v5, %v6
ret i32 %v7
}
;---
; entry: f
declare i64 @get.i64.reads.any(i64)
define void @f() {
entry:
br label %b1
b1:
%v1 = phi ninf float [ -6.000000e+00, %entry ], [ 0.000000e+00, %b2 ]
%v2 = fcmp nnan olt float %v1, 1.100000e+01
br i1 %v2, label %b2, label %b3
b2:
%v3 = call i64 @get.i64.reads.any(i64 0)
br label %b1
b3:
ret void
}
;---
; entry: f
define <4 x i37> @f(<4 x i37> %x, <4 x i37> %y) {
entry:
%v1 = trunc <4 x i37> %x to <4 x i19>
%v2 = trunc <4 x i37> %y to <4 x i19>
%v3 = xor <4 x i19> %v1, %v2
%v4 = and <4 x i19> %v3, <i19 -262144, i19 -262144, i19 -262144, i19 -262144>
%v5 = zext <4 x i19> %v4 to <4 x i37>
ret <4 x i37> %v5
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = icmp ne i16 %x, -16
%v2 = select i1 %v1, i16 %x, i16 %x
%v3 = icmp slt i16 1, 8
%v4 = select i1 %v3, i16 1, i16 %v2
%v5 = icmp sge i16 %v2, 0
%v6 = select i1 %v5, i16 %v2, i16 1
%v7 = and i16 %v6, 32767
%v8 = or i16 %v7, 1
%v9 = sdiv i16 %v4, %v8
ret i16 %v9
}
;---
; entry: f
define <4 x i1> @f(<4 x i1> %x) {
entry:
%v1 = icmp eq <4 x i1> zeroinitializer, zeroinitializer
%v2 = icmp sle <4 x i1> zeroinitializer, %v1
%v3 = icmp ugt <4 x i1> %x, zeroinitializer
%v4 = icmp ult <4 x i1> %v2, <i1 false, i1 true, i1 false, i1 true>
%v5 = xor <4 x i1> %v3, %v4
ret <4 x i1> %v5
}
;---
; entry: f
declare void @use.i64(i64)
define <2 x i64> @f(<2 x i64> range(i64 2, -9223372036854775808) %x) {
entry:
%v1 = fsub <2 x float> <float 1.800000e+01, float 1.800000e+01>, zeroinitializer
%v2 = fptoui <2 x float> %v1 to <2 x i64>
call void @use.i64(i64 63)
%v3 = xor <2 x i64> %x, %v2
ret <2 x i64> %v3
}
;---
; entry: f
declare i64 @get.i64.writes.returns(i64) #0
define i64 @f(i50 %x, i7 %y) {
entry:
%v1 = zext i50 %x to i64
%v2 = call i64 @get.i64.writes.returns(i64 %v1)
%v3 = tail call i64 @get.i64.writes.returns(i64 %v1)
%v4 = zext nneg i7 %y to i64
ret i64 %v4
}
attributes #0 = { memory(write) nounwind willreturn }
;---
; entry: f
@g1 = global [4 x i32] zeroinitializer, align 4
define i65 @f(i65 %x, i32 %y) {
entry:
%v1 = add i32 %y, %y
%v2 = zext i32 %v1 to i55
%v3 = trunc i55 %v2 to i32
store i32 %v3, ptr @g1, align 1, !tbaa !0
ret i65 %x
}
!0 = !{!1, !1, i64 0}
!1 = !{!"i32", !2, i64 0}
!2 = !{!"i8", !3, i64 0}
!3 = !{!"types"}
;---
; entry: f
define <2 x i16> @f1(<2 x i16> %x) {
entry:
ret <2 x i16> %x
}
define <2 x i16> @f(<2 x i16> %x) {
entry:
%v1 = lshr <2 x i16> %x, <i16 5, i16 5>
%v2 = lshr <2 x i16> %v1, <i16 11, i16 11>
%v3 = icmp uge <2 x i16> %x, <i16 -8192, i16 -8192>
%v4 = tail call <2 x i16> @f1(<2 x i16> %v2)
ret <2 x i16> %v4
}
;---
; entry: f
declare i64 @get.i64.reads.any(i64) #0
define i64 @f(float %x, i64 %y) {
entry:
br label %b1
b1:
%v1 = fcmp nnan olt float %x, 1.100000e+01
br i1 %v1, label %b2, label %b3
b2:
%v2 = call i64 @get.i64.reads.any(i64 2)
br label %b1
b3:
%v3 = phi i64 [ %y, %b1 ]
ret i64 %v3
}
attributes #0 = { memory(read) }
;---
@g1 = global [32 x float] zeroinitializer, align 4
define i64 @f() {
entry:
%v1 = alloca ptr, align 8
store ptr @g1, ptr %v1, align 8
%v2 = and i64 poison, 7
%v3 = getelementptr inbounds float, ptr @g1, i64 %v2
%v4 = load float, ptr %v3, align 4
%v5 = fadd float %v4, %v4
store float %v5, ptr %v3, align 4
ret i64 0
}
;---
; entry: f
define i64 @f() {
entry:
%v1 = alloca [2 x i32], align 4
%v2 = getelementptr inbounds i32, ptr %v1, i64 1
store i32 0, ptr %v2, align 4
%v3 = load i32, ptr %v1, align 4, !tbaa !0
%v4 = zext i32 %v3 to i64
ret i64 %v4
}
!0 = !{!1, !1, i64 0}
!1 = !{!"i32", !2, i64 0}
!2 = !{!"i8", !3, i64 0}
!3 = !{!"types"}
;---
; entry: f
define <4 x i1> @f(<4 x i8> %x) {
entry:
%v1 = sub <4 x i8> <i8 126, i8 126, i8 -1, i8 127>, %x
%v2 = zext nneg <4 x i8> %v1 to <4 x i16>
%v3 = icmp ne <4 x i16> <i16 1, i16 1, i16 1, i16 1>, %v2
%v4 = icmp samesign ne <4 x i16> <i16 1, i16 1, i16 1, i16 1>, %v2
%v5 = add <4 x i1> %v4, %v3
ret <4 x i1> %v5
}
;---
; entry: f
define <4 x i6> @f(<4 x i12> %x, i1 %y) {
entry:
br i1 %y, label %b2, label %b1
b1:
%v1 = bitcast <4 x i12> %x to <8 x i6>
%v2 = insertelement <8 x i6> %v1, i6 0, i64 4
%v3 = shufflevector <8 x i6> %v2, <8 x i6> poison, <4 x i32> <i32 2, i32 2, i32 2, i32 2>
ret <4 x i6> %v3
b2:
ret <4 x i6> zeroinitializer
}
;---
; entry: f
define i64 @f(i64 %x, i1 %y, i1 %z) {
entry:
br label %b1
b1:
br i1 %z, label %b2, label %b4
b2:
br i1 %y, label %b3, label %b1, !llvm.loop !0
b3:
br label %b1, !llvm.loop !0
b4:
ret i64 %x
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 2}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
define <8 x i32> @f(<8 x i32> %x, i32 %y, i1 %z) {
entry:
br i1 %z, label %b1, label %b2
b1:
%v1 = insertelement <8 x i32> <i32 -1, i32 2147483647, i32 1, i32 1, i32 -2147483647, i32 234, i32 -2147483648, i32 0>, i32 %y, i32 0
br label %b2
b2:
%v2 = phi <8 x i32> [ %x, %entry ], [ %v1, %b1 ]
ret <8 x i32> %v2
}
;---
; entry: f
@g1 = global [4 x i32] zeroinitializer, align 4
define i65 @f(i65 %x) {
entry:
store i32 0, ptr @g1, align 1, !tbaa !0
%v1 = getelementptr inbounds nuw i8, ptr @g1, i64 4
store i32 0, ptr %v1, align 4, !tbaa !0
ret i65 %x
}
!0 = !{!1, !1, i64 0}
!1 = !{!"i32", !2, i64 0}
!2 = !{!"i8", !3, i64 0}
!3 = !{!"types"}
;---
; entry: f
define i64 @f(ptr dereferenceable(32) align 16 nonnull %x) {
entry:
%v1 = alloca [4 x i64], align 16
%v2 = getelementptr i64, ptr %x, i64 1
store i64 0, ptr %v2, align 8
call void @llvm.memcpy.p0.p0.i64(ptr align 16 %v1, ptr %x, i64 32, i1 false)
ret i64 0
}
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
;---
@g1 = global [32 x float] zeroinitializer, align 4
define internal ptr @f(ptr %x, i64 %y, i64 %z, ptr %w, i1 %a4, float %a5, i64 %a6) {
entry:
ret ptr %x
}
define i32 @f1() {
entry:
%v1 = tail call ptr @f(ptr @g1, i64 0, i64 2305843009213693951, ptr @g1, i1 false, float 0.000000e+00, i64 0)
%v2 = xor i32 0, 0
ret i32 %v2
}
;---
; entry: f
define i32 @f(ptr dereferenceable(4) nonnull noundef %x) {
entry:
store i32 2, ptr %x, align 4, !tbaa !0
%v1 = load i32, ptr %x, align 4, !tbaa !0
%v2 = add i32 %v1, %v1
store i32 %v2, ptr %x, align 4, !tbaa !0
ret i32 %v2
}
!0 = !{!1, !1, i64 0}
!1 = !{!"i32", !2, i64 0}
!2 = !{!"i8", !3, i64 0}
!3 = !{!"types"}
;---
; entry: f
@g1 = global half 0xH0000, align 2
@g2 = global double 0.000000e+00, align 8
define void @f() {
entry:
%v1 = fpext half 0xH0000 to double
%v2 = fsub half 0xH0000, 0xH0000
store half %v2, ptr @g1, align 2
%v3 = fsub half 0xH0000, 0xH0000
store half %v3, ptr @g1, align 2
store double %v1, ptr @g2, align 8
ret void
}
;---
; entry: f
define i9 @f1(i9 %x) #0 {
entry:
ret i9 %x
}
define i32 @f(i32 %x, i1 %y, i1 %z) {
entry:
br label %b1
b1:
br i1 %z, label %b1, label %b2, !llvm.loop !0
b2:
br label %b3
b3:
br i1 %y, label %b3, label %b4
b4:
ret i32 %x
}
attributes #0 = { noinline }
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 2}
;---
; entry: f
@g1 = private unnamed_addr constant [4 x i32] [i32 50, i32 -2147483647, i32 14, i32 101], align 4
define i32 @f(i8 %x) {
entry:
%v1 = mul i8 %x, %x
%v2 = getelementptr inbounds i32, ptr @g1, i64 0
%v3 = load i32, ptr %v2, align 4
%v4 = sub i32 %v3, 1
%v5 = zext nneg i8 %v1 to i32
%v6 = sub i32 %v4, %v5
ret i32 %v6
}
;---
; entry: f
define <4 x i1> @f() {
entry:
%v1 = insertelement <4 x i1> poison, i1 true, i32 0
%v2 = icmp sle <4 x i1> zeroinitializer, %v1
%v3 = sub nuw <4 x i1> %v2, %v1
%v4 = icmp ugt <4 x i1> %v3, zeroinitializer
%v5 = icmp ult <4 x i1> %v2, <i1 false, i1 true, i1 false, i1 true>
%v6 = xor <4 x i1> %v4, %v5
ret <4 x i1> %v6
}
;---
; entry: f
declare i64 @get.i64.writes.returns(i64) #0
define i64 @f(i50 %x) {
entry:
%v1 = trunc i50 %x to i7
%v2 = lshr exact i7 -23, %v1
%v3 = call i64 @get.i64.writes.returns(i64 0)
%v4 = tail call i64 @get.i64.writes.returns(i64 0)
%v5 = zext nneg i7 %v2 to i64
ret i64 %v5
}
attributes #0 = { memory(write) nounwind willreturn }
;---
; entry: f
define i64 @f(i64 %x, i64 %y, i1 %z) {
entry:
%v1 = mul nuw nsw i64 %y, 1
%v2 = add i64 %v1, %v1
%v3 = zext i64 %v2 to i128
%v4 = shl nsw i128 %v3, 64
%v5 = ashr i128 %v4, 64
%v6 = sext i128 %v5 to i256
%v7 = zext nneg i128 %v3 to i256
%v8 = add i256 %v7, 288230376151711744
%v9 = select i1 %z, i64 %x, i64 %v2
ret i64 %v9
}
;---
; entry: f
@g1 = global [4 x i64] zeroinitializer, align 8
define i64 @f(i64 %x) {
entry:
store i64 13, ptr getelementptr inbounds nuw (i64, ptr @g1, i64 3), align 8
%v1 = icmp sge i64 %x, 63
%v2 = sdiv i64 %x, -9223372036854775808
%v3 = sdiv i64 %x, %x
%v4 = add i64 %v2, %v3
%v5 = zext i1 %v1 to i64
%v6 = sub i64 %v4, %v5
ret i64 %v6
}
;---
@g1 = global [32 x float] zeroinitializer, align 4
define float @f(i64 %x) {
entry:
%v1 = getelementptr inbounds float, ptr @g1, i64 %x
%v2 = load float, ptr %v1, align 4
%v3 = fadd float %v2, %v2
store float %v3, ptr %v1, align 4
%v4 = sext i1 false to i64
%v5 = sitofp i64 %v4 to double
%v6 = fptrunc double %v5 to float
ret float %v6
}
;---
; entry: f
define i64 @f() {
entry:
%v1 = call i64 @llvm.ctlz.i64(i64 0, i1 false)
%v2 = icmp ugt i64 1, 1
br i1 %v2, label %b1, label %b2
b1:
%v3 = add i64 %v1, 0
ret i64 %v3
b2:
%v4 = add nuw i64 %v1, 0
%v5 = call i64 @llvm.cttz.i64(i64 %v4, i1 false)
ret i64 %v5
}
declare i64 @llvm.ctlz.i64(i64, i1)
declare i64 @llvm.cttz.i64(i64, i1)
;---
declare i64 @get.i64.hidden.any(i64) #0
define void @f(<2 x i64> range(i64 0, -16384) %x) #1 {
entry:
%v1 = alloca i64, align 16
%v2 = extractelement <2 x i64> %x, i64 1
%v3 = call i64 @get.i64.hidden.any(i64 %v2)
store i64 %v2, ptr %v1, align 16
ret void
}
attributes #0 = { memory(inaccessiblemem: readwrite) }
attributes #1 = { optsize }
;---
; entry: f
define i32 @f(i64 %x) {
entry:
%v1 = alloca [2 x i32], align 4
store i32 15, ptr %v1, align 4, !tbaa !0
store i32 0, ptr %v1, align 4
%v2 = getelementptr inbounds i32, ptr %v1, i64 %x
%v3 = load i32, ptr %v2, align 4, !tbaa !0
ret i32 %v3
}
!0 = !{!1, !1, i64 0}
!1 = !{!"i32", !2, i64 0}
!2 = !{!"i8", !3, i64 0}
!3 = !{!"types"}
;---
; entry: f
@g1 = constant [8 x i64] [i64 2, i64 -9223372036854775808, i64 -1, i64 -9223372036854775808, i64 4, i64 800000000, i64 -1, i64 16], align 8
define void @f() {
entry:
%v1 = alloca [8 x i64], align 8
call void @llvm.memcpy.p0.p0.i64(ptr %v1, ptr @g1, i64 64, i1 false)
ret void
}
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
;---
; entry: f
define <4 x i1> @f() {
entry:
%v1 = select <4 x i1> poison, <4 x i1> poison, <4 x i1> zeroinitializer
%v2 = icmp sle <4 x i1> %v1, poison
%v3 = sub nuw <4 x i1> %v2, poison
%v4 = icmp ugt <4 x i1> %v3, zeroinitializer
%v5 = icmp ult <4 x i1> %v2, <i1 false, i1 true, i1 false, i1 true>
%v6 = xor <4 x i1> %v4, %v5
ret <4 x i1> %v6
}
;---
define void @f(i128 %x, ptr %y, i16 %z, i128 %w) #0 {
entry:
%v1 = and i128 %x, 7
%v2 = icmp eq i128 %v1, 0
br i1 %v2, label %b2, label %b1
b1:
%v3 = sub i128 %x, 1
call void @f(i128 %v3, ptr %y, i16 %z, i128 %w)
ret void
b2:
ret void
}
define i128 @f1(i32 %x) {
entry:
%v1 = zext i32 %x to i128
ret i128 %v1
}
attributes #0 = { alwaysinline }
