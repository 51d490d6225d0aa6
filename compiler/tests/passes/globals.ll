; passes: globalopt,constmerge,globaldce
; Variables that only this module can name.

@fixed = internal global i8 3
@unread = internal global i8 0
@escaped = internal global i8 0
@one = private unnamed_addr constant i8 1
@same = private unnamed_addr constant i8 1
@cycle = internal global ptr @cycle

define i8 @make_constant() {
  store i8 3, ptr @fixed
  %r = load i8, ptr @fixed
  ret i8 %r
}

define void @stop_writing_unread(i8 %x) {
  store i8 %x, ptr @unread
  ret void
}

define ptr @the_address_escapes() {
  store i8 1, ptr @escaped
  ret ptr @escaped
}

define i8 @merge_constant(i1 %c) {
  %p = select i1 %c, ptr @one, ptr @same
  %r = load i8, ptr %p
  ret i8 %r
}

define void @erase_unused_globals() {
  ret void
}
