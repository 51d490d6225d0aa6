; A linker would reach the variable through a veneer, so the object is not invalid.
; llc: -mtriple=aarch64-unknown-linux-gnu
; undecided: 22
; entry: f
; input:
@variable = internal global ptr @f

define void @f() {
  ret void
}

define void @never_called() {
  call void @variable()
  ret void
}
