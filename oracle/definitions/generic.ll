; Intrinsics for any target, and the exact functions of libm on `long double`.

declare i64 @llvm.vscale.i64()
define $R @whole() {
  %r = trunc nuw i128 $vscale to $R
  ret $R %r
}

declare <vscale x 4 x i32> @llvm.vector.splice.nxv4i32(<vscale x 4 x i32>, <vscale x 4 x i32>, i32 immarg)
declare <vscale x 4 x i32> @llvm.experimental.vector.splice.nxv4i32(<vscale x 4 x i32>, <vscale x 4 x i32>, i32 immarg)
define $R.lane @lane($A %a, $B %b, $C %offset, i32 %i) {
  %is.trailing = icmp slt i32 %offset, 0
  %from.end = add i32 %offset, $A.count
  %start = select i1 %is.trailing, i32 %from.end, i32 %offset
  %at = add i32 %start, %i
  %later = sub i32 %at, $A.count
  %is.first = icmp ult i32 %at, $A.count
  %first = extractelement $A %a, i32 %at
  %second = extractelement $B %b, i32 %later
  %r = select i1 %is.first, $R.lane %first, $R.lane %second
  ret $R.lane %r
}

declare <vscale x 4 x i32> @llvm.vector.splice.left.nxv4i32(<vscale x 4 x i32>, <vscale x 4 x i32>, i32 immarg)
define $R.lane @lane($A %a, $B %b, $C %start, i32 %i) {
  %at = add i32 %start, %i
  %later = sub i32 %at, $A.count
  %is.first = icmp ult i32 %at, $A.count
  %first = extractelement $A %a, i32 %at
  %second = extractelement $B %b, i32 %later
  %r = select i1 %is.first, $R.lane %first, $R.lane %second
  ret $R.lane %r
}

declare <vscale x 4 x i32> @llvm.vector.splice.right.nxv4i32(<vscale x 4 x i32>, <vscale x 4 x i32>, i32 immarg)
define $R.lane @lane($A %a, $B %b, $C %offset, i32 %i) {
  %start = sub i32 $A.count, %offset
  %at = add i32 %start, %i
  %later = sub i32 %at, $A.count
  %is.first = icmp ult i32 %at, $A.count
  %first = extractelement $A %a, i32 %at
  %second = extractelement $B %b, i32 %later
  %r = select i1 %is.first, $R.lane %first, $R.lane %second
  ret $R.lane %r
}

declare <6 x i32> @llvm.vector.interleave3.v6i32(<2 x i32>, <2 x i32>, <2 x i32>)
define $R.lane @lane($A %a, $B %b, $C %c, i32 %i) {
  %which = urem i32 %i, 3
  %at = udiv i32 %i, 3
  %a.lane = extractelement $A %a, i32 %at
  %b.lane = extractelement $A %b, i32 %at
  %c.lane = extractelement $A %c, i32 %at
  %is.b = icmp eq i32 %which, 1
  %to.b = select i1 %is.b, $R.lane %b.lane, $R.lane %a.lane
  %is.c = icmp eq i32 %which, 2
  %to.c = select i1 %is.c, $R.lane %c.lane, $R.lane %to.b
  ret $R.lane %to.c
}

declare <8 x i32> @llvm.vector.interleave4.v8i32(<2 x i32>, <2 x i32>, <2 x i32>, <2 x i32>)
define $R.lane @lane($A %a, $B %b, $C %c, $D %d, i32 %i) {
  %which = urem i32 %i, 4
  %at = udiv i32 %i, 4
  %a.lane = extractelement $A %a, i32 %at
  %b.lane = extractelement $A %b, i32 %at
  %c.lane = extractelement $A %c, i32 %at
  %d.lane = extractelement $A %d, i32 %at
  %is.b = icmp eq i32 %which, 1
  %to.b = select i1 %is.b, $R.lane %b.lane, $R.lane %a.lane
  %is.c = icmp eq i32 %which, 2
  %to.c = select i1 %is.c, $R.lane %c.lane, $R.lane %to.b
  %is.d = icmp eq i32 %which, 3
  %to.d = select i1 %is.d, $R.lane %d.lane, $R.lane %to.c
  ret $R.lane %to.d
}

; A machine may split the lanes of a loop's last two iterations evenly.
declare i32 @llvm.experimental.get.vector.length.i64(i64, i32 immarg, i1 immarg)
define $R @whole($A %count, $B %factor, $C %is.scalable) {
  %scale = select i1 %is.scalable, i32 $vscale, i32 1
  %most = mul i32 %factor, %scale
  %wide.most = zext i32 %most to i128
  %wide.count = zext $A %count to i128
  %taken = call i128 @llvm.umin(i128 %wide.count, i128 %wide.most)
  %left = sub i128 %wide.count, %taken
  %has.more = icmp ne i128 %left, 0
  %has.few = icmp ult i128 %left, %wide.most
  %is.near.end = and i1 %has.more, %has.few
  %may.split = and i1 %is.near.end, undef
  %splits = freeze i1 %may.split
  %rounded.up = add i128 %wide.count, 1
  %half = lshr i128 %rounded.up, 1
  %chosen = select i1 %splits, i128 %half, i128 %taken
  %r = trunc i128 %chosen to i32
  ret i32 %r
}

