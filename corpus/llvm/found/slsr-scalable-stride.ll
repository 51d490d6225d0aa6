; A `getelementptr` over a scalable vector crashes the pass.
; blame: slsr
; report: none found
; crash: 14 19 22
; passes: slsr
@g1 = global [1 x i32] zeroinitializer, align 4

define void @f() {
entry:
  %v1 = getelementptr <vscale x 1 x i32>, ptr @g1, i64 0
  ret void
}
