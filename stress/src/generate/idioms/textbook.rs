//! The left sides of identities that every optimizer knows, and that are too long to come up by chance.

use irhound_ir::BinOp::{self, AShr, Add, And, Mul, Or, SDiv, Shl, Sub, UDiv, Xor};
use irhound_ir::{CastOp, Constant, Flags, IntPredicate, Intrinsic, Op, Type, Value};

use crate::features::Feature::*;
use crate::generate::constants::{bit, low_mask};
use crate::generate::integers::MIN_MAX;
use crate::generate::{Action, Discipline, Generator};

impl Generator<'_, '_> {
    pub(super) fn textbook_identity(&mut self, x: Value) -> Value {
        let shapes: [(u32, Action<Self, Value, Value>); 14] = [
            (6, Self::complements),
            (4, Self::both_and_either),
            (4, Self::zero_tests),
            (3, Self::masked_twice),
            (3, Self::masked_then_extended),
            (2, Self::sign_by_shifts),
            (6, Self::intrinsic_of_intrinsic),
            (2, Self::bytes_reversed),
            (2, Self::magnitude),
            (2, Self::scaled_twice),
            (self.if_on(Division, 16), Self::special_division),
            (self.if_on(Floats, 16), Self::float_identity),
            (6, Self::through_a_pair),
            (2, Self::round_trip),
        ];
        self.dice.weighted(&shapes)(self, x)
    }

    /// `x << 24 | (x << 8) & 0xff0000 | ...`, or a shuffle of bytes that is nearly that.
    fn bytes_reversed(&mut self, x: Value) -> Value {
        let width = self.width(x);
        if ![16, 32].contains(&width) {
            return self.sign_by_shifts(x);
        }
        let mut result = None;
        for from in (0..width).step_by(8) {
            let to = if self.dice.percent(92) { width - 8 - from } else { from };
            let moved = self.shifted(if to > from { Shl } else { BinOp::LShr }, x, to.abs_diff(from));
            let byte = self.binary_imm(And, moved, 0xff << to);
            result = Some(result.map_or(byte, |others| self.roughly_binary(Or, others, byte)));
        }
        result.unwrap_or(x)
    }

    fn not(&mut self, x: Value) -> Value {
        self.binary_imm(Xor, x, -1)
    }

    fn roughly_binary(&mut self, usual: BinOp, left: Value, right: Value) -> Value {
        let op = self.roughly(usual);
        self.binary(op, left, right)
    }

    fn against_zero(&mut self, predicate: IntPredicate, x: Value) -> Value {
        let zero = self.literal(self.ty(x), 0);
        self.emit(Op::ICmp(predicate), self.ty(x).with_scalar(Type::I1), &[x, zero])
    }

    /// `~x & ~y`, `~x < ~y`, `x & (~x | y)`, `~(x + 3)`
    fn complements(&mut self, x: Value) -> Value {
        let (y, (outer, inner)) = (self.peer(x, 0), self.dice.pick(&[(And, Or), (Or, And)]));
        match self.dice.below(4) {
            0 => {
                let sum = self.apply(Add, x, 100);
                self.not(sum)
            }
            1 => {
                let not_x = self.not(x);
                let other = self.in_any_order(inner, not_x, y);
                self.roughly_binary(outer, x, other)
            }
            choice => {
                let (not_x, not_y) = (self.not(x), self.not(y));
                if choice == 2 {
                    self.compare_with(not_x, not_y)
                } else {
                    self.roughly_binary(outer, not_x, not_y)
                }
            }
        }
    }

    /// `(x & y) ^ (x | y)`, `(x & y) | (x & z)`
    fn both_and_either(&mut self, x: Value) -> Value {
        if self.dice.percent(40) {
            let ([first, second], op) =
                ([(); 2].map(|()| self.apply(And, x, 40)), self.dice.pick(&[Or, Xor]));
            return self.roughly_binary(op, first, second);
        }
        let (y, op) = (self.peer(x, 0), self.dice.pick(&[Xor, Xor, Add, Sub]));
        let (both, either) = (self.roughly_binary(And, x, y), self.in_any_order(Or, x, y));
        self.in_any_order(op, both, either)
    }

