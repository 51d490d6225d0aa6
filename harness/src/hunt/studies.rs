//! The compilers that triage works with, and the experiments that it ends in.

use std::sync::{Arc, PoisonError};

use super::Running;
use crate::subject::coverage::Coverage;
use crate::subject::{Alternative, Compiler};
use crate::sys::error::Result;
use crate::triage::Blamed;
use crate::triage::study::{Laboratory, Study};

impl Running<'_> {
    /// The subject for searches, which take many runs, if it can be started more quickly than usual.
    pub(super) fn quickened(&self) -> Option<Box<dyn Compiler>> {
        let subject = self.breakpoints.as_ref()?.quickened(&self.hunt.plan.subject);
        Some(subject.start(self.builtin, self.hunt.isolation()))
    }

    pub(super) fn quickened_good(&self) -> Option<Alternative> {
        let mut good = self.hunt.plan.good.clone()?;
        if let Some(breakpoints) = &self.good_breakpoints {
            good.subject = breakpoints.quickened(&good.subject);
        }
        Some(good)
    }

    fn new_laboratory(&self) -> Result<Laboratory> {
        let plan = &self.hunt.plan;
        let trivial = plan.trivial_case(self.builtin);
        let mut coverage = self.coverage.clone();
        if coverage.is_none() && !plan.subject.is_builtin() {
            // A hunt that isn't guided by blocks still tells its findings apart by them.
            coverage = Coverage::prepare(&plan.subject, &trivial, plan.limits).ok().map(Arc::new);
        }
        let alternatives = plan.good.iter().chain(&self.hunt.also).cloned().collect();
        Laboratory::new(
            &plan.subject,
            alternatives,
            coverage.as_deref().map(|it| (it, &trivial)),
            plan.limits,
        )
    }

    /// `old` is the study that the finding has, if it is a stored one.
    pub(super) fn study(
        &self,
        compiler: &mut dyn Compiler,
        blamed: &Blamed,
        old: Option<&Study>,
    ) -> Result<Study> {
        let mut slot = self.laboratory.lock().unwrap_or_else(PoisonError::into_inner);
        let laboratory = match slot.take() {
            Some(laboratory) => laboratory,
            None => self.new_laboratory()?,
        };
        let mut quickened = self.quickened();
        let compiler: &mut dyn Compiler = match &mut quickened {
            Some(quickened) => &mut **quickened,
            None => compiler,
        };
        slot.insert(laboratory).renew(&self.hunt.plan.judge(), compiler, blamed, old)
    }
}
