; Loops over arrays that may overlap, as loop-idiom and the vectorizer look for them.

weight 5
let splat = is_float(E) ? 0 : mask(width(E)) / 255 * between(0, 255)
define void @fill($array %a, $count %n, $E %x) {
  $loop
  %p = $at %a, $S %i
  store $E $(0|$splat|%x|$k), ptr %p
  $repeat
  ret void
}

let most = 10
let stride = $(2|2|3)
let len = stride * most + 2
define void @fill_in_parts($array %a, $count %n) {
  $loop
  %first = mul $(nuw nsw|) $S %i, $stride
  for part in 0..$(2|$stride)
    %j$part = add $S %first, $part
    %p$part = $at %a, $S %j$part
    store $E $(0|0|0|0|$k), ptr %p$part
  end
  $repeat
  ret void
}

let most = 6
let E = word(8, 32)
let len = 32
define void @fill_rows($array %a, $count %n, $array noalias %b) {
  $loop
  %first = mul $S %i, 4
  %p = $at %a, $S %first
  %q = $at %b, $S %first
  call void @llvm.$(how: memset|memcpy)(ptr %p, $(how: i8 ${constant(i8)}|ptr %q), i64 ${$(4|4|4|3|5) * bytes}, i1 false)
  $repeat
  ret void
}

weight 5
define void @copy($array %a, $array %b, $count %n) {
  $loop
  %p = $at %a, $S %i
  %q = $at %b, $S %i
  %x = load $E, ptr %p
  store $E %x, ptr %q
  if $(0|0|0|1)
    store $E 0, ptr %p
  end
  $repeat
  ret void
}

; A dependence at a short distance, forward or backward.
weight 3
let len = most + 10
define void @shifted_in_place($array %a, $count %n, $E %y) {
  $loop
  %j = add $(nuw nsw|) $S %i, $(1|1|2|3|4|8)
  %p = $at %a, $S %i
  %q = $at %a, $S %j
  %x = load $E, ptr $(way: %p|%q)
  %z = $eop $E %x, %y
  store $E $(%x|%z), ptr $(way: %q|%p)
  $repeat
  ret void
}

weight 2
define void @map($array %a, $array %b, $array %c, $count %n, $E %z) {
  $loop
  %p = $at %a, $S %i
  %q = $at %b, $S %i
  %t = $at %c, $S %i
  %x = load $E, ptr %p
  %y = load $E, ptr %q
  %u = ${opcode(E)} $E %x, $(%y|%z|$k)
  %v = ${opcode(E)} $E %u, %y
  store $E %v, ptr %t
  $repeat
  ret void
}

weight 3
let copies = $(2|3|4)
let most = 6
let len = copies * most
define void @unrolled_by_hand($array %a, $array %b, $count %n, $E %y) {
  $loop
  %first = mul $(nuw nsw|) $S %i, $copies
  for part in 0..copies
    %j$part = add $(flag: nuw nsw|) $S %first, $part
    %p$part = $at %a, $S %j$part
    %q$part = $at %b, $S %j$part
    %x$part = load $E, ptr %p$part
    %z$part = $eop $E %x$part, %y
    store $E %z$part, ptr %q$part
  end
  $repeat
  ret void
}

weight 2
define $E @walking_pointers($array %a, $array %b, $count %n) {
entry:
  %a.end = $at %a, $S %n
  %b.end = $at %b, $S %n
  br label %loop
loop:
  %p = phi ptr [$(way: %a|%a.end), %entry], [%p.next, %loop]
  %q = phi ptr [$(way: %b|%b.end), %entry], [%q.next, %loop]
  %p.next = $at %p, $S $(way: 1|-1)
  %q.next = $at %q, $S $(way: 1|-1)
  %x = load $E, ptr $(way: %p|%p.next)
  %y = $eop $E %x, $k
  store $E $(%x|%y|0), ptr $(way: %q|%q.next)
  %again = icmp $(ne|$(way: ult|ugt)) ptr %p.next, $(way: %a.end|%a)
  br i1 %again, label %loop, label %exit
exit:
  ret $E $(%x|$k)
}

