//! The reference compiler that irhound tests: an optimizer for LLVM IR, and ARM back ends.
//!
//! [`pipeline`] names and runs passes, yours included; [`analysis`] is what they can ask about a function.
//! [`link`] joins modules, and [`codegen`] makes machine code of one.
//!
//! `docs/stability.md` says which of these items are promised to later versions.

#![warn(missing_docs)]

pub mod analysis;
pub mod codegen;
pub mod link;
pub mod pipeline;

mod apint;
mod debug_info;
mod fold;
mod passes;
