; The argument may come from `__cxa_allocate_exception`, but the one that machine code is given doesn't.
; ok: 22
; llc: -mtriple=aarch64-unknown-linux-gnu
@_ZTIl = external constant ptr
declare void @__cxa_throw(ptr, ptr, ptr)
define void @f(ptr %x, i1 %throws) {
entry:
  br i1 %throws, label %throw, label %done
throw:
  call void @__cxa_throw(ptr %x, ptr @_ZTIl, ptr null)
  unreachable
done:
  ret void
}
