//! From the bytes that libFuzzer leaves behind to a reduced finding.

use std::path::Path;
use std::time::{Duration, Instant};

use arbitrary::Unstructured;
use clap::ValueEnum;

use crate::model::blame::{Blame, Culprit};
use crate::model::verdict::{Failure, Stage, Verdict};
use crate::plan::Plan;
use crate::store::{FORMAT, FindingFiles, ORIGINAL, Record, timestamp};
use crate::subject::Isolation;
use crate::subject::builtin::Builtin;
use crate::subject::reader::HostedReader;
use crate::sys::error::Result;
use crate::sys::files;
use crate::triage::identity::{Identity, Symptom};
use crate::triage::search::without_needless;
use crate::triage::{investigate, reduction_deadline};

/// A reader that takes this long on a few kilobytes is taken to hang, once one such case is confirmed.
const READER_PATIENCE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum FuzzTarget {
    Passes,
    Codegen,
    Parse,
    Bitcode,
}

/// The targets that may have written this file, going by the names that libFuzzer and cargo-fuzz give.
/// Empty if it is no artifact.
pub(crate) fn likely_targets(path: &Path) -> Vec<FuzzTarget> {
    let name = files::name_of(path);
    let is_artifact = name.rsplit_once('-').is_some_and(|(cause, hash)| {
        ["crash", "timeout", "oom", "leak", "slow-unit", "minimized-from"]
            .iter()
            .any(|end| cause.ends_with(end))
            && hash.len() == 40
            && hash.chars().all(|c| c.is_ascii_hexdigit())
    });
    match path.parent().and_then(|folder| FuzzTarget::from_str(&files::name_of(folder), false).ok()) {
        _ if !is_artifact => Vec::new(),
        Some(target) => vec![target],
        None => FuzzTarget::value_variants().to_vec(),
    }
}

/// `None` if the bytes make nothing fail.
pub(crate) fn reduce(target: FuzzTarget, bytes: &[u8], builtin: &Builtin) -> Result<Option<FindingFiles>> {
    let plan =
        Plan::for_fuzzing(if target == FuzzTarget::Codegen { Stage::BackEnd } else { Stage::Optimizer });
    if matches!(target, FuzzTarget::Parse | FuzzTarget::Bitcode) {
        return reduce_text(&plan, bytes);
    }
    let judge = &plan.judge();
    let compiler = &mut *plan.subject.start(builtin, Isolation::Worker);
    let (_, case) = plan.case_from(builtin, &mut Unstructured::new(bytes));
    let outcome = judge.outcome(compiler, &case)?;
    if outcome.guilty_stage().is_none() {
        return Ok(None);
    }
    Ok(Some(FindingFiles::of(&investigate(judge, compiler, &case, &outcome)?)))
}

fn reduce_text(plan: &Plan, original: &[u8]) -> Result<Option<FindingFiles>> {
    let mut reader = HostedReader::new(Isolation::Worker);
    let mut limits = plan.limits;
    let Some(mut failure) = reader.failure(original.to_vec(), limits)? else { return Ok(None) };
    if failure.verdict == Verdict::Timeout {
        limits.cpu = READER_PATIENCE;
    }
    let deadline = reduction_deadline();
    let reduced = shorten(original, |text| {
        if Instant::now() >= deadline {
            return Ok(false);
        }
        match reader.failure(text.to_vec(), limits)? {
            Some(again) if again.signature == failure.signature => {
                failure = again;
                Ok(true)
            }
            _ => Ok(false),
        }
    })?;

    let Failure { verdict, message, signature, .. } = failure;
    let symptom = Symptom { culprit: Culprit::Reader, verdict, signature: Some(signature) };
    let identity = Identity::bare(symptom, Blame::of_pass(Culprit::Reader));
    let outcome = [
        ("verdict", verdict.to_string()),
        ("message", message.clone()),
        ("blame", identity.blame.pass.clone()),
    ];
    let record = Record {
        format: FORMAT,
        id: identity.id(&verdict.to_string(), &reduced),
        found: timestamp(),
        instructions: 0,
        header: Vec::new(),
        versions: plan.subject.versions(),
        llvm_version: None,
        account: format!("{verdict} in the reader\n  {message}"),
        diff: None,
        outcome: outcome.into_iter().map(|(key, value)| (key.to_owned(), value.into())).collect(),
        identity,
    };
    Ok(Some(FindingFiles { record, reduced, attachments: vec![(ORIGINAL, original.to_vec())] }))
}

/// Drops runs of lines, then of words, then of bytes, as long as the rest `fails`.
fn shorten(original: &[u8], mut fails: impl FnMut(&[u8]) -> Result<bool>) -> Result<Vec<u8>> {
    let mut text = original.to_vec();
    let ends: [fn(&u8) -> bool; 3] = [|&byte| byte == b'\n', u8::is_ascii_whitespace, |_| true];
    for ends_piece in ends {
        let pieces = text.split_inclusive(ends_piece).collect();
        text = without_needless(pieces, |fewer| fails(&fewer.concat()))?.concat();
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_shrinks_to_what_fails() {
        let text = b"@g = global i8 0\ndefine void @f() {\n  call void @g(i8 \xff)\n}\n";
        let fails = |text: &[u8]| Ok(text.starts_with(b"@") && text.contains(&0xff));
        assert_eq!(shorten(text, fails).unwrap(), b"@\xff");
    }
}
