; Operations that move data between lanes, or between lanes and memory.

define <4 x i16> @masked_memory(<4 x i16> %v, <4 x i1> %m, <4 x i1> %n) {
  %p = alloca [4 x i16], align 8
  store <4 x i16> <i16 1, i16 2, i16 3, i16 4>, ptr %p
  call void @llvm.masked.store(<4 x i16> %v, ptr align 2 %p, <4 x i1> %m)
  %a = call <4 x i16> @llvm.masked.load(ptr align 2 %p, <4 x i1> %n, <4 x i16> splat (i16 9))
  %places = getelementptr i16, ptr %p, <4 x i32> <i32 3, i32 0, i32 2, i32 0>
  call void @llvm.masked.scatter(<4 x i16> %a, <4 x ptr> align 2 %places, <4 x i1> %m)
  %b = call <4 x i16> @llvm.masked.gather(<4 x ptr> align 2 %places, <4 x i1> %n, <4 x i16> %v)
  call void @llvm.masked.compressstore(<4 x i16> %b, ptr %p, <4 x i1> %n)
  %c = call <4 x i16> @llvm.masked.expandload(ptr %p, <4 x i1> %m, <4 x i16> %a)
  ret <4 x i16> %c
}

define <8 x i32> @rearranged(<4 x i32> %a, <4 x i32> %b) {
  %zipped = call <8 x i32> @llvm.vector.interleave2(<4 x i32> %a, <4 x i32> %b)
  %reversed = call <8 x i32> @llvm.vector.reverse(<8 x i32> %zipped)
  %parts = call { <4 x i32>, <4 x i32> } @llvm.vector.deinterleave2(<8 x i32> %reversed)
  %odd = extractvalue { <4 x i32>, <4 x i32> } %parts, 1
  %pair = call <2 x i32> @llvm.vector.extract(<4 x i32> %odd, i64 2)
  %patched = call <8 x i32> @llvm.vector.insert(<8 x i32> %zipped, <2 x i32> %pair, i64 4)
  %steps = call <8 x i32> @llvm.stepvector()
  %r = add <8 x i32> %patched, %steps
  ret <8 x i32> %r
}

define <5 x i8> @by_mask(<5 x i8> %v, <5 x i1> %m, i8 %base, i8 %limit) {
  %active = call <5 x i1> @llvm.get.active.lane.mask(i8 %base, i8 %limit)
  %packed = call <5 x i8> @llvm.experimental.vector.compress(<5 x i8> %v, <5 x i1> %m, <5 x i8> splat (i8 7))
  %last = call i8 @llvm.experimental.vector.extract.last.active(<5 x i8> %v, <5 x i1> %active, i8 3)
  %first = call i8 @llvm.experimental.cttz.elts(<5 x i1> %m, i1 false)
  %index = urem i8 %first, 5
  %r = insertelement <5 x i8> %packed, i8 %last, i8 %index
  ret <5 x i8> %r
}

define i16 @reductions(<16 x i16> %long, <4 x i16> %short, <3 x i16> %odd) {
  %a = call i16 @llvm.vector.reduce.add(<16 x i16> %long)
  %b = call i16 @llvm.vector.reduce.smax(<16 x i16> %long)
  %c = call i16 @llvm.vector.reduce.umin(<4 x i16> %short)
  %d = call i16 @llvm.vector.reduce.mul(<4 x i16> %short)
  %e = call i16 @llvm.vector.reduce.xor(<3 x i16> %odd)
  %ab = sub i16 %a, %b
  %cd = sub i16 %c, %d
  %abcd = xor i16 %ab, %cd
  %r = add i16 %abcd, %e
  ret i16 %r
}

define i24 @masks_change_width(<8 x i8> %a, <8 x i64> %b, <8 x i1> %given) {
  %narrow = icmp slt <8 x i8> %a, zeroinitializer
  %wide = icmp ugt <8 x i64> %b, splat (i64 5)
  %both = xor <8 x i1> %narrow, %wide
  %all = or <8 x i1> %both, %given
  %ones = zext <8 x i1> %wide to <8 x i16>
  %chosen = select <8 x i1> %all, <8 x i16> %ones, <8 x i16> splat (i16 6)
  %small = trunc <8 x i16> %chosen to <8 x i3>
  %r = bitcast <8 x i3> %small to i24
  ret i24 %r
}

define double @scaled(double %x, i64 %exponent) {
  %r = call double @llvm.ldexp(double %x, i64 %exponent)
  ret double %r
}

; With more lanes in the result, nothing says which of them an addend goes to.
define <1 x i32> @partly_reduced(<1 x i32> %start, <4 x i32> %addends) {
  %r = call <1 x i32> @llvm.vector.partial.reduce.add(<1 x i32> %start, <4 x i32> %addends)
  ret <1 x i32> %r
}
