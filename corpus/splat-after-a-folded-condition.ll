; Unicorn knows the operand of the `vdup` to be constant, and then fills only the first lane.
; llc: -mtriple=armv7a-unknown-linux-gnueabihf -O2
; entry: f
; input:
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"

define <2 x i8> @f() {
entry:
  br label %b1

b1:
  %v1 = phi i8 [ 0, %entry ]
  br label %b2

b2:
  %v2 = call i8 @llvm.uadd.sat.i8(i8 %v1, i8 1)
  %v3 = insertelement <2 x i8> zeroinitializer, i8 %v2, i32 0
  %v4 = shufflevector <2 x i8> %v3, <2 x i8> zeroinitializer, <2 x i32> zeroinitializer
  br label %b3

b3:
  %v5 = phi <2 x i8> [ %v4, %b2 ]
  ret <2 x i8> %v5
}

declare i8 @llvm.uadd.sat.i8(i8, i8)
