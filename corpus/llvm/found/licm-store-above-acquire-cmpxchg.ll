; A store is hoisted above a `cmpxchg` that acquires only when it fails.
; blame: licm
; report: https://github.com/llvm/llvm-project/pull/210545
; miscompile: 19 22
; passes: loop-mssa(licm)
; entry: f
; input: i1 false
@g1 = addrspace(2) global [8 x i32] [i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 1]
@g2 = global i1 false

define void @f(i1 %x) {
entry:
  br label %b1

b1:
  %v1 = cmpxchg ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @g1, i64 28), i32 0, i32 0 monotonic acquire, align 4
  store i1 false, ptr @g2, align 1
  br i1 %x, label %b1, label %b2

b2:
  ret void
}
