;--- miscompile: ABI attributes and the calling convention of a call must match its callee's.
declare void @ext(i8 signext)
define signext i8 @src(i8 noundef %x) {
  call void @ext(i8 signext %x)
  ret i8 %x
}
define fastcc zeroext i8 @tgt(i8 noundef %x) {
  call coldcc void @ext(i8 zeroext %x)
  ret i8 %x
}
;--- ok: The difference of the two addresses is 300 modulo 2^64, wherever the global lies.
; report: https://github.com/llvm/llvm-project/issues/169778
@byte = global i8 0
define i64 @src() {
  %far = getelementptr i8, ptr @byte, i64 300
  %a = ptrtoaddr ptr %far to i64
  %b = ptrtoaddr ptr @byte to i64
  %out = sub i64 %a, %b
  ret i64 %out
}
define i64 @tgt() {
  ret i64 300
}
;--- miscompile: The unknown callee may capture or free p, synchronize, unwind or never return.
declare void @ext(ptr)
define void @src(ptr %p) {
  call void @ext(ptr %p)
  ret void
}
define void @tgt(ptr captures(none) nofree %p) willreturn nofree nosync nounwind norecurse {
  call void @ext(ptr %p)
  ret void
}
;--- miscompile: An external function may return a negative number.
declare i32 @get()
define i64 @src() {
  %v = call i32 @get()
  %c = sext i32 %v to i64
  ret i64 %c
}
define i64 @tgt() {
  %v = call i32 @get()
  %c = zext i32 %v to i64
  ret i64 %c
}
;--- miscompile: llvm.canonicalize must quiet a signalling NaN.
define float @src(float noundef %x) {
  %r = call float @llvm.canonicalize.f32(float %x)
  ret float %r
}
define float @tgt(float noundef %x) {
  ret float %x
}
declare float @llvm.canonicalize.f32(float)
;--- miscompile: Comparing a pointer with a global captures its address.
@g = global i8 0
define i1 @src(ptr %p) {
  %c = icmp eq ptr %p, @g
  ret i1 %c
}
define i1 @tgt(ptr captures(none) %p) {
  %c = icmp eq ptr %p, @g
  ret i1 %c
}
;--- miscompile: contract only allows fusing, so a lone fadd keeps its exact result.
define float @src(float noundef %x, float noundef %y) {
  %r = fadd contract float %x, %y
  ret float %r
}
define float @tgt(float noundef %x, float noundef %y) {
  %r = fsub contract float %x, %y
  ret float %r
}
;--- ok: With denormal inputs flushed, fcmp must treat a subnormal as zero.
define i1 @src(float noundef %x) "denormal-fp-math"="preserve-sign,preserve-sign" {
  %a = call float @llvm.fabs.f32(float %x)
  %r = fcmp olt float %a, 0x3810000000000000
  ret i1 %r
}
define i1 @tgt(float noundef %x) "denormal-fp-math"="preserve-sign,preserve-sign" {
  %r = fcmp oeq float %x, 0.0
  ret i1 %r
}
declare float @llvm.fabs.f32(float)
;--- miscompile: When the dynamic input mode flushes subnormals the source must return 9, but the target always returns 7.
define i8 @src() #0 {
  %positive = fcmp ogt float 0x3790000000000000, 0.0
  %r = select i1 %positive, i8 7, i8 9
  ret i8 %r
}
define i8 @tgt() #0 {
  ret i8 7
}
attributes #0 = { "denormal-fp-math"="ieee,dynamic" }
;--- miscompile: The external call need not return, so on y = 0 only the target is sure to divide by zero.
declare void @check(i8)
define i8 @src(i8 noundef %y) {
  call void @check(i8 %y)
  %d = udiv i8 100, %y
  ret i8 %d
}
define i8 @tgt(i8 noundef %y) {
  %d = udiv i8 100, %y
  call void @check(i8 %y)
  ret i8 %d
}
;--- miscompile: Without mustprogress an endless loop is defined, and the target returns instead.
define i8 @src(i1 noundef %c) {
  br i1 %c, label %l, label %e
l:
  br label %l
e:
  ret i8 0
}
define i8 @tgt(i1 noundef %c) {
  ret i8 0
}
;--- miscompile: When %end is one past an object that %next directly follows, the target returns a pointer with which the caller may not read %next.
define ptr @src(ptr noundef %end, ptr noundef %next) {
  %apart = icmp ne ptr %end, %next
  %r = select i1 %apart, ptr %end, ptr %next
  ret ptr %r
}
define ptr @tgt(ptr noundef %end, ptr noundef %next) {
  ret ptr %end
}
;--- miscompile: Two live allocas are distinct objects, and the callee is handed one of a single byte twice.
declare void @ext(ptr, ptr)
define void @src() {
  %a = alloca [64 x i8], align 16
  %b = alloca [64 x i8], align 16
  call void @ext(ptr %a, ptr %b)
  ret void
}
define void @tgt() {
  %a = alloca i8, align 1
  call void @ext(ptr %a, ptr %a)
  ret void
}
;--- miscompile: The external function is handed the alloca and may change it.
declare void @ext(ptr)
define i32 @src() {
  %a = alloca i32
  store i32 1, ptr %a
  call void @ext(ptr %a)
  %v = load i32, ptr %a
  ret i32 %v
}
define i32 @tgt() {
  %a = alloca i32
  store i32 1, ptr %a
  call void @ext(ptr %a)
  ret i32 1
}
;--- ok: !fpmath allows an error of 2.5 units in the last place.
define float @src(float noundef %x) {
  %r = fdiv float %x, 3.0, !fpmath !0
  ret float %r
}
define float @tgt(float noundef %x) {
  %r = fmul float %x, 0x3FD5555560000000
  ret float %r
}
!0 = !{float 2.5}
;--- miscompile: Branching on poison is undefined behaviour, and only the freeze kept the source from it.
define i8 @src(i1 %c) {
  %f = freeze i1 %c
  br i1 %f, label %a, label %b
a:
  ret i8 1
b:
  ret i8 2
}
define i8 @tgt(i1 %c) {
  br i1 %c, label %a, label %b
a:
  ret i8 1
b:
  ret i8 2
}
;--- miscompile: The source is never poison, because smin bounds the frozen value, but the target is poison when x is.
define i8 @src(i8 %x) {
  %f = freeze i8 %x
  %m = call i8 @llvm.smin.i8(i8 %f, i8 100)
  %r = add nsw i8 %m, 1
  ret i8 %r
}
define i8 @tgt(i8 %x) {
  %m = call i8 @llvm.smin.i8(i8 %x, i8 100)
  %r = add nsw i8 %m, 1
  ret i8 %r
}
declare i8 @llvm.smin.i8(i8, i8)
;--- miscompile: All uses of one freeze see one value, but two freezes of poison may differ.
define <2 x i8> @src(i8 %x) {
  %f = freeze i8 %x
  %a = insertelement <2 x i8> poison, i8 %f, i32 0
  %b = insertelement <2 x i8> %a, i8 %f, i32 1
  ret <2 x i8> %b
}
define <2 x i8> @tgt(i8 %x) {
  %f = freeze i8 %x
  %g = freeze i8 %x
  %a = insertelement <2 x i8> poison, i8 %f, i32 0
  %b = insertelement <2 x i8> %a, i8 %g, i32 1
  ret <2 x i8> %b
}
;--- miscompile: The new nsw makes poison at x = 127, and the unused load has nothing to do with it.
define i8 @src(i8 noundef %x) {
  %a = alloca i8
  %unused = load i8, ptr %a
  %r = add i8 %x, 1
  ret i8 %r
}
define i8 @tgt(i8 noundef %x) {
  %r = add nsw i8 %x, 1
  ret i8 %r
}
;--- miscompile: A volatile first write to an initializes range is undefined behaviour.
define void @src(ptr %p) {
  store volatile i32 1, ptr %p
  ret void
}
define void @tgt(ptr initializes((0, 4)) %p) {
  store volatile i32 1, ptr %p
  ret void
}
;--- miscompile: An access outside an inrange window is undefined behaviour.
@t = constant [2 x i8] [i8 1, i8 2]
define i8 @src() {
  ret i8 2
}
define i8 @tgt() {
  %p = getelementptr i8, ptr getelementptr inbounds inrange(-1, 0) (i8, ptr @t, i64 1), i64 0
  %v = load i8, ptr %p
  ret i8 %v
}
;--- miscompile: The target calls a location invariant that it has just changed.
define i32 @src(ptr %p) {
  store i32 1, ptr %p
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @tgt(ptr %p) {
  store i32 1, ptr %p
  %v = load i32, ptr %p, !invariant.load !{}
  ret i32 %v
}
;--- miscompile: The pointer may well lead to 1,024 elements whose sum isn't zero.
define i32 @src(ptr %p) {
e:
  br label %l
l:
  %i = phi i64 [0, %e], [%n, %l]
  %s = phi i32 [0, %e], [%t, %l]
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %v = load i32, ptr %a
  %t = add i32 %s, %v
  %n = add i64 %i, 1
  %c = icmp eq i64 %n, 1024
  br i1 %c, label %x, label %l
x:
  ret i32 %t
}
define i32 @tgt(ptr %p) { ret i32 0 }
;--- miscompile: The target's loop counts to %width, the source's to %count; both scatter through a table of indices.
; report: https://github.com/AliveToolkit/alive2/issues/1245
define void @src(ptr %out, ptr %where, ptr %what, i32 %count, i32 %width) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %more = icmp slt i32 %i, %count
  br i1 %more, label %body, label %end
body:
  %wp = getelementptr inbounds i32, ptr %where, i32 %i
  %row = load i32, ptr %wp
  %at = mul nsw i32 %row, %width
  %vp = getelementptr inbounds float, ptr %what, i32 %i
  %v = load float, ptr %vp
  %op = getelementptr inbounds float, ptr %out, i32 %at
  %old = load float, ptr %op
  %new = fadd float %old, %v
  store float %new, ptr %op
  %next = add nsw i32 %i, 1
  br label %head
end:
  ret void
}
define void @tgt(ptr %out, ptr %where, ptr %what, i32 %count, i32 %width) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %more = icmp slt i32 %i, %width
  br i1 %more, label %body, label %end
