//! What would be left of a loop if it were unrolled fully, found by running it on the constants that are known.

use irhound_ir::{Block, Constant, Inst, Op, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::evolution::Evolution;
use crate::fold;
use crate::passes::utils::cfg;

/// Sizes in instructions, phis and jumps aside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct UnrollEstimate {
    /// Those of all iterations that stay.
    pub remaining: u64,
    /// Those that become constants or decided branches.
    pub folded: u64,
}

impl Evolution<'_> {
    /// Gives up once more than `limit` instructions remain.
    pub fn estimate_unrolling(self, trips: u64, limit: u64) -> Option<UnrollEstimate> {
        self.simulate(trips, limit, |_, _, _| {})
    }

    /// The same, telling `learn` the constant that an instruction has in an iteration.
    pub fn simulate(
        self,
        trips: u64,
        limit: u64,
        mut learn: impl FnMut(u64, Inst, &Constant),
    ) -> Option<UnrollEstimate> {
        let code = self.code;
        let body = self.code.body;
        let header = self.loops[self.id].header();
        let mut known = FxHashMap::<Value, Constant>::default();
        let mut estimate = UnrollEstimate::default();
        let mut taken = FxHashSet::<(Block, Block)>::default();
        for trip in 0..trips {
            let from = if trip == 0 { self.preheader } else { self.latch };
            let entering = body.phis(header).filter_map(|phi| {
                let value = cfg::incoming(body, phi, from);
                Some((phi.into(), known.get(&value).or(code.constant(value))?.clone()))
            });
            known = entering.collect();
            taken.clear();
            for &block in self.loops.blocks(self.id) {
                // What comes round an inner cycle is not known yet.
                let may_enter = |from: Block| taken.contains(&(from, block));
                let starts_cycle = body.predecessors(block).any(|from| !self.loops.is_forward(from, block));
                if block != header && !starts_cycle && !body.predecessors(block).any(may_enter) {
                    continue;
                }
                for inst in body.insts(block) {
                    let data = &body[inst];
                    let constant = |value| known.get(&value).or(code.constant(value));
                    let folded = match data.op {
                        Op::Phi if starts_cycle => None,
                        Op::Phi => {
                            let live = data.incoming().filter(|&(from, _)| taken.contains(&(from, block)));
                            let mut values = live.map(|(_, value)| constant(value));
                            values
                                .next()
                                .flatten()
                                .filter(|&first| values.all(|it| it == Some(first)))
                                .cloned()
                        }
                        ref op if op.is_terminator() => {
                            let condition = data.operands.first().and_then(|&it| constant(it)?.as_int());
                            let decided = condition.map(|it| cfg::taken_successor(body, inst, it));
                            let targets = data.blocks.iter().filter(|&&to| decided.is_none_or(|it| it == to));
                            taken.extend(targets.map(|&to| (block, to)));
                            estimate.count(op, decided.is_some());
                            continue;
                        }
                        _ => fold::instruction(code, data, constant),
                    };
                    estimate.count(&data.op, folded.is_some());
                    if let Some(folded) = folded {
                        learn(trip, inst, &folded);
                        known.insert(inst.into(), folded);
                    }
                }
            }
            if estimate.remaining > limit {
                return None;
            }
            if !taken.contains(&(self.latch, header)) {
                break;
            }
        }
        Some(estimate)
    }
}

impl UnrollEstimate {
    fn count(&mut self, op: &Op, folds: bool) {
        if !matches!(op, Op::Phi | Op::Br) {
            *if folds { &mut self.folded } else { &mut self.remaining } += 1;
        }
    }
}
