; A bit-field extract reaches past its mask.
; blame: GlobalISel
; fixed: 15
; report: https://github.com/llvm/llvm-project/issues/55129
; llc: -mtriple=aarch64-linux-gnu -O2 -global-isel
; miscompile: 14
; ok: 19 22
; input: i32 0xb7
; expected: 0x0   got: 0x70000000
define i32 @f(i32 %w) {
  %nibble = and i32 %w, 15
  %out = lshr i32 %nibble, 4
  ret i32 %out
}
