//! What a hunt tries: recipes, generated cases, and the neighbours of cases that were kept.

mod back_ends;
mod builtin;
mod changes;
pub(crate) mod corpus;
mod debug_info;
mod footholds;
mod listed;
mod llvm;
mod outside;
mod parents;
mod promise;
pub(crate) mod schedule;
pub(crate) mod seeds;
pub(crate) mod solving;
pub(crate) mod step;
pub(crate) mod templates;

use std::sync::Arc;
use std::time::Duration;

use arbitrary::Unstructured;
use irhound_ir::Module;
use irhound_oracle::{Emulator, Extension};
use irhound_stress::{Dice, ENTRY, Edits, Options, Repertoire, entropy};
use serde::{Deserialize, Serialize};

use self::outside::with_hostile_outside;
use self::templates::TemplateFiles;
use crate::judge::emulation::extension_for;
use crate::judge::{Judge, KnownGaps, SolverOptions};
use crate::model::case::{Case, Trial};
use crate::model::exercise::Exercise;
use crate::model::intrinsics::IntrinsicTable;
use crate::model::kind::Kind;
use crate::model::machines::{OTHER_MACHINES, layout_of, runs_code};
use crate::model::recipe::Recipe;
use crate::model::target::{Target, with_vendor};
use crate::model::verdict::Stage;
use crate::subject::builtin::Builtin;
use crate::subject::catalog::Catalog;
use crate::subject::exercise::{instrumentation, sanitizers};
use crate::subject::tool::Tool;
use crate::subject::{Alternative, Compiler, Stages, Subject, trivial_module};
use crate::sys::error::{Error, Result};
use crate::sys::process::Limits;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub subject: Subject,
    /// For compiling one case.
    pub limits: Limits,
    pub seed: u64,
    pub kind: Option<Kind>,
    pub size: Option<usize>,
    pub templates: TemplateFiles,
    pub passes: Option<String>,
    pub exercise: Option<Exercise>,
    pub target: Option<Target>,
    pub known_gaps: KnownGaps,
    pub intrinsics: Option<IntrinsicTable>,
    pub solver: Option<SolverOptions>,
    /// Only what this one gets right is a finding.
    pub good: Option<Alternative>,
    /// Only the process that chooses the recipes needs it.
    #[serde(skip)]
    pub catalog: Arc<Catalog>,
}

/// How cases are compiled, and for which machine. Cases with one setting can share a run of a command.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Setting {
    pub recipe: Recipe,
    /// It may be empty.
    pub triple: String,
}

impl Setting {
    pub fn of(case: &Case) -> Setting {
        Setting { recipe: case.recipe.clone(), triple: case.module.triple.to_string() }
    }

    pub fn trivial_case(&self) -> Case {
        let mut module = trivial_module();
        self.retarget(&mut module);
        Case { module, recipe: self.recipe.clone(), trial: Trial::CompileOnly }
    }

    /// Makes a module one for this machine.
    fn retarget(&self, module: &mut Module) {
        if module.triple != self.triple.as_str() {
            module.triple = self.triple.as_str().into();
            module.layout = layout_of(&self.triple);
        }
    }
}

/// Keeps the bytes for recipes apart from those for cases.
const RECIPE_STREAM: u64 = 1 << 63;
const RECIPE_BYTES: usize = 16;
/// How many of a fuzzer's cases in a hundred are neighbours of the built-in corpus.
const PERCENT_FUZZED_NEIGHBOURS: u32 = 40;
const MOST_NEIGHBOUR_DRAWS: usize = 3;
/// Enough for all draws of a neighbour.
const MUTATION_BYTES: usize = 128 * MOST_NEIGHBOUR_DRAWS;

/// The odds of a chain, a snippet, a program and a wild case.
type Mix = [u32; 4];

impl Plan {
    pub fn new(subject: Subject, limits: Limits, seed: u64) -> Plan {
        Plan {
            subject,
            limits,
            seed,
            kind: None,
            size: None,
            templates: TemplateFiles::default(),
            passes: None,
            exercise: None,
            target: None,
            known_gaps: KnownGaps::Undecided,
            intrinsics: None,
            solver: None,
            good: None,
            catalog: Arc::default(),
        }
    }

    /// How a fuzz target for one stage of the built-in compiler turns bytes into cases.
    pub fn for_fuzzing(stage: Stage) -> Plan {
        Plan::new(Subject::Builtin(Stages::Only(stage)), Limits::of_cpu(Duration::from_secs(10)), 0)
    }

    /// Learns which passes, flags and processors the commands have.
    pub fn ask_tools(&mut self) -> Result<()> {
        let mut catalog = Catalog::of(&self.subject, self.limits)?;
        if let (Some(opt), None) = (self.subject.opt(), &self.passes) {
            catalog.find_plugin_passes(opt, self.limits)?;
        }
        if self.foreign_back_end().is_some() {
            self.find_executors(&mut catalog)?;
        }
        self.catalog = Arc::new(catalog);
        Ok(())
    }

