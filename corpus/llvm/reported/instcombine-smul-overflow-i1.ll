; report: https://github.com/llvm/llvm-project/issues/59876
; passes: instcombine
; miscompile: 14
; ok: 19 22
; kind: value
; input: i1 true, i1 true
; expected: true   got: false
; why: i1 true is taken for +1; -1 * -1 overflows.

declare { i1, i1 } @llvm.smul.with.overflow.i1(i1, i1)
define i1 @f(i1 %p, i1 %q) {
  %pair = call { i1, i1 } @llvm.smul.with.overflow.i1(i1 %p, i1 true)
  %out = extractvalue { i1, i1 } %pair, 1
  ret i1 %out
}
