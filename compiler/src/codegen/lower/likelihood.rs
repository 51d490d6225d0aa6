//! Guesses which way a branch goes.

use irhound_ir::{Attr, Block, Inst, Op};
use rustc_hash::FxHashMap;

use super::Lowerer;
use crate::analysis::{LoopInfo, effects};
use crate::apint::ApInt;
use crate::codegen::lir::ROUNDS_PER_LOOP;
use crate::profile::weights;

/// The weight of an edge to code that gives up, beside 1 for an ordinary one.
const COLD: f32 = 0.001;

/// The stated weights of a `switch`.
pub(super) struct CaseWeights {
    pub default: f32,
    cases: FxHashMap<ApInt, f32>,
}

impl CaseWeights {
    pub fn sum(&self, cases: &[(ApInt, Block)]) -> f32 {
        cases.iter().filter_map(|(value, _)| self.cases.get(value)).sum()
    }
}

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
        let stated = self.stated_weights(branch);
        let [first, second] = [0, 1]
            .map(|edge| stated.as_ref().map_or_else(|| guess(self.body[branch].blocks[edge]), |it| it[edge]));
        first / (first + second)
    }

    /// The `branch_weights` of a profile or of `__builtin_expect`.
    fn stated_weights(&self, branch: Inst) -> Option<Vec<f32>> {
        Some(
            weights::of(self.module, &self.body[branch])?
                .into_iter()
                .map(|it| (it as f32).max(COLD))
                .collect(),
        )
    }

    pub(super) fn case_weights(&self, switch: Inst) -> Option<CaseWeights> {
        let stated = self.stated_weights(switch).filter(|_| self.optimize)?;
        let values =
            self.body[switch].cases().filter_map(|(case, _)| self.body.as_int(case).map(ApInt::from));
        Some(CaseWeights { default: stated[0], cases: values.zip(stated[1..].iter().copied()).collect() })
    }

    fn is_cold(&self, block: Block) -> bool {
        self.body.insts(block).any(|inst| match self.body[inst].op {
            Op::Unreachable => true,
            Op::Call => effects::call_has(self.module, self.body, inst, Attr::Cold),
            _ => false,
        })
    }
}
