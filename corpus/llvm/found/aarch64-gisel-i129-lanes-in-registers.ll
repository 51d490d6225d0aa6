; GlobalISel expects each lane of a `<2 x i129>` argument in three registers, and SelectionDAG passes it in four.
; blame: GlobalISel
; report: none found
; miscompile: 14 19 22
; llc: -mtriple=aarch64-unknown-linux-gnu -global-isel -global-isel-abort=0
; entry: f
; input: <2 x i129> <i129 1, i129 2>
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

define i64 @f(<2 x i129> %x) {
entry:
  %v1 = extractelement <2 x i129> %x, i64 1
  %v2 = trunc i129 %v1 to i64
  ret i64 %v2
}
