; An operand of `or disjoint` becomes true, and the flag stays.
; blame: constraint-elimination
; fixed: 21
; report: https://github.com/llvm/llvm-project/issues/137937
; passes: constraint-elimination
; miscompile: 19
; ok: 22
; input: i32 5
; expected: true   got: poison

define i1 @f(i32 %n) {
  %high = icmp ugt i32 %n, 10
  %low = icmp ult i32 %n, 20
  %out = or disjoint i1 %high, %low
  ret i1 %out
}
