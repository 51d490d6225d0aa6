; `memory(argmem: write)` makes the result of a target's load poison in the source too.
; ok: 22
; passes: function-attrs
; entry: f
; input:
@g1 = global [64 x i8] zeroinitializer, align 32

define { <4 x i32>, <4 x i32>, <4 x i32>, <4 x i32> } @f() {
entry:
  %v1 = tail call { <4 x i32>, <4 x i32>, <4 x i32>, <4 x i32> } @llvm.aarch64.neon.ld4.v4i32.p0(ptr @g1) #0
  ret { <4 x i32>, <4 x i32>, <4 x i32>, <4 x i32> } %v1
}

declare { <4 x i32>, <4 x i32>, <4 x i32>, <4 x i32> } @llvm.aarch64.neon.ld4.v4i32.p0(ptr)

attributes #0 = { memory(argmem: write) }
