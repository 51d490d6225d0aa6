; `fptrunc` to `bfloat` becomes `vcvtneps2bf16`, which flushes a subnormal result to zero.
; blame: SelectionDAG
; report: https://github.com/llvm/llvm-project/pull/221052
; miscompile: 19 22
; llc: -mtriple=x86_64-unknown-linux-gnu -O2 -mcpu=cooperlake
; entry: f
; input: float 0x3800000000000000
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define bfloat @f(float %x) {
entry:
  %v1 = fptrunc float %x to bfloat
  ret bfloat %v1
}
