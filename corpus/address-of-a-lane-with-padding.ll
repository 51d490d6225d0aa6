; The lanes of a vector lie 3 bytes apart, although an `i24` takes 4 in an array.
; llc: -mtriple=aarch64-unknown-linux-gnu -O2
; entry: f
target triple = "aarch64-unknown-linux-gnu"

@lanes = global [16 x i8] zeroinitializer, align 16

define void @f(i64 %x) {
  %lane = and i64 %x, 3
  %address = getelementptr <4 x i24>, ptr @lanes, i64 0, i64 %lane
  store i8 1, ptr %address
  ret void
}
