; `fp128` math calls the functions for `long double`, which has 64 bits on ARM.
; blame: SelectionDAG
; report: https://github.com/llvm/llvm-project/pull/215917
; miscompile: 14 19 22
; llc: -mtriple=armv7a-unknown-linux-gnueabihf
; entry: f
; input:
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"

define fp128 @f() {
entry:
  %v1 = call fp128 @llvm.roundeven.f128(fp128 0xL00000000000000000000000000000000)
  ret fp128 %v1
}

declare fp128 @llvm.roundeven.f128(fp128)
