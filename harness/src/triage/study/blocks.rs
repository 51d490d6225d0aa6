//! The blocks of the compiler that a failing case reaches, and ordinary cases don't. They mark the rewrite at fault.

use std::collections::BTreeMap;

use irhound_stress::{Kind, Options, Repertoire};

use super::mutants::Tried;
use crate::judge::Judge;
use crate::model::case::{Case, Trial};
use crate::model::recipe::Recipe;
use crate::model::verdict::Stage;
use crate::subject::coverage::{Blocks, Coverage, Footprints};
use crate::subject::{Compiler, Subject};
use crate::sys::error::Result;
use crate::sys::process::Limits;
use crate::triage::{Failing, optimized};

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

    pub fn of(
        &mut self,
        judge: &Judge,
        compiler: &mut dyn Compiler,
        failing: &Failing,
        tried: &Tried,
    ) -> Result<Blocks> {
        let stage = failing.outcome.guilty_stage().expect("it fails");
        let case = tried.simplest.as_ref().unwrap_or(&failing.case);
        let limits = judge.limits;
        let own = self.footprints.of(stage, std::slice::from_ref(case), limits)?;
        let setting = (case.recipe.clone(), case.module.triple.to_string());
        if !self.ordinary.contains_key(&setting) {
            let cases = ordinary_cases(case, compiler.subject().llvm_version());
            self.ordinary.insert(setting.clone(), self.footprints.of(stage, &cases, limits)?);
        }
        let mut refed = Blocks::new();
        if stage == Stage::Optimizer
            && let Some(module) = optimized(judge, compiler, &case.module, &case.recipe)?
        {
            refed = self.footprints.of(
                stage,
                &[Case { module, recipe: case.recipe.clone(), trial: Trial::CompileOnly }],
                limits,
            )?;
        }
        let idle = Case {
            module: case.module.clone(),
            recipe: Recipe { passes: Some(String::new()), ..Recipe::default() },
            trial: Trial::CompileOnly,
        };
        let idle = if stage == Stage::Optimizer {
            self.footprints.of(stage, &[idle], limits)?
        } else {
            Blocks::new()
        };
        let moved =
            |cases: &[Case]| cases.iter().map(|it| it.with_recipe(case.recipe.clone())).collect::<Vec<_>>();
        let right = self.footprints.of(stage, &moved(&tried.right), limits)?;
        let mut kin = Vec::new();
        for one in moved(&tried.kin).chunks(1).take(3) {
            kin.push(self.footprints.of(stage, one, limits)?.intersection(&own).copied().collect::<Vec<_>>());
        }
        let within = |set: &Blocks| set.intersection(&own).copied().collect::<Vec<_>>();
        if let Ok(folder) = std::env::var("DUMP") {
            let text = serde_json::json!({"case": failing.case.to_string(), "own": own, "ordinary": within(&self.ordinary[&setting]), "refed": within(&refed), "idle": within(&idle), "right": within(&right), "kin": kin});
            _ = std::fs::write(
                format!(
                    "{folder}/{:x}.json",
                    crate::triage::identity::fnv1a(failing.case.to_string().as_bytes())
                ),
                text.to_string(),
            );
        }
        Ok(&(&(&own - &self.ordinary[&setting]) - &refed) - &idle)
    }
}
