; passes: indvars
; Counters.

target datalayout = "e-n32:64"

define i1 @decide_counter_comparison() {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %small = icmp ult i8 %i, 20
  %next = add i8 %i, 1
  %more = icmp slt i8 %next, 10
  br i1 %more, label %loop, label %exit
exit:
  ret i1 %small
}

define i8 @merge_equal_counters(i8 %n) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %j = phi i8 [ 0, %entry ], [ %k, %loop ]
  %k = add i8 %j, 1
  %r = mul i8 %i, %j
  %next = add nuw i8 %i, 1
  %more = icmp slt i8 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret i8 %r
}

define i16 @compute_exit_value(i8 %n, i16 %x) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %j = phi i16 [ %x, %entry ], [ %k, %loop ]
  %k = add i16 %j, 3
  %next = add i8 %i, 1
  %more = icmp slt i8 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret i16 %k
}

define i64 @widen_counter(i8 %n) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %wide = sext i8 %i to i64
  %r = mul i64 %wide, %wide
  %next = add nsw i8 %i, 1
  %more = icmp slt i8 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret i64 %r
}

define i8 @compute_exit_sum(i8 %n, i8 %k) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %s = phi i8 [ 3, %entry ], [ %s.next, %loop ]
  %t = phi i8 [ 5, %entry ], [ %t.next, %loop ]
  %s.next = add i8 %s, %i
  %t.next = sub i8 %t, %k
  %next = add i8 %i, 1
  %again = icmp ne i8 %next, %n
  br i1 %again, label %loop, label %exit
exit:
  %r = xor i8 %s.next, %t.next
  ret i8 %r
}

@cells = global [40 x i16] zeroinitializer

define void @prove_no_wrap(i5 %n) {
entry:
  br label %loop
loop:
  %i = phi i5 [ 0, %entry ], [ %next, %loop ]
  %index = zext i5 %i to i64
  %cell = getelementptr i16, ptr @cells, i64 %index
  store i16 1, ptr %cell
  %next = add i5 %i, 1
  %again = icmp ult i5 %next, %n
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

define void @count_pointer_loop(i4 %from, i6 %bytes) {
entry:
  %index = zext i4 %from to i64
  %start = getelementptr i16, ptr @cells, i64 %index
  %size = zext i6 %bytes to i64
  %end = getelementptr i8, ptr @cells, i64 %size
  br label %loop
loop:
  %p = phi ptr [ %start, %entry ], [ %next, %loop ]
  store i16 1, ptr %p
  %next = getelementptr inbounds i16, ptr %p, i64 1
  %again = icmp ult ptr %next, %end
  br i1 %again, label %loop, label %exit
exit:
  ret void
}
