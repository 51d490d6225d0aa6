//! Shapes that optimizers look for, in which operands come back. Each is left loose (any predicate,
//! a neighbouring opcode, a constant that is off by one) because near misses find the bugs.

use irhound_ir::{BinOp, CastOp, IntPredicate, Intrinsic, Op, Type, Value};

use super::constants::{bit, low_mask};
use super::integers::{DIVISIONS, LOGIC, MIN_MAX, SHIFTS};
use super::{Action, Generator};
use crate::features::Feature::*;

impl Generator<'_, '_> {
    pub(super) fn idiom(&mut self) {
        let idioms: [(u32, Action<Self, Value, Value>); 22] = [
            (8, Self::select_on_own_arms),
            (6, Self::select_on_equality),
            (9, Self::joined_compares),
            (7, Self::compare_of_operation),
            (7, Self::constant_chain),
            (6, Self::distribution),
            (6, Self::shift_pair),
            (4, Self::rotation),
            (4, Self::bit_test),
            (7, Self::widened),
            (4, Self::narrowed),
            (3, Self::clamp),
            (3, Self::overflow_check),
            (3, Self::negation),
            (3, Self::low_bit_trick),
            (3, Self::packing),
            (4, Self::truth_as_number),
            (3, Self::bit_logic),
            (3, Self::guarded_by_zero_test),
            (3, Self::nested_selects),
            (4, Self::logical_operation),
            (self.if_on(Division, 6), Self::quotient_and_remainder),
        ];
        let idiom = self.dice.weighted(&idioms);
        let ty = self.int_type();
        let x = self.variable(ty);
        idiom(self, x);
    }

    fn width(&self, x: Value) -> u32 {
        self.ty(x).int_width().unwrap_or(1)
    }

    /// Another value of the type of `x`.
    fn peer(&mut self, x: Value, percent_constant: u32) -> Value {
        let other = self.operand(self.ty(x), percent_constant);
        if other == x { self.operand(self.ty(x), 40) } else { other }
    }

    /// The usual opcode, or now and then another.
    fn roughly(&mut self, usual: BinOp) -> BinOp {
        if self.dice.percent(12) { self.binary_opcode() } else { usual }
    }

    fn about(&mut self, value: i128) -> i128 {
        value.wrapping_add(self.dice.weighted(&[(12, 0), (1, 1), (1, -1)]))
    }

    fn in_any_order(&mut self, op: BinOp, a: Value, b: Value) -> Value {
        if self.dice.percent(50) { self.binary(op, a, b) } else { self.binary(op, b, a) }
    }

    /// `x`, or one operation on it.
    fn nudged(&mut self, x: Value, percent: u32) -> Value {
        if !self.dice.percent(percent) {
            return x;
        }
        let op = self.binary_opcode();
        self.apply(op, x, 75)
    }

    fn shifted(&mut self, op: BinOp, x: Value, amount: u32) -> Value {
        self.binary_imm(op, x, amount.into())
    }

