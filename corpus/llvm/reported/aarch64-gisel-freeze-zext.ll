; The upper bits of a frozen value are taken to be zero.
; blame: GlobalISel
; fixed: 16
; report: https://github.com/llvm/llvm-project/issues/58431
; llc: -mtriple=aarch64-linux-gnu -O2 -global-isel
; miscompile: 14
; ok: 19 22
; input: i64 0x700000019, i64 3
; expected: 0x4b   got: 0x150000004b
define i64 @f(i64 %wide, i64 %bias) {
  %low = trunc i64 %wide to i32
  %fixed = freeze i32 %low
  %back = zext i32 %fixed to i64
  %out = mul i64 %back, %bias
  ret i64 %out
}
