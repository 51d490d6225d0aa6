; NEON, on AArch64 and on ARM. The declarations are samples of each overloaded intrinsic.

declare <8 x i16> @llvm.aarch64.neon.smax.v8i16(<8 x i16>, <8 x i16>) ; smax
declare <4 x i32> @llvm.aarch64.neon.smin.v4i32(<4 x i32>, <4 x i32>) ; smin
declare <8 x i8> @llvm.aarch64.neon.sqadd.v8i8(<8 x i8>, <8 x i8>) ; sadd.sat
declare <4 x i16> @llvm.aarch64.neon.sqsub.v4i16(<4 x i16>, <4 x i16>) ; ssub.sat
declare <2 x i32> @llvm.aarch64.neon.umax.v2i32(<2 x i32>, <2 x i32>) ; umax
declare <16 x i8> @llvm.aarch64.neon.umin.v16i8(<16 x i8>, <16 x i8>) ; umin
declare <8 x i16> @llvm.aarch64.neon.uqadd.v8i16(<8 x i16>, <8 x i16>) ; uadd.sat
declare <4 x i32> @llvm.aarch64.neon.uqsub.v4i32(<4 x i32>, <4 x i32>) ; usub.sat
declare <4 x float> @llvm.aarch64.neon.fmax.v4f32(<4 x float>, <4 x float>) ; maximum
declare <2 x double> @llvm.aarch64.neon.fmin.v2f64(<2 x double>, <2 x double>) ; minimum
define $R @whole($A %a, $B %b) {
  %r = call $R @llvm.$1($A %a, $B %b)
  ret $R %r
}

; A signalling NaN gives a NaN.
declare <2 x float> @llvm.aarch64.neon.fmaxnm.v2f32(<2 x float>, <2 x float>) ; maximum
declare <4 x float> @llvm.aarch64.neon.fminnm.v4f32(<4 x float>, <4 x float>) ; minimum
define $R @whole($A %a, $B %b) {
  %is.a.quiet = call $A.bool @llvm.is.fpclass($A %a, i32 2)
  %is.b.quiet = call $A.bool @llvm.is.fpclass($B %b, i32 2)
  %x = select $A.bool %is.a.quiet, $A %b, $A %a
  %y = select $A.bool %is.b.quiet, $A %a, $A %b
  %r = call $R @llvm.$1($A %x, $B %y)
  ret $R %r
}

declare <8 x i16> @llvm.aarch64.neon.sabd.v8i16(<8 x i16>, <8 x i16>) ; s
declare <8 x i16> @llvm.arm.neon.vabds.v8i16(<8 x i16>, <8 x i16>) ; s
declare <4 x i32> @llvm.aarch64.neon.uabd.v4i32(<4 x i32>, <4 x i32>) ; u
declare <4 x i32> @llvm.arm.neon.vabdu.v4i32(<4 x i32>, <4 x i32>) ; u
define $R @whole($A %a, $B %b) {
  %most = call $R @llvm.$1max($A %a, $B %b)
  %least = call $R @llvm.$1min($A %a, $B %b)
  %r = sub $R %most, %least
  ret $R %r
}

declare <4 x float> @llvm.aarch64.neon.fabd.v4f32(<4 x float>, <4 x float>)
define $R @whole($A %a, $B %b) {
  %difference = fsub $R %a, %b
  %r = call $R @llvm.fabs($R %difference)
  ret $R %r
}

declare <4 x i16> @llvm.aarch64.neon.shadd.v4i16(<4 x i16>, <4 x i16>) ; sext add 0
declare <4 x i16> @llvm.arm.neon.vhadds.v4i16(<4 x i16>, <4 x i16>) ; sext add 0
declare <2 x i32> @llvm.aarch64.neon.srhadd.v2i32(<2 x i32>, <2 x i32>) ; sext add 1
declare <2 x i32> @llvm.arm.neon.vrhadds.v2i32(<2 x i32>, <2 x i32>) ; sext add 1
declare <16 x i8> @llvm.aarch64.neon.shsub.v16i8(<16 x i8>, <16 x i8>) ; sext sub 0
declare <16 x i8> @llvm.arm.neon.vhsubs.v16i8(<16 x i8>, <16 x i8>) ; sext sub 0
declare <8 x i16> @llvm.aarch64.neon.uhadd.v8i16(<8 x i16>, <8 x i16>) ; zext add 0
declare <8 x i16> @llvm.arm.neon.vhaddu.v8i16(<8 x i16>, <8 x i16>) ; zext add 0
declare <4 x i32> @llvm.aarch64.neon.urhadd.v4i32(<4 x i32>, <4 x i32>) ; zext add 1
declare <4 x i32> @llvm.arm.neon.vrhaddu.v4i32(<4 x i32>, <4 x i32>) ; zext add 1
declare <8 x i8> @llvm.aarch64.neon.uhsub.v8i8(<8 x i8>, <8 x i8>) ; zext sub 0
declare <8 x i8> @llvm.arm.neon.vhsubu.v8i8(<8 x i8>, <8 x i8>) ; zext sub 0
define $R @whole($A %a, $B %b) {
  %x = $1 $A %a to $A.wide
  %y = $1 $B %b to $B.wide
  %exact = $2 $A.wide %x, %y
  %rounded = add $A.wide %exact, splat ($A.wide.lane $3)
  %half = lshr $A.wide %rounded, splat ($A.wide.lane 1)
  %r = trunc $A.wide %half to $R
  ret $R %r
}

