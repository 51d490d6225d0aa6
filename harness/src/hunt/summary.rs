//! A hunt's closing summary, as text and as JSON.

use std::fmt;
use std::time::Duration;

use serde::Serialize;

use super::Plan;
use super::block::{Counts, Totals};
use super::seeds::SeedCounts;
use crate::pass_list;
use crate::subject::builtin::Builtin;
use crate::verdict::Verdict;

#[derive(Debug, Serialize)]
pub(crate) struct FindingSummary {
    pub id: String,
    pub verdict: Verdict,
    pub blame: String,
    pub rule: Option<String>,
    pub hits: u64,
    /// Whether no earlier run had stored it.
    pub new: bool,
    pub dir: String,
}

#[derive(Debug, Serialize)]
pub(crate) struct Summary {
    seed: u64,
    seconds: f64,
    #[serde(flatten)]
    overall: Counts,
    #[serde(flatten)]
    totals: Totals,
    pub findings: Vec<FindingSummary>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seeds: Option<SeedCounts>,
    warnings: Vec<String>,
}

/// How many reasons for waste the text lists.
const REASONS_SHOWN: usize = 8;

impl Summary {
    /// Whether every case was wasted.
    pub fn says_nothing(&self) -> bool {
        let Counts { cases, undecided, not_compiled, .. } = self.overall;
        cases > 0 && undecided + not_compiled == cases
    }

    pub(super) fn new(
        plan: &Plan,
        builtin: &Builtin,
        elapsed: Duration,
        mut totals: Totals,
        mut findings: Vec<FindingSummary>,
    ) -> Summary {
        findings.sort_by(|a, b| a.id.cmp(&b.id));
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
        let warnings = idle
            .map(|(pass, _)| format!("{pass} never changed anything, so this hunt says little about it"))
            .collect();
        Summary {
            seed: plan.seed,
            seeds: plan.seed_folder.as_ref().map(|_| plan.seeds.counts.clone()),
            seconds: elapsed.as_secs_f64(),
            overall: totals.overall(),
            totals,
            findings,
            warnings,
        }
    }
}

fn percent(part: u64, whole: u64) -> String {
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
            let kind = format!("{kind:?}").to_lowercase();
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
            let fired = activity.rules.values().filter(|&&count| count > 0).count();
            let rules = if activity.rules.is_empty() {
                String::new()
            } else {
                format!("  {fired} of {}", activity.rules.len())
            };
            writeln!(
                f,
                "{pass:<34}{:>10}{:>9}{rules}",
                activity.cases,
                percent(activity.changed, activity.cases)
            )?;
        }
        writeln!(
            f,
            "\n{} cases wasted ({})",
            undecided + not_compiled,
            percent(undecided + not_compiled, cases)
        )?;
        let mut reasons: Vec<_> = self.totals.wasted.iter().collect();
        reasons.sort_by_key(|(_, count)| std::cmp::Reverse(**count));
        reasons
            .iter()
            .take(REASONS_SHOWN)
            .try_for_each(|(reason, count)| writeln!(f, "{count:>10}  {reason}"))?;
        if let rest @ 1.. = reasons.iter().skip(REASONS_SHOWN).map(|(_, count)| **count).sum::<u64>() {
            writeln!(f, "{rest:>10}  for other reasons, which --json lists")?;
        }
        if self.totals.unconfirmed > 0 {
            writeln!(f, "{} failures did not happen again alone, and were dropped", self.totals.unconfirmed)?;
        }
        if let Some(SeedCounts { used, skipped }) = &self.seeds {
            writeln!(f, "{used} functions served as seeds")?;
            skipped.iter().try_for_each(|(reason, count)| writeln!(f, "{count:>10}  skipped: {reason}"))?;
        }
        self.warnings.iter().try_for_each(|warning| writeln!(f, "warning: {warning}"))?;
        let new = self.findings.iter().filter(|finding| finding.new).count();
        match self.findings.len() {
            0 => write!(f, "\nno findings")?,
            all => write!(f, "\nfindings: {new} new, {} known", all - new)?,
        }
        self.findings.iter().try_for_each(|FindingSummary { new, verdict, blame, hits, dir, .. }| {
            write!(
                f,
                "\n  {:<6}{verdict:<11}{blame:<26}{hits:>6} hits  {dir}",
                if *new { "NEW" } else { "KNOWN" }
            )
        })
    }
}
