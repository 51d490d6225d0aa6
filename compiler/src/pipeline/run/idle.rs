//! Spares a built-in pass a function on which it did nothing, as long as nothing has changed since.

use irhound_ir::GlobalId;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::pipeline::Pass;
use crate::pipeline::tree::Invocation;

/// By function: the passes that have nothing to do there.
#[derive(Default)]
pub(super) struct Idle(FxHashMap<GlobalId, SmallVec<[*const Pass; 16]>>);

impl Idle {
    /// A user's pass may count or print, and parameters would have to be compared.
    fn key(Invocation { pass, parameters }: &Invocation) -> Option<*const Pass> {
        (pass.is_builtin && !pass.required && parameters.is_empty()).then_some(&raw const **pass)
    }

    pub fn holds(&self, function: GlobalId, invocation: &Invocation) -> bool {
        Self::key(invocation)
            .is_some_and(|pass| self.0.get(&function).is_some_and(|passes| passes.contains(&pass)))
    }

    pub fn add(&mut self, function: GlobalId, invocation: &Invocation) {
        if let Some(pass) = Self::key(invocation).filter(|_| !self.holds(function, invocation)) {
            self.0.entry(function).or_default().push(pass);
        }
    }

    pub fn wake(&mut self, function: GlobalId) {
        self.0.remove(&function);
    }

    pub fn wake_all(&mut self) {
        // Clearing would cost as much as the largest table so far, for each component of the call graph.
        self.0 = FxHashMap::default();
    }
}
