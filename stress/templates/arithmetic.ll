; Sums, products and quotients in which operands come back.

weight 4
define $T @constant_chain($T %x) {
  %a = $op $T %x, $C
  %b = $($op|$op2) $T %a, $C2
  %r = $($op|$op2) $T %b, $C3
  ret $T %r
}

weight 4
define $T @constant_pair($T %x) {
  %a = $op $T $(%x, $C|%x, $C|$C, %x)
  %r = $($op|$op2) $T $(%a, $C2|%a, $C2|$C2, %a)
  ret $T %r
}

weight 3
define $T @common_factor($T %x, $T %y, $T %z) {
  %a = $op $T $(side: %x, %y|%y, %x)
  %b = $op $T $(side: %x, %z|%z, %x)
  %r = $op2 $T %a, %b
  ret $T %r
}

weight 3
define $T @absorbed($T %x, $T %y) {
  %a = $op $T %x, %y
  %r = $op2 $T $(%a, %x|%a, %y|%x, %a|%y, %a)
  ret $T %r
}

weight 2
define $T @reassociated_constants($T %x, $T %y) {
  %a = $op $T %x, $C
  %b = $op $T %y, $($C|$C2)
  %r = $($op|$op2) $T %a, %b
  ret $T %r
}

define $T @scaled_sum($T %x) {
  %a = $(kind: mul|shl|mul) $T %x, $(kind: $C|$n|$C)
  %b = $(kind: mul|shl|shl) $T %x, $(kind: $C2|$m|$m)
  %r = $(add|sub|udiv|sdiv|urem|srem) $T %a, $(%b|%b|%x)
  ret $T %r
}

; (x * 5) << 2, and the products that shifts and adds replace.
let factor = $(${(1 << n) + 1}|${(1 << n) - 1}|${1 - (1 << n)}|${((1 << n) + 1) << m}|${((1 << n) + 1) * ((1 << m) + 1)})
define $T @near_power_product($T %x, $T %y) {
  %a = mul $T %x, $factor
  %r = $(shl $T %a, $m|add $T %a, %y|sub $T %y, %a)
  ret $T %r
}

weight 2
define $T @negated_operand($T %x, $T %y) {
  %a = sub $(nsw|) $T 0, %x
  %b = $(sub $T 0, %y|$op2 $T %y, $C|xor $T %y, -1)
  %r = $op $T $(%a, %y|%y, %a|%a, %b|%a, $C)
  ret $T %r
}

; A negation that can be pushed into its operand.
define $T @negated_tree($T %x, $T %y, $T %z, i1 %c) {
  %d = sub $T %x, %y
  %a = $(select i1 %c, $T %d, $T $C|shl $T %d, $n|mul $T %d, %z|sdiv $T %d, $C|ashr $T %d, ${w - 1}|xor $T %d, $C|or $T %d, $C|add $T %d, 1)
  %r = sub $(nsw|) $T $(0|0|%z), %a
  ret $T %r
}

define $T @complement_in_sum($T %x, $T %y) {
  %a = xor $T %x, -1
  %b = $(add|sub) $T $(%a, %y|%y, %a|%a, $C)
  %r = $(xor $T %b, -1|add $T %b, 1|add $T %b, %x)
  ret $T %r
}

define $T @sum_of_differences($T %x, $T %y, $T %z) {
  %a = $(sub|sub|add) $(f: nsw|nuw|) $T %x, %y
  %b = $(sub|sub|add) $(f: nsw|nuw|) $T $(%y, %z|%z, %x|%x, %z|%z, %y)
  %r = $(add|sub) $(f: nsw|nuw|) $T %a, %b
  ret $T %r
}

define $T @square_of_sum($T %x, $T %y) {
  %xx = mul $T %x, %x
  %yy = mul $T %y, %y
  %xy = mul $T %x, %y
  %twice = shl $T %xy, 1
  %squares = $(add|add|sub) $T %xx, %yy
  %r = add $T %squares, %twice
  ret $T %r
}

