; A volatile atomic store becomes a loop of `cmpxchg` that isn't volatile.
; blame: atomic-expand
; report: https://github.com/llvm/llvm-project/pull/200324
; miscompile: 19 22
; passes: atomic-expand
; entry: f
; input:
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"

@g1 = global i64 0, align 8

define void @f() {
entry:
  store atomic volatile i64 0, ptr @g1 unordered, align 8, !tbaa !0
  ret void
}

!0 = !{!1, !1, i64 0}
!1 = !{!"one", !2, i64 0}
!2 = !{!"types"}