declare <4 x i32> @llvm.aarch64.neon.smull.v4i32(<4 x i16>, <4 x i16>) ; sext
declare <4 x i32> @llvm.arm.neon.vmulls.v4i32(<4 x i16>, <4 x i16>) ; sext
declare <2 x i64> @llvm.aarch64.neon.smull.v2i64(<2 x i32>, <2 x i32>) ; sext
declare <4 x i32> @llvm.aarch64.neon.umull.v4i32(<4 x i16>, <4 x i16>) ; zext
declare <4 x i32> @llvm.arm.neon.vmullu.v4i32(<4 x i16>, <4 x i16>) ; zext
declare <2 x i64> @llvm.aarch64.neon.umull.v2i64(<2 x i32>, <2 x i32>) ; zext
define $R @whole($A %a, $B %b) {
  %x = $1 $A %a to $A.wide
  %y = $1 $B %b to $B.wide
  %r = mul $R %x, %y
  ret $R %r
}

declare <8 x i16> @llvm.aarch64.neon.pmull.v8i16(<8 x i8>, <8 x i8>)
declare <8 x i16> @llvm.arm.neon.vmullp.v8i16(<8 x i8>, <8 x i8>)
define $R @whole($A %a, $B %b) {
  %x = zext $A %a to $A.wide
  %y = zext $B %b to $B.wide
  %r = call $R @llvm.clmul($R %x, $R %y)
  ret $R %r
}

declare <8 x i8> @llvm.aarch64.neon.pmul.v8i8(<8 x i8>, <8 x i8>)
declare <8 x i8> @llvm.arm.neon.vmulp.v8i8(<8 x i8>, <8 x i8>)
define $R @whole($A %a, $B %b) {
  %r = call $R @llvm.clmul($R %a, $R %b)
  ret $R %r
}

declare <4 x i32> @llvm.aarch64.neon.sqdmull.v4i32(<4 x i16>, <4 x i16>)
declare <4 x i32> @llvm.arm.neon.vqdmull.v4i32(<4 x i16>, <4 x i16>)
define $R @whole($A %a, $B %b) {
  %x = sext $A %a to $A.wide
  %y = sext $B %b to $B.wide
  %product = mul $R %x, %y
  %r = call $R @llvm.sadd.sat($R %product, $R %product)
  ret $R %r
}

declare <4 x i16> @llvm.aarch64.neon.sqdmulh.v4i16(<4 x i16>, <4 x i16>) ; 0
declare <4 x i16> @llvm.arm.neon.vqdmulh.v4i16(<4 x i16>, <4 x i16>) ; 0
declare <4 x i32> @llvm.aarch64.neon.sqrdmulh.v4i32(<4 x i32>, <4 x i32>) ; 1
declare <4 x i32> @llvm.arm.neon.vqrdmulh.v4i32(<4 x i32>, <4 x i32>) ; 1
define $R.lane @lane($A %a, $B %b, i32 %i) {
  %x.lane = extractelement $A %a, i32 %i
  %x = sext $A.lane %x.lane to i256
  %y.lane = extractelement $B %b, i32 %i
  %y = sext $B.lane %y.lane to i256
  %product = mul i256 %x, %y
  %place = sub i256 $R.bits, 2
  %half = shl i256 $1, %place
  %rounded = add i256 %product, %half
  %by = sub i256 $R.bits, 1
  %high = ashr i256 %rounded, %by
  %above = call i256 @llvm.smax(i256 %high, i256 $R.smin)
  %between = call i256 @llvm.smin(i256 %above, i256 $R.smax)
  %r = trunc i256 %between to $R.lane
  ret $R.lane %r
}

declare <16 x i8> @llvm.aarch64.neon.abs.v16i8(<16 x i8>)
declare <16 x i8> @llvm.arm.neon.vabs.v16i8(<16 x i8>)
define $R @whole($A %a) {
  %r = call $R @llvm.abs($A %a, i1 false)
  ret $R %r
}

declare <8 x i16> @llvm.aarch64.neon.sqneg.v8i16(<8 x i16>)
declare <8 x i16> @llvm.arm.neon.vqneg.v8i16(<8 x i16>)
define $R @whole($A %a) {
  %r = call $R @llvm.ssub.sat($R zeroinitializer, $A %a)
  ret $R %r
}

declare <4 x i32> @llvm.aarch64.neon.sqabs.v4i32(<4 x i32>)
declare <4 x i32> @llvm.arm.neon.vqabs.v4i32(<4 x i32>)
define $R @whole($A %a) {
  %negated = call $R @llvm.ssub.sat($R zeroinitializer, $A %a)
  %r = call $R @llvm.smax($R %a, $R %negated)
  ret $R %r
}

declare <8 x i8> @llvm.aarch64.neon.cls.v8i8(<8 x i8>)
declare <8 x i8> @llvm.arm.neon.vcls.v8i8(<8 x i8>)
define $R @whole($A %a) {
  %is.negative = icmp slt $A %a, zeroinitializer
  %signs = sext $A.bool %is.negative to $A
  %differing = xor $A %a, %signs
  %zeros = call $R @llvm.ctlz($A %differing, i1 false)
  %r = sub $R %zeros, splat ($R.lane 1)
  ret $R %r
}

