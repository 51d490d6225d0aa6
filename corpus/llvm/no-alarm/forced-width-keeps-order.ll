; A forced width is no leave to reorder a sum of floats.
; ok: 14 19 22
; passes: loop-vectorize
; opt: -force-vector-width=2
; entry: f
; input:
define float @f() {
entry:
  br label %b1

b1:
  %v1 = phi float [ 0xC170000000000000, %entry ], [ %v3, %b1 ]
  %v2 = phi i8 [ 0, %entry ], [ %v4, %b1 ]
  %v3 = fadd float %v1, 8.875000e+00
  %v4 = add i8 %v2, 1
  %v5 = icmp ne i8 %v4, 0
  br i1 %v5, label %b1, label %b2

b2:
  ret float %v3
}
