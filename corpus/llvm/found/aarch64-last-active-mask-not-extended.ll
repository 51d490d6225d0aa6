; `extract.last.active` masks the lane numbers with a promoted mask whose high bits are not extended.
; blame: SelectionDAG
; report: https://github.com/llvm/llvm-project/pull/187949
; miscompile: 22
; llc: -mtriple=aarch64-unknown-linux-gnu -O2
; entry: f
; input: <4 x i1> <i1 true, i1 true, i1 true, i1 true>, <4 x i8> <i8 0, i8 1, i8 0, i8 0>, i8 0
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

define i8 @f(<4 x i1> %x, <4 x i8> %y, i8 %z) {
entry:
  %v1 = call i8 @llvm.experimental.vector.extract.last.active.v4i8(<4 x i8> %y, <4 x i1> %x, i8 %z)
  ret i8 %v1
}

declare i8 @llvm.experimental.vector.extract.last.active.v4i8(<4 x i8>, <4 x i1>, i8)
