; `sitofp` of a value with few significant bits is taken to be exact, although it overflows `half`.
; blame: instcombine
; report: none found
; miscompile: 19 22
; ok: 14
; passes: instcombine
; entry: f
; input: i32 1
define float @f(i32 %x) {
entry:
  %v1 = shl i32 %x, 31
  %v2 = sitofp i32 %v1 to half
  %v3 = fpext half %v2 to float
  ret float %v3
}
