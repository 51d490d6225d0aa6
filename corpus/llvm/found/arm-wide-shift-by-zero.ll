; An `ashr` of `i48` whose amount turns out to be zero sets all of the low 32 bits.
; blame: SelectionDAG
; report: none found
; miscompile: 19 22
; ok: 14
; llc: -mtriple=armv7a-unknown-linux-gnueabihf
; entry: f
; input: i48 0, i48 0
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"

define i48 @f(i48 %x, i48 %y) {
entry:
  %v1 = srem i48 %x, -140737488355328
  %v2 = sub i48 %x, %v1
  %v3 = ashr i48 %y, %v2
  ret i48 %v3
}
