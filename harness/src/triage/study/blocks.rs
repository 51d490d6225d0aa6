//! The blocks of the compiler that a failing case reaches, and ordinary cases don't. They mark the rewrite at fault.

use std::collections::BTreeMap;

use irhound_ir::Module;
use irhound_stress::{Kind, Options, Repertoire};

use crate::judge::{Judge, with_wrappers};
use crate::model::case::{Case, Trial};
use crate::model::recipe::Recipe;
use crate::model::verdict::Stage;
use crate::subject::coverage::{Blocks, Coverage, Footprints};
use crate::subject::{Compiler, Subject};
use crate::sys::error::Result;
use crate::sys::process::Limits;
use crate::triage::optimized;

/// How many generated cases stand for what is ordinary.
const ORDINARY_CASES: u64 = 40;

pub(super) struct RareBlocks {
    footprints: Footprints,
    /// By recipe and triple.
    ordinary: BTreeMap<(Recipe, String), Blocks>,
}

/// They are the same in every hunt, so that no study depends on what came before it.
fn ordinary_cases(like: &Case, llvm_version: u32) -> Vec<Case> {
    let mut options = Options::new(Kind::Snippet);
    options.llvm_version = llvm_version;
    options.triple = like.module.triple.clone();
    options.layout = like.module.layout.clone();
    options.repertoire = Repertoire::Basic;
    let case = |index| Case {
        module: irhound_stress::generate_from_seed(&options, 0, index).module,
        recipe: like.recipe.clone(),
        trial: Trial::CompileOnly,
    };
    (0..ORDINARY_CASES).map(case).collect()
}

impl RareBlocks {
    pub fn new(coverage: &Coverage, subject: &Subject, trivial: &Case, limits: Limits) -> Result<RareBlocks> {
        Ok(RareBlocks {
            footprints: Footprints::new(coverage, subject, trivial, limits)?,
            ordinary: BTreeMap::new(),
        })
    }

    /// `case` is miscompiled by this stage.
    pub fn of(
        &mut self,
        judge: &Judge,
        compiler: &mut dyn Compiler,
        stage: Stage,
        case: &Case,
    ) -> Result<Blocks> {
        let limits = judge.limits;
        let setting = (case.recipe.clone(), case.module.triple.to_string());
        if !self.ordinary.contains_key(&setting) {
            let cases = ordinary_cases(case, compiler.subject().llvm_version());
            self.ordinary.insert(setting.clone(), self.footprints.of(stage, &cases, limits)?);
        }
        let mut footprint = |module: Module, recipe: &Recipe| {
            self.footprints.of(
                stage,
                &[Case { module, recipe: recipe.clone(), trial: Trial::CompileOnly }],
                limits,
            )
        };
        if stage == Stage::BackEnd {
            let blocks = footprint(with_wrappers(case.module.clone(), &case.entry_names()), &case.recipe)?;
            return Ok(&blocks - &self.ordinary[&setting]);
        }
        // Reading the case and printing its output are not the rewrite, nor is looking at code to no effect.
        let mut blocks = footprint(case.module.clone(), &case.recipe)?;
        if !compiler.subject().chooses_passes() {
            let idle = Recipe { passes: Some(String::new()), ..Recipe::default() };
            blocks = &blocks - &footprint(case.module.clone(), &idle)?;
        }
        if let Some(output) = optimized(judge, compiler, &case.module, &case.recipe)? {
            blocks = &blocks - &footprint(output, &case.recipe)?;
        }
        Ok(&blocks - &self.ordinary[&setting])
    }
}
