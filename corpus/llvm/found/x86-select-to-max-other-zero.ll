; A `select` of -0.0 becomes `maxss`, which returns the other zero.
; blame: x86-isel
; report: none found
; miscompile: 14 19 22
; llc: -mtriple=x86_64-unknown-linux-gnu -O2
; entry: f
; input: float 0.000000e+00
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define float @f(float %x) {
entry:
  %v1 = fcmp nnan ule float %x, 0.000000e+00
  %v2 = select i1 %v1, float -0.000000e+00, float %x
  ret float %v2
}
