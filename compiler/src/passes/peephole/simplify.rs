//! Rules whose result is a constant or a value that exists already.

mod branch;
mod choice;
mod float;
mod general;
mod integer;
mod vector;

pub(super) use integer::picks_first;

pub(super) const TABLES: &[&[super::Row]] =
    &[general::RULES, integer::RULES, choice::RULES, AFTER_BRANCH, float::RULES, vector::RULES];

/// These can begin to apply though an instruction and its operands are as they were.
pub(super) const AFTER_BRANCH: &[super::Row] = branch::RULES;