weight 3
define $E @reduce($array %a, $count %n, $E %start) {
  $loop
  %total = phi $E [%start, %before], [%next, %latch]
  %p = $at %a, $S %i
  %x = load $E, ptr %p
  %once = $($reduction|$reduction|$sub) $E %total, %x
  %next = $($reduction|$reduction|$sub) $E %once, $($k|%x)
  $repeat
  ret $E $(%next|%next|%next|%once|%total)
}

let E = word(8, 64)
define $E @extreme($array %a, $count %n, $E %start) {
  $loop
  %best = phi $E [%start, %before], [%next, %latch]
  %p = $at %a, $S %i
  %x = load $E, ptr %p
  %c = icmp $pred $E %x, %best
  %next = $(select i1 %c, $E %x, $E %best|call $E @llvm.${minmax}($E %best, $E %x))
  $repeat
  ret $E %next
}

risky
let E = float()
define $E @float_extreme($array %a, $count %n, $E %start) {
  $loop
  %best = phi $E [%start, %before], [%next, %latch]
  %p = $at %a, $S %i
  %x = load $E, ptr %p
  %c = fcmp $fast $fpred $E %x, %best
  %next = $(select $fast i1 %c, $E %x, $E %best|call $fast $E @llvm.$(minnum|maxnum|minimum|maximum)($E %best, $E %x)|call $E @llvm.fmuladd($E %x, $E %x, $E %best))
  $repeat
  ret $E %next
}

let E = word(8, 64)
define $S @position_of_extreme($array %a, $count %n, $E %start) {
  $loop
  %best = phi $E [%start, %before], [%next, %latch]
  %where = phi $S [$(0|-1), %before], [%position, %latch]
  %p = $at %a, $S %i
  %x = load $E, ptr %p
  %c = icmp $s$(which: lt|le|gt|ge) $E %x, %best
  %next = call $E @llvm.$s$(which: min|min|max|max)($E %best, $E %x)
  %position = select i1 %c, $S %i, $S %where
  $repeat
  ret $S %position
}

; Whether any element passes, or which is the last that does.
define $S @find_last($array %a, $count %n, $E %y, $S %start) {
  $loop
  %found = phi $S [$(%start|-1|0), %before], [%next, %latch]
  %p = $at %a, $S %i
  %x = load $E, ptr %p
  %c = $cmp $E %x, %y
  %moved = add $(nsw|) $S %i, ${constant(S)}
  %next = select i1 %c, $S $(side: $(%i|%i|%moved|7)|%found), $S $(side: %found|$(%i|7))
  $repeat
  ret $S %next
}

define $E @conditional_sum($array %a, $count %n, $E %y) {
  $loop
  %total = phi $E [$k, %before], [%next, %latch]
  %p = $at %a, $S %i
  %x = load $E, ptr %p
  %c = $cmp $E %x, %y
  %more = $reduction $E %total, $(%x|1)
  %next = select i1 %c, $E $(%more|%more|%x), $E %total
  $repeat
  ret $E %next
}

let E = word(8, 16)
let W = $(i32|i32|i64)
define $W @widened_reduction($array %a, $array %b, $count %n) {
  $loop
  %total = phi $W [0, %before], [%next, %latch]
  %p = $at %a, $S %i
  %q = $at %b, $S %i
  %x = load $E, ptr %p
  %y = load $E, ptr %q
  %u = $ext $E %x to $W
  %v = $($ext|$ext|zext) $E %y to $W
  %term = $(mul|mul|sub|add) $W %u, %v
  %next = $(add|add|sub) $W %total, %term
  $repeat
  ret $W %next
}

