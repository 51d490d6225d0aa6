//! The constants that a branch reveals to the blocks behind it. Equal pointers may differ in provenance.

use std::collections::BTreeMap;

use cranelift_entity::SecondaryMap;
use irhound_ir::{BinOp, Block, Constant, Inst, IntPredicate, Op, Type, Value};
use rustc_hash::FxHashMap;

use crate::analysis::{Code, DomTree};
use crate::passes::utils::cfg;
use crate::pipeline::FunctionContext;

pub(super) const PROPAGATE: &str = "propagate_equality";

/// How many parts of one condition are looked at.
const MAX_FACTS: usize = 16;

pub(super) struct Equalities<'a> {
    dominators: &'a DomTree,
    rank: SecondaryMap<Block, usize>,
    /// For each value, the subtrees of dominators in which it is a constant, by rank. None lies in another.
    known: FxHashMap<Value, BTreeMap<usize, (Block, Value)>>,
}

impl<'a> Equalities<'a> {
    pub fn new(dominators: &'a DomTree) -> Self {
        Self { dominators, rank: cfg::ranks(dominators.preorder()), known: FxHashMap::default() }
    }

    fn constant_in(&self, value: Value, block: Block) -> Option<Value> {
        let (_, &(root, constant)) = self.known.get(&value)?.range(..=self.rank[block]).next_back()?;
        self.dominators.dominates(root, block).then_some(constant)
    }

    /// Replaces the operands that are known to be constants where they are used.
    pub fn apply(&self, cx: &mut FunctionContext, inst: Inst) {
        for index in 0..if self.known.is_empty() { 0 } else { cx.body[inst].operands.len() } {
            let data = &cx.body[inst];
            let place = if data.op == Op::Phi { data.blocks[index] } else { cx.body.block_of(inst) };
            if let Some(constant) = self.constant_in(data.operands[index], place)
                && cx.gate.allows(PROPAGATE)
            {
                cx.body.set_operand(inst, index, constant);
            }
        }
    }

    /// Notes what the terminator of `block` says to each successor that has no other way in.
    pub fn learn(&mut self, cx: &mut FunctionContext, block: Block) {
        let branch = cfg::terminator(cx.body, block);
        let edges: Vec<_> = match cx.body[branch].op {
            Op::CondBr => {
                let outcomes = [true, false].map(|truth| cx.body.constant(Constant::bool(truth)));
                outcomes.into_iter().zip(cx.body[branch].blocks.iter().copied()).collect()
            }
            Op::Switch => cx.body[branch].cases().collect(),
            _ => return,
        };
        for (outcome, to) in edges.into_iter().filter(|&(_, to)| cx.body.predecessors(to).len() == 1) {
            self.learn_edge(cx.code(), to, vec![(cx.body[branch].operands[0], outcome)]);
        }
    }

    fn learn_edge(&mut self, code: Code, to: Block, mut facts: Vec<(Value, Value)>) {
        for _ in 0..MAX_FACTS {
            let Some((value, constant)) = facts.pop() else { return };
            if code.type_of(value) == Type::I1 {
                let truth = code.is_one(constant);
                let parts = code.logical(value, if truth { BinOp::And } else { BinOp::Or });
                facts.extend(parts.into_iter().flat_map(|(a, b)| [(a, constant), (b, constant)]));
                let equal = if truth { IntPredicate::Eq } else { IntPredicate::Ne };
                let sides = code
                    .icmp(value)
                    .filter(|&(it, _, right)| it == equal && code.body.as_int(right).is_some());
                facts.extend(sides.map(|(_, left, right)| (left, right)));
            }
            if !value.is_const() && self.constant_in(value, to).is_none() {
                self.known.entry(value).or_default().insert(self.rank[to], (to, constant));
            }
        }
    }
}
