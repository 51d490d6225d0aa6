; passes: esan<working-set>
target triple = "x86_64-unknown-linux-gnu"

define void @count_line(ptr %p, ptr %q) {
  %aligned = load i32, ptr %p, align 4
  store i32 %aligned, ptr %q, align 1
  ret void
}
