; passes: tailcallelim
; opt: -mcpu=cortex-a55
; entry: f
; input: i16 -1
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

@g0 = global [4 x i32] [i32 -2147483648, i32 1, i32 -2, i32 1], align 4
@out = global i32 0, align 4
@out.1 = global i8 0, align 1
@out.2 = global i8 0, align 1
@out.3 = global i1 false, align 1
@out.4 = global i1 false, align 1
@out.5 = global i8 0, align 1
@g1 = constant [8 x i8] c"\0F\01\02\80S\A8\97\7F", align 1
@g2 = global [4 x i8] c"\00\02\FE\7F", align 16
@out.6 = global i8 0, align 1
@out.7 = global i32 0, align 4
@g3 = global [32 x i16] [i16 1, i16 2, i16 -14905, i16 3, i16 9, i16 -15872, i16 -14656, i16 14, i16 1, i16 2, i16 256, i16 238, i16 -16384, i16 32766, i16 -32768, i16 17, i16 -2, i16 0, i16 -32768, i16 32767, i16 -16384, i16 1, i16 128, i16 -1, i16 -32768, i16 1, i16 -32768, i16 -3644, i16 -3644, i16 32767, i16 1024, i16 3643], align 2
@out.8 = global i8 0, align 1
@g4 = global [16 x i16] [i16 50, i16 -32768, i16 1, i16 -32768, i16 1, i16 -2, i16 -2, i16 -32768, i16 16384, i16 -2, i16 11, i16 6, i16 6, i16 16, i16 3, i16 2], align 2
@out.9 = global i32 0, align 4
@out.10 = global i8 0, align 1
@out.11 = global i32 0, align 4
@out.12 = global i32 0, align 4
@out.13 = global i16 0, align 2
@g5 = global [16 x i32] [i32 166, i32 -2147483648, i32 0, i32 -2, i32 0, i32 10, i32 2, i32 9, i32 -124, i32 6, i32 11, i32 64, i32 -1, i32 0, i32 -2147483648, i32 1224547683], align 4
@g6 = global [16 x i32] [i32 -2147483647, i32 100, i32 -1224547685, i32 -1, i32 -2147483648, i32 0, i32 0, i32 14, i32 -2147483648, i32 -2147483648, i32 -900000000, i32 3, i32 7, i32 -1, i32 -2147483647, i32 -2], align 4
@out.14 = global i32 0, align 4
@out.15 = global i16 0, align 2
@g7 = global [12 x i32] [i32 10, i32 0, i32 -2, i32 -1, i32 2147483647, i32 67, i32 65536, i32 8, i32 9, i32 16777215, i32 15, i32 9], align 4
@g8 = global [40 x i32] [i32 7, i32 600000, i32 8, i32 -5, i32 1940185721, i32 50000, i32 0, i32 -2147483648, i32 -2, i32 1, i32 3, i32 2147483647, i32 -1, i32 -2147483648, i32 -1, i32 16383, i32 2147483647, i32 -2, i32 -4, i32 16, i32 1, i32 16, i32 -1254148634, i32 -2, i32 1, i32 -1, i32 524288, i32 0, i32 13, i32 -2147483648, i32 712275590, i32 13, i32 262140, i32 -3, i32 14, i32 -65536, i32 0, i32 -131072, i32 8, i32 -16777216], align 16
@callee = internal global ptr @h5
@g9 = global [40 x i8] c"\02\FD\C2\1F\E0\7F\80\7F\00\FF~\00\01\0B\00\FF\FF!\00\00\01\10\01\81\082\FE\D4\80\00\00\E6 \00\D2\7F(\02\80~", align 1
@out.16 = global i8 0, align 1
@out.17 = global i8 0, align 1
@out.18 = global i16 0, align 2

define internal signext i16 @h0(i16 %0, i16 %1) #0 {
entry:
  br label %loop

