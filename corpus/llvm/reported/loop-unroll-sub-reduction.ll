; A reduction by `sub` is split as if it were associative.
; blame: loop-unroll
; report: https://github.com/llvm/llvm-project/issues/201065
; passes: loop-unroll
; miscompile: 22
; ok: 14 19
; input: i32 8
; expected: 745   got: -1085

target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
@data = global [8 x i32] [i32 1, i32 2, i32 4, i32 8, i32 16, i32 32, i32 64, i32 128]
define i32 @f(i32 %n) "target-cpu"="apple-m1" {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i1, %loop ]
  %left = phi i32 [ 1000, %entry ], [ %left1, %loop ]
  %p = getelementptr inbounds i32, ptr @data, i32 %i
  %v = load i32, ptr %p
  %left1 = sub i32 %left, %v
  %i1 = add nuw nsw i32 %i, 1
  %more = icmp ne i32 %i1, %n
  br i1 %more, label %loop, label %done
done:
  ret i32 %left1
}
