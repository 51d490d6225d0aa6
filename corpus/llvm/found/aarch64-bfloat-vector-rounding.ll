; A `<8 x bfloat>` result breaks a tie by a bit of an operand, and so rounds the wrong way.
; blame: SelectionDAG
; report: none found
; miscompile: 19 22
; llc: -mtriple=aarch64-unknown-linux-gnu
; entry: f
; input: <8 x bfloat> <bfloat 0xRC2FF, bfloat 0xRC2FF, bfloat 0xRC2FF, bfloat 0xRC2FF, bfloat 0xRC2FF, bfloat 0xRC2FF, bfloat 0xRC2FF, bfloat 0xRC2FF>
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

define <8 x bfloat> @f(<8 x bfloat> %x) {
entry:
  %v1 = fsub <8 x bfloat> <bfloat 0xR4120, bfloat 0xR4120, bfloat 0xR4120, bfloat 0xR4120, bfloat 0xR4120, bfloat 0xR4120, bfloat 0xR4120, bfloat 0xR4120>, %x
  ret <8 x bfloat> %v1
}
