; passes: simplifycfg<switch-to-lookup>

@g = global i8 0

define i8 @drop_impossible_cases(i8 noundef %x) {
entry:
  %even = shl i8 %x, 1
  switch i8 %even, label %done [ i8 1, label %a i8 2, label %b ]
a:
  br label %done
b:
  br label %done
done:
  %r = phi i8 [ 0, %entry ], [ 5, %a ], [ 7, %b ]
  ret i8 %r
}

define i8 @switch_to_range_test(i8 noundef %x) {
entry:
  switch i8 %x, label %done [ i8 -1, label %a i8 0, label %a i8 1, label %a ]
a:
  br label %done
done:
  %r = phi i8 [ 0, %entry ], [ 5, %a ]
  ret i8 %r
}

define i8 @switch_to_lookup(i8 noundef %x) {
entry:
  switch i8 %x, label %done [ i8 -2, label %a i8 0, label %b i8 1, label %c i8 3, label %a ]
a:
  br label %done
b:
  br label %done
c:
  br label %done
done:
  %r = phi i8 [ 0, %entry ], [ 5, %a ], [ 7, %b ], [ -3, %c ]
  ret i8 %r
}

define void @gather_cases(i8 noundef %x) {
entry:
  %is.one = icmp eq i8 %x, 1
  br i1 %is.one, label %one, label %test
test:
  %not.five = icmp ne i8 %x, 5
  br i1 %not.five, label %done, label %five
one:
  store i8 1, ptr @g
  br label %done
five:
  store i8 2, ptr @g
  br label %done
done:
  ret void
}

define i8 @hoist_common_start(i1 %c, i8 %x) {
entry:
  br i1 %c, label %a, label %b
a:
  %y = add nsw i8 %x, 1
  store i8 %y, ptr @g
  ret i8 0
b:
  %z = add i8 %x, 1
  ret i8 %z
}
