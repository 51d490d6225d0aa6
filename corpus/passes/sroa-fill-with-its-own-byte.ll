; The byte of the `memset` is loaded from the slot that is being split.
; passes: function(sroa),always-inline
; entry: f
; input:
@g1 = global i8 0, align 1

define internal void @f1() #0 {
entry:
  %v1 = alloca [4 x i8], align 1
  store i8 0, ptr %v1, align 1
  %v2 = load i8, ptr %v1, align 1
  %v3 = getelementptr i8, ptr %v1, i64 1
  call void @llvm.memset.p0.i8(ptr %v3, i8 %v2, i8 2, i1 false)
  %v4 = load i8, ptr %v3, align 1
  store i8 %v4, ptr @g1, align 1
  ret void
}

define void @f() {
entry:
  call void @f1()
  ret void
}

declare void @llvm.memset.p0.i8(ptr, i8, i8, i1)

attributes #0 = { alwaysinline }
