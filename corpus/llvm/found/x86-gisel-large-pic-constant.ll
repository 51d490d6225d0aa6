; In the large code model, a constant's offset from the GOT is taken for its address.
; blame: GlobalISel
; report: none found
; miscompile: 14 19 22
; llc: -mtriple=x86_64-unknown-linux-gnu -O2 -global-isel -global-isel-abort=0 -code-model=large -relocation-model=pic
; entry: f
; input:
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define double @f() {
entry:
  ret double 0.000000e+00
}
