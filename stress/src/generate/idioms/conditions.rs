//! Idioms of compares and selects.

use irhound_ir::{BinOp, IntPredicate, Op, Type, Value};

use crate::generate::Generator;
use crate::generate::constants::bit;
use crate::generate::integers::LOGIC;

impl Generator<'_, '_> {
    /// `select (x < y), x, y`
    pub(super) fn select_on_own_arms(&mut self, x: Value) -> Value {
        let y = self.peer(x, 45);
        let condition = self.compare_with(x, y);
        let first = self.nudged(x, 35);
        let second = match self.dice.below(6) {
            0 => self.constant(self.ty(x)),
            1 => self.in_any_order(BinOp::Sub, x, y),
            2 => self.nudged(x, 100),
            _ => y,
        };
        self.select(condition, first, second)
    }

    /// `select (x op y == z), f(x, y), g(x, y)`: within one arm, something is known.
    pub(super) fn select_on_equality(&mut self, x: Value) -> Value {
        let y = self.peer(x, 25);
        let combine = |g: &mut Self| {
            let op = if g.dice.percent(50) { g.dice.pick(&LOGIC) } else { g.binary_opcode() };
            let combined = g.in_any_order(op, x, y);
            g.dice.weighted(&[(5, combined), (1, x)])
        };
        let (left, right) = if self.dice.percent(50) { (x, y) } else { (combine(self), self.peer(x, 60)) };
        let predicate = self.dice.pick(&[IntPredicate::Eq, IntPredicate::Ne]);
        let condition = self.emit(Op::ICmp(predicate), self.ty(x).with_scalar(Type::I1), &[left, right]);
        let (first, second) = (combine(self), combine(self));
        let second = self.nudged(second, 25);
        self.select(condition, first, second)
    }

    /// `a && b`, `a || b` or `a ^ b`, bitwise or as a select.
    pub(in crate::generate) fn join_conditions(&mut self, a: Value, b: Value) -> Value {
        let ty = self.ty(a);
        match self.dice.below(4) {
            0 => {
                let no = self.literal(ty, 0);
                self.emit(Op::Select, ty, &[a, b, no])
            }
            1 => {
                let yes = self.literal(ty, 1);
                self.emit(Op::Select, ty, &[a, yes, b])
            }
            _ => {
                let op = self.dice.pick(&[BinOp::And, BinOp::And, BinOp::Or, BinOp::Or, BinOp::Xor]);
                self.binary(op, a, b)
            }
        }
    }

    /// `a && b`, where either may be a condition that is already there.
    pub(super) fn logical_operation(&mut self, x: Value) -> Value {
        let truth = self.ty(x).with_scalar(Type::I1);
        let [first, second] = [0; 2].map(|_| {
            let known = self.existing(|ty| ty == truth).filter(|_| self.dice.percent(50));
            known.unwrap_or_else(|| self.comparison(self.ty(x)))
        });
        self.join_conditions(first, second)
    }

    /// `x > 3 && x + 1 < 9`
    pub(super) fn joined_compares(&mut self, x: Value) -> Value {
        let y = self.peer(x, 65);
        let left = self.nudged(x, 25);
        let first = self.compare_with(left, y);
        let other = self.peer(x, 0);
        let subject = self.dice.weighted(&[(4, x), (1, other)]);
        let left = self.nudged(subject, 35);
        let second = if self.dice.percent(35) { self.compare_with(left, y) } else { self.compare(left) };
        self.join_conditions(first, second)
    }

    /// `(x op c) < x`, `(x op y) == (z op y)`, `ctpop(x) < 2`
    pub(super) fn compare_of_operation(&mut self, x: Value) -> Value {
        let (op, y) = (self.binary_opcode(), self.peer(x, 55));
        let left = match self.dice.below(5) {
            0 => self.integer_intrinsic(self.ty(x)),
            1 => self.binary(op, y, x),
            _ => self.binary(op, x, y),
        };
        match self.dice.below(5) {
            0 if self.ty(left) == self.ty(x) => self.compare_with(left, x),
            1 if self.ty(left) == self.ty(x) => {
                let z = self.peer(x, 0);
                let right = self.binary(op, z, y);
                self.compare_with(left, right)
            }
            _ => self.compare(left),
        }
    }

