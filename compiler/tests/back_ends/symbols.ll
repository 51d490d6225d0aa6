; Symbols of every kind that needs the linker's or the loader's help. It prints "5 0 7".

@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 200, ptr @prepare, ptr null }]
@missing = extern_weak global i32
@pair = protected global [2 x i32] [i32 0, i32 7]
@first = weak alias i32, ptr @pair
@second = hidden constant ptr getelementptr (i32, ptr @pair, i32 1)
@stdout = external global ptr
@"the format" = private constant [10 x i8] c"%d %d %d\0A\00"

declare i32 @fprintf(ptr, ptr, ...)

define internal void @prepare() {
  store i32 5, ptr @pair
  ret void
}

define i32 @main() {
  %a = load i32, ptr @first
  %exists = icmp ne ptr @missing, null
  %b = zext i1 %exists to i32
  %place = load volatile ptr, ptr @second
  %c = load i32, ptr %place
  %out = load ptr, ptr @stdout
  call i32 (ptr, ptr, ...) @fprintf(ptr %out, ptr @"the format", i32 %a, i32 %b, i32 %c)
  ret i32 0
}
