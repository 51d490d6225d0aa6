; The flags of an `fneg` move to the `fdiv` before it.
; blame: instcombine
; report: https://github.com/llvm/llvm-project/pull/191653
; miscompile: 14 19 22
; passes: instcombine
; entry: f
; input: half 0xH0000
define half @f(half %x) {
entry:
  %v1 = fdiv half %x, 0xH7C00
  %v2 = fneg ninf half %v1
  ret half %v2
}
