; In machine code the poison may be 0, and then nothing shows which of the two calls has effects.
; llc: -mtriple=aarch64-unknown-linux-gnu -O2
; undecided: 22
; entry: f
; input: i8 0
declare i8 @get(i8)

define i8 @f(i8 %x) {
  %dropped = call i8 @get(i8 poison) memory(none)
  %r = call i8 @get(i8 0)
  ret i8 %r
}
