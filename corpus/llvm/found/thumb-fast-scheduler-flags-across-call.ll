; The fast scheduler puts a call between a compare and a conditional move that reads its flags.
; blame: SelectionDAG
; report: none found
; miscompile: 22
; llc: -mtriple=thumbv7em-unknown-none-eabihf -O2 -pre-RA-sched=fast
; entry: f
; input: float 1.000000e+00
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "thumbv7em-unknown-none-eabihf"

@g1 = global { float, float, i32 } zeroinitializer, align 4
@g2 = global ptr @f1

define void @f1(ptr sret({ float, float, i32 }) %x, i7 zeroext %y) {
entry:
  ret void
}

define i64 @f(float %x) {
entry:
  %v1 = load ptr, ptr @g2, align 4
  call void %v1(ptr sret({ float, float, i32 }) @g1, i7 zeroext 1)
  %v2 = call i64 @llvm.fptosi.sat.i64.f32(float %x)
  ret i64 %v2
}

declare i64 @llvm.fptosi.sat.i64.f32(float)
