; A volatile `memset` is deleted because a `memcpy` overwrites it.
; blame: memcpyopt
; report: https://github.com/llvm/llvm-project/pull/200100
; miscompile: 14 19 22
; passes: memcpyopt
; entry: f
; input:
@g1 = global [1 x i16] zeroinitializer, align 2
@g2 = global double 0.000000e+00, align 8

define void @f() {
entry:
  call void @llvm.memset.p0.i8(ptr @g2, i8 0, i8 1, i1 true)
  call void @llvm.memcpy.p0.p0.i8(ptr @g2, ptr @g1, i8 1, i1 false)
  ret void
}

declare void @llvm.memcpy.p0.p0.i8(ptr, ptr, i8, i1)

declare void @llvm.memset.p0.i8(ptr, i8, i8, i1)
