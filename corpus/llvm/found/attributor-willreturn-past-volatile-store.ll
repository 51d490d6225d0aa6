; `willreturn` is inferred although a volatile store may never return.
; blame: attributor-light-cgscc
; report: none found
; miscompile: 19 22
; passes: attributor-light-cgscc
; entry: f
; input: where volatile store 6 blocks
@g1 = global i8 0, align 8

define void @f() {
entry:
  br label %b1

b1:
  %v1 = phi i8 [ 0, %entry ], [ %v2, %b1 ]
  store volatile i8 0, ptr @g1, align 8
  %v2 = add i8 %v1, 1
  %v3 = icmp sgt i8 %v2, 0
  br i1 %v3, label %b1, label %b2

b2:
  ret void
}
