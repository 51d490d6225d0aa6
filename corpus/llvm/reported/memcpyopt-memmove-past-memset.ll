; A `memmove` is deleted although it reads past the `memset`.
; blame: memcpyopt
; report: https://github.com/llvm/llvm-project/pull/206451
; passes: memcpyopt
; miscompile: 22
; ok: 14 19
; input: ptr @buf
; expected: 107   got: 1

@buf = global [16 x i8] c"abcdefghijklmnop"
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
define i8 @f(ptr %p) {
  call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 8, i1 false)
  %from = getelementptr inbounds i8, ptr %p, i64 3
  call void @llvm.memmove.p0.p0.i64(ptr %p, ptr %from, i64 8, i1 false)
  %last = getelementptr inbounds i8, ptr %p, i64 7
  %out = load i8, ptr %last
  ret i8 %out
}
