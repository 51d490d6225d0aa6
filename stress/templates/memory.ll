; Copies, fills and stores that make each other unnecessary, or nearly.

let E = i8
let len = 40
let size = between(1, 16)
let other = size + $(0|0|0|-1|1|4|-4)
require other > 0
define void @copy_of_copy($array %a, $array noalias %b, $array %c) {
  call void @llvm.memcpy(ptr %b, ptr %a, i64 $size, i1 false)
  if $(0|0|1)
    store i8 $k, ptr $(%a|%b|%c)
  end
  %from = $at %b, i64 $(0|0|1|4)
  call void @llvm.$(memcpy|memmove)(ptr %c, ptr %from, i64 $other, i1 false)
  ret void
}

let E = i8
let len = 40
let size = between(2, 16)
define void @copy_through_temporary($array %a, $array %b) {
  %t = alloca [$size x i8], align $(1|8)
  if $(marked: 0|1)
    call void @llvm.lifetime.start(ptr %t)
  end
  call void @llvm.memcpy(ptr %t, ptr %a, i64 $size, i1 false)
  if $(0|1)
    store i8 $k, ptr $(%a|%b|%t)
  end
  call void @llvm.memcpy(ptr %b, ptr %t, i64 ${size - $(0|0|1)}, i1 false)
  if $(marked: 0|1)
    call void @llvm.lifetime.end(ptr %t)
  end
  ret void
}

; Two variables that may become one.
let E = word(8, 64)
define $E @variable_copied($E %x, $E %y) {
  %from = alloca [2 x $E]
  %to = alloca [2 x $E]
  store $E %x, ptr %from
  %second = $at %from, i64 1
  store $E %y, ptr %second
  call void @llvm.memcpy(ptr %to, ptr %from, i64 ${2 * bytes}, i1 false)
  store $E $k, ptr $(%from|%to|%second)
  %a = load $E, ptr $(%from|%to)
  %b = load $E, ptr $(%to|%second)
  %r = sub $E %a, %b
  ret $E %r
}

let E = i8
let len = 48
define void @fill_and_copy($array %a, $array noalias %b, i8 %x, i64 range(i64 0, 17) %n) {
  %near = $at %a, i64 $(0|0|0|1|8)
  call void @llvm.memset(ptr %a, i8 $(%x|0), i64 $(%n|16|${between(1, 24)}), i1 false)
  call void @llvm.memcpy($(ptr %b, ptr %near|ptr %near, ptr %b), i64 $(%n|16|${between(1, 24)}), i1 false)
  ret void
}

let E = i8
let len = 48
define void @fill_and_move($array %a, i8 %x) {
  call void @llvm.memset(ptr %a, i8 %x, i64 ${between(8, 24)}, i1 false)
  %near = $at %a, i64 ${between(1, 8)}
  call void @llvm.memmove($(ptr %a, ptr %near|ptr %near, ptr %a), i64 ${between(1, 20)}, i1 false)
  ret void
}

let E = i8
let len = 64
let size = $(16|24|32|${between(8, 40)})
let I = word(8, 64)
define void @fill_partly_overwritten($array %a, $array noalias %b, $I %x) {
  %start = $at %a, i64 8
  call void @llvm.$(how: memset|memcpy)(ptr %start, $(how: i8 $k|ptr %b), i64 $size, i1 false)
  %p = $at %a, i64 ${$(8|${8 + size - width(I) / 8}) + $(0|0|-1|1|4|-4)}
  $(store $I %x, ptr %p, align 1|call void @llvm.memset(ptr %p, i8 1, i64 ${between(1, 12)}, i1 false))
  ret void
}

let E = word(8, 32)
let len = 8
let byte = $(0|0|255|${between(0, 255)})
define void @stores_that_fill($array %a) {
  for i in 0..between(3, 6)
    %p$i = $at %a, i64 $($i|$i|$i|$i|$i|${between(0, 7)})
    store $E $(${mask(width(E)) / 255 * byte}|${mask(width(E)) / 255 * byte}|${mask(width(E)) / 255 * byte}|$k), ptr %p$i
  end
  ret void
}

