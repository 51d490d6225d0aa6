//! What case number N is. It depends only on the seed, N and the options: feedback stays within a block.

mod builtin;
mod llvm;
mod outside;
pub(crate) mod seeds;

use std::path::PathBuf;
use std::sync::Arc;

use arbitrary::Unstructured;
use irhound_ir::Module;
use irhound_stress::{Dice, ENTRY, Options, entropy};
use serde::{Deserialize, Serialize};

use self::outside::with_hostile_outside;
use self::seeds::Seeds;
use crate::model::case::{Case, Trial};
use crate::model::pass_list;
use crate::model::recipe::Recipe;
use crate::model::target::{Target, with_vendor};
use crate::subject::builtin::Builtin;
use crate::subject::exercise::{Exercise, instrumentation};
use crate::subject::external::Tool;
use crate::subject::{Bench, Compiler, Subject};
use crate::sys::error::Result;

/// Where a case comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    /// 3 to 20 instructions, tried on many inputs
    Snippet,
    /// Functions, loops, memory and calls
    Program,
    /// A seed with a few changes
    Mutant,
    /// Valid IR with no meaning, which is only compiled
    Wild,
}

impl std::fmt::Display for Kind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

impl Kind {
    pub fn generator(self) -> Option<irhound_stress::Kind> {
        match self {
            Kind::Snippet => Some(irhound_stress::Kind::Snippet),
            Kind::Program => Some(irhound_stress::Kind::Program),
            Kind::Wild => Some(irhound_stress::Kind::Wild),
            Kind::Mutant => None,
        }
    }
}

/// What the earlier cases of a block have shown.
#[derive(Default)]
pub(crate) struct Feedback {
    /// How many recipes were given up because they broke the compiler too often.
    pub abandoned: u64,
    /// Small cases that made the compiler act.
    pub parents: Vec<Module>,
    /// How many cases in a hundred are mutants of those.
    pub percent_mutants: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub subject: Subject,
    pub seed: u64,
    pub kind: Option<Kind>,
    pub size: Option<usize>,
    pub passes: Option<String>,
    pub exercise: Option<Exercise>,
    pub target: Option<Target>,
    pub known_gaps: bool,
    pub seed_folder: Option<PathBuf>,
    /// Each process reads them for itself.
    #[serde(skip)]
    pub seeds: Arc<Seeds>,
}

/// Keeps the bytes for recipes apart from those for cases.
const RECIPE_STREAM: u64 = 1 << 63;
const RECIPE_BYTES: usize = 16;

/// The odds of a snippet, a program and a wild case.
type Mix = [u32; 3];

/// What the activity of an external optimizer is counted under: the last pass, which the others prepare for.
pub(crate) fn pass_under_test(recipe: &Recipe) -> String {
    let steps = pass_list::split(recipe.passes.as_deref().unwrap_or_default());
    steps.last().map_or("opt", |step| step.name()).to_owned()
}

impl Plan {
    pub fn new(subject: Subject, seed: u64) -> Plan {
        Plan {
            subject,
            seed,
            kind: None,
            size: None,
            passes: None,
            exercise: None,
            target: None,
            known_gaps: false,
            seed_folder: None,
            seeds: Arc::default(),
        }
    }

    pub fn load_seeds(&mut self) -> Result<()> {
        if let Some(folder) = &self.seed_folder {
            self.seeds = Arc::new(Seeds::load(folder, self.subject.llvm_version())?);
        }
        Ok(())
    }

    /// Jobs and shards take whole blocks, so that what a case is never depends on who runs it.
    pub fn block_cases(&self) -> u64 {
        if self.subject.is_external() { 1000 } else { 250 }
    }

    pub fn configure(&self, bench: &mut Bench) {
        bench.judging.hurry();
        bench.judging.known_gaps = self.known_gaps;
    }

    /// Stops a hunt that can't work before it starts.
    pub fn probe(&self, bench: &mut Bench) -> Result<()> {
        let (_, case) = self.case(bench.builtin, 0, &Feedback::default());
        let passes = case.recipe.passes.as_ref().map(|_| self.passes.clone().unwrap_or_default());
        bench.probe(&case.module, &Recipe { passes, opt_flags: Vec::new(), ..case.recipe.clone() })
    }

    pub fn case(&self, builtin: &Builtin, index: u64, feedback: &Feedback) -> (Kind, Case) {
        // The cases of a batch share a recipe.
        let group = if self.subject.is_external() { index - index % self.block_cases() } else { index };
        let recipe = entropy(self.seed, RECIPE_STREAM | (group + feedback.abandoned), RECIPE_BYTES);
        let mut largest = Options::new(irhound_stress::Kind::Program);
        largest.size = self.size;
        let bytes = [recipe, entropy(self.seed, index, RECIPE_BYTES + largest.bytes_wanted())].concat();
        self.case_from(builtin, &mut Unstructured::new(&bytes), feedback)
    }

    /// The case that these bytes stand for.
    pub fn case_from(
        &self,
        builtin: &Builtin,
        bytes: &mut Unstructured,
        feedback: &Feedback,
    ) -> (Kind, Case) {
        let seed = Unstructured::new(bytes.peek_bytes(8).unwrap_or_default()).arbitrary().unwrap_or(0);
        let (kind, mut case) = self.ordinary_case(builtin, bytes, feedback);
        instrumentation::adapt(&mut case, self.passes.is_some(), seed);
        (kind, case)
    }

