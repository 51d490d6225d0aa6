; A forced epilogue of width 2 after a loop interleaved by 3 steps over its end.
; blame: loop-vectorize
; report: none found
; miscompile: 22
; ok: 14 19
; passes: loop-vectorize
; opt: -force-vector-interleave=3 -epilogue-vectorization-force-VF=2
; entry: f
; input: i8 5
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

define i8 @f(i8 %x) {
entry:
  br label %b1

b1:
  %v1 = phi i8 [ 0, %entry ], [ %v5, %b1 ]
  %v2 = phi i8 [ 0, %entry ], [ %v4, %b1 ]
  %v3 = srem i8 %v1, %x
  %v4 = add i8 %v3, %v2
  %v5 = add i8 %v1, 1
  %v6 = icmp ult i8 %v5, %x
  br i1 %v6, label %b1, label %b2

b2:
  ret i8 %v4
}
