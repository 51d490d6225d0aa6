; The first call writes only the stack. The runner must not take it for the second, which shows it as little.
; llc: -mtriple=armv7a-unknown-linux-gnueabihf -O2
; entry: f
; input:
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"

@g = internal global i16 0

declare void @fill(ptr writeonly) memory(argmem: readwrite)

define void @f() {
  %slot = alloca i16
  call void @fill(ptr %slot)
  call void @fill(ptr @g)
  ret void
}
