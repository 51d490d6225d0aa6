//! Passes that trust a profile, or don't keep it right.

use irhound::compiler::analysis::Preserved;
use irhound::compiler::pipeline::Pass;
use irhound::ir::{BinOp, Body, Inst, InstData, Module, Op, Type};

use crate::Gate;

/// Inverts a branch and exchanges its targets, but not their weights.
pub fn unswapped_weights(body: &mut Body, inst: Inst, gate: Gate) -> Option<()> {
    if body[inst].op != Op::CondBr || !gate() {
        return None;
    }
    let condition = body[inst].operands[0];
    let inverted = body.before(inst).binary_imm(BinOp::Xor, condition, -1);
    body.update(inst, |data| {
        data.operands[0] = inverted;
        data.blocks.swap(0, 1);
    });
    Some(())
}

/// Takes an edge that has no samples for one that is never taken.
pub fn unsampled_is_dead(name: &'static str) -> Pass {
    Pass::function(name, move |cx| {
        let is_profiled = cx.module[cx.id].metadata.get("prof").is_some();
        let branches: Vec<_> =
            cx.body.all_insts().filter(|&inst| is_profiled && cx.body[inst].op == Op::CondBr).collect();
        let before = cx.gate.count();
        for branch in branches {
            if let Some(edge) = unsampled_edge(cx.module, &cx.body[branch])
                && cx.gate.allows(name)
            {
                let [dead, alive] = [edge, 1 - edge].map(|edge| cx.body[branch].blocks[edge]);
                cx.body.remove_incoming(dead, cx.body.block_of(branch));
                cx.body.redefine(branch, InstData::new(Op::Br, Type::Void, &[]).with_blocks(&[alive]));
            }
        }
        Preserved::NONE.if_changed(cx.gate.count() > before)
    })
}

/// The loader adds one to each count.
fn unsampled_edge(module: &Module, branch: &InstData) -> Option<usize> {
    let members = module[branch.metadata.get("prof")?].members();
    members.filter_map(|member| member.as_constant()?.as_int()?.to_u64()).position(|weight| weight == 1)
}