    /// As a command, the built-in compiler still has its own targets and flags, and not LLVM's.
    fn foreign_back_end(&self) -> Option<&Tool> {
        self.subject.llc().filter(|tool| !tool.is_irhound())
    }

    /// Fails if the hunt is for one target, whose code can't be run here.
    fn find_executors(&self, catalog: &mut Catalog) -> Result<()> {
        if let Some(triple) = self.subject.triple().filter(|triple| !runs_code(triple)) {
            catalog.left_out.push(format!("code for {triple} is not run, so this hunt finds only crashes, timeouts and verifier failures"));
            return Ok(());
        }
        let asked = self.subject.triple().and_then(Target::from_triple).or(self.target);
        let mut emulator = Emulator::default();
        for target in Target::ALL {
            if !asked.map_or(catalog.has_target(target), |asked| asked == target) {
                continue;
            }
            let problem = match extension_for(target) {
                Some(extension) => emulator.probe(extension).err().map(|problem| problem.to_string()),
                None if cfg!(feature = "unicorn") => None,
                None => Some("this build has no Unicorn".to_owned()),
            };
            match problem.map(|problem| {
                format!("code for {} can't be run ({problem}); see `irhound doctor`", target.name())
            }) {
                Some(problem) if asked.is_some() => return Err(Error::input(problem)),
                Some(problem) => catalog.left_out.push(problem),
                None => catalog.served.push(target),
            }
        }
        catalog.runs_sve =
            catalog.served.contains(&Target::AArch64) && emulator.probe(Extension::Sve).is_ok();
        Ok(())
    }

    fn is_only_foreign_back_end(&self) -> bool {
        self.foreign_back_end().is_some() && self.subject.opt().is_none()
    }

    /// Whether the back end can be expected to compile the module.
    fn suits_back_end(&self, recipe: &Recipe, module: &Module) -> bool {
        self.foreign_back_end().is_none_or(|tool| back_ends::has_what_it_needs(tool, recipe, module))
    }

    /// Whether cases with this setting can only be compiled.
    fn only_compiles(&self, triple: &str) -> bool {
        self.foreign_back_end().is_some() && !runs_code(triple)
    }

    /// Whether what earlier cases have reached decides what is tried. Options that describe the cases rule that out.
    pub fn is_guided(&self) -> bool {
        matches!(self.kind, None | Some(Kind::Mutant)) && self.size.is_none() && self.exercise.is_none()
    }

    /// The version of LLVM that cases are written for.
    pub fn dialect(&self) -> u32 {
        let own = self.subject.llvm_version();
        self.good.as_ref().map_or(own, |good| own.min(good.subject.llvm_version()))
    }

    /// Whether the user has settled the pipeline.
    pub fn has_stated_passes(&self) -> bool {
        self.passes.is_some() || self.subject.chooses_passes()
    }

    /// Whether the cases of a step have one recipe, so that they can share the runs of a command.
    pub fn shares_recipes(&self) -> bool {
        !self.subject.is_builtin()
    }

    /// The most cases in a step. Where the pipeline never changes, fewer starts of the command are worth more
    /// than many recipes.
    pub fn step_cases(&self) -> u64 {
        if self.shares_recipes() && self.has_stated_passes() { 250 } else { 100 }
    }

    pub fn judge(&self) -> Judge {
        let mut judge = Judge::quick(self.subject.llvm_version(), self.limits);
        judge.known_gaps = self.known_gaps;
        judge.oracle =
            judge.oracle.with_definitions(self.intrinsics.as_ref().map(IntrinsicTable::definitions));
        judge
    }

    /// Fails if the hunt can't work.
    pub fn probe(&self, builtin: &Builtin, compiler: &mut dyn Compiler) -> Result<()> {
        let case = self.trivial_case(builtin);
        compiler.probe(&case.module, &case.recipe, self.limits)?;
        self.good.as_ref().map_or(Ok(()), |good| good.start().probe(&case.module, &case.recipe, self.limits))
    }

    /// With no more in its recipe than the user has stated.
    pub fn trivial_case(&self, builtin: &Builtin) -> Case {
        let (Setting { recipe, triple }, _) = self.numbered_setting(builtin, 0);
        let passes = recipe.passes.as_ref().map(|_| self.passes.clone().unwrap_or_default());
        let llc_flags = recipe.llc_flags.map(|flags| flags.into_iter().take(1).collect());
        Setting { recipe: Recipe { passes, opt_flags: Vec::new(), llc_flags, ..recipe }, triple }
            .trivial_case()
    }

