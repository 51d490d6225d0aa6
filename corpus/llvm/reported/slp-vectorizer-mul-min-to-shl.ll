; A `mul nsw` by the least value becomes a `shl nsw`.
; blame: slp-vectorizer
; report: https://github.com/llvm/llvm-project/issues/207990
; passes: slp-vectorizer
; miscompile: 22
; ok: 14 19
; input: ptr @row
; expected: -32768   got: poison

target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
@row = global [4 x i16] [i16 1, i16 1, i16 1, i16 1]
define i16 @f(ptr %p) {
  %p1 = getelementptr inbounds i16, ptr %p, i64 1
  %p2 = getelementptr inbounds i16, ptr %p, i64 2
  %p3 = getelementptr inbounds i16, ptr %p, i64 3
  %a = load i16, ptr %p
  %b = load i16, ptr %p1
  %c = load i16, ptr %p2
  %d = load i16, ptr %p3
  %a1 = shl nsw i16 %a, 2
  %b1 = shl nsw i16 %b, 5
  %c1 = mul nsw i16 %c, -32768
  %d1 = shl nsw i16 %d, 3
  store i16 %a1, ptr %p
  store i16 %b1, ptr %p1
  store i16 %c1, ptr %p2
  store i16 %d1, ptr %p3
  %out = load volatile i16, ptr %p2
  ret i16 %out
}
