//! A hunt's closing summary, as text.

use std::fmt;

use crate::model::activity::percent;
use crate::store::Status;
use crate::store::summary::{CaseCounts, FindingSummary, SeedCounts, Summary};

/// How many reasons for waste the text lists.
const REASONS_SHOWN: usize = 8;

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

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let CaseCounts { cases, undecided, not_compiled, .. } = self.overall;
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
            let undecided = percent(counts.undecided, counts.cases);
            let not_compiled = percent(counts.not_compiled, counts.cases);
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
            let cases = activity.cases;
            let changed = percent(activity.changed, activity.cases);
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
        for (reason, count) in reasons.iter().take(REASONS_SHOWN) {
            writeln!(f, "{count:>10}  {reason}")?;
        }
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
            writeln!(
                f,
                "{used} functions served as seeds{}",
                if skipped.is_empty() { "" } else { "; -v names the others" }
            )?;
            for (reason, count) in skipped.iter() {
                writeln!(f, "{count:>10}  skipped: {reason}")?;
            }
        }
        if let Some(reach) = &self.reach {
            write!(f, "\n{reach}")?;
        }
        for warning in &self.warnings {
            writeln!(f, "warning: {warning}")?;
        }
        if self.interrupted {
            writeln!(f, "interrupted: the next hunt in this folder reduces what is left")?;
        }
        write!(f, "\n{}", tally(self.findings.iter().map(|finding| finding.status)))?;
        for finding in &self.findings {
            write!(f, "\n  {finding}")?;
        }
        Ok(())
    }
}
