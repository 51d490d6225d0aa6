//! What `-v` shows.

use std::io::Write;

use super::files::printable;

/// Sends the log to standard error, unless a program that embeds irhound has a logger of its own.
pub(crate) fn to_standard_error() {
    _ = env_logger::Builder::new()
        .filter_module("irhound", log::LevelFilter::Debug)
        .format(|output, record| writeln!(output, "irhound: {}", printable(record.args())))
        .try_init();
}

pub(crate) fn is_on() -> bool {
    log::log_enabled!(log::Level::Debug)
}
