; An `add` gains `nsw` from a later edge, and its poison reaches `noundef`.
; blame: correlated-propagation
; fixed: 21
; report: https://github.com/llvm/llvm-project/issues/137582
; passes: correlated-propagation
; miscompile: 19
; ok: 14 22
; input: i8 120
; expected: 99   got: UB

declare i8 @llvm.umax.i8(i8, i8)
define i8 @f(i8 %n) {
entry:
  %plus = add i8 %n, 30
  %floor = call noundef i8 @llvm.umax.i8(i8 %plus, i8 45)
  %fits = icmp ult i8 %n, 50
  br i1 %fits, label %done, label %big
big:
  br label %done
done:
  %out = phi i8 [ %floor, %entry ], [ 99, %big ]
  ret i8 %out
}
