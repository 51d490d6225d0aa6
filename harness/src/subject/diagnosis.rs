//! Telling from a failed command's messages whether it has a bug or merely declined.

use std::process::ExitStatus;

use crate::model::verdict::{Breakdown, Failure, Verdict};

/// Ways in which LLVM says that something is not implemented or not allowed, in lower case.
const REFUSALS: [&str; 14] = [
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

/// What a sanitizer that the compiler was built with has found, and where.
fn sanitizer_report(errors: &str) -> Option<String> {
    let summary =
        errors.lines().find_map(|line| line.strip_prefix("SUMMARY: ").filter(|it| it.contains("Sanitizer")));
    let after_process_id = |line: &'_ str| Some(line.strip_prefix("==")?.split_once("==")?.1.to_owned());
    let headline = || errors.lines().filter_map(after_process_id).find(|line| line.contains("Sanitizer"));
    let undefined = || errors.lines().find(|line| line.contains(": runtime error: ")).map(str::to_owned);
    summary.map(str::to_owned).or_else(headline).or_else(undefined)
}

/// The messages without the lines of the input that they quote, which may say anything.
fn without_quotations(errors: &str) -> String {
    let lines: Vec<&str> = errors.lines().collect();
    let is_pointer = |line: &&str| line.trim_start().starts_with('^');
    let own = (0..lines.len()).filter(|&index| !lines.get(index + 1).is_some_and(is_pointer));
    own.map(|index| lines[index]).collect::<Vec<_>>().join("\n")
}

pub(super) fn diagnose(status: ExitStatus, all_errors: &str) -> Breakdown {
    let errors = &without_quotations(all_errors);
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
    if let Some(report) = sanitizer_report(errors) {
        return Failure::new(Verdict::Crash, &report, format!("{status}\n{report}{told}"), pass).into();
    }
    let complaint =
        line_with(&["LLVM ERROR", "Assertion `", "Assertion failed", "UNREACHABLE", "panicked at"]);
    let died = status.code().is_none_or(|code| code > 2) || complaint.is_some();
    // LLVM aborts on an error that it takes for its own, and exits on one that it takes for the user's.
    let declined = complaint.filter(|line| line.contains("LLVM ERROR")).is_some_and(|line| {
        status.code() == Some(1) || REFUSALS.iter().any(|words| line.to_lowercase().contains(words))
    });
    if !died || declined {
        return Breakdown::Refused(complaint.map_or_else(
            || all_errors.trim().lines().take(20).collect::<Vec<_>>().join("\n"),
            |line| line.trim().to_owned(),
        ));
    }
    let mut failure = Failure::new(Verdict::Crash, complaint.unwrap_or(&status.to_string()), message, pass);
    if let Some(frame) = crashing_frame(errors).filter(|_| complaint.is_none()) {
        failure.signature += &format!(" in {}", frame.trim());
        failure.message += &format!("\nin {}", frame.trim());
    }
    failure.into()
}
