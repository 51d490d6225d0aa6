; passes: dce
define i32 @f() {
  ret i32 1111111
}
