;--- miscompile: an external function may return one of the caller's constants
declare i32 @g()
define i1 @src() {
  %v = call i32 @g()
  %c = icmp eq i32 %v, 123456
  ret i1 %c
}
define i1 @tgt() {
  %v = call i32 @g()
  ret i1 false
}
;--- miscompile: it may write a heap object that has escaped to it
declare ptr @malloc(i64)
declare void @keep(ptr)
declare void @g()
define i32 @src() {
  %p = call ptr @malloc(i64 4)
  call void @keep(ptr %p)
  store i32 1, ptr %p
  call void @g()
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @tgt() {
  %p = call ptr @malloc(i64 4)
  call void @keep(ptr %p)
  store i32 1, ptr %p
  call void @g()
  ret i32 1
}
;--- ok: but not one that it has promised not to keep
declare void @lend(ptr captures(none))
declare void @g()
define i32 @src() {
  %p = alloca i32
  store i32 0, ptr %p
  call void @lend(ptr %p)
  store i32 1, ptr %p
  call void @g()
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @tgt() {
  %p = alloca i32
  store i32 0, ptr %p
  call void @lend(ptr %p)
  call void @g()
  ret i32 1
}
;--- miscompile: it may return a pointer that has escaped
declare void @keep(ptr)
declare ptr @find()
define i32 @src() {
  %p = alloca i32
  call void @keep(ptr %p)
  %q = call ptr @find()
  store i32 1, ptr %p
  store i32 2, ptr %q
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @tgt() {
  %p = alloca i32
  call void @keep(ptr %p)
  %q = call ptr @find()
  store i32 1, ptr %p
  store i32 2, ptr %q
  ret i32 1
}
;--- miscompile: a call that touches no memory may still never return
declare void @g() memory(none) nounwind
define void @src() {
  call void @g()
  ret void
}
define void @tgt() {
  ret void
}
;--- ok: unless it has promised to
declare void @g() memory(none) nounwind willreturn
define void @src() {
  call void @g()
  ret void
}
define void @tgt() {
  ret void
}
;--- miscompile: whoever catches its exception sees the first store
declare void @g() memory(none) willreturn
define void @src(ptr %p) {
  store i32 1, ptr %p
  call void @g()
  store i32 2, ptr %p
  ret void
}
define void @tgt(ptr %p) {
  call void @g()
  store i32 2, ptr %p
  ret void
}
;--- miscompile: a call before undefined behaviour counts
declare void @g(i8)
define void @src(i8 noundef %x) {
  %c = icmp eq i8 %x, 7
  br i1 %c, label %bad, label %good
bad:
  call void @g(i8 %x)
  unreachable
good:
  ret void
}
define void @tgt(i8 noundef %x) {
  ret void
}
;--- miscompile: so does output
declare i32 @putchar(i32)
define void @src(i1 noundef %c) {
  br i1 %c, label %bad, label %good
bad:
  call i32 @putchar(i32 33)
  unreachable
good:
  ret void
}
define void @tgt(i1 noundef %c) {
  ret void
}
;--- miscompile: a function that is handed out may be called, and change local state
@n = internal global i32 0
declare void @each(ptr)
define internal void @count() {
  store i32 1, ptr @n
  ret void
}
define i32 @src() {
  store i32 0, ptr @n
  call void @each(ptr @count)
  %v = load i32, ptr @n
  ret i32 %v
}
define i32 @tgt() {
  store i32 0, ptr @n
  call void @each(ptr @count)
  ret i32 0
}
;--- ok: a call that reads only its argument is a function of what lies there
declare i32 @g(ptr) memory(argmem: read) nounwind willreturn
@other = global i32 0
define i32 @src(ptr noalias %p) {
  %a = call i32 @g(ptr %p)
  store i32 1, ptr @other
  %b = call i32 @g(ptr %p)
  %r = sub i32 %a, %b
  ret i32 %r
}
define i32 @tgt(ptr noalias %p) {
  store i32 1, ptr @other
  ret i32 0
}
;--- miscompile: a call that reads hidden state sees what another has written there
declare i32 @get() memory(inaccessiblemem: read) nounwind willreturn
declare void @set() memory(inaccessiblemem: write)
define i32 @src() {
  %a = call i32 @get()
  call void @set()
  %b = call i32 @get()
  %r = sub i32 %a, %b
  ret i32 %r
}
define i32 @tgt() {
  call void @set()
  ret i32 0
}
;--- miscompile: a call that isn't speculatable is made where the source makes none
declare i8 @g(i8) memory(none) nounwind willreturn
define i8 @src(i1 noundef %c, i8 noundef %x) {
  br i1 %c, label %call, label %skip
call:
  %v = call i8 @g(i8 %x)
  ret i8 %v
skip:
  ret i8 0
}
define i8 @tgt(i1 noundef %c, i8 noundef %x) {
  %v = call i8 @g(i8 %x)
  %r = select i1 %c, i8 %v, i8 0
  ret i8 %r
}
;--- ok: one that is may be
declare i8 @g(i8) memory(none) nounwind willreturn speculatable
define i8 @src(i1 noundef %c, i8 noundef %x) {
  br i1 %c, label %call, label %skip
call:
  %v = call i8 @g(i8 %x)
  ret i8 %v
skip:
  ret i8 0
}
define i8 @tgt(i1 noundef %c, i8 noundef %x) {
  %v = call i8 @g(i8 %x)
  %r = select i1 %c, i8 %v, i8 0
  ret i8 %r
}
;--- ok: a call may fill the destination of a copy in place of its source
declare void @make(ptr writeonly captures(none)) memory(argmem: write) nounwind willreturn
define void @src(ptr noalias noundef writable align 8 dereferenceable(8) %out) {
  %t = alloca i64
  call void @make(ptr %t)
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %t, i64 8, i1 false)
  ret void
}
define void @tgt(ptr noalias noundef writable align 8 dereferenceable(8) %out) {
  call void @make(ptr %out)
  ret void
}
;--- miscompile: a volatile read need not give what was written
define i32 @src(ptr %p) {
  store volatile i32 4, ptr %p
  %v = load volatile i32, ptr %p
  ret i32 %v
}
define i32 @tgt(ptr %p) {
  store volatile i32 4, ptr %p
  %v = load volatile i32, ptr %p
  ret i32 4
}
;--- miscompile: a volatile access to the stack stays too
define void @src() {
  %p = alloca i32
  store volatile i32 4, ptr %p
  ret void
}
define void @tgt() {
  ret void
}
;--- ok: a plain read may take the value of a volatile one
define i32 @src(ptr %p) {
  %a = load volatile i32, ptr %p
  %b = load i32, ptr %p
  ret i32 %b
}
define i32 @tgt(ptr %p) {
  %a = load volatile i32, ptr %p
  ret i32 %a
}
;--- ok: two stack objects that escape one after the other may have one address
declare void @keep(ptr)
declare i8 @look(ptr) memory(argmem: read) nounwind willreturn
define internal i8 @once() {
  %p = alloca [0 x i8]
  call void @keep(ptr %p)
  %v = call i8 @look(ptr %p)
  ret i8 %v
}
define i8 @src() {
  call i8 @once()
  %v = call i8 @once()
  ret i8 %v
}
define i8 @tgt() {
  call i8 @once()
  %v = call i8 @once()
  ret i8 %v
}
;--- ok: equal calls that only write may be merged
declare void @set(ptr) memory(argmem: write) nounwind
define void @src(ptr %p) {
  call void @set(ptr %p)
  call void @set(ptr %p)
  ret void
}
define void @tgt(ptr %p) {
  call void @set(ptr %p)
  ret void
}
;--- ok: The frozen argument may be 0, for which the function may return poison.
declare i8 @pure(i8) memory(none) nounwind willreturn
define i8 @src() {
  %unused = call i8 @pure(i8 0)
  %any = freeze i8 poison
  %r = call i8 @pure(i8 %any)
  ret i8 %r
}
define i8 @tgt() {
  %any = freeze i8 poison
  %r = call i8 @pure(i8 %any)
  ret i8 %r
}
;--- ok: A poison pointer beside a callback is not handed on to it.
@count = global i32 0
declare void @each(ptr, ptr)
define internal void @visit(ptr %data) {
  store i32 1, ptr @count
  ret void
}
define void @src(i32 %x) {
  %v0 = add i32 %x, 0
  %v1 = add i32 %x, 1
  %v2 = add i32 %x, 2
  %v3 = add i32 %x, 3
  %v4 = add i32 %x, 4
  %v5 = add i32 %x, 5
  %v6 = add i32 %x, 6
  %v7 = add i32 %x, 7
  %v8 = add i32 %x, 8
  %v9 = add i32 %x, 9
  %v10 = add i32 %x, 10
  %v11 = add i32 %x, 11
  %v12 = add i32 %x, 12
  %v13 = add i32 %x, 13
  %v14 = add i32 %x, 14
  %v15 = add i32 %x, 15
  %v16 = add i32 %x, 16
  %v17 = add i32 %x, 17
  %v18 = add i32 %x, 18
  %v19 = add i32 %x, 19
  %v20 = add i32 %x, 20
  %v21 = add i32 %x, 21
  %v22 = add i32 %x, 22
  %v23 = add i32 %x, 23
  %bad = getelementptr inbounds i8, ptr @count, i64 100
  call void @each(ptr @visit, ptr %bad)
  ret void
}
define void @tgt(i32 %x) {
  call void @each(ptr @visit, ptr poison)
  ret void
}
;--- ok: A call that is not inlined after all may go to a replacement.
@count = global i32 0
define weak void @hook() {
  store i32 1, ptr @count
  ret void
}
define void @src() {
  call void @hook() alwaysinline
  ret void
}
define void @tgt() {
  call void @hook()
  ret void
}
;--- miscompile: a store is forwarded across a call, although the slot has escaped as an integer
declare void @keep(i64)
declare void @g()
define i32 @src() {
  %s = alloca i32
  %i = ptrtoint ptr %s to i64
  call void @keep(i64 %i)
  store i32 1, ptr %s
  call void @g()
  %v = load i32, ptr %s
  ret i32 %v
}
define i32 @tgt() {
  %s = alloca i32
  %i = ptrtoint ptr %s to i64
  call void @keep(i64 %i)
  store i32 1, ptr %s
  call void @g()
  ret i32 1
}
;--- ok: the same where only its address is given away
declare void @keep(i64)
declare void @g()
define i32 @src() {
  %s = alloca i32
  %i = ptrtoaddr ptr %s to i64
  call void @keep(i64 %i)
  store i32 1, ptr %s
  call void @g()
  %v = load i32, ptr %s
  ret i32 %v
}
define i32 @tgt() {
  %s = alloca i32
  %i = ptrtoaddr ptr %s to i64
  call void @keep(i64 %i)
  call void @g()
  ret i32 1
}
;--- miscompile: an external array of unknown length is taken to hold zeros
@a = external global [0 x i32]
define i32 @src() {
  %v = load i32, ptr getelementptr (i8, ptr @a, i64 40)
  ret i32 %v
}
define i32 @tgt() {
  ret i32 0
}
;--- miscompile: a call may free an object that it isn't passed
declare void @g()
define i32 @src(ptr %p) {
  %v = load i32, ptr %p
  call void @g()
  ret i32 %v
}
define i32 @tgt(ptr %p) {
  %v = load i32, ptr %p
  call void @g()
  %dead = load i32, ptr %p
  ret i32 %v
}
;--- ok: unless it is nofree, and can't get another thread to do so
declare void @g() nofree nosync
define i32 @src(ptr %p) {
  %v = load i32, ptr %p
  call void @g()
  ret i32 %v
}
define i32 @tgt(ptr %p) {
  %v = load i32, ptr %p
  call void @g()
  %dead = load i32, ptr %p
  ret i32 %v
}
;--- ok: nor can a call free what a noalias argument reads
declare void @g()
define i32 @src(ptr noalias %p) {
  %v = load i32, ptr %p
  call void @g()
  ret i32 %v
}
define i32 @tgt(ptr noalias %p) {
  call void @g()
  %v = load i32, ptr %p
  ret i32 %v
}
