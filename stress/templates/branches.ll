; Branches, switches and phis.

let T = int(2, 128)
define $T @dominated_test($T %x, $T %y) {
entry:
  %moved = add $T %x, $C3
  %a = icmp $pred $T $(%x|%x|%moved), $(%y|$C)
  br i1 %a, label %inside, label %outside
inside:
  %b = icmp $pred2 $T $(%x|%x|%moved), $(%y|$C|$C2|${C + 1})
  %chosen = select i1 %b, $T %x, $T $C2
  ret $T %chosen
outside:
  ret $T %y
}

; Within a range, an operation can be made simpler.
let T = int(2, 128)
define $T @operation_in_range($T %x, $T %y) {
entry:
  %a = icmp $pred $T %x, $($C|0|${1 << n})
  %b = icmp $pred2 $T %y, $($C2|0|%x)
  %c = $both
  br i1 $(%a|%c), label %inside, label %join
inside:
  %value = $($op $T %x, $(%y|$C|$C2)|call $T @llvm.$($minmax|$s$(add|sub).sat)($T %x, $T $(%y|$C2))|call $T @llvm.abs($T %x, i1 ${risk()}))
  br label %join
join:
  %r = phi $T [%value, %inside], [$(%x|$C|0), %entry]
  ret $T %r
}

; Facts that follow from each other only if nothing wraps.
risky
let T = int(4, 64)
let order = $($s$(lt|le))
define i1 @chain_of_inequalities($T %x, $T %y, $T %z) {
entry:
  %u = $(add|sub|mul|shl) $($nowrap|$nowrap|nuw|nsw|) $T %x, $(1|2|%z|$C)
  %a = icmp $order $T $(%x|%u), %y
  %b = icmp $($order|$pred) $T %y, $(%z|$C2)
  %c = $($both|$both|$either)
  br i1 %c, label %inside, label %outside
inside:
  %r = icmp $($order|$pred2) $T $(%x|%u), $(%z|%y|$C2)
  ret i1 %r
outside:
  %other = icmp $pred2 $T %y, $(%x|%u)
  ret i1 %other
}

let T = int(2, 128)
define $T @operation_of_phi(i1 %c, $T %x, $T %y) {
entry:
  br i1 %c, label %then, label %else
then:
  %a = $op $T %x, $(%y|$C)
  br label %join
else:
  %b = $($op|$op|$op2) $T $(%x|%y), $(%y|$C|$C2)
  br label %join
join:
  %p = phi $T [%a, %then], [$(%b|%b|$C3), %else]
  %q = phi $T [$(%x|$C|0), %then], [$(%y|$C2|0), %else]
  %r = $($op|$op2) $T $(%p, %q|%q, %p|%q, $C3|%x, %q)
  ret $T %r
}

let T = int(2, 64)
define $W @phi_of_casts(i1 %c, i1 %d, $T %x, $T %y) {
entry:
  br i1 %c, label %first, label %other
first:
  %a = $ext $T %x to $W
  br label %join
other:
  %b = $($ext|zext) $T %y to $W
  br i1 %d, label %third, label %join
third:
  br label %join
join:
  %r = phi $W [%a, %first], [%b, %other], [$($C|${constant(W)}), %third]
  ret $W %r
}

; Each way into the second branch knows how it goes.
let T = int(2, 64)
define $T @threaded(i1 %c, $T %x, $T %y) {
entry:
  br i1 %c, label %then, label %middle
then:
  %chosen = $(select i1 %c, $T $C2, $T %y|xor $T %x, %y|and $T %x, $C)
  br label %middle
middle:
  %p = phi $T [$($C|$C2|%x), %entry], [%chosen, %then]
  %known = phi i1 [$(true|false), %entry], [$(true|false|%c), %then]
  %test = icmp $pred $T %p, $($C|%x)
  %mixed = $(xor|and|or) i1 %test, %known
  br i1 $(%test|%mixed), label %yes, label %no
yes:
  %r = $op $T %p, %y
  ret $T %r
no:
  ret $T %p
}

