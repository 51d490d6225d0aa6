//! How often each block runs in one call, by the weights of the branches (Wu and Larus).
//!
//! A branch without weights takes its edges equally often. What an irreducible cycle sends back is lost.

use cranelift_entity::SecondaryMap;
use irhound_ir::{Block, Body, Module};

use super::{LoopId, LoopInfo};
use crate::profile::weights;

/// The rounds of a loop that never ends, or is too deep a nest to look at.
const ENDLESS_ROUNDS: f64 = 4096.0;

/// It depends on the module's metadata, and so is not cached.
pub(crate) struct BlockFrequencies(pub SecondaryMap<Block, f64>);

/// The target of each edge out of a block, with the share of the block's runs that go there.
pub(crate) fn edge_shares(module: &Module, body: &Body, block: Block) -> Vec<(Block, f64)> {
    let targets = body.successors(block);
    let weights = body.terminator(block).and_then(|branch| weights::of(module, &body[branch]));
    let weights = weights.unwrap_or_else(|| vec![1; targets.len()]);
    let sum = weights.iter().sum::<u128>() as f64;
    targets.iter().zip(weights).map(|(&target, weight)| (target, weight as f64 / sum)).collect()
}

struct Propagation<'a> {
    module: &'a Module,
    body: &'a Body,
    loops: &'a LoopInfo,
    /// For a loop's header, how often it runs each time the loop is entered.
    rounds: SecondaryMap<Block, f64>,
    frequencies: SecondaryMap<Block, f64>,
}

impl BlockFrequencies {
    /// In one call of the function.
    pub fn new(module: &Module, body: &Body, loops: &LoopInfo) -> BlockFrequencies {
        BlockFrequencies::within(module, body, loops, None)
    }

    /// The same, or for the blocks of a loop in one of its rounds.
    pub fn within(module: &Module, body: &Body, loops: &LoopInfo, outer: Option<LoopId>) -> BlockFrequencies {
        let rounds = SecondaryMap::with_default(1.0);
        let mut propagation = Propagation { module, body, loops, rounds, frequencies: SecondaryMap::new() };
        let blocks = outer.map_or(loops.nested_order(), |id| loops.blocks(id));
        // A loop's header comes before those of the loops inside it.
        for id in blocks[1..].iter().rev().filter_map(|&block| loops.with_header(block)) {
            let leaves = if loops[id].is_too_tall() { 0.0 } else { 1.0 - propagation.spread(Some(id)) };
            propagation.rounds[loops[id].header()] =
                if leaves > f64::EPSILON { 1.0 / leaves } else { ENDLESS_ROUNDS };
        }
        propagation.spread(outer);
        BlockFrequencies(propagation.frequencies)
    }
}

impl Propagation<'_> {
    /// Follows one round of a loop, or one call of the function. Gives the share that comes back to the start.
    fn spread(&mut self, within: Option<LoopId>) -> f64 {
        let blocks = within.map_or(self.loops.nested_order(), |id| self.loops.blocks(id));
        for &block in blocks {
            self.frequencies[block] = 0.0;
        }
        self.frequencies[blocks[0]] = 1.0;
        let mut returning = 0.0;
        for &block in blocks {
            let frequency = (self.frequencies[block] * self.rounds[block]).min(f64::MAX.sqrt());
            self.frequencies[block] = frequency;
            for (target, share) in edge_shares(self.module, self.body, block) {
                if target == blocks[0] {
                    returning += frequency * share;
                } else if self.loops.is_forward(block, target) {
                    self.frequencies[target] += frequency * share;
                }
            }
        }
        returning
    }
}
