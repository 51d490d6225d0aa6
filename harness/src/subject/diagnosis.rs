//! Telling from a failed command's messages whether it has a bug or merely declined.

use std::process::ExitStatus;

use crate::verdict::{Breakdown, Failure, Verdict};

/// Ways in which LLVM says that something is not implemented or not allowed, in lower case.
const REFUSALS: [&str; 13] = [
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
    "not yet implemented",
    "no libcall available",
    "can't compile",
];
const INVALID_OUTPUT: [&str; 3] = ["Broken module found", "Broken function found", "fails the verifier"];
/// Frames that every crash has.
const HANDLERS: [&str; 6] =
    ["PrintStackTrace", "RunSignalHandlers", "SignalHandler", "raise", "abort", "libc.so"];

/// The text within the first quotes after `marker`, on the last line that has it.
fn quoted_after<'a>(errors: &'a str, marker: &str) -> Option<&'a str> {
    let rest = errors.lines().rev().find_map(|line| Some(line.split_once(marker)?.1))?;
    rest.split(['\'', '"']).nth(1)
}

/// The function that LLVM was working on when it failed.
pub(crate) fn failing_function(errors: &str) -> Option<&str> {
    let named =
        || errors.lines().find_map(|line| Some(line.split_once("n function: ")?.1.trim_end_matches(')')));
    quoted_after(errors, "on function ").map(|name| name.trim_start_matches('@')).or_else(named)
}

/// The innermost function on the stack that has a name.
fn crashing_frame(errors: &str) -> Option<&str> {
    let frames = errors.lines().skip_while(|line| !line.contains("PrintStackTrace"));
    let named = frames.filter(|line| !HANDLERS.iter().any(|handler| line.contains(handler)));
    named
        .filter_map(|line| line[line.find("llvm::").or(line.find("_Z"))?..].split(['(', '+', '<']).next())
        .next()
}

pub(super) fn diagnose(status: ExitStatus, errors: &str) -> Breakdown {
    let line_with =
        |markers: &[&str]| errors.lines().find(|line| markers.iter().any(|marker| line.contains(marker)));
    let first_line = errors
        .lines()
        .find(|line| !line.trim().is_empty() && !line.starts_with("BISECT"))
        .unwrap_or_default();
    let pass = quoted_after(errors, "Running pass ")
        .and_then(|pass| pass.split(['<', '(']).next())
        .map(str::to_owned);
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
    let complaint = line_with(&["LLVM ERROR", "Assertion", "UNREACHABLE", "panicked"]);
    let died = status.code().is_none_or(|code| code > 2) || complaint.is_some();
    // LLVM aborts on an error that it takes for its own, and exits on one that it takes for the user's.
    let declined = complaint.filter(|line| line.contains("LLVM ERROR")).is_some_and(|line| {
        status.code() == Some(1) || REFUSALS.iter().any(|words| line.to_lowercase().contains(words))
    });
    if !died || declined {
        return Breakdown::Refused(complaint.map_or(errors.trim(), str::trim).to_owned());
    }
    let mut failure = Failure::new(Verdict::Crash, complaint.unwrap_or(&status.to_string()), message, pass);
    if let Some(frame) = crashing_frame(errors).filter(|_| complaint.is_none()) {
        failure.signature += &format!(" in {}", frame.trim());
        failure.message += &format!("\nin {}", frame.trim());
    }
    failure.into()
}
