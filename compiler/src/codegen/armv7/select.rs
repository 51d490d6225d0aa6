//! Instruction selection for ARMv7.

mod condition;
mod float;
mod int;
mod memory;
mod vector;

pub use vector::has_vector_op;

use super::ArmV7;
use crate::codegen::lir::Op;
use crate::codegen::machine::{Half, Patterns};

pub const PATTERNS: Patterns<ArmV7> = Patterns {
    alias: |lir, value| lir.operands(value, Op::SingleOf(Half::Low)).map(|[double]| double),
    materialize: |selector, op, ty, dst| selector.materialize(op, ty, dst),
    test: |selector, condition| selector.flags(condition),
    transfer: |selector, transfer, address| selector.select_transfer(transfer, address),
    comparison: |selector, value| selector.select_boolean(value),
    choice: |selector, value| selector.select_choice(value),
    int: |selector, value| selector.select_int(value),
    float: |selector, value| selector.select_float(value),
    vector: |selector, value| selector.select_vector(value),
};
