; The holes that every template may use. A template's own `let` of the same name takes the place of one,
; also within the others: with `let T = i8`, `$w` is 8.

; Integers, or vectors of them.
let T = ints(2, 256)
let B = like(T, i1)
let W = wider(T)
let N = narrower(T)
let w = width(T)
let smin = 1 << w - 1
let smax = mask(w - 1)
let C = constant(T)
let C2 = constant(T)
let C3 = constant(T)
let n = amount(T)
let m = amount(T)

let op = opcode(T)
let op2 = opcode(T)
let arith = $(add|sub|mul)
let logic = $(and|or|xor)
let logic2 = $(and|or|xor)
let shift = $(shl|lshr|ashr)
let shift2 = $(shl|lshr|ashr)
let minmax = $(smin|smax|umin|umax)
let minmax2 = $(smin|smax|umin|umax)
let eq = $(eq|ne)
let pred = $(eq|ne|ult|ule|ugt|uge|slt|sle|sgt|sge)
let pred2 = $(eq|ne|ult|ule|ugt|uge|slt|sle|sgt|sge)

; These agree on whether numbers are signed.
let s = $(sign: u|s)
let ext = $(sign: zext|sext)
let shr = $(sign: lshr|ashr)
let nowrap = $(sign: nuw|nsw)

; The conditions %a and %b, joined bitwise or by a select.
let both = $(and $B %a, %b|select $B %a, $B %b, $B false)
let either = $(or $B %a, %b|select $B %a, $B true, $B %b)
let joined = $($both|$both|$either|$either|xor $B %a, %b)

; Floats, or vectors of them.
let F = floats()
let FB = like(F, i1)
let FI = like(F, $(i${width(F)}))
let K = constant(F)
let K2 = constant(F)
let fop = $(fadd|fsub|fmul|fdiv)
let fpred = $(oeq|one|olt|ole|ogt|oge|ord|uno|ueq|une|ult|ule|ugt|uge)
let fpred2 = $(oeq|one|olt|ole|ogt|oge|ord|uno|ueq|une|ult|ule|ugt|uge)
let fast = $(||nsz|nnan|nnan nsz|nnan ninf nsz|reassoc nsz|fast)

; Elements of arrays and vectors: integers of 8 to 64 bits, or floats.
let E = element()
let k = constant(E)
let add = is_float(E) ? $(fadd) : $(add)
let sub = is_float(E) ? $(fsub) : $(sub)
let mul = is_float(E) ? $(fmul) : $(mul)
let cmp = is_float(E) ? $(fcmp $fpred) : $(icmp $pred)
; These are defined on all operands.
let eop = is_float(E) ? fop : $(add|add|sub|mul|and|or|xor)
let eop2 = is_float(E) ? $(fadd|fsub|fmul) : $(add|add|sub|mul|and|or|xor)
let reduction = is_float(E) ? $(fadd $fast|fmul $fast) : $(add|add|mul|and|or|xor)
let bytes = width(E) / 8

let L = $(2|4|4|4|8)
let V = vector(L, E)
let VB = like(V, i1)

; Loops. `$loop` begins one whose counter %i takes each value below %n, mostly upward, and `$repeat` ends it.
; A phi after `$loop` comes from %before and from %latch.
let S = $(${index()}|${index()}|${index()}|${index()}|i32|i32|i16|i8)
let most = 20
let count = $($S range($S 1, ${most + 1}))
let len = most + 4
let array = $(ptr byref([$len x $E]))
let at = $(getelementptr $(inbounds|inbounds|inbounds|) $E, ptr)
let upward = $(1|1|1|0)
let loop = $(br label %before
  before:
    ${upward ? $() : $(%top = add $S %n, -1)}
    br label %loop
  loop:
    %i = phi $S [${upward ? 0 : $(%top)}, %before], [%i.next, %latch])
let step_up = $(%i.next = add $(nuw nsw|nsw|nuw|) $S %i, 1
    %again = icmp $(ne|ult|slt) $S %i.next, %n)
let step_down = $(%i.next = add $(nsw|) $S %i, -1
    %again = icmp $(ne $S %i, 0|sgt $S %i, 0|sgt $S %i.next, -1))
let repeat = $(br label %latch
  latch:
    ${upward ? step_up : step_down}
    br i1 %again, label %loop, label %exit
  exit:)
