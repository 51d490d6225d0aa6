; A load of `<6 x i12>` steps by one byte for each lane.
; blame: SelectionDAG
; report: none found
; miscompile: 14 19 22
; llc: -mtriple=aarch64-unknown-linux-gnu
; entry: f
; input: ptr @g
@g = global <6 x i12> <i12 5, i12 5, i12 5, i12 5, i12 5, i12 5>, align 16
define <6 x i12> @f(ptr %p) {
  %v = load <6 x i12>, ptr %p, align 16
  ret <6 x i12> %v
}
