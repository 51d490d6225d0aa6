; The exit value of a counter is computed from a poison step that it never added.
; blame: indvars
; report: none found
; miscompile: 14 19 22
; passes: loop(indvars)
; entry: f
; input: i8 0
define i8 @f(i8 %x) {
entry:
  br label %b1

b1:
  %v1 = phi i8 [ 0, %entry ], [ %v4, %b1 ]
  %v2 = phi i8 [ 0, %entry ], [ %v3, %b1 ]
  %v3 = add i8 %v2, poison
  %v4 = add i8 %v1, 1
  %v5 = icmp eq i8 %v1, %x
  br i1 %v5, label %b2, label %b1

b2:
  ret i8 %v2
}
