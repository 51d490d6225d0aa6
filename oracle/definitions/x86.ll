; SSE2 to AVX2, and BMI.

; A shift by the width or more leaves zeros, or copies of the sign.
declare <8 x i16> @llvm.x86.sse2.psll.w(<8 x i16>, <8 x i16>) ; shl
declare <16 x i16> @llvm.x86.avx2.psll.w(<16 x i16>, <8 x i16>) ; shl
declare <4 x i32> @llvm.x86.sse2.psll.d(<4 x i32>, <4 x i32>) ; shl
declare <8 x i32> @llvm.x86.avx2.psll.d(<8 x i32>, <4 x i32>) ; shl
declare <2 x i64> @llvm.x86.sse2.psll.q(<2 x i64>, <2 x i64>) ; shl
declare <4 x i64> @llvm.x86.avx2.psll.q(<4 x i64>, <2 x i64>) ; shl
declare <8 x i16> @llvm.x86.sse2.psrl.w(<8 x i16>, <8 x i16>) ; lshr
declare <16 x i16> @llvm.x86.avx2.psrl.w(<16 x i16>, <8 x i16>) ; lshr
declare <4 x i32> @llvm.x86.sse2.psrl.d(<4 x i32>, <4 x i32>) ; lshr
declare <8 x i32> @llvm.x86.avx2.psrl.d(<8 x i32>, <4 x i32>) ; lshr
declare <2 x i64> @llvm.x86.sse2.psrl.q(<2 x i64>, <2 x i64>) ; lshr
declare <4 x i64> @llvm.x86.avx2.psrl.q(<4 x i64>, <2 x i64>) ; lshr
define $R.lane @lane($A %a, $B %b, i32 %i) {
  %words = bitcast $B %b to <2 x i64>
  %low = extractelement <2 x i64> %words, i32 0
  %amount = zext i64 %low to i128
  %fits = icmp ult i128 %amount, $R.bits
  %narrow = trunc i128 %amount to $R.lane
  %x = extractelement $A %a, i32 %i
  %moved = $1 $R.lane %x, %narrow
  %r = select i1 %fits, $R.lane %moved, $R.lane 0
  ret $R.lane %r
}

declare <8 x i16> @llvm.x86.sse2.psra.w(<8 x i16>, <8 x i16>)
declare <16 x i16> @llvm.x86.avx2.psra.w(<16 x i16>, <8 x i16>)
declare <4 x i32> @llvm.x86.sse2.psra.d(<4 x i32>, <4 x i32>)
declare <8 x i32> @llvm.x86.avx2.psra.d(<8 x i32>, <4 x i32>)
define $R.lane @lane($A %a, $B %b, i32 %i) {
  %words = bitcast $B %b to <2 x i64>
  %low = extractelement <2 x i64> %words, i32 0
  %amount = zext i64 %low to i128
  %last = sub i128 $R.bits, 1
  %by = call i128 @llvm.umin(i128 %amount, i128 %last)
  %narrow = trunc i128 %by to $R.lane
  %x = extractelement $A %a, i32 %i
  %r = ashr $R.lane %x, %narrow
  ret $R.lane %r
}

declare <8 x i16> @llvm.x86.sse2.pslli.w(<8 x i16>, i32) ; shl
declare <16 x i16> @llvm.x86.avx2.pslli.w(<16 x i16>, i32) ; shl
declare <4 x i32> @llvm.x86.sse2.pslli.d(<4 x i32>, i32) ; shl
declare <8 x i32> @llvm.x86.avx2.pslli.d(<8 x i32>, i32) ; shl
declare <2 x i64> @llvm.x86.sse2.pslli.q(<2 x i64>, i32) ; shl
declare <4 x i64> @llvm.x86.avx2.pslli.q(<4 x i64>, i32) ; shl
declare <8 x i16> @llvm.x86.sse2.psrli.w(<8 x i16>, i32) ; lshr
declare <16 x i16> @llvm.x86.avx2.psrli.w(<16 x i16>, i32) ; lshr
declare <4 x i32> @llvm.x86.sse2.psrli.d(<4 x i32>, i32) ; lshr
declare <8 x i32> @llvm.x86.avx2.psrli.d(<8 x i32>, i32) ; lshr
declare <2 x i64> @llvm.x86.sse2.psrli.q(<2 x i64>, i32) ; lshr
declare <4 x i64> @llvm.x86.avx2.psrli.q(<4 x i64>, i32) ; lshr
define $R.lane @lane($A %a, $B %b, i32 %i) {
  %amount = zext i32 %b to i128
  %fits = icmp ult i128 %amount, $R.bits
  %narrow = trunc i128 %amount to $R.lane
  %x = extractelement $A %a, i32 %i
  %moved = $1 $R.lane %x, %narrow
  %r = select i1 %fits, $R.lane %moved, $R.lane 0
  ret $R.lane %r
}

declare <8 x i16> @llvm.x86.sse2.psrai.w(<8 x i16>, i32)
declare <16 x i16> @llvm.x86.avx2.psrai.w(<16 x i16>, i32)
declare <4 x i32> @llvm.x86.sse2.psrai.d(<4 x i32>, i32)
declare <8 x i32> @llvm.x86.avx2.psrai.d(<8 x i32>, i32)
define $R.lane @lane($A %a, $B %b, i32 %i) {
  %amount = zext i32 %b to i128
  %last = sub i128 $R.bits, 1
  %by = call i128 @llvm.umin(i128 %amount, i128 %last)
  %narrow = trunc i128 %by to $R.lane
  %x = extractelement $A %a, i32 %i
  %r = ashr $R.lane %x, %narrow
  ret $R.lane %r
}

