; `smul.with.overflow.i2` is wrong.
; blame: SelectionDAG
; fixed: 15
; report: https://github.com/llvm/llvm-project/issues/55644
; llc: -mtriple=aarch64-linux-gnu -O2
; miscompile: 14
; ok: 19 22
; input: i32 5
; expected: 0x5   got: 0x63
declare {i2, i1} @llvm.smul.with.overflow.i2(i2, i2)
define i32 @f(i32 %w) {
  %tiny = trunc i32 %w to i2
  %pair = call {i2, i1} @llvm.smul.with.overflow.i2(i2 -2, i2 %tiny)
  %ovf = extractvalue {i2, i1} %pair, 1
  %out = select i1 %ovf, i32 99, i32 %w
  ret i32 %out
}
