; A `freeze` moves above a call that keeps its `!range`.
; blame: instcombine
; fixed: 16
; report: https://github.com/llvm/llvm-project/issues/59888
; miscompile: 14
; ok: 19 22
; passes: instcombine
; entry: f
; input: i8 0
define i8 @f(i8 %x) {
entry:
  %v1 = call i8 @llvm.cttz.i8(i8 %x, i1 true)
  %v2 = call i8 @llvm.ctpop.i8(i8 %v1)
  %v3 = freeze i8 %v2
  ret i8 %v3
}

declare i8 @llvm.cttz.i8(i8, i1)

declare i8 @llvm.ctpop.i8(i8)
