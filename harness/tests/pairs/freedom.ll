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
