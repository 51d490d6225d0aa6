; A call that writes only its arguments, and has none, frees nothing that its caller knows.
; ok: 22
; passes: function-attrs
; entry: f
; input: where @f1 is replaced
define weak ptr @f1() {
entry:
  ret ptr null
}

define void @f() {
entry:
  call void @f2() #0
  ret void
}

define internal void @f2() personality ptr @__gxx_personality_v0 {
entry:
  %v1 = call ptr @f1()
  call void @outside.36d9(ptr %v1)
  ret void
}

declare void @outside.36d9(ptr)

declare i32 @__gxx_personality_v0(...)

attributes #0 = { memory(argmem: write) }
