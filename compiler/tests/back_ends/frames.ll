; Stack frames, calls and control flow that generated cases seldom have.

@table = internal constant [2 x ptr] [ptr blockaddress(@computed_goto, %odd), ptr blockaddress(@computed_goto, %even)]
@words = internal global [4 x i32] [i32 1, i32 2, i32 3, i32 4]
@third = internal alias i32, getelementptr (i32, ptr @words, i32 2)

define internal i32 @twice(ptr %p) {
  %x = load i32, ptr %p
  %y = add i32 %x, %x
  ret i32 %y
}

define i32 @large_frame(i32 %x, i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f, i64 %g, i64 %h, i32 %last) {
  %big = alloca [70001 x i8], align 4
  %beyond = alloca double
  %far = getelementptr i8, ptr %big, i32 69996
  store i32 %x, ptr %far
  store double 2.5, ptr %beyond
  %y = call i32 @twice(ptr %far)
  %z = call i32 @twice(ptr %beyond)
  %s = add i32 %y, %z
  %r = add i32 %s, %last
  ret i32 %r
}

define i32 @dynamic_and_over_aligned(i8 %n, i32 %x) {
entry:
  %fixed = alloca i32, align 256
  store i32 %x, ptr %fixed
  %count = zext i8 %n to i32
  %size = add i32 %count, 1
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
  %saved = call ptr @llvm.stacksave()
  %row = alloca i32, i32 %size, align 64
  %end = getelementptr i32, ptr %row, i32 %count
  store i32 %i, ptr %end
  %address = ptrtoint ptr %row to i32
  %misalignment = and i32 %address, 63
  %spread = call i64 (i32, ...) @variadic(i32 2, i64 1, double 2.0, i64 3, double 4.0)
  %low = trunc i64 %spread to i32
  %a = call i32 @twice(ptr %end)
  %b = call i32 @twice(ptr %fixed)
  %c = add i32 %a, %b
  %d = add i32 %low, %misalignment
  %e = xor i32 %c, %d
  %more = add i32 %sum, %e
  call void @llvm.stackrestore(ptr %saved)
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, 3
  br i1 %again, label %loop, label %done
done:
  ret i32 %more
}

define internal i64 @variadic(i32 %pairs, ...) {
entry:
  %list = alloca [32 x i8], align 8
  %copy = alloca [32 x i8], align 8
  call void @llvm.va_start(ptr %list)
  call void @llvm.va_copy(ptr %copy, ptr %list)
  br label %loop
loop:
  %left = phi i32 [ %pairs, %entry ], [ %fewer, %loop ]
  %sum = phi i64 [ 0, %entry ], [ %more, %loop ]
  %int = va_arg ptr %copy, i64
  %float = va_arg ptr %copy, double
  %whole = fptosi double %float to i64
  %scaled = mul i64 %sum, 31
  %mixed = xor i64 %int, %whole
  %more = add i64 %scaled, %mixed
  %fewer = sub i32 %left, 1
  %again = icmp ne i32 %fewer, 0
  br i1 %again, label %loop, label %done
done:
  call void @llvm.va_end(ptr %copy)
  call void @llvm.va_end(ptr %list)
  ret i64 %more
}

define i64 @variadic_past_the_registers(i64 %x) {
  %r = call i64 (i32, ...) @variadic(i32 10, i64 %x, double 1.0, i64 2, double 3.0, i64 4, double 5.0, i64 6, double 7.0,
      i64 8, double 9.0, i64 10, double 11.0, i64 12, double 13.0, i64 14, double 15.0, i64 16, double 17.0, i64 %x, double 19.0)
  ret i64 %r
}

define internal [9 x i64] @rotate(i8 %n, ptr byval([7 x i32]) %copy, [9 x i64] %all) {
  %first = extractvalue [9 x i64] %all, 0
  %at = getelementptr i32, ptr %copy, i32 6
  %word = load i32, ptr %at
  %wide = zext i32 %word to i64
  %mixed = add i64 %first, %wide
  %a = insertvalue [9 x i64] %all, i64 %mixed, 8
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %more
more:
  %fewer = lshr i8 %n, 1
  %last = extractvalue [9 x i64] %all, 8
  %b = insertvalue [9 x i64] %a, i64 %last, 0
  %r = musttail call [9 x i64] @rotate(i8 %fewer, ptr byval([7 x i32]) %copy, [9 x i64] %b)
  ret [9 x i64] %r
done:
  ret [9 x i64] %a
}

