; Two subtractions without `reassoc` are regrouped because their sum has it.
; blame: instcombine
; report: none found
; miscompile: 22
; ok: 14 19
; passes: instcombine
; entry: f
; input: double -1.000000e+00, double 0xBFF0000000000001
define double @f(double %x, double %y) {
entry:
  %v1 = fsub double 0.000000e+00, %x
  %v2 = fsub double -1.000000e+00, %y
  %v3 = fadd reassoc nsz double %v1, %v2
  ret double %v3
}
