//! From a case to a verdict: compile it, run the source, and hold the output to what the source allows.

mod machine;
mod stops;

use std::borrow::Cow;

use irhound_ir::{Module, Name};
use irhound_oracle::{Behaviour, Input, Limits, Options, Program, Refinement, Undecided};
use irhound_stress::{Indeterminate, InputOptions, Inputs};

pub(crate) use machine::with_wrappers;

use crate::case::{Case, Trial};
use crate::emulation::Emulator;
use crate::error::Result;
use crate::subject::{Bench, with_own_symbols};
use crate::verdict::{Doubt, Miscompile, Outcome, Stage};

/// Placing and comparing this much of an input's memory takes about as long as a step.
const BYTES_PER_STEP: u64 = 256;

/// How hard the oracle tries.
pub(crate) struct Judging {
    pub oracle: Options,
    /// How many inputs are chosen for an entry that has none.
    pub inputs: usize,
    /// The steps that all inputs of an entry may take together. The first input always runs.
    pub total_steps: u64,
    /// How many of the inputs that the source defines also run as machine code.
    pub machine_inputs: usize,
    /// Which inputs without a definite value are tried on IR.
    pub indeterminate: Indeterminate,
    /// Whether LLVM's long-standing gaps count as miscompiles.
    pub known_gaps: bool,
    /// Whether to pass over cases that an optimizer leaves as they were.
    pub skip_unchanged: bool,
    emulator: Emulator,
}

impl Judging {
    /// Thorough, as for one file.
    pub fn new(llvm_version: u32) -> Judging {
        Judging {
            oracle: Options::default()
                .with_llvm_version(llvm_version)
                .with_limits(Limits::GENEROUS.with_steps(50_000_000)),
            inputs: 70_000,
            total_steps: 30_000_000,
            machine_inputs: 2_000,
            indeterminate: Indeterminate::Poison,
            known_gaps: false,
            skip_unchanged: false,
            emulator: Emulator::default(),
        }
    }

    /// Quick, as for a stream of generated cases.
    pub fn hurry(&mut self) {
        self.oracle.limits = Limits::default().with_steps(100_000);
        (self.inputs, self.total_steps, self.machine_inputs) = (256, 30_000, 24);
    }
}

/// A run of the source, which any output must refine.
struct Witness {
    entry: Name,
    input: Input,
    behaviour: Behaviour,
}

fn doubt_about(reason: &Undecided) -> Doubt {
    match reason {
        Undecided::Unspecified(_) => Doubt::new("the run depends on unspecified bits", reason),
        _ => Doubt::new(reason, reason),
    }
}

fn is_callable(module: &Module, name: &str) -> bool {
    module.lookup(name).is_some_and(|id| module[id].body().is_some() && !module[id].linkage.is_local())
}

/// Sums up the comparisons of one entry, or of one case.
#[derive(Default)]
struct Tally {
    compared: usize,
    /// Why some input said nothing. A limit of the oracle matters more than undefined behaviour.
    doubt: Option<Doubt>,
    /// Set if something could not be judged that no other input makes up for.
    unjudged: bool,
}

impl Tally {
    fn note(&mut self, doubt: Doubt, is_decisive: bool) {
        if !self.unjudged {
            (self.doubt, self.unjudged) = (Some(doubt), is_decisive);
        }
    }

    /// Adds the tally of one entry. An entry that says nothing leaves the whole case undecided.
    fn close(&mut self, entry: &Name, of_entry: Tally) {
        match of_entry.outcome() {
            Outcome::Undecided(doubt) => {
                self.note(Doubt::new(doubt.category, format!("@{entry}: {}", doubt.detail)), true)
            }
            Outcome::Ok(compared) => self.compared += compared,
            _ => {}
        }
    }

    fn skip(&mut self, failure: &irhound_oracle::Failure, source: &Module) {
        match failure {
            irhound_oracle::Failure::Undecided(reason) => {
                self.note(doubt_about(reason), matches!(reason, Undecided::Unsupported(_)))
            }
            undefined => {
                let category = "the source has undefined behaviour on every input";
                self.doubt.get_or_insert_with(|| {
                    Doubt::new(category, format!("{category}; {}", undefined.explain(source)))
                });
            }
        }
    }

