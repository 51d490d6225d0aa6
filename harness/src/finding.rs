//! A confirmed, blamed and reduced failure.

mod driver;
mod folder;
mod render;
mod reproducer;

use std::collections::BTreeSet;

use irhound_ir::Module;
use serde::{Deserialize, Serialize};

pub(crate) use folder::Folder;
pub(crate) use render::{Report, describe};

use crate::blame::{Blame, Blamed};
use crate::case::Case;
use crate::error::Result;
use crate::subject::{Bench, Subject};
use crate::verdict::{Outcome, Verdict};

pub(crate) struct Finding {
    pub id: String,
    pub identity: Identity,
    pub subject: Subject,
    pub original: Case,
    pub reduced: Case,
    pub outcome: Outcome,
    /// The reduced case after the optimizer, if that ran and gave a result.
    pub optimized: Option<Module>,
}

/// What two findings of one bug have in common, even if their reduced cases differ in types or constants.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Identity {
    pub verdict: Verdict,
    pub blame: Blame,
    /// For a crash or invalid output.
    pub signature: Option<String>,
    /// For a miscompile: the kinds of operation in the reduced case.
    pub operations: BTreeSet<String>,
}

impl Identity {
    /// Whether the two are taken for one bug: they have the same cause, and the same operations or, if those
    /// are distinctive, one has just a few more.
    pub fn is_same_bug(&self, other: &Identity) -> bool {
        let (mine, its) = (&self.operations, &other.operations);
        let shared = mine.intersection(its).count();
        (self.verdict, &self.blame, &self.signature) == (other.verdict, &other.blame, &other.signature)
            && (mine == its || shared >= DISTINCTIVE_OPERATIONS && shared == mine.len().min(its.len()))
    }
}

const DISTINCTIVE_OPERATIONS: usize = 4;

/// FNV-1a. An id must be the same in every build, which the standard hashers don't promise.
fn stable_hash(text: &str) -> u64 {
    text.bytes()
        .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

impl Finding {
    pub fn new(
        bench: &mut Bench,
        original: Case,
        Blamed { case: reduced, outcome, blame }: Blamed,
    ) -> Result<Finding> {
        let (kind, signature, operations) = match &outcome {
            Outcome::Miscompile(_, found) => {
                (found.mismatch.kind.to_string(), None, crate::shape::operations(&reduced.module))
            }
            Outcome::Failed(_, failure) => {
                (failure.verdict.to_string(), Some(failure.signature.clone()), BTreeSet::new())
            }
            _ => Default::default(),
        };
        let optimized = match (&outcome, &reduced.recipe.passes) {
            (Outcome::Miscompile(..), Some(_)) => {
                bench.optimize(&reduced.module, &reduced.recipe)?.ok().map(|module| module.into_owned())
            }
            _ => None,
        };
        let words =
            blame.pass.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).take(5);
        let hash = stable_hash(&format!("{}\n{kind}\n{}", blame.pass, reduced.module));
        let id = format!("{}-{kind}-{:010x}", words.collect::<Vec<_>>().join("-").to_lowercase(), hash >> 24);
        let identity = Identity { verdict: outcome.verdict(), blame, signature, operations };
        Ok(Finding { id, identity, subject: bench.subject.clone(), original, reduced, outcome, optimized })
    }
}
