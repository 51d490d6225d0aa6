//! What irhound asks of the system: files, processes, signals and workers.

pub(crate) mod error;
pub(crate) mod files;
pub(crate) mod interrupt;
pub(crate) mod markdown;
pub(crate) mod panics;
pub(crate) mod process;
pub(crate) mod worker;
