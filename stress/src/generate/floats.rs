//! Operations on floats and vectors of them.

use irhound_ir::{BinOp, Constant, Intrinsic, Op, Type, Value};

use super::{Action, Generator};
use crate::features::Feature::*;

const ROUNDINGS: [Intrinsic; 7] = {
    use Intrinsic::*;
    [Floor, Ceil, Trunc, Rint, NearbyInt, Round, RoundEven]
};

impl Generator<'_, '_> {
    pub(super) fn float_operation(&mut self) {
        let Some(ty) = self.type_where(|ty| ty.scalar().is_float()) else { return };
        let choices: [(u32, Action<Self, Value, Value>); 10] = [
            (24, Self::float_arithmetic),
            (8, Self::sign_operation),
            (self.if_on(Intrinsics, 14), Self::float_intrinsic),
            (self.if_on(Compares, 8), Self::compare),
            (self.if_on(Compares, 4), |g, x| g.select_between(g.ty(x))),
            (3 + self.if_on(Casts, 8), Self::float_conversion),
            (self.if_on(Idioms, 8), Self::float_select),
            (self.if_on(Idioms, 7), Self::float_classification),
            (self.if_on(Idioms, 7), Self::through_float),
            (self.if_on(Idioms, 3), Self::through_bits),
        ];
        let (operation, x) = (self.dice.weighted(&choices), self.operand(ty, 3));
        operation(self, x);
    }

    pub(super) fn float_opcode(&mut self) -> BinOp {
        use BinOp::*;
        self.dice.weighted(&[(10, FAdd), (8, FSub), (10, FMul), (5, FDiv), (self.if_on(Division, 2), FRem)])
    }

    fn float_arithmetic(&mut self, x: Value) -> Value {
        let (op, y) = (self.float_opcode(), self.operand(self.ty(x), 45));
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

    /// `x < 0.0 ? -x : x`, `x < y ? x : y`
    fn float_select(&mut self, x: Value) -> Value {
        let ty = self.ty(x);
        let y = if self.dice.percent(35) {
            self.frame.body.constant(Constant::zero(ty))
        } else {
            self.operand(ty, 45)
        };
        let condition = self.compare_with(x, y);
        let other = match self.dice.below(5) {
            0 => self.sign_operation(x),
            1 => self.float_arithmetic(x),
            2 => self.constant(ty),
            _ => y,
        };
        self.select(condition, x, other)
    }

    /// `x == x && fabs(x) != inf`
    fn float_classification(&mut self, x: Value) -> Value {
        let test = |g: &mut Self| {
            let subject = if g.dice.percent(40) { g.sign_operation(x) } else { x };
            if g.dialect.has(Intrinsic::IsFpClass) && g.dice.percent(25) {
                // Both kinds of NaN go together: arithmetic may or may not quieten one.
                let classes = (g.dice.bits() & 0x3fc) as i128 | g.dice.pick(&[0, 3]);
                let classes = g.frame.body.int(Type::I32, classes);
                return g.intrinsic(Intrinsic::IsFpClass, g.ty(x).with_scalar(Type::I1), &[subject, classes]);
            }
            let other = g.operand(g.ty(x), 80);
            g.compare_with(subject, other)
        };
        let (first, second) = (test(self), test(self));
        self.join_conditions(first, second)
    }

    /// `(int)((float)i * 8.0)`, or the same through another float format.
    fn through_float(&mut self, x: Value) -> Value {
        let float = self.ty(x);
        let outer = float.with_scalar(if self.dice.percent(75) {
            self.int_type().scalar()
        } else {
            self.fresh_float()
        });
        let enter = |g: &mut Self| {
            let value = g.variable(outer);
            g.convert_lanes(value, float)
        };
        let mut value = enter(self);
        if self.dice.percent(60) {
            let (op, other) =
                (self.float_opcode(), if self.dice.percent(50) { enter(self) } else { self.constant(float) });
            value = self.binary(op, value, other);
        }
        if self.dice.percent(25) {
            return self.compare(value);
        }
        let back = if self.dice.percent(65) { outer } else { float.with_scalar(self.fresh_int()) };
        let result = self.convert_lanes(value, back);
        match back.int_width() {
            Some(width @ 4..) if self.dice.percent(20) => self.clamp_to(result, width / 2),
            _ => result,
        }
    }

    /// Works on the sign or the exponent as bits.
    fn through_bits(&mut self, x: Value) -> Value {
        let ty = self.ty(x);
        let width = ty.float_kind().map_or(32, |kind| kind.bits());
        let bits = self.reinterpret(x, ty.with_scalar(Type::Int(width)));
        if self.dice.percent(35) {
            return self.compare(bits);
        }
        let op = self.dice.pick(&super::integers::LOGIC);
        let changed = self.apply(op, bits, 85);
        self.reinterpret(changed, ty)
    }
}
