; A hoisted compare keeps `samesign`.
; blame: licm
; report: https://github.com/llvm/llvm-project/pull/200344
; passes: loop-mssa(licm)
; miscompile: 22
; input: i16 -10
; expected: 53   got: UB

define i16 @f(i16 %start) {
entry:
  br label %loop
loop:
  %i = phi i16 [ %start, %entry ], [ %i1, %loop ]
  %i1 = add i16 %i, 7
  %biased = add nsw i16 %i, 20
  %more = icmp samesign slt i16 %biased, 60
  br i1 %more, label %loop, label %done
done:
  ret i16 %i1
}
