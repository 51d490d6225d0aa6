; Thumb code gets an ARM instruction for a null pointer.
; blame: GlobalISel
; report: none found
; miscompile: 14 19 22
; llc: -mtriple=thumbv7a-unknown-linux-gnueabihf -O2 -global-isel -global-isel-abort=0
; entry: f
; input:
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "thumbv7a-unknown-linux-gnueabihf"

define ptr @f() {
entry:
  ret ptr null
}
