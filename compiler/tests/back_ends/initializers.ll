; Constant expressions in initializers, each with a function that reads it.

@words = global [4 x i32] zeroinitializer

@vector_as_integer.cell = internal global i64 bitcast (<2 x i32> <i32 1, i32 2> to i64)
define i64 @vector_as_integer() {
  %x = load i64, ptr @vector_as_integer.cell
  ret i64 %x
}

@integer_as_vector.cell = internal global <4 x i5> bitcast (i20 777777 to <4 x i5>)
define <4 x i5> @integer_as_vector() {
  %x = load <4 x i5>, ptr @integer_as_vector.cell
  ret <4 x i5> %x
}

@product.cell = internal global i32 mul (i32 ptrtoint (ptr getelementptr (i64, ptr null, i32 3) to i32), i32 5)
define i32 @product() {
  %x = load i32, ptr @product.cell
  ret i32 %x
}

@shifted.cell = internal global i32 shl (i32 3, i32 5)
define i32 @shifted() {
  %x = load i32, ptr @shifted.cell
  ret i32 %x
}

@extracted.cell = internal global i32 extractelement (<2 x i32> <i32 1, i32 2>, i32 1)
define i32 @extracted() {
  %x = load i32, ptr @extracted.cell
  ret i32 %x
}

@inserted.cell = internal global <2 x i32> insertelement (<2 x i32> <i32 1, i32 2>, i32 7, i32 1)
define <2 x i32> @inserted() {
  %x = load <2 x i32>, ptr @inserted.cell
  ret <2 x i32> %x
}

@shuffled.cell = internal global <3 x i32> shufflevector (<2 x i32> <i32 1, i32 2>, <2 x i32> <i32 3, i32 4>, <3 x i32> <i32 3, i32 0, i32 2>)
define <3 x i32> @shuffled() {
  %x = load <3 x i32>, ptr @shuffled.cell
  ret <3 x i32> %x
}

@sums.cell = internal global <2 x i32> add (<2 x i32> splat (i32 5), <2 x i32> <i32 1, i32 2>)
define <2 x i32> @sums() {
  %x = load <2 x i32>, ptr @sums.cell
  ret <2 x i32> %x
}

@addresses.cell = internal global <2 x ptr> getelementptr (i32, ptr @words, <2 x i32> <i32 1, i32 2>)
define <2 x ptr> @addresses() {
  %x = load <2 x ptr>, ptr @addresses.cell
  ret <2 x ptr> %x
}

@distance.cell = internal global i16 sub (i16 ptrtoint (ptr getelementptr (i8, ptr @words, i32 4) to i16), i16 ptrtoint (ptr @words to i16))
define i16 @distance() {
  %x = load i16, ptr @distance.cell
  ret i16 %x
}
