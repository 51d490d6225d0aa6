//! Checking and hunting from Rust: the commands' options and results, as types that can grow.

pub(crate) mod check;
pub(crate) mod fuzz;
pub(crate) mod hunt;
pub(crate) mod request;
mod subject;

pub use check::{Checked, compare};
pub use hunt::{Finding, HuntOptions, Hunted};
pub use subject::SubjectOptions;

/// Why irhound couldn't do its work: bad IR or options, a command that doesn't run, a file that can't be
/// written. A fault of the compiler under test is never an error, but a [`Verdict`](crate::Verdict).
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(crate::sys::error::Error);
