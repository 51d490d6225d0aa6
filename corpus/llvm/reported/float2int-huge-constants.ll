; report: https://github.com/llvm/llvm-project/issues/167627
; passes: float2int
; miscompile: 14 19
; ok: 22
; kind: value
; input:
; expected: true   got: false
; why: Constants beyond 64 bits are turned into integers.

define i1 @f() {
  %sum = fadd double 1.0e30, 3.0e25
  %out = fcmp ogt double %sum, 0.0
  ret i1 %out
}
