; A load of a global takes the offset of its GOT entry for the address.
; blame: GlobalISel
; report: https://github.com/llvm/llvm-project/pull/170038
; miscompile: 22
; ok: 14 19
; llc: -mtriple=x86_64-unknown-linux-gnu -global-isel -global-isel-abort=0
; entry: f
; input:
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@g1 = global [1 x i8] zeroinitializer, align 1

define i8 @f() {
entry:
  %v1 = load i8, ptr @g1, align 1
  ret i8 %v1
}
