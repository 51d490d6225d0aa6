; What needs a real process, or is beyond the interpreter. `main` prints one line for each.

@threads.line = private constant [21 x i8] c"threads %d %d %d %d\0A\00"
@jumped.line = private constant [44 x i8] c"jumped %d %d %d %d %d %d %d %d %d %d %d %d\0A\00"
@forwarded.line = private constant [50 x i8] c"forwarded %d %.1f %d %d %d %d %d %d %lld %.1f %d\0A\00"
@bounced.line = private constant [12 x i8] c"bounced %d\0A\00"
@relative.line = private constant [16 x i8] c"relative %s %s\0A\00"
@prefix.line = private constant [11 x i8] c"prefix %d\0A\00"
@masked.line = private constant [20 x i8] c"masked %x %x %d %d\0A\00"

declare i32 @printf(ptr, ...)
declare i32 @pthread_create(ptr, ptr, ptr, ptr)
declare i32 @pthread_join(ptr, ptr)
declare i32 @_setjmp(ptr) returns_twice
declare void @longjmp(ptr, i32) noreturn

@counter = thread_local global i32 7
@blank = internal thread_local global [2000 x i32] zeroinitializer
@errno = external thread_local global i32
declare ptr @__errno_location()

define internal ptr @other_thread(ptr %report) {
  %own = call ptr @llvm.threadlocal.address(ptr @counter)
  %start = load i32, ptr %own
  %sum = add i32 %start, 40
  store i32 %sum, ptr %own
  store i32 %sum, ptr getelementptr (i32, ptr @blank, i32 1999)
  store i32 %sum, ptr %report
  ret ptr null
}

define internal void @threads() {
  %thread = alloca ptr
  %report = alloca i32
  store i32 8, ptr @counter
  call i32 @pthread_create(ptr %thread, ptr null, ptr @other_thread, ptr %report)
  %id = load ptr, ptr %thread
  call i32 @pthread_join(ptr %id, ptr null)
  %a = load i32, ptr @counter
  %b = load i32, ptr getelementptr (i32, ptr @blank, i32 1999)
  %c = load i32, ptr %report
  %location = call ptr @__errno_location()
  store volatile i32 9, ptr %location
  %d = load volatile i32, ptr @errno
  call i32 (ptr, ...) @printf(ptr @threads.line, i32 %a, i32 %b, i32 %c, i32 %d)
  ret void
}

@place = internal global [100 x i64] zeroinitializer, align 16
@numbers = internal global [12 x i32] [i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12]
@noise = internal global [12 x i32] zeroinitializer

define internal void @nothing(...) {
  ret void
}

; The later values can take the spill slots of the earlier ones, which seem dead by then.
define internal void @jumped() {
  %a0 = load volatile i32, ptr getelementptr (i32, ptr @numbers, i32 0)
  %a1 = load volatile i32, ptr getelementptr (i32, ptr @numbers, i32 1)
  %a2 = load volatile i32, ptr getelementptr (i32, ptr @numbers, i32 2)
  %a3 = load volatile i32, ptr getelementptr (i32, ptr @numbers, i32 3)
  %a4 = load volatile i32, ptr getelementptr (i32, ptr @numbers, i32 4)
  %a5 = load volatile i32, ptr getelementptr (i32, ptr @numbers, i32 5)
  %a6 = load volatile i32, ptr getelementptr (i32, ptr @numbers, i32 6)
  %a7 = load volatile i32, ptr getelementptr (i32, ptr @numbers, i32 7)
  %a8 = load volatile i32, ptr getelementptr (i32, ptr @numbers, i32 8)
  %a9 = load volatile i32, ptr getelementptr (i32, ptr @numbers, i32 9)
  %a10 = load volatile i32, ptr getelementptr (i32, ptr @numbers, i32 10)
  %a11 = load volatile i32, ptr getelementptr (i32, ptr @numbers, i32 11)
  %again = call i32 @_setjmp(ptr @place)
  %is_back = icmp ne i32 %again, 0
  br i1 %is_back, label %second, label %first
first:
  %b0 = load volatile i32, ptr getelementptr (i32, ptr @noise, i32 0)
  %b1 = load volatile i32, ptr getelementptr (i32, ptr @noise, i32 1)
  %b2 = load volatile i32, ptr getelementptr (i32, ptr @noise, i32 2)
  %b3 = load volatile i32, ptr getelementptr (i32, ptr @noise, i32 3)
  %b4 = load volatile i32, ptr getelementptr (i32, ptr @noise, i32 4)
  %b5 = load volatile i32, ptr getelementptr (i32, ptr @noise, i32 5)
  %b6 = load volatile i32, ptr getelementptr (i32, ptr @noise, i32 6)
  %b7 = load volatile i32, ptr getelementptr (i32, ptr @noise, i32 7)
  %b8 = load volatile i32, ptr getelementptr (i32, ptr @noise, i32 8)
  %b9 = load volatile i32, ptr getelementptr (i32, ptr @noise, i32 9)
  %b10 = load volatile i32, ptr getelementptr (i32, ptr @noise, i32 10)
  %b11 = load volatile i32, ptr getelementptr (i32, ptr @noise, i32 11)
  call void (...) @nothing()
  call void (...) @nothing(i32 %b0, i32 %b1, i32 %b2, i32 %b3, i32 %b4, i32 %b5, i32 %b6, i32 %b7, i32 %b8, i32 %b9, i32 %b10, i32 %b11)
  call void @longjmp(ptr @place, i32 1)
  unreachable
second:
  call i32 (ptr, ...) @printf(ptr @jumped.line, i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %a4, i32 %a5, i32 %a6, i32 %a7, i32 %a8, i32 %a9, i32 %a10, i32 %a11)
  ret void
}

