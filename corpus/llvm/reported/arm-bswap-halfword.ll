; A byte swap of a halfword is matched although higher bits reach it.
; blame: SelectionDAG
; fixed: 15
; report: https://github.com/llvm/llvm-project/issues/55484
; llc: -mtriple=armv7a-linux-gnueabihf -O2
; miscompile: 14
; ok: 19 22
; input: i32 0x00350102
; expected: 0x3701   got: 0x201
define i32 @f(i32 %w) {
  %up = shl i32 %w, 8
  %down = lshr i32 %w, 8
  %mix = or i32 %up, %down
  %half = trunc i32 %mix to i16
  %out = sext i16 %half to i32
  ret i32 %out
}
