; A zero that is converted to `fp128` is folded to a constant of type `half`.
; blame: GlobalISel
; report: none found
; miscompile: 22
; llc: -mtriple=aarch64-unknown-linux-gnu -O2 -global-isel -global-isel-abort=0 -mcpu=apple-s6
; entry: f
; input: i8 0
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

define <2 x fp128> @f(i8 %x) {
entry:
  %v1 = uitofp <2 x i1> zeroinitializer to <2 x fp128>
  %v2 = fdiv <2 x fp128> <fp128 0xLFFFFFFFFFFFFFFFFFFFEFFFFFFFFFFFF, fp128 0xLFFFFFFFFFFFFFFFFFFFEFFFFFFFFFFFF>, %v1
  %v3 = extractelement <2 x fp128> zeroinitializer, i8 %x
  %v4 = fptrunc fp128 %v3 to double
  call void @outside.ddc1(double %v4)
  ret <2 x fp128> %v2
}

declare void @outside.ddc1(double)
