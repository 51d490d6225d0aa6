//! Holds one function of a target to its source, input by input.

mod budget;
mod handed;
mod proof;
mod repair;
mod suspicion;
mod undef_uses;

use std::cell::OnceCell;

use irhound_ir::{GlobalId, Name};
use irhound_oracle::{
    Act, Batch, BatchOutcome, Behaviour, Choice, Failure, Input, Mismatch, MismatchKind, Pair, Program,
    Refinement,
};

use self::budget::Budget;
use self::undef_uses::target_uses_undef_more_often;
use super::Judge;
use super::tally::{FunctionOutcome, KnownGaps, Tally};
use crate::model::verdict::{Assurance, Doubt, Stage};

/// The solver is asked after so many inputs, or this share of the steps. They find most faults sooner, and check on it.
const INPUTS_BEFORE_PROOF: usize = 2_000;
const STEP_SHARE_BEFORE_PROOF: u64 = 20;
/// So many inputs are drawn for a batch at a time.
const BATCH_INPUTS: usize = 64;

/// The inputs of one function.
pub(super) enum Supply<'c> {
    /// The case names them, so they are run exactly as they are.
    Given(std::vec::IntoIter<Input>),
    Chosen(Box<irhound_stress::Inputs<'c>>),
}

impl Iterator for Supply<'_> {
    type Item = Input;

    fn next(&mut self) -> Option<Input> {
        match self {
            Supply::Given(inputs) => inputs.next(),
            Supply::Chosen(inputs) => inputs.next(),
        }
    }
}

