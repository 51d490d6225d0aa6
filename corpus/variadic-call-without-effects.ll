; The runner takes the types of further arguments from the source's calls, also from those that are no events.
; llc: -mtriple=armv7a-unknown-linux-gnueabihf -O2
; entry: f
; input:
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"

@g1 = global [1 x i8] zeroinitializer
@g2 = global [1 x i8] zeroinitializer, align 1

declare i8 @outside(ptr, i8, ptr, ...)

define void @f() #0 {
entry:
  %v1 = call i8 (ptr, i8, ptr, ...) @outside(ptr @g1, i8 0, ptr @g2, i8 0)
  ret void
}

attributes #0 = { memory(none) }
