; The buffer of sprintf may not overlap a string that it reads, so the call may become strcpy.
; passes: instcombine
; ok: 22
target triple = "aarch64-unknown-linux-gnu"

@format = private constant [3 x i8] c"%s\00"
declare i32 @sprintf(ptr, ptr, ...)

define void @f(ptr %to, ptr %from) {
  %length = call i32 (ptr, ptr, ...) @sprintf(ptr %to, ptr @format, ptr %from)
  ret void
}
