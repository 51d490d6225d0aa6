; One example for each thing that selection, scheduling and layout should do, under what its code must have.

@words = internal global [8 x i32] [i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8]

define internal ptr @opaque(ptr %p) {
  ret ptr %p
}

; aarch64: sxtw #2]
; armv7: lsl #2]
define i32 @scaled_index(i32 %a) {
  %i = srem i32 %a, 4
  %middle = getelementptr i32, ptr @words, i32 4
  %base = call ptr @opaque(ptr %middle)
  %p = getelementptr i32, ptr %base, i32 %i
  %r = load i32, ptr %p
  ret i32 %r
}

; aarch64: ldrsh x0, [x0, #6]
; armv7: ldrsh r0, [r0, #6]
define i32 @offset_and_extension(ptr %p) {
  %q = getelementptr i8, ptr %p, i32 6
  %h = load i16, ptr %q
  %r = sext i16 %h to i32
  ret i32 %r
}

; aarch64: sub w0, w0, w1, asr #3
; armv7: sub r0, r0, r1, asr #3
define i32 @shifted_operand(i32 %a, i32 %b) {
  %s = ashr i32 %b, 3
  %r = sub i32 %a, %s
  ret i32 %r
}

; aarch64: add w0, w0, w1, sxtb
; armv7: sxtab r0, r0, r1
define i32 @extended_operand(i32 %a, i8 %b) {
  %s = sext i8 %b to i32
  %r = add i32 %s, %a
  ret i32 %r
}

; aarch64: sub w; #0xff00; !mov
; armv7: sub r; #65280; !mov
define i32 @immediates(i32 %a) {
  %s = add i32 %a, -200
  %r = xor i32 %s, 65280
  ret i32 %r
}

; aarch64: tb; !cmp; !cset
; armv7: tst; !mov r1
define void @branch_on_bit(i32 %a, ptr %p) {
  %bit = and i32 %a, 64
  %is = icmp eq i32 %bit, 0
  br i1 %is, label %yes, label %no
yes:
  store i32 %a, ptr %p
  ret void
no:
  ret void
}

; aarch64: cmp; ccmp; csel; !cset
; armv7: cmp; cmplt; mov
define i32 @two_conditions(i32 %a, i32 %b, i32 %c) {
  %x = icmp slt i32 %a, %b
  %y = icmp slt i32 %b, %c
  %both = and i1 %x, %y
  %r = select i1 %both, i32 %a, i32 %c
  ret i32 %r
}

; aarch64: madd; !mul
; armv7: mla; !mul
define i32 @multiply_add(i32 %a, i32 %b, i32 %c) {
  %p = mul i32 %a, %b
  %r = add i32 %c, %p
  ret i32 %r
}

; aarch64: smaddl
; armv7: smull; !mla
define i64 @long_product(i32 %a, i32 %b) {
  %x = sext i32 %a to i64
  %y = sext i32 %b to i64
  %r = mul i64 %x, %y
  ret i64 %r
}

; aarch64: ubfx w0, w0, #5, #9
; armv7: ubfx r0, r0, #5, #9
define i32 @field_out(i32 %a) {
  %s = lshr i32 %a, 5
  %r = and i32 %s, 511
  ret i32 %r
}

; aarch64: bfi w0, w1, #5, #9; !and
; armv7: bfi r0, r1, #5, #9; !and
define i32 @field_in(i32 %a, i32 %b) {
  %kept = and i32 %a, -16353
  %low = and i32 %b, 511
  %placed = shl i32 %low, 5
  %r = or i32 %placed, %kept
  ret i32 %r
}

; aarch64: bfi w0, w1, #8, #12
; armv7: bfi r0, r1, #8, #12
define i32 @field_masked_last(i32 %a, i32 %b) {
  %kept = and i32 %a, -1048321
  %up = shl i32 %b, 8
  %placed = and i32 %up, 1048320
  %r = or i32 %kept, %placed
  ret i32 %r
}

; aarch64: !bfi
; armv7: !bfi
define i32 @field_overflows(i32 %a, i32 %b) {
  %kept = and i32 %a, -16353
  %low = and i32 %b, 1023
  %placed = shl i32 %low, 5
  %r = or i32 %placed, %kept
  ret i32 %r
}

; aarch64: and w0
; armv7: bfc r0, #5, #14
define i32 @field_cleared(i32 %a) {
  %r = and i32 %a, -524257
  ret i32 %r
}

; aarch64: extr w0, w0, w1, #25
; armv7: orr r0
define i32 @funnel(i32 %a, i32 %b) {
  %r = call i32 @llvm.fshl(i32 %a, i32 %b, i32 7)
  ret i32 %r
}

; aarch64: w0, w1; #8; !#16
; armv7: r0, r1; #255; !uxth
define i32 @masked_twice(i32 %a, i32 %b) {
  %low = and i32 %b, 65535
  %x = xor i32 %a, %low
  %r = and i32 %x, 255
  ret i32 %r
}

; aarch64: stp w
; armv7: strd r2, r3, [r0]
define void @paired_store(ptr %p, i32 %unused, i32 %a, i32 %b) {
  %q = getelementptr i32, ptr %p, i32 1
  store i32 %a, ptr %p
  store i32 %b, ptr %q
  ret void
}

; aarch64: str x
; armv7: !strd
define void @unaligned_pair(ptr %p, i64 %a) {
  store i64 %a, ptr %p, align 2
  ret void
}

; aarch64: !stp
; armv7: !strd
define void @volatile_pair(ptr %p, i32 %unused, i32 %a, i32 %b) {
  %q = getelementptr i32, ptr %p, i32 1
  store volatile i32 %a, ptr %p
  store volatile i32 %b, ptr %q
  ret void
}

; aarch64: ldp x
; armv7: ldr
define i128 @paired_load(ptr %p) {
  %r = load i128, ptr %p, align 8
  ret i128 %r
}

; aarch64: smaddl; !div
; armv7: smull; !div
define i32 @by_constant(i32 %a) {
  %r = sdiv i32 %a, 7
  ret i32 %r
}

; aarch64: br x16
; armv7: add pc, pc
define i32 @table(i32 %a) {
  switch i32 %a, label %other [ i32 0, label %w i32 1, label %x i32 2, label %y i32 4, label %z ]
w:
  ret i32 9
x:
  ret i32 4
y:
  ret i32 7
z:
  ret i32 1
other:
  ret i32 0
}

; aarch64: ldr d; .word
; armv7: vldr d; .word
define double @literal() {
  ret double 0x400921FB54442D18
}

; aarch64: ldr; eor; mul
; armv7: ldr; eor; mul
define i32 @scheduled(ptr %p, i32 %a, i32 %b, i32 %c) {
  %x = load i32, ptr %p
  %y = add i32 %x, 1
  %z = xor i32 %a, %b
  store i32 %z, ptr %p
  %r = mul i32 %y, %c
  ret i32 %r
}

; aarch64: ret; brk
; armv7: bx lr; udf
define i32 @cold_last(i32 %a) {
  %bad = icmp eq i32 %a, 77
  br i1 %bad, label %fail, label %fine
fine:
  ret i32 %a
fail:
  call void @llvm.trap()
  unreachable
}

; aarch64: b .L; eor; cmp; b.
; armv7: b .L; eor; cmp; blo
define i32 @test_at_bottom(i32 %a) {
entry:
  br label %test
test:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %x = phi i32 [ %a, %entry ], [ %y, %body ]
  %more = icmp ult i32 %i, 9
  br i1 %more, label %body, label %end
body:
  %y = xor i32 %x, %i
  %next = add i32 %i, 1
  br label %test
end:
  ret i32 %x
}

; aarch64: cb; stp; bl 
; armv7: cmp; push; bl 
define i32 @frame_on_one_path(i32 %a) {
  %is = icmp eq i32 %a, 0
  br i1 %is, label %slow, label %quick
quick:
  ret i32 %a
slow:
  %p = call ptr @opaque(ptr @words)
  %r = load i32, ptr %p
  ret i32 %r
}

; aarch64: b opaque; !bl 
; armv7: b opaque; !bl 
define ptr @sibling(ptr %p) {
  %r = tail call ptr @opaque(ptr %p)
  ret ptr %r
}

; aarch64: b opaque; !bl opaque
; armv7: b opaque; !bl opaque
define ptr @tail_calls_before_one_return(i1 %c, ptr %p) {
  br i1 %c, label %one, label %other
one:
  %a = tail call ptr @opaque(ptr %p)
  br label %exit
other:
  %b = tail call ptr @opaque(ptr @words)
  br label %exit
exit:
  %r = phi ptr [ %a, %one ], [ %b, %other ]
  ret ptr %r
}

; aarch64: mla v; !mul
; armv7: vmla.i32; !vmul
define <4 x i32> @vector_multiply_add(<4 x i32> %a, <4 x i32> %b, <4 x i32> %c) {
  %p = mul <4 x i32> %b, %c
  %r = add <4 x i32> %p, %a
  ret <4 x i32> %r
}

; aarch64: bic v; !mvn
; armv7: vbic; !vmvn
define <4 x i32> @vector_and_not(<4 x i32> %a, <4 x i32> %b) {
  %n = xor <4 x i32> %b, splat (i32 -1)
  %r = and <4 x i32> %n, %a
  ret <4 x i32> %r
}

; aarch64: fadd v
; armv7: vadd.f32 s; !vadd.f32 q
define <4 x float> @vector_floats(<4 x float> %a, <4 x float> %b) {
  %r = fadd <4 x float> %a, %b
  ret <4 x float> %r
}

; aarch64: fneg v
; armv7: veor; !vneg
define <4 x float> @vector_signs(<4 x float> %a) {
  %r = fneg <4 x float> %a
  ret <4 x float> %r
}

; aarch64: fcvtl; fmul v; fcvtn
; armv7: vmul.f32 s
define <4 x half> @vector_halves(<4 x half> %a) {
  %r = fmul <4 x half> %a, %a
  ret <4 x half> %r
}

; aarch64: cmgt; bsl; !csel
; armv7: vqsub.s64; vbsl; !sbcs
define <2 x i64> @vector_long_maximum(<2 x i64> %a, <2 x i64> %b) {
  %r = call <2 x i64> @llvm.smax(<2 x i64> %a, <2 x i64> %b)
  ret <2 x i64> %r
}

; aarch64: cnt; !umov
; armv7: vcnt; !mul
define <4 x i32> @vector_population(<4 x i32> %a) {
  %r = call <4 x i32> @llvm.ctpop(<4 x i32> %a)
  ret <4 x i32> %r
}
