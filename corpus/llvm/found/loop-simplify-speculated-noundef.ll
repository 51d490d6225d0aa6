; A call with a `noundef` result is hoisted out of a branch.
; blame: loop-simplify
; report: https://github.com/llvm/llvm-project/pull/211413
; miscompile: 14 19 22
; passes: loop-simplify
; entry: f
; input:
define void @f() {
entry:
  br label %b1

b1:
  br i1 true, label %b3, label %b2

b2:
  %v1 = call noundef i8 @llvm.fshl.i8(i8 0, i8 poison, i8 0)
  %v2 = icmp eq i8 0, 0
  br i1 %v2, label %b3, label %b1

b3:
  ret void
}

declare i8 @llvm.fshl.i8(i8, i8, i8)
