; `fptrunc` to `bfloat` rounds a quiet NaN like a number, which carries it to -0.0.
; blame: SelectionDAG
; report: none found
; miscompile: 19 22
; llc: -mtriple=aarch64-unknown-linux-gnu -global-isel-abort=0
; entry: f
; input: float 0x7FFFFFFFE0000000, float 0.000000e+00
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

define bfloat @f(float %x, float %y) {
entry:
  %v1 = fdiv float %x, %y
  %v2 = fptrunc float %v1 to bfloat
  ret bfloat %v2
}
