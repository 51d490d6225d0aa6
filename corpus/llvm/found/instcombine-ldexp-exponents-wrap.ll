; Two calls of `ldexp` become one although the sum of their exponents wraps.
; blame: instcombine
; report: https://github.com/llvm/llvm-project/pull/199274
; miscompile: 19 22
; ok: 14
; passes: instcombine
; entry: f
; input: double 1.000000e+00, i32 1073741824
define double @f(double %x, i32 %y) {
entry:
  %v1 = and i32 %y, 2147483647
  %v2 = call double @llvm.ldexp.f64.i32(double %x, i32 %v1)
  %v3 = call double @llvm.ldexp.f64.i32(double %v2, i32 %v1)
  ret double %v3
}

declare double @llvm.ldexp.f64.i32(double, i32)
