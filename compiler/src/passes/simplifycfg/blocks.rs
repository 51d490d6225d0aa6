//! Rules that shorten, merge or bypass whole blocks.

use irhound_ir::{Attr, Block, Body, Constant, Effects, Inst, Intrinsic, Op, TailKind, Value};

use super::Cleaner;
use crate::analysis::{Code, effects};
use crate::debug_info::{attachments, variables};
use crate::passes::peephole::when;
use crate::passes::utils::cfg;

/// Bypassing a block takes a look at all edges beside it, so those of a larger switch stay.
const MOST_BYPASSED_CASES: usize = 256;

/// Nothing runs after certain undefined behaviour, or after a call that never returns.
pub(super) fn cut_after_undefined(cleaner: &mut Cleaner, block: Block) -> Option<()> {
    let (code, body) = (cleaner.code(), cleaner.body());
    let first_dead = body.insts(block).find_map(|inst| {
        if is_undefined(code, inst) {
            return Some(inst);
        }
        let data = &body[inst];
        let never_returns = match data.op {
            Op::Call => effects::call_has(code.module, body, inst, Attr::NoReturn),
            Op::Intrinsic(intrinsic) => intrinsic.effects() == Effects::Traps,
            _ => false,
        };
        when(never_returns && data.site().tail != Some(TailKind::MustTail))?;
        body.next_inst(inst)
    })?;
    when(body[first_dead].op != Op::Unreachable)?;
    cfg::cut_off(cleaner.permit()?, first_dead);
    Some(())
}

fn is_undefined(code: Code, inst: Inst) -> bool {
    let data = &code.body[inst];
    let is_invalid = |pointer: Value| match code.constant(pointer) {
        Some(Constant::Poison(_)) => true,
        Some(Constant::Zero(_) | Constant::Undef(_)) => !code.null_is_valid(pointer),
        _ => false,
    };
    let is_sized = |ty| code.module.layout.store_size(ty) > 0;
    match &data.op {
        Op::Load(access) => !access.volatile && is_invalid(data.operands[0]) && is_sized(data.ty),
        Op::Store(access) => {
            !access.volatile && is_invalid(data.operands[1]) && is_sized(code.type_of(data.operands[0]))
        }
        Op::Call => is_invalid(data.operands[0]),
        Op::Intrinsic(Intrinsic::Assume) => {
            code.is_zero(data.operands[0]) || code.is_poison(data.operands[0])
        }
        _ => false,
    }
}

pub(super) fn jump_target(body: &Body, block: Block) -> Option<Block> {
    let data = &body[cfg::terminator(body, block)];
    (data.op == Op::Br).then(|| data.blocks[0])
}

/// A block and its only successor become one, if nothing else leads there.
pub(super) fn merge_with_successor(cleaner: &mut Cleaner, block: Block) -> Option<()> {
    let body = cleaner.body();
    let next = jump_target(body, block)?;
    when(next != block && body.predecessors(next).len() == 1 && !body.is_address_taken(next))?;
    cleaner.permit()?.merge_into_predecessor(next);
    Some(())
}

