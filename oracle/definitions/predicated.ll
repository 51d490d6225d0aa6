; Vector predication. A lane is on if it lies before the length and its mask is set.

declare <4 x i32> @llvm.vp.add.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) ; add
declare <4 x i32> @llvm.vp.sub.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) ; sub
declare <4 x i32> @llvm.vp.mul.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) ; mul
declare <4 x i32> @llvm.vp.and.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) ; and
declare <4 x i32> @llvm.vp.or.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) ; or
declare <4 x i32> @llvm.vp.xor.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) ; xor
declare <4 x i32> @llvm.vp.shl.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) ; shl
declare <4 x i32> @llvm.vp.lshr.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) ; lshr
declare <4 x i32> @llvm.vp.ashr.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) ; ashr
declare <4 x float> @llvm.vp.fadd.v4f32(<4 x float>, <4 x float>, <4 x i1>, i32) ; fadd
declare <4 x float> @llvm.vp.fsub.v4f32(<4 x float>, <4 x float>, <4 x i1>, i32) ; fsub
declare <4 x float> @llvm.vp.fmul.v4f32(<4 x float>, <4 x float>, <4 x i1>, i32) ; fmul
declare <4 x float> @llvm.vp.fdiv.v4f32(<4 x float>, <4 x float>, <4 x i1>, i32) ; fdiv
declare <4 x float> @llvm.vp.frem.v4f32(<4 x float>, <4 x float>, <4 x i1>, i32) ; frem
define $R @whole($A %a, $B %b, $C %mask, $D %length) {
  %is.valid = icmp ule i32 %length, $R.count
  call void @llvm.assume(i1 %is.valid)
  %before = call $R.bool @llvm.get.active.lane.mask(i32 0, i32 %length)
  %on = select $R.bool %before, $R.bool %mask, $R.bool zeroinitializer
  %all = $1 $R %a, %b
  %r = select $R.bool %on, $R %all, $R poison
  ret $R %r
}

declare <4 x i32> @llvm.vp.udiv.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) ; udiv
declare <4 x i32> @llvm.vp.sdiv.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) ; sdiv
declare <4 x i32> @llvm.vp.urem.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) ; urem
declare <4 x i32> @llvm.vp.srem.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) ; srem
define $R @whole($A %a, $B %b, $C %mask, $D %length) {
  %is.valid = icmp ule i32 %length, $R.count
  call void @llvm.assume(i1 %is.valid)
  %before = call $R.bool @llvm.get.active.lane.mask(i32 0, i32 %length)
  %on = select $R.bool %before, $R.bool %mask, $R.bool zeroinitializer
  %divisor = select $R.bool %on, $R %b, $R splat ($R.lane 1)
  %all = $1 $R %a, %divisor
  %r = select $R.bool %on, $R %all, $R poison
  ret $R %r
}

declare <4 x float> @llvm.vp.fneg.v4f32(<4 x float>, <4 x i1>, i32)
define $R @whole($A %a, $B %mask, $C %length) {
  %is.valid = icmp ule i32 %length, $R.count
  call void @llvm.assume(i1 %is.valid)
  %before = call $R.bool @llvm.get.active.lane.mask(i32 0, i32 %length)
  %on = select $R.bool %before, $R.bool %mask, $R.bool zeroinitializer
  %all = fneg $R %a
  %r = select $R.bool %on, $R %all, $R poison
  ret $R %r
}

declare <4 x i1> @llvm.vp.icmp.v4i32(<4 x i32>, <4 x i32>, metadata, <4 x i1>, i32) ; icmp
declare <4 x i1> @llvm.vp.fcmp.v4f32(<4 x float>, <4 x float>, metadata, <4 x i1>, i32) ; fcmp
define $R @whole($A %a, $B %b, $C %mask, $D %length) {
  %is.valid = icmp ule i32 %length, $R.count
  call void @llvm.assume(i1 %is.valid)
  %before = call $R.bool @llvm.get.active.lane.mask(i32 0, i32 %length)
  %on = select $R.bool %before, $R.bool %mask, $R.bool zeroinitializer
  %all = $1 $string $A %a, %b
  %r = select $R.bool %on, $R %all, $R poison
  ret $R %r
}

