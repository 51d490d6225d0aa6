; passes: function-attrs
; entry: f
; input: where every call calls back @f
@g1 = global i8 0, align 4
@g2 = global ptr @f1

define ptr @f1(i8 %x, ptr %y, i8 %z) {
entry:
  %v1 = call i8 @visit.anything.returns.plain.looks(ptr %y)
  ret ptr %y
}

declare i8 @visit.anything.returns.plain.looks(ptr) #0

declare void @use.i16(i8)

define void @f() {
entry:
  %v1 = load ptr, ptr @g2, align 8
  %v2 = call ptr %v1(i8 0, ptr @g1, i8 0)
  call void @use.i16(i8 0)
  ret void
}

attributes #0 = { nounwind }
