; An `undef` input of a `phi` is replaced by a value that may be poison.
; blame: simplifycfg
; report: https://github.com/llvm/llvm-project/pull/189966
; miscompile: 14 19 22
; passes: simplifycfg
; entry: f
; input: i8 poison, i8 0
define i8 @f(i8 %x, i8 %y) {
entry:
  switch i8 %y, label %b3 [
    i8 0, label %b1
    i8 1, label %b2
  ]

b1:
  br label %b3

b2:
  br label %b3

b3:
  %v1 = phi i8 [ undef, %b1 ], [ 0, %b2 ], [ %x, %entry ]
  ret i8 %v1
}
