; A value stays in `xmm16` across `__tls_get_addr`, which may overwrite it.
; blame: SelectionDAG
; report: none found
; miscompile: 14 19 22
; llc: -mtriple=x86_64-unknown-linux-gnu -O2 -mattr=+avx512vl -relocation-model=pic
; entry: f
; input: <2 x i1> zeroinitializer
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@g1 = thread_local global [1 x i8] zeroinitializer, align 4

define <2 x i1> @f(<2 x i1> %x) {
entry:
  store i8 0, ptr @g1, align 1
  ret <2 x i1> %x
}
