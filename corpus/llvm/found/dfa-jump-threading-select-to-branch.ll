; A `select` becomes a branch although its condition may be poison.
; blame: dfa-jump-threading
; report: https://github.com/llvm/llvm-project/pull/199736
; miscompile: 19 22
; passes: dfa-jump-threading
; entry: f
; input: i1 true, i1 poison
define i8 @f(i1 %x, i1 %y) {
entry:
  br label %b1

b1:
  %v1 = phi i8 [ 0, %entry ], [ %v3, %b4 ]
  br i1 %x, label %b3, label %b2

b2:
  switch i8 %v1, label %b4 [
  ]

b3:
  %v2 = select i1 %y, i8 0, i8 0
  br label %b4

b4:
  %v3 = phi i8 [ 0, %b2 ], [ %v2, %b3 ]
  br label %b1
}
