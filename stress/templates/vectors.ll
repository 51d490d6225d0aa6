; Shuffles, lanes and reductions.

let any = $(${shuffle(L, between(0, L - 1))})
define $V @operation_of_shuffles($V %x, $V %y) {
  %a = shufflevector $V %x, $V poison, $any
  %b = shufflevector $V %y, $V poison, $($any|$any|${shuffle(L, L - 1 - i)})
  %r = ${opcode(V)} $V $(%a, %b|%a, %b|%a, <${list(L, E, constant(E))}>|<${list(L, E, constant(E))}>, %a)
  ret $V %r
}

let picks = shuffle(L, i + L * $(0|1))
let first = opcode(V)
define $V @blend_of_operations($V %x, $V %y) {
  %a = $first $V $(side: %x, <${list(L, E, constant(E))}>|<${list(L, E, constant(E))}>, %x)
  %b = $($first|${opcode(V)}) $V $(side: $(%x|%y), <${list(L, E, constant(E))}>|<${list(L, E, constant(E))}>, $(%x|%y))
  %r = shufflevector $V %a, $V $(%b|%b|%x), $picks
  ret $V %r
}

let first = opcode(V)
define $V @shuffle_of_operations($V %x, $V %y, $V %z) {
  %a = $first $V %x, %y
  %b = $first $V $(%x, %z|%z, %y)
  %r = shufflevector $V %a, $V %b, ${shuffle(L, between(0, 2 * L - 1))}
  ret $V %r
}

define $V @shuffle_of_shuffles($V %x, $V %y) {
  %a = shufflevector $V %x, $V %y, ${shuffle(L, $(kind: ${between(0, 2 * L - 1)}|${i + L * $(0|1)}))}
  %b = shufflevector $V %x, $V %y, ${shuffle(L, between(0, 2 * L - 1))}
  %r = shufflevector $V %a, $V $(%b|%x|%y), ${shuffle(L, $(kind: ${between(0, 2 * L - 1)}|${i + L * $(0|1)}))}
  ret $V %r
}

; The masks of zip, unzip, transpose, extract, reverse, duplicate and insert.
let L = $(2|4|8|16)
let upper = $(0|1)
let lane = between(0, L - 1)
let group = $(1|3|7) % L
let pattern = shuffle(L, $(kind: ${i / 2 + i % 2 * L + upper * L / 2}|${2 * i + upper}|${i - i % 2 + upper + i % 2 * L}
  |${i + lane}|${i ^ group}|$lane|${i == lane ? L + between(0, L - 1) : i}))
define $V @machine_shuffle($V %x, $V %y) {
  %r = shufflevector $V %x, $V $(%y|%y|%x|zeroinitializer), $pattern
  ret $V %r
}

let H = vector(L / 2, E)
define $V @halves_joined($V %x, $V %y) {
  %xl = shufflevector $V %x, $V poison, ${shuffle(L / 2, i)}
  %xh = shufflevector $V %x, $V poison, ${shuffle(L / 2, i + L / 2)}
  %yl = shufflevector $V %y, $V poison, ${shuffle(L / 2, i)}
  %yh = shufflevector $V %y, $V poison, ${shuffle(L / 2, i + L / 2)}
  %low = $eop $H %xl, %yl
  %high = $($eop|$eop|$eop2) $H %xh, $(%yh|%yh|%yl)
  %r = shufflevector $H %low, $H %high, ${shuffle(L, i)}
  ret $V %r
}

define $V @pairwise($V %x, $V %y) {
  %even = shufflevector $V %x, $V %y, ${shuffle(L, 2 * i)}
  %odd = shufflevector $V %x, $V %y, ${shuffle(L, 2 * i + 1)}
  %r = $($add|$add|$eop) $V %even, %odd
  ret $V %r
}

