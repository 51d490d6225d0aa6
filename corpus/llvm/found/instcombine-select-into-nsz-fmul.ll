; A `select` sinks into an `nsz` `fmul`.
; blame: instcombine
; report: https://github.com/llvm/llvm-project/pull/114499
; fixed: 19
; miscompile: 14
; ok: 19 22
; passes: instcombine
; entry: f
; input: float 0.000000e+00, i1 false
define float @f(float %x, i1 %y) {
entry:
  %v1 = fmul nsz float %x, %x
  %v2 = select i1 %y, float %v1, float %x
  ret float %v2
}
