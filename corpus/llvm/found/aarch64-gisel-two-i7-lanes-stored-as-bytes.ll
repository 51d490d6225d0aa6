; A store of `<2 x i7>` writes a byte for each lane instead of packing their bits.
; blame: GlobalISel
; report: none found
; miscompile: 22
; ok: 14 19
; llc: -mtriple=aarch64-unknown-linux-gnu -O2 -global-isel -global-isel-abort=0
; entry: f
; input:
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

define <2 x i7> @f() {
entry:
  ret <2 x i7> <i7 3, i7 3>
}