declare <8 x i1> @llvm.experimental.vector.match.v8i8.v4i8(<8 x i8>, <4 x i8>, <8 x i1>)
define $R.lane @lane($A %a, $B %needles, $C %mask, i32 %i) {
  %x = extractelement $A %a, i32 %i
  %one = insertelement $B poison, $A.lane %x, i32 0
  %all = shufflevector $B %one, $B poison, $B.i32 zeroinitializer
  %equal = icmp eq $B %all, %needles
  %found = call i1 @llvm.vector.reduce.or($B.bool %equal)
  %on = extractelement $C %mask, i32 %i
  %r = select i1 %on, i1 %found, i1 false
  ret i1 %r
}

declare ptr @llvm.ptr.annotation.p0.p0(ptr, ptr, ptr, i32, ptr)
define $R @whole($A %a, $B %text, $C %file, $D %line, $E %arguments) {
  ret $R %a
}

declare i32 @llvm.annotation.i32.p0(i32, ptr, ptr, i32)
define $R @whole($A %a, $B %text, $C %file, $D %line) {
  ret $R %a
}

declare void @llvm.var.annotation.p0.p0(ptr, ptr, ptr, i32, ptr)
define $R @whole($A %a, $B %text, $C %file, $D %line, $E %arguments) {
  ret void
}

declare void @llvm.pseudoprobe(i64, i64, i32, i64)
define $R @whole($A %function, $B %index, $C %kind, $D %factor) {
  ret void
}

declare x86_fp80 @fabsl(x86_fp80) ; fabs
declare x86_fp80 @sqrtl(x86_fp80) ; sqrt
declare x86_fp80 @floorl(x86_fp80) ; floor
declare x86_fp80 @ceill(x86_fp80) ; ceil
declare x86_fp80 @truncl(x86_fp80) ; trunc
declare x86_fp80 @roundl(x86_fp80) ; round
declare x86_fp80 @roundevenl(x86_fp80) ; roundeven
declare x86_fp80 @rintl(x86_fp80) ; rint
declare x86_fp80 @nearbyintl(x86_fp80) ; nearbyint
declare i64 @lroundl(x86_fp80) ; lround
declare i64 @lrintl(x86_fp80) ; lrint
declare i64 @llroundl(x86_fp80) ; llround
declare i64 @llrintl(x86_fp80) ; llrint
define $R @whole($A %a) {
  %r = call $R @llvm.$1($A %a)
  ret $R %r
}

declare x86_fp80 @copysignl(x86_fp80, x86_fp80) ; copysign
declare x86_fp80 @ldexpl(x86_fp80, i32) ; ldexp
declare x86_fp80 @scalbnl(x86_fp80, i32) ; ldexp
define $R @whole($A %a, $B %b) {
  %r = call $R @llvm.$1($A %a, $B %b)
  ret $R %r
}

declare x86_fp80 @fminl(x86_fp80, x86_fp80) ; minnum
declare x86_fp80 @fmaxl(x86_fp80, x86_fp80) ; maxnum
define $R @whole($A %a, $B %b) {
  %r = call nsz $R @llvm.$1($A %a, $B %b)
  ret $R %r
}

declare x86_fp80 @fmodl(x86_fp80, x86_fp80)
define $R @whole($A %a, $B %b) {
  %r = frem $R %a, %b
  ret $R %r
}

declare x86_fp80 @fmal(x86_fp80, x86_fp80, x86_fp80)
define $R @whole($A %a, $B %b, $C %c) {
  %r = call $R @llvm.fma($A %a, $B %b, $C %c)
  ret $R %r
}

declare x86_fp80 @frexpl(x86_fp80, ptr)
define $R @whole($A %a, $B %place) {
  %pair = call { $A, i32 } @llvm.frexp($A %a)
  %power = extractvalue { $A, i32 } %pair, 1
  store i32 %power, ptr %place
  %r = extractvalue { $A, i32 } %pair, 0
  ret $R %r
}

declare x86_fp80 @modfl(x86_fp80, ptr)
define $R @whole($A %a, $B %place) {
  %pair = call { $A, $A } @llvm.modf($A %a)
  %whole = extractvalue { $A, $A } %pair, 1
  store $A %whole, ptr %place, align 1
  %r = extractvalue { $A, $A } %pair, 0
  ret $R %r
}

; Each call may give either answer.
declare i1 @llvm.experimental.widenable.condition()
define $R @whole() {
  %r = freeze i1 undef
  ret i1 %r
}
