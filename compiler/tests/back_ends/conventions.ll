; Tail calls with stack arguments, conventions beyond C's, and aggregates among variadic arguments.

define internal i32 @last(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %a4, i32 %a5, i32 %a6, i32 %a7, i32 %a8, i32 %a9) {
  %x = sub i32 %a9, %a8
  %y = mul i32 %x, %a4
  %r = xor i32 %y, %a0
  ret i32 %r
}

define i32 @sibling_swaps_its_stack(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %a4, i32 %a5, i32 %a6, i32 %a7, i32 %a8, i32 %a9) {
  %r = tail call i32 @last(i32 %a9, i32 %a8, i32 %a7, i32 %a6, i32 %a5, i32 %a4, i32 %a3, i32 %a2, i32 %a1, i32 %a0)
  ret i32 %r
}

define internal tailcc i32 @many(i32 %n, i32 %x, [12 x i32] %more) {
  %last = extractvalue [12 x i32] %more, 11
  %y = xor i32 %x, %last
  %m = sub i32 %n, 1
  %r = musttail call tailcc i32 @few(i32 %m, i32 %y)
  ret i32 %r
}

define internal tailcc i32 @few(i32 %n, i32 %x) {
  %is_done = icmp eq i32 %n, 0
  br i1 %is_done, label %done, label %again
again:
  %y = mul i32 %x, 6
  %more = insertvalue [12 x i32] zeroinitializer, i32 %y, 11
  %r = musttail call tailcc i32 @many(i32 %n, i32 %x, [12 x i32] %more)
  ret i32 %r
done:
  ret i32 %x
}

define i32 @callee_pops(i32 %x) {
  %more = insertvalue [12 x i32] zeroinitializer, i32 5, 11
  %a = call tailcc i32 @many(i32 3, i32 %x, [12 x i32] %more)
  %b = call tailcc i32 @few(i32 2, i32 %a)
  %r = add i32 %b, %x
  ret i32 %r
}

define internal swiftcc i32 @method(i32 %x, ptr swiftself %self) {
  %y = load i32, ptr %self
  %r = sub i32 %x, %y
  ret i32 %r
}

define internal preserve_mostcc i32 @closure(ptr nest %chain, i32 %x) {
  %r = call swiftcc i32 @method(i32 %x, ptr swiftself %chain)
  ret i32 %r
}

define i32 @private_conventions(i32 %x, i32 %y) {
  %cell = alloca i32
  store i32 %y, ptr %cell
  %r = call preserve_mostcc i32 @closure(ptr nest %cell, i32 %x)
  ret i32 %r
}

%record = type { i8, double, i64 }
%found = type { [3 x float], %record, [3 x i32] }

; The first round comes in registers, and later ones on the stack.
define internal %found @nth_round(i32 %n, ...) {
entry:
  %list = alloca [32 x i8], align 8
  call void @llvm.va_start(ptr %list)
  br label %next
next:
  %i = phi i32 [ 0, %entry ], [ %j, %next ]
  %floats = va_arg ptr %list, [3 x float]
  %fields = va_arg ptr %list, %record
  %ints = va_arg ptr %list, [3 x i32]
  %j = add i32 %i, 1
  %more = icmp ult i32 %i, %n
  br i1 %more, label %next, label %done
done:
  call void @llvm.va_end(ptr %list)
  %a = insertvalue %found poison, [3 x float] %floats, 0
  %b = insertvalue %found %a, %record %fields, 1
  %c = insertvalue %found %b, [3 x i32] %ints, 2
  ret %found %c
}

define %found @variadic_aggregates(i2 %round, [3 x float] %floats, %record %fields, [3 x i32] %ints) {
  %n = zext i2 %round to i32
  %r = call %found (i32, ...) @nth_round(i32 %n,
    [3 x float] %floats, %record %fields, [3 x i32] [i32 1, i32 2, i32 3],
    [3 x float] [float 1.0, float 2.0, float 3.0], %record zeroinitializer, [3 x i32] %ints,
    [3 x float] %floats, %record %fields, [3 x i32] [i32 4, i32 5, i32 6],
    [3 x float] [float 4.0, float 5.0, float 6.0], %record %fields, [3 x i32] %ints)
  ret %found %r
}
