; The cost model for x86 aborts on a lane of a scalable vector.
; blame: ipsccp
; report: https://github.com/llvm/llvm-project/issues/176823
; crash: 19 22
; ok: 14
; passes: ipsccp
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define void @f(<vscale x 2 x i8> %x) {
entry:
  %v1 = extractelement <vscale x 2 x i8> %x, i32 0
  ret void
}