pub(super) struct FunctionTrial<'a, 'm> {
    judge: &'a Judge,
    source: &'a Program<'m>,
    entry: &'a Name,
    /// The target, and the name that the function has there. Without one, runs are only gathered.
    target: Option<(&'a Program<'m>, &'a Name)>,
    gaps: KnownGaps,
    tally: Tally,
    budget: Budget<'a>,
    growths: u32,
    failed_growths: u32,
    /// Whether each comparison has covered all that source and target can do on its input.
    is_exact: bool,
    /// Whether the source turns integers into pointers.
    makes_addresses: OnceCell<bool>,
    /// The local functions that the outside has been handed.
    handed: Vec<GlobalId>,
    /// Through how many such functions this one was reached.
    depth: u32,
    has_callback: bool,
    /// The inputs that have been drawn.
    drawn: usize,
    /// Runs of the source that machine code can be held to, and how many are wanted.
    kept: Vec<Behaviour>,
    keep: usize,
}

impl<'a, 'm> FunctionTrial<'a, 'm> {
    pub fn new(
        judge: &'a Judge,
        (source, entry): (&'a Program<'m>, &'a Name),
        target: Option<(&'a Program<'m>, &'a Name)>,
        gaps: KnownGaps,
    ) -> FunctionTrial<'a, 'm> {
        FunctionTrial {
            judge,
            source,
            entry,
            target,
            gaps,
            tally: Tally::default(),
            budget: Budget::new(judge, entry == "main", work_of(source, target)),
            growths: 0,
            failed_growths: 0,
            is_exact: true,
            makes_addresses: OnceCell::new(),
            handed: Vec::new(),
            depth: 0,
            has_callback: false,
            drawn: 0,
            kept: Vec::new(),
            keep: 0,
        }
    }

    /// Also gives up to `keep` runs of the source that machine code can be held to.
    pub fn run(mut self, mut inputs: Supply, keep: usize) -> (FunctionOutcome, Vec<Behaviour>) {
        let is_chosen = matches!(inputs, Supply::Chosen(_));
        self.keep = keep;
        let source = self.source;
        let entry = self.entry;
        match self.target.filter(|_| is_chosen) {
            Some((target, counterpart)) => {
                let pair = Pair::new((source, entry), (target, counterpart));
                pair.with_batch(|batch, is_plainly_right| {
                    // A hunt passes over these as over cases that are unchanged. A check has time for a second opinion.
                    if is_plainly_right && self.judge.skip_unchanged {
                        self.sample_until_defined(&mut inputs);
                    } else {
                        self.sample_and_prove(&mut inputs, pair, batch);
                    }
                });
            }
            None => self.sample(&mut inputs, None, usize::MAX, self.judge.total_steps),
        }
        if is_chosen && self.target.is_some() && !self.has_callback && !self.are_handed_functions_right() {
            let category = "a function is handed to an external one, and no run of it could be judged";
            self.tally.doubt(Doubt::plain(category));
        }
        if is_chosen && self.target.is_some() {
            self.tally.doubt_if_much_is_unjudged();
        }
        let is_exhaustive =
            self.is_exact && matches!(&inputs, Supply::Chosen(inputs) if inputs.has_given_all());
        let assurance = if self.tally.is_proved() && keep == 0 {
            Assurance::Proved
        } else if is_exhaustive {
            Assurance::Exhaustive
        } else {
            Assurance::Sampled
        };
        (self.tally.close(self.entry, assurance), self.kept)
    }

    /// For a target that is plainly right, all that inputs can show is that the source is defined on some.
    fn sample_until_defined(&mut self, inputs: &mut Supply) {
        while self.tally.counts.compared == 0 || self.kept.len() < self.keep {
            let drawn = self.drawn;
            self.sample(inputs, None, drawn + 1, self.judge.total_steps);
            if self.drawn == drawn {
                break;
            }
        }
        if self.tally.counts.compared > 0 {
            self.tally.note_proof();
        }
    }

    fn sample_and_prove(&mut self, inputs: &mut Supply, pair: Pair, mut batch: Option<&mut Batch>) {
        let judge = self.judge;
        if let Some(solver) = &judge.solver {
            self.sample(
                inputs,
                batch.as_deref_mut(),
                INPUTS_BEFORE_PROOF,
                judge.total_steps / STEP_SHARE_BEFORE_PROOF,
            );
            if !self.tally.has_miscompile() {
                self.try_to_prove(pair, solver, inputs);
            }
        }
        // A proof says nothing of machine code.
        if !self.tally.is_proved() || self.keep > 0 {
            self.sample(inputs, batch, usize::MAX, judge.total_steps);
        }
    }

    /// Goes on until so many inputs have been drawn, or so many steps taken.
    fn sample(
        &mut self,
        inputs: &mut Supply,
        mut batch: Option<&mut Batch>,
        most_inputs: usize,
        most_steps: u64,
    ) {
        while self.drawn < most_inputs
            && !self.budget.has_taken_more_than(most_steps)
            && !self.is_out_of_work(inputs)
            && !self.tally.has_miscompile()
            && (self.target.is_some() || self.kept.len() < self.keep)
        {
            let is_under_way = self.tally.counts.compared > 0 && self.kept.len() >= self.keep;
            let drawn = self.drawn;
            if let Some(batch) = batch.as_deref_mut().filter(|_| is_under_way) {
                self.try_batch(inputs, batch);
            } else if let Some(input) = inputs.next() {
                self.drawn += 1;
                self.try_input(input, inputs);
            }
            if self.drawn == drawn {
                return;
            }
        }
    }

    fn is_out_of_work(&self, inputs: &Supply) -> bool {
        matches!(inputs, Supply::Chosen(_))
            && self.tally.counts.compared > 0
            && self.budget.is_out_of_work(work_of(self.source, self.target))
    }

    /// The interpreter gets the inputs on which the batch doesn't find all well.
    fn try_batch(&mut self, inputs: &mut Supply, batch: &mut Batch) {
        let drawn: Vec<Input> = inputs.take(BATCH_INPUTS).collect();
        self.drawn += drawn.len();
        self.budget.spend(batch.steps_per_input() * drawn.len() as u64);
        for (outcome, input) in batch.evaluate(&drawn).into_iter().zip(drawn) {
            match outcome {
                _ if self.tally.has_miscompile() => return,
                BatchOutcome::Refines { is_exact } => {
                    self.tally.counts.compared += 1;
                    self.is_exact &= is_exact;
                }
                BatchOutcome::Undefined => self.tally.counts.skipped += 1,
                BatchOutcome::Unknown if self.budget.is_out_of_steps() || self.is_out_of_work(inputs) => {
                    self.is_exact = false
                }
                BatchOutcome::Unknown => self.try_input(input, inputs),
            }
        }
    }

    fn try_input(&mut self, input: Input, inputs: &mut Supply) {
        let is_chosen = matches!(inputs, Supply::Chosen(_));
        // A target that has dropped a declaration can't be handed its address.
        if is_chosen && self.target.is_some_and(|(target, _)| lacks_pointee(target, &input)) {
            return;
        }
        let behaviour = self.behaviour_near(input, is_chosen);
        if let Supply::Chosen(inputs) = inputs {
            self.adapt_to_run(behaviour.as_ref(), inputs);
        }
        let Some(behaviour) = behaviour else { return };
        self.compare(&behaviour, is_chosen);
        // Runs that an exception cuts short say too little by themselves.
        let is_cut_short = behaviour
            .input()
            .choices
            .iter()
            .any(|choice| matches!(choice, Choice::InCall(_, Act::Unwinds | Act::Throws(_))));
        if self.kept.len() < self.keep
            && !(is_cut_short && self.kept.is_empty())
            && behaviour.suits_machine_code()
            && !points_to_import(self.source, behaviour.input())
        {
            self.kept.push(behaviour);
        }
    }

    fn adapt_to_run(&mut self, behaviour: Option<&Behaviour>, inputs: &mut irhound_stress::Inputs) {
        let is_impatient = self.budget.is_impatient();
        if is_impatient {
            inputs.prefer_small_numbers();
        }
        if self.tally.counts.compared == 0 && (behaviour.is_some() || is_impatient) {
            self.budget.shorten_runs(behaviour);
        }
    }

    fn run_source(&mut self, input: &Input) -> Result<Behaviour, Failure> {
        let outcome = self.source.behaviour_within(self.entry, input, self.budget.patient_run_limit());
        self.budget.spend_on_run(input, &outcome);
        outcome
    }

    /// The source's behaviour on `input`. If that is undefined, on a similar input that avoids it.
    fn behaviour_near(&mut self, input: Input, may_grow: bool) -> Option<Behaviour> {
        let failure = match self.run_source(&input) {
            Ok(behaviour) => return Some(behaviour),
            Err(failure) => failure,
        };
        if self.is_imitated(&input, &failure) {
            self.tally.counts.compared += 1;
            self.is_exact = false;
            return None;
        }
        if may_grow && let Some(behaviour) = self.without_pointers_in_memory(&input, &failure) {
            return Some(behaviour);
        }
        let failure = self.as_ill_formed(&input, &failure).unwrap_or(failure);
        self.tally.pass_over(&failure, self.source.module());
        // A program that is undefined as it stands isn't made right by an outside that stops it early.
        if self.entry == "main" && self.tally.counts.compared == 0 && input.choices.is_empty() {
            self.tally.doubt_if_undefined(&failure);
        }
        let undefined = match failure {
            Failure::Undefined(undefined) => undefined,
            Failure::Undecided(reason) => {
                self.locate_first_doubt(&input, &reason);
                self.look_for_suspicion(&input, &reason);
                return None;
            }
        };
        if may_grow && let Some(behaviour) = self.with_larger_objects(&input, &undefined) {
            return Some(behaviour);
        }
        // What the outside has seen until then still counts, but says nothing about the rest of the code.
        let behaviour = self.run_source(&input.with_choice(undefined.way_out?)).ok()?;
        let (target, counterpart) = self.target?;
        let refinement = target.refines(counterpart, &behaviour);
        if refinement != Refinement::Refines {
            self.tally.add(refinement, (Stage::Optimizer, self.entry), &behaviour, self.gaps);
        }
        None
    }

    fn compare(&mut self, behaviour: &Behaviour, may_shrink: bool) {
        // Nothing runs after `main` that could call what it leaves behind.
        if self.entry != "main" || behaviour.calls_outside() {
            for id in behaviour.handed_functions() {
                if !self.handed.contains(id) {
                    self.handed.push(*id);
                }
            }
        }
        self.has_callback |= behaviour.has_callback();
        let (refinement, is_exact) = match self.target {
            Some((target, counterpart)) => target.refines_exactly(counterpart, behaviour),
            None => (Refinement::Refines, true),
        };
        self.is_exact &= is_exact;
        if matches!(refinement, Refinement::Mismatch(_))
            && matches!(self.source.refines(self.entry, behaviour), Refinement::Mismatch(_))
        {
            self.tally.counts.unjudged += 1;
            let category = "a fault of irhound: it finds that the source doesn't refine itself";
            return self.tally.doubt(Doubt::new(category, format!("{category}, on ({})", behaviour.input())));
        }
        if may_shrink
            && let Refinement::Mismatch(mismatch) = &refinement
            // Each try of a target that hangs would take long.
            && mismatch.kind != MismatchKind::Hang
            && let Some((behaviour, refinement)) = self.on_smaller_input(behaviour.input(), mismatch)
        {
            return self.tally.add(refinement, (Stage::Optimizer, self.entry), &behaviour, self.gaps);
        }
        if behaviour.overrates_undef() && self.uses_undef_more_often(behaviour.input()) == Some(true) {
            self.tally.doubt(Doubt::plain("the target uses an undef argument more often than the source"));
        }
        self.tally.add(refinement, (Stage::Optimizer, self.entry), behaviour, self.gaps);
    }

    /// The same failure, on an input that has lost all that doesn't matter to it.
    fn on_smaller_input(&self, input: &Input, mismatch: &Mismatch) -> Option<(Behaviour, Refinement)> {
        let (target, counterpart) = self.target?;
        let mut smallest = None;
        input.clone().shrunk(&mut |candidate| {
            let Ok(behaviour) = self.source.behaviour_within(self.entry, candidate, self.budget.run_limit()) else {
                return false;
            };
            let refinement = target.refines(counterpart, &behaviour);
            let fails_alike = matches!(&refinement, Refinement::Mismatch(other) if (other.kind, other.site) == (mismatch.kind, mismatch.site));
            if fails_alike {
                smallest = Some((behaviour, refinement));
            }
            fails_alike
        });
        smallest
    }

    fn uses_undef_more_often(&self, input: &Input) -> Option<bool> {
        let (target, counterpart) = self.target?;
        let body =
            |program: &Program<'m>, name: &Name| program.module()[program.module().lookup(name)?].body();
        Some(target_uses_undef_more_often(body(self.source, self.entry)?, body(target, counterpart)?, input))
    }
}

fn work_of(source: &Program, target: Option<(&Program, &Name)>) -> u64 {
    source.work() + target.map_or(0, |(target, _)| target.work())
}

fn lacks_pointee(program: &Program, input: &Input) -> bool {
    input.pointees().any(|name| program.module().lookup(name).is_none())
}

/// An object file lists only the imports that its code has a use for.
fn points_to_import(program: &Program, input: &Input) -> bool {
    let module = program.module();
    input.pointees().any(|name| module.lookup(name).is_some_and(|id| module[id].is_declaration()))
}
