; A `select` between 0.0 and -0.0 is folded like `maxnum`, which returns the other zero.
; blame: SelectionDAG
; report: https://github.com/llvm/llvm-project/issues/93414
; miscompile: 14 19 22
; llc: -mtriple=riscv64-unknown-linux-gnu -O2 -target-abi=lp64d -mattr=+f,+d
; entry: f
; input:
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-linux-gnu"

define double @f() {
entry:
  %v1 = fcmp ogt double 0.000000e+00, -0.000000e+00
  %v2 = select i1 %v1, double 0.000000e+00, double -0.000000e+00
  ret double %v2
}