let E = i8
let len = 24
let I = word(16, 64)
let J = word(8, 64)
define $J @stored_and_read_otherwise($array %a, $I %x, $J %y) {
  %p = $at %a, i64 8
  store $I $(%x|${constant(I)}), ptr %p, align 1
  %q = $at %a, i64 ${between(7, 8 + width(I) / 8)}
  if $(0|1)
    store $J $(%y|${constant(J)}), ptr %q, align 1
  end
  %r = load $J, ptr $(%p|%q), align 1
  ret $J %r
}

let E = i8
let len = 32
let R = $(${word(8, 64)}|${word(8, 64)}|<2 x i16>|<4 x i8>)
@pattern = internal constant [24 x i8] [${list(24, i8, constant(i8))}]
define $R @read_from_block($array %a, i8 %x) {
  call void @llvm.$(how: memset|memcpy)(ptr %a, $(how: i8 $(%x|$k)|ptr @pattern), i64 ${between(4, 24)}, i1 false)
  %p = $at %a, i64 ${between(0, 20)}
  %r = load $R, ptr %p, align 1
  ret $R %r
}

let len = 2
define void @stored_back($array %a, $array %b, $E %x) {
  %old = load $E, ptr %a
  store $E %x, ptr $(%a|%b|%b)
  store $E %old, ptr %a
  ret void
}

let E = word(16, 64)
let T = E
let len = 2
let field = $(${0xff << n / 8 * 8}|${0xffff << n / 16 * 16}|${mask(m) << n})
define void @field_updated($array %a, $E %x) {
  %old = load $E, ptr %a
  %kept = and $E %old, ${~field}
  %part = and $E %x, $field
  %new = $(or $E %kept, %part|$logic $E %old, $($field|${C & field}|${C | ~field}))
  store $E %new, ptr %a
  ret void
}

let E = word(16, 64)
let T = E
let len = 2
define $N @part_of_load($array %a, $array %b) {
  %whole = load $E, ptr %a
  if $(0|0|1)
    store $E $k, ptr %b
  end
  %moved = $shift $E %whole, $(${n / 8 * 8}|${n / 8 * 8}|$n)
  %masked = and $E %moved, $(255|65535|$C)
  %r = trunc $E $(%moved|%masked) to $N
  ret $N %r
}

let P = $({i32, i32}|{i8, i64}|[3 x i16]|{i16, {i8, i32}})
define void @aggregate_copied(ptr byref($P) %a, ptr byref($P) %b, ptr byref($P) %c) {
  %value = load $P, ptr %a
  if $(0|1)
    store $P zeroinitializer, ptr $(%a|%c)
  end
  store $P %value, ptr %b
  ret void
}

; A variable that is written and read in pieces of different types.
let I = word(8, 64)
let J = $(${word(8, 64)}|<2 x i8>|<2 x i32>|<4 x i16>)
define $J @variable_in_pieces(<4 x i32> %all, $I %x, i1 %c) {
  %t = alloca $([16 x i8]|<4 x i32>|{i64, i64}|i128), align 16
  store <4 x i32> %all, ptr %t
  %p = getelementptr inbounds i8, ptr %t, i64 $(0|4|8|${between(0, 8)})
  $(store $I %x, ptr %p, align 1|call void @llvm.memset(ptr %p, i8 ${constant(i8)}, i64 ${between(1, 8)}, i1 false)|call void @llvm.memmove(ptr %p, ptr %t, i64 ${between(1, 8)}, i1 false))
  %q = getelementptr inbounds i8, ptr %t, i64 $(0|4|8|${between(0, 8)})
  %either = select i1 %c, ptr %p, ptr %q
  %r = load $J, ptr $(%q|%q|%either), align 1
  ret $J %r
}

let len = 2
define $E @access_through_select($array %a, $array %b, $E %x) {
  %p = load $E, ptr %a
  %q = load $E, ptr %b
  %c = $cmp $E %p, %q
  %chosen = select i1 %c, ptr %a, ptr %b
  if $(0|1)
    store $E %x, ptr $(%a|%b|%chosen)
  end
  %r = load $E, ptr %chosen
  ret $E %r
}

