; passes: loop-vectorize
; opt: -mcpu=cortex-a55 -force-vector-width=2
; entry: f
; input: float 5.000000e-01, i16 0, i16 -32, float 2.000000e+00
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

@g0 = global [16 x float] [float -4.931250e+01, float 1.000000e+01, float 3.500000e+00, float 0xC3F0000000000000, float 8.388592e+06, float -1.000000e+00, float -2.700000e+01, float 0x41E0000000000000, float -2.000000e+00, float -1.681250e+02, float 2.000000e+00, float 0.000000e+00, float 0x4652EEC2E0000000, float -1.050000e+01, float -2.500000e+01, float -3.800000e+01], align 4
@g1 = global [4 x i16] [i16 -32768, i16 -5, i16 -32767, i16 -32767], align 2
@out = global float 0.000000e+00, align 4
@out.1 = global <2 x i32> zeroinitializer, align 8
@out.2 = global float 0.000000e+00, align 4
@out.3 = global i16 0, align 2
@g2 = global [32 x i16] [i16 10, i16 32767, i16 0, i16 8, i16 -1, i16 0, i16 0, i16 32766, i16 -32766, i16 0, i16 -4, i16 256, i16 255, i16 8000, i16 11, i16 48, i16 32767, i16 1, i16 -128, i16 -103, i16 -32767, i16 3, i16 513, i16 1026, i16 -16384, i16 0, i16 -32767, i16 -10176, i16 2, i16 -32768, i16 6784, i16 256], align 2
@out.4 = global i32 0, align 4
@out.5 = global i32 0, align 4
@g3 = global [8 x i64] [i64 -9223372036854775807, i64 -100000, i64 2, i64 6, i64 -112, i64 1, i64 9223372036854775807, i64 -9223372036854775807], align 8
@g4 = global [4 x i64] [i64 3, i64 -9223372036854775808, i64 2, i64 1], align 8
@out.6 = global i64 0, align 8
@out.7 = global i64 0, align 8
@out.8 = global float 0.000000e+00, align 4
@out.9 = global i16 0, align 2

declare void @use.float(float)

declare i64 @get.i64(i64)

declare void @use.i16(i16)

declare void @use.i32(i32)

define i64 @f(float %0, i16 %1, i16 %2, float %3) {
entry:
  %4 = alloca [19 x float], align 4
  %5 = alloca [32 x i16], align 2
  %6 = alloca float, align 4
  store float %3, ptr %6, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr @g0, ptr %6, i64 4, i1 false)
  %7 = call float @llvm.floor.f32(float %0)
  %8 = getelementptr inbounds float, ptr @g0, i64 4
  %9 = sext i16 %2 to i32
  %10 = sext i16 %1 to i32
  %11 = sub i32 %9, %10
  %12 = ashr i32 %11, 1
  %13 = trunc i32 %12 to i16
  %14 = load i16, ptr @g1, align 1
  %15 = getelementptr nusw i16, ptr @g1, i64 1
  %16 = load i16, ptr %15, align 2
  %17 = getelementptr nuw i8, ptr @g1, i64 4
  %18 = load i16, ptr %17, align 2
  %19 = icmp uge i16 %14, 128
  %20 = select i1 %19, i16 %14, i16 %16
  %21 = icmp sle i16 %16, 139
  %22 = select i1 %21, i16 %18, i16 %16
  %23 = icmp sgt i16 %18, 256
  %24 = select i1 %23, i16 %14, i16 %18
  %25 = ashr i16 %20, 11
  %26 = ashr i16 %22, 8
  %27 = ashr i16 %24, 8
  %28 = and i16 %26, 15
  %29 = shl i16 %25, %28
  %30 = sub i16 %26, %27
  %31 = and i16 %25, 15
  %32 = shl i16 %27, %31
  %33 = add i16 %29, %29
  %34 = add i16 %30, %29
  %35 = add i16 %32, %29
  store i16 %33, ptr @g1, align 2
  %36 = getelementptr inbounds i16, ptr @g1, i64 1
  store i16 %34, ptr %36, align 2
  %37 = getelementptr inbounds nuw i8, ptr @g1, i64 4
  store i16 %35, ptr %37, align 1
  %38 = getelementptr inbounds float, ptr %6, i64 0
  store float %0, ptr %38, align 4
  store float %7, ptr %6, align 4
  %39 = call { i16, i1 } @llvm.sadd.with.overflow.i16(i16 %13, i16 %33)
  %40 = extractvalue { i16, i1 } %39, 0
  br label %loop

