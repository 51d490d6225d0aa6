; The high bits of a poison lane of `fptoui` reach the next lane when their stores are merged.
; blame: SelectionDAG
; report: none found
; miscompile: 14 19 22
; llc: -mtriple=riscv64-unknown-linux-gnu -target-abi=lp64d -mattr=+f,+d
; entry: f
; input: <3 x double> <double 0xFFF8000000000001, double 0.000000e+00, double 0.000000e+00>
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-linux-gnu"

define <3 x i8> @f(<3 x double> %x) {
entry:
  %v1 = fptoui <3 x double> %x to <3 x i8>
  ret <3 x i8> %v1
}
