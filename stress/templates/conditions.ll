; Compares and selects.

weight 3
define $T @select_own_arms($T %x, $T %y) {
  %c = icmp $pred $T %x, %y
  %other = $(sub $T %x, %y|sub $T %y, %x|$op $T %x, $C|add $T %y, $(1|-1))
  %r = select $B %c, $T $(%x|%y|%other), $T $(%y|%x|%other|0)
  ret $T %r
}

let near = C + $(0|0|1|-1)
define $T @select_near_bound($T %x) {
  %c = icmp $pred $T %x, $C
  %a = $op $T %x, $C2
  %r = select $B %c, $T $(side: %x|$near|%a|${near + C2}), $T $(side: $near|%x|${near + C2}|%a)
  ret $T %r
}

; Within one arm, the two are known to be equal.
weight 3
define $T @select_on_equality($T %x, $T %y, $T %z) {
  %c = icmp eq $T %x, $(%y|%y|$C|0|-1|1)
  %a = $op $T %x, $(%y|%z)
  %b = $($op|$op2) $T $(%y|%z), $(%x|%z|$C)
  %r = select $B %c, $T $(%a|%z|%y|0), $T $(%b|%a)
  ret $T %r
}

define $T @select_on_logic($T %x, $T %y) {
  %test = $logic $T %x, %y
  %c = icmp $eq $T %test, $(0|-1|%x|$C)
  %a = $logic2 $T %x, %y
  %b = $(and|or|xor|add) $T %x, %y
  %r = select $B %c, $T %a, $T $(%b|%x|%y)
  ret $T %r
}

weight 2
define $T @select_on_bit($T %x, $T %y) {
  %bit = and $T %x, $(${1 << n}|${1 << n}|$C)
  %c = icmp $(eq $T %bit, 0|ne $T %bit, 0|eq $T %bit, ${1 << n}|slt $T %x, 0|sgt $T %x, -1)
  %changed = $($logic|$logic|add|$op) $T $(on: %y|%x), $(${1 << m}|${1 << n}|${~(1 << n)})
  %r = select $B %c, $T $(on: %y|%x), $T %changed
  ret $T %r
}

let other = $(${C + 1}|${C - 1}|${-C}|${~C}|${C ^ 1 << m}|${C + (1 << m)}|0|-1|$C2)
define $T @select_constants($T %x) {
  %bit = and $T %x, ${1 << n}
  %c = icmp $(eq $T %bit, 0|slt $T %x, 0|sgt $T %x, -1|$pred $T %x, $C3)
  %r = select $B %c, $T $C, $T $other
  ret $T %r
}

define $T @select_like_operations($B %c, $T %x, $T %y, $T %z) {
  %a = $(form: $op $T %x, %y|$op $T %y, %x|call $T @llvm.${minmax}($T %x, $T %y)|add $T %x, %y)
  %b = $(form: $op $T %x, %z|$op $T %z, %x|call $T @llvm.${minmax}($T %x, $T %z)|sub $T %x, %z)
  %r = select $B %c, $T %a, $T $(%b|%b|%x)
  ret $T %r
}

; What conditional increments, inversions and negations implement.
define $T @select_modified($T %x, $T %y, $T %z) {
  %c = icmp $pred $T %x, $(%y|$C)
  %a = $(add $T %z, 1|xor $T %z, -1|sub $T 0, %z|add $T %z, -1)
  %r = select $B %c, $T %a, $T $(%z|%y|0)
  ret $T %r
}

define $T @operation_on_select($B %c, $T %x, $T %y) {
  %a = select $B %c, $T $(%x|$C|0|1), $T $C2
  %b = select $B %c, $T $(%y|$C3), $T $(%x|$C|0)
  %r = $op $T $(%a, %b|%a, $C3|$C3, %a|%y, %a)
  ret $T %r
}

define $T @nested_selects($B %a, $B %b, $T %x, $T %y, $T %z) {
  %c = $joined
  %inner = select $B $(%a|%b), $T %x, $T %y
  %r = select $B $(%a|%c|%c), $T $(side: %inner|$(%x|%y|%z)), $T $(side: $(%x|%y|%z)|%inner)
  ret $T %r
}

define $T @three_way($T %x, $T %y) {
  %a = icmp $(eq|ne|${s}lt|${s}gt|${s}le) $T %x, $(to: %y|$C)
  %b = icmp $s$(lt|gt|ge) $T %x, $(to: %y|$C)
  %inner = $(select $B %b, $T -1, $T 1|zext $B %b to $T|sext $B %b to $T)
  %r = select $B %a, $T $(0|-1|1), $T %inner
  ret $T %r
}

