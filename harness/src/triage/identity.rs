//! When two failures are one finding, from the loosest test to the strictest. `grouping` then joins findings.
//!
//! | test | needs | serves |
//! |---|---|---|
//! | equal [`Symptom`]s | an outcome | sorting a hunt's failures, and replaying findings |
//! | [`may_share_cause`] | the outcomes of two forms of one case | blaming |
//! | [`fail_alike`] | the same | reducing |
//! | [`Identity::is_same_bug`] | blame, and a reduced case | storing and merging |

pub(crate) mod shape;

use std::collections::BTreeSet;

use irhound_oracle::{Mismatch, MismatchKind};
use serde::{Deserialize, Serialize};

use super::{Blamed, Failing};
use crate::model::blame::{Blame, Culprit};
use crate::model::target::Target;
use crate::model::verdict::{Outcome, Stage, Verdict};
use crate::subject::Subject;

/// With this many kinds of operation in common, two cases are alike even if one has more.
const DISTINCTIVE_OPERATIONS: usize = 4;
/// Up to this many kinds of operation say too little, so details count as well.
const COMMONPLACE_OPERATIONS: usize = 2;

/// What shows of a bug before any triage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Symptom {
    pub culprit: Culprit,
    pub verdict: Verdict,
    /// For a crash, a timeout or invalid output.
    pub signature: Option<String>,
}

impl Symptom {
    /// `None` unless the outcome is a failure.
    pub fn of(subject: &Subject, outcome: &Outcome) -> Option<Symptom> {
        Some(Symptom {
            culprit: subject.culprit(outcome.guilty_stage()?),
            verdict: outcome.verdict(),
            signature: outcome.signature().map(str::to_owned),
        })
    }
}

/// Poison that one pass makes may show as another kind of miscompile after the next.
pub(super) fn may_share_cause(a: &Outcome, b: &Outcome) -> bool {
    matches!((a, b), (Outcome::Miscompile(..), Outcome::Miscompile(..))) || fail_alike(a, b)
}

pub(super) fn fail_alike(a: &Outcome, b: &Outcome) -> bool {
    let has_same_details = match (a, b) {
        (Outcome::Miscompile(_, a), Outcome::Miscompile(_, b)) => {
            broad_kind(&a.mismatch) == broad_kind(&b.mismatch)
        }
        (Outcome::Failed(_, a), Outcome::Failed(_, b)) => {
            a.verdict == b.verdict && a.signature == b.signature && a.pass == b.pass
        }
        _ => false,
    };
    has_same_details && a.guilty_stage() == b.guilty_stage()
}

/// A wrong value is the same failure whether it is returned or stored, and so is poison, used or not.
fn broad_kind(mismatch: &Mismatch) -> MismatchKind {
    match mismatch.kind {
        _ if mismatch.uses_poison => MismatchKind::Poison,
        MismatchKind::Memory => MismatchKind::Value,
        kind => kind,
    }
}

/// What two findings of one bug have in common, even if their reduced cases differ in types or constants.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Identity {
    #[serde(flatten)]
    pub symptom: Symptom,
    /// For a back end. ARM and Thumb count as one.
    pub architecture: Option<String>,
    pub blame: Blame,
    /// For a miscompile: the kinds of operation in the reduced case.
    pub operations: BTreeSet<String>,
    /// For a miscompile: the flags, kinds of comparison and unusual types in the reduced case.
    pub details: BTreeSet<String>,
}

impl Identity {
    /// Of a bug whose case says nothing about it.
    pub fn bare(symptom: Symptom, blame: Blame) -> Identity {
        Identity { symptom, architecture: None, blame, operations: BTreeSet::new(), details: BTreeSet::new() }
    }

    pub(super) fn of(subject: &Subject, reduced: &Blamed) -> Identity {
        let Failing { case, outcome } = &reduced.failing;
        let symptom = Symptom::of(subject, outcome).expect("only failures are blamed");
        let mut identity = Identity::bare(symptom, reduced.blame.clone());
        if outcome.guilty_stage() == Some(Stage::BackEnd) {
            let target = Target::from_triple(&case.module.triple);
            identity.architecture = target.map(|target| target.architecture().to_owned());
        }
        if outcome.verdict() == Verdict::Miscompile {
            identity.operations = shape::operations(&case.module);
            identity.details = shape::details(&case.module);
        }
        identity
    }

    /// Whether a failure with this blame is likely to be this bug, whatever its case reduces to.
    pub fn has_same_rule(&self, blame: &Blame) -> bool {
        blame.rule.is_some() && self.blame == *blame
    }

    pub fn is_same_bug(&self, other: &Identity) -> bool {
        self.symptom == other.symptom
            && self.blame == other.blame
            && self.architecture == other.architecture
            && self.has_similar_code(other)
    }

    fn has_similar_code(&self, other: &Identity) -> bool {
        let shared = self.operations.intersection(&other.operations).count();
        if shared >= DISTINCTIVE_OPERATIONS {
            return shared == self.operations.len().min(other.operations.len());
        }
        let details_count = shared <= COMMONPLACE_OPERATIONS && self.blame.rule.is_none();
        self.operations == other.operations && (!details_count || self.details == other.details)
    }

    /// The name of the finding with this reduced code. It is the same in every build of irhound.
    pub fn id(&self, kind: &str, code: &[u8]) -> String {
        let pass = &self.blame.pass;
        let words = pass.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).take(5);
        let name = words.chain([kind]).collect::<Vec<_>>().join("-").to_lowercase();
        let hash = fnv1a(&[format!("{pass}\n{kind}\n").as_bytes(), code].concat());
        format!("{name:.80}-{:010x}", hash >> 24)
    }
}

/// The standard hashers don't promise to stay as they are.
pub(crate) fn fnv1a(bytes: &[u8]) -> u64 {
    let step = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, step)
}
