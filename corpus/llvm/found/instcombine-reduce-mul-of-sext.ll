; The product of an odd number of extended truths loses its sign.
; blame: instcombine
; report: https://github.com/llvm/llvm-project/pull/199401
; miscompile: 14 19 22
; passes: instcombine
; entry: f
; input: <5 x i1> <i1 true, i1 true, i1 true, i1 true, i1 true>
define i8 @f(<5 x i1> %x) {
entry:
  %v1 = sext <5 x i1> %x to <5 x i8>
  %v2 = call i8 @llvm.vector.reduce.mul.v5i8(<5 x i8> %v1)
  ret i8 %v2
}

declare i8 @llvm.vector.reduce.mul.v5i8(<5 x i8>)
