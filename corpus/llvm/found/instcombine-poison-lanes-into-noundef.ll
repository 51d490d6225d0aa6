; The unused lanes of a `noundef` argument become poison.
; blame: instcombine
; report: none found
; miscompile: 22
; passes: instcombine
; entry: f
; input: <4 x i1> zeroinitializer
define <2 x double> @f(<4 x i1> %x) {
entry:
  %v1 = call <4 x double> @llvm.masked.load.v4f64.p0(ptr null, <4 x i1> %x, <4 x double> noundef zeroinitializer)
  %v2 = shufflevector <4 x double> %v1, <4 x double> zeroinitializer, <2 x i32> <i32 0, i32 1>
  ret <2 x double> %v2
}

declare <4 x double> @llvm.masked.load.v4f64.p0(ptr, <4 x i1>, <4 x double>)