    /// `x == 0 & y == 0`
    fn zero_tests(&mut self, x: Value) -> Value {
        let (y, (predicate, op)) =
            (self.peer(x, 0), self.dice.pick(&[(IntPredicate::Eq, And), (IntPredicate::Ne, Or)]));
        let [first, second] = [x, y].map(|it| self.against_zero(predicate, it));
        self.roughly_binary(op, first, second)
    }

    /// `(y + (x & 15)) & 7`
    fn masked_twice(&mut self, x: Value) -> Value {
        let (y, op, kept) =
            (self.peer(x, 0), self.dice.pick(&[Add, Sub, Mul, Xor, Or]), self.shift_amount(self.width(x)));
        let (inner, outer) =
            (self.about(low_mask(kept)), low_mask(self.dice.between(0, kept as usize + 1) as u32 % 128));
        let masked = self.binary_imm(And, x, inner);
        let result = self.in_any_order(op, y, masked);
        self.binary_imm(And, result, outer)
    }

    /// `zext ((y ^ trunc x) & 7)`
    fn masked_then_extended(&mut self, x: Value) -> Value {
        let (ty, narrow) = (self.ty(x), self.narrower(self.ty(x)));
        if narrow.int_width() >= ty.int_width() {
            return self.masked_twice(x);
        }
        let (y, op) = (self.variable(narrow), self.dice.pick(&[Add, Xor, Sub, Mul]));
        let low = self.cast(CastOp::Trunc, x, narrow);
        let (result, mask) = (self.in_any_order(op, y, low), self.roughly(And));
        let masked = self.apply(mask, result, 100);
        self.cast(CastOp::ZExt, masked, ty)
    }

    /// `(zext x << 24) >> 24`
    fn sign_by_shifts(&mut self, x: Value) -> Value {
        let wide = self.wider(self.ty(x));
        let Some(spare) = wide.int_width().map(|it| it.saturating_sub(self.width(x))).filter(|&it| it > 0)
        else {
            return self.magnitude(x);
        };
        let extension = self.extension();
        let extended = self.cast(extension, x, wide);
        let (high, down) = (self.shifted(Shl, extended, spare), self.about(spare.into()));
        self.binary_imm(AShr, high, down)
    }

    fn abs(&mut self, x: Value) -> Value {
        let least_is_poison = Constant::bool(self.takes_risk(30));
        let flag = self.frame.body.constant(least_is_poison);
        self.intrinsic(Intrinsic::Abs, self.ty(x), &[x, flag])
    }

    /// `min(min(x, 3), 5)`, `bitreverse(bitreverse x)`, `ctpop x == 0`, `expect(x, 0)`
    fn intrinsic_of_intrinsic(&mut self, x: Value) -> Value {
        let ty = self.ty(x);
        match self.dice.below(4) {
            0 => {
                let usual = self.dice.pick(&MIN_MAX);
                (0..2).fold(x, |x, _| {
                    let (intrinsic, bound) = (
                        if self.dice.percent(80) { usual } else { self.dice.pick(&MIN_MAX) },
                        self.constant(ty),
                    );
                    self.intrinsic(intrinsic, ty, &[x, bound])
                })
            }
            1 => (0..2).fold(x, |x, _| self.intrinsic(Intrinsic::BitReverse, ty, &[x])),
            2 if ty.is_int() => {
                let likely = self.literal(ty, 0);
                self.intrinsic(Intrinsic::Expect, ty, &[x, likely])
            }
            _ => {
                let (count, predicate) =
                    (self.intrinsic(Intrinsic::CtPop, ty, &[x]), self.dice.pick(&IntPredicate::ALL[..4]));
                self.against_zero(predicate, count)
            }
        }
    }

    /// `ptrtoint (inttoptr x)`, or a `bitcast` that changes nothing.
    fn round_trip(&mut self, x: Value) -> Value {
        let ty = self.ty(x);
        if self.dice.percent(25) {
            return self.cast(CastOp::Bitcast, x, ty);
        }
        let pointer = self.cast(CastOp::IntToPtr, x, ty.with_scalar(Type::PTR));
        let back = if self.dice.percent(75) { ty } else { self.wider(ty) };
        self.cast(CastOp::PtrToInt, pointer, back)
    }

