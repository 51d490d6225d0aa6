; `copysign` of a `half` quiets a signalling NaN.
; blame: SelectionDAG
; report: none found
; miscompile: 19 22
; ok: 14
; llc: -mtriple=aarch64-unknown-linux-gnu
; entry: f
; input: half 0xH0000
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

define half @f(half %x) {
entry:
  %v1 = call half @llvm.copysign.f16(half 0xH7C01, half %x)
  ret half %v1
}

declare half @llvm.copysign.f16(half, half)
