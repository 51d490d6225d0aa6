//! Dominance frontiers, which tell where phis go without a walk over the function for each variable.

use cranelift_entity::SecondaryMap;
use irhound_ir::{Block, Body};
use rustc_hash::FxHashSet;

use super::DomTree;

/// In a deep nest of loops the frontiers are quadratic in size.
const MAX_AVERAGE_SIZE: usize = 16;

pub(crate) struct Frontiers(SecondaryMap<Block, Vec<Block>>);

impl Frontiers {
    /// `None` if they are too large.
    pub fn new(body: &Body, dominators: &DomTree) -> Option<Self> {
        let mut frontiers = SecondaryMap::<Block, Vec<Block>>::new();
        let mut budget = MAX_AVERAGE_SIZE * dominators.preorder().len();
        for &join in dominators.preorder() {
            for from in body.predecessors(join).filter(|&from| dominators.is_reachable(from)) {
                let ancestors = std::iter::successors(Some(from), |&block| dominators.parent(block));
                for block in ancestors.take_while(|&block| Some(block) != dominators.parent(join)) {
                    if frontiers[block].last() == Some(&join) {
                        break;
                    }
                    budget = budget.checked_sub(1)?;
                    frontiers[block].push(join);
                }
            }
        }
        Some(Self(frontiers))
    }

    /// The blocks in which two of these definitions, or of the phis that they need, meet.
    pub fn join_points(&self, mut definitions: Vec<Block>) -> Vec<Block> {
        let mut joins = Vec::new();
        let mut seen = FxHashSet::default();
        while let Some(block) = definitions.pop() {
            for &join in self.0[block].iter().filter(|&&join| seen.insert(join)) {
                joins.push(join);
                definitions.push(join);
            }
        }
        joins
    }
}