; A shift goes left or right by the signed low byte of a lane. It is done exactly, and then cut or saturated.
declare <4 x i16> @llvm.aarch64.neon.sshl.v4i16(<4 x i16>, <4 x i16>) ; sext 0
declare <4 x i16> @llvm.arm.neon.vshifts.v4i16(<4 x i16>, <4 x i16>) ; sext 0
declare <2 x i32> @llvm.aarch64.neon.srshl.v2i32(<2 x i32>, <2 x i32>) ; sext 1
declare <2 x i32> @llvm.arm.neon.vrshifts.v2i32(<2 x i32>, <2 x i32>) ; sext 1
declare <16 x i8> @llvm.aarch64.neon.ushl.v16i8(<16 x i8>, <16 x i8>) ; zext 0
declare <16 x i8> @llvm.arm.neon.vshiftu.v16i8(<16 x i8>, <16 x i8>) ; zext 0
declare <8 x i16> @llvm.aarch64.neon.urshl.v8i16(<8 x i16>, <8 x i16>) ; zext 1
declare <8 x i16> @llvm.arm.neon.vrshiftu.v8i16(<8 x i16>, <8 x i16>) ; zext 1
define $R.lane @lane($A %a, $B %b, i32 %i) {
  %x.lane = extractelement $A %a, i32 %i
  %x = $1 $A.lane %x.lane to i256
  %amount = extractelement $B %b, i32 %i
  %wide.amount = sext $B.lane %amount to i256
  %byte = trunc i256 %wide.amount to i8
  %by = sext i8 %byte to i256
  %back = sub i256 0, %by
  %left = shl i256 %x, %by
  %unit = shl i256 $2, %back
  %half = lshr i256 %unit, 1
  %rounded = add i256 %x, %half
  %right = ashr i256 %rounded, %back
  %is.right = icmp slt i8 %byte, 0
  %exact = select i1 %is.right, i256 %right, i256 %left
  %r = trunc i256 %exact to $R.lane
  ret $R.lane %r
}

declare <4 x i32> @llvm.aarch64.neon.sqshl.v4i32(<4 x i32>, <4 x i32>) ; sext 0
declare <4 x i32> @llvm.arm.neon.vqshifts.v4i32(<4 x i32>, <4 x i32>) ; sext 0
declare <8 x i8> @llvm.aarch64.neon.sqrshl.v8i8(<8 x i8>, <8 x i8>) ; sext 1
declare <8 x i8> @llvm.arm.neon.vqrshifts.v8i8(<8 x i8>, <8 x i8>) ; sext 1
define $R.lane @lane($A %a, $B %b, i32 %i) {
  %x.lane = extractelement $A %a, i32 %i
  %x = $1 $A.lane %x.lane to i256
  %amount = extractelement $B %b, i32 %i
  %wide.amount = sext $B.lane %amount to i256
  %byte = trunc i256 %wide.amount to i8
  %by = sext i8 %byte to i256
  %back = sub i256 0, %by
  %left = shl i256 %x, %by
  %unit = shl i256 $2, %back
  %half = lshr i256 %unit, 1
  %rounded = add i256 %x, %half
  %right = ashr i256 %rounded, %back
  %is.right = icmp slt i8 %byte, 0
  %exact = select i1 %is.right, i256 %right, i256 %left
  %above = call i256 @llvm.smax(i256 %exact, i256 $R.smin)
  %between = call i256 @llvm.smin(i256 %above, i256 $R.smax)
  %r = trunc i256 %between to $R.lane
  ret $R.lane %r
}

declare <4 x i16> @llvm.aarch64.neon.uqshl.v4i16(<4 x i16>, <4 x i16>) ; zext 0
declare <4 x i16> @llvm.arm.neon.vqshiftu.v4i16(<4 x i16>, <4 x i16>) ; zext 0
declare <2 x i32> @llvm.aarch64.neon.uqrshl.v2i32(<2 x i32>, <2 x i32>) ; zext 1
declare <2 x i32> @llvm.arm.neon.vqrshiftu.v2i32(<2 x i32>, <2 x i32>) ; zext 1
define $R.lane @lane($A %a, $B %b, i32 %i) {
  %x.lane = extractelement $A %a, i32 %i
  %x = $1 $A.lane %x.lane to i256
  %amount = extractelement $B %b, i32 %i
  %wide.amount = sext $B.lane %amount to i256
  %byte = trunc i256 %wide.amount to i8
  %by = sext i8 %byte to i256
  %back = sub i256 0, %by
  %left = shl i256 %x, %by
  %unit = shl i256 $2, %back
  %half = lshr i256 %unit, 1
  %rounded = add i256 %x, %half
  %right = ashr i256 %rounded, %back
  %is.right = icmp slt i8 %byte, 0
  %exact = select i1 %is.right, i256 %right, i256 %left
  %above = call i256 @llvm.smax(i256 %exact, i256 0)
  %between = call i256 @llvm.smin(i256 %above, i256 $R.umax)
  %r = trunc i256 %between to $R.lane
  ret $R.lane %r
}

; Narrowing.
declare <8 x i8> @llvm.aarch64.neon.sqxtn.v8i8(<8 x i16>) ; sext
declare <8 x i8> @llvm.arm.neon.vqmovns.v8i8(<8 x i16>) ; sext
define $R.lane @lane($A %a, i32 %i) {
  %x.lane = extractelement $A %a, i32 %i
  %x = $1 $A.lane %x.lane to i256
  %above = call i256 @llvm.smax(i256 %x, i256 $R.smin)
  %between = call i256 @llvm.smin(i256 %above, i256 $R.smax)
  %r = trunc i256 %between to $R.lane
  ret $R.lane %r
}

declare <4 x i16> @llvm.aarch64.neon.uqxtn.v4i16(<4 x i32>) ; zext
declare <4 x i16> @llvm.arm.neon.vqmovnu.v4i16(<4 x i32>) ; zext
declare <8 x i8> @llvm.aarch64.neon.sqxtun.v8i8(<8 x i16>) ; sext
declare <8 x i8> @llvm.arm.neon.vqmovnsu.v8i8(<8 x i16>) ; sext
define $R.lane @lane($A %a, i32 %i) {
  %x.lane = extractelement $A %a, i32 %i
  %x = $1 $A.lane %x.lane to i256
  %above = call i256 @llvm.smax(i256 %x, i256 0)
  %between = call i256 @llvm.smin(i256 %above, i256 $R.umax)
  %r = trunc i256 %between to $R.lane
  ret $R.lane %r
}

