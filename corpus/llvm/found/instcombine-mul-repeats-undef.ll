; Distributing a multiplication uses an `undef` lane twice.
; blame: instcombine
; report: none found
; miscompile: 19 22
; ok: 14
; passes: instcombine
; entry: f
; input: <2 x i4> <i4 3, i4 3>
define <2 x i4> @f(<2 x i4> %x) {
entry:
  %v1 = add <2 x i4> %x, <i4 1, i4 1>
  %v2 = mul <2 x i4> %v1, <i4 undef, i4 0>
  ret <2 x i4> %v2
}
