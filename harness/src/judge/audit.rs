//! Has the oracle audit `msan`, `tsan`, `dfsan` or `esan`, where that is all of a pipeline.

use irhound_ir::Module;
use irhound_oracle::{Audit, Auditor};
use irhound_stress::Indeterminate;

use super::Judge;
use super::stops::with_inputs_beyond_refinement;
use crate::model::case::{Case, Trial};
use crate::model::recipe::Scope;
use crate::model::verdict::{Miscompile, Outcome, Stage};
use crate::subject::Subject;
use crate::subject::exercise::sanitizers::Audited;

/// A traced run is many times slower than another.
const MOST_INPUTS: usize = 6;
const MOST_STEPS: u64 = 200_000;

impl Judge {
    /// `outcome` says whether the output refines the case. This adds whether its sanitizer is right about it.
    pub(super) fn with_audit(
        &self,
        subject: &Subject,
        case: &Case,
        output: &Module,
        outcome: Outcome,
    ) -> Outcome {
        if case.trial == Trial::CompileOnly || outcome.guilty_stage().is_some() {
            return outcome;
        }
        // A pass whose rewrites have been cut short has promised nothing.
        let Some(audited) = Audited::of(subject, &case.recipe).filter(|_| self.compiler_steps.is_none())
        else {
            return outcome;
        };
        let limits = self.oracle.limits;
        let options = self.oracle.with_limits(limits.with_steps(limits.steps.min(MOST_STEPS)));
        let Some(auditor) = Auditor::new(&case.module, output, options, audited.checks_eagerly) else {
            return outcome;
        };
        let mut passed = 0;
        for entry in case.entry_names() {
            for input in self.inputs(case, &entry, Indeterminate::Never, Scope::Program).take(MOST_INPUTS) {
                match auditor.audit(&entry, &input) {
                    Audit::NothingOwed => {}
                    Audit::Passed => passed += 1,
                    Audit::Failed(mismatch) => {
                        let miscompile = Miscompile { mismatch: *mismatch, entry, input };
                        return Outcome::Miscompile(Stage::Optimizer, Box::new(miscompile));
                    }
                }
            }
        }
        with_inputs_beyond_refinement(outcome, passed)
    }
}
