//! What case number N is. It depends only on the seed, N and the options: feedback stays within a block.

mod builtin;
mod llvm;
mod outside;
pub(crate) mod seeds;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use arbitrary::Unstructured;
use irhound_ir::Module;
use irhound_stress::{Dice, ENTRY, Options, entropy};
use serde::{Deserialize, Serialize};

use self::outside::with_hostile_outside;
use self::seeds::Seeds;
use crate::judge::{Judge, KnownGaps};
use crate::model::case::{Case, Trial};
use crate::model::exercise::Exercise;
use crate::model::kind::Kind;
use crate::model::recipe::Recipe;
use crate::model::target::{Target, with_vendor};
use crate::model::verdict::Stage;
use crate::subject::builtin::Builtin;
use crate::subject::exercise::instrumentation;
use crate::subject::{Compiler, Stages, Subject};
use crate::sys::error::Result;
use crate::sys::process::Limits;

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
    /// For compiling one case.
    pub limits: Limits,
    pub seed: u64,
    pub kind: Option<Kind>,
    pub size: Option<usize>,
    pub passes: Option<String>,
    pub exercise: Option<Exercise>,
    pub target: Option<Target>,
    pub known_gaps: KnownGaps,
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

impl Plan {
    pub fn new(subject: Subject, limits: Limits, seed: u64) -> Plan {
        Plan {
            subject,
            limits,
            seed,
            kind: None,
            size: None,
            passes: None,
            exercise: None,
            target: None,
            known_gaps: KnownGaps::Undecided,
            seed_folder: None,
            seeds: Arc::default(),
        }
    }

    /// How a fuzz target for one stage of the built-in compiler turns bytes into cases.
    pub fn for_fuzzing(stage: Stage) -> Plan {
        Plan::new(Subject::Builtin(Stages::Only(stage)), Limits::of_cpu(Duration::from_secs(10)), 0)
    }

    pub fn load_seeds(&mut self) -> Result<()> {
        if let Some(folder) = &self.seed_folder {
            self.seeds = Arc::new(Seeds::load(folder, self.subject.llvm_version())?);
        }
        Ok(())
    }

    /// Whether the cases of a block have one recipe, so that they can share the runs of a command.
    pub fn shares_recipes(&self) -> bool {
        !self.subject.is_builtin()
    }

    /// Jobs and shards take whole blocks, so that what a case is never depends on who runs it.
    pub fn block_cases(&self) -> u64 {
        if self.shares_recipes() { 1000 } else { 250 }
    }

    pub fn judge(&self) -> Judge {
        let mut judge = Judge::quick(self.subject.llvm_version(), self.limits);
        judge.known_gaps = self.known_gaps;
        judge
    }

    /// Fails if the hunt can't work.
    pub fn probe(&self, builtin: &Builtin, compiler: &mut dyn Compiler) -> Result<()> {
        let (_, case) = self.case(builtin, 0, &Feedback::default());
        let passes = case.recipe.passes.as_ref().map(|_| self.passes.clone().unwrap_or_default());
        compiler.probe(&case.module, &Recipe { passes, opt_flags: Vec::new(), ..case.recipe }, self.limits)
    }

    pub fn case(&self, builtin: &Builtin, index: u64, feedback: &Feedback) -> (Kind, Case) {
        let group = if self.shares_recipes() { index - index % self.block_cases() } else { index };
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
                || self.subject.has(Stage::BackEnd)
                || self.subject.triple().or(self.target.map(Target::triple)).is_some()
            {
                module.triple = triple;
                module.layout = layout;
            } else if module.triple != triple {
                // A seed keeps its own target, which the tuning may not suit.
                recipe.opt_flags.clear();
            }
            return (kind, Case { module, recipe, trial: Trial::Entry(ENTRY.into(), Vec::new()) });
        };
        let mut options = Options::new(generator);
        options.size = self.size;
        options.llvm_version = self.subject.llvm_version();
        options.triple = triple;
        options.layout = layout;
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

    fn target(&self, dice: &mut Dice) -> Option<Target> {
        if let Some(triple) = self.subject.triple() {
            return Target::from_triple(triple);
        }
        if self.target.is_some() {
            return self.target;
        }
        // As a command, the built-in compiler still has its own passes, targets and flags, and not LLVM's.
        if self.subject.llc().is_some_and(|tool| !tool.is_irhound()) {
            Some(dice.weighted(&[(5, Target::AArch64), (2, Target::ArmV7), (2, Target::ThumbV7)]))
        } else if self.subject.has(Stage::BackEnd) {
            Some(dice.pick(crate::subject::back_end::TARGETS))
        } else if self.subject.opt().is_some() {
            dice.weighted(&[
                (5, Some(Target::AArch64)),
                (3, Some(Target::X86_64)),
                (1, Some(Target::ArmV7)),
                (1, None),
            ])
        } else {
            Some(dice.pick(&[Target::AArch64, Target::AArch64, Target::ArmV7]))
        }
    }

    fn optimizer_recipe(&self, builtin: &Builtin, target: Option<Target>, dice: &mut Dice) -> (Recipe, Mix) {
        let passes = match self.subject.opt() {
            Some(tool) if !tool.is_irhound() => {
                return llvm::optimizer_recipe(tool, target, self.passes.as_deref(), dice);
            }
            Some(tool) if tool.chooses_passes() => String::new(),
            None if !self.subject.has(Stage::Optimizer) => return (Recipe::default(), [86, 12, 2]),
            // An exercise decides for itself about debug information.
            None if self.exercise.is_none() => {
                format!("{}{}", builtin::prelude(dice), builtin::pipeline(builtin, dice))
            }
            _ => builtin::pipeline(builtin, dice),
        };
        (Recipe { passes: Some(passes), ..Recipe::default() }, [60, 30, 10])
    }

    fn back_end_flags(&self, target: Target, dice: &mut Dice) -> Vec<String> {
        let mut flags = match self.subject.llc() {
            Some(tool) if !tool.is_irhound() => llvm::back_end_flags(tool, target, dice),
            _ => builtin::back_end_flags(target, dice),
        };
        flags.insert(0, format!("-mtriple={}", self.subject.triple().unwrap_or(target.triple())));
        flags
    }

    fn recipe(&self, builtin: &Builtin, dice: &mut Dice) -> (Option<Target>, Recipe, Mix) {
        let target = self.target(dice);
        let (mut recipe, mut mix) = self.optimizer_recipe(builtin, target, dice);
        if let Some(exercise) = self.exercise {
            recipe.passes = recipe.passes.map(|usual| exercise.pipeline(usual));
            recipe.exercise = Some(exercise);
            // A snippet has few functions and variables.
            mix = [30, 60, 10];
        }
        recipe.passes = recipe.passes.map(|chosen| self.passes.clone().unwrap_or(chosen));
        if self.subject.has(Stage::BackEnd) {
            recipe.llc_flags = target.map(|target| self.back_end_flags(target, dice));
        }
        (target, recipe, mix)
    }
}