declare <4 x i32> @llvm.x86.avx2.psllv.d(<4 x i32>, <4 x i32>) ; shl
declare <8 x i32> @llvm.x86.avx2.psllv.d.256(<8 x i32>, <8 x i32>) ; shl
declare <2 x i64> @llvm.x86.avx2.psllv.q(<2 x i64>, <2 x i64>) ; shl
declare <4 x i64> @llvm.x86.avx2.psllv.q.256(<4 x i64>, <4 x i64>) ; shl
declare <4 x i32> @llvm.x86.avx2.psrlv.d(<4 x i32>, <4 x i32>) ; lshr
declare <8 x i32> @llvm.x86.avx2.psrlv.d.256(<8 x i32>, <8 x i32>) ; lshr
declare <2 x i64> @llvm.x86.avx2.psrlv.q(<2 x i64>, <2 x i64>) ; lshr
declare <4 x i64> @llvm.x86.avx2.psrlv.q.256(<4 x i64>, <4 x i64>) ; lshr
define $R.lane @lane($A %a, $B %b, i32 %i) {
  %own = extractelement $B %b, i32 %i
  %amount = zext $B.lane %own to i128
  %fits = icmp ult i128 %amount, $R.bits
  %narrow = trunc i128 %amount to $R.lane
  %x = extractelement $A %a, i32 %i
  %moved = $1 $R.lane %x, %narrow
  %r = select i1 %fits, $R.lane %moved, $R.lane 0
  ret $R.lane %r
}

declare <4 x i32> @llvm.x86.avx2.psrav.d(<4 x i32>, <4 x i32>)
declare <8 x i32> @llvm.x86.avx2.psrav.d.256(<8 x i32>, <8 x i32>)
define $R.lane @lane($A %a, $B %b, i32 %i) {
  %own = extractelement $B %b, i32 %i
  %amount = zext $B.lane %own to i128
  %last = sub i128 $R.bits, 1
  %by = call i128 @llvm.umin(i128 %amount, i128 %last)
  %narrow = trunc i128 %by to $R.lane
  %x = extractelement $A %a, i32 %i
  %r = ashr $R.lane %x, %narrow
  ret $R.lane %r
}

; Operations across lanes work on each 128 bits by themselves. The first half of those comes from `a`, the second from `b`.
declare <16 x i8> @llvm.x86.sse2.packsswb.128(<8 x i16>, <8 x i16>)
declare <32 x i8> @llvm.x86.avx2.packsswb(<16 x i16>, <16 x i16>)
declare <8 x i16> @llvm.x86.sse2.packssdw.128(<4 x i32>, <4 x i32>)
declare <16 x i16> @llvm.x86.avx2.packssdw(<8 x i32>, <8 x i32>)
define $R.lane @lane($A %a, $B %b, i32 %i) {
  %block = udiv i32 128, $R.bits
  %half = udiv i32 %block, 2
  %within = urem i32 %i, %block
  %start = sub i32 %i, %within
  %position = urem i32 %within, %half
  %is.first = icmp ult i32 %within, %half
  %source = select i1 %is.first, $A %a, $B %b
  %wide.start = udiv i32 %start, 2
  %at = add i32 %wide.start, %position
  %x = extractelement $A %source, i32 %at
  %above = call $A.lane @llvm.smax($A.lane %x, $A.lane $R.smin)
  %between = call $A.lane @llvm.smin($A.lane %above, $A.lane $R.smax)
  %r = trunc $A.lane %between to $R.lane
  ret $R.lane %r
}

declare <16 x i8> @llvm.x86.sse2.packuswb.128(<8 x i16>, <8 x i16>)
declare <32 x i8> @llvm.x86.avx2.packuswb(<16 x i16>, <16 x i16>)
declare <8 x i16> @llvm.x86.sse41.packusdw(<4 x i32>, <4 x i32>)
declare <16 x i16> @llvm.x86.avx2.packusdw(<8 x i32>, <8 x i32>)
define $R.lane @lane($A %a, $B %b, i32 %i) {
  %block = udiv i32 128, $R.bits
  %half = udiv i32 %block, 2
  %within = urem i32 %i, %block
  %start = sub i32 %i, %within
  %position = urem i32 %within, %half
  %is.first = icmp ult i32 %within, %half
  %source = select i1 %is.first, $A %a, $B %b
  %wide.start = udiv i32 %start, 2
  %at = add i32 %wide.start, %position
  %x = extractelement $A %source, i32 %at
  %above = call $A.lane @llvm.smax($A.lane %x, $A.lane 0)
  %between = call $A.lane @llvm.smin($A.lane %above, $A.lane $R.umax)
  %r = trunc $A.lane %between to $R.lane
  ret $R.lane %r
}

declare <8 x i16> @llvm.x86.ssse3.phadd.w.128(<8 x i16>, <8 x i16>) ; add
declare <16 x i16> @llvm.x86.avx2.phadd.w(<16 x i16>, <16 x i16>) ; add
declare <4 x i32> @llvm.x86.ssse3.phadd.d.128(<4 x i32>, <4 x i32>) ; add
declare <8 x i32> @llvm.x86.avx2.phadd.d(<8 x i32>, <8 x i32>) ; add
declare <4 x float> @llvm.x86.sse3.hadd.ps(<4 x float>, <4 x float>) ; fadd
declare <8 x float> @llvm.x86.avx.hadd.ps.256(<8 x float>, <8 x float>) ; fadd
declare <2 x double> @llvm.x86.sse3.hadd.pd(<2 x double>, <2 x double>) ; fadd
declare <4 x double> @llvm.x86.avx.hadd.pd.256(<4 x double>, <4 x double>) ; fadd
declare <8 x i16> @llvm.x86.ssse3.phsub.w.128(<8 x i16>, <8 x i16>) ; sub
declare <16 x i16> @llvm.x86.avx2.phsub.w(<16 x i16>, <16 x i16>) ; sub
declare <4 x i32> @llvm.x86.ssse3.phsub.d.128(<4 x i32>, <4 x i32>) ; sub
declare <8 x i32> @llvm.x86.avx2.phsub.d(<8 x i32>, <8 x i32>) ; sub
declare <4 x float> @llvm.x86.sse3.hsub.ps(<4 x float>, <4 x float>) ; fsub
declare <8 x float> @llvm.x86.avx.hsub.ps.256(<8 x float>, <8 x float>) ; fsub
declare <2 x double> @llvm.x86.sse3.hsub.pd(<2 x double>, <2 x double>) ; fsub
declare <4 x double> @llvm.x86.avx.hsub.pd.256(<4 x double>, <4 x double>) ; fsub
define $R.lane @lane($A %a, $B %b, i32 %i) {
  %block = udiv i32 128, $R.bits
  %half = udiv i32 %block, 2
  %within = urem i32 %i, %block
  %start = sub i32 %i, %within
  %position = urem i32 %within, %half
  %is.first = icmp ult i32 %within, %half
  %source = select i1 %is.first, $A %a, $B %b
  %twice = mul i32 %position, 2
  %even = add i32 %start, %twice
  %odd = add i32 %even, 1
  %x = extractelement $A %source, i32 %even
  %y = extractelement $A %source, i32 %odd
  %r = $1 $R.lane %x, %y
  ret $R.lane %r
}

