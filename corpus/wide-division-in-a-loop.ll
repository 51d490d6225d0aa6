; A correct division of 256 bits takes thousands of machine instructions, which is no hang.
; llc: -mtriple=armv7a-unknown-linux-gnueabihf
; entry: f
; input:
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"

define i256 @f() {
entry:
  br label %b1

b1:
  %v1 = phi i8 [ 0, %entry ], [ %v3, %b1 ]
  %v2 = urem i256 0, -1
  %v3 = add i8 %v1, 1
  %v4 = icmp ne i8 %v3, 0
  br i1 %v4, label %b1, label %b2

b2:
  ret i256 %v2
}
