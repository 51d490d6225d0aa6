; The same scalar code for adjacent elements, as SLP vectorizers and load combiners look for it.

let L = $(2|4|4)
let len = L
define void @two_arrays_combined($array %a, $array %b, $array %c) {
  for i in 0..L
    %p$i = $at %a, i64 $i
    %q$i = $at %b, i64 $(order: $i|$i|${L - 1 - i}|${i ^ 1})
    %x$i = load $E, ptr %p$i
    %y$i = load $E, ptr %q$i
    %z$i = ${i % 2 ? $(alternate: $eop|$eop2) : eop} $E %x$i, %y$i
  end
  for i in 0..L
    %t$i = $at %c, i64 $i
    store $E %z$i, ptr %t$i
  end
  ret void
}

let L = $(4|4|5|8)
let len = L
define $E @horizontal_reduction($array %a, $E %s0) {
  for i in 0..L
    %p$i = $at %a, i64 $i
    %x$i = load $E, ptr %p$i
    %s${i + 1} = $reduction $E %s$i, %x${$(0|0|0|0|0|1) ? between(0, i) : i}
  end
  ret $E %s$L
}

let L = $(4|8)
define $E @reduction_with_repeats($V %v) {
  %s0 = extractelement $V %v, i32 0
  for i in 0..L + 2
    %x$i = extractelement $V %v, i32 ${i < L - 1 ? i + 1 : between(0, L - 1)}
    %s${i + 1} = $reduction $E %s$i, %x$i
  end
  ret $E %s${L + 2}
}

let E = word(8, 64)
let len = 4
define $E @horizontal_extreme($array %a) {
  %s0 = load $E, ptr %a
  for i in 1..4
    %p$i = $at %a, i64 $i
    %x$i = load $E, ptr %p$i
    if $(how: 0|1)
      %s$i = call $E @llvm.${minmax}($E %s${i - 1}, $E %x$i)
    else
      %c$i = icmp $pred $E %s${i - 1}, %x$i
      %s$i = select i1 %c$i, $E %s${i - 1}, $E %x$i
    end
  end
  ret $E %s3
}

let L = 4
define i1 @all_or_any($V %v, i1 %s0) {
  for i in 0..4
    %x$i = extractelement $V %v, i32 $i
    %c$i = $cmp $E %x$i, ${constant(E)}
    %s${i + 1} = select i1 $(order: %s$i|%c$i), $(all: i1 $(order: %c$i|%s$i), i1 false|i1 true, i1 $(order: %c$i|%s$i))
  end
  ret i1 %s4
}

let E = word(8, 16)
let len = 4
define i32 @widened_sum($array %a, i32 %s0) {
  for i in 0..4
    %p$i = $at %a, i64 $i
    %x$i = load $E, ptr %p$i
    %y$i = $($ext|$ext|$ext|$ext|zext) $E %x$i to i32
    %z$i = $(term: mul i32 %y$i, %y$i|shl i32 %y$i, ${between(0, 3)}|and i32 %y$i, ${constant(i32)})
    %s${i + 1} = $(join: add|or|xor) i32 %s$i, %z$i
  end
  ret i32 %s4
}

; Arithmetic in more bits than the result needs.
let E = word(8, 32)
let W = wider(E)
let L = 4
let len = L
let wide = $(${opcode(W)} $W|$shift $W)
let call = $(0|0|1)
define void @computed_wider($array %a, $array %b) {
  for i in 0..L
    %p$i = $at %a, i64 $i
    %x$i = load $E, ptr %p$i
    %y$i = $ext $E %x$i to $W
    if call
      %z$i = call $W @llvm.$(which: ${minmax}($W %y$i, $W ${constant(W)})|abs($W %y$i, i1 false))
    else
      %z$i = $wide %y$i, ${constant(W)}
    end
    %low$i = trunc $W %z$i to $E
  end
  for i in 0..L
    %q$i = $at %b, i64 $i
    store $E %low$i, ptr %q$i
  end
  ret void
}

let L = 4
let len = 12
define $V @gathered_into_vector($array %a, $E %x) {
  for i in 0..4
    %p$i = $at %a, i64 $(stride: ${2 * i}|${3 * i}|${i + i / 2 * 4}|${between(0, 5)})
    %e$i = load $E, ptr %p$i
    %y$i = $eop $E %e$i, $(%x|$k)
    %v${i + 1} = insertelement $V ${i ? $(%v$i) : $(poison)}, $E %y$i, i32 $i
  end
  ret $V %v4
}

let len = 2
define void @lanes_through_phis($array %a, i1 %c, $E %x, $E %y) {
entry:
  %second = $at %a, i64 1
  br i1 %c, label %then, label %join
then:
  %p = load $E, ptr %a
  %q = load $E, ptr %second
  %u = $eop $E %p, %x
  %v = $($eop|$eop2) $E %q, %y
  br label %join
join:
  %first.value = phi $E [%u, %then], [$(%x|$k), %entry]
  %second.value = phi $E [%v, %then], [$(%y|%x|$k), %entry]
  store $E %first.value, ptr %a
  store $E %second.value, ptr %second
  ret void
}

; A word from its bytes, in either order, perhaps with a store among the loads.
let E = word(8, 16)
let L = $(2|2|4)
let len = L + 1
let W = $(i${L * width(E)}|i64)
let interrupted = between(0, 3 * L)
define $W @word_from_bytes($array %a, $array %b) {
  for i in 0..L
    %p$i = $at %a, i64 $i
    %x$i = load $E, ptr %p$i
    if i == interrupted
      store $E $k, ptr %b
    end
    %y$i = zext $E %x$i to $W
    %z$i = shl $W %y$i, ${width(E) * $(order: $i|${L - 1 - i})}
    if i
      %r$i = or $W ${i == 1 ? $(%z0) : $(%r${i - 1})}, %z$i
    end
  end
  ret $W %r${L - 1}
}

let E = word(8, 16)
let L = $(2|4)
let len = L
let W = $(i${L * width(E)})
let interrupted = between(0, 3 * L)
define $E @bytes_from_word($array %a, $array %b, $W %x) {
  for i in 0..L
    %y$i = lshr $W %x, ${width(E) * $(order: $i|${L - 1 - i}|${i ^ 1})}
    %z$i = trunc $W %y$i to $E
    %p$i = $at %a, i64 $i
    store $E %z$i, ptr %p$i
    if i == interrupted
      %seen = load $E, ptr %b
    end
  end
  ret $E ${interrupted < L ? $(%seen) : $(%z0)}
}
