; Cases that irhound has grown, packed by ci/pack-corpus. docs/guidance.md tells how to grow them anew.
;===
; llc: -mtriple=aarch64-unknown-linux-gnu
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i32 @f(i32 %x) {
entry:
ret i32 %x
}
;---
; entry: f
define double @f(double %x) {
entry:
ret double %x
}
;---
; entry: f
define <2 x i1> @f() {
entry:
ret <2 x i1> zeroinitializer
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = lshr i1 %x, false
ret i1 %v1
}
;---
; entry: f
define i16 @f() {
entry:
%v1 = sext i1 false to i16
ret i16 %v1
}
;---
; entry: f
define i86 @f() {
entry:
%v1 = sext i24 4194304 to i86
ret i86 %v1
}
;---
; entry: f
define i17 @f(i32 %x) {
entry:
%v1 = trunc i32 %x to i17
ret i17 %v1
}
;---
; entry: f
define double @f(double %x) {
entry:
%v1 = freeze double %x
ret double %v1
}
;---
; entry: f
define i32 @f(double %x) {
entry:
%v1 = fptosi double %x to i32
ret i32 %v1
}
;---
; entry: f
define i1 @f(i32 %0) {
entry:
%v1 = trunc nsw i32 %0 to i1
%1 = urem i1 %v1, %v1
ret i1 %1
}
;---
; entry: f
define i74 @f() {
entry:
%v1 = sext i37 -2 to i74
%v2 = and i74 %v1, 137438953471
ret i74 %v2
}
;---
; entry: f
define <4 x i64> @f(<4 x i1> %x) {
entry:
%v1 = zext <4 x i1> %x to <4 x i64>
ret <4 x i64> %v1
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = trunc i64 0 to i32
%v2 = sub i32 0, %v1
%v3 = ashr i32 %v1, %v2
ret i32 %v3
}
;---
; entry: f
define i128 @f(i33 %x) {
entry:
%v1 = zext i33 %x to i128
%v2 = shl i128 %v1, 95
%v3 = ashr i128 %v2, 127
ret i128 %v3
}
;---
; entry: f
define i37 @f() {
entry:
%v1 = shl i74 0, 37
%v2 = or i74 %v1, 0
%v3 = lshr i74 %v2, 37
%v4 = trunc i74 %v3 to i37
ret i37 %v4
}
;---
; entry: f
define i8 @f(i64 %x) {
entry:
%v1 = call i8 @llvm.ucmp.i8.i64(i64 %x, i64 %x)
ret i8 %v1
}
declare i8 @llvm.ucmp.i8.i64(i64, i64)
;---
; entry: f
define i8 @f(i8 range(i8 -1, 28) %x, i8 %y) {
entry:
%v1 = icmp eq i8 %y, %x
%v2 = sext i1 %v1 to i8
%v3 = srem i8 %v2, %x
ret i8 %v3
}
;---
; entry: f
define float @f(float %x) {
entry:
%v1 = call nnan float @llvm.roundeven.f32(float %x)
ret float %v1
}
declare float @llvm.roundeven.f32(float)
;---
; entry: f
define i64 @f(i32 %x) {
entry:
%v1 = trunc i32 %x to i17
%v2 = trunc i17 %v1 to i16
%v3 = zext i16 %v2 to i64
%v4 = add i64 %v3, 11
ret i64 %v4
}
;---
; entry: f
define i128 @f(i128 %x) {
entry:
%v1 = mul i128 %x, -4294967296
%v2 = icmp sle i128 %v1, 1
%v3 = select i1 %v2, i128 %x, i128 -4294967299
ret i128 %v3
}
;---
; entry: f
define <4 x i1> @f(<4 x i32> %x) {
entry:
%v1 = icmp ult <4 x i32> %x, %x
%v2 = icmp uge <4 x i1> %v1, <i1 false, i1 false, i1 true, i1 true>
ret <4 x i1> %v2
}
;---
; entry: f
define i129 @f(i129 %x, i129 %y) {
entry:
%v1 = call i129 @llvm.fshr.i129(i129 %y, i129 %x, i129 10)
ret i129 %v1
}
declare i129 @llvm.fshr.i129(i129, i129, i129)
;---
define weak_odr i32 @f(i32 %x) #0 {
entry:
%v1 = call i32 @llvm.sadd.sat.i32(i32 %x, i32 %x)
ret i32 %v1
}
declare i32 @llvm.sadd.sat.i32(i32, i32)
attributes #0 = { noinline }
;---
; entry: f
define half @f(half %x) {
entry:
%v1 = call half @llvm.copysign.f16(half %x, half %x)
%v2 = fmul half %v1, 0xH0000
ret half %v2
}
declare half @llvm.copysign.f16(half, half)
;---
; entry: f
define half @f(i16 %x) {
entry:
%v1 = bitcast i16 %x to half
%v2 = call half @llvm.maximumnum.f16(half %v1, half %v1)
ret half %v2
}
declare half @llvm.maximumnum.f16(half, half)
;---
; entry: f
define <2 x i2> @f(<2 x double> noundef %x) {
entry:
%v1 = frem <2 x double> %x, %x
%v2 = fptoui <2 x double> %v1 to <2 x i2>
%v3 = sub <2 x i2> %v2, <i2 1, i2 1>
ret <2 x i2> %v3
}
;---
; entry: f
define <4 x float> @f(<4 x float> %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b1, label %b2, !llvm.loop !0
b2:
ret <4 x float> %x
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.mustprogress"}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
switch i16 %y, label %b1 [
i16 1, label %b2
i16 2, label %b3
i16 3, label %b4
]
b1:
unreachable
b2:
br label %b5
b3:
br label %b5
b4:
br label %b5
b5:
ret i16 %x
}
;---
; entry: f
define i1 @f(<4 x i32> %x, <4 x i32> %y) {
entry:
%v1 = icmp ugt <4 x i32> %x, %y
%v2 = call noundef i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %v1)
ret i1 %v2
}
declare i1 @llvm.vector.reduce.or.v4i1(<4 x i1>)
;---
; entry: f
define i1 @f(<4 x i32> %x, <4 x i32> %y) {
entry:
%v1 = icmp ugt <4 x i32> %x, %y
%v2 = call noundef i1 @llvm.vector.reduce.smin.v4i1(<4 x i1> %v1)
ret i1 %v2
}
declare i1 @llvm.vector.reduce.smin.v4i1(<4 x i1>)
;---
; entry: f
define i33 @f() {
entry:
%v1 = insertelement <2 x i33> <i33 14, i33 14>, i33 0, i64 1
%v2 = call i33 @llvm.vector.reduce.smin.v2i33(<2 x i33> %v1)
ret i33 %v2
}
declare i33 @llvm.vector.reduce.smin.v2i33(<2 x i33>)
;---
; entry: f
define i65 @f(i65 %x) {
entry:
%v1 = or i65 %x, -3
%v2 = xor i65 %x, -2
%v3 = and i65 %v1, %v2
%v4 = or i65 %v2, %v3
%v5 = call i65 @llvm.umin.i65(i65 %v4, i65 %v2)
ret i65 %v5
}
declare i65 @llvm.umin.i65(i65, i65)
;---
; entry: f
define double @f(i32 %x) {
entry:
br i1 false, label %b1, label %b2
b1:
br label %b2
b2:
%v1 = sitofp i32 %x to float
%v2 = fpext nnan float %v1 to double
%v3 = fmul nnan ninf double %v2, 3.293750e+01
ret double %v3
}
;---
; entry: f
define i23 @f() {
entry:
%v1 = select i1 true, i23 0, i23 -4194304
%v2 = ashr i23 %v1, 11
%v3 = call i23 @llvm.sshl.sat.i23(i23 %v2, i23 0)
%v4 = ashr i23 %v3, 22
ret i23 %v4
}
declare i23 @llvm.sshl.sat.i23(i23, i23)
;---
; entry: f
define i1 @f(<4 x i16> %0, <4 x i16> %1, i1 %2) {
entry:
%v1 = icmp ugt <4 x i16> %1, %0
%v2 = call noundef i1 @llvm.vector.reduce.xor.v4i1(<4 x i1> %v1)
ret i1 false
}
declare i1 @llvm.vector.reduce.xor.v4i1(<4 x i1>)
;---
; entry: f
define i1 @f(ptr dereferenceable(32) align 16 noundef %x, i32 %y) {
entry:
%v1 = add nuw i32 %y, %y
%v2 = getelementptr inbounds i32, ptr %x, i32 %v1
store i32 %y, ptr %v2, align 4
%v3 = mul i1 false, true
ret i1 %v3
}
;---
; entry: f
define <2 x i8> @f(<2 x i8> %x) {
entry:
%v1 = shl nuw i8 0, 1
%v2 = lshr i8 %v1, 7
%v3 = insertelement <2 x i8> %x, i8 %v2, i9 1
%v4 = shufflevector <2 x i8> %v3, <2 x i8> poison, <2 x i32> <i32 1, i32 0>
ret <2 x i8> %v4
}
;---
; entry: f
define <3 x i9> @f(i9 %x) {
entry:
%v1 = insertelement <3 x i9> <i9 16, i9 128, i9 -1>, i9 %x, i65 0
%v2 = add <3 x i9> %v1, %v1
%v3 = shufflevector <3 x i9> %v2, <3 x i9> %v1, <3 x i32> <i32 5, i32 4, i32 1>
ret <3 x i9> %v3
}
;---
; entry: f
@g1 = global double 0.000000e+00, align 8
define i32 @f(i32 %x) {
entry:
%v1 = sitofp i32 %x to double
%v2 = fmul double %v1, %v1
%v3 = lshr i32 %x, %x
%v4 = ashr exact i32 %v3, %x
store double %v2, ptr @g1, align 8
ret i32 %v4
}
;---
; entry: f
define <4 x float> @f(i64 %x) {
entry:
%v1 = sitofp i64 %x to float
%v2 = insertelement <4 x float> poison, float %v1, i32 0
%v3 = shufflevector <4 x float> %v2, <4 x float> poison, <4 x i32> zeroinitializer
ret <4 x float> %v3
}
;---
; entry: f
define <2 x i1> @f() {
entry:
%v1 = sub nsw <2 x i32> <i32 0, i32 poison>, zeroinitializer
%v2 = xor <2 x i32> %v1, <i32 -1, i32 -1>
%v3 = mul nuw <2 x i32> %v2, %v1
%v4 = icmp sge <2 x i32> %v3, <i32 -256, i32 -256>
ret <2 x i1> %v4
}
;---
; entry: f
define float @f() {
entry:
%v1 = call { i64, i1 } @llvm.ssub.with.overflow.i64(i64 2, i64 3)
%v2 = extractvalue { i64, i1 } %v1, 0
%v3 = sitofp i64 %v2 to float
ret float %v3
}
declare { i64, i1 } @llvm.ssub.with.overflow.i64(i64, i64)
;---
; entry: f
define <1 x i1> @f(ptr noalias %x) {
entry:
%v1 = getelementptr inbounds i128, ptr %x, i64 0
%v2 = load <1 x i128>, ptr %v1, align 16
%v3 = mul <1 x i128> %v2, <i128 -4294967296>
%v4 = icmp sle <1 x i128> %v3, <i128 1>
ret <1 x i1> %v4
}
;---
; entry: f
define <2 x double> @f(<2 x double> noundef %x, i1 %y) {
entry:
br i1 %y, label %b2, label %b1
b1:
%v1 = fmul <2 x double> %x, %x
ret <2 x double> %v1
b2:
br i1 %y, label %b3, label %b4
b3:
br label %b4
b4:
ret <2 x double> zeroinitializer
}
;---
; entry: f
define i1 @f(double %x) {
entry:
%v1 = fptosi double %x to i32
%v2 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %v1, i32 %v1)
%v3 = extractvalue { i32, i1 } %v2, 1
ret i1 %v3
}
declare { i32, i1 } @llvm.usub.with.overflow.i32(i32, i32)
;---
; entry: f
@g1 = global i64 0, align 8
declare void @use.i64(i64)
define <4 x i128> @f() {
entry:
store i64 0, ptr @g1, align 8
tail call void @use.i64(i64 0)
%v1 = add nuw <4 x i128> zeroinitializer, <i128 1, i128 1, i128 1, i128 1>
ret <4 x i128> %v1
}
;---
; entry: f
define <2 x i1> @f() {
entry:
%v1 = lshr i8 0, 7
%v2 = insertelement <2 x i8> zeroinitializer, i8 %v1, i9 1
%v3 = sub <2 x i8> <i8 -127, i8 -127>, %v2
%v4 = or <2 x i8> poison, %v3
%v5 = icmp eq <2 x i8> %v4, zeroinitializer
ret <2 x i1> %v5
}
;---
; entry: f
define i1 @f(double %x) #0 {
entry:
%v1 = call i16 @llvm.fptosi.sat.i16.f64(double %x)
%v2 = zext i16 %v1 to i64
%v3 = icmp eq i64 %v2, 2
%v4 = freeze i1 %v3
ret i1 %v4
}
declare i16 @llvm.fptosi.sat.i16.f64(double)
attributes #0 = { mustprogress }
;---
; entry: f
declare void @check.anything.nounwind.plain(i1) #0
define i1 @f(i25 %x) {
entry:
%v1 = and i25 %x, 3
%v2 = icmp sgt i25 %v1, 0
tail call void @check.anything.nounwind.plain(i1 %v2)
%v3 = icmp sle i25 %x, 65535
ret i1 %v3
}
attributes #0 = { nounwind }
;---
; entry: f
define <2 x i64> @f(<2 x i64> %x) {
entry:
%v1 = sub <2 x i64> zeroinitializer, zeroinitializer
%v2 = call <2 x i64> @llvm.abs.v2i64(<2 x i64> %v1, i1 true)
%v3 = shl <2 x i64> %x, %v2
ret <2 x i64> %v3
}
declare <2 x i64> @llvm.abs.v2i64(<2 x i64>, i1)
;---
; entry: f
define i1 @f(<4 x i16> %x) {
entry:
%v1 = call i16 @llvm.vector.reduce.add.v4i16(<4 x i16> %x)
%v2 = call noundef i16 @llvm.vector.reduce.add.v4i16(<4 x i16> %x)
%v3 = icmp ult i16 %v1, %v2
ret i1 %v3
}
declare i16 @llvm.vector.reduce.add.v4i16(<4 x i16>)
;---
; entry: f
define <4 x i64> @f(<4 x i64> %x) {
entry:
%v1 = shl <4 x i64> <i64 2, i64 2, i64 15, i64 6>, %x
%v2 = icmp eq <4 x i64> %v1, <i64 5, i64 64, i64 15, i64 6148914691236517205>
%v3 = lshr <4 x i1> %v2, %v2
%v4 = sext <4 x i1> %v3 to <4 x i64>
ret <4 x i64> %v4
}
;---
define <2 x i37> @f(<2 x i37> %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b1, label %b2
b2:
%v1 = call <2 x i37> @llvm.uadd.sat.v2i37(<2 x i37> %x, <2 x i37> <i37 -4500, i37 -4500>)
ret <2 x i37> %v1
}
declare <2 x i37> @llvm.uadd.sat.v2i37(<2 x i37>, <2 x i37>)
;---
; entry: f
define i8 @f(float noundef %x) #0 {
entry:
%v1 = call reassoc nsz nofpclass(sub) float @llvm.pow.f32(float 5.000000e-01, float %x)
%v2 = fptosi float %v1 to i8
%v3 = xor i8 %v2, 2
ret i8 %v3
}
declare float @llvm.pow.f32(float, float)
attributes #0 = { mustprogress }
;---
; entry: f
define float @f() {
entry:
br i1 false, label %b1, label %b2
b1:
br label %b2
b2:
%v1 = and i64 8, 7
switch i64 %v1, label %b3 [
i64 1, label %b4
i64 3, label %b3
i64 5, label %b4
]
b3:
ret float 0.000000e+00
b4:
%v2 = frem float 2.600000e+01, 0.000000e+00
ret float %v2
}
;---
; entry: f
define <2 x i8> @f(<6 x i8> %x) {
entry:
%v1 = xor <6 x i8> %x, %x
%v2 = call noundef range(i8 -1, 2) <6 x i8> @llvm.ctpop.v6i8(<6 x i8> %v1)
%v3 = shufflevector <6 x i8> %v2, <6 x i8> poison, <2 x i32> <i32 1, i32 3>
ret <2 x i8> %v3
}
declare <6 x i8> @llvm.ctpop.v6i8(<6 x i8>)
;---
; entry: f
define <2 x i24> @f(<2 x i24> %x) {
entry:
%v1 = icmp ult <2 x i24> %x, %x
%v2 = extractelement <2 x i1> %v1, i64 0
br i1 %v2, label %b2, label %b1
b1:
br label %b2
b2:
%v3 = phi <2 x i24> [ <i24 4194304, i24 4194304>, %entry ], [ <i24 -8388607, i24 -8388607>, %b1 ]
ret <2 x i24> %v3
}
;---
; entry: f
define i32 @f(<2 x i8> %x) {
entry:
%v1 = sub <2 x i8> %x, <i8 1, i8 1>
%v2 = shufflevector <2 x i8> %x, <2 x i8> %v1, <2 x i32> <i32 0, i32 1>
%v3 = call i8 @llvm.vector.reduce.mul.v2i8(<2 x i8> %v2)
%v4 = sext i8 %v3 to i32
ret i32 %v4
}
declare i8 @llvm.vector.reduce.mul.v2i8(<2 x i8>)
;---
; entry: f
define <4 x i32> @f(<4 x i1> %x) {
entry:
%v1 = zext <4 x i1> %x to <4 x i64>
%v2 = bitcast <4 x i64> %v1 to <8 x i32>
%v3 = shufflevector <8 x i32> %v2, <8 x i32> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
%v4 = sdiv exact <4 x i32> %v3, <i32 15, i32 15, i32 15, i32 15>
ret <4 x i32> %v4
}
;---
; entry: f
@g1 = global i64 0, align 8
define i1 @f() {
entry:
%v1 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 0, i64 0)
%v2 = extractvalue { i64, i1 } %v1, 0
%v3 = extractvalue { i64, i1 } %v1, 1
store i64 %v2, ptr @g1, align 8
ret i1 %v3
}
declare { i64, i1 } @llvm.umul.with.overflow.i64(i64, i64)
;---
; entry: f
@g1 = global i1 false, align 1
@g2 = global i32 0, align 4
define double @f(double %x) {
entry:
%v1 = call double @llvm.fabs.f64(double %x)
%v2 = fadd nnan ninf nsz double %v1, %v1
store i1 false, ptr @g1, align 1
store i32 0, ptr @g2, align 4
ret double %v2
}
declare double @llvm.fabs.f64(double)
;---
; entry: f
define <16 x i1> @f() {
entry:
br label %b1
b1:
br i1 false, label %b3, label %b2
b2:
br label %b3
b3:
br i1 false, label %b1, label %b4
b4:
br i1 false, label %b5, label %b6
b5:
%v1 = fcmp ninf ueq <16 x double> zeroinitializer, zeroinitializer
ret <16 x i1> %v1
b6:
ret <16 x i1> zeroinitializer
}
;---
; entry: f
define weak_odr i32 @f1(i32 %x) #0 {
entry:
%v1 = and i32 %x, 3
ret i32 %v1
}
define i32 @f(i32 %x, i1 %y) {
entry:
%v1 = select i1 %y, i32 0, i32 %x
%v2 = call i32 @llvm.smin.i32(i32 %v1, i32 0)
%v3 = and i32 %v2, 0
ret i32 %v3
}
declare i32 @llvm.smin.i32(i32, i32)
attributes #0 = { alwaysinline }
;---
; entry: f
define <2 x i16> @f(<2 x i16> %x) {
entry:
%v1 = icmp ult <2 x i16> %x, <i16 1, i16 63>
%v2 = select <2 x i1> %v1, <2 x i16> %x, <2 x i16> <i16 1, i16 63>
%v3 = icmp ne <2 x i16> %v2, %x
%v4 = and <2 x i1> %v1, %v3
%v5 = select <2 x i1> %v4, <2 x i16> %x, <2 x i16> <i16 1, i16 63>
ret <2 x i16> %v5
}
;---
; entry: f
define <8 x i1> @f() #0 {
entry:
%v1 = fptosi <8 x double> zeroinitializer to <8 x i13>
%v2 = zext nneg <8 x i13> %v1 to <8 x i64>
%v3 = uitofp nneg <8 x i64> %v2 to <8 x float>
%v4 = fptosi <8 x float> %v3 to <8 x i13>
%v5 = icmp eq <8 x i13> %v4, %v1
ret <8 x i1> %v5
}
attributes #0 = { mustprogress }
;---
; entry: f
@g1 = global i64 0, align 8
define float @f(float %x, float %y) {
entry:
store float %x, ptr @g1, align 4, !tbaa !0
%v1 = call nnan ninf float @llvm.rint.f32(float %y)
ret float %v1
}
declare float @llvm.rint.f32(float)
!0 = !{!1, !1, i64 0}
!1 = !{!"float", !2, i64 0}
!2 = !{!"i8", !3, i64 0}
!3 = !{!"types"}
;---
; entry: f
@g1 = global i16 0, align 2
define i1 @f(i16 %x, i16 %y) {
entry:
%v1 = call { i16, i1 } @llvm.smul.with.overflow.i16(i16 %y, i16 %x)
%v2 = extractvalue { i16, i1 } %v1, 0
%v3 = extractvalue { i16, i1 } %v1, 1
store i16 %v2, ptr @g1, align 2
ret i1 %v3
}
declare { i16, i1 } @llvm.smul.with.overflow.i16(i16, i16)
;---
; entry: f
@g1 = global i32 0, align 4
define double @f(i32 %x, i32 %y) {
entry:
%v1 = call nsz double @llvm.minnum.f64(double 0.000000e+00, double 0.000000e+00)
%v2 = and i32 %x, 31
%v3 = lshr i32 %y, %v2
%v4 = fneg double %v1
store i32 %v3, ptr @g1, align 4
ret double %v4
}
declare double @llvm.minnum.f64(double, double)
;---
; entry: f
declare ptr @calloc(i64, i64)
define void @f() {
entry:
%v1 = alloca [19 x i16], align 2
%v2 = sext i1 false to i16
%v3 = call ptr @calloc(i64 1, i64 2)
store i16 %v2, ptr %v3, align 2
call void @llvm.memset.p0.i64(ptr align 2 %v1, i8 82, i64 38, i1 false)
ret void
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define <2 x i1> @f(<4 x half> %x) {
entry:
%v1 = fcmp ninf ueq <4 x half> %x, <half 0xH5894, half 0xH5894, half 0xH5894, half 0xH5894>
%v2 = call i1 @llvm.vector.reduce.smax.v4i1(<4 x i1> %v1)
%v3 = insertelement <2 x i1> zeroinitializer, i1 %v2, i64 0
ret <2 x i1> %v3
}
declare i1 @llvm.vector.reduce.smax.v4i1(<4 x i1>)
;---
; entry: f
define <3 x i9> @f(i9 %x) {
entry:
%v1 = insertelement <3 x i9> <i9 16, i9 128, i9 -1>, i9 %x, i65 0
%v2 = shufflevector <3 x i128> poison, <3 x i128> poison, <3 x i32> zeroinitializer
%v3 = trunc <3 x i128> %v2 to <3 x i9>
%v4 = shufflevector <3 x i9> %v3, <3 x i9> %v1, <3 x i32> <i32 5, i32 4, i32 1>
ret <3 x i9> %v4
}
;---
define void @f(i1 %x, i1 %y, i1 %z) {
entry:
br label %b1
b1:
br i1 %z, label %b1, label %b2
b2:
switch i1 undef, label %b5 [
i1 true, label %b3
i1 false, label %b3
]
b3:
br label %b4
b4:
br label %b4
b5:
br i1 %x, label %b6, label %b7
b6:
ret void
b7:
br i1 %y, label %b8, label %b10
b8:
br label %b9
b9:
br label %b9
b10:
ret void
}
;---
; entry: f
@g1 = global float 0.000000e+00, align 16
define <4 x i64> @f(<4 x i64> %x) {
entry:
%v1 = load float, ptr @g1, align 16
%v2 = frem ninf float %v1, 0.000000e+00
store float %v2, ptr @g1, align 1
%v3 = and <4 x i64> %x, <i64 63, i64 63, i64 63, i64 63>
%v4 = shl <4 x i64> <i64 2, i64 2, i64 15, i64 6>, %v3
ret <4 x i64> %v4
}
;---
; entry: f
declare ptr @calloc(i64, i64)
declare void @free(ptr)
define void @f() {
entry:
%v1 = alloca [19 x i16], align 2
%v2 = call ptr @calloc(i64 1, i64 2)
store i16 0, ptr %v2, align 2
call void @llvm.memset.p0.i64(ptr align 2 %v1, i8 82, i64 38, i1 false)
call void @free(ptr %v2)
ret void
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define i1 @f(float %x) {
entry:
%v1 = call nnan ninf nsz float @llvm.sqrt.f32(float %x)
%v2 = fadd float %v1, %x
%v3 = call nnan ninf nsz float @llvm.maxnum.f32(float %v2, float %x)
%v4 = bitcast float %v3 to i32
%v5 = icmp ugt i32 %v4, 2139095040
ret i1 %v5
}
declare float @llvm.maxnum.f32(float, float)
declare float @llvm.sqrt.f32(float)
;---
; entry: f
@g1 = global [75 x i32] zeroinitializer, align 4
define i32 @f(i32 %x) {
entry:
%v1 = getelementptr inbounds i8, ptr @g1, i64 36
call void @llvm.memset.inline.p0.i64(ptr %v1, i8 -5, i64 260, i1 false)
%v2 = trunc i32 %x to i8
%v3 = xor i8 %v2, %v2
%v4 = sext i8 %v3 to i32
ret i32 %v4
}
declare void @llvm.memset.inline.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
declare void @use.i8(i8)
define <2 x i8> @f(i32 %x) {
entry:
%v1 = trunc i32 %x to i8
%v2 = call <2 x i1> @llvm.umax.v2i1(<2 x i1> zeroinitializer, <2 x i1> zeroinitializer)
%v3 = zext <2 x i1> %v2 to <2 x i8>
call void @use.i8(i8 %v1)
%v4 = add <2 x i8> zeroinitializer, %v3
ret <2 x i8> %v4
}
declare <2 x i1> @llvm.umax.v2i1(<2 x i1>, <2 x i1>)
;---
; entry: f
@g1 = global [4 x i32] zeroinitializer, align 4
@g2 = global i32 0, align 4
@g3 = global i8 0, align 1
@g4 = global i128 0, align 16
define ptr @f() {
entry:
%v1 = and i32 0, -100
%v2 = call i32 @llvm.bswap.i32(i32 %v1)
store i32 %v2, ptr @g2, align 4
store i8 0, ptr @g3, align 1
store i128 0, ptr @g4, align 16
ret ptr @g1
}
declare i32 @llvm.bswap.i32(i32)
;---
; entry: f
define float @f() {
entry:
%v1 = call { i64, i1 } @llvm.ssub.with.overflow.i64(i64 -4, i64 3)
%v2 = extractvalue { i64, i1 } %v1, 0
%v3 = sitofp i64 %v2 to float
%v4 = fadd ninf float %v3, -2.000000e+00
%v5 = call float @llvm.nearbyint.f32(float %v4)
ret float %v5
}
declare float @llvm.nearbyint.f32(float)
declare { i64, i1 } @llvm.ssub.with.overflow.i64(i64, i64)
;---
; entry: f
define i65 @f(i32 %x) {
entry:
br i1 false, label %b1, label %b2
b1:
br label %b2
b2:
%v1 = sitofp i32 %x to float
%v2 = fpext nnan float %v1 to double
%v3 = fmul nnan ninf double %v2, 3.293750e+01
%v4 = call range(i65 329, 330) i65 @llvm.fptosi.sat.i65.f64(double %v3)
%v5 = sub i65 %v4, -8469471813992509531
ret i65 %v5
}
declare i65 @llvm.fptosi.sat.i65.f64(double)
;---
; entry: f
define <8 x i1> @f() {
entry:
%v1 = call { <8 x i1>, <8 x i1> } @llvm.usub.with.overflow.v8i1(<8 x i1> zeroinitializer, <8 x i1> zeroinitializer)
%v2 = extractvalue { <8 x i1>, <8 x i1> } %v1, 0
%v3 = extractvalue { <8 x i1>, <8 x i1> } %v1, 1
%v4 = sub <8 x i1> %v3, %v2
ret <8 x i1> %v4
}
declare { <8 x i1>, <8 x i1> } @llvm.usub.with.overflow.v8i1(<8 x i1>, <8 x i1>)
;---
; entry: f
define <2 x i1> @f(<2 x i64> %x, <2 x i64> %y) {
entry:
%v1 = shufflevector <2 x i64> %y, <2 x i64> <i64 3, i64 3>, <2 x i32> <i32 0, i32 3>
%v2 = add <2 x i64> %v1, %x
%v3 = call <2 x i64> @llvm.fshr.v2i64(<2 x i64> %v2, <2 x i64> %v2, <2 x i64> %v1)
%v4 = icmp uge <2 x i64> %v3, %v2
ret <2 x i1> %v4
}
declare <2 x i64> @llvm.fshr.v2i64(<2 x i64>, <2 x i64>, <2 x i64>)
;---
; entry: f
define i32 @f(<4 x i1> %x) {
entry:
%v1 = zext <4 x i1> %x to <4 x i64>
%v2 = select <4 x i1> zeroinitializer, <4 x i64> <i64 -1, i64 281474976710655, i64 9223372036854775807, i64 8>, <4 x i64> %v1
%v3 = extractelement <4 x i64> %v2, i64 0
%v4 = trunc i64 %v3 to i32
%v5 = call noundef i32 @llvm.cttz.i32(i32 %v4, i1 true)
ret i32 %v5
}
declare i32 @llvm.cttz.i32(i32, i1)
;---
; entry: f
define internal fastcc i1 @f1(i64 %x) #0 {
entry:
%v1 = uitofp i64 %x to float
%v2 = call nnan float @llvm.maximum.f32(float %v1, float %v1)
%v3 = fcmp nnan olt float %v2, 0.000000e+00
ret i1 %v3
}
define i1 @f(i64 %x) {
entry:
%v1 = ashr i64 %x, 32
%v2 = tail call fastcc i1 @f1(i64 %v1)
ret i1 %v2
}
declare float @llvm.maximum.f32(float, float)
attributes #0 = { noinline }
;---
; entry: f
define <3 x i9> @f() {
entry:
%v1 = trunc i32 0 to i9
%v2 = insertelement <3 x i9> <i9 16, i9 128, i9 -1>, i9 %v1, i65 0
%v3 = add <3 x i9> %v2, %v2
%v4 = shufflevector <3 x i9> %v3, <3 x i9> %v2, <3 x i32> <i32 5, i32 4, i32 1>
%v5 = call <3 x i9> @llvm.sshl.sat.v3i9(<3 x i9> <i9 7, i9 31, i9 6>, <3 x i9> %v4)
ret <3 x i9> %v5
}
declare <3 x i9> @llvm.sshl.sat.v3i9(<3 x i9>, <3 x i9>)
;---
@g1 = internal global ptr @f1
define internal i256 @f1(i65 %x, i32 %y, i65 %z, float %w, i32 %a4) {
entry:
%v1 = sext i65 %x to i256
ret i256 %v1
}
define [4 x i64] @f(float %x) {
entry:
%v1 = fdiv ninf float 1.000000e+00, %x
%v2 = call i65 @llvm.fptosi.sat.i65.f32(float %v1)
%v3 = load ptr, ptr @g1, align 8
%v4 = call [4 x i64] %v3(i65 %v2, i32 0)
ret [4 x i64] %v4
}
declare i65 @llvm.fptosi.sat.i65.f32(float)
;---
; entry: f
@g1 = global float 0.000000e+00, align 16
define float @f(<4 x float> %x) {
entry:
%v1 = load float, ptr @g1, align 16
%v2 = frem ninf float %v1, 0.000000e+00
store float %v2, ptr @g1, align 1
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
%v3 = fadd ninf <4 x float> %x, <float 5.000000e-01, float 5.000000e-01, float 5.000000e-01, float 5.000000e-01>
%v4 = extractelement <4 x float> %v3, i64 2
ret float %v4
}
;---
; entry: f
define half @f(i8 %x) {
entry:
%v1 = uitofp i8 %x to half
%v2 = select nnan ninf i1 true, half 0xH8000, half 0xH0000
%v3 = call nnan half @llvm.copysign.f16(half %v1, half %v2)
%v4 = call ninf half @llvm.trunc.f16(half %v3)
%v5 = call ninf half @llvm.minimum.f16(half %v4, half 0xH5772)
ret half %v5
}
declare half @llvm.copysign.f16(half, half)
declare half @llvm.minimum.f16(half, half)
declare half @llvm.trunc.f16(half)
;---
; entry: f
@g1 = global i1 false, align 1
define <4 x i1> @f(<4 x i1> %x, <4 x i1> %y) {
entry:
%v1 = call noundef i1 @llvm.vector.reduce.or.v4i1(<4 x i1> zeroinitializer)
%v2 = select <4 x i1> %y, <4 x i1> %x, <4 x i1> zeroinitializer
%v3 = xor <4 x i1> zeroinitializer, <i1 false, i1 false, i1 true, i1 true>
%v4 = add <4 x i1> %v3, %v2
store i1 %v1, ptr @g1, align 1
ret <4 x i1> %v4
}
declare i1 @llvm.vector.reduce.or.v4i1(<4 x i1>)
;---
; entry: f
@g1 = global i1 false, align 1
define <4 x i1> @f(<4 x i32> %x, <4 x i32> %y, <4 x i1> %z, <4 x i1> %w) {
entry:
%v1 = icmp ugt <4 x i32> %x, %y
%v2 = call noundef i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %v1)
%v3 = select <4 x i1> %w, <4 x i1> %z, <4 x i1> zeroinitializer
%v4 = add <4 x i1> <i1 false, i1 false, i1 true, i1 true>, %v3
store i1 %v2, ptr @g1, align 1
ret <4 x i1> %v4
}
declare i1 @llvm.vector.reduce.or.v4i1(<4 x i1>)
;---
; entry: f
@g1 = global i64 0, align 8
define i64 @f1() #0 {
entry:
call void @llvm.trap()
unreachable
}
declare i32 @visit.readsarguments.returns.plain.keeps(ptr) #1
define i32 @f() {
entry:
%v1 = call i32 @visit.readsarguments.returns.plain.keeps(ptr @g1)
%v2 = call i32 @visit.readsarguments.returns.plain.keeps(ptr @g1)
ret i32 %v1
}
declare void @llvm.trap()
attributes #0 = { noinline }
attributes #1 = { memory(argmem: read) nounwind willreturn }
;---
; entry: f
@g1 = internal global [8 x float] [float 0xC170000000000000, float 4.500000e+00, float 3.276700e+04, float 0.000000e+00, float 0x440158E460000000, float 0x4170000000000000, float 1.000000e+00, float 8.388592e+06], align 4
@g2 = global i1 false, align 1
define ptr @f(i64 %x, i64 %y) {
entry:
%v1 = shl i64 7, %y
%v2 = trunc i64 %v1 to i1
%v3 = icmp sgt i64 %x, 1
%v4 = select i1 %v2, i1 true, i1 %v3
store i1 %v4, ptr @g2, align 1
ret ptr @g1
}
;---
; entry: f
@g1 = global [8 x i32] zeroinitializer, align 4
@g2 = global i24 0, align 4
define i1 @f(i1 %x) {
entry:
%v1 = load i32, ptr @g1, align 4
%v2 = and i1 %x, false
%v3 = lshr i1 %x, %v2
%v4 = call i1 @llvm.umax.i1(i1 %x, i1 %v3)
%v5 = select i1 %x, i24 -2, i24 1
%v6 = lshr exact i1 %v4, false
%v7 = and i1 %v4, false
%v8 = ashr i1 %v6, %v7
store i32 %v1, ptr @g1, align 4
store i24 %v5, ptr @g2, align 4
%v9 = xor i1 %x, %v8
ret i1 %v9
}
declare i1 @llvm.umax.i1(i1, i1)
;---
; entry: f
@g1 = global [8 x i32] zeroinitializer, align 4
@g2 = global i24 0, align 4
define i1 @f(i1 %x) {
entry:
%0 = srem i1 false, %x
%1 = shl nsw i1 %0, true
%v1 = load i32, ptr @g1, align 4
%v2 = and i1 %1, undef
%v3 = lshr i1 %1, %v2
%v4 = call i1 @llvm.umax.i1(i1 %1, i1 %v3)
%v5 = select i1 %1, i24 -3, i24 1
%v6 = lshr exact i1 %v4, undef
%v7 = and i1 %v4, undef
%v8 = ashr i1 %v6, %v7
store i32 %v1, ptr @g1, align 4
store i24 %v5, ptr @g2, align 4
%v9 = xor i1 %v2, %v8
ret i1 %v9
}
declare i1 @llvm.umax.i1(i1, i1)
;---
; entry: f
@g1 = global [4 x i64] zeroinitializer, align 16
define i32 @f() {
entry:
%v1 = and i32 0, 3
%v2 = getelementptr inbounds nuw i64, ptr @g1, i32 %v1
%v3 = load i64, ptr %v2, align 8
%v4 = add i64 %v3, 63
store i64 %v4, ptr %v2, align 8
%v5 = ashr <4 x i32> <i32 -3, i32 8, i32 427, i32 -2147483648>, <i32 31, i32 31, i32 31, i32 31>
%v6 = freeze <4 x i32> %v5
%v7 = icmp eq <4 x i32> %v6, %v5
%v8 = zext <4 x i1> %v7 to <4 x i32>
%v9 = ashr <4 x i32> %v8, <i32 31, i32 31, i32 26, i32 21>
%v10 = extractelement <4 x i32> %v9, i64 3
ret i32 %v10
}
;---
; entry: f
@g1 = global [4 x i64] zeroinitializer, align 16
define i32 @f() {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2, !llvm.loop !0
b2:
%v1 = and i32 0, 3
%v2 = getelementptr inbounds nuw i64, ptr @g1, i32 %v1
%v3 = load i64, ptr %v2, align 8
%v4 = add i64 %v3, 63
store i64 %v4, ptr %v2, align 8
%v5 = zext <4 x i1> <i1 true, i1 true, i1 true, i1 true> to <4 x i32>
%v6 = ashr <4 x i32> %v5, <i32 31, i32 31, i32 26, i32 21>
%v7 = extractelement <4 x i32> %v6, i64 3
ret i32 %v7
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 8}
;===
; llc: -mtriple=aarch64-unknown-linux-gnu -O0
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i16 @f() {
entry:
%v1 = and i16 0, 0
ret i16 %v1
}
;---
; entry: f
define <2 x i16> @f() {
entry:
ret <2 x i16> zeroinitializer
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = udiv i64 0, 3
%v2 = icmp ne i64 %v1, 0
ret i1 %v2
}
;---
; entry: f
define double @f() {
entry:
%v1 = fsub double 0.000000e+00, -1.711875e+02
ret double %v1
}
;---
; entry: f
define <1 x i1> @f(<1 x i128> %x) {
entry:
%v1 = icmp eq <1 x i128> %x, <i128 6>
ret <1 x i1> %v1
}
;---
; entry: f
define i16 @f() {
entry:
%v1 = xor i16 0, -2
%v2 = or i16 0, %v1
%v3 = xor i16 %v2, -1
ret i16 %v3
}
;---
; entry: f
define <1 x i64> @f() {
entry:
%v1 = trunc <1 x i128> zeroinitializer to <1 x i64>
ret <1 x i64> %v1
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = icmp eq i4 0, 3
%v2 = icmp eq i4 0, 3
%v3 = and i1 %v2, %v1
ret i1 %v3
}
;---
; entry: f
define <2 x i32> @f(<2 x i16> %x) {
entry:
%v1 = zext nneg <2 x i16> %x to <2 x i32>
ret <2 x i32> %v1
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = icmp samesign ult i8 %x, 0
%v2 = select i1 %v1, i8 %x, i8 %x
ret i8 %v2
}
;---
; entry: f
define <2 x i16> @f(i32 %x) {
entry:
%v1 = sub i32 %x, -864831417
%v2 = bitcast i32 %v1 to <2 x i16>
ret <2 x i16> %v2
}
;---
; entry: f
define <2 x i96> @f(<2 x i96> %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b1, label %b2
b2:
ret <2 x i96> %x
}
;---
; entry: f
define i128 @f(i64 %x) {
entry:
%v1 = zext i64 %x to i128
%v2 = zext i64 4294967295 to i128
%v3 = mul i128 %v1, %v2
ret i128 %v3
}
;---
; entry: f
define <2 x i16> @f(<2 x i16> %x) {
entry:
%v1 = shufflevector <2 x i16> %x, <2 x i16> poison, <2 x i32> <i32 0, i32 1>
ret <2 x i16> %v1
}
;---
; entry: f
define <2 x i16> @f(<2 x i16> %x) {
entry:
%v1 = zext nneg <2 x i16> %x to <2 x i32>
%v2 = trunc <2 x i32> %v1 to <2 x i16>
ret <2 x i16> %v2
}
;---
; entry: f
define <2 x i16> @f(<2 x i32> noundef %x) {
entry:
%v1 = trunc <2 x i32> %x to <2 x i8>
%v2 = sext <2 x i8> %v1 to <2 x i16>
ret <2 x i16> %v2
}
;---
; entry: f
define <6 x i32> @f() {
entry:
%v1 = lshr exact <6 x i32> zeroinitializer, <i32 2, i32 -306594388, i32 0, i32 27, i32 0, i32 1073741311>
ret <6 x i32> %v1
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = icmp eq i1 %x, true
%v2 = udiv exact i1 %x, true
%v3 = icmp uge i1 %x, %v1
%v4 = select i1 %v3, i1 %x, i1 %v2
ret i1 %v4
}
;---
; entry: f
define i64 @f() {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2, !llvm.loop !0
b2:
ret i64 0
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.mustprogress"}
;---
; entry: f
define double @f(double %x, i32 %y) {
entry:
%v1 = call double @llvm.ldexp.f64.i32(double %x, i32 %y)
ret double %v1
}
declare double @llvm.ldexp.f64.i32(double, i32)
;---
; entry: f
define i1 @f(i16 %x) {
entry:
%v1 = mul i16 %x, %x
%v2 = call i16 @llvm.ctlz.i16(i16 %v1, i1 false)
%v3 = icmp eq i16 %v2, -1
ret i1 %v3
}
declare i16 @llvm.ctlz.i16(i16, i1)
;---
; entry: f
define i64 @f() {
entry:
%v1 = add i128 0, 0
%v2 = icmp ugt i128 %v1, 18446744073709551615
%v3 = trunc i128 0 to i64
%v4 = select i1 %v2, i64 %v3, i64 -4416818359222821627
ret i64 %v4
}
;---
; entry: f
define <2 x i16> @f() {
entry:
%v1 = shufflevector <2 x i16> zeroinitializer, <2 x i16> poison, <2 x i32> zeroinitializer
%v2 = add nsw <2 x i16> %v1, zeroinitializer
ret <2 x i16> %v2
}
;---
; entry: f
@g1 = global i16 0, align 2
define float @f(float noundef %x) {
entry:
%v1 = fptoui float %x to i16
%v2 = udiv i16 %v1, 8
%v3 = fadd float %x, %x
store i16 %v2, ptr @g1, align 2
ret float %v3
}
;---
; entry: f
define i129 @f(i129 %x, i1 %y) {
entry:
%v1 = xor i129 %x, -3
%v2 = select i1 %y, i129 %v1, i129 2
%v3 = call i129 @llvm.bitreverse.i129(i129 %v2)
ret i129 %v3
}
declare i129 @llvm.bitreverse.i129(i129)
;---
; entry: f
define i128 @f(<1 x i128> %x) {
entry:
%v1 = icmp eq <1 x i128> %x, <i128 6>
%v2 = select <1 x i1> %v1, <1 x i128> <i128 16>, <1 x i128> <i128 127>
%v3 = extractelement <1 x i128> %v2, i32 0
ret i128 %v3
}
;---
; entry: f
define i9 @f(i9 %x) {
entry:
%v1 = call i9 @llvm.ctpop.i9(i9 %x)
%v2 = lshr i9 %v1, 0
%v3 = call i9 @llvm.bitreverse.i9(i9 %v2)
ret i9 %v3
}
declare i9 @llvm.bitreverse.i9(i9)
declare i9 @llvm.ctpop.i9(i9)
;---
define signext i1 @f() {
entry:
ret i1 undef
}
define double @f1(float %x) {
entry:
%v1 = fptrunc float %x to half
%v2 = fcmp ugt half %v1, %v1
%v3 = sitofp i1 %v2 to half
%v4 = fpext nnan half %v3 to double
ret double %v4
}
;---
; entry: f
define void @f(i128 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b6, label %b2
b2:
switch i128 %x, label %b3 [
i128 1, label %b4
i128 2, label %b5
]
b3:
br label %b1
b4:
br label %b1
b5:
br label %b1
b6:
ret void
}
;---
; entry: f
@g1 = global <2 x i1> zeroinitializer, align 1
define <2 x i16> @f(<2 x i16> %x) {
entry:
%v1 = icmp eq <2 x i16> %x, %x
%v2 = trunc <2 x i64> <i64 1, i64 1> to <2 x i16>
store <2 x i1> %v1, ptr @g1, align 1
ret <2 x i16> %v2
}
;---
; entry: f
define i16 @f() {
entry:
br label %b1
b1:
%v1 = and i16 0, 0
%v2 = icmp ne i64 0, 0
br i1 %v2, label %b1, label %b2, !llvm.loop !0
b2:
%v3 = phi i16 [ %v1, %b1 ]
ret i16 %v3
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.mustprogress"}
;---
; entry: f
@g1 = global <2 x i1> zeroinitializer, align 1
define <2 x i16> @f() {
entry:
%v1 = zext <2 x i16> zeroinitializer to <2 x i64>
%v2 = trunc <2 x i64> %v1 to <2 x i16>
store <2 x i1> zeroinitializer, ptr @g1, align 1
ret <2 x i16> %v2
}
;---
; entry: f
define i1 @f(i64 %x) {
entry:
%v1 = sitofp i64 %x to half
%v2 = fcmp olt half %v1, 0xH3800
br label %b1
b1:
br i1 false, label %b1, label %b2, !llvm.loop !0
b2:
ret i1 %v2
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 8}
;---
@g1 = global i128 0, align 16
define float @f() {
entry:
%v1 = sext <4 x i32> zeroinitializer to <4 x i128>
store <4 x i128> %v1, ptr @g1, align 16
%v2 = uitofp <4 x i128> %v1 to <4 x float>
%v3 = extractelement <4 x float> %v2, i64 1
ret float %v3
}
;---
; entry: f
define <4 x i8> @f(<4 x half> %x) {
entry:
%v1 = fptoui <4 x half> %x to <4 x i8>
%v2 = sext <4 x i8> %v1 to <4 x i32>
%v3 = mul <4 x i32> %v2, <i32 -1024, i32 -1024, i32 -1024, i32 -1024>
%v4 = trunc <4 x i32> %v3 to <4 x i8>
ret <4 x i8> %v4
}
;---
; entry: f
define <6 x i32> @f(i64 %x) {
entry:
%v1 = trunc i64 %x to i32
%v2 = insertelement <6 x i32> <i32 2, i32 -306594388, i32 0, i32 27, i32 0, i32 1073741311>, i32 %v1, i64 %x
%v3 = and <6 x i32> %v2, %v2
%v4 = add <6 x i32> %v3, %v2
ret <6 x i32> %v4
}
;---
; entry: f
define <2 x i16> @f(<2 x i32> noundef %x) {
entry:
%v1 = trunc <2 x i32> %x to <2 x i8>
%v2 = sext <2 x i8> %v1 to <2 x i16>
%0 = call <2 x i16> @llvm.bitreverse.v2i16(<2 x i16> %v2)
ret <2 x i16> %0
}
declare <2 x i16> @llvm.bitreverse.v2i16(<2 x i16>)
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = call i8 @llvm.usub.sat.i8(i8 %x, i8 %y)
%v2 = icmp sle i8 %v1, 8
%v3 = call i8 @llvm.ctpop.i8(i8 %y)
%v4 = zext i1 %v2 to i8
%v5 = sub i8 %v3, %v4
ret i8 %v5
}
declare i8 @llvm.ctpop.i8(i8)
declare i8 @llvm.usub.sat.i8(i8, i8)
;---
; entry: f
define i32 @f(ptr dereferenceable(20) align 4 nonnull noundef %x, i32 %y) {
entry:
%v1 = or i32 0, 0
store i32 %v1, ptr %x, align 4
%v2 = or i32 0, 0
%v3 = call i32 @llvm.umul.fix.sat.i32(i32 %v2, i32 %y, i32 0)
ret i32 %v3
}
declare i32 @llvm.umul.fix.sat.i32(i32, i32, i32)
;---
; entry: f
define <2 x i16> @f(<2 x i16> %x) {
entry:
%v1 = extractelement <2 x i16> %x, i64 1
%v2 = insertelement <2 x i16> poison, i16 %v1, i32 0
%v3 = shufflevector <2 x i16> %v2, <2 x i16> poison, <2 x i32> zeroinitializer
%v4 = add nsw <2 x i16> %v3, zeroinitializer
ret <2 x i16> %v4
}
;---
; entry: f
define <4 x i64> @f(<4 x i64> %x) {
entry:
%v1 = call <4 x i64> @llvm.umax.v4i64(<4 x i64> %x, <4 x i64> <i64 9223372036854775805, i64 9223372036854775805, i64 9223372036854775805, i64 9223372036854775805>)
ret <4 x i64> %v1
}
declare <4 x i64> @llvm.umax.v4i64(<4 x i64>, <4 x i64>)
;---
; entry: f
define <4 x i1> @f(ptr align 4 nonnull noundef noalias %x, i1 %y) {
entry:
%v1 = load i32, ptr %x, align 4
%v2 = sub i32 %v1, 2
store i32 %v2, ptr %x, align 4
%v3 = insertelement <4 x i1> poison, i1 %y, i32 0
%v4 = shufflevector <4 x i1> %v3, <4 x i1> poison, <4 x i32> zeroinitializer
ret <4 x i1> %v4
}
;---
; entry: f
define i32 @f(<2 x i32> %x, <2 x i32> %y) {
entry:
%v1 = shufflevector <2 x i32> %x, <2 x i32> poison, <2 x i32> <i32 1, i32 1>
%v2 = call i32 @llvm.vector.reduce.or.v2i32(<2 x i32> %v1)
%v3 = call i32 @llvm.vector.reduce.or.v2i32(<2 x i32> %y)
%v4 = and i32 %v2, %v3
ret i32 %v4
}
declare i32 @llvm.vector.reduce.or.v2i32(<2 x i32>)
;---
; entry: f
define i1 @f(i64 %x) #0 {
entry:
%v1 = call noundef i64 @llvm.bitreverse.i64(i64 %x)
%v2 = call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %v1, i64 %x)
%v3 = extractvalue { i64, i1 } %v2, 1
ret i1 %v3
}
declare i64 @llvm.bitreverse.i64(i64)
declare { i64, i1 } @llvm.sadd.with.overflow.i64(i64, i64)
attributes #0 = { mustprogress }
;---
; entry: f
@g1 = global i32 0, align 4
define <8 x i32> @f(<8 x i32> noundef %x) {
entry:
%v1 = extractelement <8 x i32> %x, i32 0
%v2 = call i32 @llvm.fshl.i32(i32 %v1, i32 %v1, i32 -600047127)
%v3 = xor i32 %v2, %v1
%v4 = add <8 x i32> <i32 187, i32 187, i32 187, i32 187, i32 187, i32 187, i32 187, i32 187>, %x
store i32 %v3, ptr @g1, align 4
ret <8 x i32> %v4
}
declare i32 @llvm.fshl.i32(i32, i32, i32)
;---
; entry: f
@g1 = global <16 x i16> zeroinitializer, align 32
define <16 x float> @f1(<16 x float> %x) #0 {
entry:
%v1 = call noundef <16 x float> @llvm.rint.v16f32(<16 x float> %x)
ret <16 x float> %v1
}
define i64 @f(<16 x i16> %x) #1 {
entry:
store <16 x i16> %x, ptr @g1, align 32
ret i64 0
}
declare <16 x float> @llvm.rint.v16f32(<16 x float>)
attributes #0 = { alwaysinline }
attributes #1 = { mustprogress }
;---
; entry: f
@g1 = internal global [4 x i16] [i16 32, i16 3, i16 8193, i16 4], align 2
define i16 @f() {
entry:
%v1 = trunc i16 0 to i8
store i8 %v1, ptr getelementptr inbounds nuw (i8, ptr @g1, i64 4), align 2
%v2 = getelementptr inbounds nuw i8, ptr @g1, i64 4
call void @llvm.memset.p0.i64(ptr align 2 %v2, i8 9, i64 2, i1 false)
store i8 %v1, ptr getelementptr nusw (i8, ptr @g1, i64 4), align 2
ret i16 10
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define <16 x i32> @f(i32 %x) {
entry:
%v1 = mul i32 %x, 1
%v2 = insertelement <16 x i32> poison, i32 %v1, i32 0
%v3 = shufflevector <16 x i32> %v2, <16 x i32> poison, <16 x i32> zeroinitializer
%v4 = trunc <16 x i32> %v3 to <16 x i1>
%v5 = call <16 x i32> @llvm.experimental.vector.compress.v16i32(<16 x i32> %v3, <16 x i1> %v4, <16 x i32> %v3)
ret <16 x i32> %v5
}
declare <16 x i32> @llvm.experimental.vector.compress.v16i32(<16 x i32>, <16 x i1>, <16 x i32>)
;---
; entry: f
@g1 = global [8 x i32] zeroinitializer, align 4
define <2 x i16> @f(i32 noundef %x, <2 x i32> noundef %y, i32 noundef %z) {
entry:
%v1 = xor i32 %z, 0
%v2 = icmp eq i32 %x, %v1
%v3 = select i1 %v2, ptr @g1, ptr @g1
%v4 = trunc <2 x i32> %y to <2 x i8>
%v5 = sext <2 x i8> %v4 to <2 x i16>
%v6 = extractelement <2 x i16> %v5, i64 1
%v7 = insertelement <2 x i16> poison, i16 %v6, i32 0
%v8 = shufflevector <2 x i16> %v7, <2 x i16> poison, <2 x i32> zeroinitializer
%v9 = add nsw <2 x i16> %v8, zeroinitializer
ret <2 x i16> %v9
}
;---
; entry: f
define <6 x i32> @f(<6 x i32> %x) {
entry:
%v1 = call <6 x i32> @llvm.smax.v6i32(<6 x i32> %x, <6 x i32> <i32 2, i32 -306594388, i32 0, i32 27, i32 0, i32 1073741311>)
%v2 = icmp ult <6 x i32> %v1, <i32 0, i32 259056306, i32 -2, i32 3, i32 0, i32 16842752>
%v3 = select <6 x i1> %v2, <6 x i32> <i32 2, i32 -306594388, i32 0, i32 27, i32 0, i32 1073741311>, <6 x i32> %x
%v4 = lshr exact <6 x i32> %v3, <i32 2, i32 -306594388, i32 0, i32 27, i32 0, i32 1073741311>
ret <6 x i32> %v4
}
declare <6 x i32> @llvm.smax.v6i32(<6 x i32>, <6 x i32>)
;===
; llc: -mtriple=armv7a-unknown-linux-gnueabihf
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define float @f(float %x) {
entry:
ret float %x
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = add i1 %x, false
ret i1 %v1
}
;---
define double @f(i64 %x) {
entry:
%v1 = bitcast i64 %x to double
ret double %v1
}
;---
; entry: f
define i256 @f(i128 %x) {
entry:
%v1 = sext i128 %x to i256
ret i256 %v1
}
;---
; entry: f
define i1 @f(i1 %0) {
entry:
%v1 = lshr i1 %0, false
%1 = freeze i1 %v1
ret i1 %1
}
;---
; entry: f
define i64 @f(i32 %x) {
entry:
%v1 = lshr i32 %x, 27
%v2 = zext i32 %v1 to i64
ret i64 %v2
}
;---
; entry: f
define <2 x i1> @f(<2 x i1> %x) {
entry:
%v1 = lshr <2 x i1> %x, zeroinitializer
ret <2 x i1> %v1
}
;---
; entry: f
define <8 x i16> @f() {
entry:
%v1 = zext <8 x i1> zeroinitializer to <8 x i16>
ret <8 x i16> %v1
}
;---
; entry: f
define <2 x i1> @f(<2 x i1> %x) {
entry:
%v1 = mul <2 x i1> %x, <i1 true, i1 true>
ret <2 x i1> %x
}
;---
; entry: f
define <8 x float> @f(<8 x i8> %x) {
entry:
%v1 = sitofp <8 x i8> %x to <8 x float>
ret <8 x float> %v1
}
;---
; entry: f
define i32 @f(i1 noundef %x) #0 {
entry:
%v1 = zext i1 %x to i32
ret i32 %v1
}
attributes #0 = { mustprogress }
;---
; entry: f
define i8 @f(i1 %x) {
entry:
%v1 = ashr i1 %x, false
%v2 = icmp eq i1 %x, %v1
%v3 = zext i1 %v2 to i8
ret i8 %v3
}
;---
; entry: f
define <2 x i1> @f(<2 x i1> %x) {
entry:
%v1 = lshr <2 x i1> %x, zeroinitializer
%0 = freeze <2 x i1> %v1
ret <2 x i1> %0
}
;---
; entry: f
define i1 @f(i1 %x, i64 %y) {
entry:
%v1 = icmp eq i64 %y, 536870911
%v2 = and i1 %v1, false
%v3 = shl i1 %x, %v2
ret i1 %v3
}
;---
; entry: f
define i64 @f(<8 x i64> noundef %x) #0 {
entry:
%v1 = extractelement <8 x i64> %x, i65 7
ret i64 %v1
}
attributes #0 = { mustprogress }
;---
; entry: f
define weak i64 @f1(i64 %x) {
entry:
br i1 false, label %b2, label %b1
b1:
ret i64 0
b2:
ret i64 %x
}
define void @f() {
entry:
ret void
}
;---
define i1 @f(i8 %x) {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
%v1 = icmp sle i8 %x, -1
%v2 = sdiv exact i1 %v1, false
ret i1 %v2
}
;---
; entry: f
define i1 @f(<4 x i64> %x) {
entry:
%v1 = extractelement <4 x i64> %x, i64 2
%v2 = trunc i64 %v1 to i8
%v3 = icmp uge i8 %v2, %v2
ret i1 %v3
}
;---
; entry: f
define i16 @f(<2 x double> %x) {
entry:
%v1 = fptoui <2 x double> %x to <2 x i16>
%v2 = extractelement <2 x i16> %v1, i32 16777217
ret i16 %v2
}
;---
; entry: f
define i64 @f() {
entry:
%v1 = icmp samesign sle i64 0, 9223372036854775806
%v2 = select i1 %v1, i64 0, i64 0
%v3 = add i64 %v2, -2
ret i64 %v3
}
;---
; entry: f
define i8 @f() {
entry:
%v1 = alloca i32, align 4
call void @llvm.lifetime.start.p0(ptr %v1)
ret i8 0
}
declare void @llvm.lifetime.start.p0(ptr)
;---
; entry: f
define i1 @f(<2 x i64> %x) {
entry:
%v1 = extractelement <2 x i64> %x, i64 1
%v2 = icmp eq i64 %v1, 536870911
%v3 = and i1 %v2, false
ret i1 %v3
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = fsub nnan double 0x416FFFFEE0000000, 0x416FFFFEE0000000
%v2 = fcmp nnan uge double %v1, 0x7FF0000000000000
ret i1 %v2
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = call i1 @llvm.vector.reduce.and.v2i1(<2 x i1> zeroinitializer)
ret i1 %v1
}
declare i1 @llvm.vector.reduce.and.v2i1(<2 x i1>)
;---
; entry: f
define <4 x i32> @f(<4 x i32> %x) {
entry:
%v1 = call <4 x i32> @llvm.ctpop.v4i32(<4 x i32> %x)
ret <4 x i32> %v1
}
declare <4 x i32> @llvm.ctpop.v4i32(<4 x i32>)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = call i1 @llvm.smin.i1(i1 %x, i1 false)
%v2 = and i1 %x, false
%v3 = lshr i1 %v1, %v2
ret i1 %v3
}
declare i1 @llvm.smin.i1(i1, i1)
;---
; entry: f
define i64 @f() {
entry:
br i1 false, label %b2, label %b1
b1:
%v1 = call i64 @llvm.abs.i64(i64 0, i1 false)
ret i64 %v1
b2:
ret i64 0
}
declare i64 @llvm.abs.i64(i64, i1)
;---
; entry: f
define <2 x float> @f(<2 x i8> %x) {
entry:
%v1 = uitofp <2 x i8> %x to <2 x float>
%v2 = frem <2 x float> <float -5.000000e-01, float 1.500000e+01>, %v1
ret <2 x float> %v2
}
;---
; entry: f
define { i8, i1 } @f(i8 %x) {
entry:
%v1 = call { i8, i1 } @llvm.sadd.with.overflow.i8(i8 %x, i8 -3)
ret { i8, i1 } %v1
}
declare { i8, i1 } @llvm.sadd.with.overflow.i8(i8, i8)
;---
; entry: f
define i1 @f(i8 %x, i8 %y) {
entry:
%v1 = call i8 @llvm.scmp.i8.i8(i8 %x, i8 %y)
%v2 = icmp ne i8 %v1, -1
%v3 = xor i1 %v2, true
ret i1 %v3
}
declare i8 @llvm.scmp.i8.i8(i8, i8)
;---
; entry: f
define <4 x i1> @f(<4 x float> %x, <4 x float> %y) {
entry:
%v1 = fadd <4 x float> %y, %x
%v2 = fptosi <4 x float> %v1 to <4 x i8>
%v3 = icmp slt <4 x i8> %v2, %v2
ret <4 x i1> %v3
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = call i128 @llvm.ucmp.i128.i128(i128 0, i128 0)
%v2 = icmp eq i128 %v1, 2
%v3 = xor i1 %v2, false
ret i1 %v3
}
declare i128 @llvm.ucmp.i128.i128(i128, i128)
;---
; entry: f
define <16 x double> @f(<16 x double> %x, <16 x double> %y) {
entry:
%v1 = fsub nnan arcp contract afn <16 x double> %x, %y
%v2 = fadd nnan contract <16 x double> %v1, %y
ret <16 x double> %v2
}
;---
; entry: f
define double @f(i1 %x, double %y, double %z) {
entry:
%v1 = fadd double %y, %z
%v2 = fmul double %v1, 0x7FD5555555555555
%v3 = sitofp i1 %x to double
%v4 = fadd double %v3, %v2
ret double %v4
}
;---
; entry: f
define <2 x i1> @f(<2 x i1> %x) {
entry:
%v1 = call <2 x i1> @llvm.usub.sat.v2i1(<2 x i1> %x, <2 x i1> zeroinitializer)
ret <2 x i1> %v1
}
declare <2 x i1> @llvm.usub.sat.v2i1(<2 x i1>, <2 x i1>)
;---
; entry: f
define i17 @f(float %x) {
entry:
%v1 = fpext float %x to double
%v2 = fneg double %v1
%v3 = call i17 @llvm.fptoui.sat.i17.f64(double %v2)
ret i17 %v3
}
declare i17 @llvm.fptoui.sat.i17.f64(double)
;---
; entry: f
define double @f(i128 %x) {
entry:
%v1 = freeze i128 %x
%v2 = sitofp i128 %v1 to double
%v3 = call double @llvm.nearbyint.f64(double %v2)
ret double %v3
}
declare double @llvm.nearbyint.f64(double)
;---
; entry: f
define <2 x i1> @f(<2 x i1> %x) {
entry:
%v1 = call <2 x i1> @llvm.sadd.sat.v2i1(<2 x i1> %x, <2 x i1> <i1 false, i1 true>)
ret <2 x i1> %v1
}
declare <2 x i1> @llvm.sadd.sat.v2i1(<2 x i1>, <2 x i1>)
;---
; entry: f
define i128 @f(i128 range(i128 0, 12) %x, i128 %y) {
entry:
%v1 = zext i128 %x to i256
%v2 = trunc nsw i256 %v1 to i128
%v3 = add i128 %y, 4722366482869645213695
%v4 = sub i128 %v3, %v2
ret i128 %v4
}
;---
; entry: f
define double @f(i128 %x) {
entry:
%v1 = sitofp i128 %x to double
%v2 = call double @llvm.nearbyint.f64(double %v1)
%v3 = fneg ninf double %v2
ret double %v3
}
declare double @llvm.nearbyint.f64(double)
;---
; entry: f
define i129 @f(i129 %x, i1 %y) {
entry:
%v1 = xor i129 %x, -3
%v2 = select i1 %y, i129 %v1, i129 %v1
%v3 = call i129 @llvm.bitreverse.i129(i129 %v2)
ret i129 %v3
}
declare i129 @llvm.bitreverse.i129(i129)
;---
; entry: f
define i32 @f(i32 noundef %x) #0 {
entry:
%v1 = sitofp i32 %x to double
%v2 = fptosi double %v1 to i66
%v3 = sitofp i66 %v2 to half
%v4 = fptosi half %v3 to i32
ret i32 %v4
}
attributes #0 = { mustprogress }
;---
@g1 = global [16 x i16] zeroinitializer, align 2
define i64 @f() {
entry:
br label %b1
b1:
%v1 = phi ptr [ @g1, %entry ], [ %v2, %b1 ]
store i16 0, ptr %v1, align 1
%v2 = getelementptr i16, ptr %v1, i32 1
br label %b1
}
;---
; entry: f
define half @f(half %x, half %y) {
entry:
%v1 = call half @llvm.fmuladd.f16(half %y, half 0xH4900, half %x)
%v2 = fadd nnan ninf nsz half %v1, 0xH4500
ret half %v2
}
declare half @llvm.fmuladd.f16(half, half, half)
;---
; entry: f
define <2 x double> @f(<2 x i128> %x) {
entry:
%v1 = uitofp <2 x i128> %x to <2 x double>
%v2 = call <2 x double> @llvm.round.v2f64(<2 x double> %v1)
ret <2 x double> %v2
}
declare <2 x double> @llvm.round.v2f64(<2 x double>)
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = zext i32 %x to i64
%v2 = uitofp i64 %v1 to double
%v3 = fdiv double %v2, 5.000000e-01
%v4 = call i1 @llvm.fptoui.sat.i1.f64(double %v3)
ret i1 %v4
}
declare i1 @llvm.fptoui.sat.i1.f64(double)
;---
; entry: f
define <2 x double> @f(<2 x i128> %x) {
entry:
%v1 = sitofp <2 x i128> %x to <2 x double>
%v2 = call <2 x double> @llvm.nearbyint.v2f64(<2 x double> %v1)
ret <2 x double> %v2
}
declare <2 x double> @llvm.nearbyint.v2f64(<2 x double>)
;---
; entry: f
define i64 @f(<4 x i64> %x) {
entry:
br i1 false, label %b1, label %b2
b1:
br label %b2
b2:
%v1 = call range(i64 0, 1) i64 @llvm.vector.reduce.and.v4i64(<4 x i64> %x)
ret i64 %v1
}
declare i64 @llvm.vector.reduce.and.v4i64(<4 x i64>)
;---
; entry: f
define i64 @f(i128 %x) {
entry:
br i1 false, label %b5, label %b1
b1:
switch i128 %x, label %b2 [
i128 0, label %b3
i128 1, label %b2
i128 2, label %b2
i128 3, label %b3
]
b2:
br label %b4
b3:
br label %b4
b4:
ret i64 0
b5:
ret i64 0
}
;---
; entry: f
define weak i64 @f1(i64 %x) {
entry:
ret i64 %x
}
define void @f() {
entry:
%v1 = alloca [8 x i64], align 16
call void @llvm.memset.p0.i32(ptr align 16 %v1, i8 -127, i32 64, i1 false)
ret void
}
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
;---
; entry: f
@g1 = global [36 x float] zeroinitializer, align 4
define i4 @f() {
entry:
%v1 = getelementptr nuw float, ptr @g1, i8 0
store float -2.329375e+02, ptr %v1, align 4
%v2 = call i4 @llvm.smax.i4(i4 5, i4 0)
ret i4 %v2
}
declare i4 @llvm.smax.i4(i4, i4)
;---
; entry: f
@g1 = global i32 0, align 4
define <2 x i1> @f() {
entry:
%v1 = add <2 x i1> zeroinitializer, <i1 false, i1 poison>
%v2 = shufflevector <2 x i1> zeroinitializer, <2 x i1> %v1, <2 x i32> <i32 3, i32 3>
store i32 0, ptr @g1, align 4
ret <2 x i1> %v2
}
;---
; entry: f
define i1 @f(float %x) {
entry:
%v1 = fadd float %x, %x
%v2 = call i1 @llvm.is.fpclass.f32(float %v1, i32 19)
%v3 = fcmp ogt float %v1, 0x7FF0000000000000
%v4 = select i1 %v2, i1 %v3, i1 false
ret i1 %v4
}
declare i1 @llvm.is.fpclass.f32(float, i32)
;---
; entry: f
define i16 @f(<2 x i16> %x, i1 %y) {
entry:
%v1 = sdiv exact <2 x i16> %x, <i16 15, i16 15>
br i1 %y, label %b1, label %b2
b1:
%v2 = extractelement <2 x i16> %v1, i32 16777217
br label %b2
b2:
%v3 = phi i16 [ %v2, %b1 ], [ -32768, %entry ]
ret i16 %v3
}
;---
; entry: f
define i1 @f() {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b3
b2:
br label %b1
b3:
%v1 = call i16 @llvm.usub.sat.i16(i16 1, i16 1)
%v2 = icmp samesign sge i16 %v1, 2
%v3 = icmp sgt i1 %v2, false
ret i1 %v3
}
declare i16 @llvm.usub.sat.i16(i16, i16)
;---
; entry: f
define <16 x ptr> @f(ptr %x) {
entry:
br i1 false, label %b2, label %b1
b1:
%v1 = getelementptr inbounds double, ptr %x, <16 x i32> zeroinitializer
br label %b3
b2:
br label %b3
b3:
%v2 = phi <16 x ptr> [ %v1, %b1 ], [ zeroinitializer, %b2 ]
ret <16 x ptr> %v2
}
;---
; entry: f
@g1 = global [20 x i8] zeroinitializer, align 1
define i8 @f() {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b3
b2:
br label %b1
b3:
%v1 = add i8 0, 1
%v2 = getelementptr nuw i8, ptr @g1, i8 %v1
%v3 = load i8, ptr %v2, align 1
%v4 = freeze i8 %v3
ret i8 %v4
}
;---
@g1 = global [16 x i16] zeroinitializer, align 2
define i16 @f(<2 x i16> %x) {
entry:
%v1 = extractelement <2 x i16> %x, i32 0
store i16 %v1, ptr @g1, align 1
%v2 = call i16 @llvm.vector.reduce.umax.v2i16(<2 x i16> %x)
ret i16 %v2
}
declare i16 @llvm.vector.reduce.umax.v2i16(<2 x i16>)
;---
; entry: f
define float @f(float %x) {
entry:
%v1 = fcmp ogt float %x, 0x47EFFFFFE0000000
%v2 = select i1 %v1, float 0x47EFFFFFE0000000, float -0.000000e+00
%v3 = call float @llvm.trunc.f32(float -0.000000e+00)
%v4 = fadd float %v3, %v2
ret float %v4
}
declare float @llvm.trunc.f32(float)
;---
declare ptr @malloc(i32)
define i16 @f(i16 %x) {
entry:
%v1 = tail call ptr @malloc(i32 32)
%v2 = getelementptr i16, ptr %v1, i32 14
store i16 %x, ptr %v2, align 2
%v3 = call noundef i16 @llvm.smin.i16(i16 %x, i16 5)
%v4 = xor i16 %v3, %x
ret i16 %v4
}
declare i16 @llvm.smin.i16(i16, i16)
;---
; entry: f
define i2 @f(<2 x i64> %x, i1 %0) {
entry:
%1 = xor <2 x i64> %x, <i64 1, i64 1>
%v1 = extractelement <2 x i64> %1, i64 1
%v2 = icmp samesign eq i64 %v1, 536870911
%v3 = and i1 %v2, false
%2 = call i2 @llvm.scmp.i2.i1(i1 %v3, i1 %0)
ret i2 %2
}
declare i2 @llvm.scmp.i2.i1(i1, i1)
;---
; entry: f
define { <2 x i16>, <2 x i1> } @f(<2 x i16> %x, <2 x i16> %y) {
entry:
%v1 = call { <2 x i16>, <2 x i1> } @llvm.uadd.with.overflow.v2i16(<2 x i16> %x, <2 x i16> %y)
ret { <2 x i16>, <2 x i1> } %v1
}
declare { <2 x i16>, <2 x i1> } @llvm.uadd.with.overflow.v2i16(<2 x i16>, <2 x i16>)
;---
; entry: f
@g1 = global i1 false, align 1
@g2 = global i32 0, align 4
define <2 x i16> @f(<2 x i16> %x, <2 x i16> %y, <2 x i1> %z) {
entry:
%v1 = bitcast <2 x i16> %x to i32
%v2 = extractelement <2 x i1> %z, i64 1
store i1 %v2, ptr @g1, align 1
store i32 %v1, ptr @g2, align 4
ret <2 x i16> %y
}
;---
; entry: f
define i8 @f1(i8 %x) #0 {
entry:
br label %b1
b1:
switch i8 %x, label %b2 [
i8 0, label %b3
i8 1, label %b3
]
b2:
br label %b3
b3:
br label %b1
}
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
attributes #0 = { optsize }
;---
; entry: f
define <8 x i16> @f() {
entry:
%v1 = zext <8 x i1> zeroinitializer to <8 x i16>
%v2 = lshr <8 x i16> %v1, zeroinitializer
%v3 = icmp slt <8 x i16> %v2, zeroinitializer
%v4 = lshr <8 x i16> %v2, %v1
%v5 = select <8 x i1> %v3, <8 x i16> %v4, <8 x i16> zeroinitializer
ret <8 x i16> %v5
}
;---
; entry: f
define <4 x i16> @f() {
entry:
%v1 = alloca <4 x i32>, align 16
%v2 = trunc <4 x i64> zeroinitializer to <4 x i32>
store <4 x i32> %v2, ptr %v1, align 8
%v3 = getelementptr inbounds i8, ptr %v1, i64 5
%v4 = load <4 x i16>, ptr %v3, align 1
%v5 = freeze <4 x i16> %v4
ret <4 x i16> %v5
}
;---
; entry: f
@g1 = global i4 0, align 1
define i1 @f(i4 %x) {
entry:
%v1 = call { i4, i1 } @llvm.usub.with.overflow.i4(i4 %x, i4 %x)
%v2 = extractvalue { i4, i1 } %v1, 0
%v3 = extractvalue { i4, i1 } %v1, 1
store i4 %v2, ptr @g1, align 1
ret i1 %v3
}
declare { i4, i1 } @llvm.usub.with.overflow.i4(i4, i4)
;---
; entry: f
define <4 x float> @f(<4 x float> %x, i8 %y) {
entry:
%v1 = fsub nnan double 0x416FFFFEE0000000, 0x416FFFFEE0000000
%v2 = fcmp nnan uge double %v1, 0x7FF0000000000000
%v3 = uitofp nneg i1 %v2 to float
%v4 = urem i8 %y, 4
%v5 = insertelement <4 x float> %x, float %v3, i8 %v4
ret <4 x float> %v5
}
;---
; entry: f
define double @f(i128 %x) {
entry:
%v1 = freeze i128 %x
%v2 = sitofp i128 %v1 to double
%0 = call nsz double @llvm.canonicalize.f64(double %v2)
%v3 = call nnan double @llvm.nearbyint.f64(double %0)
ret double %v3
}
declare double @llvm.canonicalize.f64(double)
declare double @llvm.nearbyint.f64(double)
;---
; entry: f
@g1 = global i128 0, align 8
define i1 @f() {
entry:
%v1 = call { i128, i1 } @llvm.usub.with.overflow.i128(i128 0, i128 0)
%v2 = extractvalue { i128, i1 } %v1, 0
%v3 = extractvalue { i128, i1 } %v1, 1
store i128 %v2, ptr @g1, align 8
ret i1 %v3
}
declare { i128, i1 } @llvm.usub.with.overflow.i128(i128, i128)
;---
define float @f(i31 %x) {
entry:
%v1 = call { i31, i1 } @llvm.smul.with.overflow.i31(i31 %x, i31 0)
%v2 = extractvalue { i31, i1 } %v1, 1
%v3 = uitofp i1 %v2 to float
%v4 = call float @llvm.round.f32(float %v3)
ret float %v4
}
declare float @llvm.round.f32(float)
declare { i31, i1 } @llvm.smul.with.overflow.i31(i31, i31)
;---
; entry: f
@g1 = global i32 0, align 4
@g2 = global i16 0, align 2
@g3 = global i16 0, align 2
define i64 @f(i16 %x, half %y) {
entry:
store i32 0, ptr @g1, align 4
store i16 0, ptr @g2, align 2
store i16 %x, ptr @g3, align 2
%v1 = call i64 @llvm.fptosi.sat.i64.f16(half %y)
ret i64 %v1
}
declare i64 @llvm.fptosi.sat.i64.f16(half)
;---
; entry: f
@g1 = global double 0.000000e+00
define double @f(i128 %x) {
entry:
%v1 = udiv exact i128 %x, %x
%v2 = sitofp i128 %v1 to double
%v3 = call double @llvm.nearbyint.f64(double %v2)
%v4 = call double @llvm.nearbyint.f64(double %v2)
store double %v4, ptr @g1, align 8
ret double %v3
}
declare double @llvm.nearbyint.f64(double)
;---
; entry: f
define <2 x float> @f(double %x) {
entry:
%v1 = insertelement <2 x double> <double poison, double 4.940656e-324>, double %x, i32 0
%v2 = fptrunc nsz <2 x double> %v1 to <2 x half>
%v3 = fmul <2 x half> %v2, <half 0xH4980, half 0xH4980>
%v4 = fpext ninf nsz arcp contract afn <2 x half> %v3 to <2 x float>
ret <2 x float> %v4
}
;---
; entry: f
define double @f(i128 %x) {
entry:
%0 = call i128 @llvm.ctpop.i128(i128 %x)
%v1 = sitofp i128 %0 to double
%v2 = fdiv double %v1, 0xFFEFFFFFFFFFFFFF
%v3 = call nofpclass(ninf nzero nsub nnorm) double @llvm.nearbyint.f64(double %v2)
ret double %v3
}
declare i128 @llvm.ctpop.i128(i128)
declare double @llvm.nearbyint.f64(double)
;---
; entry: f
@g1 = global i1 false, align 1
@g2 = global i1 false, align 1
define i7 @f(i7 noundef %x, i1 %y, i1 %z) {
entry:
%v1 = sub i1 false, %y
%v2 = add i1 %y, %v1
%v3 = call range(i7 2, -8) i7 @llvm.fshr.i7(i7 %x, i7 %x, i7 -58)
store i1 %v2, ptr @g1, align 1
store i1 %z, ptr @g2, align 1
ret i7 %v3
}
declare i7 @llvm.fshr.i7(i7, i7, i7)
;---
; entry: f
@g1 = global [7 x float] zeroinitializer, align 4
define internal float @f1(ptr %x, ptr %y, i1 %z) {
entry:
ret float 0.000000e+00
}
define i32 @f(i1 noundef range(i1 0, -1) %x) #0 {
entry:
%v1 = call float @f1(ptr @g1, ptr @g1, i1 %x)
%v2 = bitcast float %v1 to i32
%v3 = mul i32 %v2, 16
ret i32 %v3
}
attributes #0 = { mustprogress }
;---
; entry: f
define double @f(i128 %x) {
entry:
%v1 = sitofp i128 %x to double
%v2 = call double @llvm.minimumnum.f64(double 0xFFD5555555555555, double %v1)
%v3 = call nofpclass(ninf nzero nsub nnorm) double @llvm.nearbyint.f64(double %v2)
ret double %v3
}
declare double @llvm.minimumnum.f64(double, double)
declare double @llvm.nearbyint.f64(double)
;---
; entry: f
define double @f(i128 %x) {
entry:
%v1 = sitofp i128 %x to double
%v2 = call double @llvm.minimumnum.f64(double 0xFFD5555555555555, double %v1)
%v3 = call nofpclass(ninf nzero nsub nnorm) double @llvm.roundeven.f64(double %v2)
ret double %v3
}
declare double @llvm.minimumnum.f64(double, double)
declare double @llvm.roundeven.f64(double)
;---
; entry: f
define <2 x i8> @f(<2 x i8> %x) {
entry:
%v1 = call <2 x i8> @llvm.bitreverse.v2i8(<2 x i8> %x)
%v2 = or <2 x i8> %v1, <i8 39, i8 39>
%v3 = call <2 x i8> @llvm.bitreverse.v2i8(<2 x i8> %v2)
%v4 = extractelement <2 x i8> %v1, i32 0
%v5 = insertelement <2 x i8> %v3, i8 %v4, i32 0
ret <2 x i8> %v5
}
declare <2 x i8> @llvm.bitreverse.v2i8(<2 x i8>)
;---
; entry: f
@g1 = global i1 false, align 1
define <4 x i32> @f(i32 %x, i32 %y) {
entry:
%v1 = call <4 x i32> @llvm.vector.interleave2.v4i32(<2 x i32> zeroinitializer, <2 x i32> zeroinitializer)
%v2 = and i32 %y, %x
%v3 = icmp slt i32 %v2, %v2
store i1 %v3, ptr @g1, align 1
ret <4 x i32> %v1
}
declare <4 x i32> @llvm.vector.interleave2.v4i32(<2 x i32>, <2 x i32>)
;---
; entry: f
define <6 x i1> @f() {
entry:
%v1 = trunc <6 x i31> zeroinitializer to <6 x i13>
%v2 = icmp ne <6 x i13> %v1, <i13 -4096, i13 2, i13 826, i13 -1, i13 2, i13 5>
%v3 = icmp eq <6 x i13> %v1, <i13 -4096, i13 2, i13 826, i13 -1, i13 2, i13 5>
%v4 = xor <6 x i1> %v3, <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>
%v5 = sub <6 x i1> %v4, %v2
ret <6 x i1> %v5
}
;---
; entry: f
define <2 x double> @f(<2 x i128> %x) {
entry:
%v1 = sitofp <2 x i128> %x to <2 x double>
%0 = call <2 x double> @llvm.minnum.v2f64(<2 x double> %v1, <2 x double> %v1)
%v2 = call <2 x double> @llvm.nearbyint.v2f64(<2 x double> %0)
ret <2 x double> %v2
}
declare <2 x double> @llvm.minnum.v2f64(<2 x double>, <2 x double>)
declare <2 x double> @llvm.nearbyint.v2f64(<2 x double>)
;---
; entry: f
@g1 = global i32 0, align 4
define void @f(i32 range(i32 2, 1964289679) %x) #0 {
entry:
%v1 = xor i32 0, 7
%v2 = select i1 false, i32 0, i32 %v1
%v3 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %v2, i32 %x)
%v4 = extractvalue { i32, i1 } %v3, 0
store i32 %v4, ptr @g1, align 4
ret void
}
declare { i32, i1 } @llvm.umul.with.overflow.i32(i32, i32)
attributes #0 = { mustprogress }
;---
; entry: f
define <4 x i63> @f(i64 %x) {
entry:
%v1 = or disjoint i64 %x, 27
%v2 = trunc i64 %v1 to i63
%v3 = insertelement <8 x i63> poison, i63 %v2, i32 0
%v4 = shufflevector <8 x i63> %v3, <8 x i63> poison, <8 x i32> zeroinitializer
%v5 = call <4 x i63> @llvm.vector.extract.v4i63.v8i63(<8 x i63> %v4, i64 4)
ret <4 x i63> %v5
}
declare <4 x i63> @llvm.vector.extract.v4i63.v8i63(<8 x i63>, i64)
;---
; entry: f
define weak i64 @f1(i64 %x, i64 %y, i1 %z) {
entry:
br i1 %z, label %b2, label %b1
b1:
ret i64 %y
b2:
ret i64 %x
}
define i64 @f(i64 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b2, label %b1, !llvm.loop !0
b2:
ret i64 %x
}
!0 = distinct !{!0, !1, !2, !3}
!1 = !{!"llvm.loop.vectorize.width", i32 2}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
!3 = !{!"llvm.loop.mustprogress"}
;---
; entry: f
define { i32, i1 } @f(i32 %x, i32 %y, i1 %z) {
entry:
%v1 = zext i1 %z to i32
%v2 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %x, i32 %y)
%v3 = extractvalue { i32, i1 } %v2, 0
%v4 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %v3, i32 %v1)
ret { i32, i1 } %v4
}
declare { i32, i1 } @llvm.ssub.with.overflow.i32(i32, i32)
declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)
;---
; entry: f
define <4 x double> @f(<4 x i128> %0) {
entry:
%v1 = freeze <4 x i128> %0
%v2 = sitofp <4 x i128> %v1 to <4 x double>
%1 = call nsz <4 x double> @llvm.canonicalize.v4f64(<4 x double> %v2)
%v3 = call nnan <4 x double> @llvm.nearbyint.v4f64(<4 x double> %1)
ret <4 x double> %v3
}
declare <4 x double> @llvm.canonicalize.v4f64(<4 x double>)
declare <4 x double> @llvm.nearbyint.v4f64(<4 x double>)
;---
; entry: f
define void @f1(ptr dereferenceable(76) nonnull %x) #0 {
entry:
%v1 = getelementptr inbounds i8, ptr %x, i32 64
call void @llvm.memcpy.inline.p0.p0.i32(ptr align 4 %x, ptr %v1, i32 4, i1 false)
ret void
}
define <4 x i63> @f() {
entry:
ret <4 x i63> <i63 8388607, i63 -1, i63 4503324749463551, i63 12>
}
declare void @llvm.memcpy.inline.p0.p0.i32(ptr, ptr, i32, i1)
attributes #0 = { mustprogress }
;---
define void @f() {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b1
b2:
br label %b3
b3:
br i1 undef, label %b3, label %b4
b4:
%v1 = icmp uge i16 0, 0
br i1 %v1, label %b6, label %b5
b5:
ret void
b6:
%v2 = phi i1 [ false, %b4 ]
br i1 %v2, label %b7, label %b10
b7:
br label %b8
b8:
br i1 false, label %b8, label %b9
b9:
br i1 false, label %b10, label %b11
b10:
br i1 false, label %b7, label %b11
b11:
ret void
}
;---
; entry: f
@g1 = global <4 x i32> zeroinitializer, align 8
define <4 x float> @f() {
entry:
%v1 = insertelement <4 x float> poison, float 0.000000e+00, i32 0
%v2 = shufflevector <4 x float> %v1, <4 x float> poison, <4 x i32> zeroinitializer
%v3 = call ninf nsz <4 x float> @llvm.ceil.v4f32(<4 x float> %v2)
store <4 x i32> zeroinitializer, ptr @g1, align 8
ret <4 x float> %v3
}
declare <4 x float> @llvm.ceil.v4f32(<4 x float>)
;---
; entry: f
define i31 @f(float %x) #0 {
entry:
%v1 = call float @llvm.copysign.f32(float %x, float %x)
%v2 = call i31 @llvm.fptosi.sat.i31.f32(float %v1)
%v3 = lshr i31 %v2, 0
%v4 = call i31 @llvm.ushl.sat.i31(i31 %v3, i31 %v2)
%v5 = lshr i31 %v4, 30
ret i31 %v5
}
declare float @llvm.copysign.f32(float, float)
declare i31 @llvm.fptosi.sat.i31.f32(float)
declare i31 @llvm.ushl.sat.i31(i31, i31)
attributes #0 = { mustprogress }
;---
; entry: f
define void @f() {
entry:
%v1 = alloca [8 x i64], align 16
call void @llvm.memset.p0.i32(ptr align 16 %v1, i8 -127, i32 64, i1 false)
%v2 = getelementptr inbounds i8, ptr %v1, i32 40
%v3 = getelementptr inbounds i8, ptr %v1, i32 40
call void @llvm.memmove.p0.p0.i32(ptr %v2, ptr %v3, i32 8, i1 false)
ret void
}
declare void @llvm.memmove.p0.p0.i32(ptr, ptr, i32, i1)
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
;---
; entry: f
@g1 = internal constant [32 x i8] c"\00\01\1C\02\1D\0E\18\03\1E\16\14\0F\19\11\04\08\1F\1B\0D\17\15\13\10\07\1A\0C\12\06\0B\05\0A\08"
@g2 = global i8 0, align 1
@g3 = global i64 0, align 8
define void @f(i32 %x, i64 %y) {
entry:
%v1 = lshr i32 %x, 27
%v2 = zext i32 %v1 to i64
%v3 = getelementptr inbounds i8, ptr @g1, i64 %v2
%v4 = load i8, ptr %v3, align 1
store i8 %v4, ptr @g2, align 1
store i64 %y, ptr @g3, align 8
ret void
}
;---
define void @f() {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2, !llvm.loop !0
b2:
%v1 = call ptr @llvm.stacksave.p0()
%v2 = alloca i8, i32 4, align 1
call void @llvm.memset.p0.i32(ptr align 1 %v2, i8 -2, i32 4, i1 false)
ret void
}
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
declare ptr @llvm.stacksave.p0()
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
define <2 x double> @f(<2 x i128> %x) {
entry:
%v1 = uitofp <2 x i128> %x to <2 x double>
%v2 = call reassoc <2 x double> @llvm.round.v2f64(<2 x double> %v1)
%v2.1 = call <2 x double> @llvm.round.v2f64(<2 x double> %v1)
%0 = call <2 x double> @llvm.copysign.v2f64(<2 x double> %v2.1, <2 x double> %v2)
ret <2 x double> %0
}
declare <2 x double> @llvm.copysign.v2f64(<2 x double>, <2 x double>)
declare <2 x double> @llvm.round.v2f64(<2 x double>)
;---
; entry: f
define i32 @f() {
entry:
%v1 = alloca [8 x i64], align 16
store i64 0, ptr %v1, align 16
%v2 = getelementptr i8, ptr %v1, i32 56
store i64 0, ptr %v2, align 8
%v3 = getelementptr i8, ptr %v1, i32 56
%v4 = getelementptr inbounds i8, ptr %v1, i32 56
call void @llvm.memmove.p0.p0.i32(ptr %v3, ptr %v4, i32 8, i1 false)
%v5 = sub i32 0, 0
%v6 = and i32 %v5, 0
%v7 = mul i32 %v6, 125613361
ret i32 %v7
}
declare void @llvm.memmove.p0.p0.i32(ptr, ptr, i32, i1)
;---
; entry: f
define <8 x i1> @f(<8 x i8> %x) {
entry:
%v1 = sitofp <8 x i8> %x to <8 x float>
%v2 = fcmp ugt <8 x float> %v1, %v1
%v3 = and <8 x i1> %v2, <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>
%v4 = icmp samesign ugt <8 x i1> %v3, <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>
%v5 = select <8 x i1> %v4, <8 x i1> %v2, <8 x i1> <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>
ret <8 x i1> %v5
}
;---
; entry: f
define <4 x double> @f(<4 x i128> range(i128 1, 129) %0) {
entry:
%v1 = sitofp <4 x i128> %0 to <4 x double>
%v2 = call <4 x double> @llvm.minimumnum.v4f64(<4 x double> <double 0xFFD5555555555555, double 0xFFD5555555555555, double 0xFFD5555555555555, double 0xFFD5555555555555>, <4 x double> %v1)
%v3 = call <4 x double> @llvm.roundeven.v4f64(<4 x double> %v2)
ret <4 x double> %v3
}
declare <4 x double> @llvm.minimumnum.v4f64(<4 x double>, <4 x double>)
declare <4 x double> @llvm.roundeven.v4f64(<4 x double>)
;---
; entry: f
@g1 = global i32 0, align 4
@g2 = global i16 0, align 2
@g3 = global i16 0, align 2
define void @f(i16 %x, i8 %y, double %z) {
entry:
%v1 = alloca i32, align 4
%v2 = alloca [4 x i8], align 1
%v3 = fcmp ole double -2.000000e+00, %z
br i1 %v3, label %b1, label %b2
b1:
store i8 %y, ptr %v2, align 1
ret void
b2:
%v4 = phi i16 [ %x, %entry ]
call void @llvm.lifetime.start.p0(ptr %v1)
store i32 0, ptr @g1, align 4
store i16 0, ptr @g2, align 2
store i16 %v4, ptr @g3, align 2
ret void
}
declare void @llvm.lifetime.start.p0(ptr)
;---
; entry: f
define i64 @f() {
entry:
%v1 = alloca [4 x i64], align 8
%v2 = alloca [4 x i128], align 8
call void @llvm.memset.p0.i32(ptr %v2, i8 120, i32 64, i1 false)
%v3 = getelementptr i128, ptr %v2, i32 2
%v4 = load i128, ptr %v3, align 8
%v5 = uitofp i128 %v4 to float
%v6 = fneg float %v5
call void @llvm.lifetime.start.p0(ptr %v1)
%v7 = call i64 @llvm.fptosi.sat.i64.f32(float %v6)
ret i64 %v7
}
declare i64 @llvm.fptosi.sat.i64.f32(float)
declare void @llvm.lifetime.start.p0(ptr)
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
;---
; entry: f
@g1 = linkonce_odr global [40 x i8] zeroinitializer, align 1
define i8 @f1(i8 %x) #0 {
entry:
ret i8 %x
}
define i128 @f(i64 %x, i8 %y) {
entry:
%v1 = alloca i8, align 1
store i8 %y, ptr %v1, align 1
%v2 = getelementptr inbounds nuw i8, ptr @g1, i32 1
call void @llvm.memmove.p0.p0.i32(ptr align 1 %v2, ptr %v1, i32 1, i1 false)
%v3 = zext i64 %x to i128
%v4 = and i128 %v3, 63
%v5 = sub nsw i128 64, %v4
%v6 = and i128 %v5, 127
ret i128 %v6
}
declare void @llvm.memmove.p0.p0.i32(ptr, ptr, i32, i1)
attributes #0 = { optsize }
;---
; entry: f
@g1 = global [28 x i64] zeroinitializer, align 8
define double @f1() {
entry:
ret double 0.000000e+00
}
define i1 @f(float %x) {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b5
b2:
br label %b3
b3:
br i1 false, label %b4, label %b3
b4:
%v1 = getelementptr inbounds i64, ptr @g1, i64 0
store i64 0, ptr %v1, align 8
br label %b1
b5:
%v2 = fpext nnan ninf float %x to double
%v3 = call double @llvm.ceil.f64(double %v2)
%v4 = fcmp nnan ninf ord double %v3, 0.000000e+00
ret i1 %v4
}
declare double @llvm.ceil.f64(double)
;---
; entry: f
declare ptr @malloc(i32)
define i64 @f(i65 %x, i65 %y) {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b3
b2:
br label %b1
b3:
%v1 = add nuw i32 0, 4
%v2 = mul i32 %v1, 4
%v3 = call ptr @malloc(i32 %v2)
call void @llvm.memset.p0.i32(ptr %v3, i8 1, i32 16, i1 false)
%v4 = or i65 %x, 0
%v5 = sdiv i65 %v4, %y
%v6 = trunc i65 %v5 to i33
%v7 = icmp samesign eq i33 %v6, 0
br i1 %v7, label %b5, label %b4
b4:
br label %b5
b5:
%v8 = phi i64 [ 0, %b3 ], [ 0, %b4 ]
ret i64 %v8
}
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
;---
; entry: f
define <2 x i64> @f(<2 x i32> %x, <2 x i64> %y) {
entry:
%v1 = alloca [8 x i64], align 8
%v2 = extractelement <2 x i64> zeroinitializer, i64 0
%v3 = lshr <2 x i32> %x, <i32 1, i32 1>
%v4 = trunc <2 x i32> %v3 to <2 x i16>
%v5 = zext nneg <2 x i16> %v4 to <2 x i32>
%v6 = icmp sge <2 x i32> %v5, %x
%v7 = getelementptr nuw i8, ptr %v1, i32 24
store i64 -9223372036854775808, ptr %v7, align 8
%v8 = getelementptr i8, ptr %v1, i32 24
store i64 %v2, ptr %v8, align 8
%v9 = zext <2 x i1> %v6 to <2 x i64>
%v10 = xor <2 x i64> %y, %v9
ret <2 x i64> %v10
}
;---
; entry: f
define i8 @f(i16 %x) {
entry:
%v1 = alloca i32, align 4
%v2 = alloca [4 x i8], align 1
%v3 = urem i16 %x, 3
%v4 = mul i16 %v3, %v3
%v5 = and i16 %v4, 3
%v6 = icmp eq i16 %v5, 3
%v7 = sitofp i16 %x to double
%v8 = select i1 %v6, double %v7, double 5.000000e+00
%v9 = fcmp ole double -2.000000e+00, %v8
br i1 %v9, label %b1, label %b2
b1:
store i8 0, ptr %v2, align 1
%v10 = getelementptr inbounds i8, ptr %v2, i32 1
store i8 0, ptr %v10, align 1
ret i8 0
b2:
call void @llvm.lifetime.start.p0(ptr %v1)
ret i8 0
}
declare void @llvm.lifetime.start.p0(ptr)
;---
; entry: f
define <4 x i32> @f(ptr dereferenceable(28) align 4 nonnull noundef %x, <4 x i32> %y, <4 x i1> noundef %z) {
entry:
call void @llvm.masked.store.v4i32.p0(<4 x i32> %y, ptr %x, <4 x i1> %z)
%v1 = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr %x, <4 x i1> %z, <4 x i32> <i32 -2147483648, i32 2048, i32 32, i32 -64>)
%v2 = select <4 x i1> %z, <4 x i32> %v1, <4 x i32> <i32 -2147483648, i32 2048, i32 32, i32 -64>
ret <4 x i32> %v2
}
declare <4 x i32> @llvm.masked.load.v4i32.p0(ptr, <4 x i1>, <4 x i32>)
declare void @llvm.masked.store.v4i32.p0(<4 x i32>, ptr, <4 x i1>)
;===
; llc: -mtriple=armv7a-unknown-linux-gnueabihf -O0
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define <2 x i32> @f() {
entry:
ret <2 x i32> zeroinitializer
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = shl i64 %x, 8
ret i64 %v1
}
;---
; entry: f
define i2 @f() {
entry:
%v1 = bitcast <2 x i1> zeroinitializer to i2
ret i2 %v1
}
;---
; entry: f
define <2 x i32> @f(<2 x i32> %x) {
entry:
%v1 = or <2 x i32> %x, %x
ret <2 x i32> %v1
}
;---
define <4 x i128> @f(<4 x i128> %x) {
entry:
br i1 undef, label %b1, label %b1
b1:
ret <4 x i128> %x
}
;---
; entry: f
define <2 x i1> @f() {
entry:
%v1 = icmp slt <2 x i8> zeroinitializer, <i8 2, i8 2>
ret <2 x i1> %v1
}
;---
; entry: f
define i64 @f() {
entry:
%v1 = trunc i128 0 to i16
%v2 = sext i16 %v1 to i64
%v3 = ashr i64 %v2, 30
ret i64 %v3
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = call i1 @llvm.bitreverse.i1(i1 %x)
ret i1 %v1
}
declare i1 @llvm.bitreverse.i1(i1)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.bitreverse.i32(i32 %x)
ret i32 %v1
}
declare i32 @llvm.bitreverse.i32(i32)
;---
; entry: f
define i2 @f(<2 x i1> %0) {
entry:
%1 = ashr exact <2 x i1> %0, <i1 true, i1 true>
%v1 = bitcast <2 x i1> %1 to i2
ret i2 %v1
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
br i1 %x, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v1 = sub i1 %x, %x
ret i1 %v1
}
;---
; entry: f
define i128 @f(i64 %x) {
entry:
%v1 = shl i64 %x, 8
%v2 = shl i64 %v1, %x
%v3 = zext i64 %v2 to i128
%v4 = ashr i128 %v3, 127
ret i128 %v4
}
;---
; entry: f
define i128 @f(i64 %x) {
entry:
%v1 = add i64 %x, 2
%v2 = sext i64 %v1 to i128
%v3 = sext i64 1 to i128
%v4 = mul i128 %v2, %v3
ret i128 %v4
}
;---
; entry: f
define i1 @f(<4 x i1> %x) {
entry:
%v1 = call i1 @llvm.vector.reduce.xor.v4i1(<4 x i1> %x)
ret i1 %v1
}
declare i1 @llvm.vector.reduce.xor.v4i1(<4 x i1>)
;---
; entry: f
define i2 @f() {
entry:
%v1 = mul <2 x i8> <i8 1, i8 1>, <i8 2, i8 2>
%v2 = icmp slt <2 x i8> %v1, <i8 2, i8 2>
%v3 = bitcast <2 x i1> %v2 to i2
ret i2 %v3
}
;---
; entry: f
define <2 x i32> @f(<2 x i32> %x) {
entry:
%v1 = call <2 x i32> @llvm.bswap.v2i32(<2 x i32> %x)
ret <2 x i32> %v1
}
declare <2 x i32> @llvm.bswap.v2i32(<2 x i32>)
;---
define <4 x i128> @f(<4 x i128> %x) {
entry:
br i1 undef, label %b1, label %b1
b1:
%v1 = shufflevector <4 x i128> %x, <4 x i128> poison, <4 x i32> zeroinitializer
ret <4 x i128> %v1
}
;---
; entry: f
define <2 x i32> @f(<2 x i32> %x) {
entry:
%v1 = trunc nuw nsw <2 x i32> %x to <2 x i16>
%v2 = and <2 x i16> %v1, <i16 8, i16 8>
%v3 = sext <2 x i16> %v2 to <2 x i32>
ret <2 x i32> %v3
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
br i1 %x, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v1 = call i1 @llvm.ssub.sat.i1(i1 %x, i1 %x)
ret i1 %v1
}
declare i1 @llvm.ssub.sat.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x) #0 {
entry:
%v1 = or i1 %x, true
%v2 = add i1 %v1, %x
%v3 = call i1 @llvm.smax.i1(i1 %v2, i1 %x)
ret i1 %v3
}
declare i1 @llvm.smax.i1(i1, i1)
attributes #0 = { mustprogress }
;---
define void @f() {
entry:
%v1 = alloca [40 x i128], align 8
call void @llvm.memset.inline.p0.i32(ptr align 8 %v1, i8 7, i32 640, i1 false)
ret void
}
declare void @llvm.memset.inline.p0.i32(ptr, i8, i32, i1)
;---
define <2 x float> @f(<2 x float> %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b1, label %b2
b2:
%v1 = shufflevector <2 x float> %x, <2 x float> poison, <2 x i32> zeroinitializer
ret <2 x float> %v1
}
;---
; entry: f
define <2 x i8> @f(<2 x i32> %x) {
entry:
%v1 = or <2 x i32> %x, %x
%v2 = trunc <2 x i32> %v1 to <2 x i8>
%v3 = shufflevector <2 x i8> %v2, <2 x i8> poison, <2 x i32> <i32 0, i32 1>
ret <2 x i8> %v3
}
;---
define double @f(i50 %x) {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
%v1 = urem i50 %x, 2
%v2 = extractelement <2 x float> zeroinitializer, i50 %v1
%v3 = fpext float %v2 to double
ret double %v3
}
;---
define i64 @f(i1 %x) {
entry:
br label %b1
b1:
br i1 undef, label %b1, label %b2
b2:
br label %b3
b3:
br i1 %x, label %b3, label %b4, !llvm.loop !0
b4:
unreachable
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.mustprogress"}
;---
; entry: f
define <4 x float> @f(<4 x float> %x, i1 %y) {
entry:
br label %b1
b1:
switch i1 %y, label %b2 [
i1 false, label %b1
]
b2:
%v1 = shufflevector <4 x float> %x, <4 x float> poison, <4 x i32> zeroinitializer
ret <4 x float> %v1
}
;---
; entry: f
define <2 x i32> @f(<2 x i32> %x) {
entry:
%v1 = call <2 x i32> @llvm.fshl.v2i32(<2 x i32> %x, <2 x i32> %x, <2 x i32> <i32 1048575, i32 1048575>)
ret <2 x i32> %v1
}
declare <2 x i32> @llvm.fshl.v2i32(<2 x i32>, <2 x i32>, <2 x i32>)
;---
; entry: f
define i1 @f(<2 x i8> %0) {
entry:
%1 = or <2 x i8> <i8 -86, i8 -86>, %0
%v1 = icmp sgt <2 x i8> zeroinitializer, %1
%2 = call i1 @llvm.vector.reduce.mul.v2i1(<2 x i1> %v1)
ret i1 %2
}
declare i1 @llvm.vector.reduce.mul.v2i1(<2 x i1>)
;---
; entry: f
define i32 @f() {
entry:
br label %b1
b1:
%v1 = phi i9 [ -10, %entry ], [ %v3, %b2 ]
%v2 = icmp eq i9 %v1, 5
br i1 %v2, label %b3, label %b2
b2:
%v3 = add i9 %v1, 1
br label %b1
b3:
call void @llvm.trap()
unreachable
}
declare void @llvm.trap()
;---
; entry: f
define i2 @f(i32 %x) {
entry:
%v1 = ashr exact i32 %x, 3
%v2 = call i32 @llvm.sshl.sat.i32(i32 %v1, i32 0)
%v3 = call i2 @llvm.ucmp.i2.i32(i32 %v2, i32 -2)
ret i2 %v3
}
declare i32 @llvm.sshl.sat.i32(i32, i32)
declare i2 @llvm.ucmp.i2.i32(i32, i32)
;---
; entry: f
@g1 = global half 0xH0000, align 2
define i64 @f(half %x) {
entry:
%v1 = call fast half @llvm.powi.f16.i32(half %x, i32 -1)
%v2 = fptosi half %x to i64
%v3 = xor i64 %v2, -47
store half %v1, ptr @g1, align 2
ret i64 %v3
}
declare half @llvm.powi.f16.i32(half, i32)
;---
; entry: f
define i64 @f() {
entry:
%v1 = call i128 @llvm.smax.i128(i128 0, i128 0)
%v2 = call i128 @llvm.smin.i128(i128 %v1, i128 9223372036854775807)
%v3 = trunc i128 %v2 to i64
ret i64 %v3
}
declare i128 @llvm.smax.i128(i128, i128)
declare i128 @llvm.smin.i128(i128, i128)
;---
define <4 x i8> @f(<4 x i128> %x) {
entry:
%v1 = shufflevector <4 x i128> %x, <4 x i128> poison, <4 x i32> zeroinitializer
%v2 = call <4 x i8> @llvm.scmp.v4i8.v4i128(<4 x i128> %v1, <4 x i128> %v1)
ret <4 x i8> %v2
}
declare <4 x i8> @llvm.scmp.v4i8.v4i128(<4 x i128>, <4 x i128>)
;---
define <4 x i128> @f(<4 x i128> %x) {
entry:
br i1 undef, label %b1, label %b1
b1:
%0 = xor <4 x i128> %x, <i128 129, i128 -1329227995784915872903807060280344576, i128 0, i128 384>
%v1 = shufflevector <4 x i128> %0, <4 x i128> poison, <4 x i32> zeroinitializer
ret <4 x i128> %v1
}
;---
; entry: f
define weak i32 @f1() #0 {
entry:
ret i32 0
}
define <4 x i64> @f(<4 x i64> %x) {
entry:
%v1 = call <4 x i64> @llvm.smax.v4i64(<4 x i64> zeroinitializer, <4 x i64> %x)
ret <4 x i64> %v1
}
declare <4 x i64> @llvm.smax.v4i64(<4 x i64>, <4 x i64>)
attributes #0 = { alwaysinline }
;---
; entry: f
define i8 @f(i8 %x) #0 {
entry:
%v1 = icmp ne i8 %x, 0
br i1 %v1, label %b1, label %b2
b1:
%v2 = call noundef i8 @llvm.cttz.i8(i8 %x, i1 true)
br label %b2
b2:
%v3 = phi i8 [ %v2, %b1 ], [ 3, %entry ]
ret i8 %v3
}
declare i8 @llvm.cttz.i8(i8, i1)
attributes #0 = { mustprogress }
;---
; entry: f
define i16 @f(i16 %x) #0 {
entry:
%v1 = urem i16 %x, 2
%v2 = insertelement <2 x i16> <i16 -1, i16 32767>, i16 %x, i16 %v1
%v3 = call i16 @llvm.vector.reduce.add.v2i16(<2 x i16> %v2)
ret i16 %v3
}
declare i16 @llvm.vector.reduce.add.v2i16(<2 x i16>)
attributes #0 = { mustprogress }
;---
define <4 x i128> @f() {
entry:
br i1 undef, label %b1, label %b1
b1:
br i1 true, label %b3, label %b2
b2:
br i1 true, label %b4, label %b3
b3:
br label %b2
b4:
br i1 false, label %b5, label %b5
b5:
%v1 = select i1 false, <4 x i128> zeroinitializer, <4 x i128> zeroinitializer
ret <4 x i128> %v1
}
;---
; entry: f
define i96 @f(<4 x i96> %x) {
entry:
%v1 = icmp uge <4 x i96> %x, <i96 2, i96 2, i96 2, i96 2>
%v2 = udiv exact <4 x i96> %x, <i96 4, i96 4, i96 4, i96 4>
%v3 = select <4 x i1> %v1, <4 x i96> <i96 4, i96 4, i96 4, i96 4>, <4 x i96> %v2
%v4 = extractelement <4 x i96> %v3, i32 2
ret i96 %v4
}
;---
declare double @log(double)
define i32 @f(i50 %x) {
entry:
%v1 = urem i50 %x, 2
%v2 = extractelement <2 x float> zeroinitializer, i50 %v1
%v3 = fpext float %v2 to double
%v4 = call double @log(double %v3) #0
br i1 true, label %b1, label %b1
b1:
ret i32 0
}
attributes #0 = { memory(none) nounwind willreturn }
;---
; entry: f
@g1 = global [35 x i16] zeroinitializer, align 2
define i16 @f() {
entry:
%v1 = getelementptr inbounds i16, ptr @g1, i32 22
%v2 = load i16, ptr %v1, align 2, !range !0
%v3 = call range(i16 32753, 0) i16 @llvm.uadd.sat.i16(i16 %v2, i16 32750)
ret i16 %v3
}
declare i16 @llvm.uadd.sat.i16(i16, i16)
!0 = !{i16 1, i16 -1}
;---
declare double @log(double)
define i2 @f(i50 %x) {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
%v1 = urem i50 %x, 2
%v2 = extractelement <2 x float> zeroinitializer, i50 %v1
%v3 = fpext float %v2 to double
%v4 = call double @log(double %v3) #0
%v5 = fptoui double %v4 to i2
ret i2 %v5
}
attributes #0 = { memory(none) nounwind willreturn }
;---
; entry: f
define <2 x i16> @f() {
entry:
%v1 = call <2 x i32> @llvm.smin.v2i32(<2 x i32> <i32 -32768, i32 -32768>, <2 x i32> <i32 32767, i32 32767>)
%v2 = trunc nuw <2 x i32> %v1 to <2 x i16>
%v3 = shl <2 x i16> %v2, <i16 15, i16 15>
%v4 = mul <2 x i16> %v3, <i16 32767, i16 32767>
ret <2 x i16> %v4
}
declare <2 x i32> @llvm.smin.v2i32(<2 x i32>, <2 x i32>)
;---
define <4 x i128> @f(i1 %0) {
entry:
br i1 undef, label %b1, label %b1
b1:
br i1 true, label %b3, label %b2
b2:
br i1 true, label %b4, label %b3
b3:
br label %b2
b4:
br i1 false, label %b5, label %b5
b5:
%1 = call i1 @llvm.ctpop.i1(i1 %0)
%v1 = select i1 %1, <4 x i128> zeroinitializer, <4 x i128> zeroinitializer
ret <4 x i128> %v1
}
declare i1 @llvm.ctpop.i1(i1)
;---
; entry: f
declare i32 @get.i32.reads.returns.quiet(i32) #0
define i128 @f(i128 %x, i128 %y) {
entry:
%v1 = trunc i128 %x to i32
%v2 = tail call i32 @get.i32.reads.returns.quiet(i32 %v1)
%v3 = call i128 @llvm.uadd.sat.i128(i128 %y, i128 %x)
ret i128 %v3
}
declare i128 @llvm.uadd.sat.i128(i128, i128)
attributes #0 = { memory(read) nounwind willreturn nofree nosync }
;---
@g1 = internal global [2 x float] [float 0xB810000000000000, float 2.000000e+00], align 4
define float @f(i50 %x) {
entry:
call void @llvm.masked.store.v2f32.p0(<2 x float> <float 0x36A0000000000000, float 2.000000e+00>, ptr @g1, <2 x i1> <i1 true, i1 true>)
%v1 = sitofp i50 %x to float
ret float %v1
}
declare void @llvm.masked.store.v2f32.p0(<2 x float>, ptr, <2 x i1>)
;---
; entry: f
define <2 x i32> @f(<2 x i32> %x) {
entry:
%v1 = call <2 x i32> @llvm.fshl.v2i32(<2 x i32> %x, <2 x i32> %x, <2 x i32> <i32 1048575, i32 1048575>)
%0 = call <2 x i32> @llvm.clmul.v2i32(<2 x i32> %v1, <2 x i32> <i32 2048, i32 2048>)
ret <2 x i32> %0
}
declare <2 x i32> @llvm.clmul.v2i32(<2 x i32>, <2 x i32>)
declare <2 x i32> @llvm.fshl.v2i32(<2 x i32>, <2 x i32>, <2 x i32>)
;---
; entry: f
@g1 = global double 0.000000e+00, align 8
define i16 @f() {
entry:
%v1 = call i16 @llvm.fptoui.sat.i16.f64(double -6.000000e+00)
%v2 = call ninf double @llvm.fma.f64(double -6.000000e+00, double -1.000000e+00, double -6.000000e+00)
store double %v2, ptr @g1, align 8
ret i16 %v1
}
declare double @llvm.fma.f64(double, double, double)
declare i16 @llvm.fptoui.sat.i16.f64(double)
;---
; entry: f
define i2 @f() {
entry:
%v1 = shufflevector <2 x i8> zeroinitializer, <2 x i8> poison, <2 x i32> <i32 0, i32 1>
%v2 = call <2 x i8> @llvm.fshr.v2i8(<2 x i8> %v1, <2 x i8> %v1, <2 x i8> zeroinitializer)
%v3 = mul <2 x i8> %v2, <i8 2, i8 2>
%v4 = icmp slt <2 x i8> %v3, <i8 2, i8 2>
%v5 = bitcast <2 x i1> %v4 to i2
ret i2 %v5
}
declare <2 x i8> @llvm.fshr.v2i8(<2 x i8>, <2 x i8>, <2 x i8>)
;---
declare double @log(double)
define <2 x float> @f(<4 x i12> %x) {
entry:
%v1 = call double @log(double 0.000000e+00) #0
%v2 = add <4 x i12> %x, <i12 -12, i12 -12, i12 -12, i12 -12>
%v3 = icmp eq <4 x i12> %x, %v2
%v4 = shufflevector <4 x i1> %v3, <4 x i1> poison, <2 x i32> <i32 0, i32 1>
%v5 = sitofp <2 x i1> %v4 to <2 x float>
ret <2 x float> %v5
}
attributes #0 = { memory(none) nounwind willreturn }
;---
; entry: f
define i32 @f(i16 %x, i1 %y, i1 %z) {
entry:
%v1 = xor i16 %x, 30
%v2 = icmp ne i16 %v1, 30
%v3 = select i1 %v2, i16 30, i16 %x
%v4 = xor i16 %v3, %x
%v5 = xor i16 %v4, %x
%v6 = call i16 @llvm.umin.i16(i16 %v5, i16 %x)
%v7 = zext i16 %v6 to i32
br label %b1
b1:
br i1 %z, label %b1, label %b2
b2:
br i1 %y, label %b3, label %b4
b3:
br label %b5
b4:
br label %b5
b5:
ret i32 %v7
}
declare i16 @llvm.umin.i16(i16, i16)
;---
define internal float @f(i2 %x, <2 x float> %y) #0 {
entry:
ret float 0.000000e+00
}
declare double @log(double)
define float @f1() {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
%v1 = call double @log(double 0.000000e+00) #1
%v2 = fptoui double %v1 to i2
%v3 = call float @f(i2 %v2, <2 x float> zeroinitializer)
ret float %v3
}
attributes #0 = { alwaysinline }
attributes #1 = { memory(none) nounwind willreturn }
;---
; entry: f
@g1 = global [4 x i8] zeroinitializer, align 1
define <4 x i16> @f() {
entry:
%v1 = insertelement <4 x i16> <i16 1, i16 1, i16 1, i16 1>, i16 0, i32 1
%v2 = call ptr @llvm.launder.invariant.group.p0(ptr @g1)
%v3 = or <4 x i16> %v1, zeroinitializer
%v4 = urem <4 x i16> %v3, <i16 -32768, i16 -32768, i16 -32768, i16 -32768>
%v5 = xor <4 x i16> %v1, %v4
ret <4 x i16> %v5
}
declare ptr @llvm.launder.invariant.group.p0(ptr)
;---
; entry: f
@g1 = private unnamed_addr constant [3 x i8] c"+0\00", align 1
@g2 = private unnamed_addr constant [2 x i8] c"a\00", align 1
@g3 = global i1 false, align 1
declare i32 @strspn(ptr, ptr)
define i32 @f(i1 %x) {
entry:
%v1 = call i1 @llvm.umax.i1(i1 %x, i1 %x)
%v2 = getelementptr inbounds i8, ptr @g1, i32 0
%v3 = call i32 @strspn(ptr %v2, ptr @g2)
store i1 %v1, ptr @g3, align 1
ret i32 %v3
}
declare i1 @llvm.umax.i1(i1, i1)
;---
define weak noundef i32 @f(i32 range(i32 2, 2147483647) %x, i32 %y) #0 {
entry:
%v1 = call i32 @llvm.umin.i32(i32 %y, i32 %x)
%v2 = and i32 %y, %v1
%v3 = sdiv exact i32 %v2, %y
%v4 = call i32 @llvm.umax.i32(i32 %v3, i32 -2147483647)
%v5 = sub i32 0, 0
%v6 = call i32 @llvm.umin.i32(i32 %v5, i32 131072)
%v7 = xor i32 %v1, %v6
%v8 = xor i32 %v7, %v4
ret i32 %v8
}
declare i32 @llvm.umax.i32(i32, i32)
declare i32 @llvm.umin.i32(i32, i32)
attributes #0 = { noinline }
;---
; entry: f
@g1 = global <2 x i32> zeroinitializer, align 8
define <2 x i41> @f(<2 x i32> %x, <2 x i32> %y, <2 x i1> %z) {
entry:
%v1 = zext <2 x i32> %x to <2 x i41>
%v2 = xor <2 x i41> %v1, <i41 540, i41 268435455>
%v3 = call <2 x i41> @llvm.experimental.vector.compress.v2i41(<2 x i41> %v2, <2 x i1> %z, <2 x i41> %v2)
store <2 x i32> %y, ptr @g1, align 8
ret <2 x i41> %v3
}
declare <2 x i41> @llvm.experimental.vector.compress.v2i41(<2 x i41>, <2 x i1>, <2 x i41>)
;---
; entry: f
@g1 = global [20 x i32] zeroinitializer, align 4
define internal i127 @f1(ptr dereferenceable(32) nonnull noundef %x, i127 %y) #0 {
entry:
ret i127 %y
}
define i127 @f() {
entry:
%v1 = alloca [8 x i32], align 16
call void @llvm.memcpy.p0.p0.i32(ptr %v1, ptr @g1, i32 32, i1 false)
%v2 = call range(i127 1, 2) i127 @f1(ptr dereferenceable(32) nonnull noundef %v1, i127 0)
ret i127 %v2
}
declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)
attributes #0 = { noinline }
;---
; entry: f
declare double @log(double)
define i2 @f(i50 %x, float %0) {
entry:
%v3 = fpext float %0 to double
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
%v1 = urem i50 %x, 2
%v2 = extractelement <2 x float> zeroinitializer, i50 %v1
%v3.1 = fpext float %v2 to double
%1 = call double @llvm.maximumnum.f64(double %v3.1, double %v3)
%v4 = call double @log(double %1) #0
%v5 = fptoui double %v4 to i2
ret i2 %v5
}
declare double @llvm.maximumnum.f64(double, double)
attributes #0 = { memory(none) nounwind willreturn }
;---
; entry: f
@g1 = global [64 x i8] zeroinitializer, align 1
define i8 @f() #0 {
entry:
ret i8 0
}
define { { i8 }, i32 } @f1() {
entry:
%v1 = call i128 @llvm.umin.i128(i128 1, i128 0)
%v2 = trunc i128 %v1 to i64
call void @llvm.memcpy.p0.p0.i64(ptr @g1, ptr @g1, i64 %v2, i1 false)
call void @llvm.lifetime.end.p0(ptr @g1)
ret { { i8 }, i32 } { { i8 } { i8 16 }, i32 1025 }
}
declare void @llvm.lifetime.end.p0(ptr)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare i128 @llvm.umin.i128(i128, i128)
attributes #0 = { alwaysinline mustprogress }
;---
; entry: f
define <4 x i64> @f(<4 x i32> %x) {
entry:
%v1 = alloca i8, align 1
call void @llvm.lifetime.start.p0(ptr %v1)
%v2 = extractelement <4 x i32> %x, i32 3
%v3 = trunc i32 %v2 to i8
store i8 %v3, ptr %v1, align 1
store i8 %v3, ptr %v1, align 1
%v4 = call i32 @llvm.vector.reduce.mul.v4i32(<4 x i32> %x)
%v5 = zext i32 %v4 to i64
%v6 = insertelement <4 x i64> <i64 -2, i64 5583277347469724210, i64 -9223372036854775808, i64 5>, i64 %v5, i32 0
ret <4 x i64> %v6
}
declare void @llvm.lifetime.start.p0(ptr)
declare i32 @llvm.vector.reduce.mul.v4i32(<4 x i32>)
;===
; passes: always-inline
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
;---
; entry: f
define weak_odr i32 @f1(i96 %x) #0 {
entry:
%v1 = trunc i96 %x to i32
ret i32 %v1
}
define i1 @f(i96 %x) {
entry:
%v1 = tail call i32 @f1(i96 %x)
%v2 = add i96 0, -2
%v3 = call { i96, i1 } @llvm.ssub.with.overflow.i96(i96 %v2, i96 7)
%v4 = extractvalue { i96, i1 } %v3, 1
ret i1 %v4
}
declare { i96, i1 } @llvm.ssub.with.overflow.i96(i96, i96)
attributes #0 = { noinline }
;===
; passes: always-inline
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
@g1 = global i16 0, align 2
define internal fastcc half @f1(half %x) #0 {
entry:
store i16 -17251, ptr @g1, align 2
ret half %x
}
define half @f(i32 %x) {
entry:
%v1 = icmp ugt i32 %x, %x
%v2 = uitofp nneg i1 %v1 to half
%v3 = call fastcc half @f1(half %v2)
ret half %v3
}
attributes #0 = { alwaysinline }
;===
; passes: always-inline,function(loop(loop-idiom)),deadargelim,function(loop(loop-vectorize<width=2>)),function(loop(loop-vectorize<width=8>)),function(correlated-propagation)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
@g1 = global i16 0, align 2
define i32 @f1(i8 zeroext %x) #0 {
entry:
%v1 = zext i8 %x to i32
ret i32 %v1
}
define i32 @f(i16 %x) {
entry:
store i16 %x, ptr @g1, align 2
%v1 = add i16 12, -1
%v2 = trunc nsw i16 %v1 to i8
%v3 = call i32 @f1(i8 zeroext %v2)
ret i32 %v3
}
attributes #0 = { alwaysinline }
;===
; passes: cgscc(function-attrs)
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = sub i32 %x, %x
%v2 = add i32 %v1, %x
ret i32 %v2
}
;===
; passes: cgscc(function-attrs),function(jump-threading),function(memcpyopt)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
@g1 = global [16 x i16] zeroinitializer, align 2
@g2 = global [4 x i8] zeroinitializer, align 1
define i64 @f() {
entry:
%v1 = getelementptr inbounds i16, ptr @g1, i64 0
store i16 0, ptr %v1, align 2
br label %b1
b1:
call void @llvm.memmove.p0.p0.i64(ptr @g2, ptr @g2, i64 4, i1 false)
br label %b1
}
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
;===
; passes: cgscc(inline)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i64 @f1(i64 %x) {
entry:
%v1 = srem i64 %x, 65
ret i64 %v1
}
define i64 @f(i64 noundef %x, i64 noundef %y) {
entry:
%v1 = icmp sgt i64 %y, 0
call void @llvm.assume(i1 %v1)
%v2 = call i64 @f1(i64 %x)
ret i64 %v2
}
declare void @llvm.assume(i1)
;---
; entry: f
@g1 = global i8 0, align 1
define internal fastcc signext i1 @f1(i1 %x, i32 %y, ptr dereferenceable(1) nonnull noundef %z, i8 %w) {
entry:
ret i1 %x
}
define i64 @f(i1 %x, i1 %y) {
entry:
%v1 = xor i1 %y, %x
%v2 = tail call fastcc signext range(i1 -1, 0) i1 @f1(i1 %v1, i32 0, ptr dereferenceable(1) nonnull noundef @g1, i8 -2)
ret i64 0
}
;===
; passes: cgscc(inline),function(tailcallelim),function(instsimplify),function(loop(loop-idiom)),globaldce,strip-dead-prototypes
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
declare void @use.float(float)
define i1 @f(float %x) {
entry:
%v1 = shl i16 11, 1
%v2 = fneg float %x
%v3 = call float @llvm.fabs.f32(float %v2)
%v4 = icmp sge i16 %v1, -2049
call void @use.float(float %v3)
ret i1 %v4
}
declare float @llvm.fabs.f32(float)
;===
; passes: cgscc(inline<threshold=1000>)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define internal i64 @f1(float %x) #0 {
entry:
%v1 = fptosi float %x to i64
ret i64 %v1
}
declare void @use.i64(i64)
define float @f(float nofpclass(nzero) %x) {
entry:
%v1 = call i64 @f1(float %x)
call void @use.i64(i64 1)
ret float 0.000000e+00
}
attributes #0 = { optsize }
;---
; entry: f
@g1 = global i5 0, align 1
@g2 = global <2 x i5> zeroinitializer, align 2
define internal i32 @f1(<2 x i32> %x, <2 x i32> %y) #0 {
entry:
%v1 = extractelement <2 x i32> %y, i64 0
ret i32 %v1
}
define i64 @f() {
entry:
%v1 = tail call i32 @f1(<2 x i32> <i32 2147483647, i32 2147483647>, <2 x i32> <i32 2147483647, i32 2147483647>)
store i5 0, ptr @g1, align 1
store <2 x i5> <i5 -4, i5 -4>, ptr @g2, align 2
ret i64 0
}
attributes #0 = { alwaysinline }
;===
; passes: constmerge,function(loop(simple-loop-unswitch<nontrivial>)),function(adce),ipsccp,function(loop(loop-instsimplify)),function(memcpyopt)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
@g1 = global i32 0, align 4
define internal i1 @f(i32 %x, i8 %y) #0 {
entry:
%v1 = icmp samesign slt i32 %x, 32
ret i1 %v1
}
declare void @use.i8(i8)
declare void @use.i32(i32)
define void @f1(i8 %x, i32 %y, i32 %z) {
entry:
%v1 = icmp slt i8 %x, -1
br i1 %v1, label %b1, label %b1
b1:
%v2 = call i1 @f(i32 2, i8 %x)
call void @use.i8(i8 0)
store i32 %z, ptr @g1, align 4
tail call void @use.i32(i32 %y)
ret void
}
attributes #0 = { mustprogress }
;===
; passes: deadargelim
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define internal <5 x i1> @f1(<5 x i32> %x, i1 %y, i1 zeroext %z, <5 x i1> %w) {
entry:
ret <5 x i1> %w
}
define <5 x i1> @f(i1 %x, <5 x i1> %y, <5 x i32> %z) {
entry:
%v1 = call <5 x i1> @f1(<5 x i32> <i32 65535, i32 700000, i32 536870911, i32 undef, i32 2047>, i1 %x, i1 zeroext false, <5 x i1> %y)
%v2 = icmp sgt <5 x i32> %z, <i32 134217727, i32 134217727, i32 134217727, i32 134217727, i32 134217727>
ret <5 x i1> %v2
}
;===
; passes: deadargelim
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
@g1 = global [4 x { i16, double, i8 }] zeroinitializer, align 16
define internal fastcc i32 @f1(ptr %x, i32 %y, i1 signext %z) {
entry:
%v1 = or i32 %y, -1
ret i32 %v1
}
define double @f(i1 %x, double %y) {
entry:
%v1 = call fastcc i32 @f1(ptr @g1, i32 7, i1 signext %x)
ret double %y
}
;===
; passes: debugify,function(correlated-propagation),function(sccp)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = and i16 %x, 2
%v2 = icmp ne i16 %v1, 0
%v3 = udiv exact i16 1, 2
%v4 = select i1 %v2, i16 %v3, i16 1
ret i16 %v4
}
;===
; passes: debugify,function(loop(loop-idiom)),function(loop(licm)),function(tailcallelim),constmerge
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define i32 @f1(i32 %x, i32 %y) {
entry:
br i1 false, label %b2, label %b1
b1:
%v1 = call i32 @f1(i32 %y, i32 -1)
%v2 = add i32 %v1, %x
ret i32 %v2
b2:
ret i32 32
}
define i32 @f() {
entry:
ret i32 0
}
;---
; entry: f
define i32 @f1(i32 %x, i32 %y) {
entry:
%v1 = call i32 @f1(i32 %y, i32 -1)
%v2 = add i32 %v1, %x
ret i32 %v2
}
define i32 @f(i32 %x, ptr align 4 noundef %y) {
entry:
store i32 %x, ptr %y, align 4
ret i32 0
}
;===
; passes: debugify,function(loop(loop-reroll)),function(loop(loop-deletion)),function(simplifycfg<switch-to-lookup>),function(sccp),function(early-cse),function(reassociate)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i8 @f(<4 x i8> %x) {
entry:
%v1 = extractelement <4 x i8> %x, i32 3
%v2 = uitofp i8 %v1 to double
%v3 = uitofp i8 %v1 to double
%v4 = fdiv ninf nsz double %v2, %v3
%v5 = fptosi double %v4 to i8
ret i8 %v1
}
;---
; entry: f
define i8 @f(<4 x i8> %x) {
entry:
%v1 = extractelement <4 x i8> %x, i32 3
%v2 = uitofp i8 0 to double
%v3 = uitofp i8 %v1 to double
%v4 = fdiv nnan ninf nsz double %v3, %v2
%v5 = fptosi double %v4 to i8
ret i8 %v5
}
;---
; entry: f
define i8 @f(<4 x i8> %x) {
entry:
%v1 = extractelement <4 x i8> %x, i32 3
%v2 = uitofp i8 %v1 to double
%v3 = uitofp i8 %v1 to double
%v4 = fsub nnan ninf nsz double %v3, %v3
%v5 = fptosi double %v4 to i8
ret i8 %v5
}
;---
; entry: f
define i8 @f(<4 x i8> %x) {
entry:
%v1 = extractelement <4 x i8> %x, i32 3
%v2 = uitofp i8 %v1 to double
%v3 = uitofp i8 %v1 to double
%v4 = fdiv nnan ninf nsz double %v2, %v3
%v5 = fptoui double %v4 to i8
ret i8 -127
}
;---
; entry: f
define i8 @f(<4 x i8> %x) {
entry:
%v1 = extractelement <4 x i8> %x, i32 3
%v2 = uitofp i8 %v1 to double
%v3 = sitofp i8 %v1 to double
%v4 = fdiv nnan ninf double %v2, 1.000000e+00
%v5 = fptosi double %v4 to i8
ret i8 %v5
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = uitofp i8 %x to double
%v2 = call i8 @llvm.ctpop.i8(i8 10)
%v3 = uitofp i8 %v2 to double
%v4 = fdiv nnan ninf nsz double %v1, %v3
%v5 = fptosi double %v4 to i8
ret i8 %v5
}
declare i8 @llvm.ctpop.i8(i8)
;---
; entry: f
define i8 @f(<4 x i8> %x) {
entry:
%v1 = select <4 x i1> zeroinitializer, <4 x i8> %x, <4 x i8> %x
%v2 = extractelement <4 x i8> %v1, i8 0
%v3 = uitofp i8 %v2 to double
%v4 = call i8 @llvm.ctpop.i8(i8 10)
%v5 = uitofp i8 %v4 to double
%v6 = fdiv nnan ninf nsz double %v3, %v5
%v7 = fptosi double %v6 to i8
ret i8 %v7
}
declare i8 @llvm.ctpop.i8(i8)
;===
; passes: debugify,function(loop(loop-rotate)),cgscc(inline),function(mem2reg),function(lcssa),function(memcpyopt),inferattrs
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define internal i64 @f1(i64 %x) {
entry:
ret i64 0
}
define i64 @f(i64 %x) {
entry:
%v1 = tail call i64 @f1(i64 1)
%v2 = call i64 @llvm.fshl.i64(i64 %v1, i64 -100000000, i64 %x)
ret i64 %v2
}
declare i64 @llvm.fshl.i64(i64, i64, i64)
;===
; passes: debugify,function(loop(simple-loop-unswitch)),always-inline,function(early-cse),function(gvn)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
declare void @use.i32(i32)
declare void @use.i64(i64)
define i32 @f(i32 %x) {
entry:
%v1 = sext i32 %x to i64
%v2 = srem i32 -2147483648, 3
call void @use.i64(i64 %v1)
call void @use.i32(i32 2)
ret i32 %v2
}
;===
; passes: debugify,function(loop-simplify),function(gvn),function(lcssa)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i64 @f1(i1 %x) {
entry:
%v1 = zext i1 %x to i64
%0 = lshr i64 %v1, 0
%v2 = urem i64 %0, 13
ret i64 %v2
}
define void @f() {
entry:
ret void
}
;---
; entry: f
define i64 @f1(i1 %x) {
entry:
%v1 = zext i1 %x to i64
%v2 = urem i64 %v1, 13
%0 = udiv exact i64 %v2, 6
%1 = udiv i64 %0, -9223372036854775808
ret i64 %1
}
define void @f() {
entry:
ret void
}
;===
; passes: debugify,function(simplifycfg<switch-to-lookup>)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i16 @f(i32 %x, i16 %y, i16 %z) {
entry:
%v1 = icmp eq i32 %x, -16
br i1 %v1, label %b2, label %b1
b1:
br label %b2
b2:
%v2 = phi i16 [ %y, %entry ], [ %z, %b1 ]
ret i16 %v2
}
;===
; passes: debugify,function(sroa),function(slp-vectorizer<bonus=3>)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
@g1 = global [2 x i32] zeroinitializer, align 4
define i8 @f() {
entry:
%v1 = alloca [19 x i32], align 16
call void @llvm.memset.p0.i64(ptr align 16 %v1, i8 0, i64 76, i1 false)
%v2 = getelementptr inbounds nuw i8, ptr %v1, i64 28
call void @llvm.memmove.p0.p0.i64(ptr align 4 %v2, ptr %v1, i64 14, i1 false)
%v3 = srem i32 0, 2
store i32 %v3, ptr @g1, align 4
%v4 = getelementptr i32, ptr @g1, i64 1
store i32 %v3, ptr %v4, align 1
ret i8 -1
}
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;===
; passes: debugify,globaldce,function(early-cse)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = sext i16 %x to i32
%v2 = zext i16 9 to i32
%v3 = sub nuw nsw i32 %v1, %v2
%v4 = lshr exact i32 %v3, 1
%v5 = trunc nuw i32 %v4 to i16
ret i16 %v5
}
;===
; passes: debugify<front-end>,constmerge,function(instsimplify),function(dce)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i3 @f(float %x) {
entry:
%v1 = call nsz contract float @llvm.copysign.f32(float %x, float %x)
%v2 = fptosi float %v1 to i3
%v3 = and i3 %v2, 3
%v4 = or i3 %v3, 1
%v5 = srem i3 1, %v4
ret i3 %v5
}
declare float @llvm.copysign.f32(float, float)
;===
; passes: debugify<front-end>,function(early-cse),function(loop(loop-idiom)),function(early-cse)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = sext i64 %x to i128
%v2 = shl i128 %v1, 64
%v3 = ashr exact i128 %v2, 64
%v4 = trunc i128 %v3 to i64
%v5 = and i64 %v4, 0
ret i64 %v5
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%0 = call i64 @llvm.smax.i64(i64 %y, i64 %y)
%v1 = xor i64 %0, -9223372036854775808
%v2 = or i64 %v1, %x
%v3 = and i64 %v2, 0
ret i64 %v3
}
declare i64 @llvm.smax.i64(i64, i64)
;===
; passes: debugify<front-end>,function(early-cse),function(loop(loop-vectorize<width=4>))
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define i7 @f() {
entry:
%v1 = freeze i7 0
ret i7 %v1
}
;===
; passes: debugify<front-end>,function(gvn),function(adce),function(reassociate),function(early-cse),function(loop(licm)),function(loop(loop-unroll))
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i7 @f(i7 range(i7 2, -1) %x) {
entry:
%v1 = freeze i7 %x
%v2 = and i7 %v1, 3
%v3 = icmp eq i7 %v2, 0
%v4 = shl i7 -4, 2
%v5 = select i1 %v3, i7 %v4, i7 -4
ret i7 %v5
}
;===
; passes: debugify<front-end>,function(instcombine),function(slp-vectorizer)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
@g1 = global [4 x i8] zeroinitializer, align 1
define i8 @f(i8 %x) {
entry:
%v1 = or i8 %x, %x
%v2 = and i8 %v1, 3
%v3 = sext i8 %v2 to i32
%v4 = getelementptr nusw i8, ptr @g1, i32 %v3
store i8 %v1, ptr %v4, align 1
ret i8 %x
}
;===
; passes: debugify<front-end>,function(instsimplify),function(dce)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define { i32, i32 } @f(i32 %x, i32 %y) {
entry:
%v1 = insertvalue { i32, i32 } zeroinitializer, i32 %y, 1
%v2 = icmp ne i32 %x, -2147483648
%v3 = select i1 %v2, { i32, i32 } %v1, { i32, i32 } zeroinitializer
%v4 = extractvalue { i32, i32 } %v3, 1
%v5 = insertvalue { i32, i32 } %v3, i32 %v4, 1
ret { i32, i32 } %v5
}
;===
; passes: debugify<front-end>,function(instsimplify),function(simplifycfg<switch-to-lookup>)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = select i1 %x, i1 true, i1 false
%v2 = urem i1 %v1, true
ret i1 %v2
}
;---
; entry: f
define i8 @f(i1 %x) {
entry:
%v1 = select i1 %x, i1 false, i1 false
%v2 = sext i1 %v1 to i8
ret i8 %v2
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = and i1 %x, false
%v2 = or i1 true, %v1
%0 = sub i1 %v1, true
ret i1 %0
}
;---
; entry: f
define i8 @f(i1 %x) {
entry:
%v1 = select i1 %x, i1 false, i1 false
%0 = or i1 %v1, %x
%v2 = zext nneg i1 %0 to i8
ret i8 %v2
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = sub i1 %x, false
%v2 = or i1 false, %v1
%0 = call i1 @llvm.fshl.i1(i1 %v2, i1 true, i1 false)
ret i1 %0
}
declare i1 @llvm.fshl.i1(i1, i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = icmp eq i1 %x, true
%v1 = sub i1 %0, false
%1 = call i1 @llvm.smax.i1(i1 false, i1 %v1)
%v2 = or disjoint i1 false, %1
ret i1 %v2
}
declare i1 @llvm.smax.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = select i1 %x, i1 %x, i1 false
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %x)
%v3 = extractvalue { i1, i1 } %v2, 0
ret i1 %x
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = select i1 true, i1 %x, i1 false
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %x)
%v3 = extractvalue { i1, i1 } %v2, 0
ret i1 %x
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = and i1 %x, %x
%v1 = select i1 %0, i1 false, i1 false
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %x)
%v3 = extractvalue { i1, i1 } %v2, 0
ret i1 %v3
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = select i1 %x, i1 true, i1 false
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %x)
%v3 = extractvalue { i1, i1 } %v2, 0
%0 = add i1 %v3, false
ret i1 %0
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = add nsw i1 %x, %x
%v1 = select i1 %0, i1 false, i1 false
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %x)
%v3 = extractvalue { i1, i1 } %v2, 0
ret i1 %0
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = mul nuw i1 %x, %x
%v1 = select i1 %0, i1 false, i1 false
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %x)
%v3 = extractvalue { i1, i1 } %v2, 0
ret i1 %v3
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = add nuw nsw i1 %x, %x
%v1 = select i1 %0, i1 false, i1 false
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %x)
%v3 = extractvalue { i1, i1 } %v2, 0
ret i1 %v3
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = select i1 %x, i1 true, i1 false
%0 = and i1 %x, true
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %0)
%v3 = extractvalue { i1, i1 } %v2, 0
%1 = add i1 %v3, true
ret i1 %1
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = mul i1 %x, false
%v1 = select i1 %0, i1 true, i1 false
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %x)
%v3 = extractvalue { i1, i1 } %v2, 0
%1 = add i1 %v3, true
ret i1 %1
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = select i1 true, i1 false, i1 %x
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %x)
%v3 = extractvalue { i1, i1 } %v2, 0
%0 = icmp ule i1 %v3, %v1
%1 = or i1 %0, %0
ret i1 %1
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = select i1 true, i1 %x, i1 false
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %x)
%v3 = extractvalue { i1, i1 } %v2, 0
%0 = icmp ule i1 %v3, %v1
%1 = and i1 %0, %0
ret i1 %1
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = mul i1 false, false
%v1 = select i1 %0, i1 %x, i1 false
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %x)
%v3 = extractvalue { i1, i1 } %v2, 0
%1 = sub i1 false, %v3
ret i1 %1
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = mul i1 false, false
%v1 = select i1 %0, i1 true, i1 false
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %x)
%v3 = extractvalue { i1, i1 } %v2, 0
%1 = sub i1 %v3, false
ret i1 %1
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = icmp samesign ne i1 %x, false
%v1 = select i1 %x, i1 %0, i1 false
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %x)
%v3 = extractvalue { i1, i1 } %v2, 0
%1 = freeze i1 %v3
ret i1 %1
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = icmp samesign ne i1 %x, true
%v1 = select i1 %x, i1 %0, i1 false
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %x)
%v3 = extractvalue { i1, i1 } %v2, 0
%1 = freeze i1 %v3
ret i1 %v1
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = select i1 %x, i1 %x, i1 false
%0 = call i1 @llvm.smin.i1(i1 %v1, i1 %x)
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %0)
%v3 = extractvalue { i1, i1 } %v2, 0
ret i1 %v3
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
declare i1 @llvm.smin.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = select i1 %x, i1 %x, i1 false
%0 = call i1 @llvm.smax.i1(i1 %v1, i1 %x)
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %0)
%v3 = extractvalue { i1, i1 } %v2, 0
ret i1 %v3
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
declare i1 @llvm.smin.i1(i1, i1)
declare i1 @llvm.smax.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = select i1 %x, i1 %x, i1 false
%0 = call i1 @llvm.umax.i1(i1 %v1, i1 %x)
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %0)
%v3 = extractvalue { i1, i1 } %v2, 0
ret i1 %v3
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
declare i1 @llvm.smin.i1(i1, i1)
declare i1 @llvm.umax.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = select i1 %x, i1 %x, i1 false
%0 = call i1 @llvm.umin.i1(i1 %v1, i1 %x)
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %0)
%v3 = extractvalue { i1, i1 } %v2, 0
ret i1 %v3
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
declare i1 @llvm.smin.i1(i1, i1)
declare i1 @llvm.umin.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = select i1 %x, i1 false, i1 %x
%0 = call i1 @llvm.umax.i1(i1 %v1, i1 %x)
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %0)
%v3 = extractvalue { i1, i1 } %v2, 0
ret i1 %v1
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
declare i1 @llvm.smin.i1(i1, i1)
declare i1 @llvm.umax.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = select i1 true, i1 %x, i1 false
%0 = call i1 @llvm.umax.i1(i1 %v1, i1 %x)
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %0)
%v3 = extractvalue { i1, i1 } %v2, 0
ret i1 %v3
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
declare i1 @llvm.smin.i1(i1, i1)
declare i1 @llvm.umax.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = select i1 %x, i1 poison, i1 false
%0 = call i1 @llvm.smax.i1(i1 %v1, i1 %x)
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %0)
%v3 = extractvalue { i1, i1 } %v2, 0
ret i1 %v3
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
declare i1 @llvm.smin.i1(i1, i1)
declare i1 @llvm.smax.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = select i1 %x, i1 false, i1 poison
%0 = call i1 @llvm.smax.i1(i1 %v1, i1 %x)
%1 = xor i1 %0, %v1
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %1)
%v3 = extractvalue { i1, i1 } %v2, 0
ret i1 %v3
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
declare i1 @llvm.smin.i1(i1, i1)
declare i1 @llvm.smax.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = select i1 %x, i1 true, i1 false
%0 = call noundef i1 @llvm.usub.sat.i1(i1 %v1, i1 %x)
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %0, i1 %x)
%v3 = extractvalue { i1, i1 } %v2, 0
%1 = select i1 %0, i1 false, i1 %0
%2 = add i1 %1, true
ret i1 %2
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
declare i1 @llvm.usub.sat.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = icmp samesign sle i1 true, false
%v1 = select i1 true, i1 false, i1 %0
%1 = call i1 @llvm.abs.i1(i1 %x, i1 false)
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %1)
%v3 = extractvalue { i1, i1 } %v2, 0
%2 = icmp ule i1 %v3, %v1
%3 = or i1 %2, %2
ret i1 %3
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
declare i1 @llvm.abs.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = insertvalue { i1, i1 } zeroinitializer, i1 %x, 1
%1 = extractvalue { i1, i1 } %0, 0
%v1 = select i1 %1, i1 poison, i1 false
%2 = call i1 @llvm.smax.i1(i1 %v1, i1 %x)
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %2)
%v3 = extractvalue { i1, i1 } %v2, 0
ret i1 %v3
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
declare i1 @llvm.smin.i1(i1, i1)
declare i1 @llvm.smax.i1(i1, i1)
;===
; passes: debugify<front-end>,function(loop(loop-idiom)),function(instsimplify),constmerge,function(adce),function(mem2reg),function(dse)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define <2 x i8> @f(ptr %x, <2 x i8> %y) {
entry:
call void @llvm.memset.p0.i32(ptr %x, i8 -126, i32 8, i1 false)
%v1 = getelementptr nuw i8, ptr %x, i32 6
store i8 1, ptr %v1, align 1
%v2 = shufflevector <2 x i8> %y, <2 x i8> poison, <2 x i32> <i32 0, i32 1>
ret <2 x i8> %v2
}
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
;===
; passes: debugify<front-end>,function(loop(loop-idiom)),function(sccp)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define <2 x i1> @f(i1 %x) {
entry:
br label %b1
b1:
%v1 = freeze <2 x i1> zeroinitializer
br i1 %x, label %b1, label %b2
b2:
ret <2 x i1> %v1
}
;---
; entry: f
define i1 @f() {
entry:
br i1 false, label %b1, label %b2
b1:
br label %b3
b2:
%v1 = fcmp ugt double 6.000000e+12, 0x41E0000000200000
br label %b3
b3:
%v2 = phi i1 [ false, %b1 ], [ %v1, %b2 ]
ret i1 %v2
}
;---
; entry: f
define i8 @f() {
entry:
%v1 = fcmp ord <2 x double> <double 0x3FF0000000000001, double 0x3FF0000000000001>, <double 6.000000e+12, double 0x43F0000000000000>
%0 = freeze i1 false
%1 = zext i1 %0 to i8
ret i8 %1
}
;---
; entry: f
define <2 x i1> @f() {
entry:
%v1 = fcmp ord <2 x double> <double 6.000000e+12, double 0x43F0000000000000>, <double 0x41E0000000200000, double 0x41E0000000200000>
%0 = freeze <2 x i1> zeroinitializer
ret <2 x i1> %0
}
;---
; entry: f
define <2 x i1> @f() {
entry:
%v1 = fcmp une <2 x double> <double 6.000000e+12, double 0x43F0000000000000>, <double 0x41E0000000200000, double 0x41E0000000200000>
%0 = or <2 x i1> %v1, <i1 true, i1 poison>
ret <2 x i1> %0
}
;---
; entry: f
define <2 x i1> @f() {
entry:
%v1 = fcmp ord <2 x double> <double 6.000000e+12, double 0x43F0000000000000>, <double 0x41E0000000200000, double 0x41E0000000200000>
%0 = select <2 x i1> %v1, <2 x i1> %v1, <2 x i1> zeroinitializer
ret <2 x i1> %0
}
;---
; entry: f
define <2 x i8> @f() {
entry:
%v1 = fcmp ord <2 x double> <double 6.000000e+12, double 0x43F0000000000000>, <double 0x41E0000000200000, double 0x41E0000000200000>
%0 = sext <2 x i1> %v1 to <2 x i2>
%1 = sext <2 x i2> %0 to <2 x i8>
ret <2 x i8> %1
}
;---
; entry: f
define <2 x i8> @f() {
entry:
%v1 = fcmp ord <2 x double> <double 6.000000e+12, double 0x43F0000000000000>, <double 0x3FF0000000000001, double 0x3FF0000000000001>
%0 = freeze <2 x i1> zeroinitializer
%1 = zext <2 x i1> %0 to <2 x i8>
ret <2 x i8> %1
}
;---
; entry: f
define <2 x i1> @f() {
entry:
%v1 = fcmp ord <2 x double> <double 6.000000e+12, double 0x43F0000000000000>, <double 0x41E0000000200000, double 0x41E0000000200000>
%0 = ashr <2 x i1> %v1, zeroinitializer
%1 = icmp ne <2 x i1> %0, zeroinitializer
ret <2 x i1> %1
}
;---
; entry: f
define <2 x i1> @f() {
entry:
%v1 = fcmp ord <2 x double> <double 1.000000e+00, double 1.500000e+01>, <double 0x41E0000000200000, double 0x41E0000000200000>
%0 = xor <2 x i1> %v1, <i1 true, i1 false>
ret <2 x i1> %0
}
declare <2 x i1> @llvm.sadd.sat.v2i1(<2 x i1>, <2 x i1>)
;---
; entry: f
define <2 x i1> @f(i1 %x) {
entry:
br label %b1
b1:
%v1 = fcmp ord <2 x double> <double 6.000000e+12, double 0x43F0000000000000>, <double 0x41E0000000200000, double 0x41E0000000200000>
%v2 = add <2 x i1> zeroinitializer, %v1
br i1 %x, label %b1, label %b2
b2:
ret <2 x i1> %v2
}
;---
; entry: f
define <2 x i2> @f() {
entry:
%v1 = fcmp ord <2 x double> <double 6.000000e+12, double 0x43F0000000000000>, <double 0.000000e+00, double -0.000000e+00>
%0 = sext <2 x i1> %v1 to <2 x i2>
%1 = call <2 x i2> @llvm.ctlz.v2i2(<2 x i2> %0, i1 false)
ret <2 x i2> %1
}
declare <2 x i2> @llvm.ctlz.v2i2(<2 x i2>, i1)
;---
; entry: f
define <2 x i1> @f() {
entry:
%v1 = fcmp ord <2 x double> <double 1.000000e+00, double 1.500000e+01>, <double 0x41E0000000200000, double 0x41E0000000200000>
%0 = call <2 x i1> @llvm.sadd.sat.v2i1(<2 x i1> %v1, <2 x i1> <i1 true, i1 false>)
ret <2 x i1> %0
}
declare <2 x i1> @llvm.sadd.sat.v2i1(<2 x i1>, <2 x i1>)
;---
; entry: f
define i1 @f() {
entry:
%v1 = fcmp une <2 x double> <double 6.000000e+12, double 0x43F0000000000000>, <double 0x41E0000000200000, double 0x41E0000000200000>
%0 = or <2 x i1> %v1, <i1 true, i1 poison>
%1 = call i1 @llvm.vector.reduce.and.v2i1(<2 x i1> %0)
ret i1 %1
}
declare i1 @llvm.vector.reduce.and.v2i1(<2 x i1>)
;---
; entry: f
define <2 x i1> @f() {
entry:
%v1 = fcmp ninf ord <2 x double> <double 0x41E0000000200000, double 0x41E0000000200000>, <double 6.000000e+12, double 0x43F0000000000000>
%0 = freeze <2 x i1> zeroinitializer
%1 = call <2 x i1> @llvm.umin.v2i1(<2 x i1> %v1, <2 x i1> <i1 true, i1 true>)
ret <2 x i1> %1
}
declare <2 x i1> @llvm.umin.v2i1(<2 x i1>, <2 x i1>)
;---
; entry: f
define <2 x i1> @f() {
entry:
%v1 = fcmp nsz ord <2 x double> <double 1.000000e+00, double 1.500000e+01>, <double 0x41E0000000200000, double 0x41E0000000200000>
%0 = sub <2 x i1> zeroinitializer, %v1
%1 = call <2 x i1> @llvm.sadd.sat.v2i1(<2 x i1> %0, <2 x i1> <i1 true, i1 false>)
ret <2 x i1> %1
}
declare <2 x i1> @llvm.sadd.sat.v2i1(<2 x i1>, <2 x i1>)
;---
; entry: f
define <2 x i1> @f() {
entry:
%v1 = fcmp reassoc nsz une <2 x double> <double 6.000000e+12, double 0x43F0000000000000>, <double 0x41E0000000200000, double 0x41E0000000200000>
%0 = call <2 x i1> @llvm.smax.v2i1(<2 x i1> %v1, <2 x i1> zeroinitializer)
%1 = or disjoint <2 x i1> %0, <i1 true, i1 poison>
ret <2 x i1> %1
}
declare <2 x i1> @llvm.smax.v2i1(<2 x i1>, <2 x i1>)
;---
; entry: f
define <2 x i1> @f() {
entry:
%v1 = fcmp ord <2 x double> <double 0x7FF8000000000000, double 0x7FF8000000000000>, <double 0x41E0000000200000, double 0x41E0000000200000>
%0 = ashr <2 x i1> %v1, zeroinitializer
%1 = call <2 x i1> @llvm.fshr.v2i1(<2 x i1> %0, <2 x i1> zeroinitializer, <2 x i1> %v1)
ret <2 x i1> %1
}
declare <2 x i1> @llvm.fshr.v2i1(<2 x i1>, <2 x i1>, <2 x i1>)
;---
; entry: f
define <2 x i1> @f() {
entry:
%v1 = fcmp ord <2 x double> <double 1.000000e+00, double 1.500000e+01>, <double 0x41E0000000200000, double 0x41E0000000200000>
%0 = call <2 x i1> @llvm.sadd.sat.v2i1(<2 x i1> %v1, <2 x i1> <i1 true, i1 false>)
%1 = shufflevector <2 x i1> %0, <2 x i1> poison, <2 x i32> <i32 0, i32 1>
ret <2 x i1> %1
}
declare <2 x i1> @llvm.sadd.sat.v2i1(<2 x i1>, <2 x i1>)
;---
; entry: f
define <2 x i1> @f(<2 x i1> %x, i8 %y) {
entry:
br label %b1
b1:
%v1 = fcmp ord <2 x double> <double 1.000000e+00, double 1.500000e+01>, <double 0x41E0000000200000, double 0x41E0000000200000>
%v2 = call <2 x i1> @llvm.sadd.sat.v2i1(<2 x i1> %v1, <2 x i1> <i1 true, i1 false>)
%v3 = xor <2 x i1> %x, %v2
%v4 = icmp slt i8 %y, 0
br i1 %v4, label %b1, label %b2
b2:
ret <2 x i1> %v3
}
declare <2 x i1> @llvm.sadd.sat.v2i1(<2 x i1>, <2 x i1>)
;---
; entry: f
define <2 x i1> @f() {
entry:
%0 = call <2 x i1> @part()
ret <2 x i1> %0
}
declare <2 x i1> @llvm.smax.v2i1(<2 x i1>, <2 x i1>)
define internal <2 x i1> @part() #0 {
entry:
%v1 = fcmp reassoc nsz une <2 x double> <double 6.000000e+12, double 0x43F0000000000000>, <double 0x41E0000000200000, double 0x41E0000000200000>
%0 = lshr <2 x i1> %v1, zeroinitializer
%1 = or disjoint <2 x i1> %0, <i1 true, i1 poison>
ret <2 x i1> %1
}
attributes #0 = { noinline }
;---
; entry: f
@g1 = global <2 x i1> zeroinitializer
define i1 @f() {
entry:
%v1 = fcmp olt <2 x double> <double 0x41E0000000200000, double 0x41E0000000200000>, <double 6.000000e+12, double 0x43F0000000000000>
store <2 x i1> %v1, ptr @g1, align 1
%v2 = fcmp ninf ord <3 x double> <double 0x41E0000000200000, double 0x41E0000000200000, double 0x41E0000000200000>, <double 6.000000e+12, double 0x43F0000000000000, double 6.000000e+12>
%v3 = call i1 @llvm.vector.reduce.mul.v3i1(<3 x i1> %v2)
ret i1 %v3
}
declare i1 @llvm.vector.reduce.mul.v3i1(<3 x i1>)
;===
; passes: debugify<front-end>,function(loop(loop-unroll<threshold=0;count=2>)),function(sccp),function(simplifycfg<switch-to-lookup>),function(slp-vectorizer<bonus=100>),function(simplify-libcalls),function(tailcallelim)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i32 @f(i32 %x) {
entry:
switch i32 %x, label %b1 [
i32 -49999, label %b2
i32 1, label %b3
i32 2147483647, label %b4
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
%v1 = phi i32 [ 2147483647, %b1 ], [ 2147483646, %b2 ], [ 10, %b3 ], [ 7, %b4 ]
ret i32 %v1
}
;===
; passes: debugify<front-end>,function(sccp),function(tailcallelim),always-inline,function(mem2reg),ipsccp,function(slp-vectorizer<bonus=3>)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
@g1 = internal global [2 x i32] [i32 -467324684, i32 7], align 4
define i1 @f() {
entry:
%v1 = icmp eq ptr null, @g1
%0 = lshr i1 %v1, false
ret i1 %0
}
;---
; entry: f
@g1 = internal global [2 x i32] [i32 -467324684, i32 7], align 4
define i48 @f(i48 noundef range(i48 -8, 2) %x) {
entry:
%v1 = icmp eq ptr @g1, null
%v2 = and i48 %x, 7
%v3 = sext i1 %v1 to i48
%v4 = xor i48 %v2, %v3
ret i48 %v4
}
;---
; entry: f
@g1 = internal global [2 x i32] [i32 -467324684, i32 7], align 4
define void @f1() {
entry:
ret void
}
define i48 @f(i48 range(i48 -8, 2) %x, i48 noundef range(i48 -8, 2) %y) {
entry:
%v1 = icmp eq ptr @g1, null
call void @f1()
%v2 = sext i1 %v1 to i48
%v3 = xor i48 0, %v2
ret i48 %v3
}
;---
; entry: f
@g1 = internal global [2 x i32] [i32 -467324684, i32 7], align 4
define void @f1() {
entry:
ret void
}
define i48 @f(i48 range(i48 -8, 2) %x, i48 noundef range(i48 -8, 2) %y) {
entry:
%v1 = icmp eq ptr @g1, null
call void @f1()
%v2 = zext i1 %v1 to i48
%v3 = xor i48 0, %v2
ret i48 %v3
}
;===
; passes: debugify<front-end>,ipsccp,strip-dead-prototypes,globaldce,function(correlated-propagation)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i64 @f() {
entry:
%v1 = ashr i128 0, 64
%v2 = icmp ult i128 %v1, 0
%v3 = select i1 %v2, i128 %v1, i128 0
%v4 = trunc i128 %v3 to i64
ret i64 %v4
}
;---
; entry: f
define i1 @f(i64 range(i64 0, 1) %x) {
entry:
%v1 = lshr i64 %x, 32
%v2 = sext i64 %v1 to i128
%v3 = sub nuw nsw i128 %v2, 2
%v4 = icmp eq i128 %v3, %v2
ret i1 %v4
}
;---
; entry: f
@g1 = global i128 0, align 16
define void @f() {
entry:
%v1 = icmp eq i128 0, 0
%v2 = select i1 %v1, i128 170141183460469231731687303715884105727, i128 0
store i128 %v2, ptr @g1, align 16
ret void
}
;---
; entry: f
@g1 = global i128 0, align 16
define i1 @f(i64 noundef %x, i64 range(i64 0, 1) %y) {
entry:
%v1 = sext i64 %x to i128
%v2 = icmp sgt i64 8192, %x
%v3 = select i1 %v2, i1 %v2, i1 false
%0 = ashr i64 %y, %x
%1 = sext i64 %0 to i128
store i128 %1, ptr @g1, align 16
ret i1 %v3
}
;===
; passes: default<O0>
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i1 @f(i129 %x) {
entry:
%v1 = icmp ugt i129 %x, -340282366920938463463374607431768211456
ret i1 %v1
}
;---
; entry: f
define zeroext i8 @f1(i8 %x) #0 {
entry:
%v1 = sub i8 %x, 0
ret i8 %v1
}
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = call zeroext i8 @f1(i8 %x)
ret i8 %v1
}
attributes #0 = { alwaysinline }
;---
; entry: f
define zeroext i8 @f1(i8 zeroext %x, i8 %y) #0 {
entry:
%v1 = icmp ule i8 %y, -107
%v2 = select i1 %v1, i8 %y, i8 %x
%0 = and i8 %y, 0
ret i8 %0
}
define i8 @f(i8 %x, i8 %y, i64 %z) {
entry:
%v1 = shl i64 8000000, 0
%v2 = call zeroext i8 @f1(i8 zeroext %y, i8 %x)
ret i8 %v2
}
attributes #0 = { alwaysinline }
;---
; entry: f
define zeroext i8 @f1(i8 zeroext %x, i8 %y) #0 {
entry:
%v1 = icmp ule i8 %y, -107
%0 = icmp samesign slt i8 %x, 127
%1 = sext i1 %0 to i8
%v2 = select i1 %v1, i8 %y, i8 %1
ret i8 %v2
}
define i8 @f(i8 %x, i8 %y, i64 %z) {
entry:
%v1 = shl i64 8000000, 0
%v2 = call zeroext i8 @f1(i8 zeroext %y, i8 0)
ret i8 %v2
}
attributes #0 = { alwaysinline }
;---
; entry: f
define zeroext i8 @f1(i8 zeroext %x, i8 %y) #0 {
entry:
%v1 = icmp ule i8 %y, -107
%0 = icmp samesign sgt i8 %y, 107
%1 = zext nneg i1 %0 to i8
%v2 = select i1 %v1, i8 %y, i8 %1
ret i8 %v2
}
define i8 @f(i8 %x, i8 %y, i64 %z) {
entry:
%v1 = shl i64 0, 8000000
%v2 = call zeroext i8 @f1(i8 zeroext %y, i8 %x)
ret i8 6
}
attributes #0 = { alwaysinline }
;===
; passes: default<O1>
; llc: -mtriple=aarch64-unknown-linux-gnu -O0
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i32 @f(ptr nonnull %x, i32 %y) {
entry:
%v1 = udiv i32 %y, %y
call void @llvm.prefetch.p0(ptr %x, i32 0, i32 2, i32 1)
%v2 = getelementptr nusw i32, ptr %x, i64 0
store i32 %v1, ptr %v2, align 16, !tbaa !0
ret i32 %y
}
declare void @llvm.prefetch.p0(ptr, i32, i32, i32)
!0 = !{!1, !1, i64 0}
!1 = !{!"i32", !2, i64 0}
!2 = !{!"i8", !3, i64 0}
!3 = !{!"types"}
;===
; passes: default<O1>
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
declare void @use.i64(i64)
define void @f() {
entry:
%v1 = sext i1 false to i64
call void @use.i64(i64 -2059702048979067917)
ret void
}
;---
; entry: f
define double @f(i64 %x) {
entry:
%v1 = xor i64 %x, %x
%v2 = uitofp i64 %v1 to double
%v3 = fmul double %v2, 0x7FF7FFFFFFFFFFFF
ret double %v3
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = and i64 %x, 2
%v2 = icmp samesign ne i64 %v1, 2
%v3 = sub i64 %v1, 2199023255552
%v4 = select i1 %v2, i64 %v1, i64 %v3
ret i64 %v4
}
;---
; entry: f
@g1 = internal global [2 x i32] [i32 2, i32 -2], align 4
define i32 @f(i32 %x) {
entry:
%v1 = getelementptr inbounds i8, ptr @g1, i64 4
%v2 = trunc i32 %x to i16
store volatile i16 %v2, ptr %v1, align 4
ret i32 %x
}
;---
; entry: f
@g1 = private unnamed_addr constant [4 x i8] c"%s\0A\00", align 1
@g2 = private unnamed_addr constant [4 x i8] c"abc\00", align 1
declare i32 @printf(ptr, ...)
define i32 @f() {
entry:
%v1 = tail call i32 (ptr, ...) @printf(ptr @g1, ptr @g2)
ret i32 0
}
;---
; entry: f
@g1 = global float 0.000000e+00, align 4
define float @f(float noundef %x) {
entry:
%v1 = call nnan ninf nsz float @llvm.pow.f32(float 2.000000e+00, float %x)
%v2 = fneg float %x
store float %v1, ptr @g1, align 4
ret float %v2
}
declare float @llvm.pow.f32(float, float)
;---
; entry: f
@g1 = global [2 x i32] zeroinitializer, align 4
define i16 @f(i32 %x) {
entry:
%v1 = getelementptr inbounds i8, ptr @g1, i64 4
%v2 = trunc nsw i32 %x to i16
store volatile i16 %v2, ptr %v1, align 4
%v3 = shl i16 %v2, 4
%v4 = lshr i16 15612, 4
%v5 = add nsw i16 %v4, %v3
ret i16 %v5
}
;---
; entry: f
define <2 x float> @f(i32 %x) {
entry:
%v1 = lshr i32 %x, 1
%v2 = sitofp i32 %v1 to float
%v3 = insertelement <2 x float> poison, float %v2, i32 0
%v4 = shufflevector <2 x float> %v3, <2 x float> poison, <2 x i32> zeroinitializer
%v5 = fsub <2 x float> %v4, %v4
ret <2 x float> %v5
}
;---
; entry: f
define weak_odr i8 @f1(i8 %x) #0 {
entry:
%v1 = sub i8 %x, 1
ret i8 %v1
}
define i64 @f(ptr nonnull %x) {
entry:
%v1 = getelementptr nuw i8, ptr %x, i64 2
%v2 = load i16, ptr %v1, align 2
%v3 = trunc nuw i16 %v2 to i8
%v4 = tail call i8 @f1(i8 %v3)
ret i64 0
}
attributes #0 = { noinline }
;---
; entry: f
define void @f1(i32 %x) #0 {
entry:
switch i32 %x, label %b2 [
i32 0, label %b1
i32 -3000, label %b1
i32 3, label %b2
]
b1:
br label %b2
b2:
ret void
}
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
attributes #0 = { mustprogress }
;---
; entry: f
define i16 @f(i32 %x) {
entry:
%v1 = alloca [4 x i8], align 1
%v2 = or i32 %x, %x
%v3 = trunc i32 %v2 to i8
%v4 = insertvalue [4 x i8] c"\00\00\01~", i8 %v3, 1
store [4 x i8] %v4, ptr %v1, align 1
%v5 = getelementptr [4 x i8], ptr %v1, i32 0, i32 3
store i8 1, ptr %v5, align 1
store [4 x i8] c"\01\01\8A\9D", ptr %v1, align 1
%v6 = trunc i32 %x to i16
ret i16 %v6
}
;---
; entry: f
define i8 @f(i8 range(i8 1, 127) %x, i8 %y) {
entry:
%v1 = call i8 @llvm.ctpop.i8(i8 %x)
%v2 = or i8 %y, %v1
%v3 = call noundef i8 @llvm.bitreverse.i8(i8 %v2)
%v4 = sub i8 8, %x
%v5 = lshr i8 %v3, %v4
%v6 = icmp samesign slt i8 %v3, 0
%v7 = shl i8 -1, %x
%v8 = select i1 %v6, i8 %v7, i8 0
%v9 = add i8 %v8, %v5
ret i8 %v9
}
declare i8 @llvm.bitreverse.i8(i8)
declare i8 @llvm.ctpop.i8(i8)
;---
; entry: f
define i16 @f(double %x) {
entry:
%v1 = call nsz double @llvm.fabs.f64(double -3.000000e+00)
%v2 = call double @llvm.copysign.f64(double %x, double %v1)
%v3 = fneg double %v2
%v4 = call nnan ninf nsz double @llvm.fabs.f64(double %v3)
%v5 = fptoui double %v4 to i16
%v6 = sub i16 %v5, -32768
%v7 = fcmp nnan ninf nsz une double %v4, %v2
%v8 = add i16 %v6, -24288
%v9 = sext i1 %v7 to i16
%v10 = add i16 %v8, %v9
ret i16 %v10
}
declare double @llvm.copysign.f64(double, double)
declare double @llvm.fabs.f64(double)
;---
@g1 = global { i32, i8 } zeroinitializer, align 4
define i64 @f() {
entry:
%v1 = getelementptr { i32, i8 }, ptr @g1, i64 0
%v2 = extractelement <3 x i64> <i64 1, i64 1, i64 1>, i64 0
%v3 = trunc i64 %v2 to i8
%v4 = insertvalue { i32, i8 } { i32 1024, i8 -1 }, i8 %v3, 1
store { i32, i8 } %v4, ptr %v1, align 4
store { i32, i8 } %v4, ptr @g1, align 4
%v5 = srem i64 %v2, %v2
%v6 = ashr i64 %v2, 1
%v7 = ashr i64 %v5, %v6
%v8 = call i64 @llvm.ushl.sat.i64(i64 %v7, i64 1)
%v9 = ashr i64 %v5, %v8
ret i64 %v9
}
declare i64 @llvm.ushl.sat.i64(i64, i64)
;===
; passes: default<O1>
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
declare i64 @get.i64.anything.any(i64)
define i64 @f() {
entry:
%v1 = ashr exact i64 0, 63
%v2 = tail call i64 @get.i64.anything.any(i64 %v1)
%v3 = add i64 %v2, %v2
ret i64 %v3
}
;---
; entry: f
declare i32 @toascii(i32)
define i32 @f(i37 %x) {
entry:
%v1 = call i37 @llvm.umax.i37(i37 %x, i37 %x)
%v2 = add nsw i37 0, -2
%v3 = trunc nsw i37 %v2 to i32
%v4 = tail call i32 @toascii(i32 %v3)
ret i32 %v4
}
declare i37 @llvm.umax.i37(i37, i37)
;---
; entry: f
declare i32 @toascii(i32)
define i32 @f(i37 %x) {
entry:
%v1 = call i37 @llvm.umax.i37(i37 %x, i37 %x)
%v2 = add nsw i37 %x, %v1
%v3 = trunc nsw i37 %v2 to i32
%v4 = tail call i32 @toascii(i32 %v3)
ret i32 %v4
}
declare i37 @llvm.umax.i37(i37, i37)
;---
; entry: f
declare i32 @toascii(i32)
define i32 @f(i37 %x) {
entry:
%v1 = call i37 @llvm.umin.i37(i37 %x, i37 %x)
%v2 = add nsw i37 %x, %v1
%v3 = trunc nuw nsw i37 %v2 to i32
%v4 = tail call i32 @toascii(i32 %v3)
ret i32 %v4
}
declare i37 @llvm.umin.i37(i37, i37)
;---
; entry: f
declare i64 @get.i64.anything.any(i64)
define i64 @f() {
entry:
%v1 = call i64 @get.i64.anything.any(i64 0)
%v2 = sub i64 %v1, -9223372036854775808
%v3 = ashr i64 63, %v2
%v4 = tail call i64 @get.i64.anything.any(i64 0)
%v5 = mul i64 %v4, %v3
ret i64 %v5
}
;---
; entry: f
declare i64 @get.i64.anything.any(i64)
define i64 @f() {
entry:
%v1 = call i64 @get.i64.anything.any(i64 0)
%v2 = or disjoint i64 %v1, -9223372036854775808
%v3 = ashr i64 %v2, 63
%v4 = tail call i64 @get.i64.anything.any(i64 0)
%v5 = mul i64 %v4, %v3
ret i64 %v5
}
;---
; entry: f
declare i64 @get.i64.anything.any(i64)
define i64 @f(i1 %x) {
entry:
%v1 = mul i1 %x, true
%v2 = zext i1 %v1 to i64
%v3 = sext i1 %x to i64
%v4 = sub nsw i64 %v2, 127
%v5 = add i64 %v3, 127
%v6 = or i64 %v4, %v5
%v7 = call i64 @get.i64.anything.any(i64 %v6)
ret i64 0
}
;---
; entry: f
declare i64 @get.i64.anything.any(i64)
define i64 @f(i1 %x) {
entry:
%v1 = mul i1 %x, true
%v2 = zext i1 %v1 to i64
%v3 = sext i1 %x to i64
%v4 = add nsw i64 %v2, 127
%v5 = add nsw i64 %v3, 127
%v6 = or i64 %v4, %v5
%v7 = call i64 @get.i64.anything.any(i64 %v6)
ret i64 0
}
;---
; entry: f
@g1 = global float 0.000000e+00, align 4
define void @f(i8 %x) {
entry:
%v1 = sitofp i8 %x to float
%v2 = fpext nnan nsz float %v1 to double
%v3 = fdiv nnan ninf nsz double 0.000000e+00, %v2
%v4 = fptrunc nnan ninf nsz double %v3 to float
store float %v4, ptr @g1, align 4
ret void
}
;---
; entry: f
declare i64 @get.i64.anything.any(i64)
define void @f(i1 %x) {
entry:
%v1 = zext i1 %x to i64
%v2 = xor i64 %v1, 127
%v3 = icmp eq i64 %v1, 0
%v4 = icmp eq i64 %v2, 0
%v5 = add i1 %v3, %v4
%v6 = sext i1 %v5 to i64
%v7 = or i64 %v6, %v2
%v8 = call i64 @get.i64.anything.any(i64 %v7)
ret void
}
;---
; entry: f
declare i64 @get.i64.anything.any(i64)
define i64 @f(i1 %x) {
entry:
%v1 = mul i1 %x, true
%v2 = zext i1 %v1 to i64
%v3 = call i64 @get.i64.anything.any(i64 %v2)
%v4 = or i64 %v3, -9223372036854775808
%v5 = ashr i64 63, %v2
%v6 = tail call i64 @get.i64.anything.any(i64 %v2)
%v7 = add i64 %v6, %v5
ret i64 %v7
}
;---
; entry: f
@g1 = global [32 x i8] zeroinitializer
define i32 @f1() #0 {
entry:
ret i32 3
}
declare ptr @memset(ptr, i32, i32)
define i32 @f(i32 %x) {
entry:
%v1 = getelementptr inbounds i8, ptr @g1, i32 3
store i8 0, ptr %v1, align 1
%v2 = call ptr @memset(ptr @g1, i32 169, i32 0)
ret i32 %x
}
attributes #0 = { noinline mustprogress }
;---
; entry: f
declare i64 @get.i64.anything.any(i64)
define i64 @f(i1 %x) {
entry:
%v1 = zext i1 %x to i64
%v2 = add nsw i64 %v1, -90000000
%v3 = or i64 %v2, %v2
%v4 = call i64 @get.i64.anything.any(i64 %v3)
%v5 = or i64 %v4, %v4
%v6 = ashr i64 %v5, 63
%v7 = tail call i64 @get.i64.anything.any(i64 %v1)
%v8 = add i64 %v7, %v6
ret i64 %v8
}
;---
; entry: f
declare i64 @get.i64.anything.any(i64)
define i64 @f(i1 %x) {
entry:
%v1 = zext i1 %x to i64
%v2 = add nsw i64 %v1, 164
%v3 = or i64 %v2, %v2
%v4 = call i64 @get.i64.anything.any(i64 %v3)
%v5 = or i64 %v4, -9223372036854775808
%v6 = ashr i64 %v5, 0
%v7 = tail call i64 @get.i64.anything.any(i64 %v1)
%v8 = add i64 %v7, %v6
ret i64 %v8
}
;---
; entry: f
declare i64 @get.i64.anything.any(i64)
define i64 @f(i1 %x) {
entry:
%v1 = zext i1 %x to i64
%v2 = add nsw i64 %v1, 127
%v3 = or i64 %v2, %v2
%v4 = call i64 @get.i64.anything.any(i64 %v3)
%v5 = or i64 %v4, -9223372036854775808
%v6 = ashr i64 %v5, 63
%v7 = tail call i64 @get.i64.anything.any(i64 %v1)
%v8 = add i64 %v7, %v6
ret i64 %v8
}
;---
; entry: f
declare i64 @get.i64.anything.any(i64)
define i64 @f() {
entry:
%v1 = call i64 @get.i64.anything.any(i64 0)
%v2 = or i64 %v1, 1
%v3 = sub nsw i64 %v1, %v2
%v4 = sub nuw i64 %v3, 3620442569845418584
%v5 = sub i64 %v4, %v1
%v6 = ashr i64 %v5, 63
%v7 = tail call i64 @get.i64.anything.any(i64 0)
%v8 = add i64 %v7, %v6
%v9 = udiv i64 %v2, 4294967297
ret i64 %v9
}
;---
; entry: f
declare ptr @calloc(i64, i64)
declare void @free(ptr)
define void @f() {
entry:
%v1 = alloca [40 x i64], align 8
%v2 = call ptr @calloc(i64 8, i64 4)
call void @free(ptr %v2)
call void @llvm.memset.p0.i64(ptr %v1, i8 16, i64 320, i1 false)
%v3 = getelementptr inbounds nuw i8, ptr %v1, i64 297
call void @llvm.memmove.p0.p0.i64(ptr align 1 %v3, ptr %v1, i64 15, i1 false)
ret void
}
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;===
; passes: default<O2>
;---
; entry: f
define i64 @f() {
entry:
ret i64 0
}
;---
; entry: f
define i64 @f(i64 %x, i1 %y, i1 %z, i1 %w) {
entry:
br label %b1
b1:
br i1 %w, label %b2, label %b1
b2:
br label %b3
b3:
br i1 %z, label %b6, label %b4
b4:
br i1 %y, label %b3, label %b5
b5:
br label %b3
b6:
ret i64 %x
}
;===
; passes: default<O2>
; llc: -mtriple=aarch64-unknown-linux-gnu -O2
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i128 @f(i64 %x) {
entry:
%v1 = sext i64 -1 to i128
%v2 = trunc nsw i64 %x to i1
br i1 %v2, label %b2, label %b1
b1:
%0 = xor i128 %v1, %v1
ret i128 %0
b2:
call void @llvm.trap()
unreachable
}
declare void @llvm.trap()
;---
; entry: f
define i128 @f(i64 %x) {
entry:
%v1 = lshr i64 %x, 0
%v2 = sext i64 %v1 to i128
%v3 = and i64 %x, 3
%v4 = icmp eq i64 %v3, 2
br i1 %v4, label %b2, label %b1
b1:
ret i128 %v2
b2:
call void @llvm.trap()
unreachable
}
declare void @llvm.trap()
;---
; entry: f
define i128 @f(i64 %x) {
entry:
%v1 = sext i64 1 to i128
%v2 = trunc i64 %x to i1
br i1 %v2, label %b2, label %b1
b1:
%0 = trunc i128 %v1 to i64
%1 = zext nneg i64 %0 to i128
ret i128 %1
b2:
call void @llvm.trap()
unreachable
}
declare void @llvm.trap()
;---
; entry: f
define i128 @f(i64 %x) {
entry:
%v1 = sext i64 1 to i128
%v2 = trunc i64 %x to i1
br i1 %v2, label %b2, label %b1
b1:
%0 = icmp ugt i128 %v1, 576460752303423487
%1 = zext i1 %0 to i128
ret i128 %1
b2:
call void @llvm.trap()
unreachable
}
declare void @llvm.trap()
;---
; entry: f
define i128 @f(i64 %x, i64 %y) {
entry:
%v1 = ashr i64 9223372036854775807, %y
%v2 = sext i64 %v1 to i128
%v3 = and i64 %x, 3
%v4 = icmp eq i64 %v3, 2
br i1 %v4, label %b2, label %b1
b1:
ret i128 %v2
b2:
call void @llvm.trap()
unreachable
}
declare void @llvm.trap()
;---
; entry: f
define i128 @f(i64 %x) {
entry:
%v1 = ashr i64 9223372036854775807, 0
%0 = xor i64 %v1, 9223372036854775807
%v2 = sext i64 %0 to i128
%v3 = and i64 %x, 3
%v4 = icmp eq i64 %v3, 1
br i1 %v4, label %b2, label %b1
b1:
ret i128 %v2
b2:
call void @llvm.trap()
unreachable
}
declare void @llvm.trap()
;---
; entry: f
define i128 @f(i64 %x) {
entry:
%v1 = ashr i64 9223372036854775807, 0
%v2 = sext i64 %v1 to i128
%v3 = and i64 %x, 3
%v4 = icmp samesign eq i64 %v3, 2
br i1 %v4, label %b2, label %b1
b1:
%0 = call noundef i128 @llvm.umax.i128(i128 %v2, i128 -1)
ret i128 %0
b2:
call void @llvm.trap()
unreachable
}
declare void @llvm.trap()
declare i128 @llvm.umax.i128(i128, i128)
;===
; passes: default<O2>
; llc: -mtriple=armv7a-unknown-linux-gnueabihf -O0 -mcpu=cortex-a9
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
declare void @use.i32(i32)
define i8 @f(i8 %x) {
entry:
%v1 = alloca [4 x i8], align 16
store i8 1, ptr %v1, align 1
tail call void @use.i32(i32 0)
%v2 = call i8 @llvm.fshr.i8(i8 %x, i8 127, i8 %x)
%v3 = and i8 %v2, 3
%v4 = sext i8 %v3 to i32
%v5 = getelementptr inbounds i8, ptr %v1, i32 %v4
%v6 = load i8, ptr %v5, align 1
%v7 = sub i8 %v6, %v2
store i8 %v7, ptr %v5, align 1
ret i8 %v6
}
declare i8 @llvm.fshr.i8(i8, i8, i8)
;---
; entry: f
declare void @use.i32(i32)
define i8 @f(i8 %x) {
entry:
%v1 = alloca [4 x i8], align 16
store i8 1, ptr %v1, align 1
tail call void @use.i32(i32 0)
%v2 = call i8 @llvm.fshr.i8(i8 %x, i8 127, i8 %x)
%v3 = and i8 %v2, 3
%v4 = sext i8 %v3 to i32
%v5 = getelementptr inbounds i8, ptr %v1, i32 %v4
%v6 = load i8, ptr %v5, align 1
%v7 = sub nsw i8 %v6, %v2
store i8 %v7, ptr %v5, align 1
%0 = lshr i8 %v7, 7
ret i8 %0
}
declare i8 @llvm.fshr.i8(i8, i8, i8)
;===
; passes: default<O2>
; llc: -mtriple=armv7a-unknown-linux-gnueabihf -O2 -registers=few -mattr=+hwdiv-arm
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
@g1 = global i9 0, align 2
declare double @exp(double)
define double @f(ptr %x, i9 %y) {
entry:
%v1 = udiv i9 %y, %y
%v2 = getelementptr inbounds nuw i8, ptr %x, i32 28
store volatile i8 1, ptr %v2, align 4
%v3 = call double @exp(double 0.000000e+00)
store i9 %v1, ptr @g1, align 2
ret double %v3
}
;===
; passes: default<O2>
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = xor i64 %x, 0
%v2 = lshr i64 %v1, 8
%v3 = lshr i64 %v2, 51
ret i64 %v3
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y, i16 %z) {
entry:
%v1 = add i16 %y, %x
%v2 = add nsw i16 %x, %z
%v3 = add i16 %v2, %v1
ret i16 %v3
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = add i8 %x, 30
%v2 = icmp uge i8 0, 0
call void @llvm.assume(i1 %v2)
%v3 = add i8 -88, %v1
ret i8 %v3
}
declare void @llvm.assume(i1)
;---
; entry: f
define i8 @f(i8 %x, i8 %y, i8 %z) {
entry:
%v1 = and i8 %y, %x
%v2 = xor i8 %v1, -1
%v3 = or i8 %v2, %z
%v4 = and i8 %y, %z
%v5 = xor i8 %v4, -1
%v6 = and i8 %v3, %v5
ret i8 %v6
}
;---
; entry: f
define ptr @f() {
entry:
%v1 = alloca [8 x i32], align 16
%v2 = getelementptr i32, ptr %v1, i64 2
%v3 = load i32, ptr %v2, align 8
%v4 = add i32 %v3, %v3
store i32 %v4, ptr %v2, align 8
ret ptr %v1
}
;---
; entry: f
define void @f(i64 %x) {
entry:
%v1 = trunc i64 %x to i1
%v2 = mul i1 %v1, false
%v3 = add i1 %v2, %v1
br i1 %v3, label %b2, label %b1
b1:
ret void
b2:
call void @llvm.trap()
ret void
}
declare void @llvm.trap()
;---
; entry: f
@g1 = global i1 false, align 1
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = icmp samesign ne i64 %y, 0
%v2 = icmp ne i64 %x, 0
%v3 = or i1 %v1, %v2
%v4 = add i64 0, %y
store i1 %v3, ptr @g1, align 1
ret i64 %v4
}
;---
; entry: f
@g1 = global i32 0, align 4
define float @f(float %x, float %y, float %z, i32 %w) {
entry:
%v1 = fneg ninf float %y
%v2 = fadd float %v1, %z
%v3 = fadd float %v2, %x
store i32 %w, ptr @g1, align 4
ret float %v3
}
;---
; entry: f
define ptr @f(i32 %x) {
entry:
%v1 = alloca [8 x i32], align 16
%v2 = getelementptr i32, ptr %v1, i64 2
%v3 = add i32 %x, %x
store i32 %v3, ptr %v2, align 8
%v4 = getelementptr inbounds nuw i32, ptr %v1, i32 0
ret ptr %v4
}
;---
; entry: f
declare i64 @get.i64.hidden.any(i64) #0
define i64 @f(i64 %x) {
entry:
%v1 = add i64 0, %x
%v2 = and i64 %v1, %x
%v3 = call i64 @get.i64.hidden.any(i64 %v2)
ret i64 %v3
}
attributes #0 = { memory(inaccessiblemem: readwrite) }
;---
; entry: f
declare i64 @get.i64.hidden.any(i64) #0
define i64 @f(i64 %x) {
entry:
%v1 = add i64 %x, %x
%v2 = and i64 %v1, %x
%v3 = call i64 @get.i64.hidden.any(i64 %v2)
ret i64 %v3
}
attributes #0 = { memory(inaccessiblemem: readwrite) }
;---
; entry: f
define i16 @f(i16 %x, i16 range(i16 2, 1) %y, i1 %z) {
entry:
br i1 %z, label %b2, label %b1
b1:
%v1 = icmp ne i1 %z, true
%v2 = select i1 %v1, i16 %y, i16 %x
br label %b2
b2:
%v3 = phi i16 [ %x, %entry ], [ %v2, %b1 ]
ret i16 %v3
}
;---
; entry: f
declare i32 @get.i32.anything.any(i32)
define i32 @f(i32 noundef %x) {
entry:
%v1 = icmp eq i32 %x, 65535
%v2 = call i32 @get.i32.anything.any(i32 -2147483648)
%v3 = and i32 %v2, -2147483648
%v4 = zext i1 %v1 to i32
%v5 = add i32 %v3, %v4
ret i32 %v5
}
;---
; entry: f
define i128 @f(i64 %x) {
entry:
%v1 = sext i64 1 to i128
%v2 = trunc i64 %x to i1
%v3 = mul i1 %v2, true
%v4 = mul nsw i1 %v3, false
%v5 = add i1 %v4, %v3
br i1 %v5, label %b2, label %b1
b1:
ret i128 %v1
b2:
call void @llvm.trap()
unreachable
}
declare void @llvm.trap()
;---
; entry: f
@g1 = private unnamed_addr constant [4 x i8] c"abc\00", align 1
@g2 = private unnamed_addr constant [5 x i8] c"abcd\00", align 1
declare i64 @strlen(ptr)
define i8 @f() {
entry:
%v1 = select i1 true, ptr @g2, ptr @g1
%v2 = call i64 @strlen(ptr %v1)
%v3 = trunc i64 %v2 to i8
ret i8 %v3
}
;---
; entry: f
define <4 x i1> @f(<4 x i1> %x, ptr %y, i32 %z) {
entry:
%v1 = add <4 x i1> %x, %x
store i32 %z, ptr %y, align 4
%v2 = zext i32 %z to i64
%v3 = insertelement <4 x i1> %v1, i1 true, i64 %v2
%v4 = select <4 x i1> <i1 false, i1 true, i1 true, i1 true>, <4 x i1> %v3, <4 x i1> zeroinitializer
ret <4 x i1> %v4
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = alloca [40 x i32], align 4
call void @llvm.memset.p0.i64(ptr align 4 %v1, i8 127, i64 160, i1 false)
%v2 = getelementptr i32, ptr %v1, i64 23
%v3 = load <2 x i32>, ptr %v2, align 4
%v4 = sub <2 x i32> %v3, %v3
store <2 x i32> %v4, ptr %v2, align 4
ret i32 14
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = and i8 %x, 85
%v2 = shl i8 %v1, 1
%v3 = lshr i8 %x, 1
%v4 = and i8 %v3, 85
%v5 = or i8 %v2, %v4
%v6 = and i8 %v5, 51
%v7 = shl i8 %v6, 2
%v8 = lshr i8 %v5, 2
%v9 = and i8 %v8, 51
%v10 = or i8 %v9, %v7
%v11 = and i8 %v10, 15
%v12 = shl i8 %v11, 4
%v13 = lshr i8 %v10, 4
%v14 = and i8 %v13, 15
%v15 = or i8 %v12, %v14
ret i8 %v15
}
;---
; entry: f
define i64 @f(ptr align 8 nonnull noundef %x, i64 %y) {
entry:
%v1 = urem i64 %y, 20
%v2 = add i64 %v1, 1
%v3 = add i64 %v2, -1
br label %b1
b1:
%v4 = phi i64 [ %v3, %entry ], [ %v6, %b1 ]
%v5 = getelementptr inbounds i64, ptr %x, i64 %v4
store i64 13, ptr %v5, align 8
%v6 = add i64 %v4, -1
%v7 = icmp sgt i64 %v4, 0
br i1 %v7, label %b1, label %b2
b2:
ret i64 %y
}
;---
; entry: f
define double @f(double %x, double %y) {
entry:
%v1 = fcmp nsz ole double %y, %x
%v2 = icmp ugt i1 %v1, true
%v3 = call double @llvm.copysign.f64(double 0x7FF0000000000000, double %y)
%v4 = call double @llvm.copysign.f64(double %v3, double %x)
%v5 = call nnan double @llvm.fabs.f64(double %v4)
ret double %v5
}
declare double @llvm.copysign.f64(double, double)
declare double @llvm.fabs.f64(double)
;---
; entry: f
define i8 @f(ptr dereferenceable(108) %x, i32 %y) {
entry:
%v1 = getelementptr nusw i32, ptr %x, i32 %y
%v2 = urem i32 %y, 20
%v3 = add i32 %v2, 1
br label %b1
b1:
%v4 = phi i32 [ 0, %entry ], [ %v8, %b1 ]
%v5 = getelementptr inbounds i32, ptr %x, i32 %v4
%v6 = getelementptr inbounds i32, ptr %v1, i32 %v4
%v7 = load i32, ptr %v5, align 4
store i32 %v7, ptr %v6, align 4
%v8 = add nuw i32 %v4, 1
%v9 = icmp ult i32 %v8, %v3
br i1 %v9, label %b1, label %b2
b2:
%v10 = trunc nuw i32 %y to i8
ret i8 %v10
}
;---
; entry: f
@g1 = global i1 false, align 1
@g2 = global <4 x i1> zeroinitializer, align 1
define <4 x i8> @f(<4 x i8> %x, <4 x i1> %y, i64 %z) {
entry:
%v1 = urem i64 %z, 24
%v2 = add i64 %v1, 1
br label %b1
b1:
%v3 = phi i64 [ 0, %entry ], [ %v7, %b1 ]
%v4 = trunc i64 %v3 to i1
%v5 = select i1 %v4, i1 %v4, i1 %v4
%v6 = lshr i1 %v4, false
store i1 %v6, ptr @g1, align 1
store <4 x i1> %y, ptr @g2, align 1
%v7 = add nuw nsw i64 %v3, 1
%v8 = icmp ule i64 %v7, %v2
br i1 %v8, label %b1, label %b2
b2:
ret <4 x i8> %x
}
;---
; entry: f
define <4 x i1> @f(<4 x i1> %x, i64 %y, i1 %z, ptr %w) {
entry:
%v1 = urem i64 %y, 24
%v2 = add i64 %v1, 1
br label %b1
b1:
%v3 = phi i64 [ 0, %entry ], [ %v9, %b1 ]
%v4 = getelementptr inbounds i64, ptr %w, i64 %v3
%v5 = load i64, ptr %v4, align 8
%v6 = call i1 @llvm.vector.reduce.smin.v4i1(<4 x i1> %x)
%v7 = add nsw <4 x i1> %x, %x
%v8 = insertelement <4 x i1> %v7, i1 %z, i64 %v5
%v9 = add nsw i64 %v3, 1
%v10 = icmp ne i64 %v9, %v2
br i1 %v10, label %b1, label %b2
b2:
ret <4 x i1> %v8
}
declare i1 @llvm.vector.reduce.smin.v4i1(<4 x i1>)
;===
; passes: default<O2>
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = ashr i32 %x, 9
%v2 = and i32 %v1, 2091956743
%v3 = icmp sgt i32 %v2, 0
ret i1 %v3
}
;---
; entry: f
define ptr @f(ptr dereferenceable(4) %x) {
entry:
%v1 = load i32, ptr %x, align 4
%v2 = add i32 %v1, 32
store i32 %v2, ptr %x, align 1
ret ptr %x
}
;---
; entry: f
@g1 = global i8 0, align 1
define i32 @f(i32 range(i32 -8, 83) %x) {
entry:
%v1 = trunc nuw i32 %x to i8
store i8 %v1, ptr @g1, align 1
ret i32 %x
}
;---
; entry: f
define i1 @f(i33 %x) {
entry:
%v1 = icmp slt i33 %x, 65536
%v2 = icmp sge i33 %x, 65536
%v3 = xor i1 %v2, true
%v4 = select i1 %v3, i1 %v3, i1 %v1
ret i1 %v4
}
;---
; entry: f
define i32 @f(i32 range(i32 2, 1000) %x, i32 range(i32 1, -8192) %y) #0 {
entry:
%v1 = udiv exact i32 %x, %y
%v2 = mul i32 %v1, %y
ret i32 %v2
}
attributes #0 = { mustprogress }
;---
; entry: f
define i32 @f(i32 range(i32 2, 1000) %x, i32 range(i32 1, -8192) %y) #0 {
entry:
%v1 = udiv exact i32 %x, %y
%v2 = mul i32 %y, %v1
ret i32 %v2
}
attributes #0 = { mustprogress }
;---
; entry: f
declare double @pow(double, double)
define double @f(i16 %x) {
entry:
%v1 = sitofp i16 %x to double
%v2 = call nnan nsz double @pow(double 4.000000e+00, double %v1)
ret double %v2
}
;---
; entry: f
@g1 = global [8 x i32] zeroinitializer, align 4
define i64 @f() {
entry:
%v1 = getelementptr inbounds i32, ptr @g1, i64 0
%v2 = load i32, ptr %v1, align 4
%v3 = sext i32 %v2 to i64
ret i64 %v3
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = alloca i64, align 8
%v2 = getelementptr i64, ptr %v1, i64 0
store i64 %y, ptr %v2, align 8
store i64 %x, ptr %v1, align 8
%v3 = load i64, ptr %v1, align 8
ret i64 %v3
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = alloca i64, align 8
%v2 = getelementptr i64, ptr %v1, i64 0
store i64 191, ptr %v2, align 8
store i64 %x, ptr %v1, align 8
%v3 = load i64, ptr %v1, align 8
ret i64 %v3
}
;---
; entry: f
define i31 @f(i31 %x) {
entry:
%v1 = or i31 %x, 1
%v2 = or i31 %v1, 3
%v3 = and i31 %v2, -2
%v4 = shl i31 %v3, 16
%v5 = icmp sle i31 %v4, 1
%v6 = and i31 %x, %v3
%v7 = sext i1 %v5 to i31
%v8 = xor i31 %v6, %v7
ret i31 %v8
}
;---
; entry: f
@g1 = global float 0.000000e+00, align 4
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = sitofp i8 %y to float
%v2 = fadd reassoc nnan ninf float %v1, 0xB810000000000000
%v3 = shl i8 %x, 7
%v4 = shl i8 -64, 1
%v5 = add nuw i8 %v4, %v3
store float %v2, ptr @g1, align 4
ret i8 %v5
}
;---
; entry: f
define i12 @f(i1 %x, i12 %y, i12 %z) {
entry:
%v1 = select i1 %x, i12 1, i12 0
%v2 = xor i12 %v1, -1
%v3 = and i12 %v1, %y
%v4 = and i12 %z, %v2
%v5 = or i12 %v3, %v4
%v6 = and i12 %v3, %v4
%v7 = sub nuw nsw i12 %v5, %v6
%v8 = sub i12 19, %v2
%v9 = xor i12 %v8, %v7
ret i12 %v9
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = udiv i32 %x, 32767
%v2 = or i32 %x, 1
%v3 = udiv i32 %v1, %v2
%v4 = add nuw nsw i32 %v3, %x
%v5 = icmp sle i32 %v4, %v1
br i1 %v5, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v6 = phi i32 [ -1, %b1 ], [ %x, %b2 ]
ret i32 %v6
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = icmp ult i32 %x, 249
%v2 = select i1 %v1, i32 249, i32 %x
%v3 = icmp sle i32 %v2, 1073741823
%v4 = select i1 %v3, i32 1073741823, i32 %v2
%v5 = xor i32 %v4, %x
%v6 = sub nsw i32 0, %v5
%v7 = and i32 %v4, %x
%v8 = sub i32 %v7, %v6
ret i32 %v8
}
;---
; entry: f
define i64 @f(i64 range(i64 1, -9223372036854775807) %x, i64 noundef %y) #0 {
entry:
%v1 = call i64 @llvm.sadd.sat.i64(i64 %y, i64 %y)
%v2 = mul i64 %x, 9223372036854775807
%v3 = add i64 %v2, %v1
ret i64 %v3
}
declare i64 @llvm.sadd.sat.i64(i64, i64)
attributes #0 = { mustprogress }
;---
; entry: f
@g1 = private unnamed_addr constant [4 x i8] c"%d\0A\00", align 1
declare i32 @printf(ptr, ...)
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = ashr exact i8 %y, 7
%v2 = and i8 %v1, 1
%v3 = add i8 %v2, %y
%v4 = zext nneg i8 %v3 to i32
%v5 = call i32 (ptr, ...) @printf(ptr @g1, i32 %v4)
ret i8 %x
}
;---
define i64 @f(i64 %x, i1 %y, i1 %z) {
entry:
br label %b1
b1:
br label %b2
b2:
br i1 %z, label %b3, label %b4
b3:
br label %b2, !llvm.loop !0
b4:
br i1 %y, label %b1, label %b5, !llvm.loop !1
b5:
ret i64 %x
}
!0 = distinct !{!0, !2}
!1 = distinct !{!1, !3}
!2 = !{!"llvm.loop.mustprogress"}
!3 = !{!"llvm.loop.mustprogress"}
;---
; entry: f
define <8 x i32> @f(ptr %x, <8 x i32> %y) {
entry:
%v1 = getelementptr inbounds nuw { i16, i32, [1 x i8] }, ptr %x, i64 3
%v2 = getelementptr inbounds { i16, i32, [1 x i8] }, ptr %v1, i32 0, i32 0
%v3 = extractelement <8 x i32> %y, i64 1
%v4 = trunc i32 %v3 to i16
store i16 %v4, ptr %v2, align 2
ret <8 x i32> %y
}
;---
; entry: f
define i32 @f(i32 %x, ptr %y) {
entry:
%v1 = mul i32 %x, %x
%v2 = or i32 %v1, %x
%v3 = call i32 @llvm.umax.i32(i32 %v2, i32 15)
%v4 = freeze i32 %v3
%v5 = and i32 %v4, 15
%v6 = zext i32 %v5 to i64
%v7 = getelementptr inbounds i32, ptr %y, i64 %v6
store i32 %v1, ptr %v7, align 4
ret i32 %v3
}
declare i32 @llvm.umax.i32(i32, i32)
;---
; entry: f
@g1 = private unnamed_addr constant [4 x i8] c"%d\0A\00", align 1
declare i32 @printf(ptr, ...)
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = ashr exact i8 %y, 7
%v2 = and i8 %v1, 1
%v3 = add i8 %v2, %y
%v4 = zext nneg i8 %v3 to i32
%0 = and i32 %v4, 3
%1 = getelementptr i32, ptr @g1, i32 %0
%v5 = call i32 (ptr, ...) @printf(ptr %1, i32 %v4)
ret i8 %x
}
;---
; entry: f
define float @f(i8 %x, i16 %y, ptr align 4 nonnull noundef %z) {
entry:
%v1 = icmp samesign sgt i8 %x, 15
%v2 = select i1 %v1, i64 16, i64 8
call void @llvm.memset.p0.i64(ptr align 4 %z, i8 -1, i64 %v2, i1 false)
%v3 = zext i16 %y to i32
%v4 = sext i32 %v3 to i64
%v5 = sitofp i64 %v4 to float
ret float %v5
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
@g1 = internal global [43 x i8] c"\01\01@\01\00\01\02\02\80\D6\05\00\00\00o\EF\E1\10a\80\FF>\C0\0B@\01\03\FD\1F\DE\00\01\05~\80\7F\0F\00\FF\01\07\80\01", align 1
@g2 = global [40 x i8] zeroinitializer, align 1
define void @f() {
entry:
call void @llvm.memcpy.p0.p0.i64(ptr @g2, ptr @g1, i64 14, i1 false)
ret void
}
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
;---
; entry: f
define <4 x i1> @f(<4 x i32> %x, <4 x i32> %y) {
entry:
%v1 = sub <4 x i32> %y, %x
%v2 = sub <4 x i32> %v1, <i32 1, i32 1, i32 1, i32 1>
%v3 = sext <4 x i32> %x to <4 x i64>
%v4 = zext <4 x i32> %v2 to <4 x i64>
%v5 = shl <4 x i64> %v4, <i64 32, i64 32, i64 32, i64 32>
%v6 = ashr <4 x i64> %v5, <i64 32, i64 32, i64 32, i64 32>
%v7 = icmp eq <4 x i64> %v3, %v6
ret <4 x i1> %v7
}
;---
; entry: f
define i32 @f(i32 %x, ptr %y, i128 %0) {
entry:
%v1 = mul i32 %x, %x
%v2 = or i32 %x, %x
%v3 = call i32 @llvm.umax.i32(i32 %v2, i32 15)
%v4 = freeze i32 %v3
%v5 = and i32 %v4, 15
%v6 = zext i32 %v5 to i64
%v7 = getelementptr inbounds i32, ptr %y, i64 %v6
%1 = and i128 %0, 1
%2 = getelementptr i32, ptr %v7, i128 %1
store i32 %v1, ptr %2, align 4
ret i32 %v3
}
declare i32 @llvm.umax.i32(i32, i32)
;---
; entry: f
@g1 = internal global [11 x i32] [i32 15, i32 399999999, i32 14, i32 -800000001, i32 800000001, i32 -1, i32 33, i32 15, i32 -226, i32 -2, i32 2112143538], align 4
define <4 x i32> @f() {
entry:
%v1 = getelementptr inbounds nuw i32, ptr @g1, i24 1
%v2 = load <8 x i32>, ptr %v1, align 4
%v3 = shufflevector <8 x i32> %v2, <8 x i32> poison, <4 x i32> <i32 0, i32 2, i32 poison, i32 6>
ret <4 x i32> %v3
}
;---
; entry: f
define <4 x i1> @f(<4 x i32> %x, <4 x i32> %y) {
entry:
%0 = sub <4 x i32> zeroinitializer, %x
%v1 = sub <4 x i32> %y, %y
%v2 = sub <4 x i32> <i32 1, i32 1, i32 1, i32 1>, %v1
%v3 = sext <4 x i32> %0 to <4 x i64>
%v4 = zext <4 x i32> %v2 to <4 x i64>
%v5 = shl <4 x i64> %v4, <i64 32, i64 32, i64 32, i64 32>
%v6 = ashr <4 x i64> %v5, <i64 32, i64 32, i64 32, i64 32>
%v7 = icmp eq <4 x i64> %v3, %v6
ret <4 x i1> %v7
}
;---
; entry: f
@g1 = private unnamed_addr constant [4 x i8] c"%d\0A\00", align 1
declare i32 @printf(ptr, ...)
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = ashr exact i8 -62, 7
%v2 = and i8 %v1, 1
%v3 = add i8 %v2, -62
%v4 = zext nneg i8 %v3 to i32
%0 = and i32 %v4, 3
%1 = getelementptr i32, ptr @g1, i32 %0
call void @outside.f712()
%v5 = call i32 (ptr, ...) @printf(ptr %1, i32 %v4)
ret i8 %x
}
declare void @outside.f712() #0
attributes #0 = { willreturn }
;---
; entry: f
declare float @exp2f(float)
define i32 @f(double %x, i1 %y) {
entry:
%v1 = sext i1 %y to i32
%v2 = icmp ne i32 %v1, 708993522
%v3 = select i1 %v2, i32 %v1, i32 %v1
%v4 = fcmp ueq double %x, 3.000000e+00
%v5 = sitofp i1 %v2 to float
%v6 = call float @exp2f(float %v5)
%v7 = fadd nnan nsz float %v6, %v6
%v8 = frem float %v7, %v5
%v9 = bitcast float %v6 to i32
%v10 = zext i1 %v4 to i32
%v11 = xor i32 %v9, %v10
%v12 = sub i32 %v11, %v3
ret i32 %v12
}
;---
; entry: f
define internal i64 @f1(i64 %x, i64 %y) {
entry:
%v1 = and i64 %x, 7
%v2 = icmp eq i64 %v1, 0
br i1 %v2, label %b2, label %b1
b1:
%v3 = sub i64 %x, 1
%v4 = tail call i64 @f1(i64 %v3, i64 1)
%v5 = udiv i64 %v4, %y
ret i64 %v5
b2:
ret i64 %y
}
define i64 @f(i64 %x) {
entry:
%v1 = sub nsw i64 %x, %x
%v2 = xor i64 %x, %x
%v3 = xor i64 %v1, %v2
%v4 = icmp ne i64 %v3, 0
%v5 = call i64 @f1(i64 0, i64 0)
%v6 = zext i1 %v4 to i64
%v7 = sub i64 %v5, %v6
ret i64 %v7
}
;---
; entry: f
define <8 x i32> @f(ptr %x, <8 x i32> %y, ptr noalias %z) {
entry:
%v1 = getelementptr inbounds { i16, i32, [1 x i8] }, ptr %x, i32 7, i32 0
%v2 = extractelement <8 x i32> %y, i64 1
br label %b1
b1:
%v3 = phi i32 [ 7, %entry ], [ %v7, %b1 ]
%v4 = getelementptr inbounds i32, ptr %z, i32 %v3
%v5 = load i32, ptr %v4, align 4
%v6 = trunc i32 %v5 to i16
store i16 %v6, ptr %v1, align 2
%v7 = add i32 %v3, 1
%v8 = icmp ult i32 %v7, %v2
br i1 %v8, label %b1, label %b2
b2:
ret <8 x i32> %y
}
;---
; entry: f
@g1 = global i1 false, align 1
define i32 @f(i32 %x, i32 %y, i32 %z) {
entry:
%v1 = shl i32 2, %y
%v2 = trunc i32 %v1 to i1
%v3 = icmp ugt i32 %z, 1
%v4 = select i1 %v2, i1 true, i1 %v3
%v5 = and i32 %x, 31
%v6 = lshr i32 -2097152, %v5
%v7 = sub nuw nsw i32 -1, %v6
%v8 = add i1 %v4, %v4
%v9 = add i32 %y, -1
%v10 = xor i32 %y, -1
%v11 = or i32 %v9, %v10
%v12 = call i32 @llvm.ctpop.i32(i32 %v11)
store i1 %v8, ptr @g1, align 1
%v13 = xor i32 %v12, %v7
ret i32 %v13
}
declare i32 @llvm.ctpop.i32(i32)
;---
; entry: f
@g1 = global i32 0, align 4
define i5 @f(<4 x i5> %x, i1 %y) {
entry:
%v1 = zext i1 %y to i32
%v2 = extractelement <4 x i5> %x, i64 1
%v3 = icmp uge i5 %v2, 6
br i1 %v3, label %b3, label %b1, !prof !0
b1:
%v4 = sext i1 %y to i9
%v5 = icmp ugt i9 %v4, 255
br i1 %v5, label %b3, label %b2
b2:
br label %b3
b3:
%v6 = phi i32 [ %v1, %entry ], [ %v1, %b1 ], [ %v1, %b2 ]
%v7 = phi i5 [ 1, %entry ], [ %v2, %b1 ], [ -2, %b2 ]
store i32 %v6, ptr @g1, align 4
ret i5 %v7
}
!0 = !{!"branch_weights", i32 2000, i32 1}
;---
; entry: f
@g1 = global i64 0, align 8
@g2 = global i64 0, align 8
define i1 @f(i32 %x, i64 %y) {
entry:
%v1 = xor i64 %y, -9223372036854775808
%v2 = and i64 %y, -9223372036854775807
%v3 = and i64 %v1, %v2
%v4 = call i64 @llvm.fshr.i64(i64 %v3, i64 %v3, i64 %v3)
%v5 = mul nuw i32 %x, -7000
%v6 = zext i32 %v5 to i64
%v7 = or disjoint i64 %v6, 16777215
%v8 = add i64 %v6, -16777215
%v9 = icmp sgt i64 %v8, 0
store i64 %v7, ptr @g1, align 8
store i64 %v4, ptr @g2, align 8
ret i1 %v9
}
declare i64 @llvm.fshr.i64(i64, i64, i64)
;---
; entry: f
@g1 = global i64 0, align 8
@g2 = global i64 0, align 8
define i1 @f(i129 %0, i64 %1) {
entry:
%v1 = xor i64 %1, -9223372036854775808
%v2 = and i64 %1, -9223372036854775807
%v3 = and i64 %v1, %v2
%v4 = call i64 @llvm.fshr.i64(i64 %v3, i64 %v3, i64 %v3)
%v5 = mul nuw i129 %0, -73786976294838206462
%v6 = trunc i129 %v5 to i64
%v7 = or disjoint i64 %v6, 16777215
%v8 = add i64 %v6, -16777215
%v9 = icmp sgt i64 %v8, 0
store i64 %v7, ptr @g1, align 8
store i64 %v4, ptr @g2, align 8
ret i1 %v9
}
declare i64 @llvm.fshr.i64(i64, i64, i64)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = icmp eq i32 %x, %x
br i1 %v1, label %b1, label %b5
b1:
%v2 = icmp ne i1 %v1, false
br i1 %v2, label %b2, label %b3
b2:
%v3 = add nsw i32 %x, %x
br label %b4
b3:
%v4 = zext nneg i32 %x to i47
%v5 = zext nneg i32 1 to i47
%v6 = mul i47 %v5, %v4
%v7 = trunc i47 %v6 to i32
br label %b4
b4:
%v8 = phi i32 [ %v3, %b2 ], [ %v7, %b3 ]
br label %b7
b5:
%v9 = icmp sge i1 %v1, false
br i1 %v9, label %b8, label %b6
b6:
br label %b7
b7:
%v10 = phi i32 [ %v8, %b4 ], [ %x, %b6 ]
ret i32 %v10
b8:
unreachable
}
;---
; entry: f
@g1 = linkonce_odr global [8 x i32] zeroinitializer, align 4
define i32 @f(i32 %x, i32 noundef %y, i32 %z) {
entry:
%v1 = icmp eq i32 %x, %y
%v2 = or i32 %x, %y
%v3 = select i1 %v1, i32 %z, i32 %v2
%v4 = icmp sle i32 %v3, %z
br i1 %v4, label %b2, label %b1
b1:
%v5 = getelementptr inbounds i32, ptr @g1, i32 %v3
store i32 %v2, ptr %v5, align 1, !tbaa !0
br label %b2
b2:
%v6 = phi ptr [ @g1, %entry ], [ %v5, %b1 ]
store i32 %y, ptr %v6, align 4
ret i32 %v3
}
!0 = !{!1, !1, i64 0}
!1 = !{!"i32", !2, i64 0}
!2 = !{!"i8", !3, i64 0}
!3 = !{!"types"}
;===
; passes: default<O2>
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = xor i64 %y, -1
%v2 = xor i64 %x, -1
%v3 = and i64 %v1, %v2
ret i64 %v3
}
;---
; entry: f
declare void @use.i32(i32)
define i16 @f(i32 %x) {
entry:
call void @use.i32(i32 %x)
%v1 = icmp sgt i32 %x, -32767
%v2 = select i1 %v1, i32 %x, i32 -32767
%v3 = trunc nsw i32 %v2 to i16
ret i16 %v3
}
;---
; entry: f
declare void @use.i32(i32)
define i1 @f(i32 %x, i32 %y) {
entry:
call void @use.i32(i32 %y)
%v1 = icmp slt i32 %x, 32767
%v2 = select i1 %v1, i32 %x, i32 32767
%v3 = icmp sgt i32 %v2, -32767
ret i1 %v3
}
;---
; entry: f
define i1 @f(ptr %x, i1 %y) {
entry:
%v1 = getelementptr inbounds i32, ptr %x, i64 0
store i32 0, ptr %v1, align 4
%v2 = getelementptr inbounds i32, ptr %x, i64 1
store i32 0, ptr %v2, align 4
ret i1 %y
}
;---
; entry: f
define i1 @f(double nofpclass(zero) %x) {
entry:
%v1 = fptosi double %x to i16
%v2 = icmp ne i16 %v1, 127
%v3 = add i16 %v1, %v1
%v4 = icmp eq i16 %v3, 127
%v5 = select i1 %v2, i1 true, i1 %v4
ret i1 %v5
}
;---
; entry: f
declare void @use.double(double)
define void @f() {
entry:
%v1 = fpext float 4.000000e+05 to double
%v2 = fpext float 4.000000e+05 to double
%v3 = fdiv nsz double %v1, %v2
tail call void @use.double(double %v3)
ret void
}
;---
; entry: f
declare i32 @get.i32.anything.returns(i32) #0
define i1 @f(i2 %x) {
entry:
%v1 = or i2 %x, 0
%v2 = sext i2 %v1 to i32
%v3 = tail call i32 @get.i32.anything.returns(i32 %v2)
%v4 = icmp ugt i32 %v3, %v2
ret i1 %v4
}
attributes #0 = { nounwind willreturn }
;---
; entry: f
declare void @use.double(double)
define i64 @f(i1 %x, double %y) {
entry:
%v1 = bitcast i64 4194305 to double
%v2 = fadd double %v1, %y
%v3 = zext i1 %x to i64
%v4 = add nuw i64 %v3, 9223372036854775804
tail call void @use.double(double %v2)
ret i64 %v4
}
;---
; entry: f
declare void @use.double(double)
define i64 @f(i1 %x) {
entry:
%v1 = sext i1 %x to i2
%v2 = mul i2 %v1, %v1
%v3 = icmp eq i2 %v2, -2
%v4 = zext i1 %v3 to i64
%v5 = add i64 %v4, 9223372036854775806
tail call void @use.double(double 0.000000e+00)
ret i64 %v5
}
;---
; entry: f
declare i32 @get.i32.anything.returns(i32) #0
define i1 @f(i2 %x) {
entry:
%v1 = xor i2 %x, 0
%v2 = sext i2 %x to i32
%v3 = tail call i32 @get.i32.anything.returns(i32 %v2)
%v4 = icmp ugt i32 %v3, -2147483648
ret i1 %v4
}
attributes #0 = { nounwind willreturn }
;---
; entry: f
declare void @use.double(double)
define i64 @f(i1 %x) {
entry:
%v1 = bitcast i64 -2199022731264 to double
%v2 = fadd double %v1, 4.000000e+05
%v3 = zext i1 %x to i64
%v4 = sub nuw i64 %v3, 9223372036854775804
tail call void @use.double(double %v2)
ret i64 %v4
}
;---
; entry: f
declare i32 @get.i32.anything.returns(i32) #0
define i1 @f(i2 %x) {
entry:
%v1 = and i2 %x, 0
%v2 = sext i2 %v1 to i32
%v3 = tail call i32 @get.i32.anything.returns(i32 %v2)
%v4 = icmp ugt i32 %v3, -2147483646
ret i1 %v4
}
attributes #0 = { nounwind willreturn }
;---
; entry: f
declare i32 @get.i32.anything.returns(i32) #0
define i1 @f(i2 %x) {
entry:
%v1 = mul i2 %x, 0
%v2 = sext i2 %v1 to i32
%v3 = tail call i32 @get.i32.anything.returns(i32 %v2)
%v4 = icmp ugt i32 %v3, -2147483648
ret i1 %v4
}
attributes #0 = { nounwind willreturn }
;---
; entry: f
declare i32 @get.i32.anything.returns(i32) #0
define i1 @f(i2 %x) {
entry:
%v1 = mul i2 %x, 0
%v2 = zext i2 %v1 to i32
%v3 = tail call i32 @get.i32.anything.returns(i32 %v2)
%v4 = icmp ugt i32 %v3, -2147483648
ret i1 %v4
}
attributes #0 = { nounwind willreturn }
;---
; entry: f
declare void @use.double(double)
define i64 @f(i64 %x, i1 %y) {
entry:
%v1 = bitcast i64 4194305 to double
%v2 = fadd double %v1, 4.000000e+05
%v3 = zext i1 %y to i64
%v4 = add nuw i64 %v3, 9223372036854775804
tail call void @use.double(double %v2)
ret i64 %v4
}
;---
; entry: f
declare void @use.double(double)
define i64 @f(i64 %x, i1 %y) {
entry:
%v1 = bitcast i64 4194305 to double
%v2 = fadd double %v1, 4.000000e+05
%v3 = zext i1 %y to i64
%v4 = add nuw i64 %v3, 9223372036854775805
tail call void @use.double(double %v1)
ret i64 %v4
}
;---
; entry: f
declare void @use.double(double)
define i64 @f(i64 %x, i1 %y) {
entry:
%v1 = bitcast i64 4194305 to double
%v2 = fadd double 4.000000e+05, %v1
%v3 = zext i1 %y to i64
%v4 = add nuw i64 %v3, 9223372036854775804
tail call void @use.double(double %v2)
ret i64 %v4
}
;---
; entry: f
declare void @use.double(double)
define i64 @f(i64 %x, i1 %y) {
entry:
%v1 = bitcast i64 4194305 to double
%v2 = fsub double %v1, 4.000000e+05
%v3 = zext i1 %y to i64
%v4 = add nuw i64 %v3, 9223372036854775805
tail call void @use.double(double %v2)
ret i64 %v4
}
;---
; entry: f
declare void @use.double(double)
define i64 @f(i64 %x, i1 %y) {
entry:
%v1 = bitcast i64 9223372036854775807 to double
%v2 = fadd double 4.000000e+05, %v1
%v3 = zext i1 %y to i64
%v4 = add nuw i64 %v3, 9223372036854775804
tail call void @use.double(double %v2)
ret i64 %v4
}
;---
; entry: f
declare void @use.double(double)
define i64 @f(i64 %x, i1 %y) {
entry:
%v1 = bitcast i64 9223372036854775807 to double
%v2 = frem double 4.000000e+05, %v1
%v3 = zext i1 %y to i64
%v4 = add nuw i64 %v3, 9223372036854775804
tail call void @use.double(double %v2)
ret i64 %v4
}
;---
; entry: f
define weak noundef range(i32 0, 409712370) i32 @f1() {
entry:
%v1 = lshr i32 0, 0
ret i32 %v1
}
define i32 @f(i64 %x) {
entry:
%v1 = icmp sge i64 %x, -3
%v2 = select i1 %v1, i64 %x, i64 -3
%v3 = icmp ugt i64 %v2, %x
%v4 = zext i1 %v3 to i32
%v5 = tail call i32 @f1()
ret i32 %v5
}
;---
; entry: f
declare void @use.double(double)
define i64 @f(i1 %x) {
entry:
%v1 = bitcast i64 4194305 to double
%v2 = fadd double %v1, 4.000000e+05
%v3 = zext i1 %x to i64
%v4 = add nuw i64 %v3, 9223372036854775804
tail call void @use.double(double %v2) #0
ret i64 %v4
}
attributes #0 = { nounwind }
;---
; entry: f
declare void @use.double(double)
define i64 @f(i1 %x) {
entry:
%v1 = zext i1 %x to i64
%v2 = add nuw i64 %v1, 9223372036854775805
tail call void @use.double(double 0.000000e+00)
%v3 = select i1 %x, double 0.000000e+00, double 0.000000e+00
tail call void @use.double(double %v3)
ret i64 %v2
}
;---
; entry: f
declare void @use.double(double)
define i64 @f(i64 %x, i1 %y) {
entry:
%v1 = bitcast i64 %x to double
%v2 = fadd double %v1, 0x7FEFFFFFFFFFFFFF
%v3 = zext i1 %y to i64
%v4 = add i64 %v3, 9223372036854775806
tail call void @use.double(double %v2)
%0 = mul i64 %x, -9223372036854775808
ret i64 %0
}
;---
; entry: f
declare void @use.double(double)
define i64 @f(i64 %x, i1 %y) {
entry:
%v1 = bitcast i64 %x to double
%v2 = fadd double %v1, 0x7FEFFFFFFFFFFFFF
%v3 = zext i1 %y to i64
%v4 = and i64 %v3, 9223372036854775806
tail call void @use.double(double %v2)
%0 = mul i64 %x, -9223372036854775808
ret i64 %0
}
;---
; entry: f
declare void @use.double(double)
define i64 @f(i64 %x, i1 %y) {
entry:
%v1 = bitcast i64 4194305 to double
%0 = fneg double %v1
%v2 = fadd double %0, 4.000000e+05
%v3 = zext i1 %y to i64
%1 = add i64 %x, %v3
%v4 = add nuw i64 %1, 9223372036854775805
tail call void @use.double(double %v2)
ret i64 %v4
}
;---
; entry: f
declare void @use.double(double)
define i64 @f(i64 %x, i1 %y) {
entry:
%v1 = bitcast i64 4194305 to double
%0 = fneg double %v1
%v2 = fadd double 4.000000e+05, %0
%v3 = zext i1 %y to i64
%1 = add i64 %x, %v3
%v4 = add nuw i64 %1, 9223372036854775805
tail call void @use.double(double %v2)
ret i64 %v4
}
;---
; entry: f
declare void @use.double(double)
define i64 @f(i32 %x, i64 %y) {
entry:
br label %b1
b1:
%v1 = phi i32 [ 0, %entry ], [ %v3, %b1 ]
%v2 = bitcast i64 4194305 to double
tail call void @use.double(double %v2)
%v3 = add nuw nsw i32 %v1, 1
%v4 = icmp slt i32 %x, %v3
br i1 %v4, label %b1, label %b2
b2:
ret i64 %y
}
;---
; entry: f
declare void @use.double(double)
define i1 @f(i1 %0, i1 %1) {
entry:
%v1 = bitcast i64 4194305 to double
%2 = fptrunc nsz double %v1 to float
%v2 = fsub float %2, 4.000000e+05
%v4 = add nuw i1 true, %1
%3 = fptrunc float %v2 to half
%4 = fpext half %3 to double
tail call void @use.double(double %4)
ret i1 %v4
}
;---
; entry: f
declare void @use.double(double)
define i64 @f(i64 %x, i1 %y) {
entry:
%0 = sdiv i64 %x, -1
%v1 = bitcast i64 %0 to double
%v2 = fadd double %v1, 0x7FEFFFFFFFFFFFFF
%v3 = zext i1 %y to i64
%v4 = and i64 %v3, 9223372036854775806
tail call void @use.double(double %v2)
%1 = mul i64 %0, -9223372036854775808
ret i64 %1
}
;---
; entry: f
@g1 = global i64 0
declare void @use.double(double)
define i64 @f(i1 %x) {
entry:
store i64 4194305, ptr @g1, align 8
%v1 = load i64, ptr @g1, align 8
%v2 = bitcast i64 %v1 to double
%v3 = fadd double %v2, 4.000000e+05
%v4 = sext i1 %x to i64
%v5 = add nuw i64 %v4, 9223372036854775804
tail call void @use.double(double %v3)
ret i64 %v5
}
;---
; entry: f
define void @f() {
entry:
%v1 = alloca [4 x { i8, i16, i16, i16 }], align 2
br label %b1
b1:
br label %b2
b2:
br i1 false, label %b3, label %b4
b3:
br label %b2
b4:
br i1 false, label %b1, label %b5
b5:
%v2 = getelementptr nusw { i8, i16, i16, i16 }, ptr %v1, i32 1
store { i8, i16, i16, i16 } zeroinitializer, ptr %v2, align 2
ret void
}
;---
; entry: f
define void @f(ptr %0) {
entry:
%v1 = alloca [4 x { i8, i16, i16, i16 }], align 2
br label %b1
b1:
br label %b2
b2:
br i1 false, label %b3, label %b4
b3:
br label %b2
b4:
br i1 false, label %b1, label %b5
b5:
%v2 = getelementptr nusw { i8, i16, i16, i16 }, ptr %v1, i32 1
store { i8, i16, i16, i16 } zeroinitializer, ptr %0, align 2
ret void
}
;---
; entry: f
declare void @use.double(double)
define i64 @f(i64 %x, i1 %y) {
entry:
%v1 = bitcast i64 %x to double
%v2 = fadd double %v1, 4.000000e+05
%v3 = sext i1 %y to i2
%v4 = icmp ult i2 %v3, %v3
%v5 = mul i2 %v3, %v3
%v6 = icmp eq i2 %v5, -2
%v7 = zext i1 %v6 to i64
%v8 = add i64 %v7, 9223372036854775806
tail call void @use.double(double %v1)
ret i64 %v8
}
;---
; entry: f
declare void @use.double(double)
define i64 @f(i64 %x, i1 %y) {
entry:
%v1 = bitcast i64 %x to double
%0 = fneg nnan double %v1
%v2 = fadd double %0, 4.000000e+05
%v3 = sext i1 %y to i2
%v4 = icmp ult i2 %v3, %v3
%v5 = mul i2 %v3, %v3
%v6 = icmp eq i2 %v5, -2
%v7 = zext i1 %v6 to i64
%v8 = xor i64 %v7, 110
tail call void @use.double(double %v1)
ret i64 %v8
}
;---
; entry: f
declare void @use.double(double)
define i64 @f(i64 %0, i1 %1) {
entry:
%v1 = bitcast i64 4194305 to double
%2 = fptrunc double %v1 to float
%3 = fneg float %2
%v2 = fadd float %3, 4.000000e+05
%v3 = zext i1 %1 to i64
%4 = add i64 %0, %v3
%v4 = add nuw i64 %4, 9223372036854775805
%5 = fpext float %v2 to double
tail call void @use.double(double %5)
ret i64 %v4
}
;---
; entry: f
declare void @use.double(double)
define i64 @f(i64 %x, i1 %y, i2 %z) {
entry:
%v1 = bitcast i64 %x to double
%v2 = fneg nnan double %v1
%v3 = fmul double 4.000000e+05, %v2
%v4 = sext i1 %y to i2
%v5 = icmp ult i2 %v4, %v4
%v6 = mul i2 %z, %v4
%v7 = icmp eq i2 %v6, -2
%v8 = zext i1 %v7 to i64
%v9 = xor i64 %v8, 110
tail call void @use.double(double %v1)
ret i64 %v9
}
;---
; entry: f
define void @f(ptr dereferenceable_or_null(2) %0) {
entry:
%v1 = alloca [4 x { i8, i16, i16, i16 }], align 2
br label %b1
b1:
br label %b2
b2:
br i1 false, label %b3, label %b4
b3:
br label %b2
b4:
br i1 false, label %b1, label %b5
b5:
%v2 = getelementptr nusw { i8, i16, i16, i16 }, ptr %v1, i32 1
store { i8, i16, i16, i16 } zeroinitializer, ptr %0, align 2
ret void
}
;---
; entry: f
declare void @use.double(double)
define i64 @f(i64 %x, i1 %y) {
entry:
%v1 = bitcast i64 4194305 to double
%0 = call double @llvm.maxnum.f64(double %v1, double 0x7EC4F8B588E368F0)
%v2 = fadd double %0, 4.000000e+05
%v3 = zext i1 %y to i64
%v4 = add nuw i64 %v3, 9223372036854775805
tail call void @use.double(double %v1)
ret i64 %v4
}
declare double @llvm.maxnum.f64(double, double)
;---
; entry: f
define weak void @f1() {
entry:
ret void
}
define i8 @f() {
entry:
%v1 = alloca { [2 x i8], [2 x i8] }, align 1
store { [2 x i8], [2 x i8] } { [2 x i8] c"\C1\00", [2 x i8] c"\01\01" }, ptr %v1, align 1
call void @f1()
%v2 = getelementptr inbounds { [2 x i8], [2 x i8] }, ptr %v1, i32 0
%v3 = getelementptr inbounds { [2 x i8], [2 x i8] }, ptr %v2, i32 0, i32 1, i32 0
%v4 = load i8, ptr %v3, align 1
ret i8 %v4
}
;---
; entry: f
declare void @use.double(double)
define <4 x i64> @f(<4 x i1> %x) {
entry:
%v1 = bitcast i64 4194305 to double
%v2 = zext <4 x i1> %x to <4 x i64>
%v3 = mul <4 x i64> %v2, <i64 -9223372036850581502, i64 -9223372036850581502, i64 -9223372036850581502, i64 -9223372036850581502>
%v4 = add nuw <4 x i64> %v3, <i64 9223372036854775805, i64 9223372036854775805, i64 9223372036854775805, i64 9223372036854775805>
tail call void @use.double(double %v1)
ret <4 x i64> %v4
}
;---
; entry: f
declare void @use.double(double)
define <8 x i64> @f(<8 x i1> %x) {
entry:
%v1 = bitcast i64 4194305 to double
%v2 = fadd double %v1, 4.000000e+05
%v3 = zext <8 x i1> %x to <8 x i64>
%v4 = sub nuw <8 x i64> %v3, <i64 9223372036854775804, i64 9223372036854775804, i64 9223372036854775804, i64 9223372036854775804, i64 9223372036854775804, i64 9223372036854775804, i64 9223372036854775804, i64 9223372036854775804>
tail call void @use.double(double %v2)
ret <8 x i64> %v4
}
;---
; entry: f
declare void @use.double(double)
define <4 x i64> @f(<4 x i1> %x) {
entry:
%v1 = bitcast i64 4194305 to double
%v2 = fptrunc double %v1 to float
%v3 = fadd float %v2, 4.000000e+05
%v4 = zext <4 x i1> %x to <4 x i64>
%v5 = mul <4 x i64> %v4, <i64 -9223372036850581502, i64 -9223372036850581502, i64 -9223372036850581502, i64 -9223372036850581502>
%v6 = add nuw <4 x i64> %v5, <i64 9223372036854775805, i64 9223372036854775805, i64 9223372036854775805, i64 9223372036854775805>
tail call void @use.double(double %v1)
ret <4 x i64> %v6
}
;===
; passes: default<O3>
; llc: -mtriple=armv7a-unknown-linux-gnueabihf -O0 -relocation-model=pic -long-branches -mcpu=cortex-a9
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define internal fastcc i32 @f1(i32 %x, ptr %y) #0 {
entry:
%v1 = icmp eq i32 %x, 0
br i1 %v1, label %b2, label %b1
b1:
%v2 = sub i32 %x, 1
%v3 = call fastcc i32 @f1(i32 %v2, ptr %y)
%v4 = shl i32 %v3, %x
ret i32 %v4
b2:
ret i32 0
}
define i32 @f() {
entry:
%v1 = alloca [8 x i32], align 16
call void @llvm.memset.p0.i32(ptr %v1, i8 -96, i32 32, i1 false)
%v2 = call fastcc i32 @f1(i32 251, ptr %v1)
ret i32 -2147483647
}
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
attributes #0 = { noinline }
;===
; passes: default<O3>
; llc: -mtriple=armv7a-unknown-linux-gnueabihf -O2
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
@g1 = global i32 0, align 4
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.umin.i32(i32 %x, i32 %x)
call void @llvm.memset.inline.p0.i32(ptr @g1, i8 -128, i32 3, i1 false)
ret i32 %v1
}
declare void @llvm.memset.inline.p0.i32(ptr, i8, i32, i1)
declare i32 @llvm.umin.i32(i32, i32)
;===
; passes: default<O3>
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i8 @f(i1 %x, i4 %y) {
entry:
br i1 %x, label %b2, label %b1
b1:
%v1 = icmp sge i4 %y, %y
br label %b2
b2:
%v2 = phi i1 [ %x, %entry ], [ %v1, %b1 ]
%v3 = sext i1 %v2 to i8
ret i8 %v3
}
;---
; entry: f
define i32 @f1(i32 %x) #0 {
entry:
ret i32 %x
}
declare i32 @ffs(i32)
define i32 @f() {
entry:
%v1 = call i32 @ffs(i32 -1)
%v2 = and i32 0, 31
%v3 = ashr i32 %v1, %v2
ret i32 %v3
}
attributes #0 = { noinline }
;---
; entry: f
declare ptr @calloc(i64, i64)
define i8 @f() {
entry:
%v1 = call ptr @calloc(i64 1, i64 8)
call void @llvm.memcpy.p0.p0.i64(ptr %v1, ptr %v1, i64 4, i1 false)
ret i8 0
}
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
;---
; entry: f
@g1 = global i64 0, align 8
@g2 = global i33 0, align 8
define i32 @f(i64 %x, i33 %y, i1 %z) {
entry:
br label %b1
b1:
br i1 %z, label %b2, label %b3
b2:
store i64 %x, ptr @g1, align 8
store i33 %y, ptr @g2, align 8
br label %b1
b3:
ret i32 0
}
;---
; entry: f
declare i32 @toascii(i32)
define i32 @f(i37 %x) {
entry:
%v1 = call i37 @llvm.umax.i37(i37 %x, i37 %x)
%v2 = add nsw i37 0, %v1
%v3 = trunc nsw i37 %v2 to i32
%v4 = tail call i32 @toascii(i32 %v3)
ret i32 %v4
}
declare i37 @llvm.umax.i37(i37, i37)
;---
; entry: f
define i37 @f(i37 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
ret i37 %x
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 8}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global [32 x i8] zeroinitializer
@g2 = private unnamed_addr constant [3 x i8] c"+0\00", align 1
declare ptr @stpncpy(ptr, ptr, i64)
define i1 @f() {
entry:
%v1 = sext i32 0 to i64
%v2 = call ptr @stpncpy(ptr @g1, ptr @g2, i64 %v1)
%v3 = icmp eq ptr %v2, @g1
ret i1 %v3
}
;---
; entry: f
define i128 @f(i8 %x, i8 %y) {
entry:
%v1 = and i8 %y, %x
%v2 = xor i8 %v1, 41
%v3 = xor i8 -1, 41
%v4 = xor i8 %v3, %v2
%v5 = icmp slt i8 %v4, 0
br i1 %v5, label %b2, label %b1
b1:
br label %b2
b2:
%v6 = phi i128 [ -20282409603651670423947251286016, %entry ], [ 214, %b1 ]
ret i128 %v6
}
;---
; entry: f
declare i64 @get.i64.anything.returns(i64) #0
define void @f() {
entry:
%v1 = uitofp i33 -115 to half
%v2 = call i64 @llvm.fptosi.sat.i64.f16(half %v1)
%v3 = call i64 @get.i64.anything.returns(i64 %v2)
ret void
}
declare i64 @llvm.fptosi.sat.i64.f16(half)
attributes #0 = { nounwind willreturn }
;---
; entry: f
@g1 = global [32 x i8] zeroinitializer
@g2 = private unnamed_addr constant [3 x i8] c"+0\00", align 1
declare ptr @stpncpy(ptr, ptr, i64)
define i1 @f() {
entry:
%v1 = trunc i32 0 to i9
%0 = sext i9 %v1 to i64
%v2 = call ptr @stpncpy(ptr @g1, ptr @g2, i64 %0)
%v3 = icmp eq ptr %v2, @g1
ret i1 %v3
}
;---
; entry: f
@g1 = global i3 0, align 1
@g2 = global i33 0, align 8
define internal i8 @f1(i32 %x, i33 %y) #0 {
entry:
ret i8 0
}
define i32 @f(i33 %x) {
entry:
%v1 = trunc i33 %x to i32
%v2 = call i8 @f1(i32 %v1, i33 16)
store i3 0, ptr @g1, align 1
store i33 %x, ptr @g2, align 8
ret i32 %v1
}
attributes #0 = { mustprogress }
;---
; entry: f
@g1 = global i32 0, align 4
define internal signext i16 @f1(i16 %x) {
entry:
%v1 = add i16 %x, 256
%v2 = sub nuw i16 9, %x
store i32 0, ptr @g1, align 4
%v3 = sub i16 %v2, %v1
ret i16 %v3
}
define i16 @f(i16 %x) {
entry:
%v1 = call signext i16 @f1(i16 %x)
%v2 = select i1 false, i16 0, i16 %v1
%v3 = add i16 %x, %v2
ret i16 %v3
}
;---
; entry: f
@g1 = global i3 0, align 1
@g2 = global i33 0, align 8
define void @f(i33 %x) {
entry:
%v1 = alloca [4 x i32], align 4
br i1 false, label %b2, label %b1
b1:
%v2 = getelementptr i32, ptr %v1, i64 3
%v3 = or i32 0, 0
store i32 %v3, ptr %v2, align 4
ret void
b2:
store i3 0, ptr @g1, align 1
store i33 %x, ptr @g2, align 8
ret void
}
;---
; entry: f
@g1 = global [32 x i8] zeroinitializer
@g2 = private unnamed_addr constant [3 x i8] c"+0\00", align 1
declare ptr @stpncpy(ptr, ptr, i64)
define i1 @f(i32 %x) {
entry:
%v1 = getelementptr inbounds i8, ptr @g1, i64 0
store i8 0, ptr %v1, align 1
%v2 = urem i32 %x, 9
%v3 = sext i32 %v2 to i64
%v4 = call ptr @stpncpy(ptr @g1, ptr @g2, i64 %v3)
%v5 = icmp eq ptr %v4, @g1
ret i1 %v5
}
;---
; entry: f
@g1 = global i64 0, align 8
@g2 = global float 0.000000e+00, align 4
define i32 @f(i1 %x, float %y, i64 %z) {
entry:
%v1 = alloca [4 x i64], align 8
%v2 = getelementptr inbounds i64, ptr %v1, i64 3
store i64 0, ptr %v2, align 8
%v3 = select i1 %x, float %y, float %y
%v4 = fneg float %v3
%v5 = fdiv nnan ninf float %v4, %v4
%v6 = and i64 %z, 3
store i64 %v6, ptr @g1, align 8
store float %v5, ptr @g2, align 4
%v7 = trunc i64 0 to i32
ret i32 %v7
}
;---
; entry: f
@g1 = private unnamed_addr constant [6 x i8] c"hello\00", align 1
@g2 = private unnamed_addr constant [5 x i8] c"abcd\00", align 1
@g3 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1
declare i32 @strcmp(ptr, ptr)
define i1 @f(i32 %x) {
entry:
%v1 = icmp ugt i32 %x, 3
%v2 = select i1 %v1, ptr @g1, ptr @g2
%v3 = getelementptr inbounds i8, ptr @g3, i64 0
%v4 = call i32 @strcmp(ptr %v2, ptr %v3)
%v5 = icmp sgt i32 %v4, 0
ret i1 %v5
}
;---
; entry: f
declare ptr @calloc(i64, i64)
declare void @free(ptr)
define void @f() {
entry:
%v1 = alloca [40 x i64], align 8
%v2 = call ptr @calloc(i64 8, i64 4)
call void @free(ptr %v2)
call void @llvm.memset.p0.i64(ptr %v1, i8 16, i64 320, i1 false)
%v3 = getelementptr inbounds nuw i8, ptr %v1, i64 297
call void @llvm.memmove.p0.p0.i64(ptr align 1 %v3, ptr %v1, i64 16, i1 false)
ret void
}
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;===
; passes: default<O3>
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = udiv i32 %x, 65
%v2 = sdiv i32 %v1, 6
ret i32 %v2
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = sdiv i32 %x, -1
%v2 = or i32 %v1, -2
%v3 = sub nuw i32 %v1, %x
%v4 = sub nsw i32 %v2, %v3
ret i32 %v4
}
;---
; entry: f
declare void @use.i64(i64)
define half @f(half %x) {
entry:
%v1 = select nsz i1 false, half %x, half %x
%v2 = fsub half 0xH7C00, %v1
call void @use.i64(i64 0) #0
ret half %v2
}
attributes #0 = { memory(none) }
;---
; entry: f
declare void @use.i64(i64)
define half @f(half %x, i64 %y) {
entry:
%v1 = fcmp ule half %x, 0xH3C00
%v2 = select nsz i1 %v1, half %x, half %x
%v3 = fsub half 0xH7C00, %v2
call void @use.i64(i64 %y)
ret half %v3
}
;---
; entry: f
declare void @use.i64(i64)
define float @f(float nofpclass(nzero) %x, i64 %y) {
entry:
%v1 = fptosi float %x to i64
%v2 = or i64 %v1, %y
%v3 = fsub float -0.000000e+00, %x
call void @use.i64(i64 %v2)
ret float %v3
}
;---
; entry: f
declare void @use.i64(i64)
define float @f(float nofpclass(nzero) %x, i64 %y) {
entry:
%v1 = fptosi float 0xBFF0000040000000 to i64
%v2 = or i64 %v1, %y
%v3 = fsub float %x, -0.000000e+00
call void @use.i64(i64 %v2)
ret float %v3
}
;---
; entry: f
declare void @use.i64(i64)
define half @f(half %0, i64 %1) {
entry:
%v1 = fcmp ule half %0, 0xH3C00
%2 = add i1 %v1, true
%3 = select nsz i1 %2, half %0, half %0
%v3 = fsub half 0xH7C00, %3
call void @use.i64(i64 %1)
ret half %v3
}
;---
; entry: f
declare void @use.i64(i64)
define half @f(half %x, i64 %y) {
entry:
%v1 = fcmp ule half %x, 0xH3C00
%0 = and i1 true, %v1
%1 = select nsz i1 %0, half %x, half %x
%v3 = fsub half 0xH7C00, %1
call void @use.i64(i64 %y)
ret half %v3
}
;---
; entry: f
declare void @use.i64(i64)
define half @f(half %x, i64 %y) {
entry:
%v1 = fcmp ule half %x, 0xH3C00
%0 = xor i1 %v1, true
%1 = select nsz i1 %0, half %x, half %x
%v3 = fsub half 0xH7C00, %1
call void @use.i64(i64 %y)
ret half %v3
}
;---
; entry: f
define <2 x i33> @f(<2 x i33> %x) {
entry:
%v1 = and <2 x i33> <i33 1, i33 1>, %x
%v2 = mul <2 x i33> %x, %v1
%v3 = and <2 x i33> %v2, %x
%v4 = and <2 x i33> <i33 4294967294, i33 1>, %x
%v5 = or disjoint <2 x i33> %v3, %v4
ret <2 x i33> %v5
}
;---
; entry: f
define half @f(half %x) {
entry:
%v1 = fcmp ule half %x, 0xH3C00
br i1 %v1, label %b2, label %b1
b1:
%v2 = select nsz i1 %v1, half %x, half %x
ret half %v2
b2:
call void @outside.cf2d()
unreachable
}
declare void @outside.cf2d() #0
attributes #0 = { noreturn }
;---
; entry: f
declare void @use.i64(i64)
define float @f(float nofpclass(nzero) %0, i65 %1) {
entry:
%v1 = fptosi float 0xBFF0000040000000 to i65
%v2 = and i65 %v1, %1
%v3 = fsub nsz float %0, -0.000000e+00
%2 = trunc i65 %v2 to i64
call void @use.i64(i64 %2)
ret float %v3
}
;---
; entry: f
declare void @use.i64(i64)
define float @f(float nofpclass(nzero) %x, i64 %y) {
entry:
%v1 = fptosi float %x to i64
%v2 = or i64 %v1, %y
%0 = call float @llvm.maxnum.f32(float %x, float %x)
%v3 = fsub float %0, -0.000000e+00
call void @use.i64(i64 %v2)
ret float %v3
}
declare float @llvm.maxnum.f32(float, float)
;---
; entry: f
declare void @use.i64(i64)
define float @f(float nofpclass(nzero) %x, i64 %y) {
entry:
%v1 = fptosi float %x to i64
%v2 = or i64 %v1, %y
%0 = call float @llvm.maxnum.f32(float %x, float %x)
%v3 = fsub float -0.000000e+00, %0
call void @use.i64(i64 %v2)
ret float %v3
}
declare float @llvm.maxnum.f32(float, float)
;---
; entry: f
declare void @use.i64(i64)
define <2 x float> @f(<2 x float> %0, <2 x i64> %1) {
entry:
%v1 = fptosi <2 x float> %0 to <2 x i64>
%v2 = or <2 x i64> %v1, %1
%v3 = fsub <2 x float> %0, <float -0.000000e+00, float -0.000000e+00>
%2 = extractelement <2 x i64> %v2, i64 1
call void @use.i64(i64 %2)
ret <2 x float> %v3
}
;---
; entry: f
declare void @use.i64(i64)
define <8 x half> @f(<8 x half> %0) {
entry:
%v1 = select nsz <8 x i1> <i1 false, i1 true, i1 false, i1 false, i1 true, i1 false, i1 false, i1 false>, <8 x half> %0, <8 x half> %0
%v2 = fsub nsz <8 x half> %0, %v1
call void @use.i64(i64 0) #0
ret <8 x half> %v2
}
attributes #0 = { memory(none) }
;---
; entry: f
declare void @use.i64(i64)
define float @f(float nofpclass(nzero) %0, i64 %1) {
entry:
%2 = call float @part(float nofpclass(nzero) %0, i64 %1)
ret float %2
}
define float @part(float nofpclass(nzero) %x, i64 %y) {
entry:
%v1 = fptosi float %x to i64
%v2 = or i64 %v1, %y
%v3 = fsub float %x, -0.000000e+00
call void @use.i64(i64 %v2)
ret float %v3
}
;---
; entry: f
@g = global i1 false
declare void @use.i64(i64)
define half @f(half %x, i64 %y) {
entry:
%v1 = fcmp ule half %x, 0xH3C00
store volatile i1 %v1, ptr @g, align 1
%0 = call i1 @llvm.sshl.sat.i1(i1 %v1, i1 true)
%1 = select nsz i1 %0, half %x, half %x
%v3 = fsub half 0xH4980, %1
call void @use.i64(i64 %y)
ret half %v3
}
declare i1 @llvm.sshl.sat.i1(i1, i1)
;---
; entry: f
@g = global i1 false
declare void @use.i64(i64)
define half @f(half %x, i64 %y) {
entry:
%v1 = fcmp ule half %x, 0xH3C00
store volatile i1 %v1, ptr @g, align 1
%0 = call i1 @llvm.sshl.sat.i1(i1 %v1, i1 true)
%1 = select nsz i1 %0, half %x, half %x
%v3 = fsub half 0xH4980, %x
call void @use.i64(i64 %y)
ret half %v3
}
declare i1 @llvm.sshl.sat.i1(i1, i1)
;---
; entry: f
@g1 = global <8 x i16> zeroinitializer, align 8
declare i64 @get.i64.nothing.returns(i64) #0
declare void @use.i64(i64)
define i64 @f() {
entry:
%v1 = call i64 @get.i64.nothing.returns(i64 0)
%v2 = freeze i64 %v1
%v3 = call i64 @get.i64.nothing.returns(i64 0)
store <8 x i16> zeroinitializer, ptr @g1, align 8
tail call void @use.i64(i64 %v2)
ret i64 %v3
}
attributes #0 = { memory(none) nounwind willreturn }
;---
; entry: f
@g1 = global <8 x i16> zeroinitializer, align 8
declare i64 @get.i64.nothing.returns(i64) #0
declare void @use.i64(i64)
define i64 @f(<8 x i16> %0) {
entry:
%v1 = call i64 @get.i64.nothing.returns(i64 0)
%v2 = freeze i64 %v1
%v3 = call i64 @get.i64.nothing.returns(i64 0)
%1 = lshr <8 x i16> zeroinitializer, %0
store <8 x i16> %1, ptr @g1, align 8
tail call void @use.i64(i64 %v2)
ret i64 %v3
}
attributes #0 = { memory(none) nounwind willreturn }
;---
; entry: f
declare void @use.i64(i64)
define <4 x float> @f(<4 x float> %0, <4 x i64> %1) {
entry:
%v1 = fptosi <4 x float> %0 to <4 x i64>
%v2 = or disjoint <4 x i64> %v1, %1
%2 = call nnan ninf nsz <4 x float> @llvm.maxnum.v4f32(<4 x float> %0, <4 x float> %0)
%v3 = fsub nnan ninf nsz <4 x float> %0, %2
%3 = extractelement <4 x i64> %v2, i64 1
call void @use.i64(i64 %3)
ret <4 x float> %v3
}
declare <4 x float> @llvm.maxnum.v4f32(<4 x float>, <4 x float>)
;---
; entry: f
@g1 = global <8 x i16> zeroinitializer, align 8
declare i64 @get.i64.nothing.returns(i64) #0
declare void @use.i64(i64)
define i64 @f() {
entry:
%0 = tail call i64 @part()
ret i64 %0
}
define i64 @part() {
entry:
%v1 = call i64 @get.i64.nothing.returns(i64 0)
%v2 = freeze i64 %v1
%v3 = call i64 @get.i64.nothing.returns(i64 0)
store <8 x i16> zeroinitializer, ptr @g1, align 8
tail call void @use.i64(i64 %v2)
ret i64 %v3
}
attributes #0 = { memory(none) nounwind willreturn }
;---
; entry: f
@g1 = global <8 x i16> zeroinitializer, align 8
declare i64 @get.i64.nothing.returns(i64) #0
declare void @use.1304(i64) #1
define i64 @f(<8 x i16> %0) {
entry:
%v1 = call i64 @get.i64.nothing.returns(i64 1)
%v2 = freeze i64 %v1
%v3 = call i64 @get.i64.nothing.returns(i64 0)
%1 = lshr <8 x i16> zeroinitializer, %0
store <8 x i16> %1, ptr @g1, align 8
tail call void @use.1304(i64 %v2)
ret i64 %v3
}
attributes #0 = { memory(none) nounwind willreturn }
attributes #1 = { nounwind }
;---
; entry: f
declare void @use.i64(i64)
define float @f(float nofpclass(nzero) %0, <8 x i64> %1) {
entry:
%v1 = fptosi <8 x float> <float 0xBFF0000040000000, float 0xBFF0000040000000, float 0xBFF0000040000000, float 0xBFF0000040000000, float 0xBFF0000040000000, float 0xBFF0000040000000, float 0xBFF0000040000000, float 0xBFF0000040000000> to <8 x i64>
%v2 = and <8 x i64> %v1, %1
%v3 = fsub nsz float %0, -0.000000e+00
%2 = extractelement <8 x i64> %v2, i64 5
call void @use.i64(i64 %2)
ret float %v3
}
;---
; entry: f
declare void @use.i64(i64)
define float @f(float nofpclass(nzero) %0, <8 x i65> %1, i64 %2) {
entry:
%v1 = fptosi <8 x float> <float 0xBFF0000040000000, float 0xBFF0000040000000, float 0xBFF0000040000000, float 0xBFF0000040000000, float 0xBFF0000040000000, float undef, float 0xBFF0000040000000, float 0xBFF0000040000000> to <8 x i65>
%v2 = and <8 x i65> %v1, %1
%v3 = fsub nsz float %0, %0
%3 = trunc <8 x i65> %v2 to <8 x i64>
%4 = extractelement <8 x i64> %3, i64 %2
call void @use.i64(i64 %4)
ret float %v3
}
;---
; entry: f
declare void @use.i64(i64)
define float @f(float nofpclass(nzero) %0, <8 x i65> %1) {
entry:
%v1 = fptosi <8 x float> <float 0xBFF0000040000000, float 0xBFF0000040000000, float 0xBFF0000040000000, float 0xBFF0000040000000, float 0xBFF0000040000000, float 0xBFF0000040000000, float 0xBFF0000040000000, float 0xBFF0000040000000> to <8 x i65>
%v2 = and <8 x i65> %v1, %1
%v3 = fsub nsz float %0, -0.000000e+00
%2 = trunc <8 x i65> %v2 to <8 x i64>
%3 = extractelement <8 x i64> %2, i64 5
call void @use.i64(i64 %3)
ret float %v3
}
;---
; entry: f
@g1 = global <8 x i16> zeroinitializer, align 8
declare i64 @get.i64.nothing.returns(i64) #0
declare void @use.i64(i64)
define i64 @f(i64 %x, <8 x i16> %y) {
entry:
%v1 = call i64 @get.i64.nothing.returns(i64 0)
%v2 = freeze i64 %v1
%v3 = call i64 @get.i64.nothing.returns(i64 0)
store <8 x i16> zeroinitializer, ptr @g1, align 2
%v4 = and i64 %x, 1
%v5 = getelementptr inbounds <8 x i16>, ptr @g1, i64 %v4
store <8 x i16> %y, ptr %v5, align 2
tail call void @use.i64(i64 %v1)
ret i64 %v3
}
attributes #0 = { memory(none) nounwind willreturn }
;---
; entry: f
declare void @use.i64(i64)
define <4 x float> @f(<4 x float> %0, <4 x i64> %1) {
entry:
%v1 = fptosi <4 x float> %0 to <4 x i64>
%v2 = or disjoint <4 x i64> %v1, %1
%2 = call nnan ninf nsz <4 x float> @llvm.maxnum.v4f32(<4 x float> %0, <4 x float> %0)
%v3 = fsub nnan ninf nsz <4 x float> %0, %2
%3 = extractelement <4 x i64> %v2, i64 1
call void @use.i64(i64 %3)
%4 = call nnan <4 x float> @llvm.fabs.v4f32(<4 x float> %v3)
ret <4 x float> %4
}
declare <4 x float> @llvm.fabs.v4f32(<4 x float>)
declare <4 x float> @llvm.maxnum.v4f32(<4 x float>, <4 x float>)
;---
; entry: f
@g = global i64 0
declare void @use.i64(i64)
define double @f(double %0, <8 x i65> %1) {
entry:
%v1 = fptosi <8 x float> <float 0xBFF0000040000000, float 0xBFF0000040000000, float 0xBFF0000040000000, float 0xBFF0000040000000, float 0xBFF0000040000000, float 0xBFF0000040000000, float 0xBFF0000040000000, float 0xBFF0000040000000> to <8 x i65>
%v2 = and <8 x i65> %v1, %1
%v3 = fsub nsz double %0, -5.000000e-01
%2 = trunc <8 x i65> %v2 to <8 x i64>
%3 = extractelement <8 x i64> %2, i64 5
store i64 %3, ptr @g, align 8
call void @use.i64(i64 %3)
ret double %v3
}
;---
; entry: f
declare void @use.i64(i64)
define <8 x half> @f(<8 x half> %0, i64 %1) {
entry:
%v1 = fcmp ule <8 x half> %0, <half 0xH3C00, half 0xH3C00, half 0xH3C00, half 0xH3C00, half 0xH3C00, half 0xH3C00, half 0xH3C00, half 0xH3C00>
%2 = add <8 x i1> %v1, <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>
%3 = select nsz <8 x i1> %2, <8 x half> %0, <8 x half> %0
%v3 = fsub <8 x half> <half 0xH7C00, half 0xH7C00, half 0xH7C00, half 0xH7C00, half 0xH7C00, half 0xH7C00, half 0xH7C00, half 0xH7C00>, %3
call void @use.i64(i64 %1)
ret <8 x half> %v3
}
;===
; passes: default<Os>
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define <4 x i1> @f(<4 x i1> %x) {
entry:
ret <4 x i1> %x
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = lshr i32 %x, 23
%v2 = lshr i32 %x, 30
%v3 = and i32 %v1, %v2
ret i32 %v3
}
;---
; entry: f
define <5 x i8> @f(<5 x i16> %x) {
entry:
%v1 = mul nuw <5 x i16> %x, %x
%v2 = mul <5 x i16> %x, %x
%v3 = trunc <5 x i16> %v2 to <5 x i8>
ret <5 x i8> %v3
}
;---
; entry: f
define double @f(<8 x double> %x) {
entry:
%v1 = call double @llvm.vector.reduce.fmax.v8f64(<8 x double> %x)
ret double %v1
}
declare double @llvm.vector.reduce.fmax.v8f64(<8 x double>)
;---
; entry: f
@g1 = global i1 false
define i1 @f(i32 %x) {
entry:
%v1 = icmp ne i32 %x, 1
store i1 %v1, ptr @g1, align 1
%v2 = icmp ule i32 %x, 1
br i1 %v2, label %b1, label %b2
b1:
%v3 = icmp samesign ugt i1 %v2, %v2
ret i1 %v3
b2:
ret i1 false
}
;---
; entry: f
define i1 @f(i8 range(i8 0, 127) %x, i8 noundef range(i8 2, -1) %y) {
entry:
%v1 = add i8 %y, 7
%v2 = icmp ne i8 %v1, %x
%v3 = icmp ule i8 %y, %y
%v4 = select i1 %v2, i1 true, i1 false
%v5 = select i1 %v2, i1 %v4, i1 %v3
ret i1 %v5
}
;---
; entry: f
define <4 x i1> @f(<4 x i1> %x, i64 %y) {
entry:
%v1 = call i1 @llvm.vector.reduce.smin.v4i1(<4 x i1> %x)
%v2 = add <4 x i1> %x, %x
%v3 = insertelement <4 x i1> %v2, i1 true, i64 %y
ret <4 x i1> %v3
}
declare i1 @llvm.vector.reduce.smin.v4i1(<4 x i1>)
;---
; entry: f
@g1 = global <2 x i1> zeroinitializer, align 1
define <4 x i1> @f() {
entry:
%v1 = xor <2 x i64> zeroinitializer, <i64 576460752303423488, i64 576460752303423488>
%v2 = icmp uge <2 x i64> %v1, zeroinitializer
store <2 x i1> %v2, ptr @g1, align 1
ret <4 x i1> zeroinitializer
}
;---
; entry: f
define i16 @f(i32 %x) {
entry:
%v1 = uitofp i32 %x to double
%v2 = extractelement <3 x double> <double 9.706250e+01, double 1.433125e+02, double 9.000000e+00>, i64 2
%v3 = fcmp nnan ninf ult double 0.000000e+00, %v1
%v4 = fcmp ninf ueq double %v2, %v1
%v5 = add i1 %v3, %v4
%v6 = sext i1 %v5 to i16
ret i16 %v6
}
;---
; entry: f
define i16 @f(i32 %x) {
entry:
%v1 = uitofp i32 %x to double
%v2 = extractelement <3 x double> <double 9.706250e+01, double 1.433125e+02, double 9.000000e+00>, i64 2
%v3 = fcmp nnan ninf ult double 0.000000e+00, %v1
%v4 = fcmp ninf ueq double %v2, %v2
%v5 = add i1 %v3, %v4
%v6 = sext i1 %v5 to i16
ret i16 %v6
}
;---
; entry: f
define nofpclass(ninf nzero nsub nnorm) <8 x double> @f(<8 x double> %x) {
entry:
%v1 = shufflevector <8 x double> %x, <8 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
%v2 = extractelement <8 x double> %x, i32 1
%v3 = insertelement <8 x double> %v1, double %v2, i32 7
ret <8 x double> %v3
}
;---
; entry: f
@g1 = global <2 x i1> zeroinitializer, align 1
define <4 x i1> @f() {
entry:
%v1 = call <2 x i64> @llvm.ushl.sat.v2i64(<2 x i64> zeroinitializer, <2 x i64> <i64 576460752303423488, i64 576460752303423488>)
%v2 = icmp uge <2 x i64> %v1, zeroinitializer
store <2 x i1> %v2, ptr @g1, align 1
ret <4 x i1> zeroinitializer
}
declare <2 x i64> @llvm.ushl.sat.v2i64(<2 x i64>, <2 x i64>)
;---
; entry: f
@g1 = global <8 x double> zeroinitializer
define <8 x double> @f(<8 x double> %x) {
entry:
%v1 = shufflevector <8 x double> %x, <8 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
%v2 = extractelement <8 x double> %x, i32 1
%v3 = insertelement <8 x double> %v1, double %v2, i32 7
store <8 x double> %v3, ptr @g1, align 64
ret <8 x double> %v3
}
;---
; entry: f
@g1 = global i1 false, align 1
@g2 = global <4 x i1> zeroinitializer, align 1
define <4 x i8> @f(i1 %x, <4 x i1> %y) {
entry:
%v1 = call i1 @f1(i1 %x, i1 true)
store i1 %v1, ptr @g1, align 1
store <4 x i1> %y, ptr @g2, align 1
ret <4 x i8> <i8 -128, i8 -128, i8 -128, i8 -128>
}
define internal i1 @f1(i1 %x, i1 %y) {
entry:
%v1 = select i1 %x, i1 %x, i1 %x
%v2 = lshr i1 %v1, %y
ret i1 %v2
}
;---
; entry: f
@g1 = global <2 x i1> zeroinitializer, align 1
define <4 x i1> @f() {
entry:
%v1 = xor <2 x i64> zeroinitializer, <i64 576460752303423488, i64 576460752303423488>
call void @f1(<2 x i64> %v1)
ret <4 x i1> zeroinitializer
}
define internal void @f1(<2 x i64> %x) #0 {
entry:
%v1 = icmp uge <2 x i64> %x, zeroinitializer
store <2 x i1> %v1, ptr @g1, align 1
ret void
}
attributes #0 = { noinline }
;---
; entry: f
define <2 x i1> @f(<2 x double> %0, i1 %1) {
entry:
%v1 = shufflevector <2 x double> %0, <2 x double> poison, <2 x i32> <i32 0, i32 1>
%2 = select i1 %1, i32 1, i32 126
%v2 = extractelement <2 x double> %0, i32 %2
%v3 = insertelement <2 x double> %v1, double %v2, i32 7
%v4 = call <2 x i1> @llvm.is.fpclass.v2f64(<2 x double> %v3, i32 327)
ret <2 x i1> %v4
}
declare <2 x i1> @llvm.is.fpclass.v2f64(<2 x double>, i32)
;---
; entry: f
define <8 x i1> @f(<8 x double> %x) {
entry:
%v1 = shufflevector <8 x double> %x, <8 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
%v2 = extractelement <8 x double> %x, i32 1
%v3 = insertelement <8 x double> %v1, double %v2, i32 7
%v4 = call <8 x i1> @llvm.is.fpclass.v8f64(<8 x double> %v3, i32 327)
ret <8 x i1> %v4
}
declare <8 x i1> @llvm.is.fpclass.v8f64(<8 x double>, i32)
;---
; entry: f
@g1 = global <4 x i1> zeroinitializer
define <4 x i1> @f(<4 x i1> %x, ptr %y) {
entry:
%v1 = call i1 @llvm.vector.reduce.smin.v4i1(<4 x i1> %x)
%v2 = add <4 x i1> %x, %x
%v3 = insertelement <4 x i1> %v2, i1 true, i64 -1
store <4 x i1> %v3, ptr %y, align 1
%v4 = add <4 x i1> %x, %v2
store <4 x i1> %v4, ptr @g1, align 1
%v5 = load <4 x i1>, ptr %y, align 1
ret <4 x i1> %v5
}
declare i1 @llvm.vector.reduce.smin.v4i1(<4 x i1>)
;---
; entry: f
define i1 @f(i64 %x, ptr %y) {
entry:
%v1 = urem i64 %x, 24
%v2 = add i64 %v1, 1
br label %b1
b1:
%v3 = phi i64 [ 0, %entry ], [ %v7, %b1 ]
%v4 = getelementptr inbounds i32, ptr %y, i64 %v3
%v5 = load i32, ptr %v4, align 4
%v6 = icmp ule i32 %v5, 1
%v7 = add nuw nsw i64 %v3, 1
%v8 = icmp ult i64 %v7, %v2
br i1 %v8, label %b1, label %b2
b2:
br i1 %v6, label %b3, label %b4
b3:
%v9 = icmp samesign ugt i1 %v6, %v6
ret i1 %v9
b4:
ret i1 false
}
;---
; entry: f
@g1 = global [8 x i64] zeroinitializer, align 8
declare void @use.float(float)
define i64 @f(i64 %x, i64 %y, float %z) {
entry:
%v1 = fneg ninf float 1.000000e+00
%v2 = fmul float %v1, %z
%v3 = or i64 %y, 108
store i64 %x, ptr getelementptr inbounds (i64, ptr @g1, i64 5), align 8
%v4 = call ninf nsz float @llvm.minimumnum.f32(float %v2, float 2.000000e+00)
call void @use.float(float %v4)
ret i64 %x
}
declare float @llvm.minimumnum.f32(float, float)
;---
; entry: f
@g1 = global [8 x i64] zeroinitializer, align 8
declare void @use.float(float)
define i64 @f(i64 %x, i64 %y, <2 x float> %z, i1 %w) {
entry:
%v1 = select i1 %w, i64 1, i64 0
%v2 = fneg ninf <2 x float> <float 1.000000e+00, float 1.000000e+00>
%v3 = fmul <2 x float> %v2, %z
%v4 = or i64 %y, 108
store i64 %x, ptr getelementptr inbounds (i64, ptr @g1, i64 5), align 8
%v5 = extractelement <2 x float> %v3, i64 %v1
call void @use.float(float %v5)
ret i64 %x
}
;---
; entry: f
@g1 = global [8 x i64] zeroinitializer, align 8
declare void @use.float(float)
define i64 @f(i64 %x, i64 %y, float %z) {
entry:
%v1 = fneg ninf float 1.000000e+00
%v2 = fmul float %v1, %z
%v3 = or i64 %y, 108
store i64 %x, ptr getelementptr inbounds (i64, ptr @g1, i64 5), align 8
call void @use.float(float %v2)
%v4 = getelementptr inbounds i8, ptr getelementptr inbounds (i64, ptr @g1, i64 5), i64 4
store double -0.000000e+00, ptr %v4, align 4
ret i64 %x
}
;---
; entry: f
define <8 x double> @f(<8 x double> %x) {
entry:
%v1 = shufflevector <8 x double> %x, <8 x double> <double -0.000000e+00, double -0.000000e+00, double -0.000000e+00, double -0.000000e+00, double -0.000000e+00, double -0.000000e+00, double -0.000000e+00, double -0.000000e+00>, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 13, i32 5, i32 6, i32 7>
%v2 = extractelement <8 x double> %x, i32 1
%v3 = insertelement <8 x double> %v1, double %v2, i32 7
ret <8 x double> %v3
}
;---
; entry: f
define <4 x i1> @f(<4 x i1> %x, ptr %y, i32 %z) {
entry:
%v1 = call i1 @llvm.vector.reduce.smin.v4i1(<4 x i1> %x) #0
%v2 = add <4 x i1> %x, %x
%v3 = and i32 %z, 3
%v4 = getelementptr nusw i32, ptr %y, i32 %v3
%v5 = load i32, ptr %y, align 4
store i32 %z, ptr %v4, align 4
store i32 %v5, ptr %y, align 4
%v6 = zext i32 %v5 to i64
%v7 = insertelement <4 x i1> %v2, i1 true, i64 %v6
ret <4 x i1> %v7
}
declare i1 @llvm.vector.reduce.smin.v4i1(<4 x i1>)
attributes #0 = { mustprogress }
;---
; entry: f
@g1 = global <4 x i1> zeroinitializer
define <4 x i1> @f(<4 x i1> %x, ptr %y) {
entry:
%v1 = call i1 @llvm.vector.reduce.smin.v4i1(<4 x i1> %x)
%0 = xor <4 x i1> %x, <i1 true, i1 true, i1 true, i1 true>
%v2 = add <4 x i1> %0, %x
%v3 = insertelement <4 x i1> %v2, i1 true, i64 -1
store <4 x i1> %v3, ptr %y, align 1
%v4 = add <4 x i1> %x, %v2
store <4 x i1> %v4, ptr %y, align 1
%v5 = load <4 x i1>, ptr %y, align 1
ret <4 x i1> %v5
}
declare i1 @llvm.vector.reduce.smin.v4i1(<4 x i1>)
;---
; entry: f
@g1 = global i1 false, align 1
@g2 = global <4 x i1> zeroinitializer, align 1
define <4 x i8> @f(i1 %x, <4 x i1> %y, i8 %z) {
entry:
%v1 = urem i8 %z, 24
%v2 = add i8 %v1, 1
br label %b1
b1:
%v3 = phi i8 [ 0, %entry ], [ %v6, %b1 ]
%v4 = select i1 %x, i1 %x, i1 %x
%v5 = lshr i1 %v4, false
store i1 %v5, ptr @g1, align 1
store <4 x i1> %y, ptr @g2, align 1
%v6 = add i8 %v3, 1
%v7 = icmp ult i8 %v6, %v2
br i1 %v7, label %b1, label %b2
b2:
ret <4 x i8> <i8 -128, i8 -128, i8 -128, i8 -128>
}
;---
; entry: f
define <4 x i1> @f(<4 x i1> %x) {
entry:
%v1 = call <4 x i1> @f1(<4 x i1> %x, <4 x i1> zeroinitializer)
ret <4 x i1> %v1
}
define internal range(i1 -1, 0) <4 x i1> @f1(<4 x i1> %x, <4 x i1> %y) #0 {
entry:
%v1 = call i1 @llvm.vector.reduce.smin.v4i1(<4 x i1> %x)
%v2 = add <4 x i1> %x, %x
%v3 = lshr exact <4 x i1> %v2, %y
%v4 = insertelement <4 x i1> %v3, i1 false, i64 0
%v5 = shl <4 x i1> %v4, %v3
ret <4 x i1> %v5
}
declare i1 @llvm.vector.reduce.smin.v4i1(<4 x i1>)
attributes #0 = { noinline }
;---
; entry: f
@g1 = global i1 false, align 1
@g2 = global <4 x i1> zeroinitializer, align 1
define <4 x i8> @f(<4 x i8> %x, <4 x i1> %y, i64 %z) {
entry:
%v1 = urem i64 %z, 24
%v2 = add i64 %v1, 1
br label %b1
b1:
%v3 = phi i64 [ 0, %entry ], [ %v7, %b1 ]
%v4 = trunc i64 %v3 to i1
%v5 = select i1 %v4, i1 %v4, i1 %v4
%v6 = lshr i1 %v4, false
store i1 %v6, ptr @g1, align 1
store <4 x i1> %y, ptr @g2, align 1
%v7 = add nuw nsw i64 %v3, 1
%v8 = icmp ult i64 %v7, %v2
br i1 %v8, label %b1, label %b2
b2:
ret <4 x i8> %x
}
;---
; entry: f
define <8 x double> @f(<8 x double> %x) {
entry:
%v1 = shufflevector <8 x double> %x, <8 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
%v2 = extractelement <8 x double> %x, i32 1
%v3 = insertelement <8 x double> %v1, double %v2, i32 7
%v4 = shufflevector <8 x double> %v3, <8 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
%v5 = extractelement <8 x double> %x, i32 1
%v6 = insertelement <8 x double> %v4, double %v5, i32 7
ret <8 x double> %v6
}
;---
; entry: f
@g1 = global i1 false, align 1
@g2 = global <4 x i1> zeroinitializer, align 1
define <4 x i64> @f(i1 %x, <4 x i1> %y, i16 %z) {
entry:
%v1 = and i16 %z, -2
%v2 = or i16 %v1, %z
%v3 = add i16 %v2, -32768
%v4 = trunc i16 %v3 to i1
%v5 = select i1 %x, i1 %x, i1 %v4
%v6 = lshr i1 %v5, false
%v7 = getelementptr inbounds i8, ptr @g1, i32 0
store i1 %v6, ptr %v7, align 1
store <4 x i1> %y, ptr @g2, align 1
ret <4 x i64> <i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808>
}
;---
; entry: f
@g1 = global <2 x i1> zeroinitializer, align 1
define <4 x i1> @f(<2 x i1> %x, i1 %y) {
entry:
br i1 %y, label %b1, label %b2
b1:
%v1 = xor <2 x i64> zeroinitializer, <i64 576460752303423488, i64 576460752303423488>
%v2 = icmp uge <2 x i64> %v1, zeroinitializer
store <2 x i1> %x, ptr @g1, align 1
br label %b3
b2:
%v3 = xor <2 x i64> zeroinitializer, <i64 576460752303423488, i64 576460752303423488>
%v4 = icmp ult <2 x i64> %v3, zeroinitializer
store <2 x i1> %x, ptr @g1, align 1
br label %b3
b3:
ret <4 x i1> zeroinitializer
}
;===
; passes: default<Os>
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define i8 @f(i1 noundef %x) {
entry:
%v1 = sext i1 %x to i8
%v2 = icmp uge i8 %v1, 1
%v3 = or i8 %v1, -1
%v4 = select i1 %v2, i8 -98, i8 %v3
ret i8 %v4
}
;---
; entry: f
@g1 = private constant [7 x i8] c"baaa\00a\00"
declare i32 @strlen(ptr)
define i1 @f() {
entry:
%v1 = getelementptr inbounds i8, ptr @g1, i32 4
%v2 = call i32 @strlen(ptr %v1)
%v3 = icmp sle i32 %v2, -1
ret i1 %v3
}
;---
; entry: f
declare i64 @get.i64.anything.returns(i64) #0
define i64 @f(i17 %x) {
entry:
%v1 = sub nuw i17 %x, -1
%v2 = sext i17 %v1 to i64
%v3 = tail call i64 @get.i64.anything.returns(i64 %v2)
ret i64 %v3
}
attributes #0 = { nounwind willreturn }
;---
; entry: f
declare i64 @get.i64.anything.returns(i64) #0
define i64 @f(i17 %x) {
entry:
%v1 = sub nuw i17 %x, %x
%v2 = sext i17 %v1 to i64
%v3 = tail call i64 @get.i64.anything.returns(i64 9223372036854775807)
%v4 = add i64 %v3, %v2
ret i64 %v4
}
attributes #0 = { nounwind willreturn }
;---
; entry: f
define i64 @f(i64 %x, i1 %y, i1 %z, i1 %w) {
entry:
br label %b1
b1:
br i1 %w, label %b2, label %b4
b2:
br i1 %z, label %b4, label %b3
b3:
br label %b4
b4:
br i1 %y, label %b1, label %b5, !llvm.loop !0
b5:
ret i64 %x
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 4}
;---
; entry: f
declare i64 @get.i64.anything.returns(i64) #0
define i64 @f(i17 %x) {
entry:
%v1 = sub nuw i17 -1, %x
%v2 = sext i17 %v1 to i64
%v3 = tail call i64 @get.i64.anything.returns(i64 %v2)
%0 = icmp eq i64 %v2, %v3
%1 = select i1 %0, i64 %v2, i64 9223372036854775807
ret i64 %1
}
attributes #0 = { nounwind willreturn }
;---
; entry: f
@g1 = weak global [16 x i32] zeroinitializer, align 4
define i31 @f(i1 %x, i31 %y) {
entry:
br i1 %x, label %b2, label %b1
b1:
%v1 = load i32, ptr @g1, align 4
%v2 = and i32 %v1, 2147483647
%v3 = or i32 %v2, 1
%v4 = sdiv i32 %v1, %v3
store i32 %v4, ptr @g1, align 4
br label %b2
b2:
%v5 = phi i31 [ 200000000, %entry ], [ 1, %b1 ]
br i1 %x, label %b4, label %b3
b3:
%v6 = and i31 %v5, 15
ret i31 %v6
b4:
%v7 = phi i31 [ %y, %b2 ]
ret i31 %v7
}
;===
; passes: default<Oz>
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i1 @f(i129 %0) {
entry:
%v1 = icmp uge i129 %0, -1
%v2 = icmp samesign slt i129 %0, -1
%1 = or i1 %v1, %v2
ret i1 %1
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = icmp uge i32 %x, -1
%v2 = icmp samesign sge i32 %x, -1
%v3 = select i1 %v1, i1 true, i1 %v2
ret i1 %v3
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = icmp uge i32 %x, -1
%v2 = icmp samesign slt i32 %x, -1
%v3 = select i1 %v1, i1 true, i1 %v2
ret i1 %v3
}
;---
; entry: f
define i1 @f(i64 %0) {
entry:
%v1 = icmp sle i64 %0, -1
%v2 = icmp samesign sge i64 %0, -1
%v3 = select i1 %v1, i1 true, i1 %v2
ret i1 %v3
}
;---
; entry: f
define i1 @f(i129 %0) {
entry:
%v1 = icmp uge i129 %0, -1
%v2 = icmp samesign slt i129 %0, -1
%v3 = select i1 %v1, i1 false, i1 %v2
ret i1 %v3
}
;---
; entry: f
@g1 = internal global i127 -85070591730234615865843651857942052863, align 16
define i127 @f() {
entry:
%v1 = load i127, ptr @g1, align 16
ret i127 %v1
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = sub i64 %y, 2
%v2 = mul i64 %x, -9007199254740992
%v3 = srem i64 236, %v2
%v4 = add i64 %v3, %v1
ret i64 %v4
}
;---
; entry: f
define i32 @f1(i1 %x) {
entry:
%v1 = call i32 @f2()
ret i32 %v1
}
define void @f() {
entry:
ret void
}
define i32 @f2() {
entry:
br label %b1
b1:
br label %b1
}
;---
; entry: f
define i32 @f1(i1 %x) {
entry:
br label %b1
b1:
br i1 %x, label %b1, label %b2
b2:
br label %b1
}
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
define i1 @f(i129 %0) #0 {
entry:
%v1 = icmp eq i129 %0, -2
%v2 = icmp samesign slt i129 %0, -2
%v3 = select i1 %v1, i1 true, i1 %v2
%1 = select i1 %v3, i1 %v1, i1 false
ret i1 %1
}
attributes #0 = { nounwind }
;---
; entry: f
define void @f(i8 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b2, label %b3
b2:
br label %b1
b3:
switch i8 %x, label %b4 [
i8 0, label %b5
i8 1, label %b5
]
b4:
br label %b6
b5:
br label %b6
b6:
ret void
}
;---
; entry: f
define i32 @f1(i1 %x) {
entry:
br label %b1
b1:
br i1 %x, label %b1, label %b2, !unpredictable !0
b2:
br label %b1
}
define void @f(i1 %x) {
entry:
br label %b1
b1:
br i1 %x, label %b1, label %b2
b2:
ret void
}
!0 = !{}
;---
; entry: f
declare i32 @isascii(i32)
define i32 @f(ptr align 16 %x, i32 %y) {
entry:
%v1 = lshr i32 %y, 1
%v2 = sext i32 %v1 to i64
store i64 %v2, ptr %x, align 2
%v3 = lshr i32 %v1, 12
%v4 = tail call i32 @isascii(i32 %v3)
ret i32 %v4
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = icmp samesign uge i32 %x, -2147483646
%v2 = icmp samesign sge i32 %x, 2147483617
br i1 %v1, label %b1, label %b2
b1:
br label %b2
b2:
%v3 = phi i1 [ true, %b1 ], [ %v2, %entry ]
ret i1 %v3
}
;---
; entry: f
@g1 = global double 0.000000e+00, align 8
define double @f() {
entry:
%v1 = fadd nnan ninf double 0x4330000000000001, 1.605000e+02
%v2 = fadd double 0x4330000000000001, -0.000000e+00
store double %v2, ptr @g1, align 8
ret double %v1
}
;---
; entry: f
define <6 x float> @f(<6 x i24> %x) {
entry:
%v1 = and <6 x i24> %x, <i24 undef, i24 -65536, i24 -65536, i24 -65536, i24 -65536, i24 -65536>
%v2 = sitofp <6 x i24> %v1 to <6 x float>
%v3 = fmul <6 x float> %v2, %v2
ret <6 x float> %v3
}
;---
; entry: f
define i32 @f1(i32 %x, i1 %y, i1 %z) {
entry:
br label %b1
b1:
br i1 %z, label %b2, label %b4
b2:
br i1 %y, label %b4, label %b3
b3:
br label %b1
b4:
ret i32 %x
}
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
define i1 @f(i32 %x, i1 %0) {
entry:
%v1 = icmp samesign uge i32 %x, -2147483646
%1 = freeze i32 %x
%v2 = icmp samesign sge i32 %1, 7
switch i32 %x, label %b2 [
i32 -2147483584, label %b1
]
b1:
br label %b2
b2:
%v3 = phi i1 [ true, %b1 ], [ %v2, %entry ]
ret i1 %v3
}
;---
; entry: f
define i32 @f1(i32 %x, i1 %y, i1 %z) {
entry:
br label %b1
b1:
switch i1 %z, label %b4 [
i1 true, label %b2
i1 false, label %b2
]
b2:
br i1 %y, label %b4, label %b3
b3:
br label %b1
b4:
ret i32 %x
}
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
define i1 @f(i32 %x, i1 %0, i1 %1) {
entry:
br i1 %0, label %rest, label %b2
rest:
%v1 = icmp samesign uge i32 %x, -2147483646
%v2 = icmp samesign sge i32 %x, 2147483617
br i1 %v1, label %b1, label %b2
b1:
br label %b2
b2:
%v3 = phi i1 [ true, %b1 ], [ %v2, %rest ], [ %1, %entry ]
ret i1 %v3
}
;---
; entry: f
define i32 @f1(i1 %x) {
entry:
br i1 %x, label %b1, label %b2
b1:
%v1 = call i32 @f2()
ret i32 %v1
b2:
call void @outside.cf2d()
unreachable
}
define void @f() {
entry:
ret void
}
define i32 @f2() {
entry:
br label %b1
b1:
br label %b1
}
declare void @outside.cf2d() #0
attributes #0 = { noreturn }
;---
; entry: f
define void @f(<8 x i8> %0, i1 %1, <8 x i8> %2) #0 {
entry:
%3 = extractelement <8 x i8> %2, i64 2
br label %b1
b1:
br i1 %1, label %b2, label %b3
b2:
br label %b1
b3:
switch i8 %3, label %b4 [
i8 0, label %b5
i8 1, label %b5
]
b4:
br label %b6
b5:
br label %b6
b6:
ret void
}
attributes #0 = { memory(argmem: write) }
;---
; entry: f
define i3 @f(i3 %x, i32 %y) {
entry:
%v1 = alloca [40 x i32], align 16
%v2 = getelementptr i32, ptr %v1, i64 26
%v3 = sext i3 %x to i32
store i32 %v3, ptr %v2, align 8
%v4 = trunc nuw nsw i32 %y to i8
%v5 = trunc i32 %v3 to i8
%v6 = sub i8 %v4, %v5
%v7 = and i8 %v6, 12
%v8 = zext i8 %v7 to i32
%v9 = trunc i32 %v8 to i3
ret i3 %v9
}
;---
; entry: f
define i3 @f(i3 %x, i32 %y, i8 %0) {
entry:
%v1 = alloca [40 x i32], align 16
%v2 = getelementptr i32, ptr %v1, i64 26
%v3 = sext i3 %x to i32
store i32 %v3, ptr %v2, align 8
%v4 = trunc nuw nsw i32 %y to i8
%v5 = trunc i32 %v3 to i8
%v6 = sub i8 %v4, %0
%v7 = and i8 %v6, 12
%v8 = zext i8 %v7 to i32
%v9 = trunc i32 %v8 to i3
ret i3 %v9
}
;---
; entry: f
@g = global ptr null
define i3 @f(i3 %x, i32 %y) {
entry:
%v1 = alloca [40 x i32], align 16
store ptr %v1, ptr @g, align 8
%v2 = getelementptr i32, ptr %v1, i64 26
%v3 = sext i3 %x to i32
store i32 %v3, ptr %v2, align 8
%v4 = trunc nuw nsw i32 %y to i8
%v5 = trunc i32 %v3 to i8
%v6 = sub i8 %v4, %v5
%v7 = and i8 %v6, 12
%v8 = zext i8 %v7 to i32
%v9 = trunc i32 %v8 to i3
ret i3 %v9
}
;---
; entry: f
define i3 @f(i3 %x, i32 %y, i8 %0, ptr %1, <3 x i8> %2) {
entry:
%v1 = alloca [40 x i32], align 16
%v2 = getelementptr i32, ptr %1, i64 26
%v3 = sext i3 %x to i32
store i32 %v3, ptr %v2, align 8
%v4 = trunc nuw nsw i32 %y to i8
%v5 = trunc i32 %v3 to i8
%3 = extractelement <3 x i8> %2, i64 2
%v6 = sub i8 %v4, %3
%v7 = and i8 %v6, 12
%v8 = zext i8 %v7 to i32
%v9 = trunc i32 %v8 to i3
ret i3 %v9
}
;---
; entry: f
@g = global i8 0
define i3 @f(i3 %x, i32 %y, i8 %0, ptr %1, <3 x i8> %2) {
entry:
%v1 = alloca [40 x i32], align 16
%v2 = getelementptr i32, ptr %1, i64 2
%v3 = sext i3 %x to i32
store i32 %v3, ptr %v2, align 8
%v4 = trunc nuw i32 %y to i8
%v5 = trunc i32 %v3 to i8
%3 = extractelement <3 x i8> %2, i64 2
%v6 = sub i8 %v4, %3
%v7 = and i8 %v6, 12
store i8 %3, ptr @g, align 1
%v8 = zext i8 %v7 to i32
%v9 = trunc i32 %v8 to i3
ret i3 %v9
}
;---
; entry: f
define i64 @f1(i32 %x, ptr %y) #0 {
entry:
store i64 0, ptr %y, align 8, !tbaa !0
%v1 = and i32 %x, 3
%v2 = sext i32 %v1 to i64
%v3 = ashr i64 %v2, 1
%v4 = shl i64 %v3, 45
%v5 = ashr i64 %v4, 24
%v6 = getelementptr inbounds i64, ptr %y, i64 %v5
%v7 = load i64, ptr %v6, align 8, !tbaa !0
ret i64 %v7
}
define i3 @f(i3 %x) {
entry:
ret i3 %x
}
attributes #0 = { alwaysinline }
!0 = !{!1, !1, i64 0}
!1 = !{!"i64", !2, i64 0}
!2 = !{!"i8", !3, i64 0}
!3 = !{!"types"}
;---
; entry: f
define i64 @f(<2 x i64> range(i64 1, -9223372036854775808) %x, <2 x i64> noundef %y) #0 {
entry:
%v1 = extractelement <2 x i64> %y, i64 1
%v2 = extractelement <2 x i64> %x, i64 0
%v3 = or i64 %v1, %v2
%v4 = add i64 %v1, 1
%v5 = ashr i64 %v1, 1
%v6 = xor i64 %v1, -1
%v7 = xor i64 %v2, -1
%v8 = and i64 %v6, %v7
%v9 = xor i64 %v8, -1
%v10 = shl i64 %v3, %v9
%v11 = icmp sge i64 %v2, 50000
%v12 = select i1 %v11, i1 false, i1 true
%v13 = select i1 %v11, i64 %v10, i64 %v5
%v14 = select i1 %v12, i64 %v13, i64 %v4
ret i64 %v14
}
attributes #0 = { mustprogress }
;===
; passes: default<Oz>
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
;---
; entry: f
declare ptr @calloc(i64, i64)
define i8 @f() {
entry:
%v1 = call ptr @calloc(i64 1, i64 8)
ret i8 0
}
;---
; entry: f
define half @f(half %x) {
entry:
%v1 = fpext nnan ninf half %x to float
%v2 = call float @llvm.floor.f32(float %v1)
%v3 = fptrunc float %v2 to half
ret half %v3
}
declare float @llvm.floor.f32(float)
;---
; entry: f
define i1 @f(i64 %x) {
entry:
%v1 = trunc i64 %x to i8
%v2 = zext i8 %v1 to i32
%v3 = sext i32 %v2 to i64
%v4 = trunc i64 %v3 to i32
%v5 = zext i32 %v4 to i64
%v6 = icmp sgt i64 %v5, %v3
ret i1 %v6
}
;---
; entry: f
@g1 = weak global [8 x double] zeroinitializer, align 8
define double @f() {
entry:
%v1 = getelementptr inbounds double, ptr @g1, i64 4
%v2 = load double, ptr %v1, align 8
%v3 = fsub double %v2, %v2
store double %v3, ptr %v1, align 8
ret double %v3
}
;---
; entry: f
define i1 @f(<5 x i64> %x) {
entry:
%v1 = trunc <5 x i64> %x to <5 x i8>
%v2 = call i8 @llvm.vector.reduce.xor.v5i8(<5 x i8> %v1)
%v3 = xor i8 %v2, -15
%v4 = xor i8 %v3, -1
%v5 = icmp sle i8 %v4, -15
ret i1 %v5
}
declare i8 @llvm.vector.reduce.xor.v5i8(<5 x i8>)
;---
; entry: f
define i32 @f(i1 %x) {
entry:
br i1 %x, label %b1, label %b2
b1:
%v1 = zext nneg i1 %x to i8
%v2 = ashr i8 %v1, 1
%v3 = zext i8 %v2 to i32
%v4 = icmp ne i32 %v3, %v3
br label %b3
b2:
%v5 = ashr i32 -3, 29
%v6 = icmp samesign uge i32 %v5, 65528
br label %b3
b3:
%v7 = phi i1 [ %v4, %b1 ], [ %v6, %b2 ]
%v8 = phi i32 [ %v3, %b1 ], [ %v5, %b2 ]
%v9 = zext i1 %v7 to i32
%v10 = add i32 %v8, %v9
ret i32 %v10
}
;---
; entry: f
@g1 = global [40 x i8] zeroinitializer, align 1
define i8 @f(ptr dereferenceable(43) align 1 noundef %x) {
entry:
call void @llvm.memcpy.p0.p0.i64(ptr @g1, ptr %x, i64 16, i1 false)
%v1 = getelementptr inbounds i8, ptr @g1, i64 4
call void @llvm.memmove.p0.p0.i64(ptr %x, ptr %v1, i64 20, i1 false)
ret i8 4
}
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
;---
; entry: f
@g1 = constant [16 x i64] [i64 2, i64 9223372036854775806, i64 4611686018427387902, i64 4611686018427387902, i64 4611686018427387903, i64 -9223372036854775808, i64 -4611686018427387904, i64 -4611686018427387838, i64 -1, i64 1, i64 1, i64 0, i64 9223372036854775806, i64 64, i64 1, i64 -2], align 8
define <5 x i64> @f() {
entry:
%v1 = load <5 x i64>, ptr getelementptr nuw (i64, ptr @g1, i64 10), align 8
ret <5 x i64> %v1
}
;---
; entry: f
define i256 @f(i1 %0) {
entry:
br i1 %0, label %b1, label %b2
b1:
%v1 = zext nneg i1 %0 to i8
%v2 = ashr i8 %v1, 1
%v3 = zext i8 %v2 to i256
%v4 = icmp ne i256 %v3, %v3
br label %b3
b2:
%v5 = ashr i256 -3, 29
%v6 = icmp samesign uge i256 %v5, 65528
br label %edge
edge:
br label %b3
b3:
%v7 = phi i1 [ %v4, %b1 ], [ %v6, %edge ]
%v8 = phi i256 [ %v3, %b1 ], [ %v5, %edge ]
%v9 = zext i1 %v7 to i256
%v10 = add i256 %v8, %v9
ret i256 %v10
}
;---
; entry: f
@g1 = global [2 x i32] zeroinitializer, align 4
define i32 @f() {
entry:
%v1 = load volatile i32, ptr @g1, align 4, !range !0
%v2 = getelementptr inbounds nuw i8, ptr @g1, i64 4
%v3 = load volatile i32, ptr %v2, align 4
%v4 = icmp sge i32 %v1, 134217728
%v5 = select i1 %v4, i32 %v1, i32 %v3
%v6 = and i32 %v5, 9
%v7 = mul i32 %v6, %v6
%v8 = and i32 %v7, 3
%v9 = icmp eq i32 %v8, 2
%v10 = select i1 %v9, i32 %v5, i32 0
ret i32 %v10
}
!0 = !{i32 9, i32 10}
;---
; entry: f
@g1 = global [32 x i8] zeroinitializer
@g2 = private unnamed_addr constant [5 x i8] c"0x1f\00", align 1
@g3 = private unnamed_addr constant [5 x i8] c"abcd\00", align 1
declare ptr @strcpy(ptr, ptr)
define i1 @f(i32 %x, i32 %y) {
entry:
%v1 = mul i32 %x, %y
%v2 = sub i32 %v1, %x
%v3 = getelementptr inbounds i8, ptr @g1, i32 %v2
store i8 0, ptr %v3, align 1
%v4 = icmp uge i32 %y, %v1
%v5 = select i1 %v4, ptr @g2, ptr @g3
%v6 = call ptr @strcpy(ptr @g1, ptr %v5)
%v7 = icmp eq ptr %v6, @g1
ret i1 %v7
}
;---
; entry: f
@g1 = internal global i32 -2147483647
@g2 = global i16 0, align 2
define internal void @f1() #0 {
entry:
store i32 -2147483648, ptr @g1, align 4
ret void
}
define i32 @f(i1 %x) {
entry:
%v1 = sext i1 %x to i16
%v2 = ashr i16 %v1, 2
%v3 = lshr i16 %v1, 8
%v4 = lshr i16 %v2, 0
%v5 = shl i16 %v3, %v4
%v6 = load i32, ptr @g1, align 4
br i1 %x, label %b1, label %b2
b1:
call void @f1()
br label %b2
b2:
%v7 = load i32, ptr @g1, align 4
%v8 = lshr i32 %v6, %v7
store i16 %v5, ptr @g2, align 2
ret i32 %v8
}
attributes #0 = { noinline }
;===
; passes: default<Oz>
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = mul i8 %x, 15
%v2 = udiv i8 %v1, 2
%v3 = mul nuw nsw i8 %v2, 2
%v4 = add i8 %x, %v3
ret i8 %v4
}
;---
define void @f(i1 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b1, label %b2
b2:
br i1 undef, label %b4, label %b3
b3:
br label %b4
b4:
br i1 %x, label %b6, label %b5
b5:
br label %b6
b6:
ret void
}
;---
; entry: f
define void @f() {
entry:
%v1 = and i32 0, 3
%v2 = add i32 %v1, 16
%v3 = alloca float, i32 %v2, align 4
call void @llvm.memset.p0.i32(ptr align 4 %v3, i8 -2, i32 64, i1 false)
ret void
}
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
;---
; entry: f
@g1 = global [16 x i16] zeroinitializer, align 2
define i16 @f(i16 %x) {
entry:
%v1 = getelementptr inbounds i16, ptr @g1, i32 8
%v2 = load i16, ptr %v1, align 2
%v3 = and i16 %v2, 15
%v4 = add nuw i16 %v3, 1
%v5 = icmp slt i16 0, %v4
br i1 %v5, label %b1, label %b2
b1:
ret i16 %x
b2:
%v6 = freeze i16 -32768
%v7 = and i16 %v6, 7
%v8 = icmp samesign eq i16 %v7, 0
br i1 %v8, label %b5, label %b3
b3:
%v9 = icmp eq i16 %v7, 1
br i1 %v9, label %b6, label %b4
b4:
br label %b7
b5:
br label %b7
b6:
br label %b7
b7:
ret i16 0
}
;===
; passes: function(adce)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i32 @f(i32 %x, <4 x i32> %y) {
entry:
%v1 = shl <4 x i32> %y, <i32 31, i32 31, i32 31, i32 31>
%v2 = add i32 %x, -1
%v3 = and i32 %v2, 4
ret i32 %v3
}
;---
; entry: f
define i256 @f(<2 x i256> %x, i256 %y, i1 %z) {
entry:
%v1 = shl i256 %y, %y
br i1 %z, label %b1, label %b3
b1:
%v2 = extractelement <2 x i256> %x, i64 1
%v3 = trunc i256 %v1 to i8
br i1 %z, label %b2, label %b3
b2:
%v4 = ashr exact <2 x i256> %x, <i256 1, i256 1>
%v5 = extractelement <2 x i256> %v4, i32 1
br label %b3
b3:
%v6 = phi i256 [ %v1, %entry ], [ %v2, %b1 ], [ %v5, %b2 ]
ret i256 %v6
}
;---
; entry: f
define i16 @f(i16 %x, i32 noundef %y) {
entry:
%v1 = call i32 @llvm.sshl.sat.i32(i32 %y, i32 2)
%v2 = lshr i16 %x, 14
%v3 = call noundef i16 @llvm.umul.fix.sat.i16(i16 %v2, i16 %x, i32 0)
%v4 = or i16 %v3, %v2
%v5 = add i16 %x, %v4
%v6 = sub i16 %v5, %v2
%v7 = xor i16 %v5, poison
%v8 = mul nsw i16 %v7, %v4
%v9 = xor i16 %v8, %v6
ret i16 %v9
}
declare i32 @llvm.sshl.sat.i32(i32, i32)
declare i16 @llvm.umul.fix.sat.i16(i16, i16, i32)
;---
; entry: f
define i4 @f(i16 %x, i4 %y, i4 %z) {
entry:
%v1 = sub i4 %y, %z
switch i4 %v1, label %b1 [
i4 2, label %b2
i4 6, label %b3
i4 -6, label %b4
i4 -2, label %b5
]
b1:
br label %b6
b2:
br label %b6
b3:
br label %b6
b4:
br label %b6
b5:
br label %b6
b6:
%v2 = phi i16 [ -256, %b1 ], [ %x, %b2 ], [ %x, %b3 ], [ %x, %b4 ], [ %x, %b5 ]
%v3 = sub i4 %y, -8
%v4 = sub i4 %v3, %y
%v5 = and i4 %v4, -7
%v6 = icmp eq i4 %v5, 0
%v7 = sub i4 %y, 4
%v8 = select i1 %v6, i4 %y, i4 %v7
ret i4 %v8
}
;---
; entry: f
define i13 @f(float %x) {
entry:
%v1 = fptosi float %x to i13
%v2 = icmp ne i13 %v1, %v1
%v3 = select i1 %v2, i13 2, i13 %v1
%v4 = fcmp olt float %x, %x
%v5 = call float @llvm.fabs.f32(float %x)
%v6 = fcmp ule float %v5, 0.000000e+00
%v7 = or i1 %v4, %v6
%v8 = fneg float %v5
%v9 = call float @llvm.fabs.f32(float %v8)
%v10 = select i1 %v7, i13 3, i13 %v3
%v11 = ashr exact i13 %v10, 1
%v12 = icmp eq i13 %v10, 0
%v13 = select i1 %v12, i13 12, i13 %v11
ret i13 %v13
}
declare float @llvm.fabs.f32(float)
;---
; entry: f
@g1 = global [4 x double] zeroinitializer, align 8
define i32 @f(double %x, i32 %y, i1 %z, i1 %w) {
entry:
br i1 %z, label %b1, label %b2
b1:
%v1 = xor i64 11, 0
%v2 = trunc i64 4 to i32
%v3 = mul nuw i32 %v2, %v2
ret i32 %v3
b2:
br label %b3
b3:
store double %x, ptr getelementptr inbounds (double, ptr @g1, i64 3), align 8
store double 2.400000e+02, ptr getelementptr (double, ptr @g1, i64 1), align 8
br i1 %w, label %b3, label %b4
b4:
br i1 %z, label %b6, label %b5
b5:
br label %b6
b6:
br i1 %z, label %b8, label %b7
b7:
br label %b8
b8:
ret i32 %y
}
;===
; passes: function(adce)
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
;---
; entry: f
define i32 @f(ptr noundef %x, <2 x i32> %y) {
entry:
%v1 = or <2 x i32> %y, %y
%v2 = getelementptr inbounds i32, ptr %x, i64 3
%v3 = load i32, ptr %v2, align 4
ret i32 %v3
}
;===
; passes: function(adce)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = mul i1 %x, %y
br i1 %v1, label %b1, label %b1
b1:
%v2 = phi i1 [ false, %entry ], [ false, %entry ]
ret i1 %v2
}
;---
define i64 @f(double %x, i1 %y) {
entry:
%v1 = fcmp nnan nsz oge double %x, -5.000000e-01
%v2 = sub i1 %y, %v1
br i1 %v2, label %b1, label %b2
b1:
br label %b2
b2:
unreachable
}
;---
define i64 @f(i1 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b2, label %b2
b2:
br label %b3
b3:
br i1 %y, label %b3, label %b4
b4:
br i1 %x, label %b1, label %b5
b5:
unreachable
}
;---
define i1 @f(i1 %x, i1 range(i1 -1, 0) %y) {
entry:
br i1 %x, label %b1, label %b2
b1:
br label %b3
b2:
%v1 = add i1 %x, %y
br label %b3
b3:
%v2 = phi i1 [ %x, %b1 ], [ %v1, %b2 ]
ret i1 %v2
}
;---
define i64 @f(i1 %x, i1 %y) {
entry:
br label %b1
b1:
%0 = and i1 %x, %y
br i1 %0, label %b2, label %b2
b2:
br label %b3
b3:
br i1 %y, label %b3, label %b4
b4:
br i1 %x, label %b1, label %b5
b5:
unreachable
}
;---
; entry: f
define i64 @f(ptr dereferenceable(8) noundef noalias %x, i64 %y) {
entry:
%v1 = ashr exact i64 %y, 32
%v2 = ashr i64 %y, 32
%v3 = icmp eq i64 %v2, 16
%v4 = select i1 %v3, ptr %x, ptr %x
ret i64 %v1
}
;---
define i64 @f(i1 %x, i1 %y) {
entry:
br label %b1
b1:
%0 = add i1 %x, %y
br i1 %0, label %b2, label %b2
b2:
br label %b3
b3:
br i1 %y, label %b3, label %b4
b4:
%1 = lshr i1 %y, false
br i1 %1, label %b1, label %b5
b5:
unreachable
}
;---
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = call i1 @llvm.smax.i1(i1 %x, i1 true)
br i1 %v1, label %b1, label %b2
b1:
br label %b2
b2:
br label %b3
b3:
br i1 %y, label %b3, label %b4
b4:
ret i1 false
}
declare i1 @llvm.smax.i1(i1, i1)
;---
define i64 @f(i1 %x, i1 %y) {
entry:
br label %b1
b1:
%0 = mul i1 %x, %y
br i1 %0, label %b2, label %b2
b2:
br label %b3
b3:
%1 = icmp ugt i1 %y, false
br i1 %1, label %b3, label %b4
b4:
br i1 %x, label %b1, label %b5
b5:
unreachable
}
;---
define i64 @f(double %x, i1 %y, i1 %z) {
entry:
%v1 = fcmp one double %x, -5.000000e-01
br label %b1
b1:
br i1 %v1, label %b2, label %b3
b2:
br label %b3
b3:
br label %b4
b4:
br i1 %y, label %b4, label %b5
b5:
br i1 %y, label %b1, label %b6
b6:
unreachable
}
;---
define i64 @f(double %x, i1 %y, i1 %z) {
entry:
%v1 = fcmp nnan ogt double %x, -5.000000e-01
br label %b1
b1:
br i1 %v1, label %b2, label %b3
b2:
br label %b3
b3:
br label %b4
b4:
br i1 %y, label %b4, label %b5
b5:
br i1 %y, label %b1, label %b6
b6:
unreachable
}
;---
define i64 @f(double %x, i1 %y, i1 %z) {
entry:
%v1 = fcmp nnan nsz oge double %x, -5.000000e-01
br label %b1
b1:
%0 = xor i1 %z, %v1
br i1 %0, label %b2, label %b3
b2:
br label %b3
b3:
br label %b4
b4:
br i1 %z, label %b4, label %b5
b5:
br i1 %y, label %b1, label %b6
b6:
unreachable
}
;---
define i64 @f(double %x, i1 %y, i1 %z) {
entry:
%0 = fsub double %x, 0xBFE6666666666667
%v1 = fcmp nnan nsz oge double %0, %0
br label %b1
b1:
br i1 %v1, label %b2, label %b3
b2:
br label %b3
b3:
br label %b4
b4:
br i1 %z, label %b4, label %b5
b5:
br i1 %y, label %b1, label %b6
b6:
unreachable
}
;---
define i64 @f(double %x, i1 %y, i1 %z) {
entry:
%0 = fdiv double %x, 0xBFE6666666666667
%v1 = fcmp nnan nsz oge double %0, -5.000000e-01
br label %b1
b1:
br i1 %v1, label %b2, label %b3
b2:
br label %b3
b3:
br label %b4
b4:
br i1 %z, label %b4, label %b5
b5:
br i1 %y, label %b1, label %b6
b6:
unreachable
}
;---
define i64 @f(double %x, i1 %y, i1 %z) {
entry:
%0 = fmul double %x, 3.900000e+01
%v1 = fcmp oge double 0x7FF0000000000000, -5.000000e-01
br label %b1
b1:
br i1 %v1, label %b2, label %b3
b2:
br label %b3
b3:
br label %b4
b4:
br i1 %y, label %b4, label %b5
b5:
br i1 %y, label %b1, label %b6
b6:
unreachable
}
;---
@g = global i1 false
define i64 @f(i1 %x, i1 %y) {
entry:
br label %b3
b1:
%0 = add i1 %x, %y
br i1 %0, label %b2, label %b2
b2:
br label %b3
b3:
br i1 %y, label %b3, label %b4
b4:
%1 = add i1 %y, false
br i1 %1, label %b1, label %b5
b5:
%2 = sub nuw nsw i1 %y, false
store i1 %2, ptr @g, align 1
unreachable
}
;---
define i64 @f(half %0, i1 %1, i1 %2) {
entry:
%3 = frem half %0, 0xHB99A
%v1 = fcmp nnan nsz oge half %3, 0xHB800
br label %b1
b1:
br i1 %v1, label %b4, label %rest
rest:
br i1 %v1, label %b2, label %b3
b2:
br label %b3
b3:
br label %b4
b4:
br i1 %2, label %b4, label %b5
b5:
br i1 %1, label %b1, label %b6
b6:
unreachable
}
;---
define i64 @f(i1 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b2, label %b2
b2:
br label %b3
b3:
br i1 true, label %b3, label %b4
b4:
%v1 = or i1 %y, %x
%v2 = icmp eq i1 %v1, %v1
%v3 = lshr exact i1 %x, %y
%v4 = and i1 %x, %y
%v5 = or i1 %v4, true
%v6 = select i1 %v2, i1 %x, i1 %v5
br i1 %v6, label %b1, label %b5
b5:
unreachable
}
;---
define i64 @f(double %x, i1 %y) {
entry:
%0 = call i1 @part(double %x, i1 %y, double 0x7FF8000000000000)
br i1 %0, label %b1, label %b2, !prof !0
b1:
br label %b2
b2:
unreachable
}
define i1 @part(double %0, i1 %1, double %2) {
entry:
%3 = fcmp nnan nsz uge double %0, %2
%4 = sub i1 %1, %3
ret i1 %4
}
!0 = !{!"branch_weights", i32 1, i32 1}
;---
define i64 @f(i1 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b2, label %b2
b2:
br label %b3
b3:
%v1 = icmp eq i1 %y, true
%0 = udiv exact i1 %y, true
%v2 = or i1 %0, true
%v3 = and i1 true, %y
%v4 = xor i1 %v3, %v3
%v5 = select i1 %v1, i1 %v4, i1 %y
br i1 %v5, label %b3, label %b4
b4:
br i1 %x, label %b1, label %b5
b5:
unreachable
}
;---
define i64 @f(i1 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b2, label %b2
b2:
br label %b3
b3:
%v1 = icmp samesign eq i1 %y, true
%v2 = or i1 %y, true
%v3 = and i1 false, %y
%v4 = xor i1 %v3, %v3
%0 = add i1 %v2, false
%v5 = select i1 %0, i1 %v4, i1 %y
br i1 %v5, label %b3, label %b4
b4:
br i1 %x, label %b1, label %b5
b5:
unreachable
}
;---
define i64 @f(i1 %x, i1 range(i1 -1, 0) %y) {
entry:
br label %b1
b1:
br i1 %x, label %b2, label %b3
b2:
%v1 = add i1 %x, %y
br label %b4
b3:
%v2 = add i1 %x, %y
br label %b4
b4:
%v3 = phi i1 [ %v1, %b2 ], [ %v2, %b3 ]
br i1 %v3, label %b5, label %b5
b5:
br label %b6
b6:
br i1 %y, label %b6, label %b7
b7:
%v4 = lshr i1 %y, %x
br i1 %v4, label %b1, label %b8
b8:
unreachable
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y, i16 %z) {
entry:
%v1 = icmp ne i16 %y, 0
%v2 = zext i1 %v1 to i16
%v3 = mul i16 %v2, 3
br label %b1
b1:
%v4 = phi i16 [ 0, %entry ], [ %v9, %b2 ]
%v5 = phi i16 [ 0, %entry ], [ %v8, %b2 ]
%v6 = icmp ult i16 %v4, %v3
br i1 %v6, label %b2, label %b3
b2:
%v7 = udiv i16 %z, %y
%v8 = add i16 %v5, %v7
%v9 = add i16 %v4, 1
br label %b1
b3:
ret i16 %x
}
;===
; passes: function(adce),function(loop(simple-loop-unswitch<nontrivial>)),function(reassociate),function(correlated-propagation)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = and i8 %x, 31
%v2 = add i8 %v1, 9
br label %b1
b1:
%v3 = phi i8 [ 0, %entry ], [ %v4, %b1 ]
%v4 = add i8 %v3, 1
%v5 = icmp slt i8 %v4, %v2
br i1 %v5, label %b1, label %b2
b2:
%v6 = and i8 %x, -1
ret i8 %v6
}
;===
; passes: function(correlated-propagation)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i1 @f(i129 %x) {
entry:
%v1 = icmp ugt i129 %x, 162259276829213363391578010288127
ret i1 %v1
}
;---
; entry: f
define i158 @f(i63 noundef %x) {
entry:
%v1 = zext i63 %x to i128
%v2 = sext i128 %v1 to i158
ret i158 %v2
}
;---
; entry: f
define signext i8 @f1(i8 %x) #0 {
entry:
ret i8 %x
}
define i8 @f(i8 %x) {
entry:
ret i8 %x
}
attributes #0 = { memory(write) mustprogress }
;---
; entry: f
define range(i1 0, -1) i1 @f(i16 %x, i16 %y) {
entry:
%v1 = add i16 %y, %x
%v2 = icmp samesign eq i16 %x, %v1
%v3 = or i1 %v2, %v2
ret i1 %v3
}
;---
; entry: f
define i1 @f(i129 range(i129 1, -2) %x) {
entry:
%v1 = icmp samesign ule i129 %x, %x
%v2 = mul i129 %x, 1
%v3 = icmp eq i129 %v2, %x
%v4 = select i1 %v1, i1 true, i1 %v3
ret i1 %v4
}
;---
; entry: f
define i64 @f(i1 %x) {
entry:
%v1 = icmp ule i1 %x, true
br i1 %v1, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v2 = and i64 0, 7
%v3 = add nsw i64 %v2, 7
ret i64 %v3
}
;---
; entry: f
define i1 @f(i129 %x) {
entry:
%v1 = icmp ugt i129 %x, 162259276829213363391578010288127
br i1 %v1, label %b1, label %b2
b1:
%v2 = icmp samesign ule i129 %x, %x
ret i1 %v2
b2:
ret i1 false
}
;---
; entry: f
define i1 @f(i129 %x) {
entry:
%v1 = icmp samesign ule i129 %x, %x
%v2 = mul i129 %x, 1
%v3 = icmp eq i129 %v2, %x
%v4 = select i1 %v1, i1 true, i1 %v3
%v5 = call i1 @llvm.sshl.sat.i1(i1 %v4, i1 %v1)
ret i1 %v5
}
declare i1 @llvm.sshl.sat.i1(i1, i1)
;---
; entry: f
define i16 @f(i32 %x) {
entry:
br label %b1
b1:
%v1 = add i32 0, 1
%v2 = icmp ne i32 %v1, %x
br i1 %v2, label %b1, label %b2, !llvm.loop !0
b2:
%v3 = sext i8 0 to i16
ret i16 %v3
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 4}
;---
; entry: f
define i16 @f(i1 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b2, label %b3
b2:
br label %b1
b3:
br label %b4
b4:
br i1 %x, label %b5, label %b6
b5:
br label %b4
b6:
%v1 = ashr i16 0, 13
%v2 = sub i16 %v1, %v1
%0 = srem i16 %v1, 63
ret i16 %0
}
;===
; passes: function(correlated-propagation)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define i1 @f() {
entry:
%v1 = icmp sge i64 -9223372036854775808, -66
%0 = ashr i1 %v1, false
ret i1 %0
}
;---
; entry: f
define i48 @f() {
entry:
%v1 = zext i48 2 to i92
%v2 = sdiv i92 %v1, 3
%v3 = lshr i92 %v2, 48
%v4 = trunc i92 %v3 to i48
ret i48 %v4
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = icmp sge i16 %y, %x
%v2 = icmp ult i1 %v1, false
%v3 = sext i1 %v2 to i16
%v4 = sub i16 %x, %v3
ret i16 %v4
}
;===
; passes: function(correlated-propagation),function(loop(licm)),globaldce
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
@g1 = internal global [12 x i32] [i32 -1, i32 194, i32 2, i32 1073741824, i32 1, i32 -2147483648, i32 -1073741824, i32 2, i32 -32768, i32 0, i32 -2147483648, i32 0], align 4
define i32 @f() {
entry:
%v1 = sext i32 9 to i64
%0 = srem i64 %v1, 5
%v2 = getelementptr inbounds i32, ptr @g1, i64 %0
%v3 = load i32, ptr %v2, align 4
br label %b1
b1:
%v4 = zext i32 9 to i64
br i1 undef, label %b1, label %b2
b2:
%v5 = getelementptr inbounds i32, ptr @g1, i64 %v4
store i32 %v3, ptr %v5, align 4
ret i32 0
}
;===
; passes: function(correlated-propagation),function(mem2reg),cgscc(function-attrs),function(jump-threading)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
define <2 x float> @f() {
entry:
%v1 = icmp ult i64 11, 32768
%v2 = or disjoint i1 true, %v1
br label %b1
b1:
br i1 %v2, label %b1, label %b2
b2:
ret <2 x float> zeroinitializer
}
;---
define <2 x float> @f() {
entry:
%v1 = icmp ult i64 11, 32768
br label %b1
b1:
%v2 = lshr i1 %v1, false
%v3 = icmp ugt i1 %v2, %v1
br i1 %v3, label %b1, label %b2
b2:
ret <2 x float> zeroinitializer
}
;===
; passes: function(correlated-propagation),function(reassociate),function(loop-simplify),function(jump-threading),function(tailcallelim),cgscc(inline<threshold=1000>)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define internal i64 @f1(float %x) #0 {
entry:
%v1 = fptosi float %x to i64
ret i64 %v1
}
declare void @use.i64(i64)
define float @f(float nofpclass(nzero) %x) {
entry:
%v1 = call i64 @f1(float %x)
call void @use.i64(i64 1)
ret float 0.000000e+00
}
attributes #0 = { optsize }
;---
; entry: f
define internal nofpclass(nan inf) float @f1(float %x, i64 %y, i1 %z) #0 {
entry:
%v1 = fptosi float %x to i64
%v2 = tail call i64 @get.i64.anything.any(i64 %v1)
ret float %x
}
declare i64 @get.i64.anything.any(i64)
define float @f(float nofpclass(nzero) %x) {
entry:
%v1 = call nofpclass(nan inf) float @f1(float %x, i64 0, i1 false)
ret float %v1
}
attributes #0 = { optsize }
;===
; passes: function(correlated-propagation),function(sccp)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i16 @f(i1 %x, i1 %y) {
entry:
%v1 = and i1 %y, false
%v2 = lshr i1 %x, %v1
%v3 = zext i1 %v2 to i16
%v4 = add i16 %v3, 32
ret i16 %v4
}
;---
; entry: f
define i16 @f(i1 %x) {
entry:
%v1 = and i1 false, false
%v2 = lshr i1 %x, %v1
%v3 = zext i1 %v2 to i16
%v4 = add i16 %v3, 32
%v5 = ashr exact i16 %v4, 6
ret i16 %v5
}
;===
; passes: function(dce)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %x, i32 %x)
%v2 = extractvalue { i32, i1 } %v1, 0
%v3 = extractvalue { i32, i1 } %v1, 1
ret i1 %v3
}
declare { i32, i1 } @llvm.smul.with.overflow.i32(i32, i32)
;---
; entry: f
define i1 @f(i1 %0) {
entry:
%1 = call i1 @llvm.ctlz.i1(i1 %0, i1 false)
%v1 = call { i1, i1 } @llvm.smul.with.overflow.i1(i1 %0, i1 true)
%v2 = extractvalue { i1, i1 } %v1, 0
%v3 = extractvalue { i1, i1 } %v1, 1
ret i1 false
}
declare i1 @llvm.ctlz.i1(i1, i1)
declare { i1, i1 } @llvm.smul.with.overflow.i1(i1, i1)
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%0 = call i32 @llvm.ctlz.i32(i32 %x, i1 false)
%v1 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %x, i32 -1)
%v2 = extractvalue { i32, i1 } %v1, 0
%v3 = extractvalue { i32, i1 } %v1, 1
ret i1 false
}
declare { i32, i1 } @llvm.smul.with.overflow.i32(i32, i32)
declare i32 @llvm.ctlz.i32(i32, i1)
;---
; entry: f
@g1 = global [4 x i64] zeroinitializer, align 8
define <4 x i64> @f(i64 %0, <4 x i65> %1) {
entry:
%v1 = alloca ptr, align 8
store i64 %0, ptr @g1, align 8
%v2 = xor <4 x i65> %1, %1
store ptr @g1, ptr %v1, align 8
%v3 = load ptr, ptr %v1, align 8
ret <4 x i64> <i64 -181, i64 1, i64 -9223372036854775808, i64 -9223372036854775808>
}
;---
; entry: f
@g1 = global [4 x i64] zeroinitializer, align 8
define <4 x i64> @f(i64 %x, <4 x i64> %y) {
entry:
%v1 = alloca ptr, align 8
store i64 %x, ptr @g1, align 8
%v2 = xor <4 x i64> %y, %y
store ptr @g1, ptr %v1, align 8
%v3 = load ptr, ptr %v1, align 8
ret <4 x i64> <i64 -181, i64 1, i64 -9223372036854775808, i64 -9223372036854775808>
}
;---
; entry: f
@g1 = global [4 x i64] zeroinitializer, align 8
define <4 x i64> @f(i64 %x, <4 x i64> %y, ptr %0) {
entry:
%v1 = alloca ptr, align 8
store i64 %x, ptr @g1, align 8
%v2 = xor <4 x i64> %y, %y
store ptr @g1, ptr %0, align 8
%v3 = load ptr, ptr %0, align 8
ret <4 x i64> <i64 -181, i64 1, i64 -9223372036854775808, i64 -9223372036854775808>
}
;---
; entry: f
define <4 x i16> @f(<4 x i16> %x) {
entry:
%v1 = mul <4 x i16> %x, <i16 1, i16 1, i16 1, i16 1>
%v2 = sext <4 x i16> %v1 to <4 x i32>
%v3 = xor <4 x i16> %x, <i16 29, i16 -18062, i16 -15488, i16 -18062>
%v4 = xor <4 x i16> %v3, <i16 156, i16 -32768, i16 6, i16 18063>
%v5 = add <4 x i16> %v4, <i16 -1, i16 32766, i16 -8, i16 255>
ret <4 x i16> %v5
}
;---
; entry: f
define i1 @f(float %x) {
entry:
%v1 = call i8 @llvm.fptosi.sat.i8.f32(float %x)
%v2 = fpext float %x to double
%v3 = fpext float %x to double
%v4 = fcmp ugt double %v2, %v3
%v5 = fpext float %x to double
%v6 = icmp eq i8 %v1, 0
%v7 = icmp eq i8 %v1, 0
%v8 = and i1 %v6, %v7
%v9 = add i1 %v8, %v4
ret i1 %v9
}
declare i8 @llvm.fptosi.sat.i8.f32(float)
;---
; entry: f
define i1 @f(i8 %x) {
entry:
%v1 = uitofp i8 %x to double
%v2 = call i8 @llvm.fptoui.sat.i8.f64(double %v1)
%v3 = fneg double %v1
%v4 = fcmp oge double %v3, 0.000000e+00
%v5 = call i1 @llvm.is.fpclass.f64(double %v1, i32 451)
%v6 = select i1 %v4, i1 true, i1 %v5
ret i1 %v6
}
declare i8 @llvm.fptoui.sat.i8.f64(double)
declare i1 @llvm.is.fpclass.f64(double, i32)
;---
; entry: f
define <4 x i32> @f(i32 range(i32 0, 7) %x) {
entry:
%v1 = insertelement <4 x i32> poison, i32 %x, i32 0
%v2 = shufflevector <4 x i32> %v1, <4 x i32> poison, <4 x i32> zeroinitializer
%v3 = call noundef i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %v2)
%v4 = shufflevector <4 x i32> %v2, <4 x i32> %v2, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
ret <4 x i32> %v4
}
declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>)
;---
; entry: f
@g1 = global [4 x i64] zeroinitializer, align 8
define <4 x i64> @f(i64 %x, <4 x i64> %y) {
entry:
%v1 = alloca ptr, align 8
%0 = call <4 x i64> @llvm.ctpop.v4i64(<4 x i64> %y)
store i64 %x, ptr @g1, align 8
%v2 = xor <4 x i64> %0, %0
store ptr @g1, ptr %v1, align 8
%v3 = load ptr, ptr %v1, align 8
ret <4 x i64> <i64 -181, i64 1, i64 -9223372036854775808, i64 -9223372036854775808>
}
declare <4 x i64> @llvm.ctpop.v4i64(<4 x i64>)
;---
; entry: f
@g1 = global [4 x i64] zeroinitializer, align 8
define <4 x i64> @f(i64 %x, <4 x i64> %y) {
entry:
%v1 = alloca ptr, align 8
store i64 %x, ptr @g1, align 8
%0 = call <4 x i64> @llvm.bitreverse.v4i64(<4 x i64> %y)
%v2 = xor <4 x i64> %y, %0
store ptr @g1, ptr %v1, align 8
%v3 = load ptr, ptr %v1, align 8
ret <4 x i64> <i64 -181, i64 1, i64 -9223372036854775808, i64 -9223372036854775808>
}
declare <4 x i64> @llvm.bitreverse.v4i64(<4 x i64>)
;---
; entry: f
define i1 @f(<3 x i32> %0) {
entry:
%1 = call <3 x i32> @llvm.ctlz.v3i32(<3 x i32> %0, i1 false)
%v1 = call { <3 x i32>, <3 x i1> } @llvm.smul.with.overflow.v3i32(<3 x i32> %0, <3 x i32> <i32 -1, i32 -1, i32 -1>)
%v2 = extractvalue { <3 x i32>, <3 x i1> } %v1, 0
%v3 = extractvalue { <3 x i32>, <3 x i1> } %v1, 1
ret i1 false
}
declare <3 x i32> @llvm.ctlz.v3i32(<3 x i32>, i1)
declare { <3 x i32>, <3 x i1> } @llvm.smul.with.overflow.v3i32(<3 x i32>, <3 x i32>)
;---
; entry: f
@g1 = global [4 x i64] zeroinitializer, align 8
define <4 x i64> @f(i64 %x, <4 x i64> %y) {
entry:
%v1 = alloca ptr, align 8
store i64 %x, ptr @g1, align 8
%v2 = add <4 x i64> <i64 -234, i64 -1216018367996555341, i64 0, i64 4294967296>, %y
%v3 = mul <4 x i64> %y, %v2
store ptr @g1, ptr %v1, align 8
%v4 = load ptr, ptr %v1, align 8
%v5 = add i64 %x, %x
%v6 = insertelement <4 x i64> <i64 65535, i64 9223372036854775807, i64 -9223372036854775808, i64 113>, i64 %v5, i64 2
ret <4 x i64> %v6
}
;---
; entry: f
@g1 = global [4 x i64] zeroinitializer, align 8
define <4 x i64> @f(i64 %x, <4 x i64> %y) {
entry:
%v1 = alloca ptr, align 8
store i64 %x, ptr @g1, align 8
%v2 = ashr <4 x i64> %y, <i64 63, i64 63, i64 63, i64 63>
%v3 = xor <4 x i64> %y, <i64 157, i64 -9223372036854775808, i64 3828769823452620542, i64 -9223372036854775807>
%v4 = sub nuw <4 x i64> %v3, <i64 40000, i64 39999, i64 -4294967296, i64 -4294967297>
%v5 = sub <4 x i64> %y, %v4
store ptr @g1, ptr %v1, align 8
%v6 = load ptr, ptr %v1, align 8
ret <4 x i64> %v5
}
;===
; passes: function(dce)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = and i16 %x, -30
%v2 = shl i16 %v1, 14
%v3 = add i16 %x, 4
%v4 = or i16 %v1, 16383
%v5 = xor i16 %v4, %v3
ret i16 %v2
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = and i16 %x, -30
%v2 = shl i16 %v1, 14
%v3 = sub i16 %x, 4
%v4 = or i16 %v1, 16383
%v5 = xor i16 %v4, %v2
ret i16 %v5
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = and i16 %x, -30
%v2 = shl i16 %v1, 14
%v3 = sdiv i16 %x, 4
%v4 = or i16 %v1, 16383
%v5 = xor i16 %v4, %v3
ret i16 %v5
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = and i16 %x, -30
%v2 = shl i16 %v1, 14
%0 = icmp ult i16 %x, -3
%1 = select i1 %0, i16 %v2, i16 %v1
%v3 = sdiv i16 %1, 4
%v4 = or i16 %v1, 16383
%v5 = xor i16 %v4, %v2
ret i16 %v5
}
;---
; entry: f
define <3 x i4> @f(<3 x i8> %x) {
entry:
%v1 = or <3 x i8> %x, <i8 -127, i8 -127, i8 poison>
%v2 = trunc <3 x i8> %x to <3 x i4>
%v3 = shufflevector <3 x i4> poison, <3 x i4> %v2, <3 x i32> <i32 0, i32 1, i32 2>
ret <3 x i4> %v3
}
;---
; entry: f
define <3 x i4> @f(<3 x i8> %x) {
entry:
%v1 = or <3 x i8> %x, <i8 -127, i8 -127, i8 poison>
%v2 = trunc <3 x i8> %v1 to <3 x i4>
%v3 = shufflevector <3 x i4> poison, <3 x i4> %v2, <3 x i32> <i32 0, i32 1, i32 2>
ret <3 x i4> %v2
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = and i16 %x, -30
%v2 = lshr i16 %v1, 14
%v3 = sdiv i16 %x, 4
%v4 = or i16 %v1, 1
%v5 = zext i16 %v3 to i64
%v6 = sext i16 %v1 to i64
%v7 = lshr i64 %v5, %v6
%v8 = ashr i64 %v7, 15
%v9 = trunc i64 %v8 to i16
%v10 = xor i16 %v9, %v4
ret i16 %v10
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = and i16 %x, -30
%v2 = shl i16 %v1, 14
%v3 = sdiv i16 %x, 4
%v4 = or i16 %v1, 16383
%v5 = zext i16 %v3 to i64
%v6 = sext i16 %v1 to i64
%v7 = lshr i64 %v5, %v6
%v8 = ashr i64 %v7, 15
%v9 = trunc i64 %v8 to i16
%v10 = xor i16 %v9, %v2
ret i16 %v10
}
;---
; entry: f
define i16 @f(<2 x i16> %x, i1 range(i1 0, -1) %y, i16 %z) {
entry:
br i1 %y, label %b1, label %b2
b1:
%v1 = sdiv <2 x i16> %x, <i16 50, i16 50>
%v2 = extractelement <2 x i16> %v1, i32 16777217
%v3 = and i16 %z, %v2
br label %b2
b2:
%v4 = phi i16 [ -32768, %b1 ], [ 1537, %entry ]
%v5 = udiv exact i16 %v4, 7
ret i16 %v5
}
;---
; entry: f
define i1 @f(i129 %x, i129 %y, i1 %z, i1 %w) {
entry:
%v1 = or disjoint i1 %w, false
%v2 = xor i129 %x, -3
%v3 = select i1 %z, i129 %v2, i129 2
%v4 = call i129 @llvm.bitreverse.i129(i129 %v3)
%v5 = call i129 @llvm.bitreverse.i129(i129 1)
%v6 = icmp samesign sle i129 %y, %v5
%v7 = and i1 %v6, %z
%v8 = icmp samesign ne i1 %v7, %v1
ret i1 %v8
}
declare i129 @llvm.bitreverse.i129(i129)
;---
; entry: f
define <2 x float> @f(<2 x i32> %x) {
entry:
%v1 = sitofp <2 x i32> %x to <2 x float>
%v2 = fcmp uge <2 x float> %v1, zeroinitializer
%v3 = fmul <2 x float> %v1, <float 0xFFF0000000000000, float 0xFFF0000000000000>
%v4 = select <2 x i1> zeroinitializer, <2 x float> %v3, <2 x float> zeroinitializer
%v5 = call ninf <2 x float> @llvm.copysign.v2f32(<2 x float> %v1, <2 x float> %v4)
ret <2 x float> %v5
}
declare <2 x float> @llvm.copysign.v2f32(<2 x float>, <2 x float>)
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = and i16 %x, -30
%v2 = shl i16 %v1, 14
%v3 = sdiv i16 %x, 4
%0 = call i16 @llvm.fshl.i16(i16 %x, i16 %x, i16 0)
%1 = call i16 @llvm.fshr.i16(i16 %0, i16 %0, i16 %0)
%v4 = or i16 %1, 16383
%v5 = zext i16 %v3 to i64
%v6 = sext i16 %v1 to i64
%v7 = lshr i64 %v5, %v6
%v8 = ashr i64 %v7, 15
%v9 = trunc i64 %v8 to i16
%v10 = xor i16 %v9, %v2
ret i16 %v10
}
declare i16 @llvm.fshl.i16(i16, i16, i16)
declare i16 @llvm.fshr.i16(i16, i16, i16)
;---
; entry: f
define float @f1(float %x, i64 %y) {
entry:
%v1 = uitofp i64 %y to float
%v2 = fdiv float %v1, 1.600000e+01
%v3 = fptosi float %v2 to i64
ret float %x
}
define internal float @f2(float %x, float %y, i64 %z) {
entry:
%v1 = uitofp i64 %z to float
%v2 = fdiv float %v1, 1.600000e+01
%v3 = fptosi float %v2 to i64
ret float %y
}
define float @f(i64 %x) {
entry:
%v1 = call float @f1(float -0.000000e+00, i64 %x)
%v2 = call float @f2(float %v1, float %v1, i64 %x)
ret float %v2
}
;---
; entry: f
define i1 @f(i2 %x) {
entry:
%v1 = xor i2 %x, %x
%v2 = sext i2 %v1 to i64
%v3 = add i64 %v2, -9223372036854775807
%v4 = sub i64 %v3, %v2
%v5 = call i64 @llvm.fshl.i64(i64 %v4, i64 %v2, i64 %v4)
%v6 = icmp ne i2 %x, -2
%v7 = mul i64 %v5, 2
%v8 = sext i64 %v4 to i70
%v9 = or disjoint i70 -4, %v8
%v10 = call { i70, i1 } @llvm.uadd.with.overflow.i70(i70 %v9, i70 268435456)
%v11 = extractvalue { i70, i1 } %v10, 1
%v12 = add i1 %v11, %v6
ret i1 %v12
}
declare i64 @llvm.fshl.i64(i64, i64, i64)
declare { i70, i1 } @llvm.uadd.with.overflow.i70(i70, i70)
;===
; passes: function(dse)
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
;---
define weak noundef i32 @f(ptr align 16 %x) #0 {
entry:
%v1 = getelementptr inbounds { i16, i64, i8, i16 }, ptr %x, i32 0, i32 2
store i8 -3, ptr %v1, align 1
%v2 = call range(i32 -1, 8) i32 @visit.arguments.returns.range.keeps(ptr poison)
%v3 = add i32 %v2, 536870911
%v4 = and i32 %v3, 3
ret i32 %v4
}
declare range(i32 -1, 8) i32 @visit.arguments.returns.range.keeps(ptr) #1
attributes #0 = { noinline }
attributes #1 = { memory(argmem: readwrite) nounwind willreturn }
;===
; passes: function(dse)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define void @f() {
entry:
%v1 = alloca [16 x i32], align 4
call void @llvm.memset.p0.i32(ptr %v1, i8 0, i32 64, i1 false)
%v2 = getelementptr i8, ptr %v1, i32 8
call void @llvm.memset.p0.i32(ptr %v2, i8 -15, i32 32, i1 false)
ret void
}
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
;---
; entry: f
@g1 = global [4 x i32] zeroinitializer, align 4
define i1 @f(i64 %x, i64 %y) {
entry:
%v1 = trunc i64 %x to i8
store i8 %v1, ptr @g1, align 4
store i8 %v1, ptr @g1, align 4
store i8 -128, ptr @g1, align 4
br label %b1
b1:
br i1 false, label %b2, label %b3
b2:
br label %b1
b3:
%v2 = udiv i64 %y, 3
%v3 = icmp ne i64 %v2, 0
ret i1 %v3
}
;---
@g1 = internal global i8 127, align 1
define i1 @f(i8 %x, i8 %y) {
entry:
store i8 %x, ptr @g1, align 1
%v1 = load i8, ptr getelementptr (i8, ptr @g1, i32 0), align 1, !noundef !0, !range !1
%v2 = getelementptr i8, ptr @g1, i32 0
%v3 = load i8, ptr %v2, align 1
%v4 = shl i8 %v3, 7
store i8 %v4, ptr %v2, align 1
br i1 undef, label %b1, label %b1
b1:
%v5 = zext i8 %v1 to i16
store i16 %v5, ptr @g1, align 1
%v6 = icmp ne i8 %y, %v3
ret i1 %v6
}
!0 = !{}
!1 = !{i8 -1, i8 -128}
;===
; passes: function(early-cse)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i127 @f(i127 %x) {
entry:
%v1 = lshr i127 %x, 63
%v2 = and i127 0, -1
%v3 = and i127 %v2, %v2
ret i127 %v3
}
;---
; entry: f
define i127 @f(i127 %x) {
entry:
%v1 = lshr i127 %x, poison
%v2 = sub i127 0, %v1
%v3 = and i127 %v2, %v2
ret i127 %v3
}
;---
; entry: f
define i128 @f(i128 %x, i128 %y) {
entry:
%v1 = icmp ne i128 %y, %x
%v2 = select i1 %v1, i128 %x, i128 %y
ret i128 %v2
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshl.i1(i1 %x, i1 %x, i1 true)
ret i1 %v1
}
declare i1 @llvm.fshl.i1(i1, i1, i1)
;---
; entry: f
define i128 @f(i128 %x, i128 %y) {
entry:
%v1 = icmp ne i128 %y, %x
%v2 = select i1 %v1, i128 %x, i128 %y
ret i128 -1329227995784915872903807060280344576
}
;---
; entry: f
define <2 x i1> @f(<2 x i64> %x) {
entry:
%v1 = icmp eq <2 x i64> %x, %x
%v2 = icmp sge <2 x i64> %x, <i64 2, i64 0>
%v3 = or <2 x i1> %v2, %v2
ret <2 x i1> %v3
}
;---
; entry: f
define i1 @f() {
entry:
br i1 false, label %b1, label %b2
b1:
%v1 = sdiv i1 false, true
br label %b2
b2:
%v2 = phi i1 [ %v1, %b1 ], [ false, %entry ]
ret i1 %v2
}
;---
; entry: f
define ptr @f(i1 %x) {
entry:
%v1 = alloca <2 x i1>, align 1
br i1 %x, label %b1, label %b2
b1:
%v2 = select i1 %x, ptr %v1, ptr %v1
ret ptr %v2
b2:
ret ptr null
}
;---
; entry: f
define i1 @f(i129 %x) {
entry:
%v1 = icmp samesign sge i129 %x, %x
%v2 = mul i129 %x, 2
%v3 = icmp eq i129 %v2, %x
%v4 = select i1 %v1, i1 true, i1 %v3
ret i1 %v4
}
;---
; entry: f
define i64 @f(double %x) {
entry:
%v1 = fcmp ord double %x, 0x4330000000000001
br i1 %v1, label %b1, label %b2
b1:
%v2 = zext i1 %v1 to i64
ret i64 %v2
b2:
ret i64 0
}
;---
; entry: f
define double @f(i16 %x) {
entry:
%v1 = uitofp i16 %x to float
%v2 = fpext float %v1 to double
%v3 = fpext float %v1 to double
%v4 = fadd double %v2, %v3
ret double %v3
}
;---
; entry: f
define i13 @f(i13 %x) {
entry:
%v1 = and i13 2, 1
%v2 = icmp ne i13 %v1, 1
%0 = sub i13 %x, 2
%v3 = add nuw i13 %0, -4096
%v4 = select i1 %v2, i13 %x, i13 %v3
ret i13 4
}
;---
; entry: f
define i13 @f(i13 %x) {
entry:
%v1 = sub i13 %x, 0
%v2 = xor i13 6, %v1
%v3 = icmp eq i13 %v2, -512
%v4 = xor i13 %v1, 6
%v5 = select i1 %v3, i13 %v4, i13 %v2
ret i13 %v5
}
;---
; entry: f
define i13 @f(i13 %x) {
entry:
%v1 = icmp samesign eq i13 %x, 0
%v2 = icmp eq i13 %x, 0
%v3 = and i1 %v1, %v2
%v4 = zext nneg i1 %v3 to i13
%v5 = sub i13 %v4, -1
ret i13 %v5
}
;---
; entry: f
define i1 @f(i1 %x, i1 range(i1 -1, 0) %y) {
entry:
%v1 = or i1 %y, %y
%v2 = lshr i1 false, false
%v3 = and i1 %y, %v2
%v4 = and i1 %v3, true
%v5 = and i1 %v4, true
ret i1 %v1
}
;---
; entry: f
define void @f(i16 %x) {
entry:
%v1 = alloca [2 x i16], align 2
%v2 = getelementptr inbounds i16, ptr %v1, i16 0
%v3 = shl i16 %x, %x
store i16 -32768, ptr %v2, align 2
ret void
}
;---
; entry: f
define i1 @f(i129 range(i129 1, -2) %x) {
entry:
%v1 = icmp samesign ule i129 %x, %x
%v2 = mul i129 %x, 1
%v3 = icmp eq i129 %v2, %x
%v4 = select i1 %v1, i1 true, i1 %v3
ret i1 %v4
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
br i1 %x, label %b4, label %b1
b1:
br label %b2
b2:
%v1 = icmp samesign slt i32 0, -33554432
br i1 %v1, label %b2, label %b3
b3:
ret i1 %x
b4:
ret i1 false
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = icmp ne i32 2, %x
br i1 %v1, label %b1, label %b2
b1:
%v2 = sext i1 %v1 to i32
br label %b2
b2:
%v3 = phi i32 [ 0, %entry ], [ %v2, %b1 ]
ret i32 %v3
}
;---
; entry: f
define double @f(i16 %x) {
entry:
%v1 = uitofp i16 %x to float
%v2 = fpext float 0.000000e+00 to double
%v3 = fpext float 0xC007333340000000 to double
%v4 = fadd double %v2, %v3
ret double %v4
}
;---
; entry: f
define <2 x i1> @f(<2 x i64> %x) {
entry:
%v1 = alloca <2 x i1>, align 1
%v2 = icmp eq <2 x i64> %x, %x
store <2 x i1> %v2, ptr %v1, align 1
%v3 = load <2 x i1>, ptr %v1, align 1
ret <2 x i1> %v3
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = call i64 @llvm.ssub.sat.i64(i64 0, i64 0)
%v2 = call i64 @llvm.ssub.sat.i64(i64 %v1, i64 3)
%v3 = icmp eq i64 %v2, 2
ret i1 %v3
}
declare i64 @llvm.ssub.sat.i64(i64, i64)
;---
; entry: f
define i64 @f() {
entry:
%v1 = alloca i64, align 8
%v2 = call i64 @llvm.bswap.i64(i64 0)
store i64 %v2, ptr %v1, align 8
%v3 = load i64, ptr %v1, align 8
ret i64 %v3
}
declare i64 @llvm.bswap.i64(i64)
;---
; entry: f
define i1 @f(i129 %x) {
entry:
%v1 = icmp samesign ule i129 %x, %x
%v2 = mul i129 %x, 340282366920938463463374607431768211455
%v3 = icmp eq i129 %v2, %x
%v4 = select i1 %v1, i1 true, i1 %v3
ret i1 %v4
}
;---
; entry: f
define <2 x i1> @f() {
entry:
%v1 = alloca <2 x i1>, align 1
%v2 = or <2 x i1> zeroinitializer, zeroinitializer
store <2 x i1> %v2, ptr %v1, align 1
%v3 = load <2 x i1>, ptr %v1, align 1
ret <2 x i1> %v3
}
;---
; entry: f
define double @f(double %x, double %y, ptr dereferenceable(8) nonnull %z) {
entry:
%v1 = fsub double %x, 0x7FF0000000000000
%v2 = fcmp ugt double %v1, %y
%v3 = load double, ptr %z, align 8
ret double %v3
}
;---
; entry: f
define i64 @f() {
entry:
%v1 = alloca i64, align 8
%v2 = icmp slt ptr %v1, %v1
br i1 %v2, label %b1, label %b2
b1:
store i64 0, ptr %v1, align 8
%v3 = load i64, ptr %v1, align 8
ret i64 %v3
b2:
ret i64 0
}
;---
; entry: f
define <4 x i64> @f() {
entry:
%v1 = xor i64 9223372036854775807, 1
%v2 = xor i64 1, 2
%v3 = insertelement <4 x i64> poison, i64 %v1, i32 0
%v4 = insertelement <4 x i64> %v3, i64 %v2, i32 1
ret <4 x i64> %v4
}
;---
; entry: f
define double @f(double %x) {
entry:
%v1 = fcmp ord double %x, 0x4330000000000001
br i1 %v1, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v2 = phi double [ %x, %b1 ], [ %x, %b2 ]
ret double %v2
}
;---
; entry: f
@g1 = global i127 0, align 16
define i64 @f(i64 %x) {
entry:
br label %b1
b1:
%v1 = icmp ugt i32 0, 0
br i1 true, label %b1, label %b2
b2:
%v2 = phi i127 [ 0, %b1 ]
store i127 %v2, ptr @g1, align 16
ret i64 %x
}
;---
; entry: f
@g1 = global i64 0, align 8
define i64 @f(i64 %x) {
entry:
%v1 = and i64 %x, -2
%v2 = and i64 %x, -2
%v3 = mul nsw i64 0, -9223372036854775807
store i64 %v2, ptr @g1, align 8
%v4 = xor i64 %v3, %v1
ret i64 %v4
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = alloca i1, align 1
store i1 false, ptr %v1, align 1
br i1 %x, label %b2, label %b1
b1:
%v2 = load i1, ptr %v1, align 1
%v3 = icmp samesign slt i1 %x, %v2
ret i1 %v3
b2:
ret i1 false
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = sub i32 0, %x
%v2 = call i32 @llvm.abs.i32(i32 %v1, i1 true)
%v3 = icmp ule i32 %v2, -1
%v4 = icmp eq i32 %v2, %v2
%v5 = xor i1 %v3, %v4
ret i1 %v5
}
declare i32 @llvm.abs.i32(i32, i1)
;---
; entry: f
define i1 @f() {
entry:
br i1 false, label %b1, label %b2
b1:
%v1 = call i1 @llvm.ushl.sat.i1(i1 false, i1 true)
br label %b2
b2:
%v2 = phi i1 [ %v1, %b1 ], [ false, %entry ]
ret i1 %v2
}
declare i1 @llvm.ushl.sat.i1(i1, i1)
;---
; entry: f
define float @f() {
entry:
%v1 = call float @llvm.fabs.f32(float 1.400000e+01)
%0 = call nnan nsz float @llvm.roundeven.f32(float %v1)
ret float %0
}
declare float @llvm.fabs.f32(float)
declare float @llvm.roundeven.f32(float)
;---
; entry: f
define <4 x double> @f(<4 x i16> %0) {
entry:
%v1 = uitofp <4 x i16> %0 to <4 x float>
%v2 = fpext <4 x float> %v1 to <4 x double>
%v3 = fpext <4 x float> %v1 to <4 x double>
%v4 = fadd <4 x double> %v2, %v3
ret <4 x double> %v3
}
;---
; entry: f
define i32 @f(i32 %x, i1 noundef %y) {
entry:
br i1 %y, label %b1, label %b3
b1:
%v1 = icmp ugt i1 %y, false
br i1 %v1, label %b2, label %b3
b2:
br label %b3
b3:
%v2 = phi i32 [ %x, %entry ], [ %x, %b1 ], [ %x, %b2 ]
ret i32 %v2
}
;---
define i127 @f(i64 %x) {
entry:
br label %b1
b1:
%v1 = zext i64 %x to i128
%v2 = zext i64 %x to i128
%v3 = add i128 %v1, %v2
%v4 = icmp ne i128 %v3, 9223372036854775807
br i1 %v4, label %b1, label %b2
b2:
%v5 = phi i127 [ 0, %b1 ]
ret i127 %v5
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshl.i1(i1 %x, i1 %x, i1 true)
call void @llvm.assume(i1 %x)
call void @llvm.assume(i1 %x)
ret i1 true
}
declare void @llvm.assume(i1)
declare i1 @llvm.fshl.i1(i1, i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %x, i1 %x, i1 true)
call void @llvm.assume(i1 %x)
call void @llvm.assume(i1 %x)
ret i1 true
}
declare void @llvm.assume(i1)
declare i1 @llvm.fshr.i1(i1, i1, i1)
;---
; entry: f
define i64 @f(i64 %x, i37 %y) {
entry:
%v1 = icmp ule i64 %x, 14
br i1 %v1, label %b1, label %b2
b1:
%v2 = or i37 %y, %y
%v3 = sext i37 %v2 to i64
ret i64 %v3
b2:
%v4 = select i1 %v1, i37 %y, i37 2
%v5 = zext i37 %v4 to i64
ret i64 %v5
}
;---
; entry: f
define void @f(i16 %x) {
entry:
%v1 = alloca [2 x i16], align 2
%v2 = getelementptr inbounds nuw i16, ptr %v1, i64 0
store i16 2, ptr %v2, align 2
%v3 = getelementptr inbounds i16, ptr %v1, i16 0
store i16 %x, ptr %v3, align 2
ret void
}
;---
; entry: f
define <2 x i1> @f(<2 x i64> %x, <2 x i1> %0) {
entry:
%v1 = alloca <2 x i1>, align 1
%v2 = icmp eq <2 x i64> %x, %x
store <2 x i1> %v2, ptr %v1, align 1
%v3 = load <2 x i1>, ptr %v1, align 1
%1 = shl nuw <2 x i1> %0, %v3
ret <2 x i1> %1
}
;---
; entry: f
define <2 x i128> @f(<2 x i128> %x) {
entry:
%v1 = xor <2 x i128> %x, <i128 -1, i128 -7000000000>
%v2 = lshr <2 x i128> %x, <i128 28, i128 28>
%v3 = shufflevector <2 x i128> %v1, <2 x i128> %v2, <2 x i32> <i32 0, i32 1>
ret <2 x i128> %v3
}
;---
; entry: f
define i64 @f() {
entry:
%v1 = call i64 @llvm.bswap.i64(i64 0)
%v2 = call i64 @llvm.bswap.i64(i64 0)
%v3 = call i64 @llvm.uadd.sat.i64(i64 %v2, i64 %v1)
ret i64 %v3
}
declare i64 @llvm.bswap.i64(i64)
declare i64 @llvm.uadd.sat.i64(i64, i64)
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = call i16 @llvm.umax.i16(i16 %x, i16 %x)
%v2 = icmp ne i16 %v1, -32767
br i1 %v2, label %b1, label %b2
b1:
br i1 %v2, label %b3, label %b2
b2:
br label %b3
b3:
ret i16 1
}
declare i16 @llvm.umax.i16(i16, i16)
;---
; entry: f
define i1 @f(i1 %x, i1 %0) {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshl.i1(i1 %x, i1 %x, i1 true)
call void @llvm.assume(i1 %x)
%1 = select i1 %v1, i1 %0, i1 false
ret i1 %1
}
declare void @llvm.assume(i1)
declare i1 @llvm.fshl.i1(i1, i1, i1)
;---
; entry: f
define i1 @f(i1 %x, i1 %0) {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %x, i1 %x, i1 true)
call void @llvm.assume(i1 %x)
%1 = select i1 %v1, i1 %0, i1 false
ret i1 %1
}
declare void @llvm.assume(i1)
declare i1 @llvm.fshr.i1(i1, i1, i1)
;---
; entry: f
define i16 @f() {
entry:
%v1 = alloca [2 x i16], align 2
%v2 = getelementptr inbounds nuw i16, ptr %v1, i64 1
store i16 2, ptr %v2, align 2
%v3 = getelementptr i16, ptr %v1, i64 1
%v4 = load i16, ptr %v3, align 2
%0 = xor i16 %v4, 131
ret i16 %0
}
;---
; entry: f
define noundef <2 x i1> @f(<2 x i64> %x, i1 %0) {
entry:
%v1 = alloca <2 x i1>, align 1
%v2 = icmp eq <2 x i64> %x, %x
store <2 x i1> %v2, ptr %v1, align 1
%1 = select i1 %0, ptr %v1, ptr %v1
%v3 = load <2 x i1>, ptr %1, align 1
ret <2 x i1> %v3
}
;---
; entry: f
define ptr @f(<2 x i1> %0) {
entry:
%v1 = alloca <2 x i1>, align 1
%1 = extractelement <2 x i1> %0, i64 0
br i1 %1, label %b1, label %b2
b1:
%2 = extractelement <2 x i1> %0, i64 0
%v2 = select i1 %2, ptr %v1, ptr %v1
ret ptr %v2
b2:
ret ptr null
}
;---
; entry: f
define <2 x i32> @f(<2 x i32> %x) {
entry:
%v1 = shl <2 x i32> %x, <i32 31, i32 31>
%v2 = shl <2 x i32> %v1, <i32 14, i32 14>
%v3 = shl <2 x i32> <i32 -207, i32 -207>, <i32 31, i32 31>
%v4 = sub nsw <2 x i32> zeroinitializer, %v3
ret <2 x i32> %v4
}
;---
; entry: f
define <2 x i1> @f(<2 x i64> %x, <2 x i1> range(i1 -1, 0) %0) {
entry:
%v1 = alloca <2 x i1>, align 1
%v2 = icmp uge <2 x i64> %x, %x
store <2 x i1> %v2, ptr %v1, align 1
%v3 = load <2 x i1>, ptr %v1, align 1
%1 = urem <2 x i1> %0, %0
ret <2 x i1> %1
}
;---
; entry: f
define ptr @f() {
entry:
%v1 = alloca [2 x i16], align 2
%v2 = getelementptr inbounds nuw i16, ptr %v1, i64 1
store i16 2, ptr %v2, align 2
%v3 = xor i16 1, 1
store i16 %v3, ptr %v1, align 2
%v4 = getelementptr inbounds i16, ptr %v1, i64 1
ret ptr %v4
}
;---
; entry: f
@g = global i1 false
define i1 @f(i1 %x) {
entry:
br i1 %x, label %b2, label %b1
b1:
%v1 = icmp slt i1 %x, false
%v1.1 = icmp slt i1 %x, false
%0 = lshr exact i1 %v1.1, %v1
%1 = xor i1 %0, true
store i1 %1, ptr @g, align 1
ret i1 %v1.1
b2:
ret i1 false
}
;---
; entry: f
define <2 x i1> @f(<2 x i64> %x, <2 x i1> range(i1 -1, 0) %0) {
entry:
%v1 = alloca <2 x i1>, align 1
%v2 = icmp eq <2 x i64> %x, %x
store <2 x i1> %v2, ptr %v1, align 1
%v3 = load <2 x i1>, ptr %v1, align 1
%1 = shl nuw <2 x i1> %0, %0
ret <2 x i1> %1
}
;---
; entry: f
define i16 @f() {
entry:
%v1 = alloca [2 x i16], align 2
%v2 = getelementptr inbounds nuw i16, ptr %v1, i64 1
store i16 2, ptr %v2, align 2
%v3 = getelementptr inbounds i16, ptr %v1, i64 1
%v4 = load i16, ptr %v3, align 2
%0 = mul i16 %v4, 3
ret i16 %0
}
;---
; entry: f
define <6 x i1> @f() {
entry:
br i1 false, label %b1, label %b2
b1:
%v1 = sdiv <6 x i1> zeroinitializer, <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>
br label %b2
b2:
%v2 = phi <6 x i1> [ %v1, %b1 ], [ zeroinitializer, %entry ]
ret <6 x i1> %v2
}
;---
; entry: f
define i16 @f() {
entry:
%v1 = alloca [2 x i16], align 2
%v2 = getelementptr inbounds nuw i16, ptr %v1, i64 1
store i16 2, ptr %v2, align 2
%v3 = getelementptr inbounds i16, ptr %v1, i64 1
%v4 = load i16, ptr %v3, align 2
%0 = sdiv i16 %v4, 131
ret i16 0
}
;---
; entry: f
define i16 @f() {
entry:
%v1 = alloca [2 x i16], align 2
%v2 = getelementptr inbounds nuw i16, ptr %v1, i64 1
store i16 2, ptr %v2, align 2
%v3 = getelementptr inbounds i16, ptr %v1, i64 1
%v4 = load i16, ptr %v3, align 2
%0 = shl i16 %v4, %v4
ret i16 %0
}
;---
; entry: f
define i16 @f() {
entry:
%v1 = alloca [2 x i16], align 2
%v2 = getelementptr inbounds nuw i16, ptr %v1, i64 1
store i16 -3, ptr %v2, align 2
%v3 = getelementptr inbounds i16, ptr %v1, i64 1
%v4 = load i16, ptr %v3, align 2
%0 = udiv i16 %v4, 131
ret i16 0
}
;---
; entry: f
define i16 @f() {
entry:
%v1 = alloca [2 x i16], align 2
%v2 = getelementptr inbounds nuw i16, ptr %v1, i64 1
store i16 2, ptr %v2, align 2
%v3 = getelementptr inbounds i16, ptr %v1, i64 1
%v4 = load i16, ptr %v3, align 2
%0 = ashr i16 %v4, %v4
ret i16 %0
}
;---
; entry: f
define i16 @f() {
entry:
%v1 = alloca [2 x i16], align 2
%v2 = getelementptr inbounds nuw i16, ptr %v1, i64 1
store i16 2, ptr %v2, align 2
%v3 = getelementptr inbounds i16, ptr %v1, i64 1
%v4 = load i16, ptr %v3, align 2
%0 = sdiv i16 %v4, 131
ret i16 %0
}
;---
; entry: f
define i64 @f(i32 %x) {
entry:
%v1 = zext i32 %x to i64
%v2 = call i64 @llvm.smax.i64(i64 %v1, i64 %v1)
%v3 = or i64 %v2, 2
%v4 = and i64 0, 5
%v5 = and i64 %v4, 16777215
ret i64 %v5
}
declare i64 @llvm.umin.i64(i64, i64)
declare i64 @llvm.smax.i64(i64, i64)
;---
; entry: f
define <4 x half> @f(<4 x i16> %0) {
entry:
%v1 = uitofp <4 x i16> %0 to <4 x float>
%v2 = fptrunc reassoc nsz <4 x float> %v1 to <4 x half>
%v3 = fptrunc reassoc nsz <4 x float> %v1 to <4 x half>
%v4 = fadd reassoc nsz <4 x half> %v2, %v3
ret <4 x half> %v3
}
;---
; entry: f
define i16 @f() {
entry:
%v1 = alloca [2 x i16], align 2
%v2 = getelementptr inbounds nuw i16, ptr %v1, i64 1
store i16 2, ptr %v2, align 2
%v3 = getelementptr inbounds i16, ptr %v1, i64 1
%v4 = load i16, ptr %v3, align 2
%0 = add i16 %v4, 131
ret i16 -32768
}
;---
; entry: f
define i64 @f(i32 %x) {
entry:
%v1 = zext i32 %x to i64
%v2 = call i64 @llvm.smax.i64(i64 %v1, i64 %v1)
%v3 = or i64 %v2, 2
%v4 = and i64 %v3, 5
%v5 = and i64 %v4, 16777215
ret i64 %v5
}
declare i64 @llvm.umin.i64(i64, i64)
declare i64 @llvm.smax.i64(i64, i64)
;---
; entry: f
define i16 @f() {
entry:
%v1 = alloca [2 x i16], align 2
%v2 = getelementptr inbounds nuw i16, ptr %v1, i64 1
store i16 3, ptr %v2, align 2
%v3 = getelementptr inbounds i16, ptr %v1, i64 1
%v4 = load i16, ptr %v3, align 2
%0 = or disjoint i16 %v4, 3
ret i16 %0
}
;---
; entry: f
define float @f(i1 %x) {
entry:
%v1 = call float @llvm.fabs.f32(float 1.200000e+01)
%v2 = select i1 %x, float %v1, float %v1
%0 = fcmp ule float %v2, -2.560000e+02
%1 = select i1 %0, float %v2, float 0.000000e+00
ret float %1
}
declare float @llvm.fabs.f32(float)
;---
; entry: f
define i16 @f() {
entry:
%v1 = alloca [2 x i16], align 2
%v2 = getelementptr nusw nuw i16, ptr %v1, i64 1
store i16 2, ptr %v2, align 2
%v3 = getelementptr i16, ptr %v1, i64 1
%v4 = load i16, ptr %v3, align 2
%0 = lshr i16 %v4, 1
%1 = lshr i16 %0, 15
ret i16 %1
}
;---
; entry: f
define <4 x double> @f(<4 x i16> %0) {
entry:
%v1 = uitofp <4 x i16> <i16 256, i16 256, i16 256, i16 256> to <4 x float>
%v2 = fpext <4 x float> %v1 to <4 x double>
%v3 = fpext <4 x float> %v1 to <4 x double>
%v4 = fadd <4 x double> %v2, %v3
ret <4 x double> %v3
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = call i16 @llvm.umin.i16(i16 %x, i16 %x)
%v2 = icmp eq i16 %v1, -32767
br i1 %v2, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v3 = phi i16 [ %x, %b1 ], [ %x, %b2 ]
ret i16 1
}
declare i16 @llvm.umin.i16(i16, i16)
;---
; entry: f
define i1 @f(i1 %x, i1 range(i1 -1, 0) %y) {
entry:
%v1 = select i1 %y, i1 true, i1 %x
%v2 = or disjoint i1 %y, %v1
call void @llvm.assume(i1 %y)
%v3 = call i1 @llvm.bitreverse.i1(i1 %v2)
ret i1 %v3
}
declare void @llvm.assume(i1)
declare i1 @llvm.bitreverse.i1(i1)
;---
; entry: f
@g = global i1 false
define i1 @f(i1 %x) {
entry:
br i1 %x, label %b2, label %b1
b1:
%v1 = icmp slt i1 %x, false
%0 = xor i1 %v1, true
store i1 %0, ptr @g, align 1
%1 = call i1 @llvm.abs.i1(i1 %v1, i1 false)
ret i1 %1
b2:
ret i1 false
}
declare i1 @llvm.abs.i1(i1, i1)
;---
; entry: f
define <4 x i1> @f(<4 x i16> %0, <4 x half> %1) {
entry:
%v1 = uitofp <4 x i16> %0 to <4 x float>
%v2 = fptrunc <4 x float> %v1 to <4 x half>
%v3 = fptrunc <4 x float> %v1 to <4 x half>
%v4 = fsub <4 x half> %v2, %v3
%2 = fcmp false <4 x half> %v3, %1
ret <4 x i1> %2
}
;---
; entry: f
define <4 x i1> @f(<4 x i16> %0, <4 x double> %1) {
entry:
%v1 = uitofp <4 x i16> %0 to <4 x float>
%v2 = fpext <4 x float> %v1 to <4 x double>
%v3 = fpext <4 x float> %v1 to <4 x double>
%v4 = fadd <4 x double> %v2, %v3
%2 = fcmp false <4 x double> %v3, %1
ret <4 x i1> %2
}
;---
; entry: f
define <2 x i1> @f() {
entry:
%v1 = alloca <2 x i1>, align 1
br i1 false, label %b1, label %b2
b1:
store <2 x i1> <i1 true, i1 true>, ptr %v1, align 1
%v2 = load <2 x i1>, ptr %v1, align 1
ret <2 x i1> %v2
b2:
%v3 = phi <2 x i1> [ <i1 true, i1 true>, %entry ]
ret <2 x i1> %v3
}
;---
; entry: f
define float @f(i1 %x) {
entry:
%v1 = call float @llvm.fabs.f32(float 1.200000e+01)
%0 = sub nuw i1 true, %x
%1 = call float @llvm.trunc.f32(float %v1)
%v2 = select i1 %0, float %v1, float %1
ret float %v2
}
declare float @llvm.fabs.f32(float)
declare float @llvm.trunc.f32(float)
;---
; entry: f
define i13 @f(i13 %x) {
entry:
%v1 = icmp samesign eq i13 %x, 0
%v2 = icmp eq i13 %x, 0
%0 = call i13 @llvm.smin.i13(i13 %x, i13 %x)
%1 = trunc nuw nsw i13 %0 to i1
%v3 = and i1 %v1, %1
%v4 = zext nneg i1 %v3 to i13
%v5 = sub i13 %v4, -1
ret i13 0
}
declare i13 @llvm.smin.i13(i13, i13)
;---
; entry: f
define void @f() {
entry:
%v1 = alloca [4 x i32], align 4
%v2 = getelementptr nuw i8, ptr %v1, i64 0
%v3 = load i32, ptr %v2, align 4, !tbaa !0
store i32 %v3, ptr %v1, align 4, !tbaa !0
ret void
}
!0 = !{!1, !1, i64 0}
!1 = !{!"i32", !2, i64 0}
!2 = !{!"i8", !3, i64 0}
!3 = !{!"types"}
;---
; entry: f
define <3 x i32> @f() {
entry:
%v1 = shufflevector <8 x i32> <i32 -1, i32 0, i32 2147483647, i32 2147483647, i32 -2147483648, i32 0, i32 -3, i32 0>, <8 x i32> poison, <8 x i32> zeroinitializer
%v2 = shufflevector <8 x i32> %v1, <8 x i32> poison, <3 x i32> <i32 4, i32 4, i32 5>
ret <3 x i32> %v2
}
;---
; entry: f
define i64 @f(i64 %x, i1 %y) {
entry:
%v1 = call float @llvm.fabs.f32(float 1.200000e+01)
%v2 = fptoui float %v1 to i64
%v3 = select i1 %y, float %v1, float %v1
%v4 = select i1 %y, float %v3, float %v1
%v5 = and i64 %x, 63
%v6 = shl nuw i64 %v2, %v5
ret i64 %v6
}
declare float @llvm.fabs.f32(float)
;---
; entry: f
@g = global ptr null
define i64 @f() {
entry:
%v1 = alloca i64, align 8
%v2 = call i64 @llvm.bswap.i64(i64 0)
store i64 -8597371954811637662, ptr %v1, align 8
store i64 %v2, ptr %v1, align 8
%v3 = load i64, ptr %v1, align 8
store ptr %v1, ptr @g, align 8
ret i64 %v3
}
declare i64 @llvm.bswap.i64(i64)
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = call i16 @llvm.umin.i16(i16 %x, i16 %x)
%v2 = icmp eq i16 %v1, -32767
br i1 %v2, label %b2, label %rest
rest:
br i1 %v2, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v3 = phi i16 [ %x, %b1 ], [ %x, %b2 ]
ret i16 1
}
declare i16 @llvm.umin.i16(i16, i16)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = call i1 @llvm.umin.i1(i1 %x, i1 false)
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 true, i1 %0, i1 %x)
call void @llvm.assume(i1 %x)
call void @llvm.assume(i1 %x)
ret i1 %v1
}
declare void @llvm.assume(i1)
declare i1 @llvm.fshr.i1(i1, i1, i1)
declare i1 @llvm.umin.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x, i1 range(i1 -1, 0) %y) {
entry:
%0 = insertvalue { i1, i1 } zeroinitializer, i1 %y, 0
%1 = extractvalue { i1, i1 } %0, 1
%v1 = or i1 %y, %1
%v2 = shl i1 %v1, false
%v3 = and i1 %x, %v2
%2 = icmp ule i1 %v3, false
%3 = and i1 %v2, %2
%v4 = and i1 %3, true
%v5 = and i1 false, true
ret i1 %v5
}
;---
; entry: f
@g1 = global <8 x i2> zeroinitializer, align 2
@g2 = global <8 x i2> zeroinitializer, align 2
define <2 x i8> @f(<2 x i8> %x, <2 x i8> %y) {
entry:
%v1 = bitcast <2 x i8> %x to <8 x i2>
%v2 = bitcast <2 x i8> %x to <8 x i2>
store <8 x i2> %v2, ptr @g1, align 2
store <8 x i2> %v1, ptr @g2, align 2
ret <2 x i8> %y
}
;---
; entry: f
define <3 x i13> @f(<3 x i48> %x) {
entry:
%v1 = sdiv exact <3 x i48> %x, <i48 3, i48 2097151, i48 -16557351571216>
%v2 = trunc <3 x i48> %v1 to <3 x i13>
%v3 = and <3 x i13> %v2, <i13 undef, i13 -1, i13 -4096>
%v4 = and <3 x i13> %v2, <i13 undef, i13 -1, i13 -4096>
%v5 = sub <3 x i13> %v4, %v3
ret <3 x i13> %v5
}
;---
; entry: f
define i16 @f(i16 %x, i16 %0, i17 %1) {
entry:
%2 = trunc i17 %1 to i16
%v1 = call i16 @llvm.umax.i16(i16 %x, i16 %x)
%v2 = icmp samesign ne i16 %v1, -13743
br i1 %v2, label %b1, label %b2
b1:
br i1 %v2, label %b3, label %b2
b2:
br label %b3
b3:
%3 = srem i16 %2, 1
ret i16 %3
}
declare i16 @llvm.umax.i16(i16, i16)
;---
; entry: f
define void @f(i16 %x) {
entry:
%v1 = alloca [2 x i16], align 2
%v2 = getelementptr inbounds i16, ptr %v1, i16 0
%v3 = call i16 @llvm.abs.i16(i16 %x, i1 false)
%v4 = icmp ult i16 %x, %v3
%v5 = sext i1 %v4 to i16
%v6 = lshr i16 %v5, %x
store i16 -32768, ptr %v2, align 2
ret void
}
declare i16 @llvm.abs.i16(i16, i1)
;---
; entry: f
define <4 x i1> @f(<4 x i16> %0, <4 x half> %1, <4 x i10> %2) {
entry:
%3 = zext <4 x i10> %2 to <4 x i16>
%v1 = uitofp <4 x i16> %3 to <4 x float>
%v2 = fptrunc <4 x float> %v1 to <4 x half>
%v3 = fptrunc <4 x float> %v1 to <4 x half>
%v4 = fmul <4 x half> %v2, %v3
%4 = fcmp false <4 x half> %v3, %1
ret <4 x i1> %4
}
;---
; entry: f
@g1 = global i64 0, align 8
define double @f(double %x) {
entry:
%v1 = fcmp ord double %x, 0x4330000000000001
br i1 %v1, label %b2, label %b1
b1:
%v2 = zext i1 %v1 to i64
br label %b2
b2:
%v3 = phi i64 [ 0, %b1 ], [ 0, %entry ]
%v4 = phi double [ %x, %b1 ], [ %x, %entry ]
store i64 %v3, ptr @g1, align 8
ret double %v4
}
;---
; entry: f
define <3 x i1> @f(<3 x i1> %x) {
entry:
%v1 = alloca i1, align 1
store <3 x i1> %x, ptr %v1, align 1
%v2 = load <3 x i1>, ptr %v1, align 1
%v3 = call <3 x i1> @llvm.fshr.v3i1(<3 x i1> %x, <3 x i1> %v2, <3 x i1> <i1 true, i1 true, i1 true>)
ret <3 x i1> %v3
}
declare <3 x i1> @llvm.fshr.v3i1(<3 x i1>, <3 x i1>, <3 x i1>)
;---
; entry: f
@g1 = global i64 0, align 8
define double @f(double %x) {
entry:
%v1 = fcmp ord double %x, 0x4330000000000001
br i1 %v1, label %b2, label %b1
b1:
%v2 = zext i1 %v1 to i64
br label %b2
b2:
%v3 = phi i64 [ %v2, %b1 ], [ 0, %entry ]
%v4 = phi double [ %x, %b1 ], [ %x, %entry ]
store i64 %v3, ptr @g1, align 8
ret double %v4
}
;---
; entry: f
define <1 x i32> @f() {
entry:
%v1 = call <1 x i64> @llvm.smin.v1i64(<1 x i64> zeroinitializer, <1 x i64> zeroinitializer)
%v2 = select <1 x i1> zeroinitializer, <1 x i64> %v1, <1 x i64> <i64 4294967295>
%v3 = trunc <1 x i64> %v2 to <1 x i32>
ret <1 x i32> <i32 1>
}
declare <1 x i64> @llvm.smin.v1i64(<1 x i64>, <1 x i64>)
;---
; entry: f
@g = global <2 x i1> zeroinitializer
define <2 x i1> @f(<2 x i64> %x) {
entry:
%v1 = icmp eq <2 x i64> %x, %x
%v2 = icmp sge <2 x i64> %x, <i64 0, i64 64>
%v2.1 = icmp samesign sge <2 x i64> %x, <i64 0, i64 64>
store <2 x i1> %v2.1, ptr @g, align 1
%v3 = or <2 x i1> %v1, %v2
%0 = add <2 x i1> %v3, zeroinitializer
ret <2 x i1> %0
}
;---
; entry: f
define void @f(i16 %x) {
entry:
%v1 = alloca [2 x i16], align 2
%v2 = getelementptr inbounds nuw i16, ptr %v1, i16 0
%v3 = uitofp i16 %x to float
%v4 = fpext float %v3 to double
%v5 = fpext float %v3 to double
%v6 = fadd double %v4, %v5
%v7 = fptrunc double %v6 to float
%v8 = fptoui float %v7 to i16
store i16 %v8, ptr %v2, align 2
ret void
}
;---
; entry: f
@g1 = global <8 x i2> zeroinitializer, align 2
@g2 = global <8 x i2> zeroinitializer, align 2
define <2 x i8> @f(<2 x i8> %x, <2 x i8> %y) {
entry:
%v1 = bitcast <2 x i8> %x to <8 x i2>
%v2 = bitcast <2 x i8> %x to <8 x i2>
store <8 x i2> %v2, ptr @g1, align 2
store <8 x i2> %v1, ptr @g2, align 2
store <8 x i2> %v1, ptr @g2, align 2
ret <2 x i8> %y
}
;---
; entry: f
define <2 x i1> @f(<2 x i64> %x, i1 %y) {
entry:
%v1 = alloca <2 x i1>, align 1
br i1 %y, label %b1, label %b2
b1:
%v2 = icmp eq <2 x i64> %x, %x
store <2 x i1> %v2, ptr %v1, align 1
%v3 = select i1 %y, ptr %v1, ptr %v1
%v4 = load <2 x i1>, ptr %v3, align 1
br label %b2
b2:
%v5 = phi <2 x i1> [ %v4, %b1 ], [ <i1 false, i1 true>, %entry ]
ret <2 x i1> %v5
}
;---
; entry: f
define <5 x i13> @f(<5 x i13> %0) {
entry:
%v1 = sub <5 x i13> %0, zeroinitializer
%v2 = xor <5 x i13> <i13 6, i13 6, i13 6, i13 6, i13 6>, %v1
%v3 = icmp eq <5 x i13> %v2, <i13 -512, i13 -512, i13 -512, i13 -512, i13 -512>
%v4 = xor <5 x i13> %v1, <i13 6, i13 6, i13 6, i13 6, i13 6>
%v5 = select <5 x i1> %v3, <5 x i13> %v4, <5 x i13> %v2
ret <5 x i13> %v5
}
;---
; entry: f
define void @f(i16 %x) {
entry:
%v1 = alloca [2 x i16], align 2
%v2 = getelementptr inbounds i16, ptr %v1, i16 0
%0 = trunc i16 %x to i8
%1 = zext i8 %0 to i16
%v3 = call i16 @llvm.abs.i16(i16 %1, i1 false)
%v4 = icmp ult i16 %x, %v3
%v5 = sext i1 %v4 to i16
%v6 = lshr i16 %v5, %x
store i16 -32768, ptr %v2, align 2
ret void
}
declare i16 @llvm.abs.i16(i16, i1)
;---
; entry: f
define <8 x i1> @f(<8 x i1> %0, <8 x i1> %1) {
entry:
%v1 = or <8 x i1> %1, %1
%v2 = ashr exact <8 x i1> %v1, zeroinitializer
%v3 = and <8 x i1> %0, %v2
%v4 = and <8 x i1> %v3, <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>
%v5 = and <8 x i1> %v4, <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>
ret <8 x i1> %v4
}
;---
; entry: f
define <1 x i32> @f() {
entry:
%v1 = call <1 x i64> @llvm.umax.v1i64(<1 x i64> <i64 -1>, <1 x i64> zeroinitializer)
%v2 = select <1 x i1> zeroinitializer, <1 x i64> %v1, <1 x i64> <i64 4294967295>
%v3 = trunc <1 x i64> %v2 to <1 x i32>
ret <1 x i32> %v3
}
declare <1 x i64> @llvm.smin.v1i64(<1 x i64>, <1 x i64>)
declare <1 x i64> @llvm.umax.v1i64(<1 x i64>, <1 x i64>)
;---
; entry: f
define i1 @f(<2 x i1> %0) {
entry:
%v1 = call <2 x i1> @llvm.fshl.v2i1(<2 x i1> %0, <2 x i1> %0, <2 x i1> <i1 true, i1 true>)
%1 = extractelement <2 x i1> %0, i64 0
call void @llvm.assume(i1 %1)
%2 = extractelement <2 x i1> %0, i64 1
call void @llvm.assume(i1 %2)
ret i1 true
}
declare void @llvm.assume(i1)
declare <2 x i1> @llvm.fshl.v2i1(<2 x i1>, <2 x i1>, <2 x i1>)
;---
; entry: f
define <1 x i32> @f() {
entry:
%v1 = call <1 x i64> @llvm.smax.v1i64(<1 x i64> zeroinitializer, <1 x i64> zeroinitializer)
%v2 = select <1 x i1> zeroinitializer, <1 x i64> %v1, <1 x i64> <i64 4294967295>
%v3 = trunc <1 x i64> %v2 to <1 x i32>
ret <1 x i32> %v3
}
declare <1 x i64> @llvm.smin.v1i64(<1 x i64>, <1 x i64>)
declare <1 x i64> @llvm.smax.v1i64(<1 x i64>, <1 x i64>)
;---
; entry: f
define i1 @f(i1 %x, i1 range(i1 -1, 0) %y) {
entry:
%v1 = shl i1 true, %x
%v2 = select i1 %y, i1 true, i1 %x
%v3 = or disjoint i1 %y, %v2
%v4 = ashr i1 false, false
%v5 = and i1 %x, %v4
call void @llvm.assume(i1 %v1)
%v6 = and i1 %v5, %v1
%v7 = and i1 %v6, %v1
%v8 = call i1 @llvm.bitreverse.i1(i1 %v3)
ret i1 %v8
}
declare void @llvm.assume(i1)
declare i1 @llvm.bitreverse.i1(i1)
;---
; entry: f
@g = global <4 x float> zeroinitializer
define <4 x half> @f(<4 x i16> %0) {
entry:
%v1 = uitofp <4 x i16> %0 to <4 x float>
%v2 = fptrunc reassoc nsz <4 x float> %v1 to <4 x half>
%v3 = fptrunc reassoc nsz <4 x float> %v1 to <4 x half>
%v4 = fadd reassoc nsz <4 x half> %v2, %v3
%v1.1 = uitofp <4 x i16> %0 to <4 x float>
store <4 x float> %v1.1, ptr @g, align 16
ret <4 x half> %v3
}
;---
; entry: f
define <2 x i1> @f(<2 x i1> %0, <2 x i1> %1) {
entry:
%v1 = call <2 x i1> @llvm.fshl.v2i1(<2 x i1> %0, <2 x i1> %0, <2 x i1> <i1 true, i1 true>)
%2 = extractelement <2 x i1> %0, i64 1
call void @llvm.assume(i1 %2)
%3 = select <2 x i1> %v1, <2 x i1> %1, <2 x i1> zeroinitializer
ret <2 x i1> %3
}
declare void @llvm.assume(i1)
declare <2 x i1> @llvm.fshl.v2i1(<2 x i1>, <2 x i1>, <2 x i1>)
;---
; entry: f
@g1 = global <2 x i1> zeroinitializer
define <2 x i1> @f(<2 x i64> %x) {
entry:
br i1 false, label %b1, label %b2
b1:
%v1 = icmp sge <2 x i64> %x, <i64 2, i64 0>
%v2 = icmp samesign sge <2 x i64> %x, <i64 2, i64 0>
store <2 x i1> %v2, ptr @g1, align 1
%v3 = or <2 x i1> <i1 true, i1 true>, %v1
br label %b2
b2:
%v4 = phi <2 x i1> [ %v3, %b1 ], [ <i1 true, i1 true>, %entry ]
ret <2 x i1> %v4
}
;---
; entry: f
define <2 x i1> @f(<2 x i64> %x, <2 x i1> range(i1 -1, 0) %0, <2 x i64> %1) {
entry:
%v1 = alloca <2 x i1>, align 1
%2 = call <2 x i64> @llvm.sadd.sat.v2i64(<2 x i64> %x, <2 x i64> %1)
%v2 = icmp eq <2 x i64> %x, %2
store <2 x i1> %v2, ptr %v1, align 1
%v3 = load <2 x i1>, ptr %v1, align 1
%3 = lshr <2 x i1> %0, %0
ret <2 x i1> %3
}
declare <2 x i64> @llvm.sadd.sat.v2i64(<2 x i64>, <2 x i64>)
;---
; entry: f
define i256 @f(<2 x i256> %x, i256 %y, i1 %z) {
entry:
%v1 = shl i256 %y, %y
br i1 %z, label %b1, label %b3
b1:
%v2 = extractelement <2 x i256> %x, i64 1
%v3 = trunc i256 %v1 to i8
br i1 %z, label %b2, label %b3
b2:
%v4 = ashr exact <2 x i256> %x, <i256 1, i256 1>
%v5 = extractelement <2 x i256> %v4, i32 1
br label %b3
b3:
%v6 = phi i256 [ %v1, %entry ], [ %v2, %b1 ], [ %v5, %b2 ]
ret i256 %v6
}
;---
; entry: f
@g1 = global i64 0
define i16 @f(i16 %x) {
entry:
%v1 = select i1 false, ptr @g1, ptr @g1
store i16 2, ptr %v1, align 2
%v2 = load double, ptr @g1, align 8
%v3 = bitcast double %v2 to i64
%v4 = getelementptr inbounds nuw i16, ptr @g1, i64 %v3
%v5 = load i16, ptr %v4, align 2
%v6 = urem i16 %v5, %x
%v7 = bitcast double %v2 to i64
call void @outside(i64 %v7)
ret i16 %v6
}
declare void @outside(i64)
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = trunc i64 %x to i32
%v2 = or disjoint i64 %x, 2
%v3 = and i64 %v2, %x
%v4 = sext i64 %v2 to i128
%v5 = call i128 @llvm.smax.i128(i128 %v4, i128 10)
%v6 = call i64 @llvm.ssub.sat.i64(i64 %x, i64 %v3)
%v7 = xor i64 %v6, 1
%v8 = zext i32 %v1 to i64
%v9 = xor i64 %v7, %v8
ret i64 %v9
}
declare i128 @llvm.smax.i128(i128, i128)
declare i64 @llvm.ssub.sat.i64(i64, i64)
;---
; entry: f
@g1 = global <8 x i2> zeroinitializer, align 2
@g2 = global <8 x i2> zeroinitializer, align 2
define <2 x i64> @f(<2 x i64> %0, <2 x i64> %1) {
entry:
%2 = trunc nsw <2 x i64> %0 to <2 x i8>
%v1 = bitcast <2 x i8> %2 to <8 x i2>
%3 = trunc <2 x i64> %0 to <2 x i8>
%v2 = bitcast <2 x i8> %3 to <8 x i2>
store volatile <8 x i2> %v2, ptr @g1, align 2
store <8 x i2> %v1, ptr @g2, align 2
ret <2 x i64> %1
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = alloca [2 x i16], align 2
%v2 = getelementptr inbounds nuw i16, ptr %v1, i64 1
store i16 2, ptr %v2, align 2
%v3 = getelementptr inbounds i16, ptr %v1, i64 1
%v4 = load i16, ptr %v3, align 2
store i16 %v4, ptr %v1, align 2
call void @llvm.memset.p0.i64(ptr %v3, i8 9, i64 2, i1 false)
%v5 = udiv i1 false, true
ret i1 %v5
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define <4 x i1> @f(<4 x i16> %0, <4 x float> %1) {
entry:
%v1 = uitofp <4 x i16> %0 to <4 x float>
%v4 = fadd <4 x float> %v1, <float -0.000000e+00, float -0.000000e+00, float -0.000000e+00, float -0.000000e+00>
%2 = fcmp false <4 x float> <float -0.000000e+00, float -0.000000e+00, float -0.000000e+00, float -0.000000e+00>, %1
%3 = xor <4 x i1> %2, <i1 true, i1 true, i1 true, i1 true>
ret <4 x i1> %3
}
;---
; entry: f
define <8 x double> @f(<8 x i8> %x) {
entry:
%v1 = uitofp <8 x i8> %x to <8 x double>
%v2 = fcmp une <8 x double> %v1, %v1
%v3 = fmul <8 x double> %v1, <double 1.300000e+01, double 1.300000e+01, double 1.300000e+01, double 1.300000e+01, double 1.300000e+01, double 1.300000e+01, double 1.300000e+01, double 1.300000e+01>
%v4 = select <8 x i1> %v2, <8 x double> %v1, <8 x double> %v3
ret <8 x double> %v4
}
;---
; entry: f
define <5 x i13> @f(<5 x i13> %x) {
entry:
%v1 = ashr <5 x i13> %x, zeroinitializer
%v2 = xor <5 x i13> <i13 6, i13 6, i13 6, i13 6, i13 6>, %v1
%v3 = icmp eq <5 x i13> %v2, <i13 -512, i13 -512, i13 -512, i13 -512, i13 -512>
%v4 = xor <5 x i13> %v1, <i13 6, i13 6, i13 6, i13 6, i13 6>
%v5 = select <5 x i1> %v3, <5 x i13> %v4, <5 x i13> %v2, !prof !0
ret <5 x i13> %v5
}
!0 = !{!"branch_weights", i32 1, i32 2000}
;---
; entry: f
define i1 @f(i8 %0) {
entry:
%v1 = alloca [2 x i16], align 2
%v2 = alloca [2 x i16], align 2
%v3 = getelementptr inbounds nuw i16, ptr %v1, i64 1
store i16 2, ptr %v3, align 2
%v4 = load i16, ptr %v3, align 2
%1 = zext i8 %0 to i16
store i16 %1, ptr %v2, align 2
call void @llvm.memset.p0.i64(ptr %v3, i8 9, i64 2, i1 false)
%v5 = sdiv i1 false, true
ret i1 %v5
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
@g = global i1 false
define <1 x i1> @f(<1 x i1> %0, <1 x i1> %1) {
entry:
%v1 = call <1 x i1> @llvm.fshr.v1i1(<1 x i1> %0, <1 x i1> %0, <1 x i1> <i1 true>)
%2 = bitcast <1 x i1> %0 to i1
call void @llvm.assume(i1 %2)
store i1 %2, ptr @g, align 1
%3 = select <1 x i1> %v1, <1 x i1> %1, <1 x i1> zeroinitializer
ret <1 x i1> %3
}
declare void @llvm.assume(i1)
declare <1 x i1> @llvm.fshr.v1i1(<1 x i1>, <1 x i1>, <1 x i1>)
;---
; entry: f
define <4 x i1> @f(<4 x i16> %0, <4 x double> %1) {
entry:
%v1 = uitofp <4 x i16> %0 to <4 x double>
%v4 = fmul nsz <4 x double> %v1, <double -0.000000e+00, double -0.000000e+00, double -0.000000e+00, double -0.000000e+00>
%2 = fcmp false <4 x double> <double -0.000000e+00, double -0.000000e+00, double -0.000000e+00, double -0.000000e+00>, %1
%3 = xor <4 x i1> %2, <i1 true, i1 true, i1 true, i1 true>
ret <4 x i1> %3
}
;---
; entry: f
define <3 x i1> @f(<2 x i64> %0, <3 x i1> %1, <2 x i64> %2) {
entry:
%v1 = alloca <2 x i1>, align 1
%3 = call <2 x i64> @llvm.sadd.sat.v2i64(<2 x i64> %0, <2 x i64> %2)
%v2 = icmp eq <2 x i64> %3, %3
store <2 x i1> %v2, ptr %v1, align 1
%v3 = load <2 x i1>, ptr %v1, align 1
store <2 x i1> zeroinitializer, ptr %v1, align 1
%4 = lshr exact <3 x i1> %1, %1
ret <3 x i1> %4
}
declare <2 x i64> @llvm.sadd.sat.v2i64(<2 x i64>, <2 x i64>)
;---
; entry: f
define void @f(i16 %x) {
entry:
%v1 = alloca [2 x i16], align 2
%v2 = getelementptr inbounds nuw i16, ptr %v1, i16 0
%v3 = uitofp i16 %x to float
%v4 = fpext float %v3 to double
%v5 = fpext float %v3 to double
%v6 = fadd double %v4, %v5
%v7 = fptrunc double %v6 to float
%v8 = sitofp i16 %x to float
%v9 = fptosi float %v8 to i8
%v10 = uitofp i8 %v9 to float
%v11 = fptoui float %v10 to i16
store i16 %v11, ptr %v2, align 2
ret void
}
;---
; entry: f
define <2 x i1> @f(<2 x i64> %x, <2 x i1> range(i1 -1, 0) %0, <2 x i64> %1) {
entry:
%v1 = alloca <2 x i1>, align 1
%2 = call <2 x i64> @llvm.sadd.sat.v2i64(<2 x i64> %x, <2 x i64> %1)
%v2 = icmp eq <2 x i64> %x, %2
store <2 x i1> %v2, ptr %v1, align 1
%v3 = load <2 x i1>, ptr %v1, align 1
store <2 x i1> zeroinitializer, ptr %v1, align 1
%3 = shl <2 x i1> %0, %0
ret <2 x i1> %3
}
declare <2 x i64> @llvm.sadd.sat.v2i64(<2 x i64>, <2 x i64>)
;---
; entry: f
define <2 x i1> @f(<2 x i64> %x, <2 x i1> range(i1 -1, 0) %0, <2 x i64> %1) {
entry:
%v1 = alloca <2 x i1>, align 1
%2 = call <2 x i64> @llvm.sadd.sat.v2i64(<2 x i64> %x, <2 x i64> %1)
%v2 = icmp eq <2 x i64> %x, %2
store <2 x i1> %v2, ptr %v1, align 1
%v3 = load <2 x i1>, ptr %v1, align 1
store <2 x i1> zeroinitializer, ptr %v1, align 1
%3 = lshr <2 x i1> %0, %0
ret <2 x i1> %3
}
declare <2 x i64> @llvm.sadd.sat.v2i64(<2 x i64>, <2 x i64>)
;---
; entry: f
define <2 x i1> @f(<2 x i64> %x, <2 x i1> range(i1 -1, 0) %0, <2 x i64> %1) {
entry:
%v1 = alloca <2 x i1>, align 1
%2 = call <2 x i64> @llvm.sadd.sat.v2i64(<2 x i64> %x, <2 x i64> %1)
%v2 = icmp eq <2 x i64> %x, %2
store <2 x i1> %v2, ptr %v1, align 1
%v3 = load <2 x i1>, ptr %v1, align 1
store <2 x i1> zeroinitializer, ptr %v1, align 1
%3 = lshr <2 x i1> %0, %0
ret <2 x i1> %v3
}
declare <2 x i64> @llvm.sadd.sat.v2i64(<2 x i64>, <2 x i64>)
;---
; entry: f
define <2 x i1> @f(<2 x i64> %x) {
entry:
%v1 = alloca <2 x i1>, align 1
%v2 = icmp slt ptr %v1, null
br i1 %v2, label %b1, label %b2
b1:
%v3 = shufflevector <2 x i64> %x, <2 x i64> <i64 64, i64 64>, <2 x i32> <i32 2, i32 1>
%v4 = icmp slt <2 x i64> %v3, %v3
store <2 x i1> <i1 true, i1 true>, ptr %v1, align 1
%v5 = load <2 x i1>, ptr %v1, align 1
br label %b2
b2:
%v6 = phi <2 x i1> [ %v5, %b1 ], [ <i1 true, i1 true>, %entry ]
ret <2 x i1> %v6
}
;---
; entry: f
define i16 @f(i8 %0) {
entry:
%v1 = alloca [2 x i16], align 2
%v2 = alloca [2 x i16], align 2
%v3 = getelementptr inbounds nuw i16, ptr %v1, i64 1
store i16 2, ptr %v3, align 2
%v4 = load i16, ptr %v3, align 2
%1 = zext i8 %0 to i16
store i16 %1, ptr %v2, align 2
call void @llvm.memset.p0.i64(ptr %v3, i8 9, i64 2, i1 false)
%v5 = sdiv i1 false, true
%2 = select i1 %v5, i16 %v4, i16 129
ret i16 %2
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define i1 @f(i16 %0) {
entry:
%v1 = alloca [2 x i16], align 2
%v2 = alloca [2 x i16], align 2
%v3 = getelementptr inbounds nuw i16, ptr %v1, i64 1
store i16 2, ptr %v3, align 2
%v4 = load i16, ptr %v3, align 2
store i16 %v4, ptr %v2, align 2
store i16 %0, ptr %v3, align 1
call void @llvm.memset.p0.i64(ptr %v3, i8 9, i64 2, i1 false)
%v5 = udiv i1 false, true
%1 = select i1 %v5, i1 false, i1 true
ret i1 %1
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define <3 x i1> @f(<3 x i1> %x) {
entry:
%v1 = alloca i1, align 1
store volatile <3 x i1> %x, ptr %v1, align 1
%v2 = load <3 x i1>, ptr %v1, align 1
%v3 = call <3 x i1> @llvm.fshr.v3i1(<3 x i1> %x, <3 x i1> %v2, <3 x i1> <i1 true, i1 true, i1 true>)
%0 = call <3 x i1> @llvm.usub.sat.v3i1(<3 x i1> %v3, <3 x i1> zeroinitializer)
ret <3 x i1> %0
}
declare <3 x i1> @llvm.fshr.v3i1(<3 x i1>, <3 x i1>, <3 x i1>)
declare <3 x i1> @llvm.usub.sat.v3i1(<3 x i1>, <3 x i1>)
;---
; entry: f
define i32 @f() {
entry:
%v1 = alloca [4 x i32], align 4
%v2 = load i32, ptr %v1, align 4, !tbaa !0
%v3 = sub i32 %v2, 1809043975
%v4 = add i32 %v3, 1
%v5 = add i32 %v3, 1
store i32 %v2, ptr %v1, align 4, !tbaa !0
%v6 = getelementptr inbounds i32, ptr %v1, i64 1
store i32 %v4, ptr %v6, align 4, !tbaa !0
%v7 = getelementptr inbounds i8, ptr %v1, i64 8
store i32 %v5, ptr %v7, align 4
ret i32 0
}
!0 = !{!1, !1, i64 0}
!1 = !{!"i32", !2, i64 0}
!2 = !{!"i8", !3, i64 0}
!3 = !{!"types"}
;---
; entry: f
@g1 = global <4 x i127> zeroinitializer, align 64
define i32 @f(<4 x i127> %x) {
entry:
%v1 = lshr <4 x i127> %x, <i127 1, i127 12, i127 42, i127 1>
%v2 = lshr <4 x i127> <i127 -36319707789297421938352451150038574450, i127 -36319707789297421938352451150038574450, i127 -36319707789297421938352451150038574450, i127 -36319707789297421938352451150038574450>, <i127 1, i127 1, i127 1, i127 1>
%v3 = extractelement <4 x i127> %v1, i64 0
%v4 = trunc i127 %v3 to i32
store <4 x i127> %v2, ptr @g1, align 64
ret i32 %v4
}
;---
; entry: f
define <3 x i1> @f(<3 x i1> %0) {
entry:
%1 = call <3 x i1> @llvm.umin.v3i1(<3 x i1> %0, <3 x i1> zeroinitializer)
%v1 = call <3 x i1> @llvm.fshr.v3i1(<3 x i1> <i1 true, i1 true, i1 true>, <3 x i1> %1, <3 x i1> %0)
%2 = extractelement <3 x i1> %0, i64 0
call void @llvm.assume(i1 %2)
%3 = extractelement <3 x i1> %0, i64 2
call void @llvm.assume(i1 %3)
ret <3 x i1> %1
}
declare void @llvm.assume(i1)
declare <3 x i1> @llvm.fshr.v3i1(<3 x i1>, <3 x i1>, <3 x i1>)
declare <3 x i1> @llvm.umin.v3i1(<3 x i1>, <3 x i1>)
;---
; entry: f
@g1 = global <4 x i127> zeroinitializer, align 64
define i32 @f(<4 x i127> %x, i1 %0) {
entry:
%1 = select i1 %0, i64 0, i64 66
%v1 = lshr <4 x i127> %x, <i127 1, i127 12, i127 42, i127 1>
%v2 = lshr <4 x i127> <i127 -36319707789297421938352451150038574450, i127 -36319707789297421938352451150038574450, i127 -36319707789297421938352451150038574450, i127 -36319707789297421938352451150038574450>, %x
%v3 = extractelement <4 x i127> %x, i64 %1
%v4 = trunc i127 %v3 to i32
store <4 x i127> %v2, ptr @g1, align 64
ret i32 %v4
}
;---
define i1 @f(i8 %x, ptr %y) {
entry:
%v1 = alloca [2 x i16], align 2
%v2 = alloca [2 x i16], align 2
%v3 = icmp uge ptr %v2, %y
br i1 %v3, label %b1, label %b2
b1:
%v4 = getelementptr inbounds nuw i16, ptr %v1, i64 1
store i16 2, ptr %v4, align 2
%v5 = load i16, ptr %v4, align 2
%v6 = zext i8 %x to i16
store i16 %v6, ptr %v2, align 2
call void @llvm.memset.p0.i64(ptr %v4, i8 9, i64 2, i1 false)
%v7 = sdiv i1 false, true
br label %b2
b2:
%v8 = phi i1 [ %v7, %b1 ], [ false, %entry ]
ret i1 %v8
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
@g = global i1 false
define <1 x i1> @f(<1 x i1> %0, <1 x i1> %1) {
entry:
%v1 = call <1 x i1> @llvm.fshr.v1i1(<1 x i1> %0, <1 x i1> %0, <1 x i1> <i1 true>)
%2 = bitcast <1 x i1> %0 to i1
call void @llvm.assume(i1 %2)
%3 = insertelement <4 x i1> poison, i1 %2, i32 0
%4 = shufflevector <4 x i1> %3, <4 x i1> poison, <4 x i32> zeroinitializer
store <4 x i1> %4, ptr @g, align 1
%5 = select <1 x i1> %v1, <1 x i1> %1, <1 x i1> zeroinitializer
ret <1 x i1> %5
}
declare void @llvm.assume(i1)
declare <1 x i1> @llvm.fshr.v1i1(<1 x i1>, <1 x i1>, <1 x i1>)
;---
; entry: f
define i16 @f() {
entry:
%v1 = alloca [2 x i128], align 2
%v2 = icmp ne ptr %v1, null
br i1 %v2, label %b1, label %b2
b1:
%v3 = getelementptr inbounds nuw i128, ptr %v1, i64 1
store i16 2, ptr %v3, align 2
%v4 = getelementptr inbounds i128, ptr %v1, i64 1
%v5 = load i128, ptr %v4, align 2
%v6 = sdiv i128 %v5, 131
br label %b3
b2:
%v7 = getelementptr inbounds nuw i128, ptr %v1, i64 1
store i16 2, ptr %v7, align 2
%v8 = getelementptr inbounds i128, ptr %v1, i64 1
%v9 = load i128, ptr %v8, align 2
%v10 = sdiv i128 %v9, 131
br label %b3
b3:
ret i16 0
}
;---
; entry: f
define <3 x i32> @f(i32 %x) {
entry:
%v1 = insertelement <8 x i32> <i32 -1, i32 0, i32 2147483647, i32 2147483647, i32 -2147483648, i32 0, i32 -3, i32 0>, i32 %x, i32 0
%v2 = shufflevector <8 x i32> %v1, <8 x i32> poison, <8 x i32> zeroinitializer
%v3 = call i32 @llvm.ctpop.i32(i32 %x)
%v4 = insertelement <8 x i32> poison, i32 %v3, i32 0
%v5 = shufflevector <8 x i32> %v2, <8 x i32> poison, <8 x i32> zeroinitializer
%v6 = shufflevector <8 x i32> %v5, <8 x i32> poison, <3 x i32> <i32 4, i32 4, i32 5>
ret <3 x i32> %v6
}
declare i32 @llvm.ctpop.i32(i32)
;---
; entry: f
define i16 @f(i64 %x) {
entry:
%v1 = alloca [2 x i16], align 2
%v2 = icmp samesign slt ptr %v1, %v1
br i1 %v2, label %b1, label %b2
b1:
%v3 = call i64 @llvm.bswap.i64(i64 %x)
%v4 = call i64 @llvm.bswap.i64(i64 %x)
%v5 = call i64 @llvm.uadd.sat.i64(i64 %v4, i64 %v3)
%v6 = getelementptr inbounds nuw i16, ptr %v1, i64 %v5
store i16 -515, ptr %v6, align 2
%v7 = getelementptr inbounds i16, ptr %v1, i64 1
%v8 = load i1, ptr %v7, align 2
%v9 = udiv i1 %v8, true
br label %b2
b2:
ret i16 0
}
declare i64 @llvm.bswap.i64(i64)
declare i64 @llvm.uadd.sat.i64(i64, i64)
;===
; passes: function(early-cse)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define i1 @f(<4 x i1> %0) {
entry:
%v1 = add i1 false, true
ret i1 %v1
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = add nuw i1 false, %x
%0 = icmp ugt i1 %v1, %x
ret i1 false
}
;---
; entry: f
define i16 @f(i1 %x) {
entry:
br i1 %x, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
ret i16 0
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = add i8 %x, %x
%v2 = call i8 @llvm.fshr.i8(i8 %v1, i8 %v1, i8 -128)
ret i8 -128
}
declare i8 @llvm.fshr.i8(i8, i8, i8)
;---
; entry: f
define i16 @f() {
entry:
%v1 = alloca i16, align 2
%v2 = load i16, ptr %v1, align 2
%v3 = load i16, ptr %v1, align 2
%v4 = sub i16 %v3, %v2
ret i16 %v4
}
;---
; entry: f
define i25 @f(i25 %x) {
entry:
%v1 = mul i25 %x, 2
%v2 = urem i25 %v1, %x
%v3 = mul i25 %v2, %x
%v4 = udiv i25 %x, %x
%v5 = sub i25 %v4, %v3
ret i25 %v5
}
;---
; entry: f
define i4 @f() {
entry:
%v1 = insertvalue { i1, i1 } zeroinitializer, i1 false, 0
%v2 = extractvalue { i1, i1 } %v1, 0
%v3 = sext i1 false to i4
ret i4 %v3
}
;---
; entry: f
define i25 @f(i25 %x) {
entry:
%v1 = mul nuw i25 %x, 1
%v2 = urem i25 %v1, %x
%v3 = mul nuw i25 %v2, %x
%v4 = and i25 %x, %x
%v5 = sub i25 %v4, 11
ret i25 %v5
}
;---
; entry: f
define i25 @f(i25 %x) {
entry:
%v1 = mul nuw i25 %x, 2
%v2 = urem i25 %v1, %x
%v3 = mul nuw i25 %v2, %x
%v4 = udiv i25 %x, %x
%v5 = sub i25 %v4, 11
ret i25 %v5
}
;---
; entry: f
define i16 @f() {
entry:
%v1 = alloca i16, align 2
%v2 = load i16, ptr %v1, align 2
%v3 = load volatile i16, ptr %v1, align 2
%v4 = sub i16 %v3, %v2
ret i16 %v4
}
;---
; entry: f
define i4 @f({ i4, i4 } %x) {
entry:
%v1 = extractvalue { i4, i4 } %x, 0
%v2 = insertvalue { i4, i4 } %x, i4 %v1, 0
%v3 = extractvalue { i4, i4 } %v2, 0
ret i4 %v3
}
;---
; entry: f
define i16 @f(i16 noundef %x) {
entry:
%v1 = alloca i16, align 2
store i16 %x, ptr %v1, align 2
store i16 %x, ptr %v1, align 1
%v2 = load i16, ptr %v1, align 2
ret i16 %v2
}
;---
; entry: f
define <4 x i128> @f() #0 {
entry:
%v1 = sext <4 x i64> <i64 -1073741824, i64 -1073676289, i64 0, i64 128> to <4 x i128>
ret <4 x i128> %v1
}
attributes #0 = { mustprogress }
;---
; entry: f
define i16 @f() {
entry:
%v1 = alloca i16, align 2
%v2 = load i16, ptr %v1, align 2, !range !0
%v3 = load i16, ptr %v1, align 2
%v4 = sub i16 %v3, %v2
ret i16 %v4
}
!0 = !{i16 1, i16 -1024}
;---
; entry: f
define <3 x i8> @f(<3 x i8> %x) {
entry:
%v1 = icmp slt <3 x i8> %x, zeroinitializer
%v2 = sext <3 x i1> <i1 false, i1 true, i1 false> to <3 x i8>
%v3 = xor <3 x i8> %v2, %v2
ret <3 x i8> %v3
}
;---
; entry: f
define <3 x i8> @f(<3 x i8> %x) {
entry:
%v1 = icmp ugt <3 x i8> <i8 -2, i8 -2, i8 -2>, <i8 127, i8 poison, i8 127>
%v2 = sext <3 x i1> %v1 to <3 x i8>
%v3 = xor <3 x i8> %v2, %v2
ret <3 x i8> %v3
}
;---
; entry: f
define i2 @f(i2 noundef %x, i32 %y) {
entry:
%v1 = and i32 %y, 15
%v2 = icmp ne i32 %v1, 0
call void @llvm.assume(i1 %v2)
%v3 = select i1 %v2, i2 -2, i2 %x
ret i2 %v3
}
declare void @llvm.assume(i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
br i1 %x, label %b2, label %b1
b1:
%v1 = add i1 false, %x
ret i1 %v1
b2:
call void @outside.cf2d()
unreachable
}
declare void @outside.cf2d() #0
attributes #0 = { noreturn }
;---
; entry: f
define i32 @f(ptr nonnull noundef %x, i32 %y) {
entry:
%v1 = getelementptr inbounds i16, ptr %x, i32 11
%v2 = load i16, ptr %v1, align 2
%v3 = or i16 %v2, %v2
store i16 %v3, ptr %v1, align 2
ret i32 %y
}
;---
; entry: f
define i2 @f(i2 noundef %x, i32 %y) {
entry:
%v1 = or i32 %y, 15
%v2 = icmp samesign ne i32 %v1, 0
call void @llvm.assume(i1 true)
%v3 = select i1 %v2, i2 -2, i2 %x
ret i2 %v3
}
declare void @llvm.assume(i1)
;---
; entry: f
@g1 = global i1 false, align 1
define void @f() {
entry:
%v1 = alloca i16, align 2
%v2 = icmp sgt i16 0, 0
store i16 0, ptr %v1, align 2
store i16 0, ptr %v1, align 1
store i1 %v2, ptr @g1, align 1
ret void
}
;---
; entry: f
define i2 @f(i2 noundef %x, i32 %y) {
entry:
%v1 = and i32 %y, 15
%v2 = icmp samesign ne i32 %v1, 0
call void @llvm.assume(i1 true)
%v3 = select i1 %v2, i2 -2, i2 %x
ret i2 %v3
}
declare void @llvm.assume(i1)
;---
; entry: f
@g1 = global i1 false, align 1
define i16 @f() {
entry:
%v1 = alloca i16, align 2
%v2 = icmp sgt i16 0, 0
store i16 0, ptr %v1, align 1
%v3 = load i16, ptr %v1, align 2
store i1 %v2, ptr @g1, align 1
ret i16 %v3
}
;---
; entry: f
@g = global <2 x i1> zeroinitializer
define i1 @f(<2 x i1> %0) #0 {
entry:
%v1 = add nuw <2 x i1> zeroinitializer, %0
%1 = icmp ugt <2 x i1> %v1, %0
store <2 x i1> %1, ptr @g, align 1
ret i1 false
}
attributes #0 = { minsize }
;---
; entry: f
define float @f(float %x, float %y) {
entry:
%v1 = fmul nnan ninf nsz float %y, %x
%v2 = fmul nsz float %x, %y
%v3 = fmul float %v2, 1.000000e+00
%v4 = fmul nnan nsz float %v3, 2.000000e+00
%v5 = fadd float %v4, %v1
ret float %v5
}
;---
; entry: f
define <4 x i128> @f() #0 {
entry:
%v1 = sext <4 x i64> <i64 -1073741824, i64 -1073676289, i64 0, i64 128> to <4 x i128>
%v2 = shl <4 x i128> %v1, <i128 5, i128 5, i128 5, i128 5>
ret <4 x i128> %v2
}
attributes #0 = { mustprogress }
;---
; entry: f
define i4 @f(i4 %x, i4 %y) {
entry:
%v1 = add i4 %x, 0
%v2 = icmp ule i4 4, -6
%v3 = select i1 %v2, i4 %v1, i4 4
%v4 = insertvalue { i1, i1 } zeroinitializer, i1 %v2, 0
%v5 = extractvalue { i1, i1 } %v4, 0
%v6 = sext i1 %v5 to i4
ret i4 %v1
}
;---
; entry: f
define i4 @f(i4 %x, i4 %y) {
entry:
%v1 = add i4 %x, 0
%v2 = icmp ule i4 %y, -6
%v3 = select i1 %v2, i4 %v1, i4 %y
%v4 = insertvalue { i1, i1 } zeroinitializer, i1 %v2, 0
%v5 = extractvalue { i1, i1 } %v4, 0
%v6 = sext i1 %v5 to i4
ret i4 %v6
}
;---
; entry: f
@g1 = constant [4 x i32] [i32 -1, i32 2147483647, i32 -2147483648, i32 0], align 4
define i32 @f(i32 %x) {
entry:
%v1 = getelementptr nuw i8, ptr @g1, i32 10
%v2 = load i16, ptr %v1, align 2
%v3 = zext i16 %v2 to i32
%v4 = xor i32 %x, %v3
ret i32 %v4
}
;---
; entry: f
define float @f(float %x, float %y) {
entry:
%v1 = fmul nsz float %x, %y
%v2 = call nnan nsz float @llvm.fabs.f32(float %v1)
%v3 = fmul float %v2, 1.000000e+00
%v4 = fmul nnan nsz float %v3, 2.000000e+00
ret float %v4
}
declare float @llvm.fabs.f32(float)
;---
; entry: f
define i32 @f(ptr nonnull noundef %x, i32 %y) {
entry:
%v1 = load i32, ptr %x, align 4
store i32 %y, ptr %x, align 4
store i32 %v1, ptr %x, align 4
%v2 = insertvalue { i32, i32 } zeroinitializer, i32 %y, 1
%v3 = extractvalue { i32, i32 } %v2, 1
ret i32 %v3
}
;---
; entry: f
define ptr @f(ptr dereferenceable(44) align 4 nonnull noundef %x, i1 %y, i64 %z) {
entry:
br i1 %y, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v1 = phi ptr [ %x, %b1 ], [ %x, %b2 ]
%v2 = getelementptr inbounds i32, ptr %v1, i64 %z
ret ptr %v2
}
;---
; entry: f
@g1 = global [8 x i32] zeroinitializer, align 4
define i63 @f(i63 noundef %x, i32 %y) {
entry:
%v1 = freeze i63 %x
%0 = trunc i63 %x to i32
%1 = mul i32 %y, 134217728
%v2 = freeze i32 %1
%v3 = getelementptr inbounds i32, ptr @g1, i32 5
store i32 4, ptr %v3, align 4
ret i63 %v1
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = call { i8, i1 } @llvm.usub.with.overflow.i8(i8 %x, i8 127)
%v2 = extractvalue { i8, i1 } %v1, 0
%v3 = extractvalue { i8, i1 } %v1, 0
%v4 = add i8 %v3, %v2
%v5 = xor i8 %v4, %v2
ret i8 %v5
}
declare { i8, i1 } @llvm.usub.with.overflow.i8(i8, i8)
;---
; entry: f
define i8 @f(i8 noundef %x, i8 %y) {
entry:
%v1 = alloca [4 x i8], align 1
%v2 = icmp ugt i8 %x, %y
%v3 = xor i1 %v2, true
%v4 = icmp ne i8 %x, %y
%v5 = sub i8 %x, %x
%v6 = icmp sge i8 %v5, %y
%v7 = select i1 %v4, i1 true, i1 %v6
%v8 = select i1 %v7, ptr %v1, ptr %v1
ret i8 %x
}
;---
; entry: f
@g1 = global [8 x i32] zeroinitializer, align 4
define i63 @f(i63 noundef %x, i32 %y) {
entry:
%0 = zext i63 %x to i128
%1 = trunc i128 %0 to i63
%v1 = freeze i63 %1
%v2 = freeze i32 %y
%v3 = getelementptr inbounds i32, ptr @g1, i32 6
store i32 %v2, ptr %v3, align 4
ret i63 %v1
}
;---
; entry: f
define i32 @f(i8 %x, i8 %0) {
entry:
%v1 = icmp uge i8 %x, %x
%v2 = select i1 %v1, i8 %x, i8 %x
%v3 = zext i8 %v2 to i32
%v4 = shl nsw i32 %v3, 16
%1 = call i8 @llvm.bitreverse.i8(i8 %0)
%v5 = zext i8 %1 to i32
%v6 = or i32 %v5, %v4
ret i32 %v6
}
declare i8 @llvm.bitreverse.i8(i8)
;---
; entry: f
define i1 @f(i32 noundef %x, i32 range(i32 0, 12) %y) {
entry:
%v1 = sub i32 %y, %y
%v2 = call noundef range(i32 -8, 1) i32 @llvm.fshl.i32(i32 %v1, i32 %v1, i32 %x)
%0 = and i32 %x, -3
%1 = and i32 %0, 8
%v3 = icmp sge i32 %1, -9000
ret i1 %v3
}
declare i32 @llvm.fshl.i32(i32, i32, i32)
;---
; entry: f
define <4 x double> @f(<4 x i16> %x, <4 x i16> %y) {
entry:
%v1 = add <4 x i16> %y, %x
%v2 = sitofp <4 x i16> %v1 to <4 x double>
%v3 = select i1 false, <4 x double> %v2, <4 x double> <double 3.600000e+01, double 3.600000e+01, double 3.600000e+01, double 3.600000e+01>
ret <4 x double> %v3
}
;---
; entry: f
define { i32, [3 x i32] } @f(i32 %x) {
entry:
%v1 = or disjoint i32 %x, 1
%v2 = or i32 1, %x
%v3 = add i32 %v2, 2
%v4 = select i1 false, i32 %v1, i32 %v3
%v5 = insertvalue { i32, [3 x i32] } { i32 5, [3 x i32] [i32 -2147483648, i32 0, i32 262145] }, i32 %v4, 1, 2
ret { i32, [3 x i32] } %v5
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%0 = sub i8 %x, %x
%v1 = call { i8, i1 } @llvm.usub.with.overflow.i8(i8 %0, i8 1)
%v2 = extractvalue { i8, i1 } %v1, 0
%v3 = extractvalue { i8, i1 } %v1, 0
%v4 = add i8 %v3, %v2
%v5 = xor i8 %v4, %v2
ret i8 %v5
}
declare { i8, i1 } @llvm.usub.with.overflow.i8(i8, i8)
;---
; entry: f
define <3 x i8> @f(<3 x i8> %x) {
entry:
%v1 = icmp slt <3 x i8> %x, zeroinitializer
%0 = call <3 x i8> @part()
ret <3 x i8> %0
}
define <3 x i8> @part() #0 {
entry:
%0 = sext <3 x i1> <i1 false, i1 true, i1 false> to <3 x i8>
%1 = xor <3 x i8> %0, %0
ret <3 x i8> %1
}
attributes #0 = { noinline }
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = call { i8, i1 } @llvm.usub.with.overflow.i8(i8 %x, i8 127)
%v2 = extractvalue { i8, i1 } %v1, 0
%v3 = extractvalue { i8, i1 } %v1, 0
%v4 = add i8 %v3, %v2
%0 = xor i8 %v2, -1
%v5 = xor i8 %v4, %0
ret i8 %v5
}
declare { i8, i1 } @llvm.usub.with.overflow.i8(i8, i8)
;---
; entry: f
define <3 x i1> @f(<3 x i8> %x) {
entry:
%v1 = icmp ne <3 x i8> %x, <i8 10, i8 1, i8 -72>
%v2 = and <3 x i8> %x, <i8 3, i8 39, i8 2>
%v3 = lshr <3 x i8> %x, zeroinitializer
%v4 = select <3 x i1> %v1, <3 x i8> %v2, <3 x i8> %v3
%v5 = icmp eq <3 x i8> %v4, <i8 127, i8 poison, i8 127>
ret <3 x i1> %v5
}
;---
; entry: f
define <3 x i8> @f(<3 x i8> %x) {
entry:
%v1 = icmp ugt <3 x i8> <i8 -2, i8 -2, i8 -2>, <i8 127, i8 poison, i8 127>
%v2 = sext <3 x i1> %v1 to <3 x i8>
%v3 = xor <3 x i8> %v2, %v2
%0 = call <3 x i8> @llvm.ctlz.v3i8(<3 x i8> %v3, i1 true)
ret <3 x i8> %0
}
declare <3 x i8> @llvm.ctlz.v3i8(<3 x i8>, i1)
;---
; entry: f
@g1 = internal dso_local global [8 x i32] zeroinitializer, align 4
define range(i63 4611686018427387902, 268435328) i63 @f(i63 noundef %x, i32 %y) {
entry:
%v1 = freeze i63 %x
%v2 = freeze i32 %y
%0 = getelementptr i8, ptr @g1, i64 1090715534753793
%v3 = getelementptr inbounds i32, ptr %0, i32 5
ret i63 %v1
}
;---
; entry: f
define i25 @f(i25 %x, i25 %y) {
entry:
%v1 = sub i25 %x, %y
%v2 = call i25 @llvm.bitreverse.i25(i25 %y)
%v3 = call i25 @llvm.bitreverse.i25(i25 %v2)
%v4 = icmp ule i25 %v3, %x
%0 = select i1 %v4, i1 true, i1 %v4
%1 = sext i1 %0 to i25
%v5 = select i1 %v4, i25 %y, i25 %1
ret i25 %v5
}
declare i25 @llvm.bitreverse.i25(i25)
;---
; entry: f
@g1 = global <3 x i1> zeroinitializer, align 1
define void @f(<3 x i8> %x) {
entry:
%v1 = icmp sle <3 x i8> %x, zeroinitializer
%v2 = xor <3 x i8> zeroinitializer, zeroinitializer
%v3 = icmp sle <3 x i8> %x, %v2
%v4 = select <3 x i1> %v1, <3 x i1> %v3, <3 x i1> zeroinitializer
store <3 x i1> %v4, ptr @g1, align 1
ret void
}
;---
; entry: f
define i1 @f(i57 %0) {
entry:
%v1 = call { i57, i1 } @llvm.usub.with.overflow.i57(i57 %0, i57 72057594037927935)
%v2 = extractvalue { i57, i1 } %v1, 0
%v3 = extractvalue { i57, i1 } %v1, 0
%v4 = add i57 %v3, %v2
%v5 = xor i57 %v4, %v2
%1 = icmp ne i57 %v5, 0
ret i1 %1
}
declare { i57, i1 } @llvm.usub.with.overflow.i57(i57, i57)
;---
; entry: f
define <3 x i8> @f(<3 x i8> %x) {
entry:
%0 = call <3 x i8> @part(<3 x i8> %x)
%v3 = xor <3 x i8> %0, %0
ret <3 x i8> %v3
}
define internal <3 x i8> @part(<3 x i8> %0) #0 {
entry:
%1 = icmp slt <3 x i8> %0, zeroinitializer
%2 = sext <3 x i1> <i1 false, i1 true, i1 false> to <3 x i8>
ret <3 x i8> %2
}
attributes #0 = { noinline }
;---
; entry: f
@g1 = global half 0xH0000, align 2
define i16 @f(float %x) {
entry:
%v1 = fptosi float %x to i7
%v2 = freeze i7 %v1
%v3 = freeze i7 %v1
%v4 = or i7 %v3, %v2
%v5 = fcmp ord float %x, %x
%v6 = fptrunc float %x to half
%v7 = zext i7 %v4 to i16
store half %v6, ptr @g1, align 2
%v8 = zext i1 %v5 to i16
%v9 = sub i16 %v7, %v8
ret i16 %v9
}
;---
; entry: f
@g1 = global <3 x i1> zeroinitializer, align 1
define i24 @f(<3 x i8> %x, <3 x i8> %y) {
entry:
%v1 = bitcast <3 x i8> %y to i24
%v2 = icmp sgt <3 x i8> %x, zeroinitializer
%v3 = icmp samesign sle <3 x i8> %x, %x
%v4 = select <3 x i1> %v2, <3 x i1> zeroinitializer, <3 x i1> zeroinitializer
store <3 x i1> %v4, ptr @g1, align 1
ret i24 8388607
}
;---
; entry: f
define i16 @f(i1 %x) {
entry:
%v1 = alloca i16, align 2
br i1 %x, label %b1, label %b2
b1:
%v2 = load i16, ptr %v1, align 2
%v3 = load i16, ptr %v1, align 2
br label %b3
b2:
%v4 = load i16, ptr %v1, align 2
%v5 = load i16, ptr %v1, align 2
br label %b3
b3:
%v6 = phi i16 [ %v2, %b1 ], [ %v4, %b2 ]
%v7 = phi i16 [ %v3, %b1 ], [ %v5, %b2 ]
%v8 = sub i16 %v7, %v6
ret i16 %v8
}
;---
; entry: f
define <4 x double> @f(<4 x i16> %x, <4 x i16> %y) {
entry:
%0 = udiv <4 x i16> %y, <i16 3, i16 3, i16 3, i16 3>
%1 = udiv <4 x i16> %0, <i16 -8, i16 -256, i16 13, i16 -1>
%v1 = add <4 x i16> %1, %x
%v2 = sitofp <4 x i16> <i16 -1, i16 -1, i16 -1, i16 -1> to <4 x double>
%v3 = select i1 false, <4 x double> %v2, <4 x double> <double 3.600000e+01, double 3.600000e+01, double 3.600000e+01, double 3.600000e+01>
ret <4 x double> %v3
}
;---
; entry: f
@g1 = global <2 x i61> zeroinitializer, align 16
define <2 x i32> @f(<2 x i32> %x, <2 x i32> %y) {
entry:
%v1 = shufflevector <2 x i32> %y, <2 x i32> %x, <2 x i32> <i32 2, i32 1>
%v2 = call <2 x i32> @llvm.bitreverse.v2i32(<2 x i32> <i32 1, i32 1>)
%v3 = call <2 x i32> @llvm.bitreverse.v2i32(<2 x i32> %v2)
%v4 = zext <2 x i32> %v1 to <2 x i61>
store <2 x i61> %v4, ptr @g1, align 16
ret <2 x i32> %v3
}
declare <2 x i32> @llvm.bitreverse.v2i32(<2 x i32>)
;---
; entry: f
define <3 x i8> @f(i64 %x) {
entry:
%v1 = icmp ugt <3 x i8> <i8 -2, i8 -2, i8 -2>, <i8 127, i8 poison, i8 127>
%v2 = sext <3 x i1> %v1 to <3 x i8>
%v3 = icmp ne i64 %x, 9007199254740993
call void @llvm.assume(i1 %v3)
%v4 = lshr i64 %x, 1
%v5 = insertelement <3 x i64> poison, i64 %v4, i32 0
%v6 = shufflevector <3 x i64> %v5, <3 x i64> poison, <3 x i32> zeroinitializer
%v7 = trunc <3 x i64> %v6 to <3 x i8>
%v8 = xor <3 x i8> %v2, %v7
ret <3 x i8> %v8
}
declare void @llvm.assume(i1)
;---
; entry: f
define <16 x i64> @f() {
entry:
%v1 = or <16 x i64> <i64 10000000, i64 10000000, i64 10000000, i64 10000000, i64 10000000, i64 10000000, i64 10000000, i64 10000000, i64 10000000, i64 10000000, i64 10000000, i64 10000000, i64 10000000, i64 10000000, i64 10000000, i64 10000000>, <i64 10000000, i64 10000000, i64 10000000, i64 10000000, i64 10000000, i64 10000000, i64 10000000, i64 10000000, i64 10000000, i64 10000000, i64 10000000, i64 10000000, i64 10000000, i64 10000000, i64 10000000, i64 10000000>
ret <16 x i64> %v1
}
;---
; entry: f
@g1 = global <3 x i1> zeroinitializer, align 1
define void @f(<3 x i8> %x) {
entry:
%v1 = icmp sle <3 x i8> %x, zeroinitializer
%v2 = and <3 x i8> zeroinitializer, zeroinitializer
%v3 = icmp sle <3 x i8> %x, %v2
%v4 = icmp ugt <3 x i8> %x, %v2
%v5 = zext <3 x i1> %v4 to <3 x i8>
%v6 = icmp ne <3 x i8> %x, %v5
%v7 = sext <3 x i1> %v6 to <3 x i8>
%v8 = and <3 x i8> %v5, %v7
%v9 = icmp samesign eq <3 x i8> %v8, %v8
%v10 = select <3 x i1> %v1, <3 x i1> %v9, <3 x i1> zeroinitializer
store <3 x i1> %v10, ptr @g1, align 1
ret void
}
;---
; entry: f
define i16 @f(i32 %x) {
entry:
%v1 = alloca i16, align 2
%v2 = load <2 x i8>, ptr %v1, align 2
%v3 = extractelement <2 x i8> %v2, i64 0
%v4 = zext i8 %v3 to i16
%v5 = urem i32 %x, 24
%v6 = add i32 %v5, 1
br label %b1
b1:
%v7 = phi i32 [ 0, %entry ], [ %v13, %b1 ]
%v8 = phi i16 [ -258, %entry ], [ %v12, %b1 ]
%v9 = load i16, ptr %v1, align 2
%v10 = sub i16 %v9, %v4
%v11 = icmp samesign eq i32 %x, 0
%v12 = select i1 %v11, i16 %v8, i16 %v10
%v13 = add i32 %v7, 1
%v14 = icmp ne i32 %v13, %v6
br i1 %v14, label %b1, label %b2
b2:
ret i16 %v12
}
;---
; entry: f
define i4 @f(i4 %x, i4 %y, i4 %z) {
entry:
br label %b1
b1:
%v1 = phi i64 [ 0, %entry ], [ %v12, %b1 ]
%v2 = phi i4 [ %y, %entry ], [ %v4, %b1 ]
%v3 = phi i4 [ -8, %entry ], [ %v11, %b1 ]
%v4 = add i4 %x, 0
%v5 = icmp ule i4 %v2, -6
%v6 = select i1 %v5, i4 %v4, i4 %v2
%v7 = insertvalue { i1, i1 } zeroinitializer, i1 %v5, 0
%v8 = extractvalue { i1, i1 } %v7, 0
%v9 = sext i1 %v8 to i4
%v10 = icmp sle i4 %v9, %z
%v11 = select i1 %v10, i4 %v3, i4 %v9
%v12 = add nuw nsw i64 %v1, 1
%v13 = icmp ne i64 %v12, 24
br i1 %v13, label %b1, label %b2
b2:
ret i4 %v11
}
;===
; passes: function(early-cse),function(dse),inferattrs,inferattrs,function(early-cse),ipsccp
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define internal noundef i32 @f1(i32 range(i32 -8, -1) %x, i32 %y, i32 noundef %z, i32 %w) #0 {
entry:
ret i32 %y
}
define i32 @f(i32 noundef %x, i32 %y, i1 %z) {
entry:
%v1 = select i1 %z, i32 %y, i32 -2147483648
%v2 = ashr i32 %v1, 0
%v3 = mul i32 %v2, -2147483648
%v4 = tail call noundef i32 @f1(i32 range(i32 -8, -1) %v3, i32 0, i32 noundef %x, i32 0)
ret i32 %v4
}
attributes #0 = { noinline mustprogress }
;===
; passes: function(early-cse),function(loop(licm))
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define void @f() {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b3
b2:
%v1 = lshr i64 0, 0
%v2 = icmp ule i64 %v1, 50
br i1 %v2, label %b1, label %b1
b3:
ret void
}
;---
; entry: f
define void @f() {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b3
b2:
%v1 = lshr i64 0, 0
%v2 = icmp ule i64 %v1, 50
%0 = freeze i1 %v2
br i1 %0, label %b1, label %b1
b3:
ret void
}
;---
; entry: f
define void @f() {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b3
b2:
%v1 = lshr i64 0, 0
%0 = mul i64 %v1, 66
%v2 = icmp ule i64 %0, %v1
br i1 %v2, label %b1, label %b1
b3:
ret void
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y, i1 %z) {
entry:
br label %b1
b1:
%v1 = or i64 %x, 32768
%v2 = icmp ult i64 %y, 0
br i1 %v2, label %b1, label %b2
b2:
%v3 = select i1 %z, i64 %v1, i64 %v1
ret i64 %v3
}
;---
; entry: f
define i32 @f(i32 %0, i64 %1, i1 %2) {
entry:
br label %b1
b1:
%v1 = or i32 %0, 32768
%v2 = icmp ult i64 %1, 0
br i1 %v2, label %b1, label %b2
b2:
%3 = xor i1 %2, true
%4 = select i1 %3, i32 %v1, i32 %v1
%5 = add i32 %4, 2
ret i32 %5
}
declare void @outside.74e4(i32)
;---
; entry: f
define i32 @f(i32 %0, i64 %1, i1 %2) {
entry:
br label %b1
b1:
%v1 = or i32 %0, 32768
%v2 = icmp ult i64 %1, 0
br i1 %v2, label %b1, label %b2
b2:
%3 = xor i1 %2, false
%4 = select i1 %3, i32 %v1, i32 %v1
%5 = add i32 %4, 2
ret i32 %5
}
declare void @outside.74e4(i32)
;---
; entry: f
define <4 x i64> @f(<4 x i64> %0, i64 %1, <4 x i1> %2) {
entry:
br label %b1
b1:
%v1 = or disjoint <4 x i64> <i64 32768, i64 32768, i64 32768, i64 32768>, %0
%v2 = icmp ult i64 %1, 0
br i1 %v2, label %b1, label %b2
b2:
%v3 = select <4 x i1> %2, <4 x i64> %v1, <4 x i64> %v1
ret <4 x i64> %v3
}
;---
; entry: f
define <4 x i1> @f(<4 x i65> %0, i65 %1, <4 x i1> %2) {
entry:
br label %b1
b1:
%v1 = or disjoint <4 x i65> <i65 -4294967296, i65 63, i65 64, i65 -562949953421312>, %0
%v2 = icmp ult i65 %1, 0
br i1 %v2, label %b1, label %b2
b2:
%v3 = select <4 x i1> %2, <4 x i65> %v1, <4 x i65> %v1
%3 = icmp sge <4 x i65> %v3, %0
ret <4 x i1> %3
}
;---
; entry: f
define <4 x i64> @f(<4 x i64> %0, <2 x i64> %1, <4 x i1> %2) {
entry:
br label %b1
b1:
%v1 = or disjoint <4 x i64> %0, %0
%v2 = icmp ult <2 x i64> %1, <i64 1099511627776, i64 1099511627776>
%3 = extractelement <2 x i1> %v2, i64 0
br i1 %3, label %b2, label %b1
b2:
%v3 = select <4 x i1> %2, <4 x i64> %v1, <4 x i64> %v1
ret <4 x i64> %v3
}
;---
; entry: f
define i1 @f() {
entry:
br label %b1
b1:
%v1 = phi i32 [ 0, %entry ], [ %v4, %b5 ]
%v2 = phi i1 [ true, %entry ], [ %v3, %b5 ]
br label %b2
b2:
br i1 false, label %b3, label %b5
b3:
br i1 false, label %b2, label %b4
b4:
br label %b2
b5:
%v3 = select i1 %v2, i1 true, i1 false
%v4 = add nuw nsw i32 %v1, 1
%v5 = icmp slt i32 %v4, 4
br i1 %v5, label %b1, label %b6
b6:
ret i1 %v3
}
;---
; entry: f
define <2 x i1> @f() {
entry:
br label %b1
b1:
%v1 = phi i32 [ 0, %entry ], [ %v4, %b5 ]
%v2 = phi <2 x i1> [ <i1 true, i1 true>, %entry ], [ %v3, %b5 ]
br label %b2
b2:
br i1 false, label %b3, label %b5
b3:
br i1 false, label %b2, label %b4
b4:
br label %b2
b5:
%v3 = select <2 x i1> %v2, <2 x i1> <i1 true, i1 true>, <2 x i1> zeroinitializer
%v4 = add nuw nsw i32 %v1, 1
%v5 = icmp slt i32 %v4, 4
br i1 %v5, label %b1, label %b6
b6:
ret <2 x i1> %v3
}
;---
define i1 @f(i8 %x, i8 %y, i64 %z) {
entry:
br label %b1
b1:
%v1 = phi i64 [ 0, %entry ], [ %v8, %b5 ]
%v2 = phi i8 [ %y, %entry ], [ %v6, %b5 ]
%v3 = phi i8 [ %x, %entry ], [ %v6, %b5 ]
br label %b2
b2:
br i1 false, label %b3, label %b5
b3:
%v4 = lshr i64 0, 0
%v5 = icmp ule i64 %v4, 50
br i1 %v5, label %b2, label %b4
b4:
br label %b2
b5:
%v6 = add i8 %v2, -1
%v7 = icmp sgt i8 %v6, %v3
%v8 = add nsw i64 %v1, 1
%v9 = icmp ult i64 %v8, %z
br i1 %v9, label %b1, label %b6
b6:
ret i1 %v7
}
;---
; entry: f
@g1 = global i1 false
define i1 @f(i8 %x) {
entry:
br label %b1
b1:
%v1 = phi i32 [ 0, %entry ], [ %v7, %b3 ]
%v2 = phi i8 [ %x, %entry ], [ 0, %b3 ]
br i1 false, label %b2, label %b3
b2:
%v3 = icmp ule <4 x i64> zeroinitializer, <i64 50, i64 50, i64 50, i64 50>
%v4 = extractelement <4 x i1> %v3, i64 0
ret i1 %v4
b3:
%v5 = icmp sgt i8 0, %v2
store i1 %v5, ptr @g1, align 1
%v6 = select i1 false, i1 true, i1 %v5
%v7 = add nuw nsw i32 %v1, 1
%v8 = icmp slt i32 %v7, 4
br i1 %v8, label %b1, label %b4
b4:
ret i1 %v6
}
;---
; entry: f
define range(i1 0, -1) <2 x i1> @f() {
entry:
br label %b1
b1:
%v1 = phi i32 [ 0, %entry ], [ %v4, %b5 ]
%v2 = phi <2 x i1> [ <i1 true, i1 true>, %entry ], [ %0, %b5 ]
br label %b2
b2:
br i1 false, label %b3, label %b5
b3:
br i1 false, label %b2, label %b4
b4:
br label %b2
b5:
%v3 = select <2 x i1> %v2, <2 x i1> <i1 true, i1 true>, <2 x i1> zeroinitializer
%v4 = add nuw nsw i32 %v1, 1
%v5 = icmp slt i32 %v4, 4
%0 = icmp samesign sle <2 x i1> %v3, zeroinitializer
br i1 %v5, label %b1, label %b6
b6:
ret <2 x i1> %v3
}
;===
; passes: function(early-cse),function(loop(loop-instsimplify))
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = alloca [16 x i8], align 1
call void @llvm.memset.p0.i32(ptr %v1, i8 -1, i32 16, i1 false)
br label %b1
b1:
%v2 = phi i8 [ 0, %entry ], [ %x, %b2 ]
%v3 = shl i8 %v2, 0
%v4 = icmp ult i8 %v3, 0
br i1 %v4, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
ret i8 %v2
}
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 2}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = alloca [16 x i8], align 1
call void @llvm.memset.p0.i32(ptr %v1, i8 -1, i32 16, i1 false)
br label %b1
b1:
%v2 = phi i8 [ -1, %entry ], [ %x, %b2 ]
%v3 = lshr i8 %v2, 0
%v4 = icmp ult i8 %v3, 0
br i1 true, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
ret i8 %v2
}
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 2}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;===
; passes: function(early-cse),function(slp-vectorizer<bonus=3>),function(reassociate),function(sccp),strip-dead-prototypes,function(slp-vectorizer)
; llc: -mtriple=aarch64-unknown-linux-gnu -O0 -relocation-model=pic
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i32 @f(i1 %x, i32 %y) {
entry:
br i1 %x, label %b1, label %b3
b1:
br i1 %x, label %b2, label %b3
b2:
br label %b3
b3:
ret i32 %y
}
;---
; entry: f
define i32 @f(<2 x i32> %x, i32 %y, i1 %z) {
entry:
br i1 %z, label %b1, label %b3
b1:
%v1 = add nuw nsw <2 x i32> %x, %x
br i1 %z, label %b2, label %b3
b2:
%v2 = call <2 x i32> @llvm.ctlz.v2i32(<2 x i32> %x, i1 false)
%v3 = bitcast <2 x i32> %v2 to <8 x i8>
%v4 = extractelement <8 x i8> %v3, i32 7
%v5 = sext i8 %v4 to i32
br label %b3
b3:
%v6 = phi i32 [ %y, %entry ], [ %y, %b1 ], [ %v5, %b2 ]
ret i32 %v6
}
declare <2 x i32> @llvm.ctlz.v2i32(<2 x i32>, i1)
;===
; passes: function(gvn)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define half @f(half %x) {
entry:
%v1 = fadd half %x, %x
%v2 = fadd half %v1, 0xH8000
ret half %v2
}
;---
; entry: f
define half @f(half %x) {
entry:
%v1 = fadd half %x, %x
%v2 = fadd half %x, %x
%v3 = fadd half %v2, %v1
ret half %v3
}
;---
; entry: f
define i1 @f(i64 %x) {
entry:
%v1 = icmp ne i64 %x, 35184372088830
%v2 = icmp eq i64 %x, 4611686018427387904
%v3 = or i1 %v1, %v2
ret i1 %v3
}
;---
; entry: f
define i13 @f(i13 range(i13 1, 192) %x) {
entry:
%v1 = or i13 %x, %x
%v2 = lshr i13 0, 0
%v3 = and i13 %v1, 7
%v4 = lshr i13 %v2, %v3
ret i13 %v4
}
;---
; entry: f
define i32 @f() {
entry:
br i1 false, label %b1, label %b2
b1:
%v1 = trunc i128 0 to i32
ret i32 %v1
b2:
%v2 = phi i32 [ -2, %entry ]
ret i32 %v2
}
;---
; entry: f
define i13 @f(i13 range(i13 1, 192) %x) {
entry:
%v1 = sub i13 %x, %x
%v2 = lshr i13 0, 0
%v3 = and i13 %v1, 7
%v4 = lshr i13 %v2, %v3
ret i13 %v4
}
;---
; entry: f
define <4 x half> @f(<4 x half> %0) {
entry:
%v1 = fadd <4 x half> %0, %0
%v2 = fdiv <4 x half> %0, %0
%v3 = fadd <4 x half> %v2, %0
ret <4 x half> %v3
}
;---
; entry: f
define <4 x half> @f(<4 x half> %0) {
entry:
%v1 = fsub <4 x half> %0, %0
%v2 = fadd <4 x half> %0, %0
%v3 = fadd <4 x half> %v2, %0
ret <4 x half> %v3
}
;---
; entry: f
define <4 x half> @f(<4 x half> %0) {
entry:
%v1 = fmul <4 x half> %0, %0
%v2 = fmul <4 x half> %0, %0
%v3 = fmul <4 x half> %v2, %v1
ret <4 x half> %v3
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = icmp ule i32 %x, 1
br i1 %v1, label %b1, label %b2
b1:
%v2 = icmp samesign ugt i1 %v1, %v1
ret i1 %v2
b2:
ret i1 false
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = call i1 @llvm.smin.i1(i1 false, i1 false)
%v2 = and i1 %v1, %v1
%v3 = ashr i1 %v2, false
ret i1 %v3
}
declare i1 @llvm.smin.i1(i1, i1)
;---
; entry: f
define i1 @f(<2 x i24> %x) {
entry:
%v1 = extractelement <2 x i24> %x, i64 0
%v2 = icmp ne i24 %v1, 82
%v3 = icmp ne i24 %v1, %v1
%v4 = and i1 %v2, %v3
ret i1 %v4
}
;---
; entry: f
define i1 @f(<2 x i24> %x) {
entry:
%v1 = extractelement <2 x i24> %x, i64 2
%v2 = icmp ne i24 %v1, 82
%v3 = icmp ne i24 %v1, %v1
%v4 = add i1 %v2, %v3
ret i1 %v4
}
;---
; entry: f
define i128 @f(i128 %x) {
entry:
%v1 = icmp sge i128 %x, %x
%v2 = trunc i128 %x to i1
%v3 = sub i1 %v2, %v1
%v4 = and i1 %v3, true
%v5 = zext i1 %v4 to i128
ret i128 %v5
}
;---
; entry: f
define <6 x i1> @f(<6 x i1> %x) {
entry:
%v1 = select <6 x i1> %x, <6 x i1> <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>, <6 x i1> zeroinitializer
ret <6 x i1> %v1
}
;---
; entry: f
define float @f(i32 %x) {
entry:
%v1 = uitofp i32 %x to float
%v2 = call nsz float @llvm.copysign.f32(float %v1, float %v1)
ret float %v2
}
declare float @llvm.copysign.f32(float, float)
;---
; entry: f
define i1 @f(i31 %x) {
entry:
%v1 = and i31 %x, -2000
%v2 = uitofp nneg i31 %v1 to half
%v3 = fcmp false half %v2, 0xH7C00
%v4 = fcmp ole half %v2, 0xHFC00
%v5 = or i1 %v3, %v4
ret i1 %v5
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = alloca [4 x i32], align 4
store i32 %x, ptr %v1, align 4
%v2 = load i32, ptr %v1, align 1
store i32 %v2, ptr %v1, align 4
%v3 = icmp slt i8 0, 0
ret i1 %v3
}
;---
@g1 = global [2 x i8] zeroinitializer, align 1
define i8 @f() {
entry:
%v1 = load i8, ptr @g1, align 1
%v2 = and i8 %v1, 16
%v3 = and i8 %v1, 16
%v4 = add nuw i8 %v3, %v2
%v5 = lshr i8 %v4, 0
ret i8 %v5
}
;---
; entry: f
define i1 @f(i8 range(i8 0, 127) %x, i8 noundef range(i8 2, -1) %y) {
entry:
%v1 = add i8 %y, 7
%v2 = icmp ne i8 %v1, %x
%v3 = icmp ule i8 %y, %y
%v4 = select i1 %v2, i1 true, i1 %v3
ret i1 %v4
}
;---
define i2 @f() #0 {
entry:
%v1 = fcmp nsz ole double 0.000000e+00, 2.260000e+02
%v2 = call i2 @llvm.scmp.i2.i1(i1 %v1, i1 true)
ret i2 %v2
}
declare i2 @llvm.scmp.i2.i1(i1, i1)
attributes #0 = { memory(none) }
;---
; entry: f
define i1 @f(i32 %x, i32 %y) {
entry:
switch i32 %y, label %b1 [
i32 -2147483647, label %b2
i32 -2147483646, label %b1
]
b1:
ret i1 true
b2:
%v1 = icmp sgt i32 %x, %y
%v2 = urem i1 %v1, true
ret i1 %v2
}
;---
; entry: f
define i1 @f(i32 %x, i32 %y) {
entry:
switch i32 %y, label %b1 [
i32 -2147483647, label %b2
i32 -2147483646, label %b1
]
b1:
ret i1 false
b2:
%v1 = icmp sgt i32 %x, %y
%v2 = srem i1 %v1, true
ret i1 %v2
}
;---
; entry: f
define double @f(i3 %x, double %y) {
entry:
%v1 = freeze i3 %x
%v2 = icmp uge i3 %v1, -3
br i1 %v2, label %b2, label %b1
b1:
%v3 = select i1 %v2, double %y, double %y
ret double %v3
b2:
ret double 0.000000e+00
}
;---
; entry: f
define half @f(half %x) {
entry:
%v1 = fadd nsz half %x, %x
%0 = fcmp uge half %x, 0xH7E00
call void @llvm.assume(i1 %0)
%v2 = fadd half %x, %x
%v3 = fadd half %v2, %v1
ret half %v3
}
declare void @llvm.assume(i1)
;---
; entry: f
define i1 @f(i8 %x, i8 %y, i8 %z, i1 %w) {
entry:
%v1 = xor i8 %z, %y
%v2 = call i8 @llvm.umin.i8(i8 %v1, i8 0)
%v3 = icmp samesign slt i8 %v2, %x
%v4 = srem i1 %v3, %w
ret i1 %v4
}
declare i8 @llvm.umin.i8(i8, i8)
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define i1 @f(i1 %x) {
entry:
br i1 %x, label %b1, label %b2
b1:
store i8 1, ptr @g1, align 1
%v1 = and i1 false, %x
ret i1 %v1
b2:
store i8 1, ptr @g1, align 1
ret i1 true
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = icmp samesign sle i32 %x, %x
call void @llvm.assume(i1 %v1)
%v2 = icmp samesign ne i32 %x, 0
br i1 %v2, label %b1, label %b2
b1:
ret i32 0
b2:
ret i32 %x
}
declare void @llvm.assume(i1)
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define void @f() {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%v2 = xor i8 %v1, %v1
store i8 %v2, ptr @g1, align 1
br i1 false, label %b1, label %b2
b2:
ret void
}
;---
; entry: f
@g1 = global i64 0, align 8
define i1 @f(i64 %x) {
entry:
%v1 = shl nuw i64 %x, 32
%v2 = icmp eq i64 %v1, 1
%v3 = icmp samesign eq i64 %x, 2828546827972043903
%v4 = xor i1 %v3, %v2
store i64 %x, ptr @g1, align 8
ret i1 %v4
}
;---
@g1 = global [2 x i8] zeroinitializer, align 1
define i128 @f() {
entry:
%v1 = load i128, ptr @g1, align 1
%v2 = and i128 %v1, 1
%v3 = and i128 %v1, 18446744073709551616
%v4 = add nuw i128 %v3, %v2
%v5 = lshr i128 %v4, 0
ret i128 %v5
}
;---
; entry: f
define half @f(half %x, half %y) {
entry:
%v1 = fsub half %x, %x
%v2 = fadd half %x, %x
%v3 = fadd half %v2, 0xH8000
%v4 = fadd half %v2, %y
%v5 = fcmp nsz une half %v3, 0xH4300
%v6 = select i1 %v5, half %v3, half %v4
ret half %v6
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = icmp sle i64 %x, %x
call void @llvm.assume(i1 %v1)
%v2 = call range(i64 -8, 256) i64 @llvm.umin.i64(i64 %x, i64 8)
ret i64 %v2
}
declare void @llvm.assume(i1)
declare i64 @llvm.umin.i64(i64, i64)
;---
; entry: f
define <3 x i13> @f(<3 x i13> %0, <3 x i13> %1) {
entry:
%v1 = sub <3 x i13> %0, %0
%v2 = lshr <3 x i13> zeroinitializer, zeroinitializer
%v3 = and <3 x i13> %1, <i13 7, i13 7, i13 7>
%v4 = lshr <3 x i13> %v2, %v3
ret <3 x i13> %v4
}
;---
; entry: f
define double @f(i32 %0, i8 %1, double %2) {
entry:
%3 = zext i8 %1 to i32
%v1 = uitofp i32 %3 to double
%v2 = call nsz double @llvm.copysign.f64(double %v1, double %v1)
ret double %2
}
declare double @llvm.copysign.f64(double, double)
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
switch i32 %y, label %b1 [
i32 -2147483647, label %b2
i32 -2147483646, label %b1
]
b1:
%v1 = or i32 %x, 0
ret i32 %v1
b2:
%v2 = icmp sgt i32 1, %x
%v3 = select i1 %v2, i32 %y, i32 -3
ret i32 %v3
}
;---
; entry: f
define i1 @f(i32 %x, i32 %y) {
entry:
switch i32 %y, label %b1 [
i32 -2147483647, label %b2
i32 -2147483646, label %b1
]
b1:
ret i1 false
b2:
%0 = ashr exact i32 %y, 8388609
%v1 = icmp sgt i32 %x, %0
%v2 = srem i1 %v1, true
ret i1 %v2
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
switch i32 %y, label %b1 [
i32 -2147483647, label %b2
i32 -2147483646, label %b1
]
b1:
%v1 = mul i32 %x, 0
ret i32 %v1
b2:
%v2 = icmp sgt i32 1, %x
%v3 = select i1 %v2, i32 %y, i32 -3
ret i32 %v3
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
switch i32 %y, label %b1 [
i32 -2147483647, label %b2
i32 -2147483646, label %b1
]
b1:
%v1 = xor i32 %x, 0
ret i32 %v1
b2:
%v2 = icmp sgt i32 1, %x
%v3 = select i1 %v2, i32 %y, i32 -3
ret i32 %v3
}
;---
; entry: f
define <4 x i64> @f(<4 x i64> %x, <4 x i64> noundef %y) {
entry:
%v1 = mul <4 x i64> %y, %x
%v2 = add <4 x i64> %v1, %x
%v3 = icmp samesign ne <4 x i64> %v2, %v1
%v4 = select <4 x i1> %v3, <4 x i64> %v2, <4 x i64> %v2
ret <4 x i64> %v4
}
;---
; entry: f
@g1 = global <4 x i16> zeroinitializer, align 8
define <4 x i8> @f(<4 x i16> %x) {
entry:
%v1 = and <4 x i16> %x, %x
%v2 = mul <4 x i16> %x, %x
%v3 = trunc <4 x i16> %v2 to <4 x i8>
store <4 x i16> %v1, ptr @g1, align 8
ret <4 x i8> %v3
}
;---
; entry: f
@g1 = global <4 x i16> zeroinitializer, align 8
define <4 x i8> @f(<4 x i16> %x) {
entry:
%v1 = mul <4 x i16> %x, %x
%v2 = mul <4 x i16> %x, %x
%v3 = trunc <4 x i16> %v2 to <4 x i8>
store <4 x i16> %v1, ptr @g1, align 8
ret <4 x i8> %v3
}
;---
; entry: f
define <6 x i1> @f(<6 x i1> %x) {
entry:
%0 = icmp samesign ne <6 x i1> %x, %x
%1 = and <6 x i1> %0, <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>
%v1 = select <6 x i1> %0, <6 x i1> %1, <6 x i1> zeroinitializer
ret <6 x i1> %v1
}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define void @f() {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%v2 = and i8 1, 0
%v3 = xor i8 %v2, %v1
store i8 %v3, ptr @g1, align 1
br i1 false, label %b1, label %b2
b2:
ret void
}
;---
; entry: f
define <4 x i1> @f(<4 x i1> %x) {
entry:
%v1 = call i1 @llvm.vector.reduce.smin.v4i1(<4 x i1> %x)
%v2 = add <4 x i1> %x, %x
%v3 = insertelement <4 x i1> %v2, i1 true, i64 -1
ret <4 x i1> %v3
}
declare i1 @llvm.vector.reduce.smin.v4i1(<4 x i1>)
;---
; entry: f
define <4 x i1> @f(<4 x i1> %x) {
entry:
%v1 = call i1 @llvm.vector.reduce.smax.v4i1(<4 x i1> %x)
%v2 = add <4 x i1> %x, %x
%v3 = insertelement <4 x i1> %v2, i1 false, i64 -1
ret <4 x i1> %v3
}
declare i1 @llvm.vector.reduce.smax.v4i1(<4 x i1>)
;---
; entry: f
@g = global [16 x i64] zeroinitializer
define i1 @f(i64 noundef %0, ptr %1) {
entry:
%v1 = alloca [4 x i32], align 4
store i64 %0, ptr @g, align 4
%v2 = load i32, ptr @g, align 1
store i32 %v2, ptr %1, align 4
%v3 = icmp slt i8 0, 0
ret i1 %v3
}
;---
; entry: f
define <4 x i1> @f(<4 x i1> %x) {
entry:
%v1 = call i1 @llvm.vector.reduce.smin.v4i1(<4 x i1> %x)
%v2 = sub nsw <4 x i1> %x, %x
%v3 = insertelement <4 x i1> %v2, i1 true, i64 0
ret <4 x i1> %v3
}
declare i1 @llvm.vector.reduce.smin.v4i1(<4 x i1>)
;---
; entry: f
define half @f(half %x) {
entry:
%v1 = call half @llvm.minnum.f16(half %x, half %x)
%v2 = fpext half %v1 to float
%v3 = fptrunc float %v2 to half
%v4 = fdiv half %v3, %x
%v5 = fneg half %v4
ret half %v5
}
declare half @llvm.minnum.f16(half, half)
;---
; entry: f
define <4 x i1> @f(<4 x i1> %x, <4 x i1> %y) {
entry:
%v1 = icmp ne <4 x i1> %x, %y
%v2 = mul <4 x i1> %x, %y
%v3 = and <4 x i1> %y, %x
%v4 = shl <4 x i1> %v3, zeroinitializer
%v5 = select <4 x i1> %v1, <4 x i1> %v2, <4 x i1> %v4
ret <4 x i1> %v5
}
;---
define weak_odr double @f(double %x, i1 %y) #0 {
entry:
%v1 = add i1 %y, %y
%v2 = fadd ninf nsz double %x, 0.000000e+00
%v3 = select i1 %v1, double %x, double %v2
ret double %v3
}
define i32 @f1() {
entry:
br label %b1
b1:
br label %b1
}
attributes #0 = { optsize }
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define i1 @f() {
entry:
br i1 false, label %b1, label %b2
b1:
store i8 1, ptr @g1, align 1
br label %b3
b2:
store i8 1, ptr @g1, align 1
br label %b3
b3:
%v1 = phi i1 [ true, %b1 ], [ true, %b2 ]
ret i1 %v1
}
;---
; entry: f
define <4 x double> @f(<4 x double> %x) {
entry:
br i1 false, label %b1, label %b2
b1:
%v1 = insertelement <4 x double> zeroinitializer, double 0.000000e+00, i32 7
br label %b2
b2:
%v2 = phi <4 x double> [ %v1, %b1 ], [ %x, %entry ]
ret <4 x double> %v2
}
;---
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f() {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%v2 = icmp eq i8 0, 1
%v3 = lshr i8 %v1, 1
%v4 = select i1 %v2, i8 0, i8 %v3
%v5 = add i8 %v4, -112
store i8 %v5, ptr @g1, align 1
br label %b1
}
;---
; entry: f
define <4 x half> @f(<4 x half> %0) {
entry:
%v1 = fadd <4 x half> %0, %0
%v2 = call <4 x half> @llvm.minnum.v4f16(<4 x half> %0, <4 x half> %0)
%v3 = fadd <4 x half> %v2, %0
ret <4 x half> %v3
}
declare <4 x half> @llvm.minnum.v4f16(<4 x half>, <4 x half>)
;---
; entry: f
define <2 x i1> @f() {
entry:
%v1 = call <2 x i1> @llvm.smin.v2i1(<2 x i1> zeroinitializer, <2 x i1> zeroinitializer)
%v2 = and <2 x i1> %v1, %v1
%v3 = ashr <2 x i1> %v2, zeroinitializer
ret <2 x i1> %v2
}
declare <2 x i1> @llvm.smin.v2i1(<2 x i1>, <2 x i1>)
;---
; entry: f
define <4 x float> @f(i32 %0, <4 x i32> %1) {
entry:
%v1 = uitofp <4 x i32> %1 to <4 x float>
%v2 = call nsz <4 x float> @llvm.copysign.v4f32(<4 x float> %v1, <4 x float> %v1)
ret <4 x float> %v2
}
declare <4 x float> @llvm.copysign.v4f32(<4 x float>, <4 x float>)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = icmp ule i32 %x, 1
br i1 %v1, label %b1, label %b4
b1:
%v2 = add i32 %x, 2147483647
%v3 = sub i32 %v2, %x
br i1 %v1, label %b2, label %b3
b2:
br label %b3
b3:
%v4 = phi i32 [ %v3, %b1 ], [ %v3, %b2 ]
ret i32 %v4
b4:
ret i32 0
}
;---
; entry: f
define i1 @f(i64 %0, i1 %1, i64 %2) {
entry:
%v1 = alloca [4 x i32], align 4
%3 = icmp eq i64 %2, 2
%4 = select i1 %3, ptr %v1, ptr %v1
store i64 %0, ptr %4, align 4
%v2 = load i32, ptr %v1, align 1
store i32 %v2, ptr %v1, align 4
%v3 = icmp slt i8 0, 0
ret i1 %v3
}
;---
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f() {
entry:
br label %b1
b1:
%v1 = getelementptr i8, ptr @g1, i64 0
%v2 = load i8, ptr %v1, align 1
%v3 = and i8 %v2, 16
%v4 = icmp eq i8 %v3, 0
%v5 = select i1 %v4, i8 67, i8 0
store i8 %v5, ptr @g1, align 1
br label %b1
}
;---
; entry: f
define i1 @f(i1 %0) {
entry:
%v1 = icmp sle i1 %0, %0
call void @llvm.assume(i1 %v1)
%v2 = call i1 @llvm.umin.i1(i1 %0, i1 false)
call void @llvm.assume(i1 %v1)
ret i1 %v2
}
declare void @llvm.assume(i1)
declare i64 @llvm.umin.i64(i64, i64)
declare i1 @llvm.umin.i1(i1, i1)
;---
; entry: f
@g1 = global <2 x i1> zeroinitializer, align 1
define <4 x i1> @f() {
entry:
%v1 = xor <2 x i64> zeroinitializer, <i64 576460752303423488, i64 576460752303423488>
%v2 = icmp uge <2 x i64> %v1, zeroinitializer
store <2 x i1> %v2, ptr @g1, align 1
ret <4 x i1> zeroinitializer
}
;---
; entry: f
define <4 x i1> @f(<4 x i1> %x) {
entry:
%v1 = call i1 @llvm.vector.reduce.smin.v4i1(<4 x i1> <i1 true, i1 true, i1 true, i1 true>)
%v2 = xor <4 x i1> %x, %x
%v3 = insertelement <4 x i1> %v2, i1 true, i64 -1
ret <4 x i1> %v2
}
declare i1 @llvm.vector.reduce.smin.v4i1(<4 x i1>)
;---
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f() {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%v2 = and i8 %v1, 16
%v3 = icmp eq i8 %v2, 0
%v4 = lshr i8 0, 0
%v5 = select i1 %v3, i8 67, i8 %v4
%v6 = add i8 %v5, -112
store i8 %v6, ptr @g1, align 1
br label %b1
}
;---
; entry: f
define <4 x i1> @f(<4 x i1> %x) {
entry:
%v1 = call i1 @llvm.vector.reduce.smin.v4i1(<4 x i1> <i1 true, i1 true, i1 true, i1 true>)
%v2 = add nuw <4 x i1> %x, %x
%v3 = insertelement <4 x i1> %v2, i1 true, i64 0
ret <4 x i1> %v3
}
declare i1 @llvm.vector.reduce.smin.v4i1(<4 x i1>)
;---
; entry: f
@g1 = global i1 false, align 1
@g2 = global <4 x i1> zeroinitializer, align 1
define <4 x i8> @f(<4 x i8> %x, i1 %y, <4 x i1> %z) {
entry:
%v1 = select i1 false, i1 %y, i1 %y
%0 = shl i1 %v1, false
store i1 %0, ptr @g1, align 1
store <4 x i1> %z, ptr @g2, align 1
ret <4 x i8> %x
}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define void @f(i1 %0) {
entry:
%1 = and i1 %0, false
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%2 = icmp sgt i8 %v1, %v1
%3 = select i1 %2, i8 %v1, i8 %v1
store i8 %3, ptr @g1, align 1
br i1 %1, label %b1, label %b2
b2:
ret void
}
;---
; entry: f
define <2 x i1> @f(<2 x float> %x, <2 x float> nofpclass(sub) %y) {
entry:
%v1 = fneg <2 x float> %x
%v2 = fcmp ueq <2 x float> %v1, %y
%v3 = fneg <2 x float> %x
%v4 = fcmp ole <2 x float> %v3, <float 0.000000e+00, float 0x3FB99999A0000000>
%v5 = and <2 x i1> %v2, %v4
ret <2 x i1> %v5
}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define <6 x i1> @f(<6 x i1> %x) {
entry:
store i8 1, ptr @g1, align 1
%v1 = call <6 x i1> @llvm.smin.v6i1(<6 x i1> %x, <6 x i1> zeroinitializer)
%v2 = and <6 x i1> %v1, %v1
ret <6 x i1> %v2
}
declare <6 x i1> @llvm.smin.v6i1(<6 x i1>, <6 x i1>)
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define <6 x i1> @f(<6 x i1> %x) {
entry:
store i8 1, ptr @g1, align 1
%v1 = call <6 x i1> @llvm.umax.v6i1(<6 x i1> %x, <6 x i1> zeroinitializer)
%v2 = and <6 x i1> %v1, %v1
ret <6 x i1> %v2
}
declare <6 x i1> @llvm.umax.v6i1(<6 x i1>, <6 x i1>)
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
switch i32 %y, label %b1 [
i32 -2147483647, label %b2
i32 -2147483646, label %b1
]
b1:
ret i32 %x
b2:
%0 = icmp ne i32 %x, -2147483648
%1 = select i1 %0, i32 %x, i32 -2147483648
%v1 = icmp sgt i32 1, %1
%v2 = select i1 %v1, i32 %y, i32 -3
ret i32 %v2
}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define void @f(<6 x i8> %0) {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%1 = extractelement <6 x i8> %0, i64 5
%v2 = and i8 %1, 0
%v3 = xor i8 %v2, %v1
store i8 %v3, ptr @g1, align 1
br i1 false, label %b1, label %b2
b2:
ret void
}
;---
; entry: f
@g1 = global <4 x i16> zeroinitializer, align 8
define <4 x i8> @f(<4 x i16> %x) {
entry:
%0 = or <4 x i16> %x, <i16 -2, i16 -2, i16 -2, i16 -2>
%v1 = and <4 x i16> %x, %0
%v2 = mul <4 x i16> %x, %x
%v3 = trunc <4 x i16> %v2 to <4 x i8>
store <4 x i16> %v1, ptr @g1, align 8
ret <4 x i8> %v3
}
;---
define weak_odr double @f(double %x) #0 {
entry:
%v1 = fadd ninf nsz double %x, 0.000000e+00
%v2 = call double @llvm.maximum.f64(double %v1, double %v1)
ret double %v2
}
define i32 @f1() {
entry:
br label %b1
b1:
br label %b1
}
declare double @llvm.maximum.f64(double, double)
attributes #0 = { optsize }
;---
; entry: f
@g1 = global [2 x i128] zeroinitializer, align 1
define void @f() {
entry:
br label %b1
b1:
%v1 = load <1 x i128>, ptr @g1, align 1
%v2 = and <1 x i128> <i128 1>, zeroinitializer
%v3 = xor <1 x i128> %v2, %v1
store <1 x i128> %v3, ptr @g1, align 1
br i1 false, label %b1, label %b2
b2:
ret void
}
;---
; entry: f
define <8 x double> @f(<8 x double> %x) {
entry:
%v1 = shufflevector <8 x double> %x, <8 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
%v2 = extractelement <8 x double> %x, i32 1
%v3 = insertelement <8 x double> %v1, double %v2, i32 7
ret <8 x double> %v3
}
;---
; entry: f
@g = global double 0.000000e+00
define double @f(i32 %0) {
entry:
%v1 = uitofp i32 %0 to double
%v2 = call nsz double @llvm.copysign.f64(double %v1, double %v1)
%v1.1 = uitofp nneg i32 %0 to double
store double %v1.1, ptr @g, align 8
ret double %v2
}
declare double @llvm.copysign.f64(double, double)
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
switch i32 %y, label %b1 [
i32 -2147483647, label %b2
i32 -2147483646, label %b1
]
b1:
ret i32 %x
b2:
%v1 = icmp sgt i32 %y, 1
%v2 = select i1 %v1, i32 %y, i32 -3
%0 = call i32 @llvm.umin.i32(i32 65536, i32 %v2)
ret i32 %0
}
declare i32 @llvm.umin.i32(i32, i32)
;---
; entry: f
define <4 x i1> @f(<4 x i1> %x) {
entry:
%0 = or <4 x i1> %x, <i1 false, i1 true, i1 true, i1 true>
%v1 = call i1 @llvm.vector.reduce.smin.v4i1(<4 x i1> %0)
%v2 = add <4 x i1> %x, %x
%v3 = insertelement <4 x i1> %v2, i1 true, i64 0
ret <4 x i1> %v3
}
declare i1 @llvm.vector.reduce.smin.v4i1(<4 x i1>)
;---
define <2 x i2> @f() #0 {
entry:
%v1 = fcmp ole <2 x double> zeroinitializer, <double 2.260000e+02, double 2.260000e+02>
%v2 = call <2 x i2> @llvm.scmp.v2i2.v2i1(<2 x i1> %v1, <2 x i1> <i1 true, i1 true>)
ret <2 x i2> %v2
}
declare <2 x i2> @llvm.scmp.v2i2.v2i1(<2 x i1>, <2 x i1>)
attributes #0 = { memory(none) }
;---
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f() {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%v2 = and i8 %v1, 16
%v3 = and i8 %v1, 16
%v4 = add nuw i8 %v3, %v2
%v5 = icmp eq i8 %v4, 0
%v6 = select i1 %v5, i8 67, i8 %v1
%v7 = add i8 %v6, -112
store i8 %v7, ptr @g1, align 1
br label %b1
}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define i1 @f(i1 %x) {
entry:
br i1 %x, label %b1, label %b2
b1:
store i8 1, ptr @g1, align 1
%v1 = and i1 false, %x
%v2 = add nuw nsw i1 %v1, true
br label %b3
b2:
store i8 1, ptr @g1, align 1
br label %b3
b3:
%v3 = phi i1 [ %v2, %b1 ], [ true, %b2 ]
ret i1 %v3
}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define i1 @f(i1 %x) {
entry:
br i1 %x, label %b1, label %b2
b1:
store i8 1, ptr @g1, align 1
%v1 = and i1 false, %x
%v2 = mul nuw nsw i1 %v1, true
br label %b3
b2:
store i8 1, ptr @g1, align 1
br label %b3
b3:
%v3 = phi i1 [ %v2, %b1 ], [ true, %b2 ]
ret i1 %v3
}
;---
; entry: f
define <4 x i1> @f(<4 x i1> %x) {
entry:
%v1 = call i1 @llvm.vector.reduce.smin.v4i1(<4 x i1> %x)
%v2 = add <4 x i1> %x, %x
%0 = lshr exact <4 x i1> %v2, zeroinitializer
%v3 = insertelement <4 x i1> %0, i1 true, i64 0
%1 = shl <4 x i1> %v3, %0
ret <4 x i1> %1
}
declare i1 @llvm.vector.reduce.smin.v4i1(<4 x i1>)
;---
; entry: f
@g1 = global i1 false, align 1
@g2 = global <4 x i1> zeroinitializer, align 1
define <4 x i8> @f(<4 x i8> %x, i1 %y, <4 x i1> %z) {
entry:
%v1 = select i1 %y, i1 %y, i1 %y
%0 = lshr i1 %v1, false
store i1 %0, ptr @g1, align 1
store <4 x i1> %z, ptr @g2, align 1
ret <4 x i8> <i8 -128, i8 -128, i8 -128, i8 -128>
}
;---
; entry: f
define <2 x i2> @f() #0 {
entry:
%v1 = fcmp ole <2 x double> zeroinitializer, <double 2.260000e+02, double 2.260000e+02>
%v2 = call <2 x i2> @llvm.ucmp.v2i2.v2i1(<2 x i1> %v1, <2 x i1> <i1 true, i1 true>)
ret <2 x i2> %v2
}
declare <2 x i2> @llvm.ucmp.v2i2.v2i1(<2 x i1>, <2 x i1>)
attributes #0 = { memory(none) }
;---
; entry: f
@g = global <4 x i1> zeroinitializer
define <8 x i1> @f(<8 x i1> %0) {
entry:
%v1 = call i1 @llvm.vector.reduce.umax.v8i1(<8 x i1> %0)
%v2 = add <8 x i1> %0, %0
store <8 x i1> %v2, ptr @g, align 1
%v3 = insertelement <8 x i1> %v2, i1 true, i64 -1
ret <8 x i1> %v3
}
declare i1 @llvm.vector.reduce.umax.v8i1(<8 x i1>)
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define void @f() {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%0 = call i8 @llvm.cttz.i8(i8 %v1, i1 true)
%v2 = and i8 %0, 0
%v3 = xor i8 %v2, %v1
store i8 %v3, ptr @g1, align 1
br i1 false, label %b1, label %b2
b2:
ret void
}
declare i8 @llvm.cttz.i8(i8, i1)
;---
; entry: f
define <2 x i8> @f(<2 x i8> %x) {
entry:
%v1 = icmp uge <2 x i8> %x, <i8 3, i8 6>
%v2 = select <2 x i1> %v1, <2 x i8> <i8 72, i8 72>, <2 x i8> <i8 -122, i8 36>
%v3 = srem <2 x i8> %v2, %x
%v4 = udiv <2 x i8> %v2, <i8 12, i8 -1>
%v5 = shufflevector <2 x i8> %v3, <2 x i8> %v4, <2 x i32> <i32 2, i32 3>
ret <2 x i8> %v5
}
;---
; entry: f
@g1 = global [8 x i64] zeroinitializer, align 8
declare void @use.float(float)
define i64 @f(i64 %x, i64 %y, float %z) {
entry:
%v1 = fneg ninf float 1.000000e+00
%v2 = fmul float %v1, %z
%v3 = or i64 %y, 108
store i64 %x, ptr getelementptr inbounds (i64, ptr @g1, i64 5), align 8
call void @use.float(float %v2)
ret i64 %x
}
;---
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f() {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%v2 = and i8 %v1, 16
%v3 = and i8 %v1, 16
%v4 = add nuw i8 %v3, %v2
%v5 = icmp eq i8 %v4, 0
%v6 = lshr i8 %v4, 0
%v7 = select i1 %v5, i8 67, i8 %v6
%v8 = add i8 %v7, -112
store i8 %v8, ptr @g1, align 1
br label %b1
}
;---
; entry: f
define weak_odr <5 x double> @f(<5 x double> %0, <5 x i1> %1, <5 x i1> %2) #0 {
entry:
%v1 = add <5 x i1> %1, %2
%v2 = fadd ninf nsz <5 x double> %0, zeroinitializer
%v3 = select <5 x i1> %v1, <5 x double> %0, <5 x double> %v2
ret <5 x double> %v3
}
define i32 @f1() {
entry:
br label %b1
b1:
br label %b1
}
attributes #0 = { optsize }
;---
define i32 @f() {
entry:
br label %b1
b1:
%v1 = call i1 @f1()
br i1 %v1, label %b1, label %b2
b2:
br label %b3
b3:
br i1 true, label %b4, label %b3
b4:
br i1 %v1, label %b5, label %b6
b5:
br label %b3
b6:
unreachable
}
define internal i1 @f1() #0 {
entry:
%v1 = fcmp ole double 0.000000e+00, 2.260000e+02
ret i1 %v1
}
attributes #0 = { noinline }
;---
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f() {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%v2 = and i8 %v1, 16
%v3 = icmp eq i8 %v2, 0
%v4 = lshr i8 0, 0
%v5 = select i1 %v3, i8 67, i8 %v4
%v5.1 = select i1 %v3, i8 67, i8 %v4
%0 = or disjoint i8 %v5, %v5.1
%v6 = add i8 %0, -112
store i8 %v6, ptr @g1, align 1
br label %b1
}
;---
; entry: f
define <4 x i32> @f(i32 %0, <4 x i32> %1) {
entry:
%v1 = alloca [4 x i32], align 4
store i32 %0, ptr %v1, align 4
%v2 = load i32, ptr %v1, align 1
store i32 %v2, ptr %v1, align 4
%v3 = icmp slt <4 x i8> zeroinitializer, <i8 2, i8 2, i8 2, i8 2>
%2 = select <4 x i1> %v3, <4 x i32> <i32 7, i32 16, i32 3, i32 536870912>, <4 x i32> %1
ret <4 x i32> %2
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
br label %b1
b1:
%v1 = phi i32 [ -2, %entry ], [ %v6, %b2 ]
%v2 = phi i32 [ 0, %entry ], [ %v7, %b2 ]
%v3 = icmp sle i32 %v2, 76
br i1 %v3, label %b2, label %b3
b2:
%v4 = zext i32 %x to i128
%v5 = trunc i128 %v4 to i32
%v6 = add i32 %v1, %v5
%v7 = add i32 %v2, 2
br label %b1
b3:
%v8 = phi i32 [ %v1, %b1 ]
ret i32 %v8
}
;---
; entry: f
@g1 = global <4 x i16> zeroinitializer, align 8
define <4 x i8> @f(<4 x i16> %x) {
entry:
%0 = sub <4 x i16> <i16 3, i16 3, i16 3, i16 3>, <i16 1792, i16 1792, i16 1792, i16 1792>
%v1 = mul <4 x i16> %0, %x
%1 = and <4 x i16> %v1, %x
%v2 = mul <4 x i16> %x, %1
%v3 = trunc <4 x i16> %v2 to <4 x i8>
store <4 x i16> %v1, ptr @g1, align 8
ret <4 x i8> %v3
}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define void @f() {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%v2 = xor i8 0, %v1
store i8 %v2, ptr @g1, align 1
br i1 false, label %b1, label %b2, !llvm.loop !0
b2:
ret void
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f() {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%v2 = lshr i8 %v1, 1
%v3 = select i1 false, i8 0, i8 %v2
%v4 = add i8 %v3, -112
call void @llvm.memcpy.p0.p0.i64(ptr null, ptr @g1, i64 2, i1 false)
store i8 %v4, ptr @g1, align 1
br label %b1
}
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
;---
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
store volatile i8 1, ptr @g1, align 1
%v1 = sub nuw i1 %x, true
%v2 = add nuw nsw i1 %v1, true
br i1 %v2, label %b1, label %b2, !llvm.loop !0
b2:
ret i32 0
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
define <4 x double> @f(<4 x double> %0) {
entry:
%v1 = shufflevector <4 x double> %0, <4 x double> <double 0x3FD5555555555557, double 0x3FD5555555555557, double 0x3FD5555555555557, double 0x3FD5555555555557>, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
%v2 = extractelement <4 x double> %0, i32 1
%v3 = insertelement <4 x double> %v1, double %v2, i32 7
ret <4 x double> %v3
}
;---
@g1 = global [2 x i8] zeroinitializer, align 1
@g = global i8 0
define i32 @f() {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%v2 = and i8 %v1, 16
%v3 = and i8 %v1, 16
%v4 = add nuw i8 %v3, %v2
%v5 = icmp eq i8 %v4, 0
%v6 = select i1 %v5, i8 67, i8 %v1
%v7 = add i8 %v6, -112
store i8 %v7, ptr @g1, align 1
%0 = load i8, ptr @g1, align 1
store i8 %0, ptr @g, align 1
br label %b1
}
;---
; entry: f
@g1 = global <2 x i1> zeroinitializer, align 1
define <4 x i1> @f(<4 x i64> %x, <4 x i64> %y) {
entry:
%v1 = icmp sle <4 x i64> %y, %y
%v2 = shufflevector <4 x i64> %x, <4 x i64> %y, <2 x i32> <i32 poison, i32 1>
%v3 = xor <2 x i64> %v2, <i64 576460752303423488, i64 576460752303423488>
%v4 = icmp uge <2 x i64> %v3, zeroinitializer
store <2 x i1> %v4, ptr @g1, align 1
ret <4 x i1> %v1
}
;---
; entry: f
define weak_odr signext i16 @f1(i16 zeroext %x) #0 {
entry:
%v1 = getelementptr inbounds nuw i16, ptr null, i64 1
%v2 = load i16, ptr %v1, align 2
%v3 = add i16 %v2, 129
store i16 0, ptr null, align 1
%v4 = getelementptr nusw i16, ptr null, i64 1
store i16 %v3, ptr %v4, align 2
ret i16 %x
}
define i16 @f(i16 %x) {
entry:
%v1 = or i16 %x, 0
ret i16 %v1
}
attributes #0 = { mustprogress }
;---
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f() {
entry:
%0 = alloca [16 x i64], align 8
br label %b1
b1:
%v1 = load i8, ptr %0, align 1
%v2 = lshr i8 %v1, 1
%v3 = select i1 false, i8 0, i8 %v2
%v4 = add i8 %v3, -112
call void @llvm.memcpy.p0.p0.i64(ptr null, ptr %0, i64 2, i1 false)
store i8 %v4, ptr %0, align 1
br label %b1
}
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
;---
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f() {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%v2 = lshr exact i8 %v1, 1
%v3 = select i1 false, i8 0, i8 %v2
%v4 = add i8 %v3, -112
call void @llvm.memcpy.p0.p0.i64(ptr null, ptr @g1, i64 2, i1 false)
%0 = zext i8 %v4 to i16
store i16 %0, ptr @g1, align 1
br label %b1
}
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define void @f() {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%v2 = or i8 %v1, 127
%v3 = or i8 %v2, 0
%v4 = xor i8 %v3, %v1
store i8 %v4, ptr @g1, align 1
br i1 false, label %b1, label %b2, !llvm.loop !0
b2:
ret void
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = internal global [11 x i32] [i32 6, i32 2147483647, i32 12, i32 -2, i32 -2147483647, i32 -2, i32 60000000, i32 -722616239, i32 4, i32 -2048, i32 5], align 4
define i32 @f(i1 %x) {
entry:
br i1 %x, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v1 = phi ptr [ @g1, %b1 ], [ @g1, %b2 ]
%v2 = getelementptr inbounds i32, ptr %v1, i64 0
%v3 = load i32, ptr %v2, align 4
ret i32 %v3
}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define void @f() {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%v2 = and i8 %v1, 127
%v3 = and i8 %v2, 0
%v4 = xor i8 %v3, %v1
store i8 %v4, ptr @g1, align 1
br i1 false, label %b1, label %b2, !llvm.loop !0
b2:
ret void
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global i1 false, align 1
@g2 = global <4 x i1> zeroinitializer, align 1
define <4 x i8> @f(<4 x i8> %x, i1 %y, <4 x i1> %z) {
entry:
br i1 %y, label %inside, label %after
inside:
%v1 = select i1 false, i1 %y, i1 %y
%0 = shl i1 %v1, false
store i1 %0, ptr @g1, align 1
%1 = getelementptr inbounds <4 x i1>, ptr @g2, i32 -1
store <4 x i1> %z, ptr %1, align 1
br label %after
after:
ret <4 x i8> %x
}
;---
; entry: f
@g1 = global i1 false, align 1
@g2 = global <4 x i1> zeroinitializer, align 1
define <4 x i8> @f(<4 x i8> %x, i1 noundef %y, <4 x i1> %z) {
entry:
br i1 %y, label %inside, label %after
inside:
%v1 = select i1 false, i1 %y, i1 %y
%0 = shl i1 %v1, false
%1 = zext i1 %0 to i32
store i32 %1, ptr @g1, align 1
store <4 x i1> %z, ptr @g2, align 1
br label %after
after:
%2 = freeze <4 x i8> %x
ret <4 x i8> %2
}
;---
; entry: f
@g1 = global [8 x i64] zeroinitializer, align 8
declare void @use.float(float)
define i64 @f(i64 %x, i64 %y, float %z) {
entry:
%v1 = fneg float 1.000000e+00
%v2 = fmul float %v1, %z
%v3 = mul i64 %y, 108
store i64 %x, ptr getelementptr inbounds (i64, ptr @g1, i64 5), align 8
call void @use.float(float 0x7FF0000000000000)
%v4 = icmp eq i64 %v3, %x
%v5 = or i1 %v4, %v4
%v6 = sext i1 %v5 to i64
ret i64 %v6
}
;---
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f() {
entry:
br label %b1
b1:
%v1 = load <4 x i8>, ptr @g1, align 1
%v2 = icmp eq <4 x i8> zeroinitializer, <i8 1, i8 1, i8 1, i8 1>
%v3 = lshr <4 x i8> %v1, <i8 1, i8 1, i8 1, i8 1>
%v4 = select <4 x i1> %v2, <4 x i8> zeroinitializer, <4 x i8> %v3
%v5 = add <4 x i8> %v4, <i8 -112, i8 -112, i8 -112, i8 -112>
store <4 x i8> %v5, ptr @g1, align 1
br label %b1
}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define void @f() {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%v1.1 = load i8, ptr @g1, align 1
%0 = shl i8 %v1, %v1.1
%v2 = xor i8 0, %0
store i8 %v2, ptr @g1, align 1
br i1 false, label %b1, label %b2, !llvm.loop !0
b2:
ret void
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
@g1 = global i2 0
define i32 @f(double %x) #0 {
entry:
br label %b1
b1:
%v1 = fcmp ole double 0.000000e+00, %x
%v2 = call i2 @llvm.scmp.i2.i1(i1 %v1, i1 true)
store volatile i2 0, ptr @g1, align 1
br i1 %v1, label %b1, label %b2
b2:
br label %b3
b3:
br i1 false, label %b4, label %b3
b4:
br i1 %v1, label %b5, label %b6
b5:
br label %b3
b6:
unreachable
}
declare i2 @llvm.scmp.i2.i1(i1, i1)
attributes #0 = { memory(none) }
;---
; entry: f
@g1 = global [2 x i27] zeroinitializer, align 1
define void @f(i1 %0) {
entry:
store i8 4, ptr @g1, align 1
br label %b1
b1:
%v1 = load i27, ptr @g1, align 1
%v2 = ashr exact i27 0, %v1
store i27 %v2, ptr @g1, align 1
%1 = or i1 %0, false
br i1 %1, label %b1, label %b2, !llvm.loop !0
b2:
ret void
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global i1 false
define <8 x i32> @f(<8 x i32> %x, <8 x i32> %y) {
entry:
%v1 = icmp sgt <8 x i32> <i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>, %x
store <8 x i1> %v1, ptr @g1, align 1
%v2 = icmp sgt <8 x i32> <i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>, %x
%v3 = select <8 x i1> %v2, <8 x i32> %y, <8 x i32> <i32 -3, i32 -3, i32 -3, i32 -3, i32 -3, i32 -3, i32 -3, i32 -3>
ret <8 x i32> %v3
}
;---
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f() {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%v2 = and i8 %v1, 16
%v3 = icmp eq i8 %v2, 1
%v4 = lshr i8 -1, %v1
%v5 = lshr i8 %v4, 1
%v6 = select i1 %v3, i8 0, i8 %v5
%v7 = add i8 %v6, -112
call void @llvm.memcpy.p0.p0.i64(ptr null, ptr @g1, i64 2, i1 false)
store i8 %v7, ptr @g1, align 1
br label %b1
}
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
;---
; entry: f
@g1 = internal global [11 x i32] [i32 6, i32 2147483647, i32 12, i32 -2, i32 -2147483647, i32 -2, i32 60000000, i32 -722616239, i32 4, i32 -2048, i32 5], align 4
define i32 @f(i1 %x) {
entry:
br i1 %x, label %b1, label %b2
b1:
store i32 -1, ptr @g1, align 4
br label %b3
b2:
br label %b3
b3:
%v1 = phi ptr [ @g1, %b1 ], [ @g1, %b2 ]
%v2 = getelementptr inbounds i32, ptr %v1, i64 0
%v3 = load i32, ptr %v2, align 4
ret i32 %v3
}
;---
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f() {
entry:
br label %b1
b1:
%v1 = load <2 x i8>, ptr @g1, align 1
%v2 = and <2 x i8> %v1, <i8 16, i8 16>
%v3 = and <2 x i8> %v1, <i8 16, i8 16>
%v4 = add nuw <2 x i8> %v3, %v2
%v5 = icmp eq <2 x i8> %v4, zeroinitializer
%v6 = select <2 x i1> %v5, <2 x i8> <i8 67, i8 67>, <2 x i8> %v1
%v7 = add <2 x i8> %v6, <i8 -112, i8 -112>
store <2 x i8> %v7, ptr @g1, align 1
br label %b1
}
;---
; entry: f
define <5 x half> @f(<5 x half> %0, <5 x half> %1) {
entry:
%v1 = fsub <5 x half> %0, %0
%v2 = fadd <5 x half> %0, %0
%v3 = fadd <5 x half> %v2, <half 0xH8000, half 0xH8000, half 0xH8000, half 0xH8000, half 0xH8000>
%v4 = fadd <5 x half> %v2, %1
%v5 = fcmp nsz une <5 x half> %v3, <half 0xH4300, half 0xH4300, half 0xH4300, half 0xH4300, half 0xH4300>
%v6 = select <5 x i1> %v5, <5 x half> %v3, <5 x half> %v4
ret <5 x half> %v6
}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define void @f() {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%v2 = call i8 @llvm.umax.i8(i8 127, i8 127)
%v3 = xor i8 %v2, %v1
store i8 %v3, ptr @g1, align 1
br i1 false, label %b1, label %b2, !llvm.loop !0
b2:
ret void
}
declare i8 @llvm.umax.i8(i8, i8)
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f() {
entry:
br label %b1
b1:
%v1 = load <4 x i8>, ptr @g1, align 1
%v2 = icmp eq <4 x i8> %v1, zeroinitializer
%v3 = lshr <4 x i8> <i8 -1, i8 -1, i8 -1, i8 -1>, %v1
%v4 = lshr <4 x i8> %v3, zeroinitializer
%v5 = select <4 x i1> %v2, <4 x i8> <i8 67, i8 67, i8 67, i8 67>, <4 x i8> %v4
%v6 = add <4 x i8> %v5, <i8 -112, i8 -112, i8 -112, i8 -112>
store <4 x i8> %v6, ptr @g1, align 1
br label %b1
}
;---
; entry: f
@g1 = global <4 x i16> zeroinitializer, align 8
define <4 x i8> @f(<4 x i16> %x) {
entry:
%v1 = mul <4 x i16> %x, %x
%v2 = mul <4 x i16> %x, %x
%v3 = trunc <4 x i16> %v2 to <4 x i8>
store <4 x i16> %v1, ptr @g1, align 8
%v4 = call <4 x i16> @llvm.abs.v4i16(<4 x i16> %v1, i1 false)
%v5 = call <4 x i16> @llvm.abs.v4i16(<4 x i16> %v4, i1 false)
%v6 = trunc <4 x i16> %v5 to <4 x i8>
ret <4 x i8> %v6
}
declare <4 x i16> @llvm.abs.v4i16(<4 x i16>, i1)
;---
; entry: f
@g1 = internal global [11 x i32] [i32 6, i32 2147483647, i32 12, i32 -2, i32 -2147483647, i32 -2, i32 60000000, i32 -722616239, i32 4, i32 -2048, i32 5], align 4
define i32 @f(i1 %x) {
entry:
%0 = icmp ule i1 %x, %x
br i1 %0, label %b1, label %b2
b1:
store i32 -1, ptr @g1, align 4
br label %b3
b2:
br label %b3
b3:
%v1 = phi ptr [ @g1, %b1 ], [ @g1, %b2 ]
%v2 = getelementptr inbounds i32, ptr %v1, i64 0
%v3 = load i32, ptr %v2, align 4
ret i32 %v3
}
;---
; entry: f
define <8 x double> @f(<8 x double> %x) {
entry:
%v1 = fptrunc arcp <8 x double> %x to <8 x half>
%v2 = shufflevector <8 x half> %v1, <8 x half> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
%v3 = fptrunc <8 x double> %x to <8 x half>
%v4 = extractelement <8 x half> %v3, i32 1
%v5 = insertelement <8 x half> %v2, half %v4, i32 7
%v6 = fdiv <8 x half> %v5, %v2
%v7 = fpext <8 x half> %v6 to <8 x double>
ret <8 x double> %v7
}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define void @f() {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%v2 = and i8 %v1, 127
%v3 = call i8 @llvm.umax.i8(i8 %v2, i8 127)
%v4 = xor i8 %v3, %v1
store i8 %v4, ptr @g1, align 1
br i1 false, label %b1, label %b2, !llvm.loop !0
b2:
ret void
}
declare i8 @llvm.umax.i8(i8, i8)
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define <4 x i1> @f(<4 x i1> %0) {
entry:
%1 = extractelement <4 x i1> %0, i64 2
br i1 %1, label %b1, label %b2
b1:
store i8 1, ptr @g1, align 1
%v1 = and <4 x i1> zeroinitializer, %0
%v2 = add nuw nsw <4 x i1> %v1, <i1 true, i1 true, i1 true, i1 true>
br label %b3
b2:
store i8 1, ptr @g1, align 1
br label %b3
b3:
%v3 = phi <4 x i1> [ %v2, %b1 ], [ <i1 true, i1 true, i1 true, i1 true>, %b2 ]
ret <4 x i1> %v3
}
;---
; entry: f
@g1 = internal global [11 x i32] [i32 6, i32 2147483647, i32 12, i32 -2, i32 -2147483647, i32 -2, i32 60000000, i32 -722616239, i32 4, i32 -2048, i32 5], align 4
define i32 @f(i1 %x) {
entry:
br i1 %x, label %b1, label %b2
b1:
br i1 %x, label %rest, label %leave
rest:
br label %b3
b2:
br label %b3
b3:
%v1 = phi ptr [ @g1, %rest ], [ @g1, %b2 ]
%v2 = getelementptr inbounds i32, ptr %v1, i64 0
%v3 = load i32, ptr %v2, align 4
ret i32 %v3
leave:
ret i32 -2147483584
}
;---
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f() {
entry:
%0 = alloca [16 x i64], align 8
br label %b1
b1:
%v1 = load <4 x i8>, ptr %0, align 1
%v2 = icmp eq <4 x i8> %v1, zeroinitializer
%v3 = lshr <4 x i8> <i8 -1, i8 -1, i8 -1, i8 -1>, %v1
%v4 = lshr <4 x i8> %v3, zeroinitializer
%v5 = select <4 x i1> %v2, <4 x i8> <i8 67, i8 67, i8 67, i8 67>, <4 x i8> %v4
%v6 = add <4 x i8> %v5, <i8 -112, i8 -112, i8 -112, i8 -112>
store <4 x i8> %v6, ptr %0, align 1
br label %b1
}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define void @f(i1 %0) {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%v2 = call i8 @llvm.umax.i8(i8 127, i8 127)
store i8 %v1, ptr @g1, align 1
%v3 = xor i8 %v2, %v1
store i8 %v3, ptr @g1, align 1
%1 = shl i1 false, %0
br i1 %1, label %b1, label %b2, !llvm.loop !0
b2:
ret void
}
declare i8 @llvm.umax.i8(i8, i8)
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
define <4 x i1> @f(<4 x i1> %x) {
entry:
%v1 = icmp ne <4 x i1> %x, <i1 true, i1 true, i1 false, i1 false>
%v2 = select <4 x i1> %v1, <4 x i1> zeroinitializer, <4 x i1> %v1
%v3 = call i1 @llvm.vector.reduce.smin.v4i1(<4 x i1> %v2)
%v4 = add <4 x i1> %x, <i1 true, i1 false, i1 true, i1 true>
%v5 = sub <4 x i1> %v4, <i1 true, i1 false, i1 false, i1 false>
%v6 = add <4 x i1> %v5, %x
%v7 = insertelement <4 x i1> %v6, i1 true, i64 0
ret <4 x i1> %v7
}
declare i1 @llvm.vector.reduce.smin.v4i1(<4 x i1>)
;---
; entry: f
@g1 = internal global [11 x i32] [i32 6, i32 2147483647, i32 12, i32 -2, i32 -2147483647, i32 -2, i32 60000000, i32 -722616239, i32 4, i32 -2048, i32 5], align 4
define i32 @f(i1 %x) {
entry:
br i1 %x, label %b1, label %b2
b1:
%v1 = getelementptr inbounds i32, ptr @g1, i64 1
store i32 -1, ptr %v1, align 4
br label %b3
b2:
br label %b3
b3:
%v2 = phi ptr [ @g1, %b1 ], [ @g1, %b2 ]
%v3 = phi i64 [ 1, %b1 ], [ 0, %b2 ]
%v4 = getelementptr inbounds i32, ptr %v2, i64 %v3
%v5 = load i32, ptr %v4, align 4
ret i32 %v5
}
;---
@g1 = global [2 x double] zeroinitializer, align 8
@g2 = global [2 x i8] zeroinitializer, align 1
define weak_odr [2 x double] @f(double %x) #0 {
entry:
br label %b1
b1:
%v1 = fadd ninf nsz double %x, 0.000000e+00
%v2 = load i8, ptr @g2, align 1
%v3 = xor i8 1, %v2
store i8 %v3, ptr @g2, align 1
%v4 = insertvalue [2 x double] [double 0xC1D3438879400000, double -1.000000e+00], double %v1, 0
store [2 x double] %v4, ptr @g1, align 8
br label %b1
}
define i32 @f1() {
entry:
br label %b1
b1:
br label %b1
}
attributes #0 = { optsize }
;---
; entry: f
define <8 x i1> @f(<8 x i31> %0) {
entry:
%v1 = and <8 x i31> %0, <i31 -2000, i31 -2000, i31 -2000, i31 -2000, i31 -2000, i31 -2000, i31 -2000, i31 -2000>
%v2 = uitofp nneg <8 x i31> %v1 to <8 x half>
%v3 = fcmp false <8 x half> %v2, <half 0xH7C00, half 0xH7C00, half 0xH7C00, half 0xH7C00, half 0xH7C00, half 0xH7C00, half 0xH7C00, half 0xH7C00>
%v4 = fcmp une <8 x half> %v2, <half 0xHFC00, half 0xHFC00, half 0xHFC00, half 0xHFC00, half 0xHFC00, half 0xHFC00, half 0xHFC00, half 0xHFC00>
%v5 = or <8 x i1> %v3, %v4
ret <8 x i1> %v5
}
;---
@g1 = global [2 x double] zeroinitializer, align 8
@g2 = global [2 x i8] zeroinitializer, align 1
define weak_odr [2 x double] @f() #0 {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g2, align 1
%v2 = and i8 %v1, 127
store i8 %v2, ptr @g2, align 1
%v3 = select i1 false, double 0.000000e+00, double 0.000000e+00
%v4 = insertvalue [2 x double] [double 0xC1D3438879400000, double -1.000000e+00], double %v3, 0
store [2 x double] %v4, ptr @g1, align 8
br label %b1
}
define i32 @f1() {
entry:
br label %b1
b1:
br label %b1
}
attributes #0 = { optsize }
;---
@g1 = global [2 x double] zeroinitializer, align 8
@g2 = global [2 x i8] zeroinitializer, align 1
define weak_odr [2 x double] @f() #0 {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g2, align 1
%v2 = and i8 %v1, 127
store i8 %v2, ptr @g2, align 1
%v3 = select ninf i1 false, double 0.000000e+00, double 0.000000e+00
%v4 = insertvalue [2 x double] [double 0xC1D3438879400000, double -1.000000e+00], double %v3, 0
store [2 x double] %v4, ptr @g1, align 8
br label %b1
}
define i32 @f1() {
entry:
br label %b1
b1:
br label %b1
}
attributes #0 = { optsize }
;---
; entry: f
@g1 = internal global [11 x i32] [i32 6, i32 2147483647, i32 12, i32 -2, i32 -2147483647, i32 -2, i32 60000000, i32 -722616239, i32 4, i32 -2048, i32 5], align 4
define i32 @f(i1 %x, i1 %0) {
entry:
br i1 %x, label %b1, label %b2
b1:
%v1 = getelementptr inbounds i32, ptr @g1, i64 1
store i32 -1, ptr %v1, align 4
br label %b3
b2:
br label %b3
b3:
%v2 = phi ptr [ @g1, %b1 ], [ @g1, %b2 ]
%v3 = phi i64 [ 1, %b1 ], [ 0, %b2 ]
%1 = select i1 %0, ptr %v2, ptr %v2
%v4 = getelementptr inbounds i32, ptr %1, i64 %v3
%v5 = load i32, ptr %v4, align 4
ret i32 %v5
}
;---
@g1 = weak global [4 x i8] zeroinitializer, align 1
@g2 = constant [8 x i16] [i16 1, i16 -32641, i16 0, i16 -16, i16 1, i16 0, i16 -1, i16 50], align 2
declare i32 @visit.readsarguments.any.plain.keeps(ptr) #0
define i16 @f() {
entry:
%v1 = tail call i32 @visit.readsarguments.any.plain.keeps(ptr @g1)
call void @llvm.memcpy.p0.p0.i64(ptr @g1, ptr @g2, i64 16, i1 false)
%v2 = getelementptr i16, ptr @g1, i64 2
%v3 = load i16, ptr %v2, align 2
%v4 = and i16 0, %v3
ret i16 %v4
}
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
attributes #0 = { memory(argmem: read) }
;===
; passes: function(gvn)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = sdiv i32 0, %x
ret i32 %v1
}
;---
; entry: f
define i8 @f(i1 %x, i8 %y) {
entry:
br i1 %x, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
ret i8 %y
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = zext nneg i16 %x to i32
%0 = urem i32 %v1, 32769
%v2 = trunc nuw nsw i32 %0 to i16
ret i16 %v2
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.ctpop.i32(i32 %x)
%v2 = icmp uge i32 %v1, 0
ret i1 %v2
}
declare i32 @llvm.ctpop.i32(i32)
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = insertvalue { i16, i16 } zeroinitializer, i16 %x, 0
%v2 = extractvalue { i16, i16 } %v1, 0
ret i16 %v2
}
;---
; entry: f
define i7 @f(i16 %0) {
entry:
%1 = icmp slt i16 %0, 0
br i1 %1, label %after, label %after
after:
%2 = phi i7 [ 0, %entry ], [ 0, %entry ]
ret i7 %2
}
;---
; entry: f
define i32 @f(ptr nonnull %x, i32 %y) {
entry:
%v1 = sub i32 -2147483648, %y
%v2 = icmp ne ptr %x, null
%v3 = select i1 %v2, i32 %v1, i32 13
ret i32 %v3
}
;---
; entry: f
define i64 @f(i32 %x) {
entry:
%v1 = zext nneg i32 %x to i64
%v2 = shl i64 %v1, 32
%v3 = zext i32 %x to i64
%v4 = or i64 %v2, %v3
%v5 = shl i64 %v4, 32
ret i64 %v5
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%0 = shl i16 %x, 2
%1 = sext i16 %0 to i32
%2 = trunc i32 %1 to i16
%v1 = sext i16 %2 to i32
%v2 = trunc nuw nsw i32 %v1 to i16
ret i16 %x
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%0 = ashr i16 %x, 2
%1 = sext i16 %0 to i32
%2 = trunc i32 %1 to i16
%v1 = sext i16 %2 to i32
%v2 = trunc nuw nsw i32 %v1 to i16
ret i16 %x
}
;---
; entry: f
define i65 @f(i65 %x, i65 %y) {
entry:
%v1 = icmp eq i65 %x, 1
%v2 = xor i65 %y, %x
%v3 = xor i65 %y, %x
%v4 = mul i65 %v3, 172
%v5 = select i1 %v1, i65 %v4, i65 %v2
ret i65 %v5
}
;---
; entry: f
define i50 @f(i50 %x) {
entry:
%v1 = srem i50 -40000, %x
%v2 = icmp samesign ne i50 %v1, %x
%v3 = xor i50 %v1, %x
%v4 = xor i50 %v1, %x
%v5 = select i1 %v2, i50 %v4, i50 %v3
ret i50 %v5
}
;---
; entry: f
define i64 @f(i32 %x, ptr align 4 %y) {
entry:
%v1 = icmp ne i32 %x, %x
%v2 = sext i32 %x to i64
store i32 1, ptr %y, align 4
%v3 = sext i1 %v1 to i64
%v4 = add i64 %v2, %v3
ret i64 %v4
}
;---
define <6 x i32> @f(<6 x i32> %x, i32 %y) {
entry:
br label %b1
b1:
%v1 = icmp samesign sle i32 %y, %y
%v2 = sdiv i1 %v1, true
br i1 %v2, label %b1, label %b2
b2:
%v3 = phi <6 x i32> [ %x, %b1 ]
ret <6 x i32> %v3
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%0 = call i16 @llvm.umax.i16(i16 %x, i16 %x)
%v1 = sext i16 %0 to i32
%v2 = trunc nuw nsw i32 %v1 to i16
%1 = shl i16 %v2, 12
ret i16 %1
}
declare i16 @llvm.umax.i16(i16, i16)
;---
; entry: f
@g1 = global i8 0, align 1
define i2 @f(i8 %x, i2 %y, i8 %z) {
entry:
%v1 = and i8 %z, %x
%v2 = call i2 @llvm.smax.i2(i2 %y, i2 -2)
store i8 %v1, ptr @g1, align 1
ret i2 %v2
}
declare i2 @llvm.smax.i2(i2, i2)
;---
; entry: f
define <6 x i32> @f(<6 x i32> %x, i32 %y) {
entry:
br label %b1
b1:
%v1 = icmp samesign sle i32 %y, %y
%0 = ashr i1 %v1, false
br i1 %0, label %b1, label %b2
b2:
%v2 = phi <6 x i32> [ %x, %b1 ]
ret <6 x i32> %v2
}
;---
; entry: f
@g = global [16 x i64] zeroinitializer
define i1 @f(ptr nonnull %x, i32 %y) {
entry:
%v1 = sub i32 -2147483648, %y
%v2 = icmp ne ptr %x, @g
%v3 = select i1 %v2, i32 %v1, i32 13
%0 = icmp ne i32 %v3, 2147483615
ret i1 %0
}
;---
; entry: f
define <3 x i8> @f(i8 %x, <3 x i8> %y) {
entry:
%v1 = xor <3 x i8> %y, <i8 -1, i8 -1, i8 -1>
%v2 = xor <3 x i8> %y, <i8 -1, i8 -1, i8 -1>
%v3 = or <3 x i8> %v1, %v2
%v4 = insertelement <3 x i8> %v3, i8 %x, i32 0
ret <3 x i8> %v4
}
;---
; entry: f
define i8 @f(<4 x i64> %x) {
entry:
%v1 = extractelement <4 x i64> %x, i64 2
%v2 = sitofp i64 %v1 to float
%v3 = sitofp i64 -9223372036854775808 to float
%v4 = fmul nnan nsz float %v2, %v3
%v5 = fptoui float %v4 to i8
ret i8 %v5
}
;---
; entry: f
define i8 @f(<4 x i64> %x, <4 x i65> %0) {
entry:
%1 = trunc <4 x i65> %0 to <4 x i64>
%v1 = extractelement <4 x i64> %x, i64 2
%v2 = sitofp i64 %v1 to float
%v3 = sitofp i64 %v1 to float
%v4 = fmul float %v2, %v3
%v5 = fptoui float %v4 to i8
ret i8 %v5
}
;---
; entry: f
@g1 = internal global [4 x i8] c"\01\02\E0\1F", align 1
define weak i8 @f1(i8 zeroext %x) #0 {
entry:
%v1 = load i8, ptr @g1, align 1
%v2 = and i8 %v1, %x
%v3 = sub i8 %v2, 0
ret i8 %v3
}
define i8 @f(i8 %x) {
entry:
ret i8 %x
}
attributes #0 = { optsize }
;---
; entry: f
@g1 = internal global [4 x i8] c"\01\02\E0\1F", align 1
define weak i8 @f1(i8 zeroext %x) #0 {
entry:
%v1 = load i8, ptr @g1, align 1
%v2 = and i8 %x, %x
%0 = add i8 %v2, %v2
%v3 = and i8 %0, 0
ret i8 %v3
}
define i8 @f(i8 %x) {
entry:
ret i8 %x
}
attributes #0 = { optsize }
;---
; entry: f
define i8 @f(<4 x i64> %x) {
entry:
%v1 = extractelement <4 x i64> %x, i64 2
%v2 = sitofp i64 %v1 to float
%v3 = sitofp i64 %v1 to float
%v4 = fmul float %v2, %v3
%0 = fcmp olt float %v3, 0x41E0000000000000
%1 = sitofp i1 %0 to float
%v5 = fptoui float %v4 to i8
ret i8 %v5
}
;---
; entry: f
define <5 x i63> @f(<5 x i16> %x) {
entry:
%v1 = sext <5 x i16> %x to <5 x i63>
%v2 = or <5 x i63> %v1, <i63 1, i63 1, i63 1, i63 1, i63 1>
%v3 = urem <5 x i63> %v1, %v2
%v4 = or <5 x i63> %v1, <i63 1, i63 1, i63 1, i63 1, i63 1>
%v5 = udiv <5 x i63> %v3, %v4
ret <5 x i63> %v5
}
;---
; entry: f
@g = global i32 0
define i16 @f(i16 %x) {
entry:
%0 = call i16 @llvm.umax.i16(i16 %x, i16 %x)
%v1 = sext i16 %0 to i32
%v2 = trunc nuw nsw i32 %v1 to i16
%1 = shl i16 %v2, 12
%v1.1 = sext i16 %0 to i32
store i32 %v1.1, ptr @g, align 4
ret i16 %1
}
declare i16 @llvm.umax.i16(i16, i16)
;---
; entry: f
@g1 = global i8 0, align 1
define i2 @f(i8 %x, i8 %y) {
entry:
%v1 = shl i8 %x, 7
%v2 = trunc i8 %v1 to i4
%v3 = trunc i4 %v2 to i2
%v4 = lshr exact i2 %v3, %v3
%v5 = and i8 %v1, %y
%v6 = call i2 @llvm.smax.i2(i2 %v4, i2 -2)
store i8 %v5, ptr @g1, align 1
ret i2 %v6
}
declare i2 @llvm.smax.i2(i2, i2)
;---
; entry: f
define i32 @f() {
entry:
%v1 = alloca [2 x i32], align 4
%v2 = udiv i32 -2147483648, 1920
call void @llvm.lifetime.start.p0(ptr %v1)
%v3 = getelementptr inbounds i8, ptr %v1, i32 4
store i32 %v2, ptr %v3, align 4
%v4 = load i32, ptr %v1, align 4
ret i32 %v4
}
declare void @llvm.lifetime.start.p0(ptr)
;---
; entry: f
define i8 @f(<4 x i64> %x, i1 %y) {
entry:
br i1 %y, label %b1, label %b2
b1:
%v1 = extractelement <4 x i64> %x, i64 2
%v2 = sitofp i64 %v1 to float
%v3 = sitofp i64 %v1 to float
%v4 = fmul float %v2, %v3
%v5 = fptoui float %v4 to i8
br label %b2
b2:
%v6 = phi i8 [ %v5, %b1 ], [ -126, %entry ]
ret i8 %v6
}
;---
; entry: f
define i32 @f(i32 %0) {
entry:
%v1 = alloca [2 x i32], align 4
%1 = shl i32 4, %0
%v2 = udiv i32 -2147483648, 1920
call void @llvm.lifetime.start.p0(ptr %v1)
%v3 = getelementptr inbounds i8, ptr %v1, i32 %1
store i32 %v2, ptr %v3, align 4
%v4 = load i32, ptr %v1, align 4
ret i32 %v4
}
declare void @llvm.lifetime.start.p0(ptr)
;---
; entry: f
define <7 x i64> @f(<7 x float> %x) {
entry:
%v1 = call nsz <7 x float> @llvm.maximum.v7f32(<7 x float> %x, <7 x float> %x)
%v2 = call <7 x i64> @llvm.fptoui.sat.v7i64.v7f32(<7 x float> %v1)
ret <7 x i64> %v2
}
declare <7 x i64> @llvm.fptoui.sat.v7i64.v7f32(<7 x float>)
declare <7 x float> @llvm.maximum.v7f32(<7 x float>, <7 x float>)
;---
@g1 = global [32 x i64] zeroinitializer, align 8
@g2 = global [32 x i64] zeroinitializer, align 8
define void @f() {
entry:
br label %b1
b1:
%v1 = getelementptr i8, ptr @g1, i32 128
br i1 false, label %b1, label %b2
b2:
call void @llvm.memcpy.p0.p0.i32(ptr %v1, ptr @g2, i32 128, i1 false)
ret void
}
declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)
;---
; entry: f
@g = global [16 x i64] zeroinitializer
define i32 @f() {
entry:
%v1 = alloca [2 x i32], align 4
%v2 = udiv exact i32 -2147483648, 1920
call void @llvm.lifetime.start.p0(ptr %v1)
%v3 = getelementptr inbounds nuw i8, ptr @g, i32 4
store i32 %v2, ptr %v3, align 4
%v4 = load i32, ptr @g, align 4
ret i32 %v4
}
declare void @llvm.lifetime.start.p0(ptr)
;---
; entry: f
define <7 x i64> @f(<7 x float> %x) {
entry:
%v1 = call nsz <7 x float> @llvm.maximumnum.v7f32(<7 x float> %x, <7 x float> %x)
%v2 = call noundef <7 x i64> @llvm.fptoui.sat.v7i64.v7f32(<7 x float> %v1)
ret <7 x i64> %v2
}
declare <7 x i64> @llvm.fptoui.sat.v7i64.v7f32(<7 x float>)
declare <7 x float> @llvm.maximumnum.v7f32(<7 x float>, <7 x float>)
;---
; entry: f
define <4 x i128> @f(<4 x i64> noundef %x) {
entry:
%v1 = call <4 x i64> @llvm.smin.v4i64(<4 x i64> %x, <4 x i64> %x)
%v2 = sext <4 x i64> %x to <4 x i128>
%v3 = sext <4 x i64> %v1 to <4 x i128>
%v4 = or <4 x i128> %v2, %v3
%v5 = lshr <4 x i128> %v4, <i128 1, i128 1, i128 1, i128 1>
ret <4 x i128> %v5
}
declare <4 x i64> @llvm.smin.v4i64(<4 x i64>, <4 x i64>)
;---
define <6 x i32> @f(<6 x i32> %x) {
entry:
br label %b1
b1:
br label %b2
b2:
%v1 = phi i64 [ 0, %b1 ], [ %v5, %b2 ]
%v2 = trunc i64 %v1 to i32
%v3 = icmp samesign sle i32 %v2, %v2
%v4 = ashr i1 %v3, false
%v5 = add i64 %v1, 1
%v6 = icmp ne i64 %v5, 24
br i1 %v6, label %b2, label %b3
b3:
br i1 %v4, label %b1, label %b4
b4:
%v7 = phi <6 x i32> [ %x, %b3 ]
ret <6 x i32> %v7
}
;---
; entry: f
define <8 x i64> @f(<8 x i64> noundef %0) {
entry:
%v1 = call <8 x i64> @llvm.smin.v8i64(<8 x i64> %0, <8 x i64> %0)
%v4 = add nsw <8 x i64> %0, %v1
%v5 = lshr <8 x i64> %v4, <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>
ret <8 x i64> %v1
}
declare <4 x i64> @llvm.smin.v4i64(<4 x i64>, <4 x i64>)
declare <8 x i64> @llvm.smin.v8i64(<8 x i64>, <8 x i64>)
;---
; entry: f
@g1 = global <2 x i32> zeroinitializer, align 8
define <2 x i1> @f(i32 %x, <2 x i32> %y) {
entry:
%v1 = and i32 %x, 15
%v2 = and i32 %x, 15
%v3 = mul i32 %v2, 40
%v4 = call <2 x i1> @llvm.get.active.lane.mask.v2i1.i32(i32 %v1, i32 %v3)
store <2 x i32> %y, ptr @g1, align 8
ret <2 x i1> zeroinitializer
}
declare <2 x i1> @llvm.get.active.lane.mask.v2i1.i32(i32, i32)
;---
; entry: f
define <4 x i128> @f(<4 x i64> noundef %x) {
entry:
%v1 = call <4 x i64> @llvm.smin.v4i64(<4 x i64> %x, <4 x i64> %x)
%v2 = sext <4 x i64> %x to <4 x i128>
%v3 = sext <4 x i64> %v1 to <4 x i128>
%v4 = add nsw <4 x i128> %v2, %v3
%v5 = lshr <4 x i128> %v4, <i128 1, i128 1, i128 1, i128 1>
ret <4 x i128> %v5
}
declare <4 x i64> @llvm.smin.v4i64(<4 x i64>, <4 x i64>)
;---
; entry: f
define <8 x i16> @f(<8 x i16> %0) {
entry:
%1 = call <8 x i16> @llvm.umax.v8i16(<8 x i16> %0, <8 x i16> %0)
%v1 = sext <8 x i16> %1 to <8 x i32>
%v2 = trunc nuw nsw <8 x i32> %v1 to <8 x i16>
%2 = shl <8 x i16> %v2, <i16 8, i16 8, i16 8, i16 8, i16 8, i16 8, i16 8, i16 8>
ret <8 x i16> %2
}
declare i16 @llvm.umax.i16(i16, i16)
declare <8 x i16> @llvm.umax.v8i16(<8 x i16>, <8 x i16>)
;---
; entry: f
define i32 @f(i1 %0) {
entry:
%v1 = alloca [2 x i32], align 4
%v2 = udiv i32 -2147483648, 1920
call void @llvm.lifetime.start.p0(ptr %v1)
%v3 = getelementptr inbounds i8, ptr %v1, i32 4
%v3.1 = getelementptr inbounds i8, ptr %v1, i32 4
%1 = select i1 %0, ptr %v3.1, ptr %v3
store i32 %v2, ptr %1, align 4
%v4 = load i32, ptr %v1, align 4
ret i32 %v4
}
declare void @llvm.lifetime.start.p0(ptr)
;---
; entry: f
define i65 @f() {
entry:
%v1 = alloca [2 x i65], align 4
%v2 = and i65 -18446744073709551616, 1920
call void @llvm.lifetime.start.p0(ptr %v1)
%v3 = getelementptr inbounds i8, ptr %v1, i32 4
store i65 %v2, ptr %v3, align 4
%v4 = load i65, ptr %v1, align 4
%0 = call i65 @llvm.fshr.i65(i65 %v4, i65 0, i65 %v4)
ret i65 %0
}
declare void @llvm.lifetime.start.p0(ptr)
declare i65 @llvm.fshr.i65(i65, i65, i65)
;---
; entry: f
define i65 @f() {
entry:
%v1 = alloca [2 x i65], align 4
%v2 = udiv i65 -18446744073709551616, 1920
call void @llvm.lifetime.start.p0(ptr %v1)
%v3 = getelementptr inbounds i8, ptr %v1, i32 4
store i65 %v2, ptr %v3, align 4
%v4 = load i65, ptr %v1, align 4
%0 = call i65 @llvm.fshr.i65(i65 %v4, i65 0, i65 %v4)
ret i65 %0
}
declare void @llvm.lifetime.start.p0(ptr)
declare i65 @llvm.fshr.i65(i65, i65, i65)
;---
; entry: f
define i32 @f(i1 %x) {
entry:
%v1 = alloca [2 x i32], align 4
%v2 = udiv i32 -2147483648, 1920
%v3 = icmp samesign ult i32 %v2, %v2
%v4 = zext i1 %v3 to i32
call void @llvm.lifetime.start.p0(ptr %v1)
%v5 = getelementptr inbounds i8, ptr %v1, i32 4
store i32 %v4, ptr %v5, align 4
%v6 = load i32, ptr %v1, align 4
%v7 = select i1 %x, i32 -2147483648, i32 %v6
ret i32 %v7
}
declare void @llvm.lifetime.start.p0(ptr)
;---
; entry: f
define <3 x i8> @f(float noundef %x) {
entry:
%v1 = call float @llvm.minnum.f32(float %x, float %x)
%v2 = fptosi float %v1 to i8
%v3 = insertelement <3 x i8> zeroinitializer, i8 %v2, i32 2
%v4 = xor <3 x i8> %v3, <i8 -1, i8 -1, i8 -1>
%v5 = xor <3 x i8> %v3, <i8 -1, i8 -1, i8 -1>
%v6 = or <3 x i8> %v4, %v5
%v7 = xor <3 x i8> %v6, <i8 -2, i8 -2, i8 10>
ret <3 x i8> %v7
}
declare float @llvm.minnum.f32(float, float)
;---
; entry: f
define i32 @f(i1 %x) {
entry:
%v1 = alloca [2 x i32], align 4
%v2 = udiv i32 -2147483648, 1920
%v3 = icmp samesign ult i32 %v2, %v2
%v4 = zext i1 %v3 to i32
call void @llvm.lifetime.start.p0(ptr %v1)
%v5 = getelementptr inbounds i8, ptr %v1, i32 4
store i32 %v4, ptr %v5, align 4
%v6 = load i32, ptr %v1, align 4
%v7 = select i1 %x, i32 -2147483648, i32 %v6
%0 = sdiv exact i32 %v7, 21
ret i32 %0
}
declare void @llvm.lifetime.start.p0(ptr)
;---
; entry: f
define i8 @f(<4 x i64> %x, i1 %0) {
entry:
%v1 = extractelement <4 x i64> %x, i64 2
%v2 = sitofp i64 %v1 to float
%v3 = sitofp i64 %v1 to float
%1 = select i1 %0, float 8.388608e+06, float %v3
%v4 = fmul float %v2, %1
%2 = call float @llvm.minimum.f32(float %v3, float 0xFFF0000000000000)
%3 = fcmp olt float %2, 0x41E0000000000000
%4 = sitofp i1 %3 to float
%v5 = fptoui float %v4 to i8
ret i8 %v5
}
declare float @llvm.minimum.f32(float, float)
;---
; entry: f
define <5 x i63> @f(<5 x i16> %x) {
entry:
%v1 = sext <5 x i16> %x to <5 x i63>
%v2 = or <5 x i63> %v1, <i63 1, i63 1, i63 1, i63 1, i63 1>
%v3 = urem <5 x i63> %v1, %v2
%v4 = or <5 x i63> %v1, <i63 -4611686018427387903, i63 -4611686018427387903, i63 -4611686018427387903, i63 -4611686018427387903, i63 -4611686018427387903>
%0 = zext <5 x i63> %v3 to <5 x i126>
%1 = trunc <5 x i126> %0 to <5 x i63>
%v5 = udiv <5 x i63> %1, %v4
ret <5 x i63> %v5
}
;---
; entry: f
define i1 @f(float %x, i16 %y) {
entry:
%v1 = trunc i16 %y to i8
%v2 = sext i8 %v1 to i16
%v3 = fcmp nsz ole float %x, %x
%v4 = fdiv reassoc nnan ninf arcp float %x, -0.000000e+00
%v5 = select i1 %v3, float %x, float %v4
%v6 = or disjoint i16 %v2, %y
%v7 = fcmp ult float %v5, 8.192000e+03
%v8 = call float @llvm.fabs.f32(float %v5)
%v9 = fcmp one float %v8, 1.000000e+00
%v10 = select i1 %v7, i1 true, i1 %v9
ret i1 %v10
}
declare float @llvm.fabs.f32(float)
;---
; entry: f
@g1 = global i1 false, align 1
define <8 x i32> @f(<4 x i64> noundef %x) {
entry:
%v1 = call <4 x i64> @llvm.smin.v4i64(<4 x i64> %x, <4 x i64> %x)
%v2 = icmp uge <4 x i64> %v1, <i64 13, i64 13, i64 13, i64 13>
%v3 = extractelement <4 x i1> %v2, i32 3
%v4 = bitcast <4 x i64> %x to <8 x i32>
store i1 %v3, ptr @g1, align 1
ret <8 x i32> <i32 13, i32 13, i32 13, i32 13, i32 13, i32 13, i32 13, i32 13>
}
declare <4 x i64> @llvm.smin.v4i64(<4 x i64>, <4 x i64>)
;---
; entry: f
@g1 = global [4 x { i64, i16 }] zeroinitializer, align 8
declare i64 @get.i64.nothing.any(i64) #0
declare i32 @visit.arguments.willreturn.keeps(ptr) #1
define i64 @f(i25 %x) {
entry:
%v1 = sext i25 %x to i64
%v2 = tail call i64 @get.i64.nothing.any(i64 %v1)
%v3 = call i32 @visit.arguments.willreturn.keeps(ptr @g1)
%v4 = tail call i64 @get.i64.nothing.any(i64 %v1)
ret i64 0
}
attributes #0 = { memory(none) }
attributes #1 = { memory(argmem: readwrite) willreturn }
;---
; entry: f
define <4 x i8> @f(float %x) {
entry:
%v1 = call <4 x i8> @f1(float %x)
ret <4 x i8> %v1
}
define internal <4 x i8> @f1(float %x) #0 {
entry:
%v1 = fptoui float %x to i32
%v2 = bitcast i32 %v1 to float
%v3 = call float @llvm.minnum.f32(float %v2, float %v2)
%v4 = fptosi float %v3 to i8
%v5 = insertelement <4 x i8> <i8 1, i8 11, i8 78, i8 12>, i8 %v4, i32 1
%v6 = and <4 x i8> %v5, %v5
ret <4 x i8> %v6
}
declare float @llvm.minnum.f32(float, float)
attributes #0 = { noinline }
;---
; entry: f
define i8 @f(<4 x i64> %x, i1 %y) {
entry:
br i1 %y, label %b1, label %b2
b1:
%v1 = extractelement <4 x i64> %x, i64 2
%v2 = sitofp i64 %v1 to float
%v3 = sitofp i64 %v1 to float
%v4 = fmul float %v2, %v3
%v5 = fptoui float %v4 to i8
br label %b3
b2:
%v6 = extractelement <4 x i64> %x, i64 2
%v7 = sitofp i64 %v6 to float
%v8 = sitofp i64 %v6 to float
%v9 = fadd float %v7, %v8
%v10 = fptoui float %v9 to i8
br label %b3
b3:
%v11 = phi i8 [ %v5, %b1 ], [ %v10, %b2 ]
ret i8 %v11
}
;---
; entry: f
define <8 x i16> @f(<8 x i16> %0, i1 %1) {
entry:
%2 = select i1 %1, <8 x i16> <i16 8, i16 8, i16 8, i16 8, i16 8, i16 8, i16 8, i16 8>, <8 x i16> <i16 7, i16 -32753, i16 -2, i16 0, i16 8, i16 8, i16 10, i16 9>
%3 = call <8 x i16> @llvm.umax.v8i16(<8 x i16> %0, <8 x i16> %0)
%v1 = zext <8 x i16> %3 to <8 x i32>
%v2 = trunc nuw nsw <8 x i32> %v1 to <8 x i16>
%4 = shl <8 x i16> %v2, %2
ret <8 x i16> %4
}
declare i16 @llvm.umax.i16(i16, i16)
declare <8 x i16> @llvm.umax.v8i16(<8 x i16>, <8 x i16>)
;---
; entry: f
@g1 = global [20 x i32] zeroinitializer, align 4
@g2 = global i32 0, align 4
define <6 x i32> @f(<6 x i32> %x, i32 %y, i32 %z) {
entry:
br label %b1
b1:
%v1 = getelementptr nuw i32, ptr @g1, i32 %y
%v2 = load i32, ptr %v1, align 1
store i32 %v2, ptr @g2, align 4
%0 = sub i32 %z, -1
%1 = udiv exact i32 %y, %v2
%v4 = icmp sle i32 %1, 15
switch i32 %1, label %b2 [
i32 16744447, label %b1
]
b2:
%v5 = phi <6 x i32> [ %x, %b1 ]
call void @outside(ptr %v1)
ret <6 x i32> %v5
}
declare void @outside(ptr)
;---
; entry: f
@g1 = global <2 x i32> zeroinitializer, align 8
define i32 @f(<2 x i32> %x, <2 x i32> %y, i32 %z) {
entry:
%v1 = ashr <2 x i32> %y, %x
%v2 = ashr <2 x i32> %y, %x
%v3 = call i32 @llvm.vector.reduce.smin.v2i32(<2 x i32> %x)
%v3.1 = call i32 @llvm.vector.reduce.smin.v2i32(<2 x i32> %v2)
%0 = call i32 @llvm.sadd.sat.i32(i32 %v3.1, i32 %v3)
%v4 = sub i32 %0, %z
store <2 x i32> %v1, ptr @g1, align 8
ret i32 %0
}
declare i32 @llvm.vector.reduce.smin.v2i32(<2 x i32>)
declare i32 @llvm.sadd.sat.i32(i32, i32)
;---
; entry: f
define <4 x i128> @f(<4 x i64> %x) {
entry:
%v1 = lshr <4 x i128> <i128 -85070591730234615865843651857942052863, i128 -85070591730234615865843651857942052863, i128 -85070591730234615865843651857942052863, i128 -85070591730234615865843651857942052863>, <i128 1, i128 1, i128 1, i128 1>
%v2 = sext <4 x i64> %x to <4 x i128>
%v3 = sext <4 x i64> %x to <4 x i128>
%v4 = add nsw <4 x i128> %v2, %v3
%v5 = lshr <4 x i128> %v4, <i128 1, i128 1, i128 1, i128 1>
%v6 = xor <4 x i128> %v5, %v1
ret <4 x i128> %v6
}
;---
; entry: f
@g1 = global <2 x i32> zeroinitializer, align 8
define i32 @f(<2 x i32> %x, <2 x i32> %y, i32 %z) {
entry:
%v1 = ashr <2 x i32> %y, %x
%v2 = ashr <2 x i32> %y, %x
%v3 = call i32 @llvm.vector.reduce.smin.v2i32(<2 x i32> %v2)
%v3.1 = call i32 @llvm.vector.reduce.smin.v2i32(<2 x i32> %v2)
%0 = call i32 @llvm.sadd.sat.i32(i32 %v3.1, i32 %v3)
%v4 = sub i32 %0, %z
store <2 x i32> %v1, ptr @g1, align 8
ret i32 %v4
}
declare i32 @llvm.vector.reduce.smin.v2i32(<2 x i32>)
declare i32 @llvm.sadd.sat.i32(i32, i32)
;---
; entry: f
@g1 = global [20 x i32] zeroinitializer, align 4
@g2 = global i32 0, align 4
define <6 x i32> @f(<6 x i32> %x, i32 %y, i32 %z) {
entry:
br label %b1
b1:
%v1 = getelementptr nuw i32, ptr @g1, i32 %y
%v2 = load i32, ptr %v1, align 1
store i32 %v2, ptr @g2, align 4
%0 = mul i32 %z, -1
%1 = udiv exact i32 %y, %v2
%2 = add i32 %1, -2147483648
%v4 = icmp sle i32 %2, 15
br i1 %v4, label %b1, label %b2
b2:
%v5 = phi <6 x i32> [ %x, %b1 ]
call void @outside(ptr %v1)
ret <6 x i32> %v5
}
declare void @outside(ptr)
;---
; entry: f
@g1 = global [20 x i32] zeroinitializer, align 4
@g2 = global i32 0, align 4
define <6 x i32> @f(<6 x i32> %x, i32 %y, i32 %z) {
entry:
br label %b1
b1:
%v1 = getelementptr nuw i32, ptr @g1, i32 %y
%v2 = load i32, ptr %v1, align 1
store i32 %v2, ptr @g2, align 4
%0 = call i32 @llvm.sadd.sat.i32(i32 %y, i32 %v2)
%v3 = add i32 %0, 1
%1 = udiv exact i32 %y, %v2
%v4 = icmp sle i32 %1, 15
br i1 %v4, label %b1, label %b2
b2:
%v5 = phi <6 x i32> [ %x, %b1 ]
ret <6 x i32> %v5
}
declare i32 @llvm.sadd.sat.i32(i32, i32)
;---
; entry: f
@g1 = global [20 x i32] zeroinitializer, align 4
@g2 = global i32 0, align 4
@g = global [16 x i64] zeroinitializer
define <6 x i32> @f(<6 x i32> %x, i32 %y, i32 %z) {
entry:
br label %b1
b1:
%v1 = getelementptr nuw i32, ptr @g, i32 %y
%v2 = load i32, ptr %v1, align 1
store i32 %v2, ptr @g2, align 4
%0 = sub i32 %z, -1
%1 = udiv exact i32 %y, %v2
%v4 = icmp sle i32 %z, 15
br i1 %v4, label %b1, label %b2
b2:
%v5 = phi <6 x i32> [ %x, %b1 ]
call void @outside(ptr %v1)
ret <6 x i32> %v5
}
declare void @outside(ptr)
;---
; entry: f
define internal <2 x i64> @f1(<2 x i8> %x, <2 x i64> %y, i64 %z, i64 %w, <2 x i8> %a4, i64 %a5, <2 x i64> %a6) #0 {
entry:
%v1 = shl <2 x i64> %a6, <i64 63, i64 63>
%v2 = shufflevector <2 x i64> %v1, <2 x i64> %a6, <2 x i32> <i32 2, i32 3>
ret <2 x i64> %v2
}
define <2 x i64> @f(i64 %x) {
entry:
%v1 = tail call <2 x i64> @f1(<2 x i8> <i8 1, i8 1>, <2 x i64> <i64 2, i64 7549852123125281764>, i64 %x, i64 %x, <2 x i8> <i8 28, i8 126>, i64 %x, <2 x i64> <i64 2, i64 2>)
ret <2 x i64> %v1
}
attributes #0 = { optsize }
;---
; entry: f
define <8 x i1> @f(<4 x i64> %x, i1 %y, float %z, i96 %w, i96 %a4, i64 %a5) {
entry:
br i1 %y, label %b1, label %b2
b1:
%v1 = shl i64 2, %a5
%v2 = extractelement <4 x i64> %x, i64 %v1
%v3 = sitofp i64 %v2 to float
%v4 = sitofp i64 %v2 to float
%v5 = ashr i96 %w, 1
%v6 = sub nsw i96 %v5, %a4
%v7 = sext i96 %v6 to i256
%v8 = shl i256 %v7, 18
%v9 = sitofp i256 %v8 to float
%v10 = fmul float %v3, %v9
%v11 = fptoui float %z to i8
br label %b2
b2:
%v12 = phi i8 [ %v11, %b1 ], [ 7, %entry ]
%v13 = bitcast i8 %v12 to <8 x i1>
ret <8 x i1> %v13
}
;---
; entry: f
@g1 = global [20 x i32] zeroinitializer, align 4
@g2 = global i32 0, align 4
define <6 x i32> @f(<6 x i32> %x, i32 %y, i32 %z) {
entry:
br label %b1
b1:
%v1 = getelementptr nuw i32, ptr @g1, i32 %y
%v2 = load i32, ptr %v1, align 1
store i32 %v2, ptr @g2, align 4
%0 = call i32 @llvm.usub.sat.i32(i32 %z, i32 -1)
%1 = udiv exact i32 %y, %v2
%v4 = icmp sle i32 %1, 15
br i1 %v4, label %b1, label %b2
b2:
%v5 = phi <6 x i32> [ %x, %b1 ]
call void @outside(ptr %v1)
ret <6 x i32> %v5
}
declare void @outside(ptr)
declare i32 @llvm.usub.sat.i32(i32, i32)
;---
; entry: f
@g1 = global <2 x i32> zeroinitializer, align 8
define i32 @f(<2 x i32> %x, <2 x i32> %y, i32 %z) {
entry:
%v1 = ashr <2 x i32> %y, %x
%v2 = ashr <2 x i32> %y, %x
%v3 = call i32 @llvm.vector.reduce.umin.v2i32(<2 x i32> %v2)
%v3.1 = call i32 @llvm.vector.reduce.umin.v2i32(<2 x i32> %v2)
%0 = call i32 @llvm.sadd.sat.i32(i32 %v3.1, i32 %v3)
%v4 = sub i32 %0, %z
store <2 x i32> %v1, ptr @g1, align 8
ret i32 %v4
}
declare i32 @llvm.vector.reduce.smin.v2i32(<2 x i32>)
declare i32 @llvm.sadd.sat.i32(i32, i32)
declare i32 @llvm.vector.reduce.umin.v2i32(<2 x i32>)
;---
; entry: f
@g1 = global <7 x float> zeroinitializer
define <7 x i64> @f(<7 x float> %x) {
entry:
%v1 = call <7 x float> @llvm.minimum.v7f32(<7 x float> %x, <7 x float> %x)
store <7 x float> %v1, ptr @g1, align 32
%v2 = call nsz <7 x float> @llvm.maximum.v7f32(<7 x float> %v1, <7 x float> %v1)
%v3 = call <7 x i64> @llvm.fptoui.sat.v7i64.v7f32(<7 x float> %v2)
ret <7 x i64> %v3
}
declare <7 x i64> @llvm.fptoui.sat.v7i64.v7f32(<7 x float>)
declare <7 x float> @llvm.maximum.v7f32(<7 x float>, <7 x float>)
declare <7 x float> @llvm.minimum.v7f32(<7 x float>, <7 x float>)
;---
; entry: f
define <4 x i8> @f(<4 x i64> %x, <4 x i8> %y) {
entry:
%v1 = extractelement <4 x i64> %x, i64 2
%v2 = insertelement <4 x i64> poison, i64 %v1, i32 0
%v3 = shufflevector <4 x i64> %v2, <4 x i64> poison, <4 x i32> zeroinitializer
%v4 = sitofp <4 x i64> %v3 to <4 x float>
%v5 = insertelement <4 x i64> poison, i64 %v1, i32 0
%v6 = shufflevector <4 x i64> %v5, <4 x i64> poison, <4 x i32> zeroinitializer
%v7 = sitofp <4 x i64> %v6 to <4 x float>
%v8 = fmul nsz <4 x float> %v4, %v7
%v9 = fptoui <4 x float> %v8 to <4 x i8>
%v10 = urem <4 x i8> %v9, %y
ret <4 x i8> %v10
}
;===
; passes: function(gvn),function(jump-threading),strip-dead-prototypes,function(loop(loop-unroll-full))
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i64 @f(i8 %x, i8 %y, i64 %z) {
entry:
br label %b1
b1:
%v1 = add nuw i8 %y, %x
%v2 = sub nuw i8 %v1, %x
%v3 = sext i8 %v2 to i64
%v4 = select i1 false, i64 %z, i64 %v3
%v5 = icmp ult i8 %v2, 1
br i1 %v5, label %b1, label %b2
b2:
ret i64 %v4
}
;===
; passes: function(instcombine)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = srem i1 false, %x
%v2 = sdiv i1 %v1, true
ret i1 %v2
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = and i8 %x, 7
%v2 = ashr i8 %x, %v1
%v3 = mul i8 %v2, 0
ret i8 %v3
}
;---
; entry: f
define i8 @f(i1 %x) {
entry:
%v1 = zext i1 %x to i8
%v2 = ashr i8 %v1, %v1
%v3 = shl i8 %v2, 3
ret i8 %v3
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = and i64 %x, 8
%v2 = and i64 %x, %v1
%v3 = xor i64 %v1, %v2
ret i64 %v3
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = shl i32 %x, 0
%v2 = ashr i32 %v1, 30
%v3 = ashr i32 %v2, 24
ret i32 %v3
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = mul i8 %y, -128
%v2 = or i8 %v1, 1
%v3 = xor i8 %x, %v2
ret i8 %v3
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = srem i1 false, %x
%v2 = sdiv i1 %v1, true
%0 = mul i1 false, %v1
ret i1 %0
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = xor i16 %x, %x
%v2 = and i16 %v1, %x
%v3 = and i16 %v2, -32768
ret i16 %v3
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = inttoptr i8 %x to ptr
%v2 = ptrtoint ptr %v1 to i8
%0 = xor i8 %v2, %x
ret i8 %0
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = urem i16 -3, %x
%v2 = icmp ugt i16 %v1, -3
%v3 = sext i1 %v2 to i16
ret i16 %v3
}
;---
; entry: f
define i1 @f(i16 %x) {
entry:
%v1 = icmp eq i16 %x, -32767
%v2 = icmp sgt i16 %x, -2
%v3 = and i1 %v1, %v2
ret i1 %v3
}
;---
; entry: f
define i24 @f(i24 %x) {
entry:
%v1 = ashr i24 %x, 23
%v2 = add nuw nsw i24 %x, %v1
%v3 = sub i24 %v2, %v1
ret i24 %v3
}
;---
; entry: f
define i1 @f(i16 %x) {
entry:
%v1 = icmp sge i16 %x, -32767
%v2 = icmp sgt i16 %x, -2
%v3 = and i1 %v1, %v2
ret i1 %v3
}
;---
; entry: f
define i1 @f(i16 %x) {
entry:
%v1 = icmp samesign ne i16 %x, %x
%v2 = icmp sgt i16 %x, -2
%v3 = and i1 %v1, %v2
ret i1 %v3
}
;---
; entry: f
define i1 @f(i32 %x, ptr %y) {
entry:
%v1 = and i32 %x, 13
store i64 1, ptr %y, align 8
%v2 = icmp ne i32 %v1, 26
ret i1 %v2
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = or disjoint i8 %x, -1
%v2 = icmp ne i8 %v1, 127
%v3 = select i1 %v2, i8 %x, i8 -128
ret i8 %v3
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = add i16 11, %x
%v2 = and i16 %v1, 8
%v3 = add i16 %v2, -32768
%0 = add i16 %v3, %v3
ret i16 %0
}
;---
; entry: f
define i64 @f(<2 x i1> %x) {
entry:
%v1 = extractelement <2 x i1> %x, i32 0
%v2 = zext i1 %v1 to i64
%v3 = and i64 %v2, 6
ret i64 %v3
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = or i16 %x, 32767
%v2 = add i16 -2, %v1
%v3 = and i16 %v2, 15
%v4 = add i16 -32768, %v3
ret i16 18
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%0 = sub nuw nsw i8 0, %y
%v1 = sub i8 %0, -128
%v2 = or i8 %v1, 1
%v3 = xor i8 %v2, %x
ret i8 %v3
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = lshr i16 %x, 8
%v2 = lshr exact i16 8, %x
%v3 = and i16 %v2, 255
%v4 = or i16 %v1, %v3
ret i16 %v4
}
;---
; entry: f
define i64 @f(float noundef %x) {
entry:
%0 = fsub float %x, -2.000000e+00
%v1 = fptosi float %0 to i64
%v2 = and i64 %v1, %v1
ret i64 %v2
}
;---
; entry: f
define i64 @f(float noundef %x) {
entry:
%0 = fsub float %x, -2.000000e+00
%v1 = fptosi float %0 to i64
%v2 = xor i64 %v1, %v1
ret i64 %v2
}
;---
; entry: f
define i64 @f(float noundef %x) {
entry:
%0 = fsub float %x, -2.000000e+00
%v1 = fptoui float %0 to i64
%v2 = xor i64 %v1, %v1
ret i64 %v2
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = icmp ne i8 %x, 13
%v2 = and i8 13, %x
%v3 = and i8 %x, 13
%v4 = select i1 %v1, i8 %v2, i8 %v3
ret i8 %x
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = icmp ne i8 %x, 13
%v2 = and i8 13, %x
%v3 = and i8 %x, 13
%v4 = select i1 %v1, i8 %v2, i8 %v3
ret i8 %v4
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
br label %b1
b1:
%v1 = sub i8 %x, 0
br i1 false, label %b1, label %b2
b2:
%v2 = phi i8 [ %v1, %b1 ]
ret i8 %v2
}
;---
; entry: f
define i1 @f(i1 noundef %x, i1 noundef %y) {
entry:
%v1 = icmp samesign ugt i1 %y, true
%v2 = sub i1 %x, %y
%v3 = add i1 %v2, %v1
ret i1 %v3
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = add i16 %x, 32767
%v2 = add nsw i16 %v1, %v1
%v3 = and i16 %v2, 15
%v4 = sub i16 %v3, 32767
ret i16 %v4
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = and i16 %x, 32767
%v2 = add nsw i16 %v1, %v1
%v3 = and i16 %v2, 15
%v4 = add i16 %v3, -32768
ret i16 %x
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = and i16 %x, 32767
%v2 = add nsw i16 %v1, %v1
%v3 = and i16 %v2, 15
%v4 = add i16 %v3, -32768
ret i16 %v4
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = or disjoint i16 %x, 32767
%v2 = add i16 -2, %v1
%v3 = and i16 %v2, 15
%v4 = add i16 %v3, -32768
ret i16 18
}
;---
; entry: f
define void @f(i8 range(i8 0, -107) %x) {
entry:
%v1 = icmp sle i8 %x, %x
call void @llvm.assume(i1 %v1)
ret void
}
declare void @llvm.assume(i1)
;---
; entry: f
define i32 @f(i16 noundef %x) {
entry:
%v1 = or i16 %x, %x
%v2 = zext i16 %v1 to i32
%v3 = trunc nsw i32 %v2 to i16
%v4 = sext i16 %v3 to i32
ret i32 %v4
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = freeze i8 %x
%v2 = shl i8 %v1, 7
%v3 = shl nuw i8 %v2, 7
%v4 = icmp sgt i8 %v3, %v2
%v5 = sext i1 %v4 to i8
ret i8 %v5
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = and i16 %x, 32767
%v2 = add i16 -2, %v1
%v3 = xor i16 %v2, 15
%0 = and i16 6784, %x
%v4 = add i16 %0, 256
ret i16 %v4
}
;---
; entry: f
define i32 @f(i16 noundef %x) {
entry:
%v1 = add i16 %x, %x
%v2 = zext i16 %v1 to i32
%v3 = trunc nsw i32 %v2 to i16
%v4 = sext i16 %v3 to i32
ret i32 %v4
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = and i16 %x, 32767
%v2 = add i16 -2, %v1
%v3 = and i16 %v2, 15
%0 = udiv i16 6784, %x
%v4 = add i16 %0, 256
ret i16 %v4
}
;---
; entry: f
define i64 @f(<2 x i1> %x) {
entry:
%v1 = extractelement <2 x i1> %x, i32 0
%0 = add i1 %v1, false
%v2 = zext i1 %0 to i64
%v3 = and i64 %v2, 7
ret i64 %v3
}
;---
; entry: f
define i16 @f(i8 %x, i8 %y) {
entry:
%v1 = call i8 @llvm.fshr.i8(i8 %y, i8 %x, i8 15)
%v2 = sext i8 15 to i16
ret i16 %v2
}
declare i8 @llvm.fshr.i8(i8, i8, i8)
;---
; entry: f
define i8 @f(i8 %x) {
entry:
br label %b1
b1:
%v1 = add i8 %x, 1
%v2 = icmp ne i8 %v1, 7
br i1 %v2, label %b1, label %b2
b2:
%v3 = phi i8 [ 0, %b1 ]
ret i8 %v3
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = insertvalue { i8, i8 } zeroinitializer, i8 %x, 0
%v2 = extractvalue { i8, i8 } %v1, 0
%v3 = xor i8 %v2, %x
ret i8 %v3
}
;---
; entry: f
define i8 @f(i8 noundef %x) {
entry:
%v1 = freeze i8 %x
%v2 = shl i8 %v1, 7
%v3 = shl nuw i8 %v2, 7
%v4 = icmp sgt i8 %v3, %v2
%v5 = sext i1 %v4 to i8
ret i8 %v5
}
;---
; entry: f
define i1 @f(i1 noundef %x, i1 noundef %y) {
entry:
%v1 = icmp ugt i1 %y, true
%0 = select i1 %x, i1 %x, i1 false
%v2 = or i1 %0, %y
%v3 = add i1 %v2, %v1
ret i1 %v3
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y, i32 %z) {
entry:
%v1 = sub i32 %z, 1
%v2 = and i32 %y, %x
%v3 = and i32 %y, 7
%v4 = sub i32 %v1, %v3
%v5 = xor i32 %v4, %v1
ret i32 %v5
}
;---
; entry: f
define i64 @f(float noundef %x) {
entry:
%0 = fpext float %x to double
%1 = fptrunc double %0 to float
%v1 = fptosi float %1 to i64
%v2 = xor i64 %v1, %v1
ret i64 %v1
}
;---
; entry: f
@g1 = global [2 x half] zeroinitializer, align 2
define half @f() {
entry:
%v1 = getelementptr inbounds i8, ptr @g1, i64 2
%v2 = load half, ptr %v1, align 2
ret half %v2
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y, i32 %z) {
entry:
%v1 = or disjoint i32 %z, 1
%v2 = and i32 %y, %x
%v3 = and i32 %y, 7
%v4 = xor i32 %v2, %v3
%v5 = or i32 4, %v1
ret i32 %v5
}
;---
; entry: f
define i8 @f(ptr dereferenceable(1) noundef %x) {
entry:
%v1 = load i8, ptr %x, align 16
%v2 = icmp samesign slt i8 %v1, %v1
%v3 = select i1 %v2, i8 -3, i8 -127
ret i8 -1
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = sub i8 %y, -128
%v2 = or disjoint i8 %v1, 1
%0 = icmp sle i8 %v2, 3
%1 = select i1 %0, i8 %v1, i8 1
%v3 = xor i8 %1, %x
ret i8 %v3
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y, i32 %z) {
entry:
%v1 = or disjoint i32 %z, 1
%v2 = and i32 %y, %x
%v3 = and i32 %y, 7
%v4 = xor i32 %v1, %v3
%v5 = xor i32 %v4, %v1
ret i32 %v5
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y, i32 %z) {
entry:
%v1 = or disjoint i32 %z, 1
%v2 = and i32 %y, %x
%v3 = and i32 %y, 7
%v4 = xor i32 %v2, %v3
%v5 = xor i32 %v4, %v1
ret i32 %v5
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y, i32 %z) {
entry:
%v1 = or disjoint i32 %z, 1
%v2 = and i32 %y, %x
%v3 = and i32 %y, 7
%v4 = xor i32 %v2, %v3
%v5 = mul nsw i32 4, %v1
ret i32 %v5
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y, i32 %z) {
entry:
%v1 = or disjoint i32 %z, poison
%v2 = and i32 %y, %x
%v3 = and i32 %y, 7
%v4 = xor i32 %v2, %v3
%v5 = or i32 -1, %v1
ret i32 %v4
}
;---
; entry: f
define i1 @f(i1 noundef %x, i1 noundef %y) {
entry:
%v1 = shl nuw i1 true, %y
%v2 = icmp ugt i1 %y, %y
%v3 = or i1 %y, %v2
%v4 = add i1 %v3, %v2
%v5 = add i1 %v4, %v1
ret i1 %v5
}
;---
; entry: f
define i1 @f(i1 noundef %x, i1 noundef %y) {
entry:
%v1 = ashr i1 false, %y
%v2 = icmp ugt i1 %y, true
%v3 = or i1 %x, %y
%v4 = add i1 %v3, false
%v5 = add i1 %v4, %v1
ret i1 %v5
}
;---
; entry: f
define i1 @f(i1 noundef %x, i1 noundef %y) {
entry:
%v1 = shl nuw i1 true, %y
%v2 = icmp ugt i1 %y, true
%v3 = or i1 %x, %y
%v4 = add i1 %v3, %v2
%v5 = add i1 %v4, %v1
ret i1 %v5
}
;---
; entry: f
@g1 = global i87 0, align 16
define i1 @f(i16 %x) {
entry:
%v1 = zext i16 %x to i64
%v2 = sext i64 %v1 to i87
%v3 = xor i1 false, false
store i87 %v2, ptr @g1, align 16
ret i1 %v3
}
;---
; entry: f
define i1 @f(i1 noundef %x, i1 noundef %y) {
entry:
%v1 = shl nuw i1 true, %y
%v2 = icmp ugt i1 %y, false
%v3 = or i1 %x, %y
%v4 = add i1 %v3, %v2
%v5 = add i1 %v4, %v1
ret i1 %v5
}
;---
; entry: f
define i1 @f(i1 noundef %x, i1 noundef %y) {
entry:
%v1 = shl nuw i1 true, %y
%v2 = icmp ugt i1 %y, true
%v3 = or i1 %x, %y
%v4 = add i1 %v3, %v2
%v5 = add i1 %v4, false
ret i1 %v5
}
;---
; entry: f
define float @f(float %x, float %y) {
entry:
%v1 = fpext float %x to double
%v2 = fpext float %y to double
%v3 = fmul double %v1, %v2
%v4 = fptrunc double %v3 to float
ret float %v4
}
;---
; entry: f
define i64 @f(i64 %x, i1 %y, i1 %z) {
entry:
br i1 %z, label %b1, label %b2
b1:
%v1 = select i1 %y, i64 %x, i64 %x
br label %b2
b2:
%v2 = phi i64 [ %x, %entry ], [ %v1, %b1 ]
ret i64 %v2
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = icmp sle i32 %x, 1
%v2 = icmp ult i32 %x, 65537
%v3 = select i1 %v1, i1 %v2, i1 false
%v4 = sext i1 %v3 to i32
%v5 = sub i32 %y, %v4
ret i32 %v5
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = ashr i64 %x, 0
%v2 = sext i64 %v1 to i128
%v3 = lshr i128 %v2, 0
%v4 = icmp ule i128 %v3, 18446744073709551615
%v5 = zext nneg i1 %v4 to i64
ret i64 %v5
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = inttoptr i8 %x to ptr
%v2 = ptrtoint ptr %v1 to i8
%v3 = and i8 %v2, 3
%v4 = icmp ne i8 %v3, 3
%v5 = xor i8 15, 2
%v6 = select i1 %v4, i8 %v5, i8 15
ret i8 %v6
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = icmp ne i8 %x, 13
%0 = zext i1 %v1 to i8
%1 = select i1 %v1, i8 %0, i8 %0
%v2 = and i8 %1, 13
%v3 = and i8 %x, 13
%v4 = select i1 %v1, i8 %v2, i8 %v3
ret i8 %v4
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = icmp ne i8 %x, 13
%0 = zext i1 %v1 to i8
%1 = select i1 %v1, i8 %0, i8 %x
%v2 = and i8 %1, 13
%v3 = and i8 %x, 13
%v4 = select i1 %v1, i8 %v2, i8 %v3
ret i8 %v4
}
;---
; entry: f
define i64 @f(float noundef %x) {
entry:
%v1 = fptosi float %x to i64
%v2 = fptoui float %x to i64
%v3 = icmp ne i64 %v1, %v2
%v4 = select i1 %v3, i64 %v2, i64 %v1
%v5 = xor i64 %v4, 5
ret i64 %v5
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = and i16 %x, 32767
%v2 = add i16 -2, %v1
%v3 = and i16 %v2, 15
%0 = udiv i16 6784, %x
%1 = lshr i16 -1, %v3
%2 = xor i16 %0, %1
%v4 = add i16 %2, 256
ret i16 %v4
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = call i8 @llvm.cttz.i8(i8 %x, i1 false)
%v2 = icmp eq i8 %v1, 1
%v3 = select i1 %v2, i8 1, i8 %v1
%v4 = and i8 %v3, %v1
ret i8 %v4
}
declare i8 @llvm.cttz.i8(i8, i1)
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = freeze i8 %x
%v2 = add nuw i8 %v1, %v1
%v3 = insertvalue { i8, i8 } zeroinitializer, i8 %x, 0
%v4 = extractvalue { i8, i8 } %v3, 0
%v5 = xor i8 %v4, %v2
ret i8 %v5
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = freeze i8 %x
%v2 = add nuw i8 %v1, -128
%v3 = insertvalue { i8, i8 } zeroinitializer, i8 %x, 0
%v4 = extractvalue { i8, i8 } %v3, 0
%v5 = xor i8 %v4, %v2
ret i8 %v5
}
;---
; entry: f
define <2 x i50> @f(<2 x i50> %x) {
entry:
%v1 = ashr <2 x i50> %x, <i50 27, i50 27>
%v2 = xor <2 x i50> %v1, <i50 174, i50 174>
%v3 = xor <2 x i50> %v2, <i50 54, i50 -1099511627776>
ret <2 x i50> %v3
}
;---
; entry: f
define i1 @f(double %x) {
entry:
%v1 = fptosi double %x to i31
%v2 = icmp ne i31 %v1, 31980771
%v3 = add i31 %v1, %v1
%v4 = icmp ne i31 %v3, -1073741824
%v5 = select i1 %v2, i1 true, i1 %v4
ret i1 %v5
}
;---
; entry: f
define <2 x i8> @f(<2 x i8> %x) {
entry:
br i1 true, label %b1, label %b2
b1:
%v1 = urem <2 x i8> %x, <i8 16, i8 16>
ret <2 x i8> %v1
b2:
%v2 = phi <2 x i8> [ zeroinitializer, %entry ]
ret <2 x i8> %v2
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = uitofp i1 %x to double
%v2 = call double @llvm.roundeven.f64(double %v1)
%v3 = fcmp une double %v2, 5.000000e-01
ret i1 %v3
}
declare double @llvm.roundeven.f64(double)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.smin.i32(i32 %x, i32 -114)
%v2 = call i32 @llvm.smin.i32(i32 %v1, i32 -16777213)
%0 = sub i32 %v2, -1
ret i32 %0
}
declare i32 @llvm.smin.i32(i32, i32)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.smin.i32(i32 %x, i32 -114)
%v2 = call i32 @llvm.smin.i32(i32 %v1, i32 -16777215)
%0 = and i32 %v2, -1
ret i32 %0
}
declare i32 @llvm.smin.i32(i32, i32)
;---
; entry: f
define i64 @f(i64 %x) {
entry:
br i1 false, label %b1, label %b2
b1:
%v1 = icmp ne i64 %x, %x
%v2 = select i1 %v1, i64 %x, i64 %x
br label %b2
b2:
%v3 = phi i64 [ %x, %entry ], [ %v2, %b1 ]
ret i64 %v3
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = call { i8, i1 } @llvm.sadd.with.overflow.i8(i8 %y, i8 %x)
%v2 = extractvalue { i8, i1 } %v1, 0
ret i8 %v2
}
declare { i8, i1 } @llvm.sadd.with.overflow.i8(i8, i8)
;---
; entry: f
@g1 = global i87 0, align 16
define i1 @f(i16 %x) {
entry:
%v1 = sext i64 0 to i87
%v2 = icmp ne i16 %x, -32767
%v3 = icmp sgt i16 %x, -2
%v4 = and i1 %v2, %v3
store i87 %v1, ptr @g1, align 16
ret i1 %v4
}
;---
; entry: f
@g1 = global i87 0, align 16
define i1 @f(i16 %x) {
entry:
%v1 = sext i64 0 to i87
%v2 = icmp ne i16 %x, -32767
%v3 = icmp sgt i16 %x, -2
%v4 = sub i1 %v2, %v3
store i87 %v1, ptr @g1, align 16
ret i1 %v4
}
;---
; entry: f
@g1 = global i87 0, align 16
define i1 @f(i16 %x) {
entry:
%v1 = zext i64 0 to i87
%v2 = icmp ne i16 %x, -32767
%v3 = icmp sgt i16 %x, -2
%v4 = and i1 %v3, %v2
store i87 %v1, ptr @g1, align 16
ret i1 %v4
}
;---
; entry: f
define i8 @f(i8 range(i8 0, 30) %x, i8 %y) {
entry:
%v1 = icmp ult i8 %y, %x
%v2 = icmp uge i8 %y, %x
%v3 = select i1 %v1, i8 poison, i8 %y
%v4 = select i1 %v2, i8 -1, i8 %y
%v5 = mul i8 %v3, %v4
ret i8 %v5
}
;---
; entry: f
define i32 @f1(i32 %x) {
entry:
%v1 = sub i32 %x, 1
ret i32 %v1
}
define ptr @f(i32 %x, i32 %y) {
entry:
%v1 = and i32 %y, %x
%v2 = or i32 %y, %x
%v3 = xor i32 %v2, %v1
%v4 = call i32 @f1(i32 %v2)
ret ptr @f1
}
;---
; entry: f
define i32 @f1(i32 %x) {
entry:
%v1 = sub i32 %x, 1
ret i32 %v1
}
define ptr @f(i32 %x, i32 %y) {
entry:
%v1 = and i32 %y, %x
%v2 = or i32 %y, %x
%v3 = xor i32 %v2, %v1
%v4 = call i32 @f1(i32 %v3)
ret ptr @f1
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = freeze i8 %x
%v2 = shl nuw i8 %v1, 7
%v3 = shl nuw i8 %v2, 7
%v4 = icmp sgt i8 %v3, %v2
%v4.1 = icmp sgt i8 %v3, %v2
%0 = add i1 %v4.1, %v4
%v5 = sext i1 %0 to i8
ret i8 %v5
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.smin.i32(i32 %x, i32 -114)
%v2 = call i32 @llvm.smin.i32(i32 %v1, i32 -16777215)
%0 = and i32 %v2, -1209544889
ret i32 %0
}
declare i32 @llvm.smin.i32(i32, i32)
;---
; entry: f
define i64 @f(float noundef %x) {
entry:
%0 = fsub float %x, -2.000000e+00
%v1 = fptosi float %0 to i64
%v2 = xor i64 %v1, %v1
%1 = icmp ne i64 %v2, %v1
%2 = select i1 %1, i64 8163772656079092627, i64 4
ret i64 %2
}
;---
; entry: f
define <4 x i1> @f(<4 x i1> noundef %0, <4 x i1> noundef %1) {
entry:
%v1 = icmp samesign ugt <4 x i1> %1, <i1 true, i1 true, i1 true, i1 true>
%v2 = sub <4 x i1> %0, %1
%v3 = add <4 x i1> %v2, %v1
ret <4 x i1> %v3
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = insertelement <2 x i16> poison, i16 %x, i32 2
%v2 = shufflevector <2 x i16> %v1, <2 x i16> poison, <2 x i32> <i32 0, i32 3>
%v3 = extractelement <2 x i16> %v2, i32 0
ret i16 %v3
}
;---
; entry: f
define i16 @f(i8 %x, i8 %y) {
entry:
%v1 = call i8 @llvm.fshr.i8(i8 %y, i8 %x, i8 15)
%v2 = icmp ne i8 %v1, 126
%v3 = zext nneg i1 %v2 to i8
%v4 = sext i8 %v3 to i16
ret i16 %v4
}
declare i8 @llvm.fshr.i8(i8, i8, i8)
;---
; entry: f
define <3 x i32> @f(i1 %x) {
entry:
br label %b1
b1:
%0 = lshr exact i1 %x, false
%1 = xor i1 %0, %x
br i1 %1, label %b2, label %b3
b2:
br label %b1
b3:
%v1 = phi <3 x i32> [ zeroinitializer, %b1 ]
ret <3 x i32> %v1
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = insertelement <2 x i16> poison, i16 %x, i32 0
%v2 = shufflevector <2 x i16> %v1, <2 x i16> poison, <2 x i32> zeroinitializer
%v3 = extractelement <2 x i16> %v2, i32 0
ret i16 %v3
}
;---
; entry: f
define i32 @f(i32 noundef %x, i32 %y) {
entry:
%v1 = trunc i32 %y to i1
%v2 = icmp ule i32 %x, %y
%v3 = select i1 %v1, i1 %v2, i1 false
%v4 = sub i32 %x, 3
%v5 = sext i1 %v3 to i32
%v6 = xor i32 %v4, %v5
ret i32 %v6
}
;---
; entry: f
define i64 @f(float noundef %x) {
entry:
%v1 = fptosi float %x to i64
%v2 = xor i64 %v1, %v1
%v3 = xor i64 %v2, -4449970053114071801
%0 = call i64 @llvm.bswap.i64(i64 %v3)
ret i64 %0
}
declare i64 @llvm.bswap.i64(i64)
;---
; entry: f
define void @f(ptr %x, i1 %y) {
entry:
%v1 = zext i1 %y to i8
%v2 = or i8 %v1, %v1
%v3 = and i8 %v2, 3
%v4 = zext i8 %v3 to i64
%v5 = getelementptr inbounds i8, ptr %x, i64 %v4
store i8 %v2, ptr %v5, align 1
ret void
}
;---
; entry: f
define float @f(ptr noundef %x, float %y) {
entry:
%v1 = fsub float %y, 2.000000e+00
%v2 = getelementptr inbounds i32, ptr %x, i64 1
%v3 = fptoui float %v1 to i32
store i32 %v3, ptr %v2, align 4
ret float 0.000000e+00
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.smax.i32(i32 %x, i32 -16777215)
%v2 = call i32 @llvm.smin.i32(i32 %v1, i32 poison)
ret i32 %v2
}
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.smax.i32(i32, i32)
;---
; entry: f
define i8 @f(<4 x i8> %x) {
entry:
%v1 = sdiv <4 x i8> %x, <i8 88, i8 3, i8 2, i8 1>
%v2 = extractelement <4 x i8> %v1, i32 0
%v3 = and i8 %v2, 17
%v4 = and i8 %v3, -1
%v5 = udiv i8 %v4, 5
%v6 = udiv i8 %v5, 1
ret i8 %v6
}
;---
; entry: f
define i16 @f(i16 range(i16 0, 2) %x, i16 %y) {
entry:
%v1 = call noundef i16 @llvm.clmul.i16(i16 %x, i16 %y)
%v2 = icmp ule i16 %v1, %y
%v3 = select i1 %v2, i16 %v1, i16 %y
ret i16 %y
}
declare i16 @llvm.clmul.i16(i16, i16)
;---
; entry: f
define i16 @f(i16 range(i16 0, 2) %x, i16 %y) {
entry:
%v1 = call noundef i16 @llvm.clmul.i16(i16 %x, i16 %y)
%v2 = icmp ule i16 %v1, %y
%v3 = select i1 %v2, i16 %v1, i16 %y
ret i16 %v3
}
declare i16 @llvm.clmul.i16(i16, i16)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.umin.i32(i32 %x, i32 -16777213)
%v2 = call i32 @llvm.umin.i32(i32 %v1, i32 -16777215)
ret i32 %v2
}
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.umin.i32(i32, i32)
;---
; entry: f
define <2 x i16> @f(i16 %x) {
entry:
%v1 = insertelement <2 x i16> poison, i16 %x, i32 0
%v2 = shufflevector <2 x i16> <i16 1, i16 33>, <2 x i16> poison, <2 x i32> <i32 1, i32 0>
%v3 = xor <2 x i16> %v2, %v1
ret <2 x i16> %v3
}
;---
; entry: f
define i32 @f1() #0 {
entry:
%v1 = sub i32 0, 1
ret i32 %v1
}
define ptr @f(i32 %x, i32 %y) {
entry:
%v1 = and i32 %y, %x
%v2 = or i32 %y, %x
%v3 = xor i32 %v2, %v1
%v4 = call i32 @f1()
ret ptr @f1
}
attributes #0 = { optsize }
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.smin.i32(i32 %x, i32 -16777216)
%v2 = call i32 @llvm.smin.i32(i32 %v1, i32 -16777215)
%0 = mul i32 %v1, %v2
%1 = shl i32 0, %0
ret i32 %1
}
declare i32 @llvm.smin.i32(i32, i32)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.smin.i32(i32 %x, i32 -16777216)
%v2 = call i32 @llvm.smin.i32(i32 %v1, i32 -16777216)
%0 = add i32 %v1, %v2
%1 = shl i32 %0, 0
ret i32 %1
}
declare i32 @llvm.smin.i32(i32, i32)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.smin.i32(i32 %x, i32 -16777216)
%v2 = call i32 @llvm.smin.i32(i32 %x, i32 -16777215)
%0 = mul i32 %v1, 100
%1 = ashr i32 %0, 0
ret i32 %1
}
declare i32 @llvm.smin.i32(i32, i32)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.smin.i32(i32 %x, i32 -16777216)
%v2 = call i32 @llvm.smin.i32(i32 %x, i32 -16777215)
%0 = mul i32 100, %v2
%1 = ashr i32 %0, 0
ret i32 %1
}
declare i32 @llvm.smin.i32(i32, i32)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.smin.i32(i32 %x, i32 -16777216)
%v2 = call i32 @llvm.smin.i32(i32 %v1, i32 -16777215)
%0 = mul i32 %v1, %v2
%1 = lshr i32 0, %0
ret i32 %1
}
declare i32 @llvm.smin.i32(i32, i32)
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = insertelement <2 x i16> poison, i16 %x, i32 0
%v2 = shufflevector <2 x i16> %v1, <2 x i16> <i16 32767, i16 -1>, <2 x i32> zeroinitializer
%v3 = extractelement <2 x i16> %v2, i32 0
ret i16 -29720
}
;---
; entry: f
define i24 @f(ptr dereferenceable(8) align 16 noalias %x) {
entry:
%v1 = load i8, ptr %x, align 16
%v2 = lshr i8 %v1, 6
%v3 = urem i8 %v2, 4
%v4 = extractelement <4 x i16> zeroinitializer, i8 %v3
%v5 = zext i16 %v4 to i24
ret i24 %v5
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%0 = mul nsw i32 %x, -8388608
%1 = ashr i32 %0, 1
%v1 = call i32 @llvm.smin.i32(i32 %1, i32 -8388606)
%v2 = call i32 @llvm.smin.i32(i32 %x, i32 -16777214)
ret i32 %v2
}
declare i32 @llvm.smin.i32(i32, i32)
;---
; entry: f
define i32 @f(i32 noundef %x, i32 noundef %y) #0 {
entry:
%v1 = icmp ule i32 %x, %y
%v2 = select i1 true, i1 %v1, i1 false
%v3 = sub i32 %x, 3
%v4 = sext i1 %v2 to i32
%v5 = xor i32 %v3, %v4
ret i32 %v5
}
attributes #0 = { mustprogress }
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.smin.i32(i32 %x, i32 1)
%v2 = call i32 @llvm.smin.i32(i32 %v1, i32 1)
%v3 = and i32 %v2, 2
%v4 = and i32 %v2, %v3
%v5 = or i32 %v3, %v4
ret i32 %v5
}
declare i32 @llvm.smin.i32(i32, i32)
;---
; entry: f
define i8 @f(<2 x i13> %x) {
entry:
%v1 = shl nuw nsw <2 x i13> %x, <i13 1, i13 1>
%v2 = extractelement <2 x i13> %v1, i32 0
%v3 = zext i13 %v2 to i32
%v4 = bitcast i32 %v3 to <4 x i8>
%v5 = extractelement <4 x i8> %v4, i32 1
ret i8 %v5
}
;---
; entry: f
define <2 x i16> @f(i16 %x) {
entry:
%v1 = insertelement <2 x i16> poison, i16 %x, i32 0
%v2 = shufflevector <2 x i16> <i16 1, i16 33>, <2 x i16> poison, <2 x i32> <i32 1, i32 1>
%v3 = xor <2 x i16> %v2, %v1
ret <2 x i16> zeroinitializer
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%0 = add i32 %x, 0
%v1 = call i32 @llvm.smin.i32(i32 %0, i32 -16777216)
%v2 = call i32 @llvm.umax.i32(i32 %x, i32 -16777214)
ret i32 %v2
}
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.umax.i32(i32, i32)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%0 = ashr i32 %x, 30
%v1 = call i32 @llvm.smin.i32(i32 %0, i32 -16777216)
%v2 = call i32 @llvm.umin.i32(i32 %v1, i32 -16777215)
ret i32 2
}
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.umin.i32(i32, i32)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.smin.i32(i32 %x, i32 -16777215)
%v2 = call i32 @llvm.umin.i32(i32 %v1, i32 -16777215)
%0 = mul i32 %v2, 1
ret i32 %0
}
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.umin.i32(i32, i32)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.smin.i32(i32 %x, i32 -16777215)
%v2 = call i32 @llvm.umin.i32(i32 %v1, i32 -16777215)
%0 = sub i32 %v2, 1
ret i32 %0
}
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.umin.i32(i32, i32)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.smin.i32(i32 %x, i32 -16777216)
%v2 = call i32 @llvm.smax.i32(i32 %v1, i32 -16777215)
%0 = lshr i32 8, %v2
ret i32 %0
}
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.smax.i32(i32, i32)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.umax.i32(i32 %x, i32 -16777216)
%0 = and i32 %v1, -1
%v2 = call i32 @llvm.smin.i32(i32 %0, i32 -16777215)
ret i32 %v2
}
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.umax.i32(i32, i32)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.smin.i32(i32 %x, i32 -16777216)
%v2 = call i32 @llvm.smax.i32(i32 %v1, i32 -16777215)
%0 = lshr i32 %v1, %v2
ret i32 %0
}
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.smax.i32(i32, i32)
;---
; entry: f
define i128 @f(ptr %x) {
entry:
%v1 = getelementptr inbounds i64, ptr %x, i64 1
%v2 = load i64, ptr %v1, align 8
br label %b1
b1:
%v3 = trunc i64 %v2 to i1
br i1 %v3, label %b2, label %b3
b2:
br label %b1
b3:
%v4 = phi i128 [ 0, %b1 ]
ret i128 %v4
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%0 = or i32 %x, 16777216
%v1 = call i32 @llvm.smin.i32(i32 %0, i32 -16777216)
%v2 = call i32 @llvm.umax.i32(i32 %v1, i32 -16777215)
ret i32 %v2
}
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.umax.i32(i32, i32)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.smin.i32(i32 -600, i32 -16777216)
%v2 = call i32 @llvm.smin.i32(i32 %v1, i32 -16777215)
%0 = mul i32 %v1, %v2
%1 = shl i32 0, %0
%2 = sub i32 %1, %x
ret i32 %2
}
declare i32 @llvm.smin.i32(i32, i32)
;---
; entry: f
@g1 = global i8 0, align 1
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = and i8 %x, %y
%v2 = call i8 @llvm.smax.i8(i8 %v1, i8 %v1)
%v3 = add i8 %v2, %v1
%v4 = add nsw i8 %v2, %v1
store i8 %v3, ptr @g1, align 1
ret i8 %v4
}
declare i8 @llvm.smax.i8(i8, i8)
;---
; entry: f
@g1 = global i8 0, align 1
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = and i8 %x, %y
%v2 = call i8 @llvm.umin.i8(i8 %v1, i8 %v1)
%v3 = add i8 %v2, %v1
%v4 = add nsw i8 %v2, %v1
store i8 %v3, ptr @g1, align 1
ret i8 %v4
}
declare i8 @llvm.umin.i8(i8, i8)
;---
; entry: f
declare void @use.float(float)
define i16 @f(i16 %x, float noundef nofpclass(ninf nzero nsub nnorm) %y) {
entry:
%v1 = fadd float %y, %y
%v2 = or disjoint i16 %x, %x
%v3 = fsub float %v1, 5.000000e-01
tail call void @use.float(float %v3)
ret i16 %v2
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.smax.i32(i32 %x, i32 -1)
%v2 = call i32 @llvm.umin.i32(i32 %v1, i32 poison)
ret i32 %v2
}
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.smax.i32(i32, i32)
declare i32 @llvm.umin.i32(i32, i32)
;---
; entry: f
@g1 = global i8 0, align 1
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = and i8 %x, %y
%0 = icmp sgt i8 %v1, %v1
%1 = select i1 %0, i8 %v1, i8 %v1
%v3 = add i8 %1, %v1
%v4 = add nsw i8 %1, %v1
%2 = trunc i8 %v3 to i1
store i1 %2, ptr @g1, align 1
ret i8 %v4
}
;---
; entry: f
@g1 = global i47 0, align 8
define i25 @f(i25 %x, i25 %y) {
entry:
%v1 = call i25 @llvm.ctpop.i25(i25 %y)
%v2 = sext i25 %v1 to i47
%v3 = sub nuw i25 %x, %y
%v4 = add i25 %v3, %y
store i47 %v2, ptr @g1, align 8
ret i25 %v4
}
declare i25 @llvm.ctpop.i25(i25)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.smin.i32(i32 %x, i32 -16777216)
%v2 = call i32 @llvm.smax.i32(i32 %v1, i32 -16777215)
%0 = mul i32 %v1, 100
%1 = shl i32 %0, 1
ret i32 %1
}
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.smax.i32(i32, i32)
;---
; entry: f
declare void @use.float(float)
define i16 @f(i16 %x, float noundef nofpclass(ninf nzero nsub nnorm) %y) {
entry:
%v1 = fadd nsz float -2.560000e+02, %y
%v2 = or disjoint i16 %x, %x
%v3 = fsub float %v1, 5.000000e-01
tail call void @use.float(float %v3)
ret i16 %v2
}
;---
; entry: f
define i32 @f(i16 noundef %x) {
entry:
%v1 = mul i16 %x, %x
%v2 = zext i16 %v1 to i32
%v3 = trunc nsw i32 %v2 to i16
%v4 = sext i16 %v3 to i32
%0 = call range(i32 -1, 4) i32 @llvm.fshr.i32(i32 %v2, i32 %v2, i32 -3)
ret i32 %0
}
declare i32 @llvm.fshr.i32(i32, i32, i32)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%0 = call i32 @llvm.umin.i32(i32 -16777216, i32 6)
%v1 = call i32 @llvm.smin.i32(i32 %0, i32 -16777216)
%v2 = call i32 @llvm.smin.i32(i32 %v1, i32 %x)
ret i32 %v2
}
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.umin.i32(i32, i32)
;---
; entry: f
define <2 x i64> @f(<2 x i64> range(i64 -1, 1) %x) {
entry:
%v1 = lshr <2 x i64> %x, zeroinitializer
%v2 = extractelement <2 x i64> %x, i32 1
%v3 = icmp samesign ule i64 %v2, -9223372036854775808
%v4 = select i1 %v3, <2 x i64> %v1, <2 x i64> <i64 4, i64 4>
ret <2 x i64> %v4
}
;---
; entry: f
define <2 x i64> @f(<2 x i64> range(i64 -1, 1) %x) {
entry:
%v1 = lshr <2 x i64> zeroinitializer, %x
%v2 = extractelement <2 x i64> %x, i32 1
%v3 = icmp samesign ule i64 %v2, -9223372036854775808
%v4 = select i1 %v3, <2 x i64> %v1, <2 x i64> <i64 4, i64 4>
ret <2 x i64> %v4
}
;---
; entry: f
define <2 x i32> @f(<2 x i32> %x) {
entry:
%v1 = call <2 x i32> @llvm.udiv.fix.sat.v2i32(<2 x i32> %x, <2 x i32> <i32 1, i32 -2147483648>, i32 2)
%v2 = sub nuw <2 x i32> %v1, zeroinitializer
ret <2 x i32> %v2
}
declare <2 x i32> @llvm.udiv.fix.sat.v2i32(<2 x i32>, <2 x i32>, i32)
;---
; entry: f
define i128 @f(ptr %x, i64 %y) {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b3
b2:
store i64 %y, ptr %x, align 8, !tbaa !0
br label %b1
b3:
%v1 = phi i128 [ 0, %b1 ]
ret i128 %v1
}
!0 = !{!1, !1, i64 0}
!1 = !{!"i64", !2, i64 0}
!2 = !{!"i8", !3, i64 0}
!3 = !{!"types"}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%0 = or i32 16777216, %x
%v1 = call i32 @llvm.smax.i32(i32 %0, i32 -16777216)
%v2 = call i32 @llvm.smax.i32(i32 %v1, i32 -16777215)
ret i32 %v2
}
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.umax.i32(i32, i32)
declare i32 @llvm.smax.i32(i32, i32)
;---
; entry: f
define i32 @f(i32 noundef %x, i32 noundef %y) #0 {
entry:
%v1 = icmp ule i32 %x, %y
%v2 = select i1 true, i1 %v1, i1 false, !prof !0
%v3 = sub i32 %x, 3
%v4 = sext i1 %v2 to i32
%v5 = xor i32 %v3, %v4
ret i32 %v5
}
attributes #0 = { mustprogress }
!0 = !{!"branch_weights", i32 0, i32 1}
;---
; entry: f
define i64 @f(float noundef %x) {
entry:
%v1 = fptosi float %x to i64
%0 = icmp ugt i64 %v1, -8899940106228143603
%1 = zext nneg i1 %0 to i64
%v2 = or i64 %1, %v1
%v3 = xor i64 %v2, -4449970053114071801
%2 = call i64 @llvm.bswap.i64(i64 %v3)
ret i64 %2
}
declare i64 @llvm.bswap.i64(i64)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.smin.i32(i32 %x, i32 -16777215)
%0 = sub i32 %v1, 16777214
%v2 = call i32 @llvm.smax.i32(i32 %0, i32 -16777215)
%1 = mul i32 %v1, 100
%2 = shl i32 %1, 0
ret i32 %2
}
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.smax.i32(i32, i32)
;---
; entry: f
define i64 @f(i64 %x) {
entry:
switch i64 %x, label %b1 [
i64 0, label %b2
]
b1:
%v1 = call i64 @llvm.fshr.i64(i64 %x, i64 %x, i64 -536870912)
ret i64 %v1
b2:
%v2 = icmp slt i64 %x, 800000
%v3 = and i1 %v2, %v2
%v4 = sext i1 %v3 to i64
ret i64 %v4
}
declare i64 @llvm.fshr.i64(i64, i64, i64)
;---
; entry: f
@g1 = global i8 0, align 1
define i8 @f(i8 %x, i8 %y, i8 %0) {
entry:
%v1 = and i8 %x, %y
%1 = sub i8 %v1, %0
%v2 = call i8 @llvm.smax.i8(i8 %1, i8 %1)
%v3 = add i8 %v2, %1
%v4 = add nsw i8 %v2, %1
store i8 %v3, ptr @g1, align 1
%2 = xor i8 0, %v4
ret i8 %2
}
declare i8 @llvm.smax.i8(i8, i8)
;---
; entry: f
define i64 @f(float noundef %x) {
entry:
%v1 = fadd float %x, 0x451DC74BE0000000
%v2 = fptosi float %v1 to i64
%v3 = fptoui float %x to i64
%v4 = icmp ne i64 %v2, %v3
%v5 = select i1 %v4, i64 %v3, i64 %v2
%v6 = mul i64 %v2, 5
%v7 = icmp slt i64 %v5, %v2
%v8 = sext i1 %v7 to i64
ret i64 %v8
}
;---
; entry: f
define <4 x i64> @f(<4 x i64> %x) {
entry:
%v1 = lshr <4 x i64> %x, <i64 poison, i64 39, i64 39, i64 39>
%v2 = add nsw <4 x i64> %v1, <i64 -274877906944, i64 -274877906944, i64 -274877906944, i64 -274877906944>
%v3 = add <4 x i64> %v2, <i64 poison, i64 197, i64 109, i64 -2>
ret <4 x i64> %v3
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%0 = mul nsw i32 %x, -8388608
%1 = sdiv i32 %0, %x
%v1 = call i32 @llvm.smax.i32(i32 %1, i32 8388609)
%v2 = call i32 @llvm.smin.i32(i32 %x, i32 -16777214)
%2 = urem i32 %v1, %v2
ret i32 %2
}
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.smax.i32(i32, i32)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%0 = or disjoint i32 16777216, %x
%v1 = call i32 @llvm.smin.i32(i32 %0, i32 -16777216)
%v2 = call i32 @llvm.smax.i32(i32 %v1, i32 -16777215)
ret i32 %v2
}
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.umax.i32(i32, i32)
declare i32 @llvm.smax.i32(i32, i32)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%0 = mul nsw i32 %x, -8388608
%v1 = call i32 @llvm.smin.i32(i32 %0, i32 8388609)
%1 = mul nuw nsw i32 %0, -7
%2 = shl i32 %1, 0
%v2 = call i32 @llvm.smax.i32(i32 %2, i32 -16777214)
ret i32 %v2
}
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.smax.i32(i32, i32)
;---
; entry: f
define i32 @f(i32 %x, <4 x i32> %y) {
entry:
%v1 = call <4 x i32> @llvm.experimental.vector.compress.v4i32(<4 x i32> %y, <4 x i1> zeroinitializer, <4 x i32> zeroinitializer)
%v2 = mul i32 %x, %x
ret i32 %v2
}
declare <4 x i32> @llvm.experimental.vector.compress.v4i32(<4 x i32>, <4 x i1>, <4 x i32>)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.smin.i32(i32 %x, i32 -2147483648)
%0 = call i32 @llvm.bitreverse.i32(i32 %v1)
%v2 = call i32 @llvm.smax.i32(i32 %0, i32 %x)
ret i32 %v1
}
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.smax.i32(i32, i32)
declare i32 @llvm.bitreverse.i32(i32)
;---
; entry: f
define i8 @f(i8 %x, i8 %y, i8 %z) {
entry:
%v1 = extractvalue { i8, i1 } zeroinitializer, 0
%v2 = or i8 %x, %v1
%v3 = mul i8 %y, -7
%v4 = shl nuw i8 %v3, 1
%v5 = and i8 %v3, 7
%v6 = shl nuw nsw i8 %v4, %v5
%v7 = lshr i8 %v4, %x
%v8 = add i8 %v7, %v6
%v9 = sub i8 %v8, %z
%v10 = sub i8 %v9, %v2
ret i8 %v10
}
;---
; entry: f
define i256 @f(ptr %x, i64 %y) {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b3
b2:
store i64 %y, ptr %x, align 8, !tbaa !0
br label %b1
b3:
%v1 = phi i128 [ 0, %b1 ]
%0 = sext i128 %v1 to i256
ret i256 %0
}
!0 = !{!1, !1, i64 0}
!1 = !{!"i64", !2, i64 0}
!2 = !{!"i8", !3, i64 0}
!3 = !{!"types"}
;---
; entry: f
@g = global i13 0
define i8 @f(<2 x i13> %0) {
entry:
%v1 = shl nuw nsw <2 x i13> %0, <i13 1, i13 1>
%v2 = extractelement <2 x i13> %v1, i32 0
store i13 %v2, ptr @g, align 2
%v3 = zext i13 %v2 to i16
%1 = sext i16 %v3 to i32
%v4 = bitcast i32 %1 to <4 x i8>
%v5 = extractelement <4 x i8> %v4, i32 1
ret i8 %v5
}
;---
; entry: f
define <2 x i64> @f(<2 x i64> range(i64 -1, 1) %x) {
entry:
%v1 = shl <2 x i64> %x, <i64 2, i64 2>
%v2 = extractelement <2 x i64> %x, i32 1
%v3 = icmp samesign ule i64 %v2, -9223372036854775808
%v4 = select i1 %v3, <2 x i64> %v1, <2 x i64> <i64 4, i64 4>
%0 = mul <2 x i64> %v1, <i64 3, i64 1>
ret <2 x i64> %0
}
;---
; entry: f
@g1 = global [4 x i8] zeroinitializer, align 1
@g2 = global i1 false, align 1
define i8 @f(i32 range(i32 0, 6) %x) {
entry:
%v1 = extractvalue { i32, i1 } zeroinitializer, 1
%v2 = icmp slt i32 %x, 16384
%v3 = sext i1 %v2 to i8
store [4 x i8] c"\00\01N~", ptr @g1, align 1
store i1 %v1, ptr @g2, align 1
ret i8 %v3
}
;---
; entry: f
define <4 x i64> @f(<4 x i64> noundef %0, <4 x i64> %1) {
entry:
%v1 = trunc <4 x i64> %1 to <4 x i1>
%v2 = icmp ule <4 x i64> %0, %1
%v3 = select <4 x i1> %v1, <4 x i1> %v2, <4 x i1> zeroinitializer
%v4 = sub <4 x i64> %0, <i64 3, i64 3, i64 3, i64 3>
%v5 = sext <4 x i1> %v3 to <4 x i64>
%v6 = xor <4 x i64> %v4, %v5
ret <4 x i64> %v6
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%0 = call i16 @llvm.abs.i16(i16 %x, i1 true)
%1 = call i16 @llvm.abs.i16(i16 %0, i1 false)
%v1 = insertelement <2 x i16> poison, i16 %1, i32 0
%v2 = shufflevector <2 x i16> poison, <2 x i16> %v1, <2 x i32> zeroinitializer
%v3 = extractelement <2 x i16> %v2, i32 0
ret i16 %v3
}
declare i16 @llvm.abs.i16(i16, i1)
;---
; entry: f
@g1 = global i8 0, align 1
define i8 @f(i8 %x, i8 %y, i1 %0) {
entry:
%v1 = and i8 %x, %y
%v2 = call i8 @llvm.smax.i8(i8 %v1, i8 %v1)
%v3 = add nuw i8 %v2, %v1
%1 = icmp ugt i8 %v3, -8
call void @llvm.assume(i1 %0)
%v4 = add nsw i8 %v2, %v1
store i8 %v3, ptr @g1, align 1
ret i8 %v4
}
declare void @llvm.assume(i1)
declare i8 @llvm.smax.i8(i8, i8)
;---
; entry: f
@g1 = global i87 0, align 16
@g2 = global i64 0, align 8
define i1 @f(i16 %x, i16 %y) {
entry:
%v1 = zext i16 %y to i64
%v2 = sext i64 %v1 to i87
%v3 = icmp ne i16 %x, -32767
%v4 = icmp sgt i16 %x, -2
%v5 = and i1 %v3, %v4
%v6 = icmp sgt i16 %x, -2
%v7 = xor i1 %v6, %v5
store i87 %v2, ptr @g1, align 16
store i64 %v1, ptr @g2, align 8
ret i1 %v7
}
;---
; entry: f
@g1 = global i87 0, align 16
@g2 = global i64 0, align 8
define i1 @f(i16 %x, i16 %y) {
entry:
%v1 = zext i16 %y to i64
%v2 = sext i64 %v1 to i87
%v3 = icmp ne i16 %x, -32767
%v4 = icmp sgt i16 %x, -2
%v5 = sub i1 %v3, %v4
%v6 = icmp sgt i16 %x, -2
%v7 = xor i1 %v6, %v5
store i87 %v2, ptr @g1, align 16
store i64 %v1, ptr @g2, align 8
ret i1 %v7
}
;---
; entry: f
@g1 = global i87 0, align 16
@g2 = global i64 0, align 8
define i1 @f(i16 %x, i16 %y) {
entry:
%v1 = zext i16 %y to i64
%v2 = sext i64 %v1 to i87
%v3 = icmp ne i16 %x, -32767
%v4 = icmp sgt i16 %x, -2
%v5 = and i1 true, %v4
%v6 = icmp sgt i16 %x, -2
%v7 = xor i1 %v6, %v5
store i87 %v2, ptr @g1, align 16
store i64 %v1, ptr @g2, align 8
ret i1 %v7
}
;---
; entry: f
define i64 @f(ptr %x, ptr %y) {
entry:
%v1 = load i8, ptr %y, align 16
%v2 = select i1 false, i8 -3, i8 %v1
call void @llvm.memset.p0.i64(ptr %x, i8 %v1, i64 8, i1 false)
%v3 = getelementptr i8, ptr %x, i64 4
store i8 %v2, ptr %v3, align 1
%v4 = and i8 %v1, 7
%v5 = sext i8 %v4 to i64
ret i64 %v5
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
@g1 = global <4 x i16> zeroinitializer, align 8
define i32 @f() {
entry:
%v1 = alloca [8 x i32], align 16
%v2 = or <4 x i16> zeroinitializer, <i16 8193, i16 -1, i16 8191, i16 32767>
%v3 = add <4 x i16> %v2, zeroinitializer
%v4 = getelementptr inbounds i32, ptr %v1, i64 3
%v5 = load i32, ptr %v4, align 4
store <4 x i16> %v3, ptr @g1, align 8
ret i32 %v5
}
;---
; entry: f
define i128 @f(ptr %x, i64 %0, i128 %1) {
entry:
%v1 = getelementptr inbounds i64, ptr %x, i64 %0
call void @outside.36d9(ptr %v1)
%v2 = load i64, ptr %v1, align 8
br label %b1
b1:
%v3 = trunc nuw i64 %v2 to i1
%2 = and i128 %1, 0
br i1 %v3, label %b2, label %b3
b2:
br label %b1
b3:
%v4 = phi i128 [ %2, %b1 ]
ret i128 %v4
}
declare void @outside.36d9(ptr)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%0 = call i32 @llvm.umin.i32(i32 -16777217, i32 %x)
%1 = call i32 @llvm.cttz.i32(i32 %0, i1 true)
%v1 = call i32 @llvm.smin.i32(i32 %1, i32 -16777216)
%v2 = call i32 @llvm.smin.i32(i32 %v1, i32 -20000000)
ret i32 %x
}
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.umin.i32(i32, i32)
declare i32 @llvm.cttz.i32(i32, i1)
;---
; entry: f
define i64 @f(<2 x i1> %x) {
entry:
%v1 = extractelement <2 x i1> %x, i32 0
%v2 = zext i1 %v1 to i64
%v3 = extractelement <2 x i1> %x, i32 1
%v4 = zext i1 %v3 to i64
%v5 = call i64 @llvm.fshr.i64(i64 %v4, i64 %v4, i64 %v4)
%v6 = call i64 @llvm.fshr.i64(i64 %v5, i64 %v5, i64 0)
%v7 = freeze i64 %v6
%v8 = and i64 %v7, 7
ret i64 %v8
}
declare i64 @llvm.fshr.i64(i64, i64, i64)
;---
; entry: f
define i64 @f(ptr %x, ptr %y) {
entry:
%v1 = load i8, ptr %y, align 16
%v2 = icmp slt i8 %v1, %v1
%v3 = select i1 %v2, i8 -3, i8 -127
call void @llvm.memset.p0.i64(ptr %x, i8 127, i64 8, i1 false)
%v4 = getelementptr i8, ptr %x, i64 4
store i8 %v3, ptr %v4, align 1
%v5 = and i8 %v1, 7
%v6 = sext i8 %v5 to i64
ret i64 %v6
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define i64 @f(ptr %x, ptr %y) {
entry:
%v1 = load i8, ptr %y, align 16
%v2 = icmp ule i8 %v1, %v1
%v3 = select i1 %v2, i8 -3, i8 -127
call void @llvm.memset.p0.i64(ptr %x, i8 127, i64 8, i1 false)
%v4 = getelementptr i8, ptr %x, i64 4
store i8 %v3, ptr %v4, align 1
%v5 = and i8 %v1, 7
%v6 = zext i8 %v5 to i64
ret i64 %v6
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%0 = call i32 @llvm.umin.i32(i32 -16777216, i32 4)
%1 = call i32 @llvm.cttz.i32(i32 %0, i1 true)
%v1 = call i32 @llvm.smin.i32(i32 %1, i32 -16777216)
%v2 = call i32 @llvm.smin.i32(i32 %v1, i32 -20000000)
%2 = or i32 %v2, %x
ret i32 %2
}
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.umin.i32(i32, i32)
declare i32 @llvm.cttz.i32(i32, i1)
;---
; entry: f
define <2 x float> @f(<2 x i9> %x, <2 x float> %y) {
entry:
%v1 = extractelement <2 x i9> %x, i32 0
%v2 = icmp sgt i9 %v1, %v1
br i1 %v2, label %b2, label %b1
b1:
%v3 = call nnan nsz noundef <2 x float> @llvm.copysign.v2f32(<2 x float> %y, <2 x float> %y)
ret <2 x float> %v3
b2:
ret <2 x float> zeroinitializer
}
declare <2 x float> @llvm.copysign.v2f32(<2 x float>, <2 x float>)
;---
; entry: f
define <8 x i32> @f(i32 %x) {
entry:
%v1 = insertelement <2 x i32> <i32 1431655764, i32 12>, i32 %x, i32 0
%v2 = add nuw nsw <2 x i32> %v1, <i32 1, i32 1431655764>
%v3 = extractelement <2 x i32> %v2, i64 0
%v4 = sub <2 x i32> %v1, <i32 31, i32 31>
%v5 = shufflevector <2 x i32> %v4, <2 x i32> %v1, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 2, i32 3, i32 0, i32 1>
ret <8 x i32> %v5
}
;---
; entry: f
@g1 = constant i32 -1, align 16
@g2 = global i32 0, align 4
define ptr @f() {
entry:
%v1 = alloca [8 x i32], align 16
%v2 = load i32, ptr @g1, align 16
call void @llvm.memmove.p0.p0.i64(ptr align 16 %v1, ptr %v1, i64 32, i1 false)
%v3 = getelementptr inbounds nuw i32, ptr %v1, i64 0
store i32 %v2, ptr @g2, align 4
ret ptr %v3
}
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
;---
; entry: f
@g1 = global i8 0, align 1
define i8 @f(i8 %x, i8 %y, ptr %0, ptr %1) {
entry:
%v1 = and i8 %y, %y
%v2 = call i8 @llvm.smax.i8(i8 %v1, i8 %v1)
%v3 = add i8 %v2, %v1
call void @llvm.memcpy.p0.p0.i64(ptr %0, ptr %1, i64 1, i1 false)
%v4 = add nsw i8 %v2, %v1
store i8 %v3, ptr @g1, align 1
ret i8 %v4
}
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare i8 @llvm.smax.i8(i8, i8)
;---
; entry: f
define i8 @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ 0, %entry ], [ %v7, %b1 ]
%v2 = sext i8 %v1 to i16
%v3 = call i16 @llvm.fshl.i16(i16 %v2, i16 %v2, i16 %v2)
%v4 = and i16 %v3, -1
%v5 = trunc i16 %v4 to i8
%v6 = sub i8 0, %v5
%v7 = add i8 %v1, 1
%v8 = icmp ne i8 %v7, 7
br i1 %v8, label %b1, label %b2
b2:
%v9 = phi i8 [ %v6, %b1 ]
ret i8 %v9
}
declare i16 @llvm.fshl.i16(i16, i16, i16)
;---
; entry: f
define <2 x float> @f(<2 x i9> noundef %x) {
entry:
%v1 = extractelement <2 x i9> %x, i32 0
%v2 = icmp sgt i9 %v1, %v1
br i1 %v2, label %b2, label %b1
b1:
%v3 = call nnan nsz noundef <2 x float> @llvm.copysign.v2f32(<2 x float> zeroinitializer, <2 x float> zeroinitializer)
ret <2 x float> %v3
b2:
ret <2 x float> zeroinitializer
}
declare <2 x float> @llvm.copysign.v2f32(<2 x float>, <2 x float>)
;---
; entry: f
define <2 x float> @f(<2 x i9> %x) {
entry:
%v1 = extractelement <2 x i9> %x, i32 0
%v2 = uitofp i9 %v1 to float
%v3 = insertelement <2 x float> <float 0x41F0000000000000, float 0xC1E0000000000000>, float %v2, i64 1
%v4 = call nnan nsz noundef <2 x float> @llvm.copysign.v2f32(<2 x float> %v3, <2 x float> %v3)
ret <2 x float> %v4
}
declare <2 x float> @llvm.copysign.v2f32(<2 x float>, <2 x float>)
;---
; entry: f
define i8 @f(i8 %x, i8 %y, i8 %z, i8 %w) {
entry:
%v1 = call { i8, i1 } @llvm.sadd.with.overflow.i8(i8 %y, i8 %x)
%v2 = extractvalue { i8, i1 } %v1, 0
%v3 = or i8 %y, %v2
%v4 = mul nuw i8 %z, -7
%v5 = shl nuw i8 %v4, 1
%v6 = and i8 %v4, 7
%v7 = shl nuw nsw i8 %v5, %v6
%v8 = lshr i8 %v5, %y
%v9 = add i8 %v8, %v7
%v10 = sub i8 %v9, %w
%v11 = sub i8 %v10, %v3
ret i8 %v11
}
declare { i8, i1 } @llvm.sadd.with.overflow.i8(i8, i8)
;---
; entry: f
define <3 x i32> @f(i1 %x) {
entry:
br label %b1
b1:
br i1 %x, label %b2, label %b3
b2:
br label %b1
b3:
%v1 = phi <3 x i32> [ zeroinitializer, %b1 ]
%0 = call <3 x i32> @llvm.smax.v3i32(<3 x i32> %v1, <3 x i32> <i32 2147483646, i32 0, i32 13>)
%1 = call <3 x i32> @llvm.smax.v3i32(<3 x i32> %0, <3 x i32> <i32 -2147483647, i32 -2147483647, i32 -2147483647>)
ret <3 x i32> %1
}
declare <3 x i32> @llvm.smax.v3i32(<3 x i32>, <3 x i32>)
;---
; entry: f
define double @f(<4 x i1> %x) {
entry:
%v1 = shufflevector <4 x i1> %x, <4 x i1> %x, <4 x i32> <i32 2, i32 5, i32 7, i32 3>
%v2 = call i1 @llvm.vector.reduce.umin.v4i1(<4 x i1> %v1)
br i1 %v2, label %b2, label %b1
b1:
%v3 = uitofp i1 false to double
%v4 = call double @llvm.roundeven.f64(double %v3)
ret double %v4
b2:
ret double 0.000000e+00
}
declare double @llvm.roundeven.f64(double)
declare i1 @llvm.vector.reduce.umin.v4i1(<4 x i1>)
;---
; entry: f
define i128 @f(ptr %x) {
entry:
%v1 = getelementptr inbounds nuw i64, ptr %x, i64 1
%v2 = load i64, ptr %v1, align 8
br label %b1
b1:
%v3 = trunc i64 %v2 to i1
br i1 %v3, label %b2, label %b3, !prof !0
b2:
br label %b1
b3:
%v4 = phi i128 [ 0, %b1 ]
%0 = sub i128 0, %v4
call void @llvm.memcpy.p0.p0.i64(ptr %v1, ptr %v1, i64 4, i1 false)
ret i128 %0
}
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
!0 = !{!"branch_weights", i32 1, i32 2000}
;---
; entry: f
define { i8, i16, i64 } @f({ i8, i16, i64 } %x, i16 %y) {
entry:
%v1 = call i16 @llvm.umin.i16(i16 %y, i16 %y)
%v2 = and i16 %v1, 3
%v3 = icmp slt i16 %v2, %v1
%v4 = select i1 %v3, { i8, i16, i64 } { i8 8, i16 6, i64 34 }, { i8, i16, i64 } %x
%v5 = extractvalue { i8, i16, i64 } %v4, 0
%v6 = zext i8 %v5 to i64
%v7 = trunc i16 %v2 to i8
%v8 = insertvalue { i8, i16, i64 } %v4, i8 %v7, 0
ret { i8, i16, i64 } %v8
}
declare i16 @llvm.umin.i16(i16, i16)
;---
; entry: f
@g1 = global [4 x i8] zeroinitializer, align 1
@g2 = global i1 false, align 1
define i8 @f(i32 range(i32 0, 6) %x) {
entry:
%v1 = or i32 %x, %x
%v2 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %v1, i32 -1)
%v3 = extractvalue { i32, i1 } %v2, 1
%v4 = icmp slt i32 %x, 16384
%v5 = sext i1 %v4 to i8
store [4 x i8] c"\00\01N~", ptr @g1, align 1
store i1 %v3, ptr @g2, align 1
ret i8 %v5
}
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32)
;---
; entry: f
@g1 = global <4 x i32> zeroinitializer, align 16
define <8 x i16> @f(<8 x i16> %x, <8 x i16> %y) {
entry:
%v1 = call <8 x i16> @llvm.uadd.sat.v8i16(<8 x i16> %y, <8 x i16> %x)
%v2 = bitcast <8 x i16> %y to <4 x i32>
%v3 = shl nuw nsw <8 x i16> %v1, zeroinitializer
%v4 = shufflevector <8 x i16> %v1, <8 x i16> %v3, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
store <4 x i32> %v2, ptr @g1, align 16
ret <8 x i16> %v4
}
declare <8 x i16> @llvm.uadd.sat.v8i16(<8 x i16>, <8 x i16>)
;---
; entry: f
@g1 = global <4 x i32> zeroinitializer, align 16
define <8 x i16> @f(<8 x i16> %x, <8 x i16> %y, <4 x i32> %0) {
entry:
%v1 = call <8 x i16> @llvm.uadd.sat.v8i16(<8 x i16> %y, <8 x i16> %x)
%v2 = bitcast <8 x i16> %y to <4 x i32>
%v3 = shl nuw nsw <8 x i16> %v1, zeroinitializer
%v4 = shufflevector <8 x i16> %v1, <8 x i16> %v3, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
store <4 x i32> %0, ptr @g1, align 16
ret <8 x i16> %v4
}
declare <8 x i16> @llvm.uadd.sat.v8i16(<8 x i16>, <8 x i16>)
;---
; entry: f
@g1 = global i165 0, align 16
@g2 = global i1 false, align 1
declare i32 @memcmp(ptr, ptr, i64)
define i8 @f(i128 %x) {
entry:
%v1 = alloca [4 x i8], align 1
call void @llvm.memset.p0.i64(ptr align 1 %v1, i8 1, i64 4, i1 false)
%v2 = call i32 @memcmp(ptr %v1, ptr %v1, i64 0)
%v3 = icmp sgt i32 %v2, 0
%v4 = uitofp i128 %x to half
%v5 = zext i128 %x to i165
%v6 = getelementptr nuw i8, ptr %v1, i64 1
%v7 = load i8, ptr %v6, align 1
store i165 %v5, ptr @g1, align 16
store i1 %v3, ptr @g2, align 1
ret i8 %v7
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;===
; passes: function(instcombine)
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
;---
; entry: f
define i64 @f(<4 x half> noundef nofpclass(nzero) %x) #0 {
entry:
%v1 = fsub <4 x half> %x, <half 0xH7E00, half 0xH7E00, half 0xH7E00, half 0xH7E00>
%v2 = bitcast <4 x half> %v1 to i64
ret i64 %v2
}
attributes #0 = { mustprogress }
;---
; entry: f
define <4 x i8> @f(ptr dereferenceable(15) nonnull noundef %x, i8 %y, i8 %z) {
entry:
%v1 = insertelement <4 x i8> poison, i8 %y, i32 0
%v2 = getelementptr inbounds i8, ptr %x, i64 3
%v3 = load i8, ptr %v2, align 1
%v4 = or i8 %v3, %z
%v5 = ashr i8 %z, -128
%v6 = and i8 %v3, %v5
%v7 = sub i8 %v4, %v6
%v8 = xor <4 x i8> %v1, <i8 -1, i8 -1, i8 -1, i8 -1>
%v9 = insertelement <4 x i8> %v8, i8 %v7, i32 1
ret <4 x i8> %v9
}
;===
; passes: function(instcombine)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = xor i32 %x, 11
%v2 = icmp eq i32 %v1, 0
ret i1 %v2
}
;---
; entry: f
define i92 @f(i64 %x) {
entry:
%v1 = zext i64 %x to i71
%v2 = sext i71 %v1 to i92
ret i92 %v2
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = and i1 %x, true
%0 = xor i1 %v1, true
%1 = xor i1 %0, true
ret i1 %1
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = and i32 %x, 3
%v2 = add i32 %v1, 1
%v3 = xor i32 %v2, -1
ret i32 %v3
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = shl i32 %x, 1
%v2 = shl i32 %x, 1
%v3 = add i32 %v2, %v1
ret i32 %v3
}
;---
; entry: f
define i1 @f(i17 %x) {
entry:
%v1 = icmp eq i17 %x, %x
%0 = add i17 %x, %x
%1 = icmp ne i17 %0, %0
ret i1 %1
}
;---
; entry: f
define i5 @f(i5 %x) {
entry:
%v1 = shl nuw nsw i5 %x, 0
%v2 = lshr exact i5 %x, 0
%v3 = or i5 %v2, %v1
ret i5 %v3
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = icmp uge i64 %x, %x
%v2 = sext i1 %v1 to i64
%v3 = or i64 %v2, 6
ret i64 %v3
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = icmp uge i64 %x, %x
%v2 = zext i1 %v1 to i64
%v3 = sub i64 %v2, 6
ret i64 -62
}
;---
; entry: f
define <8 x i64> @f(<8 x i64> %x) {
entry:
%v1 = xor <8 x i64> %x, %x
%v2 = add <8 x i64> %v1, %x
ret <8 x i64> %v2
}
;---
; entry: f
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = add i1 %y, %x
%v2 = add i1 false, %x
%v3 = mul nsw i1 %v1, %v1
ret i1 %v3
}
;---
; entry: f
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = mul nuw i1 %y, %x
%v2 = add i1 false, %x
%v3 = mul i1 %v2, %v1
ret i1 %v3
}
;---
; entry: f
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = mul nuw i1 %y, %x
%v2 = sub i1 false, %x
%v3 = mul i1 %v2, %v1
ret i1 %v3
}
;---
; entry: f
define i8 @f(i8 range(i8 0, 126) %x) {
entry:
%v1 = shl i8 %x, 1
%v2 = lshr i8 %x, 7
%v3 = or i8 %v2, %v1
ret i8 %v3
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = icmp uge i64 %x, 16777216
%v2 = sext i1 %v1 to i64
%v3 = sub i64 %v2, 6
ret i64 %v3
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = icmp uge i64 16777216, %x
%v2 = zext i1 %v1 to i64
%v3 = sub i64 %v2, 6
ret i64 -64
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = zext i64 %x to i128
%v2 = trunc nsw i128 %v1 to i64
%v3 = and i64 %v2, %x
ret i64 %v2
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = zext i64 %x to i128
%v2 = trunc nsw i128 %v1 to i64
%v3 = and i64 %v2, %x
ret i64 %v3
}
;---
; entry: f
define i4 @f(i8 %x) {
entry:
%v1 = trunc i8 %x to i4
%v2 = icmp ule i4 %v1, %v1
%v3 = select i1 %v2, i4 3, i4 %v1
ret i4 %v3
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = zext nneg i64 1 to i128
%v2 = trunc nsw i128 %v1 to i64
%v3 = and i64 %v2, %x
ret i64 %v3
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = icmp samesign uge i64 16777216, %x
%v2 = sext i1 %v1 to i64
%v3 = add i64 %x, 6
ret i64 %v3
}
;---
; entry: f
define i1 @f(i8 %x) {
entry:
%0 = mul i8 1, %x
%v1 = icmp samesign sle i8 %0, 91
%v2 = select i1 %v1, i1 %v1, i1 false
ret i1 %v2
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = sitofp i1 %x to half
%v2 = fsub half 0xH0000, 0xH3800
%v3 = fcmp uno half %v2, 0xH0000
ret i1 %v3
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = uitofp i1 %x to half
%v2 = fsub half %v1, 0xH3800
%v3 = fcmp nnan uno half %v2, 0xH0000
ret i1 %v3
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = xor i32 %x, 11
%0 = icmp ne i32 %v1, %x
%1 = zext i1 %0 to i32
%v2 = icmp eq i32 %1, 0
ret i1 %v2
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = and i1 %x, false
%v2 = sub i1 false, %v1
%v3 = and i1 %v2, false
%v4 = and i1 %v3, false
ret i1 %v4
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = sub i32 %x, -1
%v2 = icmp ult i32 %v1, %x
%v3 = icmp ule i32 %x, -1
%v4 = and i1 %v3, %v2
ret i1 %v4
}
;---
; entry: f
define i16 @f(i1 %0) {
entry:
%v1 = lshr i1 %0, false
%v2 = zext i1 %v1 to i8
%v3 = add nuw i8 %v2, 0
%v4 = sext i8 %v3 to i16
ret i16 %v4
}
;---
; entry: f
define i24 @f(i33 %x) {
entry:
%v1 = sdiv i33 %x, %x
%v2 = ashr i33 %v1, 32
%v3 = trunc i33 %v2 to i24
%v4 = sdiv i24 %v3, -33
ret i24 %v4
}
;---
; entry: f
define i3 @f(i3 %x, i3 %y) {
entry:
%v1 = icmp eq i3 %x, 0
%v2 = select i1 %v1, i3 %x, i3 %y
%v3 = select i1 %v1, i3 %y, i3 %v2
ret i3 %v3
}
;---
; entry: f
define i32 @f(i32 %x) #0 {
entry:
%v1 = and i32 %x, 3
%v2 = add i32 %v1, 1
%v3 = or i32 %v2, -1
ret i32 %v3
}
attributes #0 = { willreturn }
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = lshr i16 %x, 15
%v2 = trunc i16 %v1 to i8
%v3 = add nuw i8 %v2, 0
%v4 = sext i8 %v3 to i16
ret i16 %v4
}
;---
; entry: f
define i32 @f(i32 %x) #0 {
entry:
%v1 = urem i32 %x, 3
%v2 = add i32 %v1, 1
%v3 = or i32 %v2, -1
ret i32 %v3
}
attributes #0 = { willreturn }
;---
; entry: f
define i32 @f(float %x) {
entry:
%v1 = fptosi float %x to i32
%v2 = shl i32 %v1, 19
%v3 = lshr i32 %v1, 13
%v4 = or i32 %v3, %v2
ret i32 %v4
}
;---
; entry: f
define i32 @f(i32 %x) #0 {
entry:
%v1 = urem i32 %x, %x
%v2 = add i32 %v1, 1
%v3 = or i32 %v2, -1
ret i32 %v3
}
attributes #0 = { willreturn }
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = zext i64 -9223372036854775808 to i128
%v2 = trunc nsw i128 %v1 to i64
%v3 = and i64 %v2, %x
ret i64 %v3
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = lshr i16 %x, 15
%v2 = trunc i16 %v1 to i8
%v3 = add nuw i8 %v2, %v2
%v4 = sext i8 %v3 to i16
ret i16 %v4
}
;---
; entry: f
define <2 x i32> @f(<2 x float> %x) {
entry:
%v1 = bitcast <2 x float> %x to <8 x i8>
%v2 = bitcast <8 x i8> %v1 to <2 x i32>
ret <2 x i32> %v2
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = lshr i16 15, %x
%v2 = trunc nsw i16 %v1 to i8
%v3 = sub nuw i8 %v2, 0
%v4 = sext i8 %v3 to i16
ret i16 %v4
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = sub i32 %x, -1
%v2 = icmp samesign ult i32 %v1, %x
%v3 = icmp ule i32 -1, %x
%v4 = and i1 %v3, %v2
ret i1 %v4
}
;---
; entry: f
define i15 @f(i1 %x) {
entry:
%v1 = sext i1 %x to i32
%v2 = trunc i32 %v1 to i15
%v3 = sext i15 %v2 to i64
%v4 = trunc i64 %v3 to i15
ret i15 %v4
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = lshr exact i16 15, %x
%v2 = trunc i16 %v1 to i8
%v3 = sub nuw i8 %v2, 0
%v4 = sext i8 %v3 to i16
ret i16 %v4
}
;---
; entry: f
define i32 @f(i16 %x) {
entry:
%v1 = zext nneg i16 %x to i32
%v2 = and i32 %v1, %v1
%v3 = or i32 %v2, 14
%v4 = xor i32 %v3, 2147483646
ret i32 %v4
}
;---
; entry: f
define i1 @f(i8 noundef %x) #0 {
entry:
%v1 = add i8 %x, 1
%v2 = icmp ugt i8 %v1, 1
%v3 = xor i1 %v2, true
ret i1 %v3
}
attributes #0 = { mustprogress }
;---
; entry: f
define i128 @f(i128 %x, i128 %y) {
entry:
%v1 = trunc i128 %y to i1
%v2 = or i128 %x, 3
%v3 = zext i1 %v1 to i128
%v4 = add i128 %v2, %v3
ret i128 %v4
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
br i1 false, label %b2, label %b1
b1:
%v1 = or i32 0, %x
ret i32 %v1
b2:
%v2 = phi i32 [ %y, %entry ]
ret i32 %v2
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
br i1 false, label %b2, label %b1
b1:
%v1 = shl i32 0, %x
ret i32 %v1
b2:
%v2 = phi i32 [ %y, %entry ]
ret i32 %v2
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
br i1 false, label %b2, label %b1
b1:
%v1 = lshr i32 0, %x
ret i32 %v1
b2:
%v2 = phi i32 [ %y, %entry ]
ret i32 %v2
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
br i1 false, label %b2, label %b1
b1:
%v1 = srem i32 0, %x
ret i32 %v1
b2:
%v2 = phi i32 [ %y, %entry ]
ret i32 %v2
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
br i1 false, label %b2, label %b1
b1:
%v1 = udiv i32 0, %x
ret i32 %v1
b2:
%v2 = phi i32 [ %y, %entry ]
ret i32 %v2
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
br i1 false, label %b2, label %b1
b1:
%v1 = urem i32 0, %x
ret i32 %v1
b2:
%v2 = phi i32 [ %y, %entry ]
ret i32 %v2
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = icmp uge i64 %x, 16777216
%v2 = sext i1 %v1 to i64
%v3 = zext i64 %v2 to i128
%v4 = trunc nsw i128 %v3 to i64
ret i64 %v4
}
;---
; entry: f
define <4 x i27> @f(<4 x i32> %x) {
entry:
%v1 = trunc nsw <4 x i32> <i32 -1, i32 3, i32 256, i32 9> to <4 x i27>
%v2 = and <4 x i27> %v1, %v1
ret <4 x i27> %v1
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = sext i64 9223372036854775807 to i128
%0 = xor i128 %v1, -1
%v2 = trunc nsw i128 %0 to i64
%v3 = and i64 %v2, %x
ret i64 %v3
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = ashr i1 %x, true
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %0, i1 %0, i1 %x)
ret i1 %x
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
;---
; entry: f
define i32 @f(float %x) {
entry:
%v1 = fptoui float %x to i32
%v2 = icmp slt i32 %v1, -2147483648
%v3 = select i1 %v2, i32 2147483647, i32 -2147483648
ret i32 %v3
}
;---
; entry: f
define <4 x i1> @f(<4 x i1> %0, <4 x i1> %1) {
entry:
%v1 = xor <4 x i1> %1, %0
%v2 = add <4 x i1> zeroinitializer, %0
%v3 = xor <4 x i1> %v2, %v1
ret <4 x i1> %v3
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %x, i1 %x, i1 true)
%0 = or i1 %v1, true
ret i1 %0
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
;---
; entry: f
define i128 @f(i64 %x) {
entry:
%v1 = icmp ule i64 %x, 4611686018427387904
br i1 %v1, label %b1, label %b2
b1:
%v2 = sext i64 0 to i128
ret i128 %v2
b2:
ret i128 0
}
;---
; entry: f
define i1 @f(i1 noundef %0) {
entry:
%v2 = call i1 @llvm.umin.i1(i1 %0, i1 %0)
%1 = sub i1 false, %v2
%2 = lshr i1 %1, %1
ret i1 %2
}
declare i1 @llvm.umin.i1(i1, i1)
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = icmp uge i64 %x, 16777216
%0 = add i64 %x, %x
%1 = icmp ugt i64 %0, 0
%v2 = sext i1 %1 to i64
%v3 = add i64 %x, %v2
ret i64 %v3
}
;---
; entry: f
define float @f() {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
%v1 = zext nneg i64 4294967296 to i128
%v2 = sitofp i128 %v1 to float
ret float %v2
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %x, i1 %x, i1 true)
%0 = add i1 %v1, false
ret i1 %0
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %x, i1 %x, i1 true)
%0 = and i1 %v1, false
ret i1 %0
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
;---
; entry: f
define i37 @f(i12 %x) #0 {
entry:
%v1 = zext nneg i12 %x to i32
%v2 = trunc nsw i32 %v1 to i13
%v3 = zext i13 %v2 to i37
ret i37 %v3
}
attributes #0 = { mustprogress }
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = ashr i1 false, false
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %x, i1 %0, i1 %x)
ret i1 %x
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
;---
; entry: f
define <4 x i1> @f(<4 x i1> %0, <4 x i1> %1) {
entry:
%v1 = mul nuw <4 x i1> %1, %0
%v2 = add <4 x i1> zeroinitializer, %0
%v3 = mul <4 x i1> %v2, %v1
ret <4 x i1> %v3
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = icmp samesign sge i64 %x, 9223372036854775807
%v2 = select i1 %v1, i64 %x, i64 9223372036854775807
%v3 = or i64 %v2, 2
ret i64 %v2
}
;---
; entry: f
define <4 x i1> @f(<4 x i1> %0, <4 x i1> %1) {
entry:
%v1 = mul nuw <4 x i1> %1, %0
%v2 = sub nuw <4 x i1> zeroinitializer, %0
%v3 = mul <4 x i1> %v2, %v1
ret <4 x i1> %v3
}
;---
; entry: f
define i128 @f(i64 %x) {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
%v1 = zext i64 9 to i128
%v2 = shl i128 %v1, 64
%v3 = lshr i128 %v2, 65
ret i128 %v3
}
;---
; entry: f
define float @f(i64 %x) {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
%v1 = uitofp i64 %x to float
%v2 = fneg float %v1
%v3 = fneg float %v2
ret float %v3
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = icmp samesign ne i32 %x, %x
br i1 %v1, label %b1, label %b2
b1:
%v2 = udiv i32 0, %x
ret i32 %v2
b2:
%v3 = udiv exact i32 0, %x
ret i32 %v3
}
;---
; entry: f
define i16 @f(i1 %0, i1 %1) {
entry:
%2 = select i1 %0, i1 %0, i1 %1
%v1 = lshr i1 %2, false
%v2 = zext i1 %v1 to i8
%v3 = add nuw i8 %v2, 1
%v4 = sext i8 %v3 to i16
ret i16 %v4
}
;---
; entry: f
define i16 @f(i1 noundef %x) {
entry:
%0 = shl i1 %x, true
%v1 = zext i1 %0 to i16
%v2 = call i16 @llvm.umax.i16(i16 2, i16 %v1)
ret i16 %v2
}
declare i16 @llvm.umax.i16(i16, i16)
;---
; entry: f
define i16 @f(i1 noundef %x) {
entry:
%v1 = zext i1 %x to i16
%0 = shl nsw i16 %v1, 1
%v2 = call i16 @llvm.umax.i16(i16 2, i16 %0)
ret i16 4
}
declare i16 @llvm.umax.i16(i16, i16)
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%0 = add nsw i64 %x, %x
%v1 = icmp samesign ult i64 %0, 65535
%v2 = select i1 %v1, i64 %x, i64 9223372036854775807
%v3 = or i64 %v2, 2
ret i64 %v2
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = icmp ult i64 %x, 9223372036854775807
%v2 = select i1 %v1, i64 %x, i64 9223372036854775807
%v3 = or i64 %v2, -9223372036854775808
ret i64 %v3
}
;---
; entry: f
define i16 @f(i1 noundef %x) {
entry:
%0 = shl i1 %x, false
%v1 = zext i1 %0 to i16
%v2 = call i16 @llvm.umax.i16(i16 2, i16 %v1)
ret i16 %v2
}
declare i16 @llvm.umax.i16(i16, i16)
;---
; entry: f
define i16 @f(i1 noundef %x) {
entry:
%0 = shl i1 false, %x
%v1 = sext i1 %0 to i16
%v2 = call i16 @llvm.umax.i16(i16 2, i16 %v1)
ret i16 %v2
}
declare i16 @llvm.umax.i16(i16, i16)
;---
; entry: f
define i16 @f(i1 noundef %x) {
entry:
%0 = shl i1 false, %x
%v1 = zext i1 %0 to i16
%v2 = call i16 @llvm.umax.i16(i16 2, i16 %v1)
ret i16 %v2
}
declare i16 @llvm.umax.i16(i16, i16)
;---
; entry: f
define i16 @f(i1 noundef %x) {
entry:
%v1 = sub i1 true, %x
%v2 = sext i1 %v1 to i16
%v3 = mul nsw i16 %v2, -32768
%v4 = icmp sle i16 %v3, %v2
%v5 = sext i1 %v4 to i16
ret i16 %v5
}
;---
; entry: f
define i16 @f(i32 %0, i16 %1) {
entry:
br i1 false, label %b2, label %b1
b1:
%v1 = lshr i32 0, %0
%2 = trunc i32 %v1 to i16
ret i16 %2
b2:
%v2 = phi i16 [ %1, %entry ]
ret i16 %v2
}
;---
; entry: f
define i16 @f(i1 noundef %x) {
entry:
%v1 = sext i1 %x to i16
%0 = add i16 %v1, poison
%v2 = call i16 @llvm.umax.i16(i16 2, i16 %0)
ret i16 %v2
}
declare i16 @llvm.umax.i16(i16, i16)
;---
; entry: f
define i16 @f(i1 noundef %x) {
entry:
%v1 = sub i1 false, %x
%v2 = sext i1 %v1 to i16
%v3 = mul nsw i16 %v2, -32768
%v4 = icmp sle i16 %v3, %v2
%v5 = sext i1 %v4 to i16
ret i16 %v5
}
;---
; entry: f
define i16 @f(i1 noundef %x) {
entry:
%v1 = zext i1 %x to i16
%0 = add i16 %v1, poison
%v2 = call i16 @llvm.umax.i16(i16 2, i16 %0)
ret i16 %v2
}
declare i16 @llvm.umax.i16(i16, i16)
;---
; entry: f
define i16 @f(i1 noundef %x) {
entry:
%v1 = zext i1 %x to i16
%0 = sub i16 %v1, poison
%v2 = call i16 @llvm.umax.i16(i16 2, i16 %0)
ret i16 %v2
}
declare i16 @llvm.umax.i16(i16, i16)
;---
; entry: f
define i32 @f1(i32 %x) {
entry:
%v1 = or i32 %x, 1
%0 = freeze i32 %x
ret i32 %0
}
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = add nuw i1 %x, %y
%v2 = call i32 @f1(i32 -1)
ret i1 %v1
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y, i1 %0) {
entry:
%1 = lshr i1 false, %0
br i1 %1, label %b2, label %b1
b1:
%v1 = srem i32 0, %x
ret i32 %v1
b2:
%v2 = phi i32 [ %y, %entry ]
ret i32 %v2
}
;---
; entry: f
define i16 @f(i1 noundef %x) {
entry:
%v1 = zext nneg i1 %x to i16
%0 = shl nsw i16 %v1, 1
%v2 = call i16 @llvm.umax.i16(i16 2, i16 %0)
ret i16 4
}
declare i16 @llvm.umax.i16(i16, i16)
;---
; entry: f
define i32 @f(i32 %x, i32 %y, i32 %0) {
entry:
%1 = ashr i32 %x, %0
br i1 false, label %b2, label %b1
b1:
%v1 = mul i32 0, %1
ret i32 %v1
b2:
%v2 = phi i32 [ %y, %entry ]
ret i32 %v2
}
;---
; entry: f
define [4 x i8] @f(i1 %x) {
entry:
%v1 = sext i1 %x to i32
%0 = or disjoint i32 %v1, 14
%v2 = trunc i32 %0 to i8
%v3 = insertvalue [4 x i8] c"\02\05\09\FB", i8 %v2, 2
ret [4 x i8] %v3
}
;---
; entry: f
define i128 @f(i64 %x) {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
%v1 = zext nneg i64 %x to i128
%v2 = shl i128 %v1, 64
%v3 = ashr exact i128 %v2, 64
ret i128 %v3
}
;---
; entry: f
define <4 x i54> @f(<4 x i32> %0) {
entry:
%v1 = zext <4 x i32> <i32 -1, i32 3, i32 256, i32 9> to <4 x i54>
%v2 = add nuw <4 x i54> %v1, %v1
%1 = freeze <4 x i54> %v1
ret <4 x i54> %1
}
;---
; entry: f
define i20 @f(i1 noundef %x) {
entry:
%v1 = sext i1 %x to i16
%v2 = call i16 @llvm.umax.i16(i16 %v1, i16 %v1)
%v3 = sext i16 %v2 to i20
ret i20 %v3
}
declare i16 @llvm.umax.i16(i16, i16)
;---
; entry: f
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = zext i1 %x to i4
%v2 = shl nuw nsw i4 %v1, 1
%v3 = or i4 %v2, 0
%v4 = icmp ne i4 %v3, 2
%v5 = add i1 false, %v4
%v6 = mul i1 %v5, %y
ret i1 %v6
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = ashr i1 %x, false
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %x, i1 %0, i1 true)
%1 = or i1 %v1, true
ret i1 %x
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
;---
; entry: f
define i50 @f(double %x) {
entry:
%v1 = fptoui double %x to i8
%v2 = sitofp i8 %v1 to float
%v3 = fptoui float %v2 to i25
%v4 = ashr exact i25 %v3, 1
%v5 = sext i25 %v4 to i50
ret i50 %v5
}
;---
; entry: f
define i32 @f(i32 %x, <2 x i32> %y) {
entry:
%v1 = urem i32 %x, 2
%v2 = extractelement <2 x i32> %y, i32 %v1
%v3 = extractelement <2 x i32> %y, i32 0
%v4 = add nuw i32 %v2, %v3
ret i32 %v4
}
;---
; entry: f
define <4 x i27> @f(<4 x i32> %x) {
entry:
%v1 = trunc nsw <4 x i32> <i32 -1, i32 3, i32 256, i32 9> to <4 x i27>
%v2 = add nuw <4 x i27> %v1, %v1
%0 = freeze <4 x i27> %v1
ret <4 x i27> %0
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = lshr i1 false, false
%1 = shl nuw i1 %0, false
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %x, i1 %1, i1 %x)
ret i1 %x
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.abs.i32(i32 %x, i1 true)
%v2 = call i32 @llvm.abs.i32(i32 %v1, i1 true)
%v3 = mul i32 %v2, %v2
ret i32 %v3
}
declare i32 @llvm.abs.i32(i32, i1)
;---
; entry: f
define noundef <2 x i16> @f(<2 x i1> noundef %0) {
entry:
%1 = ashr <2 x i1> <i1 true, i1 true>, %0
%v1 = zext <2 x i1> %0 to <2 x i16>
%v2 = add <2 x i16> <i16 2, i16 2>, %v1
ret <2 x i16> %v2
}
;---
; entry: f
define noundef <2 x i16> @f(<2 x i1> noundef %0) {
entry:
%1 = ashr <2 x i1> <i1 true, i1 true>, %0
%v1 = zext <2 x i1> %0 to <2 x i16>
%v2 = sub <2 x i16> <i16 2, i16 2>, %v1
ret <2 x i16> %v2
}
;---
; entry: f
define i128 @f(i64 %x) {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
%v1 = zext i64 %x to i128
%v2 = shl i128 %v1, 64
%v3 = ashr i128 %v2, 64
%0 = ashr i128 %v3, 14
ret i128 %0
}
;---
; entry: f
define i128 @f(i64 %x) {
entry:
br label %b1
b1:
br i1 true, label %b1, label %b2
b2:
%v1 = zext i64 %x to i128
%v2 = ashr i128 %v1, 64
%v3 = ashr i128 %v2, 64
%0 = ashr i128 %v3, 14
ret i128 %0
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %x, i1 %x, i1 false)
%0 = select i1 %x, i1 %v1, i1 %x
%1 = or i1 %v1, %0
ret i1 %1
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
;---
; entry: f
define i32 @f(i32 %x, i32 %y, i1 %0) {
entry:
%1 = select i1 %0, i1 false, i1 false
br i1 %1, label %b2, label %b1
b1:
%v1 = srem i32 0, %x
ret i32 %v1
b2:
%v2 = phi i32 [ %y, %entry ]
ret i32 %v2
}
;---
; entry: f
@g1 = global i128 0
define i128 @f() {
entry:
store i128 -6, ptr @g1, align 8
%v1 = call i128 @llvm.fshl.i128(i128 -6, i128 -6, i128 128)
ret i128 %v1
}
declare i128 @llvm.fshl.i128(i128, i128, i128)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 true, i1 %x, i1 true)
%0 = select i1 %x, i1 %v1, i1 %x
%1 = xor i1 %v1, %0
ret i1 %1
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
;---
; entry: f
define i128 @f(i64 %x) {
entry:
br label %b1
b1:
br i1 true, label %b1, label %b2
b2:
%v1 = zext i64 %x to i128
%0 = srem i128 -1, %v1
%v2 = shl nuw i128 %0, 127
%v3 = shl i128 %v2, 65
ret i128 %v3
}
;---
; entry: f
define i37 @f(i37 %x, i37 %y) {
entry:
%v1 = call i37 @llvm.fshl.i37(i37 %y, i37 %y, i37 0)
%v2 = sdiv i37 %v1, %x
%v3 = sdiv i37 %v2, -7000000
ret i37 %v3
}
declare i37 @llvm.fshl.i37(i37, i37, i37)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = shl nuw i1 %x, false
%1 = select i1 %x, i1 %0, i1 %x
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %1, i1 %0, i1 %x)
ret i1 %x
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
;---
; entry: f
define i128 @f(i64 %x) {
entry:
br label %b1
b1:
br i1 true, label %b1, label %b2
b2:
%v1 = zext i64 %x to i128
%0 = srem i128 -1, %v1
%v2 = shl nuw i128 %0, 127
%v3 = lshr i128 %v2, 65
ret i128 %v3
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 true, i1 %x, i1 true)
%0 = select i1 true, i1 %v1, i1 %x
%1 = sub i1 %v1, %0
ret i1 %1
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
;---
; entry: f
define internal i32 @f1() #0 {
entry:
%v1 = and i32 0, 1
ret i32 %v1
}
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = add nuw nsw i1 %y, %x
%v2 = call i32 @f1()
ret i1 %v1
}
attributes #0 = { alwaysinline }
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = ashr i1 true, %x
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %x, i1 %0, i1 %x)
%1 = select i1 %v1, i1 true, i1 false
ret i1 %1
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
;---
; entry: f
define i16 @f(i1 noundef %x) {
entry:
%0 = sub i1 true, %x
%v1 = sext i1 %0 to i16
%v2 = call i16 @llvm.umax.i16(i16 %v1, i16 %v1)
%1 = lshr i16 %v2, 14
ret i16 %1
}
declare i16 @llvm.umax.i16(i16, i16)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %x, i1 %x, i1 true)
%0 = select i1 %v1, i1 false, i1 true
%1 = add i1 %0, false
ret i1 %1
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %x, i1 %x, i1 true)
%0 = select i1 %v1, i1 false, i1 true
%1 = sub i1 %0, false
ret i1 %1
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %x, i1 %x, i1 %x)
%0 = select i1 %v1, i1 true, i1 true
%1 = sub nsw i1 %0, false
ret i1 %1
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %x, i1 %x, i1 true)
%0 = select i1 %v1, i1 false, i1 false
%1 = add i1 %0, false
ret i1 %1
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
;---
; entry: f
define i16 @f(i1 noundef %x) {
entry:
%0 = icmp eq i1 %x, false
%v1 = sext i1 %0 to i16
%1 = or i16 %v1, -1
%v2 = call i16 @llvm.smax.i16(i16 %v1, i16 %1)
ret i16 %v2
}
declare i16 @llvm.smax.i16(i16, i16)
;---
; entry: f
define <4 x i27> @f(<4 x i32> %x) {
entry:
%v1 = trunc <4 x i32> %x to <4 x i27>
%v2 = mul nuw <4 x i27> %v1, %v1
%0 = sext <4 x i27> %v1 to <4 x i64>
%1 = trunc <4 x i64> %0 to <4 x i27>
ret <4 x i27> %1
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
br i1 false, label %b2, label %b1
b1:
%v1 = udiv i32 0, %x
%v1.1 = udiv i32 0, %x
%0 = sub nsw i32 %v1.1, %v1
ret i32 %0
b2:
%v2 = phi i32 [ %y, %entry ]
ret i32 %v2
}
;---
; entry: f
define i37 @f(i37 %x, i37 %y, i37 %0) {
entry:
%v1 = call i37 @llvm.fshl.i37(i37 %y, i37 %y, i37 0)
%v2 = sdiv i37 %0, %x
%v3 = sdiv i37 -7000000, %v2
ret i37 %v3
}
declare i37 @llvm.fshl.i37(i37, i37, i37)
;---
; entry: f
define i32 @f1(i32 %x) {
entry:
%v1 = sub i32 %x, 1
%0 = sdiv i32 %x, -2
ret i32 %0
}
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = add nuw i1 %y, %x
%v2 = add nsw i1 false, %x
%v3 = mul i1 %v2, %v1
ret i1 %v3
}
;---
; entry: f
define i32 @f1(i32 %x) {
entry:
%v1 = sub i32 %x, 1
%0 = icmp sle i32 %v1, 1
%1 = sext i1 %0 to i32
ret i32 %1
}
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = add i1 %x, %y
%v2 = call i32 @f1(i32 -1)
ret i1 %v1
}
;---
; entry: f
@g1 = internal global [4 x i8] c"\81\07\7F\02", align 16
define i16 @f(i8 %x, i8 %y) {
entry:
store i8 %x, ptr @g1, align 16
%v1 = zext i8 %y to i16
%v2 = shl nsw i16 %v1, 8
%v3 = ashr i16 %v2, 8
ret i16 %v3
}
;---
; entry: f
define [4 x i8] @f(i1 %x) {
entry:
%v1 = sext i1 %x to i32
%v2 = trunc i32 -65536 to i8
%0 = and i32 %v1, %v1
%1 = trunc nuw i32 %0 to i8
%v3 = insertvalue [4 x i8] c"\02\05\09\FB", i8 %1, 2
ret [4 x i8] %v3
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = call i1 @llvm.ctpop.i1(i1 true)
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %0, i1 %x, i1 %x)
ret i1 %x
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
declare i1 @llvm.ctpop.i1(i1)
;---
; entry: f
define <2 x i16> @f(<2 x i1> noundef %0) {
entry:
%1 = shl <2 x i1> <i1 poison, i1 false>, %0
%v1 = zext nneg <2 x i1> <i1 true, i1 false> to <2 x i16>
%v2 = mul <2 x i16> <i16 2, i16 2>, %v1
ret <2 x i16> %v2
}
;---
; entry: f
define <3 x i64> @f(i64 %x, <3 x i64> %y) {
entry:
%v1 = alloca [2 x i64], align 8
store i64 0, ptr %v1, align 8
%v2 = getelementptr inbounds i64, ptr %v1, i32 0
store i64 %x, ptr %v2, align 1
ret <3 x i64> %y
}
;---
; entry: f
define i1 @f(<8 x i64> noundef %x) {
entry:
%v1 = extractelement <8 x i64> %x, i64 7
%v2 = icmp ne i64 %v1, %v1
%v3 = mul i64 %v1, 13
%v4 = icmp sge i64 %v3, %v1
%v5 = select i1 %v2, i1 true, i1 %v4
ret i1 %v5
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %x, i1 %x, i1 %x)
%0 = icmp ne i1 %v1, false
%1 = and i1 %v1, %0
%2 = xor i1 %1, false
ret i1 %2
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
;---
; entry: f
define noundef <2 x i16> @f(<2 x i1> noundef range(i1 0, -1) %0) {
entry:
%1 = ashr <2 x i1> <i1 true, i1 true>, %0
%v1 = zext <2 x i1> %0 to <2 x i16>
%v2 = sub <2 x i16> <i16 2, i16 2>, %v1
ret <2 x i16> %v2
}
;---
; entry: f
define i128 @f(i64 %x) {
entry:
br label %b1
b1:
br i1 true, label %b1, label %b2
b2:
%v1 = zext i64 4294967296 to i128
%0 = srem i128 -700000, %v1
%v2 = shl nuw i128 %0, 127
%v3 = shl i128 %v2, 65
ret i128 %v3
}
;---
; entry: f
define internal i32 @f1(i32 %x) #0 {
entry:
%v1 = sub nsw i32 %x, 1
ret i32 %v1
}
define i1 @f(i1 %x) {
entry:
%v1 = or disjoint i1 true, %x
%v2 = call i32 @f1(i32 -1)
ret i1 %v1
}
attributes #0 = { alwaysinline }
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = or i64 %x, %x
%v2 = and i64 %v1, -9223372036854775808
%v3 = icmp ne i64 %v2, -9223372036854775808
%v4 = sdiv i64 %v2, 8388608
%v5 = select i1 %v3, i64 %v4, i64 %v2
ret i64 %v5
}
;---
; entry: f
define i8 @f(ptr %x) {
entry:
%v1 = getelementptr nusw i8, ptr %x, i32 11
%v2 = load i8, ptr %v1, align 1, !tbaa !0
%v3 = xor i8 %v2, %v2
ret i8 %v3
}
!0 = !{!1, !1, i64 0}
!1 = !{!"i8", !2, i64 0}
!2 = !{!"types"}
;---
; entry: f
define i128 @f(i64 %x) {
entry:
br label %b1
b1:
br i1 true, label %b1, label %b2
b2:
%v1 = zext i64 %x to i128
%0 = srem i128 -1, %v1
%v2 = shl i128 %0, 1
%v3 = shl i128 %v2, 65
%1 = mul i128 %v3, %v1
ret i128 %1
}
;---
; entry: f
define i20 @f(i1 noundef %x) {
entry:
%0 = icmp slt i1 true, %x
%v1 = sext i1 %0 to i16
%v2 = call i16 @llvm.umax.i16(i16 %v1, i16 -32768)
%v3 = zext i16 %v2 to i20
ret i20 %v3
}
declare i16 @llvm.umax.i16(i16, i16)
;---
; entry: f
define <4 x i27> @f(<4 x i32> %x) {
entry:
%v1 = trunc <4 x i32> <i32 0, i32 0, i32 0, i32 1> to <4 x i27>
%v2 = add nuw <4 x i27> %v1, %v1
%0 = lshr <4 x i27> %v1, <i27 26, i27 26, i27 26, i27 26>
ret <4 x i27> %0
}
;---
; entry: f
define i128 @f(i128 %x) {
entry:
%v1 = or i128 %x, 14
%v2 = call i128 @llvm.ctpop.i128(i128 %v1)
%v3 = or i128 %v2, %x
%v4 = xor i128 %v3, %x
%v5 = xor i128 %v4, %v4
ret i128 %v5
}
declare i128 @llvm.ctpop.i128(i128)
;---
; entry: f
define i16 @f(i1 noundef %x) {
entry:
%v1 = sext i1 %x to i16
%0 = or i16 %v1, -1
%v2 = call i16 @llvm.smax.i16(i16 %v1, i16 %0)
ret i16 %v2
}
declare i16 @llvm.umax.i16(i16, i16)
declare i16 @llvm.smax.i16(i16, i16)
;---
; entry: f
define i16 @f(i1 noundef %x) {
entry:
%v1 = sext i1 %x to i16
%0 = or i16 %v1, %v1
%v2 = call i16 @llvm.smax.i16(i16 %v1, i16 %0)
ret i16 %v2
}
declare i16 @llvm.umax.i16(i16, i16)
declare i16 @llvm.smax.i16(i16, i16)
;---
; entry: f
define <2 x i16> @f(<2 x float> %x) {
entry:
%v1 = fptoui <2 x float> %x to <2 x i16>
%v2 = icmp eq <2 x i16> %v1, zeroinitializer
%v3 = select <2 x i1> %v2, <2 x i16> %v1, <2 x i16> zeroinitializer
ret <2 x i16> %v3
}
;---
; entry: f
define i1 @f(i1 %x, i1 %0) {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 noundef %x, i1 %x, i1 true)
%1 = select i1 %0, i1 false, i1 true
%2 = sub i1 %1, false
ret i1 %2
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
;---
; entry: f
define i16 @f(i1 noundef %x) {
entry:
%v1 = sext i1 %x to i16
%0 = xor i16 0, %v1
%v2 = call i16 @llvm.umax.i16(i16 %v1, i16 %0)
%1 = sub i16 0, %v2
%2 = lshr i16 %1, %1
ret i16 %2
}
declare i16 @llvm.umax.i16(i16, i16)
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = icmp ugt i64 %x, 262144
%v2 = sext i1 %v1 to i64
%v3 = select i1 %v1, i64 %v2, i64 %v2
%v4 = icmp uge i64 %v2, 16777216
%v5 = sext i1 %v4 to i64
%v6 = sub nsw i64 %v5, 6
ret i64 %v6
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = icmp ugt i64 %x, 262144
%v2 = sext i1 %v1 to i64
%v3 = select i1 %v1, i64 %v2, i64 %v2
%v4 = icmp uge i64 %v3, 16777216
%v5 = sext i1 %v4 to i64
%v6 = sub nsw i64 %v5, 6
ret i64 %v6
}
;---
; entry: f
define void @f(ptr %x, ptr %y, i8 %z) {
entry:
%v1 = and i8 %z, 0
store i8 0, ptr %x, align 1
%v2 = and i8 %v1, 15
%v3 = zext i8 %v2 to i32
%v4 = getelementptr i8, ptr %y, i32 %v3
store i8 %v1, ptr %v4, align 1
ret void
}
;---
; entry: f
define void @f(ptr %x, ptr %y, i8 %z) {
entry:
%v1 = add nuw i8 %z, 0
store i8 1, ptr %x, align 1
%v2 = and i8 6, -1
%v3 = zext i8 %v2 to i32
%v4 = getelementptr i8, ptr %y, i32 %v3
store i8 %v1, ptr %v4, align 1
ret void
}
;---
; entry: f
define noundef <2 x i16> @f(<2 x i1> noundef %0) {
entry:
%1 = icmp ne <2 x i1> %0, %0
%2 = ashr <2 x i1> <i1 true, i1 true>, %1
%v1 = zext <2 x i1> %0 to <2 x i16>
%v2 = sub <2 x i16> <i16 2, i16 2>, %v1
ret <2 x i16> %v2
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %x, i1 %x, i1 true)
%0 = xor i1 %v1, true
%1 = select i1 %0, i1 true, i1 false
%2 = sub i1 %1, false
ret i1 %2
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
;---
; entry: f
define i16 @f() {
entry:
%v1 = urem i32 0, 24
%v2 = add i32 %v1, 1
br label %b1
b1:
%v3 = phi i32 [ 0, %entry ], [ %v4, %b1 ]
%v4 = add nsw i32 %v3, 1
%v5 = icmp ult i32 %v4, %v2
br i1 %v5, label %b1, label %b2
b2:
ret i16 0
}
;---
; entry: f
define i8 @f({ i8, [3 x i16] } %x) {
entry:
%v1 = extractvalue { i8, [3 x i16] } %x, 0
%v2 = add i8 %v1, 1
%v3 = udiv i8 %v1, %v2
%v4 = icmp ule i8 %v3, %v1
%v5 = ashr i8 %v3, 3
%v6 = select i1 %v4, i8 %v5, i8 %v1
ret i8 %v6
}
;---
; entry: f
@g1 = global [4 x i8] zeroinitializer, align 1
define i8 @f(i8 %x) {
entry:
%v1 = or i8 %x, %x
%v2 = and i8 %v1, 3
%v3 = sext i8 %v2 to i32
%v4 = getelementptr nusw i8, ptr @g1, i32 %v3
store i8 %v1, ptr %v4, align 1
ret i8 %x
}
;---
; entry: f
define <2 x i16> @f(<2 x float> %x) {
entry:
%v1 = fptosi <2 x float> %x to <2 x i16>
%v2 = icmp samesign ule <2 x i16> %v1, zeroinitializer
%v3 = select <2 x i1> %v2, <2 x i16> %v1, <2 x i16> zeroinitializer
ret <2 x i16> %v3
}
;---
; entry: f
define internal i32 @f1(i32 %x) #0 {
entry:
%v1 = sub i32 %x, 1
ret i32 %v1
}
define i1 @f(i1 %x, i1 %0) {
entry:
%1 = icmp uge i1 %0, %0
%v1 = or i1 %1, %1
%v2 = call i32 @f1(i32 1)
ret i1 %v1
}
attributes #0 = { alwaysinline }
;---
declare void @use.double(double)
define i16 @f(double %x, i1 %y) {
entry:
br i1 %y, label %b1, label %b2
b1:
%v1 = fptoui double 2.097151e+06 to i16
ret i16 %v1
b2:
%v2 = phi double [ %x, %entry ]
call void @use.double(double %v2)
ret i16 1
}
;---
; entry: f
define i20 @f(i1 noundef %x) {
entry:
%0 = icmp sle i1 %x, true
%v1 = sext i1 %0 to i16
%1 = ashr i16 3, %v1
%v2 = call i16 @llvm.umax.i16(i16 %v1, i16 %1)
%v3 = zext i16 %v2 to i20
ret i20 %v3
}
declare i16 @llvm.umax.i16(i16, i16)
;---
; entry: f
define void @f(i8 %x) {
entry:
%v1 = alloca [2 x i8], align 8
store i8 %x, ptr %v1, align 8
%v2 = ashr i8 %x, -1
store i8 %v2, ptr %v1, align 8
%v3 = getelementptr inbounds i8, ptr %v1, i32 0
store i8 %x, ptr %v3, align 1
ret void
}
;---
declare void @use.double(double)
define i16 @f(double %x, i1 %y) {
entry:
br i1 %y, label %b1, label %b2
b1:
%v1 = fptosi double -1.800000e+01 to i16
ret i16 %v1
b2:
%v2 = phi double [ %x, %entry ]
call void @use.double(double %v2)
ret i16 1
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = call i1 @llvm.ctpop.i1(i1 %x)
%1 = shl nuw i1 %0, false
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %x, i1 %1, i1 %x)
ret i1 %x
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
declare i1 @llvm.ctpop.i1(i1)
;---
; entry: f
define void @f(i32 %x) {
entry:
%v1 = urem i32 %x, 24
%v2 = add i32 %v1, 1
br label %b1
b1:
%v3 = phi i32 [ 0, %entry ], [ %v4, %b1 ]
%v4 = add nsw i32 %v3, 1
%v5 = icmp ult i32 %v4, %v2
br i1 %v5, label %b1, label %b2
b2:
ret void
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
switch i1 false, label %b1 [
i1 false, label %b2
]
b1:
%v1 = call i32 @llvm.smax.i32(i32 0, i32 %x)
ret i32 %v1
b2:
%v2 = phi i32 [ %y, %entry ]
ret i32 %v2
}
declare i32 @llvm.smax.i32(i32, i32)
;---
; entry: f
define internal i32 @f1(i32 %x) #0 {
entry:
%v1 = sub i32 %x, 1
ret i32 %v1
}
define i1 @f(i1 %x) {
entry:
%v1 = or i1 false, %x
%v2 = call i32 @f1(i32 -1)
%0 = mul i1 %v1, false
ret i1 %0
}
attributes #0 = { alwaysinline willreturn }
;---
; entry: f
define i8 @f(ptr %x) {
entry:
%v1 = getelementptr nusw i8, ptr %x, i32 10
%v2 = load i8, ptr %v1, align 1, !tbaa !0
%v3 = and i8 %v2, %v2
%0 = add i8 %v3, -128
ret i8 %0
}
!0 = !{!1, !1, i64 0}
!1 = !{!"i8", !2, i64 0}
!2 = !{!"types"}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshl.i1(i1 true, i1 %x, i1 true)
%0 = select i1 %x, i1 %v1, i1 %x
%1 = xor i1 %v1, %0
ret i1 %1
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
declare i1 @llvm.fshl.i1(i1, i1, i1)
;---
; entry: f
define i1 @f(i32 %x, i32 noundef %y) {
entry:
%v1 = add nuw i32 %x, 1
%v2 = xor i32 %v1, -1
%v3 = add i32 %v2, 2
%v4 = call i32 @llvm.smax.i32(i32 %v3, i32 %v2)
%v5 = icmp ne i32 %v4, %y
ret i1 %v5
}
declare i32 @llvm.smax.i32(i32, i32)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = and i32 %x, 3
%v2 = add i32 %v1, 1
%v3 = xor i32 %v2, -1
%v4 = icmp ne i32 %x, %v3
%v5 = add i32 %v2, %x
%v6 = xor i32 %x, %v2
%v7 = select i1 %v4, i32 %v6, i32 %v5
%v8 = mul i32 %v7, 4
ret i32 %v8
}
;---
; entry: f
@g1 = global i1 false
define i64 @f(i64 %x) {
entry:
br i1 false, label %b1, label %b1
b1:
%v1 = phi i64 [ %x, %entry ], [ %x, %entry ]
%v2 = icmp uge i64 %x, 16777216
store i1 %v2, ptr @g1, align 1
%v3 = sub nsw i64 %v1, 6
ret i64 %v3
}
;---
; entry: f
define <2 x i1> @f(<2 x i1> noundef %0) {
entry:
%1 = lshr <2 x i1> <i1 true, i1 true>, %0
%v2 = call <2 x i1> @llvm.umax.v2i1(<2 x i1> zeroinitializer, <2 x i1> %0)
ret <2 x i1> %v2
}
declare <2 x i1> @llvm.umax.v2i1(<2 x i1>, <2 x i1>)
;---
; entry: f
define i16 @f(i1 noundef %x) {
entry:
%v1 = sext i1 %x to i16
%v2 = call i16 @llvm.umin.i16(i16 %v1, i16 %v1)
%0 = sub i16 0, %v2
%1 = lshr i16 %0, %0
ret i16 %1
}
declare i16 @llvm.umax.i16(i16, i16)
declare i16 @llvm.umin.i16(i16, i16)
;---
; entry: f
define <4 x i1> @f(<4 x i1> %0, <4 x i1> %1) {
entry:
%v1 = add nuw <4 x i1> %1, %0
%v2 = add nuw nsw <4 x i1> <i1 true, i1 true, i1 false, i1 false>, <i1 true, i1 true, i1 true, i1 true>
%v3 = mul nuw <4 x i1> %v2, %v1
ret <4 x i1> %v3
}
;---
; entry: f
define i16 @f(i1 noundef %x) {
entry:
%0 = mul i1 true, %x
%v1 = sext i1 %0 to i16
%v2 = call i16 @llvm.smin.i16(i16 %v1, i16 %v1)
%1 = lshr i16 %v2, 14
ret i16 %1
}
declare i16 @llvm.umax.i16(i16, i16)
declare i16 @llvm.smin.i16(i16, i16)
;---
; entry: f
define i16 @f(i1 noundef %x) {
entry:
%0 = sub i1 true, %x
%v1 = sext i1 %0 to i16
%v2 = call i16 @llvm.smin.i16(i16 %v1, i16 %v1)
%1 = lshr i16 %v2, 14
ret i16 %1
}
declare i16 @llvm.umax.i16(i16, i16)
declare i16 @llvm.smin.i16(i16, i16)
;---
; entry: f
define i16 @f(i1 noundef %x) {
entry:
%v1 = sext i1 %x to i16
%v2 = call i16 @llvm.umax.i16(i16 0, i16 %v1)
%0 = call i16 @llvm.smin.i16(i16 0, i16 %v2)
ret i16 %0
}
declare i16 @llvm.umax.i16(i16, i16)
declare i16 @llvm.smin.i16(i16, i16)
;---
; entry: f
define i20 @f(i1 noundef %x) {
entry:
%0 = icmp samesign sle i1 %x, true
%v1 = sext i1 %0 to i16
%v2 = call i16 @llvm.umax.i16(i16 %v1, i16 %v1)
%1 = and i16 %v2, %v1
%v3 = zext i16 %1 to i20
ret i20 %v3
}
declare i16 @llvm.umax.i16(i16, i16)
;---
; entry: f
define i32 @f(i8 %x, i8 %y) {
entry:
%v1 = select i1 false, i8 %x, i8 %y
%v2 = sext i8 %v1 to i32
%v3 = sext i8 %y to i32
%v4 = add i32 %v2, %v3
%v5 = call i32 @llvm.smax.i32(i32 %v4, i32 -1)
ret i32 %v5
}
declare i32 @llvm.smax.i32(i32, i32)
;---
; entry: f
@g1 = global i64 0, align 8
define float @f(float %x, i1 %y) {
entry:
%v1 = zext i1 true to i16
%v2 = sext i16 %v1 to i64
%v3 = select i1 true, float 0.000000e+00, float %x
store i64 %v2, ptr @g1, align 8
%0 = fdiv float %v3, %x
ret float %0
}
;---
; entry: f
@g1 = global i64 0, align 8
define float @f(float %x, i1 %y) {
entry:
%v1 = zext i1 true to i16
%v2 = zext i16 %v1 to i64
%v3 = select i1 true, float 0.000000e+00, float %x
store i64 %v2, ptr @g1, align 8
%0 = fdiv float %v3, %x
ret float %0
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %x, i1 %x, i1 true)
%0 = xor i1 %v1, false
%1 = call i1 @llvm.umin.i1(i1 %0, i1 false)
ret i1 %0
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
declare i1 @llvm.umin.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %x, i1 %x, i1 true)
%0 = xor i1 %v1, false
%1 = call i1 @llvm.umin.i1(i1 %x, i1 false)
ret i1 %1
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
declare i1 @llvm.umin.i1(i1, i1)
;---
; entry: f
define <2 x i16> @f(<2 x float> %x) {
entry:
%v1 = fptosi <2 x float> <float 1.900000e+01, float 1.900000e+01> to <2 x i16>
%v2 = icmp sgt <2 x i16> %v1, %v1
%v3 = select <2 x i1> %v2, <2 x i16> %v1, <2 x i16> zeroinitializer
ret <2 x i16> %v3
}
;---
; entry: f
@g1 = global i8 0, align 1
@g2 = global i8 0, align 1
define float @f(float %x) {
entry:
%v1 = fptoui float %x to i8
%v2 = mul i8 -128, %v1
%v3 = or i8 %v1, -1
store i8 %v3, ptr @g1, align 1
store i8 %v2, ptr @g2, align 1
ret float 0.000000e+00
}
;---
define double @f(i64 %x, double %y) {
entry:
%v1 = xor i1 true, false
call void @llvm.assume(i1 %v1)
%v2 = add i64 %x, %x
%v3 = trunc i64 %v2 to i32
%v4 = uitofp i32 %v3 to double
%v5 = fmul arcp double %v4, %y
ret double %v5
}
declare void @llvm.assume(i1)
;---
; entry: f
define <4 x i16> @f(<4 x i16> %0) {
entry:
%v1 = lshr <4 x i16> %0, <i16 15, i16 15, i16 15, i16 15>
%v2 = trunc nsw <4 x i16> %v1 to <4 x i8>
%v3 = add nuw nsw <4 x i8> %v2, zeroinitializer
%v4 = sext <4 x i8> %v3 to <4 x i16>
ret <4 x i16> %v4
}
;---
; entry: f
define i8 @f(ptr dereferenceable(1) %x, i8 %y) {
entry:
%v1 = sub i8 %y, 127
%v2 = call ptr @llvm.ptrmask.p0.i32(ptr %x, i32 -1)
%v3 = xor i8 %v1, -1
%v4 = and i8 %v3, %y
%v5 = or i8 %v1, %v4
ret i8 %v5
}
declare ptr @llvm.ptrmask.p0.i32(ptr, i32)
;---
; entry: f
define [4 x i8] @f(i1 %x) {
entry:
%v1 = sext i1 %x to i32
%v2 = trunc i32 %v1 to i8
%v3 = trunc i32 %v1 to i8
%v4 = sub i8 8, %v3
%v5 = lshr i8 %v2, %v4
%v6 = xor i8 %v2, %v5
%v7 = insertvalue [4 x i8] c"\02\05\09\FB", i8 %v6, 2
ret [4 x i8] %v7
}
;---
; entry: f
@g1 = global i8 0, align 1
@g2 = global i8 0, align 1
define float @f(float %x) {
entry:
%v1 = fptoui float %x to i8
%v2 = mul nuw i8 -128, %v1
%v3 = or i8 %v1, 0
store i8 %v3, ptr @g1, align 1
store i8 %v2, ptr @g2, align 1
ret float 0.000000e+00
}
;---
; entry: f
@g1 = global i8 0, align 1
@g2 = global i8 0, align 1
define float @f(float %x) {
entry:
%v1 = fptoui float %x to i8
%v2 = mul nuw i8 -128, %v1
%v3 = or i8 %v1, 0
store i8 127, ptr @g1, align 1
store i8 %v2, ptr @g2, align 1
ret float 0.000000e+00
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
br i1 false, label %b2, label %b1
b1:
%0 = icmp samesign ule i32 %x, 10
call void @llvm.assume(i1 %0)
%v1 = srem i32 0, %x
ret i32 %v1
b2:
%v2 = phi i32 [ %y, %entry ]
ret i32 %v2
}
declare void @llvm.assume(i1)
;---
; entry: f
define <3 x i64> @f(i64 %x, <3 x i64> %y, i64 %z) {
entry:
%v1 = alloca [2 x i64], align 8
store i64 %z, ptr %v1, align 8
store i64 %x, ptr %v1, align 8
%v2 = getelementptr inbounds i64, ptr %v1, i32 0
store i64 %x, ptr %v2, align 1
ret <3 x i64> %y
}
;---
; entry: f
define i128 @f(i64 %x) {
entry:
br label %b1
b1:
br i1 true, label %b1, label %b2
b2:
%v1 = sext i64 %x to i128
%0 = srem i128 -1, %v1
%v2 = shl nuw i128 %0, 127
%1 = zext i128 %0 to i155
%2 = trunc i155 %1 to i128
%v3 = shl i128 %2, %v1
ret i128 %v3
}
;---
; entry: f
define i16 @f(i1 noundef %x) {
entry:
%v1 = sext i1 %x to i16
%0 = or i16 %v1, -1
%v2 = call i16 @llvm.umin.i16(i16 %v1, i16 %0)
ret i16 %v2
}
declare i16 @llvm.umax.i16(i16, i16)
declare i16 @llvm.smax.i16(i16, i16)
declare i16 @llvm.umin.i16(i16, i16)
;---
declare void @use.double(double)
define i16 @f(double %x, i1 %y) {
entry:
%0 = or i1 %y, false
br i1 %0, label %b1, label %b2
b1:
%v1 = fptoui double -1.800000e+01 to i16
ret i16 %v1
b2:
%v2 = phi double [ %x, %entry ]
call void @use.double(double %v2)
ret i16 0
}
;---
; entry: f
define i16 @f(i1 noundef %x) {
entry:
%v1 = sext i1 %x to i16
%0 = or i16 %v1, %v1
%v2 = call i16 @llvm.umin.i16(i16 %v1, i16 %0)
ret i16 %v2
}
declare i16 @llvm.umax.i16(i16, i16)
declare i16 @llvm.smax.i16(i16, i16)
declare i16 @llvm.umin.i16(i16, i16)
;---
; entry: f
define i32 @f(i32 %0, i32 %1) {
entry:
%2 = call i32 @part(i32 -1, i32 %1)
ret i32 %2
}
define internal i32 @part(i32 %x, i32 %y) {
entry:
br i1 true, label %b2, label %b1
b1:
%v1 = urem i32 %x, 0
ret i32 %v1
b2:
%v2 = phi i32 [ %y, %entry ]
ret i32 %v2
}
;---
declare void @use.double(double)
define i16 @f(double %x, i1 %y) {
entry:
br i1 %y, label %b1, label %b2
b1:
%v1 = fptoui double -1.800000e+01 to i16
%0 = add i16 %v1, -1
ret i16 23808
b2:
%v2 = phi double [ %x, %entry ]
call void @use.double(double %v2)
ret i16 0
}
;---
; entry: f
@g1 = global i64 0, align 8
define float @f(float %x, i1 %y) {
entry:
%v1 = zext i1 %y to i16
%v2 = sext i16 %v1 to i64
%v3 = select i1 true, float 0.000000e+00, float %x
store i64 %v2, ptr @g1, align 8
%0 = fdiv float %x, 0xC3E0000000000000
ret float %0
}
;---
; entry: f
define i64 @f(i64 %0, i64 range(i64 128, 1) %1) {
entry:
%2 = call i64 @llvm.umin.i64(i64 %1, i64 %1)
br i1 false, label %b2, label %b1
b1:
%v1 = urem i64 0, %0
ret i64 %v1
b2:
%v2 = phi i64 [ %2, %entry ]
ret i64 %v2
}
declare i64 @llvm.umin.i64(i64, i64)
;---
; entry: f
define i16 @f(i1 range(i1 0, -1) %x, i1 noundef %y) {
entry:
br i1 %x, label %b1, label %b2
b1:
%v1 = sext i1 %y to i16
ret i16 -2
b2:
%v2 = sext i1 %x to i16
%v3 = call i16 @llvm.umax.i16(i16 %v2, i16 %v2)
ret i16 %v3
}
declare i16 @llvm.umax.i16(i16, i16)
;---
; entry: f
define i32 @f1(i32 %x) {
entry:
%v1 = sub i32 %x, 3
ret i32 %v1
}
define i1 @f(i1 %x, i1 %y) {
entry:
%0 = call i1 @llvm.smax.i1(i1 %y, i1 %x)
%v1 = add nuw i1 %0, %y
%v2 = add i1 false, %x
%v3 = mul i1 %v2, %v1
ret i1 %v3
}
declare i1 @llvm.smax.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshl.i1(i1 %x, i1 %x, i1 true)
%0 = select i1 %v1, i1 false, i1 false, !prof !0
%1 = add i1 %0, false
ret i1 %1
}
declare i1 @llvm.fshl.i1(i1, i1, i1)
!0 = !{!"branch_weights", i32 2000, i32 1}
;---
; entry: f
define i16 @f(i1 noundef %x) {
entry:
%0 = and i1 %x, true
%v1 = sext i1 %0 to i16
%v2 = call i16 @llvm.smin.i16(i16 %v1, i16 %v1)
%1 = sub i16 0, %v2
%2 = lshr i16 %1, %1
ret i16 %2
}
declare i16 @llvm.umax.i16(i16, i16)
declare i16 @llvm.smin.i16(i16, i16)
;---
; entry: f
define i20 @f(i1 noundef %x) {
entry:
%0 = icmp samesign sle i1 %x, true
%v1 = sext i1 %0 to i16
%v2 = call i16 @llvm.smin.i16(i16 %v1, i16 %v1)
%v3 = zext i16 %v2 to i20
ret i20 %v3
}
declare i16 @llvm.umax.i16(i16, i16)
declare i16 @llvm.smin.i16(i16, i16)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = call i1 @llvm.ctpop.i1(i1 %x)
%1 = call i1 @llvm.fshr.i1(i1 true, i1 %x, i1 true)
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %1, i1 %x, i1 %x)
ret i1 %x
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
declare i1 @llvm.ctpop.i1(i1)
;---
; entry: f
define i16 @f(i1 range(i1 0, -1) %x, i1 noundef %y) {
entry:
br i1 %x, label %b1, label %b2
b1:
%v1 = sext i1 %x to i16
ret i16 %v1
b2:
%v2 = sext i1 true to i16
%v3 = call i16 @llvm.umax.i16(i16 %v2, i16 %v2)
ret i16 %v3
}
declare i16 @llvm.umax.i16(i16, i16)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 true, i1 %x, i1 true)
br i1 %x, label %b1, label %b2
b1:
br label %b2
b2:
%v2 = phi i1 [ %v1, %b1 ], [ %x, %entry ]
%v3 = xor i1 %v1, %v2
ret i1 %v3
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
;---
; entry: f
define i16 @f(<4 x i16> %x) {
entry:
%v1 = ashr <4 x i16> %x, <i16 15, i16 15, i16 15, i16 15>
%v2 = ashr <4 x i16> %v1, <i16 15, i16 15, i16 15, i16 15>
%v3 = and <4 x i16> %v2, <i16 1, i16 1, i16 1, i16 1>
%v4 = extractelement <4 x i16> %v3, i64 1
ret i16 %v4
}
;---
; entry: f
@g = global <2 x i1> zeroinitializer
define noundef <2 x i16> @f(<2 x i1> noundef %0) {
entry:
%1 = ashr <2 x i1> <i1 true, i1 true>, %0
store <2 x i1> %1, ptr @g, align 1
%v1 = zext <2 x i1> %0 to <2 x i16>
%v2 = sub <2 x i16> <i16 2, i16 2>, %v1
ret <2 x i16> %v2
}
;---
; entry: f
@g1 = global i8 0, align 1
@g2 = global i8 0, align 1
define float @f(float %x) {
entry:
%v1 = fptoui float %x to i8
%v2 = add nuw i8 -128, %v1
%v3 = or i8 %v1, 0
store i8 %v3, ptr @g1, align 1
%0 = xor i8 %v2, 0
store i8 %0, ptr @g2, align 1
ret float 0.000000e+00
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
br label %b1
b1:
%v1 = phi i32 [ %y, %entry ], [ %v4, %b2 ]
%v2 = icmp eq i32 %y, 0
br i1 %v2, label %b3, label %b2
b2:
%v3 = sdiv i32 0, %x
%v4 = ashr exact i32 %v1, %v3
br label %b1
b3:
%v5 = phi i32 [ %v1, %b1 ]
ret i32 %v5
}
;---
; entry: f
define <8 x i1> @f(<8 x i32> %0) {
entry:
%v1 = sub <8 x i32> %0, <i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1>
%1 = mul <8 x i32> %0, %0
%v2 = icmp ult <8 x i32> %v1, %1
%v3 = icmp ule <8 x i32> %0, %0
%v4 = and <8 x i1> %v3, %v2
ret <8 x i1> %v4
}
;---
; entry: f
define i8 @f(i17 %x, ptr align 16 noundef %y) {
entry:
%v1 = icmp eq i17 %x, %x
br i1 %v1, label %b2, label %b1
b1:
%v2 = load i8, ptr %y, align 1, !tbaa !0
%v3 = and i8 %v2, %v2
ret i8 %v3
b2:
ret i8 0
}
!0 = !{!1, !1, i64 0}
!1 = !{!"i8", !2, i64 0}
!2 = !{!"types"}
;---
; entry: f
define i92 @f(i64 %x) {
entry:
%v1 = trunc nuw i64 %x to i1
%v2 = insertelement <2 x i1> <i1 true, i1 true>, i1 %v1, i32 0
%v3 = bitcast <2 x i1> %v2 to i2
%v4 = zext i64 %x to i71
%v5 = sext i71 %v4 to i92
%v6 = zext i2 %v3 to i92
%v7 = add i92 %v5, %v6
ret i92 %v7
}
;---
; entry: f
@g1 = global i1 false, align 1
define double @f(double %x, double %y) {
entry:
%v1 = fcmp ule double %x, %y
%v2 = fcmp ule double %x, 4.940656e-324
%v3 = select i1 %v1, i1 %v2, i1 false
%v4 = frem double %y, -5.000000e-01
store i1 %v3, ptr @g1, align 1
ret double %v4
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = icmp ugt i64 %x, 262144
%v2 = sext i1 %v1 to i64
%0 = trunc i64 %v2 to i32
%1 = zext i32 %0 to i64
%v3 = select i1 %v1, i64 %v2, i64 %1
%v4 = icmp uge i64 %v3, 16777216
%v5 = sext i1 %v4 to i64
%v6 = sub nsw i64 %v5, 6
ret i64 %v6
}
;---
; entry: f
define i16 @f() {
entry:
br i1 false, label %b2, label %b1
b1:
%v1 = shl i1 false, false
%v2 = zext i1 %v1 to i16
br label %b2
b2:
%v3 = phi i16 [ %v2, %b1 ], [ 15, %entry ]
%v4 = call i16 @llvm.umax.i16(i16 2, i16 %v3)
ret i16 %v4
}
declare i16 @llvm.umax.i16(i16, i16)
;---
; entry: f
define <3 x i32> @f(i32 %x) {
entry:
%v1 = insertelement <8 x i32> poison, i32 %x, i32 0
%v2 = shufflevector <8 x i32> %v1, <8 x i32> poison, <8 x i32> zeroinitializer
%v3 = shufflevector <8 x i32> %v2, <8 x i32> poison, <3 x i32> <i32 4, i32 4, i32 5>
ret <3 x i32> %v3
}
;---
; entry: f
@g1 = global i64 0, align 8
define float @f(float %x, i1 %y) {
entry:
%v1 = zext nneg i1 %y to i16
%v2 = sext i16 %v1 to i64
%0 = fsub ninf float %x, 0xBF7CAC0840000000
%v3 = select i1 %y, float 0.000000e+00, float %0
store i64 %v2, ptr @g1, align 8
ret float 1.000000e+00
}
;---
; entry: f
define i16 @f(i1 noundef %x) {
entry:
%v1 = sext i1 %x to i16
%v2 = call i16 @llvm.smax.i16(i16 %v1, i16 %v1)
%0 = sub i16 0, %v2
%1 = lshr i16 %0, %0
ret i16 %1
}
declare i16 @llvm.umax.i16(i16, i16)
declare i16 @llvm.umin.i16(i16, i16)
declare i16 @llvm.smax.i16(i16, i16)
;---
; entry: f
@g = global i37 0
define i37 @f(i37 %x, i37 %y) {
entry:
%v1 = call i37 @llvm.fshl.i37(i37 %y, i37 %y, i37 0)
%v2 = sdiv i37 %v1, %x
%v3 = sdiv i37 %v2, -7000000
%v3.1 = sdiv i37 %v2, %v2
store i37 %v3.1, ptr @g, align 8
ret i37 %v3
}
declare i37 @llvm.fshl.i37(i37, i37, i37)
;---
; entry: f
define i16 @f(i1 range(i1 0, -1) %x, i1 noundef %y) {
entry:
br i1 %x, label %b1, label %b2
b1:
%v1 = sext i1 %x to i16
ret i16 %v1
b2:
%0 = or i1 %y, %x
%v2 = zext i1 %0 to i16
%v3 = call i16 @llvm.umax.i16(i16 %v2, i16 %v2)
ret i16 %v3
}
declare i16 @llvm.umax.i16(i16, i16)
;---
; entry: f
define <2 x i1> @f(<4 x i1> noundef %0) {
entry:
%1 = shl <4 x i1> <i1 poison, i1 false, i1 poison, i1 false>, %0
%v2 = call <2 x i1> @llvm.umax.v2i1(<2 x i1> zeroinitializer, <2 x i1> <i1 true, i1 false>)
ret <2 x i1> %v2
}
declare <2 x i1> @llvm.umax.v2i1(<2 x i1>, <2 x i1>)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 true, i1 %x, i1 true)
%0 = xor i1 %v1, false
%1 = call i1 @llvm.smax.i1(i1 %x, i1 false)
ret i1 %1
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
declare i1 @llvm.umin.i1(i1, i1)
declare i1 @llvm.smax.i1(i1, i1)
;---
; entry: f
@g1 = global double 0.000000e+00, align 8
define i64 @f(i64 %x) {
entry:
%v1 = sitofp i64 %x to double
%v2 = call double @llvm.minnum.f64(double %v1, double %v1)
%v3 = udiv i64 %x, %x
store double %v2, ptr @g1, align 8
ret i64 %v3
}
declare double @llvm.minnum.f64(double, double)
;---
; entry: f
define i16 @f(i1 range(i1 0, -1) %x, i1 noundef %y) {
entry:
%0 = add nsw i1 %x, true
br i1 %y, label %b1, label %b2
b1:
%v1 = sext i1 %y to i16
ret i16 %v1
b2:
%v2 = zext i1 %x to i16
%v3 = call i16 @llvm.umax.i16(i16 -1, i16 %v2)
ret i16 %v3
}
declare i16 @llvm.umax.i16(i16, i16)
;---
; entry: f
define i1 @f(<8 x i64> %x) {
entry:
%v1 = extractelement <8 x i64> %x, i64 7
%v2 = sext i64 %v1 to i128
%v3 = add i128 %v2, 70000000
%v4 = icmp ugt i128 %v3, 18446744073709551615
%v5 = zext i1 %v4 to i64
%v6 = icmp sge i64 %v5, %v1
%v7 = select i1 false, i1 true, i1 %v6
ret i1 %v7
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = call i1 @llvm.ssub.sat.i1(i1 %x, i1 true)
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 true, i1 %0, i1 true)
%1 = select i1 %x, i1 %v1, i1 %x
%2 = sub i1 %v1, %1
ret i1 %2
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
declare i1 @llvm.ssub.sat.i1(i1, i1)
;---
; entry: f
define i16 @f(i1 range(i1 0, -1) %x, i1 noundef %y) {
entry:
%0 = add nsw i1 %x, true
br i1 %y, label %b1, label %b2
b1:
%v1 = sext i1 %y to i16
ret i16 %v1
b2:
%v2 = zext i1 false to i16
%v3 = call i16 @llvm.umax.i16(i16 -1, i16 %v2)
ret i16 -32768
}
declare i16 @llvm.umax.i16(i16, i16)
;---
; entry: f
@g1 = global i64 0, align 8
define float @f(float %x, i1 %y) {
entry:
%v1 = zext i1 %y to i16
%v2 = sext i16 %v1 to i64
%0 = fcmp oge float %x, %x
%1 = select i1 %0, float %x, float %x
%v3 = select i1 %y, float %1, float 0.000000e+00
store i64 %v2, ptr @g1, align 8
ret float 1.000000e+00
}
;---
; entry: f
define noundef <2 x i16> @f(<2 x i1> noundef %0) {
entry:
%1 = shl <2 x i1> <i1 true, i1 true>, %0
%v1 = zext <2 x i1> %1 to <2 x i16>
%v2 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> <i16 2, i16 2>, <2 x i16> %v1)
ret <2 x i16> %v2
}
declare <2 x i16> @llvm.umax.v2i16(<2 x i16>, <2 x i16>)
;---
; entry: f
define i8 @f(i17 %x, ptr align 16 noundef %y) {
entry:
%0 = xor i17 %x, 0
%v1 = icmp eq i17 %x, %0
br i1 %v1, label %b2, label %b1
b1:
%v2 = load i8, ptr %y, align 1, !tbaa !0
%v3 = mul nsw i8 %v2, %v2
ret i8 %v3
b2:
ret i8 0
}
!0 = !{!1, !1, i64 0}
!1 = !{!"i8", !2, i64 0}
!2 = !{!"types"}
;---
; entry: f
define i8 @f(i17 %x, ptr align 16 noundef %y) {
entry:
%v1 = icmp eq i17 %x, %x
%0 = icmp ule i17 %x, 1
br i1 %0, label %b2, label %b1
b1:
%v2 = load i8, ptr %y, align 1, !tbaa !0
%v3 = and i8 %v2, %v2
ret i8 %v3
b2:
ret i8 0
}
!0 = !{!1, !1, i64 0}
!1 = !{!"i8", !2, i64 0}
!2 = !{!"types"}
;---
; entry: f
define noundef <2 x i16> @f(<2 x i1> noundef %0) {
entry:
%1 = ashr <2 x i1> <i1 true, i1 true>, %0
%v1 = zext <2 x i1> %0 to <2 x i16>
%v2 = call <2 x i16> @llvm.smin.v2i16(<2 x i16> <i16 2, i16 2>, <2 x i16> %v1)
ret <2 x i16> %v2
}
declare <2 x i16> @llvm.smin.v2i16(<2 x i16>, <2 x i16>)
;---
; entry: f
define noundef <2 x i16> @f(<2 x i1> noundef %0) {
entry:
%1 = ashr <2 x i1> <i1 true, i1 true>, %0
%v1 = zext <2 x i1> %0 to <2 x i16>
%v2 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> <i16 2, i16 2>, <2 x i16> %v1)
ret <2 x i16> %v2
}
declare <2 x i16> @llvm.umax.v2i16(<2 x i16>, <2 x i16>)
;---
; entry: f
define noundef <2 x i16> @f(<2 x i1> noundef %0) {
entry:
%1 = lshr <2 x i1> <i1 true, i1 true>, %0
%v1 = zext <2 x i1> %0 to <2 x i16>
%v2 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> <i16 2, i16 2>, <2 x i16> %v1)
ret <2 x i16> %v2
}
declare <2 x i16> @llvm.umax.v2i16(<2 x i16>, <2 x i16>)
;---
; entry: f
define <4 x i16> @f(<4 x i1> noundef %0) {
entry:
%v1 = sext <4 x i1> %0 to <4 x i16>
%v2 = call <4 x i16> @llvm.umin.v4i16(<4 x i16> %v1, <4 x i16> %v1)
%1 = sub <4 x i16> zeroinitializer, %v2
%2 = lshr <4 x i16> %1, %1
ret <4 x i16> %2
}
declare <4 x i16> @llvm.umin.v4i16(<4 x i16>, <4 x i16>)
;---
; entry: f
define i1 @f(i16 %x, i16 %y) {
entry:
%v1 = call i16 @llvm.ssub.sat.i16(i16 %x, i16 %y)
%v2 = icmp sgt i16 %v1, -1
%v3 = select i1 %v2, i16 %v1, i16 -1
%v4 = icmp slt i16 %v3, 0
%v5 = select i1 %v4, i16 %v3, i16 0
%v6 = icmp ne i16 %v5, 16383
ret i1 %v6
}
declare i16 @llvm.ssub.sat.i16(i16, i16)
;---
; entry: f
define i1 @f(i16 %x, i16 %y) {
entry:
%v1 = call i16 @llvm.ssub.sat.i16(i16 %x, i16 %y)
%v2 = icmp sgt i16 %v1, -1
%v3 = select i1 %v2, i16 %v1, i16 -1
%v4 = icmp ule i16 %v3, -3
%v5 = select i1 %v4, i16 %v3, i16 0
%v6 = icmp ne i16 %v5, 16383
ret i1 %v6
}
declare i16 @llvm.ssub.sat.i16(i16, i16)
;---
define i128 @f(i64 %x) {
entry:
br label %b1
b1:
br i1 true, label %b1, label %b2
b2:
%v1 = zext i64 %x to i128
%v2 = shl i128 %v1, 64
%v3 = icmp eq i128 %v1, %v2
%v4 = mul i128 %v2, %v1
%v5 = xor i128 %v2, 1
%v6 = or i128 %v1, %v5
%v7 = select i1 %v3, i128 %v1, i128 %v4
%v8 = shl i128 %v7, 65
ret i128 %v8
}
;---
define i128 @f(i64 %x) {
entry:
br label %b1
b1:
br i1 true, label %b1, label %b2
b2:
%v1 = zext i64 %x to i128
%v2 = shl i128 %v1, 64
%v3 = icmp eq i128 %v1, %v2
%v4 = mul i128 %v2, %v1
%v5 = or i128 %v2, 1
%v6 = urem i128 %v1, %v5
%v7 = select i1 %v3, i128 %v1, i128 %v4
%v8 = shl i128 %v7, 65
ret i128 %v8
}
;---
; entry: f
declare ptr @malloc(i32)
define i32 @f(i32 %x) {
entry:
%v1 = and i32 %x, 3
%0 = and i32 %v1, -1
%v2 = add i32 %0, 1
%v3 = mul i32 %v2, 4
%v4 = tail call ptr @malloc(i32 %v3)
call void @llvm.memset.p0.i32(ptr %v4, i8 0, i32 4, i1 false)
ret i32 %x
}
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
;---
; entry: f
define <4 x i16> @f(<4 x i16> %x) {
entry:
%v1 = lshr <4 x i16> %x, <i16 15, i16 15, i16 15, i16 15>
%v2 = trunc nsw <4 x i16> %v1 to <4 x i8>
%v3 = add <4 x i8> %v2, <i8 7, i8 7, i8 7, i8 7>
%v4 = sext <4 x i8> %v3 to <4 x i16>
%v5 = add <4 x i16> <i16 7, i16 7, i16 7, i16 7>, %v4
ret <4 x i16> %v5
}
;---
; entry: f
define void @f(ptr %x, ptr %y, i8 %z, i64 %0) {
entry:
%1 = and i8 %z, %z
%v1 = add nuw i8 %1, 0
store i64 %0, ptr %x, align 1
store i8 1, ptr %x, align 1
%v2 = and i8 %v1, 15
%v3 = zext i8 %v2 to i32
%v4 = getelementptr i8, ptr %y, i32 %v3
%2 = xor i8 %v1, %v1
store i8 %2, ptr %v4, align 1
ret void
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = call i1 @llvm.ssub.sat.i1(i1 %x, i1 true)
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 true, i1 %0, i1 true)
%1 = select i1 %x, i1 %v1, i1 %x
%2 = sub nsw i1 %v1, %1
%3 = and i1 %2, %2
ret i1 %3
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
declare i1 @llvm.ssub.sat.i1(i1, i1)
;---
; entry: f
define <2 x i16> @f(<2 x i1> noundef %0) {
entry:
%1 = shl <2 x i1> <i1 poison, i1 false>, %0
%v1 = zext nneg <2 x i1> <i1 true, i1 false> to <2 x i16>
%v2 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> <i16 2, i16 2>, <2 x i16> %v1)
ret <2 x i16> %v2
}
declare <2 x i16> @llvm.umax.v2i16(<2 x i16>, <2 x i16>)
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
br label %b1
b1:
%v1 = call i32 @llvm.fshr.i32(i32 %y, i32 -30, i32 -2147483647)
%v2 = add i32 %v1, 0
%v3 = xor i32 %y, %v2
%v4 = icmp sgt i32 %x, 2147483646
br i1 %v4, label %b2, label %b1
b2:
%v5 = or i32 %v3, 0
ret i32 %v5
}
declare i32 @llvm.fshr.i32(i32, i32, i32)
;---
; entry: f
define { i32, i32 } @f(i32 %x, i32 %y) {
entry:
%v1 = insertvalue { i32, i32 } zeroinitializer, i32 %y, 1
%v2 = icmp slt i32 %x, %y
%v3 = select i1 %v2, { i32, i32 } %v1, { i32, i32 } zeroinitializer
%v4 = extractvalue { i32, i32 } %v3, 1
%v5 = insertvalue { i32, i32 } %v3, i32 %v4, 1
ret { i32, i32 } %v5
}
;---
; entry: f
define i16 @f(i1 range(i1 0, -1) %x, i1 noundef %y) {
entry:
br i1 %x, label %b1, label %b2
b1:
%v1 = sext i1 %y to i16
%0 = add nsw i16 %v1, %v1
ret i16 %0
b2:
%1 = or disjoint i1 %y, %x
%v2 = zext i1 %1 to i16
%v3 = call i16 @llvm.umax.i16(i16 %v2, i16 %v2)
ret i16 %v3
}
declare i16 @llvm.umax.i16(i16, i16)
;---
; entry: f
define <16 x i16> @f(<16 x i1> noundef %0) {
entry:
%v1 = sext <16 x i1> %0 to <16 x i16>
%v2 = call <16 x i16> @llvm.smax.v16i16(<16 x i16> %v1, <16 x i16> %v1)
%1 = sub <16 x i16> zeroinitializer, %v2
%2 = lshr <16 x i16> %1, %1
ret <16 x i16> %2
}
declare <16 x i16> @llvm.smax.v16i16(<16 x i16>, <16 x i16>)
;---
; entry: f
define <2 x i16> @f(<2 x i1> noundef %0) {
entry:
%1 = icmp eq <2 x i1> %0, zeroinitializer
%v1 = sext <2 x i1> %1 to <2 x i16>
%2 = or <2 x i16> %v1, <i16 -1, i16 -1>
%v2 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %v1, <2 x i16> %2)
ret <2 x i16> %v2
}
declare <2 x i16> @llvm.smax.v2i16(<2 x i16>, <2 x i16>)
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = icmp ugt i64 %x, 262144
%v2 = sext i1 %v1 to i64
%0 = trunc i64 %v2 to i32
%1 = zext i32 %0 to i64
%v3 = select i1 %v1, i64 %v2, i64 %1
%v4 = icmp uge i64 %v3, 16777216
%2 = or i64 %v3, %1
%3 = icmp eq i64 %2, %v2
%v5 = sext i1 %3 to i64
%v6 = sub nsw i64 %v5, 6
ret i64 %v6
}
;---
; entry: f
define <2 x i16> @f(<2 x i1> noundef %0) {
entry:
%1 = icmp eq <2 x i1> %0, <i1 true, i1 true>
%v1 = sext <2 x i1> %1 to <2 x i16>
%2 = or <2 x i16> %v1, <i16 -1, i16 -1>
%v2 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %v1, <2 x i16> %2)
ret <2 x i16> %v2
}
declare <2 x i16> @llvm.smax.v2i16(<2 x i16>, <2 x i16>)
;---
; entry: f
define <4 x i1> @f(<4 x i1> %x, <4 x i1> %y, i32 %z, <4 x i32> %w) {
entry:
%v1 = and i32 %z, 2
%v2 = trunc i32 %v1 to i8
%v3 = freeze i8 %v2
%v4 = icmp uge i8 %v3, %v2
br i1 %v4, label %b1, label %b1
b1:
%v5 = trunc <4 x i32> %w to <4 x i1>
%v6 = add <4 x i1> %v5, %x
%v7 = xor <4 x i1> %v6, %y
ret <4 x i1> %v7
}
;---
; entry: f
define <2 x i16> @f(<2 x i1> noundef %0) {
entry:
%1 = shl <2 x i1> zeroinitializer, %0
%v1 = zext <2 x i1> %1 to <2 x i16>
%v2 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> <i16 2, i16 2>, <2 x i16> %v1)
ret <2 x i16> %v2
}
declare i16 @llvm.umax.i16(i16, i16)
declare <2 x i16> @llvm.umax.v2i16(<2 x i16>, <2 x i16>)
;---
; entry: f
@g1 = global i64 0, align 8
define i32 @f(i32 %x) {
entry:
%v1 = bitcast <8 x i8> zeroinitializer to <2 x i32>
%v2 = or i32 10, %x
%v3 = zext i32 %v2 to i64
%v4 = call i32 @llvm.vector.reduce.smax.v2i32(<2 x i32> %v1)
store i64 %v3, ptr @g1, align 8
ret i32 %v4
}
declare i32 @llvm.vector.reduce.smax.v2i32(<2 x i32>)
;---
; entry: f
define <16 x i16> @f(<16 x i1> noundef %0) {
entry:
%v1 = sext <16 x i1> %0 to <16 x i16>
%v2 = call <16 x i16> @llvm.smax.v16i16(<16 x i16> %v1, <16 x i16> %v1)
%1 = add <16 x i16> zeroinitializer, %v2
%2 = lshr exact <16 x i16> %1, %1
ret <16 x i16> %2
}
declare <16 x i16> @llvm.smax.v16i16(<16 x i16>, <16 x i16>)
;---
; entry: f
define <3 x i64> @f(i64 %x, <3 x i64> %y, i64 %z, i64 %0, i64 %1) {
entry:
%v1 = alloca [2 x i64], align 8
%2 = or disjoint i64 %x, %0
store i64 %z, ptr %v1, align 8
%3 = trunc i64 %1 to i32
store i32 %3, ptr %v1, align 8
%v2 = getelementptr inbounds i64, ptr %v1, i32 0
store i64 %2, ptr %v2, align 1
ret <3 x i64> %y
}
;---
; entry: f
@g1 = global [4 x i64] zeroinitializer, align 8
declare void @use.i64(i64)
define i64 @f(i64 %x) {
entry:
%v1 = mul i64 %x, -9223372036854775808
%v2 = getelementptr inbounds i64, ptr @g1, i32 2
%v3 = load i64, ptr %v2, align 8, !range !0
%v4 = mul i64 %v3, 9
call void @use.i64(i64 %v1)
ret i64 %v4
}
!0 = !{i64 2, i64 -6}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = call i1 @llvm.ssub.sat.i1(i1 %x, i1 true)
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 true, i1 %0, i1 true)
%1 = select i1 %x, i1 %v1, i1 %x
%2 = sub nsw i1 %v1, %1
%3 = select i1 %2, i1 %2, i1 false
ret i1 %3
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
declare i1 @llvm.ssub.sat.i1(i1, i1)
;---
; entry: f
define <8 x i1> @f(<8 x i32> %0, ptr %1) {
entry:
%2 = load <8 x i32>, ptr %1, align 4
%v1 = sub <8 x i32> %2, <i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1>
%3 = mul <8 x i32> %2, %2
%v2 = icmp ult <8 x i32> %v1, %3
%v3 = icmp ule <8 x i32> %2, %2
%v4 = or <8 x i1> zeroinitializer, %v2
ret <8 x i1> %v4
}
;---
; entry: f
define <8 x i32> @f(<8 x i32> %0, i32 %1) {
entry:
br i1 false, label %b2, label %b1
b1:
%v1 = or <8 x i32> zeroinitializer, %0
ret <8 x i32> %v1
b2:
%v2 = phi i32 [ %1, %entry ]
%2 = insertelement <8 x i32> poison, i32 %v2, i32 0
%3 = shufflevector <8 x i32> %2, <8 x i32> poison, <8 x i32> zeroinitializer
ret <8 x i32> %3
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
br i1 %x, label %inside, label %after
inside:
%v1 = call range(i1 -1, 0) i1 @llvm.fshl.i1(i1 %x, i1 %x, i1 true)
br label %after
after:
%0 = select i1 %x, i1 false, i1 false, !prof !0
%1 = add i1 %0, false
ret i1 %1
}
declare i1 @llvm.fshl.i1(i1, i1, i1)
!0 = !{!"branch_weights", i32 2000, i32 1}
;---
; entry: f
define i128 @f(i64 %x) {
entry:
br label %b1
b1:
br i1 true, label %b1, label %b2
b2:
%v1 = zext i64 %x to i128
%0 = srem i128 170141183460469231731687303715884105727, %v1
%v2 = shl nuw i128 %0, 127
%1 = call i128 @llvm.umax.i128(i128 %v2, i128 %0)
%v3 = shl i128 %1, 65
ret i128 %v3
}
declare i128 @llvm.umax.i128(i128, i128)
;---
; entry: f
@g1 = global half 0xH0000, align 2
define i8 @f(i128 %x, ptr dereferenceable(2) nonnull %y) {
entry:
%v1 = load half, ptr %y, align 2
%v2 = trunc i128 %x to i8
%v3 = insertelement <4 x i8> <i8 -128, i8 -128, i8 -128, i8 -128>, i8 %v2, i32 3
%v4 = extractelement <4 x i8> %v3, i64 1
store half %v1, ptr @g1, align 2
ret i8 %v4
}
;---
; entry: f
define <4 x i32> @f(<4 x i32> %0, i32 %1) {
entry:
br i1 false, label %b2, label %b1
b1:
%v1 = lshr <4 x i32> zeroinitializer, %0
ret <4 x i32> %v1
b2:
%v2 = phi i32 [ %1, %entry ]
%2 = insertelement <4 x i32> poison, i32 %v2, i32 0
%3 = shufflevector <4 x i32> %2, <4 x i32> poison, <4 x i32> zeroinitializer
ret <4 x i32> %3
}
;---
; entry: f
define <2 x i16> @f(<2 x float> %x) {
entry:
%v1 = fptosi <2 x float> %x to <2 x i16>
%v2 = extractelement <2 x i16> %v1, i64 0
%v3 = or i16 %v2, %v2
%v4 = insertelement <2 x i16> <i16 -32767, i16 -32767>, i16 %v3, i64 1
%v5 = icmp sgt <2 x i16> %v1, %v4
%v6 = select <2 x i1> %v5, <2 x i16> %v1, <2 x i16> %v4
ret <2 x i16> %v6
}
;---
; entry: f
define <2 x i16> @f(<2 x float> %x) {
entry:
%v1 = fptosi <2 x float> %x to <2 x i16>
%v2 = extractelement <2 x i16> %v1, i64 0
%v3 = or i16 %v2, %v2
%v4 = insertelement <2 x i16> <i16 -32767, i16 -32767>, i16 %v3, i64 1
%v5 = icmp sgt <2 x i16> %v4, %v1
%v6 = select <2 x i1> %v5, <2 x i16> %v1, <2 x i16> %v4
ret <2 x i16> %v6
}
;---
; entry: f
define <2 x i16> @f(<2 x float> %x) {
entry:
%v1 = fptosi <2 x float> %x to <2 x i16>
%v2 = extractelement <2 x i16> %v1, i64 1
%v3 = or i16 %v2, %v2
%v4 = insertelement <2 x i16> <i16 -32767, i16 -32767>, i16 %v3, i64 1
%v5 = icmp sgt <2 x i16> %v1, %v1
%v6 = select <2 x i1> %v5, <2 x i16> %v1, <2 x i16> %v4
ret <2 x i16> %v6
}
;---
; entry: f
define <8 x i1> @f(<8 x i32> %0) {
entry:
%v1 = sub <8 x i32> %0, <i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1>
%1 = mul <8 x i32> %0, %0
%v2 = icmp ult <8 x i32> %v1, %1
%v3 = icmp ule <8 x i32> %0, <i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1>
%v4 = and <8 x i1> %v3, %v2
ret <8 x i1> %v4
}
;---
; entry: f
@g1 = global <8 x i1> zeroinitializer, align 1
define i8 @f(<8 x i8> %x, <8 x i8> %y) {
entry:
%v1 = call <8 x i8> @llvm.smax.v8i8(<8 x i8> %x, <8 x i8> %y)
%v2 = icmp ugt <8 x i8> %v1, %v1
%v3 = extractelement <8 x i8> %y, i64 1
store <8 x i1> %v2, ptr @g1, align 1
ret i8 %v3
}
declare <8 x i8> @llvm.smax.v8i8(<8 x i8>, <8 x i8>)
;---
; entry: f
define <1 x i16> @f(<1 x i1> noundef %0) {
entry:
%1 = sub <1 x i1> <i1 true>, %0
%v1 = sext <1 x i1> %1 to <1 x i16>
%v2 = call <1 x i16> @llvm.umax.v1i16(<1 x i16> %v1, <1 x i16> %v1)
%2 = lshr <1 x i16> %v2, <i16 14>
ret <1 x i16> %2
}
declare i16 @llvm.umax.i16(i16, i16)
declare <1 x i16> @llvm.umax.v1i16(<1 x i16>, <1 x i16>)
;---
; entry: f
define <2 x i1> @f(<4 x i1> noundef %0, <4 x i1> %1, <4 x i1> %2) {
entry:
%3 = icmp eq <4 x i1> %1, %2
%v2 = call <2 x i1> @llvm.umax.v2i1(<2 x i1> zeroinitializer, <2 x i1> <i1 true, i1 false>)
%4 = shl <4 x i1> <i1 poison, i1 false, i1 poison, i1 false>, %3
ret <2 x i1> %v2
}
declare <2 x i1> @llvm.umax.v2i1(<2 x i1>, <2 x i1>)
;---
; entry: f
define noundef <2 x i16> @f(<2 x i1> noundef %0, <2 x i1> %1) {
entry:
%2 = icmp sgt <2 x i1> %1, %1
%3 = ashr <2 x i1> <i1 true, i1 true>, %2
%v1 = zext <2 x i1> %0 to <2 x i16>
%v2 = call <2 x i16> @llvm.smin.v2i16(<2 x i16> <i16 2, i16 2>, <2 x i16> %v1)
ret <2 x i16> %v2
}
declare <2 x i16> @llvm.smin.v2i16(<2 x i16>, <2 x i16>)
;---
; entry: f
define <16 x i16> @f(<16 x i1> noundef %0) {
entry:
%v1 = sext <16 x i1> %0 to <16 x i16>
%v2 = call <16 x i16> @llvm.smax.v16i16(<16 x i16> %v1, <16 x i16> %v1)
%1 = shl <16 x i16> zeroinitializer, %v2
%2 = sub <16 x i16> %1, %v2
%3 = lshr <16 x i16> %2, %2
ret <16 x i16> %3
}
declare <16 x i16> @llvm.smax.v16i16(<16 x i16>, <16 x i16>)
;---
; entry: f
define i128 @f(<8 x i128> %x, i1 %y) {
entry:
%v1 = sext i1 %y to i128
%v2 = insertelement <8 x i128> %x, i128 %v1, i64 3
%v3 = or <8 x i128> %v2, <i128 0, i128 0, i128 -1, i128 9, i128 1267650600228229401427983728640, i128 -151353586430132789044714557002277219940, i128 0, i128 0>
%v4 = extractelement <8 x i128> %v3, i64 3
ret i128 %v4
}
;---
; entry: f
define <4 x i32> @f1(i32 %x) {
entry:
%v1 = insertelement <4 x i32> poison, i32 %x, i32 0
%v2 = shufflevector <4 x i32> %v1, <4 x i32> <i32 2147483646, i32 2147483646, i32 2147483646, i32 2147483646>, <4 x i32> zeroinitializer
%v3 = sub <4 x i32> %v2, <i32 1, i32 1, i32 1, i32 1>
ret <4 x i32> %v3
}
define i1 @f(i1 %x) {
entry:
ret i1 %x
}
;---
; entry: f
define i16 @f(i1 range(i1 0, -1) %x, i1 noundef %y) {
entry:
br i1 %x, label %b1, label %b2
b1:
%v1 = sext i1 true to i16
ret i16 %v1
b2:
%v2 = zext i1 %x to i16
%v3 = call i16 @llvm.umax.i16(i16 %v2, i16 %v2)
%0 = call i16 @llvm.bitreverse.i16(i16 %v3)
ret i16 %0
}
declare i16 @llvm.umax.i16(i16, i16)
declare i16 @llvm.bitreverse.i16(i16)
;---
; entry: f
@g1 = global i1 false, align 1
@g2 = global i128 0
define i64 @f(i1 %x) {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %x, i1 %x, i1 true)
store i128 -6, ptr @g2, align 8
store i1 %v1, ptr @g1, align 1
%v2 = call i64 @llvm.smin.i64(i64 1, i64 0)
ret i64 %v2
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
declare i64 @llvm.smin.i64(i64, i64)
;---
; entry: f
define <2 x i1> @f(<2 x i1> %0) {
entry:
%v1 = call <2 x i1> @llvm.fshr.v2i1(<2 x i1> <i1 true, i1 true>, <2 x i1> %0, <2 x i1> <i1 true, i1 true>)
%1 = select <2 x i1> %0, <2 x i1> %v1, <2 x i1> %0
%2 = xor <2 x i1> %v1, %1
ret <2 x i1> %2
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
declare <2 x i1> @llvm.fshr.v2i1(<2 x i1>, <2 x i1>, <2 x i1>)
;---
; entry: f
define <4 x i16> @f() {
entry:
br label %b1
b1:
%v1 = phi i64 [ 0, %entry ], [ %v5, %b1 ]
%v2 = trunc nsw <4 x i16> <i16 15, i16 15, i16 15, i16 15> to <4 x i8>
%v3 = sext <4 x i8> %v2 to <4 x i16>
%v4 = add <4 x i16> zeroinitializer, %v3
%v5 = add nsw i64 %v1, 1
%v6 = icmp ne i64 %v5, 16
br i1 %v6, label %b1, label %b2
b2:
ret <4 x i16> %v4
}
;---
; entry: f
@g1 = global i1 false
define i64 @f(i64 %x) {
entry:
%v1 = icmp ugt i64 %x, 262144
%v2 = sext i1 %v1 to i64
br i1 %v1, label %b2, label %b1
b1:
br label %b3
b2:
br label %b3
b3:
%v3 = phi i64 [ %v2, %b2 ], [ %v2, %b1 ]
%v4 = icmp uge i64 %v2, 16777216
store i1 %v4, ptr @g1, align 1
%v5 = sext i1 %v4 to i64
%v6 = sub nsw i64 %v5, 6
ret i64 %v6
}
;---
; entry: f
define i16 @f(i1 noundef %x) {
entry:
%v1 = sext i1 %x to i16
%0 = mul i16 %v1, -1
%v2 = call i16 @llvm.umin.i16(i16 %v1, i16 %0)
%1 = lshr i16 %v1, 8
%2 = call i16 @llvm.bswap.i16(i16 %v2)
ret i16 %2
}
declare i16 @llvm.umax.i16(i16, i16)
declare i16 @llvm.smax.i16(i16, i16)
declare i16 @llvm.umin.i16(i16, i16)
declare i16 @llvm.bswap.i16(i16)
;---
; entry: f
define <4 x i16> @f() {
entry:
br label %b1
b1:
%v1 = phi i64 [ 0, %entry ], [ %v5, %b1 ]
%v2 = trunc nsw <4 x i16> <i16 15, i16 15, i16 15, i16 15> to <4 x i8>
%v3 = sext <4 x i8> %v2 to <4 x i16>
%v4 = add <4 x i16> zeroinitializer, %v3
%v5 = add nuw nsw i64 %v1, 1
%v6 = icmp ne i64 %v5, 15
br i1 %v6, label %b1, label %b2
b2:
ret <4 x i16> %v4
}
;---
; entry: f
define <4 x i16> @f() {
entry:
br label %b1
b1:
%v1 = phi i64 [ 0, %entry ], [ %v5, %b1 ]
%v2 = trunc nsw <4 x i16> <i16 15, i16 15, i16 15, i16 15> to <4 x i8>
%v3 = sext <4 x i8> %v2 to <4 x i16>
%v4 = add <4 x i16> zeroinitializer, %v3
%v5 = add nuw nsw i64 %v1, 1
%v6 = icmp ne i64 %v5, 16
br i1 %v6, label %b1, label %b2
b2:
ret <4 x i16> %v4
}
;---
; entry: f
define <2 x i1> @f(<2 x i1> noundef %0) {
entry:
%1 = icmp samesign ne <2 x i1> %0, <i1 true, i1 true>
%v1 = sext <2 x i1> %1 to <2 x i8>
%2 = or <2 x i8> %v1, <i8 2, i8 2>
%v2 = call <2 x i8> @llvm.smax.v2i8(<2 x i8> %v1, <2 x i8> %2)
%3 = icmp ult <2 x i8> %v2, <i8 -128, i8 -128>
ret <2 x i1> %3
}
declare <2 x i8> @llvm.smax.v2i8(<2 x i8>, <2 x i8>)
;---
; entry: f
define <4 x i1> @f(<4 x i32> %0, i1 %1) {
entry:
br i1 false, label %b2, label %b1
b1:
%v1 = lshr <4 x i32> zeroinitializer, %0
%2 = trunc <4 x i32> %v1 to <4 x i1>
ret <4 x i1> %2
b2:
%v2 = phi i1 [ %1, %entry ]
%3 = insertelement <4 x i1> poison, i1 %v2, i32 0
%4 = shufflevector <4 x i1> %3, <4 x i1> poison, <4 x i32> zeroinitializer
ret <4 x i1> %4
}
;---
; entry: f
define <4 x i1> @f(<4 x i1> %0, <4 x i1> noundef %1) {
entry:
%v1 = mul nuw <4 x i1> %0, %0
%v2 = add <4 x i1> zeroinitializer, %0
%2 = call <4 x i1> @llvm.fshr.v4i1(<4 x i1> %v2, <4 x i1> %v2, <4 x i1> zeroinitializer)
%v3 = mul <4 x i1> %2, <i1 true, i1 true, i1 true, i1 true>
ret <4 x i1> %v3
}
declare <4 x i1> @llvm.fshr.v4i1(<4 x i1>, <4 x i1>, <4 x i1>)
;---
; entry: f
define <4 x i32> @f1(i32 %x) {
entry:
%v1 = insertelement <4 x i32> poison, i32 %x, i32 0
%v2 = shufflevector <4 x i32> %v1, <4 x i32> <i32 2147483646, i32 2147483646, i32 2147483646, i32 2147483646>, <4 x i32> zeroinitializer
%v3 = sub <4 x i32> %v2, <i32 1, i32 1, i32 1, i32 1>
ret <4 x i32> %v3
}
define i1 @f() {
entry:
%v1 = or i1 false, false
ret i1 %v1
}
;---
; entry: f
@g1 = global i64 0, align 8
define float @f(float %x, i1 %y, i1 %0) {
entry:
%v1 = zext i1 %0 to i16
%v2 = zext i16 %v1 to i64
%v3 = select i1 %0, float 0.000000e+00, float %x
store i64 %v2, ptr @g1, align 8
%1 = fdiv float %v3, %x
%2 = call float @llvm.copysign.f32(float %1, float 0xFFF0000000000000)
ret float %2
}
declare float @llvm.copysign.f32(float, float)
;---
; entry: f
define <8 x i1> @f(<8 x i64> %0, <8 x i16> %1) {
entry:
%2 = sext <8 x i16> %1 to <8 x i64>
%3 = freeze <8 x i64> %2
%v1 = sub <8 x i64> %3, <i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1>
%4 = mul <8 x i64> %3, %3
%v2 = icmp ult <8 x i64> %v1, %4
%v3 = icmp ule <8 x i64> %3, %3
%5 = select <8 x i1> %v3, <8 x i1> %v2, <8 x i1> poison
ret <8 x i1> %5
}
;---
; entry: f
define noundef <2 x i16> @f(<2 x i1> noundef %0, i1 %1) {
entry:
%2 = ashr <2 x i1> <i1 true, i1 true>, %0
%v1 = zext <2 x i1> %0 to <2 x i16>
br i1 %1, label %leave, label %rest
rest:
%v2 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> <i16 poison, i16 2>, <2 x i16> %v1)
ret <2 x i16> %v2
leave:
ret <2 x i16> %v1
}
declare <2 x i16> @llvm.umax.v2i16(<2 x i16>, <2 x i16>)
;---
; entry: f
define internal { i128, i128 } @f1(i8 %x, <4 x i128> %y, i128 %z) #0 {
entry:
%v1 = insertvalue { i128, i128 } zeroinitializer, i128 %z, 0
ret { i128, i128 } %v1
}
define i64 @f(<4 x i128> %x, i8 %y) {
entry:
%v1 = sub nuw i8 %y, 2
%v2 = sub i8 %v1, 2
%v3 = call { i128, i128 } @f1(i8 %v2, <4 x i128> %x, i128 -9)
ret i64 -1
}
attributes #0 = { alwaysinline mustprogress }
;---
; entry: f
define <4 x i64> @f() {
entry:
br label %b1
b1:
%v1 = phi i64 [ 0, %entry ], [ %v8, %b1 ]
%v2 = insertelement <4 x i64> poison, i64 %v1, i32 0
%v3 = shufflevector <4 x i64> %v2, <4 x i64> poison, <4 x i32> zeroinitializer
%v4 = trunc <4 x i64> %v3 to <4 x i32>
%v5 = zext <4 x i32> %v4 to <4 x i64>
%v8 = add i64 %v1, 1
br i1 false, label %b1, label %b2
b2:
ret <4 x i64> %v5
}
;---
; entry: f
define <4 x i2> @f(<4 x i65> noundef %x) #0 {
entry:
%v1 = call range(i65 2, -17937910311721601670) i65 @llvm.vector.reduce.umin.v4i65(<4 x i65> %x)
%v2 = trunc i65 %v1 to i2
%v3 = insertelement <4 x i2> <i2 0, i2 0, i2 1, i2 -1>, i2 %v2, i64 3
%v4 = and <4 x i2> %v3, %v3
ret <4 x i2> %v4
}
declare i65 @llvm.vector.reduce.umin.v4i65(<4 x i65>)
attributes #0 = { mustprogress }
;---
; entry: f
@g = global <4 x i1> zeroinitializer
define <4 x i1> @f(<4 x i1> %0, <4 x i1> %1, <4 x i1> %2) {
entry:
%3 = call <4 x i1> @llvm.ctpop.v4i1(<4 x i1> %2)
%v1 = mul nuw <4 x i1> %0, %3
%v2 = add <4 x i1> zeroinitializer, %0
store <4 x i1> %v2, ptr @g, align 1
%v3 = mul <4 x i1> %v2, <i1 true, i1 true, i1 true, i1 true>
ret <4 x i1> %v3
}
declare <4 x i1> @llvm.ctpop.v4i1(<4 x i1>)
;---
; entry: f
@g1 = global half 0xH0000, align 2
define i8 @f(i128 %x, ptr dereferenceable(2) nonnull %y) {
entry:
%v1 = load half, ptr %y, align 2
%v2 = trunc nuw i128 %x to i8
%v3 = insertelement <4 x i8> <i8 -128, i8 -128, i8 -128, i8 -128>, i8 %v2, i32 3
%v4 = extractelement <4 x i8> <i8 -128, i8 0, i8 1, i8 8>, i64 1
%0 = fadd half 0xHCD00, %v1
store half %0, ptr @g1, align 2
ret i8 %v4
}
;---
; entry: f
define <2 x i32> @f(<2 x i32> %0, i32 %1) {
entry:
br i1 false, label %b2, label %b1
b1:
%v1 = lshr <2 x i32> %0, %0
ret <2 x i32> %v1
b2:
%v2 = phi i32 [ %1, %entry ]
%2 = insertelement <4 x i32> poison, i32 %v2, i32 0
%3 = shufflevector <4 x i32> %2, <4 x i32> poison, <4 x i32> zeroinitializer
%4 = shufflevector <4 x i32> %3, <4 x i32> poison, <2 x i32> <i32 0, i32 1>
ret <2 x i32> %4
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y, i32 %z) {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b4
b2:
%v1 = call i32 @llvm.fshr.i32(i32 %y, i32 -30, i32 -2147483647)
%v2 = add i32 %v1, %z
%v3 = xor i32 %y, %v2
%v4 = icmp sgt i32 %x, 2147483646
br i1 %v4, label %b3, label %b1
b3:
%v5 = or i32 %v3, %z
ret i32 %v5
b4:
%v6 = phi i32 [ %y, %b1 ]
ret i32 %v6
}
declare i32 @llvm.fshr.i32(i32, i32, i32)
;---
; entry: f
@g = global <4 x i8> zeroinitializer
define <4 x i16> @f(<4 x i16> %0, ptr %1) {
entry:
%v1 = lshr <4 x i16> %0, <i16 14, i16 14, i16 14, i16 14>
%v2 = trunc nsw <4 x i16> %v1 to <4 x i7>
store <4 x i7> %v2, ptr %1, align 4
%v3 = add <4 x i7> %v2, <i7 6, i7 6, i7 6, i7 6>
%v4 = sext <4 x i7> %v3 to <4 x i16>
%v5 = add <4 x i16> <i16 32767, i16 32767, i16 32767, i16 32767>, %v4
ret <4 x i16> %v5
}
;---
; entry: f
define i128 @f(i64 %x) {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
%v1 = zext nneg i64 4294967296 to i128
%v2 = sitofp i128 %v1 to float
%v3 = uitofp i64 %x to float
%v4 = fneg float %v3
%v5 = fneg float %v4
%v6 = call float @llvm.fabs.f32(float %v5)
%v7 = fptoui float %v6 to i128
%v8 = shl i128 64, %v7
%v9 = ashr i128 %v8, 64
ret i128 %v9
}
declare float @llvm.fabs.f32(float)
;---
; entry: f
define <4 x i17> @f(<4 x i17> noundef %x, <4 x i17> %y) {
entry:
%v1 = icmp sle <4 x i17> %y, %x
%v2 = icmp sle <4 x i17> <i17 2560, i17 2560, i17 2560, i17 2560>, <i17 2816, i17 2816, i17 2816, i17 2816>
%v3 = or <4 x i1> %v1, %v2
%v4 = icmp ne <4 x i17> %x, <i17 65534, i17 0, i17 -1, i17 -512>
%v5 = select <4 x i1> %v4, <4 x i17> %x, <4 x i17> <i17 65534, i17 0, i17 -1, i17 -512>
ret <4 x i17> %v5
}
;---
; entry: f
define <4 x i17> @f(<4 x i17> noundef %x, <4 x i17> %y) {
entry:
%v1 = icmp sle <4 x i17> %y, %x
%v2 = icmp sle <4 x i17> <i17 2560, i17 2560, i17 2560, i17 2560>, <i17 2816, i17 2816, i17 2816, i17 2816>
%v3 = mul <4 x i1> %v1, %v2
%v4 = icmp ne <4 x i17> %x, <i17 65534, i17 0, i17 -1, i17 -512>
%v5 = select <4 x i1> %v4, <4 x i17> %x, <4 x i17> <i17 65534, i17 0, i17 -1, i17 -512>
ret <4 x i17> %v5
}
;---
; entry: f
define <4 x i17> @f(<4 x i17> noundef %x, <4 x i17> %y) {
entry:
%v1 = icmp sle <4 x i17> %y, %x
%v2 = icmp sle <4 x i17> <i17 2560, i17 2560, i17 2560, i17 2560>, <i17 2816, i17 2816, i17 2816, i17 2816>
%v3 = add <4 x i1> %v1, %v2
%v4 = icmp slt <4 x i17> %x, <i17 65534, i17 0, i17 -1, i17 -512>
%v5 = select <4 x i1> %v4, <4 x i17> %x, <4 x i17> <i17 65534, i17 0, i17 -1, i17 -512>
ret <4 x i17> %v5
}
;---
; entry: f
define <4 x i17> @f(<4 x i17> noundef %x, <4 x i17> %y) {
entry:
%v1 = icmp sle <4 x i17> %y, %x
%v2 = icmp sle <4 x i17> <i17 2560, i17 2560, i17 2560, i17 2560>, <i17 2816, i17 2816, i17 2816, i17 2816>
%v3 = sub <4 x i1> %v1, %v2
%v4 = icmp slt <4 x i17> %x, <i17 65534, i17 0, i17 -1, i17 -512>
%v5 = select <4 x i1> %v4, <4 x i17> %x, <4 x i17> <i17 65534, i17 0, i17 -1, i17 -512>
ret <4 x i17> %v5
}
;---
; entry: f
define <4 x i17> @f(<4 x i17> noundef %x, <4 x i17> %y) {
entry:
%v1 = icmp sle <4 x i17> %y, %x
%v2 = icmp sle <4 x i17> <i17 2560, i17 2560, i17 2560, i17 2560>, <i17 2816, i17 2816, i17 2816, i17 2816>
%v3 = sub <4 x i1> %v1, %v2
%v4 = icmp uge <4 x i17> %x, <i17 65534, i17 0, i17 -1, i17 -512>
%v5 = select <4 x i1> %v4, <4 x i17> %x, <4 x i17> <i17 65534, i17 0, i17 -1, i17 -512>
ret <4 x i17> %v5
}
;---
; entry: f
@g1 = global <4 x i27> zeroinitializer, align 16
@g2 = global <4 x double> zeroinitializer, align 32
define i32 @f(<4 x double> %x, <4 x i32> %y) {
entry:
%v1 = shufflevector <4 x double> %x, <4 x double> %x, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
%v2 = trunc <4 x i32> %y to <4 x i27>
%v3 = add nuw <4 x i27> %v2, %v2
store <4 x i27> %v3, ptr @g1, align 16
store <4 x double> %x, ptr @g2, align 32
ret i32 0
}
;---
; entry: f
@g1 = global <4 x i27> zeroinitializer, align 16
@g2 = global <4 x double> zeroinitializer, align 32
define i32 @f(<4 x double> %x, <4 x i32> %y) {
entry:
%v1 = shufflevector <4 x double> %x, <4 x double> %x, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
%v2 = trunc <4 x i32> %y to <4 x i27>
%v3 = add nuw <4 x i27> %v2, %v2
store <4 x i27> %v3, ptr @g1, align 16
store <4 x double> %v1, ptr @g2, align 32
ret i32 0
}
;---
; entry: f
@g1 = global <4 x i27> zeroinitializer, align 16
@g2 = global <4 x double> zeroinitializer, align 32
define i32 @f(<4 x double> %x, <4 x i32> %y) {
entry:
%v1 = shufflevector <4 x double> %x, <4 x double> %x, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
%v2 = trunc <4 x i32> %y to <4 x i27>
%v3 = sub nuw <4 x i27> %v2, %v2
store <4 x i27> %v3, ptr @g1, align 16
store <4 x double> %v1, ptr @g2, align 32
ret i32 0
}
;---
; entry: f
define <2 x i16> @f(<2 x float> %x) {
entry:
%v1 = fptosi <2 x float> %x to <2 x i16>
%v2 = xor <2 x i16> <i16 -1, i16 1>, %v1
%v3 = icmp sgt <2 x i16> %v2, zeroinitializer
%v4 = call <2 x i16> @llvm.smin.v2i16(<2 x i16> %v2, <2 x i16> %v1)
%v5 = icmp ule <2 x i16> %v4, %v1
%v6 = select <2 x i1> %v5, <2 x i16> %v1, <2 x i16> zeroinitializer
ret <2 x i16> %v6
}
declare <2 x i16> @llvm.smin.v2i16(<2 x i16>, <2 x i16>)
;---
; entry: f
@g = global i1 false
define void @f(ptr %0, ptr %1, <4 x i8> %2) {
entry:
%v1 = add nuw <4 x i8> %2, zeroinitializer
store i8 2, ptr %0, align 1
%v2 = and <4 x i8> %v1, <i8 8, i8 8, i8 8, i8 8>
%v3 = zext <4 x i8> %v2 to <4 x i32>
%3 = extractelement <4 x i32> %v3, i64 2
%4 = icmp samesign eq i32 %3, %3
store i1 %4, ptr @g, align 1
%v4 = getelementptr i8, ptr %1, i32 %3
store <4 x i8> %v1, ptr %v4, align 1
ret void
}
;---
; entry: f
define internal i128 @f1(<4 x i128> %x, i128 %y) #0 {
entry:
%v1 = icmp eq i128 %y, 3000000000
%v2 = zext i1 %v1 to i128
%v3 = shl i128 %v2, %v2
ret i128 %v3
}
define i64 @f() {
entry:
%v1 = xor <4 x i128> zeroinitializer, <i128 18446744073709551617, i128 300000, i128 170141183460469231731687303715884105727, i128 9>
%v2 = call i128 @f1(<4 x i128> %v1, i128 -6)
ret i64 0
}
attributes #0 = { alwaysinline mustprogress }
;---
; entry: f
define i15 @f(i1 %x) {
entry:
%v1 = sext i1 %x to i32
%v2 = trunc i32 %v1 to i15
%v3 = mul nuw i15 %v2, %v2
%v4 = sext i15 %v2 to i64
%v5 = trunc i64 %v4 to i15
%v6 = insertelement <8 x i15> poison, i15 %v5, i32 0
%v7 = shufflevector <8 x i15> %v6, <8 x i15> poison, <8 x i32> zeroinitializer
%v8 = call i15 @llvm.vector.reduce.smax.v8i15(<8 x i15> %v7)
ret i15 %v8
}
declare i15 @llvm.vector.reduce.smax.v8i15(<8 x i15>)
;---
declare void @use.float(float)
define double @f(double %x, i64 %y) {
entry:
%v1 = trunc i64 %y to i1
%v2 = sext i1 %v1 to i64
%v3 = icmp eq i64 %v2, 2
%v4 = xor i1 %v3, false
call void @llvm.assume(i1 %v4)
call void @use.float(float -4.200000e+01)
%v5 = fadd double %x, %x
%v6 = add i64 %v2, %v2
%v7 = trunc i64 %v6 to i32
%v8 = uitofp i32 %v7 to double
%v9 = fmul arcp double %v8, %v5
ret double %v9
}
declare void @llvm.assume(i1)
;---
; entry: f
define <8 x i1> @f(<8 x i1> %0) {
entry:
%v1 = call <8 x i1> @llvm.fshr.v8i1(<8 x i1> %0, <8 x i1> %0, <8 x i1> <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>)
%1 = select <8 x i1> %v1, <8 x i1> zeroinitializer, <8 x i1> <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>
%2 = sub <8 x i1> %1, zeroinitializer
ret <8 x i1> %2
}
declare <8 x i1> @llvm.fshr.v8i1(<8 x i1>, <8 x i1>, <8 x i1>)
;---
; entry: f
define <4 x i27> @f() {
entry:
br label %b1
b1:
%v1 = phi i64 [ 0, %entry ], [ %v8, %b1 ]
%v2 = insertelement <4 x i64> poison, i64 %v1, i32 0
%v3 = shufflevector <4 x i64> %v2, <4 x i64> poison, <4 x i32> zeroinitializer
%v4 = trunc <4 x i64> %v3 to <4 x i32>
%v5 = trunc <4 x i32> %v4 to <4 x i27>
%v6 = sext <4 x i27> %v5 to <4 x i64>
%v7 = trunc <4 x i64> %v6 to <4 x i27>
%v8 = add i64 %v1, 1
br i1 false, label %b1, label %b2
b2:
ret <4 x i27> %v7
}
;---
; entry: f
define <4 x i17> @f(<4 x i17> noundef %x, <4 x i17> %y, i1 %0) {
entry:
%v1 = icmp sle <4 x i17> %y, %x
%1 = select i1 %0, <4 x i17> <i17 2560, i17 2560, i17 2560, i17 2560>, <4 x i17> zeroinitializer, !prof !0
%v2 = icmp sle <4 x i17> %1, <i17 2816, i17 2816, i17 2816, i17 2816>
%v3 = or <4 x i1> %v1, %v2
%v4 = icmp ne <4 x i17> %x, poison
%v5 = select <4 x i1> %v4, <4 x i17> %x, <4 x i17> poison
ret <4 x i17> %v5
}
!0 = !{!"branch_weights", i32 0, i32 1}
;---
@g1 = global double 0.000000e+00, align 8
declare void @use.float(float)
define i32 @f(i32 %x, double %y, i64 %z) {
entry:
%v1 = icmp samesign eq i64 %z, 2
%v2 = xor i1 %v1, true
call void @llvm.assume(i1 %v2)
call void @use.float(float -4.200000e+01)
%v3 = fadd double %y, %y
br label %b1
b1:
%v4 = uitofp nneg i32 %x to double
%v5 = fmul double %v4, %v3
%v6 = fmul double %v5, 1.000000e+00
store double %v6, ptr @g1, align 8
br label %b1
}
declare void @llvm.assume(i1)
;---
; entry: f
define <16 x i16> @f(<16 x i1> noundef %0) {
entry:
%1 = select <16 x i1> %0, <16 x i16> <i16 -1, i16 -1, i16 -1, i16 -1, i16 -1, i16 -1, i16 -1, i16 -1, i16 -1, i16 -1, i16 -1, i16 -1, i16 -1, i16 -1, i16 -1, i16 -1>, <16 x i16> zeroinitializer
%v2 = call <16 x i16> @llvm.smax.v16i16(<16 x i16> %1, <16 x i16> %1)
%2 = sub <16 x i16> zeroinitializer, %v2
%3 = lshr <16 x i16> %2, %2
ret <16 x i16> %3
}
declare <16 x i16> @llvm.smax.v16i16(<16 x i16>, <16 x i16>)
;---
; entry: f
@g1 = global <4 x i27> zeroinitializer, align 16
@g2 = global <4 x double> zeroinitializer, align 32
define i32 @f(<4 x double> %x, <4 x i32> %y) {
entry:
%v1 = shufflevector <4 x double> %x, <4 x double> %x, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
%v2 = trunc <4 x i32> <i32 2147483646, i32 810123992, i32 undef, i32 1073741823> to <4 x i27>
%v3 = add nuw <4 x i27> %v2, %v2
store <4 x i27> %v3, ptr @g1, align 16
store <4 x double> %v1, ptr @g2, align 32
ret i32 0
}
;---
; entry: f
define <16 x i16> @f(<16 x i1> noundef %0) {
entry:
%v1 = sext <16 x i1> %0 to <16 x i16>
%v2 = call <16 x i16> @llvm.smax.v16i16(<16 x i16> %v1, <16 x i16> %v1)
%1 = sub nuw <16 x i16> <i16 32766, i16 32766, i16 32766, i16 32766, i16 32766, i16 32766, i16 32766, i16 32766, i16 32766, i16 32766, i16 32766, i16 32766, i16 32766, i16 32766, i16 32766, i16 32766>, %v2
%2 = lshr <16 x i16> %1, %1
ret <16 x i16> %1
}
declare <16 x i16> @llvm.smax.v16i16(<16 x i16>, <16 x i16>)
;---
; entry: f
define <8 x i32> @f(<8 x i32> %x) {
entry:
br i1 false, label %b1, label %b2
b1:
%v1 = and <8 x i32> %x, <i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3>
%v2 = add nuw <8 x i32> %v1, <i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>
ret <8 x i32> %v2
b2:
%v3 = xor <8 x i32> <i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3>, <i32 33554430, i32 33554430, i32 33554430, i32 33554430, i32 33554430, i32 33554430, i32 33554430, i32 33554430>
ret <8 x i32> %v3
}
;---
; entry: f
define internal <1 x i128> @f1(i8 %x, i128 %y) #0 {
entry:
%v1 = insertelement <1 x i128> poison, i128 %y, i32 0
%v2 = shufflevector <1 x i128> %v1, <1 x i128> poison, <1 x i32> zeroinitializer
%v3 = call <1 x i128> @llvm.uadd.sat.v1i128(<1 x i128> <i128 256>, <1 x i128> %v2)
ret <1 x i128> %v3
}
define i64 @f() {
entry:
%v1 = call <1 x i128> @f1(i8 0, i128 -6)
ret i64 0
}
declare <1 x i128> @llvm.uadd.sat.v1i128(<1 x i128>, <1 x i128>)
attributes #0 = { alwaysinline mustprogress }
;---
@g1 = global double 0.000000e+00, align 8
declare void @use.float(float)
define i32 @f(i32 %x, double %y, i64 %z) {
entry:
%v1 = icmp eq i64 %z, 2
%v2 = xor i1 %v1, true
call void @llvm.assume(i1 %v2)
call void @use.float(float -4.200000e+01)
%v3 = fadd double %y, %y
br label %b1
b1:
%0 = add i64 %z, %z
%1 = trunc i64 %0 to i32
%v4 = uitofp i32 %1 to double
%v5 = fmul double %v4, %v3
%v6 = fmul double %v5, 1.050000e+01
store double %v6, ptr @g1, align 8
br label %b1
}
declare void @llvm.assume(i1)
;---
@g1 = global double 0.000000e+00, align 8
declare void @use.float(float)
define i32 @f(i32 %x, double %y, i64 %z) {
entry:
%v1 = icmp eq i64 %z, 2
%v2 = xor i1 %v1, false
call void @llvm.assume(i1 %v2)
call void @use.float(float -4.200000e+01)
%v3 = fadd double %y, %y
br label %b1
b1:
%0 = add i64 %z, %z
%1 = trunc i64 %0 to i32
%v4 = uitofp i32 %1 to double
%v5 = fmul double %v4, %v3
%v6 = fmul double %v5, 1.050000e+01
store double %v6, ptr @g1, align 8
br label %b1
}
declare void @llvm.assume(i1)
;---
@g1 = global double 0.000000e+00, align 8
declare void @use.float(float)
define i32 @f(i32 %x, double %y, i64 %z) {
entry:
%v1 = icmp eq i64 2, %z
%v2 = xor i1 %v1, true
call void @llvm.assume(i1 %v2)
call void @use.float(float 0x41F0000000000000)
%v3 = fadd double %y, %y
br label %b1
b1:
%v4 = uitofp i32 %x to double
%v5 = fmul double %v4, %v3
%v6 = fmul double %v5, 1.000000e+00
%0 = select i1 %v2, double %v5, double %v3
store double %0, ptr @g1, align 8
br label %b1
}
declare void @llvm.assume(i1)
;---
; entry: f
define <8 x i1> @f(<8 x i1> %0) {
entry:
%v1 = call <8 x i1> @llvm.fshr.v8i1(<8 x i1> %0, <8 x i1> %0, <8 x i1> <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>)
%1 = select <8 x i1> %v1, <8 x i1> <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>, <8 x i1> <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>
%2 = and <8 x i1> %1, zeroinitializer
ret <8 x i1> %2
}
declare <8 x i1> @llvm.fshr.v8i1(<8 x i1>, <8 x i1>, <8 x i1>)
;---
; entry: f
define <4 x i17> @f(<4 x i17> noundef %x, <4 x i17> %y, i1 %0) {
entry:
%v1 = icmp sle <4 x i17> %y, %x
%1 = select i1 %0, <4 x i17> <i17 2560, i17 2560, i17 2560, i17 2560>, <4 x i17> zeroinitializer, !prof !0
%v2 = icmp sle <4 x i17> %1, <i17 2816, i17 2816, i17 2816, i17 2816>
%2 = select <4 x i1> %v1, <4 x i1> zeroinitializer, <4 x i1> %v2
%v4 = icmp ne <4 x i17> %x, poison
%v5 = select <4 x i1> %v4, <4 x i17> %x, <4 x i17> poison
ret <4 x i17> %v5
}
!0 = !{!"branch_weights", i32 0, i32 1}
;---
; entry: f
define <4 x i16> @f(<4 x i16> %x) {
entry:
br label %b1
b1:
%v1 = phi i64 [ 0, %entry ], [ %v8, %b1 ]
%v2 = phi <4 x i16> [ <i16 7, i16 7, i16 7, i16 7>, %entry ], [ %v7, %b1 ]
%v3 = lshr <4 x i16> %x, <i16 15, i16 15, i16 15, i16 15>
%v4 = trunc nsw <4 x i16> %v3 to <4 x i8>
%v5 = add <4 x i8> %v4, <i8 7, i8 7, i8 7, i8 7>
%v6 = sext <4 x i8> %v5 to <4 x i16>
%v7 = add <4 x i16> %v2, %v6
%v8 = add nuw nsw i64 %v1, 1
%v9 = icmp ne i64 %v8, 16
br i1 %v9, label %b1, label %b2
b2:
ret <4 x i16> %v7
}
;---
; entry: f
define <4 x i27> @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ 0, %entry ], [ %v9, %b1 ]
%v2 = insertelement <4 x i8> poison, i8 %v1, i32 0
%v3 = shufflevector <4 x i8> %v2, <4 x i8> poison, <4 x i32> zeroinitializer
%v4 = zext <4 x i8> %v3 to <4 x i32>
%v5 = trunc <4 x i32> %v4 to <4 x i27>
%v6 = mul nuw <4 x i27> %v5, %v5
%v7 = trunc <4 x i27> %v5 to <4 x i8>
%v8 = zext <4 x i8> %v7 to <4 x i27>
%v9 = add i8 %v1, 1
%v10 = icmp slt i8 %v9, 16
br i1 %v10, label %b1, label %b2
b2:
ret <4 x i27> %v8
}
;---
; entry: f
@g1 = global i1 false, align 1
define internal <1 x i128> @f1(i8 %x, i128 %y) #0 {
entry:
%v1 = insertelement <1 x i128> poison, i128 %y, i32 0
%v2 = shufflevector <1 x i128> %v1, <1 x i128> poison, <1 x i32> zeroinitializer
ret <1 x i128> %v2
}
define void @f() {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 false, i1 false, i1 true)
%v2 = call <1 x i128> @f1(i8 0, i128 -6)
store i1 %v1, ptr @g1, align 1
ret void
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
attributes #0 = { alwaysinline mustprogress }
;---
; entry: f
define i16 @f(i1 noundef %x, i32 %y, ptr noalias %z) {
entry:
%v1 = sext i1 %x to i16
%v2 = or i16 %v1, -1
%v3 = urem i32 %y, 24
%v4 = add i32 %v3, 1
br label %b1
b1:
%v5 = phi i32 [ 0, %entry ], [ %v10, %b1 ]
%v6 = getelementptr inbounds i16, ptr %z, i32 %v5
%v7 = load i16, ptr %v6, align 2
%v8 = trunc i32 %v5 to i16
%v9 = call i16 @llvm.smax.i16(i16 %v7, i16 %v8)
%v10 = add nsw i32 %v5, 1
%v11 = icmp ult i32 %v10, %v4
br i1 %v11, label %b1, label %b2
b2:
ret i16 %v9
}
declare i16 @llvm.smax.i16(i16, i16)
;---
; entry: f
define <4 x i16> @f(<4 x i16> %x) {
entry:
br label %b1
b1:
%v1 = phi i64 [ 0, %entry ], [ %v8, %b1 ]
%v2 = phi <4 x i16> [ <i16 7, i16 7, i16 7, i16 7>, %entry ], [ %v7, %b1 ]
%v3 = lshr <4 x i16> %x, <i16 15, i16 15, i16 15, i16 15>
%v4 = trunc nsw <4 x i16> %v3 to <4 x i8>
%v5 = add <4 x i8> %v4, <i8 -128, i8 -128, i8 -128, i8 -128>
%v6 = sext <4 x i8> %v5 to <4 x i16>
%v7 = add <4 x i16> %v2, %v6
%v8 = add nuw nsw i64 %v1, 1
%v9 = icmp ne i64 %v8, 16
br i1 %v9, label %b1, label %b2
b2:
ret <4 x i16> %v7
}
;---
@g1 = global double 0.000000e+00, align 8
declare void @use.float(float)
define i32 @f(i32 %x, double %y, i64 %z) {
entry:
%v1 = icmp eq i64 4, %z
%v2 = xor i1 %v1, true
call void @llvm.assume(i1 %v2)
call void @use.float(float 0x41F0000000000000)
%v3 = fadd double %y, %y
br label %b1
b1:
%v4 = uitofp i32 %x to double
%v5 = fmul double %v4, %v3
%v6 = fmul double %v5, 1.000000e+00
%0 = or i1 %v1, false
%1 = select i1 %0, double %v5, double %v3
store double %1, ptr @g1, align 8
br label %b1
}
declare void @llvm.assume(i1)
;---
; entry: f
define <4 x i27> @f() {
entry:
br label %b1
b1:
%v1 = phi i64 [ 0, %entry ], [ %v9, %b1 ]
%v2 = insertelement <4 x i64> poison, i64 %v1, i32 0
%v3 = shufflevector <4 x i64> %v2, <4 x i64> poison, <4 x i32> zeroinitializer
%v4 = trunc <4 x i64> %v3 to <4 x i32>
%v5 = trunc <4 x i32> %v4 to <4 x i27>
%v6 = mul nuw <4 x i27> %v5, %v5
%v7 = sext <4 x i27> %v5 to <4 x i64>
%v8 = trunc <4 x i64> %v7 to <4 x i27>
%v9 = add i64 %v1, 1
%v10 = icmp slt i64 %v9, 16
br i1 %v10, label %b1, label %b2
b2:
ret <4 x i27> %v8
}
;---
; entry: f
define internal i128 @f1(i8 %x, <4 x i128> %y, i128 %z) #0 {
entry:
%v1 = icmp eq i128 %z, 3000000000
%v2 = zext i1 %v1 to i128
%v3 = shl i128 %v2, %v2
ret i128 %v3
}
define i64 @f(i8 %x) {
entry:
%v1 = insertelement <4 x i128> <i128 -324518553658426726783156020576256, i128 -324518553658426726783156020576256, i128 -324518553658426726783156020576256, i128 -324518553658426726783156020576256>, i128 0, i64 3
%v2 = call i128 @f1(i8 %x, <4 x i128> %v1, i128 -6)
ret i64 0
}
attributes #0 = { alwaysinline mustprogress }
;---
; entry: f
@g1 = private unnamed_addr constant [2 x i8] c"a\00", align 1
declare ptr @strchr(ptr, i32)
define <1 x i16> @f(<1 x i64> %x) {
entry:
%v1 = trunc <1 x i64> %x to <1 x i16>
%v2 = call ptr @strchr(ptr @g1, i32 353)
%v3 = call <1 x i16> @llvm.umin.v1i16(<1 x i16> %v1, <1 x i16> %v1)
%v4 = or <1 x i16> %v3, %v1
%v5 = call <1 x i16> @llvm.smax.v1i16(<1 x i16> %v4, <1 x i16> zeroinitializer)
ret <1 x i16> %v5
}
declare <1 x i16> @llvm.smax.v1i16(<1 x i16>, <1 x i16>)
declare <1 x i16> @llvm.umin.v1i16(<1 x i16>, <1 x i16>)
;---
; entry: f
define <8 x i1> @f(<8 x i1> %0, <8 x i1> %1) {
entry:
%2 = or <8 x i1> %1, zeroinitializer
%3 = and <8 x i1> %1, %2
%4 = select <8 x i1> %0, <8 x i1> %3, <8 x i1> %0
%5 = call <8 x i1> @llvm.ssub.sat.v8i1(<8 x i1> %4, <8 x i1> %3)
%v1 = call <8 x i1> @llvm.fshr.v8i1(<8 x i1> %3, <8 x i1> %5, <8 x i1> %3)
%6 = select <8 x i1> %4, <8 x i1> %5, <8 x i1> %4
%7 = sub nsw <8 x i1> %v1, %6
ret <8 x i1> %7
}
declare <8 x i1> @llvm.fshr.v8i1(<8 x i1>, <8 x i1>, <8 x i1>)
declare <8 x i1> @llvm.ssub.sat.v8i1(<8 x i1>, <8 x i1>)
;---
@g1 = global double 0.000000e+00, align 8
declare void @use.float(float)
define i32 @f(i32 %x, double %y, i64 %z, i64 %0) {
entry:
%1 = add nuw i64 %0, %z
%v1 = icmp eq i64 %1, 2
%v2 = xor i1 %v1, poison
call void @llvm.assume(i1 %v2)
call void @use.float(float -4.200000e+01)
%v3 = fadd double %y, %y
br label %b1
b1:
%2 = add i64 %1, %1
%3 = trunc i64 %2 to i32
%v4 = uitofp i32 %3 to double
%v5 = fmul double %v4, %v3
%v6 = fmul double %v5, 1.050000e+01
store double %v6, ptr @g1, align 8
br label %b1
}
declare void @llvm.assume(i1)
;---
; entry: f
@g1 = global i1 false, align 1
define internal <2 x i128> @f1(i8 %x, <4 x i64> %y, i128 %z) #0 {
entry:
%v1 = ashr <2 x i128> <i128 3000000000, i128 3000000000>, <i128 3000000000, i128 3000000000>
ret <2 x i128> %v1
}
define i64 @f(i1 %x, i8 %y) {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %x, i1 %x, i1 true)
%v2 = call <2 x i128> @f1(i8 %y, <4 x i64> <i64 7, i64 7, i64 7, i64 7>, i128 -6)
store i1 %v1, ptr @g1, align 1
ret i64 0
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
attributes #0 = { alwaysinline mustprogress }
;---
@g1 = global double 0.000000e+00, align 8
declare void @use.float(float)
define i32 @f(i32 %x, double %y, i64 %z) {
entry:
%v1 = icmp eq i64 5, %z
%v2 = mul i1 %v1, true
call void @llvm.assume(i1 %v2)
call void @use.float(float 0x41F0000000000000)
%v3 = fadd double %y, %y
br label %b1
b1:
%v4 = uitofp i32 %x to double
%v5 = fmul double %v4, %v3
%v6 = fmul double %v5, 1.000000e+00
%0 = or i1 %v1, false
%1 = fneg double %v6
%2 = select i1 %0, double %v5, double %1
store double %2, ptr @g1, align 8
br label %b1
}
declare void @llvm.assume(i1)
;---
; entry: f
define <8 x i1> @f(<8 x i1> %0) {
entry:
%v1 = call <8 x i1> @llvm.fshl.v8i1(<8 x i1> %0, <8 x i1> %0, <8 x i1> <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>)
%1 = select <8 x i1> %v1, <8 x i1> zeroinitializer, <8 x i1> <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>
%2 = call <8 x i1> @llvm.ssub.sat.v8i1(<8 x i1> %1, <8 x i1> zeroinitializer)
ret <8 x i1> %2
}
declare <8 x i1> @llvm.fshl.v8i1(<8 x i1>, <8 x i1>, <8 x i1>)
declare <8 x i1> @llvm.ssub.sat.v8i1(<8 x i1>, <8 x i1>)
;---
; entry: f
define <8 x i1> @f(<8 x i1> %0) {
entry:
%v1 = call <8 x i1> @llvm.fshr.v8i1(<8 x i1> %0, <8 x i1> %0, <8 x i1> <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>)
%1 = select <8 x i1> %v1, <8 x i1> <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>, <8 x i1> zeroinitializer
%2 = call <8 x i1> @llvm.ssub.sat.v8i1(<8 x i1> %1, <8 x i1> zeroinitializer)
ret <8 x i1> %2
}
declare <8 x i1> @llvm.fshr.v8i1(<8 x i1>, <8 x i1>, <8 x i1>)
declare <8 x i1> @llvm.ssub.sat.v8i1(<8 x i1>, <8 x i1>)
;---
; entry: f
define <8 x i1> @f(<8 x i1> %0) {
entry:
%v1 = call <8 x i1> @llvm.fshr.v8i1(<8 x i1> %0, <8 x i1> %0, <8 x i1> <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>)
%1 = select <8 x i1> %v1, <8 x i1> zeroinitializer, <8 x i1> <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>
%2 = call <8 x i1> @llvm.ssub.sat.v8i1(<8 x i1> %1, <8 x i1> zeroinitializer)
ret <8 x i1> %2
}
declare <8 x i1> @llvm.fshr.v8i1(<8 x i1>, <8 x i1>, <8 x i1>)
declare <8 x i1> @llvm.ssub.sat.v8i1(<8 x i1>, <8 x i1>)
;---
; entry: f
define internal <2 x i128> @f1(i128 %x) #0 {
entry:
%v1 = insertelement <2 x i128> poison, i128 %x, i32 0
%v2 = call <2 x i128> @llvm.uadd.sat.v2i128(<2 x i128> <i128 256, i128 256>, <2 x i128> %v1)
%v3 = icmp eq <2 x i128> %v2, <i128 3000000000, i128 3000000000>
%v4 = zext <2 x i1> %v3 to <2 x i128>
%v5 = ashr <2 x i128> %v4, %v4
ret <2 x i128> %v5
}
define i64 @f() {
entry:
%v1 = call <2 x i128> @f1(i128 -6)
ret i64 0
}
declare <2 x i128> @llvm.uadd.sat.v2i128(<2 x i128>, <2 x i128>)
attributes #0 = { alwaysinline mustprogress }
;---
; entry: f
define internal { i128, i128 } @f1(i8 %x, <4 x i128> %y, i128 %z) #0 {
entry:
%v1 = insertvalue { i128, i128 } zeroinitializer, i128 288230376151711744, 0
%v2 = icmp samesign ult i8 %x, -2
%v3 = select i1 %v2, { i128, i128 } %v1, { i128, i128 } zeroinitializer
%v4 = extractvalue { i128, i128 } %v3, 0
%v5 = insertvalue { i128, i128 } %v3, i128 %v4, 0
ret { i128, i128 } %v5
}
define i64 @f(<4 x i128> %x, i8 %y) {
entry:
%v1 = call { i128, i128 } @f1(i8 %y, <4 x i128> %x, i128 -9)
ret i64 0
}
attributes #0 = { alwaysinline mustprogress }
;---
; entry: f
@g1 = global <4 x i27> zeroinitializer, align 16
@g2 = global <4 x double> zeroinitializer, align 32
define i32 @f(<4 x double> %x, <4 x i32> %y) {
entry:
%v1 = shufflevector <4 x double> %x, <4 x double> %x, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
%v2 = trunc <4 x i32> %y to <4 x i27>
%v3 = add nuw <4 x i27> zeroinitializer, %v2
%v4 = lshr exact <4 x i32> %y, zeroinitializer
%v5 = trunc <4 x i32> %v4 to <4 x i27>
store <4 x i27> %v5, ptr @g1, align 16
%v6 = fdiv <4 x double> %v1, %x
store <4 x double> %v6, ptr @g2, align 32
ret i32 0
}
;---
; entry: f
@g = global <4 x i1> zeroinitializer
define <4 x i1> @f(<4 x i1> %0, <4 x i1> %1) {
entry:
%2 = icmp sgt <4 x i1> %1, %1
%v1 = call <4 x i1> @llvm.fshr.v4i1(<4 x i1> %2, <4 x i1> %0, <4 x i1> undef)
%3 = select <4 x i1> %v1, <4 x i1> <i1 true, i1 true, i1 true, i1 true>, <4 x i1> zeroinitializer
store <4 x i1> %3, ptr @g, align 1
%4 = call <4 x i1> @llvm.ssub.sat.v4i1(<4 x i1> %3, <4 x i1> zeroinitializer)
ret <4 x i1> %4
}
declare <4 x i1> @llvm.fshr.v4i1(<4 x i1>, <4 x i1>, <4 x i1>)
declare <4 x i1> @llvm.ssub.sat.v4i1(<4 x i1>, <4 x i1>)
;---
; entry: f
define <4 x i17> @f(<4 x i17> noundef %x, <4 x i17> %y, i1 %0) {
entry:
%v1 = icmp sle <4 x i17> %y, %x
%1 = select i1 %0, <4 x i17> <i17 2560, i17 2560, i17 2560, i17 2560>, <4 x i17> <i17 1, i17 4, i17 9104, i17 0>, !prof !0
%v2 = icmp eq <4 x i17> %1, <i17 2815, i17 2815, i17 2815, i17 2815>
%2 = select <4 x i1> %v1, <4 x i1> zeroinitializer, <4 x i1> %v2
%v4 = icmp ne <4 x i17> %x, <i17 2560, i17 2560, i17 2560, i17 2560>
%v5 = select <4 x i1> %v4, <4 x i17> %x, <4 x i17> poison
ret <4 x i17> %v5
}
!0 = !{!"branch_weights", i32 1, i32 2000}
;---
; entry: f
define <8 x i1> @f(<8 x i1> %0, <8 x i1> %1) {
entry:
%2 = and <8 x i1> %1, <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>
%3 = select <8 x i1> %0, <8 x i1> %2, <8 x i1> %0
%4 = call <8 x i1> @llvm.ssub.sat.v8i1(<8 x i1> %3, <8 x i1> %2)
%v1 = call <8 x i1> @llvm.fshr.v8i1(<8 x i1> %2, <8 x i1> %4, <8 x i1> %2)
%5 = select <8 x i1> %3, <8 x i1> %4, <8 x i1> %3
%6 = sub nsw <8 x i1> %v1, %5
ret <8 x i1> %6
}
declare <8 x i1> @llvm.fshr.v8i1(<8 x i1>, <8 x i1>, <8 x i1>)
declare <8 x i1> @llvm.ssub.sat.v8i1(<8 x i1>, <8 x i1>)
;---
; entry: f
define <8 x i1> @f(<8 x i1> %0, <8 x i1> %1) {
entry:
%2 = and <8 x i1> %1, <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>
%3 = select <8 x i1> %0, <8 x i1> %2, <8 x i1> %0
%4 = call <8 x i1> @llvm.uadd.sat.v8i1(<8 x i1> %3, <8 x i1> %2)
%v1 = call <8 x i1> @llvm.fshr.v8i1(<8 x i1> %2, <8 x i1> %4, <8 x i1> %2)
%5 = select <8 x i1> %4, <8 x i1> %3, <8 x i1> %3
%6 = sub nsw <8 x i1> %v1, %5
ret <8 x i1> %6
}
declare <8 x i1> @llvm.fshr.v8i1(<8 x i1>, <8 x i1>, <8 x i1>)
declare <8 x i1> @llvm.uadd.sat.v8i1(<8 x i1>, <8 x i1>)
;---
; entry: f
define <8 x i1> @f(<8 x i1> %0) {
entry:
%v1 = call <8 x i1> @llvm.fshl.v8i1(<8 x i1> %0, <8 x i1> %0, <8 x i1> <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>)
%1 = select <8 x i1> %v1, <8 x i1> <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>, <8 x i1> <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>
%2 = sub <8 x i1> zeroinitializer, %1
ret <8 x i1> <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>
}
declare <8 x i1> @llvm.fshl.v8i1(<8 x i1>, <8 x i1>, <8 x i1>)
;---
; entry: f
@g1 = global i8 0, align 1
define <8 x i1> @f(<8 x i8> %x, i32 %y) {
entry:
%v1 = extractelement <8 x i8> %x, i32 %y
%v2 = call <8 x i8> @llvm.stepvector.v8i8()
%v3 = sub <8 x i8> %v2, <i8 poison, i8 63, i8 63, i8 63, i8 63, i8 63, i8 63, i8 63>
%v4 = bitcast <8 x i8> %v3 to i64
%v5 = and i32 %y, 15
%v6 = and i32 %y, 15
%v7 = add i32 %v6, 1
%v8 = call <8 x i1> @llvm.get.active.lane.mask.v8i1.i32(i32 %v5, i32 %v7)
store i8 %v1, ptr @g1, align 1
ret <8 x i1> %v8
}
declare <8 x i1> @llvm.get.active.lane.mask.v8i1.i32(i32, i32)
declare <8 x i8> @llvm.stepvector.v8i8()
;===
; passes: function(instsimplify)
;---
; entry: f
define i8 @f(float %x) {
entry:
%v1 = fpext float %x to double
%v2 = call double @llvm.ceil.f64(double %v1)
%v3 = fptosi double %v2 to i16
%v4 = trunc i16 %v3 to i8
ret i8 %v4
}
declare double @llvm.ceil.f64(double)
;---
; entry: f
define i256 @f(i256 %x) {
entry:
%v1 = shl i256 %x, 255
%v2 = and i256 %x, %v1
%v3 = icmp ne i256 %v2, 0
%v4 = icmp eq i256 %x, 0
%v5 = xor i1 %v3, %v4
%v6 = sdiv i256 %v1, 324518553658426726783156020576254
%v7 = zext i1 %v5 to i256
%v8 = add i256 %v6, %v7
ret i256 %v8
}
;---
; entry: f
@g1 = global [43 x i8] zeroinitializer, align 1
define float @f(ptr align 1 nonnull noundef noalias %x) {
entry:
%v1 = alloca [16 x i8], align 1
%v2 = fsub float 0x36A0000000000000, 1.000000e+00
%v3 = fmul float %v2, 4.000000e+00
%v4 = getelementptr inbounds i8, ptr @g1, i64 2
call void @llvm.memcpy.p0.p0.i64(ptr %v1, ptr %x, i64 16, i1 false)
call void @llvm.memcpy.p0.p0.i64(ptr %v4, ptr %v1, i64 16, i1 false)
ret float %v3
}
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
;===
; passes: function(instsimplify)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = or i32 %x, 0
%v2 = ashr i32 %v1, 0
ret i32 %v2
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = and i1 %x, false
%v2 = or i1 false, %v1
ret i1 %v2
}
;---
; entry: f
define double @f() {
entry:
%v1 = fmul double 4.000000e+19, 1.290000e+02
ret double %v1
}
;---
; entry: f
define i1 @f(i16 %x) {
entry:
%v1 = ashr i16 %x, 15
%v2 = icmp ne i16 32767, 16
ret i1 %v2
}
;---
; entry: f
define float @f() {
entry:
%v1 = fmul float 0x440158E460000000, -0.000000e+00
ret float %v1
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = add nuw i8 0, 3
%0 = sdiv i8 %v1, -3
%v2 = icmp sle i8 %0, 6
ret i1 %v2
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = select i1 %x, i1 true, i1 false
%v2 = urem i1 %v1, true
ret i1 %v2
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = and i32 %x, %x
%0 = lshr i32 %x, 0
%v2 = or disjoint i32 %v1, %0
ret i32 %v2
}
;---
; entry: f
define <4 x i17> @f(<4 x i17> %x) {
entry:
%v1 = xor <4 x i17> %x, %x
%v2 = add <4 x i17> %v1, %v1
ret <4 x i17> %v2
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = and i1 %x, false
%0 = sext i1 %x to i64
%1 = icmp samesign eq i64 %0, 1
ret i1 %1
}
;---
; entry: f
define i1 @f(i16 %x) {
entry:
%v1 = icmp ult i16 %x, %x
%v2 = zext i1 %v1 to i64
%v3 = icmp eq i64 %v2, -148
ret i1 %v3
}
;---
; entry: f
define i128 @f(i128 %x, i1 %y) {
entry:
%v1 = mul i128 %x, 1
%v2 = sext i1 %y to i128
%v3 = add i128 %v1, %v2
ret i128 %v3
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = ashr i1 false, %x
%v1 = select i1 %0, i1 %x, i1 true
%v2 = icmp eq i1 %v1, true
ret i1 %v2
}
;---
; entry: f
define double @f() {
entry:
%v1 = lshr i64 -218, 28
%v2 = bitcast i64 %v1 to double
%v3 = fdiv double %v2, %v2
ret double %v3
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = xor i1 %x, false
%v1 = select i1 %0, i1 %x, i1 false
%v2 = icmp slt i1 %v1, true
ret i1 %v2
}
;---
; entry: f
define <16 x i1> @f(<16 x i128> %x) #0 {
entry:
%v1 = icmp ugt <16 x i128> %x, %x
ret <16 x i1> %v1
}
attributes #0 = { mustprogress }
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = select i1 %x, i1 %x, i1 true
%0 = shl i1 %x, false
%v2 = icmp samesign slt i1 %0, true
ret i1 %v2
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = xor i32 -14, 25
%v2 = or i32 %x, %v1
%v3 = xor i32 %v2, 12
%v4 = icmp ult i32 %v3, %v3
ret i1 %v4
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = insertvalue { i32, i32 } zeroinitializer, i32 %x, 0
%v2 = extractvalue { i32, i32 } %v1, 0
ret i32 %v2
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%0 = and i32 %x, -10
%1 = or i32 %0, 2147483646
%v1 = or i32 %1, -5
%v2 = or disjoint i32 %v1, %x
ret i32 %v2
}
;---
; entry: f
define i64 @f() {
entry:
%v1 = call range(i64 -1, 103) i64 @llvm.ctpop.i64(i64 9007199254740864)
ret i64 %v1
}
declare i64 @llvm.ctpop.i64(i64)
;---
; entry: f
define i1 @f(i128 noundef %x) {
entry:
%v1 = icmp samesign slt i128 %x, %x
%v2 = icmp samesign ne i128 %x, %x
%v3 = xor i1 %v1, %v2
ret i1 %v3
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = or i32 %x, 13
%0 = zext i32 %v1 to i64
%1 = trunc i64 %0 to i32
%v2 = or disjoint i32 %v1, %1
ret i32 %v2
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = ashr i1 false, %x
%1 = add i1 %0, %x
%v1 = select i1 %1, i1 %x, i1 true
%v2 = icmp eq i1 %v1, true
ret i1 %v2
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = mul i8 %x, %x
%v2 = select i1 true, i8 %v1, i8 %x
%v3 = zext i1 false to i8
%v4 = add i8 %v2, %v3
ret i8 %v4
}
;---
; entry: f
define i64 @f() {
entry:
%v1 = call range(i64 -1, 103) i64 @llvm.ctpop.i64(i64 9223372036854775807)
ret i64 %v1
}
declare i64 @llvm.ctpop.i64(i64)
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = add nuw i8 0, %x
%v2 = add i8 0, %x
%v3 = xor i8 %v1, %v2
%v4 = xor i8 %v2, %v2
%v5 = or i8 %v4, %v3
ret i8 %v5
}
;---
; entry: f
define i1 @f(i16 %x) {
entry:
%v1 = icmp ult i16 %x, %x
%v2 = call i1 @llvm.clmul.i1(i1 false, i1 %v1)
ret i1 %v2
}
declare i1 @llvm.clmul.i1(i1, i1)
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = shl i16 %x, 15
%v2 = icmp ne i16 %v1, 16
call void @llvm.assume(i1 %v2)
ret i16 0
}
declare void @llvm.assume(i1)
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = ashr i16 %x, 15
%v2 = icmp ne i16 %v1, 16
call void @llvm.assume(i1 %v2)
ret i16 0
}
declare void @llvm.assume(i1)
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = lshr i16 %x, 15
%v2 = icmp ne i16 %v1, 16
call void @llvm.assume(i1 %v2)
ret i16 1
}
declare void @llvm.assume(i1)
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = or i8 %x, %x
%v2 = add i8 %y, %x
%v3 = xor i8 1, %v2
%v4 = xor i8 %v2, %v3
%v5 = mul i8 %v4, %v3
ret i8 %v5
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = sub i1 %x, false
%v2 = select i1 %v1, i1 %x, i1 true
%v3 = shl i1 %v2, false
%v4 = icmp slt i1 %v3, false
ret i1 %v4
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = call i1 @llvm.vector.reduce.or.v2i1(<2 x i1> <i1 true, i1 true>)
ret i1 %v1
}
declare i1 @llvm.vector.reduce.or.v2i1(<2 x i1>)
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = mul nuw i8 %y, %x
%v2 = add i8 %y, %x
%v3 = xor i8 1, %v2
%v4 = xor i8 %v2, %v3
%v5 = mul i8 %v4, %v3
ret i8 %v5
}
;---
; entry: f
define i8 @f(double %x) {
entry:
%v1 = call i8 @llvm.fptosi.sat.i8.f64(double %x)
%v2 = xor i8 %v1, %v1
ret i8 %v2
}
declare i8 @llvm.fptosi.sat.i8.f64(double)
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = call i16 @llvm.smin.i16(i16 3, i16 %x)
ret i16 %x
}
declare i16 @llvm.umin.i16(i16, i16)
declare i16 @llvm.smin.i16(i16, i16)
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = add nuw i8 %x, %y
%v2 = add i8 %x, %y
%v3 = xor i8 %v1, %v2
%v4 = xor i8 %v2, %v2
%v5 = mul nuw i8 %v4, %v3
ret i8 %v5
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = add nuw i8 %x, %y
%v2 = add nuw i8 %y, %x
%v3 = xor i8 %v1, %v2
%v4 = xor i8 %v2, %v2
%v5 = and i8 %v4, %v3
ret i8 %v5
}
;---
; entry: f
define i1 @f(i8 noundef %x, i8 range(i8 -1, -2) %y) {
entry:
%v1 = add i8 %x, -2
%v2 = icmp ult i8 %v1, 1
%v3 = icmp ne i8 %y, %y
%v4 = or i1 %v2, %v3
ret i1 %v4
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = add nuw i8 %x, %y
%v2 = add i8 %y, %v1
%v3 = xor i8 %v1, %v1
%v4 = xor i8 %v2, %v2
%v5 = mul nuw i8 %v4, %v3
ret i8 %v3
}
;---
; entry: f
define i9 @f(i8 %x) {
entry:
%v1 = uitofp i8 %x to float
%v2 = fpext float %v1 to double
%v3 = fptrunc double %v2 to float
%v4 = fptoui float %v3 to i9
ret i9 %v4
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = call i64 @llvm.ctpop.i64(i64 %x)
%v2 = icmp uge i64 %v1, 0
%v3 = zext i1 %v2 to i64
ret i64 %v3
}
declare i64 @llvm.ctpop.i64(i64)
;---
; entry: f
define <2 x i64> @f(<2 x i64> %x) {
entry:
%v1 = sdiv <2 x i64> %x, %x
%v2 = and <2 x i64> %v1, <i64 -9223372036854775808, i64 -9223372036854775808>
ret <2 x i64> %v2
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = freeze i1 %x
%v2 = select i1 %v1, i1 true, i1 false
%v3 = ashr i1 %v2, false
%v4 = xor i1 %v2, %v3
%v5 = sub i1 %v4, %v3
ret i1 %v5
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = shl i16 %x, 12
%v2 = and i16 255, %v1
%v3 = mul i16 %x, 1
%v4 = icmp ne i16 %x, -1
%v5 = select i1 %v4, i16 %v3, i16 15
ret i16 %v5
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = add nuw i8 0, %x
%v2 = add i8 0, %x
%0 = add i8 %v1, %x
%v3 = xor i8 %0, %v2
%v4 = xor i8 poison, %v2
%v5 = or i8 %v4, %v3
ret i8 %v5
}
;---
; entry: f
define i8 @f(i1 %x) {
entry:
%v1 = select i1 %x, i1 false, i1 false
%v2 = zext nneg i1 %v1 to i8
%0 = bitcast i8 %v2 to <8 x i1>
%1 = bitcast <8 x i1> %0 to i8
ret i8 %1
}
;---
; entry: f
@g1 = global i1 false, align 1
define void @f(i8 range(i8 2, -1) %x, i1 %y) {
entry:
%v1 = icmp slt i8 %x, -128
%v2 = or i1 %y, %v1
store i1 %v2, ptr @g1, align 1
ret void
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = call i16 @llvm.umin.i16(i16 %x, i16 %x)
%0 = icmp eq i16 %v1, %x
%1 = sext i1 %0 to i16
ret i16 %1
}
declare i16 @llvm.umin.i16(i16, i16)
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = mul nuw i8 %y, %x
%v2 = add i8 %y, %x
%v3 = xor i8 126, %v2
%v4 = xor i8 %v2, %v3
%0 = freeze i8 %v1
%v5 = mul i8 %v4, %0
ret i8 %v5
}
;---
; entry: f
define void @f(i32 %x) {
entry:
%v1 = trunc nsw i32 %x to i8
%v2 = icmp uge i8 %v1, 3
%v3 = icmp ule i1 %v2, %v2
br i1 %v3, label %b1, label %b2
b1:
br label %b2
b2:
ret void
}
;---
; entry: f
define i8 @f(i1 %x) {
entry:
%v1 = select i1 %x, i1 false, i1 false
%v2 = zext nneg i1 %v1 to i8
%0 = call i8 @llvm.bitreverse.i8(i8 %v2)
ret i8 %0
}
declare i8 @llvm.bitreverse.i8(i8)
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = udiv i64 %x, 1
%v2 = icmp ne i64 %x, 0
%v3 = select i1 %v2, i64 %v1, i64 64
%v4 = icmp ne i64 %v3, 0
%v5 = zext i1 %v4 to i64
%v6 = and i64 %v5, 31
ret i64 %v6
}
;---
; entry: f
@g1 = global i64 0, align 8
define i64 @f(i64 %x) {
entry:
%v1 = fmul double 4.000000e+19, 1.290000e+02
%v2 = xor i64 %x, %x
%v3 = bitcast double %v1 to i64
store i64 %v3, ptr @g1, align 8
ret i64 %v2
}
;---
; entry: f
@g1 = global i64 0, align 8
define i64 @f(i64 %x) {
entry:
%v1 = fmul double 4.000000e+19, -0.000000e+00
%v2 = xor i64 %x, %x
%v3 = bitcast double %v1 to i64
store i64 %v3, ptr @g1, align 8
ret i64 %v2
}
;---
; entry: f
@g1 = global i64 0, align 8
define i64 @f(i64 %x) {
entry:
%v1 = fmul double 4.000000e+19, 4.940656e-324
%v2 = xor i64 %x, %x
%v3 = bitcast double %v1 to i64
store i64 %v3, ptr @g1, align 8
ret i64 %v2
}
;---
; entry: f
@g1 = global i64 0, align 8
define i64 @f(i64 %x) {
entry:
%v1 = fmul double 4.000000e+19, 0x3FF0000000000001
%v2 = xor i64 %x, %x
%v3 = bitcast double %v1 to i64
store i64 %v3, ptr @g1, align 8
ret i64 %v2
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = shl i16 %y, 12
%v2 = and i16 255, %v1
%v3 = and i16 %v1, 32767
%v4 = or i16 %v3, 1
%v5 = srem i16 %x, %v4
%v6 = add i16 %v5, %v2
%v7 = sub i16 %v6, 0
ret i16 %v7
}
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = shl i16 %y, 12
%v2 = and i16 255, %v1
%v3 = and i16 %v1, 32767
%v4 = or i16 %v3, 1
%v5 = srem i16 %x, %v4
%v6 = add i16 %v5, %v2
%v7 = xor i16 %v6, 0
ret i16 %v7
}
;---
; entry: f
define i64 @f(i64 %x, <1 x i64> %y) {
entry:
%v1 = urem i64 %x, 1
%v2 = extractelement <1 x i64> %y, i64 %v1
%v3 = extractelement <1 x i64> %y, i32 0
%v4 = and i64 %v3, 63
%v5 = shl i64 %v2, %v4
ret i64 %v5
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = icmp slt i1 true, %x
%v2 = select i1 %v1, i1 %x, i1 false
%v3 = call i1 @llvm.smax.i1(i1 %v2, i1 poison)
%v4 = select i1 %v3, i1 %x, i1 false
ret i1 %v4
}
declare i1 @llvm.smax.i1(i1, i1)
;---
define i64 @f(i1 %x) #0 {
entry:
%0 = ashr i1 %x, false
br i1 %0, label %b1, label %b2
b1:
unreachable
b2:
%v1 = phi i64 [ 7, %entry ]
ret i64 %v1
}
define i64 @f1() {
entry:
br label %b1
b1:
br label %b1
}
attributes #0 = { noinline }
;---
define i64 @f(i1 %x) #0 {
entry:
%0 = lshr i1 %x, false
br i1 %x, label %b1, label %b2
b1:
unreachable
b2:
%v1 = phi i64 [ 7, %entry ]
ret i64 %v1
}
define i64 @f1() {
entry:
br label %b1
b1:
br label %b1
}
attributes #0 = { noinline }
;---
; entry: f
define i8 @f(i1 %x) {
entry:
br i1 %x, label %b1, label %b2
b1:
%v1 = select i1 %x, i1 false, i1 false
%v2 = zext nneg i1 %v1 to i8
%v3 = call i8 @llvm.cttz.i8(i8 %v2, i1 true)
ret i8 %v3
b2:
ret i8 -3
}
declare i8 @llvm.cttz.i8(i8, i1)
;---
; entry: f
define weak_odr i64 @f1(ptr dereferenceable(128) align 8 noundef %x) {
entry:
%v1 = urem i32 -346247146, 7
%v2 = getelementptr inbounds i64, ptr %x, i32 %v1
%v3 = load i64, ptr %v2, align 8
ret i64 %v3
}
define i1 @f(i1 %x) {
entry:
ret i1 %x
}
;---
; entry: f
define half @f(ptr align 2 %x, i8 %y) {
entry:
%v1 = sitofp i8 %y to half
store half %v1, ptr %x, align 2, !tbaa !0
%v2 = fadd half %v1, 0xH8000
ret half %v2
}
!0 = !{!1, !1, i64 0}
!1 = !{!"half", !2, i64 0}
!2 = !{!"i8", !3, i64 0}
!3 = !{!"types"}
;---
; entry: f
@g = global i1 false
@g.1 = global i1 false
define i1 @f() {
entry:
%v1 = call i1 @llvm.vector.reduce.and.v2i1(<2 x i1> poison)
store i1 %v1, ptr @g, align 1
store i1 %v1, ptr @g.1, align 1
ret i1 %v1
}
declare i1 @llvm.vector.reduce.and.v2i1(<2 x i1>)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = xor i1 %x, %x
%v1 = select i1 %0, i1 %x, i1 false
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %x)
%v3 = extractvalue { i1, i1 } %v2, 0
ret i1 %v3
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = sub i1 %x, false
%v2 = icmp slt i1 %v1, false
%v3 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 false, i1 %v2)
%v4 = extractvalue { i1, i1 } %v3, 0
ret i1 %v4
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
;---
; entry: f
define <2 x float> @f(<2 x i8> %x) {
entry:
%v1 = uitofp <2 x i8> %x to <2 x float>
%v2 = call ninf <2 x float> @llvm.copysign.v2f32(<2 x float> %v1, <2 x float> %v1)
ret <2 x float> %v2
}
declare <2 x float> @llvm.copysign.v2f32(<2 x float>, <2 x float>)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = sub i1 %x, false
%v1 = select i1 %0, i1 %x, i1 false
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %v1)
%v3 = extractvalue { i1, i1 } %v2, 0
ret i1 %v3
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
;---
; entry: f
define <4 x i16> @f(<4 x half> %x) {
entry:
%v1 = bitcast <4 x half> %x to <4 x i16>
%v2 = add <4 x i16> %v1, %v1
%v3 = add <4 x i16> %v1, zeroinitializer
%v4 = and <4 x i16> %v3, <i16 15, i16 15, i16 15, i16 15>
%v5 = shl <4 x i16> %v2, %v4
ret <4 x i16> %v5
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = sub nuw i1 %x, false
%v1 = select i1 true, i1 %x, i1 true
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %x)
%v3 = extractvalue { i1, i1 } %v2, 0
ret i1 %v3
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
;---
; entry: f
@g1 = constant i64 -7877953320756798884, align 8
define i64 @f(i64 %x) {
entry:
%0 = zext i64 %x to i128
%1 = trunc i128 %0 to i64
%v1 = icmp sgt i64 %1, 9
call void @llvm.assume(i1 %v1)
%v2 = load i64, ptr @g1, align 8
ret i64 %v2
}
declare void @llvm.assume(i1)
;---
; entry: f
define i32 @f(i1 %x, i32 %y) {
entry:
br label %b1
b1:
%0 = sub i32 %y, %y
%1 = icmp eq i32 %0, %0
br i1 %1, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
%v1 = phi i32 [ %y, %b1 ]
ret i32 1
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 8}
;---
define i64 @f(i64 %x, i1 %y) #0 {
entry:
br i1 %y, label %b2, label %b1
b1:
%v1 = call i64 @llvm.bitreverse.i64(i64 1)
ret i64 %v1
b2:
%v2 = shl i64 %x, 16
%v3 = lshr i64 %v2, 63
%v4 = lshr i64 %v3, 1
ret i64 %v4
}
declare i64 @llvm.bitreverse.i64(i64)
attributes #0 = { alwaysinline }
;---
; entry: f
define <2 x i1> @f(<2 x i1> %x) {
entry:
%v1 = icmp sge <2 x i1> %x, zeroinitializer
%v2 = select <2 x i1> zeroinitializer, <2 x i1> <i1 true, i1 true>, <2 x i1> zeroinitializer
%v3 = select <2 x i1> %v1, <2 x i1> %v1, <2 x i1> %x
%v4 = or <2 x i1> %v2, %v3
ret <2 x i1> %v4
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = select i1 %x, i1 %x, i1 %x
%0 = ashr i1 %x, false
%1 = lshr i1 %0, false
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 false)
%v3 = extractvalue { i1, i1 } %v2, 0
ret i1 %v3
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
;---
; entry: f
define i32 @f(i1 %x, i32 %y) {
entry:
br label %b1
b1:
%0 = add nuw i32 %y, %y
%1 = icmp eq i32 %0, %0
br i1 %1, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
%v1 = phi i32 [ %y, %b1 ]
ret i32 1422331150
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 8}
;---
; entry: f
define <3 x i1> @f(i64 %x) {
entry:
%v1 = insertelement <3 x i64> <i64 2, i64 2, i64 2>, i64 %x, i64 2
%v2 = shufflevector <3 x i64> %v1, <3 x i64> poison, <3 x i32> <i32 0, i32 1, i32 2>
%v3 = icmp sgt <3 x i64> %v2, <i64 3, i64 3, i64 3>
%v4 = and <3 x i1> %v3, %v3
ret <3 x i1> %v4
}
;---
; entry: f
define i32 @f(i1 %x, i32 %y) {
entry:
br label %b1
b1:
br i1 %x, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
%v1 = phi i32 [ %y, %b1 ]
%0 = and i32 %v1, %v1
%1 = select i1 %x, i32 %v1, i32 %v1
ret i32 %1
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 8}
;---
; entry: f
define i32 @f(i1 %x, i32 %y) {
entry:
br label %b1
b1:
br i1 %x, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
%v1 = phi i32 [ %y, %b1 ]
%0 = xor i32 %v1, %v1
%1 = select i1 %x, i32 %v1, i32 %v1
ret i32 %1
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 8}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = select i1 true, i1 %x, i1 %x
%0 = ashr i1 %x, false
%1 = lshr exact i1 true, false
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 false)
%v3 = extractvalue { i1, i1 } %v2, 0
ret i1 %v3
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = call i16 @llvm.smax.i16(i16 %x, i16 %y)
%v2 = call i16 @llvm.ctpop.i16(i16 %v1)
%v3 = call i16 @llvm.abs.i16(i16 %v2, i1 true)
ret i16 %v3
}
declare i16 @llvm.abs.i16(i16, i1)
declare i16 @llvm.ctpop.i16(i16)
declare i16 @llvm.smax.i16(i16, i16)
;---
; entry: f
define i32 @f(i1 %x, i32 %y) {
entry:
br label %b1
b1:
%0 = sub i32 -2147483647, %y
%1 = icmp samesign eq i32 %0, %0
br i1 %1, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
%v1 = phi i32 [ %y, %b1 ]
ret i32 1
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 8}
;---
; entry: f
@g1 = global i64 0, align 8
define i64 @f(i64 %0) {
entry:
%v1 = fmul nsz <1 x double> <double 1.000000e+00>, <double 0x3FF0000000000001>
%v2 = xor i64 %0, %0
%v3 = bitcast <1 x double> %v1 to <1 x i64>
store <1 x i64> %v3, ptr @g1, align 8
store <1 x i64> %v3, ptr @g1, align 8
ret i64 %v2
}
;---
; entry: f
define <2 x i1> @f(<2 x i16> range(i16 1, 6) %x) {
entry:
%0 = add nsw <2 x i16> %x, <i16 -1, i16 -1>
%v1 = call range(i16 -1, 0) <2 x i16> @llvm.ctpop.v2i16(<2 x i16> %0)
%v2 = icmp samesign uge <2 x i16> %v1, zeroinitializer
ret <2 x i1> %v2
}
declare <2 x i16> @llvm.ctpop.v2i16(<2 x i16>)
;---
; entry: f
define i1 @f(i1 %x, i1 %0) {
entry:
%1 = and i1 %0, false
%v1 = sub i1 %x, %1
%2 = or i1 %v1, %1
%v2 = icmp slt i1 %v1, %2
%v3 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %1, i1 %v2)
%v4 = extractvalue { i1, i1 } %v3, 0
ret i1 %v4
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
;---
; entry: f
define <8 x i50> @f(<8 x i50> %x, <8 x i1> %y) {
entry:
%v1 = sext <8 x i1> %y to <8 x i50>
%v2 = icmp eq <8 x i50> %v1, <i50 1, i50 1, i50 1, i50 1, i50 1, i50 1, i50 1, i50 1>
%v3 = select <8 x i1> %v2, <8 x i50> <i50 1, i50 1, i50 1, i50 1, i50 1, i50 1, i50 1, i50 1>, <8 x i50> %x
ret <8 x i50> %v3
}
;---
define i64 @f(i1 %x) #0 {
entry:
%0 = call i1 @llvm.fshr.i1(i1 %x, i1 true, i1 %x)
%1 = shl i1 %x, %0
br i1 true, label %b1, label %b2
b1:
unreachable
b2:
%v1 = phi i64 [ 7, %entry ]
ret i64 %v1
}
define i64 @f1() {
entry:
br label %b1
b1:
br label %b1
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
attributes #0 = { noinline }
;---
; entry: f
define <8 x i50> @f(<8 x i50> %x, <8 x i1> %y) {
entry:
%v1 = zext nneg <8 x i1> %y to <8 x i50>
%v2 = icmp eq <8 x i50> %v1, <i50 1, i50 1, i50 1, i50 1, i50 1, i50 1, i50 1, i50 1>
%v3 = select <8 x i1> %v2, <8 x i50> <i50 1, i50 1, i50 1, i50 1, i50 1, i50 1, i50 1, i50 1>, <8 x i50> %x
ret <8 x i50> %v3
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = select i1 %x, i1 false, i1 %x
%0 = zext i1 %x to i8
%1 = icmp sle i8 %0, -1
%2 = select i1 %x, i1 %1, i1 %v1
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %2)
%v3 = extractvalue { i1, i1 } %v2, 0
ret i1 %v3
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
;---
; entry: f
define { i32, i32 } @f(i32 %x, i32 %y) {
entry:
%v1 = insertvalue { i32, i32 } zeroinitializer, i32 1, 1
%v2 = icmp ne i32 %x, -2147483648
%v3 = select i1 %v2, { i32, i32 } %v1, { i32, i32 } zeroinitializer
%v4 = extractvalue { i32, i32 } %v3, 1
%v5 = insertvalue { i32, i32 } %v3, i32 %v4, 1
ret { i32, i32 } %v5
}
;---
; entry: f
define { i32, i32 } @f(i32 %x, i32 %y) {
entry:
%v1 = insertvalue { i32, i32 } zeroinitializer, i32 %y, 1
%v2 = icmp ne i32 %x, -2147483648
%v3 = select i1 %v2, { i32, i32 } %v1, { i32, i32 } zeroinitializer
%v4 = extractvalue { i32, i32 } %v3, 1
%v5 = insertvalue { i32, i32 } %v3, i32 %v4, 1
ret { i32, i32 } %v5
}
;---
; entry: f
define <2 x i1> @f(<2 x i1> %x, <2 x i1> %y) {
entry:
%v1 = lshr exact <2 x i1> %y, zeroinitializer
%v2 = xor <2 x i1> %y, %y
%v3 = shufflevector <2 x i1> %v1, <2 x i1> %v2, <2 x i32> <i32 0, i32 3>
%v4 = icmp eq <2 x i1> %x, %v3
%v5 = select <2 x i1> %v4, <2 x i1> <i1 true, i1 true>, <2 x i1> %v4
ret <2 x i1> %v5
}
;---
; entry: f
define i32 @f(i1 %x, i32 %y) {
entry:
br label %b1
b1:
%0 = and i32 %y, %y
%1 = icmp uge i32 %0, 4000000
br i1 %1, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
%v1 = phi i32 [ %y, %b1 ]
%2 = select i1 false, i32 %y, i32 %v1
ret i32 %2
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 8}
;---
; entry: f
define { i32, i32 } @f(i32 %x, i32 %y) {
entry:
%v1 = insertvalue { i32, i32 } zeroinitializer, i32 %y, 1
%v2 = icmp ne i32 %x, -2147483648
%v3 = select i1 true, { i32, i32 } %v1, { i32, i32 } zeroinitializer
%v4 = extractvalue { i32, i32 } %v3, 1
%v5 = insertvalue { i32, i32 } %v3, i32 %v4, 1
ret { i32, i32 } %v5
}
;---
; entry: f
define <8 x i128> @f(<16 x i128> %x) #0 {
entry:
%v1 = icmp ugt <16 x i128> %x, %x
%v2 = select <16 x i1> %v1, <16 x i128> %x, <16 x i128> %x
%v3 = shufflevector <16 x i128> %v2, <16 x i128> poison, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
ret <8 x i128> %v3
}
attributes #0 = { mustprogress }
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = sub i1 %x, false
%v2 = select i1 %v1, i1 %x, i1 true
%v3 = shl i1 %v2, false
%v4 = shl i1 %v2, false
%v5 = or i1 %v3, %v4
%v6 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v5, i1 %x)
%v7 = extractvalue { i1, i1 } %v6, 0
ret i1 %v7
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
;---
define i64 @f(i1 %x, i64 %y) #0 {
entry:
br i1 %x, label %b2, label %b1
b1:
%v1 = add nuw nsw i64 %y, -2
%v2 = shl i64 %v1, 60
%v3 = call i64 @llvm.bitreverse.i64(i64 %v2)
%v4 = call i64 @llvm.bitreverse.i64(i64 %v3)
ret i64 %v4
b2:
%v5 = lshr i64 0, 1
ret i64 %v5
}
declare i64 @llvm.bitreverse.i64(i64)
attributes #0 = { alwaysinline }
;---
define i64 @f(i64 %x, i1 %y, i64 %z) #0 {
entry:
br i1 %y, label %b2, label %b1
b1:
%v1 = call i64 @llvm.bitreverse.i64(i64 %z)
%v2 = call i64 @llvm.bitreverse.i64(i64 %v1)
ret i64 %v2
b2:
%v3 = shl i64 %x, 16
%v4 = lshr i64 %v3, 63
%v5 = lshr i64 %v4, 1
ret i64 %v5
}
declare i64 @llvm.bitreverse.i64(i64)
attributes #0 = { alwaysinline }
;---
; entry: f
@g1 = global i64 0, align 8
@g = global i64 0
define i64 @f(i64 %x) {
entry:
%v1 = call double @llvm.maxnum.f64(double 4.000000e+19, double 1.290000e+02)
%v2 = xor i64 %x, %x
store i64 %v2, ptr @g, align 8
%v3 = bitcast double %v1 to i64
store i64 %v3, ptr @g1, align 8
ret i64 %v2
}
declare double @llvm.maxnum.f64(double, double)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = select i1 %x, i1 %x, i1 false
%0 = select i1 %x, i1 %x, i1 %v1
%1 = icmp samesign eq i1 %x, false
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %1)
%v3 = extractvalue { i1, i1 } %v2, 0
%2 = lshr exact i1 %v3, false
ret i1 %2
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
;---
; entry: f
define i64 @f(<7 x i64> %x, i64 %y, i1 %z) {
entry:
%v1 = xor i1 %z, %z
br i1 %v1, label %b1, label %b3
b1:
%v2 = urem i64 %y, 7
%v3 = insertelement <7 x i64> %x, i64 9223372036854775807, i64 %v2
br i1 %v1, label %b3, label %b2
b2:
br label %b3
b3:
%v4 = phi i64 [ 9223372036854775807, %entry ], [ %y, %b1 ], [ %y, %b2 ]
ret i64 %v4
}
;---
; entry: f
define <2 x i1> @f(<2 x i16> range(i16 1, 6) %x) {
entry:
%v1 = call range(i16 -1, 0) <2 x i16> @llvm.ctpop.v2i16(<2 x i16> <i16 13, i16 13>)
%0 = icmp ule <2 x i16> %x, <i16 -29312, i16 2>
%1 = zext <2 x i1> %0 to <2 x i16>
%v2 = icmp sgt <2 x i16> %1, zeroinitializer
ret <2 x i1> %v2
}
declare <2 x i16> @llvm.ctpop.v2i16(<2 x i16>)
;---
; entry: f
define <2 x i1> @f(<2 x i16> range(i16 1, 6) %x) {
entry:
%v1 = call range(i16 -1, 0) <2 x i16> @llvm.ctpop.v2i16(<2 x i16> <i16 13, i16 13>)
%0 = icmp ule <2 x i16> %x, <i16 -29312, i16 2>
%1 = zext <2 x i1> %0 to <2 x i16>
%v2 = icmp uge <2 x i16> %1, zeroinitializer
ret <2 x i1> %v2
}
declare <2 x i16> @llvm.ctpop.v2i16(<2 x i16>)
;---
; entry: f
define i32 @f(i1 %x, i32 %y) {
entry:
br label %b1
b1:
br i1 %x, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
%v1 = phi i32 [ %y, %b1 ]
%0 = xor i32 %v1, %v1
%1 = trunc i32 %v1 to i16
%2 = sext i16 %1 to i32
%3 = select i1 false, i32 %v1, i32 %2
ret i32 %3
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 8}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = icmp slt i1 %x, true
%v2 = select i1 %v1, i1 %x, i1 true
%v3 = call i1 @llvm.smax.i1(i1 %v2, i1 false)
%v4 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %x, i1 %v3)
%v5 = extractvalue { i1, i1 } %v4, 0
ret i1 %v5
}
declare i1 @llvm.smax.i1(i1, i1)
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = icmp slt i1 true, %x
%v2 = select i1 %v1, i1 %x, i1 false
%v3 = call i1 @llvm.smax.i1(i1 %v2, i1 false)
%v4 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %x, i1 %v3)
%v5 = extractvalue { i1, i1 } %v4, 0
ret i1 %v5
}
declare i1 @llvm.smax.i1(i1, i1)
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
;---
; entry: f
@g1 = global i64 0, align 8
define i64 @f(i64 range(i64 53, 1) %x) {
entry:
%v1 = fmul afn float 0x3FE0000020000000, -0.000000e+00
%v2 = fmul float 0x440158E460000000, -0.000000e+00
%v3 = and i64 %x, %x
%v4 = fsub nnan float %v2, %v1
%v5 = fpext float %v4 to double
%v6 = bitcast double %v5 to i64
store i64 %v6, ptr @g1, align 8
ret i64 %v3
}
;---
; entry: f
define <8 x i1> @f(<8 x i50> %x, i1 %y) {
entry:
call void @llvm.assume(i1 %y)
%v1 = shufflevector <8 x i50> %x, <8 x i50> poison, <8 x i32> zeroinitializer
%v2 = icmp samesign eq <8 x i50> %x, %v1
%v3 = icmp ne <8 x i50> %x, %v1
%v4 = select <8 x i1> %v2, <8 x i1> %v3, <8 x i1> zeroinitializer
ret <8 x i1> %v4
}
declare void @llvm.assume(i1)
;---
; entry: f
define <8 x i1> @f(<8 x i50> %x, i1 %y) {
entry:
call void @llvm.assume(i1 %y)
%v1 = shufflevector <8 x i50> %x, <8 x i50> poison, <8 x i32> zeroinitializer
%v2 = icmp samesign ne <8 x i50> %x, %v1
%v3 = icmp ne <8 x i50> %x, %v1
%v4 = select <8 x i1> %v2, <8 x i1> %v3, <8 x i1> zeroinitializer
ret <8 x i1> %v4
}
declare void @llvm.assume(i1)
;---
; entry: f
define i32 @f(i1 %x, i32 %y) {
entry:
br label %b1
b1:
%v1 = select i1 %x, i32 13, i32 %y
%v2 = trunc i32 %v1 to i1
%v3 = mul i32 %v1, %y
%v4 = icmp ne i32 %v1, 2147483647
br i1 %v4, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
%v5 = phi i32 [ %y, %b1 ]
ret i32 %v5
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 8}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = sub i1 %x, false
%v2 = select i1 %v1, i1 %x, i1 true
%0 = sub i1 %v1, %x
%v3 = shl i1 %0, false
%v4 = shl nsw i1 %v2, false
%v5 = or i1 %v3, %v4
%v6 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v5, i1 %x)
%v7 = extractvalue { i1, i1 } %v6, 0
ret i1 %v7
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
;---
; entry: f
@g1 = global i64 0, align 8
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = fsub double 4.000000e+19, -0.000000e+00
%v2 = xor i64 %x, %x
%v3 = bitcast double %v1 to i64
%v4 = icmp eq i64 %v2, 32
br i1 %v4, label %b2, label %b1
b1:
store i64 %v3, ptr @g1, align 8, !noalias !0
ret i64 %v2
b2:
ret i64 %y
}
!0 = !{!1}
!1 = !{!"scope", !2}
!2 = !{!"domain"}
;---
; entry: f
define { i32, i32 } @f(i32 %x, i32 %y) {
entry:
%v1 = insertvalue { i32, i32 } zeroinitializer, i32 1, 1
%v2 = icmp ne i32 %x, -2147483646
%0 = sub i32 %x, %y
%1 = icmp sge i32 %0, 5
%v3 = select i1 %1, { i32, i32 } %v1, { i32, i32 } zeroinitializer
%v4 = extractvalue { i32, i32 } %v3, 1
%v5 = insertvalue { i32, i32 } %v3, i32 %v4, 1
ret { i32, i32 } %v5
}
;---
; entry: f
define internal fastcc i128 @f1(i64 %x) #0 {
entry:
%v1 = sext i64 %x to i128
%v2 = or i128 %v1, %v1
%v3 = and i128 %v1, 649037107316853453566312041152511
%v4 = or i128 %v3, %v2
%v5 = sub i128 %v1, %v3
%v6 = xor i128 %v5, 4611686018427387903
ret i128 %v6
}
define void @f(i64 %x) {
entry:
%v1 = call fastcc i128 @f1(i64 %x)
ret void
}
attributes #0 = { optsize }
;---
; entry: f
@g1 = global i64 0, align 8
define i64 @f(i64 %x) {
entry:
%v1 = fmul ninf double 4.000000e+19, -0.000000e+00
%v1.1 = fmul double 4.000000e+19, -0.000000e+00
%v2 = xor i64 %x, %x
%0 = call double @llvm.maxnum.f64(double %v1.1, double %v1)
%v3 = bitcast double %0 to i64
store i64 %v3, ptr @g1, align 8
ret i64 %v2
}
declare double @llvm.maxnum.f64(double, double)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = lshr i1 %x, true
%v2 = or disjoint i1 %v1, true
%v3 = ashr i1 %v2, false
%v4 = shl i1 %v3, false
%v5 = shl nsw i1 %v4, false
%v6 = select i1 %x, i1 %v5, i1 false
%v7 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v6, i1 %x)
%v8 = extractvalue { i1, i1 } %v7, 0
ret i1 %v8
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
;---
; entry: f
declare void @use.i64(i64)
define <2 x i64> @f(i64 %x, <2 x i64> noundef range(i64 -8, -1) %y) {
entry:
%v1 = add nsw i64 %x, 0
%v2 = mul <2 x i64> %y, <i64 1, i64 1>
%v3 = and <2 x i64> %y, <i64 1992108079819128808, i64 1992108079819128808>
%v4 = shufflevector <2 x i64> %v2, <2 x i64> %v3, <2 x i32> <i32 0, i32 2>
tail call void @use.i64(i64 %v1)
ret <2 x i64> %v4
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = icmp slt i1 %x, false
%v2 = select i1 %v1, i1 %x, i1 %x
%v3 = call i1 @llvm.smin.i1(i1 %x, i1 false)
%v4 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %x, i1 %v3)
%v5 = extractvalue { i1, i1 } %v4, 0
ret i1 %v5
}
declare i1 @llvm.smax.i1(i1, i1)
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
declare i1 @llvm.smin.i1(i1, i1)
;---
; entry: f
@g1 = global i64 0, align 8
define i64 @f(i64 range(i64 3, 25) %x, i64 %y) {
entry:
%v1 = fsub double 4.000000e+19, 0x7FF8000000000000
%v2 = xor i64 %x, %x
%v3 = bitcast double %v1 to i64
%v4 = icmp eq i64 %v2, 32
br i1 %v4, label %b2, label %b1
b1:
store i64 %v3, ptr @g1, align 8, !noalias !0
ret i64 %v2
b2:
ret i64 %y
}
!0 = !{!1}
!1 = !{!"scope", !2}
!2 = !{!"domain"}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = icmp slt i1 false, false
%v2 = select i1 %v1, i1 %x, i1 true
%v3 = call i1 @llvm.smin.i1(i1 %v2, i1 false)
%v4 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %x, i1 %v3)
%v5 = extractvalue { i1, i1 } %v4, 0
ret i1 %v5
}
declare i1 @llvm.smax.i1(i1, i1)
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
declare i1 @llvm.smin.i1(i1, i1)
;---
; entry: f
declare void @use.i64(i64)
define <2 x i64> @f(i64 %x, <2 x i64> noundef range(i64 -8, -1) %y) {
entry:
%v1 = add i64 0, %x
%v2 = mul <2 x i64> %y, <i64 1, i64 1>
%0 = and <2 x i64> %y, %v2
%v3 = mul <2 x i64> %0, <i64 1992108079819128808, i64 1992108079819128808>
%v4 = shufflevector <2 x i64> %v2, <2 x i64> %v3, <2 x i32> <i32 0, i32 2>
tail call void @use.i64(i64 %v1)
ret <2 x i64> %v4
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = icmp slt i1 true, %x
%0 = mul nuw i1 %v1, true
%v2 = select i1 %0, i1 %x, i1 false
%v3 = call i1 @llvm.smax.i1(i1 %v2, i1 false)
%1 = add nsw i1 %v3, false
%v4 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %1, i1 %v2)
%v5 = extractvalue { i1, i1 } %v4, 0
ret i1 %v5
}
declare i1 @llvm.smax.i1(i1, i1)
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = icmp slt i1 %x, false
%v2 = select i1 %v1, i1 %x, i1 true
%v3 = call i1 @llvm.smin.i1(i1 %v2, i1 false)
%v4 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %x, i1 %v3)
%v5 = extractvalue { i1, i1 } %v4, 0
%0 = and i1 %v5, true
ret i1 %0
}
declare i1 @llvm.smax.i1(i1, i1)
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
declare i1 @llvm.smin.i1(i1, i1)
;---
; entry: f
define <2 x i1> @f(<2 x i16> range(i16 1, 6) %x) {
entry:
%0 = add nsw <2 x i16> %x, <i16 -1, i16 -1>
%v1 = call range(i16 -1, 0) <2 x i16> @llvm.ctpop.v2i16(<2 x i16> %0)
%v2 = icmp samesign uge <2 x i16> %v1, zeroinitializer
%1 = call <2 x i1> @llvm.ctlz.v2i1(<2 x i1> %v2, i1 false)
ret <2 x i1> %1
}
declare <2 x i1> @llvm.ctlz.v2i1(<2 x i1>, i1)
declare <2 x i16> @llvm.ctpop.v2i16(<2 x i16>)
;---
; entry: f
define i16 @f(i16 %x) {
entry:
br label %b1
b1:
%v1 = phi i64 [ 0, %entry ], [ %v6, %b1 ]
%v2 = phi i16 [ %x, %entry ], [ %v4, %b1 ]
%v3 = phi i16 [ 7, %entry ], [ %v5, %b1 ]
%v4 = ashr i16 %v2, 15
%v5 = and i16 %v3, %v4
%v6 = add nsw i64 %v1, 1
%v7 = icmp ult i64 %v6, 2
br i1 %v7, label %b1, label %b2
b2:
%v8 = icmp ne i16 %v5, 16
call void @llvm.assume(i1 %v8)
ret i16 0
}
declare void @llvm.assume(i1)
;---
; entry: f
define i32 @f(i1 %x, i32 %y) {
entry:
br label %b1
b1:
%v1 = select i1 %x, i32 13, i32 %y
%v2 = trunc nsw i32 -2147483648 to i1
%0 = and i32 %y, 31
%1 = ashr i32 2147483647, %0
%v3 = mul i32 %1, %y
%v4 = icmp ne i32 %v3, 2147483647
br i1 %v4, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
%v5 = phi i32 [ %y, %b1 ]
ret i32 %v5
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 8}
;---
; entry: f
define <2 x i1> @f(<2 x i1> %0, <2 x i1> %1) {
entry:
%2 = and <2 x i1> %1, zeroinitializer
%v1 = sub <2 x i1> %0, %2
%3 = or <2 x i1> %v1, %2
%v2 = icmp slt <2 x i1> %v1, %3
%v3 = call { <2 x i1>, <2 x i1> } @llvm.ssub.with.overflow.v2i1(<2 x i1> %2, <2 x i1> %v2)
%v4 = extractvalue { <2 x i1>, <2 x i1> } %v3, 0
ret <2 x i1> %v4
}
declare { <2 x i1>, <2 x i1> } @llvm.ssub.with.overflow.v2i1(<2 x i1>, <2 x i1>)
;---
; entry: f
@g1 = global i64 0, align 8
@g = global half 0xH0000
define i64 @f(i64 range(i64 53, 1) %0) {
entry:
%v1 = fmul reassoc afn half 0xH3800, 0xH8000
store half %v1, ptr @g, align 2
%v1.1 = fmul afn half 0xH3800, 0xH8000
%v2 = fmul half 0xH7C00, 0xH8000
%v3 = and i64 %0, %0
%v4 = fsub nnan half %v2, %v1.1
%v5 = fpext ninf half %v4 to double
%v6 = bitcast double %v5 to i64
store i64 %v6, ptr @g1, align 8
ret i64 %v3
}
;---
; entry: f
define <8 x i1> @f(<8 x i50> %x, i1 %y) {
entry:
call void @llvm.assume(i1 %y)
%v1 = shufflevector <8 x i50> %x, <8 x i50> poison, <8 x i32> zeroinitializer
%v2 = icmp samesign ne <8 x i50> <i50 35184372088833, i50 152322048792503, i50 536870911, i50 0, i50 -1, i50 -2, i50 -3, i50 poison>, %v1
%v3 = icmp ne <8 x i50> %x, %v1
%v4 = select <8 x i1> %v2, <8 x i1> %v3, <8 x i1> %v3
ret <8 x i1> %v4
}
declare void @llvm.assume(i1)
;---
; entry: f
@g1 = global i64 0, align 8
define i64 @f(i64 %x, i64 %y, i64 %0) {
entry:
%v1 = fdiv double 4.000000e+19, -0.000000e+00
%v2 = xor i64 %x, %0
%v2.1 = or i64 %x, %x
%v3 = bitcast double %v1 to i64
%v4 = icmp eq i64 %v2, 32
br i1 %v4, label %b2, label %b1, !prof !0
b1:
store i64 %v3, ptr @g1, align 8, !noalias !1
ret i64 %v2.1
b2:
ret i64 %y
}
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!2}
!2 = !{!"scope", !3}
!3 = !{!"domain"}
;---
; entry: f
@g1 = global i64 0, align 8
@g = global float 0.000000e+00
define i64 @f(i64 range(i64 53, 1) %x) {
entry:
%v1 = fmul afn float 0x3FE0000020000000, -0.000000e+00
%v2 = fmul float 0x440158E460000000, -0.000000e+00
%v3 = and i64 %x, %x
%v4 = fsub nnan float %v2, %v1
%v5 = fpext float %v4 to double
%v6 = bitcast double %v5 to i64
store i64 %v6, ptr @g1, align 8
%v4.1 = fdiv nnan float %v2, %v1
store float %v4.1, ptr @g, align 4
ret i64 %v3
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = sub i1 %x, false
%v2 = add nuw nsw i1 %v1, %x
%v3 = icmp sge i1 %v2, %v1
%v4 = select i1 %v3, i1 %v2, i1 true
%v5 = select i1 %v1, i1 %v4, i1 true
%v6 = call i1 @llvm.fshr.i1(i1 %v1, i1 true, i1 %v5)
%v7 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v5, i1 %v1)
%v8 = extractvalue { i1, i1 } %v7, 0
ret i1 %v8
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
;---
; entry: f
define <8 x i50> @f(<8 x i50> %x, i1 %y) {
entry:
call void @llvm.assume(i1 true)
%v1 = sub <8 x i50> %x, <i50 -562949953421312, i50 65536, i50 -1, i50 100, i50 8388607, i50 4194304, i50 7, i50 127>
%v2 = icmp eq <8 x i50> %v1, <i50 1, i50 1, i50 1, i50 1, i50 1, i50 1, i50 1, i50 1>
%v3 = select <8 x i1> %v2, <8 x i50> <i50 1, i50 1, i50 1, i50 1, i50 1, i50 1, i50 1, i50 1>, <8 x i50> %v1
ret <8 x i50> %v3
}
declare void @llvm.assume(i1)
;---
; entry: f
define { i32, i32 } @f(i32 %x, i32 %y) {
entry:
%v1 = insertvalue { i32, i32 } zeroinitializer, i32 1, 1
%v2 = icmp ne i32 %x, -2147483646
%0 = sub i32 %x, %y
%1 = call i32 @llvm.expect.i32(i32 %y, i32 0)
%2 = icmp sge i32 %1, 5
%v3 = select i1 %2, { i32, i32 } %v1, { i32, i32 } zeroinitializer
%v4 = extractvalue { i32, i32 } %v3, 1
%v5 = insertvalue { i32, i32 } %v3, i32 %v4, 1
ret { i32, i32 } %v5
}
declare i32 @llvm.expect.i32(i32, i32)
;---
; entry: f
define { i32, i32 } @f(i32 %x, i32 %y) {
entry:
%v1 = insertvalue { i32, i32 } zeroinitializer, i32 %y, 1
%v2 = icmp ne i32 %x, -2147483648
%v3 = icmp eq i32 %x, 1971159228
%v4 = zext i1 %v3 to i32
%v5 = shl i32 -2147483647, %v4
%v6 = icmp ule i32 %v5, 1
%v7 = select i1 %v6, { i32, i32 } %v1, { i32, i32 } zeroinitializer
%v8 = extractvalue { i32, i32 } %v7, 1
%v9 = sub i32 %v8, %v8
%v10 = insertvalue { i32, i32 } %v7, i32 %v9, 1
ret { i32, i32 } %v10
}
;---
; entry: f
define i64 @f(i1 %x, i64 %y) {
entry:
%v1 = alloca [4 x i8], align 1
call void @llvm.lifetime.start.p0(ptr %v1)
%v2 = trunc i64 %y to i8
store i8 %v2, ptr %v1, align 1
%v3 = getelementptr inbounds i8, ptr %v1, i64 1
store i8 0, ptr %v3, align 1
%v4 = getelementptr inbounds i8, ptr %v1, i64 2
store i8 %v2, ptr %v4, align 1
%v5 = getelementptr nuw i8, ptr %v1, i64 3
store i8 1, ptr %v5, align 1
%v6 = select i1 %x, ptr %v1, ptr %v1
ret i64 %y
}
declare void @llvm.lifetime.start.p0(ptr)
;---
; entry: f
define <2 x i1> @f(<2 x i16> range(i16 1, 6) %x) {
entry:
%v1 = call range(i16 -1, 0) <2 x i16> @llvm.ctpop.v2i16(<2 x i16> %x)
%v2 = icmp uge <2 x i16> %v1, zeroinitializer
%v3 = call { <2 x i16>, <2 x i1> } @llvm.usub.with.overflow.v2i16(<2 x i16> %x, <2 x i16> <i16 16, i16 8>)
%v4 = extractvalue { <2 x i16>, <2 x i1> } %v3, 0
%v5 = extractvalue { <2 x i16>, <2 x i1> } %v3, 1
ret <2 x i1> %v5
}
declare <2 x i16> @llvm.ctpop.v2i16(<2 x i16>)
declare { <2 x i16>, <2 x i1> } @llvm.usub.with.overflow.v2i16(<2 x i16>, <2 x i16>)
;---
; entry: f
define <8 x i50> @f(<8 x i50> %x, <8 x i1> %y) {
entry:
%v1 = zext <8 x i1> %y to <8 x i50>
%v2 = icmp eq <8 x i50> %v1, <i50 1, i50 1, i50 1, i50 1, i50 1, i50 1, i50 1, i50 1>
%v3 = select <8 x i1> %v2, <8 x i50> <i50 1, i50 1, i50 1, i50 1, i50 1, i50 1, i50 1, i50 1>, <8 x i50> %x
%v4 = icmp uge <8 x i50> %x, %v3
%v5 = select <8 x i1> %v4, <8 x i50> %v1, <8 x i50> <i50 33554431, i50 33554431, i50 33554431, i50 33554431, i50 33554431, i50 33554431, i50 33554431, i50 33554431>
%v6 = xor <8 x i50> %v3, %v1
ret <8 x i50> %v6
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
br label %b1
b1:
%v1 = or i32 %x, 13
%v2 = or disjoint i32 %v1, %x
%v3 = icmp eq i32 %v2, %v2
%v4 = call i32 @llvm.fshr.i32(i32 %v2, i32 %v2, i32 -50000)
%v5 = call i32 @llvm.fshl.i32(i32 %v4, i32 %v4, i32 16777215)
%v6 = icmp eq i32 %v5, %v4
br i1 %v6, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
%v7 = phi i32 [ %x, %b1 ]
ret i32 1
}
declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i32 @llvm.fshr.i32(i32, i32, i32)
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 8}
;---
; entry: f
define <8 x i50> @f(<8 x i50> %x, <8 x i1> %y) {
entry:
%v1 = zext <8 x i1> %y to <8 x i50>
%v2 = icmp eq <8 x i50> %v1, <i50 1, i50 1, i50 1, i50 1, i50 1, i50 1, i50 1, i50 1>
%0 = and <8 x i50> %v1, <i50 -562949953421311, i50 -562949953421311, i50 -562949953421311, i50 -562949953421311, i50 -562949953421311, i50 -562949953421311, i50 -562949953421311, i50 -562949953421311>
%1 = mul <8 x i50> %x, %v1
%v3 = select <8 x i1> %v2, <8 x i50> <i50 1, i50 1, i50 1, i50 1, i50 1, i50 1, i50 1, i50 1>, <8 x i50> %1
ret <8 x i50> %v3
}
;===
; passes: function(instsimplify)
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
;---
; entry: f
define i1 @f(i8 noundef %x) {
entry:
%v1 = add i8 %x, 4
%v2 = icmp ult i8 %v1, -25
%v3 = icmp ult i8 %x, 5
%v4 = and i1 %v2, %v3
ret i1 %v4
}
;---
; entry: f
@g1 = global i32 0, align 4
define float @f(float %x, ptr noundef %y) {
entry:
%v1 = load i32, ptr %y, align 8
%v2 = fdiv float %x, %x
%v3 = fadd float %v2, 8.388608e+06
%v4 = fsub float %v3, 0x7FF8000000000000
store i32 %v1, ptr @g1, align 4
ret float %v4
}
;---
; entry: f
@g1 = global [48 x i8] zeroinitializer, align 1
define <4 x half> @f(ptr dereferenceable(51) align 1 %x) {
entry:
%v1 = getelementptr inbounds i8, ptr %x, i64 1
call void @llvm.memset.p0.i64(ptr %x, i8 0, i64 21, i1 false)
call void @llvm.memcpy.p0.p0.i64(ptr @g1, ptr %v1, i64 3, i1 false)
ret <4 x half> <half 0xH7C00, half 0xH7C00, half 0xH7C00, half 0xH57F8>
}
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;---
@g1 = global <2 x i16> zeroinitializer, align 4
define i1 @f(<2 x i16> %x) {
entry:
%v1 = icmp samesign ult <2 x i16> %x, %x
%v2 = zext <2 x i1> %v1 to <2 x i32>
%v3 = extractelement <2 x i32> %v2, i8 0
%v4 = icmp ule i32 0, 22
br i1 %v4, label %b1, label %b2
b1:
%v5 = or i32 %v3, 1
%v6 = udiv i32 poison, %v5
%v7 = extractelement <2 x i1> %v1, i32 %v6
%v8 = icmp samesign sle i1 %v7, poison
ret i1 %v8
b2:
%v9 = phi <2 x i16> [ zeroinitializer, %entry ]
store <2 x i16> %v9, ptr @g1, align 4
ret i1 false
}
;===
; passes: function(instsimplify)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = or i1 %x, %x
%v1 = select i1 %0, i1 true, i1 false
ret i1 %v1
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = or i1 %x, %x
%v1 = select i1 %0, i1 undef, i1 false
ret i1 %v1
}
;---
; entry: f
define i1 @f(float %x) {
entry:
%v1 = fptosi float %x to i16
%v2 = icmp slt i16 %v1, %v1
ret i1 %v2
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = xor i1 %x, false
%v2 = select i1 %v1, i1 false, i1 false
ret i1 %v2
}
;---
; entry: f
define i32 @f(i32 %x, i1 %y) {
entry:
%v1 = select i1 %y, i32 %x, i32 %x
%v2 = shl i32 0, %v1
ret i32 %v2
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = select i1 %x, i1 true, i1 false
%0 = lshr exact i1 %v1, false
ret i1 %0
}
;---
; entry: f
define i12 @f(i12 %x, i1 %y) {
entry:
%v1 = xor i12 %x, %x
%v2 = sext i1 %y to i12
%v3 = mul i12 %v1, %v2
ret i12 %v3
}
;---
; entry: f
define i12 @f(i12 %x, i1 %y) {
entry:
%v1 = xor i12 %x, %x
%v2 = zext i1 %y to i12
%v3 = mul i12 %v1, %v2
ret i12 %v3
}
;---
; entry: f
define i1 @f(i16 %x) {
entry:
%0 = sub i16 %x, 1
%v1 = shl i16 %0, 3
%v2 = icmp samesign eq i16 -32767, %v1
ret i1 %v2
}
;---
; entry: f
define i1 @f() {
entry:
br i1 false, label %b1, label %b1
b1:
%v1 = phi i1 [ true, %entry ], [ true, %entry ]
ret i1 %v1
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%0 = or i32 %x, 2
%v1 = icmp ule i32 %x, %0
%v2 = select i1 %v1, i32 %x, i32 %x
ret i32 %x
}
;---
; entry: f
define i32 @f(i32 %x, i1 %y) {
entry:
%0 = freeze i1 %y
%v1 = select i1 %0, i32 %x, i32 2
%v2 = shl i32 0, %v1
ret i32 %v2
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%0 = add i32 %x, 1
%v1 = icmp ule i32 %x, %0
%v2 = select i1 %v1, i32 %x, i32 %x
ret i32 %v2
}
;---
; entry: f
define i32 @f(i32 %x, i1 %y) {
entry:
%0 = xor i1 %y, true
%1 = select i1 %0, i32 2, i32 %x
%v2 = shl i32 0, %1
ret i32 %v2
}
;---
; entry: f
define i96 @f(<2 x i8> %0) {
entry:
%1 = sub <2 x i8> %0, poison
%v1 = extractelement <2 x i8> %1, i32 16777217
ret i96 191
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = shl i16 %x, 1
%v2 = icmp samesign eq i16 %v1, -32767
%v3 = zext i1 %v2 to i16
ret i16 %v3
}
;---
; entry: f
define i96 @f(<2 x i96> %0) {
entry:
%1 = sub <2 x i96> %0, poison
%v1 = extractelement <2 x i96> %1, i32 16777217
ret i96 %v1
}
;---
; entry: f
define i8 @f(<2 x i8> %0) {
entry:
%1 = sub <2 x i8> %0, zeroinitializer
%v1 = extractelement <2 x i8> %1, i32 16777217
ret i8 %v1
}
;---
; entry: f
define i1 @f(float %x, float %0) {
entry:
%1 = fadd float %0, %x
%v1 = fptosi float %1 to i16
%v2 = icmp slt i16 %v1, %v1
ret i1 %v2
}
;---
; entry: f
define i1 @f(float %x, i8 %0) {
entry:
%1 = sitofp i8 %0 to float
%v1 = fptosi float %1 to i16
%v2 = icmp slt i16 %v1, %v1
ret i1 %v2
}
;---
; entry: f
define <2 x i1> @f(<2 x float> %0) {
entry:
%v1 = fptosi <2 x float> %0 to <2 x i16>
%v2 = icmp slt <2 x i16> %v1, %v1
ret <2 x i1> %v2
}
;---
; entry: f
define i96 @f(<2 x i96> %0) {
entry:
%1 = add <2 x i96> %0, zeroinitializer
%v1 = extractelement <2 x i96> %1, i32 16777217
ret i96 %v1
}
;---
; entry: f
define i96 @f(<2 x i96> %0) {
entry:
%1 = sub <2 x i96> %0, zeroinitializer
%v1 = extractelement <2 x i96> %1, i32 16777217
ret i96 %v1
}
;---
; entry: f
define i16 @f(<2 x i16> %x) {
entry:
%0 = xor <2 x i16> %x, <i16 -1, i16 -1>
%v1 = extractelement <2 x i16> %0, i32 16777217
ret i16 %v1
}
;---
; entry: f
define i96 @f(<2 x i96> %0, <2 x i96> %1) {
entry:
%2 = add <2 x i96> %0, %1
%v1 = extractelement <2 x i96> %2, i32 16777217
ret i96 %v1
}
;---
; entry: f
define i1 @f(float %x, ptr %0) {
entry:
%1 = load float, ptr %0, align 4
%v1 = fptosi float %1 to i16
%v2 = icmp slt i16 %v1, %v1
ret i1 %v2
}
;---
; entry: f
define i128 @f(i1 %x) {
entry:
%v1 = zext i1 %x to i9
%v2 = sub i9 %v1, %v1
%v3 = sext i9 %v2 to i64
%v4 = sext i64 %v3 to i128
ret i128 %v4
}
;---
; entry: f
define i16 @f(i16 %x, i16 noundef %y) {
entry:
%v1 = mul i16 %y, 1
%v2 = icmp ugt i16 %v1, -1
%v3 = select i1 %v2, i16 3, i16 %x
ret i16 %v3
}
;---
; entry: f
define i96 @f(<2 x i96> %0, i96 %1) {
entry:
%2 = sub <2 x i96> %0, zeroinitializer
%v1 = extractelement <2 x i96> %2, i32 poison
ret i96 %1
}
;---
; entry: f
define <16 x i1> @f(<16 x float> %0) {
entry:
%v1 = fptoui <16 x float> %0 to <16 x i16>
%v2 = icmp uge <16 x i16> %v1, %v1
ret <16 x i1> %v2
}
;---
; entry: f
define i1 @f() {
entry:
br i1 false, label %b1, label %b1
b1:
%v1 = phi i1 [ true, %entry ], [ true, %entry ]
%0 = icmp sge i1 %v1, false
ret i1 %0
}
;---
; entry: f
define i1 @f(i16 %x) {
entry:
%0 = icmp uge i16 %x, 48
%1 = zext i1 %0 to i16
%v1 = shl i16 %1, 1
%v2 = icmp samesign eq i16 %v1, -32767
ret i1 %v2
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = or i1 %x, %x
%1 = or i1 %x, %x
%2 = select i1 %0, i1 %1, i1 false
%v1 = select i1 %2, i1 true, i1 false
ret i1 %v1
}
;---
; entry: f
define i64 @f(i8 %x) {
entry:
%v1 = sext i8 %x to i31
%v2 = zext nneg i31 %v1 to i64
%v3 = shl nuw nsw i64 %v2, 33
%v4 = ashr i64 %v3, 33
ret i64 %v4
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%0 = shl i16 %x, 1
%v1 = shl nsw i16 %0, 1
%v2 = icmp samesign eq i16 1213, -32767
%v3 = sext i1 %v2 to i16
ret i16 %v3
}
;---
; entry: f
define i96 @f(<2 x i8> %0, i32 %1) {
entry:
%2 = shl i32 16777217, %1
%3 = sub <2 x i8> %0, poison
%v1 = extractelement <2 x i8> %3, i32 %2
ret i96 191
}
;---
; entry: f
define i1 @f(i8 %x, i8 %y) {
entry:
%v1 = xor i8 %x, -16
%v2 = icmp sgt i8 %v1, 15
%v3 = icmp ugt i8 %y, -1
%v4 = select i1 %v2, i1 %v3, i1 false
ret i1 %v4
}
;---
; entry: f
define i16 @f(<2 x i16> %x) {
entry:
%v1 = extractelement <2 x i16> %x, i32 16777217
%0 = icmp eq i16 %v1, -32
%1 = select i1 %0, i16 %v1, i16 %v1
ret i16 %1
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = icmp ule i32 %x, %x
%0 = icmp uge i32 %x, -506988823
%1 = sext i1 %0 to i32
%v2 = select i1 %v1, i32 %x, i32 %1
ret i32 %v2
}
;---
; entry: f
define i32 @f(i32 %x, i1 %y) {
entry:
%v1 = select i1 %y, i32 %x, i32 32
%v2 = ashr i32 0, %v1
call void @outside(i32 %v1)
ret i32 %v2
}
declare void @outside(i32)
;---
; entry: f
define i96 @f(<2 x i96> %0, i96 %1) {
entry:
%2 = sub nsw <2 x i96> %0, zeroinitializer
%v1 = extractelement <2 x i96> %2, i32 poison
%3 = or i96 %1, %1
ret i96 %3
}
;---
; entry: f
define i96 @f(<2 x i96> %0, <2 x i96> %1, i96 %2) {
entry:
%3 = add <2 x i96> %0, %1
%v1 = extractelement <2 x i96> %3, i32 16777218
%4 = xor i96 %v1, %2
ret i96 %4
}
;---
; entry: f
define i96 @f(<2 x i96> %0) {
entry:
%1 = or <2 x i96> %0, <i96 -1, i96 -1>
%2 = sub <2 x i96> %1, poison
%v1 = extractelement <2 x i96> %2, i32 16777217
ret i96 %v1
}
;---
; entry: f
define i12 @f(i12 %x, i1 %y) {
entry:
%v1 = xor i12 %x, -2046
%0 = xor i12 %v1, %x
%1 = icmp ugt i12 %0, 11
%v2 = sext i1 %1 to i12
%v3 = mul i12 %v1, %v2
ret i12 %v3
}
;---
; entry: f
define i96 @f(<2 x i96> %0) {
entry:
%1 = xor <2 x i96> %0, <i96 -1, i96 -1>
%2 = sub <2 x i96> %1, poison
%v1 = extractelement <2 x i96> %2, i32 16777217
ret i96 %v1
}
;---
; entry: f
define i64 @f() {
entry:
%v1 = zext i8 1 to i32
%v2 = call i32 @llvm.abs.i32(i32 %v1, i1 true)
%v3 = zext i32 %v2 to i64
ret i64 %v3
}
declare i32 @llvm.abs.i32(i32, i1)
;---
; entry: f
define i3 @f(i3 %x) {
entry:
%v1 = sub i3 %x, -1
%v2 = mul nuw nsw i3 %v1, 2
%v3 = udiv i3 %v2, 2
%v4 = icmp eq i3 %v3, %v1
%v5 = select i1 %v4, i3 %v2, i3 -4
ret i3 %v5
}
;---
; entry: f
define i96 @f(<2 x i96> %0, i96 %1) {
entry:
%2 = lshr <2 x i96> %0, zeroinitializer
%v1 = extractelement <2 x i96> %2, i32 poison
%3 = or disjoint i96 %1, %1
ret i96 %3
}
;---
; entry: f
define i128 @f(i8 %0) {
entry:
%v1 = sext i8 %0 to i31
%1 = freeze i31 %v1
%v2 = zext nneg i31 %1 to i128
%v3 = shl nuw nsw i128 %v2, 0
%v4 = ashr i128 %v3, 0
ret i128 %v4
}
;---
; entry: f
define i96 @f(<2 x i4> %0, i96 %1, <2 x i4> %2) {
entry:
%3 = or <2 x i4> %2, <i4 7, i4 7>
%4 = sub <2 x i4> %0, %3
%v1 = extractelement <2 x i4> %4, i32 poison
ret i96 %1
}
;---
; entry: f
define <8 x i64> @f(<8 x i64> %x) {
entry:
%v1 = and <8 x i64> %x, <i64 2, i64 2, i64 2, i64 poison, i64 2, i64 2, i64 2, i64 2>
%v2 = or <8 x i64> %v1, %x
ret <8 x i64> %v2
}
;---
; entry: f
define double @f(i128 %x) {
entry:
%v1 = sitofp i128 %x to double
%v2 = call double @llvm.nearbyint.f64(double %v1)
ret double %v2
}
declare double @llvm.nearbyint.f64(double)
;---
; entry: f
define i96 @f(<2 x i96> %0) {
entry:
%1 = add <2 x i96> %0, zeroinitializer
%v1 = extractelement <2 x i96> %1, i32 16777217
%2 = shl i96 -9223372036854775808, %v1
ret i96 %2
}
;---
; entry: f
define <2 x i1> @f(<2 x float> %0) {
entry:
%v1 = fptosi <2 x float> %0 to <2 x i16>
%1 = icmp sge <2 x i16> %v1, %v1
%2 = xor <2 x i1> %1, <i1 true, i1 true>
ret <2 x i1> %2
}
;---
; entry: f
define i8 @f(<2 x i8> %0) {
entry:
%1 = insertelement <2 x i8> %0, i8 1, i64 1
%2 = sub <2 x i8> %1, zeroinitializer
%v1 = extractelement <2 x i8> %2, i32 16777217
ret i8 %v1
}
;---
; entry: f
define i96 @f(<2 x i96> %0, i192 %1) {
entry:
%2 = bitcast i192 %1 to <2 x i96>
%3 = mul <2 x i96> %2, zeroinitializer
%v1 = extractelement <2 x i96> %3, i32 16777217
ret i96 %v1
}
;---
; entry: f
define i96 @f(<2 x i96> %0, i192 %1) {
entry:
%2 = bitcast i192 %1 to <2 x i96>
%3 = sub <2 x i96> %2, zeroinitializer
%v1 = extractelement <2 x i96> %3, i32 16777217
ret i96 %v1
}
;---
; entry: f
define i96 @f(<2 x i96> %0, i192 %1) {
entry:
%2 = bitcast i192 %1 to <2 x i96>
%3 = mul <2 x i96> %2, <i96 -1, i96 -1>
%v1 = extractelement <2 x i96> %3, i32 16777217
ret i96 %v1
}
;---
; entry: f
define i1 @f() {
entry:
br i1 false, label %b1, label %b1
b1:
%v1 = phi i1 [ true, %entry ], [ true, %entry ]
call void @llvm.assume(i1 %v1)
ret i1 %v1
}
declare void @llvm.assume(i1)
;---
; entry: f
define i32 @f(<2 x i32> %0) {
entry:
%1 = insertelement <2 x i32> %0, i32 1, i64 1
%2 = add <2 x i32> %1, zeroinitializer
%v1 = extractelement <2 x i32> %2, i32 16777217
ret i32 %v1
}
;---
; entry: f
define void @f(<2 x i16> %x, ptr %y) {
entry:
%v1 = extractelement <2 x i16> %x, i32 16777217
%v2 = getelementptr inbounds i16, ptr %y, i64 0
store i16 %v1, ptr %v2, align 2
ret void
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = select i1 %x, i1 %x, i1 %x
%1 = call i1 @llvm.smin.i1(i1 %0, i1 %0)
%v1 = select i1 %1, i1 true, i1 false
ret i1 %v1
}
declare i1 @llvm.smin.i1(i1, i1)
;---
; entry: f
define i96 @f(<2 x i96> %0) {
entry:
%1 = xor <2 x i96> %0, <i96 -1, i96 -1>
%2 = sub <2 x i96> %1, <i96 undef, i96 poison>
%v1 = extractelement <2 x i96> %2, i32 16777217
ret i96 %v1
}
;---
; entry: f
define i1 @f(i32 %x, i1 %y) {
entry:
%v1 = trunc i32 %x to i1
%v2 = icmp ne i1 true, false
%v3 = ashr exact i1 %v1, %y
%v4 = or i1 %v1, %y
%v5 = select i1 %v2, i1 %v4, i1 %v3
ret i1 %v5
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = alloca { i32, float, [4 x float] }, align 4
%v2 = icmp eq ptr %v1, %v1
br i1 %v2, label %b1, label %b2
b1:
%v3 = and i32 %x, %x
ret i32 %v3
b2:
ret i32 1
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = or disjoint i1 %x, %x
%v2 = select i1 %v1, i1 undef, i1 false
%v3 = call i1 @llvm.uadd.sat.i1(i1 %x, i1 %v2)
ret i1 %v3
}
declare i1 @llvm.uadd.sat.i1(i1, i1)
;---
; entry: f
define <4 x i1> @f() #0 {
entry:
br i1 false, label %b1, label %b1
b1:
%v1 = phi <4 x i1> [ zeroinitializer, %entry ], [ zeroinitializer, %entry ]
ret <4 x i1> %v1
}
attributes #0 = { noinline }
;---
; entry: f
define i48 @f(<2 x i48> %0, <2 x i48> %1, <2 x float> %2) {
entry:
%3 = fptosi <2 x float> %2 to <2 x i48>
%4 = add <2 x i48> %3, %1
%v1 = extractelement <2 x i48> %4, i32 16777217
ret i48 %v1
}
;---
; entry: f
define <4 x i16> @f(<4 x i8> noundef %x) {
entry:
%v1 = zext <4 x i8> %x to <4 x i16>
%v2 = icmp sle <4 x i16> %v1, %v1
%v3 = select <4 x i1> %v2, <4 x i16> %v1, <4 x i16> %v1
ret <4 x i16> %v3
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = alloca { i32, float, [4 x float] }, align 4
br i1 false, label %b1, label %b2
b1:
%v2 = icmp eq ptr %v1, %v1
ret i1 %v2
b2:
%v3 = phi i1 [ true, %entry ]
ret i1 %v3
}
;---
; entry: f
define i64 @f(i64 range(i64 2, 3) %x, i64 noundef %y) #0 {
entry:
%v1 = sdiv exact i64 %y, %x
%v2 = mul nsw i64 %x, %v1
%v3 = sub nuw nsw i64 %y, %v2
ret i64 %v3
}
attributes #0 = { mustprogress }
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = icmp samesign eq i8 %y, %x
%v2 = icmp sle i8 %y, %x
%v3 = select i1 %v1, i8 %x, i8 %y
%v4 = select i1 %v2, i8 %y, i8 %x
%v5 = xor i8 %v3, %v4
ret i8 %v5
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = alloca { i32, float, [4 x float] }, align 4
br i1 false, label %b1, label %b2
b1:
%v2 = icmp eq ptr %v1, %v1
ret i1 %v2
b2:
%v3 = phi i1 [ true, %entry ]
ret i1 false
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = select i1 %x, i1 true, i1 %x
%v2 = select i1 %0, i1 false, i1 false
%v3 = call i1 @llvm.uadd.sat.i1(i1 %x, i1 %v2)
ret i1 %v3
}
declare i1 @llvm.uadd.sat.i1(i1, i1)
;---
; entry: f
define i96 @f(i96 %0, i96 %1) {
entry:
%v1 = icmp eq i96 %1, %0
%v2 = icmp sle i96 %1, %0
%v3 = select i1 %v1, i96 %0, i96 %1
%v4 = select i1 %v2, i96 %1, i96 %0
%v5 = xor i96 %v3, %v4
ret i96 %v5
}
;---
; entry: f
define i12 @f(i12 %x) {
entry:
%v1 = sub nuw i12 %x, 1
%v2 = xor i12 %v1, %v1
%v2.1 = xor i12 %v1, %v1
%0 = call i12 @llvm.smax.i12(i12 %v2.1, i12 %v2)
ret i12 %0
}
declare i12 @llvm.smax.i12(i12, i12)
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = xor i32 %x, -256
%v2 = xor i32 -256, %v1
%v3 = shl nuw nsw i32 16, 26
%v4 = mul nuw nsw i32 %v2, %x
%v5 = add i32 %y, %v4
%v6 = sub i32 %v5, %v3
ret i32 %v6
}
;---
; entry: f
define i1 @f(i128 %0, i128 %1) {
entry:
%v1 = xor i128 %0, -18446744073709551616
%v2 = icmp sgt i128 %v1, 18446744073709551615
%v3 = icmp ugt i128 %1, -1
%v4 = select i1 %v2, i1 %v3, i1 false
ret i1 %v4
}
;---
; entry: f
define i16 @f(<2 x i16> %x, i1 %y) {
entry:
br i1 %y, label %b1, label %b2
b1:
%v1 = extractelement <2 x i16> %x, i32 16777217
br label %b2
b2:
%v2 = phi i16 [ %v1, %b1 ], [ -32768, %entry ]
ret i16 %v2
}
;---
; entry: f
define <2 x i1> @f(<2 x float> %0, <2 x double> %1) {
entry:
%2 = fptrunc <2 x double> %1 to <2 x float>
%v1 = fptoui <2 x float> %2 to <2 x i16>
%v2 = icmp samesign slt <2 x i16> %v1, %v1
ret <2 x i1> %v2
}
;---
; entry: f
define i8 @f(<2 x i8> %0) {
entry:
%1 = shufflevector <2 x i8> %0, <2 x i8> poison, <2 x i32> zeroinitializer
%2 = sub <2 x i8> %1, zeroinitializer
%v1 = extractelement <2 x i8> %2, i32 16777217
ret i8 %v1
}
;---
; entry: f
define i16 @f(<2 x i16> %x) {
entry:
%0 = call <2 x i16> @llvm.ctlz.v2i16(<2 x i16> %x, i1 false)
%v1 = extractelement <2 x i16> %0, i32 16777217
ret i16 %v1
}
declare <2 x i16> @llvm.ctlz.v2i16(<2 x i16>, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = sub i1 %x, false
%v2 = xor i1 %v1, true
%v3 = select i1 %v2, i1 false, i1 true
%v4 = xor i1 %v3, true
%v5 = xor i1 %x, %v4
%v6 = select i1 %v5, i1 false, i1 false
ret i1 %v6
}
;---
; entry: f
define i96 @f(<2 x i96> %0, <2 x i96> %1) {
entry:
%2 = add <2 x i96> %0, %1
%v1 = extractelement <2 x i96> %2, i32 16777217
%v1.1 = extractelement <2 x i96> %2, i32 16777217
%3 = mul i96 %v1, %v1.1
ret i96 %3
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = shl i16 %x, 1
%v2 = icmp samesign sle i16 %v1, -3
%v3 = zext i1 %v2 to i16
%v4 = icmp samesign eq i16 %v1, -32767
%v5 = sext i1 %v4 to i16
%v6 = add i16 %v3, %v5
ret i16 %v6
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = ashr i16 %x, 1
%v2 = icmp samesign sle i16 %v1, -3
%v3 = zext i1 %v2 to i16
%v4 = icmp samesign eq i16 %v1, -32768
%v5 = sext i1 %v4 to i16
%v6 = add i16 %v3, %v5
ret i16 %v6
}
;---
; entry: f
define i1 @f(i32 %x, i32 %y, i32 %z) {
entry:
%v1 = icmp ugt i32 %z, %x
%0 = and i32 %z, -177
%1 = icmp ne i32 %0, %0
br i1 %1, label %b1, label %b2
b1:
%v2 = icmp samesign uge i32 %y, 0
ret i1 %v2
b2:
ret i1 false
}
;---
; entry: f
define <3 x i4> @f(<3 x i8> %x) {
entry:
%0 = xor <3 x i8> %x, <i8 -1, i8 -1, i8 -1>
%v1 = trunc <3 x i8> %0 to <3 x i4>
%v2 = shufflevector <3 x i4> poison, <3 x i4> %v1, <3 x i32> <i32 0, i32 1, i32 2>
ret <3 x i4> %v2
}
;---
; entry: f
define <4 x i64> @f(<4 x i64> %0, <4 x i64> noundef %1) #0 {
entry:
%v1 = sdiv exact <4 x i64> %1, %0
%v2 = mul nsw <4 x i64> %0, %v1
%v3 = sub nuw nsw <4 x i64> %1, %v2
ret <4 x i64> %v3
}
attributes #0 = { mustprogress }
;---
; entry: f
define i1 @f(float %x) {
entry:
%v1 = fcmp uge float %x, %x
br i1 %v1, label %b1, label %b2
b1:
%v2 = fptosi float %x to i16
%v3 = icmp slt i16 %v2, %v2
br label %b2
b2:
%v4 = phi i1 [ %v3, %b1 ], [ true, %entry ]
ret i1 %v4
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = alloca { i32, float, [4 x float] }, align 4
%v2 = getelementptr inbounds nuw { i32, float, [4 x float] }, ptr %v1, i32 0, i32 0
%v3 = load i32, ptr %v2, align 4
%v4 = and i32 %v3, %v3
ret i32 %v4
}
;---
; entry: f
define <3 x i4> @f(<3 x i8> %x) {
entry:
%0 = or <3 x i8> %x, <i8 -127, i8 -127, i8 poison>
%v1 = trunc <3 x i8> %0 to <3 x i4>
%v2 = shufflevector <3 x i4> poison, <3 x i4> %v1, <3 x i32> <i32 0, i32 1, i32 2>
ret <3 x i4> %v2
}
;---
; entry: f
define i96 @f(<2 x i96> %x, i1 %y) {
entry:
br i1 %y, label %b1, label %b2
b1:
%v1 = add <2 x i96> %x, %x
%v2 = extractelement <2 x i96> %v1, i32 16777217
br label %b2
b2:
%v3 = phi i96 [ %v2, %b1 ], [ 16777217, %entry ]
ret i96 %v3
}
;---
; entry: f
define <3 x i1> @f(<3 x i1> %0) {
entry:
%1 = select <3 x i1> %0, <3 x i1> %0, <3 x i1> %0
%2 = xor <3 x i1> %1, %1
%v1 = select <3 x i1> zeroinitializer, <3 x i1> <i1 true, i1 true, i1 true>, <3 x i1> zeroinitializer
ret <3 x i1> %v1
}
;---
; entry: f
define i96 @f(<2 x i96> %0, i96 %1, ptr %2) #0 {
entry:
%3 = load <2 x i96>, ptr %2, align 8
%4 = sub <2 x i96> %3, zeroinitializer
%v1 = extractelement <2 x i96> %4, i32 poison
ret i96 %1
}
attributes #0 = { memory(argmem: readwrite) }
;---
; entry: f
define ptr @f(ptr %x) {
entry:
%v1 = alloca { i32, float, [4 x float] }, align 4
%v2 = icmp eq ptr %v1, %v1
%v3 = getelementptr inbounds { i32, float, [4 x float] }, ptr %x, i32 2, i32 0
%v4 = select i1 %v2, ptr %v3, ptr %v1
ret ptr %v4
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = call i1 @llvm.umax.i1(i1 %x, i1 %x)
%v2 = select i1 %v1, i1 undef, i1 false
%v3 = call i1 @llvm.uadd.sat.i1(i1 %x, i1 %v2)
ret i1 %v3
}
declare i1 @llvm.uadd.sat.i1(i1, i1)
declare i1 @llvm.umax.i1(i1, i1)
;---
; entry: f
define i16 @f(<2 x i16> %x) {
entry:
%v1 = extractelement <2 x i16> %x, i32 16777217
%v2 = extractelement <2 x i16> %x, i32 16777217
%v3 = extractelement <2 x i16> %x, i32 16777217
%v4 = sub i16 %v1, %v2
%v5 = sub i16 %v4, %v3
ret i16 %v5
}
;---
; entry: f
declare void @use.i64(i64)
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = sext i32 %y to i64
tail call void @use.i64(i64 %v1)
%v2 = call i32 @llvm.fshr.i32(i32 %x, i32 %x, i32 -268435456)
ret i32 %v2
}
declare i32 @llvm.fshr.i32(i32, i32, i32)
;---
; entry: f
declare void @use.i32(i32)
define i1 @f(i16 %x, i1 %y) {
entry:
%0 = lshr i1 %y, false
%1 = sext i1 %0 to i16
%v1 = and i16 %1, %x
%v2 = sext i16 %v1 to i32
%v3 = xor i32 %v2, 3
%v4 = or i1 %y, %y
tail call void @use.i32(i32 %v3)
ret i1 %v4
}
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%0 = and i32 %x, %x
%v1 = xor i32 %0, -256
%1 = xor i32 %y, 11
%v2 = xor i32 -256, %1
%v3 = shl nuw nsw i32 16, 26
%v4 = mul nuw nsw i32 %v2, %x
%v5 = add i32 %y, %v4
%v6 = sub i32 %v5, %v3
ret i32 %v6
}
;---
; entry: f
define i96 @f(<2 x i96> %0, <2 x i96> %1) {
entry:
%2 = call <2 x i96> @llvm.cttz.v2i96(<2 x i96> %1, i1 true)
%3 = sub <2 x i96> %2, %2
%v1 = extractelement <2 x i96> %3, i32 16777217
ret i96 %v1
}
declare <2 x i96> @llvm.cttz.v2i96(<2 x i96>, i1)
;---
; entry: f
define i96 @f(<2 x i96> %x, i1 %y) {
entry:
br i1 %y, label %b1, label %b2
b1:
%v1 = add <2 x i96> %x, zeroinitializer
%v2 = extractelement <2 x i96> %v1, i32 16777217
br label %b2
b2:
%v3 = phi i96 [ %v2, %b1 ], [ -16777121, %entry ]
ret i96 %v3
}
;---
; entry: f
@g = global i8 0
define i8 @f() {
entry:
br i1 false, label %b1, label %b1
b1:
%v1 = phi i1 [ true, %entry ], [ true, %entry ]
%0 = call i8 @llvm.ucmp.i8.i1(i1 %v1, i1 true)
store i8 %0, ptr @g, align 1
ret i8 %0
}
declare i8 @llvm.ucmp.i8.i1(i1, i1)
;---
; entry: f
define i96 @f(<2 x i96> range(i96 1, 95) %0, i96 %1, <2 x i96> %2) {
entry:
%3 = or <2 x i96> %2, <i96 -15354246779024174104839468505, i96 -15354246779024174104839468505>
%4 = sub <2 x i96> %0, %3
%v1 = extractelement <2 x i96> %4, i32 8
ret i96 %1
}
;---
; entry: f
define ptr @f() {
entry:
%v1 = alloca { i32, float, [4 x float] }, align 4
%v2 = icmp eq ptr %v1, %v1
br i1 %v2, label %b1, label %b2
b1:
%v3 = getelementptr inbounds nuw { i32, float, [4 x float] }, ptr %v1, i32 0, i32 0
ret ptr %v3
b2:
ret ptr null
}
;---
; entry: f
define ptr @f(ptr %x) {
entry:
%v1 = alloca { i32, float, [4 x float] }, align 4
%v2 = select i1 false, ptr %x, ptr %v1
%v3 = getelementptr inbounds { i32, float, [4 x float] }, ptr %v2, i32 2, i32 0
%v4 = select i1 false, ptr %v3, ptr %v1
ret ptr %v4
}
;---
; entry: f
define i96 @f(<2 x i96> range(i96 1, 95) %0, i96 %1, <2 x i96> %2) {
entry:
%3 = or <2 x i96> %2, <i96 -15354246779024174104839468505, i96 -15354246779024174104839468505>
%4 = sub <2 x i96> %0, %3
%v1 = extractelement <2 x i96> %4, i32 poison
ret i96 %1
}
;---
; entry: f
define i1 @f(double %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b1, label %b2
b2:
%v1 = call i64 @llvm.fptosi.sat.i64.f64(double %x)
%v2 = zext i64 %v1 to i128
%v3 = icmp ult i128 %v2, %v2
ret i1 %v3
}
declare i64 @llvm.fptosi.sat.i64.f64(double)
;---
; entry: f
define i1 @f(double %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b1, label %b2
b2:
%v1 = call i64 @llvm.fptoui.sat.i64.f64(double %x)
%v2 = zext i64 %v1 to i128
%v3 = icmp ult i128 %v2, %v2
ret i1 %v3
}
declare i64 @llvm.fptoui.sat.i64.f64(double)
;---
; entry: f
define <4 x i1> @f(<4 x i1> %x) {
entry:
%v1 = add <4 x i1> %x, %x
%v2 = or <4 x i1> %v1, <i1 true, i1 true, i1 true, i1 true>
%v3 = udiv <4 x i1> %x, %v2
%v4 = shufflevector <4 x i1> %v1, <4 x i1> %v3, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
ret <4 x i1> %v4
}
;---
; entry: f
@g1 = global i33 0, align 8
define i24 @f(i32 %x) {
entry:
%v1 = trunc i32 %x to i25
%v2 = trunc i25 %v1 to i24
%v3 = call i33 @llvm.umax.i33(i33 0, i33 0)
%v4 = and i24 %v2, %v2
store i33 %v3, ptr @g1, align 8
ret i24 %v4
}
declare i33 @llvm.umax.i33(i33, i33)
;---
; entry: f
define i96 @f(<2 x i96> %0, <2 x i96> %1) {
entry:
%2 = call <2 x i96> @llvm.cttz.v2i96(<2 x i96> %1, i1 true)
%3 = mul <2 x i96> %2, zeroinitializer
%v1 = extractelement <2 x i96> %3, i32 16777217
ret i96 %v1
}
declare <2 x i96> @llvm.cttz.v2i96(<2 x i96>, i1)
;---
; entry: f
define i96 @f(<2 x i96> %0, <2 x i96> %1) {
entry:
%2 = call <2 x i96> @llvm.cttz.v2i96(<2 x i96> %1, i1 true)
%3 = sub <2 x i96> %2, zeroinitializer
%v1 = extractelement <2 x i96> %3, i32 16777217
ret i96 %v1
}
declare <2 x i96> @llvm.cttz.v2i96(<2 x i96>, i1)
;---
; entry: f
define <3 x i4> @f(<3 x i8> %x) {
entry:
%v1 = trunc <3 x i8> <i8 1, i8 1, i8 1> to <3 x i4>
%0 = xor <3 x i8> %x, %x
%1 = trunc nuw nsw <3 x i8> %0 to <3 x i4>
%v2 = shufflevector <3 x i4> %v1, <3 x i4> poison, <3 x i32> <i32 0, i32 1, i32 2>
ret <3 x i4> %v2
}
;---
; entry: f
define i8 @f(i8 %x, ptr %y) {
entry:
%v1 = icmp samesign eq i8 0, %x
%v2 = select i1 %v1, i8 0, i8 %x
%v3 = getelementptr nusw i8, ptr %y, i64 0
%v4 = load i8, ptr %v3, align 1
%v5 = select i1 %v1, i8 %v4, i8 0
%v6 = sub i8 %v5, 0
%v7 = xor i8 %v6, %v2
ret i8 %v7
}
;---
; entry: f
define i1 @f(i32 %x, i32 %y, i32 %z) {
entry:
%v1 = icmp ult i32 %z, %x
br i1 %v1, label %b1, label %b2
b1:
%v2 = select i1 %v1, i32 %y, i32 %y
%v3 = icmp ne i32 %v2, %x
%v4 = zext nneg i1 %v3 to i32
%v5 = icmp samesign uge i32 %v4, 0
ret i1 false
b2:
ret i1 false
}
;---
; entry: f
@g1 = global i128 0
define i128 @f(double %x) {
entry:
%v1 = call i64 @llvm.fptoui.sat.i64.f64(double %x)
%v2 = zext i64 %v1 to i128
store i128 %v2, ptr @g1, align 8
%v3 = select i1 false, i128 %v2, i128 127
ret i128 %v3
}
declare i64 @llvm.fptoui.sat.i64.f64(double)
;---
; entry: f
@g1 = global i33 0, align 8
define i24 @f(i32 %x, i33 %y) {
entry:
%v1 = trunc i32 %x to i25
%v2 = trunc i25 %v1 to i24
%v3 = call i33 @llvm.umax.i33(i33 %y, i33 %y)
%v4 = and i24 %v2, %v2
store i33 %v3, ptr @g1, align 8
ret i24 %v4
}
declare i33 @llvm.umax.i33(i33, i33)
;---
; entry: f
declare i64 @get.i64.nothing.returns(i64) #0
define i64 @f(float %x) {
entry:
%v1 = fptoui float %x to i16
%v2 = icmp slt i16 %v1, %v1
%v3 = sext i1 %v2 to i64
%v4 = call i64 @get.i64.nothing.returns(i64 %v3)
ret i64 %v4
}
attributes #0 = { memory(none) nounwind willreturn }
;---
; entry: f
define i96 @f(<2 x i96> %0, i192 %1) {
entry:
%2 = bitcast i192 %1 to <2 x i96>
%3 = call <2 x i96> @llvm.umax.v2i96(<2 x i96> %2, <2 x i96> <i96 1, i96 1>)
%v1 = extractelement <2 x i96> %3, i32 16777217
ret i96 %v1
}
declare <2 x i96> @llvm.umax.v2i96(<2 x i96>, <2 x i96>)
;---
; entry: f
@g1 = global i1 false, align 1
define i1 @f(i8 %x, i8 noundef %y) {
entry:
%v1 = add i8 %x, 3
%v2 = call i8 @llvm.fshr.i8(i8 %v1, i8 %y, i8 -4)
%v3 = icmp ugt i8 %v2, %v2
%v4 = icmp ugt i8 %v2, %v2
store i1 %v3, ptr @g1, align 1
ret i1 %v4
}
declare i8 @llvm.fshr.i8(i8, i8, i8)
;---
; entry: f
define <3 x i4> @f(<3 x i8> %x) {
entry:
%v1 = trunc <3 x i8> <i8 1, i8 1, i8 1> to <3 x i4>
%0 = xor <3 x i8> %x, <i8 0, i8 -1, i8 1>
%1 = trunc nuw nsw <3 x i8> %0 to <3 x i4>
%v2 = shufflevector <3 x i4> %v1, <3 x i4> poison, <3 x i32> <i32 0, i32 1, i32 2>
ret <3 x i4> %v2
}
;---
; entry: f
define i64 @f(i8 %x) {
entry:
%v1 = sext i8 %x to i31
%v2 = and i31 %v1, %v1
%v3 = zext i31 %v1 to i64
%v4 = shl nuw nsw i64 %v3, 33
%v5 = ashr i64 %v4, 33
%v6 = icmp uge i64 %v4, %v5
call void @llvm.assume(i1 %v6)
%v7 = sext i31 %v2 to i64
ret i64 %v7
}
declare void @llvm.assume(i1)
;---
; entry: f
define float @f(i32 %x) {
entry:
%v1 = sitofp i32 %x to float
%v2 = fcmp ord float %v1, 0.000000e+00
%v3 = select i1 %v2, float %v1, float 0.000000e+00
%v4 = call float @llvm.copysign.f32(float 0x41E0000000000000, float %v3)
ret float %v4
}
declare float @llvm.copysign.f32(float, float)
;---
; entry: f
define i32 @f() {
entry:
%v1 = alloca { i32, float, [4 x float] }, align 4
br i1 false, label %b1, label %b2
b1:
%v2 = getelementptr inbounds nuw { i32, float, [4 x float] }, ptr %v1, i32 0, i32 0
%v3 = load i32, ptr %v2, align 4
ret i32 %v3
b2:
%v4 = phi i32 [ 0, %entry ]
ret i32 %v4
}
;---
; entry: f
@g1 = global i128 0
define i128 @f(double %x) {
entry:
%v1 = call i64 @llvm.fptoui.sat.i64.f64(double %x)
%v2 = icmp ult i128 0, 0
%v3 = zext i64 %v1 to i128
store i128 %v3, ptr @g1, align 8
%v4 = select i1 %v2, i128 %v3, i128 127
ret i128 %v4
}
declare i64 @llvm.fptoui.sat.i64.f64(double)
;---
; entry: f
define i1 @f(i32 %x, i32 %y, i1 %z) {
entry:
%v1 = select i1 %z, i32 %x, i32 2
%0 = call i32 @llvm.bitreverse.i32(i32 %v1)
%1 = call i32 @llvm.bitreverse.i32(i32 %0)
%v2 = icmp sle i32 %y, %1
%v3 = and i1 %v2, %z
%v4 = icmp ne i1 %v3, false
ret i1 %v4
}
declare i32 @llvm.bitreverse.i32(i32)
;---
; entry: f
define <2 x i1> @f(<2 x i1> %0) {
entry:
%v1 = or disjoint <2 x i1> %0, %0
%v2 = select <2 x i1> %v1, <2 x i1> zeroinitializer, <2 x i1> zeroinitializer
%v3 = call <2 x i1> @llvm.uadd.sat.v2i1(<2 x i1> %0, <2 x i1> %v2)
ret <2 x i1> %v3
}
declare <2 x i1> @llvm.uadd.sat.v2i1(<2 x i1>, <2 x i1>)
;---
; entry: f
define <2 x i32> @f(<2 x i32> %x, <2 x i32> %y) {
entry:
%v1 = extractelement <2 x i32> %x, i64 0
%v2 = shufflevector <2 x i32> <i32 3, i32 3>, <2 x i32> %y, <2 x i32> <i32 0, i32 poison>
%v3 = icmp ult i32 %v1, %v1
%v4 = select i1 %v3, <2 x i32> <i32 3, i32 3>, <2 x i32> %v2
ret <2 x i32> %v4
}
;---
; entry: f
define <2 x i32> @f(<2 x i32> %x) {
entry:
%v1 = and <2 x i32> %x, <i32 1, i32 1>
%v2 = and <2 x i32> %v1, <i32 1, i32 1>
%v3 = shufflevector <2 x i32> %v2, <2 x i32> poison, <2 x i32> <i32 0, i32 1>
%v4 = mul <2 x i32> %v3, %v2
%v5 = mul <2 x i32> %v4, <i32 1477331751, i32 0>
ret <2 x i32> %v5
}
;---
; entry: f
define i96 @f(i96 %x) {
entry:
%v1 = trunc i96 %x to i32
%v2 = call noundef i32 @llvm.smin.i32(i32 %v1, i32 %v1)
%v3 = freeze i32 %v2
%v4 = sext i32 %v3 to i96
%v5 = add i32 %v2, %v1
%v6 = xor i32 %v5, %v1
%v7 = sext i32 %v6 to i96
%v8 = add i96 %v7, 3
ret i96 %v8
}
declare i32 @llvm.smin.i32(i32, i32)
;---
; entry: f
define ptr @f() {
entry:
%v1 = alloca { i32, float, [4 x float] }, align 4
br i1 false, label %b1, label %b1
b1:
%v2 = phi i1 [ true, %entry ], [ true, %entry ]
br i1 %v2, label %b2, label %b3
b2:
%v3 = getelementptr inbounds { i32, float, [4 x float] }, ptr %v1, i32 0, i32 0
ret ptr %v3
b3:
ret ptr null
}
;---
; entry: f
define <3 x i1> @f(<3 x i1> %0) {
entry:
%1 = select <3 x i1> %0, <3 x i1> %0, <3 x i1> %0
%2 = call <3 x i1> @llvm.smin.v3i1(<3 x i1> %1, <3 x i1> %1)
%v1 = select <3 x i1> %2, <3 x i1> <i1 true, i1 true, i1 true>, <3 x i1> zeroinitializer
ret <3 x i1> %v1
}
declare <3 x i1> @llvm.smin.v3i1(<3 x i1>, <3 x i1>)
;---
; entry: f
define float @f(i32 %x) {
entry:
%v1 = sitofp i32 %x to float
%v2 = fcmp ord float %v1, 0.000000e+00
%0 = fmul float %v1, 0xFFF0000000000000
%v3 = select i1 false, float %0, float 0.000000e+00
%v4 = call float @llvm.copysign.f32(float %v1, float %v3)
ret float %v4
}
declare float @llvm.copysign.f32(float, float)
;---
; entry: f
@g1 = global <2 x i16> zeroinitializer, align 4
define i16 @f(<2 x i16> %x) {
entry:
%v1 = extractelement <2 x i16> %x, i32 0
%v2 = shufflevector <2 x i16> %x, <2 x i16> %x, <2 x i32> <i32 0, i32 1>
%v3 = icmp ult i16 %v1, 1
%v4 = select i1 %v3, i16 %v1, i16 %v1
store <2 x i16> %v2, ptr @g1, align 4
ret i16 %v4
}
;---
; entry: f
@g1 = global i1 false, align 1
define <4 x i1> @f(<4 x i1> %x, i1 %y) {
entry:
%v1 = freeze i1 %y
%v2 = lshr <4 x i1> %x, zeroinitializer
%v3 = ashr <4 x i1> %v2, zeroinitializer
%v4 = shufflevector <4 x i1> %v2, <4 x i1> %v3, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
store i1 %v1, ptr @g1, align 1
ret <4 x i1> %v4
}
;---
; entry: f
@g1 = global i128 0
define i128 @f(double %x) {
entry:
%v1 = call i64 @llvm.fptoui.sat.i64.f64(double %x)
%v2 = zext i64 %v1 to i128
%0 = getelementptr inbounds i128, ptr @g1, i32 0
store i128 %v2, ptr %0, align 1
%v3 = select i1 false, i128 %v2, i128 127
ret i128 %v3
}
declare i64 @llvm.fptoui.sat.i64.f64(double)
;---
; entry: f
define i96 @f(<2 x i96> %0) {
entry:
%1 = sub <2 x i96> %0, %0
%2 = call <2 x i96> @llvm.fshl.v2i96(<2 x i96> %1, <2 x i96> <i96 -97, i96 -97>, <2 x i96> <i96 68736253953, i96 68736253953>)
%v1 = extractelement <2 x i96> %2, i32 16777217
ret i96 %v1
}
declare <2 x i96> @llvm.fshl.v2i96(<2 x i96>, <2 x i96>, <2 x i96>)
;---
; entry: f
@g1 = global i128 0
define i128 @f(double %x) {
entry:
%v1 = call i64 @llvm.fptoui.sat.i64.f64(double %x)
%v2 = zext i64 %v1 to i128
%v3 = icmp ult i128 %v2, %v2
%v4 = zext i64 %v1 to i128
store i128 %v4, ptr @g1, align 8
%v5 = select i1 %v3, i128 %v4, i128 127
ret i128 %v5
}
declare i64 @llvm.fptoui.sat.i64.f64(double)
;---
; entry: f
define float @f(i32 %x) {
entry:
%0 = icmp eq i32 %x, 30000000
%1 = zext nneg i1 %0 to i32
%v1 = sitofp i32 %1 to float
%v2 = fcmp ord float %v1, 0.000000e+00
%v3 = select i1 %v2, float %v1, float 0.000000e+00
%v4 = call float @llvm.copysign.f32(float %v1, float %v3)
ret float %v4
}
declare float @llvm.copysign.f32(float, float)
;---
; entry: f
define i96 @f(<2 x i96> %0) {
entry:
%1 = sub <2 x i96> %0, zeroinitializer
%2 = call <2 x i96> @llvm.fshl.v2i96(<2 x i96> %1, <2 x i96> <i96 -97, i96 -97>, <2 x i96> <i96 68736253953, i96 68736253953>)
%v1 = extractelement <2 x i96> %2, i32 16777217
ret i96 %v1
}
declare <2 x i96> @llvm.fshl.v2i96(<2 x i96>, <2 x i96>, <2 x i96>)
;---
; entry: f
@g1 = global <2 x i96> zeroinitializer
define i96 @f(<2 x i96> %x, ptr %y) {
entry:
store <2 x i96> <i96 26409387504754779197847983445, i96 -129>, ptr %y, align 8
store <2 x i96> %x, ptr @g1, align 32
%v1 = load <2 x i96>, ptr %y, align 8
%v2 = sub nsw <2 x i96> %x, %v1
%v3 = extractelement <2 x i96> %v2, i32 16777217
ret i96 %v3
}
;---
; entry: f
define i16 @f(i16 noundef %x, ptr %y) {
entry:
%v1 = alloca i16, align 2
%v2 = icmp eq i16 0, 16384
%0 = zext nneg i16 %x to i32
%1 = icmp ugt i32 %0, %0
%v3 = select i1 %1, i32 2, i32 2
call void @llvm.memmove.p0.p0.i32(ptr align 2 %y, ptr %v1, i32 %v3, i1 false)
ret i16 %x
}
declare void @llvm.memmove.p0.p0.i32(ptr, ptr, i32, i1)
;---
; entry: f
define i96 @f(i96 %x) {
entry:
%v1 = trunc i96 %x to i32
%0 = icmp samesign ult i96 %x, -9903520314283042199192993792
%1 = zext nneg i1 %0 to i32
%v2 = call noundef i32 @llvm.umax.i32(i32 %v1, i32 %1)
%v3 = sext i32 %v2 to i96
%v4 = add i96 %v3, 3
ret i96 %v4
}
declare i32 @llvm.smax.i32(i32, i32)
declare i32 @llvm.umax.i32(i32, i32)
;---
; entry: f
@g1 = global i128 0
define i128 @f(double %x) {
entry:
%v1 = call i64 @llvm.fptoui.sat.i64.f64(double %x)
%v2 = zext i64 %v1 to i128
store i128 %v2, ptr @g1, align 8
br i1 false, label %b1, label %b1
b1:
%0 = phi i1 [ true, %entry ], [ true, %entry ]
%v3 = select i1 %0, i128 %v2, i128 127
ret i128 %v3
}
declare i64 @llvm.fptoui.sat.i64.f64(double)
;---
; entry: f
@g1 = global [3 x i8] zeroinitializer, align 1
declare ptr @strchr(ptr, i32)
define i64 @f(double %x) {
entry:
%v1 = fcmp ord double %x, 0.000000e+00
%v2 = icmp sle i1 %v1, true
%v3 = add i1 %v2, false
%v4 = sext i1 %v3 to i32
%v5 = shl i32 %v4, 1
%v6 = call ptr @strchr(ptr @g1, i32 %v5)
%v7 = mul i64 9223372036854775805, 9223372036854775805
ret i64 %v7
}
;---
; entry: f
define i1 @f(i129 %0, i129 %1, i1 %2) {
entry:
%3 = xor i129 %0, -3
%v1 = select i1 %2, i129 %3, i129 2
%4 = call i129 @llvm.bitreverse.i129(i129 %v1)
%5 = call i129 @llvm.bitreverse.i129(i129 %4)
%v2 = icmp sle i129 %1, %5
%v3 = and i1 %v2, %2
%v4 = icmp ne i1 %v3, false
ret i1 %v4
}
declare i32 @llvm.bitreverse.i32(i32)
declare i129 @llvm.bitreverse.i129(i129)
;---
; entry: f
define i16 @f(<2 x i16> %x, i32 %0) {
entry:
%1 = shl i32 30, %0
%v1 = extractelement <2 x i16> %x, i32 %1
%v2 = extractelement <2 x i16> %x, i32 %1
%2 = call <2 x i16> @llvm.smin.v2i16(<2 x i16> %x, <2 x i16> %x)
%v3 = extractelement <2 x i16> %2, i32 %1
%v4 = sub i16 %v1, %v2
%v5 = sub i16 %v4, %v3
ret i16 %v5
}
declare <2 x i16> @llvm.smin.v2i16(<2 x i16>, <2 x i16>)
;---
; entry: f
@g1 = global i128 0
define i128 @f(double %x) {
entry:
%v1 = call i64 @llvm.fptoui.sat.i64.f64(double %x)
%v2 = icmp ult i128 0, 0
%v3 = zext i64 %v1 to i128
store i128 %v3, ptr @g1, align 8
br i1 false, label %b1, label %b1
b1:
%0 = phi i1 [ true, %entry ], [ true, %entry ]
%v4 = select i1 %0, i128 %v3, i128 127
ret i128 %v4
}
declare i64 @llvm.fptoui.sat.i64.f64(double)
;---
; entry: f
@g1 = global double 0.000000e+00, align 8
define internal fastcc i64 @f1(i8 %x) {
entry:
%v1 = mul nuw nsw i64 1, 8388600
ret i64 %v1
}
define i64 @f(i8 %x, i8 %y) {
entry:
store double -9.000000e+00, ptr @g1, align 8
%v1 = zext i8 %y to i32
%v2 = call fastcc i64 @f1(i8 %x)
%v3 = call i32 @llvm.abs.i32(i32 %v1, i1 true)
%v4 = zext i32 %v3 to i64
ret i64 %v4
}
declare i32 @llvm.abs.i32(i32, i1)
;---
; entry: f
define i16 @f(<2 x i16> %x, i32 %y, i1 %z) {
entry:
br label %b1
b1:
%v1 = phi <2 x i16> [ %x, %entry ], [ %v1, %b1 ]
%v2 = phi i32 [ %y, %entry ], [ %v4, %b1 ]
%v3 = sub <2 x i16> %v1, %v1
%v4 = shl nsw i32 30, %v2
%v5 = extractelement <2 x i16> %v3, i32 %v4
%v6 = extractelement <2 x i16> %v1, i32 %v4
%v7 = sub nuw nsw i16 0, %v5
%v8 = sub nsw i16 %v7, %v6
br i1 %z, label %b1, label %b2
b2:
ret i16 %v8
}
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f(i32 %x, i32 %y, i1 %z) {
entry:
%v1 = select i1 %z, i32 %x, i32 2
%v2 = icmp sle i32 %y, %v1
%v3 = ashr i32 %y, 16
%v4 = select i1 %v2, i32 %v3, i32 %v1
%v5 = lshr i32 %v3, 16
%v6 = shl i32 %v5, 4
%v7 = and i1 %v2, %z
%v8 = icmp ne i1 %v7, false
%v9 = ashr i1 %v2, %z
%v10 = or i1 %v2, %z
%v11 = select i1 %v8, i1 %v10, i1 %v9
store i32 %v4, ptr @g1, align 4
ret i1 %v11
}
;---
; entry: f
define i16 @f(<2 x i16> %x, i32 %0) {
entry:
%1 = sub <2 x i16> %x, %x
%2 = shl nsw i32 30, %0
%v1 = extractelement <2 x i16> %1, i32 %2
%v2 = extractelement <2 x i16> %1, i32 %2
%3 = call <2 x i16> @llvm.smin.v2i16(<2 x i16> %1, <2 x i16> %1)
%v3 = extractelement <2 x i16> %3, i32 %2
%v4 = sub nuw nsw i16 %v1, %v2
%v5 = sub nsw i16 %v4, %v3
ret i16 %v5
}
declare <2 x i16> @llvm.smin.v2i16(<2 x i16>, <2 x i16>)
;---
; entry: f
define i1 @f(i129 %0, i129 %1, i1 %2, i1 %3) {
entry:
%4 = or disjoint i1 %3, false
%5 = xor i129 %0, -3
%v1 = select i1 %2, i129 %5, i129 2
%6 = call i129 @llvm.bitreverse.i129(i129 %v1)
%7 = call i129 @llvm.bitreverse.i129(i129 %6)
%v2 = icmp samesign sle i129 %1, %7
%v3 = and i1 %v2, %2
%v4 = icmp samesign ne i1 %v3, %4
ret i1 %v4
}
declare i32 @llvm.bitreverse.i32(i32)
declare i129 @llvm.bitreverse.i129(i129)
;---
; entry: f
define i1 @f(<2 x i1> %0, i64 %1) {
entry:
%2 = freeze <2 x i1> %0
%3 = sub <2 x i1> %2, %2
%4 = shl nsw i64 30, %1
%v1 = extractelement <2 x i1> %3, i64 %4
%v2 = extractelement <2 x i1> %3, i64 %4
%5 = call <2 x i1> @llvm.smin.v2i1(<2 x i1> %3, <2 x i1> %3)
%v3 = extractelement <2 x i1> %5, i64 %4
%v4 = sub nuw nsw i1 %v1, %v2
%v5 = sub nsw i1 %v4, %v3
ret i1 %v5
}
declare <2 x i1> @llvm.smin.v2i1(<2 x i1>, <2 x i1>)
;---
; entry: f
define internal fastcc i32 @f1([3 x float] %x, ptr %y, i8 %z) {
entry:
%v1 = getelementptr nuw { i32, float, [4 x float] }, ptr %y, i32 0, i32 0
%v2 = load i32, ptr %v1, align 4
%v3 = xor i32 %v2, %v2
ret i32 %v3
}
define float @f(float %x) {
entry:
%v1 = alloca { i32, float, [4 x float] }, align 4
%v2 = call fastcc i32 @f1([3 x float] [float 0xC309945CA0000000, float 2.300000e+01, float -1.000000e+00], ptr %v1, i8 11)
ret float %x
}
;---
; entry: f
define i16 @f(<2 x i16> %0, i64 %1) {
entry:
%2 = freeze <2 x i16> %0
%3 = sub <2 x i16> %2, %2
%4 = shl nsw i64 30, %1
%v1 = extractelement <2 x i16> %3, i64 %4
%v2 = extractelement <2 x i16> %3, i64 %4
%5 = call <2 x i16> @llvm.smin.v2i16(<2 x i16> %3, <2 x i16> %3)
%v3 = extractelement <2 x i16> %5, i64 %4
%v4 = sub nuw nsw i16 %v1, %v2
%v5 = sub nsw i16 %v4, %v3
ret i16 %v5
}
declare <2 x i16> @llvm.smin.v2i16(<2 x i16>, <2 x i16>)
;---
; entry: f
define <4 x i64> @f(<4 x i8> %0) {
entry:
%v1 = sext <4 x i8> %0 to <4 x i31>
%v2 = and <4 x i31> %v1, %v1
%v3 = zext <4 x i31> %v1 to <4 x i64>
%v4 = shl nuw nsw <4 x i64> %v3, <i64 33, i64 33, i64 33, i64 33>
%v5 = ashr <4 x i64> %v4, <i64 33, i64 33, i64 33, i64 33>
%v6 = icmp uge <4 x i64> %v4, %v5
%1 = extractelement <4 x i1> %v6, i64 2
call void @llvm.assume(i1 %1)
%v7 = sext <4 x i31> %v2 to <4 x i64>
ret <4 x i64> %v7
}
declare void @llvm.assume(i1)
;---
; entry: f
define <4 x i1> @f(<4 x i32> %0, <4 x i32> %1, <4 x i1> %2) {
entry:
%v1 = select <4 x i1> %2, <4 x i32> %0, <4 x i32> <i32 2, i32 2, i32 2, i32 2>
%3 = call <4 x i32> @llvm.bitreverse.v4i32(<4 x i32> %v1)
%4 = call <4 x i32> @llvm.bitreverse.v4i32(<4 x i32> %3)
%v2 = icmp sle <4 x i32> %1, %4
%v3 = and <4 x i1> %v2, %2
%v4 = icmp ne <4 x i1> %v3, zeroinitializer
ret <4 x i1> %v4
}
declare i32 @llvm.bitreverse.i32(i32)
declare <4 x i32> @llvm.bitreverse.v4i32(<4 x i32>)
;---
; entry: f
@g1 = global i32 0, align 4
define i1 @f(i32 %x, i32 %y, i1 %z) {
entry:
%v1 = select i1 %z, i32 %x, i32 2
%v2 = icmp sle i32 %y, %v1
%v3 = ashr i32 %y, 16
%v4 = select i1 %v2, i32 %v3, i32 %v1
%v5 = ashr i32 %v3, 16
%v6 = shl i32 %v5, 4
%v7 = and i1 %v2, %z
%v8 = icmp ne i1 %v7, false
%v9 = ashr i1 %v2, %z
%v10 = or i1 %v2, %z
%v11 = select i1 %v8, i1 %v10, i1 %v9
%v12 = icmp ult i32 %v1, %v6
%v13 = icmp sle i32 %v1, %v6
%v14 = select i1 %v12, i1 %v13, i1 false
%v15 = zext i1 %v14 to i32
store i32 %v15, ptr @g1, align 4
ret i1 %v11
}
;---
; entry: f
define i16 @f(<2 x i16> %x, i32 %y, i1 %z) {
entry:
br label %b1
b1:
%v1 = phi <2 x i16> [ %x, %entry ], [ %v7, %b1 ]
%v2 = phi i32 [ %y, %entry ], [ %v5, %b1 ]
%v3 = phi i16 [ 1023, %entry ], [ %v10, %b1 ]
%v4 = sub <2 x i16> %v1, %v1
%v5 = shl nsw i32 30, %v2
%v6 = extractelement <2 x i16> %v4, i32 %v5
%v7 = call <2 x i16> @llvm.smin.v2i16(<2 x i16> %v4, <2 x i16> %v4)
%v8 = sub nsw i16 0, %v6
%v9 = icmp eq i16 %v3, 9
%v10 = select i1 %v9, i16 %v3, i16 %v8
br i1 %z, label %b1, label %b2
b2:
ret i16 %v10
}
declare <2 x i16> @llvm.smin.v2i16(<2 x i16>, <2 x i16>)
;===
; passes: function(instsimplify),function(instsimplify),function(loop(loop-reroll)),function(instcombine)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define internal i32 @f1(i32 %x, ...) {
entry:
%v1 = sub i32 %x, 1
ret i32 %v1
}
define i50 @f(i50 %x) {
entry:
%v1 = icmp sge i50 %x, 562949953421310
%v2 = select i1 %v1, i50 %x, i50 %x
%v3 = call i32 (i32, ...) @f1(i32 -790494890, i64 9223372036854775807, i32 poison)
ret i50 %v2
}
;===
; passes: function(instsimplify),function(loop(licm)),function(simplify-libcalls),mergefunc,function(jump-threading),function(dse)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
@g1 = private unnamed_addr constant [3 x i8] c"ab\00", align 1
declare ptr @strchr(ptr, i32)
define i64 @f(i64 %x) {
entry:
%v1 = uitofp i64 %x to double
%v2 = fcmp ord double %v1, %v1
%v3 = sext i1 %v2 to i32
%v4 = call ptr @strchr(ptr @g1, i32 %v3)
%v5 = mul i64 9223372036854775805, 9223372036854775805
ret i64 %v5
}
;===
; passes: function(jump-threading),function(loop(licm)),cgscc(inline<threshold=1000>),function(simplify-libcalls)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
@g1 = global double 0.000000e+00, align 8
define internal double @f1() #0 {
entry:
ret double -0.000000e+00
}
define i64 @f(i8 %x, i17 %y, i8 %z) {
entry:
br label %b1
b1:
%v1 = or i8 %x, %x
%v2 = call i8 @llvm.smin.i8(i8 %z, i8 %v1)
%v3 = add nsw i17 %y, 2
%v4 = icmp ne i17 %v3, 8
br i1 %v4, label %b1, label %b2
b2:
%v5 = phi i8 [ %v2, %b1 ]
%v6 = zext i8 %v5 to i64
%v7 = xor i64 %v6, %v6
%v8 = tail call double @f1()
store double %v8, ptr @g1, align 8
ret i64 %v7
}
declare i8 @llvm.smin.i8(i8, i8)
attributes #0 = { mustprogress }
;---
; entry: f
@g1 = global double 0.000000e+00, align 8
define internal double @f1(i32 %x) #0 {
entry:
ret double -0.000000e+00
}
define i64 @f(i8 %x, i17 %y, i8 %z) {
entry:
br label %b1
b1:
%v1 = or i8 %x, %x
%v2 = call i8 @llvm.smin.i8(i8 %z, i8 %v1)
%v3 = add nsw i17 %y, 2
%v4 = icmp ne i17 %v3, 8
br i1 %v4, label %b1, label %b2
b2:
%v5 = phi i8 [ %v2, %b1 ]
%v6 = zext i8 %v5 to i64
%v7 = trunc nuw i64 %v6 to i32
%v8 = tail call double @f1(i32 %v7)
store double %v8, ptr @g1, align 8
ret i64 %v6
}
declare i8 @llvm.smin.i8(i8, i8)
attributes #0 = { mustprogress }
;===
; passes: function(lcssa)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
define i96 @f() {
entry:
br i1 false, label %b1, label %b1
b1:
unreachable
}
define i96 @f1() {
entry:
%v1 = call i96 @f()
ret i96 %v1
}
;===
; passes: function(loop(indvars))
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
;---
; entry: f
define i32 @f(ptr align 4 nonnull %x, i32 %y) {
entry:
%v1 = getelementptr i32, ptr %x, i32 0
br label %b1
b1:
%v2 = phi ptr [ %x, %entry ], [ %v3, %b1 ]
%v3 = getelementptr i32, ptr %v2, i32 1
%v4 = icmp ult ptr %v3, %v1
br i1 %v4, label %b1, label %b2
b2:
ret i32 %y
}
;===
; passes: function(loop(indvars))
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define i1 @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ 0, %entry ], [ %v3, %b1 ]
%v2 = icmp slt i16 0, 0
%v3 = add nuw nsw i8 %v1, 24
%v4 = icmp eq i8 %v3, 24
br i1 %v4, label %b2, label %b1
b2:
ret i1 %v2
}
;===
; passes: function(loop(licm)),inferattrs,ipsccp,deadargelim,function(sccp),function(loop(loop-unroll<threshold=0;count=2>))
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define void @f(i1 %x, i1 %y) {
entry:
br label %b1
b1:
%v1 = and i1 %x, false
%v2 = shl nsw i1 true, %v1
br i1 %v2, label %b2, label %b3
b2:
br label %b3
b3:
br i1 %y, label %b1, label %b4, !llvm.loop !0
b4:
ret void
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 4}
;---
; entry: f
@g1 = global [19 x double] zeroinitializer, align 16
define i8 @f(<3 x double> %x, i8 %y, i1 %z, i1 %w, double %a4, i32 %a5) {
entry:
br label %b1
b1:
%v1 = getelementptr inbounds double, ptr @g1, i32 %a5
%v2 = select nnan ninf i1 %w, double %a4, double 0.000000e+00
store double %v2, ptr %v1, align 8
br i1 %z, label %b1, label %b2
b2:
%v3 = getelementptr inbounds nuw double, ptr @g1, i32 6
%v4 = fcmp nnan ord <3 x double> %x, %x
%v5 = select <3 x i1> %v4, <3 x double> zeroinitializer, <3 x double> %x
store <3 x double> %v5, ptr %v3, align 1
ret i8 %y
}
;===
; passes: function(loop(loop-instsimplify))
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
@g1 = global i64 0, align 8
@g2 = global i16 0, align 2
declare ptr @malloc(i64)
define i32 @f(i64 %x) {
entry:
%v1 = tail call ptr @malloc(i64 %x)
br label %b1
b1:
store i64 0, ptr @g1, align 8
%v2 = call i64 @llvm.bitreverse.i64(i64 %x)
%v3 = call i64 @llvm.bitreverse.i64(i64 %v2)
%v4 = trunc i64 %v3 to i1
br i1 %v4, label %b1, label %b2
b2:
store i16 0, ptr @g2, align 2
ret i32 0
}
declare i64 @llvm.bitreverse.i64(i64)
;---
; entry: f
define weak <3 x i24> @f1() #0 {
entry:
br label %b1
b1:
%v1 = phi i24 [ 0, %entry ], [ %v4, %b3 ]
%v2 = phi i24 [ 0, %entry ], [ %v4, %b3 ]
%v3 = icmp samesign ne i24 %v1, 0
br i1 %v3, label %b3, label %b2
b2:
call void @llvm.assume(i1 true)
br label %b3
b3:
%v4 = phi i24 [ 0, %b2 ], [ %v2, %b1 ]
br label %b1, !llvm.loop !0
}
define i24 @f() {
entry:
ret i24 0
}
declare void @llvm.assume(i1)
attributes #0 = { noinline }
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 2}
;---
; entry: f
define i32 @f(i32 %x, i1 %y, i32 %z) {
entry:
%v1 = and i32 %x, 31
%v2 = add nuw nsw i32 %v1, 2
br label %b1
b1:
%v3 = phi i32 [ 1, %entry ], [ %v7, %b2 ], [ %v10, %b3 ]
%v4 = phi i32 [ 0, %entry ], [ %v8, %b2 ], [ %v8, %b3 ]
%v5 = icmp eq i32 %v4, %v2
br i1 %v5, label %b4, label %b2
b2:
%v6 = add i32 %v3, %z
%v7 = select i1 %y, i32 %v6, i32 %v3
%v8 = add nuw nsw i32 %v4, 1
%v9 = icmp uge i32 %z, -2
br i1 %v9, label %b3, label %b1
b3:
%v10 = and i32 %v7, %v7
br label %b1
b4:
%v11 = phi i32 [ %v3, %b1 ]
ret i32 %v11
}
;===
; passes: function(loop(loop-instsimplify))
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
define i32 @f(i1 %0) {
entry:
br label %b4
b3:
%1 = and i1 %0, false
br i1 %1, label %b4, label %b3
b4:
br label %b3
}
;---
define i32 @f(i1 %0) {
entry:
br label %b4
b3:
%1 = xor i1 %0, false
%2 = or i1 %0, false
%3 = select i1 %2, i1 %1, i1 false
br i1 %3, label %b4, label %b3
b4:
br label %b3
}
;---
define i32 @f(i1 %0) {
entry:
br label %b4
b3:
%1 = xor i1 %0, false
%2 = xor i1 %0, false
%3 = select i1 %2, i1 %1, i1 false
br i1 %3, label %b4, label %b3
b4:
br label %b3
}
;---
; entry: f
define void @f() {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b4
b2:
%v1 = lshr i1 false, false
br i1 %v1, label %b3, label %b1
b3:
br label %b1
b4:
ret void
}
;---
define i32 @f() {
entry:
br label %b1
b1:
%v1 = fcmp ole double -1.000000e+00, 2.260000e+02
br i1 %v1, label %b1, label %b2
b2:
br label %b3
b3:
br i1 false, label %b4, label %b3
b4:
br label %b3
}
;---
; entry: f
define void @f(i8 %x) {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b3
b2:
%v1 = icmp samesign ule i8 %x, %x
%v2 = lshr i1 false, %v1
br i1 %v2, label %b1, label %b1
b3:
ret void
}
;---
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f() {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%v2 = or i8 %v1, -1
%v3 = xor i8 %v2, 122
store i8 %v3, ptr @g1, align 1
br label %b1
}
;---
; entry: f
define void @f() {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b4
b2:
%v1 = lshr i1 false, false
%0 = icmp sge i1 %v1, false
br i1 %0, label %b3, label %b1
b3:
br label %b1
b4:
ret void
}
;---
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f() {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%v2 = or i8 %v1, -1
%v3 = add i8 %v2, -112
store i8 %v3, ptr @g1, align 1
br label %b1
}
;---
@g1 = global i1 false
define i32 @f(double %x) {
entry:
br label %b1
b1:
%v1 = fcmp ole double %x, 2.260000e+02
%v2 = add i1 %v1, %v1
%v3 = select i1 %v2, i1 true, i1 %v2
store i1 %v3, ptr @g1, align 1
br label %b1
}
;---
; entry: f
define void @f(i1 %0) {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b4
b2:
%v1 = lshr i1 false, false
%1 = select i1 %v1, i1 %0, i1 true
br i1 %1, label %b3, label %b1
b3:
br label %b1
b4:
ret void
}
;---
define i32 @f(<8 x i1> %0) {
entry:
br label %b4
b3:
%1 = and <8 x i1> %0, zeroinitializer
%2 = extractelement <8 x i1> %0, i64 0
br i1 %2, label %b4, label %b3, !prof !0
b4:
br label %b3
}
!0 = !{!"branch_weights", i32 0, i32 1}
;---
define i32 @f(half %0, double %1) {
entry:
br label %b1
b1:
%2 = fpext half %0 to double
%v1 = fcmp ole double %1, 2.260000e+02
br i1 %v1, label %b1, label %b2
b2:
br label %b3
b3:
br i1 false, label %b4, label %b3
b4:
br label %b3
}
;---
define i32 @f() {
entry:
br label %b1
b1:
%v1 = fcmp ninf ole double -1.000000e+00, 2.260000e+02
%0 = mul i1 %v1, %v1
%1 = and i1 %0, %0
br i1 %1, label %b1, label %b2
b2:
br label %b3
b3:
br i1 false, label %b4, label %b3
b4:
br label %b3
}
;---
; entry: f
define void @f(<3 x i8> %0) {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b3
b2:
%v1 = icmp samesign ule <3 x i8> %0, %0
%v2 = lshr <3 x i1> zeroinitializer, %v1
%1 = extractelement <3 x i1> %v2, i64 1
br i1 %1, label %b1, label %b1
b3:
ret void
}
;---
define i32 @f(i1 %0) {
entry:
br label %b4
b3:
%1 = xor i1 %0, false
%2 = add i1 %0, false
%3 = xor i1 %2, false
%4 = select i1 %3, i1 %1, i1 false
%5 = call i1 @llvm.abs.i1(i1 %4, i1 true)
br i1 %5, label %b4, label %b3
b4:
br label %b3
}
declare i1 @llvm.abs.i1(i1, i1)
;---
define i32 @f(i1 %0) {
entry:
br label %b1
b1:
%v1 = fcmp ole double -1.000000e+00, 2.260000e+02
%1 = select i1 %v1, i1 true, i1 %0
%2 = select i1 %1, i1 false, i1 true
br i1 %2, label %b1, label %b2
b2:
br label %b3
b3:
br i1 false, label %b4, label %b3
b4:
br label %b3
}
;---
; entry: f
define i8 @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ -109, %entry ], [ %v3, %b1 ]
%v2 = phi i32 [ 0, %entry ], [ %v4, %b1 ]
%v3 = sub i8 %v1, 0
%v4 = or i32 %v2, 1
%v5 = icmp eq i32 %v4, 6
br i1 %v5, label %b2, label %b1
b2:
%v6 = phi i8 [ %v3, %b1 ]
ret i8 %v6
}
;---
define i1 @f(i8 %x) {
entry:
br label %b1
b1:
%v1 = fcmp ole double -1.000000e+00, 2.260000e+02
br i1 %v1, label %b1, label %b2
b2:
br label %b3
b3:
br i1 false, label %b4, label %b6
b4:
%v2 = icmp samesign sgt i8 %x, %x
br i1 %v2, label %b5, label %b3
b5:
br label %b3
b6:
ret i1 false
}
;---
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f() {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%v2 = and i8 %v1, 16
%v3 = icmp eq i8 %v2, 0
%v4 = lshr i8 -1, 0
%v5 = select i1 %v3, i8 67, i8 %v4
%v6 = add i8 %v5, -112
store i8 %v6, ptr @g1, align 1
br label %b1
}
;---
@g1 = global i1 false
define i32 @f(double %x) {
entry:
br label %b1
b1:
%v1 = fcmp ole double %x, 2.260000e+02
%v2 = add i1 %v1, %v1
%v3 = select i1 %v2, i1 true, i1 %v2
store i1 %v3, ptr @g1, align 1
br i1 %v2, label %b1, label %b2
b2:
br label %b3
b3:
br i1 true, label %b3, label %b3
}
;---
; entry: f
@g1 = global [28 x i8] zeroinitializer, align 1
define i64 @f(i8 %x, i64 %y) {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b4
b2:
store i8 %x, ptr @g1, align 1
%0 = icmp sle i8 %x, %x
%1 = sub i1 true, %0
br i1 %1, label %b3, label %b1
b3:
br label %b1
b4:
ret i64 %y
}
;---
; entry: f
@g1 = global [28 x i8] zeroinitializer, align 1
define i64 @f(i8 %x, i64 %y) {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b4
b2:
store i8 %x, ptr @g1, align 1
%0 = icmp sle i8 %x, %x
%1 = xor i1 %0, true
br i1 %1, label %b3, label %b1
b3:
br label %b1
b4:
ret i64 %y
}
;---
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f() {
entry:
br label %b1
b1:
%v1 = load <4 x i8>, ptr @g1, align 1
%v2 = or <4 x i8> %v1, <i8 -1, i8 -1, i8 -1, i8 -1>
%v3 = add <4 x i8> %v2, <i8 -112, i8 -112, i8 -112, i8 -112>
store <4 x i8> %v3, ptr @g1, align 1
br label %b1
}
;---
; entry: f
@g = global i1 false
define void @f() #0 {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b4
b2:
%v1 = lshr i1 false, false
%0 = freeze i1 %v1
store i1 %0, ptr @g, align 1
br i1 %v1, label %b3, label %b1
b3:
br label %b1
b4:
ret void
}
attributes #0 = { memory(readwrite) }
;---
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f() {
entry:
br label %b1
b1:
%v1 = load <4 x i8>, ptr @g1, align 1
%v2 = or <4 x i8> %v1, <i8 -1, i8 -1, i8 -1, i8 -1>
%v3 = udiv <4 x i8> %v2, <i8 -112, i8 -112, i8 -112, i8 -112>
store <4 x i8> %v3, ptr @g1, align 1
br label %b1
}
;---
define i32 @f() #0 {
entry:
br label %b1
b1:
%v1 = fcmp ole double 0.000000e+00, 2.260000e+02
br i1 %v1, label %b1, label %b2
b2:
br label %b3
b3:
br i1 false, label %b4, label %b3
b4:
br i1 %v1, label %rest, label %leave
rest:
br label %b3
leave:
unreachable
}
attributes #0 = { memory(none) }
;---
define i32 @f(i1 %0) {
entry:
%1 = select i1 %0, double -0.000000e+00, double 0x7F721FB78121FB78
br label %b1
b1:
%v1 = fcmp ninf ole double %1, 2.260000e+02
%2 = mul i1 %v1, %v1
%3 = and i1 %2, %2
br i1 %3, label %b1, label %b2
b2:
br label %b3
b3:
br i1 false, label %b4, label %b3
b4:
br label %b3
}
;---
define i32 @f(<8 x i1> %0, <8 x i1> %1) {
entry:
%2 = icmp samesign ult <8 x i1> %0, %1
br label %b4
b3:
%3 = and <8 x i1> %2, zeroinitializer
%4 = extractelement <8 x i1> %2, i64 0
%5 = ashr i1 %4, false
br i1 %5, label %b4, label %b3, !prof !0
b4:
br label %b3
}
!0 = !{!"branch_weights", i32 0, i32 1}
;---
; entry: f
define i8 @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ -109, %entry ], [ %v3, %b1 ]
%v2 = phi i32 [ 2, %entry ], [ %v4, %b1 ]
%v3 = and i8 %v1, 0
%v4 = add nuw nsw i32 %v2, 1
%v5 = icmp eq i32 %v4, 6
br i1 %v5, label %b2, label %b1
b2:
%v6 = phi i8 [ %v3, %b1 ]
%0 = srem i8 %v6, 24
ret i8 %0
}
;---
; entry: f
define i8 @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ -109, %entry ], [ %v3, %b1 ]
%v2 = phi i32 [ 2, %entry ], [ %v4, %b1 ]
%v3 = mul i8 %v1, 0
%v4 = add nuw nsw i32 %v2, 1
%v5 = icmp eq i32 %v4, 6
br i1 %v5, label %b2, label %b1
b2:
%v6 = phi i8 [ %v3, %b1 ]
%0 = srem i8 %v6, 24
ret i8 %0
}
;---
; entry: f
define i8 @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ -109, %entry ], [ %v3, %b1 ]
%v2 = phi i32 [ 2, %entry ], [ %v4, %b1 ]
%v3 = sub i8 %v1, 0
%v4 = add nuw nsw i32 %v2, 1
%v5 = icmp eq i32 %v4, 6
br i1 %v5, label %b2, label %b1
b2:
%v6 = phi i8 [ %v3, %b1 ]
%0 = srem i8 %v6, 24
ret i8 %0
}
;---
; entry: f
@g1 = global [28 x i8] zeroinitializer, align 1
define <2 x i64> @f(i8 %0, <2 x i64> %1) {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b4
b2:
store i8 %0, ptr @g1, align 1
%2 = icmp sle i8 %0, %0
%3 = and i1 %2, true
br i1 %3, label %b3, label %b1
b3:
br label %b1
b4:
ret <2 x i64> %1
}
;---
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f() {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%v2 = and i8 %v1, 16
%v3 = icmp eq i8 %v2, 0
%0 = lshr i8 -1, %v1
%v4 = lshr i8 %0, 0
%v5 = select i1 %v3, i8 67, i8 %v4
%v6 = add i8 %v5, -112
store i8 %v6, ptr @g1, align 1
br label %b1
}
;---
; entry: f
define void @f(i8 %x) {
entry:
br label %b1
b1:
%v1 = icmp sge i8 %x, 2
%v2 = icmp sgt i8 %x, -128
%v3 = and i1 %v1, %v2
br i1 %v3, label %b1, label %b2, !llvm.loop !0
b2:
ret void
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
define i32 @f(<8 x i1> %0) {
entry:
br label %b4
b3:
%1 = call <8 x i1> @llvm.clmul.v8i1(<8 x i1> %0, <8 x i1> zeroinitializer)
%2 = extractelement <8 x i1> %0, i64 0
br i1 %2, label %b4, label %b3, !prof !0
b4:
br label %b3
}
declare <8 x i1> @llvm.clmul.v8i1(<8 x i1>, <8 x i1>)
!0 = !{!"branch_weights", i32 0, i32 1}
;---
; entry: f
@g1 = global [28 x i8] zeroinitializer, align 1
define <2 x i64> @f(i8 range(i8 1, 0) %0, <2 x i64> %1) {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b4
b2:
store i8 %0, ptr @g1, align 1
%2 = icmp sle i8 %0, %0
%3 = or i1 %2, true
br i1 %3, label %b3, label %b1
b3:
br label %b1
b4:
ret <2 x i64> %1
}
;---
; entry: f
@g1 = global [28 x i8] zeroinitializer, align 1
define <2 x i64> @f(i8 range(i8 1, 0) %0, <2 x i64> %1) {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b4
b2:
store i8 %0, ptr @g1, align 1
%2 = icmp sle i8 %0, %0
%3 = add i1 %2, true
br i1 %3, label %b3, label %b1
b3:
br label %b1
b4:
ret <2 x i64> %1
}
;---
; entry: f
define i8 @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ -109, %entry ], [ %0, %b1 ]
%v2 = phi i32 [ 2, %entry ], [ %v4, %b1 ]
%v3 = sub i8 %v1, 0
%v4 = add nuw nsw i32 %v2, 1
%v5 = icmp eq i32 %v4, 6
%0 = and i8 %v3, %v1
br i1 %v5, label %b2, label %b1
b2:
%v6 = phi i8 [ %v3, %b1 ]
%1 = or i8 %v6, 24
ret i8 %1
}
;---
define i32 @f(i1 %0) {
entry:
%1 = select i1 %0, double 0x3FF0000030000000, double 0x7F721FB78121FB78
br label %b1
b1:
%v1 = fcmp ninf ole double %1, 2.260000e+02
%2 = mul i1 %v1, %v1
%3 = and i1 %2, %2
%4 = xor i1 %3, false
br i1 %4, label %b1, label %b2
b2:
br label %b3
b3:
br i1 false, label %b4, label %b3
b4:
br label %b3
}
;---
; entry: f
define i8 @f(i1 %0) {
entry:
br label %b1
b1:
%v1 = phi i8 [ -109, %entry ], [ %v3, %b1 ]
%v2 = phi i32 [ 2, %entry ], [ %v4, %b1 ]
%1 = sext i1 %0 to i8
%v3 = mul i8 %1, 0
%v4 = add nuw nsw i32 %v2, 1
%v5 = icmp eq i32 %v4, 6
br i1 %v5, label %b2, label %b1
b2:
%v6 = phi i8 [ %v3, %b1 ]
%2 = srem i8 %v6, 24
ret i8 %2
}
;---
; entry: f
@g1 = global [28 x i8] zeroinitializer, align 1
define <2 x i64> @f(i8 range(i8 1, 0) %0, <2 x i64> %1) {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b4
b2:
store volatile i8 %0, ptr @g1, align 1
%2 = icmp sle i8 %0, %0
%3 = mul i1 %2, true
br i1 %3, label %b3, label %b1
b3:
br label %b1
b4:
ret <2 x i64> %1
}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
store i8 1, ptr @g1, align 1
%v1 = and i1 false, %x
br i1 %v1, label %b1, label %b2, !llvm.loop !0
b2:
ret i32 0
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
store i8 1, ptr @g1, align 1
%v1 = or i1 false, %x
br i1 false, label %b1, label %b2, !llvm.loop !0
b2:
ret i32 0
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global [28 x i8] zeroinitializer, align 1
define <2 x i64> @f(i8 range(i8 0, 64) %0, <2 x i64> %1) {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b4
b2:
store i8 %0, ptr @g1, align 1
%2 = icmp sle i8 %0, %0
%3 = select i1 %2, i1 true, i1 false
br i1 %3, label %b3, label %b1
b3:
br label %b1
b4:
ret <2 x i64> %1
}
;---
; entry: f
@g1 = global [28 x i8] zeroinitializer, align 1
define <2 x i64> @f(i8 range(i8 0, 64) %0, <2 x i64> %1) {
entry:
br label %b3
b1:
br i1 false, label %b2, label %b4
b2:
store i8 %0, ptr @g1, align 1
%2 = icmp sle i8 %0, %0
%3 = select i1 %2, i1 true, i1 false
br i1 %3, label %b3, label %b1
b3:
br label %b1
b4:
ret <2 x i64> %1
}
;---
; entry: f
@g1 = global i16 0, align 2
define i32 @f() {
entry:
br label %b1
b1:
%v1 = mul i16 26, 2
store i16 26, ptr @g1, align 2
%v2 = and i16 %v1, 255
br label %b2
b2:
%v3 = phi i16 [ %v2, %b1 ], [ %v4, %b2 ]
%v4 = udiv i16 %v3, 3
%v5 = icmp eq i16 %v4, 0
br i1 %v5, label %b3, label %b2
b3:
br i1 false, label %b1, label %b4
b4:
ret i32 0
}
;---
@g1 = global i1 false
define i32 @f(half %x, double %y) {
entry:
br label %b1
b1:
%v1 = fpext half %x to double
%v2 = fcmp ole double %y, 2.260000e+02
%v3 = add i1 %v2, %v2
%v4 = select i1 %v3, i1 true, i1 %v3
store i1 %v4, ptr @g1, align 1
br i1 %v3, label %b1, label %b2
b2:
br label %b3
b3:
br i1 true, label %b4, label %b3
b4:
br label %b3
}
;---
@g = global <8 x i1> zeroinitializer
define i32 @f(<8 x i1> %0) {
entry:
br label %b4
b3:
%1 = and <8 x i1> %0, zeroinitializer
%2 = select <8 x i1> %1, <8 x i1> zeroinitializer, <8 x i1> %0
store <8 x i1> %2, ptr @g, align 1
%3 = extractelement <8 x i1> %0, i64 0
br i1 %3, label %b4, label %b3, !prof !0
b4:
br label %b3
}
!0 = !{!"branch_weights", i32 0, i32 1}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
store i8 1, ptr @g1, align 1
%v1 = and i1 false, %x
%0 = add nuw nsw i1 %v1, true
br i1 %0, label %b1, label %b2, !llvm.loop !0
b2:
ret i32 0
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
define i8 @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ -109, %entry ], [ %v3, %b1 ]
%v2 = phi i32 [ 2, %entry ], [ %v4, %b1 ]
%v3 = and i8 %v1, 0
%v4 = add nuw nsw i32 %v2, 1
%v5 = icmp eq i32 %v4, 6
br i1 %v5, label %b2, label %b1
b2:
%v6 = phi i8 [ %v3, %b1 ]
%0 = srem i8 %v6, 24
call void @llvm.assume(i1 %v5)
ret i8 %0
}
declare void @llvm.assume(i1)
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%v2 = or i8 %v1, -1
store i8 %v2, ptr @g1, align 1
br i1 %x, label %b1, label %b2, !llvm.loop !0
b2:
ret i32 0
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%0 = shl nsw i8 %v1, 7
%v2 = or i8 %v1, %0
store i8 0, ptr @g1, align 1
br i1 %x, label %b1, label %b2, !llvm.loop !0
b2:
ret i32 0
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%v2 = xor i8 %v1, %v1
%0 = sub i8 1, %v2
store i8 %0, ptr @g1, align 1
br i1 %x, label %b1, label %b2, !llvm.loop !0
b2:
ret i32 -1
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%0 = select i1 %x, i8 -1, i8 %v1
%v2 = and i8 %0, %0
store i8 1, ptr @g1, align 1
br i1 %x, label %b1, label %b2, !llvm.loop !0
b2:
ret i32 0
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%0 = select i1 %x, i8 -1, i8 %v1
%v2 = or i8 %0, %0
store i8 -1, ptr @g1, align 1
br i1 %x, label %b1, label %b2, !llvm.loop !0
b2:
ret i32 0
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%0 = select i1 %x, i8 %v1, i8 %v1
%v2 = or i8 %0, %0
store i8 -1, ptr @g1, align 1
br i1 %x, label %b1, label %b2, !llvm.loop !0
b2:
ret i32 0
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%0 = select i1 true, i8 -1, i8 %v1
%v2 = or i8 %0, %0
store i8 -1, ptr @g1, align 1
br i1 %x, label %b1, label %b2, !llvm.loop !0
b2:
ret i32 0
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
@g = global i2 0
define i32 @f(i1 %0) {
entry:
br label %b1
b1:
%v1 = fcmp ole double -1.000000e+00, 2.260000e+02
%1 = select i1 %v1, i1 true, i1 %0
%2 = select i1 %1, i1 false, i1 true
%3 = call i2 @llvm.ucmp.i2.i1(i1 %2, i1 true)
store i2 %3, ptr @g, align 1
br i1 %2, label %b1, label %b2
b2:
br label %b3
b3:
br i1 false, label %b4, label %b3
b4:
br label %b3
}
declare i2 @llvm.ucmp.i2.i1(i1, i1)
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%0 = select i1 false, i8 -1, i8 %v1
%v2 = or i8 %0, %0
store i8 -1, ptr @g1, align 1
br i1 %x, label %b1, label %b2, !llvm.loop !0
b2:
ret i32 0
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global [2 x i1] zeroinitializer, align 1
define i32 @f(i1 %0) {
entry:
br label %b1
b1:
%v1 = load i1, ptr @g1, align 1
%1 = select i1 %v1, i1 true, i1 true
%v2 = or i1 %1, %1
store i8 -1, ptr @g1, align 1
br i1 %0, label %b1, label %b2, !llvm.loop !0
b2:
ret i32 0
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global [2 x i1] zeroinitializer, align 1
define i32 @f(i1 %0) {
entry:
br label %b1
b1:
%v1 = load i1, ptr @g1, align 1
%1 = select i1 true, i1 true, i1 %v1
%v2 = or i1 %1, %1
store i8 -1, ptr @g1, align 1
br i1 %0, label %b1, label %b2, !llvm.loop !0
b2:
ret i32 0
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
define i8 @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ -109, %entry ], [ %0, %b1 ]
%v2 = phi i32 [ 2, %entry ], [ %v4, %b1 ]
%v3 = mul i8 %v1, 0
%0 = call range(i8 1, -2) i8 @llvm.ssub.sat.i8(i8 %v3, i8 66)
%v4 = add nuw nsw i32 %v2, 1
%v5 = icmp eq i32 %v4, 6
br i1 %v5, label %b2, label %b1
b2:
%v6 = phi i8 [ %0, %b1 ]
%1 = srem i8 %v6, 24
ret i8 %1
}
declare i8 @llvm.ssub.sat.i8(i8, i8)
;---
; entry: f
define i8 @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ 0, %entry ], [ %v3, %b1 ]
%v2 = phi i32 [ 2, %entry ], [ %v4, %b1 ]
%v3 = and i8 %v1, 0
%v4 = add nuw nsw i32 %v2, 1
%0 = icmp ne i32 %v4, 6
%1 = xor i1 %0, true
br i1 %1, label %b2, label %b1
b2:
%v6 = phi i8 [ %v3, %b1 ]
%2 = sext i1 %0 to i8
%3 = udiv i8 %2, 23
call void @llvm.assume(i1 %1)
ret i8 %3
}
declare void @llvm.assume(i1)
;---
; entry: f
define range(i8 0, 4) i8 @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ -109, %entry ], [ %v3, %rest ]
%v2 = phi i32 [ 2, %entry ], [ %v4, %rest ]
%0 = icmp samesign eq i32 %v2, %v2
br i1 %0, label %b2, label %rest
rest:
%v3 = sub i8 %v1, 0
%v4 = add nuw nsw i32 %v2, 1
%v5 = icmp eq i32 %v4, 6
br i1 %v5, label %b2, label %b1
b2:
%v6 = phi i8 [ %v3, %rest ], [ %v1, %b1 ]
%1 = srem i8 %v6, 24
ret i8 %1
}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%0 = and i8 %v1, 127
%1 = and i8 %0, 127
%v2 = xor i8 %1, %v1
store i8 %v2, ptr @g1, align 1
br i1 %x, label %b1, label %b2, !llvm.loop !0
b2:
ret i32 2147483647
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
@g = global i2 0
define i32 @f() #0 {
entry:
br label %b1
b1:
%v1 = fcmp ole double 0.000000e+00, 2.260000e+02
%0 = call i2 @llvm.scmp.i2.i1(i1 %v1, i1 true)
store i2 %0, ptr @g, align 1
br i1 %v1, label %b1, label %b2
b2:
br label %b3
b3:
br i1 false, label %b4, label %b3
b4:
br i1 %v1, label %rest, label %leave
rest:
br label %b3
leave:
unreachable
}
declare i2 @llvm.scmp.i2.i1(i1, i1)
attributes #0 = { memory(none) }
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%v2 = and i8 %v1, %v1
%0 = icmp ult i8 %v2, %v1
%1 = select i1 %0, i8 %v2, i8 %v1
store i8 %1, ptr @g1, align 1
br i1 %x, label %b1, label %b2, !llvm.loop !0
b2:
ret i32 0
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
store i8 1, ptr @g1, align 1
%0 = call i1 @llvm.smax.i1(i1 false, i1 %x)
%v1 = and i1 %0, %x
%1 = ashr i1 %v1, %x
br i1 %1, label %b1, label %b2, !llvm.loop !0
b2:
ret i32 1
}
declare i1 @llvm.smax.i1(i1, i1)
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
store i8 1, ptr @g1, align 1
%0 = call i1 @llvm.smax.i1(i1 %x, i1 false)
%v1 = and i1 false, %0
%1 = ashr i1 %v1, %x
br i1 %1, label %b1, label %b2, !llvm.loop !0
b2:
ret i32 0
}
declare i1 @llvm.smax.i1(i1, i1)
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
store i8 1, ptr @g1, align 1
%0 = call i1 @llvm.smax.i1(i1 %x, i1 false)
%v1 = and i1 false, %0
%1 = ashr i1 %x, %v1
br i1 %1, label %b1, label %b2, !llvm.loop !0
b2:
ret i32 0
}
declare i1 @llvm.smax.i1(i1, i1)
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
store i8 1, ptr @g1, align 1
%0 = call i1 @llvm.smax.i1(i1 %x, i1 false)
%v1 = and i1 false, %0
%1 = lshr i1 %v1, %x
br i1 %1, label %b1, label %b2, !llvm.loop !0
b2:
ret i32 0
}
declare i1 @llvm.smax.i1(i1, i1)
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
store i8 1, ptr @g1, align 1
%0 = call i1 @llvm.smax.i1(i1 false, i1 %x)
%v1 = and i1 false, %0
%1 = ashr i1 %v1, %x
br i1 %1, label %b1, label %b2, !llvm.loop !0
b2:
ret i32 0
}
declare i1 @llvm.smax.i1(i1, i1)
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
store i8 1, ptr @g1, align 1
%0 = call i1 @llvm.smax.i1(i1 false, i1 %x)
%v1 = and i1 false, %0
%1 = lshr i1 %v1, %x
br i1 %1, label %b1, label %b2, !llvm.loop !0
b2:
ret i32 0
}
declare i1 @llvm.smax.i1(i1, i1)
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
store i8 1, ptr @g1, align 1
%0 = call i1 @llvm.smax.i1(i1 false, i1 %x)
%v1 = or i1 false, %0
%1 = shl i1 false, %x
br i1 %1, label %b1, label %b2, !llvm.loop !0
b2:
ret i32 0
}
declare i1 @llvm.smax.i1(i1, i1)
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
store i8 1, ptr @g1, align 1
%0 = call i1 @llvm.smin.i1(i1 %x, i1 false)
%v1 = and i1 false, %0
%1 = ashr i1 %v1, %x
br i1 %1, label %b1, label %b2, !llvm.loop !0
b2:
ret i32 0
}
declare i1 @llvm.smin.i1(i1, i1)
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
store i8 1, ptr @g1, align 1
%0 = call i1 @llvm.smax.i1(i1 false, i1 %x)
%v1 = and i1 false, %0
%1 = shl i1 false, %x
br i1 %1, label %b1, label %b2, !llvm.loop !0
b2:
ret i32 0
}
declare i1 @llvm.smax.i1(i1, i1)
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define void @f() {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%v2 = or i8 %v1, 0
store i8 %v2, ptr @g1, align 1
%v3 = icmp sge i8 %v1, 2
%v4 = icmp sgt i8 %v1, -128
%v5 = sub i1 %v3, %v4
br i1 %v5, label %b1, label %b2, !llvm.loop !0
b2:
ret void
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define void @f() {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%v2 = or i8 %v1, -1
store i8 %v2, ptr @g1, align 1
%v3 = icmp sge i8 %v1, 2
%v4 = icmp sgt i8 %v1, -128
%v5 = and i1 %v3, %v4
br i1 %v5, label %b1, label %b2, !llvm.loop !0
b2:
ret void
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
define void @f(i1 %x) {
entry:
br label %b1
b1:
%v1 = call i1 @llvm.smax.i1(i1 false, i1 %x)
br i1 false, label %b2, label %b4
b2:
%v2 = urem i1 %v1, false
%v3 = and i1 false, %v2
%v4 = lshr i1 %v3, %x
br i1 %v4, label %b3, label %b1, !llvm.loop !0
b3:
ret void
b4:
ret void
}
declare i1 @llvm.smax.i1(i1, i1)
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
define i8 @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ -109, %entry ], [ %v3, %b1 ]
%v2 = phi i32 [ 2, %entry ], [ %v4, %b1 ]
%v3 = mul i8 %v1, 0
%v4 = add nuw nsw i32 %v2, 1
%v5 = icmp eq i32 %v4, 6
br i1 %v5, label %b2, label %b1
b2:
%v6 = phi i8 [ %v3, %b1 ]
br i1 %v5, label %b3, label %b4
b3:
%v7 = srem i8 %v6, 24
br label %b5
b4:
%v8 = srem i8 %v6, 24
br label %b5
b5:
%v9 = phi i8 [ %v7, %b3 ], [ %v8, %b4 ]
ret i8 %v9
}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
store i8 1, ptr @g1, align 1
%0 = call i1 @llvm.smax.i1(i1 false, i1 %x)
%1 = select i1 false, i1 %0, i1 false
%2 = ashr i1 %1, %x
br i1 %2, label %b1, label %b2, !llvm.loop !0
b2:
ret i32 0
}
declare i1 @llvm.smax.i1(i1, i1)
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
@g1 = global [2 x double] zeroinitializer, align 8
define weak_odr [2 x double] @f1(double %x, i1 %y) #0 {
entry:
br label %b1
b1:
%v1 = fadd ninf nsz double %x, 0.000000e+00
%v2 = select i1 %y, double %x, double %v1
%v3 = insertvalue [2 x double] [double 0xC1D3438879400000, double -1.000000e+00], double %v2, 0
store [2 x double] %v3, ptr @g1, align 8
br label %b1
}
define i32 @f() {
entry:
br label %b1
b1:
br label %b1
}
attributes #0 = { optsize }
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f(i1 %x, i1 %0) {
entry:
%1 = shl i1 false, %0
br label %b1
b1:
store i8 1, ptr @g1, align 1
%2 = call i1 @llvm.smax.i1(i1 %x, i1 %x)
%v1 = and i1 %1, %2
%3 = sub i1 %v1, %x
br i1 %3, label %b1, label %b2, !llvm.loop !0
b2:
ret i32 0
}
declare i1 @llvm.smax.i1(i1, i1)
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f(i1 %x, i1 %0) {
entry:
%1 = shl i1 false, %0
br label %b1
b1:
store i8 1, ptr @g1, align 1
%2 = call i1 @llvm.smax.i1(i1 %x, i1 %1)
%v1 = and i1 %1, %2
%3 = lshr i1 %v1, %x
br i1 %3, label %b1, label %b2, !llvm.loop !0
b2:
ret i32 0
}
declare i1 @llvm.smax.i1(i1, i1)
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
define i32 @f() #0 {
entry:
br label %b1
b1:
%v1 = fcmp ninf ole <4 x double> zeroinitializer, <double 2.260000e+02, double 2.260000e+02, double 2.260000e+02, double 2.260000e+02>
%0 = extractelement <4 x i1> %v1, i64 3
br i1 %0, label %b1, label %b2
b2:
br label %b3
b3:
br i1 false, label %b4, label %b3
b4:
%1 = extractelement <4 x i1> %v1, i64 2
br i1 %1, label %rest, label %leave
rest:
br label %b3
leave:
unreachable
}
attributes #0 = { memory(none) }
;---
; entry: f
@g1 = global [2 x i1] zeroinitializer, align 1
define i32 @f(i1 %0) {
entry:
br label %b1
b1:
%v1 = load <2 x i1>, ptr @g1, align 1
%1 = select <2 x i1> <i1 true, i1 true>, <2 x i1> <i1 true, i1 true>, <2 x i1> %v1
%v2 = or <2 x i1> %1, %1
store i8 -1, ptr @g1, align 1
br i1 %0, label %b1, label %b2, !llvm.loop !0
b2:
ret i32 0
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
define i8 @f(i16 %0) {
entry:
br label %b1
b1:
%v1 = phi i8 [ -109, %entry ], [ %1, %b1 ]
%v2 = phi i32 [ 2, %entry ], [ %v4, %b1 ]
%v3 = mul i8 %v1, 0
%v4 = add nsw i32 %v2, 1
%v5 = icmp eq i32 %v4, 6
%1 = trunc i16 %0 to i8
br i1 %v5, label %b2, label %b1
b2:
%v6 = phi i8 [ %v3, %b1 ]
br i1 %v5, label %b3, label %b4
b3:
%v7 = srem i8 %v6, 24
br label %b5
b4:
%v8 = srem i8 %v6, 24
br label %b5
b5:
%v9 = phi i8 [ %v7, %b3 ], [ %v8, %b4 ]
ret i8 %v9
}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
store i8 1, ptr @g1, align 1
%v1 = and i1 false, poison
%v2 = icmp samesign uge i1 %x, true
%v3 = xor i1 %x, false
%v4 = sub nuw nsw i1 %x, true
%v5 = select i1 %v2, i1 %v4, i1 %v3
br i1 %v5, label %b1, label %b2, !llvm.loop !0
b2:
ret i32 0
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define i8 @f(i1 %x) {
entry:
%0 = select i1 %x, i1 true, i1 false
br label %b1
b1:
store i8 1, ptr @g1, align 1
%1 = call i1 @llvm.smin.i1(i1 %0, i1 false)
%v1 = and i1 %1, %1
%2 = ashr i1 %v1, %0
br i1 %2, label %b1, label %b2, !llvm.loop !0
b2:
ret i8 0
}
declare i1 @llvm.smin.i1(i1, i1)
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
define float @f(i8 %x) {
entry:
br i1 true, label %b2, label %b1
b1:
br i1 true, label %b3, label %b2
b2:
br label %b1
b3:
%v1 = icmp ult i8 %x, %x
br i1 %v1, label %b4, label %b5, !prof !0
b4:
br label %b5
b5:
br label %b6
b6:
br label %b7
b7:
%v2 = icmp ule i64 undef, 24
br i1 false, label %b7, label %b8
b8:
br i1 %v2, label %b9, label %b11
b9:
br i1 false, label %b10, label %b10
b10:
br label %b6
b11:
ret float 0.000000e+00
}
!0 = !{!"branch_weights", i32 1, i32 1}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define void @f() {
entry:
br label %b1
b1:
%v1 = load i8, ptr @g1, align 1
%v2 = or i8 %v1, -1
%0 = or i8 %v1, 1
%1 = udiv i8 %v2, %0
store i8 %1, ptr @g1, align 1
%v3 = icmp sge i8 %v1, 2
%v4 = icmp slt i8 %v1, -128
%v5 = and i1 %v3, %v4
br i1 true, label %b1, label %b2, !llvm.loop !0
b2:
ret void
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
@g = global i1 false
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
store i8 1, ptr @g1, align 1
%0 = call i1 @llvm.smin.i1(i1 %x, i1 false)
%v1 = and i1 false, %0
%1 = ashr i1 %v1, %x
br i1 %1, label %b1, label %b2, !llvm.loop !0
b2:
store i1 %1, ptr @g, align 1
ret i32 0
}
declare i1 @llvm.smin.i1(i1, i1)
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
@g = global i1 false
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
store i8 1, ptr @g1, align 1
%0 = call i1 @llvm.smax.i1(i1 %x, i1 true)
%v1 = and i1 true, %x
%1 = ashr exact i1 %v1, %x
br i1 %1, label %b1, label %b2, !llvm.loop !0
b2:
store i1 %1, ptr @g, align 1
ret i32 -1
}
declare i1 @llvm.smax.i1(i1, i1)
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
@g = global i1 false
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
store i8 1, ptr @g1, align 1
%0 = call i1 @llvm.smin.i1(i1 %x, i1 true)
%v1 = and i1 true, %x
%1 = ashr exact i1 %v1, %x
br i1 %1, label %b1, label %b2, !llvm.loop !0
b2:
store i1 %1, ptr @g, align 1
ret i32 -1
}
declare i1 @llvm.smin.i1(i1, i1)
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
define i32 @f() #0 {
entry:
br label %b1
b1:
%v1 = fcmp ninf ole <4 x double> zeroinitializer, <double 2.260000e+02, double 2.260000e+02, double 2.260000e+02, double 2.260000e+02>
%0 = extractelement <4 x i1> %v1, i64 3
%1 = select i1 %0, i1 true, i1 true
br i1 %1, label %b1, label %b2
b2:
br label %b3
b3:
br i1 false, label %b4, label %b3
b4:
%2 = extractelement <4 x i1> %v1, i64 2
br i1 %2, label %rest, label %leave
rest:
br label %b3
leave:
unreachable
}
attributes #0 = { memory(none) }
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
@g = global i1 false
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
store i8 poison, ptr @g1, align 1
%0 = call i1 @llvm.smax.i1(i1 %x, i1 true)
%v1 = and i1 false, %x
%1 = ashr exact i1 %v1, %x
br i1 %1, label %b1, label %b2, !llvm.loop !0
b2:
store i1 %1, ptr @g, align 1
ret i32 -1
}
declare i1 @llvm.smax.i1(i1, i1)
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
define void @f(i1 %x) {
entry:
br label %b1
b1:
%0 = call i1 @part(i1 %x)
br i1 false, label %b2, label %b4
b2:
%v2 = urem i1 %0, false
%v3 = and i1 false, %v2
%v4 = lshr i1 %v3, %x
br i1 %v4, label %b3, label %b1, !llvm.loop !0
b3:
ret void
b4:
ret void
}
define internal i1 @part(i1 %0) {
entry:
%1 = call i1 @llvm.smax.i1(i1 false, i1 %0)
ret i1 %1
}
declare i1 @llvm.smax.i1(i1, i1)
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;---
; entry: f
define <16 x i8> @f(i1 %0, i32 %1, <16 x i8> %2) {
entry:
br label %b1
b1:
%v1 = phi <16 x i8> [ %2, %entry ], [ %v3, %b1 ]
%v2 = phi i32 [ 2, %entry ], [ %v4, %b1 ]
%v3 = sub <16 x i8> %v1, zeroinitializer
%v4 = add nuw nsw i32 %v2, 1
%v5 = icmp eq i32 %v4, 6
%3 = icmp sge i32 %v2, %1
br i1 %3, label %b2, label %b1
b2:
%v6 = phi <16 x i8> [ %v3, %b1 ]
%4 = srem <16 x i8> %v6, <i8 24, i8 24, i8 24, i8 24, i8 24, i8 24, i8 24, i8 24, i8 24, i8 24, i8 24, i8 24, i8 24, i8 24, i8 24, i8 24>
ret <16 x i8> %4
}
;---
; entry: f
@g1 = global [80 x i64] zeroinitializer, align 8
define i64 @f() {
entry:
br label %b1
b1:
%v1 = phi i64 [ -2, %entry ], [ %v10, %b2 ]
%v2 = phi i64 [ 0, %entry ], [ %v11, %b2 ]
%v3 = icmp sle i64 %v2, 76
br i1 %v3, label %b2, label %b3
b2:
%v4 = trunc i64 %v2 to i32
%v5 = getelementptr i64, ptr @g1, i32 %v4
%v6 = load i64, ptr %v5, align 8
%v7 = sub i64 %v6, 0
%v8 = zext i64 %v7 to i128
%v9 = trunc i128 %v8 to i64
%v10 = add i64 %v1, %v9
%v11 = add i64 %v2, 2
br label %b1
b3:
%v12 = phi i64 [ %v1, %b1 ]
ret i64 %v12
}
;---
@g1 = global [8 x i8] zeroinitializer, align 1
@g2 = global [32 x i64] zeroinitializer, align 8
@g3 = global i64 0, align 8
@g4 = global i64 0, align 8
define i64 @f(i64 %x, i32 %y) {
entry:
%v1 = load volatile i8, ptr @g1, align 1
%v2 = getelementptr nuw i8, ptr @g1, i32 7
store i8 %v1, ptr %v2, align 1
br label %b1
b1:
%v3 = phi i64 [ %x, %entry ], [ %v6, %b1 ]
%v4 = getelementptr inbounds i64, ptr @g2, i32 %y
%v5 = load i64, ptr %v4, align 8
%v6 = sub i64 %v3, undef
store i64 %v6, ptr @g3, align 8
store i64 %v5, ptr @g4, align 8
br label %b1
}
;---
; entry: f
@g1 = global [2 x i8] zeroinitializer, align 1
define i32 @f(<2 x i1> %0, <2 x i1> %1) {
entry:
%2 = shl <2 x i1> zeroinitializer, %1
br label %b1
b1:
store i8 1, ptr @g1, align 1
%3 = call <2 x i1> @llvm.smax.v2i1(<2 x i1> %0, <2 x i1> %0)
%v1 = and <2 x i1> %2, %3
%4 = sub <2 x i1> %v1, %0
%5 = extractelement <2 x i1> %4, i64 0
br i1 %5, label %b1, label %b2, !llvm.loop !0
b2:
ret i32 0
}
declare <2 x i1> @llvm.smax.v2i1(<2 x i1>, <2 x i1>)
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;===
; passes: function(loop(loop-instsimplify)),function(reassociate)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
define i64 @f(i1 %x) {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b1
b2:
br label %b3
b3:
br i1 false, label %b4, label %b6
b4:
br i1 false, label %b5, label %b3
b5:
br label %b3
b6:
br i1 false, label %b8, label %b7
b7:
%v1 = icmp samesign eq i64 0, 0
%v2 = and i64 0, -9223372036854775808
%v3 = select i1 %v1, i64 9223372036854775806, i64 9
ret i64 %v3
b8:
br i1 %x, label %b9, label %b10
b9:
br label %b11
b10:
br label %b11
b11:
ret i64 0
}
;---
define i64 @f(i1 %x) {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b1
b2:
br label %b3
b3:
br i1 false, label %b4, label %b6
b4:
br i1 false, label %b5, label %b3
b5:
br label %b3
b6:
br i1 false, label %b8, label %b7
b7:
%v1 = icmp samesign eq i64 0, 0
%v2 = or i64 9223372036854775806, -9223372036854775808
%v3 = select i1 %v1, i64 9223372036854775806, i64 %v2
ret i64 %v3
b8:
br i1 %x, label %b9, label %b10
b9:
br label %b11
b10:
br label %b11
b11:
ret i64 1
}
;---
define i64 @f(i1 %x) {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b1
b2:
br label %b3
b3:
br i1 false, label %b4, label %b6
b4:
br i1 false, label %b5, label %b3
b5:
br label %b3
b6:
br i1 false, label %b8, label %b7
b7:
%v1 = icmp samesign eq i64 0, 0
%v2 = add i64 9223372036854775806, -9223372036854775808
%v3 = select i1 %v1, i64 9223372036854775806, i64 %v2
ret i64 %v3
b8:
%0 = or i1 %x, false
br i1 %0, label %b9, label %b10
b9:
br label %b11
b10:
br label %b11
b11:
ret i64 0
}
;===
; passes: function(loop(loop-reroll)),function(reassociate),function(adce),function(correlated-propagation),function(sccp),function(gvn)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = select i1 %x, i1 %x, i1 %x
%v2 = select i1 %v1, i1 %x, i1 false
%v3 = xor i1 %v1, %v2
%v4 = mul i1 %v3, true
ret i1 %v4
}
;===
; passes: function(loop(loop-rotate))
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
;---
; entry: f
define i8 @f(i8 %x, i1 %y, i1 %z) {
entry:
br label %b1
b1:
br i1 %z, label %b2, label %b4
b2:
br i1 %y, label %b1, label %b3
b3:
br label %b4
b4:
ret i8 %x
}
;---
; entry: f
define void @f(float %x) {
entry:
%v1 = fptosi float %x to i8
br label %b1
b1:
%v2 = icmp sle i8 %v1, 1
br i1 %v2, label %b2, label %b3
b2:
br label %b1
b3:
ret void
}
;---
define i32 @f(i1 %x, i1 %y) {
entry:
br label %b1
b1:
br label %b2
b2:
br i1 %y, label %b2, label %b3, !llvm.loop !0
b3:
br label %b4
b4:
br i1 undef, label %b4, label %b5
b5:
br i1 %x, label %b7, label %b6
b6:
br i1 %x, label %b8, label %b7
b7:
br label %b6
b8:
br label %b1
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.mustprogress"}
;---
; entry: f
define i8 @f(float %x) {
entry:
%v1 = fptosi float %x to i8
br label %b1
b1:
%v2 = phi i8 [ %v1, %entry ], [ %v7, %b2 ]
%v3 = phi i8 [ %v1, %entry ], [ %v8, %b2 ]
%v4 = icmp sle i8 %v3, 1
br i1 %v4, label %b2, label %b3
b2:
%v5 = icmp ule i8 %v2, %v1
%v6 = select i1 %v5, i8 %v2, i8 %v3
%v7 = shl i8 %v1, %v6
%v8 = add nsw i8 %v3, 7
br label %b1
b3:
%v9 = phi i8 [ %v2, %b1 ]
ret i8 %v9
}
;---
; entry: f
define i8 @f(float %x) {
entry:
%v1 = fptosi float %x to i8
br label %b1
b1:
%v2 = phi i8 [ %v1, %entry ], [ %v7, %b2 ]
%v3 = phi i8 [ %v1, %entry ], [ %v8, %b2 ]
%v4 = icmp sle i8 %v3, 2
switch i8 %v3, label %b3 [
i8 2, label %b2
]
b2:
%v5 = icmp ule i8 %v2, %v1
%v6 = select i1 %v5, i8 %v2, i8 %v3
%v7 = shl i8 %v1, %v6
%v8 = add nsw i8 %v3, 7
br label %b1
b3:
%v9 = phi i8 [ %v2, %b1 ]
ret i8 %v9
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = urem i8 %x, 20
%v2 = add i8 %v1, 1
%v3 = icmp eq i8 16, %y
br label %b1
b1:
%v4 = phi i8 [ 0, %entry ], [ %v7, %b2 ]
%v5 = phi i8 [ 0, %entry ], [ %v6, %b2 ]
br i1 %v3, label %b2, label %b4
b2:
%v6 = xor i8 %v5, %y
%v7 = add i8 %v4, 1
%v8 = icmp ult i8 %v7, %v2
br i1 %v8, label %b1, label %b3
b3:
br label %b4
b4:
%v9 = phi i8 [ %v6, %b3 ], [ %v5, %b1 ]
ret i8 %v9
}
;===
; passes: function(loop(loop-unroll-full))
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i16 @f(double %x) {
entry:
%v1 = call reassoc nsz double @llvm.powi.f64.i32(double %x, i32 2)
%v2 = fptosi double %v1 to i16
%v3 = xor i16 %v2, -412
ret i16 %v3
}
declare double @llvm.powi.f64.i32(double, i32)
;---
; entry: f
@g1 = global [16 x i8] zeroinitializer, align 1
define void @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ 10, %entry ], [ %v3, %b1 ]
%v2 = getelementptr nuw i8, ptr @g1, i64 1
store i8 %v1, ptr %v2, align 1
%v3 = add nsw i8 %v1, -1
%v4 = icmp sgt i8 %v3, -1
br i1 %v4, label %b1, label %b2
b2:
ret void
}
;===
; passes: function(loop(loop-unroll-full))
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define i8 @f(i8 %x) {
entry:
br label %b1
b1:
%v1 = phi i32 [ 36, %entry ], [ %v2, %b1 ]
%v2 = add nsw i32 %v1, -1
%v3 = icmp sge i32 %v2, 0
br i1 %v3, label %b1, label %b2
b2:
ret i8 %x
}
;---
; entry: f
declare i32 @visit.writes.any.quiet.fills(ptr writeonly) #0
define i32 @f() {
entry:
%v1 = alloca [64 x i32], align 4
br label %b1
b1:
%v2 = phi i32 [ 12, %entry ], [ %v4, %b2 ]
%v3 = icmp sle i32 %v2, -1
br i1 %v3, label %b3, label %b2
b2:
%v4 = add i32 %v2, -1
br label %b1
b3:
%v5 = call i32 @visit.writes.any.quiet.fills(ptr writeonly %v1)
ret i32 0
}
attributes #0 = { memory(write) nofree nosync }
;===
; passes: function(loop(loop-unroll-full)),function(correlated-propagation)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define i16 @f() {
entry:
br label %b1
b1:
%v1 = phi i16 [ 0, %entry ], [ %v3, %b1 ]
%v2 = sub i16 1, 1
%v3 = add i16 %v1, 1
%v4 = icmp slt i16 %v3, 4
br i1 %v4, label %b1, label %b2, !llvm.loop !0
b2:
%v5 = phi i16 [ %v2, %b1 ]
ret i16 %v5
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 8}
;===
; passes: function(loop(loop-unroll<threshold=0;count=3>))
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
;---
; entry: f
@g1 = global [16 x i8] zeroinitializer, align 1
define void @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ 0, %entry ], [ %v3, %b1 ]
%v2 = getelementptr inbounds nuw i8, ptr @g1, i8 %v1
store i8 %v1, ptr %v2, align 1, !tbaa !0
%v3 = add i8 %v1, 1
%v4 = icmp slt i8 %v3, 14
br i1 %v4, label %b1, label %b2
b2:
ret void
}
!0 = !{!1, !1, i64 0}
!1 = !{!"i8", !2, i64 0}
!2 = !{!"types"}
;===
; passes: function(loop(loop-unroll<threshold=0;count=3>)),function(loop(loop-unroll))
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
;---
define i32 @f(i64 %x, i64 noundef %y) {
entry:
br label %b1
b1:
%v1 = phi i64 [ 0, %entry ], [ %v2, %b1 ]
%v2 = add nuw nsw i64 %v1, 1
%v3 = icmp ne i64 %x, %v2
br i1 %v3, label %b1, label %b2
b2:
%v4 = trunc i64 %y to i32
ret i32 %v4
}
;===
; passes: function(loop(loop-unroll<threshold=0>)),function(simplify-libcalls),function(instsimplify),function(loop(loop-instsimplify)),function(jump-threading),globaldce
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
@g1 = internal constant double -2.000000e+01, align 8
@g2 = global [4 x i8] zeroinitializer, align 1
define double @f(double %x) {
entry:
%v1 = load double, ptr getelementptr inbounds nuw (double, ptr @g1, i64 0), align 8
%v2 = fptosi double %x to i8
store i8 %v2, ptr @g2, align 1
ret double %v1
}
;===
; passes: function(loop(loop-unroll<threshold=600>))
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
;---
; entry: f
define i16 @f(i1 %x, i16 %y) {
entry:
br label %b1
b1:
br i1 %x, label %b1, label %b2
b2:
ret i16 %y
}
;---
; entry: f
define i4 @f(i4 %x, ptr %y) {
entry:
br label %b1
b1:
%v1 = phi i32 [ 0, %entry ], [ %v9, %b1 ]
%v2 = add i4 %x, 0
%v3 = icmp ule i4 4, -6
%v4 = select i1 %v3, i4 %v2, i4 4
%v5 = insertvalue { i1, i1 } zeroinitializer, i1 %v3, 0
%v6 = extractvalue { i1, i1 } %v5, 0
%v7 = sext i1 %v6 to i4
%v8 = getelementptr inbounds i4, ptr %y, i32 %v1
store i4 %v2, ptr %v8, align 1
%v9 = add i32 %v1, 1
%v10 = icmp ult i32 %v9, 3
br i1 %v10, label %b1, label %b2
b2:
ret i4 %v2
}
;===
; passes: function(loop(loop-vectorize<width=2>))
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
;---
define i32 @f() {
entry:
br label %b1
b1:
br label %b1
}
;===
; passes: function(loop(simple-loop-unswitch)),function(loop(loop-instsimplify)),cgscc(inline),function(instsimplify)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define void @f1(float %x) {
entry:
%v1 = fcmp uno float %x, %x
call void @llvm.assume(i1 %v1)
ret void
}
define i64 @f(float %x) {
entry:
call void @f1(float %x)
ret i64 0
}
declare void @llvm.assume(i1)
;---
; entry: f
@g1 = global i1 false
define float @f1(float %x) {
entry:
%v1 = fcmp ueq float %x, %x
store i1 %v1, ptr @g1, align 1
ret float %x
}
define i64 @f(float %x) {
entry:
%v1 = call float @f1(float %x)
ret i64 0
}
;---
; entry: f
@g1 = global i1 false
define float @f1(float %x) {
entry:
%v1 = fcmp ueq float %x, %x
store i1 %v1, ptr @g1, align 1
ret float %x
}
define i64 @f(float %x) {
entry:
%v1 = call float @f1(float %x)
ret i64 poison
}
;---
; entry: f
define void @f1() {
entry:
ret void
}
define i64 @f(half %x, float %y) {
entry:
%v1 = fpext half %x to float
%v2 = call float @llvm.rint.f32(float %v1)
call void @f1()
ret i64 0
}
declare float @llvm.rint.f32(float)
;---
; entry: f
define void @f1(float %x) {
entry:
%v1 = fcmp uno float %x, %x
call void @llvm.assume(i1 %v1)
ret void
}
define i64 @f(float %x) {
entry:
%v1 = fneg nnan float %x
call void @f1(float %x)
ret i64 0
}
declare void @llvm.assume(i1)
;---
; entry: f
define i1 @f1(float %x) {
entry:
%v1 = fcmp uno float %x, %x
call void @llvm.assume(i1 %v1)
%v2 = fcmp ueq float %x, %x
ret i1 %v2
}
define i64 @f(float %x) {
entry:
%v1 = call i1 @f1(float %x)
ret i64 0
}
declare void @llvm.assume(i1)
;---
; entry: f
@g1 = global i1 false
define void @f1(float noundef %x) {
entry:
%v1 = fcmp uno float %x, %x
%v2 = select i1 %v1, i1 true, i1 false
store i1 %v2, ptr @g1, align 1
ret void
}
define i64 @f() {
entry:
call void @f1(float noundef -1.000000e+00)
ret i64 0
}
;---
; entry: f
@g1 = global i1 false, align 1
@g2 = global float 0.000000e+00
define void @f1() {
entry:
%v1 = icmp sgt i64 0, 1
store i1 %v1, ptr @g1, align 1
ret void
}
define i32 @f(i32 noundef %x) {
entry:
%v1 = load float, ptr @g2, align 4
call void @f1()
ret i32 %x
}
;---
; entry: f
define i1 @f1(float %x) {
entry:
%v1 = fcmp uno float %x, %x
call void @llvm.assume(i1 %v1)
%v2 = fcmp ueq float %x, %x
ret i1 %v2
}
define i64 @f(float %x) {
entry:
%v1 = fneg nnan float %x
%v2 = call i1 @f1(float %x)
ret i64 0
}
declare void @llvm.assume(i1)
;---
; entry: f
@g1 = global i1 false
define float @f1(float %x) {
entry:
call void @llvm.assume(i1 true)
store i1 true, ptr @g1, align 1
ret float %x
}
define i64 @f(float %x) {
entry:
%v1 = fneg nnan float %x
%v2 = call float @f1(float %x)
ret i64 0
}
declare void @llvm.assume(i1)
;---
; entry: f
@g1 = global i1 false
define float @f1(float %x) {
entry:
call void @llvm.assume(i1 true)
store i1 true, ptr @g1, align 1
ret float %x
}
define i64 @f(float %x) {
entry:
%v1 = fneg nnan nsz float %x
%v2 = call float @f1(float %x)
ret i64 0
}
declare void @llvm.assume(i1)
;---
; entry: f
@g1 = global i1 false, align 1
@g2 = global float 0.000000e+00
define void @f1(i64 %x) {
entry:
%v1 = icmp sgt i64 %x, 1
store i1 %v1, ptr @g1, align 1
ret void
}
define i32 @f(i32 noundef %x, i64 %y) {
entry:
%v1 = load float, ptr @g2, align 4
call void @f1(i64 %y)
ret i32 %x
}
;---
; entry: f
define float @f1(float noundef %x, float %y) {
entry:
%v1 = fcmp uno float %x, %x
%v2 = select ninf i1 %v1, float -1.000000e+00, float %x
ret float %x
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z) {
entry:
%v1 = call float @f1(float noundef -1.000000e+00, float %x)
ret i64 0
}
;---
; entry: f
define float @f1(float noundef %x, float %y) {
entry:
%v1 = fcmp uno float %x, %x
%v2 = select ninf i1 %v1, float -1.000000e+00, float %x
ret float %v2
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z) {
entry:
%v1 = call float @f1(float noundef -1.000000e+00, float %x)
ret i64 0
}
;---
; entry: f
@g1 = global i1 false, align 1
@g2 = global float 0.000000e+00
define void @f1() {
entry:
%v1 = icmp sgt i64 0, 1
store i1 %v1, ptr @g1, align 1
ret void
}
define i32 @f(i32 noundef %x, ptr %0) {
entry:
%v1 = load float, ptr @g2, align 4
call void @f1()
%1 = load i32, ptr %0, align 4
ret i32 %1
}
;---
; entry: f
@g1 = global i1 false
@g = global i1 false
define void @f1(float noundef %x) {
entry:
%v1 = fcmp uno float %x, %x
store i1 %v1, ptr @g, align 1
%v2 = select i1 %v1, i1 undef, i1 false
store i1 %v2, ptr @g1, align 1
ret void
}
define i64 @f() {
entry:
call void @f1(float noundef -1.000000e+00)
ret i64 0
}
;---
; entry: f
define float @f1(float noundef %x, float %y) {
entry:
%v1 = fcmp uno float %x, %x
%v2 = select ninf i1 %v1, float -1.000000e+00, float %x
ret float %v2
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z) {
entry:
%0 = fneg nnan float %x
%v1 = call float @f1(float noundef -1.000000e+00, float %0)
ret i64 0
}
;---
; entry: f
define float @f1(float noundef %x, float %y) {
entry:
%v1 = fcmp uno float %x, %y
%v2 = select nnan ninf i1 %v1, float -1.000000e+00, float %x
ret float %v2
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z) {
entry:
%0 = fneg float %x
%v1 = call float @f1(float noundef -1.000000e+00, float %0)
ret i64 0
}
;---
; entry: f
define float @f1(float noundef %x, float %y) {
entry:
%v1 = fcmp uno float %x, %x
%v2 = select ninf i1 %v1, float -1.000000e+00, float %x
ret float %v2
}
define i64 @f(half %0, i64 noundef %1, i64 noundef %2, float %3) {
entry:
%4 = fpext half %0 to float
%v1 = call float @f1(float noundef %3, float %4)
ret i64 0
}
;---
; entry: f
@g1 = global i1 false
define float @f1(float %x) {
entry:
%v1 = fcmp uno float %x, %x
call void @llvm.assume(i1 %v1)
%v2 = fcmp ueq float %x, %x
store i1 %v2, ptr @g1, align 1
ret float %x
}
define i64 @f(float %x) {
entry:
%v1 = fneg nnan float %x
%v2 = call float @f1(float %x)
ret i64 0
}
declare void @llvm.assume(i1)
;---
; entry: f
define float @f1(float noundef %x, float %y) {
entry:
%v1 = fcmp uno float %x, %y
%v2 = select i1 %v1, float %x, float -1.000000e+00
ret float %v2
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z) {
entry:
%0 = fmul nsz float %x, 3.276750e+04
%v1 = call float @f1(float noundef -1.000000e+00, float %0)
ret i64 0
}
;---
; entry: f
define float @f1(float noundef %x, float %y) {
entry:
%v1 = fcmp uno float %x, %y
%v2 = select i1 %v1, float %x, float -1.000000e+00
ret float %v2
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z) {
entry:
%0 = fsub nsz float %x, 3.276750e+04
%v1 = call float @f1(float noundef -1.000000e+00, float %0)
ret i64 0
}
;---
; entry: f
@g1 = global i1 false
define float @f1(float %x) {
entry:
call void @llvm.assume(i1 true)
store i1 true, ptr @g1, align 1
%0 = fptoui float %x to i1
call void @llvm.assume(i1 %0)
ret float %x
}
define i64 @f(float %x) {
entry:
%v1 = fneg nnan float %x
%v2 = call float @f1(float %x)
ret i64 0
}
declare void @llvm.assume(i1)
;---
; entry: f
@g1 = global i1 false, align 1
@g2 = global float 0.000000e+00
define void @f1() {
entry:
%v1 = icmp sgt <6 x i64> zeroinitializer, <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>
store <6 x i1> %v1, ptr @g1, align 1
ret void
}
define i32 @f(i32 noundef %x) {
entry:
%v1 = load float, ptr @g2, align 4
call void @f1()
ret i32 %x
}
;---
; entry: f
@g1 = global i1 false, align 1
define i64 @f1(i64 %x) {
entry:
%v1 = icmp sgt i64 %x, %x
store i1 %v1, ptr @g1, align 1
ret i64 0
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z, i8 %w) {
entry:
%v1 = insertvalue { i32, i8, i8, [2 x i8] } { i32 8, i8 127, i8 127, [2 x i8] c"\80\01" }, i8 %w, 1
%v2 = call i64 @f1(i64 %y)
ret i64 %v2
}
;---
; entry: f
@g1 = global float 0.000000e+00, align 4
define i64 @f1() {
entry:
store float 0.000000e+00, ptr @g1, align 4
ret i64 0
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z) {
entry:
%v1 = trunc i64 %z to i8
%v2 = insertvalue { i32, i8, i8, [2 x i8] } { i32 8, i8 127, i8 127, [2 x i8] c"\80\01" }, i8 %v1, 1
%v3 = call i64 @f1()
ret i64 %v3
}
;---
; entry: f
@g1 = global float 0.000000e+00, align 4
define i64 @f1() {
entry:
store float 0.000000e+00, ptr @g1, align 4
ret i64 0
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z) {
entry:
%v1 = trunc i64 %z to i8
%v2 = insertvalue { i32, i8, i8, [2 x i8] } { i32 8, i8 127, i8 127, [2 x i8] c"\80\01" }, i8 -128, 1
%v3 = call i64 @f1()
ret i64 %v3
}
;---
; entry: f
define float @f1(float noundef %x, float %y) {
entry:
%v1 = fcmp uno float %x, %y
%v2 = select nnan ninf i1 %v1, float -1.000000e+00, float %x
ret float %v2
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z) {
entry:
%0 = fdiv nnan float %x, 5.000000e-01
%1 = fneg float %0
%v1 = call float @f1(float noundef -1.000000e+00, float %1)
ret i64 0
}
;---
; entry: f
@g1 = global i1 false, align 1
@g2 = global float 0x3FF0020000000000
define void @f1() {
entry:
%v1 = icmp sgt i64 0, 1
store i1 %v1, ptr @g1, align 1
ret void
}
define i32 @f(i32 noundef %x, float %0) {
entry:
%v1 = load float, ptr @g2, align 4
%1 = fcmp one float %v1, %0
call void @llvm.assume(i1 %1)
call void @f1()
ret i32 %x
}
declare void @llvm.assume(i1)
;---
; entry: f
@g1 = global i1 false, align 1
define i64 @f1(i64 %x) {
entry:
%v1 = icmp sgt i64 %x, 1
store i1 %v1, ptr @g1, align 1
ret i64 0
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z, i8 %w) {
entry:
%v1 = insertvalue { i32, i8, i8, [2 x i8] } { i32 8, i8 127, i8 127, [2 x i8] c"\80\01" }, i8 %w, 1
%v2 = call i64 @f1(i64 %y)
%0 = xor i64 %v2, %z
ret i64 %0
}
;---
; entry: f
@g1 = global i1 false, align 1
define i64 @f1(i64 %x) {
entry:
%v1 = icmp sgt i64 %x, 1
store i1 %v1, ptr @g1, align 1
ret i64 0
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z, i8 %w) {
entry:
%v1 = insertvalue { i32, i8, i8, [2 x i8] } { i32 8, i8 127, i8 127, [2 x i8] c"\80\01" }, i8 %w, 1
%v2 = call i64 @f1(i64 %y)
%0 = xor i64 %v2, %v2
ret i64 %0
}
;---
; entry: f
@g1 = global i1 false, align 1
@g2 = global float 0.000000e+00, align 4
define i64 @f1(i64 %x) {
entry:
%v1 = icmp sgt i64 %x, 1
store i1 %v1, ptr @g1, align 1
store float 0.000000e+00, ptr @g2, align 4
ret i64 0
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z) {
entry:
%0 = icmp sge i64 %z, -42
%1 = sext i1 %0 to i64
%v1 = call i64 @f1(i64 %1)
ret i64 %v1
}
;---
; entry: f
define float @f1(float noundef %x, float %y) {
entry:
%v1 = fcmp uno float %x, %y
br i1 %v1, label %arm, label %join
arm:
br label %join
join:
%0 = phi float [ -1.000000e+00, %arm ], [ %x, %entry ]
ret float %0
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z) {
entry:
%0 = fneg float %x
%v1 = call ninf float @f1(float noundef -1.000000e+00, float %0)
ret i64 0
}
;---
; entry: f
@g = global float 0.000000e+00
define float @f1(float noundef %x, float %y) {
entry:
%v1 = fcmp uno float %y, %x
%v2 = select i1 %v1, float %x, float -1.000000e+00
store float %v2, ptr @g, align 4
ret float %v2
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z) {
entry:
%0 = fsub nsz float %x, -1.000000e+00
%v1 = call float @f1(float noundef -1.000000e+00, float %0)
ret i64 0
}
;---
; entry: f
@g1 = global i1 false, align 1
@g2 = global float 0.000000e+00, align 4
define i64 @f1(i64 %x) {
entry:
%0 = icmp samesign eq i64 %x, %x
%1 = select i1 %0, i64 %x, i64 64
%v1 = icmp sgt i64 %1, 1
store i1 %v1, ptr @g1, align 1
store float 0.000000e+00, ptr @g2, align 4
ret i64 0
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z) {
entry:
%v1 = call i64 @f1(i64 %y)
ret i64 %v1
}
;---
; entry: f
@g1 = global i1 false, align 1
define noundef i64 @f1(i64 %x) {
entry:
%v1 = icmp sgt i64 %x, -9223372036854775808
store i1 %v1, ptr @g1, align 1
ret i64 0
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z, i8 %w) {
entry:
%v1 = insertvalue { i32, i8, i8, [2 x i8] } { i32 8, i8 127, i8 127, [2 x i8] c"\80\01" }, i8 %w, 1
%v2 = call i64 @f1(i64 %y)
%0 = and i64 %v2, %v2
ret i64 %0
}
;---
; entry: f
@g1 = global i1 false, align 1
define float @f1(float noundef %x, float %y, i64 %z) {
entry:
%v1 = fcmp uno float %x, %y
%v2 = select ninf i1 %v1, float -1.000000e+00, float %x
%v3 = icmp sgt i64 %z, 2
store i1 %v3, ptr @g1, align 1
ret float %x
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z) {
entry:
%v1 = call float @f1(float noundef -1.000000e+00, float %x, i64 %y)
ret i64 0
}
;---
; entry: f
@g1 = global i1 false
define float @f1(float %x) {
entry:
%v1 = fcmp uno float %x, %x
call void @llvm.assume(i1 %v1)
%v2 = fcmp uno float %x, %x
store i1 %v2, ptr @g1, align 1, !tbaa !0
ret float %x
}
define i64 @f(float %x) {
entry:
%v1 = fneg nnan float %x
%v2 = call float @f1(float %x)
ret i64 0
}
declare void @llvm.assume(i1)
!0 = !{!1, !1, i64 0}
!1 = !{!"one", !2, i64 0}
!2 = !{!"types"}
;---
; entry: f
@g1 = global float 0.000000e+00
define float @f1(float noundef %x) {
entry:
%v1 = call float @llvm.copysign.f32(float %x, float %x)
store float %v1, ptr @g1, align 4, !tbaa !0
ret float %x
}
define i64 @f(float %x) {
entry:
%v1 = call float @f1(float noundef -1.000000e+00)
ret i64 0
}
declare float @llvm.copysign.f32(float, float)
!0 = !{!1, !1, i64 0}
!1 = !{!"other", !2, i64 0}
!2 = !{!"types"}
;---
; entry: f
@g1 = global i1 false, align 1
define float @f1(float noundef %x, float %y, i64 %z) {
entry:
%v1 = fcmp nsz uno float %x, %y
%v2 = select ninf i1 %v1, float -1.000000e+00, float %x
%v3 = icmp sgt i64 %z, 1
store i1 true, ptr @g1, align 1
ret float %v2
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z) {
entry:
%v1 = call float @f1(float noundef -1.000000e+00, float %x, i64 %y)
ret i64 -1
}
;---
; entry: f
@g1 = global i1 false, align 1
define noundef i64 @f1(i64 noundef %x) {
entry:
%v1 = icmp sgt i64 %x, -9223372036854775808
store i1 %v1, ptr @g1, align 1
ret i64 %x
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z, i8 %w) {
entry:
%v1 = insertvalue { i32, i8, i8, [2 x i8] } { i32 8, i8 127, i8 127, [2 x i8] c"\80\01" }, i8 %w, 1
%v2 = call i64 @f1(i64 %y)
%0 = and i64 %v2, %v2
ret i64 %0
}
;---
; entry: f
@g1 = global i1 false, align 1
define void @f1(i64 %x) {
entry:
%v1 = icmp sgt i64 %x, 1
%0 = or i64 %x, 2
%1 = trunc i64 %0 to i1
store i1 %1, ptr @g1, align 1
ret void
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z) {
entry:
%v1 = trunc nuw i64 %z to i8
%v2 = insertvalue { i32, i8, i8, [2 x i8] } { i32 8, i8 127, i8 127, [2 x i8] c"\80\01" }, i8 %v1, 1
call void @f1(i64 %y)
ret i64 0
}
;---
; entry: f
define float @f1(float noundef %x, float %y) {
entry:
%v1 = fcmp uno float %x, %y
%v2 = select ninf i1 %v1, float -1.000000e+00, float %x
ret float %v2
}
define i64 @f(float %x, i64 noundef %y) {
entry:
%v1 = trunc i64 %y to i8
%v2 = insertvalue { i32, i8, i8, [2 x i8] } { i32 8, i8 127, i8 127, [2 x i8] c"\80\01" }, i8 %v1, 1
%v3 = call float @f1(float noundef -1.000000e+00, float %x)
ret i64 0
}
;---
; entry: f
define float @f1(float noundef %x, float %y) {
entry:
%v1 = fcmp uno float %x, %y
%v2 = select i1 %v1, float %x, float -1.000000e+00
ret float %v2
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z) {
entry:
%0 = call nsz float @llvm.copysign.f32(float %x, float 3.276750e+04)
%v1 = call float @f1(float noundef -1.000000e+00, float %0)
ret i64 0
}
declare float @llvm.copysign.f32(float, float)
;---
; entry: f
@g = global i1 false
define float @f1(float noundef %x, float %y) {
entry:
%v1 = fcmp uno float %x, %x
%v2 = select ninf i1 %v1, float -1.000000e+00, float %x
%0 = fcmp ogt float %v2, 0.000000e+00
store i1 %0, ptr @g, align 1
ret float %v2
}
define i64 @f(half %0, i64 noundef %1, i64 noundef %2, float %3) {
entry:
%4 = fpext half %0 to float
%v1 = call float @f1(float noundef %3, float %4)
ret i64 0
}
;---
; entry: f
@g1 = global i1 false, align 1
define float @f1(float noundef %x, float %y, i64 %z) {
entry:
%v1 = fcmp uno float %x, %y
%v2 = select ninf i1 %v1, float -1.000000e+00, float %x
%v3 = icmp sgt i64 %z, 1
store i1 %v3, ptr @g1, align 1
ret float %v2
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z) {
entry:
%v1 = call float @f1(float noundef -1.000000e+00, float 0.000000e+00, i64 %y)
ret i64 %z
}
;---
; entry: f
define float @f1(float noundef %x, float %y) {
entry:
%v1 = fcmp uno float %x, %y
%v2 = select nnan ninf i1 %v1, float -1.000000e+00, float %x
ret float %v2
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z) {
entry:
%0 = fdiv nnan float %x, 5.000000e-01
%1 = call float @llvm.fabs.f32(float %0)
%v1 = call float @f1(float noundef -1.000000e+00, float %1)
ret i64 0
}
declare float @llvm.fabs.f32(float)
;---
; entry: f
@g1 = global float 0.000000e+00
define i64 @f() {
entry:
%v1 = fcmp uno float -1.000000e+00, -1.000000e+00
%v2 = select nnan ninf i1 %v1, float 0xC7EFFFFFE0000000, float -1.000000e+00
%v3 = call float @llvm.copysign.f32(float %v2, float %v2)
store float %v3, ptr @g1, align 4, !tbaa !0
ret i64 0
}
declare float @llvm.copysign.f32(float, float)
!0 = !{!1, !1, i64 0}
!1 = !{!"other", !2, i64 0}
!2 = !{!"types"}
;---
; entry: f
define float @f1() {
entry:
ret float 0.000000e+00
}
define i64 @f(float %0, i64 noundef %1, i64 noundef %2) {
entry:
%v1 = sext i64 %2 to i128
%v2 = insertvalue { i32, i128, i128, [2 x i128] } { i32 8, i128 170141183460469231731687303715884105727, i128 170141183460469231731687303715884105727, [2 x i128] [i128 -170141183460469231731687303715884105728, i128 1] }, i128 %v1, 1
%v3 = call float @f1()
ret i64 %2
}
;---
; entry: f
define float @f1() {
entry:
ret float 0.000000e+00
}
define i64 @f(float %0, i64 noundef %1, i64 noundef %2) {
entry:
%v1 = zext i64 %2 to i128
%v2 = insertvalue { i32, i128, i128, [2 x i128] } { i32 8, i128 170141183460469231731687303715884105727, i128 170141183460469231731687303715884105727, [2 x i128] [i128 -170141183460469231731687303715884105728, i128 1] }, i128 %v1, 1
%v3 = call float @f1()
ret i64 %2
}
;---
; entry: f
@g = global float 0.000000e+00
define float @f1(float noundef %x, float %y) {
entry:
%0 = alloca [16 x i64], align 8
%v1 = fcmp uno float %y, %x
%v2 = select nsz i1 %v1, float %x, float -1.000000e+00
store float %v2, ptr %0, align 4
ret float %v2
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z) {
entry:
%0 = fsub nsz float %x, -1.000000e+00
%v1 = call float @f1(float noundef -1.000000e+00, float %0)
ret i64 0
}
;---
; entry: f
define float @f1(float noundef %x, float %y) {
entry:
%v1 = fcmp uno float %x, %y
%v2 = select i1 %v1, float %x, float 6.553500e+04
%0 = call nsz float @llvm.minimum.f32(float %v2, float %v2)
ret float %0
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z) {
entry:
%0 = fsub nsz float %x, 3.276750e+04
%v1 = call float @f1(float noundef -1.000000e+00, float %0)
ret i64 0
}
declare float @llvm.minimum.f32(float, float)
;---
; entry: f
define float @f1(float noundef %x, float %y) {
entry:
%v1 = fcmp uno float %x, %y
%0 = fcmp ninf ole float %x, %y
%1 = sitofp i1 %0 to float
br i1 %v1, label %arm, label %join
arm:
br label %join
join:
%2 = phi float [ -1.000000e+00, %arm ], [ %1, %entry ]
ret float %2
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z) {
entry:
%0 = fneg float %x
%v1 = call ninf float @f1(float noundef -1.000000e+00, float %0)
ret i64 0
}
;---
; entry: f
@g1 = global i1 false, align 1
define i64 @f1(i64 %x) {
entry:
%0 = call i64 @llvm.ctpop.i64(i64 %x)
%v1 = icmp sgt i64 %0, 1
store i1 %v1, ptr @g1, align 1
ret i64 0
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z, i8 %w) {
entry:
%v1 = insertvalue { i32, i8, i8, [2 x i8] } { i32 8, i8 127, i8 127, [2 x i8] c"\80\01" }, i8 %w, 1
%v2 = call i64 @f1(i64 %y)
%0 = xor i64 %v2, %z
ret i64 %0
}
declare i64 @llvm.ctpop.i64(i64)
;---
; entry: f
define float @f1(float noundef %0, float %1) {
entry:
%v1 = fcmp uno float %0, %1
%2 = fpext float %0 to double
br i1 %v1, label %arm, label %join
arm:
br label %join
join:
%3 = phi double [ -1.000000e+00, %arm ], [ %2, %entry ]
%4 = fptrunc double %3 to float
ret float %4
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z) {
entry:
%0 = fneg float %x
%v1 = call ninf float @f1(float noundef -1.000000e+00, float %0)
ret i64 0
}
;---
; entry: f
@g1 = global i1 false, align 1
@g2 = global float 0.000000e+00, align 4
define i64 @f1(i64 %x) {
entry:
%0 = icmp samesign eq i64 %x, %x
%1 = select i1 %0, i64 %x, i64 64
%v1 = icmp sgt i64 %1, 1
%2 = call i1 @llvm.ctpop.i1(i1 %v1)
store i1 %2, ptr @g1, align 1
store float 0.000000e+00, ptr @g2, align 4
ret i64 0
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z) {
entry:
%v1 = call i64 @f1(i64 %y)
ret i64 %v1
}
declare i1 @llvm.ctpop.i1(i1)
;---
; entry: f
@g1 = global i1 false, align 1
define i64 @f1(i64 %x) {
entry:
%0 = or i64 %x, 0
%1 = call i64 @llvm.ctpop.i64(i64 %x)
%v1 = icmp sgt i64 %1, 1
store i1 %v1, ptr @g1, align 1
ret i64 %0
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z, i8 %w) {
entry:
%v1 = insertvalue { i32, i8, i8, [2 x i8] } { i32 8, i8 127, i8 127, [2 x i8] c"\80\01" }, i8 %w, 1
%v2 = call i64 @f1(i64 %y)
%0 = xor i64 %v2, %z
ret i64 %0
}
declare i64 @llvm.ctpop.i64(i64)
;---
; entry: f
@g = global float 0.000000e+00
define float @f1(float noundef %x, float %y) {
entry:
%v1 = fcmp uno float %y, %x
%v2 = select i1 %v1, float %x, float -1.000000e+00
store float %v2, ptr @g, align 4
ret float %v2
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z) {
entry:
%0 = fsub nsz float %x, -1.000000e+00
%1 = call float @llvm.fabs.f32(float %0)
%v1 = call float @f1(float noundef -1.000000e+00, float %1)
ret i64 0
}
declare float @llvm.fabs.f32(float)
;---
; entry: f
@g1 = global i1 false, align 1
@g = global i1 false
define noundef i64 @f1(i64 %x) {
entry:
%v1 = icmp sgt i64 %x, -9223372036854775808
%0 = sub nuw i1 false, %v1
store i1 %v1, ptr @g, align 1
store i1 %0, ptr @g1, align 1
ret i64 0
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z, i8 %w) {
entry:
%v1 = insertvalue { i32, i8, i8, [2 x i8] } { i32 8, i8 127, i8 127, [2 x i8] c"\80\01" }, i8 %w, 1
%v2 = call i64 @f1(i64 %y)
%0 = and i64 %v2, %v2
ret i64 %0
}
;---
; entry: f
define float @f1(float noundef %0, float %1) {
entry:
%v1 = fcmp uno float %0, %1
%2 = select i1 %v1, i1 true, i1 false
%3 = fpext float %0 to double
br i1 %2, label %arm, label %join
arm:
br label %join
join:
%4 = phi double [ -1.000000e+00, %arm ], [ %3, %entry ]
%5 = fptrunc double %4 to float
ret float %5
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z) {
entry:
%0 = fneg float %x
%v1 = call ninf float @f1(float noundef %0, float -1.000000e+00)
ret i64 0
}
;---
; entry: f
@g1 = global i1 false, align 1
@g2 = global float 0.000000e+00, align 4
define i64 @f1(i64 %x) {
entry:
%0 = icmp samesign eq i64 %x, %x
%1 = select i1 %0, i64 %x, i64 64
%v1 = icmp sgt i64 %1, 1
%2 = call i1 @llvm.ctpop.i1(i1 %v1)
%3 = sext i1 %2 to i2
store i2 %3, ptr @g1, align 1
store float 0.000000e+00, ptr @g2, align 4
ret i64 0
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z) {
entry:
%v1 = call i64 @f1(i64 %y)
ret i64 %v1
}
declare i1 @llvm.ctpop.i1(i1)
;---
; entry: f
@g1 = global i1 false, align 1
@g2 = global double 0.000000e+00, align 4
@g = global float 0.000000e+00
define i64 @f1(i64 %x) {
entry:
%0 = load float, ptr @g2, align 4
store float %0, ptr @g, align 4
%1 = icmp samesign eq i64 %x, %x
%2 = select i1 %1, i64 %x, i64 64
%v1 = icmp sgt i64 %2, 1
store i1 %v1, ptr @g1, align 1
store float 0.000000e+00, ptr @g2, align 4
ret i64 0
}
define i64 @f(double %0, i64 noundef %1, i64 noundef %2) {
entry:
%v1 = call i64 @f1(i64 %1)
ret i64 %v1
}
;---
; entry: f
@g = global float 0.000000e+00
define float @f1(float noundef %x, float %y) {
entry:
%v1 = fcmp uno float %y, %x
%v2 = select i1 %v1, float %x, float -1.000000e+00
store float %v2, ptr @g, align 4
ret float %v2
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z) {
entry:
%0 = call ninf float @llvm.maximum.f32(float %x, float 5.000000e-01)
%1 = fsub nsz float %0, -1.000000e+00
%v1 = call float @f1(float noundef -1.000000e+00, float %1)
ret i64 0
}
declare float @llvm.maximum.f32(float, float)
;---
; entry: f
@g1 = global i1 false, align 1
define float @f1(float %x, float %y, i64 %z) {
entry:
%v1 = fcmp uno float %x, %y
%v2 = select ninf i1 %v1, float -1.000000e+00, float %x
%v3 = icmp sgt i64 %z, 1
store i1 %v3, ptr @g1, align 1
ret float %v2
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z) {
entry:
%v1 = trunc i64 %z to i8
%v2 = insertvalue { i32, i8, i8, [2 x i8] } { i32 8, i8 127, i8 127, [2 x i8] c"\80\01" }, i8 %v1, 1
%v3 = call float @f1(float -1.000000e+00, float %x, i64 %y)
ret i64 0
}
;---
; entry: f
@g1 = global i1 false, align 1
@g2 = global double 0.000000e+00, align 4
@g = global float 0.000000e+00
define i64 @f1(i64 %x) {
entry:
%0 = load i32, ptr @g2, align 4
%1 = bitcast i32 %0 to float
store float %1, ptr @g, align 4
%2 = icmp samesign eq i64 %x, %x
%3 = select i1 %2, i64 %x, i64 64
%v1 = icmp sgt i64 %3, 1
store i1 %v1, ptr @g1, align 1
store float 0.000000e+00, ptr @g2, align 4
ret i64 0
}
define i64 @f(double %0, i64 noundef %1, i64 noundef %2) {
entry:
%v1 = call i64 @f1(i64 %1)
ret i64 %v1
}
;---
; entry: f
@g = global float 0.000000e+00
define float @f1(float noundef %x, float %y) {
entry:
%v1 = fcmp uno float %y, %x
%v2 = select i1 %v1, float %x, float -1.000000e+00
store float %v2, ptr @g, align 4
ret float %v2
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z, float %0) {
entry:
%1 = call nnan float @llvm.minimumnum.f32(float %0, float -1.000000e+00)
%2 = fsub nsz float %1, -1.000000e+00
%v1 = call float @f1(float noundef -1.000000e+00, float %2)
ret i64 0
}
declare float @llvm.minimumnum.f32(float, float)
;---
; entry: f
@g1 = global i1 false, align 1
define i64 @f1(i64 %x) {
entry:
%0 = call i64 @llvm.ctpop.i64(i64 %x)
%v1 = icmp sgt i64 %0, 1
store i1 %v1, ptr @g1, align 1
ret i64 0
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z, i8 %w, i64 %0) {
entry:
%1 = sub nuw i64 0, %0
%v1 = insertvalue { i32, i8, i8, [2 x i8] } { i32 8, i8 127, i8 127, [2 x i8] c"\80\01" }, i8 %w, 1
%v2 = call i64 @f1(i64 %1)
%2 = call i64 @llvm.ushl.sat.i64(i64 %v2, i64 %z)
ret i64 %2
}
declare i64 @llvm.ctpop.i64(i64)
declare i64 @llvm.ushl.sat.i64(i64, i64)
;===
; passes: function(loop(simple-loop-unswitch<nontrivial>))
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define { double, double } @f(i16 %x) #0 {
entry:
%v1 = uitofp i16 %x to double
%v2 = call { double, double } @llvm.modf.f64(double %v1)
ret { double, double } %v2
}
declare { double, double } @llvm.modf.f64(double)
attributes #0 = { mustprogress }
;===
; passes: function(loop(simple-loop-unswitch<nontrivial>)),function(dse),function(loop(loop-unroll-full)),function(sccp),function(instcombine),function(correlated-propagation)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
define double @f(i32 %x) #0 {
entry:
br label %b1
b1:
%v1 = sitofp i32 %x to double
br i1 undef, label %b2, label %b1
b2:
%v2 = fcmp nnan ninf ole double %v1, %v1
br i1 %v2, label %b3, label %b3
b3:
br label %b4
b4:
%v3 = phi i32 [ 0, %b3 ], [ %v4, %b4 ]
%v4 = add i32 %v3, 1
%v5 = icmp ugt i32 %v4, 33
br i1 %v5, label %b5, label %b4
b5:
ret double %v1
}
attributes #0 = { noinline }
;===
; passes: function(loop-simplify)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
define i32 @f(i32 %x, i32 %y) {
entry:
switch i32 %y, label %b1 [
i32 -1, label %b2
i32 -511386111, label %b3
i32 -511386110, label %b2
i32 -511386109, label %b2
i32 -2147483648, label %b1
]
b1:
br label %b4
b2:
br label %b4
b3:
br label %b4
b4:
ret i32 %x
}
;---
define i32 @f(i32 %x, i1 %y, i1 %z) {
entry:
br label %b1
b1:
br i1 %z, label %b2, label %b5
b2:
br i1 true, label %b2, label %b3
b3:
br i1 %y, label %b4, label %b1, !llvm.loop !0
b4:
br label %b1, !llvm.loop !0
b5:
ret i32 %x
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 2}
;===
; passes: function(loop-simplify)
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
;---
; entry: f
define half @f(half %x) {
entry:
ret half %x
}
;---
; entry: f
define i1 @f(i256 %x) {
entry:
%v1 = icmp ne i256 %x, 340282366920938463463374607431768211456
ret i1 %v1
}
;---
; entry: f
define i64 @f(i64 %x, i1 %y, i1 %z) {
entry:
br i1 %z, label %b1, label %b2
b1:
br label %b2
b2:
br i1 %y, label %b2, label %b3
b3:
ret i64 %x
}
;---
; entry: f
define i32 @f() {
entry:
br label %b1
b1:
switch i8 0, label %b2 [
i8 0, label %b4
i8 1, label %b5
]
b2:
br i1 false, label %b1, label %b3
b3:
br label %b1
b4:
br label %b5
b5:
br i1 false, label %b6, label %b7
b6:
br label %b5, !llvm.loop !0
b7:
ret i32 0
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.interleave.count", i32 4}
!2 = !{!"llvm.loop.mustprogress"}
;===
; passes: function(memcpyopt)
;---
; entry: f
define <4 x i8> @f(ptr dereferenceable(51) align 1 nonnull %x, i8 %y) {
entry:
call void @llvm.memset.p0.i64(ptr %x, i8 %y, i64 15, i1 false)
%v1 = getelementptr inbounds i8, ptr %x, i64 4
call void @llvm.memmove.p0.p0.i64(ptr %x, ptr %v1, i64 11, i1 false)
%v2 = insertelement <4 x i8> poison, i8 %y, i32 0
%v3 = shufflevector <4 x i8> %v2, <4 x i8> poison, <4 x i32> zeroinitializer
ret <4 x i8> %v3
}
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;===
; passes: function(memcpyopt)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define ptr @f(ptr dereferenceable(32) nonnull noundef %x) {
entry:
%v1 = getelementptr nuw i32, ptr %x, i32 3
ret ptr %v1
}
;---
; entry: f
define i64 @f(<4 x half> noundef nofpclass(nzero) %x) #0 {
entry:
%v1 = bitcast <4 x half> %x to i64
ret i64 %v1
}
attributes #0 = { mustprogress }
;---
; entry: f
define i8 @f() {
entry:
%v1 = alloca [16 x i8], align 16
br i1 false, label %b2, label %b1
b1:
ret i8 0
b2:
%v2 = add i8 0, 0
%v3 = getelementptr inbounds i8, ptr %v1, i32 1
store i8 %v2, ptr %v3, align 1
%v4 = getelementptr inbounds i8, ptr %v1, i32 9
call void @llvm.memmove.p0.p0.i32(ptr %v1, ptr %v4, i32 3, i1 false)
ret i8 0
}
declare void @llvm.memmove.p0.p0.i32(ptr, ptr, i32, i1)
;---
; entry: f
define i32 @f1(i32 %x) {
entry:
%v1 = alloca [8 x i8], align 1
call void @llvm.memset.p0.i32(ptr align 1 %v1, i8 8, i32 8, i1 false)
%v2 = getelementptr inbounds i8, ptr %v1, i32 4
call void @llvm.memcpy.p0.p0.i64(ptr align 1 %v2, ptr %v1, i64 4, i1 false)
ret i32 %x
}
define i16 @f(i16 %x) {
entry:
ret i16 %x
}
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
;---
; entry: f
@g1 = global [4 x i32] zeroinitializer, align 4
define i32 @f(<4 x i32> %x, <4 x i4> %y, i1 %z, i1 %w) {
entry:
%v1 = icmp slt <4 x i4> %y, %y
call void @llvm.masked.store.v4i32.p0(<4 x i32> %x, ptr @g1, <4 x i1> %v1)
%v2 = extractelement <4 x i4> %y, i32 0
%v3 = sext i4 %v2 to i32
br label %b1
b1:
br i1 %w, label %b2, label %b5
b2:
br label %b3
b3:
br i1 %z, label %b3, label %b4
b4:
br label %b1
b5:
ret i32 %v3
}
declare void @llvm.masked.store.v4i32.p0(<4 x i32>, ptr, <4 x i1>)
;===
; passes: function(memcpyopt),deadargelim
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define internal <5 x i1> @f1(<5 x i32> %x, i1 %y, i1 zeroext %z, <5 x i1> %w) {
entry:
ret <5 x i1> %w
}
define <5 x i1> @f(i1 %x, i32 %y, <5 x i1> %z) {
entry:
%v1 = alloca [4 x i32], align 4
store i32 %y, ptr %v1, align 4
call void @llvm.memmove.p0.p0.i64(ptr %v1, ptr %v1, i64 16, i1 false)
%v2 = call <5 x i1> @f1(<5 x i32> <i32 65535, i32 700000, i32 536870911, i32 undef, i32 2047>, i1 %x, i1 zeroext false, <5 x i1> %z)
ret <5 x i1> zeroinitializer
}
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
;===
; passes: function(memcpyopt),function(dse),cgscc(function-attrs),function(instcombine)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
declare ptr @malloc(i32)
define void @f(i32 %x) {
entry:
%v1 = mul i32 1, 0
%v2 = tail call ptr @malloc(i32 2000000)
call void @llvm.memset.p0.i32(ptr %v2, i8 0, i32 4, i1 false)
store i32 %x, ptr %v2, align 4
ret void
}
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
;---
; entry: f
declare ptr @malloc(i32)
define void @f(i32 %x) {
entry:
%v1 = and i32 %x, 3
%v2 = add i32 %v1, 1
%v3 = mul i32 %v2, 4
%v4 = tail call ptr @malloc(i32 %v3)
call void @llvm.memset.p0.i32(ptr %v4, i8 0, i32 4, i1 false)
store i32 %x, ptr %v4, align 4
ret void
}
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
;---
; entry: f
declare ptr @malloc(i32)
define void @f(i32 %x) {
entry:
%v1 = mul i32 1, 4
%v2 = tail call ptr @malloc(i32 %v1)
call void @llvm.memset.p0.i32(ptr %v2, i8 0, i32 4, i1 false)
%0 = call noundef range(i32 -1, 8) i32 @llvm.umax.i32(i32 %x, i32 %v1)
%1 = mul nsw i32 %0, %v1
store i32 %1, ptr %v2, align 4
ret void
}
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
declare i32 @llvm.umax.i32(i32, i32)
;===
; passes: function(reassociate)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = sub i1 %x, false
ret i1 %v1
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = sub i8 %x, -1
%v2 = sub i8 %v1, 16
ret i8 %v2
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = add i1 %x, false
%0 = add i1 %v1, %x
ret i1 %0
}
;---
; entry: f
define i2 @f(i2 %x) {
entry:
%v1 = add nuw i2 %x, -1
%v2 = sub i2 %x, %v1
ret i2 %v2
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = or disjoint i1 %x, false
%0 = or i1 %v1, %x
ret i1 %0
}
;---
; entry: f
define i2 @f(i2 %x) {
entry:
%0 = srem i2 %x, 1
%v1 = add nuw i2 %0, -1
%v2 = sub i2 %v1, %v1
ret i2 %v2
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = sdiv i1 %x, true
%1 = mul i1 %0, true
%v1 = add i1 %1, false
ret i1 %v1
}
;---
; entry: f
define i128 @f(i128 %x) {
entry:
%v1 = sub i128 0, %x
%v2 = sub i128 %x, %v1
%v3 = lshr i128 -1, %v2
ret i128 %v3
}
;---
; entry: f
define i128 @f(i128 %x) {
entry:
%v1 = xor i128 %x, %x
%v2 = mul i128 %v1, 20282409603651670423947251286015
ret i128 %v2
}
;---
; entry: f
define i1 @f(<8 x i3> %x) {
entry:
%v1 = call i3 @llvm.vector.reduce.mul.v8i3(<8 x i3> %x)
%v2 = sub i3 %v1, %v1
%v3 = trunc i3 %v2 to i1
%v4 = freeze i1 %v3
ret i1 %v4
}
declare i3 @llvm.vector.reduce.mul.v8i3(<8 x i3>)
;---
; entry: f
@g1 = internal global [8 x i64] [i64 -9223372036854775808, i64 0, i64 35184372088833, i64 9223372036854775807, i64 5000, i64 1, i64 -2, i64 -7069884774270515042], align 8
define i32 @f1() #0 {
entry:
ret i32 1
}
define i8 @f() {
entry:
%v1 = getelementptr i8, ptr @g1, i64 29
%v2 = load i8, ptr %v1, align 1
%v3 = sub nsw i8 %v2, %v2
ret i8 %v3
}
attributes #0 = { noinline }
;---
; entry: f
define <4 x i1> @f(i8 %x, <4 x i8> %y) {
entry:
%v1 = icmp eq i8 %x, %x
%v2 = select i1 %v1, <4 x i8> %y, <4 x i8> <i8 16, i8 127, i8 63, i8 0>
%v3 = extractelement <4 x i8> %v2, i64 1
%v4 = icmp ule <4 x i8> %y, <i8 105, i8 127, i8 32, i8 127>
%v5 = icmp samesign ule <4 x i8> %v2, %y
%v6 = and i8 %v3, %v3
%v7 = shufflevector <4 x i1> %v4, <4 x i1> poison, <4 x i32> <i32 3, i32 3, i32 0, i32 0>
%v8 = xor <4 x i1> %v7, %v5
ret <4 x i1> %v8
}
;===
; passes: function(reassociate)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define i1 @f() {
entry:
%v1 = and i64 0, 0
%v2 = and i64 %v1, 3
%v3 = icmp eq i64 %v2, 2
ret i1 %v3
}
;---
; entry: f
define i1 @f(i16 %x, i16 %y) {
entry:
%v1 = add i16 %y, %x
%v2 = icmp eq i16 %x, %v1
%v3 = xor i1 %v2, %v2
ret i1 %v3
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = mul i8 %x, 2
%v2 = trunc i8 %v1 to i4
%v3 = xor i4 %v2, %v2
%v4 = zext i4 %v3 to i8
ret i8 %v4
}
;---
; entry: f
define i1 @f(i129 %x) {
entry:
%v1 = icmp samesign ule i129 %x, %x
%v2 = mul i129 %x, 1
%v3 = icmp eq i129 %v2, %x
%v4 = select i1 %v1, i1 true, i1 %v3
ret i1 %v4
}
;---
; entry: f
@g1 = global [8 x i8] zeroinitializer, align 1
define i8 @f(i8 %x, i8 %y) {
entry:
store i8 %y, ptr @g1, align 1
%v1 = and i8 %x, -1
%v2 = and i8 %v1, %y
%v3 = and i8 %v1, 1
%v4 = or i8 %v2, %v3
ret i8 %v4
}
;---
; entry: f
@g1 = global i32 0, align 4
define signext i8 @f1(i8 zeroext %x, i32 %y) {
entry:
%v1 = xor i32 %y, 2147483647
%v2 = xor i8 %x, %x
%v3 = xor i32 %v1, %y
store i32 %v3, ptr @g1, align 4
ret i8 %v2
}
define i8 @f(i8 %x) {
entry:
ret i8 %x
}
;---
; entry: f
define i16 @f(i64 %x, i32 %y) {
entry:
%v1 = alloca [4 x i32], align 4
%v2 = getelementptr inbounds nuw i32, ptr %v1, i64 0
store i32 %y, ptr %v2, align 4
%v3 = mul i64 0, 0
%v4 = and i64 %v3, 3
%v5 = icmp eq i64 %v4, 2
%v6 = xor i1 %v5, true
call void @llvm.assume(i1 %v6)
%v7 = trunc i64 %x to i16
ret i16 %v7
}
declare void @llvm.assume(i1)
;===
; passes: function(reassociate),function(correlated-propagation),function(early-cse)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i1 @f(i129 %x) {
entry:
%v1 = icmp ugt i129 %x, 162259276829213363391578010288127
ret i1 %v1
}
;---
; entry: f
define i1 @f(i129 range(i129 1, -2) %x) {
entry:
%v1 = icmp samesign ule i129 %x, %x
%v2 = mul i129 %x, 1
%v3 = icmp eq i129 %v2, %x
%v4 = select i1 %v1, i1 true, i1 %v3
ret i1 %v4
}
;---
; entry: f
define i1 @f(i129 %x) {
entry:
%v1 = icmp samesign ule i129 %x, %x
%v2 = mul i129 %x, 1
%v3 = icmp eq i129 %v2, %x
%v4 = select i1 %v1, i1 true, i1 %v3
%v5 = call i1 @llvm.sshl.sat.i1(i1 %v4, i1 %v1)
ret i1 %v5
}
declare i1 @llvm.sshl.sat.i1(i1, i1)
;---
; entry: f
@g1 = global i1 false
define i1 @f(i48 %x) {
entry:
%v1 = shl nsw i48 %x, -140737488355326
%v2 = icmp samesign ule i48 %x, %v1
%v3 = mul i48 %x, 1
%v4 = icmp samesign eq i48 %v3, %x
%v5 = select i1 %v2, i1 true, i1 %v4, !prof !0
%v6 = icmp eq i48 %v3, %x
store i1 %v6, ptr @g1, align 1
ret i1 %v5
}
!0 = !{!"branch_weights", i32 0, i32 1}
;---
; entry: f
define i16 @f(i16 %x, i16 %y, i16 %z, i8 %w) {
entry:
%v1 = icmp ne i16 %y, %z
br i1 %v1, label %b1, label %b2
b1:
%v2 = add i16 %y, %x
%v3 = mul i8 %w, 2
%v4 = trunc i8 %v3 to i4
%v5 = xor i4 %v4, %v4
%v6 = zext i4 %v5 to i8
%v7 = zext i8 %v6 to i16
%v8 = icmp eq i16 %x, %v7
%v9 = xor i1 %v8, %v8
%v10 = select i1 %v9, i16 %v2, i16 1
br label %b2
b2:
%v11 = phi i16 [ %v10, %b1 ], [ -1, %entry ]
ret i16 %v11
}
;---
; entry: f
define i16 @f(i64 %x, i32 %y) {
entry:
%v1 = alloca [4 x i32], align 4
%v2 = getelementptr inbounds nuw i32, ptr %v1, i64 0
%v3 = getelementptr inbounds i32, ptr %v2, i64 0
store i32 %y, ptr %v3, align 1
%v4 = mul i64 0, 0
%v5 = urem i64 %v4, 4
%v6 = icmp eq i64 %v5, 2
%v7 = xor i1 %v6, true
call void @llvm.assume(i1 %v7)
%v8 = trunc i64 %x to i16
%v9 = call i16 @llvm.cttz.i16(i16 %v8, i1 true)
ret i16 %v9
}
declare void @llvm.assume(i1)
declare i16 @llvm.cttz.i16(i16, i1)
;===
; passes: function(reassociate),function(dce),function(instsimplify),strip-dead-prototypes,function(jump-threading),function(loop(simple-loop-unswitch))
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
declare void @use.i64(i64)
define <2 x i64> @f(i64 %x, <2 x i64> noundef range(i64 -8, -1) %y) {
entry:
%v1 = add i64 %x, 0
%v2 = mul <2 x i64> %y, <i64 1, i64 1>
%v3 = mul <2 x i64> %y, <i64 1992108079819128808, i64 1992108079819128808>
%v4 = shufflevector <2 x i64> %v2, <2 x i64> %v3, <2 x i32> <i32 0, i32 2>
tail call void @use.i64(i64 %v1)
ret <2 x i64> %v4
}
;===
; passes: function(reassociate),function(loop(licm)),function(mem2reg),always-inline
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
@g1 = global [4 x i32] zeroinitializer, align 4
define i32 @f() {
entry:
%v1 = alloca i32, align 4
store volatile i32 134217728, ptr %v1, align 4
store i32 134217728, ptr %v1, align 4
br label %b1
b1:
%v2 = load i32, ptr @g1, align 4
%v3 = getelementptr nusw i8, ptr @g1, i32 4
%v4 = load volatile i32, ptr %v3, align 4
%v5 = and i32 0, 31
%v6 = ashr exact i32 %v2, %v5
%v7 = add i32 %v6, -1
br i1 undef, label %b2, label %b2
b2:
store i32 %v7, ptr @g1, align 4
%v8 = getelementptr inbounds i32, ptr @g1, i32 2
store i32 0, ptr %v8, align 4
br label %b1
}
;===
; passes: function(sccp)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define double @f() {
entry:
%v1 = fadd double 0xC33FFFFFFFFFFFF0, -2.000000e+00
ret double %v1
}
;---
; entry: f
define i4 @f(i4 %x) {
entry:
%v1 = sub i4 4, 2
%v2 = shl nuw i4 %x, 2
%v3 = and i4 %v1, 3
%v4 = lshr exact i4 %x, %v3
%v5 = add i4 %v4, %v2
ret i4 %v5
}
;---
; entry: f
define double @f() {
entry:
%v1 = fadd double 0xC33FFFFFFFFFFFF0, -2.000000e+00
%0 = bitcast double %v1 to i64
%1 = uitofp i64 %0 to double
ret double %1
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
br label %b1
b1:
%0 = mul i1 %x, false
br i1 %0, label %b1, label %b2
b2:
%v1 = fcmp ord double -5.000000e-01, 0.000000e+00
ret i1 %v1
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
br label %b1
b1:
br i1 %x, label %b1, label %b2
b2:
%v1 = fcmp nnan ord double 0x0010000000000000, 0.000000e+00
%0 = add nuw i1 %v1, %v1
ret i1 %0
}
;---
; entry: f
define <2 x double> @f() {
entry:
%v1 = fadd <2 x double> <double 0xC33FFFFFFFFFFFF0, double 0xC33FFFFFFFFFFFF0>, <double -2.000000e+00, double -2.000000e+00>
ret <2 x double> %v1
}
;---
; entry: f
define <2 x i1> @f() {
entry:
%v1 = fcmp ord <2 x double> <double 6.000000e+12, double 0x43F0000000000000>, <double 0x41E0000000200000, double 0x41E0000000200000>
ret <2 x i1> %v1
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = fadd double 0xC33FFFFFFFFFFFF0, -2.000000e+00
%v2 = call i32 @llvm.fptoui.sat.i32.f64(double %v1)
ret i32 %v2
}
declare i32 @llvm.fptoui.sat.i32.f64(double)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
br label %b1
b1:
br i1 %x, label %b1, label %b2
b2:
%v1 = fcmp ord double 0x0010000000000000, 0.000000e+00
%0 = and i1 %x, false
%1 = lshr i1 %v1, %0
ret i1 %1
}
;---
; entry: f
define <1 x i96> @f(i1 %x) {
entry:
br i1 %x, label %b1, label %b2
b1:
%v1 = shl <1 x i96> <i96 1>, <i96 90>
ret <1 x i96> %v1
b2:
%v2 = phi <1 x i96> [ <i96 77>, %entry ]
ret <1 x i96> %v2
}
;---
; entry: f
define <8 x i16> @f() {
entry:
%v1 = udiv exact <8 x i16> <i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1>, <i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3>
ret <8 x i16> %v1
}
;---
; entry: f
define <2 x i1> @f() {
entry:
%v1 = fcmp ord <2 x double> <double 6.000000e+12, double 0x43F0000000000000>, <double 0x41E0000000200000, double 0x41E0000000200000>
%0 = sub <2 x i1> zeroinitializer, %v1
ret <2 x i1> %0
}
;---
; entry: f
define <2 x i1> @f(i1 %0) {
entry:
br label %b1
b1:
%1 = mul i1 %0, false
br i1 %1, label %b1, label %b2
b2:
%v1 = fcmp nnan ord <2 x double> <double -5.000000e-01, double -5.000000e-01>, zeroinitializer
ret <2 x i1> %v1
}
;---
; entry: f
define { i1, i1 } @f(i1 %x) {
entry:
br label %b1
b1:
br i1 %x, label %b1, label %b2
b2:
%v1 = fcmp ord double 0x0010000000000000, 0x41DFFFFFFF800000
%v2 = insertvalue { i1, i1 } zeroinitializer, i1 %v1, 0
ret { i1, i1 } %v2
}
;---
; entry: f
define <8 x i64> @f() {
entry:
%v1 = shufflevector <8 x i64> <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>, <8 x i64> poison, <8 x i32> zeroinitializer
%v2 = add nsw <8 x i64> %v1, zeroinitializer
ret <8 x i64> %v2
}
;---
; entry: f
define <8 x i64> @f() {
entry:
%v1 = shufflevector <8 x i64> <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>, <8 x i64> poison, <8 x i32> zeroinitializer
%v2 = mul nsw <8 x i64> %v1, zeroinitializer
ret <8 x i64> %v2
}
;---
; entry: f
define { i1, i1 } @f(i1 %x) {
entry:
br label %b1
b1:
br i1 %x, label %b1, label %b2
b2:
%v1 = fcmp ord double 0x41DFFFFFFF800000, 0x0010000000000000
%0 = select i1 true, i1 %v1, i1 false
%v2 = insertvalue { i1, i1 } zeroinitializer, i1 %0, 0
ret { i1, i1 } %v2
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = call double @llvm.minimumnum.f64(double -2.000000e+00, double 0xC33FFFFFFFFFFFF0)
%v2 = call i32 @llvm.fptoui.sat.i32.f64(double %v1)
ret i32 %v2
}
declare i32 @llvm.fptoui.sat.i32.f64(double)
declare double @llvm.minimumnum.f64(double, double)
;---
; entry: f
@g1 = constant [2 x i32] [i32 1294967296, i32 -1294967297], align 4
@g2 = global i32 0, align 4
define <1 x i96> @f() {
entry:
%v1 = load i32, ptr getelementptr nusw (i32, ptr @g1, i64 1), align 4
%v2 = or <1 x i96> <i96 1>, <i96 -1>
store i32 %v1, ptr @g2, align 4
ret <1 x i96> %v2
}
;---
; entry: f
@g1 = constant [2 x i32] [i32 1294967296, i32 -1294967297], align 4
@g2 = global i32 0, align 4
define <1 x i45> @f() {
entry:
%v1 = load i32, ptr getelementptr nusw (i32, ptr @g1, i64 1), align 4
%v2 = sub <1 x i45> <i45 1>, <i45 -1>
store i32 %v1, ptr @g2, align 4
ret <1 x i45> %v2
}
;---
; entry: f
@g1 = constant [2 x i32] [i32 1294967296, i32 -1294967297], align 4
@g2 = global i32 0, align 4
define <1 x i96> @f() {
entry:
%v1 = load i32, ptr getelementptr nusw (i32, ptr @g1, i64 1), align 4
%v2 = mul <1 x i96> <i96 1>, <i96 -1>
store i32 %v1, ptr @g2, align 4
ret <1 x i96> %v2
}
;---
; entry: f
@g1 = constant [2 x i32] [i32 1294967296, i32 -1294967297], align 4
@g2 = global i32 0, align 4
define <1 x i96> @f() {
entry:
%v1 = load i32, ptr getelementptr nusw (i32, ptr @g1, i64 1), align 4
%v2 = sub <1 x i96> <i96 1>, <i96 -1>
store i32 %v1, ptr @g2, align 4
ret <1 x i96> %v2
}
;---
; entry: f
@g1 = constant [2 x i32] [i32 1294967296, i32 -1294967297], align 4
@g2 = global i32 0, align 4
define <1 x i96> @f() {
entry:
%v1 = load i32, ptr getelementptr nusw (i32, ptr @g1, i64 1), align 4
%v2 = urem <1 x i96> <i96 1>, <i96 1>
store i32 %v1, ptr @g2, align 4
ret <1 x i96> %v2
}
;---
; entry: f
@g1 = constant [2 x i32] [i32 1294967296, i32 -1294967297], align 4
@g2 = global i32 0, align 4
define <1 x i96> @f() {
entry:
%v1 = load i32, ptr getelementptr nusw (i32, ptr @g1, i64 1), align 4
%v2 = lshr <1 x i96> <i96 1>, <i96 -1>
store i32 %v1, ptr @g2, align 4
ret <1 x i96> %v2
}
;---
; entry: f
@g1 = constant [2 x i32] [i32 1294967296, i32 -1294967297], align 4
@g2 = global i32 0, align 4
define <1 x i96> @f() {
entry:
%v1 = load i32, ptr getelementptr nusw (i32, ptr @g1, i64 1), align 4
%v2 = sdiv <1 x i96> <i96 1>, <i96 -1>
store i32 %v1, ptr @g2, align 4
ret <1 x i96> %v2
}
;---
@g1 = global double 0.000000e+00, align 8
define double @f(double %x, i1 %y) {
entry:
br label %b1
b1:
%v1 = phi double [ 1.000000e+02, %entry ], [ 0.000000e+00, %b3 ]
br label %b2
b2:
br i1 undef, label %b2, label %b3
b3:
store double %v1, ptr @g1, align 8
br i1 %y, label %b1, label %b4
b4:
ret double %x
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = fadd double 0xC33FFFFFFFFFFFF0, -2.000000e+00
%0 = call nnan double @llvm.minimum.f64(double 0x433FFFFFFFFFFFF0, double %v1)
%v2 = call i32 @llvm.fptoui.sat.i32.f64(double %0)
ret i32 %v2
}
declare i32 @llvm.fptoui.sat.i32.f64(double)
declare double @llvm.minimum.f64(double, double)
;---
; entry: f
define i64 @f() {
entry:
%v1 = shufflevector <8 x i64> <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>, <8 x i64> poison, <8 x i32> zeroinitializer
%v2 = mul nsw <8 x i64> %v1, zeroinitializer
%0 = call i64 @llvm.vector.reduce.smax.v8i64(<8 x i64> %v2)
ret i64 %0
}
declare i64 @llvm.vector.reduce.smax.v8i64(<8 x i64>)
;---
; entry: f
define i64 @f() {
entry:
%v1 = shufflevector <8 x i64> <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>, <8 x i64> poison, <8 x i32> zeroinitializer
%v2 = mul nsw <8 x i64> %v1, zeroinitializer
%0 = call i64 @llvm.vector.reduce.umax.v8i64(<8 x i64> %v2)
ret i64 %0
}
declare i64 @llvm.vector.reduce.umax.v8i64(<8 x i64>)
;---
; entry: f
define i64 @f() {
entry:
%v1 = shufflevector <8 x i64> <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>, <8 x i64> poison, <8 x i32> zeroinitializer
%v2 = mul nuw nsw <8 x i64> %v1, zeroinitializer
%0 = call i64 @llvm.vector.reduce.and.v8i64(<8 x i64> %v2)
ret i64 %0
}
declare i64 @llvm.vector.reduce.and.v8i64(<8 x i64>)
;---
; entry: f
define i32 @f(i32 %x, i32 %y) {
entry:
%v1 = call i32 @llvm.umul.fix.sat.i32(i32 %y, i32 %y, i32 16)
%v2 = call i32 @llvm.umax.i32(i32 %v1, i32 %x)
%v3 = icmp eq i32 %v2, 0
%v4 = or i32 8191, 2
%v5 = select i1 %v3, i32 %v4, i32 8191
ret i32 %v5
}
declare i32 @llvm.umax.i32(i32, i32)
declare i32 @llvm.umul.fix.sat.i32(i32, i32, i32)
;---
; entry: f
@g1 = constant [2 x i32] [i32 1294967296, i32 -1294967297], align 4
@g2 = global i32 0, align 4
define <1 x i96> @f(ptr %0) {
entry:
%1 = load <2 x i16>, ptr getelementptr nusw (i32, ptr @g1, i64 1), align 4
%2 = bitcast <2 x i16> %1 to i32
%v2 = xor <1 x i96> <i96 4294967296>, <i96 -1>
store i32 %2, ptr %0, align 4
ret <1 x i96> %v2
}
;---
; entry: f
define <3 x i24> @f1(<3 x i24> %x) {
entry:
ret <3 x i24> %x
}
define weak <3 x i24> @f2() #0 {
entry:
%v1 = shl <3 x i24> <i24 -8388608, i24 4947331, i24 524289>, <i24 8, i24 8, i24 8>
ret <3 x i24> %v1
}
define i64 @f(i64 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b1, label %b2
b2:
ret i64 %x
}
attributes #0 = { noinline }
;---
; entry: f
@g1 = constant [2 x i32] [i32 1294967296, i32 -1294967297], align 4
@g2 = global i32 0, align 4
define <1 x i1> @f(ptr %0) {
entry:
%v1 = load i32, ptr getelementptr nusw (i32, ptr @g1, i64 1), align 4
%v2 = xor <1 x i48> <i48 4294967296>, <i48 -1>
store i32 %v1, ptr %0, align 4
%1 = icmp samesign ule <1 x i48> %v2, <i48 2147483647>
ret <1 x i1> %1
}
;---
; entry: f
@g1 = constant [2 x i32] [i32 1294967296, i32 -1294967297], align 4
@g2 = global i32 0, align 4
define <1 x i1> @f(ptr %0) {
entry:
%v1 = load i32, ptr getelementptr nusw (i32, ptr @g1, i64 1), align 4
%v2 = xor <1 x i96> <i96 4294967296>, <i96 -1>
store i32 %v1, ptr %0, align 4
%1 = icmp samesign ule <1 x i96> %v2, <i96 2147483647>
ret <1 x i1> %1
}
;---
; entry: f
define <8 x i32> @f() {
entry:
%v1 = xor <8 x i32> <i32 -2, i32 1, i32 -2147483648, i32 -1300463513, i32 -2147483648, i32 2147483647, i32 0, i32 1>, <i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1>
%v2 = or disjoint <8 x i32> %v1, <i32 -2, i32 1, i32 -2147483648, i32 -1300463513, i32 -2147483648, i32 2147483647, i32 0, i32 1>
ret <8 x i32> %v2
}
;---
; entry: f
define i64 @f() {
entry:
%0 = tail call i64 @part()
ret i64 %0
}
declare i64 @llvm.vector.reduce.umax.v8i64(<8 x i64>)
define internal i64 @part() #0 {
entry:
%v1 = shufflevector <8 x i64> <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>, <8 x i64> poison, <8 x i32> zeroinitializer
%v2 = and <8 x i64> %v1, zeroinitializer
%0 = call i64 @llvm.vector.reduce.umax.v8i64(<8 x i64> %v2)
ret i64 %0
}
attributes #0 = { noinline }
;---
; entry: f
@g1 = global [32 x i8] zeroinitializer
@g2 = global i1 false
define i32 @f(i32 %x) #0 {
entry:
ret i32 %x
}
define i64 @f1() {
entry:
br label %b1
b1:
%v1 = select i1 false, ptr @g1, ptr @g1
store volatile i8 0, ptr %v1, align 1, !tbaa !0
store i1 false, ptr @g2, align 1
br i1 false, label %b2, label %b1, !prof !1
b2:
br label %b1
}
attributes #0 = { mustprogress }
!0 = !{!2, !2, i64 0}
!1 = !{!"branch_weights", i32 3, i32 2000}
!2 = !{!"i8", !3, i64 0}
!3 = !{!"types"}
;---
; entry: f
define <8 x i1> @f(<8 x i1> %0) {
entry:
br label %b1
b1:
%1 = extractelement <8 x i1> %0, i64 5
br i1 %1, label %b1, label %b2
b2:
%v1 = fcmp ord <8 x double> <double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000>, zeroinitializer
%2 = and <8 x i1> %0, zeroinitializer
%3 = lshr <8 x i1> %v1, %2
ret <8 x i1> %3
}
;---
@g1 = global i32 0, align 4
@g2 = global [32 x i8] zeroinitializer
define signext i8 @f(i32 %x) #0 {
entry:
store i32 %x, ptr @g1, align 4
%v1 = trunc i32 %x to i8
ret i8 %v1
}
define i64 @f1() {
entry:
br label %b1
b1:
%v1 = getelementptr inbounds i8, ptr @g2, i64 3
store i8 0, ptr %v1, align 1, !tbaa !0
br i1 false, label %b2, label %b1, !prof !1
b2:
br label %b1
}
attributes #0 = { mustprogress }
!0 = !{!2, !2, i64 0}
!1 = !{!"branch_weights", i32 3, i32 2000}
!2 = !{!"i8", !3, i64 0}
!3 = !{!"types"}
;---
; entry: f
@g1 = global <2 x i1> zeroinitializer
define i1 @f() {
entry:
%v1 = fcmp olt <2 x double> <double 0x41E0000000200000, double 0x41E0000000200000>, <double 6.000000e+12, double 0x43F0000000000000>
store <2 x i1> %v1, ptr @g1, align 1
%v2 = fcmp ninf ord <3 x double> <double 0x41E0000000200000, double 0x41E0000000200000, double 0x41E0000000200000>, <double 6.000000e+12, double 0x43F0000000000000, double 6.000000e+12>
%v3 = call i1 @llvm.vector.reduce.mul.v3i1(<3 x i1> %v2)
ret i1 %v3
}
declare i1 @llvm.vector.reduce.mul.v3i1(<3 x i1>)
;===
; passes: function(sccp)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
define float @f() {
entry:
%v1 = fneg float 5.000000e-01
ret float %v1
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = or i1 false, true
%v2 = ashr i1 %v1, false
ret i1 true
}
;---
; entry: f
define i64 @f() {
entry:
%v1 = or i64 15, -1
%0 = ashr i64 %v1, 1
%1 = lshr i64 %0, 39
ret i64 %1
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = icmp eq i8 4, -128
%v2 = select i1 %v1, i1 true, i1 false
ret i1 %v2
}
;---
; entry: f
define <2 x i32> @f() {
entry:
%v1 = lshr <2 x i32> <i32 -1, i32 -1>, <i32 31, i32 31>
ret <2 x i32> %v1
}
;---
; entry: f
define i128 @f() {
entry:
%v1 = or i128 2, -1
%0 = mul i128 %v1, 16777215
%1 = sub i128 %0, -62
ret i128 %1
}
;---
; entry: f
define i3 @f() {
entry:
%v1 = call i3 @llvm.umax.i3(i3 -4, i3 1)
ret i3 %v1
}
declare i3 @llvm.umax.i3(i3, i3)
;---
; entry: f
define i1 @f() {
entry:
%v1 = call i1 @llvm.umax.i1(i1 true, i1 true)
ret i1 %v1
}
declare i1 @llvm.umax.i1(i1, i1)
;---
; entry: f
define i64 @f() {
entry:
%v1 = or i64 2, -1
%0 = urem i64 %v1, 16777215
%1 = add i64 %0, 9223372036854775806
ret i64 %1
}
;---
; entry: f
define i3 @f() {
entry:
%v1 = shl i3 -4, 1
%0 = call i3 @llvm.cttz.i3(i3 %v1, i1 false)
ret i3 %0
}
declare i3 @llvm.cttz.i3(i3, i1)
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = sub i1 false, false
br i1 %v1, label %b1, label %b2
b1:
%v2 = and i8 %x, 0
ret i8 %v2
b2:
ret i8 0
}
;---
; entry: f
define <3 x i8> @f() #0 {
entry:
%v1 = ashr <3 x i8> <i8 49, i8 0, i8 1>, <i8 1, i8 1, i8 1>
ret <3 x i8> %v1
}
attributes #0 = { mustprogress }
;---
; entry: f
define i64 @f(ptr %0) {
entry:
store i64 -1, ptr %0, align 8
%1 = load i64, ptr %0, align 8
%v1 = or i64 2, %1
%v2 = ashr i64 %v1, 0
ret i64 %v2
}
;---
; entry: f
define i3 @f(i3 %0) {
entry:
%v1 = shl i3 -4, 2
%v1.1 = shl i3 %0, 2
%1 = mul nuw i3 %v1, %v1.1
%2 = icmp slt i3 1, %1
%3 = zext i1 %2 to i3
ret i3 0
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%0 = icmp ne i8 4, -128
%1 = xor i1 %0, true
br i1 %1, label %b1, label %b2
b1:
%v2 = and i8 %x, 0
ret i8 %v2
b2:
ret i8 0
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = icmp eq i8 4, -128
br i1 %v1, label %b1, label %b2
b1:
br label %b2
b2:
%v2 = phi i1 [ true, %entry ], [ %v1, %b1 ]
ret i1 %v2
}
;---
; entry: f
@g1 = global i8 0
define i1 @f(i8 %x) {
entry:
%v1 = icmp eq i8 4, -128
%v2 = and i8 %x, %x
store i8 %v2, ptr @g1, align 1
%v3 = sub i1 false, %v1
ret i1 %v3
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = or i1 false, true
%0 = call i1 @llvm.umin.i1(i1 %v1, i1 %v1)
%v2 = ashr i1 %0, false
ret i1 true
}
declare i1 @llvm.umin.i1(i1, i1)
;---
define i16 @f(i16 %x, i16 %y) {
entry:
br label %b1
b1:
%v1 = shl i16 -1, 32767
br i1 true, label %b1, label %b2
b2:
%v2 = or i16 %v1, -1
%v3 = xor i16 %x, %v2
ret i16 %v3
}
;---
; entry: f
define i1 @f(i1 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b1, label %b2
b2:
switch i8 4, label %b4 [
i8 1, label %b3
]
b3:
br label %b4
b4:
ret i1 %x
}
;---
; entry: f
define i64 @f() {
entry:
%v1 = xor i64 2, -1
%v2 = xor i64 -1, -1
%v3 = call i64 @llvm.smax.i64(i64 %v1, i64 %v2)
ret i64 %v3
}
declare i64 @llvm.smax.i64(i64, i64)
;---
; entry: f
define i64 @f() {
entry:
%v1 = or i64 -5331473689598871576, 1
%0 = call i64 @llvm.scmp.i64.i64(i64 11, i64 %v1)
ret i64 %0
}
declare i64 @llvm.scmp.i64.i64(i64, i64)
;---
; entry: f
define i64 @f() {
entry:
%v1 = or i64 -5331473689598871576, 1
%0 = call i64 @llvm.ucmp.i64.i64(i64 11, i64 %v1)
ret i64 %v1
}
declare i64 @llvm.ucmp.i64.i64(i64, i64)
;---
; entry: f
define i1 @f() {
entry:
%v1 = icmp eq i8 4, -128
switch i8 4, label %b2 [
i8 1, label %b1
]
b1:
br label %b2
b2:
%v2 = phi i1 [ true, %entry ], [ %v1, %b1 ]
ret i1 %v2
}
;---
define i16 @f(i16 %x, i16 %y) {
entry:
br label %b1
b1:
%v1 = lshr i16 -1, %y
br i1 true, label %b1, label %b2
b2:
%v2 = add nuw nsw i16 %v1, -1
%v3 = xor i16 %x, %v2
ret i16 %v3
}
;---
; entry: f
define range(i3 0, -4) i3 @f() {
entry:
%v1 = shl i3 -4, 1
%0 = shl i3 %v1, -1
%1 = call i3 @llvm.ssub.sat.i3(i3 %0, i3 %0)
ret i3 %1
}
declare i3 @llvm.ssub.sat.i3(i3, i3)
;---
define i16 @f(i16 %x, i16 %y) {
entry:
br label %b1
b1:
%v1 = lshr i16 -1, 32767
br i1 false, label %b1, label %b2
b2:
%v2 = add nuw nsw i16 %v1, -1
%v3 = xor i16 %y, %v2
ret i16 %v3
}
;---
; entry: f
define i64 @f() {
entry:
%v1 = or disjoint i64 -5331473689598871576, 1
%0 = call i64 @llvm.ucmp.i64.i64(i64 11, i64 %v1)
ret i64 %0
}
declare i64 @llvm.ucmp.i64.i64(i64, i64)
;---
; entry: f
define i128 @f() {
entry:
%v1 = or i128 -5331473689598871576, 1
%0 = call i128 @llvm.scmp.i128.i128(i128 11, i128 %v1)
ret i128 %0
}
declare i128 @llvm.scmp.i128.i128(i128, i128)
;---
; entry: f
define i31 @f(i31 %x) {
entry:
%v1 = trunc i16 15871 to i1
br i1 %v1, label %b2, label %b1
b1:
%v2 = and i31 200000000, 15
ret i31 %v2
b2:
%v3 = phi i31 [ %x, %entry ]
ret i31 %v3
}
;---
; entry: f
define i3 @f(i1 %x) {
entry:
%v1 = select i1 %x, i1 false, i1 false
br i1 %v1, label %b3, label %b1
b1:
br i1 %v1, label %b4, label %b2
b2:
br label %b3
b3:
ret i3 0
b4:
unreachable
}
;---
; entry: f
define i17 @f(i17 %0, i17 %1) {
entry:
br label %b1
b1:
%v1 = lshr i17 -1, %1
switch i1 true, label %b2 [
i1 false, label %b1
]
b2:
%v2 = or i17 %v1, -1
%v3 = xor i17 %0, %v2
ret i17 %v3
}
;---
; entry: f
define i128 @f(float %x, i128 range(i128 0, 48) %y) {
entry:
%v1 = fcmp ugt float %x, 1.000000e+00
call void @llvm.assume(i1 %v1)
%v2 = mul i128 %y, 0
ret i128 %v2
}
declare void @llvm.assume(i1)
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
br label %b1
b1:
%v1 = lshr i16 -1, %y
switch i1 true, label %b2 [
i1 false, label %b1
]
b2:
%v2 = add nuw nsw i16 %v1, -1
%v3 = xor i16 %x, %v2
ret i16 %v3
}
;---
; entry: f
define float @f() {
entry:
%v1 = fneg float 0x7FF0000000000000
%v2 = fadd float -0.000000e+00, %v1
%v3 = fdiv nnan ninf nsz float 0x7FF0000000000000, %v2
%v4 = fadd float %v3, 0x7FF0000000000000
ret float %v4
}
;---
; entry: f
define i8 @f() {
entry:
%v1 = or i8 -24, 0
%0 = call i8 @llvm.scmp.i8.i8(i8 11, i8 %v1)
%1 = call i8 @llvm.usub.sat.i8(i8 %0, i8 7)
ret i8 %1
}
declare i8 @llvm.scmp.i8.i8(i8, i8)
declare i8 @llvm.usub.sat.i8(i8, i8)
;---
; entry: f
define i8 @f() {
entry:
%v1 = call i8 @llvm.smin.i8(i8 -128, i8 1)
%0 = call i8 @llvm.scmp.i8.i8(i8 11, i8 %v1)
%1 = lshr exact i8 %0, %v1
ret i8 %1
}
declare i8 @llvm.scmp.i8.i8(i8, i8)
declare i8 @llvm.smin.i8(i8, i8)
;---
; entry: f
define i129 @f() {
entry:
%v1 = shl i3 -4, 1
%0 = icmp slt i3 -1, %v1
%1 = sext i1 %0 to i129
%2 = sext i1 %0 to i129
%3 = call i129 @llvm.umin.i129(i129 %1, i129 %2)
ret i129 %3
}
declare i129 @llvm.umin.i129(i129, i129)
;---
; entry: f
define i129 @f() {
entry:
%v1 = shl i3 -4, 1
%0 = icmp slt i3 -1, %v1
%1 = zext i1 %0 to i129
%2 = zext i1 %0 to i129
%3 = call i129 @llvm.umin.i129(i129 %1, i129 %2)
ret i129 %3
}
declare i129 @llvm.umin.i129(i129, i129)
;---
; entry: f
define i128 @f() {
entry:
%v1 = ashr i128 -170141183460469231731687303715884105600, 1
%0 = call i128 @llvm.scmp.i128.i128(i128 11, i128 %v1)
%1 = lshr i128 %0, %v1
ret i128 %1
}
declare i128 @llvm.scmp.i128.i128(i128, i128)
;---
; entry: f
declare i64 @get.i64.anything.returns(i64) #0
define i64 @f() {
entry:
%v1 = sub nuw i17 1, -1
%v2 = sext i17 %v1 to i64
%v3 = tail call i64 @get.i64.anything.returns(i64 %v2)
ret i64 %v3
}
attributes #0 = { nounwind willreturn }
;---
; entry: f
define i129 @f() {
entry:
%v1 = shl i3 -4, 1
%v2 = icmp slt i3 -1, %v1
%v3 = sext i1 %v2 to i129
%v4 = ashr exact i129 %v3, 0
%v5 = call i129 @llvm.umin.i129(i129 %v4, i129 0)
ret i129 %v5
}
declare i129 @llvm.umin.i129(i129, i129)
;---
; entry: f
define <2 x i128> @f(i1 %x) {
entry:
br label %b1
b1:
%v1 = phi <2 x i128> [ <i128 24, i128 24>, %entry ], [ %v1, %b1 ]
call void @llvm.assume(i1 true)
br i1 %x, label %b1, label %b2
b2:
ret <2 x i128> %v1
}
declare void @llvm.assume(i1)
;---
; entry: f
define i1 @f() {
entry:
%v1 = icmp eq i8 4, -128
br i1 %v1, label %b2, label %b1
b1:
br label %b2
b2:
%v2 = phi i1 [ true, %entry ], [ %v1, %b1 ]
%0 = call i1 @llvm.sshl.sat.i1(i1 %v1, i1 %v2)
ret i1 %0
}
declare i1 @llvm.sshl.sat.i1(i1, i1)
;---
; entry: f
define i129 @f() {
entry:
%v1 = shl i6 -32, 1
%0 = icmp slt i6 -1, %v1
%1 = sext i1 %0 to i129
%2 = sext i1 %0 to i129
%3 = call i129 @llvm.umin.i129(i129 %1, i129 %2)
%4 = xor i129 %3, -1
ret i129 %4
}
declare i129 @llvm.umin.i129(i129, i129)
;---
; entry: f
@g1 = global i1 false, align 1
define double @f(double %x) {
entry:
%v1 = fcmp olt double %x, 0xFFF0000000000000
%v2 = bitcast double %x to i64
%v3 = and i64 %v2, 0
%v4 = bitcast i64 %v3 to double
store i1 %v1, ptr @g1, align 1
ret double %v4
}
;---
; entry: f
define i32 @f() {
entry:
%v1 = or i32 975058920, 1
%0 = call i32 @llvm.ucmp.i32.i32(i32 11, i32 %v1)
%1 = call i32 @llvm.uadd.sat.i32(i32 %0, i32 31)
ret i32 %1
}
declare i32 @llvm.uadd.sat.i32(i32, i32)
declare i32 @llvm.ucmp.i32.i32(i32, i32)
;---
; entry: f
@g1 = weak global [16 x i32] zeroinitializer, align 4
define i31 @f() {
entry:
br i1 true, label %b2, label %b1
b1:
store i32 0, ptr @g1, align 4
br label %b2
b2:
%v1 = phi i31 [ 200000000, %entry ], [ 1, %b1 ]
%v2 = and i31 %v1, 15
ret i31 %v2
}
;---
; entry: f
define i129 @f() {
entry:
%v1 = shl i3 -4, 1
%0 = icmp slt i3 -1, %v1
%1 = sext i1 %0 to i129
%2 = sext i1 %0 to i129
%3 = sub nuw i129 %2, %2
%4 = call i129 @llvm.umin.i129(i129 %1, i129 %3)
ret i129 %4
}
declare i129 @llvm.umin.i129(i129, i129)
;---
; entry: f
define i129 @f() {
entry:
%v1 = shl i3 -4, 1
%0 = icmp slt i3 -1, %v1
%1 = sext i1 %0 to i129
%2 = sext i1 %0 to i129
%3 = ashr exact i129 %1, %2
%4 = call i129 @llvm.umin.i129(i129 %3, i129 %2)
ret i129 %4
}
declare i129 @llvm.umin.i129(i129, i129)
;---
; entry: f
define i128 @f() {
entry:
%v1 = xor i128 -5331473689598871576, -1
%v2 = xor i128 1, -1
%v3 = and i128 %v1, %v2
%v4 = xor i128 %v3, -1
%v5 = call i128 @llvm.scmp.i128.i128(i128 11, i128 %v4)
ret i128 %v5
}
declare i128 @llvm.scmp.i128.i128(i128, i128)
;---
; entry: f
@g = global i1 false
define i1 @f() {
entry:
%v1 = icmp eq i8 4, -128
switch i8 4, label %b2 [
i8 -128, label %b1
i8 -64, label %b2
]
b1:
br label %b2
b2:
%v2 = phi i1 [ true, %entry ], [ %v1, %b1 ], [ true, %entry ]
store i1 %v2, ptr @g, align 1
ret i1 %v2
}
;---
; entry: f
define i64 @f() {
entry:
%v1 = or i64 -5331473689598871576, 1
%v2 = icmp ne i64 %v1, 22528
br i1 %v2, label %b2, label %b1
b1:
ret i64 1676976733973595601
b2:
call void @outside.cf2d()
unreachable
}
declare void @outside.cf2d() #0
attributes #0 = { noreturn }
;---
; entry: f
@g = global half 0xH0000
define i31 @f(i31 %x) {
entry:
%v1 = trunc i16 15871 to i1
%0 = sitofp i1 %v1 to half
store half %0, ptr @g, align 2
br i1 %v1, label %b2, label %b1
b1:
%v2 = and i31 200000000, 15
ret i31 %v2
b2:
%v3 = phi i31 [ %x, %entry ]
ret i31 %v3
}
;---
; entry: f
define <2 x i1> @f(<2 x i1> %0) {
entry:
%v1 = icmp eq <2 x i8> <i8 -128, i8 -128>, <i8 4, i8 4>
switch i8 4, label %b2 [
i8 1, label %b1
]
b1:
br label %b2
b2:
%v2 = phi <2 x i1> [ <i1 true, i1 true>, %entry ], [ %v1, %b1 ]
%1 = icmp sle <2 x i1> %v2, %0
ret <2 x i1> %1
}
;---
; entry: f
@g1 = global i3 0
define i130 @f(i129 %x) {
entry:
store i3 2, ptr @g1, align 1
%v1 = sext i1 false to i129
%v2 = sub nuw nsw i129 %v1, %v1
%v3 = call i129 @llvm.umin.i129(i129 %x, i129 %v2)
%v4 = zext i129 %v3 to i130
ret i130 %v4
}
declare i129 @llvm.umin.i129(i129, i129)
;---
; entry: f
define i128 @f() {
entry:
%v1 = or i128 -5331473689598871576, 1
%0 = call i128 @llvm.scmp.i128.i128(i128 11, i128 %v1)
%1 = call i128 @llvm.usub.sat.i128(i128 %0, i128 127)
ret i128 %1
}
declare i128 @llvm.scmp.i128.i128(i128, i128)
declare i128 @llvm.usub.sat.i128(i128, i128)
;---
; entry: f
define i128 @f() {
entry:
%v1 = or i128 -5331473689598871576, 1
%0 = call i128 @llvm.ucmp.i128.i128(i128 11, i128 %v1)
%1 = call i128 @llvm.usub.sat.i128(i128 %0, i128 127)
ret i128 %1
}
declare i128 @llvm.ucmp.i128.i128(i128, i128)
declare i128 @llvm.usub.sat.i128(i128, i128)
;---
; entry: f
@g1 = global i3 0
define i130 @f() {
entry:
%v1 = icmp slt i3 -1, 2
store i3 2, ptr @g1, align 1
%v2 = sext i1 %v1 to i129
%v3 = sub nuw nsw i129 %v2, %v2
%v4 = call i129 @llvm.umin.i129(i129 0, i129 %v3)
%v5 = zext i129 %v4 to i130
ret i130 %v5
}
declare i129 @llvm.umin.i129(i129, i129)
;---
; entry: f
define i128 @f() {
entry:
%v1 = call i128 @llvm.smin.i128(i128 -170141183460469231731687303715884105600, i128 1)
%0 = call i128 @llvm.scmp.i128.i128(i128 11, i128 %v1)
%1 = lshr exact i128 %0, %v1
ret i128 %1
}
declare i128 @llvm.scmp.i128.i128(i128, i128)
declare i128 @llvm.smin.i128(i128, i128)
;---
; entry: f
@g1 = global i1 false, align 1
define double @f(double %x, ptr noalias %y) {
entry:
%v1 = fcmp olt double %x, 0xFFF0000000000000
store i1 %v1, ptr @g1, align 1
%v2 = getelementptr inbounds double, ptr %y, i32 0
store double 0.000000e+00, ptr %v2, align 8
%v3 = fsub double 0.000000e+00, 0.000000e+00
ret double %v3
}
;---
; entry: f
@g1 = constant [2 x i32] [i32 7, i32 -1], align 16
define i64 @f(i32 %x) {
entry:
%v1 = icmp ult i32 %x, -20000
%v2 = load i32, ptr @g1, align 16
br i1 %v1, label %b1, label %b2
b1:
%0 = call i32 @llvm.fshl.i32(i32 %v2, i32 %v2, i32 128)
%v3 = zext i32 %0 to i64
ret i64 %v3
b2:
ret i64 0
}
declare i32 @llvm.fshl.i32(i32, i32, i32)
;---
; entry: f
define <2 x i129> @f() {
entry:
%v1 = shl <2 x i3> <i3 -4, i3 -4>, <i3 1, i3 1>
%0 = icmp sle <2 x i3> <i3 -1, i3 -1>, %v1
%1 = sext <2 x i1> %0 to <2 x i129>
%2 = sext <2 x i1> %0 to <2 x i129>
%3 = call <2 x i129> @llvm.umin.v2i129(<2 x i129> %1, <2 x i129> %2)
ret <2 x i129> %3
}
declare <2 x i129> @llvm.umin.v2i129(<2 x i129>, <2 x i129>)
;---
; entry: f
@g1 = global i1 false, align 1
define double @f(double %x) {
entry:
%v1 = fcmp olt double %x, 0xFFF0000000000000
%v2 = bitcast double %x to i64
%v3 = and i64 %v2, 0
%0 = call i64 @llvm.ctpop.i64(i64 %v3)
%v4 = bitcast i64 %0 to double
store i1 %v1, ptr @g1, align 1
%1 = fdiv double %x, 1.000000e+00
ret double %1
}
declare i64 @llvm.ctpop.i64(i64)
;---
; entry: f
define i128 @f(ptr %0) {
entry:
%v1 = call i1 @llvm.uadd.sat.i1(i1 false, i1 false)
store i1 %v1, ptr %0, align 8
%1 = sext i1 %v1 to i128
%2 = call i128 @llvm.scmp.i128.i128(i128 11, i128 %1)
%3 = load i128, ptr %0, align 8
%4 = lshr exact i128 %2, %3
ret i128 %4
}
declare i128 @llvm.scmp.i128.i128(i128, i128)
declare i1 @llvm.uadd.sat.i1(i1, i1)
;---
; entry: f
define i128 @f(ptr %0) {
entry:
%v1 = call i128 @llvm.uadd.sat.i128(i128 -170141183460469231731687303715884105600, i128 2)
store i128 %v1, ptr %0, align 8
%1 = call i128 @llvm.scmp.i128.i128(i128 11, i128 %v1)
%2 = load i128, ptr %0, align 8
%3 = lshr exact i128 %1, %2
ret i128 %3
}
declare i128 @llvm.scmp.i128.i128(i128, i128)
declare i128 @llvm.uadd.sat.i128(i128, i128)
;---
; entry: f
@g1 = constant [2 x i32] [i32 7, i32 -1], align 16
@g = global i1 false
define i64 @f(i32 %x) {
entry:
%v1 = icmp ult i32 %x, -20000
%v2 = load i32, ptr @g1, align 16
br i1 %v1, label %b1, label %b2
b1:
store i1 %v1, ptr @g, align 1
%0 = call i32 @llvm.fshr.i32(i32 %v2, i32 %v2, i32 128)
%v3 = zext i32 %0 to i64
ret i64 %v3
b2:
ret i64 0
}
declare i32 @llvm.fshr.i32(i32, i32, i32)
;---
; entry: f
@g1 = constant [2 x i32] [i32 7, i32 -1], align 16
define i64 @f(i32 %x) {
entry:
%v1 = icmp ult i32 %x, -20000
%v2 = load i32, ptr @g1, align 16
%v2.1 = load i32, ptr @g1, align 16
br i1 %v1, label %b1, label %b2
b1:
%0 = lshr exact i32 %v2, %v2.1
%1 = call i32 @llvm.fshl.i32(i32 %0, i32 %v2, i32 128)
%v3 = zext i32 %1 to i64
ret i64 %v3
b2:
ret i64 0
}
declare i32 @llvm.fshl.i32(i32, i32, i32)
;---
; entry: f
define i128 @f(<2 x float> %0, i128 range(i128 0, 48) %1, i1 %2) {
entry:
%3 = select i1 %2, <2 x float> <float 1.000000e+00, float 1.000000e+00>, <2 x float> <float 1.000000e+00, float 1.000000e+00>
%v1 = fcmp reassoc nnan ninf arcp contract afn ugt <2 x float> %0, %3
%4 = extractelement <2 x i1> %v1, i64 0
call void @llvm.assume(i1 %4)
%v2 = mul nsw i128 %1, 0
ret i128 %v2
}
declare void @llvm.assume(i1)
;---
; entry: f
define <2 x i128> @f() {
entry:
%v1 = or <2 x i128> <i128 -5331473689598871576, i128 -5331473689598871576>, <i128 1, i128 1>
%0 = call <2 x i128> @llvm.scmp.v2i128.v2i128(<2 x i128> <i128 11, i128 11>, <2 x i128> %v1)
%1 = call <2 x i128> @llvm.sadd.sat.v2i128(<2 x i128> %0, <2 x i128> <i128 127, i128 127>)
ret <2 x i128> %1
}
declare <2 x i128> @llvm.sadd.sat.v2i128(<2 x i128>, <2 x i128>)
declare <2 x i128> @llvm.scmp.v2i128.v2i128(<2 x i128>, <2 x i128>)
;---
; entry: f
define <2 x i128> @f() {
entry:
%v1 = or <2 x i128> <i128 -5331473689598871576, i128 -5331473689598871576>, <i128 1, i128 1>
%0 = call <2 x i128> @llvm.scmp.v2i128.v2i128(<2 x i128> <i128 11, i128 11>, <2 x i128> %v1)
%1 = call <2 x i128> @llvm.usub.sat.v2i128(<2 x i128> %0, <2 x i128> <i128 127, i128 127>)
ret <2 x i128> %1
}
declare <2 x i128> @llvm.scmp.v2i128.v2i128(<2 x i128>, <2 x i128>)
declare <2 x i128> @llvm.usub.sat.v2i128(<2 x i128>, <2 x i128>)
;---
; entry: f
define <8 x i8> @f() {
entry:
%v1 = or <8 x i8> <i8 -24, i8 -24, i8 -24, i8 -24, i8 -24, i8 -24, i8 -24, i8 -24>, zeroinitializer
%0 = call <8 x i8> @llvm.scmp.v8i8.v8i8(<8 x i8> <i8 11, i8 11, i8 11, i8 11, i8 11, i8 11, i8 11, i8 11>, <8 x i8> %v1)
%1 = call <8 x i8> @llvm.usub.sat.v8i8(<8 x i8> %0, <8 x i8> <i8 6, i8 6, i8 6, i8 6, i8 6, i8 6, i8 6, i8 6>)
ret <8 x i8> %1
}
declare <8 x i8> @llvm.scmp.v8i8.v8i8(<8 x i8>, <8 x i8>)
declare <8 x i8> @llvm.usub.sat.v8i8(<8 x i8>, <8 x i8>)
;---
; entry: f
@g1 = constant [2 x i32] [i32 7, i32 -1], align 16
define i1 @f(i32 %x) {
entry:
%v1 = icmp ult i32 %x, -20000
%v2 = load i32, ptr @g1, align 16
br i1 %v1, label %b1, label %b2
b1:
%v3 = call i32 @llvm.fshl.i32(i32 %v2, i32 %v2, i32 128)
%v4 = zext i32 %v3 to i64
br label %b3
b2:
br label %b3
b3:
%v5 = phi i64 [ %v4, %b1 ], [ 0, %b2 ]
%v6 = trunc i64 %v5 to i8
%v7 = icmp eq i8 4, %v6
br i1 %v7, label %b4, label %b5
b4:
br label %b5
b5:
%v8 = phi i1 [ true, %b3 ], [ %v7, %b4 ]
ret i1 %v8
}
declare i32 @llvm.fshl.i32(i32, i32, i32)
;---
; entry: f
define <5 x i32> @f(ptr %0) {
entry:
%v1 = call <5 x i32> @llvm.uadd.sat.v5i32(<5 x i32> <i32 128, i32 128, i32 128, i32 128, i32 128>, <5 x i32> <i32 2, i32 2, i32 2, i32 2, i32 2>)
store <5 x i32> %v1, ptr %0, align 8
%1 = call <5 x i32> @llvm.scmp.v5i32.v5i32(<5 x i32> <i32 11, i32 11, i32 11, i32 11, i32 11>, <5 x i32> %v1)
%2 = load <5 x i32>, ptr %0, align 8
%3 = lshr exact <5 x i32> %1, %2
ret <5 x i32> %3
}
declare <5 x i32> @llvm.scmp.v5i32.v5i32(<5 x i32>, <5 x i32>)
declare <5 x i32> @llvm.uadd.sat.v5i32(<5 x i32>, <5 x i32>)
;---
; entry: f
define i64 @f(i1 %x, i8 %y) {
entry:
br label %b1
b1:
br label %b2
b2:
br i1 %x, label %b2, label %b3
b3:
%v1 = icmp ult i8 %y, 19
br i1 %v1, label %b1, label %b4, !llvm.loop !0
b4:
%v2 = phi i64 [ 1, %b3 ]
%v3 = icmp ugt i8 %y, -1
br i1 %v3, label %b6, label %b5
b5:
%v4 = or i8 %y, 112
%v5 = icmp uge i8 %v4, %y
%v6 = select i1 %v5, i8 112, i8 %y
%v7 = zext i8 %v6 to i64
br label %b6
b6:
%v8 = phi i64 [ %v2, %b4 ], [ %v7, %b5 ]
ret i64 %v8
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 2}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
;===
; passes: function(sccp),function(jump-threading)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i8 @f(i1 %x, i8 %y, i8 %z) {
entry:
%v1 = and i8 %y, 0
br i1 %x, label %b1, label %b2
b1:
br label %b2
b2:
%v2 = phi i8 [ %v1, %entry ], [ %z, %b1 ]
br i1 %x, label %b3, label %b4
b3:
br label %b4
b4:
ret i8 %v2
}
;---
; entry: f
@g1 = global { i8, [3 x i16] } zeroinitializer, align 2
define { i8, [3 x i16] } @f({ i8, [3 x i16] } %x, i1 %y) {
entry:
br i1 %y, label %b1, label %b2
b1:
%v1 = add nuw i8 0, 0
br label %b2
b2:
%v2 = phi i8 [ 0, %entry ], [ %v1, %b1 ]
store i8 %v2, ptr @g1, align 1
br i1 %y, label %b3, label %b4
b3:
br label %b4
b4:
ret { i8, [3 x i16] } %x
}
;---
; entry: f
@g1 = global { i8, [3 x i16] } zeroinitializer, align 2
define i8 @f(i8 %x, { i8, [3 x i16] } %y, i1 %z, i1 %w, i1 %a4, i1 %a5) {
entry:
br label %b4
b4:
%v6 = phi i8 [ -50, %entry ]
br i1 %a4, label %b5, label %b6
b5:
br label %b6
b6:
br i1 %a4, label %b7, label %b8
b7:
store { i8, [3 x i16] } %y, ptr @g1, align 2
br label %b8
b8:
%v7 = phi i8 [ %v6, %b6 ], [ %x, %b7 ]
ret i8 %v7
}
;---
; entry: f
@g1 = global { i8, [3 x i16] } zeroinitializer, align 2
define <2 x i48> @f({ i8, [3 x i16] } %x, i1 %y) {
entry:
br i1 %y, label %b1, label %b2
b1:
%v1 = add <2 x i48> <i48 16, i48 16>, <i48 8192, i48 8192>
ret <2 x i48> %v1
b2:
br i1 %y, label %b3, label %b4
b3:
br label %b4
b4:
br i1 %y, label %b5, label %b6
b5:
store { i8, [3 x i16] } %x, ptr @g1, align 2
br label %b6
b6:
ret <2 x i48> zeroinitializer
}
;---
; entry: f
@g1 = global { i8, [3 x i16] } zeroinitializer, align 2
@g2 = global i8 0
define void @f({ i8, [3 x i16] } %x, i1 %y, i1 %z) {
entry:
br i1 %z, label %b1, label %b2
b1:
%v1 = add i48 16, 8192
%v2 = select i1 %y, i48 %v1, i48 16
br label %b2
b2:
%v3 = phi i48 [ 0, %entry ], [ %v2, %b1 ]
%v4 = trunc nuw i48 %v3 to i8
store i8 %v4, ptr @g2, align 1
br i1 %z, label %b3, label %b3
b3:
store { i8, [3 x i16] } %x, ptr @g1, align 2
ret void
}
;---
; entry: f
@g1 = global { i8, [3 x i16] } zeroinitializer, align 2
define { i8, [3 x i16] } @f({ i8, [3 x i16] } %x, i1 %y, i1 %z) {
entry:
br i1 %z, label %b1, label %b2
b1:
%v1 = mul i48 16, 8192
%v2 = select i1 %y, i48 %v1, i48 16
%v3 = trunc i48 %v2 to i8
%v4 = add nuw i8 %v3, %v3
br label %b2
b2:
%v5 = phi i8 [ 0, %entry ], [ %v4, %b1 ]
store i8 %v5, ptr @g1, align 1
br i1 %z, label %b3, label %b4
b3:
br label %b4
b4:
ret { i8, [3 x i16] } %x
}
;---
; entry: f
@g1 = global { i8, [3 x i16] } zeroinitializer, align 2
define <2 x i8> @f(<2 x i8> %0, { i8, [3 x i16] } %1, i1 %2, i1 %3, i1 %4, i1 %5) {
entry:
%6 = icmp ne i1 %4, %4
br label %b4
b4:
%v6 = phi <2 x i8> [ <i8 -50, i8 -50>, %entry ]
br i1 %6, label %b5, label %b6
b5:
br label %b6
b6:
br i1 %6, label %b7, label %b8
b7:
store { i8, [3 x i16] } %1, ptr @g1, align 2
br label %b8
b8:
%v7 = phi <2 x i8> [ %v6, %b6 ], [ %0, %b7 ]
ret <2 x i8> %v7
}
;---
; entry: f
@g1 = global { i8, [3 x i16] } zeroinitializer, align 2
define i1 @f({ i8, [3 x i16] } %x, i1 %y, i1 %z, i1 %w) {
entry:
%v1 = mul i48 16, 8192
%v2 = select i1 %y, i48 %v1, i48 16
%v3 = trunc i48 %v2 to i8
%v4 = zext i1 %z to i8
%v5 = add nuw i8 %v3, %v4
store i8 %v5, ptr @g1, align 1
br i1 %w, label %b1, label %b2
b1:
br label %b2
b2:
%v6 = load i8, ptr @g1, align 1
br i1 %w, label %b3, label %b4
b3:
store { i8, [3 x i16] } %x, ptr @g1, align 2
br label %b4
b4:
%v7 = trunc i8 %v6 to i1
ret i1 %v7
}
;===
; passes: function(sccp),function(jump-threading)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
define weak_odr void @f(float %x, i1 %y) #0 {
entry:
%v1 = fcmp une float %x, 0x4000000020000000
br i1 %v1, label %b8, label %b1
b1:
br label %b2
b2:
br i1 %y, label %b2, label %b3
b3:
br i1 %v1, label %b4, label %b5
b4:
%v2 = lshr i32 undef, 31
br label %b5
b5:
%v3 = phi i32 [ 2, %b3 ], [ %v2, %b4 ]
br i1 %v1, label %b6, label %b7
b6:
ret void
b7:
%v4 = phi i32 [ %v3, %b5 ]
tail call void @use.i32(i32 %v4)
ret void
b8:
ret void
}
declare void @use.i32(i32)
attributes #0 = { noinline }
;===
; passes: function(sccp),function(loop(loop-vectorize<width=4>)),function(tailcallelim),function(loop(loop-rotate))
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
@g1 = global [32 x i8] zeroinitializer
declare ptr @strchr(ptr, i32)
define i64 @f(i64 %x) {
entry:
%v1 = getelementptr inbounds i8, ptr @g1, i64 3
store i8 0, ptr %v1, align 1
%v2 = call ptr @strchr(ptr @g1, i32 353)
ret i64 %x
}
;===
; passes: function(sccp),function(simplifycfg)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i24 @f(i24 %x) {
entry:
%v1 = icmp ult i24 %x, %x
br i1 %v1, label %b3, label %b1
b1:
%v2 = icmp ne i24 %x, 4096
%v3 = xor i24 4096, 10
%v4 = select i1 %v2, i24 0, i24 %v3
%v5 = icmp sle i24 %v4, -512
br i1 %v5, label %b2, label %b3
b2:
br label %b3
b3:
%v6 = phi i24 [ 4194304, %entry ], [ %v3, %b1 ], [ -8388607, %b2 ]
ret i24 %v6
}
;===
; passes: function(sccp),function(slp-vectorizer<bonus=100>),cgscc(function-attrs),globalopt
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
@g1 = global double 0.000000e+00, align 8
define double @f(double %x, i1 %y) {
entry:
br label %b1
b1:
%v1 = phi double [ 1.000000e+02, %entry ], [ 0.000000e+00, %b3 ]
br label %b2
b2:
br i1 undef, label %b2, label %b3
b3:
store double %v1, ptr @g1, align 8
br i1 %y, label %b1, label %b4
b4:
ret double %x
}
;---
define void @f(i32 %x, i32 %y, i32 %z) {
entry:
br label %b1
b1:
%v1 = phi i32 [ 1, %entry ], [ %y, %b3 ]
%v2 = phi i32 [ %x, %entry ], [ %z, %b3 ]
%v3 = sub i32 %v1, %v2
%v4 = icmp samesign sgt i32 %v3, undef
br i1 %v4, label %b4, label %b2
b2:
br label %b3
b3:
br i1 undef, label %b3, label %b1
b4:
ret void
}
;===
; passes: function(simplify-libcalls)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
@g1 = global [8 x i32] zeroinitializer, align 4
declare i32 @memcmp(ptr, ptr, i64)
define i32 @f() {
entry:
%v1 = call i32 @memcmp(ptr @g1, ptr @g1, i64 21)
ret i32 0
}
;---
@g1 = private unnamed_addr constant [3 x i8] c"ab\00", align 1
@g2 = private unnamed_addr constant [5 x i8] c"0x1f\00", align 1
declare i32 @strcmp(ptr, ptr)
define i32 @f() {
entry:
%v1 = tail call i32 @strcmp(ptr @g1, ptr @g2)
ret i32 %v1
}
;---
; entry: f
@g1 = global [32 x i8] zeroinitializer
@g2 = private unnamed_addr constant [9 x i8] c"\0D\0A\09 !\22#$\00", align 1
declare ptr @memcpy(ptr, ptr, i64)
define float @f1() #0 {
entry:
br i1 false, label %b1, label %b3
b1:
br i1 false, label %b3, label %b2
b2:
%v1 = call ptr @memcpy(ptr @g1, ptr @g2, i64 0)
br label %b3
b3:
%v2 = fcmp nnan ord float 0.000000e+00, 0.000000e+00
%v3 = select i1 %v2, float 0.000000e+00, float 0.000000e+00
ret float %v3
}
define i32 @f(i32 %x) {
entry:
ret i32 %x
}
attributes #0 = { alwaysinline mustprogress }
;===
; passes: function(simplify-libcalls)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define signext i8 @f1() #0 {
entry:
%v1 = sitofp i8 0 to double
%v2 = call double @round(double %v1) #1
%v3 = add i8 0, 1
ret i8 %v3
}
declare double @round(double)
define void @f() {
entry:
ret void
}
attributes #0 = { noinline }
attributes #1 = { memory(none) nounwind willreturn }
;===
; passes: function(simplify-libcalls),function(jump-threading),always-inline,function(early-cse),function(loop(loop-unroll-full)),function(instcombine)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = add nuw i1 %y, %x
%v2 = add i1 false, %x
%0 = add i1 %v1, %y
%v3 = mul i1 %0, %v1
ret i1 %v3
}
;---
; entry: f
define i1 @f(i1 %x, i1 %y) {
entry:
%0 = ashr exact i1 %y, false
%v1 = add nuw i1 %x, %0
%v2 = add i1 false, %x
%v3 = mul i1 %v2, %v1
ret i1 %v3
}
;---
; entry: f
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = add nuw i1 %y, %x
%v2 = zext i1 %v1 to i4
%v3 = shl nuw nsw i4 %v2, 1
%v4 = or i4 %v3, 0
%v5 = icmp ne i4 %v4, 2
ret i1 %v5
}
;---
; entry: f
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = zext i1 %x to i4
%v2 = shl nuw nsw i4 %v1, 1
%v3 = or i4 %v2, 0
%v4 = icmp ne i4 %v3, 2
%v5 = add i1 false, %v4
%v6 = mul i1 %v5, %y
ret i1 %v6
}
;---
; entry: f
define i32 @f1(i32 %x) {
entry:
br i1 true, label %b2, label %b1
b1:
%v1 = sub i32 %x, 1
ret i32 %v1
b2:
ret i32 0
}
define i1 @f() {
entry:
%v1 = or i1 false, false
%v2 = call i32 @f1(i32 -1)
ret i1 %v1
}
;---
; entry: f
define internal void @f1(i32 %x) #0 {
entry:
br i1 true, label %b2, label %b1
b1:
%v1 = sub i32 %x, 1
call void @f1(i32 %v1)
ret void
b2:
ret void
}
define i1 @f(i1 %x) {
entry:
%v1 = add i1 %x, %x
call void @f1(i32 -1)
ret i1 %v1
}
attributes #0 = { alwaysinline }
;---
; entry: f
define internal void @f1(i32 %x) #0 {
entry:
br i1 true, label %b2, label %b1
b1:
%v1 = sub i32 %x, 1
call void @f1(i32 %v1)
ret void
b2:
ret void
}
define i1 @f(i1 %x) {
entry:
%v1 = add i1 true, %x
call void @f1(i32 -1)
ret i1 %v1
}
attributes #0 = { alwaysinline }
;---
; entry: f
define i1 @f1(i32 %x) {
entry:
br i1 true, label %b2, label %b1
b1:
%v1 = sub i32 %x, 1
%v2 = call i1 @f1(i32 %v1)
ret i1 %v2
b2:
ret i1 true
}
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = add nuw i1 %x, %y
%v2 = add i1 true, %x
%v3 = mul i1 %v2, %v1
%v4 = call i1 @f1(i32 -1)
ret i1 %v3
}
;---
; entry: f
define i1 @f1(i32 %x) {
entry:
br i1 true, label %b2, label %b1
b1:
%v1 = sub i32 %x, 1
%v2 = call i1 @f1(i32 %x)
ret i1 %v2
b2:
ret i1 true
}
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = add nuw i1 %y, %x
%v2 = add i1 false, %x
%v3 = mul i1 %v2, %v1
%v4 = call i1 @f1(i32 -1)
ret i1 %v3
}
;---
; entry: f
define i1 @f1(i32 %x) {
entry:
br i1 true, label %b2, label %b1
b1:
%v1 = sub i32 %x, 1
%v2 = call i1 @f1(i32 %v1)
ret i1 %v2
b2:
ret i1 true
}
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = add nuw i1 %y, %x
%v2 = add i1 false, %x
%v3 = mul i1 %v2, %v1
%v4 = call i1 @f1(i32 -1)
ret i1 %v3
}
;---
; entry: f
define internal void @f1(i32 %x) #0 {
entry:
br i1 true, label %b2, label %b1
b1:
%v1 = sub i32 %x, 1
%0 = sub i32 %x, -4
call void @f1(i32 %0)
ret void
b2:
ret void
}
define i1 @f(i1 %x) {
entry:
%v1 = add i1 false, %x
call void @f1(i32 -1)
ret i1 %v1
}
attributes #0 = { alwaysinline }
;---
; entry: f
define internal i1 @f1(i32 %x) #0 {
entry:
br i1 true, label %b2, label %b1
b1:
%v1 = sub i32 %x, 1
%v2 = call i1 @f1(i32 %v1)
ret i1 %v2
b2:
ret i1 true
}
define i1 @f(i1 %x) {
entry:
%v1 = add i1 false, %x
%v2 = xor i1 %v1, %v1
%v3 = call i1 @f1(i32 -1)
ret i1 %v2
}
attributes #0 = { alwaysinline }
;---
; entry: f
define internal i1 @f1(i32 %x) #0 {
entry:
br i1 true, label %b2, label %b1
b1:
%v1 = sub i32 %x, 1
%v2 = call i1 @f1(i32 %v1)
ret i1 %v2
b2:
ret i1 true
}
define i1 @f(i1 %x) {
entry:
%v1 = add i1 true, %x
%v2 = mul i1 %v1, false
%v3 = call i1 @f1(i32 -1)
ret i1 %v2
}
attributes #0 = { alwaysinline }
;---
; entry: f
define internal i1 @f1(i32 %x) #0 {
entry:
br i1 true, label %b2, label %b1
b1:
%v1 = sub i32 %x, 1
%v2 = call i1 @f1(i32 %v1)
ret i1 %v2
b2:
ret i1 true
}
define i1 @f(i1 %x) {
entry:
%v1 = add i1 false, %x
%v2 = mul i1 %v1, false
%v3 = call i1 @f1(i32 -1)
ret i1 %v2
}
attributes #0 = { alwaysinline }
;---
; entry: f
define internal i1 @f1(i32 %x) #0 {
entry:
br i1 true, label %b2, label %b1
b1:
%v1 = sub i32 %x, 1
%v2 = call i1 @f1(i32 %v1)
ret i1 %v2
b2:
ret i1 true
}
define i1 @f(i1 %x) {
entry:
%v1 = add i1 false, %x
%v2 = mul i1 true, false
%v3 = call i1 @f1(i32 -1)
ret i1 %v2
}
attributes #0 = { alwaysinline }
;---
; entry: f
define i1 @f1(i32 %x) {
entry:
br i1 true, label %b2, label %b1
b1:
%v1 = add i32 %x, 1
%v2 = call i1 @f1(i32 %v1)
ret i1 true
b2:
ret i1 true
}
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = add nuw i1 %y, %x
%0 = sub i1 %x, false
%v2 = add i1 false, %0
%v3 = mul i1 %v2, %v1
%v4 = call i1 @f1(i32 -1)
ret i1 %v3
}
;===
; passes: function(simplifycfg)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i8 @f(i1 %x) {
entry:
br label %b1
b1:
br i1 %x, label %b1, label %b2
b2:
switch i64 0, label %b3 [
i64 3, label %b4
]
b3:
ret i8 0
b4:
br label %b3
}
;---
; entry: f
define <2 x i64> @f(i1 %x, <2 x i64> %y) {
entry:
br i1 %x, label %b1, label %b2
b1:
%v1 = freeze <2 x i64> %y
ret <2 x i64> %v1
b2:
%v2 = freeze <2 x i64> %y
ret <2 x i64> %v2
}
;---
; entry: f
define i32 @f(i1 %x, i32 %y, i1 %z) {
entry:
br label %b1
b1:
br i1 %z, label %b2, label %b3
b2:
br label %b1
b3:
br label %b4
b4:
br i1 %x, label %b4, label %b5, !llvm.loop !0
b5:
ret i32 %y
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 4}
;---
; entry: f
define i32 @f(i1 %x, i32 %y, i1 %z) {
entry:
br label %b1
b1:
br i1 %z, label %b2, label %b3
b2:
br label %b1
b3:
br label %b4
b4:
br i1 %x, label %b5, label %b5, !llvm.loop !0
b5:
ret i32 %y
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 4}
;---
; entry: f
define i32 @f(i1 %x, i32 %y, i1 %z) {
entry:
br label %b1
b1:
br i1 true, label %b2, label %b3
b2:
br label %b1
b3:
br label %b4
b4:
br i1 %x, label %b4, label %b5, !llvm.loop !0
b5:
ret i32 %y
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 4}
;---
; entry: f
define <2 x i64> @f(i1 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b2, label %b3
b2:
br label %b1
b3:
br i1 %x, label %b4, label %b5
b4:
%v1 = freeze <2 x i64> zeroinitializer
ret <2 x i64> %v1
b5:
%v2 = freeze <2 x i64> zeroinitializer
ret <2 x i64> %v2
}
;---
; entry: f
define i32 @f(i1 %x, i32 %y, i1 %z) {
entry:
br label %b1
b1:
%0 = srem i32 %y, 1
%1 = icmp samesign ne i32 %0, %0
%2 = xor i1 %1, true
br i1 %2, label %b2, label %b3
b2:
br label %b1
b3:
br label %b4
b4:
switch i1 true, label %b5 [
i1 false, label %b4
]
b5:
ret i32 %y
}
;---
; entry: f
define i32 @f(i1 %x, i32 %y, i1 %z) {
entry:
br label %b1
b1:
%0 = shl i32 %y, 1
%1 = icmp samesign ne i32 %0, %0
%2 = xor i1 %1, true
br i1 false, label %b2, label %b3
b2:
br label %b1
b3:
br label %b4
b4:
switch i1 true, label %b5 [
i1 false, label %b4
]
b5:
ret i32 %y
}
;---
; entry: f
define <2 x i32> @f(i1 %0, <2 x i32> %1, i1 %2) {
entry:
br label %b1
b1:
br i1 true, label %b2, label %b3
b2:
br label %b1
b3:
br label %b4
b4:
br i1 %0, label %b4, label %b5, !llvm.loop !0
b5:
ret <2 x i32> %1
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 4}
;---
; entry: f
define i32 @f(i1 %x, i32 %y, i1 %z) {
entry:
br label %b1
b1:
%0 = srem i32 %y, 1
%1 = icmp samesign ne i32 %0, %0
%2 = sub i1 true, %1
br i1 %z, label %b5, label %rest
rest:
br i1 %2, label %b2, label %b3
b2:
br label %b1
b3:
br label %b4
b4:
switch i1 true, label %b5 [
i1 false, label %b4
]
b5:
ret i32 %y
}
;---
; entry: f
define i32 @f(i1 %x, i32 %y, i1 %z) {
entry:
br label %b1
b1:
%0 = sdiv i32 %y, 1
%1 = icmp samesign eq i32 %0, %0
br i1 %1, label %b2, label %b3
b2:
br label %b1
b3:
br label %b4
b4:
br i1 true, label %b4, label %b5, !llvm.loop !0
b5:
ret i32 %y
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 4}
;---
; entry: f
@g1 = global i8 0, align 1
define void @f() {
entry:
ret void
}
define weak i128 @f1(i128 %x, float %y, i128 %z) {
entry:
%v1 = fcmp oge float %y, -9.000000e+08
br i1 %v1, label %b1, label %b2
b1:
%v2 = freeze i128 %x
ret i128 %v2
b2:
%v3 = freeze i128 %x
%v4 = trunc i128 %v3 to i8
store i8 %v4, ptr @g1, align 1
ret i128 %z
}
;---
; entry: f
@g1 = global [40 x i8] zeroinitializer, align 16
define i32 @f(i64 %x) {
entry:
%v1 = getelementptr inbounds nuw i8, ptr getelementptr inbounds (i8, ptr @g1, i64 3), i64 0
store volatile i8 0, ptr %v1, align 1
%v2 = mul nsw i64 %x, %x
%v3 = and i64 %v2, 3
switch i64 %v3, label %b1 [
i64 3, label %b2
]
b1:
%v4 = sext i16 268 to i32
ret i32 %v4
b2:
call void @llvm.trap()
br label %b1
}
declare void @llvm.trap()
;---
; entry: f
define <4 x i32> @f(i1 %0, <4 x i32> %1, i1 %2) {
entry:
br label %b1
b1:
%3 = sdiv <4 x i32> %1, <i32 1, i32 1, i32 1, i32 1>
%4 = icmp samesign ugt <4 x i32> %3, %3
%5 = extractelement <4 x i1> %4, i64 1
br i1 %5, label %b2, label %b3
b2:
br label %b1
b3:
br label %b4
b4:
br i1 true, label %b4, label %b5, !llvm.loop !0
b5:
ret <4 x i32> %1
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 4}
;---
; entry: f
@g1 = global i32 0
define void @f(i8 %x, i1 %y, i64 %z) {
entry:
br label %b1
b1:
br i1 %y, label %b1, label %b2
b2:
br label %b3
b3:
store volatile i8 0, ptr @g1, align 1
%v1 = mul i64 %z, %z
%v2 = and i64 %v1, 3
switch i64 %v2, label %b4 [
i64 3, label %b6
]
b4:
%v3 = add i8 %x, -1
%v4 = icmp eq i8 %v3, -1
br i1 %v4, label %b5, label %b3
b5:
%v5 = sext i16 268 to i32
store i32 %v5, ptr @g1, align 4
ret void
b6:
call void @llvm.trap()
ret void
}
declare void @llvm.trap()
;---
; entry: f
@g1 = global i32 0
define void @f(i8 %x, i1 %y, i64 %z) {
entry:
br label %b1
b1:
br i1 %y, label %b1, label %b2
b2:
br label %b3
b3:
store volatile i8 0, ptr @g1, align 1
%v1 = mul nsw i64 %z, %z
%v2 = and i64 %v1, 3
switch i64 %v2, label %b4 [
i64 3, label %b6
]
b4:
%v3 = add i8 %x, -1
%v4 = icmp eq i8 %v3, -1
br i1 %v4, label %b5, label %b3
b5:
%v5 = sext i16 268 to i32
store i32 %v5, ptr @g1, align 4
ret void
b6:
call void @llvm.trap()
ret void
}
declare void @llvm.trap()
;---
; entry: f
@g1 = global i32 0
define void @f(i8 %0, i1 %1, i128 %2) {
entry:
br label %b1
b1:
br i1 %1, label %b1, label %b2
b2:
br label %b3
b3:
store volatile i8 0, ptr @g1, align 1
%v1 = mul nsw i128 %2, %2
%v2 = and i128 %v1, 3
switch i128 %v2, label %b4 [
i128 3, label %b6
]
b4:
%v3 = add i8 %0, -1
%v4 = icmp eq i8 %v3, -1
br i1 %v4, label %b5, label %b3
b5:
%v5 = sext i16 268 to i32
store i32 %v5, ptr @g1, align 4
ret void
b6:
call void @llvm.trap()
ret void
}
declare void @llvm.trap()
;---
; entry: f
define <4 x i1> @f(i1 %0, <4 x i1> %1, i1 %2, <4 x i1> %3) {
entry:
br label %b1
b1:
%4 = select <4 x i1> %1, <4 x i1> %3, <4 x i1> zeroinitializer
%5 = sdiv <4 x i1> %4, <i1 true, i1 true, i1 true, i1 true>
%6 = icmp samesign ugt <4 x i1> %5, %5
%7 = extractelement <4 x i1> %6, i64 1
br i1 %7, label %b2, label %b3
b2:
br label %b1
b3:
br label %b4
b4:
br i1 true, label %b4, label %b5, !llvm.loop !0
b5:
ret <4 x i1> %1
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 4}
;---
@g1 = global i8 0, align 1
@g2 = global i32 0, align 4
@g3 = global i64 0, align 8
define i1 @f(i32 %x, i32 %y) {
entry:
%v1 = icmp ne i32 %x, %y
ret i1 %v1
}
define weak i64 @f1(i64 %x, float %y) {
entry:
%v1 = fcmp oge float 0.000000e+00, -9.000000e+08
br i1 %v1, label %b1, label %b2
b1:
%v2 = freeze i64 %x
ret i64 %v2
b2:
%v3 = freeze i64 %x
%v4 = trunc i64 %v3 to i8
store i8 %v4, ptr @g1, align 1
%v5 = fptosi float %y to i8
%v6 = sext i8 %v5 to i64
store i32 -1, ptr @g2, align 4
store i64 %v6, ptr @g3, align 8
ret i64 0
}
;---
@g1 = global i8 0, align 1
@g2 = global i32 0, align 4
@g3 = global i64 0, align 8
define i1 @f(i32 %x, i32 %y) {
entry:
%v1 = icmp ne i32 %x, %y
ret i1 %v1
}
define weak i64 @f1(i64 %x, float %y) {
entry:
%v1 = fcmp oge float 0.000000e+00, -9.000000e+08
br i1 false, label %b1, label %b2
b1:
%v2 = freeze i64 %x
ret i64 %v2
b2:
%v3 = freeze i64 %x
%v4 = trunc i64 %v3 to i8
store i8 %v4, ptr @g1, align 1
%v5 = fptosi float %y to i8
%v6 = sext i8 %v5 to i64
store i32 -1, ptr @g2, align 4
store i64 %v6, ptr @g3, align 8
ret i64 0
}
;===
; passes: function(simplifycfg)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define i33 @f() {
entry:
br i1 false, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
ret i33 0
}
;---
; entry: f
define i33 @f(i33 %x, i33 %y, i1 %z) {
entry:
br i1 %z, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v1 = phi i33 [ %y, %b1 ], [ %x, %b2 ]
ret i33 %v1
}
;---
; entry: f
define i33 @f(i33 %x, i1 %y) {
entry:
%0 = and i33 %x, -1824094317
%1 = icmp ule i33 %0, 1
br i1 %1, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
ret i33 %0
}
;===
; passes: function(simplifycfg<switch-to-lookup>)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i8 @f(i8 %x, i1 %y) {
entry:
br label %b1
b1:
switch i1 %y, label %b2 [
i1 false, label %b1
]
b2:
%v1 = phi i8 [ %x, %b1 ]
ret i8 %v1
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
br i1 %x, label %b1, label %b2
b1:
%v1 = sub i1 %x, false
%v2 = or i1 false, %v1
br label %b2
b2:
%v3 = phi i1 [ %v2, %b1 ], [ %x, %entry ]
ret i1 %v3
}
;---
; entry: f
define i4 @f(i4 %x, i4 %y, i1 %z) {
entry:
br i1 %z, label %b1, label %b2
b1:
%v1 = add i4 %x, 0
%v2 = icmp ule i4 %y, -1
%v3 = select i1 %v2, i4 %v1, i4 %y
ret i4 %v3
b2:
unreachable
}
;---
; entry: f
@g1 = global float 0.000000e+00, align 4
define float @f(i64 %x, i1 %y) {
entry:
br i1 %y, label %b1, label %b2
b1:
%v1 = uitofp nneg i64 %x to float
ret float %v1
b2:
%v2 = uitofp nneg i64 %x to float
store float %v2, ptr @g1, align 4
ret float 0.000000e+00
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
switch i64 %x, label %b1 [
i64 4, label %b2
i64 5, label %b3
i64 -2147483647, label %b4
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
%v1 = phi i64 [ %x, %b1 ], [ 9223372036854775806, %b2 ], [ %x, %b3 ], [ 1, %b4 ]
ret i64 %v1
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
switch i64 169, label %b1 [
i64 4, label %b2
i64 5, label %b3
i64 -2147483647, label %b4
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
%v1 = phi i64 [ %x, %b1 ], [ 9223372036854775806, %b2 ], [ %x, %b3 ], [ 1, %b4 ]
ret i64 %v1
}
;---
; entry: f
@g1 = global i8 0, align 1
define void @f(i1 %x) {
entry:
br label %b1
b1:
br i1 %x, label %b1, label %b2, !llvm.loop !0
b2:
br i1 %x, label %b3, label %b4
b3:
store i8 0, ptr @g1, align 1
ret void
b4:
call void @outside()
unreachable
}
declare void @outside() #0
attributes #0 = { noreturn }
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 4}
;===
; passes: function(simplifycfg<switch-to-lookup>)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define i8 @f1(i8 %x, i1 %y, i8 %z) #0 {
entry:
switch i8 %z, label %b1 [
i8 1, label %b2
i8 3, label %b4
i8 4, label %b5
i8 5, label %b6
i8 8, label %b3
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
br i1 %y, label %b8, label %b9
b8:
br label %b9
b9:
ret i8 %x
}
define i32 @f(i32 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b1, label %b2, !llvm.loop !0
b2:
ret i32 %x
}
attributes #0 = { alwaysinline }
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 2}
;===
; passes: function(slp-vectorizer<bonus=100>)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i16 @f(i8 %x, i8 noundef %y) {
entry:
%v1 = zext i8 %y to i16
%v2 = zext i8 %x to i16
%v3 = add i16 %v1, %v2
ret i16 %v3
}
;---
; entry: f
define i32 @f(i8 %x, i32 %y, i8 %z) {
entry:
%v1 = sub i8 %x, -1
%v2 = zext i8 %v1 to i32
%v3 = xor i32 %y, %v2
%v4 = add i8 %z, 64
%v5 = sext i8 %v4 to i32
%v6 = sext i8 %v1 to i32
%v7 = sub i32 %v5, %v6
%v8 = xor i32 %v7, %v3
ret i32 %v8
}
;---
; entry: f
@g1 = global [16 x i64] zeroinitializer, align 16
@g2 = global <4 x i64> zeroinitializer, align 32
define void @f(<4 x i64> %x, i64 %y) {
entry:
%v1 = xor i64 -9223372036854775808, 1
%v2 = xor i64 9223372036854775807, %y
store i64 -1, ptr @g1, align 16
%v3 = getelementptr inbounds i64, ptr @g1, i64 2
%0 = add i64 %v2, %v1
store i64 %0, ptr %v3, align 1
store i64 %v2, ptr getelementptr inbounds (i64, ptr @g1, i64 3), align 8
store <4 x i64> %x, ptr @g2, align 32
ret void
}
;---
; entry: f
@g1 = global [16 x i64] zeroinitializer, align 16
@g2 = global <4 x i64> zeroinitializer, align 32
define void @f(<4 x i64> %x, i64 %y) {
entry:
%v1 = xor i64 -9223372036854775808, %y
%v2 = xor i64 9223372036854775807, %y
store i64 -1, ptr @g1, align 16
%v3 = getelementptr inbounds i64, ptr @g1, i64 1
store i64 1, ptr %v3, align 1
%v4 = getelementptr inbounds i64, ptr @g1, i64 2
store i64 %v1, ptr %v4, align 1
store i64 %v2, ptr getelementptr inbounds (i64, ptr @g1, i64 3), align 8
store <4 x i64> %x, ptr @g2, align 32
ret void
}
;===
; passes: function(slp-vectorizer<bonus=100>)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define i32 @f(i32 %x, i32 %y, i32 %z) {
entry:
%v1 = icmp eq i32 %x, %x
%v2 = select i1 %v1, i32 %x, i32 %y
%v3 = and i32 %z, -500000000
%v4 = and i32 %v2, 12
%v5 = sub i32 %v4, %v3
ret i32 %v5
}
;---
; entry: f
define i64 @f(i64 range(i64 0, 16777216) %x) #0 {
entry:
%v1 = or disjoint i64 %x, 2
%v2 = mul i64 %v1, %v1
%v3 = mul i64 0, 0
%v4 = xor i64 %v2, %v3
ret i64 %v4
}
attributes #0 = { mustprogress }
;===
; passes: function(slp-vectorizer<bonus=3>)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
@g1 = global [8 x i32] zeroinitializer, align 4
@g2 = global i1 false, align 1
define void @f(i32 %x) {
entry:
store i32 %x, ptr @g1, align 4
%v1 = sitofp i32 %x to float
%v2 = fpext float poison to double
%v3 = fpext float %v1 to double
%v4 = fcmp olt double %v2, %v3
store i1 %v4, ptr @g2, align 1
ret void
}
;---
; entry: f
@g1 = global [75 x float] zeroinitializer, align 4
define double @f() {
entry:
%v1 = getelementptr inbounds float, ptr @g1, i64 1
%v2 = getelementptr nusw float, ptr @g1, i64 2
%v3 = getelementptr inbounds float, ptr %v1, i64 1
%v4 = getelementptr inbounds float, ptr %v3, i64 1
%v5 = load float, ptr %v3, align 4
%v6 = load float, ptr %v4, align 4
%v7 = getelementptr inbounds float, ptr %v2, i64 1
store float %v6, ptr %v2, align 4
store float %v5, ptr %v7, align 4
ret double -3.600000e+01
}
;===
; passes: function(slp-vectorizer<bonus=3>)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
@g1 = internal global [2 x i32] [i32 -1, i32 15], align 4
define i1 @f(i1 %x) {
entry:
%v1 = urem i64 0, 1068567201610801998
%v2 = trunc i64 %v1 to i32
store i32 %v2, ptr @g1, align 4
%v3 = trunc i64 %v1 to i32
store i32 %v3, ptr getelementptr inbounds (i32, ptr @g1, i32 1), align 4
ret i1 %x
}
;---
; entry: f
@g1 = global [2 x i32] zeroinitializer, align 4
define i1 @f() {
entry:
%v1 = trunc i64 0 to i32
%v2 = call i64 @llvm.bitreverse.i64(i64 0)
%v3 = trunc i64 %v2 to i32
store i32 %v3, ptr @g1, align 4
%v4 = trunc nuw i64 0 to i32
store i32 %v4, ptr getelementptr inbounds (i32, ptr @g1, i32 1), align 4
%v5 = add i32 %v4, %v1
%v6 = icmp slt i32 %v5, 5
ret i1 %v6
}
declare i64 @llvm.bitreverse.i64(i64)
;===
; passes: function(slp-vectorizer<bonus=3>),function(gvn),function(sccp),function(loop(loop-deletion)),ipsccp,function(memcpyopt)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define i64 @f(i64 %x, i1 %y, i1 %z) {
entry:
br i1 %y, label %b3, label %b1
b1:
br i1 %y, label %b3, label %b2
b2:
br label %b3
b3:
br i1 %z, label %b5, label %b4
b4:
ret i64 %x
b5:
unreachable
}
;===
; passes: function(sroa)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i16 @f(ptr dereferenceable(4) noalias %x, float %y) {
entry:
%v1 = alloca ptr, align 8
store ptr %x, ptr %v1, align 8
%v2 = load ptr, ptr %v1, align 8
%v3 = fptosi float %y to i16
ret i16 %v3
}
;---
; entry: f
define void @f1(ptr dereferenceable(16) nonnull %x) {
entry:
%v1 = alloca i16, align 2
store i16 -31885, ptr %v1, align 2
call void @llvm.memmove.p0.p0.i64(ptr %x, ptr %v1, i64 2, i1 false)
ret void
}
define i16 @f2() #0 {
entry:
ret i16 -24804
}
define i32 @f(i32 %x) {
entry:
%v1 = add i32 15, %x
ret i32 %v1
}
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
attributes #0 = { noinline }
;===
; passes: function(sroa),function(instcombine),function(simplifycfg<switch-to-lookup>),function(sccp),function(loop(loop-vectorize)),function(simplifycfg<switch-to-lookup>)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i64 @f(i32 %x) {
entry:
%v1 = sub i32 %x, 2147483647
%v2 = icmp eq i32 %x, %v1
%v3 = select i1 %v2, i32 %x, i32 -2147483648
%v4 = sext i32 %v3 to i64
switch i64 %v4, label %b4 [
i64 4, label %b1
i64 5, label %b2
i64 -2147483647, label %b3
]
b1:
br label %b4
b2:
br label %b4
b3:
br label %b4
b4:
%v5 = phi i64 [ 9223372036854775806, %b1 ], [ %v4, %b2 ], [ 1, %b3 ], [ %v4, %entry ]
ret i64 %v5
}
;===
; passes: function(sroa),function(jump-threading),function(sccp),deadargelim
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define weak_odr i32 @f1(i32 %x) #0 {
entry:
br i1 true, label %b1, label %b2
b1:
br label %b2
b2:
%v1 = phi i32 [ %x, %entry ], [ %x, %b1 ]
br i1 true, label %b4, label %b3
b3:
br label %b4
b4:
ret i32 %v1
}
define i32 @f() {
entry:
%v1 = xor i32 0, 0
ret i32 %v1
}
attributes #0 = { optsize }
;===
; passes: function(tailcallelim)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i32 @f1(i32 %x, i32 %y, i32 noundef %z) {
entry:
br i1 false, label %b2, label %b1
b1:
%v1 = tail call i32 @f1(i32 %y, i32 %y, i32 noundef %z)
%v2 = or i32 %v1, %x
ret i32 %v2
b2:
ret i32 3
}
define i32 @f(i32 %x) {
entry:
ret i32 %x
}
;---
; entry: f
define internal fastcc <4 x i64> @f1(<4 x i64> %x, <4 x i8> %y) {
entry:
br i1 true, label %b2, label %b1
b1:
%v1 = call fastcc <4 x i64> @f1(<4 x i64> %x, <4 x i8> <i8 -128, i8 2, i8 1, i8 115>)
ret <4 x i64> %v1
b2:
ret <4 x i64> %x
}
define <4 x i64> @f() {
entry:
%v1 = call fastcc <4 x i64> @f1(<4 x i64> <i64 4294967296, i64 4294967297, i64 0, i64 2>, <4 x i8> <i8 1, i8 1, i8 1, i8 1>)
ret <4 x i64> %v1
}
;===
; passes: function(tailcallelim)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define i32 @f1(i8 signext %x, i32 %y, i32 %z) {
entry:
%v1 = trunc i8 %x to i1
br i1 %v1, label %b2, label %b1
b1:
%v2 = call i32 @f1(i8 signext 0, i32 %z, i32 -1)
%v3 = add i32 %v2, %y
ret i32 %v3
b2:
ret i32 32
}
define i32 @f(i32 %x, ptr align 4 noundef %y) {
entry:
store i32 %x, ptr %y, align 4
%v1 = call i32 @f1(i8 signext 1, i32 0, i32 0)
ret i32 0
}
;===
; passes: function(tailcallelim),function(correlated-propagation),globaldce
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
@g1 = weak global [8 x i32] zeroinitializer, align 4
declare i32 @visit.arguments.returns.looks(ptr captures(none) readonly) #0
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
br i1 %x, label %b1, label %b2
b2:
%v1 = call i32 @visit.arguments.returns.looks(ptr captures(none) readonly @g1)
call void @llvm.memmove.p0.p0.i32(ptr @g1, ptr @g1, i32 32, i1 false)
%v2 = ashr i32 0, 1753533535
ret i32 %v2
}
declare void @llvm.memmove.p0.p0.i32(ptr, ptr, i32, i1)
attributes #0 = { memory(argmem: readwrite) nounwind willreturn }
;===
; passes: globaldce
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i1 @f(<4 x i32> %x, <4 x i32> %y) {
entry:
%v1 = icmp eq <4 x i32> %x, %y
%v2 = call i1 @llvm.vector.reduce.xor.v4i1(<4 x i1> %v1)
ret i1 %v2
}
declare i1 @llvm.vector.reduce.xor.v4i1(<4 x i1>)
;===
; passes: globaldce
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define <16 x i16> @f() {
entry:
%v1 = insertelement <16 x i16> poison, i16 -30529, i32 0
ret <16 x i16> %v1
}
;---
; entry: f
define i1 @f(double %x) {
entry:
%v1 = call double @llvm.minimum.f64(double %x, double %x)
%v2 = fcmp nnan ole double %v1, 3.000000e+01
ret i1 %v2
}
declare double @llvm.minimum.f64(double, double)
;---
; entry: f
define i32 @f(<16 x i32> %x) {
entry:
%v1 = extractelement <16 x i32> %x, i32 11
%v2 = and i32 1, 31
%v3 = call i32 @llvm.ushl.sat.i32(i32 %v1, i32 %v2)
ret i32 %v3
}
declare i32 @llvm.ushl.sat.i32(i32, i32)
;---
; entry: f
define double @f(i16 range(i16 0, 30) %x) #0 {
entry:
%v1 = uitofp i16 %x to double
%v2 = call nofpclass(zero) double @llvm.rint.f64(double %v1)
ret double %v2
}
declare double @llvm.rint.f64(double)
attributes #0 = { mustprogress }
;---
; entry: f
define <1 x i8> @f() {
entry:
%v1 = call { <1 x i8>, <1 x i8> } @llvm.vector.deinterleave2.v2i8(<2 x i8> <i8 -128, i8 66>)
%v2 = extractvalue { <1 x i8>, <1 x i8> } %v1, 1
ret <1 x i8> %v2
}
declare { <1 x i8>, <1 x i8> } @llvm.vector.deinterleave2.v2i8(<2 x i8>)
;---
; entry: f
define <2 x i8> @f(i8 %x) {
entry:
%v1 = insertelement <4 x i8> poison, i8 %x, i32 0
%v2 = shufflevector <4 x i8> %v1, <4 x i8> poison, <4 x i32> zeroinitializer
%v3 = call <2 x i8> @llvm.vector.extract.v2i8.v4i8(<4 x i8> %v2, i64 2)
ret <2 x i8> %v3
}
declare <2 x i8> @llvm.vector.extract.v2i8.v4i8(<4 x i8>, i64)
;---
; entry: f
declare i32 @get.i32.reads.returns.returned(i32 returned) #0
declare void @use.i32(i32)
define float @f(float %x, float %y) {
entry:
%v1 = bitcast float %x to i32
%v2 = call i32 @get.i32.reads.returns.returned(i32 returned %v1)
%v3 = fneg nnan ninf nsz float %y
call void @use.i32(i32 %v2)
ret float %v3
}
attributes #0 = { memory(read) nounwind willreturn }
;---
; entry: f
define <4 x float> @f(<4 x float> %x) {
entry:
%v1 = fmul <4 x float> %x, <float 0x47D5555540000000, float 0x47D5555540000000, float 0x47D5555540000000, float 0x47D5555540000000>
%v2 = fsub <4 x float> %v1, <float 0x4023FFFFE0000000, float -3.500000e+00, float 8.388607e+06, float 0x7FF8000000000000>
%v3 = fsub <4 x float> %v2, <float 1.750000e+01, float 1.750000e+01, float 1.750000e+01, float 1.750000e+01>
%v4 = fneg <4 x float> %v3
ret <4 x float> %v4
}
;===
; passes: globaldce,function(jump-threading),globaldce,function(simplifycfg<switch-to-lookup>),function(jump-threading),function(tailcallelim)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
@g1 = global [8 x i16] zeroinitializer, align 2
declare i32 @memcmp(ptr, ptr, i64)
define void @f(i64 %x) {
entry:
%v1 = call i32 @memcmp(ptr @g1, ptr @g1, i64 0)
store i64 %x, ptr @g1, align 2
store i64 -1, ptr poison, align 8, !tbaa !0
ret void
}
!0 = !{!1, !1, i64 0}
!1 = !{!"i64", !2, i64 0}
!2 = !{!"i8", !3, i64 0}
!3 = !{!"types"}
;===
; passes: globalopt
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
@g1 = internal global [16 x i16] [i16 -55, i16 -56, i16 10, i16 23895, i16 32766, i16 186, i16 116, i16 32767, i16 6, i16 1000, i16 500, i16 -64, i16 13, i16 -3, i16 -8, i16 18999], align 2
define void @f() {
entry:
call void @llvm.memset.p0.i32(ptr align 2 getelementptr inbounds (i8, ptr @g1, i32 14), i8 -24, i32 14, i1 false)
ret void
}
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
;===
; passes: globalopt,always-inline,function(early-cse),function(loop(licm)),mergefunc,function(simplify-libcalls)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
@g1 = internal global [4 x i32] [i32 -6000000, i32 -736254660, i32 -16, i32 2], align 16
define i32 @f(i32 %x) {
entry:
%v1 = getelementptr inbounds i32, ptr @g1, i32 2
store i32 %x, ptr %v1, align 8, !tbaa !0
%v2 = getelementptr inbounds i32, ptr @g1, i32 1
ret i32 %x
}
!0 = !{!1, !1, i64 0}
!1 = !{!"i32", !2, i64 0}
!2 = !{!"i8", !3, i64 0}
!3 = !{!"types"}
;===
; passes: globalopt,function(gvn),always-inline,function(loop(loop-unroll-full)),function(loop(loop-instsimplify)),function(sroa)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
@g1 = global <3 x i64> zeroinitializer, align 32
define <7 x i64> @f() {
entry:
br label %b1
b1:
%v1 = phi <7 x i64> [ zeroinitializer, %entry ], [ %v3, %b2 ]
%v2 = icmp ne i64 0, 0
br i1 %v2, label %b2, label %b3
b2:
%v3 = call <7 x i64> @llvm.fptoui.sat.v7i64.v7f32(<7 x float> zeroinitializer)
store <3 x i64> <i64 1, i64 1, i64 1>, ptr @g1, align 32
br label %b1
b3:
%v4 = phi <7 x i64> [ %v1, %b1 ]
ret <7 x i64> %v4
}
declare <7 x i64> @llvm.fptoui.sat.v7i64.v7f32(<7 x float>)
;===
; passes: inferattrs,function(loop(simple-loop-unswitch)),function(early-cse),function(loop(loop-reroll))
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
declare i32 @memcmp(ptr, ptr, i32)
define i3 @f(i3 %x) {
entry:
%v1 = alloca [8 x i16], align 2
%v2 = call i32 @memcmp(ptr %v1, ptr %v1, i32 2)
%v3 = add i3 %x, -4
%v4 = or i3 %v3, 0
ret i3 %v4
}
;===
; passes: inferattrs,function(reassociate),function(memcpyopt),function(sccp),function(gvn),globalopt
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
@g1 = internal global [8 x i16] [i16 32767, i16 -40, i16 12, i16 0, i16 12752, i16 -1, i16 -2048, i16 0], align 2
declare i32 @memcmp(ptr, ptr, i64)
define i32 @f(i32 %x, i32 %y, i32 %z) {
entry:
br label %b1
b1:
%v1 = sub i32 %x, -2147483648
%v2 = icmp slt i32 %z, %y
br i1 %v2, label %b1, label %b2
b2:
%v3 = phi i32 [ %v1, %b1 ]
%v4 = freeze i32 %v3
%v5 = call i32 @memcmp(ptr @g1, ptr @g1, i64 2)
ret i32 %v4
}
;===
; passes: ipsccp
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
;---
; entry: f
define internal fastcc void @f1(i32 %x, i37 %y, i64 noundef %z, i2 %w, i1 %a4) {
entry:
br i1 %a4, label %b2, label %b1
b1:
ret void
b2:
ret void
}
define i64 @f(i37 range(i37 0, 65) %x) {
entry:
%v1 = trunc i37 %x to i32
%v2 = zext nneg i32 %v1 to i64
call fastcc void @f1(i32 %v1, i37 %x, i64 noundef %v2, i2 0, i1 false)
ret i64 0
}
;---
; entry: f
define internal fastcc void @f1(i32 %x, i37 %y, i64 noundef %z, i2 %w) {
entry:
%v1 = and i32 %x, 7
%v2 = icmp eq i32 %v1, 0
br i1 %v2, label %b2, label %b1
b1:
%v3 = sub i32 %x, 1
call fastcc void @f1(i32 %v3, i37 %y, i64 noundef %z, i2 -1)
ret void
b2:
ret void
}
define i64 @f(i37 range(i37 0, 65) %x) {
entry:
%v1 = trunc i37 %x to i32
%v2 = zext nneg i32 %v1 to i64
call fastcc void @f1(i32 %v1, i37 %x, i64 noundef %v2, i2 0)
ret i64 0
}
;===
; passes: mergefunc
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i1 @f(i64 %x) {
entry:
%v1 = mul i64 %x, -9223372036854775808
%v2 = and i64 %v1, 18014398509481982
%v3 = icmp sle i64 %v2, 9007199254740991
ret i1 %v3
}
;---
; entry: f
define i8 @f(i8 %x, i8 range(i8 0, 1) %y) {
entry:
%v1 = call range(i8 0, 1) i8 @llvm.smin.i8(i8 32, i8 %y)
%v2 = icmp ne i8 %x, %v1
%v3 = select i1 %v2, i8 %v1, i8 %x
ret i8 %v3
}
declare i8 @llvm.smin.i8(i8, i8)
;---
; entry: f
define i16 @f(double %x) {
entry:
%v1 = call reassoc nsz double @llvm.powi.f64.i32(double %x, i32 2)
%v2 = fptosi double %v1 to i16
%v3 = xor i16 %v2, -412
ret i16 %v3
}
declare double @llvm.powi.f64.i32(double, i32)
;---
; entry: f
define <8 x i1> @f(<8 x i8> %x, <8 x i8> %y) #0 {
entry:
%v1 = sub nuw <8 x i8> %y, %x
%v2 = add nsw <8 x i8> %x, <i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1>
%v3 = icmp slt <8 x i8> %v1, %v2
ret <8 x i1> %v3
}
attributes #0 = { mustprogress }
;---
; entry: f
@g1 = global [4 x i32] zeroinitializer, align 4
@g2 = global i32 0, align 4
define float @f(float noundef %x) {
entry:
%v1 = getelementptr inbounds nuw i32, ptr @g1, i64 3
%v2 = load i32, ptr %v1, align 4
%v3 = call nnan nsz float @llvm.sqrt.f32(float %x)
store i32 %v2, ptr @g2, align 4
ret float %v3
}
declare float @llvm.sqrt.f32(float)
;===
; passes: mergefunc,inferattrs,function(loop(loop-unroll-full))
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i32 @f() {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
ret i32 0
}
;---
; entry: f
define void @f() {
entry:
%v1 = alloca [32 x i32], align 4
call void @llvm.lifetime.start.p0(ptr %v1)
ret void
}
declare void @llvm.lifetime.start.p0(ptr)
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = mul i16 %x, %x
%v2 = and i16 %v1, 3
%v3 = icmp eq i16 %v2, 3
br i1 %v3, label %b2, label %b1
b1:
ret i16 %y
b2:
unreachable
}
;---
; entry: f
define float @f(i32 %x) {
entry:
%v1 = and i32 %x, 65535
%v2 = sitofp i32 %v1 to float
%v3 = fmul float %v2, -0.000000e+00
%v4 = fdiv nnan ninf float %v2, %v3
ret float %v4
}
;---
; entry: f
@g1 = global i64 0, align 8
define i64 @f(i64 %x) {
entry:
%v1 = and i64 %x, %x
%v2 = trunc i64 %v1 to i32
store i32 %v2, ptr getelementptr inbounds (i8, ptr @g1, i64 1), align 1
%v3 = ashr i64 %v1, 7
ret i64 %v3
}
;---
; entry: f
declare double @sqrt(double)
define float @f(i64 %x) {
entry:
%v1 = uitofp i64 %x to float
%v2 = fsub float %v1, %v1
%v3 = fpext float %v2 to double
%v4 = call double @sqrt(double %v3)
%v5 = fptrunc double %v4 to float
ret float %v5
}
;---
; entry: f
define <2 x i1> @f(<2 x i32> %x, <2 x i32> %y) {
entry:
%v1 = add <2 x i32> %x, %y
%v2 = icmp eq <2 x i32> %y, zeroinitializer
%v3 = icmp uge <2 x i32> %v1, %x
%v4 = select <2 x i1> %v2, <2 x i1> <i1 true, i1 true>, <2 x i1> %v3
ret <2 x i1> %v4
}
;---
; entry: f
define internal noundef i8 @f1(i8 %x, i8 %y, i8 %z) {
entry:
%v1 = icmp sle i8 %z, 2
%v2 = select i1 %v1, i8 %y, i8 %x
ret i8 %v2
}
define i8 @f(i8 %x, i8 noundef range(i8 0, -16) %y) #0 {
entry:
%v1 = and i8 %y, 7
%v2 = shl i8 0, %v1
%v3 = tail call noundef i8 @f1(i8 %x, i8 %x, i8 %v2)
ret i8 %v3
}
attributes #0 = { mustprogress }
;---
; entry: f
@g1 = global [35 x i32] zeroinitializer, align 4
define <8 x i32> @f() {
entry:
%v1 = load <32 x i32>, ptr @g1, align 4
%v2 = shufflevector <32 x i32> %v1, <32 x i32> poison, <8 x i32> <i32 0, i32 4, i32 8, i32 12, i32 16, i32 20, i32 24, i32 28>
%v3 = shufflevector <32 x i32> %v1, <32 x i32> poison, <8 x i32> <i32 3, i32 7, i32 11, i32 15, i32 19, i32 23, i32 27, i32 31>
%v4 = or <8 x i32> %v2, %v3
ret <8 x i32> %v4
}
;---
; entry: f
define i5 @f(i5 %x, i1 %y) {
entry:
%v1 = zext i1 %y to i32
%v2 = freeze i32 %v1
%v3 = and i32 %v2, 7
%v4 = icmp eq i32 %v3, 0
br i1 %v4, label %b3, label %b1
b1:
%v5 = icmp eq i32 %v3, 1
br i1 %v5, label %b4, label %b2
b2:
br label %b5
b3:
br label %b6
b4:
br label %b6
b5:
br label %b6
b6:
%v6 = phi i5 [ 0, %b3 ], [ 0, %b4 ], [ %x, %b5 ]
%v7 = phi i5 [ -16, %b3 ], [ %x, %b4 ], [ %x, %b5 ]
%v8 = add i5 %v7, %v6
ret i5 %v8
}
;===
; passes: strip-dead-prototypes
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
;---
; entry: f
define <2 x i128> @f(<2 x i128> %x) {
entry:
%v1 = or <2 x i128> %x, <i128 73786976294838206462, i128 73786976294838206462>
%v2 = ashr <2 x i128> %v1, %x
ret <2 x i128> %v2
}
;---
; entry: f
define float @f(i64 noundef %x) #0 {
entry:
%v1 = call i64 @llvm.abs.i64(i64 %x, i1 false)
%v2 = uitofp i64 %v1 to float
%v3 = fmul float %v2, -8.000000e+00
ret float %v3
}
declare i64 @llvm.abs.i64(i64, i1)
attributes #0 = { mustprogress }
