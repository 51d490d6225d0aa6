; `minimum` tests only for a quiet NaN with `vfpclassss`, and returns the number beside a signalling one.
; blame: x86-isel
; report: none found
; miscompile: 19 22
; llc: -mtriple=x86_64-unknown-linux-gnu -O2 -mcpu=skylake-avx512
; entry: f
; input: float 0x7FF0000020000000, i8 0
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define float @f(float %x, i8 %y) {
entry:
  %v1 = sitofp i8 %y to float
  %v2 = call float @llvm.minimum.f32(float %x, float %v1)
  ret float %v2
}

declare float @llvm.minimum.f32(float, float)
