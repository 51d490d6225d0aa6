//! What the solver adds to a function's trial: a proof, or inputs that sampling would not have met.

use irhound_oracle::{Input, Pair, Proof, Refinement};
use irhound_stress::Indeterminate;

use super::{FunctionTrial, Supply};
use crate::judge::solver::Solver;

const INPUTS_NEAR_SUGGESTIONS: usize = 1_000;

impl FunctionTrial<'_, '_> {
    pub(super) fn try_to_prove(&mut self, pair: Pair, solver: &Solver, inputs: &mut Supply) {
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
            let mut suggested = Vec::new();
            let proof = pair.prove(with_undef, session, &mut |input| {
                let is_confirmed = self.confirms(&input);
                suggested.push(input);
                is_confirmed
            });
            match proof {
                Proof::Proved => self.tally.note_proof(),
                Proof::Open(reason) => {
                    self.tally.note_lack_of_proof(reason);
                    self.sample_near(&suggested, inputs);
                }
                Proof::Refuted => {}
            }
        }
    }

    /// The solver's numbers lead to the right path, where it may take other memory or another outside to show a fault.
    fn sample_near(&mut self, suggested: &[Input], inputs: &mut Supply) {
        for suggestion in suggested.iter().cycle().take(INPUTS_NEAR_SUGGESTIONS) {
            if self.tally.has_miscompile() || self.budget.is_out_of_steps() || self.is_out_of_work(inputs) {
                return;
            }
            let Some(drawn) = inputs.next() else { return };
            self.drawn += 1;
            let mut near = drawn.clone();
            for (own, number) in near.arguments.iter_mut().zip(&suggestion.arguments) {
                if own.ty() == number.ty() && !number.ty().any_leaf(&|leaf| leaf.scalar().is_ptr()) {
                    own.clone_from(number);
                }
            }
            let is_new = near != drawn;
            self.try_input(drawn, inputs);
            if is_new && !self.tally.has_miscompile() {
                self.confirms(&near);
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
