; A function that stores through a `select` of pointers gets `memory(none)`.
; blame: attributor-light
; report: none found
; miscompile: 19 22
; passes: attributor-light
; entry: f
; input: i1 false
@g1 = global [1 x i8] zeroinitializer, align 32

define void @f(i1 %x) {
entry:
  %v1 = select i1 %x, ptr @g1, ptr @g1
  store i8 0, ptr %v1, align 16
  ret void
}
