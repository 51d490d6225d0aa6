; `cttz.elts` of a short vector of zeros counts the lanes of the whole SVE register.
; blame: SelectionDAG
; report: https://github.com/llvm/llvm-project/issues/178644
; miscompile: 19 22
; llc: -mtriple=aarch64-unknown-linux-gnu -O2 -mattr=+sve
; entry: f
; input: <2 x i1> zeroinitializer
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

define i32 @f(<2 x i1> %x) {
entry:
  %v1 = call i32 @llvm.experimental.cttz.elts.i32.v2i1(<2 x i1> %x, i1 false)
  ret i32 %v1
}

declare i32 @llvm.experimental.cttz.elts.i32.v2i1(<2 x i1>, i1)
