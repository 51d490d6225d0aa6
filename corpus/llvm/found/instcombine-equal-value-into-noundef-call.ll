; A `noundef` call that always runs gets the constant that one arm of a `select` implies.
; blame: instcombine
; report: none found
; miscompile: 19 22
; ok: 14
; passes: instcombine
; entry: f
; input: i8 0
define i8 @f(i8 %x) {
entry:
  %v1 = mul i8 %x, -1
  %v2 = call noundef i8 @llvm.sshl.sat.i8(i8 %x, i8 %v1)
  %v3 = icmp ne i8 %x, 1
  %v4 = select i1 %v3, i8 0, i8 %v2
  ret i8 %v4
}

declare i8 @llvm.sshl.sat.i8(i8, i8)