    /// `(x & 8) == 0 ? y : y | 2`
    pub(super) fn bit_test(&mut self, x: Value) -> Value {
        let (ty, width) = (self.ty(x), self.width(x));
        let mask = if self.dice.percent(70) { bit(self.shift_amount(width)) } else { self.integer(width) };
        let masked = self.binary_imm(BinOp::And, x, mask);
        let expected = self.dice.pick(&[0, 0, mask]);
        let (expected, predicate) = (self.literal(ty, expected), self.dice.pick(&IntPredicate::ALL[..2]));
        let condition = self.emit(Op::ICmp(predicate), ty.with_scalar(Type::I1), &[masked, expected]);
        let (y, op, other_bit) = (self.operand(ty, 30), self.binary_opcode(), bit(self.shift_amount(width)));
        let changed = self.binary_imm(op, y, other_bit);
        self.select(condition, y, changed)
    }

    /// `x + y < x ? -1 : x + y`
    pub(super) fn overflow_check(&mut self, x: Value) -> Value {
        let (op, y) = (self.dice.pick(&[BinOp::Add, BinOp::Sub, BinOp::Mul]), self.peer(x, 30));
        let result = self.binary(op, x, y);
        let left = if op == BinOp::Mul {
            self.binary(BinOp::UDiv, result, y)
        } else {
            self.dice.pick(&[result, result, y])
        };
        let overflowed = self.compare_with(left, x);
        let top = bit(self.width(x) - 1);
        let limit = self.dice.pick(&[-1, 0, top, top.wrapping_sub(1)]);
        let limit = self.literal(self.ty(x), limit);
        self.select(overflowed, limit, result)
    }

    /// `y + zext(x < 3)`
    pub(super) fn truth_as_number(&mut self, x: Value) -> Value {
        let number = |g: &mut Self| {
            let truth = g.compare(x);
            g.convert_lanes(truth, g.ty(x))
        };
        let first = number(self);
        let second = if self.dice.percent(35) { number(self) } else { self.operand(self.ty(x), 25) };
        let op = self.binary_opcode();
        self.in_any_order(op, first, second)
    }

    /// `x == 0 ? 32 : cttz(x)`: a select that hides poison.
    pub(super) fn guarded_by_zero_test(&mut self, x: Value) -> Value {
        let (ty, width) = (self.ty(x), self.width(x));
        let result = if self.dice.percent(60) { self.integer_intrinsic(ty) } else { self.nudged(x, 100) };
        let (special, predicate) = (self.about(0), self.dice.pick(&IntPredicate::ALL[..2]));
        let special = self.literal(ty, special);
        let condition = self.emit(Op::ICmp(predicate), ty.with_scalar(Type::I1), &[x, special]);
        let fallback = self.dice.pick(&[0, width.into(), i128::from(width) - 1, -1]);
        let fallback = self.literal(self.ty(result), fallback);
        self.select(condition, fallback, result)
    }

    /// `x < y ? -1 : (x > y ? 1 : 0)`, or an operation on two selects.
    pub(super) fn nested_selects(&mut self, x: Value) -> Value {
        let (ty, y) = (self.ty(x), self.peer(x, 35));
        let first = self.compare_with(x, y);
        let second = if self.dice.percent(35) { first } else { self.compare_with(x, y) };
        let arms = [0; 3].map(|_| self.operand(ty, 60));
        let inner = self.select(first, arms[0], arms[1]);
        if self.dice.percent(60) {
            return self.select(second, inner, arms[2]);
        }
        let (other, op) = (self.select(second, arms[2], x), self.binary_opcode());
        self.binary(op, inner, other)
    }
}
