; Every kind of debug-information node, with its rarer fields.
@g = global i32 0, code_model "large", no_sanitize_address, !dbg !30
@signed = global ptr ptrauth (ptr @g, i32 2, i64 7)
@wide = global { ppc_fp128, <2 x half>, [2 x i128] } { ppc_fp128 0xM3FF00000000000000000000000000001, <2 x half> <half 0xH3C00, half 0xH8000>, [2 x i128] [i128 -1, i128 18446744073709551615] }

declare !dbg !21 range(i128 -5, 18446744073709551616) i128 @make(i64, target("handle", i8, 3)) allocsize(0) allockind("alloc,zeroed")
declare i64 @llvm.read_register.i64(metadata)

define i64 @f(i64 %x) gc "shadow-stack" !dbg !20 {
  %slot = alloca i64, align 4294967296, !DIAssignID !40
    #dbg_assign(i64 %x, !23, !DIExpression(DW_OP_LLVM_convert, 32, DW_ATE_signed, DW_OP_stack_value, DW_OP_LLVM_fragment, 0, 8), !40, ptr %slot, !DIExpression(DW_OP_deref), !26)
    #dbg_label(!24, !26)
    #dbg_value(!{}, !23, !DIExpression(), !26)
  %sp = call i64 @llvm.read_register.i64(metadata !{!"sp"}), !dbg !27
    #dbg_value(i64 %sp, !23, !DIExpression(DW_OP_constu, 18446744073709551615, DW_OP_and, DW_OP_stack_value), !26)
  ret i64 %sp, !dbg !27
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!50, !51}
!all = !{!5, !6, !7, !8, !9, !12, !14, !16, !17, !18, !19, !32, !33, !34, !35, !36, !37, !38}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_C_plus_plus, sourceLanguageVersion: 201703, file: !1, producer: "p", flags: "-x", splitDebugFilename: "a.dwo", emissionKind: FullDebug, globals: !{!30}, imports: !{!DIImportedEntity(tag: DW_TAG_imported_module, scope: !0, entity: !15, file: !1, line: 3)}, macros: !{!2}, dwoId: 18446744073709551615, splitDebugInlining: false, nameTableKind: None, sysroot: "/", sdk: "s")
!1 = !DIFile(filename: "a.c", directory: "/", checksumkind: CSK_MD5, checksum: "000102030405060708090a0b0c0d0e0f", source: "int a;\0A")
!2 = !DIMacroFile(line: 1, file: !1, nodes: !{!DIMacro(type: DW_MACINFO_define, line: 2, name: "A", value: "1")})
!4 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed, flags: DIFlagBigEndian)
!5 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "odd", size: 32, dataSize: 17, num_extra_inhabitants: 2)
!6 = !DIFixedPointType(name: "q", size: 32, encoding: DW_ATE_signed_fixed, kind: Rational, numerator: 1234, denominator: 5678)
!7 = !DIFixedPointType(name: "b", size: 32, encoding: DW_ATE_unsigned_fixed, kind: Binary, factor: -4)
!8 = !DIStringType(name: "s", stringLength: !23, stringLocationExpression: !DIExpression(DW_OP_push_object_address, DW_OP_deref), size: 8)
!9 = !DIDerivedType(tag: DW_TAG_LLVM_ptrauth_type, baseType: !10, ptrAuthKey: 2, ptrAuthIsAddressDiscriminated: true, ptrAuthExtraDiscriminator: 1234)
!10 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64, dwarfAddressSpace: 0)
!11 = !DIDerivedType(tag: DW_TAG_member, name: "m", scope: !12, baseType: !4, size: 3, offset: !DIExpression(DW_OP_constu, 3), flags: DIFlagPublic | DIFlagBitField, extraData: i64 0)
!12 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "C", size: 64, flags: DIFlagVirtualInheritance, elements: !{!11}, runtimeLang: DW_LANG_ObjC, vtableHolder: !12, identifier: "_ZTS1C", templateParams: !{!DITemplateTypeParameter(name: "T", type: !4, defaulted: true), !DITemplateValueParameter(name: "N", type: !4, value: i64 7)})
!14 = !DICompositeType(tag: DW_TAG_enumeration_type, enumKind: DW_APPLE_ENUM_KIND_Closed, elements: !{!DIEnumerator(name: "a", value: -1), !DIEnumerator(name: "b", value: 18446744073709551615, isUnsigned: true), !DIEnumerator(name: "c", value: -170141183460469231731687303715884105728), !DIEnumerator(name: "d", value: 0)})
!15 = !DINamespace(name: "n", scope: null, exportSymbols: true)
!16 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, rank: 2, elements: !{!DISubrange(count: -1, lowerBound: 0), !DISubrange(count: !23), !DIGenericSubrange(lowerBound: !DIExpression(DW_OP_constu, 1), upperBound: !23, stride: !DIExpression(DW_OP_constu, 8))})
!17 = !DISubrangeType(name: "r", size: 8, baseType: !4, lowerBound: i64 -3, upperBound: i64 9)
!18 = !DIModule(scope: null, name: "M", configMacros: "-DX", includePath: "/i", apinotes: "n", file: !1, line: 4, isDecl: true)
!19 = !GenericDINode(tag: DW_TAG_entry_point, header: "h", operands: {!1, null})
!20 = distinct !DISubprogram(name: "f", linkageName: "_Z1f", scope: !15, file: !1, line: 5, type: !22, scopeLine: 6, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !{!23, !24}, keyInstructions: true)
!21 = !DISubprogram(name: "make", scope: !12, type: !22, containingType: !12, virtualIndex: 2, thisAdjustment: -8, isLocal: true, isDefinition: false, virtuality: DW_VIRTUALITY_pure_virtual)
!22 = !DISubroutineType(cc: DW_CC_LLVM_AAPCS_VFP, flags: DIFlagLValueReference, types: !{!4, null})
!23 = !DILocalVariable(name: "x", arg: 1, scope: !20, file: !1, line: 5, type: !4, align: 64, flags: DIFlagArtificial)
!24 = !DILabel(scope: !20, name: "l", file: !1, line: 7, column: 2, isArtificial: true, coroSuspendIdx: 0)
!25 = !DILexicalBlockFile(scope: !28, discriminator: 2)
!26 = !DILocation(line: 0, scope: !20)
!27 = !DILocation(line: 8, column: 1, scope: !25, isImplicitCode: true, atomGroup: 3, atomRank: 1)
!28 = distinct !DILexicalBlock(scope: !20, file: !1, line: 6, column: 3)
!29 = distinct !DILocation(line: 3, scope: !20)
!30 = !DIGlobalVariableExpression(var: !31, expr: !DIExpression())
!31 = distinct !DIGlobalVariable(name: "g", scope: !0, file: !1, line: 1, type: !4, isLocal: true)
!32 = !DICommonBlock(scope: !20, declaration: !31, name: "c", file: !1, line: 9)
!33 = !DIObjCProperty(name: "p", file: !1, line: 2, setter: "setP", getter: "getP", attributes: 7, type: !4)
!34 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !12, baseType: !12, flags: DIFlagIndirectVirtualBase)
!35 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", size: !DIExpression(DW_OP_constu, 8))
!36 = !DILocation(line: 2, scope: !20, inlinedAt: !29)
!37 = !DIFile(filename: "", directory: "", source: "")
!38 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_template_param, name: "U", value: !"vector")
!40 = distinct !DIAssignID()
!50 = !{i32 2, !"Debug Info Version", i32 3}
!51 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
