; Two rotations of an odd width are merged wrongly.
; blame: SelectionDAG
; fixed: 16
; report: https://github.com/llvm/llvm-project/issues/59898
; llc: -mtriple=aarch64-linux-gnu -O2
; miscompile: 14
; ok: 19 22
; input: i32 0x155
; expected: 0x150a   got: 0x142a
declare i13 @llvm.fshl.i13(i13, i13, i13)
declare i13 @llvm.fshr.i13(i13, i13, i13)
define i32 @f(i32 %w) {
  %v = trunc i32 %w to i13
  %r1 = call i13 @llvm.fshr.i13(i13 %v, i13 %v, i13 9)
  %r2 = call i13 @llvm.fshl.i13(i13 %r1, i13 %r1, i13 4)
  %out = zext i13 %r2 to i32
  ret i32 %out
}