declare <8 x i16> @llvm.x86.ssse3.phadd.sw.128(<8 x i16>, <8 x i16>) ; sadd
declare <16 x i16> @llvm.x86.avx2.phadd.sw(<16 x i16>, <16 x i16>) ; sadd
declare <8 x i16> @llvm.x86.ssse3.phsub.sw.128(<8 x i16>, <8 x i16>) ; ssub
declare <16 x i16> @llvm.x86.avx2.phsub.sw(<16 x i16>, <16 x i16>) ; ssub
define $R.lane @lane($A %a, $B %b, i32 %i) {
  %block = udiv i32 128, $R.bits
  %half = udiv i32 %block, 2
  %within = urem i32 %i, %block
  %start = sub i32 %i, %within
  %position = urem i32 %within, %half
  %is.first = icmp ult i32 %within, %half
  %source = select i1 %is.first, $A %a, $B %b
  %twice = mul i32 %position, 2
  %even = add i32 %start, %twice
  %odd = add i32 %even, 1
  %x = extractelement $A %source, i32 %even
  %y = extractelement $A %source, i32 %odd
  %r = call $R.lane @llvm.$1.sat($R.lane %x, $R.lane %y)
  ret $R.lane %r
}

declare <16 x i8> @llvm.x86.ssse3.pshuf.b.128(<16 x i8>, <16 x i8>)
declare <32 x i8> @llvm.x86.avx2.pshuf.b(<32 x i8>, <32 x i8>)
define $R.lane @lane($A %a, $B %b, i32 %i) {
  %index = extractelement $B %b, i32 %i
  %low = and i8 %index, 15
  %within = zext i8 %low to i32
  %start = and i32 %i, -16
  %at = add i32 %start, %within
  %x = extractelement $A %a, i32 %at
  %is.cleared = icmp slt i8 %index, 0
  %r = select i1 %is.cleared, i8 0, i8 %x
  ret i8 %r
}

declare <4 x float> @llvm.x86.avx.vpermilvar.ps(<4 x float>, <4 x i32>) ; 4 0
declare <8 x float> @llvm.x86.avx.vpermilvar.ps.256(<8 x float>, <8 x i32>) ; 4 0
declare <2 x double> @llvm.x86.avx.vpermilvar.pd(<2 x double>, <2 x i64>) ; 2 1
declare <4 x double> @llvm.x86.avx.vpermilvar.pd.256(<4 x double>, <4 x i64>) ; 2 1
declare <8 x i32> @llvm.x86.avx2.permd(<8 x i32>, <8 x i32>) ; 8 0
declare <8 x float> @llvm.x86.avx2.permps(<8 x float>, <8 x i32>) ; 8 0
define $R.lane @lane($A %a, $B %b, i32 %i) {
  %index = extractelement $B %b, i32 %i
  %shifted = lshr $B.lane %index, $2
  %low = trunc $B.lane %shifted to i8
  %wide = zext i8 %low to i32
  %within = urem i32 %wide, $1
  %start = and i32 %i, -$1
  %at = add i32 %start, %within
  %r = extractelement $A %a, i32 %at
  ret $R.lane %r
}

; Masks lie in the signs of their lanes.
declare <16 x i8> @llvm.x86.sse41.pblendvb(<16 x i8>, <16 x i8>, <16 x i8>)
declare <4 x float> @llvm.x86.sse41.blendvps(<4 x float>, <4 x float>, <4 x float>)
declare <2 x double> @llvm.x86.sse41.blendvpd(<2 x double>, <2 x double>, <2 x double>)
declare <32 x i8> @llvm.x86.avx2.pblendvb(<32 x i8>, <32 x i8>, <32 x i8>)
declare <8 x float> @llvm.x86.avx.blendv.ps.256(<8 x float>, <8 x float>, <8 x float>)
declare <4 x double> @llvm.x86.avx.blendv.pd.256(<4 x double>, <4 x double>, <4 x double>)
define $R @whole($A %a, $B %b, $C %mask) {
  %bits = bitcast $C %mask to $C.int
  %signs = icmp slt $C.int %bits, zeroinitializer
  %r = select $C.bool %signs, $R %b, $R %a
  ret $R %r
}

