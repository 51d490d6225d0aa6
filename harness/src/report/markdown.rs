//! A report as Markdown, short enough for a CI job's summary.

use std::fmt::Write;

use super::{HuntReport, Listed, Report};
use crate::model::activity::percent;
use crate::store::Status;
use crate::sys::markdown::{fenced, inline};

/// With these, a summary stays below the MiB that GitHub allows.
const FINDINGS_IN_FULL: usize = 40;
const LONGEST_BLOCK: usize = 4000;

pub(super) fn document(report: &Report) -> String {
    let mut text = format!("# irhound: {}\n", report.headline());
    for hunt in &report.hunts {
        overview(&mut text, hunt);
    }
    let new: Vec<_> = report.findings().filter(|listed| listed.status == Status::New).collect();
    for listed in new.iter().take(FINDINGS_IN_FULL) {
        in_full(&mut text, listed);
    }
    if new.len() > FINDINGS_IN_FULL {
        _ = write!(text, "\n`report.html` shows the other {} new findings.\n", new.len() - FINDINGS_IN_FULL);
    }
    text
}

fn overview(text: &mut String, hunt: &HuntReport) {
    let counts = hunt.totals.overall();
    let cases = counts.cases;
    let wasted = percent(counts.wasted(), counts.cases);
    _ = write!(
        text,
        "\n## {}\n\n{cases} cases, {wasted} wasted, on {}\n",
        inline(hunt.title()),
        inline(&hunt.subjects())
    );
    for warning in hunt.warnings() {
        _ = write!(text, "\n**Warning:** {}\n", inline(&warning));
    }
    if !hunt.findings.is_empty() {
        text.push_str("\n| status | verdict | blame | hits | id |\n|---|---|---|--:|---|\n");
    }
    for Listed { record, status, hits, .. } in &hunt.findings {
        let verdict = record.identity.symptom.verdict;
        let blame = inline(&record.identity.blame.to_string());
        _ = writeln!(text, "| {status} | {verdict} | {blame} | {hits} | {} |", inline(&record.id));
    }
}

fn in_full(text: &mut String, listed: &Listed) {
    let record = &listed.record;
    _ = write!(text, "\n## NEW {}\n", inline(&record.id));
    let blocks =
        [("text", Some(&record.account)), ("llvm", Some(&listed.code)), ("diff", record.diff.as_ref())];
    for (language, block) in blocks.into_iter().filter_map(|(language, block)| Some((language, block?))) {
        let shown = &block[..block.floor_char_boundary(LONGEST_BLOCK)];
        let rest = if shown.len() < block.len() { "\n(cut short)" } else { "" };
        _ = write!(text, "\n{}", fenced(language, &format!("{shown}{rest}")));
    }
}