; A sum that needs fewer bits than it has.
let E = word(8, 16)
define $E @narrow_reduction($array %a, $count %n) {
  $loop
  %total = phi i32 [${constant(i32)}, %before], [%next, %latch]
  %low = and i32 %total, ${mask(width(E))}
  %p = $at %a, $S %i
  %x = load $E, ptr %p
  %wide = $ext $E %x to i32
  %next = $(add|add|mul|xor|or) i32 %low, %wide
  $repeat
  %r = trunc i32 %next to $E
  ret $E %r
}

let E = word(8, 16)
define void @map_in_more_bits($array %a, $array %b, $count %n) {
  $loop
  %p = $at %a, $S %i
  %x = load $E, ptr %p
  %wide = $ext $E %x to i32
  %u = ${opcode(i32)} i32 %wide, ${constant(i32)}
  %v = $($shift i32 %u, ${amount(i32)}|call i32 @llvm.${minmax}(i32 %u, i32 ${constant(i32)})|call i32 @llvm.abs(i32 %u, i1 false))
  %low = trunc i32 %v to $E
  %q = $at %b, $S %i
  store $E %low, ptr %q
  $repeat
  ret void
}

define $E @recurrence($array %a, $array %b, $count %n, $E %start) {
  $loop
  %previous = phi $E [%start, %before], [%x, %latch]
  %older = phi $E [$k, %before], [%previous, %latch]
  %early = $eop2 $E %previous, $k
  %p = $at %a, $S %i
  %x = load $E, ptr %p
  %y = $eop $E %x, $(%previous|%older|%early)
  %q = $at %b, $S %i
  store $E %y, ptr %q
  $repeat
  ret $E $(%previous|%older|%y)
}

define $E @running_total($array %a, $array %b, $count %n) {
  $loop
  %total = phi $E [$k, %before], [%next, %latch]
  %p = $at %a, $S %i
  %x = load $E, ptr %p
  %next = $reduction $E %total, %x
  %q = $at %b, $S $(%i|0|0)
  store $E $(%next|%next|%total), ptr %q
  $repeat
  ret $E %next
}

define void @total_in_memory($array %a, $array %b, $count %n) {
  $loop
  %p = $at %a, $S %i
  %x = load $E, ptr %p
  %total = load $E, ptr %b
  %next = $eop $E %total, %x
  store $E %next, ptr %b
  $repeat
  ret void
}

define $E @second_induction($array %a, $count %n, $E %start, $E %step) {
  $loop
  %value = phi $E [%start, %before], [%next, %latch]
  %p = $at %a, $S %i
  store $E %value, ptr %p
  %next = $($add|$add|$sub|$mul) ${is_float(E) ? fast : $()} $E %value, $(%step|$k)
  $repeat
  ret $E $(%value|%next)
}

let E = word(8, 64)
let S = $(i64|i64|i32)
require width(E) < width(S)
define void @counter_as_data($array %a, $count %n) {
  $loop
  %scaled = $(mul|add|shl|udiv|urem) $S %i, $(3|5|7)
  %low = trunc $S $(%i|%scaled) to $E
  %x = $eop $E %low, $k
  %p = $at %a, $S %i
  store $E %x, ptr %p
  $repeat
  ret void
}

let ways = $(2|2|3|4)
let most = 12
let len = ways * most + 2
define void @interleaved($array %a, $array %b, $count %n) {
  $loop
  %first = mul $(nuw nsw|nsw|) $S %i, $ways
  %second = add $(nuw nsw|) $S %first, $(1|${ways - 1}|$ways)
  %p = $at %a, $S %first
  %q = $at %a, $S %second
  %x = load $E, ptr %p
  %y = load $E, ptr %q
  %u = $eop $E %x, %y
  %t = $at %b, $S $(%i|%first)
  store $E %u, ptr %t
  if $(0|1)
    %v = $at $(%a|%b), $S %second
    store $E %x, ptr %v
  end
  $repeat
  ret void
}

