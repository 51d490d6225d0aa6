//! How other versions of the compiler fare on a case.

use serde::{Deserialize, Serialize};

use super::{Failing, REPETITIONS};
use crate::judge::Judge;
use crate::model::case::Case;
use crate::model::verdict::{Doubt, Outcome, Verdict};
use crate::subject::tool::Tool;
use crate::subject::{Alternative, Subject};
use crate::sys::error::Result;

impl Alternative {
    /// The cases have one recipe and one target. Each is put in this version's dialect, and held to its semantics.
    pub(super) fn outcomes(&self, judge: &Judge, mut cases: Vec<Case>) -> Result<Vec<Outcome>> {
        let version = self.subject.llvm_version();
        let mut outcomes = Vec::new();
        cases.retain_mut(|case| {
            let is_readable = irhound_stress::rewrite_for_version(&mut case.module, version);
            outcomes.push(
                (!is_readable).then(|| Outcome::Undecided(Doubt::plain("this version can't read the case"))),
            );
            is_readable
        });
        let judge = judge.for_version(version).without_explanations();
        let mut judged = judge.judge_all(&mut *self.start(), &cases)?.judgements.into_iter();
        Ok(outcomes
            .into_iter()
            .filter_map(|settled| settled.or_else(|| Some(judged.next()?.outcome)))
            .collect())
    }

    pub fn outcome(&self, judge: &Judge, case: &Case) -> Result<Outcome> {
        Ok(self.outcomes(judge, vec![case.clone()])?.remove(0))
    }

    pub fn gets_right(&self, judge: &Judge, case: &Case) -> Result<bool> {
        Ok(self.outcome(judge, case)?.verdict() == Verdict::Ok)
    }

    /// A fault that comes and goes in both compilers is no regression.
    pub fn always_gets_right(&self, judge: &Judge, case: &Case) -> Result<bool> {
        for _ in 0..REPETITIONS {
            if !self.gets_right(judge, case)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// What one version makes of a finding's case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct VersionVerdict {
    pub command: String,
    /// Such as `19.1.7`.
    pub version: String,
    pub verdict: Verdict,
    /// Whether it fails as the subject does.
    pub has_bug: bool,
}

/// Oldest first. Among equal versions, the subject comes last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Versions(pub Vec<VersionVerdict>);

impl Versions {
    /// Tries the case on the alternatives to the stage that fails.
    pub fn of(
        judge: &Judge,
        subject: &Subject,
        failing: &Failing,
        alternatives: &[Alternative],
    ) -> Result<Versions> {
        let stage = failing.outcome.guilty_stage();
        let row = |tool: &Tool, outcome: &Outcome| VersionVerdict {
            command: tool.to_string(),
            version: tool.release(),
            verdict: outcome.verdict(),
            has_bug: outcome.verdict() == failing.outcome.verdict() && outcome.guilty_stage() == stage,
        };
        let mut rows = Vec::new();
        for alternative in alternatives.iter().filter(|alternative| Some(alternative.stage) == stage) {
            rows.push(row(alternative.tool(), &alternative.outcome(judge, &failing.case)?));
        }
        if let Some(own) = stage.and_then(|stage| subject.tool(stage)) {
            rows.retain(|other| other.command != own.to_string());
            rows.push(row(own, &failing.outcome));
        }
        Ok(Versions::sorted(rows))
    }

    fn sorted(mut rows: Vec<VersionVerdict>) -> Versions {
        // What has no number is taken to be newer than any release.
        let numbers = |version: &str| -> Vec<u32> {
            let parts = version.split(|c: char| !c.is_ascii_digit()).take(3);
            parts.map(|part| part.parse().unwrap_or(u32::MAX)).collect()
        };
        rows.sort_by_cached_key(|row| numbers(&row.version));
        Versions(rows)
    }

    /// For a group: a version has its bug if it fails on any of its cases.
    pub fn of_any<'a>(all: impl IntoIterator<Item = &'a Versions>) -> Versions {
        let mut rows: Vec<VersionVerdict> = Vec::new();
        for row in all.into_iter().flat_map(|versions| &versions.0) {
            match rows.iter_mut().find(|other| other.is_of_same_tool(row)) {
                Some(other) if row.has_bug => *other = row.clone(),
                Some(_) => {}
                None => rows.push(row.clone()),
            }
        }
        Versions::sorted(rows)
    }

    /// The oldest that has the bug.
    pub fn first(&self) -> Option<&str> {
        self.0.iter().find(|row| row.has_bug).map(|row| self.name_of(row))
    }

    /// Whether some version has one bug and is right on the other's case.
    pub fn tell_apart(&self, other: &Versions) -> bool {
        let disagree = |a: &VersionVerdict, b: &VersionVerdict| a.has_bug && b.verdict == Verdict::Ok;
        let mut pairs = self.0.iter().flat_map(|own| other.0.iter().map(move |its| (own, its)));
        pairs.any(|(own, its)| own.is_of_same_tool(its) && (disagree(own, its) || disagree(its, own)))
    }

    /// Two builds of one version are told apart by their commands.
    fn name_of<'a>(&self, row: &'a VersionVerdict) -> &'a str {
        let is_ambiguous = self.0.iter().filter(|other| other.version == row.version).count() > 1;
        if is_ambiguous { &row.command } else { &row.version }
    }
}

impl VersionVerdict {
    fn is_of_same_tool(&self, other: &VersionVerdict) -> bool {
        self.command == other.command && self.version == other.version
    }
}

/// Such as `fails in 19.1.7 (the first), 22.1.8; ok in 14.0.6`.
impl std::fmt::Display for Versions {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut parts = Vec::new();
        let failing = self.0.iter().filter(|row| row.has_bug);
        let mut failing: Vec<_> = failing.map(|row| self.name_of(row).to_owned()).collect();
        if let [first, _, ..] = &mut failing[..] {
            *first += " (the first)";
        }
        if !failing.is_empty() {
            parts.push(format!("fails in {}", failing.join(", ")));
        }
        for verdict in Verdict::ALL {
            let rows = self.0.iter().filter(|row| !row.has_bug && row.verdict == verdict);
            let names: Vec<_> = rows.map(|row| self.name_of(row)).collect();
            if !names.is_empty() {
                parts.push(format!("{verdict} in {}", names.join(", ")));
            }
        }
        f.write_str(&parts.join("; "))
    }
}
