; A funnel shift with a zero half is taken to be nonzero.
; blame: SelectionDAG
; fixed: 21
; report: https://github.com/llvm/llvm-project/issues/136746
; llc: -mtriple=aarch64-linux-gnu -O2
; miscompile: 19
; ok: 14 22
; input: i32 0, i32 6
; expected: 0x14d   got: 0x6
declare i32 @llvm.fshr.i32(i32, i32, i32)
define i32 @f(i32 %w, i32 %alt) {
  %marked = or i32 %w, 64
  %r = call i32 @llvm.fshr.i32(i32 %marked, i32 %w, i32 0)
  %any = icmp ugt i32 %r, 0
  %out = select i1 %any, i32 %alt, i32 333
  ret i32 %out
}
