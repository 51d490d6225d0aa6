;--- miscompile: a cleanup runs when an external function throws
declare void @g()
declare i32 @__gxx_personality_v0(...)
@v = global i32 0
define void @src() personality ptr @__gxx_personality_v0 {
  invoke void @g() to label %done unwind label %pad
done:
  ret void
pad:
  %e = landingpad { ptr, i32 } cleanup
  store i32 1, ptr @v
  resume { ptr, i32 } %e
}
define void @tgt() personality ptr @__gxx_personality_v0 {
  call void @g()
  ret void
}
;--- ok: an empty cleanup may go
declare void @g()
declare i32 @__gxx_personality_v0(...)
@v = global i32 0
define void @src() personality ptr @__gxx_personality_v0 {
  invoke void @g() to label %done unwind label %pad
done:
  ret void
pad:
  %e = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %e
}
define void @tgt() personality ptr @__gxx_personality_v0 {
  call void @g()
  ret void
}
;--- miscompile: an ordering may not be weakened
define i32 @src(ptr %p) {
  %v = load atomic i32, ptr %p acquire, align 4
  ret i32 %v
}
define i32 @tgt(ptr %p) {
  %v = load atomic i32, ptr %p monotonic, align 4
  ret i32 %v
}
;--- ok: it may be strengthened
define void @src(ptr %p) {
  store atomic i32 1, ptr %p release, align 4
  ret void
}
define void @tgt(ptr %p) {
  store atomic i32 1, ptr %p seq_cst, align 4
  ret void
}
;--- miscompile: a fence has to stay
define void @src(ptr %p) {
  fence release
  store atomic i32 1, ptr %p monotonic, align 4
  ret void
}
define void @tgt(ptr %p) {
  store atomic i32 1, ptr %p monotonic, align 4
  ret void
}
;--- ok: no other thread sees a local object
define i32 @src(i32 %x) {
  %p = alloca i32
  store i32 %x, ptr %p
  %v = atomicrmw add ptr %p, i32 1 monotonic
  ret i32 %v
}
define i32 @tgt(i32 %x) {
  ret i32 %x
}
;--- miscompile: an update gives the old value
define i8 @src(ptr %p) {
  %v = atomicrmw xor ptr %p, i8 1 monotonic
  ret i8 %v
}
define i8 @tgt(ptr %p) {
  %v = atomicrmw xor ptr %p, i8 1 monotonic
  %n = xor i8 %v, 1
  ret i8 %n
}
;--- miscompile: a weak symbol may be missing
@w = extern_weak global i8
define i1 @src() {
  %c = icmp eq ptr @w, null
  ret i1 %c
}
define i1 @tgt() {
  ret i1 false
}
;--- miscompile: an external function is shown its bundles
declare void @g()
define void @src(i32 %x) {
  call void @g() [ "deopt"(i32 %x) ]
  ret void
}
define void @tgt(i32 %x) {
  call void @g() [ "deopt"(i32 0) ]
  ret void
}
;--- ok: empty assembly hands back a tied operand
define i32 @src(i32 noundef %x) {
  %r = call i32 asm "", "=r,0"(i32 %x)
  ret i32 %r
}
define i32 @tgt(i32 noundef %x) {
  %r = call i32 asm "", "=r,0"(i32 %x)
  ret i32 %r
}
;--- miscompile: two pointers from outside lead to two functions
define i8 @src(ptr %f, ptr %g) {
  %r = call i8 %f()
  ret i8 %r
}
define i8 @tgt(ptr %f, ptr %g) {
  %r = call i8 %g()
  ret i8 %r
}
;--- ok: calling a pointer neither reads through it nor captures it
define i8 @src(ptr %f) {
  %r = call i8 %f(i8 1)
  ret i8 %r
}
define i8 @tgt(ptr %f) {
  %r = tail call i8 %f(i8 1)
  ret i8 %r
}
;--- miscompile: a variadic entry gets further arguments
define i32 @src(...) {
  %l = alloca ptr
  call void @llvm.va_start(ptr %l)
  %a = va_arg ptr %l, i32
  ret i32 %a
}
define i32 @tgt(...) {
  %l = alloca ptr
  call void @llvm.va_start(ptr %l)
  %a = va_arg ptr %l, i32
  %b = va_arg ptr %l, i32
  ret i32 %b
}
;--- ok: a name of libc with another type is an ordinary function
declare i8 @strlen(float)
define i8 @src(float %x) {
  %r = call i8 @strlen(float %x)
  ret i8 %r
}
define i8 @tgt(float %x) {
  %r = call i8 @strlen(float %x)
  ret i8 %r
}
;--- miscompile: comparing padding is not undefined
declare i32 @memcmp(ptr, ptr, i64)
define i32 @src() {
  %p = alloca i32
  %q = alloca i32
  %r = call i32 @memcmp(ptr %p, ptr %q, i64 4)
  ret i32 %r
}
define i32 @tgt() {
  unreachable
}
;--- ok: an object from outside is freed, and its storage is not used again
declare ptr @make(ptr)
declare void @take(ptr)
define void @src(ptr %p) {
  %q = call ptr @make(ptr %p)
  call void @take(ptr %q)
  ret void
}
define void @tgt(ptr %p) {
  %q = call ptr @make(ptr %p)
  call void @take(ptr %q)
  ret void
}
;--- miscompile: a direct call of `operator new` may reach the program's own
declare ptr @_Znwm(i64) nobuiltin
define void @src() {
  %p = call ptr @_Znwm(i64 4)
  ret void
}
define void @tgt() {
  ret void
}

