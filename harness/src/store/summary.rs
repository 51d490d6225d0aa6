//! What is kept of a run: its counts and its findings.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::groups::Group;
use super::reach::Reach;
use super::{FORMAT, Status, timestamp};
use crate::model::activity::Activity;
use crate::model::kind::Kind;
use crate::model::verdict::Verdict;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Shard {
    pub index: u64,
    pub count: u64,
}

impl Default for Shard {
    /// All the cases.
    fn default() -> Shard {
        Shard { index: 0, count: 1 }
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct CaseCounts {
    pub cases: u64,
    pub instructions: u64,
    pub undecided: u64,
    /// Refused by a built-in back end.
    pub not_compiled: u64,
}

impl CaseCounts {
    pub fn wasted(self) -> u64 {
        self.undecided + self.not_compiled
    }
}

impl std::ops::AddAssign for CaseCounts {
    fn add_assign(&mut self, more: CaseCounts) {
        self.cases += more.cases;
        self.instructions += more.instructions;
        self.undecided += more.undecided;
        self.not_compiled += more.not_compiled;
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Totals {
    pub kinds: BTreeMap<Kind, CaseCounts>,
    /// Why cases were undecided or not compiled.
    pub wasted: BTreeMap<String, u64>,
    pub passes: Activity,
    /// Failures that didn't happen again alone.
    pub unconfirmed: u64,
    /// Cases that the compiler of `--good` compiles otherwise.
    #[serde(default)]
    pub differing: u64,
}

impl Totals {
    pub fn merge(&mut self, more: Totals) {
        for (kind, counts) in more.kinds {
            *self.kinds.entry(kind).or_default() += counts;
        }
        for (reason, count) in more.wasted {
            *self.wasted.entry(reason).or_default() += count;
        }
        self.passes.merge(more.passes);
        self.unconfirmed += more.unconfirmed;
        self.differing += more.differing;
    }

    /// The commonest first.
    pub fn reasons_for_waste(&self) -> Vec<(&str, u64)> {
        let mut reasons: Vec<_> =
            self.wasted.iter().map(|(reason, &count)| (reason.as_str(), count)).collect();
        reasons.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        reasons
    }

    pub fn overall(&self) -> CaseCounts {
        let mut sum = CaseCounts::default();
        for &counts in self.kinds.values() {
            sum += counts;
        }
        sum
    }
}

/// How many functions became seeds, and why files or functions didn't.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct SeedCounts {
    pub used: usize,
    pub skipped: BTreeMap<String, u64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct FindingSummary {
    pub id: String,
    pub status: Status,
    pub verdict: Verdict,
    pub blame: String,
    pub rule: Option<String>,
    pub hits: u64,
    pub dir: String,
    /// The id of its group. Runs of the first release have none.
    #[serde(default)]
    pub group: String,
}

/// A file in `runs/`, and the JSON of `hunt --json`.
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
    pub overall: CaseCounts,
    #[serde(flatten)]
    pub totals: Totals,
    pub findings: Vec<FindingSummary>,
    #[serde(default)]
    pub groups: Vec<Group>,
    /// The command of `--good`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub good: Option<String>,
    /// By finding, the hashes of the cases that were its hits. Only the stored copy has them.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub failures: BTreeMap<String, Vec<u64>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seeds: Option<SeedCounts>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reach: Option<Reach>,
    pub warnings: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub taken_over: Vec<String>,
}

impl Summary {
    /// What stands for a run until it ends, and for ever if it is killed.
    pub fn of_unfinished_run(subject: String, seed: u64, shard: Shard) -> Summary {
        Summary {
            format: FORMAT,
            started: timestamp(),
            interrupted: true,
            subject,
            seed,
            shard,
            ..Summary::default()
        }
    }

    pub fn of_failed_run(seed: u64, shard: Shard, error: &impl fmt::Display) -> Summary {
        let error = Some(error.to_string());
        Summary { format: FORMAT, started: timestamp(), error, seed, shard, ..Summary::default() }
    }

    pub fn is_unfinished(&self) -> bool {
        self.interrupted && self.seconds == 0.0
    }

    /// The cases that were wasted, or whose failure was flaky.
    pub fn inconclusive(&self) -> u64 {
        (self.overall.wasted() + self.totals.unconfirmed).min(self.overall.cases)
    }

    pub fn says_nothing(&self) -> bool {
        self.inconclusive() * 2 > self.overall.cases
    }

    /// Tells this run from all others, and serves as a file's name.
    pub fn label(&self) -> String {
        let date: String = self.started.chars().filter(char::is_ascii_alphanumeric).take(30).collect();
        format!("{date}-seed{}-shard{}of{}", self.seed, self.shard.index, self.shard.count)
    }
}
