; passes: slp-vectorizer

@a = global [20 x i32] [i32 -9, i32 5, i32 -4, i32 10, i32 1, i32 -8, i32 6, i32 -3, i32 11, i32 2, i32 -7, i32 7, i32 -2, i32 12, i32 3, i32 -6, i32 8, i32 -1, i32 13, i32 4]
@b = global [20 x i32] zeroinitializer

define void @vectorize_stores(i32 %k) {
  %x0.at = getelementptr inbounds i32, ptr @a, i64 3
  %x0 = load i32, ptr %x0.at
  %y0 = add i32 %k, %x0
  %to0 = getelementptr inbounds i32, ptr @b, i64 0
  store i32 %y0, ptr %to0
  %x1.at = getelementptr inbounds i32, ptr @a, i64 2
  %x1 = load i32, ptr %x1.at
  %y1 = add nsw i32 %x1, %k
  %to1 = getelementptr inbounds i32, ptr @b, i64 1
  store i32 %y1, ptr %to1
  %x2.at = getelementptr inbounds i32, ptr @a, i64 1
  %x2 = load i32, ptr %x2.at
  %y2 = add i32 %k, %x2
  %to2 = getelementptr inbounds i32, ptr @b, i64 2
  store i32 %y2, ptr %to2
  %x3.at = getelementptr inbounds i32, ptr @a, i64 0
  %x3 = load i32, ptr %x3.at
  %y3 = add nsw i32 %x3, %k
  %to3 = getelementptr inbounds i32, ptr @b, i64 3
  store i32 %y3, ptr %to3
  ret void
}

define i32 @vectorize_terms(i32 %s0) {
  %x0.at = getelementptr inbounds i32, ptr @a, i64 0
  %x0 = load i32, ptr %x0.at
  %y0 = mul i32 %x0, 3
  %s1 = add nsw i32 %s0, %y0
  %x1.at = getelementptr inbounds i32, ptr @a, i64 1
  %x1 = load i32, ptr %x1.at
  %y1 = mul i32 %x1, 4
  %s2 = add nsw i32 %s1, %y1
  %x2.at = getelementptr inbounds i32, ptr @a, i64 2
  %x2 = load i32, ptr %x2.at
  %y2 = mul i32 %x2, 5
  %s3 = add nsw i32 %s2, %y2
  %x3.at = getelementptr inbounds i32, ptr @a, i64 3
  %x3 = load i32, ptr %x3.at
  %y3 = mul i32 %x3, 6
  %s4 = add nsw i32 %s3, %y3
  %x4.at = getelementptr inbounds i32, ptr @a, i64 4
  %x4 = load i32, ptr %x4.at
  %y4 = mul i32 %x4, 7
  %s5 = add nsw i32 %s4, %y4
  ret i32 %s5
}

define i32 @vectorize_pair() {
  %x0.at = getelementptr inbounds i32, ptr @a, i64 0
  %x0 = load i32, ptr %x0.at
  %y0.at = getelementptr inbounds i32, ptr @a, i64 6
  %y0 = load i32, ptr %y0.at
  %p0 = mul i32 %x0, %y0
  %x1.at = getelementptr inbounds i32, ptr @a, i64 1
  %x1 = load i32, ptr %x1.at
  %y1.at = getelementptr inbounds i32, ptr @a, i64 7
  %y1 = load i32, ptr %y1.at
  %p1 = mul i32 %x1, %y1
  %r = sub i32 %p0, %p1
  ret i32 %r
}

define void @each_feeds_the_next() {
  %x0.at = getelementptr inbounds i32, ptr @a, i64 0
  %x0 = load i32, ptr %x0.at
  %y0 = add i32 %x0, 1
  %to0 = getelementptr inbounds i32, ptr @a, i64 1
  store i32 %y0, ptr %to0
  %x1.at = getelementptr inbounds i32, ptr @a, i64 1
  %x1 = load i32, ptr %x1.at
  %y1 = add i32 %x1, 1
  %to1 = getelementptr inbounds i32, ptr @a, i64 2
  store i32 %y1, ptr %to1
  %x2.at = getelementptr inbounds i32, ptr @a, i64 2
  %x2 = load i32, ptr %x2.at
  %y2 = add i32 %x2, 1
  %to2 = getelementptr inbounds i32, ptr @a, i64 3
  store i32 %y2, ptr %to2
  %x3.at = getelementptr inbounds i32, ptr @a, i64 3
  %x3 = load i32, ptr %x3.at
  %y3 = add i32 %x3, 1
  %to3 = getelementptr inbounds i32, ptr @a, i64 4
  store i32 %y3, ptr %to3
  ret void
}
