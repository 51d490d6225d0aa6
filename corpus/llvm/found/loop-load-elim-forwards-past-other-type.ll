; A store is forwarded to the next iteration although a store of another type overwrites it.
; blame: loop-load-elim
; report: https://github.com/llvm/llvm-project/issues/224832
; miscompile: 19 22
; passes: loop-load-elim
; entry: f
; input:
@g1 = global [3 x double] zeroinitializer, align 8

define double @f() {
entry:
  br label %b1

b1:
  %v1 = phi i64 [ 0, %entry ], [ %v2, %b1 ]
  %v2 = add i64 %v1, 1
  %v3 = getelementptr double, ptr @g1, i64 %v1
  %v4 = getelementptr double, ptr @g1, i64 %v2
  %v5 = load double, ptr %v3, align 8
  store double 1.000000e+00, ptr %v4, align 8
  store ptr null, ptr %v4, align 8
  %v6 = icmp eq i64 %v1, 1
  br i1 %v6, label %b2, label %b1

b2:
  ret double %v5
}