    fn add(
        &mut self,
        refinement: Refinement,
        witness: &Witness,
        known_gaps: bool,
    ) -> Option<Box<Miscompile>> {
        let mismatch = match refinement {
            Refinement::Refines => {
                self.compared += 1;
                return None;
            }
            Refinement::Mismatch(mismatch) => mismatch,
            Refinement::KnownGap(_, mismatch) if known_gaps => mismatch,
            Refinement::KnownGap(gap, _) => {
                let category = format!("a long-standing gap of LLVM: {gap}");
                self.note(Doubt::new(&category, format!("{category} (--known-gaps shows it)")), true);
                return None;
            }
            Refinement::Undecided(reason) => {
                let is_decisive = matches!(reason, Undecided::Unsupported(_) | Undecided::Limit(_));
                self.note(doubt_about(&reason), is_decisive);
                return None;
            }
        };
        Some(Box::new(Miscompile {
            mismatch: *mismatch,
            entry: witness.entry.clone(),
            input: witness.input.clone(),
        }))
    }

    fn outcome(self) -> Outcome {
        match self.doubt {
            Some(doubt) if self.compared == 0 || self.unjudged => Outcome::Undecided(doubt),
            None if self.compared == 0 => {
                Outcome::Undecided(Doubt::new("nothing to run", "there is no visible function to run"))
            }
            _ => Outcome::Ok(self.compared),
        }
    }
}

impl Judging {
    fn inputs<'c>(
        &self,
        case: &'c Case,
        entry: &Name,
        indeterminate: Indeterminate,
    ) -> Box<dyn Iterator<Item = Input> + 'c> {
        let options = InputOptions::new(0, self.inputs).with_indeterminate(indeterminate);
        match &case.trial {
            Trial::Entry(_, given) if !given.is_empty() => {
                Box::new(given.iter().filter_map(|input| Input::from_written(&case.module, input).ok()))
            }
            _ => match case.module.lookup(entry) {
                Some(id) => Box::new(Inputs::new(&case.module, id, options)),
                None => Box::new(std::iter::empty()),
            },
        }
    }

    /// Compares the case's module with `target`, in which `rename` gives each entry's name.
    pub fn compare(&self, case: &Case, target: &Module, rename: impl Fn(&Name) -> Name) -> Outcome {
        self.compare_keeping(case, Some(target), rename, 0).0
    }

    /// Also gives up to `keep` runs of each entry of the source. Without a target, it only gathers those.
    fn compare_keeping(
        &self,
        case: &Case,
        target: Option<&Module>,
        rename: impl Fn(&Name) -> Name,
        keep: usize,
    ) -> (Outcome, Vec<Witness>) {
        if case.trial == Trial::CompileOnly {
            return (Outcome::Ok(0), Vec::new());
        }
        // Instrumented code calls these, which the source never did.
        let is_runtime =
            |name: &str| ["__sanitizer_", "__asan_", "__ubsan_"].iter().any(|it| name.starts_with(it));
        if target.is_some() && case.module.bodies().any(|(id, _)| is_runtime(case.module[id].name())) {
            let category = "the source defines part of a sanitizer's runtime";
            return (Outcome::Undecided(Doubt::new(category, category)), Vec::new());
        }
        let source =
            Program::new(&case.module, target.map_or(self.oracle, |it| self.oracle.for_source_of(it)));
        let target = target.map(|module| Program::new(module, self.oracle));
        let (mut total, mut witnesses) = (Tally::default(), Vec::new());
        for entry in case.entry_names() {
            let (counterpart, room, mut steps) = (rename(&entry), witnesses.len() + keep, 0);
            let mut tally = Tally::default();
            let was_visible = is_callable(&case.module, &entry);
            if was_visible
                && target.as_ref().is_some_and(|target| !is_callable(target.module(), &counterpart))
            {
                let category = "the output has lost a visible function";
                total.note(Doubt::new(category, format!("{category}: @{counterpart}")), true);
                continue;
            }
            for input in self.inputs(
                case,
                &entry,
                if target.is_some() { self.indeterminate } else { Indeterminate::Never },
            ) {
                if steps > self.total_steps || target.is_none() && witnesses.len() == room {
                    break;
                }
                steps += input
                    .objects
                    .iter()
                    .map(|object| object.bytes.len() as u64 / BYTES_PER_STEP)
                    .sum::<u64>();
                let behaviour = match source.behaviour(&entry, &input) {
                    Ok(behaviour) => behaviour,
                    Err(failure) => {
                        let ran_out =
                            matches!(failure, irhound_oracle::Failure::Undecided(Undecided::Limit(_)));
                        steps +=
                            if ran_out { self.oracle.limits.steps.min(self.total_steps / 3) } else { 20 };
                        tally.skip(&failure, &case.module);
                        continue;
                    }
                };
                steps += behaviour.steps();
                let witness = Witness { entry: entry.clone(), input, behaviour };
                let refinement = target
                    .as_ref()
                    .map_or(Refinement::Refines, |target| target.refines(&counterpart, &witness.behaviour));
                if let Some(miscompile) = tally.add(refinement, &witness, self.known_gaps) {
                    return (Outcome::Miscompile(Stage::Optimizer, miscompile), Vec::new());
                }
                witnesses.extend((witnesses.len() < room).then_some(witness));
            }
            total.close(&entry, tally);
        }
        (total.outcome(), witnesses)
    }
}

