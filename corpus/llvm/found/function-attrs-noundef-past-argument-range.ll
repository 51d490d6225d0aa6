; `noundef` is inferred although the `range` of an argument makes the result of a call poison.
; blame: function-attrs
; report: none found
; miscompile: 19 22
; passes: function-attrs
; entry: f
; input: i8 0
define i8 @f(i8 noundef %x) {
entry:
  %v1 = call i8 @llvm.ctpop.i8(i8 range(i8 1, 0) %x)
  ret i8 %v1
}

declare i8 @llvm.ctpop.i8(i8)
