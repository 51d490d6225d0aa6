; Only the source knows the object of this address.
; passes: loop(loop-instsimplify)
; entry: f
; input:
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"

@g1 = global [1 x i8] zeroinitializer, align 32

define void @f() {
entry:
  %v1 = ptrtoint ptr getelementptr (i8, ptr @g1, i64 -128) to i32
  %v2 = inttoptr i32 %v1 to ptr
  call void @outside.36d9(ptr %v2)
  ret void
}

declare void @outside.36d9(ptr)
