; An exchange that compares poison is defined, whatever the place holds.
; ok: 22
; passes: early-cse
; entry: f
; input: where @g1 holds i1 false
@g1 = global i1 false, align 1

define void @f() {
entry:
  %v1 = load i8, ptr @g1, align 1, !range !0
  store i8 %v1, ptr @g1, align 1
  %v2 = cmpxchg ptr @g1, i8 poison, i8 0 syncscope("singlethread") seq_cst monotonic, align 1
  ret void
}

!0 = !{i8 1, i8 0}
