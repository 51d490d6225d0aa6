; `sitofp` of a huge `i256` wraps the exponent instead of giving infinity.
; blame: SelectionDAG
; report: https://github.com/llvm/llvm-project/issues/189054
; miscompile: 19 22
; llc: -mtriple=x86_64-unknown-linux-gnu -O2
; entry: f
; input: i256 57896044618658097711785492504343953926634992332820282019728792003956564819967
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define half @f(i256 %x) {
entry:
  %v1 = sitofp i256 %x to half
  ret half %v1
}