    fn ordinary_case(
        &self,
        builtin: &Builtin,
        bytes: &mut Unstructured,
        feedback: &Feedback,
    ) -> (Kind, Case) {
        let (target, mut recipe, [snippets, programs, wild]) = self.recipe(builtin, &mut Dice::new(bytes));
        let mut dice = Dice::new(bytes);
        let mutants = if self.seeds.modules.is_empty() { 0 } else { 200 };
        let odds = [
            (snippets, Kind::Snippet),
            (programs, Kind::Program),
            (wild, Kind::Wild),
            (mutants, Kind::Mutant),
        ];
        let (kind, seeds) = match self.kind {
            Some(kind) => (kind, &self.seeds.modules),
            None if !feedback.parents.is_empty() && dice.percent(feedback.percent_mutants) => {
                (Kind::Mutant, &feedback.parents)
            }
            None => (dice.weighted(&odds), &self.seeds.modules),
        };
        let (triple, layout) = target
            .map(|target| {
                (with_vendor(self.subject.triple().unwrap_or(target.triple())).into(), target.layout())
            })
            .unwrap_or_default();
        let Some(generator) = kind.generator() else {
            let seed = &seeds[dice.below(seeds.len())];
            let mut module = irhound_stress::mutate(seed, self.subject.llvm_version(), bytes);
            if module.triple.is_empty()
                || self.subject.back_end.is_some()
                || self.subject.triple().or(self.target.map(Target::triple)).is_some()
            {
                (module.triple, module.layout) = (triple, layout);
            } else if module.triple != triple {
                // A seed keeps its own target, which the tuning may not suit.
                recipe.opt_flags.clear();
            }
            return (kind, Case { module, recipe, trial: Trial::Entry(ENTRY.into(), Vec::new()) });
        };
        let mut options = Options::new(generator);
        (options.size, options.llvm_version, options.triple, options.layout) =
            (self.size, self.subject.llvm_version(), triple, layout);
        let outside_seed = dice.bits();
        let mut generated = irhound_stress::generate(&options, bytes);
        let trial = if kind == Kind::Wild {
            Trial::CompileOnly
        } else {
            let scope = self.subject.scope(&recipe);
            Trial::Entry(
                ENTRY.into(),
                with_hostile_outside(&mut generated.module, generated.arguments, scope, outside_seed),
            )
        };
        (kind, Case { module: generated.module, recipe, trial })
    }

    fn recipe(&self, builtin: &Builtin, dice: &mut Dice) -> (Option<Target>, Recipe, Mix) {
        let stated = self.subject.triple().map(Target::from_triple).or(self.target.map(Some));
        // As a command, the built-in compiler still has its own passes, targets and flags, and not LLVM's.
        let target = stated.unwrap_or_else(|| match (&self.subject.back_end, self.subject.opt()) {
            (Some(back_end), _) if back_end.tool().is_none_or(Tool::is_irhound) => {
                Some(dice.pick(crate::subject::back_end::TARGETS))
            }
            (Some(_), _) => {
                Some(dice.weighted(&[(5, Target::Aarch64), (2, Target::Armv7), (2, Target::Thumbv7)]))
            }
            (None, Some(_)) => dice.weighted(&[
                (5, Some(Target::Aarch64)),
                (3, Some(Target::X86_64)),
                (1, Some(Target::Armv7)),
                (1, None),
            ]),
            (None, None) => Some(dice.pick(&[Target::Aarch64, Target::Aarch64, Target::Armv7])),
        });
        let (mut recipe, mut mix) = (Recipe::default(), [60, 30, 10]);
        match &self.subject.optimizer {
            Some(Compiler::External(tool)) if !tool.is_irhound() => {
                (recipe, mix) = llvm::optimizer_recipe(tool, target, self.passes.as_deref(), dice)
            }
            Some(Compiler::External(tool)) if tool.chooses_passes() => recipe.passes = Some(String::new()),
            // An exercise decides for itself about debug information.
            Some(Compiler::Builtin) if self.exercise.is_none() => {
                recipe.passes =
                    Some(format!("{}{}", builtin::prelude(dice), builtin::pipeline(builtin, dice)))
            }
            Some(_) => recipe.passes = Some(builtin::pipeline(builtin, dice)),
            None => mix = [86, 12, 2],
        }
        if let Some(exercise) = self.exercise {
            recipe.passes = recipe.passes.map(|usual| exercise.pipeline(usual));
            // A snippet has few functions and variables.
            (recipe.exercise, mix) = (Some(exercise), [30, 60, 10]);
        }
        recipe.passes = recipe.passes.map(|chosen| self.passes.clone().unwrap_or(chosen));
        recipe.llc_flags = self.subject.back_end.as_ref().zip(target).map(|(back_end, target)| {
            let flags = match back_end {
                Compiler::External(tool) if !tool.is_irhound() => llvm::back_end_flags(tool, target, dice),
                _ => builtin::back_end_flags(target, dice),
            };
            [format!("-mtriple={}", self.subject.triple().unwrap_or(target.triple()))]
                .into_iter()
                .chain(flags)
                .collect()
        });
        (target, recipe, mix)
    }
}
