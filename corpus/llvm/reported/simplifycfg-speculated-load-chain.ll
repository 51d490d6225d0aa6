; Two dependent loads become unconditional.
; blame: simplifycfg
; fixed: 20
; report: https://github.com/llvm/llvm-project/issues/108854
; passes: simplifycfg
; miscompile: 14 19
; ok: 22
; input: ptr @holder, i1 false
; expected: -5   got: UB

@holder = global ptr null, align 8
define i32 @f(ptr align 8 dereferenceable(8) %h, i1 %filled) nofree nosync {
entry:
  br i1 %filled, label %read, label %done
read:
  %p = load ptr, ptr %h, align 8, !dereferenceable !0, !align !0
  %v = load i32, ptr %p, align 4
  br label %done
done:
  %out = phi i32 [ %v, %read ], [ -5, %entry ]
  ret i32 %out
}
!0 = !{i64 4}