define $T @difference_of_squares($T %x, $T %y) {
  %a = mul $(f: nsw|nuw|) $T %x, %x
  %b = mul $(f: nsw|nuw|) $T %y, %y
  %r = sub $(f: nsw|nuw|) $T %a, %b
  ret $T %r
}

let d = $(%y|$C|$C)
define $T @remainder_by_hand($T %x, $T %y) {
  %q = ${s}div $(||exact) $T %x, $d
  %p = mul $T %q, $d
  %r = $(sub $T %x, %p|sub $T %x, %p|sub $T %p, %x|add $T %p, %y)
  ret $T %r
}

let d = $(%y|$C)
define $T @quotient_and_remainder($T %x, $T %y) {
  %q = ${s}div $T %x, $d
  %e = ${s}rem $T %x, $d
  %p = mul $T %q, $($d|$d|$C2)
  %r = $(add|add|xor) $T %p, %e
  ret $T %r
}

; x % a + x / a % b * a
let a = between(2, 20)
let b = between(2, 20)
define $T @two_digits($T %x) {
  %low = ${s}rem $T %x, $a
  %q = ${s}div $T %x, $a
  %high = ${s}rem $T %q, $b
  %p = mul $T %high, $a
  %r = add $T %low, %p
  ret $T %r
}

weight 2
let a = $($C|${between(2, 12)})
let b = $($a|${a * between(2, 9)}|${-a}|$C2)
define $T @divided_product($T %x) {
  %p = $(mul $nowrap|mul $nowrap|mul|${s}div|${s}div exact) $T %x, $(big: $a|$b)
  %r = $s$(div|div|rem) $T %p, $(big: $b|$a)
  ret $T %r
}

define $T @divided_sum($T %x) {
  %p = mul $nowrap $T %x, $C
  %a = add $nowrap $T %p, $C2
  %r = $s$(div|rem) $T %a, $C
  ret $T %r
}

define $T @products_divided($T %x, $T %y, $T %z) {
  %a = $(mul|shl) $(nuw|nsw|nuw nsw) $T $(%x, %y|%y, %x)
  %b = $(mul|shl) $(nuw|nsw|nuw nsw) $T $(%x, %z|%z, %x)
  %r = $s$(div|rem) $T %a, $(%b|%b|%x)
  ret $T %r
}

; A divisor or factor that is known to be a power of two.
define $T @by_power_of_two($T %x, $T %y, i1 %c) {
  %p = $(shl $T ${1 << n}, %y|shl nuw $T 1, %y|lshr $T $smin, %y|select i1 %c, $T ${1 << n}, $T ${1 << m})
  %d = $(call $T @llvm.${minmax}($T %p, $T ${1 << m})|shl $T %p, $m|lshr $T %p, $m|or $T %p, 0)
  %r = $(udiv|urem|sdiv|srem|mul) $T %x, $(%p|%d)
  ret $T %r
}

weight 2
define $T @special_divisor($T %x) {
  %r = $(sdiv|srem|udiv|urem|sdiv exact|udiv exact) $T %x, $(${1 << n}|${-(1 << n)}|$smin|$smax|3|7|10|${3 << n}|-2)
  ret $T %r
}

risky
define $T @divided_by_minus_one($T %x, $B %c) {
  %d = $(sext $B %c to $T|select $B %c, $T -1, $T $C|select $B %c, $T %x, $T 0)
  %r = $(sdiv|srem|udiv|urem) $T $(%x|%x|1|-1), %d
  ret $T %r
}

define $B @divisible($T %x) {
  %e = ${s}rem $T %x, $($C|${between(2, 30)}|${1 << n})
  %r = icmp $(eq|ne|eq|ne|sgt|slt) $T %e, $(0|0|0|1|$C2)
  ret $B %r
}

; A remainder that is made positive.
let d = $(${1 << n}|$C)
define $T @euclidean_remainder($T %x) {
  %e = srem $T %x, $d
  %negative = icmp slt $T %e, 0
  %up = add $T %e, $d
  %r = select $B %negative, $T %up, $T %e
  ret $T %r
}