weight 2
let T = int(3, 64)
let R = $(${int(1, 64)}|${element()})
let cases = between(3, 7)
let base = $(0|0|$C|${smax - 2}|-3)
let stride = w > 5 ? $(1|1|1|2|4) : 1
let slope = constant(i8)
let start = constant(i32)
let gap = between(0, 9)
define $R @switch_as_table($T %x) {
entry:
  %low = and $T %x, 7
  switch $T $(%x|%low), label %join [
    for i in 0..cases
      $T ${base + (i + (i >= gap)) * stride}, label %case$i
    end
  ]
  for i in 0..cases
case$i:
  br label %join
  end
join:
  %r = phi $R [${constant(R)}, %entry]
  for i in 0..cases
    , [${is_float(R) ? constant(R) : $(shape: ${constant(R)}|${start + slope * i}|${$(0|1)}|${base + i})}, %case$i]
  end
  ret $R %r
}

; A switch that covers every value, or only powers of two.
let T = int(8, 64)
define $T @switch_without_default($T %x) {
entry:
  %low = and $T %x, 3
  %power = shl $T 1, %low
  switch $T $(kind: %low|%power), label %never [
    for i in 0..4
      $T $(kind: $i|${1 << i}), label %case$i
    end
  ]
never:
  unreachable
  for i in 0..4
case$i:
  ret $T $(${constant(T)}|${constant(T)}|${constant(T)}|%x)
  end
}

let T = int(4, 64)
let base = $($C|0|${smax - 1})
define $T @switch_to_few_places($T %x, $T %y) {
entry:
  %moved = $(add|sub|xor|shl|and) $T %x, $(1|2|3)
  %least = call $T @llvm.${minmax}($T %x, $T ${base + 3})
  switch $T $(%x|%moved|%least), label %other [
    for i in 0..between(2, 5)
      $T ${base + $(spread: $i|${2 * i}|${i + i / 2 * 2}|${3 * i})}, label $(%one|%one|%one|%two)
    end
  ]
one:
  ret $T $(%x|$C2|$base)
two:
  ret $T $(%y|$C3)
other:
  ret $T $(%y|%x|0)
}

let T = int(4, 64)
@seen = global $T 0
define $T @equalities_as_switch($T %x, $T %y) {
entry:
  %c0 = icmp $(all: eq|ne) $T %x, $C
  for i in 1..4
    %masked$i = and $T %x, ${~(1 << n)}
    %e$i = icmp $($(all: eq|ne) $T $(%x|%x|%x|%masked$i|%y), ${C + between(1, 9)}|$(all: eq|ne) $T %x, ${constant(T)}|$(all: ult|ugt) $T %x, 3)
    %c$i = $($(all: or|and) i1 %c${i - 1}, %e$i|select i1 %c${i - 1}, $(all: i1 true, i1 %e$i|i1 %e$i, i1 false))
  end
  br i1 %c3, label %yes, label %no
yes:
  store $T %y, ptr @seen
  ret $T %x
no:
  ret $T %y
}

; Fields that are compared one after the other.
let E = word(8, 64)
let fields = between(2, 4)
let len = 6
let busy = between(0, 12)
define i1 @fields_equal($array %a, $array %b) {
entry:
  br label %field0
  for i in 0..fields
field$i:
  %p$i = getelementptr inbounds $E, ptr %a, i64 $(order: $i|${fields - 1 - i}|${i + i / 2})
  %q$i = getelementptr inbounds $E, ptr %b, i64 ${$(order: $i|${fields - 1 - i}|${i + i / 2}) + $(0|0|0|0|0|1)}
  %x$i = load $E, ptr %p$i
  if i == busy
    store $E $k, ptr $(%a|%b)
  end
  %y$i = load $E, ptr %q$i
  %c$i = icmp eq $E %x$i, %y$i
  ${i + 1 < fields ? $(br i1 %c$i, label %field${i + 1}, label %done) : $(br label %done)}
  end
done:
  %r = phi i1 [%c${fields - 1}, %field${fields - 1}]
  for i in 0..fields - 1
    , [false, %field$i]
  end
  ret i1 %r
}

let len = 2
define $E @store_in_arms($array %a, $array %b, i1 %c, $E %x, $E %y) {
entry:
  if $(0|1)
    $(store $E %y, ptr %a|%before = load volatile $E, ptr %a)
  end
  br i1 %c, label %then, label %else
then:
  store $E %x, ptr %a
  if $(0|0|1)
    store $E $k, ptr %b
  end
  br label %join
else:
  if $(0|1)
    store $E %y, ptr $(%a|%a|%b)
  end
  br label %join
join:
  %r = load $E, ptr $(%a|%b)
  ret $E %r
}

