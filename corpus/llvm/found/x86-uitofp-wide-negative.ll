; `uitofp` of an `i256` to `fp128` takes the top bit for a sign, and gives a negative number.
; blame: SelectionDAG
; report: none found
; miscompile: 19 22
; llc: -mtriple=x86_64-unknown-linux-gnu -O2
; entry: f
; input: i256 -1
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define fp128 @f(i256 %x) {
entry:
  %v1 = uitofp i256 %x to fp128
  ret fp128 %v1
}
