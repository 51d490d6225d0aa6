//! Faults in handling branches, phis and loops.

use irhound::ir::{Body, Inst, IntPredicate, Op, Position, Value};

use crate::Gate;

/// Moves a division above the branch that guards it.
pub fn speculated_division(body: &mut Body, inst: Inst, gate: Gate) -> Option<()> {
    let block = body.block_of(inst);
    let &[before] = body.predecessors(block).collect::<Vec<_>>().as_slice() else { return None };
    let is_ready = |operand: &Value| operand.as_inst().is_none_or(|def| body.block_of(def) != block);
    let movable = matches!(body[inst].op, Op::Binary(op) if op.is_division())
        && body[inst].operands.iter().all(is_ready);
    let branch = body.terminator(before).filter(|_| movable && before != block && gate())?;
    body.move_inst(inst, Position::Before(branch));
    Some(())
}

/// Puts a phi's blocks in order, and forgets to move the values with them.
pub fn swapped_phi(body: &mut Body, inst: Inst, gate: Gate) -> Option<()> {
    let (Op::Phi, &[a, b]) = (&body[inst].op, &body[inst].operands[..]) else { return None };
    let is_everywhere = |value: Value| value.as_inst().is_none();
    (is_everywhere(a) && is_everywhere(b) && a != b && gate())
        .then(|| body.update(inst, |phi| phi.blocks.swap(0, 1)))
}

/// Makes the test of a loop's counter strict, and forgets to add one to the bound.
pub fn wrong_loop_bound(body: &mut Body, inst: Inst, gate: Gate) -> Option<()> {
    let strict = match body[inst].op {
        Op::ICmp(IntPredicate::Sle) => IntPredicate::Slt,
        Op::ICmp(IntPredicate::Ule) => IntPredicate::Ult,
        _ => return None,
    };
    let next = body[inst].operands[0];
    let counter = body.def(*body.def(next)?.operands.first()?)?;
    let is_counter = counter.op == Op::Phi && counter.operands.contains(&next);
    let decides_branch = body.users(inst).iter().any(|&user| body[user].op == Op::CondBr);
    (is_counter && decides_branch && gate()).then(|| body.update(inst, |test| test.op = Op::ICmp(strict)))
}