;--- ok: `mustprogress` applies to the calls in a function
declare i32 @g() memory(none)
define void @src() mustprogress {
  %r = call i32 @g()
  ret void
}
define void @tgt() mustprogress willreturn {
  %r = call i32 @g()
  ret void
}

;--- ok: a call on poison may be the one that unwinds
declare void @use(i8) memory(argmem: readwrite)
define void @src(i8 %x) {
  %zero = and i8 %x, 0
  call void @use(i8 %zero)
  call void @use(i8 0)
  ret void
}
define void @tgt(i8 %x) {
  call void @use(i8 0)
  call void @use(i8 0)
  ret void
}

;--- ok: an indirect call is promoted although its pointer is not captured
declare void @likely()
define void @src(ptr captures(none) %f) {
  call void %f()
  ret void
}
define void @tgt(ptr captures(none) %f) {
  %is_likely = icmp eq ptr %f, @likely
  br i1 %is_likely, label %direct, label %other
direct:
  call void @likely()
  ret void
other:
  call void %f()
  ret void
}

;--- ok: the known bits of a byte with padding make a `cmpxchg` fail
@flag = internal global i1 false
define i1 @src() {
  %pair = cmpxchg ptr @flag, i8 1, i8 0 seq_cst seq_cst
  %stored = extractvalue { i8, i1 } %pair, 1
  ret i1 %stored
}
define i1 @tgt() {
  %pair = cmpxchg ptr @flag, i8 1, i8 0 seq_cst seq_cst
  %stored = extractvalue { i8, i1 } %pair, 1
  ret i1 %stored
}

;--- miscompile: a weak exchange may fail for no reason
@v = global i32 0
define i1 @src() {
  %pair = cmpxchg ptr @v, i32 0, i32 1 monotonic monotonic
  %stored = extractvalue { i32, i1 } %pair, 1
  ret i1 %stored
}
define i1 @tgt() {
  %pair = cmpxchg weak ptr @v, i32 0, i32 1 monotonic monotonic
  %stored = extractvalue { i32, i1 } %pair, 1
  ret i1 %stored
}
;--- ok: nothing is written through an operand of `deopt`
declare void @g()
define i8 @src() {
  %p = alloca i8
  store i8 1, ptr %p
  call void @g() [ "deopt"(ptr %p) ]
  %v = load i8, ptr %p
  ret i8 %v
}
define i8 @tgt() {
  %p = alloca i8
  store i8 1, ptr %p
  call void @g() [ "deopt"(ptr %p) ]
  ret i8 1
}
;--- miscompile: freezing an object that stays as it is excuses nothing
@k = internal global i8 0
define i8 @src() {
  %token = call ptr @llvm.invariant.start.p0(i64 1, ptr @k)
  ret i8 1
}
define i8 @tgt() {
  ret i8 2
}

;--- ok: an invoke whose landing pad is unreachable becomes a call that does not unwind
declare void @e()
declare i32 @__gxx_personality_v0(...)
define i8 @src() personality ptr @__gxx_personality_v0 {
  invoke void @e() to label %done unwind label %pad
done:
  ret i8 0
pad:
  landingpad { ptr, i32 } catch ptr null
  unreachable
}
define i8 @tgt() personality ptr @__gxx_personality_v0 {
  call void @e() nounwind
  ret i8 0
}
;--- miscompile: the same with a landing pad that returns
declare void @e()
declare i32 @__gxx_personality_v0(...)
define i8 @src() personality ptr @__gxx_personality_v0 {
  invoke void @e() to label %done unwind label %pad
done:
  ret i8 0
pad:
  landingpad { ptr, i32 } catch ptr null
  ret i8 1
}
define i8 @tgt() personality ptr @__gxx_personality_v0 {
  call void @e() nounwind
  ret i8 0
}
;--- undecided: strtoul is given a misaligned place for its end, so the store may claim alignment
@text = constant [2 x i8] c"1\00"
@place = global [16 x i8] zeroinitializer, align 16
declare i64 @strtoul(ptr, ptr, i32)
define i64 @src() {
  %end = getelementptr i8, ptr @place, i64 1
  %r = call i64 @strtoul(ptr @text, ptr %end, i32 10)
  ret i64 %r
}
define i64 @tgt() {
  %end = getelementptr i8, ptr @place, i64 1
  store ptr getelementptr (i8, ptr @text, i64 1), ptr %end, align 8
  ret i64 1
}
