//! Passes that take the order of a use list for the order of the code, which it mostly is.

use irhound::ir::{BinOp, Body, Inst, Op, Position};

use crate::Gate;

/// Of two stores in a row to one place, erases the one that the address lists first.
pub fn first_listed_store(body: &mut Body, inst: Inst, gate: Gate) -> Option<()> {
    let is_plain_store = |inst: Inst| matches!(&body[inst].op, Op::Store(access) if access.is_plain());
    let mut later = std::iter::successors(body.next_inst(inst), |&inst| body.next_inst(inst));
    let next = later.find(|&it| {
        body[it].op.access().is_some() || body[it].op.is_call_like() || body[it].op == Op::VaArg
    })?;
    let shape = |store: Inst| (body[store].operands[1], body.ty(body[store].operands[0]));
    if !is_plain_store(inst) || !is_plain_store(next) || shape(inst) != shape(next) {
        return None;
    }
    let first = *body.users(body[inst].operands[1]).iter().find(|&&user| user == inst || user == next)?;
    gate().then(|| body.erase(first))
}

/// Sinks an addition to just before the first user in its list, if all users are in its block.
pub fn sunk_to_first_listed(body: &mut Body, inst: Inst, gate: Gate) -> Option<()> {
    let is_near = |&user: &Inst| body.block_of(user) == body.block_of(inst) && body[user].op != Op::Phi;
    let &first = body.users(inst).first()?;
    let matches = body[inst].op == Op::Binary(BinOp::Add) && body.users(inst).iter().all(is_near);
    (matches && gate()).then(|| body.move_inst(inst, Position::Before(first)))
}
