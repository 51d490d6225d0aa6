; A multiplication without `reassoc` is merged into its user, which has it.
; blame: x86-isel
; report: none found
; miscompile: 22
; ok: 14 19
; llc: -mtriple=x86_64-unknown-linux-gnu
; entry: f
; input: float 0x3FF0000020000000
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define float @f(float %x) {
entry:
  %v1 = fmul float %x, 3.000000e+00
  %v2 = fmul reassoc float %v1, 3.000000e+00
  ret float %v2
}
