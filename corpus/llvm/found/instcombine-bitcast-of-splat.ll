; The `bitcast` of a splat is folded to a splat although the lanes differ.
; blame: instcombine
; report: https://github.com/llvm/llvm-project/pull/179640
; miscompile: 14 19 22
; passes: instcombine
; entry: f
; input:
define <2 x i20> @f() {
entry:
  %v1 = bitcast <5 x i8> <i8 4, i8 4, i8 4, i8 4, i8 4> to <2 x i20>
  ret <2 x i20> %v1
}
