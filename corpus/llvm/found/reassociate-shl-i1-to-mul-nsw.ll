; A shift of `i1` becomes a multiplication that overflows.
; blame: reassociate
; report: none found
; miscompile: 14 19 22
; passes: reassociate
; entry: f
; input:
define i1 @f() {
entry:
  %v1 = shl nuw nsw i1 true, false
  %v2 = add i1 false, %v1
  ret i1 %v2
}
