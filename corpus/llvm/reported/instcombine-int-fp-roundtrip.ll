; A round trip through a float becomes a `trunc` although it rounds.
; blame: instcombine
; fixed: 15
; report: https://github.com/llvm/llvm-project/issues/55150
; passes: instcombine
; miscompile: 14
; ok: 19 22
; input: i32 -16777217
; expected: -16777216   got: 16777215

define i25 @f(i32 %n) {
  %real = sitofp i32 %n to float
  %back = fptosi float %real to i25
  ret i25 %back
}
