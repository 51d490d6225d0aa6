; LLVM 22 takes the helper's result from s0, and older versions from r0.
; ok: 14 19 22
; llc: -mtriple=armv7a-unknown-linux-gnueabihf
define half @f(fp128 %x) {
  %r = fptrunc fp128 %x to half
  ret half %r
}
