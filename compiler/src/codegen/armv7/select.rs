//! Instruction selection for ARMv7.

mod condition;
mod float;
mod int;
mod memory;
mod vector;

pub use vector::has_vector_op;

use super::ArmV7;
use crate::codegen::lir::{Op, V};
use crate::codegen::machine::{Direction, Selector};

impl Selector<'_, ArmV7> {
    pub(super) fn select(&mut self, value: V) {
        match self.lir[value].op {
            Op::Load(access, volatility) => self.select_transfer(Direction::Load, access, volatility, value),
            Op::Store(access, volatility) => {
                self.select_transfer(Direction::Store, access, volatility, value)
            }
            Op::Compare(_) | Op::FloatCompare(_) => self.select_boolean(value),
            Op::Select => self.select_choice(value),
            _ => self
                .select_int(value)
                .or_else(|| self.select_float(value))
                .or_else(|| self.select_vector(value))
                .unwrap_or_else(|| unreachable!("legalization left {:?}", self.lir[value])),
        }
    }
}
