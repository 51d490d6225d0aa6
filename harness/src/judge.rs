//! From a case to a verdict: compile it, run the source, and hold the output to what the source allows.

mod audit;
mod baseline;
mod cause;
mod change;
mod compare;
pub(crate) mod emulation;
mod function;
mod machine;
mod rewrite;
mod solver;
mod stops;
mod tally;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::cell::RefCell;
use std::rc::Rc;

use indicatif::ProgressBar;
use irhound_ir::{Module, Name};
use irhound_oracle::{Emulator, Options};
use irhound_stress::Indeterminate;

pub(crate) use self::baseline::Baseline;
pub(crate) use self::compare::Comparison;
use self::compare::{Witness, lost_definition};
use self::machine::Survivor;
pub(crate) use self::machine::with_wrappers;
pub(crate) use self::rewrite::Rewrite;
pub(crate) use self::solver::{Solver, SolverOptions};
pub(crate) use self::tally::{ALWAYS_UNDEFINED, FunctionOutcome, Judgement, KnownGaps};
use crate::model::activity::Activity;
use crate::model::case::{Case, Trial};
use crate::model::recipe::{Recipe, Scope};
use crate::model::verdict::{Evidence, Outcome, Stage};
use crate::subject::batch::{self, Outputs};
use crate::subject::exercise::sanitizers;
use crate::subject::{Allowance, Compiler};
use crate::sys::error::Result;
use crate::sys::process::Limits;

/// Up to this many functions of a file each get the whole effort.
const THOROUGH_FUNCTIONS: usize = 4;
/// However many there are, each gets this part of it.
const MOST_DILUTION: usize = 32;
const INPUTS_BESIDE_SOLVER: usize = 8;

/// A front end's code takes about a tenth of a second for these.
const STEPS_OF_ONE_AMONG_MANY: u64 = 150_000;
const OVERTIME: u64 = 4;
/// This leaves the solver about as long.
const LEAST_SOLVER_SHARES: usize = 128;

/// How hard the oracle tries, and what a compiler may use. Judging changes none of it.
#[derive(Clone)]
pub(crate) struct Judge {
    pub oracle: Options,
    pub limits: Limits,
    /// Which inputs without a definite value are tried on IR.
    pub indeterminate: Indeterminate,
    /// What becomes of LLVM's long-standing gaps in stock passes.
    pub known_gaps: KnownGaps,
    /// Whether to pass over cases that an optimizer leaves as they were.
    pub skip_unchanged: bool,
    /// Whether to tell what the compiler did to each case.
    pub notes_rewrites: bool,
    /// Whether to look for the freedom that has made an optimizer's output wrong.
    explains: bool,
    pub progress: ProgressBar,
    /// Without one, functions are only run.
    pub solver: Option<Solver>,
    /// How many inputs are chosen for an entry that has none.
    inputs: usize,
    /// The steps that all inputs of an entry may take together. The first input always runs.
    total_steps: u64,
    /// The same for chosen inputs in units of work, once one has been compared. Vectors and calls make a step many times as long.
    total_work: u64,
    /// After so many runs that were too long, numbers are chosen small.
    most_long_runs: u32,
    /// How many of the inputs that the source defines also run as machine code.
    machine_inputs: usize,
    /// Each function gets no more effort than one of so many in a file.
    least_shares: usize,
    /// The last stage of the compiler stops after so many steps.
    compiler_steps: Option<u64>,
    /// It is slow to start, so clones share it.
    emulator: Rc<RefCell<Emulator>>,
}

/// What judging some cases has shown.
#[derive(Default)]
pub(crate) struct Judged {
    pub judgements: Vec<Judgement>,
    /// For each case, if the judge notes them.
    pub rewrites: Vec<Rewrite>,
    /// For each case, if there is a baseline and that compiles it otherwise: an outline of the difference.
    pub differences: Vec<Option<u64>>,
    /// How often each pass and rule acted.
    pub activity: Activity,
    /// Cases that together broke the compiler, although none of them did alone.
    pub inseparable: Option<Module>,
}

impl Judge {
    /// As for one file.
    pub fn thorough(llvm_version: u32, limits: Limits) -> Judge {
        let run_limits = irhound_oracle::Limits::GENEROUS.with_steps(50_000_000);
        Judge {
            oracle: Options::default().with_llvm_version(llvm_version).with_limits(run_limits),
            limits,
            indeterminate: Indeterminate::Poison,
            known_gaps: KnownGaps::Undecided,
            skip_unchanged: false,
            notes_rewrites: false,
            explains: true,
            progress: ProgressBar::hidden(),
            solver: None,
            inputs: 70_000,
            total_steps: 30_000_000,
            total_work: u64::MAX,
            most_long_runs: 4,
            machine_inputs: 2_000,
            compiler_steps: None,
            least_shares: THOROUGH_FUNCTIONS,
            emulator: Rc::default(),
        }
    }

