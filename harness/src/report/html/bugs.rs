//! The groups of findings in the page: as rows of a table, and in full.

use maud::{Markup, html};

use crate::model::rank::Rank;
use crate::report::chart::date;
use crate::report::groups::CORNER_CASES;
use crate::report::{HuntReport, Listed, Report};
use crate::store::Status;
use crate::store::groups::Group;
use crate::sys::{markdown, shell};

/// New ones first, and then by rank.
fn ordered(report: &Report) -> Vec<(&HuntReport, &Group)> {
    let mut all: Vec<_> =
        report.hunts.iter().flat_map(|hunt| hunt.groups.iter().map(move |group| (hunt, group))).collect();
    all.sort_by_key(|(_, group)| (group.rank == Rank::CornerCase, group.status, group.rank));
    all
}

/// From the folder of the page.
fn folder(hunt: &HuntReport, id: &str) -> String {
    hunt.name.as_ref().map_or_else(|| id.to_owned(), |name| format!("{name}/{id}"))
}

fn status(status: Status) -> Markup {
    html! { span class={ "status " (status.to_string().to_lowercase()) } { (status) } }
}

fn title(group: &Group) -> Markup {
    html! {
        @for (index, part) in group.title.split('`').enumerate() {
            @if index % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}

fn link(address: Option<&str>, words: &str) -> Markup {
    html! {
        @if let Some(address) = address.filter(|address| markdown::is_address(address)) {
            div { a href=(address) { (words) } }
        } @else {
            div { (words) }
        }
    }
}

fn row(hunt: &HuntReport, group: &Group, names_hunts: bool) -> Markup {
    let folder = folder(hunt, &group.id);
    let has_issue = hunt.members(group)[0].finding.path().join("issue.md").is_file();
    html! {
        tr {
            td data-key=(group.status as u8) { (status(group.status)) }
            td.number title=[&group.rank_reason] { (group.rank as u8) }
            td.bug { a href={ "#" (folder) } { (title(group)) } }
            @if names_hunts { td { (hunt.title()) } }
            td { (Vec::from_iter(group.passes.iter().map(String::as_str)).join(", ")) }
            td.versions { (group.versions) }
            td.number { (group.findings.len()) }
            td.number { (group.hits) }
            td.links {
                @if let Some(address) = &group.link { (link(Some(address), address.split("://").last().unwrap_or_default())) }
                @if let Some(known) = &group.matches { (link(known.report.as_deref(), &known.to_string())) }
                @if has_issue { a href={ (folder) "/issue.md" } { "issue.md" } }
            }
        }
    }
}

fn table(rows: &[(&HuntReport, &Group)], names_hunts: bool) -> Markup {
    let heading = |name: &str| html! { button type="button" { (name) } };
    html! {
        div.scrolls {
            table.sortable {
                thead { tr {
                    th { (heading("status")) }
                    th.number { (heading("rank")) }
                    th { (heading("bug")) }
                    @if names_hunts { th { (heading("hunt")) } }
                    th { (heading("pass")) }
                    th { (heading("versions")) }
                    th.number { (heading("findings")) }
                    th.number { (heading("hits")) }
                    th { (heading("links")) }
                } }
                tbody { @for (hunt, group) in rows { (row(hunt, group, names_hunts)) } }
            }
        }
    }
}

pub(super) fn tables(report: &Report) -> Markup {
    let all = ordered(report);
    let (main, corners) = all.split_at(all.partition_point(|(_, group)| group.rank != Rank::CornerCase));
    let names_hunts = report.hunts.len() > 1;
    html! {
        @if !main.is_empty() {
            (table(main, names_hunts))
            p.aside { "Rank 1: a wrong value in ordinary types, under a standard pipeline. 2: any other miscompile. 3: a crash, a hang or invalid output." }
        }
        @if !corners.is_empty() {
            h2 { (CORNER_CASES) }
            p.aside { "The sign of a zero or a NaN, undef, odd vectors and experimental features." }
            (table(corners, names_hunts))
        }
    }
}

fn finding(listed: &Listed) -> Markup {
    let record = &listed.finding.record;
    let kind_of = |line: &str| match line.as_bytes() {
        [b'+', b'+', b'+', ..] | [b'-', b'-', b'-', ..] | [b'@', b'@', ..] => "place",
        [b'+', ..] => "added",
        [b'-', ..] => "removed",
        _ => "kept",
    };
    let script = listed.finding.path().join("repro.sh");
    html! {
        @if script.is_file() {
            p.command { code { (shell::join(&["sh".to_owned(), script.display().to_string()])) } button.copy type="button" { "Copy" } }
        }
        pre { (record.account) }
        div.columns {
            div { h4 { "Reduced case" } pre { (listed.code) } }
            @if let Some(diff) = &record.diff {
                div {
                    h4 { "Across the guilty pass" }
                    pre.diff { @for line in diff.lines() { span class=(kind_of(line)) { (line) "\n" } } }
                }
            }
        }
        p.aside { (record.id) ", found " (date(&record.found)) " with " (record.versions.join("; ")) }
    }
}

pub(super) fn details(report: &Report) -> Markup {
    let all = ordered(report);
    html! {
        @if !all.is_empty() { h2 { "Each bug" } }
        @for (hunt, group) in all {
            @let members = hunt.members(group);
            details.finding id=(folder(hunt, &group.id)) {
                summary { (status(group.status)) strong { (title(group)) } }
                @if let Some(reason) = &group.rank_reason { p.aside { "Rank " (group.rank as u8) ", because of " (reason) "." } }
                (finding(members[0]))
                @for other in &members[1..] {
                    details { summary { "The same bug in " (other.finding.record.id) } (finding(other)) }
                }
            }
        }
    }
}
