; Shifts, masks and counts of bits.

weight 4
define $T @shift_pair($T %x) {
  %a = $shift $T %x, $n
  %r = $shift2 $T %a, $($n|$m)
  ret $T %r
}

weight 3
define $T @shift_around_operation($T %x, $T %y) {
  %a = $shift $T %x, $n
  %b = $($logic|add|sub|mul) $T %a, $(%y|$C)
  %r = $($shift|$shift2) $T %b, $($n|$m)
  ret $T %r
}

define $T @variable_shift_pair($T %x, $T %y) {
  %other = $(sub $T ${w - 1}, %y|sub $T $w, %y|add $T %y, $n|sub $T $n, %y|xor $T %y, ${w - 1})
  %a = $shift $T $(%x|%x|$C), %y
  %r = $shift2 $T %a, $(%y|%other)
  ret $T %r
}

define $T @constant_shifted_by_sum($T %x) {
  %a = $(add|add nuw|add nsw|or disjoint|sub|and) $T %x, $($n|${-n})
  %r = $shift $T $C, %a
  ret $T %r
}

define $T @equal_shifts_joined($T %x, $T %y, $T %z) {
  %a = $shift $T %x, $(by: %z|$n|$n)
  %b = $shift $T %y, $(by: %z|$n|$m)
  %c = $logic2 $T %b, $C
  %r = $($logic|add|sub) $T %a, $(%b|%b|%c)
  ret $T %r
}

let field = between(1, w - n)
define $T @field_extracted($T %x) {
  %a = $(how: lshr $T %x, $n|ashr $T %x, $n|and $T %x, ${mask(field) << n}|shl $T %x, ${w - n - field})
  %r = $(how: and $T %a, ${mask(field)}|and $T %a, ${mask(field)}|$shr $T %a, $n|$shr $T %a, ${w - field})
  ret $T %r
}

let field = between(1, w - n)
define $T @field_inserted($T %x, $T %y) {
  %kept = and $T %x, ${~(mask(field) << n)}
  %a = $(how: and $T %y, ${mask(field)}|shl $T %y, $n|lshr $T %y, $m)
  %new = $(how: shl $T %a, $n|and $T %a, ${mask(field) << n}|and $T %a, ${mask(field) << n})
  %r = or $T %kept, $(%new|%new|%new|${(C & mask(field)) << n})
  ret $T %r
}

define $T @two_bits_moved($T %x, $T %y) {
  %a = and $T %x, ${1 << n}
  %b = and $T %x, ${2 << n}
  %p = $shift $T %a, $m
  %q = $shift $T %b, $m
  %kept = and $T %y, $C
  %first = or $T %kept, %p
  %r = or $T %first, %q
  ret $T %r
}

define $T @shifted_in($T %x, $T %y) {
  %kept = and $T %x, $(way: ${mask(n)}|${~mask(w - n)})
  %new = $(way: shl|lshr) $T %y, $n
  %r = or $T %kept, %new
  ret $T %r
}

define $T @sign_extended_field($T %x) {
  %a = $(and $T %x, ${mask(n + 1)}|lshr $T %x, ${w - n - 1})
  %b = xor $T %a, ${1 << n}
  %r = $(sub $T %b, ${1 << n}|add $T %b, ${-(1 << n)})
  ret $T %r
}

define $T @high_bits_sign_extended($T %x, $T %y) {
  %rest = sub $T $w, %y
  %high = lshr $T %x, %rest
  %negative = icmp slt $T %x, 0
  %fill = shl $T $(way: -1|1), %y
  %chosen = select $B %negative, $T %fill, $T 0
  %r = $(way: add|sub) $T %high, %chosen
  ret $T %r
}

define $T @rotated_by_constant($T %x, $T %y) {
  %high = shl $T %x, $n
  %low = lshr $T $(%x|%x|%y), ${w - n}
  %r = $(or|or|add|xor) $T %high, %low
  ret $T %r
}

define $T @rotated($T %x, $T %y, $T %by) {
  %rest = sub $T $w, %by
  %high = shl $T %x, $(way: %by|%rest)
  %low = lshr $T $(%x|%y), $(way: %rest|%by)
  %turned = or $T %high, %low
  %still = icmp eq $T %by, 0
  %r = select $B %still, $T $(%x|%x|%y), $T %turned
  ret $T %r
}

