; The test for a NaN branches on the poison of an `nnan` call of `sqrtf`.
; blame: partially-inline-libcalls
; report: none found
; miscompile: 14 19 22
; passes: partially-inline-libcalls
; entry: f
; input:
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"

declare float @sqrtf(float)

define void @f() {
entry:
  %v1 = call nnan float @sqrtf(float 0x7FF0000020000000)
  ret void
}
