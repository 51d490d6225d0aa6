; A clamp is reordered so that it tests the poison of an `ninf` compare.
; blame: instcombine
; report: https://github.com/llvm/llvm-project/issues/143120
; miscompile: 14 19 22
; passes: instcombine
; entry: f
; input: float 0x7FF0000000000000
define float @f(float %x) {
entry:
  %v1 = fcmp ninf olt float %x, -2.555000e+02
  %v2 = select i1 %v1, float -2.555000e+02, float %x
  %v3 = fcmp nnan ugt float %x, 0xC007FFFFE0000000
  %v4 = select i1 %v3, float 0xC007FFFFE0000000, float %v2
  ret float %v4
}
