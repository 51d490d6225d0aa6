; A `vector.compress` that is split picks the lanes of its passthru by the mask, not by the number of lanes kept.
; blame: SelectionDAG
; report: https://github.com/llvm/llvm-project/pull/215772
; miscompile: 22
; ok: 19
; llc: -mtriple=aarch64-unknown-linux-gnu -mattr=+sve2
; entry: f
; input: <8 x i1> <i1 false, i1 false, i1 false, i1 false, i1 true, i1 false, i1 false, i1 false>, <8 x i32> zeroinitializer, <8 x i32> <i32 -283251099, i32 -283251099, i32 -283251099, i32 -283251099, i32 -283251099, i32 -283251099, i32 -283251099, i32 -283251099>
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

define <8 x i32> @f(<8 x i1> %x, <8 x i32> %y, <8 x i32> %z) {
entry:
  %v1 = call <8 x i32> @llvm.experimental.vector.compress.v8i32(<8 x i32> %y, <8 x i1> %x, <8 x i32> %z)
  ret <8 x i32> %v1
}

declare <8 x i32> @llvm.experimental.vector.compress.v8i32(<8 x i32>, <8 x i1>, <8 x i32>)
