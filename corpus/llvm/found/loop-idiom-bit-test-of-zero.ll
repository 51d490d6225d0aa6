; A loop that shifts until a bit is set gets a trip count although it may never end.
; blame: loop-idiom
; report: https://github.com/llvm/llvm-project/issues/84063
; miscompile: 14 19 22
; passes: loop(loop-idiom)
; entry: f
; input:
define void @f() {
entry:
  br label %b1

b1:
  %v1 = phi i8 [ 0, %entry ], [ %v4, %b1 ]
  %v2 = and i8 %v1, 1
  %v3 = icmp eq i8 %v2, 0
  %v4 = shl i8 %v1, 1
  br i1 %v3, label %b1, label %b2

b2:
  ret void
}
