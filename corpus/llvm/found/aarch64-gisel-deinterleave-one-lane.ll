; `deinterleave2` into vectors of one lane never writes its second result.
; blame: GlobalISel
; report: https://github.com/llvm/llvm-project/issues/214713
; miscompile: 22
; ok: 19
; llc: -mtriple=aarch64-unknown-linux-gnu -global-isel -global-isel-abort=0
; entry: f
; input: <2 x double> zeroinitializer
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

define { <1 x double>, <1 x double> } @f(<2 x double> %x) {
entry:
  %v1 = call { <1 x double>, <1 x double> } @llvm.vector.deinterleave2.v2f64(<2 x double> %x)
  ret { <1 x double>, <1 x double> } %v1
}

declare { <1 x double>, <1 x double> } @llvm.vector.deinterleave2.v2f64(<2 x double>)
