; Hoisting of control flow branches on a poison condition that the loop never tests.
; blame: licm
; report: none found
; miscompile: 22
; passes: loop-mssa(licm)
; opt: -licm-control-flow-hoisting
; entry: f
; input: i1 true, i8 -1, i8 0
@g1 = global [1 x i8] zeroinitializer, align 8

define void @f(i1 %x, i8 %y, i8 %z) {
entry:
  br label %b1

b1:
  br i1 %x, label %b2, label %b3

b2:
  ret void

b3:
  %v1 = icmp samesign sle i8 %y, %z
  br i1 %v1, label %b4, label %b1

b4:
  %v2 = getelementptr i8, ptr @g1, i64 0
  store i8 0, ptr %v2, align 8
  br label %b1
}
