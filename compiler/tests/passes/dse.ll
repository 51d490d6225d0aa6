; passes: dse
; Writes that nothing reads.

@a = global i8 0
@b = global i8 0

declare void @may_exit() memory(none)

define void @erase_overwritten_write(i1 %c) {
  store i8 1, ptr @a
  br i1 %c, label %then, label %else
then:
  store i8 2, ptr @a
  ret void
else:
  store i8 3, ptr @a
  ret void
}

define i8 @erase_unread_write(i1 %i) {
  %slot = alloca [2 x i8]
  %index = zext i1 %i to i64
  %p = getelementptr i8, ptr %slot, i64 %index
  store i8 1, ptr %p
  %r = load i8, ptr @a
  ret i8 %r
}

define void @erase_write_back() {
  %x = load i8, ptr @a
  store i8 1, ptr @b
  store i8 %x, ptr @a
  ret void
}

define void @a_call_may_not_return() {
  store i8 1, ptr @a
  call void @may_exit()
  store i8 2, ptr @a
  ret void
}
