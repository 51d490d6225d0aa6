; A compare and select is turned round although its zeros differ.
; blame: instcombine
; report: https://github.com/llvm/llvm-project/issues/57357
; fixed: 16
; miscompile: 14
; ok: 19 22
; passes: instcombine
; entry: f
; input: float 0.000000e+00
define float @f(float %x) {
entry:
  %v1 = fcmp ugt float %x, 0.000000e+00
  %v2 = select i1 %v1, float -0.000000e+00, float %x
  ret float %v2
}
