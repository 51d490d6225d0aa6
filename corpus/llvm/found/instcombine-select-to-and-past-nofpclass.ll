; A `select` becomes an `and` although `nofpclass` can make its arm poison.
; blame: instcombine
; report: none found
; miscompile: 19 22
; passes: instcombine
; entry: f
; input: float 0x7FF0000020000000, i1 false
define i1 @f(float noundef %x, i1 %y) local_unnamed_addr {
entry:
  %v1 = call nofpclass(nan) float @llvm.fabs.f32(float %x)
  %v2 = fcmp ult float %v1, 1.000000e+00
  %v3 = select i1 %y, i1 %v2, i1 false
  ret i1 %v3
}

declare float @llvm.fabs.f32(float)
