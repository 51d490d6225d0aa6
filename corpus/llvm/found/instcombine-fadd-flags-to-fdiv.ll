; The `ninf` of an `fadd` moves to the `fdiv` of a negated value before it.
; blame: instcombine
; report: none found
; miscompile: 14 19 22
; passes: instcombine
; entry: f
; input: float 0.000000e+00, float 0xFFF0000000000000, float 0.000000e+00
define float @f(float %x, float %y, float %z) {
entry:
  %v1 = fneg float %x
  %v2 = fdiv float %v1, %y
  %v3 = fadd ninf float %z, %v2
  ret float %v3
}
