; passes: function-attrs
; What a function's code shows about it.

@g = global ptr null

declare void @unknown()

define void @infer_memory(ptr %p) {
  store ptr %p, ptr @g
  ret void
}

define void @infer_nounwind() {
  store volatile ptr null, ptr @g
  ret void
}

define i8 @infer_willreturn(i8 %n) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret i8 %i
}

define void @infer_no_capture(ptr %p) {
  store i8 1, ptr %p
  call void @unknown()
  ret void
}

define void @infer_readonly(ptr %from, ptr %to) {
  %x = load i8, ptr %from
  store i8 %x, ptr %to
  ret void
}

define weak i8 @another_definition_may_run() {
  ret i8 0
}
