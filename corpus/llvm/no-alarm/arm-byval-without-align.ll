; A back end may assume an alignment of a `byval` argument that states none.
; llc: -mtriple=thumbv7a-unknown-linux-gnueabihf
; undecided: 22
; entry: f
; input: ptr @g1
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "thumbv7a-unknown-linux-gnueabihf"

@g1 = global [16 x i8] zeroinitializer, align 2

define void @f(ptr byval([8 x i16]) %x) {
entry:
  ret void
}