loop:
  %2 = phi i16 [ %0, %entry ], [ %33, %loop ]
  %3 = phi i32 [ -2147483648, %entry ], [ %25, %loop ]
  %4 = phi i8 [ 126, %entry ], [ %24, %loop ]
  %5 = phi i16 [ -12, %entry ], [ %34, %loop ]
  %6 = zext i32 %3 to i55
  %7 = insertvalue { i16, i16 } zeroinitializer, i16 %5, 1
  %8 = icmp ule i55 %6, -274877906944
  %9 = select i1 %8, { i16, i16 } %7, { i16, i16 } zeroinitializer
  %10 = extractvalue { i16, i16 } %9, 1
  %11 = insertvalue { i16, i16 } %9, i16 %10, 1
  %12 = extractvalue { i16, i16 } %11, 1
  %13 = and i8 %4, 1
  %14 = icmp eq i8 %13, 0
  %15 = or disjoint i8 -128, 1
  %16 = select i1 %14, i8 -128, i8 %15
  %17 = getelementptr i8, ptr @g0, i64 5
  %18 = load i16, ptr %17, align 1, !range !0
  %19 = xor i16 %5, %18
  %20 = getelementptr inbounds i32, ptr @g0, i64 3
  %21 = load i32, ptr %20, align 4
  %22 = xor i32 %21, %21
  store i32 %22, ptr %20, align 1
  %23 = zext i16 %5 to i32
  %24 = add i8 %4, %15
  %25 = xor i32 %3, %23
  %26 = trunc i32 %25 to i16
  %27 = zext i8 %24 to i16
  %28 = xor i16 %26, %27
  %29 = add i16 %28, %19
  %30 = sext i8 %16 to i16
  %31 = add i16 %29, %30
  %32 = xor i16 %31, %12
  %33 = add i16 %2, %32
  %34 = add i16 %5, 3
  %35 = icmp ugt i16 %34, 0
  br i1 %35, label %loop, label %exit

exit:
  %36 = phi i16 [ %33, %loop ]
  %37 = phi i32 [ %25, %loop ]
  %38 = phi i8 [ %24, %loop ]
  %39 = phi i16 [ %34, %loop ]
  %40 = zext i8 %38 to i16
  %41 = xor i16 %39, %40
  store i32 %37, ptr @out, align 4
  %42 = xor i16 %41, %36
  ret i16 %42
}

define i32 @h1(i16 signext %0) {
entry:
  %1 = zext nneg i16 %0 to i32
  %2 = load i32, ptr @g0, align 4, !range !1
  %3 = sub i32 %2, -1073741824
  store i32 %3, ptr @g0, align 4
  %4 = trunc nsw i32 %1 to i16
  %5 = mul i16 %0, %0
  %6 = and i16 %5, 3
  %7 = icmp samesign eq i16 %6, 2
  %8 = xor i1 %7, true
  call void @llvm.assume(i1 %8)
  %9 = sext i32 %3 to i64
  %10 = sext i32 %2 to i64
  %11 = and i64 %10, 63
  %12 = ashr i64 %9, %11
  %13 = trunc i64 %12 to i32
  %14 = icmp ult i32 %13, 6
  %15 = and i32 %13, %3
  %16 = select i1 %14, i32 -65536, i32 %15
  %17 = mul i32 %16, 100
  %18 = shl i32 %17, 28
  %19 = sext i16 %4 to i32
  %20 = sub i32 %18, %19
  ret i32 %20
}

define internal i16 @h2(i32 %0, ptr dereferenceable(4) nonnull noundef %1, i32 %2, i8 %3) #1 {
entry:
  %4 = getelementptr nusw i32, ptr @g0, i64 2
  store i32 %2, ptr %4, align 4
  %5 = trunc nuw nsw i32 %0 to i16
  %6 = icmp ne i16 %5, -240
  %7 = xor i16 -240, %5
  %8 = and i16 -240, %5
  %9 = select i1 %6, i16 %5, i16 %8
  %10 = getelementptr nuw i8, ptr %1, i64 0
  %11 = load i8, ptr %10, align 16
  %12 = mul i16 %9, %9
  %13 = and i16 %12, 3
  %14 = icmp eq i16 %13, 2
  %15 = xor i1 %14, true
  call void @llvm.assume(i1 %15)
  %16 = icmp ne i16 %5, -240
  %17 = icmp ne i16 %5, -240
  %18 = or i8 %3, -127
  %19 = getelementptr inbounds i8, ptr @g0, i64 4
  %20 = load i8, ptr %19, align 4
  store i8 %20, ptr @out.1, align 1
  store i8 %18, ptr @out.2, align 1
  store i1 %17, ptr @out.3, align 1
  store i1 %16, ptr @out.4, align 1
  store i8 %11, ptr @out.5, align 1
  ret i16 %7
}