let len = 2
define void @two_conditional_stores($array %a, $array %b, i1 %c, i1 %d, $E %x) {
entry:
  br i1 %c, label %first, label %middle
first:
  store $E %x, ptr %a
  br label %middle
middle:
  if $(0|0|1)
    store $E 1, ptr %b
  end
  br i1 %d, label %second, label %done
second:
  store $E $k, ptr $(%a|%a|%b)
  br label %done
done:
  ret void
}

; A load that is redundant on one path, through an address that differs by path.
let len = 8
define $E @partly_redundant_load($array %a, $array %b, i1 %c, $E %x) {
entry:
  br i1 %c, label %then, label %else
then:
  %p = $at %a, i64 1
  store $E %x, ptr %p
  br label %join
else:
  %seen = load $E, ptr %b
  if $(0|1)
    store $E $k, ptr %a
  end
  br label %join
join:
  %base = phi ptr [%a, %then], [$(%a|%b), %else]
  %i = phi i64 [1, %then], [$(0|2), %else]
  %old = phi $E [%x, %then], [%seen, %else]
  %q = $at %base, i64 %i
  %value = load $E, ptr %q
  %r = $eop $E %value, %old
  ret $E %r
}

let T = word(8, 64)
define $T @rotation_unless_zero($T %x, $T %y, $T range($T 0, $w) %by) {
entry:
  %still = icmp eq $T %by, 0
  br i1 %still, label %join, label %turn
turn:
  %rest = sub $T $w, %by
  %high = shl $T %x, $(way: %by|%rest)
  %low = lshr $T $(%x|%y), $(way: %rest|%by)
  %turned = or $T %high, %low
  br label %join
join:
  %r = phi $T [%turned, %turn], [$(%x|%x|%y), %entry]
  ret $T %r
}

let T = word(8, 64)
define $T @overflow_by_branch($T %x, $T %y) {
entry:
  %pair = call {$T, i1} @llvm.$s$arith.with.overflow($T %x, $T $(%y|$C))
  %wrapped = extractvalue {$T, i1} %pair, 1
  br i1 %wrapped, label %wrong, label %right
wrong:
  %other = $arith $T %x, %y
  ret $T $(%other|-1)
right:
  %value = extractvalue {$T, i1} %pair, 0
  %c = icmp $pred $T $(%value|%x), $(%x|$C2)
  %r = select i1 %c, $T %value, $T %y
  ret $T %r
}

; Equal floats may still differ in their sign.
let F = float()
define $F @float_known_equal($F %x, $F %y) {
entry:
  %c = fcmp $(oeq|ueq|une|one) $F %x, $(%y|0.0|-0.0|$K)
  br i1 %c, label %then, label %else
then:
  %a = fdiv $F 1.0, %x
  ret $F %a
else:
  ret $F $(%x|%y)
}

let T = word(8, 64)
define $T @bit_branches($T %x, $T %y) {
entry:
  %bit = and $T %x, ${1 << n}
  %a = icmp $($eq $T %bit, 0|slt $T %x, 0|$eq $T %x, 0|$pred $T %x, $C)
  br i1 %a, label %second, label %done
second:
  %b = icmp $pred2 $T $(%x|%y), $($C|${C + 1}|${C + 2}|0)
  br i1 %b, label %third, label %done
third:
  %value = $op $T %x, %y
  br label %done
done:
  %r = phi $T [%x, %entry], [$(%x|%y), %second], [%value, %third]
  ret $T %r
}

; Too many sparse cases for a table, so that they become a tree, which weights may make lopsided.
let T = word(16, 64)
let cases = between(5, 20)
let gap = $(7|100|1000|1500)
let first = between(-3, 3) * gap
let run = $(1|1|2|3)
!0 = !{!"branch_weights", ${list(cases + 1, i32, $(0|1|1|10|1000|100000))}}
risky
weight 2
define $T @sparse_switch($T %x, $T %y) {
entry:
  switch $T %x, label $(%other|%other|%other|%never) [
  for i in 0..cases
    $T ${first + i / run * gap + i % run}, label %to${i < 4 ? i : i / $(shared: 1|2|3) % 4}
  end
  ]$(|, !prof !0|, !prof !0)
  for i in 0..4
  to$i:
    %r$i = $op $T %y, ${2 * i + 3}
    br label %join
  end
never:
  unreachable
other:
  br label %join
join:
  %r = phi $T [%x, %other], [%r0, %to0], [%r1, %to1], [%r2, %to2], [%r3, %to3]
  ret $T %r
}
