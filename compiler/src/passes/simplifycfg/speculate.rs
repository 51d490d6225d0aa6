//! Rules that run a few cheap instructions unconditionally to save a branch.

use irhound_ir::{BinOp, Block, Body, Constant, Inst, InstData, Op, Type};

use super::Cleaner;
use super::blocks::jump_target;
use crate::analysis::effects;
use crate::debug_info::{attachments, locations, variables};
use crate::passes::peephole::when;
use crate::passes::utils::{cfg, expression};
use crate::profile::weights;

/// The most instructions that one arm may run in vain.
const MAX_SPECULATED: usize = 3;
const MAX_SELECTS: usize = 3;
/// How many instructions besides its condition a second branch may bring along.
const USUAL_BONUS: u64 = 1;

/// The instructions of a block that only `head` leads to, if all are cheap and safe to run early.
fn hoistable(body: &Body, head: Block, block: Block, most: usize) -> Option<Vec<Inst>> {
    when(
        cfg::single_predecessor(body, block) == Some(head) && block != head && !body.is_address_taken(block),
    )?;
    let insts: Vec<_> = body.insts(block).take(most.saturating_add(2)).collect();
    let (last, rest) = insts.split_last()?;
    let is_cheap = |&inst: &Inst| {
        let is_slow = match body[inst].op {
            Op::Binary(op) => op.is_division() || op >= BinOp::FDiv,
            Op::Intrinsic(_) => body[inst].ty.int_width().is_none(),
            _ => false,
        };
        !is_slow && effects::is_speculatable(body, inst)
    };
    (body[*last].op.is_terminator() && rest.len() <= most && rest.iter().all(is_cheap)).then(|| rest.to_vec())
}

/// What both arms begin with is done once, before the branch.
pub(super) fn hoist_common_start(cleaner: &mut Cleaner, head: Block) -> Option<()> {
    when(cleaner.is_on("hoist-common-insts"))?;
    let body = cleaner.body();
    let branch = Some(cfg::terminator(body, head)).filter(|&it| body[it].op == Op::CondBr)?;
    let start = |edge: usize| {
        let arm = Some(body[branch].blocks[edge])
            .filter(|&it| it != head && cfg::single_predecessor(body, it).is_some());
        body.first_inst(arm?)
    };
    let (kept, twin) = (start(0)?, start(1)?);
    let (a, b) = (&body[kept], &body[twin]);
    let is_movable = effects::is_computation(&a.op) || a.op.access().is_some_and(|access| access.is_plain());
    when(is_movable && (&a.op, a.ty, &a.operands, a.site()) == (&b.op, b.ty, &b.operands, b.site()))?;
    let (module, body) = cleaner.permit_with_module()?;
    expression::share_promises(body, kept, twin);
    let location = locations::merged(module, body, &[kept, twin]);
    locations::hoist(body, kept, branch);
    body.set_location(kept, location);
    body.replace(twin, kept);
    Some(())
}