let E = word(8, 64)
let T = E
let size = $(4|8|16|33)
let special = constant(E)
@table = internal constant [$size x $E] [${list(size, E, $(shape: ${constant(E)}|$($special|$special|$special|$k)|${i * special + k}|${i % 2}))}]
define i1 @table_entry_tested($S range($S 0, $size) %i) {
  %p = getelementptr $(inbounds|) $([$size x $E], ptr @table, $S 0,|$E, ptr @table,) $S %i
  %entry = load $E, ptr %p
  %masked = and $E %entry, $C
  %r = icmp $pred $E $(%entry|%entry|%masked), $($special|$k|0)
  ret i1 %r
}

let len = 40
define $E @offsets_in_steps($array %a, $S range($S 0, 8) %i, $S range($S 0, 8) %j, $E %x) {
  %sum = add $(nsw|nuw|nuw nsw|) $S %i, $(%j|1|2)
  %p = $at %a, $S %i
  %q = $at %p, $S $(%j|1|2)
  %t = $at %a, $S %sum
  store $E %x, ptr %q
  store $E $k, ptr $(%t|%p)
  %r = load $E, ptr %q
  ret $E %r
}

; Indices that differ by a constant, but may wrap before they are extended.
let len = 32
let I = $(i3|i4)
define $E @narrow_indices($array %a, $I %i, $E %x) {
  %middle = $at %a, i64 12
  %next = $(add|add|xor|or|mul|shl) $I %i, $(1|1|2)
  %first = $ext $I %i to i64
  %second = $($ext|$ext|zext|sext) $I %next to i64
  %p = $at %middle, i64 %first
  %q = $at %middle, i64 %second
  store $E %x, ptr %p
  store $E $k, ptr %q
  %r = load $E, ptr %p
  ret $E %r
}

let len = 24
define i1 @addresses_compared($array %a, $S range($S 0, 8) %i, $S range($S -4, 4) %j) {
  %middle = $at %a, i64 8
  %p = $at $(%a|%middle), $S %i
  %q = getelementptr $(inbounds|) $($E|i8), ptr %middle, $S %j
  %r = icmp $(eq|ne|ult|ule|ugt|uge) ptr %p, $(%q|%q|%middle)
  ret i1 %r
}

let len = 24
let I = index()
define $I @addresses_subtracted($array %a, $I range($I 0, 8) %i, $I range($I 0, 8) %j) {
  %p = $at %a, $I %i
  %q = $at $(%a|%p), $I %j
  %x = ptrtoint ptr %p to $I
  %y = ptrtoint ptr $(%q|%q|%a) to $I
  %distance = sub $I $(%x, %y|%y, %x)
  %r = $(sdiv|ashr|add) $I %distance, $($bytes|1)
  ret $I %r
}

; Pairs of loads and stores, with the offsets at which they can be merged.
let len = 72
let first = $(0|1|31|63|${between(0, 64)})
define void @neighbours_moved($array %a, $array %b) {
  %p = $at %a, i64 $first
  %q = $at %p, i64 $(1|1|2)
  %x = load $E, ptr %p
  if $(0|0|1)
    store $E $k, ptr %b
  end
  %y = load $E, ptr %q
  %second = $at %b, i64 1
  store $E $(order: %x|%y), ptr %b
  store $E $(order: %y|%x), ptr %second
  ret void
}

; Fields of one type in different structures don't alias, unless one structure is a member of the other.
risky
let E = i32
let len = 4
!0 = !{!"types"}
!1 = !{!"i8", !0, i64 0}
!2 = !{!"i32", !1, i64 0}
!3 = !{!"inner", !2, i64 0, !2, i64 4}
!4 = !{!"outer", !2, i64 0, !3, i64 4}
!5 = !{!2, !2, i64 0}
!6 = !{!3, !2, i64 $(field: 0|4)}
!7 = !{!4, !2, i64 $(field: 4|8)}
!8 = !{!1, !1, i64 0}
define i32 @tagged_fields($array %a, $array %b, i32 %x, i1 %c) {
entry:
  %p = $at %a, i64 $(field: 1|2)
  %q = $at $(%a|%b), i64 $(field: 1|2)
  store i32 %x, ptr %p, !tbaa !${between(5, 8)}
  br i1 %c, label %then, label %else
then:
  store i32 $k, ptr %q, !tbaa !${between(5, 8)}
  br label %join
else:
  store i32 $($k|1), ptr %q, !tbaa !${between(5, 8)}
  br label %join
join:
  %r = load i32, ptr %p, !tbaa !${between(5, 8)}
  ret i32 %r
}
