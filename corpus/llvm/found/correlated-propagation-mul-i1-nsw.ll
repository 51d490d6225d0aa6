; A multiplication of `i1` gets `nsw`.
; blame: correlated-propagation
; report: https://github.com/llvm/llvm-project/issues/59301
; fixed: 16
; miscompile: 14
; ok: 19 22
; passes: correlated-propagation
; entry: f
; input: i1 true
define i1 @f(i1 %x) {
entry:
  %v1 = mul i1 true, %x
  ret i1 %v1
}