let most = 12
let len = 40
define void @unknown_stride($array %a, $array %b, $count %n, $S range($S 0, 4) %stride) {
  $loop
  %j = mul $(nsw|) $S %i, %stride
  %p = $at %a, $S $(side: %j|%i)
  %q = $at %b, $S $(side: %i|%j)
  %x = load $E, ptr %p
  %y = $eop $E %x, $k
  store $E %y, ptr %q
  $repeat
  ret void
}

define void @mirrored($array %a, $array %b, $count %n) {
  $loop
  %j = $(sub $S %n, %i|sub $S $most, %i|lshr $S %i, 1|and $S %i, 7|xor $S %i, 1|urem $S %i, 3)
  %p = $at %a, $S $(side: %j|%i)
  %q = $at %b, $S $(side: %i|%j)
  %x = load $E, ptr %p
  store $E %x, ptr %q
  $repeat
  ret void
}

let E = word(8, 64)
define void @histogram($array %a, $array %b, $count %n) {
  $loop
  %p = $at %a, $S %i
  %x = load $E, ptr %p
  %bucket = and $E %x, $(3|7|15)
  %q = $at %b, $E %bucket
  %old = load $E, ptr %q
  %new = add $E %old, 1
  store $E %new, ptr $(%q|%q|%p)
  $repeat
  ret void
}

define void @conditional_store($array %a, $array %b, $count %n, $E %y) {
  $loop
  %p = $at %a, $S %i
  %x = load $E, ptr %p
  %c = $($cmp $E %x, %y|$cmp $E %x, %y|icmp $pred $S %i, ${between(0, 9)})
  br i1 %c, label %then, label %latch
then:
  %q = $at %b, $S $(%i|%i|0)
  %old = load $E, ptr %q
  %new = $eop $E %old, %x
  store $E $(%new|%y), ptr %q
  $repeat
  ret void
}

; Each division is defined only under its test.
let E = word(8, 64)
define void @conditional_division($array %a, $array %b, $count %n, $E %y) {
  $loop
  %p = $at %a, $S %i
  %x = load $E, ptr %p
  %c = icmp $(sign: ne|sgt) $E $(by: %x|%y), 0
  br i1 %c, label %then, label %join
then:
  %quotient = $s$(div|rem) $E $(by: %y, %x|%x, %y)
  br label %join
join:
  %z = phi $E [%quotient, %then], [$(%x|$k), %loop]
  %q = $at %b, $S %i
  store $E %z, ptr %q
  $repeat
  ret void
}

; The short array ends where the test begins to fail.
let short = between(1, 9)
@few = global [$short x $E] [${list(short, E, constant(E))}]
define $E @conditional_load($count %n) {
  $loop
  %total = phi $E [$k, %before], [%next, %latch]
  %c = icmp $(ult|slt) $S %i, $short
  br i1 %c, label %then, label %join
then:
  %p = $at @few, $S %i
  %x = load $E, ptr %p
  br label %join
join:
  %y = phi $E [%x, %then], [1, %loop]
  %next = $reduction $E %total, %y
  $repeat
  ret $E %next
}

define $S @filter($array %a, $array %b, $count %n, $E %y) {
  $loop
  %kept = phi $S [0, %before], [%next, %latch]
  %p = $at %a, $S %i
  %x = load $E, ptr %p
  %c = $cmp $E %x, %y
  br i1 %c, label %then, label %join
then:
  %q = $at %b, $S %kept
  store $E %x, ptr %q
  %more = add $S %kept, 1
  br label %join
join:
  %next = phi $S [%more, %then], [%kept, %loop]
  $repeat
  ret $S %next
}

define $S @search($array %a, $array %b, $count %n, $E %wanted) {
  $loop
  %p = $at %a, $S %i
  %q = $at %b, $S %i
  %x = load $E, ptr %p
  %y = load $E, ptr %q
  %c = $cmp $E %x, $(%y|%wanted)
  br i1 %c, label %found, label %on
found:
  ret $S $(%i|%i|1)
on:
  if $(0|0|1)
    store $E %wanted, ptr %q
  end
  $repeat
  ret $S $(-1|%n|%i)
}

