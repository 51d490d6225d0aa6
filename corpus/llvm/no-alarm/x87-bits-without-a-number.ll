; LLVM reads these bits as a NaN.
; ok: 22
; passes: instcombine
; entry: f
; input:
define x86_fp80 @f() {
entry:
  ret x86_fp80 0xK03030303030303030303
}
