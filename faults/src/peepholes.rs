//! Identities that are nearly true.

use irhound::ir::{BinOp, Body, CastOp, Constant, Flags, FloatPredicate, Inst, Op, Value};

use crate::Gate;

fn binary(body: &Body, inst: Inst, op: BinOp) -> Option<(Value, Value)> {
    (body[inst].op == Op::Binary(op)).then(|| (body[inst].operands[0], body[inst].operands[1]))
}

/// `a -nsw b` to `a +nsw (0 - b)`: the negation of the least integer is itself.
pub fn kept_nsw(body: &mut Body, inst: Inst, gate: Gate) -> Option<()> {
    let (a, b) =
        binary(body, inst, BinOp::Sub).filter(|_| body[inst].flags.contains(Flags::NSW) && gate())?;
    let zero = body.int(body.ty(b), 0);
    let negated = body.before(inst).binary(BinOp::Sub, zero, b);
    let sum = body.before(inst).flags(Flags::NSW).binary(BinOp::Add, a, negated);
    body.replace(inst, sum);
    Some(())
}

/// `x + 0.0` to `x`: the sum is positive when `x` is minus zero.
pub fn lost_sign_of_zero(body: &mut Body, inst: Inst, gate: Gate) -> Option<()> {
    let (x, zero) = binary(body, inst, BinOp::FAdd)?;
    (body.as_constant(zero)?.is_zero() && gate()).then(|| body.replace(inst, x))
}

/// `select a, b, false` to `a & b`: the select hid poison in `b`.
pub fn select_to_and(body: &mut Body, inst: Inst, gate: Gate) -> Option<()> {
    let (Op::Select, &[a, b, otherwise]) = (&body[inst].op, &body[inst].operands[..]) else { return None };
    (body.ty(a) == body.ty(b) && body.as_constant(otherwise)?.is_zero() && gate()).then(|| {
        let both = body.before(inst).binary(BinOp::And, a, b);
        body.replace(inst, both);
    })
}

/// `x / 8` to `x >> 3`: a signed division rounds toward zero.
pub fn division_to_shift(body: &mut Body, inst: Inst, gate: Gate) -> Option<()> {
    let (x, divisor) = binary(body, inst, BinOp::SDiv)?;
    let power =
        body.as_int(divisor)?.to_i64().filter(|&power| power > 1 && power.count_ones() == 1 && gate())?;
    let shifted = body.before(inst).binary_imm(BinOp::AShr, x, power.ilog2().into());
    body.replace(inst, shifted);
    Some(())
}

/// `freeze x` to `x`.
pub fn dropped_freeze(body: &mut Body, inst: Inst, gate: Gate) -> Option<()> {
    (body[inst].op == Op::Freeze && gate()).then(|| body.replace(inst, body[inst].operands[0]))
}

/// Merges equal operations, and keeps the flags of the first.
pub fn flag_blind_cse(body: &mut Body, inst: Inst, gate: Gate) -> Option<()> {
    let same = |&other: &Inst| body[other].op == body[inst].op && body[other].operands == body[inst].operands;
    let first = body.insts(body.block_of(inst)).find(same).filter(|&first| first != inst)?;
    (matches!(body[inst].op, Op::Binary(_)) && gate()).then(|| body.replace(inst, first))
}

/// `zext a < zext b` to `a < b`, even when the compare is signed.
pub fn narrowed_compare(body: &mut Body, inst: Inst, gate: Gate) -> Option<()> {
    let Op::ICmp(predicate) = body[inst].op else { return None };
    let narrow = |index: usize| {
        Some(body.def(body[inst].operands[index]).filter(|def| def.op == Op::Cast(CastOp::ZExt))?.operands[0])
    };
    let (a, b) = narrow(0).zip(narrow(1)).filter(|&(a, b)| body.ty(a) == body.ty(b) && gate())?;
    let compare = body.before(inst).icmp(predicate, a, b);
    body.replace(inst, compare);
    Some(())
}

/// `x ord y` to `true`.
pub fn forgotten_nan(body: &mut Body, inst: Inst, gate: Gate) -> Option<()> {
    (body[inst].op == Op::FCmp(FloatPredicate::Ord) && gate()).then(|| {
        let truth = body.constant(Constant::int(body[inst].ty, 1));
        body.replace(inst, truth);
    })
}
