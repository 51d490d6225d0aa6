; Integers that change their width.

weight 3
define $T @widened_operation($T %x, $T %y) {
  %a = $ext $T %x to $W
  %b = $($ext|$ext|zext|sext) $T %y to $W
  %c = $($arith|$op) $W %a, $(%b|%b|${constant(W)})
  %d = $shift $W %c, $(1|$w|${w - 1}|$n)
  %r = trunc $W $(%c|%d) to $T
  ret $T %r
}

define $W @extended_operands($T %x, $T %y) {
  %a = $ext $T %x to $W
  %b = $($ext|$ext|zext|sext) $T %y to $W
  %r = $($op $W %a, $(%b|${constant(W)})|call $W @llvm.${minmax}($W %a, $W $(%b|${constant(W)})))
  ret $W %r
}

define $B @extensions_compared($T %x, $T %y) {
  %a = $ext $T %x to $W
  %b = $($ext|zext|sext) $T %y to $W
  %r = icmp $pred $W %a, $(%b|${constant(W)}|$C)
  ret $B %r
}

define $T @overflow_by_widening($T %x, $T %y) {
  %a = $ext $T %x to $W
  %b = $ext $T %y to $W
  %value = $arith $W %a, %b
  %biased = add $W %value, $(sign: 0|$smin)
  %c = icmp $(ugt $W %biased, ${mask(w)}|ult $W %biased, ${1 << w})
  %low = trunc $W %value to $T
  %r = select $B %c, $T $(%low|%low|%x), $T $C
  ret $T %r
}

let W = like(T, $(i${2 * w}))
let T = ints(2, 64)
define $T @high_product($T %x, $T %y) {
  %a = $ext $T %x to $W
  %b = $ext $T %y to $W
  %product = mul $W %a, $(%b|%b|$C)
  %rounded = add $W %product, $(${1 << w - 1}|${1 << w - 2})
  %high = $(lshr|ashr) $W $(%product|%product|%rounded), $($w|$w|${w - 1}|${w + 1})
  %r = trunc $W %high to $T
  ret $T %r
}

define $W @long_multiply_accumulate($T %x, $T %y, $W %total, $T %z) {
  %a = $ext $T %x to $W
  %b = $ext $T %y to $W
  %c = $ext $T %z to $W
  %product = mul $W %a, %b
  %sum = $(add|add|sub) $W %total, %product
  %r = add $W %sum, $(%c|%a|0)
  ret $W %r
}

; Products of halves of words, as ARM's signal-processing instructions take them.
define i32 @products_of_halves(i32 %x, i32 %y, i32 %total) {
  %xs = shl i32 %x, 16
  %ys = shl i32 %y, 16
  %xl = ashr i32 %xs, 16
  %yl = ashr i32 %ys, 16
  %xh = ashr i32 %x, 16
  %yh = ashr i32 %y, 16
  %a = mul i32 %xl, $(cross: %yl|%yh)
  %b = mul i32 %xh, $(cross: %yh|%yl)
  %sum = add i32 %total, %a
  %r = $(add|sub) i32 %sum, %b
  ret i32 %r
}

define $T @average($T %x, $T %y) {
  %a = $ext $T %x to $W
  %b = $ext $T %y to $W
  %sum = $(add|add|add|sub) $W %a, %b
  %rounded = add $W %sum, 1
  %half = $(lshr|ashr) $W $(%sum|%rounded), 1
  %r = trunc $W %half to $T
  ret $T %r
}

require n > 0
define $N @rounding_shift($T %x) {
  %rounded = add $(|nuw|nsw) $T %x, ${1 << n - 1}
  %shifted = $shr $T %rounded, $n
  %r = trunc $T %shifted to $N
  ret $N %r
}

define $W @widened_distance($T %x, $T %y, $W %total) {
  %a = $ext $T %x to $W
  %b = $ext $T %y to $W
  %difference = sub $W %a, %b
  %distance = call $W @llvm.abs($W %difference, i1 ${risk()})
  %r = $(add $W %total, %distance|and $W %distance, ${mask(w)})
  ret $W %r
}

let low = $(range: ${-smin}|0|0)
let high = $(range: $smax|${mask(w)}|$smax)
define $T @saturated_by_widening($T %x, $T %y) {
  %a = $ext $T %x to $W
  %b = $ext $T %y to $W
  %value = $(add|sub|mul) $W %a, %b
  %once = call $W @llvm.$(order: smax|smin)($W %value, $W $(order: $low|$high))
  %twice = call $W @llvm.$(order: smin|smax)($W %once, $W $(order: $high|$low))
  %r = trunc $W %twice to $T
  ret $T %r
}

let bits = $(${width(N)}|${width(N)}|${n + 1})
let low = $(range: ${-(1 << bits - 1)}|0)
let high = $(range: ${mask(bits - 1)}|${mask(bits)})
define $N @saturated_truncation($T %x) {
  %below = icmp slt $T %x, $low
  %raised = $(select $B %below, $T $low, $T %x|call $T @llvm.smax($T %x, $T $low))
  %clamped = call $T @llvm.$(smin|smin|umin)($T $(%raised|%raised|%x), $T $high)
  %r = trunc $T %clamped to $N
  ret $N %r
}

weight 2
define $T @narrowed_and_back($T %x, $N %y) {
  %low = trunc $T %x to $N
  %a = $($op $N %low, $(%y|${constant(N)})|freeze $N %low|$shift $N %low, ${amount(N)})
  %b = $logic $N %a, ${constant(N)}
  %r = $ext $N $(%low|%a|%b) to $T
  ret $T %r
}