declare <8 x i8> @llvm.aarch64.neon.rshrn.v8i8(<8 x i16>, i32 immarg) ; zext 1
define $R.lane @lane($A %a, $B %b, i32 %i) {
  %x.lane = extractelement $A %a, i32 %i
  %x = $1 $A.lane %x.lane to i256
  %by = zext i32 %b to i256
  %unit = shl i256 $2, %by
  %half = lshr i256 %unit, 1
  %rounded = add i256 %x, %half
  %exact = ashr i256 %rounded, %by
  %r = trunc i256 %exact to $R.lane
  ret $R.lane %r
}

declare <8 x i8> @llvm.aarch64.neon.sqshrn.v8i8(<8 x i16>, i32 immarg) ; sext 0
declare <4 x i16> @llvm.aarch64.neon.sqrshrn.v4i16(<4 x i32>, i32 immarg) ; sext 1
define $R.lane @lane($A %a, $B %b, i32 %i) {
  %x.lane = extractelement $A %a, i32 %i
  %x = $1 $A.lane %x.lane to i256
  %by = zext i32 %b to i256
  %unit = shl i256 $2, %by
  %half = lshr i256 %unit, 1
  %rounded = add i256 %x, %half
  %exact = ashr i256 %rounded, %by
  %above = call i256 @llvm.smax(i256 %exact, i256 $R.smin)
  %between = call i256 @llvm.smin(i256 %above, i256 $R.smax)
  %r = trunc i256 %between to $R.lane
  ret $R.lane %r
}

declare <8 x i8> @llvm.aarch64.neon.uqshrn.v8i8(<8 x i16>, i32 immarg) ; zext 0
declare <8 x i8> @llvm.aarch64.neon.uqrshrn.v8i8(<8 x i16>, i32 immarg) ; zext 1
declare <8 x i8> @llvm.aarch64.neon.sqshrun.v8i8(<8 x i16>, i32 immarg) ; sext 0
declare <8 x i8> @llvm.aarch64.neon.sqrshrun.v8i8(<8 x i16>, i32 immarg) ; sext 1
define $R.lane @lane($A %a, $B %b, i32 %i) {
  %x.lane = extractelement $A %a, i32 %i
  %x = $1 $A.lane %x.lane to i256
  %by = zext i32 %b to i256
  %unit = shl i256 $2, %by
  %half = lshr i256 %unit, 1
  %rounded = add i256 %x, %half
  %exact = ashr i256 %rounded, %by
  %above = call i256 @llvm.smax(i256 %exact, i256 0)
  %between = call i256 @llvm.smin(i256 %above, i256 $R.umax)
  %r = trunc i256 %between to $R.lane
  ret $R.lane %r
}

declare <8 x i8> @llvm.aarch64.neon.raddhn.v8i8(<8 x i16>, <8 x i16>) ; add
declare <8 x i8> @llvm.arm.neon.vraddhn.v8i8(<8 x i16>, <8 x i16>) ; add
declare <8 x i8> @llvm.aarch64.neon.rsubhn.v8i8(<8 x i16>, <8 x i16>) ; sub
declare <8 x i8> @llvm.arm.neon.vrsubhn.v8i8(<8 x i16>, <8 x i16>) ; sub
define $R @whole($A %a, $B %b) {
  %exact = $1 $A %a, %b
  %rounded = add $A %exact, splat ($A.lane $R.smax)
  %up = add $A %rounded, splat ($A.lane 1)
  %high = lshr $A %up, splat ($A.lane $R.bits)
  %r = trunc $A %high to $R
  ret $R %r
}

; Pairs of neighbours, first those of `a` and then those of `b`.
declare <16 x i8> @llvm.aarch64.neon.addp.v16i8(<16 x i8>, <16 x i8>) ; add
declare <2 x double> @llvm.aarch64.neon.faddp.v2f64(<2 x double>, <2 x double>) ; fadd
define $R @whole($A %a, $B %b) {
  %lower = call $A.twice @llvm.vector.insert($A.twice poison, $A %a, i64 0)
  %both = call $A.twice @llvm.vector.insert($A.twice %lower, $B %b, i64 $A.count)
  %pairs = call { $A, $A } @llvm.vector.deinterleave2($A.twice %both)
  %even = extractvalue { $A, $A } %pairs, 0
  %odd = extractvalue { $A, $A } %pairs, 1
  %r = $1 $R %even, %odd
  ret $R %r
}

declare <4 x i32> @llvm.aarch64.neon.smaxp.v4i32(<4 x i32>, <4 x i32>) ; smax
declare <8 x i8> @llvm.aarch64.neon.sminp.v8i8(<8 x i8>, <8 x i8>) ; smin
declare <4 x i16> @llvm.aarch64.neon.umaxp.v4i16(<4 x i16>, <4 x i16>) ; umax
declare <2 x i32> @llvm.aarch64.neon.uminp.v2i32(<2 x i32>, <2 x i32>) ; umin
declare <4 x float> @llvm.aarch64.neon.fmaxp.v4f32(<4 x float>, <4 x float>) ; maximum
declare <2 x double> @llvm.aarch64.neon.fminp.v2f64(<2 x double>, <2 x double>) ; minimum
define $R @whole($A %a, $B %b) {
  %lower = call $A.twice @llvm.vector.insert($A.twice poison, $A %a, i64 0)
  %both = call $A.twice @llvm.vector.insert($A.twice %lower, $B %b, i64 $A.count)
  %pairs = call { $A, $A } @llvm.vector.deinterleave2($A.twice %both)
  %even = extractvalue { $A, $A } %pairs, 0
  %odd = extractvalue { $A, $A } %pairs, 1
  %r = call $R @llvm.$1($R %even, $R %odd)
  ret $R %r
}

