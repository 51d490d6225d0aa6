; The lanes of `<2 x i24>` are stored four bytes apart instead of three.
; blame: scalarizer
; report: none found
; miscompile: 22
; passes: scalarizer<load-store>
; entry: f
; input:
@g1 = global <2 x i24> zeroinitializer, align 16

define void @f() {
entry:
  store <2 x i24> <i24 -8388608, i24 -8388608>, ptr @g1, align 16
  ret void
}
