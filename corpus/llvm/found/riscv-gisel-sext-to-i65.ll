; A `sext` to `i65` that is shifted by zero becomes a zero extension.
; blame: GlobalISel
; report: none found
; miscompile: 19 22
; ok: 14
; llc: -mtriple=riscv64-unknown-linux-gnu -global-isel -global-isel-abort=0
; entry: f
; input: i8 -1
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-linux-gnu"

define i65 @f(i8 %x) {
entry:
  %v1 = sext i8 %x to i65
  %v2 = shl i65 %v1, 0
  ret i65 %v2
}