declare i32 @llvm.x86.sse.movmsk.ps(<4 x float>)
declare i32 @llvm.x86.sse2.movmsk.pd(<2 x double>)
declare i32 @llvm.x86.sse2.pmovmskb.128(<16 x i8>)
declare i32 @llvm.x86.avx.movmsk.ps.256(<8 x float>)
declare i32 @llvm.x86.avx.movmsk.pd.256(<4 x double>)
declare i32 @llvm.x86.avx2.pmovmskb(<32 x i8>)
define $R @whole($A %a) {
  %bits = bitcast $A %a to $A.int
  %signs = icmp slt $A.int %bits, zeroinitializer
  %packed = bitcast $A.bool %signs to i$A.count
  %wide = zext i$A.count %packed to i64
  %r = trunc i64 %wide to i32
  ret i32 %r
}

declare <4 x float> @llvm.x86.avx.maskload.ps(ptr, <4 x i32>)
declare <8 x float> @llvm.x86.avx.maskload.ps.256(ptr, <8 x i32>)
declare <2 x double> @llvm.x86.avx.maskload.pd(ptr, <2 x i64>)
declare <4 x double> @llvm.x86.avx.maskload.pd.256(ptr, <4 x i64>)
declare <4 x i32> @llvm.x86.avx2.maskload.d(ptr, <4 x i32>)
declare <8 x i32> @llvm.x86.avx2.maskload.d.256(ptr, <8 x i32>)
declare <2 x i64> @llvm.x86.avx2.maskload.q(ptr, <2 x i64>)
declare <4 x i64> @llvm.x86.avx2.maskload.q.256(ptr, <4 x i64>)
define $R @whole($A %place, $B %mask) {
  %bits = bitcast $B %mask to $B.int
  %signs = icmp slt $B.int %bits, zeroinitializer
  %r = call $R @llvm.masked.load($A %place, $B.bool %signs, $R zeroinitializer)
  ret $R %r
}

declare void @llvm.x86.avx.maskstore.ps(ptr, <4 x i32>, <4 x float>)
declare void @llvm.x86.avx.maskstore.ps.256(ptr, <8 x i32>, <8 x float>)
declare void @llvm.x86.avx.maskstore.pd(ptr, <2 x i64>, <2 x double>)
declare void @llvm.x86.avx.maskstore.pd.256(ptr, <4 x i64>, <4 x double>)
declare void @llvm.x86.avx2.maskstore.d(ptr, <4 x i32>, <4 x i32>)
declare void @llvm.x86.avx2.maskstore.d.256(ptr, <8 x i32>, <8 x i32>)
declare void @llvm.x86.avx2.maskstore.q(ptr, <2 x i64>, <2 x i64>)
declare void @llvm.x86.avx2.maskstore.q.256(ptr, <4 x i64>, <4 x i64>)
define $R @whole($A %place, $B %mask, $C %a) {
  %bits = bitcast $B %mask to $B.int
  %signs = icmp slt $B.int %bits, zeroinitializer
  call void @llvm.masked.store($C %a, $A %place, $B.bool %signs)
  ret void
}

declare i32 @llvm.x86.sse41.ptestz(<2 x i64>, <2 x i64>) ; 0
declare i32 @llvm.x86.avx.ptestz.256(<4 x i64>, <4 x i64>) ; 0
declare i32 @llvm.x86.sse41.ptestc(<2 x i64>, <2 x i64>) ; -1
declare i32 @llvm.x86.avx.ptestc.256(<4 x i64>, <4 x i64>) ; -1
define $R @whole($A %a, $B %b) {
  %chosen = xor $A %a, splat (i64 $1)
  %both = and $A %chosen, %b
  %any = call i64 @llvm.vector.reduce.or($A %both)
  %is.none = icmp eq i64 %any, 0
  %r = zext i1 %is.none to i32
  ret i32 %r
}

; Integer arithmetic.
declare <16 x i8> @llvm.x86.sse2.pavg.b(<16 x i8>, <16 x i8>)
declare <8 x i16> @llvm.x86.sse2.pavg.w(<8 x i16>, <8 x i16>)
declare <32 x i8> @llvm.x86.avx2.pavg.b(<32 x i8>, <32 x i8>)
declare <16 x i16> @llvm.x86.avx2.pavg.w(<16 x i16>, <16 x i16>)
define $R @whole($A %a, $B %b) {
  %x = zext $A %a to $A.wide
  %y = zext $B %b to $B.wide
  %sum = add $A.wide %x, %y
  %up = add $A.wide %sum, splat ($A.wide.lane 1)
  %half = lshr $A.wide %up, splat ($A.wide.lane 1)
  %r = trunc $A.wide %half to $R
  ret $R %r
}

declare <8 x i16> @llvm.x86.sse2.pmulh.w(<8 x i16>, <8 x i16>) ; sext 0 16
declare <8 x i16> @llvm.x86.sse2.pmulhu.w(<8 x i16>, <8 x i16>) ; zext 0 16
declare <16 x i16> @llvm.x86.avx2.pmulh.w(<16 x i16>, <16 x i16>) ; sext 0 16
declare <16 x i16> @llvm.x86.avx2.pmulhu.w(<16 x i16>, <16 x i16>) ; zext 0 16
declare <8 x i16> @llvm.x86.ssse3.pmul.hr.sw.128(<8 x i16>, <8 x i16>) ; sext 16384 15
declare <16 x i16> @llvm.x86.avx2.pmul.hr.sw(<16 x i16>, <16 x i16>) ; sext 16384 15
define $R @whole($A %a, $B %b) {
  %x = $1 $A %a to $A.wide
  %y = $1 $B %b to $B.wide
  %product = mul $A.wide %x, %y
  %rounded = add $A.wide %product, splat (i32 $2)
  %high = lshr $A.wide %rounded, splat (i32 $3)
  %r = trunc $A.wide %high to $R
  ret $R %r
}

