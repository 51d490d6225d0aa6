; `vector.compress` addresses the lanes in its stack slot by whole bytes, although lanes of `i4` are packed.
; blame: SelectionDAG
; report: none found
; miscompile: 22
; llc: -mtriple=riscv64-unknown-linux-gnu -target-abi=lp64d -mattr=+f,+d
; entry: f
; input: <2 x i1> zeroinitializer, <2 x i4> zeroinitializer, <2 x i4> <i4 -4, i4 -4>
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-linux-gnu"

define <2 x i4> @f(<2 x i1> %x, <2 x i4> %y, <2 x i4> %z) {
entry:
  %v1 = call <2 x i4> @llvm.experimental.vector.compress.v2i4(<2 x i4> %y, <2 x i1> %x, <2 x i4> %z)
  ret <2 x i4> %v1
}

declare <2 x i4> @llvm.experimental.vector.compress.v2i4(<2 x i4>, <2 x i1>, <2 x i4>)
