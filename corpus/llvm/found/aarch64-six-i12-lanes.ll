; <6 x i12> changes on its way through memory and a call.
; miscompile: 14 19 22
; llc: -mtriple=aarch64-unknown-linux-gnu
; entry: f
; input: <6 x i12> <i12 5, i12 5, i12 5, i12 5, i12 5, i12 5>
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

define <6 x i12> @f(<6 x i12> %x) {
entry:
  ret <6 x i12> %x
}
