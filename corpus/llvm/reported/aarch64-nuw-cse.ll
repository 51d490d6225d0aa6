; An operation that is reused keeps `nuw`.
; blame: SelectionDAG
; fixed: 19
; report: https://github.com/llvm/llvm-project/issues/96366
; llc: -mtriple=aarch64-linux-gnu -O2
; miscompile: 14
; ok: 19 22
; input: i32 17
; expected: 0x35   got: 0x46
define void @sink(i32 %unused) noinline {
  ret void
}
define i32 @f(i32 %n) {
  %maybe = sub nuw i32 0, %n
  call void @sink(i32 %maybe)
  %a = sub i32 20, %n
  %b = sub i32 50, %n
  %same = mul i32 %n, 1
  %c = add i32 %a, %same
  %out = add i32 %c, %b
  ret i32 %out
}
