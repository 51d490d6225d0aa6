//! A hunt's closing summary, as text and as JSON.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::block::{Counts, Totals};
use super::ledger::Ledger;
use super::{Hunt, Shard};
use crate::model::pass_list;
use crate::model::verdict::Verdict;
use crate::plan::seeds::SeedCounts;
use crate::store::{FORMAT, Folder, Record, Status};
use crate::subject::builtin::Builtin;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct FindingSummary {
    pub id: String,
    pub status: Status,
    pub verdict: Verdict,
    pub blame: String,
    pub rule: Option<String>,
    pub hits: u64,
    pub dir: String,
}

impl FindingSummary {
    pub fn new(folder: &Folder, record: &Record, status: Status, hits: u64) -> FindingSummary {
        FindingSummary {
            id: record.id.clone(),
            status,
            verdict: record.identity.verdict,
            blame: record.identity.blame.pass.clone(),
            rule: record.identity.blame.rule.clone(),
            hits,
            dir: folder.path_of(&record.id).display().to_string(),
        }
    }
}

impl fmt::Display for FindingSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let FindingSummary { status, verdict, blame, hits, dir, .. } = self;
        write!(f, "{status:<6}{verdict:<11}{blame:<26}{hits:>6} hits  {dir}")
    }
}

/// How many findings have each status, in words.
pub(crate) fn tally(statuses: impl Iterator<Item = Status> + Clone) -> String {
    let count = |status| statuses.clone().filter(|&other| other == status).count();
    match [Status::New, Status::Known, Status::Fixed].map(count) {
        [0, 0, 0] => "no findings".to_owned(),
        [new, known, fixed] => format!("findings: {new} new, {known} known, {fixed} fixed"),
    }
}

/// Also what a findings folder keeps of a run.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Summary {
    format: u32,
    pub started: String,
    pub seconds: f64,
    pub interrupted: bool,
    /// Why the hunt could not run, or not to its end.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    pub subject: String,
    pub versions: Vec<String>,
    pub seed: u64,
    pub shard: Shard,
    #[serde(flatten)]
    pub overall: Counts,
    #[serde(flatten)]
    pub totals: Totals,
    pub findings: Vec<FindingSummary>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seeds: Option<SeedCounts>,
    pub warnings: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub taken_over: Vec<String>,
}

/// How many reasons for waste the text lists.
const REASONS_SHOWN: usize = 8;

impl Summary {
    /// Whether every case was wasted.
    pub fn says_nothing(&self) -> bool {
        self.overall.is_mostly_wasted()
    }

    /// Tells this run from all others, and serves as a file's name.
    pub fn label(&self) -> String {
        let date: String = self.started.chars().filter(char::is_ascii_alphanumeric).take(30).collect();
        format!("{date}-seed{}-shard{}of{}", self.seed, self.shard.index, self.shard.count)
    }

    pub(super) fn new(
        hunt: &Hunt,
        builtin: &Builtin,
        started: String,
        elapsed: Duration,
        ledger: &Ledger,
    ) -> Summary {
        let (plan, mut totals) = (&hunt.plan, ledger.totals.clone());
        // Rules that never fired are listed too, with a count of zero.
        for pass in builtin.registry.passes().filter(|_| plan.subject.opt().is_none()) {
            if let Some(activity) = totals.passes.0.get_mut(pass.name()) {
                pass.rules().iter().for_each(|&rule| _ = activity.rules.entry(rule.into()).or_default());
            }
        }
        let named = pass_list::split(plan.passes.as_deref().unwrap_or_default());
        let under_test =
            |pass: &str| named.iter().any(|step| step.name() == pass) || builtin.added.contains(&pass);
        let idle =
            totals.passes.0.iter().filter(|(pass, activity)| activity.changed == 0 && under_test(pass));
        let overall = totals.overall();
        let waste = overall.is_mostly_wasted().then(|| {
            format!(
                "{} of the cases were wasted, so this hunt says little",
                percent(overall.wasted(), overall.cases)
            )
        });
        let warnings = idle
            .map(|(pass, _)| format!("{pass} never changed anything, so this hunt says little about it"))
            .chain(waste)
            .chain(ledger.warnings.iter().cloned())
            .collect();
        Summary {
            subject: plan.subject.to_string(),
            versions: plan.subject.versions(),
            seeds: plan.seed_folder.as_ref().map(|_| plan.seeds.counts.clone()),
            seconds: elapsed.as_secs_f64(),
            overall,
            totals,
            findings: ledger.findings(),
            warnings,
            taken_over: ledger.taken_over.clone(),
            ..Summary::empty(started, plan.seed, hunt.shard)
        }
    }

