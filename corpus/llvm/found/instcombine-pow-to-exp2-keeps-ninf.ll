; `pow(4, x)` becomes `exp2(2 * x)` and keeps `ninf`, although the product overflows.
; blame: instcombine
; report: none found
; miscompile: 14 19 22
; passes: instcombine
; entry: f
; input: float 0xC7E0000000000000
define float @f(float %x) {
entry:
  %v1 = call ninf float @llvm.pow.f32(float 4.000000e+00, float %x)
  ret float %v1
}

declare float @llvm.pow.f32(float, float)
