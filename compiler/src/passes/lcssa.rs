//! `lcssa`: lets a value leave its loop only through a phi in an exit block.
//!
//! ```text
//! exit:                 exit:
//!   ret i8 %i     =>      %i.lcssa = phi i8 [ %i, %loop ]
//!                         ret i8 %i.lcssa
//! ```
//!
//! A loop pass then has only those phis to update when it copies or changes the loop.

use irhound_ir::{Block, Body, Inst, Op, Type, Value};
use rustc_hash::FxHashMap;

use super::utils::{cfg, ssa::SsaUpdater};
use crate::analysis::{DomTree, LoopId, LoopInfo, Preserved};
use crate::debug_info::variables;
use crate::pipeline::{FunctionContext, Pass};

const CLOSE: &str = "close_value";

pub(super) fn pass() -> Pass {
    Pass::function("lcssa", run).exhaustive().with_rules([CLOSE])
}

fn run(cx: &mut FunctionContext) -> Preserved {
    let (dominators, loops) = (cx.analysis::<DomTree>(), cx.analysis::<LoopInfo>());
    let in_loops = loops.nested_order().iter().filter(|&&block| loops.innermost(block).is_some());
    let mut pending: Vec<_> = in_loops.flat_map(|&block| cx.body.insts(block)).collect();
    let mut exits = FxHashMap::default();
    let mut changed = false;
    while let Some(inst) = pending.pop() {
        let Some(id) = loops.innermost(cx.body.block_of(inst)).filter(|&id| !loops[id].is_too_tall()) else {
            continue;
        };
        let uses = escaping_uses(cx.body, &dominators, &loops, id, inst);
        // No phi can hold a token.
        if !uses.is_empty() && cx.body.ty(inst) != Type::Token && cx.gate.allows(CLOSE) {
            let exits = exits.entry(id).or_insert_with(|| loops.exit_blocks(cx.body, id));
            // The new phis may themselves lie in a loop that they must not leave.
            pending.extend(close(cx.body, &dominators, |block| loops.contains(id, block), exits, inst, uses));
            changed = true;
        }
    }
    Preserved::CFG.if_changed(changed)
}

/// Each reachable use outside the loop, as the user and the operand's index.
fn escaping_uses(
    body: &Body,
    dominators: &DomTree,
    loops: &LoopInfo,
    id: LoopId,
    def: Inst,
) -> Vec<(Inst, usize)> {
    let mut uses = Vec::new();
    for &user in body.users(def).iter().filter(|&&user| !loops.contains(id, body.block_of(user))) {
        let data = &body[user];
        for index in (0..data.operands.len()).filter(|&index| data.operands[index] == def.into()) {
            let place = if data.op == Op::Phi { data.blocks[index] } else { body.block_of(user) };
            if !loops.contains(id, place) && dominators.is_reachable(place) {
                uses.push((user, index));
            }
        }
    }
    uses.sort_unstable();
    uses.dedup();
    uses
}

/// Leads `uses` through phis in the exit blocks, and returns all new phis.
fn close(
    body: &mut Body,
    dominators: &DomTree,
    in_loop: impl Fn(Block) -> bool,
    exits: &[Block],
    def: Inst,
    mut uses: Vec<(Inst, usize)>,
) -> Vec<Inst> {
    let ty = body.ty(def);
    let home = body.block_of(def);
    let mut updater = SsaUpdater::new(ty);
    let mut phis = Vec::new();
    for &exit in exits {
        let is_available = if body[def].op.is_terminator() {
            dominators.edge_dominates(body, home, body[def].blocks[0], exit)
        } else {
            dominators.dominates(home, exit)
        };
        if !is_available {
            continue;
        }
        let phi = body.add_phi(exit, ty);
        body.set_name(phi, cfg::derived_name(body.name(def), "lcssa"));
        for (index, from) in body.predecessors(exit).enumerate().collect::<Vec<_>>() {
            body.add_incoming(phi, from, Value::Inst(def));
            if !in_loop(from) && dominators.is_reachable(from) {
                uses.push((phi, index));
            }
        }
        updater.define_throughout(exit, phi.into());
        phis.push(phi);
    }
    for (user, index) in uses {
        updater.rewrite_use(body, user, index);
    }
    let joins = updater.finish(body);
    phis.retain(|&phi| {
        let is_used = !body.users(phi).is_empty();
        if !is_used {
            body.erase(phi);
        }
        is_used
    });
    variables::redirect(body, def.into(), |body, block| {
        let passed =
            phis.iter().find(|&&phi| !in_loop(block) && dominators.dominates(body.block_of(phi), block));
        Some(passed.copied().unwrap_or(def).into())
    });
    phis.extend(joins);
    phis
}
