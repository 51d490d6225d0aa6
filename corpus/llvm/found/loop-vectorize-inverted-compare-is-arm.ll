; A compare is inverted although a `select` also uses it as an arm.
; blame: loop-vectorize
; report: https://github.com/llvm/llvm-project/pull/219271
; miscompile: 22
; ok: 14 19
; passes: loop-vectorize
; entry: f
; input: i1 false
@g1 = global i1 false

define void @f(i1 %x) {
entry:
  br label %b1

b1:
  %v1 = phi i8 [ 0, %entry ], [ %v2, %b1 ]
  %v2 = add i8 %v1, 1
  %v3 = icmp ult i8 %v2, 2
  %v4 = select i1 %v3, i1 %v3, i1 %x
  store i1 %v4, ptr @g1, align 1
  br i1 %v3, label %b1, label %b2

b2:
  ret void
}
