; The cost model for x86 aborts on `umul.with.overflow` of scalable vectors.
; blame: loop-unroll
; report: none found
; crash: 19 22
; passes: loop-unroll
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define void @f(<vscale x 2 x i1> %x, <vscale x 2 x i1> %y) {
entry:
  br label %b1

b1:
  %v1 = call { <vscale x 2 x i1>, <vscale x 2 x i1> } @llvm.umul.with.overflow.nxv2i1(<vscale x 2 x i1> %x, <vscale x 2 x i1> %y)
  br label %b1
}

declare { <vscale x 2 x i1>, <vscale x 2 x i1> } @llvm.umul.with.overflow.nxv2i1(<vscale x 2 x i1>, <vscale x 2 x i1>)
