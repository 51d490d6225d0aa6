; Constrained arithmetic. The interpreter applies the rounding mode, and nothing reads the exceptions.

declare double @llvm.experimental.constrained.fadd.f64(double, double, metadata, metadata) ; fadd
declare double @llvm.experimental.constrained.fsub.f64(double, double, metadata, metadata) ; fsub
declare double @llvm.experimental.constrained.fmul.f64(double, double, metadata, metadata) ; fmul
declare double @llvm.experimental.constrained.fdiv.f64(double, double, metadata, metadata) ; fdiv
declare double @llvm.experimental.constrained.frem.f64(double, double, metadata, metadata) ; frem
define $R @whole($A %a, $B %b) {
  %r = $1 $R %a, %b
  ret $R %r
}

declare i1 @llvm.experimental.constrained.fcmp.f64(double, double, metadata, metadata)
declare i1 @llvm.experimental.constrained.fcmps.f64(double, double, metadata, metadata)
define $R @whole($A %a, $B %b) {
  %r = fcmp $string $A %a, %b
  ret $R %r
}

declare float @llvm.experimental.constrained.fptrunc.f32.f64(double, metadata, metadata) ; fptrunc
declare double @llvm.experimental.constrained.fpext.f64.f32(float, metadata) ; fpext
declare i32 @llvm.experimental.constrained.fptosi.i32.f64(double, metadata) ; fptosi
declare i32 @llvm.experimental.constrained.fptoui.i32.f64(double, metadata) ; fptoui
declare float @llvm.experimental.constrained.sitofp.f32.i32(i32, metadata, metadata) ; sitofp
declare float @llvm.experimental.constrained.uitofp.f32.i32(i32, metadata, metadata) ; uitofp
define $R @whole($A %a) {
  %r = $1 $A %a to $R
  ret $R %r
}

declare double @llvm.experimental.constrained.sqrt.f64(double, metadata, metadata) ; sqrt
declare double @llvm.experimental.constrained.rint.f64(double, metadata, metadata) ; rint
declare double @llvm.experimental.constrained.nearbyint.f64(double, metadata, metadata) ; nearbyint
declare double @llvm.experimental.constrained.sin.f64(double, metadata, metadata) ; sin
declare double @llvm.experimental.constrained.cos.f64(double, metadata, metadata) ; cos
declare double @llvm.experimental.constrained.tan.f64(double, metadata, metadata) ; tan
declare double @llvm.experimental.constrained.asin.f64(double, metadata, metadata) ; asin
declare double @llvm.experimental.constrained.acos.f64(double, metadata, metadata) ; acos
declare double @llvm.experimental.constrained.atan.f64(double, metadata, metadata) ; atan
declare double @llvm.experimental.constrained.sinh.f64(double, metadata, metadata) ; sinh
declare double @llvm.experimental.constrained.cosh.f64(double, metadata, metadata) ; cosh
declare double @llvm.experimental.constrained.tanh.f64(double, metadata, metadata) ; tanh
declare double @llvm.experimental.constrained.exp.f64(double, metadata, metadata) ; exp
declare double @llvm.experimental.constrained.exp2.f64(double, metadata, metadata) ; exp2
declare double @llvm.experimental.constrained.log.f64(double, metadata, metadata) ; log
declare double @llvm.experimental.constrained.log2.f64(double, metadata, metadata) ; log2
declare double @llvm.experimental.constrained.log10.f64(double, metadata, metadata) ; log10
declare double @llvm.experimental.constrained.floor.f64(double, metadata) ; floor
declare double @llvm.experimental.constrained.ceil.f64(double, metadata) ; ceil
declare double @llvm.experimental.constrained.trunc.f64(double, metadata) ; trunc
declare double @llvm.experimental.constrained.round.f64(double, metadata) ; round
declare double @llvm.experimental.constrained.roundeven.f64(double, metadata) ; roundeven
declare i64 @llvm.experimental.constrained.lrint.i64.f64(double, metadata, metadata) ; lrint
declare i64 @llvm.experimental.constrained.llrint.i64.f64(double, metadata, metadata) ; llrint
declare i64 @llvm.experimental.constrained.lround.i64.f64(double, metadata) ; lround
declare i64 @llvm.experimental.constrained.llround.i64.f64(double, metadata) ; llround
define $R @whole($A %a) {
  %r = call $R @llvm.$1($A %a)
  ret $R %r
}

declare double @llvm.experimental.constrained.minnum.f64(double, double, metadata) ; minnum
declare double @llvm.experimental.constrained.maxnum.f64(double, double, metadata) ; maxnum
declare double @llvm.experimental.constrained.minimum.f64(double, double, metadata) ; minimum
declare double @llvm.experimental.constrained.maximum.f64(double, double, metadata) ; maximum
declare double @llvm.experimental.constrained.pow.f64(double, double, metadata, metadata) ; pow
declare double @llvm.experimental.constrained.atan2.f64(double, double, metadata, metadata) ; atan2
declare double @llvm.experimental.constrained.powi.f64(double, i32, metadata, metadata) ; powi
declare double @llvm.experimental.constrained.ldexp.f64.i32(double, i32, metadata, metadata) ; ldexp
define $R @whole($A %a, $B %b) {
  %r = call $R @llvm.$1($A %a, $B %b)
  ret $R %r
}

declare double @llvm.experimental.constrained.fma.f64(double, double, double, metadata, metadata) ; fma
declare double @llvm.experimental.constrained.fmuladd.f64(double, double, double, metadata, metadata) ; fmuladd
define $R @whole($A %a, $B %b, $C %c) {
  %r = call $R @llvm.$1($A %a, $B %b, $C %c)
  ret $R %r
}
