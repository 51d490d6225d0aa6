//! `sccp`: propagates constants, assuming that a block is dead until a live branch leads to it.
//!
//! ```text
//! %x = phi i8 [ 1, %entry ], [ %y, %loop ]
//! %y = mul i8 %x, %x                           =>    (both are 1)
//! ```
//!
//! This is Wegman and Zadeck's algorithm. It finds constants around loops, which folding alone can't.

use cranelift_entity::SecondaryMap;
use irhound_ir::{BinOp, Block, Constant, GlobalId, Inst, Op, Value};
use rustc_hash::FxHashSet;

use super::utils::{calls, cfg};
use crate::analysis::{Code, DomTree, Preserved, effects, poison, tables};
use crate::apint::ApInt;
use crate::fold;
use crate::pipeline::{FunctionContext, Pass};

const CONSTANT: &str = "replace_by_constant";
const BRANCH: &str = "drop_dead_edges";

pub(super) fn pass() -> Pass {
    Pass::function("sccp", run).with_rules([CONSTANT, BRANCH])
}

fn run(cx: &mut FunctionContext) -> Preserved {
    let dominators = cx.analysis::<DomTree>();
    let summaries = Summaries::default();
    let Solver { values, live_blocks, .. } = Solver::solve(cx.code(), &summaries);
    let mut preserved = Preserved::ALL;
    let live = || dominators.reverse_postorder().iter().copied().filter(|&block| live_blocks[block]);
    for inst in live().flat_map(|block| cx.body.insts(block)).collect::<Vec<_>>() {
        if let Lattice::Constant(constant) = &values[inst]
            && cx.gate.allows(CONSTANT)
        {
            let constant = cx.body.constant(constant.clone());
            cx.body.replace(inst, constant);
            preserved = Preserved::CFG;
        }
    }
    for block in live() {
        let branch = cfg::terminator(cx.body, block);
        if matches!(cx.body[branch].op, Op::CondBr | Op::Switch)
            && let Some(condition) = cx.body.as_int(cx.body[branch].operands[0])
            && cx.gate.allows(BRANCH)
        {
            let target = cfg::taken_successor(cx.body, branch, condition);
            cfg::keep_only_edge(cx.body, block, Some(target));
            preserved = Preserved::NONE;
        }
    }
    preserved
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Lattice {
    /// No execution seen so far computes it.
    #[default]
    Unseen,
    Constant(Constant),
    Varying,
}

impl Lattice {
    /// Lowers this value so that it also covers `other`, and says whether it moved.
    pub fn meet(&mut self, other: Self) -> bool {
        *self = match (&*self, other) {
            (Self::Varying, _) | (_, Self::Unseen) => return false,
            (Self::Constant(old), Self::Constant(new)) if refines(old, &new) => return false,
            (Self::Constant(old), Self::Constant(new)) if !refines(&new, old) => Self::Varying,
            (_, other) => other,
        };
        true
    }
}

/// Whether `new` may stand where `old` does.
fn refines(new: &Constant, old: &Constant) -> bool {
    match old {
        Constant::Poison(_) => true,
        Constant::Undef(_) if poison::is_well_defined(new) => true,
        _ => new == old,
    }
}

/// What is assumed across calls. Whatever has no entry varies.
#[derive(Default)]
pub(super) struct Summaries {
    pub params: SecondaryMap<GlobalId, Vec<Lattice>>,
    pub results: SecondaryMap<GlobalId, Option<Lattice>>,
}

impl Summaries {
    pub fn result(&self, code: Code, call: Inst) -> Option<&Lattice> {
        self.results[calls::exact_callee(code.module, code.body, call)?].as_ref()
    }
}

pub(super) struct Solver<'s> {
    summaries: &'s Summaries,
    params: &'s [Lattice],
    values: SecondaryMap<Inst, Lattice>,
    live_blocks: SecondaryMap<Block, bool>,
    live_edges: FxHashSet<(Block, Block)>,
    pending: Vec<Inst>,
    is_pending: SecondaryMap<Inst, bool>,
}

impl<'s> Solver<'s> {
    pub fn solve(code: Code, summaries: &'s Summaries) -> Self {
        let body = code.body;
        let mut solver = Self {
            summaries,
            params: &summaries.params[code.id],
            values: tables::by_inst(body),
            live_blocks: tables::by_block(body),
            live_edges: FxHashSet::default(),
            pending: Vec::with_capacity(body.inst_count()),
            is_pending: tables::by_inst(body),
        };
        solver.live_blocks[body.entry()] = true;
        for inst in body.insts_reversed(body.entry()) {
            solver.revisit(inst);
        }
        while let Some(inst) = solver.pending.pop() {
            solver.is_pending[inst] = false;
            if body[inst].op.is_terminator() {
                solver.follow(code, inst);
            }
            let value = solver.evaluate(code, inst);
            if solver.values[inst].meet(value) {
                for &user in body.users(inst) {
                    if solver.live_blocks[body.block_of(user)] {
                        solver.revisit(user);
                    }
                }
            }
        }
        solver
    }

