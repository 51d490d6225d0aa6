; A constant byte is lost when a `bitcast` becomes `insertelement`.
; blame: instcombine
; fixed: 18
; report: https://github.com/llvm/llvm-project/issues/84025
; passes: instcombine
; miscompile: 14
; ok: 19 22
; input: i8 7
; expected: <0, 0, 33, 7>   got: <0, 0, 0, 7>

define <4 x i8> @f(i8 %b) {
  %w = zext i8 %b to i16
  %up = shl i16 %w, 8
  %pair = or i16 %up, 33
  %ww = zext i16 %pair to i32
  %top = shl i32 %ww, 16
  %out = bitcast i32 %top to <4 x i8>
  ret <4 x i8> %out
}
