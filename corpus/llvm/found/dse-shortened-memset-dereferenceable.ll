; A shortened `memset` keeps `dereferenceable`.
; blame: dse
; fixed: 21
; report: https://github.com/llvm/llvm-project/issues/115976
; miscompile: 14 19
; ok: 22
; passes: dse
; entry: f
; input:
@g1 = global [20 x i32] zeroinitializer, align 4

define void @f() {
entry:
  call void @llvm.memset.p0.i8(ptr dereferenceable(80) @g1, i8 0, i8 2, i1 false)
  store i8 0, ptr @g1, align 4
  ret void
}

declare void @llvm.memset.p0.i8(ptr, i8, i8, i1)
