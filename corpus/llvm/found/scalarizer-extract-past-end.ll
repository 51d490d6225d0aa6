; An `extractelement` with a constant index past the last lane crashes the pass.
; blame: scalarizer
; report: https://github.com/llvm/llvm-project/pull/180359
; crash: 14 19 22
; passes: scalarizer
define void @f() {
entry:
  %v1 = extractelement <2 x i1> zeroinitializer, i32 -1
  ret void
}
