//! Spares a built-in pass a function on which it did nothing, as long as nothing has changed since.

use cranelift_entity::SecondaryMap;
use irhound_ir::GlobalId;
use smallvec::SmallVec;

use crate::pipeline::Pass;
use crate::pipeline::tree::Invocation;

/// By function: the passes that have nothing to do there.
#[derive(Default)]
pub(super) struct Idle(SecondaryMap<GlobalId, SmallVec<[*const Pass; 16]>>);

impl Idle {
    /// A user's pass may count or print, and parameters would have to be compared.
    fn key(Invocation { pass, parameters }: &Invocation) -> Option<*const Pass> {
        (pass.is_builtin && !pass.required && parameters.is_empty()).then_some(&raw const **pass)
    }

    pub fn holds(&self, function: GlobalId, invocation: &Invocation) -> bool {
        Self::key(invocation).is_some_and(|pass| self.0[function].contains(&pass))
    }

    pub fn add(&mut self, function: GlobalId, invocation: &Invocation) {
        if let Some(pass) = Self::key(invocation).filter(|pass| !self.0[function].contains(pass)) {
            self.0[function].push(pass);
        }
    }

    pub fn wake(&mut self, function: GlobalId) {
        self.0[function].clear();
    }

    pub fn wake_all(&mut self) {
        self.0.values_mut().for_each(SmallVec::clear);
    }
}
