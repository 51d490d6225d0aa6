; Every LLVM from 15 on reads this.
@table = constant [2 x i32] [i32 3, i32 4]

define i32 @sum(ptr %values, i32 %count) {
entry:
  br label %loop
loop:
  %index = phi i32 [ 0, %entry ], [ %next, %loop ]
  %total = phi i32 [ 0, %entry ], [ %more, %loop ]
  %place = getelementptr inbounds i32, ptr %values, i32 %index
  %value = load i32, ptr %place
  %more = add nsw i32 %total, %value
  %next = add nuw i32 %index, 1
  %done = icmp eq i32 %next, %count
  br i1 %done, label %end, label %loop
end:
  ret i32 %more
}

define ptr @second() {
  ret ptr getelementptr inbounds ([2 x i32], ptr @table, i64 0, i64 1)
}
