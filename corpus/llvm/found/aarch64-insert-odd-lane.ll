; A lane of <4 x i50> is written at the wrong bit by a variable index.
; miscompile: 14
; ok: 19 22
; llc: -mtriple=aarch64-unknown-linux-gnu -O2
; entry: f
; input: i50 1
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

define <4 x i50> @f(i50 %x) {
entry:
  %v1 = insertelement <4 x i50> zeroinitializer, i50 1, i50 %x
  ret <4 x i50> %v1
}
