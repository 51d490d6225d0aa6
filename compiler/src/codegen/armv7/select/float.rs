//! Scalar floating point.

use crate::codegen::armv7::ArmV7;
use crate::codegen::armv7::inst::*;
use crate::codegen::lir::{FloatOp, Op, Ty, V};
use crate::codegen::machine::{Half, Reg, Selector};

pub(super) fn precision(ty: Ty) -> Precision {
    if ty == Ty::F32 { Precision::Single } else { Precision::Double }
}

impl Selector<'_, ArmV7> {
    pub(super) fn select_float(&mut self, value: V) -> Option<()> {
        use Conversion::*;
        let (node, dst) = (&self.lir[value], self.reg(value));
        let regs: smallvec::SmallVec<[Reg; 3]> = node.args.iter().map(|&arg| self.reg(arg)).collect();
        let src = regs[0];
        let precision = precision(node.ty);
        let unary = |op| FloatInst::Unary { op, precision, dst, src };
        let binary = |op| FloatInst::Binary { op, precision, dst, lhs: src, rhs: regs[1] };
        let convert = |conversion| FloatInst::Convert { conversion, dst, src };
        let inst = match node.op {
            Op::Float(FloatOp::Add) => binary(FloatBinaryOp::Vadd),
            Op::Float(FloatOp::Sub) => binary(FloatBinaryOp::Vsub),
            Op::Float(FloatOp::Mul) => binary(FloatBinaryOp::Vmul),
            Op::Float(FloatOp::Div) => binary(FloatBinaryOp::Vdiv),
            Op::Float(FloatOp::Neg) => unary(FloatUnaryOp::Vneg),
            Op::Float(FloatOp::Abs) => unary(FloatUnaryOp::Vabs),
            Op::Float(FloatOp::Sqrt) => unary(FloatUnaryOp::Vsqrt),
            Op::Float(FloatOp::Fma) => {
                FloatInst::Fused { precision, dst, old: regs[2], lhs: src, rhs: regs[1] }
            }
            Op::FloatResize => convert(if node.ty == Ty::F64 { SingleToDouble } else { DoubleToSingle }),
            Op::FromHalf => convert(HalfToSingle),
            Op::ToHalf => convert(SingleToHalf),
            // VFP converts only within its own registers.
            Op::FromInt(sign) => {
                let conversions =
                    sign.pick([SignedToSingle, SignedToDouble], [UnsignedToSingle, UnsignedToDouble]);
                let src = self.define(Ty::F32, |dst| FloatInst::FromWord { dst, src });
                FloatInst::Convert { conversion: conversions[usize::from(node.ty == Ty::F64)], dst, src }
            }
            Op::ToInt(sign) => {
                let conversions =
                    sign.pick([SingleToSigned, DoubleToSigned], [SingleToUnsigned, DoubleToUnsigned]);
                let conversion = conversions[usize::from(self.lir[node.args[0]].ty == Ty::F64)];
                FloatInst::ToWord {
                    dst,
                    src: self.define(Ty::F32, |dst| FloatInst::Convert { conversion, dst, src }),
                }
            }
            Op::Bitcast if node.ty.is_int() => FloatInst::ToWord { dst, src },
            Op::Bitcast => FloatInst::FromWord { dst, src },
            Op::JoinWords => FloatInst::FromWords { dst, low: src, high: regs[1] },
            Op::SplitWords => FloatInst::ToWords { low: dst, high: self.reg(value.result(1)), src },
            Op::JoinSingles => FloatInst::SetHigh { dst, old: src, src: regs[1] },
            Op::SingleOf(Half::High) => FloatInst::GetHigh { dst, src },
            _ => return None,
        };
        self.emit(inst);
        Some(())
    }
}
