; passes: msan<track-origins=1>
target triple = "x86_64-unknown-linux-gnu"

define i8 @track_initialization(i8 %x, i1 %set) sanitize_memory {
entry:
  %slot = alloca i8
  br i1 %set, label %write, label %read
write:
  store i8 %x, ptr %slot
  br label %read
read:
  %old = load i8, ptr %slot
  %low = and i8 %old, 15
  ret i8 %low
}

define i8 @unmarked(ptr %p) {
  %x = load i8, ptr %p
  store i8 1, ptr %p
  ret i8 %x
}
