//! Where blocks and instructions stand: doubly linked lists.

use std::iter::successors;

use cranelift_entity::packed_option::PackedOption;

use super::{Block, BlockNode, Body, Inst};
use crate::Name;

/// A place between instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Position {
    /// Just before this instruction.
    Before(Inst),
    /// After the last instruction of this block.
    End(Block),
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place {
    /// None once the instruction is erased.
    block: PackedOption<Block>,
    prev: PackedOption<Inst>,
    next: PackedOption<Inst>,
    /// Increases along the block, with gaps, so that two instructions compare in constant time.
    rank: u64,
}

const RANK_STRIDE: u64 = 1 << 32;

impl Body {
    /// The entry block.
    ///
    /// # Panics
    /// If there are no blocks yet.
    pub fn entry(&self) -> Block {
        self.first_block.expect("a body has a block")
    }

    /// The blocks, in order.
    pub fn blocks(&self) -> impl Iterator<Item = Block> + Clone {
        successors(self.first_block.expand(), |&block| self.next_block(block))
    }

    /// The block after this one.
    pub fn next_block(&self, block: Block) -> Option<Block> {
        self.blocks[block].next.expand()
    }

    /// The instructions of a block, in order.
    pub fn insts(&self, block: Block) -> impl Iterator<Item = Inst> + Clone {
        successors(self.first_inst(block), |&inst| self.next_inst(inst))
    }

    /// The instructions of a block, last first.
    pub fn insts_reversed(&self, block: Block) -> impl Iterator<Item = Inst> + Clone {
        successors(self.blocks[block].last.expand(), |&inst| self.prev_inst(inst))
    }

    /// The instructions of all blocks, in order.
    pub fn all_insts(&self) -> impl Iterator<Item = Inst> + Clone {
        self.blocks().flat_map(|block| self.insts(block))
    }

    /// The first instruction of a block.
    pub fn first_inst(&self, block: Block) -> Option<Inst> {
        self.blocks[block].first.expand()
    }

    /// The next instruction in the same block.
    pub fn next_inst(&self, inst: Inst) -> Option<Inst> {
        self.places[inst].next.expand()
    }

    /// The previous instruction in the same block.
    pub fn prev_inst(&self, inst: Inst) -> Option<Inst> {
        self.places[inst].prev.expand()
    }

    /// The place just after an instruction.
    pub fn after(&self, inst: Inst) -> Position {
        self.next_inst(inst).map_or_else(|| Position::End(self.block_of(inst)), Position::Before)
    }

    /// The block that holds an instruction.
    ///
    /// # Panics
    /// If the instruction was erased.
    pub fn block_of(&self, inst: Inst) -> Block {
        self.places[inst].block.expect("the instruction was not erased")
    }

    /// The block that holds a position.
    pub fn block_at(&self, position: Position) -> Block {
        match position {
            Position::Before(inst) => self.block_of(inst),
            Position::End(block) => block,
        }
    }

    /// Whether the instruction is still in the function.
    pub fn has_inst(&self, inst: Inst) -> bool {
        self.places.get(inst).is_some_and(|place| place.block.is_some())
    }

    /// Whether the block is still in the function.
    pub fn has_block(&self, block: Block) -> bool {
        self.blocks.get(block).is_some_and(|node| node.placed)
    }

    /// Whether `first` stands before `second`. They must be in one block.
    pub fn comes_before(&self, first: Inst, second: Inst) -> bool {
        debug_assert_eq!(self.block_of(first), self.block_of(second));
        self.places[first].rank < self.places[second].rank
    }

    /// Adds an empty block at the end.
    pub fn add_block(&mut self, name: impl Into<Name>) -> Block {
        let block = self.unplaced_block(name.into());
        self.place_last(block);
        block
    }

    /// Adds an empty block after another.
    pub fn add_block_after(&mut self, after: Block, name: impl Into<Name>) -> Block {
        let block = self.unplaced_block(name.into());
        self.link_block(block, Some(after));
        block
    }

    /// Moves a block to just after another, or with `None` makes it the entry.
    pub fn move_block(&mut self, block: Block, after: Option<Block>) {
        if after != Some(block) {
            self.unlink_block(block);
            self.link_block(block, after);
        }
    }

    /// A block that can be named before the reader meets it.
    pub(crate) fn unplaced_block(&mut self, name: Name) -> Block {
        self.blocks.push(BlockNode { name, ..BlockNode::default() })
    }

    pub(crate) fn place_last(&mut self, block: Block) {
        self.link_block(block, self.last_block.expand());
    }

    fn link_block(&mut self, block: Block, prev: Option<Block>) {
        let next = prev.map_or(self.first_block.expand(), |prev| self.next_block(prev));
        self.blocks[block].placed = true;
        self.join_blocks(prev, Some(block));
        self.join_blocks(Some(block), next);
    }

    pub(super) fn unlink_block(&mut self, block: Block) {
        self.blocks[block].placed = false;
        self.join_blocks(self.blocks[block].prev.expand(), self.next_block(block));
    }

    fn join_blocks(&mut self, prev: Option<Block>, next: Option<Block>) {
        *prev.map_or(&mut self.first_block, |prev| &mut self.blocks[prev].next) = next.into();
        *next.map_or(&mut self.last_block, |next| &mut self.blocks[next].prev) = prev.into();
    }

    pub(super) fn link_inst(&mut self, inst: Inst, position: Position) {
        let block = self.block_at(position);
        let (prev, next) = match position {
            Position::Before(next) => (self.prev_inst(next), Some(next)),
            Position::End(_) => (self.blocks[block].last.expand(), None),
        };
        self.places[inst].block = block.into();
        self.join_insts(block, prev, Some(inst));
        self.join_insts(block, Some(inst), next);
        self.inst_count += 1;

        let low = prev.map_or(0, |prev| self.places[prev].rank);
        // Insertions tend to repeat before one instruction, so leave most of the gap on that side.
        let step = next.map_or(RANK_STRIDE, |next| {
            let gap = self.places[next].rank - low;
            (gap / 2).min(gap / 1024 + 1)
        });
        match low.checked_add(step).filter(|_| step > 0) {
            Some(rank) => self.places[inst].rank = rank,
            None => self.rank_afresh(block),
        }
    }

    fn rank_afresh(&mut self, block: Block) {
        let mut next = self.first_inst(block);
        let mut rank = 0;
        while let Some(inst) = next {
            rank += RANK_STRIDE;
            self.places[inst].rank = rank;
            next = self.next_inst(inst);
        }
    }

    pub(super) fn unlink_inst(&mut self, inst: Inst) {
        self.join_insts(self.block_of(inst), self.prev_inst(inst), self.next_inst(inst));
        self.places[inst] = Place::default();
        self.inst_count -= 1;
    }

    fn join_insts(&mut self, block: Block, prev: Option<Inst>, next: Option<Inst>) {
        *prev.map_or(&mut self.blocks[block].first, |prev| &mut self.places[prev].next) = next.into();
        *next.map_or(&mut self.blocks[block].last, |next| &mut self.places[next].prev) = prev.into();
    }
}
