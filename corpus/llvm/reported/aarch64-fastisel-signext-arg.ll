; A `signext` argument is extended wrongly.
; blame: FastISel
; report: https://github.com/llvm/llvm-project/issues/205830
; llc: -mtriple=aarch64-linux-gnu -O0 -fast-isel -global-isel=0
; miscompile: 14 19 22
; input: i32 -300
; expected: 0xfffffffffffffed4   got: 0xfffffed4
define i64 @widen(i16 signext %h) noinline {
  %w = sext i16 %h to i64
  ret i64 %w
}
define i64 @f(i32 %v) {
  %h = trunc i32 %v to i16
  %out = call i64 @widen(i16 signext %h)
  ret i64 %out
}