declare <4 x i8> @llvm.vp.trunc.v4i8.v4i32(<4 x i32>, <4 x i1>, i32) ; trunc
declare <4 x i32> @llvm.vp.zext.v4i32.v4i8(<4 x i8>, <4 x i1>, i32) ; zext
declare <4 x i32> @llvm.vp.sext.v4i32.v4i8(<4 x i8>, <4 x i1>, i32) ; sext
declare <4 x float> @llvm.vp.fptrunc.v4f32.v4f64(<4 x double>, <4 x i1>, i32) ; fptrunc
declare <4 x double> @llvm.vp.fpext.v4f64.v4f32(<4 x float>, <4 x i1>, i32) ; fpext
declare <4 x i32> @llvm.vp.fptoui.v4i32.v4f32(<4 x float>, <4 x i1>, i32) ; fptoui
declare <4 x i32> @llvm.vp.fptosi.v4i32.v4f32(<4 x float>, <4 x i1>, i32) ; fptosi
declare <4 x float> @llvm.vp.uitofp.v4f32.v4i32(<4 x i32>, <4 x i1>, i32) ; uitofp
declare <4 x float> @llvm.vp.sitofp.v4f32.v4i32(<4 x i32>, <4 x i1>, i32) ; sitofp
declare <4 x i64> @llvm.vp.ptrtoint.v4i64.v4p0(<4 x ptr>, <4 x i1>, i32) ; ptrtoint
declare <4 x ptr> @llvm.vp.inttoptr.v4p0.v4i64(<4 x i64>, <4 x i1>, i32) ; inttoptr
define $R @whole($A %a, $B %mask, $C %length) {
  %is.valid = icmp ule i32 %length, $R.count
  call void @llvm.assume(i1 %is.valid)
  %before = call $R.bool @llvm.get.active.lane.mask(i32 0, i32 %length)
  %on = select $R.bool %before, $R.bool %mask, $R.bool zeroinitializer
  %all = $1 $A %a to $R
  %r = select $R.bool %on, $R %all, $R poison
  ret $R %r
}

declare <4 x i32> @llvm.vp.bitreverse.v4i32(<4 x i32>, <4 x i1>, i32) ; bitreverse
declare <4 x i32> @llvm.vp.bswap.v4i32(<4 x i32>, <4 x i1>, i32) ; bswap
declare <4 x i32> @llvm.vp.ctpop.v4i32(<4 x i32>, <4 x i1>, i32) ; ctpop
declare <4 x float> @llvm.vp.fabs.v4f32(<4 x float>, <4 x i1>, i32) ; fabs
declare <4 x float> @llvm.vp.sqrt.v4f32(<4 x float>, <4 x i1>, i32) ; sqrt
declare <4 x float> @llvm.vp.floor.v4f32(<4 x float>, <4 x i1>, i32) ; floor
declare <4 x float> @llvm.vp.ceil.v4f32(<4 x float>, <4 x i1>, i32) ; ceil
declare <4 x float> @llvm.vp.round.v4f32(<4 x float>, <4 x i1>, i32) ; round
declare <4 x float> @llvm.vp.roundeven.v4f32(<4 x float>, <4 x i1>, i32) ; roundeven
declare <4 x float> @llvm.vp.rint.v4f32(<4 x float>, <4 x i1>, i32) ; rint
declare <4 x float> @llvm.vp.nearbyint.v4f32(<4 x float>, <4 x i1>, i32) ; nearbyint
declare <4 x float> @llvm.vp.roundtozero.v4f32(<4 x float>, <4 x i1>, i32) ; trunc
declare <4 x i64> @llvm.vp.lrint.v4i64.v4f32(<4 x float>, <4 x i1>, i32) ; lrint
declare <4 x i64> @llvm.vp.llrint.v4i64.v4f32(<4 x float>, <4 x i1>, i32) ; llrint
define $R @whole($A %a, $B %mask, $C %length) {
  %is.valid = icmp ule i32 %length, $R.count
  call void @llvm.assume(i1 %is.valid)
  %before = call $R.bool @llvm.get.active.lane.mask(i32 0, i32 %length)
  %on = select $R.bool %before, $R.bool %mask, $R.bool zeroinitializer
  %all = call $R @llvm.$1($A %a)
  %r = select $R.bool %on, $R %all, $R poison
  ret $R %r
}

