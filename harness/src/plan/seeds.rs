//! A user's `.ll` files as seeds for mutants: one seed for each function that can be run.

use std::path::Path;

use irhound_ir::{GlobalId, Linkage, Module, Reader};
use irhound_oracle::{Failure, Options, Program, Undecided};
use irhound_stress::{ENTRY, InputOptions, Inputs};

use super::corpus::Kept;
use crate::model::case::{Case, CaseFile, Trial};
use crate::model::lit::{Run, run_lines};
use crate::model::target::{Target, with_vendor};
use crate::store::summary::SeedCounts;
use crate::sys::error::{Error, Result};
use crate::sys::files;

const LARGEST_SEED: usize = 1000;

const TRIAL_INPUTS: usize = 24;
/// Together they get as long as this many that run out of steps.
const LONG_TRIALS: u64 = 4;
const SEED_STEPS: u64 = 20_000;
const SHORT_STEPS: u64 = 2_000;
/// A run of vectors or calls ends before it has taken all those steps.
const WORK_PER_STEP: u64 = 5;

#[derive(Debug, Default)]
pub(crate) struct Seeds {
    /// Each is entered at [`ENTRY`]. One from a lit test comes with each of its recipes, and others have none.
    pub cases: Vec<Kept>,
    pub counts: SeedCounts,
}

impl Seeds {
    pub fn load(folder: &Path, llvm_version: u32) -> Result<Seeds> {
        let mut seeds = Seeds::default();
        for path in files::ir_files_under(folder)? {
            let Ok(bytes) = files::read(&path) else {
                seeds.skip("files that can't be read", path.display());
                continue;
            };
            let file = CaseFile { label: files::label(&path), bytes, header: Default::default() };
            let mut runs: Vec<Run> = run_lines(&file).into_iter().filter_map(|line| line.run.ok()).collect();
            if runs.is_empty() {
                runs.push(Run::default());
            }
            for run in runs {
                seeds.add_file(&run.apply_to(&file), llvm_version);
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

    fn add_file(&mut self, file: &CaseFile, llvm_version: u32) {
        let triple = file.header.recipe.triple();
        let target = triple.map_or(Some(Target::AArch64), Target::from_triple);
        match Reader::new().default_layout(target.map(Target::layout).unwrap_or_default()).read(&file.bytes) {
            Ok(module) if target.is_none() && module.layout.as_str().is_empty() => {
                self.skip("files without a data layout, for other machines", &file.label)
            }
            Ok(mut module) => {
                if let Some(triple) = triple {
                    module.triple = with_vendor(triple).into();
                }
                for (function, _) in module.bodies() {
                    self.add(file, &module, function, llvm_version);
                }
            }
            Err(error) if error.message.starts_with("typed pointers") => {
                self.skip("files with typed pointers", &file.label)
            }
            Err(_) => self.skip("files that can't be read as valid IR", &file.label),
        }
    }

    fn skip(&mut self, reason: &str, seed: impl std::fmt::Display) {
        log::info!("no seed, among the {reason}: {}", files::printable(seed));
        *self.counts.skipped.entry(reason.to_owned()).or_default() += 1;
    }

    fn add(&mut self, file: &CaseFile, module: &Module, function: GlobalId, llvm_version: u32) {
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
            Some(reason) => {
                self.skip(reason, format_args!("{} {}", file.label, module.display_name(function)))
            }
            None => {
                let trial = Trial::Entry(ENTRY.into(), Vec::new());
                self.cases.push(Kept::of(&Case { module: seed, recipe: file.header.recipe.clone(), trial }));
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
    let mut limits = irhound_oracle::Limits::default().with_steps(steps);
    limits.work = WORK_PER_STEP * steps;
    let program = Program::new(module, oracle.with_limits(limits));
    let mut reason = "functions that are undefined or undecided on every input tried";
    let inputs = Inputs::new(module, entry, InputOptions::new(0, TRIAL_INPUTS));
    for input in inputs.take_while(|_| program.work() < LONG_TRIALS * limits.work) {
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