declare <4 x i32> @llvm.x86.sse2.pmadd.wd(<8 x i16>, <8 x i16>) ; sext
declare <8 x i32> @llvm.x86.avx2.pmadd.wd(<16 x i16>, <16 x i16>) ; sext
define $R @whole($A %a, $B %b) {
  %x = $1 $A %a to $A.wide
  %y = sext $B %b to $B.wide
  %products = mul $A.wide %x, %y
  %pairs = call { $R, $R } @llvm.vector.deinterleave2($A.wide %products)
  %even = extractvalue { $R, $R } %pairs, 0
  %odd = extractvalue { $R, $R } %pairs, 1
  %r = add $R %even, %odd
  ret $R %r
}

declare <8 x i16> @llvm.x86.ssse3.pmadd.ub.sw.128(<16 x i8>, <16 x i8>) ; zext
declare <16 x i16> @llvm.x86.avx2.pmadd.ub.sw(<32 x i8>, <32 x i8>) ; zext
define $R @whole($A %a, $B %b) {
  %x = $1 $A %a to $A.wide
  %y = sext $B %b to $B.wide
  %products = mul $A.wide %x, %y
  %pairs = call { $R, $R } @llvm.vector.deinterleave2($A.wide %products)
  %even = extractvalue { $R, $R } %pairs, 0
  %odd = extractvalue { $R, $R } %pairs, 1
  %r = call $R @llvm.sadd.sat($R %even, $R %odd)
  ret $R %r
}

declare <2 x i64> @llvm.x86.sse2.psad.bw(<16 x i8>, <16 x i8>)
declare <4 x i64> @llvm.x86.avx2.psad.bw(<32 x i8>, <32 x i8>)
define $R.lane @lane($A %a, $B %b, i32 %i) {
  %most = call $A @llvm.umax($A %a, $B %b)
  %least = call $A @llvm.umin($A %a, $B %b)
  %distances = sub $A %most, %least
  %words = bitcast $A %distances to $R
  %word = extractelement $R %words, i32 %i
  %bytes = bitcast i64 %word to <8 x i8>
  %wide = zext <8 x i8> %bytes to <8 x i64>
  %r = call i64 @llvm.vector.reduce.add(<8 x i64> %wide)
  ret i64 %r
}

declare <16 x i8> @llvm.x86.ssse3.psign.b.128(<16 x i8>, <16 x i8>)
declare <32 x i8> @llvm.x86.avx2.psign.b(<32 x i8>, <32 x i8>)
declare <8 x i16> @llvm.x86.ssse3.psign.w.128(<8 x i16>, <8 x i16>)
declare <16 x i16> @llvm.x86.avx2.psign.w(<16 x i16>, <16 x i16>)
declare <4 x i32> @llvm.x86.ssse3.psign.d.128(<4 x i32>, <4 x i32>)
declare <8 x i32> @llvm.x86.avx2.psign.d(<8 x i32>, <8 x i32>)
define $R @whole($A %a, $B %b) {
  %sign = call $R @llvm.scmp($B %b, $B zeroinitializer)
  %r = mul $R %a, %sign
  ret $R %r
}

declare <2 x i64> @llvm.x86.pclmulqdq(<2 x i64>, <2 x i64>, i8 immarg)
define $R @whole($A %a, $B %b, $C %which) {
  %first = and i8 %which, 1
  %high = lshr i8 %which, 4
  %second = and i8 %high, 1
  %x = extractelement $A %a, i8 %first
  %y = extractelement $B %b, i8 %second
  %wide.x = zext i64 %x to i128
  %wide.y = zext i64 %y to i128
  %product = call i128 @llvm.clmul(i128 %wide.x, i128 %wide.y)
  %r = bitcast i128 %product to $R
  ret $R %r
}

; A division by CRC-32C's polynomial, lowest bit first. The first factor is the polynomial's inverse modulo x^64.
declare i32 @llvm.x86.sse42.crc32.32.8(i32, i8)
declare i32 @llvm.x86.sse42.crc32.32.16(i32, i16)
declare i32 @llvm.x86.sse42.crc32.32.32(i32, i32)
declare i64 @llvm.x86.sse42.crc32.64.64(i64, i64)
define $R @whole($A %sum, $B %data) {
  %wide.sum = zext $A %sum to i128
  %low.sum = and i128 %wide.sum, 4294967295
  %wide.data = zext $B %data to i128
  %dividend = xor i128 %low.sum, %wide.data
  %long.quotient = call i128 @llvm.clmul(i128 %dividend, i128 5217961372283245553)
  %quotient = trunc i128 %long.quotient to $B
  %wide.quotient = zext $B %quotient to i128
  %multiple = call i128 @llvm.clmul(i128 %wide.quotient, i128 4394350321)
  %difference = xor i128 %dividend, %multiple
  %rest = lshr i128 %difference, $B.bits
  %r = trunc i128 %rest to $R
  ret $R %r
}

declare { i8, i32 } @llvm.x86.addcarry.32(i8, i32, i32) ; add
declare { i8, i64 } @llvm.x86.addcarry.64(i8, i64, i64) ; add
declare { i8, i32 } @llvm.x86.subborrow.32(i8, i32, i32) ; sub
declare { i8, i64 } @llvm.x86.subborrow.64(i8, i64, i64) ; sub
define $R @whole($A %carry, $B %a, $C %b) {
  %is.set = icmp ne i8 %carry, 0
  %one = zext i1 %is.set to $B.wide
  %x = zext $B %a to $B.wide
  %y = zext $B %b to $B.wide
  %first = $1 $B.wide %x, %y
  %second = $1 $B.wide %first, %one
  %carries = icmp ugt $B.wide %second, $B.umax
  %flag = zext i1 %carries to i8
  %low = trunc $B.wide %second to $B
  %partial = insertvalue $R poison, i8 %flag, 0
  %r = insertvalue $R %partial, $B %low, 1
  ret $R %r
}

