;--- miscompile: a memmove of aligned blocks that overlap in part becomes a memcpy
define void @src(ptr %p, ptr %q) {
  call void @llvm.memmove.p0.p0.i64(ptr align 16 %p, ptr align 16 %q, i64 48, i1 false)
  ret void
}
define void @tgt(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %p, ptr align 16 %q, i64 48, i1 false)
  ret void
}
;--- miscompile: a load passes a store to a distant field of another pointer
define i32 @src(ptr %p, ptr %q) {
  %far = getelementptr i8, ptr %q, i64 200
  store i32 1, ptr %far
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @tgt(ptr %p, ptr %q) {
  %v = load i32, ptr %p
  %far = getelementptr i8, ptr %q, i64 200
  store i32 1, ptr %far
  ret i32 %v
}
;--- miscompile: a load passes a store that lies before another pointer
define i32 @src(ptr %p, ptr %q) {
  %back = getelementptr i8, ptr %q, i64 -40
  store i32 1, ptr %back
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @tgt(ptr %p, ptr %q) {
  %v = load i32, ptr %p
  %back = getelementptr i8, ptr %q, i64 -40
  store i32 1, ptr %back
  ret i32 %v
}
;--- miscompile: an argument points into the middle of a global
@g = global [64 x i32] zeroinitializer
define i32 @src(ptr %p) {
  store i32 1, ptr getelementptr (i8, ptr @g, i64 100)
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @tgt(ptr %p) {
  %v = load i32, ptr %p
  store i32 1, ptr getelementptr (i8, ptr @g, i64 100)
  ret i32 %v
}
;--- miscompile: an argument points to an external variable
@g = external global i32
define i32 @src(ptr %p) {
  store i32 1, ptr @g
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @tgt(ptr %p) {
  %v = load i32, ptr %p
  store i32 1, ptr @g
  ret i32 %v
}
;--- miscompile: unaligned accesses overlap in part
define i32 @src(ptr %p, ptr %q) {
  store i32 0, ptr %p, align 1
  store i32 16843009, ptr %q, align 1
  %v = load i32, ptr %p, align 1
  ret i32 %v
}
define i32 @tgt(ptr %p, ptr %q) {
  store i32 0, ptr %p, align 1
  store i32 16843009, ptr %q, align 1
  %same = icmp eq ptr %p, %q
  %v = select i1 %same, i32 16843009, i32 0
  ret i32 %v
}
;--- miscompile: a noalias argument is equal to another that is only read
define i1 @src(ptr noalias %p, ptr %q) {
  %r = icmp eq ptr %p, %q
  ret i1 %r
}
define i1 @tgt(ptr noalias %p, ptr %q) { ret i1 false }
;--- miscompile: two pointers are a constant apart
define i1 @src(ptr %p, ptr %q) {
  %end = getelementptr i8, ptr %p, i64 72
  %r = icmp eq ptr %end, %q
  ret i1 %r
}
define i1 @tgt(ptr %p, ptr %q) { ret i1 false }
;--- miscompile: two objects have equal contents
declare i32 @memcmp(ptr, ptr, i64)
define i1 @src(ptr %p, ptr %q) {
  %c = call i32 @memcmp(ptr %p, ptr %q, i64 24)
  %r = icmp eq i32 %c, 0
  ret i1 %r
}
define i1 @tgt(ptr %p, ptr %q) {
  %r = icmp eq ptr %p, %q
  ret i1 %r
}
;--- miscompile: two objects differ only in a late byte
declare i32 @memcmp(ptr, ptr, i64)
define i1 @src(ptr %p, ptr %q) {
  %c = call i32 @memcmp(ptr %p, ptr %q, i64 24)
  %r = icmp eq i32 %c, 0
  ret i1 %r
}
define i1 @tgt(ptr %p, ptr %q) {
  %c = call i32 @memcmp(ptr %p, ptr %q, i64 23)
  %r = icmp eq i32 %c, 0
  ret i1 %r
}
;--- miscompile: an object holds a string that the code names
@word = private constant [9 x i8] c"password\00"
declare i32 @strcmp(ptr, ptr)
define i1 @src(ptr %p) {
  %c = call i32 @strcmp(ptr %p, ptr @word)
  %r = icmp eq i32 %c, 0
  ret i1 %r
}
define i1 @tgt(ptr %p) { ret i1 false }
;--- miscompile: a pointer in memory is the argument itself
define i1 @src(ptr %p) {
  %field = getelementptr i8, ptr %p, i64 24
  %q = load ptr, ptr %field
  %r = icmp eq ptr %q, %p
  ret i1 %r
}
define i1 @tgt(ptr %p) { ret i1 false }
;--- miscompile: an argument is a function that the code names
declare void @known()
define i1 @src(ptr %p) {
  %r = icmp eq ptr %p, @known
  ret i1 %r
}
define i1 @tgt(ptr %p) { ret i1 false }
;--- miscompile: one argument is the sum of two others
define i1 @src(i64 %x, i64 %y, i64 %z) {
  %sum = add i64 %x, %y
  %same = icmp eq i64 %sum, %z
  %xl = icmp sgt i64 %x, 1000000
  %yl = icmp sgt i64 %y, 7000000
  %large = and i1 %xl, %yl
  %r = and i1 %same, %large
  ret i1 %r
}
define i1 @tgt(i64 %x, i64 %y, i64 %z) { ret i1 false }
;--- miscompile: two external calls return one pointer
declare ptr @get()
define i1 @src() {
  %p = call ptr @get()
  %q = call ptr @get()
  %null = icmp eq ptr %p, null
  %same = icmp eq ptr %p, %q
  %r = select i1 %null, i1 false, i1 %same
  ret i1 %r
}
define i1 @tgt() {
  %p = call ptr @get()
  %q = call ptr @get()
  ret i1 false
}
;--- miscompile: aligned blocks of any length overlap in part
define void @src(ptr %p, ptr %q, i64 %n) {
  call void @llvm.memmove.p0.p0.i64(ptr align 16 %p, ptr align 16 %q, i64 %n, i1 false)
  ret void
}
define void @tgt(ptr %p, ptr %q, i64 %n) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %p, ptr align 16 %q, i64 %n, i1 false)
  ret void
}
;--- miscompile: two pointers in memory overlap in part
define void @src(ptr %s) {
  %p = load ptr, ptr %s
  %f = getelementptr i8, ptr %s, i64 8
  %q = load ptr, ptr %f
  call void @llvm.memmove.p0.p0.i64(ptr align 4 %p, ptr align 4 %q, i64 8, i1 false)
  ret void
}
define void @tgt(ptr %s) {
  %p = load ptr, ptr %s
  %f = getelementptr i8, ptr %s, i64 8
  %q = load ptr, ptr %f
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %p, ptr align 4 %q, i64 8, i1 false)
  ret void
}
;--- miscompile: the library's memmove becomes its memcpy
declare ptr @memmove(ptr, ptr, i64)
declare ptr @memcpy(ptr, ptr, i64)
define void @src(ptr align 16 %p, ptr align 16 %q) { call ptr @memmove(ptr %p, ptr %q, i64 32)
  ret void
}
define void @tgt(ptr align 16 %p, ptr align 16 %q) { call ptr @memcpy(ptr %p, ptr %q, i64 32)
  ret void
}
