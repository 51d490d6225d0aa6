; `fmod` becomes an `frem nnan` although an operand is a NaN.
; blame: instcombine
; report: https://github.com/llvm/llvm-project/pull/199284
; miscompile: 22
; ok: 14 19
; passes: instcombine
; entry: f
; input: i8 0
@g1 = global double 0.000000e+00, align 8

declare double @fmod(double, double)

define void @f(i8 %x) {
entry:
  %v1 = sitofp i8 %x to double
  %v2 = call double @fmod(double %v1, double 0xFFF8000000000000)
  store double %v2, ptr @g1, align 8
  ret void
}
