//! A hunt's closing summary, as text. It has at most 30 lines, and the alternate form has everything.

use std::fmt;
use std::path::Path;

use super::groups::{counted, tally, write_list};
use crate::model::activity::percent;
use crate::store::Status;
use crate::store::summary::{SeedCounts, Summary};
use crate::sys::shell;

const GROUPS_SHOWN: usize = 6;
const REASONS_SHOWN: usize = 3;
const WARNINGS_SHOWN: usize = 3;

fn most(f: &fmt::Formatter<'_>, in_short: usize) -> usize {
    if f.alternate() { usize::MAX } else { in_short }
}

impl Summary {
    fn write_findings(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", tally(self.groups.iter().map(|group| group.status)))?;
        let shown = self.groups.len().min(most(f, GROUPS_SHOWN));
        write_list(f, &self.groups[..shown])?;
        if shown < self.groups.len() {
            writeln!(f, "  and {} more", self.groups.len() - shown)?;
        }
        let Some(first) = self.groups.first() else { return Ok(()) };
        let folder = Path::new(&first.dir).parent().unwrap_or(Path::new(".")).display().to_string();
        let report = shell::join(&["irhound", "report", &folder, "--out", &folder].map(str::to_owned));
        f.write_str("next: ")?;
        if first.status == Status::New {
            write!(f, "read {}/issue.md; ", first.dir)?;
        }
        writeln!(f, "`{report}` lists all and writes report.html")
    }

    fn write_tables(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "\n{:<10}{:>10}{:>14}{:>11}{:>14}",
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
        writeln!(f)
    }

    fn write_waste(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let wasted = self.overall.wasted();
        write!(f, "{} wasted ({})", counted(wasted, "case"), percent(wasted, self.overall.cases))?;
        if self.totals.unconfirmed > 0 {
            write!(f, "; {} failures were flaky, and dropped", self.totals.unconfirmed)?;
        }
        writeln!(f)?;
        for (reason, count) in self.totals.reasons_for_waste().into_iter().take(most(f, REASONS_SHOWN)) {
            writeln!(f, "{count:>10}  {reason}")?;
        }
        Ok(())
    }

    fn write_seeds(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(SeedCounts { used, skipped }) = &self.seeds else { return Ok(()) };
        write!(f, "{used} functions served as seeds")?;
        if !skipped.is_empty() {
            let hint = if f.alternate() { "" } else { ", which -v names" };
            write!(f, "; {} were skipped{hint}", skipped.values().sum::<u64>())?;
        }
        writeln!(f)?;
        for (reason, count) in skipped.iter().take(most(f, 0)) {
            writeln!(f, "{count:>10}  skipped: {reason}")?;
        }
        Ok(())
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_findings(f)?;
        if f.alternate() {
            self.write_tables(f)?;
        } else {
            writeln!(f)?;
        }
        self.write_waste(f)?;
        self.write_seeds(f)?;
        match &self.reach {
            Some(reach) if f.alternate() => write!(f, "{reach}")?,
            Some(reach) => writeln!(f, "{}", reach.in_one_line())?,
            None => {}
        }
        let shown = self.warnings.len().min(most(f, WARNINGS_SHOWN));
        for warning in &self.warnings[..shown] {
            writeln!(f, "warning: {warning}")?;
        }
        if shown < self.warnings.len() {
            writeln!(f, "and {} more warnings, which the report lists", self.warnings.len() - shown)?;
        }
        if self.interrupted {
            writeln!(f, "interrupted: the next hunt in this folder reduces what is left")?;
        }
        let cases = self.overall.cases;
        write!(
            f,
            "{} in {:.1} s ({:.0}/s), seed {}",
            counted(cases, "case"),
            self.seconds,
            cases as f64 / self.seconds,
            self.seed
        )?;
        if let Some(good) = &self.good {
            write!(f, "; `{good}` compiles {} of them differently", self.totals.differing)?;
        }
        if !f.alternate() {
            f.write_str("; -v tells more")?;
        }
        Ok(())
    }
}
