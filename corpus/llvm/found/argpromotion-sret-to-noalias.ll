; `sret` becomes `noalias` although a callee may access the same global.
; blame: argpromotion
; report: none found
; miscompile: 19 22
; passes: argpromotion
; entry: f
; input: i8 1
@g1 = global { i64, i8, i8, i16 } zeroinitializer, align 8

define internal fastcc void @f1(ptr sret({ i64, i8, i8, i16 }) %x) {
entry:
  %v1 = call i8 @get.i32.anything.willreturn.range(i8 0)
  store i8 0, ptr %x, align 4
  ret void
}

declare i8 @get.i32.anything.willreturn.range(i8)

define void @f(i8 %x) {
entry:
  call fastcc void @f1(ptr sret({ i64, i8, i8, i16 }) @g1)
  ret void
}
