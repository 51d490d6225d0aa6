//! Holds a target to a source's behaviour, which can take several runs.

use super::Program;
use crate::behaviour::{Alternatives, Behaviour, Interference};
use crate::choices::Policy;
use crate::interpreter::{Aftermath, Attempt};
use crate::loaded::Mode;
use crate::memory::ObjectSet;
use crate::{Gap, Mismatch, Refinement, Undecided};

#[derive(Clone, Copy)]
pub(super) struct TargetRuns<'a, 'm> {
    pub program: &'a Program<'m>,
    pub entry: &'a str,
    pub interference: Option<&'a Interference>,
}

impl TargetRuns<'_, '_> {
    /// Also tells whether the target made choices, of which only some were tried.
    pub fn refinement(self, source: &Behaviour) -> (Refinement, bool) {
        let (refinement, made_choices) = self.refinement_of_run(source);
        let Some(contention) = source.contention.as_ref().filter(|_| refinement == Refinement::Refines)
        else {
            return (refinement, made_choices);
        };
        let mismatch = contention.runs.iter().find_map(|runs| self.mismatch_beside_thread(source, runs));
        (mismatch.map_or(refinement, Refinement::Mismatch), made_choices)
    }

    /// `runs` are the source's, with one interference at each time that it can happen.
    fn mismatch_beside_thread(
        self,
        alone: &Behaviour,
        runs: &[(Interference, Behaviour)],
    ) -> Option<Box<Mismatch>> {
        runs.iter().find_map(|(interference, run)| {
            let contended = TargetRuns { interference: Some(interference), ..self };
            let Refinement::Mismatch(mut mismatch) = contended.refinement_of_run(run).0 else { return None };
            let is_fair = match interference {
                // The turn is timed by counting atomic reads, so the target must make the same.
                Interference::Turn { .. } => {
                    self.run_with_hindsight(alone, &Attempt::default()).1.notes.schedule
                        == alone.notes.schedule
                }
                // Merged loads make the store seem to come sooner, later or never.
                Interference::Store { .. } => runs
                    .iter()
                    .map(|(_, run)| run)
                    .chain([alone])
                    .all(|run| matches!(contended.refinement_of_run(run).0, Refinement::Mismatch(_))),
            };
            mismatch.explanation += &format!("\n  when {interference}");
            is_fair.then_some(mismatch)
        })
    }

    fn refinement_of_run(self, source: &Behaviour) -> (Refinement, bool) {
        let (refinement, made_choices) = self.under_every_policy(source, ObjectSet::default());
        let refinement = match (refinement, source.notes.left_open) {
            (Refinement::Mismatch(_), Some(freedom)) => Refinement::Undecided(Undecided::LeftOpen(freedom)),
            (Refinement::Mismatch(mismatch), None) => match self.gap_that_explains(source) {
                Some(gap) => Refinement::KnownGap(gap, mismatch),
                None => Refinement::Mismatch(mismatch),
            },
            (refinement, _) => refinement,
        };
        (refinement, made_choices)
    }

    /// Whether each run of the target matches one of these runs of the source.
    pub fn imitates(self, witnesses: &[Behaviour]) -> bool {
        for (number, policy) in Policy::ATTEMPTS.into_iter().enumerate() {
            // The witness of the same policy is the likeliest to match.
            let mut candidates = witnesses.iter().cycle().skip(number).take(witnesses.len());
            let matched = candidates.find_map(|witness| {
                let (refinement, aftermath) =
                    self.run_with_hindsight(witness, &Attempt { policy, ..Attempt::default() });
                (refinement == Refinement::Refines).then_some(aftermath.made_choices)
            });
            match matched {
                None => return false,
                Some(false) => break,
                Some(true) => {}
            }
        }
        true
    }

    /// The known gap under whose rule the target is right.
    fn gap_that_explains(self, source: &Behaviour) -> Option<Gap> {
        let refines = |source, forgiven| self.under_every_policy(source, forgiven).0 == Refinement::Refines;
        // Only machine code flushes subnormals unasked.
        for experiment in source.experiments.iter().filter(|it| it.gap != Gap::NeonSubnormal) {
            if experiment.behaviour.as_ref().is_none_or(|source| refines(source, ObjectSet::default())) {
                return Some(experiment.gap);
            }
        }
        let equated = source.notes.equated;
        (!equated.is_empty() && refines(source, equated)).then_some(Gap::Provenance)
    }