; BMI.
declare i32 @llvm.x86.bmi.bzhi.32(i32, i32)
declare i64 @llvm.x86.bmi.bzhi.64(i64, i64)
define $R @whole($A %a, $B %b) {
  %length = trunc $B %b to i8
  %moved = zext $A %a to i320
  %count = zext i8 %length to i320
  %bit = shl i320 1, %count
  %mask = sub i320 %bit, 1
  %kept = and i320 %moved, %mask
  %r = trunc i320 %kept to $R
  ret $R %r
}

declare i32 @llvm.x86.bmi.bextr.32(i32, i32)
declare i64 @llvm.x86.bmi.bextr.64(i64, i64)
define $R @whole($A %a, $B %b) {
  %start = trunc $B %b to i8
  %above = lshr $B %b, 8
  %length = trunc $B %above to i8
  %x = zext $A %a to i320
  %by = zext i8 %start to i320
  %moved = lshr i320 %x, %by
  %count = zext i8 %length to i320
  %bit = shl i320 1, %count
  %mask = sub i320 %bit, 1
  %kept = and i320 %moved, %mask
  %r = trunc i320 %kept to $R
  ret $R %r
}

declare i32 @llvm.x86.bmi.pext.32(i32, i32)
declare i64 @llvm.x86.bmi.pext.64(i64, i64)
define $R @whole($A %a, $B %b) {
  %bits = bitcast $A %a to <$A.bits x i1>
  %mask = bitcast $B %b to <$A.bits x i1>
  %kept = call <$A.bits x i1> @llvm.experimental.vector.compress(<$A.bits x i1> %bits, <$A.bits x i1> %mask, <$A.bits x i1> zeroinitializer)
  %r = bitcast <$A.bits x i1> %kept to $R
  ret $R %r
}

declare i32 @llvm.x86.bmi.pdep.32(i32, i32)
declare i64 @llvm.x86.bmi.pdep.64(i64, i64)
define $R @whole($A %a, $B %b) {
  %one.values = insertelement <$A.bits x $A> poison, $A %a, i32 0
  %values = shufflevector <$A.bits x $A> %one.values, <$A.bits x $A> poison, <$A.bits x i32> zeroinitializer
  %one.masks = insertelement <$A.bits x $A> poison, $A %b, i32 0
  %masks = shufflevector <$A.bits x $A> %one.masks, <$A.bits x $A> poison, <$A.bits x i32> zeroinitializer
  %steps = call <$A.bits x $A> @llvm.stepvector()
  %bits = shl <$A.bits x $A> splat ($A 1), %steps
  %lower = sub <$A.bits x $A> %bits, splat ($A 1)
  %earlier = and <$A.bits x $A> %masks, %lower
  %ranks = call <$A.bits x $A> @llvm.ctpop(<$A.bits x $A> %earlier)
  %moved = lshr <$A.bits x $A> %values, %ranks
  %low = trunc <$A.bits x $A> %moved to <$A.bits x i1>
  %spread = bitcast <$A.bits x i1> %low to $R
  %r = and $R %spread, %b
  ret $R %r
}

; Floats. A minimum or a maximum gives its second operand unless the first wins.
declare <4 x float> @llvm.x86.sse.min.ps(<4 x float>, <4 x float>) ; olt
declare <2 x double> @llvm.x86.sse2.min.pd(<2 x double>, <2 x double>) ; olt
declare <8 x float> @llvm.x86.avx.min.ps.256(<8 x float>, <8 x float>) ; olt
declare <4 x double> @llvm.x86.avx.min.pd.256(<4 x double>, <4 x double>) ; olt
declare <4 x float> @llvm.x86.sse.max.ps(<4 x float>, <4 x float>) ; ogt
declare <2 x double> @llvm.x86.sse2.max.pd(<2 x double>, <2 x double>) ; ogt
declare <8 x float> @llvm.x86.avx.max.ps.256(<8 x float>, <8 x float>) ; ogt
declare <4 x double> @llvm.x86.avx.max.pd.256(<4 x double>, <4 x double>) ; ogt
define $R @whole($A %a, $B %b) {
  %wins = fcmp $1 $A %a, %b
  %r = select $A.bool %wins, $R %a, $R %b
  ret $R %r
}

declare <4 x float> @llvm.x86.sse.min.ss(<4 x float>, <4 x float>) ; olt
declare <2 x double> @llvm.x86.sse2.min.sd(<2 x double>, <2 x double>) ; olt
declare <4 x float> @llvm.x86.sse.max.ss(<4 x float>, <4 x float>) ; ogt
declare <2 x double> @llvm.x86.sse2.max.sd(<2 x double>, <2 x double>) ; ogt
define $R @whole($A %a, $B %b) {
  %x = extractelement $A %a, i32 0
  %y = extractelement $B %b, i32 0
  %wins = fcmp $1 $A.lane %x, %y
  %low = select i1 %wins, $A.lane %x, $A.lane %y
  %r = insertelement $A %a, $A.lane %low, i32 0
  ret $R %r
}

