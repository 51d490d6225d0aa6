; `fshl` of zero becomes a shift by the whole width in one lane.
; blame: instcombine
; report: https://github.com/llvm/llvm-project/issues/210605
; miscompile: 14 19 22
; passes: instcombine
; entry: f
; input: <2 x i8> zeroinitializer
define <2 x i8> @f(<2 x i8> %x) {
entry:
  %v1 = call <2 x i8> @llvm.fshl.v2i8(<2 x i8> zeroinitializer, <2 x i8> %x, <2 x i8> <i8 1, i8 0>)
  ret <2 x i8> %v1
}

declare <2 x i8> @llvm.fshl.v2i8(<2 x i8>, <2 x i8>, <2 x i8>)
