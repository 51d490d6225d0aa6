; Two nested loops become one, which takes the `mustprogress` of the inner.
; blame: simplifycfg
; report: none found
; miscompile: 14 19 22
; passes: simplifycfg
; entry: f
; input: i1 false, i1 true
define void @f(i1 %x, i1 %y) {
entry:
  br label %b1

b1:
  br i1 %y, label %b2, label %b4

b2:
  br i1 %x, label %b3, label %b1

b3:
  br label %b2, !llvm.loop !0

b4:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.mustprogress"}
