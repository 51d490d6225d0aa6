//! A report as JUnit XML: a new group of findings fails, a known one is skipped, and a fixed one passes.

use maud::{Markup, html};

use super::{HuntReport, Report};
use crate::store::Status;

pub(super) fn document(report: &Report) -> String {
    xml(html! {
        testsuites name="irhound" {
            @for hunt in &report.hunts { (suite(hunt)) }
        }
    })
}

pub(crate) fn xml(suites: Markup) -> String {
    // XML has no way at all to write these.
    let is_forbidden = |c: char| c < ' ' && !"\t\n\r".contains(c) || matches!(c, '\u{fffe}' | '\u{ffff}');
    let body = suites.into_string().replace(is_forbidden, "\u{fffd}");
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{body}\n")
}

fn suite(hunt: &HuntReport) -> Markup {
    let count = |status| hunt.groups.iter().filter(|group| group.status == status).count();
    let gaps = hunt.gaps();
    let seconds = hunt.current.iter().fold(0.0, |sum, run| sum + run.seconds);
    html! {
        testsuite name=(hunt.title()) tests=(hunt.groups.len() + 1) failures=(count(Status::New))
            errors=(usize::from(!gaps.is_empty())) skipped=(count(Status::Known)) time=(format!("{seconds:.3}")) {
            testcase classname=(hunt.title()) name="the hunt ran to its end" time=(format!("{seconds:.3}")) {
                @if !gaps.is_empty() { error message=(gaps.join("; ")) {} }
                system-out { (hunt.totals.overall().cases) " cases on " (hunt.subjects()) }
            }
            @for group in &hunt.groups {
                @let lead = hunt.members(group)[0];
                testcase classname=(hunt.title()) name=(group.id) {
                    @match group.status {
                        Status::New => failure type=(group.verdict) message=(group.title) {
                            (lead.finding.record.account) "\n\n" (lead.code)
                        },
                        Status::Known => skipped message={ "a known bug" @if let Some(link) = &group.link { ": " (link) } } {},
                        Status::Fixed => {},
                    }
                    system-out { (format!("{group:#}")) }
                }
            }
        }
    }
}
