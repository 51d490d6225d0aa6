//! Edits that several passes make.

pub(super) mod calls;
pub(crate) mod cfg;
pub(super) mod copy;
pub(super) mod expression;
pub(super) mod iteration;
pub(super) mod lanes;
pub(crate) mod loops;
pub(super) mod main_loop;
pub(super) mod memory;
pub(super) mod ssa;
