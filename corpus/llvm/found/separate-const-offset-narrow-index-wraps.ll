; A narrow index is extended term by term although its sum wraps.
; blame: separate-const-offset-from-gep
; report: https://github.com/llvm/llvm-project/pull/183402
; miscompile: 14 19 22
; passes: separate-const-offset-from-gep
; entry: f
; input:
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

@g1 = global [79 x i8] zeroinitializer, align 32

define void @f() {
entry:
  %v1 = add i8 127, 127
  %v2 = getelementptr inbounds i16, ptr getelementptr (i8, ptr @g1, i64 60), i8 %v1
  %v3 = load i16, ptr %v2, align 2
  ret void
}
