; Cases that irhound has grown, packed by ci/pack-corpus. docs/guidance.md tells how to grow them anew.
;===
; passes: cgscc(argpromotion)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define <7 x i16> @f() {
entry:
ret <7 x i16> zeroinitializer
}
;===
; passes: cgscc(function-attrs)
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
;---
; entry: f
define i16 @f() {
entry:
ret i16 0
}
;---
; entry: f
define i32 @f(ptr %x) {
entry:
%v1 = load i32, ptr %x, align 4
ret i32 %v1
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = call i8 @llvm.ctlz.i8(i8 %x, i1 false)
ret i8 %v1
}
declare i8 @llvm.ctlz.i8(i8, i1)
;---
; entry: f
define i96 @f(i96 %x) {
entry:
%v1 = call i96 @llvm.cttz.i96(i96 %x, i1 true)
ret i96 %v1
}
declare i96 @llvm.cttz.i96(i96, i1)
;---
; entry: f
define i16 @f(ptr %x) {
entry:
%v1 = load i32, ptr %x, align 4
store i32 %v1, ptr %x, align 4
%v2 = load i16, ptr %x, align 4
ret i16 %v2
}
;---
; entry: f
define i16 @f(ptr align 4 %x) {
entry:
%v1 = load i32, ptr %x, align 4
store i32 %v1, ptr %x, align 4
%v2 = load i16, ptr %x, align 4
ret i16 %v2
}
;---
; entry: f
define i16 @f(ptr %x) {
entry:
%v1 = load i32, ptr %x, align 4
store i32 %v1, ptr %x, align 4
%v2 = load i16, ptr %x, align 4
store i32 16, ptr %x, align 4
ret i16 %v2
}
;---
; entry: f
define i32 @f(i32 %x, ptr align 4 nonnull %y) {
entry:
%v1 = getelementptr inbounds i32, ptr %y, i32 %x
%v2 = load i32, ptr %v1, align 4, !noundef !0
ret i32 %v2
}
!0 = !{}
;---
; entry: f
define i8 @f(double noundef %x) {
entry:
%v1 = fcmp ninf uno double %x, -1.750000e+01
%v2 = zext i1 %v1 to i8
br i1 %v1, label %b2, label %b1
b1:
ret i8 %v2
b2:
ret i8 %v2
}
;---
; entry: f
define weak i32 @f1(i32 %x, i1 %y, i32 %z) #0 {
entry:
br i1 %y, label %b2, label %b1
b1:
ret i32 %x
b2:
ret i32 %z
}
define i1 @f(i1 %x) {
entry:
ret i1 %x
}
attributes #0 = { noinline }
;---
; entry: f
define i32 @f1(i32 %x) #0 {
entry:
ret i32 %x
}
define i32 @f(i32 %x, i32 %y, i32 %z) {
entry:
%v1 = alloca [16 x i32], align 4
%v2 = or i32 %y, %x
%v3 = call i32 @f1(i32 0)
ret i32 %z
}
attributes #0 = { optsize }
;---
; entry: f
define i16 @f(ptr %x) {
entry:
%v1 = load i32, ptr %x, align 4
store i32 %v1, ptr %x, align 4
%v2 = load i16, ptr %x, align 4
%v3 = load i32, ptr %x, align 4
%v4 = lshr i32 %v3, 16
store i32 %v4, ptr %x, align 4
ret i16 %v2
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = insertelement <3 x i1> <i1 poison, i1 false, i1 false>, i1 %x, i32 0
%v2 = shufflevector <3 x i1> %v1, <3 x i1> zeroinitializer, <3 x i32> <i32 4, i32 3, i32 1>
%v3 = extractelement <3 x i1> %v2, i64 2
ret i1 %v3
}
;===
; passes: default<O1>
; opt: -mcpu=haswell -unroll-count=3 -unroll-threshold=1000
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
;---
; entry: f
define i64 @f(i64 %x) {
entry:
ret i64 %x
}
;---
; entry: f
define { i8, i64 } @f({ i8, i64 } %x) {
entry:
ret { i8, i64 } %x
}
;---
; entry: f
define i64 @f(i32 %x) {
entry:
%v1 = sext i32 %x to i64
ret i64 %v1
}
;---
; entry: f
define i16 @f() {
entry:
%v1 = lshr i128 0, 127
%v2 = trunc i128 %v1 to i16
ret i16 %v2
}
;---
; entry: f
define i128 @f(i50 %x) {
entry:
%v1 = add i50 %x, 1
%v2 = zext i50 %v1 to i128
ret i128 %v2
}
;---
; entry: f
define i32 @f(half %x) {
entry:
%v1 = fptoui half %x to i32
%v2 = shl i32 2, %v1
ret i32 %v2
}
;---
; entry: f
define i32 @f(half %x) {
entry:
%v1 = fptoui half %x to i32
%v2 = lshr i32 2, %v1
ret i32 %v2
}
;---
; entry: f
define <8 x i2> @f(<2 x i8> %x) {
entry:
%v1 = bitcast <2 x i8> %x to <8 x i2>
ret <8 x i2> %v1
}
;---
; entry: f
define i32 @f(half %x) {
entry:
%v1 = fptoui half 0xH42CC to i32
%v2 = lshr i32 2, %v1
ret i32 %v2
}
;---
; entry: f
define { i8, i64 } @f() {
entry:
%v1 = insertvalue { i8, i64 } poison, i8 1, 0
ret { i8, i64 } %v1
}
;---
; entry: f
define i32 @f(i32 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b1, label %b2
b2:
ret i32 %x
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = lshr i8 %x, 0
%v2 = lshr i8 %v1, 1
%v3 = and i8 %v2, -106
ret i8 %v3
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = lshr i8 0, %x
%v2 = lshr i8 %v1, 1
%v3 = add i8 %v2, -106
ret i8 %v3
}
;---
; entry: f
define i8 @f(i1 %x) {
entry:
%v1 = zext i1 %x to i8
%v2 = lshr i8 %v1, %v1
%v3 = mul i8 %v2, %v1
ret i8 %v3
}
;---
; entry: f
define i49 @f(i32 %x) {
entry:
%v1 = or i32 %x, %x
%v2 = zext i32 %v1 to i49
%v3 = mul i49 %v2, 15
ret i49 %v3
}
;---
; entry: f
define i1 @f(i64 %x, i64 %y) {
entry:
%v1 = sub i64 %x, %y
%v2 = icmp ult i64 %v1, 9223372036854775807
ret i1 %v2
}
;---
; entry: f
define i32 @f(i32 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b2, label %b3
b2:
br label %b1
b3:
ret i32 %x
}
;---
; entry: f
define i32 @f(half %x) {
entry:
%0 = fsub half poison, %x
%v1 = fptoui half %0 to i32
%v2 = lshr i32 2, %v1
ret i32 %v2
}
;---
; entry: f
define i32 @f(half %x) {
entry:
%0 = fmul half %x, 0xH7C00
%v1 = fptoui half %0 to i32
%v2 = lshr exact i32 2, %v1
ret i32 %v2
}
;---
; entry: f
define i32 @f(half %x) {
entry:
%v1 = fptoui half %x to i32
%0 = sub i32 2147483647, %v1
%v2 = lshr exact i32 2, %0
ret i32 %v2
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = icmp samesign ne i64 %x, -1
br i1 %v1, label %b2, label %b1
b1:
ret i64 %x
b2:
unreachable
}
;---
; entry: f
define i30 @f(i32 noundef %x) {
entry:
%v1 = trunc nuw nsw i32 %x to i30
%v2 = sub i30 %v1, 0
%v3 = lshr i30 %v2, 14
ret i30 %v3
}
;---
; entry: f
define i30 @f(i32 noundef %x) {
entry:
%v1 = trunc nuw nsw i32 %x to i30
%v2 = sub i30 %v1, %v1
%v3 = lshr i30 %v2, 14
ret i30 %v3
}
;---
; entry: f
define i32 @f(half %x) {
entry:
%0 = fdiv nnan ninf half %x, 0xHFBFF
%v1 = fptoui half %0 to i32
%v2 = lshr i32 2, %v1
ret i32 %v2
}
;---
; entry: f
define internal void @f1(i16 %x) {
entry:
ret void
}
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = or i16 %y, %x
call void @f1(i16 %v1)
ret i16 0
}
;---
; entry: f
define i16 @f(double %x, i16 %y) {
entry:
%v1 = fadd nsz double %x, 2.200000e+01
%v2 = fptoui double %v1 to i16
%v3 = shl i16 %y, %v2
ret i16 %v3
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = icmp samesign eq i32 %x, -2
%v2 = ashr i32 %x, 30
%v3 = sext i1 %v1 to i32
%v4 = add i32 %v2, %v2
ret i32 %v4
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = icmp samesign eq i32 %x, -2
%v2 = ashr i32 %x, 30
%v3 = sext i1 %v1 to i32
%v4 = add i32 %v2, %v3
ret i32 %v4
}
;---
; entry: f
define <8 x i2> @f(i8 %x, <8 x i2> %y) {
entry:
%v1 = icmp samesign eq i8 %x, %x
br i1 %v1, label %b2, label %b1
b1:
br label %b2
b2:
ret <8 x i2> %y
}
;---
; entry: f
define i1 @f(i16 %x, i16 %y) {
entry:
%v1 = zext i16 %y to i64
%v2 = zext i16 %x to i64
%v3 = add i64 %v1, %v2
%v4 = icmp ugt i64 %v3, 32767
ret i1 %v4
}
;---
; entry: f
define half @f(i64 %x) {
entry:
%v1 = uitofp nneg i64 %x to half
%v2 = call half @llvm.sqrt.f16(half %v1)
ret half %v2
}
declare half @llvm.sqrt.f16(half)
;---
; entry: f
define i49 @f(i32 %x) {
entry:
%0 = icmp ne i32 %x, 0
%1 = sext i1 %0 to i32
%v1 = or i32 %1, %x
%v2 = zext i32 %v1 to i49
%v3 = mul nsw i49 %v2, 15
ret i49 %v3
}
;---
; entry: f
define internal i16 @f1(i16 %x, i16 %y) {
entry:
ret i16 %y
}
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = or i16 %y, %x
%v2 = call i16 @f1(i16 %v1, i16 0)
ret i16 %v2
}
;---
; entry: f
define i1 @f(<2 x i32> %x, i32 %y) {
entry:
%v1 = extractelement <2 x i32> %x, i32 0
%v2 = icmp sle i32 %v1, 2
%v3 = trunc i32 %y to i1
%v4 = mul i1 %v3, %v2
ret i1 %v4
}
;---
; entry: f
define i1 @f(i64 %x, i64 noundef %y) {
entry:
%v1 = icmp samesign ne i64 %x, %y
%v2 = icmp sge i64 %x, 9223372036854775807
%v3 = select i1 %v1, i1 %v2, i1 false
ret i1 %v3
}
;---
; entry: f
define i8 @f() {
entry:
%v1 = icmp sgt i8 0, 126
br i1 %v1, label %b1, label %b2
b1:
%v2 = mul i8 0, 0
br label %b2
b2:
%v3 = phi i8 [ 8, %entry ], [ %v2, %b1 ]
ret i8 %v3
}
;---
; entry: f
define i1 @f(i64 %x, i64 noundef %y) {
entry:
%v1 = icmp samesign ne i64 %x, %y
%v2 = icmp sge i64 %x, -9223372036854775807
%v3 = select i1 %v1, i1 %v2, i1 false
ret i1 %v3
}
;---
; entry: f
define i1 @f(i64 %x, i64 noundef %y) {
entry:
%v1 = icmp samesign ule i64 %x, %y
%v2 = icmp sge i64 %y, 9223372036854775807
%v3 = select i1 %v1, i1 %v2, i1 false
ret i1 %v3
}
;---
; entry: f
define internal i16 @f1(i16 %x) {
entry:
%v1 = lshr i16 %x, 13
ret i16 %v1
}
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = or i16 %y, %x
%v2 = call i16 @f1(i16 %v1)
ret i16 %v2
}
;---
; entry: f
define <2 x i2> @f(<2 x i2> %x, <2 x i2> %y) {
entry:
%v1 = icmp sle <2 x i2> %y, <i2 -2, i2 -2>
%v2 = select <2 x i1> %v1, <2 x i2> <i2 -2, i2 1>, <2 x i2> %x
ret <2 x i2> %v2
}
;---
; entry: f
define i1 @f(i64 %x, i64 noundef %y) {
entry:
%v1 = icmp ne i64 %x, %y
%0 = or i64 %x, %y
%v2 = icmp sge i64 %0, 9223372036854775807
%v3 = select i1 %v1, i1 %v2, i1 false
ret i1 %v3
}
;---
; entry: f
define i8 @f(i8 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b2, label %b1, !llvm.loop !0
b2:
ret i8 %x
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 4}
;---
; entry: f
define { i64, i1 } @f(i64 %x) {
entry:
%v1 = call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %x, i64 %x)
ret { i64, i1 } %v1
}
declare { i64, i1 } @llvm.smul.with.overflow.i64(i64, i64)
;---
; entry: f
@g1 = global i4 0, align 1
define i1 @f(i8 %x, i8 %y) {
entry:
%v1 = sdiv i8 %x, 8
%v2 = trunc i8 %y to i4
%v3 = add i8 %v1, %y
%v4 = icmp sgt i8 %v3, 1
store i4 %v2, ptr @g1, align 1
ret i1 %v4
}
;---
; entry: f
@g1 = global i4 0, align 1
define i1 @f(i8 %x, i8 %y) {
entry:
%v1 = sdiv i8 %x, 8
%v2 = trunc i8 %y to i4
%v3 = sub i8 %v1, %y
%v4 = icmp uge i8 %v3, 1
store i4 %v2, ptr @g1, align 1
ret i1 %v4
}
;---
; entry: f
@g1 = global i4 0, align 1
define i1 @f(i8 %x, i8 %y) {
entry:
%v1 = sdiv i8 %y, 8
%v2 = trunc i8 %y to i4
%v3 = sub i8 %v1, %y
%v4 = icmp uge i8 %v3, 1
store i4 %v2, ptr @g1, align 1
ret i1 %v4
}
;---
; entry: f
@g1 = global i4 0, align 1
define i1 @f(i8 %x, i8 %y) {
entry:
%v1 = sdiv i8 %x, %x
%v2 = trunc i8 %y to i4
%v3 = sub i8 %v1, %y
%v4 = icmp uge i8 %v3, 1
store i4 %v2, ptr @g1, align 1
ret i1 %v4
}
;---
; entry: f
define internal i16 @f1(i16 %x) {
entry:
%v1 = lshr i16 %x, %x
ret i16 %v1
}
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = sub i16 %y, %x
%0 = and i16 %v1, %x
%v2 = call i16 @f1(i16 %0)
ret i16 %v2
}
;---
; entry: f
define half @f(<4 x i32> %x) {
entry:
%v1 = srem <4 x i32> %x, <i32 10, i32 10, i32 10, i32 10>
%v2 = extractelement <4 x i32> %v1, i32 1
%v3 = uitofp i32 %v2 to half
%v4 = fmul half %v3, %v3
ret half %v4
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = add i32 %x, 8
%v2 = xor i32 %v1, -1
%v3 = and i32 %v2, -131072
%v4 = icmp ne i32 %v3, 0
%v5 = xor i32 %v1, -2147483648
%v6 = select i1 %v4, i32 %v1, i32 %v5
ret i32 %v6
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = add i32 %x, 8
%v2 = xor i32 %v1, -1
%v3 = and i32 %v2, -131072
%v4 = icmp samesign ne i32 %v3, 0
%v5 = xor i32 %v1, -9
%v6 = select i1 %v4, i32 %v1, i32 %v2
ret i32 %v6
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = sub i32 %x, 8
%v2 = xor i32 %v1, %x
%v3 = and i32 %v2, -131072
%v4 = icmp ne i32 %v3, 0
%v5 = xor i32 %v1, -2147483648
%v6 = select i1 %v4, i32 %v1, i32 %v5
ret i32 %v6
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = add i32 %x, 8
%v2 = xor i32 %v1, -1
%v3 = and i32 %v2, -131072
%v4 = icmp ne i32 %v3, %v2
%v5 = xor i32 %v1, -2147483648
%v6 = select i1 %v4, i32 %v1, i32 %v5
ret i32 %v6
}
;---
; entry: f
define <3 x i2> @f(i64 %x) {
entry:
%v1 = trunc i64 %x to i2
%v2 = urem i64 %x, 3
%v3 = insertelement <3 x i2> <i2 -1, i2 0, i2 1>, i2 %v1, i64 %v2
%v4 = or <3 x i2> %v3, <i2 1, i2 -2, i2 -2>
ret <3 x i2> %v4
}
;---
; entry: f
define <3 x i2> @f(i64 %x) {
entry:
%v1 = trunc i64 %x to i2
%v2 = urem i64 1, %x
%v3 = insertelement <3 x i2> <i2 -1, i2 0, i2 1>, i2 %v1, i64 %v2
%v4 = or <3 x i2> %v3, <i2 1, i2 -2, i2 -2>
ret <3 x i2> %v4
}
;---
; entry: f
define noundef i16 @f1(i32 %x, i16 zeroext %y) {
entry:
%v1 = sub i32 %x, 1
%v2 = tail call noundef i16 @f1(i32 %v1, i16 zeroext %y)
%v3 = or i16 %v2, %y
ret i16 %v3
}
define i16 @f(i16 %x) {
entry:
ret i16 %x
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = icmp eq i32 %x, -1
%v2 = or i32 %x, %x
%v3 = zext i32 %v2 to i49
%v4 = mul i49 %v3, 15
%v5 = trunc i49 %v4 to i32
%v6 = zext i1 %v1 to i32
%v7 = sub i32 %v5, %v6
ret i32 %v7
}
;---
; entry: f
define <2 x i8> @f(<2 x i8> %x, i8 %y) {
entry:
%v1 = icmp samesign eq i8 %y, %y
br i1 %v1, label %b2, label %b1
b1:
%v2 = insertelement <2 x i8> %x, i8 %y, i32 1
ret <2 x i8> %v2
b2:
ret <2 x i8> zeroinitializer
}
;---
; entry: f
@g1 = global i1 false, align 1
define i1 @f(i2 %x) {
entry:
%v1 = trunc i2 %x to i1
%v2 = add i1 %v1, %v1
%v3 = icmp ne i2 %x, 0
%v4 = icmp ne i2 %x, 0
%v5 = or i1 %v3, %v4
store i1 %v2, ptr @g1, align 1
ret i1 %v5
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y, i64 %z) {
entry:
%v1 = urem i64 %z, %y
%v2 = icmp sle i64 %x, 9
%v3 = srem i64 %x, 33554432
%v4 = sub i64 %x, 9
%v5 = select i1 %v2, i64 %v3, i64 %v4
%v6 = add i64 %v5, %v1
ret i64 %v6
}
;---
; entry: f
define i8 @f(ptr dereferenceable(16) align 4 nonnull %x, i32 %y) {
entry:
%v1 = add nuw i32 %y, %y
%v2 = getelementptr inbounds i32, ptr %x, i64 3
store i32 %v1, ptr %v2, align 1
%v3 = trunc i32 %y to i8
ret i8 %v3
}
;---
; entry: f
define <3 x i2> @f(i64 %x) {
entry:
%v1 = trunc i64 %x to i2
%v2 = urem i64 %x, 1
%v3 = insertelement <3 x i2> <i2 -1, i2 0, i2 1>, i2 %v1, i64 %v2
%v4 = or disjoint <3 x i2> %v3, <i2 1, i2 -2, i2 -2>
ret <3 x i2> %v4
}
;---
; entry: f
define i32 @f(<2 x i32> %x, i32 %y) {
entry:
%v1 = extractelement <2 x i32> %x, i32 0
%v2 = icmp sle i32 %v1, 2
%v3 = trunc i32 %y to i1
%v4 = mul i1 %v3, %v2
%v5 = and i1 %v4, true
%v6 = zext i1 %v5 to i32
ret i32 %v6
}
;---
; entry: f
@g1 = global i4 0, align 1
define i1 @f(i8 %x, i8 %y) {
entry:
%v1 = sdiv exact i8 %x, 8
%v2 = trunc i8 %y to i4
%v3 = sub i8 %v1, %y
%v4 = icmp uge i8 %v3, 1
%0 = sub i4 %v2, -7
store i4 %0, ptr @g1, align 1
ret i1 %v4
}
;---
; entry: f
define <8 x i50> @f(<8 x i50> %x, i1 %y) {
entry:
br i1 %y, label %b2, label %b1, !prof !0
b1:
br label %b2
b2:
br i1 %y, label %b3, label %b4
b3:
br label %b4
b4:
ret <8 x i50> %x
}
!0 = !{!"branch_weights", i32 3, i32 0}
;---
; entry: f
define internal i16 @f1(i16 %x) {
entry:
%v1 = lshr i16 %x, 13
%v2 = lshr i16 %x, 13
%v3 = xor i16 %v2, %v1
ret i16 %v3
}
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = or i16 %y, %x
%v2 = call i16 @f1(i16 %v1)
ret i16 %v2
}
;---
; entry: f
define i1 @f(i64 %x, i64 noundef %y) {
entry:
%v1 = icmp samesign ne i64 %x, %y
%0 = trunc nsw i64 %y to i32
%1 = zext i32 %0 to i64
%v2 = icmp sge i64 %1, 9223372036854775807
%v3 = select i1 %v1, i1 %v2, i1 false
ret i1 %v3
}
;---
; entry: f
define double @f(double %x, i16 %y) {
entry:
%v1 = fadd nsz double %x, 2.200000e+01
%v2 = icmp ugt i16 %y, 2
%v3 = select i1 %v2, double %x, double %v1
%v4 = fmul double %x, 1.150000e+01
%v5 = fadd double %v4, %v3
ret double %v5
}
;---
; entry: f
define double @f(double %x, i16 %y) {
entry:
%v1 = fadd nsz double %x, 2.200000e+01
%v2 = icmp ugt i16 %y, 2
%v3 = select i1 %v2, double %x, double %v1
%v4 = fsub double %x, 1.150000e+01
%v5 = fadd double %v4, %v3
ret double %v5
}
;---
; entry: f
define i8 @f(ptr dereferenceable(16) align 4 nonnull %x, i32 %y) {
entry:
%0 = add i32 %y, %y
%v1 = add nuw i32 %0, %y
%v2 = getelementptr inbounds i32, ptr %x, i64 -1
store i32 %v1, ptr %v2, align 1
%v3 = trunc i32 %y to i8
ret i8 %v3
}
;---
; entry: f
declare i32 @get.i32.anything.returns(i32) #0
define i32 @f(float %x) {
entry:
%v1 = bitcast float %x to i32
%v2 = tail call i32 @get.i32.anything.returns(i32 %v1)
%v3 = add i32 %v2, %v1
ret i32 %v3
}
attributes #0 = { nounwind willreturn }
;---
; entry: f
define <3 x i2> @f(i64 %x) {
entry:
%v1 = add nuw nsw i64 %x, %x
%v2 = trunc i64 %v1 to i2
%v3 = urem i64 %x, 3
%v4 = insertelement <3 x i2> <i2 -1, i2 0, i2 1>, i2 %v2, i64 %v3
%v5 = or <3 x i2> %v4, <i2 1, i2 -2, i2 -2>
ret <3 x i2> %v5
}
;---
; entry: f
define double @f(double %x, i16 %y) {
entry:
%v1 = fadd nsz double %x, %x
%v2 = icmp ugt i16 %y, 2
%v3 = select i1 %v2, double %x, double %v1
%v4 = fsub double %x, 1.150000e+01
%v5 = fadd double %v4, %v3
%0 = fdiv double %x, %v5
ret double %0
}
;---
; entry: f
@g1 = global i1 false, align 1
define <4 x i8> @f(<4 x i8> %x, i8 %y) {
entry:
%v1 = icmp samesign uge i8 %y, 0
%v2 = shufflevector <4 x i8> %x, <4 x i8> poison, <4 x i32> <i32 3, i32 1, i32 0, i32 2>
store i1 %v1, ptr @g1, align 1
ret <4 x i8> %v2
}
;---
; entry: f
@g1 = global i8 0, align 1
define i8 @f(<16 x i8> noundef %x, i8 noundef %y) {
entry:
%v1 = add i8 %y, 0
%v2 = extractelement <16 x i8> %x, i64 12
%v3 = extractelement <16 x i8> %x, i64 13
%v4 = and i8 %v2, %v3
store i8 %v1, ptr @g1, align 1
ret i8 %v4
}
;---
; entry: f
@g1 = global i8 0, align 1
define i8 @f(<16 x i8> noundef %x, i8 noundef %y) {
entry:
%v1 = add i8 %y, 1
%v2 = extractelement <16 x i8> %x, i64 12
%v3 = extractelement <16 x i8> %x, i64 13
%v4 = sub i8 %v2, %v3
store i8 %v1, ptr @g1, align 1
ret i8 %v4
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = add i32 %x, 8
%v2 = xor i32 %v1, -1
%v3 = and i32 %v2, -131072
%v4 = icmp ne i32 %v3, 0
%v5 = xor i32 %v1, -2147483648
%v6 = select i1 %v4, i32 %v1, i32 %v5
%0 = icmp uge i32 %v6, 1
%1 = zext i1 %0 to i32
ret i32 %1
}
;---
; entry: f
define <2 x i5> @f(<2 x i5> %x) {
entry:
%v1 = extractelement <2 x i5> %x, i64 1
%v2 = insertelement <2 x i5> poison, i5 %v1, i32 0
%v3 = shufflevector <2 x i5> %v2, <2 x i5> poison, <2 x i32> zeroinitializer
%v4 = add <2 x i5> %v3, %v3
ret <2 x i5> %v4
}
;---
; entry: f
define i1 @f(i8 %x, i8 %y) {
entry:
%v1 = icmp ne i8 %x, %y
br i1 %v1, label %b1, label %b2
b1:
%v2 = icmp sgt i8 0, -1
ret i1 %v2
b2:
%v3 = call i8 @llvm.sadd.sat.i8(i8 %y, i8 %x)
%v4 = icmp ule i8 %v3, 126
ret i1 %v4
}
declare i8 @llvm.sadd.sat.i8(i8, i8)
;---
; entry: f
define { i8, i16, [2 x i32] } @f() {
entry:
%v1 = alloca [2 x { i8, i16, [2 x i32] }], align 4
call void @llvm.lifetime.start.p0(ptr %v1)
ret { i8, i16, [2 x i32] } { i8 127, i16 15, [2 x i32] [i32 96102741, i32 1] }
}
declare void @llvm.lifetime.start.p0(ptr)
;---
; entry: f
define <3 x i2> @f(i2 %x, i64 %y) {
entry:
%v1 = xor i2 %x, %x
%v2 = add nuw nsw i64 2, %y
%v3 = trunc i64 %v2 to i2
%v4 = and i64 %y, 3
%v5 = insertelement <3 x i2> <i2 -1, i2 0, i2 1>, i2 %v3, i64 %v4
%v6 = or <3 x i2> %v5, <i2 1, i2 -2, i2 -2>
ret <3 x i2> %v6
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = uitofp i32 %x to double
%v2 = call double @llvm.fabs.f64(double %v1)
%v3 = fcmp one double %v2, %v2
%v4 = fcmp ugt double %v1, -0.000000e+00
%v5 = select i1 %v3, i1 %v4, i1 false
ret i1 %v5
}
declare double @llvm.fabs.f64(double)
;---
; entry: f
define <3 x i2> @f(i2 %x, i64 %y) {
entry:
%v1 = xor i2 %x, 1
%v2 = add nuw nsw i64 %y, %y
%v3 = trunc i64 %v2 to i2
%v4 = urem i64 %y, 3
%v5 = insertelement <3 x i2> <i2 -1, i2 0, i2 1>, i2 %v3, i64 %v4
%v6 = or <3 x i2> %v5, <i2 1, i2 -2, i2 -2>
ret <3 x i2> %v6
}
;---
; entry: f
define <4 x i8> @f(<4 x i8> %x) {
entry:
%v1 = add <4 x i8> %x, <i8 2, i8 1, i8 poison, i8 -8>
%v2 = icmp uge <4 x i8> %v1, %x
%v3 = select <4 x i1> %v2, <4 x i8> %v1, <4 x i8> zeroinitializer
%v4 = lshr exact <4 x i8> %v3, <i8 3, i8 3, i8 3, i8 3>
ret <4 x i8> %v4
}
;---
; entry: f
define double @f(double %x, i16 %y) {
entry:
%v1 = fadd nsz double %x, 2.200000e+01
%v2 = icmp ugt i16 %y, 2
%v3 = select i1 %v2, double %x, double %v1
%0 = fadd double 2.200000e+00, %v3
%v4 = fsub double %0, 1.150000e+01
%v5 = fadd nnan double %v4, %v3
ret double %v5
}
;---
; entry: f
@g1 = global i1 false, align 1
define i1 @f(i2 %x) {
entry:
%v1 = trunc i2 %x to i1
%v2 = add i1 %v1, %v1
%0 = zext nneg i1 %v1 to i2
%1 = add i2 %x, %0
%v3 = icmp ne i2 %1, 0
%v4 = icmp ne i2 %x, -1
%v5 = or disjoint i1 %v3, %v4
store i1 %v2, ptr @g1, align 1
ret i1 %v5
}
;---
; entry: f
define <8 x i2> @f(<2 x i8> %x, <2 x i8> %y, i8 %z) {
entry:
%v1 = icmp samesign eq i8 %z, %z
br i1 %v1, label %b2, label %b1
b1:
%v2 = add <2 x i8> %y, %y
br label %b2
b2:
%v3 = phi <2 x i8> [ %x, %entry ], [ %v2, %b1 ]
%v4 = bitcast <2 x i8> %v3 to <8 x i2>
ret <8 x i2> %v4
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = and i32 0, 7
%v2 = icmp eq i32 %v1, 0
br i1 %v2, label %b3, label %b1
b1:
%v3 = icmp eq i32 %v1, 1
br i1 %v3, label %b4, label %b2
b2:
br label %b5
b3:
br label %b5
b4:
br label %b5
b5:
%v4 = phi i1 [ false, %b3 ], [ false, %b4 ], [ %x, %b2 ]
ret i1 %v4
}
;---
; entry: f
define <4 x i8> @f(<4 x i8> %x) {
entry:
%v1 = add nsw <4 x i8> %x, <i8 -3, i8 1, i8 0, i8 -64>
%v2 = add nsw <4 x i8> %v1, <i8 15, i8 84, i8 -32, i8 16>
%v3 = icmp eq <4 x i8> %v1, zeroinitializer
%v4 = select <4 x i1> %v3, <4 x i8> <i8 8, i8 8, i8 8, i8 8>, <4 x i8> %v2
ret <4 x i8> %v4
}
;---
; entry: f
define i16 @f(ptr dereferenceable(16) align 4 %x, i32 %y) {
entry:
store i32 %y, ptr %x, align 1
%v1 = trunc i32 %y to i8
%v2 = shl nuw nsw i16 6, 8
%v3 = zext nneg i8 %v1 to i16
%v4 = or i16 %v2, %v3
%v5 = shl nuw nsw i16 %v4, 8
%v6 = zext i8 %v1 to i16
%v7 = mul i16 %v6, %v5
ret i16 %v7
}
;---
; entry: f
define <4 x i8> @f(<4 x i8> %x) {
entry:
%v1 = add nsw <4 x i8> %x, <i8 -3, i8 1, i8 0, i8 -64>
%v2 = add nsw <4 x i8> %v1, <i8 15, i8 84, i8 -32, i8 16>
%v3 = icmp eq <4 x i8> %v1, zeroinitializer
%v4 = select <4 x i1> %v3, <4 x i8> <i8 10, i8 10, i8 10, i8 10>, <4 x i8> %x
ret <4 x i8> %v4
}
;---
; entry: f
define i1 @f(i8 %x, i8 %y) {
entry:
%v1 = icmp eq i8 %y, %y
br i1 %v1, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v2 = phi i8 [ %x, %b1 ], [ %y, %b2 ]
%v3 = call i8 @llvm.fshr.i8(i8 %v2, i8 %x, i8 %y)
%v4 = icmp ult i8 %v3, %v3
ret i1 %v4
}
declare i8 @llvm.fshr.i8(i8, i8, i8)
;---
; entry: f
define i1 @f(i64 %x, i64 noundef %y) {
entry:
%v1 = icmp samesign ne i64 %x, %y
%v2 = icmp sge i64 %x, 9223372036854775807
%0 = call range(i64 2, -1) i64 @llvm.smin.i64(i64 %x, i64 -1)
%1 = trunc i64 %0 to i1
%v3 = select i1 %v1, i1 %1, i1 false
ret i1 %v3
}
declare i64 @llvm.smin.i64(i64, i64)
;---
; entry: f
define i1 @f(i8 %x, i8 %y) {
entry:
%v1 = icmp eq i8 %y, %y
br i1 %v1, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v2 = phi i8 [ %x, %b1 ], [ 0, %b2 ]
%v3 = call i8 @llvm.fshr.i8(i8 %v2, i8 -127, i8 %y)
%v4 = icmp ult i8 %v3, %v3
ret i1 %v4
}
declare i8 @llvm.fshr.i8(i8, i8, i8)
;---
; entry: f
define i1 @f(i8 %x, i8 %y) {
entry:
%v1 = icmp eq i8 %y, %y
br i1 %v1, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v2 = phi i8 [ %x, %b1 ], [ %y, %b2 ]
%v3 = call i8 @llvm.fshr.i8(i8 %v2, i8 -127, i8 %y)
%v4 = icmp ult i8 %v3, %v3
ret i1 %v4
}
declare i8 @llvm.fshr.i8(i8, i8, i8)
;---
; entry: f
define <5 x i16> @f1(<5 x i16> %x) {
entry:
ret <5 x i16> %x
}
define i32 @f(i1 %x, i1 %y, i32 %z) {
entry:
br label %b1
b1:
br label %b2
b2:
br i1 %y, label %b3, label %b2, !llvm.loop !0
b3:
br i1 %x, label %b4, label %b1
b4:
ret i32 %z
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 2}
;---
; entry: f
define i32 @f(i32 %x, i64 %y, i1 %z, i1 %w) {
entry:
br label %b1
b1:
br i1 %w, label %b1, label %b2
b2:
br label %b3
b3:
br i1 %z, label %b8, label %b4
b4:
switch i64 %y, label %b5 [
i64 1, label %b6
i64 5, label %b6
i64 9, label %b5
]
b5:
br label %b7
b6:
br label %b7
b7:
br label %b3
b8:
ret i32 %x
}
;---
; entry: f
define i48 @f(i48 %x, i48 %y) {
entry:
%v1 = icmp sge i48 %x, 2
%v2 = call i48 @llvm.fshr.i48(i48 %y, i48 -1, i48 -1)
br i1 %v1, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v3 = phi i48 [ %x, %b1 ], [ %y, %b2 ]
%v4 = sub i48 %v3, %v2
ret i48 %v4
}
declare i48 @llvm.fshr.i48(i48, i48, i48)
;---
; entry: f
define <4 x i8> @f(<8 x i8> %x) {
entry:
%v1 = shufflevector <8 x i8> %x, <8 x i8> %x, <4 x i32> <i32 poison, i32 6, i32 poison, i32 7>
%v2 = sub nsw <4 x i8> %v1, %v1
%v3 = mul <4 x i8> %v1, %v1
%v4 = shufflevector <4 x i8> %v2, <4 x i8> %v3, <4 x i32> <i32 0, i32 poison, i32 1, i32 7>
ret <4 x i8> %v2
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = add nuw i8 %x, 127
%v2 = sub nuw i8 %v1, %y
%v3 = sub i8 %v2, 0
%v4 = or disjoint i8 %x, %v3
%v5 = icmp sgt i8 %v4, 126
br i1 %v5, label %b1, label %b2
b1:
%v6 = xor i8 %v1, -32
%v7 = mul i8 %v6, %v4
br label %b2
b2:
%v8 = phi i8 [ 8, %entry ], [ %v7, %b1 ]
ret i8 %v8
}
;===
; passes: default<O1>
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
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
define i64 @f(i64 %x) {
entry:
ret i64 %x
}
;---
; entry: f
define half @f() {
entry:
ret half 0xH3C00
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = add i32 %x, 8
ret i32 %v1
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = sub i64 %x, 9
ret i64 %v1
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = add i32 %x, %x
ret i32 %v1
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = urem i64 %x, 3
ret i64 %v1
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = icmp eq i32 0, -1
ret i1 %v1
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = add nuw i8 %x, 127
ret i8 %v1
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = icmp eq i32 %x, -1
ret i1 %v1
}
;---
; entry: f
define i1 @f(i48 %x) {
entry:
%v1 = icmp sge i48 %x, 2
ret i1 %v1
}
;---
; entry: f
define i16 @f(i1 %x) {
entry:
%v1 = zext i1 %x to i16
ret i16 %v1
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = mul nuw i16 %x, 9
ret i16 %v1
}
;---
; entry: f
define i64 @f(i32 %x) {
entry:
%v1 = sext i32 %x to i64
ret i64 %v1
}
;---
; entry: f
define i128 @f(i128 %x) {
entry:
%v1 = lshr i128 %x, 127
ret i128 %v1
}
;---
; entry: f
define i1 @f(float %x) {
entry:
%v1 = fcmp ueq float %x, %x
ret i1 %v1
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = srem i32 %x, -134217728
ret i32 %v1
}
;---
; entry: f
define i1 @f(i64 %x) {
entry:
%v1 = icmp samesign ne i64 %x, -1
ret i1 %v1
}
;---
; entry: f
define i8 @f() {
entry:
%v1 = shl i8 14, 2
%v2 = lshr i8 %v1, 0
ret i8 %v2
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = or disjoint i32 %y, %x
ret i32 %v1
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = add i32 %x, 7
%0 = lshr i32 3, %v1
ret i32 %0
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = and i32 %x, 10
%0 = add i32 %x, %v1
ret i32 %0
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%0 = add i64 %x, %x
%v1 = urem i64 %0, 3
ret i64 %v1
}
;---
; entry: f
define i32 @f(<2 x i32> %x) {
entry:
%v1 = extractelement <2 x i32> %x, i32 0
ret i32 %v1
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = or i32 %y, %x
%0 = xor i32 %x, %v1
ret i32 %0
}
;---
; entry: f
define i128 @f(i50 %x) {
entry:
%v1 = add i50 %x, 1
%v2 = zext i50 %v1 to i128
ret i128 %v2
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = or i16 %y, %x
%v2 = or i16 %v1, -2
ret i16 %v2
}
;---
; entry: f
define <2 x half> @f(<2 x half> %x) {
entry:
%v1 = fsub <2 x half> %x, %x
ret <2 x half> %v1
}
;---
; entry: f
define i32 @f(i16 %x) {
entry:
%v1 = mul nuw i16 %x, 9
%v2 = sext i16 %v1 to i32
ret i32 %v2
}
;---
; entry: f
define i32 @f(half %x) {
entry:
%v1 = fptoui half %x to i32
%v2 = lshr i32 2, %v1
ret i32 %v2
}
;---
; entry: f
define i128 @f(i64 %x) {
entry:
%v1 = zext i64 %x to i128
%v2 = add i128 %v1, %v1
ret i128 %v2
}
;---
; entry: f
define i128 @f(i50 %x) {
entry:
%v1 = add nuw i50 %x, 1
%v2 = zext i50 %v1 to i128
ret i128 %v2
}
;---
; entry: f
define i128 @f(i50 %x) {
entry:
%v1 = add i50 %x, 1
%v2 = zext i50 %v1 to i128
ret i128 800000000
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = sub i64 %x, 9
%0 = shl i64 144115188075855871, %x
ret i64 %0
}
;---
; entry: f
define i8 @f() {
entry:
%v1 = udiv i8 0, -2
%v2 = mul i8 0, %v1
%v3 = sdiv i8 %v2, 126
ret i8 %v3
}
;---
; entry: f
define i8 @f(i8 %x, i1 %y) {
entry:
br i1 %y, label %b1, label %b2
b1:
br label %b2
b2:
ret i8 %x
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%0 = mul i32 %y, %y
%v1 = or disjoint i32 %0, %x
ret i32 %v1
}
;---
; entry: f
define i32 @f(i32 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b1, label %b2
b2:
ret i32 %x
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = icmp slt i32 %x, 1
%v2 = select i1 %v1, i32 %x, i32 1
ret i32 %v2
}
;---
; entry: f
@g1 = constant i32 10000, align 4
define i32 @f() {
entry:
%v1 = load i32, ptr @g1, align 4
ret i32 %v1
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
define i64 @f(i64 %x) {
entry:
%v1 = icmp ult i64 %x, 1
%v2 = select i1 %v1, i64 %x, i64 %x
ret i64 %v2
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = lshr i8 0, %x
%v2 = lshr i8 %v1, 1
%v3 = add i8 %v2, -106
ret i8 %v3
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = lshr i8 2, %x
%v2 = lshr i8 %v1, 1
%v3 = add i8 %v2, -106
ret i8 %v3
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = urem i8 %x, %x
%v2 = sdiv i8 %x, %x
%v3 = xor i8 %v2, %v1
ret i8 %v3
}
;---
; entry: f
define i8 @f(i1 %x) {
entry:
%v1 = zext i1 %x to i8
%v2 = udiv i8 %v1, 5
%v3 = udiv i8 %v2, -2
ret i8 %v3
}
;---
; entry: f
define i8 @f(i1 %x) {
entry:
%v1 = zext i1 %x to i8
%v2 = lshr i8 %v1, 19
%v3 = mul i8 %v2, %v1
ret i8 %v3
}
;---
; entry: f
define i8 @f(i1 %x) {
entry:
%v1 = zext i1 %x to i8
%v2 = lshr i8 43, %v1
%v3 = mul i8 %v2, %v1
ret i8 %v3
}
;---
; entry: f
define i1 @f(i32 noundef %x) {
entry:
%v1 = trunc nuw nsw i32 %x to i30
%v2 = icmp ne i30 %v1, 0
ret i1 %v2
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = xor i64 %x, -1
%v2 = add i64 %v1, %x
%v3 = xor i64 %v2, -1
ret i64 %v3
}
;---
; entry: f
define i8 @f(i1 %x) {
entry:
%v1 = sext i1 %x to i8
%v2 = lshr i8 %v1, %v1
%v3 = mul i8 %v2, %v1
ret i8 %v3
}
;---
; entry: f
define i8 @f(i1 %x) {
entry:
%v1 = zext i1 %x to i8
%v2 = lshr i8 %v1, %v1
%v3 = mul i8 %v2, %v1
ret i8 %v3
}
;---
; entry: f
define i1 @f(i8 %x) {
entry:
%v1 = icmp slt i8 %x, 1
%v2 = icmp ne i8 %x, 126
%v3 = or i1 %v1, %v2
ret i1 %v3
}
;---
; entry: f
define i128 @f(i50 %x) {
entry:
%0 = freeze i50 %x
%v1 = or i50 %0, 1
%v2 = zext i50 %v1 to i128
ret i128 %v2
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = xor i32 %x, -1
%v2 = and i32 %v1, 65535
%v3 = and i32 %v2, 1
ret i32 %v3
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = icmp eq i16 %y, %x
%v2 = select i1 %v1, i16 %x, i16 %y
ret i16 %v2
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = trunc i49 0 to i32
%v2 = zext i1 false to i32
%v3 = sub i32 %v1, %v2
ret i32 %v3
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = icmp ult i16 %y, %x
%v2 = select i1 %v1, i16 %x, i16 %y
ret i16 %v2
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = icmp sgt i32 %x, %x
%v2 = icmp uge i32 %x, 3
%v3 = xor i1 %v2, %v1
ret i1 %v3
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = icmp ugt i32 %x, -1
%0 = or i32 %x, 1048577
%1 = trunc i32 %0 to i1
ret i1 %1
}
;---
; entry: f
define i1 @f(i64 %x, i64 %y) {
entry:
%v1 = sub i64 %x, %y
%v2 = icmp ule i64 %v1, 9223372036854775807
ret i1 %v2
}
;---
; entry: f
define i1 @f(i64 %x, i64 %y) {
entry:
%v1 = sub i64 %x, %y
%v2 = icmp ult i64 %v1, 9223372036854775807
ret i1 %v2
}
;---
; entry: f
define i1 @f(i1 %x, i1 %y) {
entry:
br i1 %x, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
ret i1 %x
}
;---
; entry: f
define i1 @f(i1 %x, i1 %y) {
entry:
br i1 %y, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
ret i1 %x
}
;---
; entry: f
define i128 @f(i64 %x) {
entry:
%v1 = zext i64 %x to i128
%v2 = add i128 %v1, %v1
%0 = sub i128 %v2, 2
ret i128 %0
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = icmp sgt i32 %x, 8191
%v2 = icmp uge i32 %x, 3
%v3 = xor i1 %v2, %v1
ret i1 %v3
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = call i8 @llvm.bitreverse.i8(i8 %x)
ret i8 %v1
}
declare i8 @llvm.bitreverse.i8(i8)
;---
; entry: f
define i32 @f(i32 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b2, label %b3
b2:
br label %b1
b3:
ret i32 %x
}
;---
; entry: f
define <3 x i32> @f(<3 x i32> %x) {
entry:
%v1 = and <3 x i32> %x, <i32 65535, i32 undef, i32 65535>
ret <3 x i32> %v1
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = zext i32 %x to i64
%v2 = icmp sle i64 %v1, 0
%v3 = zext i1 %v2 to i32
ret i32 %v3
}
;---
; entry: f
define i64 @f(i32 %x) {
entry:
%0 = add nuw i32 %x, 2147483647
%v1 = sext i32 %0 to i64
%1 = add nsw i64 %v1, -1
ret i64 %1
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = icmp eq i32 %x, 1545123692
%v2 = sext i1 %v1 to i32
%v3 = icmp sgt i32 %x, %v2
ret i1 %v3
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = icmp slt i32 %x, 1
%v2 = select i1 %v1, i32 %x, i32 1
%v3 = icmp sgt i32 %v2, -1
ret i1 %v3
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = icmp samesign ne i64 %x, -1
br i1 %v1, label %b2, label %b1
b1:
ret i64 %x
b2:
unreachable
}
;---
; entry: f
define i30 @f(i32 noundef %x) {
entry:
%v1 = trunc nuw nsw i32 %x to i30
%v2 = sub i30 5, %v1
%v3 = lshr i30 %v2, 14
ret i30 %v3
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = urem i8 %x, %x
%v2 = xor i8 %x, 1
%v3 = sdiv exact i8 %x, %v2
%v4 = xor i8 %v3, %v1
ret i8 %v4
}
;---
; entry: f
define i30 @f(i32 noundef %x) {
entry:
%v1 = trunc nuw nsw i32 %x to i30
%v2 = sub i30 %v1, %v1
%v3 = lshr i30 %v2, 14
ret i30 %v3
}
;---
; entry: f
define i1 @f(i8 %x, i8 %y) {
entry:
%v1 = icmp samesign eq i8 %x, 0
%v2 = icmp samesign eq i8 %y, 0
%v3 = and i1 %v1, %v2
ret i1 %v3
}
;---
; entry: f
define i65 @f(i65 %x) {
entry:
%v1 = call i65 @llvm.usub.sat.i65(i65 -3, i65 3)
ret i65 %v1
}
declare i65 @llvm.usub.sat.i65(i65, i65)
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = icmp eq i8 %x, 0
%v2 = icmp ule i8 %x, 0
%v3 = xor i1 %v1, %v2
%v4 = zext i1 %v3 to i8
ret i8 %v4
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = or i32 %x, 9
%v2 = xor i32 %v1, -1
%v3 = and i32 %v2, -131072
%v4 = icmp ne i32 %v3, 0
ret i1 %v4
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = trunc i32 %x to i8
%v2 = xor i8 %v1, -1
%v3 = and i8 %v2, 5
%v4 = zext i8 %v3 to i32
ret i32 %v4
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = call i64 @llvm.uadd.sat.i64(i64 %x, i64 81)
ret i64 %v1
}
declare i64 @llvm.uadd.sat.i64(i64, i64)
;---
; entry: f
define i65 @f(i65 %x) {
entry:
%v1 = call i65 @llvm.usub.sat.i65(i65 %x, i65 %x)
ret i65 %v1
}
declare i65 @llvm.usub.sat.i65(i65, i65)
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = add i32 %x, 8
%v2 = mul i32 %v1, -1
%v3 = and i32 %v2, -131072
%v4 = icmp ne i32 %v3, 0
ret i1 %v4
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = add i32 %x, 8
%v2 = xor i32 %v1, -1
%v3 = and i32 %v2, -131072
%v4 = icmp ne i32 %v3, 0
ret i1 %v4
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = add i32 %x, %x
%v2 = xor i32 %v1, -1
%v3 = and i32 %v2, -131072
%v4 = icmp ne i32 %v3, 0
ret i1 %v4
}
;---
; entry: f
define i1 @f(i8 %x) {
entry:
%v1 = icmp eq i8 %x, %x
br i1 %v1, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
ret i1 false
}
;---
; entry: f
define i48 @f(i48 %x) {
entry:
%v1 = icmp sge i48 %x, 2
br i1 %v1, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
ret i48 0
}
;---
; entry: f
define i50 @f(i50 %x) {
entry:
%v1 = mul i50 %x, 2
%v2 = mul i50 %v1, 2
%v3 = icmp ne i50 %v1, %v2
%v4 = sext i1 %v3 to i50
ret i50 %v4
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = add nuw i32 %x, 8
%v2 = xor i32 %v1, -1
%v3 = add i32 %v2, -131072
%v4 = icmp ne i32 %v3, 0
ret i1 %v4
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = add nuw i32 %x, 8
%v2 = xor i32 %v1, -1
%v3 = and i32 %v2, -131072
%v4 = icmp eq i32 %v3, 0
ret i1 %v4
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = add i16 %x, %y
%v2 = and i16 %v1, 32767
%v3 = or i16 %v2, 1
%v4 = sub i16 12, %v3
ret i16 %v4
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = or i16 %y, %x
%v2 = lshr i16 %v1, 13
%v3 = shl i16 %v1, 13
%v4 = xor i16 %v3, %v2
ret i16 %v4
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = trunc i32 %x to i1
%v2 = mul i1 %v1, true
%v3 = and i1 %v2, true
%v4 = sext i1 %v3 to i32
ret i32 %v4
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = trunc i32 %x to i1
%v2 = mul i1 %v1, true
%v3 = and i1 %v2, true
%v4 = zext i1 %v3 to i32
ret i32 %v4
}
;---
; entry: f
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = zext i1 %x to i2
%v2 = zext i1 %y to i2
%v3 = sub i2 %v1, %v2
%v4 = trunc i2 %v3 to i1
ret i1 %v4
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = or i16 %y, %x
%v2 = lshr i16 %v1, 13
%v3 = lshr i16 %v1, 13
%v4 = xor i16 %v3, %v2
ret i16 %v4
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = add i32 %x, 8
%v2 = xor i32 %v1, -1
%v3 = and i32 %v2, %x
%v4 = icmp slt i32 %v3, -2147483648
ret i1 %v4
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = shl i32 %x, 1
%v2 = shl i32 %x, 31
%v3 = add i32 %v2, %v1
%v4 = icmp sgt i32 %v3, -2147483648
ret i1 %v4
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = add i16 %y, %x
%v2 = and i16 %v1, 32767
%v3 = or i16 %v2, 1
%v4 = sdiv i16 -14, %v3
ret i16 %v4
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = or disjoint i32 %y, %y
%v2 = icmp slt i32 %y, 1
%v3 = select i1 %v2, i32 %v1, i32 4
ret i32 %v3
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = lshr i64 %x, 63
%v2 = xor i64 %x, %v1
%v3 = sub nuw nsw i64 %v2, %v1
%v4 = urem i64 %v3, -4
ret i64 %v4
}
;---
; entry: f
define i16 @f(i1 %x) {
entry:
%0 = call i1 @llvm.cttz.i1(i1 %x, i1 true)
%v1 = zext i1 %0 to i16
ret i16 %v1
}
declare i1 @llvm.cttz.i1(i1, i1)
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = or disjoint i32 %y, %x
%v2 = icmp slt i32 %y, -1
%v3 = select i1 %v2, i32 %v1, i32 4
ret i32 %v3
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%0 = lshr i64 2109681406527669107, %x
%v1 = icmp ult i64 %0, 1
%v2 = select i1 %v1, i64 %x, i64 %x
ret i64 %v2
}
;---
; entry: f
define i8 @f(i8 %x, i1 %y) {
entry:
%0 = sdiv i8 %x, -1
%1 = icmp slt i8 %0, -1
br i1 %1, label %b1, label %b2
b1:
br label %b2
b2:
ret i8 %x
}
;---
; entry: f
define i1 @f(i32 %x, i32 %y) {
entry:
%v1 = or i32 %y, 2
%v2 = icmp ugt i32 %v1, %x
%v3 = icmp slt i32 %y, %v1
%v4 = or i1 %v2, %v3
ret i1 %v4
}
;---
; entry: f
define i65 @f(i65 %x) {
entry:
%v1 = call i65 @llvm.usub.sat.i65(i65 137438953472, i65 %x)
ret i65 %v1
}
declare i65 @llvm.usub.sat.i65(i65, i65)
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = or i16 %y, %x
%v2 = lshr exact i16 %v1, 13
%v3 = lshr i16 %v1, 13
%v4 = xor i16 %v3, %v2
ret i16 %v4
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = urem i8 %x, %x
%0 = and i8 %x, 7
%1 = shl nuw i8 9, %0
%v2 = sdiv i8 -128, %1
%v3 = xor i8 %v2, %v1
ret i8 %v3
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = add nuw i8 %x, 127
%v2 = sub nuw i8 %v1, %y
%v3 = sub i8 %v2, 0
%v4 = or disjoint i8 %x, %v3
ret i8 %v4
}
;---
; entry: f
define i1 @f(i1 %x, i1 %y) {
entry:
%0 = select i1 %y, i1 %y, i1 %x
br i1 %0, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
ret i1 %x
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = icmp sgt i32 %x, %x
%v2 = icmp uge i32 2, %x
%0 = icmp ule i32 %x, -2147483648
%v3 = xor i1 %v2, %0
ret i1 %v3
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = icmp samesign eq i32 %x, -2
%v2 = ashr i32 %x, 30
%v3 = sext i1 %v1 to i32
%v4 = add i32 %v2, %v3
ret i32 %v4
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = icmp samesign eq i32 %x, -2
%v2 = ashr i32 -30, 30
%v3 = sext i1 %v1 to i32
%v4 = add i32 %v2, %v3
ret i32 %v4
}
;---
; entry: f
@g1 = global i1 false, align 1
define i1 @f(i2 %x) {
entry:
%v1 = icmp ne i2 %x, 0
%v2 = or i1 false, %v1
store i1 false, ptr @g1, align 1
ret i1 %v2
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = icmp sle i8 %x, 1
%v2 = zext i1 %v1 to i8
%v3 = select i1 %v1, i8 127, i8 %v2
%v4 = add nuw i8 %v3, 127
ret i8 %v4
}
;---
; entry: f
define i1 @f(i16 %x, i16 %y) {
entry:
%v1 = zext i16 %y to i64
%v2 = zext i16 %x to i64
%v3 = add i64 %v1, %v2
%v4 = icmp ugt i64 %v3, 32767
ret i1 %v4
}
;---
; entry: f
define i1 @f(i8 %x) {
entry:
%v1 = call i8 @llvm.fshr.i8(i8 %x, i8 %x, i8 -1)
%v2 = icmp sgt i8 %v1, -1
ret i1 %v2
}
declare i8 @llvm.fshr.i8(i8, i8, i8)
;---
; entry: f
define i8 @f(i1 %x) {
entry:
%0 = mul i1 %x, false
%1 = udiv i1 %0, true
%v1 = zext i1 %1 to i8
%v2 = lshr i8 %v1, %v1
%v3 = mul i8 %v2, %v1
ret i8 %v3
}
;---
; entry: f
define noundef i16 @f1(i16 %x, i1 %y) {
entry:
br i1 %y, label %b2, label %b1
b1:
ret i16 %x
b2:
ret i16 -2
}
define i16 @f(i16 %x) {
entry:
ret i16 %x
}
;---
; entry: f
define half @f(i64 %x) {
entry:
%v1 = uitofp nneg i64 %x to half
%v2 = call half @llvm.sqrt.f16(half %v1)
ret half %v2
}
declare half @llvm.sqrt.f16(half)
;---
; entry: f
define i1 @f(i64 %x, i64 %y) {
entry:
%v1 = sub i64 513, %y
%0 = sub i64 -9223372036854775808, %v1
%v2 = icmp ult i64 %0, 9223372036854775807
ret i1 %v2
}
;---
; entry: f
define i65 @f(i65 %x) {
entry:
%0 = xor i65 %x, 7
%v1 = call i65 @llvm.usub.sat.i65(i65 %x, i65 %0)
ret i65 %v1
}
declare i65 @llvm.usub.sat.i65(i65, i65)
;---
; entry: f
define void @f() {
entry:
%v1 = alloca [8 x i64], align 16
call void @llvm.lifetime.start.p0(ptr %v1)
ret void
}
declare void @llvm.lifetime.start.p0(ptr)
;---
; entry: f
define i1 @f(i64 %x) {
entry:
%v1 = srem i64 %x, 33554432
%v2 = sub i64 %x, 9
%v3 = select i1 true, i64 %v1, i64 %v2
%v4 = icmp sgt i64 %v3, 0
ret i1 %v4
}
;---
; entry: f
define i1 @f(i64 %x, i64 noundef %y) {
entry:
%v1 = icmp samesign ne i64 %x, %y
%v2 = icmp sge i64 %x, 1
%v3 = select i1 %v1, i1 %v2, i1 false
ret i1 %v3
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = or disjoint i16 %y, %x
%v2 = zext i16 %v1 to i32
%v3 = add i32 %v2, 9
%v4 = trunc i32 %v3 to i16
ret i16 %v4
}
;---
; entry: f
define <4 x float> @f(<4 x i8> %x) {
entry:
%0 = shl nsw <4 x i8> %x, <i8 1, i8 1, i8 1, i8 1>
%v1 = sitofp <4 x i8> %0 to <4 x float>
ret <4 x float> %v1
}
;---
; entry: f
define i32 @f(half %x) {
entry:
%v1 = fcmp ogt half %x, 0xHBC00
%v2 = sitofp i1 %v1 to half
%v3 = fptoui half %v2 to i32
%v4 = lshr i32 2, %v3
ret i32 %v4
}
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f() {
entry:
%v1 = select i1 false, i32 0, i32 4
%v2 = icmp sgt i32 0, -1
store i32 %v1, ptr @g1, align 4
ret i1 %v2
}
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f() {
entry:
%v1 = select i1 false, i32 4, i32 0
%v2 = icmp sgt i32 0, -1
store i32 %v1, ptr @g1, align 4
ret i1 %v2
}
;---
; entry: f
define i32 @f(i49 %x, i32 %y) {
entry:
%v1 = lshr i49 -256, %x
%v2 = trunc nsw i49 %v1 to i1
%v3 = zext i1 %v2 to i32
%v4 = sub nsw i32 %y, %v3
ret i32 %v4
}
;---
; entry: f
define i1 @f(i1 %x, i1 %y) {
entry:
%0 = or i1 %y, true
%1 = or i1 %0, true
br i1 %1, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
ret i1 true
}
;---
; entry: f
define i1 @f(i8 %x, i8 %y) {
entry:
%v1 = call i8 @llvm.sadd.sat.i8(i8 %y, i8 %x)
%v2 = icmp sle i8 %v1, 126
ret i1 %v2
}
declare i8 @llvm.sadd.sat.i8(i8, i8)
;---
; entry: f
define i1 @f(i8 %x, i8 %y) {
entry:
%v1 = call i8 @llvm.sadd.sat.i8(i8 %y, i8 %x)
%v2 = icmp ule i8 %v1, 126
ret i1 %v2
}
declare i8 @llvm.sadd.sat.i8(i8, i8)
;---
; entry: f
define i128 @f(i128 %x) {
entry:
%v1 = lshr i128 127, %x
%v2 = sub i128 %v1, 1
%v3 = icmp eq i128 %v1, 0
%v4 = select i1 %v3, i128 -1, i128 %v2
ret i128 %v4
}
;---
; entry: f
define i1 @f(i8 %x, i8 %y) {
entry:
%v1 = call i8 @llvm.sadd.sat.i8(i8 126, i8 %x)
%v2 = icmp ule i8 %v1, 126
ret i1 %v2
}
declare i8 @llvm.sadd.sat.i8(i8, i8)
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = xor i64 %x, %x
%v2 = icmp sgt i64 %v1, %x
call void @llvm.assume(i1 %v2)
ret i64 %y
}
declare void @llvm.assume(i1)
;---
; entry: f
define i32 @f(half %x) {
entry:
%v1 = fptoui half %x to i32
%v2 = lshr i32 2, %v1
%v3 = icmp ugt i32 %v1, 126
%v4 = select i1 %v3, i32 %v1, i32 %v2
ret i32 %v4
}
;---
; entry: f
define <4 x i8> @f(<4 x i8> %x) {
entry:
%v1 = add <4 x i8> %x, <i8 2, i8 1, i8 poison, i8 -8>
%v2 = and <4 x i8> %v1, <i8 7, i8 7, i8 7, i8 7>
ret <4 x i8> %v2
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = sub i16 %x, %y
%v2 = and i16 %x, %v1
%v3 = add i16 %y, %v2
%v4 = and i16 %v3, 32767
%v5 = or i16 %v4, 1
ret i16 %v5
}
;---
; entry: f
define i65 @f(i65 %x, i65 %y) {
entry:
%v1 = and i65 %x, 63
%v2 = ashr i65 %y, %v1
%v3 = trunc nuw i65 %v2 to i1
%v4 = select i1 %v3, i65 %y, i65 12
ret i65 %v4
}
;---
; entry: f
define i8 @f(i1 %x) {
entry:
%v1 = zext i1 %x to i8
%0 = sext i1 %x to i8
%1 = mul nuw nsw i8 %v1, %0
%v2 = lshr i8 %v1, %1
%v3 = mul nsw i8 %v2, %v1
ret i8 %v3
}
;---
; entry: f
define <16 x i8> @f(<16 x i8> noundef %x) {
entry:
%v1 = extractelement <16 x i8> %x, i64 12
%v2 = insertelement <16 x i8> poison, i8 %v1, i32 0
ret <16 x i8> %v2
}
;---
; entry: f
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = mul i1 %x, %y
%v2 = and i1 %v1, false
br i1 %v2, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
ret i1 false
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = add i32 %x, 8
%v2 = xor i32 %v1, -1
%v3 = and i32 %v2, -131072
%0 = or i32 %v2, %v3
%v4 = icmp samesign ne i32 %0, 0
ret i1 %v4
}
;---
; entry: f
define i8 @f() {
entry:
%v1 = icmp sgt i8 0, 64
%v2 = zext nneg i1 %v1 to i8
%v3 = call i8 @llvm.abs.i8(i8 %v2, i1 true)
ret i8 %v3
}
declare i8 @llvm.abs.i8(i8, i1)
;---
; entry: f
define <3 x double> @f(<3 x double> %x) {
entry:
%v1 = fmul <3 x double> %x, <double -5.000000e-01, double -5.000000e-01, double -5.000000e-01>
ret <3 x double> %v1
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%0 = mul i16 %x, -16384
%v1 = add i16 %y, %0
%v2 = and i16 %v1, 32767
%v3 = or i16 %v2, 1
%v4 = sdiv i16 -14, %v3
ret i16 %v4
}
;---
; entry: f
define i16 @f(i64 %x) {
entry:
%v1 = shl i64 %x, 48
%v2 = or i64 %v1, 21845
%v3 = bitcast i64 %v2 to <4 x i16>
%v4 = extractelement <4 x i16> %v3, i64 2
ret i16 %v4
}
;---
; entry: f
define i16 @f(i1 %x) {
entry:
%v1 = zext i1 %x to i16
%v2 = zext i1 %x to i16
%v3 = xor i16 %v1, -1
%v4 = or disjoint i16 %v2, %v3
%v5 = and i16 %v1, %v4
ret i16 %v5
}
;---
; entry: f
define float @f(i64 %x) {
entry:
%v1 = uitofp i64 %x to float
%v2 = sitofp i64 %x to float
%v3 = fmul float %v1, -1.100000e+01
%v4 = fsub float %v3, %v2
ret float %v4
}
;---
; entry: f
define i128 @f(i128 %x) {
entry:
%v1 = lshr i128 %x, 1
%0 = insertvalue { i128, i128 } zeroinitializer, i128 %v1, 0
%1 = extractvalue { i128, i128 } %0, 1
ret i128 %1
}
;---
; entry: f
define i128 @f(i64 %x) {
entry:
%v1 = zext i64 %x to i128
%v2 = add i128 %v1, -2251799813685249
%0 = xor i128 %v2, 170141183460469231731687303715884105726
ret i128 %0
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%0 = shl i16 %y, 8
%v1 = add i16 %y, %0
%v2 = and i16 %v1, 32767
%v3 = sub i16 %v2, 1
%v4 = sdiv exact i16 -14, %v3
ret i16 %v4
}
;---
; entry: f
define i128 @f(i128 %x) {
entry:
%0 = call i128 @llvm.ssub.sat.i128(i128 %x, i128 254)
%v1 = shl i128 %0, 127
ret i128 %v1
}
declare i128 @llvm.ssub.sat.i128(i128, i128)
;---
; entry: f
define i128 @f(i50 %x) {
entry:
%v1 = mul i50 %x, 2
%v2 = icmp ne i50 %x, %v1
%v3 = sext i1 %v2 to i50
%v4 = or i50 %v3, 1
%v5 = zext nneg i50 %v4 to i128
ret i128 %v5
}
;---
; entry: f
define i30 @f(i32 noundef %x, i30 %y) {
entry:
%v1 = trunc nuw nsw i32 %x to i30
%v2 = and i30 %v1, %y
%v3 = or disjoint i30 %v1, %y
%v4 = xor i30 %v2, %v3
ret i30 %v4
}
;---
; entry: f
define internal i16 @f1(i16 %x, i16 %y) {
entry:
ret i16 %y
}
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = or i16 %y, %x
%v2 = call i16 @f1(i16 %v1, i16 0)
ret i16 %v2
}
;---
; entry: f
define i1 @f(<2 x i32> %x, i32 %y) {
entry:
%v1 = extractelement <2 x i32> %x, i32 0
%v2 = icmp sle i32 %v1, 2
%v3 = trunc i32 %y to i1
%v4 = mul i1 %v3, %v2
ret i1 %v4
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = icmp ne i32 %x, -65536
%v2 = select i1 %v1, i32 65535, i32 2
%v3 = select i1 %v1, i32 -2, i32 %v2
%v4 = sub i32 %v3, %v2
ret i32 %v4
}
;---
; entry: f
define <3 x i1> @f(<3 x i32> %x) {
entry:
%v1 = or <3 x i32> %x, <i32 -65536, i32 -65536, i32 -65536>
%v2 = icmp ugt <3 x i32> %v1, <i32 2, i32 2, i32 2>
ret <3 x i1> %v2
}
;---
; entry: f
define i1 @f(i64 %x, i64 noundef %y) {
entry:
%v1 = icmp samesign ne i64 %y, %x
%v2 = icmp sge i64 %x, 9223372036854775807
%v3 = select i1 %v1, i1 %v2, i1 true
ret i1 %v3
}
;---
; entry: f
define <4 x float> @f(<4 x i8> %x) {
entry:
%v1 = sitofp <4 x i8> %x to <4 x float>
%0 = sitofp <4 x i8> %x to <4 x float>
%1 = fmul <4 x float> %0, %v1
ret <4 x float> %1
}
;---
; entry: f
define double @f(i16 %x) {
entry:
%v1 = xor i16 0, %x
%v2 = uitofp i16 %v1 to double
%v3 = fsub double %v2, 1.150000e+01
%v4 = fadd double %v3, 0.000000e+00
ret double %v4
}
;---
; entry: f
define i1 @f(i64 %x, i64 noundef %y) {
entry:
%v1 = icmp samesign ne i64 %x, %y
%v2 = icmp sge i64 %x, 9223372036854775807
%v3 = select i1 %v1, i1 %v2, i1 false
ret i1 %v3
}
;---
; entry: f
define i1 @f(i64 %x, i64 noundef %y) {
entry:
%v1 = icmp samesign ne i64 %x, %y
%v2 = icmp sge i64 %x, 9223372036854775807
%v3 = select i1 %v1, i1 false, i1 %v2
ret i1 %v3
}
;---
; entry: f
define i1 @f(i64 %x, i64 noundef %y) {
entry:
%v1 = icmp samesign ne i64 %x, %y
%v2 = icmp sge i64 9223372036854775807, %x
%v3 = select i1 %v1, i1 false, i1 %v2
ret i1 %v3
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = icmp ne i16 %y, %x
%v2 = select i1 %v1, i16 0, i16 %y
%v3 = icmp eq i16 %v2, %x
%v4 = select i1 %v3, i16 %x, i16 %y
ret i16 %v4
}
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f(i32 %x, i32 %y, i32 %z) {
entry:
store i32 %y, ptr @g1, align 4
%v1 = urem i32 -2147483647, %z
%v2 = icmp ult i32 %v1, %x
ret i1 %v2
}
;---
; entry: f
define i1 @f(i1 %x, i1 %y, i1 %z) {
entry:
br i1 %z, label %b3, label %b1
b1:
br i1 %y, label %b4, label %b2
b2:
br label %b5
b3:
br label %b5
b4:
br label %b5
b5:
ret i1 %x
}
;---
; entry: f
define half @f(half %x) {
entry:
%v1 = fcmp ogt half %x, 0xHBC00
%v2 = fcmp one half %x, 0xH3C00
%v3 = select i1 %v1, i1 true, i1 %v2
%v4 = sitofp i1 %v3 to half
ret half %v4
}
;---
; entry: f
define <4 x i16> @f(<4 x i16> %x) {
entry:
%v1 = icmp ne <4 x i16> %x, %x
%v2 = select <4 x i1> %v1, <4 x i16> %x, <4 x i16> <i16 2, i16 2, i16 undef, i16 2>
ret <4 x i16> %v2
}
;---
; entry: f
define internal i16 @f1(i16 %x) {
entry:
%v1 = lshr i16 %x, 13
ret i16 %v1
}
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = or i16 %y, %x
%v2 = call i16 @f1(i16 %v1)
ret i16 %v2
}
;---
; entry: f
define internal i16 @f1(i16 %x) {
entry:
%v1 = lshr i16 %x, 15
ret i16 %v1
}
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = or i16 %y, %x
%v2 = call i16 @f1(i16 %v1)
ret i16 %v2
}
;---
; entry: f
define <2 x i2> @f(<2 x i2> %x, <2 x i2> %y) {
entry:
%v1 = icmp sle <2 x i2> %y, <i2 -2, i2 -2>
%v2 = select <2 x i1> %v1, <2 x i2> <i2 -2, i2 1>, <2 x i2> %x
ret <2 x i2> %v2
}
;---
; entry: f
define i1 @f(i1 %x, i1 %y) {
entry:
%0 = icmp uge i1 false, %y
%1 = select i1 %0, i1 %0, i1 false
br i1 %1, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
ret i1 %x
}
;---
; entry: f
define i128 @f(i64 %x) {
entry:
%v1 = zext i64 %x to i128
%v2 = add i128 %v1, %v1
%0 = sub i128 %v1, 2
%1 = sub nsw i128 %0, -56320477326316560181260295471002437015
ret i128 %1
}
;---
; entry: f
define internal i16 @f1(i16 %x) {
entry:
%v1 = lshr i16 %x, 13
ret i16 %v1
}
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = add i16 %y, %x
%v2 = call i16 @f1(i16 %v1)
ret i16 %v2
}
;---
; entry: f
define i32 @f(<2 x i32> %x, i32 %y) {
entry:
%v1 = extractelement <2 x i32> %x, i32 0
%v2 = and i32 %v1, 2147483647
%v3 = mul nsw i32 %y, %v2
%v4 = and i32 %v3, 65535
ret i32 %v4
}
;---
; entry: f
define i32 @f(i32 %x, i1 %y) {
entry:
%v1 = icmp samesign eq i32 %x, -2
%v2 = sext i1 %y to i32
%v3 = ashr i32 %v2, 30
%v4 = sext i1 %v1 to i32
%v5 = add i32 %v3, %v4
ret i32 %v5
}
;---
; entry: f
define i32 @f(half %x) {
entry:
%v1 = fptoui half %x to i32
%v2 = trunc i32 %v1 to i16
%v3 = sext i16 %v2 to i32
%v4 = trunc nuw i32 %v3 to i1
%v5 = zext i1 %v4 to i32
ret i32 %v5
}
;---
; entry: f
define <4 x float> @f(<4 x i8> %x) {
entry:
%v1 = sitofp <4 x i8> %x to <4 x float>
%0 = uitofp <4 x i8> %x to <4 x float>
%1 = fmul nnan nsz <4 x float> %0, %v1
ret <4 x float> %1
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = xor i32 -1, %x
%v2 = and i32 %v1, -131072
%v3 = icmp ne i32 %v2, %v2
%v4 = xor i32 %x, -131072
%v5 = select i1 %v3, i32 %x, i32 %v4
ret i32 %v5
}
;---
; entry: f
define i8 @f(i8 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b2, label %b1, !llvm.loop !0
b2:
ret i8 1
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 4}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = or i32 %x, 8
%v2 = and i32 %x, -131072
%v3 = icmp ne i32 %v2, 0
%v4 = xor i32 %v1, -2147483648
%v5 = select i1 %v3, i32 %v1, i32 %v4
ret i32 %v5
}
;---
; entry: f
define i8 @f(i8 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b2, label %b1, !llvm.loop !0
b2:
ret i8 %x
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 4}
;---
; entry: f
define i30 @f(i32 noundef %x) {
entry:
%v1 = trunc nuw nsw i32 %x to i30
%v2 = lshr i30 %v1, 25
%v3 = and i30 %v2, 536870911
%v4 = sub i30 %v3, %v1
%v5 = and i30 %v1, %v4
ret i30 %v5
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = add i32 %x, 8
%v2 = and i32 %x, -131072
%v3 = icmp ne i32 %v2, 0
%v4 = xor i32 %v1, -2147483648
%v5 = select i1 %v3, i32 %v1, i32 %v4
ret i32 %v5
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = xor i32 %x, -1
%v2 = and i32 %v1, -131072
%v3 = icmp ne i32 %v2, 0
%v4 = xor i32 %x, -2147483648
%v5 = select i1 %v3, i32 %x, i32 %v4
ret i32 %v5
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = xor i32 %x, -1
%v2 = and i32 %v1, -131072
%v3 = icmp ne i32 %v2, 0
%v4 = xor i32 -2147483648, %x
%v5 = select i1 %v3, i32 %x, i32 %v4
ret i32 %v5
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = icmp sle i64 %x, 9
%v2 = srem i64 %x, 33554432
%v3 = sub i64 %x, 9
%v4 = select i1 %v1, i64 %v2, i64 %v3
%v5 = or i64 %v4, %y
ret i64 %v5
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = icmp sle i64 9, %x
%v2 = srem i64 %x, 33554432
%v3 = or i64 %x, 9
%v4 = select i1 %v1, i64 %v2, i64 %v3
%v5 = add i64 %v4, %y
ret i64 %v5
}
;---
; entry: f
define i65 @f(i65 %x) {
entry:
%v1 = call i65 @llvm.usub.sat.i65(i65 2, i65 %x)
%0 = sext i65 %x to i256
%1 = trunc i256 %0 to i65
ret i65 %1
}
declare i65 @llvm.usub.sat.i65(i65, i65)
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = icmp sle i64 %x, 9
%v2 = srem i64 %x, 33554432
%v3 = sub i64 %x, 9
%v4 = select i1 %v1, i64 %v2, i64 %v3
%v5 = add i64 %v4, %y
ret i64 %v5
}
;---
; entry: f
define i1 @f(i32 %x, i1 %y) {
entry:
%v1 = icmp uge i32 %x, -2147483648
%v2 = icmp samesign ne i32 %x, -2147483648
%v3 = xor i1 %v1, %v2
%v4 = select i1 %v3, i1 %y, i1 false
ret i1 %v4
}
;---
; entry: f
define i48 @f(i48 %x, i48 %y) {
entry:
%v1 = icmp sge i48 %x, 2
br i1 %v1, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v2 = phi i48 [ %x, %b1 ], [ %y, %b2 ]
ret i48 %v2
}
;---
; entry: f
define i8 @f(i8 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b1, !llvm.loop !0
b2:
ret i8 %x
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 4}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = icmp ugt i16 %y, %x
%v2 = add i16 %x, %y
%v3 = trunc i16 %v2 to i8
%v4 = sext i8 %v3 to i16
%v5 = select i1 %v1, i16 %x, i16 %v4
ret i16 %v5
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = trunc i32 %x to i8
%v2 = xor i8 %v1, -1
%v3 = and i8 %v2, 5
%v4 = zext i8 %v3 to i32
%v5 = add i32 %v4, 10
%v6 = add i32 %v5, -589934592
ret i32 %v6
}
;---
; entry: f
define i64 @f() {
entry:
%v1 = extractvalue { i64, i64 } zeroinitializer, 0
%v2 = insertvalue { i64, i64 } zeroinitializer, i64 %v1, 1
%v3 = extractvalue { i64, i64 } %v2, 1
ret i64 %v3
}
;---
; entry: f
define <2 x i33> @f(<2 x i33> %x) {
entry:
%v1 = mul <2 x i33> %x, %x
%v2 = icmp slt <2 x i33> %v1, <i33 7, i33 7>
%v3 = select <2 x i1> %v2, <2 x i33> %x, <2 x i33> %v1
ret <2 x i33> %v3
}
;---
; entry: f
define <2 x half> @f(<2 x half> %x) {
entry:
%0 = fcmp oeq <2 x half> %x, <half 0xH4000, half 0xH4000>
%1 = uitofp <2 x i1> %0 to <2 x half>
%v1 = fsub <2 x half> %1, %x
ret <2 x half> %v1
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = icmp eq i32 %x, -1
%v2 = zext i32 1 to i49
%v3 = mul i49 %v2, 15
%v4 = trunc i49 %v3 to i32
%v5 = zext i1 %v1 to i32
%v6 = sub i32 %v4, %v5
ret i32 %v6
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = add nuw i8 %x, 127
%v2 = sub nuw i8 %v1, %y
%v3 = sub i8 %v2, 0
%v4 = or disjoint i8 %x, %v3
%v5 = xor i8 %v1, -32
%v6 = mul i8 %v5, %v4
ret i8 %v6
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y, i64 %z) {
entry:
%v1 = urem i64 %z, %y
%v2 = srem i64 %x, 33554432
%v3 = sub i64 %x, 9
%v4 = select i1 true, i64 %v2, i64 %v3
%v5 = add i64 %v4, %v1
ret i64 %v5
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y, i64 %z) {
entry:
%v1 = urem i64 %z, %y
%v2 = srem i64 %x, 33554432
%v3 = sub i64 9, %x
%v4 = select i1 true, i64 %v2, i64 %v3
%v5 = add i64 %v4, %v1
ret i64 %v5
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y, i64 %z) {
entry:
%v1 = urem i64 %z, %y
%v2 = srem i64 %z, 33554432
%v3 = mul i64 %x, 9
%v4 = select i1 true, i64 %v2, i64 %v3
%v5 = sub i64 %v4, %v1
ret i64 %v5
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = or disjoint i32 %x, 1
%v2 = icmp eq i32 %x, 2
%v3 = icmp ule i32 %x, 2
%v4 = select i1 %v2, i32 %v1, i32 0
%v5 = select i1 %v3, i32 1, i32 %v4
ret i32 %v5
}
;---
; entry: f
define i32 @f(i32 %x, i1 %y) {
entry:
%v1 = or i32 %x, %x
%v2 = zext i32 %v1 to i49
%v3 = mul i49 %v2, 15
%v4 = trunc i49 %v3 to i32
%v5 = zext i1 %y to i32
%v6 = sub i32 %v4, %v5
ret i32 %v6
}
;---
; entry: f
@g1 = global i1 false, align 1
define i1 @f(i2 %x) {
entry:
%v1 = icmp ne i2 %x, 0
%0 = sub i1 false, %v1
%1 = xor i1 %v1, %0
%v2 = xor i1 false, %1
store i1 false, ptr @g1, align 1
ret i1 %v2
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = icmp samesign uge i32 %x, -2147483648
%v2 = icmp sle i32 %x, -2147483648
%v3 = sext i1 %v2 to i32
%v4 = select i1 %v1, i32 %v3, i32 -1073741822
ret i32 %v4
}
;---
; entry: f
define void @f() {
entry:
%v1 = alloca [16 x i32], align 4
call void @llvm.memset.p0.i64(ptr align 4 %v1, i8 -127, i64 64, i1 false)
ret void
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define float @f(float %x) {
entry:
%v1 = call float @llvm.fabs.f32(float %x)
%v2 = fneg float %v1
%v3 = fneg float %x
%v4 = fsub float %v2, %v3
ret float %v4
}
declare float @llvm.fabs.f32(float)
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = or disjoint i32 %y, %x
%v2 = icmp slt i32 %y, -1
%0 = or i32 %x, %y
%1 = icmp sgt i32 %0, -2147483648
%v3 = select i1 %1, i32 %v1, i32 4
ret i32 %v3
}
;---
; entry: f
define i64 @f(i64 %x, i1 %y, i1 %z) {
entry:
br i1 %z, label %b5, label %b1
b1:
br i1 %z, label %b4, label %b2
b2:
br i1 %y, label %b3, label %b4
b3:
br label %b4
b4:
ret i64 %x
b5:
unreachable
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = icmp samesign sle i64 %x, -1
%v2 = srem i64 %x, 33554432
%v3 = sub i64 %x, 9
%v4 = select i1 %v1, i64 %v2, i64 %v3
%v5 = add i64 %v4, %y
ret i64 %v5
}
;---
; entry: f
define i8 @f() {
entry:
%v1 = icmp sgt i8 0, 126
br i1 %v1, label %b1, label %b2
b1:
%v2 = xor i8 0, -32
%v3 = mul i8 %v2, 0
br label %b2
b2:
%v4 = phi i8 [ 8, %entry ], [ %v3, %b1 ]
ret i8 %v4
}
;---
; entry: f
define i8 @f(i1 %x) {
entry:
%v1 = sext i1 %x to i8
%v2 = sext i1 true to i8
%v3 = mul nuw nsw i8 %v1, %v2
%v4 = call i8 @llvm.smax.i8(i8 %v3, i8 -1)
ret i8 %v4
}
declare i8 @llvm.smax.i8(i8, i8)
;---
; entry: f
define internal i16 @f1(i16 %x) {
entry:
%v1 = lshr i16 %x, 13
ret i16 %v1
}
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = or i16 %y, %x
%0 = or i16 %v1, 9
%v2 = call i16 @f1(i16 %0)
ret i16 %v2
}
;---
; entry: f
@g1 = global i4 0, align 1
define i1 @f(i8 %x, i8 %y) {
entry:
%v1 = sdiv i8 %x, 3
%v2 = trunc i8 %y to i4
%v3 = sub i8 %v1, %y
%v4 = icmp uge i8 %v3, 1
store i4 %v2, ptr @g1, align 1
ret i1 %v4
}
;---
; entry: f
@g1 = global i4 0, align 1
define i1 @f(i8 %x, i8 %y) {
entry:
%v1 = sdiv i8 %x, 8
%v2 = trunc i8 %y to i4
%v3 = sub i8 %v1, %y
%v4 = icmp uge i8 %v3, 1
store i4 %v2, ptr @g1, align 1
ret i1 %v4
}
;---
; entry: f
define i1 @f(i64 %x, i64 noundef %y) {
entry:
%0 = add nsw i64 %x, 2
%v1 = icmp samesign ne i64 %0, %y
%v2 = icmp sge i64 %x, 9223372036854775807
%v3 = select i1 %v1, i1 %v2, i1 false
ret i1 %v3
}
;---
; entry: f
define i65 @f(i65 %x) {
entry:
%v1 = call i65 @llvm.usub.sat.i65(i65 %x, i65 %x)
%v2 = icmp ne i65 %x, 0
%v3 = select i1 %v2, i65 %v1, i65 65
ret i65 %v3
}
declare i65 @llvm.usub.sat.i65(i65, i65)
;---
; entry: f
define internal i16 @f1(i16 %x) {
entry:
%0 = lshr i16 %x, 0
%v1 = shl i16 %0, 13
ret i16 %v1
}
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = or i16 %x, %y
%v2 = call i16 @f1(i16 %v1)
ret i16 %v2
}
;---
; entry: f
@g1 = global i16 0, align 2
define void @f(i16 %x) {
entry:
%v1 = mul i16 %x, 1
%v2 = icmp ule i16 %v1, 1
%v3 = sext i1 %v2 to i16
%v4 = sdiv i16 -14, %v3
store i16 %v4, ptr @g1, align 2
ret void
}
;---
; entry: f
@g1 = global i4 0, align 1
define i1 @f(i8 %x, i8 %y) {
entry:
%v1 = add i8 %x, 8
%v2 = trunc i8 %x to i4
%v3 = sub i8 %v1, %y
%v4 = icmp uge i8 %v3, %v1
store i4 %v2, ptr @g1, align 1
ret i1 %v4
}
;---
; entry: f
define i128 @f(i50 %x) {
entry:
%v1 = add i50 %x, 1
%v2 = zext i50 %v1 to i128
%v3 = or i128 %v2, 8
%v4 = or i128 %v2, -34950986744184969127255833277432753936
%v5 = xor i128 %v3, %v4
ret i128 %v5
}
;---
; entry: f
define i32 @f(i32 %x, i1 %y) {
entry:
%v1 = or i32 %x, %x
%v2 = zext i32 -15 to i49
%v3 = mul nuw i49 %v2, 15
%v4 = trunc i49 %v3 to i32
%v5 = zext i1 %y to i32
%v6 = mul i32 %v4, %v5
ret i32 %v6
}
;---
; entry: f
define i32 @f(ptr %x, i16 %y) {
entry:
%v1 = mul nuw i16 %y, 9
%v2 = sext i16 %v1 to i32
%v3 = add i32 %v2, %v2
%v4 = getelementptr nuw i32, ptr %x, i64 2
store i32 %v3, ptr %v4, align 4
ret i32 0
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = icmp samesign eq i32 %x, -2
%0 = trunc i32 %x to i8
%1 = sext i8 %0 to i32
%v2 = ashr i32 30, %1
%v3 = sext i1 %v1 to i32
%v4 = add nuw i32 %v2, %v3
ret i32 %v4
}
;---
; entry: f
define internal i16 @f1(i16 %x) {
entry:
%v1 = lshr i16 %x, 13
%v2 = xor i16 13, %v1
ret i16 %v2
}
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = or i16 %y, %x
%v2 = call i16 @f1(i16 %v1)
ret i16 %v2
}
;---
; entry: f
define i8 @f(<3 x i8> %x) {
entry:
%v1 = add <3 x i8> %x, <i8 1, i8 70, i8 -1>
%v2 = call i8 @llvm.vector.reduce.umin.v3i8(<3 x i8> %v1)
ret i8 %v2
}
declare i8 @llvm.vector.reduce.umin.v3i8(<3 x i8>)
;---
; entry: f
define i8 @f(i1 %x) {
entry:
br label %b1
b1:
br i1 %x, label %b2, label %b1, !llvm.loop !0
b2:
%v1 = zext i1 %x to i8
ret i8 %v1
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 4}
;---
; entry: f
define internal i16 @f1(i16 %x) {
entry:
%v1 = lshr i16 13, %x
%v2 = xor i16 13, %v1
ret i16 %v2
}
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = xor i16 %y, %x
%v2 = call i16 @f1(i16 %v1)
ret i16 %v2
}
;---
; entry: f
define <4 x i8> @f(<4 x i8> %x) {
entry:
%v1 = urem <4 x i8> %x, <i8 3, i8 3, i8 3, i8 3>
%v2 = icmp ne <4 x i8> %v1, <i8 -1, i8 -1, i8 -1, i8 -1>
%v3 = sext <4 x i1> %v2 to <4 x i8>
ret <4 x i8> %v3
}
;---
; entry: f
define i1 @f(<2 x i32> %x) {
entry:
%v1 = extractelement <2 x i32> %x, i32 0
%v2 = ashr i32 %v1, 0
%v3 = ashr exact i32 %v1, 5
%v4 = ashr i32 %v2, %v3
%v5 = icmp samesign eq i32 %v4, 65536
ret i1 %v5
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = icmp eq i16 1, %x
%v2 = select i1 %v1, i16 %x, i16 %y
%v3 = sub i16 %v2, %y
%v4 = icmp uge i16 %v3, %v2
%v5 = select i1 %v4, i16 32767, i16 %v3
ret i16 %v5
}
;---
; entry: f
define i1 @f(i65 %x) {
entry:
%v1 = call i65 @llvm.usub.sat.i65(i65 %x, i65 %x)
%v2 = xor i65 %x, -1
%v3 = xor i65 %v1, -1
%v4 = icmp ne i65 %v2, %v3
ret i1 %v4
}
declare i65 @llvm.usub.sat.i65(i65, i65)
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = icmp ne i8 %x, %y
br i1 %v1, label %b1, label %b2
b1:
ret i8 0
b2:
%v2 = call i8 @llvm.sadd.sat.i8(i8 %y, i8 %x)
ret i8 %v2
}
declare i8 @llvm.sadd.sat.i8(i8, i8)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = xor i32 %x, -1
%v2 = and i32 %v1, -131072
%v3 = icmp ne i32 %v2, 0
%0 = or i32 %v2, %v1
%v4 = xor i32 %0, -2147483648
%v5 = select i1 %v3, i32 %x, i32 %v4
ret i32 %v5
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = zext nneg i64 %x to i128
%v2 = zext i64 7 to i128
%v3 = sub nuw nsw i128 %v1, %v2
%v4 = ashr i128 %v3, 1
%v5 = trunc i128 %v4 to i64
%v6 = urem i64 %v5, 3
ret i64 %v6
}
;---
; entry: f
define half @f(<4 x i32> %x) {
entry:
%v1 = srem <4 x i32> %x, <i32 10, i32 10, i32 10, i32 10>
%v2 = extractelement <4 x i32> %v1, i32 1
%v3 = uitofp i32 %v2 to half
%v4 = fmul half %v3, %v3
ret half %v4
}
;---
; entry: f
define i65 @f(i65 %x) {
entry:
%0 = or disjoint i65 %x, 63
%1 = shl nuw i65 -18446744073709551616, %0
%v1 = call i65 @llvm.usub.sat.i65(i65 %x, i65 %1)
ret i65 %v1
}
declare i65 @llvm.usub.sat.i65(i65, i65)
;---
; entry: f
define <2 x half> @f(<2 x half> %x) {
entry:
%v1 = fsub <2 x half> %x, %x
%0 = fcmp olt <2 x half> %v1, zeroinitializer
%1 = select <2 x i1> %0, <2 x half> zeroinitializer, <2 x half> %v1
ret <2 x half> %x
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %x, i32 %x)
%v2 = extractvalue { i32, i1 } %v1, 1
ret i1 %v2
}
declare { i32, i1 } @llvm.smul.with.overflow.i32(i32, i32)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = add i32 %x, 8
%v2 = xor i32 %v1, -1
%v3 = and i32 %v2, -131072
%v4 = icmp ne i32 %v3, 0
%v5 = xor i32 %v1, -2147483648
%v6 = select i1 %v4, i32 %v1, i32 %v5
ret i32 %v6
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = add i32 %x, 8
%v2 = xor i32 %v1, -1
%v3 = and i32 %v2, -131072
%v4 = icmp ne i32 %v3, 0
%v5 = xor i32 %v1, -2147483648
%v6 = select i1 %v4, i32 %v3, i32 %v5
ret i32 %v6
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = add i32 %x, 8
%v2 = xor i32 %v1, -1
%v3 = and i32 %v2, -131073
%v4 = icmp ne i32 %v3, 0
%v5 = xor i32 %v1, -2147483648
%v6 = select i1 %v4, i32 %v1, i32 %v5
ret i32 %v6
}
;---
; entry: f
define i48 @f(i48 %x, i48 %y) {
entry:
%v1 = icmp sge i48 %x, 2
br i1 %v1, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v2 = phi i48 [ %x, %b1 ], [ %y, %b2 ]
%0 = ashr i48 %v2, 47
ret i48 %0
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = icmp sgt i16 %y, %x
%v2 = icmp samesign uge i16 %y, %x
%v3 = select i1 %v1, i16 1, i16 16382
%v4 = select i1 %v2, i16 0, i16 %v3
%v5 = or i16 %y, %v4
ret i16 %v5
}
;---
; entry: f
define i48 @f(i48 %x, i48 %y) {
entry:
%v1 = icmp sge i48 %x, 2
br i1 %v1, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v2 = phi i48 [ %x, %b1 ], [ %y, %b2 ]
%v3 = sub i48 %v2, %x
ret i48 %v3
}
;---
; entry: f
define i48 @f(i48 %x, i48 %y) {
entry:
%v1 = icmp sge i48 %x, 2
br i1 %v1, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v2 = phi i48 [ %x, %b1 ], [ %y, %b2 ]
%v3 = sub i48 %x, %v2
ret i48 %v3
}
;---
; entry: f
@g1 = internal constant [4 x float] [float 1.000000e+00, float 1.000000e+00, float 0x7FF0000000000000, float 0.000000e+00], align 4
define float @f() {
entry:
%v1 = load float, ptr @g1, align 4
ret float %v1
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %x, i32 %x)
%v2 = extractvalue { i32, i1 } %v1, 0
ret i32 %v2
}
declare { i32, i1 } @llvm.umul.with.overflow.i32(i32, i32)
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %x, i64 %x)
%v2 = extractvalue { i64, i1 } %v1, 0
ret i64 %v2
}
declare { i64, i1 } @llvm.sadd.with.overflow.i64(i64, i64)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = zext i1 %x to i8
%v2 = lshr i8 %v1, %v1
%v3 = call i8 @llvm.fshr.i8(i8 %v2, i8 127, i8 -128)
%v4 = icmp samesign eq i8 %v3, 15
ret i1 %v4
}
declare i8 @llvm.fshr.i8(i8, i8, i8)
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = urem i8 %x, %x
%v2 = mul i8 %x, %x
%v3 = xor i8 %v2, %v1
%v4 = icmp ne i8 %v3, %v1
%v5 = and i8 %v1, %v3
%v6 = sdiv i8 %v1, %v3
%v7 = select i1 %v4, i8 %v5, i8 %v3
ret i8 %v7
}
;---
; entry: f
define i112 @f(i64 %x) {
entry:
%v1 = sext i64 %x to i112
%v2 = sext i64 1 to i112
%v3 = mul i112 %v1, %v2
%v4 = call i112 @llvm.smax.i112(i112 %v3, i112 0)
ret i112 %v4
}
declare i112 @llvm.smax.i112(i112, i112)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = icmp eq i32 %x, -1
%v2 = or i32 %x, %x
%v3 = zext i32 %v2 to i49
%v4 = mul i49 %v3, 15
%v5 = trunc i49 %v4 to i32
%v6 = zext i1 %v1 to i32
%v7 = sub i32 %v5, %v6
ret i32 %v7
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = icmp eq i32 %x, -1
%v2 = or i32 %x, %x
%v3 = zext i32 %v2 to i49
%v4 = mul i49 %v3, %v3
%v5 = trunc i49 %v4 to i32
%v6 = zext i1 %v1 to i32
%v7 = sub i32 %v5, %v6
ret i32 %v7
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = or disjoint i32 %y, %x
%0 = icmp samesign sle i32 %v1, %y
%1 = select i1 %0, i32 %v1, i32 %y
%v2 = icmp slt i32 %1, -1
%v3 = select i1 %v2, i32 %v1, i32 4
ret i32 %v3
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y, i64 %z) {
entry:
%v1 = urem i64 %z, %y
%v2 = srem i64 %x, 33554432
%v3 = sub i64 %x, 9
%v4 = select i1 true, i64 %v3, i64 %v2
%0 = add i64 %v1, %v2
%v5 = add i64 %v4, %0
ret i64 %v5
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = and i32 %x, 2147483647
%v2 = or i32 %v1, 1
%v3 = call i32 @llvm.sdiv.fix.sat.i32(i32 -2147483647, i32 %v2, i32 7)
ret i32 %v3
}
declare i32 @llvm.sdiv.fix.sat.i32(i32, i32, i32)
;---
; entry: f
@g1 = global i16 0, align 2
define i8 @f(i16 %x) {
entry:
%v1 = or i16 %x, 1
%v2 = sdiv i16 -14, %v1
%v3 = sdiv i16 -1, %v1
%v4 = trunc i16 %v3 to i8
%v5 = mul i8 %v4, 31
store i16 %v2, ptr @g1, align 2
ret i8 %v5
}
;---
; entry: f
define <4 x i8> @f(<4 x i8> %x) {
entry:
%v1 = lshr <4 x i8> %x, <i8 1, i8 1, i8 1, i8 1>
%v2 = xor <4 x i8> %v1, <i8 -1, i8 -1, i8 -1, i8 -1>
%v3 = or <4 x i8> %x, %v2
%v4 = and <4 x i8> %v1, %v3
ret <4 x i8> %v4
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = icmp ugt i32 -131072, %x
%v2 = zext i1 %v1 to i32
%v3 = add i32 %v2, %v2
%v4 = icmp ne i32 %v3, 0
%v5 = xor i32 %x, -2147483648
%v6 = select i1 %v4, i32 %x, i32 %v5
ret i32 %v6
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = or disjoint i32 %y, %x
%v2 = select i1 true, i32 %v1, i32 4
%v3 = icmp eq i32 %v2, 6
%v4 = select i1 %v3, i32 4, i32 %x
%v5 = select i1 true, i32 %v4, i32 4
ret i32 %v5
}
;---
; entry: f
@g1 = global i1 false, align 1
define i1 @f(i2 %x) {
entry:
%v1 = trunc i2 %x to i1
%v2 = add i1 %v1, %v1
%v3 = icmp ne i2 %x, 0
%v4 = icmp ne i2 %x, 0
%v5 = or i1 %v3, %v4
store i1 %v2, ptr @g1, align 1
ret i1 %v5
}
;---
; entry: f
define float @f(<4 x i8> %x) {
entry:
%v1 = sitofp <4 x i8> %x to <4 x float>
%v2 = fpext <4 x float> %v1 to <4 x double>
%v3 = extractelement <4 x double> %v2, i32 2
%v4 = fptrunc double %v3 to float
ret float %v4
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y, i64 %z) {
entry:
%v1 = urem i64 %z, %y
%v2 = icmp sle i64 %x, 9
%v3 = srem i64 %x, 33554432
%v4 = sub i64 %x, 9
%v5 = select i1 %v2, i64 %v3, i64 %v4
%v6 = add i64 %v5, %v1
ret i64 %v6
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y, i64 %z) {
entry:
%v1 = urem i64 %z, %y
%v2 = icmp sle i64 %x, 9
%v3 = srem i64 %x, 33554432
%v4 = sub i64 9, %x
%v5 = select i1 %v2, i64 %v3, i64 %v4
%v6 = mul i64 %v4, %v1
ret i64 %v6
}
;---
; entry: f
define i8 @f(ptr dereferenceable(16) align 4 nonnull %x, i32 %y) {
entry:
%v1 = add nuw i32 %y, %y
%v2 = getelementptr inbounds i32, ptr %x, i64 3
store i32 %v1, ptr %v2, align 1
%v3 = trunc i32 %y to i8
ret i8 %v3
}
;---
; entry: f
@g1 = global i16 0, align 2
define i8 @f(i16 %x) {
entry:
%v1 = or i16 %x, 1
%v2 = sdiv i16 -14, %v1
%v3 = sdiv i16 -14, %v1
%v4 = trunc i16 %v3 to i8
%v5 = mul i8 %v4, %v4
store i16 %v2, ptr @g1, align 2
ret i8 %v5
}
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f(i32 %x, i32 %y) {
entry:
%v1 = icmp slt i32 %x, -1
%v2 = select i1 %v1, i32 %x, i32 4
%v3 = sub i32 %v2, 1
%v4 = icmp sgt i32 %v3, 1
store i32 %y, ptr @g1, align 4
ret i1 %v4
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = or i32 %x, %x
%v2 = call i32 @llvm.ssub.sat.i32(i32 %x, i32 -4)
%v3 = icmp ne i32 %v1, 0
%v4 = select i1 %v3, i32 31, i32 %v2
ret i32 %v4
}
declare i32 @llvm.ssub.sat.i32(i32, i32)
;---
; entry: f
define i1 @f(i8 %x) {
entry:
%v1 = ashr i8 %x, 0
%v2 = xor i8 %x, %v1
%v3 = sub nuw nsw i8 %v2, %v1
%v4 = icmp samesign eq i8 %v3, %x
br i1 %v4, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
ret i1 false
}
;---
; entry: f
define internal i16 @f1(i16 %x) {
entry:
%v1 = lshr i16 %x, 13
%v2 = xor i16 13, %v1
ret i16 %v2
}
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = or i16 %y, %x
%v2 = call i16 @f1(i16 %v1)
%0 = add i16 %v1, 3
ret i16 %0
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = icmp ule i32 %x, 16777215
%v2 = select i1 %v1, i32 -2097152, i32 %x
%v3 = add nuw i32 %v2, 8
%v4 = icmp slt i32 %x, 16777216
%v5 = select i1 %v4, i32 268435455, i32 %v3
ret i32 %v5
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = xor i64 %x, 9223372036854775806
%v2 = icmp sge i64 %v1, -2
%v3 = icmp sge i64 %x, -2
%v4 = select i1 %v2, i1 true, i1 %v3
%v5 = sext i1 %v4 to i64
%v6 = urem i64 %v5, 3
ret i64 %v6
}
;---
; entry: f
define internal i16 @f1(i16 %x) {
entry:
%v1 = lshr i16 %x, 13
%0 = add i16 %v1, %x
%v2 = xor i16 13, %0
ret i16 %v2
}
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = or i16 %x, %y
%v2 = call i16 @f1(i16 %v1)
ret i16 %v2
}
;---
; entry: f
define i32 @f(<2 x i32> %x, i32 %y) {
entry:
%v1 = extractelement <2 x i32> %x, i32 0
%v2 = icmp sle i32 %v1, 2
%v3 = trunc i32 %y to i1
%v4 = mul i1 %v3, %v2
%v5 = and i1 %v4, true
%v6 = zext i1 %v5 to i32
ret i32 %v6
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = call { i8, i1 } @llvm.smul.with.overflow.i8(i8 2, i8 %x)
%v2 = extractvalue { i8, i1 } %v1, 1
%v3 = sext i1 %v2 to i8
ret i8 %v3
}
declare { i8, i1 } @llvm.smul.with.overflow.i8(i8, i8)
;---
; entry: f
define <4 x i1> @f(<4 x i8> %x) {
entry:
%v1 = sitofp <4 x i8> %x to <4 x float>
%v2 = fcmp one <4 x float> %v1, <float -0.000000e+00, float -5.000000e-01, float -0.000000e+00, float 0x3FE3333340000000>
ret <4 x i1> %v2
}
;---
; entry: f
define float @f(<4 x i8> %x) {
entry:
%v1 = sitofp <4 x i8> %x to <4 x float>
%v2 = fpext <4 x float> %v1 to <4 x double>
%v3 = extractelement <4 x double> %v2, i32 1
%v4 = fptrunc ninf double %v3 to float
ret float %v4
}
;---
; entry: f
define i1 @f(float %x) {
entry:
%v1 = call float @llvm.fabs.f32(float %x)
%v2 = call i1 @llvm.is.fpclass.f32(float %v1, i32 399)
ret i1 %v2
}
declare float @llvm.fabs.f32(float)
declare i1 @llvm.is.fpclass.f32(float, i32)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = icmp eq i32 %x, 1545123692
%v2 = icmp sgt i32 %x, 0
%v3 = or i1 %v1, %v2
%v4 = sext i1 %v3 to i32
%v5 = ashr i32 %v4, 30
%v6 = sext i1 false to i32
%v7 = add i32 %v5, %v6
ret i32 %v7
}
;---
; entry: f
define <8 x i50> @f(<8 x i50> %x, i1 %y) {
entry:
br i1 %y, label %b2, label %b1, !prof !0
b1:
br label %b2
b2:
br i1 %y, label %b3, label %b4
b3:
br label %b4
b4:
ret <8 x i50> %x
}
!0 = !{!"branch_weights", i32 3, i32 0}
;---
; entry: f
define internal i16 @f1(i16 %x) {
entry:
%v1 = lshr i16 %x, 13
%v2 = lshr i16 %x, 12
%v3 = xor i16 %v2, %v1
ret i16 %v3
}
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = or i16 %y, %x
%v2 = call i16 @f1(i16 %v1)
ret i16 %v2
}
;---
; entry: f
define internal i16 @f1(i16 %x) {
entry:
%v1 = lshr i16 %x, 13
%v2 = lshr i16 %x, 13
%v3 = xor i16 %v2, %v1
ret i16 %v3
}
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = or i16 %y, %x
%v2 = call i16 @f1(i16 %v1)
ret i16 %v2
}
;---
; entry: f
define internal i16 @f1(i16 %x) {
entry:
%v1 = lshr i16 13, %x
%v2 = lshr i16 %x, 13
%v3 = xor i16 %v2, %v1
ret i16 %v3
}
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = or i16 %y, %x
%v2 = call i16 @f1(i16 %v1)
ret i16 %v2
}
;---
; entry: f
define internal i16 @f1(i16 %x) {
entry:
%v1 = lshr i16 %x, 13
%v2 = lshr i16 %x, 13
%v3 = xor i16 %v2, %v1
ret i16 %v3
}
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = sub i16 %y, %x
%v2 = call i16 @f1(i16 %v1)
ret i16 %v2
}
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f(i32 %x) {
entry:
%v1 = icmp slt i32 %x, -1
%v2 = select i1 %v1, i32 4, i32 %x
%v3 = select i1 %v1, i32 %x, i32 4
%v4 = icmp sgt i32 %x, -1
store i32 %v3, ptr @g1, align 4
ret i1 %v4
}
;---
; entry: f
define <2 x i33> @f(<2 x i33> %x) {
entry:
%v1 = mul <2 x i33> %x, %x
%v2 = icmp samesign slt <2 x i33> %v1, <i33 7, i33 7>
%0 = or <2 x i33> %x, %v1
%v3 = select <2 x i1> %v2, <2 x i33> %0, <2 x i33> %v1
ret <2 x i33> %v3
}
;---
; entry: f
define <4 x float> @f(<4 x i8> %x) {
entry:
%0 = insertvalue { <4 x i8>, <4 x i8> } zeroinitializer, <4 x i8> %x, 0
%1 = extractvalue { <4 x i8>, <4 x i8> } %0, 1
%v1 = sitofp <4 x i8> %1 to <4 x float>
ret <4 x float> %v1
}
;---
; entry: f
@g1 = global i1 false, align 1
define i1 @f(i2 %x) {
entry:
%v1 = trunc i2 %x to i1
%v2 = add i1 %v1, %v1
%v3 = icmp samesign ne i2 %x, 0
%v4 = icmp ne i2 %x, 0
%v5 = or i1 %v3, %v4
store i1 %v2, ptr @g1, align 1
ret i1 %v5
}
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f(i32 %x) {
entry:
%v1 = icmp slt i32 %x, -1
%v2 = select i1 %v1, i32 %x, i32 4
%v3 = select i1 %v1, i32 %x, i32 4
%v4 = icmp sgt i32 %v2, -1
store i32 %v3, ptr @g1, align 4
ret i1 %v4
}
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f(i32 %x) {
entry:
%v1 = icmp slt i32 %x, -1
%v2 = select i1 %v1, i32 %x, i32 5
%v3 = select i1 %v1, i32 %x, i32 4
%v4 = icmp sgt i32 %v2, -1
store i32 %v3, ptr @g1, align 4
ret i1 %v4
}
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f(i32 %x) {
entry:
%v1 = icmp slt i32 -1, %x
%v2 = select i1 %v1, i32 %x, i32 4
%v3 = select i1 %v1, i32 %x, i32 4
%v4 = icmp sgt i32 %v2, -1
store i32 %v3, ptr @g1, align 4
ret i1 %v4
}
;---
; entry: f
define i1 @f(double %x) {
entry:
%v1 = call i64 @llvm.fptosi.sat.i64.f64(double %x)
%v2 = and i64 %v1, -9223372036854775808
%v3 = icmp eq i64 %v2, -9223372036854775808
ret i1 %v3
}
declare i64 @llvm.fptosi.sat.i64.f64(double)
;---
; entry: f
define i32 @f(half %x) {
entry:
%v1 = fcmp ogt half %x, 0xHBC00
%v2 = fcmp one half %x, 0xH3C00
%v3 = select i1 %v1, i1 true, i1 %v2
%v4 = sitofp i1 %v3 to half
%v5 = fptoui half %v4 to i32
%v6 = lshr i32 2, %v5
ret i32 %v6
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y, i64 %z) {
entry:
%v1 = urem i64 14, %y
%v2 = icmp samesign uge i64 %x, 9
%v3 = srem i64 %x, 33554432
%v4 = sub i64 %x, 9
%v5 = select i1 %v2, i64 %v3, i64 %v4
%v6 = add i64 %v5, %v1
ret i64 %v6
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = or disjoint i32 %y, %x
%0 = call i32 @llvm.umax.i32(i32 %v1, i32 %y)
%v2 = icmp slt i32 %0, -1
%v3 = select i1 %v2, i32 %v1, i32 4
ret i32 %v3
}
declare i32 @llvm.umax.i32(i32, i32)
;---
; entry: f
define i64 @f(i64 %x, i64 %y, i64 %z) {
entry:
%v1 = urem i64 %z, %y
%0 = urem i64 %x, 281406257233920
%v2 = srem i64 %0, 33554432
%v3 = sub i64 %x, 9
%v4 = select i1 true, i64 %v2, i64 %v3
%v5 = add i64 %v4, %v1
ret i64 %v5
}
;---
; entry: f
define i1 @f(<2 x i32> %x, i32 %y) {
entry:
%v1 = extractelement <2 x i32> %x, i32 0
%v2 = icmp sle i32 %v1, 2
%v3 = trunc i32 %y to i1
%0 = select i1 %v2, i32 1, i32 %y
%1 = icmp slt i32 %0, 3
%v4 = mul i1 %v3, %1
ret i1 %v4
}
;---
; entry: f
define i30 @f(i32 %x) {
entry:
%v1 = trunc nuw nsw i32 %x to i30
%v2 = trunc i32 %x to i30
%v3 = lshr exact i30 %v2, 1
%v4 = add i30 %v3, 67108863
%v5 = xor i30 %v4, 1
%v6 = sub i30 %v1, %v5
%v7 = lshr i30 %v6, 14
ret i30 %v7
}
;---
; entry: f
define internal i16 @f1(i16 %x) {
entry:
%v1 = lshr exact i16 %x, 13
%v2 = lshr i16 %x, 13
%v3 = xor i16 %v2, %v1
ret i16 %v3
}
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = or i16 1, %x
%v2 = call i16 @f1(i16 %v1)
ret i16 %v2
}
;---
; entry: f
define internal i16 @f1(i16 %x) {
entry:
%v1 = lshr i16 %x, 13
%v2 = xor i16 13, %v1
ret i16 %v2
}
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = or i16 %y, %x
%0 = add nuw i16 %v1, -32768
%v2 = call i16 @f1(i16 %0)
ret i16 %v2
}
;---
; entry: f
define <3 x i64> @f(<3 x i64> %x) {
entry:
%v1 = call <3 x i64> @llvm.sadd.sat.v3i64(<3 x i64> %x, <3 x i64> <i64 8, i64 36028797018963968, i64 7>)
ret <3 x i64> %v1
}
declare <3 x i64> @llvm.sadd.sat.v3i64(<3 x i64>, <3 x i64>)
;---
; entry: f
define i1 @f(i8 %x) {
entry:
%v1 = call i8 @llvm.smin.i8(i8 %x, i8 7)
%v2 = icmp slt i8 %v1, -8
%v3 = select i1 %v2, i8 %v1, i8 -8
%v4 = trunc i8 %v3 to i4
%v5 = icmp sge i4 %v4, %v4
ret i1 %v5
}
declare i8 @llvm.smin.i8(i8, i8)
;---
; entry: f
define i16 @f(i16 %x, i1 %y) {
entry:
%v1 = zext i1 %y to i16
%v2 = xor i16 %x, -1
%v3 = zext i16 %v1 to i32
%v4 = zext nneg i16 %v2 to i32
%v5 = or i32 %v3, %v4
%v6 = lshr i32 %v5, 15
%v7 = trunc nuw i32 %v6 to i16
ret i16 %v7
}
;---
; entry: f
define internal i16 @f1(i16 %x) {
entry:
%v1 = lshr i16 %x, 13
%v2 = ashr exact i16 %x, 13
%v3 = xor i16 %v2, %v1
ret i16 %v3
}
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = and i16 %y, %x
%v2 = call i16 @f1(i16 %v1)
ret i16 %v2
}
;---
; entry: f
define double @f(double %x, i16 %y) {
entry:
%v1 = fadd nsz double %x, 2.200000e+01
%v2 = icmp ugt i16 %y, 2
%v3 = select i1 %v2, double %x, double %v1
%v4 = fsub double %x, 1.150000e+01
%v5 = fadd double %v4, %v3
ret double %v5
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = add i16 %y, %x
%v2 = icmp slt i16 %v1, %y
%v3 = select i1 %v2, i16 32767, i16 %v1
%v4 = or i16 %v3, %x
%v5 = lshr i16 %v4, 14
%v6 = lshr i16 %v4, 13
%v7 = xor i16 %v6, %v5
ret i16 %v7
}
;---
; entry: f
define <3 x i2> @f() {
entry:
%v1 = add nuw nsw i64 0, 0
%v2 = trunc i64 %v1 to i2
%v3 = urem i64 0, 3
%v4 = insertelement <3 x i2> <i2 -1, i2 0, i2 1>, i2 %v2, i64 %v3
%v5 = or <3 x i2> %v4, <i2 1, i2 -2, i2 -2>
ret <3 x i2> %v5
}
;---
; entry: f
define i32 @f(i32 %x, i1 %y) {
entry:
%v1 = or i32 %x, %x
%v2 = sext i32 %v1 to i49
%v3 = mul nuw i49 %v2, 15
%v4 = trunc i49 %v3 to i32
%v5 = zext i1 %y to i32
%0 = select i1 %y, i32 %v4, i32 %x
%v6 = sub i32 %v4, %0
ret i32 %v6
}
;---
; entry: f
define i8 @f(i8 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 true, label %b2, label %b1, !llvm.loop !0
b2:
%0 = sub i8 0, %x
%1 = mul nuw nsw i8 %0, -32
ret i8 %1
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 4}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = add i32 %x, 7
%v2 = xor i32 %v1, -1
%v3 = mul i32 %v2, -131072
%v4 = icmp ne i32 %v3, 0
%0 = sub nsw i32 %v1, %v3
%v5 = xor i32 %0, -2147483648
%v6 = select i1 %v4, i32 %v1, i32 %v5
ret i32 %v6
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = call i8 @llvm.bitreverse.i8(i8 %x)
%v2 = call i8 @llvm.ctpop.i8(i8 %v1)
%v3 = icmp ne i8 %v2, 0
%v4 = sext i1 %v3 to i8
ret i8 %v4
}
declare i8 @llvm.bitreverse.i8(i8)
declare i8 @llvm.ctpop.i8(i8)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%0 = sub i32 0, %x
%1 = mul i32 %0, %0
%v1 = icmp eq i32 %1, -1
%v2 = zext i32 1 to i49
%v3 = mul nsw i49 %v2, 15
%v4 = trunc i49 %v3 to i32
%v5 = zext i1 %v1 to i32
%v6 = sub i32 %v4, %v5
ret i32 %v6
}
;---
; entry: f
define { i32, i1 } @f() {
entry:
%v1 = icmp sgt i32 0, -1
%v2 = zext i1 %v1 to i32
%v3 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %v2, i32 %v2)
ret { i32, i1 } %v3
}
declare { i32, i1 } @llvm.usub.with.overflow.i32(i32, i32)
;---
; entry: f
define double @f(double %x, i16 %y) {
entry:
%v1 = fadd nsz double %x, 2.200000e+01
%v2 = icmp ugt i16 %y, 2
%v3 = select nnan i1 %v2, double %x, double %v1
%v4 = fsub double %x, 1.150000e+01
%v5 = fadd double %v4, %v3
ret double %v5
}
;---
; entry: f
define <4 x float> @f(<4 x i8> %x) {
entry:
%v1 = sitofp <4 x i8> %x to <4 x float>
%0 = fdiv <4 x float> %v1, <float 0xC1F0000000000000, float 0xC1F0000000000000, float 0xC1F0000000000000, float 0xC1F0000000000000>
ret <4 x float> %0
}
;---
; entry: f
define <4 x float> @f(<4 x i8> %x) {
entry:
%v1 = uitofp <4 x i8> %x to <4 x float>
%0 = call nnan ninf <4 x float> @llvm.canonicalize.v4f32(<4 x float> %v1)
ret <4 x float> %0
}
declare <4 x float> @llvm.canonicalize.v4f32(<4 x float>)
;---
; entry: f
define <3 x i2> @f(i64 %x) {
entry:
%v1 = add nuw i64 %x, %x
%v2 = trunc i64 %v1 to i2
%v3 = urem i64 %x, 3
%v4 = insertelement <3 x i2> <i2 -1, i2 0, i2 1>, i2 %v2, i64 %v3
%v5 = sub <3 x i2> %v4, <i2 1, i2 -2, i2 -2>
ret <3 x i2> %v5
}
;---
; entry: f
define double @f(double %x, i16 %y) {
entry:
%v1 = fadd ninf nsz double %x, 2.200000e+01
%v2 = icmp ugt i16 %y, 256
%v3 = select i1 %v2, double %x, double %v1
%v4 = fdiv double %x, 1.150000e+01
%v5 = fadd double %v4, %v3
ret double %v5
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = trunc i49 0 to i32
%v2 = zext i1 false to i32
%0 = call i32 @llvm.bitreverse.i32(i32 %v1)
%1 = call i32 @llvm.bitreverse.i32(i32 %0)
%v3 = sub i32 %1, %v2
ret i32 %v3
}
declare i32 @llvm.bitreverse.i32(i32)
;---
; entry: f
define i32 @f(i32 %x, i1 %y) {
entry:
%v1 = or i32 %x, %x
%v2 = zext i32 %v1 to i49
%0 = sdiv i32 %x, 23
%1 = sext i32 %0 to i49
%v3 = mul i49 %1, 15
%v4 = trunc i49 %v3 to i32
%v5 = zext i1 %y to i32
%v6 = sub i32 %v4, %v5
ret i32 %v6
}
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f(i32 %x) {
entry:
%v1 = icmp slt i32 %x, -1
%v2 = select i1 %v1, i32 %x, i32 16777216
%v3 = select i1 %v1, i32 %x, i32 16777216
%v4 = icmp sgt i32 %v2, -1
store i32 %v3, ptr @g1, align 4
ret i1 %v4
}
;---
; entry: f
define float @f(<4 x i8> %x) {
entry:
%v1 = sitofp <4 x i8> <i8 1, i8 31, i8 5, i8 2> to <4 x float>
%v2 = fpext <4 x float> %v1 to <4 x double>
%v3 = extractelement <4 x double> %v2, i32 2
%v4 = fptrunc double %v3 to float
ret float %v4
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = trunc i128 1431655765 to i32
%v2 = shl nuw nsw i128 1431655765, 96
%v3 = zext i32 %v1 to i128
%v4 = or i128 %v2, %v3
%v5 = bitcast i128 %v4 to <4 x i32>
%v6 = extractelement <4 x i32> %v5, i64 3
ret i32 %v6
}
;---
; entry: f
define i8 @f(<2 x i8> %x, i8 %y) {
entry:
%v1 = extractelement <2 x i8> %x, i32 0
%v2 = and i8 %y, %v1
%v3 = or i8 %y, %v1
%v4 = xor i8 %v3, %v2
%v5 = icmp samesign eq i8 %v4, %y
br i1 %v5, label %b2, label %b1
b1:
ret i8 %y
b2:
ret i8 0
}
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f(i32 %x, i32 %y) {
entry:
%v1 = or disjoint i32 %y, %x
%v2 = select i1 true, i32 %v1, i32 4
%v3 = select i1 true, i32 %v1, i32 4
%v4 = icmp sgt i32 %v2, -1
store i32 %v3, ptr @g1, align 4
ret i1 %v4
}
;---
; entry: f
declare i32 @get.i32.anything.returns(i32) #0
define i32 @f(float %x) {
entry:
%v1 = bitcast float %x to i32
%v2 = tail call i32 @get.i32.anything.returns(i32 %v1)
%v3 = add i32 %v2, %v1
ret i32 %v3
}
attributes #0 = { nounwind willreturn }
;---
; entry: f
define <3 x i2> @f(i64 %x) {
entry:
%v1 = add nuw nsw i64 %x, %x
%v2 = trunc i64 %v1 to i2
%v3 = urem i64 %x, 3
%v4 = insertelement <3 x i2> <i2 -1, i2 0, i2 1>, i2 %v2, i64 %v3
%v5 = or <3 x i2> %v4, <i2 1, i2 -2, i2 -2>
ret <3 x i2> %v5
}
;---
; entry: f
define i32 @f(i32 noundef %x, i1 range(i1 -1, 0) %y) {
entry:
br i1 %y, label %b1, label %b2
b1:
br label %b2
b2:
br i1 %y, label %b3, label %b4
b3:
%v1 = sub i32 %x, %x
br label %b4
b4:
%v2 = phi i32 [ %x, %b2 ], [ %v1, %b3 ]
ret i32 %v2
}
;---
; entry: f
define i8 @f(ptr dereferenceable(16) align 4 nonnull %x, i32 %y) {
entry:
%v1 = add nuw i32 %y, %y
%v2 = getelementptr inbounds i32, ptr %x, i64 3
%0 = and i32 %y, %v1
store i32 %0, ptr %v2, align 1
%v3 = trunc nsw i32 %y to i8
ret i8 %v3
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = uitofp i32 %x to double
%v2 = fcmp ugt double %v1, -0.000000e+00
%v3 = icmp uge i32 %x, -2147483648
%v4 = icmp ne i32 %x, -2147483648
%v5 = xor i1 %v3, %v4
%v6 = select i1 %v5, i1 %v2, i1 false
ret i1 %v6
}
;---
; entry: f
@g1 = global i4 0, align 1
define i1 @f(i8 %x, i8 %y) {
entry:
%v1 = sdiv i8 %x, 8
%v2 = trunc i8 %y to i4
%0 = or disjoint i4 %v2, -8
%1 = zext i4 %0 to i8
%v3 = sub i8 %1, %y
%v4 = icmp uge i8 %v3, 1
store i4 1, ptr @g1, align 1
ret i1 %v4
}
;---
; entry: f
define <4 x i16> @f(<4 x i8> %x) {
entry:
%v1 = sext <4 x i8> %x to <4 x i16>
%v2 = sext <4 x i8> <i8 -1, i8 -1, i8 -1, i8 -1> to <4 x i16>
%v3 = mul <4 x i16> %v1, %v2
%v4 = lshr <4 x i16> %v3, <i16 7, i16 7, i16 7, i16 7>
ret <4 x i16> %v4
}
;---
; entry: f
define i48 @f(i48 %x) {
entry:
%v1 = icmp sge i48 %x, 1
%0 = call i48 @llvm.clmul.i48(i48 %x, i48 %x)
%1 = icmp eq i48 %0, 0
br i1 %1, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
ret i48 0
}
declare i48 @llvm.clmul.i48(i48, i48)
;---
; entry: f
define i1 @f(i8 %x) {
entry:
%v1 = icmp eq i8 %x, %x
br i1 %v1, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v2 = call i8 @llvm.fshr.i8(i8 0, i8 0, i8 %x)
%v3 = icmp ult i8 %v2, %v2
ret i1 %v3
}
declare i8 @llvm.fshr.i8(i8, i8, i8)
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f(i32 %x, i32 %y) {
entry:
%v1 = or disjoint i32 %y, %x
%v2 = select i1 true, i32 %v1, i32 22372894
%v3 = select i1 true, i32 %v1, i32 4
%v4 = icmp sgt i32 %v2, -1
store i32 %v3, ptr @g1, align 4
ret i1 %v4
}
;---
; entry: f
define i1 @f(i8 %x) {
entry:
%v1 = icmp eq i8 %x, %x
br i1 %v1, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v2 = call i8 @llvm.fshr.i8(i8 0, i8 -128, i8 %x)
%v3 = icmp ult i8 %v2, 2
ret i1 %v3
}
declare i8 @llvm.fshr.i8(i8, i8, i8)
;---
; entry: f
define i32 @f(i32 %x, i1 %y) {
entry:
%v1 = zext i1 %y to i32
%v2 = or i32 %x, %v1
%v3 = zext i32 %v2 to i49
%v4 = mul i49 %v3, 15
%v5 = and i49 %v4, 4294967296
%v6 = trunc i49 %v5 to i32
%v7 = zext i1 %y to i32
%v8 = sub i32 %v6, %v7
ret i32 %v8
}
;---
; entry: f
define { i64, i64 } @f(i32 %x) {
entry:
%v1 = sext i32 %x to i64
%v2 = insertvalue { i64, i64 } zeroinitializer, i64 %v1, 1
%v3 = icmp samesign eq i32 %x, %x
%v4 = select i1 %v3, { i64, i64 } %v2, { i64, i64 } zeroinitializer
ret { i64, i64 } %v4
}
;---
; entry: f
define i1 @f(i8 %x) {
entry:
%v1 = icmp eq i8 %x, %x
br i1 %v1, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v2 = call i8 @llvm.fshr.i8(i8 0, i8 -127, i8 %x)
%v3 = icmp ult i8 %v2, %v2
ret i1 %v3
}
declare i8 @llvm.fshr.i8(i8, i8, i8)
;---
; entry: f
@g1 = global i1 false, align 1
define <4 x i8> @f(<4 x i8> %x, i8 %y) {
entry:
%v1 = icmp samesign uge i8 %y, 0
%v2 = shufflevector <4 x i8> %x, <4 x i8> poison, <4 x i32> <i32 3, i32 1, i32 0, i32 2>
store i1 %v1, ptr @g1, align 1
ret <4 x i8> %v2
}
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f(i32 %x) {
entry:
%v1 = icmp slt i32 %x, -1
%v2 = select i1 %v1, i32 %x, i32 4
%v3 = select i1 %v1, i32 %x, i32 4
%v4 = icmp sgt i32 %v2, -4194304
%0 = mul i32 %v3, 15
store i32 %0, ptr @g1, align 4
ret i1 %v4
}
;---
; entry: f
define i1 @f(<2 x i32> %x, i32 %y) {
entry:
%v1 = extractelement <2 x i32> %x, i32 0
%v2 = and i32 %v1, 2147483647
%v3 = mul nsw i32 %y, %v2
%v4 = and i32 %v3, 65535
%v5 = icmp sle i32 2, %v4
%v6 = trunc i32 %y to i1
%v7 = mul i1 %v6, %v5
ret i1 %v7
}
;---
; entry: f
define i1 @f(i1 %x, i1 %y) {
entry:
%0 = call i1 @llvm.fshr.i1(i1 %x, i1 %x, i1 true)
%1 = call i1 @llvm.fshr.i1(i1 %0, i1 %0, i1 %0)
br i1 %1, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
ret i1 %x
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
;---
; entry: f
define i32 @f(<2 x i32> %x) {
entry:
%v1 = extractelement <2 x i32> %x, i32 0
%v2 = icmp sge i32 %v1, -65536
%v3 = sext i1 %v2 to i32
%v4 = select i1 %v2, i32 12, i32 2147483646
%v5 = select i1 %v2, i32 %v3, i32 %v1
%v6 = add i32 %v4, %v5
ret i32 %v6
}
;---
; entry: f
define i48 @f(i48 %x, i48 %y) {
entry:
%v1 = icmp samesign sge i48 %x, 2
br i1 %v1, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v2 = phi i48 [ %x, %b1 ], [ %y, %b2 ]
%0 = mul i48 %v2, -140737488355328
%v3 = sub i48 %v2, %0
ret i48 %v3
}
;---
; entry: f
@g1 = global i8 0, align 1
define i8 @f(<16 x i8> noundef %x, i8 noundef %y) {
entry:
%v1 = add i8 %y, 1
%v2 = extractelement <16 x i8> %x, i64 12
%v3 = extractelement <16 x i8> %x, i64 0
%v4 = sub i8 %v2, %v3
store i8 %v1, ptr @g1, align 1
ret i8 %v4
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = icmp samesign eq i32 %x, -2
%v2 = icmp eq i32 %x, 1545123692
%v3 = icmp sgt i32 %x, 0
%v4 = or i1 %v2, %v3
%v5 = sext i1 %v4 to i32
%v6 = ashr i32 %v5, 30
%v7 = sext i1 %v1 to i32
%v8 = add i32 %v6, %v7
ret i32 %v8
}
;---
; entry: f
@g1 = global i8 0, align 1
define i8 @f(<16 x i8> noundef %x, i8 noundef %y) {
entry:
%v1 = add i8 %y, 1
%v2 = extractelement <16 x i8> %x, i64 12
%v3 = extractelement <16 x i8> %x, i64 13
%v4 = sub i8 %v2, %v3
store i8 %v1, ptr @g1, align 1
ret i8 %v4
}
;---
; entry: f
define i32 @f(<2 x i32> %x) {
entry:
%v1 = extractelement <2 x i32> %x, i32 0
%v2 = trunc nuw nsw i32 %v1 to i8
%v3 = and i8 %v2, 16
%v4 = icmp ne i8 %v3, 0
%v5 = add nuw i8 -1, 32
%v6 = select i1 %v4, i8 %v5, i8 -1
%v7 = zext i8 %v6 to i32
ret i32 %v7
}
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f(i32 %x, i32 %y) {
entry:
%v1 = or i32 %y, %x
%v2 = icmp uge i32 %y, -1
%v3 = select i1 %v2, i32 %v1, i32 4
%v4 = select i1 %v2, i32 %v1, i32 4
%v5 = icmp sgt i32 %v3, -1
store i32 %v4, ptr @g1, align 4
ret i1 %v5
}
;---
; entry: f
define <2 x i5> @f(<2 x i5> %x) {
entry:
%v1 = extractelement <2 x i5> %x, i64 1
%v2 = insertelement <2 x i5> poison, i5 %v1, i32 0
%v3 = shufflevector <2 x i5> %v2, <2 x i5> poison, <2 x i32> zeroinitializer
%v4 = add <2 x i5> %v3, %v3
ret <2 x i5> %v4
}
;---
; entry: f
define i1 @f(i64 %x, i64 noundef %y) {
entry:
%v1 = icmp samesign ne i64 %x, %y
%0 = call i64 @llvm.ctlz.i64(i64 %y, i1 true)
%v2 = icmp sge i64 %0, 9223372036854775807
%v3 = select i1 %v2, i1 %v2, i1 false
ret i1 %v3
}
declare i64 @llvm.ctlz.i64(i64, i1)
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f(i32 %x, i32 %y) {
entry:
%v1 = add i32 %y, %x
%v2 = icmp slt i32 %y, -1
%v3 = select i1 %v2, i32 %v1, i32 4
%v4 = select i1 %v2, i32 %v1, i32 4
%v5 = icmp sgt i32 %v3, -1
store i32 %v4, ptr @g1, align 4
ret i1 %v5
}
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f(i32 %x, i32 %y) {
entry:
%v1 = sub i32 %y, %x
%v2 = icmp slt i32 %y, -3
%v3 = select i1 %v2, i32 %v1, i32 4
%v4 = select i1 %v2, i32 %v1, i32 4
%v5 = icmp sgt i32 %v3, -1
store i32 %v4, ptr @g1, align 4
ret i1 %v5
}
;---
; entry: f
define i64 @f() {
entry:
%v1 = extractvalue { i64, i64 } zeroinitializer, 0
%0 = call i64 @llvm.ctpop.i64(i64 7)
%v2 = insertvalue { i64, i64 } zeroinitializer, i64 %0, 1
%v3 = extractvalue { i64, i64 } %v2, 1
ret i64 %v3
}
declare i64 @llvm.ctpop.i64(i64)
;---
; entry: f
define i8 @f() {
entry:
%v1 = icmp sgt i8 0, 126
%0 = icmp ule i1 false, true
%1 = select i1 %0, i1 true, i1 %0
br i1 %1, label %b1, label %b2
b1:
%v2 = xor i8 0, -32
%v3 = mul i8 %v2, 0
br label %b2
b2:
%v4 = phi i8 [ 8, %entry ], [ %v3, %b1 ]
ret i8 %v4
}
;---
; entry: f
define { i64, i64 } @f(i32 %x) {
entry:
%v1 = sext i32 %x to i64
%v2 = insertvalue { i64, i64 } zeroinitializer, i64 %v1, 1
%v3 = icmp samesign eq i32 %x, -1673259035
%v4 = select i1 %v3, { i64, i64 } %v2, { i64, i64 } zeroinitializer
ret { i64, i64 } %v4
}
;---
; entry: f
@g1 = global i8 0, align 1
define i8 @f(<16 x i8> noundef %x, i8 noundef %y) {
entry:
%v1 = add i8 %y, 1
%v2 = extractelement <16 x i8> %x, i64 14
%v3 = extractelement <16 x i8> %x, i64 13
%v4 = sub nuw i8 %v3, %v2
store i8 %v1, ptr @g1, align 1
ret i8 %v4
}
;---
; entry: f
define i1 @f(i64 %x, i64 %y) {
entry:
%v1 = sub i64 %x, %y
%v2 = icmp ult i64 %v1, 9223372036854775807
%v3 = zext i64 %v1 to i111
%v4 = or i111 %v3, 576460752303423488
%v5 = lshr i111 %v4, 1
%v6 = trunc i111 %v5 to i64
%v7 = icmp ult i64 %v6, 15
ret i1 %v7
}
;---
; entry: f
define i32 @f(half %x) {
entry:
%v1 = fptoui half %x to i32
%v2 = lshr i32 2, %v1
%v3 = add i32 %v2, 1
%v4 = icmp ule i32 %v3, 268435455
%v5 = trunc i32 %v1 to i16
%v6 = sext i16 %v5 to i32
%v7 = trunc nuw i32 %v6 to i1
%v8 = zext i1 %v7 to i32
ret i32 %v8
}
;---
; entry: f
@g1 = global i16 0, align 2
define i8 @f(i16 %x, i128 %y) {
entry:
%v1 = lshr i128 %y, 127
%v2 = trunc i128 %v1 to i16
%v3 = shl i16 %x, 1
%v4 = add i16 %v3, %x
%v5 = zext i16 %v2 to i128
%v6 = trunc i128 %v5 to i8
store i16 %v4, ptr @g1, align 2
ret i8 %v6
}
;---
; entry: f
define <2 x half> @f(<2 x half> %x) {
entry:
%0 = call ninf <2 x half> @llvm.ldexp.v2f16.v2i32(<2 x half> %x, <2 x i32> <i32 16777215, i32 -1>)
%v1 = fsub <2 x half> %0, %x
ret <2 x half> %v1
}
declare <2 x half> @llvm.ldexp.v2f16.v2i32(<2 x half>, <2 x i32>)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = mul i32 %x, 1
%v2 = insertelement <3 x i32> <i32 -1, i32 -2, i32 undef>, i32 %v1, i32 2
%v3 = add nuw nsw <3 x i32> %v2, <i32 -2147483648, i32 undef, i32 -2147483648>
%v4 = extractelement <3 x i32> %v3, i64 0
ret i32 %v4
}
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f(i32 %x, i32 %y) {
entry:
%v1 = add nsw i32 %y, %x
%v2 = icmp slt i32 %y, -1
%v3 = select i1 %v2, i32 4, i32 %v1
%v4 = select i1 %v2, i32 %v1, i32 4
%v5 = icmp sgt i32 %v3, -1
store i32 %v4, ptr @g1, align 4
ret i1 %v5
}
;---
; entry: f
@g1 = global i32 0, align 4
define void @f(i32 %x) {
entry:
%v1 = uitofp i32 %x to float
%v2 = fpext ninf nsz float %v1 to double
%v3 = fpext float %v1 to double
%v4 = fcmp oge double %v2, %v3
%v5 = sext i1 %v4 to i32
store i32 %v5, ptr @g1, align 4
ret void
}
;---
; entry: f
define <4 x i8> @f(<4 x i8> %x) {
entry:
%v1 = mul nsw <4 x i8> %x, <i8 -128, i8 0, i8 127, i8 -2>
%v2 = urem <4 x i8> %v1, <i8 3, i8 3, i8 3, i8 3>
%v3 = icmp ne <4 x i8> %v2, <i8 -1, i8 -1, i8 -1, i8 -1>
%v4 = sext <4 x i1> %v3 to <4 x i8>
ret <4 x i8> %v4
}
;---
; entry: f
define { i8, i16, [2 x i32] } @f() {
entry:
%v1 = alloca [2 x { i8, i16, [2 x i32] }], align 4
call void @llvm.lifetime.start.p0(ptr %v1)
ret { i8, i16, [2 x i32] } { i8 127, i16 15, [2 x i32] [i32 96102741, i32 1] }
}
declare void @llvm.lifetime.start.p0(ptr)
;---
; entry: f
@g1 = global [4 x i32] zeroinitializer, align 4
define i1 @f(ptr nonnull %x) {
entry:
store half 0xH3C00, ptr %x, align 2
call void @llvm.memmove.p0.p0.i64(ptr @g1, ptr @g1, i64 4, i1 false)
ret i1 false
}
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
;---
; entry: f
define i48 @f(i48 %x) {
entry:
%v1 = icmp sge i48 %x, 2
br i1 %v1, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v2 = phi i48 [ %x, %b1 ], [ 0, %b2 ]
%v3 = call i48 @llvm.smax.i48(i48 %v2, i48 -1)
ret i48 %v3
}
declare i48 @llvm.smax.i48(i48, i48)
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f(i32 %x, i32 %y) {
entry:
%v1 = or disjoint i32 %y, %x
%v2 = icmp slt i32 %y, 0
%v3 = select i1 %v2, i32 %v1, i32 4
%v4 = select i1 %v2, i32 %v1, i32 4
%v5 = icmp sgt i32 %v3, -1
store i32 %v4, ptr @g1, align 4
ret i1 %v5
}
;---
; entry: f
define <8 x i50> @f(<8 x i50> %x) {
entry:
%v1 = mul <8 x i50> %x, <i50 -562949953421312, i50 -562949953421312, i50 -562949953421312, i50 -562949953421312, i50 -562949953421312, i50 -562949953421312, i50 -562949953421312, i50 -562949953421312>
ret <8 x i50> %v1
}
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f(i32 %x, i32 %y) {
entry:
%v1 = or disjoint i32 %y, %x
%v2 = icmp slt i32 %y, -1
%v3 = select i1 %v2, i32 %v1, i32 4
%v4 = select i1 %v2, i32 %v1, i32 %x
%v5 = icmp ne i32 %v3, -1
store i32 %v4, ptr @g1, align 4
ret i1 %v5
}
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f(i32 %x, i32 %y) {
entry:
%v1 = or disjoint i32 %y, %x
%v2 = icmp slt i32 %y, -1
%v3 = select i1 %v2, i32 %v1, i32 4
%v4 = select i1 %v2, i32 %v1, i32 4
%v5 = icmp sgt i32 %v3, -1
store i32 %v4, ptr @g1, align 4
ret i1 %v5
}
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f(i32 %x, i32 %y) {
entry:
%v1 = or disjoint i32 %y, %x
%v2 = icmp slt i32 %y, -2
%v3 = select i1 %v2, i32 %v1, i32 4
%v4 = select i1 %v2, i32 %v1, i32 4
%v5 = icmp sle i32 %v3, -1
store i32 %v4, ptr @g1, align 4
ret i1 %v5
}
;---
; entry: f
define float @f(<4 x i8> %x) {
entry:
%0 = lshr <4 x i8> %x, <i8 1, i8 1, i8 1, i8 1>
%v1 = sitofp <4 x i8> %0 to <4 x float>
%v2 = fpext <4 x float> %v1 to <4 x double>
%v3 = extractelement <4 x double> %v2, i32 2
%v4 = fptrunc double %v3 to float
ret float %v4
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = uitofp i32 %x to double
%v2 = call double @llvm.fabs.f64(double %v1)
%v3 = fcmp one double %v2, %v2
%v4 = fcmp ugt double %v1, -0.000000e+00
%v5 = select i1 %v3, i1 %v4, i1 false
ret i1 %v5
}
declare double @llvm.fabs.f64(double)
;---
; entry: f
define i32 @f(<2 x i32> %x, i32 %y) {
entry:
%v1 = extractelement <2 x i32> %x, i32 0
%v2 = icmp sle i32 %v1, 2
%v3 = trunc i32 %y to i1
%0 = icmp sge i1 %v3, %v2
%1 = ashr i1 %0, %0
%v4 = mul i1 %1, %v2
%v5 = and i1 %v4, true
%v6 = zext i1 %v5 to i32
ret i32 %v6
}
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f(i32 %x, i32 %y) {
entry:
%v1 = add i32 %y, %x
%v2 = icmp samesign slt i32 %y, %v1
%v3 = select i1 %v2, i32 %v1, i32 4
%v4 = select i1 %v2, i32 %v1, i32 4
%v5 = icmp ule i32 %v3, -1
store i32 %v4, ptr @g1, align 4
ret i1 %v5
}
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f(i32 %x, i32 %y) {
entry:
%v1 = add i32 %y, %x
%v2 = icmp slt i32 %y, -1
%v3 = select i1 %v2, i32 %v1, i32 4
%v4 = select i1 %v2, i32 %v1, i32 -2147483648
%v5 = icmp sgt i32 %v3, -1
store i32 %v4, ptr @g1, align 4
ret i1 %v5
}
;---
; entry: f
define <4 x i8> @f(<4 x i8> %x) {
entry:
%v1 = add <4 x i8> %x, <i8 2, i8 1, i8 poison, i8 -8>
%v2 = icmp uge <4 x i8> %v1, %x
%v3 = select <4 x i1> %v2, <4 x i8> %x, <4 x i8> zeroinitializer
%v4 = lshr exact <4 x i8> %v3, <i8 3, i8 3, i8 3, i8 3>
ret <4 x i8> %v4
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = call i8 @llvm.smin.i8(i8 %x, i8 15)
%v2 = call i8 @llvm.smax.i8(i8 %v1, i8 0)
%v3 = trunc i8 %v2 to i4
%v4 = sext i4 %v3 to i8
%v5 = add nuw i8 %v4, 127
ret i8 %v5
}
declare i8 @llvm.smax.i8(i8, i8)
declare i8 @llvm.smin.i8(i8, i8)
;---
; entry: f
define <4 x i8> @f(<4 x i8> %x) {
entry:
%v1 = add <4 x i8> %x, <i8 2, i8 1, i8 poison, i8 -8>
%v2 = icmp uge <4 x i8> %v1, %x
%v3 = select <4 x i1> %v2, <4 x i8> %v1, <4 x i8> zeroinitializer
%v4 = lshr exact <4 x i8> %v3, <i8 3, i8 3, i8 3, i8 3>
ret <4 x i8> %v4
}
;---
; entry: f
define i16 @f(i1 %x) {
entry:
%v1 = zext i1 %x to i16
%v2 = urem i16 %v1, 1
%v3 = extractelement <4 x i16> <i16 1, i16 -1, i16 -2, i16 16382>, i16 %v2
%v4 = extractelement <4 x i16> <i16 -250, i16 -250, i16 -250, i16 -250>, i64 2
%v5 = lshr i16 %v3, %v4
ret i16 %v5
}
;---
; entry: f
define i16 @f(i1 %x) {
entry:
%v1 = zext i1 %x to i16
%v2 = urem i16 %v1, 4
%v3 = extractelement <4 x i16> <i16 1, i16 -1, i16 -2, i16 16382>, i16 %v2
%v4 = extractelement <4 x i16> <i16 1, i16 -1, i16 -2, i16 16382>, i64 2
%v5 = lshr exact i16 %v3, %v4
ret i16 %v5
}
;---
; entry: f
define i16 @f(i1 %x) {
entry:
%v1 = zext i1 %x to i16
%v2 = urem i16 %v1, 4
%v3 = extractelement <4 x i16> <i16 1, i16 -1, i16 -2, i16 16382>, i16 %v2
%v4 = extractelement <4 x i16> <i16 1, i16 -1, i16 -2, i16 16382>, i64 4
%v5 = lshr exact i16 %v3, %v4
ret i16 %v5
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = and i32 %x, %x
%v2 = icmp ne i32 %v1, 0
%v3 = icmp ne i32 %v1, -2147483648
%v4 = icmp sge i32 %v1, 73
%v5 = and i1 %v3, %v4
%v6 = zext i1 %v5 to i32
%v7 = xor i32 %v6, -2147483648
%v8 = select i1 %v2, i32 %x, i32 %v7
ret i32 %v8
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y, i64 %z) {
entry:
%v1 = urem i64 %z, %y
%v2 = icmp sle i64 %x, 9
%v3 = srem i64 %x, 33554432
%v4 = sub nsw i64 %x, 9
%v5 = select i1 %v2, i64 %v3, i64 %v4
%0 = sub i64 -230, 16777215
%v6 = add i64 %v5, %0
%1 = xor i64 %v6, %0
ret i64 %1
}
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f(i32 %x) {
entry:
%v1 = icmp slt i32 %x, -1
%0 = or i32 -89, %x
%1 = icmp eq i32 %0, %x
%v2 = select i1 %1, i32 %x, i32 4
%v3 = select i1 %v1, i32 %x, i32 4
%v4 = icmp sgt i32 %v2, -1
store i32 %v3, ptr @g1, align 4
ret i1 %v4
}
;---
; entry: f
define i1 @f(i8 %x, i1 %y, i1 %z, i8 %w) {
entry:
%v1 = select i1 %z, i8 %w, i8 -2
%v2 = select i1 %y, i8 %v1, i8 %x
%v3 = and i8 %v2, 1
%v4 = trunc nsw i8 %v3 to i2
%v5 = freeze i2 %v4
%v6 = sext i2 %v5 to i8
%v7 = sub i8 %w, %v6
%v8 = icmp uge i8 %v7, 1
ret i1 %v8
}
;---
; entry: f
define <4 x i8> @f(<4 x i8> %x) {
entry:
%v1 = add <4 x i8> <i8 127, i8 127, i8 127, i8 127>, %x
%v2 = icmp uge <4 x i8> %v1, %x
%v3 = select <4 x i1> %v2, <4 x i8> %v1, <4 x i8> zeroinitializer
%v4 = lshr exact <4 x i8> %v3, <i8 3, i8 3, i8 3, i8 3>
ret <4 x i8> %v4
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = alloca i32, align 4
%v2 = call i64 @llvm.uadd.sat.i64(i64 0, i64 81)
%v3 = icmp ne i64 %v2, 0
%v4 = sext i1 %v3 to i32
store i32 %v4, ptr %v1, align 4
%v5 = load i32, ptr %v1, align 4
ret i32 %v5
}
declare i64 @llvm.uadd.sat.i64(i64, i64)
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = icmp eq i8 %y, %y
br i1 %v1, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v2 = phi i8 [ %x, %b1 ], [ %y, %b2 ]
%v3 = call i8 @llvm.fshr.i8(i8 %v2, i8 -127, i8 %y)
ret i8 %v3
}
declare i8 @llvm.fshr.i8(i8, i8, i8)
;---
; entry: f
define <2 x half> @f(<2 x half> %x) {
entry:
%v1 = fsub <2 x half> %x, %x
%v2 = fcmp ule <2 x half> %x, <half 0xHB800, half 0xHB800>
%v3 = fdiv nnan <2 x half> %x, <half 0xH4200, half 0xH4200>
%v4 = select <2 x i1> %v2, <2 x half> %v3, <2 x half> %x
ret <2 x half> %v4
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = icmp eq i8 %y, -53
br i1 %v1, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v2 = phi i8 [ %x, %b1 ], [ %y, %b2 ]
%v3 = call i8 @llvm.fshr.i8(i8 %v2, i8 -127, i8 %y)
ret i8 %v3
}
declare i8 @llvm.fshr.i8(i8, i8, i8)
;---
; entry: f
@g1 = global i16 0, align 2
define i8 @f(i16 %x, i16 %y) {
entry:
%v1 = add i16 %y, %x
%v2 = and i16 %v1, 32767
%v3 = or i16 %v2, 1
%v4 = sdiv i16 -14, %v3
%v5 = sdiv i16 -14, %v3
%v6 = trunc i16 %v5 to i8
%v7 = mul i8 %v6, %v6
store i16 %v4, ptr @g1, align 2
ret i8 %v7
}
;---
; entry: f
define <4 x i8> @f(<4 x i8> %x) {
entry:
%v1 = udiv <4 x i8> %x, <i8 1, i8 1, i8 1, i8 1>
%v2 = udiv <4 x i8> %v1, <i8 -128, i8 3, i8 3, i8 1>
%v3 = or <4 x i8> %v2, <i8 -64, i8 -64, i8 -64, i8 -64>
%v4 = add nsw <4 x i8> %v3, <i8 -3, i8 1, i8 0, i8 -64>
ret <4 x i8> %v4
}
;---
; entry: f
define i32 @f(<2 x i32> %x, i32 %y) {
entry:
%v1 = extractelement <2 x i32> %x, i32 0
%v2 = icmp sle i32 %v1, 4
%v3 = trunc i32 %y to i1
%0 = srem i32 %y, %v1
%1 = icmp uge i32 %0, 2147483646
%v4 = mul i1 %1, %v2
%v5 = and i1 %v4, true
%v6 = zext i1 %v5 to i32
ret i32 %y
}
;---
; entry: f
@g1 = global i16 0, align 2
define i8 @f(i16 %x, i16 %y) {
entry:
%v1 = add i16 %y, %x
%v2 = and i16 32767, %v1
%v3 = or i16 %v2, 1
%v4 = sdiv i16 32767, %v3
%v5 = sdiv i16 -14, %v3
%v6 = trunc i16 %v5 to i8
%v7 = mul i8 %v6, %v6
store i16 %v4, ptr @g1, align 2
ret i8 %v7
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = uitofp i32 %x to double
%v2 = call double @llvm.fabs.f64(double %v1)
%v3 = fcmp one double %v2, 1.000000e+00
%v4 = fcmp ugt double %v1, -0.000000e+00
%v5 = select i1 %v3, i1 %v4, i1 false
ret i1 %v5
}
declare double @llvm.fabs.f64(double)
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = uitofp i32 %x to double
%v2 = call double @llvm.fabs.f64(double 1.000000e+00)
%v3 = fcmp one double %v2, %v2
%v4 = fcmp ugt double %v1, -0.000000e+00
%v5 = select i1 %v3, i1 %v4, i1 false
ret i1 %v5
}
declare double @llvm.fabs.f64(double)
;---
; entry: f
@g1 = global i8 0, align 1
define i8 @f(<16 x i8> noundef %x, i8 noundef %y) {
entry:
%v1 = add nuw i8 %y, 1
%v2 = extractelement <16 x i8> %x, i64 12
%v3 = extractelement <16 x i8> %x, i64 9223372036854775806
%v4 = sub i8 %v2, %v3
store i8 %v1, ptr @g1, align 1
ret i8 %v4
}
;---
; entry: f
define i48 @f(i48 %x, i48 %y) {
entry:
%v1 = icmp sge i48 %x, 2
br i1 %v1, label %b2, label %b1
b1:
br label %b2
b2:
%v2 = phi i48 [ %y, %b1 ], [ %x, %entry ]
%v3 = sub nuw i48 %y, %v2
%v4 = icmp uge i48 %v2, %y
%v5 = select i1 %v4, i48 %v3, i48 140737488355327
ret i48 %v5
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y, i64 %z) {
entry:
%v1 = urem i64 %z, %y
%0 = icmp ne i64 %x, %y
%1 = select i1 %0, i64 13, i64 %v1
%v2 = icmp sle i64 %1, 9
%v3 = srem i64 %x, 33554432
%v4 = sub i64 %x, 9
%v5 = select i1 %v2, i64 %v3, i64 %v4
%v6 = add i64 %v5, %v1
ret i64 %v6
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y, i64 %z) {
entry:
%v1 = urem i64 %z, %y
%v2 = icmp sle i64 %x, 16
%v3 = srem i64 %x, 9223372036854775807
%v4 = sub i64 %x, 9
%v5 = select i1 %v2, i64 %v3, i64 %v4
%v6 = add i64 %v5, %v1
%0 = icmp ne i64 %v3, 16
%1 = sext i1 %0 to i64
ret i64 %1
}
;---
; entry: f
define <4 x i8> @f(<4 x i8> %x) {
entry:
%v1 = add <4 x i8> %x, <i8 2, i8 1, i8 poison, i8 -8>
%v2 = icmp samesign uge <4 x i8> %v1, %x
%v3 = select <4 x i1> %v2, <4 x i8> zeroinitializer, <4 x i8> %v1
%v4 = lshr exact <4 x i8> %v3, <i8 3, i8 3, i8 3, i8 3>
ret <4 x i8> %v4
}
;---
; entry: f
define <2 x i8> @f(<2 x i8> %x, <2 x i8> %y) {
entry:
%v1 = or <2 x i8> %y, %x
%v2 = extractelement <2 x i8> %v1, i32 0
%v3 = trunc i8 %v2 to i1
br i1 %v3, label %b2, label %b1
b1:
%v4 = insertelement <2 x i8> %y, i8 0, i32 1
ret <2 x i8> %v4
b2:
ret <2 x i8> zeroinitializer
}
;---
; entry: f
define i64 @f() {
entry:
%v1 = extractvalue { i64, i64 } zeroinitializer, 0
%0 = call i64 @llvm.sadd.sat.i64(i64 %v1, i64 -1)
%v2 = insertvalue { i64, i64 } zeroinitializer, i64 %0, 1
%v3 = extractvalue { i64, i64 } %v2, 1
ret i64 %v3
}
declare i64 @llvm.sadd.sat.i64(i64, i64)
;---
; entry: f
define void @f1() {
entry:
ret void
}
define i16 @f(i16 %x) {
entry:
%v1 = sitofp i16 %x to float
%v2 = fneg float %v1
%v3 = fdiv ninf nsz float %v2, 0xB810000000000000
%v4 = call i16 @llvm.fptoui.sat.i16.f32(float %v3)
ret i16 %v4
}
declare i16 @llvm.fptoui.sat.i16.f32(float)
;---
; entry: f
@g1 = global i16 0, align 2
define i8 @f(i16 %x, i16 %y) {
entry:
%v1 = add i16 %y, %x
%v2 = and i16 %v1, 32767
%v3 = or i16 %v2, 1
%v4 = sdiv i16 -14, %v3
%v5 = sdiv exact i16 %v1, %v3
%v6 = trunc i16 %v5 to i8
%v7 = mul i8 %v6, %v6
store i16 %v4, ptr @g1, align 2
ret i8 %v7
}
;---
; entry: f
define i32 @f(<2 x i32> %x, i32 %y) {
entry:
%v1 = extractelement <2 x i32> %x, i32 0
%v2 = icmp sle i32 %v1, 2
%0 = sext i32 %y to i64
%1 = trunc nsw i64 %0 to i32
%v3 = trunc nuw i32 %1 to i1
%v4 = mul i1 %v3, %v2
%v5 = and i1 %v4, false
%v6 = zext i1 %v5 to i32
ret i32 %v6
}
;---
; entry: f
@g1 = global i16 0, align 2
define i8 @f(i16 %x, i128 %y) {
entry:
%v1 = ashr i128 %y, 127
%v2 = trunc i128 %v1 to i16
%v3 = shl i16 %x, 1
%v4 = add i16 %v3, %x
%v5 = zext i16 %v2 to i128
%v6 = trunc i128 %v5 to i8
%0 = or i16 %v3, %v2
store i16 %0, ptr @g1, align 2
ret i8 %v6
}
;---
; entry: f
define i65 @f(i65 %x) {
entry:
%v1 = call i65 @llvm.usub.sat.i65(i65 %x, i65 %x)
%v2 = srem i65 %x, 18446744073709551614
%v3 = or i65 0, %v2
%v4 = xor i65 %x, %v3
%v5 = icmp ne i65 %v4, 0
%v6 = select i1 %v5, i65 %v1, i65 65
ret i65 %v6
}
declare i65 @llvm.usub.sat.i65(i65, i65)
;---
; entry: f
@g1 = global i4 0, align 1
define i1 @f(i8 %x, i8 %y) {
entry:
%v1 = and i8 %x, 8
%v2 = trunc i8 %y to i4
%v3 = sub i8 %v1, %y
%v4 = icmp uge i8 %v3, 1
store i4 %v2, ptr @g1, align 1
%0 = call noundef i1 @llvm.cttz.i1(i1 %v4, i1 false)
ret i1 %0
}
declare i1 @llvm.cttz.i1(i1, i1)
;---
; entry: f
@g1 = global i4 0, align 1
define i1 @f(i8 %x, i8 %y) {
entry:
%v1 = sdiv i8 %x, 8
%v2 = trunc i8 %y to i4
%v3 = sub i8 %v1, %y
%v4 = icmp uge i8 %v3, 1
store i4 %v2, ptr @g1, align 1
%v5 = inttoptr i8 %y to ptr
%v6 = ptrtoint ptr %v5 to i8
%v7 = icmp ult i8 %v6, %v6
ret i1 %v7
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = call noundef <2 x i64> @llvm.smin.v2i64(<2 x i64> <i64 1, i64 1>, <2 x i64> <i64 1023, i64 1023>)
%v2 = trunc <2 x i64> %v1 to <2 x i32>
%v3 = extractelement <2 x i32> %v2, i32 0
ret i32 %v3
}
declare <2 x i64> @llvm.smin.v2i64(<2 x i64>, <2 x i64>)
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = sdiv i8 %x, 8
%v2 = icmp eq i8 %y, %x
%v3 = icmp ugt i8 %y, %x
%v4 = select i1 %v2, i8 %v1, i8 -2
%v5 = select i1 %v3, i8 %v4, i8 %x
%v6 = and i8 %v5, 1
%v7 = trunc nsw i8 %v6 to i2
%v8 = freeze i2 %v7
%v9 = sext i2 %v8 to i8
ret i8 %v9
}
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f(i32 %x) {
entry:
%v1 = icmp slt i32 %x, -1
%v2 = udiv i1 %v1, true
%v3 = select i1 %v2, i32 %x, i32 4
%v4 = select i1 %v1, i32 %x, i32 4
store i32 %v4, ptr @g1, align 4
%v5 = urem i32 -2147483647, %v3
%v6 = icmp ult i32 %v5, %x
ret i1 %v6
}
;---
; entry: f
@g1 = global i16 0, align 2
define i8 @f(i16 %x) {
entry:
%v1 = or i16 %x, 1
%v2 = sdiv i16 -14, %v1
%v3 = trunc i16 %v2 to i8
%v4 = icmp sgt i16 %v2, %v1
%v5 = select i1 %v4, i16 %x, i16 -1
%v6 = trunc i16 %v5 to i8
%v7 = mul i8 %v6, %v3
store i16 %x, ptr @g1, align 2
ret i8 %v7
}
;---
; entry: f
define i16 @f(i32 %x) {
entry:
%v1 = urem i32 %x, 4
%v2 = insertelement <4 x i16> <i16 1, i16 -1, i16 -2, i16 16382>, i16 0, i32 %v1
%v3 = urem i16 0, 4
%v4 = extractelement <4 x i16> %v2, i16 %v3
%v5 = extractelement <4 x i16> %v2, i64 2
%v6 = lshr exact i16 %v4, %v5
ret i16 %v6
}
;---
; entry: f
define i32 @f(<2 x i32> %x, i32 %y) {
entry:
%v1 = extractelement <2 x i32> %x, i32 0
%v2 = urem i32 %v1, %y
%v3 = icmp eq i32 %v1, -1
%v4 = select i1 %v3, i32 %v2, i32 32
%v5 = trunc i32 %v4 to i1
%v6 = add i1 %v5, true
%v7 = and i1 %v6, true
%v8 = zext i1 %v7 to i32
ret i32 %v8
}
;---
; entry: f
define i32 @f(half %x) {
entry:
%v1 = fptoui half %x to i32
%v2 = lshr i32 2, %v1
%v3 = icmp ugt i32 %v1, 126
%v4 = select i1 %v3, i32 %v1, i32 %v2
%v5 = icmp sgt i32 %v2, 14
%v6 = icmp sle i32 %v4, %v1
%v7 = select i1 %v5, i1 true, i1 %v6
%v8 = zext nneg i1 %v7 to i32
ret i32 %v8
}
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f(i32 %x) {
entry:
%v1 = icmp sgt i32 4, -1
%v2 = uitofp i32 %x to float
%v3 = fpext ninf nsz float %v2 to double
%v4 = fpext float %v2 to double
%v5 = fcmp oge double %v3, %v4
%v6 = sext i1 %v5 to i32
store i32 %v6, ptr @g1, align 4
ret i1 %v1
}
;---
; entry: f
@g1 = internal constant [4 x float] [float 1.000000e+00, float 1.000000e+00, float 0x7FF0000000000000, float 0.000000e+00], align 4
define float @f() {
entry:
%v1 = load float, ptr @g1, align 4
%0 = fmul float 3.700000e+01, -1.700000e+01
%1 = fneg nnan ninf nsz float %0
ret float %1
}
;---
; entry: f
define i48 @f(i48 %x, i48 %y) {
entry:
%v1 = icmp sge i48 %x, 1
br i1 %v1, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v2 = phi i48 [ %x, %b1 ], [ %y, %b2 ]
%0 = udiv exact i48 %v2, 140737488355326
%1 = mul nsw i48 %0, 140737488355326
%v3 = sub i48 %1, %x
ret i48 %v3
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = sub nuw i8 %x, %y
%v2 = sub i8 %v1, 0
%v3 = or disjoint i8 %x, %v2
%v4 = icmp sgt i8 %v3, 126
br i1 %v4, label %b1, label %b2
b1:
%v5 = xor i8 %x, -32
%v6 = mul i8 %v5, %v3
br label %b2
b2:
%v7 = phi i8 [ 8, %entry ], [ %v6, %b1 ]
ret i8 %v7
}
;---
; entry: f
@g1 = global i16 0, align 2
define i8 @f(i16 %x, i128 %y) {
entry:
%v1 = lshr i128 %y, 127
%v2 = trunc i128 %v1 to i16
%v3 = shl i16 %x, 1
%v4 = add i16 %v3, %x
%v5 = zext nneg i16 %v2 to i128
%0 = xor i128 %v5, %v1
%v6 = trunc i128 %0 to i8
store i16 %v4, ptr @g1, align 2
ret i8 %v6
}
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f(i32 %x, i32 %y) {
entry:
%v1 = add i32 %y, %x
%v2 = icmp slt i32 %y, -1
%v3 = select i1 %v2, i32 4, i32 %v1
%0 = xor i32 %v1, %v3
%v4 = select i1 %v2, i32 %0, i32 4
%v5 = icmp samesign sgt i32 %v3, -1
store i32 %v4, ptr @g1, align 4
ret i1 %v5
}
;---
; entry: f
define i32 @f(i32 noundef %x, i1 range(i1 -1, 0) %y) {
entry:
%v1 = call i32 @llvm.usub.sat.i32(i32 %x, i32 -200)
br i1 %y, label %b1, label %b2
b1:
%v2 = sub i32 %x, %v1
br label %b2
b2:
%v3 = phi i32 [ %v1, %entry ], [ %v2, %b1 ]
ret i32 %v3
}
declare i32 @llvm.usub.sat.i32(i32, i32)
;---
; entry: f
define <4 x i8> @f(<4 x i8> %x) {
entry:
%v1 = xor <4 x i8> %x, <i8 -3, i8 1, i8 0, i8 -64>
%v2 = add nsw <4 x i8> %v1, <i8 15, i8 15, i8 15, i8 15>
%v3 = icmp slt <4 x i8> %v1, zeroinitializer
%v4 = select <4 x i1> %v3, <4 x i8> <i8 8, i8 8, i8 8, i8 8>, <4 x i8> %v2
ret <4 x i8> %v4
}
;---
; entry: f
@g1 = global i65 0, align 16
define i65 @f(i65 %x) {
entry:
%v1 = icmp ne i65 %x, 0
%v2 = select i1 %v1, i65 65, i65 %x
%v3 = select i1 %v1, i65 %x, i65 65
%v4 = icmp eq i65 %v3, %x
%v5 = add i65 %v3, %v3
%v6 = select i1 %v4, i65 %v5, i65 12
store i65 %v2, ptr @g1, align 16
ret i65 %v6
}
;---
; entry: f
@g1 = global i65 0, align 16
define i65 @f(i65 %x) {
entry:
%v1 = icmp ne i65 %x, 0
%v2 = select i1 %v1, i65 65, i65 %x
%v3 = select i1 %v1, i65 65, i65 %x
%v4 = icmp eq i65 %v3, %x
%v5 = add i65 %v3, %v3
%v6 = select i1 %v4, i65 %v5, i65 12
store i65 %v2, ptr @g1, align 16
ret i65 %v6
}
;---
; entry: f
define i1 @f(i8 %x) {
entry:
%v1 = icmp eq i8 %x, %x
%0 = or i8 %x, 7
%1 = trunc i8 %0 to i1
br i1 %1, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v2 = call i8 @llvm.fshr.i8(i8 0, i8 -127, i8 %0)
%v3 = icmp ult i8 %v2, %v2
ret i1 %v3
}
declare i8 @llvm.fshr.i8(i8, i8, i8)
;---
; entry: f
@g1 = global i65 0, align 16
define i65 @f(i65 %x) {
entry:
%v1 = icmp ne i65 %x, 0
%v2 = select i1 %v1, i65 65, i65 %x
%v3 = select i1 %v1, i65 %x, i65 66
%v4 = icmp sge i65 %v3, %x
%v5 = add i65 %v3, %v3
%v6 = select i1 %v4, i65 %v5, i65 12
store i65 %v2, ptr @g1, align 16
ret i65 %v6
}
;---
; entry: f
define <3 x i2> @f(i64 %x) {
entry:
%v1 = add nuw nsw i64 %x, %x
%v2 = trunc i64 %v1 to i2
%v3 = urem i64 %x, 3
%0 = lshr exact i64 %v3, 63
%1 = trunc i64 %0 to i2
%v4 = insertelement <3 x i2> <i2 -1, i2 0, i2 1>, i2 %1, i64 15
%v5 = or <3 x i2> %v4, <i2 1, i2 -2, i2 -2>
ret <3 x i2> %v5
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = and i32 0, 7
%v2 = icmp eq i32 %v1, 0
br i1 %v2, label %b3, label %b1
b1:
%v3 = icmp eq i32 %v1, 1
br i1 %v3, label %b4, label %b2
b2:
br label %b5
b3:
br label %b5
b4:
br label %b5
b5:
%v4 = phi i1 [ false, %b3 ], [ false, %b4 ], [ %x, %b2 ]
ret i1 %v4
}
;---
; entry: f
define <4 x i8> @f() {
entry:
%v1 = add <4 x i8> zeroinitializer, <i8 2, i8 1, i8 poison, i8 -8>
%v2 = icmp uge <4 x i8> %v1, <i8 2, i8 2, i8 2, i8 2>
%v3 = select <4 x i1> %v2, <4 x i8> %v1, <4 x i8> zeroinitializer
%v4 = lshr exact <4 x i8> %v3, <i8 3, i8 3, i8 3, i8 3>
ret <4 x i8> %v4
}
;---
; entry: f
define <4 x i8> @f(<4 x i8> %x) {
entry:
%v1 = add nsw <4 x i8> %x, <i8 -3, i8 1, i8 0, i8 -64>
%v2 = add nsw <4 x i8> %v1, <i8 15, i8 84, i8 -32, i8 16>
%v3 = icmp eq <4 x i8> %v1, zeroinitializer
%v4 = select <4 x i1> %v3, <4 x i8> <i8 8, i8 8, i8 8, i8 8>, <4 x i8> %v2
ret <4 x i8> %v4
}
;---
; entry: f
define i48 @f(i48 %x, i48 %y) {
entry:
%v1 = icmp sge i48 %x, 2
%v2 = call i48 @llvm.fshr.i48(i48 %y, i48 -1, i48 -1)
br i1 %v1, label %b2, label %b1
b1:
br label %b2
b2:
%v3 = phi i48 [ %y, %b1 ], [ %x, %entry ]
%v4 = sub i48 %v3, %v2
ret i48 %v4
}
declare i48 @llvm.fshr.i48(i48, i48, i48)
;---
; entry: f
define i16 @f(i32 %x) {
entry:
%v1 = urem i32 %x, -1536172111
%v2 = insertelement <4 x i16> <i16 1, i16 -1, i16 -2, i16 16382>, i16 1, i32 %v1
%v3 = urem i16 0, 4
%v4 = extractelement <4 x i16> %v2, i16 %v3
%v5 = extractelement <4 x i16> %v2, i64 2
%v6 = lshr exact i16 %v4, %v5
ret i16 %v6
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = and i32 %x, %x
%v2 = trunc i32 %x to i1
%v3 = icmp ne i32 %v1, -2147483648
%v4 = sub i32 %v1, 65535
%v5 = icmp sge i32 %v4, 73
%v6 = and i1 %v3, %v5
%v7 = zext i1 %v6 to i32
%v8 = xor i32 %v7, -2147483648
%v9 = select i1 %v2, i32 %x, i32 %v8
ret i32 %v9
}
;---
; entry: f
define i48 @f(i48 %x, i48 %y) {
entry:
%v1 = icmp sge i48 %x, 2
%v2 = call i48 @llvm.fshr.i48(i48 %y, i48 -1, i48 -1)
br i1 false, label %b2, label %b1
b1:
br label %b2
b2:
%v3 = phi i48 [ %y, %b1 ], [ %x, %entry ]
%v4 = or i48 %v3, %v2
ret i48 %v4
}
declare i48 @llvm.fshr.i48(i48, i48, i48)
;---
; entry: f
define i32 @f(<2 x i32> %x, i32 %y) {
entry:
%v1 = extractelement <2 x i32> <i32 -2147483648, i32 -2147483648>, i32 0
%v2 = icmp sle i32 %v1, 2
%v3 = trunc i32 %y to i1
%v4 = add i1 %v3, %v2
%v5 = and i1 %v4, true
%v6 = zext i1 %v5 to i32
%0 = mul i32 %y, %v6
%1 = mul i32 %0, %v6
ret i32 %1
}
;---
; entry: f
define i48 @f(i48 %x) {
entry:
%v1 = icmp sge i48 %x, 2
%v2 = call i48 @llvm.fshr.i48(i48 0, i48 -1, i48 -1)
br i1 %v1, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v3 = phi i48 [ %x, %b1 ], [ 0, %b2 ]
%v4 = or i48 %v2, %v3
ret i48 %v4
}
declare i48 @llvm.fshr.i48(i48, i48, i48)
;---
; entry: f
define <4 x i8> @f(<4 x i8> %x) {
entry:
%v1 = add nsw <4 x i8> %x, <i8 -3, i8 1, i8 0, i8 -64>
%v2 = add nuw nsw <4 x i8> %v1, <i8 -128, i8 1, i8 0, i8 -36>
%v3 = icmp eq <4 x i8> %v1, zeroinitializer
%v4 = select <4 x i1> %v3, <4 x i8> <i8 8, i8 8, i8 8, i8 8>, <4 x i8> %v2
ret <4 x i8> %v4
}
;---
; entry: f
define i1 @f(i8 %x) {
entry:
%v1 = icmp slt i8 %x, %x
br i1 %v1, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v2 = call i8 @llvm.fshr.i8(i8 0, i8 -127, i8 %x)
%0 = trunc i8 %v2 to i4
%1 = sext i4 %0 to i8
%v3 = icmp ult i8 %1, %v2
ret i1 %v3
}
declare i8 @llvm.fshr.i8(i8, i8, i8)
;---
; entry: f
define i48 @f(i48 %x) {
entry:
%v1 = icmp sge i48 %x, 2
%v2 = call i48 @llvm.fshr.i48(i48 0, i48 -1, i48 -1)
br i1 %v1, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v3 = phi i48 [ %x, %b1 ], [ 0, %b2 ]
%v4 = sub i48 %v3, %v2
ret i48 %v4
}
declare i48 @llvm.fshr.i48(i48, i48, i48)
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = alloca [2 x i64], align 8
store i64 %x, ptr %v1, align 8
%v2 = getelementptr inbounds nuw i64, ptr %v1, i64 1
store i64 -9223372036854775807, ptr %v2, align 8
%v3 = getelementptr inbounds nuw i64, ptr %v1, i64 1
%v4 = load i64, ptr %v3, align 8
ret i64 %v4
}
;---
; entry: f
define <8 x i32> @f(<8 x i32> noundef %x, <8 x i32> %y) {
entry:
%v1 = or <8 x i32> %x, %y
%v2 = or <8 x i32> %v1, %v1
%v3 = or <8 x i32> %v2, <i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>
%v4 = xor <8 x i32> %v1, %v3
%v5 = insertelement <8 x i32> %v4, i32 0, i32 1
ret <8 x i32> %v5
}
;---
; entry: f
define double @f(double %x, i16 %y) {
entry:
%v1 = fadd nsz double 1.700000e+00, 2.200000e+01
%v2 = icmp ugt i16 %y, 2
%0 = select i1 %v2, double %x, double -4.940656e-324
%v3 = select i1 %v2, double %x, double %0
%v4 = fsub double %x, 1.150000e+01
%v5 = fadd nsz double %v4, %v3
ret double %v5
}
;---
; entry: f
define i48 @f(i48 %x) {
entry:
%v1 = call i48 @llvm.smax.i48(i48 %x, i48 -1)
%v2 = call i48 @llvm.smin.i48(i48 %v1, i48 16777215)
%v3 = trunc i48 %v2 to i24
%v4 = sext i24 %v3 to i48
%v5 = sub nsw i48 %x, %v4
ret i48 %v5
}
declare i48 @llvm.smax.i48(i48, i48)
declare i48 @llvm.smin.i48(i48, i48)
;---
; entry: f
define float @f(<4 x i8> %x) {
entry:
%0 = zext nneg <4 x i8> %x to <4 x i64>
%1 = trunc <4 x i64> %0 to <4 x i8>
%v1 = sitofp <4 x i8> %1 to <4 x float>
%v2 = fpext <4 x float> %v1 to <4 x double>
%v3 = extractelement <4 x double> %v2, i32 2
%v4 = fptrunc nnan double %v3 to float
ret float %v4
}
;---
; entry: f
@g1 = private unnamed_addr constant [4 x i8] c"a\00b\00", align 1
declare i64 @strnlen(ptr, i64)
define <4 x i64> @f(<4 x i32> %x) {
entry:
%v1 = tail call i64 @strnlen(ptr @g1, i64 0)
%v2 = zext <4 x i32> %x to <4 x i64>
%v3 = or <4 x i64> %v2, <i64 4, i64 -16, i64 -3, i64 16>
ret <4 x i64> %v3
}
;---
; entry: f
@g1 = global [8 x i32] zeroinitializer, align 4
define i32 @f(i64 %x) {
entry:
%v1 = call i64 @llvm.uadd.sat.i64(i64 %x, i64 81)
%v2 = icmp ne i64 %v1, %x
%v3 = sext i1 %v2 to i32
store i32 %v3, ptr @g1, align 4
%v4 = load i32, ptr @g1, align 4
ret i32 %v4
}
declare i64 @llvm.uadd.sat.i64(i64, i64)
;---
; entry: f
define <2 x i33> @f(<2 x i33> %x) {
entry:
%v1 = mul <2 x i33> %x, %x
%v2 = icmp slt <2 x i33> <i33 7, i33 7>, %v1
%v3 = select <2 x i1> %v2, <2 x i33> %x, <2 x i33> %v1
%v4 = call <2 x i33> @llvm.bitreverse.v2i33(<2 x i33> %v3)
ret <2 x i33> %v4
}
declare <2 x i33> @llvm.bitreverse.v2i33(<2 x i33>)
;---
; entry: f
define <2 x i1> @f() {
entry:
%v1 = icmp eq i32 0, 0
call void @llvm.assume(i1 %v1)
%v2 = zext i1 %v1 to i2
%v3 = shl nuw nsw i2 %v2, 1
%v4 = or i2 0, %v3
%v5 = shl i2 %v4, 1
%v6 = zext i1 %v1 to i2
%v7 = or i2 %v5, %v6
%v8 = bitcast i2 %v7 to <2 x i1>
ret <2 x i1> %v8
}
declare void @llvm.assume(i1)
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = xor i16 %x, -1
%v2 = xor i16 %x, -1
%v3 = and i16 %v1, %v2
%v4 = call i16 @llvm.ctlz.i16(i16 %v3, i1 true)
%v5 = icmp eq i16 %v1, 0
%v6 = select i1 %v5, i16 %v4, i16 15
%v7 = urem i16 %v2, %v4
%v8 = sub i16 %v7, %v6
ret i16 %v8
}
declare i16 @llvm.ctlz.i16(i16, i1)
;---
; entry: f
@g1 = private unnamed_addr constant [4 x i8] c"a\00b\00", align 1
declare i64 @strnlen(ptr, i64)
define <4 x i64> @f(<4 x i32> %x) {
entry:
%v1 = tail call i64 @strnlen(ptr @g1, i64 0)
%v2 = zext <4 x i32> %x to <4 x i64>
%v3 = mul nuw <4 x i64> %v2, <i64 4, i64 -16, i64 -3, i64 16>
ret <4 x i64> %v3
}
;---
; entry: f
define noundef i16 @f1(i32 %x) {
entry:
%v1 = and i32 %x, 7
%v2 = icmp eq i32 %v1, 0
br i1 %v2, label %b2, label %b1
b1:
%v3 = sub i32 %x, 1
%v4 = tail call noundef i16 @f1(i32 %v3)
%v5 = or i16 %v4, 0
ret i16 %v5
b2:
ret i16 -2
}
define i16 @f() {
entry:
%v1 = call noundef i16 @f1(i32 0)
ret i16 %v1
}
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f(i32 %x, i32 %y) {
entry:
%v1 = add i32 %y, %x
%v2 = icmp slt i32 %y, -1
%v3 = select i1 %v2, i32 %v1, i32 3
%v4 = select i1 %v2, i32 %v1, i32 4
%0 = sub i32 0, %v3
%1 = or disjoint i32 %v3, %0
%v5 = icmp sgt i32 %1, -1
store i32 %v4, ptr @g1, align 4
ret i1 %v5
}
;---
; entry: f
define i1 @f(<3 x i32> %x) {
entry:
%v1 = bitcast <3 x i32> %x to i96
%v2 = call i96 @llvm.fshr.i96(i96 %v1, i96 %v1, i96 1)
%v3 = call i96 @llvm.fshl.i96(i96 %v2, i96 %v2, i96 2)
%v4 = icmp sge i96 %v2, %v3
ret i1 %v4
}
declare i96 @llvm.fshl.i96(i96, i96, i96)
declare i96 @llvm.fshr.i96(i96, i96, i96)
;---
; entry: f
define i32 @f(i32 %x, i64 %y, i1 %z, i1 %w) {
entry:
br label %b1
b1:
br i1 %w, label %b1, label %b2
b2:
br label %b3
b3:
br i1 %z, label %b8, label %b4
b4:
switch i64 %y, label %b5 [
i64 1, label %b6
i64 5, label %b6
i64 9, label %b5
]
b5:
br label %b7
b6:
br label %b7
b7:
br label %b3
b8:
ret i32 %x
}
;---
; entry: f
define internal i16 @f1(i16 %x, i16 %y) {
entry:
%0 = call i16 @llvm.smax.i16(i16 %x, i16 -2)
%1 = call noundef i16 @llvm.smax.i16(i16 %0, i16 -2)
ret i16 %1
}
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = or i16 %y, %x
%v2 = call i16 @f1(i16 %v1, i16 0)
ret i16 %v2
}
declare i16 @llvm.smax.i16(i16, i16)
;---
; entry: f
@g1 = global i65 0, align 16
define i65 @f(i65 %x) {
entry:
%v1 = icmp ne i65 %x, 288230371856744448
%v2 = select i1 %v1, i65 65, i65 %x
%v3 = select i1 %v1, i65 %x, i65 66
%v4 = icmp eq i65 %v3, %x
%v5 = add i65 %v3, %v3
%v6 = select i1 %v4, i65 %v5, i65 12
store i65 %v2, ptr @g1, align 16
ret i65 %v6
}
;---
; entry: f
define <4 x i8> @f(<4 x i8> %x) {
entry:
%v1 = add <4 x i8> %x, <i8 2, i8 1, i8 poison, i8 -8>
%v2 = icmp uge <4 x i8> %v1, %x
%0 = trunc <4 x i8> %x to <4 x i1>
%1 = or <4 x i1> %v2, %0
%v3 = select <4 x i1> %1, <4 x i8> %v1, <4 x i8> zeroinitializer
%v4 = lshr exact <4 x i8> %v3, %v3
ret <4 x i8> %v4
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = xor i16 %x, -1
%v2 = xor i16 %v1, %x
%v3 = and i16 %v1, %v2
%v4 = call i16 @llvm.ctlz.i16(i16 %v3, i1 true)
%v5 = icmp eq i16 %v1, %v4
%v6 = select i1 %v5, i16 %v4, i16 15
%v7 = urem i16 %v2, %v4
%v8 = sub i16 %v7, %v6
ret i16 %v8
}
declare i16 @llvm.ctlz.i16(i16, i1)
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = xor i16 %x, 1
%v2 = xor i16 %x, -1
%v3 = and i16 %v1, %v2
%v4 = call i16 @llvm.ctlz.i16(i16 %v3, i1 true)
%v5 = icmp eq i16 %v1, 0
%v6 = select i1 %v5, i16 %v4, i16 15
%v7 = urem i16 %v2, %v4
%v8 = sub nsw i16 %v7, %v6
ret i16 %v8
}
declare i16 @llvm.ctlz.i16(i16, i1)
;---
; entry: f
define float @f(<4 x i8> %x) {
entry:
%0 = icmp ugt <4 x i8> %x, <i8 49, i8 49, i8 49, i8 49>
%1 = sext <4 x i1> %0 to <4 x i8>
%v1 = sitofp <4 x i8> %1 to <4 x float>
%v2 = fpext <4 x float> %v1 to <4 x double>
%v3 = extractelement <4 x double> %v2, i32 2
%v4 = fptrunc double %v3 to float
ret float %v4
}
;---
; entry: f
define i48 @f(i48 %x, i48 %y) {
entry:
%v1 = icmp sge i48 %x, -140737488355328
%v2 = call i48 @llvm.fshr.i48(i48 %y, i48 %x, i48 -1)
br i1 %v1, label %b2, label %b1
b1:
br label %b2
b2:
%v3 = phi i48 [ %y, %b1 ], [ %x, %entry ]
%v4 = sub i48 %v3, %v2
ret i48 %v4
}
declare i48 @llvm.fshr.i48(i48, i48, i48)
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = icmp eq i8 %y, %y
%0 = select i1 %v1, i1 true, i1 false
br i1 %0, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v2 = phi i8 [ %x, %b1 ], [ %y, %b2 ]
%v3 = call i8 @llvm.fshr.i8(i8 %v2, i8 -127, i8 %y)
ret i8 %v3
}
declare i8 @llvm.fshr.i8(i8, i8, i8)
;---
; entry: f
@g1 = global i65 0, align 16
define i65 @f(i65 %x) {
entry:
%v1 = icmp eq i65 %x, 0
%v2 = select i1 %v1, i65 65, i65 %x
%v3 = select i1 %v1, i65 %x, i65 65
%v4 = icmp eq i65 %v3, %x
%v5 = add i65 %v3, %v3
%v6 = select i1 %v4, i65 %v5, i65 -18446744073709551616
store i65 %v2, ptr @g1, align 16
ret i65 %v6
}
;---
; entry: f
@g1 = private unnamed_addr constant [4 x i8] c"a\00b\00", align 1
declare i64 @strnlen(ptr, i64)
define <4 x i64> @f(<4 x i32> %x) {
entry:
%v1 = tail call i64 @strnlen(ptr @g1, i64 0)
%v2 = zext <4 x i32> %x to <4 x i64>
%v3 = or disjoint <4 x i64> %v2, <i64 4, i64 -16, i64 -3, i64 16>
ret <4 x i64> %v3
}
;---
; entry: f
define i1 @f(i8 %x, i8 %y) {
entry:
%v1 = sdiv i8 %x, 8
%v2 = icmp ugt i8 %y, %x
%v3 = select i1 false, i8 %v1, i8 -2
%v4 = select i1 %v2, i8 %v3, i8 %x
%v5 = and i8 %v4, 1
%v6 = trunc nsw i8 %v5 to i2
%v7 = freeze i2 %v6
%v8 = sext i2 %v7 to i8
%v9 = sub i8 %v1, %v8
%v10 = icmp uge i8 %v9, 1
ret i1 %v10
}
;---
; entry: f
@g1 = global [8 x i32] zeroinitializer, align 4
define i32 @f(i64 %x) {
entry:
%v1 = call i64 @llvm.uadd.sat.i64(i64 %x, i64 81)
%v2 = icmp samesign ne i64 %v1, %x
%v3 = sext i1 %v2 to i32
store i32 %v3, ptr @g1, align 4
%v4 = load i32, ptr @g1, align 4
ret i32 %v4
}
declare i64 @llvm.uadd.sat.i64(i64, i64)
;---
; entry: f
define { i64, i64 } @f(i32 %x) {
entry:
%0 = icmp eq i32 8388607, 1
%1 = zext i1 %0 to i32
%v1 = sext i32 %1 to i64
%v2 = insertvalue { i64, i64 } zeroinitializer, i64 %v1, 1
%v3 = icmp samesign eq i32 %x, -1673259035
%v4 = select i1 %v3, { i64, i64 } %v2, { i64, i64 } zeroinitializer
ret { i64, i64 } %v4
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = zext i32 %x to i128
%v2 = add i128 %v1, 64
%v3 = or i128 1431655765, %v2
%v4 = trunc i128 %v3 to i32
%v5 = shl nuw nsw i128 %v3, 96
%v6 = zext i32 %v4 to i128
%v7 = or i128 %v5, %v6
%v8 = bitcast i128 %v7 to <4 x i32>
%v9 = extractelement <4 x i32> %v8, i64 3
ret i32 %v9
}
;---
; entry: f
define i16 @f(i16 %x, i1 %y) {
entry:
%v1 = sext i1 %y to i16
%v2 = xor i16 %x, -1
%v3 = and i16 %v1, %v2
%v4 = call i16 @llvm.ctlz.i16(i16 %v3, i1 true)
%v5 = icmp eq i16 %v1, 0
%v6 = select i1 %v5, i16 %v4, i16 15
%v7 = urem i16 %v2, %v4
%v8 = and i16 %v7, %v6
ret i16 %v8
}
declare i16 @llvm.ctlz.i16(i16, i1)
;---
; entry: f
define i16 @f(i16 %x, i1 %y) {
entry:
%v1 = zext i1 %y to i16
%v2 = xor i16 %x, -1
%v3 = and i16 %v1, %v2
%v4 = call i16 @llvm.ctlz.i16(i16 %v3, i1 true)
%v5 = icmp eq i16 %v1, 0
%v6 = select i1 %v5, i16 %v4, i16 15
%v7 = urem i16 %v2, %v4
%v8 = sub i16 %v7, %v6
ret i16 %v8
}
declare i16 @llvm.ctlz.i16(i16, i1)
;---
; entry: f
define i16 @f(i16 %x, i1 %y) {
entry:
%v1 = zext i1 %y to i16
%v2 = xor i16 %x, -2
%v3 = and i16 %v1, %v2
%v4 = call i16 @llvm.ctlz.i16(i16 %v3, i1 true)
%v5 = icmp ne i16 %v1, 0
%v6 = select i1 %v5, i16 %v4, i16 15
%v7 = urem i16 %v2, %v4
%v8 = sub i16 %v7, %v6
ret i16 %v8
}
declare i16 @llvm.ctlz.i16(i16, i1)
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = add nuw i8 %x, 127
%v2 = sub nuw i8 %v1, %y
%v3 = sub i8 %v2, 0
%v4 = or disjoint i8 %x, %v3
%v5 = icmp sgt i8 %v4, 126
br i1 %v5, label %b1, label %b2
b1:
%v6 = xor i8 %v1, -32
%v7 = mul i8 %v6, %v4
br label %b2
b2:
%v8 = phi i8 [ 8, %entry ], [ %v7, %b1 ]
ret i8 %v8
}
;---
; entry: f
@g1 = global i64 0, align 8
@g2 = global float 0.000000e+00, align 4
define i1 @f(float %x) {
entry:
%v1 = fadd float -0.000000e+00, %x
%v2 = extractvalue { i64, i1 } zeroinitializer, 0
%v3 = extractvalue { i64, i1 } zeroinitializer, 1
store i64 %v2, ptr @g1, align 8
store float %v1, ptr @g2, align 4
ret i1 %v3
}
;---
; entry: f
define i16 @f(i16 %x, i1 %y) {
entry:
%v1 = zext i1 %y to i16
%v2 = xor i16 %x, -1
%v3 = and i16 %v1, %v2
%v4 = call i16 @llvm.ctlz.i16(i16 %v3, i1 true)
%v5 = icmp eq i16 %v1, 0
%v6 = select i1 %v5, i16 %v2, i16 2049
%v7 = urem i16 %v2, %v4
%v8 = sub i16 %v7, %v6
ret i16 %v8
}
declare i16 @llvm.ctlz.i16(i16, i1)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = zext i32 %x to i128
%v2 = shl nsw i128 %v1, 64
%v3 = or i128 1431655765, %v2
%v4 = trunc i128 %v3 to i32
%v5 = shl nuw nsw i128 %v3, 96
%v6 = zext i32 %v4 to i128
%v7 = or i128 %v5, %v6
%v8 = bitcast i128 %v7 to <4 x i32>
%v9 = extractelement <4 x i32> %v8, i64 3
ret i32 %v9
}
;===
; passes: default<O2>
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = mul i32 %x, %x
ret i32 %v1
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = mul i64 %x, 3
%v2 = shl i64 %v1, 57
ret i64 %v2
}
;---
; entry: f
define i24 @f(i24 %x) {
entry:
%v1 = shl i24 %x, 1
%v2 = lshr i24 %v1, 16
ret i24 %v2
}
;---
; entry: f
define i1 @f(i8 %x) {
entry:
%v1 = and i8 %x, 16
%v2 = icmp samesign eq i8 %v1, 16
ret i1 %v2
}
;---
; entry: f
define <2 x i32> @f(<2 x i32> %x) {
entry:
%v1 = sub <2 x i32> <i32 -4, i32 1>, %x
ret <2 x i32> %v1
}
;---
; entry: f
define i32 @f(i32 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b1, label %b2
b2:
ret i32 %x
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = icmp slt i32 %x, %x
%v2 = select i1 %v1, i32 %x, i32 %x
ret i32 %v2
}
;---
; entry: f
declare void @use.i64(i64)
define void @f(i64 %x) {
entry:
%v1 = sub i64 %x, 10
call void @use.i64(i64 %v1)
ret void
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = icmp eq i8 %y, 2
%v2 = select i1 %v1, i8 %y, i8 %x
%v3 = lshr i8 %v2, 2
ret i8 %v3
}
;---
; entry: f
define half @f(half %x) {
entry:
%v1 = bitcast half %x to i16
%v2 = or i16 %v1, 16
%v3 = bitcast i16 %v2 to half
ret half %v3
}
;---
; entry: f
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = icmp samesign ne i1 %x, false
%v2 = add i1 %y, false
%v3 = add i1 %v2, %v1
ret i1 %v3
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = icmp ne i64 %y, -5619920110673140731
%v2 = select i1 %v1, i64 %x, i64 0
ret i64 %v2
}
;---
; entry: f
define float @f(ptr align 4 %x) {
entry:
%v1 = getelementptr float, ptr %x, i64 2
%v2 = load float, ptr %v1, align 4
ret float %v2
}
;---
; entry: f
define i1 @f(i32 range(i32 0, 10) %x, i32 %y) {
entry:
%v1 = mul i32 %y, %x
%v2 = udiv i32 %v1, %x
%v3 = icmp ugt i32 %v2, %y
ret i1 %v3
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = add i16 %x, 43
%v2 = ashr i16 %v1, 15
%v3 = xor i16 %v1, %v2
%v4 = sub nuw nsw i16 %v3, %v2
ret i16 %v4
}
;---
; entry: f
define i32 @f(i32 noundef range(i32 2, 16777217) %x) {
entry:
%v1 = xor i32 %x, -1
%v2 = xor i32 -256, -1
%v3 = and i32 %v1, %v2
ret i32 %v3
}
;---
; entry: f
define i64 @f(i64 %x, ptr align 8 noundef %y) {
entry:
%v1 = getelementptr inbounds nuw i8, ptr %y, i64 9
store i8 -127, ptr %v1, align 1
ret i64 %x
}
;---
; entry: f
define i8 @f(i2 %x) {
entry:
%v1 = sext i2 %x to i8
%v2 = call i8 @llvm.ctpop.i8(i8 %v1)
%v3 = shl i8 %v2, 7
ret i8 %v3
}
declare i8 @llvm.ctpop.i8(i8)
;---
; entry: f
define i1 @f(i2 %x) {
entry:
%v1 = freeze i2 %x
%v2 = call i2 @llvm.ctpop.i2(i2 %v1)
%v3 = icmp ule i2 %v2, -2
ret i1 %v3
}
declare i2 @llvm.ctpop.i2(i2)
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = lshr exact i16 %x, 15
%v2 = trunc i16 %v1 to i1
%v3 = ashr i1 %v2, false
%v4 = zext nneg i1 %v3 to i16
ret i16 %v4
}
;---
; entry: f
define i8 @f(i4 %x) {
entry:
%v1 = sub i4 0, %x
%v2 = add i4 %v1, %v1
%v3 = sext i4 %v2 to i8
%v4 = shl nuw nsw i8 %v3, 4
%v5 = ashr i8 %v4, 5
ret i8 %v5
}
;---
; entry: f
define i32 @f(ptr dereferenceable(4) nonnull %x) {
entry:
%v1 = getelementptr inbounds nuw i32, ptr %x, i64 0
%v2 = load i32, ptr %v1, align 1
ret i32 %v2
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = sub nsw i32 %x, 2
%v2 = sub i32 %x, 1
%v3 = add nuw i32 %v1, %v2
%v4 = or i32 %v3, 2
%v5 = add i32 %v4, -3
ret i32 %v5
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = mul i32 %x, %x
%v2 = icmp eq i32 %v1, 0
%v3 = sub i32 %v1, -2147483648
%v4 = select i1 %v2, i32 %v3, i32 %v1
ret i32 %v4
}
;---
; entry: f
declare void @use.i32(i32)
define i8 @f(i8 %x) {
entry:
%v1 = and i8 %x, 2
%v2 = and i8 %v1, 2
%v3 = sext i8 %v2 to i32
call void @use.i32(i32 %v3)
ret i8 %v2
}
;---
; entry: f
define double @f(float %x) {
entry:
%v1 = fptoui float %x to i8
%v2 = fmul reassoc contract afn float %x, %x
%v3 = fpext nsz float %v2 to double
ret double %v3
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call noundef range(i32 0, -2147483647) i32 @llvm.ctlz.i32(i32 %x, i1 true)
ret i32 %v1
}
declare i32 @llvm.ctlz.i32(i32, i1)
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = and i32 %x, 1
%v2 = icmp eq i32 %v1, 0
%v3 = sub i32 %y, -2147483648
%v4 = select i1 %v2, i32 %v3, i32 %y
ret i32 %v4
}
;---
; entry: f
@g1 = weak global [16 x i8] zeroinitializer, align 1
define i8 @f() {
entry:
%v1 = getelementptr inbounds i8, ptr @g1, i64 7
%v2 = load i8, ptr %v1, align 1
ret i8 %v2
}
;---
; entry: f
define i128 @f(i32 noundef %x, i32 noundef %y) {
entry:
%v1 = zext nneg i32 %y to i128
%v2 = shl i128 %v1, 96
%v3 = zext i32 %x to i128
%v4 = or i128 %v3, %v2
ret i128 %v4
}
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
br i1 %y, label %b3, label %b4
b4:
br label %b1
b5:
ret i32 %x
}
;---
; entry: f
define <3 x i32> @f(i33 %x) {
entry:
%v1 = shl i33 %x, 1
%v2 = lshr i33 %v1, 32
%v3 = trunc i33 %v2 to i32
%v4 = insertelement <3 x i32> poison, i32 %v3, i32 0
ret <3 x i32> %v4
}
;---
; entry: f
define i32 @f(i32 range(i32 0, 8) %x) {
entry:
%v1 = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 255)
%v2 = and i32 %v1, %x
ret i32 %v2
}
declare i32 @llvm.fshl.i32(i32, i32, i32)
;---
; entry: f
define i128 @f(i128 %x) {
entry:
%v1 = fptoui double 0.000000e+00 to i8
%v2 = trunc i128 %x to i8
%v3 = sub i8 %v2, %v1
%v4 = and i8 %v3, 4
%v5 = zext i8 %v4 to i128
ret i128 %v5
}
;---
; entry: f
define i13 @f(i16 %x, i16 %y) {
entry:
%v1 = mul i16 2, %x
%v2 = add i16 %v1, %y
%v3 = trunc i16 %v2 to i13
%v4 = icmp ne i13 %v3, 10
%v5 = select i1 %v4, i13 -64, i13 %v3
ret i13 %v5
}
;---
; entry: f
define i13 @f(i16 %x, i16 %y) {
entry:
%v1 = mul i16 %y, %x
%v2 = add i16 %x, %v1
%v3 = trunc i16 %v2 to i13
%v4 = icmp ne i13 %v3, 10
%v5 = select i1 %v4, i13 -64, i13 %v3
ret i13 %v5
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = icmp eq i32 %x, 0
%v2 = select i1 %v1, i32 31, i32 %x
%v3 = select i1 %v1, i32 %v2, i32 11
%v4 = or disjoint i32 %v3, %x
%v5 = or i32 %v4, %x
ret i32 %v5
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = icmp slt i16 %x, 127
%v2 = select i1 %v1, i16 %x, i16 127
%v3 = call i16 @llvm.smax.i16(i16 %v2, i16 -127)
ret i16 %v3
}
declare i16 @llvm.smax.i16(i16, i16)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.smax.i32(i32 %x, i32 235)
%v2 = ashr i32 %v1, 8
%v3 = ashr i32 %v2, 8
%v4 = lshr i32 %v3, 1
ret i32 %v4
}
declare i32 @llvm.smax.i32(i32, i32)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = mul i32 %x, %x
%v2 = mul i32 %x, %x
%v3 = and i32 %v2, 1
%v4 = icmp eq i32 %v3, 0
%v5 = sub i32 %v1, -2147483648
%v6 = select i1 %v4, i32 %v5, i32 %v1
ret i32 %v6
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.udiv.fix.sat.i32(i32 %x, i32 3, i32 16)
%v2 = add nuw nsw i32 %v1, %x
%v3 = lshr i32 %v2, 0
ret i32 %v3
}
declare i32 @llvm.udiv.fix.sat.i32(i32, i32, i32)
;---
; entry: f
define i1 @f(i8 %x, i8 %y) {
entry:
%v1 = or i8 %x, %y
%v2 = icmp sge i8 %v1, 2
%v3 = icmp ugt i8 %x, %y
%v4 = call i1 @llvm.fshl.i1(i1 %v2, i1 %v3, i1 false)
ret i1 %v4
}
declare i1 @llvm.fshl.i1(i1, i1, i1)
;---
; entry: f
define i9 @f(i9 %x, i9 %y) {
entry:
%v1 = icmp sle i9 %y, 0
call void @llvm.assume(i1 %v1)
%v2 = icmp eq i9 %x, 0
%v3 = shl i9 %x, 8
%v4 = select i1 %v2, i9 0, i9 %v3
ret i9 %v4
}
declare void @llvm.assume(i1)
;---
; entry: f
define <4 x i37> @f(<4 x i37> %x) {
entry:
%v1 = insertelement <4 x i37> %x, i37 -68719476736, i32 2
%v2 = extractelement <4 x i37> %x, i32 1
%v3 = insertelement <4 x i37> %v1, i37 %v2, i64 2
ret <4 x i37> %v3
}
;---
; entry: f
define i64 @f(half nofpclass(sub) %x) {
entry:
%v1 = fdiv half %x, %x
%v2 = fcmp ueq half %v1, %x
%v3 = sext i1 %v2 to i25
br i1 %v2, label %b2, label %b1
b1:
%v4 = zext i25 %v3 to i64
ret i64 %v4
b2:
ret i64 0
}
;---
; entry: f
define i1 @f(i17 %x, <3 x i16> %y) {
entry:
%v1 = extractelement <3 x i16> %y, i17 %x
%v2 = extractelement <3 x i16> %y, i64 1
%v3 = icmp sge i16 %v1, %v2
%v4 = icmp eq i16 %v2, 1
%v5 = or i1 %v3, %v4
ret i1 %v5
}
;---
; entry: f
define internal i64 @f1(i16 signext %x) #0 {
entry:
%v1 = zext i16 %x to i64
ret i64 %v1
}
define i16 @f(i16 %x) {
entry:
%v1 = or i16 %x, 0
%v2 = call i64 @f1(i16 signext %v1)
ret i16 0
}
attributes #0 = { noinline }
;---
; entry: f
@g1 = global i64 0, align 8
define i16 @f(i16 %x) {
entry:
%v1 = or i16 %x, 0
%v2 = zext i16 %v1 to i64
%v3 = shl i64 %v2, 16
%v4 = zext i16 %v1 to i64
%v5 = or i64 %v4, %v3
store i64 %v5, ptr @g1, align 8
ret i16 %v1
}
;---
; entry: f
@g1 = global i32 0, align 4
define i16 @f(i32 %x) {
entry:
%v1 = icmp ult i32 %x, 2
%v2 = select i1 %v1, i32 %x, i32 %x
%v3 = select i1 %v1, i32 1, i32 %v2
%v4 = sub i16 -2, 511
store i32 %v3, ptr @g1, align 4
ret i16 %v4
}
;---
; entry: f
define i32 @f(<2 x i32> %x) {
entry:
%v1 = sub <2 x i32> <i32 -4, i32 1>, %x
%v2 = freeze <2 x i32> %v1
%v3 = zext <2 x i32> %v2 to <2 x i64>
%v4 = extractelement <2 x i64> %v3, i32 1
%v5 = trunc i64 %v4 to i32
ret i32 %v5
}
;---
; entry: f
define i8 @f(ptr dereferenceable(1) noalias %x, i8 %y) {
entry:
call void @llvm.memset.p0.i64(ptr %x, i8 -1, i64 1, i1 false)
%v1 = srem i8 -128, %y
%v2 = add i8 %v1, 15
ret i8 %v2
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define i32 @f(i32 range(i32 0, 10) %x, i32 %y) {
entry:
%v1 = icmp ne i32 %y, %x
%v2 = mul i32 %y, %x
%v3 = icmp ugt i32 %v2, %y
%v4 = select i1 %v3, i32 -2147483648, i32 %v2
%v5 = zext i1 %v1 to i32
%v6 = sub i32 %v4, %v5
ret i32 %v6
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
br i1 %y, label %b3, label %b4, !llvm.loop !0
b4:
ret i32 %x
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 2}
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
!1 = !{!"llvm.loop.vectorize.width", i32 8}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
define <3 x i1> @f(i1 %x) {
entry:
%v1 = sext i1 %x to i8
%v2 = insertelement <3 x i8> poison, i8 %v1, i32 0
%v3 = shufflevector <3 x i8> %v2, <3 x i8> poison, <3 x i32> zeroinitializer
%v4 = icmp ule <3 x i8> %v3, <i8 1, i8 1, i8 126>
ret <3 x i1> %v4
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call noundef range(i32 0, -2147483647) i32 @llvm.ctlz.i32(i32 %x, i1 true)
%v2 = icmp eq i32 %x, 0
%v3 = select i1 %v2, i32 31, i32 %v1
%v4 = select i1 %v2, i32 %v3, i32 11
ret i32 %v4
}
declare i32 @llvm.ctlz.i32(i32, i1)
;---
; entry: f
define i8 @f(ptr %x, i2 %y) {
entry:
%v1 = sext i2 %y to i8
%v2 = call i8 @llvm.ctpop.i8(i8 %v1)
%v3 = shl i8 %v2, 7
%v4 = getelementptr inbounds i8, ptr %x, i64 1
%v5 = load i8, ptr %v4, align 1
%v6 = xor i8 %v5, %v3
ret i8 %v6
}
declare i8 @llvm.ctpop.i8(i8)
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
switch i64 %x, label %b1 [
i64 -9223372036854775808, label %b2
i64 9223372036854775807, label %b2
i64 -9223372036854775804, label %b2
i64 -9223372036854775802, label %b2
]
b1:
br label %b3
b2:
br label %b3
b3:
ret i64 %y
}
;---
; entry: f
@g1 = global i64 0, align 8
define internal zeroext i16 @f1(i16 signext %x) #0 {
entry:
store i64 0, ptr @g1, align 8
ret i16 %x
}
define i16 @f(i16 %x) {
entry:
%v1 = or i16 %x, 0
%v2 = call zeroext i16 @f1(i16 signext %v1)
ret i16 %v2
}
attributes #0 = { noinline }
;---
; entry: f
define i128 @f(i128 %x, double %y) {
entry:
%v1 = fcmp ugt double %y, 0.000000e+00
%v2 = select i1 %v1, double 0.000000e+00, double %y
%v3 = fptoui double %v2 to i8
%v4 = trunc i128 %x to i8
%v5 = sub i8 %v4, %v3
%v6 = and i8 %v5, 4
%v7 = zext i8 %v6 to i128
ret i128 %v7
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y, i8 %z) {
entry:
%v1 = mul i8 %z, %x
%v2 = sub i8 %v1, %y
%v3 = call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %x, i8 -33)
%v4 = extractvalue { i8, i1 } %v3, 0
%v5 = add i8 %v4, %v2
ret i8 %v5
}
declare { i8, i1 } @llvm.uadd.with.overflow.i8(i8, i8)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = call { i1, i1 } @llvm.umul.with.overflow.i1(i1 %x, i1 true)
%v2 = extractvalue { i1, i1 } %v1, 0
%v3 = extractvalue { i1, i1 } %v1, 1
%v4 = icmp sle i1 %v3, %v3
%v5 = xor i1 %v4, %v2
ret i1 %v5
}
declare { i1, i1 } @llvm.umul.with.overflow.i1(i1, i1)
;---
; entry: f
define <4 x i8> @f(<4 x half> %x) {
entry:
%v1 = call half @llvm.vector.reduce.fmaximum.v4f16(<4 x half> %x)
%v2 = fadd half %v1, %v1
%v3 = fptoui half %v2 to i8
%v4 = insertelement <4 x i8> poison, i8 %v3, i32 0
ret <4 x i8> %v4
}
declare half @llvm.vector.reduce.fmaximum.v4f16(<4 x half>)
;---
; entry: f
define i64 @f(i64 %x) {
entry:
switch i64 %x, label %b1 [
i64 -9223372036854775808, label %b2
i64 9223372036854775807, label %b2
i64 -9223372036854775804, label %b2
i64 -9223372036854775802, label %b2
]
b1:
br label %b3
b2:
br label %b3
b3:
%v1 = phi i64 [ 12, %b1 ], [ 1, %b2 ]
ret i64 %v1
}
;---
; entry: f
define <4 x i64> @f(i64 %x) {
entry:
%v1 = icmp sgt i64 %x, 14
%v2 = sext i1 %v1 to i64
%v3 = insertelement <4 x i64> <i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808>, i64 %v2, i32 0
%v4 = insertelement <4 x i64> %v3, i64 %v2, i32 0
ret <4 x i64> %v4
}
;---
; entry: f
declare i32 @visit.reads.returns.keeps(ptr) #0
define i32 @f(ptr nonnull %x) {
entry:
%v1 = load double, ptr %x, align 16, !tbaa !0
%v2 = call i32 @visit.reads.returns.keeps(ptr %x)
ret i32 %v2
}
attributes #0 = { memory(read) nounwind willreturn }
!0 = !{!1, !1, i64 0}
!1 = !{!"i8", !2, i64 0}
!2 = !{!"types"}
;---
; entry: f
@g1 = global i32 0, align 4
define float @f(float %x) {
entry:
%v1 = fadd float %x, %x
%v2 = fptosi float %v1 to i32
%v3 = call float @llvm.copysign.f32(float 2.560000e+02, float %v1)
%v4 = fsub float %v3, -6.000000e+02
store i32 %v2, ptr @g1, align 4
ret float %v4
}
declare float @llvm.copysign.f32(float, float)
;===
; passes: function(dfa-jump-threading)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
define float @f() {
entry:
ret float 1.500000e+00
}
;---
define i32 @f() {
entry:
br label %b1
b1:
br i1 true, label %b2, label %b2
b2:
br label %b1
}
;---
; entry: f
define i16 @f(i16 %x, i64 %y) {
entry:
switch i64 %y, label %b1 [
i64 0, label %b2
i64 1, label %b2
]
b1:
br label %b3
b2:
br label %b3
b3:
ret i16 %x
}
;---
; entry: f
define void @f(i1 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b1, label %b2
b2:
br label %b3
b3:
br i1 %x, label %b4, label %b5
b4:
br label %b3
b5:
ret void
}
;===
; passes: function(float2int)
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
;---
; entry: f
define i33 @f() {
entry:
%v1 = uitofp i33 0 to double
%v2 = fptoui double %v1 to i33
ret i33 %v2
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = lshr i32 %x, 11
%v2 = xor i32 %x, %v1
%v3 = bitcast i32 %v2 to float
%v4 = fcmp ogt float %v3, 1.000000e+00
ret i1 %v4
}
;---
; entry: f
define i1 @f(ptr nonnull %x, i32 %y) {
entry:
%v1 = getelementptr inbounds i8, ptr %x, i32 %y
%v2 = trunc nuw nsw i32 %y to i8
store i8 %v2, ptr %v1, align 1
%v3 = sitofp i8 %v2 to double
%v4 = fcmp ogt double %v3, 1.800000e+00
ret i1 %v4
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = call i16 @llvm.fptoui.sat.i16.f64(double 1.000000e+00)
%v2 = add nuw nsw i16 %v1, %v1
%v3 = icmp ne i16 %v2, -256
%v4 = select i1 %v3, double 1.000000e+00, double 4.400000e+01
%v5 = fcmp ult double %v4, 5.000000e-01
ret i1 %v5
}
declare i16 @llvm.fptoui.sat.i16.f64(double)
;---
; entry: f
@g1 = global i33 0, align 8
define i33 @f() {
entry:
%v1 = uitofp i33 0 to double
%v2 = fptoui double %v1 to i33
%v3 = fptoui double 0.000000e+00 to i33
%v4 = fptoui double 0.000000e+00 to i33
%v5 = sdiv i33 %v2, 5
%v6 = sub i33 %v5, %v2
%v7 = xor i33 %v6, %v4
store i33 %v3, ptr @g1, align 8
ret i33 %v7
}
;---
; entry: f
define double @f(i64 %x) {
entry:
switch i64 %x, label %b1 [
i64 0, label %b2
i64 1, label %b3
i64 2, label %b4
i64 4, label %b7
i64 5, label %b5
i64 6, label %b6
i64 7, label %b5
]
b1:
br label %b7
b2:
br label %b7
b3:
br label %b7
b4:
br label %b7
b5:
br label %b7
b6:
br label %b7
b7:
ret double 0.000000e+00
}
;===
; passes: function(instcombine)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = sdiv exact i32 %x, 2147483646
ret i32 %v1
}
;---
define i64 @f(i37 %x) {
entry:
%v1 = zext i37 %x to i64
%v2 = urem i64 %v1, 8
ret i64 %v2
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = xor i8 %x, 2
%v2 = and i8 %v1, %x
ret i8 %v2
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = or i16 %x, 1
%v2 = udiv i16 3, %v1
ret i16 %v2
}
;---
; entry: f
define void @f() {
entry:
br i1 false, label %b2, label %b1
b1:
ret void
b2:
unreachable
}
;---
; entry: f
define half @f(half %x) {
entry:
%v1 = fneg half %x
%v2 = frem half %v1, 0xH7E00
ret half %v2
}
;---
; entry: f
define i63 @f(float noundef nofpclass(zero) %x) {
entry:
%v1 = fptosi float %x to i63
ret i63 %v1
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = icmp uge i64 %x, %y
%v2 = zext i1 %v1 to i64
ret i64 %v2
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = shl i8 %x, 2
%v2 = add i8 %v1, -1
%v3 = and i8 %v1, %v2
ret i8 %v3
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = and i8 %x, 31
%v2 = add i8 %v1, -1
%v3 = and i8 %v1, %v2
ret i8 %v3
}
;---
; entry: f
define <2 x i8> @f(<2 x i8> range(i8 0, 1) %x, <2 x i8> %y) {
entry:
%v1 = and <2 x i8> %y, %x
ret <2 x i8> %v1
}
;---
; entry: f
define i32 @f(i32 %x, i64 %y) {
entry:
%v1 = ashr i64 %y, 1
%v2 = trunc i64 %v1 to i32
%v3 = add i32 %v2, %x
ret i32 %v3
}
;---
; entry: f
define float @f(float %x) {
entry:
%v1 = fdiv float %x, %x
%v2 = fdiv float %v1, %x
%v3 = fsub float %x, %v2
ret float %v3
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = mul i16 %y, %x
%v2 = and i16 %v1, %y
%v3 = add nuw nsw i16 %v2, %y
ret i16 %v3
}
;---
; entry: f
define i1 @f(i8 %x) {
entry:
%v1 = and i8 %x, 31
%v2 = add i8 %v1, -1
%v3 = and i8 %v1, %v2
%v4 = icmp ne i8 %v3, 0
ret i1 %v4
}
;---
; entry: f
define i1 @f(float noundef nofpclass(zero) %x) {
entry:
%v1 = fneg float %x
%v2 = fcmp uge float %v1, 0x41E0000000000000
ret i1 %v2
}
;---
; entry: f
define i32 @f(ptr noundef %x) {
entry:
store i16 6880, ptr %x, align 16
call void @llvm.trap()
unreachable
}
declare void @llvm.trap()
;---
; entry: f
define float @f(i8 %x) {
entry:
%v1 = sub i8 0, %x
%v2 = and i8 %x, %v1
%v3 = add i8 %v2, 1
%v4 = uitofp i8 %v3 to float
ret float %v4
}
;---
; entry: f
define i64 @f(i32 %x) {
entry:
%v1 = add nsw i32 %x, 65535
%v2 = sext i32 %v1 to i64
%v3 = sub i64 %v2, 9223372036854775807
ret i64 %v3
}
;---
; entry: f
define i50 @f(i50 %x, i50 %y) {
entry:
%v1 = shl i50 -41, %y
%v2 = icmp ne i50 %v1, 992
%v3 = select i1 %v2, i50 %x, i50 %v1
ret i50 %v3
}
;---
; entry: f
define i64 @f(i32 %x) {
entry:
%v1 = shl i32 %x, 1
%v2 = sext i32 %v1 to i64
%v3 = sext i32 %x to i64
%v4 = sub i64 %v2, %v3
ret i64 %v4
}
;---
; entry: f
define <4 x i64> @f() {
entry:
%v1 = call <4 x i64> @llvm.stepvector.v4i64()
ret <4 x i64> %v1
}
declare <4 x i64> @llvm.stepvector.v4i64()
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.ctpop.i32(i32 %x)
%v2 = icmp eq i32 %v1, 0
ret i1 %v2
}
declare i32 @llvm.ctpop.i32(i32)
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = mul i16 %x, %y
%v2 = urem i16 %v1, %y
%v3 = lshr i16 %v2, %y
%v4 = add i16 %x, %v3
ret i16 %v4
}
;---
; entry: f
define float @f(i32 %x) {
entry:
%v1 = sitofp i32 %x to float
%v2 = fsub float %v1, %v1
%v3 = fsub nnan ninf nsz float %v2, %v1
ret float %v3
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = sitofp i32 %x to float
%v2 = fadd float %v1, 0x400B333340000000
%v3 = fcmp false float %v2, %v1
ret i1 %v3
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = icmp samesign ugt i16 %y, 2
%v2 = select i1 %v1, i16 %y, i16 %x
%v3 = mul i16 %x, %v2
ret i16 %v3
}
;---
; entry: f
define i13 @f(i13 %x) {
entry:
%v1 = and i13 %x, 4
%v2 = icmp ne i13 %v1, 0
%v3 = shl i13 %v1, 2
%v4 = select i1 %v2, i13 %v3, i13 %v1
ret i13 %v4
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = mul i64 %x, 2
%v2 = icmp ult i64 %v1, %x
%v3 = mul i64 %v1, 1
%v4 = select i1 %v2, i64 1, i64 %v3
ret i64 %v4
}
;---
; entry: f
define i64 @f(<4 x i8> %x) {
entry:
%v1 = trunc <4 x i8> %x to <4 x i4>
%v2 = bitcast <4 x i4> %v1 to half
%v3 = fptosi half %v2 to i64
ret i64 %v3
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = or i64 %y, -3
%v2 = and i64 %v1, 268435455
%v3 = or i64 %x, %v2
%v4 = and i64 %v3, 16777215
ret i64 %v4
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = add i32 %x, %x
%v2 = sext i32 %v1 to i64
%v3 = sext i32 %x to i64
%v4 = icmp samesign uge i64 %v2, %v3
ret i1 %v4
}
;---
; entry: f
define i32 @f(i32 %x, i32 noundef %y) {
entry:
%v1 = call i32 @llvm.scmp.i32.i32(i32 %y, i32 %x)
ret i32 %v1
}
declare i32 @llvm.scmp.i32.i32(i32, i32)
;---
; entry: f
define i32 @f(i1 %x) {
entry:
%v1 = sext i1 %x to i32
%v2 = sub i32 %v1, 11
%v3 = icmp sgt i32 %v2, %v1
%v4 = select i1 %v3, i32 0, i32 %v2
ret i32 %v4
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = sub i16 %x, -200
%v2 = icmp slt i16 %v1, 11
%v3 = add i16 %v1, 126
%v4 = select i1 %v2, i16 11, i16 %v3
ret i16 %v4
}
;---
; entry: f
define i1 @f(i12 %x) {
entry:
%v1 = xor i12 0, %x
%v2 = or i12 %v1, %x
%v3 = xor i12 %v1, -1
%v4 = xor i12 %v2, -1
%v5 = icmp slt i12 %v3, %v4
ret i1 %v5
}
;---
; entry: f
define i1 @f(i32 %x, ptr noundef %y) {
entry:
store i16 6880, ptr %y, align 16
%v1 = mul i32 %x, %x
%v2 = and i32 %v1, 3
%v3 = icmp eq i32 %v2, 3
ret i1 %v3
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = zext i8 7 to i32
%v2 = srem i32 %v1, %x
%v3 = freeze i32 %v2
%v4 = zext i16 1 to i32
%v5 = xor i32 %v3, %v4
ret i32 %v5
}
;---
; entry: f
define <4 x i32> @f(<4 x i32> %x) {
entry:
%v1 = and <4 x i32> %x, %x
%v2 = icmp sle <4 x i32> %v1, %x
%v3 = zext <4 x i1> %v2 to <4 x i32>
ret <4 x i32> %v3
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = or i32 %x, -8388608
%v2 = shl i32 1, %x
%v3 = add i32 %v2, -1
%v4 = or i32 %v1, %v3
%v5 = icmp sge i32 %v4, %v4
ret i1 %v5
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = zext i32 %x to i64
%v2 = icmp samesign ne i64 %v1, 0
call void @llvm.assume(i1 %v2)
ret i32 %x
}
declare void @llvm.assume(i1)
;---
; entry: f
define i64 @f(i32 %x) {
entry:
%v1 = inttoptr i32 %x to ptr
%v2 = ptrtoint ptr %v1 to i63
%v3 = uitofp i63 %v2 to float
%v4 = fptosi float %v3 to i64
ret i64 %v4
}
;---
; entry: f
define i1 @f(i32 %x, i32 %y) {
entry:
%v1 = sdiv exact i32 %x, 2147483646
%v2 = mul nuw i32 %v1, %y
%v3 = shl nsw i32 %v2, %v1
%v4 = icmp slt i32 %v3, 5
ret i1 %v4
}
;---
; entry: f
define i8 @f(i8 %x, i1 %y) {
entry:
%v1 = sext i1 %y to i8
%v2 = icmp ult i8 %v1, 2
br i1 %v2, label %b2, label %b1
b1:
%v3 = or i8 4, %x
ret i8 %v3
b2:
unreachable
}
;---
; entry: f
define i1 @f(i32 %x, i32 %y, i32 %z) {
entry:
%v1 = icmp eq i32 %y, %z
%v2 = or i32 %y, %x
%v3 = icmp sge i32 %v2, %z
%v4 = select i1 %v1, i1 true, i1 %v3
ret i1 %v4
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = lshr i64 8589934590, 28
%v2 = sub nsw i64 0, %x
%v3 = shl i64 %v1, %x
%v4 = lshr i64 %v1, %v2
%v5 = add i64 %v4, %v3
ret i64 %v5
}
;---
; entry: f
define i1 @f(ptr nonnull %x) {
entry:
%v1 = getelementptr inbounds i16, ptr %x, i64 1
%v2 = getelementptr nuw i16, ptr %x, i64 1
%v3 = icmp ne ptr %v1, %v2
ret i1 %v3
}
;---
; entry: f
define i64 @f(i64 noundef %x) {
entry:
%v1 = zext i64 %x to i128
%v2 = shl i128 %v1, 64
%v3 = or i128 %v2, 6148914691236517205
%v4 = trunc i128 %v3 to i64
ret i64 %v4
}
;---
; entry: f
define i1 @f(i128 %x) {
entry:
%v1 = sub i128 %x, -170141183460469231731687303715884105728
%v2 = icmp ule i128 %v1, -170141183460469231731687303715884105728
ret i1 %v2
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = lshr i32 %x, 1
%v2 = xor i32 %v1, -65536
%v3 = and i32 %v2, 67108863
%v4 = shl nuw nsw i32 %v3, 14
%v5 = and i32 %v4, 0
ret i32 %v5
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = shl i32 %x, 31
%v2 = icmp ule i32 %v1, 0
br i1 %v2, label %b2, label %b1
b1:
%v3 = or disjoint i32 %v1, -1
ret i32 %v3
b2:
ret i32 1
}
;---
; entry: f
define i1 @f(i8 %x, i8 %y) {
entry:
%v1 = mul i8 %y, %y
%v2 = icmp ne i8 %v1, %x
br i1 %v2, label %b2, label %b1
b1:
%v3 = icmp sle i8 %v1, %x
ret i1 %v3
b2:
ret i1 false
}
;---
; entry: f
define <2 x i8> @f(<2 x i8> %x) {
entry:
%v1 = shufflevector <2 x i8> %x, <2 x i8> poison, <2 x i32> <i32 1, i32 1>
%v2 = mul <2 x i8> %v1, <i8 -8, i8 -8>
ret <2 x i8> %v2
}
;---
; entry: f
define i1 @f(<8 x i16> range(i16 -8, -1) %x) {
entry:
%v1 = bitcast <8 x i16> %x to <16 x i8>
%v2 = extractelement <16 x i8> %v1, i32 9
%v3 = icmp sgt i8 %v2, 2
ret i1 %v3
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = icmp samesign eq i64 %x, 9223372036854775806
%v2 = xor i64 %x, 4
%v3 = select i1 %v1, i64 %x, i64 %v2
%v4 = lshr i64 %v3, 1
ret i64 %v4
}
;---
; entry: f
define i37 @f(i37 %x, i37 %y, i1 %z) {
entry:
%v1 = lshr exact i37 %y, 23
%v2 = xor i37 %v1, 600000
%v3 = select i1 %z, i37 %x, i37 -32768
%v4 = xor i37 %v3, %v2
ret i37 %v4
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = urem i1 true, %x
%v2 = call i1 @llvm.uadd.sat.i1(i1 %v1, i1 true)
%v3 = icmp eq i1 %v2, %v1
ret i1 %v3
}
declare i1 @llvm.uadd.sat.i1(i1, i1)
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = sub i16 %x, -200
%v2 = icmp slt i16 %v1, 11
%v3 = add i16 %v1, 126
%v4 = select i1 %v2, i16 11, i16 %v3
%v5 = add i16 %v4, %v1
ret i16 %v5
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = trunc nuw i32 %x to i8
%v2 = trunc nuw i32 %y to i8
%v3 = xor i8 %v2, %v1
%v4 = and i8 %v3, -16
%v5 = zext i8 %v4 to i32
ret i32 %v5
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = shl i64 %y, %x
%v2 = trunc nuw nsw i64 %v1 to i32
%v3 = lshr i64 %y, %y
%v4 = sext i32 %v2 to i64
%v5 = xor i64 %v3, %v4
ret i64 %v5
}
;---
; entry: f
define i16 @f(ptr %x, i12 %y, i16 %z) {
entry:
%v1 = sext i12 %y to i16
store i16 %v1, ptr %x, align 16
%v2 = icmp sle i16 %z, -1
%v3 = select i1 %v2, i16 %v1, i16 -1
ret i16 %v3
}
;---
; entry: f
define float @f(i32 %x) {
entry:
%v1 = sitofp i32 %x to float
%v2 = fsub float %v1, %v1
%v3 = fsub nnan ninf nsz float %v2, %v1
%v4 = fadd nnan float %v3, 3.276800e+04
ret float %v4
}
;---
; entry: f
define i1 @f(i8 %x, i8 %y, i1 %z) {
entry:
br i1 %z, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v1 = phi i8 [ %y, %b1 ], [ %x, %b2 ]
%v2 = icmp ugt i8 %v1, %y
ret i1 %v2
}
;---
; entry: f
define i1 @f(i64 %x) {
entry:
%v1 = add i64 %x, -1
%v2 = icmp uge i64 %v1, 1
%v3 = ashr exact i64 %x, 24
%v4 = icmp samesign sle i64 %v3, 1
%v5 = select i1 %v2, i1 true, i1 %v4
ret i1 %v5
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = icmp ugt i64 %y, %x
call void @llvm.assume(i1 %v1)
%v2 = lshr exact i64 %y, 32
%v3 = shl i64 %v2, 56
ret i64 %v3
}
declare void @llvm.assume(i1)
;---
; entry: f
define <4 x i32> @f(i32 %x) {
entry:
%v1 = zext i32 %x to i128
%v2 = shl i128 %v1, 32
%v3 = zext i32 %x to i128
%v4 = add i128 %v2, %v3
%v5 = bitcast i128 %v4 to <4 x i32>
ret <4 x i32> %v5
}
;---
; entry: f
define i1 @f(i64 %x, i64 %y) {
entry:
%v1 = or i64 %x, %y
%v2 = call i64 @llvm.ctpop.i64(i64 %v1)
%v3 = xor i64 %v2, 2
%v4 = icmp ult i64 %v2, %v3
ret i1 %v4
}
declare i64 @llvm.ctpop.i64(i64)
;---
; entry: f
define float @f(float noundef nofpclass(zero) %x) {
entry:
%v1 = call float @llvm.copysign.f32(float %x, float 0x47EFFFFFE0000000)
ret float %v1
}
declare float @llvm.copysign.f32(float, float)
;---
; entry: f
define i31 @f(i31 %x, i31 %y) {
entry:
%v1 = icmp eq i31 %y, -67108864
%v2 = icmp uge i31 %x, -114
%v3 = select i1 %v2, i31 %y, i31 0
%v4 = zext i1 %v1 to i31
%v5 = add i31 %v3, %v4
ret i31 %v5
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = add i32 %x, -705032704
%v2 = add i32 %v1, %x
%v3 = sub i32 0, %v2
%v4 = call i32 @llvm.abs.i32(i32 %v3, i1 false)
ret i32 %v4
}
declare i32 @llvm.abs.i32(i32, i1)
;---
; entry: f
define i32 @f(i32 noundef %x) {
entry:
%v1 = sub i32 -1, %x
%v2 = and i32 %v1, 262144
%v3 = icmp eq i32 %v2, 0
%v4 = or disjoint i32 %x, -2147483648
%v5 = select i1 %v3, i32 %x, i32 %v4
ret i32 %v5
}
;---
; entry: f
define i32 @f(double %x) {
entry:
%v1 = fmul double %x, 0.000000e+00
%v2 = fptosi double %v1 to i32
%v3 = call i32 @llvm.smax.i32(i32 %v2, i32 -32768)
ret i32 %v3
}
declare i32 @llvm.smax.i32(i32, i32)
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = xor i32 %y, 11
%v2 = xor i32 %v1, 13
%v3 = call i32 @llvm.umin.i32(i32 %x, i32 10)
%v4 = sub i32 %v3, %v2
ret i32 %v4
}
declare i32 @llvm.umin.i32(i32, i32)
;---
; entry: f
define double @f(<2 x double> %x) {
entry:
%v1 = extractelement <2 x double> %x, i64 1
%v2 = bitcast double %v1 to i64
%v3 = uitofp i64 %v2 to double
%v4 = fmul double %v3, 0.000000e+00
ret double %v4
}
;---
; entry: f
define i1 @f(float %x) {
entry:
%v1 = call i1 @llvm.is.fpclass.f32(float %x, i32 732)
%v2 = fcmp olt float %x, -0.000000e+00
%v3 = or i1 %v1, %v2
ret i1 %v3
}
declare i1 @llvm.is.fpclass.f32(float, i32)
;---
; entry: f
define i64 @f(i1 %x, i64 %y) {
entry:
call void @llvm.assume(i1 %x)
%v1 = or i64 -40, %y
%v2 = ashr exact i64 %v1, 2
%v3 = ashr i64 %v2, 0
%v4 = shl i64 %v3, 1
ret i64 %v4
}
declare void @llvm.assume(i1)
;---
; entry: f
define <4 x i8> @f(<4 x i8> %x, <4 x i8> %y) {
entry:
%v1 = call <4 x i8> @llvm.cttz.v4i8(<4 x i8> %y, i1 true)
%v2 = xor <4 x i8> %x, %v1
ret <4 x i8> %v2
}
declare <4 x i8> @llvm.cttz.v4i8(<4 x i8>, i1)
;---
; entry: f
define <1 x i1> @f() {
entry:
%v1 = icmp ult <1 x i64> <i64 1>, <i64 1>
%v2 = icmp eq <1 x i64> <i64 1>, <i64 1>
%v3 = shufflevector <1 x i1> %v2, <1 x i1> %v1, <1 x i32> zeroinitializer
ret <1 x i1> %v3
}
;---
; entry: f
define i1 @f(i16 %x) {
entry:
%v1 = sub i16 0, %x
%v2 = and i16 %x, %v1
%v3 = call noundef i16 @llvm.bitreverse.i16(i16 %v2)
%v4 = icmp ne i16 %v3, -32238
ret i1 %v4
}
declare i16 @llvm.bitreverse.i16(i16)
;---
; entry: f
define i32 @f() {
entry:
%v1 = alloca [2 x i32], align 4
store i32 1, ptr %v1, align 4
%v2 = getelementptr nusw i32, ptr %v1, i64 1
store i32 0, ptr %v2, align 1
%v3 = load i32, ptr %v1, align 4
ret i32 %v3
}
;---
; entry: f
define <2 x half> @f(<2 x half> %x) {
entry:
%v1 = fcmp ninf ugt <2 x half> %x, %x
%v2 = select <2 x i1> %v1, <2 x half> %x, <2 x half> %x
%v3 = fsub nnan ninf nsz arcp <2 x half> %v2, %v2
ret <2 x half> %v3
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = shl i32 %x, 31
%v2 = or disjoint i32 %v1, -1
%v3 = call i32 @llvm.ssub.sat.i32(i32 %x, i32 %v1)
%v4 = add i32 %v3, %v2
ret i32 %v4
}
declare i32 @llvm.ssub.sat.i32(i32, i32)
;---
; entry: f
define i64 @f(i16 %x) {
entry:
%v1 = sext i16 %x to i32
%v2 = shl i32 %v1, 16
%v3 = ashr i32 %v2, 16
%v4 = zext i32 %v3 to i64
%v5 = shl i64 %v4, 32
%v6 = zext i32 %v1 to i64
%v7 = or i64 %v5, %v6
ret i64 %v7
}
;---
; entry: f
define i32 @f(i64 %x, i64 %y, i64 %z) {
entry:
%v1 = icmp ugt i64 %z, %x
%v2 = select i1 %v1, i64 %x, i64 %z
%v3 = icmp ne i64 %v2, %y
%v4 = select i1 %v3, i64 %x, i64 %z
%v5 = trunc i64 %v4 to i32
ret i32 %v5
}
;---
; entry: f
define i8 @f(<2 x half> %x) {
entry:
%v1 = bitcast <2 x half> %x to i32
%v2 = trunc i32 %v1 to i8
%v3 = insertelement <2 x i8> zeroinitializer, i8 %v2, i64 1
%v4 = extractelement <2 x i8> %v3, i64 0
ret i8 %v4
}
;---
; entry: f
define half @f(half %x) {
entry:
%v1 = fmul contract half %x, %x
%v2 = fmul half %x, %v1
%v3 = fadd half %v2, %v1
%v4 = call nnan nsz half @llvm.fabs.f16(half %v3)
ret half %v4
}
declare half @llvm.fabs.f16(half)
;---
; entry: f
declare i32 @get.i32.anything.returns(i32) #0
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @get.i32.anything.returns(i32 %x)
%v2 = sdiv exact i32 %v1, 2147483646
ret i32 %v2
}
attributes #0 = { nounwind willreturn }
;---
; entry: f
define void @f(i64 %x, i64 noundef %y) {
entry:
%v1 = ashr exact i64 %y, 1
%v2 = or i64 %v1, %x
%v3 = xor i64 %v2, 13
%v4 = icmp ugt i64 %v3, %y
call void @llvm.assume(i1 %v4)
ret void
}
declare void @llvm.assume(i1)
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %x, i8 %x)
%v2 = extractvalue { i8, i1 } %v1, 0
%v3 = or i8 %x, %v2
ret i8 %v3
}
declare { i8, i1 } @llvm.uadd.with.overflow.i8(i8, i8)
;---
; entry: f
define i8 @f(i8 %x, i8 %y, i8 %z, i8 %w) {
entry:
switch i8 %y, label %b1 [
i8 8, label %b2
i8 9, label %b2
]
b1:
br label %b3
b2:
br label %b3
b3:
%v1 = phi i8 [ %x, %b1 ], [ %z, %b2 ]
%v2 = sub i8 %w, %v1
ret i8 %v2
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = and i8 %x, 31
br label %b1
b1:
%v2 = phi i8 [ %v1, %entry ], [ %v4, %b1 ]
%v3 = add i8 %v2, -1
%v4 = and i8 %v2, %v3
%v5 = icmp ne i8 %v4, 0
br i1 %v5, label %b1, label %b2
b2:
ret i8 0
}
;---
; entry: f
define <2 x i3> @f(<2 x i3> %x, <2 x i3> %y) {
entry:
%v1 = call range(i3 2, 3) <2 x i3> @llvm.fshl.v2i3(<2 x i3> %y, <2 x i3> %y, <2 x i3> %x)
ret <2 x i3> %v1
}
declare <2 x i3> @llvm.fshl.v2i3(<2 x i3>, <2 x i3>, <2 x i3>)
;---
; entry: f
@g1 = global float 0.000000e+00, align 4
define i1 @f(i128 %x) {
entry:
%v1 = icmp ule i128 %x, -1
%v2 = select i1 %v1, i1 %v1, i1 %v1
%v3 = uitofp i1 %v2 to float
%v4 = and i1 %v2, %v1
store float %v3, ptr @g1, align 4
ret i1 %v4
}
;---
; entry: f
define i1 @f(<4 x float> %x) {
entry:
%v1 = extractelement <4 x float> %x, i64 3
%v2 = fptoui float %v1 to i64
%v3 = icmp ugt i64 %v2, -512
%v4 = icmp eq i64 %v2, 7506223678798643731
%v5 = select i1 %v3, i1 true, i1 %v4
ret i1 %v5
}
;---
; entry: f
define <8 x i8> @f(double %x) {
entry:
%v1 = bitcast double %x to <8 x i8>
%v2 = call i8 @llvm.fptosi.sat.i8.f64(double %x)
%v3 = insertelement <8 x i8> %v1, i8 %v2, i64 0
ret <8 x i8> %v3
}
declare i8 @llvm.fptosi.sat.i8.f64(double)
;---
; entry: f
define half @f(half %x) {
entry:
%v1 = fsub half %x, %x
%v2 = fcmp ord half %v1, 0xHC980
%v3 = call i1 @llvm.fshl.i1(i1 %v2, i1 %v2, i1 false)
%v4 = select i1 %v3, half %x, half %v1
ret half %v4
}
declare i1 @llvm.fshl.i1(i1, i1, i1)
;---
; entry: f
define i8 @f(i8 %x, i8 %y, i8 %z) {
entry:
switch i8 %y, label %b1 [
i8 8, label %b2
]
b1:
br label %b3
b2:
br label %b3
b3:
%v1 = phi i8 [ 0, %b1 ], [ %z, %b2 ]
%v2 = phi i8 [ %x, %b1 ], [ %z, %b2 ]
%v3 = sub i8 %v2, %v1
ret i8 %v3
}
;---
; entry: f
@g1 = global i1 false, align 1
define void @f(i64 %x) {
entry:
%v1 = and i64 %x, -9223372036854775808
%v2 = icmp eq i64 %v1, 2305843009213693952
%v3 = icmp ugt i64 %x, %v1
%v4 = and i1 %v2, %v3
store i1 %v4, ptr @g1, align 1
ret void
}
;---
; entry: f
declare void @use.i32(i32)
define i32 @f(float %x, float %y) {
entry:
%v1 = fptosi float %x to i32
call void @use.i32(i32 %v1)
%v2 = fcmp nnan ninf nsz uge float %y, 0x3810000000000000
%v3 = select i1 %v2, i32 -1, i32 %v1
ret i32 %v3
}
;---
; entry: f
define i1 @f(i64 %x) {
entry:
%v1 = shl nsw i64 %x, 1
%v2 = ashr i64 %v1, 29
%v3 = call i64 @llvm.fshl.i64(i64 %x, i64 %x, i64 %v2)
%v4 = and i64 %v3, %x
%v5 = icmp slt i64 %v3, %v4
ret i1 %v5
}
declare i64 @llvm.fshl.i64(i64, i64, i64)
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = and i32 %y, %x
%v2 = call i32 @llvm.sadd.sat.i32(i32 %v1, i32 %y)
%v3 = or i32 %v2, 1
%v4 = or i32 %v3, 16
%v5 = or i32 %v4, -2147483648
ret i32 %v5
}
declare i32 @llvm.sadd.sat.i32(i32, i32)
;---
; entry: f
define i50 @f(i50 %x, i50 %y, i50 %z) {
entry:
%v1 = add i50 %y, %z
%v2 = icmp eq i50 %v1, %x
%v3 = or i50 %x, %v1
%v4 = or i50 %v1, %x
%v5 = select i1 %v2, i50 %v3, i50 %v1
%v6 = mul nuw i50 %v5, %v4
%v7 = sub i50 %v6, %v4
ret i50 %v7
}
;---
; entry: f
define float @f(float noundef nofpclass(zero) %x) {
entry:
%v1 = fneg float %x
%v2 = call float @llvm.copysign.f32(float %x, float 0x47EFFFFFE0000000)
%v3 = fsub float %v2, %v1
ret float %v3
}
declare float @llvm.copysign.f32(float, float)
;---
; entry: f
@g1 = constant [2 x i128] [i128 116570281013347033358014822972489738368, i128 -3], align 4
define <2 x i8> @f(<2 x i8> noundef range(i8 -1, 10) %x) {
entry:
%v1 = icmp ugt ptr @g1, @g1
%v2 = mul nuw <2 x i8> %x, <i8 -7, i8 -7>
ret <2 x i8> %v2
}
;---
; entry: f
@g1 = global i16 0, align 2
define <2 x i16> @f(<2 x i16> %x, <2 x i1> %y, <2 x i16> %z, i16 %w) {
entry:
%v1 = sext <2 x i1> %y to <2 x i16>
%v2 = xor <2 x i16> %v1, %z
store i16 %w, ptr @g1, align 2
%v3 = or <2 x i16> %x, %v2
ret <2 x i16> %v3
}
;---
; entry: f
define <4 x i8> @f(<4 x i8> %x) {
entry:
%v1 = xor <4 x i8> %x, <i8 127, i8 127, i8 127, i8 127>
%v2 = and <4 x i8> %v1, <i8 33, i8 33, i8 33, i8 33>
%v3 = sub <4 x i8> <i8 66, i8 66, i8 66, i8 66>, %x
%v4 = add <4 x i8> %v3, %v2
ret <4 x i8> %v4
}
;---
; entry: f
define <8 x i16> @f(<8 x i16> %x, <8 x i16> range(i16 -8, -1) %y) {
entry:
%v1 = extractelement <8 x i16> %x, i32 5
%v2 = insertelement <8 x i16> %x, i16 %v1, i64 4
%v3 = add nuw nsw <8 x i16> %y, %v2
%v4 = sub <8 x i16> %y, %v3
ret <8 x i16> %v4
}
;---
; entry: f
define i1 @f(float %x) {
entry:
%v1 = fptosi float %x to i8
%v2 = shl i8 %v1, 1
%v3 = call { i8, i1 } @llvm.ssub.with.overflow.i8(i8 %v2, i8 1)
%v4 = extractvalue { i8, i1 } %v3, 1
ret i1 %v4
}
declare { i8, i1 } @llvm.ssub.with.overflow.i8(i8, i8)
;---
; entry: f
define i50 @f(i50 %x, i50 %y) {
entry:
%v1 = select i1 false, i50 %y, i50 %x
%v2 = select i1 false, i50 %y, i50 %x
%v3 = add nuw i50 %v2, 16385
%v4 = add i50 %v3, %v1
%v5 = or i50 %y, %v4
%v6 = or i50 %v4, %y
%v7 = mul nuw i50 %v5, %v6
ret i50 %v7
}
;---
; entry: f
define i32 @f(i32 %x, i16 %y) {
entry:
switch i32 %x, label %b1 [
i32 1, label %b2
i32 2, label %b3
]
b1:
br label %b4
b2:
br label %b4
b3:
%v1 = zext i16 %y to i32
br label %b4
b4:
%v2 = phi i32 [ -900, %b1 ], [ %x, %b2 ], [ %v1, %b3 ]
ret i32 %v2
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = add i32 %x, -705032704
%v2 = add i32 %v1, %x
%v3 = call i32 @llvm.abs.i32(i32 %x, i1 false)
%v4 = icmp samesign ule i32 %v3, 13
%v5 = select i1 %v4, i32 %v1, i32 %v2
ret i32 %v5
}
declare i32 @llvm.abs.i32(i32, i1)
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = call range(i64 -8, 1) i64 @llvm.expect.i64(i64 %x, i64 0)
%v2 = and i64 %v1, %x
%v3 = call i64 @llvm.umax.i64(i64 %v2, i64 %x)
ret i64 %v3
}
declare i64 @llvm.expect.i64(i64, i64)
declare i64 @llvm.umax.i64(i64, i64)
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = and i64 %y, 268435455
%v2 = or i64 %x, %v1
%v3 = and i64 %v2, 16777215
%v4 = call range(i64 -8, 1) i64 @llvm.expect.i64(i64 %y, i64 0)
%v5 = and i64 %v4, %v3
ret i64 %v5
}
declare i64 @llvm.expect.i64(i64, i64)
;---
; entry: f
@g1 = global [8 x double] zeroinitializer, align 8
define i32 @f(i32 %x) {
entry:
%v1 = xor i32 %x, -3
%v2 = xor i32 %v1, -1
%v3 = getelementptr inbounds double, ptr @g1, i64 4
store double 0.000000e+00, ptr %v3, align 8
%v4 = or i32 %v2, %v1
ret i32 %v4
}
;---
; entry: f
define i16 @f(i32 %x) {
entry:
%v1 = insertelement <4 x i32> poison, i32 %x, i32 0
%v2 = shufflevector <4 x i32> %v1, <4 x i32> poison, <4 x i32> zeroinitializer
%v3 = trunc <4 x i32> %v2 to <4 x i16>
%v4 = extractelement <4 x i16> %v3, i32 0
ret i16 %v4
}
;---
; entry: f
define i16 @f() {
entry:
%v1 = alloca i16, align 2
store i16 -2, ptr %v1, align 1
call void @llvm.memmove.p0.p0.i64(ptr align 2 %v1, ptr %v1, i64 2, i1 false)
%v2 = load i16, ptr %v1, align 2
ret i16 %v2
}
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
;---
; entry: f
define i32 @f(i32 %x, i32 noundef %y, i1 %z) {
entry:
%v1 = call i32 @llvm.scmp.i32.i32(i32 %y, i32 %x)
%v2 = sub i32 11, %v1
br i1 %z, label %b2, label %b1
b1:
ret i32 %v1
b2:
%v3 = phi i32 [ %v2, %entry ]
ret i32 %v3
}
declare i32 @llvm.scmp.i32.i32(i32, i32)
;---
; entry: f
define i64 @f(i64 %x, i64 range(i64 -1, 9223372036854775807) %y) {
entry:
%v1 = add nuw nsw i64 %y, -1
%v2 = call noundef i64 @llvm.ctlz.i64(i64 %v1, i1 false)
%v3 = icmp eq i64 %x, 0
%v4 = select i1 %v3, i64 0, i64 %v2
ret i64 %v4
}
declare i64 @llvm.ctlz.i64(i64, i1)
;---
; entry: f
define { <2 x i16>, <2 x i1> } @f(<2 x i16> %x) {
entry:
%v1 = call { <2 x i16>, <2 x i1> } @llvm.sadd.with.overflow.v2i16(<2 x i16> %x, <2 x i16> %x)
ret { <2 x i16>, <2 x i1> } %v1
}
declare { <2 x i16>, <2 x i1> } @llvm.sadd.with.overflow.v2i16(<2 x i16>, <2 x i16>)
;---
; entry: f
define <4 x i8> @f(<4 x i8> %x) {
entry:
%v1 = shufflevector <4 x i8> %x, <4 x i8> poison, <4 x i32> <i32 3, i32 0, i32 1, i32 2>
%v2 = icmp samesign uge <4 x i8> %v1, <i8 -128, i8 64, i8 -3, i8 64>
%v3 = select <4 x i1> %v2, <4 x i8> %x, <4 x i8> %v1
ret <4 x i8> %v3
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = alloca [8 x i8], align 1
call void @llvm.memset.p0.i64(ptr %v1, i8 30, i64 8, i1 true)
%v2 = getelementptr inbounds nuw i8, ptr %v1, i8 %x
store volatile i8 -1, ptr %v2, align 1
ret i8 %x
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define i64 @f(i1 %x) {
entry:
%v1 = zext i1 %x to i64
%v2 = sext i1 %x to i64
%v3 = insertelement <4 x i64> <i64 -9223372036854775808, i64 -2305843009213693952, i64 16777215, i64 14>, i64 %v2, i64 2
%v4 = extractelement <4 x i64> %v3, i64 2
%v5 = add i64 %v4, %v1
ret i64 %v5
}
;---
; entry: f
declare void @use.float(float)
define i8 @f(float %x, float %y) {
entry:
%v1 = bitcast float %y to i32
%v2 = call float @llvm.fabs.f32(float %x)
%v3 = trunc i32 %v1 to i16
%v4 = trunc i16 %v3 to i8
call void @use.float(float %v2)
ret i8 %v4
}
declare float @llvm.fabs.f32(float)
;---
; entry: f
@g1 = internal constant [4 x i128] [i128 -2, i128 -1, i128 0, i128 -2], align 16
define void @f() {
entry:
%v1 = alloca [4 x i128], align 16
call void @llvm.memcpy.p0.p0.i64(ptr align 16 %v1, ptr @g1, i64 64, i1 false)
ret void
}
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
;---
; entry: f
define <2 x i64> @f(ptr align 16 nonnull %x) {
entry:
%v1 = getelementptr inbounds i8, ptr %x, i64 23
call void @llvm.memmove.p0.p0.i64(ptr %v1, ptr %x, i64 1, i1 false)
%v2 = load <2 x i64>, ptr %x, align 16
ret <2 x i64> %v2
}
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
;---
; entry: f
@g1 = global i16 0, align 2
define float @f(i16 %x, i16 %y) {
entry:
%v1 = uitofp nneg i16 %y to float
%v2 = call float @llvm.minimum.f32(float %v1, float 1.750000e+01)
%v3 = mul i16 %x, 32767
store i16 %v3, ptr @g1, align 2
ret float %v2
}
declare float @llvm.minimum.f32(float, float)
;---
; entry: f
define <2 x i16> @f(<2 x i16> %x) {
entry:
br label %b1
b1:
%v1 = phi i16 [ -14, %entry ], [ %v2, %b1 ]
%v2 = add i16 %v1, 7
%v3 = icmp ugt i16 %v2, 21
br i1 %v3, label %b1, label %b2, !llvm.loop !0
b2:
ret <2 x i16> %x
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 2}
;---
; entry: f
define i1 @f(i64 %x) {
entry:
%v1 = call range(i64 0, 4000000) i64 @llvm.clmul.i64(i64 %x, i64 -9223372036854775808)
%v2 = icmp uge i64 %v1, 9223372036854775807
%v3 = select i1 %v2, i64 7651234231714676415, i64 %v1
%v4 = icmp eq i64 %v3, 0
ret i1 %v4
}
declare i64 @llvm.clmul.i64(i64, i64)
;---
; entry: f
define i50 @f(i50 %x, i50 %y, i50 %z) {
entry:
%v1 = select i1 false, i50 %y, i50 %x
%v2 = select i1 false, i50 %y, i50 %x
%v3 = add i50 %v2, 16385
%v4 = add i50 %v3, %v1
%v5 = icmp eq i50 %v4, %y
%v6 = or i50 %y, %v4
%v7 = select i1 %v5, i50 %v6, i50 %v4
%v8 = xor i50 %z, %v7
ret i50 %v8
}
;---
; entry: f
@g1 = global i1 false, align 1
define i16 @f(i128 %x, i16 %y, i32 %z) {
entry:
%v1 = icmp ult i128 %x, %x
%v2 = trunc i32 %z to i16
%v3 = add i16 %v2, %v2
%v4 = lshr i16 %v3, %v2
%v5 = mul i16 %v4, %y
%v6 = sext i1 false to i16
%v7 = xor i16 %v5, %v6
store i1 %v1, ptr @g1, align 1
ret i16 %v7
}
;---
; entry: f
define <4 x i32> @f(i32 %x) {
entry:
%v1 = uitofp nneg i32 %x to half
%v2 = fcmp uge half %v1, 0xH4A00
%v3 = uitofp i1 %v2 to half
%v4 = insertelement <4 x half> <half 0xHB266, half 0xH0001, half 0xH7C00, half 0xHFC00>, half %v3, i64 3
%v5 = fptosi <4 x half> %v4 to <4 x i32>
ret <4 x i32> %v5
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = add i8 %x, 1
%v2 = uitofp nneg i8 %v1 to float
%v3 = fcmp ule float %v2, 0x7FF0000000000000
%v4 = select nnan nsz i1 %v3, float 0x4261765920000000, float %v2
%v5 = call i8 @llvm.fptosi.sat.i8.f32(float %v4)
ret i8 %v5
}
declare i8 @llvm.fptosi.sat.i8.f32(float)
;---
; entry: f
define i8 @f(<2 x i8> %x, i8 %y, <2 x i8> %z) {
entry:
%v1 = call i8 @llvm.vector.reduce.smin.v2i8(<2 x i8> %x)
%v2 = sub i8 %v1, %y
%v3 = xor i8 %v2, %y
%v4 = extractelement <2 x i8> %z, i64 0
%v5 = sub i8 %v4, 0
%v6 = xor i8 %v5, %v3
ret i8 %v6
}
declare i8 @llvm.vector.reduce.smin.v2i8(<2 x i8>)
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = and i64 1, 16777215
%v2 = call range(i64 -8, 1) i64 @llvm.expect.i64(i64 %x, i64 0)
%v3 = and i64 %v2, %x
%v4 = and i64 %v2, %v1
%v5 = call i64 @llvm.umax.i64(i64 %v3, i64 %v4)
ret i64 %v5
}
declare i64 @llvm.expect.i64(i64, i64)
declare i64 @llvm.umax.i64(i64, i64)
;---
; entry: f
define <8 x i5> @f(<8 x i5> %x) {
entry:
%v1 = shl <8 x i5> %x, <i5 3, i5 3, i5 3, i5 3, i5 3, i5 3, i5 3, i5 3>
%v2 = lshr <8 x i5> %v1, <i5 3, i5 3, i5 3, i5 3, i5 3, i5 3, i5 3, i5 3>
%v3 = and <8 x i5> %x, <i5 3, i5 3, i5 3, i5 3, i5 3, i5 3, i5 3, i5 3>
%v4 = shl <8 x i5> %v2, %v3
ret <8 x i5> %v4
}
;---
; entry: f
define <8 x i64> @f(i64 %x) {
entry:
%v1 = trunc i64 %x to i32
%v2 = zext i32 %v1 to i64
%v3 = insertelement <4 x i64> <i64 -1, i64 -1, i64 -1, i64 -1>, i64 %v2, i32 3
%v4 = shufflevector <4 x i64> %v3, <4 x i64> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 0, i32 1, i32 2, i32 3>
ret <8 x i64> %v4
}
;---
; entry: f
define double @f(double %x) {
entry:
%v1 = fcmp nnan ninf nsz uge double %x, %x
%v2 = fsub nnan nsz double %x, %x
%v3 = select ninf nsz i1 %v1, double %x, double %v2
%v4 = call nnan double @llvm.roundeven.f64(double %v2)
%v5 = fadd double %v4, %v3
ret double %v5
}
declare double @llvm.roundeven.f64(double)
;---
; entry: f
define i16 @f() {
entry:
br label %b1
b1:
%v1 = phi i16 [ 3, %entry ], [ %v6, %b1 ]
%v2 = udiv i16 %v1, 1
%v3 = udiv i16 %v1, 32767
%v4 = add nuw nsw i16 %v2, %v3
%v5 = sub i16 32766, %v4
%v6 = add i16 %v1, -1
%v7 = icmp ne i16 %v6, -1
br i1 %v7, label %b1, label %b2
b2:
%v8 = phi i16 [ %v5, %b1 ]
ret i16 %v8
}
;---
; entry: f
define <16 x i8> @f(<8 x i16> %x) {
entry:
%v1 = extractelement <8 x i16> %x, i32 5
%v2 = insertelement <8 x i16> %x, i16 %v1, i64 4
%v3 = shufflevector <8 x i16> %v2, <8 x i16> poison, <8 x i32> <i32 4, i32 7, i32 7, i32 4, i32 4, i32 1, i32 5, i32 5>
%v4 = bitcast <8 x i16> %v3 to <16 x i8>
ret <16 x i8> %v4
}
;===
; passes: function(instcombine)
; opt: -mcpu=apple-m1
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = and i64 %y, %x
%v2 = ashr i64 %v1, 1
ret i64 %v2
}
;===
; passes: function(instcombine)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
define i8 @f() {
entry:
br i1 undef, label %b1, label %b1
b1:
ret i8 0
}
;---
; entry: f
define i128 @f() {
entry:
%v1 = ashr i128 0, 64
ret i128 %v1
}
;---
; entry: f
define i128 @f(i128 %x) {
entry:
%v1 = ashr i128 %x, 64
ret i128 %v1
}
;---
; entry: f
define i1 @f(double %x) {
entry:
%v1 = fcmp une double %x, 9.000000e+00
ret i1 %v1
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = shl i32 1, 20
%v2 = ashr exact i32 %v1, 1
ret i32 %v2
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = sub i8 3, %y
%v2 = add i8 %v1, %x
ret i8 %v2
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = add i32 %x, %x
%v2 = icmp ne i32 %v1, %x
ret i1 %v2
}
;---
; entry: f
define i8 @f(i33 %x) {
entry:
%v1 = ashr i33 %x, 28
%v2 = trunc i33 %v1 to i8
ret i8 %v2
}
;---
; entry: f
define i1 @f(i128 %x) {
entry:
%v1 = ashr i128 %x, 64
%v2 = icmp eq i128 %v1, 0
ret i1 %v2
}
;---
; entry: f
define i128 @f(i128 %x) {
entry:
%v1 = ashr i128 %x, 64
%v2 = freeze i128 %v1
ret i128 %v2
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = and i64 %y, %x
%v2 = ashr i64 %v1, 1
ret i64 %v2
}
;---
define i8 @f(i16 %x) {
entry:
br i1 undef, label %b1, label %b1
b1:
%v1 = trunc nsw i16 %x to i8
ret i8 %v1
}
;---
; entry: f
define i1 @f(i64 %x) {
entry:
%v1 = icmp uge i64 %x, 1
%v2 = select i1 %v1, i1 true, i1 %v1
ret i1 %v2
}
;---
; entry: f
define float @f(double %x) {
entry:
%v1 = fptrunc double %x to float
%v2 = fneg float %v1
ret float %v2
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = and i32 2147483646, %x
%v2 = icmp samesign ule i32 %v1, -1
ret i1 %v2
}
;---
; entry: f
define i1 @f(i8 %x) {
entry:
%v1 = sitofp i8 %x to float
%v2 = fcmp une float %v1, 6.553550e+04
ret i1 %v2
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = xor i16 %x, -1
%v2 = xor i16 -256, -1
%v3 = or i16 %v1, %v2
ret i16 %v3
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = lshr i32 %x, 1
%v2 = lshr i32 %v1, 8
%v3 = ashr i32 %v2, 31
ret i32 %v3
}
;---
; entry: f
define i128 @f(i33 %x) {
entry:
%v1 = zext i33 %x to i128
%v2 = shl i128 %v1, 95
%v3 = ashr exact i128 %v2, 95
ret i128 %v3
}
;---
; entry: f
define i7 @f(i8 %x) {
entry:
%v1 = trunc i8 %x to i7
%v2 = icmp slt i7 %v1, -1
%v3 = select i1 %v2, i7 %v1, i7 %v1
ret i7 %v3
}
;---
; entry: f
define i64 @f(i32 %x, i64 %y, i64 %z) {
entry:
%v1 = zext i32 %x to i64
%v2 = sub i64 %z, %y
%v3 = xor i64 %v2, %v1
ret i64 %v3
}
;---
; entry: f
define i1 @f(i16 %x) {
entry:
%v1 = add i16 %x, -1
%v2 = xor i16 %x, %v1
%v3 = icmp eq i16 %v2, -1
%v4 = xor i1 true, %v3
ret i1 %v4
}
;---
; entry: f
define i128 @f(i128 %x, i128 %y) {
entry:
%v1 = shl i128 %y, 83
%v2 = shl nsw i128 4294967295, %x
%v3 = xor i128 %v2, %v1
ret i128 %v3
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = icmp ne i32 %x, %x
%v2 = select i1 %v1, i32 %x, i32 -2147483648
%v3 = sub i32 %x, %v2
ret i32 %v3
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = sub nsw i8 0, %x
%v2 = call i8 @llvm.abs.i8(i8 %v1, i1 true)
ret i8 %v2
}
declare i8 @llvm.abs.i8(i8, i1)
;---
; entry: f
define i9 @f(float %x, i9 %y) {
entry:
%v1 = fcmp uge float %x, 0x7FF0000000000000
%v2 = sext i1 %v1 to i9
%v3 = xor i9 %y, %v2
ret i9 %v3
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = trunc i64 %x to i32
%v2 = zext i32 %v1 to i64
%v3 = zext i32 %v1 to i64
%v4 = sub i64 %v2, %v3
ret i64 %v4
}
;---
; entry: f
define i64 @f(i32 %x, i32 %y) {
entry:
%v1 = zext i32 %y to i64
%v2 = zext i32 %x to i64
%v3 = sub i64 0, %v2
%v4 = xor i64 %v3, %v1
ret i64 %v4
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = icmp ne i32 %x, 0
br i1 %v1, label %b1, label %b2
b1:
ret i32 %y
b2:
%v2 = xor i32 %x, 1
ret i32 %v2
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.abs.i32(i32 %x, i1 false)
%v2 = add i32 %v1, %x
ret i32 %v2
}
declare i32 @llvm.abs.i32(i32, i1)
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = call i8 @llvm.ctpop.i8(i8 %x)
%v2 = add i8 %v1, 2
%v3 = add i8 -3, %v2
ret i8 %v3
}
declare i8 @llvm.ctpop.i8(i8)
;---
; entry: f
define i8 @f(i8 %x, i8 %y, i8 %z) {
entry:
%v1 = sdiv i8 %z, -128
%v2 = icmp ne i8 %v1, %x
%v3 = sext i1 %v2 to i8
%v4 = xor i8 %y, %v3
ret i8 %v4
}
;---
; entry: f
define <2 x i64> @f(<2 x i64> %x) {
entry:
%v1 = extractelement <2 x i64> %x, i32 0
%v2 = insertelement <2 x i64> %x, i64 %v1, i32 1
ret <2 x i64> %v2
}
;---
; entry: f
define i64 @f(i32 %x) {
entry:
%v1 = sub i64 -4, 1
%v2 = add i64 %v1, 0
%v3 = zext i32 %x to i64
%v4 = sub i64 %v2, %v3
%v5 = xor i64 %v4, 1
ret i64 %v5
}
;---
; entry: f
define i8 @f(float %x) {
entry:
%v1 = fptosi float %x to i8
%v2 = mul nuw i8 %v1, %v1
%v3 = uitofp i8 %v2 to float
%v4 = fptoui float %v3 to i8
ret i8 %v4
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = trunc i8 %y to i4
%v2 = add i8 %x, %x
%v3 = or i8 %v2, -32
%v4 = sext i4 %v1 to i8
%v5 = xor i8 %v3, %v4
ret i8 %v5
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = and i32 %x, 8388608
%v2 = icmp eq i32 %v1, 8388608
%v3 = xor i32 0, 16777216
%v4 = select i1 %v2, i32 0, i32 %v3
ret i32 %v4
}
;---
; entry: f
define float @f(i8 %x, i8 %y) {
entry:
%v1 = mul i8 %y, %x
%v2 = xor i8 %v1, -128
%v3 = uitofp i8 %v2 to float
%v4 = fsub ninf float 1.000000e+00, %v3
ret float %v4
}
;---
; entry: f
define i128 @f(i128 %x) {
entry:
%v1 = icmp eq i128 %x, 0
%v2 = freeze i128 %x
%v3 = add i128 %x, %v2
%v4 = sext i1 %v1 to i128
%v5 = xor i128 %v3, %v4
ret i128 %v5
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = add i32 %x, -1
%v2 = zext i32 %v1 to i64
%v3 = zext i32 %x to i64
%v4 = and i64 %v2, %v3
%v5 = trunc i64 %v4 to i32
ret i32 %v5
}
;---
; entry: f
define i37 @f(i64 %x) {
entry:
%v1 = lshr i64 %x, 62
%v2 = trunc i64 %v1 to i37
%v3 = and i37 %v2, 255
%v4 = add nuw i37 %v3, %v2
%v5 = and i37 %v4, 511
ret i37 %v5
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.abs.i32(i32 %x, i1 false)
%v2 = add i32 %v1, %x
%v3 = icmp eq i32 %v2, 0
ret i1 %v3
}
declare i32 @llvm.abs.i32(i32, i1)
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = call i16 @llvm.bitreverse.i16(i16 %x)
%v2 = call i16 @llvm.bitreverse.i16(i16 %v1)
ret i16 %v2
}
declare i16 @llvm.bitreverse.i16(i16)
;---
; entry: f
define i32 @f(i16 %x, i32 %y) {
entry:
%v1 = and i16 %x, 2
%v2 = sdiv exact i32 %y, 3
%v3 = xor i32 %v2, %v2
%v4 = zext i16 %v1 to i32
%v5 = add i32 %v3, %v4
ret i32 %v5
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
br i1 false, label %b1, label %b2
b1:
%v1 = sub i32 %y, %x
br label %b2
b2:
%v2 = phi i32 [ %x, %entry ], [ %v1, %b1 ]
ret i32 %v2
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = and i1 false, false
br i1 %v1, label %b2, label %b1
b1:
%v2 = udiv i8 %x, %y
ret i8 %v2
b2:
%v3 = phi i8 [ %x, %entry ]
ret i8 %v3
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = or disjoint i32 %y, %x
%v2 = lshr i32 -1, %v1
%v3 = and i32 %v1, %v2
%v4 = icmp ne i32 %v3, 0
%v5 = sext i1 %v4 to i32
ret i32 %v5
}
;---
; entry: f
define i33 @f(i33 %x) {
entry:
%v1 = icmp sle i33 %x, 92
br i1 %v1, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v2 = phi i33 [ 0, %b1 ], [ %x, %b2 ]
ret i33 %v2
}
;---
; entry: f
define i4 @f() {
entry:
%v1 = extractvalue { i4, i4 } zeroinitializer, 0
%v2 = insertvalue { i4, i4 } zeroinitializer, i4 %v1, 1
%v3 = extractvalue { i4, i4 } %v2, 1
ret i4 %v3
}
;---
; entry: f
define i1 @f(i16 %x, i16 %y) {
entry:
%v1 = icmp eq i16 %y, -1
%v2 = zext i16 %x to i32
%v3 = zext nneg i16 %y to i32
%v4 = icmp ne i32 %v2, %v3
%v5 = xor i1 %v4, %v1
ret i1 %v5
}
;---
; entry: f
define i1 @f(i16 %x) {
entry:
%v1 = trunc i16 %x to i8
%v2 = call i8 @llvm.fshr.i8(i8 %v1, i8 %v1, i8 3)
%v3 = icmp ult i8 %v2, -1
ret i1 %v3
}
declare i8 @llvm.fshr.i8(i8, i8, i8)
;---
; entry: f
define i37 @f() {
entry:
%v1 = or <3 x i9> <i9 1, i9 1, i9 1>, <i9 -1, i9 -1, i9 -1>
%v2 = bitcast <3 x i9> %v1 to i27
%v3 = zext i27 %v2 to i37
%v4 = urem i37 %v3, 3
ret i37 %v4
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y, i32 %z) {
entry:
%v1 = icmp ugt i32 %z, %y
br i1 %v1, label %b1, label %b2
b1:
br label %b2
b2:
%v2 = phi i32 [ %x, %entry ], [ %z, %b1 ]
ret i32 %v2
}
;---
; entry: f
define i65 @f(i65 %x, ptr %y) {
entry:
%v1 = sdiv i65 %x, -1
%v2 = getelementptr inbounds i16, ptr %y, i64 3
%v3 = trunc i65 %v1 to i16
store i16 %v3, ptr %v2, align 2
ret i65 %v1
}
;---
; entry: f
define <2 x i1> @f(<2 x i32> %x, <2 x i32> %y) {
entry:
%v1 = sext <2 x i32> %y to <2 x i64>
%v2 = sext <2 x i32> %x to <2 x i64>
%v3 = icmp sgt <2 x i64> %v1, %v2
ret <2 x i1> %v3
}
;---
; entry: f
define <3 x i64> @f(<3 x double> %x) {
entry:
%v1 = bitcast <3 x double> %x to <3 x i64>
%v2 = add nuw nsw <3 x i64> %v1, <i64 1, i64 2, i64 -9223372036854775808>
ret <3 x i64> %v2
}
;---
; entry: f
define i128 @f(i128 %x) {
entry:
%v1 = freeze i128 %x
%v2 = freeze i128 %x
%v3 = icmp slt i128 %v2, -64
%v4 = select i1 %v3, i128 -64, i128 %v2
%v5 = add i128 %v4, %v1
ret i128 %v5
}
;---
; entry: f
@g1 = global i8 0, align 1
define i8 @f(i8 %x) {
entry:
%v1 = icmp ne i8 %x, 127
%v2 = zext i1 %v1 to i8
%v3 = select i1 %v1, i8 0, i8 -127
store i8 %v2, ptr @g1, align 1
ret i8 %v3
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = icmp sge i32 %y, %x
%v2 = sub i32 %y, 600
%v3 = select i1 %v1, i32 %x, i32 %v2
%v4 = lshr i32 %v3, %y
%v5 = sub i32 %v4, %v3
ret i32 %v5
}
;---
; entry: f
define float @f(ptr align 4 noundef %x, i1 %y, i32 %z) {
entry:
%v1 = sitofp i1 %y to float
%v2 = fneg float %v1
store i32 %z, ptr %x, align 4
%v3 = fadd float %v2, %v1
ret float %v3
}
;---
; entry: f
define i1 @f(i33 noundef %x, i33 %y) {
entry:
%v1 = icmp sle i33 %y, 92
br i1 %v1, label %b1, label %b2
b1:
%v2 = icmp sle i33 %x, %y
%v3 = and i1 %v1, %v2
ret i1 %v3
b2:
ret i1 false
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = call i32 @llvm.bswap.i32(i32 %y)
%v2 = icmp ne i32 %x, 0
%v3 = select i1 %v2, i32 %v1, i32 32
ret i32 %v3
}
declare i32 @llvm.bswap.i32(i32)
;---
; entry: f
define { i32, i1 } @f(i32 %x) {
entry:
%v1 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %x, i32 %x)
ret { i32, i1 } %v1
}
declare { i32, i1 } @llvm.usub.with.overflow.i32(i32, i32)
;---
; entry: f
define i32 @f(i32 %x, i32 range(i32 1, -2147483648) %y, i1 %z) {
entry:
call void @llvm.assume(i1 %z)
%v1 = xor i32 %x, %y
%v2 = xor i32 %v1, -1
ret i32 %v2
}
declare void @llvm.assume(i1)
;---
; entry: f
define i64 @f(i32 %x, i32 %y, i32 %z) {
entry:
%v1 = icmp ne i32 %x, 2
%v2 = select i1 %v1, i32 %z, i32 %y
%v3 = zext i32 %v2 to i64
%v4 = sub i64 0, %v3
%v5 = xor i64 %v4, 0
ret i64 %v5
}
;---
; entry: f
define i128 @f(i128 %x) {
entry:
%v1 = icmp eq i128 %x, 0
%v2 = add i1 %v1, false
%v3 = freeze i128 %x
%v4 = add i128 %x, %v3
%v5 = sext i1 %v2 to i128
%v6 = xor i128 %v4, %v5
ret i128 %v6
}
;---
; entry: f
define i64 @f(i32 %x, i32 %y) {
entry:
%v1 = zext i32 %y to i64
%v2 = sub i64 -4, %v1
%v3 = add i64 %v2, 0
%v4 = zext i32 %x to i64
%v5 = sub i64 %v3, %v4
%v6 = xor i64 %v5, %v1
ret i64 %v6
}
;---
; entry: f
define i128 @f(i128 %x) {
entry:
%v1 = ashr i128 %x, 64
%v2 = icmp eq i128 %v1, 0
%v3 = add i1 %v2, false
%v4 = add i128 %x, 64
%v5 = sext i1 %v3 to i128
%v6 = xor i128 %v4, %v5
ret i128 %v6
}
;---
; entry: f
define i32 @f(i64 %x, i64 %y) {
entry:
%v1 = icmp ult i64 %y, -9223372036854775808
%v2 = sdiv i64 0, %x
%v3 = trunc i64 %v2 to i32
%v4 = sext i1 %v1 to i32
%v5 = add i32 %v3, %v4
ret i32 %v5
}
;---
; entry: f
define i8 @f(float %x) {
entry:
%v1 = call float @llvm.fabs.f32(float %x)
%v2 = fptoui float %v1 to i8
%v3 = and i8 %v2, 7
%v4 = ashr i8 %v2, %v3
ret i8 %v4
}
declare float @llvm.fabs.f32(float)
;---
; entry: f
define i1 @f(i8 %x) {
entry:
%v1 = ashr i8 -128, %x
%v2 = uitofp i8 %v1 to half
%v3 = fpext half %v2 to double
%v4 = fadd double %v3, 0x7FF0000000000000
%v5 = fcmp uno double %v4, %v4
ret i1 %v5
}
;---
; entry: f
define i32 @f(ptr nonnull noundef %x) {
entry:
%v1 = getelementptr inbounds i32, ptr %x, i64 1
%v2 = load i32, ptr %v1, align 1
%v3 = and i32 %v2, %v2
store i32 %v3, ptr %v1, align 4
ret i32 %v3
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y, i8 %z) {
entry:
%v1 = icmp sgt i8 %y, -1
%v2 = select i1 %v1, i8 %z, i8 %x
%v3 = sub nuw nsw i8 0, %v2
%v4 = icmp ne i8 %v2, 0
%v5 = select i1 %v4, i8 %v2, i8 %v3
ret i8 %v5
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = call i32 @llvm.cttz.i32(i32 %x, i1 false)
%v2 = icmp samesign eq i32 %y, 0
%v3 = select i1 %v2, i32 -1, i32 %v1
ret i32 %v3
}
declare i32 @llvm.cttz.i32(i32, i1)
;---
; entry: f
define i32 @f(i32 %x, i32 noundef %y) {
entry:
%v1 = sub i32 %x, 65535
%v2 = mul i32 %y, -2147483647
%v3 = icmp ule i32 %v1, -65536
call void @llvm.assume(i1 %v3)
ret i32 %v2
}
declare void @llvm.assume(i1)
;---
; entry: f
define i32 @f(i32 %x, i32 range(i32 1, -2147483648) %y, i1 %z) {
entry:
call void @llvm.assume(i1 %z)
%v1 = xor i32 %x, %y
%v2 = and i32 %v1, %y
%v3 = add i32 %v2, %y
ret i32 %v3
}
declare void @llvm.assume(i1)
;---
; entry: f
define i32 @f(i1 %x, i32 %y, i1 %z) {
entry:
br i1 %x, label %b3, label %b1
b1:
br i1 %z, label %b4, label %b2
b2:
br label %b4
b3:
br label %b4
b4:
%v1 = phi i32 [ 0, %b3 ], [ 0, %b2 ], [ %y, %b1 ]
ret i32 %v1
}
;---
; entry: f
define i128 @f(i128 %x) {
entry:
%v1 = ashr i128 %x, 64
%v2 = icmp eq i128 %v1, 0
%v3 = add i1 %v2, false
%v4 = freeze i128 %v1
%v5 = add i128 %x, %v4
%v6 = sext i1 %v3 to i128
%v7 = xor i128 %v5, %v6
ret i128 %v7
}
;---
; entry: f
define i8 @f(i32 %x) {
entry:
%v1 = icmp slt i32 %x, 127
%v2 = select i1 %v1, i32 %x, i32 127
%v3 = call i32 @llvm.smax.i32(i32 %v2, i32 -128)
%v4 = trunc i32 %v3 to i8
ret i8 %v4
}
declare i32 @llvm.smax.i32(i32, i32)
;---
; entry: f
@g1 = global i8 0, align 1
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = icmp ne i8 %y, 127
%v2 = select i1 %v1, i8 0, i8 127
%v3 = select i1 %v1, i8 0, i8 -127
store i8 %x, ptr @g1, align 1
%v4 = add i8 %v3, %v2
ret i8 %v4
}
;---
; entry: f
define i1 @f(ptr %x) {
entry:
%v1 = getelementptr inbounds i16, ptr %x, i64 3
%v2 = load i16, ptr %v1, align 2
%v3 = icmp sge i16 %v2, 26907
%v4 = icmp ne i16 -11722, 26907
%v5 = select i1 %v3, i1 true, i1 %v4
ret i1 %v5
}
;---
; entry: f
@g1 = global float 0.000000e+00, align 4
define void @f(float %x) {
entry:
%v1 = fcmp oge float %x, 0xC7EFFFFFE0000000
%v2 = select nnan i1 %v1, float %x, float 0xC5108B2A20000000
store float %v2, ptr @g1, align 4
ret void
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.uadd.sat.i32(i32 %x, i32 2)
%v2 = call i32 @llvm.ctpop.i32(i32 %v1)
%v3 = lshr i32 %v2, 30
ret i32 %v3
}
declare i32 @llvm.ctpop.i32(i32)
declare i32 @llvm.uadd.sat.i32(i32, i32)
;---
; entry: f
declare i64 @get.i64.hidden.willreturn(i64) #0
define i64 @f(i8 %x) {
entry:
%v1 = zext i8 %x to i64
%v2 = call i64 @get.i64.hidden.willreturn(i64 %v1)
ret i64 %v2
}
attributes #0 = { memory(inaccessiblemem: readwrite) willreturn }
;---
; entry: f
define i32 @f(i32 %x, i32 range(i32 1, -2147483648) %y, i1 %z) {
entry:
call void @llvm.assume(i1 %z)
%v1 = xor i32 %x, -1
%v2 = and i32 %v1, %x
%v3 = and i32 %x, %y
%v4 = add i32 %v3, %v2
ret i32 %v4
}
declare void @llvm.assume(i1)
;---
; entry: f
define i1 @f(i32 %x, i32 %y, i32 %z) {
entry:
%v1 = call i32 @llvm.fshl.i32(i32 %x, i32 %z, i32 %y)
%v2 = icmp ne i32 %v1, 0
br i1 %v2, label %b1, label %b2
b1:
ret i1 false
b2:
ret i1 false
}
declare i32 @llvm.fshl.i32(i32, i32, i32)
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = or disjoint i32 %y, %x
%v2 = ashr i32 1, 31
%v3 = call i32 @llvm.expect.i32(i32 %v2, i32 0)
%v4 = lshr i32 -1, %v3
%v5 = and i32 %v1, %v4
ret i32 %v5
}
declare i32 @llvm.expect.i32(i32, i32)
;---
; entry: f
define i32 @f(i32 %x, i32 %y, i32 %z) {
entry:
%v1 = icmp ugt i32 %z, %y
br i1 %v1, label %b1, label %b2
b1:
%v2 = call i32 @llvm.bswap.i32(i32 %z)
ret i32 %v2
b2:
%v3 = phi i32 [ %x, %entry ]
ret i32 %v3
}
declare i32 @llvm.bswap.i32(i32)
;---
; entry: f
declare void @use.double(double)
define i16 @f(i16 %x, double nofpclass(nan inf) %y) {
entry:
%v1 = fdiv double %y, 1.000000e+00
%v2 = xor i16 %x, -1
%v3 = xor i16 %x, -1
%v4 = or i16 %v2, %v3
call void @use.double(double %v1)
ret i16 %v4
}
;---
; entry: f
define i1 @f(i32 %x, i32 %y, i32 %z) {
entry:
%v1 = call i32 @llvm.fshl.i32(i32 %x, i32 %z, i32 %y)
%v2 = icmp eq i32 %y, 0
%v3 = select i1 %v2, i32 -1, i32 %v1
%v4 = icmp eq i32 %v3, %y
ret i1 %v4
}
declare i32 @llvm.fshl.i32(i32, i32, i32)
;---
; entry: f
define <2 x i8> @f(<2 x i8> %x) {
entry:
%v1 = mul <2 x i8> %x, zeroinitializer
%v2 = and <2 x i8> %x, <i8 127, i8 127>
%v3 = or <2 x i8> %v2, <i8 1, i8 1>
%v4 = sdiv <2 x i8> %v1, %v3
%v5 = and <2 x i8> %v4, <i8 127, i8 127>
ret <2 x i8> %v5
}
;---
; entry: f
define <3 x i64> @f(ptr align 8 noundef noalias %x) {
entry:
%v1 = getelementptr inbounds nuw i64, ptr %x, i64 1
%v2 = load i64, ptr %v1, align 8
%v3 = ashr exact i64 %v2, 15
store i64 %v3, ptr %v1, align 8
ret <3 x i64> <i64 1, i64 1, i64 1>
}
;---
; entry: f
@g1 = global i8 0, align 1
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = icmp ne i8 %x, 127
%v2 = select i1 %v1, i8 %y, i8 127
%v3 = zext i1 %v1 to i8
%v4 = select i1 %v1, i8 %y, i8 -127
store i8 %v3, ptr @g1, align 1
%v5 = add i8 %v4, %v2
ret i8 %v5
}
;---
; entry: f
define i25 @f(<2 x i4> %x) {
entry:
%v1 = extractelement <2 x i4> %x, i64 1
%v2 = sitofp i4 %v1 to double
%v3 = fadd double %v2, 1.000000e+00
%v4 = call i25 @llvm.fptoui.sat.i25.f64(double %v3)
ret i25 %v4
}
declare i25 @llvm.fptoui.sat.i25.f64(double)
;---
; entry: f
define i32 @f(i32 %x, i32 %y, i32 %z) {
entry:
%v1 = call i32 @llvm.fshl.i32(i32 %x, i32 %z, i32 %y)
%v2 = icmp ne i32 %v1, 0
br i1 %v2, label %b1, label %b2
b1:
ret i32 0
b2:
%v3 = xor i32 %v1, 1
ret i32 %v3
}
declare i32 @llvm.fshl.i32(i32, i32, i32)
;---
; entry: f
define { i64, i8, i16, i32 } @f(<16 x i8> %x) {
entry:
%v1 = extractelement <16 x i8> %x, i64 3
%v2 = sext i8 %v1 to i16
%v3 = insertvalue { i64, i8, i16, i32 } { i64 -16777216, i8 -1, i16 -32768, i32 -16385 }, i16 %v2, 2
ret { i64, i8, i16, i32 } %v3
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = call { i1, i1 } @llvm.uadd.with.overflow.i1(i1 %x, i1 %x)
%v2 = extractvalue { i1, i1 } %v1, 0
%v3 = extractvalue { i1, i1 } %v1, 1
%v4 = sub i1 %v3, %v2
ret i1 %v4
}
declare { i1, i1 } @llvm.uadd.with.overflow.i1(i1, i1)
;---
; entry: f
define i32 @f(double %x, i32 %y) {
entry:
%v1 = fcmp une double %x, 9.000000e+00
%v2 = and i32 %y, 8388608
%v3 = icmp eq i32 %v2, 8388608
%v4 = xor i32 0, 16777216
%v5 = select i1 %v3, i32 0, i32 %v4
%v6 = sext i1 %v1 to i32
%v7 = add i32 %v5, %v6
ret i32 %v7
}
;---
; entry: f
define <4 x float> @f(<2 x float> %x) {
entry:
%v1 = fsub <2 x float> %x, %x
%v2 = call <4 x float> @llvm.vector.interleave2.v4f32(<2 x float> %v1, <2 x float> %x)
ret <4 x float> %v2
}
declare <4 x float> @llvm.vector.interleave2.v4f32(<2 x float>, <2 x float>)
;---
; entry: f
define i128 @f(i128 %x, i128 %y) {
entry:
%v1 = call i128 @llvm.umin.i128(i128 %x, i128 2)
%v2 = zext nneg i128 %v1 to i256
%v3 = zext i128 %y to i256
%v4 = shl i256 %v2, %v3
%v5 = trunc nsw i256 %v4 to i128
ret i128 %v5
}
declare i128 @llvm.umin.i128(i128, i128)
;---
; entry: f
@g1 = global i8 0, align 1
declare float @rintf(float)
define float @f(i8 %x) {
entry:
%v1 = sitofp i8 %x to float
%v2 = call float @rintf(float %v1)
%v3 = fadd nnan ninf float -1.000000e+00, %v1
store i8 0, ptr @g1, align 1
%v4 = fadd float %v3, %v2
ret float %v4
}
;---
; entry: f
define <3 x i32> @f(i32 %x) {
entry:
%v1 = insertelement <3 x i32> poison, i32 %x, i32 0
%v2 = shufflevector <3 x i32> %v1, <3 x i32> poison, <3 x i32> zeroinitializer
%v3 = shufflevector <3 x i32> %v2, <3 x i32> %v2, <3 x i32> <i32 2, i32 2, i32 2>
ret <3 x i32> %v3
}
;---
; entry: f
define i4 @f(i4 %x, i4 %y) {
entry:
%v1 = insertvalue { i4, i4 } zeroinitializer, i4 %x, 1
%v2 = icmp slt i4 %y, %y
%v3 = select i1 %v2, { i4, i4 } %v1, { i4, i4 } zeroinitializer
%v4 = insertvalue { i4, i4 } %v3, i4 1, 1
%v5 = extractvalue { i4, i4 } %v4, 1
ret i4 %v5
}
;---
; entry: f
declare void @use.i32(i32)
define i64 @f(half %x) {
entry:
%v1 = call i32 @llvm.fptoui.sat.i32.f16(half %x)
call void @use.i32(i32 %v1)
%v2 = fadd half %x, %x
%v3 = fpext half %v2 to float
%v4 = fptoui float %v3 to i64
ret i64 %v4
}
declare i32 @llvm.fptoui.sat.i32.f16(half)
;---
; entry: f
define i1 @f(i1 %x, i1 %y) {
entry:
br i1 %y, label %b2, label %b1, !prof !0
b1:
%v1 = zext nneg i1 %x to i64
%v2 = icmp samesign ule i64 %v1, 2305843009213693952
br label %b2
b2:
%v3 = phi i1 [ %y, %entry ], [ %v2, %b1 ]
ret i1 %v3
}
!0 = !{!"branch_weights", i32 0, i32 2000}
;---
; entry: f
@g1 = private unnamed_addr constant [4 x i8] c"\1F\81\7F\80", align 1
define i8 @f(<2 x i8> %x) {
entry:
%v1 = extractelement <2 x i8> %x, i64 1
%v2 = zext i8 %v1 to i64
%v3 = and i64 %v2, 3
%v4 = getelementptr i8, ptr @g1, i64 %v3
%v5 = load volatile i8, ptr %v4, align 1
ret i8 0
}
;---
; entry: f
define i32 @f(half %x, ptr dereferenceable(2) align 2 nonnull %y) {
entry:
%v1 = fcmp ord half %x, 0xH0000
%v2 = select i1 %v1, half 0xH0000, half %x
store half %v2, ptr %y, align 2
%v3 = call i32 @llvm.fptoui.sat.i32.f16(half %x)
ret i32 %v3
}
declare i32 @llvm.fptoui.sat.i32.f16(half)
;---
; entry: f
define i32 @f(i32 %x, i32 %y, ptr dereferenceable(8) align 16 nonnull noundef %z) {
entry:
%v1 = icmp sge i32 %y, -2
%v2 = select i1 %v1, i64 8, i64 4
call void @llvm.memmove.p0.p0.i64(ptr align 16 %z, ptr %z, i64 %v2, i1 false)
ret i32 %x
}
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
;---
; entry: f
define <8 x i32> @f(<8 x i32> %x) {
entry:
%v1 = and <8 x i32> %x, <i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2>
%v2 = icmp eq <8 x i32> %x, zeroinitializer
%v3 = select <8 x i1> %v2, <8 x i32> <i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1>, <8 x i32> %v1
ret <8 x i32> %v3
}
;---
; entry: f
@g1 = global i8 0, align 1
define i32 @f(float %x) {
entry:
%v1 = fptosi float %x to i8
%v2 = call i8 @llvm.umax.i8(i8 %v1, i8 2)
%v3 = call i8 @llvm.smin.i8(i8 %v2, i8 127)
store i8 %v3, ptr @g1, align 1
%v4 = zext i8 %v2 to i32
ret i32 %v4
}
declare i8 @llvm.smin.i8(i8, i8)
declare i8 @llvm.umax.i8(i8, i8)
;---
; entry: f
define i1 @f(i32 %x, i32 %y) {
entry:
%v1 = call i32 @llvm.fshl.i32(i32 %x, i32 0, i32 %y)
%v2 = icmp eq i32 %y, 0
%v3 = select i1 %v2, i32 -1, i32 %v1
%v4 = icmp ne i32 %v1, 0
br i1 %v4, label %b1, label %b2
b1:
%v5 = icmp eq i32 %v3, %y
ret i1 %v5
b2:
ret i1 false
}
declare i32 @llvm.fshl.i32(i32, i32, i32)
;===
; passes: function(instcombine)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define i1 @f(i16 %x) {
entry:
%v1 = trunc nsw i16 %x to i1
ret i1 %v1
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = bitcast i64 %x to i64
ret i64 %v1
}
;---
; entry: f
define float @f(float %x) {
entry:
%v1 = fmul float %x, 1.000000e+00
ret float %v1
}
;---
; entry: f
define float @f(float %x) {
entry:
%v1 = fsub float %x, 0.000000e+00
ret float %v1
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = fcmp ugt float 3.000000e+00, -1.000000e+00
ret i1 %v1
}
;---
; entry: f
define i50 @f(i50 %x) {
entry:
%v1 = add i50 %x, %x
%v2 = or i50 %v1, 2
ret i50 %v2
}
;---
; entry: f
define double @f(double %x) {
entry:
%v1 = fmul double -1.000000e+00, %x
ret double %v1
}
;---
; entry: f
define i1 @f(double %x) {
entry:
%v1 = fcmp uno double %x, 0x7FF8000000000000
ret i1 %v1
}
;---
; entry: f
define i33 @f(i32 %x) {
entry:
%v1 = trunc i32 %x to i8
%v2 = zext i8 %v1 to i33
ret i33 %v2
}
;---
; entry: f
define i1 @f(i8 %x) {
entry:
%v1 = xor i8 %x, 13
%v2 = icmp samesign eq i8 %v1, %x
ret i1 %v2
}
;---
; entry: f
define i1 @f(i16 %x, i16 %y) {
entry:
%v1 = ashr i16 %y, %x
%v2 = trunc i16 %v1 to i1
ret i1 %v2
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = icmp sgt i32 %x, 1
%v2 = select i1 %v1, i32 %x, i32 1
ret i32 %v2
}
;---
; entry: f
define i13 @f(float %x) {
entry:
%v1 = fptoui float %x to i13
%v2 = shl nuw nsw i13 %v1, 12
ret i13 %v2
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = icmp sle i16 %x, 0
%v2 = select i1 %v1, i16 %x, i16 -1
ret i16 %v2
}
;---
; entry: f
define i50 @f(i50 %x) {
entry:
%v1 = add i50 %x, %x
%v2 = or i50 %v1, 2
%v3 = lshr i50 %v2, 10
ret i50 %v3
}
;---
; entry: f
define i16 @f(i16 range(i16 -1, 32766) %x) {
entry:
%v1 = or disjoint i16 %x, -2
%v2 = or i16 %v1, 2
ret i16 %v2
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = and i16 %y, 63
%v2 = add nsw i16 %v1, %x
%v3 = and i16 %v2, 7
ret i16 %v3
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = trunc i32 %x to i8
%v2 = zext i8 %v1 to i33
%v3 = icmp ne i33 %v2, -262145
ret i1 %v3
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = or disjoint i32 %x, %y
%v2 = xor i32 0, 0
%v3 = sub i32 %v2, %v1
ret i32 %v3
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = or i64 %x, 9223372036854775807
%v2 = sub i64 %v1, %x
%v3 = add i64 %v2, %v2
ret i64 %v3
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = icmp sgt i32 %x, 1
%v2 = select i1 %v1, i32 %x, i32 1
%v3 = icmp eq i32 %v2, %x
ret i1 %v3
}
;---
; entry: f
define float @f() {
entry:
%v1 = call float @llvm.ceil.f32(float 0.000000e+00)
ret float %v1
}
declare float @llvm.ceil.f32(float)
;---
; entry: f
define i3 @f(i50 %x) {
entry:
%v1 = or i50 %x, 2
%v2 = lshr i50 %v1, 10
%v3 = trunc i50 %v2 to i3
%v4 = sub i3 -1, %v3
ret i3 %v4
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = icmp samesign sge i1 %x, false
%v2 = sub nuw nsw i1 true, %v1
%v3 = or i1 %v2, false
ret i1 %v3
}
;---
; entry: f
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = and i1 %y, %x
%v2 = or i1 %x, %y
%v3 = xor i1 %v2, %v1
%v4 = xor i1 %v3, true
ret i1 %v4
}
;---
; entry: f
define i3 @f(i50 %x) {
entry:
%v1 = add i50 %x, %x
%v2 = or i50 %v1, 2
%v3 = lshr i50 %v2, 10
%v4 = trunc i50 %v3 to i3
ret i3 %v4
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = icmp sge i16 %y, 8
%v2 = select i1 %v1, i16 %x, i16 3
%v3 = or i16 %y, %v2
ret i16 %v3
}
;---
; entry: f
define i3 @f(i50 %x) {
entry:
%v1 = add i50 %x, %x
%v2 = lshr i50 %v1, 10
%v3 = trunc i50 %v2 to i3
%v4 = sub i3 -1, %v3
ret i3 %v4
}
;---
; entry: f
define i1 @f(i8 noundef %x) {
entry:
%v1 = and i8 %x, %x
%v2 = or i8 %x, %x
%v3 = add i8 %v2, %v1
%v4 = icmp slt i8 %v3, %v2
ret i1 %v4
}
;---
; entry: f
define i32 @f(i32 %x, i8 %y) {
entry:
%v1 = zext i8 %y to i32
%v2 = icmp eq i32 %v1, %x
%v3 = select i1 %v2, i32 %x, i32 %v1
ret i32 %v3
}
;---
; entry: f
define i8 @f(i8 noundef %x) {
entry:
%v1 = xor i8 %x, 2
%v2 = xor i8 %v1, %x
%v3 = ashr exact i8 %v1, 3
%v4 = xor i8 %v3, %v2
ret i8 %v4
}
;---
; entry: f
define float @f(float %x) {
entry:
%v1 = fcmp ogt float %x, -0.000000e+00
%v2 = select i1 %v1, float %x, float -0.000000e+00
ret float %v2
}
;---
; entry: f
define i32 @f(float %x) {
entry:
%v1 = fcmp ord float %x, 8.388608e+06
call void @llvm.assume(i1 %v1)
ret i32 0
}
declare void @llvm.assume(i1)
;---
; entry: f
define i1 @f(i1 %x, i1 %y, i1 %z) {
entry:
%v1 = mul i1 %z, %x
%v2 = ashr i1 %v1, %y
%v3 = lshr i1 %v1, poison
%v4 = sub i1 %v3, %v2
ret i1 %v4
}
;---
; entry: f
define i16 @f(double %x) {
entry:
%v1 = fcmp olt double %x, 2.550000e+02
%v2 = sext i1 %v1 to i16
%v3 = select i1 %v1, i16 2, i16 %v2
ret i16 %v3
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = mul i32 %y, %x
%v2 = add i32 %v1, 134217727
%v3 = lshr i32 %v2, 4
%v4 = ashr i32 %v3, 16
ret i32 %v4
}
;---
; entry: f
define i32 @f(i32 %x, i64 %y) {
entry:
%v1 = zext i32 %x to i64
%v2 = ashr i64 %v1, %y
%v3 = lshr i64 %v2, 1
%v4 = trunc i64 %v3 to i32
ret i32 %v4
}
;---
; entry: f
define i72 @f(i32 %x) {
entry:
%v1 = icmp sgt i32 %x, 1
%v2 = select i1 %v1, i32 %x, i32 1
%v3 = zext i32 %v2 to i64
%v4 = sext i64 %v3 to i72
ret i72 %v4
}
;---
; entry: f
define i64 @f(i32 %x) {
entry:
%v1 = zext i32 %x to i64
%v2 = zext i32 %x to i64
%v3 = and i64 %v2, 63
%v4 = ashr i64 %v1, %v3
%v5 = lshr i64 %v4, 1
ret i64 %v5
}
;---
; entry: f
define i8 @f(i32 %x, float %y) {
entry:
%v1 = fcmp olt float %y, -0.000000e+00
%v2 = trunc i32 %x to i8
%v3 = zext i1 %v1 to i8
%v4 = sub i8 %v2, %v3
ret i8 %v4
}
;---
; entry: f
define i64 @f(i8 %x, i64 %y) {
entry:
%v1 = mul i8 %x, %x
%v2 = icmp sgt i8 %v1, -1
%v3 = add i64 %y, 0
%v4 = zext i1 %v2 to i64
%v5 = add i64 %v3, %v4
ret i64 %v5
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = add i32 %x, 134217727
%v2 = lshr i32 %v1, 4
%v3 = ashr i32 %v2, 16
%v4 = sext i1 true to i32
%v5 = xor i32 %v3, %v4
ret i32 %v5
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = ashr i16 %y, %x
%v2 = lshr i16 %v1, 15
%v3 = ashr i16 %v2, 15
%v4 = and i16 %v3, 2047
%v5 = sub i16 %v4, %v1
ret i16 %v5
}
;---
; entry: f
define i64 @f(<6 x i8> %x) {
entry:
%v1 = extractelement <6 x i8> %x, i64 1
%v2 = zext i8 %v1 to i64
%v3 = xor i64 %v2, 4294967296
%v4 = ashr i64 %v3, 50
ret i64 %v4
}
;---
; entry: f
define i2 @f(i2 noundef %x) {
entry:
%v1 = shl i2 %x, 1
%v2 = lshr i2 %x, 1
%v3 = xor i2 %v1, %v2
%v4 = inttoptr i2 %v3 to ptr
%v5 = ptrtoint ptr %v4 to i2
ret i2 %v5
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = or i32 %y, %x
%v2 = and i32 %v1, %x
%v3 = and i32 %v2, -2147483647
%v4 = or i32 %v3, 7
%v5 = xor i32 %v4, %v1
ret i32 %v5
}
;---
; entry: f
define i8 @f(i16 %x) {
entry:
%v1 = call i8 @llvm.ucmp.i8.i16(i16 %x, i16 %x)
%v2 = xor i8 %v1, %v1
%v3 = srem i8 %v2, 1
ret i8 %v3
}
declare i8 @llvm.ucmp.i8.i16(i16, i16)
;---
; entry: f
define i1 @f(i16 %x) {
entry:
%v1 = sext i16 %x to i32
%v2 = xor i32 %v1, -100000
%v3 = trunc i32 %v2 to i8
%v4 = zext i8 %v3 to i32
%v5 = icmp sge i32 %v4, %v2
ret i1 %v5
}
;---
; entry: f
define i1 @f(i32 %x, i32 %y) {
entry:
%v1 = mul i32 %y, %x
%v2 = xor i32 %v1, %v1
%v3 = icmp eq i32 %v1, %v2
%v4 = icmp ne i32 %y, 2147483646
%v5 = or i1 %v3, %v4
ret i1 %v5
}
;---
; entry: f
define i32 @f(float %x) {
entry:
%v1 = fptoui float %x to i32
%v2 = xor i32 %v1, -2147483648
%v3 = or disjoint i32 %v2, 0
%v4 = xor i32 0, 0
%v5 = sub i32 %v4, %v3
ret i32 %v5
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = call i8 @llvm.ctlz.i8(i8 0, i1 true)
%v2 = xor i8 %v1, -1
%v3 = and i8 %v2, %x
%v4 = or i8 %x, %v3
ret i8 %v4
}
declare i8 @llvm.ctlz.i8(i8, i1)
;---
; entry: f
define i32 @f(float %x) {
entry:
%v1 = fptoui float %x to i32
%v2 = shl i32 %v1, 31
%v3 = xor i32 %v1, -2147483648
%v4 = or disjoint i32 %v3, %v2
%v5 = sub i32 1, %v4
ret i32 %v5
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = call i8 @llvm.ctlz.i8(i8 0, i1 true)
%v2 = xor i8 %v1, -1
%v3 = and i8 %v2, %x
%v4 = xor i8 %v3, %x
ret i8 %v4
}
declare i8 @llvm.ctlz.i8(i8, i1)
;---
; entry: f
define double @f(i50 %x) {
entry:
%v1 = or i50 %x, 2
%v2 = xor i50 %v1, -562949953421312
%v3 = trunc i50 %v2 to i3
%v4 = sub i3 -1, %v3
%v5 = sitofp i3 %v4 to double
ret double %v5
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = icmp ult i16 %x, -32768
br i1 %v1, label %b1, label %b2
b1:
ret i16 0
b2:
%v2 = uitofp i1 %v1 to double
%v3 = fptoui double %v2 to i16
ret i16 %v3
}
;---
; entry: f
define i16 @f(i16 %x, i1 %y) {
entry:
%v1 = icmp sle i16 %x, 0
%v2 = select i1 %v1, i16 %x, i16 -1
%v3 = select i1 %v1, i16 0, i16 %v2
%v4 = select i1 %y, i16 %v2, i16 %v3
ret i16 %v4
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = icmp slt i16 %y, 0
%v2 = select i1 %v1, i16 %x, i16 -20896
%v3 = shl i16 -1, %v2
%v4 = add nuw nsw i16 %v3, -1
%v5 = or i16 %y, %v4
ret i16 %v5
}
;---
; entry: f
define i32 @f(i64 %x) {
entry:
%v1 = add nuw nsw i64 %x, -9223372036854775808
%v2 = icmp ult i64 %v1, %x
%v3 = trunc i64 %v1 to i32
%v4 = zext i1 %v2 to i32
%v5 = add i32 %v3, %v4
ret i32 %v5
}
;---
; entry: f
@g1 = global [32 x i8] zeroinitializer
define i1 @f(i64 %x) {
entry:
%v1 = bitcast i64 %x to i64
store i8 0, ptr @g1, align 1
%v2 = trunc nuw i64 %v1 to i32
%v3 = icmp eq i32 %v2, 15
ret i1 %v3
}
;---
; entry: f
declare i32 @get.i32.nothing.any(i32) #0
define i32 @f(i32 %x) {
entry:
%v1 = tail call i32 @get.i32.nothing.any(i32 %x)
%v2 = lshr i32 -2147483648, %v1
ret i32 %v2
}
attributes #0 = { memory(none) }
;---
; entry: f
define float @f(i16 %x) {
entry:
%v1 = uitofp i16 %x to float
%v2 = fsub float %v1, 0x41E0000000000000
%v3 = call float @llvm.trunc.f32(float %v2)
ret float %v3
}
declare float @llvm.trunc.f32(float)
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = and i64 %x, -1
%v2 = udiv i64 %x, 9223372036854775806
%v3 = call i64 @llvm.bswap.i64(i64 %v1)
%v4 = xor i64 %v3, %v2
ret i64 %v4
}
declare i64 @llvm.bswap.i64(i64)
;---
; entry: f
define i8 @f(float %x, float %y) {
entry:
%v1 = fsub float %x, 0.000000e+00
%v2 = fptosi float %v1 to i8
%v3 = sitofp i8 %v2 to float
%v4 = fadd float %y, %v3
%v5 = fptosi float %v4 to i8
ret i8 %v5
}
;---
; entry: f
define i16 @f(ptr nonnull %x, i16 %y, i16 %z) {
entry:
store i16 %z, ptr %x, align 2
%v1 = or i16 %z, 1
%v2 = sdiv exact i16 %y, %v1
%v3 = load i16, ptr %x, align 2
%v4 = add i16 %v3, %v2
ret i16 %v4
}
;---
; entry: f
define i32 @f(float %x) {
entry:
%v1 = fptoui float %x to i32
%v2 = shl i32 %v1, 31
%v3 = xor i32 %v1, -2147483648
%v4 = or disjoint i32 %v3, %v2
%v5 = xor i32 0, 0
%v6 = sub i32 %v5, %v4
ret i32 %v6
}
;---
; entry: f
define i8 @f(i8 range(i8 1, -128) %x) {
entry:
%v1 = call noundef range(i8 1, -93) i8 @llvm.ctlz.i8(i8 %x, i1 false)
%v2 = add i8 %v1, 2
%v3 = add i8 %v2, 1
ret i8 %v3
}
declare i8 @llvm.ctlz.i8(i8, i1)
;---
; entry: f
define i32 @f(ptr dereferenceable(2) %x, i16 %y, i1 %z) {
entry:
store i16 %y, ptr %x, align 2
%v1 = zext i16 %y to i32
%v2 = add i32 %v1, %v1
%v3 = sext i1 %z to i32
%v4 = sub i32 %v2, %v3
ret i32 %v4
}
;---
; entry: f
define i1 @f(i8 %x, i8 %y) {
entry:
%v1 = call { i8, i1 } @llvm.umul.with.overflow.i8(i8 %x, i8 %y)
%v2 = extractvalue { i8, i1 } %v1, 1
ret i1 %v2
}
declare { i8, i1 } @llvm.umul.with.overflow.i8(i8, i8)
;---
; entry: f
define i16 @f(ptr dereferenceable(2) %x, i32 %y) {
entry:
%v1 = load i16, ptr %x, align 2
%v2 = zext i16 %v1 to i32
%v3 = and i32 %y, %v2
%v4 = ashr i32 %v3, 1
%v5 = trunc nuw i32 %v4 to i16
ret i16 %v5
}
;---
; entry: f
define void @f(i16 noundef %x, ptr nonnull %y) {
entry:
store i16 %x, ptr %y, align 2
call void @llvm.memset.p0.i32(ptr %y, i8 0, i32 1, i1 false)
ret void
}
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
;---
; entry: f
define <4 x i2> @f(i2 noundef %x) {
entry:
%v1 = lshr i2 %x, 1
%v2 = xor i2 1, %v1
%v3 = inttoptr i2 %v2 to ptr
%v4 = ptrtoint ptr %v3 to i2
%v5 = insertelement <4 x i2> poison, i2 %v4, i32 0
ret <4 x i2> %v5
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = icmp sgt i64 %x, 34359738367
br i1 %v1, label %b1, label %b2
b1:
br label %b2
b2:
%v2 = phi i64 [ %x, %entry ], [ 2251799679467520, %b1 ]
%v3 = lshr i64 8, %v2
ret i64 %v3
}
;---
; entry: f
define i32 @f(double %x) {
entry:
%v1 = call double @llvm.maxnum.f64(double %x, double %x)
%v2 = fdiv double 0.000000e+00, %v1
%v3 = fptosi double %v2 to i32
ret i32 %v3
}
declare double @llvm.maxnum.f64(double, double)
;---
; entry: f
define i1 @f(ptr %x, i16 %y) {
entry:
%v1 = add nuw nsw i16 2, %y
store i16 %v1, ptr %x, align 2
%v2 = zext i16 %y to i32
%v3 = zext i16 %v1 to i32
%v4 = mul nuw nsw i32 %v2, %v3
%v5 = icmp slt i32 %v4, 65535
ret i1 %v5
}
;---
; entry: f
@g1 = global float 0.000000e+00, align 4
define i1 @f(i64 %x) {
entry:
%v1 = icmp sge i64 1, %x
%v2 = icmp ugt i64 %x, 8
store float 0.000000e+00, ptr @g1, align 4
%v3 = add i1 %v2, false
%v4 = sub i1 %v3, %v1
ret i1 %v4
}
;---
; entry: f
define i32 @f(i32 %x, i16 %y) {
entry:
%v1 = icmp eq i16 %y, 16
%v2 = select i1 %v1, i32 %x, i32 %x
%v3 = call i32 @llvm.umin.i32(i32 %v2, i32 65535)
%v4 = add i32 %v3, -256
ret i32 %v4
}
declare i32 @llvm.umin.i32(i32, i32)
;---
; entry: f
define i16 @f(ptr nonnull %x, i16 %y) {
entry:
%v1 = call ptr @llvm.launder.invariant.group.p0(ptr %x)
store i16 %y, ptr %v1, align 2
%v2 = load i16, ptr %x, align 2
ret i16 %v2
}
declare ptr @llvm.launder.invariant.group.p0(ptr)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = trunc i32 %x to i8
%v2 = zext i8 %v1 to i33
%v3 = icmp ne i33 %v2, -262145
br i1 %v3, label %b1, label %b2
b1:
br label %b2
b2:
br i1 %v3, label %b4, label %b3
b3:
br label %b4
b4:
ret i32 0
}
;---
; entry: f
define i16 @f(ptr noundef %x, <3 x i16> %y) {
entry:
%v1 = load i16, ptr %x, align 2
%v2 = call i16 @llvm.vector.reduce.smax.v3i16(<3 x i16> %y)
%v3 = add i16 %v2, %v1
ret i16 %v3
}
declare i16 @llvm.vector.reduce.smax.v3i16(<3 x i16>)
;---
; entry: f
define void @f(ptr dereferenceable(64) nonnull noundef %x) {
entry:
%v1 = getelementptr nusw i8, ptr %x, i32 9
call void @llvm.memset.p0.i32(ptr %v1, i8 127, i32 54, i1 false)
ret void
}
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
;---
; entry: f
define i64 @f(i32 %x, i32 %y) {
entry:
%v1 = icmp ne i32 %y, %x
br i1 %v1, label %b2, label %b1, !prof !0
b1:
br label %b2
b2:
%v2 = ashr i32 %x, 31
%v3 = zext nneg i32 %v2 to i64
ret i64 %v3
}
!0 = !{!"branch_weights", i32 2000, i32 2000}
;---
; entry: f
@g1 = internal global [4 x i32] [i32 0, i32 3, i32 1, i32 169], align 4
define void @f() {
entry:
%v1 = getelementptr inbounds i32, ptr @g1, i32 2
%v2 = load i32, ptr %v1, align 4
%v3 = lshr i32 %v2, 31
store i32 %v3, ptr %v1, align 4
ret void
}
;---
; entry: f
@g1 = global i1 false, align 1
define i1 @f(float %x, float %y, i8 %z) {
entry:
%v1 = icmp sge i8 %z, -16
%v2 = fcmp nsz ueq float %y, %x
%v3 = fcmp olt float %y, %y
%v4 = select i1 %v2, i1 true, i1 %v3
store i1 %v1, ptr @g1, align 1
ret i1 %v4
}
;---
; entry: f
define i1 @f(i8 %x, i8 %y) {
entry:
%v1 = sdiv i8 %x, %y
%v2 = freeze i8 %v1
%v3 = call { i8, i1 } @llvm.sadd.with.overflow.i8(i8 %v2, i8 %y)
%v4 = extractvalue { i8, i1 } %v3, 1
ret i1 %v4
}
declare { i8, i1 } @llvm.sadd.with.overflow.i8(i8, i8)
;---
; entry: f
define i25 @f(<4 x i25> %x) {
entry:
%v1 = extractelement <4 x i25> %x, i32 2
%v2 = shufflevector <4 x i25> %x, <4 x i25> poison, <4 x i32> <i32 3, i32 0, i32 1, i32 2>
%v3 = extractelement <4 x i25> %v2, i64 3
%v4 = sub i25 %v3, %v1
ret i25 %v4
}
;---
; entry: f
define i32 @f(ptr dereferenceable(2) %x) {
entry:
%v1 = load i16, ptr %x, align 2
%v2 = sub nuw nsw i16 %v1, 0
store i16 %v2, ptr %x, align 2
%v3 = zext i16 %v2 to i32
%v4 = zext i16 %v1 to i32
%v5 = and i32 %v3, %v4
%v6 = ashr i32 %v5, 1
ret i32 %v6
}
;---
; entry: f
define [1 x double] @f(<4 x double> %x) {
entry:
%v1 = extractelement <4 x double> %x, i32 2
%v2 = fcmp ult double %v1, 2.000000e+00
%v3 = uitofp i1 %v2 to double
%v4 = insertvalue [1 x double] [double 1.000000e+01], double %v3, 0
ret [1 x double] %v4
}
;---
; entry: f
define i16 @f(ptr nonnull %x, i16 %y, i16 %z) {
entry:
%v1 = call ptr @llvm.launder.invariant.group.p0(ptr %x)
store i16 %z, ptr %v1, align 2
%v2 = or i16 %z, 1
%v3 = sdiv exact i16 %y, %v2
ret i16 %v3
}
declare ptr @llvm.launder.invariant.group.p0(ptr)
;---
; entry: f
@g1 = global [12 x i32] zeroinitializer, align 4
define i32 @f() {
entry:
%v1 = getelementptr inbounds i32, ptr @g1, i32 0
%v2 = load i32, ptr %v1, align 4
%v3 = load i32, ptr %v1, align 4
%v4 = xor i32 %v3, %v2
%v5 = mul nuw nsw i32 4, %v4
ret i32 %v5
}
;---
; entry: f
define double @f(double nofpclass(nan inf) %x, i1 %y) {
entry:
%v1 = call nofpclass(ninf nzero nsub nnorm) double @llvm.fabs.f64(double %x)
call void @llvm.assume(i1 %y)
ret double %v1
}
declare void @llvm.assume(i1)
declare double @llvm.fabs.f64(double)
;---
; entry: f
declare i32 @get.i32.anything.nounwind(i32) #0
define i1 @f(i1 %x) {
entry:
%v1 = sext i1 %x to i32
%v2 = tail call i32 @get.i32.anything.nounwind(i32 %v1)
%v3 = and i32 -500000000, %v1
%v4 = icmp slt i32 %v3, %v2
ret i1 %v4
}
attributes #0 = { nounwind }
;---
; entry: f
define <2 x i16> @f(<2 x i16> %x) {
entry:
%v1 = shl <2 x i16> %x, <i16 6, i16 6>
%v2 = lshr <2 x i16> %x, <i16 10, i16 10>
%v3 = or <2 x i16> %v2, %v1
%v4 = extractelement <2 x i16> %x, i64 1
%v5 = insertelement <2 x i16> %v3, i16 %v4, i64 1
ret <2 x i16> %v5
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = icmp sle i16 %x, %y
%v2 = select i1 %v1, i16 %y, i16 -1
%v3 = call i16 @llvm.smax.i16(i16 %v2, i16 %v2)
%v4 = trunc i16 %v3 to i1
%v5 = select i1 %v4, i16 -1, i16 %v2
ret i16 %v5
}
declare i16 @llvm.smax.i16(i16, i16)
;---
; entry: f
define i8 @f(i16 %x, i16 range(i16 2, -32767) %y) {
entry:
%v1 = icmp ne i16 %y, 2
call void @llvm.assume(i1 %v1)
%v2 = call i8 @llvm.ucmp.i8.i16(i16 %x, i16 %y)
%v3 = sub i8 -128, %v2
ret i8 %v3
}
declare void @llvm.assume(i1)
declare i8 @llvm.ucmp.i8.i16(i16, i16)
;---
; entry: f
define i32 @f() {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
br i1 false, label %b3, label %b4
b3:
br label %b4
b4:
br i1 false, label %b5, label %b7, !prof !0
b5:
br label %b6
b6:
br label %b6
b7:
ret i32 0
}
!0 = !{!"branch_weights", i32 0, i32 2000}
;---
; entry: f
define i2 @f(i2 %x) {
entry:
%v1 = insertelement <4 x i2> poison, i2 %x, i32 0
%v2 = shufflevector <4 x i2> %v1, <4 x i2> poison, <4 x i32> zeroinitializer
%v3 = call i2 @llvm.vector.reduce.add.v4i2(<4 x i2> %v2)
ret i2 %v3
}
declare i2 @llvm.vector.reduce.add.v4i2(<4 x i2>)
;---
; entry: f
define <4 x i1> @f(i1 %x) {
entry:
%v1 = zext i1 %x to i32
%v2 = and i32 %v1, 15
%v3 = and i32 %v1, 15
%v4 = add i32 %v3, 1
%v5 = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i32(i32 %v2, i32 %v4)
ret <4 x i1> %v5
}
declare <4 x i1> @llvm.get.active.lane.mask.v4i1.i32(i32, i32)
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = icmp sle i16 %x, %y
%v2 = select i1 %v1, i16 %y, i16 -1
%v3 = call i16 @llvm.smax.i16(i16 %v2, i16 %v2)
%v4 = and i16 %y, %v3
%v5 = icmp eq i16 %v3, %v4
%v6 = select i1 %v5, i16 -1, i16 %v2
ret i16 %v6
}
declare i16 @llvm.smax.i16(i16, i16)
;---
; entry: f
@g1 = global [2 x float] zeroinitializer, align 16
define i64 @f(float %x) {
entry:
%v1 = fdiv float %x, 1.000000e+00
store volatile float %v1, ptr @g1, align 16
%v2 = fptoui float %x to i64
%v3 = call i64 @llvm.umin.i64(i64 %v2, i64 1)
ret i64 %v3
}
declare i64 @llvm.umin.i64(i64, i64)
;---
; entry: f
define i16 @f(i16 noundef %x, ptr nonnull %y) {
entry:
store i16 %x, ptr %y, align 2
%v1 = call ptr @llvm.launder.invariant.group.p0(ptr %y)
store i16 %x, ptr %v1, align 2
%v2 = load i16, ptr %y, align 2
%v3 = add i16 %v2, %x
ret i16 %v3
}
declare ptr @llvm.launder.invariant.group.p0(ptr)
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = icmp sle i16 %x, %y
%v2 = select i1 %v1, i16 %x, i16 -1
%v3 = select i1 %v1, i16 %y, i16 %v2
%v4 = call i16 @llvm.smax.i16(i16 %v3, i16 %v3)
%v5 = icmp eq i16 %v4, 0
%v6 = select i1 %v5, i16 %v2, i16 %v3
ret i16 %v6
}
declare i16 @llvm.smax.i16(i16, i16)
;---
; entry: f
define i1 @f(i31 %x, ptr %y) {
entry:
%v1 = trunc i31 %x to i16
store i16 %v1, ptr %y, align 2
store i16 0, ptr %y, align 2
%v2 = trunc i31 %x to i16
%v3 = sub nsw i16 %v1, %v2
%v4 = zext i16 %v3 to i32
%v5 = zext i16 0 to i32
%v6 = mul nuw nsw i32 %v4, %v5
%v7 = icmp slt i32 %v6, 65535
ret i1 %v7
}
;---
; entry: f
@g1 = global float 0.000000e+00, align 4
declare i64 @get.i64.reads.any(i64)
define i1 @f(i64 %x) {
entry:
%v1 = call i64 @get.i64.reads.any(i64 %x)
%v2 = icmp sge i64 %v1, %x
%v3 = icmp ugt i64 %x, 8
store float 0.000000e+00, ptr @g1, align 4
%v4 = add i1 %v3, false
%v5 = sub i1 %v4, %v2
ret i1 %v5
}
;---
; entry: f
@g1 = global { i32, i32, i64 } zeroinitializer, align 8
define void @f(i32 %x, i32 %y) {
entry:
%v1 = insertvalue { i32, i32, i64 } { i32 -2147483648, i32 -4, i64 7891920883022939461 }, i32 %y, 0
%v2 = insertvalue { i32, i32, i64 } %v1, i32 %x, 1
store { i32, i32, i64 } %v2, ptr @g1, align 8
ret void
}
;---
; entry: f
define <4 x i87> @f(ptr dereferenceable(2) align 2 nonnull noundef %x) {
entry:
%v1 = load i16, ptr %x, align 2
%v2 = zext i16 %v1 to i65
%v3 = insertelement <4 x i65> <i65 4294967295, i65 poison, i65 18446744073709551614, i65 0>, i65 %v2, i64 3
%v4 = zext <4 x i65> %v3 to <4 x i87>
ret <4 x i87> %v4
}
;---
; entry: f
@g1 = global i8 0, align 1
define <4 x i64> @f(<4 x i64> %x, i8 %y) {
entry:
%v1 = ashr i8 3, %y
%v2 = shufflevector <4 x i64> %x, <4 x i64> <i64 8796093022207, i64 8796093022207, i64 8796093022207, i64 8796093022207>, <4 x i32> <i32 0, i32 5, i32 3, i32 6>
store i8 %v1, ptr @g1, align 1
ret <4 x i64> %v2
}
;---
; entry: f
@g1 = global i50 0, align 8
define double @f(i50 %x) {
entry:
%v1 = add i50 %x, %x
%v2 = xor i50 %v1, -562949953421312
%v3 = lshr i50 %v1, 10
%v4 = trunc i50 %v3 to i3
%v5 = sub i3 -1, %v4
%v6 = sitofp i3 %v5 to double
%v7 = fsub double %v6, 0x7FEFFFFFFFFFFFFF
store i50 %v2, ptr @g1, align 8
ret double %v7
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = icmp ne i32 %y, %x
br i1 %v1, label %b2, label %b1, !prof !0
b1:
br label %b2
b2:
%v2 = phi i32 [ 3, %entry ], [ %x, %b1 ]
%v3 = ashr i32 %v2, 31
%v4 = zext nneg i32 %v3 to i64
%v5 = trunc nuw i64 %v4 to i32
ret i32 %v5
}
!0 = !{!"branch_weights", i32 2000, i32 2000}
;---
; entry: f
@g1 = global i32 0, align 4
define <2 x i32> @f(<2 x i32> %x, i32 %y) {
entry:
%v1 = icmp ule i32 %y, 9
%v2 = select i1 %v1, i32 %y, i32 %y
%v3 = icmp ugt <2 x i32> %x, <i32 -13, i32 -3000>
%v4 = select <2 x i1> %v3, <2 x i32> %x, <2 x i32> <i32 -13, i32 -3000>
store i32 %v2, ptr @g1, align 4
ret <2 x i32> %v4
}
;===
; passes: function(loop(loop-predication))
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define <7 x i16> @f() {
entry:
ret <7 x i16> zeroinitializer
}
;===
; passes: function(loop-mssa(licm))
;---
define i64 @f(i1 %x) {
entry:
br label %b1
b1:
br label %b2
b2:
br i1 false, label %b2, label %b3
b3:
br i1 %x, label %b1, label %b4
b4:
ret i64 11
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
@g1 = global [2 x i32] zeroinitializer, align 4
define i32 @f(i32 %x, i32 %y) {
entry:
br label %b1
b1:
%v1 = icmp samesign ne i32 %x, %y
br i1 %v1, label %b2, label %b5
b2:
br label %b3
b3:
store i32 %y, ptr @g1, align 4
br i1 false, label %b3, label %b4
b4:
br label %b1
b5:
ret i32 0
}
;---
@g1 = global i128 0, align 4
define i32 @f() {
entry:
%v1 = alloca [4 x i128], align 4
br label %b1
b1:
%v2 = getelementptr i8, ptr %v1, i64 18
call void @llvm.memmove.p0.p0.i64(ptr %v2, ptr @g1, i64 46, i1 false)
store i128 0, ptr @g1, align 4
br label %b1
}
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
;===
; passes: function(loop-mssa(licm))
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define void @f(i1 %x, i1 %y, i1 %z) {
entry:
br label %b1
b1:
br i1 %z, label %b2, label %b5
b2:
br i1 %y, label %b7, label %b3
b3:
br i1 %x, label %b8, label %b4
b4:
br label %b1
b5:
br label %b6
b6:
br label %b6
b7:
ret void
b8:
ret void
}
;---
; entry: f
define float @f() {
entry:
%v1 = alloca [4 x float], align 4
call void @llvm.memset.p0.i64(ptr %v1, i8 -128, i64 16, i1 false)
%v2 = getelementptr i8, ptr %v1, i64 12
%v3 = load float, ptr %v2, align 4
ret float %v3
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;===
; passes: function(normalize<preserve-order;no-reorder-operands;reorder-operands>)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define <8 x i64> @f(<8 x i64> %x) {
entry:
ret <8 x i64> %x
}
;---
; entry: f
define <2 x i32> @f() {
entry:
ret <2 x i32> zeroinitializer
}
;---
; entry: f
define <8 x i64> @f() {
entry:
ret <8 x i64> zeroinitializer
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = or i16 %x, 7
ret i16 %v1
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = mul i16 %x, 2
ret i16 %v1
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = icmp eq i32 %x, %x
ret i1 %v1
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = add i8 %y, %x
%v2 = xor i8 %v1, %x
ret i8 %v2
}
;---
; entry: f
define i1 @f() {
entry:
br i1 false, label %b2, label %b1
b1:
br label %b2
b2:
ret i1 false
}
;---
; entry: f
define <8 x i64> @f(<8 x i64> %x) {
entry:
%v1 = insertelement <8 x i64> %x, i64 0, i64 0
ret <8 x i64> %v1
}
;---
; entry: f
define double @f() {
entry:
%v1 = xor i16 -4, 2048
%v2 = sub i16 %v1, 1
%v3 = uitofp i16 %v2 to double
%v4 = fsub double %v3, %v3
ret double %v4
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
define { i64, i16 } @f(i32 %x) {
entry:
%v1 = sext i32 %x to i64
%v2 = insertvalue { i64, i16 } { i64 3, i16 8191 }, i64 %v1, 0
ret { i64, i16 } %v2
}
;---
; entry: f
define <2 x i34> @f(<4 x i17> %x) {
entry:
%v1 = bitcast <4 x i17> %x to <2 x i34>
%v2 = mul <2 x i34> %v1, <i34 8589934590, i34 12>
ret <2 x i34> %v2
}
;---
; entry: f
define <2 x i1> @f(<2 x i32> %x) {
entry:
%v1 = and <2 x i32> %x, <i32 -2147483648, i32 -2147483648>
%v2 = icmp eq <2 x i32> %v1, zeroinitializer
ret <2 x i1> %v2
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y, i1 %z) {
entry:
br i1 %z, label %b1, label %b2
b1:
br label %b3
b2:
%v1 = or i16 %x, 7
br label %b3
b3:
%v2 = phi i16 [ %y, %b1 ], [ %v1, %b2 ]
ret i16 %v2
}
;---
; entry: f
define void @f(i4 %x) {
entry:
%v1 = alloca i8, align 1
call void @llvm.lifetime.start.p0(ptr %v1)
%v2 = sext i4 %x to i8
store i8 %v2, ptr %v1, align 1
ret void
}
declare void @llvm.lifetime.start.p0(ptr)
;---
; entry: f
define <8 x i64> @f(<8 x i64> %x) {
entry:
%v1 = and <8 x i64> <i64 9036412340101541410, i64 4, i64 4, i64 -9223372036854775808, i64 -5, i64 576460752303423487, i64 -5, i64 -9223372036854775808>, %x
ret <8 x i64> %v1
}
;---
; entry: f
define <8 x i64> @f(<8 x i64> %x) {
entry:
%v1 = and <8 x i64> %x, <i64 9036412340101541410, i64 4, i64 4, i64 -9223372036854775808, i64 -5, i64 576460752303423487, i64 -5, i64 -9223372036854775808>
%v2 = or <8 x i64> %v1, %v1
ret <8 x i64> %v2
}
;---
@g1 = global [16 x i64] zeroinitializer, align 8
define noundef i16 @f(i16 range(i16 0, -2) %x) #0 {
entry:
ret i16 %x
}
define i16 @f1(i64 %x) {
entry:
store i64 %x, ptr getelementptr (i64, ptr @g1, i64 9), align 8
ret i16 2
}
attributes #0 = { mustprogress }
;---
; entry: f
define <8 x i1> @f() {
entry:
%v1 = icmp ne <8 x i64> <i64 9036412340101541410, i64 4, i64 4, i64 -9223372036854775808, i64 -5, i64 576460752303423487, i64 -5, i64 -9223372036854775808>, <i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1>
ret <8 x i1> %v1
}
;---
; entry: f
define <2 x i1> @f(<2 x half> %x) {
entry:
%v1 = call <2 x i1> @llvm.is.fpclass.v2f16(<2 x half> %x, i32 419)
%v2 = fcmp ueq <2 x half> %x, <half 0xH4800, half 0xH8000>
%v3 = or <2 x i1> %v1, %v2
ret <2 x i1> %v3
}
declare <2 x i1> @llvm.is.fpclass.v2f16(<2 x half>, i32)
;---
@g1 = global [16 x i64] zeroinitializer, align 8
define i1 @f(i32 range(i32 -1, 2) %x) #0 {
entry:
%v1 = and i32 %x, 7
%v2 = icmp eq i32 %v1, 0
ret i1 %v2
}
define i16 @f1(i64 %x) {
entry:
store i64 %x, ptr getelementptr (i64, ptr @g1, i64 9), align 8
ret i16 2
}
attributes #0 = { mustprogress }
;---
; entry: f
define i1 @f(i64 %x, i1 %y) {
entry:
br i1 %y, label %b2, label %b1
b1:
%v1 = getelementptr nusw i8, ptr null, i64 4
call void @llvm.memset.p0.i64(ptr %v1, i8 -74, i64 %x, i1 false)
br label %b2
b2:
%v2 = phi i1 [ %y, %entry ], [ %y, %b1 ]
ret i1 %v2
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;===
; passes: function(reassociate)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i32 @f() {
entry:
%v1 = add i32 0, 0
ret i32 %v1
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = add i32 0, %x
ret i32 %v1
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = or i32 %x, %x
ret i32 %v1
}
;---
; entry: f
define i2 @f(i2 noundef %x) {
entry:
%v1 = xor i2 %x, %x
ret i2 %v1
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = sub i32 %y, 1
%v2 = add i32 %v1, %x
ret i32 %v2
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = shl i32 0, 26
%v2 = lshr i32 0, 6
%v3 = or i32 %v1, %v2
ret i32 %v3
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = shl i32 %x, 26
%v2 = lshr i32 %x, 6
%v3 = or i32 %v2, %v1
ret i32 %v3
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = shl i32 %x, 31
%v2 = lshr i32 %x, 1
%v3 = add i32 %v1, %v2
ret i32 %v3
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = xor i64 %x, %y
%v2 = freeze i64 %x
%v3 = xor i64 %v2, %v1
ret i64 %v3
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = lshr i32 %x, 6
%v2 = sub i32 %v1, 0
%v3 = sub i32 %v2, 6
%v4 = add i32 %v3, %x
ret i32 %v4
}
;---
; entry: f
@g1 = global i32 0, align 4
define i32 @f() {
entry:
%v1 = load i32, ptr @g1, align 4
%v2 = mul i32 %v1, 8388609
%v3 = shl i32 %v2, 31
ret i32 %v3
}
;---
; entry: f
define i128 @f(i32 %x) {
entry:
%v1 = zext i32 %x to i128
%v2 = shl nuw i128 %v1, 64
%v3 = zext i32 %x to i128
%v4 = or i128 %v2, %v3
ret i128 %v4
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = shl i32 0, 26
%v2 = lshr i32 0, 6
%v3 = or i32 %v1, %v2
%v4 = sub i32 %v2, %v3
%v5 = sub i32 %v4, 6
%v6 = add i32 %v5, 0
ret i32 %v6
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = shl i32 0, 26
%v2 = lshr i32 0, 6
%v3 = or i32 %v2, %v1
%v4 = or i32 %v1, %v2
%v5 = sub i32 %v2, %v4
%v6 = sub i32 %v5, %v3
ret i32 %v6
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = lshr i32 %x, 6
%v2 = or i32 %v1, %x
%v3 = or i32 %v1, %x
%v4 = sub i32 0, 0
%v5 = sub i32 %v4, %v3
%v6 = add i32 %v5, %v2
ret i32 %v6
}
;---
; entry: f
define <2 x i64> @f(<2 x i64> %x) {
entry:
%v1 = urem <2 x i64> %x, <i64 11, i64 11>
%v2 = mul <2 x i64> %v1, <i64 11, i64 11>
%v3 = add <2 x i64> %x, %v2
ret <2 x i64> %v3
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = shl i32 %x, 26
%v2 = lshr i32 %x, 6
%v3 = add i32 %v2, %v1
%v4 = or i32 %v1, %v2
%v5 = sub i32 %v2, %v4
%v6 = sub i32 %v5, %v3
ret i32 %v6
}
;---
; entry: f
define i16 @f(i16 %x, i1 noundef %y) {
entry:
call void @llvm.assume(i1 %y)
%v1 = icmp eq i16 %x, 32767
%v2 = mul i16 %x, -3
%v3 = add i16 %v2, %x
ret i16 %v3
}
declare void @llvm.assume(i1)
;---
; entry: f
define i32 @f() {
entry:
%v1 = shl i32 0, 26
%v2 = lshr i32 0, 6
%v3 = add i32 %v2, %v1
%v4 = or i32 %v1, %v2
%v5 = sub i32 %v2, %v4
%v6 = sub i32 %v5, %v3
%v7 = add i32 %v6, 0
ret i32 %v7
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = shl i32 %x, 26
%v2 = lshr i32 %x, 6
%v3 = add i32 %v2, %v1
%v4 = or i32 %v1, %v2
%v5 = sub i32 %v2, %v4
%v6 = sub i32 %v5, %v3
%v7 = add i32 %v6, %x
ret i32 %v7
}
;---
; entry: f
@g1 = global i32 0, align 4
define i32 @f(i32 %x, i128 %y) {
entry:
%v1 = trunc i128 %y to i32
store i32 0, ptr @g1, align 4
%v2 = add i32 %x, %v1
%v3 = add i32 0, -1
%v4 = add i32 %v3, %v2
ret i32 %v4
}
;---
; entry: f
define <4 x i64> @f() {
entry:
%v1 = icmp eq <4 x i64> zeroinitializer, <i64 -2, i64 -9223372036854775808, i64 0, i64 1>
%v2 = sext <4 x i1> %v1 to <4 x i64>
%v3 = add <4 x i64> %v2, %v2
ret <4 x i64> %v3
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = fsub double 0.000000e+00, 0.000000e+00
%v2 = fcmp ugt double %v1, -3.600000e+00
%v3 = fneg double %v1
%v4 = fcmp one double %v3, 3.000000e+03
%v5 = and i1 %v2, %v4
ret i1 %v5
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = add nsw i64 %x, %x
%v2 = sub nsw i64 -140737488355328, %v1
%v3 = call i64 @llvm.cttz.i64(i64 %x, i1 false)
%v4 = sub i64 %v3, %v2
ret i64 %v4
}
declare i64 @llvm.cttz.i64(i64, i1)
;---
; entry: f
@g1 = global i8 0, align 1
define <4 x i64> @f(<4 x i64> noundef range(i64 0, -9223372036854775807) %x, i8 %y) {
entry:
%v1 = xor <4 x i64> %x, <i64 4, i64 -3, i64 0, i64 0>
%v2 = xor <4 x i64> %v1, %x
store i8 %y, ptr @g1, align 1
ret <4 x i64> %v2
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = shl i32 %x, 26
%v2 = lshr i32 %x, 6
%v3 = or i32 %v2, %v1
%v4 = trunc nuw i32 %y to i16
%v5 = lshr i16 %v4, 8
%v6 = zext i16 %v5 to i32
%v7 = sub i32 %v6, 0
%v8 = sub i32 %v7, %y
%v9 = add i32 %v8, %v3
ret i32 %v9
}
;===
; passes: function(slp-vectorizer)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i37 @f() {
entry:
%v1 = xor i37 7, 7
ret i37 %v1
}
;---
; entry: f
define i256 @f() {
entry:
%v1 = add i256 0, 0
ret i256 %v1
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = mul i32 0, 2
%v2 = mul i32 %v1, 2
ret i32 %v2
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = mul i32 %x, 2
%v2 = mul i32 %v1, 2
ret i32 %v2
}
;---
; entry: f
define i32 @f(i1 %x) {
entry:
%v1 = sext i1 %x to i32
%v2 = add i32 %v1, %v1
ret i32 %v2
}
;---
; entry: f
define i1 @f(i8 %x) {
entry:
%v1 = or disjoint i8 %x, 0
%v2 = icmp ugt i8 %v1, 127
ret i1 %v2
}
;---
; entry: f
define i256 @f() {
entry:
%v1 = add i256 33360324705846168827440645394814399109, -1
ret i256 %v1
}
;---
define i32 @f() {
entry:
%v1 = sub nuw i32 0, -1749582887
%v2 = or i32 %v1, 1
%v3 = urem i32 %v1, %v2
ret i32 %v3
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = icmp ne i32 %x, 0
%v2 = icmp ugt i32 %x, 0
%v3 = and i1 %v1, %v2
ret i1 %v3
}
;---
; entry: f
define i12 @f(i12 %x, i12 %y) {
entry:
%v1 = or i12 2, 0
%v2 = xor i12 %x, %y
%v3 = add i12 %v2, %v1
ret i12 %v3
}
;---
; entry: f
define i8 @f(float %x) {
entry:
%v1 = fptosi float %x to i8
%v2 = add i8 %v1, %v1
%v3 = or i8 %v2, 11
ret i8 %v3
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = icmp eq i1 %x, true
%v2 = icmp ult i1 %x, true
%v3 = add i1 %v1, %v2
ret i1 %v3
}
;---
; entry: f
define i1 @f(i128 %x) {
entry:
%v1 = icmp ne i128 %x, 2
%v2 = icmp sge i128 %x, %x
%v3 = or i1 %v1, %v2
ret i1 %v3
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = sub nuw i16 %x, %x
%v2 = add nsw i16 %v1, 0
%v3 = xor i16 %v2, -1
ret i16 %v3
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = fcmp ninf nsz uno float 0.000000e+00, 0.000000e+00
%v2 = add i1 false, %v1
ret i1 %v2
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = xor i64 %x, 9223372036854775807
%v2 = or i64 %v1, 9223372036854775806
ret i64 %v2
}
;---
; entry: f
define { i16, i16 } @f(i16 %x) {
entry:
%v1 = insertvalue { i16, i16 } zeroinitializer, i16 %x, 1
ret { i16, i16 } %v1
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = icmp sle i8 %x, 127
%v2 = select i1 %v1, i8 %x, i8 -2
%v3 = xor i8 %v2, %x
ret i8 %v3
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = icmp sle i16 0, -32768
%v2 = select i1 %v1, i16 2, i16 1
%v3 = icmp eq i16 0, %v2
ret i1 %v3
}
;---
; entry: f
define i128 @f(i64 %x) {
entry:
%v1 = shl nuw nsw i128 0, 64
%v2 = zext i64 %x to i128
%v3 = shl i128 %v1, %v2
ret i128 %v3
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = icmp sgt i256 -1, 0
%v2 = select i1 %v1, i256 -1, i256 0
%v3 = icmp slt i256 %v2, -1
ret i1 %v3
}
;---
; entry: f
define i16 @f() {
entry:
%v1 = sub nsw i16 3, 0
%v2 = add i16 16, 0
%v3 = and i16 %v2, 15
%v4 = lshr i16 %v1, %v3
ret i16 %v4
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = xor i16 0, -1
%v2 = xor i16 0, -1
%v3 = or i16 %v1, %v2
%v4 = icmp sle i16 %v3, -32768
ret i1 %v4
}
;---
; entry: f
define i16 @f() {
entry:
%v1 = sub nsw i16 3, 0
%v2 = sub nuw i16 16, 0
%v3 = and i16 %v2, 15
%v4 = lshr i16 %v1, %v3
ret i16 %v4
}
;---
; entry: f
define i256 @f() {
entry:
%v1 = select i1 false, i256 0, i256 -1
%v2 = sext i1 false to i256
%v3 = add i256 %v1, %v2
ret i256 %v3
}
;---
; entry: f
define i37 @f() {
entry:
br label %b1
b1:
%v1 = phi i37 [ 7, %entry ], [ 7, %b1 ]
br i1 false, label %b1, label %b2
b2:
ret i37 %v1
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = sub nsw i16 3, %x
%v2 = add i16 16, 0
%v3 = and i16 %v2, 15
%v4 = lshr i16 %v1, %v3
ret i16 %v4
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = add i32 0, 2
%v2 = and i32 %v1, -16777216
%v3 = and i32 2, 16711680
%v4 = or i32 %v2, %v3
ret i32 %v4
}
;---
; entry: f
define i8 @f() {
entry:
%v1 = trunc i8 0 to i4
%v2 = zext i4 %v1 to i8
%v3 = zext nneg i4 %v1 to i8
%v4 = sub i8 %v2, %v3
ret i8 %v4
}
;---
; entry: f
define i12 @f(i12 %x, i12 %y) {
entry:
%v1 = or i12 2, 0
%v2 = xor i12 %x, %y
%v3 = add i12 %v2, %v1
%v4 = sub i12 %v3, %x
ret i12 %v4
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = and i32 0, -16777216
%v2 = shl nsw i32 0, 8
%v3 = and i32 %v2, 16711680
%v4 = or i32 %v1, %v3
ret i32 %v4
}
;---
; entry: f
define i1 @f(float %x) {
entry:
%v1 = fadd float 0xC7EFFFFFE0000000, %x
%v2 = fptosi float %v1 to i16
%v3 = icmp eq i16 %v2, 3
ret i1 %v3
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = add i16 3, %x
%v2 = add i16 16, %y
%v3 = and i16 %v2, 15
%v4 = lshr i16 %v1, %v3
ret i16 %v4
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = sub i64 %x, 10
%v2 = add i64 %v1, %v1
%v3 = add nuw nsw i64 %v2, -1
%v4 = add i64 %v3, 0
ret i64 %v4
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = sub i64 0, 10
%v2 = add i64 %v1, %v1
%v3 = add nuw nsw i64 %v2, -1
%v4 = add i64 %v3, %x
ret i64 %v4
}
;---
; entry: f
define i1 @f(i32 noundef %x) {
entry:
%v1 = add i32 %x, %x
%v2 = icmp eq i32 %v1, 0
%v3 = icmp eq i32 %x, 0
%v4 = mul i1 %v2, %v3
ret i1 %v4
}
;---
; entry: f
define <2 x i1> @f(<2 x i64> %x) {
entry:
%v1 = sext <2 x i64> %x to <2 x i97>
%v2 = icmp eq <2 x i97> %v1, <i97 -1, i97 -1>
ret <2 x i1> %v2
}
;---
; entry: f
define i16 @f() {
entry:
%v1 = add i16 16, 0
%v2 = shl i16 0, 0
%v3 = and i16 %v1, 15
%v4 = lshr i16 0, %v3
%v5 = or i16 %v4, %v2
ret i16 %v5
}
;---
; entry: f
define i16 @f() {
entry:
%v1 = add i16 16, 0
%v2 = shl i16 3, 0
%v3 = and i16 %v1, 15
%v4 = lshr i16 3, %v3
%v5 = or i16 %v4, %v2
ret i16 %v5
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = add i16 3, %x
%v2 = sub nuw i16 16, %y
%v3 = and i16 %v2, 15
%v4 = lshr i16 %v1, %v3
ret i16 %v4
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = sub nsw i16 3, %x
%v2 = add i16 16, %y
%v3 = and i16 %v2, 15
%v4 = lshr i16 %v1, %v3
ret i16 %v4
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = xor i256 0, -1
%v2 = xor i256 33360324705846168827440645394814399109, -1
%v3 = icmp slt i256 %v1, %v2
ret i1 %v3
}
;---
; entry: f
define i16 @f() {
entry:
%v1 = sub nuw i16 16, 0
%v2 = shl i16 0, 0
%v3 = and i16 %v1, 15
%v4 = lshr i16 0, %v3
%v5 = or i16 %v4, %v2
ret i16 %v5
}
;---
; entry: f
define i16 @f(i1 %x, i16 %y) {
entry:
%v1 = zext i1 %x to i16
%v2 = add i16 %y, %v1
%v3 = zext i1 false to i16
%v4 = add i16 %v2, %v3
ret i16 %v4
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = xor i16 0, -1
%v2 = icmp sle i16 %v1, -32768
%v3 = select i1 %v2, i16 2, i16 1
%v4 = icmp eq i16 %v1, %v3
ret i1 %v4
}
;---
; entry: f
define i16 @f() {
entry:
%v1 = sub nsw i16 3, 0
%v2 = shl i16 %v1, 0
%v3 = and i16 0, 15
%v4 = lshr i16 %v1, %v3
%v5 = or i16 %v4, %v2
ret i16 %v5
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = sub i8 8, %x
%v2 = and i8 %x, 7
%v3 = shl nsw i8 %x, %v2
%v4 = lshr i8 %x, %v1
%v5 = add i8 %v3, %v4
ret i8 %v5
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = and i32 0, 16711680
%v2 = or i32 0, %v1
%v3 = lshr i32 0, 8
%v4 = and i32 %v3, 65280
%v5 = or i32 %v2, %v4
ret i32 %v5
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = and i32 0, -16777216
%v2 = or i32 %v1, 0
%v3 = lshr i32 0, 8
%v4 = and i32 %v3, 65280
%v5 = or i32 %v2, %v4
ret i32 %v5
}
;---
; entry: f
define i8 @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ 0, %entry ], [ %v2, %b1 ]
%v2 = sub i8 %v1, 0
br i1 false, label %b1, label %b2
b2:
ret i8 %v2
}
;---
; entry: f
define i9 @f(i9 %x, <4 x i9> %y) {
entry:
%v1 = extractelement <4 x i9> %y, i32 2
%v2 = icmp ne i9 %v1, %x
%v3 = select i1 %v2, i9 %v1, i9 %x
ret i9 %v3
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = sub nsw i16 3, %x
%v2 = shl i16 %v1, 0
%v3 = and i16 %x, 15
%v4 = lshr i16 %v1, %v3
%v5 = or i16 %v4, %v2
ret i16 %v5
}
;---
; entry: f
declare void @use.i32(i32)
define i8 @f(i8 %x) {
entry:
%v1 = and i8 %x, 2
%v2 = and i8 %v1, 2
%v3 = sext i8 %v2 to i32
call void @use.i32(i32 %v3)
ret i8 %v2
}
;---
; entry: f
define i128 @f(<4 x i128> %x) {
entry:
%v1 = extractelement <4 x i128> %x, i32 3
%v2 = extractelement <4 x i128> %x, i64 2
%v3 = xor i128 %v1, %v2
ret i128 %v3
}
;---
; entry: f
define i4 @f1(i4 %x) {
entry:
%v1 = call i4 @llvm.umin.i4(i4 %x, i4 -3)
ret i4 %v1
}
define i64 @f(i64 %x) {
entry:
ret i64 %x
}
declare i4 @llvm.umin.i4(i4, i4)
;---
; entry: f
define double @f() {
entry:
%v1 = uitofp i64 1 to double
%v2 = fdiv nsz double %v1, %v1
%v3 = fadd nsz contract afn double %v2, 0x41DFFFFFFC000000
ret double %v3
}
;---
; entry: f
define i32 @f(i1 %x) {
entry:
%v1 = sext i1 %x to i32
%v2 = add i32 %v1, 2
%v3 = or i32 -16777216, 0
%v4 = and i32 %v2, 255
%v5 = add nuw i32 %v3, %v4
ret i32 %v5
}
;---
; entry: f
define i128 @f(i64 %x, i64 %y) {
entry:
%v1 = zext nneg i64 %y to i128
%v2 = zext i64 %x to i128
%v3 = or i128 %v1, %v2
%v4 = shl nuw nsw i128 %v3, 64
ret i128 %v4
}
;---
; entry: f
define i37 @f(i37 %x) {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b3
b2:
br label %b1
b3:
%v1 = phi i37 [ %x, %b1 ]
%v2 = xor i37 %v1, %v1
ret i37 %v2
}
;---
; entry: f
define void @f(ptr %x) {
entry:
%v1 = load i32, ptr %x, align 4
store i32 %v1, ptr %x, align 4
%v2 = and i32 %v1, 2147483646
store i32 %v2, ptr %x, align 4
ret void
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = shl nuw nsw i32 0, 24
%v2 = and i32 %v1, -16777216
%v3 = shl nsw i32 0, 8
%v4 = and i32 %v3, 16711680
%v5 = or i32 %v2, %v4
ret i32 %v5
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = shl nuw nsw i32 1, 24
%v2 = and i32 %v1, -16777216
%v3 = shl nsw i32 1, 8
%v4 = and i32 %v3, 16711680
%v5 = or i32 %v2, %v4
ret i32 %v5
}
;---
; entry: f
define i1 @f(i8 %x, i1 %y) {
entry:
br i1 %y, label %b2, label %b1
b1:
%v1 = icmp sge i8 %x, -128
br label %b2
b2:
%v2 = phi i1 [ %y, %entry ], [ %v1, %b1 ]
ret i1 %v2
}
;---
; entry: f
define i8 @f(i1 %x, i4 %y) {
entry:
br i1 %x, label %b2, label %b1
b1:
%v1 = zext i4 %y to i8
%v2 = zext nneg i4 %y to i8
%v3 = sub i8 %v1, %v2
ret i8 %v3
b2:
ret i8 0
}
;---
; entry: f
define i256 @f() {
entry:
%v1 = icmp sgt i256 -1, 0
%v2 = select i1 %v1, i256 -1, i256 0
%v3 = icmp slt i256 %v2, -1
%v4 = select i1 %v3, i256 %v2, i256 -1
ret i256 %v4
}
;---
; entry: f
define i64 @f() {
entry:
switch i16 0, label %b1 [
i16 1, label %b2
i16 2, label %b3
i16 3, label %b3
]
b1:
br label %b4
b2:
br label %b4
b3:
br label %b4
b4:
ret i64 1
}
;---
; entry: f
define i32 @f(i32 %x, i1 %y) {
entry:
%v1 = sext i1 %y to i16
%v2 = trunc i32 %x to i16
%v3 = mul i16 %v2, %v1
%v4 = and i16 %v3, 1
%v5 = zext i16 %v4 to i32
ret i32 %v5
}
;---
; entry: f
@g1 = global i1 false, align 1
define i1 @f(i1 %x) {
entry:
%v1 = shl i1 %x, false
%v2 = shl i1 true, false
store i1 %x, ptr @g1, align 1
%v3 = xor i1 %v2, %v1
ret i1 %v3
}
;---
; entry: f
define i1 @f(float %x) {
entry:
%v1 = fcmp ninf nsz ogt float %x, 0x41E0000000000000
%v2 = fcmp ninf ult float %x, %x
%v3 = sub i1 %v1, %v2
%v4 = add i1 %v3, %v1
ret i1 %v4
}
;---
; entry: f
define i37 @f() {
entry:
br label %b1
b1:
%v1 = phi i37 [ 7, %entry ], [ %v2, %b2 ]
br i1 false, label %b2, label %b3
b2:
%v2 = add i37 %v1, -1
br label %b1
b3:
ret i37 %v1
}
;---
; entry: f
@g1 = global <4 x i1> zeroinitializer, align 1
define void @f(<4 x i8> %x) {
entry:
%v1 = icmp ugt <4 x i8> %x, zeroinitializer
store <4 x i1> %v1, ptr @g1, align 1
ret void
}
;---
; entry: f
define void @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ 0, %entry ], [ %v2, %b1 ]
%v2 = add i8 %v1, 1
%v3 = icmp slt i8 %v2, 4
br i1 %v3, label %b1, label %b2
b2:
ret void
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = sub nsw i16 3, %x
%v2 = add i16 16, 0
%v3 = shl i16 %v1, 0
%v4 = and i16 %v2, 15
%v5 = lshr i16 %v1, %v4
%v6 = or i16 %v5, %v3
ret i16 %v6
}
;---
; entry: f
define i1 @f(i16 %x) {
entry:
%v1 = sext i16 %x to i32
%v2 = icmp ne i32 %v1, -1
%v3 = select i1 %v2, i32 31, i32 -1
%v4 = add i32 -1, %v3
%v5 = icmp ugt i32 %v4, -1
ret i1 %v5
}
;---
; entry: f
define i256 @f() {
entry:
%v1 = icmp slt i256 0, -1
%v2 = icmp slt i256 1, -1
%v3 = select i1 %v2, i256 1, i256 -1
%v4 = sext i1 %v1 to i256
%v5 = add i256 %v3, %v4
ret i256 %v5
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = and i32 2, -16777216
%v2 = or i32 %v1, %v1
%v3 = lshr i32 2, 8
%v4 = and i32 %v3, 65280
%v5 = or i32 %v2, %v4
%v6 = add nuw i32 %v5, 0
ret i32 %v6
}
;---
; entry: f
define i1 @f(float %x) {
entry:
%v1 = fcmp ninf nsz uno float 0.000000e+00, 0.000000e+00
%v2 = fcmp ninf ult float %x, %x
%v3 = sub i1 false, %v2
%v4 = add i1 %v3, %v1
ret i1 %v4
}
;---
; entry: f
define i128 @f(i32 %x, i32 %y) {
entry:
%v1 = icmp ne i32 %y, 0
%v2 = icmp samesign ne i32 %x, 0
%v3 = or i1 %v1, %v2
%v4 = sext i1 %v3 to i128
%v5 = xor i128 0, %v4
ret i128 %v5
}
;---
; entry: f
@g1 = global i8 0, align 1
define i8 @f(i8 %x, i1 %y) {
entry:
br i1 %y, label %b2, label %b1
b1:
ret i8 %x
b2:
%v1 = phi i8 [ 28, %entry ]
store i8 %v1, ptr @g1, align 1
ret i8 0
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = mul i32 %x, -2147483648
%v2 = xor i32 %v1, 1
%v3 = sub i32 %v2, %v1
%v4 = icmp eq i32 %v3, %v2
%v5 = select i1 %v4, i32 %v3, i32 0
ret i32 %v5
}
;---
; entry: f
define i32 @f(ptr dereferenceable(32) align 4 nonnull %x) {
entry:
%v1 = and i8 0, 15
%v2 = getelementptr inbounds i32, ptr %x, i8 %v1
%v3 = load i32, ptr %v2, align 4
ret i32 %v3
}
;---
; entry: f
define i16 @f(i5 %x) {
entry:
%v1 = zext i5 %x to i16
%v2 = zext i5 %x to i16
%v3 = icmp eq i16 %v2, %v1
%v4 = select i1 %v3, i16 1, i16 %v2
%v5 = lshr exact i16 %v4, 6
ret i16 %v5
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = add i16 3, %x
%v2 = add i16 16, %y
%v3 = shl i16 %v1, %y
%v4 = and i16 %v2, 15
%v5 = lshr i16 %v1, %v4
%v6 = or i16 %v5, %v3
ret i16 %v6
}
;---
; entry: f
define i8 @f() {
entry:
%v1 = trunc i8 0 to i4
br i1 false, label %b2, label %b1
b1:
%v2 = zext i4 %v1 to i8
%v3 = zext nneg i4 %v1 to i8
%v4 = sub i8 %v2, %v3
ret i8 %v4
b2:
ret i8 0
}
;---
; entry: f
define i1 @f(i32 %x, ptr dereferenceable(16) %y) {
entry:
%v1 = getelementptr inbounds nuw i32, ptr %y, i64 3
store i32 %x, ptr %v1, align 4
%v2 = icmp samesign ne i32 %x, 2
ret i1 %v2
}
;---
; entry: f
define i256 @f(i256 %x) {
entry:
%v1 = icmp slt i256 0, %x
%v2 = icmp sgt i256 %x, 0
%v3 = select i1 %v2, i256 %x, i256 0
%v4 = sext i1 %v1 to i256
%v5 = add i256 %v3, %v4
ret i256 %v5
}
;---
; entry: f
define i8 @f(ptr nonnull %x, i8 %y) {
entry:
%v1 = xor i8 %y, %y
%v2 = load i8, ptr %x, align 16
%v3 = lshr i8 %v2, %v1
%v4 = load i8, ptr %x, align 16
%v5 = sub i8 %v4, %v3
ret i8 %v5
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = add i256 33360324705846168827440645394814399109, -1
%v2 = icmp sgt i256 %v1, 0
%v3 = select i1 %v2, i256 %v1, i256 0
%v4 = icmp slt i256 %v3, -1
ret i1 %v4
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = sub nsw i16 3, %x
%v2 = add i16 16, %y
%v3 = add i16 %v1, %y
%v4 = and i16 %v2, 15
%v5 = lshr i16 %v1, %v4
%v6 = or i16 %v5, %v3
ret i16 %v6
}
;---
define i32 @f() {
entry:
br label %b1
b1:
%v1 = phi i32 [ 1, %entry ], [ 0, %b1 ]
%v2 = phi i8 [ 127, %entry ], [ 0, %b1 ]
%v3 = icmp ult i8 %v2, -1
br i1 %v3, label %b1, label %b2
b2:
ret i32 %v1
}
;---
; entry: f
define i32 @f(i1 %x) {
entry:
%v1 = add i32 0, 2
br i1 %x, label %b1, label %b2
b1:
%v2 = and i32 %v1, -16777216
%v3 = and i32 2, 16711680
%v4 = or i32 %v2, %v3
ret i32 %v4
b2:
ret i32 0
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = icmp ne i32 0, -1
%v2 = select i1 %v1, i32 31, i32 0
%v3 = add i32 0, %v2
%v4 = icmp ugt i32 %v3, 0
%v5 = select i1 %v4, i32 %v3, i32 2147483647
ret i32 %v5
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
br i1 false, label %b2, label %b1
b1:
%v1 = zext i1 false to i16
%v2 = add i16 %v1, %v1
br label %b2
b2:
%v3 = phi i16 [ %x, %entry ], [ %v2, %b1 ]
ret i16 %v3
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = or i32 0, 0
%v2 = lshr i32 2, 8
%v3 = and i32 %v2, 65280
%v4 = or i32 %v1, %v3
%v5 = lshr i32 2, 24
%v6 = and i32 %v5, 255
%v7 = add nuw i32 %v4, %v6
ret i32 %v7
}
;---
; entry: f
@g1 = global [2 x i16] zeroinitializer, align 2
define i16 @f() {
entry:
%v1 = getelementptr i16, ptr @g1, i64 1
store i16 0, ptr %v1, align 2
%v2 = add i16 0, 0
%v3 = add i16 %v2, 0
ret i16 %v3
}
;---
; entry: f
define i37 @f() {
entry:
br i1 false, label %b1, label %b2
b1:
ret i37 0
b2:
%v1 = phi i1 [ true, %entry ]
%v2 = phi i37 [ 7, %entry ]
%v3 = sext i1 %v1 to i37
%v4 = xor i37 %v2, %v3
ret i37 %v4
}
;---
; entry: f
@g1 = global i1 false, align 1
define i1 @f(i1 %x) {
entry:
%v1 = mul i1 %x, true
%v2 = shl i1 %v1, false
%v3 = shl i1 false, false
store i1 %v1, ptr @g1, align 1
%v4 = xor i1 %v3, %v2
ret i1 %v4
}
;---
; entry: f
define void @f(ptr %x) {
entry:
%v1 = load i32, ptr %x, align 4
store i32 %v1, ptr %x, align 4
%v2 = load i32, ptr %x, align 4
%v3 = and i32 %v2, 2147483646
store i32 %v3, ptr %x, align 4
ret void
}
;---
; entry: f
declare void @use.i64(i64)
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = add i64 %x, %x
call void @use.i64(i64 %x)
%v2 = add nuw nsw i64 %v1, -1
%v3 = add i64 %v2, 0
%v4 = sub i64 %v3, %y
ret i64 %v4
}
;---
; entry: f
define i1 @f(float %x) {
entry:
%v1 = frem ninf nsz float 0.000000e+00, -0.000000e+00
%v2 = fcmp ninf nsz uno float %v1, 0.000000e+00
%v3 = fcmp ninf ult float %x, %x
%v4 = add i1 %v3, %v2
ret i1 %v4
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = call i32 @llvm.fshl.i32(i32 0, i32 0, i32 -1)
%v2 = icmp ugt i32 0, %v1
%v3 = select i1 %v2, i32 0, i32 2147483647
ret i32 %v3
}
declare i32 @llvm.fshl.i32(i32, i32, i32)
;---
; entry: f
define half @f(<4 x half> %x) {
entry:
%v1 = call half @llvm.vector.reduce.fmaximum.v4f16(<4 x half> %x)
%v2 = fadd half %v1, %v1
ret half %v2
}
declare half @llvm.vector.reduce.fmaximum.v4f16(<4 x half>)
;---
; entry: f
define i256 @f(i256 %x) {
entry:
%v1 = xor i256 %x, -1
%v2 = xor i256 33360324705846168827440645394814399109, -1
%v3 = icmp slt i256 %v1, %v2
%v4 = sext i1 %v3 to i256
%v5 = add i256 0, %v4
ret i256 %v5
}
;---
; entry: f
define { i16, i16 } @f(i16 %x) {
entry:
%v1 = add i16 %x, %x
%v2 = and i16 1, 15
%v3 = lshr i16 %x, %v2
%v4 = or i16 %v3, %v1
%v5 = insertvalue { i16, i16 } zeroinitializer, i16 %v4, 1
ret { i16, i16 } %v5
}
;---
; entry: f
define i16 @f() {
entry:
%v1 = add i16 0, 5
%v2 = call i16 @llvm.expect.i16(i16 0, i16 0)
%v3 = xor i16 %v1, -1
%v4 = xor i16 %v2, -1
%v5 = or i16 %v3, %v4
ret i16 %v5
}
declare i16 @llvm.expect.i16(i16, i16)
;---
; entry: f
define i32 @f(i32 %x, i32 %y, i32 %z) {
entry:
%v1 = call i32 @llvm.smin.i32(i32 %z, i32 %y)
%v2 = shl i32 %v1, 23
%v3 = lshr i32 %x, 9
%v4 = or i32 %v2, %v3
ret i32 %v4
}
declare i32 @llvm.smin.i32(i32, i32)
;---
; entry: f
define i256 @f(i256 %x) {
entry:
%v1 = xor i256 0, -1
%v2 = icmp slt i256 %v1, %x
%v3 = icmp sgt i256 %x, 0
%v4 = select i1 %v3, i256 %x, i256 0
%v5 = sext i1 %v2 to i256
%v6 = add i256 %v4, %v5
ret i256 %v6
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = shl nuw nsw i32 0, 24
%v2 = and i32 %v1, -16777216
%v3 = and i32 %v1, 16711680
%v4 = or i32 %v2, %v3
%v5 = lshr i32 0, 8
%v6 = and i32 %v5, 65280
%v7 = or i32 %v4, %v6
ret i32 %v7
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = call i1 @llvm.fshr.i1(i1 %x, i1 %x, i1 %x)
%v2 = icmp eq i1 %x, false
%v3 = select i1 %v2, i1 %v1, i1 true
%v4 = and i1 %v3, %v2
ret i1 %v4
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
;---
; entry: f
define { i16, i16 } @f(i16 %x, i16 %y) {
entry:
%v1 = add i16 3, %x
%v2 = add i16 %v1, %y
%v3 = lshr i16 %v1, 0
%v4 = or i16 %v3, %v2
%v5 = insertvalue { i16, i16 } zeroinitializer, i16 %v4, 1
ret { i16, i16 } %v5
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = call i16 @llvm.expect.i16(i16 0, i16 0)
%v2 = xor i16 0, -1
%v3 = xor i16 %v1, -1
%v4 = or i16 %v2, %v3
%v5 = icmp sle i16 %v4, -32768
ret i1 %v5
}
declare i16 @llvm.expect.i16(i16, i16)
;---
; entry: f
define i8 @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ 0, %entry ], [ %v1, %b1 ]
%v2 = phi i8 [ 0, %entry ], [ %v3, %b1 ]
%v3 = add i8 %v2, 1
%v4 = icmp slt i8 %v3, 4
br i1 %v4, label %b1, label %b2
b2:
ret i8 %v1
}
;---
; entry: f
@g1 = global double 0.000000e+00, align 8
@g2 = global i1 false, align 1
define void @f() {
entry:
%v1 = fpext float 0.000000e+00 to double
store double %v1, ptr @g1, align 8
store i1 false, ptr @g2, align 1
ret void
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = fcmp ninf nsz ogt float 0.000000e+00, 0x41E0000000000000
%v2 = sext i1 %v1 to i8
%v3 = fcmp ninf ult float 0.000000e+00, 0.000000e+00
%v4 = icmp uge i8 %v2, %v2
%v5 = sub i1 %v4, %v3
ret i1 %v5
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = call i32 @llvm.fshl.i32(i32 0, i32 0, i32 -1)
%v2 = add i32 %v1, 0
%v3 = icmp ugt i32 %v2, %v1
%v4 = select i1 %v3, i32 %v2, i32 2147483647
ret i32 %v4
}
declare i32 @llvm.fshl.i32(i32, i32, i32)
;---
; entry: f
@g1 = global i1 false, align 1
define i1 @f(i1 %x) {
entry:
%v1 = mul i1 %x, true
%v2 = add i1 %v1, false
%v3 = lshr exact i1 true, false
%v4 = shl i1 %v3, false
store i1 %v1, ptr @g1, align 1
%v5 = xor i1 %v4, %v2
ret i1 %v5
}
;---
; entry: f
define i16 @f(i1 %x) {
entry:
%v1 = select i1 true, i16 0, i16 -1
%v2 = select i1 true, i16 -1, i16 0
%v3 = shl i16 %v2, 0
%v4 = add i16 %v3, %v1
%v5 = zext i1 %x to i16
%v6 = add i16 %v4, %v5
%v7 = add i16 %v6, 0
ret i16 %v7
}
;---
; entry: f
@g1 = global i1 false, align 1
define i1 @f() {
entry:
%v1 = shl i1 false, false
%v2 = and i1 true, false
%v3 = lshr exact i1 %v2, false
%v4 = shl i1 %v3, false
store i1 false, ptr @g1, align 1
%v5 = xor i1 %v4, %v1
ret i1 %v5
}
;---
; entry: f
define i1 @f(i64 range(i64 0, -1) %x, i64 %y, i64 noundef range(i64 0, 44) %z) {
entry:
%v1 = mul i64 -9223372036854775808, %z
%v2 = icmp sgt i64 %v1, 0
%v3 = icmp ule i64 %y, %x
%v4 = select i1 %v2, i1 true, i1 %v3
ret i1 %v4
}
;---
; entry: f
define i13 @f(i13 %x) {
entry:
%v1 = xor i13 %x, 127
%v2 = icmp sge i13 %v1, -2560
%v3 = sext i1 %v2 to i13
%v4 = or i13 %v3, %v3
%v5 = call i13 @llvm.umax.i13(i13 %v4, i13 %v3)
ret i13 %v5
}
declare i13 @llvm.umax.i13(i13, i13)
;---
; entry: f
define i16 @f(i1 %x) {
entry:
%v1 = select i1 true, i16 0, i16 -1
%v2 = select i1 true, i16 -1, i16 0
%v3 = shl i16 %v2, 0
%v4 = add i16 %v3, %v1
%v5 = zext i1 %x to i16
%v6 = add i16 %v4, %v5
%v7 = add i16 %v6, %v1
ret i16 %v7
}
;---
; entry: f
@g1 = global [8 x i32] zeroinitializer, align 4
define i1 @f(i32 %x) {
entry:
%v1 = lshr i32 %x, %x
%v2 = and i32 %x, 3
%v3 = add i32 %v2, 3
store i32 %v1, ptr @g1, align 4
%v4 = add i32 0, 1
%v5 = icmp eq i32 %v4, %v3
ret i1 %v5
}
;---
; entry: f
define i37 @f() {
entry:
br label %b1
b1:
%v1 = phi i37 [ 7, %entry ], [ 7, %b1 ]
br i1 false, label %b1, label %b2
b2:
%v2 = phi i1 [ true, %b1 ]
%v3 = phi i37 [ %v1, %b1 ]
%v4 = sext i1 %v2 to i37
%v5 = xor i37 %v3, %v4
ret i37 %v5
}
;---
; entry: f
declare void @use.i64(i64)
define i64 @f(i64 %x) {
entry:
%v1 = sub i64 0, 10
%v2 = add i64 %v1, %v1
call void @use.i64(i64 %v1)
%v3 = mul i64 0, %x
%v4 = add nuw nsw i64 %v2, -1
%v5 = add i64 %v4, 0
%v6 = sub i64 %v5, %v3
ret i64 %v6
}
;---
; entry: f
define i8 @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ 0, %entry ], [ %v3, %b1 ]
%v2 = phi i8 [ 0, %entry ], [ %v4, %b1 ]
%v3 = add i8 %v1, 0
%v4 = add i8 %v2, 1
%v5 = icmp slt i8 %v4, 4
br i1 %v5, label %b1, label %b2
b2:
ret i8 %v3
}
;---
; entry: f
define i8 @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ 0, %entry ], [ %v3, %b1 ]
%v2 = phi i8 [ 0, %entry ], [ %v4, %b1 ]
%v3 = sub i8 %v1, 0
%v4 = add i8 %v2, 1
%v5 = icmp slt i8 %v4, 4
br i1 %v5, label %b1, label %b2
b2:
ret i8 %v3
}
;---
; entry: f
define i1 @f(i4 %x) {
entry:
%v1 = icmp ne i4 %x, %x
br i1 %v1, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v2 = phi i4 [ %x, %b1 ], [ 7, %b2 ]
%v3 = phi i4 [ %x, %b1 ], [ %x, %b2 ]
%v4 = icmp sle i4 %v2, %v3
ret i1 %v4
}
;---
; entry: f
define { i16, i16 } @f(i16 %x, i16 %y) {
entry:
%v1 = add i16 3, %x
%v2 = add i16 %v1, %y
%v3 = and i16 1, 15
%v4 = lshr i16 %v1, %v3
%v5 = or i16 %v4, %v2
%v6 = insertvalue { i16, i16 } zeroinitializer, i16 %v5, 1
ret { i16, i16 } %v6
}
;---
; entry: f
define i1 @f(<2 x i8> noundef %x, <2 x i8> range(i8 0, 2) %y) {
entry:
%v1 = extractelement <2 x i8> %y, i32 0
%v2 = extractelement <2 x i8> %x, i64 0
%v3 = icmp ugt i8 %v1, %v2
%v4 = icmp ule i8 %v2, %v2
%v5 = xor i1 %v3, %v4
ret i1 %v5
}
;---
; entry: f
define i32 @f(i16 %x) {
entry:
%v1 = sext i16 %x to i32
%v2 = call i32 @llvm.fshl.i32(i32 %v1, i32 %v1, i32 -1)
%v3 = icmp ugt i32 %v2, %v2
%v4 = select i1 %v3, i32 %v2, i32 2147483647
ret i32 %v4
}
declare i32 @llvm.fshl.i32(i32, i32, i32)
;---
; entry: f
define i1 @f() {
entry:
%v1 = call i32 @llvm.fshl.i32(i32 0, i32 0, i32 -1)
%v2 = icmp ne i32 0, -1
%v3 = select i1 %v2, i32 31, i32 %v1
%v4 = add i32 %v1, %v3
%v5 = icmp ugt i32 %v4, %v1
ret i1 %v5
}
declare i32 @llvm.fshl.i32(i32, i32, i32)
;---
; entry: f
define i256 @f() {
entry:
%v1 = icmp sgt i256 33360324705846168827440645394814399109, 0
%v2 = select i1 %v1, i256 33360324705846168827440645394814399109, i256 0
%v3 = icmp slt i256 %v2, -1
%v4 = select i1 %v3, i256 %v2, i256 -1
ret i256 %v4
}
;---
; entry: f
@g1 = global i32 0, align 4
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = icmp ule i32 %x, -65536
%v2 = select i1 %v1, i32 %x, i32 -65536
%v3 = select i1 %v1, i32 %x, i32 -65536
%v4 = add i32 %v3, %v2
store i32 %y, ptr @g1, align 4
ret i32 %v4
}
;---
; entry: f
define i256 @f() {
entry:
%v1 = icmp slt i256 0, -1
%v2 = icmp sgt i256 -1, 0
%v3 = select i1 %v2, i256 -1, i256 0
%v4 = icmp slt i256 %v3, -1
%v5 = select i1 %v4, i256 %v3, i256 -1
%v6 = sext i1 %v1 to i256
%v7 = add i256 %v5, %v6
ret i256 %v7
}
;---
; entry: f
declare i64 @get.i64.writes.returns(i64) #0
define i64 @f() {
entry:
%v1 = call i64 @get.i64.writes.returns(i64 0)
%v2 = xor i64 0, %v1
%v3 = zext i16 0 to i64
%v4 = add i64 %v2, %v3
ret i64 %v4
}
attributes #0 = { memory(write) nounwind willreturn }
;---
; entry: f
define float @f(i32 %x, ptr align 4 nonnull %y, i1 %z) {
entry:
store i32 %x, ptr %y, align 4
%v1 = sitofp i1 %z to float
%v2 = fcmp uno float %v1, 0x7FF0000000000000
%v3 = fadd float %v1, %v1
%v4 = select i1 %v2, float %v1, float %v3
ret float %v4
}
;---
; entry: f
declare i64 @get.i64.reads.any(i64) #0
define i64 @f(i64 %x) {
entry:
%v1 = sub i64 0, 10
%v2 = add i64 %v1, %v1
%v3 = call i64 @get.i64.reads.any(i64 %x)
%v4 = add nuw nsw i64 %v2, -1
%v5 = add i64 %v4, %v3
ret i64 %v5
}
attributes #0 = { memory(read) }
;---
; entry: f
define i16 @f(i8 %x, i8 %y) {
entry:
%v1 = call { i8, i1 } @llvm.umul.with.overflow.i8(i8 %y, i8 %x)
%v2 = extractvalue { i8, i1 } %v1, 1
%v3 = zext i1 %v2 to i16
%v4 = add i16 %v3, %v3
ret i16 %v4
}
declare { i8, i1 } @llvm.umul.with.overflow.i8(i8, i8)
;---
; entry: f
define i32 @f(i1 %x, i1 %y, i1 %z, i32 %w) {
entry:
br label %b1
b1:
br i1 %z, label %b2, label %b1
b2:
br label %b3
b3:
br i1 %y, label %b8, label %b4
b4:
br label %b5
b5:
br i1 %x, label %b7, label %b6
b6:
br label %b5
b7:
br label %b3
b8:
ret i32 %w
}
;---
; entry: f
define weak_odr float @f1(i8 signext %x) #0 {
entry:
%v1 = icmp ult i8 %x, -128
%v2 = icmp ugt i8 %x, %x
%v3 = and i1 %v1, %v2
%v4 = sitofp i1 %v3 to float
ret float %v4
}
define i1 @f(i1 %x) {
entry:
ret i1 %x
}
attributes #0 = { noinline mustprogress }
;---
; entry: f
define <4 x i32> @f(i32 %x, <4 x i32> %y) {
entry:
%v1 = extractelement <4 x i32> %y, i32 0
%v2 = insertelement <4 x i32> <i32 -172, i32 -172, i32 -172, i32 -172>, i32 %v1, i32 %x
%v3 = or <4 x i32> %v2, <i32 31, i32 31, i32 31, i32 31>
ret <4 x i32> %v3
}
;---
; entry: f
define i32 @f(i32 %x, <16 x i32> %y) {
entry:
%v1 = add nuw nsw i32 %x, %x
%v2 = call i32 @llvm.vector.reduce.mul.v16i32(<16 x i32> %y)
%v3 = ashr exact i32 %v1, %x
%v4 = xor i32 %v3, %v2
ret i32 %v4
}
declare i32 @llvm.vector.reduce.mul.v16i32(<16 x i32>)
;---
; entry: f
define i8 @f(<4 x i32> %x, ptr %y) {
entry:
%v1 = extractelement <4 x i32> %x, i64 3
%v2 = trunc i32 %v1 to i8
call void @llvm.memset.p0.i64(ptr %y, i8 %v2, i64 64, i1 false)
%v3 = and i8 %v2, 15
ret i8 %v3
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define weak_odr float @f1() #0 {
entry:
%v1 = icmp ult i8 0, -128
%v2 = icmp ugt i8 0, 0
%v3 = and i1 %v1, %v2
%v4 = sitofp i1 %v3 to float
ret float %v4
}
define i1 @f() {
entry:
%v1 = icmp ugt i8 -105, 0
ret i1 %v1
}
attributes #0 = { noinline mustprogress }
;---
; entry: f
define i8 @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ 0, %entry ], [ %v3, %b1 ]
%v2 = phi i8 [ 0, %entry ], [ %v4, %b1 ]
%v3 = sub i8 %v1, 0
%v4 = add i8 %v2, 1
%v5 = icmp slt i8 %v4, 4
br i1 %v5, label %b1, label %b2
b2:
%v6 = phi i8 [ %v3, %b1 ]
ret i8 %v6
}
;---
; entry: f
define i256 @f() {
entry:
%v1 = xor i256 0, -1
%v2 = xor i256 33360324705846168827440645394814399109, -1
%v3 = icmp slt i256 %v1, %v2
%v4 = icmp sgt i256 %v2, 0
%v5 = select i1 %v4, i256 %v2, i256 0
%v6 = sext i1 %v3 to i256
%v7 = add i256 %v5, %v6
ret i256 %v7
}
;---
; entry: f
declare ptr @calloc(i64, i64)
define void @f(i64 %x) {
entry:
%v1 = and i64 %x, 3
%v2 = add nsw i64 %v1, 1
%v3 = tail call ptr @calloc(i64 %v2, i64 8)
%v4 = getelementptr inbounds { i8, i8, [1 x float] }, ptr %v3, i32 0, i32 0
store i8 3, ptr %v4, align 1
ret void
}
;---
; entry: f
define double @f(i2 %x) {
entry:
%v1 = uitofp i2 %x to double
%v2 = fcmp false double %v1, %v1
%v3 = call double @llvm.copysign.f64(double %v1, double %v1)
%v4 = select i1 %v2, double %v3, double %v1
ret double %v4
}
declare double @llvm.copysign.f64(double, double)
;---
; entry: f
define i16 @f(i32 %x, i32 %y) {
entry:
%v1 = icmp sle i32 %y, %x
%v2 = icmp sle i32 %x, %y
%v3 = select i1 %v2, i16 0, i16 -1
%v4 = select i1 %v2, i16 -1, i16 0
%v5 = shl i16 %v4, 0
%v6 = add i16 %v5, %v3
%v7 = zext i1 %v1 to i16
%v8 = add i16 %v6, %v7
ret i16 %v8
}
;---
; entry: f
define <2 x i16> @f(<2 x i16> %x) {
entry:
%v1 = icmp eq i63 -20, -1294118586682945441
br i1 %v1, label %b1, label %b2
b1:
%v2 = insertelement <2 x i16> <i16 1, i16 1>, i16 0, i64 0
br label %b2
b2:
%v3 = phi <2 x i16> [ %x, %entry ], [ %v2, %b1 ]
ret <2 x i16> %v3
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = call i64 @llvm.smin.i64(i64 %x, i64 -9223372036854775808)
%v2 = call i64 @llvm.smin.i64(i64 %v1, i64 -1)
%v3 = trunc i64 %v2 to i32
%v4 = sext i32 %v3 to i64
%v5 = add i64 %v4, %v2
ret i64 %v5
}
declare i64 @llvm.smin.i64(i64, i64)
;---
; entry: f
define i8 @f(i8 %x) {
entry:
br label %b1
b1:
%v1 = phi i8 [ 0, %entry ], [ %v3, %b1 ]
%v2 = phi i8 [ 0, %entry ], [ %v4, %b1 ]
%v3 = add i8 %v1, %x
%v4 = add i8 %v2, 1
%v5 = icmp slt i8 %v4, 4
br i1 %v5, label %b1, label %b2
b2:
%v6 = phi i8 [ %v3, %b1 ]
ret i8 %v6
}
;---
; entry: f
define internal fastcc i32 @f1(i32 %x, i32 %y, i32 %z, i32 %w) {
entry:
ret i32 %y
}
define i32 @f(i32 %x) {
entry:
%v1 = icmp eq i32 %x, %x
%v2 = call fastcc i32 @f1(i32 -1749582887, i32 %x, i32 %x, i32 %x)
%v3 = zext i1 %v1 to i32
%v4 = xor i32 %v2, %v3
ret i32 %v4
}
;---
; entry: f
define i32 @f(i32 %x, i1 %y, i32 %z, i32 %w, i32 %a4, i1 %a5) {
entry:
br label %b1
b1:
br i1 %y, label %b2, label %b1
b2:
%v1 = phi i32 [ %w, %b1 ]
%v2 = phi i32 [ %z, %b1 ]
%v3 = select i1 %a5, i32 %x, i32 %a4
%v4 = xor i32 %v3, %v2
%v5 = add i32 %v4, %v1
ret i32 %v5
}
;---
; entry: f
@g1 = global [2 x i32] zeroinitializer, align 4
define i8 @f() {
entry:
call void @llvm.memset.p0.i64(ptr @g1, i8 0, i64 4, i1 false)
%v1 = and i8 0, -1
%v2 = or i8 0, 1
%v3 = udiv i8 %v1, %v2
%v4 = or i8 %v3, 0
ret i8 %v4
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define i32 @f(i1 %x) {
entry:
%v1 = sext i1 %x to i32
%v2 = add i32 %v1, 2
br i1 %x, label %b1, label %b2
b1:
%v3 = and i32 %v2, -16777216
%v4 = add i32 %v2, 8
%v5 = and i32 %v4, 16711680
%v6 = or i32 %v3, %v5
ret i32 %v6
b2:
%v7 = phi i32 [ -2147483648, %entry ]
ret i32 %v7
}
;---
; entry: f
define i8 @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ 0, %entry ], [ %v5, %b1 ]
%v2 = phi i8 [ 0, %entry ], [ %v6, %b1 ]
%v3 = trunc i11 0 to i8
%v4 = xor i8 %v3, %v2
%v5 = sub i8 %v1, %v4
%v6 = add i8 %v2, 1
%v7 = icmp slt i8 %v6, 4
br i1 %v7, label %b1, label %b2
b2:
ret i8 %v5
}
;---
; entry: f
@g1 = global [8 x i32] zeroinitializer, align 4
define void @f(i32 %x, i64 %y, i1 %z) {
entry:
br i1 %z, label %b2, label %b1, !prof !0
b1:
%v1 = getelementptr inbounds nuw i32, ptr @g1, i64 %y
store i32 %x, ptr %v1, align 4
ret void
b2:
ret void
}
!0 = !{!"branch_weights", i32 3, i32 1}
;---
; entry: f
declare void @use.i64(i64)
declare void @use.i32(i32)
define i64 @f(i64 %x, i64 %y, i64 %z) {
entry:
%v1 = mul nuw nsw i64 %y, 14
%v2 = add i64 %v1, 20
call void @use.i64(i64 %z)
%v3 = mul i64 %v2, %x
tail call void @use.i32(i32 1)
%v4 = add i64 0, %z
%v5 = sub i64 %v4, %v3
ret i64 %v5
}
;---
; entry: f
define i8 @f() {
entry:
%v1 = trunc i16 0 to i8
br label %b1
b1:
%v2 = phi i8 [ %v1, %entry ], [ %v4, %b1 ]
%v3 = phi i8 [ 0, %entry ], [ %v5, %b1 ]
%v4 = sub i8 %v2, 0
%v5 = add i8 %v3, 1
%v6 = icmp slt i8 %v5, 4
br i1 %v6, label %b1, label %b2
b2:
%v7 = phi i8 [ %v4, %b1 ]
ret i8 %v7
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = call i32 @llvm.fshl.i32(i32 0, i32 0, i32 -1)
%v2 = icmp ne i32 0, -1
%v3 = select i1 %v2, i32 31, i32 %v1
%v4 = add i32 %v1, %v3
%v5 = icmp ugt i32 %v4, %v1
%v6 = select i1 %v5, i32 %v4, i32 2147483647
ret i32 %v6
}
declare i32 @llvm.fshl.i32(i32, i32, i32)
;---
; entry: f
define i32 @f(i1 %x) {
entry:
%v1 = add i32 0, 2
br i1 %x, label %b1, label %b2
b1:
%v2 = and i32 %v1, -16777216
%v3 = lshr i32 %v1, 8
%v4 = and i32 %v3, 65280
%v5 = or i32 %v2, %v4
%v6 = add nuw i32 %v5, 0
br label %b2
b2:
%v7 = phi i32 [ -2147483648, %entry ], [ %v6, %b1 ]
ret i32 %v7
}
;---
; entry: f
define i8 @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ 0, %entry ], [ %v5, %b1 ]
%v2 = phi i8 [ 0, %entry ], [ %v6, %b1 ]
%v3 = sext i8 %v1 to i11
%v4 = trunc i11 %v3 to i8
%v5 = add i8 %v1, %v4
%v6 = add i8 %v2, 1
%v7 = icmp slt i8 %v6, 4
br i1 %v7, label %b1, label %b2
b2:
ret i8 %v4
}
;---
; entry: f
define i8 @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ 0, %entry ], [ %v5, %b1 ]
%v2 = phi i8 [ 0, %entry ], [ %v6, %b1 ]
%v3 = sext i8 %v1 to i11
%v4 = trunc i11 %v3 to i8
%v5 = sub i8 %v1, %v4
%v6 = add i8 %v2, 1
%v7 = icmp slt i8 %v6, 4
br i1 %v7, label %b1, label %b2
b2:
ret i8 %v4
}
;---
; entry: f
@g1 = global [8 x i32] zeroinitializer, align 4
define i1 @f(i32 %x) {
entry:
%v1 = lshr i32 %x, %x
%v2 = add i32 %v1, 3
%v3 = sext i32 0 to i64
%v4 = getelementptr inbounds nuw i32, ptr @g1, i64 %v3
store i32 %v1, ptr %v4, align 4
%v5 = add i32 0, 1
%v6 = icmp eq i32 %v5, %v2
ret i1 %v6
}
;---
; entry: f
define i8 @f(i1 %x) {
entry:
br label %b1
b1:
%v1 = phi i8 [ 0, %entry ], [ %v6, %b1 ]
%v2 = phi i8 [ 0, %entry ], [ %v7, %b1 ]
%v3 = sext i8 %v1 to i11
%v4 = trunc i11 %v3 to i8
%v5 = xor i8 %v4, %v2
%v6 = sub i8 %v1, %v5
%v7 = add i8 %v2, 1
br i1 %x, label %b1, label %b2
b2:
ret i8 %v6
}
;---
; entry: f
@g1 = global [2 x i16] zeroinitializer, align 2
define i16 @f(i16 %x) {
entry:
store i16 0, ptr @g1, align 2, !tbaa !0
%v1 = getelementptr i16, ptr @g1, i64 1
store i16 0, ptr %v1, align 2
ret i16 %x
}
!0 = !{!1, !1, i64 0}
!1 = !{!"i16", !2, i64 0}
!2 = !{!"i8", !3, i64 0}
!3 = !{!"types"}
;---
; entry: f
@g1 = global [2 x i32] zeroinitializer, align 4
define i8 @f(i16 %x) {
entry:
%v1 = trunc i16 %x to i8
call void @llvm.memset.p0.i64(ptr @g1, i8 %v1, i64 4, i1 false)
%v2 = and i8 %v1, -1
%v3 = or i8 %v1, 1
%v4 = udiv i8 %v2, %v3
ret i8 %v4
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
declare i64 @get.i64.writes.returns(i64) #0
define i64 @f(i16 %x) {
entry:
%v1 = call i16 @llvm.bitreverse.i16(i16 %x)
%v2 = sext i16 %v1 to i64
%v3 = call i64 @get.i64.writes.returns(i64 %v2)
ret i64 0
}
declare i16 @llvm.bitreverse.i16(i16)
attributes #0 = { memory(write) nounwind willreturn }
;---
; entry: f
define i8 @f(i1 %x) {
entry:
%v1 = trunc i16 0 to i8
br label %b1
b1:
%v2 = phi i8 [ %v1, %entry ], [ %v7, %b1 ]
%v3 = phi i8 [ 0, %entry ], [ %v7, %b1 ]
%v4 = sext i8 %v2 to i11
%v5 = trunc i11 %v4 to i8
%v6 = xor i8 %v5, %v3
%v7 = sub i8 %v2, %v6
br i1 %x, label %b1, label %b2
b2:
ret i8 %v7
}
;---
; entry: f
define i16 @f() {
entry:
%v1 = alloca [16 x i16], align 2
call void @llvm.memset.p0.i64(ptr align 2 %v1, i8 -2, i64 32, i1 false)
%v2 = and i16 1, 15
%v3 = getelementptr inbounds i16, ptr %v1, i16 %v2
%v4 = load i16, ptr %v3, align 1
ret i16 %v4
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define i1 @f() {
entry:
%v1 = fcmp ninf nsz ogt float 0.000000e+00, 0x41E0000000000000
%v2 = sext i1 %v1 to i8
%v3 = fcmp ninf nsz uno float 0.000000e+00, 0.000000e+00
%v4 = fcmp ninf ult float 0.000000e+00, 0.000000e+00
%v5 = icmp uge i8 %v2, %v2
%v6 = sub i1 %v5, %v4
%v7 = add i1 %v6, %v3
ret i1 %v7
}
;---
; entry: f
@g1 = global [2 x i16] zeroinitializer, align 2
define i16 @f() {
entry:
store i16 0, ptr @g1, align 2
%v1 = select i1 false, i16 0, i16 -1
%v2 = select i1 false, i16 -1, i16 0
%v3 = shl i16 %v2, 0
%v4 = add i16 %v3, %v1
%v5 = add i16 %v4, %v3
%v6 = zext i1 false to i16
%v7 = add i16 %v5, %v6
ret i16 %v7
}
;---
; entry: f
define i256 @f() {
entry:
%v1 = add i256 33360324705846168827440645394814399109, -1
%v2 = icmp slt i256 0, %v1
%v3 = icmp sgt i256 %v1, 0
%v4 = select i1 %v3, i256 %v1, i256 0
%v5 = icmp slt i256 %v4, -1
%v6 = select i1 %v5, i256 %v4, i256 -1
%v7 = sext i1 %v2 to i256
%v8 = add i256 %v6, %v7
ret i256 %v8
}
;---
; entry: f
define i1 @f(float %x) {
entry:
%v1 = alloca [16 x float], align 4
%v2 = getelementptr inbounds float, ptr %v1, i32 0
%v3 = fcmp nnan ord float %x, 0.000000e+00
%v4 = select ninf i1 %v3, float %x, float 0.000000e+00
store float %v4, ptr %v2, align 4
%v5 = fcmp nnan ninf ord float %x, 0.000000e+00
ret i1 %v5
}
;---
; entry: f
@g1 = global [2 x i16] zeroinitializer, align 2
define i16 @f(i16 %x) {
entry:
%v1 = sub i16 0, -1
store i16 %v1, ptr @g1, align 2, !tbaa !0
%v2 = getelementptr i16, ptr @g1, i64 1
store i16 0, ptr %v2, align 2
ret i16 %x
}
!0 = !{!1, !1, i64 0}
!1 = !{!"i16", !2, i64 0}
!2 = !{!"i8", !3, i64 0}
!3 = !{!"types"}
;---
; entry: f
define i32 @f(<4 x i128> %x, i32 %y, i1 %z) {
entry:
%v1 = extractelement <4 x i128> %x, i32 3
%v2 = extractelement <4 x i128> %x, i64 2
%v3 = xor i128 %v1, %v2
%v4 = xor i128 %v1, %v2
%v5 = icmp uge i128 %v4, %v3
br i1 %v5, label %b1, label %b3
b1:
br i1 %z, label %b3, label %b2
b2:
br label %b3
b3:
ret i32 %y
}
;===
; passes: function(slp-vectorizer),default<O2>
; opt: -mcpu=neoverse-n1 -slp-threshold=-99999 -slp-max-reg-size=512
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define float @f(float %x) {
entry:
%v1 = fneg float %x
ret float %v1
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = mul nuw nsw i64 %x, 14
ret i64 %v1
}
;---
; entry: f
define i32 @f(i32 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b1, label %b2
b2:
ret i32 %x
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = icmp slt i32 %x, %x
%v2 = select i1 %v1, i32 %x, i32 %x
ret i32 %v2
}
;---
; entry: f
define i1 @f(i128 %x) {
entry:
%v1 = icmp ne i128 %x, 2
%v2 = icmp sge i128 %x, %x
%v3 = or i1 %v1, %v2
ret i1 %v3
}
;---
; entry: f
define i25 @f(half nofpclass(sub) %x) {
entry:
%v1 = fdiv half %x, %x
%v2 = fcmp ueq half %v1, %x
%v3 = sext i1 %v2 to i25
ret i25 %v3
}
;---
; entry: f
define i1 @f(i32 noundef %x) {
entry:
%v1 = add i32 %x, %x
%v2 = icmp eq i32 %v1, 0
%v3 = icmp eq i32 %x, 0
%v4 = mul i1 %v2, %v3
ret i1 %v4
}
;---
; entry: f
define i32 @f(i32 noundef range(i32 2, 16777217) %x) {
entry:
%v1 = xor i32 %x, -1
%v2 = xor i32 -256, -1
%v3 = and i32 %v1, %v2
ret i32 %v3
}
;---
; entry: f
define i13 @f(i16 %x, i16 %y) {
entry:
%v1 = mul i16 %y, %x
%v2 = mul i16 2, %x
%v3 = add i16 %v2, %v1
%v4 = trunc i16 %v3 to i13
ret i13 %v4
}
;---
; entry: f
define i16 @f(i5 %x) {
entry:
%v1 = zext i5 %x to i16
%v2 = zext i5 %x to i16
%v3 = icmp eq i16 %v2, %v1
%v4 = select i1 %v3, i16 1, i16 %v2
ret i16 %v4
}
;---
; entry: f
define double @f(float %x) {
entry:
%v1 = fptoui float %x to i8
%v2 = fmul reassoc contract afn float %x, %x
%v3 = fpext nsz float %v2 to double
ret double %v3
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call noundef range(i32 0, -2147483647) i32 @llvm.ctlz.i32(i32 %x, i1 true)
ret i32 %v1
}
declare i32 @llvm.ctlz.i32(i32, i1)
;---
; entry: f
define i1 @f(i8 %x) {
entry:
%v1 = icmp sgt i8 %x, -128
%v2 = select i1 %v1, i8 0, i8 %x
%v3 = icmp uge i8 %v2, %x
%v4 = icmp uge i8 %v2, %x
%v5 = xor i1 %v4, %v3
ret i1 %v5
}
;---
; entry: f
define <3 x i32> @f(i33 %x) {
entry:
%v1 = shl i33 %x, 1
%v2 = lshr i33 %v1, 32
%v3 = trunc i33 %v2 to i32
%v4 = insertelement <3 x i32> poison, i32 %v3, i32 0
ret <3 x i32> %v4
}
;---
; entry: f
define half @f(<4 x half> %x) {
entry:
%v1 = call half @llvm.vector.reduce.fmaximum.v4f16(<4 x half> %x)
ret half %v1
}
declare half @llvm.vector.reduce.fmaximum.v4f16(<4 x half>)
;---
; entry: f
define i1 @f(ptr align 4 noundef %x, i32 %y) {
entry:
%v1 = icmp eq i32 %y, 2147483647
%v2 = icmp samesign sgt i32 %y, %y
store i32 %y, ptr %x, align 4
%v3 = xor i1 %v2, %v1
ret i1 %v3
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.udiv.fix.sat.i32(i32 %x, i32 3, i32 16)
%v2 = add nuw nsw i32 %v1, %x
%v3 = lshr i32 %v2, 0
ret i32 %v3
}
declare i32 @llvm.udiv.fix.sat.i32(i32, i32, i32)
;---
; entry: f
define i1 @f(i17 %x, <3 x i16> %y) {
entry:
%v1 = extractelement <3 x i16> %y, i17 %x
%v2 = extractelement <3 x i16> %y, i64 1
%v3 = icmp sge i16 %v1, %v2
%v4 = icmp eq i16 %v2, 1
%v5 = or i1 %v3, %v4
ret i1 %v5
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = icmp sgt i32 %y, %x
%v2 = shl nuw nsw i32 %x, 31
%v3 = lshr i32 %x, 31
%v4 = add i32 %v3, %v2
%v5 = add i32 %v4, 1
%v6 = sext i1 %v1 to i32
%v7 = xor i32 %v5, %v6
ret i32 %v7
}
;---
; entry: f
define i8 @f(ptr dereferenceable(1) noalias %x, i8 %y) {
entry:
call void @llvm.memset.p0.i64(ptr %x, i8 -1, i64 1, i1 false)
%v1 = srem i8 -128, %y
%v2 = add i8 %v1, 15
ret i8 %v2
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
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
!1 = !{!"llvm.loop.vectorize.width", i32 8}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
define <3 x i1> @f(i1 %x) {
entry:
%v1 = sext i1 %x to i8
%v2 = insertelement <3 x i8> poison, i8 %v1, i32 0
%v3 = shufflevector <3 x i8> %v2, <3 x i8> poison, <3 x i32> zeroinitializer
%v4 = icmp ule <3 x i8> %v3, <i8 1, i8 1, i8 126>
ret <3 x i1> %v4
}
;---
; entry: f
define i8 @f(ptr nonnull %x, i2 %y) {
entry:
%v1 = sext i2 %y to i8
%v2 = call i8 @llvm.ctpop.i8(i8 %v1)
%v3 = shl i8 %v2, 7
%v4 = getelementptr inbounds i8, ptr %x, i64 1
%v5 = load i8, ptr %v4, align 1
%v6 = xor i8 %v5, %v3
ret i8 %v6
}
declare i8 @llvm.ctpop.i8(i8)
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = icmp sge i8 %x, 2
%v2 = mul i8 %y, -2
%v3 = call i8 @llvm.fshr.i8(i8 %x, i8 %x, i8 %v2)
%v4 = icmp ne i8 %v2, 0
%v5 = select i1 %v4, i8 %v3, i8 -1
%v6 = sext i1 %v1 to i8
%v7 = sub i8 %v5, %v6
ret i8 %v7
}
declare i8 @llvm.fshr.i8(i8, i8, i8)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = call { i1, i1 } @llvm.umul.with.overflow.i1(i1 %x, i1 true)
%v2 = extractvalue { i1, i1 } %v1, 0
%v3 = extractvalue { i1, i1 } %v1, 1
%v4 = icmp sle i1 %v3, %v3
%v5 = xor i1 %v4, %v2
ret i1 %v5
}
declare { i1, i1 } @llvm.umul.with.overflow.i1(i1, i1)
;---
; entry: f
@g1 = global i16 0, align 2
define i16 @f(i16 %x) {
entry:
%v1 = trunc i16 %x to i8
%v2 = getelementptr inbounds i16, ptr @g1, i64 0
store i16 %x, ptr %v2, align 2
%v3 = and i16 %x, 2
%v4 = mul i16 %v3, %x
%v5 = and i16 %v4, 3
%v6 = zext i8 %v1 to i16
%v7 = xor i16 %v5, %v6
ret i16 %v7
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call noundef range(i32 0, -2147483647) i32 @llvm.ctlz.i32(i32 %x, i1 true)
%v2 = icmp eq i32 %x, 0
%v3 = select i1 %v2, i32 31, i32 %v1
%v4 = select i1 %v2, i32 %v3, i32 11
%v5 = or disjoint i32 %v4, %v1
%v6 = or i32 %v5, %v1
ret i32 %v6
}
declare i32 @llvm.ctlz.i32(i32, i1)
;===
; passes: function(slp-vectorizer),default<O2>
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
define half @f(half %x) {
entry:
%v1 = bitcast half %x to i16
%v2 = or i16 %v1, 16
%v3 = bitcast i16 %v2 to half
ret half %v3
}
;---
; entry: f
define i1 @f(i2 %x) {
entry:
%v1 = freeze i2 %x
%v2 = call i2 @llvm.ctpop.i2(i2 %v1)
%v3 = icmp ule i2 %v2, -2
ret i1 %v3
}
declare i2 @llvm.ctpop.i2(i2)
;---
; entry: f
define i8 @f(i4 %x) {
entry:
%v1 = sub i4 0, %x
%v2 = add i4 %v1, %v1
%v3 = sext i4 %v2 to i8
%v4 = shl nuw nsw i8 %v3, 4
%v5 = ashr i8 %v4, 5
ret i8 %v5
}
;---
; entry: f
define i32 @f(i32 range(i32 0, 8) %x) {
entry:
%v1 = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 255)
%v2 = and i32 %v1, %x
ret i32 %v2
}
declare i32 @llvm.fshl.i32(i32, i32, i32)
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = icmp slt i16 %x, 127
%v2 = select i1 %v1, i16 %x, i16 127
%v3 = call i16 @llvm.smax.i16(i16 %v2, i16 -127)
ret i16 %v3
}
declare i16 @llvm.smax.i16(i16, i16)
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = and i32 %y, 0
%v2 = shl nuw nsw i32 %x, 31
%v3 = lshr i32 %x, 31
%v4 = add i32 %v3, %v2
%v5 = add i32 %v4, %v1
%v6 = sext i1 false to i32
%v7 = xor i32 %v5, %v6
ret i32 %v7
}
;---
; entry: f
declare void @use.i64(i64)
define i64 @f(i64 %x, i64 %y, i64 %z) {
entry:
%v1 = add i64 %y, %y
call void @use.i64(i64 %y)
%v2 = mul i64 20, %x
%v3 = add nuw nsw i64 %v1, -1
%v4 = add i64 %v3, %z
%v5 = sub i64 %v4, %v2
ret i64 %v5
}
;---
; entry: f
define i64 @f(i64 %x, i64 noundef %y, ptr align 8 nonnull noundef %z) {
entry:
%v1 = and i64 %y, 15
%v2 = getelementptr inbounds nuw i64, ptr %z, i64 %v1
%v3 = load i64, ptr %v2, align 8
%v4 = and i64 %v3, %v3
store i64 %v4, ptr %v2, align 8
ret i64 %x
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y, i8 %z) {
entry:
%v1 = mul i8 %z, %x
%v2 = sub i8 %v1, %y
%v3 = call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %x, i8 -33)
%v4 = extractvalue { i8, i1 } %v3, 0
%v5 = add i8 %v4, %v2
ret i8 %v5
}
declare { i8, i1 } @llvm.uadd.with.overflow.i8(i8, i8)
;---
; entry: f
define i64 @f(i64 %x) {
entry:
switch i64 %x, label %b1 [
i64 -9223372036854775808, label %b2
i64 9223372036854775807, label %b2
i64 -9223372036854775804, label %b2
i64 -9223372036854775802, label %b2
]
b1:
br label %b3
b2:
br label %b3
b3:
%v1 = phi i64 [ 12, %b1 ], [ 1, %b2 ]
ret i64 %v1
}
;===
; passes: function(slp-vectorizer),function(slp-vectorizer)
; opt: -mcpu=neoverse-n1 -slp-threshold=-10
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i32 @f(i1 %x) {
entry:
%v1 = sext i1 %x to i32
%v2 = add i32 %v1, %v1
ret i32 %v2
}
;---
; entry: f
define i256 @f() {
entry:
%v1 = icmp sgt i256 0, 0
%v2 = select i1 %v1, i256 0, i256 0
ret i256 %v2
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = icmp ne i32 %x, 0
%v2 = icmp ugt i32 %x, 0
%v3 = and i1 %v1, %v2
ret i1 %v3
}
;---
; entry: f
define i16 @f() {
entry:
%v1 = sub i16 3, 0
%v2 = sub nuw i16 16, 0
%v3 = and i16 %v2, 15
%v4 = lshr i16 %v1, %v3
ret i16 %v4
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = sub i16 3, %x
%v2 = sub nuw i16 16, 0
%v3 = and i16 %v2, 15
%v4 = lshr i16 %v1, %v3
ret i16 %v4
}
;---
; entry: f
define i8 @f() {
entry:
%v1 = trunc i8 0 to i4
%v2 = zext i4 %v1 to i8
%v3 = zext nneg i4 %v1 to i8
%v4 = sub i8 %v2, %v3
ret i8 %v4
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = and i32 0, -16777216
%v2 = shl nsw i32 0, 8
%v3 = and i32 %v2, 16711680
%v4 = or i32 %v1, %v3
ret i32 %v4
}
;---
; entry: f
define <2 x i1> @f(<2 x i64> %x) {
entry:
%v1 = sext <2 x i64> %x to <2 x i97>
%v2 = icmp eq <2 x i97> %v1, <i97 -1, i97 -1>
ret <2 x i1> %v2
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = sub nsw i16 3, %x
%v2 = add i16 16, %y
%v3 = and i16 %v2, 15
%v4 = lshr i16 %v1, %v3
ret i16 %v4
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = select i1 false, i32 0, i32 -65536
%v2 = select i1 false, i32 0, i32 -65536
%v3 = add i32 %v2, %v1
ret i32 %v3
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = xor i256 0, -1
%v2 = xor i256 33360324705846168827440645394814399109, -1
%v3 = icmp slt i256 %v1, %v2
ret i1 %v3
}
;---
; entry: f
define i16 @f() {
entry:
%v1 = sub i16 3, 0
%v2 = shl i16 %v1, 0
%v3 = and i16 0, 15
%v4 = lshr i16 %v1, %v3
%v5 = or i16 %v4, %v2
ret i16 %v5
}
;---
; entry: f
define i16 @f() {
entry:
%v1 = sub nuw i16 16, 0
%v2 = shl i16 0, 0
%v3 = and i16 %v1, 15
%v4 = lshr i16 0, %v3
%v5 = or i16 %v4, %v2
ret i16 %v5
}
;---
; entry: f
define i16 @f() {
entry:
%v1 = sub nuw i16 16, 0
%v2 = shl i16 3, 0
%v3 = and i16 %v1, 15
%v4 = lshr i16 3, %v3
%v5 = or i16 %v4, %v2
ret i16 %v5
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = sub i8 8, %x
%v2 = and i8 %x, 7
%v3 = shl nsw i8 %x, %v2
%v4 = lshr i8 %x, %v1
%v5 = add i8 %v3, %v4
ret i8 %v5
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = add i16 16, %x
%v2 = shl i16 0, %x
%v3 = and i16 %v1, 15
%v4 = lshr i16 0, %v3
%v5 = or i16 %v4, %v2
ret i16 %v5
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = and i32 0, 65280
%v2 = or i32 0, %v1
%v3 = lshr i32 0, 24
%v4 = and i32 %v3, 255
%v5 = add nuw i32 %v2, %v4
ret i32 %v5
}
;---
; entry: f
define i16 @f() {
entry:
%v1 = sub nsw i16 3, 0
%v2 = sub nuw i16 16, 0
%v3 = and i16 %v2, 15
%v4 = lshr i16 %v1, %v3
%v5 = or i16 %v4, %v2
ret i16 %v5
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = sub nuw i16 16, 0
%v2 = shl i16 %x, 0
%v3 = and i16 %v1, 15
%v4 = lshr i16 %x, %v3
%v5 = or i16 %v4, %v2
ret i16 %v5
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = sub nsw i16 3, %x
%v2 = shl i16 %v1, 0
%v3 = and i16 %x, 15
%v4 = lshr i16 %v1, %v3
%v5 = or i16 %v4, %v2
ret i16 %v5
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = add i16 3, %x
%v2 = add i16 16, %y
%v3 = and i16 %v2, 15
%v4 = lshr i16 %v1, %v3
%v5 = or i16 %v4, %v1
ret i16 %v5
}
;---
; entry: f
define i16 @f() {
entry:
%v1 = sub i16 3, 0
%v2 = sub i16 16, 0
%v3 = shl i16 %v1, 0
%v4 = and i16 %v2, 15
%v5 = lshr i16 %v1, %v4
%v6 = or i16 %v5, %v3
ret i16 %v6
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = icmp ule i32 0, -65536
%v2 = select i1 %v1, i32 0, i32 -65536
%v3 = select i1 %v1, i32 0, i32 -65536
%v4 = add i32 %v3, %v2
ret i32 %v4
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = and i32 %x, 65280
%v2 = or i32 -16777216, %v1
%v3 = lshr i32 %x, 24
%v4 = and i32 %v3, 255
%v5 = add nuw i32 %v2, %v4
ret i32 %v5
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = and i32 %x, 65280
%v2 = or i32 %y, %v1
%v3 = lshr i32 0, 24
%v4 = and i32 %v3, 255
%v5 = add nuw i32 %v2, %v4
ret i32 %v5
}
;---
; entry: f
define i8 @f(i1 %x, i4 %y) {
entry:
br i1 %x, label %b2, label %b1
b1:
%v1 = zext i4 %y to i8
%v2 = zext nneg i4 %y to i8
%v3 = sub i8 %v1, %v2
ret i8 %v3
b2:
ret i8 0
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = sext i16 %x to i32
%v2 = sext i16 31072 to i32
%v3 = mul i32 %v1, %v2
%v4 = ashr i32 %v3, 16
%v5 = trunc i32 %v4 to i16
ret i16 %v5
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = sext i12 0 to i32
%v2 = select i1 false, i32 %v1, i32 -65536
%v3 = select i1 false, i32 %v1, i32 -65536
%v4 = add i32 %v3, %v2
ret i32 %v4
}
;---
; entry: f
define i32 @f(i1 %x) {
entry:
%v1 = zext i1 %x to i32
%v2 = and i32 %v1, -16777216
%v3 = shl nsw i32 %v1, 8
%v4 = and i32 %v3, 16711680
%v5 = or i32 %v2, %v4
ret i32 %v5
}
;---
; entry: f
define { i16, i16 } @f() {
entry:
%v1 = shl i16 0, 0
%v2 = lshr i16 0, 0
%v3 = or i16 %v2, %v1
%v4 = insertvalue { i16, i16 } zeroinitializer, i16 %v3, 1
ret { i16, i16 } %v4
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = sub i16 3, %x
%v2 = sub nuw i16 16, 0
%v3 = shl i16 %v1, 0
%v4 = and i16 %v2, 15
%v5 = lshr i16 %v1, %v4
%v6 = or i16 %v5, %v3
ret i16 %v6
}
;---
; entry: f
define i128 @f(i32 %x, i32 %y) {
entry:
%v1 = icmp ne i32 %y, 0
%v2 = icmp samesign ne i32 %x, 0
%v3 = or i1 %v1, %v2
%v4 = sext i1 %v3 to i128
%v5 = xor i128 0, %v4
ret i128 %v5
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = add i16 3, %x
%v2 = add i16 16, %y
%v3 = shl i16 %v1, %y
%v4 = and i16 %v2, 15
%v5 = lshr i16 %v1, %v4
%v6 = or i16 %v5, %v3
ret i16 %v6
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = lshr i32 %x, 8
%v2 = and i32 %v1, 65280
%v3 = or i32 -16777216, %v2
%v4 = lshr i32 %x, 24
%v5 = and i32 %v4, 255
%v6 = add i32 %v3, %v5
ret i32 %v6
}
;---
; entry: f
define { i16, i16 } @f(i16 %x) {
entry:
%v1 = shl i16 %x, %x
%v2 = lshr i16 %x, %x
%v3 = or i16 %v2, %v1
%v4 = insertvalue { i16, i16 } zeroinitializer, i16 %v3, 1
ret { i16, i16 } %v4
}
;---
; entry: f
define i32 @f(i1 %x) {
entry:
%v1 = add i32 0, 2
br i1 %x, label %b1, label %b2
b1:
%v2 = and i32 2, -16777216
%v3 = and i32 %v1, 16711680
%v4 = or i32 %v2, %v3
ret i32 %v4
b2:
ret i32 0
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = xor i16 0, -1
%v2 = xor i16 0, -1
%v3 = or i16 %v1, %v2
%v4 = icmp sle i16 %v3, -32768
%v5 = select i1 %v4, i16 2, i16 1
%v6 = icmp eq i16 %v1, %v5
ret i1 %v6
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = shl i32 0, 20
%v2 = sub nsw i32 %v1, 20
%v3 = select i1 false, i32 %v2, i32 -65536
%v4 = select i1 false, i32 %v2, i32 -65536
%v5 = add i32 %v4, %v3
ret i32 %v5
}
;---
; entry: f
define i1 @f(i16 %x) {
entry:
%v1 = xor i16 0, -1
%v2 = xor i16 %x, -1
%v3 = add i16 %v1, %v2
%v4 = icmp sle i16 %v3, -32768
%v5 = select i1 %v4, i16 2, i16 1
%v6 = icmp eq i16 %v1, %v5
ret i1 %v6
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = and i32 0, -16777216
%v2 = shl nsw i32 0, 8
%v3 = or i32 %v1, %v2
%v4 = or i32 %v3, 0
%v5 = lshr i32 0, 24
%v6 = and i32 %v5, 255
%v7 = add nuw i32 %v4, %v6
ret i32 %v7
}
;---
; entry: f
define i32 @f(i1 %x) {
entry:
%v1 = zext i1 %x to i32
%v2 = shl nuw nsw i32 %v1, 24
%v3 = and i32 %v2, -16777216
%v4 = shl nsw i32 %v1, 8
%v5 = and i32 %v4, 16711680
%v6 = or i32 %v3, %v5
ret i32 %v6
}
;---
; entry: f
declare void @use.i32(i32)
define i32 @f(i32 %x) {
entry:
%v1 = lshr i32 %x, %x
%v2 = add i32 -1307755378, -130
%v3 = xor i32 1307755378, %v2
%v4 = add i32 %v1, %v3
call void @use.i32(i32 %v4)
ret i32 0
}
;---
; entry: f
define i256 @f(i256 %x) {
entry:
%v1 = xor i256 %x, -1
%v2 = xor i256 33360324705846168827440645394814399109, -1
%v3 = icmp slt i256 %v1, %v2
%v4 = sext i1 %v3 to i256
%v5 = add i256 0, %v4
ret i256 %v5
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = sub nsw i32 %x, 20
%v2 = icmp ule i32 %v1, -65536
%v3 = select i1 %v2, i32 %v1, i32 -65536
%v4 = select i1 %v2, i32 %v1, i32 -65536
%v5 = add i32 %v4, %v3
ret i32 %v5
}
;---
; entry: f
define i32 @f(i1 %x) {
entry:
br i1 %x, label %b1, label %b2
b1:
%v1 = and i32 2, -16777216
%v2 = and i32 0, 16711680
%v3 = or i32 %v1, %v2
ret i32 %v3
b2:
%v4 = phi i32 [ -2147483648, %entry ]
ret i32 %v4
}
;---
; entry: f
define i16 @f() {
entry:
%v1 = add i16 0, 5
%v2 = call i16 @llvm.expect.i16(i16 0, i16 0)
%v3 = xor i16 %v1, -1
%v4 = xor i16 %v2, -1
%v5 = or i16 %v3, %v4
ret i16 %v5
}
declare i16 @llvm.expect.i16(i16, i16)
;---
; entry: f
define { i16, i16 } @f(i16 %x) {
entry:
%v1 = shl i16 %x, %x
%v2 = and i16 16, 15
%v3 = lshr i16 %x, %v2
%v4 = or i16 %v3, %v1
%v5 = insertvalue { i16, i16 } zeroinitializer, i16 %v4, 1
ret { i16, i16 } %v5
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = call i16 @llvm.expect.i16(i16 0, i16 0)
%v2 = xor i16 0, -1
%v3 = xor i16 %v1, -1
%v4 = or i16 %v2, %v3
%v5 = icmp sle i16 %v4, -32768
ret i1 %v5
}
declare i16 @llvm.expect.i16(i16, i16)
;---
; entry: f
define i8 @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ 0, %entry ], [ %v1, %b1 ]
%v2 = phi i8 [ 0, %entry ], [ %v3, %b1 ]
%v3 = add i8 %v2, 1
%v4 = icmp slt i8 %v3, 4
br i1 %v4, label %b1, label %b2
b2:
ret i8 %v1
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = sext i12 0 to i32
%v2 = shl i32 %v1, 20
%v3 = sub nsw i32 %v2, 20
%v4 = select i1 false, i32 %v3, i32 -65536
%v5 = select i1 false, i32 %v3, i32 -65536
%v6 = add i32 %v5, %v4
ret i32 %v6
}
;---
; entry: f
define { i16, i16 } @f() {
entry:
%v1 = sub nuw i16 16, 0
%v2 = shl i16 0, 0
%v3 = and i16 %v1, 15
%v4 = lshr i16 0, %v3
%v5 = or i16 %v4, %v2
%v6 = insertvalue { i16, i16 } zeroinitializer, i16 %v5, 1
ret { i16, i16 } %v6
}
;---
; entry: f
define i32 @f(i16 %x) {
entry:
%v1 = sext i16 %x to i32
%v2 = icmp ne i32 %v1, -1
%v3 = select i1 %v2, i32 31, i32 %v1
%v4 = add i32 %v1, %v3
%v5 = icmp ugt i32 %v4, %v1
%v6 = select i1 %v5, i32 %v4, i32 2147483647
ret i32 %v6
}
;---
; entry: f
define { i16, i16 } @f(i16 %x) {
entry:
%v1 = sub nuw i16 16, %x
%v2 = shl i16 0, %x
%v3 = and i16 %v1, 15
%v4 = lshr i16 0, %v3
%v5 = or i16 %v4, %v2
%v6 = insertvalue { i16, i16 } zeroinitializer, i16 %v5, 1
ret { i16, i16 } %v6
}
;---
; entry: f
define { i16, i16 } @f(i16 %x) {
entry:
%v1 = sub nuw i16 16, %x
%v2 = shl i16 %x, %x
%v3 = and i16 %v1, 15
%v4 = lshr i16 %x, %v3
%v5 = or i16 %v4, %v2
%v6 = insertvalue { i16, i16 } zeroinitializer, i16 %v5, 1
ret { i16, i16 } %v6
}
;---
; entry: f
define i32 @f(i1 %x) {
entry:
%v1 = zext i1 %x to i32
br i1 %x, label %b1, label %b2
b1:
%v2 = shl nuw nsw i32 %v1, 24
%v3 = and i32 %v2, -16777216
%v4 = and i32 %v1, 16711680
%v5 = or i32 %v3, %v4
ret i32 %v5
b2:
ret i32 -2147483648
}
;---
; entry: f
define i8 @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ 0, %entry ], [ %v3, %b1 ]
%v2 = phi i8 [ 0, %entry ], [ %v4, %b1 ]
%v3 = add i8 %v1, 0
%v4 = add i8 %v2, 1
%v5 = icmp slt i8 %v4, 4
br i1 %v5, label %b1, label %b2
b2:
ret i8 %v3
}
;---
; entry: f
define i8 @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ 0, %entry ], [ %v3, %b1 ]
%v2 = phi i8 [ 0, %entry ], [ %v4, %b1 ]
%v3 = sub i8 %v1, 0
%v4 = add i8 %v2, 1
%v5 = icmp slt i8 %v4, 4
br i1 %v5, label %b1, label %b2
b2:
ret i8 %v3
}
;---
; entry: f
define i1 @f(<2 x i8> noundef %x, <2 x i8> range(i8 0, 2) %y) {
entry:
%v1 = extractelement <2 x i8> %y, i32 0
%v2 = extractelement <2 x i8> %x, i64 0
%v3 = icmp ugt i8 %v1, %v2
%v4 = icmp ule i8 %v2, %v2
%v5 = xor i1 %v3, %v4
ret i1 %v5
}
;---
; entry: f
define i8 @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ 0, %entry ], [ %v1, %b1 ]
%v2 = phi i8 [ 0, %entry ], [ %v3, %b1 ]
%v3 = add i8 %v2, 1
%v4 = icmp slt i8 %v3, 4
br i1 %v4, label %b1, label %b2
b2:
%v5 = phi i8 [ %v1, %b1 ]
ret i8 %v5
}
;---
; entry: f
define i32 @f(i1 %x) {
entry:
br i1 %x, label %b1, label %b2
b1:
%v1 = or i32 16711680, 0
%v2 = lshr i32 0, 24
%v3 = and i32 %v2, 255
%v4 = add nuw i32 %v1, %v3
br label %b2
b2:
%v5 = phi i32 [ -2147483648, %entry ], [ %v4, %b1 ]
ret i32 %v5
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = and i32 0, -16777216
%v2 = shl nsw i32 0, 8
%v3 = and i32 %v2, 16711680
%v4 = or i32 %v1, %v3
%v5 = and i32 %v2, 65280
%v6 = or i32 %v4, %v5
%v7 = lshr i32 0, 24
%v8 = and i32 %v7, 255
%v9 = add nuw i32 %v6, %v8
ret i32 %v9
}
;---
; entry: f
define i16 @f(i32 %x, i32 %y) {
entry:
%v1 = icmp sle i32 %y, %x
%v2 = trunc i32 %y to i16
%v3 = icmp sle i32 %x, %y
%v4 = select i1 %v3, i16 %v2, i16 -1
%v5 = add i16 %v2, %v4
%v6 = add i16 %v5, -1
%v7 = zext i1 %v1 to i16
%v8 = add i16 %v6, %v7
ret i16 %v8
}
;---
; entry: f
define i32 @f(i1 %x) {
entry:
%v1 = zext i1 %x to i32
%v2 = shl nsw i32 %v1, 8
%v3 = and i32 %v2, 16711680
%v4 = or i32 0, %v3
%v5 = and i32 %v2, 65280
%v6 = or i32 %v4, %v5
%v7 = lshr i32 %v1, 24
%v8 = and i32 %v7, 255
%v9 = add nuw i32 %v6, %v8
ret i32 %v9
}
;---
; entry: f
define i32 @f(i1 %x) {
entry:
br i1 %x, label %b1, label %b2
b1:
%v1 = shl nuw nsw i32 0, 24
%v2 = and i32 %v1, -16777216
%v3 = shl nsw i32 0, 8
%v4 = and i32 %v3, 16711680
%v5 = or i32 %v2, %v4
ret i32 %v5
b2:
%v6 = phi i32 [ -2147483648, %entry ]
ret i32 %v6
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = mul i1 false, true
%v2 = shl i1 %v1, false
%v3 = icmp eq i1 %v1, true
%v4 = icmp ult i1 %v1, true
%v5 = add i1 %v3, %v4
%v6 = and i1 %v5, false
%v7 = lshr exact i1 %v6, false
%v8 = shl i1 %v7, false
%v9 = xor i1 %v8, %v2
ret i1 %v9
}
;---
; entry: f
define i256 @f() {
entry:
%v1 = xor i256 0, -1
%v2 = xor i256 33360324705846168827440645394814399109, -1
%v3 = icmp slt i256 %v1, %v2
%v4 = icmp sgt i256 %v2, 0
%v5 = select i1 %v4, i256 %v2, i256 0
%v6 = sext i1 %v3 to i256
%v7 = add i256 %v5, %v6
ret i256 %v7
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
br label %b1
b1:
%v1 = phi i8 [ 0, %entry ], [ %v3, %b1 ]
%v2 = phi i8 [ 0, %entry ], [ %v4, %b1 ]
%v3 = sub i8 %v1, %x
%v4 = add i8 %v2, 1
%v5 = icmp slt i8 %v4, 4
br i1 %v5, label %b1, label %b2
b2:
%v6 = phi i8 [ %v3, %b1 ]
ret i8 %v6
}
;---
; entry: f
define i256 @f(i256 %x) {
entry:
%v1 = xor i256 %x, -1
%v2 = xor i256 33360324705846168827440645394814399109, -1
%v3 = icmp slt i256 %v1, %v2
%v4 = icmp slt i256 0, -1
%v5 = select i1 %v4, i256 0, i256 -1
%v6 = sext i1 %v3 to i256
%v7 = add i256 %v5, %v6
ret i256 %v7
}
;---
; entry: f
define i256 @f(i256 %x) {
entry:
%v1 = xor i256 %x, -1
%v2 = icmp slt i256 %v1, 0
%v3 = icmp sgt i256 0, 0
%v4 = select i1 %v3, i256 0, i256 0
%v5 = icmp slt i256 %v4, -1
%v6 = select i1 %v5, i256 %v4, i256 -1
%v7 = sext i1 %v2 to i256
%v8 = add i256 %v6, %v7
ret i256 %v8
}
;---
; entry: f
declare void @use.i8(i8)
define i1 @f(i4 %x, i8 %y, i1 %z) {
entry:
br i1 %z, label %b1, label %b2
b1:
br label %b3
b2:
call void @use.i8(i8 %y)
br label %b3
b3:
%v1 = phi i4 [ %x, %b1 ], [ 7, %b2 ]
%v2 = phi i4 [ %x, %b1 ], [ %x, %b2 ]
%v3 = icmp sle i4 %v1, %v2
ret i1 %v3
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = add i32 0, 2
%v2 = and i32 2, -16777216
%v3 = and i32 %v1, 16711680
%v4 = or i32 %v2, %v3
%v5 = lshr i32 %v1, 8
%v6 = and i32 %v5, 65280
%v7 = or i32 %v4, %v6
%v8 = lshr i32 %v1, 24
%v9 = and i32 %v8, 255
%v10 = add nuw i32 %v7, %v9
ret i32 %v10
}
;---
; entry: f
@g1 = global i32 0, align 4
define i32 @f() {
entry:
%v1 = sext i12 0 to i32
%v2 = ashr exact i32 %v1, 20
%v3 = icmp ule i32 0, -65536
%v4 = select i1 %v3, i32 0, i32 -65536
%v5 = select i1 %v3, i32 0, i32 -65536
%v6 = add i32 %v5, %v4
store i32 %v2, ptr @g1, align 4
ret i32 %v6
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = zext i1 false to i32
%v2 = and i32 %v1, -16777216
%v3 = shl nsw i32 %v1, 8
%v4 = or i32 %v2, %v3
%v5 = lshr i32 %v1, 8
%v6 = and i32 %v5, 65280
%v7 = or i32 %v4, %v6
%v8 = lshr i32 %v1, 24
%v9 = and i32 %v8, 255
%v10 = add nuw i32 %v7, %v9
ret i32 %v10
}
;---
; entry: f
define i32 @f(i1 %x) {
entry:
%v1 = zext i1 %x to i32
%v2 = and i32 %v1, -16777216
%v3 = add i32 %v1, 8
%v4 = and i32 %v3, 16711680
%v5 = or i32 %v2, %v4
%v6 = and i32 %v3, 65280
%v7 = or i32 %v5, %v6
%v8 = lshr i32 %v1, 24
%v9 = and i32 %v8, 255
%v10 = add nuw i32 %v7, %v9
ret i32 %v10
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = zext i1 false to i32
%v2 = and i32 %v1, -16777216
%v3 = shl nsw i32 %v1, 8
%v4 = and i32 %v3, 16711680
%v5 = or i32 %v2, %v4
%v6 = and i32 %v3, 65280
%v7 = or i32 %v5, %v6
%v8 = lshr i32 %v1, 24
%v9 = and i32 %v8, 255
%v10 = add nuw i32 %v7, %v9
ret i32 %v10
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = add i16 0, 5
%v2 = call i16 @llvm.expect.i16(i16 0, i16 0)
%v3 = xor i16 %v1, -1
%v4 = xor i16 %v2, -1
%v5 = or i16 %v3, %v4
%v6 = icmp sle i16 %v5, -32768
%v7 = select i1 %v6, i16 2, i16 1
%v8 = icmp eq i16 %v3, %v7
ret i1 %v8
}
declare i16 @llvm.expect.i16(i16, i16)
;===
; passes: function(slp-vectorizer),function(slp-vectorizer)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
@g1 = global i32 0, align 4
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = icmp ule i32 %x, -65536
%v2 = select i1 %v1, i32 %x, i32 -65536
%v3 = select i1 %v1, i32 %x, i32 -65536
%v4 = add i32 %v3, %v2
store i32 %y, ptr @g1, align 4
ret i32 %v4
}
;===
; passes: function(sroa)
;---
; entry: f
define i64 @f() {
entry:
ret i64 64
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
ret i32 %x
}
;---
; entry: f
define void @f(i32 %x) {
entry:
%v1 = alloca [4 x i32], align 16
store volatile i32 %x, ptr %v1, align 1, !tbaa !0
ret void
}
!0 = !{!1, !1, i64 0}
!1 = !{!"i32", !2, i64 0}
!2 = !{!"i8", !3, i64 0}
!3 = !{!"types"}
;---
; entry: f
define i8 @f() {
entry:
%v1 = alloca { i32, i8, i16 }, align 16
call void @llvm.lifetime.start.p0(ptr %v1)
%v2 = getelementptr { i32, i8, i16 }, ptr %v1, i32 0, i32 1
%v3 = load i8, ptr %v2, align 1
ret i8 %v3
}
declare void @llvm.lifetime.start.p0(ptr)
;---
; entry: f
define i1 @f(i32 %x, i32 %y) {
entry:
%v1 = alloca [8 x i16], align 2
%v2 = or i32 %y, -2147483648
call void @llvm.memset.p0.i64(ptr align 2 %v1, i8 108, i64 16, i1 false)
store double -0.000000e+00, ptr %v1, align 2
%v3 = icmp ne i32 %v2, %x
ret i1 %v3
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = alloca [4 x i32], align 16
store volatile i32 65536, ptr %v1, align 8, !tbaa !0
%v2 = getelementptr inbounds i8, ptr %v1, i64 12
store i32 %x, ptr %v2, align 4, !tbaa !0
ret i32 1
}
!0 = !{!1, !1, i64 0}
!1 = !{!"i32", !2, i64 0}
!2 = !{!"i8", !3, i64 0}
!3 = !{!"types"}
;===
; passes: function(tailcallelim)
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = and i32 %x, %x
ret i32 9
}
