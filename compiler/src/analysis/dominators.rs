//! Dominators, by the semi-NCA algorithm.

use std::collections::BinaryHeap;

use cranelift_entity::SecondaryMap;
use irhound_ir::{Block, Body, Inst, Value};
use rustc_hash::FxHashSet;

use super::{Analyses, Analysis, tables};

#[derive(Clone, Debug, Default, PartialEq)]
struct Node {
    parent: Option<Block>,
    depth: u32,
    /// The subtree is `preorder[start..end]`. It is empty for an unreachable block.
    start: u32,
    end: u32,
}

/// Which blocks lie on every path from the entry to which. It also knows which blocks are reachable.
#[derive(Clone, Debug, PartialEq)]
pub struct DomTree {
    nodes: SecondaryMap<Block, Node>,
    reverse_postorder: Vec<Block>,
    preorder: Vec<Block>,
}

impl Analysis for DomTree {
    const NAME: &'static str = "the dominator tree";
    const CFG_ONLY: bool = true;

    fn compute(body: &Body, _: &mut Analyses) -> Self {
        Self::new(body)
    }
}

/// A depth-first search of the control-flow graph. Blocks are numbered as they are discovered.
struct Search {
    blocks: Vec<Block>,
    numbers: SecondaryMap<Block, Option<u32>>,
    parents: Vec<u32>,
    postorder: Vec<Block>,
}

impl Search {
    fn new(body: &Body) -> Self {
        let entry = body.entry();
        let mut numbers = tables::by_block(body);
        numbers[entry] = Some(0);
        let room = body.block_capacity();
        let (blocks, parents) = (Vec::with_capacity(room), Vec::with_capacity(room));
        let mut search = Self { blocks, numbers, parents, postorder: Vec::with_capacity(room) };
        search.blocks.push(entry);
        search.parents.push(0);
        let mut path = Vec::with_capacity(room);
        path.push((0, body.successors(entry).iter()));
        while let Some((number, successors)) = path.last_mut() {
            // The last edge first, so that the reverse postorder lists successors as they are written.
            match successors.rfind(|&&next| search.numbers[next].is_none()) {
                Some(&next) => {
                    let next_number = search.blocks.len() as u32;
                    search.numbers[next] = Some(next_number);
                    search.blocks.push(next);
                    search.parents.push(*number);
                    path.push((next_number, body.successors(next).iter()));
                }
                None => {
                    search.postorder.push(search.blocks[*number as usize]);
                    path.pop();
                }
            }
        }
        search
    }
}

/// The immediate dominator of each node. Nodes are numbered as a depth-first search finds them, from the
/// root at 0, and `parents` is that search's tree.
pub(super) fn immediate_dominators<Sources: Iterator<Item = u32>>(
    parents: &[u32],
    sources_of: impl Fn(usize) -> Sources,
) -> Vec<u32> {
    let count = parents.len();
    let mut semi: Vec<u32> = (0..count as u32).collect();
    // `lowest[v]` is the least semidominator on the tree path from v up to, but without, `ancestor[v]`.
    let mut lowest = semi.clone();
    let mut ancestor = parents.to_vec();
    let mut path = Vec::new();
    for number in (1..count).rev() {
        for from in sources_of(number) {
            let mut top = from as usize;
            while top > number && ancestor[top] as usize > number {
                path.push(top);
                top = ancestor[top] as usize;
            }
            for below in path.drain(..).rev() {
                lowest[below] = lowest[below].min(lowest[top]);
                ancestor[below] = ancestor[top];
                top = below;
            }
            semi[number] = semi[number].min(lowest[from as usize]);
        }
        lowest[number] = semi[number];
    }
    let mut dominators = parents.to_vec();
    for number in 1..count {
        while dominators[number] > semi[number] {
            dominators[number] = dominators[dominators[number] as usize];
        }
    }
    dominators
}

impl DomTree {
    /// The tree of a function as it is now.
    pub fn new(body: &Body) -> Self {
        let search = Search::new(body);
        let dominators = immediate_dominators(&search.parents, |number| {
            body.predecessors(search.blocks[number]).filter_map(|block| search.numbers[block])
        });
        let mut sizes = vec![1; dominators.len()];
        for number in (1..dominators.len()).rev() {
            sizes[dominators[number] as usize] += sizes[number];
        }
        let reverse_postorder: Vec<_> = search.postorder.iter().rev().copied().collect();
        let mut nodes = tables::by_block::<Node>(body);
        let mut preorder = reverse_postorder.clone();
        // While the tree is laid out, `end` is where the next child goes.
        nodes[body.entry()].end = 1;
        for (&block, number) in reverse_postorder[1..].iter().filter_map(|b| Some((b, search.numbers[*b]?))) {
            let parent = search.blocks[dominators[number as usize] as usize];
            let Node { end: start, depth, .. } = nodes[parent];
            nodes[parent].end += sizes[number as usize];
            nodes[block] = Node { parent: Some(parent), depth: depth + 1, start, end: start + 1 };
            preorder[start as usize] = block;
        }
        Self { nodes, reverse_postorder, preorder }
    }

