; passes: loop-idiom
; Loops that fill and copy.

@a = global [8 x i16] [i16 1, i16 2, i16 3, i16 4, i16 5, i16 6, i16 7, i16 8]
@b = global [8 x i16] zeroinitializer

define void @loop_to_memset(i3 %count) {
entry:
  %n = zext i3 %count to i64
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %to = getelementptr i16, ptr @b, i64 %i
  store i16 257, ptr %to
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @loop_to_memcpy(i3 %count) {
entry:
  %n = zext i3 %count to i64
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %to = getelementptr i16, ptr @b, i64 %i
  %from = getelementptr i16, ptr @a, i64 %i
  %x = load i16, ptr %from
  store i16 %x, ptr %to
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @the_arrays_overlap(i3 %count) {
entry:
  %n = zext i3 %count to i64
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %to = getelementptr i16, ptr getelementptr (i8, ptr @a, i64 2), i64 %i
  %from = getelementptr i16, ptr @a, i64 %i
  %x = load i16, ptr %from
  store i16 %x, ptr %to
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

@first = global [16 x i16] zeroinitializer
@second = global [16 x i16] zeroinitializer
@third = global [16 x i16] zeroinitializer

define void @two_arrays_downwards(i4 %top) {
entry:
  %start = zext i4 %top to i64
  br label %loop
loop:
  %i = phi i64 [ %start, %entry ], [ %next, %loop ]
  %a = getelementptr i16, ptr @first, i64 %i
  store i16 -1, ptr %a
  %b = getelementptr i16, ptr @second, i64 %i
  %c = getelementptr i16, ptr @third, i64 %i
  %v = load i16, ptr %b
  store i16 %v, ptr %c
  %next = add i64 %i, -1
  %again = icmp ne i64 %next, -1
  br i1 %again, label %loop, label %exit
exit:
  ret void
}
