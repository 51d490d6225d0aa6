; An operation that is narrowed keeps `ninf`, although it now overflows.
; blame: instcombine
; report: https://github.com/llvm/llvm-project/pull/202489
; miscompile: 14 19 22
; passes: instcombine
; entry: f
; input: float 0xC7EFFFFFE0000000
define float @f(float %x) {
entry:
  %v1 = fpext float %x to double
  %v2 = fmul ninf double %v1, -4.000000e+00
  %v3 = fptrunc double %v2 to float
  ret float %v3
}
