; A freeze that stays for another use must not be copied into a vector.
; passes: slp-vectorizer<bonus=100>
; entry: f
; input:
define i8 @f() {
entry:
  %v1 = freeze i8 0
  %v2 = freeze i8 poison
  %v3 = add i8 %v2, %v1
  %v4 = add i8 %v2, %v3
  ret i8 %v4
}
