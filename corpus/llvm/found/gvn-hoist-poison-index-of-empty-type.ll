; A store is hoisted with the address of the other branch, whose index over an empty type is poison.
; blame: gvn-hoist
; report: none found
; miscompile: 19 22
; ok: 14
; passes: gvn-hoist
; entry: f
; input: i1 false
@g1 = global [1 x i8] zeroinitializer, align 32

define void @f(i1 %x) {
entry:
  br i1 %x, label %b1, label %b2

b1:
  %v1 = getelementptr [0 x i24], ptr @g1, i64 poison
  store i8 28, ptr %v1, align 4
  ret void

b2:
  %v2 = getelementptr [0 x i24], ptr @g1, i64 0
  store i8 28, ptr %v2, align 4
  ret void
}
