//! Finds out all that a source may do on one input, which can take several runs.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::Program;
use crate::behaviour::{Alternatives, Behaviour, Experiment, Interference};
use crate::choices::{Exploration, Policy, Script, mix};
use crate::interpreter::{Aftermath, Attempt};
use crate::loaded::Mode;
use crate::{Failure, Gap, Input, Site, Undecided};

/// The most runs over which frozen values, or the branches on them, are enumerated.
const MOST_ALTERNATIVES: usize = 256;
/// The most steps of all those runs together.
const MOST_EXPLORED_STEPS: u64 = 50_000;

type Outcome = Result<Behaviour, Failure>;

/// What an enumeration has found.
struct Enumeration {
    runs: Vec<Behaviour>,
    /// Whether it followed branches that the source may be unable to take.
    has_forked: bool,
    steps: u64,
}

pub(super) struct SourceRuns<'a, 'm> {
    pub program: &'a Program<'m>,
    pub entry: &'a str,
    pub input: &'a Input,
    /// The most steps of one run.
    pub steps: u64,
}

impl SourceRuns<'_, '_> {
    pub fn behaviour(&self) -> Outcome {
        let mut behaviour = self.behaviour_from(Attempt::default())?;
        self.add_contended_runs(&mut behaviour);
        Ok(behaviour)
    }

    /// Repeats a run beside other threads, unless it is only one of several.
    fn add_contended_runs(&self, behaviour: &mut Behaviour) {
        if !matches!(behaviour.alternatives, Alternatives::None) {
            return;
        }
        let Some(contention) = &mut behaviour.contention else { return };
        // An interference that keeps a run waiting tells nothing.
        let impatient =
            SourceRuns { steps: self.steps.min(behaviour.steps + MOST_EXPLORED_STEPS / 10), ..*self };
        let run = |interference: Interference| {
            let attempt = Attempt {
                interference: Some(interference.clone()),
                watches_orderings: true,
                ..Attempt::default()
            };
            let run = impatient.behaviour_from(attempt).ok()?;
            (!run.notes.spoiled_interference).then_some((interference, run))
        };
        for opening in std::mem::take(&mut contention.openings) {
            behaviour.explored_steps += behaviour.steps * opening.len() as u64;
            contention.runs.extend(opening.into_iter().map(run).collect::<Option<Vec<_>>>());
        }
    }

    fn behaviour_from(&self, mut attempt: Attempt) -> Outcome {
        let (outcome, aftermath) = self.run_within_promises(&mut attempt);
        let notes = aftermath.notes;
        let mut behaviour = if aftermath.script.combinations() > 1 {
            // Allocations or weak exchanges may fail. With too many of them, this input is no use.
            let too_many = Failure::Undecided(Undecided::Unspecified("which allocations or exchanges fail"));
            self.alternatives(&attempt)?.ok_or(too_many)?
        } else if notes.frozen_values > 0 {
            self.explore(&attempt, outcome)?
        } else {
            outcome?
        };
        if matches!(behaviour.alternatives, Alternatives::None)
            && (behaviour.shows_poison() || behaviour.shows_loose_bits())
            && (behaviour.has_blurred_address() || self.program.has_address_arithmetic_in_constants())
        {
            self.add_placed_run(&attempt, &mut behaviour);
        }
        let gaps = [
            (Gap::PoisonByte, notes.copied_poison),
            (Gap::UninitializedMemory, notes.read_uninitialized),
            (Gap::NeonSubnormal, notes.flushable_subnormal),
        ];
        for (gap, _) in gaps.into_iter().filter(|(_, bears_on_run)| *bears_on_run) {
            let (outcome, _) = self.run(Attempt { gap: Some(gap), ..attempt.clone() });
            behaviour.experiments.push(Experiment { gap, behaviour: outcome.ok() });
        }
        Ok(behaviour)
    }

    /// Makes up for what a run loses by computing with addresses as unknown bits. Each input gets other places.
    fn add_placed_run(&self, attempt: &Attempt, behaviour: &mut Behaviour) {
        let skew = mix(FxBuildHasher.hash_one(self.input), 0);
        if let (Ok(placed), _) = self.run_in(Mode::Plain, Attempt { skew, ..attempt.clone() }) {
            behaviour.explored_steps = placed.steps;
            behaviour.alternatives = Alternatives::Placed(Box::new(placed), skew);
        }
    }

    /// Some things that the source can do, from runs that pick real values.
    pub fn witnesses(&self) -> Vec<Behaviour> {
        let mut witnesses = Vec::new();
        for policy in Policy::ATTEMPTS {
            let (outcome, aftermath) = self.run_in(Mode::Plain, Attempt { policy, ..Attempt::default() });
            // A source that is undefined for one choice is no yardstick.
            let Ok(witness) = outcome else { return Vec::new() };
            witnesses.push(witness);
            if !aftermath.made_choices {
                break;
            }
        }
        witnesses
    }

