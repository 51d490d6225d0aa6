; passes: simplifycfg
; entry: f
; input: i1 false
define void @f(i1 %x) {
entry:
  br label %b1

b1:
  br i1 %x, label %b1, label %b2, !llvm.loop !0

b2:
  br label %b1
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.mustprogress"}
