; The operands of a shift of `i1` are swapped.
; blame: vector-combine
; fixed: 20
; report: https://github.com/llvm/llvm-project/issues/114901
; passes: vector-combine
; miscompile: 14 19
; ok: 22
; input: <4 x i32> <i32 0, i32 0, i32 50, i32 0>
; expected: true   got: poison

define i1 @f(<4 x i32> %v) {
  %c = extractelement <4 x i32> %v, i32 2
  %a = extractelement <4 x i32> %v, i32 1
  %cbig = icmp sgt i32 %c, 20
  %abig = icmp sgt i32 %a, 7
  %out = lshr i1 %cbig, %abig
  ret i1 %out
}