declare <4 x i32> @llvm.vp.smax.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) ; smax
declare <4 x i32> @llvm.vp.smin.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) ; smin
declare <4 x i32> @llvm.vp.umax.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) ; umax
declare <4 x i32> @llvm.vp.umin.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) ; umin
declare <4 x i32> @llvm.vp.sadd.sat.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) ; sadd.sat
declare <4 x i32> @llvm.vp.uadd.sat.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) ; uadd.sat
declare <4 x i32> @llvm.vp.ssub.sat.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) ; ssub.sat
declare <4 x i32> @llvm.vp.usub.sat.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32) ; usub.sat
declare <4 x float> @llvm.vp.copysign.v4f32(<4 x float>, <4 x float>, <4 x i1>, i32) ; copysign
declare <4 x float> @llvm.vp.minnum.v4f32(<4 x float>, <4 x float>, <4 x i1>, i32) ; minnum
declare <4 x float> @llvm.vp.maxnum.v4f32(<4 x float>, <4 x float>, <4 x i1>, i32) ; maxnum
declare <4 x float> @llvm.vp.minimum.v4f32(<4 x float>, <4 x float>, <4 x i1>, i32) ; minimum
declare <4 x float> @llvm.vp.maximum.v4f32(<4 x float>, <4 x float>, <4 x i1>, i32) ; maximum
define $R @whole($A %a, $B %b, $C %mask, $D %length) {
  %is.valid = icmp ule i32 %length, $R.count
  call void @llvm.assume(i1 %is.valid)
  %before = call $R.bool @llvm.get.active.lane.mask(i32 0, i32 %length)
  %on = select $R.bool %before, $R.bool %mask, $R.bool zeroinitializer
  %all = call $R @llvm.$1($A %a, $B %b)
  %r = select $R.bool %on, $R %all, $R poison
  ret $R %r
}

declare <4 x i32> @llvm.vp.abs.v4i32(<4 x i32>, i1 immarg, <4 x i1>, i32) ; abs
declare <4 x i32> @llvm.vp.ctlz.v4i32(<4 x i32>, i1 immarg, <4 x i1>, i32) ; ctlz
declare <4 x i32> @llvm.vp.cttz.v4i32(<4 x i32>, i1 immarg, <4 x i1>, i32) ; cttz
define $R @whole($A %a, $B %is.strict, $C %mask, $D %length) {
  %is.valid = icmp ule i32 %length, $R.count
  call void @llvm.assume(i1 %is.valid)
  %before = call $R.bool @llvm.get.active.lane.mask(i32 0, i32 %length)
  %on = select $R.bool %before, $R.bool %mask, $R.bool zeroinitializer
  %strict = call $R @llvm.$1($A %a, i1 true)
  %lax = call $R @llvm.$1($A %a, i1 false)
  %all = select i1 %is.strict, $R %strict, $R %lax
  %r = select $R.bool %on, $R %all, $R poison
  ret $R %r
}

declare <4 x i32> @llvm.vp.fshl.v4i32(<4 x i32>, <4 x i32>, <4 x i32>, <4 x i1>, i32) ; fshl
declare <4 x i32> @llvm.vp.fshr.v4i32(<4 x i32>, <4 x i32>, <4 x i32>, <4 x i1>, i32) ; fshr
declare <4 x float> @llvm.vp.fma.v4f32(<4 x float>, <4 x float>, <4 x float>, <4 x i1>, i32) ; fma
declare <4 x float> @llvm.vp.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>, <4 x i1>, i32) ; fmuladd
define $R @whole($A %a, $B %b, $C %c, $D %mask, $E %length) {
  %is.valid = icmp ule i32 %length, $R.count
  call void @llvm.assume(i1 %is.valid)
  %before = call $R.bool @llvm.get.active.lane.mask(i32 0, i32 %length)
  %on = select $R.bool %before, $R.bool %mask, $R.bool zeroinitializer
  %all = call $R @llvm.$1($A %a, $B %b, $C %c)
  %r = select $R.bool %on, $R %all, $R poison
  ret $R %r
}

