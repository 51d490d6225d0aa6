; Reading back through these copies once took the solver's encoding all memory.
; passes: function(loop(licm)),function(simplifycfg)
@g = global [19 x i32] zeroinitializer
define i8 @f(i1 noundef %again, i8 noundef %count) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  call void @llvm.memmove.p0.p0.i32(ptr @g, ptr @g, i32 76, i1 false)
  %to = getelementptr inbounds i8, ptr @g, i32 1
  %from = getelementptr inbounds i8, ptr @g, i32 1
  call void @llvm.memmove.p0.p0.i32(ptr %to, ptr %from, i32 75, i1 false)
  %next = add i8 %i, 1
  %is.done = icmp eq i8 %i, %count
  br i1 %is.done, label %done, label %loop
done:
  ret i8 %i
}