define $T @rotated_with_masks($T %x, $T %y, $T %by) {
  %negated = sub $T $(0|$w), %by
  %up = and $T %by, ${w - 1}
  %down = and $T %negated, ${w - 1}
  %high = shl $T %x, $(%up|%up|%by)
  %low = lshr $T $(%x|%x|%y), %down
  %r = $(or|or|add) $T %high, %low
  ret $T %r
}

define $T @funnel_in_two_steps($T %x, $T %y, $T %by) {
  %up = and $T %by, ${w - 1}
  %down = xor $T %up, ${w - 1}
  %a = $(way: shl|lshr) $T %x, %up
  %once = $(way: lshr|shl) $T %y, 1
  %b = $(way: lshr|shl) $T %once, %down
  %r = or $T %a, %b
  ret $T %r
}

let funnel = $(fshl|fshr)
define $T @funnel_twice($T %x, $T %y, $T %by) {
  %a = call $T @llvm.${funnel}($T %x, $T $(%x|%x|%y|0), $T $(%by|$n|$C))
  %b = $shift $T $(%x|%y), $(%by|$n)
  %r = $(call $T @llvm.$(fshl|fshr)($T %a, $T %a, $T $(%by|$m))|or $T %a, %b|and $T %a, $C)
  ret $T %r
}

let T = $(i16|i32|i32|i64)
define $T @bytes_reversed($T %x) {
  %r0 = shl $T %x, ${w - 8}
  for i in 1..w / 8
    %moved$i = ${2 * i < w / 8 ? $(shl $T %x, ${w - 8 - 16 * i}) : $(lshr $T %x, ${16 * i + 8 - w})}
    %byte$i = and $T %moved$i, ${0xff << w - 8 - 8 * i}
    %r$i = or $T %r${i - 1}, %byte$i
  end
  ret $T %r${w / 8 - 1}
}

; Swaps neighbouring groups of bits, in ever larger groups.
let T = $(i8|i8|i16|i32|i64)
let first = $(0|0|2|3)
let last = between(first + 1, first + 3)
require 1 << last <= w
define $T @groups_swapped($T %x$first) {
  for i in first..last
    %low$i = and $T %x$i, ${mask(w) / ((1 << (1 << i)) + 1)}
    %up$i = shl $T %low$i, ${1 << i}
    %down$i = lshr $T %x$i, ${1 << i}
    %high$i = and $T %down$i, ${mask(w) / ((1 << (1 << i)) + 1)}
    %x${i + 1} = or $T %up$i, %high$i
  end
  ret $T %x$last
}

let reverse = w % 16 == 0 ? $(bswap|bswap|bitreverse) : $(bitreverse)
define $T @reversed_around($T %x, $T %y) {
  %a = call $T @llvm.${reverse}($T %x)
  %b = $($logic $T %a, %y|$logic $T %a, $C|$shift $T %a, $n|$shift $T %a, ${n / 8 * 8}|$shift $T %a, %y)
  %r = call $T @llvm.${reverse}($T %b)
  ret $T %r
}

let T = ints(16, 128)
require w % 16 == 0
define $T @part_reversed($T %x) {
  %a = $(and $T %x, ${0xff << n / 8 * 8}|$shift $T %x, ${n / 8 * 8}|or $T %x, 0)
  %b = call $T @llvm.bswap($T %a)
  %r = $($shift $T %b, $(${w / 2}|${w - 8}|${w - 16}|$m)|and $T %b, $C)
  ret $T %r
}

let T = word(8, 64)
let ones = mask(w) / 255
define $T @population_by_hand($T %x) {
  %a = lshr $T %x, 1
  %b = and $T %a, ${ones * 0x55}
  %pairs = sub $T %x, %b
  %c = and $T %pairs, ${ones * 0x33}
  %d = lshr $T %pairs, 2
  %e = and $T %d, ${ones * 0x33}
  %nibbles = add $T %c, %e
  %f = lshr $T %nibbles, 4
  %g = add $T %f, %nibbles
  %octets = and $T %g, ${ones * 0x0f}
  %total = mul $T %octets, $ones
  %r = lshr $T %total, ${w - 8}
  ret $T %r
}