declare <4 x i32> @llvm.vp.select.v4i32(<4 x i1>, <4 x i32>, <4 x i32>, i32)
define $R @whole($A %mask, $B %a, $C %b, $D %length) {
  %before = call $A @llvm.get.active.lane.mask(i32 0, i32 %length)
  %all = select $A %mask, $R %a, $R %b
  %r = select $A %before, $R %all, $R poison
  ret $R %r
}

declare <4 x i32> @llvm.vp.merge.v4i32(<4 x i1>, <4 x i32>, <4 x i32>, i32)
define $R @whole($A %mask, $B %a, $C %b, $D %length) {
  %is.valid = icmp ule i32 %length, $R.count
  call void @llvm.assume(i1 %is.valid)
  %before = call $R.bool @llvm.get.active.lane.mask(i32 0, i32 %length)
  %on = select $R.bool %before, $R.bool %mask, $R.bool zeroinitializer
  %r = select $A %on, $R %a, $R %b
  ret $R %r
}

declare i32 @llvm.vp.reduce.add.v4i32(i32, <4 x i32>, <4 x i1>, i32) ; add 0
declare i32 @llvm.vp.reduce.or.v4i32(i32, <4 x i32>, <4 x i1>, i32) ; or 0
declare i32 @llvm.vp.reduce.xor.v4i32(i32, <4 x i32>, <4 x i1>, i32) ; xor 0
declare i32 @llvm.vp.reduce.mul.v4i32(i32, <4 x i32>, <4 x i1>, i32) ; mul 1
declare i32 @llvm.vp.reduce.and.v4i32(i32, <4 x i32>, <4 x i1>, i32) ; and -1
define $R @whole($A %start, $B %a, $C %mask, $D %length) {
  %is.valid = icmp ule i32 %length, $B.count
  call void @llvm.assume(i1 %is.valid)
  %before = call $B.bool @llvm.get.active.lane.mask(i32 0, i32 %length)
  %on = select $B.bool %before, $B.bool %mask, $B.bool zeroinitializer
  %lanes = select $B.bool %on, $B %a, $B splat ($R $2)
  %total = call $R @llvm.vector.reduce.$1($B %lanes)
  %r = $1 $R %start, %total
  ret $R %r
}

declare i32 @llvm.vp.reduce.smax.v4i32(i32, <4 x i32>, <4 x i1>, i32) ; smax smax
declare i32 @llvm.vp.reduce.smin.v4i32(i32, <4 x i32>, <4 x i1>, i32) ; smin smin
declare i32 @llvm.vp.reduce.umax.v4i32(i32, <4 x i32>, <4 x i1>, i32) ; umax umax
declare i32 @llvm.vp.reduce.umin.v4i32(i32, <4 x i32>, <4 x i1>, i32) ; umin umin
declare float @llvm.vp.reduce.fmax.v4f32(float, <4 x float>, <4 x i1>, i32) ; fmax maxnum
declare float @llvm.vp.reduce.fmin.v4f32(float, <4 x float>, <4 x i1>, i32) ; fmin minnum
declare float @llvm.vp.reduce.fmaximum.v4f32(float, <4 x float>, <4 x i1>, i32) ; fmaximum maximum
declare float @llvm.vp.reduce.fminimum.v4f32(float, <4 x float>, <4 x i1>, i32) ; fminimum minimum
define $R @whole($A %start, $B %a, $C %mask, $D %length) {
  %is.valid = icmp ule i32 %length, $B.count
  call void @llvm.assume(i1 %is.valid)
  %before = call $B.bool @llvm.get.active.lane.mask(i32 0, i32 %length)
  %on = select $B.bool %before, $B.bool %mask, $B.bool zeroinitializer
  %one = insertelement $B poison, $R %start, i32 0
  %starts = shufflevector $B %one, $B poison, $B.i32 zeroinitializer
  %lanes = select $B.bool %on, $B %a, $B %starts
  %total = call $R @llvm.vector.reduce.$1($B %lanes)
  %r = call $R @llvm.$2($R %start, $R %total)
  ret $R %r
}

