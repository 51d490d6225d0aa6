; The size of a scalable store is taken to be fixed, which aborts the pass.
; blame: load-store-vectorizer
; report: none found
; crash: 14 19 22
; passes: load-store-vectorizer
@g1 = global <2 x float> zeroinitializer, align 8

define void @f() {
entry:
  store <vscale x 2 x float> zeroinitializer, ptr @g1, align 8
  ret void
}
