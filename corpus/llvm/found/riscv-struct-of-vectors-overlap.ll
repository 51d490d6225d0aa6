; The two vectors of a structure argument are passed at the same address.
; blame: SelectionDAG
; report: none found
; miscompile: 14 19 22
; llc: -mtriple=riscv64-unknown-linux-gnu -O2 -global-isel-abort=0 -target-abi=lp64d -mattr=+f,+d
; entry: f
; input: { <4 x i32>, <4 x i1> } { <4 x i32> zeroinitializer, <4 x i1> <i1 true, i1 true, i1 true, i1 true> }
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-linux-gnu"

define { <4 x i32>, <4 x i1> } @f({ <4 x i32>, <4 x i1> } %x) {
entry:
  ret { <4 x i32>, <4 x i1> } %x
}
