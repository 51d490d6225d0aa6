; passes: esan<cache-frag>
%pair = type { i8, i32 }

define void @start_efficiency_runtime() {
  ret void
}

define ptr @count_field(ptr %p, i64 %index) {
  %second = getelementptr %pair, ptr %p, i64 %index, i32 1
  ret ptr %second
}
