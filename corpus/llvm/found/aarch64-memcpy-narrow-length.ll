; An `i8` length goes to `memcpy` without being extended.
; blame: SelectionDAG
; report: none found
; miscompile: 14 19 22
; llc: -mtriple=aarch64-unknown-linux-gnu -global-isel-abort=0
; entry: f
; input: i8 0
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

@g1 = global [1 x i8] zeroinitializer, align 4

define void @f(i8 %x) {
entry:
  call void @llvm.memcpy.p0.p0.i8(ptr @g1, ptr @g1, i8 %x, i1 false)
  ret void
}

declare void @llvm.memcpy.p0.p0.i8(ptr, ptr, i8, i1)
