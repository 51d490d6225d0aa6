; A `bitcast` of `<8 x i24>` to `<6 x i32>` copies the lanes instead of packing their bits.
; blame: SelectionDAG
; report: none found
; miscompile: 14 19 22
; llc: -mtriple=aarch64-unknown-linux-gnu -global-isel-abort=0
; entry: f
; input:
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

define <6 x i32> @f() {
entry:
  %v1 = bitcast <8 x i24> <i24 50, i24 50, i24 50, i24 50, i24 50, i24 50, i24 50, i24 50> to <6 x i32>
  ret <6 x i32> %v1
}
