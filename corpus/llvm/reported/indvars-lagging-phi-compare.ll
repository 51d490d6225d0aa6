; A fact about a counter is applied to the previous iteration's.
; blame: indvars
; fixed: 20
; report: https://github.com/llvm/llvm-project/issues/126012
; passes: indvars
; miscompile: 14 19
; ok: 22
; input:
; expected: 1030   got: 40

define i32 @f() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i1, %latch ]
  %prev = phi i32 [ 5, %entry ], [ %i, %latch ]
  %sum = phi i32 [ 0, %entry ], [ %sum1, %latch ]
  %first = icmp eq i32 %i, 0
  br i1 %first, label %latch, label %body
body:
  %pos = icmp sgt i32 %prev, 0
  %add = select i1 %pos, i32 10, i32 1000
  %grown = add i32 %sum, %add
  br label %latch
latch:
  %sum1 = phi i32 [ %sum, %loop ], [ %grown, %body ]
  %i1 = add i32 %i, 1
  %end = icmp eq i32 %i, 4
  br i1 %end, label %done, label %loop
done:
  ret i32 %sum1
}
