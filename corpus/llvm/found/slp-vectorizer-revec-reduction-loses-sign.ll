; A reduction of sign-extended vectors of truths is zero-extended.
; blame: slp-vectorizer
; report: none found
; miscompile: 22
; passes: slp-vectorizer
; opt: -slp-threshold=-99999 -slp-revec
; entry: f
; input: <1 x i8> zeroinitializer, <1 x i8> zeroinitializer, <1 x i8> <i8 1>, <1 x i8> zeroinitializer
define <1 x i8> @f(<1 x i8> %x, <1 x i8> %y, <1 x i8> %z, <1 x i8> %w) {
entry:
  %v1 = icmp ne <1 x i8> %x, %y
  %v2 = sext <1 x i1> %v1 to <1 x i8>
  %v3 = sext <1 x i1> <i1 true> to <1 x i8>
  %v4 = xor <1 x i8> %v2, %v3
  %v5 = sext <1 x i1> <i1 true> to <1 x i8>
  %v6 = xor <1 x i8> %v4, %v5
  %v7 = sext <1 x i1> <i1 true> to <1 x i8>
  %v8 = xor <1 x i8> %v6, %v7
  %v9 = sext <1 x i1> <i1 true> to <1 x i8>
  %v10 = xor <1 x i8> %v8, %v9
  %v11 = icmp ne <1 x i8> %z, %w
  %v12 = sext <1 x i1> %v11 to <1 x i8>
  %v13 = xor <1 x i8> %v10, %v12
  %v14 = sext <1 x i1> %v11 to <1 x i8>
  %v15 = xor <1 x i8> %v13, %v14
  %v16 = sext <1 x i1> %v11 to <1 x i8>
  %v17 = xor <1 x i8> %v15, %v16
  ret <1 x i8> %v17
}
