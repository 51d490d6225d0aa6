//! From the bytes that libFuzzer leaves behind to a reduced finding.

use std::path::Path;
use std::time::{Duration, Instant};

use arbitrary::Unstructured;
use clap::ValueEnum;

use crate::api::fuzz::plan_for;
use crate::hunt::{Feedback, reduction_deadline};
use crate::model::verdict::{Failure, Stage, Verdict};
use crate::store::{Culprit, Dossier, FORMAT, Identity, Record, timestamp};
use crate::subject::Bench;
use crate::subject::builtin::Builtin;
use crate::sys::error::Result;
use crate::sys::files;
use crate::triage::blame::Blame;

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
pub(crate) fn reduce(target: FuzzTarget, bytes: &[u8], builtin: &Builtin) -> Result<Option<Dossier>> {
    let plan = plan_for(if target == FuzzTarget::Codegen { Stage::BackEnd } else { Stage::Optimizer });
    let mut bench = Bench::new(plan.subject.clone(), builtin);
    if matches!(target, FuzzTarget::Parse | FuzzTarget::Bitcode) {
        return reduce_text(&mut bench, bytes);
    }
    plan.configure(&mut bench);
    let (_, case) = plan.case_from(builtin, &mut Unstructured::new(bytes), &Feedback::default());
    let outcome = bench.judge(&case)?;
    if outcome.guilty_stage().is_none() {
        return Ok(None);
    }
    Ok(Some(bench.investigate(&case, &outcome)?.dossier()))
}

fn reduce_text(bench: &mut Bench, original: &[u8]) -> Result<Option<Dossier>> {
    let Some(mut failure) = bench.try_reader(original)? else { return Ok(None) };
    if failure.verdict == Verdict::Timeout {
        bench.subject.timeout = READER_PATIENCE;
    }
    let (deadline, signature) = (reduction_deadline(), failure.signature.clone());
    let reduced = shorten(original, |text| {
        let again = if Instant::now() < deadline { bench.try_reader(text)? } else { None };
        Ok(again.filter(|again| again.signature == signature).map(|again| failure = again).is_some())
    })?;

    let Failure { verdict, message, .. } = failure;
    let identity = Identity {
        culprit: Culprit::Reader,
        architecture: None,
        verdict,
        blame: Blame { pass: Culprit::Reader.to_string(), rule: None },
        signature: Some(signature),
        operations: Default::default(),
        details: Default::default(),
    };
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
        versions: bench.subject.versions(),
        llvm_version: None,
        account: format!("{verdict} in the reader\n  {message}"),
        diff: None,
        outcome: outcome.into_iter().map(|(key, value)| (key.to_owned(), value.into())).collect(),
        identity,
    };
    Ok(Some(Dossier { record, reduced, attachments: vec![("original.ll", original.to_vec())] }))
}

/// Drops runs of lines, then of words, then of bytes, as long as the rest `fails`.
fn shorten(original: &[u8], mut fails: impl FnMut(&[u8]) -> Result<bool>) -> Result<Vec<u8>> {
    let mut text = original.to_vec();
    let ends: [fn(&u8) -> bool; 3] = [|&byte| byte == b'\n', u8::is_ascii_whitespace, |_| true];
    for ends_piece in ends {
        let mut pieces: Vec<_> = text.split_inclusive(ends_piece).collect();
        let mut run = pieces.len().div_ceil(2);
        while run > 0 {
            let mut start = 0;
            while start < pieces.len() {
                let fewer = [&pieces[..start], &pieces[pieces.len().min(start + run)..]].concat();
                match fails(&fewer.concat())? {
                    true => pieces = fewer,
                    false => start += run,
                }
            }
            run /= 2;
        }
        text = pieces.concat();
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
