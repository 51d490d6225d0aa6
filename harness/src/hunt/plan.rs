//! What case number N is. It depends only on the seed, N and the options.

mod builtin;
mod llvm;

use arbitrary::Unstructured;
use irhound_stress::{Dice, ENTRY, Kind, entropy};
use serde::{Deserialize, Serialize};

use super::BLOCK_CASES;
use crate::case::{Case, Trial};
use crate::error::Result;
use crate::pass_list;
use crate::recipe::Recipe;
use crate::subject::builtin::Builtin;
use crate::subject::{Bench, Compiler, Subject};
use crate::target::Target;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub subject: Subject,
    pub seed: u64,
    /// The name of a [`Kind`].
    pub kind: Option<String>,
    pub size: Option<usize>,
    pub passes: Option<String>,
    pub target: Option<Target>,
    pub known_gaps: bool,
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
        Plan { subject, seed, kind: None, size: None, passes: None, target: None, known_gaps: false }
    }

    pub fn configure(&self, bench: &mut Bench) {
        bench.judging.hurry();
        bench.judging.known_gaps = self.known_gaps;
    }

    /// Stops a hunt that can't work before it starts.
    pub(super) fn probe(&self, bench: &mut Bench) -> Result<()> {
        let (_, case) = self.case(bench.builtin, 0);
        let passes = case.recipe.passes.as_ref().map(|_| self.passes.clone().unwrap_or_default());
        bench.probe(&case.module, &Recipe { passes, opt_flags: Vec::new(), ..case.recipe.clone() })
    }

    pub fn case(&self, builtin: &Builtin, index: u64) -> (Kind, Case) {
        // The cases of a batch share a recipe.
        let group = if self.subject.is_external() { index / BLOCK_CASES } else { index };
        let recipe = entropy(self.seed, RECIPE_STREAM | group, RECIPE_BYTES);
        let mut largest = irhound_stress::Options::new(Kind::Program);
        largest.size = self.size;
        let bytes = [recipe, entropy(self.seed, index, RECIPE_BYTES + largest.bytes_wanted())].concat();
        self.case_from(builtin, &mut Unstructured::new(&bytes))
    }

    /// The case that these bytes stand for.
    pub fn case_from(&self, builtin: &Builtin, bytes: &mut Unstructured) -> (Kind, Case) {
        let (target, recipe, mix) = self.recipe(builtin, &mut Dice::new(bytes));
        let mixed = Dice::new(bytes).weighted(&[
            (mix[0], Kind::Snippet),
            (mix[1], Kind::Program),
            (mix[2], Kind::Wild),
        ]);
        let kind =
            Kind::ALL.iter().copied().find(|kind| Some(kind.name()) == self.kind.as_deref()).unwrap_or(mixed);
        let mut options = irhound_stress::Options::new(kind);
        (options.size, options.llvm_version) = (self.size, self.subject.llvm_version());
        if let Some(target) = target {
            (options.triple, options.layout) =
                (self.subject.triple().unwrap_or(target.triple()).into(), target.layout());
        }
        let generated = irhound_stress::generate(&options, bytes);
        let trial = if kind == Kind::Wild {
            Trial::CompileOnly
        } else {
            Trial::Entry(ENTRY.into(), generated.arguments)
        };
        (kind, Case { module: generated.module, recipe, trial })
    }

    fn recipe(&self, builtin: &Builtin, dice: &mut Dice) -> (Option<Target>, Recipe, Mix) {
        let stated = self.subject.triple().map(Target::from_triple).or(self.target.map(Some));
        let target = stated.unwrap_or_else(|| match (&self.subject.back_end, self.subject.opt()) {
            (Some(Compiler::Builtin), _) => Some(dice.pick(crate::subject::back_end::TARGETS)),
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
            Some(Compiler::Builtin) => recipe.passes = Some(builtin::pipeline(builtin, dice)),
            Some(Compiler::External(tool)) => {
                (recipe, mix) = llvm::optimizer_recipe(tool, target, self.passes.as_deref(), dice)
            }
            None => mix = [86, 12, 2],
        }
        recipe.passes = recipe.passes.map(|chosen| self.passes.clone().unwrap_or(chosen));
        recipe.llc_flags = self.subject.back_end.as_ref().zip(target).map(|(back_end, target)| {
            let flags = match back_end {
                Compiler::Builtin => builtin::back_end_flags(target, dice),
                Compiler::External(tool) => llvm::back_end_flags(tool, target, dice),
            };
            [format!("-mtriple={}", self.subject.triple().unwrap_or(target.triple()))]
                .into_iter()
                .chain(flags)
                .collect()
        });
        (target, recipe, mix)
    }
}