let E = word(8, 32)
let H = vector(L / 2, E)
let W = vector(L / 2, $(i${2 * width(E)}))
let top = $(0|1)
define $W @long_operation_on_halves($V %x, $V %y) {
  %a = shufflevector $V %x, $V poison, ${shuffle(L / 2, $(pairs: ${i + top * L / 2}|${2 * i}))}
  %b = shufflevector $V $(pairs: %y|%x), $V poison, ${shuffle(L / 2, $(pairs: ${i + top * L / 2}|${2 * i + 1}))}
  %p = $ext $H %a to $W
  %q = $ext $H %b to $W
  %r = $arith $W %p, %q
  ret $W %r
}

let lane = between(0, L - 1)
define $V @operation_with_splat($V %x, $V %y, $E %z) {
  %one = insertelement $V poison, $E %z, i32 0
  %splat = shufflevector $V $(from: %one|%y), $V poison, ${shuffle(L, $(from: 0|$lane))}
  %a = $($mul|${opcode(V)}) $V %x, %splat
  %r = $($add $V %a, %y|shufflevector $V %a, $V poison, ${shuffle(L, lane)})
  ret $V %r
}

let first = between(0, L - 1)
let second = between(0, L - 1)
define $V @operation_of_lanes($V %x, $V %y) {
  %a = extractelement $V %x, i32 $first
  %b = extractelement $V $(%x|%y), i64 $second
  %c = $(${opcode(E)} $E %a, %b|${is_float(E) ? $(fneg $E %a) : $(sub $E 0, %a)})
  %r = insertelement $V %y, $E %c, i32 $($first|$second)
  ret $V %r
}

let B = i1
define i1 @tests_of_lanes($V %x) {
  %p = extractelement $V %x, i32 ${between(0, L - 1)}
  %q = extractelement $V %x, i32 ${between(0, L - 1)}
  %a = $cmp $E %p, $k
  %b = $cmp $E %q, ${constant(E)}
  %r = $joined
  ret i1 %r
}

let lane = between(0, L - 1)
define $V @operation_of_insertions($E %x, $E %y) {
  %a = insertelement $V <${list(L, E, constant(E))}>, $E %x, i32 $lane
  %b = insertelement $V <${list(L, E, constant(E))}>, $E %y, i32 $($lane|$lane|0)
  %r = ${opcode(V)} $V %a, $(%b|<${list(L, E, constant(E))}>)
  ret $V %r
}

define $E @lane_of_operation($V %x, $V %y, i32 range(i32 0, $L) %lane) {
  %c = $cmp $V %x, %y
  %a = $(${opcode(V)} $V %x, $(%y|$k)|select $VB %c, $V %x, $V %y|insertelement $V %x, $E $k, i32 %lane)
  %r = extractelement $V %a, i32 $(%lane|${between(0, L - 1)})
  ret $E %r
}

let L = $(2|3|4)
define $V @built_from_lanes($V %x, $V %v0, $E %z) {
  for i in 0..L
    %e$i = extractelement $V $(%x|%x|%v0), i32 $($i|${between(0, L - 1)})
    %v${i + 1} = insertelement $V %v$i, $E $(%e$i|%e$i|%e$i|%z|$k), i32 $i
  end
  ret $V %v$L
}

define $V @select_of_shuffles($V %x, $V %y, $VB %c) {
  %backward = shufflevector $V %x, $V %y, ${shuffle(L, $(kind: ${L - 1 - i}|${i + L * $(0|1)}))}
  %other = shufflevector $V %y, $V poison, ${shuffle(L, L - 1 - i)}
  %turned = shufflevector $VB %c, $VB poison, ${shuffle(L, L - 1 - i)}
  %r = select $VB $(%c|%turned|<${list(L, i1, $(0|1))}>), $V %backward, $V $(%other|%x|%y)
  ret $V %r
}

let E = word(8, 32)
let W = wider(V)
define $W @shuffle_of_casts($V %x, $V %y) {
  %a = $ext $V %x to $W
  %b = $($ext|zext|sext) $V %y to $W
  %r = shufflevector $W %a, $W %b, ${shuffle(L, between(0, 2 * L - 1))}
  ret $W %r
}

