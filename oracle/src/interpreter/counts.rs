//! Counts the blocks, edges and calls of a run, for a profile.

use irhound_ir::{Block, GlobalId};
use rustc_hash::FxHashMap;

use super::Interpreter;
use crate::Site;

/// How often the parts of a module have run. What is missing has never run.
#[derive(Clone, Debug, Default)]
pub struct Counts {
    /// By function and block.
    pub blocks: FxHashMap<(GlobalId, Block), u64>,
    /// By function, source and target.
    pub edges: FxHashMap<(GlobalId, Block, Block), u64>,
    /// By call, the defined functions that it has entered.
    pub calls: FxHashMap<Site, FxHashMap<GlobalId, u64>>,
    /// The block that each frame is in.
    path: Vec<Block>,
}

impl<'p> Interpreter<'p, '_> {
    pub fn counting_into(self, counts: &'p mut Counts) -> Self {
        Interpreter { counts: Some(counts), ..self }
    }

    /// The current instruction is the first of its block.
    pub(super) fn count_block(&mut self) {
        let site_of = |frame: &super::Frame| self.program.site(frame.code.owner(frame.step).origin);
        let Some((frame, outer_frames)) = self.frames.split_last() else { return };
        let (Some(counts), Some(Site { function, inst })) = (&mut self.counts, site_of(frame)) else {
            return;
        };
        let body = self.program.module[function].body().expect("a function that runs is defined");
        let block = body.block_of(inst);
        let depth = outer_frames.len();
        *counts.blocks.entry((function, block)).or_default() += 1;
        if block != body.entry() {
            *counts.edges.entry((function, counts.path[depth], block)).or_default() += 1;
        } else if let Some(call) = outer_frames.last().filter(|_| frame.returns_to_code).and_then(site_of) {
            *counts.calls.entry(call).or_default().entry(function).or_default() += 1;
        }
        counts.path.resize(depth + 1, block);
        counts.path[depth] = block;
    }
}