    /// Repeats the run with other choices, as long as it makes any.
    fn under_every_policy(self, source: &Behaviour, forgiven: ObjectSet) -> (Refinement, bool) {
        for policy in Policy::ATTEMPTS {
            let attempt = Attempt { policy, forgiven, ..Attempt::default() };
            let (refinement, aftermath) = self.run_with_hindsight(source, &attempt);
            let refinement = self.weigh_alternatives(source, &attempt, refinement, &aftermath);
            if refinement != Refinement::Refines || !aftermath.made_choices {
                return (refinement, aftermath.made_choices);
            }
        }
        (Refinement::Refines, true)
    }

    fn weigh_alternatives(
        self,
        source: &Behaviour,
        attempt: &Attempt,
        first: Refinement,
        aftermath: &Aftermath,
    ) -> Refinement {
        let is_allowed = first == Refinement::Refines;
        match &source.alternatives {
            Alternatives::Others(runs) | Alternatives::Paths(runs) if !is_allowed => {
                self.refines_any(runs, attempt, Some(first))
            }
            Alternatives::Narrower(runs) if is_allowed => self.refines_any(runs, attempt, None),
            Alternatives::Samples(runs) if is_allowed => {
                let freezes_more = aftermath.notes.frozen_values > source.notes.frozen_values;
                let is_suspect = freezes_more && source.shows_loose_bits()
                    || aftermath.showed_poison && !runs.iter().any(Behaviour::shows_poison);
                if is_suspect && self.refines_any(runs, attempt, None) != Refinement::Refines {
                    return Refinement::Undecided(Undecided::Unspecified(
                        "whether the source can do the same",
                    ));
                }
                first
            }
            Alternatives::Placed(run, skew) if is_allowed => {
                match self.run_with_hindsight(run, &Attempt { skew: *skew, ..attempt.clone() }).0 {
                    Refinement::Refines => first,
                    // The target's objects may lie elsewhere, so a difference proves nothing.
                    _ => Refinement::Undecided(Undecided::Unspecified("what is computed from an address")),
                }
            }
            _ => first,
        }
    }

    /// `so_far` is the answer for an alternative that has been tried already.
    fn refines_any(
        self,
        runs: &[Behaviour],
        attempt: &Attempt,
        mut so_far: Option<Refinement>,
    ) -> Refinement {
        for run in runs {
            match self.run_with_hindsight(run, attempt).0 {
                Refinement::Refines => return Refinement::Refines,
                undecided @ Refinement::Undecided(_) => so_far = Some(undecided),
                mismatch => so_far = so_far.or(Some(mismatch)),
            }
        }
        match so_far {
            Some(Refinement::Mismatch(mut mismatch)) => {
                mismatch.explanation += "\n  and no other choice that the source has matches either";
                Refinement::Mismatch(mismatch)
            }
            other => other.unwrap_or(Refinement::Undecided(Undecided::Unspecified("the source's behaviour"))),
        }
    }

    /// Runs, and again if that has shown a promise to check or a read to poison.
    fn run_with_hindsight(self, source: &Behaviour, attempt: &Attempt) -> (Refinement, Aftermath) {
        let mut attempt = Attempt {
            watches_orderings: source.notes.has_shared_atomics,
            interference: self.interference.cloned(),
            ..attempt.clone()
        };
        loop {
            let (refinement, mut aftermath) =
                match self.program.interpreter(Mode::Target, &source.input, attempt.clone()) {
                    Ok(interpreter) => interpreter.judge(self.entry, source),
                    Err(reason) => (Refinement::Undecided(reason), Aftermath::default()),
                };
            let is_allowed = refinement == Refinement::Refines;
            if aftermath.notes.spoiled_interference {
                return (
                    Refinement::Undecided(Undecided::Unspecified("what another thread stores")),
                    aftermath,
                );
            } else if is_allowed && aftermath.notes.needs_writes_watched && !attempt.watches_writes {
                attempt.watches_writes = true;
            } else if is_allowed && !aftermath.refuted_reads.is_empty() && attempt.poisoned_reads.is_empty() {
                aftermath.refuted_reads.sort_unstable();
                attempt.poisoned_reads = aftermath.refuted_reads;
            } else {
                return (refinement, aftermath);
            }
        }
    }
}
