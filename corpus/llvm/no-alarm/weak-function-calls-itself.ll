; A weak function whose body runs hasn't been replaced, so its tail call of itself may become a loop.
; ok: 14 19 22
; passes: tailcallelim
define weak void @f(i8 %x) {
entry:
  %is_done = icmp eq i8 %x, 0
  br i1 %is_done, label %done, label %again

again:
  call void @f(i8 0)
  br label %done

done:
  ret void
}

define void @other() {
entry:
  ret void
}
