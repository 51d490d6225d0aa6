; A `<1 x i128>` argument is not read from its registers, and half of it comes from the flags.
; blame: FastISel
; report: none found
; miscompile: 14 19 22
; llc: -mtriple=aarch64-unknown-linux-gnu -fast-isel
; entry: f
; input: <1 x i128> zeroinitializer
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

@g1 = global i1 false

define <1 x i128> @f(<1 x i128> %x) {
entry:
  store i1 false, ptr @g1, align 1
  ret <1 x i128> %x
}
