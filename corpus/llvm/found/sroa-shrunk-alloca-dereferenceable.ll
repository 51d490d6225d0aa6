; A `memmove` keeps `dereferenceable` when its `alloca` shrinks.
; blame: sroa
; report: none found
; miscompile: 14 19 22
; passes: sroa
; entry: f
; input:

define void @f() {
entry:
  %v1 = alloca [40 x i16], align 2
  %v1.i = getelementptr i8, ptr %v1, i64 1
  call void @llvm.memmove.p0.p0.i8(ptr dereferenceable(80) %v1, ptr %v1.i, i8 2, i1 false)
  ret void
}

declare void @llvm.memmove.p0.p0.i8(ptr, ptr, i8, i1)
