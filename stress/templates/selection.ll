; What instruction selectors fuse into one instruction, or merge into one access.

; A product that is fused across an extension, or into an earlier fusion.
let F = like(floats(), $(half|half|float))
let G = wider(F)
let fuse = $(contract|contract|reassoc contract|fast)
weight 2
define $G @fused_across_extension($F %x, $F %y, $G %z, $G %u) {
  %product = fmul $fuse $F %x, %y
  %negated = fneg $fuse $F %product
  %wide = fpext $F $(%product|%product|%negated) to $G
  %opposite = fneg $fuse $G %wide
  %fused = call $fuse $G @llvm.$(fma|fmuladd)($G %u, $G %u, $G %wide)
  %r = $(fadd|fsub) $fuse $G $(%wide, %z|%z, %wide|%opposite, %z|%fused, %z|%z, %fused)
  ret $G %r
}

let fuse = $(contract|contract|reassoc contract|fast)
weight 2
define $F @fused_twice($F %x, $F %y, $F %z, $F %u) {
  %first = fmul $fuse $F %x, %y
  %second = fmul $fuse $F %z, %u
  %negated = fneg $fuse $F %first
  %inner = $(call $fuse $F @llvm.fma($F %z, $F %u, $F %first)|$(fadd|fsub) $fuse $F $(%first|%negated), %second)
  %r = $(fadd|fsub) $fuse $F $(%inner, %x|%u, %inner|%negated, %z|%inner, %first)
  ret $F %r
}

; Known bits decide that it never overflows, or that it always does.
let checked = $($s$(add|add|sub|sub|mul).with.overflow)
weight 3
define $T @checked_with_known_bits($T %x, $T %y) {
  %a = $(and $T %x, ${mask(n)}|or $T %x, ${~mask(n)}|$shr $T %x, $(1|2|$n)|or $T %x, ${smin >> 1})
  %b = $(and $T %y, ${mask(m)}|or $T %y, ${~mask(m)}|$shr $T %y, $(1|2|$m)|add $nowrap $T %y, $C)
  %pair = call {$T, $B} @llvm.${checked}($T $(%a|%a|%b|$C), $T $(%b|%b|$C2|0|2))
  %value = extractvalue {$T, $B} %pair, 0
  %wrapped = extractvalue {$T, $B} %pair, 1
  %flag = $ext $B %wrapped to $T
  %r = $(xor $T %value, %flag|xor $T %value, %flag|add $T %value, %x|add $T %flag, %x)
  ret $T %r
}

let bits = $(8|16|32)
let T = vector(64 / bits, $(i${2 * bits}))
let N = like(T, $(i$bits))
let low = $(range: ${-(1 << bits - 1)}|0|0)
let high = $(range: ${mask(bits - 1)}|${mask(bits)}|${mask(bits)})
define $N @saturated_lanes($T %x) {
  %once = call $T @llvm.$(order: smax|smin)($T %x, $T $(order: $low|$high))
  %twice = call $T @llvm.$(order: $(smin|smin|umin)|smax)($T %once, $T $(order: $high|$low))
  %r = trunc $T %twice to $N
  ret $N %r
}

define $N @shifts_around_truncation($T %x) {
  %a = $shift $T %x, $($n|${w - width(N)})
  %low = trunc $T %a to $N
  %r = $($shift|$shift|$shift2) $N %low, ${amount(N)}
  ret $N %r
}

; The second extension may be redundant, and the first may become part of the load.
let T = word(16, 64)
let E = word(8, w)
let N = E
let len = 2
weight 2
define $T @extended_in_place($array %a, $T %x) {
  %loaded = load $E, ptr %a
  %own = ${width(E) < w ? $($ext $E %loaded to $T) : $(or $T %loaded, 0)}
  %up = shl $T $(%own|%own|%x), $(first: $n|${w - 8}|${w / 2})
  %once = $(ashr|ashr|lshr) $T %up, $(first: $n|${w - 8}|${w / 2})
  %mixed = $($logic $T %once, $C|$logic $T %once, %own|call $T @llvm.${minmax}($T %once, $T %own)|add $T %once, %own)
  %again = shl $T $(%once|%once|%mixed), $(second: $m|${w - 8}|${w / 2})
  %r = ashr $T %again, $(second: $m|${w - 8}|${w / 2})
  ret $T %r
}

