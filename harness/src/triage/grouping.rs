//! Which findings have one root cause. It follows from their studies alone, so the order of their arrival doesn't matter.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use irhound_ir::Flags;

use super::identity::Identity;
use super::study::Study;
use crate::model::verdict::Verdict;

/// Fewer rare blocks than this can agree in part by chance.
const FEWEST_BLOCKS: usize = 8;
/// Any two cases of one selector share about a dozen, which for two architectures are all that they can.
const FEWEST_ACROSS_ARCHITECTURES: usize = 30;
/// In percent, of the rare blocks of both cases together: how many are common to two cases of one bug.
const SHARED_BLOCKS: usize = 40;
/// Within one pass this many do, if they are also most of those of the case that has fewer.
const SHARED_BLOCKS_IN_A_PASS: usize = 25;
/// A case with so many has set off a whole machinery, such as that for loops, much of which other bugs' cases share.
const MANY_BLOCKS: usize = 500;
const SHARED_OF_MANY: usize = 50;
const MOST: usize = 65;
const NEARLY_ALL: usize = 90;
/// The score of evidence that leaves no doubt.
const CERTAIN: u32 = 100;
const USERS_WISH: u32 = u32::MAX;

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

impl Candidate<'_> {
    fn was_outlived_by(&self, other: &Candidate) -> bool {
        self.clues.study.is_some_and(|study| study.outlived_by.contains(other.id))
    }
}

/// The share of their rare blocks that two miscompiles have in common, if it shows one bug.
fn shared_blocks(a: (&Identity, &Study), b: (&Identity, &Study)) -> Option<u32> {
    let ((fewer_identity, fewer), (more_identity, more)) =
        if a.1.blocks.len() <= b.1.blocks.len() { (a, b) } else { (b, a) };
    if fewer.build != more.build || fewer.blocks.is_empty() {
        return None;
    }
    if fewer_identity.architecture != more_identity.architecture
        && fewer.blocks.len() < FEWEST_ACROSS_ARCHITECTURES
    {
        return None;
    }
    let shared = fewer.blocks.intersection(&more.blocks).count();
    let of_both = 100 * shared / (fewer.blocks.len() + more.blocks.len() - shared);
    let of_fewer = 100 * shared / fewer.blocks.len();
    if fewer.blocks.len() >= MANY_BLOCKS && of_both < SHARED_OF_MANY {
        return None;
    }
    // The blocks are those of the simplest pass that fails.
    let is_in_one_pass = fewer_identity.blame == more_identity.blame && fewer.also_in == more.also_in;
    let overlaps =
        of_both >= SHARED_BLOCKS || is_in_one_pass && of_both >= SHARED_BLOCKS_IN_A_PASS && of_fewer >= MOST;
    // Other rewrites may first turn one case into the other, and add their own blocks.
    let leads_to_other = is_in_one_pass
        && of_fewer >= NEARLY_ALL
        && (!fewer.operations.is_disjoint(&more_identity.operations) || of_both == 100);
    (overlaps && fewer.blocks.len() >= FEWEST_BLOCKS || leads_to_other).then_some(of_both as u32)
}

/// How sure it is that two findings are one bug, if it is sure enough.
pub(crate) fn likeness(a: Clues, b: Clues) -> Option<u32> {
    let first = &a.identity.symptom;
    let second = &b.identity.symptom;
    if first.culprit != second.culprit || first.verdict != second.verdict {
        return None;
    }
    let own = a.study?;
    let other = b.study?;
    if first.verdict == Verdict::Invalid {
        return (first == second && a.identity.blame == b.identity.blame).then_some(CERTAIN);
    }
    if first.verdict != Verdict::Miscompile {
        let is_same_site =
            own.build == other.build && !own.crash_site.is_empty() && own.crash_site == other.crash_site;
        return is_same_site.then_some(CERTAIN);
    }
    if !own.forms.is_disjoint(&other.forms) || a.identity.has_same_rule(&b.identity.blame) {
        return Some(CERTAIN);
    }
    // In a back end, most rare blocks come from what surrounds the fault, unless the types are alike too.
    let types_differ = a.identity.architecture.is_some() && a.identity.details != b.identity.details;
    let is_contradicted = types_differ
        || own.needs.is_empty() != other.needs.is_empty()
        || own.versions.tell_apart(&other.versions);
    if is_contradicted {
        return None;
    }
    // Many rewrites infer a flag, but a pass has one place where it infers an attribute or metadata.
    let is_no_flag = |name: &String| !Flags::all().iter().flat_map(Flags::keywords).any(|flag| flag == name);
    let invent_alike = own.invented.as_ref().is_some_and(is_no_flag)
        && own.invented == other.invented
        && own.needs == other.needs
        && a.identity.blame == b.identity.blame;
    shared_blocks((a.identity, own), (b.identity, other)).or(invent_alike.then_some(0))
}

/// The positions of each group's findings.
pub(crate) fn partition(findings: &[Candidate]) -> Vec<Vec<usize>> {
    let mut links = Vec::new();
    for (first, a) in findings.iter().enumerate() {
        for (second, b) in findings.iter().enumerate().filter(|(_, b)| a.id < b.id) {
            let score = if a.label.is_some() && a.label == b.label {
                Some(USERS_WISH)
            } else if a.is_fixed == b.is_fixed {
                likeness(a.clues, b.clues)
            } else {
                // What has fixed one would have fixed the other.
                None
            };
            links.extend(score.map(|score| (Reverse(score), a.id, b.id, first, second)));
        }
    }
    links.sort();
    let mut group_of: Vec<_> = (0..findings.len()).collect();
    let mut groups: Vec<Vec<usize>> = group_of.iter().map(|&position| vec![position]).collect();
    for (Reverse(score), .., first, second) in links {
        let kept = group_of[first];
        let joined = group_of[second];
        let members = groups[kept].iter().chain(&groups[joined]);
        let labels: BTreeSet<_> = members.filter_map(|&position| findings[position].label).collect();
        let was_fixed_apart = |&one: &usize| {
            groups[joined].iter().any(|&other| {
                findings[one].was_outlived_by(&findings[other])
                    || findings[other].was_outlived_by(&findings[one])
            })
        };
        let is_users_wish = score == USERS_WISH;
        if kept == joined || labels.len() > 1 || !is_users_wish && groups[kept].iter().any(was_fixed_apart) {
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