    pub fn last_site(&self) -> Option<Site> {
        self.run_within_promises(&mut Attempt::default()).1.last_site
    }

    fn run(&self, attempt: Attempt) -> (Outcome, Aftermath) {
        self.run_in(Mode::Source, attempt)
    }

    fn run_in(&self, mode: Mode, attempt: Attempt) -> (Outcome, Aftermath) {
        match self.program.interpreter(mode, self.input, attempt) {
            Ok(interpreter) => interpreter.record(self.entry, self.steps, None),
            Err(reason) => (Err(Failure::Undecided(reason)), Aftermath::default()),
        }
    }

    /// Runs, and changes `attempt` until the outside breaks no promise and all promises are checked.
    fn run_within_promises(&self, attempt: &mut Attempt) -> (Outcome, Aftermath) {
        loop {
            let (outcome, aftermath) = self.run(attempt.clone());
            let notes = aftermath.notes;
            if notes.needs_writes_watched && !attempt.watches_writes {
                attempt.watches_writes = true;
            } else if notes.has_shared_atomics && !attempt.watches_orderings {
                attempt.watches_orderings = true;
            } else if outcome.is_err() && notes.outside_met_promise && !attempt.is_shy {
                attempt.is_shy = true;
            } else {
                return (outcome, aftermath);
            }
        }
    }

    /// Makes up for what a run loses by computing with frozen values as unknown bits.
    fn explore(&self, attempt: &Attempt, outcome: Outcome) -> Outcome {
        match outcome {
            Ok(behaviour) if behaviour.shows_poison() || behaviour.shows_loose_bits() => {
                self.narrow(attempt, behaviour)
            }
            Err(Failure::Undecided(Undecided::Unspecified(_))) => {
                self.alternatives(attempt)?.map_or(outcome, Ok)
            }
            outcome => outcome,
        }
    }

    /// One way in which the source can run, with all the others as its alternatives.
    fn alternatives(&self, attempt: &Attempt) -> Result<Option<Behaviour>, Failure> {
        for exploration in [Exploration::Values, Exploration::Paths] {
            if let Some(Enumeration { mut runs, has_forked, steps }) = self.enumerate(attempt, exploration)? {
                let mut first = runs.remove(0);
                first.alternatives =
                    if has_forked { Alternatives::Paths(runs) } else { Alternatives::Others(runs) };
                first.explored_steps = steps;
                return Ok(Some(first));
            }
        }
        Ok(None)
    }

    fn narrow(&self, attempt: &Attempt, mut behaviour: Behaviour) -> Outcome {
        if behaviour.notes.has_wide_frozen_value {
            let sample = |policy| {
                let script = Script::new(Exploration::Sample);
                self.run(Attempt { policy, script, ..attempt.clone() }).0.ok()
            };
            behaviour.alternatives =
                Alternatives::Samples(Policy::ATTEMPTS.into_iter().filter_map(sample).collect());
            behaviour.explored_steps = behaviour.steps * Policy::ATTEMPTS.len() as u64;
        } else if let Some(found) = self.enumerate(attempt, Exploration::Values)? {
            behaviour.alternatives = Alternatives::Narrower(found.runs);
            behaviour.explored_steps = found.steps;
        }
        Ok(behaviour)
    }

    /// Runs every script. `None` if there are too many, or if one can't be judged.
    fn enumerate(&self, attempt: &Attempt, exploration: Exploration) -> Result<Option<Enumeration>, Failure> {
        let mut found = Enumeration { runs: Vec::new(), has_forked: false, steps: 0 };
        let mut script = Script::new(exploration);
        for _ in 0..MOST_ALTERNATIVES {
            // Another way may meet promises that the first didn't.
            let (outcome, aftermath) = self.run_within_promises(&mut Attempt { script, ..attempt.clone() });
            let run = match outcome {
                Ok(run) => run,
                Err(failure @ Failure::Undefined(_)) if !aftermath.script.has_forked() => {
                    return Err(failure);
                }
                Err(_) => break,
            };
            found.has_forked |= aftermath.script.has_forked();
            found.steps += run.steps;
            if found.steps > MOST_EXPLORED_STEPS || aftermath.script.combinations() > MOST_ALTERNATIVES as u64
            {
                break;
            }
            if !found.runs.iter().any(|other| other.is_plainly_same(&run)) {
                found.runs.push(run);
            }
            match aftermath.script.into_next() {
                Some(next) => script = next,
                None => return Ok(Some(found)),
            }
        }
        Ok(None)
    }
}
