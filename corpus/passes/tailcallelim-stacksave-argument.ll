; passes: tailcallelim
; entry: f
; input:
define void @f() {
entry:
  %v1 = call ptr @llvm.stacksave.p0()
  call void @outside.36d9(ptr %v1)
  ret void
}

declare void @outside.36d9(ptr)

declare ptr @llvm.stacksave.p0()
