; The third lane of a returned `<3 x double>` never reaches the x87 stack.
; blame: GlobalISel
; report: https://github.com/llvm/llvm-project/pull/196009
; miscompile: 22
; llc: -mtriple=x86_64-unknown-linux-gnu -global-isel -global-isel-abort=0
; entry: f
; input:
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define <3 x double> @f() {
entry:
  ret <3 x double> <double 1.000000e+00, double 0.000000e+00, double 0.000000e+00>
}
