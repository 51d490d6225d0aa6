; Functions that interprocedural passes rewrite together with their callers.

let len = 4
define internal $E @reader(ptr %p, ptr %q, i1 %c) $(noinline|) {
entry:
  if $(0|1)
    store $E $k, ptr %q
  end
  br i1 $(%c|true), label %read, label %skip
read:
  %second = $at %p, i64 $(0|1)
  %x = load $E, ptr %p
  %y = load $E, ptr %second
  %r = $eop $E %x, %y
  ret $E %r
skip:
  ret $E 0
}
define $E @promotable_argument($array %a, $array %b, i1 %c) {
  %r = call $E @reader(ptr %a, ptr $(%a|%b), i1 %c)
  ret $E %r
}

; A callee fills a temporary, which is then copied to where the callee may also look.
let E = word(8, 64)
let len = 2
let passing = $($(|noalias|sret([2 x $E])) ${llvm() >= 21 ? $(captures(none)) : $(nocapture)})
let reach = llvm() >= 16 ? $(memory(argmem: readwrite)) : $(argmemonly)
define internal void @producer(ptr $passing %out, ptr %in) $(noinline|) $(nounwind willreturn $reach|nounwind|) {
  store $E $k, ptr %out
  %x = load $E, ptr %in
  %second = $at %out, i64 1
  store $E %x, ptr %second
  ret void
}
define void @result_slot($array %a, $array %b) {
  %t = alloca [2 x $E], align ${align(E)}
  %own = alloca [2 x $E], align ${align(E)}
  store $E 1, ptr %own
  call void @producer(ptr $passing %t, ptr $(%a|%b|%own))
  call void @llvm.memcpy(ptr align ${align(E)} $(to: %a|%own), ptr %t, i64 ${$(2|2|2|1) * bytes}, i1 false)
  %x = load $E, ptr $(to: %a|%own)
  store $E %x, ptr %b
  ret void
}

; A copy is passed, where the original might do.
let E = word(8, 64)
let len = 2
let passing = $(byval([2 x $E]) align ${align(E)}|noalias readonly|)
define internal $E @consumer(ptr $passing %p, ptr %other) $(noinline|) {
  store $E $k, ptr %other
  %r = load $E, ptr %p
  ret $E %r
}
define $E @copy_as_argument($array %a, $array %b) {
  %t = alloca [2 x $E]
  call void @llvm.memcpy(ptr %t, ptr %a, i64 ${2 * bytes}, i1 false)
  %r = call $E @consumer(ptr $passing %t, ptr $(%a|%b))
  ret $E %r
}

let T = int(2, 64)
let safe = $(add|sub|mul|xor|and|or)
define internal {$T, $T} @pair($T %x, $T %y, $T %unused) $(noinline|) {
  %a = $safe $T %x, %y
  %first = insertvalue {$T, $T} zeroinitializer, $T %a, 0
  %r = insertvalue {$T, $T} %first, $T $(%y|$C), 1
  ret {$T, $T} %r
}
define $T @constant_arguments($T %x, $T %y) {
  %p = call {$T, $T} @pair($T %x, $T $C, $T %y)
  %q = call {$T, $T} @pair($T $(%y|$C3), $T $($C|$C2), $T %x)
  %a = extractvalue {$T, $T} %p, $(0|1)
  %b = extractvalue {$T, $T} %q, $(0|1)
  %r = $op $T %a, %b
  ret $T %r
}

let T = word(8, 64)
let safe = $(add|sub|mul|xor|and|or)
define internal $T @one($T %x) {
  %r = $safe $T %x, $C
  ret $T %r
}
define internal $T @another($T %x) {
  %r = $safe $T %x, $($C|$C2)
  ret $T %r
}
define internal $T @apply(ptr %function, $T %x) $(noinline|) {
  %r = $(tail|) call $T %function($T %x)
  ret $T %r
}
define $T @function_as_argument(i1 %c, $T %x) {
  %either = select i1 %c, ptr @one, ptr @another
  %a = call $T @apply(ptr $(@one|%either), $T %x)
  %r = call $T $(@apply(ptr @another, $T %a)|%either($T %a))
  ret $T %r
}

let T = word(8, 64)
define internal $T @recursive(i8 %n, $T %x, $T %y) {
entry:
  %done = icmp eq i8 %n, 0
  br i1 %done, label %base, label %step
base:
  ret $T $(%x|$C|0|1)
step:
  %less = add i8 %n, -1
  %inner = $(tail|) call $T @recursive(i8 %less, $T $(order: %x|%y), $T $(order: %y|%x))
  %r = $(add|mul|xor|and|or|sub) $T $(%inner, %y|%y, %inner|%inner, $C2|%inner, %inner)
  ret $T $(%r|%r|%inner|%y)
}
define $T @accumulating_recursion(i8 range(i8 0, 6) %n, $T %x, $T %y) {
  %r = call $T @recursive(i8 %n, $T %x, $T %y)
  ret $T %r
}

