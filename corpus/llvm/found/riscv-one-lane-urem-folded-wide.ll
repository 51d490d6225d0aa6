; `urem` of a constant `<1 x i8>` is folded on the sign-extended lane.
; blame: SelectionDAG
; report: none found
; miscompile: 19 22
; ok: 14
; llc: -mtriple=riscv64-unknown-linux-gnu -O2 -target-abi=lp64f -mattr=+f
; entry: f
; input:
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-linux-gnu"

define <1 x i8> @f() {
entry:
  %v1 = insertelement <1 x i8> zeroinitializer, i8 -1, i32 0
  %v2 = urem <1 x i8> %v1, <i8 37>
  ret <1 x i8> %v2
}
