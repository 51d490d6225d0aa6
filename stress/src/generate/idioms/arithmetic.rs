//! Idioms of arithmetic and bits.

use irhound_ir::{BinOp, Intrinsic, Value};

use crate::generate::Generator;
use crate::generate::constants::low_mask;
use crate::generate::integers::{DIVISIONS, LOGIC, MIN_MAX, SHIFTS};

impl Generator<'_, '_> {
    /// `((x + 3) * 5) * 7`
    pub(super) fn constant_chain(&mut self, mut x: Value) -> Value {
        let mut op = self.binary_opcode();
        for _ in 0..self.dice.between(2, 3) {
            x = self.apply(op, x, 90);
            op = if self.dice.percent(40) { op } else { self.binary_opcode() };
        }
        x
    }

    /// `(x * y) + (x * z)`
    pub(super) fn distribution(&mut self, x: Value) -> Value {
        let (inner, outer) = (self.binary_opcode(), self.binary_opcode());
        let (y, z) = (self.peer(x, 40), self.peer(x, 40));
        let again = self.roughly(inner);
        let (left, right) = match self.dice.below(3) {
            0 => (self.binary(inner, x, y), self.binary(again, x, z)),
            1 => (self.binary(inner, x, y), self.binary(again, z, y)),
            _ => (self.binary(inner, x, y), self.dice.pick(&[x, y])),
        };
        if self.dice.percent(15) {
            let intrinsic = self.dice.pick(&MIN_MAX);
            return self.intrinsic(intrinsic, self.ty(x), &[left, right]);
        }
        self.in_any_order(outer, left, right)
    }

    /// `(x << 3) >> 5`, `(x & 15) >> 4`, `(x >> 4) & 15`
    pub(super) fn shift_pair(&mut self, mut x: Value) -> Value {
        for _ in 0..self.dice.between(2, 3) {
            let amount = self.shift_amount(self.width(x));
            x = match self.dice.below(4) {
                0 => self.binary_imm(BinOp::And, x, low_mask(amount)),
                _ => {
                    let op = self.dice.pick(&SHIFTS);
                    self.shifted(op, x, amount)
                }
            };
        }
        x
    }

    /// `x << n | y >> (width - n)`, or two funnel shifts.
    pub(super) fn rotation(&mut self, x: Value) -> Value {
        let (ty, width) = (self.ty(x), self.width(x));
        let other = self.peer(x, 0);
        let y = self.dice.weighted(&[(3, x), (1, other)]);
        if self.dice.percent(30) {
            return (0..2).fold(x, |x, _| {
                let (intrinsic, amount) =
                    (self.dice.pick(&[Intrinsic::FShl, Intrinsic::FShr]), self.operand(ty, 80));
                self.intrinsic(intrinsic, ty, &[x, x, amount])
            });
        }
        let (up, down) = if self.dice.percent(65) {
            let amount = self.shift_amount(width);
            let rest = self.dice.weighted(&[(3, width - amount), (1, amount)]);
            (self.literal(ty, amount.into()), self.literal(ty, rest.into()))
        } else {
            let (amount, whole) = (self.peer(x, 0), self.dice.pick(&[width, width, 0]));
            let whole = self.literal(ty, whole.into());
            (amount, self.binary(BinOp::Sub, whole, amount))
        };
        let (high, low) = (self.binary(BinOp::Shl, x, up), self.binary(BinOp::LShr, y, down));
        let op = self.dice.pick(&[BinOp::Or, BinOp::Or, BinOp::Add, BinOp::Xor]);
        self.in_any_order(op, high, low)
    }

    /// `x < 0 ? -x : x`, `(x ^ sign) - sign`, `y + -x`
    pub(super) fn negation(&mut self, x: Value) -> Value {
        let zero = self.literal(self.ty(x), 0);
        if self.dice.percent(30) {
            let sign = self.shifted(BinOp::AShr, x, self.width(x) - 1);
            let (first, second) = (self.roughly(BinOp::Xor), self.roughly(BinOp::Sub));
            let flipped = self.binary(first, x, sign);
            return self.binary(second, flipped, sign);
        }
        let negated = self.binary(BinOp::Sub, zero, x);
        if self.dice.percent(50) {
            let (op, y) = (self.binary_opcode(), self.peer(x, 20));
            return self.in_any_order(op, negated, y);
        }
        let limit = self.about(0);
        let limit = self.literal(self.ty(x), limit);
        let condition = self.compare_with(x, limit);
        self.select(condition, negated, x)
    }

    /// `x & (x - 1)`, `x & -x`, `x & ((1 << y) - 1)`
    pub(super) fn low_bit_trick(&mut self, x: Value) -> Value {
        let ty = self.ty(x);
        let other = match self.dice.below(3) {
            0 => self.binary_imm(BinOp::Add, x, -1),
            1 => {
                let zero = self.literal(ty, 0);
                self.binary(BinOp::Sub, zero, x)
            }
            _ => {
                let (base, op, y) =
                    (self.dice.pick(&[1, 1, -1]), self.dice.pick(&SHIFTS[..2]), self.peer(x, 0));
                let base = self.literal(ty, base);
                let power = self.binary(op, base, y);
                if self.dice.percent(50) { self.binary_imm(BinOp::Add, power, -1) } else { power }
            }
        };
        let op = if self.dice.percent(65) { self.dice.pick(&LOGIC) } else { self.binary_opcode() };
        let result = self.binary(op, x, other);
        if self.dice.percent(40) { self.compare(result) } else { result }
    }

    /// `(x & y) | (~x & z)`
    pub(super) fn bit_logic(&mut self, x: Value) -> Value {
        let mut terms = vec![x, self.peer(x, 15), self.peer(x, 30)];
        for _ in 0..self.dice.between(2, 4) {
            let (op, left, right) =
                (self.dice.pick(&LOGIC), self.dice.pick(&terms), self.dice.pick(&terms[1..]));
            let (op, left) = (
                self.roughly(op),
                if self.dice.percent(30) { self.binary_imm(BinOp::Xor, left, -1) } else { left },
            );
            let term = self.binary(op, left, right);
            terms.extend([term, term]);
        }
        terms[terms.len() - 1]
    }

    /// `x - x / y * y`, `x % y == 0`
    pub(super) fn quotient_and_remainder(&mut self, x: Value) -> Value {
        let (op, y) = (self.dice.pick(&DIVISIONS), self.peer(x, 65));
        let dividend = if self.dice.percent(30) { self.apply(BinOp::Mul, x, 70) } else { x };
        let result = self.binary(op, dividend, y);
        if self.dice.percent(40) {
            return self.compare(result);
        }
        let (scale, combine) = (self.roughly(BinOp::Mul), self.dice.pick(&[BinOp::Sub, BinOp::Add]));
        let product = self.binary(scale, result, y);
        let rest = if self.dice.percent(50) { x } else { self.quotient_or_remainder(x, y) };
        self.binary(combine, rest, product)
    }

    fn quotient_or_remainder(&mut self, x: Value, y: Value) -> Value {
        let op = self.dice.pick(&DIVISIONS);
        self.binary(op, x, y)
    }
}
