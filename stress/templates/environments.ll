; Constrained arithmetic, memory in other address spaces, inline assembly and traps.

let F = $(float|double)
let name = $(f${width(F)})
let operation = $(fadd|fsub|fmul|fdiv|frem)
let rounding = $(floor|ceil|trunc|round)
let strictness = $(metadata !"fpexcept.$(ignore|ignore|maytrap|strict)")
let modes = $(metadata !"round.$(tonearest|tonearest|dynamic|dynamic|downward|upward|towardzero)", $strictness)
declare $F @llvm.experimental.constrained.$operation.${name}($F, $F, metadata, metadata)
declare $F @llvm.experimental.constrained.$rounding.${name}($F, metadata)
declare i1 @llvm.experimental.constrained.fcmp.${name}($F, $F, metadata, metadata)
define internal $F @strict($F %x, $F %y) strictfp noinline {
  %a = call $(||nsz|nnan) $F @llvm.experimental.constrained.$operation.${name}($F $(%x|%x|$K2), $F $(%y|%x|$K|0.0|-0.0|1.0), $modes) strictfp
  %b = call $F @llvm.experimental.constrained.$operation.${name}($F $(%x|%a|$K), $F $(%y|$K2), $modes) strictfp
  %whole = call $F @llvm.experimental.constrained.$rounding.${name}($F $(%a|%b|$K), $strictness) strictfp
  %c = call i1 @llvm.experimental.constrained.fcmp.${name}($F $(%a|$K), $F $(%b|$K2|%a), metadata !"$fpred", $strictness) strictfp
  %r = select i1 %c, $F $(%a|%whole), $F %b
  ret $F $(%a|%r|%whole)
}
risky
define $F @constrained($F %x, $F %y) {
  %r = call $F @strict($F %x, $F %y)
  ret $F %r
}

; The index type of another address space may be narrower or wider than the usual one.
let E = word(8, 64)
let S = $(i8|i16|i32|i64)
let P = $(ptr addrspace($(space: 1|2|3|272)))
@table = $(internal|) addrspace($(space: 1|2|3|272)) $(kind: global|global|constant) [8 x $E] [${list(8, E, constant(E))}]
risky
weight 2
define $E @other_space($S %i, $S %j, $E %x, i1 %c) {
  %low = and $S %i, 3
  %far = add $S %low, $(0|1|4)
  %p = getelementptr $(inbounds|) $E, $P @table, $S %far
  %wrapped = getelementptr i8, $P %p, i64 $(0|$bytes|65536|4294967296)
  %q = getelementptr $(inbounds|) $E, $P @table, i64 ${between(0, 7)}
  %either = select i1 %c, $P %p, $P %q
  if $(kind: 1|1|0)
    store $E %x, $P $(%p|%q|%either)
  end
  %y = load $E, $P $(%p|%q|%either|%wrapped)
  %same = icmp $(eq|ne|ult|uge) $P $(%p|%wrapped), %q
  %from = ptrtoint $P %p to $E
  %to = ptrtoint $P %q to $E
  %distance = sub $E %from, %to
  %r = select i1 %same, $E %y, $E $(%x|%distance)
  ret $E %r
}

; Empty inline assembly, whose constraints alone move values.
let T = word(8, 64)
let U = word(8, 64)
risky
weight 2
define $T @constraints($T %x, $U %y, $U %z) {
  %pair = call {$T, $U} asm $(sideeffect|) "", "$(=r|=&r),$(=r|=&r),0,1$(|,~{memory}|,~{cc})"($T %x, $U %y)
  %a = extractvalue {$T, $U} %pair, 0
  %b = extractvalue {$T, $U} %pair, 1
  call void asm sideeffect "", "$(i|n|ri|X|ir),r"($T ${between(-4, 200)}, $U $(%b|%z))
  call void asm sideeffect "", "$(i|n),$(i|X)"(i1 $(true|false), $(i64 ${between(0, 9) << 40}|i8 -1))
  %same = icmp $pred $U %b, %z
  %r = select i1 %same, $T %a, $T %x
  ret $T %r
}

let len = 2
risky
define $E @constraint_on_memory($array %a, $E %x) {
  store $E %x, ptr %a
  call void asm sideeffect "", "$(=*m,*m|*m,*m|=*m,*m,~{memory})"(ptr elementtype($E) %a, ptr elementtype($E) %a)
  %r = load $E, ptr %a
  ret $E %r
}

; What a sanitizer that traps leaves in the code.
let T = word(8, 64)
risky
define $T @trap_on_overflow($T %x, $T %y) {
entry:
  %pair = call {$T, i1} @llvm.$s$arith.with.overflow($T %x, $T %y)
  %wrapped = extractvalue {$T, i1} %pair, 1
  br i1 %wrapped, label %stop, label %go
stop:
  call void @llvm.$(trap()|ubsantrap(i8 ${between(0, 20)}))
  unreachable
go:
  %r = extractvalue {$T, i1} %pair, 0
  ret $T %r
}