define i64 @forced_tail_calls(i8 %n, i32 %x) {
  %original = alloca [7 x i32]
  call void @llvm.memset(ptr %original, i8 %n, i32 28, i1 false)
  %at = getelementptr i32, ptr %original, i32 6
  store i32 %x, ptr %at
  %all = call [9 x i64] @rotate(i8 %n, ptr byval([7 x i32]) %original, [9 x i64] zeroinitializer)
  %r = extractvalue [9 x i64] %all, 8
  ret i64 %r
}

define internal i32 @thrice(ptr %p) {
  %x = load i32, ptr %p
  %y = mul i32 %x, 3
  ret i32 %y
}

define i32 @indirect_tail_call(i1 %which) {
  %warm = call i32 @twice(ptr @words)
  store i32 %warm, ptr @third
  %callee = select i1 %which, ptr @twice, ptr @thrice
  %r = tail call i32 %callee(ptr @third)
  ret i32 %r
}

define i8 @computed_goto(i1 %which) {
  %index = zext i1 %which to i32
  %entry = getelementptr ptr, ptr @table, i32 %index
  %target = load ptr, ptr %entry
  indirectbr ptr %target, [label %odd, label %even]
odd:
  ret i8 1
even:
  ret i8 2
}

define i8 @table_and_search(i70 %x) {
  switch i70 %x, label %other [
    i70 -2, label %a  i70 -1, label %b  i70 0, label %a  i70 2, label %c  i70 3, label %b
    i70 100, label %c  i70 1000, label %a  i70 -90000, label %b  i70 36893488147419103232, label %c
    i70 7000, label %b  i70 8000, label %a
  ]
a:
  br label %other
b:
  br label %other
c:
  br label %other
other:
  %r = phi i8 [ 0, %0 ], [ 1, %a ], [ 2, %b ], [ 3, %c ]
  ret i8 %r
}

define i64 @transfers_without_calls(i8 %byte, i4 %n, i24 %pattern) {
  %from = alloca [200 x i8]
  %to = alloca [200 x i8]
  %count = zext i4 %n to i32
  call void @llvm.memset.inline(ptr %from, i8 %byte, i32 200, i1 false)
  %word = zext i24 %pattern to i32
  call void @llvm.experimental.memset.pattern(ptr %from, i32 %word, i32 %count, i1 false)
  call void @llvm.memcpy.inline(ptr %to, ptr %from, i32 200, i1 false)
  %second = getelementptr i8, ptr %to, i32 1
  call void @llvm.memmove(ptr %second, ptr %to, i32 15, i1 false)
  %at = getelementptr i8, ptr %to, i32 11
  %r = load i64, ptr %at, align 1
  ret i64 %r
}

; The place of a stack argument moves with each alloca, so its address can't be computed before the loop.
%copied = type [24 x i32]

define internal i32 @ends_of(ptr byval(%copied) %p) noinline {
  %first = load i32, ptr %p
  %q = getelementptr i32, ptr %p, i32 23
  %last = load i32, ptr %q
  %r = sub i32 %first, %last
  ret i32 %r
}

define i32 @arguments_below_a_growing_stack(i32 %x) {
entry:
  %whole = alloca %copied
  store %copied zeroinitializer, ptr %whole
  %last = getelementptr i32, ptr %whole, i32 23
  store i32 %x, ptr %last
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %total = phi i32 [ 0, %entry ], [ %sum, %loop ]
  store i32 %i, ptr %whole
  %before = call i32 @ends_of(ptr byval(%copied) %whole)
  %slot = alloca i32, i32 9
  store i32 %before, ptr %slot
  %after = call i32 @ends_of(ptr byval(%copied) %whole)
  %kept = load i32, ptr %slot
  %both = mul i32 %kept, %after
  %sum = add i32 %total, %both
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, 3
  br i1 %again, label %loop, label %end
end:
  ret i32 %sum
}
