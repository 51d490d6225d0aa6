; In machine code the second call may have the arguments of the first, which may be dropped.
; undecided: 22
; llc: -mtriple=armv7a-unknown-linux-gnueabihf -O2
declare i8 @get(i8)
define void @f() {
  %a = call i8 @get(i8 1) memory(none)
  %b = call i8 @get(i8 poison)
  ret void
}