let E = word(8, 32)
let W = vector(L / 2, $(i${2 * width(E)}))
let whole = $(0|1)
define $W @shuffle_regrouped($V %x, $V %y) {
  %a = shufflevector $V %x, $V $(%y|zeroinitializer), ${shuffle(L, whole ? (i + 2) % (2 * L) : $(how: ${i ^ 1}|${i / 2 + i % 2 * L}|${between(0, L - 1)}))}
  %b = bitcast $V %a to $W
  %r = $($logic $W %b, ${constant(W)}|$shift $W %b, ${width(E)}|shufflevector $W %b, $W poison, ${shuffle(L / 2, L / 2 - 1 - i)})
  ret $W %r
}

let E = word(8, 32)
let W = vector(L, $(i${2 * width(E)}))
let D = vector(2 * L, E)
define $V @narrowed_by_shuffle($W %x) {
  %a = bitcast $W %x to $D
  %r = shufflevector $D %a, $D poison, ${shuffle(L, 2 * i + $(half: 0|1))}
  ret $V %r
}

let E = word(8, 32)
let L = $(2|4)
let I = $(i${L * width(E)})
define $E @lane_by_bits($V %x, $I %y) {
  if $(0|1)
    %bits = bitcast $V %x to $I
    %moved = lshr $I %bits, $(${width(E) * between(0, L - 1)}|${amount(I)})
    %r = trunc $I %moved to $E
  else
    %lanes = bitcast $I %y to $V
    %r = extractelement $V %lanes, i32 ${between(0, L - 1)}
  end
  ret $E %r
}

let L = $(2|4|8|16)
define i1 @mask_as_integer($V %x, $V %y) {
  %c = $cmp $V %x, $(%y|zeroinitializer)
  %bits = bitcast $VB %c to i$L
  %count = call i$L @llvm.$(ctpop(i$L %bits)|cttz(i$L %bits, i1 false))
  %r = icmp $($eq i$L %bits, $(0|-1)|$pred i$L %count, 1)
  ret i1 %r
}

let E = word(8, 64)
let reduce = $(add|add|mul|and|or|xor|smin|smax|umin|umax)
define $E @reduced_shape($V %x, $V %y, $VB %c) {
  %a = $($ext $VB %c to $V|shufflevector $V %x, $V poison, ${shuffle(L, $(how: ${L - 1 - i}|0|${between(0, L - 1)}))}|$eop $V %x, $k)
  %p = call $E @llvm.vector.reduce.${reduce}($V %a)
  %q = call $E @llvm.vector.reduce.${reduce}($V %y)
  %r = $(add|sub|$eop2) $E %p, %q
  ret $E %r
}

define i1 @reduced_truths($V %x, $V %y) {
  %c = $cmp $V %x, %y
  %r = call i1 @llvm.vector.reduce.$(and|or|xor|add|smin|smax|umin|umax)($VB %c)
  ret i1 %r
}

let E = word(8, 16)
let L = $(4|8|16)
let R = $(i32|i32|i64)
let W = vector(L, R)
define $R @dot_product($V %x, $V %y, $R %total) {
  %a = $ext $V %x to $W
  %b = $($ext|$ext|zext) $V %y to $W
  %difference = sub $W %a, %b
  %terms = $(mul $W %a, %b|call $W @llvm.abs($W %difference, i1 false)|add $W %a, %b)
  %sum = call $R @llvm.vector.reduce.add($W $(%terms|%terms|%a))
  %r = add $R %sum, %total
  ret $R %r
}

let steps = $(1|2|3)
let L = 1 << steps
define $E @reduced_by_shuffles($V %x0) {
  for step in 0..steps
    %high$step = shufflevector $V %x$step, $V poison, ${shuffle(L, (i + (L >> step + 1)) % L)}
    %x${step + 1} = $reduction $V %x$step, %high$step
  end
  %r = extractelement $V %x$steps, i32 0
  ret $E %r
}

