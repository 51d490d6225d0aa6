; A signed compare of zero-extended values is narrowed.
; blame: slp-vectorizer
; fixed: 20
; report: https://github.com/llvm/llvm-project/issues/120076
; passes: slp-vectorizer
; miscompile: 19
; ok: 14 22
; input: i16 0, i16 -300
; expected: true   got: false

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
define i1 @f(i16 %p, i16 %q) {
  %pz = zext i16 %p to i32
  %ps = sext i16 3 to i32
  %plt = icmp slt i32 %ps, %pz
  %pb = zext i1 %plt to i32
  %po = or i32 %pb, %pz
  %pe = icmp eq i32 %po, %pz
  %qz = zext i16 %q to i32
  %qs = sext i16 3 to i32
  %qlt = icmp slt i32 %qs, %qz
  %qb = zext i1 %qlt to i32
  %qo = or i32 %qb, %qz
  %qe = icmp eq i32 %qo, %qz
  ret i1 %qlt
}
