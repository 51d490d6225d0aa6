; A `udiv` of `<1 x i16>` by a constant is done in 64 bits, without extending the lane.
; blame: SelectionDAG
; report: https://github.com/llvm/llvm-project/issues/221100
; miscompile: 19 22
; ok: 14
; llc: -mtriple=riscv64-unknown-linux-gnu -O2 -global-isel-abort=0 -target-abi=lp64d -mattr=+f,+d
; entry: f
; input: <1 x i16> <i16 -1>
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-linux-gnu"

define <1 x i16> @f(<1 x i16> %x) {
entry:
  %v1 = udiv <1 x i16> %x, <i16 -256>
  ret <1 x i16> %v1
}
