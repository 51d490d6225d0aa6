//! What a hunt has found so far, and which failures are only repeats of that.

use std::collections::BTreeSet;
use std::time::Duration;

use rustc_hash::FxHashMap;

use super::report::Suspect;
use crate::model::blame::{Blame, Culprit};
use crate::model::case::Case;
use crate::model::selector::Selector;
use crate::model::target::Target;
use crate::model::verdict::Verdict;
use crate::store::groups::{Group, groups, summaries};
use crate::store::summary::{Summary, Totals};
use crate::store::{Filed, FindingFiles, Folder, Record, Status, Tracked};
use crate::sys::error::Result;
use crate::triage::finding::Triaged;
use crate::triage::identity::shape::{self, Pattern};

/// A bug that needs no operation, such as one in returning a constant, looks like every case. It is taken to explain
/// them only after so many have been reduced to it.
const HITS_OF_A_COMMON_BUG: usize = 4;

struct Entry {
    finding: Tracked,
    /// The hashes of the cases that were its hits.
    cases: Vec<u64>,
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
            format!("{architecture} {}", Selector::of(flags, &case.module.triple).name())
        }
        _ => case.recipe.pass_under_test(),
    }
}

impl Entry {
    fn new(finding: Tracked) -> Entry {
        Entry { finding, cases: Vec::new(), presumed: 0, patterns: BTreeSet::new(), places: BTreeSet::new() }
    }

    fn has_failed_in_this_run(&self) -> bool {
        !self.places.is_empty()
    }

    fn hit(&mut self, suspect: &Suspect) {
        self.finding.hits += 1;
        self.cases.push(suspect.hash());
    }

    /// Counts a likely repeat. Ever fewer of them are still reduced, so that a known bug can't hide a new one.
    fn presume(&mut self, suspect: &Suspect, may_sample: bool) -> bool {
        self.presumed += 1;
        // A crash takes longer to reduce, and its message already tells much.
        let spacing = if suspect.symptom.verdict == Verdict::Miscompile { 1 } else { 3 };
        let is_sample = self.presumed.is_power_of_two() && self.presumed.ilog2().is_multiple_of(spacing);
        let is_repeat = !(may_sample && is_sample);
        if is_repeat {
            self.hit(suspect);
        }
        is_repeat
    }