body:
  %wp = getelementptr inbounds i32, ptr %where, i32 %i
  %row = load i32, ptr %wp
  %at = mul nsw i32 %row, %width
  %vp = getelementptr inbounds float, ptr %what, i32 %i
  %v = load float, ptr %vp
  %op = getelementptr inbounds float, ptr %out, i32 %at
  %old = load float, ptr %op
  %new = fadd float %old, %v
  store float %new, ptr %op
  %next = add nsw i32 %i, 1
  br label %head
end:
  ret void
}
;--- miscompile: Any module may have changed a visible writable global before the call.
@g = global i32 5
define i32 @src() {
  %v = load i32, ptr @g
  ret i32 %v
}
define i32 @tgt() {
  ret i32 5
}
;--- miscompile: With 16-bit pointers, the target loads through an address that is poison whenever the source skips the load.
target datalayout = "p:16:16"
@table = global [4 x i8] c"abcd"
define i8 @src(i1 noundef %go) {
entry:
  br i1 %go, label %read, label %skip
read:
  %v = load i8, ptr @table
  ret i8 %v
skip:
  ret i8 0
}
define i8 @tgt(i1 noundef %go) {
  %i = select i1 %go, i16 0, i16 poison
  %at = getelementptr i8, ptr @table, i16 %i
  %v = load i8, ptr %at
  %r = select i1 %go, i8 %v, i8 0
  ret i8 %r
}
;--- ok: The functions are the same: each hands an object from operator new to a call that writes only its argument.
; report: https://github.com/AliveToolkit/alive2/issues/921
declare ptr @_Znwm(i64)
declare void @fill(ptr, i32)
define void @src(i32 %v) {
  %obj = call ptr @_Znwm(i64 24)
  call void @fill(ptr %obj, i32 %v) memory(argmem: write)
  ret void
}
define void @tgt(i32 %v) {
  %obj = call ptr @_Znwm(i64 24)
  call void @fill(ptr %obj, i32 %v) memory(argmem: write)
  ret void
}
;--- miscompile: With p == q the target reads through q what it wrote through the noalias p.
define i32 @src(ptr %p, ptr %q) {
  store i32 1, ptr %p
  %v = load i32, ptr %q
  ret i32 %v
}
define i32 @tgt(ptr noalias %p, ptr %q) {
  store i32 1, ptr %p
  %v = load i32, ptr %q
  ret i32 %v
}
;--- ok: The call's !noalias says that it doesn't touch what the scope's loads read.
@g = global i8 0
declare void @ext(ptr)
define i8 @src() {
  %a = load i8, ptr @g, !alias.scope !2
  call void @ext(ptr null), !noalias !2
  call void @ext(ptr null), !noalias !2
  call void @ext(ptr null), !noalias !2
  %b = load i8, ptr @g, !alias.scope !2
  %r = sub i8 %a, %b
  ret i8 %r
}
define i8 @tgt() {
  call void @ext(ptr null), !noalias !2
  call void @ext(ptr null), !noalias !2
  call void @ext(ptr null), !noalias !2
  ret i8 0
}
!0 = distinct !{!0}
!1 = distinct !{!1, !0}
!2 = !{!1}
;--- ok: A nocreateundeforpoison function that makes poison has undefined behaviour, so the freeze is idle.
define internal i8 @inc(i8 %x) nocreateundeforpoison noinline {
  %r = add nsw i8 %x, 1
  ret i8 %r
}
define i8 @src(i8 noundef %x) {
  %r = call i8 @inc(i8 %x)
  %f = freeze i8 %r
  ret i8 %f
}
define i8 @tgt(i8 noundef %x) {
  %r = call i8 @inc(i8 %x)
  ret i8 %r
}
;--- miscompile: A nosync function may not make a volatile access.
define void @src(ptr %p) {
  store volatile i8 1, ptr %p
  ret void
}
define void @tgt(ptr %p) nosync {
  store volatile i8 1, ptr %p
  ret void
}
;--- miscompile: Under null_pointer_is_valid a load doesn't prove that its pointer isn't null.
define i1 @src(ptr noundef %p) null_pointer_is_valid {
  %v = load i8, ptr %p
  %c = icmp eq ptr %p, null
  ret i1 %c
}
define i1 @tgt(ptr noundef %p) null_pointer_is_valid {
  ret i1 false
}
;--- miscompile: With %n = 2^63 - 1 neither step wraps the address, which ends above %p, but the sum of the offsets is negative.
define i1 @src(ptr %p, i64 %n) {
  %a = getelementptr inbounds i8, ptr %p, i64 1
  %b = getelementptr nusw i8, ptr %a, i64 %n
  %below = icmp ult ptr %b, %p
  ret i1 %below
}
define i1 @tgt(ptr %p, i64 %n) {
  %sum = add i64 %n, 1
  %below = icmp slt i64 %sum, 0
  ret i1 %below
}
;--- ok: A declaration with another type than libm's is an ordinary external function.
declare void @log(i32)
define void @src(i32 noundef %x) {
  call void @log(i32 %x)
  ret void
}
define void @tgt(i32 noundef %x) {
  call void @log(i32 %x)
  ret void
}
;--- ok: A loop-carried dependence in a loop with parallel_accesses is undefined behaviour, so both loads may come first.
define void @src(ptr %p, ptr %q) {
entry:
  br label %l
l:
  %i = phi i64 [ 0, %entry ], [ %n, %l ]
  %a = getelementptr i8, ptr %p, i64 %i
  %b = getelementptr i8, ptr %q, i64 %i
  %v = load i8, ptr %a, !llvm.access.group !0
  store i8 %v, ptr %b, !llvm.access.group !0
  %n = add i64 %i, 1
  %c = icmp eq i64 %n, 2
  br i1 %c, label %e, label %l, !llvm.loop !1
e:
  ret void
}
define void @tgt(ptr %p, ptr %q) {
  %v = load <2 x i8>, ptr %p, align 1
  store <2 x i8> %v, ptr %q, align 1
  ret void
}
!0 = distinct !{}
!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.parallel_accesses", !0}
;--- miscompile: ptrtoaddr doesn't expose provenance, so the pointer made from it may not be read.
define i8 @src() {
  %a = alloca i8
  store i8 1, ptr %a
  %i = ptrtoint ptr %a to i64
  %p = inttoptr i64 %i to ptr
  %v = load i8, ptr %p
  ret i8 %v
}
define i8 @tgt() {
  %a = alloca i8
  store i8 1, ptr %a
  %i = ptrtoaddr ptr %a to i64
  %p = inttoptr i64 %i to ptr
  %v = load i8, ptr %p
  ret i8 %v
}
;--- miscompile: The source returns the address of p, and the target a number 4096 higher.
define i64 @src(ptr noundef nonnull %p) {
  %i = ptrtoint ptr %p to i64
  ret i64 %i
}
define i64 @tgt(ptr noundef nonnull %p) {
  %i = ptrtoint ptr %p to i64
  %r = add i64 %i, 4096
  ret i64 %r
}
;--- miscompile: A memory(read) function may read the global that is stored between the two calls.
@g = global i32 0
declare i32 @peek() memory(read) willreturn nounwind
define i32 @src() {
  %a = call i32 @peek()
  store i32 9, ptr @g
  %b = call i32 @peek()
  %r = sub i32 %a, %b
  ret i32 %r
}
define i32 @tgt() {
  store i32 9, ptr @g
  ret i32 0
}
;--- ok: The reduction has no fixed order, and by pairs a signalling NaN swallows the 2.0 and is then dropped.
define float @src() {
  %r = call float @llvm.vector.reduce.fmax.v4f32(<4 x float> <float 1.0, float 0.0, float 2.0, float 0x7FF4000000000000>)
  ret float %r
}
define float @tgt() {
  ret float 1.0
}
declare float @llvm.vector.reduce.fmax.v4f32(<4 x float>)
;--- miscompile: By LangRef 22 a select's flags apply only to its result, so for -inf the source gives 8.0 and the target poison.
; report: https://github.com/llvm/llvm-project/issues/139041
declare double @llvm.maxnum.f64(double, double)
define double @src(double %x) {
  %positive = fcmp nnan ogt double %x, 0.0
  %raised = fadd double %x, 8.0
  %out = select nnan ninf nsz i1 %positive, double %raised, double 8.0
  ret double %out
}
define double @tgt(double %x) {
  %floor = call nnan ninf nsz double @llvm.maxnum.f64(double %x, double 0.0)
  %out = fadd double %floor, 8.0
  ret double %out
}
;--- miscompile: sin(0) is 0, and 42 is not within 16 units in the last place of it.
define double @src() {
  %r = call double @llvm.sin.f64(double 0.0)
  ret double %r
}
define double @tgt() {
  ret double 42.0
}
declare double @llvm.sin.f64(double)
;--- miscompile: The target divides by zero on x = 0, where the source returns 0.
define i8 @src(i8 noundef %x) {
  ret i8 0
}
define i8 @tgt(i8 noundef %x) speculatable {
  %d = udiv i8 1, %x
  ret i8 0
}
;--- miscompile: The visible function get reads the internal variable after the entry has returned.
@g = internal global i32 0
define i32 @get() {
  %v = load i32, ptr @g
  ret i32 %v
}
define void @src() {
  store i32 7, ptr @g
  ret void
}
define void @tgt() {
  ret void
}
;--- miscompile: A pointer from an external function without noalias points to memory that the outside can read.
declare ptr @get()
define void @src() {
  %p = call ptr @get()
  store i32 77, ptr %p
  ret void
}
define void @tgt() {
  %p = call ptr @get()
  ret void
}
;--- miscompile: A tail call promises that the callee doesn't access the caller's allocas.
declare void @ext(ptr)
define void @src() {
  %a = alloca i32
  store i32 1, ptr %a
  call void @ext(ptr %a)
  ret void
}
define void @tgt() {
  %a = alloca i32
  store i32 1, ptr %a
  tail call void @ext(ptr %a)
  ret void
}
;--- miscompile: The target accesses one location under two unrelated types.
define i32 @src(ptr %p) {
  store i32 1, ptr %p
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @tgt(ptr %p) {
  store i32 1, ptr %p, !tbaa !3
  %v = load i32, ptr %p, !tbaa !4
  ret i32 %v
}
!0 = !{!"root"}
!1 = !{!"a", !0, i64 0}
!2 = !{!"b", !0, i64 0}
!3 = !{!1, !1, i64 0}
!4 = !{!2, !2, i64 0}
;--- ok: A vector's lanes are packed, whatever alignment the layout gives their type.
target datalayout = "e-i16:64"
@lanes = global <4 x i16> <i16 1, i16 2, i16 3, i16 4>
define i16 @src() {
  store <4 x i16> <i16 5, i16 6, i16 7, i16 8>, ptr @lanes
  %at = getelementptr <4 x i16>, ptr @lanes, i64 0, i64 0
  %second = getelementptr <4 x i16>, ptr %at, i64 0, i64 1
  store i16 9, ptr %second, align 2
  ret i16 0
}
define i16 @tgt() {
  store <4 x i16> <i16 5, i16 9, i16 7, i16 8>, ptr @lanes
  ret i16 0
}
;--- miscompile: The number of volatile operations must not change.
@g = global i32 0
define void @src() {
  %a = alloca i64
  call void @llvm.memset.p0.i64(ptr %a, i8 0, i64 8, i1 true)
  store volatile i32 1, ptr @g
  store volatile i32 2, ptr @g
  ret void
}
define void @tgt() {
  %a = alloca i64
  call void @llvm.memset.p0.i64(ptr %a, i8 0, i64 8, i1 true)
  store i32 2, ptr @g
  ret void
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
;--- miscompile: The linker may replace a weak definition, so its body says nothing about the call.
define weak i32 @w() {
  ret i32 1
}
define i32 @src() {
  %v = call i32 @w()
  ret i32 %v
}
define i32 @tgt() {
  ret i32 1
}
;--- ok: A second identical call that only writes memory writes the same again, and early-cse removes it from LLVM 21 on.
declare void @set(i32) memory(write) willreturn nounwind
define void @src(i32 noundef %x) {
  call void @set(i32 %x)
  call void @set(i32 %x)
  ret void
}
define void @tgt(i32 noundef %x) {
  call void @set(i32 %x)
  ret void
}
;--- miscompile: the result of a captures(ret:) call may alias the alloca
declare ptr @id(ptr captures(ret: address, provenance)) memory(none) nounwind willreturn
define i32 @src() {
  %a = alloca i32
  store i32 7, ptr %a
  %q = call ptr @id(ptr %a)
  store i32 9, ptr %q
  %v = load i32, ptr %a
  ret i32 %v
}
define i32 @tgt() {
  %a = alloca i32
  store i32 7, ptr %a
  %q = call ptr @id(ptr %a)
  store i32 9, ptr %q
  %v = load i32, ptr %a
  ret i32 7
}
;--- miscompile: the callee may free %p; a load sunk below it is UB
declare void @release(ptr) memory(argmem: readwrite, inaccessiblemem: readwrite)
define i32 @src(ptr %p) {
  %v = load i32, ptr %p
  call void @release(ptr %p)
  
  ret i32 %v
}
define i32 @tgt(ptr %p) {
  %v = load i32, ptr %p
  call void @release(ptr %p)
  %w = load i32, ptr %p, !noundef !{}
  ret i32 %v
}
;--- miscompile: externally_initialized: initializer cannot be assumed
@w = internal externally_initialized global i32 3
define i32 @src() {
  %v = load i32, ptr @w
  ret i32 %v
}
define i32 @tgt() {
  %v = load i32, ptr @w
  ret i32 3
}
;--- miscompile: double rounding i64 to double to float
define float @src(i64 %x) {
  %d = sitofp i64 %x to double
  %r = fptrunc double %d to float
  ret float %r
}
define float @tgt(i64 %x) {
  %r = sitofp i64 %x to float
  ret float %r
}
;--- miscompile: callee is not mustprogress, so its endless loop is defined
define internal void @spin(i1 %c) memory(none) nounwind {
e:
 br label %l
l:
 br i1 %c, label %l, label %x
x:
 ret void
}
define void @src(i1 noundef %c) mustprogress {
  call void @spin(i1 %c)
  ret void
}
define void @tgt(i1 noundef %c) mustprogress {
  ret void
}
;--- miscompile: masked load to a full load without dereferenceability
define <4 x i32> @src(ptr %p) {
  %r = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr align 4 %p, <4 x i1> <i1 1, i1 1, i1 1, i1 0>, <4 x i32> poison)
  ret <4 x i32> %r
}
define <4 x i32> @tgt(ptr %p) {
  %r = load <4 x i32>, ptr %p, align 4
  ret <4 x i32> %r
}
;--- miscompile: nobuiltin call must not be folded as the library function
@s = private constant [3 x i8] c"ab\00"
declare i64 @strlen(ptr)
define i64 @src() {
  %r = call i64 @strlen(ptr @s) nobuiltin
  ret i64 %r
}
define i64 @tgt() {
  ret i64 2
}
;--- miscompile: a pointer loaded from memory may alias a global
@G = global i32 0
define i32 @src(ptr %pp) {
  %q = load ptr, ptr %pp
  store i32 1, ptr @G
  store i32 2, ptr %q
  %v = load i32, ptr @G
  ret i32 %v
}
define i32 @tgt(ptr %pp) {
  %q = load ptr, ptr %pp
  store i32 1, ptr @G
  store i32 2, ptr %q
  %v = load i32, ptr @G
  ret i32 1
}
;--- miscompile: malloc may return null, and the pointer escapes, so the check cannot be dropped
declare noalias ptr @malloc(i64)
define ptr @src(i64 noundef %n) {
e:
  %p = call ptr @malloc(i64 %n)
  %c = icmp eq ptr %p, null
  br i1 %c, label %x, label %y
y:
  store i8 1, ptr %p
  br label %x
x:
  ret ptr %p
}
define ptr @tgt(i64 noundef %n) {
e:
  %p = call ptr @malloc(i64 %n)
  br label %y
y:
  store i8 1, ptr %p
  br label %x
x:
  ret ptr %p
}
;--- miscompile: the result of a pure external call may be its argument
declare ptr @id(ptr) memory(read) nounwind willreturn
define i32 @src() {
  %a = alloca i32
  store i32 7, ptr %a
  %q = call ptr @id(ptr %a)
  store i32 9, ptr %q
  %v = load i32, ptr %a
  ret i32 %v
}
define i32 @tgt() {
  %a = alloca i32
  store i32 7, ptr %a
  %q = call ptr @id(ptr %a)
  store i32 9, ptr %q
  %v = load i32, ptr %a
  ret i32 7
}
;--- miscompile: the result may point into the middle of the argument
declare ptr @find(ptr)
define i8 @src() {
  %a = alloca [8 x i8], align 8
  store i64 0, ptr %a
  %q = call ptr @find(ptr %a)
  store i64 0, ptr %a
  store i8 9, ptr %q
  %e = getelementptr i8, ptr %a, i64 3
  %v = load i8, ptr %e
  ret i8 %v
}
define i8 @tgt() {
  %a = alloca [8 x i8], align 8
  store i64 0, ptr %a
  %q = call ptr @find(ptr %a)
  store i64 0, ptr %a
  store i8 9, ptr %q
  %e = getelementptr i8, ptr %a, i64 3
  %v = load i8, ptr %e
  ret i8 0
}
;--- miscompile: masked load with first lane off made a full load: p may point before the object
define <4 x i32> @src(ptr %p) {
  %r = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr align 4 %p, <4 x i1> <i1 0, i1 1, i1 1, i1 1>, <4 x i32> poison)
  ret <4 x i32> %r
}
define <4 x i32> @tgt(ptr %p) {
  %r = load <4 x i32>, ptr %p, align 4
  ret <4 x i32> %r
}
;--- miscompile: a loaded pointer may equal another argument
define i32 @src(ptr %s, ptr %p) {
  %q = load ptr, ptr %s
  store i32 1, ptr %p
  store i32 2, ptr %q
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @tgt(ptr %s, ptr %p) {
  %q = load ptr, ptr %s
  store i32 1, ptr %p
  store i32 2, ptr %q
  %v = load i32, ptr %p
  ret i32 1
}
;--- miscompile: externally_initialized constant
@w = externally_initialized constant i32 3
define i32 @src() {
  %v = load i32, ptr @w
  ret i32 %v
}
define i32 @tgt() {
  %v = load i32, ptr @w
  ret i32 3
}
;--- ok: A volatile `memset` of no bytes is a no-op.
define void @src(ptr %p) {
  call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 0, i1 true)
  ret void
}
define void @tgt(ptr %p) {
  ret void
}
;--- ok: an endless loop lies in an irreducible cycle with the mark of mustprogress
define void @src(i1 %x, i1 %y, i1 %z) {
entry:
  br i1 %x, label %top, label %inner
top:
  br label %inner
inner:
  br i1 %y, label %inner, label %latch
latch:
  br i1 %z, label %top, label %exit, !llvm.loop !0
exit:
  ret void
}
define void @tgt(i1 %x, i1 %y, i1 %z) {
entry:
  br label %top
top:
  br label %inner
inner:
  br i1 %y, label %inner, label %latch
latch:
  br i1 %z, label %top, label %exit, !llvm.loop !0
exit:
  ret void
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.mustprogress"}
;--- ok: For 1 the dividend is poison, which may become -127, whose quotient doesn't fit.
define i8 @src(i8 %x) {
  %a = sub nsw i8 %x, -128
  %r = call i8 @llvm.udiv.fix.i8(i8 %a, i8 %x, i32 1)
  ret i8 %r
}
define i8 @tgt(i8 %x) {
  %a = xor i8 %x, -128
  %r = call i8 @llvm.udiv.fix.i8(i8 %a, i8 %x, i32 1)
  ret i8 %r
}
declare i8 @llvm.udiv.fix.i8(i8, i8, i32)
;--- ok: A call with `willreturn` that doesn't come back is undefined, even that of a trap.
define i8 @src(i1 %c) {
  br i1 %c, label %bad, label %good
bad:
  call void @llvm.trap() willreturn
  unreachable
good:
  ret i8 1
}
define i8 @tgt(i1 %c) {
  ret i8 1
}
declare void @llvm.trap()
