//! Other ways to write one value. A rewrite that knows one spelling often treats another with less care.

use irhound_ir::{BinOp, CastOp, Constant, InstData, IntPredicate, Intrinsic, Op, Type, Value};

use super::Generator;
use super::constants::{bit, low_mask};
use crate::related::float_from;

/// The predicate that holds where this one doesn't.
pub(super) fn inverse(predicate: IntPredicate) -> IntPredicate {
    use IntPredicate::*;
    match predicate {
        Eq => Ne,
        Ne => Eq,
        Ugt => Ule,
        Uge => Ult,
        Ult => Uge,
        Ule => Ugt,
        Sgt => Sle,
        Sge => Slt,
        Slt => Sge,
        Sle => Sgt,
    }
}

/// The predicate that says the same with the operands swapped.
pub(super) fn mirrored(predicate: IntPredicate) -> IntPredicate {
    use IntPredicate::*;
    match predicate {
        Eq | Ne => predicate,
        Ugt => Ult,
        Uge => Ule,
        Ult => Ugt,
        Ule => Uge,
        Sgt => Slt,
        Sge => Sle,
        Slt => Sgt,
        Sle => Sge,
    }
}

impl Generator<'_, '_> {
    /// Writes what `data` computes in other instructions, if there is a way. Its flags are not carried over, and a
    /// hazard is no worse than the original's.
    pub(super) fn respell(&mut self, data: &InstData) -> Option<Value> {
        let operands = &data.operands[..];
        match (&data.op, operands) {
            (Op::Binary(op), &[left, right]) if !op.is_float() => match self.splat_integer(right) {
                Some(constant) => self.respell_with_constant(*op, left, constant),
                None => self.respell_binary(*op, left, right),
            },
            (Op::Binary(BinOp::FSub), &[left, right]) => {
                let negated = self.emit(Op::FNeg, data.ty, &[right]);
                Some(self.binary(BinOp::FAdd, left, negated))
            }
            (Op::FNeg, &[value]) => {
                let (op, constant) = self.dice.pick(&[(BinOp::FSub, -0.0), (BinOp::FMul, -1.0)]);
                let constant = Constant::splat(data.ty, float_from(data.ty.float_kind()?, constant));
                let constant = self.frame.body.constant(constant);
                Some(self.binary(op, constant, value))
            }
            (Op::ICmp(predicate), &[left, right]) if self.ty(left).scalar().is_int() => {
                Some(self.respell_compare(*predicate, left, right))
            }
            (Op::Select, &[condition, if_true, if_false]) => {
                let opposite = self.not(condition);
                Some(self.emit(Op::Select, data.ty, &[opposite, if_false, if_true]))
            }
            (Op::Cast(op), &[value]) => self.respell_extension(*op, value, data.ty),
            (Op::Intrinsic(intrinsic), _) => self.respell_intrinsic(*intrinsic, data.args()),
            _ => None,
        }
    }

    /// The value of a constant of at most 128 bits that is the same in every lane.
    fn splat_integer(&self, value: Value) -> Option<i128> {
        let lane = self.frame.body.as_constant(value)?.splat_value()?;
        lane.as_int().filter(|int| int.width() <= 128)?.to_i128()
    }

    pub(super) fn not(&mut self, value: Value) -> Value {
        self.binary_imm(BinOp::Xor, value, -1)
    }

    pub(super) fn negated(&mut self, value: Value) -> Value {
        let zero = self.literal(self.ty(value), 0);
        self.binary(BinOp::Sub, zero, value)
    }

    fn compare_as(&mut self, predicate: IntPredicate, left: Value, right: Value) -> Value {
        self.emit(Op::ICmp(predicate), self.ty(left).with_scalar(Type::I1), &[left, right])
    }

    fn respell_with_constant(&mut self, op: BinOp, x: Value, constant: i128) -> Option<Value> {
        use BinOp::*;
        let ty = self.ty(x);
        let width = self.ty(x).int_width()?;
        let unsigned = (constant & low_mask(width)) as u128;
        let amount = u32::try_from(unsigned).ok().filter(|&amount| amount < width);
        let logarithm = unsigned.is_power_of_two().then(|| unsigned.ilog2());
        let ones = unsigned.wrapping_add(1).is_power_of_two().then(|| unsigned.count_ones());
        Some(match op {
            Add | Xor if logarithm == Some(width - 1) => {
                self.binary_imm(if op == Add { Xor } else { Add }, x, constant)
            }
            Add => self.binary_imm(Sub, x, constant.wrapping_neg()),
            Sub => self.binary_imm(Add, x, constant.wrapping_neg()),
            Xor if constant == -1 => {
                let all_ones = self.literal(ty, -1);
                self.binary(Sub, all_ones, x)
            }
            Shl if amount == Some(1) && self.dice.percent(50) => self.binary(Add, x, x),
            Shl => self.binary_imm(Mul, x, bit(amount?)),
            AShr if amount == Some(width - 1) && width > 1 => {
                let zero = self.literal(ty, 0);
                let is_negative = self.compare_as(IntPredicate::Slt, x, zero);
                self.cast(CastOp::SExt, is_negative, ty)
            }
            LShr => self.binary_imm(UDiv, x, bit(amount?)),
            Mul if constant == -1 => self.negated(x),
            Mul => self.binary_imm(Shl, x, logarithm?.into()),
            UDiv => self.binary_imm(LShr, x, logarithm?.into()),
            URem => self.binary_imm(And, x, low_mask(logarithm?)),
            And => {
                let kept = ones.filter(|kept| (1..width).contains(kept))?;
                if self.dice.percent(50) {
                    let low = self.cast(CastOp::Trunc, x, ty.with_scalar(Type::Int(kept)));
                    self.cast(CastOp::ZExt, low, ty)
                } else {
                    let high = self.binary_imm(Shl, x, (width - kept).into());
                    self.binary_imm(LShr, high, (width - kept).into())
                }
            }
            _ => return None,
        })
    }

