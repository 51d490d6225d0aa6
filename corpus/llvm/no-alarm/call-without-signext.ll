; A call that doesn't repeat its callee's ABI attributes may be undefined, so nothing can be said.
; llc: -mtriple=aarch64-linux-gnu -fast-isel
; undecided: 14 19 22
; entry: f
; input:
define i64 @widen(i1 signext %x) {
  %wide = sext i1 %x to i64
  ret i64 %wide
}

define i64 @f() {
  %result = call i64 @widen(i1 true)
  ret i64 %result
}
