source_filename = "rare \22 \5C \FF.ll"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"
module asm "nop"

%0 = type { i8, %packed }
%packed = type <{ i8, i32 }>
%"quoted type" = type opaque
$group = comdat largest

@0 = private unnamed_addr constant [3 x i8] c"a\00\FF", align 1
@wide = global i300 -123456789012345678901234567890123456789012345678901234567890
@floats = global { half, bfloat, float, double, x86_fp80, fp128 } { half 0xH3C00, bfloat 0xR3F80, float 0x7FF4000000000000, double 1.5e+300, x86_fp80 0xK3FFF8000000000000000, fp128 0xL00000000000000014000000000000000 }
@nested = internal thread_local(initialexec) global %0 { i8 u0xFF, %packed <{ i8 1, i32 poison }> }, section "data", comdat($group), !note !0 #1
@outside = external hidden addrspace(1) global %"quoted type"
@offset = weak_odr global i64 sub (i64 ptrtoint (ptr getelementptr inbounds nuw inrange(-1, 2) (i8, ptr @0, i64 1) to i64), i64 ptrtoint (ptr @wide to i64))
@labels = global [2 x ptr] [ptr blockaddress(@jumps, %left), ptr dso_local_equivalent @outer]
@other = alias i300, ptr @wide
@chosen = ifunc void (), ptr @resolver

declare extern_weak noundef range(i8 1, -1) i8 @outer(ptr captures(address, ret: address, provenance) initializes((0, 4)) byval(i32) align 4, float nofpclass(nan nzero), ...) #0
declare i32 @personality(...)

define fastcc ptr @resolver() section "boot" align 16 prefix i32 7 {
  ret ptr null
}

define void @jumps(ptr %to, i8 %"1") personality ptr @personality {
  indirectbr ptr %to, [label %left, label %"right side"]
left:
  switch i8 %"1", label %left [ i8 0, label %"right side" i8 -1, label %1 ]
"right side":
  %r = invoke i8 (ptr, float, ...) @outer(ptr byval(i32) %to, float -0.0, i8 3) [ "deopt"(i8 1) ] to label %1 unwind label %pad
1:
  callbr void asm sideeffect "", "!i"() to label %end [label %left]
pad:
  %caught = landingpad { ptr, i32 } cleanup catch ptr null filter [0 x ptr] zeroinitializer
  resume { ptr, i32 } %caught
end:
  unreachable
}

define <2 x i8> @operations(ptr %p, <2 x i8> %v, <vscale x 2 x i8> %s, float %f, ...) !dbg !3 {
  %slot = alloca i8, i64 4, align 2
    #dbg_declare(ptr %slot, !5, !DIExpression(DW_OP_plus_uconst, 1), !6)
    #dbg_value(!DIArgList(i8 %later, i8 3), !5, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !6)
  %later = load atomic volatile i8, ptr %p syncscope("agent") acquire, align 1, !range !{i8 0, i8 9}, !dbg !6
  %pair = cmpxchg weak ptr %p, i8 0, i8 %later acq_rel monotonic
  atomicrmw volatile usub_sat ptr %p, i8 1 seq_cst
  fence release
  %flag = extractvalue { i8, i1 } %pair, 1
  %next = va_arg ptr %p, i32
  %small = trunc nuw nsw i32 %next to i8
  %same = icmp samesign ult i8 %small, 3
  %sum = fadd reassoc nsz float %f, 1.0
  %root = notail call fast float @llvm.sqrt.f32(float %sum)
  %splat = add <vscale x 2 x i8> %s, splat (i8 1)
  %many = getelementptr nusw i8, ptr %p, <2 x i8> %v
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 4), "nonnull"(ptr %p) ]
  %mixed = shufflevector <2 x i8> %v, <2 x i8> splat (i8 7), <2 x i32> <i32 3, i32 poison>
  ret <2 x i8> %mixed
}

attributes #0 = { nounwind alignstack=16 memory(read, argmem: readwrite, errnomem: none) uwtable(sync) vscale_range(1,4) "key"="value" "flag" }
attributes #1 = { "bss-section"="zeros" }

!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!7}
!odd\20name = !{!0}
!0 = distinct !{!0, null, !"text", ptr @wide}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, isOptimized: true, emissionKind: FullDebug)
!2 = !DIFile(filename: "rare.c", directory: "")
!3 = distinct !DISubprogram(name: "operations", file: !2, type: !4, flags: DIFlagPrototyped | DIFlagArtificial, spFlags: DISPFlagDefinition, unit: !1)
!4 = !DISubroutineType(types: !{null})
!5 = !DILocalVariable(name: "x", scope: !3)
!6 = !DILocation(line: 1, column: 2, scope: !3)
!7 = !{i32 2, !"Debug Info Version", i32 3}
