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
