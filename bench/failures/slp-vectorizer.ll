; passes: slp-vectorizer
; opt: -mcpu=cortex-a55 -slp-threshold=-10
; entry: f
; input: i128 0
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

@g0 = global [40 x i128] [i128 -1, i128 -170141183460469231731687303715884105728, i128 1, i128 316907814353778891857476976640, i128 -1, i128 -18446744073709551616, i128 1, i128 -170141183460469231731687303715884105728, i128 0, i128 0, i128 -47171575853476589885676830531666037122, i128 -4000000000, i128 2, i128 0, i128 6, i128 2251799813685248, i128 0, i128 11, i128 1, i128 0, i128 -1, i128 3, i128 14, i128 -1, i128 1, i128 -141804574320243810019515434817009110049, i128 16384, i128 1, i128 17592186044415, i128 8796093022207, i128 0, i128 0, i128 -17592186044415, i128 -1, i128 0, i128 0, i128 -3, i128 -170141183460469231731687303715884105728, i128 163, i128 34359738368], align 16
@out = global i128 0, align 16
@out.1 = global i128 0, align 16
@out.2 = global i8 0, align 1
@out.3 = global i128 0, align 16
@out.4 = global i8 0, align 1
@g1 = global [16 x i64] [i64 2, i64 0, i64 1073741824, i64 1125899906842625, i64 0, i64 1, i64 16, i64 -9223372036854775808, i64 0, i64 168, i64 1099511627775, i64 1, i64 9223372036854775807, i64 40, i64 2, i64 -40], align 8
@g2 = global [16 x i64] [i64 4, i64 200, i64 7, i64 -200, i64 0, i64 2694903304052750662, i64 3, i64 0, i64 1, i64 134217726, i64 4294967296, i64 1, i64 8589934592, i64 -134217727, i64 7, i64 9223372036854775807], align 8
@g3 = internal global i64 9223372036854775807, align 8
@g4 = global [20 x i64] [i64 14, i64 -72057594037927936, i64 9, i64 -100000, i64 -9223372036854775808, i64 -4294967296, i64 -9223372036854775808, i64 -1, i64 30, i64 17179869184, i64 -4294967296, i64 9128138803518090576, i64 1857787920393162056, i64 9223372036854775807, i64 0, i64 1857787920393162056, i64 20000, i64 -1857787920393162056, i64 5, i64 1], align 8
@out.5 = global i128 0, align 16
@out.6 = global i128 0, align 16
@out.7 = global i64 0, align 8
@out.8 = global i128 0, align 16
@out.9 = global i8 0, align 1
@out.10 = global i128 0, align 16
@out.11 = global i128 0, align 16

