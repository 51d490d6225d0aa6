; The carry between the halves of a wide `add` is inverted.
; blame: GlobalISel
; report: https://github.com/llvm/llvm-project/pull/199261
; miscompile: 22
; ok: 14 19
; llc: -mtriple=x86_64-unknown-linux-gnu -global-isel -global-isel-abort=0
; entry: f
; input: i96 0, i96 0
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define i96 @f(i96 %x, i96 %y) {
entry:
  %v1 = add i96 %x, %y
  ret i96 %v1
}
