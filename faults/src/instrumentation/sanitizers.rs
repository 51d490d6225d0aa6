//! Ways to spoil an instruction that `msan`, `tsan`, `dfsan` or `esan` has added.

use irhound::ir::{BinOp, Body, CastOp, Inst, Intrinsic, Op, Type, Value};

fn is_zero(body: &Body, value: Value) -> bool {
    body.as_int(value).is_some_and(|value| value.is_zero())
}

/// The copies of a byte's uninitialized sign count as initialized.
pub fn extend_shadow_with_zeros(body: &mut Body, inst: Inst) {
    if body[inst].op == Op::Cast(CastOp::SExt) && body.ty(body[inst].operands[0]) == Type::I8 {
        body.update(inst, |cast| cast.op = Op::Cast(CastOp::ZExt));
    }
}

pub fn skip_check(body: &mut Body, inst: Inst) {
    if body[inst].op == Op::CondBr {
        let never = body.int(Type::I1, 0);
        body.set_operand(inst, 0, never);
    }
}

/// A store of 16 initialized bits leaves them marked as they were.
pub fn keep_old_shadow(body: &mut Body, inst: Inst) {
    let data = &body[inst];
    let is_to_shadow =
        || body.def(data.operands[1]).is_some_and(|address| address.op == Op::Cast(CastOp::IntToPtr));
    if matches!(data.op, Op::Store(_))
        && body.ty(data.operands[0]) == Type::I16
        && is_zero(body, data.operands[0])
        && is_to_shadow()
    {
        body.erase(inst);
    }
}

/// Origins are the only thing that is loaded with an alignment.
pub fn forget_origin(body: &mut Body, inst: Inst) {
    if matches!(&body[inst].op, Op::Load(access) if access.align.bytes() == 4) {
        let none = body.int(Type::I32, 0);
        body.replace(inst, none);
    }
}

/// That is right for the program, and hides its races.
pub fn order_totally(body: &mut Body, call: Inst) {
    let sequentially_consistent = body.int(Type::I32, 5);
    body.set_operand(call, body[call].operands.len() - 1, sequentially_consistent);
}

pub fn drop_second_label(body: &mut Body, inst: Inst) {
    if body[inst].op == Op::Binary(BinOp::Or) {
        body.replace(inst, body[inst].operands[0]);
    }
}

/// A store of a constant leaves the label that was there.
pub fn keep_old_label(body: &mut Body, inst: Inst) {
    if body[inst].op == Op::Intrinsic(Intrinsic::MemSet) && is_zero(body, body[inst].operands[1]) {
        body.erase(inst);
    }
}

pub fn shorten_range(body: &mut Body, call: Inst) {
    let one = body.int(Type::I64, 1);
    body.set_operand(call, 2, one);
}

pub fn count_twice(body: &mut Body, inst: Inst) {
    if body[inst].op == Op::Binary(BinOp::Add) && body[inst].operands[1].is_const() {
        let two = body.int(Type::I64, 2);
        body.set_operand(inst, 1, two);
    }
}
