; An in-loop sum that is only interleaved adds iterations past the end of the loop.
; blame: loop-vectorize
; report: none found
; miscompile: 14 19 22
; passes: loop-vectorize
; opt: -force-vector-interleave=3 -prefer-inloop-reductions
; entry: f
; input:
define i32 @f() {
entry:
  br label %b1

b1:
  %v1 = phi i32 [ 0, %entry ], [ %v3, %b1 ]
  %v2 = phi i32 [ 0, %entry ], [ %v4, %b1 ]
  %v3 = add i32 %v1, 1
  %v4 = add i32 %v2, 1
  %v5 = icmp ult i32 %v4, 2
  br i1 %v5, label %b1, label %b2

b2:
  ret i32 %v3
}
