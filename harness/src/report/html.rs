//! A report as one page, which loads nothing.

mod bugs;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::chart::{date, findings_over_time};
use super::groups::tally;
use super::reach;
use super::{HuntReport, Report};
use crate::model::activity::percent;
use crate::store::Status;
use crate::store::summary::Summary;

const RUNS_SHOWN: usize = 60;

pub(super) fn document(report: &Report) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
                title { "irhound: " (report.headline()) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                h1 { "irhound" }
                p.headline { (report.headline()) }
                @for hunt in &report.hunts { @for gap in hunt.gaps() { p.warning { (hunt.title()) ": " (gap) } } }
                (bugs::tables(report))
                (bugs::details(report))
                h2 { "Bugs over time" }
                (findings_over_time(report))
                @for hunt in &report.hunts { (section(hunt)) }
                script { (PreEscaped(include_str!("page.js"))) }
            }
        }
    };
    page.into_string()
}

fn section(hunt: &HuntReport) -> Markup {
    let counts = hunt.totals.overall();
    html! {
        section {
            h2 { (hunt.title()) }
            p { (counts.cases) " cases on " (hunt.subjects()) }
            @for warning in hunt.warnings() { p.warning { (warning) } }
            div.columns {
                @if !hunt.totals.passes.0.is_empty() { div { (passes(hunt)) } }
                div { (waste(hunt)) }
            }
            @for run in &hunt.current { @if let Some(reach) = &run.reach { (reach::section(run, reach)) } }
            (runs(hunt))
        }
    }
}

/// A share as a bar and as a number.
fn share(part: u64, whole: u64) -> Markup {
    html! { td.number { meter value=(part) max=(whole.max(1)) {} span.share { (percent(part, whole)) } } }
}

fn passes(hunt: &HuntReport) -> Markup {
    html! {
        h3 { "How often each pass fired" }
        table {
            tr { th { "pass" } th.number { "cases" } th.number { "changed" } th.number { "rules fired" } }
            @for (pass, activity) in &hunt.totals.passes.0 {
                tr {
                    td { (pass) }
                    td.number { (activity.cases) }
                    (share(activity.changed, activity.cases))
                    td.number { (activity.rules_fired()) }
                }
            }
        }
    }
}

fn waste(hunt: &HuntReport) -> Markup {
    let reasons = hunt.totals.reasons_for_waste();
    html! {
        h3 { "Where cases were wasted" }
        table {
            tr { th { "kind" } th.number { "cases" } th.number { "wasted" } }
            @for (kind, counts) in &hunt.totals.kinds {
                tr { td { (kind) } td.number { (counts.cases) } (share(counts.wasted(), counts.cases)) }
            }
        }
        @if !reasons.is_empty() {
            table {
                tr { th { "reason" } th.number { "cases" } }
                @for (reason, count) in reasons { tr { td { (reason) } td.number { (count) } } }
            }
        }
    }
}

/// Runs of the first release have no groups.
fn statuses(run: &Summary) -> Vec<Status> {
    if run.groups.is_empty() {
        run.findings.iter().map(|finding| finding.status).collect()
    } else {
        run.groups.iter().map(|group| group.status).collect()
    }
}

fn runs(hunt: &HuntReport) -> Markup {
    html! {
        h3 { "Latest runs" }
        table {
            tr { th { "started (UTC)" } th { "subject" } th.number { "seed" } th.number { "shard" } th.number { "cases" } th { "result" } }
            @for run in hunt.history.iter().rev().take(RUNS_SHOWN) {
                tr {
                    td { (date(&run.started)) }
                    td { (run.subject) }
                    td.number { (run.seed) }
                    td.number { (run.shard.index) "/" (run.shard.count) }
                    td.number { (run.overall.cases) }
                    td { (tally(statuses(run).into_iter())) @if run.interrupted { ", interrupted" } }
                }
            }
        }
    }
}