define internal i16 @h3(ptr dereferenceable(16) %0, ptr dereferenceable(160) noundef %1, i8 zeroext %2) {
entry:
  %3 = alloca [8 x i8], align 1
  call void @llvm.memcpy.p0.p0.i64(ptr %3, ptr @g1, i64 8, i1 false)
  %4 = and i8 %2, 7
  %5 = sext i8 %4 to i64
  %6 = getelementptr inbounds i8, ptr %3, i64 %5
  store i8 -127, ptr %6, align 1
  %7 = zext i8 %2 to i32
  br label %loop

loop:
  %8 = phi i8 [ -120, %entry ], [ %20, %loop ]
  %9 = phi i32 [ %7, %entry ], [ 16, %loop ]
  %10 = phi i8 [ 30, %entry ], [ %21, %loop ]
  %11 = call i32 @h1(i16 signext 1)
  %12 = tail call i16 @h2(i32 %7, ptr dereferenceable(4) nonnull noundef @g2, i32 %9, i8 %10)
  %13 = and i16 %12, 3
  %14 = getelementptr inbounds i8, ptr @g2, i16 %13
  %15 = load volatile i8, ptr %14, align 1, !range !2
  %16 = or i8 %15, %15
  store i8 %16, ptr %14, align 1
  %17 = trunc nsw i32 %11 to i8
  %18 = icmp uge i8 %16, -11
  %19 = xor i8 %8, %17
  %20 = select i1 %18, i8 %19, i8 %8
  %21 = add i8 %10, -7
  %22 = icmp samesign sgt i8 %21, 2
  br i1 %22, label %loop, label %exit

exit:
  %23 = phi i8 [ %20, %loop ]
  %24 = phi i32 [ 16, %loop ]
  %25 = trunc nsw i32 %24 to i8
  %26 = xor i8 %25, 2
  %27 = sext i8 %26 to i32
  %28 = getelementptr inbounds i8, ptr %3, i64 4
  %29 = load i16, ptr %28, align 1
  %30 = getelementptr i8, ptr %3, i64 5
  %31 = load volatile i8, ptr %30, align 1
  store i8 %31, ptr @out.6, align 1
  store i32 %27, ptr @out.7, align 4
  %32 = sext i8 %23 to i16
  %33 = add i16 %29, %32
  ret i16 %33
}

define i8 @h4(i8 signext %0, ptr align 4 nonnull %1, i8 %2, i32 %3, i32 %4, i16 zeroext %5, i32 %6, i32 %7, i32 %8, i32 %9) #2 {
entry:
  %10 = and i8 %0, 7
  %11 = icmp samesign eq i8 %10, 0
  br i1 %11, label %base, label %step

step:
  %12 = getelementptr inbounds i32, ptr @g0, i64 1
  store i32 %9, ptr %12, align 4
  %13 = sub nsw i8 %0, 1
  %14 = call i8 @h4(i8 signext %13, ptr align 4 nonnull @g0, i8 %0, i32 %7, i32 %6, i16 zeroext -500, i32 %8, i32 %7, i32 %8, i32 %7)
  %15 = mul nuw i8 %14, %0
  ret i8 %15

base:
  ret i8 0
}

