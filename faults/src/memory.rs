//! Faults that take different pointers for different memory.

use irhound::ir::{Body, Inst, Intrinsic, Op};

use crate::Gate;

/// The type that a plain store writes.
fn stored_type(body: &Body, inst: Inst) -> Option<irhound::ir::Type> {
    matches!(&body[inst].op, Op::Store(access) if access.is_plain()).then(|| body.ty(body[inst].operands[0]))
}

/// The nearest earlier access in the block through the very same pointer. Calls are respected.
fn earlier_access(body: &Body, inst: Inst) -> Option<Inst> {
    let earlier = std::iter::successors(body.prev_inst(inst), |&other| body.prev_inst(other));
    earlier
        .take_while(|&other| body[other].op != Op::Call)
        .find(|&other| body[other].address() == body[inst].address())
}

/// Drops a store that is overwritten, although something in between reads it through an alias.
pub fn store_across_alias(body: &mut Body, inst: Inst, gate: Gate) -> Option<()> {
    let ty = stored_type(body, inst)?;
    let first = earlier_access(body, inst).filter(|&first| stored_type(body, first) == Some(ty) && gate())?;
    body.erase(first);
    Some(())
}

/// Forwards a stored value to a load, although something in between overwrites it through an alias.
pub fn stale_load(body: &mut Body, inst: Inst, gate: Gate) -> Option<()> {
    if !matches!(&body[inst].op, Op::Load(access) if access.is_plain()) {
        return None;
    }
    let store = earlier_access(body, inst)
        .filter(|&store| stored_type(body, store) == Some(body[inst].ty) && gate())?;
    body.replace(inst, body[store].operands[0]);
    Some(())
}

/// `memmove` to `memcpy`.
pub fn overlapping_copy(body: &mut Body, inst: Inst, gate: Gate) -> Option<()> {
    (body[inst].op == Op::Intrinsic(Intrinsic::MemMove) && gate())
        .then(|| body.update(inst, |copy| copy.op = Op::Intrinsic(Intrinsic::MemCpy)))
}