define i64 @f(i128 %0) {
entry:
  %1 = alloca [8 x i64], align 8
  %2 = alloca i128, align 16
  %3 = add i128 %0, %0
  %4 = add i128 %3, %3
  %5 = icmp slt i128 %4, %0
  br i1 %5, label %then, label %join

then:
  %6 = mul i128 %4, -38
  %7 = and i128 %0, 633825300114114700748351602687
  %8 = or i128 %7, 1
  %9 = srem i128 %6, %8
  %10 = icmp sge i128 %9, %9
  %11 = sext i1 %10 to i128
  br label %join

join:
  %12 = phi i128 [ 10384593717069655257060992658440192, %entry ], [ %11, %then ]
  %13 = shl i128 %12, 127
  %14 = lshr i128 %12, 1
  %15 = add i128 %14, %13
  %16 = getelementptr inbounds nuw i128, ptr @g0, i64 4
  store i128 %14, ptr %16, align 1
  %17 = add i128 %15, %12
  %18 = mul i128 %17, %15
  %19 = getelementptr inbounds i128, ptr @g0, i64 36
  %20 = load i128, ptr %19, align 16
  %21 = mul i128 %20, %17
  store i128 %21, ptr %19, align 16
  br label %loop

loop:
  %22 = phi i128 [ %17, %join ], [ %48, %join.1 ]
  %23 = phi i128 [ %18, %join ], [ %45, %join.1 ]
  %24 = phi i64 [ 210, %join ], [ %44, %join.1 ]
  %25 = phi i8 [ 107, %join ], [ %49, %join.1 ]
  %26 = add i8 %25, %25
  call void @llvm.memset.p0.i64(ptr @g0, i8 31, i64 640, i1 false)
  %27 = urem i8 %26, 40
  %28 = sext i8 %27 to i64
  %29 = getelementptr inbounds i128, ptr @g0, i64 %28
  %30 = load i128, ptr %29, align 16
  %31 = srem i128 %30, -3
  %32 = icmp ule i128 %31, -78513036359774390493262285633339400167
  br i1 %32, label %join.1, label %test

test:
  %33 = sdiv i128 %14, 5
  %34 = mul i128 %33, %30
  %35 = icmp ult i128 %34, %23
  %36 = icmp ne i128 %33, -78513036359774390493262285633339400167
  %37 = or i1 %35, %36
  %38 = icmp sge i8 %25, 3
  br i1 %38, label %then.1, label %join.1

then.1:
  %39 = or i1 %35, %36
  %40 = sub i64 %24, 13
  %41 = zext i1 %39 to i64
  %42 = xor i64 %40, %41
  br label %join.1

join.1:
  %43 = phi i64 [ -6, %loop ], [ 281474976710655, %test ], [ %42, %then.1 ]
  %44 = sub i64 %24, %43
  %45 = add i128 %23, %22
  %46 = sext i64 %44 to i128
  %47 = xor i128 %45, %46
  %48 = mul i128 %22, %47
  %49 = add i8 %25, 7
  %50 = icmp ult i8 %49, -51
  br i1 %50, label %loop, label %exit

exit:
  %51 = phi i128 [ %48, %join.1 ]
  %52 = phi i128 [ %45, %join.1 ]
  %53 = phi i64 [ %44, %join.1 ]
  %54 = phi i8 [ %49, %join.1 ]
  %55 = getelementptr inbounds i128, ptr @g0, i64 5
  %56 = load i128, ptr %55, align 16
  %57 = getelementptr inbounds nuw i128, ptr @g0, i64 26
  store i128 1, ptr %57, align 16
  %58 = icmp ne i128 %56, 1152921504606846974
  br i1 %58, label %join.2, label %then.2

then.2:
  %59 = and i8 %54, 127
  %60 = or i8 %59, 1
  %61 = sdiv i8 %54, %60
  %62 = zext i8 %61 to i128
  br label %join.2

join.2:
  %63 = phi i128 [ %51, %exit ], [ %62, %then.2 ]
  %64 = phi i128 [ %52, %exit ], [ %4, %then.2 ]
  %65 = and i128 %63, 7
  switch i128 %65, label %case [
    i128 1, label %case.1
    i128 2, label %case.1
    i128 3, label %case
    i128 -18446744073709551616, label %case.1
    i128 5, label %case
  ]

case:
  %66 = mul i128 %64, %63
  %67 = mul i8 %54, %54
  %68 = and i8 %67, 3
  %69 = icmp eq i8 %68, 3
  %70 = xor i1 %69, true
  call void @llvm.assume(i1 %70)
  br label %join.3

case.1:
  %71 = add i128 %56, -170141183460469231731687303715884105728
  %72 = getelementptr inbounds i128, ptr @g0, i64 4
  %73 = load i128, ptr %72, align 16
  %74 = sub i128 %73, %71
  br label %join.3

join.3:
  %75 = phi i128 [ %66, %case ], [ %74, %case.1 ]
  %76 = phi i128 [ 1, %case ], [ %73, %case.1 ]
  %77 = phi i64 [ %53, %case ], [ 1, %case.1 ]
  br label %loop.1

loop.1:
  %78 = phi i128 [ 1, %join.3 ], [ %103, %next.1 ]
  %79 = phi i8 [ %54, %join.3 ], [ %97, %next.1 ]
  %80 = phi i64 [ 14, %join.3 ], [ %104, %next.1 ]
  %81 = add i64 %80, 1
  %82 = getelementptr inbounds i128, ptr @g0, i64 %81
  store i128 %12, ptr %82, align 16
  %83 = sub i8 %79, 127
  %84 = icmp ne i8 %54, %83
  br i1 %84, label %then.3, label %join.4

then.3:
  %85 = icmp sle i64 %77, 256
  br i1 %85, label %exit.1, label %next

next:
  %86 = select i1 %58, i1 true, i1 %85
  %87 = zext i1 %86 to i8
  br label %join.4

join.4:
  %88 = phi i8 [ %54, %loop.1 ], [ %87, %next ]
  %89 = phi i8 [ 127, %loop.1 ], [ %79, %next ]
  %90 = phi i128 [ %78, %loop.1 ], [ -170141183460469231731687303715884105728, %next ]
  %91 = sub i128 %90, 0
  %92 = add i128 0, %91
  %93 = icmp eq i8 %89, 2
  br i1 %93, label %exit.1, label %next.1

next.1:
  %94 = sub i128 -1, 0
  %95 = mul i128 -1, 0
  %96 = mul i128 -1, 0
  %97 = mul i8 %79, %88
  %98 = zext i8 %97 to i128
  %99 = sub i128 %98, %96
  %100 = xor i128 %99, %95
  %101 = xor i128 %100, %94
  %102 = sub i128 %101, %92
  %103 = xor i128 %78, %102
  %104 = add i64 %80, -1
  %105 = icmp sge i64 %104, 0
  br i1 %105, label %loop.1, label %exit.1, !llvm.loop !0

exit.1:
  %106 = phi i128 [ %75, %then.3 ], [ 0, %join.4 ], [ %103, %next.1 ]
  %107 = phi i8 [ %79, %then.3 ], [ %79, %join.4 ], [ %97, %next.1 ]
  %108 = and i64 %53, 31
  %109 = add i64 %108, 4
  br label %loop.2

loop.2:
  %110 = phi i8 [ %107, %exit.1 ], [ %118, %body ]
  %111 = phi i64 [ %77, %exit.1 ], [ %116, %body ]
  %112 = phi i64 [ 0, %exit.1 ], [ %119, %body ]
  %113 = icmp ult i64 %112, %109
  br i1 %113, label %body, label %exit.2

body:
  %114 = sub i128 %12, 0
  %115 = icmp slt i8 %110, %107
  %116 = select i1 %115, i64 %111, i64 %112
  %117 = trunc i64 %116 to i8
  store i128 %114, ptr @out, align 16
  %118 = sub i8 %110, %117
  %119 = add i64 %112, 3
  br label %loop.2

exit.2:
  %120 = phi i8 [ %110, %loop.2 ]
  %121 = phi i64 [ %111, %loop.2 ]
  %122 = icmp sle i8 %120, -128
  br i1 %122, label %join.5, label %then.4

then.4:
  %123 = and i64 %121, 15
  %124 = add i64 %123, 2
  br label %loop.3

loop.3:
  %125 = phi i128 [ %106, %then.4 ], [ %133, %body.1 ]
  %126 = phi i8 [ 1, %then.4 ], [ %131, %body.1 ]
  %127 = phi i128 [ 103, %then.4 ], [ %130, %body.1 ]
  %128 = phi i64 [ 0, %then.4 ], [ %134, %body.1 ]
  %129 = icmp ne i64 %128, %124
  br i1 %129, label %body.1, label %exit.3

body.1:
  store i128 %127, ptr %2, align 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 @g0, ptr %2, i64 16, i1 false)
  %130 = call i128 @llvm.smin.i128(i128 %127, i128 %76)
  %131 = add i8 %126, %120
  %132 = sext i8 %131 to i128
  store i128 %130, ptr @out.1, align 16
  %133 = add i128 %125, %132
  %134 = add i64 %128, 1
  br label %loop.3

