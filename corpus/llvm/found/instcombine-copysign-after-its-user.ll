; The `copysign` that replaces an `fmul` by zero is placed after its user.
; blame: instcombine
; report: https://github.com/llvm/llvm-project/pull/180840
; invalid: 22
; ok: 19
; passes: instcombine
define nofpclass(inf) double @f(double %x, i1 %y) local_unnamed_addr {
entry:
  %v1 = fmul double 0.000000e+00, %x
  %v2 = select nnan i1 %y, double %x, double %v1
  ret double %v2
}
