; `pow(8, x)` becomes `exp2(3 * x)`, whose error grows with the result. C promises no accuracy.
; passes: instcombine
; input: double 300.1
; ok: 14 19 22
target triple = "aarch64-unknown-linux-gnu"

declare double @pow(double, double)

define double @f(double %x) {
  %power = call double @pow(double 8.0, double %x)
  ret double %power
}
