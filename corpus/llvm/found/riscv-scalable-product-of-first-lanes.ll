; An ordered `vector.reduce.fmul` of a scalable vector multiplies only the lanes that it has when `vscale` is 1.
; blame: SelectionDAG
; report: none found
; miscompile: 14 19 22
; llc: -mtriple=riscv64-unknown-linux-gnu -target-abi=lp64d -mattr=+f,+d,+v
; entry: f
; input: <64 x float> <float 0xC007FFFFE0000000, float 0x4007FFFFE0000000, float -0.000000e+00, float 0.000000e+00, float -0.000000e+00, float 3.000000e+00, float 0.000000e+00, float 3.000000e+00, float 0.000000e+00, float -0.000000e+00, float -0.000000e+00, float 0x36A0000000000000, float 0.000000e+00, float 0xB6A0000000000000, float 3.000000e+00, float 0xB6A0000000000000, float -0.000000e+00, float 0.000000e+00, float -0.000000e+00, float -0.000000e+00, float 0xC340000000000000, float 0.000000e+00, float 0xB6A0000000000000, float 0xFFFFFFFFE0000000, float 0x4008000020000000, float 0.000000e+00, float 0xB6A0000000000000, float 3.000000e+00, float -3.000000e+00, float -3.000000e+00, float 0.000000e+00, float -0.000000e+00, float -3.000000e+00, float -0.000000e+00, float -0.000000e+00, float 0xFFFFFFFFE0000000, float 0x4007FFFFE0000000, float 0.000000e+00, float 0x41F0000000000000, float 0xB6A0000000000000, float -0.000000e+00, float 0xBFEFFFFFE0000000, float -0.000000e+00, float 3.276800e+04, float 0.000000e+00, float 0xC0DFFFFFE0000000, float -0.000000e+00, float 0xFFFFFFFFE0000000, float 0x7FFFFFFFE0000000, float 0x43F0000020000000, float 0x43E0000000000000, float -3.000000e+00, float 0xB6A0000000000000, float 0x7FFFFFFFE0000000, float 0.000000e+00, float -0.000000e+00, float 0xC007FFFFE0000000, float 0x7FFFFFFFE0000000, float 0x4008000020000000, float 0xB6A0000000000000, float 0xB6A0000000000000, float 0xB6A0000000000000, float 0x7FFFFFFFE0000000, float 0.000000e+00>, float 0.000000e+00 where vscale is 16
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-linux-gnu"

define float @f(<vscale x 4 x float> %x, float %y) {
entry:
  %v1 = call float @llvm.vector.reduce.fmul.nxv4f32(float %y, <vscale x 4 x float> %x)
  ret float %v1
}

declare float @llvm.vector.reduce.fmul.nxv4f32(float, <vscale x 4 x float>)
