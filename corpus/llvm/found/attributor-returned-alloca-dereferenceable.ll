; A returned `alloca` is called `dereferenceable` although the return frees it.
; blame: attributor-cgscc
; report: none found
; miscompile: 19 22
; passes: attributor-cgscc
; entry: f
; input:
define ptr @f() {
entry:
  %v1 = alloca <4 x i32>, align 16
  ret ptr %v1
}
