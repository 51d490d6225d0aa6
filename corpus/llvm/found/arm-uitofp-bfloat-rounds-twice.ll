; `uitofp` from `i64` to `bfloat` goes through `float`, and so rounds twice.
; blame: SelectionDAG
; report: none found
; miscompile: 22
; llc: -mtriple=armv7a-unknown-linux-gnueabihf -O2
; entry: f
; input: i64 -36028797018963971
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"

define bfloat @f(i64 %x) {
entry:
  %v1 = uitofp i64 %x to bfloat
  ret bfloat %v1
}