    fn empty(started: String, seed: u64, shard: Shard) -> Summary {
        Summary { format: FORMAT, started, seed, shard, ..Summary::default() }
    }

    /// What stands for a run until it ends, and for ever if it is killed.
    pub(super) fn of_unfinished_run(hunt: &Hunt, started: String) -> Summary {
        let subject = hunt.plan.subject.to_string();
        Summary { interrupted: true, subject, ..Summary::empty(started, hunt.plan.seed, hunt.shard) }
    }

    pub fn is_unfinished(&self) -> bool {
        self.interrupted && self.seconds == 0.0
    }

    pub fn of_failed_run(seed: u64, shard: Shard, error: &impl fmt::Display) -> Summary {
        Summary { error: Some(error.to_string()), ..Summary::empty(crate::store::timestamp(), seed, shard) }
    }
}

pub(crate) fn percent(part: u64, whole: u64) -> String {
    format!("{:.1}%", 100.0 * part as f64 / whole.max(1) as f64)
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Counts { cases, undecided, not_compiled, .. } = self.overall;
        writeln!(
            f,
            "{cases} cases in {:.1} s ({:.0}/s), seed {}\n",
            self.seconds,
            cases as f64 / self.seconds,
            self.seed
        )?;
        writeln!(
            f,
            "{:<10}{:>10}{:>14}{:>11}{:>14}",
            "kind", "cases", "instructions", "undecided", "not compiled"
        )?;
        for (kind, counts) in &self.totals.kinds {
            let (undecided, not_compiled) =
                (percent(counts.undecided, counts.cases), percent(counts.not_compiled, counts.cases));
            writeln!(
                f,
                "{kind:<10}{:>10}{:>14}{undecided:>11}{not_compiled:>14}",
                counts.cases, counts.instructions
            )?;
        }
        if !self.totals.passes.0.is_empty() {
            writeln!(f, "\n{:<34}{:>10}{:>9}  rules fired", "pass", "cases", "changed")?;
        }
        for (pass, activity) in &self.totals.passes.0 {
            let (cases, changed) = (activity.cases, percent(activity.changed, activity.cases));
            let line = format!("{pass:<34}{cases:>10}{changed:>9}  {}", activity.rules_fired());
            writeln!(f, "{}", line.trim_end())?;
        }
        writeln!(
            f,
            "\n{} cases wasted ({})",
            undecided + not_compiled,
            percent(undecided + not_compiled, cases)
        )?;
        let reasons = self.totals.reasons_for_waste();
        reasons
            .iter()
            .take(REASONS_SHOWN)
            .try_for_each(|(reason, count)| writeln!(f, "{count:>10}  {reason}"))?;
        if let rest @ 1.. = reasons.iter().skip(REASONS_SHOWN).map(|(_, count)| *count).sum::<u64>() {
            writeln!(f, "{rest:>10}  for other reasons, which --json lists")?;
        }
        if self.totals.unconfirmed > 0 {
            writeln!(
                f,
                "{} failures were flaky: they did not happen each time, and were dropped",
                self.totals.unconfirmed
            )?;
        }
        if let Some(SeedCounts { used, skipped }) = &self.seeds {
            writeln!(f, "{used} functions served as seeds")?;
            skipped.iter().try_for_each(|(reason, count)| writeln!(f, "{count:>10}  skipped: {reason}"))?;
        }
        self.warnings.iter().try_for_each(|warning| writeln!(f, "warning: {warning}"))?;
        if self.interrupted {
            writeln!(f, "interrupted: the next hunt in this folder reduces what is left")?;
        }
        write!(f, "\n{}", tally(self.findings.iter().map(|finding| finding.status)))?;
        self.findings.iter().try_for_each(|finding| write!(f, "\n  {finding}"))
    }
}
