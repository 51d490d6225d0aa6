; A `memset` or `memcpy` is lost when its first byte is overwritten.
; blame: instcombine
; report: none found
; fixed: 15
; miscompile: 14
; ok: 19 22
; passes: instcombine
; entry: f
; input:
define i8 @f() {
entry:
  %v1 = alloca [4 x i8], align 16
  call void @llvm.memset.p0.i8(ptr %v1, i8 0, i8 2, i1 false)
  store i8 0, ptr %v1, align 16
  %v2 = getelementptr i8, ptr %v1, i64 1
  %v3 = load i8, ptr %v2, align 1
  ret i8 %v3
}

declare void @llvm.memset.p0.i8(ptr, i8, i8, i1)
