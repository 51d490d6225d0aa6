; A `select` collapses to its arm with `or disjoint`.
; blame: instcombine
; fixed: 20
; report: https://github.com/llvm/llvm-project/issues/121583
; passes: instcombine
; miscompile: 19
; ok: 22
; input: i8 6, i8 3, i8 5
; expected: 2   got: poison

define i8 @f(i8 %p, i8 %q, i8 %key) {
  %both = and i8 %p, %q
  %any = or disjoint i8 %p, %q
  %inv = xor i8 %key, -1
  %masked = and i8 %any, %inv
  %delta = xor i8 %p, %q
  %hit = icmp eq i8 %delta, %key
  %out = select i1 %hit, i8 %both, i8 %masked
  ret i8 %out
}
