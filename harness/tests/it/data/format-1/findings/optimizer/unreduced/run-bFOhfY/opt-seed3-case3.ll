; passes: dce
; entry: f
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7a-unknown-linux-gnueabihf"

define i8 @f(i8 %x, i8 %y) {
  %differing = xor i8 %x, %y
  %low = or disjoint i8 %differing, 15
  ret i8 %low
}
