; A negation with a poison lane is reused.
; blame: reassociate
; fixed: 16
; report: https://github.com/llvm/llvm-project/issues/57683
; passes: reassociate
; miscompile: 14
; ok: 19 22
; input: <2 x i16> <i16 3, i16 4>, <2 x i16> <i16 10, i16 20>
; expected: <4, 13>   got: <4, poison>

define <2 x i16> @f(<2 x i16> %v, <2 x i16> %w) {
  %half = sub <2 x i16> <i16 0, i16 poison>, %v
  %splat = shufflevector <2 x i16> %half, <2 x i16> poison, <2 x i32> zeroinitializer
  %diff = sub <2 x i16> %w, %v
  %out = add <2 x i16> %diff, %splat
  ret <2 x i16> %out
}