; The first position at which two strings of bytes differ.
let E = i8
define i32 @mismatch($array %a, $array %b, i32 range(i32 0, 3) %start, i32 range(i32 3, 21) %n) {
entry:
  br label %test
test:
  %last = phi i32 [%start, %entry], [%i, %body]
  %i = add i32 %last, 1
  %done = icmp eq i32 %i, %n
  br i1 %done, label %exit, label %body
body:
  %index = zext i32 %i to i64
  %p = getelementptr inbounds i8, ptr %a, i64 %index
  %x = load i8, ptr %p
  %q = getelementptr inbounds i8, ptr %b, i64 %index
  %y = load i8, ptr %q
  %same = icmp eq i8 %x, %y
  br i1 %same, label %test, label %exit
exit:
  %r = phi i32 [%i, %body], [$(%i|%n), %test]
  ret i32 %r
}

let E = $(i8|i8|i8|i16|i32)
let I = index()
define $I @string_length($array %a, $I range($I 0, 12) %last) {
entry:
  %end = $at %a, $I %last
  store $E 0, ptr %end
  %after = $at %end, $I 1
  store $E 0, ptr %after
  br label %loop
loop:
  %i = phi $I [0, %entry], [%next, %loop]
  %p = $at %a, $I %i
  %x = load $E, ptr %p
  %next = add $(nuw|) $I %i, $(1|1|1|2)
  %done = icmp eq $E %x, 0
  br i1 %done, label %exit, label %loop
exit:
  ret $I $(%i|%next)
}

; Two statements, of which only one depends on the trip before.
let len = most + 2
define void @distributable($array %a, $array %b, $array %c, $count %n) {
  $loop
  %j = add nuw nsw $S %i, 1
  %p = $at %a, $S %i
  %q = $at %a, $S %j
  %x = load $E, ptr %p
  %y = $eop $E %x, $k
  store $E %y, ptr %q
  %t = $at %b, $S %i
  %u = load $E, ptr %t
  %v = $eop2 $E %u, $(%u|%x)
  %target = $at %c, $S %i
  store $E %v, ptr %target
  $repeat
  ret void
}

; Unrolled so that the counter itself takes the larger step.
weight 8
let copies = $(2|2|3|4)
let most = 6
let len = copies * most
let upward = 1
let step_up = $(%i.next = add $(nuw nsw|nsw|) $S %i, $copies
    %again = icmp $(ne|ult|slt) $S %i.next, %end)
define void @stepping_over_copies($array %a, $array %b, $count %n, $E %y) {
  %end = mul $S %n, $copies
  $loop
  for part in 0..copies
    if part > 0
      %j$part = add $S %i, $part
    end
    %p$part = $at %a, $S ${part > 0 ? $(%j$part) : $(%i)}
    %q$part = $at %b, $S ${part > 0 ? $(%j$part) : $(%i)}
    %x$part = load $E, ptr %q$part
    %z$part = $eop $E %x$part, %y
    store $E $(stored: %y|%x$part|%z$part), ptr %p$part
  end
  $repeat
  ret void
}

; The same in place and in one block, as a rerolling pass expects it.
weight 5
let copies = $(2|2|3|4)
let most = 6
let len = copies * most
define void @unrolled_in_steps($array %a, $count %n, $E %y) {
entry:
  %end = mul $S %n, $copies
  br label %loop
loop:
  %i = phi $S [0, %entry], [%next, %loop]
  for part in 0..copies
    %j$part = add $S %i, $part
    %p$part = $at %a, $S %j$part
    if $(reads: 0|0|1)
      %x$part = load $E, ptr %p$part
      %z$part = $eop $E %x$part, %y
    end
    store $E $(reads: %y|%y|%z$part), ptr %p$part
  end
  %next = add nuw nsw $S %i, $copies
  %again = icmp $(ult|slt|ne) $S %next, %end
  br i1 %again, label %loop, label %exit
exit:
  ret void
}
