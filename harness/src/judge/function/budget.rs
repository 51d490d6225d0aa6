//! How long the trial of one function, and each of its runs, may take.

use irhound_oracle::{Behaviour, Failure, Input, Limit, Undecided};

use crate::judge::Judge;

/// Placing and comparing this much of an input's memory takes about as long as a step.
const BYTES_PER_STEP: u64 = 256;
/// And so many steps go to each object, whatever its size.
const STEPS_PER_OBJECT: u64 = 12;
/// One run of a function other than `main` may take so many times the steps that all runs should.
const LONGEST_RUN: u64 = 8;
/// What a run that fails early is reckoned to cost.
pub(super) const STEPS_PER_FAILURE: u64 = 20;
/// Once a chosen input has been compared, another gets this share of all steps, or so many times the steps of the first.
const SHARE_OF_STEPS: u64 = 300;
const TIMES_FIRST_RUN: u64 = 8;
/// But always enough to prove a short loop endless.
pub(super) const LEAST_STEP_LIMIT: u64 = 10_000;
/// Until too many runs have been too long, one gets this many times as long.
const EARLY_PATIENCE: u64 = 20;

const MOST_RUNS_OUT_OF_MEMORY: u64 = 30;

pub(super) struct Budget<'a> {
    judge: &'a Judge,
    /// The steps that the trial has taken.
    steps: u64,
    /// What source and target had cost before the trial.
    earlier_work: u64,
    /// The most steps of the next run.
    run_limit: u64,
    long_runs: u32,
}

impl<'a> Budget<'a> {
    pub fn new(judge: &'a Judge, is_main: bool, earlier_work: u64) -> Budget<'a> {
        let most = judge.oracle.limits.steps;
        let run_limit = if is_main { most } else { most.min(LONGEST_RUN * judge.total_steps) };
        Budget { judge, steps: 0, earlier_work, run_limit, long_runs: 0 }
    }

    pub fn spend(&mut self, steps: u64) {
        self.steps += steps;
    }

    pub fn spend_on_run(&mut self, input: &Input, outcome: &Result<Behaviour, Failure>) {
        for object in &input.objects {
            self.steps += STEPS_PER_OBJECT + object.bytes.len() as u64 / BYTES_PER_STEP;
        }
        self.steps += match outcome {
            Ok(behaviour) => behaviour.total_steps(),
            // Mostly one request for too much, which fails at once.
            Err(Failure::Undecided(Undecided::Limit(Limit::Memory))) => {
                self.long_runs += 1;
                self.judge.total_steps / MOST_RUNS_OUT_OF_MEMORY
            }
            Err(Failure::Undecided(Undecided::Limit(_))) => {
                let limit = self.patient_run_limit();
                self.long_runs += 1;
                limit.min(self.judge.total_steps / 3)
            }
            Err(Failure::Undecided(_)) => STEPS_PER_FAILURE,
            Err(Failure::Undefined(undefined)) => undefined.steps.max(STEPS_PER_FAILURE),
        };
    }

    pub fn has_taken_more_than(&self, steps: u64) -> bool {
        self.steps > steps
    }

    pub fn is_out_of_steps(&self) -> bool {
        self.has_taken_more_than(self.judge.total_steps)
    }

    /// `work` is what source and target have cost by now.
    pub fn is_out_of_work(&self, work: u64) -> bool {
        work - self.earlier_work > self.judge.total_work
    }

    pub fn is_impatient(&self) -> bool {
        self.long_runs >= self.judge.most_long_runs
    }

    pub fn run_limit(&self) -> u64 {
        self.run_limit
    }

    /// That of an input's first run.
    pub fn patient_run_limit(&self) -> u64 {
        let patience = if self.is_impatient() { 1 } else { EARLY_PATIENCE };
        self.run_limit.saturating_mul(patience).min(self.judge.oracle.limits.steps)
    }

    /// Keeps later runs about as short as a verdict needs, given the first that has ended.
    pub fn shorten_runs(&mut self, first: Option<&Behaviour>) {
        let enough = (self.judge.total_steps / SHARE_OF_STEPS).max(LEAST_STEP_LIMIT);
        let like_first = first.map_or(0, |first| TIMES_FIRST_RUN * first.steps());
        self.run_limit = self.run_limit.min(enough.max(like_first));
    }
}