exit.3:
  %135 = phi i128 [ %125, %loop.3 ]
  %136 = phi i8 [ %126, %loop.3 ]
  %137 = phi i128 [ %127, %loop.3 ]
  %138 = trunc i128 %137 to i8
  store i8 %136, ptr @out.2, align 1
  store i128 %135, ptr @out.3, align 16
  br label %join.5

join.5:
  %139 = phi i8 [ %107, %exit.2 ], [ %138, %exit.3 ]
  %140 = phi i8 [ %54, %exit.2 ], [ 2, %exit.3 ]
  %141 = or i8 %140, %107
  %142 = icmp ne i8 %107, 0
  %143 = and i8 %107, 127
  %144 = or i8 %143, 1
  %145 = srem i8 %140, %144
  %146 = and i8 %107, 127
  %147 = or i8 %146, 1
  %148 = sdiv i8 %140, %147
  %149 = select i1 %142, i8 %148, i8 %145
  br i1 %58, label %then.5, label %join.6

then.5:
  %150 = and i8 %149, 31
  %151 = add i8 %150, 5
  br label %loop.4

loop.4:
  %152 = phi i8 [ %141, %then.5 ], [ %155, %loop.4 ]
  %153 = phi i8 [ 0, %then.5 ], [ %156, %loop.4 ]
  call void @llvm.memset.p0.i64(ptr align 8 %1, i8 %153, i64 64, i1 false)
  %154 = getelementptr i64, ptr %1, i64 7
  store i64 -1, ptr %154, align 8
  %155 = add i8 %152, %139
  %156 = add i8 %153, 2
  %157 = icmp slt i8 %156, %151
  br i1 %157, label %loop.4, label %exit.4, !llvm.loop !1

