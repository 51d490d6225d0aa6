; A compare and select returns a signalling NaN that it doesn't pick.
; blame: aarch64-isel
; report: https://github.com/llvm/llvm-project/issues/176624
; miscompile: 14 19 22
; llc: -mtriple=aarch64-unknown-linux-gnu -O2
; entry: f
; input: float 0xFFF0000020000000
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

define float @f(float %x) {
entry:
  %v1 = fcmp ugt float %x, -1.900000e+01
  %v2 = select i1 %v1, float -1.900000e+01, float %x
  ret float %v2
}
