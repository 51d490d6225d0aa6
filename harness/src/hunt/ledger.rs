//! What a hunt has found so far, and which failures are only repeats of that.

use std::collections::BTreeSet;
use std::time::Duration;

use super::block::{Suspect, Totals};
use super::pass_under_test;
use super::summary::FindingSummary;
use crate::blame::Blamed;
use crate::case::Case;
use crate::error::Result;
use crate::finding::Finding;
use crate::shape;
use crate::store::{Filed, Folder, Record, Status};
use crate::verdict::Verdict;

struct Entry {
    record: Record,
    status: Status,
    hits: u64,
    /// Hits that were taken for repeats without being reduced.
    presumed: u64,
    /// Known once a reduced case of the finding has failed in this run.
    seen: Option<Seen>,
}

struct Seen {
    data_flow: BTreeSet<(&'static str, &'static str)>,
    /// What was being tested whenever it was hit.
    subjects: BTreeSet<String>,
}

impl Entry {
    /// Counts a likely repeat. Ever fewer of them are still reduced, so that a known bug can't hide a new one.
    fn presume(&mut self, may_sample: bool) -> bool {
        self.presumed += 1;
        let absorbed = !(may_sample && self.presumed.is_power_of_two());
        self.hits += u64::from(absorbed);
        absorbed
    }

    fn see(&mut self, reduced: &Case, original: &Case) {
        let fresh = || Seen { data_flow: shape::data_flow(&reduced.module), subjects: BTreeSet::new() };
        self.seen.get_or_insert_with(fresh).subjects.insert(pass_under_test(&original.recipe));
    }
}

/// How a stored finding's case fares today.
pub(super) enum Replay<'a> {
    Passes,
    Fails(Option<&'a Case>),
    /// It is undecided, or fails in another way.
    Unclear,
}

/// How a finding came to the ledger.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    Hunted,
    /// The user has listed it as a known bug.
    Declared,
}

pub(super) struct Ledger<'a> {
    pub totals: Totals,
    pub triage_time: Duration,
    folder: &'a Folder,
    entries: Vec<Entry>,
}

impl<'a> Ledger<'a> {
    pub fn new(folder: &'a Folder) -> Ledger<'a> {
        Ledger { totals: Totals::default(), triage_time: Duration::ZERO, folder, entries: Vec::new() }
    }

    fn status_when_failing(&self, id: &str) -> Result<Status> {
        Ok(if self.folder.reported(id)? == Some(Status::Known) { Status::Known } else { Status::New })
    }

    /// Enters a finding of an earlier run.
    pub fn recall(&mut self, record: Record, replay: Replay) -> Result<()> {
        let status = match replay {
            Replay::Passes => Status::Fixed,
            Replay::Fails(_) => self.status_when_failing(&record.id)?,
            Replay::Unclear => self.folder.reported(&record.id)?.unwrap_or(Status::New),
        };
        let mut entry = Entry { record, status, hits: 0, presumed: 0, seen: None };
        if let Replay::Fails(Some(case)) = replay {
            entry.see(case, case);
        }
        self.entries.push(entry);
        Ok(())
    }

    /// Whether a failure was counted as a repeat without a closer look.
    ///
    /// When time is short, that is any failure of the same kind under the same passes.
    pub fn absorbs(&mut self, suspect: &Suspect, case: &Case, has_time: bool) -> bool {
        let (subject, data_flow) = (pass_under_test(&case.recipe), shape::data_flow(&case.module));
        let likeness = |entry: &Entry| {
            let identity = &entry.record.identity;
            let is_alike = (identity.verdict, identity.culprit) == (suspect.verdict, suspect.culprit);
            let seen = entry.seen.as_ref().filter(|_| is_alike)?;
            let same_place = seen.subjects.contains(&subject);
            match suspect.verdict {
                Verdict::Miscompile if same_place && seen.data_flow.is_subset(&data_flow) => {
                    Some(1 + seen.data_flow.len())
                }
                Verdict::Miscompile => (same_place && !has_time).then_some(0),
                Verdict::Timeout => same_place.then_some(0),
                _ => (identity.signature == suspect.signature).then_some(0),
            }
        };
        let closest = self
            .entries
            .iter_mut()
            .filter_map(|entry| Some((likeness(entry)?, entry)))
            .max_by_key(|(likeness, _)| *likeness);
        closest.is_some_and(|(_, entry)| entry.presume(has_time))
    }

    /// Whether a failure was counted as a repeat because the same rule is to blame.
    pub fn absorbs_blamed(&mut self, blamed: &Blamed) -> bool {
        let same_rule = |entry: &&mut Entry| {
            entry.seen.is_some() && entry.record.identity.blame == blamed.blame && blamed.blame.rule.is_some()
        };
        self.entries.iter_mut().find(same_rule).is_some_and(|entry| entry.presume(true))
    }

    /// Stores and counts a reduced finding.
    pub fn enter(&mut self, finding: &Finding, origin: Origin) -> Result<Filed> {
        let position = |entries: &[Entry], id: &str| entries.iter().position(|entry| entry.record.id == id);
        let is_fixed = |id: &str| {
            position(&self.entries, id).is_some_and(|index| self.entries[index].status == Status::Fixed)
        };
        let filed = self.folder.file(&finding.dossier(), is_fixed)?;
        let status = match origin {
            Origin::Hunted => self.status_when_failing(&filed.record.id)?,
            Origin::Declared => Status::Known,
        };
        let index = position(&self.entries, &filed.record.id).unwrap_or_else(|| {
            self.entries.push(Entry {
                record: filed.record.clone(),
                status,
                hits: 0,
                presumed: 0,
                seen: None,
            });
            self.entries.len() - 1
        });
        let entry = &mut self.entries[index];
        if entry.status != Status::Known {
            entry.status = status;
        }
        entry.hits += u64::from(origin == Origin::Hunted);
        entry.see(&finding.reduced, &finding.original);
        Ok(filed)
    }

    pub fn new_findings(&self) -> usize {
        self.entries.iter().filter(|entry| entry.status == Status::New).count()
    }

    /// One line on how the hunt is going.
    pub fn progress(&self, elapsed: Duration) -> String {
        let counts = self.totals.overall();
        let rate = counts.cases as f64 / elapsed.as_secs_f64();
        format!(
            "{} cases ({rate:.0}/s), {} undecided, {} new findings",
            counts.cases,
            counts.undecided,
            self.new_findings()
        )
    }

    pub fn findings(&self) -> Vec<FindingSummary> {
        let summary =
            |entry: &Entry| FindingSummary::new(self.folder, &entry.record, entry.status, entry.hits);
        let mut findings: Vec<_> = self.entries.iter().map(summary).collect();
        findings.sort_by(|a, b| (a.status, &a.id).cmp(&(b.status, &b.id)));
        findings
    }
}
