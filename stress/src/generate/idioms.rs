//! Shapes that optimizers look for, in which operands come back. Each is left loose (any predicate,
//! a neighbouring opcode, a constant that is off by one) because near misses find the bugs.

mod arithmetic;
mod conditions;
mod textbook;
mod widths;

use irhound_ir::{BinOp, Value};

use super::{Action, Generator};
use crate::features::Feature::*;

impl Generator<'_, '_> {
    pub(super) fn idiom(&mut self) {
        let idioms: [(u32, Action<Self, Value, Value>); 23] = [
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
            (22, Self::textbook_identity),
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
}