define $T @negated_extreme($T %x, $T %y) {
  %negated = sub $T 0, $(%x|%x|%y)
  %a = call $T @llvm.${minmax}($T %x, $T %negated)
  %r = sub $T 0, %a
  ret $T %r
}

risky
define $T @by_known_power($T %x, $T %y, $B %c) {
  %power = $(shl $T 1, %y|lshr $T $smin, %y|select $B %c, $T ${1 << n}, $T ${1 << m}|shl nuw $T ${1 << n}, %y)
  %r = $(urem|urem|udiv|mul|srem|sdiv) $T %x, %power
  ret $T %r
}

; Constants at neighbouring addresses, in either order, perhaps with another access among them.
let E = word(8, 32)
let L = $(2|3|4|4|8)
let len = L + 2
let interrupted = between(0, 2 * L)
weight 2
define $E @constants_stored($array %a, $array %b, $E %x) {
  for i in 0..L
    %p$i = $at %a, i64 $(order: $i|${L - 1 - i}|${L - 1 - i}|${i + i / 3})
    store $E $(same: ${constant(E)}|${constant(E)}|0|%x), ptr %p$i
    if i == interrupted
      %seen = load $E, ptr $(%a|%b)
    end
  end
  ret $E ${interrupted < L ? $(%seen) : $(%x)}
}

; Short fills and copies become a few accesses, of which the last may overlap the one before.
let size = $(${between(1, 40)}|${between(1, 100)}|16|32|64)
let aligned = $(|align 1|align 8|align 16)
weight 2
define i8 @short_block(i8 %x, i8 %i) {
  %from = alloca [112 x i8], align $(1|4|16)
  %to = alloca [112 x i8], align 16
  call void @llvm.memset(ptr %from, i8 $(0|%i|${constant(i8)}), i64 $(112|${size + 8}), i1 false)
  call void @llvm.memset(ptr $aligned %to, i8 $(%x|0|-1), i64 ${size + 8}, i1 false)
  %inner = getelementptr i8, ptr %from, i64 ${between(0, size - 1)}
  store i8 %x, ptr %inner
  %shifted = getelementptr i8, ptr %from, i64 ${between(1, 8)}
  call void @llvm.$(how: memcpy|memcpy.inline|memmove|memmove)(ptr $(how: %to|%to|%to|%shifted), ptr %from, i64 $size, i1 false)
  %small = urem i8 %i, $size
  %index = zext i8 %small to i64
  %p = getelementptr i8, ptr $(how: %to|%to|%to|%shifted), i64 %index
  %r = load i8, ptr %p
  ret i8 %r
}

; Integers of several registers are shifted word by word.
let T = $(i128|i192|i256|i256|i512)
define i64 @long_shift(i64 %x, i64 %y, i16 %by) {
  %low = $ext i64 %x to $T
  %high = zext i64 %y to $T
  %placed = shl $T %high, ${between(1, w / 64 - 1) * 64}
  %whole = xor $T %low, %placed
  %small = urem i16 %by, $w
  %amount = zext i16 %small to $T
  %moved = $shift $T %whole, $(%amount|%amount|${between(0, w - 1)}|${between(0, w / 64 - 1) * 64})
  %part = lshr $T %moved, ${between(0, w / 32 - 2) * 32}
  %r = trunc $T %part to i64
  ret i64 %r
}

let T = word(32, 64)
declare $T @llvm.vscale.$T()
risky
define $T @scales_combined($T %x) {
  %scale = call $T @llvm.vscale.$T()
  %other = call $T @llvm.vscale.$T()
  %a = $(mul|shl) $T %scale, $(1|2|3|4|16)
  %b = $(mul|shl) $T %other, $(1|2|5|8)
  %r = $(add $T %a, %b|sub $T %x, %a|sub $T %a, %b|mul $T %a, $C|shl $T %a, 2|add $T %x, %a|lshr $T %a, 1)
  ret $T %r
}

; A pointer that an access steps before or after it uses it.
let len = 8
define $E @stepped_access($array %a, $E %x, ${index()} range(${index()} 0, 2) %i) {
  %base = $at %a, ${index()} %i
  %start = $at %base, i64 3
  %next = $at %start, i64 $(1|-1|2|-3)
  if $(0|1)
    store $E %x, ptr $(%start|%next)
  end
  %y = load $E, ptr $(%start|%next)
  %further = $at %next, ${index()} %i
  %z = load volatile $E, ptr %further
  %r = $add $E %y, %z
  ret $E %r
}
