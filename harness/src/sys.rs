//! What irhound asks of the system: files, processes, signals and workers.

pub(crate) mod addresses;
pub(crate) mod error;
pub(crate) mod files;
pub(crate) mod interrupt;
pub(crate) mod logging;
pub(crate) mod markdown;
pub(crate) mod panics;
pub(crate) mod parallel;
pub(crate) mod process;
pub(crate) mod progress;
pub(crate) mod shared_file;
pub(crate) mod shell;
pub(crate) mod watchdog;
pub(crate) mod worker;
