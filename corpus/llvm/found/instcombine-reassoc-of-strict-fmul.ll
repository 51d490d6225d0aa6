; A multiplication without `reassoc` is regrouped because its user has it.
; blame: instcombine
; report: https://github.com/llvm/llvm-project/pull/71277
; miscompile: 22
; ok: 14 19
; passes: instcombine
; entry: f
; input: double 0x430AF286BCA1AF28, double 9.500000e+00
define double @f(double %x, double %y) {
entry:
  %v1 = fmul double %x, %y
  %v2 = fmul reassoc double %v1, %x
  ret double %v2
}
