; LLVM rejects these two flags together, which is no crash.
; undecided: 14 19 22
; passes: loop-unroll
; opt: -unroll-peel-count=2 -unroll-count=2
define void @f() {
entry:
  br label %b1

b1:
  br label %b1
}
