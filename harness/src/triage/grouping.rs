//! Which findings have one root cause. It follows from their studies alone, so the order of their arrival doesn't matter.

use std::collections::BTreeSet;

use super::identity::Identity;
use super::study::Study;
use crate::model::verdict::Verdict;

/// Fewer rare blocks than this say nothing.
const FEWEST_BLOCKS: usize = 8;
/// In percent: the share of their rare blocks that two cases of one bug have in common.
const SHARED_BLOCKS: u32 = 50;
/// The score of evidence that leaves no doubt.
const CERTAIN: u32 = 100;

/// What is known of a finding's bug.
#[derive(Clone, Copy)]
pub(crate) struct Clues<'a> {
    pub identity: &'a Identity,
    pub study: Option<&'a Study>,
}

pub(crate) struct Candidate<'a> {
    pub id: &'a str,
    pub clues: Clues<'a>,
    pub is_fixed: bool,
    /// The user has put all findings with one label in one group, and those with others in others.
    pub label: Option<&'a str>,
}

/// In percent, if both have enough rare blocks to tell.
fn shared_blocks(a: &Study, b: &Study) -> Option<u32> {
    if a.build != b.build || a.blocks.len().min(b.blocks.len()) < FEWEST_BLOCKS {
        return None;
    }
    let shared = a.blocks.intersection(&b.blocks).count();
    Some((100 * shared / (a.blocks.len() + b.blocks.len() - shared)) as u32)
}

/// How sure it is that two findings are one bug, if it is sure enough.
pub(crate) fn likeness(a: Clues, b: Clues) -> Option<u32> {
    let (first, second) = (&a.identity.symptom, &b.identity.symptom);
    if first.culprit != second.culprit || first.verdict != second.verdict {
        return None;
    }
    let (own, other) = (a.study?, b.study?);
    if first.verdict != Verdict::Miscompile {
        let is_same_site =
            own.build == other.build && !own.crash_site.is_empty() && own.crash_site == other.crash_site;
        return is_same_site.then_some(CERTAIN);
    }
    if !own.forms.is_disjoint(&other.forms) || a.identity.has_same_rule(&b.identity.blame) {
        return Some(CERTAIN);
    }
    let needs_agree = own.needs.is_empty() == other.needs.is_empty();
    shared_blocks(own, other)
        .filter(|&share| share >= SHARED_BLOCKS && needs_agree && !own.versions.tell_apart(&other.versions))
}

/// The positions of each group's findings.
pub(crate) fn partition(findings: &[Candidate]) -> Vec<Vec<usize>> {
    let mut links = Vec::new();
    for (first, a) in findings.iter().enumerate() {
        for (second, b) in findings.iter().enumerate().filter(|(_, b)| a.id < b.id) {
            let score = if a.label.is_some() && a.label == b.label {
                Some(u32::MAX)
            } else if a.is_fixed == b.is_fixed {
                likeness(a.clues, b.clues)
            } else {
                // What has fixed one would have fixed the other.
                None
            };
            links.extend(score.map(|score| (std::cmp::Reverse(score), a.id, b.id, first, second)));
        }
    }
    links.sort();
    let mut group_of: Vec<_> = (0..findings.len()).collect();
    let mut groups: Vec<Vec<usize>> = group_of.iter().map(|&position| vec![position]).collect();
    for (.., first, second) in links {
        let (kept, joined) = (group_of[first], group_of[second]);
        let members = groups[kept].iter().chain(&groups[joined]);
        let labels: BTreeSet<_> = members.filter_map(|&position| findings[position].label).collect();
        if kept == joined || labels.len() > 1 {
            continue;
        }
        for position in std::mem::take(&mut groups[joined]) {
            group_of[position] = kept;
            groups[kept].push(position);
        }
    }
    groups.retain(|group| !group.is_empty());
    groups
}
