; A function that returns the poison of an `or disjoint` becomes `unreachable`.
; blame: attributor-cgscc
; report: none found
; miscompile: 19 22
; passes: attributor-cgscc
; entry: f
; input:
define i8 @f() {
entry:
  %v1 = icmp ne i8 3, 3
  %v2 = or disjoint i8 1, 1
  %v3 = zext i1 %v1 to i8
  %v4 = add i8 %v2, %v3
  ret i8 %v4
}
