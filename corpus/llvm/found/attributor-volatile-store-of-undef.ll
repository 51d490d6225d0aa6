; The value of a volatile store becomes `undef`.
; blame: attributor-cgscc
; report: none found
; miscompile: 19 22
; passes: attributor-cgscc
; entry: f
; input: i8 0, i8 0
@g1 = internal global [1 x i8] zeroinitializer, align 8

define void @f(i8 %x, i8 %y) {
entry:
  %v1 = add i8 %x, %y
  store volatile i8 %v1, ptr @g1, align 8
  ret void
}
