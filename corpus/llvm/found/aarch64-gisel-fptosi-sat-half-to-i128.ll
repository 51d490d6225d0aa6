; `fptosi.sat` from `half` to `i128` saturates at 64 bits.
; blame: GlobalISel
; report: https://github.com/llvm/llvm-project/pull/215567
; miscompile: 22
; ok: 14 19
; llc: -mtriple=aarch64-unknown-linux-gnu -global-isel -global-isel-abort=0
; entry: f
; input:
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

define i128 @f() {
entry:
  %v1 = call i128 @llvm.fptosi.sat.i128.f16(half 0xH7C00)
  ret i128 %v1
}

declare i128 @llvm.fptosi.sat.i128.f16(half)
