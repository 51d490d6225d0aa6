//! Holding an optimizer's output to its source.

use irhound_ir::{Global, Module, Name};
use irhound_oracle::{Behaviour, Input, Mismatch, Program};
use irhound_stress::{Indeterminate, InputOptions, Inputs};

use super::cause::WrongTarget;
use super::function::{FunctionTrial, Supply};
use super::{FunctionOutcome, Judge, Judgement, KnownGaps};
use crate::model::case::{Case, Trial};
use crate::model::recipe::Scope;
use crate::model::verdict::{Doubt, Evidence, Miscompile, Outcome, Stage};
use crate::sys::files::printable;

/// The runs that are kept for machine code hold copies of the variables, up to about this much.
const KEPT_BYTES: u64 = 8 << 20;
/// Setting up, recording and comparing this much of the variables takes about as long as a step.
const VARIABLE_BYTES_PER_STEP: u64 = 8;
/// Up to this size they cost no more than starting a run does.
const NEGLIGIBLE_BYTES: u64 = 4096;
/// Each variable past the first few costs as much as so many more bytes, whatever its size.
const BYTES_PER_VARIABLE: u64 = 256;
const NEGLIGIBLE_VARIABLES: u64 = 32;
const FEWEST_INPUTS: u64 = 8;

/// The size of the variables that a run may change, all of which it has to compare, with their overhead.
fn variable_bytes(module: &Module) -> u64 {
    let variables = module.globals().filter_map(|(_, global)| global.as_variable());
    let writable = variables.filter(|variable| !variable.constant && variable.init.is_some());
    let sizes: Vec<_> = writable.map(|variable| module.layout.store_size(variable.ty)).collect();
    let overhead = (sizes.len() as u64).saturating_sub(NEGLIGIBLE_VARIABLES) * BYTES_PER_VARIABLE;
    sizes.into_iter().fold(overhead, u64::saturating_add)
}

/// A run of the source, which any output must refine.
pub(super) struct Witness {
    pub entry: Name,
    pub behaviour: Behaviour,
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

impl Judge {
    /// With no more inputs than the steps pay for, if each run has to look after so many bytes.
    fn for_variables_of(&self, bytes: u64) -> Judge {
        let steps_per_run = bytes.saturating_sub(NEGLIGIBLE_BYTES) / VARIABLE_BYTES_PER_STEP;
        let affordable = self.total_steps.checked_div(steps_per_run).unwrap_or(u64::MAX).max(FEWEST_INPUTS);
        Judge { inputs: affordable.min(self.inputs as u64) as usize, ..self.clone() }
    }

    pub(super) fn inputs<'c>(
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
    pub(super) fn compare_keeping(
        &self,
        case: &Case,
        comparison: Comparison,
        keep: usize,
    ) -> (Judgement, Vec<Witness>) {
        let Comparison { target, rename, scope, gaps } = comparison;
        if case.trial == Trial::CompileOnly {
            return (Outcome::Ok(Evidence::default()).into(), Vec::new());
        }
        // Instrumented code calls these, which the source never did.
        let is_runtime = |name: &str| {
            ["__sanitizer_", "__asan_", "__ubsan_", "__msan_", "__tsan_", "__dfsan_", "__esan_"]
                .iter()
                .any(|it| name.starts_with(it))
        };
        if target.is_some() && case.module.bodies().any(|(id, _)| is_runtime(case.module[id].name())) {
            let category = "the source defines part of a sanitizer's runtime";
            return (Outcome::Undecided(Doubt::plain(category)).into(), Vec::new());
        }
        let options = if scope == Scope::Program { self.oracle.for_whole_program() } else { self.oracle };
        let source = Program::new(&case.module, target.map_or(options, |it| options.for_source_of(it)));
        let target = target.map(|module| irhound_oracle::with_dropped_definitions(module, &case.module));
        let target = target.as_deref().map(|module| Program::new(module, options));
        let indeterminate = if target.is_some() { self.indeterminate } else { Indeterminate::Never };
        let variables = variable_bytes(&case.module);
        let keep = keep.min(KEPT_BYTES.div_ceil(variables.max(1)) as usize);
        let judge = self.for_variables_of(variables);
        let mut functions = Vec::new();
        let mut witnesses = Vec::new();
        let entries = case.entry_names();
        let count = entries.len();
        for (entry, number) in entries.into_iter().zip(1..) {
            if count > 1 {
                self.progress.set_message(format!("checking @{}, {number} of {count}", printable(&entry)));
            }
            let counterpart = rename(&entry);
            let target = target.as_ref().map(|target| (target, &counterpart));
            if let Some(outcome) =
                target.and_then(|target| self.refusal_to_run(case, (&source, &entry), target))
            {
                functions.push(FunctionOutcome { name: entry, outcome, counts: Default::default() });
                continue;
            }
            let try_with = |effort: &Judge| {
                let mut inputs = judge.inputs(case, &entry, indeterminate, scope);
                if let Supply::Chosen(inputs) = &mut inputs
                    && let Some((target, name)) = target
                    && let Some(id) = target.module().lookup(name)
                {
                    inputs.aim_at(target.module(), id);
                }
                FunctionTrial::new(effort, (&source, &entry), target, gaps).run(inputs, keep)
            };
            let (mut function, mut kept) = try_with(self);
            if let Some(patient) = self.with_overtime().filter(|_| function.is_barely_tried()) {
                (function, kept) = try_with(&patient);
            }
            if let (Outcome::Miscompile(_, found), Some((target, name))) = (&mut function.outcome, target)
                && self.explains
                && let Ok(source) = &source.behaviour(&entry, &found.input)
            {
                let wrong = WrongTarget {
                    module: target.module(),
                    entry: name,
                    options,
                    source,
                    mismatch: &found.mismatch,
                };
                found.mismatch = wrong.explained();
            }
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
                Doubt::plain(category)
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

/// For a case that isn't run: why its output can't be the same module, if it plainly isn't.
pub(super) fn lost_definition(source: &Module, target: &Module) -> Option<Doubt> {
    let is_visible = |global: &Global| {
        let name = global.name();
        !global.is_declaration()
            && !global.linkage.is_discardable()
            && !name.is_empty()
            && !name.starts_with("llvm.")
    };
    let is_kept =
        |global: &Global| target.lookup(global.name()).is_some_and(|id| !target[id].is_declaration());
    let (id, _) = source.globals().find(|(_, global)| is_visible(global) && !is_kept(global))?;
    let category = "the output has lost a visible definition";
    Some(Doubt::new(category, format!("{category}: {}", source.display_name(id))))
}