    fn see(&mut self, reduced: &Case, original: &Case) {
        self.patterns.insert(shape::pattern(&reduced.module));
        self.places.insert(place(original, self.finding.record.identity.symptom.culprit));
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
#[derive(Clone, Copy)]
pub(super) enum Origin<'s> {
    Hunted(&'s Suspect),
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
    /// What earlier runs with this seed made of each failure. To sample others now would bring out news in a repeat.
    remembered: FxHashMap<u64, String>,
    new_groups: usize,
}

impl<'a> Ledger<'a> {
    pub fn new(folder: &'a Folder, remembered: FxHashMap<u64, String>) -> Ledger<'a> {
        Ledger {
            totals: Totals::default(),
            triage_time: Duration::ZERO,
            warnings: Vec::new(),
            taken_over: Vec::new(),
            folder,
            entries: Vec::new(),
            remembered,
            new_groups: 0,
        }
    }

    fn status_when_failing(&self, id: &str) -> Result<Status> {
        Ok(if self.folder.reported(id)? == Some(Status::Known) { Status::Known } else { Status::New })
    }

    /// A finding of an earlier run, as it is stored.
    pub fn read(&mut self, record: Record) -> Result<Tracked> {
        Tracked::read(self.folder, record, Status::New, &mut self.warnings)
    }

    /// Enters such a finding.
    pub fn recall(&mut self, mut finding: Tracked, replay: Replay) -> Result<()> {
        finding.status = match replay {
            Replay::Passes => Status::Fixed,
            Replay::Fails(_) => self.status_when_failing(&finding.record.id)?,
            Replay::Unclear => self.folder.reported(&finding.record.id)?.unwrap_or(Status::New),
        };
        let mut entry = Entry::new(finding);
        if let Replay::Fails(Some(case)) = replay {
            entry.see(case, case);
        }
        self.entries.push(entry);
        Ok(())
    }

    /// A fix that leaves some findings of a group failing shows that it had two bugs. If the fixed one comes back,
    /// the other must not hide it.
    pub fn note_partial_fixes(&mut self) -> Result<()> {
        let seen = self.entries.iter().filter(|entry| entry.has_failed_in_this_run());
        let failing: Vec<_> = seen.map(|entry| entry.finding.record.id.clone()).collect();
        for Entry { finding, .. } in &mut self.entries {
            let is_just_fixed = finding.status == Status::Fixed
                && self.folder.reported(&finding.record.id)? != Some(Status::Fixed);
            let Some(study) = finding.study.as_mut().filter(|_| is_just_fixed) else { continue };
            study.outlived_by.extend(failing.iter().cloned());
            finding.store_study()?;
        }
        Ok(())
    }

    /// The entry that a failure looks most like.
    fn most_similar(&mut self, suspect: &Suspect, case: &Case) -> Option<&mut Entry> {
        let place = place(case, suspect.symptom.culprit);
        let pattern = shape::pattern(&case.module);
        let similarity = |entry: &Entry| {
            if entry.finding.record.identity.symptom != suspect.symptom || !entry.places.contains(&place) {
                return None;
            }
            if suspect.symptom.verdict != Verdict::Miscompile {
                return Some(0);
            }
            let is_telling = |own: &&Pattern| !own.is_empty() || entry.cases.len() >= HITS_OF_A_COMMON_BUG;
            let shared = entry.patterns.iter().filter(is_telling).filter(|own| own.is_subset(&pattern));
            shared.map(Pattern::len).max()
        };
        let candidates = self.entries.iter_mut().filter_map(|entry| Some((similarity(entry)?, entry)));
        candidates.max_by_key(|(similarity, _)| *similarity).map(|(_, entry)| entry)
    }

    /// Whether a failure was counted as a repeat without a closer look.
    pub fn counts_as_repeat(&mut self, suspect: &Suspect, case: &Case, may_sample: bool) -> bool {
        if let Some(index) = self.remembered.get(&suspect.hash()).and_then(|id| self.position(id))
            && let entry = &mut self.entries[index]
            && entry.has_failed_in_this_run()
            && entry.finding.record.identity.symptom.verdict == suspect.symptom.verdict
        {
            entry.hit(suspect);
            return true;
        }
        self.most_similar(suspect, case).is_some_and(|entry| entry.presume(suspect, may_sample))
    }

    /// How many findings this run's cases have hit.
    pub fn findings_hit(&self) -> usize {
        self.entries.iter().filter(|entry| !entry.cases.is_empty()).count()
    }

    /// Notes that a failure was reduced to the finding `id`, which this run hadn't hit before.
    pub fn learn(&mut self, suspect: &Suspect, case: &Case, id: &str) {
        if let Some(entry) = self.most_similar(suspect, case)
            && entry.finding.record.id != id
        {
            // It was a different bug, so sample this group again.
            entry.presumed = 0;
        }
    }

    /// Whether a failure was counted as a repeat because the same rule is to blame.
    pub fn counts_as_repeat_of_rule(&mut self, suspect: &Suspect, blame: &Blame) -> bool {
        let mut seen = self.entries.iter_mut().filter(|entry| entry.has_failed_in_this_run());
        seen.find(|entry| entry.finding.record.identity.has_same_rule(blame))
            .is_some_and(|entry| entry.presume(suspect, true))
    }

    fn position(&self, id: &str) -> Option<usize> {
        self.entries.iter().position(|entry| entry.finding.record.id == id)
    }

    /// Whether a reduced case will join a finding that there is.
    pub fn has_finding_for(&self, triaged: &Triaged) -> bool {
        self.findings().iter().any(|Tracked { record, status, .. }| {
            record.id == triaged.id
                || *status != Status::Fixed && record.identity.is_same_bug(&triaged.identity)
        })
    }

    /// Stores and counts a reduced finding.
    pub fn enter(&mut self, triaged: &Triaged, origin: Origin) -> Result<Filed> {
        let is_fixed = |id: &str| {
            self.position(id).is_some_and(|index| self.entries[index].finding.status == Status::Fixed)
        };
        let filed = self.folder.file(&FindingFiles::of(triaged), is_fixed)?;
        let status = match origin {
            Origin::Hunted(_) => self.status_when_failing(&filed.record.id)?,
            Origin::Declared => Status::Known,
        };
        let index = self.position(&filed.record.id).unwrap_or(self.entries.len());
        if index == self.entries.len() {
            // The first hit takes the first sample's place.
            let presumed = u64::from(matches!(origin, Origin::Hunted(_)));
            let finding = self.read(filed.record.clone())?;
            self.entries.push(Entry { presumed, ..Entry::new(finding) });
        }
        let entry = &mut self.entries[index];
        if entry.finding.status != Status::Known {
            entry.finding.status = status;
        }
        if let Origin::Hunted(suspect) = origin {
            entry.hit(suspect);
        }
        entry.see(&triaged.reduced, &triaged.original);
        self.count_new_groups();
        Ok(filed)
    }

    fn findings(&self) -> Vec<&Tracked> {
        self.entries.iter().map(|entry| &entry.finding).collect()
    }

    pub fn groups(&self) -> Vec<Group> {
        groups(&self.findings())
    }

    pub fn count_new_groups(&mut self) {
        self.new_groups = self.groups().iter().filter(|group| group.status == Status::New).count();
    }

    pub fn new_groups(&self) -> usize {
        self.new_groups
    }

    /// One line on how the hunt is going.
    pub fn progress(&self, elapsed: Duration) -> String {
        let counts = self.totals.overall();
        let rate = counts.cases as f64 / elapsed.as_secs_f64();
        format!(
            "{} cases ({rate:.0}/s), {} undecided, {} new bugs",
            counts.cases, counts.undecided, self.new_groups
        )
    }

    pub fn add_findings_to(&self, summary: &mut Summary) {
        summary.groups = self.groups();
        summary.findings = summaries(&self.findings(), &summary.groups);
        let hit = self.entries.iter().filter(|entry| !entry.cases.is_empty());
        summary.failures = hit.map(|entry| (entry.finding.record.id.clone(), entry.cases.clone())).collect();
    }
}
