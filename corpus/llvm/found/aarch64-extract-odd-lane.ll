; A lane of `<3 x i33>` is read at the wrong bit by a variable index.
; blame: SelectionDAG
; report: https://github.com/llvm/llvm-project/pull/93357
; fixed: 19
; miscompile: 14
; ok: 19 22
; llc: -mtriple=aarch64-unknown-linux-gnu -O2
; entry: f
; input: i33 1
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

define i33 @f(i33 %x) {
entry:
  %v1 = extractelement <3 x i33> <i33 15, i33 15, i33 15>, i33 %x
  ret i33 %v1
}
