; On x86-64 a fence and a load do all that this update does.
; undecided: 22
; passes: atomic-expand
; entry: f
; input:
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@g1 = global [1 x i8] zeroinitializer, align 32

define i8 @f() {
entry:
  %v1 = atomicrmw or ptr @g1, i8 0 release, align 2
  ret i8 %v1
}