define internal signext i16 @h5(ptr byval([8 x i8]) align 1 %0, i8 %1, i16 %2) {
entry:
  %3 = getelementptr i8, ptr @g1, i64 2
  %4 = load i8, ptr %3, align 1, !range !3
  br label %loop

loop:
  %5 = phi i8 [ %1, %entry ], [ %16, %body ]
  %6 = phi i16 [ %2, %entry ], [ %14, %body ]
  %7 = phi i8 [ 0, %entry ], [ %17, %body ]
  %8 = icmp ule i8 %7, 28
  br i1 %8, label %body, label %exit

body:
  %9 = getelementptr inbounds i8, ptr %0, i64 6
  %10 = load i8, ptr %9, align 1
  %11 = ashr i8 %10, 4
  store volatile i8 %11, ptr %9, align 1
  %12 = zext i8 %7 to i64
  %13 = getelementptr i16, ptr @g3, i64 %12
  store i16 -149, ptr %13, align 2
  %14 = add i16 %6, %2
  %15 = trunc i16 %14 to i8
  %16 = xor i8 %5, %15
  %17 = add nsw i8 %7, 1
  br label %loop

exit:
  %18 = phi i8 [ %5, %loop ]
  %19 = phi i16 [ %6, %loop ]
  %20 = ashr i8 %18, 3
  %21 = zext i8 %4 to i32
  %22 = mul i32 %21, %21
  %23 = and i32 %22, 3
  %24 = icmp eq i32 %23, 2
  %25 = xor i1 %24, true
  call void @llvm.assume(i1 %25)
  store i8 %20, ptr @out.8, align 1
  ret i16 %19
}

define internal signext i16 @h6(ptr dereferenceable(16) align 4 nonnull %0, ptr nonnull noundef %1, i16 %2) {
entry:
  %3 = getelementptr inbounds i16, ptr @g4, i64 2
  %4 = zext i16 %2 to i32
  %5 = urem i32 %4, 13
  %6 = add nuw i32 %5, 1
  br label %kernel

kernel:
  %7 = phi i32 [ 0, %entry ], [ %13, %kernel ]
  %8 = getelementptr i16, ptr %3, i32 %7
  %9 = load i16, ptr %8, align 2
  %10 = add i16 %9, 50
  %11 = add i16 %10, %2
  %12 = getelementptr inbounds i16, ptr @g3, i32 %7
  store i16 %11, ptr %12, align 2
  %13 = add nsw i32 %7, 1
  %14 = icmp ne i32 %13, %6
  br i1 %14, label %kernel, label %exit

exit:
  %15 = add i32 %4, -1
  %16 = getelementptr inbounds i32, ptr %1, i64 13
  %17 = load i32, ptr %16, align 4
  %18 = and i32 %17, 7
  %19 = add nsw i32 %18, 4
  %20 = trunc i32 %15 to i8
  br label %loop

loop:
  %21 = phi i32 [ %15, %exit ], [ %31, %loop ]
  %22 = phi i32 [ -3, %exit ], [ %28, %loop ]
  %23 = phi i8 [ %20, %exit ], [ %27, %loop ]
  %24 = phi i32 [ 0, %exit ], [ %32, %loop ]
  %25 = getelementptr inbounds i32, ptr %1, i32 %24
  %26 = load volatile i32, ptr %25, align 4
  %27 = call i8 @llvm.smax.i8(i8 %23, i8 0)
  %28 = add nsw i32 %22, %26
  %29 = sext i8 %27 to i32
  %30 = add i32 %28, %29
  %31 = sub i32 %21, %30
  %32 = add i32 %24, 1
  %33 = icmp slt i32 %32, %19
  br i1 %33, label %loop, label %exit.1, !llvm.loop !4

exit.1:
  %34 = phi i32 [ %31, %loop ]
  %35 = phi i32 [ %28, %loop ]
  %36 = phi i8 [ %27, %loop ]
  %37 = phi i32 [ %32, %loop ]
  store i32 %37, ptr @out.9, align 4
  store i8 %36, ptr @out.10, align 1
  store i32 %35, ptr @out.11, align 4
  store i32 %34, ptr @out.12, align 4
  ret i16 %2
}

define internal i8 @h7(i8 %0, i8 %1) #1 {
entry:
  %2 = and i8 %0, 7
  %3 = icmp eq i8 %2, 0
  br i1 %3, label %base, label %step

