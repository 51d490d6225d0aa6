; The constant term of a chain of `add` and `mul` overflows in the solver.
; blame: constraint-elimination
; fixed: 21
; report: https://github.com/llvm/llvm-project/pull/140541
; passes: constraint-elimination
; miscompile: 19
; ok: 14 22
; input: i32 -3000000
; expected: false   got: true

define i1 @f(i32 %n) {
entry:
  %neg = icmp slt i32 %n, 0
  br i1 %neg, label %calc, label %no
calc:
  %a = add nsw i32 %n, 3000000
  %b = mul nsw i32 %a, -2000000
  %c = mul nsw i32 %b, 2500000
  %out = icmp sgt i32 %c, 0
  ret i1 %out
no:
  ret i1 false
}
