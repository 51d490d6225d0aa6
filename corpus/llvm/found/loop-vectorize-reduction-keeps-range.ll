; The partial results of a reduction keep the `range` of the whole.
; blame: loop-vectorize
; report: none found
; miscompile: 19 22
; passes: loop-vectorize
; opt: -force-vector-interleave=2
; entry: f
; input:
@g1 = global [2 x i16] [i16 -32768, i16 0], align 2

define i16 @f() {
entry:
  br label %b1

b1:
  %v1 = phi i8 [ 0, %entry ], [ %v6, %b1 ]
  %v2 = phi i16 [ 0, %entry ], [ %v5, %b1 ]
  %v3 = getelementptr i16, ptr @g1, i8 %v1
  %v4 = load i16, ptr %v3, align 2
  %v5 = call range(i16 -32768, -32767) i16 @llvm.umax.i16(i16 %v2, i16 %v4)
  %v6 = add i8 %v1, 1
  %v7 = icmp ult i8 %v6, 2
  br i1 %v7, label %b1, label %b2

b2:
  ret i16 %v5
}

declare i16 @llvm.umax.i16(i16, i16)
