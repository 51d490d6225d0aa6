; A load from a `select` of two globals becomes unconditional although the condition may be poison.
; blame: simplifycfg
; report: none found
; miscompile: 22
; passes: simplifycfg
; entry: f
; input: i1 true, i8 -1, i8 0
@g1 = global [1 x i8] zeroinitializer, align 1
@g2 = global [1 x i8] zeroinitializer, align 1

define i8 @f(i1 %x, i8 %y, i8 %z) {
entry:
  br i1 %x, label %b1, label %b2

b1:
  ret i8 0

b2:
  %v1 = icmp samesign ne i8 %y, %z
  br i1 %v1, label %b3, label %b4

b3:
  br label %b4

b4:
  %v2 = phi ptr [ @g1, %b2 ], [ @g2, %b3 ]
  %v3 = load i8, ptr %v2, align 1
  ret i8 %v3
}
