//! Groups of findings, as text.

use std::fmt;

use crate::model::rank::Rank;
use crate::store::Status;
use crate::store::groups::Group;

pub(super) const CORNER_CASES: &str = "Corner cases";

/// How many groups have each status, in words.
pub(super) fn tally(statuses: impl Iterator<Item = Status> + Clone) -> String {
    let count = |status| statuses.clone().filter(|&other| other == status).count();
    match [Status::New, Status::Known, Status::Fixed].map(count) {
        [0, 0, 0] => "no findings".to_owned(),
        [new, known, fixed] => format!("bugs: {new} new, {known} known, {fixed} fixed"),
    }
}

/// The corner cases, which come last and under their own heading, are the second part.
pub(super) fn by_importance<'a>(
    groups: impl IntoIterator<Item = &'a Group>,
) -> (Vec<&'a Group>, Vec<&'a Group>) {
    groups.into_iter().partition(|group| group.rank != Rank::CornerCase)
}

pub(super) fn write_list<'a>(
    f: &mut fmt::Formatter<'_>,
    groups: impl IntoIterator<Item = &'a Group>,
) -> fmt::Result {
    let (main, corners) = by_importance(groups);
    for (position, group) in main.iter().chain(&corners).enumerate() {
        if position == main.len() {
            writeln!(f, "{CORNER_CASES}:")?;
        }
        fmt::Display::fmt(group, f)?;
        writeln!(f)?;
    }
    Ok(())
}

/// "1 hit" or "2 hits".
pub(super) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Two lines. The alternate form adds one for each other finding.
impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Group { status, rank, title, hits, dir, findings, .. } = self;
        let mut remarks = vec![counted(*hits, "hit")];
        if findings.len() > 1 {
            remarks.push(format!("{} findings", findings.len()));
        }
        remarks.extend(self.remarks());
        write!(f, "  {status:<6}rank {}  {title}\n        {dir} ({})", *rank as u8, remarks.join("; "))?;
        if f.alternate() {
            for other in &findings[1..] {
                write!(f, "\n        and {other}")?;
            }
        }
        Ok(())
    }
}