declare float @llvm.vp.reduce.fadd.v4f32(float, <4 x float>, <4 x i1>, i32) ; fadd -0.0
declare float @llvm.vp.reduce.fmul.v4f32(float, <4 x float>, <4 x i1>, i32) ; fmul 1.0
define $R @whole($A %start, $B %a, $C %mask, $D %length) {
  %is.valid = icmp ule i32 %length, $B.count
  call void @llvm.assume(i1 %is.valid)
  %before = call $B.bool @llvm.get.active.lane.mask(i32 0, i32 %length)
  %on = select $B.bool %before, $B.bool %mask, $B.bool zeroinitializer
  %lanes = select $B.bool %on, $B %a, $B splat ($R $2)
  %r = call $R @llvm.vector.reduce.$1($R %start, $B %lanes)
  ret $R %r
}

declare <4 x i32> @llvm.vp.load.v4i32.p0(ptr, <4 x i1>, i32) ; load
declare <4 x i32> @llvm.vp.gather.v4i32.v4p0(<4 x ptr>, <4 x i1>, i32) ; gather
define $R @whole($A %place, $B %mask, $C %length) {
  %is.valid = icmp ule i32 %length, $R.count
  call void @llvm.assume(i1 %is.valid)
  %before = call $R.bool @llvm.get.active.lane.mask(i32 0, i32 %length)
  %on = select $R.bool %before, $R.bool %mask, $R.bool zeroinitializer
  %r = call $R @llvm.masked.$1($A %place, $B %on, $R poison)
  ret $R %r
}

declare void @llvm.vp.store.v4i32.p0(<4 x i32>, ptr, <4 x i1>, i32) ; store
declare void @llvm.vp.scatter.v4i32.v4p0(<4 x i32>, <4 x ptr>, <4 x i1>, i32) ; scatter
define $R @whole($A %a, $B %place, $C %mask, $D %length) {
  %is.valid = icmp ule i32 %length, $A.count
  call void @llvm.assume(i1 %is.valid)
  %before = call $A.bool @llvm.get.active.lane.mask(i32 0, i32 %length)
  %on = select $A.bool %before, $A.bool %mask, $A.bool zeroinitializer
  call void @llvm.masked.$1($A %a, $B %place, $C %on)
  ret void
}

declare <4 x i32> @llvm.experimental.vp.strided.load.v4i32.p0.i64(ptr, i64, <4 x i1>, i32)
define $R @whole($A %place, $B %stride, $C %mask, $D %length) {
  %is.valid = icmp ule i32 %length, $R.count
  call void @llvm.assume(i1 %is.valid)
  %before = call $R.bool @llvm.get.active.lane.mask(i32 0, i32 %length)
  %on = select $R.bool %before, $R.bool %mask, $R.bool zeroinitializer
  %wide.stride = sext $B %stride to i128
  %one = insertelement $R.i128 poison, i128 %wide.stride, i32 0
  %strides = shufflevector $R.i128 %one, $R.i128 poison, $R.i32 zeroinitializer
  %steps = call $R.i128 @llvm.stepvector()
  %offsets = mul $R.i128 %steps, %strides
  %places = getelementptr i8, $A %place, $R.i128 %offsets
  %r = call $R @llvm.masked.gather(<$R.count x $A> %places, $C %on, $R poison)
  ret $R %r
}

