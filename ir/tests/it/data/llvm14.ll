@a = global i32 0
@b = extern_weak global i32
@folded = global i64 select (i1 icmp eq (ptr @b, ptr null), i64 zext (i32 ptrtoint (ptr @a to i32) to i64), i64 and (i64 ptrtoint (ptr @b to i64), i64 4096))

define void @f(ptr nocapture %p, <2 x i8> %v) argmemonly readonly !dbg !2 {
  %slot = alloca i8
  call void @llvm.lifetime.start.p0(i64 1, ptr %slot)
  call void @llvm.dbg.value(metadata ptr %p, metadata !3, metadata !DIExpression()), !dbg !4
  call void @llvm.va_end(ptr %p)
  %mixed = shufflevector <2 x i8> %v, <2 x i8> undef, <2 x i32> <i32 undef, i32 0>
  ret void
}

declare void @llvm.lifetime.start.p0(i64, ptr)
declare void @llvm.dbg.value(metadata, metadata, metadata)
declare void @llvm.va_end(ptr)

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!5}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1)
!1 = !DIFile(filename: "old.c", directory: "")
!2 = distinct !DISubprogram(name: "f", spFlags: DISPFlagDefinition, unit: !0)
!3 = !DILocalVariable(name: "p", scope: !2)
!4 = !DILocation(line: 1, scope: !2)
!5 = !{i32 2, !"Debug Info Version", i32 3}
