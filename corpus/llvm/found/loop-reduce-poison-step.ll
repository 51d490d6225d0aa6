; The value of a counter in its first iteration is recomputed from a poison step.
; blame: loop-reduce
; report: https://github.com/llvm/llvm-project/issues/174200
; miscompile: 14 19 22
; passes: loop(loop-reduce)
; entry: f
; input: i1 false
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

define i32 @f(i1 %x) {
entry:
  br label %b1

b1:
  %v1 = phi i32 [ 0, %entry ], [ %v2, %b1 ]
  %v2 = add i32 %v1, poison
  br i1 %x, label %b1, label %b2

b2:
  ret i32 %v1
}