/// Branches to a block that holds only phis and a jump go straight to its target.
pub(super) fn bypass_empty_block(cleaner: &mut Cleaner, block: Block) -> Option<()> {
    let body = cleaner.body();
    let target = jump_target(body, block).filter(|&target| target != block)?;
    let jump = cfg::terminator(body, block);
    when(body.prev_inst(jump).is_none_or(|inst| body[inst].op == Op::Phi))?;
    when(block != body.entry() && !body.is_address_taken(block) && !cleaner.cycle_entries[block])?;
    // A loop keeps its one preheader and its one latch, and the latch its metadata.
    let has_promises = attachments::promises(cleaner.cx.module, &body[jump]).next().is_some();
    let keeps_loop = cleaner.is_on("keep-loops") || has_promises;
    when(body.predecessors(block).len() == 1 || !cleaner.cycle_entries[target] || !keeps_loop)?;
    let sources = cfg::distinct_predecessors(body, block);
    when(sources.iter().all(|&from| body.successors(from).len() <= MOST_BYPASSED_CASES))?;
    let is_plain_branch = |&from: &Block| {
        let branch = &body[cfg::terminator(body, from)];
        matches!(branch.op, Op::Br | Op::CondBr | Op::Switch)
            && (!has_promises || !branch.blocks.iter().any(|&to| cleaner.cycle_entries[to]))
    };
    when(sources.iter().all(is_plain_branch))?;
    // A latch's promises would come to cover the cycle through this block as well.
    let is_promising = |&from: &Block| {
        attachments::promises(cleaner.cx.module, &body[cfg::terminator(body, from)]).next().is_some()
    };
    when(!cleaner.cycle_entries[target] || !sources.iter().any(is_promising))?;
    let feeds_target = |phi: Inst, user: Inst| {
        let mut uses = body[user].incoming().filter(|&(_, value)| value == phi.into());
        body[user].op == Op::Phi && body.block_of(user) == target && uses.all(|(from, _)| from == block)
    };
    when(body.phis(block).all(|phi| body.users(phi).iter().all(|&user| feeds_target(phi, user))))?;
    when(sources.iter().all(|&from| edges_agree(body, from, block, target)))?;

    let (module, body) = cleaner.permit_with_module()?;
    variables::end_on_entry(module, body, &[block], target);
    for from in sources {
        skip(body, from, block, target);
        attachments::pass_on_loop(module, body, jump, cfg::terminator(body, from));
    }
    body.erase_block(block);
    Some(())
}

/// The value that a phi gets when control passes from `from` through `block`, which defines only phis.
fn value_through(body: &Body, phi: Inst, from: Block, block: Block) -> Value {
    let value = cfg::incoming(body, phi, block);
    value
        .as_inst()
        .filter(|&def| body.block_of(def) == block)
        .map_or(value, |def| cfg::incoming(body, def, from))
}

/// Whether an edge from `from` straight to `target` would give its phis what any such edge gives them now.
fn edges_agree(body: &Body, from: Block, block: Block, target: Block) -> bool {
    !body.successors(from).contains(&target)
        || body
            .phis(target)
            .all(|phi| cfg::incoming(body, phi, from) == value_through(body, phi, from, block))
}

/// Makes `from` branch past `block` to `target`.
fn skip(body: &mut Body, from: Block, block: Block, target: Block) {
    let values: Vec<_> = body.phis(target).map(|phi| (phi, value_through(body, phi, from, block))).collect();
    for _ in 0..cfg::redirect(body, from, block, target) {
        for &(phi, value) in values.iter() {
            body.add_incoming(phi, from, value);
        }
        body.remove_incoming(block, from);
    }
}

/// If a block only branches on a phi, a predecessor that gives it a constant already knows the way.
pub(super) fn thread_known_phi(cleaner: &mut Cleaner, block: Block) -> Option<()> {
    let body = cleaner.body();
    let phi = body.first_inst(block)?;
    let branch = cfg::terminator(body, block);
    when(body[phi].op == Op::Phi && body.next_inst(phi) == Some(branch) && body.users(phi) == [branch])?;
    // Jumping past the header of a loop would give the loop a second entry.
    when(matches!(body[branch].op, Op::CondBr | Op::Switch) && !cleaner.cycle_entries[block])?;
    let (from, target) = body[phi].incoming().find_map(|(from, value)| {
        let target = cfg::taken_successor(body, branch, body.as_int(value)?);
        let is_movable = cfg::can_redirect(body, from, block) && !cleaner.cycle_entries[target];
        (is_movable && edges_agree(body, from, block, target)).then_some((from, target))
    })?;
    let (module, body) = cleaner.permit_with_module()?;
    variables::end_on_entry(module, body, &[block], target);
    skip(body, from, block, target);
    Some(())
}