step:
  %4 = call range(i8 -1, 0) i8 @llvm.ssub.sat.i8(i8 %0, i8 %1)
  %5 = load i32, ptr @g0, align 4
  %6 = getelementptr inbounds nuw i16, ptr @g3, i64 9
  %7 = sext i8 %1 to i16
  store i16 %7, ptr %6, align 2
  %8 = and i32 %5, 31
  %9 = zext i32 %8 to i64
  %10 = getelementptr inbounds i16, ptr @g3, i64 %9
  %11 = load volatile i16, ptr %10, align 2, !range !5
  %12 = sub nuw nsw i8 %0, 1
  store i16 %11, ptr @out.13, align 2
  %13 = call i8 @h7(i8 %12, i8 %0)
  ret i8 %13

base:
  ret i8 14
}

define internal i8 @h8(i8 %0, i8 %1) #1 {
entry:
  %2 = and i8 %0, 7
  %3 = icmp samesign eq i8 %2, 0
  br i1 %3, label %base, label %step

step:
  %4 = call i8 @llvm.ssub.sat.i8(i8 %0, i8 %1)
  %5 = load i32, ptr @g0, align 4
  %6 = getelementptr inbounds nuw i16, ptr @g3, i64 9
  %7 = sext i8 %1 to i16
  store i16 %7, ptr %6, align 2
  %8 = and i32 %5, 31
  %9 = zext i32 %8 to i64
  %10 = getelementptr inbounds i16, ptr @g3, i64 %9
  %11 = load volatile i16, ptr %10, align 2
  %12 = sub nsw i8 %0, 1
  store i16 %11, ptr @out.13, align 2
  %13 = call range(i8 14, 15) i8 @h7(i8 %12, i8 %0)
  ret i8 %13

base:
  ret i8 14
}

define internal i8 @h9(ptr nonnull noundef %0, ptr dereferenceable(32) noundef %1, i16 zeroext %2, i32 %3) {
entry:
  %4 = getelementptr inbounds nuw i16, ptr %1, i64 5
  %5 = load i16, ptr %4, align 2
  %6 = shl i16 %5, 13
  store i16 %6, ptr %4, align 2
  %7 = call i32 @llvm.fshr.i32(i32 %3, i32 %3, i32 16383)
  %8 = getelementptr nusw i16, ptr %1, i64 2
  %9 = load i16, ptr %8, align 4
  %10 = load i16, ptr %4, align 2
  %11 = getelementptr nusw i8, ptr %0, i64 6
  %12 = trunc i16 %10 to i8
  store i8 %12, ptr %11, align 1
  %13 = add nsw i16 %9, %9
  %14 = add i32 %7, %3
  %15 = getelementptr inbounds i32, ptr @g6, i64 2
  br label %kernel

kernel:
  %16 = phi i64 [ 0, %entry ], [ %23, %kernel ]
  %17 = phi i32 [ -2147483648, %entry ], [ %22, %kernel ]
  %18 = getelementptr i32, ptr %15, i64 %16
  %19 = load i32, ptr %18, align 4
  %20 = add i32 %19, -1
  %21 = and i32 %20, 31
  %22 = shl i32 %17, %21
  %23 = add nsw i64 %16, 1
  %24 = icmp samesign slt i64 %23, 6
  br i1 %24, label %kernel, label %exit

exit:
  %25 = or i32 %14, 1
  %26 = or i32 %25, -1
  store i32 %26, ptr @out.14, align 4
  store i16 %13, ptr @out.15, align 2
  ret i8 %12
}

