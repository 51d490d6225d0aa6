; passes: sancov-module<inline-8bit-counters;pc-table;trace-compares>
target triple = "aarch64-unknown-linux-gnu"

define i8 @cover_function(i7 %x, i32 %y) memory(none) {
entry:
  %small = icmp slt i7 %x, 5
  br i1 %small, label %choose, label %end
choose:
  switch i32 %y, label %never [ i32 -1, label %end
                                i32 3, label %end ]
never:
  unreachable
end:
  %r = phi i8 [ 0, %entry ], [ 1, %choose ], [ 1, %choose ]
  ret i8 %r
}

define i8 @left_alone_but_no_longer_pure(i7 %x) nosanitize_coverage memory(none) {
  %r = call i8 @cover_function(i7 %x, i32 3) memory(none)
  ret i8 %r
}
