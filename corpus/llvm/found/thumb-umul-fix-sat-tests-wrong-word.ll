; `umul.fix.sat` of `i64` with a scale above 32 tests the wrong word for overflow, and saturates a product that fits.
; blame: SelectionDAG
; report: none found
; miscompile: 14 19 22
; llc: -mtriple=thumbv7a-unknown-linux-gnueabihf -global-isel-abort=0
; entry: f
; input: i64 4294967295, i64 -1
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "thumbv7a-unknown-linux-gnueabihf"

define i64 @f(i64 %x, i64 %y) {
entry:
  %v1 = call i64 @llvm.umul.fix.sat.i64(i64 %x, i64 %y, i32 63)
  ret i64 %v1
}

declare i64 @llvm.umul.fix.sat.i64(i64, i64, i32)
