; A lane of a masked load gets an `inbounds` address from a base outside its object.
; blame: scalarize-masked-mem-intrin
; report: none found
; miscompile: 22
; passes: scalarize-masked-mem-intrin
; entry: f
; input:
@g1 = global [2 x i8] zeroinitializer, align 32

define void @f() {
entry:
  %v1 = call <2 x i16> @llvm.masked.load.v2i16.p0(ptr getelementptr (i8, ptr @g1, i64 -2), <2 x i1> <i1 false, i1 true>, <2 x i16> zeroinitializer)
  ret void
}

declare <2 x i16> @llvm.masked.load.v2i16.p0(ptr, <2 x i1>, <2 x i16>)