declare i32 @llvm.x86.sse.comieq.ss(<4 x float>, <4 x float>) ; oeq
declare i32 @llvm.x86.sse2.comieq.sd(<2 x double>, <2 x double>) ; oeq
declare i32 @llvm.x86.sse.comineq.ss(<4 x float>, <4 x float>) ; une
declare i32 @llvm.x86.sse2.comineq.sd(<2 x double>, <2 x double>) ; une
declare i32 @llvm.x86.sse.comilt.ss(<4 x float>, <4 x float>) ; olt
declare i32 @llvm.x86.sse2.comilt.sd(<2 x double>, <2 x double>) ; olt
declare i32 @llvm.x86.sse.comile.ss(<4 x float>, <4 x float>) ; ole
declare i32 @llvm.x86.sse2.comile.sd(<2 x double>, <2 x double>) ; ole
declare i32 @llvm.x86.sse.comigt.ss(<4 x float>, <4 x float>) ; ogt
declare i32 @llvm.x86.sse2.comigt.sd(<2 x double>, <2 x double>) ; ogt
declare i32 @llvm.x86.sse.comige.ss(<4 x float>, <4 x float>) ; oge
declare i32 @llvm.x86.sse2.comige.sd(<2 x double>, <2 x double>) ; oge
declare i32 @llvm.x86.sse.ucomieq.ss(<4 x float>, <4 x float>) ; oeq
declare i32 @llvm.x86.sse2.ucomieq.sd(<2 x double>, <2 x double>) ; oeq
declare i32 @llvm.x86.sse.ucomineq.ss(<4 x float>, <4 x float>) ; une
declare i32 @llvm.x86.sse2.ucomineq.sd(<2 x double>, <2 x double>) ; une
declare i32 @llvm.x86.sse.ucomilt.ss(<4 x float>, <4 x float>) ; olt
declare i32 @llvm.x86.sse2.ucomilt.sd(<2 x double>, <2 x double>) ; olt
declare i32 @llvm.x86.sse.ucomile.ss(<4 x float>, <4 x float>) ; ole
declare i32 @llvm.x86.sse2.ucomile.sd(<2 x double>, <2 x double>) ; ole
declare i32 @llvm.x86.sse.ucomigt.ss(<4 x float>, <4 x float>) ; ogt
declare i32 @llvm.x86.sse2.ucomigt.sd(<2 x double>, <2 x double>) ; ogt
declare i32 @llvm.x86.sse.ucomige.ss(<4 x float>, <4 x float>) ; oge
declare i32 @llvm.x86.sse2.ucomige.sd(<2 x double>, <2 x double>) ; oge
define $R @whole($A %a, $B %b) {
  %x = extractelement $A %a, i32 0
  %y = extractelement $B %b, i32 0
  %holds = fcmp $1 $A.lane %x, %y
  %r = zext i1 %holds to i32
  ret i32 %r
}

declare <4 x float> @llvm.x86.sse.cmp.ps(<4 x float>, <4 x float>, i8 immarg)
declare <2 x double> @llvm.x86.sse2.cmp.pd(<2 x double>, <2 x double>, i8 immarg)
declare <8 x float> @llvm.x86.avx.cmp.ps.256(<8 x float>, <8 x float>, i8 immarg)
declare <4 x double> @llvm.x86.avx.cmp.pd.256(<4 x double>, <4 x double>, i8 immarg)
define $R.lane @lane($A %a, $B %b, $C %predicate, i32 %i) {
  %x = extractelement $A %a, i32 %i
  %y = extractelement $B %b, i32 %i
  %is.less = fcmp olt $A.lane %x, %y
  %is.equal = fcmp oeq $A.lane %x, %y
  %is.greater = fcmp ogt $A.lane %x, %y
  ; For each order, a bit for each of the sixteen predicates that hold in it.
  %if.greater = select i1 %is.greater, i16 u0xF0F0, i16 u0x8778
  %if.equal = select i1 %is.equal, i16 u0xA5A5, i16 %if.greater
  %table = select i1 %is.less, i16 u0x9696, i16 %if.equal
  %wide = zext i8 %predicate to i16
  %number = and i16 %wide, 15
  %moved = lshr i16 %table, %number
  %holds = trunc i16 %moved to i1
  %ones = sext i1 %holds to $A.lane.int
  %mask = bitcast $A.lane.int %ones to $A.lane
  ret $R.lane %mask
}

declare <4 x float> @llvm.x86.sse.cmp.ss(<4 x float>, <4 x float>, i8 immarg)
declare <2 x double> @llvm.x86.sse2.cmp.sd(<2 x double>, <2 x double>, i8 immarg)
define $R @whole($A %a, $B %b, $C %predicate) {
  %x = extractelement $A %a, i32 0
  %y = extractelement $B %b, i32 0
  %is.less = fcmp olt $A.lane %x, %y
  %is.equal = fcmp oeq $A.lane %x, %y
  %is.greater = fcmp ogt $A.lane %x, %y
  ; For each order, a bit for each of the sixteen predicates that hold in it.
  %if.greater = select i1 %is.greater, i16 u0xF0F0, i16 u0x8778
  %if.equal = select i1 %is.equal, i16 u0xA5A5, i16 %if.greater
  %table = select i1 %is.less, i16 u0x9696, i16 %if.equal
  %wide = zext i8 %predicate to i16
  %number = and i16 %wide, 15
  %moved = lshr i16 %table, %number
  %holds = trunc i16 %moved to i1
  %ones = sext i1 %holds to $A.lane.int
  %mask = bitcast $A.lane.int %ones to $A.lane
  %r = insertelement $A %a, $A.lane %mask, i32 0
  ret $R %r
}

declare <4 x float> @llvm.x86.sse41.round.ps(<4 x float>, i32 immarg)
declare <2 x double> @llvm.x86.sse41.round.pd(<2 x double>, i32 immarg)
declare <8 x float> @llvm.x86.avx.round.ps.256(<8 x float>, i32 immarg)
declare <4 x double> @llvm.x86.avx.round.pd.256(<4 x double>, i32 immarg)
define $R @whole($A %a, $B %mode) {
  %nearest = call $A @llvm.roundeven($A %a)
  %down = call $A @llvm.floor($A %a)
  %up = call $A @llvm.ceil($A %a)
  %inward = call $A @llvm.trunc($A %a)
  %way = and i32 %mode, 7
  %is.down = icmp eq i32 %way, 1
  %is.up = icmp eq i32 %way, 2
  %is.inward = icmp eq i32 %way, 3
  %first = select i1 %is.down, $A %down, $A %nearest
  %second = select i1 %is.up, $A %up, $A %first
  %rounded = select i1 %is.inward, $A %inward, $A %second
  ret $R %rounded
}

