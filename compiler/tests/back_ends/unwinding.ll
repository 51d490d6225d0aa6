; One function for each shape of frame, calling each other. Nothing here needs a library.

@sink = global i32 0
@wide = global <4 x i32> zeroinitializer
@scale = global double 1.5

define void @_start() {
  call i32 @early_exit(i32 0)
  call i32 @early_exit(i32 3)
  call i32 @dynamic(i32 5)
  call i32 @large(i32 7)
  call i32 (i32, ...) @variadic(i32 1, i32 2)
  call i32 @table(i32 2)
  call i32 @table(i32 3)
  call i32 @pops(i32 1)
  ret void
}

define i32 @leaf(i32 %x) noinline {
  store volatile i32 %x, ptr @sink
  %y = mul i32 %x, %x
  ret i32 %y
}

; The prologue is off the short path, and values of each class live across the calls.
define i32 @early_exit(i32 %n) {
  %none = icmp eq i32 %n, 0
  br i1 %none, label %done, label %work
work:
  %a = load volatile i32, ptr @sink
  %b = load volatile i32, ptr @sink
  %f = load volatile double, ptr @scale
  %g = load volatile double, ptr @scale
  %h = load volatile double, ptr @scale
  %m = sub i32 %n, 1
  %r = call i32 @early_exit(i32 %m)
  %s = call i32 @vectors(<4 x i32> zeroinitializer, <4 x i32> splat (i32 1))
  %fg = fmul double %f, %g
  %fgh = fadd double %fg, %h
  %tuned = fmul double %fgh, 0x3FD5555555555555
  store volatile double %tuned, ptr @scale
  %ab = xor i32 %a, %b
  %rs = add i32 %r, %s
  %all = add i32 %ab, %rs
  br label %done
done:
  %result = phi i32 [ 0, %0 ], [ %all, %work ]
  ret i32 %result
}

; Without NEON, AArch64 copies a vector through the stack.
define i32 @vectors(<4 x i32> %a, <4 x i32> %b) {
  %r = call <4 x i32> @first(<4 x i32> %b, <4 x i32> %a)
  store volatile <4 x i32> %r, ptr @wide
  ret i32 1
}

define <4 x i32> @first(<4 x i32> %a, <4 x i32> %b) {
  ret <4 x i32> %b
}

define i32 @dynamic(i32 %n) {
  %cells = alloca i32, i32 %n
  store volatile i32 %n, ptr %cells
  %r = call i32 @early_exit(i32 1)
  %kept = load volatile i32, ptr %cells
  %sum = add i32 %r, %kept
  ret i32 %sum
}

; Several instructions move the stack pointer, and for the second frame a register does.
define i32 @large(i32 %n) {
  %cells = alloca [70001 x i8]
  store volatile i32 %n, ptr %cells, align 1
  %r = call i32 @huge(i32 %n)
  ret i32 %r
}

define i32 @huge(i32 %n) {
  %cells = alloca [17000000 x i8]
  store volatile i32 %n, ptr %cells, align 1
  %r = call i32 @leaf(i32 %n)
  ret i32 %r
}

define i32 @variadic(i32 %n, ...) {
  %list = alloca [32 x i8], align 8
  call void @llvm.va_start.p0(ptr %list)
  %next = va_arg ptr %list, i32
  %r = call i32 @leaf(i32 %next)
  ret i32 %r
}

define i32 @table(i32 %n) {
  %r = call i32 @leaf(i32 %n)
  switch i32 %n, label %a [ i32 0, label %b
                            i32 1, label %c
                            i32 2, label %b
                            i32 3, label %c
                            i32 4, label %b ]
a:
  ret i32 %r
b:
  %jumped = tail call i32 @leaf(i32 %r)
  ret i32 %jumped
c:
  %sum = add i32 %r, %n
  ret i32 %sum
}

; The stack pointer that `@leaf`'s caller was entered with is not the one that `@pops` called with.
define i32 @pops(i32 %n) {
  %a = call tailcc i32 @few(i32 %n)
  %b = call tailcc i32 @many(i32 %a, [12 x i32] zeroinitializer)
  ret i32 %b
}

define tailcc i32 @few(i32 %n) {
  %r = musttail call tailcc i32 @many(i32 %n, [12 x i32] zeroinitializer)
  ret i32 %r
}

define tailcc i32 @many(i32 %n, [12 x i32] %more) {
  %r = call i32 @leaf(i32 %n)
  ret i32 %r
}
