; Scalable vectors, and the predicated operations that go with them. Fixed vectors lead in and out.

let E = word(8, 64)
let L = $(2|4)
let X = $(<vscale x $L x $E>)
let XB = $(<vscale x $L x i1>)
let zeros = $(<vscale x $L x i32> zeroinitializer)
require llvm() >= 20
risky
weight 3
define $E @scalable_lanes($E %x, $E %y, $V %v) {
  %one = insertelement $X poison, $E %x, i64 0
  %splat = shufflevector $X %one, $X poison, $zeros
  %steps = call $X @llvm.stepvector()
  %part = call $X @llvm.vector.insert($X $(%splat|%steps|zeroinitializer), $V %v, i64 0)
  %placed = insertelement $X $(%steps|%part|splat ($E $k)), $E %y, i64 ${between(0, L)}
  %reversed = call $X @llvm.vector.reverse($X $(%placed|%part|%steps))
  %a = $eop $X $(%placed|%part|%steps|%reversed), $(%splat|%reversed|splat ($E $k))
  %c = icmp $pred $X $(%a|%steps), $(%splat|splat ($E $k)|%reversed)
  %chosen = select $XB %c, $X %a, $X $(%splat|zeroinitializer|%reversed)
  %back = call $X @llvm.vector.reverse($X $(%a|%chosen))
  %lane = extractelement $X $(%a|%chosen|%back), i64 ${between(0, L)}
  %sum = call $E @llvm.vector.reduce.$(add|mul|xor|and|or|umax|smin)($X $(%a|%chosen|%back|%splat))
  %fixed = call $V @llvm.vector.extract($X $(%a|%chosen|%back), i64 0)
  %last = extractelement $V %fixed, i64 ${L - 1}
  ret $E $(%lane|%sum|%sum|%last)
}

; An offset that grows with `vscale` may or may not reach a fixed one.
let E = word(8, 64)
let L = $(1|2|4)
let len = 110
let X = $(<vscale x $L x $E>)
require llvm() >= 19
declare ${index()} @llvm.vscale.${index()}()
risky
weight 2
define $E @scalable_accesses($array %a, $E %x) {
  %scale = call ${index()} @llvm.vscale.${index()}()
  %lanes = $(mul|mul nuw nsw) ${index()} %scale, ${L * $(1|1|2)}
  %by_type = getelementptr $X, ptr %a, ${index()} 1
  %by_count = $at %a, ${index()} %lanes
  %fixed = $at %a, ${index()} ${between(0, 2 * L)}
  store $E %x, ptr $(%fixed|%by_count|%by_type)
  %v = load $X, ptr $(%a|%by_type|%fixed), align 1
  store $X $(%v|zeroinitializer|splat ($E $k)), ptr $(%a|%by_type|%by_count|%fixed), align 1
  %r = load $E, ptr $(%a|%fixed|%by_count|%by_type)
  ret $E %r
}

let T = word(8, 64)
declare $T @llvm.vscale.$T()
risky
define $T @scale_arithmetic($T %x) {
  %scale = call $T @llvm.vscale.$T()
  %a = $(mul|shl|add) $T %scale, $(1|2|3|4)
  %b = $(urem|and|udiv|sub) $T %x, $(%a|%scale)
  %c = icmp $pred $T $(%a|%b), $(%scale|$C|%x)
  %r = select i1 %c, $T %b, $T %a
  ret $T %r
}

; Lanes that are switched off are poison, so they are merged or reduced away.
let E = word(8, 64)
let name = $(v${L}$E)
let operation = $(add|sub|mul|and|or|xor|shl|lshr|ashr|udiv|sdiv|urem|srem|smax|umin)
let fold = $(add|mul|and|or|xor|smax|umin)
require llvm() >= 19
declare $V @llvm.vp.$operation.${name}($V, $V, $VB, i32)
declare $V @llvm.vp.merge.${name}($VB, $V, $V, i32)
declare $E @llvm.vp.reduce.$fold.${name}($E, $V, $VB, i32)
risky
weight 3
define $V @predicated($V %v, $V %u, $E %x, $E %y, $VB %mask, i32 range(i32 0, ${L + 1}) %n) {
  %x1 = insertelement $V poison, $E %x, i64 0
  %xs = shufflevector $V %x1, $V poison, <$L x i32> zeroinitializer
  %y1 = insertelement $V poison, $E %y, i64 0
  %ys = shufflevector $V %y1, $V poison, <$L x i32> zeroinitializer
  %a = call $V @llvm.vp.$operation.${name}($V $(form: %v|%xs), $V $(form: %u|%ys), $VB $(on: %mask|true), i32 $(length: %n|%n|$L))
  %merged = call $V @llvm.vp.merge.${name}($VB $(on: %mask|true), $V %a, $V %u, i32 $(length: %n|%n|$L))
  %sum = call $E @llvm.vp.reduce.$fold.${name}($E %y, $V %a, $VB $(on: %mask|true), i32 $(length: %n|%n|$L))
  %r = insertelement $V $(%merged|%v), $E %sum, i64 0
  ret $V $(%merged|%r)
}

let E = word(8, 64)
let name = $(v${L}$E.p0)
require llvm() >= 19
declare $V @llvm.vp.load.${name}(ptr, $VB, i32)
declare void @llvm.vp.store.${name}($V, ptr, $VB, i32)
risky
define void @predicated_accesses($array %a, $array %b, $V %v, $VB %mask, i32 range(i32 0, ${L + 1}) %n) {
  store $V %v, ptr $(%a|%b), align 1
  %x = call $V @llvm.vp.load.${name}(ptr align 1 %a, $VB $(on: %mask|true), i32 %n)
  call void @llvm.vp.store.${name}($V $(%x|%v), ptr align 1 %b, $VB $(on: %mask|true), i32 %n)
  ret void
}

; Parts of vectors, down to one lane, which a back end treats as a scalar.
let part = $(1|1|2)
let P = vector(part, E)
let L = $(2|4|8)
require llvm() >= 15
risky
weight 2
define $V @parts_moved($V %v, $V %u, $E %x) {
  %taken = call $P @llvm.vector.extract($V %u, i64 ${between(0, L / part - 1) * part})
  %changed = insertelement $P %taken, $E %x, i64 0
  %mixed = shufflevector $P %taken, $P %changed, ${shuffle(part, between(0, 2 * part - 1))}
  %spread = shufflevector $P %taken, $P %changed, ${shuffle(L, between(0, 2 * part - 1))}
  %r = call $V @llvm.vector.insert($V $(%v|%v|%spread), $P $(%taken|%changed|%mixed), i64 ${between(0, L / part - 1) * part})
  ret $V %r
}