define $B @three_way_tested($T %x, $T %y) {
  if llvm() >= 19 && $(0|1)
    %order = call $T @llvm.${s}cmp($T %x, $T %y)
  else
    %above = icmp ${s}gt $T %x, %y
    %below = icmp ${s}lt $T %x, %y
    %a = zext $B %above to $T
    %b = zext $B %below to $T
    %order = sub $T %a, %b
  end
  %r = icmp $pred $T %order, $(0|1|-1|2)
  ret $B %r
}

define $T @magnitude_by_select($T %x) {
  %negated = sub $(nsw|) $T 0, %x
  %c = icmp $(slt|sgt|sle|sge) $T $(%x|%x|%negated), $(0|0|1|-1)
  %r = select $B %c, $T $(side: %negated|%x), $T $(side: %x|%negated)
  ret $T %r
}

define $T @distance($T %x, $T %y) {
  %a = sub $(nsw|nuw|) $T %x, %y
  %b = sub $(nsw|nuw|) $T $(%y, %x|%y, %x|0, %a)
  %c = icmp $s$(gt|lt|ge) $T %x, %y
  %r = select $B %c, $T %a, $T $(%b|%b|0)
  ret $T %r
}

define $T @saturated_sum($T %x, $T %y) {
  %sum = add $T %x, $(by: %y|$C)
  %not = xor $T %y, -1
  %c = icmp $(ult $T %sum, %x|u$(gt|ge) $T %x, $(by: %not|${~C}))
  %r = select $B %c, $T -1, $T %sum
  ret $T %r
}

define $T @saturated_by_constant($T %x) {
  %a = add $T %x, ${-C}
  %c = icmp $s$(gt|ge|lt) $T %x, $($C|${C - 1}|${smin + C}|${smax + C})
  %r = select $B %c, $T %a, $T $(0|0|$smin|$smax)
  ret $T %r
}

define $B @signed_overflow_by_bits($T %x, $T %y) {
  %value = $(way: add|sub) $T %x, %y
  %a = xor $T %value, %x
  %b = xor $T $(way: %value|%x), %y
  %signs = and $T %a, %b
  %r = icmp $(slt $T %signs, 0|sgt $T %signs, -1)
  ret $B %r
}

risky
define $B @product_overflow_by_division($T %x, $T %y) {
  %product = mul $T %x, %y
  %q = $(how: ${s}div $T %product, %x|udiv $T -1, %x)
  %a = icmp $eq $T %x, 0
  %b = icmp $(how: $eq|u$(lt|ge)) $T %q, %y
  %r = $joined
  ret $B %r
}

define $B @underflow_check($T %x, $T %y) {
  %value = $(add|sub) $T %x, %y
  %a = icmp $eq $T $(%value|%value|%y), 0
  %b = icmp u$(lt|le|gt|ge) $T $(%value, %x|%x, %y)
  %r = $joined
  ret $B %r
}

weight 3
define $B @two_bounds($T %x) {
  %moved = add $T %x, $C3
  %a = icmp $pred $T $(%x|%x|%moved), $C
  %b = icmp $pred2 $T $(%x|%x|%moved), $($C2|${C + 1}|${C ^ 1 << n}|${C + (1 << n)})
  %r = $joined
  ret $B %r
}

weight 2
define $B @same_operands_twice($T %x, $T %y) {
  %a = icmp $pred $T %x, %y
  %b = icmp $pred2 $T $(%x, %y|%y, %x|%x, $(0|-1|$smin|$smax|$C)|%y, 0)
  %r = $joined
  ret $B %r
}

let special = $(0|0|-1|$C|${1 << n})
define $B @same_test_twice($T %x, $T %y) {
  %a = icmp $pred $T %x, $special
  %b = icmp $($pred|$pred|$pred2) $T %y, $special
  %r = $joined
  ret $B %r
}

define $B @range_check($T %x, $T %y) {
  %limit = $(and $T %y, $smax|lshr $T %y, 1|or $T %y, 0)
  %a = icmp $(way: sgt $T %x, -1|slt $T %x, 0)
  %b = icmp $(way: s$(lt|le)|s$(gt|ge)) $T %x, %limit
  %r = $(way: $both|$either)
  ret $B %r
}

weight 2
let first = $(%y|$C|${1 << n})
let second = $(%z|$C2|${1 << m}|${C & C2})
define $B @masked_tests($T %x, $T %y, $T %z) {
  %p = and $T %x, $first
  %q = and $T %x, $second
  %a = icmp $eq $T %p, $(0|$first|%x|${C & C3})
  %b = icmp $($eq|$eq|eq|ne) $T %q, $(0|$second|%x|${C2 & C3})
  %r = $joined
  ret $B %r
}

