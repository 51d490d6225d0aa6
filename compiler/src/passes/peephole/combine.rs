//! Rules that may build new instructions.

mod arithmetic;
mod bytes;
mod cast;
mod choice;
mod compare;
mod float;
mod infer;
mod logic;
mod memory;
mod shift;
mod vector;

/// Inference comes last: it is the most costly, and wasted on an instruction that is about to go.
pub(super) const TABLES: &[&[super::Row]] = &[
    arithmetic::RULES,
    bytes::RULES,
    shift::RULES,
    logic::RULES,
    compare::RULES,
    cast::RULES,
    choice::RULES,
    float::RULES,
    vector::RULES,
    memory::RULES,
    infer::RULES,
];