weight 2
define $N @truncated_operation($T %x, $T %y) {
  %a = $($op $T %x, $(%y|$C)|$shift $T %x, $n|$shift $T $C, %x|call $T @llvm.$(ctlz|cttz)($T %x, i1 false))
  %b = $op2 $T %a, $(%y|$C2)
  %r = trunc $T $(%a|%b) to $N
  ret $N %r
}

define $B @truncation_compared($T %x, $T %y) {
  %a = $($shift $T %x, $n|$op $T %x, $C|shl $T 1, %x)
  %p = trunc $T $(%x|%a) to $N
  %q = trunc $T %y to $N
  %back = $ext $N %p to $T
  %r = icmp $pred $($N %p, $(%q|${constant(N)}|0)|$T %back, %x)
  ret $B %r
}

weight 2
define $W @extended_operation($T %x, $T %y) {
  %a = $(add $nowrap|sub $nowrap|mul $nowrap|shl $nowrap|$op) $T %x, $($C|$C|%y)
  %b = $ext $T %a to $W
  %r = $($arith|$op2) $W %b, ${constant(W)}
  ret $W %r
}

let X = $(${wider(W)}|${narrower(W)})
define $X @cast_of_cast($T %x) {
  %a = $(zext|sext) $T %x to $W
  %r = ${width(X) > width(W) ? $(zext|sext) : $(trunc)} $W %a to $X
  ret $X %r
}

define $W @sign_by_shifts($T %x) {
  %a = $(zext|zext|sext) $T %x to $W
  %b = shl $W %a, ${width(W) - w}
  %r = ashr $W %b, $(${width(W) - w}|${width(W) - w}|${width(W) - 1}|${amount(W)})
  ret $W %r
}

; The operand extensions that AArch64's additions have built in.
define $W @extended_and_scaled($W %x, $T %y) {
  %a = $ext $T %y to $W
  %b = shl $W %a, ${between(0, 5)}
  %r = $(add|sub) $W %x, %b
  ret $W %r
}

define $W @intrinsic_of_extension($T %x) {
  %a = $ext $T %x to $W
  %b = call $W @llvm.$(ctpop($W %a)|bitreverse($W %a)|$(ctlz|cttz|abs)($W %a, i1 ${risk()}))
  %r = $(sub|lshr|add) $W %b, ${width(W) - w}
  ret $W %r
}

define $T @narrow_rotation($T %x, $T %y, $W %by) {
  %a = zext $T %x to $W
  %b = zext $T $(%x|%x|%y) to $W
  %up = and $W %by, ${w - 1}
  %down = sub $W $w, %up
  %high = shl $W %a, %up
  %low = lshr $W %b, %down
  %turned = or $W %high, %low
  %r = trunc $W %turned to $T
  ret $T %r
}

define $W @select_of_extensions($B %c, $T %x, $T %y) {
  %a = $ext $T %x to $W
  %b = $ext $T %y to $W
  %near = icmp $pred $T %x, $C
  %r = select $B $(%c|%near), $W %a, $W $(%b|$C|${constant(W)})
  ret $W %r
}

let T = ints(2, 64)
let W = like(T, $(i${2 * w}))
let reverse = w % 16 == 0 ? $(bswap|bitreverse) : $(bitreverse)
define $W @packed($T %x, $T %y) {
  %p = $(how: call $T @llvm.${reverse}($T %x)|ashr $T %y, ${w - 1}|xor $T %x, -1|$op $T %x, $C)
  %q = $(how: call $T @llvm.${reverse}($T %y)|or $T %y, 0|xor $T %y, -1|$op $T %y, $C2)
  %a = zext $T %p to $W
  %b = zext $T %q to $W
  %high = shl $W %a, $w
  %r = $(or|or disjoint|add) $W %high, %b
  ret $W %r
}

let T = int(2, 64)
let W = $(i${2 * w})
define $T @packed_and_taken_apart($T %x, $T %y) {
  %a = zext $T %x to $W
  %b = zext $T %y to $W
  %high = shl $W %a, $w
  %whole = or $W %high, %b
  if $(0|1)
    %lanes = bitcast $W %whole to <2 x $T>
    %r = extractelement <2 x $T> %lanes, i32 $(0|1)
  else
    %part = lshr $W %whole, $($w|${amount(W)})
    %r = trunc $W %part to $T
  end
  ret $T %r
}

define $B @parts_compared($T %x, $T %y) {
  %xh = lshr $T %x, ${width(N)}
  %yh = lshr $T %y, ${width(N)}
  %x0 = trunc $T %x to $N
  %y0 = trunc $T %y to $N
  %x1 = trunc $T %xh to $N
  %y1 = trunc $T %yh to $N
  %a = icmp $(all: eq|ne) $N %x0, $(with: %y0|${constant(N)})
  %b = icmp $(all: eq|ne) $N %x1, $(with: %y1|${constant(N)})
  %r = $(all: $both|$either)
  ret $B %r
}

define $B @bit_as_truth($T %x, $T %y) {
  %moved = $($shift $T %x, $(%y|$n)|$shift $T $C, %y|$op $T %x, $C)
  %a = trunc $T %moved to $B
  %b = icmp $pred $T %x, $($C|0|1)
  %r = $joined
  ret $B %r
}

define $W @bit_test_extended($T %x) {
  %bit = and $T %x, ${1 << n}
  %c = icmp $($eq $T %bit, 0|$eq $T %bit, ${1 << n}|slt $T %x, 0|sgt $T %x, -1)
  %r = $ext $B %c to $W
  ret $W %r
}

let P = T == scalar(T) ? $(ptr) : $(<${lanes(T)} x ptr>)
let R = $($T|$T|$W)
define $R @through_a_pointer($T %x) {
  %p = inttoptr $T %x to $P
  %r = ptrtoint $P %p to $R
  ret $R %r
}