; Trailing zeros, by a de Bruijn sequence.
@positions = internal constant [32 x i8] [i8 $(0|0|32), i8 1, i8 28, i8 2, i8 29, i8 14, i8 24, i8 3, i8 30, i8 22, i8 20,
  i8 15, i8 25, i8 17, i8 4, i8 8, i8 31, i8 27, i8 13, i8 23, i8 21, i8 19, i8 16, i8 7, i8 26, i8 12, i8 18, i8 6,
  i8 11, i8 5, i8 10, i8 $(9|9|9|8)]
define i8 @trailing_zeros_by_table(i32 %x) {
  %negated = sub i32 0, %x
  %lowest = and i32 %negated, %x
  %hash = mul i32 %lowest, 125613361
  %slot = lshr i32 %hash, $(27|27|27|28)
  %index = zext i32 %slot to i64
  %p = getelementptr inbounds $([32 x i8], ptr @positions, i64 0,|i8, ptr @positions,) i64 %index
  %r = load i8, ptr %p
  ret i8 %r
}

define $T @lowest_bit($T %x) {
  %a = $(add $T %x, -1|sub $T 0, %x|add $T %x, 1)
  %not = xor $T %x, -1
  %b = $logic $T %a, $(%x|%x|%not)
  %r = $(call $T @llvm.ctpop($T %b)|call $T @llvm.$(ctlz|cttz)($T %b, i1 ${risk()})|$op $T %b, $(%x|$C))
  ret $T %r
}

define $B @single_bit_test($T %x) {
  %less = add $T %x, -1
  %rest = $(and|and|xor) $T %x, %less
  %count = call $T @llvm.ctpop($T %x)
  %a = icmp $(eq $T %rest, 0|ne $T %rest, 0|ugt $T %rest, %less|ult $T %count, 2|ugt $T %count, 1|$eq $T %count, 1)
  %b = icmp $eq $T %x, 0
  %r = $joined
  ret $B %r
}

define $T @variable_mask($T %x, $T %y) {
  %a = $(how: shl $T 1, %y|shl $T -1, %y|sub $T $w, %y)
  %mask = $(how: add $T %a, -1|xor $T %a, -1|lshr $T -1, %a)
  %masked = and $T %x, %mask
  %rest = sub $T $w, %y
  %r = $(shl $T %masked, %rest|lshr $T %masked, %y|$op $T %masked, %x)
  ret $T %r
}

let counter = $(ctlz|cttz)
define $T @count_of_shaped($T %x) {
  %a = $($shift $T $C, %x|$shift $T %x, $n|or $T %x, ${1 << n}|call $T @llvm.bitreverse($T %x)|sub $T 0, %x)
  %count = call $T @llvm.${counter}($T %a, i1 ${risk()})
  %r = $(xor $T %count, ${w - 1}|sub $T ${w - 1}, %count|lshr $T %count, $(3|4|5|6)|shl $T 1, %count|$shift $T %x, %count)
  ret $T %r
}

let counter = $(ctlz|cttz)
define $T @count_unless_zero($T %x) {
  %count = call $T @llvm.${counter}($T %x, i1 ${risk()})
  %other = $(xor $T %count, ${w - 1}|add $T %count, 1|sub $T $w, %count)
  %zero = icmp eq $T %x, 0
  %r = select $B %zero, $T $($w|$w|0|-1|${w - 1}), $T $(%count|%count|%other)
  ret $T %r
}

define $T @next_power_of_two($T %x) {
  %less = add $T %x, -1
  %count = call $T @llvm.ctlz($T %less, i1 false)
  %bits = sub $T $w, %count
  %power = shl $T 1, %bits
  %large = icmp ugt $T %x, $(1|1|0|2)
  %r = select $B %large, $T %power, $T 1
  ret $T %r
}

define $T @populations_added($T %x, $T %y) {
  %a = $(and $T %x, $C|xor $T %x, -1|and $T %x, %y)
  %b = $(and $T %y, ${~C}|or $T %x, %y)
  %p = call $T @llvm.ctpop($T %a)
  %q = call $T @llvm.ctpop($T %b)
  %r = $(add $T %p, %q|sub $T $w, %p|and $T %p, 1)
  ret $T %r
}

