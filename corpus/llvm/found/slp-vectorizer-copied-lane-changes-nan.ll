; A lane that is only copied is multiplied by 1.0, which may change the bits of a NaN.
; blame: slp-vectorizer
; report: none found
; miscompile: 22
; ok: 14 19
; passes: slp-vectorizer
; entry: f
; input: float 0xFFF0000020000000
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

@g1 = global [4 x float] zeroinitializer, align 4

define void @f(float %x) {
entry:
  %v1 = fmul float 0.000000e+00, 0.000000e+00
  %v2 = getelementptr float, ptr @g1, i64 1
  store float %x, ptr %v2, align 4
  store float %v1, ptr getelementptr inbounds (i8, ptr @g1, i64 8), align 4
  ret void
}