    /// A setting that depends only on the seed and the number, and the cases that suit it.
    fn numbered_setting(&self, builtin: &Builtin, number: u64) -> (Setting, Mix) {
        let bytes = entropy(self.seed, RECIPE_STREAM | number, RECIPE_BYTES);
        self.setting(builtin, &mut Dice::new(&mut Unstructured::new(&bytes)))
    }

    /// Generated case number `index`. Without a setting, it gets one of its own.
    pub fn generated(&self, builtin: &Builtin, index: u64, shared: Option<&(Setting, Mix)>) -> (Kind, Case) {
        let (setting, mix) = shared.cloned().unwrap_or_else(|| self.numbered_setting(builtin, index));
        let mut largest = Options::new(irhound_stress::Kind::Program);
        largest.size = self.size;
        let bytes = entropy(self.seed, index, RECIPE_BYTES + largest.bytes_wanted());
        self.generate(setting, mix, &mut Unstructured::new(&bytes))
    }

    /// The case that a fuzzer's bytes stand for.
    pub fn case_from(&self, builtin: &Builtin, bytes: &mut Unstructured) -> (Kind, Case) {
        let mut dice = Dice::new(bytes);
        if dice.percent(PERCENT_FUZZED_NEIGHBOURS)
            && let Some(parent) = self.shipped_parent(builtin, &mut dice)
        {
            let donor = self.shipped_parent(builtin, &mut dice);
            return (Kind::Mutant, self.neighbour(&parent, donor.as_ref(), Edits::Any, bytes));
        }
        let (setting, mix) = self.setting(builtin, &mut dice);
        self.generate(setting, mix, bytes)
    }

    fn generate(
        &self,
        setting: Setting,
        [chains, snippets, programs, wild]: Mix,
        bytes: &mut Unstructured,
    ) -> (Kind, Case) {
        let mut dice = Dice::new(bytes);
        let odds =
            [(chains, Kind::Chain), (snippets, Kind::Snippet), (programs, Kind::Program), (wild, Kind::Wild)];
        let kind =
            self.kind.filter(|kind| kind.generator().is_some()).unwrap_or_else(|| dice.weighted(&odds));
        let mut options = Options::new(kind.generator().expect("the kind is a generated one"));
        options.size = self.size;
        options.templates = self.templates.templates();
        options.llvm_version = self.dialect();
        options.triple = setting.triple.as_str().into();
        options.layout = layout_of(&setting.triple);
        options.repertoire = self.repertoire(&setting.recipe);
        let seed = dice.bits();
        let same_bytes = bytes.peek_bytes(bytes.len()).unwrap_or_default();
        let mut generated = irhound_stress::generate(&options, bytes);
        if !self.suits_back_end(&setting.recipe, &generated.module) {
            options.repertoire = Repertoire::Basic;
            generated = irhound_stress::generate(&options, &mut Unstructured::new(same_bytes));
        }
        let trial = if kind == Kind::Wild || self.only_compiles(&setting.triple) {
            Trial::CompileOnly
        } else {
            let scope = self.subject.scope(&setting.recipe);
            Trial::Entry(
                ENTRY.into(),
                with_hostile_outside(&mut generated.module, generated.arguments, scope, seed),
            )
        };
        let mut case = Case { module: generated.module, recipe: setting.recipe, trial };
        instrumentation::adapt(&mut case, self.passes.is_some(), seed);
        sanitizers::adapt(&mut case, &self.subject, self.passes.is_some(), seed);
        (kind, case)
    }

    /// The parent with a small change, for which the donor may give code. A change that leaves it without a meaning
    /// is drawn again, since compiling and judging it would show little.
    fn neighbour(&self, parent: &Case, donor: Option<&Case>, edits: Edits, bytes: &mut Unstructured) -> Case {
        let donor = donor.map(|donor| &donor.module);
        let version = self.dialect();
        let repertoire = self.repertoire(&parent.recipe);
        let mut mutate = || {
            let module =
                irhound_stress::mutate_with(&parent.module, donor, version, repertoire, edits, bytes);
            if self.suits_back_end(&parent.recipe, &module) {
                return module;
            }
            irhound_stress::mutate_with(&parent.module, None, version, Repertoire::Basic, edits, bytes)
        };
        if self.only_compiles(&parent.module.triple) {
            return Case { module: mutate(), recipe: parent.recipe.clone(), trial: Trial::CompileOnly };
        }
        let entry = match &parent.trial {
            Trial::Entry(name, _) => name.clone(),
            Trial::CompileOnly => ENTRY.into(),
            Trial::AllEntries => {
                return Case { module: mutate(), recipe: parent.recipe.clone(), trial: Trial::AllEntries };
            }
        };
        let oracle = irhound_oracle::Options::default().with_llvm_version(version);
        let mut draws = 1;
        loop {
            let module = mutate();
            let visible = module.lookup(&entry).filter(|&id| !module[id].linkage.is_discardable());
            let has_meaning = visible.is_some_and(|id| seeds::is_ever_defined(&module, id, oracle));
            if !has_meaning && parent.trial == Trial::CompileOnly {
                return Case { module, recipe: parent.recipe.clone(), trial: Trial::CompileOnly };
            }
            if has_meaning || draws == MOST_NEIGHBOUR_DRAWS {
                return Case {
                    module,
                    recipe: parent.recipe.clone(),
                    trial: Trial::Entry(entry, Vec::new()),
                };
            }
            draws += 1;
        }
    }

