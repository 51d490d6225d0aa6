; passes: instcombine
; Floating-point rules.

define half @float_identity(half %x) {
  %r = fadd half %x, -0.0
  ret half %r
}

define half @positive_zero_is_no_identity(half %x) {
  %r = fadd half %x, 0.0
  ret half %r
}

define half @float_zero_result(half %x) {
  %r = fsub nnan half %x, %x
  ret half %r
}

define half @double_fneg(half %x) {
  %a = fneg half %x
  %r = fneg half %a
  ret half %r
}

define i1 @fcmp_decided(half %x) {
  %a = call half @llvm.fabs.f16(half %x)
  %r = fcmp olt half %a, 0.0
  ret i1 %r
}

define half @already_rounded(half %x) {
  %a = call half @llvm.floor.f16(half %x)
  %r = call half @llvm.ceil.f16(half %a)
  ret half %r
}

define half @float_same_arguments(half %x) {
  %r = call half @llvm.copysign.f16(half %x, half %x)
  ret half %r
}

define half @negation_in_disguise(half %x) {
  %r = fmul half %x, -1.0
  ret half %r
}

define half @fsub_negation(half %x) {
  %r = fsub half %x, 2.0
  ret half %r
}

define half @fadd_negation(half %x, half %y) {
  %a = fneg half %y
  %r = fadd half %a, %x
  ret half %r
}

define half @cancelling_negations(half %x, half %y) {
  %a = fneg half %x
  %b = fneg half %y
  %r = fdiv half %a, %b
  ret half %r
}

define half @fdiv_by_power_of_two(half %x) {
  %r = fdiv half %x, 4.0
  ret half %r
}

define i1 @fcmp_negations(half %x) {
  %a = fneg half %x
  %r = fcmp ult half %a, 1.5
  ret i1 %r
}

define i1 @fcmp_extended(half %x) {
  %a = fpext half %x to double
  %r = fcmp oge double %a, 1.5
  ret i1 %r
}

define half @narrow_float_operation(half %x, half %y) {
  %a = fpext half %x to float
  %b = fpext half %y to float
  %c = fmul float %a, %b
  %r = fptrunc float %c to half
  ret half %r
}

define half @sign_under_fabs(half %x) {
  %a = fneg half %x
  %r = call half @llvm.fabs.f16(half %a)
  ret half %r
}

define half @copysign_of_constant(half %x) {
  %r = call half @llvm.copysign.f16(half %x, half -2.0)
  ret half %r
}
