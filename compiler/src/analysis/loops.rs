//! Natural loops. A cycle with several entries is no loop.

use std::ops::Index;

use cranelift_entity::{PrimaryMap, SecondaryMap};
use irhound_ir::{Block, Body, Op, Value};

use super::{Analyses, Analysis, DomTree, tables};

/// What is done for each loop costs as much as the loop is large, so very deep nests would be quadratic.
const MAX_HEIGHT: u32 = 16;

/// A loop of one [`LoopInfo`].
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct LoopId(u32);
irhound_ir::dense_id!(LoopId, "loop");

/// A header, and the blocks that it dominates and that can reach it again.
#[derive(Clone, Debug, PartialEq)]
pub struct Loop {
    id: LoopId,
    header: Block,
    parent: Option<LoopId>,
    children: Vec<LoopId>,
    depth: u32,
    /// 1 for an innermost loop.
    height: u32,
    /// Its blocks are this range of [`LoopInfo::nested_order`].
    start: u32,
    len: u32,
}

impl Loop {
    /// Its key in the [`LoopInfo`].
    pub fn id(&self) -> LoopId {
        self.id
    }

    /// The only block that is entered from outside.
    pub fn header(&self) -> Block {
        self.header
    }

    /// The loop directly around it.
    pub fn parent(&self) -> Option<LoopId> {
        self.parent
    }

    /// The loops directly inside it.
    pub fn children(&self) -> &[LoopId] {
        &self.children
    }

    /// Whether so many levels of loops are inside that passes leave this one alone.
    pub(crate) fn is_too_tall(&self) -> bool {
        self.height > MAX_HEIGHT
    }

    /// 1 for an outermost loop.
    pub fn depth(&self) -> u32 {
        self.depth
    }
}

/// The loops of a function. Index it by [`LoopId`].
#[derive(Clone, Debug, PartialEq)]
pub struct LoopInfo {
    /// Inner loops come before the loops around them.
    loops: PrimaryMap<LoopId, Loop>,
    innermost: SecondaryMap<Block, Option<LoopId>>,
    order: Vec<Block>,
    /// The position of each block in `order`.
    positions: SecondaryMap<Block, u32>,
}

impl Analysis for LoopInfo {
    const NAME: &'static str = "the loops";
    const CFG_ONLY: bool = true;

    fn compute(body: &Body, analyses: &mut Analyses) -> Self {
        Self::new(body, &analyses.get(body))
    }
}

impl LoopInfo {
    /// The loops of a function as it is now.
    pub fn new(body: &Body, dominators: &DomTree) -> Self {
        let mut info = Self {
            loops: PrimaryMap::new(),
            innermost: tables::by_block(body),
            order: Vec::new(),
            positions: tables::by_block(body),
        };
        // A shortcut from each loop towards the outermost loop found around it so far.
        let mut outer = PrimaryMap::<LoopId, LoopId>::new();
        let mut pending = Vec::new();
        for &header in dominators.preorder().iter().rev() {
            pending.extend(body.predecessors(header).filter(|&latch| dominators.dominates(header, latch)));
            if pending.is_empty() {
                continue;
            }
            let id = outer.push(outer.next_key());
            info.loops.push(Loop {
                id,
                header,
                parent: None,
                children: Vec::new(),
                depth: 1,
                height: 1,
                start: 0,
                len: 1,
            });
            info.innermost[header] = Some(id);
            while let Some(block) = pending.pop() {
                let entered_at = match info.innermost[block] {
                    None => {
                        info.innermost[block] = Some(id);
                        info.loops[id].len += 1;
                        block
                    }
                    Some(mut inner) => {
                        while outer[inner] != inner {
                            inner = std::mem::replace(&mut outer[inner], id);
                        }
                        if inner == id {
                            continue;
                        }
                        outer[inner] = id;
                        info.loops[inner].parent = Some(id);
                        info.loops[id].len += info.loops[inner].len;
                        info.loops[id].height = info.loops[id].height.max(info.loops[inner].height + 1);
                        info.loops[inner].header
                    }
                };
                pending.extend(body.predecessors(entered_at).filter(|&from| dominators.is_reachable(from)));
            }
        }
        info.lay_out(dominators.reverse_postorder());
        info
    }

    /// Gives each loop a range of `order`, where its header comes first.
    fn lay_out(&mut self, reverse_postorder: &[Block]) {
        self.order = reverse_postorder.to_vec();
        let mut next_in_loop = SecondaryMap::<LoopId, u32>::new();
        let mut next_outside = 0;
        for &block in reverse_postorder {
            let opened = self.with_header(block);
            let around = opened.map_or(self.innermost[block], |id| self.loops[id].parent);
            let next = around.map_or(&mut next_outside, |id| &mut next_in_loop[id]);
            let position = *next;
            *next += opened.map_or(1, |id| self.loops[id].len);
            self.order[position as usize] = block;
            self.positions[block] = position;
            if let Some(id) = opened {
                next_in_loop[id] = position + 1;
                self.loops[id].start = position;
                if let Some(parent) = around {
                    self.loops[id].depth = self.loops[parent].depth + 1;
                    self.loops[parent].children.push(id);
                }
            }
        }
    }

