; Forming LCSSA gives a lifetime marker a `phi` in place of its `alloca`.
; blame: loop-vectorize
; report: https://github.com/llvm/llvm-project/pull/210811
; invalid: 22
; passes: loop-vectorize
define void @f() {
entry:
  br label %b1

b1:
  %v1 = alloca i8, i32 0, align 1
  br i1 false, label %b1, label %b2

b2:
  call void @llvm.lifetime.start.p0(ptr %v1)
  ret void
}

declare void @llvm.lifetime.start.p0(ptr)
