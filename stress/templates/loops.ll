; Loops that count bits or have closed forms, nests, and loops with checks in them.

let T = word(8, 64)
let I = $(i32|$T|i8)
define $I @population_by_loop($T %x, $I %start) {
entry:
  %none = icmp eq $T %x, 0
  br i1 %none, label %exit, label %before
before:
  br label %loop
loop:
  %count = phi $I [$(0|%start), %before], [%more, %loop]
  %bits = phi $T [%x, %before], [%rest, %loop]
  %more = add $(nsw|) $I %count, 1
  %less = add $T %bits, -1
  %rest = and $T %less, %bits
  %again = icmp ne $T %rest, 0
  br i1 %again, label %loop, label %after
after:
  %last = phi $I [$(%more|%more|%count), %loop]
  br label %exit
exit:
  %r = phi $I [0, %entry], [%last, %after]
  ret $I %r
}

let T = word(8, 64)
let I = $(i32|$T|i8)
define $I @shifted_until_zero($T %x, $I %start) {
entry:
  %none = icmp eq $T %x, 0
  br i1 $(%none|%none|false), label %exit, label %before
before:
  br label %loop
loop:
  %count = phi $I [$(0|1|%start), %before], [%more, %loop]
  %bits = phi $T [%x, %before], [%rest, %loop]
  %rest = $(lshr|lshr|shl) $T %bits, $(1|1|1|2)
  %more = add $I %count, $(1|1|-1)
  %again = icmp $(ne $T %rest, 0|ne $T %rest, 0|ne $T %bits, 0|ugt $T %bits, $(1|3)|ugt $T %rest, 1)
  br i1 %again, label %loop, label %after
after:
  %last = phi $I [$(%more|%count), %loop]
  br label %exit
exit:
  %r = phi $I [0, %entry], [%last, %after]
  ret $I %r
}

let T = word(8, 32)
define $T @shifted_until_bit($T %x, $T range($T 0, $w) %position) {
entry:
  %start = or $T %x, 1
  %bit = shl $T 1, %position
  br label %loop
loop:
  %bits = phi $T [%start, %entry], [%next, %loop]
  %masked = and $T %bits, $(%bit|%bit|${1 << n})
  %again = icmp eq $T %masked, 0
  %next = shl $T %bits, 1
  br i1 %again, label %loop, label %exit
exit:
  ret $T $(%bits|%next)
}

let T = word(8, 32)
define $T @amount_until_zero($T %x, $T range($T 0, 3) %start, $T range($T 0, 3) %offset) {
entry:
  %value = lshr $T %x, 1
  br label %loop
loop:
  %i = phi $T [%start, %entry], [%next, %loop]
  %amount = add $(nsw|) $T %i, %offset
  %rest = $(lshr|ashr) $T %value, $(%amount|%i)
  %done = icmp eq $T %rest, 0
  %next = add $T %i, 1
  br i1 %done, label %exit, label %loop
exit:
  ret $T $(%i|%next)
}

; A cyclic redundancy check, bit by bit.
let T = word(8, 32)
let D = $($T|i8)
let reflected = $(0|1)
let move = reflected ? $(lshr) : $(shl)
let trips = $(8|8|8|${width(D)}|5)
define $T @checksum($T %start, $D %message) {
entry:
  br label %loop
loop:
  %i = phi i8 [0, %entry], [%i.next, %loop]
  %crc = phi $T [%start, %entry], [%next, %loop]
  if $(0|1)
    %data = phi $D [%message, %entry], [%data.next, %loop]
    if D == T
      %mixed = xor $T %crc, %data
    else
      %wide = zext $D %data to $T
      %mixed = xor $T %crc, %wide
    end
    %data.next = $move $D %data, 1
    %low = and $T %mixed, 1
    %clear = icmp ${reflected ? $(eq $T %low, 0) : $(sgt $T %mixed, -1)}
  else
    %low = and $T %crc, 1
    %clear = icmp ${reflected ? $(eq $T %low, 0) : $(sgt $T %crc, -1)}
  end
  %moved = $move $T %crc, 1
  %reduced = xor $T %moved, $($C|${0x1021}|${0xA001}|7)
  %next = select i1 %clear, $T %moved, $T %reduced
  %i.next = add nuw nsw i8 %i, 1
  %again = icmp ult i8 %i, ${trips - 1}
  br i1 %again, label %loop, label %exit
exit:
  ret $T %next
}

