; Cases that irhound has grown, packed by ci/pack-corpus. docs/guidance.md tells how to grow them anew.
;===
; passes: cgscc(inline)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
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
; passes: debugify
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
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
;===
; passes: debugify,function(correlated-propagation),function(sccp)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i16 @f() {
entry:
%v1 = udiv exact i16 1, 2
ret i16 %v1
}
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
; passes: debugify,function(loop(loop-reroll)),function(loop(loop-deletion)),function(simplifycfg<switch-to-lookup>),function(sccp),function(early-cse),function(reassociate)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define <4 x i8> @f(<4 x i8> %x) {
entry:
%v1 = select <4 x i1> zeroinitializer, <4 x i8> %x, <4 x i8> %x
ret <4 x i8> %v1
}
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
%v4 = fdiv nnan ninf nsz double %v2, %v3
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
%v2 = urem i64 %v1, 13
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
define i64 @f() {
entry:
%v1 = trunc i128 1 to i64
%v2 = and i64 %v1, 0
ret i64 %v2
}
;---
; entry: f
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = or i64 %y, -9223372036854775808
%v2 = or i64 %v1, %x
%v3 = and i64 %v2, 0
ret i64 %v3
}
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
%v1 = and i1 %x, false
%v2 = or i1 false, %v1
ret i1 %v2
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = sub i1 %x, false
%v2 = or i1 false, %v1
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
define i1 @f(i1 %x) {
entry:
%v1 = and i1 %x, false
%v2 = or i1 false, %v1
%0 = add i1 %v1, true
ret i1 %0
}
;---
; entry: f
define i8 @f(i1 %x) {
entry:
%v1 = select i1 %x, i1 false, i1 false
%v2 = zext nneg i1 %v1 to i8
ret i8 %v2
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
%v1 = select i1 %x, i1 %x, i1 false
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %x)
%v3 = extractvalue { i1, i1 } %v2, 0
ret i1 %v3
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
%0 = add i1 %v3, true
ret i1 %0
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
%v1 = select i1 true, i1 true, i1 false
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 true, i1 %x)
%v3 = extractvalue { i1, i1 } %v2, 0
%0 = mul i1 %v3, true
ret i1 %0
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
%0 = xor i1 false, false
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
;===
; passes: debugify<front-end>,function(loop(loop-idiom)),function(sccp)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define <2 x i1> @f() {
entry:
%v1 = fcmp ord <2 x double> <double 6.000000e+12, double 0x43F0000000000000>, <double 0x41E0000000200000, double 0x41E0000000200000>
ret <2 x i1> %v1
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
%v1 = fcmp ord <2 x double> <double 6.000000e+12, double 0x43F0000000000000>, <double 0x41E0000000200000, double 0x41E0000000200000>
%0 = add <2 x i1> zeroinitializer, %v1
ret <2 x i1> %0
}
;---
; entry: f
define <2 x i1> @f() {
entry:
%v1 = fcmp ord <2 x double> <double 6.000000e+12, double 0x43F0000000000000>, <double 0x41E0000000200000, double 0x41E0000000200000>
%0 = ashr <2 x i1> %v1, zeroinitializer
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
define <2 x i1> @f() {
entry:
%v1 = fcmp ord <2 x double> <double 1.000000e+00, double 1.500000e+01>, <double 0x41E0000000200000, double 0x41E0000000200000>
%0 = call <2 x i1> @llvm.sadd.sat.v2i1(<2 x i1> %v1, <2 x i1> <i1 true, i1 false>)
ret <2 x i1> %0
}
declare <2 x i1> @llvm.sadd.sat.v2i1(<2 x i1>, <2 x i1>)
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
%v1 = icmp eq ptr @g1, null
ret i1 %v1
}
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
define i128 @f(i64 range(i64 0, 1) %x) {
entry:
%v1 = zext i64 %x to i128
%v2 = shl i128 %v1, 64
%v3 = ashr i128 %v2, 64
ret i128 %v3
}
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
%v1 = sext i64 %y to i128
%v2 = icmp sgt i64 %x, 8192
%v3 = select i1 %v2, i1 %v2, i1 false
store i128 %v1, ptr @g1, align 16
ret i1 %v3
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
ret i8 %v2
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
;===
; passes: default<O1>
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
declare void @use.i64(i64)
define void @f() {
entry:
%v1 = zext i1 false to i64
call void @use.i64(i64 %v1)
ret void
}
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
declare void @use.i64(i64)
define void @f() {
entry:
%v1 = zext i1 false to i64
call void @use.i64(i64 -9223372036854775808)
ret void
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
declare void @use.i64(i64)
define i64 @f(i31 %x) {
entry:
call void @use.i64(i64 1)
%v1 = icmp samesign sge i31 %x, 134217728
%v2 = add i64 1, 1
%v3 = zext i1 %v1 to i64
%v4 = sub i64 %v2, %v3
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
declare void @use.i64(i64)
define i64 @f(i31 %x) {
entry:
%v1 = zext i1 false to i64
call void @use.i64(i64 %v1)
call void @use.i64(i64 %v1)
%v2 = icmp samesign sge i31 %x, 134217728
%v3 = zext i1 %v2 to i64
ret i64 %v3
}
;---
; entry: f
@g1 = global [2 x i32] zeroinitializer, align 4
define i16 @f(i32 %x) {
entry:
%v1 = trunc nsw i32 %x to i16
store volatile i16 %v1, ptr @g1, align 4
%v2 = shl i16 %v1, 4
%v3 = lshr i16 15612, 4
%v4 = add nsw i16 %v3, %v2
ret i16 %v4
}
;---
; entry: f
define <4 x i37> @f(<2 x i37> %x) {
entry:
%v1 = zext nneg <2 x i37> %x to <2 x i74>
%v2 = shl <2 x i74> %v1, <i74 37, i74 37>
%v3 = zext nneg <2 x i37> %x to <2 x i74>
%v4 = or <2 x i74> %v3, %v2
%v5 = bitcast <2 x i74> %v4 to <4 x i37>
ret <4 x i37> %v5
}
;---
; entry: f
declare void @use.i64(i64)
define i64 @f(i31 %x) {
entry:
%v1 = zext i1 false to i64
call void @use.i64(i64 %v1)
call void @use.i64(i64 %v1)
%v2 = icmp samesign sge i31 %x, 134217728
%v3 = add i64 1, 1
%v4 = zext i1 %v2 to i64
%v5 = sub i64 %v3, %v4
ret i64 %v5
}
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
declare void @use.i64(i64)
define i64 @f(i31 %x) {
entry:
call void @use.i64(i64 1)
call void @use.i64(i64 1)
%v1 = icmp samesign sge i31 %x, 134217728
%v2 = icmp samesign eq i64 1, 1
%v3 = zext i1 %v2 to i64
%v4 = add i64 %v3, %v3
%v5 = zext i1 %v1 to i64
%v6 = sub i64 %v4, %v5
ret i64 %v6
}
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
;===
; passes: default<O1>
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
declare i64 @get.i64.anything.any(i64)
define i64 @f() {
entry:
%v1 = ashr i64 0, 63
%v2 = tail call i64 @get.i64.anything.any(i64 0)
%v3 = add i64 %v2, %v1
ret i64 %v3
}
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
%v2 = add nsw i37 0, %v1
%v3 = trunc nsw i37 %v2 to i32
%v4 = tail call i32 @toascii(i32 %v3)
ret i32 0
}
declare i37 @llvm.umax.i37(i37, i37)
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
%v1 = call i37 @llvm.smin.i37(i37 %x, i37 %x)
%v2 = add nsw i37 0, %v1
%v3 = trunc nsw i37 %v2 to i32
%v4 = tail call i32 @toascii(i32 %v3)
ret i32 %v4
}
declare i37 @llvm.smin.i37(i37, i37)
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
%v2 = or i64 %v1, -9223372036854775808
%v3 = ashr i64 %v2, 63
%v4 = tail call i64 @get.i64.anything.any(i64 0)
%v5 = add i64 %v4, %v3
ret i64 %v5
}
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
declare i64 @get.i64.anything.any(i64)
define i64 @f() {
entry:
%v1 = call i64 @get.i64.anything.any(i64 0)
%v2 = or i64 %v1, -9223372036854775808
%v3 = ashr exact i64 %v2, 63
%v4 = tail call i64 @get.i64.anything.any(i64 0)
%v5 = add i64 %v4, %v3
ret i64 6021572125597272483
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
%v5 = ashr i64 %v4, 63
%v6 = tail call i64 @get.i64.anything.any(i64 %v2)
%v7 = add i64 %v6, %v5
ret i64 %v7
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
;===
; passes: default<O2>
; llc: -mtriple=aarch64-unknown-linux-gnu -O2
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i128 @f(i64 %x) {
entry:
%v1 = sext i64 1 to i128
%v2 = trunc i64 %x to i1
br i1 %v2, label %b2, label %b1
b1:
ret i128 %v1
b2:
call void @llvm.trap()
unreachable
}
declare void @llvm.trap()
;---
; entry: f
define i128 @f(i64 %x) {
entry:
%v1 = zext i64 0 to i128
%v2 = trunc nuw i64 %x to i1
br i1 %v2, label %b2, label %b1
b1:
ret i128 %v1
b2:
call void @llvm.trap()
unreachable
}
declare void @llvm.trap()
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
%v1 = ashr i64 9223372036854775807, 0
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
%v2 = sext i64 %v1 to i128
%v3 = and i64 %x, 3
%v4 = icmp eq i64 %v3, 3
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
%v3 = and i64 %x, -1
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
define i32 @f(i32 %x) {
entry:
ret i32 %x
}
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
;===
; passes: default<O2>
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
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
define i64 @f(<4 x i64> %x, i64 %y) {
entry:
%v1 = alloca [8 x i64], align 16
%v2 = getelementptr inbounds i64, ptr %v1, i32 1
store <4 x i64> %x, ptr %v2, align 8
%v3 = and i64 %y, 1
%v4 = add i64 %v3, 2
ret i64 %v4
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
define i64 @f(i64 %x, i1 %y) {
entry:
%v1 = bitcast i64 %x to double
%v2 = fadd double %v1, 4.000000e+05
%v3 = zext i1 %y to i64
%v4 = add i64 %v3, 9223372036854775806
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
%v2 = fadd double %v1, 4.000000e+05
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
define i32 @f() {
entry:
br label %b1
b1:
br i1 false, label %b2, label %b3
b2:
br label %b1
b3:
ret i32 0
}
;---
; entry: f
define i32 @f(i1 %x) {
entry:
br label %b1
b1:
br i1 %x, label %b2, label %b3
b2:
br label %b1
b3:
ret i32 0
}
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
define <2 x i33> @f(<2 x i33> %x) {
entry:
%v1 = and <2 x i33> <i33 1, i33 1>, %x
%v2 = mul <2 x i33> %x, %v1
%v3 = and <2 x i33> %v2, %x
%v4 = and <2 x i33> <i33 4294967294, i33 1>, %x
%v5 = or disjoint <2 x i33> %v3, %v4
ret <2 x i33> %v5
}
;===
; passes: default<Os>
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
declare void @use.float(float)
define i64 @f(i64 %x) {
entry:
%v1 = and i64 %x, -2
%v2 = xor i64 0, %v1
call void @use.float(float 0.000000e+00)
ret i64 %v2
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
;===
; passes: default<Oz>
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i64 @f1(i64 %x) #0 {
entry:
ret i64 %x
}
define i3 @f(i3 %x) {
entry:
ret i3 %x
}
attributes #0 = { alwaysinline }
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
declare i32 @isascii(i32)
define i1 @f(ptr align 16 %x, i32 %y) {
entry:
%v1 = lshr i32 %y, 1
%v2 = sext i32 %v1 to i64
store i64 %v2, ptr %x, align 2
%v3 = tail call i32 @isascii(i32 %y)
%v4 = icmp eq i32 %v3, 0
ret i1 %v4
}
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
declare void @use.i64(i64)
declare i64 @get.i64.anything.returns(i64) #0
define i64 @f(i64 %x) {
entry:
call void @use.i64(i64 %x)
%v1 = call i64 @llvm.smin.i64(i64 %x, i64 %x)
%v2 = call i64 @get.i64.anything.returns(i64 %v1)
%v3 = lshr i64 %v2, 63
ret i64 %v3
}
declare i64 @llvm.smin.i64(i64, i64)
attributes #0 = { nounwind willreturn }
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
define i32 @f(i32 %x) {
entry:
%v1 = call noundef i32 @llvm.ctpop.i32(i32 %x)
%v2 = trunc i32 %v1 to i16
%v3 = zext i16 %v2 to i32
ret i32 %v3
}
declare i32 @llvm.ctpop.i32(i32)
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
define void @f(i4 %x, i4 %y) {
entry:
%v1 = sub i4 %x, %y
switch i4 %v1, label %b1 [
i4 6, label %b2
i4 -2, label %b3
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
;===
; passes: function(adce)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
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
%v1 = fcmp oge double %x, -5.000000e-01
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
define i64 @f(i1 %x, i1 %y) {
entry:
br label %b1
b1:
br i1 %y, label %b2, label %b2
b2:
br label %b3
b3:
%v1 = icmp eq i1 %y, true
%v2 = or i1 %y, true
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
define i16 @f() {
entry:
%v1 = sext i8 0 to i16
ret i16 %v1
}
;---
; entry: f
define i128 @f(i64 range(i64 0, 1) %x) {
entry:
%v1 = zext i64 %x to i128
%v2 = shl i128 %v1, 64
%v3 = ashr i128 %v2, 64
ret i128 %v3
}
;---
define i1 @f(i8 %x) {
entry:
%v1 = icmp uge i8 21, %x
call void @llvm.assume(i1 %v1)
%v2 = icmp ult i64 11, 32768
ret i1 %v2
}
declare void @llvm.assume(i1)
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
@g1 = global [4 x i32] zeroinitializer, align 4
define i8 @f(i1 %x, i32 %y) {
entry:
br label %b1
b1:
br i1 %x, label %b1, label %b2
b2:
store i32 %y, ptr @g1, align 4
%v1 = sdiv i8 12, 13
%v2 = and i8 %v1, 3
ret i8 %v2
}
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
%v2 = sub i16 %v1, -32768
ret i16 %v2
}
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
%v1 = icmp ult i64 3, -66
ret i1 %v1
}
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
;---
; entry: f
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = icmp sge i16 %y, %x
%v2 = icmp ult i1 %v1, false
%v3 = zext i1 %v2 to i16
%v4 = sub i16 %x, %v3
ret i16 %v4
}
;===
; passes: function(correlated-propagation),function(mem2reg),cgscc(function-attrs),function(jump-threading)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
define <2 x float> @f() {
entry:
%v1 = icmp ult i64 11, 32768
%v2 = or i1 true, %v1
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
define i1 @f(i32 %x) {
entry:
%v1 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %x, i32 %x)
%v2 = extractvalue { i32, i1 } %v1, 0
%v3 = extractvalue { i32, i1 } %v1, 1
ret i1 true
}
declare { i32, i1 } @llvm.smul.with.overflow.i32(i32, i32)
;---
; entry: f
@g1 = global [4 x i64] zeroinitializer, align 8
define <4 x i64> @f(i64 %x, <4 x i64> %y) {
entry:
%v1 = alloca ptr, align 8
store i64 %x, ptr @g1, align 8
%v2 = mul <4 x i64> %y, %y
store ptr @g1, ptr %v1, align 8
%v3 = load ptr, ptr %v1, align 8
ret <4 x i64> %y
}
;---
; entry: f
@g1 = global [4 x i64] zeroinitializer, align 8
define <4 x i64> @f(i64 %x, <4 x i64> %y) {
entry:
%v1 = alloca ptr, align 8
store i64 %x, ptr @g1, align 8
%v2 = sub <4 x i64> %y, %y
store ptr @g1, ptr %v1, align 8
%v3 = load ptr, ptr %v1, align 8
ret <4 x i64> %v2
}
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
define <4 x i64> @f(i64 %x, <4 x i64> %y) {
entry:
%v1 = alloca ptr, align 8
store i64 %x, ptr @g1, align 8
%v2 = xor <4 x i64> %y, %y
store ptr @g1, ptr %v1, align 8
%v3 = load ptr, ptr %v1, align 8
ret <4 x i64> <i64 -181, i64 1, i64 -9223372036854775808, i64 -9223372036854775808>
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
;===
; passes: function(early-cse)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i13 @f(i13 %x) {
entry:
%v1 = sub i13 %x, 0
ret i13 %v1
}
;---
; entry: f
define i13 @f(i13 %x) {
entry:
%v1 = icmp eq i13 %x, %x
%v2 = select i1 %v1, i13 2, i13 %x
ret i13 %v2
}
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
%v1 = lshr i127 %x, 63
%v2 = sub i127 0, %v1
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
br i1 %x, label %b2, label %b1
b1:
%v1 = icmp slt i1 %x, false
ret i1 %v1
b2:
ret i1 false
}
;---
; entry: f
define float @f() {
entry:
%v1 = call float @llvm.fabs.f32(float 1.200000e+01)
ret float %v1
}
declare float @llvm.fabs.f32(float)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %x, i1 %x, i1 true)
ret i1 %v1
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
;---
; entry: f
define i64 @f(i1 %x) {
entry:
%v1 = sext i1 %x to i64
%v2 = call i64 @llvm.smin.i64(i64 %v1, i64 -3)
ret i64 %v2
}
declare i64 @llvm.smin.i64(i64, i64)
;---
; entry: f
define i13 @f(i13 %x) {
entry:
%v1 = and i13 2, 1
%v2 = icmp ne i13 %v1, 1
%v3 = add nuw i13 %x, -4096
%v4 = select i1 %v2, i13 %x, i13 %v3
ret i13 %v4
}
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
define i64 @f() {
entry:
%v1 = call float @llvm.fabs.f32(float 1.200000e+01)
%v2 = fptosi float %v1 to i64
ret i64 %v2
}
declare float @llvm.fabs.f32(float)
;---
; entry: f
define i64 @f() {
entry:
%v1 = call float @llvm.fabs.f32(float 1.200000e+01)
%v2 = fptoui float %v1 to i64
ret i64 %v2
}
declare float @llvm.fabs.f32(float)
;---
; entry: f
define <2 x i1> @f(<2 x i64> %x) {
entry:
%v1 = icmp eq <2 x i64> %x, %x
%v2 = icmp sge <2 x i64> %x, <i64 2, i64 0>
%v3 = or <2 x i1> %v1, %v2
ret <2 x i1> %v3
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
@g1 = global i64 0, align 8
define i64 @f(i64 %x) {
entry:
%v1 = and i64 %x, -2
%v2 = and i64 %x, -2
store i64 %v2, ptr @g1, align 8
%v3 = xor i64 0, %v1
ret i64 %v3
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
define double @f(i16 %x) {
entry:
%v1 = uitofp i16 %x to float
%v2 = fpext float %v1 to double
%v3 = fpext float %v1 to double
%v4 = fadd double %v2, %v3
ret double %v4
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
define i16 @f() {
entry:
%v1 = alloca [2 x i16], align 2
%v2 = getelementptr inbounds nuw i16, ptr %v1, i64 1
store i16 2, ptr %v2, align 2
%v3 = xor i16 1, 1
ret i16 %v3
}
;---
; entry: f
define i1 @f(i1 %x, i1 range(i1 -1, 0) %y) {
entry:
%v1 = or i1 %y, %y
%v2 = ashr i1 %v1, false
%v3 = and i1 %x, %v2
%v4 = and i1 %v3, true
%v5 = and i1 %v4, true
ret i1 %v5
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
define void @f(i16 %x) {
entry:
%v1 = alloca [2 x i16], align 2
%v2 = getelementptr inbounds i16, ptr %v1, i16 0
%v3 = shl i16 %x, 0
store i16 %v3, ptr %v2, align 2
ret void
}
;---
; entry: f
define float @f(i1 %x) {
entry:
%v1 = call float @llvm.fabs.f32(float 1.200000e+01)
%v2 = select i1 %x, float %v1, float %v1
ret float %v2
}
declare float @llvm.fabs.f32(float)
;---
; entry: f
define i1 @f(i1 %x, i1 range(i1 -1, 0) %y) {
entry:
%v1 = mul i1 %y, %y
%v2 = ashr i1 %v1, false
%v3 = and i1 %v2, %v2
%v4 = and i1 %v3, true
%v5 = and i1 %v4, true
ret i1 %x
}
;---
; entry: f
define i1 @f(i1 %x, i1 range(i1 -1, 0) %y) {
entry:
%v1 = mul i1 %y, %y
%v2 = ashr i1 %v1, false
%v3 = and i1 %v2, %x
%v4 = and i1 %v3, true
%v5 = and i1 %v4, true
ret i1 %v5
}
;---
; entry: f
define i1 @f(i1 %x, i1 range(i1 -1, 0) %y) {
entry:
%v1 = or i1 %y, %y
%v2 = ashr i1 false, false
%v3 = and i1 %x, %v2
%v4 = and i1 %v3, true
%v5 = and i1 %v4, true
ret i1 %v1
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
define double @f(double %x, double %y, ptr dereferenceable(8) nonnull %z) {
entry:
%v1 = fsub double %x, 0x7FF0000000000000
%v2 = fcmp ugt double %v1, %y
%v3 = load double, ptr %z, align 8
ret double %v3
}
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
;---
; entry: f
@g1 = global i127 0, align 16
define i64 @f(i64 %x) {
entry:
br label %b1
b1:
%v1 = icmp ne i32 0, 0
br i1 %v1, label %b1, label %b2
b2:
%v2 = phi i127 [ 0, %b1 ]
store i127 %v2, ptr @g1, align 16
ret i64 %x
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
define i64 @f(i32 %x) {
entry:
%v1 = zext i32 %x to i64
%v2 = call i64 @llvm.umin.i64(i64 %v1, i64 %v1)
%v3 = or i64 %v2, 2
%v4 = and i64 %v3, 5
%v5 = and i64 %v4, 16777215
ret i64 %v5
}
declare i64 @llvm.umin.i64(i64, i64)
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
define <2 x i32> @f(<2 x i32> %x) {
entry:
%v1 = shl <2 x i32> %x, <i32 31, i32 31>
%v2 = shl <2 x i32> %v1, <i32 14, i32 14>
%v3 = shl <2 x i32> %v2, <i32 31, i32 31>
%v4 = sub <2 x i32> zeroinitializer, %v3
ret <2 x i32> %v4
}
;---
; entry: f
define i16 @f() {
entry:
%v1 = alloca [2 x i16], align 2
%v2 = getelementptr nusw nuw i16, ptr %v1, i64 1
store i16 2, ptr %v2, align 2
%v3 = getelementptr inbounds i16, ptr %v1, i64 1
%v4 = load i16, ptr %v3, align 2
ret i16 %v4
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
define i16 @f() {
entry:
%v1 = alloca [2 x i16], align 2
%v2 = getelementptr inbounds nuw i16, ptr %v1, i64 1
store i16 2, ptr %v2, align 2
%v3 = getelementptr inbounds i16, ptr %v1, i64 0
%v4 = load i16, ptr %v3, align 2
ret i16 177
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
ret i16 %v4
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
define void @f(i16 %x) {
entry:
%v1 = alloca [2 x i16], align 2
%v2 = getelementptr inbounds nuw i16, ptr %v1, i64 1
store i16 2, ptr %v2, align 2
%v3 = getelementptr inbounds i16, ptr %v1, i16 0
store i16 %x, ptr %v3, align 2
ret void
}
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
define i32 @f(i32 %x) {
entry:
%v1 = alloca [4 x i32], align 4
%v2 = load i32, ptr %v1, align 4, !tbaa !0
store i32 %v2, ptr %v1, align 4, !tbaa !0
ret i32 %x
}
!0 = !{!1, !1, i64 0}
!1 = !{!"i32", !2, i64 0}
!2 = !{!"i8", !3, i64 0}
!3 = !{!"types"}
;---
; entry: f
define ptr @f() {
entry:
%v1 = alloca [2 x i16], align 2
%v2 = getelementptr inbounds nuw i16, ptr %v1, i64 1
store i16 2, ptr %v2, align 2
%v3 = xor i16 1, 1
store i16 1, ptr %v1, align 2
%v4 = getelementptr inbounds i16, ptr %v1, i64 1
ret ptr %v4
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
define i1 @f(i1 %x, i1 range(i1 -1, 0) %y) {
entry:
%0 = insertvalue { i1, i1 } zeroinitializer, i1 %y, 0
%1 = extractvalue { i1, i1 } %0, 1
%v1 = or i1 %y, %1
%v2 = shl i1 %v1, false
%v3 = and i1 %x, %v2
%v4 = and i1 %v3, true
%v5 = and i1 %v4, true
ret i1 %v5
}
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
define <1 x i32> @f() {
entry:
%v1 = call <1 x i64> @llvm.smin.v1i64(<1 x i64> zeroinitializer, <1 x i64> zeroinitializer)
%v2 = select <1 x i1> zeroinitializer, <1 x i64> %v1, <1 x i64> <i64 4294967295>
%v3 = trunc <1 x i64> %v2 to <1 x i32>
ret <1 x i32> %v3
}
declare <1 x i64> @llvm.smin.v1i64(<1 x i64>, <1 x i64>)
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
;===
; passes: function(early-cse)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = add i1 false, %x
ret i1 %x
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = add i1 false, %x
ret i1 %v1
}
;---
; entry: f
define i8 @f(i8 noundef %x) {
entry:
%v1 = or i8 %x, %x
ret i8 %v1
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
define <3 x i8> @f() {
entry:
%v1 = and <3 x i8> zeroinitializer, zeroinitializer
ret <3 x i8> %v1
}
;---
; entry: f
define i4 @f(i4 %x, i4 %y) {
entry:
%v1 = add i4 %x, 0
%v2 = icmp ule i4 %y, -1
%v3 = select i1 %v2, i4 %v1, i4 %y
ret i4 %v3
}
;---
; entry: f
define i8 @f(i8 noundef %x, i8 %y) {
entry:
%v1 = alloca [4 x i8], align 1
%v2 = icmp sgt i8 %x, %y
%v3 = select i1 %v2, ptr %v1, ptr %v1
ret i8 %x
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = add i8 %x, %x
%v2 = call i8 @llvm.fshr.i8(i8 %v1, i8 %v1, i8 -128)
ret i8 %v2
}
declare i8 @llvm.fshr.i8(i8, i8, i8)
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
%v3 = sext i1 %v2 to i4
ret i4 %v3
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
define float @f(double %x, i24 %y, i24 %z) {
entry:
%v1 = icmp ne i24 %z, 1
%v2 = select i1 %v1, i24 6113920, i24 %y
%v3 = fptrunc double %x to float
ret float %v3
}
;---
; entry: f
define i4 @f(i4 %x, i4 %y) {
entry:
%v1 = add i4 %x, 0
%v2 = icmp eq i4 %y, -1
%0 = shl i4 %v1, 3
%1 = icmp ne i4 %0, 1
%v3 = select i1 %1, i4 -1, i4 %y
ret i4 %v3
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
define i8 @f(i8 noundef %x) {
entry:
%v1 = icmp samesign ne i8 -128, %x
%v2 = select i1 %v1, i1 true, i1 %v1
%v3 = sext i1 %v2 to i8
%v4 = xor i8 %v3, %x
ret i8 %v4
}
;---
; entry: f
define i8 @f(i8 noundef %x, i8 %y) {
entry:
%v1 = alloca [4 x i8], align 1
%v2 = icmp ugt i8 %x, %y
%0 = mul i1 %v2, true
%v3 = select i1 %0, ptr %v1, ptr %v1
ret i8 %x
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
define i32 @f(i8 %x) {
entry:
%v1 = select i1 false, i8 %x, i8 %x
%v2 = zext i8 %v1 to i32
%v3 = shl nsw i32 %v2, 16
%v4 = zext i8 %x to i32
%v5 = or i32 %v4, %v3
ret i32 %v5
}
;---
; entry: f
define <3 x i8> @f(<3 x i8> %x) {
entry:
%v1 = icmp ugt <3 x i8> %x, <i8 127, i8 poison, i8 127>
%v2 = sext <3 x i1> %v1 to <3 x i8>
%v3 = xor <3 x i8> %v2, %v2
ret <3 x i8> %v3
}
;---
; entry: f
define float @f(double %x, i24 %y, i24 %z) {
entry:
%v1 = icmp ne i24 %z, 1
%v2 = select i1 %v1, i24 6113920, i24 %y
%v3 = fptrunc double %x to float
ret float 0x43E0000000000000
}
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
define i32 @f(i8 %x) {
entry:
%v1 = icmp uge i8 %x, %x
%v2 = select i1 %v1, i8 %x, i8 %x
%v3 = zext i8 %v2 to i32
%v4 = shl nsw i32 %v3, 16
%v5 = zext i8 %x to i32
%v6 = or i32 %v5, %v4
ret i32 %v6
}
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
define i32 @f(i8 %x) {
entry:
%v1 = icmp samesign uge i8 %x, %x
%v2 = select i1 %v1, i8 %x, i8 %x
%v3 = zext i8 %x to i32
%v4 = shl nsw i32 %v3, 16
%v5 = zext i8 %x to i32
%v6 = or i32 %v5, %v4
ret i32 %v6
}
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
@g1 = global [8 x i32] zeroinitializer, align 4
define i63 @f(i63 noundef %x, i32 %y) {
entry:
%v1 = freeze i63 %x
%v2 = freeze i32 %y
%v3 = getelementptr inbounds i32, ptr @g1, i32 5
store i32 %v2, ptr %v3, align 4
ret i63 %v1
}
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
define i1 @f(i32 noundef %x, i32 range(i32 0, 12) %y) {
entry:
%v1 = sub i32 -2, %y
%v2 = call noundef range(i32 -8, 1) i32 @llvm.fshl.i32(i32 %v1, i32 %v1, i32 %x)
%v3 = icmp sge i32 %v2, -9000
ret i1 %v3
}
declare i32 @llvm.fshl.i32(i32, i32, i32)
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
define i25 @f(i25 %x, i25 %y) {
entry:
%v1 = sub i25 %x, %y
%v2 = call i25 @llvm.bitreverse.i25(i25 %y)
%v3 = call i25 @llvm.bitreverse.i25(i25 %v2)
%v4 = icmp ule i25 %v3, %x
%v5 = select i1 %v4, i25 %y, i25 %v1
ret i25 %v5
}
declare i25 @llvm.bitreverse.i25(i25)
;---
; entry: f
@g1 = global i8 0, align 1
define i32 @f(i32 %x, i8 %y, i1 %z) {
entry:
br label %b1
b1:
br i1 %z, label %b1, label %b2, !llvm.loop !0
b2:
%v1 = phi i8 [ %y, %b1 ]
store i8 %v1, ptr @g1, align 1
ret i32 %x
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 4}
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
%v1 = sub <4 x i16> %y, %x
%v2 = sitofp <4 x i16> %x to <4 x double>
%v3 = select i1 false, <4 x double> %v2, <4 x double> <double 3.600000e+01, double 3.600000e+01, double 3.600000e+01, double 3.600000e+01>
ret <4 x double> %v3
}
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
define i25 @f(i25 %x, i25 %y) {
entry:
%v1 = sub i25 %x, %y
%v2 = call i25 @llvm.bitreverse.i25(i25 %y)
%0 = add i25 %v1, 3
%v3 = call i25 @llvm.bitreverse.i25(i25 %0)
%v4 = icmp samesign ule i25 %v3, %x
%v5 = select i1 %v4, i25 %y, i25 %v1
ret i25 %v5
}
declare i25 @llvm.bitreverse.i25(i25)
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
define i22 @f(i32 %x) {
entry:
%v1 = zext i32 %x to i44
%v2 = zext i32 %x to i44
%v3 = add i44 %v1, %v2
%v4 = add i44 %v2, %v3
%v5 = trunc i44 %v4 to i22
%v6 = xor i22 %v5, 1
%v7 = and i22 %v6, 2
%v8 = icmp samesign eq i22 %v7, 0
%v9 = ashr i22 -8192, 14
%v10 = select i1 %v8, i22 -8192, i22 %v9
ret i22 %v10
}
;---
; entry: f
@g1 = global <3 x i1> zeroinitializer, align 1
define i24 @f(<3 x i8> %x, <3 x i8> %y) {
entry:
%v1 = bitcast <3 x i8> %y to i24
%v2 = icmp sle <3 x i8> %x, zeroinitializer
%v3 = icmp sle <3 x i8> %x, %x
%v4 = select <3 x i1> %v2, <3 x i1> %v3, <3 x i1> zeroinitializer
store <3 x i1> %v4, ptr @g1, align 1
ret i24 %v1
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
@g1 = global <3 x i1> zeroinitializer, align 1
define i24 @f(<3 x i8> %x, <3 x i8> %y) {
entry:
%v1 = bitcast <3 x i8> %y to i24
%v2 = icmp sgt <3 x i8> %x, zeroinitializer
%v3 = icmp sle <3 x i8> %x, %x
%v4 = select <3 x i1> %v2, <3 x i1> zeroinitializer, <3 x i1> zeroinitializer
store <3 x i1> %v4, ptr @g1, align 1
ret i24 %v1
}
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
;===
; passes: function(gvn)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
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
@g1 = global i64 0, align 8
define i1 @f(i64 %x) {
entry:
%v1 = icmp samesign eq i64 %x, 2828546827972043903
%v2 = xor i1 %v1, false
store i64 0, ptr @g1, align 8
ret i1 %v2
}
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
define i64 @f(i32 %x, i32 %y, ptr dereferenceable(16) noundef %z) {
entry:
%v1 = sext i32 %y to i64
%v2 = icmp samesign slt i32 %x, 1136129282
%v3 = select i1 %v2, ptr %z, ptr %z
ret i64 %v1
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
ret i32 %v2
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
define <4 x i1> @f(<4 x i1> %x) {
entry:
%v1 = call i1 @llvm.vector.reduce.smin.v4i1(<4 x i1> %x)
%v2 = add <4 x i1> %x, %x
%v3 = insertelement <4 x i1> %v2, i1 true, i64 0
ret <4 x i1> %v3
}
declare i1 @llvm.vector.reduce.smin.v4i1(<4 x i1>)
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
%v1 = call i1 @llvm.vector.reduce.smin.v4i1(<4 x i1> %x)
%v2 = sub nsw <4 x i1> %x, %x
%v3 = insertelement <4 x i1> %v2, i1 true, i64 0
ret <4 x i1> %v3
}
declare i1 @llvm.vector.reduce.smin.v4i1(<4 x i1>)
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
; entry: f
@g1 = global i1 false, align 1
@g2 = global <4 x i1> zeroinitializer, align 1
define <4 x i8> @f(<4 x i8> %x, i1 %y, <4 x i1> %z) {
entry:
%v1 = select i1 %y, i1 %y, i1 %y
store i1 %v1, ptr @g1, align 1
store <4 x i1> %z, ptr @g2, align 1
ret <4 x i8> %x
}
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
@g1 = global [8 x i64] zeroinitializer, align 8
declare void @use.float(float)
define i64 @f(i64 %x, i64 %y, float %z) {
entry:
%v1 = fneg float 1.000000e+00
%v2 = fmul float %v1, %z
%v3 = or i64 %y, 108
store i64 %x, ptr getelementptr inbounds (i64, ptr @g1, i64 5), align 8
call void @use.float(float %v2)
ret i64 %v3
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
define i1 @f(i32 %x) {
entry:
%v1 = icmp ne i32 %x, %x
ret i1 %v1
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = sext i16 %x to i32
%v2 = trunc nuw nsw i32 %v1 to i16
ret i16 %x
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = zext i16 %x to i32
%v2 = trunc nuw nsw i32 %v1 to i16
ret i16 %v2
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
define i16 @f(i16 %x) {
entry:
%0 = sext i16 %x to i32
%1 = trunc i32 %0 to i16
%v1 = sext i16 %1 to i32
%v2 = trunc nuw nsw i32 %v1 to i16
ret i16 %x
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
define <6 x i32> @f(<6 x i32> %x, i32 %y) {
entry:
br label %b1
b1:
%v1 = icmp sle i32 %y, 15
br i1 %v1, label %b1, label %b2
b2:
%v2 = phi <6 x i32> [ %x, %b1 ]
ret <6 x i32> %v2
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
; entry: f
define <2 x i64> @f() {
entry:
%v1 = shl <2 x i64> <i64 2, i64 2>, <i64 63, i64 63>
%v2 = shufflevector <2 x i64> %v1, <2 x i64> <i64 2, i64 2>, <2 x i32> <i32 2, i32 3>
ret <2 x i64> %v2
}
;---
; entry: f
define i8 @f(<4 x i64> %x) {
entry:
%v1 = extractelement <4 x i64> %x, i64 2
%v2 = sitofp i64 %v1 to float
%v3 = sitofp i64 %v1 to float
%v4 = fmul float %v2, %v3
%v5 = fptoui float %v4 to i8
ret i8 %v5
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
define <4 x i8> @f(float %x) {
entry:
%v1 = call float @llvm.minnum.f32(float %x, float %x)
%v2 = fptosi float %v1 to i8
%v3 = insertelement <4 x i8> <i8 1, i8 11, i8 78, i8 12>, i8 %v2, i32 2
%v4 = and <4 x i8> %v3, %v3
ret <4 x i8> %v4
}
declare float @llvm.minnum.f32(float, float)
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
define i8 @f() {
entry:
%v1 = select i1 false, i8 -3, i8 -127
ret i8 %v1
}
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
define <2 x i8> @f(<2 x i8> %x) {
entry:
%v1 = urem <2 x i8> %x, <i8 16, i8 16>
ret <2 x i8> %v1
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = inttoptr i8 %x to ptr
%v2 = ptrtoint ptr %v1 to i8
ret i8 %v2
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
%v2 = or i8 %v1, %v1
%v3 = and i8 %v2, 3
ret i8 %v3
}
;---
; entry: f
define i64 @f(float noundef %x) {
entry:
%v1 = fptosi float %x to i64
%v2 = xor i64 %v1, %v1
ret i64 %v2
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
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = sub i8 %y, -128
%v2 = or i8 %v1, 1
%v3 = xor i8 %v2, %x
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
%v1 = add i16 -2, %x
%v2 = and i16 %v1, 8
%v3 = add i16 %v2, -32768
ret i16 %v3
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
define i1 @f(i16 %x) {
entry:
%v1 = icmp ne i16 %x, -32767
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
define i1 @f(i1 noundef %x, i1 noundef %y) {
entry:
%v1 = icmp ugt i1 %y, true
%v2 = or i1 %x, %y
%v3 = add i1 %v2, %v1
ret i1 %v3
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
define i64 @f(<2 x i1> %x) {
entry:
%v1 = extractelement <2 x i1> %x, i32 0
%v2 = zext i1 %v1 to i64
%v3 = and i64 %v2, 7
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
%v1 = and i16 %x, 32767
%v2 = add i16 -2, %v1
%v3 = and i16 %v2, 15
%v4 = add i16 %v3, -32768
ret i16 %v4
}
;---
; entry: f
define i8 @f(<4 x i8> %x) {
entry:
%v1 = sdiv <4 x i8> %x, <i8 88, i8 3, i8 2, i8 1>
%v2 = extractelement <4 x i8> %v1, i32 0
ret i8 %v2
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = mul nuw i8 %x, -7
%v2 = shl nuw i8 %v1, 1
%v3 = and i8 %v1, 7
%v4 = shl nuw nsw i8 %v2, %v3
ret i8 %v4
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
define i64 @f(float noundef %x) {
entry:
%v1 = fptosi float %x to i64
%v2 = xor i64 %v1, %v1
%v3 = xor i64 %v2, -4449970053114071801
ret i64 %v3
}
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
define i16 @f(i8 %x, i8 %y) {
entry:
%v1 = call i8 @llvm.fshr.i8(i8 %y, i8 %x, i8 15)
%v2 = sext i8 %v1 to i16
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
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = insertvalue { i8, i8 } zeroinitializer, i8 %y, 0
%v2 = extractvalue { i8, i8 } %v1, 0
%v3 = xor i8 %v2, %x
ret i8 %v3
}
;---
; entry: f
define i8 @f(ptr dereferenceable(1) noundef %x) {
entry:
%v1 = load i8, ptr %x, align 16
%v2 = icmp slt i8 %v1, %v1
%v3 = select i1 %v2, i8 -3, i8 -127
ret i8 %v3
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
define <3 x i32> @f(i1 %x) {
entry:
br label %b1
b1:
br i1 %x, label %b2, label %b3
b2:
br label %b1
b3:
%v1 = phi <3 x i32> [ zeroinitializer, %b1 ]
ret <3 x i32> %v1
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
define i8 @f(<4 x i8> %x) {
entry:
%v1 = extractelement <4 x i8> %x, i32 0
%v2 = and i8 %v1, 17
%v3 = and i8 %v2, -1
%v4 = udiv i8 %v3, 5
%v5 = udiv i8 %v4, 1
ret i8 %v5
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
%v3 = sub i32 %y, 7
%v4 = xor i32 %v1, %v3
%v5 = xor i32 %v3, %v1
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
declare i64 @get.i64.anything.any(i64)
define i87 @f(i16 %x) {
entry:
%v1 = zext i16 %x to i64
%v2 = call i64 @get.i64.anything.any(i64 %v1)
%v3 = sext i64 %v1 to i87
ret i87 %v3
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
%v3 = and i1 false, false
store i87 %v2, ptr @g1, align 16
ret i1 %v3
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
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.smin.i32(i32 %x, i32 -16777215)
%v2 = call i32 @llvm.smin.i32(i32 %v1, i32 poison)
ret i32 %v2
}
declare i32 @llvm.smin.i32(i32, i32)
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = ashr i64 %x, 0
%v2 = sext i64 %v1 to i128
%v3 = lshr i128 %v2, 0
%v4 = icmp ule i128 %v3, 18446744073709551615
%v5 = zext i1 %v4 to i64
ret i64 %v5
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.smin.i32(i32 %x, i32 -16777216)
%v2 = call i32 @llvm.smin.i32(i32 %x, i32 -16777214)
ret i32 %v2
}
declare i32 @llvm.smin.i32(i32, i32)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.smin.i32(i32 %x, i32 -16777216)
%v2 = call i32 @llvm.smin.i32(i32 %v1, i32 -16777215)
ret i32 %v2
}
declare i32 @llvm.smin.i32(i32, i32)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.smin.i32(i32 %x, i32 -2147483648)
%v2 = call i32 @llvm.smin.i32(i32 %v1, i32 -16777215)
ret i32 %v2
}
declare i32 @llvm.smin.i32(i32, i32)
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
%v5 = xor i64 %v1, 5
ret i64 %v5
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
define i8 @f(<4 x i8> %x) {
entry:
%v1 = sdiv <4 x i8> %x, <i8 88, i8 3, i8 2, i8 1>
%v2 = extractelement <4 x i8> %v1, i32 0
%v3 = and i8 %v2, 17
%v4 = and i8 %v3, -1
%v5 = udiv i8 %v4, 5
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
define void @f(ptr align 1 noalias %x, i1 %y) {
entry:
%v1 = zext i1 %y to i8
%v2 = and i8 %v1, 3
%v3 = zext i8 %v2 to i64
%v4 = getelementptr inbounds i8, ptr %x, i64 %v3
store i8 %v1, ptr %v4, align 1
ret void
}
;---
; entry: f
define i32 @f(ptr align 1 noalias %x, i1 %y) {
entry:
%v1 = zext i1 %y to i8
%v2 = or i8 %v1, %v1
%v3 = zext i8 %v2 to i64
%v4 = getelementptr inbounds i8, ptr %x, i64 %v3
store i8 %v2, ptr %v4, align 1
ret i32 0
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%0 = mul nsw i32 %x, -8388608
%v1 = call i32 @llvm.smin.i32(i32 %0, i32 8388609)
%v2 = call i32 @llvm.smin.i32(i32 %x, i32 -16777214)
ret i32 %v2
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
%v1 = call i32 @llvm.smin.i32(i32 %x, i32 -2147483648)
%v2 = call i32 @llvm.smax.i32(i32 %v1, i32 %x)
ret i32 %v2
}
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.smax.i32(i32, i32)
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
%v1 = call i32 @llvm.smin.i32(i32 %x, i32 -16777215)
%v2 = call i32 @llvm.umin.i32(i32 %v1, i32 -16777215)
ret i32 %v2
}
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.umin.i32(i32, i32)
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.smin.i32(i32 %x, i32 -16777216)
%v2 = call i32 @llvm.smax.i32(i32 %v1, i32 -16777215)
ret i32 %v2
}
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.smax.i32(i32, i32)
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
define i16 @f(i16 %x) {
entry:
%v1 = insertelement <2 x i16> poison, i16 %x, i32 0
%v2 = shufflevector <2 x i16> <i16 1, i16 33>, <2 x i16> poison, <2 x i32> <i32 1, i32 0>
%v3 = extractelement <2 x i16> %v2, i32 0
ret i16 %v3
}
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
%v2 = call i32 @llvm.smin.i32(i32 %v1, i32 -16777215)
%0 = mul i32 %v1, 100
%1 = shl i32 %0, 0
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
define <2 x i16> @f(i16 %x) {
entry:
%v1 = insertelement <2 x i16> poison, i16 %x, i32 0
%v2 = shufflevector <2 x i16> <i16 1, i16 33>, <2 x i16> poison, <2 x i32> <i32 1, i32 1>
%v3 = xor <2 x i16> %v2, %v1
ret <2 x i16> zeroinitializer
}
;---
; entry: f
@g1 = global i87 0, align 16
define i1 @f(i16 %x, i16 %y) {
entry:
%v1 = zext i16 %y to i64
%v2 = sext i64 %v1 to i87
%v3 = icmp ne i16 %x, -32767
%v4 = icmp sgt i16 %x, -2
%v5 = and i1 %v3, %v4
store i87 %v2, ptr @g1, align 16
ret i1 %v5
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
%0 = add i32 %x, 1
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
%0 = lshr i32 %x, 30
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
define i32 @f(i32 %x) {
entry:
%v1 = call i32 @llvm.smin.i32(i32 %x, i32 -16777215)
%v2 = call i32 @llvm.smax.i32(i32 %v1, i32 -16777215)
%0 = mul i32 %v1, 100
%1 = shl i32 %0, 0
ret i32 %1
}
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.smax.i32(i32, i32)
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
define i32 @f(i32 %x) {
entry:
%0 = call i32 @llvm.umin.i32(i32 -16777216, i32 5)
%v1 = call i32 @llvm.smin.i32(i32 %0, i32 -16777216)
%v2 = call i32 @llvm.smin.i32(i32 %v1, i32 -16777213)
ret i32 %v2
}
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.umin.i32(i32, i32)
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
;===
; passes: function(instcombine)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define i8 @f() {
entry:
%v1 = xor i8 -128, 15
ret i8 %v1
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = and i1 %x, %x
ret i1 %v1
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = and i1 %x, true
ret i1 %v1
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = and i1 %x, false
ret i1 %v1
}
;---
; entry: f
define i1 @f(i17 %x) {
entry:
%v1 = icmp eq i17 %x, %x
ret i1 %v1
}
;---
; entry: f
define i8 @f(i8 range(i8 0, 126) %x) {
entry:
%v1 = lshr i8 %x, 7
ret i8 %v1
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = srem i1 %x, true
%v1 = and i1 %0, true
ret i1 %v1
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = and i1 %x, true
%0 = icmp ult i1 %v1, %x
ret i1 %0
}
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
define i64 @f(i8 %x) {
entry:
%v1 = zext i8 %x to i32
%v2 = zext i32 %v1 to i64
ret i64 %v2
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
define i1 @f(i17 %x) {
entry:
%v1 = icmp eq i17 %x, %x
%0 = add i17 %x, %x
%1 = icmp ne i17 %0, %0
ret i1 %1
}
;---
; entry: f
define i1 @f(i8 %x) {
entry:
%v1 = icmp samesign ule i8 %x, 91
%v2 = select i1 %v1, i1 %v1, i1 false
ret i1 %v1
}
;---
; entry: f
define i1 @f(i8 %x) {
entry:
%v1 = icmp samesign ule i8 %x, 91
%v2 = select i1 %v1, i1 %v1, i1 false
ret i1 %v2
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
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = add nuw i1 %y, %x
%v2 = add i1 true, %x
%v3 = mul i1 %v2, %v1
ret i1 %v3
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
%v1 = add nuw i1 %y, %x
%v2 = add i1 false, %x
%v3 = mul i1 %v2, %v1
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
define i8 @f(i8 range(i8 0, 126) %x) {
entry:
%v1 = shl i8 %x, 1
%v2 = lshr i8 %x, 7
%v3 = or i8 %v2, %v1
ret i8 %v3
}
;---
; entry: f
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = add nuw i1 %y, %x
%v2 = add nuw i1 false, %x
%v3 = mul i1 %v2, %v1
ret i1 %v3
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = icmp uge i64 %x, 16777216
%v2 = sext i1 %v1 to i64
%v3 = add i64 %x, 6
ret i64 %v3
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
%v1 = icmp uge i64 %x, 16777216
%v2 = sext i1 true to i64
%v3 = and i64 %v2, 6
ret i64 %v3
}
;---
; entry: f
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = add nuw i1 %y, %x
%v2 = add i1 true, %x
%v3 = or disjoint i1 %v2, %v1
ret i1 %v3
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
define i64 @f(i64 %x) {
entry:
%v1 = icmp uge i64 %x, 16777216
%v2 = sext i1 %v1 to i64
%v3 = sub nsw i64 %v2, 6
ret i64 %v3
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
define i1 @f(i1 %x) {
entry:
%v1 = uitofp i1 %x to half
%v2 = fsub half %v1, 0xH3800
%v3 = fcmp uno half %v2, 0xH0000
ret i1 %v3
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
define i1 @f(i16 %x) {
entry:
%v1 = icmp slt i16 %x, 0
%v2 = select i1 %v1, i16 %x, i16 0
%v3 = icmp ne i16 %v2, 16383
ret i1 %v3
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
define <4 x i27> @f(<4 x i32> %x) {
entry:
%v1 = trunc <4 x i32> %x to <4 x i27>
%v2 = add nuw <4 x i27> %v1, %v1
ret <4 x i27> %v2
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
%v2 = fsub half 0xH8000, 0xH3800
%v3 = fcmp uno half %v2, 0xH3C00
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
define i64 @f(i64 %x, i64 %y) {
entry:
%v1 = alloca [2 x i64], align 8
store i64 %y, ptr %v1, align 8
%v2 = add i64 %x, %y
ret i64 %v2
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = icmp ugt i64 %x, 262144
%v2 = sext i1 %v1 to i64
%v3 = select i1 %v1, i64 %v2, i64 %v2
ret i64 %v3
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
define i64 @f(i8 %x) {
entry:
%0 = shl nuw nsw i8 %x, 3
%v1 = zext i8 %0 to i32
%1 = and i32 %v1, %v1
%v2 = zext i32 %1 to i64
ret i64 %v2
}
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
define i1 @f(i1 %x) {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %x, i1 %x, i1 %x)
ret i1 %x
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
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
define i1 @f(i1 %x) {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %x, i1 %x, i1 true)
ret i1 %v1
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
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
%v1 = sdiv i32 0, %x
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
%v2 = trunc i32 %v1 to i8
%v3 = insertvalue [4 x i8] c"\02\05\09\FB", i8 %v2, 2
ret [4 x i8] %v3
}
;---
; entry: f
define i16 @f(i1 noundef %x) {
entry:
%v1 = zext i1 %x to i16
%v2 = call i16 @llvm.umax.i16(i16 2, i16 %v1)
ret i16 %v2
}
declare i16 @llvm.umax.i16(i16, i16)
;---
; entry: f
define i16 @f(i16 %x, i1 %y) {
entry:
br i1 %y, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
%v1 = phi i16 [ %x, %b1 ], [ %x, %b2 ]
ret i16 %v1
}
;---
; entry: f
define i16 @f(i1 noundef %x) {
entry:
%v1 = sext i1 %x to i16
%v2 = call i16 @llvm.umax.i16(i16 %v1, i16 %v1)
ret i16 %v2
}
declare i16 @llvm.umax.i16(i16, i16)
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = icmp sge i64 %x, 9223372036854775807
%v2 = select i1 %v1, i64 %x, i64 9223372036854775807
%v3 = or i64 %v2, 2
ret i64 %v3
}
;---
; entry: f
define i64 @f(i64 %x) {
entry:
%v1 = icmp sge i64 9223372036854775807, %x
%v2 = select i1 %v1, i64 %x, i64 9223372036854775807
%v3 = or i64 %v2, 2
ret i64 %v3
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
define i16 @f(i1 noundef %x) {
entry:
%v1 = sext i1 true to i16
%v2 = call i16 @llvm.umax.i16(i16 %v1, i16 %v1)
ret i16 %v2
}
declare i16 @llvm.umax.i16(i16, i16)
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
define i1 @f(i1 %x) {
entry:
%0 = ashr i1 true, %x
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %x, i1 %0, i1 %x)
ret i1 %x
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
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
define i32 @f1(i32 %x) {
entry:
%v1 = sub i32 %x, 1
ret i32 %v1
}
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = add nuw i1 %y, %x
%v2 = call i32 @f1(i32 -1)
ret i1 %v1
}
;---
; entry: f
define <4 x i27> @f(<4 x i32> %x) {
entry:
%v1 = trunc nsw <4 x i32> <i32 -1, i32 3, i32 256, i32 9> to <4 x i27>
%v2 = add nuw <4 x i27> %v1, %v1
ret <4 x i27> %v1
}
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
define i1 @f(i1 %x) {
entry:
%0 = ashr i1 false, false
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %x, i1 %0, i1 %x)
ret i1 %x
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = shl nuw i1 %x, false
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %x, i1 %0, i1 %x)
ret i1 %x
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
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
define i32 @f1(i32 %x) {
entry:
%v1 = sub nuw i32 %x, 500
ret i32 %v1
}
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = add nuw i1 %y, %x
%v2 = call i32 @f1(i32 -1)
ret i1 %x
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
%v2 = ashr i128 2, 64
%v3 = lshr i128 %v2, 65
ret i128 %v3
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
%v2 = shl i128 %v1, 64
%v3 = shl i128 %v2, 65
ret i128 %v3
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
define i128 @f(i64 %x) {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
%v1 = zext i64 %x to i128
%v2 = shl i128 %v1, 64
%v3 = ashr i128 %v2, 64
ret i128 %v3
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %x, i1 %x, i1 true)
%0 = select i1 %x, i1 %v1, i1 %x
ret i1 %0
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
;---
; entry: f
define <4 x i16> @f(<4 x i16> %x) {
entry:
%v1 = ashr <4 x i16> %x, <i16 15, i16 15, i16 15, i16 15>
%v2 = ashr <4 x i16> %v1, <i16 15, i16 15, i16 15, i16 15>
ret <4 x i16> %v2
}
;---
; entry: f
define [4 x i8] @f(i1 %x) {
entry:
%v1 = zext i1 %x to i32
%v2 = trunc nsw i32 %v1 to i8
%0 = sub i8 2, %v2
%v3 = insertvalue [4 x i8] c"\02\05\09\FB", i8 %0, 2
ret [4 x i8] %v3
}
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
define i16 @f(i1 noundef %x) {
entry:
%v1 = zext i1 %x to i16
%0 = or i16 %v1, poison
%v2 = call i16 @llvm.umax.i16(i16 2, i16 %0)
ret i16 %v2
}
declare i16 @llvm.umax.i16(i16, i16)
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
define i32 @f1(i32 %x) {
entry:
%v1 = sub i32 %x, 1
ret i32 %v1
}
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = add nuw i1 %y, %x
%v2 = add i1 false, %x
%v3 = mul i1 %v2, %v1
ret i1 %v3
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
define <4 x i128> @f() {
entry:
%v1 = xor <4 x i128> zeroinitializer, <i128 18446744073709551617, i128 300000, i128 170141183460469231731687303715884105727, i128 9>
ret <4 x i128> %v1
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
define i128 @f(i64 %x) {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
%v1 = zext nneg i64 4294967296 to i128
%v2 = shl i128 64, %v1
%v3 = ashr i128 %v2, 64
ret i128 %v3
}
;---
; entry: f
define i20 @f(i1 noundef %x) {
entry:
%v1 = sext i1 false to i16
%v2 = call i16 @llvm.umax.i16(i16 %v1, i16 %v1)
%v3 = sext i16 %v2 to i20
ret i20 1
}
declare i16 @llvm.umax.i16(i16, i16)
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
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %x, i1 %x, i1 %x)
%0 = icmp ne i1 %v1, false
%1 = xor i1 %x, false
ret i1 %1
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%0 = shl nuw i1 false, false
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %x, i1 %0, i1 %x)
%1 = mul i1 %0, true
ret i1 %1
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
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
define i64 @f(i64 %x) {
entry:
%v1 = icmp ugt i64 %x, 262144
%v2 = sext i1 %v1 to i64
%v3 = select i1 %v1, i64 %v2, i64 %v2
%v4 = icmp uge i64 %v3, 16777216
%v5 = sext i1 %v4 to i64
ret i64 %v5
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
define internal i32 @f1() #0 {
entry:
%v1 = sub i32 0, 1
ret i32 %v1
}
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = add nuw i1 %y, %x
%v2 = call i32 @f1()
ret i1 %v1
}
attributes #0 = { alwaysinline }
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 true, i1 %x, i1 true)
%0 = select i1 %x, i1 %v1, i1 %x
%1 = sub i1 %v1, %0
ret i1 %1
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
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
define i16 @f(i1 noundef %x) {
entry:
%v1 = sext i1 %x to i16
%v2 = call i16 @llvm.umax.i16(i16 %v1, i16 %v1)
%0 = sub i16 0, %v2
%1 = lshr i16 %0, %0
ret i16 %1
}
declare i16 @llvm.umax.i16(i16, i16)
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
define internal i32 @f1(i32 %x) #0 {
entry:
%v1 = sub i32 %x, 1
ret i32 %v1
}
define i1 @f(i1 %x) {
entry:
%v1 = or i1 false, %x
%v2 = call i32 @f1(i32 -1)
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
define internal i32 @f1() #0 {
entry:
%v1 = sub i32 0, 1
ret i32 -1048576
}
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = add nuw i1 %y, %x
%v2 = call i32 @f1()
ret i1 %v1
}
attributes #0 = { alwaysinline }
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %x, i1 %x, i1 true)
%0 = select i1 %v1, i1 true, i1 true
%1 = sub i1 %0, false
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
define i1 @f(i1 %x) {
entry:
%0 = call i1 @llvm.ctpop.i1(i1 %x)
%v1 = call range(i1 -1, 0) i1 @llvm.fshr.i1(i1 %0, i1 %x, i1 %x)
ret i1 %x
}
declare i1 @llvm.fshr.i1(i1, i1, i1)
declare i1 @llvm.ctpop.i1(i1)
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
define i20 @f(i1 noundef %x) {
entry:
%0 = icmp sle i1 %x, true
%v1 = sext i1 %0 to i16
%v2 = call i16 @llvm.umax.i16(i16 %v1, i16 %v1)
%v3 = zext i16 %v2 to i20
ret i20 %v3
}
declare i16 @llvm.umax.i16(i16, i16)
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
%v3 = and i8 %v2, %v2
ret i8 %v3
}
!0 = !{!1, !1, i64 0}
!1 = !{!"i8", !2, i64 0}
!2 = !{!"types"}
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
define i32 @f(i32 %x) {
entry:
%v1 = add i32 %x, 1
%v2 = xor i32 %v1, -1
%v3 = icmp ne i32 %x, %v2
%v4 = add i32 %v1, %x
%v5 = xor i32 %x, %v1
%v6 = select i1 %v3, i32 %v5, i32 %v4
%v7 = mul i32 %v6, 4
ret i32 %v7
}
;---
; entry: f
@g1 = global i64 0, align 8
define float @f(float %x, i1 %y) {
entry:
%v1 = zext i1 %y to i16
%v2 = sext i16 %v1 to i64
%v3 = select i1 %y, float 0.000000e+00, float %x
store i64 %v2, ptr @g1, align 8
ret float %v3
}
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
define <2 x i16> @f(<2 x float> %x) {
entry:
%v1 = fptosi <2 x float> %x to <2 x i16>
%v2 = icmp sgt <2 x i16> %v1, zeroinitializer
%v3 = select <2 x i1> %v2, <2 x i16> %v1, <2 x i16> zeroinitializer
ret <2 x i16> %v3
}
;---
; entry: f
define <2 x i16> @f(<2 x float> %x) {
entry:
%v1 = fptosi <2 x float> %x to <2 x i16>
%v2 = icmp uge <2 x i16> %v1, zeroinitializer
%v3 = select <2 x i1> %v2, <2 x i16> %v1, <2 x i16> zeroinitializer
ret <2 x i16> %v3
}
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
define i16 @f(i1 noundef %x) {
entry:
%v1 = zext i1 false to i16
%0 = shl nsw i16 %v1, 1
%v2 = call i16 @llvm.umin.i16(i16 2, i16 %0)
ret i16 4
}
declare i16 @llvm.umax.i16(i16, i16)
declare i16 @llvm.umin.i16(i16, i16)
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
@g1 = global i64 0, align 8
define float @f(float %x, i1 %y) {
entry:
%v1 = zext i1 %y to i16
%v2 = sext i16 %v1 to i64
%v3 = select i1 %y, float 0.000000e+00, float %x
store i64 %v2, ptr @g1, align 8
ret float 1.000000e+00
}
;---
; entry: f
define void @f(ptr %x, ptr %y, i8 %z) {
entry:
%v1 = add nuw i8 %z, 0
store i8 1, ptr %x, align 1
%v2 = and i8 %v1, 15
%v3 = zext i8 %v2 to i32
%v4 = getelementptr i8, ptr %y, i32 %v3
store i8 %v1, ptr %v4, align 1
ret void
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
declare void @use.double(double)
define i16 @f(double %x, i1 %y) {
entry:
br i1 %y, label %b1, label %b2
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
define i16 @f(i1 noundef %x) {
entry:
%v1 = sext i1 %x to i16
%v2 = call i16 @llvm.smin.i16(i16 %v1, i16 %v1)
%0 = sub i16 %v2, 0
%1 = lshr i16 %0, %0
ret i16 %1
}
declare i16 @llvm.umax.i16(i16, i16)
declare i16 @llvm.smin.i16(i16, i16)
;---
; entry: f
define i16 @f(i1 noundef %x) {
entry:
%v1 = sext i1 %x to i16
%v2 = call i16 @llvm.smin.i16(i16 %v1, i16 %v1)
%0 = sub i16 0, %v2
%1 = lshr i16 %0, %0
ret i16 %1
}
declare i16 @llvm.umax.i16(i16, i16)
declare i16 @llvm.smin.i16(i16, i16)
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
@g1 = global i64 0, align 8
define float @f(float %x, i1 %y) {
entry:
%v1 = zext i1 %y to i16
%v2 = sext i16 %v1 to i64
%v3 = select i1 true, float 0.000000e+00, float %x
store i64 %v2, ptr @g1, align 8
%0 = fdiv float %v3, %x
ret float %0
}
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
@g1 = constant i32 2, align 4
@g2 = global <8 x i1> zeroinitializer, align 1
define i32 @f(<8 x i32> %x, <8 x i32> %y) {
entry:
%v1 = icmp samesign uge <8 x i32> %y, %x
%v2 = load i32, ptr @g1, align 1
store <8 x i1> %v1, ptr @g2, align 1
ret i32 %v2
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
%0 = mul i16 %v1, -1
%v2 = call i16 @llvm.umin.i16(i16 %v1, i16 %0)
ret i16 %v2
}
declare i16 @llvm.umax.i16(i16, i16)
declare i16 @llvm.smax.i16(i16, i16)
declare i16 @llvm.umin.i16(i16, i16)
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
define i16 @f(i1 range(i1 0, -1) %x, i1 noundef %y) {
entry:
br i1 %x, label %b1, label %b2
b1:
%v1 = sext i1 %y to i16
ret i16 %v1
b2:
%v2 = sext i1 %x to i16
%v3 = call i16 @llvm.umax.i16(i16 %v2, i16 %v2)
ret i16 %v3
}
declare i16 @llvm.umax.i16(i16, i16)
;---
; entry: f
define i16 @f(i1 range(i1 0, -1) %x, i1 noundef %y) {
entry:
br i1 %x, label %b1, label %b2
b1:
%v1 = sext i1 %y to i16
ret i16 %v1
b2:
%v2 = zext i1 %x to i16
%v3 = call i16 @llvm.umax.i16(i16 %v2, i16 %v2)
ret i16 %v3
}
declare i16 @llvm.umax.i16(i16, i16)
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
define i16 @f(i1 range(i1 0, -1) %x, i1 noundef %y) {
entry:
br i1 %x, label %b1, label %b2
b1:
%v1 = sext i1 %y to i16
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
declare ptr @malloc(i32)
define i32 @f(i32 %x) {
entry:
%v1 = and i32 %x, 3
%v2 = add i32 %v1, 1
%v3 = mul i32 %v2, 4
%v4 = tail call ptr @malloc(i32 %v3)
call void @llvm.memset.p0.i32(ptr %v4, i8 0, i32 4, i1 false)
ret i32 %x
}
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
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
define <4 x i1> @f(<4 x i128> %x) {
entry:
%v1 = or <4 x i128> %x, %x
%v2 = icmp samesign ult <4 x i128> %v1, <i128 170141183460469231731687303715884105727, i128 170141183460469231731687303715884105727, i128 170141183460469231731687303715884105727, i128 170141183460469231731687303715884105727>
ret <4 x i1> %v2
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
%2 = or i64 %v3, %1
%3 = icmp eq i64 %2, %v2
%v5 = sext i1 %3 to i64
%v6 = sub nsw i64 %v5, 6
ret i64 %v6
}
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
;===
; passes: function(instsimplify)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = and i1 %x, false
ret i1 %v1
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = add i8 0, 3
%v2 = icmp sle i8 %v1, 6
ret i1 %v2
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = sub i8 0, 3
%v2 = icmp sle i8 %v1, 6
ret i1 true
}
;---
; entry: f
define <2 x i1> @f(<2 x i1> %x) {
entry:
%v1 = xor <2 x i1> %x, %x
ret <2 x i1> %v1
}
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
define i16 @f(i16 %x) {
entry:
%v1 = shl i16 %x, 12
%v2 = and i16 255, %v1
ret i16 %v2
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
%v2 = icmp ne i16 %v1, 16
ret i1 %v2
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
define i32 @f(i32 %x) {
entry:
%v1 = or i32 %x, 13
%v2 = or disjoint i32 %v1, %x
ret i32 %v2
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = add i8 0, 3
%0 = shl i8 0, 0
%v2 = icmp sle i8 %0, 6
ret i1 true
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
define i1 @f(i1 %x) {
entry:
%v1 = select i1 %x, i1 %x, i1 true
%v2 = icmp slt i1 %v1, true
ret i1 %v2
}
;---
; entry: f
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = add i8 %y, %x
%v2 = add i8 %v1, 2
%v3 = mul i8 %v2, 1
ret i8 %v3
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = shl i16 %x, 12
%v2 = and i16 %v1, 255
%v3 = sub i16 0, %v2
ret i16 %v3
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = shl i16 %x, 14
%v2 = and i16 %v1, 255
%v3 = sub i16 0, %v2
ret i16 %v3
}
;---
; entry: f
define i8 @f(i1 %x) {
entry:
%v1 = select i1 %x, i1 false, i1 false
%v2 = zext nneg i1 %v1 to i8
ret i8 %v2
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
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = shl i16 %x, 12
%v2 = and i16 %v1, 255
%v3 = or i16 %y, %v2
ret i16 %v3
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
define i16 @f(i16 %x, i16 %y) {
entry:
%v1 = shl i16 %x, 12
%v2 = and i16 %v1, 255
%v3 = sub i16 %y, %v2
ret i16 %v3
}
;---
; entry: f
define i1 @f(i32 %x) {
entry:
%v1 = or i32 %x, 13
%v2 = or disjoint i32 %v1, %x
%v3 = icmp eq i32 %v2, %v2
ret i1 %v3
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
define i1 @f(i1 %x) {
entry:
%v1 = freeze i1 %x
%v2 = select i1 %v1, i1 true, i1 false
%v3 = ashr i1 %v2, false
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
define i16 @f(i16 %x) {
entry:
%v1 = call i16 @llvm.umin.i16(i16 %x, i16 %x)
ret i16 %v1
}
declare i16 @llvm.umin.i16(i16, i16)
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
define i64 @f(i64 %x) #0 {
entry:
%v1 = shl i64 %x, 16
%v2 = lshr i64 %v1, 63
%v3 = lshr i64 %v2, 1
ret i64 %v3
}
attributes #0 = { alwaysinline }
;---
; entry: f
define i1 @f() {
entry:
%v1 = add i8 0, 3
%v2 = xor i8 %v1, 63
%v3 = add i8 %v2, -7
%v4 = add i8 %v3, 0
%v5 = icmp sle i8 %v4, 6
ret i1 %v5
}
;---
; entry: f
define i1 @f() {
entry:
%v1 = add nuw i8 0, 3
%0 = icmp ule i8 %v1, 117
%1 = select i1 %0, i8 31, i8 8
%v2 = icmp sle i8 %1, 6
ret i1 false
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = select i1 %x, i1 %x, i1 true
%v2 = icmp slt i1 %v1, true
%v3 = select i1 %v2, i1 %v1, i1 true
ret i1 %v3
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
define i1 @f(i1 %x) {
entry:
%v1 = select i1 %x, i1 %x, i1 true
%v2 = shl i1 %v1, false
%v3 = shl i1 %v1, false
%v4 = or i1 %v2, %v3
ret i1 %v4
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
define i8 @f(i8 %x) {
entry:
%v1 = shl i8 125, 5
%v2 = add i8 %v1, %x
%v3 = add nsw i8 %v2, 2
%v4 = ashr i8 126, %v3
%v5 = mul i8 %v4, 1
ret i8 %v5
}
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
define i8 @f(i8 %x) {
entry:
%v1 = add nuw i8 0, %x
%v2 = add i8 %x, 0
%v3 = xor i8 %v1, %v2
%v4 = xor i8 %v2, %v2
%v5 = mul nuw i8 %v4, %v3
ret i8 %v5
}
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
define i8 @f(i8 %x, i8 %y) {
entry:
%v1 = add nuw i8 %y, %x
%v2 = add i8 %y, %x
%v3 = xor i8 %v1, %v2
%v4 = xor i8 %v2, %v3
%v5 = mul i8 %v4, %v3
ret i8 %v5
}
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
%v2 = add i8 %y, %x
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
define i64 @f(i64 %x) {
entry:
%v1 = udiv i64 %x, 2
%v2 = icmp ne i64 %x, 0
%v3 = select i1 %v2, i64 %v1, i64 64
%v4 = icmp ne i64 %v3, 0
%v5 = zext i1 %v4 to i64
%v6 = and i64 %v5, 31
ret i64 %v6
}
;---
define i64 @f(i1 %x) #0 {
entry:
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
define <2 x i1> @f(<2 x i1> %x) {
entry:
%v1 = lshr exact <2 x i1> %x, zeroinitializer
%v2 = xor <2 x i1> %x, %x
%v3 = shufflevector <2 x i1> %v1, <2 x i1> %v2, <2 x i32> <i32 0, i32 3>
ret <2 x i1> %v3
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
@g1 = constant i64 -7877953320756798884, align 8
define i64 @f(i64 %x) {
entry:
%v1 = icmp sgt i64 %x, 9
call void @llvm.assume(i1 %v1)
%v2 = load i64, ptr @g1, align 8
ret i64 %v2
}
declare void @llvm.assume(i1)
;---
; entry: f
define internal fastcc i128 @f1(i64 %x) #0 {
entry:
%v1 = sext i64 %x to i128
%v2 = or i128 %v1, %v1
ret i128 %v2
}
define void @f(i64 %x) {
entry:
%v1 = call fastcc i128 @f1(i64 %x)
ret void
}
attributes #0 = { optsize }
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
%0 = shl i1 %x, %x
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
attributes #0 = { noinline }
;---
define i64 @f(i1 %x) #0 {
entry:
%0 = shl i1 %x, false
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
define i32 @f(i1 %x, i32 %y) {
entry:
br label %b1
b1:
br i1 %x, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
%v1 = phi i32 [ %y, %b1 ]
ret i32 %v1
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 8}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = select i1 %x, i1 %x, i1 false
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %x)
%v3 = extractvalue { i1, i1 } %v2, 0
ret i1 %v3
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
;---
; entry: f
define <2 x i1> @f(<2 x i16> range(i16 1, 6) %x) {
entry:
%v1 = call range(i16 -1, 0) <2 x i16> @llvm.ctpop.v2i16(<2 x i16> %x)
%v2 = icmp uge <2 x i16> %v1, zeroinitializer
ret <2 x i1> %v2
}
declare <2 x i16> @llvm.ctpop.v2i16(<2 x i16>)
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
%v1 = select i1 %0, i1 %x, i1 true
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %x)
%v3 = extractvalue { i1, i1 } %v2, 0
ret i1 %v3
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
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
br i1 %x, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
%v1 = phi i32 [ %y, %b1 ]
%0 = select i1 %x, i32 %y, i32 %v1
ret i32 %0
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 8}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = select i1 %x, i1 %x, i1 false
%0 = select i1 %x, i1 %x, i1 %v1
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 %0)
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
br i1 %x, label %b2, label %b3
b2:
br label %b1, !llvm.loop !0
b3:
%v1 = phi i32 [ %y, %b1 ]
%0 = select i1 false, i32 %y, i32 %v1
ret i32 %0
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.interleave.count", i32 8}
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
%0 = or disjoint i32 %y, %y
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
%1 = lshr exact i1 %0, false
%v2 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v1, i1 false)
%v3 = extractvalue { i1, i1 } %v2, 0
ret i1 %v3
}
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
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
define <8 x i50> @f(<8 x i50> %x, <8 x i1> %y) {
entry:
%v1 = sext <8 x i1> %y to <8 x i50>
%v2 = icmp eq <8 x i50> %v1, <i50 1, i50 1, i50 1, i50 1, i50 1, i50 1, i50 1, i50 1>
%v3 = select <8 x i1> %v2, <8 x i50> <i50 1, i50 1, i50 1, i50 1, i50 1, i50 1, i50 1, i50 1>, <8 x i50> %x
ret <8 x i50> %v3
}
;---
; entry: f
define <8 x i50> @f(<8 x i50> %x, <8 x i1> %y) {
entry:
%v1 = zext <8 x i1> %y to <8 x i50>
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
define <8 x i50> @f(i1 %x, <8 x i50> %y) {
entry:
call void @llvm.assume(i1 %x)
%v1 = icmp eq <8 x i50> %y, <i50 1, i50 1, i50 1, i50 1, i50 1, i50 1, i50 1, i50 1>
%v2 = select <8 x i1> %v1, <8 x i50> <i50 1, i50 1, i50 1, i50 1, i50 1, i50 1, i50 1, i50 1>, <8 x i50> %y
ret <8 x i50> %v2
}
declare void @llvm.assume(i1)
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
;===
; passes: function(instsimplify)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = select i1 %x, i1 true, i1 false
ret i1 %v1
}
;---
; entry: f
define i16 @f(i16 %x) {
entry:
%v1 = and i16 %x, %x
%v2 = xor i16 %v1, %x
ret i16 %v2
}
;---
; entry: f
define i12 @f(i12 %x) {
entry:
%v1 = sub nuw i12 %x, 1
%v2 = xor i12 %v1, %v1
ret i12 %v2
}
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
define i1 @f(i16 noundef %x) {
entry:
%v1 = mul i16 %x, 1
%v2 = icmp ugt i16 %v1, -1
ret i1 %v2
}
;---
; entry: f
define i16 @f(<2 x i16> %x) {
entry:
%v1 = extractelement <2 x i16> %x, i32 16777217
ret i16 %v1
}
;---
; entry: f
define i1 @f(float %x) {
entry:
%v1 = fptoui float %x to i16
%v2 = icmp slt i16 %v1, %v1
ret i1 %v2
}
;---
; entry: f
define i1 @f(i16 %x) {
entry:
%v1 = shl i16 %x, 1
%v2 = icmp samesign eq i16 %v1, -32767
ret i1 %v2
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = icmp ule i32 %x, %x
%v2 = select i1 %v1, i32 %x, i32 %x
ret i32 %v2
}
;---
; entry: f
define i32 @f(i32 %x, i1 %y) {
entry:
%v1 = select i1 %y, i32 %x, i32 2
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
%v3 = add i12 %v1, %v2
ret i12 %v3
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
define i1 @f(i1 %x) {
entry:
%0 = or i1 %x, false
%1 = xor i1 %x, %0
%v1 = select i1 %1, i1 false, i1 false
ret i1 %v1
}
;---
; entry: f
define i1 @f(i16 %x) {
entry:
%0 = add i16 %x, 1
%v1 = shl i16 %0, 1
%v2 = icmp samesign eq i16 -32767, %v1
ret i1 %v2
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
define i32 @f(i32 %x) {
entry:
%0 = or i32 %x, 2
%v1 = icmp ule i32 %x, %0
%v2 = select i1 %v1, i32 %x, i32 %x
ret i32 %x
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
define i16 @f(i16 %x) {
entry:
%v1 = shl i16 %x, 1
%v2 = icmp samesign eq i16 %v1, -32767
%v3 = sext i1 %v2 to i16
ret i16 %v3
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
define i12 @f(i12 %x) {
entry:
%0 = lshr i12 -2047, 0
%1 = lshr exact i12 %0, 4
%v1 = add nuw i12 %1, 1
%v2 = xor i12 %v1, %v1
ret i12 %v2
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
define i32 @f(i96 %x) {
entry:
%v1 = trunc i96 %x to i32
%v2 = call noundef i32 @llvm.smin.i32(i32 %v1, i32 %v1)
ret i32 %v2
}
declare i32 @llvm.smin.i32(i32, i32)
;---
; entry: f
define i1 @f(i32 %x, i32 %y, i1 %z) {
entry:
%v1 = select i1 %z, i32 %x, i32 2
%v2 = icmp sle i32 %y, %v1
%v3 = and i1 %v2, %z
%v4 = icmp ne i1 %v3, false
ret i1 %v4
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
define i1 @f(i32 %x, i32 %y, i32 %z) {
entry:
%v1 = icmp ult i32 %z, %x
br i1 %v1, label %b1, label %b2
b1:
%v2 = icmp samesign uge i32 %y, 0
ret i1 %v2
b2:
ret i1 false
}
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
define i12 @f(i12 %x, i12 %y) {
entry:
%v1 = trunc i12 %x to i1
%v2 = sub nuw i12 %y, 1
%v3 = xor i12 %v2, %v2
%v4 = sext i1 %v1 to i12
%v5 = add i12 %v3, %v4
ret i12 %v5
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
define <3 x i4> @f(<3 x i8> %x) {
entry:
%v1 = trunc <3 x i8> %x to <3 x i4>
%v2 = shufflevector <3 x i4> %v1, <3 x i4> poison, <3 x i32> <i32 0, i32 1, i32 2>
ret <3 x i4> %v2
}
;---
; entry: f
define <3 x i4> @f(<3 x i8> %x) {
entry:
%v1 = trunc <3 x i8> %x to <3 x i4>
%v2 = shufflevector <3 x i4> poison, <3 x i4> %v1, <3 x i32> <i32 0, i32 1, i32 2>
ret <3 x i4> %v2
}
;---
; entry: f
define i1 @f(i32 %x, i1 %y) {
entry:
%v1 = trunc i32 %x to i1
%v2 = icmp ne i1 true, false
%v3 = ashr i1 %v1, %y
%v4 = or i1 %v1, %y
%v5 = select i1 %v2, i1 %v4, i1 %v3
ret i1 %v5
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
define <3 x i4> @f(<3 x i8> %x) {
entry:
%v1 = trunc <3 x i8> <i8 1, i8 1, i8 1> to <3 x i4>
%v2 = shufflevector <3 x i4> %v1, <3 x i4> poison, <3 x i32> <i32 0, i32 1, i32 2>
ret <3 x i4> %v2
}
;---
; entry: f
define i32 @f(i32 %x) {
entry:
%v1 = icmp ugt i32 %x, -1
%v2 = zext i1 %v1 to i32
%v3 = select i1 %v1, i32 0, i32 %v2
%v4 = icmp ule i32 %v3, %x
%v5 = select i1 %v4, i32 %x, i32 %x
ret i32 %v5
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
declare void @use.i32(i32)
define i1 @f(i16 %x, i1 %y) {
entry:
%v1 = and i16 %x, %x
%v2 = sext i16 %v1 to i32
%v3 = xor i32 %v2, 3
%v4 = or i1 %y, %y
tail call void @use.i32(i32 %v3)
ret i1 %v4
}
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
define i96 @f(i96 %x) {
entry:
%v1 = trunc i96 %x to i32
%v2 = call noundef i32 @llvm.smax.i32(i32 %v1, i32 %v1)
%v3 = sext i32 %v2 to i96
%v4 = add i96 %v3, 3
ret i96 %v4
}
declare i32 @llvm.smax.i32(i32, i32)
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
define void @f(ptr dereferenceable(4) align 1 nonnull noalias %x) {
entry:
%v1 = getelementptr inbounds nuw i8, ptr %x, i32 0
call void @llvm.memset.p0.i32(ptr %v1, i8 -1, i32 4, i1 false)
ret void
}
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
;---
; entry: f
declare i32 @get.i32.anything.returns(i32) #0
define i32 @f(i16 %x) {
entry:
%v1 = sext i16 %x to i32
%v2 = call i32 @get.i32.anything.returns(i32 %v1)
%v3 = shl i32 %v1, 24
%v4 = and i32 %v3, -16777216
ret i32 %v4
}
attributes #0 = { nounwind willreturn }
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
define float @f(i32 %x) {
entry:
%v1 = sitofp i32 %x to float
%v2 = fcmp ord float %v1, 0.000000e+00
%v3 = select i1 %v2, float %v1, float 0.000000e+00
%v4 = call float @llvm.copysign.f32(float %v1, float %v3)
ret float %v4
}
declare float @llvm.copysign.f32(float, float)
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
define i16 @f(i16 noundef %x, ptr %y) {
entry:
%v1 = alloca i16, align 2
%v2 = icmp eq i16 %x, 16384
%v3 = select i1 %v2, i32 2, i32 2
call void @llvm.memmove.p0.p0.i32(ptr align 2 %y, ptr %v1, i32 %v3, i1 false)
ret i16 %x
}
declare void @llvm.memmove.p0.p0.i32(ptr, ptr, i32, i1)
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
define i1 @f(double %x, i1 %y, i1 %z) {
entry:
br label %b1
b1:
br i1 %z, label %b2, label %b1, !llvm.loop !0
b2:
br i1 %y, label %b4, label %b3
b3:
%v1 = fcmp nnan ninf ord double %x, 0.000000e+00
ret i1 %v1
b4:
ret i1 false
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 4}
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
define <5 x i16> @f(i16 %x, <5 x i16> %y) {
entry:
br label %b1
b1:
%v1 = icmp eq i16 %x, -1
br i1 %v1, label %b2, label %b1, !llvm.loop !0
b2:
%v2 = phi <5 x i16> [ %y, %b1 ]
ret <5 x i16> %v2
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 2}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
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
;===
; passes: function(loop(loop-instsimplify))
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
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
; entry: f
define i8 @f() {
entry:
br label %b1
b1:
%v1 = phi i8 [ -109, %entry ], [ %v3, %b1 ]
%v2 = phi i32 [ 0, %entry ], [ %v4, %b1 ]
%v3 = sub i8 %v1, 0
%v4 = add nuw nsw i32 %v2, 1
%v5 = icmp eq i32 %v4, 6
br i1 %v5, label %b2, label %b1
b2:
%v6 = phi i8 [ %v3, %b1 ]
ret i8 %v6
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
;===
; passes: function(loop(loop-unroll-full))
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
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
;===
; passes: function(loop(loop-unroll-full)),function(correlated-propagation)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define void @f() {
entry:
br label %b1
b1:
%v1 = phi i16 [ 0, %entry ], [ %v2, %b1 ]
%v2 = add i16 %v1, 1
%v3 = icmp slt i16 %v2, 4
br i1 %v3, label %b1, label %b2, !llvm.loop !0
b2:
ret void
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 8}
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
; passes: function(loop(simple-loop-unswitch)),function(loop(loop-instsimplify)),cgscc(inline),function(instsimplify)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define float @f1() {
entry:
ret float 0.000000e+00
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z) {
entry:
%v1 = trunc i64 %z to i8
%v2 = insertvalue { i32, i8, i8, [2 x i8] } { i32 8, i8 127, i8 127, [2 x i8] c"\80\01" }, i8 %v1, 1
%v3 = call float @f1()
ret i64 0
}
;---
; entry: f
define float @f1() {
entry:
ret float -0.000000e+00
}
define i64 @f(float %x, i64 noundef %y, i64 noundef %z) {
entry:
%v1 = trunc i64 %z to i8
%v2 = insertvalue { i32, i8, i8, [2 x i8] } { i32 8, i8 127, i8 127, [2 x i8] c"\80\01" }, i8 %v1, 1
%v3 = call float @f1()
ret i64 0
}
;---
; entry: f
define float @f1(float noundef %x, float %y) {
entry:
%v1 = fcmp uno float %x, %y
%v2 = select i1 %v1, float -1.000000e+00, float %x
ret float %v2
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
define float @f1(float noundef %x, float %y) {
entry:
%v1 = fcmp uno float %x, %y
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
%v1 = call i64 @f1(i64 %y)
ret i64 %v1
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
ret i64 %v2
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
;===
; passes: function(loop-simplify)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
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
; passes: function(memcpyopt),function(dse),cgscc(function-attrs),function(instcombine)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
declare ptr @malloc(i32)
define void @f(i32 %x) {
entry:
%v1 = mul i32 1, 4
%v2 = tail call ptr @malloc(i32 %v1)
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
;===
; passes: function(reassociate)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = add i1 %x, false
ret i1 %v1
}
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
%v1 = or disjoint i8 %x, %x
ret i8 %v1
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
%v1 = or disjoint i1 %x, false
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
define i32 @f() {
entry:
%v1 = xor i64 11, 0
%v2 = trunc i64 %v1 to i32
ret i32 %v2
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
define i1 @f(<8 x i3> %x) {
entry:
%v1 = call i3 @llvm.vector.reduce.mul.v8i3(<8 x i3> %x)
%v2 = sub i3 %v1, %v1
%v3 = trunc i3 %v2 to i1
%v4 = freeze i1 %v3
ret i1 %v4
}
declare i3 @llvm.vector.reduce.mul.v8i3(<8 x i3>)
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
; passes: function(sccp)
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define i16 @f() {
entry:
%v1 = udiv exact i16 1, 2
ret i16 %v1
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
br label %b1
b1:
br i1 %x, label %b1, label %b2
b2:
%v1 = fcmp ord double 0x0010000000000000, 0.000000e+00
ret i1 %v1
}
;---
; entry: f
define i1 @f(i1 %x) {
entry:
br label %b1
b1:
br i1 false, label %b1, label %b2
b2:
%v1 = fcmp nnan ord double -1.000000e+00, 0.000000e+00
ret i1 %v1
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
define <2 x i1> @f() {
entry:
%v1 = fcmp ord <2 x double> <double 6.000000e+12, double 0x43F0000000000000>, <double 0x41E0000000200000, double 0x41E0000000200000>
ret <2 x i1> %v1
}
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
%v2 = mul nsw <8 x i64> %v1, zeroinitializer
ret <8 x i64> %v2
}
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
;===
; passes: function(sccp)
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"
;---
; entry: f
define i3 @f() {
entry:
%v1 = shl i3 -4, 1
ret i3 %v1
}
;---
; entry: f
define i64 @f() {
entry:
%v1 = or i64 2, -1
ret i64 %v1
}
;---
define float @f() {
entry:
%v1 = fneg float 5.000000e-01
ret float %v1
}
;---
; entry: f
define i64 @f() {
entry:
%v1 = or i64 2, -1
%v2 = ashr i64 %v1, 0
ret i64 %v2
}
;---
; entry: f
define i3 @f() {
entry:
br i1 false, label %b2, label %b1
b1:
br label %b2
b2:
ret i3 0
}
;---
; entry: f
define i64 @f() {
entry:
%v1 = or i64 2, -1
%0 = xor i64 %v1, -9223372036854775808
ret i64 %0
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
define i3 @f() {
entry:
%v1 = shl i3 -4, 2
%0 = icmp slt i3 -1, %v1
%1 = zext i1 %0 to i3
ret i3 0
}
;---
; entry: f
define i3 @f() {
entry:
%v1 = shl i3 -4, 1
%0 = icmp slt i3 -1, %v1
%1 = sext i1 %0 to i3
ret i3 %1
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
define i64 @f() {
entry:
%v1 = or i64 2, -1
%0 = mul i64 %v1, 16777215
%1 = add i64 %0, 9223372036854775806
ret i64 %1
}
;---
; entry: f
define i8 @f(i8 %x) {
entry:
%v1 = icmp eq i8 4, -128
br i1 %v1, label %b1, label %b2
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
define i64 @f() {
entry:
%v1 = or i64 -5331473689598871576, 1
%0 = call i64 @llvm.scmp.i64.i64(i64 11, i64 %v1)
ret i64 %0
}
declare i64 @llvm.scmp.i64.i64(i64, i64)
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
define i16 @f(i16 %x, i16 %y) {
entry:
br label %b1
b1:
%v1 = lshr i16 -1, 32767
br i1 true, label %b1, label %b2
b2:
%v2 = add nuw nsw i16 %v1, -1
%v3 = xor i16 %x, %v2
ret i16 %v3
}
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
@g1 = constant [2 x i32] [i32 7, i32 -1], align 16
define i64 @f(i32 %x) {
entry:
%v1 = icmp ult i32 %x, -20000
%v2 = load i32, ptr @g1, align 16
br i1 %v1, label %b1, label %b2
b1:
%v3 = zext i32 %v2 to i64
ret i64 %v3
b2:
ret i64 0
}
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
ret i64 %v2
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 2}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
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
%v3 = mul i1 %v2, %v1
ret i1 %v3
}
;---
; entry: f
define i1 @f(i1 %x, i1 %y) {
entry:
%v1 = add nuw i1 %y, %x
%v2 = add i1 false, %x
%v3 = mul nsw i1 %v2, %v1
ret i1 %v1
}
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
%v1 = add i1 false, %x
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
define i33 @f(i33 %x, i1 %y) {
entry:
br i1 %y, label %b1, label %b2
b1:
br label %b3
b2:
br label %b3
b3:
ret i33 %x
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
%v2 = trunc i64 0 to i32
store i32 %v2, ptr @g1, align 4
%v3 = trunc i64 %v1 to i32
store i32 %v3, ptr getelementptr inbounds (i32, ptr @g1, i32 1), align 4
ret i1 %x
}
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
;===
; passes: function(sroa),function(jump-threading),function(sccp),deadargelim
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
;---
; entry: f
define weak_odr i32 @f1(i32 %x) #0 {
entry:
br i1 false, label %b1, label %b2
b1:
br label %b2
b2:
br i1 false, label %b4, label %b3
b3:
br label %b4
b4:
ret i32 %x
}
define i32 @f() {
entry:
%v1 = xor i32 0, 0
ret i32 %v1
}
attributes #0 = { optsize }
;---
; entry: f
define weak_odr i32 @f1(i1 %x) #0 {
entry:
br i1 %x, label %b1, label %b2
b1:
br label %b2
b2:
br i1 %x, label %b4, label %b3
b3:
br label %b4
b4:
ret i32 0
}
define i8 @f() {
entry:
%v1 = xor i32 0, 0
%v2 = trunc i32 %v1 to i8
ret i8 %v2
}
attributes #0 = { optsize }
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
