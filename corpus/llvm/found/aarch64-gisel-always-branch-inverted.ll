; A branch on `fcmp true` gets the condition `al`, which is inverted to `nv`, although that branches always too.
; blame: branch-folder
; report: none found
; miscompile: 19 22
; llc: -mtriple=aarch64-unknown-linux-gnu -O2 -global-isel -global-isel-abort=0
; entry: f
; input: float 0.000000e+00, float 0.000000e+00, i8 0
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

@g1 = global [1 x float] zeroinitializer, align 4

define float @f(float %x, float %y, i8 %z) {
entry:
  %v1 = fcmp ugt float %x, 1.000000e+00
  br i1 %v1, label %b1, label %b2

b1:
  %v2 = fcmp true float %x, %y
  br i1 %v2, label %b2, label %b3

b2:
  call void @llvm.memmove.p0.p0.i8(ptr @g1, ptr null, i8 %z, i1 false)
  ret float 1.000000e+00

b3:
  ret float 0.000000e+00
}

declare void @llvm.memmove.p0.p0.i8(ptr, ptr, i8, i1)
