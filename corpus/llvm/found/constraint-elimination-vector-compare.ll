; A vector comparison is replaced by a scalar.
; blame: constraint-elimination
; report: none found
; fixed: 16
; miscompile: 14
; ok: 19 22
; passes: constraint-elimination
; entry: f
; input:
@g1 = global <2 x i1> zeroinitializer, align 1

define void @f() {
entry:
  %v1 = icmp ugt <2 x i8> <i8 5, i8 5>, <i8 5, i8 5>
  store <2 x i1> %v1, ptr @g1, align 1
  ret void
}