    fn respell_binary(&mut self, op: BinOp, x: Value, y: Value) -> Option<Value> {
        use BinOp::*;
        let ty = self.ty(x);
        Some(match op {
            Add | Sub => {
                let negated = self.negated(y);
                self.binary(if op == Add { Sub } else { Add }, x, negated)
            }
            And | Or if ty.int_width() == Some(1) => {
                let settled = self.literal(ty, (op == Or).into());
                let arms = if op == And { [y, settled] } else { [settled, y] };
                self.emit(Op::Select, ty, &[x, arms[0], arms[1]])
            }
            And | Or => {
                let complements = [self.not(x), self.not(y)];
                let dual = self.binary(if op == And { Or } else { And }, complements[0], complements[1]);
                self.not(dual)
            }
            Xor => {
                let either = self.binary(Or, x, y);
                let both = self.binary(And, x, y);
                self.binary(Sub, either, both)
            }
            Shl => {
                let one = self.literal(ty, 1);
                let power = self.binary(Shl, one, y);
                self.binary(Mul, x, power)
            }
            _ => return None,
        })
    }

    fn respell_compare(&mut self, predicate: IntPredicate, x: Value, y: Value) -> Value {
        match self.dice.below(3) {
            0 => self.compare_as(mirrored(predicate), y, x),
            1 if predicate.is_equality() => {
                let op = self.dice.pick(&[BinOp::Xor, BinOp::Sub]);
                let difference = self.binary(op, x, y);
                let zero = self.literal(self.ty(x), 0);
                self.compare_as(predicate, difference, zero)
            }
            1 => {
                let complements = [self.not(x), self.not(y)];
                self.compare_as(predicate, complements[1], complements[0])
            }
            _ => {
                let opposite = self.compare_as(inverse(predicate), x, y);
                self.not(opposite)
            }
        }
    }

    fn respell_extension(&mut self, op: CastOp, x: Value, to: Type) -> Option<Value> {
        let from = self.ty(x).int_width()?;
        let width = to.int_width().filter(|&width| width <= 128)?;
        Some(match op {
            CastOp::ZExt | CastOp::SExt if from == 1 => {
                let arms = [self.literal(to, if op == CastOp::ZExt { 1 } else { -1 }), self.literal(to, 0)];
                self.emit(Op::Select, to, &[x, arms[0], arms[1]])
            }
            CastOp::ZExt => {
                let extended = self.cast(CastOp::SExt, x, to);
                self.binary_imm(BinOp::And, extended, low_mask(from))
            }
            CastOp::SExt => {
                let extended = self.cast(CastOp::ZExt, x, to);
                let high = self.binary_imm(BinOp::Shl, extended, (width - from).into());
                self.binary_imm(BinOp::AShr, high, (width - from).into())
            }
            _ => return None,
        })
    }

    fn respell_intrinsic(&mut self, intrinsic: Intrinsic, args: &[Value]) -> Option<Value> {
        use IntPredicate::*;
        let &[x, y] = args else { return None };
        let ty = self.ty(x);
        let predicates = match intrinsic {
            Intrinsic::SMin => [Slt, Sle],
            Intrinsic::SMax => [Sgt, Sge],
            Intrinsic::UMin => [Ult, Ule],
            Intrinsic::UMax => [Ugt, Uge],
            Intrinsic::Abs => {
                let negated = self.negated(x);
                return Some(self.intrinsic(Intrinsic::SMax, ty, &[x, negated]));
            }
            Intrinsic::USubSat => {
                let larger = self.intrinsic(Intrinsic::UMax, ty, &[x, y]);
                return Some(self.binary(BinOp::Sub, larger, y));
            }
            _ => return None,
        };
        let predicate = self.dice.pick(&predicates);
        let prefers_first = self.compare_as(predicate, x, y);
        Some(self.emit(Op::Select, ty, &[prefers_first, x, y]))
    }
}
