; A splat of a loaded byte loses the low bits of its address.
; blame: GlobalISel
; report: https://github.com/llvm/llvm-project/pull/164418
; fixed: 20
; miscompile: 19
; ok: 14 22
; llc: -mtriple=aarch64-unknown-linux-gnu -O2 -global-isel -global-isel-abort=0
; entry: f
; input:
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

@g1 = global <4 x i8> zeroinitializer, align 8
@g2 = private unnamed_addr constant [1 x i8] c"%"
@g3 = global [1 x i8] zeroinitializer, align 4
@g4 = global ptr @f2

define void @f1() {
entry:
  %v1 = load i8, ptr @g2, align 1
  %v2 = insertelement <4 x i8> zeroinitializer, i8 %v1, i32 0
  %v3 = shufflevector <4 x i8> %v2, <4 x i8> zeroinitializer, <4 x i32> zeroinitializer
  store <4 x i8> %v3, ptr @g1, align 8
  ret void
}

define { i16, i8, i16 } @f2(ptr %x) {
entry:
  call void @f1()
  ret { i16, i8, i16 } zeroinitializer
}

define void @f() {
entry:
  %v1 = load ptr, ptr @g4, align 8
  %v2 = call { i16, i8, i16 } %v1(ptr @g3)
  ret void
}