declare <4 x i32> @llvm.aarch64.neon.saddlp.v4i32.v8i16(<8 x i16>) ; sext
declare <4 x i32> @llvm.arm.neon.vpaddls.v4i32.v8i16(<8 x i16>) ; sext
declare <4 x i32> @llvm.aarch64.neon.uaddlp.v4i32.v8i16(<8 x i16>) ; zext
declare <4 x i32> @llvm.arm.neon.vpaddlu.v4i32.v8i16(<8 x i16>) ; zext
define $R @whole($A %a) {
  %x = $1 $A %a to $A.wide
  %pairs = call { $R, $R } @llvm.vector.deinterleave2($A.wide %x)
  %even = extractvalue { $R, $R } %pairs, 0
  %odd = extractvalue { $R, $R } %pairs, 1
  %r = add $R %even, %odd
  ret $R %r
}

declare <4 x i32> @llvm.aarch64.neon.sdot.v4i32.v16i8(<4 x i32>, <16 x i8>, <16 x i8>) ; sext
declare <4 x i32> @llvm.aarch64.neon.udot.v4i32.v16i8(<4 x i32>, <16 x i8>, <16 x i8>) ; zext
define $R.lane @lane($A %total, $B %a, $C %b, i32 %i) {
  %x = $1 $B %a to $B.i32
  %y = $1 $C %b to $C.i32
  %products = mul $B.i32 %x, %y
  %groups = bitcast $B.i32 %products to $R.i128
  %group = extractelement $R.i128 %groups, i32 %i
  %four = bitcast i128 %group to <4 x i32>
  %sum = call i32 @llvm.vector.reduce.add(<4 x i32> %four)
  %start = extractelement $A %total, i32 %i
  %r = add i32 %start, %sum
  ret i32 %r
}

; Reductions. Front ends truncate a result that is wider than a lane.
declare i32 @llvm.aarch64.neon.saddv.i32.v4i32(<4 x i32>) ; add sext
declare i32 @llvm.aarch64.neon.smaxv.i32.v4i32(<4 x i32>) ; smax sext
declare i32 @llvm.aarch64.neon.sminv.i32.v4i32(<4 x i32>) ; smin sext
declare i32 @llvm.aarch64.neon.uaddv.i32.v4i32(<4 x i32>) ; add zext
declare i32 @llvm.aarch64.neon.umaxv.i32.v4i32(<4 x i32>) ; umax zext
declare i32 @llvm.aarch64.neon.uminv.i32.v4i32(<4 x i32>) ; umin zext
define $R @whole($A %a) {
  %total = call $A.lane @llvm.vector.reduce.$1($A %a)
  %wide = $2 $A.lane %total to i128
  %r = trunc i128 %wide to $R
  ret $R %r
}

declare i32 @llvm.aarch64.neon.saddlv.i32.v8i16(<8 x i16>) ; sext
declare i32 @llvm.aarch64.neon.uaddlv.i32.v8i16(<8 x i16>) ; zext
define $R @whole($A %a) {
  %x = $1 $A %a to $A.i128
  %total = call i128 @llvm.vector.reduce.add($A.i128 %x)
  %r = trunc i128 %total to $R
  ret $R %r
}

declare float @llvm.aarch64.neon.fmaxv.f32.v4f32(<4 x float>) ; fmaximum
declare float @llvm.aarch64.neon.fminv.f32.v4f32(<4 x float>) ; fminimum
define $R @whole($A %a) {
  %r = call $R @llvm.vector.reduce.$1($A %a)
  ret $R %r
}

declare float @llvm.aarch64.neon.faddv.f32.v4f32(<4 x float>)
define $R @whole($A %a) {
  %first = extractelement $A %a, i32 0
  %second = extractelement $A %a, i32 1
  %third = extractelement $A %a, i32 2
  %fourth = extractelement $A %a, i32 3
  %low = fadd $R %first, %second
  %high = fadd $R %third, %fourth
  %all = fadd $R %low, %high
  %has.four = icmp eq i32 $A.count, 4
  %r = select i1 %has.four, $R %all, $R %low
  ret $R %r
}

declare <4 x i32> @llvm.aarch64.neon.fcvtns.v4i32.v4f32(<4 x float>) ; roundeven fptosi
declare <4 x i32> @llvm.aarch64.neon.fcvtnu.v4i32.v4f32(<4 x float>) ; roundeven fptoui
declare <4 x i32> @llvm.aarch64.neon.fcvtms.v4i32.v4f32(<4 x float>) ; floor fptosi
declare <4 x i32> @llvm.aarch64.neon.fcvtmu.v4i32.v4f32(<4 x float>) ; floor fptoui
declare <4 x i32> @llvm.aarch64.neon.fcvtps.v4i32.v4f32(<4 x float>) ; ceil fptosi
declare <4 x i32> @llvm.aarch64.neon.fcvtpu.v4i32.v4f32(<4 x float>) ; ceil fptoui
declare <4 x i32> @llvm.aarch64.neon.fcvtas.v4i32.v4f32(<4 x float>) ; round fptosi
declare <4 x i32> @llvm.aarch64.neon.fcvtau.v4i32.v4f32(<4 x float>) ; round fptoui
declare <4 x i32> @llvm.aarch64.neon.fcvtzs.v4i32.v4f32(<4 x float>) ; trunc fptosi
declare <4 x i32> @llvm.aarch64.neon.fcvtzu.v4i32.v4f32(<4 x float>) ; trunc fptoui
define $R @whole($A %a) {
  %whole = call $A @llvm.$1($A %a)
  %r = call $R @llvm.$2.sat($A %whole)
  ret $R %r
}

