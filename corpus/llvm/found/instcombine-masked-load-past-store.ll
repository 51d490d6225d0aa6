; A masked load joins its `select`, and so moves below a store to the same memory.
; blame: instcombine
; report: https://github.com/llvm/llvm-project/issues/215453
; miscompile: 22
; passes: instcombine
; entry: f
; input: ptr @g1, <4 x i1> <i1 true, i1 true, i1 true, i1 true>, <4 x i16> zeroinitializer, <4 x i16> <i16 3, i16 3, i16 3, i16 3>
@g1 = global <4 x i16> zeroinitializer

define <4 x i16> @f(ptr %x, <4 x i1> %y, <4 x i16> %z, <4 x i16> %w) {
entry:
  %v1 = call <4 x i16> @llvm.masked.load.v4i16.p0(ptr %x, <4 x i1> %y, <4 x i16> %z)
  store <4 x i16> <i16 3, i16 3, i16 3, i16 3>, ptr @g1, align 8
  %v2 = select <4 x i1> %y, <4 x i16> %v1, <4 x i16> %w
  ret <4 x i16> %v2
}

declare <4 x i16> @llvm.masked.load.v4i16.p0(ptr, <4 x i1>, <4 x i16>)
