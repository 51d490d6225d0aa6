; The integer exponents of a vector `ldexp` go to `vscalefps` as if they were floats.
; blame: SelectionDAG
; report: https://github.com/llvm/llvm-project/pull/199263
; miscompile: 22
; ok: 19
; llc: -mtriple=x86_64-unknown-linux-gnu -mcpu=skylake-avx512
; entry: f
; input: <2 x half> zeroinitializer, <2 x i16> <i16 -1, i16 -1>
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define <2 x half> @f(<2 x half> %x, <2 x i16> %y) {
entry:
  %v1 = call <2 x half> @llvm.ldexp.v2f16.v2i16(<2 x half> %x, <2 x i16> %y)
  ret <2 x half> %v1
}

declare <2 x half> @llvm.ldexp.v2f16.v2i16(<2 x half>, <2 x i16>)
