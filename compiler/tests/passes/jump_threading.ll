; passes: jump-threading
; A predecessor that knows the way.

define i8 @thread_edge(i1 %c, i8 %x) {
entry:
  br i1 %c, label %zero, label %test
zero:
  br label %test
test:
  %v = phi i8 [ 0, %zero ], [ %x, %entry ]
  %w = add i8 %v, 1
  %big = icmp ugt i8 %w, 9
  br i1 %big, label %yes, label %no
yes:
  ret i8 %v
no:
  ret i8 %w
}
