; `nsz` on `minnum` only leaves the order of two zeros open, as `fmin` does.
; ok: 22
; passes: instcombine
; entry: f
; input: i8 0
declare float @fminf(float, float)

define i1 @f(i8 %x) {
entry:
  %v1 = uitofp i8 %x to float
  %v2 = call float @fminf(float %v1, float 1.000000e+00)
  %v3 = call i1 @llvm.is.fpclass.f32(float %v2, i32 1014)
  ret i1 %v3
}

declare i1 @llvm.is.fpclass.f32(float, i32)
