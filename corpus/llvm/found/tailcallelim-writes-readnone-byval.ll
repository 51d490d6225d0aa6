; A `readnone byval` parameter is written.
; blame: tailcallelim
; report: https://github.com/llvm/llvm-project/issues/64289
; passes: cgscc(function-attrs),function(tailcallelim)
; miscompile: 14 19 22
; entry: f
; input:
@g1 = global [10 x i64] zeroinitializer, align 8

define void @f1(i8 %x, ptr byval([8 x i64]) %y) {
entry:
  %v1 = icmp eq i8 %x, 0
  br i1 %v1, label %b2, label %b1

b1:
  call void @f1(i8 0, ptr byval([8 x i64]) %y)
  ret void

b2:
  ret void
}

define void @f() {
entry:
  call void @f1(i8 1, ptr byval([8 x i64]) @g1)
  ret void
}
