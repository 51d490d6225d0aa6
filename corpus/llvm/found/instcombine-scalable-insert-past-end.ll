; An insert past the end of a scalable vector moves last, and poisons a lane that was written after it.
; blame: instcombine
; report: none found
; miscompile: 14 19 22
; passes: instcombine
; entry: f
; input: i8 0
define <vscale x 8 x i8> @f(i8 %x) {
entry:
  %v1 = insertelement <vscale x 8 x i8> zeroinitializer, i8 %x, i32 -1
  %v2 = insertelement <vscale x 8 x i8> %v1, i8 0, i32 0
  ret <vscale x 8 x i8> %v2
}
