; A `select` that guards poison from `fptosi` is folded away.
; blame: instcombine
; fixed: 20
; report: https://github.com/llvm/llvm-project/issues/136650
; passes: instcombine
; miscompile: 19
; ok: 14 22
; input: float 0x7FF8000000000000, float 1.0e10
; expected: false   got: poison

declare float @llvm.copysign.f32(float, float)
define i1 @f(float %v, float %s) {
  %small = fptosi float %s to i8
  %sign = sitofp i8 %small to float
  %signed = call float @llvm.copysign.f32(float %v, float %sign)
  %isinf = fcmp ueq float %signed, 0x7FF0000000000000
  %isnum = fcmp ord float %v, 0.0
  %out = select i1 %isnum, i1 %isinf, i1 false
  ret i1 %out
}
