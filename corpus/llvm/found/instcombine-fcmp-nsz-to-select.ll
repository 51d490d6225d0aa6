; `nsz` moves from an `fcmp` to its `select`.
; blame: instcombine
; report: https://github.com/llvm/llvm-project/issues/140992
; fixed: 21
; miscompile: 14 19
; ok: 22
; passes: instcombine
; entry: f
; input: float 0.000000e+00
define float @f(float %x) {
entry:
  %v1 = fcmp nsz uge float %x, 0.000000e+00
  %v2 = select i1 %v1, float 0.000000e+00, float %x
  ret float %v2
}
