; A lane gets the identity constant of another opcode.
; blame: slp-vectorizer
; report: https://github.com/llvm/llvm-project/issues/174041
; miscompile: 22
; ok: 14 19
; passes: slp-vectorizer
; opt: -slp-threshold=-1000
; entry: f
; input: i1 false
define i1 @f(i1 %x) {
entry:
  %v1 = and i1 %x, false
  %v2 = ashr i1 true, false
  %v3 = add i1 %v2, %v1
  ret i1 %v3
}
