//! `gvn`: gives equal values one name, across blocks and through memory.
//!
//! ```text
//! a: store i8 1, ptr %p
//! b: store i8 2, ptr %p       =>    join: %r = phi i8 [ 1, %a ], [ 2, %b ]
//! join: %r = load i8, ptr %p
//! ```
//!
//! Blocks are visited in reverse postorder, so the operands of an instruction have their final names.

mod loads;

use irhound_ir::{BinOp, Block, Constant, Inst, IntPredicate, Op, Type};
use rustc_hash::FxHashMap;

use super::dce::{self, ERASE_DEAD};
use super::peephole;
use super::utils::cfg;
use super::utils::expression::{self, Expression};
use crate::analysis::alias::Aliases;
use crate::analysis::{DomTree, Preserved, effects};
use crate::pipeline::{FunctionContext, Pass};

const SIMPLIFY: &str = "simplify";
const REUSE: &str = "reuse_expression";
const PHI: &str = "reuse_phi";
const EQUALITY: &str = "propagate_equality";

/// How many parts of one condition are looked at.
const MAX_FACTS: usize = 16;

pub(super) fn pass() -> Pass {
    Pass::function("gvn", run)
        .with_parameters(&["pre", "load-pre", "split-backedge-load-pre", "memdep", "memoryssa"])
        .with_rules([
            SIMPLIFY,
            REUSE,
            PHI,
            EQUALITY,
            ERASE_DEAD,
            loads::FORWARD,
            loads::MERGE,
            loads::COMPLETE,
        ])
}

fn run(cx: &mut FunctionContext) -> Preserved {
    let dominators = cx.analysis::<DomTree>();
    let start = cx.gate.count();
    let aliases = Aliases::default();
    let mut leaders = FxHashMap::<Expression, Inst>::default();
    for &block in &dominator_order(&dominators) {
        propagate_edge(cx, &dominators, block);
        merge_phis(cx, block);
        for inst in cx.body.insts(block).collect::<Vec<_>>() {
            if let Some((_, simpler)) = peephole::simplify(cx.code(), &dominators, inst)
                && cx.gate.allows(SIMPLIFY)
            {
                peephole::replace(cx.body, inst, simpler);
            } else if matches!(&cx.body[inst].op, Op::Load(access) if access.is_plain()) {
                loads::eliminate(cx, &dominators, &aliases, inst);
            } else if !effects::memory_access(cx.module, cx.body, inst).reads()
                && let Some(expression) = Expression::of(cx.code(), inst)
            {
                let leader = leaders.entry(expression).or_insert(inst);
                if *leader != inst
                    && dominators.is_available(cx.body, (*leader).into(), inst)
                    && cx.body[*leader].site() == cx.body[inst].site()
                    && cx.gate.allows(REUSE)
                {
                    expression::share_promises(cx.body, *leader, inst);
                    cx.body.replace(inst, *leader);
                } else {
                    *leader = inst;
                }
            }
        }
    }
    let all = cx.body.all_insts().collect();
    dce::erase_dead(cx, all);
    Preserved::CFG.if_changed(cx.gate.count() > start)
}

/// A reverse postorder that finishes each subtree of dominators at once, so that one leader is enough.
fn dominator_order(dominators: &DomTree) -> Vec<Block> {
    let rank = cfg::ranks(dominators.reverse_postorder());
    let (mut pending, mut order) = (dominators.reverse_postorder()[..1].to_vec(), Vec::new());
    while let Some(block) = pending.pop() {
        order.push(block);
        let siblings = pending.len();
        pending.extend(dominators.children(block));
        pending[siblings..].sort_unstable_by_key(|&child| std::cmp::Reverse(rank[child]));
    }
    order
}

fn merge_phis(cx: &mut FunctionContext, block: Block) {
    let mut seen = FxHashMap::default();
    for phi in cx.body.phis(block).collect::<Vec<_>>() {
        let mut incoming: Vec<_> = cx.body[phi].incoming().collect();
        incoming.sort_unstable();
        let first = *seen.entry((cx.body.ty(phi), incoming)).or_insert(phi);
        if first != phi && cx.gate.allows(PHI) {
            expression::share_promises(cx.body, first, phi);
            cx.body.replace(phi, first);
        }
    }
}

/// Uses the constants that the only edge into `block` reveals. Equal pointers may differ in provenance.
fn propagate_edge(cx: &mut FunctionContext, dominators: &DomTree, block: Block) -> Option<()> {
    let branch = cx.body[cfg::terminator(cx.body, cfg::single_predecessor(cx.body, block)?)].clone();
    let outcome = match branch.op {
        Op::CondBr => cx.body.constant(Constant::bool(branch.blocks[0] == block)),
        Op::Switch => branch.cases().find(|&(_, target)| target == block)?.0,
        _ => return None,
    };
    let mut facts = vec![(branch.operands[0], outcome)];
    for _ in 0..MAX_FACTS {
        let (value, constant) = facts.pop()?;
        let code = cx.code();
        if code.type_of(value) == Type::I1 {
            let truth = code.is_one(constant);
            let parts = code.logical(value, if truth { BinOp::And } else { BinOp::Or });
            facts.extend(parts.into_iter().flat_map(|(a, b)| [(a, constant), (b, constant)]));
            let equal = if truth { IntPredicate::Eq } else { IntPredicate::Ne };
            let sides =
                code.icmp(value).filter(|&(it, _, right)| it == equal && code.body.as_int(right).is_some());
            facts.extend(sides.map(|(_, left, right)| (left, right)));
        }
        let mut users = cx.body.users(value).to_vec();
        users.sort_unstable();
        for user in users {
            for index in 0..cx.body[user].operands.len() {
                let data = &cx.body[user];
                let place = if data.op == Op::Phi { data.blocks[index] } else { cx.body.block_of(user) };
                if data.operands[index] == value
                    && dominators.dominates(block, place)
                    && cx.gate.allows(EQUALITY)
                {
                    cx.body.set_operand(user, index, constant);
                }
            }
        }
    }
    Some(())
}
