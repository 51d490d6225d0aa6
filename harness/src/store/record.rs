//! What is stored of a finding.

use std::fmt;
use std::path::Path;
use std::time::SystemTime;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::tracked::{STUDY, file_text};
use super::{ORIGINAL, RECORD, REDUCED, is_plain_name};
use crate::model::blame::Culprit;
use crate::sys::error::{Error, Result};
use crate::sys::files;
use crate::triage::finding::{Triaged, fields};
use crate::triage::identity::Identity;

/// The version of everything in a findings folder.
pub(crate) const FORMAT: u32 = 1;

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
    /// The reduced case's header, by lines. Older records lack it.
    #[serde(default)]
    pub header: Vec<String>,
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
        if let Some(lost) = record.lost_from_case(finding)? {
            let path = finding.join(REDUCED);
            return Err(Error::Damaged(format!("{} is damaged: it has lost {lost}", path.display())));
        }
        Ok(record)
    }

    /// What the reduced case lacks. Without its code or a line of its header, it would pass for fixed.
    fn lost_from_case(&self, finding: &Path) -> Result<Option<String>> {
        let case = files::read(&finding.join(REDUCED))?;
        let case = String::from_utf8_lossy(&case);
        let has_line =
            |text: &str, start: &str| text.lines().any(|line| line.trim_start().starts_with(start));
        if case.is_empty() || self.instructions > 0 && !has_line(&case, "define ") {
            return Ok(Some("its code".to_owned()));
        }
        if let Some(lost) = self.header.iter().find(|&line| !case.lines().any(|own| own.trim() == line)) {
            return Ok(Some(format!("the line `{lost}`")));
        }
        if !self.header.is_empty() {
            return Ok(None);
        }
        // No reduction drops these, so the original case tells what an older record doesn't.
        let mut needed = match self.identity.symptom.culprit {
            Culprit::Passes | Culprit::Opt => vec!["; passes:"],
            Culprit::Codegen | Culprit::Llc => vec!["; llc:"],
            Culprit::Reader => Vec::new(),
        };
        if self.outcome.contains_key("entry") {
            needed.extend(["; entry:", "; input:"]);
        }
        let original = files::read_optional(&finding.join(ORIGINAL))?.unwrap_or_default();
        let lost = needed.into_iter().find(|start| has_line(&original, start) && !has_line(&case, start));
        Ok(lost.map(|start| format!("its `{start}` line")))
    }
}

pub(super) fn read_versioned<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let damaged = |error| Error::Damaged(format!("{} is damaged: {error}", path.display()));
    let value: serde_json::Value = serde_json::from_slice(&files::read(path)?).map_err(damaged)?;
    if value["format"].as_u64() > Some(FORMAT.into()) {
        let path = path.display();
        let format = &value["format"];
        return Err(Error::input(format!("{path} has format {format}, which needs a newer irhound")));
    }
    serde_json::from_value(value).map_err(damaged)
}

/// A finding as it goes to disk.
pub(crate) struct FindingFiles {
    pub record: Record,
    pub reduced: Vec<u8>,
    /// By file name.
    pub attachments: Vec<(&'static str, Vec<u8>)>,
}

impl FindingFiles {
    pub fn of(triaged: &Triaged) -> FindingFiles {
        let tool = triaged.outcome.guilty_stage().and_then(|stage| triaged.subject.tool(stage));
        let reduced = triaged.reduced.to_string();
        let record = Record {
            format: FORMAT,
            id: triaged.id.clone(),
            identity: triaged.identity.clone(),
            found: timestamp(),
            instructions: triaged.reduced.module.inst_count(),
            header: reduced.lines().take_while(|line| line.starts_with(';')).map(str::to_owned).collect(),
            versions: triaged.subject.versions(),
            llvm_version: tool.map(|tool| tool.version),
            account: triaged.account(),
            diff: triaged.diff(),
            outcome: fields(&triaged.reduced, &triaged.outcome, Some(&triaged.identity.blame)),
        };
        let study = triaged.study.as_ref().map(|study| (STUDY, file_text(study)));
        let attachments =
            triaged.attachments().into_iter().chain(study).map(|(name, text)| (name, text.into_bytes()));
        FindingFiles { record, reduced: reduced.into_bytes(), attachments: attachments.collect() }
    }

    pub(super) fn contents(&self) -> Vec<(String, Vec<u8>)> {
        let record = serde_json::to_string_pretty(&self.record).expect("a record is plain data") + "\n";
        let own = [(RECORD, files::printable(record).into_bytes()), (REDUCED, self.reduced.clone())];
        own.into_iter().chain(self.attachments.clone()).map(|(name, bytes)| (name.into(), bytes)).collect()
    }
}
