; A float counter becomes an integer although it rounds.
; blame: indvars
; fixed: 22
; report: https://github.com/llvm/llvm-project/issues/166496
; passes: indvars
; miscompile: 14 19
; ok: 22
; input:
; expected: 24   got: 20

define i32 @f() {
entry:
  br label %loop
loop:
  %x = phi float [ 16777200.0, %entry ], [ %x1, %loop ]
  %trips = phi i32 [ 0, %entry ], [ %trips1, %loop ]
  %trips1 = add i32 %trips, 1
  %x1 = fadd float %x, 5.0
  %more = fcmp olt float %x1, 16777300.0
  br i1 %more, label %loop, label %done
done:
  ret i32 %trips1
}
