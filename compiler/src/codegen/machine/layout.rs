//! Orders the blocks so that the busiest edges need no jump.
//!
//! Edges are taken by falling weight, and each joins the end of one chain of blocks to the start of
//! another. That moves rare paths out of the way, and the test of a loop to its bottom.

use super::function::{MBlock, MFunction};
use super::isa::Isa;
use crate::codegen::lir::ROUNDS_PER_LOOP;

/// A branch falls through on either of its edges, so each of those saves less than a jump's one does.
const BRANCH_DISCOUNT: f32 = 0.6;

/// Each successor, with the share of the block's runs that go there.
fn shares(block: &MBlock) -> impl Iterator<Item = (usize, f32)> {
    block.successors.iter().enumerate().map(|(position, successor)| {
        let even = 1.0 / block.successors.len() as f32;
        (
            successor.index(),
            block.likelihood.map_or(even, |first| if position == 0 { first } else { 1.0 - first }),
        )
    })
}

/// How often each block runs in one call.
fn frequencies(blocks: &[MBlock]) -> Vec<f32> {
    let mut frequencies = vec![0f32; blocks.len()];
    frequencies[0] = 1.0;
    for (index, block) in blocks.iter().enumerate() {
        if block.predecessors.iter().any(|from| from.index() >= index) {
            frequencies[index] = (frequencies[index] * ROUNDS_PER_LOOP).min(f32::MAX.sqrt());
        }
        for (successor, share) in shares(block).filter(|&(successor, _)| successor > index) {
            frequencies[successor] += frequencies[index] * share;
        }
    }
    frequencies
}

/// The blocks that are their own `stand_in`, entry first. An edge to any other leads to the one that stands in for it.
pub(super) fn order<T: Isa>(function: &MFunction<T>, stand_in: &[usize], optimize: bool) -> Vec<usize> {
    let blocks = &function.blocks;
    let kept = (0..blocks.len()).filter(|&index| stand_in[index] == index);
    if !optimize || blocks.len() <= 2 {
        return kept.collect();
    }
    let frequencies = frequencies(blocks);
    let mut edges = Vec::new();
    for from in kept.clone() {
        let weight = match blocks[from].likelihood {
            Some(_) => frequencies[from] * BRANCH_DISCOUNT,
            None if function.jumps(from) => frequencies[from],
            None => continue,
        };
        edges.extend(shares(&blocks[from]).map(|(to, share)| (weight * share, from, stand_in[to])));
    }
    edges.sort_by(|a, b| b.0.total_cmp(&a.0));
    let (mut next, mut is_head) = (vec![None; blocks.len()], vec![true; blocks.len()]);
    // For the first block of a chain its last one, and the reverse.
    let mut other_end: Vec<_> = (0..blocks.len()).collect();
    for (_, from, to) in edges {
        if next[from].is_none() && is_head[to] && other_end[from] != to {
            let (first, last) = (other_end[from], other_end[to]);
            (next[from], is_head[to], other_end[first], other_end[last]) = (Some(to), false, last, first);
        }
    }
    kept.filter(|&index| is_head[index])
        .flat_map(|head| std::iter::successors(Some(head), |&block| next[block]))
        .collect()
}
