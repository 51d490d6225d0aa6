//! `gvn`: gives equal values one name, across blocks and through memory.
//!
//! ```text
//! a: store i8 1, ptr %p
//! b: store i8 2, ptr %p       =>    join: %r = phi i8 [ 1, %a ], [ 2, %b ]
//! join: %r = load i8, ptr %p
//! ```
//!
//! Blocks are visited in reverse postorder, so the operands of an instruction have their final names.

mod equalities;
pub(super) mod loads;

use irhound_ir::{Block, Inst, Op};
use rustc_hash::{FxBuildHasher, FxHashMap};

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

pub(super) fn pass() -> Pass {
    Pass::function("gvn", run)
        .with_parameters(&["load-pre", "memdep", "no-pre", "no-split-backedge-load-pre", "no-memoryssa"])
        .with_rules([
            SIMPLIFY,
            REUSE,
            PHI,
            equalities::PROPAGATE,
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
    let follows_memory = cx.parameters.switch("memdep") != Some(false);
    let mut leaders =
        FxHashMap::<Expression, Inst>::with_capacity_and_hasher(cx.body.inst_count(), FxBuildHasher);
    let mut equalities = equalities::Equalities::new(&dominators);
    let mut phis = Vec::new();
    for &block in &dominator_order(&dominators) {
        let earlier = phis.len();
        phis.extend(cx.body.phis(block));
        for &phi in phis[earlier..].iter() {
            equalities.apply(cx, phi);
        }
        merge_phis(cx, block);
        for inst in cx.body.insts(block).collect::<Vec<_>>() {
            equalities.apply(cx, inst);
            if let Some((_, simpler)) = peephole::simplify(cx, &dominators, inst)
                && cx.gate.allows(SIMPLIFY)
            {
                peephole::replace(cx.body, inst, simpler);
            } else if follows_memory && matches!(&cx.body[inst].op, Op::Load(access) if access.is_plain()) {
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
        equalities.learn(cx, block);
    }
    // What holds on a back edge is known only now.
    phis.retain(|&phi| cx.body.has_inst(phi));
    for phi in phis {
        equalities.apply(cx, phi);
    }
    let all = cx.body.all_insts().collect();
    dce::erase_dead(cx, all);
    Preserved::CFG.if_changed(cx.gate.count() > start)
}

/// A reverse postorder that finishes each subtree of dominators at once, so that one leader is enough.
fn dominator_order(dominators: &DomTree) -> Vec<Block> {
    let rank = cfg::ranks(dominators.reverse_postorder());
    let mut pending = dominators.reverse_postorder()[..1].to_vec();
    let mut order = Vec::new();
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