let E = float()
let L = $(4|8)
let H = vector(L / 2, E)
define $V @complex_product($V %x, $V %y) {
  %xr = shufflevector $V %x, $V poison, ${shuffle(L / 2, 2 * i)}
  %xi = shufflevector $V %x, $V poison, ${shuffle(L / 2, 2 * i + 1)}
  %yr = shufflevector $V %y, $V poison, ${shuffle(L / 2, 2 * i)}
  %yi = shufflevector $V %y, $V poison, ${shuffle(L / 2, 2 * i + 1)}
  if $(0|1)
    %rr = fmul $fast $H %xr, %yr
    %ii = fmul $fast $H %xi, %yi
    %ri = fmul $fast $H %xr, %yi
    %ir = fmul $fast $H %xi, %yr
    %real = fsub $fast $H %rr, %ii
    %imaginary = fadd $fast $H %ri, %ir
  else
    %real = $(turn: fsub|fadd) $fast $H %xr, %yi
    %imaginary = $(turn: fadd|fsub) $fast $H %xi, %yr
  end
  %r = shufflevector $H %real, $H %imaginary, ${shuffle(L, i / 2 + i % 2 * L / 2)}
  ret $V %r
}

let len = L
define $E @lane_in_memory($array %a, $E %x, i32 range(i32 0, $L) %lane) {
  %old = load $V, ptr %a, align ${align(E)}
  %r = extractelement $V %old, i32 $(%lane|${between(0, L - 1)})
  %new = insertelement $V %old, $E %x, i32 $(%lane|${between(0, L - 1)})
  if $(0|1)
    store $E $k, ptr %a
  end
  store $V %new, ptr %a, align ${align(E)}
  ret $E %r
}

risky
let len = $(1|$L|${2 * L})
define $V @loaded_into_lane($array %a, $V %x) {
  %p = $at %a, i64 ${between(0, len - 1)}
  %e = load $E, ptr %p
  %one = insertelement $V $(poison|poison|%x|zeroinitializer), $E %e, i32 $(0|0|1)
  %r = shufflevector $V %one, $V poison, ${shuffle(L, $(all: 0|$i))}
  ret $V %r
}

let ways = $(2|3|4)
let len = ways * L
let D = vector(len, E)
define $V @interleaved_load($array %a) {
  %all = load $D, ptr %a, align ${align(E)}
  %p = shufflevector $D %all, $D poison, ${shuffle(L, ways * i)}
  %q = shufflevector $D %all, $D poison, ${shuffle(L, ways * i + $(which: 1|${ways - 1}))}
  %r = $eop $V %p, %q
  ret $V %r
}

let len = 2 * L
define void @interleaved_store($array %a, $V %x, $V %y) {
  %all = shufflevector $V %x, $V %y, ${shuffle(len, i / 2 + i % 2 * L)}
  store ${vector(len, E)} %all, ptr %a, align ${align(E)}
  ret void
}

let len = L
let chosen = $(%c|<${list(L, i1, $(0|1))}>)
define $V @masked_round_trip($array %a, $V %x, $V %y, $VB %c) {
  call void @llvm.masked.store($V %x, ptr %a, $VB $chosen)
  %back = call $V @llvm.masked.load(ptr %a, $VB $($chosen|$chosen|<${list(L, i1, $(0|1))}>), $V $(%y|zeroinitializer))
  %r = select $VB $chosen, $V %back, $V $(%y|%x|zeroinitializer)
  ret $V %r
}

let E = word(8, 32)
let len = L
let W = wider(V)
define $W @extending_load_and_truncating_store($array %a, $array %b, $W %x) {
  %narrow = load $V, ptr %a, align ${align(E)}
  %wide = $ext $V %narrow to $W
  %r = $arith $W %wide, %x
  %low = trunc $W %r to $V
  store $V %low, ptr %b, align ${align(E)}
  ret $W %r
}
