; QEMU 7.2 counts past bit 31 in `ctzw`.
; llc: -mtriple=riscv64-unknown-linux-gnu -O2 -target-abi=lp64d -mattr=+zbb,+f,+d
; ok: 22
; entry: f
; input: i32 -1
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-linux-gnu"

define i32 @f(i32 %x) {
entry:
  %v1 = add i32 %x, 1
  %v2 = call i32 @llvm.cttz.i32(i32 %v1, i1 false)
  ret i32 %v2
}

declare i32 @llvm.cttz.i32(i32, i1)
