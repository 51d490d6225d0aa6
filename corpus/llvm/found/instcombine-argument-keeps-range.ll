; An argument loses undemanded bits and keeps its `range`.
; blame: instcombine
; report: none found
; miscompile: 19 22
; passes: instcombine
; entry: f
; input: i50 -1
define i63 @f(i50 %x) {
entry:
  %v1 = sext i50 %x to i63
  %v2 = call i63 @llvm.fshl.i63(i63 range(i63 -562949953421312, 562949953421312) %v1, i63 1, i63 14)
  ret i63 %v2
}

declare i63 @llvm.fshl.i63(i63, i63, i63)