loop:
  %41 = phi i16 [ -32768, %entry ], [ %49, %loop ]
  %42 = phi i32 [ %9, %entry ], [ %47, %loop ]
  %43 = phi float [ %0, %entry ], [ %46, %loop ]
  %44 = phi i16 [ 0, %entry ], [ %50, %loop ]
  %45 = icmp slt i16 %41, %44
  %46 = select i1 %45, float %7, float %43
  %47 = add i32 %42, %11
  %48 = trunc i32 %47 to i16
  store float %46, ptr @out, align 4
  %49 = xor i16 %41, %48
  %50 = add nuw nsw i16 %44, 1
  %51 = icmp ule i16 %50, 1
  br i1 %51, label %loop, label %exit

exit:
  %52 = phi i16 [ %49, %loop ]
  %53 = phi i32 [ %47, %loop ]
  %54 = phi float [ %46, %loop ]
  %55 = phi i16 [ %50, %loop ]
  br label %loop.1

loop.1:
  %56 = phi i16 [ %55, %exit ], [ %76, %loop.1 ]
  %57 = phi i16 [ -16383, %exit ], [ %74, %loop.1 ]
  %58 = phi i16 [ 0, %exit ], [ %77, %loop.1 ]
  %59 = getelementptr nuw float, ptr %8, i64 8
  %60 = load float, ptr %59, align 4
  %61 = ashr i32 %53, 1
  %62 = and i32 %53, 31
  %63 = ashr i32 -32767, %62
  %64 = and i32 %63, 31
  %65 = lshr i32 %61, %64
  %66 = and i32 %63, 31
  %67 = lshr i32 %63, %66
  %68 = sub i32 %65, 2
  %69 = lshr i32 %67, 30
  %70 = insertelement <2 x i32> poison, i32 %68, i32 0
  %71 = insertelement <2 x i32> %70, i32 %69, i32 1
  %72 = getelementptr nusw i8, ptr %8, i64 4
  call void @llvm.memmove.p0.p0.i64(ptr align 4 %72, ptr %8, i64 40, i1 false)
  %73 = call float @llvm.floor.f32(float %54)
  %74 = sub nuw i16 %57, 1
  call void @use.float(float %73)
  store <2 x i32> %71, ptr @out.1, align 8
  call void @use.float(float %60)
  %75 = add nuw i16 %74, %58
  %76 = xor i16 %56, %75
  %77 = add i16 %58, 1
  %78 = icmp sle i16 %77, 9
  br i1 %78, label %loop.1, label %exit.1

exit.1:
  %79 = phi i16 [ %76, %loop.1 ]
  %80 = phi i16 [ %74, %loop.1 ]
  %81 = getelementptr inbounds float, ptr @g0, i64 13
  store float 3.231250e+01, ptr %81, align 1
  %82 = icmp ult i16 %80, 9
  %83 = ashr i16 %80, 7
  %84 = select i1 %82, i16 %80, i16 %83
  %85 = and i16 %84, 255
  br label %loop.2

