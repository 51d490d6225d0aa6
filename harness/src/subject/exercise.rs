//! The tools around the built-in optimizer, as subjects. An exercise takes a case through one of them and the
//! case's passes. It fails if the tool breaks a promise of its own, and its result must refine the case.

mod bitcode;
mod debug_info;
mod extract;
pub(crate) mod instrumentation;
mod link;
mod rewrite_symbols;
mod sample_profile;
pub(crate) mod sanitizers;
mod split;
mod thinlto;
mod use_list_order;

use std::hash::{BuildHasher, Hash};

use irhound_ir::Module;

use crate::model::case::entries;
use crate::model::exercise::Exercise;
use crate::model::verdict::{Breakdown, Compiled, Failure, Verdict};
use crate::subject::builtin::Workshop;

impl Exercise {
    pub fn run(self, workshop: &mut Workshop, source: &Module, passes: &str) -> Compiled<Module> {
        match self {
            Exercise::Link => link::run(workshop, source, passes),
            Exercise::Thinlto => thinlto::run(workshop, source, passes),
            Exercise::Extract => extract::run(workshop, source, passes),
            Exercise::Bitcode => bitcode::run(workshop, source, passes),
            Exercise::UseListOrder => use_list_order::run(workshop, source, passes),
            Exercise::SampleProfile => sample_profile::run(workshop, source, passes),
            Exercise::DebugInfo => debug_info::run(workshop, source, passes),
            Exercise::BoundsChecking | Exercise::Asan => instrumentation::run(workshop, source, passes),
            Exercise::Sancov | Exercise::Msan | Exercise::Tsan | Exercise::Dfsan | Exercise::Esan => {
                workshop.optimize(source, passes)
            }
            Exercise::RewriteSymbols => rewrite_symbols::run(workshop, source, passes),
        }
    }

    /// The passes that a hunt tries, given those that it would try without the exercise.
    pub fn pipeline(self, usual: String) -> String {
        match self {
            Exercise::Link => usual.replace("default<", "lto<"),
            Exercise::Thinlto => usual.replace("default<", "thinlto<"),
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

/// The same for one choice about a whole case. The passes can't be the key, because blame cuts them down.
fn lot_of_case(case: &Module, choice: &str, bound: usize) -> usize {
    let signature = entries(case).last().map(|entry| case.function(entry).signature.to_string());
    lot((signature, choice), bound)
}