; Sums of the counter, which have closed forms.
let T = S
let S = int(6, 64)
define $T @polynomial($count %n, $T %x) {
  $loop
  %first = phi $T [$(0|%x), %before], [%first.next, %latch]
  %second = phi $T [$C, %before], [%second.next, %latch]
  %square = mul $T %i, %i
  %first.next = add $T %first, $(%i|%square|%x|$C2)
  %second.next = $(add|add|sub) $T %second, $(%first|%first.next)
  $repeat
  ret $T $(%first|%first.next|%second.next)
}

; What is known of a value that is shifted, scaled or masked again and again.
let T = int(2, 64)
define $T @known_bits_of_recurrence($count %n, $T %x, $T %y) {
  %start = $($logic $T %x, $C|shl $T 1, $n|lshr $T %x, $n)
  $loop
  %value = phi $T [%start, %before], [%next, %latch]
  %next = $op $T $(%value, $C2|%value, $(1|2)|%value, %y|$C2, %value)
  $repeat
  %c = icmp $pred $T %value, $(0|$C|%start)
  %r = $(select i1 %c, $T %x, $T %y|and $T %value, $C3|urem $T %x, $C3|call $T @llvm.ctpop($T %next))
  ret $T %r
}

; A narrow counter that is extended, and so invites a wide one.
let S = $(i8|i16|i32|i32)
define i64 @extended_counter($count %n, $S %offset) {
  $loop
  %total = phi i64 [0, %before], [%next, %latch]
  %moved = $(add|sub|mul|shl|or) $S $(%i, %offset|%offset, %i|%i, ${constant(S)})
  %wide = $(zext|sext) $S %moved to i64
  %own = $(zext|sext) $S %i to i64
  %term = $(add|mul|xor) i64 %wide, %own
  %next = $(add|xor) i64 %total, %term
  $repeat
  ret i64 %next
}

let T = S
define $T @counter_tested($count %n, $T %x) {
  $loop
  %total = phi $T [0, %before], [%next, %latch]
  %moved = $(add $T %i, %x|sub $T %x, %i|add $T %i, $C|${s}rem $T %i, %n|${s}div $T %i, 3|call $T @llvm.${minmax}($T %i, $T %x))
  %a = icmp $pred $T $(%i|%moved), $(%x|%n|$C2|${between(0, 4)})
  %b = icmp $pred2 $T %i, $(%x|${between(0, 9)})
  %c = $joined
  %term = select i1 $(%a|%c), $T %moved, $T 3
  %next = add $T %total, %term
  $repeat
  ret $T %next
}

; A check of bounds on every trip.
let len = most + 8
let S = $(i32|i64)
let step_up = $(%i.next = add $(nsw|) $S %i, 1
    %again = icmp $(slt|ult) $S %i.next, %n)
!0 = !{!"branch_weights", i32 2000, i32 1}
define $S @range_checked($array %a, $count %n, $S range($S 0, $len) %length, $S range($S -3, 4) %offset) {
  $loop
  %j = $(add $(nsw|) $S %i, %offset|add $S %i, $(0|1|-1)|add $S %i, 0|sub $S %offset, %i)
  if $(0|1|1)
    %within = icmp ult $S %j, %length
  else
    %low = icmp sge $S %j, 0
    %high = icmp slt $S %j, %length
    %within = and i1 %low, %high
  end
  br i1 %within, label %access, label %failed, !prof !0
failed:
  ret $S $(%i|-1)
access:
  %p = $at %a, $S %j
  store $E $k, ptr %p
  $repeat
  ret $S %n
}

; The first trips do one thing, and the others another.
define void @split_at_bound($array %a, $count %n, $S range($S -2, 24) %bound) {
  $loop
  %p = $at %a, $S %i
  %early = icmp $(slt|ult|sle|sgt|eq) $S %i, $(%bound|%bound|0|1|2)
  br i1 %early, label %then, label %else
then:
  store $E $k, ptr %p
  br label %latch
else:
  store $E 1, ptr %p
  $repeat
  ret void
}

define $E @invariant_branch($array %a, $array %b, $count %n, i1 %flag, $E %y) {
  $loop
  %total = phi $E [%y, %before], [%next, %latch]
  %p = $at %a, $S %i
  %setting = load $E, ptr %b
  %set = $cmp $E %setting, %y
  %varying = icmp $pred $S %i, 3
  %c = $($(and|or) i1 %flag, %varying|select i1 %varying, i1 %flag, i1 false|select i1 %varying, i1 true, i1 %flag)
  br i1 $(%flag|%set|%c), label %then, label %join
then:
  store $E %total, ptr %p
  br $(label %join|label %join|i1 %varying, label %join, label %left)
left:
  ret $E %total
join:
  %next = $eop $E %total, $k
  $repeat
  ret $E %next
}

