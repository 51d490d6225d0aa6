;--- miscompile: a linkonce variable is shared with other modules
@n = linkonce_odr global i32 0
define void @src() {
  store i32 1, ptr @n
  ret void
}
define void @tgt() {
  ret void
}
;--- miscompile: a weak constant may be replaced
@k = weak constant i32 5
define i32 @src() {
  %v = load i32, ptr @k
  ret i32 %v
}
define i32 @tgt() {
  ret i32 5
}
;--- ok: but only by an equal one, under the one definition rule
@k = weak_odr constant i32 5
define i32 @src() {
  %v = load i32, ptr @k
  ret i32 %v
}
define i32 @tgt() {
  ret i32 5
}
;--- miscompile: an external constant may hold anything
@k = external constant i32
define i1 @src() {
  %v = load i32, ptr @k
  %c = icmp slt i32 %v, 0
  ret i1 %c
}
define i1 @tgt() {
  ret i1 false
}
;--- miscompile: another visible function may have changed a local variable first
@n = internal global i8 0
define void @set(i8 %x) {
  store i8 %x, ptr @n
  ret void
}
define i8 @src() {
  %v = load i8, ptr @n
  ret i8 %v
}
define i8 @tgt() {
  ret i8 0
}
;--- miscompile: an object may be as large as an index needs, on either side
define i8 @src(ptr %p) {
  %q = getelementptr inbounds i8, ptr %p, i64 -5000
  %v = load i8, ptr %q
  ret i8 %v
}
define i8 @tgt(ptr %p) {
  ret i8 0
}
;--- miscompile: an object that escapes keeps its size
declare void @g(ptr)
define void @src() {
  %p = alloca [16 x i8]
  call void @g(ptr %p)
  ret void
}
define void @tgt() {
  %p = alloca [8 x i8]
  call void @g(ptr %p)
  ret void
}
;--- miscompile: what a returned heap object holds is seen
declare ptr @malloc(i64)
define ptr @src() {
  %p = call ptr @malloc(i64 4)
  store i32 1, ptr %p
  ret ptr %p
}
define ptr @tgt() {
  %p = call ptr @malloc(i64 4)
  ret ptr %p
}
;--- miscompile: a global pointer may point to an argument's object
@p = global ptr null
define i32 @src(ptr %q) {
  %p = load ptr, ptr @p
  store i32 1, ptr %q
  store i32 2, ptr %p
  %v = load i32, ptr %q
  ret i32 %v
}
define i32 @tgt(ptr %q) {
  %p = load ptr, ptr @p
  store i32 1, ptr %q
  store i32 2, ptr %p
  ret i32 1
}
;--- ok: `alwaysinline` asks for the body at hand, even of a weak function
define weak i8 @one() alwaysinline {
  ret i8 1
}
define i8 @src() {
  %v = call i8 @one()
  ret i8 %v
}
define i8 @tgt() {
  ret i8 1
}
;--- ok: `memcmp` may look beyond the first difference
@zeros = private constant [2 x i8] zeroinitializer
declare i32 @memcmp(ptr, ptr, i64)
define i1 @src(i8 %x, i8 %y) {
  %p = alloca [2 x i8]
  %q = getelementptr i8, ptr %p, i64 1
  store i8 %x, ptr %p
  store i8 %y, ptr %q
  %order = call i32 @memcmp(ptr %p, ptr @zeros, i64 2)
  %same = icmp eq i32 %order, 0
  ret i1 %same
}
define i1 @tgt(i8 %x, i8 %y) {
  %both = or i8 %x, %y
  %same = icmp eq i8 %both, 0
  ret i1 %same
}

;--- miscompile: a store sinks below the release that publishes it
@data = global i32 0
@flag = global i32 0
define void @src() {
  store i32 7, ptr @data
  store atomic i32 1, ptr @flag release, align 4
  ret void
}
define void @tgt() {
  store atomic i32 1, ptr @flag release, align 4
  store i32 7, ptr @data
  ret void
}

;--- ok: a store may rise above a release
@data = global i32 0
@flag = global i32 0
define void @src() {
  store atomic i32 1, ptr @flag release, align 4
  store i32 7, ptr @data
  ret void
}
define void @tgt() {
  store i32 7, ptr @data
  store atomic i32 1, ptr @flag release, align 4
  ret void
}

;--- miscompile: an atomic store is made in two halves
@g = global i32 0, align 4
define void @src() {
  store atomic i32 -1, ptr @g monotonic, align 4
  ret void
}
define void @tgt() {
  store atomic i16 -1, ptr @g monotonic, align 4
  store atomic i16 -1, ptr getelementptr (i8, ptr @g, i64 2) monotonic, align 2
  ret void
}

;--- miscompile: a load doesn't prove a pointer to be other than null outside address space 0
define i1 @src(ptr addrspace(1) %p) {
  %v = load i8, ptr addrspace(1) %p
  %c = icmp eq ptr addrspace(1) %p, null
  ret i1 %c
}
define i1 @tgt(ptr addrspace(1) %p) {
  ret i1 false
}
;--- miscompile: one lane in an argument's memory may be poison, and an integer spreads it
define void @src(ptr %p, ptr %q) {
  %v = load <2 x i16>, ptr %p, align 4
  store <2 x i16> %v, ptr %q, align 4
  ret void
}
define void @tgt(ptr %p, ptr %q) {
  %v = load i32, ptr %p
  store i32 %v, ptr %q
  ret void
}
;--- ok: the other way round, less is poison
define void @src(ptr %p, ptr %q) {
  %v = load i32, ptr %p
  store i32 %v, ptr %q
  ret void
}
define void @tgt(ptr %p, ptr %q) {
  %v = load <2 x i16>, ptr %p, align 4
  store <2 x i16> %v, ptr %q, align 4
  ret void
}
