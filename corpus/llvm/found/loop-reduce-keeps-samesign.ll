; A rewritten exit test keeps `samesign`.
; blame: loop-reduce
; report: none found
; miscompile: 22
; passes: loop(loop-reduce)
; entry: f
; input:
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

define void @f() {
entry:
  br label %b1

b1:
  %v1 = phi i32 [ 65535, %entry ], [ %v3, %b2 ]
  %v2 = icmp samesign eq i32 %v1, 65523
  br i1 %v2, label %b3, label %b2

b2:
  %v3 = add i32 %v1, -1
  br label %b1

b3:
  ret void
}
