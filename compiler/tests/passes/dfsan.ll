; passes: dfsan<no-add-global-name-suffix>
target triple = "x86_64-unknown-linux-gnu"

define { i16, i8 } @track_labels(ptr %p, i16 %x, i8 %y) {
  %old = load i16, ptr %p
  %sum = add i16 %old, %x
  store i16 %sum, ptr %p
  %first = insertvalue { i16, i8 } poison, i16 %sum, 0
  %pair = insertvalue { i16, i8 } %first, i8 %y, 1
  ret { i16, i8 } %pair
}
