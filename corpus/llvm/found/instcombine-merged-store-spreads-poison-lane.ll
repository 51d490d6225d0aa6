; Stores of a vector and of an integer are merged through the integer, which spreads a poison lane.
; blame: instcombine
; report: none found
; miscompile: 19 22
; ok: 14
; passes: instcombine
; entry: f
; input: <2 x i32> zeroinitializer, i1 false, <2 x i32> <i32 0, i32 poison>
@g1 = global <2 x i32> zeroinitializer

define <2 x i32> @f(<2 x i32> %x, i1 %y, <2 x i32> %z) {
entry:
  br i1 %y, label %b1, label %b2

b1:
  %v1 = insertelement <2 x i32> %x, i32 0, i32 0
  store i64 0, ptr @g1, align 8
  %v2 = shufflevector <2 x i32> %v1, <2 x i32> zeroinitializer, <2 x i32> <i32 poison, i32 0>
  br label %b3

b2:
  store <2 x i32> %z, ptr @g1, align 8
  br label %b3

b3:
  %v3 = phi <2 x i32> [ %v2, %b1 ], [ zeroinitializer, %b2 ]
  ret <2 x i32> %v3
}