; Invariant parts of an expression, which can be grouped and hoisted.
let T = S
define $T @invariant_operands($count %n, $T %x, $T %y) {
  $loop
  %total = phi $T [0, %before], [%next, %latch]
  %a = $op $T $(%i|%total), %x
  %b = $($op|$op2) $T %a, $(%y|$C)
  %next = $(add|xor) $T %total, %b
  $repeat
  ret $T %next
}

let most = 5
let len = 64
let upward = 1
let S = $(i64|i32|i32|i8)
let step_up = $(%i.next = add nuw nsw $S %i, 1
    %again = icmp $(ne|ult) $S %i.next, %n)
let columns = $(%m|%m|6)
define void @flattenable($array %a, $count %n, $count %m) {
  $loop
  %row = mul $(nuw nsw|) $S %i, $columns
  br label %inner
inner:
  %j = phi $S [0, %loop], [%j.next, %inner]
  %index = add $(nuw nsw|) $S %row, %j
  %p = $at %a, $S %index
  %x = load $E, ptr $(%p|%p|%a)
  %y = $eop $E %x, $k
  store $E %y, ptr %p
  %j.next = add nuw nsw $S %j, 1
  %more = icmp $(ult|ne) $S %j.next, $($columns|$columns|%m)
  br i1 %more, label %inner, label %after
after:
  $repeat
  ret void
}

; A matrix that is walked by columns, with a dependence in some direction.
let most = 5
let S = $(i64|i64|i32)
@matrix = global [8 x [8 x $E]] [
  for row in 0..8
    ${row ? $(,) : $()} [8 x $E] [${list(8, E, 8 * row + i)}]
  end
]
define void @interchangeable($count %n, $count %m) {
  $loop
  %i.own = add nuw nsw $S %i, 1
  %i.other = add nuw nsw $S %i, $(0|1|2)
  br label %inner
inner:
  %j = phi $S [1, %loop], [%j.next, %inner]
  %j.other = add nsw $S %j, $(-1|0|1)
  %p = getelementptr inbounds [8 x [8 x $E]], ptr @matrix, $S 0, $S $(way: %j.other|%i.other), $S $(way: %i.other|%j.other)
  %q = getelementptr inbounds [8 x [8 x $E]], ptr @matrix, $S 0, $S $(way: %j|%i.own), $S $(way: %i.own|%j)
  %x = load $E, ptr %p
  %y = $eop $E %x, $k
  store $E %y, ptr %q
  %j.next = add nuw nsw $S %j, 1
  %more = icmp $(ne $S %j, $(%m|5)|ule $S %j.next, $(%m|5))
  br i1 %more, label %inner, label %after
after:
  $repeat
  ret void
}

let most = 6
let len = 16
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll_and_jam.count", i32 $(2|4)}
define void @jammable($array %a, $array $(noalias|) %b, $count %n, $count %m) {
entry:
  br label %outer
outer:
  %i = phi $S [0, %entry], [%i.next, %after]
  br label %inner
inner:
  %j = phi $S [0, %outer], [%j.next, %inner]
  %total = phi $E [0, %outer], [%next, %inner]
  %sum = add nuw nsw $S %i, %j
  %p = $at %b, $S $(%j|%sum)
  %x = load $E, ptr %p
  %next = $eop $E %total, %x
  if $(0|0|1)
    store $E %next, ptr %p
  end
  %j.next = add nuw nsw $S %j, 1
  %more = icmp ne $S %j.next, %m
  br i1 %more, label %inner, label %after
after:
  %result = phi $E [%next, %inner]
  %q = $at %a, $S %i
  store $E %result, ptr %q
  %i.next = add nuw nsw $S %i, 1
  %again = icmp ne $S %i.next, %n
  br i1 %again, label %outer, label %exit, !llvm.loop !0
exit:
  ret void
}

let most = 6
define $S @triangle($count %n, $S %x) {
  $loop
  %outer = phi $S [%x, %before], [%next, %latch]
  br label %inner
inner:
  %j = phi $S [$(from: 0|%i), %loop], [%j.next, %inner]
  %total = phi $S [%outer, %loop], [%next, %inner]
  %next = $(add|add|xor|mul) $S %total, $(%j|%i|3)
  %j.next = add $S %j, 1
  %more = icmp $(slt|ult) $S %j.next, $(from: %i|%n)
  br i1 %more, label %inner, label %after
after:
  $repeat
  ret $S %next
}