exit.4:
  %158 = phi i8 [ %155, %loop.4 ]
  %159 = zext i8 %158 to i128
  br label %join.6

join.6:
  %160 = phi i128 [ %106, %join.5 ], [ %159, %exit.4 ]
  %161 = phi i8 [ 1, %join.5 ], [ %149, %exit.4 ]
  br i1 %58, label %then.6, label %join.7

then.6:
  %162 = udiv i8 %161, -128
  %163 = icmp slt i8 %162, -127
  %164 = zext i1 %163 to i64
  br label %join.7

join.7:
  %165 = phi i64 [ 1, %join.6 ], [ %164, %then.6 ]
  %166 = phi i128 [ %160, %join.6 ], [ %160, %then.6 ]
  %167 = phi i64 [ %121, %join.6 ], [ %77, %then.6 ]
  %168 = getelementptr inbounds nuw i8, ptr @g0, i64 352
  call void @llvm.memset.p0.i64(ptr %168, i8 69, i64 176, i1 false)
  br label %loop.5

loop.5:
  %169 = phi i128 [ -249, %join.7 ], [ %175, %loop.5 ]
  %170 = phi i8 [ -40, %join.7 ], [ %176, %loop.5 ]
  %171 = add i128 %169, %160
  %172 = lshr i128 %51, 127
  %173 = lshr i128 %172, 28
  %174 = xor i128 %173, %171
  store i8 %170, ptr @out.4, align 1
  %175 = xor i128 %169, %174
  %176 = add i8 %170, 5
  %177 = icmp ne i8 %176, 100
  br i1 %177, label %loop.5, label %exit.5

exit.5:
  %178 = phi i128 [ %175, %loop.5 ]
  %179 = add i64 %167, -128
  %180 = add i64 %167, %165
  %181 = add i64 %179, %180
  %182 = select i1 %58, ptr @g2, ptr @g1
  %183 = getelementptr inbounds nuw i64, ptr %182, i64 3
  %184 = icmp ugt i64 %179, 8796093022207
  %185 = select i1 %184, ptr @g1, ptr @g2
  br label %kernel

kernel:
  %186 = phi i64 [ 0, %exit.5 ], [ %190, %kernel ]
  %187 = getelementptr inbounds nuw i64, ptr %183, i64 %186
  %188 = load i64, ptr %187, align 1
  %189 = getelementptr inbounds i64, ptr %185, i64 %186
  store i64 %188, ptr %189, align 8
  %190 = add i64 %186, 1
  %191 = icmp slt i64 %190, 7
  br i1 %191, label %kernel, label %exit.6

exit.6:
  %192 = icmp uge i64 %181, %167
  br i1 %192, label %test.1, label %join.8

test.1:
  %193 = getelementptr inbounds nuw i64, ptr @g1, i64 2
  %194 = load i64, ptr %193, align 8
  %195 = icmp slt i64 %194, -145
  br i1 %195, label %then.7, label %join.8

then.7:
  %196 = getelementptr inbounds i128, ptr @g0, i64 17
  %197 = load i128, ptr %196, align 16
  %198 = add i64 %181, %53
  %199 = add i64 %181, %53
  %200 = add i64 %198, %199
  %201 = and i64 %167, 9223372036854775807
  %202 = or i64 %201, 1
  %203 = sdiv i64 %200, %202
  %204 = getelementptr inbounds i64, ptr @g1, i64 10
  store i64 %203, ptr %204, align 8
  %205 = load i128, ptr %196, align 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 @g1, ptr @g3, i64 8, i1 false)
  br label %loop.6

