//! Post-dominators, by intersection in postorder until nothing changes.

use cranelift_entity::SecondaryMap;
use irhound_ir::{Block, Body};

/// For each block that can reach an exit, the nearest block on every path from it to an exit.
pub(crate) struct PostDominators {
    /// The position in a postorder of the reversed graph, from 1; 0 for a block that reaches no exit.
    number: SecondaryMap<Block, usize>,
    parent: SecondaryMap<Block, Option<Block>>,
}

impl PostDominators {
    pub fn new(body: &Body) -> Self {
        let mut number = SecondaryMap::new();
        let mut order = Vec::new();
        let mut seen = SecondaryMap::<Block, bool>::new();
        let exits = body.blocks().filter(|&block| body.successors(block).is_empty());
        let mut stack: Vec<_> = exits.map(|exit| (exit, false)).collect();
        while let Some((block, is_done)) = stack.pop() {
            if is_done {
                order.push(block);
                number[block] = order.len();
            } else if !std::mem::replace(&mut seen[block], true) {
                stack.push((block, true));
                stack.extend(body.predecessors(block).map(|from| (from, false)));
            }
        }
        // All exits lead to one root, which has the last number. A parent of 0 is not yet known.
        let root = order.len() + 1;
        let mut parents = vec![0; root + 1];
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for &block in order.iter().rev() {
                let known =
                    body.successors(block).iter().map(|&to| number[to]).filter(|&to| parents[to] != 0);
                let nearest = known.reduce(|mut a: usize, mut b| {
                    while a != b {
                        (a, b) = (parents[a.min(b)], a.max(b));
                    }
                    a
                });
                let nearest = nearest.unwrap_or(root);
                changed |= std::mem::replace(&mut parents[number[block]], nearest) != nearest;
            }
        }
        let mut parent = SecondaryMap::new();
        order.iter().for_each(|&block| parent[block] = order.get(parents[number[block]] - 1).copied());
        Self { number, parent }
    }

    pub fn reaches_exit(&self, block: Block) -> bool {
        self.number[block] != 0
    }

    pub fn parent(&self, block: Block) -> Option<Block> {
        self.parent[block]
    }
}
