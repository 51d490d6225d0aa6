; The back end calls the library's memset, and not the function that is declared here.
; undecided: 22
; llc: -mtriple=aarch64-unknown-linux-gnu -O2
; entry: f
; input: i32 96
@g = global [96 x i8] zeroinitializer
declare ptr @memset(ptr, i32, i32)
define void @f(i32 %length) {
  call void @llvm.memset.p0.i32(ptr @g, i8 1, i32 %length, i1 false)
  ret void
}
