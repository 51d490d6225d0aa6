//! Outcomes and findings as text and as JSON.

use std::fmt::{self, Write};

use irhound_ir::Module;
use serde_json::{Map, Value};
use similar::TextDiff;

use super::Triaged;
use crate::model::blame::Blame;
use crate::model::case::{Case, Trial};
use crate::model::verdict::{Assurance, Evidence, InputCounts, Outcome};

/// The input on which a case fails, in the syntax of `--input`.
pub(crate) fn input_of(case: &Case, outcome: &Outcome) -> String {
    let pinned = case.pinned_to(outcome);
    pinned.single_input().map(|(_, input)| input.display(&pinned.module)).unwrap_or_default()
}

/// The JSON form of an outcome.
pub(crate) fn fields(case: &Case, outcome: &Outcome, blame: Option<&Blame>) -> Map<String, Value> {
    let mut details = Map::new();
    let mut add = |key: &str, value: Value| details.insert(key.to_owned(), value);
    add("verdict", outcome.verdict().to_string().into());
    match outcome {
        Outcome::Ok(evidence) => {
            add("inputs", evidence.counts.compared.into());
            if let Some(reason) = &evidence.unproved {
                add("reason", reason.as_str().into());
            }
            add("assurance", serde_json::json!(evidence.assurance))
        }
        Outcome::Miscompile(_, found) => {
            add("kind", found.mismatch.kind.name().into());
            add("entry", found.entry.as_str().into());
            add("input", input_of(case, outcome).into());
            add("expected", found.mismatch.expected.as_str().into());
            add("actual", found.mismatch.actual.as_str().into());
            add("explanation", found.mismatch.explanation.as_str().into())
        }
        Outcome::Failed(_, failure) => add("message", failure.message.as_str().into()),
        Outcome::Refused(_, reason) => add("reason", reason.as_str().into()),
        Outcome::Undecided(doubt) => add("reason", doubt.detail.as_str().into()),
    };
    if outcome.guilty_stage().is_some() {
        add("blame", blame.map(|blame| blame.pass.as_str()).into());
        add("rule", blame.and_then(|blame| blame.rule.as_deref()).into());
    }
    details
}

fn describe_ok(Evidence { counts, assurance, doubt, unproved }: &Evidence) -> String {
    let InputCounts { compared, skipped, unjudged } = *counts;
    if compared == 0 && *assurance != Assurance::Proved {
        return "ok: it compiles".to_owned();
    }
    let noun = if compared == 1 { "input" } else { "inputs" };
    let coverage = match assurance {
        Assurance::Sampled => "a sample",
        Assurance::Exhaustive => "all that there are",
        Assurance::Proved => return "ok: the output refines the source on all inputs, by proof".to_owned(),
    };
    let mut text = format!("ok: the output refines the source on {compared} {noun}, {coverage}");
    if skipped > 0 {
        _ = write!(text, "; the source is undefined on {skipped} more");
    }
    if unjudged > 0 {
        _ = write!(text, "; {unjudged} more can't be judged");
    }
    if let Some(doubt) = doubt {
        _ = write!(text, " ({})", doubt.detail);
    }
    if let Some(reason) = unproved {
        _ = write!(text, "; no proof: {reason}");
    }
    text
}

/// An outcome in a few lines.
pub(crate) fn describe(case: &Case, outcome: &Outcome, blame: Option<&Blame>) -> String {
    let culprit = blame.map(|blame| format!(" in {blame}")).unwrap_or_default();
    match outcome {
        Outcome::Ok(evidence) => describe_ok(evidence),
        Outcome::Miscompile(_, found) => {
            let mismatch = &found.mismatch;
            let mut text = format!("miscompile ({}){culprit}\n", mismatch.kind);
            let pinned = case.pinned_to(outcome);
            let call = match pinned.single_input() {
                Some((_, input)) => input.display_call(&pinned.module, &found.entry),
                None => format!("@{}({})", found.entry, found.input),
            };
            for (label, value) in [
                ("input", &call),
                ("expected", &mismatch.expected),
                ("actual", &mismatch.actual),
                ("because", &mismatch.explanation),
            ] {
                _ = writeln!(text, "  {:<9} {}", format!("{label}:"), value.replace('\n', "\n            "));
            }
            if let Some(bits) = mismatch.vector_bits {
                _ = writeln!(text, "  {:<9} {bits} bits", "vectors:");
            }
            text.trim_end().to_owned()
        }
        Outcome::Failed(_, failure) => {
            format!("{}{culprit}\n  {}", failure.verdict, failure.message.trim_end().replace('\n', "\n  "))
        }
        Outcome::Refused(_, reason) => format!("undecided: the compiler declines the case: {reason}"),
        Outcome::Undecided(doubt) => format!("undecided: {}", doubt.detail),
    }
}

/// The definitions of a module, without the declarations and attributes that tools add as they please.
fn code(module: &Module, trial: &Trial) -> String {
    /// In a module with more functions, those that the entry doesn't lead to would bury the rest.
    const FEW_FUNCTIONS: usize = 8;
    let mut shown: Vec<_> = match trial {
        Trial::Entry(name, _) if module.bodies().count() > FEW_FUNCTIONS => {
            module.reachable_from(module.lookup(name))
        }
        _ => module.globals().map(|(id, _)| id).collect(),
    };
    shown.retain(|&id| !module[id].is_declaration());
    // A tool prints variables first, wherever they were defined.
    shown.sort_by_key(|&id| module[id].body().is_some());
    shown.into_iter().map(|id| module.display_global(id)).collect()
}

impl Triaged {
    /// What the guilty pass did to the reduced case.
    pub fn diff(&self) -> Option<String> {
        let before = code(&self.reduced.module, &self.reduced.trial);
        let after = code(self.optimized.as_ref()?, &self.reduced.trial);
        let pass = &self.identity.blame.pass;
        let diff = TextDiff::from_lines(&before, &after);
        Some(
            diff.unified_diff()
                .context_radius(40)
                .header(&format!("before {pass}"), &format!("after {pass}"))
                .to_string(),
        )
    }
}

impl fmt::Display for Triaged {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.account())?;
        if let Some(study) = &self.study {
            if study.versions.0.len() > 1 {
                writeln!(f, "  versions: {}", study.versions)?;
            }
            if let Some(known) = &study.known {
                writeln!(f, "  known:    it {known}")?;
            }
        }
        writeln!(f)?;
        match self.diff() {
            Some(diff) => f.write_str(&diff),
            None => self.reduced.fmt(f),
        }
    }
}
