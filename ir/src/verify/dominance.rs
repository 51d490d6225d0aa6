//! Dominators, for the verifier and the generators: they must not trust the analysis that they help to test.

use cranelift_entity::SecondaryMap;

use crate::{Block, Body};

/// Which blocks of a function dominate which.
pub struct Dominance {
    /// Position in reverse postorder; `None` if unreachable.
    rank: SecondaryMap<Block, Option<usize>>,
    /// By rank: the interval that a block's subtree of the dominator tree covers in preorder.
    subtree: Vec<std::ops::Range<usize>>,
}

fn reverse_postorder(body: &Body) -> Vec<Block> {
    let mut seen = SecondaryMap::<Block, bool>::new();
    let mut order = Vec::new();
    let mut stack = vec![(body.entry(), body.successors(body.entry()).iter())];
    seen[body.entry()] = true;
    while let Some((block, successors)) = stack.last_mut() {
        match successors.find(|&&next| !seen[next]) {
            Some(&next) => {
                seen[next] = true;
                stack.push((next, body.successors(next).iter()));
            }
            None => {
                order.push(*block);
                stack.pop();
            }
        }
    }
    order.reverse();
    order
}

impl Dominance {
    /// It holds until the control flow changes.
    pub fn new(body: &Body) -> Dominance {
        let order = reverse_postorder(body);
        let mut rank = SecondaryMap::new();
        for (index, &block) in order.iter().enumerate() {
            rank[block] = Some(index);
        }

        // Cooper, Harvey and Kennedy's iteration. A parent always has a lower rank than its child.
        const UNKNOWN: usize = usize::MAX;
        let mut parent = vec![UNKNOWN; order.len()];
        parent[0] = 0;
        let mut changed = true;
        let mut known = Vec::new();
        while std::mem::take(&mut changed) {
            for (index, &block) in order.iter().enumerate().skip(1) {
                known.clear();
                let sources = body.predecessors(block).filter_map(|from| rank[from]);
                known.extend(sources.filter(|&from| parent[from] != UNKNOWN));
                // Deepest first, so that the exits of a long chain climb it once and not once each.
                known.sort_unstable();
                let common = known.iter().copied().rev().reduce(|mut a, mut b| {
                    while a != b {
                        (a, b) = (a.min(b), parent[a.max(b)]);
                    }
                    a
                });
                let common = common.expect("an earlier block leads here");
                changed |= std::mem::replace(&mut parent[index], common) != common;
            }
        }

        let mut size = vec![1; order.len()];
        for index in (1..order.len()).rev() {
            size[parent[index]] += size[index];
        }
        let mut subtree = vec![0..size[0]; order.len()];
        let mut next_free = vec![1; order.len()];
        for index in 1..order.len() {
            let start = next_free[parent[index]];
            next_free[parent[index]] += size[index];
            (subtree[index], next_free[index]) = (start..start + size[index], start + 1);
        }
        Dominance { rank, subtree }
    }

    /// Whether a path from the entry leads to the block.
    pub fn is_reachable(&self, block: Block) -> bool {
        self.rank[block].is_some()
    }

    /// Every block dominates itself and all unreachable blocks.
    pub fn dominates(&self, a: Block, b: Block) -> bool {
        self.rank[b]
            .is_none_or(|b| self.rank[a].is_some_and(|a| self.subtree[a].contains(&self.subtree[b].start)))
    }
}