    /// `abs(-x)`, `abs(abs x)`, `x < 0 ? -x : x`
    fn magnitude(&mut self, x: Value) -> Value {
        if self.dice.percent(15) {
            return (0..2).fold(x, |x, _| self.abs(x));
        }
        let zero = self.literal(self.ty(x), 0);
        let negated = self.binary(Sub, zero, x);
        if self.dice.percent(50) {
            return self.abs(negated);
        }
        let predicate =
            self.dice.pick(&[IntPredicate::Slt, IntPredicate::Slt, IntPredicate::Sle, IntPredicate::Sgt]);
        let condition = self.against_zero(predicate, x);
        self.select(condition, negated, x)
    }

    /// `(x * 5) << 2`
    fn scaled_twice(&mut self, x: Value) -> Value {
        let (factor, amount) = (self.dice.pick(&[3, 5, -7, 100]), self.shift_amount(self.width(x)));
        let product = self.binary_imm(Mul, x, factor);
        self.shifted(Shl, product, amount)
    }

    /// `x / 3 / 5`, `zext x / 7`, `x / -1`, an exact `x / 4 * 4`, and where nothing is run, `x / 0`
    fn special_division(&mut self, x: Value) -> Value {
        let (ty, small) = (self.ty(x), self.dice.pick(&[3, 5, 6, 7]));
        let (divisor, flags) = match self.dice.below(5) {
            0 | 1 if self.must_be_defined() => return self.binary_imm(SDiv, x, small),
            0 if self.discipline == Discipline::Wild && self.dice.percent(60) => (0, Flags::NONE),
            0 => (-1, Flags::NONE),
            1 => (bit(self.shift_amount(self.width(x))), Flags::EXACT),
            2 if self.width(x) < 64 => {
                let wide = self.cast(CastOp::ZExt, x, ty.with_scalar(Type::I64));
                return self.binary_imm(UDiv, wide, small);
            }
            _ => {
                let quotient = self.binary_imm(UDiv, x, small);
                return self.apply(UDiv, quotient, 100);
            }
        };
        let quotient = self.build().flags(flags).binary_imm(SDiv, x, divisor);
        if self.dice.percent(35) { self.binary_imm(Mul, quotient, divisor) } else { self.offer(quotient) }
    }

    /// `fptrunc (fpext a + fpext b)`, `fpext a < fpext b`, `-a * -b`, `fabs(-a)`
    fn float_identity(&mut self, _: Value) -> Value {
        let (narrow, wide) = (Type::FLOAT, Type::DOUBLE);
        let operands = [self.variable(narrow), self.operand(narrow, 20)];
        match self.dice.below(4) {
            0 => {
                let negated = self.emit(Op::FNeg, narrow, &operands[..1]);
                self.intrinsic(Intrinsic::FAbs, narrow, &[negated])
            }
            1 => {
                let ([a, b], op) =
                    (operands.map(|it| self.emit(Op::FNeg, narrow, &[it])), self.float_opcode());
                self.binary(op, a, b)
            }
            choice => {
                let ([a, b], op) =
                    (operands.map(|it| self.cast(CastOp::FpExt, it, wide)), self.float_opcode());
                if choice == 2 {
                    return self.compare_with(a, b);
                }
                let result = self.binary(op, a, b);
                self.cast(CastOp::FpTrunc, result, narrow)
            }
        }
    }

    /// Puts `x` in a pair, perhaps takes a member out and puts it back, and reads a member.
    fn through_a_pair(&mut self, x: Value) -> Value {
        let ty = Type::structure([self.ty(x); 2]);
        let mut pair = self.frame.body.constant(Constant::zero(ty));
        let [into, again, out] = [(); 3].map(|()| [self.dice.below(2) as u32]);
        pair = self.build().insert_value(pair, x, &into);
        if self.dice.percent(40) {
            let (condition, other) = (self.condition(), self.frame.body.constant(Constant::zero(ty)));
            pair = self.build().select(condition, pair, other);
            let member = self.build().extract_value(pair, &again);
            pair = self.build().insert_value(pair, member, &into);
        }
        let member = self.build().extract_value(pair, &out);
        self.offer(member)
    }
}
