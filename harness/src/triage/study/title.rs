//! A finding in one line, as the title of an issue.

use irhound_ir::{Module, Type};
use irhound_oracle::{MismatchKind, Nuance};

use super::mutants::Tried;
use crate::model::verdict::{Outcome, Stage, Verdict};
use crate::subject::stack::Frame;
use crate::triage::identity::shape;
use crate::triage::{Blamed, Failing};

const MOST_NAMES: usize = 3;
/// Most cases have these, so they are named only for want of others.
const COMMONPLACE: [&str; 7] = ["phi", "load", "store", "alloca", "getelementptr", "icmp", "call"];
const MOST_WORDS: usize = 8;

fn listed<'a>(names: impl IntoIterator<Item = &'a String>) -> String {
    let mut names: Vec<_> = names.into_iter().collect();
    names.sort_by_key(|name| COMMONPLACE.contains(&name.as_str()));
    names.iter().take(MOST_NAMES).map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
}

fn symptom(outcome: &Outcome, frames: &[Frame]) -> String {
    match outcome {
        Outcome::Miscompile(_, found) => match (found.mismatch.nuance, found.mismatch.kind) {
            (Some(Nuance::SignOfZero), _) => "Wrong sign of zero",
            (Some(Nuance::BitsOfNan), _) => "Wrong bits of a NaN",
            (Some(Nuance::Undef), _) => "Introduces undef",
            (_, MismatchKind::Poison) => "Introduces poison",
            (_, MismatchKind::Ub) => "Introduces undefined behaviour",
            (_, MismatchKind::Memory) => "Wrong contents of memory",
            (_, MismatchKind::Abi) => "Breaks the calling convention",
            (_, MismatchKind::Hang) => "Introduces an endless loop",
            _ => "Wrong value",
        }
        .to_owned(),
        Outcome::Failed(_, failure) if failure.verdict == Verdict::Timeout => "Hangs".to_owned(),
        Outcome::Failed(_, failure) => {
            // Without its names and types, a complaint about the output is no sentence.
            let headline = match failure.verdict {
                Verdict::Invalid => failure.headline(),
                _ => failure.signature.trim_start_matches("LLVM ERROR: "),
            };
            let words: Vec<_> = headline.split(' ').collect();
            let message = words[..words.len().min(MOST_WORDS)].join(" ")
                + if words.len() > MOST_WORDS { "..." } else { "" };
            match frames.iter().find_map(Frame::function) {
                _ if failure.verdict == Verdict::Invalid => format!("Invalid output ({message})"),
                Some(function) if message.starts_with("signal") => format!("Crash in {function}"),
                _ => match message.strip_prefix("signal: ") {
                    // A mangled name would fill the line.
                    Some(signal) => format!("Crash {}", signal.split(" in _Z").next().unwrap_or(signal)),
                    None => format!("Crash ({message})"),
                },
            }
        }
        other => other.verdict().to_string(),
    }
}

/// Those of results and first operands. The others are mostly indices, lengths and scales.
fn types_worked_on(module: &Module) -> impl Iterator<Item = Type> {
    module.bodies().flat_map(|(_, body)| {
        body.all_insts().flat_map(move |inst| {
            body[inst].operands.first().map(|&first| body.ty(first)).into_iter().chain([body[inst].ty])
        })
    })
}

pub(super) fn of(
    Blamed { failing: Failing { case, outcome }, blame }: &Blamed,
    tried: &Tried,
    frames: &[Frame],
) -> String {
    let mut title = String::new();
    if outcome.guilty_stage() == Some(Stage::BackEnd) {
        title += &format!("[{}]", case.module.triple.split('-').next().unwrap_or_default());
    }
    title += &format!("[{}] {}", blame.pass, symptom(outcome, frames));
    let all = shape::operations(&case.module);
    let mut operations = if tried.operations.is_empty() { all.clone() } else { tried.operations.clone() };
    // These can stand in for each other, and still tell more than the accesses around them.
    operations.extend(all.into_iter().filter(|name| ["memcpy", "memmove"].contains(&name.as_str())));
    if !operations.is_empty() {
        title += &format!(" on {}", listed(&operations));
    }
    // The longest name is that of the most particular type.
    let types = types_worked_on(&case.module).filter(|ty| ty.is_sized() && !ty.is_ptr());
    let particularity = |ty: &Type| (*ty != Type::I1, ty.to_string().len(), ty.primitive_bits());
    if let Some(ty) = types.filter(|ty| ty.to_string().len() < 30).max_by_key(particularity) {
        title += &format!(" {} `{ty}`", if operations.is_empty() { "on" } else { "of" });
    }
    let mut needs = tried.needs.clone();
    if matches!(outcome, Outcome::Miscompile(_, found) if found.mismatch.explanation.contains("volatile")) {
        needs.insert("volatile".to_owned());
    }
    if !needs.is_empty() {
        title += &format!(" with {}", listed(&needs));
    }
    title
}
