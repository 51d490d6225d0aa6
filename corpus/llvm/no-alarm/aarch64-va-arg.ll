; The LangRef doesn't promise `va_arg` on every target.
; llc: -mtriple=aarch64-unknown-linux-gnu -O2 -global-isel-abort=0
; undecided: 22
; entry: f
; input:
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

define i8 @f1(...) {
entry:
  %v1 = alloca [4 x i64], align 8
  call void @llvm.va_start.p0(ptr %v1)
  %v2 = va_arg ptr %v1, i8
  ret i8 %v2
}

define i8 @f() {
entry:
  %v1 = call i8 (...) @f1(i8 1, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0)
  ret i8 %v1
}

declare void @llvm.va_start.p0(ptr)