declare <4 x i32> @llvm.aarch64.neon.facge.v4i32.v4f32(<4 x float>, <4 x float>) ; oge
declare <4 x i32> @llvm.aarch64.neon.facgt.v4i32.v4f32(<4 x float>, <4 x float>) ; ogt
define $R @whole($A %a, $B %b) {
  %x = call $A @llvm.fabs($A %a)
  %y = call $B @llvm.fabs($B %b)
  %holds = fcmp $1 $A %x, %y
  %r = sext $A.bool %holds to $R
  ret $R %r
}

; Tables. An index past the end gives zero, or leaves the lane as it was.
declare <16 x i8> @llvm.aarch64.neon.tbl1.v16i8(<16 x i8>, <16 x i8>)
declare <8 x i8> @llvm.arm.neon.vtbl1(<8 x i8>, <8 x i8>)
define $R.lane @lane($A %t0, $B %indices, i32 %i) {
  %index = extractelement $B %indices, i32 %i
  %number = udiv i8 %index, $A.count
  %at = urem i8 %index, $A.count
  %in.t0 = extractelement $A %t0, i8 %at
  %is.t0 = icmp eq i8 %number, 0
  %to.t0 = select i1 %is.t0, i8 %in.t0, i8 0
  ret i8 %to.t0
}

declare <16 x i8> @llvm.aarch64.neon.tbx1.v16i8(<16 x i8>, <16 x i8>, <16 x i8>)
define $R.lane @lane($A %old, $B %t0, $C %indices, i32 %i) {
  %index = extractelement $C %indices, i32 %i
  %number = udiv i8 %index, $B.count
  %at = urem i8 %index, $B.count
  %kept = extractelement $A %old, i32 %i
  %in.t0 = extractelement $B %t0, i8 %at
  %is.t0 = icmp eq i8 %number, 0
  %to.t0 = select i1 %is.t0, i8 %in.t0, i8 %kept
  ret i8 %to.t0
}

declare <16 x i8> @llvm.aarch64.neon.tbl2.v16i8(<16 x i8>, <16 x i8>, <16 x i8>)
define $R.lane @lane($A %t0, $B %t1, $C %indices, i32 %i) {
  %index = extractelement $C %indices, i32 %i
  %number = udiv i8 %index, $A.count
  %at = urem i8 %index, $A.count
  %in.t0 = extractelement $A %t0, i8 %at
  %is.t0 = icmp eq i8 %number, 0
  %to.t0 = select i1 %is.t0, i8 %in.t0, i8 0
  %in.t1 = extractelement $A %t1, i8 %at
  %is.t1 = icmp eq i8 %number, 1
  %to.t1 = select i1 %is.t1, i8 %in.t1, i8 %to.t0
  ret i8 %to.t1
}

declare <16 x i8> @llvm.aarch64.neon.tbx2.v16i8(<16 x i8>, <16 x i8>, <16 x i8>, <16 x i8>)
define $R.lane @lane($A %old, $B %t0, $C %t1, $D %indices, i32 %i) {
  %index = extractelement $D %indices, i32 %i
  %number = udiv i8 %index, $B.count
  %at = urem i8 %index, $B.count
  %kept = extractelement $A %old, i32 %i
  %in.t0 = extractelement $B %t0, i8 %at
  %is.t0 = icmp eq i8 %number, 0
  %to.t0 = select i1 %is.t0, i8 %in.t0, i8 %kept
  %in.t1 = extractelement $B %t1, i8 %at
  %is.t1 = icmp eq i8 %number, 1
  %to.t1 = select i1 %is.t1, i8 %in.t1, i8 %to.t0
  ret i8 %to.t1
}

declare <16 x i8> @llvm.aarch64.neon.tbl3.v16i8(<16 x i8>, <16 x i8>, <16 x i8>, <16 x i8>)
define $R.lane @lane($A %t0, $B %t1, $C %t2, $D %indices, i32 %i) {
  %index = extractelement $D %indices, i32 %i
  %number = udiv i8 %index, $A.count
  %at = urem i8 %index, $A.count
  %in.t0 = extractelement $A %t0, i8 %at
  %is.t0 = icmp eq i8 %number, 0
  %to.t0 = select i1 %is.t0, i8 %in.t0, i8 0
  %in.t1 = extractelement $A %t1, i8 %at
  %is.t1 = icmp eq i8 %number, 1
  %to.t1 = select i1 %is.t1, i8 %in.t1, i8 %to.t0
  %in.t2 = extractelement $A %t2, i8 %at
  %is.t2 = icmp eq i8 %number, 2
  %to.t2 = select i1 %is.t2, i8 %in.t2, i8 %to.t1
  ret i8 %to.t2
}

