; Floats, and the ways between them and integers.

define $F @float_constant_chain($F %x) {
  %a = $fop $fast $F $(%x, $K|%x, $K|$K, %x)
  %r = $($fop|fadd|fmul|fdiv) $fast $F $(%a, $K2|$K2, %a|%a, %x)
  ret $F %r
}

weight 3
define $F @float_identity($F %x, $F %y) {
  %a = $(fneg $F %x|call $F @llvm.fabs($F %x)|$fop $F %x, %y|fmul $F %x, %x)
  %r = $(fadd|fsub|fmul|fdiv|frem) $fast $F $(%a, $(0.0|-0.0|1.0|-1.0|2.0|0.5|inf|%x|%a)|$(0.0|-0.0|1.0|%x|%y), %a)
  ret $F %r
}

let sign = $(fneg $F|fneg $F|fsub $F -0.0,|fsub $F 0.0,)
define $F @negated_operands($F %x, $F %y) {
  %a = $sign %x
  %b = $sign %y
  %c = $fop $fast $F $(%a, %b|%a, %y|%y, %a|%a, $K|%x, %y)
  %r = $(fneg $fast $F %c|fadd $F %c, %y|fsub $F %y, %c)
  ret $F %r
}

define $F @magnitudes($F %x, $F %y) {
  %negated = fneg $F %x
  %a = call $F @llvm.fabs($F $(%x|%negated))
  %b = call $F @llvm.fabs($F $(%x|%y))
  %r = $fop $fast $F $(%a, %b|%x, %a|%a, %x)
  ret $F %r
}

define $F @float_common_factor($F %x, $F %y, $F %z) {
  %a = $(how: fmul|fdiv) $fast $F %x, %z
  %b = $(how: fmul|fdiv) $fast $F %y, %z
  %r = $(fadd|fsub) $fast $F %a, $(%b|%b|%z|%x)
  ret $F %r
}

weight 2
define $F @float_select_own_arms($F %x, $F %y) {
  %c = fcmp $(||nnan|nsz) $fpred $F %x, $(to: %y|$K|0.0|-0.0)
  %r = select $(||nnan|nsz|nnan nsz) $FB %c, $F $(side: %x|$(to: %y|$K|$(0.0|-0.0)|0.0)), $F $(side: $(to: %y|$K|$(0.0|-0.0)|0.0)|%x)
  ret $F %r
}

define $F @float_magnitude_by_select($F %x) {
  %negated = $(fneg $F|fsub $F 0.0,) %x
  %c = fcmp $fpred $F %x, $(0.0|-0.0)
  %r = select $(|nsz|nnan|nnan nsz) $FB %c, $F $(side: %x|%negated), $F $(side: %negated|%x)
  ret $F %r
}

define $F @float_select_of_operation($F %x, $F %y, $FB %other) {
  %c = fcmp $fpred $F %x, $(0.0|-0.0|1.0|$K)
  %a = $fop $F $(%x, %y|%y, %x|%x, $K2)
  %r = select $(|nsz|nnan) $FB $(%c|%c|%other), $F %a, $F $(%y|%x|$K2)
  ret $F %r
}

define $F @float_clamp($F %x) {
  %low = fcmp $(olt|ult|ole) $F %x, $K
  %raised = select $FB %low, $F $K, $F %x
  %high = fcmp $(ogt|ugt|oge) $F $(%x|%raised), $K2
  %r = select $FB %high, $F $K2, $F %raised
  ret $F %r
}

risky
let extreme = $(minnum|maxnum|minimum|maximum)
define $F @float_extremes($F %x, $F %y) {
  %nx = fneg $F %x
  %ny = fneg $F %y
  %a = call $F @llvm.${extreme}($F $(%x|%nx), $F $(%y|%ny|$K|inf|-inf|nan))
  %r = call $F @llvm.$($extreme|minnum|maxnum|minimum|maximum)($F %a, $F $(%x|%y|$K2))
  ret $F %r
}

let B = FB
define $B @float_tests_joined($F %x, $F %y) {
  %size = call $F @llvm.fabs($F %x)
  %a = fcmp $fpred $F $(%x|%size), $(0.0|inf|$K|%y)
  %b = fcmp $fpred2 $F $(%x|%size|%y), $(0.0|inf|-inf|$K|%y)
  %r = $joined
  ret $B %r
}

let B = FB
define $B @class_tests($F %x) {
  %subject = $(fneg $F %x|call $F @llvm.fabs($F %x)|fmul $F %x, $K)
  %a = call $B @llvm.is.fpclass($F $(%x|%subject), i32 ${between(0, 255) << 2 | $(0|3)})
  %b = $(fcmp $fpred $F %x, $(0.0|inf|-inf)|call $B @llvm.is.fpclass($F %x, i32 $(3|516|519|96|144|240|264|504)))
  %r = $joined
  ret $B %r
}

