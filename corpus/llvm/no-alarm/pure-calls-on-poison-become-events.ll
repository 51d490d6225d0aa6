; The outlined code lacks the attribute under which the inner calls had no effects.
; ok: 22
; passes: partial-inliner
; entry: f
; input: i8 1, i8 0, i8 0, i8 1, i8 0, i8 0
define void @f(i8 %x, i8 %y, i8 %z, i8 %w, i8 %a4, i8 %a5) {
entry:
  %v1 = icmp eq i8 %x, %z
  br i1 %v1, label %b1, label %b2

b1:
  ret void

b2:
  %v2 = add i8 %x, %w
  tail call void @f(i8 %v2, i8 -1, i8 0, i8 1, i8 0, i8 0) #0
  %v3 = icmp samesign sgt i8 %a4, %y
  %v4 = select i1 %v3, i8 %a5, i8 %y
  call void @outside.0ac1.1(i8 %v4)
  ret void
}

declare void @outside.0ac1.1(i8)

attributes #0 = { memory(argmem: readwrite) }
