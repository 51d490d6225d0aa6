; `uitofp` of a negative `fptosi` is taken to be exact, and its overflow in `half` is lost.
; blame: instcombine
; report: none found
; miscompile: 14 19 22
; passes: instcombine
; entry: f
; input: bfloat 0xRC130
define float @f(bfloat %x) {
entry:
  %v1 = fpext bfloat %x to float
  %v2 = fptosi float %v1 to i16
  %v3 = uitofp i16 %v2 to half
  %v4 = fpext half %v3 to float
  ret float %v4
}
