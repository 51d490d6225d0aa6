//! What is stored of a finding, and how two findings are told to be one bug.

use std::collections::BTreeSet;
use std::fmt;
use std::path::Path;
use std::time::SystemTime;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{RECORD, REDUCED, is_plain_name};
use crate::model::verdict::Verdict;
use crate::sys::error::{Error, Result};
use crate::sys::files;
use crate::triage::blame::Blame;

/// The version of everything in a findings folder.
pub(crate) const FORMAT: u32 = 1;

/// With this many kinds of operation in common, two cases are alike even if one has more.
const DISTINCTIVE_OPERATIONS: usize = 4;
/// Up to this many kinds of operation say too little, so details count as well.
const COMMONPLACE_OPERATIONS: usize = 2;

/// The part of a subject that is at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Culprit {
    /// The built-in optimizer.
    Passes,
    /// A built-in back end.
    Codegen,
    /// irhound's reader of IR.
    Reader,
    Opt,
    Llc,
}

impl fmt::Display for Culprit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// What has become of a finding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// No run has reported it yet, or it was fixed and fails again.
    New,
    /// It has been reported, or listed as known, and still fails.
    Known,
    /// Its stored case replays `ok`.
    Fixed,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_uppercase())
    }
}

/// What two findings of one bug have in common, even if their reduced cases differ in types or constants.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Identity {
    pub culprit: Culprit,
    /// For a back end. ARM and Thumb count as one.
    pub architecture: Option<String>,
    pub verdict: Verdict,
    pub blame: Blame,
    /// For a crash or invalid output.
    pub signature: Option<String>,
    /// For a miscompile: the kinds of operation in the reduced case.
    pub operations: BTreeSet<String>,
    /// For a miscompile: the flags, kinds of comparison and unusual types in the reduced case.
    pub details: BTreeSet<String>,
}

impl Identity {
    pub fn is_same_bug(&self, other: &Identity) -> bool {
        let cause = |of: &Identity| (of.culprit, of.verdict, of.blame.clone(), of.signature.clone());
        let (mine, its) = (&self.operations, &other.operations);
        let shared = mine.intersection(its).count();
        cause(self) == cause(other)
            && self.architecture == other.architecture
            && match shared {
                ..=COMMONPLACE_OPERATIONS if self.blame.rule.is_none() => {
                    mine == its && self.details == other.details
                }
                DISTINCTIVE_OPERATIONS.. => shared == mine.len().min(its.len()),
                _ => mine == its,
            }
    }

    /// The name of the finding with this reduced code. It is the same in every build of irhound.
    pub fn id(&self, symptom: &str, code: &[u8]) -> String {
        let pass = &self.blame.pass;
        let words = pass.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).take(5);
        let name = words.chain([symptom]).collect::<Vec<_>>().join("-").to_lowercase();
        let hash = fnv1a(&[format!("{pass}\n{symptom}\n").as_bytes(), code].concat());
        format!("{name:.80}-{:010x}", hash >> 24)
    }
}

/// The standard hashers don't promise to stay as they are.
fn fnv1a(bytes: &[u8]) -> u64 {
    let step = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, step)
}

/// The time in RFC 3339, which sorts as text.
pub(crate) fn timestamp() -> String {
    humantime::format_rfc3339_micros(SystemTime::now()).to_string()
}

/// `finding.json`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Record {
    pub format: u32,
    pub id: String,
    pub identity: Identity,
    pub found: String,
    pub instructions: usize,
    pub versions: Vec<String>,
    /// The major version of the command at fault.
    pub llvm_version: Option<u32>,
    /// What goes wrong, in a few lines.
    pub account: String,
    /// What the guilty pass does to the reduced case.
    pub diff: Option<String>,
    /// The fields of `check --json`.
    #[serde(flatten)]
    pub outcome: serde_json::Map<String, serde_json::Value>,
}

impl Record {
    /// Reads the record in a finding's folder.
    pub fn read(finding: &Path) -> Result<Record> {
        let record: Record = read_versioned(&finding.join(RECORD))?;
        let name = files::name_of(&finding.canonicalize().map_err(Error::file(finding))?);
        if record.id != name || !is_plain_name(&name) {
            return Err(Error::Damaged(format!(
                "{} holds the finding {:?}, so it must have that name",
                finding.display(),
                record.id
            )));
        }
        if !finding.join(REDUCED).is_file() {
            return Err(Error::Damaged(format!("{} has lost its {REDUCED}", finding.display())));
        }
        Ok(record)
    }
}

pub(super) fn read_versioned<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let damaged = |error| Error::Damaged(format!("{} is damaged: {error}", path.display()));
    let value: serde_json::Value = serde_json::from_slice(&files::read(path)?).map_err(damaged)?;
    if value["format"].as_u64() > Some(FORMAT.into()) {
        let (path, format) = (path.display(), &value["format"]);
        return Err(Error::input(format!("{path} has format {format}, which needs a newer irhound")));
    }
    serde_json::from_value(value).map_err(damaged)
}

/// A finding as it goes to disk.
pub(crate) struct Dossier {
    pub record: Record,
    pub reduced: Vec<u8>,
    /// By file name.
    pub attachments: Vec<(&'static str, Vec<u8>)>,
}

impl Dossier {
    pub(super) fn files(&self) -> Vec<(String, Vec<u8>)> {
        let record = serde_json::to_string_pretty(&self.record).expect("a record is plain data") + "\n";
        let own = [(RECORD, record.into_bytes()), (REDUCED, self.reduced.clone())];
        own.into_iter().chain(self.attachments.clone()).map(|(name, bytes)| (name.into(), bytes)).collect()
    }
}