/// A diamond or a triangle whose arms only compute values becomes selects.
pub(super) fn branch_to_select(cleaner: &mut Cleaner, head: Block) -> Option<()> {
    when(cleaner.is_on("speculate-blocks"))?;
    let body = cleaner.body();
    let branch = cfg::terminator(body, head);
    when(body[branch].op == Op::CondBr)?;
    let [first, second] = [0, 1].map(|edge| body[branch].blocks[edge]);
    let arm = |block| Some((jump_target(body, block)?, hoistable(body, head, block, MAX_SPECULATED)?));
    // For each outcome of the condition, the block from which the join is entered.
    let (join, sources, insts) = match (arm(first), arm(second)) {
        (Some((join, a)), Some((other, b))) if join == other => (join, [first, second], [a, b].concat()),
        (Some((join, insts)), _) if join == second => (join, [first, head], insts),
        (_, Some((join, insts))) if join == first => (join, [head, second], insts),
        _ => return None,
    };
    let phis: Vec<_> =
        body.phis(join).map(|phi| (phi, sources.map(|from| cfg::incoming(body, phi, from)))).collect();
    when(phis.iter().filter(|(_, [a, b])| a != b).count() <= MAX_SELECTS)?;
    when(sources.iter().all(|&from| {
        !attachments::has_loop_properties(cleaner.cx.module, &body[cfg::terminator(body, from)])
    }))?;

    let (module, body) = cleaner.permit_with_module()?;
    let arms: Vec<_> = sources.into_iter().filter(|&source| source != head).collect();
    variables::end_before(module, body, &arms, branch);
    for inst in insts {
        locations::hoist(body, inst, branch);
    }
    let condition = body[branch].operands[0];
    for source in sources {
        if source == head { body.remove_incoming(join, head) } else { body.erase_block(source) }
    }
    for (phi, [then, otherwise]) in phis {
        let mut value = then;
        if then != otherwise {
            value = body.before(branch).select(condition, then, otherwise);
            let odds = weights::of(module, &body[branch]);
            weights::set(module, body, value.as_inst()?, odds);
        }
        body.add_incoming(phi, head, value);
    }
    body.redefine(branch, InstData::new(Op::Br, Type::Void, &[]).with_blocks(&[join]));
    cleaner.orphans.extend(condition.as_inst());
    Some(())
}

/// Two branches in a row that share a target become one branch on both conditions.
pub(super) fn merge_conditions(cleaner: &mut Cleaner, head: Block) -> Option<()> {
    when(cleaner.is_on("speculate-blocks"))?;
    let bonus = cleaner.cx.parameters.number("bonus-inst-threshold").unwrap_or(USUAL_BONUS);
    let most = usize::try_from(bonus.saturating_add(1)).unwrap_or(usize::MAX);
    let body = cleaner.body();
    let first = cfg::terminator(body, head);
    when(body[first].op == Op::CondBr && !attachments::has_loop_properties(cleaner.cx.module, &body[first]))?;
    let (edge, inner, insts, second, inner_edge) = (0..2).find_map(|edge| {
        let (inner, shared) = (body[first].blocks[edge], body[first].blocks[1 - edge]);
        let second = Some(cfg::terminator(body, inner)).filter(|&second| body[second].op == Op::CondBr)?;
        let inner_edge = 1 - body[second].blocks.iter().position(|&target| target == shared)?;
        when(body[second].blocks[inner_edge] != shared)?;
        let insts = hoistable(body, head, inner, most)?;
        when(cfg::phis_agree(body, shared, head, inner))?;
        Some((edge, inner, insts, second, inner_edge))
    })?;

    let (module, body) = cleaner.permit_with_module()?;
    variables::end_before(module, body, &[inner], first);
    for inst in insts {
        locations::hoist(body, inst, first);
    }
    let (outer_condition, inner_condition) = (body[first].operands[0], body[second].operands[0]);
    // The result has the second branch's sense. A select keeps its poison out when it wouldn't have run.
    let to_shared = body.constant(Constant::bool(inner_edge == 1));
    let arms = if edge == 0 { [inner_condition, to_shared] } else { [to_shared, inner_condition] };
    let condition = body.before(first).select(outer_condition, arms[0], arms[1]);
    let merged_weights = weights::of_both(module, [&body[first], &body[second]]).map(|[outer, mut inner]| {
        let around = outer[1 - edge] * (inner[0] + inner[1]);
        for weight in inner.iter_mut() {
            *weight *= outer[edge];
        }
        inner[1 - inner_edge] += around;
        inner
    });
    let mut merged = body[second].clone();
    merged.operands[0] = condition;
    merged.metadata.retain(|kind, _| kind == "llvm.loop");
    cfg::copy_incoming(body, merged.blocks[inner_edge], inner, head);
    body.redefine(first, merged);
    weights::set(module, body, first, merged_weights);
    body.erase_block(inner);
    Some(())
}
