; `fneg` of an `fma` becomes `fnmadd`, which returns the other zero.
; blame: aarch64-isel
; report: none found
; miscompile: 14 19 22
; llc: -mtriple=aarch64-unknown-linux-gnu
; entry: f
; input: double 0.000000e+00, double -3.000000e+00, double 0.000000e+00
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

define double @f(double %x, double %y, double %z) {
entry:
  %v1 = call double @llvm.fma.f64(double %x, double %y, double %z)
  %v2 = fneg double %v1
  ret double %v2
}

declare double @llvm.fma.f64(double, double, double)
