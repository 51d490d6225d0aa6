; A call that only writes may read that back through a `readonly` parameter.
; ok: 22
; passes: function-attrs
; entry: f
; input: i8 0, i8 1
@g1 = global [1 x i8] zeroinitializer, align 32

define void @f(i8 %x, i8 %y) #0 personality ptr @__gxx_personality_v0 {
entry:
  call void @llvm.memset.p0.i8(ptr @g1, i8 %x, i8 %y, i1 false)
  call void @f1(ptr @g1, ptr @g1, i8 1)
  ret void
}

define void @f1(ptr %x, ptr %y, i8 %z) {
entry:
  call void @llvm.memmove.p0.p0.i8(ptr %x, ptr %y, i8 %z, i1 false)
  ret void
}

declare i32 @__gxx_personality_v0(...)

declare void @llvm.memmove.p0.p0.i8(ptr, ptr, i8, i1)

declare void @llvm.memset.p0.i8(ptr, i8, i8, i1)

attributes #0 = { memory(write) }
