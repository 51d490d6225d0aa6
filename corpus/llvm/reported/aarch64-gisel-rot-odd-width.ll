; A rotation of an odd width is wrong.
; blame: GlobalISel
; fixed: 16
; report: https://github.com/llvm/llvm-project/issues/56664
; llc: -mtriple=aarch64-linux-gnu -O2 -global-isel
; miscompile: 14
; ok: 19 22
; input: i64 0x12345678a
; expected: 0x2468acf14   got: 0x18a091a2b3
declare i37 @llvm.fshr.i37(i37, i37, i37)
define i64 @f(i64 %bits) {
  %b = trunc i64 %bits to i37
  %rot = call i37 @llvm.fshr.i37(i37 %b, i37 %b, i37 -3)
  %out = zext i37 %rot to i64
  ret i64 %out
}
