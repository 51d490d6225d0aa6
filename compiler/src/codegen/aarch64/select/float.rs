//! Scalar floating point.

use super::size;
use crate::apint::Signedness::Signed;
use crate::codegen::aarch64::AArch64;
use crate::codegen::aarch64::inst::*;
use crate::codegen::lir::{FloatOp, Op, Ty, V};
use crate::codegen::machine::{Reg, Selector};

pub(super) fn precision(ty: Ty) -> Precision {
    if ty.bits() == 32 { Precision::Single } else { Precision::Double }
}

impl Selector<'_, AArch64> {
    pub(super) fn select_float(&mut self, value: V) -> Option<()> {
        let node = &self.lir[value];
        let to = node.ty;
        let from = self.lir[node.args[0]].ty;
        let dst = self.reg(value);
        if let Op::Float(op) = node.op {
            let inst = self.arithmetic(op, precision(to), dst, &node.args);
            self.emit(inst);
            return Some(());
        }
        let convert = |conversion, src| FloatInst::Convert { conversion, dst, src };
        let src = self.reg(node.args[0]);
        self.emit(match node.op {
            Op::FloatResize if to == Ty::F64 => convert(Conversion::SingleToDouble, src),
            Op::FloatResize => convert(Conversion::DoubleToSingle, src),
            Op::FromHalf => convert(Conversion::HalfToSingle, src),
            Op::ToHalf if from == Ty::F64 => convert(Conversion::DoubleToHalf, src),
            Op::ToHalf => convert(Conversion::SingleToHalf, src),
            Op::FromInt(sign) => {
                let op = if sign == Signed { FromIntOp::Scvtf } else { FromIntOp::Ucvtf };
                FloatInst::FromInt { op, precision: precision(to), size: size(from), dst, src }
            }
            Op::ToInt(sign) => {
                let op = if sign == Signed { ToIntOp::Fcvtzs } else { ToIntOp::Fcvtzu };
                FloatInst::ToInt { op, precision: precision(from), size: size(to), dst, src }
            }
            Op::Bitcast if to.is_int() => FloatInst::ToBits { precision: precision(to), dst, src },
            Op::Bitcast => FloatInst::FromBits { precision: precision(to), dst, src },
            _ => return None,
        });
        Some(())
    }

    fn arithmetic(&mut self, op: FloatOp, precision: Precision, dst: Reg, args: &[V]) -> FloatInst {
        let unary = |this: &mut Self, op| FloatInst::Unary { op, precision, dst, src: this.reg(args[0]) };
        let binary = |this: &mut Self, op| FloatInst::Binary {
            op,
            precision,
            dst,
            lhs: this.reg(args[0]),
            rhs: this.reg(args[1]),
        };
        match op {
            FloatOp::Add => binary(self, FloatBinaryOp::Fadd),
            FloatOp::Sub => binary(self, FloatBinaryOp::Fsub),
            FloatOp::Mul => binary(self, FloatBinaryOp::Fmul),
            FloatOp::Div => binary(self, FloatBinaryOp::Fdiv),
            FloatOp::Min => binary(self, FloatBinaryOp::Fmin),
            FloatOp::Max => binary(self, FloatBinaryOp::Fmax),
            FloatOp::MinNum => binary(self, FloatBinaryOp::Fminnm),
            FloatOp::MaxNum => binary(self, FloatBinaryOp::Fmaxnm),
            FloatOp::Neg => unary(self, FloatUnaryOp::Fneg),
            FloatOp::Abs => unary(self, FloatUnaryOp::Fabs),
            FloatOp::Sqrt => unary(self, FloatUnaryOp::Fsqrt),
            FloatOp::Floor => unary(self, FloatUnaryOp::Frintm),
            FloatOp::Ceil => unary(self, FloatUnaryOp::Frintp),
            FloatOp::Trunc => unary(self, FloatUnaryOp::Frintz),
            FloatOp::Round => unary(self, FloatUnaryOp::Frinta),
            FloatOp::RoundEven => unary(self, FloatUnaryOp::Frintn),
            FloatOp::Fma => {
                let [(lhs, a), (rhs, b), (addend, c)] = [0, 1, 2].map(|index| {
                    let negated = self.lir.operands(args[index], Op::Float(FloatOp::Neg));
                    (self.reg(negated.map_or(args[index], |[x]| x)), negated.is_some())
                });
                let op = [[FusedOp::Fmadd, FusedOp::Fnmsub], [FusedOp::Fmsub, FusedOp::Fnmadd]]
                    [usize::from(a != b)][usize::from(c)];
                FloatInst::Fused { op, precision, dst, lhs, rhs, addend }
            }
        }
    }
}
