; The result of a `musttail` call is replaced by a constant in the `ret`.
; blame: correlated-propagation
; report: none found
; invalid: 19 22
; passes: correlated-propagation
define i8 @f(ptr %x) local_unnamed_addr {
entry:
  ret i8 0
}

define i8 @f1(ptr %x) {
entry:
  %v1 = musttail call range(i8 0, 1) i8 @f(ptr %x)
  ret i8 %v1
}
