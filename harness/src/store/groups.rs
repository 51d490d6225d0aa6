//! The findings of one root cause, as people are told of them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::summary::FindingSummary;
use super::{Folder, Status, Tracked};
use crate::model::catalogue::Match;
use crate::model::rank::Rank;
use crate::model::verdict::Verdict;
use crate::sys::error::Result;
use crate::sys::files;
use crate::triage::finding::issue;
use crate::triage::grouping::{Candidate, Clues, partition};
use crate::triage::versions::Versions;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Group {
    /// That of the finding which shows the bug best. The title, the rank and `dir` are its own too.
    pub id: String,
    pub status: Status,
    pub title: String,
    pub rank: Rank,
    pub rank_reason: Option<String>,
    pub verdict: Verdict,
    pub passes: BTreeSet<String>,
    pub hits: u64,
    pub dir: String,
    pub findings: Vec<String>,
    pub versions: Versions,
    pub first_version: Option<String>,
    pub link: Option<String>,
    pub matches: Option<Match>,
}

impl Group {
    fn of(mut members: Vec<&Tracked>) -> Group {
        members
            .sort_by_key(|it| (it.status == Status::Fixed, it.rank(), it.record.instructions, &it.record.id));
        let lead = members[0];
        let identity = &lead.record.identity;
        let has = |status| members.iter().any(|member| member.status == status);
        let status =
            [Status::Known, Status::New].into_iter().find(|&status| has(status)).unwrap_or(Status::Fixed);
        let studies = || members.iter().filter_map(|member| member.study.as_ref());
        let versions = Versions::of_any(studies().map(|study| &study.versions));
        Group {
            id: lead.record.id.clone(),
            status,
            title: match &lead.study {
                Some(study) => study.title.clone(),
                None => format!("[{}] {}", identity.blame.pass, identity.symptom.verdict),
            },
            rank: lead.rank(),
            rank_reason: lead.study.as_ref().and_then(|study| study.rank_reason.clone()),
            verdict: identity.symptom.verdict,
            passes: members.iter().map(|member| member.record.identity.blame.pass.clone()).collect(),
            hits: members.iter().map(|member| member.hits).sum(),
            dir: lead.path().display().to_string(),
            findings: members.iter().map(|member| member.record.id.clone()).collect(),
            first_version: versions.first().map(str::to_owned),
            versions,
            link: members.iter().find_map(|member| member.decision.link.clone()),
            matches: studies().find_map(|study| study.known.clone()),
        }
    }

    /// The versions, if several were tried; the known bug that it matches; and the user's link.
    pub fn remarks(&self) -> Vec<String> {
        let mut remarks = issue::remarks(&self.versions, self.matches.as_ref());
        remarks.extend(self.link.clone());
        remarks
    }

    /// Writes the remarks into each finding's issue, so that nobody files what is fixed or reported.
    pub fn update_issues(&self, folder: &Folder) -> Result<()> {
        for id in &self.findings {
            let path = folder.path_of(id).join(issue::FILE);
            let old = files::read_optional(&path)?.unwrap_or_default();
            if let Some(new) = issue::with_remarks(&old, &self.remarks()).filter(|new| *new != old) {
                files::store(&path, new)?;
            }
        }
        Ok(())
    }

    /// What a member is reported as: a new case of a known bug is known.
    pub fn status_of(&self, member: &Tracked) -> Status {
        if member.status == Status::New { self.status } else { member.status }
    }
}

/// New ones first, and then by rank.
pub(crate) fn groups(findings: &[&Tracked]) -> Vec<Group> {
    let candidates: Vec<_> = findings
        .iter()
        .map(|finding| Candidate {
            id: &finding.record.id,
            clues: Clues { identity: &finding.record.identity, study: finding.study.as_ref() },
            is_fixed: finding.status == Status::Fixed,
            label: finding.decision.label.as_deref(),
        })
        .collect();
    let of_positions =
        |positions: Vec<usize>| Group::of(positions.into_iter().map(|it| findings[it]).collect());
    let mut groups: Vec<_> = partition(&candidates).into_iter().map(of_positions).collect();
    groups.sort_by(|a, b| (a.status, a.rank, &a.id).cmp(&(b.status, b.rank, &b.id)));
    groups
}

/// Each finding with its group's status, new ones first.
pub(crate) fn summaries(findings: &[&Tracked], groups: &[Group]) -> Vec<FindingSummary> {
    let summary = |finding: &&Tracked| {
        let group = groups.iter().find(|group| group.findings.contains(&finding.record.id))?;
        let identity = &finding.record.identity;
        Some(FindingSummary {
            id: finding.record.id.clone(),
            status: group.status_of(finding),
            verdict: identity.symptom.verdict,
            blame: identity.blame.pass.clone(),
            rule: identity.blame.rule.clone(),
            hits: finding.hits,
            dir: finding.path().display().to_string(),
            group: group.id.clone(),
        })
    };
    let mut summaries: Vec<_> = findings.iter().filter_map(summary).collect();
    summaries.sort_by(|a, b| (a.status, &a.id).cmp(&(b.status, &b.id)));
    summaries
}
