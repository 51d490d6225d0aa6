; Atomic accesses next to each other and to plain ones, where passes may merge some and must keep the others.

let E = word(8, 32)
let len = 2
let reads = $(unordered|monotonic|acquire|seq_cst)
let writes = $(unordered|monotonic|release|seq_cst)
define $E @neighbouring_atomics($array %a, $array %b, $E %x) {
  for i in 0..3
    if $(0|1)
      store $(kind: atomic|atomic|) $E $(%x|$k), ptr $(%a|%a|%b) $(kind: $writes|$(monotonic|release)|), align $bytes
    end
    if $(0|0|1)
      fence $(|syncscope("singlethread")) $(acquire|release|acq_rel|seq_cst)
    end
    %v$i = load atomic $E, ptr $(%a|%a|%b) $($reads|unordered|acquire), align $bytes
  end
  %plain = load $E, ptr %a
  %r = $eop $E $(%v0|%plain), $(%v1|%v2)
  ret $E %r
}

; Some operands make an update do nothing, or always store one value.
let E = word(8, 32)
let len = 2
let order = $(monotonic|monotonic|acquire|release|acq_rel|seq_cst)
let update = $(xchg|add|sub|and|nand|or|xor|max|min|umax|umin|uinc_wrap|udec_wrap|usub_cond|usub_sat)
weight 2
define $E @special_update($array %a, $E %x) {
  %t = alloca $E, align $bytes
  store $E %x, ptr %t
  %old = atomicrmw $(|||volatile) $update ptr $(to: %a|%a|%t), $E $(0|-1|${1 << 8 * bytes - 1}|${mask(8 * bytes - 1)}|$k|%x) $order, align $bytes
  %new = load $E, ptr $(to: %a|%a|%t)
  %r = $eop $E %old, %new
  ret $E $(%r|%old|%new)
}

let E = word(8, 32)
let len = 2
let order = $(monotonic monotonic|acquire acquire|acq_rel monotonic|seq_cst seq_cst)
define $E @compare_and_exchange($array %a, $E %x, $E %y) {
  %seen = load atomic $E, ptr %a monotonic, align $bytes
  %pair = cmpxchg ptr %a, $E $(from: %seen|%x|$k), $E $(%y|%x) $order, align $bytes
  %old = extractvalue {$E, i1} %pair, 0
  %done = extractvalue {$E, i1} %pair, 1
  %same = icmp $eq $E %old, $(from: %seen|%x|$k)
  %r = select i1 $(%done|%same), $E $(%old|%x|%y), $E $(%old|%seen|%x)
  ret $E %r
}

let E = word(8, 32)
define $E @atomics_in_loop($array %a, $array %b, $count %n) {
  $loop
  %x = load atomic $E, ptr %b $(unordered|unordered|monotonic|acquire), align $bytes
  %p = $at %a, $S %i
  %y = $eop $E %x, $k
  store atomic $E $(%y|%x|0), ptr $(%p|%p|%b) $(unordered|unordered|monotonic|release), align $bytes
  $repeat
  ret $E %y
}
