//! Finding a sanitizer's report among a compiler's messages.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::quotation::{says, without_quotations};

const UNDEFINED: &str = ": runtime error: ";
const MOST_LINES: usize = 20;

static COLOUR: LazyLock<Regex> = LazyLock::new(|| Regex::new("\x1b\\[[0-9;]*m").expect("it is valid"));

pub(super) struct Report {
    /// What was found, and where.
    pub headline: String,
    /// The start of the report, without the messages before it.
    pub lines: Vec<String>,
}

fn summary(line: &str) -> Option<&str> {
    line.strip_prefix("SUMMARY: ").filter(|rest| rest.contains("Sanitizer"))
}

/// As in `==12==ERROR: AddressSanitizer: ...`. A sanitizer's mere notes start with the process id too.
fn error(line: &str) -> Option<&str> {
    let (_, rest) = line.strip_prefix("==")?.split_once("==")?;
    let is_error = rest.starts_with("ERROR: ") && rest.contains("Sanitizer");
    let is_warning = rest.starts_with("WARNING: ") && rest.contains("Sanitizer: ");
    (is_error || is_warning).then_some(rest)
}

/// As in `Foo.cpp:12:3: runtime error: ...`, where only a place stands first.
fn undefined_behaviour(line: &str) -> Option<&str> {
    let (place, _) = line.split_once(UNDEFINED)?;
    (says(line, UNDEFINED) && !place.contains(": ")).then_some(line)
}

pub(super) fn report(errors: &str) -> Option<Report> {
    // Every run is searched, and its messages may be long.
    let is_candidate = |text: &str| text.contains("Sanitizer") || text.contains("runtime error: ");
    if !is_candidate(errors) {
        return None;
    }
    let errors = without_quotations(errors);
    let plain = |line: &str| COLOUR.replace_all(line, "").into_owned();
    let candidates = errors.lines().enumerate().filter(|(_, line)| is_candidate(line));
    let candidates: Vec<_> = candidates.map(|(number, line)| (number, plain(line))).collect();
    let forms: [fn(&str) -> Option<&str>; 3] = [summary, error, undefined_behaviour];
    let headline = forms.iter().find_map(|form| candidates.iter().find_map(|(_, line)| form(line)))?;
    let (start, _) = candidates.iter().find(|(_, line)| forms.iter().any(|form| form(line).is_some()))?;
    let mut lines: Vec<_> = errors.lines().skip(*start).take(MOST_LINES).map(plain).collect();
    if !lines.iter().any(|line| line.contains(headline)) {
        lines.insert(0, headline.to_owned());
    }
    Some(Report { headline: headline.to_owned(), lines })
}
