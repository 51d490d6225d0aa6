;--- ok: A sum and a difference cancel.
define i32 @src(i32 %x, i32 %y) {
  %a = add i32 %x, %y
  %r = sub i32 %a, %y
  ret i32 %r
}
define i32 @tgt(i32 %x, i32 %y) {
  %r = add i32 %x, 0
  ret i32 %r
}
;--- ok: De Morgan's law.
define i32 @src(i32 %x, i32 %y) {
  %a = xor i32 %x, -1
  %b = xor i32 %y, -1
  %r = and i32 %a, %b
  ret i32 %r
}
define i32 @tgt(i32 %x, i32 %y) {
  %a = or i32 %x, %y
  %r = xor i32 %a, -1
  ret i32 %r
}
;--- ok: The union less the intersection.
define i64 @src(i64 %x, i64 %y) {
  %a = or i64 %x, %y
  %b = and i64 %x, %y
  %r = sub i64 %a, %b
  ret i64 %r
}
define i64 @tgt(i64 %x, i64 %y) {
  %r = xor i64 %x, %y
  ret i64 %r
}
;--- ok: A product by a power of two keeps its flag.
define i32 @src(i32 %x) {
  %r = mul nsw i32 %x, 8
  ret i32 %r
}
define i32 @tgt(i32 %x) {
  %r = shl nsw i32 %x, 3
  ret i32 %r
}
;--- ok: A common addend that does not wrap.
define i1 @src(i32 %x, i32 %y) {
  %a = add nsw i32 %x, 5
  %b = add nsw i32 %y, 5
  %r = icmp slt i32 %a, %b
  ret i1 %r
}
define i1 @tgt(i32 %x, i32 %y) {
  %r = icmp slt i32 %x, %y
  ret i1 %r
}
;--- ok: Two bounds are one range.
define i1 @src(i32 %x) {
  %a = icmp sgt i32 %x, 4
  %b = icmp slt i32 %x, 100
  %r = and i1 %a, %b
  ret i1 %r
}
define i1 @tgt(i32 %x) {
  %a = add i32 %x, -5
  %r = icmp ult i32 %a, 95
  ret i1 %r
}
;--- ok: A maximum.
define i32 @src(i32 %x, i32 %y) {
  %c = icmp sgt i32 %x, %y
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}
define i32 @tgt(i32 %x, i32 %y) {
  %r = call i32 @llvm.smax.i32(i32 %x, i32 %y)
  ret i32 %r
}
;--- ok: A division by a shifted one.
define i32 @src(i32 %x, i32 %y) {
  %s = shl i32 1, %y
  %r = udiv i32 %x, %s
  ret i32 %r
}
define i32 @tgt(i32 %x, i32 %y) {
  %r = lshr i32 %x, %y
  ret i32 %r
}
;--- ok: A remainder by a power of two.
define i32 @src(i32 %x) {
  %r = urem i32 %x, 16
  ret i32 %r
}
define i32 @tgt(i32 %x) {
  %r = and i32 %x, 15
  ret i32 %r
}
;--- ok: A rotation.
define i32 @src(i32 %x, i32 %y) {
  %m = and i32 %y, 31
  %n = sub i32 0, %y
  %k = and i32 %n, 31
  %a = shl i32 %x, %m
  %b = lshr i32 %x, %k
  %r = or i32 %a, %b
  ret i32 %r
}
define i32 @tgt(i32 %x, i32 %y) {
  %r = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 %y)
  ret i32 %r
}
;--- ok: A common factor.
define i32 @src(i32 %x, i32 %y, i32 %z) {
  %a = mul i32 %x, %y
  %b = mul i32 %x, %z
  %r = add i32 %a, %b
  ret i32 %r
}
define i32 @tgt(i32 %x, i32 %y, i32 %z) {
  %a = add i32 %y, %z
  %r = mul i32 %x, %a
  ret i32 %r
}
;--- ok: Two constant factors.
define i32 @src(i32 %x) {
  %a = mul nsw i32 %x, 3
  %r = mul nsw i32 %a, 5
  ret i32 %r
}
define i32 @tgt(i32 %x) {
  %r = mul nsw i32 %x, 15
  ret i32 %r
}
;--- ok: A product divided by part of its factor.
define i32 @src(i32 %x) {
  %a = mul nuw i32 %x, 6
  %r = udiv i32 %a, 3
  ret i32 %r
}
define i32 @tgt(i32 %x) {
  %r = shl nuw i32 %x, 1
  ret i32 %r
}
;--- ok: A saturating sum.
define i32 @src(i32 %x, i32 %y) {
  %a = add i32 %x, %y
  %c = icmp ult i32 %a, %x
  %r = select i1 %c, i32 -1, i32 %a
  ret i32 %r
}
define i32 @tgt(i32 %x, i32 %y) {
  %r = call i32 @llvm.uadd.sat.i32(i32 %x, i32 %y)
  ret i32 %r
}
;--- ok: At most one bit is set.
define i1 @src(i32 %x) {
  %a = add i32 %x, -1
  %b = and i32 %a, %x
  %r = icmp eq i32 %b, 0
  ret i1 %r
}
define i1 @tgt(i32 %x) {
  %a = call i32 @llvm.ctpop.i32(i32 %x)
  %r = icmp ult i32 %a, 2
  ret i1 %r
}
;--- ok: Two negations in a product.
define i32 @src(i32 %x, i32 %y) {
  %a = sub i32 0, %x
  %b = sub i32 0, %y
  %r = mul i32 %a, %b
  ret i32 %r
}
define i32 @tgt(i32 %x, i32 %y) {
  %r = mul i32 %x, %y
  ret i32 %r
}
;--- ok: Halving a float.
define half @src(half %x) {
  %r = fdiv half %x, 2.0
  ret half %r
}
define half @tgt(half %x) {
  %r = fmul half %x, 0.5
  ret half %r
}
;--- ok: Subtracting a negation.
define double @src(double %x, double %y) {
  %n = fneg double %y
  %r = fsub double %x, %n
  ret double %r
}
define double @tgt(double %x, double %y) {
  %r = fadd double %x, %y
  ret double %r
}
;--- ok: A store that is overwritten, whatever aliases.
define i32 @src(ptr %p, ptr %q, i32 %x) {
  store i32 1, ptr %p
  store i32 %x, ptr %q
  store i32 2, ptr %p
  %r = load i32, ptr %p
  ret i32 %r
}
define i32 @tgt(ptr %p, ptr %q, i32 %x) {
  store i32 %x, ptr %q
  store i32 2, ptr %p
  %r = add i32 2, 0
  ret i32 %r
}
;--- ok: Lanes whose bits are disjoint.
define <4 x i32> @src(<4 x i32> %x, <4 x i32> %y) {
  %a = and <4 x i32> %x, %y
  %b = xor <4 x i32> %x, %y
  %r = add <4 x i32> %a, %b
  ret <4 x i32> %r
}
define <4 x i32> @tgt(<4 x i32> %x, <4 x i32> %y) {
  %r = or <4 x i32> %x, %y
  ret <4 x i32> %r
}
;--- ok: A stack slot that no call can see.
declare void @ext()
define i32 @src(i32 %x) {
  %p = alloca i32
  store i32 %x, ptr %p
  call void @ext()
  %r = load i32, ptr %p
  ret i32 %r
}
define i32 @tgt(i32 %x) {
  call void @ext()
  %r = add i32 %x, 0
  ret i32 %r
}
;--- ok: A frozen sum needs no flag.
define i32 @src(i32 %x) {
  %a = add nsw i32 %x, 1
  %r = freeze i32 %a
  ret i32 %r
}
define i32 @tgt(i32 %x) {
  %f = freeze i32 %x
  %r = add i32 %f, 1
  ret i32 %r
}
;--- ok: A loop of at most seven iterations.
define i32 @src(i32 noundef %x, i32 noundef %n) {
  %k = and i32 %n, 7
  br label %loop
loop:
  %i = phi i32 [ 0, %0 ], [ %j, %loop ]
  %r = phi i32 [ %x, %0 ], [ %s, %loop ]
  %j = add i32 %i, 1
  %s = shl i32 %r, 1
  %c = icmp ult i32 %i, %k
  br i1 %c, label %loop, label %end
end:
  ret i32 %r
}
define i32 @tgt(i32 noundef %x, i32 noundef %n) {
  %k = and i32 %n, 7
  %r = shl i32 %x, %k
  ret i32 %r
}
;--- miscompile: Seven has an inverse modulo 2^32.
define i1 @src(i32 %x) {
  %m = mul i32 %x, 7
  %s = lshr i32 %m, 9
  %h = xor i32 %m, %s
  %r = icmp eq i32 %h, 123456789
  ret i1 %r
}
define i1 @tgt(i32 %x) {
  %r = add i1 false, false
  ret i1 %r
}
;--- miscompile: One value in memory.
define i1 @src(ptr %p) {
  %x = load i32, ptr %p
  %s = lshr i32 %x, 9
  %h = xor i32 %x, %s
  %r = icmp eq i32 %h, 123456789
  ret i1 %r
}
define i1 @tgt(ptr %p) {
  %r = add i1 false, false
  ret i1 %r
}
;--- miscompile: One value of a variable.
@g = global i32 0
define i1 @src() {
  %x = load i32, ptr @g
  %s = lshr i32 %x, 9
  %h = xor i32 %x, %s
  %r = icmp eq i32 %h, 123456789
  ret i1 %r
}
define i1 @tgt() {
  %r = add i1 false, false
  ret i1 %r
}
;--- miscompile: One result of a call.
declare i32 @get()
define i1 @src() {
  %x = call i32 @get()
  %s = lshr i32 %x, 9
  %h = xor i32 %x, %s
  %r = icmp eq i32 %h, 123456789
  ret i1 %r
}
define i1 @tgt() {
  %x = call i32 @get()
  %r = add i1 false, false
  ret i1 %r
}
;--- miscompile: One value behind two pointers.
define i1 @src(ptr %p) {
  %q = load ptr, ptr %p
  %x = load i32, ptr %q
  %s = lshr i32 %x, 9
  %h = xor i32 %x, %s
  %r = icmp eq i32 %h, 123456789
  ret i1 %r
}
define i1 @tgt(ptr %p) {
  %r = add i1 false, false
  ret i1 %r
}
;--- miscompile: One value in the second iteration of a loop that has no bound.
define i1 @src(i32 %x, i32 %n) {
  br label %loop
loop:
  %i = phi i32 [ 0, %0 ], [ %j, %loop ]
  %v = phi i32 [ %x, %0 ], [ %h, %loop ]
  %s = lshr i32 %v, 9
  %h = xor i32 %v, %s
  %j = add i32 %i, 1
  %c = icmp ult i32 %i, %n
  br i1 %c, label %loop, label %end
end:
  %r = icmp eq i32 %h, 123456789
  ret i1 %r
}
define i1 @tgt(i32 %x, i32 %n) {
  %r = add i1 false, false
  ret i1 %r
}
;--- ok: A load keeps its tag, and the target states what it does to memory.
define i32 @src(ptr noundef %p, ptr noundef %q) {
  %a = load i32, ptr %q, !tbaa !2
  %b = load i32, ptr %q, !tbaa !2
  %r = add i32 %a, %b
  store i32 %r, ptr %p, !tbaa !2
  ret i32 %r
}
define i32 @tgt(ptr noundef writeonly captures(none) %p, ptr noundef readonly captures(none) %q) nounwind memory(argmem: readwrite) {
  %a = load i32, ptr %q, !tbaa !2
  %r = shl i32 %a, 1
  store i32 %r, ptr %p, !tbaa !2
  ret i32 %r
}
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!1, !1, i64 0}
;--- ok: Two stores to what the target says that it initializes.
declare void @ext()
define void @src(ptr noalias noundef %p) {
  store i32 1, ptr %p
  store i32 2, ptr %p
  call void @ext()
  ret void
}
define void @tgt(ptr noalias noundef initializes((0, 4)) %p) {
  store i32 2, ptr %p
  call void @ext()
  ret void
}
;--- ok: A masked load of one lane.
define i32 @src(ptr noundef %p) {
  %v = call <2 x i32> @llvm.masked.load.v2i32.p0(ptr align 4 %p, <2 x i1> <i1 false, i1 true>, <2 x i32> splat (i32 7))
  %r = call i32 @llvm.vector.reduce.xor.v2i32(<2 x i32> %v)
  ret i32 %r
}
define i32 @tgt(ptr noundef %p) {
  %q = getelementptr i8, ptr %p, i64 4
  %v = load i32, ptr %q, align 4
  %r = xor i32 %v, 7
  ret i32 %r
}
;--- miscompile: A masked store doesn't write the lanes that aren't set.
define void @src(ptr noundef %p) {
  call void @llvm.masked.store.v2i8.p0(<2 x i8> splat (i8 7), ptr %p, <2 x i1> <i1 false, i1 true>)
  ret void
}
define void @tgt(ptr noundef %p) {
  store <2 x i8> splat (i8 7), ptr %p, align 1
  ret void
}
;--- ok: An ordered sum of lanes.
define float @src(float noundef %x, <2 x float> noundef %v) {
  %a = extractelement <2 x float> %v, i32 0
  %b = extractelement <2 x float> %v, i32 1
  %s = fadd float %x, %a
  %r = fadd float %s, %b
  ret float %r
}
define float @tgt(float noundef %x, <2 x float> noundef %v) {
  %r = call float @llvm.vector.reduce.fadd.v2f32(float %x, <2 x float> %v)
  ret float %r
}
;--- miscompile: behind a hash, two calls that read memory merge across a store
declare i32 @ro() memory(read) nounwind willreturn
define i32 @src(i32 noundef %x, ptr %p) {
  %h0 = mul i32 %x, 2654435761
  %h1 = lshr i32 %h0, 15
  %h2 = xor i32 %h0, %h1
  %h3 = lshr i32 %h2, 7
  %h = xor i32 %h2, %h3
  %c = icmp eq i32 %h, 4003930853
  br i1 %c, label %yes, label %no
no:
  ret i32 zeroinitializer
yes:
  %u = call i32 @ro()
  store i32 1, ptr %p
  %v = call i32 @ro()
  ret i32 %v
}
define i32 @tgt(i32 noundef %x, ptr %p) {
  %h0 = mul i32 %x, 2654435761
  %h1 = lshr i32 %h0, 15
  %h2 = xor i32 %h0, %h1
  %h3 = lshr i32 %h2, 7
  %h = xor i32 %h2, %h3
  %c = icmp eq i32 %h, 4003930853
  br i1 %c, label %yes, label %no
no:
  ret i32 zeroinitializer
yes:
  %u = call i32 @ro()
  store i32 1, ptr %p
  ret i32 %u
}
;--- miscompile: behind a hash, the target never ends
define i32 @src(i32 noundef %x) {
  %h0 = mul i32 %x, 2654435761
  %h1 = lshr i32 %h0, 15
  %h2 = xor i32 %h0, %h1
  %h3 = lshr i32 %h2, 7
  %h = xor i32 %h2, %h3
  %c = icmp eq i32 %h, 4003930853
  br i1 %c, label %yes, label %no
no:
  ret i32 zeroinitializer
yes:
  ret i32 0
}
define i32 @tgt(i32 noundef %x) {
  %h0 = mul i32 %x, 2654435761
  %h1 = lshr i32 %h0, 15
  %h2 = xor i32 %h0, %h1
  %h3 = lshr i32 %h2, 7
  %h = xor i32 %h2, %h3
  %c = icmp eq i32 %h, 4003930853
  br i1 %c, label %yes, label %no
no:
  ret i32 zeroinitializer
yes:
  br label %l
l:
  br label %l
}
