//! What a hunt has found so far, and which failures are only repeats of that.

use std::collections::BTreeSet;
use std::time::Duration;

use super::report::Suspect;
use crate::model::blame::{Blame, Culprit};
use crate::model::case::Case;
use crate::model::target::Target;
use crate::model::verdict::Verdict;
use crate::store::summary::{FindingSummary, Totals};
use crate::store::{Filed, FindingFiles, Folder, Record, Status};
use crate::subject::selector;
use crate::sys::error::Result;
use crate::triage::finding::Triaged;
use crate::triage::identity::shape::{self, Pattern};

struct Entry {
    record: Record,
    status: Status,
    hits: u64,
    /// Hits that were taken for repeats without being reduced.
    presumed: u64,
    /// Of each of its reduced cases that has failed in this run.
    patterns: BTreeSet<Pattern>,
    /// Where it has been hit in this run.
    places: BTreeSet<String>,
}

/// What a case tests: a pass, or a back end with one of its selectors.
fn place(case: &Case, culprit: Culprit) -> String {
    match (&case.recipe.llc_flags, culprit) {
        (Some(flags), Culprit::Llc | Culprit::Codegen) => {
            let architecture = Target::from_triple(&case.module.triple).map_or("", Target::architecture);
            format!("{architecture} {}", selector(flags, &case.module.triple))
        }
        _ => case.recipe.pass_under_test(),
    }
}

impl Entry {
    fn new(record: Record, status: Status) -> Entry {
        Entry { record, status, hits: 0, presumed: 0, patterns: BTreeSet::new(), places: BTreeSet::new() }
    }

    /// Counts a likely repeat. Ever fewer of them are still reduced, so that a known bug can't hide a new one.
    fn presume(&mut self, may_sample: bool) -> bool {
        self.presumed += 1;
        let is_repeat = !(may_sample && self.presumed.is_power_of_two());
        self.hits += u64::from(is_repeat);
        is_repeat
    }

    fn see(&mut self, reduced: &Case, original: &Case) {
        self.patterns.insert(shape::pattern(&reduced.module));
        self.places.insert(place(original, self.record.identity.symptom.culprit));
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
    pub warnings: Vec<String>,
    /// The names of the waiting failures of earlier runs that have been dealt with.
    pub taken_over: Vec<String>,
    folder: &'a Folder,
    entries: Vec<Entry>,
}

impl<'a> Ledger<'a> {
    pub fn new(folder: &'a Folder) -> Ledger<'a> {
        Ledger {
            totals: Totals::default(),
            triage_time: Duration::ZERO,
            warnings: Vec::new(),
            taken_over: Vec::new(),
            folder,
            entries: Vec::new(),
        }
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
        let mut entry = Entry::new(record, status);
        if let Replay::Fails(Some(case)) = replay {
            entry.see(case, case);
        }
        self.entries.push(entry);
        Ok(())
    }

    /// The entry that a failure looks most like.
    fn most_similar(&mut self, suspect: &Suspect, case: &Case) -> Option<&mut Entry> {
        let place = place(case, suspect.symptom.culprit);
        let pattern = shape::pattern(&case.module);
        let similarity = |entry: &Entry| {
            if entry.record.identity.symptom != suspect.symptom || !entry.places.contains(&place) {
                return None;
            }
            if suspect.symptom.verdict != Verdict::Miscompile {
                return Some(0);
            }
            let shared = entry.patterns.iter().filter(|own| !own.is_empty() && own.is_subset(&pattern));
            shared.map(Pattern::len).max()
        };
        let candidates = self.entries.iter_mut().filter_map(|entry| Some((similarity(entry)?, entry)));
        candidates.max_by_key(|(similarity, _)| *similarity).map(|(_, entry)| entry)
    }

    /// Whether a failure was counted as a repeat without a closer look.
    pub fn counts_as_repeat(&mut self, suspect: &Suspect, case: &Case, may_sample: bool) -> bool {
        self.most_similar(suspect, case).is_some_and(|entry| entry.presume(may_sample))
    }

    /// Notes that a failure was reduced to the finding `id`.
    pub fn learn(&mut self, suspect: &Suspect, case: &Case, id: &str) {
        if let Some(entry) = self.most_similar(suspect, case)
            && entry.record.id != id
        {
            // It was a different bug, so sample this group again.
            entry.presumed = 0;
        }
    }

    /// Whether a failure was counted as a repeat because the same rule is to blame.
    pub fn counts_as_repeat_of_rule(&mut self, blame: &Blame) -> bool {
        let mut seen = self.entries.iter_mut().filter(|entry| !entry.places.is_empty());
        seen.find(|entry| entry.record.identity.has_same_rule(blame)).is_some_and(|entry| entry.presume(true))
    }

    /// Stores and counts a reduced finding.
    pub fn enter(&mut self, finding: &Triaged, origin: Origin) -> Result<Filed> {
        let position = |entries: &[Entry], id: &str| entries.iter().position(|entry| entry.record.id == id);
        let is_fixed = |id: &str| {
            position(&self.entries, id).is_some_and(|index| self.entries[index].status == Status::Fixed)
        };
        let filed = self.folder.file(&FindingFiles::of(finding), is_fixed)?;
        let status = match origin {
            Origin::Hunted => self.status_when_failing(&filed.record.id)?,
            Origin::Declared => Status::Known,
        };
        let index = position(&self.entries, &filed.record.id).unwrap_or_else(|| {
            // The first hit takes the first sample's place, so that a second run on these cases samples the same ones.
            let presumed = u64::from(origin == Origin::Hunted);
            self.entries.push(Entry { presumed, ..Entry::new(filed.record.clone(), status) });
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
