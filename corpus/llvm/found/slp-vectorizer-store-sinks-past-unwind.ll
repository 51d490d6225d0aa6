; Stores through a `noalias` pointer sink below a call that may unwind.
; blame: slp-vectorizer
; report: none found
; miscompile: 14 19 22
; passes: slp-vectorizer
; entry: f
; input: ptr @g1 where call 3 of @outside.f712 unwinds
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

@g1 = global [8 x i8] c"\05\02\F8\FD\1A\03%\02", align 32

define void @f(ptr noalias %x) local_unnamed_addr {
entry:
  %v1 = getelementptr i8, ptr %x, i64 2
  call void @outside.f712()
  store i16 0, ptr %v1, align 2
  store i16 0, ptr %x, align 2
  %v2 = getelementptr i8, ptr %x, i64 4
  call void @outside.f712()
  store i16 0, ptr %v2, align 2
  %v3 = getelementptr i8, ptr %x, i64 6
  call void @outside.f712()
  store i16 0, ptr %v3, align 2
  ret void
}

declare void @outside.f712()