    /// As for a stream of generated cases.
    pub fn quick(llvm_version: u32, limits: Limits) -> Judge {
        let mut judge = Judge {
            inputs: 256,
            total_steps: 30_000,
            total_work: 80_000,
            most_long_runs: 1,
            machine_inputs: 24,
            explains: false,
            ..Judge::thorough(llvm_version, limits)
        };
        judge.oracle.limits = irhound_oracle::Limits::default().with_steps(100_000);
        judge.oracle.limits.work = 500_000;
        judge
    }

    pub fn with_limits(&self, limits: Limits) -> Judge {
        Judge { limits, ..self.clone() }
    }

    /// The judge of each of so many functions of one file. Many functions divide the effort that a few would get.
    pub fn for_one_of(&self, functions: usize) -> Judge {
        let shares = functions.clamp(self.least_shares, THOROUGH_FUNCTIONS * MOST_DILUTION);
        let (total_steps, solver_shares) = if shares > THOROUGH_FUNCTIONS {
            (self.total_steps.min(STEPS_OF_ONE_AMONG_MANY), shares.max(LEAST_SOLVER_SHARES))
        } else {
            (self.total_steps, shares)
        };
        Judge {
            inputs: self.inputs * THOROUGH_FUNCTIONS / shares,
            total_steps,
            machine_inputs: (self.machine_inputs * THOROUGH_FUNCTIONS).div_ceil(shares),
            solver: self.solver.as_ref().map(|solver| solver.with_share(THOROUGH_FUNCTIONS, solver_shares)),
            least_shares: THOROUGH_FUNCTIONS,
            ..self.clone()
        }
    }

    /// More steps for one function among many, if its runs are long.
    fn with_overtime(&self) -> Option<Judge> {
        (self.total_steps == STEPS_OF_ONE_AMONG_MANY)
            .then(|| Judge { total_steps: OVERTIME * self.total_steps, ..self.clone() })
    }

    /// The judge of each of many files, whose functions are as many again.
    pub fn for_many_files(&self) -> Judge {
        Judge { least_shares: THOROUGH_FUNCTIONS * MOST_DILUTION / 2, ..self.clone() }
    }

    /// For the output of another version of the compiler.
    pub fn for_version(&self, llvm_version: u32) -> Judge {
        Judge { oracle: self.oracle.with_llvm_version(llvm_version), ..self.clone() }
    }

    pub fn explaining(&self) -> Judge {
        Judge { explains: true, ..self.clone() }
    }

    /// For variants of a case, of which only the verdict counts.
    pub fn without_explanations(&self) -> Judge {
        Judge { explains: false, ..self.clone() }
    }

    pub fn without_solver(&self) -> Judge {
        Judge { solver: None, ..self.clone() }
    }

    /// For a case that has been sampled before.
    pub fn for_solving(&self, solver: Solver) -> Judge {
        Judge { solver: Some(solver), inputs: self.inputs.min(INPUTS_BESIDE_SOLVER), ..self.clone() }
    }

    /// For bisecting: see [`Allowance::steps`].
    pub fn with_compiler_steps(&self, steps: usize) -> Judge {
        Judge { compiler_steps: Some(steps as u64), ..self.clone() }
    }

    pub fn outcome(&self, compiler: &mut dyn Compiler, case: &Case) -> Result<Outcome> {
        Ok(self.judgement(compiler, case)?.outcome)
    }

    pub fn judgement(&self, compiler: &mut dyn Compiler, case: &Case) -> Result<Judgement> {
        Ok(self.judge_all(compiler, std::slice::from_ref(case))?.judgements.remove(0))
    }

    /// Judges cases that have one recipe and one target. The names in the outcomes of a batch have prefixes.
    pub fn judge_all(&self, compiler: &mut dyn Compiler, cases: &[Case]) -> Result<Judged> {
        self.judge_beside(compiler, None, cases)
    }

