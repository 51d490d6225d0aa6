//! Edits that several passes make.

pub(super) mod cfg;
pub(super) mod ssa;
