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
use crate::codegen::machine::{Patterns, Reg, Selector};

pub const PATTERNS: Patterns<AArch64> = Patterns {
    alias,
    materialize: |selector, op, ty, dst| selector.materialize(op, ty, dst),
    test: |selector, condition| selector.branch_test(condition),
    transfer: |selector, transfer, address| selector.select_transfer(transfer, address),
    comparison: |selector, value| selector.select_boolean(value),
    choice: |selector, value| selector.select_choice(value),
    int: |selector, value| selector.select_int(value),
    float: |selector, value| selector.select_float(value),
    vector: |selector, value| selector.select_vector(value),
};

fn size(ty: Ty) -> Size {
    if ty.bits() == 32 { Size::W } else { Size::X }
}

/// Truncation is free, and so are the float in lane 0 and zero extension after an instruction that writes a word.
fn alias(lir: &lir::Function, value: V) -> Option<V> {
    let source = *lir[value].args.first()?;
    let clears_top = || match lir[source].op {
        Op::Load(access, _) => !access.is_signed(),
        op => !matches!(op, Op::Param | Op::Result(_) | Op::Call(_) | Op::Narrow),
    };
    let is_same = match lir[value].op {
        Op::Narrow => true,
        Op::Widen(Signedness::Unsigned) => clears_top(),
        Op::Extract(element) => element.index() == 0 && !lir[value].ty.is_int(),
        _ => false,
    };
    is_same.then_some(source)
}

impl Selector<'_, AArch64> {
    /// For the operands in which register 31 reads as zero.
    fn reg_or_zero(&mut self, value: V) -> Reg {
        if self.lir[value].ty.is_int() && self.lir.constant(value) == Some(0) { ZR } else { self.reg(value) }
    }
}
