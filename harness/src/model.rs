//! The data that all layers speak of. Nothing here runs a compiler or a program.

pub(crate) mod activity;
pub(crate) mod annotation;
pub(crate) mod blame;
pub(crate) mod case;
pub(crate) mod catalogue;
pub(crate) mod diff;
pub(crate) mod exercise;
pub(crate) mod intrinsics;
pub(crate) mod kind;
pub(crate) mod lit;
pub(crate) mod machines;
pub(crate) mod pass_list;
pub(crate) mod point;
pub(crate) mod rank;
pub(crate) mod recipe;
pub(crate) mod selector;
pub(crate) mod target;
pub(crate) mod tuning;
pub(crate) mod verdict;
