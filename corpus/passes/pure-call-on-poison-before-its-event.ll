; The first call is not the second with a new attribute.
; passes: simplifycfg
; entry: f
; input:
declare i8 @get.i64.anything.any(i8)

define void @f() {
entry:
  %v1 = call i8 @get.i64.anything.any(i8 poison) #0
  %v2 = call i8 @get.i64.anything.any(i8 poison)
  ret void
}

attributes #0 = { memory(none) }
