; `fabs` moves before an `fpext`, which may set the sign of a NaN.
; blame: instcombine
; report: none found
; miscompile: 19 22
; ok: 14
; passes: instcombine
; entry: f
; input: float 0x7FF0000020000000
define double @f(float %x) {
entry:
  %v1 = fpext float %x to double
  %v2 = call double @llvm.fabs.f64(double %v1)
  ret double %v2
}

declare double @llvm.fabs.f64(double)
