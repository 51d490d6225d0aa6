; A CRC loop becomes a load from a table, whose index may be poison.
; blame: loop-idiom
; report: none found
; miscompile: 22
; ok: 14 19
; passes: loop(loop-idiom)
; entry: f
; input:
define i8 @f() {
entry:
  br label %b1

b1:
  %v1 = phi i8 [ 0, %entry ], [ %v7, %b1 ]
  %v2 = phi i8 [ poison, %entry ], [ %v6, %b1 ]
  %v3 = shl i8 %v2, 1
  %v4 = xor i8 %v3, 0
  %v5 = icmp slt i8 %v2, 0
  %v6 = select i1 %v5, i8 %v4, i8 %v3
  %v7 = add i8 %v1, 1
  %v8 = icmp ult i8 %v1, 7
  br i1 %v8, label %b1, label %b2

b2:
  ret i8 %v6
}