define $B @masked_test_and_bound($T %x) {
  %p = and $T %x, $(${~mask(n)}|${1 << n}|$C)
  %a = icmp $eq $T %p, 0
  %b = icmp $(ult $T %x, ${1 << m}|ugt $T %x, ${mask(m)}|slt $T %x, 0|sgt $T %x, -1)
  %r = $joined
  ret $B %r
}

; A chain of compares, as conditional compare instructions take it.
define $T @three_conditions($T %x, $T %y, $T %z) {
  %a = icmp $pred $T %x, $(%y|${between(-33, 33)})
  %b = icmp $pred2 $T %y, $(%z|${between(-33, 33)})
  %ab = $joined
  %c = icmp $(eq|ne|ult|sgt) $T %z, $(%x|$C)
  %all = $(and|or) $B %ab, %c
  %r = select $B %all, $T %x, $T %z
  ret $T %r
}

define $B @differences_joined($T %x, $T %y, $T %u, $T %v) {
  %a = $(xor|xor|sub) $T %x, %y
  %b = $(xor|xor|sub) $T %u, %v
  %any = or $T %a, %b
  %r = icmp $eq $T %any, 0
  ret $B %r
}

weight 5
define $B @operation_against_constant($T %x) {
  %a = $op $T $(%x, $C|%x, $C|$C, %x)
  %r = icmp $pred $T %a, $($C2|$C2|$C|0|-1)
  ret $B %r
}

weight 3
define $B @two_operations_against_constant($T %x) {
  %a = $($shift $T %x, $n|$op $T %x, $C3)
  %b = $(and|and|$op2) $T %a, $C
  %r = icmp $pred $T %b, $($C2|${C & C2}|0)
  ret $B %r
}

weight 3
define $B @operation_against_operand($T %x, $T %y) {
  %a = $op $T $(%x, %y|%y, %x|%x, $C)
  %r = icmp $pred $T %a, %x
  ret $B %r
}

weight 3
let flag = $(nsw|nuw|nuw nsw|)
let operation = $(add $flag|sub $flag|mul $flag|shl $flag|xor|or|and|$shr exact|${s}div exact)
define $B @like_operations_compared($T %x, $T %y, $T %z) {
  %a = $operation $T $(form: %x, %z|%z, %x|%x, $C|%x, $C)
  %b = $operation $T $(form: %y, %z|%z, %y|%y, $C|%y, $C2)
  %r = icmp $pred $T %a, %b
  ret $B %r
}

define $B @off_by_one_compared($T %x, $T %y) {
  %a = add $nowrap $T %x, $(1|-1)
  %r = icmp $s$(lt|le|gt|ge) $T %a, %y
  ret $B %r
}

define $B @shifted_bit_tested($T %x, $T %y, $T %z) {
  %a = $shift $T $(1|-1|$smin|$C|%z), %y
  %b = $(and $T %a, %x|and $T %a, $C2|add $T %a, -1|xor $T %a, -1)
  %r = icmp $($eq $T %b, 0|$pred $T %a, $(%x|$C2)|$pred $T %b, %x)
  ret $B %r
}

define $B @opposite_shifts_tested($T %x, $T %y, $T %z) {
  %rest = sub $T $n, %z
  %a = shl $T %x, $(by: %z|$m)
  %b = lshr $T %y, $(by: %rest|$n)
  %common = and $T %a, %b
  %r = icmp $eq $T %common, 0
  ret $B %r
}

define $B @fits_in_fewer_bits($T %x) {
  %a = $(how: add $T %x, ${1 << n}|shl $T %x, $n|ashr $T %x, $n)
  %b = $(how: and $T %a, ${~mask(n + 1)}|ashr $T %a, $n|xor $T %a, %x)
  %r = icmp $(how: $(ult $T %a, ${2 << n}|$eq $T %b, 0)|$eq $T %b, %x|ult $T %b, ${1 << m})
  ret $B %r
}

weight 3
let unary = $(ctpop($T %x)|bitreverse($T %x)|$(ctlz|cttz|abs)($T %x, i1 ${risk()})|$(fshl|fshr)($T %x, $T %x, $T $(%y|$n)))
let binary = $($($minmax|$s$(add|sub).sat)($T %x, $T $(%y|$C2)))
define $B @intrinsic_compared($T %x, $T %y) {
  %a = call $T @llvm.$($unary|$binary)
  %r = icmp $pred $T %a, $($C|$n|$w|0|-1|%x|%y)
  ret $B %r
}

