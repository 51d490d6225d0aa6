//! What is known of a finding beside its record, and may change: its study, and what the user has decided about it.

use serde::{Deserialize, Serialize};

use super::record::read_versioned;
use super::{FORMAT, Folder, Record, Status, timestamp};
use crate::model::rank::Rank;
use crate::sys::error::{Result, unless_damaged};
use crate::sys::files;
use crate::triage::study::Study;

pub(super) const STUDY: &str = "study.json";
const DECISION: &str = "group.json";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Decision {
    /// Of two copies, a merge keeps the later.
    pub decided: String,
    /// Findings with one label are one group, and those with different labels never are.
    pub label: Option<String>,
    /// The address of the bug's issue.
    pub link: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: u32,
    #[serde(flatten)]
    content: T,
}

pub(super) fn file_text(content: &impl Serialize) -> String {
    let json = serde_json::to_string(&Versioned { format: FORMAT, content }).expect("it is plain data");
    files::printable(json + "\n")
}

/// A stored finding, and how it fares.
#[derive(Clone)]
pub(crate) struct Tracked {
    pub folder: Folder,
    pub record: Record,
    pub study: Option<Study>,
    pub decision: Decision,
    pub status: Status,
    pub hits: u64,
}

impl Tracked {
    pub fn read(
        folder: &Folder,
        record: Record,
        status: Status,
        warnings: &mut Vec<String>,
    ) -> Result<Tracked> {
        let path = folder.path_of(&record.id);
        // The next hunt makes again a study that can't be read.
        let study = read_versioned(&path.join(STUDY)).ok();
        let mut decision = None;
        if path.join(DECISION).exists() {
            decision = unless_damaged(read_versioned(&path.join(DECISION)), warnings)?;
        }
        Ok(Tracked {
            folder: folder.clone(),
            record,
            study,
            decision: decision.unwrap_or_default(),
            status,
            hits: 0,
        })
    }

    pub fn rank(&self) -> Rank {
        self.study.as_ref().map_or(Rank::of_verdict(self.record.identity.symptom.verdict), |study| study.rank)
    }

    pub fn path(&self) -> std::path::PathBuf {
        self.folder.path_of(&self.record.id)
    }

    pub fn store_study(&self) -> Result<()> {
        self.study.as_ref().map_or(Ok(()), |study| files::store(&self.path().join(STUDY), file_text(study)))
    }

    pub fn store_decision(&self) -> Result<()> {
        if self.decision == Decision::default() {
            return Ok(());
        }
        files::store(&self.path().join(DECISION), file_text(&self.decision))
    }

    pub fn decide(&mut self, change: impl FnOnce(&mut Decision)) -> Result<()> {
        change(&mut self.decision);
        self.decision.decided = timestamp();
        self.store_decision()
    }
}
