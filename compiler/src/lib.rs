//! The reference compiler that irhound tests: an optimizer for LLVM IR, and ARM back ends.
//!
//! [`pipeline`] names and runs passes, yours included; [`analysis`] is what they can ask about a function.
//! [`link`] joins modules, [`profile`] tells passes what is hot, and [`codegen`] makes machine code.
//!
//! `docs/stability.md` says which of these items are promised to later versions.

#![warn(missing_docs)]

pub mod analysis;
pub mod codegen;
pub mod link;
pub mod pipeline;
pub mod profile;

mod apint;
mod debug_info;
mod fold;
mod passes;

#[doc(hidden)]
pub use debug_info::synthetic::{Detail, describe_module};
