; An `sdiv exact` by a negated power of two becomes a shift without the negation.
; blame: FastISel
; report: none found
; miscompile: 14 19 22
; llc: -mtriple=aarch64-unknown-linux-gnu -fast-isel
; entry: f
; input: i32 1
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

define i32 @f(i32 %x) {
entry:
  %v1 = sdiv exact i32 %x, -1
  ret i32 %v1
}
