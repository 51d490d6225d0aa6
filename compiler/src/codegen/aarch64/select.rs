//! Instruction selection for AArch64.

mod condition;
mod float;
mod int;
mod memory;
mod vector;

pub use vector::has_vector_op;

use super::AArch64;
use super::inst::{Size, ZR};
use crate::apint::Signedness;
use crate::codegen::lir::{self, Op, Ty, V};
use crate::codegen::machine::{Direction, Reg, Selector};

fn size(ty: Ty) -> Size {
    if ty.bits() == 32 { Size::W } else { Size::X }
}

/// Truncation is free. So is zero extension after any instruction that writes a word.
pub fn alias(lir: &lir::Function, value: V) -> Option<V> {
    let source = *lir[value].args.first()?;
    let clears_top = || match lir[source].op {
        Op::Load(access, _) => !access.is_signed(),
        op => !matches!(op, Op::Param | Op::Result(_) | Op::Call(_) | Op::Narrow),
    };
    (lir[value].op == Op::Narrow || lir[value].op == Op::Widen(Signedness::Unsigned) && clears_top())
        .then_some(source)
}

impl Selector<'_, AArch64> {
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

    /// For the operands in which register 31 reads as zero.
    fn reg_or_zero(&mut self, value: V) -> Reg {
        if self.lir[value].ty.is_int() && self.lir.constant(value) == Some(0) { ZR } else { self.reg(value) }
    }
}
