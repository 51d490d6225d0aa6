; The high bits of a poison `trunc nuw` reach the next lane of a vector.
; blame: SelectionDAG
; report: none found
; miscompile: 22
; ok: 19
; llc: -mtriple=x86_64-unknown-linux-gnu -O2
; entry: f
; input: i32 -1
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define <2 x i8> @f(i32 %x) {
entry:
  %v1 = trunc nuw i32 %x to i8
  %v2 = insertelement <2 x i8> zeroinitializer, i8 %v1, i32 0
  ret <2 x i8> %v2
}
