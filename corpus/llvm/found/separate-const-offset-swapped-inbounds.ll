; A constant offset that is moved first gets `inbounds` although it leaves the object.
; blame: separate-const-offset-from-gep
; report: https://github.com/llvm/llvm-project/pull/199304
; miscompile: 22
; ok: 19
; passes: separate-const-offset-from-gep<lower-gep>
; entry: f
; input: i8 1
@g1 = global [1 x i8] zeroinitializer, align 1

define void @f(i8 %x) {
entry:
  br label %b1

b1:
  %v1 = getelementptr i8, ptr @g1, i64 -1
  %v2 = getelementptr i8, ptr %v1, i8 %x
  store i8 0, ptr %v2, align 1
  br label %b1
}