    /// Every loop, each before the loops inside it.
    pub fn outermost_first(&self) -> impl DoubleEndedIterator<Item = (LoopId, &Loop)> {
        self.loops.iter().rev()
    }

    /// All reachable blocks, each after its dominators, with the blocks of each loop together.
    pub(crate) fn nested_order(&self) -> &[Block] {
        &self.order
    }

    /// Where a reachable block stands in the nested order.
    pub(crate) fn position(&self, block: Block) -> u32 {
        self.positions[block]
    }

    /// Whether the loop holds a block at one of these sorted [positions](Self::position).
    pub(crate) fn holds_any(&self, id: LoopId, positions: &[u32]) -> bool {
        let Loop { start, len, .. } = self.loops[id];
        positions.get(positions.partition_point(|&it| it < start)).is_some_and(|&it| it < start + len)
    }

    /// Whether `to` comes after `from` in the nested order. Every cycle has an edge of which that is false.
    pub(crate) fn is_forward(&self, from: Block, to: Block) -> bool {
        self.positions[from] < self.positions[to]
    }

    /// The innermost loop that holds `block`.
    pub fn innermost(&self, block: Block) -> Option<LoopId> {
        self.innermost[block]
    }

    /// The loop whose header is `block`.
    pub fn with_header(&self, block: Block) -> Option<LoopId> {
        self.innermost[block].filter(|&id| self.loops[id].header == block)
    }

    /// The blocks of a loop and of the loops inside it, each after its dominators.
    pub fn blocks(&self, id: LoopId) -> &[Block] {
        &self.order[self.loops[id].start as usize..][..self.loops[id].len as usize]
    }

    /// Whether `block` is in the loop, perhaps inside an inner one.
    pub fn contains(&self, id: LoopId, block: Block) -> bool {
        let Loop { start, len, .. } = self.loops[id];
        self.innermost[block].is_some_and(|inner| (start..start + len).contains(&self.loops[inner].start))
    }

    /// Whether `value` is defined outside the loop.
    pub(crate) fn is_invariant(&self, body: &Body, id: LoopId, value: Value) -> bool {
        value.as_inst().is_none_or(|def| !self.contains(id, body.block_of(def)))
    }

    /// The source of each edge back to the header.
    pub fn latches(&self, body: &Body, id: LoopId) -> impl Iterator<Item = Block> {
        body.predecessors(self[id].header).filter(move |&from| self.contains(id, from))
    }

    /// The source of the edge back to the header, if there is only one.
    pub fn latch(&self, body: &Body, id: LoopId) -> Option<Block> {
        only(self.latches(body, id))
    }

    /// The one block outside that leads to the header, if it leads nowhere else.
    pub fn preheader(&self, body: &Body, id: LoopId) -> Option<Block> {
        only(body.predecessors(self[id].header).filter(|&from| !self.contains(id, from)))
            .filter(|&block| body.terminator(block).is_some_and(|inst| body[inst].op == Op::Br))
    }

    /// Each edge that leaves the loop, as its source and target.
    pub fn exit_edges(&self, body: &Body, id: LoopId) -> impl Iterator<Item = (Block, Block)> {
        let edges =
            self.blocks(id).iter().flat_map(|&from| body.successors(from).iter().map(move |&to| (from, to)));
        edges.filter(move |&(_, to)| !self.contains(id, to))
    }

    /// The blocks outside the loop that it leads to, each once.
    pub fn exit_blocks(&self, body: &Body, id: LoopId) -> Vec<Block> {
        let mut exits: Vec<_> = self.exit_edges(body, id).map(|(_, to)| to).collect();
        exits.sort_unstable();
        exits.dedup();
        exits
    }

    /// Whether the loop has a preheader, one latch, and exit blocks that only it leads to.
    pub fn is_simplified(&self, body: &Body, id: LoopId) -> bool {
        let is_dedicated = |(_, exit)| body.predecessors(exit).all(|from| self.contains(id, from));
        self.preheader(body, id).is_some()
            && self.latch(body, id).is_some()
            && self.exit_edges(body, id).all(is_dedicated)
    }
}

fn only(mut blocks: impl Iterator<Item = Block>) -> Option<Block> {
    blocks.next().filter(|_| blocks.next().is_none())
}

impl Index<LoopId> for LoopInfo {
    type Output = Loop;

    fn index(&self, id: LoopId) -> &Loop {
        &self.loops[id]
    }
}
