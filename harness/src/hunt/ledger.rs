//! What a hunt has found so far, and which failures are only repeats of that.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::Duration;

use super::block::{Suspect, Totals};
use super::summary::{FindingSummary, Summary};
use super::{Plan, pass_under_test};
use crate::blame::Blamed;
use crate::case::Case;
use crate::error::Result;
use crate::finding::{Finding, Folder, Identity};
use crate::shape;
use crate::subject::builtin::Builtin;
use crate::verdict::{Stage, Verdict};

struct Entry {
    id: String,
    identity: Identity,
    dir: PathBuf,
    is_new: bool,
    hits: u64,
    /// Hits that were taken for repeats without being reduced.
    presumed: u64,
    /// Known once the finding has been reduced in this run.
    seen: Option<Seen>,
}

struct Seen {
    stage: Stage,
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
}

pub(super) struct Ledger {
    pub totals: Totals,
    pub triage_time: Duration,
    entries: Vec<Entry>,
}

impl Ledger {
    pub fn new(folder: &Folder) -> Result<Ledger> {
        let known = folder.known()?.into_iter().map(|record| Entry {
            dir: folder.path_of(&record.id),
            id: record.id,
            identity: record.identity,
            is_new: false,
            hits: 0,
            presumed: 0,
            seen: None,
        });
        Ok(Ledger { totals: Totals::default(), triage_time: Duration::ZERO, entries: known.collect() })
    }

    /// Whether a failure was counted as a repeat without a closer look.
    ///
    /// When time is short, that is any failure of the same kind under the same passes.
    pub fn absorbs(&mut self, suspect: &Suspect, case: &Case, has_time: bool) -> bool {
        let (subject, data_flow) = (pass_under_test(&case.recipe), shape::data_flow(&case.module));
        let likeness = |entry: &Entry| {
            let seen = entry.seen.as_ref().filter(|_| entry.identity.verdict == suspect.verdict)?;
            let same_place = seen.stage == suspect.stage && seen.subjects.contains(&subject);
            match suspect.verdict {
                Verdict::Miscompile if same_place && seen.data_flow.is_subset(&data_flow) => {
                    Some(1 + seen.data_flow.len())
                }
                Verdict::Miscompile => (same_place && !has_time).then_some(0),
                Verdict::Timeout => same_place.then_some(0),
                _ => (entry.identity.signature == suspect.signature).then_some(0),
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
            entry.seen.is_some() && entry.identity.blame == blamed.blame && blamed.blame.rule.is_some()
        };
        self.entries.iter_mut().find(same_rule).is_some_and(|entry| entry.presume(true))
    }

    /// Counts a reduced finding. If it is new, stores it and tells where.
    pub fn enter(&mut self, finding: &Finding, folder: &Folder) -> Result<Option<PathBuf>> {
        let known = self
            .entries
            .iter()
            .position(|entry| entry.id == finding.id || entry.identity.is_same_bug(&finding.identity));
        if known.is_none() {
            let (id, identity, dir) = (finding.id.clone(), finding.identity.clone(), folder.store(finding)?);
            self.entries.push(Entry { id, identity, dir, is_new: true, hits: 0, presumed: 0, seen: None });
        }
        let last = self.entries.len() - 1;
        let entry = &mut self.entries[known.unwrap_or(last)];
        entry.hits += 1;
        let stage = finding.outcome.guilty_stage().unwrap_or(Stage::Optimizer);
        let fresh = || Seen {
            stage,
            data_flow: shape::data_flow(&finding.reduced.module),
            subjects: BTreeSet::new(),
        };
        entry.seen.get_or_insert_with(fresh).subjects.insert(pass_under_test(&finding.original.recipe));
        Ok(known.is_none().then(|| entry.dir.clone()))
    }

    pub fn new_findings(&self) -> usize {
        self.entries.iter().filter(|entry| entry.is_new).count()
    }

    /// One line on how the hunt is going.
    pub fn status(&self, elapsed: Duration) -> String {
        let counts = self.totals.overall();
        let rate = counts.cases as f64 / elapsed.as_secs_f64();
        format!(
            "{} cases ({rate:.0}/s), {} undecided, {} new findings",
            counts.cases,
            counts.undecided,
            self.new_findings()
        )
    }

    pub fn into_summary(self, plan: &Plan, builtin: &Builtin, elapsed: Duration) -> Summary {
        let hit = self.entries.into_iter().filter(|entry| entry.hits > 0);
        let findings = hit.map(|Entry { id, identity, dir, is_new, hits, .. }| FindingSummary {
            id,
            verdict: identity.verdict,
            blame: identity.blame.pass,
            rule: identity.blame.rule,
            hits,
            new: is_new,
            dir: dir.display().to_string(),
        });
        Summary::new(plan, builtin, elapsed, self.totals, findings.collect())
    }
}
