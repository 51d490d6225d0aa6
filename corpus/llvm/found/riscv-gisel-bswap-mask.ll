; `bswap` of `i64` uses a sign-extended mask for its fourth byte.
; blame: GlobalISel
; report: https://github.com/llvm/llvm-project/issues/199386
; miscompile: 19 22
; ok: 14
; llc: -mtriple=riscv64-unknown-linux-gnu -global-isel -global-isel-abort=0
; entry: f
; input: i64 -2
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-linux-gnu"

define i64 @f(i64 %x) {
entry:
  %v1 = call i64 @llvm.bswap.i64(i64 %x)
  ret i64 %v1
}

declare i64 @llvm.bswap.i64(i64)
