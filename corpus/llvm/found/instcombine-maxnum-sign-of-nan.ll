; The sign of `maxnum` is taken to be clear although a signalling NaN makes it a NaN.
; blame: instcombine
; report: none found
; miscompile: 19 22
; ok: 14
; passes: instcombine
; entry: f
; input: fp128 0xL00000000000000017FFF000000000000
define i128 @f(fp128 %x) {
entry:
  %v1 = call fp128 @llvm.maxnum.f128(fp128 %x, fp128 0xL00000000000000014001A00000000000)
  %v2 = bitcast fp128 %v1 to i128
  %v3 = and i128 %v2, 170141183460469231731687303715884105727
  ret i128 %v3
}

declare fp128 @llvm.maxnum.f128(fp128, fp128)
