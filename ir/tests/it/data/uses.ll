@early = global [3 x ptr] [ptr @g, ptr getelementptr (i8, ptr @g, i64 1), ptr @f]
@jumps = global [2 x ptr] [ptr blockaddress(@f, %loop), ptr blockaddress(@f, %done)]
@g = global ptr @g
@late = global { ptr, ptr } { ptr @g, ptr @f }
@same = global { ptr, ptr } { ptr @g, ptr @f }
@other = alias i8, ptr @g
@another = alias i8, getelementptr (i8, ptr @g, i64 1)

define i32 @before(i32 %x) personality ptr @f {
  %a = call i32 @f(i32 %x, ptr @f)
  %b = call i32 @llvm.smax.i32(i32 %a, i32 %a)
  store ptr @g, ptr @g
  store ptr blockaddress(@f, %loop), ptr getelementptr (i8, ptr @g, i64 1)
  store { i8, i8 } { i8 1, i8 2 }, ptr @other
  ret i32 %b
}

declare i32 @llvm.smax.i32(i32, i32)

define i32 @f(i32 %n, ptr %p) {
entry:
  switch i32 %n, label %loop [i32 1, label %loop  i32 2, label %done  i32 3, label %loop]

loop:
  %i = phi i32 [%n, %entry], [%n, %entry], [%n, %entry], [%next, %latch], [%next, %latch], [%i, %jump]
  %j = phi i32 [0, %entry], [0, %entry], [0, %entry], [%next, %latch], [%next, %latch], [%j, %jump]
  %next = add i32 %i, %i
  %m = call i32 @llvm.smax.i32(i32 %next, i32 %j)
  %c = icmp ult i32 %next, %m
  store ptr blockaddress(@f, %loop), ptr @other
  br i1 %c, label %latch, label %jump

latch:
  %r = call i32 %p(ptr %p, ptr @f) ["deopt"(ptr @f)]
  br i1 %c, label %loop, label %loop

jump:
  store { i8, i8 } { i8 1, i8 2 }, ptr getelementptr (i8, ptr @g, i64 1)
  indirectbr ptr %p, [label %loop, label %done, label %done]

done:
  %last = call i32 @llvm.smax.i32(i32 %n, i32 ptrtoint (ptr @g to i32))
  ret i32 %last
}
