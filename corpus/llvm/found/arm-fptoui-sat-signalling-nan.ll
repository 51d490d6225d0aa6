; `fptoui.sat` of a signalling NaN gives the largest value instead of zero.
; blame: SelectionDAG
; report: https://github.com/llvm/llvm-project/pull/180178
; miscompile: 14 19 22
; llc: -mtriple=armv7a-unknown-linux-gnueabihf -mcpu=cortex-a57
; entry: f
; input: float 0x7FF0000020000000
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"

define i8 @f(float %x) {
entry:
  %v1 = call i8 @llvm.fptoui.sat.i8.f32(float %x)
  ret i8 %v1
}

declare i8 @llvm.fptoui.sat.i8.f32(float)