let rounding = $(floor|ceil|trunc|rint|nearbyint|round|roundeven)
define $FB @float_operation_compared($F %x, $F %y) {
  %a = $($fop $fast $F $(%x, %y|%x, $K|$K, %x)|fneg $F %x|call $F @llvm.$(fabs|sqrt|$rounding)($F %x))
  %r = fcmp $fast $fpred $F %a, $(0.0|0.0|$K2|%x|inf)
  ret $FB %r
}

define $F @sign_copied($F %x, $F %y) {
  %a = $(fneg $F %y|call $F @llvm.fabs($F %y)|call $F @llvm.copysign($F $K, $F %y)|fmul $F %y, %y)
  %b = call $F @llvm.copysign($F $(side: %x|%a|$K), $F $(side: %a|%x|%a))
  %r = $(fneg $F %b|call $F @llvm.fabs($F %b)|fmul $F %b, %x)
  ret $F %r
}

let T = FI
define $F @sign_by_bits($F %x, $F %y) {
  %a = bitcast $F %x to $T
  %b = bitcast $F %y to $T
  %changed = $(and $T %a, $smax|or $T %a, $smin|xor $T %a, $smin|add $T %a, ${1 << significand(F) - 1})
  %sign = and $T %b, $smin
  %merged = $(or|xor) $T %changed, %sign
  %r = bitcast $T $(%changed|%merged) to $F
  ret $F %r
}

let T = FI
let exponent = smax & ~mask(significand(F) - 1)
define $B @class_by_bits($F %x) {
  %bits = bitcast $F %x to $T
  %part = and $T %bits, $($smax|$exponent|$smin|${mask(significand(F) - 1)})
  %r = icmp $pred $T $(%part|%part|%bits), $(0|-1|$exponent|$smin|${1 << significand(F) - 1})
  ret $B %r
}

let T = FI
define $F @select_on_sign_bit($F %x, $F %y) {
  %bits = bitcast $F %x to $T
  %c = icmp $(slt $T %bits, 0|sgt $T %bits, -1)
  %negated = fneg $F $(of: $K|%x|%y)
  %r = select $B %c, $F %negated, $F $(of: $K|%x|%y)
  ret $F %r
}

; An integer with about as many bits as the significand.
weight 2
let T = $(${like(F, int(2, 64))}|${like(F, $(i${significand(F) + between(-2, 2)}))})
let R = $($T|$T|${like(F, int(2, 64))})
define $R @integer_through_float($T %x) {
  %known = $(and $T %x, ${mask(significand(F) + between(-1, 1))}|$shift $T %x, $n)
  %a = $(u|s)itofp $T $(%x|%x|%known) to $F
  %scaled = $(fmul|fdiv|fadd) $F %a, $(2.0|8.0|0.5|$K)
  %r = fpto$(u|s)i $F $(%a|%a|%scaled) to $R
  ret $R %r
}

let T = like(F, int(2, 64))
define $F @converted_operands($T %x, $T %y) {
  %p = and $T %x, ${mask(n)}
  %q = $(and $T %y, ${mask(m)}|ashr $T %y, $m)
  %a = ${s}itofp $T $(%x|%p|%p) to $F
  %b = $($s|u|s)itofp $T $(%y|%q|%q) to $F
  %r = $(fadd|fsub|fmul) $F %a, $(%b|%b|${real(F, constant(i16))}|$K)
  ret $F %r
}

let T = like(F, int(1, 64))
define $FB @conversion_compared($T %x, $T %y) {
  %a = ${s}itofp $T %x to $F
  %b = ${s}itofp $T %y to $F
  %r = fcmp $fpred $F %a, $(%b|$K|${real(F, C)}|${real(F, smax)}|${real(F, 1 << significand(F))}|0.5|-0.5)
  ret $FB %r
}

let T = like(F, word(8, 64))
define $F @float_through_integer($F %x) {
  %a = fpto${s}i $F %x to $T
  %r = $($s|$s|u|s)itofp $T %a to $F
  ret $F %r
}

let T = like(F, word(16, 64))
define $T @rounded_to_integer($F %x) {
  %a = $(call $F @llvm.$(floor|ceil|trunc|round|roundeven|rint)($F %x)|fmul $F %x, ${real(F, 1 << between(1, 33))})
  %r = $(fpto${s}i $F %a to $T|call $T @llvm.fpto${s}i.sat($F %a))
  ret $T %r
}

