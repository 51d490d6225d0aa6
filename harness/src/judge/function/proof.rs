//! What the solver adds to a function's trial: a proof, or inputs that sampling would not have met.

use irhound_oracle::{Input, Pair, Proof, Refinement};
use irhound_stress::Indeterminate;

use super::FunctionTrial;
use crate::judge::solver::Solver;

impl FunctionTrial<'_, '_> {
    pub(super) fn try_to_prove(&mut self, pair: Pair, solver: &Solver) {
        let session = &mut solver.session();
        // Any target refines a source that is never defined, which is no `ok`.
        let mut is_ever_defined = self.tally.counts.compared > 0;
        if !is_ever_defined && let Some(input) = pair.defined_input(session) {
            is_ever_defined = true;
            if let Ok(behaviour) = self.run_source(&input) {
                self.compare(&behaviour, true);
            }
        }
        if is_ever_defined && !self.tally.has_miscompile() {
            let with_undef = self.judge.indeterminate == Indeterminate::PoisonAndUndef;
            match pair.prove(with_undef, session, &mut |input| self.confirms(&input)) {
                Proof::Proved => self.tally.note_proof(),
                Proof::Open(reason) => self.tally.note_lack_of_proof(reason),
                Proof::Refuted => {}
            }
        }
    }

    /// Runs an input that the solver takes for a counterexample. It counts only if it is one.
    fn confirms(&mut self, input: &Input) -> bool {
        let (Some((target, counterpart)), Ok(behaviour)) = (self.target, self.run_source(input)) else {
            return false;
        };
        let is_confirmed = matches!(
            target.refines(counterpart, &behaviour),
            Refinement::Mismatch(_) | Refinement::KnownGap(..)
        );
        log::debug!("the solver suggests ({input}), on which the target is wrong: {is_confirmed}");
        if is_confirmed {
            self.compare(&behaviour, true);
        }
        is_confirmed
    }
}
