; A `select` on the sign bit becomes an `and` without a `freeze`, which lets in the poison of a shift that it never picks.
; blame: aarch64-isel
; report: none found
; miscompile: 22
; ok: 14 19
; llc: -mtriple=aarch64-unknown-linux-gnu
; entry: f
; input: i32 32
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

define i32 @f(i32 %x) {
entry:
  %v1 = sub i32 32, %x
  %v2 = lshr i32 %x, %v1
  %v3 = icmp slt i32 %x, 0
  %v4 = shl i32 -1, %x
  %v5 = select i1 %v3, i32 %v4, i32 0
  %v6 = add i32 %v5, %v2
  ret i32 %v6
}