loop.6:
  %206 = phi i128 [ -170141183460469231731687303715884105728, %then.7 ], [ %214, %loop.6 ]
  %207 = phi i64 [ 9223372036854775807, %then.7 ], [ %212, %loop.6 ]
  %208 = phi i64 [ 0, %then.7 ], [ %215, %loop.6 ]
  %209 = add i64 %208, 2
  %210 = getelementptr i64, ptr @g4, i64 %209
  %211 = load i64, ptr %210, align 8
  %212 = mul i64 %207, %211
  %213 = sext i64 %212 to i128
  %214 = add i128 %206, %213
  %215 = add i64 %208, 1
  %216 = icmp slt i64 %215, 18
  br i1 %216, label %loop.6, label %exit.7, !llvm.loop !2

exit.7:
  %217 = phi i128 [ %214, %loop.6 ]
  %218 = phi i64 [ %212, %loop.6 ]
  %219 = sext i64 %218 to i128
  store i128 %217, ptr @out.5, align 16
  store i128 %205, ptr @out.6, align 16
  %220 = sub i128 %219, %197
  br label %join.8

join.8:
  %221 = phi i128 [ %178, %exit.6 ], [ 0, %test.1 ], [ %220, %exit.7 ]
  %222 = phi i128 [ 16, %exit.6 ], [ 170141183460469231731687303715884105727, %test.1 ], [ %217, %exit.7 ]
  %223 = phi i8 [ 1, %exit.6 ], [ %149, %test.1 ], [ %145, %exit.7 ]
  %224 = and i8 %223, 7
  switch i8 %224, label %case.2 [
    i8 0, label %case.3
    i8 2, label %case.5
    i8 3, label %case.2
    i8 4, label %case.4
    i8 5, label %case.3
  ]

case.2:
  %225 = icmp eq i128 %178, %222
  br i1 %225, label %then.8, label %join.9

then.8:
  %226 = and i64 %180, %167
  %227 = and i64 %180, %181
  %228 = xor i64 %226, %227
  %229 = sext i64 %228 to i128
  br label %join.9

join.9:
  %230 = phi i128 [ 144115188075855870, %case.2 ], [ %229, %then.8 ]
  %231 = phi i64 [ %77, %case.2 ], [ -2, %then.8 ]
  %232 = phi i64 [ %179, %case.2 ], [ %228, %then.8 ]
  %233 = sext i64 %232 to i128
  store i64 %231, ptr @out.7, align 8
  store i128 %230, ptr @out.8, align 16
  br label %join.10

case.3:
  %234 = icmp slt i1 %184, true
  %235 = select i1 %234, ptr @g0, ptr @g0
  call void @llvm.memset.p0.i64(ptr align 8 @g3, i8 3, i64 8, i1 false)
  br label %join.10

case.4:
  %236 = mul i64 %165, %165
  %237 = and i64 %236, 3
  %238 = icmp eq i64 %237, 2
  %239 = xor i1 %238, true
  call void @llvm.assume(i1 %239)
  br label %join.10

case.5:
  call void @llvm.memset.p0.i64(ptr align 8 @g4, i8 -128, i64 160, i1 false)
  %240 = trunc i128 %221 to i8
  %241 = mul i8 %240, %161
  %242 = and i8 %241, 0
  %243 = zext i8 %242 to i128
  br label %join.10

join.10:
  %244 = phi i128 [ %233, %join.9 ], [ %221, %case.3 ], [ %222, %case.4 ], [ %243, %case.5 ]
  %245 = phi i8 [ %223, %join.9 ], [ %223, %case.3 ], [ 2, %case.4 ], [ %241, %case.5 ]
  %246 = phi i64 [ %121, %join.9 ], [ %121, %case.3 ], [ -1, %case.4 ], [ %180, %case.5 ]
  store i8 %245, ptr @out.9, align 1
  store i128 %244, ptr @out.10, align 16
  store i128 %166, ptr @out.11, align 16
  ret i64 %246
}

declare void @llvm.assume(i1)

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

declare i128 @llvm.smin.i128(i128, i128)

!0 = distinct !{!0, !3}
!1 = distinct !{!1, !4}
!2 = distinct !{!2, !5}
!3 = !{!"llvm.loop.unroll.count", i32 2}
!4 = !{!"llvm.loop.interleave.count", i32 8}
!5 = !{!"llvm.loop.interleave.count", i32 8}
