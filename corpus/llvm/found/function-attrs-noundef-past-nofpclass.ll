; `noundef` is inferred for a result that `nofpclass` makes poison.
; blame: function-attrs
; report: https://github.com/llvm/llvm-project/pull/192016
; miscompile: 19 22
; passes: function-attrs
; entry: f
; input:
define float @f() {
entry:
  %v1 = tail call nofpclass(nan) float @llvm.canonicalize.f32(float 0xFFF8000020000000)
  ret float %v1
}

declare float @llvm.canonicalize.f32(float)