declare void @llvm.experimental.vp.strided.store.v4i32.p0.i64(<4 x i32>, ptr, i64, <4 x i1>, i32)
define $R @whole($A %a, $B %place, $C %stride, $D %mask, $E %length) {
  %is.valid = icmp ule i32 %length, $A.count
  call void @llvm.assume(i1 %is.valid)
  %before = call $A.bool @llvm.get.active.lane.mask(i32 0, i32 %length)
  %on = select $A.bool %before, $A.bool %mask, $A.bool zeroinitializer
  %wide.stride = sext $C %stride to i128
  %one = insertelement $A.i128 poison, i128 %wide.stride, i32 0
  %strides = shufflevector $A.i128 %one, $A.i128 poison, $A.i32 zeroinitializer
  %steps = call $A.i128 @llvm.stepvector()
  %offsets = mul $A.i128 %steps, %strides
  %places = getelementptr i8, $B %place, $A.i128 %offsets
  call void @llvm.masked.scatter($A %a, <$A.count x $B> %places, $D %on)
  ret void
}

declare <4 x i32> @llvm.experimental.vp.reverse.v4i32(<4 x i32>, <4 x i1>, i32)
define $R.lane @lane($A %a, $B %mask, $C %length, i32 %i) {
  %is.before = icmp ult i32 %i, %length
  %is.set = extractelement $B %mask, i32 %i
  %on = select i1 %is.before, i1 %is.set, i1 false
  %last = sub i32 %length, 1
  %at = sub i32 %last, %i
  %x = extractelement $A %a, i32 %at
  %r = select i1 %on, $R.lane %x, $R.lane poison
  ret $R.lane %r
}

declare i32 @llvm.vp.cttz.elts.i32.v4i1(<4 x i1>, i1 immarg, <4 x i1>, i32)
define $R @whole($A %a, $B %zero.is.poison, $C %mask, $D %length) {
  %is.valid = icmp ule i32 %length, $A.count
  call void @llvm.assume(i1 %is.valid)
  %before = call $A.bool @llvm.get.active.lane.mask(i32 0, i32 %length)
  %on = select $A.bool %before, $A.bool %mask, $A.bool zeroinitializer
  %kept = select $A.bool %on, $A %a, $A zeroinitializer
  %zeros = call i32 @llvm.experimental.cttz.elts($A %kept, i1 false)
  %count = call i32 @llvm.umin(i32 %zeros, i32 %length)
  %is.empty = icmp eq i32 %count, %length
  %is.poison = and i1 %is.empty, %zero.is.poison
  %wide = zext i32 %count to i128
  %fitted = trunc nuw i128 %wide to $R
  %r = select i1 %is.poison, $R poison, $R %fitted
  ret $R %r
}

declare <4 x i32> @llvm.experimental.vp.splice.v4i32(<4 x i32>, <4 x i32>, i32 immarg, <4 x i1>, i32, i32)
define $R.lane @lane($A %a, $B %b, $C %offset, $D %mask, $E %first.length, $F %length, i32 %i) {
  %longest = call i32 @llvm.umax(i32 %first.length, i32 %length)
  %is.valid = icmp ule i32 %longest, $R.count
  call void @llvm.assume(i1 %is.valid)
  %is.trailing = icmp slt i32 %offset, 0
  %from.end = add i32 %offset, %first.length
  %start = select i1 %is.trailing, i32 %from.end, i32 %offset
  %at = add i32 %start, %i
  %later = sub i32 %at, %first.length
  %is.first = icmp ult i32 %at, %first.length
  %first = extractelement $A %a, i32 %at
  %second = extractelement $B %b, i32 %later
  %chosen = select i1 %is.first, $R.lane %first, $R.lane %second
  %starts.inside = icmp ult i32 %start, %first.length
  call void @llvm.assume(i1 %starts.inside)
  %before = icmp ult i32 %i, %length
  %bit = extractelement $D %mask, i32 %i
  %on = select i1 %before, i1 %bit, i1 false
  %r = select i1 %on, $R.lane %chosen, $R.lane poison
  ret $R.lane %r
}