; What a signed division by a power of two expands to.
require n > 0
define $T @rounded_toward_zero($T %x) {
  %sign = ashr $T %x, ${w - 1}
  %bias = $(lshr $T %sign, ${w - n}|and $T %sign, ${mask(n)})
  %sum = add $T %x, %bias
  %r = $(ashr $T %sum, $n|and $T %sum, ${~mask(n)})
  ret $T %r
}

define $T @rounded_down($T %x) {
  %q = sdiv $T %x, ${1 << n}
  %bits = and $T %x, ${smin | mask(n)}
  %inexact = icmp ugt $T %bits, $smin
  %less = sext $B %inexact to $T
  %r = add $T %q, %less
  ret $T %r
}

define $T @rounded_up($T %x) {
  %low = and $T %x, ${mask(n)}
  %aligned = icmp eq $T %low, 0
  %sum = add $T %x, $(${mask(n)}|${1 << n})
  %up = and $T %sum, ${~mask(n)}
  %r = select $B %aligned, $T %x, $T %up
  ret $T %r
}

define $T @quotient_rounded_up($T %x) {
  %q = lshr $T %x, $n
  %low = and $T %x, ${mask(n)}
  %inexact = icmp ne $T %low, 0
  %more = zext $B %inexact to $T
  %r = add $T %q, %more
  ret $T %r
}

define $T @wrapped_counter($T %x, $T %y) {
  %e = urem $T %x, %y
  %next = add $T %e, 1
  %r = urem $T %next, %y
  ret $T %r
}

define $T @magnitude_by_sign($T %x) {
  %sign = ashr $T %x, ${w - 1}
  %a = $(form: xor|add|xor) $T %x, %sign
  %r = $(form: sub $T %a, %sign|xor $T %a, %sign|sub $T %sign, %a)
  ret $T %r
}

define $T @times_sign($T %x, $T %y) {
  %sign = $(ashr|ashr|lshr) $T %x, ${w - 1}
  %unit = $(or|or|and) $T %sign, 1
  %r = mul $T %unit, $(%x|%y)
  ret $T %r
}

define $T @of_magnitude($T %x, $T %y) {
  %a = $(sub $T 0, %x|sub nsw $T %x, %y|mul nsw $T %x, $C|call $T @llvm.abs($T %x, i1 ${risk()})|srem $T %x, 2)
  %b = call $T @llvm.abs($T %a, i1 ${risk()})
  %r = $(mul $T %b, %b|and $T %b, 1|sdiv $T %b, %a|$op $T %b, $C|call $T @llvm.${minmax}($T %b, $T %a))
  ret $T %r
}

define $T @both_and_either($T %x, $T %y) {
  %a = $logic $T %x, %y
  %b = $($logic2|$logic2|add) $T %x, %y
  %r = $(add|sub|xor|or|and) $T %a, %b
  ret $T %r
}

; (x & y) + ((x ^ y) >> 1), and the same rounded up.
define $T @average_by_bits($T %x, $T %y) {
  %common = $(up: and|or) $T %x, %y
  %different = xor $T %x, %y
  %half = $shr $T %different, 1
  %r = $(up: add|sub) $T %common, %half
  ret $T %r
}

define $T @extremes_combined($T %x, $T %y) {
  %low = call $T @llvm.${s}min($T %x, $T %y)
  %high = call $T @llvm.${s}max($T %x, $T %y)
  %sum = add $T %x, %y
  %r = $($(sub|sub|add|mul) $(nsw|nuw||)|xor) $T $(%high, %low|%sum, %low|%x, %low|%high, %y|%low, %x)
  ret $T %r
}

define $T @extreme_of_offset($T %x, $T %y) {
  %a = add $($nowrap|$nowrap|) $T %x, $C
  %b = add $($nowrap|$nowrap|) $T %y, $C
  %r = call $T @llvm.$s$(min|max)($T %a, $T $($C2|$C2|%b|%x))
  ret $T %r
}