define $T @masked_merge($T %x, $T %y, $T %mask) {
  if $(0|1)
    %not = xor $T %mask, -1
    %a = and $T %x, $(by: %mask|$C)
    %b = and $T %y, $(by: %not|${~C})
    %r = $(or|xor|add) $T %a, %b
  else
    %a = xor $T %x, %y
    %b = and $T %a, $(%mask|$C)
    %r = xor $T %b, $(%x|%y)
  end
  ret $T %r
}

define $T @de_morgan($T %x, $T %y) {
  %nx = xor $T %x, -1
  %ny = xor $T %y, -1
  %a = $logic $T %nx, $(%ny|%y)
  %b = $logic2 $T $(%x|%nx), $(%ny|%y)
  %r = $(xor $T %a, -1|$(and|or|xor) $T %a, $(%b|%b|%x))
  ret $T %r
}

define $T @three_way_logic($T %x, $T %y, $T %z) {
  %a = $(dual: or|and) $T %x, %y
  %na = xor $T %a, -1
  %left = $(dual: and|or) $T %na, %z
  %b = $($(dual: or|and)|xor) $T $(%x|%y), %z
  %nb = xor $T %b, -1
  %right = $(dual: and|or) $T %nb, $(%x|%y)
  %r = $($(dual: or|and)|xor) $T %left, $(%right|%nb)
  ret $T %r
}

weight 2
define $T @masked_twice($T %x, $T %y) {
  %a = $logic $T %x, $(${mask(n)}|${~mask(n)}|$C)
  %b = $($arith|$logic2) $T %a, $(%y|$C2)
  %r = and $T %b, $(${mask(n)}|${mask(m)}|${1 << n}|${~mask(n)})
  ret $T %r
}

weight 2
define $T @masks_joined($T %x, $T %y) {
  %a = $logic $T %x, $C
  %b = $($logic|$logic2) $T $(%x|%x|%y), $($C2|${~C}|${C + 1})
  %r = $(or|xor|and|add|sub) $T %a, %b
  ret $T %r
}

; Whether any, or all, of some bits are set.
define $T @bits_gathered($T %x) {
  %a = lshr $T %x, $n
  %b = lshr $T %x, $m
  %c = $(all: or|and) $T %a, %b
  %d = $(all: or|and) $T %c, %x
  %r = and $T %d, 1
  ret $T %r
}

define $T @sign_as_mask($T %x, $T %y) {
  %d = $(sub nsw $T %x, %y|or $T %x, %y|add $T %x, -1|xor $T %x, -1|shl $T %x, $n)
  %sign = $(ashr|ashr|lshr) $T %d, ${w - 1}
  %r = $(and|or|xor|add|sub|mul) $T %sign, $(%x|%y|%d|$C)
  ret $T %r
}

define $T @signum($T %x) {
  %negated = sub $T 0, %x
  %a = ashr $T %x, ${w - 1}
  %b = lshr $T %negated, ${w - 1}
  %r = or $T %a, %b
  ret $T %r
}

; The operand shifts that ARM's instructions have built in.
define $T @shifted_operand($T %x, $T %y) {
  %a = $($shift $T %y, $n|call $T @llvm.fshl($T %y, $T %y, $T $n))
  %not = xor $T %a, -1
  %r = $(add|sub|and|or|xor) $T $(%x, %a|%a, %x|%x, %not)
  ret $T %r
}

; Immediates that repeat, or that take two instructions.
let immediate = $(${mask(w) / 255 * (C & 255)}|${mask(w) / 65535 * (mask(n % 16) << m % 8)}|${(C & 0xfff) << 12 | C2 & 0xfff}|${(C & 255) << n}|${~((C & 255) << n)}|${(C & 0xffff) << n / 16 * 16})
define $T @encoded_immediate($T %x) {
  %r = $(add|sub|and|or|xor) $T %x, $immediate
  ret $T %r
}

risky
define $T @saturated_shift($T %x, $T %y) {
  %a = $(and $T %x, ${mask(n)}|$shr $T %x, $n)
  %b = call $T @llvm.${s}shl.sat($T %a, $T $($m|%y))
  %r = $shr $T %b, $m
  ret $T %r
}
