; passes: simplify-libcalls

@abc = private constant [4 x i8] c"abc\00"
@abd = private constant [4 x i8] c"abd\00"
@x = private constant [2 x i8] c"x\00"
@line = private constant [4 x i8] c"hi\0A\00"
@string = private constant [4 x i8] c"%s\0A\00"
@character = private constant [3 x i8] c"%c\00"
@buffer = global [8 x i8] c"one two\00"

declare i64 @strlen(ptr)
declare i32 @strcmp(ptr, ptr)
declare i32 @memcmp(ptr, ptr, i64)
declare ptr @strcpy(ptr, ptr)
declare ptr @strchr(ptr, i32)
declare ptr @memset(ptr, i32, i64)
declare i32 @printf(ptr, ...)
declare i32 @ffs(i32)
declare i32 @abs(i32)
declare double @floor(double)
declare double @pow(double, double)

define i64 @length_of_constant(i1 %c) {
  %s = select i1 %c, ptr @abc, ptr @x
  %n = call i64 @strlen(ptr %s)
  ret i64 %n
}

define i1 @compare_constants() {
  %order = call i32 @strcmp(ptr @abc, ptr @abd)
  %less = icmp slt i32 %order, 0
  ret i1 %less
}

define i1 @compare_one_byte(i8 %x) {
  store i8 %x, ptr @buffer
  %order = call i32 @memcmp(ptr @buffer, ptr @abc, i64 1)
  %less = icmp slt i32 %order, 0
  ret i1 %less
}

define ptr @copy_constant_string() {
  %p = call ptr @strcpy(ptr @buffer, ptr @abc)
  ret ptr %p
}

define i8 @find_in_constant() {
  %p = call ptr @strchr(ptr @abc, i32 98)
  %b = load i8, ptr %p
  ret i8 %b
}

define ptr @transfer_to_intrinsic(i32 %x) {
  %p = call ptr @memset(ptr @buffer, i32 %x, i64 3)
  ret ptr %p
}

define void @printf_to_putchar(i32 %x) {
  %a = call i32 (ptr, ...) @printf(ptr @x)
  %b = call i32 (ptr, ...) @printf(ptr @character, i32 %x)
  ret void
}

define void @printf_to_puts() {
  %a = call i32 (ptr, ...) @printf(ptr @line)
  %b = call i32 (ptr, ...) @printf(ptr @string, ptr @buffer)
  ret void
}

define i32 @count_is_used() {
  %count = call i32 (ptr, ...) @printf(ptr @line)
  ret i32 %count
}

define i32 @integer_function_inline(i32 %x) {
  %a = call i32 @abs(i32 %x)
  %b = call i32 @ffs(i32 %x)
  %r = xor i32 %a, %b
  ret i32 %r
}

define double @float_function_to_intrinsic(double %x) {
  %r = call double @floor(double %x)
  ret double %r
}

define double @power_of_constant(double %x) {
  %a = call double @pow(double %x, double 1.0)
  %b = call double @pow(double %a, double 2.0) nounwind memory(none)
  ret double %b
}

declare ptr @malloc(i64)
declare void @free(ptr)

define i1 @unread_allocation(i8 %x) {
  %p = call ptr @malloc(i64 4)
  %failed = icmp eq ptr %p, null
  %q = getelementptr i8, ptr %p, i64 2
  store i8 %x, ptr %q
  call void @free(ptr %p)
  ret i1 %failed
}
