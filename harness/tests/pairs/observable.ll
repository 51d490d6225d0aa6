;--- miscompile: an escaping alloca loses alignment
declare void @use(ptr)
define void @src() {
  %a = alloca [64 x i8], align 64
  call void @use(ptr %a)
  ret void
}
define void @tgt() {
  %a = alloca [64 x i8], align 1
  call void @use(ptr %a)
  ret void
}
;--- miscompile: an allocation that is returned loses alignment
declare ptr @aligned_alloc(i64, i64)
declare ptr @malloc(i64)
define ptr @src() {
  %p = call ptr @aligned_alloc(i64 256, i64 256)
  ret ptr %p
}
define ptr @tgt() {
  %p = call ptr @malloc(i64 256)
  ret ptr %p
}
;--- miscompile: a heap object that the caller may free becomes a global
@buffer = internal global [8 x i8] zeroinitializer, align 16
declare ptr @malloc(i64)
define ptr @src() {
  %p = call ptr @malloc(i64 8)
  ret ptr %p
}
define ptr @tgt() { ret ptr @buffer }
;--- miscompile: a variable that is returned becomes a constant
@v = internal global i32 1
@k = internal constant i32 1
define ptr @src() { ret ptr @v }
define ptr @tgt() { ret ptr @k }
;--- miscompile: a thread-local variable that is returned becomes shared
@own = internal thread_local global i32 1
@shared = internal global i32 1
define ptr @src() {
  %p = call ptr @llvm.threadlocal.address.p0(ptr @own)
  ret ptr %p
}
define ptr @tgt() { ret ptr @shared }
;--- miscompile: uninitialized memory that is returned is freed
declare ptr @malloc(i64)
declare void @free(ptr)
define ptr @src() {
  %p = call ptr @malloc(i64 8)
  ret ptr %p
}
define ptr @tgt() {
  %p = call ptr @malloc(i64 8)
  call void @free(ptr %p)
  ret ptr %p
}
;--- miscompile: two constants with significant addresses are merged
@a = internal constant i32 1
@b = internal constant i32 1
define {ptr, ptr} @src() { ret {ptr, ptr} {ptr @a, ptr @b} }
define {ptr, ptr} @tgt() { ret {ptr, ptr} {ptr @a, ptr @a} }
;--- miscompile: two such constants are merged, and shown in two calls
@a = internal constant i32 1
@b = internal constant i32 1
declare void @use(ptr)
define void @src() {
  call void @use(ptr @a)
  call void @use(ptr @b)
  ret void
}
define void @tgt() {
  call void @use(ptr @a)
  call void @use(ptr @a)
  ret void
}
;--- miscompile: one such constant is split in two
@a = internal constant i32 1
@b = internal constant i32 1
declare void @use(ptr)
define void @src() {
  call void @use(ptr @a)
  call void @use(ptr @a)
  ret void
}
define void @tgt() {
  call void @use(ptr @a)
  call void @use(ptr @b)
  ret void
}
;--- miscompile: two functions with significant addresses are merged
declare void @register(ptr, ptr)
define internal void @a() { ret void }
define internal void @b() { ret void }
define void @src() {
  call void @register(ptr @a, ptr @b)
  ret void
}
define void @tgt() {
  call void @register(ptr @a, ptr @a)
  ret void
}
;--- miscompile: a flush is dropped before a call
@stdout = external global ptr
declare i32 @putchar(i32)
declare i32 @fflush(ptr)
declare void @wait()
define void @src() {
  call i32 @putchar(i32 63)
  %f = load ptr, ptr @stdout
  call i32 @fflush(ptr %f)
  call void @wait()
  ret void
}
define void @tgt() {
  call i32 @putchar(i32 63)
  call void @wait()
  ret void
}
;--- miscompile: output moves behind a call that may print too
declare i32 @putchar(i32)
declare void @other() willreturn nounwind
define void @src() {
  call i32 @putchar(i32 63)
  call void @other()
  ret void
}
define void @tgt() {
  call void @other()
  call i32 @putchar(i32 63)
  ret void
}
;--- undecided: an undef is used twice, and the source gives only multiples of three
define i32 @src(i8 %x) {
  %w = zext i8 %x to i32
  %r = mul i32 %w, 3
  ret i32 %r
}
define i32 @tgt(i8 %x) {
  %w = zext i8 %x to i32
  %d = shl i32 %w, 1
  %r = add i32 %d, %w
  ret i32 %r
}
;--- undecided: an undef is used twice, and the source gives only powers of two
define i32 @src(i5 %x) {
  %w = zext i5 %x to i32
  %r = shl i32 1, %w
  ret i32 %r
}
define i32 @tgt(i5 %x) {
  %w = zext i5 %x to i32
  %a = shl i32 1, %w
  %b = shl i32 1, %w
  %r = or i32 %a, %b
  ret i32 %r
}
;--- miscompile: the target branches on the padding of an argument's object
define i8 @src(ptr noundef dereferenceable(8) align 4 %p) {
  ret i8 0
}
define i8 @tgt(ptr noundef dereferenceable(8) align 4 %p) {
  %at = getelementptr i8, ptr %p, i64 1
  %pad = load i8, ptr %at
  %c = icmp eq i8 %pad, 0
  br i1 %c, label %a, label %b
a:
  ret i8 0
b:
  ret i8 0
}
;--- undecided: an address is shifted by another amount
define i64 @src(ptr %p) {
  %a = ptrtoint ptr %p to i64
  %r = lshr i64 %a, 12
  ret i64 %r
}
define i64 @tgt(ptr %p) {
  %a = ptrtoint ptr %p to i64
  %r = lshr i64 %a, 13
  ret i64 %r
}
;--- undecided: the addresses of two objects are subtracted the other way round
@a = global i32 0
@b = global i32 0
define i64 @src() {
  %r = sub i64 ptrtoint (ptr @a to i64), ptrtoint (ptr @b to i64)
  ret i64 %r
}
define i64 @tgt() {
  %r = sub i64 ptrtoint (ptr @b to i64), ptrtoint (ptr @a to i64)
  ret i64 %r
}
;--- undecided: an address is masked otherwise
define i64 @src(ptr %p) {
  %a = ptrtoint ptr %p to i64
  %r = and i64 %a, -4096
  ret i64 %r
}
define i64 @tgt(ptr %p) {
  %a = ptrtoint ptr %p to i64
  %r = and i64 %a, -8192
  ret i64 %r
}
;--- ok: constants whose addresses mean nothing are merged
@a = private unnamed_addr constant i32 1
@b = internal local_unnamed_addr constant i32 1
@c = internal constant i32 1
define {ptr, ptr, ptr} @src() { ret {ptr, ptr, ptr} {ptr @a, ptr @b, ptr @c} }
define {ptr, ptr, ptr} @tgt() { ret {ptr, ptr, ptr} {ptr @c, ptr @c, ptr @c} }
;--- miscompile: a significant constant is merged with a visible one
@a = internal constant i32 1
@b = constant i32 1
define {ptr, ptr} @src() { ret {ptr, ptr} {ptr @a, ptr @b} }
define {ptr, ptr} @tgt() { ret {ptr, ptr} {ptr @b, ptr @b} }
;--- miscompile: a local constant that is returned loses alignment
@a = private unnamed_addr constant i32 1, align 64
@b = private unnamed_addr constant i32 1, align 4
define ptr @src() { ret ptr @a }
define ptr @tgt() { ret ptr @b }
;--- ok: an address is masked in two steps
define i64 @src(ptr %p) {
  %a = ptrtoint ptr %p to i64
  %r = and i64 %a, -4096
  ret i64 %r
}
define i64 @tgt(ptr %p) {
  %a = ptrtoint ptr %p to i64
  %page = lshr i64 %a, 12
  %r = shl i64 %page, 12
  ret i64 %r
}
;--- ok: llvm.sideeffect does nothing outside a loop
define void @src() {
  call void @llvm.sideeffect()
  ret void
}
define void @tgt() { ret void }
;--- undecided: llvm.sideeffect is what lets a loop go on for ever
define void @src() mustprogress {
  br label %loop
loop:
  call void @llvm.sideeffect()
  br label %loop
}
define void @tgt() mustprogress {
  br label %loop
loop:
  br label %loop
}
;--- miscompile: the last flush is dropped
declare i32 @putchar(i32)
declare i32 @fflush(ptr)
define void @src() {
  call i32 @putchar(i32 63)
  call i32 @fflush(ptr null)
  ret void
}
define void @tgt() {
  call i32 @putchar(i32 63)
  ret void
}
;--- undecided: only the target calls llvm.invariant.start
define void @src(ptr %p) {
  store i32 1, ptr %p
  ret void
}
define void @tgt(ptr %p) {
  call ptr @llvm.invariant.start.p0(i64 4, ptr %p)
  store i32 1, ptr %p
  ret void
}
;--- undecided: a constant subtracts two addresses
@a = global i32 0
@b = global i32 0
define i64 @src() { ret i64 sub (i64 ptrtoint (ptr @a to i64), i64 ptrtoint (ptr @b to i64)) }
define i64 @tgt() { ret i64 0 }
;--- undecided: the address of a stack object becomes zero
define i64 @src() {
  %a = alloca i32
  %i = ptrtoint ptr %a to i64
  ret i64 %i
}
define i64 @tgt() { ret i64 0 }
;--- miscompile: a division is hoisted over a volatile store, after which execution need not go on
define i32 @src(ptr noundef %p, i32 noundef %x, i32 noundef %y) {
  store volatile i32 0, ptr %p
  %d = udiv i32 %x, %y
  ret i32 %d
}
define i32 @tgt(ptr noundef %p, i32 noundef %x, i32 noundef %y) {
  %d = udiv i32 %x, %y
  store volatile i32 0, ptr %p
  ret i32 %d
}
;--- ok: a division is hoisted over a volatile load, after which execution goes on
define i32 @src(ptr noundef %p, i32 noundef %x, i32 noundef %y) {
  load volatile i32, ptr %p
  %d = udiv i32 %x, %y
  ret i32 %d
}
define i32 @tgt(ptr noundef %p, i32 noundef %x, i32 noundef %y) {
  %d = udiv i32 %x, %y
  load volatile i32, ptr %p
  ret i32 %d
}
;--- miscompile: a volatile load of an integer becomes one of a float
define float @src(ptr %p) {
  %v = load volatile i32, ptr %p
  %f = bitcast i32 %v to float
  ret float %f
}
define float @tgt(ptr %p) {
  %f = load volatile float, ptr %p
  ret float %f
}
;--- ok: a volatile load of an address as an integer stays as it is
@object = global i64 0

@variable = global ptr @object
define i64 @src() {
  %v = load volatile i64, ptr @variable
  ret i64 %v
}
define i64 @tgt() {
  %v = load volatile i64, ptr @variable
  %same = add i64 %v, 0
  ret i64 %same
}
