//! Guesses which way a branch goes.

use irhound_ir::{Attr, Block, Inst, Op};

use super::Lowerer;
use crate::analysis::{LoopInfo, effects};
use crate::codegen::lir::ROUNDS_PER_LOOP;

/// The weight of an edge to code that gives up, beside 1 for an ordinary one.
const COLD: f32 = 0.001;

impl Lowerer<'_> {
    /// How often a conditional branch takes its first edge, from 0 to 1.
    pub fn likelihood(&self, loops: &LoopInfo, branch: Inst) -> f32 {
        if !self.optimize {
            return 0.5;
        }
        let innermost = loops.innermost(self.body.block_of(branch));
        let guess = |to: Block| match innermost {
            _ if self.is_cold(to) => COLD,
            Some(id) if !loops.contains(id, to) => 1.0 / (ROUNDS_PER_LOOP - 1.0),
            _ => 1.0,
        };
        let [first, second] = self
            .stated_weights(branch)
            .unwrap_or_else(|| [0, 1].map(|edge| guess(self.body[branch].blocks[edge])));
        first / (first + second)
    }

    /// The `branch_weights` of a profile or of `__builtin_expect`.
    fn stated_weights(&self, branch: Inst) -> Option<[f32; 2]> {
        let members = self.module[self.body[branch].metadata.get("prof")?].members();
        let mut weights =
            members.filter_map(|member| Some((member.as_constant()?.as_int()?.to_u64()? as f32).max(COLD)));
        Some([weights.next()?, weights.next()?])
    }

    fn is_cold(&self, block: Block) -> bool {
        self.body.insts(block).any(|inst| match self.body[inst].op {
            Op::Unreachable => true,
            Op::Call => effects::call_has(self.module, self.body, inst, Attr::Cold),
            _ => false,
        })
    }
}
