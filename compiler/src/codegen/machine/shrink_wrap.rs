//! Keeps the prologue and the epilogue off the paths that need no frame.
//!
//! The frame exists in every block that lies between two that need it. So no path sets it up twice, no
//! loop does so at all, and no value in a saved register or a spill slot crosses a block without it.

use regalloc2::{Allocation, Block, Edit, Inst, Output};

use super::frame::Frame;
use super::function::{MBlock, MFunction, MInst};
use super::isa::Isa;

/// Whether the frame exists at each point of a block.
#[derive(Clone, Copy)]
pub(super) struct Framing {
    pub on_entry: bool,
    pub inside: bool,
    pub on_exit: bool,
}

impl Framing {
    pub fn is_steady(self) -> bool {
        self.on_entry == self.inside && self.inside == self.on_exit
    }
}

pub(super) fn plan<T: Isa>(
    function: &MFunction<T>,
    output: &Output,
    frame: &Frame,
    optimize: bool,
) -> Vec<Framing> {
    let blocks = &function.blocks;
    let needs = frame.needs;
    // The address of a local can be used anywhere, and the other things are tied to the entry.
    let is_pinned =
        needs.locals + needs.headroom + needs.checkpoints > 0 || needs.is_dynamic || needs.homes_arguments;
    let needy =
        (optimize && !is_pinned).then(|| needy_blocks(function, output, frame)).filter(|needy| !needy[0]);
    let framed = needy.map_or_else(|| vec![true; blocks.len()], |needy| between(blocks, &needy));
    let framing = |(index, block): (usize, &MBlock)| Framing {
        // The frame changes at the end of a block that jumps, and otherwise at the start of its successor.
        on_entry: match block.predecessors[..] {
            [] => false,
            [only] if !function.jumps(only.index()) => framed[only.index()],
            _ => framed[index],
        },
        inside: framed[index],
        on_exit: framed[if function.jumps(index) { block.successors[0].index() } else { index }],
    };
    blocks.iter().enumerate().map(framing).collect()
}

fn needy_blocks<T: Isa>(function: &MFunction<T>, output: &Output, frame: &Frame) -> Vec<bool> {
    let is_in_frame = |place: &Allocation| place.as_reg().is_none_or(|reg| frame.saves(reg));
    let needs_frame = |position: usize| {
        let inst = &function.insts[position];
        matches!(
            inst,
            MInst::Call(_) | MInst::FrameAddress { .. } | MInst::FrameTransfer(..) | MInst::SaveStack(_)
        ) || output.inst_allocs(Inst::new(position)).iter().any(is_in_frame)
    };
    let mut needy: Vec<_> =
        function.blocks.iter().map(|block| block.insts.clone().any(needs_frame)).collect();
    for (at, Edit::Move { from, to }) in &output.edits {
        if is_in_frame(from) || is_in_frame(to) {
            needy[function.blocks.partition_point(|block| block.insts.end <= at.inst().index())] = true;
        }
    }
    needy
}

fn between(blocks: &[MBlock], needy: &[bool]) -> Vec<bool> {
    let reached = |neighbours: fn(&MBlock) -> &[Block]| {
        let mut reached = needy.to_vec();
        let mut pending: Vec<_> = (0..blocks.len()).filter(|&index| needy[index]).collect();
        while let Some(index) = pending.pop() {
            let next = neighbours(&blocks[index]).iter().map(|block| block.index());
            pending.extend(next.filter(|&next| !std::mem::replace(&mut reached[next], true)));
        }
        reached
    };
    let (after, before) = (reached(|block| &block.successors), reached(|block| &block.predecessors));
    let mut framed: Vec<_> = after.iter().zip(before).map(|(after, before)| *after && before).collect();
    // Where all ways in have the frame, keeping it lets them share an epilogue.
    for index in 1..blocks.len() {
        framed[index] |= blocks[index].predecessors.iter().all(|from| framed[from.index()]);
    }
    framed
}