define $T @extreme_of_extreme($T %x, $T %y, $T %z) {
  %a = call $T @llvm.${minmax}($T %x, $T $(%y|$C))
  %b = call $T @llvm.${minmax}($T $(%x|%y), $T $(%z|$C2))
  %r = call $T @llvm.$($minmax|$minmax2)($T %a, $T $(%b|%x|$C2))
  ret $T %r
}

define $T @extreme_of_complements($T %x, $T %y) {
  %a = $(how: xor $T %x, -1|sub nsw $T 0, %x)
  %b = $(how: xor $T %y, -1|sub nsw $T 0, %y)
  %e = call $T @llvm.${minmax}($T %a, $T $(%b|%y|%x|$C))
  %r = $(xor $T %e, -1|sub $T %a, %e|sub $T %e, %b)
  ret $T %r
}

let saturating = $($s$(add|sub).sat)
define $T @saturated_twice($T %x, $T %y) {
  %a = call $T @llvm.${saturating}($T %x, $T $($C|%y))
  %r = $(call $T @llvm.${saturating}($T %a, $T $C2)|add $T %a, %y|sub $T %x, %a|sub $T %a, %x)
  ret $T %r
}

let checked = $($s$arith.with.overflow)
define $T @checked_then_chosen($T %x, $T %y) {
  %pair = call {$T, $B} @llvm.${checked}($T %x, $T $(%y|%y|$C))
  %value = extractvalue {$T, $B} %pair, 0
  %wrapped = extractvalue {$T, $B} %pair, 1
  %negative = icmp slt $T $(%x|%y|%value), $(0|0|1|-1)
  %limit = select $B %negative, $T $(end: $smin|$smax), $T $(end: $smax|$smin)
  %r = select $B %wrapped, $T $(%limit|%limit|-1|0), $T %value
  ret $T %r
}

define $B @checked_after_offset($T %x) {
  %a = add $nowrap $T %x, $C
  %pair = call {$T, $B} @llvm.$s$arith.with.overflow($T %a, $T $C2)
  %r = extractvalue {$T, $B} %pair, 1
  ret $B %r
}

; Two words of a long addition.
define $T @carry_chain($T %x, $T %y, $T %u, $T %v) {
  %low = $(way: add|sub) $T %x, %y
  %wrapped = icmp ult $T $(way: %low, %x|%x, %y)
  %carry = zext $B %wrapped to $T
  %high = $(way: add|sub) $T %u, %v
  %r = $(way: add|sub) $T %high, %carry
  ret $T %r
}

let checked = $(u$(add|sub).with.overflow)
define $T @carry_out($T %x, $T %y, $B %c) {
  %carry = zext $B %c to $T
  %first = call {$T, $B} @llvm.${checked}($T %x, $T %y)
  %partial = extractvalue {$T, $B} %first, 0
  %second = call {$T, $B} @llvm.${checked}($T %partial, $T %carry)
  %sum = extractvalue {$T, $B} %second, 0
  %a = extractvalue {$T, $B} %first, 1
  %b = extractvalue {$T, $B} %second, 1
  %out = $(or|or|xor|and) $B %a, %b
  %high = zext $B %out to $T
  %r = add $T %high, $(%sum|%x)
  ret $T %r
}

; The low word of a product, from half words.
require w % 2 == 0
define $T @product_by_halves($T %x, $T %y) {
  %xl = and $T %x, ${mask(w / 2)}
  %yl = and $T %y, ${mask(w / 2)}
  %xh = lshr $T %x, ${w / 2}
  %yh = lshr $T %y, ${w / 2}
  %a = mul $T %xh, $(%yl|%y)
  %b = mul $T %yh, $(%xl|%x)
  %cross = add $T %a, %b
  %high = shl $T %cross, ${w / 2}
  %low = mul $T %xl, %yl
  %r = add $T %high, %low
  ret $T %r
}

define $T @multiply_accumulate($T %x, $T %y, $T %z) {
  %a = $(add $T %y, 1|sub $T 1, %y|sub $T 0, %y|shl $T %y, $n)
  %p = mul $T %x, $(%a|%y)
  %r = $(add|sub) $T $(%z, %p|%p, %z|$C, %p)
  ret $T %r
}
