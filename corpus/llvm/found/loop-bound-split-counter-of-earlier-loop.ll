; A test of the counter of an earlier loop crashes the pass.
; blame: loop-bound-split
; report: https://github.com/llvm/llvm-project/issues/156793
; crash: 19 22
; ok: 14
; passes: loop(loop-bound-split)
define void @f(i8 %x, i1 %y, i8 %z, i8 %w) {
entry:
  br label %b1

b1:
  %v1 = phi i8 [ 0, %entry ], [ %v2, %b1 ]
  %v2 = add i8 %v1, %x
  br i1 %y, label %b2, label %b1

b2:
  %v3 = phi i8 [ %v5, %b4 ], [ 0, %b1 ]
  %v4 = icmp ne i8 %v2, %z
  br i1 %v4, label %b3, label %b4

b3:
  br label %b4

b4:
  %v5 = add i8 %v3, 1
  %v6 = icmp ne i8 %v5, %w
  br i1 %v6, label %b2, label %b5

b5:
  ret void
}