    /// The reachable blocks, each before its successors except along the edges that close cycles.
    pub fn reverse_postorder(&self) -> &[Block] {
        &self.reverse_postorder
    }

    /// The reachable blocks, each followed at once by all that it dominates.
    pub fn preorder(&self) -> &[Block] {
        &self.preorder
    }

    /// `block` and the blocks that it dominates, in preorder.
    pub(crate) fn subtree(&self, block: Block) -> &[Block] {
        &self.preorder[self.nodes[block].start as usize..self.nodes[block].end as usize]
    }

    /// The blocks that `block` immediately dominates.
    pub fn children(&self, block: Block) -> impl Iterator<Item = Block> {
        let mut rest = self.subtree(block).get(1..).unwrap_or_default();
        std::iter::from_fn(move || {
            let child = *rest.first()?;
            rest = &rest[self.subtree(child).len()..];
            Some(child)
        })
    }

    /// Whether some path leads from the entry to `block`.
    pub fn is_reachable(&self, block: Block) -> bool {
        self.nodes[block].end > 0
    }

    /// The immediate dominator; `None` for the entry and for unreachable blocks.
    pub fn parent(&self, block: Block) -> Option<Block> {
        self.nodes[block].parent
    }

    /// The number of other blocks that dominate `block`.
    pub fn depth(&self, block: Block) -> u32 {
        self.nodes[block].depth
    }

    /// Whether `lower` is reachable, and only through `upper`. A reachable block dominates itself.
    pub fn dominates(&self, upper: Block, lower: Block) -> bool {
        let (upper, lower) = (&self.nodes[upper], &self.nodes[lower]);
        upper.start <= lower.start && lower.start < lower.end && lower.end <= upper.end
    }

    /// Whether `value` has been computed whenever `inst` is reached. For a phi, that is at the start of its block.
    pub fn is_available(&self, body: &Body, value: Value, inst: Inst) -> bool {
        let Some(def) = value.as_inst() else { return true };
        let (from, to) = (body.block_of(def), body.block_of(inst));
        if body[def].op.is_terminator() {
            // An `invoke` defines its result on the first edge only.
            return body
                .successors(from)
                .first()
                .is_some_and(|&next| self.edge_dominates(body, from, next, to));
        }
        if from == to {
            return !matches!(body[inst].op, irhound_ir::Op::Phi) && body.comes_before(def, inst);
        }
        self.dominates(from, to)
    }

    /// Whether every path to `block` takes the edge from `from` to `to`, and there is only one such edge.
    pub fn edge_dominates(&self, body: &Body, from: Block, to: Block, block: Block) -> bool {
        let mut entries = body.predecessors(to).filter(|&other| !self.dominates(to, other));
        self.dominates(to, block) && entries.next() == Some(from) && entries.next().is_none()
    }

    /// The blocks that need a phi for a variable assigned in `definitions`, among those where it `is_live`.
    ///
    /// This is the iterated dominance frontier, found from the deepest block up (Sreedhar and Gao).
    #[doc(hidden)]
    pub fn join_points(
        &self,
        body: &Body,
        definitions: &[Block],
        is_live: impl Fn(Block) -> bool,
    ) -> Vec<Block> {
        let reachable = definitions.iter().filter(|&&block| self.is_reachable(block));
        let mut roots: BinaryHeap<_> = reachable.map(|&block| (self.depth(block), block)).collect();
        let (mut walked, mut joined) = (FxHashSet::default(), FxHashSet::default());
        let mut joins = Vec::new();
        while let Some((depth, root)) = roots.pop() {
            let mut rest = self.subtree(root);
            while let Some(&block) = rest.first() {
                // Below a block where the variable is dead, only further definitions matter, and they are roots.
                if block != root && !is_live(block) || !walked.insert(block) {
                    rest = &rest[self.subtree(block).len()..];
                    continue;
                }
                rest = &rest[1..];
                for &next in body.successors(block) {
                    if self.depth(next) <= depth && joined.insert(next) && is_live(next) {
                        joins.push(next);
                        roots.push((self.depth(next), next));
                    }
                }
            }
        }
        joins
    }
}
