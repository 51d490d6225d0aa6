; An epilogue that lies before the return restores one float register, while all the others are live.
; llc: -mtriple=aarch64-unknown-linux-gnu -O2
; entry: f
; input:
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

@g1 = global [1 x [2 x i32]] zeroinitializer, align 4
@g2 = global [4 x i64] [i64 0, i64 0, i64 1, i64 0], align 8
@g3 = global <16 x i32> zeroinitializer, align 64
@g4 = global i8 0, align 2
@g5 = global <16 x i64> zeroinitializer, align 128
@g6 = global <16 x i64> zeroinitializer, align 128
@g7 = global ptr @f1

define { i8, i8, i64 } @f1(<16 x i32> %x, { { i8, { i64, i8 } }, i8 } %y, { i32, i32 } %z) {
entry:
  %v1 = add <16 x i32> %x, %x
  %v2 = add <16 x i32> %x, <i32 12, i32 12, i32 12, i32 12, i32 12, i32 12, i32 12, i32 12, i32 12, i32 12, i32 12, i32 12, i32 12, i32 12, i32 12, i32 12>
  %v3 = shufflevector <16 x i32> %x, <16 x i32> %v2, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 20, i32 3, i32 2, i32 1, i32 0>
  %v4 = extractelement <16 x i32> %x, i32 0
  store i32 0, ptr @g1, align 1
  %v5 = add <16 x i32> %v3, <i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18>
  %v6 = load <2 x i64>, ptr getelementptr inbounds (i8, ptr @g2, i64 16), align 8
  store i64 1, ptr getelementptr (i8, ptr @g2, i64 24), align 8
  %v7 = sext <16 x i32> %v1 to <16 x i64>
  %v8 = add <16 x i64> %v7, zeroinitializer
  %v9 = bitcast <2 x i64> %v6 to i128
  switch i128 %v9, label %b1 [
    i128 1, label %b2
    i128 -1, label %b3
    i128 0, label %b4
    i128 3, label %b5
    i128 2, label %b1
  ]

b1:
  br label %b5

b2:
  %v10 = extractelement <16 x i32> %v5, i32 %v4
  %v11 = trunc i32 %v10 to i8
  %v12 = zext i8 %v11 to i64
  %v13 = insertelement <16 x i64> zeroinitializer, i64 %v12, i32 0
  br label %b5

b3:
  br label %b5

b4:
  br label %b5

b5:
  %v14 = phi <16 x i64> [ <i64 0, i64 0, i64 0, i64 -1, i64 0, i64 2, i64 1, i64 1, i64 0, i64 -4294967296, i64 1, i64 0, i64 3, i64 0, i64 0, i64 1>, %b1 ], [ %v13, %b2 ], [ zeroinitializer, %b3 ], [ zeroinitializer, %b4 ], [ %v8, %entry ]
  %v15 = phi <16 x i64> [ %v8, %b1 ], [ %v7, %b2 ], [ <i64 13, i64 13, i64 13, i64 13, i64 13, i64 13, i64 13, i64 13, i64 13, i64 13, i64 13, i64 13, i64 13, i64 13, i64 13, i64 13>, %b3 ], [ <i64 12, i64 12, i64 12, i64 12, i64 12, i64 12, i64 12, i64 12, i64 12, i64 12, i64 12, i64 12, i64 12, i64 12, i64 12, i64 12>, %b4 ], [ %v7, %entry ]
  %v16 = add <16 x i32> %v5, zeroinitializer
  store <16 x i32> %v16, ptr @g3, align 64
  store atomic i8 -1, ptr @g4 unordered, align 2
  store <16 x i64> %v15, ptr @g5, align 128
  store <16 x i64> %v14, ptr @g6, align 128
  ret { i8, i8, i64 } { i8 1, i8 0, i64 0 }
}

define void @f() {
entry:
  %v1 = load ptr, ptr @g7, align 8
  %v2 = call { i8, i8, i64 } %v1(<16 x i32> zeroinitializer, { { i8, { i64, i8 } }, i8 } zeroinitializer, { i32, i32 } zeroinitializer)
  ret void
}
