; Only the bytes that `initializes` covers are poison to the wider load.
; ok: 22
; passes: vector-combine
; entry: f
; input: ptr @g1
@g1 = global [32 x i8] zeroinitializer, align 32

define void @f(ptr dereferenceable(28) initializes((4, 16)) %x) local_unnamed_addr {
entry:
  %v1 = load i32, ptr %x, align 4
  %v2 = insertelement <4 x i32> poison, i32 %v1, i64 0
  %v3 = shufflevector <4 x i32> %v2, <4 x i32> zeroinitializer, <4 x i32> zeroinitializer
  store <4 x i32> %v3, ptr %x, align 4
  ret void
}
