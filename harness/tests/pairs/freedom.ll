;--- miscompile: a frozen value is one value in all that is computed from it
define i8 @src(i8 %x) {
  %f = freeze i8 %x
  %g = add i8 %f, 1
  %r = sub i8 %g, %f
  ret i8 %r
}
define i8 @tgt(i8 %x) {
  %f = freeze i8 %x
  %h = freeze i8 %x
  %g = add i8 %f, 1
  %r = sub i8 %g, %h
  ret i8 %r
}
;--- miscompile: also if it is wide
define { i32, i32 } @src() {
  %f = freeze i32 poison
  %a = insertvalue { i32, i32 } poison, i32 %f, 0
  %b = insertvalue { i32, i32 } %a, i32 %f, 1
  ret { i32, i32 } %b
}
define { i32, i32 } @tgt() {
  ret { i32, i32 } { i32 0, i32 1 }
}
;--- ok: a branch on a frozen value may go either way
define i8 @src(i1 %c) {
  %f = freeze i1 %c
  br i1 %f, label %one, label %two
one:
  ret i8 1
two:
  ret i8 2
}
define i8 @tgt(i1 %c) {
  %f = freeze i1 %c
  %r = select i1 %f, i8 1, i8 2
  ret i8 %r
}
;--- miscompile: but no third way
define i8 @src() {
  %f = freeze i32 poison
  %c = icmp ult i32 %f, 10
  br i1 %c, label %one, label %two
one:
  ret i8 1
two:
  ret i8 2
}
define i8 @tgt() {
  ret i8 3
}
;--- ok: a loop that must make progress may be taken to end
define void @src(i8 noundef %x) {
entry:
  br label %loop
loop:
  %c = icmp eq i8 %x, 3
  br i1 %c, label %loop, label %end, !llvm.loop !0
end:
  ret void
}
define void @tgt(i8 noundef %x) {
  ret void
}
!0 = distinct !{!0, !{!"llvm.loop.mustprogress"}}
;--- miscompile: one that needn't can't be given that promise
define void @src(i8 noundef %x) {
entry:
  br label %loop
loop:
  %c = icmp eq i8 %x, 3
  br i1 %c, label %loop, label %end
end:
  ret void
}
define void @tgt(i8 noundef %x) mustprogress {
entry:
  br label %loop
loop:
  %c = icmp eq i8 %x, 3
  br i1 %c, label %loop, label %end
end:
  ret void
}
;--- ok: a poison mask makes `vector.compress` poison, so it may be speculated
define void @src(<2 x i1> %mask) {
  ret void
}
define void @tgt(<2 x i1> %mask) {
  %r = call <2 x i8> @llvm.experimental.vector.compress(<2 x i8> zeroinitializer, <2 x i1> %mask, <2 x i8> zeroinitializer)
  ret void
}
;--- miscompile: zero less zero is negative when rounding down
define float @src(float noundef %x) {
  %r = call float @llvm.experimental.constrained.fsub.f32(float %x, float 0.0, metadata !"round.downward", metadata !"fpexcept.ignore")
  ret float %r
}
define float @tgt(float noundef %x) {
  ret float %x
}
;--- ok: taking zero away changes nothing when rounding up
define float @src(float noundef nofpclass(nan) %x) {
  %r = call float @llvm.experimental.constrained.fsub.f32(float %x, float 0.0, metadata !"round.upward", metadata !"fpexcept.ignore")
  ret float %r
}
define float @tgt(float noundef nofpclass(nan) %x) {
  ret float %x
}
;--- miscompile: an inexact quotient is folded although the rounding mode is unknown
define float @src() {
  %r = call float @llvm.experimental.constrained.fdiv.f32(float 1.0, float 3.0, metadata !"round.dynamic", metadata !"fpexcept.ignore")
  ret float %r
}
define float @tgt() {
  ret float 0x3FD5555560000000
}
;--- ok: a third is rounded toward zero
define float @src() {
  %r = call float @llvm.experimental.constrained.fdiv.f32(float 1.0, float 3.0, metadata !"round.towardzero", metadata !"fpexcept.ignore")
  ret float %r
}
define float @tgt() {
  ret float 0x3FD5555540000000
}
;--- ok: a product that is rounded toward zero does not overflow
define float @src() {
  %r = call float @llvm.experimental.constrained.fmul.f32(float 0x47EFFFFFE0000000, float -2.0, metadata !"round.towardzero", metadata !"fpexcept.ignore")
  ret float %r
}
define float @tgt() {
  ret float 0xC7EFFFFFE0000000
}
;--- ok: a call forgets the rounding mode that it stated
define float @src(float %x, float %y) {
  %r = call float @llvm.experimental.constrained.fadd.f32(float %x, float %y, metadata !"round.upward", metadata !"fpexcept.ignore")
  ret float %r
}
define float @tgt(float %x, float %y) {
  %r = call float @llvm.experimental.constrained.fadd.f32(float %x, float %y, metadata !"round.dynamic", metadata !"fpexcept.ignore")
  ret float %r
}
;--- miscompile: a call assumes a rounding mode
define float @src(float %x, float %y) {
  %r = call float @llvm.experimental.constrained.frem.f32(float %x, float %y, metadata !"round.dynamic", metadata !"fpexcept.ignore")
  ret float %r
}
define float @tgt(float %x, float %y) {
  %r = call float @llvm.experimental.constrained.frem.f32(float %x, float %y, metadata !"round.tonearest", metadata !"fpexcept.ignore")
  ret float %r
}
;--- miscompile: a branch on a comparison with uninitialized memory loses its freeze
define i1 @src() {
  %p = alloca i32
  %v = load i32, ptr %p
  %c = icmp eq i32 %v, 10
  %f = freeze i1 %c
  br i1 %f, label %a, label %b
a:
  ret i1 true
b:
  ret i1 false
}
define i1 @tgt() {
  %p = alloca i32
  %v = load i32, ptr %p
  %c = icmp eq i32 %v, 10
  br i1 %c, label %a, label %b
a:
  ret i1 true
b:
  ret i1 false
}
;--- miscompile: a minimum becomes a vector length, which may be less
define i32 @src(i32 %n) {
  %r = call i32 @llvm.umin.i32(i32 %n, i32 4)
  ret i32 %r
}
define i32 @tgt(i32 %n) {
  %r = call i32 @llvm.experimental.get.vector.length.i32(i32 %n, i32 4, i1 false)
  ret i32 %r
}
;--- ok: a vector length becomes a minimum
define i32 @src(i32 %n) {
  %r = call i32 @llvm.experimental.get.vector.length.i32(i32 %n, i32 4, i1 false)
  ret i32 %r
}
define i32 @tgt(i32 %n) {
  %r = call i32 @llvm.umin.i32(i32 %n, i32 4)
  ret i32 %r
}
;--- ok: a widenable condition is widened
define i1 @src(i1 noundef %c) {
  %w = call i1 @llvm.experimental.widenable.condition()
  ret i1 %w
}
define i1 @tgt(i1 noundef %c) {
  %w = call i1 @llvm.experimental.widenable.condition()
  %r = and i1 %w, %c
  ret i1 %r
}
;--- ok: trailing zero lanes are counted as bits, which any poison lane spoils
define i8 @src(<8 x i1> %mask) {
  %r = call i8 @llvm.experimental.cttz.elts.i8.v8i1(<8 x i1> %mask, i1 false)
  ret i8 %r
}
define i8 @tgt(<8 x i1> %mask) {
  %bits = bitcast <8 x i1> %mask to i8
  %r = call i8 @llvm.cttz.i8(i8 %bits, i1 false)
  ret i8 %r
}
