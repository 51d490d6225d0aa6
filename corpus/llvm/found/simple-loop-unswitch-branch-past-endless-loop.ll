; A branch is unswitched without `freeze` although an endless inner loop comes before it.
; blame: simple-loop-unswitch
; report: none found
; miscompile: 14 19 22
; passes: loop-mssa(simple-loop-unswitch<nontrivial>)
; entry: f
; input: i1 poison
define void @f(i1 %x) {
entry:
  br label %b1

b1:
  br label %b2

b2:
  br i1 true, label %b2, label %b3

b3:
  br i1 %x, label %b3, label %b1
}
