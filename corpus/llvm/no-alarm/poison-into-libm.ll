; Whether log2 sets errno is a branch on its argument.
; undecided: 14 19 22
; passes: libcalls-shrinkwrap
; entry: f
; input:
declare double @log2(double)

define void @f() {
entry:
  %v1 = call double @log2(double poison)
  ret void
}