declare <4 x float> @llvm.x86.sse41.round.ss(<4 x float>, <4 x float>, i32 immarg)
declare <2 x double> @llvm.x86.sse41.round.sd(<2 x double>, <2 x double>, i32 immarg)
define $R @whole($A %a, $B %b, $C %mode) {
  %y = extractelement $B %b, i32 0
  %nearest = call $B.lane @llvm.roundeven($B.lane %y)
  %down = call $B.lane @llvm.floor($B.lane %y)
  %up = call $B.lane @llvm.ceil($B.lane %y)
  %inward = call $B.lane @llvm.trunc($B.lane %y)
  %way = and i32 %mode, 7
  %is.down = icmp eq i32 %way, 1
  %is.up = icmp eq i32 %way, 2
  %is.inward = icmp eq i32 %way, 3
  %first = select i1 %is.down, $B.lane %down, $B.lane %nearest
  %second = select i1 %is.up, $B.lane %up, $B.lane %first
  %rounded = select i1 %is.inward, $B.lane %inward, $B.lane %second
  %r = insertelement $A %a, $A.lane %rounded, i32 0
  ret $R %r
}

declare <4 x float> @llvm.x86.sse3.addsub.ps(<4 x float>, <4 x float>)
declare <2 x double> @llvm.x86.sse3.addsub.pd(<2 x double>, <2 x double>)
declare <8 x float> @llvm.x86.avx.addsub.ps.256(<8 x float>, <8 x float>)
declare <4 x double> @llvm.x86.avx.addsub.pd.256(<4 x double>, <4 x double>)
define $R.lane @lane($A %a, $B %b, i32 %i) {
  %x = extractelement $A %a, i32 %i
  %y = extractelement $B %b, i32 %i
  %sum = fadd $R.lane %x, %y
  %difference = fsub $R.lane %x, %y
  %is.odd = trunc i32 %i to i1
  %r = select i1 %is.odd, $R.lane %sum, $R.lane %difference
  ret $R.lane %r
}

; A conversion that doesn't fit gives the least integer.
declare i32 @llvm.x86.sse.cvtss2si(<4 x float>) ; roundeven
declare i64 @llvm.x86.sse.cvtss2si64(<4 x float>) ; roundeven
declare i32 @llvm.x86.sse2.cvtsd2si(<2 x double>) ; roundeven
declare i64 @llvm.x86.sse2.cvtsd2si64(<2 x double>) ; roundeven
declare <4 x i32> @llvm.x86.sse2.cvtps2dq(<4 x float>) ; roundeven
declare <4 x i32> @llvm.x86.sse2.cvtpd2dq(<2 x double>) ; roundeven
declare <8 x i32> @llvm.x86.avx.cvt.ps2dq.256(<8 x float>) ; roundeven
declare <4 x i32> @llvm.x86.avx.cvt.pd2dq.256(<4 x double>) ; roundeven
declare i32 @llvm.x86.sse.cvttss2si(<4 x float>) ; trunc
declare i64 @llvm.x86.sse.cvttss2si64(<4 x float>) ; trunc
declare i32 @llvm.x86.sse2.cvttsd2si(<2 x double>) ; trunc
declare i64 @llvm.x86.sse2.cvttsd2si64(<2 x double>) ; trunc
declare <4 x i32> @llvm.x86.sse2.cvttps2dq(<4 x float>) ; trunc
declare <4 x i32> @llvm.x86.sse2.cvttpd2dq(<2 x double>) ; trunc
declare <8 x i32> @llvm.x86.avx.cvtt.ps2dq.256(<8 x float>) ; trunc
declare <4 x i32> @llvm.x86.avx.cvtt.pd2dq.256(<4 x double>) ; trunc
define $R.lane @lane($A %a, i32 %i) {
  %x = extractelement $A %a, i32 %i
  %whole = call $A.lane @llvm.$1($A.lane %x)
  %wide = call i128 @llvm.fptosi.sat($A.lane %whole)
  %narrow = trunc i128 %wide to $R.lane
  %back = sext $R.lane %narrow to i128
  %is.same = icmp eq i128 %back, %wide
  %is.number = fcmp ord $A.lane %x, %x
  %fits = and i1 %is.same, %is.number
  %converted = select i1 %fits, $R.lane %narrow, $R.lane $R.smin
  %is.there = icmp ult i32 %i, $A.count
  %r = select i1 %is.there, $R.lane %converted, $R.lane 0
  ret $R.lane %r
}

declare <4 x float> @llvm.x86.sse2.cvtpd2ps(<2 x double>)
declare <4 x float> @llvm.x86.avx.cvt.pd2.ps.256(<4 x double>)
define $R.lane @lane($A %a, i32 %i) {
  %x = extractelement $A %a, i32 %i
  %narrow = fptrunc double %x to float
  %is.there = icmp ult i32 %i, $A.count
  %r = select i1 %is.there, float %narrow, float 0.0
  ret float %r
}

declare <4 x float> @llvm.x86.sse2.cvtsd2ss(<4 x float>, <2 x double>)
define $R @whole($A %a, $B %b) {
  %y = extractelement $B %b, i32 0
  %narrow = fptrunc double %y to float
  %r = insertelement $A %a, float %narrow, i32 0
  ret $R %r
}

declare <4 x float> @llvm.x86.sse41.insertps(<4 x float>, <4 x float>, i8 immarg)
define $R.lane @lane($A %a, $B %b, $C %control, i32 %i) {
  %wide = zext i8 %control to i32
  %from = lshr i32 %wide, 6
  %middle = lshr i32 %wide, 4
  %to = and i32 %middle, 3
  %x = extractelement $A %a, i32 %i
  %y = extractelement $B %b, i32 %from
  %is.replaced = icmp eq i32 %i, %to
  %chosen = select i1 %is.replaced, float %y, float %x
  %moved = lshr i32 %wide, %i
  %is.cleared = trunc i32 %moved to i1
  %r = select i1 %is.cleared, float 0.0, float %chosen
  ret float %r
}
