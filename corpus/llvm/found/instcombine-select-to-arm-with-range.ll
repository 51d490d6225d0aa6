; A `select` collapses to an arm whose `range` makes it poison where the other arm was picked.
; blame: instcombine
; report: none found
; miscompile: 19 22
; passes: instcombine
; entry: f
; input: i8 -127
define i8 @f(i8 %x) {
entry:
  %v1 = call range(i8 -1, 127) i8 @llvm.smin.i8(i8 %x, i8 -127)
  %v2 = icmp eq i8 -127, %x
  %v3 = select i1 %v2, i8 %x, i8 %v1
  ret i8 %v3
}

declare i8 @llvm.smin.i8(i8, i8)
