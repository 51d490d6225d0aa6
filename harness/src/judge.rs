//! From a case to a verdict: compile it, run the source, and hold the output to what the source allows.

mod change;
pub(crate) mod emulation;
mod function;
mod machine;
mod stops;
mod tally;

use std::borrow::Cow;

use irhound_ir::{Module, Name};
use irhound_oracle::{Behaviour, Input, Limits, Mismatch, Options, Program};
use irhound_stress::{Indeterminate, InputOptions, Inputs};

use self::function::{FunctionTrial, Supply};
pub(crate) use self::machine::with_wrappers;
pub(crate) use self::tally::{FunctionOutcome, Judgement, KnownGaps};
use crate::judge::emulation::Emulator;
use crate::model::case::{Case, Trial};
use crate::model::recipe::{Recipe, Scope};
use crate::model::verdict::{Doubt, Evidence, Miscompile, Outcome, Stage};
use crate::subject::{Bench, with_own_symbols};
use crate::sys::error::Result;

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
    behaviour: Behaviour,
}

/// What a source is compared with.
#[derive(Clone, Copy)]
pub(crate) struct Comparison<'a> {
    /// Without a target, the runs of the source are only gathered.
    pub target: Option<&'a Module>,
    /// The name that an entry has in the target.
    pub rename: &'a dyn Fn(&Name) -> Name,
    pub scope: Scope,
    pub gaps: KnownGaps,
}

impl Judging {
    fn inputs<'c>(
        &self,
        case: &'c Case,
        entry: &Name,
        indeterminate: Indeterminate,
        scope: Scope,
    ) -> Supply<'c> {
        let mut options = InputOptions::new(0, self.inputs).with_indeterminate(indeterminate);
        options.is_open = scope == Scope::Module;
        match (&case.trial, case.module.lookup(entry)) {
            (Trial::Entry(_, given), _) if !given.is_empty() => {
                let inputs = given.iter().filter_map(|input| Input::from_written(&case.module, input).ok());
                Supply::Given(inputs.collect::<Vec<_>>().into_iter())
            }
            (_, Some(id)) => Supply::Chosen(Box::new(Inputs::new(&case.module, id, options))),
            (_, None) => Supply::Given(Vec::new().into_iter()),
        }
    }

    /// A mismatch that no input is needed for. It gets one all the same, so that it replays as any other.
    fn on_any_input(&self, case: &Case, entry: &Name, mismatch: Mismatch) -> Outcome {
        let input = self.inputs(case, entry, Indeterminate::Never, Scope::Program).next().unwrap_or_default();
        Outcome::Miscompile(Stage::Optimizer, Box::new(Miscompile { mismatch, entry: entry.clone(), input }))
    }

    /// How `target` fails other modules that use the case's globals.
    pub fn breach_of_interface(&self, case: &Case, target: &Module) -> Option<Outcome> {
        let mismatch = Program::new(target, self.oracle)
            .breach_of_interface(&Program::new(&case.module, self.oracle))?;
        Some(self.on_any_input(case, case.entry_names().first()?, mismatch))
    }

    pub fn compare(&self, case: &Case, comparison: Comparison) -> Judgement {
        self.compare_keeping(case, comparison, 0).0
    }

    /// Also gives up to `keep` runs of each entry of the source.
    fn compare_keeping(&self, case: &Case, comparison: Comparison, keep: usize) -> (Judgement, Vec<Witness>) {
        let Comparison { target, rename, scope, gaps } = comparison;
        if case.trial == Trial::CompileOnly {
            return (Outcome::Ok(Evidence::default()).into(), Vec::new());
        }
        // Instrumented code calls these, which the source never did.
        let is_runtime =
            |name: &str| ["__sanitizer_", "__asan_", "__ubsan_"].iter().any(|it| name.starts_with(it));
        if target.is_some() && case.module.bodies().any(|(id, _)| is_runtime(case.module[id].name())) {
            let category = "the source defines part of a sanitizer's runtime";
            return (Outcome::Undecided(Doubt::new(category, category)).into(), Vec::new());
        }
        let options = if scope == Scope::Program { self.oracle.for_whole_program() } else { self.oracle };
        let source = Program::new(&case.module, target.map_or(options, |it| options.for_source_of(it)));
        let target = target.map(|module| Program::new(module, options));
        let indeterminate = if target.is_some() { self.indeterminate } else { Indeterminate::Never };
        let (mut functions, mut witnesses) = (Vec::new(), Vec::new());
        for entry in case.entry_names() {
            let counterpart = rename(&entry);
            let target = target.as_ref().map(|target| (target, &counterpart));
            if let Some(outcome) =
                target.and_then(|target| self.refusal_to_run(case, (&source, &entry), target))
            {
                functions.push(FunctionOutcome { name: entry, outcome, counts: Default::default() });
                continue;
            }
            let inputs = self.inputs(case, &entry, indeterminate, scope);
            let (function, kept) =
                FunctionTrial::new(self, (&source, &entry), target, gaps).run(inputs, keep);
            functions.push(function);
            witnesses.extend(kept.into_iter().map(|behaviour| Witness { entry: entry.clone(), behaviour }));
        }
        (Judgement::of(functions), witnesses)
    }

    /// The outcome of a function whose counterpart can't be called as it is.
    fn refusal_to_run(
        &self,
        case: &Case,
        (source, entry): (&Program, &Name),
        (target, counterpart): (&Program, &Name),
    ) -> Option<Outcome> {
        let signature = |program: &Program, name: &Name, may_be_local: bool| {
            let module = program.module();
            let id = module.lookup(name).filter(|&id| module[id].body().is_some())?;
            (may_be_local || !module[id].linkage.is_local()).then(|| module.function(id).signature.clone())
        };
        let expected = signature(source, entry, true)?;
        let was_local = signature(source, entry, false).is_none();
        let doubt = match signature(target, counterpart, was_local) {
            None => {
                let category = "the output has lost the function";
                Doubt::new(category, category)
            }
            Some(actual) if actual != expected => Doubt::new(
                "the types differ",
                format!("it has type `{expected}` in the source and `{actual}` in the target"),
            ),
            Some(_) => {
                let mismatch = target.breach_of_convention(counterpart, source, entry)?;
                return Some(self.on_any_input(case, entry, mismatch));
            }
        };
        Some(Outcome::Undecided(doubt))
    }
}

