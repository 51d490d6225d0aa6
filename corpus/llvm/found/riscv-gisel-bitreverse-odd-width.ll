; `bitreverse` of `i35` starts with a byte swap, although the type has no whole number of bytes.
; blame: GlobalISel
; report: none found
; miscompile: 19 22
; ok: 14
; llc: -mtriple=riscv64-unknown-linux-gnu -O2 -global-isel -global-isel-abort=0 -target-abi=lp64d -mattr=+f,+d
; entry: f
; input: i35 1
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-linux-gnu"

define i35 @f(i35 %x) {
entry:
  %v1 = call i35 @llvm.bitreverse.i35(i35 %x)
  ret i35 %v1
}

declare i35 @llvm.bitreverse.i35(i35)
