//! A user's `.ll` files as seeds for mutants: one seed for each function that can be run.

use std::path::Path;

use irhound_ir::{GlobalId, Linkage, Module, Reader};
use irhound_oracle::{Failure, Options, Program, Undecided};
use irhound_stress::{ENTRY, InputOptions, Inputs};

use super::corpus::Kept;
use crate::model::case::{Case, Trial};
use crate::model::recipe::Recipe;
use crate::model::target::Target;
use crate::store::summary::SeedCounts;
use crate::sys::error::{Error, Result};

const LARGEST_SEED: usize = 1000;
const TRIAL_INPUTS: usize = 24;
const SEED_STEPS: u64 = 20_000;
const SHORT_STEPS: u64 = 2_000;

#[derive(Debug, Default)]
pub(crate) struct Seeds {
    /// Each is entered at [`ENTRY`], and has no recipe.
    pub cases: Vec<Kept>,
    pub counts: SeedCounts,
}

impl Seeds {
    pub fn load(folder: &Path, llvm_version: u32) -> Result<Seeds> {
        let mut seeds = Seeds::default();
        for path in crate::sys::files::ir_files_under(folder)? {
            let read = crate::sys::files::read(&path)
                .ok()
                .map(|text| Reader::new().default_layout(Target::AArch64.layout()).read(text));
            match read {
                Some(Ok(module)) => {
                    for (function, _) in module.bodies() {
                        seeds.add(&module, function, llvm_version);
                    }
                }
                Some(Err(error)) if error.message.starts_with("typed pointers") => {
                    seeds.skip("files with typed pointers")
                }
                _ => seeds.skip("files that can't be read as valid IR"),
            }
        }
        seeds.counts.used = seeds.cases.len();
        if seeds.cases.is_empty() {
            let reasons: String =
                seeds.counts.skipped.iter().map(|(reason, count)| format!("; {reason}: {count}")).collect();
            return Err(Error::input(format!(
                "the .ll files in {} have no function that can be used{reasons}",
                folder.display()
            )));
        }
        Ok(seeds)
    }

    fn skip(&mut self, reason: &str) {
        *self.counts.skipped.entry(reason.to_owned()).or_default() += 1;
    }

    fn add(&mut self, module: &Module, function: GlobalId, llvm_version: u32) {
        let mut seed = module.empty_like();
        let is_entry = |global: &irhound_ir::Global| std::ptr::eq(global, &module[function]);
        seed.import(module, &module.reachable_from([function]), |global| match global.name().as_str() {
            _ if is_entry(global) => ENTRY.into(),
            ENTRY | "" => "other".into(),
            name => name.into(),
        });
        let Some(entry) = seed.lookup(ENTRY) else { return };
        (seed[entry].linkage, seed[entry].comdat) = (Linkage::External, None);
        crate::triage::reduce::drop_debug_info(&mut seed);
        match why_useless(&seed, entry, llvm_version) {
            Some(reason) => self.skip(reason),
            None => {
                let trial = Trial::Entry(ENTRY.into(), Vec::new());
                self.cases.push(Kept::of(&Case { module: seed, recipe: Recipe::default(), trial }));
            }
        }
    }
}

fn why_useless(seed: &Module, entry: GlobalId, llvm_version: u32) -> Option<&'static str> {
    if seed.inst_count() > LARGEST_SEED {
        return Some("functions of over 1000 instructions");
    }
    why_never_defined(seed, entry, Options::default().with_llvm_version(llvm_version), SEED_STEPS)
}

/// Whether a few short runs find an input on which the function has a meaning.
pub(crate) fn is_ever_defined(module: &Module, entry: GlobalId, oracle: Options) -> bool {
    why_never_defined(module, entry, oracle, SHORT_STEPS).is_none()
}

fn why_never_defined(module: &Module, entry: GlobalId, oracle: Options, steps: u64) -> Option<&'static str> {
    let program =
        Program::new(module, oracle.with_limits(irhound_oracle::Limits::default().with_steps(steps)));
    let mut reason = "functions that are undefined or undecided on every input tried";
    for input in Inputs::new(module, entry, InputOptions::new(0, TRIAL_INPUTS)) {
        match program.behaviour(module[entry].name(), &input) {
            Ok(_) => return None,
            Err(Failure::Undecided(Undecided::Unsupported(_))) => {
                reason = "functions with unsupported constructs"
            }
            Err(_) => {}
        }
    }
    Some(reason)
}
