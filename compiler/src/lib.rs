//! The reference compiler that irhound tests: an optimizer for LLVM IR, and ARM back ends.
//!
//! [`pipeline`] names and runs passes, yours included; [`analysis`] is what they can ask about a function.
//! [`link`] joins modules, and [`codegen`] makes machine code of one.
//!
//! What this documentation shows is promised to later versions. Items that it hides serve irhound's own crates,
//! and may change in any release.

#![warn(missing_docs)]

pub mod analysis;
pub mod codegen;
pub mod link;
pub mod pipeline;

mod apint;
mod debug_info;
mod fold;
mod passes;
