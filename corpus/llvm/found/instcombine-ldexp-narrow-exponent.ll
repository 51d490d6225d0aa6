; A negative `i8` exponent of `ldexp` is read as unsigned.
; blame: instcombine
; report: none found
; miscompile: 22
; ok: 14 19
; passes: instcombine
; entry: f
; input: double 1.000000e+00
define double @f(double %x) {
entry:
  %v1 = call double @llvm.ldexp.f64.i8(double %x, i8 -1)
  ret double %v1
}

declare double @llvm.ldexp.f64.i8(double, i8)
