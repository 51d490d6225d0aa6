; A lane that a shuffle passes by joins an `nsz fadd`.
; blame: instcombine
; report: none found
; miscompile: 14 19 22
; passes: instcombine
; entry: f
; input: i8 0
define <2 x double> @f(i8 %x) {
entry:
  %v1 = uitofp i8 %x to double
  %v2 = insertelement <2 x double> zeroinitializer, double %v1, i32 0
  %v3 = fadd nsz <2 x double> %v2, <double -1.000000e+00, double -1.000000e+00>
  %v4 = shufflevector <2 x double> %v2, <2 x double> %v3, <2 x i32> <i32 2, i32 1>
  ret <2 x double> %v4
}
