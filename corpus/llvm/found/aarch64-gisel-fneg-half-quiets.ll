; `fneg` of a `half` quiets a signalling NaN.
; blame: GlobalISel
; report: none found
; fixed: 20
; miscompile: 19
; ok: 14 22
; llc: -mtriple=aarch64-unknown-linux-gnu -O2 -global-isel -global-isel-abort=0
; entry: f
; input: half 0xH7C01
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

define half @f(half %x) {
entry:
  %v1 = fneg half %x
  ret half %v1
}
