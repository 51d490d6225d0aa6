;--- miscompile: `bfloat` has eight bits of precision
define i16 @src(i16 %x) {
  %f = uitofp i16 %x to bfloat
  %r = fptoui bfloat %f to i16
  ret i16 %r
}
define i16 @tgt(i16 %x) {
  ret i16 %x
}
;--- ok: `x86_fp80` holds every `i64`
define i64 @src(i64 %x) {
  %f = uitofp i64 %x to x86_fp80
  %r = fptoui x86_fp80 %f to i64
  ret i64 %r
}
define i64 @tgt(i64 %x) {
  ret i64 %x
}
;--- miscompile: a sum of doubles is exact more often in `fp128`
define fp128 @src(double %x, double %y) {
  %a = fpext double %x to fp128
  %b = fpext double %y to fp128
  %r = fadd fp128 %a, %b
  ret fp128 %r
}
define fp128 @tgt(double %x, double %y) {
  %s = fadd double %x, %y
  %r = fpext double %s to fp128
  ret fp128 %r
}
;--- ok: the first byte of a big-endian number is its highest
target datalayout = "E"
define i8 @src(i16 %x) {
  %p = alloca i16
  store i16 %x, ptr %p
  %r = load i8, ptr %p
  ret i8 %r
}
define i8 @tgt(i16 %x) {
  %h = lshr i16 %x, 8
  %r = trunc i16 %h to i8
  ret i8 %r
}
;--- miscompile: so is its first lane
target datalayout = "E"
define i8 @src(i16 %x) {
  %v = bitcast i16 %x to <2 x i8>
  %r = extractelement <2 x i8> %v, i32 0
  ret i8 %r
}
define i8 @tgt(i16 %x) {
  %r = trunc i16 %x to i8
  ret i8 %r
}
;--- ok: an offset wraps at the width of its address space
target datalayout = "p1:16:16"
define i8 @src(ptr addrspace(1) %p) {
  %q = getelementptr i8, ptr addrspace(1) %p, i32 65536
  %r = load i8, ptr addrspace(1) %q
  ret i8 %r
}
define i8 @tgt(ptr addrspace(1) %p) {
  %r = load i8, ptr addrspace(1) %p
  ret i8 %r
}
;--- miscompile: a scalable vector may have more lanes than its least
define i32 @src() {
  %r = call i32 @llvm.vector.reduce.add(<vscale x 2 x i32> splat (i32 1))
  ret i32 %r
}
define i32 @tgt() {
  ret i32 2
}
;--- ok: lanes that are switched off are poison
declare <2 x i8> @llvm.vp.add.v2i8(<2 x i8>, <2 x i8>, <2 x i1>, i32)
define <2 x i8> @src(<2 x i8> %x, <2 x i1> %m) {
  %r = call <2 x i8> @llvm.vp.add.v2i8(<2 x i8> %x, <2 x i8> %x, <2 x i1> %m, i32 2)
  ret <2 x i8> %r
}
define <2 x i8> @tgt(<2 x i8> %x, <2 x i1> %m) {
  %r = add <2 x i8> %x, %x
  ret <2 x i8> %r
}
;--- miscompile: and they divide by nothing
declare <2 x i8> @llvm.vp.udiv.v2i8(<2 x i8>, <2 x i8>, <2 x i1>, i32)
define <2 x i8> @src(<2 x i8> noundef %x) {
  %r = call <2 x i8> @llvm.vp.udiv.v2i8(<2 x i8> %x, <2 x i8> %x, <2 x i1> splat (i1 true), i32 1)
  ret <2 x i8> %r
}
define <2 x i8> @tgt(<2 x i8> noundef %x) {
  %r = udiv <2 x i8> %x, %x
  ret <2 x i8> %r
}
;--- miscompile: a constrained sum with zero loses the sign of zero
declare float @llvm.experimental.constrained.fadd.f32(float, float, metadata, metadata)
define float @src(float %x) strictfp {
  %r = call float @llvm.experimental.constrained.fadd.f32(float %x, float 0.0, metadata !"round.tonearest", metadata !"fpexcept.ignore") strictfp
  ret float %r
}
define float @tgt(float %x) strictfp {
  ret float %x
}
;--- miscompile: an SSE shift by the width gives zero
declare <4 x i32> @llvm.x86.sse2.pslli.d(<4 x i32>, i32)
define <4 x i32> @src(<4 x i32> %x) {
  %r = call <4 x i32> @llvm.x86.sse2.pslli.d(<4 x i32> %x, i32 32)
  ret <4 x i32> %r
}
define <4 x i32> @tgt(<4 x i32> %x) {
  ret <4 x i32> %x
}
;--- ok: null stays invalid in the default address space, beside a function that uses another
define void @other(ptr addrspace(1) %p) {
  store i32 1, ptr addrspace(1) %p
  ret void
}
define i1 @src(ptr %p) {
  %w = load i32, ptr %p
  %r = icmp eq ptr %p, null
  ret i1 %r
}
define i1 @tgt(ptr %p) {
  ret i1 false
}
;--- miscompile: a partial reduction stands for sums of particular lanes
define <2 x i8> @src(<2 x i8> noundef %a, <4 x i8> noundef %b) {
  %l = shufflevector <4 x i8> %b, <4 x i8> poison, <2 x i32> <i32 0, i32 1>
  %h = shufflevector <4 x i8> %b, <4 x i8> poison, <2 x i32> <i32 2, i32 3>
  %x = add <2 x i8> %a, %l
  %r = add <2 x i8> %x, %h
  ret <2 x i8> %r
}
define <2 x i8> @tgt(<2 x i8> noundef %a, <4 x i8> noundef %b) {
  %r = call <2 x i8> @llvm.vector.partial.reduce.add.v2i8.v4i8(<2 x i8> %a, <4 x i8> %b)
  ret <2 x i8> %r
}
;--- miscompile: a shift gets nuw, which the greatest vscale breaks
define i16 @src() vscale_range(1, 1024) {
  %v = call i16 @llvm.vscale.i16()
  %r = shl i16 %v, 6
  ret i16 %r
}
define i16 @tgt() vscale_range(1, 1024) {
  %v = call i16 @llvm.vscale.i16()
  %r = shl nuw i16 %v, 6
  ret i16 %r
}
;--- ok: a predicated splice from the end is a shuffle
define <4 x i8> @src(<4 x i8> %a, <4 x i8> %b)  {
  %r = call <4 x i8> @llvm.experimental.vp.splice.v4i8(<4 x i8> %a, <4 x i8> %b, i32 -1, <4 x i1> splat (i1 true), i32 3, i32 4)
  ret <4 x i8> %r
}
define <4 x i8> @tgt(<4 x i8> %a, <4 x i8> %b)  {
  %r = shufflevector <4 x i8> %a, <4 x i8> %b, <4 x i32> <i32 2, i32 4, i32 5, i32 6>
  ret <4 x i8> %r
}
;--- miscompile: a predicated count of zero lanes ignores its length
define i32 @src(<4 x i1> noundef %a)  {
  %r = call i32 @llvm.vp.cttz.elts.i32.v4i1(<4 x i1> %a, i1 false, <4 x i1> splat (i1 true), i32 2)
  ret i32 %r
}
define i32 @tgt(<4 x i1> noundef %a)  {
  %r = call i32 @llvm.experimental.cttz.elts.i32.v4i1(<4 x i1> %a, i1 false)
  ret i32 %r
}