impl Bench<'_> {
    pub fn judge(&mut self, case: &Case) -> Result<Outcome> {
        Ok(self.judge_all(std::slice::from_ref(case))?.remove(0))
    }

    /// Judges cases that have one recipe and one target. The names in the outcomes of a batch have prefixes.
    pub fn judge_all(&mut self, cases: &[Case]) -> Result<Vec<Outcome>> {
        let Some(recipe) = cases.first().map(|case| &case.recipe) else { return Ok(Vec::new()) };
        let cases: Cow<[Case]> = match cases.len() > 1 && self.subject.is_external() {
            true => cases.iter().zip(0..).map(|(case, number)| with_own_symbols(case, number)).collect(),
            false => cases.into(),
        };
        let has_back_end = self.subject.back_end.is_some() && recipe.llc_flags.is_some();
        let keep = if has_back_end { self.judging.machine_inputs } else { 0 };
        let optimized =
            self.optimize_all(&cases.iter().map(|case| &case.module).collect::<Vec<_>>(), recipe)?;

        let (mut outcomes, mut survivors) = (Vec::new(), Vec::new());
        for (case, output) in cases.iter().zip(optimized) {
            let output = match output {
                Ok(output) => output,
                Err(breakdown) => {
                    outcomes.push(Outcome::broken(Stage::Optimizer, breakdown));
                    continue;
                }
            };
            let mut target = matches!(output, Cow::Owned(_)).then_some(&*output);
            if self.judging.skip_unchanged && target.is_some() {
                target = target.filter(|output| crate::shape::differ(&case.module, output));
                self.activity.count(&crate::hunt::pass_under_test(recipe), target.is_some());
            }
            let (outcome, witnesses) = match target.is_none() && !has_back_end && self.judging.skip_unchanged
            {
                true => (Outcome::Ok(0), Vec::new()),
                false => self.judging.compare_keeping(
                    case,
                    target,
                    Name::clone,
                    keep.max(usize::from(target.is_none())),
                ),
            };
            let outcome = self.judging.with_stops(case, &output, outcome);
            // The runner of machine code has no sanitizer's runtime, and runs no constructors.
            let has_runtime = |module: &Module| module.lookup("llvm.global_ctors").is_some();
            let is_instrumented = has_runtime(&output) && !has_runtime(&case.module);
            if has_back_end && outcome.guilty_stage().is_none() && !is_instrumented {
                survivors.push(machine::Survivor::new(outcomes.len(), case, output.into_owned(), witnesses));
            }
            outcomes.push(outcome);
        }
        self.judge_machine_code(&survivors, recipe, &mut outcomes)?;
        Ok(outcomes)
    }
}
