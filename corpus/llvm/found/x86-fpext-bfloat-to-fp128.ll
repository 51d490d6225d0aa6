; `fpext` of `<2 x bfloat>` to `fp128` stops at `float`, and returns bytes of the stack.
; blame: SelectionDAG
; report: none found
; miscompile: 19 22
; llc: -mtriple=x86_64-unknown-linux-gnu
; entry: f
; input: <2 x bfloat> zeroinitializer
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define <2 x fp128> @f(<2 x bfloat> %x) {
entry:
  %v1 = fpext <2 x bfloat> %x to <2 x fp128>
  ret <2 x fp128> %v1
}
