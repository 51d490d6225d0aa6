; 0.0 + x becomes x although x is nsz.
; miscompile: 14 19 22
; passes: early-cse
; entry: f
; input: double 0.000000e+00
define double @f(double %x) {
entry:
  %v1 = call nsz double @llvm.fabs.f64(double %x)
  %v2 = fadd double 0.000000e+00, %v1
  ret double %v2
}

declare double @llvm.fabs.f64(double)
