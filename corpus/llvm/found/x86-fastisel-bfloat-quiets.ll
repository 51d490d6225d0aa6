; A `bfloat` that is only returned goes through `float`, which quiets a signalling NaN.
; blame: FastISel
; report: https://github.com/llvm/llvm-project/issues/151692
; miscompile: 19 22
; llc: -mtriple=x86_64-unknown-linux-gnu -fast-isel
; entry: f
; input: bfloat 0xRFF81
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define bfloat @f(bfloat %x) {
entry:
  ret bfloat %x
}
