//! Telling from a command's status and messages whether it has a bug or merely declined.

mod quotation;
mod sanitizer;

use std::process::ExitStatus;

use self::quotation::{says, without_quotations};
use crate::model::verdict::{Breakdown, Failure, Verdict};
use crate::sys::files::with_short_lines;

/// Ways in which LLVM says that something is not implemented or not allowed, in lower case.
const REFUSALS: [&str; 17] = [
    " requires ",
    "cannot select",
    "cannot specify",
    "unable to legalize",
    "unable to translate",
    "unable to lower",
    "unable to map",
    "do not know how to",
    "don't know how to",
    "unsupported",
    "not supported",
    "only supported",
    "doesn't support",
    "not yet implemented",
    "no libcall available",
    "can't compile",
    "failed to perform tail call elimination",
];
const INVALID_OUTPUT: [&str; 3] = ["Broken module found", "Broken function found", "fails the verifier"];
/// What a compiler says as it gives up.
const COMPLAINTS: [&str; 5] =
    ["LLVM ERROR", "Assertion `", "Assertion failed", "UNREACHABLE executed", "panicked at"];
/// What a handler of signals says, after which a driver may exit with any status.
const LAST_WORDS: [&str; 2] = ["PLEASE submit a bug report", "Stack dump:"];
/// A shell exits with one of these when a signal has ended its command.
const STATUSES_OF_SIGNALS: std::ops::RangeInclusive<i32> = 129..=192;
/// Frames that every crash has.
const HANDLERS: [&str; 6] =
    ["PrintStackTrace", "RunSignalHandlers", "SignalHandler", "raise", "abort", "libc.so"];

/// The text within the first quotes after `marker`, on the last line that has it.
fn quoted_after<'a>(errors: &'a str, marker: &str) -> Option<&'a str> {
    let rest = errors.lines().rev().find_map(|line| Some(line.split_once(marker)?.1))?;
    rest.split(['\'', '"']).nth(1)
}

fn function_named_in(errors: &str) -> Option<&str> {
    // Either case of the first letter occurs, and a diagnostic has no colon.
    let in_message = || {
        let rest = errors.lines().find_map(|line| Some(line.split_once("n function")?.1))?;
        rest.split([':', ' ', ')']).find(|word| !word.is_empty())
    };
    quoted_after(errors, "on function ").map(|name| name.trim_start_matches('@')).or_else(in_message)
}

/// The function that LLVM was working on when it gave up.
pub(super) fn failing_function(breakdown: &Breakdown) -> Option<&str> {
    match breakdown {
        Breakdown::Failed(failure) => function_named_in(&failure.message),
        Breakdown::Refused { function, .. } => function.as_deref(),
    }
}

/// The innermost function on the stack that has a name.
fn crashing_frame(errors: &str) -> Option<&str> {
    let frames = errors.lines().skip_while(|line| !line.contains("PrintStackTrace"));
    let named = frames.filter(|line| !HANDLERS.iter().any(|handler| line.contains(handler)));
    named
        .filter_map(|line| line[line.find("llvm::").or(line.find("_Z"))?..].split(['(', '+', '<']).next())
        .next()
}

/// The crash that a sanitizer in the compiler has reported. It may have let the compiler go on, and succeed.
pub(super) fn sanitizer_failure(status: ExitStatus, errors: &str) -> Option<Failure> {
    let report = sanitizer::report(errors)?;
    let message = format!("{status}\n{}", report.lines.join("\n"));
    Some(Failure::new(Verdict::Crash, &report.headline, message, running_pass(errors)))
}

fn running_pass(errors: &str) -> Option<String> {
    quoted_after(errors, "Running pass ")?.split(['<', '(']).next().map(str::to_owned)
}

pub(super) fn diagnose(status: ExitStatus, all_errors: &str) -> Breakdown {
    let errors = &without_quotations(all_errors);
    let line_with =
        |markers: &[&str]| errors.lines().find(|line| markers.iter().any(|marker| says(line, marker)));
    let first_line = errors
        .lines()
        .find(|line| !line.trim().is_empty() && !line.starts_with("BISECT"))
        .unwrap_or_default();
    // The stack is long, and without symbols says little. The signature keeps its top.
    let is_telling = |line: &&str| {
        !["PLEASE submit", "Stack dump", "Program arguments", "[0x", " 0x0000"]
            .iter()
            .any(|noise| line.contains(noise))
    };
    let told: String = errors.lines().filter(is_telling).take(20).map(|line| format!("\n{line}")).collect();
    let message = format!("{status}{told}");
    if line_with(&INVALID_OUTPUT).is_some() {
        return Failure::new(Verdict::Invalid, first_line, message, None).into();
    }
    if let Some(failure) = sanitizer_failure(status, all_errors) {
        return failure.into();
    }
    let complaint = line_with(&COMPLAINTS);
    let is_signalled = status.code().is_none_or(|code| STATUSES_OF_SIGNALS.contains(&code));
    let died = is_signalled || complaint.is_some() || line_with(&LAST_WORDS).is_some();
    // LLVM aborts on an error that it takes for its own, and exits on one that it takes for the user's.
    let declined = complaint.filter(|line| line.contains("LLVM ERROR")).is_some_and(|line| {
        status.code() == Some(1) || REFUSALS.iter().any(|words| line.to_lowercase().contains(words))
    });
    if !died || declined {
        let reason = match complaint {
            Some(line) => line.trim().to_owned(),
            None if all_errors.trim().is_empty() => format!("it fails without a message ({status})"),
            None => all_errors.trim().lines().take(20).collect::<Vec<_>>().join("\n"),
        };
        let function = function_named_in(errors).map(str::to_owned);
        return Breakdown::Refused { reason: with_short_lines(&reason), function };
    }
    let pass = running_pass(errors);
    let mut failure = Failure::new(Verdict::Crash, complaint.unwrap_or(&status.to_string()), message, pass);
    if let Some(frame) = crashing_frame(errors).filter(|_| complaint.is_none()) {
        let frame = with_short_lines(frame.trim());
        failure.signature += &format!(" in {frame}");
        failure.message += &format!("\nin {frame}");
    }
    failure.into()
}
