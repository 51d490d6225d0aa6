; passes: inferattrs

@abc = private constant [4 x i8] c"abc\00"

declare i64 @strlen(ptr)
declare ptr @malloc(i64)
declare void @free(ptr)
; Not the type of the library's function.
declare i8 @abs(i8)

define i64 @describe_library_function() {
  %n = call i64 @strlen(ptr @abc)
  %p = call ptr @malloc(i64 %n)
  call void @free(ptr %p)
  ret i64 %n
}