loop.2:
  %86 = phi i16 [ 4096, %exit.1 ], [ %116, %loop.2 ]
  %87 = phi i16 [ %85, %exit.1 ], [ %117, %loop.2 ]
  %88 = call float @llvm.ceil.f32(float %7)
  %89 = load float, ptr %6, align 4
  %90 = fadd float %89, %54
  store float %90, ptr %6, align 4
  %91 = load float, ptr %8, align 4
  %92 = getelementptr inbounds nuw float, ptr %8, i64 1
  %93 = load float, ptr %92, align 4
  %94 = fsub nnan ninf float %91, %93
  %95 = fsub ninf float %93, %93
  %96 = getelementptr inbounds float, ptr @g0, i64 0
  store float %94, ptr %96, align 1
  %97 = getelementptr i8, ptr @g0, i64 4
  store float %95, ptr %97, align 4
  %98 = and i16 %84, -32768
  %99 = icmp ne i16 %98, -32768
  %100 = or i16 11, -32768
  %101 = select i1 %99, i16 %100, i16 11
  %102 = icmp ule i16 %101, 3
  %103 = sub i16 %101, 0
  %104 = select i1 %102, i16 3, i16 %103
  %105 = add i16 %104, %55
  %106 = fadd float %3, %94
  %107 = add i16 %101, 1
  %108 = xor i16 %107, -1
  %109 = uitofp i16 %108 to float
  %110 = sitofp i16 %107 to float
  %111 = fmul float %109, %110
  %112 = call i16 @llvm.fptoui.sat.i16.f32(float %111)
  %113 = call i16 @llvm.smax.i16(i16 %112, i16 -128)
  %114 = call i16 @llvm.smin.i16(i16 %113, i16 127)
  store float %106, ptr @out.2, align 4
  %115 = sub i16 %114, %105
  tail call void @use.float(float %88)
  store i16 %87, ptr @out.3, align 2
  %116 = xor i16 %86, %115
  %117 = udiv i16 %87, 3
  %118 = icmp eq i16 %117, 0
  br i1 %118, label %exit.2, label %loop.2

exit.2:
  %119 = phi i16 [ %116, %loop.2 ]
  %120 = shl i16 %83, 13
  %121 = and i16 %120, 7
  call void @llvm.memset.p0.i64(ptr align 2 %5, i8 1, i64 64, i1 false)
  %122 = icmp sge i16 %55, %121
  %123 = select i1 %122, ptr @g2, ptr %5
  %124 = and i16 %119, 3
  %125 = getelementptr inbounds i16, ptr %123, i16 %124
  %126 = getelementptr inbounds i16, ptr %5, i64 26
  br label %kernel

kernel:
  %127 = phi i64 [ 0, %exit.2 ], [ %132, %kernel ]
  %128 = phi ptr [ %5, %exit.2 ], [ %133, %kernel ]
  %129 = getelementptr inbounds i16, ptr %125, i64 %127
  %130 = load i16, ptr %129, align 2
  %131 = getelementptr nuw i16, ptr %5, i64 %127
  store i16 %130, ptr %131, align 2
  %132 = add nsw i64 %127, 1
  %133 = getelementptr i16, ptr %128, i64 1
  %134 = icmp ult ptr %133, %126
  br i1 %134, label %kernel, label %exit.3

exit.3:
  br label %loop.3

loop.3:
  %135 = phi i16 [ %52, %exit.3 ], [ %160, %exit.4 ]
  %136 = phi i16 [ %79, %exit.3 ], [ %159, %exit.4 ]
  %137 = phi i16 [ %121, %exit.3 ], [ %158, %exit.4 ]
  %138 = phi i16 [ 0, %exit.3 ], [ %161, %exit.4 ]
  %139 = icmp samesign ule i16 %138, 4
  br i1 %139, label %body, label %exit.5

body:
  br label %loop.4

loop.4:
  %140 = phi i16 [ %40, %body ], [ %152, %loop.4 ]
  %141 = phi float [ %7, %body ], [ %149, %loop.4 ]
  %142 = phi i32 [ 0, %body ], [ %148, %loop.4 ]
  %143 = phi i16 [ 32762, %body ], [ %153, %loop.4 ]
  call void @llvm.memset.p0.i64(ptr align 4 %4, i8 8, i64 76, i1 false)
  %144 = shl nsw i16 %138, 1
  %145 = zext i16 %144 to i64
  %146 = getelementptr inbounds float, ptr %4, i64 %145
  %147 = load float, ptr %146, align 4
  %148 = add i32 %142, %12
  %149 = fadd nnan ninf float %141, 7.812500e+00
  %150 = call i16 @llvm.fptoui.sat.i16.f32(float %149)
  store i32 %148, ptr @out.4, align 4
  call void @use.float(float %147)
  %151 = add i16 %150, %143
  %152 = add i16 %140, %151
  %153 = add i16 %143, 2
  %154 = icmp eq i16 %153, -32726
  br i1 %154, label %exit.4, label %loop.4

