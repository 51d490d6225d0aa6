; `minnum` of -0.0 and 0.0 returns 0.0.
; blame: SelectionDAG
; report: https://github.com/llvm/llvm-project/issues/169122
; miscompile: 22
; ok: 14 19
; llc: -mtriple=x86_64-unknown-linux-gnu
; entry: f
; input: float -0.000000e+00
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define float @f(float %x) {
entry:
  %v1 = call float @llvm.minnum.f32(float %x, float 0.000000e+00)
  ret float %v1
}

declare float @llvm.minnum.f32(float, float)
