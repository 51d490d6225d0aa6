//! The tools around the built-in optimizer, as subjects. An exercise takes a case through one of them and the
//! case's passes. It fails if the tool breaks a promise of its own, and its result must refine the case.

mod bitcode;
mod debug_info;
mod extract;
pub(crate) mod instrumentation;
mod link;
mod rewrite_symbols;
mod split;

use std::hash::{BuildHasher, Hash};

use clap::ValueEnum;
use irhound_ir::Module;
use serde::{Deserialize, Serialize};

use crate::model::verdict::{Breakdown, Compiled, Failure, Verdict};
use crate::subject::builtin::Workshop;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Exercise {
    /// Split the case into modules, optimize them apart, link them, and optimize again
    Link,
    /// Extract two halves, optimize them apart, and link them back
    Extract,
    /// Write the optimized case as bitcode, and read it back
    Bitcode,
    /// Compile with and without debug information, and compare the code
    DebugInfo,
    /// Add bounds checks, to cases of which some have a bad access
    BoundsChecking,
    /// Add AddressSanitizer, to cases of which some have a bad access
    Asan,
    /// Add coverage probes
    Sancov,
    /// Rename symbols by a map, and name them back
    RewriteSymbols,
}

impl std::fmt::Display for Exercise {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.to_possible_value().expect("no exercise is hidden").get_name())
    }
}

impl Exercise {
    pub fn run(self, workshop: &mut Workshop, source: &Module, passes: &str) -> Compiled<Module> {
        match self {
            Exercise::Link => link::run(workshop, source, passes),
            Exercise::Extract => extract::run(workshop, source, passes),
            Exercise::Bitcode => bitcode::run(workshop, source, passes),
            Exercise::DebugInfo => debug_info::run(workshop, source, passes),
            Exercise::BoundsChecking | Exercise::Asan => instrumentation::run(workshop, source, passes),
            Exercise::Sancov => workshop.optimize(source, passes),
            Exercise::RewriteSymbols => rewrite_symbols::run(workshop, source, passes),
        }
    }

    /// The passes that a hunt tries, given those that it would try without the exercise.
    pub fn pipeline(self, usual: String) -> String {
        match self {
            Exercise::Link => usual.replace("default<", "lto<"),
            _ => usual,
        }
    }
}

/// A tool has broken a promise. The first line of the message says which.
pub(crate) fn broken(tool: &str, message: impl ToString) -> Breakdown {
    let message = message.to_string();
    let headline = message.lines().next().unwrap_or_default();
    Failure::new(Verdict::Invalid, headline, &message, Some(tool.to_owned())).into()
}

fn verified(tool: &str, module: Module) -> Compiled<Module> {
    module.verify().map_err(|error| broken(tool, error))?;
    Ok(module)
}

/// A number below `bound` that follows from `key`, so that a choice holds while the rest of a case is reduced.
fn lot(key: impl Hash, bound: usize) -> usize {
    (rustc_hash::FxBuildHasher.hash_one(key) >> 8) as usize % bound
}
