; A constant is extended wrongly when its type is promoted.
; blame: Type Promotion
; fixed: 15
; report: https://github.com/llvm/llvm-project/issues/55342
; llc: -mtriple=armv7a-linux-gnueabihf -O2
; miscompile: 14
; ok: 19 22
; input: i32 8, i32 9
; expected: 0x8   got: 0x9
define i32 @f(i32 %yes, i32 %no) {
  %gap = sub i16 -9000, 5
  %below = icmp ult i16 %gap, -200
  %out = select i1 %below, i32 %yes, i32 %no
  ret i32 %out
}
