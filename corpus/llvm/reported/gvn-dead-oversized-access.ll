; An oversized access on a path that is never taken hides a store.
; blame: gvn
; fixed: 20
; report: https://github.com/llvm/llvm-project/issues/107996
; passes: gvn
; miscompile: 14 19
; ok: 22
; input: i1 false, i64 0
; expected: 250   got: 100

define i16 @f(i1 %never, i64 %at) {
entry:
  %slot = alloca i16
  store i16 100, ptr %slot
  br i1 %never, label %wide, label %mid
wide:
  %big = load i32, ptr %slot, align 2
  store i32 %big, ptr %slot, align 2
  br label %mid
mid:
  br i1 %never, label %end, label %write
write:
  %dst = getelementptr i16, ptr %slot, i64 %at
  store i16 250, ptr %dst
  br label %end
end:
  %out = load i16, ptr %slot
  ret i16 %out
}