exit.4:
  %155 = phi i16 [ %152, %loop.4 ]
  %156 = phi nnan float [ %149, %loop.4 ]
  %157 = phi i32 [ %148, %loop.4 ]
  %158 = add i16 %137, %155
  %159 = and i16 %136, %158
  store i32 %157, ptr @out.5, align 4
  call void @use.float(float %156)
  %160 = add nuw nsw i16 %135, %159
  %161 = add i16 %138, 1
  br label %loop.3

exit.5:
  %162 = phi i16 [ %135, %loop.3 ]
  %163 = phi i16 [ %136, %loop.3 ]
  %164 = phi i16 [ %137, %loop.3 ]
  %165 = xor i32 %11, %53
  %166 = call float @llvm.fabs.f32(float %3)
  %167 = fadd float %166, %3
  %168 = load i16, ptr %5, align 2
  %169 = getelementptr inbounds i8, ptr %5, i64 2
  %170 = load i16, ptr %169, align 2
  %171 = getelementptr inbounds nuw i16, ptr %5, i64 2
  %172 = load i16, ptr %171, align 2
  %173 = xor i16 %168, %80
  %174 = xor i16 %170, %80
  %175 = xor i16 %172, %80
  %176 = getelementptr inbounds i8, ptr %5, i64 0
  store i16 %173, ptr %176, align 2
  %177 = getelementptr inbounds i16, ptr %5, i64 1
  store i16 %174, ptr %177, align 2
  %178 = getelementptr inbounds nuw i16, ptr %5, i64 2
  store i16 %175, ptr %178, align 2
  %179 = call i64 @llvm.fptoui.sat.i64.f32(float %167)
  %180 = tail call i64 @get.i64(i64 %179)
  %181 = and i64 %179, 63
  %182 = ashr i64 %180, %181
  %183 = icmp ne i64 %182, -1024
  %184 = add nsw i64 %180, %179
  %185 = or i64 %180, %179
  %186 = select i1 %183, i64 %185, i64 %184
  %187 = and i64 %184, 63
  %188 = lshr i64 %185, %187
  %189 = fsub float 0.000000e+00, %166
  %190 = and i64 %179, 3
  %191 = add nuw nsw i64 %190, 1
  br label %loop.5

loop.5:
  %192 = phi i16 [ %164, %exit.5 ], [ %215, %body.1 ]
  %193 = phi nnan float [ %189, %exit.5 ], [ %213, %body.1 ]
  %194 = phi i64 [ 0, %exit.5 ], [ %216, %body.1 ]
  %195 = icmp samesign ne i64 %194, %191
  br i1 %195, label %body.1, label %exit.6

body.1:
  %196 = shl i64 %194, 1
  %197 = getelementptr nuw i64, ptr @g3, i64 %196
  %198 = load i64, ptr %197, align 8
  %199 = load i64, ptr @g4, align 8
  %200 = getelementptr inbounds nuw i64, ptr @g4, i64 1
  %201 = load i64, ptr %200, align 8
  %202 = getelementptr inbounds i64, ptr @g4, i64 2
  %203 = load i64, ptr %202, align 8
  %204 = getelementptr inbounds nuw i64, ptr @g4, i64 3
  %205 = load i64, ptr %204, align 8
  %206 = mul i64 %199, %203
  %207 = xor i64 %201, %203
  %208 = mul nuw nsw i64 %203, %203
  %209 = mul i64 %205, %203
  store i64 %206, ptr @g3, align 8
  %210 = getelementptr i64, ptr @g3, i64 1
  store i64 %207, ptr %210, align 8
  %211 = getelementptr nusw i64, ptr @g3, i64 2
  store i64 %208, ptr %211, align 1
  %212 = getelementptr nuw i64, ptr @g3, i64 3
  store i64 %209, ptr %212, align 8
  %213 = fadd nnan float %193, %189
  %214 = call i16 @llvm.fptoui.sat.i16.f32(float %213)
  store i64 %198, ptr @out.6, align 8
  %215 = sub i16 %192, %214
  %216 = add nuw i64 %194, 1
  br label %loop.5, !llvm.loop !0

