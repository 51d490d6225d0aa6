; A volatile store is merged into the wider store before it.
; blame: dse
; report: https://github.com/llvm/llvm-project/pull/199728
; miscompile: 14 19 22
; passes: dse
; entry: f
; input:
@g1 = global [2 x i8] zeroinitializer, align 32

define void @f() {
entry:
  store i16 0, ptr @g1, align 4
  store volatile i8 0, ptr @g1, align 4
  ret void
}