define $B @select_compared($B %c, $T %x, $T %y) {
  %a = select $B %c, $T $(%x|$C), $T $(%y|$C2)
  %r = icmp $pred $T %a, $(%x|$C|$C3)
  ret $B %r
}

weight 2
define $T @truth_as_number($T %x, $T %y) {
  %a = icmp $pred $T %x, $(%y|$C|0)
  %b = icmp $pred2 $T $(%x|%y), $C2
  %p = $(zext|sext) $B %a to $T
  %q = $(zext|sext) $B %b to $T
  %r = $op $T $(%p, %q|%p, %x|%y, %p|%p, $C)
  ret $T %r
}

define $B @truths_compared($B %a, $B %b, $T %x) {
  %p = $(zext|sext) $B %a to $T
  %q = $(zext|sext) $B %b to $T
  %sum = add $T %p, %q
  %r = icmp $pred $T $(%sum, $(0|1|-1|2)|%p, %q|%p, %x)
  ret $B %r
}

define $T @blend_by_truth($B %c, $T %x, $T %y) {
  %mask = sext $B %c to $T
  %not = xor $T %mask, -1
  %a = and $T %mask, %x
  %b = and $T %not, %y
  %r = $(or|or|xor|add) $T %a, %b
  ret $T %r
}

define $B @logic_of_truths($B %a, $B %b, $B %c) {
  %ab = $joined
  %not = xor $B $(%a|%b|%ab), true
  %other = $(select $B %not, $B %c, $B false|select $B %c, $B true, $B %not|$logic $B %not, %c)
  %r = $(select $B %ab, $B true, $B %other|select $B %other, $B %ab, $B false|select $B %a, $B %other, $B %ab)
  ret $B %r
}

define $T @clamped_by_selects($T %x) {
  %low = icmp ${s}lt $T %x, $C
  %raised = select $B %low, $T $C, $T %x
  %high = icmp ${s}gt $T $(%x|%raised), $C2
  %r = select $B %high, $T $C2, $T %raised
  ret $T %r
}

define $T @clamped_by_offset($T %x, $T %low, $T %high) {
  %moved = add $T %x, $C
  %within = icmp ult $T %moved, $C2
  %below = icmp slt $T %x, $(${-C}|${C2 - C}|0|$C3)
  %limit = select $B %below, $T %low, $T %high
  %r = select $B %within, $T %x, $T %limit
  ret $T %r
}

define $T @shift_unless_too_far($T %x, $T %y) {
  %shifted = $shift $T %x, %y
  %sign = ashr $T %x, ${w - 1}
  %near = icmp ult $T %y, $w
  %r = select $B %near, $T %shifted, $T $(0|0|%sign)
  ret $T %r
}

define $T @shift_by_sign($T %x, $T %y) {
  %c = icmp $(sgt $T %x, -1|sgt $T %x, $C|slt $T %x, 0)
  %a = lshr $T %x, %y
  %b = ashr $T %x, %y
  %r = select $B %c, $T %a, $T %b
  ret $T %r
}

define $T @frozen_condition($T %x, $T %y) {
  %a = $op $T %x, $(%y|$C)
  %c = icmp $pred $T $(%a|%x), %y
  %frozen = freeze $(what: $B %c|$T %a)
  %r = select $B $(what: %frozen|%c), $T $(what: %x|%frozen), $T %y
  ret $T %r
}

risky
let T = int(2, 128)
define $T @assumed($T %x, $T %y) {
  %a = $($logic $T %x, $C|$shift $T %x, $n|add $T %x, $C|$op $T %x, %y)
  %c = icmp $pred $T $(%a|%x), $(%y|$C2)
  call void @llvm.assume(i1 %c)
  %r = $op2 $T %x, $(%y|$C|$C2)
  ret $T %r
}

let T = int(2, 64)
define $T @expected($T %x) {
  %r = call $T @llvm.expect($T %x, $T $(0|1))
  ret $T %r
}

let T = word(8, 64)
define $T @through_a_pair(i1 %c, $T %x, $T %y) {
  %first = insertvalue {$T, $T} zeroinitializer, $T %x, $(0|1)
  %second = insertvalue {$T, $T} %first, $T %y, $(0|1)
  %pair = select i1 %c, {$T, $T} %second, {$T, $T} $(%first|zeroinitializer)
  %member = extractvalue {$T, $T} %pair, $(0|1)
  %again = insertvalue {$T, $T} $(%pair|%first), $T %member, $(0|1)
  %r = extractvalue {$T, $T} %again, $(0|1)
  ret $T %r
}
