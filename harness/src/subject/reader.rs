//! irhound's own reader of IR, as a subject.

use super::Isolation;
use crate::model::verdict::Failure;
use crate::sys::error::Result;
use crate::sys::process::Limits;
use crate::sys::worker::{self, Service, Worker};
use crate::sys::{panics, watchdog};

/// Checks that no text or bitcode panics the reader or the writer of bitcode, and that what the reader accepts
/// prints as text that reads back the same.
///
/// # Panics
/// If any of that fails.
pub fn fuzz_reader(bytes: &[u8]) {
    let module = match irhound_ir::parse(bytes) {
        Ok(module) => module,
        Err(error) => return assert!(!error.render("input").is_empty()),
    };
    let printed = module.to_string();
    match irhound_ir::parse(&printed) {
        Ok(again) => assert!(again.to_string() == printed, "this IR:\n{printed}\nprints again as:\n{again}"),
        Err(error) => panic!("this IR:\n{printed}\ncan't be read again: {error}"),
    }
    drop(module.to_bitcode().map(irhound_ir::parse));
}

fn failure_here(bytes: &[u8]) -> Option<Failure> {
    panics::catch(|| fuzz_reader(bytes)).err().map(Failure::of_panic)
}

struct Reading;

impl Service for Reading {
    const NAME: &str = "reading";
    type Request = Vec<u8>;
    type Progress = ();
    type Answer = Option<Failure>;
}

/// In a worker for reading, this never returns.
pub(crate) fn serve_if_asked() {
    worker::serve_if_asked::<Reading>(|bytes, _| Ok(failure_here(&bytes)));
}

pub(crate) struct HostedReader {
    isolation: Isolation,
    worker: Worker<Reading>,
}

impl HostedReader {
    pub fn new(isolation: Isolation) -> HostedReader {
        HostedReader { isolation, worker: Worker::default() }
    }

    /// How [`fuzz_reader`] fails on these bytes, if it does.
    pub fn failure(&mut self, bytes: Vec<u8>, limits: Limits) -> Result<Option<Failure>> {
        Ok(match self.isolation {
            Isolation::None => failure_here(&bytes),
            Isolation::Thread => watchdog::run(limits, move || failure_here(&bytes))?
                .unwrap_or_else(|| Some(Failure::timeout(limits))),
            Isolation::Worker => match self.worker.ask(&bytes, limits)? {
                Ok(failure) => failure,
                Err(lost) => Some(Failure::of_lost_worker(lost.cause, limits)),
            },
        })
    }
}
