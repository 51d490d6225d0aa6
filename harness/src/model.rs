//! The data that all layers speak of. Nothing here runs a compiler or a program.

pub(crate) mod activity;
pub(crate) mod case;
pub(crate) mod diff;
pub(crate) mod pass_list;
pub(crate) mod recipe;
pub(crate) mod target;
pub(crate) mod verdict;
