; An `undef` lane that no `insertelement` writes becomes poison.
; blame: slp-vectorizer
; report: none found
; miscompile: 22
; ok: 14 19
; passes: slp-vectorizer
; entry: f
; input: i16 0
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

define <4 x i8> @f(i16 %x) {
entry:
  %v1 = trunc i16 %x to i8
  %v2 = trunc i16 %x to i8
  %v3 = insertelement <4 x i8> undef, i8 %v1, i32 0
  %v4 = insertelement <4 x i8> %v3, i8 %v2, i32 1
  %v5 = insertelement <4 x i8> %v4, i8 %v1, i32 3
  ret <4 x i8> %v5
}
