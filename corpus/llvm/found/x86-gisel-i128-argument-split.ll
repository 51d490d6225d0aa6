; An `i128` argument is read half from the last register and half from the stack.
; blame: x86-cf-opt
; report: none found
; miscompile: 22
; ok: 14 19
; llc: -mtriple=x86_64-unknown-linux-gnu -O2 -global-isel -global-isel-abort=0
; entry: f
; input: <8 x i64> zeroinitializer, i64 0, i128 0, i128 0, i128 0
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define i128 @f(<8 x i64> %x, i64 %y, i128 %z, i128 %w, i128 %a4) {
entry:
  ret i128 %a4
}
