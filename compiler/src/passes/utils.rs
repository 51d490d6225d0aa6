//! Edits that several passes make.

pub(super) mod calls;
pub(super) mod cfg;
pub(super) mod copy;
pub(super) mod expression;
pub(super) mod loops;
pub(super) mod memory;
pub(super) mod ssa;