let most = 10
let len = 16
let trips = $(%n|%n|8)
define void @fusable($array %a, $array $(noalias|) %b, $count %n) {
entry:
  br label %first
first:
  %i = phi $S [0, %entry], [%i.next, %first]
  %p = $at %a, $S %i
  %x = load $E, ptr %p
  %y = $eop $E %x, $k
  store $E %y, ptr %p
  %i.next = add nuw nsw $S %i, 1
  %again = icmp ne $S %i.next, $trips
  br i1 %again, label %first, label %between
between:
  if $(0|0|1)
    store $E 1, ptr $(%a|%b)
  end
  br label %second
second:
  %j = phi $S [0, %between], [%j.next, %second]
  %j.next = add nuw nsw $S %j, 1
  %q = $at %a, $S $(%j|%j|%j.next|0)
  %z = load $E, ptr %q
  %t = $at %b, $S %j
  store $E %z, ptr %t
  %more = icmp ne $S %j.next, $($trips|$trips|$trips|7)
  br i1 %more, label %second, label %exit
exit:
  ret void
}

; A state machine, in which each state knows the next.
let T = word(8, 64)
let most = 12
define $T @state_machine($count %n, $T %x) {
  $loop
  %state = phi i32 [$(0|1|2), %before], [%state.next, %latch]
  %value = phi $T [%x, %before], [%next, %latch]
  switch i32 %state, label %join [i32 0, label %zero
    i32 1, label %one
    i32 2, label %two]
zero:
  %a = add $T %value, $C
  br label %join
one:
  %c = icmp $pred $T %value, $C2
  %chosen = select i1 %c, i32 ${between(0, 3)}, i32 ${between(0, 3)}
  br label %join
two:
  %b = xor $T %value, $C3
  br label %join
join:
  %state.next = phi i32 [${between(0, 2)}, %loop], [${between(0, 3)}, %zero], [%chosen, %one], [$(0|1|%state), %two]
  %next = phi $T [%value, %loop], [%a, %zero], [%value, %one], [%b, %two]
  $repeat
  ret $T %next
}

; Values that become invariant after a few trips, or that trade places.
let T = int(1, 64)
define $T @rotating_phis($count %n, $T %x, $T %y) {
  $loop
  %a = phi $T [%x, %before], [%b, %latch]
  %b = phi $T [%y, %before], [$(%a|%c|%mixed), %latch]
  %c = phi $T [$C, %before], [$($C2|%a|%x), %latch]
  %mixed = $op $T %a, %c
  $repeat
  ret $T $(%a|%b|%mixed)
}

let T = word(8, 32)
define $T @greatest_common_divisor($T %x, $T %y) {
entry:
  br label %test
test:
  %a = phi $T [%x, %entry], [%b, %body]
  %b = phi $T [%y, %entry], [%rest, %body]
  %done = icmp eq $T %b, 0
  br i1 %done, label %exit, label %body
body:
  %rest = urem $T %a, %b
  br label %test
exit:
  ret $T %a
}

; Several addresses that move at different speeds, for strength reduction to share.
let most = 10
let len = 64
define $E @address_streams($array %a, $count %n, $S range($S 0, 8) %base) {
  $loop
  %total = phi $E [$k, %before], [%next, %latch]
  %scaled = mul $(nsw|) $S %i, $(2|3|4)
  %j = add $(nsw|) $S %scaled, %base
  %back = sub $S ${between(20, 60)}, $(%i|%base)
  %p = $at %a, $S %j
  %q = $at %a, $S %back
  %t = $at %p, $S ${between(1, 16)}
  %x = load $E, ptr %t
  store $E %total, ptr $(%p|%q)
  %next = $eop $E %total, %x
  $repeat
  ret $E %next
}

; A branch that goes the same way on every trip. It leaves the loop, or skips part of it.
weight 10
let T = S
define $T @invariant_branch($count %n, $T %x, $T %y) {
  %fixed = icmp $pred $T %x, $(%y|$C)
  $loop
  %total = phi $T [0, %before], [%next, %latch]
  br i1 %fixed, label %work, label $(way: %out|%out|%join)
work:
  %changed = $(add|xor) $T %total, $(%i|%y)
  br label %join
join:
  %next = phi $T [%changed, %work]$(way: ||, [%total, %loop])
  $repeat
  br label %out
out:
  %result = phi $T [%next, %exit]$(way: , [%total, %loop]|, [%total, %loop]|)
  ret $T %result
}
