; Two `or`s with the upper half of a bitcast `i256` are joined into a vector of all ones.
; blame: SelectionDAG
; report: none found
; miscompile: 22
; ok: 14 19
; llc: -mtriple=x86_64-unknown-linux-gnu -mattr=+avx2
; entry: f
; input: i256 0, <2 x i64> zeroinitializer, <2 x i64> zeroinitializer
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define <4 x i64> @f(i256 %x, <2 x i64> %y, <2 x i64> %z) {
entry:
  %v1 = bitcast i256 %x to <4 x i64>
  %v2 = shufflevector <4 x i64> %v1, <4 x i64> zeroinitializer, <2 x i32> <i32 2, i32 3>
  %v3 = or <2 x i64> %y, %v2
  %v4 = or <2 x i64> %z, %v2
  %v5 = shufflevector <2 x i64> %v3, <2 x i64> %v4, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  ret <4 x i64> %v5
}
