; A division without `reassoc` or `arcp` is regrouped because its user has them.
; blame: instcombine
; report: https://github.com/llvm/llvm-project/pull/174291
; miscompile: 22
; ok: 14 19
; passes: instcombine
; entry: f
; input: float 1.500000e+00, float 2.500000e+00, float 1.000000e+00
define float @f(float %x, float %y, float %z) {
entry:
  %v1 = fdiv float %x, %y
  %v2 = fdiv reassoc arcp float %z, %v1
  ret float %v2
}