define internal i32 @forward(ptr %ignored, ...) {
  call void (...) @nothing(i32 0, i32 0, i32 0, i32 0, double 0.0)
  %r = musttail call i32 (ptr, ...) @printf(ptr @forwarded.line, ...)
  ret i32 %r
}

; Ordinary calls this deep would overflow the stack.
define internal tailcc i32 @ping(i32 %n) {
  %is_done = icmp eq i32 %n, 3000000
  br i1 %is_done, label %done, label %again
again:
  %more = insertvalue [10 x i32] zeroinitializer, i32 %n, 9
  %r = tail call tailcc i32 @pong([10 x i32] %more)
  ret i32 %r
done:
  ret i32 %n
}

define internal tailcc i32 @pong([10 x i32] %more) {
  %n = extractvalue [10 x i32] %more, 9
  %m = add i32 %n, 1
  %r = tail call tailcc i32 @ping(i32 %m)
  ret i32 %r
}

@one = private constant [4 x i8] c"one\00"
@two = private global [4 x i8] c"two\00"
@distances = private constant [2 x i32] [
  i32 trunc (i64 sub (i64 ptrtoint (ptr @one to i64), i64 ptrtoint (ptr @distances to i64)) to i32),
  i32 trunc (i64 sub (i64 ptrtoint (ptr @two to i64), i64 ptrtoint (ptr @distances to i64)) to i32)]

define internal void @prefixed() align 16 prefix i8 77 {
  ret void
}

@packed = internal global [2 x i8] c"\3D\5A"

; Four lanes of three bits, of which the third lies across two bytes.
define internal void @masked() {
  %old = call <4 x i3> @llvm.masked.load(ptr @packed, <4 x i1> <i1 0, i1 1, i1 1, i1 0>, <4 x i3> splat (i3 5))
  call void @llvm.masked.store(<4 x i3> <i3 0, i3 3, i3 4, i3 7>, ptr @packed, <4 x i1> <i1 0, i1 1, i1 1, i1 1>)
  %bytes = load <2 x i8>, ptr @packed, align 1
  %wide = zext <2 x i8> %bytes to <2 x i32>
  %lanes = zext <4 x i3> %old to <4 x i32>
  %a = extractelement <2 x i32> %wide, i32 0
  %b = extractelement <2 x i32> %wide, i32 1
  %c = extractelement <4 x i32> %lanes, i32 1
  %d = extractelement <4 x i32> %lanes, i32 3
  call i32 (ptr, ...) @printf(ptr @masked.line, i32 %a, i32 %b, i32 %c, i32 %d)
  ret void
}

define i32 @main() {
  call void @threads()
  call void @jumped()
  call i32 (ptr, ...) @forward(ptr null, i32 1, double 2.5, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i64 9, double 10.5, i32 11)
  %rounds = call tailcc i32 @ping(i32 0)
  call i32 (ptr, ...) @printf(ptr @bounced.line, i32 %rounds)
  %first = call ptr @llvm.load.relative(ptr @distances, i32 0)
  %second = call ptr @llvm.load.relative(ptr @distances, i32 4)
  call i32 (ptr, ...) @printf(ptr @relative.line, ptr %first, ptr %second)
  %byte = load i8, ptr getelementptr (i8, ptr @prefixed, i32 -1)
  %prefix = zext i8 %byte to i32
  call i32 (ptr, ...) @printf(ptr @prefix.line, i32 %prefix)
  call void @masked()
  ret i32 0
}
