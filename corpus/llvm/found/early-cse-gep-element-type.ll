; `getelementptr`s over different types are merged.
; blame: early-cse
; report: none found
; fixed: 15
; miscompile: 14
; ok: 19 22
; passes: early-cse
; entry: f
; input:
@g1 = global ptr @f1
@g2 = global i16 0, align 2

define internal fastcc i16 @f1(i16 %x, i16 %y) {
entry:
  %v1 = alloca [4 x i16], align 2
  %v2 = getelementptr i8, ptr %v1, i64 2
  %v3 = load i16, ptr %v2, align 2
  %v4 = getelementptr i16, ptr %v1, i64 2
  store i16 0, ptr %v4, align 2
  %v5 = getelementptr i16, ptr %v1, i16 2
  %v6 = load i16, ptr %v5, align 2
  ret i16 %v6
}

define void @f() {
entry:
  %v1 = load ptr, ptr @g1, align 8
  %v2 = call fastcc i16 %v1(i16 0, i16 0)
  store i16 %v2, ptr @g2, align 2
  ret void
}
