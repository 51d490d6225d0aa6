; A guarded `udiv` is computed ahead of the loop.
; blame: loop-vectorize
; fixed: 20
; report: https://github.com/llvm/llvm-project/issues/89958
; passes: loop-vectorize
; miscompile: 14 19
; ok: 22
; input: i32 0
; expected: 31   got: UB (SIGFPE on x86)

define i32 @f(i32 %parts) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %i1, %tail ]
  %inside = icmp ult i32 %i, %parts
  br i1 %inside, label %tail, label %done
tail:
  %share = udiv i32 1000, %parts
  %i1 = add i32 %i, 1
  %more = icmp ult i32 %i, %share
  br i1 %more, label %head, label %done, !llvm.loop !0
done:
  %out = phi i32 [ 31, %head ], [ 62, %tail ]
  ret i32 %out
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 2}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
