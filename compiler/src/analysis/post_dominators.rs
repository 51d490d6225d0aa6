//! Post-dominators: the dominators of the reversed graph, in which one root leads to every exit.

use cranelift_entity::SecondaryMap;
use irhound_ir::{Block, Body};

use super::dominators::immediate_dominators;
use super::{Analyses, Analysis};

/// For each block that can reach an exit, the blocks on every path from it to an exit.
///
/// An exit is a block without successors. Paths that never end don't count.
#[derive(Clone, Debug, PartialEq)]
pub struct PostDomTree {
    /// The order of discovery, from 1; 0 for a block that reaches no exit.
    numbers: SecondaryMap<Block, u32>,
    parents: SecondaryMap<Block, Option<Block>>,
}

impl Analysis for PostDomTree {
    const NAME: &'static str = "the post-dominator tree";
    const CFG_ONLY: bool = true;

    fn compute(body: &Body, _: &mut Analyses) -> Self {
        Self::new(body)
    }
}

impl PostDomTree {
    /// The tree of a function as it is now.
    pub fn new(body: &Body) -> Self {
        let mut numbers = SecondaryMap::with_capacity(body.block_capacity());
        let mut blocks = Vec::new();
        let mut found_from = vec![0];
        let exits = body.blocks().filter(|&block| body.successors(block).is_empty());
        let mut pending: Vec<_> = exits.map(|exit| (exit, 0)).collect();
        while let Some((block, from)) = pending.pop() {
            if numbers[block] == 0 {
                blocks.push(block);
                found_from.push(from);
                numbers[block] = blocks.len() as u32;
                let earlier = pending.len();
                pending.extend(body.predecessors(block).map(|source| (source, blocks.len() as u32)));
                // Predecessors are in no fixed order, and equal graphs must give equal trees.
                pending[earlier..].sort_unstable();
            }
        }
        let dominators = immediate_dominators(&found_from, |number| {
            let successors = body.successors(blocks[number - 1]);
            let ending = successors.iter().map(|&to| numbers[to]).filter(|&to| to != 0);
            ending.chain(successors.is_empty().then_some(0))
        });
        let mut parents = SecondaryMap::new();
        for (&block, &parent) in blocks.iter().zip(&dominators[1..]) {
            parents[block] = parent.checked_sub(1).map(|index| blocks[index as usize]);
        }
        Self { numbers, parents }
    }

    /// Whether some path leads from `block` to an exit.
    pub fn reaches_exit(&self, block: Block) -> bool {
        self.numbers[block] != 0
    }

    /// The immediate post-dominator, if there is one.
    pub fn parent(&self, block: Block) -> Option<Block> {
        self.parents[block]
    }

    /// The other blocks that post-dominate `block`, nearest first.
    pub fn ancestors(&self, block: Block) -> impl Iterator<Item = Block> {
        std::iter::successors(self.parent(block), |&it| self.parent(it))
    }
}