exit.6:
  %217 = phi i16 [ %192, %loop.5 ]
  %218 = phi float [ %193, %loop.5 ]
  %219 = phi i64 [ %194, %loop.5 ]
  %220 = and i64 %179, 3
  %221 = add nsw i64 %220, 3
  br label %loop.6

loop.6:
  %222 = phi i16 [ %217, %exit.6 ], [ %227, %loop.6 ]
  %223 = phi i32 [ %53, %exit.6 ], [ %225, %loop.6 ]
  %224 = phi i64 [ 0, %exit.6 ], [ %228, %loop.6 ]
  %225 = add i32 %223, 1
  %226 = trunc i32 %225 to i16
  store i64 %224, ptr @out.7, align 8
  %227 = xor i16 %222, %226
  %228 = add nsw i64 %224, 3
  %229 = icmp ult i64 %228, %221
  br i1 %229, label %loop.6, label %exit.7

exit.7:
  %230 = phi i16 [ %227, %loop.6 ]
  %231 = phi i32 [ %225, %loop.6 ]
  %232 = phi i64 [ %228, %loop.6 ]
  %233 = load i64, ptr @g3, align 8
  %234 = getelementptr nusw i64, ptr @g3, i64 1
  %235 = load i64, ptr %234, align 8
  %236 = icmp ugt i64 %233, 1
  %237 = select i1 %236, i64 %233, i64 %235
  %238 = icmp eq i64 %235, 1
  %239 = select i1 %238, i64 %233, i64 %235
  store i64 %237, ptr @g4, align 8
  %240 = getelementptr i64, ptr @g4, i64 1
  store i64 %239, ptr %240, align 8
  %241 = and i64 %235, 31
  %242 = getelementptr inbounds i16, ptr %5, i64 %241
  %243 = load i16, ptr %242, align 2
  store float %189, ptr %6, align 4
  %244 = call i16 @llvm.umin.i16(i16 %243, i16 -1)
  %245 = icmp ult i16 %244, %163
  %246 = and i64 %239, 3
  %247 = add nuw i64 %246, 2
  br label %loop.7

loop.7:
  %248 = phi i64 [ -2199023255552, %exit.7 ], [ %256, %loop.7 ]
  %249 = phi i16 [ 7, %exit.7 ], [ %253, %loop.7 ]
  %250 = phi i64 [ 0, %exit.7 ], [ %257, %loop.7 ]
  %251 = getelementptr inbounds float, ptr @g0, i64 10
  %252 = load float, ptr %251, align 4
  %253 = sub nuw i16 %249, 1
  %254 = sext i16 %253 to i64
  store float %252, ptr @out.8, align 4
  %255 = add nsw i64 %254, %250
  %256 = sub i64 %248, %255
  %257 = add i64 %250, 1
  %258 = icmp ne i64 %257, %247
  br i1 %258, label %loop.7, label %exit.8

exit.8:
  %259 = phi i64 [ %256, %loop.7 ]
  %260 = phi i16 [ %253, %loop.7 ]
  %261 = load float, ptr %6, align 4
  call void @use.float(float %261)
  call void @use.i16(i16 %260)
  %262 = sext i1 %245 to i64
  %263 = xor i64 %259, %262
  %264 = sub i64 %263, %232
  %265 = zext i32 %231 to i64
  %266 = sub nuw i64 %264, %265
  %267 = zext i16 %230 to i64
  %268 = add i64 %266, %267
  %269 = xor i64 %268, %219
  call void @use.float(float %218)
  %270 = xor i64 %269, %188
  %271 = xor i64 %270, %186
  tail call void @use.i32(i32 %165)
  store i16 %162, ptr @out.9, align 2
  ret i64 %271
}

declare float @llvm.ceil.f32(float)

declare float @llvm.fabs.f32(float)

declare float @llvm.floor.f32(float)

declare i16 @llvm.fptoui.sat.i16.f32(float)

declare i64 @llvm.fptoui.sat.i64.f32(float)

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)

declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

declare { i16, i1 } @llvm.sadd.with.overflow.i16(i16, i16)

declare i16 @llvm.smax.i16(i16, i16)

declare i16 @llvm.smin.i16(i16, i16)

declare i16 @llvm.umin.i16(i16, i16)

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 4}
