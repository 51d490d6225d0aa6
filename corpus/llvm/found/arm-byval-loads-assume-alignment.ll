; A `byval` argument with `align 1` is loaded as if it were aligned to 4 bytes, and the merged `ldrd` faults.
; blame: arm-prera-ldst-opt
; report: none found
; miscompile: 14 19 22
; llc: -mtriple=armv7a-unknown-linux-gnueabihf -O2
; entry: f
; input: ptr @g1
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"

@g1 = global [8 x i8] zeroinitializer, align 1

define void @f(ptr byval([8 x i8]) align 1 %x) {
entry:
  ret void
}
