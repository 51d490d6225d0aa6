; An accumulator keeps `nsw` although the sum is regrouped.
; blame: tailcallelim
; report: https://github.com/llvm/llvm-project/pull/200624
; passes: tailcallelim
; miscompile: 14 19 22
; input: i8 7
; expected: 0   got: poison

define i8 @f(i8 %n) {
entry:
  %base = icmp eq i8 %n, 0
  br i1 %base, label %zero, label %step
zero:
  ret i8 0
step:
  %m = sub i8 %n, 1
  %rest = call i8 @f(i8 %m)
  %out = mul nsw i8 %rest, %n
  ret i8 %out
}