    fn repertoire(&self, recipe: &Recipe) -> Repertoire {
        let has_own_back_end = self.subject.has(Stage::BackEnd) && self.foreign_back_end().is_none();
        // Other machines may lack exceptions, or any of the rarer types.
        let is_unknown = recipe.triple().is_some_and(|triple| self.only_compiles(triple));
        if has_own_back_end || is_unknown || recipe.exercise.is_some_and(|it| !it.is_audited()) {
            Repertoire::Basic
        } else {
            Repertoire::Full
        }
    }

    fn target(&self, dice: &mut Dice) -> Option<Target> {
        if let Some(triple) = self.subject.triple() {
            return Target::from_triple(triple);
        }
        if self.target.is_some() {
            return self.target;
        }
        if self.exercise.is_some_and(Exercise::is_audited) {
            return Some(dice.pick(&sanitizers::TARGETS));
        }
        if self.foreign_back_end().is_some() {
            Some(back_ends::any_target(&self.catalog, dice))
        } else if self.subject.has(Stage::BackEnd) {
            Some(dice.pick(crate::subject::back_end::TARGETS))
        } else if self.subject.opt().is_some() {
            dice.weighted(&[
                (5, Some(Target::AArch64)),
                (3, Some(Target::X86_64)),
                (1, Some(Target::ArmV7)),
                (2, Some(Target::RiscV64)),
                (2, None),
            ])
        } else {
            Some(dice.pick(&[Target::AArch64, Target::AArch64, Target::ArmV7]))
        }
    }

    fn optimizer_recipe(&self, builtin: &Builtin, target: Option<Target>, dice: &mut Dice) -> (Recipe, Mix) {
        let passes = match self.subject.opt() {
            Some(tool) if !tool.is_irhound() => {
                return llvm::optimizer_recipe(tool, &self.catalog, target, self.passes.as_deref(), dice);
            }
            Some(tool) if tool.chooses_passes() => String::new(),
            None if !self.subject.has(Stage::Optimizer) => return (Recipe::default(), [14, 72, 12, 2]),
            // An exercise decides for itself about debug information.
            None if self.exercise.is_none() => {
                format!("{}{}", builtin::prelude(dice), builtin::pipeline(builtin, dice))
            }
            _ => builtin::pipeline(builtin, dice),
        };
        (Recipe { passes: Some(passes), ..Recipe::default() }, [8, 48, 35, 9])
    }

    fn back_end_flags(&self, target: Option<Target>, dice: &mut Dice) -> Option<Vec<String>> {
        if let Some(tool) = self.foreign_back_end() {
            return Some(back_ends::flags(tool, &self.catalog, target, self.subject.triple(), dice));
        }
        let target = target?;
        let mut flags = builtin::back_end_flags(target, dice);
        flags.insert(0, format!("-mtriple={}", self.subject.triple().unwrap_or(target.triple())));
        Some(flags)
    }

    fn setting(&self, builtin: &Builtin, dice: &mut Dice) -> (Setting, Mix) {
        let target = self.target(dice);
        let (mut recipe, mut mix) = self.optimizer_recipe(builtin, target, dice);
        if let Some(exercise) = self.exercise {
            recipe.passes = recipe.passes.map(|usual| exercise.pipeline(usual));
            recipe.exercise = Some(exercise);
            // A snippet has few functions and variables.
            mix = [0, 30, 60, 10];
        }
        recipe.passes = recipe.passes.map(|chosen| self.passes.clone().unwrap_or(chosen));
        if self.subject.has(Stage::BackEnd) {
            recipe.llc_flags = self.back_end_flags(target, dice);
        }
        let mut triple = recipe.triple().map_or_else(|| self.triple_of(target), with_vendor);
        if triple.is_empty() && self.subject.triple().is_none() && dice.percent(70) {
            triple = dice.pick(&OTHER_MACHINES).0.to_owned();
        }
        (Setting { recipe, triple }, mix)
    }

    fn triple_of(&self, target: Option<Target>) -> String {
        self.subject.triple().or(target.map(Target::triple)).map(with_vendor).unwrap_or_default()
    }
}
