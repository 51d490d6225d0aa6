//! Edits that several passes make.

pub(super) mod cfg;
pub(super) mod expression;
pub(super) mod memory;
pub(super) mod ssa;