define i32 @f(i16 %0) {
entry:
  %1 = alloca [16 x i16], align 16
  %2 = alloca [8 x i8], align 1
  %3 = and i16 %0, 31
  %4 = getelementptr i16, ptr @g3, i16 %3
  store i16 %0, ptr %4, align 1
  %5 = trunc i16 %0 to i8
  br label %loop

loop:
  %6 = phi i16 [ 0, %entry ], [ %37, %exit ]
  %7 = phi i8 [ %5, %entry ], [ %33, %exit ]
  %8 = phi i16 [ 28, %entry ], [ %38, %exit ]
  %9 = sext i16 %8 to i64
  %10 = getelementptr nuw i16, ptr @g3, i64 %9
  %11 = load i16, ptr %10, align 2
  %12 = sub nuw nsw i16 %11, 0
  %13 = sext i16 %11 to i32
  %14 = call range(i8 0, 1) i8 @h4(i8 signext %5, ptr align 4 nonnull @g0, i8 %7, i32 %13, i32 %13, i16 zeroext %12, i32 %13, i32 %13, i32 %13, i32 0)
  %15 = or i16 %6, %12
  %16 = or i16 14, %15
  %17 = xor i16 %15, %15
  %18 = xor i16 %16, -1
  %19 = or i16 %18, %16
  br label %loop.1

loop.1:
  %20 = phi i16 [ %19, %loop ], [ %29, %loop.1 ]
  %21 = phi i32 [ 0, %loop ], [ %30, %loop.1 ]
  %22 = add nuw i32 %21, 2
  %23 = sext i32 %22 to i64
  %24 = getelementptr inbounds i32, ptr @g5, i64 %23
  %25 = load i32, ptr %24, align 4
  %26 = zext nneg i32 %21 to i64
  %27 = getelementptr inbounds i32, ptr @g7, i64 %26
  store volatile i32 %21, ptr %27, align 1
  %28 = trunc i32 %25 to i16
  %29 = add i16 %20, %28
  %30 = add nsw i32 %21, 1
  %31 = icmp samesign ult i32 %30, 11
  br i1 %31, label %loop.1, label %exit

exit:
  %32 = phi i16 [ %29, %loop.1 ]
  %33 = add i8 %7, %14
  %34 = sext i8 %33 to i16
  %35 = add i16 %34, %32
  %36 = sub i16 %35, %17
  %37 = xor i16 %6, %36
  %38 = add nsw i16 %8, -1
  %39 = icmp eq i16 %38, -1
  br i1 %39, label %exit.1, label %loop

exit.1:
  %40 = phi i16 [ %37, %exit ]
  %41 = phi i8 [ %33, %exit ]
  %42 = tail call signext i16 @h0(i16 -9, i16 %40)
  %43 = tail call range(i16 -22565, -22564) i16 @h3(ptr dereferenceable(16) @g0, ptr dereferenceable(160) noundef @g8, i8 zeroext %41)
  call void @llvm.memset.p0.i64(ptr %2, i8 63, i64 8, i1 false)
  %44 = load ptr, ptr @callee, align 8
  %45 = call signext i16 %44(ptr byval([8 x i8]) align 1 %2, i8 %5, i16 %43)
  %46 = call signext range(i16 -21590, -21589) i16 @h6(ptr dereferenceable(16) align 4 nonnull @g6, ptr nonnull noundef @g8, i16 %45)
  %47 = call range(i8 14, 15) i8 @h8(i8 %41, i8 %5)
  call void @llvm.memset.p0.i64(ptr align 16 %1, i8 %47, i64 32, i1 false)
  %48 = sext i16 %46 to i32
  %49 = call range(i8 0, 1) i8 @h9(ptr nonnull noundef @g9, ptr dereferenceable(32) noundef %1, i16 zeroext 2047, i32 %48)
  %50 = load volatile i8, ptr %2, align 1
  store i8 %50, ptr @out.16, align 1
  store i8 %49, ptr @out.17, align 1
  store i16 %42, ptr @out.18, align 2
  ret i32 %48
}

declare void @llvm.assume(i1)

declare i32 @llvm.fshr.i32(i32, i32, i32)

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

declare i8 @llvm.smax.i8(i8, i8)

declare i8 @llvm.ssub.sat.i8(i8, i8)

attributes #0 = { alwaysinline }
attributes #1 = { noinline }
attributes #2 = { optsize }

!0 = !{i16 0, i16 1}
!1 = !{i32 0, i32 -1073741823}
!2 = !{i8 2, i8 -128}
!3 = !{i8 2, i8 3}
!4 = distinct !{!4, !6}
!5 = !{i16 -21539, i16 -21538}
!6 = !{!"llvm.loop.interleave.count", i32 8}
