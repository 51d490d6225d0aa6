; A tail call loses half of an `i128` argument.
; blame: GlobalISel
; fixed: 17
; report: https://github.com/llvm/llvm-project/issues/70207
; llc: -mtriple=aarch64-linux-gnu -O0
; miscompile: 14
; ok: 19 22
; input: i64 11, i64 29
; expected: 0x1d   got: 0x3
define i64 @pick(i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %g, i128 %p, i128 %q) noinline {
  %top = lshr i128 %p, 64
  %sum = add i128 %top, %q
  %out = trunc i128 %sum to i64
  ret i64 %out
}
define i64 @f(i64 %x, i64 %y) {
  %p = sext i64 %x to i128
  %q = zext i64 %y to i128
  %out = tail call i64 @pick(i64 %x, i64 1, i64 2, i64 3, i64 4, i64 5, i128 %p, i128 %q)
  ret i64 %out
}
