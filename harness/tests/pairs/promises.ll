;--- miscompile: scopes keep apart accesses that may overlap
define i32 @src(ptr %p, ptr %q) {
  store i32 1, ptr %p
  %v = load i32, ptr %q
  ret i32 %v
}
define i32 @tgt(ptr %p, ptr %q) {
  store i32 1, ptr %p, !alias.scope !2
  %v = load i32, ptr %q, !noalias !2
  ret i32 %v
}
!0 = distinct !{!0}
!1 = distinct !{!1, !0}
!2 = !{!1}
;--- miscompile: also if the read comes first
define i32 @src(ptr %p, ptr %q) {
  %v = load i32, ptr %q
  store i32 1, ptr %p
  ret i32 %v
}
define i32 @tgt(ptr %p, ptr %q) {
  %v = load i32, ptr %q, !noalias !2
  store i32 1, ptr %p, !alias.scope !2
  ret i32 %v
}
!0 = distinct !{!0}
!1 = distinct !{!1, !0}
!2 = !{!1}
;--- ok: a speculated load may keep its type, as long as its value is unused
define i32 @src(ptr dereferenceable(4) align 4 %q, ptr %p, i1 noundef %c) {
  store float 1.0, ptr %p, !tbaa !4
  br i1 %c, label %load, label %skip
load:
  %v = load i32, ptr %q, !tbaa !3
  ret i32 %v
skip:
  ret i32 0
}
define i32 @tgt(ptr dereferenceable(4) align 4 %q, ptr %p, i1 noundef %c) {
  store float 1.0, ptr %p, !tbaa !4
  %v = load i32, ptr %q, !tbaa !3
  %r = select i1 %c, i32 %v, i32 0
  ret i32 %r
}
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"float", !0, i64 0}
!3 = !{!1, !1, i64 0}
!4 = !{!2, !2, i64 0}
;--- ok: a load that is invariant may move across a call
declare void @g()
define i32 @src(ptr %p) {
  %a = load i32, ptr %p, !invariant.load !{}
  call void @g()
  %b = load i32, ptr %p, !invariant.load !{}
  %r = sub i32 %a, %b
  ret i32 %r
}
define i32 @tgt(ptr %p) {
  call void @g()
  ret i32 0
}
;--- miscompile: a function that calls an unknown one may unwind
declare void @g()
define void @src() {
  call void @g()
  ret void
}
define void @tgt() nounwind {
  call void @g()
  ret void
}
;--- miscompile: or free
declare void @g(ptr)
define void @src(ptr %p) {
  call void @g(ptr %p)
  ret void
}
define void @tgt(ptr nofree %p) {
  call void @g(ptr %p)
  ret void
}
;--- miscompile: a parameter that is read isn't write-only
define i8 @src(ptr %p) {
  %v = load i8, ptr %p
  ret i8 %v
}
define i8 @tgt(ptr writeonly %p) {
  %v = load i8, ptr %p
  ret i8 %v
}
;--- miscompile: callers rely on an extended result
define signext i8 @src(i8 %x) {
  ret i8 %x
}
define i8 @tgt(i8 %x) {
  ret i8 %x
}
;--- ok: an indirect call reaches only its `!callees`
define i8 @one() {
  ret i8 1
}
define i8 @two() {
  ret i8 2
}
define i8 @src(i1 noundef %c) {
  %f = select i1 %c, ptr @one, ptr @two
  %v = call i8 %f(), !callees !{ptr @one}
  ret i8 %v
}
define i8 @tgt(i1 noundef %c) {
  ret i8 1
}
;--- ok: what it has written may be read back
define i8 @src(ptr %p, i8 %x) {
  store i8 %x, ptr %p
  ret i8 %x
}
define i8 @tgt(ptr writeonly %p, i8 %x) {
  store i8 %x, ptr %p
  %v = load i8, ptr %p
  ret i8 %v
}
;--- ok: a function that lends only its own stack touches no memory, and frees none
declare void @g(ptr) memory(argmem: readwrite)
define void @src() {
  %p = alloca i64
  call void @g(ptr %p)
  ret void
}
define void @tgt() nofree nosync memory(none) {
  %p = alloca i64
  call void @g(ptr %p)
  ret void
}
;--- ok: pointers that aren't captured may be ordered, to see whether a shortcut is safe
define i8 @src(ptr captures(none) noundef %p, ptr captures(none) noundef %q) {
  store i8 1, ptr %p
  store i8 2, ptr %q
  %v = load i8, ptr %p
  ret i8 %v
}
define i8 @tgt(ptr captures(none) noundef %p, ptr captures(none) noundef %q) {
  store i8 1, ptr %p
  store i8 2, ptr %q
  %apart = icmp ult ptr %p, %q
  %v = load i8, ptr %p
  %r = select i1 %apart, i8 1, i8 %v
  ret i8 %r
}
;--- miscompile: `initializes` says nothing of the other bytes
declare void @g(ptr captures(none) initializes((0, 4)))
define void @src() {
  %p = alloca i64
  store i64 -1, ptr %p
  call void @g(ptr %p)
  ret void
}
define void @tgt() {
  %p = alloca i64
  call void @g(ptr %p)
  ret void
}
;--- ok: but a store to its own is dead
declare void @g(ptr captures(none) initializes((0, 4)))
define void @src() {
  %p = alloca i64
  store i32 -1, ptr %p
  call void @g(ptr %p)
  ret void
}
define void @tgt() {
  %p = alloca i64
  call void @g(ptr %p)
  ret void
}
;--- miscompile: A pointer that was stored with `!captures` of `read_provenance` can't be written through.
define void @src(ptr %p) {
  %slot = alloca ptr
  store ptr %p, ptr %slot
  %q = load ptr, ptr %slot
  store i32 1, ptr %q
  ret void
}
define void @tgt(ptr %p) {
  %slot = alloca ptr
  store ptr %p, ptr %slot, !captures !0
  %q = load ptr, ptr %slot
  store i32 1, ptr %q
  ret void
}
!0 = !{!"address", !"read_provenance"}
;--- ok: It can be read through, also by an external function.
declare void @show(ptr)
define i32 @src(ptr noalias %p) {
  %slot = alloca ptr
  store ptr %p, ptr %slot, !captures !0
  call void @show(ptr %slot)
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @tgt(ptr noalias %p) {
  %slot = alloca ptr
  store ptr %p, ptr %slot, !captures !0
  call void @show(ptr %slot)
  %v = load i32, ptr %p
  ret i32 %v
}
!0 = !{!"address", !"read_provenance"}
;--- miscompile: The outside may write through the pointer that it finds, but not through one captured for reading.
@slot = global ptr null
declare void @outside()
define internal void @keep(ptr %p) {
  store ptr %p, ptr @slot
  ret void
}
define internal void @keep_for_reading(ptr captures(address, read_provenance) %p) {
  store ptr %p, ptr @slot
  ret void
}
define void @src() {
  %a = alloca i32
  store i32 1, ptr %a
  call void @keep(ptr %a)
  call void @outside()
  store ptr null, ptr @slot
  ret void
}
define void @tgt() {
  %a = alloca i32
  store i32 1, ptr %a
  call void @keep_for_reading(ptr %a)
  call void @outside()
  store ptr null, ptr @slot
  ret void
}
;--- ok: Only the inner loop must progress, and it ends each time.
define void @src() {
  br label %outer
outer:
  br label %outer
}
define void @tgt() {
  br label %outer
outer:
  br label %inner
inner:
  %i = phi i8 [ 0, %outer ], [ %next, %inner ]
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, 100
  br i1 %again, label %inner, label %outer.latch, !llvm.loop !0
outer.latch:
  br label %outer
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.mustprogress"}
;--- ok: An `sret` pointer is aligned as its type.
@bytes = global [8 x i8] zeroinitializer, align 1
define void @src(ptr sret({ i16, i8 }) %x) {
  store i8 0, ptr %x, align 1
  store i8 1, ptr @bytes
  ret void
}
define void @tgt(ptr sret({ i16, i8 }) %x) {
  store i8 0, ptr %x, align 2
  store i8 1, ptr @bytes
  ret void
}

;--- undecided: a copy writes although its call says that it only reads, so the source is undefined
@a = global i8 0
@b = global i8 3
define void @src() {
  call void @llvm.memcpy.p0.p0.i64(ptr @a, ptr @b, i64 1, i1 false) memory(argmem: read)
  ret void
}
define void @tgt() {
  ret void
}

;--- miscompile: a fill gains `readonly` on the pointer that it writes through
define void @src(ptr %p) {
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 1, i1 false)
  ret void
}
define void @tgt(ptr %p) {
  call void @llvm.memset.p0.i64(ptr readonly %p, i8 0, i64 1, i1 false)
  ret void
}

;--- ok: a copy gains the attributes that are true of it
define void @src(ptr %p, ptr %q) {
  call void @llvm.memmove.p0.p0.i64(ptr %p, ptr %q, i64 2, i1 false)
  ret void
}
define void @tgt(ptr %p, ptr %q) {
  call void @llvm.memmove.p0.p0.i64(ptr writeonly captures(none) %p, ptr readonly captures(none) %q, i64 2, i1 false) memory(argmem: readwrite)
  ret void
}

;--- undecided: two equal roots of types are one, so the source breaks its `!tbaa`
@g = global i8 0
define i8 @src() {
  store i8 1, ptr @g, !tbaa !0
  %v = load i8, ptr @g, !tbaa !1
  ret i8 %v
}
define i8 @tgt() {
  ret i8 poison
}
!0 = !{!2, !2, i64 0}
!1 = !{!3, !3, i64 0}
!2 = !{!"a", !4, i64 0}
!3 = !{!"b", !5, i64 0}
!4 = !{!"root"}
!5 = !{!"root"}

;--- ok: the `range` of inline assembly binds its result
define i8 @src(i8 %x) {
  %r = call range(i8 0, 3) i8 asm "", "=r,0"(i8 %x)
  ret i8 %r
}
define range(i8 0, 3) i8 @tgt(i8 %x) {
  %r = call range(i8 0, 3) i8 asm "", "=r,0"(i8 %x)
  ret i8 %r
}

;--- miscompile: a target intrinsic gains a `!range` that doesn't hold
define i32 @src(i32 %x, i32 %m) {
  %r = call i32 @llvm.x86.bmi.pext.32(i32 %x, i32 %m)
  ret i32 %r
}
define i32 @tgt(i32 %x, i32 %m) {
  %r = call i32 @llvm.x86.bmi.pext.32(i32 %x, i32 %m), !range !{i32 0, i32 2}
  ret i32 %r
}
declare i32 @llvm.x86.bmi.pext.32(i32, i32)

;--- ok: a pointer that is captured only by being returned still shows its address afterwards
declare void @look(ptr)
define internal ptr @same(ptr %p) {
  ret ptr %p
}
define internal ptr @marked(ptr captures(ret: address, provenance) %p) {
  ret ptr %p
}
define void @src() {
  %a = alloca i32
  %p = call ptr @same(ptr %a)
  call void @look(ptr %p)
  ret void
}
define void @tgt() {
  %a = alloca i32
  %p = call ptr @marked(ptr %a)
  call void @look(ptr %p)
  ret void
}
;--- miscompile: a store goes, although the call that initializes its bytes may unwind first
declare void @f(ptr) willreturn memory(argmem: readwrite)
define void @src(ptr noalias %p) {
  store i32 1, ptr %p
  call void @f(ptr initializes((0,4)) %p)
  ret void
}
define void @tgt(ptr noalias %p) {
  call void @f(ptr initializes((0,4)) %p)
  ret void
}
;--- ok: the same where the call is nounwind
declare void @f(ptr) nounwind willreturn memory(argmem: readwrite)
define void @src(ptr noalias %p) {
  store i32 1, ptr %p
  call void @f(ptr initializes((0,4)) %p)
  ret void
}
define void @tgt(ptr noalias %p) {
  call void @f(ptr initializes((0,4)) %p)
  ret void
}
;--- ok: a call of an argument is promoted to its two callees
declare i32 @a(i32)
declare i32 @b(i32)
!0 = !{ptr @a, ptr @b}
define i32 @src(ptr %f, i32 %x) {
  %r = call i32 %f(i32 %x), !callees !0
  ret i32 %r
}
define i32 @tgt(ptr %f, i32 %x) {
  %c = icmp eq ptr %f, @a
  br i1 %c, label %A, label %B
  A:
  %u = call i32 @a(i32 %x)
  ret i32 %u
  B:
  %v = call i32 @b(i32 %x)
  ret i32 %v
}
;--- miscompile: an atomic store is said to initialize
define void @src(ptr %p) {
  store atomic i32 1, ptr %p monotonic, align 4
  ret void
}
define void @tgt(ptr initializes((0, 4)) %p) {
  store atomic i32 1, ptr %p monotonic, align 4
  ret void
}
;--- ok: a callee gains noundef, and its caller's range makes the result poison afterwards
define internal i1 @plain() { ret i1 false }
define internal noundef i1 @defined() { ret i1 false }
define void @src() {
  %r = call range(i1 -1, 0) i1 @plain()
  ret void
}
define void @tgt() {
  %r = call range(i1 -1, 0) i1 @defined()
  ret void
}
;--- ok: a call gains noundef, and its callee's range makes the argument poison afterwards
define internal void @take(i8 range(i8 1, 9) %x) { ret void }
define void @src() {
  call void @take(i8 0)
  ret void
}
define void @tgt() {
  call void @take(i8 noundef 0)
  ret void
}
;--- ok: a function that only writes may read it back through a readonly parameter
@g = global i8 0
define internal i8 @read(ptr %p) {
  %v = load i8, ptr %p
  ret i8 %v
}
define internal i8 @read.only(ptr readonly %p) memory(argmem: read) {
  %v = load i8, ptr %p
  ret i8 %v
}
define i8 @src(i8 %x) memory(write) {
  store i8 %x, ptr @g
  %v = call i8 @read(ptr @g)
  ret i8 %v
}
define i8 @tgt(i8 %x) memory(write) {
  store i8 %x, ptr @g
  %v = call i8 @read.only(ptr @g)
  ret i8 %v
}
;--- miscompile: but a callee that only writes can't read what its caller has written
@g = global i8 0
define internal i8 @read() {
  %v = load i8, ptr @g
  ret i8 %v
}
define i8 @src(i8 %x) memory(write) {
  store i8 %x, ptr @g
  %v = call i8 @read()
  ret i8 %v
}
define i8 @tgt(i8 %x) memory(write) {
  store i8 %x, ptr @g
  %v = call i8 @read() memory(write)
  ret i8 %v
}
