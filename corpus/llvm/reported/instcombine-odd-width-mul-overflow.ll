; A product of `i12` that wraps is taken for an overflow test of `i8`.
; blame: instcombine
; fixed: 16
; report: https://github.com/llvm/llvm-project/issues/59836
; passes: instcombine
; miscompile: 14
; ok: 19 22
; input: i8 64, i8 64
; expected: false   got: true

define i1 @f(i8 %p, i8 %q) {
  %pw = zext i8 %p to i12
  %qw = zext i8 %q to i12
  %area = mul i12 %pw, %qw
  %big = icmp ugt i12 %area, 255
  ret i1 %big
}
