; Constants beyond 64 bits become integers.
; blame: float2int
; fixed: 22
; report: https://github.com/llvm/llvm-project/issues/167627
; passes: float2int
; miscompile: 14 19
; ok: 22
; input:
; expected: true   got: false

define i1 @f() {
  %sum = fadd double 1.0e30, 3.0e25
  %out = fcmp ogt double %sum, 0.0
  ret i1 %out
}
