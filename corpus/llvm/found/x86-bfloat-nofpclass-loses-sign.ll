; The sign bit of a `bfloat` argument with `nofpclass(inf)` is taken to be zero.
; blame: x86-isel
; report: none found
; miscompile: 22
; ok: 19
; llc: -mtriple=x86_64-unknown-linux-gnu -O2
; entry: f
; input: bfloat 0xRD04D
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define i16 @f(bfloat nofpclass(inf) %x) {
entry:
  %v1 = bitcast bfloat %x to i16
  %v2 = and i16 %v1, -32768
  ret i16 %v2
}
