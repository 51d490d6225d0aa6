; `smul.with.overflow` of vectors shifts each lane by the width of the whole vector, and reports an overflow where there is none.
; blame: GlobalISel
; report: none found
; miscompile: 22
; ok: 14 19
; llc: -mtriple=aarch64-unknown-linux-gnu -global-isel -global-isel-abort=0
; entry: f
; input: <4 x i64> <i64 2, i64 2, i64 2, i64 2>, <4 x i64> <i64 1099511627840, i64 1099511627840, i64 1099511627840, i64 1099511627840>
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

define { <4 x i64>, <4 x i1> } @f(<4 x i64> %x, <4 x i64> %y) {
entry:
  %v1 = call { <4 x i64>, <4 x i1> } @llvm.smul.with.overflow.v4i64(<4 x i64> %x, <4 x i64> %y)
  ret { <4 x i64>, <4 x i1> } %v1
}

declare { <4 x i64>, <4 x i1> } @llvm.smul.with.overflow.v4i64(<4 x i64>, <4 x i64>)