    /// The same, but a case passes unseen if the baseline's optimizer gives the same output, or none.
    pub fn judge_beside(
        &self,
        compiler: &mut dyn Compiler,
        mut baseline: Option<&mut Baseline>,
        cases: &[Case],
    ) -> Result<Judged> {
        let mut judged = Judged { differences: vec![None; cases.len()], ..Judged::default() };
        let mut is_compared = false;
        let Some(recipe) = cases.first().map(|case| &case.recipe) else { return Ok(judged) };
        let cases: Cow<[Case]> = if batch::shares_runs(compiler, recipe, cases.len()) {
            cases.iter().zip(0..).map(|(case, number)| batch::with_own_symbols(case, number)).collect()
        } else {
            cases.into()
        };
        let has_back_end = compiler.subject().runs(Stage::BackEnd, recipe);
        let cases =
            if has_back_end { machine::with_imposed_layouts(compiler.subject(), cases) } else { cases };
        let mut outputs = Vec::new().into_iter();
        if compiler.subject().runs(Stage::Optimizer, recipe) {
            let modules: Vec<_> = cases.iter().map(|case| &case.module).collect();
            let steps = if has_back_end { None } else { self.compiler_steps };
            let allowance = Allowance { limits: self.limits, steps };
            let Outputs { each, inseparable } = batch::optimize_all(compiler, &modules, recipe, allowance)?;
            if let Some(baseline) = baseline.as_mut().filter(|baseline| baseline.stage == Stage::Optimizer) {
                judged.differences = baseline.differences_of_ir(&cases, &each, allowance)?;
                is_compared = true;
            }
            outputs = each.into_iter();
            judged.inseparable = inseparable;
        }

        let mut survivors = Vec::new();
        for (position, case) in cases.iter().enumerate() {
            let (output, activity) = match outputs.next() {
                None => (None, Activity::default()),
                Some(Ok(mut optimized)) => {
                    irhound_oracle::remove_dataflow_suffixes(&mut optimized.module);
                    (Some(optimized.module), optimized.activity)
                }
                Some(Err(breakdown)) => {
                    judged.judgements.push(Outcome::broken(Stage::Optimizer, breakdown).into());
                    judged.rewrites.extend(self.notes_rewrites.then(Rewrite::default));
                    continue;
                }
            };
            let mut target = output.as_ref();
            if self.skip_unchanged && target.is_some() {
                target = target.filter(|output| change::differ(&case.module, output));
                if !compiler.profile().reports_on_passes {
                    judged.activity.count(&recipe.pass_under_test(), target.is_some());
                }
            }
            if self.notes_rewrites {
                judged.rewrites.push(match (&output, target) {
                    (None, _) => Rewrite::of_back_end(&case.module),
                    (Some(_), None) if has_back_end => Rewrite::of_back_end(&case.module),
                    (Some(_), None) => Rewrite::default(),
                    (Some(_), Some(target)) => Rewrite::between(case, target, &activity),
                });
            }
            judged.activity.merge(activity);
            if is_compared && judged.differences[position].is_none() {
                judged.judgements.push(Outcome::Ok(Evidence::default()).into());
                continue;
            }
            let (mut judgement, witnesses) = self.judge_ir(compiler, case, target);
            let output = output.map_or(Cow::Borrowed(&case.module), Cow::Owned);
            judgement.outcome = self.with_stops(case, &output, judgement.outcome);
            judgement.outcome = self.with_audit(compiler.subject(), case, &output, judgement.outcome);
            // The runner of machine code has no sanitizer's runtime, which a new constructor would start.
            let has_runtime = |module: &Module| module.lookup("llvm.global_ctors").is_some();
            let is_instrumented =
                has_runtime(&output) && !has_runtime(&case.module) || sanitizers::is_in(recipe);
            if has_back_end && judgement.outcome.guilty_stage().is_none() && !is_instrumented {
                survivors.push(Survivor::new(position, case, output.into_owned(), witnesses));
            }
            judged.judgements.push(judgement);
        }
        let baseline = baseline.filter(|baseline| baseline.stage == Stage::BackEnd);
        self.judge_machine_code(compiler, baseline, &survivors, recipe, &mut judged)?;
        Ok(judged)
    }

    /// Holds `target` to the case, if there is one. Also gives the runs that machine code is held to.
    fn judge_ir(
        &self,
        compiler: &dyn Compiler,
        case: &Case,
        target: Option<&Module>,
    ) -> (Judgement, Vec<Witness>) {
        let scope = compiler.subject().scope(&case.recipe);
        let has_back_end = compiler.subject().runs(Stage::BackEnd, &case.recipe);
        let settled = match target {
            None if self.skip_unchanged && !has_back_end => Some(Outcome::Ok(Evidence::default())),
            Some(target) if scope == Scope::Module && case.trial == Trial::CompileOnly => {
                lost_definition(&case.module, target).map(Outcome::Undecided)
            }
            Some(target) if scope == Scope::Module => self.breach_of_interface(case, target),
            _ => None,
        };
        if let Some(outcome) = settled {
            return (outcome.into(), Vec::new());
        }
        let judge = self.for_one_of(case.entry_names().len());
        // Without any compiler's output, one run still shows whether the source is defined.
        let keep = if has_back_end { judge.machine_inputs } else { usize::from(target.is_none()) };
        let gaps = self.gaps_of_optimizer(compiler, &case.recipe);
        judge.compare_keeping(case, Comparison { target, rename: &Name::clone, scope, gaps }, keep)
    }

    /// A known gap excuses only the passes that are known to have it.
    fn gaps_of_optimizer(&self, compiler: &dyn Compiler, recipe: &Recipe) -> KnownGaps {
        if compiler.is_stock(recipe) { self.known_gaps } else { KnownGaps::Reported }
    }
}
