; A load moves below a write to the same memory.
; blame: normalize
; report: none found
; miscompile: 22
; passes: normalize
; entry: f
; input: i8 0, i8 1
@g1 = global [1 x i8] c"\03", align 32

define i8 @f(i8 %x, i8 %y) {
entry:
  %v1 = load i8, ptr @g1, align 4
  call void @llvm.memset.p0.i8(ptr @g1, i8 %x, i8 %y, i1 false)
  ret i8 %v1
}

declare void @llvm.memset.p0.i8(ptr, i8, i8, i1)
