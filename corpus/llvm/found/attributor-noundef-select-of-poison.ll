; `noundef` is inferred for a `select` of constants whose condition may be poison.
; blame: attributor-cgscc
; report: none found
; miscompile: 14 19 22
; passes: attributor-cgscc
; entry: f
; input: i1 poison
define i1 @f(i1 %x) {
entry:
  %v1 = select i1 %x, i1 true, i1 false
  ret i1 %v1
}
