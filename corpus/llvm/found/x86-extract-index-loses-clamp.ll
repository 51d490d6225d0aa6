; A poison index of `extractelement` loses its clamp, and the load from the stack faults.
; blame: SelectionDAG
; report: https://github.com/llvm/llvm-project/pull/88985
; miscompile: 22
; ok: 19
; llc: -mtriple=x86_64-unknown-linux-gnu
; entry: f
; input:
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define i8 @f() {
entry:
  %v1 = alloca [19 x i16], align 16
  %v2 = getelementptr i16, ptr %v1, i64 2
  %v3 = load i16, ptr %v2, align 4, !range !0
  %v4 = urem i16 %v3, 3
  %v5 = extractelement <2 x i8> zeroinitializer, i16 %v4
  ret i8 %v5
}

!0 = !{i16 61, i16 62}
