; A divisor is narrowed to one bit because no bit of the remainder is used, and becomes zero.
; blame: slp-vectorizer
; report: none found
; miscompile: 22
; ok: 14 19
; passes: slp-vectorizer
; opt: -slp-threshold=-1000
; entry: f
; input: i8 1, i8 1, i8 0
define i8 @f(i8 %x, i8 %y, i8 %z) {
entry:
  %v1 = add i8 %x, %y
  %v2 = sext i8 %z to i16
  %v3 = sext i8 %v1 to i16
  %v4 = urem i16 %v2, %v3
  %v5 = shl i16 %v4, 8
  %v6 = trunc i16 %v5 to i8
  ret i8 %v6
}
