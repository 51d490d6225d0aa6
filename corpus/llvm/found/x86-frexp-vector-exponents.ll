; `frexp` of `<2 x double>` returns the bits of its fractions as the exponents.
; blame: SelectionDAG
; report: https://github.com/llvm/llvm-project/issues/224127
; miscompile: 22
; llc: -mtriple=x86_64-unknown-linux-gnu -O2
; entry: f
; input: <2 x double> <double 2.000000e+00, double 2.000000e+00>
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define { <2 x double>, <2 x i32> } @f(<2 x double> %x) {
entry:
  %v1 = call { <2 x double>, <2 x i32> } @llvm.frexp.v2f64.v2i32(<2 x double> %x)
  ret { <2 x double>, <2 x i32> } %v1
}

declare { <2 x double>, <2 x i32> } @llvm.frexp.v2f64.v2i32(<2 x double>)