declare <16 x i8> @llvm.aarch64.neon.tbx3.v16i8(<16 x i8>, <16 x i8>, <16 x i8>, <16 x i8>, <16 x i8>)
define $R.lane @lane($A %old, $B %t0, $C %t1, $D %t2, $E %indices, i32 %i) {
  %index = extractelement $E %indices, i32 %i
  %number = udiv i8 %index, $B.count
  %at = urem i8 %index, $B.count
  %kept = extractelement $A %old, i32 %i
  %in.t0 = extractelement $B %t0, i8 %at
  %is.t0 = icmp eq i8 %number, 0
  %to.t0 = select i1 %is.t0, i8 %in.t0, i8 %kept
  %in.t1 = extractelement $B %t1, i8 %at
  %is.t1 = icmp eq i8 %number, 1
  %to.t1 = select i1 %is.t1, i8 %in.t1, i8 %to.t0
  %in.t2 = extractelement $B %t2, i8 %at
  %is.t2 = icmp eq i8 %number, 2
  %to.t2 = select i1 %is.t2, i8 %in.t2, i8 %to.t1
  ret i8 %to.t2
}

declare <16 x i8> @llvm.aarch64.neon.tbl4.v16i8(<16 x i8>, <16 x i8>, <16 x i8>, <16 x i8>, <16 x i8>)
define $R.lane @lane($A %t0, $B %t1, $C %t2, $D %t3, $E %indices, i32 %i) {
  %index = extractelement $E %indices, i32 %i
  %number = udiv i8 %index, $A.count
  %at = urem i8 %index, $A.count
  %in.t0 = extractelement $A %t0, i8 %at
  %is.t0 = icmp eq i8 %number, 0
  %to.t0 = select i1 %is.t0, i8 %in.t0, i8 0
  %in.t1 = extractelement $A %t1, i8 %at
  %is.t1 = icmp eq i8 %number, 1
  %to.t1 = select i1 %is.t1, i8 %in.t1, i8 %to.t0
  %in.t2 = extractelement $A %t2, i8 %at
  %is.t2 = icmp eq i8 %number, 2
  %to.t2 = select i1 %is.t2, i8 %in.t2, i8 %to.t1
  %in.t3 = extractelement $A %t3, i8 %at
  %is.t3 = icmp eq i8 %number, 3
  %to.t3 = select i1 %is.t3, i8 %in.t3, i8 %to.t2
  ret i8 %to.t3
}

declare <16 x i8> @llvm.aarch64.neon.tbx4.v16i8(<16 x i8>, <16 x i8>, <16 x i8>, <16 x i8>, <16 x i8>, <16 x i8>)
define $R.lane @lane($A %old, $B %t0, $C %t1, $D %t2, $E %t3, $F %indices, i32 %i) {
  %index = extractelement $F %indices, i32 %i
  %number = udiv i8 %index, $B.count
  %at = urem i8 %index, $B.count
  %kept = extractelement $A %old, i32 %i
  %in.t0 = extractelement $B %t0, i8 %at
  %is.t0 = icmp eq i8 %number, 0
  %to.t0 = select i1 %is.t0, i8 %in.t0, i8 %kept
  %in.t1 = extractelement $B %t1, i8 %at
  %is.t1 = icmp eq i8 %number, 1
  %to.t1 = select i1 %is.t1, i8 %in.t1, i8 %to.t0
  %in.t2 = extractelement $B %t2, i8 %at
  %is.t2 = icmp eq i8 %number, 2
  %to.t2 = select i1 %is.t2, i8 %in.t2, i8 %to.t1
  %in.t3 = extractelement $B %t3, i8 %at
  %is.t3 = icmp eq i8 %number, 3
  %to.t3 = select i1 %is.t3, i8 %in.t3, i8 %to.t2
  ret i8 %to.t3
}

; Loads and stores that interleave.
declare { <4 x i32>, <4 x i32> } @llvm.aarch64.neon.ld2.v4i32.p0(ptr)
define $R @whole($A %place) {
  %steps = call $R.first.i32 @llvm.stepvector()
  %starts = getelementptr [2 x $R.first.lane], ptr %place, $R.first.i32 %steps
  %places0 = getelementptr $R.first.lane, <$R.first.count x ptr> %starts, i32 0
  %places1 = getelementptr $R.first.lane, <$R.first.count x ptr> %starts, i32 1
  %part0 = call $R.first @llvm.masked.gather(<$R.first.count x ptr> %places0, $R.first.bool splat (i1 true), $R.first poison)
  %with0 = insertvalue $R poison, $R.first %part0, 0
  %part1 = call $R.first @llvm.masked.gather(<$R.first.count x ptr> %places1, $R.first.bool splat (i1 true), $R.first poison)
  %with1 = insertvalue $R %with0, $R.first %part1, 1
  ret $R %with1
}

declare void @llvm.aarch64.neon.st2.v4i32.p0(<4 x i32>, <4 x i32>, ptr)
define $R @whole($A %part0, $B %part1, $C %place) {
  %steps = call $A.i32 @llvm.stepvector()
  %starts = getelementptr [2 x $A.lane], ptr %place, $A.i32 %steps
  %places0 = getelementptr $A.lane, <$A.count x ptr> %starts, i32 0
  %places1 = getelementptr $A.lane, <$A.count x ptr> %starts, i32 1
  call void @llvm.masked.scatter($A %part0, <$A.count x ptr> %places0, $A.bool splat (i1 true))
  call void @llvm.masked.scatter($A %part1, <$A.count x ptr> %places1, $A.bool splat (i1 true))
  ret void
}

