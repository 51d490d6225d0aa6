; `fshr` becomes `fshl` although a lane shifts by zero.
; blame: instcombine
; fixed: 19
; report: https://github.com/llvm/llvm-project/issues/89338
; miscompile: 14
; ok: 19 22
; passes: instcombine
; entry: f
; input: <2 x i8> zeroinitializer
@g1 = global <2 x i8> zeroinitializer, align 16

define void @f(<2 x i8> %x) {
entry:
  %v1 = call <2 x i8> @llvm.fshr.v2i8(<2 x i8> %x, <2 x i8> <i8 -1, i8 -1>, <2 x i8> <i8 1, i8 0>)
  store <2 x i8> %v1, ptr @g1, align 16
  ret void
}

declare <2 x i8> @llvm.fshr.v2i8(<2 x i8>, <2 x i8>, <2 x i8>)
