//! Findings and reach over time, as SVG.

use std::time::SystemTime;

use maud::{Markup, html};

use super::Report;
use crate::store::reach::Reach;

const WIDTH: f64 = 760.0;
const HEIGHT: f64 = 190.0;
const LEFT: f64 = 44.0;
const RIGHT: f64 = WIDTH - 12.0;
const TOP: f64 = 12.0;
const BOTTOM: f64 = HEIGHT - 28.0;

fn seconds(timestamp: &str) -> Option<f64> {
    let time = humantime::parse_rfc3339(timestamp).ok()?;
    Some(time.duration_since(SystemTime::UNIX_EPOCH).ok()?.as_secs_f64())
}

/// A timestamp as people write it.
pub(super) fn date(timestamp: &str) -> String {
    timestamp.chars().take("2000-01-01T00:00:00".len()).collect::<String>().replace('T', " ")
}

fn date_at(seconds: f64) -> String {
    // The formatter refuses years past 9999.
    let since = std::time::Duration::try_from_secs_f64(seconds.min(2e11)).unwrap_or_default();
    date(&humantime::format_rfc3339(SystemTime::UNIX_EPOCH + since).to_string())
}

pub(super) fn findings_over_time(report: &Report) -> Markup {
    let mut found = Vec::new();
    for hunt in &report.hunts {
        for group in &hunt.groups {
            let oldest =
                hunt.members(group).into_iter().map(|it| &it.finding.record).min_by_key(|it| &it.found);
            found.extend(oldest.and_then(|record| Some((seconds(&record.found)?, record))));
        }
    }
    found.sort_by(|a, b| a.0.total_cmp(&b.0));
    let runs = report.hunts.iter().flat_map(|hunt| &hunt.history);
    let spans = runs.filter_map(|run| seconds(&run.started).map(|start| [start, start + run.seconds]));
    let times: Vec<_> = spans.flatten().chain(found.iter().map(|(time, _)| *time)).collect();
    let first = times.iter().copied().reduce(f64::min).unwrap_or_default();
    let last = times.iter().copied().fold(first + 1.0, f64::max);

    let x = |time: f64| (LEFT + (RIGHT - LEFT) * (time - first) / (last - first)).round();
    let y = |count: usize| (BOTTOM - (BOTTOM - TOP) * count as f64 / found.len().max(1) as f64).round();
    let steps: String =
        found.iter().zip(1..).map(|((time, _), count)| format!(" H{} V{}", x(*time), y(count))).collect();
    let mut ticks = vec![0, found.len() / 2, found.len()];
    ticks.dedup();
    html! {
        svg viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } role="img" aria-label={ (found.len()) " bugs over time" } {
            @for count in ticks {
                line.grid x1=(LEFT) x2=(RIGHT) y1=(y(count)) y2=(y(count)) {}
                text x=(LEFT - 8.0) y=(y(count) + 4.0) text-anchor="end" { (count) }
            }
            path.steps d={ "M" (LEFT) " " (BOTTOM) (steps) " H" (RIGHT) } {}
            @for ((time, record), count) in found.iter().zip(1..) {
                circle cx=(x(*time)) cy=(y(count)) r="3" { title { (record.id) ", " (date(&record.found)) } }
            }
            text x=(LEFT) y=(HEIGHT - 8.0) { (date_at(first)) }
            text x=(RIGHT) y=(HEIGHT - 8.0) text-anchor="end" { (date_at(last)) " UTC" }
        }
    }
}

pub(super) fn reach_over_time(reach: &Reach) -> Markup {
    // A count of blocks is longer than one of findings.
    let left = LEFT + 20.0;
    let end = reach.history.last().map_or(0.0, |sample| sample.seconds).max(1.0);
    let x = |seconds: f64| (left + (RIGHT - left) * seconds / end).round();
    let y = |count: u64| (BOTTOM - (BOTTOM - TOP) * count as f64 / reach.reached.max(1) as f64).round();
    let lines: String =
        reach.history.iter().map(|it| format!(" L{} {}", x(it.seconds), y(it.reached))).collect();
    html! {
        svg viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } role="img" aria-label={ (reach.unit.unit()) " reached over time" } {
            @for count in [0, reach.reached / 2, reach.reached] {
                line.grid x1=(left) x2=(RIGHT) y1=(y(count)) y2=(y(count)) {}
                text x=(left - 8.0) y=(y(count) + 4.0) text-anchor="end" { (count) }
            }
            path.steps d={ "M" (left) " " (BOTTOM) (lines) } {}
            text x=(left) y=(HEIGHT - 8.0) { "0 s" }
            text x=(RIGHT) y=(HEIGHT - 8.0) text-anchor="end" { (end.round()) " s" }
        }
    }
}