let T = like(F, word(16, 64))
define $F @fixed_point_to_float($T %x) {
  %a = ${s}itofp $T %x to $F
  %r = $(fdiv $F %a, ${real(F, 1 << between(1, 33))}|fmul $F %a, $(0.5|0.125|0.00390625))
  ret $F %r
}

let T = like(F, word(32, 64))
let bits = $(8|16|${w / 2})
define $T @conversion_clamped($F %x) {
  %a = fptosi $F %x to $T
  %b = call $T @llvm.smin($T %a, $T $(range: ${mask(bits - 1)}|${mask(bits)}))
  %r = call $T @llvm.smax($T %b, $T $(range: ${-(1 << bits - 1)}|0))
  ret $T %r
}

let G = wider(F)
define $F @computed_wider($F %x, $F %y) {
  %a = fpext $F %x to $G
  %b = fpext $F %y to $G
  %c = $($(fadd|fsub|fmul|fdiv|frem) $G %a, $(%b|%b|${constant(G)})|fneg $G %a|call $G @llvm.$(sqrt|fabs|floor|round|rint)($G %a))
  %r = fptrunc $G %c to $F
  ret $F %r
}

let G = wider(F)
define $FB @compared_wider($F %x, $F %y) {
  %a = fpext $F %x to $G
  %b = fpext $F %y to $G
  %r = fcmp $fpred $G %a, $(%b|${constant(G)})
  ret $FB %r
}

; Rounding twice is not rounding once.
let F = like(floats(), float)
let D = like(F, double)
let H = like(F, half)
let T = like(F, int(8, 128))
define $H @rounded_twice($D %x, $T %i) {
  %a = $(fptrunc $D %x to $F|${s}itofp $T %i to $F)
  %r = fptrunc $F %a to $H
  ret $H %r
}

let G = wider(F)
let T = like(F, int(8, 128))
define $G @converted_then_resized($T %x) {
  %narrow = ${s}itofp $T %x to $F
  %wide = ${s}itofp $T %x to $G
  %back = fptrunc $G %wide to $F
  %r = fpext $F $(%narrow|%back) to $G
  ret $G %r
}

define $F @product_and_sum($F %x, $F %y, $F %z) {
  %nx = fneg $F %x
  %nz = fneg $F %z
  if $(0|1)
    %a = call $F @llvm.fma($F $(%x|%nx), $F $(%y|%y|1.0|-1.0|0.0|$K), $F $(%z|%nz|0.0|-0.0))
  else
    %p = fmul $(fuse: |contract) $F $(%x|%nx), %y
    %a = $(fadd|fsub) $(fuse: |contract) $F $(%p, %z|%z, %p|%p, %nz)
  end
  %r = $(fneg $(|nsz) $F %a|fadd $F %a, %z)
  ret $F %r
}

define $F @quotients($F %x, $F %y, $F %z) {
  %a = $(fdiv $fast $F $(%x|1.0), %y|call $fast $F @llvm.sqrt($F %y))
  %r = $(fdiv|fmul) $fast $F $(%a, %z|%z, %a|%a, %a|%y, %a)
  ret $F %r
}

define $F @rounded_again($F %x) {
  %a = $(call $F @llvm.$(floor|ceil|trunc|rint|round)($F %x)|fneg $F %x|fadd $F %x, 0.5)
  %r = call $F @llvm.$(floor|ceil|trunc|rint|round|roundeven|fabs)($F %a)
  ret $F %r
}

let T = like(F, i32)
define $F @scaled_by_power($F %x, $T %i, $FB %c) {
  %bit = $(zext|sext) $FB %c to $T
  %a = call $F @llvm.ldexp($F %x, $T $(%i|%bit|${between(-1100, 1100)}|${between(-30, 30)}))
  %r = call $(|reassoc) $F @llvm.ldexp($F %a, $T $(%i|${between(-200, 200)}))
  ret $F %r
}

let T = like(F, word(16, 64))
define $F @times_converted_power($F %x, $T %i) {
  %power = shl $T $(1|1|2|3), %i
  %factor = ${s}itofp $T %power to $F
  %r = $(fmul|fdiv) $F $(%x|$K), %factor
  ret $F %r
}

define $F @times_truth($F %x, $FB %c) {
  %a = $($(u|s)itofp $FB %c to $F|select $FB %c, $F $(1.0|-1.0), $F $(0.0|-0.0|-1.0))
  %r = $(fmul|fmul|fadd) $fast $F %x, %a
  ret $F %r
}

risky
define $F @power_of_constant($F %x) {
  %r = call $fast $F @llvm.$(pow($F %x, $F $(0.5|-0.5|2.0|-1.0|1.0|0.0|3.0))|pow($F $(2.0|4.0|1.0|0.5), $F %x)|powi($F %x, i32 ${between(-3, 5)}))
  ret $F %r
}