impl Bench<'_> {
    pub fn judge(&mut self, case: &Case) -> Result<Outcome> {
        Ok(self.judge_each_function(case)?.outcome)
    }

    pub fn judge_each_function(&mut self, case: &Case) -> Result<Judgement> {
        Ok(self.judgements(std::slice::from_ref(case))?.remove(0))
    }

    /// Judges cases that have one recipe and one target. The names in the outcomes of a batch have prefixes.
    pub fn judge_all(&mut self, cases: &[Case]) -> Result<Vec<Outcome>> {
        Ok(self.judgements(cases)?.into_iter().map(|judgement| judgement.outcome).collect())
    }

    /// A known gap excuses only the passes that are known to have it.
    fn known_gaps(&self, recipe: &Recipe) -> KnownGaps {
        let passes = recipe.passes.as_deref().unwrap_or_default();
        let runs_own_pass = match self.subject.opt() {
            Some(tool) => !tool.is_stock(),
            None => self.builtin.added.iter().any(|name| passes.contains(name)),
        };
        if self.judging.known_gaps || runs_own_pass { KnownGaps::Reported } else { KnownGaps::Undecided }
    }

    fn judgements(&mut self, cases: &[Case]) -> Result<Vec<Judgement>> {
        let Some(recipe) = cases.first().map(|case| &case.recipe) else { return Ok(Vec::new()) };
        let (scope, gaps) = (self.subject.scope(recipe), self.known_gaps(recipe));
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
                    outcomes.push(Outcome::broken(Stage::Optimizer, breakdown).into());
                    continue;
                }
            };
            let mut target = matches!(output, Cow::Owned(_)).then_some(&*output);
            if self.judging.skip_unchanged && target.is_some() {
                target = target.filter(|output| crate::judge::change::differ(&case.module, output));
                self.activity.count(&crate::hunt::pass_under_test(recipe), target.is_some());
            }
            let is_open = scope == Scope::Module && case.trial != Trial::CompileOnly;
            let breach = target.filter(|_| is_open).and_then(|it| self.judging.breach_of_interface(case, it));
            let (mut judgement, witnesses) = if let Some(breach) = breach {
                (breach.into(), Vec::new())
            } else if target.is_none() && !has_back_end && self.judging.skip_unchanged {
                (Outcome::Ok(Evidence::default()).into(), Vec::new())
            } else {
                let comparison = Comparison { target, rename: &Name::clone, scope, gaps };
                self.judging.compare_keeping(case, comparison, keep.max(usize::from(target.is_none())))
            };
            judgement.outcome = self.judging.with_stops(case, &output, judgement.outcome);
            // The runner of machine code has no sanitizer's runtime, and runs no constructors.
            let has_runtime = |module: &Module| module.lookup("llvm.global_ctors").is_some();
            let is_instrumented = has_runtime(&output) && !has_runtime(&case.module);
            if has_back_end && judgement.outcome.guilty_stage().is_none() && !is_instrumented {
                survivors.push(machine::Survivor::new(outcomes.len(), case, output.into_owned(), witnesses));
            }
            outcomes.push(judgement);
        }
        self.judge_machine_code(&survivors, recipe, &mut outcomes)?;
        Ok(outcomes)
    }
}