    /// `select (x < y), x, y`
    fn select_on_own_arms(&mut self, x: Value) -> Value {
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
    fn select_on_equality(&mut self, x: Value) -> Value {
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
    pub(super) fn join_conditions(&mut self, a: Value, b: Value) -> Value {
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
    fn logical_operation(&mut self, x: Value) -> Value {
        let truth = self.ty(x).with_scalar(Type::I1);
        let [first, second] = [0; 2].map(|_| {
            let known = self.existing(|ty| ty == truth).filter(|_| self.dice.percent(50));
            known.unwrap_or_else(|| self.comparison(self.ty(x)))
        });
        self.join_conditions(first, second)
    }

    /// `x > 3 && x + 1 < 9`
    fn joined_compares(&mut self, x: Value) -> Value {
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
    fn compare_of_operation(&mut self, x: Value) -> Value {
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

    /// `((x + 3) * 5) * 7`
    fn constant_chain(&mut self, mut x: Value) -> Value {
        let mut op = self.binary_opcode();
        for _ in 0..self.dice.between(2, 3) {
            x = self.apply(op, x, 90);
            op = if self.dice.percent(40) { op } else { self.binary_opcode() };
        }
        x
    }

    /// `(x * y) + (x * z)`
    fn distribution(&mut self, x: Value) -> Value {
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
    fn shift_pair(&mut self, mut x: Value) -> Value {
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
    fn rotation(&mut self, x: Value) -> Value {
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

    /// `(x & 8) == 0 ? y : y | 2`
    fn bit_test(&mut self, x: Value) -> Value {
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

    /// `trunc((zext x + zext y) >> 1)`, `zext x * zext y > 255`
    fn widened(&mut self, x: Value) -> Value {
        let (ty, width) = (self.ty(x), self.width(x));
        let (wide, extension, y) = (self.wider(ty), self.extension(), self.peer(x, 0));
        let left = self.cast(extension, x, wide);
        let extension = if self.dice.percent(20) { self.extension() } else { extension };
        let right = if self.dice.percent(25) { self.constant(wide) } else { self.cast(extension, y, wide) };
        if self.dice.percent(25) {
            return self.compare_with(left, right);
        }
        let op = if self.dice.percent(50) {
            self.dice.pick(&[BinOp::Add, BinOp::Sub, BinOp::Mul])
        } else {
            self.binary_opcode()
        };
        let result = self.binary(op, left, right);
        let result = match self.dice.below(5) {
            0 => {
                let limit = self.dice.pick(&[low_mask(width), low_mask(width - 1)]);
                let limit = self.about(limit);
                let limit = self.literal(wide, limit);
                return self.compare_with(result, limit);
            }
            1 => self.clamp_to(result, width),
            2 | 3 => {
                let (op, amount) = (self.dice.pick(&SHIFTS[1..]), self.dice.pick(&[1, width, width - 1]));
                self.shifted(op, result, amount)
            }
            _ => result,
        };
        self.cast(CastOp::Trunc, result, ty)
    }

    /// `sext(trunc x op c)`
    fn narrowed(&mut self, x: Value) -> Value {
        let ty = self.ty(x);
        let narrow = self.narrower(ty);
        if narrow == ty {
            return x;
        }
        let x = self.nudged(x, 40);
        let low = self.cast(CastOp::Trunc, x, narrow);
        let low = if self.sometimes(Freeze, 40) {
            self.emit(Op::Freeze, narrow, &[low])
        } else {
            self.nudged(low, 50)
        };
        let extension = self.extension();
        let back = self.cast(extension, low, ty);
        if self.dice.percent(25) { self.compare_with(back, x) } else { back }
    }

    fn clamp(&mut self, x: Value) -> Value {
        let narrow = self.narrower(self.ty(x));
        let clamped = self.clamp_to(x, narrow.int_width().unwrap_or(1));
        if self.dice.percent(50) { self.convert(clamped, narrow) } else { clamped }
    }

    /// Limits `x` to about the range of an integer of `bits` bits.
    pub(super) fn clamp_to(&mut self, x: Value, bits: u32) -> Value {
        let ty = self.ty(x);
        let (low, high) = if self.dice.percent(60) {
            (!low_mask(bits - 1), low_mask(bits - 1))
        } else {
            (0, low_mask(bits))
        };
        let mut limits =
            [(Intrinsic::SMax, IntPredicate::Sgt, low), (Intrinsic::SMin, IntPredicate::Slt, high)];
        limits.rotate_left(self.dice.below(2));
        limits.into_iter().fold(x, |x, (intrinsic, predicate, limit)| {
            let limit = self.about(limit);
            let limit = self.literal(ty, limit);
            if self.dice.percent(65) {
                let intrinsic = if self.dice.percent(15) { self.dice.pick(&MIN_MAX) } else { intrinsic };
                return self.intrinsic(intrinsic, ty, &[x, limit]);
            }
            let within = self.emit(Op::ICmp(predicate), ty.with_scalar(Type::I1), &[x, limit]);
            self.emit(Op::Select, ty, &[within, x, limit])
        })
    }

    /// `x + y < x ? -1 : x + y`
    fn overflow_check(&mut self, x: Value) -> Value {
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

    /// `x < 0 ? -x : x`, `(x ^ sign) - sign`, `y + -x`
    fn negation(&mut self, x: Value) -> Value {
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
    fn low_bit_trick(&mut self, x: Value) -> Value {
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

    /// `zext x << 8 | zext y`, perhaps seen as a vector.
    fn packing(&mut self, x: Value) -> Value {
        let (ty, width) = (self.ty(x), self.width(x));
        let parts = self.dice.pick(&[2, 2, 4]);
        if width * parts > 128 {
            return x;
        }
        let wide = ty.with_scalar(Type::Int(width * parts));
        let mut packed = self.cast(CastOp::ZExt, x, wide);
        for _ in 0..self.dice.between(1, 2) {
            let (places, y) = (self.dice.between(1, parts as usize - 1) as u32, self.peer(x, 40));
            let high = self.shifted(BinOp::Shl, packed, width * places);
            let low = if y.is_const() {
                self.literal(wide, low_mask(width) / 3)
            } else {
                self.cast(CastOp::ZExt, y, wide)
            };
            let op = self.roughly(BinOp::Or);
            packed = self.in_any_order(op, high, low);
        }
        let lanes = Type::vector(ty.scalar(), ty.lanes() * parts);
        if self.sometimes(Vectors, 70) && lanes.lanes() <= 16 {
            self.reinterpret(packed, lanes)
        } else {
            packed
        }
    }

    /// `y + zext(x < 3)`
    fn truth_as_number(&mut self, x: Value) -> Value {
        let number = |g: &mut Self| {
            let truth = g.compare(x);
            g.convert_lanes(truth, g.ty(x))
        };
        let first = number(self);
        let second = if self.dice.percent(35) { number(self) } else { self.operand(self.ty(x), 25) };
        let op = self.binary_opcode();
        self.in_any_order(op, first, second)
    }

    /// `(x & y) | (~x & z)`
    fn bit_logic(&mut self, x: Value) -> Value {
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

    /// `x == 0 ? 32 : cttz(x)`: a select that hides poison.
    fn guarded_by_zero_test(&mut self, x: Value) -> Value {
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
    fn nested_selects(&mut self, x: Value) -> Value {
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

    /// `x - x / y * y`, `x % y == 0`
    fn quotient_and_remainder(&mut self, x: Value) -> Value {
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
