; passes: gvn
; Equal values, and loads whose result is known.

@a = global i8 0
@b = global i8 0

define i8 @reuse_phi(i1 %c, i8 %x) {
entry:
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %p = phi i8 [ 1, %entry ], [ %x, %then ]
  %q = phi i8 [ %x, %then ], [ 1, %entry ]
  %r = mul i8 %p, %q
  ret i8 %r
}

define i8 @propagate_equality(i8 %x) {
  %c = icmp eq i8 %x, 4
  br i1 %c, label %then, label %else
then:
  %r = mul i8 %x, 3
  ret i8 %r
else:
  ret i8 %x
}

define i8 @forward_to_load(ptr %p, i16 %x) {
  store i16 %x, ptr %p
  %beside = getelementptr i8, ptr %p, i64 2
  store i8 0, ptr %beside
  %high = getelementptr i8, ptr %p, i64 1
  %r = load i8, ptr %high
  ret i8 %r
}

define i8 @merge_loaded_values(i1 %c) {
  br i1 %c, label %then, label %else
then:
  store i8 1, ptr @a
  br label %join
else:
  store i8 2, ptr @a
  br label %join
join:
  store i8 3, ptr @b
  %r = load i8, ptr @a
  ret i8 %r
}

define i8 @load_on_missing_path(ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %here = getelementptr i8, ptr %p, i64 %i
  %x = load i8, ptr %here
  %y = add i8 %x, 1
  %next = add i64 %i, 1
  %there = getelementptr i8, ptr %p, i64 %next
  store i8 %y, ptr %there
  %more = icmp ult i64 %next, 3
  br i1 %more, label %loop, label %exit
exit:
  ret i8 %y
}

define i8 @an_argument_may_point_to_a_global(ptr %p) {
  store i8 1, ptr @a
  store i8 2, ptr %p
  %r = load i8, ptr @a
  ret i8 %r
}

define i32 @types_tell_accesses_apart(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !4
  store float 2.0, ptr %q, !tbaa !5
  %r = load i32, ptr %p, !tbaa !4
  ret i32 %r
}

!0 = !{!"root"}
!1 = !{!"char", !0, i64 0}
!2 = !{!"int", !1, i64 0}
!3 = !{!"float", !1, i64 0}
!4 = !{!2, !2, i64 0}
!5 = !{!3, !3, i64 0}