    pub fn is_live(&self, block: Block) -> bool {
        self.live_blocks[block]
    }

    fn tracked(&self, value: Value) -> Option<&Lattice> {
        match value {
            Value::Inst(inst) => Some(&self.values[inst]),
            Value::Arg(index) => self.params.get(index as usize),
            Value::Const(_) => None,
        }
    }

    fn revisit(&mut self, inst: Inst) {
        let can_move = !matches!(self.values[inst], Lattice::Varying);
        if can_move && !std::mem::replace(&mut self.is_pending[inst], true) {
            self.pending.push(inst);
        }
    }

    fn constant<'a>(&'a self, code: Code<'a>, value: Value) -> Option<&'a Constant> {
        match self.tracked(value) {
            Some(Lattice::Constant(constant)) => Some(constant),
            _ => code.constant(value),
        }
    }

    fn is_unseen(&self, value: Value) -> bool {
        matches!(self.tracked(value), Some(Lattice::Unseen))
    }

    pub fn lattice(&self, code: Code, value: Value) -> Lattice {
        match self.constant(code, value) {
            Some(constant) => Lattice::Constant(constant.clone()),
            None if self.is_unseen(value) => Lattice::Unseen,
            None => Lattice::Varying,
        }
    }

    fn follow(&mut self, code: Code, branch: Inst) {
        let body = code.body;
        let data = &code.body[branch];
        let mut targets = data.blocks.clone();
        if matches!(data.op, Op::CondBr | Op::Switch) {
            match self.lattice(code, data.operands[0]) {
                // Branching on undef or poison is undefined, so no edge need be live.
                Lattice::Unseen | Lattice::Constant(Constant::Undef(_) | Constant::Poison(_)) => return,
                Lattice::Constant(Constant::Int(int)) => {
                    targets = smallvec::smallvec![cfg::taken_successor(body, branch, &int)]
                }
                _ => {}
            }
        }
        for target in targets {
            if !self.live_edges.insert((body.block_of(branch), target)) {
                continue;
            }
            if std::mem::replace(&mut self.live_blocks[target], true) {
                for phi in body.phis(target) {
                    self.revisit(phi);
                }
            } else {
                for inst in body.insts_reversed(target) {
                    self.revisit(inst);
                }
            }
        }
    }

    fn evaluate(&self, code: Code, inst: Inst) -> Lattice {
        let data = &code.body[inst];
        let mut value = Lattice::Unseen;
        match data.op {
            // They give nothing, and must stay ready for another visit.
            Op::CondBr | Op::Switch => {}
            Op::Call => value = self.summaries.result(code, inst).cloned().unwrap_or(Lattice::Varying),
            Op::Phi => {
                let block = code.body.block_of(inst);
                for (_, incoming) in
                    data.incoming().filter(|&(from, _)| self.live_edges.contains(&(from, block)))
                {
                    value.meet(self.lattice(code, incoming));
                }
            }
            // All uses of a freeze see one value, which a choice made here for an undef wouldn't ensure.
            Op::Freeze if !data.operands[0].is_const() => value = Lattice::Varying,
            ref op if !effects::is_computation(op) && !matches!(op, Op::Load(_)) => value = Lattice::Varying,
            Op::Select
                if !self.is_unseen(data.operands[0]) && !code.type_of(data.operands[0]).is_vector() =>
            {
                let known = self.constant(code, data.operands[0]).and_then(Constant::as_int);
                for (arm, is_false_arm) in [(data.operands[1], false), (data.operands[2], true)] {
                    if known.is_none_or(|condition| condition.is_zero() == is_false_arm) {
                        value.meet(self.lattice(code, arm));
                    }
                }
            }
            _ if data.args().iter().any(|&operand| self.is_unseen(operand)) => {}
            _ => {
                let folded = fold::instruction(code, data, |operand| self.constant(code, operand));
                value =
                    folded.or_else(|| self.absorbing(code, inst)).map_or(Lattice::Varying, Lattice::Constant);
            }
        }
        value
    }

    /// An operand that decides the result whatever the other is.
    fn absorbing(&self, code: Code, inst: Inst) -> Option<Constant> {
        let (op, left, right) = code.any_binary(inst.into())?;
        let absorbs = |constant: &&Constant| match op {
            BinOp::And | BinOp::Mul => constant.is_zero(),
            BinOp::Or => ApInt::of_splat(constant).is_some_and(|int| int.is_ones()),
            _ => false,
        };
        [left, right].into_iter().filter_map(|operand| self.constant(code, operand)).find(absorbs).cloned()
    }
}
