//! Rules whose result is a constant or a value that exists already.

mod choice;
mod float;
mod general;
mod integer;
mod vector;

pub(super) use integer::picks_first;

pub(super) const TABLES: &[&[super::Row]] =
    &[general::RULES, integer::RULES, choice::RULES, float::RULES, vector::RULES];
