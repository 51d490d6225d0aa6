//! What is kept from one run to the next.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use super::State;
use crate::decode::Callee;
use crate::loaded::{Loaded, MOST_UNDECLARED};

/// What a program keeps for one [`Mode`](crate::loaded::Mode).
pub(crate) struct DecodedModule<'m> {
    /// By global, and then by object of the C++ library; filled when it is first called.
    pub callees: Vec<OnceLock<Box<Callee<'m>>>>,
    /// The state that the last run has left, reset and ready.
    idle: Mutex<Option<Box<State>>>,
    /// Of all the runs that have ended.
    work: AtomicU64,
}

impl<'m> DecodedModule<'m> {
    pub fn new(program: &Loaded<'m>) -> DecodedModule<'m> {
        let count =
            program.module.global_capacity() + if program.survey.uses_cxx { MOST_UNDECLARED } else { 0 };
        DecodedModule {
            callees: (0..count).map(|_| OnceLock::new()).collect(),
            idle: Mutex::default(),
            work: AtomicU64::new(0),
        }
    }

    pub fn add_work(&self, work: u64) {
        self.work.fetch_add(work, Ordering::Relaxed);
    }

    pub fn work(&self) -> u64 {
        self.work.load(Ordering::Relaxed)
    }

    pub fn idle_state(&self) -> MutexGuard<'_, Option<Box<State>>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
