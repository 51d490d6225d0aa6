; `fabs` of an `nsz` square is dropped, which frees the sign of zero.
; blame: always-inline
; report: https://github.com/llvm/llvm-project/pull/207623
; miscompile: 14 19 22
; passes: always-inline
; entry: f
; input: float 0.000000e+00
define internal fastcc float @f1(float %x, float %y) unnamed_addr #0 {
entry:
  %v1 = fmul nnan nsz float %x, %y
  %v2 = call float @llvm.fabs.f32(float %v1)
  ret float %v2
}

define float @f(float %x) {
entry:
  %v1 = call fastcc float @f1(float %x, float %x)
  ret float %v1
}

declare float @llvm.fabs.f32(float)

attributes #0 = { alwaysinline }
