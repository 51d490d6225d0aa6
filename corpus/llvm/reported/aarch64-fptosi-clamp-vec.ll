; A clamped `fptosi` of a vector saturates wrongly.
; blame: SelectionDAG
; fixed: 15
; report: https://github.com/llvm/llvm-project/issues/54601
; llc: -mtriple=aarch64-linux-gnu -O2
; miscompile: 14
; ok: 19 22
; input: i32 100000, i32 -7
; expected: 0xffc800007fff   got: 0xffc800003500
declare <4 x i32> @llvm.smin.v4i32(<4 x i32>, <4 x i32>)
declare <4 x i32> @llvm.smax.v4i32(<4 x i32>, <4 x i32>)
define i64 @f(i32 %p, i32 %q) {
  %a = insertelement <4 x i32> zeroinitializer, i32 %p, i32 0
  %b = insertelement <4 x i32> %a, i32 %q, i32 2
  %fl = sitofp <4 x i32> %b to <4 x float>
  %sc = fmul <4 x float> %fl, <float 8.0, float 8.0, float 8.0, float 8.0>
  %in = fptosi <4 x float> %sc to <4 x i32>
  %lo = call <4 x i32> @llvm.smax.v4i32(<4 x i32> %in, <4 x i32> <i32 -32768, i32 -32768, i32 -32768, i32 -32768>)
  %hi = call <4 x i32> @llvm.smin.v4i32(<4 x i32> %lo, <4 x i32> <i32 32767, i32 32767, i32 32767, i32 32767>)
  %n = trunc <4 x i32> %hi to <4 x i16>
  %out = bitcast <4 x i16> %n to i64
  ret i64 %out
}
