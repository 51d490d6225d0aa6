; A call that is hoisted out of a branch keeps `noundef`.
; blame: speculative-execution
; report: none found
; miscompile: 14 19 22
; passes: speculative-execution
; entry: f
; input: i1 false, i8 0
define void @f(i1 %x, i8 %y) {
entry:
  br label %b1

b1:
  br i1 %x, label %b2, label %b3

b2:
  %v1 = call noundef i8 @llvm.cttz.i8(i8 %y, i1 true)
  br label %b3

b3:
  ret void
}

declare i8 @llvm.cttz.i8(i8, i1)
