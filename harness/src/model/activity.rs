//! How often passes and rules act.

use std::borrow::Cow;
use std::collections::BTreeMap;

use irhound_compiler::pipeline::Report;
use serde::{Deserialize, Serialize};

type Label = Cow<'static, str>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct PassActivity {
    /// The cases on which the pass ran.
    pub cases: u64,
    /// Those that it changed.
    pub changed: u64,
    /// How often each rule fired.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub rules: BTreeMap<Label, u64>,
}

impl PassActivity {
    /// How many of its rules fired, in words; empty if it has none.
    pub fn rules_fired(&self) -> String {
        let fired = self.rules.values().filter(|&&count| count > 0).count();
        if self.rules.is_empty() { String::new() } else { format!("{fired} of {}", self.rules.len()) }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Activity(pub BTreeMap<Label, PassActivity>);

impl Activity {
    /// The activity of one case in the built-in optimizer.
    pub fn of(report: &Report) -> Activity {
        let passes = report.passes.iter().map(|(&pass, stats)| {
            let rules = stats.rules.iter().map(|(&rule, &count)| (rule.into(), count)).collect();
            (pass.into(), PassActivity { cases: 1, changed: u64::from(stats.changes > 0), rules })
        });
        Activity(passes.collect())
    }

    pub fn count(&mut self, pass: &str, changed: bool) {
        let entry = self.0.entry(pass.to_owned().into()).or_default();
        entry.cases += 1;
        entry.changed += u64::from(changed);
    }

    pub fn merge(&mut self, other: Activity) {
        if self.0.is_empty() {
            *self = other;
            return;
        }
        for (pass, more) in other.0 {
            let total = self.0.entry(pass).or_default();
            total.cases += more.cases;
            total.changed += more.changed;
            for (rule, count) in more.rules {
                *total.rules.entry(rule).or_default() += count;
            }
        }
    }
}

pub(crate) fn percent(part: u64, whole: u64) -> String {
    format!("{:.1}%", 100.0 * part as f64 / whole.max(1) as f64)
}
