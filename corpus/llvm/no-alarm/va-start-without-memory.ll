; `memory(none)` makes this `va_start` undefined.
; undecided: 22
; passes: early-cse
; entry: f
; input: i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0
define void @f(...) {
entry:
  %v1 = alloca [4 x i64], align 8
  call void @llvm.va_start.p0(ptr %v1) #0
  %v2 = va_arg ptr %v1, i8
  ret void
}

declare void @llvm.va_start.p0(ptr)

attributes #0 = { memory(none) }
