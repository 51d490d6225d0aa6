; Swapped arguments leave their `range` behind.
; blame: instcombine
; report: https://github.com/llvm/llvm-project/issues/115890
; miscompile: 19 22
; passes: instcombine
; entry: f
; input: i8 1
define i8 @f(i8 %x) {
entry:
  %v1 = tail call i8 @llvm.smax.i8(i8 range(i8 0, 1) 0, i8 %x)
  ret i8 %v1
}

declare i8 @llvm.smax.i8(i8, i8)
