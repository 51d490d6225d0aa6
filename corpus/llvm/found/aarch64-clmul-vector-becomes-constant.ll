; `clmul` of `<2 x i64>` is lowered to a constant that ignores its operands.
; blame: SelectionDAG
; report: none found
; miscompile: 22
; llc: -mtriple=aarch64-unknown-linux-gnu
; entry: f
; input: <2 x i64> zeroinitializer
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

define <2 x i64> @f(<2 x i64> %x) {
entry:
  %v1 = call <2 x i64> @llvm.clmul.v2i64(<2 x i64> %x, <2 x i64> <i64 1, i64 1>)
  ret <2 x i64> %v1
}

declare <2 x i64> @llvm.clmul.v2i64(<2 x i64>, <2 x i64>)
