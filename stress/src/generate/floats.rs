//! Operations on floats and vectors of them.

use irhound_ir::{BinOp, Intrinsic, Op, Type, Value};

use super::{Action, Generator};
use crate::features::Feature::*;

const ROUNDINGS: [Intrinsic; 7] = {
    use Intrinsic::*;
    [Floor, Ceil, Trunc, Rint, NearbyInt, Round, RoundEven]
};

impl Generator<'_, '_> {
    pub(super) fn float_operation(&mut self) {
        let Some(ty) = self.type_where(|ty| ty.scalar().is_float()) else { return };
        let x = self.operand(ty, 3);
        self.float_operation_on(x);
    }

    pub(super) fn float_operation_on(&mut self, x: Value) -> Value {
        let choices: [(u32, Action<Self, Value, Value>); 6] = [
            (24, Self::float_arithmetic),
            (8, Self::sign_operation),
            (self.if_on(Intrinsics, 14), Self::float_intrinsic),
            (self.if_on(Compares, 8), Self::compare),
            (self.if_on(Compares, 4), |g, x| g.select_between(g.ty(x))),
            (3 + self.if_on(Casts, 8), Self::float_conversion),
        ];
        self.dice.weighted(&choices)(self, x)
    }

    pub(super) fn float_opcode(&mut self) -> BinOp {
        use BinOp::*;
        self.dice.weighted(&[(10, FAdd), (8, FSub), (10, FMul), (5, FDiv), (self.if_on(Division, 2), FRem)])
    }

    fn float_arithmetic(&mut self, x: Value) -> Value {
        let op = self.float_opcode();
        let y = self.operand(self.ty(x), 45);
        if self.dice.percent(25) { self.binary(op, y, x) } else { self.binary(op, x, y) }
    }

    fn sign_operation(&mut self, x: Value) -> Value {
        let ty = self.ty(x);
        match self.dice.below(5) {
            0 | 1 => self.emit(Op::FNeg, ty, &[x]),
            2 | 3 => self.intrinsic(Intrinsic::FAbs, ty, &[x]),
            _ => {
                let other = self.operand(ty, 30);
                let (magnitude, sign) = if self.dice.percent(50) { (x, other) } else { (other, x) };
                let sign = self.with_known_bits(sign);
                self.intrinsic(Intrinsic::CopySign, ty, &[magnitude, sign])
            }
        }
    }

    fn float_intrinsic(&mut self, x: Value) -> Value {
        use Intrinsic::*;
        let ty = self.ty(x);
        // These may give one of several results, so a defined case has few of them.
        let vague = if self.must_be_defined() { 0 } else { 1 };
        let is_in_c = matches!(ty, Type::FLOAT | Type::DOUBLE);
        let families: [(u32, &[Intrinsic]); 11] = [
            (6, &ROUNDINGS),
            (2, &[Sqrt]),
            (3, &[Minimum, Maximum]),
            (5 * vague, &[MinNum, MaxNum]),
            (vague, &[MinimumNum, MaximumNum]),
            (2, &[Fma]),
            (vague, &[FMulAdd, Canonicalize]),
            (1, &[Ldexp]),
            (self.if_on(RareIntrinsics, 3 * vague), &[Sin, Cos, Exp, Exp2, Log, Log2, Log10, Pow]),
            (self.if_on(RareIntrinsics, 3 * vague), &[Frexp, Modf]),
            (self.if_on(RareIntrinsics, 2 * vague * u32::from(is_in_c)), &[LLRound, LLRint]),
        ];
        let family = self.dice.weighted(&families);
        let intrinsic =
            Some(self.dice.pick(family)).filter(|&chosen| self.dialect.has(chosen)).unwrap_or(FAbs);
        let mut args = vec![x];
        match intrinsic {
            Ldexp => args.push(self.operand(ty.with_scalar(Type::I32), 60)),
            Fma | FMulAdd => args.extend([self.operand(ty, 35), self.operand(ty, 35)]),
            Minimum | Maximum | MinNum | MaxNum | MinimumNum | MaximumNum | Pow => {
                args.push(self.operand(ty, 45))
            }
            LLRound | LLRint => return self.emit(Op::Intrinsic(intrinsic), Type::I64, &args),
            Frexp | Modf => {
                let second = if intrinsic == Frexp { ty.with_scalar(Type::I32) } else { ty };
                return self.call_for_pair(intrinsic, [ty, second], &args);
            }
            _ => {}
        }
        self.intrinsic(intrinsic, ty, &args)
    }

    fn float_conversion(&mut self, x: Value) -> Value {
        let lane = if self.dice.percent(50) { self.fresh_float() } else { self.int_type().scalar() };
        self.convert(x, self.ty(x).with_scalar(lane))
    }
}
