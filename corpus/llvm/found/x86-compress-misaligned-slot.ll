; `vector.compress` reads its stack slot with `vmovaps`, which needs more alignment than the slot has.
; blame: x86-isel
; report: https://github.com/llvm/llvm-project/pull/200622
; miscompile: 22
; llc: -mtriple=x86_64-unknown-linux-gnu -mattr=+f16c
; entry: f
; input: <2 x i1> zeroinitializer, <2 x i128> zeroinitializer, <2 x i128> zeroinitializer
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define <2 x i128> @f(<2 x i1> %x, <2 x i128> %y, <2 x i128> %z) {
entry:
  %v1 = call <2 x i128> @llvm.experimental.vector.compress.v2i128(<2 x i128> %y, <2 x i1> %x, <2 x i128> %z)
  ret <2 x i128> %v1
}

declare <2 x i128> @llvm.experimental.vector.compress.v2i128(<2 x i128>, <2 x i1>, <2 x i128>)
