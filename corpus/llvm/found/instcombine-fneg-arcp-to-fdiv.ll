; The `arcp` of an `fneg` moves to the strict `fdiv` before it.
; blame: instcombine
; report: none found
; miscompile: 14 19 22
; passes: instcombine
; entry: f
; input: float 4.100000e+01, float 4.100000e+01
define float @f(float %x, float %y) {
entry:
  %v1 = fdiv float %x, %y
  %v2 = fneg arcp float %v1
  ret float %v2
}
