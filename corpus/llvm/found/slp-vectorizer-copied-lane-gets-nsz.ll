; A lane that is only copied joins an `nsz` operation.
; blame: slp-vectorizer
; report: none found
; miscompile: 22
; ok: 14 19
; passes: slp-vectorizer
; opt: -slp-threshold=-10
; entry: f
; input: float 0.000000e+00
define <2 x float> @f(float %x) {
entry:
  %v1 = fmul nsz float %x, %x
  %v2 = insertelement <2 x float> zeroinitializer, float %v1, i64 0
  %v3 = insertelement <2 x float> %v2, float %x, i64 1
  ret <2 x float> %v3
}
