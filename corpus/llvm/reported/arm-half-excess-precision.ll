; `half` arithmetic on ARM keeps excess precision.
; blame: SelectionDAG
; fixed: 19
; report: https://github.com/llvm/llvm-project/issues/73805
; llc: -mtriple=armv7a-linux-gnueabihf -O2
; miscompile: 14
; ok: 19 22
; input: i32 4096, i32 1
; expected: 0x0   got: 0x1
define i32 @f(i32 %big, i32 %small) {
  %a = sitofp i32 %big to half
  %b = sitofp i32 %small to half
  %sum = fadd half %a, %b
  %diff = fsub half %sum, %a
  %out = fptosi half %diff to i32
  ret i32 %out
}
