//! Regions: parts of a function that are entered at one block and left for one block.

use irhound_ir::{Block, Body};
use rustc_hash::FxHashSet;

use super::{Analyses, Analysis, DomTree, PostDomTree};

/// The blocks that `entry` reaches without passing `exit`, when no edge from elsewhere leads to any but `entry`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Region {
    /// The only block that is entered from outside.
    pub entry: Block,
    /// The block outside that post-dominates the region, and to which every edge out of it leads.
    pub exit: Block,
    /// The blocks, sorted.
    pub blocks: Vec<Block>,
    /// How many other regions hold this one.
    pub depth: u32,
}

/// The smallest region that starts at each block, apart from those that are one block with one edge.
#[derive(Clone, Debug, PartialEq)]
pub struct RegionInfo(Vec<Region>);

impl Analysis for RegionInfo {
    const NAME: &'static str = "the regions";
    const CFG_ONLY: bool = true;

    fn compute(body: &Body, analyses: &mut Analyses) -> Self {
        Self::new(body, &analyses.get(body), &analyses.get(body))
    }
}

impl RegionInfo {
    /// The regions of a function as it is now.
    pub fn new(body: &Body, dominators: &DomTree, post_dominators: &PostDomTree) -> Self {
        let mut depths = vec![0; body.block_capacity()];
        let mut regions = Vec::new();
        for &entry in dominators.preorder() {
            let Some((exit, blocks)) = smallest(body, dominators, post_dominators, entry) else { continue };
            if body.successors(entry) != [exit] || blocks.len() > 1 {
                let depth = depths[entry.as_u32() as usize];
                for block in blocks.iter() {
                    depths[block.as_u32() as usize] += 1;
                }
                regions.push(Region { entry, exit, blocks, depth });
            }
        }
        Self(regions)
    }

    /// Every region, each before those inside it.
    pub fn outermost_first(&self) -> &[Region] {
        &self.0
    }
}

/// Moves the exit down the post-dominators of `entry` until nothing enters from the side.
fn smallest(
    body: &Body,
    dominators: &DomTree,
    post: &PostDomTree,
    entry: Block,
) -> Option<(Block, Vec<Block>)> {
    let mut inside = FxHashSet::default();
    let mut pending = vec![entry];
    for exit in post.ancestors(entry) {
        while let Some(block) = pending.pop() {
            if block != exit && inside.insert(block) {
                if !dominators.dominates(entry, block) {
                    return None;
                }
                pending.extend(body.successors(block));
            }
        }
        let sources =
            inside.iter().filter(|&&block| block != entry).flat_map(|&block| body.predecessors(block));
        if sources.filter(|&from| dominators.is_reachable(from)).all(|from| inside.contains(&from)) {
            let mut blocks = Vec::from_iter(inside);
            blocks.sort_unstable();
            return Some((exit, blocks));
        }
        pending.push(exit);
    }
    None
}
