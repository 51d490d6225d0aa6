//! Idioms that change the width of integers.

use irhound_ir::{BinOp, CastOp, IntPredicate, Intrinsic, Op, Type, Value};

use crate::features::Feature::*;
use crate::generate::Generator;
use crate::generate::constants::low_mask;
use crate::generate::integers::{MIN_MAX, SHIFTS};

impl Generator<'_, '_> {
    /// `trunc((zext x + zext y) >> 1)`, `zext x * zext y > 255`
    pub(super) fn widened(&mut self, x: Value) -> Value {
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
    pub(super) fn narrowed(&mut self, x: Value) -> Value {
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

    pub(super) fn clamp(&mut self, x: Value) -> Value {
        let narrow = self.narrower(self.ty(x));
        let clamped = self.clamp_to(x, narrow.int_width().unwrap_or(1));
        if self.dice.percent(50) { self.convert(clamped, narrow) } else { clamped }
    }

    /// Limits `x` to about the range of an integer of `bits` bits.
    pub(in crate::generate) fn clamp_to(&mut self, x: Value, bits: u32) -> Value {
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

    /// `zext x << 8 | zext y`, perhaps seen as a vector.
    pub(super) fn packing(&mut self, x: Value) -> Value {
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
}
