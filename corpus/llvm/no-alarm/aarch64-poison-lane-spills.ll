; Lanes that are not whole bytes are stored as one integer, so a poison lane may spoil its neighbours.
; ok: 14 19 22
; llc: -mtriple=aarch64-unknown-linux-gnu -O2
; entry: f
; input:
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

@g1 = global <4 x i3> zeroinitializer, align 2

define void @f() {
entry:
  %v1 = fptoui <4 x double> <double 0.000000e+00, double 0.000000e+00, double 0x7FF0000000000000, double 0.000000e+00> to <4 x i3>
  store <4 x i3> %v1, ptr @g1, align 2
  ret void
}
