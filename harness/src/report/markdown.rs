//! A report as Markdown, short enough for a CI job's summary.

use std::fmt::Write;

use super::groups::{CORNER_CASES, by_importance};
use super::{HuntReport, Listed, Report};
use crate::model::activity::percent;
use crate::store::Status;
use crate::store::groups::Group;
use crate::sys::markdown::{address, fenced, inline, with_code};

/// With these, a summary stays below the MiB that GitHub allows.
const FINDINGS_IN_FULL: usize = 40;
const LONGEST_BLOCK: usize = 4000;

pub(super) fn document(report: &Report) -> String {
    let mut text = format!("# irhound: {}\n", report.headline());
    for hunt in &report.hunts {
        overview(&mut text, hunt);
    }
    let mut new = Vec::new();
    for hunt in &report.hunts {
        new.extend(
            hunt.groups
                .iter()
                .filter(|group| group.status == Status::New)
                .map(|group| (group, hunt.members(group)[0])),
        );
    }
    new.sort_by_key(|(group, _)| group.rank);
    for (group, lead) in new.iter().take(FINDINGS_IN_FULL) {
        in_full(&mut text, group, lead);
    }
    if new.len() > FINDINGS_IN_FULL {
        _ = write!(text, "\n`report.html` shows the other {} new groups.\n", new.len() - FINDINGS_IN_FULL);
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
    let (main, corners) = by_importance(&hunt.groups);
    table(text, &main);
    if !corners.is_empty() {
        _ = write!(text, "\n### {CORNER_CASES}\n");
    }
    table(text, &corners);
}

fn table(text: &mut String, groups: &[&Group]) {
    if !groups.is_empty() {
        text.push_str("\n| status | rank | bug | hits | id | remarks |\n|---|--:|---|--:|---|---|\n");
    }
    for group @ Group { status, rank, title, hits, id, link, .. } in groups {
        let remark =
            |remark: String| if Some(&remark) == link.as_ref() { address(&remark) } else { inline(&remark) };
        let remarks: Vec<_> = group.remarks().into_iter().map(remark).collect();
        let title = with_code(title);
        _ = writeln!(
            text,
            "| {status} | {} | {title} | {hits} | {} | {} |",
            *rank as u8,
            inline(id),
            remarks.join("; ")
        );
    }
}

fn in_full(text: &mut String, group: &Group, listed: &Listed) {
    let record = &listed.finding.record;
    _ = write!(text, "\n## NEW {}\n\n{}\n", with_code(&group.title), inline(&record.id));
    let blocks =
        [("text", Some(&record.account)), ("llvm", Some(&listed.code)), ("diff", record.diff.as_ref())];
    for (language, block) in blocks.into_iter().filter_map(|(language, block)| Some((language, block?))) {
        let shown = &block[..block.floor_char_boundary(LONGEST_BLOCK)];
        let rest = if shown.len() < block.len() { "\n(cut short)" } else { "" };
        _ = write!(text, "\n{}", fenced(language, &format!("{shown}{rest}")));
    }
}
