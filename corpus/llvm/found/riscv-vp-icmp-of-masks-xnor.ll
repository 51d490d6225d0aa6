; `vp.icmp uge` of two masks becomes `vmxnor`, which tests for equality.
; blame: SelectionDAG
; report: https://github.com/llvm/llvm-project/pull/179801
; miscompile: 19 22
; llc: -mtriple=riscv64-unknown-linux-gnu -O2 -target-abi=lp64d -mattr=+f,+d,+v
; entry: f
; input: <2 x i1> <i1 true, i1 true>, <2 x i1> zeroinitializer
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-linux-gnu"

define <2 x i1> @f(<2 x i1> %x, <2 x i1> %y) {
entry:
  %v1 = call <2 x i1> @llvm.vp.icmp.v2i1(<2 x i1> %x, <2 x i1> %y, metadata !"uge", <2 x i1> <i1 true, i1 true>, i32 2)
  ret <2 x i1> %v1
}

declare <2 x i1> @llvm.vp.icmp.v2i1(<2 x i1>, <2 x i1>, metadata, <2 x i1>, i32)