; A variable that only ever holds one or two values.
let T = word(8, 64)
@state = internal global $T $C
define internal void @set() $(noinline|) {
  store $T $($C|$C2|$C2), ptr @state
  ret void
}
define $T @stored_once(i1 %c) {
entry:
  %before = load $T, ptr @state
  br i1 %c, label %then, label %join
then:
  call void @set()
  br label %join
join:
  %after = load $T, ptr @state
  %r = $op $T %before, %after
  ret $T %r
}

; Each caller knows something else about the argument.
let T = word(8, 64)
define internal $T @tester($T %x, $T %y) $(noinline|) {
  %c = icmp $pred $T %x, $C
  %r = select i1 %c, $T %y, $T %x
  ret $T %r
}
define $T @split_call_site($T %x, $T %y) {
entry:
  %a = icmp $eq $T %x, $C
  br i1 %a, label %call, label %second
second:
  %b = icmp $pred2 $T %y, $C2
  br i1 %b, label %call, label %skip
call:
  %which = phi $T [$C3, %entry], [%y, %second]
  %r = call $T @tester($T %x, $T %which)
  ret $T %r
skip:
  ret $T %y
}

; Inlining turns `noalias` into scopes, which must not outlast one call.
let E = word(8, 64)
let len = 4
define internal void @mover(ptr noalias %to, ptr noalias %from) $(alwaysinline|) {
  %x = load $E, ptr %from
  %y = add $E %x, 1
  store $E %y, ptr %to
  ret void
}
define void @scopes_by_inlining($array %a, $count %n) {
  %second = $at %a, i64 1
  $loop
  %p = phi ptr [%a, %before], [%q, %latch]
  %q = phi ptr [%second, %before], [%p, %latch]
  call void @mover(ptr %p, ptr %q)
  $repeat
  ret void
}

; LLVM has no `va_arg` for the list of AAPCS64, so front ends read that list themselves.
let T = $(i32|i64|double)
let registers = is_float(T) ? $(i64 16) : $(i64 8)
define internal $T @last_of(i8 %n, ...) $(noinline|) {
entry:
  %list = alloca [4 x i64], align 8
  call void @llvm.va_start(ptr %list)
  br label %loop
loop:
  %i = phi i8 [0, %entry], [%next, %fetched]
  if aapcs64()
    %offset.field = getelementptr inbounds i8, ptr %list, i64 ${is_float(T) ? 28 : 24}
    %offset = load i32, ptr %offset.field
    %spilled = icmp sge i32 %offset, 0
    br i1 %spilled, label %stack, label %register
  register:
    %offset.next = add i32 %offset, ${is_float(T) ? 16 : 8}
    store i32 %offset.next, ptr %offset.field
    %top.field = getelementptr inbounds i8, ptr %list, $registers
    %top = load ptr, ptr %top.field
    %saved = getelementptr inbounds i8, ptr %top, i32 %offset
    br label %fetched
  stack:
    %pushed = load ptr, ptr %list
    %pushed.next = getelementptr inbounds i8, ptr %pushed, i64 8
    store ptr %pushed.next, ptr %list
    br label %fetched
  fetched:
    %p = phi ptr [%saved, %register], [%pushed, %stack]
    %r = load $T, ptr %p
  else
    br label %fetched
  fetched:
    %r = va_arg ptr %list, $T
  end
  %next = add i8 %i, 1
  %again = icmp ult i8 %i, %n
  br i1 %again, label %loop, label %exit
exit:
  call void @llvm.va_end(ptr %list)
  ret $T %r
}
define $T @variable_arguments(i8 range(i8 0, 10) %n, $T %x, $T %y) {
  %r = call $T (i8, ...) @last_of(i8 %n, ${list(10, T, $(%x|%y|${constant(T)}))})
  ret $T %r
}

; The library's routine returns its destination, so that the call can be a tail call.
let len = 20
let R = $(gives: void|ptr)
define internal $R @last_copy(ptr %to, ptr %from, ${index()} %size) noinline {
  tail call void @llvm.$(how: memcpy|memmove|memset)(ptr %to, $(how: ptr %from|ptr %from|i8 7), ${index()} %size, i1 false)
  ret $(gives: void|ptr $(%to|%to|%from))
}
risky
define $E @copied_at_last($array noalias %a, $array %b, ${index()} range(${index()} 0, 20) %size) {
  $(gives: |%given =) call $R @last_copy(ptr %a, ptr %b, ${index()} %size)
  %r = load $E, ptr $(gives: %a|%given)
  ret $E %r
}
