; passes: licm
; What leaves a loop, and what must stay.

@a = global i8 0
@b = global i8 0

define i8 @hoist_computation(i8 %n, i8 %x) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %k = udiv i8 100, %x
  %next = add i8 %i, 1
  %more = icmp slt i8 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret i8 %k
}

define void @hoist_load(i1 %c) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  br i1 %c, label %then, label %latch
then:
  %x = load i8, ptr @b
  store volatile i8 %x, ptr @a
  br label %latch
latch:
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 5
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @a_guarded_division_stays(i1 %c, i8 %x) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  br i1 %c, label %then, label %latch
then:
  %k = udiv i8 100, %x
  store i8 %k, ptr @a
  br label %latch
latch:
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 5
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @promote_loads_and_stores(i8 %n) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %x = load i8, ptr @a
  %y = add i8 %x, %i
  store i8 %y, ptr @a
  %next = add i8 %i, 1
  %more = icmp slt i8 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @promote_loads(i1 %c) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  br i1 %c, label %then, label %latch
then:
  %x = load i8, ptr @a
  %y = add i8 %x, %i
  store i8 %y, ptr @a
  br label %latch
latch:
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 5
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @a_pointer_may_alias(i8 %n, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %x = load i8, ptr @a
  %y = add i8 %x, %i
  store i8 %y, ptr @a
  store i8 0, ptr %p
  %next = add i8 %i, 1
  %more = icmp slt i8 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; Before the loop, the load would be in the scope that the store is declared to stay out of.
define i8 @scope_declared_in_loop(ptr %p) {
entry:
  call void @llvm.experimental.noalias.scope.decl(metadata !90)
  store i8 1, ptr %p, !noalias !90
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  call void @llvm.experimental.noalias.scope.decl(metadata !90)
  %step = load i8, ptr %p, !alias.scope !90
  %next = add i8 %i, %step
  %again = icmp ult i8 %next, 3
  br i1 %again, label %loop, label %end
end:
  ret i8 %next
}

!90 = !{!91}
!91 = distinct !{!91, !92}
!92 = distinct !{!92}
