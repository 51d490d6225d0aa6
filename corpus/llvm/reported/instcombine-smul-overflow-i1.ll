; `smul.with.overflow.i1` by `true` never overflows.
; blame: instcombine
; fixed: 16
; report: https://github.com/llvm/llvm-project/issues/59876
; passes: instcombine
; miscompile: 14
; ok: 19 22
; input: i1 true, i1 true
; expected: true   got: false

declare { i1, i1 } @llvm.smul.with.overflow.i1(i1, i1)
define i1 @f(i1 %p, i1 %q) {
  %pair = call { i1, i1 } @llvm.smul.with.overflow.i1(i1 %p, i1 true)
  %out = extractvalue { i1, i1 } %pair, 1
  ret i1 %out
}
