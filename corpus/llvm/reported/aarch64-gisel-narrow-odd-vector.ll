; A vector of odd lanes is stored with the wrong spacing.
; blame: GlobalISel
; fixed: 21
; report: https://github.com/llvm/llvm-project/pull/136739
; llc: -mtriple=aarch64-linux-gnu -O2 -global-isel -global-isel-abort=0
; miscompile: 14 19
; ok: 22
; input: i64 0x123456789abcdef
; expected: 0x9abcdefd159e26af   got: 0x89abcdef456789ab
@mem = global [4 x i64] zeroinitializer, align 32
define void @put(ptr %p, i64 %v) noinline {
  %a = insertelement <4 x i64> zeroinitializer, i64 %v, i32 1
  %b = insertelement <4 x i64> %a, i64 %v, i32 2
  %n = trunc <4 x i64> %b to <4 x i50>
  store <4 x i50> %n, ptr %p
  ret void
}
define i64 @f(i64 %v) {
  call void @put(ptr @mem, i64 %v)
  %at = getelementptr i64, ptr @mem, i32 1
  %out = load volatile i64, ptr %at
  ret i64 %out
}