declare { <4 x i32>, <4 x i32>, <4 x i32> } @llvm.aarch64.neon.ld3.v4i32.p0(ptr)
define $R @whole($A %place) {
  %steps = call $R.first.i32 @llvm.stepvector()
  %starts = getelementptr [3 x $R.first.lane], ptr %place, $R.first.i32 %steps
  %places0 = getelementptr $R.first.lane, <$R.first.count x ptr> %starts, i32 0
  %places1 = getelementptr $R.first.lane, <$R.first.count x ptr> %starts, i32 1
  %places2 = getelementptr $R.first.lane, <$R.first.count x ptr> %starts, i32 2
  %part0 = call $R.first @llvm.masked.gather(<$R.first.count x ptr> %places0, $R.first.bool splat (i1 true), $R.first poison)
  %with0 = insertvalue $R poison, $R.first %part0, 0
  %part1 = call $R.first @llvm.masked.gather(<$R.first.count x ptr> %places1, $R.first.bool splat (i1 true), $R.first poison)
  %with1 = insertvalue $R %with0, $R.first %part1, 1
  %part2 = call $R.first @llvm.masked.gather(<$R.first.count x ptr> %places2, $R.first.bool splat (i1 true), $R.first poison)
  %with2 = insertvalue $R %with1, $R.first %part2, 2
  ret $R %with2
}

declare void @llvm.aarch64.neon.st3.v4i32.p0(<4 x i32>, <4 x i32>, <4 x i32>, ptr)
define $R @whole($A %part0, $B %part1, $C %part2, $D %place) {
  %steps = call $A.i32 @llvm.stepvector()
  %starts = getelementptr [3 x $A.lane], ptr %place, $A.i32 %steps
  %places0 = getelementptr $A.lane, <$A.count x ptr> %starts, i32 0
  %places1 = getelementptr $A.lane, <$A.count x ptr> %starts, i32 1
  %places2 = getelementptr $A.lane, <$A.count x ptr> %starts, i32 2
  call void @llvm.masked.scatter($A %part0, <$A.count x ptr> %places0, $A.bool splat (i1 true))
  call void @llvm.masked.scatter($A %part1, <$A.count x ptr> %places1, $A.bool splat (i1 true))
  call void @llvm.masked.scatter($A %part2, <$A.count x ptr> %places2, $A.bool splat (i1 true))
  ret void
}

declare { <4 x i32>, <4 x i32>, <4 x i32>, <4 x i32> } @llvm.aarch64.neon.ld4.v4i32.p0(ptr)
define $R @whole($A %place) {
  %steps = call $R.first.i32 @llvm.stepvector()
  %starts = getelementptr [4 x $R.first.lane], ptr %place, $R.first.i32 %steps
  %places0 = getelementptr $R.first.lane, <$R.first.count x ptr> %starts, i32 0
  %places1 = getelementptr $R.first.lane, <$R.first.count x ptr> %starts, i32 1
  %places2 = getelementptr $R.first.lane, <$R.first.count x ptr> %starts, i32 2
  %places3 = getelementptr $R.first.lane, <$R.first.count x ptr> %starts, i32 3
  %part0 = call $R.first @llvm.masked.gather(<$R.first.count x ptr> %places0, $R.first.bool splat (i1 true), $R.first poison)
  %with0 = insertvalue $R poison, $R.first %part0, 0
  %part1 = call $R.first @llvm.masked.gather(<$R.first.count x ptr> %places1, $R.first.bool splat (i1 true), $R.first poison)
  %with1 = insertvalue $R %with0, $R.first %part1, 1
  %part2 = call $R.first @llvm.masked.gather(<$R.first.count x ptr> %places2, $R.first.bool splat (i1 true), $R.first poison)
  %with2 = insertvalue $R %with1, $R.first %part2, 2
  %part3 = call $R.first @llvm.masked.gather(<$R.first.count x ptr> %places3, $R.first.bool splat (i1 true), $R.first poison)
  %with3 = insertvalue $R %with2, $R.first %part3, 3
  ret $R %with3
}

declare void @llvm.aarch64.neon.st4.v4i32.p0(<4 x i32>, <4 x i32>, <4 x i32>, <4 x i32>, ptr)
define $R @whole($A %part0, $B %part1, $C %part2, $D %part3, $E %place) {
  %steps = call $A.i32 @llvm.stepvector()
  %starts = getelementptr [4 x $A.lane], ptr %place, $A.i32 %steps
  %places0 = getelementptr $A.lane, <$A.count x ptr> %starts, i32 0
  %places1 = getelementptr $A.lane, <$A.count x ptr> %starts, i32 1
  %places2 = getelementptr $A.lane, <$A.count x ptr> %starts, i32 2
  %places3 = getelementptr $A.lane, <$A.count x ptr> %starts, i32 3
  call void @llvm.masked.scatter($A %part0, <$A.count x ptr> %places0, $A.bool splat (i1 true))
  call void @llvm.masked.scatter($A %part1, <$A.count x ptr> %places1, $A.bool splat (i1 true))
  call void @llvm.masked.scatter($A %part2, <$A.count x ptr> %places2, $A.bool splat (i1 true))
  call void @llvm.masked.scatter($A %part3, <$A.count x ptr> %places3, $A.bool splat (i1 true))
  ret void
}

declare <4 x i32> @llvm.arm.neon.vld1.v4i32.p0(ptr, i32 immarg)
define $R @whole($A %place, $B %align) {
  %r = load $R, ptr %place, align 1
  ret $R %r
}

declare void @llvm.arm.neon.vst1.p0.v4i32(ptr, <4 x i32>, i32 immarg)
define $R @whole($A %place, $B %a, $C %align) {
  store $B %a, ptr %place, align 1
  ret void
}

declare <4 x i32> @llvm.arm.neon.vbsl.v4i32(<4 x i32>, <4 x i32>, <4 x i32>)
define $R @whole($A %mask, $B %a, $C %b) {
  %differing = xor $R %a, %b
  %chosen = and $R %differing, %mask
  %r = xor $R %chosen, %b
  ret $R %r
}
